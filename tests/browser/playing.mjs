// Playing through the page, with its pointer or finger.

import assert from "node:assert/strict";

const DRAG_STEPS = 3;
const MOST_TRIES = 20;
/** Not what only changes the view. */
const MOVES = /^(?!Score Sheet|Last Trick)/i;

export const READY = ".rh-table[data-ready]";

export const revision = (visitor) =>
  visitor.page.locator(".rh-table").getAttribute("data-revision");

export const isReady = (visitor) => visitor.page.locator(READY).isVisible();

export const isFinished = (visitor) => visitor.page.locator("dialog.result").isVisible();

/** Waits for the player's turn, or for the end, which gives false. */
export async function goesOn(visitor) {
  await visitor.page.locator(`${READY}, dialog.result`).first().waitFor();
  return !(await isFinished(visitor));
}

export const awaitTurn = (visitor) => visitor.page.locator(READY).waitFor();

/** What a screen reader finds on the board. */
export const position = (visitor) =>
  visitor.page
    .locator(".rh-target")
    .evaluateAll((all) => all.map((target) => target.ariaLabel).sort());

/** Does something, and waits until the board shows another position. */
export async function move(visitor, act) {
  const before = await revision(visitor);
  await act();
  await visitor.page.locator(`.rh-table:not([data-revision="${before}"])`).waitFor();
}

export async function startAlone(visitor, game, button = "Play") {
  await visitor.go(`#/new/${game}`);
  await visitor.press(button);
  await awaitTurn(visitor);
}

/** Gives the button that plays it. */
export async function askHint(visitor) {
  await awaitTurn(visitor);
  const [play, more] = ["play-hint", "next-hint"].map((name) =>
    visitor.page.locator(`[data-command="${name}"]:visible`),
  );
  await visitor.touch(visitor.page.locator('[data-command="hint"]'));
  // A first hint may be only a nudge.
  while (
    await play
      .or(more)
      .first()
      .waitFor()
      .then(() => play.isHidden())
  ) {
    await visitor.touch(more);
    await awaitTurn(visitor);
  }
  return play;
}

export async function playHint(visitor) {
  const play = await askHint(visitor);
  await move(visitor, () => visitor.touch(play));
}

/** Taps or clicks a part of a target that no other covers. */
export async function tapAt(visitor, locator) {
  const { x, y } = await locator.evaluate((target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    const shares = [0.5, 0.3, 0.7, 0.15, 0.85, 0.05];
    const points = shares.flatMap((down) =>
      shares.map((across) => ({ x: x + width * across, y: y + height * down })),
    );
    return (
      points.find((point) => document.elementFromPoint(point.x, point.y) === target) ?? points[0]
    );
  });
  await (visitor.touches ? visitor.page.touchscreen.tap(x, y) : visitor.page.mouse.click(x, y));
}

/** A function that sends the browser's own touch events. */
export async function touchScreen(visitor) {
  visitor.session ??= await visitor.page.context().newCDPSession(visitor.page);
  return (type, ...touchPoints) =>
    visitor.session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** With a finger or the mouse, as the device has. */
export async function drag(visitor, from, to) {
  const { mouse } = visitor.page;
  if (!visitor.touches) {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: DRAG_STEPS });
    return mouse.up();
  }
  const touch = await touchScreen(visitor);
  await touch("touchStart", from);
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const share = step / DRAG_STEPS;
    await touch("touchMove", {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
  }
  await touch("touchEnd");
}

/** A solitaire then has the same cards in every run. */
export const fixDeal = (visitor, seed) =>
  visitor.page.addInitScript((seed) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, text.replace('{"type":"start"', `$&,"seed":${seed}`));
    };
  }, seed);

/**
 * Makes some move in a game that gives no hints: it tries what the board offers, and then the
 * panel's main button. It does nothing if the page has moved on from the revision `at` by itself.
 */
