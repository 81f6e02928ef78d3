// Finds the system's Chromium. Run as a script, it exits 1 if there is none.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];

export function findChromium() {
  const onPath = NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  return (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find(existsSync);
}

/** Runs once before the browser tests. */
export function setup() {
  if (findChromium()) return;
  console.error("No Chromium was found. Install it, or set CHROMIUM to its path.");
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) setup();
