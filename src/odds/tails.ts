/**
 * Tails of the normal and chi-square distributions. They are written here because the small
 * libraries give a tail as 1 minus the rest, which is 0 below 1e-16, and the others are not small.
 */

const SERIES_ENDS_AT = 3;
const TERMS = 60;

function normalDensity(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

/** The chance that a standard normal variable is above `z`, good to 12 digits however small it is. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  if (z < SERIES_ENDS_AT) {
    // The series z + z³/3 + z⁵/(3·5) + ..., by Horner's rule.
    let sum = 1;
    for (let term = TERMS; term > 0; term--) sum = 1 + (sum * z * z) / (2 * term + 1);
    return 0.5 - normalDensity(z) * z * sum;
  }
  // Laplace's continued fraction, z + 1/(z + 2/(z + ...)).
  let fraction = z;
  for (let term = TERMS; term > 0; term--) fraction = z + term / fraction;
  return normalDensity(z) / fraction;
}

/** The chance of a chi-square this large or larger, with a die's five degrees of freedom. */
export function chiSquareTail(chiSquare: number): number {
  const root = Math.sqrt(chiSquare);
  return Math.min(1, 2 * normalTail(root) + 2 * normalDensity(root) * root * (1 + chiSquare / 3));
}
