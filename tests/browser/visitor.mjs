// A person at a browser. Things are found by the names that a screen reader gets.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { HOST } from "./server.mjs";

export const IS_LONG = "RH_LONG" in process.env;
/** Only a failure waits this long, so it can allow for a machine that is very busy. */
export const PATIENCE_MS = Number(process.env.RH_PATIENCE_MS ?? 120_000);

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

/** What a browser says by itself of a refusal or a lost connection. */
const EXPECTED =
  /Failed to load resource|WebSocket connection to|establish a connection|was interrupted/;

export function findProgram(name) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  return paths.find(existsSync) ?? assert.fail(`${name} is not installed.`);
}

/** A browser's own warnings from GLib are not ours. */
export const browserEnvironment = () => ({ ...process.env, G_DEBUG: "" });

export const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram("chromium-headless-shell"),
    env: browserEnvironment(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
      "--disable-gpu",
      "--no-proxy-server",
    ],
  });

/** Waits until `look` gives something. */
export async function until(look, what) {
  const start = Date.now();
  for (;;) {
    const found = await look();
    if (found) return found;
    assert.ok(Date.now() - start < PATIENCE_MS, `Gave up waiting for ${what}`);
    await new Promise((resolve) =>
      setTimeout(resolve, Math.min(20 + (Date.now() - start) / 4, 500)),
    );
  }
}

export class Visitor {
  /** Errors in the page, breaches of its policy, and requests that it should not have made. */
  faults = [];

  /** A browser profile of their own, which ends with the test and must then have had no fault. */
  static async arrive(test, browser, root, device = DESKTOP) {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      locale: "en-GB",
      ...device,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const visitor = new Visitor(await context.newPage(), root, device.hasTouch);
    test.after(async () => {
      await context.close();
      assert.deepEqual(visitor.faults, []);
    });
    return visitor;
  }

  constructor(page, root, touches) {
    Object.assign(this, { page, root, touches });
    const watch = (url) => {
      const foreign = /^(http|ws)/.test(url) && new URL(url).host !== new URL(root).host;
      if (foreign || /(?<![\w-])[0-9a-f]{32}(?![\w-])|eyJ/.test(url))
        this.faults.push(`It asked for ${url}`);
    };
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("request", (request) => watch(request.url()));
    page.on("websocket", (socket) => watch(socket.url()));
    page.on("framenavigated", (frame) => watch(frame.url()));
    page.on("console", (message) => {
      if (message.type() === "error" && !EXPECTED.test(message.text()))
        this.faults.push(message.text());
    });
  }

  /** The same person in a new tab. */
  async newTab() {
    const other = new Visitor(await this.page.context().newPage(), this.root, this.touches);
    other.faults = this.faults;
    return other;
  }

  go(address = "") {
    return this.page.goto(this.root + address);
  }

  get code() {
    return /#(\w+)/.exec(this.page.url())[1];
  }

  find(role, name) {
    return this.page.getByRole(role, { name, exact: true }).first();
  }

  /** With a finger or the mouse, as the device has. */
  touch(locator) {
    return this.touches ? locator.tap() : locator.click();
  }

  press(name) {
    return this.touch(this.find("button", name).or(this.find("link", name)).last());
  }

  type(label, text) {
    return this.page.getByLabel(label, { exact: true }).last().fill(text);
  }

  choose(label, choice) {
    return this.find("combobox", label).selectOption({ label: choice });
  }

  /** Names stand between marks that keep their direction to themselves, so "." matches those. */
  see(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  seeNo(text) {
    return this.page
      .getByText(text)
      .filter({ visible: true })
      .first()
      .waitFor({ state: "detached" });
  }

  /** Does something, and gives the text that it brings up there, however soon that goes again. */
  async glimpse(selector, act) {
    const watch = await this.page.evaluateHandle((selector) => {
      const read = () =>
        [...document.querySelectorAll(selector)].findLast((each) => each.checkVisibility())
          ?.textContent;
      const [before, watch] = [read(), {}];
      const observer = new MutationObserver(() => {
        watch.text = read() === before ? "" : read();
        if (watch.text) observer.disconnect();
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      return watch;
    }, selector);
    await act();
    return until(() => watch.evaluate(({ text }) => text), `a text in ${selector}`);
  }

  /** Opens a lobby, and gives its code. */
  async host(game, name) {
    await this.go(`#/new/${game}`);
    await this.type("Your name", name);
    await this.press("Play with Friends or Bots");
    await this.see("Invite Friends");
    return this.code;
  }

  async join(code, name) {
    await this.go(`#${code}`);
    await this.type("Your name", name);
    await this.press("Join");
    await this.see("Invite Friends");
  }

  /** The names in the lobby's seats. */
  async seats() {
    const names = await this.page.locator(".seats .row-text > :first-child").allTextContents();
    return names.map((name) => name.replace(/[\u2068\u2069]/g, ""));
  }

  /** Also waits until they are connected: each change draws the lobby anew, which can lose a click. */
  async seeSeats(...names) {
    await until(async () => `${await this.seats()}` === `${names}`, `the seats ${names}`);
    await this.page.locator(".seats .absent").first().waitFor({ state: "detached" });
  }

  /** Fails if anything reaches past the screen's side, or a control has no name. */
  async checkLayout() {
    const faults = await this.page.evaluate(() => {
      const shown = [...document.querySelectorAll("a, button, input, select, h1, h2, p")].filter(
        (element) => element.checkVisibility() && !element.closest(".stage"),
      );
      const isNamed = (element) =>
        element.ariaLabel || element.textContent || element.labels?.length;
      return shown
        .filter((element) => {
          const { left, right } = element.getBoundingClientRect();
          const isControl = element.matches("a, button, input, select");
          return (
            left < -1 ||
            right > document.documentElement.clientWidth + 1 ||
            (isControl && !isNamed(element))
          );
        })
        .map((element) => element.outerHTML);
    });
    assert.deepEqual(faults, []);
  }
}
