import { computed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { oddsRows } from "../../wording/oddsText.js";
import { refusalOf } from "../notices.js";
import { dropDetail, route } from "../route.js";
import { CardPanel } from "./CardPanel.js";
import { HousePanel } from "./HousePanel.js";
import { parseLink, TABS, type Tab } from "./link.js";
import { DuelOddsPanel, TableOddsPanel } from "./OddsPanel.js";
import { PlanPanel } from "./PlanPanel.js";
import { RulesPanel } from "./RulesPanel.js";
import { adopt, bringBack, chosenTab, replaced, rules } from "./state.js";
import { ThrowsPanel } from "./ThrowsPanel.js";
import "./lab.css";
import "./figures.css";
import "./card.css";

const rows = computed(() => (rules.value.kind === "table" ? oddsRows(rules.value) : []));

function Panel({ tab }: { tab: Tab }): VNode {
  const ruleSet = rules.value;
  switch (tab) {
    case "Odds":
      return ruleSet.kind === "table" ? (
        <TableOddsPanel rows={rows.value} />
      ) : (
        <DuelOddsPanel rules={ruleSet} />
      );
    case "Plan":
      return <PlanPanel />;
    case "Throws":
      return <ThrowsPanel />;
    case "House":
      return <HousePanel />;
    case "Card":
      return <CardPanel rules={ruleSet} rows={rows.value} />;
  }
}

export function Lab(): VNode {
  const { detail } = route.value;
  const linkFault = useSignal("");
  useLayoutEffect(() => {
    if (detail === "") return;
    linkFault.value = refusalOf(() => adopt(parseLink(detail)));
    dropDetail();
  }, [detail]);

  const tabs = TABS.filter((name) => name !== "House" || rules.value.kind === "table");
  const tab = tabs.includes(chosenTab.value) ? chosenTab.value : "Odds";
  return (
    <>
      <div class="heading">
        <h1>The odds lab</h1>
      </div>
      <div role="alert">
        {linkFault.value && <p class="banner">{linkFault.value}</p>}
        {replaced.value && (
          <p class="banner">
            <span>Other rules have taken the place of yours.</span>
            <button type="button" onClick={bringBack}>
              Bring mine back
            </button>
            <button
              type="button"
              onClick={() => {
                replaced.value = undefined;
              }}
            >
              Dismiss
            </button>
          </p>
        )}
      </div>
      <div class="lab">
        <RulesPanel rows={rows.value} />
        <div class="card findings">
          <nav class="tabs" aria-label="Lab">
            {tabs.map((name) => (
              <button
                type="button"
                key={name}
                aria-pressed={name === tab}
                onClick={() => {
                  chosenTab.value = name;
                }}
              >
                {name}
              </button>
            ))}
          </nav>
          <h2 class="unseen">{tab}</h2>
          <Panel tab={tab} />
        </div>
      </div>
    </>
  );
}
