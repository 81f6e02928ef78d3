import type { VNode } from "preact";
import type { Wager } from "../../../games/table/wagers.js";
import { parseMoney } from "../../../money/amounts.js";
import { isRepeat } from "../../parts/doubleTap.js";
import { SelectField } from "../../parts/fields.js";
import { Icon } from "../../parts/Icon.js";
import type { WagerForm } from "../designs/Design.js";
import { type CheckedDraft, spotsById } from "../draft/CheckedDraft.js";
import { BareField, FaultNote, focusSoon, IconButton } from "../parts/controls.js";
import { type Binding, chosen, inField, itemBindings, partOf, refuseField } from "../parts/forms.js";

function labelsOf(index: number): Record<keyof WagerForm, string> {
  return { spot: `Bet ${index + 1}`, stake: `Stake ${index + 1}` };
}

/** For `readForm`, where the list is the form's `bets`. `check` may refuse a wager. */
export function readWagers(
  game: CheckedDraft,
  bets: readonly WagerForm[],
  check?: (wager: Wager) => void,
): Wager[] {
  const spots = spotsById(game);
  if (bets.length === 0) refuseField(["bets"], "Bets", "Add at least one.");
  return bets.map((bet, index) => {
    const labels = labelsOf(index);
    const spot = spots.get(bet.spot) ?? refuseField(["bets", index, "spot"], labels.spot, "Choose a spot.");
    return inField(["bets", index, "stake"], labels.stake, bet.stake, (text) => {
      const wager = { spot: spot.name, stake: parseMoney(text, game.rules.currency) };
      check?.(wager);
      return wager;
    });
  });
}

interface Props {
  readonly legend: string;
  readonly bets: Binding<readonly WagerForm[]>;
  readonly game: CheckedDraft;
}

/** Stakes on spots that are picked from the table. */
export function Wagers({ legend, bets, game }: Props): VNode {
  const spots = spotsById(game);
  const options = [...spots].map(([id, { label }]) => [id, label] as const);
  const add = (event: MouseEvent): void => {
    if (isRepeat(event)) return;
    const [spot] = options.find(([id]) => bets.value.every((bet) => bet.spot !== id)) ?? options[0];
    bets.update((list) => [...list, { spot, stake: list.at(-1)?.stake ?? "1" }]);
    focusSoon(".wagers li:last-child select");
  };
  const remove = (event: MouseEvent, index: number): void => {
    if (isRepeat(event)) return;
    bets.update((list) => list.toSpliced(index, 1));
    focusSoon(".wagers .add");
  };
  return (
    <fieldset class="wagers">
      <legend>{legend}</legend>
      <ol>
        {itemBindings(bets).map((bet, index) => {
          const labels = labelsOf(index);
          const isKnown = spots.has(bet.value.spot);
          return (
            <li key={index}>
              <SelectField
                label={labels.spot}
                options={isKnown ? options : [[bet.value.spot, "Choose a spot…"], ...options]}
                {...chosen(partOf(bet, "spot"))}
              />
              <BareField label={labels.stake} text={partOf(bet, "stake")} numeric />
              <IconButton
                icon="remove"
                label={`Remove ${labels.spot}`}
                onClick={(event) => remove(event, index)}
              />
              <FaultNote fault={bet.fault} />
            </li>
          );
        })}
      </ol>
      {bets.value.length === 0 && <FaultNote fault={bets.fault} />}
      <button type="button" class="add" onClick={add}>
        <Icon name="add" />
        Add a spot
      </button>
    </fieldset>
  );
}
