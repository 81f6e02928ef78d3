import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { onTestFinished } from "vitest";
import { newFolder, ROOT } from "./command.js";

/** A plain static host with a copy of the app under a sub-path. Stopping it is how a test goes offline. */
export async function host() {
  const root = newFolder();
  const folder = join(root, "some/where");
  cpSync(join(ROOT, "dist/web"), folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true }));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { folder, stop, address: `http://127.0.0.1:${server.address().port}/some/where/` };
}
