// A game's rules, in a dialog.

import { ManualView } from "../render/manual.js";
import { _ } from "../words/words.js";
import { Connection } from "./connection.js";
import { iconButton } from "./dom.js";
import { dialog, present } from "./widgets.js";

/**
 * @param {import("./widgets.js").Screen} screen
 * @param {import("./protocol.js").Game} game
 * @param {Connection} [seated] at a table, whose options the rules then follow
 */
export function rulesButton(screen, game, seated) {
  return iconButton("rules", _("Rules"), () => {
    const closing = new AbortController();
    const { stage } = seated ?? new Connection(null, closing.signal);
    const view = new ManualView(stage, game.id);
    const element = dialog(_("Rules of %s", game.name), view.element);
    const close = () => closing.abort();
    element.classList.add("large");
    // So that the keys can scroll it.
    element.lastElementChild?.setAttribute("tabindex", "0");
    closing.signal.addEventListener("abort", () => view.destroy());
    screen.signal.addEventListener("abort", close, { signal: closing.signal });
    present(screen, element).addEventListener("close", close);
  });
}
