// Remarks and scores, for the table and the replay alike.

import { _, ngettext } from "../words/words.js";
import { formatScore, make, setText } from "./dom.js";

/** @import { Remark, Scores } from "./reel.js" */

const FEW_REMARKS = 3;

/**
 * @param {Remark} remark
 * @param {string} [className]
 */
export function makeRemark({ tone, title, detail, depth }, className = "") {
  const row = make(
    "li",
    `rh-remark ${tone} ${className}`,
    make("b", "", title),
    detail && make("span", "", detail),
  );
  if (depth) row.style.setProperty("--depth", String(depth));
  return row;
}

/** @param {Remark} remark */
export function speak({ title, detail }) {
  return [title, detail].filter(Boolean).join(". ");
}

/**
 * A heading and its remarks, hidden while there are none. It shows the titles of the first few, and
 * more on request. Pointing at one points at the board.
 */
export class RemarkList {
  #heading = make("h2");
  #list = make("ul");
  #more = make("button", "rh-more");
  element = make("section", "rh-remarks", this.#heading, this.#list, this.#more);
  /** @type {Remark[]} */
  #shown = [];
  #showsAll = false;
  #point;

  /** @param {(pieces: string | undefined) => void} point is given nothing when the pointer leaves */
  constructor(point) {
    this.#point = point;
    this.element.hidden = true;
    this.#list.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || point(undefined),
    );
    this.#more.addEventListener("click", () => {
      this.#showsAll = !this.#showsAll;
      this.#fold(FEW_REMARKS);
    });
  }

  /**
   * @param {Remark} remark
   * @param {boolean} open
   */
  #makeRow(remark, open) {
    const { title, detail, pieces } = remark;
    const row = makeRemark(remark);
    const folded = make("details", "", make("summary", "", title), make("span", "", detail));

    if (detail) row.replaceChildren(Object.assign(folded, { open }));
    row.addEventListener("pointerenter", () => this.#point(pieces));
    return row;
  }

  /** @param {number} few */
  #fold(few) {
    const rest = this.#shown.length - few;

    [...this.#list.children].forEach((row, i) =>
      row.toggleAttribute("hidden", i >= few && !this.#showsAll),
    );
    this.#more.hidden = rest <= 0;
    setText(this.#more, this.#showsAll ? _("Show Fewer") : ngettext("%d more", "%d more", rest));
  }

  /**
   * @param {string | undefined} heading
   * @param {Remark[]} remarks
   * @param {{all?: boolean, open?: boolean}} [unfolded] every title, and every detail
   */
  show(heading, remarks, { all = false, open = false } = {}) {
    setText(this.#heading, heading);
    this.element.hidden = remarks.length === 0;
    if (
      remarks.length === this.#shown.length &&
      remarks.every((each, i) => each === this.#shown[i])
    )
      return;

    const urgent = remarks[0]?.tone === "warning" || remarks[0]?.tone === "bad";
    this.#shown = remarks;
    this.#list.replaceChildren(
      ...remarks.map((remark, i) => this.#makeRow(remark, open || (urgent && i === 0))),
    );
    this.#fold(all || open ? Infinity : FEW_REMARKS);
  }
}

export class Scoreboard {
  element = make("section", "rh-scores");
  /** @type {Scores | undefined} */
  #shown;

  /** @param {Scores} scores */
  show(scores) {
    if (scores === this.#shown) return;
    const { label, moment, idle = false, seats } = (this.#shown = scores);
    const rows = seats.map(({ name, score, toAct, you }) =>
      make(
        "li",
        `${toAct ? "to-act" : ""} ${you ? "you" : ""}`,
        make("strong", "", formatScore(score)),
        make("span", "", seats.length > 1 ? name : label),
      ),
    );
    this.element.hidden = idle;
    this.element.classList.toggle("several", seats.length > 1);
    this.element.setAttribute("aria-label", label ?? "");
    this.element.replaceChildren(make("ul", "", ...rows), make("p", "", moment));
  }
}
