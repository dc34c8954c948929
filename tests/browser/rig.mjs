// One browser and one server for all the tests of a program.

import { after } from "node:test";
import { Server } from "./server.mjs";
import { launchChromium } from "./visitor.mjs";

export async function setUp() {
  const [browser, server] = await Promise.all([
    launchChromium(),
    new Server("--limit", "away-seconds=1").start(),
  ]);
  after(async () => {
    await browser.close();
    await server.close();
  });
  return { browser, server };
}
