/** A duel for a group: one person banks, and each of the others stakes against them. */
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { BankerDuel } from "../../games/duel/BankerDuel.js";
import { parseStake } from "../../games/duel/parseStake.js";
import type { DuelRules } from "../../games/duel/rules.js";
import { netOf, type SeatResult } from "../../games/Game.js";
import { formatMoney, formatNet } from "../../money/amounts.js";
import type { Move } from "../../session/moves.js";
import type { GameView, RoundView } from "../../session/view.js";
import { capitalised } from "../../support/text.js";
import { resultText } from "../../wording/duel.js";
import { multipleText } from "../../wording/hands.js";
import { announce } from "../notices.js";
import { DiceRow, WholeThrows } from "../parts/Dice.js";
import { settle } from "../parts/doubleTap.js";
import { Icon } from "../parts/Icon.js";
import { Action, BarButton, GameOver, inheritFocus } from "../play/controls.js";
import { bettorsIn, type GameProps, ownSeat } from "../play/game.js";
import { throwsKey, useChange, useMoves, useOpening, useReveal } from "../play/hooks.js";
import { colourOf, fewNames, Net, toneOf, Who } from "../play/labels.js";
import { Keypad, PlayersSheet, Screen, UndoThrow, useEnteredFaces } from "../play/Screen.js";
import { Aside } from "./Arena.js";
import { StakeForm, useStake } from "./DuelControls.js";
import { PastTurns } from "./PastTurns.js";
import { momentsBetween, type Scene, sceneOf, throwsBy } from "./scene.js";
import "./duel.css";
import "./bankerDuel.css";

type View = GameView<DuelRules>;

/** Who paid whom: "Ann pays Di $4 of the $30 owed (triple)". The banker's own result is the sum of the others. */
function paymentText({ rules, names }: Scene, { banker }: RoundView, result: SeatResult): string {
  const { seat, stake, net, owed = net } = result;
  const money = (dollars: number): string => formatMoney(Math.abs(dollars), rules.currency);
  if (seat === banker) return `${formatNet(net, rules.currency)} as banker`;
  if (owed === 0) return "A tie: no money moves";
  const [payer, payee] = (owed > 0 ? [banker, seat] : [seat, banker]).map((each) => names[Number(each)]);
  const short = net === owed ? "" : ` of the ${money(owed)} owed`;
  const times = Math.abs(owed) > stake ? ` (${multipleText(Math.abs(owed) / stake)})` : "";
  return `${payer} pays ${payee} ${money(net)}${short}${times}`;
}

/** What the game is waiting for, or how the last round ended. */
function callOf(scene: Scene): string {
  const { shown, names, awaited, toPlay = 0, settled, round, rules } = scene;
  const { seats, banker } = shown;
  if (banker === undefined) return "Nobody is here yet. The first to join holds the bank.";
  if (awaited === "reveal" || awaited === "throw") {
    const toBeat = toPlay === banker ? undefined : throwsBy(rules, round, banker).at(-1);
    return `${names[toPlay]} throws${toBeat ? `, against ${resultText(toBeat)}` : " for the bank"}.`;
  }
  const able = [...seats.keys()].filter(
    (seat) => seat !== banker && seats[seat].present && seats[seat].purse > 0,
  );
  const waiting = able.filter((seat) => seats[seat].stake === 0);
  if (able.length > 0 && waiting.length === 0) return "Everyone has staked.";
  if (waiting.length < able.length) return `No stake yet: ${fewNames(waiting.map((seat) => names[seat]))}.`;
  if (!settled) return `${names[banker]} holds the bank. The others name their stakes.`;
  if (settled.banker !== banker)
    return `The bank passes from ${names[Number(settled.banker)]} to ${names[banker]}.`;
  const isOutright = settled.throws.every(({ seat }) => seat === banker);
  return isOutright
    ? `${names[banker]}'s throw settles every stake at once.`
    : `Round ${settled.round} is settled.`;
}

function endingOf({ shown: { seats }, names }: Scene): string {
  const winner = seats.findIndex(({ present, purse }) => present && purse > 0);
  return winner < 0 ? "Nobody has any money left" : `${names[winner]} has all the money`;
}

interface RowProps {
  readonly scene: Scene;
  readonly seat: number;
  readonly isChosen: boolean;
  /** Left out where there is nobody else to choose. */
  readonly onChoose?: () => void;
}

