// A game's rules, a chapter at a time.

import { restingPose } from "./animator.js";
import { make, makeButton, setLabel } from "./dom.js";
import { readLook, watchLook } from "./look.js";
import { Rasters } from "./rasters.js";
import { readBox } from "./reel.js";
import { Surface } from "./surface.js";

/** @import { Reel } from "./reel.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {{part: number[], radius: number, label?: string, scene: number[]}} Illustration */
/** @typedef {{title?: string, text?: string, figure?: boolean, picture?: Illustration}} Entry */
/** @typedef {{heading?: string, text?: string, listing?: string, picture?: Illustration, entries: Entry[]}} Section */
/** @typedef {{title?: string, sections?: Section[]}} Chapter */

/**
 * @param {Illustration | undefined} picture
 * @param {Reel} reel
 */
function makeIllustration(picture, reel) {
  if (!picture) return undefined;
  const [part, scene] = [readBox(picture.part), reel.scene([], picture.scene)];
  const rasters = new Rasters(() => {});
  const surface = new Surface(rasters);
  const { canvas } = surface;
  const placements = scene.map((sprite) => {
    const pose = restingPose(sprite);
    return {
      sprite,
      pose: { ...pose, x: pose.x - part.x, y: pose.y - part.y },
      squeeze: 1,
      layer: 0,
    };
  });

  rasters.scale = devicePixelRatio;
  surface.resize(Math.round(part.width * rasters.scale), Math.round(part.height * rasters.scale));
  Object.assign(canvas.style, { width: `${part.width}px`, borderRadius: `${picture.radius}px` });
  rasters.prepare(scene).then(() => surface.draw(placements, true));
  if (picture.label) setLabel(canvas, picture.label, "img");
  return canvas;
}

/**
 * @param {Section} section
 * @param {Reel} reel
 */
function makeSection({ heading, text, listing, picture, entries }, reel) {
  const rows = entries.map((entry) =>
    make(
      "li",
      entry.figure ? "figure" : "",
      makeIllustration(entry.picture, reel),
      make("div", "", make("b", "", entry.title), entry.text && make("span", "", entry.text)),
    ),
  );
  return make(
    "section",
    "",
    heading && make("h3", "", heading),
    text && make("p", "", text),
    makeIllustration(picture, reel),
    rows.length > 0 && make("ul", "", ...rows),
    listing && make("pre", "", listing),
  );
}

export class ManualView {
  /** As high as its text: put it in something that scrolls. */
  element = make("div", "rh-manual");
  #stage;
  #game;
  #life = new AbortController();
  #tabs = make("div", "rh-item-choices");
  #text = make("div", "rh-chapter");
  #chapter = 0;
  #asked = "";

  /**
   * @param {Stage} stage which needs no seat; with one, the rules follow its options
   * @param {string} game
   */
  constructor(stage, game) {
    const opened = () => {
      this.#asked = "";
      this.#ask();
    };

    this.#stage = stage;
    this.#game = game;
    this.element.append(this.#tabs, this.#text);
    stage.attach(
      {
        opened,
        hear: ({ manual }, reel) =>
          manual?.game === game ? this.#show(manual.chapters, reel) : undefined,
      },
      this.#life.signal,
    );
    watchLook(this.element, () => this.#ask(), this.#life.signal);
  }

  destroy() {
    this.#life.abort();
  }

  /** A picture that stretches is drawn for the first width, and scaled to any other. */
  #ask() {
    const wish = { game: this.#game, chapter: this.#chapter, ...readLook() };
    if (
      !this.#stage.isOpen ||
      this.element.clientWidth === 0 ||
      JSON.stringify(wish) === this.#asked
    )
      return;
    this.#asked = JSON.stringify(wish);
    this.#stage.say("manual", { ...wish, width: this.element.clientWidth });
  }

  /**
   * @param {Chapter[]} chapters
   * @param {Reel} reel
   */
  #show(chapters, reel) {
    const turnTo = (/** @type {number} */ chapter) => {
      this.#chapter = chapter;
      this.#ask();
    };

    if (chapters.length > 1 && this.#tabs.children.length === 0)
      this.#tabs.append(...chapters.map(({ title = "" }, i) => makeButton(title, () => turnTo(i))));
    [...this.#tabs.children].forEach((tab, i) =>
      tab.setAttribute("aria-pressed", String("sections" in chapters[i])),
    );
    const sections = chapters.flatMap((chapter) => chapter.sections ?? []);
    this.#text.replaceChildren(...sections.map((section) => makeSection(section, reel)));
  }
}
