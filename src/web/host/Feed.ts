import { batch, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { HEARTBEAT_MILLISECONDS, type Update, withChanges } from "../../evening/updates.js";
import { ask, NotKnown, RETRY_MILLISECONDS, routeAddress } from "./api.js";

/** A phone that loses its Wi-Fi is often not told. After two missed heartbeats, the stream counts as dead. */
const SILENCE_MILLISECONDS = 2.4 * HEARTBEAT_MILLISECONDS;

/** Each of these may mean that the stream has died, or can be opened again. */
const WAKING_EVENTS = ["visibilitychange", "online", "offline"] as const;

/** Follows one table, or the whole room, and connects again whenever the stream is lost. */
export class Feed<State> {
  /** The latest that is known. It stays while the connection is down. */
  readonly state = signal<State | undefined>(undefined);
  readonly isLive = signal(false);
  /** Why the host will never send this feed, as when the code is of another evening. */
  readonly refusal = signal("");
  readonly #table: number | "all";
  #stream: EventSource | undefined;
  #timer: number | undefined;

  constructor(table: number | "all") {
    this.#table = table;
  }

  /** Gives the function that stops it. */
  start(): () => void {
    const connect = (): void => this.#connect();
    for (const event of WAKING_EVENTS) addEventListener(event, connect);
    connect();
    return () => {
      for (const event of WAKING_EVENTS) removeEventListener(event, connect);
      this.#close();
    };
  }

  #close(): void {
    clearTimeout(this.#timer);
    this.#stream?.close();
    this.#stream = undefined;
    this.isLive.value = false;
  }

  #connectIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#connect(), milliseconds);
  }

  #connect(): void {
    this.#close();
    // A browser allows only six connections to one host, so a hidden tab gives its own up.
    if (document.hidden || this.refusal.peek()) return;
    const stream = new EventSource(routeAddress("events", { table: this.#table }));
    stream.onmessage = ({ data }) => this.#take(JSON.parse(data));
    stream.onerror = () => {
      if (stream.readyState === EventSource.CLOSED) void this.#findOutWhy();
      this.#close();
      this.#connectIn(RETRY_MILLISECONDS);
    };
    this.#stream = stream;
    this.#connectIn(SILENCE_MILLISECONDS);
  }

  #take(update: Update<State>): void {
    this.#connectIn(SILENCE_MILLISECONDS);
    batch(() => {
      this.isLive.value = true;
      this.state.value = "state" in update ? update.state : withChanges(this.state.peek(), update.changes);
    });
  }

  /** A stream does not tell a page why it was refused. */
  async #findOutWhy(): Promise<void> {
    const answer = await ask("welcome").catch((error) => error);
    if (answer instanceof NotKnown) this.refusal.value = answer.message;
  }
}

export function useFeed<State>(table: number | "all"): Feed<State> {
  const feed = useMemo(() => new Feed<State>(table), [table]);
  useEffect(() => feed.start(), [feed]);
  return feed;
}
