import { useLayoutEffect } from "preact/hooks";

/** Names the tab and its step in the browser's history. */
export function useTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    if (title !== undefined) document.title = `${title} · Tridice`;
  }, [title]);
}
