/** Firefox and WebKit behind one small interface, as Playwright drives only its own builds of them. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { onTestFinished, vi } from "vitest";
import { newFolder } from "./command.js";
import { findBrowser } from "./findBrowsers.js";

function environment() {
  const home = newFolder();
  return { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home };
}

export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX"),
    env: environment(),
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  return {
    go: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK's MiniBrowser on a virtual display, over plain WebDriver. */
export async function openWebKit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", findBrowser("WEBKIT_DRIVER"), "--host=127.0.0.1", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...environment(), WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  // The display, the driver and the browser are one process group.
  onTestFinished(() => void process.kill(-driver.pid));
  const send = async (path, body) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => send("/status"), { timeout: 60_000 });
  const { sessionId } = await send("/session", { capabilities: {} });
  const command = (path, body = {}) => send(`/session/${sessionId}/${path}`, body);
  const onElement = async (selector, action, body) => {
    const [element] = Object.values(await command("element", { using: "css selector", value: selector }));
    await command(`element/${element}/${action}`, body);
  };
  return {
    go: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    click: (selector) => onElement(selector, "click"),
    type: (selector, text) => onElement(selector, "value", { text }),
  };
}
