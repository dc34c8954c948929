// usage: node bench.mjs BUILD [arrival|moves|drag]…
// How fast the browser client is: what it loads, how soon it can be played, what a move costs on
// the wire, and its frames during a drag. It fails if a target is missed.

import {
  Coach,
  askHint,
  awaitTurn,
  findDrag,
  fixDeal,
  goesOn,
  move,
  revision,
  startAlone,
  takeTurn,
  touchScreen,
} from "./playing.mjs";
import { Server } from "./server.mjs";
import { SlowLink } from "./slow-link.mjs";
import { PHONE, Visitor, launchChromium } from "./visitor.mjs";

/** The links that "Fast 4G" and "Slow 4G" stand for in Chromium's developer tools. */
const FAST_4G = { roundTripMs: 60, bitsPerSecond: { down: 9e6, up: 1.5e6 } };
const SLOW_4G = { roundTripMs: 150, bitsPerSecond: { down: 1.6e6, up: 750e3 } };
const LOCAL = { roundTripMs: 0, bitsPerSecond: { down: Infinity, up: Infinity } };
const DEVICE = { ...PHONE, deviceScaleFactor: 3 };
const [RUNS, MOVES, DRAG_MS] = [5, 30, 3000];

const [browser, server] = await Promise.all([launchChromium(), new Server().start()]);

const quantile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.ceil(values.length * share) - 1];

function report(what, value, unit, target = "", met = true) {
  console.log(
    `${what}: ${value.toFixed(unit === "s" ? 2 : 1)} ${unit}${target && ` (target ${target})`}${met ? "" : " MISSED"}`,
  );
  if (!met) process.exitCode = 1;
}

/** With a new browser profile, and so with nothing cached. */
async function visit(speed, device, measure) {
  const link = await new SlowLink(server, speed).start();
  let leave;
  const visitor = await Visitor.arrive(
    { after: (end) => (leave = end) },
    browser,
    link.url,
    device,
  );
  const result = await measure(visitor, link);
  await leave();
  link.close();
  return result;
}

/** A table of Wizard with one open seat, which starts as soon as that is taken if `starts`. */
async function invite(host, starts) {
  const table = await server.ask("api/tables", { game: "wizard", options: { seats: 3 } });
  await host.page.evaluate(
    ({ token, starts }) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/ws`);
        const send = (message) => socket.send(JSON.stringify(message));
        socket.onopen = () => {
          send({ type: "hello", token });
          for (const seat of [0, 1]) send({ type: "bot", seat, bot: "random" });
        };
        socket.onmessage = ({ data }) => {
          const { lobby } = JSON.parse(data);
          if (lobby?.seats[1].bot) resolve();
          if (starts && lobby?.phase === "open" && !lobby.seats[2].open) send({ type: "start" });
        };
      }),
    { token: table.token, starts },
  );
  return table.code;
}

/** Joins in the page itself, so that none of the time is the test's. Gives when `goal` shows. */
async function arrive({ page, root }, code, goal) {
  await page.addInitScript((goal) => {
    let joined = false;
    window.arrival = new Promise((resolve) =>
      new MutationObserver(() => {
        const join = !joined && document.querySelector("form .suggested");
        if (join) join.click();
        joined ||= Boolean(join);
        if (document.querySelector(goal)) requestAnimationFrame(() => resolve(performance.now()));
      }).observe(document, { childList: true, subtree: true, attributes: true }),
    );
  }, goal);
  await page.goto(`${root}#${code}`, { waitUntil: "commit" });
  return (await page.evaluate(() => window.arrival)) / 1000;
}

async function measureArrival(host) {
  const bytes = await visit(FAST_4G, DEVICE, async (guest, link) => {
    await arrive(guest, await invite(host, false), ".seats");
    await guest.page.waitForLoadState("networkidle");
    return link.bytes.down;
  });
  report("Loaded by the lobby, with every script", bytes / 1000, "kB", "150", bytes < 150_000);
  for (const [name, speed] of [
    ["4G", FAST_4G],
    ["slow 4G", SLOW_4G],
  ]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const code = await invite(host, true);
      times.push(
        await visit(speed, DEVICE, (guest) => arrive(guest, code, ".rh-table[data-ready]")),
      );
    }
    const time = quantile(times, 0.5);
    const judged = speed === FAST_4G ? ["2", time < 2] : [];
    report(`From the link to a first turn of Wizard, on ${name}, median`, time, "s", ...judged);
  }
}

