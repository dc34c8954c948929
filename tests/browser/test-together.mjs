// A window, a desktop browser and a phone finish Wizard and Station Master at one table. In a quick
// run each only makes a move in Station Master.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Coach, takeTurn } from "./playing.mjs";
import { setUp } from "./rig.mjs";
import { BUILD } from "./server.mjs";
import { IS_LONG, PHONE, Visitor, until } from "./visitor.mjs";

const WINDOW_SEAT = 2;
/** A click that comes before the window has heard of its turn does nothing, and is repeated. */
const REPEAT_MS = 700;

const rig = await setUp();

function openWindow(t) {
  const script = fileURLToPath(new URL("window_seat.py", import.meta.url));
  const child = spawn("/usr/bin/python3", [script, BUILD], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const closed = once(child, "close");
  t.after(async () => {
    child.stdin.end();
    assert.deepEqual(await closed, [0, null]);
  });
  return async (line) => {
    child.stdin.write(`${line}\n`);
    return (await lines.next()).value ?? assert.fail(`The window ended at “${line}”.`);
  };
}

test("a window, a desktop browser and a phone play together", async (t) => {
  const tellWindow = openWindow(t);
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url);
  const bo = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);

  async function moveWindow(game, coach, { revision }) {
    let tried = 0;
    await until(async () => {
      if (Date.now() - tried > REPEAT_MS) {
        await tellWindow(`move ${game}`);
        tried = Date.now();
      }
      return (await coach.state()).game.revision !== revision;
    }, "the window’s move");
  }

  for (const game of IS_LONG ? ["station-master", "wizard"] : ["station-master"]) {
    const code = await ann.host(game, "Ann");
    if (game === "wizard") await ann.press("Change Seat 4");
    await ann.press(game === "wizard" ? "Remove the Seat" : "Add a Seat");
    await bo.join(code, "Bo");
    await tellWindow(`join http://127.0.0.1:${rig.server.port}/#${code}`);
    for (const visitor of [bo, ann]) await visitor.seeSeats("Ann", "Bo", "Cy");
    await ann.press("Start");
    const coach = await Coach.open(ann);
    const moved = new Set();
    let now = await until(async () => (await coach.state()).game, "the deal");
    for (; !now.over && (IS_LONG || moved.size < 3); now = (await coach.state()).game) {
      if (now.seat === WINDOW_SEAT) await moveWindow(game, coach, now);
      else await takeTurn([ann, bo][now.seat], now.revision);
      moved.add(now.seat);
    }
    if (!IS_LONG) continue;

    assert.equal(await tellWindow(`score ${game}`), `${now.scores[WINDOW_SEAT]}`);
    for (const [seat, visitor] of [ann, bo].entries()) {
      const shown = await visitor.page.locator(".result .yours .value").textContent();
      assert.equal(shown.replace("−", "-"), `${now.scores[seat]}`);
    }
    t.diagnostic(`${game}: ${now.head} actions, and the scores ${now.scores}`);
  }
});
