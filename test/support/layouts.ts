/** Hand-ins as students lay them out, name them and save them. Run rightly, each always throws paper. */
import { C_BOT, script } from "./class.ts";
import { ansi, utf16 } from "./hand-in.ts";

function python(move: string, before = ""): string {
  return `${before}\nimport sys\nfor line in sys.stdin:\n    if '"turn"' in line: print(${move}, flush=True)\n`;
}

function c(include: string): string {
  return `#include "${include}"\n${C_BOT.replace('"scissors"', "choose()")}`;
}

function java(move: string): string {
  return `public class Player {
  public static void main(String[] args) throws Exception {
    for (var lines = new java.util.Scanner(System.in); lines.hasNextLine(); )
      if (lines.nextLine().contains("\\"turn\\"")) System.out.println(${move});
  }
}`;
}

const CHOOSE = 'const char *choose(void) { return "paper"; }';
/** Is "paper" only if the letter é was read rightly. */
const ACCENTED = `"é" == "\\u00e9" and "paper"`;

/** These need only Node and Python. */
export const SCRIPT_LAYOUTS = {
  "beside a report": { "essay.pdf": "", "work/bot.py": python('open("plan").read()'), "work/plan": "paper" },
  "inner manifest": {
    "essay.pdf": "",
    "my work/bot-1.json": utf16('{"run":"node play.js paper"}'),
    "my work/play-1.js": script("process.argv[2]"),
  },
  package: {
    "ai/__init__.py": "",
    "ai/__main__.py": "from . import talk",
    "ai/talk.py": python("BEST", "from ai.types import BEST"),
    "ai/types.py": 'BEST = open("ai/plan").read()',
    "ai/plan": "paper",
  },
  "src layout": { "main.py": python("BEST", "from ai import BEST"), "src/ai/__init__.py": 'BEST = "paper"' },
  resubmitted: {
    "bot (1).py": ansi(python("aid.BEST", `import aid\nassert ${ACCENTED}`)),
    "aid-2.py": utf16('BEST = open("plan.txt").read()'),
    "Plan-1.txt": "paper",
  },
  modules: {
    "bot.js":
      'import { best } from "./Aid.js"; import { createInterface } from "node:readline";\nfor await (const line of createInterface(process.stdin)) if (line.includes(\'"turn"\')) console.log(best);',
    "aid.js": utf16('export const best = "paper";'),
  },
  typescript: { "bot-1.ts": utf16(script('"paper" as string')) },
};

/** These need a C and C++ compiler, a JDK or `sh`. */
export const OTHER_LAYOUTS = {
  cmake: {
    "src/main.cpp": utf16(c("ai\\choose.h")),
    "src/choose.c": `#include "best.c"`,
    "src/best.c": CHOOSE.replace("{", "{ int class = 0;"),
    "include/ai/choose.h": 'extern "C" const char *choose(void);',
    "build/CMakeFiles/3.25.1/CompilerIdC/CMakeCCompilerId.c": "int main() {}",
  },
  maven: {
    "essay.pdf": "",
    "work/pom.xml": "",
    "work/.mvn/wrapper/Downloader.java": "class Downloader { static void main() {} }",
    "work/src/main/java/module-info.java": "module work {}",
    "work/src/main/java/edu/ann.java": ansi(`package edu; // é\n${java("Plan.read()")}`),
    "work/src/main/java/edu/Plan-2.java": `\ufeffpackage edu; public class Plan {
      static String read() throws Exception { return new String(Plan.class.getResourceAsStream("/plan").readAllBytes()); }
    }`,
    "work/src/main/resources/plan": "paper",
  },
  shell: {
    "bot.json": '{"run":"./play.sh"}',
    "play.sh": ansi(`#!/bin/sh\nwhile read -r line; do\ncase $line in *'"turn"'*) echo paper;; esac\ndone\n`),
  },
};
