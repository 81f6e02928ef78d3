import { render } from "preact";
import { App } from "./App.js";
import { keepOffline } from "./offline.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/play.css";
import "./styles/table.css";
import "./styles/chips.css";
import "./styles/duel.css";

render(<App />, document.getElementById("app") as HTMLElement);
keepOffline();
