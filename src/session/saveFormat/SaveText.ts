import { checksumOf } from "../../support/checksum.js";

/**
 * The text of a save, a line to an entry. Each line ends with a check that depends on it and on
 * all the lines before it, so that a changed, lost or repeated line is noticed.
 */
export class SaveText {
  readonly lines: string[] = [];
  /** That of the last line. */
  check = "";

  /** Gives the line that it has added. */
  add(entry: object): string {
    const json = JSON.stringify(entry);
    this.check = checksumOf(this.check + json);
    const line = `${json.slice(0, -1)},"check":"${this.check}"}\n`;
    this.lines.push(line);
    return line;
  }

  toString(): string {
    return this.lines.join("");
  }

  /** Whether both are of one game. No two games have the same header. */
  isSameGameAs(other: SaveText): boolean {
    return this.lines[0] === other.lines[0];
  }

  /** Whether this holds all that `other` does, as a later copy of the same save would. */
  continues(other: SaveText): boolean {
    return other.lines.every((line, at) => line === this.lines[at]);
  }
}
