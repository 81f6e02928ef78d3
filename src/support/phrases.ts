/** "a, b or c" */
export function listOf(items: readonly (string | number)[], conjunction: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1,234,567". Not `toLocaleString`, whose first call costs a tenth of the start-up time. */
export function grouped(whole: number): string {
  return String(whole).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",");
}

/** "1 round", "2,000 rounds" */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
