// The review's cards. One place shows the summary, a mistake or the line that is not the game, so
// nothing jumps as they come and go.

import { _ } from "../words/words.js";
import { make, makeButton, setLabel } from "./dom.js";

/** @import { Finding, Link, Overview, Take } from "./player.js" */

/**
 * @typedef {object} LessonOwner
 * @property {(position: number) => void} seek in the game itself
 * @property {(take: number) => void} watch
 * @property {() => void} leave the line on show, for the game
 */

export class Lesson {
  element = setLabel(make("section", "rh-lesson"), _("Review"));
  #owner;
  #progress = make("progress");
  #working = make("label", "rh-item-meter", _("Looking for mistakes…"), this.#progress);
  #summary = make("div");
  /** @type {Finding | Take | undefined} */
  #shown;

  /** @param {LessonOwner} owner */
  constructor(owner) {
    this.#owner = owner;
    this.element.tabIndex = 0;
    this.setProgress(-1);
  }

  /** @param {number} percent or −1 if no review is under way */
  setProgress(percent) {
    this.#working.hidden = percent < 0;
    Object.assign(this.#progress, { max: 100, value: Math.max(0, percent) });
  }

  /**
   * @param {string} heading
   * @param {(HTMLElement | false)[]} rows
   */
  #makeGroup(heading, rows) {
    return rows.some(Boolean) && make("div", "rh-links", make("h3", "", heading), ...rows);
  }

  /**
   * @param {{title?: string, detail?: string}} words
   * @param {() => void} follow
   */
  #makeLink({ title, detail }, follow) {
    const link = make(
      "button",
      "rh-link",
      make("b", "", title),
      detail && make("span", "", detail),
    );
    link.addEventListener("click", follow);
    return link;
  }

  /** @param {Overview} overview */
  setOverview({
    result,
    tone,
    detail,
    tally,
    causes = [],
    turningPoints = [],
    variations,
    rival,
    rivalTake,
  }) {
    const { seek, watch } = this.#owner;
    /** @param {Link} link */
    const toMoment = (link) => this.#makeLink(link, () => seek(link.position));
    const lines = [
      ...variations.map((title, i) => this.#makeLink({ title }, () => watch(i + 1))),
      rivalTake !== undefined &&
        this.#makeLink({ title: _("Watch the Strongest Bot"), detail: rival }, () =>
          watch(rivalTake),
        ),
    ];

    this.#summary = make(
      "div",
      `rh-card rh-summary ${tone ?? "plain"}`,
      make("h2", "", result),
      make("p", "", detail),
      make("p", "tally", tally),
      this.#working,
      this.#makeGroup(_("What cost most"), causes.map(toMoment)),
      this.#makeGroup(_("Turning points"), turningPoints.map(toMoment)),
      this.#makeGroup(_("Other lines"), lines),
    );
    this.#shown = undefined;
    this.#put(this.#summary);
  }

  /** @param {HTMLElement} card */
  #put(card) {
    if (this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.element.replaceChildren(card);
    this.element.scrollTop = 0;
  }

  /** @param {Finding} finding */
  #makeFinding({ grade, headline, reason, instead, detail, advice, take }) {
    const more = [detail, advice].filter(Boolean).map((text) => make("p", "", text));
    return make(
      "div",
      `rh-card rh-finding ${grade}`,
      make("h2", "", headline),
      make("p", "played", reason),
      make("p", "better", instead),
      make(
        "div",
        "rh-item-buttons",
        take !== undefined &&
          makeButton(_("Play the Better Line"), () => this.#owner.watch(take), "good"),
        makeButton(_("Summary"), () => this.#put(this.#summary)),
      ),
      more.length > 0 && make("details", "", make("summary", "", _("More")), ...more),
    );
  }

  /** @param {Take} take */
  #makeLine({ name, summary }) {
    return make(
      "div",
      "rh-card rh-line good",
      make("h2", "", name),
      make("p", "", summary),
      make("p", "", _("This is not how the game went.")),
      makeButton(_("Back to the Game"), this.#owner.leave),
    );
  }

  /** @param {Finding | Take | undefined} subject the summary, if there is none */
  show(subject) {
    if (subject === this.#shown) return;
    this.#shown = subject;
    if (!subject) this.#put(this.#summary);
    else this.#put("rows" in subject ? this.#makeLine(subject) : this.#makeFinding(subject));
  }
}
