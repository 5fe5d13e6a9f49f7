/** Finds the compilers and interpreters on this user's PATH, which may lie outside /usr: in nvm, pyenv, conda or a venv. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { shellWord } from "../command-line.ts";

export interface Toolchains {
  /** The folders for PATH. */
  readonly bins: readonly string[];
  /** Every file and folder that the programs need. */
  readonly paths: readonly string[];
  /** Tells Python where `pip install --user` has put its packages. */
  readonly pythonUserBase: string | undefined;
}

/** Each script prints the folders of an installation. Only the listed parts of those are shown to a bot. */
const INSTALLATIONS = [
  {
    program: "python3",
    script: `python3 -I -c 'import os, sys; print(sys.prefix, sys.base_prefix, os.path.realpath(sys.executable) + "/../..", sep="\\n")'`,
    parts: ["bin", "lib", "lib64", "pyvenv.cfg"],
  },
  { program: "rustc", script: "rustc --print sysroot", parts: ["bin", "lib", "libexec"] },
  { program: "go", script: "go env GOROOT", parts: ["bin", "pkg", "src", "go.env", "VERSION"] },
  {
    program: "java",
    script: 'java=$(command -v java) && echo "$(readlink -f "$java")/../.."',
    parts: ["bin", "lib", "conf", "release"],
  },
];

/** The lines that a shell command prints, or none if it fails. */
export function outputOf(command: string): string[] {
  const { status, stdout } = spawnSync(command, { shell: true, encoding: "utf8" });
  return status === 0 ? stdout.split("\n").filter(Boolean) : [];
}

/** The folders of the shared libraries that a program loads, such as the libnode of conda's Node. */
function libraryFoldersOf(program: string): string[] {
  return outputOf(`ldd ${shellWord(program)}`).flatMap((line) => {
    const library = /=> (\/.*) \(0x/.exec(line)?.[1];
    return library ? dirname(resolve(library)) : [];
  });
}

/** `programs` are shown too, each with its libraries and nothing else of its folder. */
export function findToolchains(programs: readonly string[]): Toolchains {
  const found = INSTALLATIONS.flatMap(({ script, ...rest }) =>
    [...new Set(outputOf(script).map((root) => resolve(root)))].map((root) => ({ ...rest, root })),
  );
  const mainPrograms = found.map(({ root, program }) => join(root, "bin", program));
  const [pythonUserBase, ...userPackages] = outputOf(
    `python3 -I -c 'import site; print(site.getuserbase(), site.getusersitepackages(), sep="\\n")'`,
  );
  const paths = [
    ...found.flatMap(({ root, parts }) => parts.map((part) => join(root, part))),
    ...userPackages,
    ...programs,
    ...[...programs, ...mainPrograms].flatMap(libraryFoldersOf),
  ];
  return {
    bins: [...new Set([...mainPrograms, ...programs].map((program) => dirname(program)))],
    paths: [...new Set(paths)].filter((path) => existsSync(path)),
    pythonUserBase,
  };
}
