import type { ServerResponse } from "node:http";
import { changesBetween, type Update } from "../evening/updates.js";

/** A page that is this far behind has stopped reading. It can connect again, and is then sent the state afresh. */
const MOST_UNREAD_BYTES = 1_000_000;

/** The pages that follow one table, or the whole room, as streams of server-sent events. */
export class Channel<State extends { readonly round: number }> {
  readonly #stateNow: () => State;
  readonly #pause: number;
  readonly #streams = new Set<ServerResponse>();
  /** What every stream has been told. */
  #told: State | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** Changes that come within `pause` milliseconds of each other are sent as one event. */
  constructor(stateNow: () => State, pause: number) {
    this.#stateNow = stateNow;
    this.#pause = pause;
  }

  get size(): number {
    return this.#streams.size;
  }

  /** The round that the streams were last told of. */
  get round(): number | undefined {
    return this.#told?.round;
  }

  add(stream: ServerResponse): void {
    this.tellNow();
    const state = this.#told ?? this.#stateNow();
    this.#told = state;
    // The last header keeps a proxy from holding events back.
    stream.writeHead(200, { "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
    this.#streams.add(stream.on("close", () => this.#streams.delete(stream)));
    this.#send({ round: state.round, state }, [stream]);
  }

  tellSoon(): void {
    this.#timer ??= setTimeout(() => this.tellNow(), this.#pause);
  }

  tellNow(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const before = this.#told;
    this.#told = this.size > 0 ? this.#stateNow() : undefined;
    if (!this.#told) return;
    const changes = changesBetween(before, this.#told);
    if (changes.length > 0) this.#send({ round: this.#told.round, changes });
  }

  sendHeartbeat(): void {
    if (this.#told) this.#send({ round: this.#told.round, changes: [] });
  }

  #send(update: Update<State>, streams: Iterable<ServerResponse> = this.#streams): void {
    const event = Buffer.from(`data: ${JSON.stringify(update)}\n\n`);
    for (const stream of streams) {
      if (stream.writableLength > MOST_UNREAD_BYTES) stream.destroy();
      else stream.write(event);
    }
  }
}
