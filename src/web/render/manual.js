// A game's rules.

export class ManualView {
  /** As high as its text: put it in something that scrolls. */
  element = document.createElement("div");

  /**
   * @param {import("./stage.js").Stage} stage which needs no seat; with one, the rules follow its options
   * @param {string} game
   */
  constructor(stage, game) {
    this.stage = stage;
    this.game = game;
  }

  destroy() {}
}
