/** Reading requests and writing answers: JSON, refusals, and the files of a page. */
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { lookup } from "mrmime";
import type { Unchecked } from "../session/moves.js";
import { parseEntry } from "../session/saveLines.js";
import { grouped } from "../support/text.js";

const MOST_BODY_BYTES = 16_384;

/** Plain names only, none starting with a dot, so that no path leads out of the folder. */
const FILE_PATH = /^(\/[\w-][\w.-]*)+$/;

/** A refusal that has to do with the request itself, and not with the game. */
export class HttpRefusal extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function refuseRequest(message: string): never {
  throw new HttpRefusal(400, "bad-request", message);
}

/** The JSON object in a request's body. A body that is too large is refused before the rest of it comes. */
export async function readBody(request: IncomingMessage): Promise<Unchecked> {
  const bytes = await new Promise<Buffer>((resolve, reject) => {
    const pieces: Buffer[] = [];
    let size = 0;
    request.on("data", (piece: Buffer) => {
      size += piece.length;
      if (size <= MOST_BODY_BYTES) pieces.push(piece);
      else reject(new HttpRefusal(413, "too-large", `A body has at most ${grouped(MOST_BODY_BYTES)} bytes.`));
    });
    request.on("end", () => resolve(Buffer.concat(pieces)));
    request.on("error", () => reject(new HttpRefusal(400, "bad-request", "The request was cut off.")));
  });
  const body = parseEntry(bytes.toString());
  return body && !Array.isArray(body) ? body : refuseRequest("The body must be a JSON object.");
}

interface FieldTypes {
  readonly text: string;
  readonly "a whole number": number;
  readonly "true or false": boolean;
}

const IS_OF_TYPE: Readonly<Record<keyof FieldTypes, (value: unknown) => boolean>> = {
  text: (value) => typeof value === "string",
  "a whole number": Number.isSafeInteger,
  "true or false": (value) => typeof value === "boolean",
};

export function required<Type extends keyof FieldTypes>(
  body: Unchecked,
  key: string,
  type: Type,
): FieldTypes[Type] {
  return IS_OF_TYPE[type](body[key])
    ? (body[key] as FieldTypes[Type])
    : refuseRequest(`"${key}" must be ${type}.`);
}

export function optional<Type extends keyof FieldTypes>(
  body: Unchecked,
  key: string,
  type: Type,
): FieldTypes[Type] | undefined {
  return body[key] === undefined ? undefined : required(body, key, type);
}

function sendBody(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, {
    "Content-Type": type.replace(/^text\/.*/, "$&;charset=utf-8"),
    "Content-Length": Buffer.byteLength(body),
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "frame-ancestors 'none'",
  });
  response.end(body);
}

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  sendBody(response, status, "application/json", JSON.stringify(value));
}

/** A file is read whole before anything is sent, as a rebuild may replace or remove it at any moment. */
export async function serveFile(
  folder: URL,
  { method, url = "" }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (method !== "GET" && method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
    return;
  }
  const path = url.split("?")[0].replace(/^\/$/, "/index.html");
  const body = FILE_PATH.test(path) && (await readFile(new URL(`.${path}`, folder)).catch(() => undefined));
  if (body) sendBody(response, 200, lookup(path) ?? "application/octet-stream", body);
  else response.writeHead(404).end();
}
