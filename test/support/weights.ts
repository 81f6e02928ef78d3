import fc from "fast-check";

/** One list of six weights or three lists, each weight from 1 to `most`. */
export function weightsUpTo(most) {
  const die = fc.array(fc.integer({ min: 1, max: most }), { minLength: 6, maxLength: 6 });
  return fc.oneof(die, fc.tuple(die, die, die));
}

const dieAt = (weights, at) => (typeof weights[0] === "number" ? weights : weights[at]);
const sum = (numbers) => numbers.reduce((total, number) => total + number);

/** The chance that some faces fall in that order, as a top and a bottom. It is worked out apart from the source. */
export function exactChanceOfRoll(weights = [1, 1, 1, 1, 1, 1], faces = []) {
  const product = (factors) => factors.reduce((all, factor) => all * BigInt(factor), 1n);
  return [
    product(faces.map((face, at) => dieAt(weights, at)[face - 1])),
    product(faces.map((_, at) => sum(dieAt(weights, at)))),
  ];
}

export function chanceOfRoll(weights, faces) {
  const [top, bottom] = exactChanceOfRoll(weights, faces);
  return Number(top) / Number(bottom);
}
