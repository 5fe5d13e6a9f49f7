import { expect, test } from "vitest";
import { readHandIn } from "../../../../test/support/hand-in.ts";

const MAIN = "int main() {}";

test.each([
  [
    { "src/a.c": `#include "b.h"\n${MAIN}`, "include/b.h": "", "old/b.h": "" },
    "-iquote include -o bot src/a.c -lm",
  ],
  [{ "a.c": `#include <ai/b.h>\n${MAIN}`, "lib/ai/b.h": "" }, "-idirafter lib -o bot a.c -lm"],
  [{ "a.c": `#include "b.h"\n${MAIN}`, "new/b.h": "", "old/b.h": "" }, "-I. -o bot a.c -lm"],
  [
    { "a.cc": `#include "b.h"\n${MAIN}`, "b.h": '#include "b.cc"', "b.cc": "", "c.cc": "" },
    "bot a.cc c.cc -lm",
  ],
  [
    { "a.cc": `// #include "b.cc"\n${MAIN}`, "b.cc": "", "tests/t.cc": '#include "../b.cc"' },
    "bot a.cc b.cc -lm",
  ],
  [{ "a.cc": MAIN, "draft.c": "" }, "bot a.cc -lm"],
  [{ "a.cc": `#include "b.h"\n${MAIN}`, "b.h": "", "b.c": "" }, "gnu++20 -I. -o bot a.cc b.c -lm"],
  [
    { "a.c": MAIN, "b.cc": 'extern "C" int f();' },
    "-o a.c.o a.c && c++ -O2 -std=gnu++20 -I. -o bot a.c.o b.cc",
  ],
  [{ "a.cc": MAIN, "build/CMakeFiles/3/CMakeCCompilerId.c": MAIN }, "bot a.cc -lm"],
])("%j is compiled with %s", (files, part) => {
  expect(readHandIn(files).value.recipe.build).toContain(part);
});

test.each([
  [{ "ann.java": "class Aid { } class Bot { static void main(String[] a) {} }" }, "/built Bot"],
  [{ "Bot.java": 'class Aid { String s = "} class X {"; } class Bot { void main() {} }' }, "/built Bot"],
  [
    {
      "src/main/java/a/b/Bot.java": "package a.b;\nclass Bot { void main() {} }",
      "src/main/resources/x": "",
    },
    "/built:/built/src/main/java:/built/src/main/resources a.b.Bot",
  ],
  [{ "Bot.java": "class Bot { void main() {} }", "lib/json.jar": "" }, "/built:/built/lib/json.jar Bot"],
])("%j is run from the class path %s", (files, end) => {
  expect(readHandIn(files).value.recipe.run("/built").split(" -cp ")[1]).toBe(end);
});

test.each([
  [{ "random/bot.py": "import random\nstdin" }, /-B \/built\/bot.py$/],
  [{ "ai/__init__.py": "", "ai/bot.py": "import aid\nstdin", "ai/aid.py": "" }, /-B \/built\/bot.py$/],
  [{ "__main__.py": "from .aid import x", "aid.py": "stdin" }, /run_module.+ hand_in.__main__ \/built /],
  [{ "ai/__main__.py": "from ai import x", "ai/__init__.py": "stdin" }, /run_module.+ ai.__main__ \/built /],
  [
    {
      "src/ai/__main__.py": "from .cli import x",
      "src/ai/cli.py": "import ai.bot",
      "src/ai/bot.py": "stdin",
    },
    /run_module.+ ai.__main__ \/built\/src /,
  ],
  [
    { "a/b/bot.py": "from ..aid import x\nstdin", "a/aid.py": "", "x.md": "" },
    /run_module.+ a.b.bot \/built /,
  ],
  [
    { "main.py": "import ai\nstdin", "src/ai/__init__.py": "" },
    /run_path.+ \/built\/main.py \/built \/built\/src$/,
  ],
  [{ "run/bot.py": "import lib.aid\nstdin", "lib/aid.py": "" }, /run_path.+bot.py \/built\/run \/built$/],
])("%j is run by Python as %s", (files, command) => {
  expect(readHandIn(files).value.recipe.run("/built")).toMatch(command);
});
