import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { lookup } from "mrmime";
import { parseCount, TridiceError } from "../../support/errors.js";
import { packageFile } from "../commandLine.js";
import { causeOf, codeOf } from "../files.js";

const HOST = "127.0.0.1";
const HIGHEST_PORT = 65_535;

/** Plain names only, none starting with a dot, so that no path leads out of the app's folder. */
const APP_PATH = /^(\/[\w-][\w.-]*)+$/;

/** A file is read whole before anything is sent, as a rebuild may replace or remove it at any moment. */
async function serve({ method, url = "" }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (method !== "GET" && method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  const path = url.split("?")[0].replace(/^\/$/, "/index.html");
  const body = APP_PATH.test(path) && (await readFile(packageFile(`dist/web${path}`)).catch(() => undefined));
  if (!body) {
    response.writeHead(404).end();
    return;
  }
  response.writeHead(200, {
    "Content-Type": (lookup(path) ?? "application/octet-stream").replace(/^text\/.*/, "$&;charset=utf-8"),
    "Content-Length": body.length,
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'none'",
  });
  response.end(body);
}

function openInBrowser(address: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer.exe" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => process.stderr.write("No browser could be started. Open the address yourself.\n"))
    .unref();
}

export async function web(flags: { readonly port: string; readonly open: boolean }): Promise<void> {
  const port = parseCount("The port", flags.port, HIGHEST_PORT, 0);
  const server = createServer(serve);
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const cause = codeOf(error) === "EADDRINUSE" ? "is already in use" : `cannot be used: ${causeOf(error)}`;
    throw new TridiceError(
      "bad-option",
      `Port ${port} ${cause}. Choose another with --port, or any free one with --port 0.`,
    );
  }
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  process.once("SIGINT", () => process.exit(130));
  process.stdout.write(`Tridice is at ${address}\nCtrl-C stops it.\n`);
  if (flags.open) openInBrowser(address);
}
