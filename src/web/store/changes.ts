import { signal } from "@preact/signals";

/** The game that was last written or deleted, by this tab or another. Lists and open games follow it. */
export const lastChange = signal<{ readonly id: string; readonly isHere: boolean } | undefined>(undefined);

const channel = new BroadcastChannel("tridice");
channel.onmessage = ({ data }) => {
  lastChange.value = { id: data, isHere: false };
};

export function tellOfChange(id: string): void {
  lastChange.value = { id, isHere: true };
  channel.postMessage(id);
}
