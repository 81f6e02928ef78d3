/** Entering real dice, and taking back a slip. */
import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Dice } from "../../dice/Dice.js";
import { FACES, type Faces, nameOfFace } from "../../dice/faces.js";
import { namedFacesOf } from "../../games/RuleSet.js";
import type { Move } from "../../session/moves.js";
import { announce } from "../notices.js";
import { DiceRow, DieFace } from "../parts/Dice.js";
import { settle } from "../parts/doubleTap.js";
import { Sheet } from "../parts/Sheet.js";
import { Action, inheritFocus } from "./controls.js";
import type { GameProps } from "./game.js";
import { type Moves, useOpening } from "./hooks.js";
import "./keypad.css";

export interface EntryProps {
  readonly game: GameProps;
  readonly moves: Pick<Moves, "setRemark"> & { play(build: () => Move[]): Promise<boolean> };
  /** The faces keyed so far. */
  readonly entered: Signal<readonly number[]>;
}

export interface KeypadProps extends EntryProps {
  readonly prompt: string;
  /** More buttons, beside Delete. */
  readonly children?: ComponentChildren;
}

/** Where the dealer enters real dice. The last face plays them, as a slip can be undone. */
export function Keypad({ game: { view }, moves, entered, prompt, children }: KeypadProps): VNode {
  const named = namedFacesOf(view.rules);
  const isToss = view.awaiting.type === "toss";
  const wanted = isToss ? 1 : 3;
  const show = (faces: readonly number[]): void => {
    entered.value = faces;
    announce(faces.map((face) => nameOfFace(face, named)).join(", "));
  };
  const press = (face: number): void => {
    const faces = [...entered.value, face];
    show(faces.length < wanted ? faces : []);
    if (faces.length < wanted) return;
    settle();
    void moves.play(() => [
      isToss ? { type: "toss", face } : { type: "throw", dice: new Dice(...(faces as unknown as Faces)) },
    ]);
  };
  return (
    <div class="dock keypad">
      <div class="entered">
        <DiceRow faces={Array.from({ length: wanted }, (_, at) => entered.value[at])} named={named} />
        <p>{prompt}</p>
        <Action
          label="Delete"
          shortcut="Backspace"
          usable={entered.value.length > 0}
          onPress={() => show(entered.value.slice(0, -1))}
        />
        {children}
      </div>
      <fieldset class="keys" aria-label={prompt}>
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={nameOfFace(face, named)}
            aria-keyshortcuts={String(face)}
            ref={face === 1 ? inheritFocus : undefined}
            onClick={() => press(face)}
          >
            <DieFace face={face} named={named} />
          </button>
        ))}
      </fieldset>
    </div>
  );
}

/** Clears faces that are half entered. With none, it takes back the last throw, and asks first if that moved money. */
export function UndoThrow({ game: { view, viewer }, moves, entered }: EntryProps): VNode | null {
  const question = useOpening();
  const undo = async (): Promise<void> => {
    question.close();
    if (await moves.play(() => [{ type: "undo" }])) moves.setRemark("The throw is taken back.");
  };
  const press = (): void => {
    settle();
    if (entered.value.length > 0) entered.value = [];
    else if (view.open.throws.length === 0 && view.open.toss === undefined) question.open();
    else void undo();
  };
  if (entered.value.length === 0 && !(view.canUndo && viewer.mayUndo)) return null;
  return (
    <>
      <button type="button" class="undo-throw" onClick={press}>
        Undo throw
      </button>
      {question.isOpen && (
        <Sheet title={`Take back round ${view.rounds}?`} onClose={question.close}>
          <div class="actions">
            <button type="button" class="danger" onClick={undo}>
              Take it back
            </button>
            <button type="button" onClick={question.close}>
              Keep it
            </button>
          </div>
        </Sheet>
      )}
    </>
  );
}
