// `node loadOneSave.js PACKAGE_FOLDER SAVE` loads a save with that build, and prints what it cost as JSON.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cpuTime } from "./measure.js";

const [folder, path] = process.argv.slice(2);
const { Session } = await import(pathToFileURL(join(folder, "dist/index.js")));
const bytes = readFileSync(path);
let session;
const milliseconds = cpuTime(() => {
  session = Session.load(bytes);
});
const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
console.log(JSON.stringify({ milliseconds, megabytes, purses: session.seats().map(({ purse }) => purse) }));
