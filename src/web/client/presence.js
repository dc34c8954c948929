// Who is at a table, and how others get there.

import { _, ngettext } from "../words/words.js";
import { button, h, icon } from "./dom.js";
import { toast } from "./widgets.js";

/** @import { Game, Lobby, State } from "./protocol.js" */

/**
 * A picture that repeats what describeSeat() says.
 * @param {Lobby} lobby
 * @param {number} index
 */
export function avatar(lobby, index) {
  const { name, open, connected } = lobby.seats[index];
  const hidden = { "aria-hidden": "true" };
  if (!name)
    return h(
      "span",
      { class: open ? "avatar open" : "avatar bot", ...hidden },
      !open && icon("bot"),
    );
  const letters = [...name];
  const element = h("span", { class: `avatar ${connected ? "present" : "absent"}`, ...hidden });
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  element.append(letters[0].toUpperCase());
  element.style.setProperty("--hue", `${hue}`);
  return element;
}

/**
 * @param {Game} game
 * @param {State} state
 * @param {number} index
 */
export function describeSeat(game, { lobby, you }, index) {
  const seat = lobby.seats[index];
  if (!seat.name) return seat.bot ? `${_("Bot")} · ${game.bot_labels[seat.bot]}` : "";
  const absence = seat.away ? _("Away") : _("Not connected");
  return [
    index === you.seat ? _("You") : seat.connected ? _("Connected") : absence,
    lobby.phase === "open" && seat.runs && _("Host"),
    seat.gave_up && _("Gave up"),
    seat.stand_in && lobby.phase === "playing" && _("A bot is standing in"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {State} state */
export function describeOnlookers({ lobby, you }) {
  const others = lobby.onlookers - (you.seat === null ? 1 : 0);
  const sentences = [
    you.seat === null && _("You are watching."),
    others > 0 && ngettext("%d onlooker is here.", "%d onlookers are here.", others),
  ].filter(Boolean);
  return sentences.length > 0 && h("p", { class: "dim small" }, sentences.join(" "));
}

/** @param {HTMLInputElement} entry */
async function copy(entry) {
  entry.select();
  // The clipboard's own interface is missing over plain HTTP.
  const copied = await (navigator.clipboard?.writeText(entry.value).then(
    () => true,
    () => false,
  ) ?? document.execCommand("copy"));
  toast(copied ? _("Link Copied") : _("The link is selected. Copy it with your browser."));
}

/** @param {string} code */
export function shareCard(code) {
  const url = `${location.origin}${location.pathname}#${code}`;
  const link = h("input", {
    class: "entry",
    readonly: true,
    value: url,
    "aria-label": _("The table’s link"),
  });
  // It is refused when the person thinks better of it.
  const share = () => navigator.share({ url }).catch(() => {});
  link.addEventListener("click", () => link.select());
  return h(
    "div",
    { class: "card share" },
    h(
      "p",
      {},
      h("span", { class: "dim" }, _("Table code")),
      " ",
      h("strong", { class: "code", translate: "no" }, code),
    ),
    h(
      "div",
      {},
      link,
      button(_("Copy Link"), () => copy(link)),
      "share" in navigator && button(_("Share…"), share),
    ),
  );
}
