// Installs and builds if either is needed, and says nothing otherwise. Needs only Node.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD_STAMP, buildFingerprint, fingerprint, hasStamp, ROOT } from "./stamp.js";

const INSTALL_STAMP = join(ROOT, "node_modules", ".installed");

/** Its output goes to stderr and it reads nothing, so stdin and stdout stay the game's. */
function run(message, command) {
  console.error(message);
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Tridice needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const dependencies = fingerprint("package-lock.json");
const installed = hasStamp(INSTALL_STAMP, dependencies);
if (!installed) {
  run("Installing...", "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
  writeFileSync(INSTALL_STAMP, dependencies);
}
if (!hasStamp(BUILD_STAMP, buildFingerprint())) run("Building...", "node scripts/build.js");
