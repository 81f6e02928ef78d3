import { type Browser, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { start } from "./command.js";
import { findChromium } from "./findChromium.js";

let browser: Browser;
let complaints = [];
export const app = { address: "" };

beforeAll(async () => {
  const server = start("web --port 0 --no-open");
  await server.see("Ctrl-C");
  [app.address] = /http\S+/.exec(server.stdout);
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  browser = await chromium.launch({ executablePath: findChromium(), args });
});

// Every test also shows that nothing reached the console or left the app's own host.
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = complaints;
  complaints = [];
  expect(seen).toEqual([]);
});

afterAll(() => browser?.close());

/** A page, with the things a visitor does on it. */
export function visitorOn(page) {
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  const visitor = {
    page,
    button,
    press: (name) => button(name).click(),
    go: (name) => page.getByRole("link", { name }).click(),
    fill: (label, text) => page.getByLabel(label, { exact: typeof label === "string" }).fill(text),
    see: (text) => page.getByText(text).first().waitFor(),
    tap: (spot) => page.locator(`[data-spot="${spot}"]`).click(),
    text: (selector) => page.locator(selector).innerText(),
    async newGame(fields, rules) {
      await page.locator(".new-game, .felt").waitFor();
      if (await button("New game").count()) await visitor.press("New game");
      if (rules) await page.getByLabel("Rules").selectOption({ label: rules });
      for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
      await visitor.press("Start");
      await page.locator(".felt").waitFor();
    },
    async download(name, path) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).first().click()]);
      await file.saveAs(path);
    },
  };
  return visitor;
}

/** A first visit, in a browser profile of its own. */
export async function visit(fragment = "", { address = app.address, before, ...options } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(20_000);
  context.on(
    "console",
    (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()),
  );
  context.on("weberror", (error) => complaints.push(String(error.error())));
  context.on(
    "request",
    (request) => request.url().includes(new URL(address).host) || complaints.push(request.url()),
  );
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(address + fragment);
  return visitorOn(page);
}
