// Remarks and scores, for the table and the replay alike.

import { formatScore, make, setText } from "./dom.js";

/** @import { Remark, Scores } from "./reel.js" */

/**
 * @param {Remark} remark
 * @param {string} [className]
 */
export function makeRemark({ tone, title, detail, depth }, className = "") {
  const row = make("li", `rh-remark ${tone} ${className}`, make("b", "", title), detail && make("span", "", detail));
  if (depth) row.style.setProperty("--depth", String(depth));
  return row;
}

/** @param {Remark} remark */
export function speak({ title, detail }) {
  return [title, detail].filter(Boolean).join(". ");
}

/** A heading and its remarks, hidden while there are none. Pointing at one points at the board. */
export class RemarkList {
  #heading = make("h2");
  #list = make("ul");
  element = make("section", "rh-remarks", this.#heading, this.#list);
  /** @type {Remark[]} */
  #shown = [];
  #point;

  /** @param {(pieces: string | undefined) => void} point is given nothing when the pointer leaves */
  constructor(point) {
    this.#point = point;
    this.element.hidden = true;
    this.#list.addEventListener("pointerleave", (event) => event.pointerType === "touch" || point(undefined));
  }

  /**
   * @param {string | undefined} heading
   * @param {Remark[]} remarks
   */
  show(heading, remarks) {
    setText(this.#heading, heading);
    this.element.hidden = remarks.length === 0;
    if (remarks.length === this.#shown.length && remarks.every((each, i) => each === this.#shown[i])) return;
    this.#shown = remarks;
    this.#list.replaceChildren(
      ...remarks.map((remark) => {
        const row = makeRemark(remark);
        row.addEventListener("pointerenter", () => this.#point(remark.pieces));
        return row;
      }),
    );
  }
}

export class Scoreboard {
  element = make("section", "rh-scores");
  /** @type {Scores | undefined} */
  #shown;

  /** @param {Scores} scores */
  show(scores) {
    if (scores === this.#shown) return;
    const { label, moment, seats } = (this.#shown = scores);
    const rows = seats.map(({ name, score, toAct, you }) =>
      make(
        "li",
        `${toAct ? "to-act" : ""} ${you ? "you" : ""}`,
        make("strong", "", formatScore(score)),
        make("span", "", seats.length > 1 ? name : label),
      ),
    );
    this.element.classList.toggle("several", seats.length > 1);
    this.element.setAttribute("aria-label", label ?? "");
    this.element.replaceChildren(make("ul", "", ...rows), make("p", "", moment));
  }
}
