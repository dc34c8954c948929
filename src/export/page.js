// Plays the frames that frames.h describes. Text only ever goes in as text. This and page.css use
// nothing that is newer than Firefox 115.
"use strict";

/** @typedef {{width: number, height: number, dark: boolean}} Layout */
/** @typedef {number[]} Sprite */
/** @typedef {[sprites: Sprite[], splice: [start: number, removed: number, ...ids: number[]]]} Change */
/** @typedef {[moment: number, scores: number[], blocked: number[][]]} Panel */
/** @typedef {{texts: string[], lines: string[], pictures: string[]}} Pools */
/** @typedef {Pools & {panel: Panel, boards: Change[]}} Frame */
/** @typedef {Pools & {layouts: Layout[], frames: Frame[]}} Replay */
/** @typedef {{element: HTMLElement, image: HTMLImageElement, sprite?: Sprite, angle?: number}} Box */

const TONES = ["plain", "good", "warning", "bad"];
const NARROW = 560;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

/**
 * @param {string} tag
 * @param {string} className
 * @param {string | null} text
 * @returns {HTMLElement}
 */
function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @returns {Promise<Replay>} */
async function unpack() {
  const bytes = Uint8Array.from(atob(byId("frames").textContent ?? ""), (c) => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  /** @type {{layouts: Layout[], frames: Frame[]}} */
  const { layouts, frames } = await new Response(stream).json();
  /** @param {keyof Pools} kind */
  const gather = (kind) => frames.flatMap((frame) => frame[kind]);

  return { layouts, frames, texts: gather("texts"), lines: gather("lines"), pictures: gather("pictures") };
}

/** The board: a box for each sprite, which keeps its element as long as it keeps its id. */
class Board {
  element = byId("board");
  /** @type {HTMLImageElement[]} */
  images = [];
  /** @type {Map<number, Box>} */
  boxes = new Map();
  /** @type {Map<number, Sprite>} */
  sprites = new Map();
  /** @type {number[]} */
  order = [];
  layout = -1;
  position = Infinity;
  scale = 1;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
  }

  /** @param {number} picture */
  image(picture) {
    if (!this.images[picture]) {
      const { pictures, lines } = this.replay;
      const svg = pictures[picture].split(",").map((line) => lines[Number(line)]);
      const file = new Blob([svg.join("\n")], { type: "image/svg+xml" });
      this.images[picture] = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    }
    return this.images[picture];
  }

  /**
   * Picks the layout for the room and the theme, and scales it to fit.
   * @param {boolean} dark
   */
  fit(dark) {
    const stage = byId("stage");
    const narrow = stage.clientWidth < NARROW;
    const layout = this.replay.layouts.findIndex((l) => l.dark === dark && l.width < NARROW === narrow);
    const { width, height } = this.replay.layouts[layout];

    if (layout !== this.layout) {
      this.layout = layout;
      this.position = Infinity;
      this.boxes.clear();
      this.element.replaceChildren();
      stage.style.setProperty("--shape", String(width / height));
    }
    const scale = Math.min(stage.clientWidth / width, stage.clientHeight / height);
    this.scale = scale / 10;
    this.element.style.width = `${width * scale}px`;
    this.element.style.height = `${height * scale}px`;
    for (const box of this.boxes.values()) box.sprite = undefined;
  }

  /**
   * Applies the changes up to a position.
   * @param {number} position
   */
  wind(position) {
    if (position < this.position) {
      this.position = -1;
      this.sprites.clear();
      this.order = [];
    }
    while (this.position < position) {
      const [changed, splice] = this.replay.frames[++this.position].boards[this.layout];
      for (const sprite of changed) this.sprites.set(sprite[0], sprite);
      this.order.splice(...splice);
    }
  }

  /** @param {number} id */
  addBox(id) {
    const element = this.element.appendChild(make("div", "sprite"));
    /** @type {Box} */
    const box = { element, image: element.appendChild(new Image()) };

    this.boxes.set(id, box);
    return box;
  }

  /**
   * @param {Box} box
   * @param {Sprite} sprite
   */
  place(box, sprite) {
    const [, picture, x, y, width, height, margin, angle, opacity, label] = sprite;
    const { element, image } = box;
    /** @param {number} length */
    const px = (length) => `${length * this.scale}px`;

    // Turn the short way round.
    box.angle = angle + 3600 * Math.round(((box.angle ?? angle) - angle) / 3600);
    box.sprite = sprite;
    Object.assign(element.style, {
      left: px(x),
      top: px(y),
      width: px(width),
      height: px(height),
      rotate: `${box.angle / 10}deg`,
      opacity: opacity / 100,
    });
    element.title = image.alt = label < 0 ? "" : this.replay.texts[label];
    image.hidden = picture < 0;
    if (picture >= 0) image.src = this.image(picture).src;
    Object.assign(image.style, {
      margin: px(-margin),
      width: px(width + 2 * margin),
      height: px(height + 2 * margin),
    });
  }

  /**
   * @param {number} position
   * @param {string[]} pieces the ids of the sprites to point out
   */
  show(position, pieces) {
    const stale = new Map(this.boxes);

    this.element.classList.toggle("gliding", Math.abs(position - this.position) === 1);
    this.wind(position);
    this.order.forEach((id, depth) => {
      const box = this.boxes.get(id) ?? this.addBox(id);
      const sprite = this.sprites.get(id);

      stale.delete(id);
      box.element.style.zIndex = String(depth);
      box.element.classList.toggle("told", pieces.includes(this.replay.texts[id]));
      if (sprite && box.sprite !== sprite) this.place(box, sprite);
    });
    for (const [id, box] of stale) {
      box.element.remove();
      this.boxes.delete(id);
    }
    // Loaded ahead, so that a picture never blinks in.
    for (const { boards } of this.replay.frames.slice(position + 1, position + 4))
      for (const [, picture] of boards[this.layout][0]) if (picture >= 0) this.image(picture);
  }
}

