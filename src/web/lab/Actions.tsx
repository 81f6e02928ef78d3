import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { playRules } from "../games/starting.js";
import { Sheet } from "../parts/Sheet.js";
import { addressOf } from "../route.js";
import type { Tab } from "./address.js";
import type { Design } from "./designs/Design.js";
import { formatLink, LONGEST_LINK, type Shared } from "./designs/link.js";
import { downloadRules } from "./downloadRules.js";
import type { Game } from "./draft/Game.js";
import { PasteLink } from "./home/PasteLink.js";

/** Why a link may not get to whoever it is sent to. */
function cautionAbout(link: string): string | undefined {
  if (link.length > LONGEST_LINK) return "These rules are too long for a link. Send the rules file instead.";
  return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(location.hostname)
    ? "This link works only on this computer. Send someone else the rules file, or have them paste the link into their own lab."
    : undefined;
}

function ShareDialog({ shared, onClose }: { shared: Shared; onClose: () => void }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const copying = useSignal("");
  const link = new URL(addressOf("lab", formatLink(shared)), location.href).href;
  const caution = cautionAbout(link);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      copying.value = "The link is copied.";
    } catch {
      field.current?.focus();
      copying.value = "This browser would not copy it. The link is selected, to copy by hand.";
    }
  };
  return (
    <Sheet title={`Share ${shared.game.rules.name}`} onClose={onClose}>
      <div class="stack">
        {caution && <p class="caution">{caution}</p>}
        <label class="field">
          <span>A link to these rules, with the plan and the night</span>
          <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="choices">
          <button type="button" class="primary" onClick={copy}>
            Copy the link
          </button>
          <button type="button" onClick={() => downloadRules(shared.game.rules)}>
            Download the file
          </button>
        </div>
        <p role="status">{copying.value}</p>
        <PasteLink onOpen={onClose} />
      </div>
    </Sheet>
  );
}

/** What can be done with a design's rules, once they make sense. */
export function Actions({
  design: { plan, night },
  game,
  tab,
}: {
  design: Design;
  game?: Game;
  tab: Tab;
}): VNode {
  const sharing = useSignal(false);
  const share = (isOn: boolean) => (): void => {
    sharing.value = isOn;
  };
  return (
    <div class="design-actions">
      <button type="button" class="primary" disabled={!game} onClick={() => game && playRules(game.rules)}>
        Play
      </button>
      <button type="button" disabled={!game} onClick={share(true)}>
        Share
      </button>
      <button type="button" disabled={!game} onClick={() => game && downloadRules(game.rules)}>
        Download
      </button>
      {sharing.value && game && <ShareDialog shared={{ game, plan, night, tab }} onClose={share(false)} />}
    </div>
  );
}
