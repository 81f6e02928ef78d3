import { checksumOf } from "../../../support/checksum.js";

const VERSION = 1;

export const DAMAGED = "it is damaged, perhaps cut short when it was copied.";

/** Data as `1.<JSON in base64url>.<check>`, the form of both a link and a stored design. */
export function seal(data: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${body}.${checksumOf(body)}`;
}

export function unseal(text: string): { data: unknown } | { cause: string } {
  const [version, body = "", check] = text.split(".");
  if (Number(version) > VERSION) return { cause: "it was made by a newer Tridice." };
  if (version !== String(VERSION) || checksumOf(body) !== check) return { cause: DAMAGED };
  try {
    const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    return { data: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return { cause: DAMAGED };
  }
}
