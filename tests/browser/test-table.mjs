// What surrounds a game in play, how it ends, and accounts.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  awaitTurn,
  goesOn,
  isReady,
  playHint,
  position,
  startAlone,
  takeTurn,
} from "./playing.mjs";
import { setUp } from "./rig.mjs";
import { IS_LONG, PHONE, Visitor, until } from "./visitor.mjs";

async function giveUp(visitor) {
  await visitor.press("Game Menu");
  await visitor.press("Give Up…");
  await visitor.press("Give Up");
}

const rig = await setUp();

test("people at a table: turns, undo, absence, the result and a rematch", async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url);
  const bo = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  const code = await ann.host("wizard", "Ann");
  await bo.join(code, "Bo");
  await ann.seeSeats("Ann", "Bo", "Open seat", "Open seat");
  await ann.choose("Turn Clock", "1 hour");
  await ann.press("Start with 2 Bots");
  const next = () =>
    until(async () => ((await isReady(ann)) ? ann : (await isReady(bo)) && bo), "somebody’s turn");
  const isCalled = async (visitor) => (await visitor.page.title()).startsWith("Your turn");

  // The first of the two to bid, so that the other follows before a card is played.
  let first = await next();
  while (!(await first.find("button", "Bid 0").isVisible())) {
    await takeTurn(first);
    first = await next();
  }
  const second = first === ann ? bo : ann;
  assert.deepEqual([await isCalled(first), await isCalled(second)], [true, false]);
  await first.see(/^(1:00:00|\d\d:\d\d) · Your turn$/);
  await second.see(/’s turn$/);
  for (const visitor of [ann, bo]) await visitor.find("button", /^You: /).waitFor();
  await bo.checkLayout();
  const before = await position(first);
  await first.find("button", "Bid 0").press("Enter");
  await awaitTurn(second);
  await first.see(/’s turn$/);
  assert.deepEqual([await isCalled(first), await isCalled(second)], [false, true]);

  const askToUndo = () => first.press("Undo");
  await askToUndo();
  assert.match(
    await first.glimpse(".toasts > *", () => second.press("Decline")),
    /wants the move to stand/,
  );
  await second.seeNo("asks to take back a move.");
  await askToUndo();
  await second.press("Allow");
  await awaitTurn(first);
  assert.deepEqual(await position(first), before);

  await first.press("Back");
  await first.see("Your turn");
  await second.see(/is away\./);
  await second.press("Let a Bot Play");
  await awaitTurn(second);
  await first.touch(first.page.locator("button.row"));
  await first.see("A bot is playing your seat.");
  await first.press("Take It Back");
  await first.seeNo("A bot is playing your seat.");

  await giveUp(ann);
  await giveUp(bo);
  await ann.press("Rematch");
  await ann.see(/^Waiting for .Bo.$/);
  await ann.see("Start Without Waiting");
  await bo.checkLayout();
  await bo.press("Join the Rematch");
  await until(async () => `${(await ann.seats()).slice(0, 2)}` === "Ann,Bo", "the rematch");
  await bo.see("Invite Friends");
  assert.notEqual(ann.code, code);
  assert.equal(bo.code, ann.code);
});

test("the panel waits for the last trick to be shown", { skip: !IS_LONG }, async (t) => {
  const device = { ...PHONE, reducedMotion: "no-preference" };
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, device);
  await ann.host("wizard", "Ann");
  await ann.press("Start with 3 Bots");
  await awaitTurn(ann);
  await ann.page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('.rh-target[aria-label^="Next Round"]'))
        window.panelAtEnd ??= document.querySelector(".rh-side").textContent;
    }).observe(document.body, { subtree: true, childList: true, attributes: true }),
  );
  const readPanel = () => ann.page.evaluate(() => window.panelAtEnd);
  while (!(await readPanel())) {
    await takeTurn(ann);
    await until(async () => (await readPanel()) || isReady(ann), "the next turn");
  }
  assert.match(await readPanel(), /Round 1 of/);
  await ann.see(/Round 2 of/);
});

test("a lesson leads to the next, and has a replay", { skip: !IS_LONG }, async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  const games = await rig.server.ask("api/games");
  const [first, second] = games.find((game) => game.id === "station-master").courses[0].levels;
  await ann.go("#/new/station-master");
  await ann.checkLayout();
  await ann.touch(ann.page.locator("button.row", { hasText: first.summary }));
  while (await goesOn(ann)) await playHint(ann);
  await ann.press("Study");
  await ann.page.locator(".rh-replay").waitFor();
  await ann.page.reload();
  await ann.page.locator(".rh-replay").waitFor();
  await ann.press("Back");
  await ann.press(`Next: ${second.title}`);
  await ann.find("heading", second.title).waitFor();
  await ann.go("#/new/station-master");
  await ann.page.locator("button.row", { hasText: first.summary }).getByText("Solved").waitFor();
});

test("an account counts a game, and shows the leaderboard", { skip: !IS_LONG }, async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, `http://localhost:${rig.server.port}/`, PHONE);
  // A game from before signing in may be somebody else's, and does not count.
  await startAlone(ann, "golf");
  await playHint(ann);
  await giveUp(ann);
  await ann.press("Start Page");
  await ann.go("#/leaderboard/spellgrid");
  await ann.type("Account name", "Ann");
  await ann.type("Password", "short");
  await ann.press("Create Account");
  await ann.see(/8 characters/);
  await ann.checkLayout();
  await ann.type("Password", "a long password");
  await ann.press("Create Account");
  await ann.see("Nobody is on this leaderboard yet.");
  // Its answer comes only after the screen has been left.
  const held = new Promise((resolve) => ann.page.route(/opt-in$/, resolve));
  await ann.touch(ann.find("switch", "Take Part in the Leaderboards"));

  // An access token that has run out is renewed.
  await ann.page.evaluate(() => {
    const key = "roundhouse / login";
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), access_token: "old" });
  });
  await ann.go("#");
  await ann.see("1 finished game");
  const listed = ann.page.waitForResponse((answer) => answer.url().includes("api/leaderboard?"));
  await (await held).continue();
  await listed;
  assert.equal(new URL(ann.page.url()).hash, "");
  await ann.go("#/new/spellgrid");
  await ann.touch(ann.page.locator("button.row").first());
  const counted = ann.page.waitForResponse(
    (answer) => answer.url().endsWith("sync/table") && answer.ok(),
  );
  while (await goesOn(ann)) await playHint(ann);
  await counted;
  await ann.press("Study");
  await ann.page.locator(".rh-replay").waitFor();
  await ann.press("Back");
  await ann.press("Leaderboard");
  await ann.page.locator(".leaders .yours", { hasText: "Ann" }).waitFor();
  await ann.checkLayout();
  await ann.press("Back");
  await ann.see("1 result in your profile");
  await ann.press("Delete Account…");
  await ann.press("Delete");
  await ann.find("button", "Sign In").waitFor();
});
