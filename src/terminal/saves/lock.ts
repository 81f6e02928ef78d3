import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { TridiceError } from "../../support/errors.js";
import { printable } from "../../support/text.js";
import { codeOf } from "../files.js";

/**
 * Tells a process from any earlier one with its number: on Linux its start time, elsewhere "0".
 * `undefined` if it is not running.
 */
function birthOf(pid: number): string | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    try {
      process.kill(pid, 0);
      return "0";
    } catch (error) {
      return codeOf(error) === "EPERM" ? "0" : undefined;
    }
  }
}

/**
 * Claims a save for this process, and gives the way to let go. Each process leaves a marker named
 * after itself and then looks for the others', so two can never both win, and the marker of a
 * killed process is cleared at once.
 */
export function lock(path: string): () => void {
  const [folder, prefix] = [dirname(path), `.${basename(path)}.lock-`];
  const own = `${prefix}${process.pid}-${birthOf(process.pid)}`;
  const release = (): void => {
    process.off("exit", release);
    try {
      rmSync(join(folder, own), { force: true });
    } catch {
      // A marker that stays behind keeps nobody out.
    }
  };
  writeFileSync(join(folder, own), "");
  process.on("exit", release);

  for (const name of readdirSync(folder)) {
    const holder = name !== own && name.startsWith(prefix) && /^(\d+)-(\d+)$/.exec(name.slice(prefix.length));
    if (!holder) continue;
    if (birthOf(Number(holder[1])) === holder[2]) {
      release();
      // Without a start time, the number may by now be that of some other program.
      const ifStale =
        holder[2] === "0" ? ` If no game is running, delete ${printable(join(folder, name))}` : "";
      const inUse = `${printable(path)} is being played by process ${holder[1]}. Leave that game first.`;
      throw new TridiceError("save-in-use", inUse + ifStale);
    }
    rmSync(join(folder, name), { force: true });
  }
  return release;
}
