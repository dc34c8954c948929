// Plays the reels that reel.h describes. Text only ever goes in as text.
"use strict";

/** @typedef {{width: number, height: number, dark: boolean, frames: number[][][][]}} Reel */
/** @typedef {{texts: string[], lines: string[], pictures: string[], panels: any[][], reels: Reel[]}} Film */

const TONES = ["plain", "good", "warning", "bad"];
const NARROW = 560;

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => document.getElementById(id);

/** @param {string} selector @returns {HTMLElement[]} */
const all = (selector) => [...document.querySelectorAll(selector)];

/** @param {string} tag @param {string} className @param {string} text @returns {HTMLElement} */
function make(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @returns {Promise<Film>} */
function unpack() {
  const bytes = Uint8Array.from(atob(byId("reels").textContent), (c) => c.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

/** The board: a box for each sprite, which keeps its element as long as it keeps its id. */
class Board {
  /** @param {Film} film */
  constructor(film) {
    this.film = film;
    this.element = byId("board");
    this.images = [];
    this.boxes = new Map();
    this.reel = null;
  }

  /** @param {number} picture @returns {HTMLImageElement} */
  image(picture) {
    if (!this.images[picture]) {
      const lines = this.film.pictures[picture].split(",").map((line) => this.film.lines[line]);
      const file = new Blob([lines.join("\n")], { type: "image/svg+xml" });
      this.images[picture] = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    }
    return this.images[picture];
  }

  /** Picks the reel for the room and the theme, and scales it to fit. @param {boolean} dark */
  fit(dark) {
    const stage = byId("stage");
    const narrow = stage.clientWidth < NARROW;
    const reel = this.film.reels.find((r) => r.dark === dark && r.width < NARROW === narrow);

    if (reel !== this.reel) {
      this.reel = reel;
      this.position = Infinity;
      this.boxes.clear();
      this.element.replaceChildren();
      stage.style.setProperty("--shape", reel.width / reel.height);
    }
    const scale = Math.min(stage.clientWidth / reel.width, stage.clientHeight / reel.height);
    this.scale = scale / 10;
    this.element.style.width = `${reel.width * scale}px`;
    this.element.style.height = `${reel.height * scale}px`;
    for (const box of this.boxes.values()) box.sprite = null;
  }

  /** Applies the changes up to a position. @param {number} position */
  wind(position) {
    if (position < this.position) {
      this.position = -1;
      this.sprites = new Map();
      this.order = [];
    }
    while (this.position < position) {
      const [changed, splice] = this.reel.frames[++this.position];
      for (const sprite of changed) this.sprites.set(sprite[0], sprite);
      this.order.splice(...splice);
    }
  }

  /** @param {HTMLElement} box @param {number[]} sprite */
  place(box, sprite) {
    const [, picture, x, y, width, height, margin, angle, opacity, label] = sprite;
    const px = (length) => `${length * this.scale}px`;
    const image = box.firstChild;

    // Turn the short way round.
    box.angle = angle + 3600 * Math.round(((box.angle ?? angle) - angle) / 3600);
    box.sprite = sprite;
    Object.assign(box.style, {
      left: px(x),
      top: px(y),
      width: px(width),
      height: px(height),
      rotate: `${box.angle / 10}deg`,
      opacity: opacity / 100,
    });
    box.title = image.alt = label < 0 ? "" : this.film.texts[label];
    image.hidden = picture < 0;
    if (picture >= 0) image.src = this.image(picture).src;
    Object.assign(image.style, {
      margin: px(-margin),
      width: px(width + 2 * margin),
      height: px(height + 2 * margin),
    });
  }

  /** @param {number} position @param {string[]} pieces the ids of the sprites to point out */
  show(position, pieces) {
    const stale = new Map(this.boxes);

    this.element.classList.toggle("gliding", Math.abs(position - this.position) === 1);
    this.wind(position);
    this.order.forEach((id, depth) => {
      if (!stale.delete(id)) {
        this.boxes.set(id, this.element.appendChild(make("div", "sprite")));
        this.boxes.get(id).append(new Image());
      }
      const box = this.boxes.get(id);
      box.style.zIndex = depth;
      box.classList.toggle("told", pieces.includes(this.film.texts[id]));
      if (box.sprite !== this.sprites.get(id)) this.place(box, this.sprites.get(id));
    });
    for (const [id, box] of stale) {
      box.remove();
      this.boxes.delete(id);
    }
    // Loaded ahead, so that a picture never blinks in.
    for (const [changed] of this.reel.frames.slice(position + 1, position + 4))
      for (const [, picture] of changed) if (picture >= 0) this.image(picture);
  }
}

/** The cursor, and everything that follows it. */
class Player {
  /** @param {Film} film */
  constructor(film) {
    this.film = film;
    this.board = new Board(film);
    this.rows = all(".event");
    this.position = Number(byId("scrubber").defaultValue);
    this.timer = 0;
    this.turns = all(".turn + .event, .event.key, .event:has(em)")
      .map((row) => this.rows.indexOf(row) + 1);
  }

  get row() {
    return this.rows[this.position - 1];
  }

  /** @param {number} position */
  seek(position) {
    this.row?.removeAttribute("aria-current");
    this.position = Math.max(0, Math.min(this.rows.length, position));
    this.row?.setAttribute("aria-current", "step");
    this.board.show(this.position, this.row?.dataset.pieces.split(" ") ?? []);

    const count = byId("count").dataset.format.replace("{}", this.position);
    byId("count").textContent = count;
    byId("scrubber").value = this.position;
    byId("scrubber").setAttribute("aria-valuetext", this.row?.firstChild.textContent ?? count);
    byId("cursor").style.setProperty("--at", this.position);
    for (const card of all(".finding"))
      card.hidden = this.position < card.dataset.from || this.position > card.dataset.to;
    byId("caption").replaceChildren(
      make("b", "", this.row?.querySelector("b").textContent),
      " ",
      make("span", "", this.row?.querySelector("span")?.textContent),
    );
    this.showPanel();
    this.scrollToRow();
  }

  showPanel() {
    const { texts, panels } = this.film;
    const [moment, scores, blocked] = panels[this.position];

    byId("moment").textContent = texts[moment];
    all("#scores strong").forEach((figure, seat) => {
      figure.textContent = String(scores[seat]).replace("-", "−");
    });
    byId("blocked").querySelector("ul").replaceChildren(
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
    if (this.position === this.rows.length) return this.pause();

    const lingers = this.row.matches(".key, :has(em, .note)");
    const delay = lingers ? 2000 : this.row.matches(".routine") ? 350 : 850;
    this.timer = setTimeout(() => this.step(), delay / byId("speed").value);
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
    const ownKey = event.target.matches?.(event.key === " " ? "button, select" : "select");
    if (!keys.has(event.key) || ownKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys.get(event.key)();
  });
  byId("scrubber").addEventListener("input", (event) => player.jump(Number(event.target.value)));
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

/** An address that ends in “#214” opens at that event. @param {Player} player */
function followAddress(player) {
  const follow = () => /^#\d+$/.test(location.hash) && player.jump(Number(location.hash.slice(1)));

  addEventListener("hashchange", follow);
  follow();
}

unpack().then((film) => {
  const player = new Player(film);

  byId("waiting").remove();
  connectControls(player);
  followTheme(player);
  followAddress(player);
  document.body.classList.add("ready");
});
