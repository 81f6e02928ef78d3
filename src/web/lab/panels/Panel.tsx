import type { VNode } from "preact";
import type { Tab } from "../address.js";
import { CardPanel } from "./CardPanel.js";
import { DuelOdds } from "./DuelOdds.js";
import { HousePanel } from "./HousePanel.js";
import { PlanPanel } from "./PlanPanel.js";
import type { PanelProps } from "./props.js";
import { TableOdds } from "./TableOdds.js";
import { ThrowsPanel } from "./ThrowsPanel.js";

function OddsPanel(props: PanelProps): VNode {
  const { rules } = props.game;
  return rules.kind === "table" ? (
    <TableOdds {...props} rules={rules} />
  ) : (
    <DuelOdds {...props} rules={rules} />
  );
}

const PANELS = { Odds: OddsPanel, Plan: PlanPanel, Throws: ThrowsPanel, House: HousePanel, Card: CardPanel };

export function Panel({ tab, ...props }: PanelProps & { tab: Exclude<Tab, "Rules"> }): VNode {
  const Chosen = PANELS[tab];
  return <Chosen {...props} />;
}
