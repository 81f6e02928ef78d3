import type { Design } from "./Design.js";
import { seal, unseal } from "./seal.js";

export function formatDesign({ id: _, ...content }: Design): string {
  return seal(content);
}

/** The check vouches for the shape: only `formatDesign` writes text that passes it. */
export function parseDesign(id: string, text: string): Design | undefined {
  const opened = unseal(text);
  return "data" in opened ? { ...(opened.data as Design), id } : undefined;
}
