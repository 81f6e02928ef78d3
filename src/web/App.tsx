import { useSignal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { PLAY_MONEY } from "../play/standingText.js";
import { DuelPage } from "./duel/DuelPage.js";
import { SavedGames } from "./games/SavedGames.js";
import { announcement, notice } from "./notices.js";
import { updateReady } from "./offline.js";
import { DieFace } from "./parts/Dice.js";
import { route, VIEWS, type View } from "./route.js";
import { TablePage } from "./table/TablePage.js";

/** The lab is most of the code, so it is fetched when it is first opened. */
function LazyLab(): VNode {
  const loaded = useSignal<ComponentType | "failed" | undefined>(undefined);
  useEffect(() => {
    import("./lab/Lab.js").then(
      ({ Lab }) => {
        loaded.value = Lab;
      },
      () => {
        loaded.value = "failed";
      },
    );
  }, []);
  const Lab = loaded.value;
  if (Lab === "failed") return <p role="alert">The lab could not be fetched. Reload when you are online.</p>;
  return Lab ? <Lab /> : <p role="status">Opening the lab…</p>;
}

const PAGES: Record<View, ComponentType> = {
  table: TablePage,
  duel: DuelPage,
  lab: LazyLab,
  games: SavedGames,
};

function Notices(): VNode {
  const dismiss = (): void => {
    notice.value = "";
  };
  return (
    <div role="alert">
      {notice.value && (
        <p class="banner">
          <span>{notice.value}</span>
          <button type="button" onClick={dismiss}>
            Dismiss
          </button>
        </p>
      )}
      {updateReady.value && (
        <p class="banner">
          <span>A new version of Tridice is ready.</span>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      )}
    </div>
  );
}

function Announcer(): VNode {
  const { text, count } = announcement.value;
  return (
    <div class="unseen" aria-live="polite" id="announcer">
      <span key={count}>{text}</span>
    </div>
  );
}

export function App(): VNode {
  const { view } = route.value;
  const Page = PAGES[view];
  useEffect(() => {
    document.title = `${VIEWS[view]} · Tridice`;
    scrollTo(0, 0);
  }, [view]);
  return (
    <>
      <header class="masthead">
        <span class="brand">
          <DieFace face={3} />
          <span>Tridice</span>
        </span>
        <nav aria-label="Main">
          {Object.entries(VIEWS).map(([name, label]) => (
            <a key={name} href={`#/${name}`} aria-current={name === view ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Notices />
        <Page />
        <Announcer />
      </main>
      <footer>{PLAY_MONEY}</footer>
    </>
  );
}