/** The cursor, and everything that follows it. */
class Player {
  rows = all(".event");
  position = Number(scrubber.defaultValue);
  timer = 0;
  // A row with an <em> is a mistake.
  turns = this.rows.flatMap((row, index) =>
    row.matches(".turn + .event, .key") || row.querySelector("em") ? [index + 1] : [],
  );

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.board = new Board(replay);
  }

  /** @returns {HTMLElement | undefined} */
  get row() {
    return this.rows[this.position - 1];
  }

  /** @param {number} position */
  seek(position) {
    this.row?.removeAttribute("aria-current");
    this.position = Math.max(0, Math.min(this.rows.length, position));
    this.row?.setAttribute("aria-current", "step");
    this.board.show(this.position, this.row?.dataset.pieces?.split(" ") ?? []);

    const at = String(this.position);
    const count = byId("count").dataset.format?.replace("{}", at) ?? at;
    const title = this.row?.querySelector("b")?.textContent;

    byId("count").textContent = count;
    scrubber.value = at;
    scrubber.setAttribute("aria-valuetext", title ?? count);
    byId("cursor").style.setProperty("--at", at);
    for (const card of all(".finding"))
      card.hidden = this.position < Number(card.dataset.from) || this.position > Number(card.dataset.to);
    byId("caption").replaceChildren(
      make("b", "", title),
      " ",
      make("span", "", this.row?.querySelector("span")?.textContent),
    );
    this.showPanel();
    this.scrollToRow();
  }

  showPanel() {
    const { texts, frames } = this.replay;
    const [moment, scores, blocked] = frames[this.position].panel;

    byId("moment").textContent = texts[moment];
    all("#scores strong").forEach((figure, seat) => {
      figure.textContent = String(scores[seat]).replace("-", "−");
    });
    byId("blocked").querySelector("ul")?.replaceChildren(
      ...blocked.map(([tone, title, detail]) => {
        const item = make("li", TONES[tone]);
        item.append(make("b", "", texts[title]), make("span", "", texts[detail]));
        return item;
      }),
    );
  }

  // Not scrollIntoView(), which would scroll the board off a phone's screen.
  scrollToRow() {
    const list = byId("narration");
    const top = this.row?.offsetTop ?? 0;
    const spare = list.clientHeight - (this.row?.offsetHeight ?? 0);

    if (top < list.scrollTop + spare * 0.15 || top > list.scrollTop + spare * 0.85)
      list.scrollTop = top - spare * 0.4;
  }

  /** @param {number} position */
  jump(position) {
    this.pause();
    this.seek(position);
  }

  /** @param {number} direction 1 or −1 */
  jumpTurn(direction) {
    const beyond = this.turns.filter((at) => (at - this.position) * direction > 0);
    this.jump(direction > 0 ? (beyond[0] ?? this.rows.length) : (beyond.at(-1) ?? 0));
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    byId("play").setAttribute("aria-pressed", "false");
  }

  step() {
    this.seek(this.position + 1);
    if (!this.row || this.position === this.rows.length) return this.pause();

    const lingers = this.row.matches(".key") || this.row.querySelector("em, .note");
    const delay = lingers ? 2000 : this.row.matches(".routine") ? 350 : 850;
    this.timer = setTimeout(() => this.step(), delay / Number(speed.value));
  }

  togglePlay() {
    if (this.timer) return this.pause();
    if (this.position === this.rows.length) this.seek(0);
    byId("play").setAttribute("aria-pressed", "true");
    this.step();
  }
}

