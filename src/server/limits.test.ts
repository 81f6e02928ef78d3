import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { newEvening } from "../evening/eveningSave.js";
import { builtInRules } from "../games/builtIn.js";
import { RateLimit } from "./access.js";
import { Channel } from "./Channel.js";
import { Room } from "./Room.js";

const newStream = () => Object.assign(new PassThrough(), { writeHead: () => undefined });

test("a rate limit counts each sender apart, and forgets as time passes", () => {
  const limit = new RateLimit(20, 1000);
  for (let time = 0; time < 20; time++) {
    expect(limit.isUsedUp("Ann", time)).toBe(false);
    limit.count("Ann", time);
  }
  expect([limit.isUsedUp("Ann", 999), limit.isUsedUp("Bob", 999), limit.isUsedUp("Ann", 1000)]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a stream that is not read is dropped, and the others carry on", async () => {
  let round = 0;
  const channel = new Channel(() => ({ round, filler: String(round).repeat(100_000) }), 0);
  const [stalled, reading] = [newStream(), newStream().resume()];
  for (const stream of [stalled, reading]) channel.add(stream);
  for (round = 1; round < 20; round++) {
    channel.tellNow();
    await new Promise(setImmediate);
  }
  expect([stalled.destroyed, reading.destroyed, channel.size]).toEqual([true, false, 1]);
});

test("the 2,001st stream is refused", () => {
  const evening = newEvening({ games: [builtInRules("sic-bo")], code: "K7QF2MXP" });
  const room = new Room(evening, { addresses: () => ["http://127.0.0.1/"] });
  for (let count = 0; count < 2000; count++) room.follow(1, newStream());
  expect(() => room.follow("all", newStream())).toThrow("At most 2,000 pages");
});
