import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { titleOf } from "../../session/description.js";
import { closeGame, exportGame, exportSave, gameInMemory, retryUnsaved } from "../games/openGames.js";
import { announce, notify } from "../notices.js";
import { FileButton } from "../parts/fields.js";
import { catchFocus } from "../parts/pageChange.js";
import { Sheet } from "../parts/Sheet.js";
import { addressOf } from "../route.js";
import { storageProblem } from "../storage.js";
import type { GameRecord } from "../store/gameRecord.js";
import { deleteGame, findGame } from "../store/savedGames.js";
import { listedTitle, PictureOf, playedText, StateOf, useListing } from "./gameList.js";
import { importFiles } from "./importing.js";
import { KeepingAdvice } from "./KeepingAdvice.js";
import "./saved.css";

async function exportListed({ id, description }: GameRecord): Promise<void> {
  const inMemory = gameInMemory(id);
  if (inMemory) return exportGame(inMemory);
  const found = await findGame(id).catch(storageProblem);
  if (typeof found === "object") exportSave(description, found.save);
  else notify(`${titleOf(description)} cannot be exported, because ${found ?? "it has been deleted"}.`);
}

async function remove({ id, description }: GameRecord): Promise<void> {
  const inMemory = gameInMemory(id);
  if (inMemory) closeGame(inMemory);
  try {
    await deleteGame(id);
    announce(`${titleOf(description)} is deleted.`);
  } catch (error) {
    if (!inMemory) notify(`${titleOf(description)} could not be deleted, because ${storageProblem(error)}.`);
  }
  await retryUnsaved();
}

interface ListedGame {
  readonly record: GameRecord;
  readonly title: string;
}

function Row({ record, title, onDelete }: ListedGame & { onDelete: () => void }): VNode {
  const titleId = `title-${record.id}`;
  return (
    <li class="card save">
      <PictureOf {...record} />
      <div>
        <h2 id={titleId}>{title}</h2>
        <StateOf {...record} />
        <p class="game-state">{playedText(record)}</p>
      </div>
      <div class="actions">
        <a class="button primary" href={addressOf("game", record.id)} aria-describedby={titleId}>
          Open
        </a>
        <button type="button" aria-describedby={titleId} onClick={() => exportListed(record)}>
          Export
        </button>
        <button type="button" aria-describedby={titleId} onClick={onDelete}>
          Delete
        </button>
      </div>
    </li>
  );
}

function DeleteQuestion({ record, title, onClose }: ListedGame & { onClose: () => void }): VNode {
  const confirm = (): void => {
    onClose();
    void remove(record);
  };
  return (
    <Sheet title="Delete this game for good?" onClose={onClose}>
      <div>
        <strong>{title}</strong>
        <StateOf {...record} />
      </div>
      <div class="actions">
        <button type="button" class="danger" onClick={confirm}>
          Delete for good
        </button>
        <button type="button" onClick={onClose}>
          Keep it
        </button>
      </div>
    </Sheet>
  );
}

export function SavedGames(): VNode {
  const { records, problem } = useListing() ?? {};
  const toDelete = useSignal<ListedGame | undefined>(undefined);
  const ask = (game?: ListedGame) => (): void => {
    toDelete.value = game;
  };
  useLayoutEffect(catchFocus, [records?.length]);
  return (
    <div class="saved">
      <div class="saved-head">
        <h1>Saved games</h1>
        <div class="actions">
          {Boolean(records?.length) && (
            <>
              <a class="button" href={addressOf("standings")}>
                Standings
              </a>
              <a class="button" href={addressOf("statement")}>
                Statement
              </a>
            </>
          )}
          <FileButton label="Import saves" onFiles={importFiles} />
        </div>
      </div>
      <KeepingAdvice />
      {problem && <p class="banner">No game can be saved or read, because {problem}.</p>}
      {records?.length === 0 && (
        <div class="card nothing-saved">
          <p>Nothing yet. A game appears here once you play it.</p>
          <a class="button primary" href={addressOf("home")}>
            Pick a game
          </a>
        </div>
      )}
      <ul class="saves">
        {records?.map((record) => {
          const game = { record, title: listedTitle(record, records) };
          return <Row key={record.id} {...game} onDelete={ask(game)} />;
        })}
      </ul>
      {toDelete.value && <DeleteQuestion {...toDelete.value} onClose={ask()} />}
    </div>
  );
}
