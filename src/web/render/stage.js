// The page's end of a stage: the messages that docs/stage.md lists, over a transport of the page's.

/** @typedef {{type: string} & Record<string, unknown>} Message */

export class Stage {
  /**
   * @param {object} transport
   * @param {(message: Message) => void} transport.send may drop what it is given while offline
   * @param {string} transport.language a tag such as "de"; the server words all that the views show
   */
  constructor({ send, language }) {
    this.send = send;
    this.language = language;
  }

  /** Call whenever a socket has opened, after sending `hello` on it if there is a seat. */
  opened() {}

  /** Call when the socket has gone: the views stay on show, and take no input. */
  closed() {}

  /**
   * Call with every message from the socket.
   * @param {Message} message
   * @returns {boolean} whether it was the stage's; all others are the table's
   */
  receive(message) {
    return message.type === "stage";
  }
}
