#!/usr/bin/env node
/** The file that `tridice` starts. It is built as dist/bin/tridice.js, and tridice.ts as main.js beside it. */
import { runPrecompiled } from "./precompiled.js";

runPrecompiled(__dirname, "./main.js");
