// A real server for a test, and a proxy that puts it under a prefix and can fail as networks do.
// Every test program takes the build folder as its argument.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import http from "node:http";
import net from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const BUILD = resolve(process.argv[2]);
/** Browsers are told that this is the loopback address, so that pages are in no secure context. */
export const HOST = "games.test";

const ROOMY = ["tables-per-minute", "joins-per-minute", "auth-per-minute", "messages-per-second"];
const PATIENT = ["--limit", "quiet-seconds=600"];

export class Server {
  port = 0;
  log = "";
  #folder = mkdtempSync(join(tmpdir(), "roundhouse-browser-"));
  #flags;
  #process = null;

  constructor(...flags) {
    const limits = ROOMY.flatMap((name) => ["--limit", `${name}=10000`]);
    this.#flags = ["--data", this.#folder, "--bot-delay", "0", ...limits, ...PATIENT, ...flags];
  }

  get url() {
    return `http://${HOST}:${this.port}/`;
  }

  /** On a new port each time, as the last may have been taken. A Proxy follows it. */
  async start() {
    const flags = [...this.#flags, "--listen", "127.0.0.1:0"];
    this.#process = spawn(join(BUILD, "src/server/roundhouse-server"), flags);
    this.#process.stderr.on("data", (text) => (this.log += text));
    const lines = createInterface(this.#process.stdout);
    const [line] = await Promise.race([once(lines, "line"), once(this.#process, "close")]);
    assert.match(`${line}`, /^Listening on/, this.log);
    this.port = Number(new URL(line.split(" ").at(-1)).port);
    return this;
  }

  /** Fails on a warning, a leak or a fault that the sanitizers found. */
  async stop(signal = "SIGTERM") {
    const [server, closed] = [this.#process, once(this.#process, "close")];
    this.#process = null;
    assert.ok(server.kill(signal), `The server had died:\n${this.log.slice(-6000)}`);
    const [status] = await closed;
    if (signal === "SIGTERM") assert.equal(status, 0, this.log.slice(-6000));
  }

  async close() {
    try {
      if (this.#process) await this.stop();
    } finally {
      rmSync(this.#folder, { recursive: true });
    }
  }

  async ask(path, body, bearer) {
    const response = await fetch(`http://127.0.0.1:${this.port}/${path}`, {
      method: body ? "POST" : "GET",
      headers: bearer ? { authorization: `Bearer ${bearer}` } : {},
      body: JSON.stringify(body),
    });
    assert.ok(response.ok, `${path}: ${response.status}`);
    return response.json();
  }
}

export class Proxy {
  /** While it is, new connections are cut at once. */
  down = false;
  #sockets = new Set();
  #listener = http.createServer();

  /** `prefix` has no last slash, and is served with or without one. */
  constructor(server, prefix) {
    const inner = (request) =>
      request.url.startsWith(prefix) ? request.url.slice(prefix.length) || "/" : null;
    this.prefix = prefix;
    this.#listener.on("connection", (socket) =>
      this.down ? socket.destroy() : this.#track(socket),
    );
    this.#listener.on("request", (request, response) => {
      const [path, { method, headers }] = [inner(request), request];
      if (!path) return response.writeHead(404).end();
      const options = { host: "127.0.0.1", port: server.port, path, method, headers, agent: false };
      const onward = http.request(options, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      request.pipe(onward).on("error", () => response.destroy());
    });
    this.#listener.on("upgrade", (request, socket) => {
      const onward = this.#track(net.connect(server.port, "127.0.0.1"));
      const headers = Object.entries(request.headers).map(
        ([name, value]) => `${name}: ${value}\r\n`,
      );
      onward.write(`GET ${inner(request)} HTTP/1.1\r\n${headers.join("")}\r\n`);
      socket.pipe(onward).pipe(socket);
      socket.upgraded = onward.upgraded = true;
      socket.on("close", () => onward.destroy());
      onward.on("close", () => socket.stalled || socket.destroy());
    });
  }

  get url() {
    return `http://${HOST}:${this.#listener.address().port}${this.prefix}/`;
  }

  #track(socket) {
    this.#sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => this.#sockets.delete(socket));
  }

  async start() {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  cut() {
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Open WebSockets carry nothing more and never close, as when a phone has slept. */
  stall() {
    for (const socket of this.#sockets) {
      if (socket.upgraded) socket.unpipe().stalled = true;
    }
  }

  close() {
    this.cut();
    this.#listener.close();
  }
}
