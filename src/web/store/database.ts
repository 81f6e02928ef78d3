/** The games in IndexedDB. A save is kept in pieces, one for each write, so a move never rewrites what is there. */
import type { Description } from "../../session/description.js";

export type Preferences = Readonly<Record<string, string | number | boolean>>;

/** How far a save goes: the number of its lines, and the check of the last. */
export interface Extent {
  readonly lines: number;
  readonly check: string;
}

export const NOTHING_STORED: Extent = { lines: 0, check: "" };

/** All that a list needs to know of a game, without reading its save. */
export interface GameRecord extends Extent {
  readonly id: string;
  /** The checksum of the save's header, which all copies of one game share. */
  readonly identity: string;
  /** When it was last played here or else began, in milliseconds. */
  readonly played: number;
  readonly description: Description;
  readonly preferences: Preferences;
}

/** `changed` and `deleted` mean that another tab got there first, and that nothing was written. */
export type WriteResult = "stored" | "changed" | "deleted";

const [GAMES, PIECES] = ["games", "pieces"];

/** Some browsers neither open the database nor refuse to. */
const OPENING_MILLISECONDS = 10_000;

let connection: Promise<IDBDatabase> | undefined;

function disconnect(): void {
  connection = undefined;
}

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tridice", 1);
    setTimeout(() => reject(new DOMException("No answer", "TimeoutError")), OPENING_MILLISECONDS);
    request.onerror = () => reject(request.error);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(GAMES, { keyPath: "id" });
      request.result.createObjectStore(PIECES);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = disconnect;
      database.onversionchange = () => {
        database.close();
        disconnect();
      };
      resolve(database);
    };
  });
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Runs `work` as one transaction, and gives its result once that has been committed. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (games: IDBObjectStore, pieces: IDBObjectStore) => Promise<Result>,
): Promise<Result> {
  let transaction: IDBTransaction;
  try {
    connection ??= connect();
    transaction = (await connection).transaction([GAMES, PIECES], mode);
  } catch (error) {
    disconnect();
    throw error;
  }
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore(GAMES), transaction.objectStore(PIECES));
  return (await Promise.all([working, committed]))[0];
}

function piecesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

/** Why storage failed, to follow "because". */
export function causeOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return `this browser's storage is ${isFull ? "full" : "blocked"}`;
}

export function readRecords(): Promise<GameRecord[]> {
  return transact("readonly", (games) => resultOf(games.getAll()));
}

export function readRecord(id: string): Promise<GameRecord | undefined> {
  return transact("readonly", (games) => resultOf(games.get(id)));
}

export interface StoredGame {
  readonly record: GameRecord;
  readonly save: string;
}

export function readGame(id: string): Promise<StoredGame | undefined> {
  return transact("readonly", async (games, pieces) => {
    const [record, texts] = await Promise.all([
      resultOf(games.get(id)),
      resultOf(pieces.getAll(piecesOf(id))),
    ]);
    return record && { record, save: texts.join("") };
  });
}

/** Adds `text` to a save, but only if the stored one still ends at `after`. So two tabs can never mix their moves. */
export function append(record: GameRecord, after: Extent, text: string): Promise<WriteResult> {
  return transact("readwrite", async (games, pieces) => {
    const found: Extent = (await resultOf(games.get(record.id))) ?? NOTHING_STORED;
    if (found.lines !== after.lines || found.check !== after.check) {
      return found === NOTHING_STORED ? "deleted" : "changed";
    }
    if (text !== "") pieces.put(text, [record.id, after.lines]);
    games.put(record);
    return "stored";
  });
}

export function remove(id: string): Promise<void> {
  return transact("readwrite", async (games, pieces) => {
    games.delete(id);
    pieces.delete(piecesOf(id));
  });
}
