import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { BUILT_IN, builtInRules } from "../../games/builtIn/builtIn.js";
import type { OddsRow } from "../../wording/oddsText.js";
import { download } from "../download.js";
import { offeredDuel, startTable } from "../games/current.js";
import { announce, refusalOf } from "../notices.js";
import { Fault, FileButton, SelectField } from "../parts/fields.js";
import { go } from "../route.js";
import { DuelForm, faultText, TableForm } from "./RulesForm.js";
import { adopt, currentLink, draftFault, rules, unsaved } from "./state.js";

function playRules(): void {
  const ruleSet = rules.value;
  if (ruleSet.kind === "duel") offeredDuel.value = ruleSet;
  else startTable(ruleSet, { source: "secure" }).save();
  go(ruleSet.kind);
}

async function downloadRules(): Promise<void> {
  const { formatRules } = await import("../../rulesFile/formatRules.js");
  download(rules.value.name, "yaml", formatRules(rules.value));
}

export function RulesPanel({ rows }: { rows: readonly OddsRow[] }): VNode {
  const fileFault = useSignal("");
  const startedFrom = useSignal("");
  const sharing = useSignal(false);
  const copied = useSignal("");
  const link = new URL(`#/lab/${currentLink()}`, location.href).href;
  const broken = draftFault.value !== "";

  const openFile = async (file: File): Promise<void> => {
    const { MAX_RULES_BYTES, parseRules } = await import("../../rulesFile/parseRules.js");
    const bytes = new Uint8Array(await file.slice(0, MAX_RULES_BYTES + 1).arrayBuffer());
    fileFault.value = refusalOf(() => adopt({ rules: parseRules(bytes, file.name) }));
  };
  const share = (): void => {
    sharing.value = true;
    navigator.clipboard?.writeText(link).then(
      () => {
        copied.value = link;
        announce("The link is copied.");
      },
      () => undefined,
    );
  };

  return (
    <section class="card rules-panel">
      <h2>{rules.value.name}</h2>
      <div class="start-from">
        <SelectField
          label="Start from"
          value={startedFrom.value}
          options={[
            ["", "A built-in game…"],
            ...BUILT_IN.map(({ id, rules: { name } }): [string, string] => [id, name]),
          ]}
          onChange={(id) => {
            startedFrom.value = id;
            if (id) adopt({ rules: builtInRules(id) });
          }}
        />
        <FileButton label="Open a file" onFile={openFile} />
      </div>
      <Fault text={fileFault.value} />
      {rules.value.kind === "table" ? <TableForm rows={rows} /> : <DuelForm />}
      <div class="draft-fault">
        <Fault text={faultText(rows)} />
      </div>
      <div class="actions">
        <button type="button" class="primary" disabled={broken} onClick={playRules}>
          Play these rules
        </button>
        <button type="button" disabled={broken} onClick={downloadRules}>
          Download
        </button>
        <button type="button" disabled={broken} onClick={share}>
          Share
        </button>
      </div>
      {sharing.value && (
        <label class="field">
          <span>A link to these rules and this plan{copied.value === link && " (copied)"}</span>
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      {unsaved.value && <p class="quiet">These rules will not survive a reload, because {unsaved.value}.</p>}
    </section>
  );
}
