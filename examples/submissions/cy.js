export const SINGLE = 1;
export const TRIPLE = 2;
export const BIG = 3;
export const SMALL = 4;
export const FIELD = 5;

export function calculatePayout(dice, betType, number, betAmount) {
  const total = dice.addValues();
  const isTriple = dice.countValues(dice.getFirst()) === 3;
  if (betType === SINGLE) return [-1, 1, 2, 10][dice.countValues(number)] * betAmount;
  if (betType === TRIPLE) return isTriple ? 30 * betAmount : -betAmount;
  if (betType === BIG) return total >= 11 ? betAmount : -betAmount;
  if (betType === SMALL) return total <= 10 && !isTriple ? betAmount : -betAmount;
  return total <= 8 || total > 12 ? betAmount : -betAmount;
}
