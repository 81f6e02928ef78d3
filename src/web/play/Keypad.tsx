import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { Dice } from "../../dice/Dice.js";
import { FACES, type Faces, type NamedFace, nameOfFace } from "../../dice/faces.js";
import type { Move } from "../../session/Progress.js";
import { announce } from "../notices.js";
import { DiceRow, DieFace } from "../parts/Dice.js";
import { settle } from "../parts/doubleTap.js";
import { Action, inheritFocus } from "./controls.js";
import "./keypad.css";

export interface KeypadProps {
  readonly type: "toss" | "throw";
  readonly prompt: string;
  readonly named?: readonly NamedFace[];
  readonly onEntered: (move: Move) => void;
  /** More buttons, beside Delete. */
  readonly children?: ComponentChildren;
}

/** Where the dealer enters real dice. The last face plays them, as a slip can be undone. */
export function Keypad({ type, prompt, named, onEntered, children }: KeypadProps): VNode {
  const entered = useSignal<readonly number[]>([]);
  const wanted = type === "toss" ? 1 : 3;
  const show = (faces: readonly number[]): void => {
    entered.value = faces;
    announce(faces.map((face) => nameOfFace(face, named)).join(", "));
  };
  const press = (face: number): void => {
    const faces = [...entered.value, face];
    show(faces.length < wanted ? faces : []);
    if (faces.length < wanted) return;
    settle();
    onEntered(type === "toss" ? { type, face } : { type, dice: new Dice(...(faces as unknown as Faces)) });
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
