/** The secrets that let people in, and the limits on how fast they may ask. */
import { createHash, randomBytes, randomInt } from "node:crypto";

/** 32 characters, without the I, L, O and U that are easy to misread. Eight of them hold 40 bits. */
const CODE_CHARACTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH = 8;

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join(
    "",
  );
}

/** 132 bits of a hash, as text that is safe in a link. The text that went in cannot be found from it. */
function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}

export function newToken(): string {
  return randomBytes(18).toString("base64url");
}

/** What the save keeps in place of a token. It can recognise the token, but cannot be used as one. */
export function digestOf(token: string): string {
  return hashOf(`digest ${token}`);
}

/** Made from the host's key, so that the host's page can show the dealers' links without their being stored. */
export function dealerTokens(key: string, tables: number): string[] {
  return Array.from({ length: tables }, (_, at) => hashOf(`dealer ${at + 1} ${key}`));
}

/** Made from a secret that a phone chose, so that a join that is sent twice gets the same token twice. */
export function tokenFromSecret(secret: string): string {
  return hashOf(`guest ${secret}`);
}

/** Counts what each sender has done lately, against a limit. */
export class RateLimit {
  readonly #most: number;
  readonly #milliseconds: number;
  /** Each sender's latest times. The sender who has been quiet longest is first. */
  readonly #times = new Map<string, number[]>();

  constructor(most: number, milliseconds: number) {
    this.#most = most;
    this.#milliseconds = milliseconds;
  }

  isUsedUp(sender: string, now = performance.now()): boolean {
    const times = this.#times.get(sender) ?? [];
    return times.length === this.#most && now - times[0] < this.#milliseconds;
  }

  count(sender: string, now = performance.now()): void {
    const times = [...(this.#times.get(sender) ?? []), now].slice(-this.#most);
    this.#times.delete(sender);
    for (const [quiet, earlier] of this.#times) {
      if (now - earlier[earlier.length - 1] < this.#milliseconds) break;
      this.#times.delete(quiet);
    }
    this.#times.set(sender, times);
  }
}
