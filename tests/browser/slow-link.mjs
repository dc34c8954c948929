// A network of a given speed in front of a server. Unlike a browser's own throttling, it also
// delays each message of a WebSocket, and charges a round trip for each connection.

import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST } from "./server.mjs";

export class SlowLink {
  /** Bytes so far, with HTTP's headers and the WebSocket's frames. */
  bytes = { up: 0, down: 0 };
  #freeAt = { up: 0, down: 0 };
  #listener = net.createServer({ noDelay: true });
  #speed;

  constructor(server, speed) {
    this.#speed = speed;
    this.#listener.on("connection", (browser) => {
      const onward = net.connect({ port: server.port, host: "127.0.0.1", noDelay: true });
      this.#carry(browser, onward, "up", performance.now() + speed.roundTripMs);
      this.#carry(onward, browser, "down", 0);
    });
  }

  get url() {
    return `http://${HOST}:${this.#listener.address().port}/`;
  }

  #carry(from, to, way, openAt) {
    const { roundTripMs, bitsPerSecond } = this.#speed;
    let queue = Promise.resolve();
    const deliver = (size, action) => {
      this.bytes[way] += size;
      this.#freeAt[way] =
        Math.max(this.#freeAt[way], performance.now()) + (size * 8000) / bitsPerSecond[way];
      const due = Math.max(this.#freeAt[way], openAt) + roundTripMs / 2;
      queue = queue.then(() => sleep(Math.max(0, due - performance.now()))).then(action);
    };
    from.on("data", (chunk) => deliver(chunk.length, () => to.write(chunk)));
    from.on("close", () => deliver(0, () => to.destroySoon()));
    from.on("error", () => {});
  }

  async start() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  close() {
    this.#listener.close();
  }
}
