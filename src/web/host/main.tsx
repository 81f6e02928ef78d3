// First, so that each page's own styles come after these.
import "../styles/base.css";
import "../styles/controls.css";
import "../styles/page.css";
import "../styles/sheet.css";
import { render } from "preact";
import { Announcer } from "../parts/Notice.js";
import { EveningApp } from "./EveningApp.js";

render(
  <>
    <EveningApp />
    <Announcer />
  </>,
  document.getElementById("app") as HTMLElement,
);
