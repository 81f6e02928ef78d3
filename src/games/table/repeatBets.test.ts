import { expect, test } from "vitest";
import { newSeat } from "../Game.js";
import { repeatBets } from "./repeatBets.js";

test("the last bets go down again for those who are there, do not bank, have none down, and can afford them", () => {
  const lastBets = [
    { spot: "big", stake: 0.1 },
    { spot: "field", stake: 0.2 },
  ];
  const seat = (purse, changes) => ({ ...newSeat("", purse), lastBets, ...changes });
  const seats = [
    seat(0.3),
    seat(0.29),
    seat(9, { present: false }),
    seat(9, { bets: lastBets }),
    newSeat("", 9),
  ];
  expect(repeatBets([...seats, seat(9)], 5)).toEqual({
    moves: [{ type: "lay", seat: 0, bets: lastBets }],
    cannotAfford: [1],
  });
});
