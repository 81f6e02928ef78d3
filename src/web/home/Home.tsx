import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BUILT_IN, type BuiltIn } from "../../games/builtIn.js";
import { titleOf } from "../../session/description.js";
import { Icon } from "../parts/Icon.js";
import { catchFocus } from "../parts/pageChange.js";
import { addressOf } from "../route.js";
import { PictureOf, StateOf, useListing } from "../saved/gameList.js";
import { slowRequests } from "../store/database.js";
import type { GameRecord } from "../store/gameRecord.js";
import { GamePicture } from "./GamePicture.js";
import "./home.css";

const GROUPS = [
  ["table", "At the table", "Alone, or with friends"],
  ["duel", "Duels", "Against the computer, or a friend"],
] as const;

/** Whether a game has a move after its save's header, or people who were seated for it. */
function isBegun({ lines, description }: GameRecord): boolean {
  return lines > 1 || description.isShared === true;
}

function CarryOn(record: GameRecord): VNode {
  return (
    <a class="carry-on" href={addressOf("game", record.id)}>
      <PictureOf {...record} />
      <div>
        <p class="carry-on-label">Carry on</p>
        <p class="carry-on-title">{titleOf(record.description)}</p>
        <StateOf {...record} />
      </div>
      <Icon name="forward" />
    </a>
  );
}

function GameCard(game: BuiltIn): VNode {
  const { name } = game.rules;
  return (
    <li class="game-card">
      <GamePicture {...game} />
      <div>
        <h3>
          <a href={addressOf("play", game.id)}>{name}</a>
        </h3>
        <p>{game.about}</p>
      </div>
      <a class="set-up" href={addressOf("new", game.id)} aria-label={`Set up ${name}`}>
        <Icon name="sliders" />
        Set up
      </a>
    </li>
  );
}

export function Home(): VNode | null {
  const listing = useListing();
  useLayoutEffect(catchFocus, [listing !== undefined]);
  // "Carry on" would push the games from under a finger if it came after them, so they wait unless storage is slow.
  if (!listing && slowRequests.value === 0) return null;
  const unfinished = listing?.records.filter(({ description }) => !description.isOver) ?? [];
  const latest = unfinished.find(isBegun) ?? unfinished[0];
  return (
    <div class="home">
      <div class="welcome">
        <div>
          <h1>Pick a game</h1>
          <p class="quiet">One tap plays. Set up adds friends or real dice.</p>
        </div>
        {latest && <CarryOn {...latest} />}
      </div>
      {GROUPS.map(([kind, title, line]) => (
        <section key={kind}>
          <div class="group-title">
            <h2>{title}</h2>
            <p class="quiet">{line}</p>
          </div>
          <ul class="game-cards">
            {BUILT_IN.filter(({ rules }) => rules.kind === kind).map((game) => (
              <GameCard key={game.id} {...game} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
