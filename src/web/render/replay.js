// A finished game: the board, the graph, the story, and the review as it comes.

export class ReplayView {
  /** Fills the box that it is put in, which must have a height of its own. */
  element = document.createElement("div");

  /** @param {import("./stage.js").Stage} stage of a seat or an onlooker at a finished table */
  constructor(stage) {
    this.stage = stage;
  }

  destroy() {}
}
