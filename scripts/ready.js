// Installs and builds if either is needed, and says nothing otherwise. Needs only Node.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkNode } from "./nodeVersion.js";
import { BUILD_STAMP, buildFingerprint, fingerprint, hasStamp, ROOT, readJson } from "./stamp.js";

const INSTALL_STAMP = join(ROOT, "node_modules", ".installed");

/** Vite and TypeScript have native parts, which npm picks for the platform and Node that it runs on. */
const TOOL_PROBES = [
  ["--input-type=module", "--eval", 'import "vite"'],
  ["node_modules/typescript/bin/tsc", "--version"],
];

/** Its output goes to stderr and it reads nothing, so stdin and stdout stay the game's. */
function run(message, command) {
  console.error(message);
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** Whether node_modules holds what the lock file lists and works here, whoever installed it. */
function isInstalled() {
  const isThere = ([folder, { version, optional }]) =>
    existsSync(join(ROOT, folder, "package.json"))
      ? folder === "" || readJson(join(folder, "package.json")).version === version
      : optional;
  return (
    Object.entries(readJson("package-lock.json").packages).every(isThere) &&
    TOOL_PROBES.every((words) => spawnSync(process.execPath, words, { cwd: ROOT }).status === 0)
  );
}

checkNode();

// The stamp spares each start that look, until something that it depends on changes.
const setting = [fingerprint("package-lock.json"), process.version, process.platform, process.arch].join(" ");
if (!hasStamp(INSTALL_STAMP, setting)) {
  if (!isInstalled()) {
    run(
      "Installing...",
      "npm ci --include=dev --include=optional --ignore-scripts --no-audit --no-fund --loglevel=error",
    );
  }
  // Replaced, not rewritten, as a copied node_modules may share its files with another.
  rmSync(INSTALL_STAMP, { force: true });
  writeFileSync(INSTALL_STAMP, setting);
}
if (!hasStamp(BUILD_STAMP, buildFingerprint())) run("Building...", "node scripts/build.js");
