#!/usr/bin/env node
/** The command's entry point. It turns on Node's compile cache (22.8 and later) before it loads the bundle. */
import module from "node:module";

(module as { enableCompileCache?(): void }).enableCompileCache?.();
const { main }: typeof import("./main.ts") = module.createRequire(import.meta.filename)("./main.js");
void main();
