/**
 * Compiling the command's JavaScript takes as long as starting Node. So the build saves the compiled
 * code of each file in dist/bin, and the command loads its files through this module to use it.
 */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

/** Compiled code suits only the Node that made it. Any other finds no such folder, and compiles as usual. */
const COMPILED = `compiled-${process.version}-${process.platform}-${process.arch}`;

/** A script that gives a CommonJS file as a function, as Node makes it. */
function scriptOf(file: string, cachedData?: Buffer): Script {
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(file, "utf8")}\n})`;
  return new Script(source, { filename: file, cachedData });
}

/** For the build: saves the compiled code of each JavaScript file in a folder, except the one that Node itself loads. */
export async function precompile(folder: string, launcher: string): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  const names = readdirSync(folder).filter((name) => name.endsWith(".js") && name !== launcher);
  // V8 compiles each function at its first call, unless told otherwise. It only
  // loads code that was saved under the same flags, so the flag is put back first.
  setFlagsFromString("--no-lazy");
  const scripts = names.map((name) => scriptOf(join(folder, name)));
  setFlagsFromString("--lazy");
  mkdirSync(join(folder, COMPILED));
  for (const [at, name] of names.entries())
    writeFileSync(join(folder, COMPILED, `${name}.bin`), scripts[at].createCachedData());
}

/** Runs a file of that folder, and the others as it asks for them. */
export function runPrecompiled(folder: string, first: string): void {
  const requireFromNode = createRequire(join(folder, first));
  const exportsByFile = new Map<string, object>();

  function load(name: string): unknown {
    if (!name.startsWith("./")) return requireFromNode(name);
    if (!exportsByFile.has(name)) {
      const [file, compiled] = [join(folder, name), join(folder, COMPILED, `${name}.bin`)];
      const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
      exportsByFile.set(name, {});
      scriptOf(file, cachedData).runInThisContext()(exportsByFile.get(name), load, file, folder);
    }
    return exportsByFile.get(name);
  }

  load(first);
}
