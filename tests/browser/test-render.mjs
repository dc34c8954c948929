// The renderer: what it settles by itself, the keyboard, kept pictures and the replay.

import assert from "node:assert/strict";
import { test } from "node:test";
import { awaitTurn, drag, fixDeal, move, position, startAlone } from "./playing.mjs";
import { setUp } from "./rig.mjs";
import { DESKTOP, Visitor, until } from "./visitor.mjs";

const rig = await setUp();

const card = (visitor, name) => visitor.page.getByRole("button", { name: RegExp(`^${name}`) });

async function grip(visitor, name) {
  const { x, y, width } = await card(visitor, name).first().boundingBox();
  return { x: x + width / 2, y: y + 10 };
}

const look = (visitor) => visitor.page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/**
 * Counts what comes, and holds back what goes while `window.held` is a list. Pings pass, or the page
 * would give the socket up.
 */
const tapSocket = (visitor) =>
  visitor.page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    window.received = 0;
    WebSocket.prototype.send = function (text) {
      this.tapped ??= !this.addEventListener(
        "message",
        ({ data }) => (window.received += data.byteLength ?? data.length),
      );
      if (window.held && JSON.parse(text).type !== "ping")
        window.held.push(() => send.call(this, text));
      else send.call(this, text);
    };
  });

test("a table drags and refuses by itself, takes keys, and has a review", async (t) => {
  const device = {
    ...DESKTOP,
    viewport: { width: 760, height: 560 },
    reducedMotion: "no-preference",
  };
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, device);
  const { page } = ann;
  await fixDeal(ann, 5);
  await tapSocket(ann);
  await startAlone(ann, "freecell");
  const [dealt, firstBytes] = [await position(ann), await page.evaluate("received")];

  // With the stage out of reach.
  await page.evaluate("held = []");
  const dragWrongly = async () =>
    drag(ann, await grip(ann, "Seven of clubs"), await grip(ann, "Six of clubs"));
  const clickWrongly = async () =>
    page.mouse.click(...Object.values(await grip(ann, "Ace of hearts")));
  assert.match(await ann.glimpse(".rh-caption", dragWrongly), /The 7♣ cannot go on the 6♣/);
  assert.doesNotMatch(await ann.glimpse(".rh-caption", clickWrongly), /7♣/);
  const [before, from] = [await look(ann), await grip(ann, "Nine of spades")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 60, from.y + 60, { steps: 2 });
  await until(async () => (await look(ann)) !== before, "the card to be carried");
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await page.evaluate("{ const all = held; held = null; all.forEach((send) => send()); }");
  await awaitTurn(ann);
  assert.deepEqual(await position(ann), dealt);

  // By the keys alone: a focused card, the game's own keys, and undo.
  await card(ann, "Ace of diamonds").focus();
  await page.keyboard.press("ArrowLeft");
  assert.match(await page.evaluate("document.activeElement.ariaLabel"), /^Nine of spades/);
  await move(ann, () => page.keyboard.press("Enter"));
  await card(ann, "Ace of diamonds.*foundation").waitFor();
  assert.match(await page.getByRole("log").first().textContent(), /9♠/);
  await move(ann, () => page.keyboard.press("Control+z"));
  assert.deepEqual(await position(ann), dealt);
  await awaitTurn(ann);
  await page.keyboard.press("8");
  await page.keyboard.press("c");
  await card(ann, "Jack of spades.*cell").waitFor();

  await ann.press("Pause");
  await ann.see("The clock is stopped.");
  await ann.press("Resume");
  await awaitTurn(ann);

  // The pictures have been kept.
  await until(
    () =>
      page.evaluate(async () => {
        const answer = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const shelf = await answer(indexedDB.open("roundhouse-pictures"));
        return (await answer(shelf.transaction("pictures").objectStore("pictures").count())) > 52;
      }),
    "the pictures to be stored",
  );
  await until(async () => {
    await page.reload();
    await awaitTurn(ann);
    return (await page.evaluate("received")) < firstBytes / 4;
  }, "a reload without pictures");

  await ann.press("Game Menu");
  await ann.press("Give Up…");
  await ann.press("Give Up");
  await page.locator("dialog.result").waitFor();
  await ann.go(`#${ann.code}/replay`);
  await page.locator(".rh-mark").click();
  await ann.press("Play the Better Line");
  await ann.see("This line goes on to a win.");
  await page.keyboard.press("End");
  await card(ann, "King of spades.*foundation").waitFor();
  await ann.press("Back to the Game");
  await card(ann, "Jack of spades.*cell").waitFor();
});
