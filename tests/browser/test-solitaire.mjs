// Every game opens on a phone, and FreeCell and Spider are won there by dragging.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { Coach, awaitTurn, fixDeal, solve, startAlone } from "./playing.mjs";
import { setUp } from "./rig.mjs";
import { BUILD } from "./server.mjs";
import { IS_LONG, PHONE, Visitor } from "./visitor.mjs";

const SEED = 1;
const QUICK_MOVES = 3;
const MOST_MOVES = 600;

/** Where cards are hidden, hints can lose a deal that the solver wins. */
function findWin(game) {
  const words = ["solve", game, "--seeds", `${SEED}-${SEED}`, "--json"];
  const lines = execFileSync(join(BUILD, "src/cli/roundhouse-cli"), words, { encoding: "utf8" });
  return JSON.parse(lines.split("\n")[0]).actions;
}

const rig = await setUp();

for (const game of ["freecell", "spider"]) {
  test(`${game} is ${IS_LONG ? "won" : "played"} by touch`, async (t) => {
    const ann = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
    await fixDeal(ann, SEED);
    await startAlone(ann, game);
    const coach = await Coach.open(ann);
    await solve(
      ann,
      coach,
      IS_LONG ? MOST_MOVES : QUICK_MOVES,
      game === "spider" ? findWin(game) : null,
    );
    const { view, winners } = (await coach.state()).game;
    assert.ok(view.moves + view.draws >= QUICK_MOVES);
    if (!IS_LONG) return;
    assert.deepEqual(winners, [0]);
    await ann.press("New Game");
    await awaitTurn(ann);
  });
}

test("every game starts, with its rules at hand", { skip: !IS_LONG }, async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  for (const game of await rig.server.ask("api/games")) {
    await ann.go(`#/new/${game.id}`);
    await ann.see(game.tagline);
    await ann.checkLayout();
    await ann.touch(
      ann.page.locator(game.needs_level ? "button.row" : ".starter .suggested").first(),
    );
    if (game.min_seats > 1) await ann.touch(ann.page.locator(".footer .suggested"));
    await awaitTurn(ann);
    assert.ok((await ann.page.locator(".rh-target").count()) > 0, game.id);
    await ann.press("Rules");
    await ann.page.locator(".rh-manual :is(h2, h3)").first().waitFor();
  }
});
