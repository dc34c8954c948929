// Shows the screen that the address names. docs/browser.md lists the addresses.

import { _ } from "../words/words.js";
import { button } from "./dom.js";
import { joinScreen } from "./join.js";
import { tabSeat } from "./memory.js";
import { readCode } from "./protocol.js";
import { Screen } from "./widgets.js";

/** @type {Screen | null} */
let shown = null;
/** @type {import("./table.js").TableScreen | null} */
let table = null;
let latest = 0;

/** @param {string} address what follows the "#" */
async function findScreen(address) {
  const [first, second, third = ""] = address.split("/");
  if (first) {
    const code = readCode(first.replaceAll("%20", ""));
    const seat = tabSeat(code);
    if (!seat) return () => joinScreen(code);
    const { TableScreen } = await import("./table.js");
    return () => {
      // The game and its replay share a socket.
      if (!table || table !== shown || table.seat.token !== seat.token)
        table = new TableScreen(seat);
      table.showReplay(second === "replay");
      return table;
    };
  }
  if (second === "new") return (await import("./setup.js")).setupScreen.bind(null, third);
  if (second === "account") return (await import("./account-screen.js")).accountScreen;
  if (second === "leaderboard")
    return (await import("./leaderboard.js")).leaderboardScreen.bind(null, third);
  return (await import("./start.js")).startScreen;
}

function unloadedScreen() {
  const screen = new Screen("#");
  const reload = button(_("Try Again"), () => location.reload(), "suggested");
  screen.setTitle("Roundhouse");
  screen.showProblem(_("This Cannot Be Shown"), _("A part of the page did not load."), reload);
  return screen;
}

async function route() {
  const turn = ++latest;
  const make = await findScreen(location.hash.slice(1)).catch((error) => {
    console.error(error);
    return unloadedScreen;
  });
  if (turn !== latest) return;
  const screen = make();
  if (screen === shown) return;
  shown?.close();
  shown = screen;
  document.body.prepend(screen.element);
  screen.focus();
}

addEventListener("hashchange", route);
route();
