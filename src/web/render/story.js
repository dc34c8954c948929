// A line's narration, with its notes and its mistakes.

import { _ } from "../words/words.js";
import { make, setLabel } from "./dom.js";
import { makeRemark } from "./remarks.js";

/** @import { Finding, Take } from "./player.js" */

export class Story {
  element = setLabel(make("ol", "rh-story"), _("Narration"));
  /** @type {HTMLElement[]} */
  #rows = [];
  #fork = 0;
  /** @type {HTMLElement | undefined} */
  #current;

  /** @param {(position: number) => void} seek */
  constructor(seek) {
    this.element.tabIndex = 0;
    this.element.addEventListener("click", ({ target }) => {
      const index = this.#rows.findIndex((row) => row.contains(/** @type {Node} */ (target)));
      if (index >= 0) seek(this.#fork + index + 1);
    });
  }

  /**
   * @param {Take} take
   * @param {Finding[]} findings
   */
  show({ rows, fork }, findings) {
    const byEvent = new Map(findings.map((finding) => [finding.from, finding]));
    const list = document.createDocumentFragment();
    let turn = "";

    this.#fork = fork;
    this.#rows = rows.map(({ remark, routine, heading, note }, i) => {
      const finding = byEvent.get(fork + i);
      // A mistake takes its grade's colour, however well the move itself reads.
      const row = makeRemark(
        { ...remark, tone: finding?.grade ?? remark.tone },
        routine ? "routine" : "",
      );

      if (finding) row.append(make("em", "", finding.headline));
      if (note) row.append(Object.assign(make("p", "note", note), { dir: "auto" }));
      if (heading && heading !== turn) list.append(make("li", "turn", (turn = heading)));
      return list.appendChild(row);
    });
    this.element.replaceChildren(list);
  }

  /** @param {number} position */
  setPosition(position) {
    const list = this.element;

    this.#current?.removeAttribute("aria-current");
    this.#current = this.#rows[position - this.#fork - 1];
    this.#current?.setAttribute("aria-current", "step");

    // Not scrollIntoView(), which would scroll the board off a phone's screen.
    const top = this.#current?.offsetTop ?? 0;
    const spare = list.clientHeight - (this.#current?.offsetHeight ?? 0);
    if (top < list.scrollTop + spare * 0.15 || top > list.scrollTop + spare * 0.85)
      list.scrollTop = top - spare * 0.4;
  }
}
