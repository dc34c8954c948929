// The timeline: the outlook on its scale, the mistakes, and a scrubber over it all.

import { _ } from "../words/words.js";
import { make, makeSvg, setLabel } from "./dom.js";

/** @import { Overview, Take } from "./player.js" */

/** @typedef {[position: number, value: number][]} Curve */

/**
 * @typedef {object} GraphData
 * @property {string} label
 * @property {number} low
 * @property {number} high
 * @property {[number, string][]} levels
 * @property {[number, string]} [target] what it takes to win
 * @property {Curve} curve
 */

/** More mistakes than fit are left to the story and the buttons. */
const PIXELS_A_MARK = 36;
const FEWEST_MARKS = 6;

/**
 * @param {Curve} curve
 * @param {number} position
 */
function valueAt(curve, position) {
  const next = curve.findIndex(([at]) => at > position);
  if (next <= 0) return curve.at(next)?.[1] ?? 0;
  const [[fromAt, from], [toAt, to]] = curve.slice(next - 1);
  return from + ((to - from) * (position - fromAt)) / (toAt - fromAt);
}

export class Graph {
  #heading = make("h2");
  #drawing = make("div", "rh-drawing");
  #cursor = make("i", "rh-cursor");
  scrubber = Object.assign(setLabel(make("input"), _("Timeline")), { type: "range" });
  #marks = make("div");
  element = make(
    "div",
    "rh-graph",
    this.#heading,
    make("div", "rh-plot", this.#drawing, this.scrubber, this.#cursor, this.#marks),
  );
  #range = { from: 0, to: 1, low: 0, high: 1 };
  #seek;

  /** @param {(position: number) => void} seek */
  constructor(seek) {
    this.#seek = seek;
    this.scrubber.addEventListener("input", () => seek(Number(this.scrubber.value)));
    new ResizeObserver(() => this.#thinChapters()).observe(this.#drawing);
  }

  /** @param {number} position */
  #across(position) {
    return (100 * (position - this.#range.from)) / Math.max(1, this.#range.to - this.#range.from);
  }

  /** @param {number} value */
  #down(value) {
    return (100 * (this.#range.high - value)) / (this.#range.high - this.#range.low);
  }

  /**
   * @param {HTMLElement} element
   * @param {{position?: number, value?: number}} place
   */
  #put(element, { position, value }) {
    if (position !== undefined) element.style.left = `${this.#across(position)}%`;
    if (value !== undefined) element.style.top = `${this.#down(value)}%`;
    return element;
  }

  /**
   * @param {Curve} curve
   * @param {string} className
   */
  #trace(curve, className) {
    const { from, to } = this.#range;
    const within = curve.filter(([at]) => at > from && at < to);
    const points = [[from, valueAt(curve, from)], ...within, [to, valueAt(curve, to)]];
    const line = `M${points.map(([at, value]) => `${this.#across(at)} ${this.#down(value)}`).join("L")}`;
    const svg = makeSvg("svg", {
      class: className,
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
    });

    svg.append(
      makeSvg("path", { class: "area", d: `${line}V100H0z` }),
      makeSvg("path", { class: "curve", d: line }),
    );
    return svg;
  }

  /**
   * @param {Overview} overview
   * @param {Take} take
   */
  show({ graph, findings }, take) {
    const values = [graph.low, graph.high, ...take.curve.map(([, value]) => value)];
    const [from, to] = [take.fork, take.fork + take.rows.length];
    const isGame = take.number === 0;
    const gameGoesOn = graph.curve.some(([position]) => position > from);
    const room = Math.max(FEWEST_MARKS, this.#drawing.clientWidth / PIXELS_A_MARK);
    const dearest = [...findings].sort((a, b) => b.cost - a.cost).slice(0, room);

    this.#range = { from, to, low: Math.min(...values), high: Math.max(...values) };
    this.#heading.textContent = graph.label;
    Object.assign(this.scrubber, { min: from, max: to });
    this.#drawing.setAttribute("aria-hidden", "true");
    this.#drawing.replaceChildren(
      ...graph.levels.map(([value, label]) =>
        this.#put(make("div", "level", make("span", "", label)), { value }),
      ),
      ...(isGame || gameGoesOn ? [this.#trace(graph.curve, isGame ? "own" : "other")] : []),
      ...(take.curve.length > 0 ? [this.#trace(take.curve, "better")] : []),
      ...(graph.target
        ? [
            this.#put(make("div", "target", make("span", "", graph.target[1])), {
              value: graph.target[0],
            }),
          ]
        : []),
      ...take.rows.flatMap(({ chapter }, i) =>
        chapter ? [this.#put(make("span", "chapter", chapter), { position: from + i + 1 })] : [],
      ),
    );
    this.#marks.replaceChildren(
      ...(isGame ? dearest : []).map(({ from: position, grade, sign, headline }) => {
        const mark = setLabel(make("button", `rh-mark ${grade}`, sign), headline);
        Object.assign(mark, { title: headline, tabIndex: -1 });
        mark.addEventListener("click", () => this.#seek(position));
        return this.#put(mark, { position, value: valueAt(graph.curve, position) });
      }),
    );
    this.#thinChapters();
  }

  /**
   * @param {number} position
   * @param {string} text what is there
   */
  setPosition(position, text) {
    this.scrubber.value = String(position);
    this.scrubber.setAttribute("aria-valuetext", text);
    this.#put(this.#cursor, { position });
  }

  /** Leaves only a tick of each chapter whose name would not fit. */
  #thinChapters() {
    const edge = this.#drawing.getBoundingClientRect().right;
    const chapters = [...this.#drawing.querySelectorAll(".chapter")];
    let taken = -Infinity;

    for (const chapter of chapters) chapter.classList.remove("crowded");
    chapters
      .map((chapter) => chapter.getBoundingClientRect())
      .forEach(({ left, right }, index) => {
        if (left < taken || right > edge) chapters[index].classList.add("crowded");
        else taken = right + 4;
      });
  }
}
