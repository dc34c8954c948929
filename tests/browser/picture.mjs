// usage: node picture.mjs BUILD FILE.png
// The README's picture of the browser client: the fifth round of Wizard, against three bots.

import { awaitTurn, takeTurn } from "./playing.mjs";
import { Server } from "./server.mjs";
import { Visitor, launchChromium } from "./visitor.mjs";

/** Four rounds, and the fifth's bid. */
const TURNS = 15;

const [browser, server] = await Promise.all([launchChromium(), new Server().start()]);
try {
  const ann = await Visitor.arrive({ after() {} }, browser, server.url);
  await ann.host("wizard", "Ann");
  await ann.press("Start with 3 Bots");
  for (let turn = 0; turn < TURNS; turn++) {
    await awaitTurn(ann);
    await takeTurn(ann);
  }
  await awaitTurn(ann);
  await ann.page.waitForTimeout(1000);
  await ann.page.screenshot({ path: process.argv[3] });
} finally {
  await browser.close();
  await server.close();
}