export async function takeTurn(visitor, at) {
  const { page } = visitor;
  const before = `${at ?? (await revision(visitor))}`;
  await page.waitForFunction((before) => {
    const { revision, ready } = document.querySelector(".rh-table")?.dataset ?? {};
    return Number(revision) > Number(before) || (revision === before && ready === "");
  }, before);
  const offers = page.locator(".rh-target.offered").and(page.getByLabel(MOVES));
  const discard = page
    .locator(".rh-target")
    .and(page.getByLabel(/^Discard /))
    .first();
  const main = page.locator('[data-command="table.main"]:enabled');
  for (let tries = 0; (await revision(visitor)) === before; tries++) {
    if (tries === MOST_TRIES)
      assert.fail(`Nothing moves: ${await page.locator("main").innerText()}`);
    const count = await offers.count();
    const settling = tries >= 2 || count === 0;
    if (settling && (await discard.isVisible())) await tapAt(visitor, discard);
    else if (settling && (tries % 2 === 0 || count === 0) && (await main.count()) > 0)
      await visitor.touch(main);
    else await tapAt(visitor, offers.nth((Number(before) + tries) % count));
    await page.locator(`${READY}, .rh-table:not([data-revision="${before}"])`).waitFor();
  }
}

/** Looks over a player's shoulder through a second socket on their token, and never acts. */
export class Coach {
  static async open(visitor) {
    const coach = new Coach();
    coach.handle = await visitor.page.evaluateHandle(async (code) => {
      const { token } = JSON.parse(sessionStorage[`roundhouse ${location.pathname} seat ${code}`]);
      const socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
      const self = { socket, count: 0 };
      socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
      await new Promise((resolve) => {
        socket.onmessage = ({ data }) => {
          const message = JSON.parse(data);
          if (message.type === "state") resolve((self.state = message));
          else if (message.id) self.answered(message);
        };
      });
      return self;
    }, visitor.code);
    return coach;
  }

  /** The answer, and the state as of then. */
  ask(type) {
    return this.handle.evaluate(
      (self, type) =>
        new Promise((resolve) => {
          self.answered = (answer) => resolve({ answer, state: self.state });
          self.socket.send(
            JSON.stringify({ type, id: `coach${self.count++}`, after: self.state.seq }),
          );
        }),
      type,
    );
  }

  async state() {
    return (await this.ask("ping")).state;
  }
}

/** Every card in the order of `ids`, with the name of its place. */
function listCards({ piles, cells = [], ids }) {
  const places = [
    ...piles.map(({ down, up }, index) => [`${index + 1}`, [...down.map(() => null), ...up]]),
    ...cells.map((card, index) => [`C${index + 1}`, card ? [card] : []]),
  ];
  return places
    .flatMap(([place, cards]) => cards.map((card) => ({ place, card })))
    .map((each, index) => ({ ...each, id: ids[index] }));
}

/** Where a finger goes down and comes up, for one of a solitaire's moves. */
export async function findDrag(visitor, view, action) {
  const [, card, target, from] =
    /^move (\w+) (\w+)(?: from (\w+))?/.exec(action) ?? assert.fail(action);
  const cards = listCards(view);
  const sprite = (id) => visitor.page.locator(`.rh-target[data-id="${id}"]`);
  const moved = cards.findLast((each) => each.card === card && (!from || each.place === from));
  const top = cards.findLast((each) => each.place === target);
  const place = { C: `C${view.cells?.indexOf(null) + 1}`, F: `F${"CDHS".indexOf(card[1]) + 1}` }[
    target
  ];
  const foundation = visitor.page
    .locator(".rh-target")
    .and(
      visitor.page.getByLabel(
        RegExp(
          `(?=.*foundation).*${{ C: "clubs", D: "diamonds", H: "hearts", S: "spades" }[card[1]]}`,
          "i",
        ),
      ),
    );
  const goal =
    target === "F"
      ? foundation.last()
      : sprite(top ? `card:${top.id}` : `place:${place ?? target}`);
  const [start, end] = [await sprite(`card:${moved.id}`).boundingBox(), await goal.boundingBox()];
  const grip = Math.min(start.height / 2, 8);
  return [start, end].map(({ x, y, width }) => ({ x: x + width / 2, y: y + grip }));
}

/** Drags a solitaire's cards until the game ends: along a line if one is given, or as hints say. */
export async function solve(visitor, coach, mostMoves, line) {
  for (let count = 0; count < mostMoves && (await goesOn(visitor));) {
    const { answer, state } = await coach.ask(line ? "ping" : "hint");
    // Cards may still be going up by themselves.
    if (
      state.game.over ||
      answer.error === "STALE" ||
      `${state.game.revision}` !== (await revision(visitor))
    )
      continue;
    const action = line?.[count] ?? answer.actions?.[0] ?? assert.fail(JSON.stringify(answer));
    await move(visitor, async () =>
      action === "draw"
        ? tapAt(visitor, visitor.page.getByLabel(/^Stock/))
        : drag(visitor, ...(await findDrag(visitor, state.game.view, action))),
    );
    count++;
  }
}
