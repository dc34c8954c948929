// Firefox ESR, driven through WebDriver BiDi, at a table with Chromium. It is for the long run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { Coach, awaitTurn, fixDeal, position, solve, startAlone, takeTurn } from "./playing.mjs";
import { setUp } from "./rig.mjs";
import { HOST } from "./server.mjs";
import {
  DESKTOP,
  IS_LONG,
  PHONE,
  Visitor,
  browserEnvironment,
  findProgram,
  until,
} from "./visitor.mjs";

const SKIPPED = 77;
const WIZARD_MOVES = 12;

if (!IS_LONG) {
  console.log("Firefox is for the long run.");
  process.exit(SKIPPED);
}

const rig = await setUp();

test("Firefox joins a table, plays, comes back, and wins FreeCell", async (t) => {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("firefox-esr"),
    env: browserEnvironment(),
    firefoxUserPrefs: { "network.dns.localDomains": HOST },
  });
  const fay = await Visitor.arrive(t, browser, rig.server.url, DESKTOP);
  t.after(() => browser.close());
  await fixDeal(fay, 1);
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  await fay.join(await ann.host("wizard", "Ann"), "Fay");
  await ann.seeSeats("Ann", "Fay", "Open seat", "Open seat");
  await fay.checkLayout();
  await fay.press("Players and Chat");
  await fay.type("Say something", "Hello");
  await fay.press("Send");
  await ann.see("Hello");
  await ann.press("Start with 2 Bots");
  const coach = await Coach.open(ann);
  for (let count = 0; count < WIZARD_MOVES; count++) {
    const { seat, revision } = await until(async () => {
      const { game } = await coach.state();
      return game?.seat < 2 && game;
    }, "a person’s turn");
    await takeTurn([ann, fay][seat], revision);
  }

  await startAlone(fay, "freecell");
  const dealt = await position(fay);
  await fay.page.reload();
  await awaitTurn(fay);
  assert.deepEqual(await position(fay), dealt);
  const solver = await Coach.open(fay);
  await solve(fay, solver, Infinity);
  assert.deepEqual((await solver.state()).game.winners, [0]);
  await fay.press("Study");
  await fay.page.locator(".rh-replay .rh-target").first().waitFor();
});
