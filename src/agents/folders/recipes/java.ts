/** Builds and runs Java, whether it lies loose, in packages, or in the tree of Maven, Gradle or Eclipse. */
import { delimiter, join, posix } from "node:path";
import { shellWord } from "../../command-line.ts";
import { isWithin, stemOf } from "../paths.ts";
import { pathsOf, type Recipe, type Sources, words } from "./recipe.ts";

export const JAVA_MAIN = /\bvoid\s+main\s*\(/;

/** By default the JVM starts with a heap and threads for the whole machine, and a class runs many at once. */
const JAVA = "java -XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8";
const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(\*\/|$)|"""[\s\S]*?("""|$)|"(\\.|[^"\\\n])*"?|'(\\.|[^'\\\n])*'?/g;
const LANDMARK =
  /[{}]|\bpublic\b|\bvoid\s+main\s*\(|(?<!\.)\b(?:class|interface|enum|record)\s+([\p{L}\w$]+)/gu;

interface JavaType {
  readonly name: string;
  readonly isPublic: boolean;
  hasMain: boolean;
}

/** The types that a source declares outside any other. */
export function topLevelTypes(text: string): JavaType[] {
  const types: JavaType[] = [];
  let depth = 0;
  let isPublic = false;
  for (const [landmark, name] of text.replace(COMMENT_OR_LITERAL, " ").matchAll(LANDMARK)) {
    const current = types.at(-1);
    if (landmark === "{") depth++;
    else if (landmark === "}") depth--;
    else if (depth === 1 && current && JAVA_MAIN.test(landmark)) current.hasMain = true;
    else if (depth === 0) {
      if (name) types.push({ name, isPublic, hasMain: false });
      isPublic = landmark === "public";
    }
  }
  return types;
}

function mainClassOf({ main }: Sources): string {
  const types = topLevelTypes(main.text).filter(({ hasMain }) => hasMain);
  const named = stemOf(main.file);
  return types.some(({ name }) => name === named) ? named : (types[0]?.name ?? named);
}

function runJava(classPath: readonly string[], mainClass: string): Recipe["run"] {
  return (built) => {
    const paths = classPath.map((path) => join(built, path));
    return `${JAVA} -cp ${shellWord(paths.join(delimiter))} ${shellWord(mainClass)}`;
  };
}

export function javaRecipe(sources: Sources): Recipe {
  const { main, parts, program } = sources;
  const files = pathsOf(sources.files);
  const packages = /^[ \t]*package\s+([\w.]+)\s*;/m.exec(main.code)?.[1]?.split(".") ?? [];
  const folder = posix.dirname(main.file);
  const isInPackageFolder = `/${folder}`.endsWith(`/${packages.join("/")}`);
  const sourceRoot = isInPackageFolder ? posix.join(folder, ...packages.map(() => "..")) : folder;
  const resources = posix.join(posix.dirname(sourceRoot), "resources");
  const classes = posix.dirname(program);
  const classPath = [
    ...new Set([classes, sourceRoot]),
    ...(files.some((file) => isWithin(resources, file)) ? [resources] : []),
    ...files.filter((file) => file.endsWith(".jar")),
  ];
  // Eclipse adds this file unasked, and a module cannot see the class path.
  const compiled = pathsOf(parts).filter((file) => stemOf(file) !== "module-info");
  return {
    build: `javac -encoding UTF-8 -proc:none -cp ${shellWord(classPath.join(delimiter))} -d ${words(classes, ...compiled)}`,
    run: runJava(classPath, [...packages, mainClassOf(sources)].join(".")),
  };
}