/** One person: their purse, their stake, their hand and what it won or cost. */
function Row({ scene, seat, isChosen, onChoose }: RowProps): VNode {
  const { rules, names, shown, settled } = scene;
  const money = (dollars: number): string => formatMoney(dollars, rules.currency);
  const player = shown.seats[seat];
  const isBanker = seat === shown.banker;
  const isToPlay = scene.toPlay === seat;
  const tumbling = isToPlay && scene.tumbling;
  const thrown = tumbling ? undefined : throwsBy(rules, scene.round, seat).at(-1);
  const result = settled?.results.find((each) => each.seat === seat);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isToPlay || isChosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isToPlay, isChosen]);
  return (
    <li
      class="person"
      ref={row}
      style={colourOf(seat)}
      data-banker={isBanker || undefined}
      data-active={isToPlay || isChosen || undefined}
    >
      {onChoose && (
        <input type="radio" name="player" aria-label={names[seat]} checked={isChosen} onChange={onChoose} />
      )}
      <p class="person-head">
        <Who seat={seat} name={names[seat]} />{" "}
        {isBanker && (
          <small class="banker">
            Banker <Net net={netOf(player)} currency={rules.currency} />
          </small>
        )}{" "}
        {player.stake > 0 && <b class="staked">Stake {money(player.stake)}</b>}{" "}
        <b class="purse">{money(player.purse)}</b>
      </p>
      <DiceRow faces={thrown?.dice.faces} tumbling={tumbling} />
      <p class="told">
        {thrown && <span class="unseen">{String(thrown.dice)}: </span>}
        <span>
          <b>
            <WholeThrows text={thrown ? capitalised(resultText(thrown)) : ""} />
          </b>{" "}
          {result && result.stake > 0 && `staked ${money(result.stake)}`}
        </span>{" "}
        {settled && result && <span class={toneOf(result.net)}>{paymentText(scene, settled, result)}</span>}
      </p>
    </li>
  );
}

function maxStakeOf({ rules, seats, banker }: View, seat: number): number {
  const game = new BankerDuel(rules, []);
  game.restore({ seats, banker, betting: "open" });
  return game.maxStake(seat);
}

