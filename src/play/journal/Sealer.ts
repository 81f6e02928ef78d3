/**
 * Gives each line of a journal a check that depends on the line and on all those before it, so
 * that a changed, lost or repeated line is noticed. It guards against accidents, not forgery.
 */
export class Sealer {
  check: string;

  constructor(previous: string) {
    this.check = previous;
  }

  /** 32-bit FNV-1a over the previous check and the entry's JSON. */
  seal(json: string): string {
    const text = this.check + json;
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    this.check = (hash >>> 0).toString(16).padStart(8, "0");
    return this.check;
  }

  lineFor(entry: object): string {
    const json = JSON.stringify(entry);
    return `${json.slice(0, -1)},"check":"${this.seal(json)}"}\n`;
  }
}
