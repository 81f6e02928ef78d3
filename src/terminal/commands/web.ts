import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { parseCount } from "../../support/counts.js";
import { TridiceError } from "../../support/TridiceError.js";
import { causeOf, codeOf } from "../files.js";
import { packageFile } from "../packageFile.js";

const HOST = "127.0.0.1";
const HIGHEST_PORT = 65_535;

function openInBrowser(address: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer.exe" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => process.stderr.write("No browser could be started. Open the address yourself.\n"))
    .unref();
}

export async function web(flags: { readonly port: string; readonly open: boolean }): Promise<void> {
  const port = parseCount("The port", flags.port, HIGHEST_PORT, 0);
  // The app's files are listed once, here, and no other path is ever looked up on the disk.
  const serve = sirv(fileURLToPath(packageFile("dist/web")), {
    etag: true,
    setHeaders(response): void {
      response.setHeader("Cache-Control", "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
      response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    },
  });
  const server = createServer((request, response) => {
    // Ranges are of no use for files this small, and a malformed one would stop the server.
    delete request.headers.range;
    if (request.method === "GET" || request.method === "HEAD") serve(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });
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
