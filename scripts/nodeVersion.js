import { readJson } from "./stamp.js";

/** Whether a version is in a range such as `^20.19.0 || >=22.12.0`. Nothing may be installed yet to ask. */
export function isInRange(version, range) {
  return range.split(" || ").some((part) => {
    const least = part.replace(/^\D+/, "");
    const isRecent = version.localeCompare(least, "en", { numeric: true }) >= 0;
    return isRecent && (part.startsWith(">=") || version.split(".")[0] === least.split(".")[0]);
  });
}

export function checkNode() {
  const range = readJson("package.json").engines.node;
  if (isInRange(process.versions.node, range)) return;
  const wanted = range
    .replace(/\^((\d+)\.\d+)\.0/g, "$1 or a later $2")
    .replace(/>=(\d+\.\d+)\.0/, "$1 or later")
    .replaceAll(" || ", ", or ");
  console.error(`Tridice needs Node ${wanted}, and this is ${process.versions.node}.`);
  process.exit(1);
}
