// Finds the system's browsers. Run as a script with a browser's name, it exits 1 if that one is missing.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** By the variable that gives a path instead. */
const PROGRAMS = {
  CHROMIUM: ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"],
  FIREFOX: ["firefox-esr", "firefox"],
  WEBKIT_DRIVER: ["WebKitWebDriver"],
};

export function findBrowser(name) {
  const onPath = PROGRAMS[name].flatMap((program) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, program)),
  );
  return (process.env[name] ? [process.env[name]] : onPath).find(existsSync);
}

/** Runs once before the browser tests. */
export function setup() {
  if (findBrowser("CHROMIUM")) return;
  console.error("No Chromium was found. Install it, or set CHROMIUM to its path.");
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exit(findBrowser(process.argv[2]) ? 0 : 1);
