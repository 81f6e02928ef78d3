// Builds the last release from git, so that it can be measured in the same run as today's code.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { outputOf, pathTo } from "./measure.js";

export const LAST_RELEASE = "283db10";

let built;

/** Gives the folder of the last release, with its `dist` built. The first call makes it inside `scratch`. */
export function lastRelease(scratch) {
  if (built) return built;
  const folder = join(scratch, LAST_RELEASE);
  mkdirSync(folder);
  outputOf("git", ["archive", "--output", join(folder, "source.tar"), LAST_RELEASE], { cwd: pathTo("..") });
  outputOf("tar", ["-xf", "source.tar"], { cwd: folder });
  // Installing also builds it. On Windows, npm is a script that only a shell can start.
  outputOf("npm", ["ci", "--prefer-offline"], { cwd: folder, shell: process.platform === "win32" });
  built = folder;
  return built;
}
