import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";

export function NotFetched(): VNode {
  return (
    <p class="banner" role="alert">
      <span>This part of Tridice could not be fetched. Reload when you are online.</span>
      <button type="button" onClick={() => location.reload()}>
        Reload
      </button>
    </p>
  );
}

/** A component whose code is fetched when it is first shown, which keeps it out of the first load. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let loading: Promise<void> | undefined;
  return (props: Props) => {
    loading ??= load()
      .catch(() => NotFetched)
      .then((component) => {
        loaded.value = component;
      });
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