/** All that travels from one of the player's turns to the next, shared among any bots' moves. */
function listMoves(game, start, seed) {
  return visit(LOCAL, DEVICE, async (ann, { bytes }) => {
    const sizes = [];
    if (seed) await fixDeal(ann, seed);
    await start(ann, game);
    for (let count = 0; count < MOVES && (await goesOn(ann)); count++) {
      const hints = await ann.find("button", "Hint").isVisible();
      const play = hints ? await askHint(ann) : null;
      const [before, first] = [bytes.up + bytes.down, await revision(ann)];
      await (play ? move(ann, () => ann.touch(play)) : takeTurn(ann));
      await goesOn(ann);
      const moves = game === "wizard" ? (await revision(ann)) - first : 1;
      sizes.push((bytes.up + bytes.down - before) / 1000 / moves);
    }
    return sizes;
  });
}

/** Only a player alone may name the deal. */
async function measureMoves(game, start, seeds = [null]) {
  const sizes = [];
  for (const seed of seeds) sizes.push(...(await listMoves(game, start, seed)));
  const usual = quantile(sizes, 0.5);
  report(`A move of ${game}, median`, usual, "kB", "5", usual < 5);
  report(`A move of ${game}, 90th percentile`, quantile(sizes, 0.9), "kB");
}

async function measureDrag(ann) {
  let sent = 0;
  ann.page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => (sent += payload.includes('"stage"'))),
  );
  await startAlone(ann, "freecell");
  const { answer, state } = await (await Coach.open(ann)).ask("hint");
  const [from] = await findDrag(ann, state.game.view, answer.actions[0]);
  const touch = await touchScreen(ann);
  await touch("touchStart", from);
  await touch("touchMove", { x: 180, y: 300 });
  sent = 0;
  const frames = ann.page.evaluate(async (duration) => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1) - times[0] < duration) times.push(await new Promise(requestAnimationFrame));
    return times;
  }, DRAG_MS);
  for (const start = performance.now(); performance.now() - start < DRAG_MS;) {
    const angle = performance.now() / 200;
    await touch("touchMove", { x: 180 + 130 * Math.cos(angle), y: 300 + 130 * Math.sin(angle) });
  }
  const times = await frames;
  const rate = ((times.length - 1) * 1000) / (times.at(-1) - times[0]);
  report("Dragging a card of FreeCell", rate, "frames a second", "60", Math.round(rate) >= 60);
  report(
    "Its longest frame",
    Math.max(...times.slice(1).map((time, index) => time - times[index])),
    "ms",
  );
  report("Sent while dragging", sent, "messages", "0", sent === 0);
}

const PARTS = {
  arrival: () => visit(LOCAL, PHONE, (host) => host.go("health").then(() => measureArrival(host))),
  async moves() {
    for (const game of ["freecell", "spider"]) await measureMoves(game, startAlone, [1]);
    // Its moves differ far more, from one to the next and from deal to deal.
    const playAlone = (ann, game) => startAlone(ann, game, "Play Alone");
    await measureMoves("station-master", playAlone, [1, 2, 3, 4, 5, 6]);
    await measureMoves("wizard", async (ann, game) => {
      await ann.host(game, "Ann");
      await ann.press("Start with 3 Bots");
      await awaitTurn(ann);
    });
  },
  drag: () => visit(LOCAL, { ...DEVICE, reducedMotion: "no-preference" }, measureDrag),
};

try {
  const named = process.argv.slice(3);
  for (const part of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[part]();
} finally {
  await browser.close();
  await server.close();
}
