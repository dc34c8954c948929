// A game in play: the board, its panel, the score and the narration.

/**
 * How the game stands, as far as the board has shown it.
 * @typedef {object} TableStatus
 * @property {boolean} yourTurn
 * @property {boolean} finished over or given up, and the last move has been seen
 * @property {{title: string, detail: string, tone: string} | null} result once it is finished
 * @property {{name: string, score: string, you: boolean, winner: boolean}[]} scores by seat
 */

/** @typedef {"new" | "restart" | "study" | "levels"} TableRequest */

export class TableView {
  /** Fills the box that it is put in, which must have a height of its own. */
  element = document.createElement("div");
  /** Undo, Redo, Hint and the game's menu: a row of icon buttons for the page's header. */
  tools = document.createElement("div");

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {object} page
   * @param {(status: TableStatus) => void} page.onStatus
   * @param {(request: TableRequest) => void} page.onRequest what only the page can do
   */
  constructor(stage, page) {
    this.stage = stage;
    this.page = page;
  }

  destroy() {}
}
