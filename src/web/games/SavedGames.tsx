import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { glanceAt } from "../../play/journal/glance.js";
import { checkSaveSize } from "../../play/journal/load.js";
import { glanceText } from "../../play/standingText.js";
import { refusalOf } from "../notices.js";
import { Fault, FileButton } from "../parts/fields.js";
import { catchFocus } from "../parts/focus.js";
import { go } from "../route.js";
import { readStored, storedKeys, writeStored } from "../storage.js";
import { current, openStored, show } from "./current.js";
import { GAME_KEYS, Game } from "./Game.js";
import { exportGame } from "./GameParts.js";

function describe(journal: string): { name: string; text: string } {
  let described = { name: "damaged", text: "A game that cannot be read" };
  refusalOf(() => {
    const glance = glanceAt(journal, journal);
    described = { name: glance.game, text: glanceText(glance) };
  });
  return described;
}

function newestFirst(): string[] {
  return storedKeys(GAME_KEYS).sort().reverse();
}

function enter(game: Game): void {
  game.save();
  go(game.play.kind);
}

export function SavedGames(): VNode {
  const keys = useSignal(newestFirst());
  const refresh = (): void => {
    keys.value = newestFirst();
  };
  useEffect(() => {
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  useEffect(catchFocus, [keys.value.length]);
  const fault = useSignal("");
  const onShow = (key: string): Game | undefined =>
    Object.values(current)
      .find((game) => game.peek()?.key === key)
      ?.peek();

  const importFile = async (file: File): Promise<void> => {
    fault.value = refusalOf(() => checkSaveSize(file.size, file.name));
    if (fault.value) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    fault.value = refusalOf(() => {
      const game = Game.load(bytes, file.name);
      const same = keys.value.find((key) => readStored(key) === game.journal);
      if (same) return enter(openStored(same));
      game.advance();
      show(game);
      return enter(game);
    });
  };
  const open = (key: string): void => {
    fault.value = refusalOf(() => enter(onShow(key) ?? openStored(key)));
  };
  const remove = (key: string, text: string): void => {
    if (!confirm(`Delete this game for good?\n\n${text}`)) return;
    writeStored(key, undefined);
    for (const game of Object.values(current)) if (game.peek()?.key === key) game.value = undefined;
    refresh();
  };

  return (
    <div class="narrow">
      <div class="heading">
        <h1>Saved games</h1>
        <FileButton label="Import a save" onFile={importFile} />
      </div>
      <p class="quiet">
        Games save themselves in this browser. An exported game opens in the terminal with{" "}
        <code>tridice resume</code>, and the terminal's saves can be imported here.
      </p>
      <Fault text={fault.value} />
      {keys.value.length === 0 && <p class="card">Nothing yet. A game appears here once you play it.</p>}
      <ul class="saves">
        {keys.value.map((key) => {
          const journal = onShow(key)?.journal ?? readStored(key) ?? "";
          const { name, text } = describe(journal);
          const began = new Date(Number.parseInt(key.slice(GAME_KEYS.length), 10));
          return (
            <li class="card" key={key}>
              <p id={key}>
                {text}
                <small>{began.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}</small>
              </p>
              <div class="actions">
                <button type="button" class="primary" aria-describedby={key} onClick={() => open(key)}>
                  Open
                </button>
                <button type="button" aria-describedby={key} onClick={() => exportGame(name, journal)}>
                  Export
                </button>
                <button type="button" aria-describedby={key} onClick={() => remove(key, text)}>
                  Delete
                </button>
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