export function BankerDuelView(game: GameProps<DuelRules>): VNode {
  const { view, viewer, frame } = game;
  const { currency } = view.rules;
  const moves = useMoves(game);
  const { moment, skip } = useReveal(view, (before) => momentsBetween(before, view));
  const entry = { game, moves, entered: useEnteredFaces(view) };
  const [players, pastRounds] = [useOpening(), useOpening()];

  const scene = sceneOf(view, moment);
  const { shown, names, awaited, settled } = scene;
  const bettors = bettorsIn(shown, viewer).filter((seat) => shown.seats[seat].purse > 0);
  const chosen = bettors.find((seat) => seat === frame.preferences.seat) ?? bettors.at(0);
  const most = chosen === undefined ? 0 : maxStakeOf(shown, chosen);
  const [typed, type] = useStake((chosen !== undefined && shown.seats[chosen].lastStake) || undefined, most);
  const present = [...shown.seats.keys()].filter((seat) => shown.seats[seat].present);
  const call = callOf(scene);

  useChange(moment ? "" : `${throwsKey(view)} ${call}`, () => {
    const payments = settled?.results.map((result) => `${paymentText(scene, settled, result)}.`) ?? [];
    const isNews = view.seats.every(({ stake }) => stake === 0);
    if (!moment) announce([moves.remark, call, ...(isNews ? payments : [])].join(" ").trim());
  });
  // When the dice have all been shown, the button under the finger changes from Skip to one that stakes.
  useLayoutEffect(() => (moment ? settle : undefined), [moment === undefined]);

  const setStake = async (seat: number): Promise<void> => {
    settle();
    const limits = { currency, purse: view.seats[seat].purse, most };
    if (!(await moves.play(() => [{ type: "stake", seat, stake: parseStake(typed, limits) }]))) return;
    const waiting = bettors.filter((each) => game.latest().seats[each].stake === 0);
    frame.prefer({ seat: waiting.find((each) => each > seat) ?? waiting.at(0) ?? seat });
  };
  const repeaters = ({ seats }: View): number[] =>
    bettors.filter((seat) => seats[seat].stake === 0 && seats[seat].lastStake > 0);
  const repeat = (latest: View): Move[] => {
    const short = repeaters(latest).filter((seat) => latest.seats[seat].lastStake > maxStakeOf(latest, seat));
    if (short.length > 0)
      moves.setFault(`The last stake is too much now for ${fewNames(short.map((seat) => names[seat]))}.`);
    return repeaters(latest)
      .filter((seat) => !short.includes(seat))
      .map((seat) => ({ type: "stake", seat, stake: latest.seats[seat].lastStake }));
  };
  const playRound = (): void => {
    settle();
    void moves.play(() => [{ type: "close" }]);
  };
  // Naming any stake again, even the same one, opens the betting.
  const reopen = (seat: number): void => {
    settle();
    void moves.play(({ seats }) => [{ type: "stake", seat, stake: seats[seat].stake }]);
  };

  const throwButton = viewer.mayThrow && (
    <button type="button" class="primary" aria-keyshortcuts="T" onClick={playRound}>
      <Icon name="die" />
      {view.realDice ? "Enter dice" : "Throw"}
    </button>
  );
  const status = (
    <>
      <span class="turn-count">
        Round {shown.rounds + Number(!settled || view.seats.some(({ stake }) => stake > 0))}
      </span>
      <BarButton label="Players" icon="people" onPress={players.open} />
      <BarButton label="Past rounds" icon="history" onPress={pastRounds.open} />
    </>
  );
  return (
    <Screen game={game} moves={moves} isRevealing={moment !== undefined} status={status}>
      <div class="stage duel-stage">
        <div class="circle cloth">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard. */}
          <ol aria-label="Banker and players" tabIndex={0}>
            {present
              .toSorted((one, other) => Number(other === shown.banker) - Number(one === shown.banker))
              .map((seat) => (
                <Row
                  key={seat}
                  scene={scene}
                  seat={seat}
                  isChosen={awaited === "bets" && seat === chosen}
                  onChoose={
                    ownSeat(game) === undefined && bettors.includes(seat)
                      ? () => frame.prefer({ seat })
                      : undefined
                  }
                />
              ))}
          </ol>
          <div class="middle">
            <div class="said">
              {!moves.fault && <p class="verdict">{`${moves.remark} ${call}`.trim()}</p>}
              <p class="refusal" role="alert">
                {moves.fault}
              </p>
            </div>
            {view.realDice && <UndoThrow {...entry} />}
          </div>
        </div>
        <Aside scene={scene} />
        {awaited === "over" && <GameOver game={game} text={endingOf(scene)} onPlayers={players.open} />}
        {awaited === "throw" && view.realDice && viewer.mayThrow && (
          <Keypad {...entry} prompt={`Dice for ${names[scene.toPlay ?? 0]}`}>
            {view.open.throws.length === 0 && chosen !== undefined && (
              <button type="button" onClick={() => reopen(chosen)}>
                Stakes
              </button>
            )}
          </Keypad>
        )}
        {moment && (
          <div class="dock buttons-only">
            <button type="button" class="primary" aria-keyshortcuts="T" ref={inheritFocus} onClick={skip}>
              <Icon name="forward" />
              Skip
            </button>
          </div>
        )}
        {awaited === "bets" && chosen === undefined && throwButton && (
          <div class="dock buttons-only">{throwButton}</div>
        )}
        {awaited === "bets" && chosen !== undefined && (
          <StakeForm
            currency={currency}
            who={names[chosen]}
            typed={typed}
            most={most}
            invalid={moves.fault !== ""}
            onType={(text) => {
              type(text);
              moves.setFault("");
            }}
            onSubmit={() => setStake(chosen)}
          >
            <Action
              label="Clear"
              icon="remove"
              shortcut="C"
              usable={view.seats[chosen].stake > 0}
              onPress={() =>
                moves.play(({ seats }) =>
                  seats[chosen].stake > 0 ? [{ type: "stake", seat: chosen, stake: 0 }] : [],
                )
              }
            />
            <Action
              label="Repeat"
              icon="repeat"
              shortcut="R"
              usable={repeaters(view).length > 0}
              onPress={() => moves.play(repeat)}
            />
            <button type="submit" class="primary" aria-keyshortcuts="S" ref={inheritFocus}>
              <Icon name="done" />
              Stake
            </button>
            {throwButton}
          </StakeForm>
        )}
      </div>
      {players.isOpen && <PlayersSheet game={game} shown={shown} onClose={players.close} />}
      {pastRounds.isOpen && <PastTurns game={game} scene={scene} noun="Round" onClose={pastRounds.close} />}
    </Screen>
  );
}
