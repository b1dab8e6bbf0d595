#!/usr/bin/env node
// Built as CommonJS, because starting Node's ES module loader adds a sixth to the time of an empty process.
import { BUNDLED_COMMANDS, runBundle } from "./bundle.js";

const MODULAR_PROGRAM = "./program.mjs";

if (BUNDLED_COMMANDS.includes(process.argv[2] ?? "")) runBundle(__dirname, require);
else void import(MODULAR_PROGRAM);
