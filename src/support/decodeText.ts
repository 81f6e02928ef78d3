import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";

/** chardet makes many passes over its input, so it is given only this much of a file. */
const SAMPLE_BYTES = 4096;

/** How sure chardet is of UTF-8 when nothing speaks for it or against it. */
const NO_EVIDENCE = 10;

function encodingOf(bytes: Uint8Array): string {
  // chardet knows UTF-16 only by its BOM.
  if (bytes[0] === 0 || bytes[1] === 0) return bytes[0] === 0 ? "utf-16be" : "utf-16le";
  const start = bytes.findIndex((byte) => byte > 0x7f);
  if (start < 0) return "utf-8";
  // Its score for Windows-1252 measures the language, so English prose would outscore UTF-8 with a single £.
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  const unicode = matches.find(
    ({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > NO_EVIDENCE,
  );
  return unicode?.name ?? "windows-1252";
}

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252, without its BOM. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
