import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon } from "../parts/Icon.js";
import { useTitle } from "../parts/pageChange.js";
import { addressOf } from "../route.js";
import { switchTo, TABS, type Tab } from "./address.js";
import { type Design, titleOf } from "./designs/Design.js";
import { changeDesign } from "./designs/store.js";
import { gameOf, originalOf, readDraft } from "./draft/readDraft.js";
import { EditBar, Editor, showFault } from "./editor/Editor.js";
import { DuelReadout } from "./panels/DuelOdds.js";
import { Panel } from "./panels/Panel.js";
import { afterRender } from "./parts/controls.js";
import { Actions } from "./sharing.js";

/** Whether the rules fit beside the figures. The style sheets have the same width. */
const wideQuery = matchMedia("(min-width: 60rem)");
const isWide = signal(wideQuery.matches);
wideQuery.addEventListener("change", () => {
  isWide.value = wideQuery.matches;
});

function openTab(id: string, tab: Tab, then: () => void): void {
  switchTo(id, tab);
  afterRender(then);
}

/** A browser takes a field for in view even when the bars at the foot have come up over it. */
function keepClear({ target }: Event): void {
  afterRender(() => (target as HTMLElement).scrollIntoView({ block: "nearest" }));
}

/** A tab starts from its top, which is brought up if it is out of sight or low on the screen. */
function showPaneTop(): void {
  const panes = document.querySelector(".panes") as HTMLElement;
  const { top } = panes.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) panes.scrollIntoView();
}

function Tabs({ id, tabs, shown }: { id: string; tabs: readonly Tab[]; shown: Tab }): VNode {
  return (
    <nav class="tabs" aria-label="Design">
      {tabs.map((tab) => (
        <button
          type="button"
          key={tab}
          aria-current={tab === shown}
          onClick={() => openTab(id, tab, showPaneTop)}
        >
          {tab}
        </button>
      ))}
    </nav>
  );
}

function HeldBack({ design }: { design: Design }): VNode {
  const show = (): void => (isWide.value ? showFault() : openTab(design.id, "Rules", showFault));
  return (
    <div class="held-back">
      <h3>The figures are held back</h3>
      <p>{readDraft(design.draft).fault?.text}</p>
      <p class="quiet">
        Your edits are kept. Play, Share, Download and Print wait until the rules make sense.
      </p>
      <button type="button" onClick={show}>
        Go to the field
      </button>
    </div>
  );
}

export function DesignPage({ design, tab }: { design: Design; tab: Tab }): VNode {
  const { id, draft } = design;
  const wide = isWide.value;
  const tabs = TABS.filter(
    (name) => !(name === "House" && draft.kind === "duel") && !(name === "Rules" && wide),
  );
  const shown = tabs.includes(tab) ? tab : tabs[0];
  const [game, original] = [gameOf(draft), originalOf(design)];
  useTitle(titleOf(design));
  const tabBar = <Tabs id={id} tabs={tabs} shown={shown} />;
  return (
    <div class="design">
      <header class="design-head">
        <a class="back" href={addressOf("lab")}>
          <Icon name="back" />
          Designs
        </a>
        <h1>{titleOf(design)}</h1>
        <Actions design={design} game={game} tab={shown} />
      </header>
      {design.deleted && (
        <p class="caution" role="alert">
          <span>This design has been deleted.</span>
          <button type="button" onClick={() => changeDesign(id, () => ({}))}>
            Restore it
          </button>
        </p>
      )}
      {!wide && (
        <div class="design-dock">
          {shown === "Rules" && <EditBar design={design} />}
          {tabBar}
        </div>
      )}
      <div class="panes" onInput={keepClear}>
        {(wide || shown === "Rules") && (
          <section class="pane editor" aria-label="Rules">
            <div class="pane-body">
              <h2 class="unseen">Rules</h2>
              {!wide && draft.kind === "duel" && <DuelReadout game={game} original={original} />}
              <Editor design={design} />
            </div>
            {wide && <EditBar design={design} />}
          </section>
        )}
        {shown !== "Rules" && (
          <section class="pane findings" aria-label={shown}>
            {wide && tabBar}
            <div class="pane-body" key={shown} tabIndex={wide ? 0 : undefined}>
              <h2 class="unseen">{shown}</h2>
              {game ? (
                <Panel tab={shown} design={design} game={game} original={original} />
              ) : (
                <HeldBack design={design} />
              )}
            </div>
          </section>
        )}
      </div>
    </div>
  );
}
