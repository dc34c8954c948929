// All that stands around a table's board: the panel, the score, the hint and the narration.

import { _ } from "../words/words.js";
import { make, makeButton, setLabel, setText } from "./dom.js";
import { ItemView } from "./panel.js";
import { RemarkList, Scoreboard, speak } from "./remarks.js";

/** @import { Board } from "./board.js" */
/** @import { Reel, Remark } from "./reel.js" */
/** @import { TableNews } from "./table.js" */

const LEAST_CAPTION_MS = 3000;
const CAPTION_MS_PER_CHARACTER = 50;
const MOST_ANNOUNCEMENTS = 12;

/**
 * @param {Remark} remark
 * @param {...(Node | false | undefined)} rest
 */
function makeCard({ tone, title, detail }, ...rest) {
  return make(
    "div",
    `rh-card ${tone}`,
    make("div", "", make("b", "", title), make("p", "", detail)),
    ...rest,
  );
}

export class Surroundings {
  /** The hint and the alert, which never cover a piece. */
  notices = make("div", "rh-notices");
  /** Under the board, or beside it. */
  element = setLabel(make("section", "rh-side"), _("Panel"));
  caption = make("p", "rh-caption");
  live = make("div", "rh-unseen");

  #board;
  #run;
  #owner;
  #scores = new Scoreboard();
  #hint = make("div");
  #alertPlace = make("div");
  #goal = make("div");
  #panelPlace = make("div", "rh-panel");
  #blocked;
  #recent;
  /** @type {ItemView | undefined} */
  #panel;
  /** @type {ItemView | undefined} */
  #alert;
  #alertDismissed = false;
  #alone = false;
  /** @type {{hint?: Remark, goal?: Remark, highlight?: string}} */
  #shown = {};
  #captionTimer = 0;
  #clock = { seconds: 0, since: 0 };

