import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listOf } from "../../support/text.js";
import { refusalOf } from "../notices.js";
import { arrive } from "../parts/pageChange.js";
import { route } from "../route.js";
import { type Place, placeOf, switchTo } from "./address.js";
import { DesignPage } from "./DesignPage.js";
import { titleOf } from "./designs/Design.js";
import { parseLink } from "./designs/link.js";
import { addShared } from "./designs/newDesigns.js";
import { findDesign, saveAgain, unsaved } from "./designs/store.js";
import { Home } from "./LabHome.js";
import "./styles/lab.css";
import "./styles/design.css";
import "./styles/editor.css";
import "./styles/figures.css";
import "./styles/card.css";

const NO_SUCH_DESIGN =
  "This browser has no design at that address. To bring one from another browser, use the link under its Share button.";

/** A link's address gives way to that of its new design, so neither Back nor a reload opens it twice. */
function OpenLink({ link }: { link: string }): VNode | null {
  const refusal = useSignal("");
  useLayoutEffect(() => {
    refusal.value = refusalOf(() => {
      const shared = parseLink(link);
      switchTo(addShared(shared), shared.tab);
    });
  }, [link]);
  return refusal.value ? <Home refusal={refusal.value} /> : null;
}

function Page({ place }: { place: Place }): VNode {
  if (place.at === "list") return <Home />;
  if (place.at === "link") return <OpenLink link={place.link} />;
  const design = findDesign(place.id);
  return design ? (
    <DesignPage key={design.id} design={design} tab={place.tab} />
  ) : (
    <Home refusal={NO_SUCH_DESIGN} />
  );
}

function UnsavedWarning(): VNode | null {
  const [first] = unsaved.value;
  if (!first) return null;
  const titles = listOf(
    unsaved.value.map(({ design }) => titleOf(design)),
    "and",
  );
  return (
    <p class="unsaved" role="alert">
      <span>
        <b>Not saved:</b> {titles}, because {first.cause}. Download before you close this page.
      </span>
      <button type="button" onClick={saveAgain}>
        Try again
      </button>
    </p>
  );
}

export function Lab(): VNode {
  const place = placeOf(route.value.detail);
  useLayoutEffect(arrive, [place.at === "design" ? place.id : route.value.detail]);
  return (
    <div class="lab">
      <UnsavedWarning />
      <Page place={place} />
    </div>
  );
}
