/** Students' work for tests, made from the right solutions in test/fixtures/solutions. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { ROOT } from "./command.js";

/** A right solution, with each `[text, replacement]` planted in it. */
export function solution(path, ...changes) {
  return changes.reduce(
    (code, [text, replacement]) => {
      const changed = code.replace(text, replacement);
      if (changed === code) throw new Error(`${path} has no ${text}`);
      return changed;
    },
    readFileSync(join(ROOT, "test/fixtures/solutions", path), "utf8"),
  );
}

/** Files are given by path, as text or bytes. A path that ends in `/` is an empty folder. */
export function zipOf(files, options) {
  const bytes = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(bytes), options);
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(join(folder, path.endsWith("/") ? path : dirname(path)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(folder, path), content);
  }
  return folder;
}