  /**
   * @param {Board} board
   * @param {(command: string) => void} run
   * @param {AbortSignal} signal
   */
  constructor(board, run, signal) {
    /** @param {string | undefined} pieces */
    const point = (pieces) => board.highlight(pieces ?? this.#shown.highlight);
    const ticker = setInterval(() => this.#showTime(), 500);

    this.#board = board;
    this.#run = run;
    this.#owner = {
      run: this.#press.bind(this),
      point,
      announce: this.announce.bind(this),
      dismissAlert: () => this.#dismissAlert(),
    };
    this.#blocked = new RemarkList(point);
    this.#recent = new RemarkList(point);
    this.notices.append(this.#hint, this.#alertPlace);
    this.caption.hidden = true;
    this.live.setAttribute("role", "log");
    signal.addEventListener("abort", () => clearInterval(ticker));
  }

  /**
   * @param {string} layout
   * @param {boolean} alone
   */
  arrange(layout, alone) {
    const lists = [this.#blocked.element, this.#recent.element];
    const parts = [this.#scores.element, this.notices, this.#goal, this.#panelPlace];

    this.#alone = alone;
    // In company, what the others have just done matters more.
    if (layout === "bar") this.element.replaceChildren(this.#panelPlace);
    else this.element.replaceChildren(...parts, ...(alone ? lists : lists.reverse()));
    if (layout !== "bar") this.element.tabIndex = 0;
  }

  /**
   * @param {TableNews} news
   * @param {Reel} reel
   */
  show(news, reel) {
    const panel = reel.atoms[news.panel];

    if (!this.#panel)
      this.#panelPlace.append((this.#panel = new ItemView(panel, this.#owner)).element);
    this.#panel.show(panel, reel);
    this.#scores.show(reel.atoms[news.scores]);
    this.#blocked.show(reel.text(news.blockedHeading), reel.remarks(news.blocked), {
      open: "goal" in news,
    });
    this.#recent.show(_("Just now"), reel.remarks(news.recent), { all: this.#alone });
    for (const remark of reel.remarks(news.told)) this.announce(speak(remark));
    this.#showGoal(reel.atoms[news.goal ?? -1]);
    this.#showAlert(news, reel);
    this.#showHint(news, reel);
    this.#clock = { seconds: news.seconds, since: news.counting ? performance.now() : 0 };
    this.#showTime();
    this.#board.highlight((this.#shown.highlight = news.highlight));
    this.#keepClear();
  }

  /**
   * The panel catches up with the board first, and a button that then says something else is not
   * the one that was meant.
   * @param {string} command
   */
  #press(command) {
    const read = () =>
      this.element.querySelector(`[data-command="${CSS.escape(command)}"]`)?.textContent;
    const meant = read();

    this.#board.skip();
    if (read() === meant) this.#run(command);
  }

  /** @param {Remark | undefined} goal */
  #showGoal(goal) {
    if (goal === this.#shown.goal) return;
    this.#shown.goal = goal;
    this.#goal.replaceChildren(...(goal ? [makeCard(goal)] : []));
    if (goal) this.announce(speak(goal));
  }

  /**
   * @param {TableNews} news
   * @param {Reel} reel
   */
  #showAlert(news, reel) {
    const alert = reel.atoms[news.alert];

    // At a dead end, a hint brings back the ways out.
    if ((!alert && news.yourTurn) || news.hint) this.#alertDismissed = false;
    if (alert && !this.#alert)
      this.#alertPlace.append((this.#alert = new ItemView(alert, this.#owner)).element);
    if (alert) this.#alert?.show(alert, reel);
    this.#alertPlace.hidden = !alert || this.#alertDismissed;
  }

  #dismissAlert() {
    this.#alertDismissed = this.#alertPlace.hidden = true;
    this.#run("close-hint");
    this.#keepClear();
  }

  /**
   * @param {TableNews} news
   * @param {Reel} reel
   */
  #showHint({ hint }, reel) {
    const reason =
      hint && (hint.playable || this.#alertPlace.hidden) ? reel.atoms[hint.reason] : undefined;
    if (reason === this.#shown.hint) return;
    this.#shown.hint = reason;
    if (this.#hint.contains(document.activeElement)) this.#board.plane.focus();
    if (!reason) return this.#hint.replaceChildren();

    /**
     * @param {string} text
     * @param {string} command
     */
    const offer = (text, command) => {
      const button = makeButton(
        text,
        () => this.#press(command),
        command === "play-hint" ? "good" : "",
      );
      button.dataset.command = command;
      return button;
    };
    const buttons = [
      offer(_("Close"), "close-hint"),
      hint?.more && offer(_("Next Step"), "next-hint"),
      hint?.playable && offer(_("Play It"), "play-hint"),
    ];
    this.#hint.replaceChildren(makeCard(reason, make("div", "rh-item-buttons", ...buttons)));
    this.element.scrollTop = 0;
    this.announce(speak(reason));
  }

  #keepClear() {
    this.notices.hidden = !this.#shown.hint && this.#alertPlace.hidden;
    const beside = this.element.contains(this.notices);
    this.#board.keepClear(beside ? 0 : this.notices.offsetHeight - this.element.offsetHeight);
  }

  #showTime() {
    const figure = this.#panelPlace.querySelector(".rh-item-clock b");
    const { seconds, since } = this.#clock;
    const all = seconds + (since ? Math.floor((performance.now() - since) / 1000) : 0);
    const [hours, minutes] = [Math.floor(all / 3600), Math.floor(all / 60) % 60];
    const parts = hours ? [hours, minutes, all % 60] : [minutes, all % 60];

    if (figure)
      setText(figure, parts.map((part, i) => String(part).padStart(i ? 2 : 1, "0")).join(":"));
  }

  /**
   * Tells the player something, briefly; or takes that away.
   * @param {string} [text]
   */
  say(text = "") {
    clearTimeout(this.#captionTimer);
    setText(this.caption, text);
    this.caption.hidden = !text;
    if (!text) return;
    this.#captionTimer = setTimeout(
      () => this.say(),
      LEAST_CAPTION_MS + CAPTION_MS_PER_CHARACTER * text.length,
    );
    this.announce(text);
  }

  /** @param {string} text for a screen reader */
  announce(text) {
    this.live.append(make("p", "", text));
    if (this.live.children.length > MOST_ANNOUNCEMENTS) this.live.firstElementChild?.remove();
  }
}
