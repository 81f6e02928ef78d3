import { render } from "preact";
import { App } from "./App.js";
import { keepOffline } from "./offline.js";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/page.css";
import "./styles/sheet.css";

render(<App />, document.getElementById("app") as HTMLElement);
keepOffline();
