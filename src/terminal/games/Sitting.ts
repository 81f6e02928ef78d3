import { Dice } from "../../dice/Dice.js";
import { checkFace, parseFaces } from "../../dice/faces.js";
import { diceRanOut } from "../../dice/sources.js";
import { type DiceSetting, DiceSupply, facesIn } from "../../play/DiceSupply.js";
import { type Move, roundToData } from "../../play/moves.js";
import type { Play } from "../../play/plays.js";
import { type Replayed, Session, type StepOf } from "../../play/Session.js";
import { summaryText } from "../../play/standingText.js";
import { TridiceError } from "../../support/TridiceError.js";
import { commandLine } from "../commandLine.js";
import { type Asides, Dialogue, Leaving } from "../dialogue/Dialogue.js";
import { reserveBeside, reserveInFolder, saveNameOf } from "../saves/folder.js";
import { Recorder } from "../saves/Recorder.js";
import { SaveFile } from "../saves/SaveFile.js";
import { Screen } from "../screen/Screen.js";
import type { SittingOptions } from "./SittingOptions.js";

function diceSettingOf({ seed, dice }: SittingOptions): DiceSetting | undefined {
  if (seed !== undefined && dice !== undefined)
    throw new TridiceError("bad-option", "Give a seed or dice, not both.");
  if (seed !== undefined) return { source: "seed", seed: String(seed), position: 0 };
  if (dice === "ask") return { source: dice };
  return dice && { source: "given", faces: dice.map(checkFace), position: 0 };
}

/** One visit to the terminal: a game or several, with their dice, their saves and the goodbye. */
export class Sitting {
  readonly dialogue: Dialogue;
  readonly #options: SittingOptions;
  readonly #chosenDice: DiceSetting | undefined;
  /** The first game's file, when it was named. Later games go beside it. */
  #first: SaveFile | undefined;
  #session: Session | undefined;
  #recorder: Recorder | undefined;
  #summaryOwed = false;

  private constructor(dialogue: Dialogue, options: SittingOptions) {
    this.dialogue = dialogue;
    this.#options = options;
    this.#chosenDice = diceSettingOf(options);
    if (typeof options.save === "string") this.#first = SaveFile.reserve(options.save);
  }

  /** Runs `play` until it ends or the player leaves, and leaves the terminal as it was. */
  static async run(options: SittingOptions, play: (sitting: Sitting) => Promise<void>): Promise<void> {
    const dialogue = await Dialogue.open(new Screen(options.json ? process.stderr : process.stdout));
    let sitting: Sitting | undefined;
    try {
      sitting = new Sitting(dialogue, options);
      await play(sitting).catch((error: unknown) => {
        if (!(error instanceof Leaving)) throw error;
      });
      if (sitting.#summaryOwed) sitting.#summarise();
      dialogue.screen.say(sitting.#session ? "Thanks for playing." : "No game was played. Goodbye.");
    } finally {
      if (sitting) (sitting.#recorder ?? sitting.#first)?.close();
      dialogue.close();
    }
  }

  /** Starts a game in a save of its own. The dice go on from where they were. */
  begin<Game extends Play>(play: Game): Session<Game> {
    const first = this.#first;
    const isFirst = this.#session === undefined;
    const dice = this.#session?.dice() ?? this.#chosenDice ?? { source: "secure" };
    this.#recorder?.close();
    if (first) {
      this.#recorder = new Recorder(
        this.dialogue,
        () => (isFirst ? first : reserveBeside(first.path)),
        !isFirst && this.dialogue.atTerminal,
      );
    } else if (this.#options.save !== false && this.dialogue.atTerminal) {
      this.#recorder = new Recorder(this.dialogue, () => reserveInFolder(play.game.rules.name), true);
    }
    return this.#adopt(Session.start(play, dice, this.#recorder));
  }

  resume<Game extends Play>(replayed: Replayed<Game>, file: SaveFile): Session<Game> {
    this.#first = file;
    this.#recorder = new Recorder(this.dialogue, () => file, false);
    const session = this.#adopt(new Session(replayed, this.#recorder));
    if (this.#chosenDice) session.changeDice(this.#chosenDice);
    else if (
      this.dialogue.atTerminal &&
      replayed.dice.source === "given" &&
      !new DiceSupply(replayed.dice).canDraw("throw")
    ) {
      this.dialogue.screen.say(
        "This game's given dice have run out, so it goes on with random ones.",
        "yellow",
      );
      session.changeDice({ source: "secure" });
    }
    return session;
  }

  /** A warning to keep beside the purse, for as long as saving fails. */
  unsavedMark(): string {
    return this.#recorder?.isFailing ? `  ${this.dialogue.screen.paint("red", "NOT SAVED")}` : "";
  }

  /** Plays on. A settled round goes to stdout before its animation, which Ctrl-C may cut short. */
  advance<Game extends Play>(session: Session<Game>, move: Move | undefined): StepOf<Game>[] {
    const steps = session.advance(move);
    const round = steps.at(-1)?.round;
    if (round && this.#options.json) process.stdout.write(`${JSON.stringify(roundToData(round))}\n`);
    return steps;
  }

  /** Gets a toss or a throw that the session could not draw: typed in, unless given faces have run out. */
  askForDice(session: Session, type: "toss" | "throw", whose: string, asides: Asides): Promise<Move> {
    const dice = session.dice();
    if (dice.source === "given") {
      const path = this.#recorder?.path;
      const wayOut = path
        ? ` Carry on with other dice: ${commandLine("resume", saveNameOf(path), "--dice", "ask")}`
        : "";
      throw diceRanOut(dice.faces.length, wayOut);
    }
    const wanted = type === "toss" ? "one face, such as 4" : "three faces, such as 3 3 2";
    const read = (text: string): Move => {
      const faces = parseFaces(text);
      if (faces.length !== facesIn(type)) throw new TridiceError("bad-face", `Type ${wanted}.`);
      return type === "toss"
        ? { type, face: faces[0] }
        : { type, dice: new Dice(faces[0], faces[1], faces[2]) };
    };
    return this.dialogue.ask(`${whose} (${wanted})`, read, asides);
  }

  /** Sums up a finished game, and asks whether to play another. */
  async offerAnother(asides: Asides): Promise<boolean> {
    this.#summarise();
    return (await this.dialogue.choose("Play again? (y or n)", ["yes", "no"], asides)) === "yes";
  }

  #adopt<Game extends Play>(session: Session<Game>): Session<Game> {
    this.#session = session;
    this.#summaryOwed = true;
    return session;
  }

  #summarise(): void {
    const { screen } = this.dialogue;
    const { play } = this.#session as Session;
    const path = this.#recorder?.path;
    this.#summaryOwed = false;
    screen.print(["", ...summaryText(play).flatMap((sentence) => screen.paragraph(sentence))]);
    if (this.#recorder?.isFailing) screen.say("The latest moves of this game are NOT SAVED.", "red");
    else if (path !== undefined) {
      const [advice, command] = play.next() === "over" ? ["Look back", "history"] : ["Carry on", "resume"];
      screen.note(`Saved. ${advice} with: ${commandLine(command, saveNameOf(path))}`, "dim");
    }
  }
}
