// Whatever happens, a player comes back to the same seat and position.

import assert from "node:assert/strict";
import { test } from "node:test";
import { READY, awaitTurn, playHint, position, startAlone } from "./playing.mjs";
import { setUp } from "./rig.mjs";
import { Proxy, Server } from "./server.mjs";
import { IS_LONG, PHONE, Visitor, until } from "./visitor.mjs";

const rig = await setUp();

test("a game under a prefix survives every mishap", async (t) => {
  const server = await new Server().start();
  const proxy = await new Proxy(server, "/our/games").start();
  const ann = await Visitor.arrive(t, rig.browser, proxy.url, PHONE);
  const { page } = ann;
  t.after(() => {
    proxy.close();
    return server.close();
  });
  await startAlone(ann, "golf");
  await playHint(ann);

  /** `mishap` must end with the page connected anew. */
  async function survive(mishap) {
    if (IS_LONG) await playHint(ann);
    await awaitTurn(ann);
    const before = await position(ann);
    const connected = page.waitForEvent("websocket");
    await mishap();
    await connected;
    await awaitTurn(ann);
    await ann.seeNo("Reconnecting…");
    assert.deepEqual(await position(ann), before);
  }

  await survive(() => page.reload());
  await survive(async () => {
    await server.stop("SIGKILL");
    await ann.see("Reconnecting…");
    await server.start();
  });
  if (IS_LONG) {
    await survive(async () => {
      await page.goBack();
      await ann.find("button", "Play").waitFor();
      await page.goForward();
    });
    await survive(async () => {
      await page.goto("about:blank");
      await page.goBack();
    });
    await survive(async () => {
      await page.goto(proxy.url.slice(0, -1), { waitUntil: "commit" });
      await ann.touch(page.locator("button.row", { hasText: "Golf" }));
      assert.ok(page.url().startsWith(`${proxy.url}#`));
    });
    await survive(async () => {
      proxy.down = true;
      proxy.cut();
      await ann.see("Reconnecting…");
      assert.equal(await page.locator(READY).count(), 0);
      proxy.down = false;
      await page.evaluate(() => dispatchEvent(new Event("online")));
    });
    await survive(async () => {
      proxy.stall();
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    });
    await survive(async () => {
      // The server is now of another version.
      const reloaded = page.waitForEvent("load");
      await page.route(/connection\.js$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
      proxy.cut();
      await reloaded;
    });
  }
  await playHint(ann);
});

test("a gap in seq is seen and made good", { skip: !IS_LONG }, async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  let [sockets, losing] = [0, false];
  await ann.page.routeWebSocket(/stage$/, (page) => {
    sockets++;
    page.connectToServer().onMessage((data) => {
      if (losing && typeof data === "string" && JSON.parse(data).type === "state") losing = false;
      else page.send(data);
    });
  });
  await startAlone(ann, "golf");
  losing = true;
  await playHint(ann);
  assert.deepEqual([sockets, losing], [1, false]);
  await playHint(ann);
  await until(() => sockets === 2, "a new socket");
  await playHint(ann);
});

test("a seat that has gone says so", { skip: !IS_LONG }, async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  const code = await ann.host("wizard", "Ann");
  await rig.server.ask(`api/tables/${code}/join`, { name: "Bo" });
  const other = await ann.newTab();
  await other.go(`#${code}`);
  await other.press("Continue as \u2068Ann\u2069");
  await other.press("Leave");
  await ann.see("Your Seat Is Gone");
  await ann.press("Look for the Table");
  await ann.see("3 seats are open.");
});
