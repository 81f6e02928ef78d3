import { FACES, type Faces } from "../../dice/faces.js";
import type { Hand } from "../duel/hands.js";
import { DUEL, type DuelRules } from "../duel/rules.js";

const TRIPLES: readonly Faces[] = FACES.map((face) => [face, face, face]);

const POINTS: readonly Hand[] = [
  { point: 6, outright: "win" },
  { point: 5 },
  { point: 4 },
  { point: 3 },
  { point: 2 },
  { point: 1, outright: "lose" },
];

export const CEE_LO_BANK: DuelRules = {
  ...DUEL,
  name: "Cee-lo with a banker",
  tries: "unlimited",
  lead: "computer",
  hands: [
    { rolls: [[4, 5, 6], ...TRIPLES], outright: "win" },
    ...POINTS,
    { rolls: [[1, 2, 3]], outright: "lose" },
  ],
};

export const CHINCHIRORIN: DuelRules = {
  ...DUEL,
  name: "Chinchirorin",
  tries: 3,
  lead: "computer",
  hands: [
    { name: "Three ones", rolls: TRIPLES.slice(0, 1), pays: 5, outright: "win" },
    { name: "Three alike", rolls: TRIPLES.slice(1), pays: 3, outright: "win" },
    { name: "Four-five-six", rolls: [[4, 5, 6]], pays: 2, outright: "win" },
    ...POINTS,
    { name: "One-two-three", rolls: [[1, 2, 3]], costs: 2, outright: "lose" },
  ],
  noScore: { outright: "lose" },
};