/** @param {Player} player */
function connectControls(player) {
  /** @type {Record<string, [key: string, run: () => void]>} */
  const commands = {
    "turn-back": ["PageUp", () => player.jumpTurn(-1)],
    back: ["ArrowLeft", () => player.jump(player.position - 1)],
    play: [" ", () => player.togglePlay()],
    next: ["ArrowRight", () => player.jump(player.position + 1)],
    "turn-next": ["PageDown", () => player.jumpTurn(1)],
  };
  const keys = new Map(Object.values(commands));

  keys.set("Home", () => player.jump(0)).set("End", () => player.jump(Infinity));
  for (const [id, [, run]] of Object.entries(commands)) byId(id).addEventListener("click", run);
  addEventListener("keydown", (event) => {
    const run = keys.get(event.key);
    const ownKey =
      event.target instanceof Element && event.target.matches(event.key === " " ? "button, select" : "select");

    if (!run || ownKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    run();
  });
  scrubber.addEventListener("input", () => player.jump(Number(scrubber.value)));
  player.rows.forEach((row, index) => row.addEventListener("click", () => player.jump(index + 1)));
  for (const link of all("[data-seek]"))
    link.addEventListener("click", () => {
      player.jump(Number(link.dataset.seek));
      byId("stage").scrollIntoView({ block: "nearest" });
    });
}

/** Leaves only a tick of each chapter whose name would not fit. */
function thinChapters() {
  const edge = byId("timeline").getBoundingClientRect().right;
  const chapters = all(".chapter");
  let taken = -Infinity;

  for (const chapter of chapters) chapter.classList.remove("crowded");
  chapters
    .map((chapter) => chapter.getBoundingClientRect())
    .forEach(({ left, right }, index) => {
      if (left < taken || right > edge) chapters[index].classList.add("crowded");
      else taken = right + 4;
    });
}

/** @param {Player} player */
function followTheme(player) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const refit = () => {
    player.board.fit(root.dataset.theme === "dark");
    player.seek(player.position);
    thinChapters();
  };
  /** @param {boolean} dark */
  const setDark = (dark) => {
    root.dataset.theme = dark ? "dark" : "light";
    refit();
  };

  setDark(system.matches);
  system.addEventListener("change", () => setDark(system.matches));
  byId("theme").addEventListener("click", () => setDark(root.dataset.theme !== "dark"));
  new ResizeObserver(refit).observe(byId("stage"));
}

/**
 * An address that ends in “#214” opens at that event.
 * @param {Player} player
 */
function followAddress(player) {
  const follow = () => /^#\d+$/.test(location.hash) && player.jump(Number(location.hash.slice(1)));

  addEventListener("hashchange", follow);
  follow();
}

unpack().then((replay) => {
  const player = new Player(replay);

  byId("waiting").remove();
  connectControls(player);
  followTheme(player);
  followAddress(player);
  document.body.classList.add("ready");
});
