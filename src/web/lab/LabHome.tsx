import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { BUILT_IN } from "../../games/builtIn.js";
import { DUEL } from "../../games/duel/rules.js";
import { EMPTY_TABLE } from "../../games/table/rules.js";
import { messageOf } from "../../support/errors.js";
import { GamePicture } from "../home/GamePicture.js";
import { isRepeat } from "../parts/doubleTap.js";
import { FileButton } from "../parts/fields.js";
import { useTitle } from "../parts/pageChange.js";
import { openDesign } from "./address.js";
import { DesignList } from "./DesignList.js";
import { addRules } from "./designs/newDesigns.js";
import { NotOpened } from "./parts/controls.js";
import { PasteLink } from "./sharing.js";

const STARTERS = {
  table: {
    heading: "Start from a table",
    empty: {
      about: "No bets yet. Add your own, one at a time.",
      rules: { ...EMPTY_TABLE, name: "Empty table" },
    },
  },
  duel: {
    heading: "Start from a duel",
    empty: {
      about: "No hands yet. Rank the throws your own way.",
      rules: { ...DUEL, name: "Empty duel", hands: [] },
    },
  },
};

function Starters({ kind }: { kind: keyof typeof STARTERS }): VNode {
  const { heading, empty } = STARTERS[kind];
  const games = [{ id: "empty", ...empty }, ...BUILT_IN.filter(({ rules }) => rules.kind === kind)];
  return (
    <section class="stack">
      <h2>{heading}</h2>
      <ul class="starters">
        {games.map(({ id, about, rules }) => (
          <li key={id}>
            <button
              type="button"
              onClick={(event) => isRepeat(event) || openDesign(addRules(rules, rules.name))}
            >
              <GamePicture id={id} rules={rules} />
              <span>
                <b>{rules.name}</b> <small>{about}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function OpenFile(): VNode {
  const refusal = useSignal("");
  const open = async (file: File): Promise<void> => {
    refusal.value = "";
    try {
      const { MAX_RULES_BYTES, parseRules } = await import("../../rulesFile/yaml.js");
      const bytes = new Uint8Array(await file.slice(0, MAX_RULES_BYTES + 1).arrayBuffer());
      openDesign(addRules(parseRules(bytes, file.name), file.name));
    } catch (error) {
      refusal.value = messageOf(error);
    }
  };
  return (
    <>
      <FileButton label="Open a rules file" onFile={open} />
      <NotOpened text={refusal.value} />
    </>
  );
}

/** The lab's front page. `refusal` is why the address led here instead of to a design. */
export function LabHome({ refusal = "" }: { refusal?: string }): VNode {
  useTitle("Lab");
  return (
    <div class="lab-home">
      <header class="stack">
        <h1 tabIndex={-1}>The lab</h1>
        <p class="quiet">Design a game, see its exact odds as you type, and then play, share or print it.</p>
        <NotOpened text={refusal} />
      </header>
      <DesignList />
      <Starters kind="table" />
      <Starters kind="duel" />
      <section class="stack">
        <h2>Start from a file or a link</h2>
        <div class="pane openers">
          <OpenFile />
          <PasteLink />
        </div>
      </section>
    </div>
  );
}
