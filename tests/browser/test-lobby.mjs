// The start page, the ways to a table, and the lobby.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./rig.mjs";
import { IS_LONG, PHONE, Visitor, until } from "./visitor.mjs";

const MARKUP = `<img src=x onerror=alert(1)>&amp;%s`;

const rig = await setUp();

test("the start page finds every game, and remembers its options", async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  const tiles = () => ann.page.locator(".tile").evaluateAll((all) => all.map((tile) => tile.hash));
  await ann.go();
  await ann.see("Klondike");
  const games = await rig.server.ask("api/games");
  assert.deepEqual(new Set(await tiles()), new Set(games.map((game) => `#/new/${game.id}`)));
  assert.equal(await ann.page.evaluate(() => isSecureContext), false);
  await ann.checkLayout();

  await ann.type("Find a game", "qqqq");
  await ann.see("No game goes by that name.");
  await ann.type("Find a game", "wizrd");
  await until(async () => `${await tiles()}` === "#/new/wizard", "the search");
  await ann.touch(ann.page.locator(".tile"));
  await ann.press("Rules");
  await ann.see(/trump/i);
  await ann.press("Close");
  await ann.checkLayout();

  const { label, choice_labels } = games
    .find((game) => game.id === "wizard")
    .options.find((option) => option.choices?.length > 2);
  await ann.choose(label, choice_labels[1]);
  await ann.press("Play with Friends or Bots");
  await ann.see("Invite Friends");
  const chosen = () => ann.find("combobox", label).locator(":checked").textContent();
  assert.equal(await chosen(), choice_labels[1]);
  await ann.page.goBack();
  await ann.find("button", "Play with Friends or Bots").waitFor();
  assert.equal(await chosen(), choice_labels[1]);

  await ann.press("Back");
  await ann.see("Not started");
  await ann.press("Remove Wizard from the List");
  await ann.press("Remove");
  await ann.seeNo("Your Tables");
  await ann.go("#/account");
  await ann.see("This server does not use HTTPS");
});

test("a lobby is arranged, and every dead end has a way on", async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url);
  const bo = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  const code = await ann.host("wizard", "Ann");
  assert.equal(
    await ann.page.getByLabel("The table’s link").inputValue(),
    `${rig.server.url}#${code}`,
  );
  assert.equal(await ann.glimpse(".toasts > *", () => ann.press("Copy Link")), "Link Copied");

  await bo.go("#AAAAAA");
  await bo.see("No Such Table");
  await bo.type("Your name", MARKUP);
  await bo.type("Table code", "bbb bbb");
  await bo.press("Join");
  await bo.see("No table has that code.");
  await bo.type("Table code", ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await bo.press("Join");
  await ann.seeSeats("Ann", MARKUP, "Open seat", "Open seat");
  await bo.see(/Waiting for .Ann. to start/);
  await bo.checkLayout();

  await bo.press("Players and Chat");
  await bo.type("Say something", MARKUP);
  await bo.press("Send");
  await bo.press("Close");
  await ann.find("button", "Players and Chat, 1 new message").waitFor();
  await ann.page.reload();
  await ann.press("Players and Chat, 1 new message");
  assert.equal(await ann.page.locator(".toasts > *").count(), 0);
  assert.equal(await ann.page.locator(".lines span").textContent(), MARKUP);
  assert.equal(await ann.page.locator("img[src=x]").count(), 0);

  await bo.seeSeats("Ann", MARKUP, "Open seat", "Open seat");
  await bo.press("Change Seat 2");
  await bo.press("Change Your Name…");
  await bo.type("Your name", "Bo");
  await bo.press("Rename");
  await ann.seeSeats("Ann", "Bo", "Open seat", "Open seat");
  await ann.press("Change Seat 2");
  await ann.press("Move Up");
  await ann.seeSeats("Bo", "Ann", "Open seat", "Open seat");
  await ann.press("Change Seat 4");
  await ann.press("Remove the Seat");
  await ann.seeSeats("Bo", "Ann", "Open seat");
  await ann.choose("Turn Clock", "2 minutes");
  await bo.see("2 minutes");

  // The last seat goes while its link is being looked at, in a second tab of Bo's.
  const cy = await bo.newTab();
  await cy.go(`#${code}`);
  await cy.see(/Continue as .Bo./);
  await ann.press("Add Bot");
  await ann.find("combobox", "Strength of the bot in seat 3").waitFor();
  await cy.type("Your name", "Cy");
  await cy.press("Take Another Seat");
  await cy.see("This table is full.");
  await cy.type("Your name", "Cy");
  await cy.press("Watch");
  await ann.see("1 onlooker is here.");
  await ann.press("Add a Seat");
  await cy.press("Sit Here");
  await until(async () => (await bo.seats())[3] === "Cy", "Cy to sit");

  for (const [tab, name] of [
    [bo, "Bo"],
    [cy, "Cy"],
  ]) {
    await tab.page.reload();
    assert.match(
      await tab.page.locator(".seats li", { hasText: "You" }).textContent(),
      RegExp(name),
    );
  }
  await cy.press("Leave");
  await cy.see("New Game");
  await ann.press("Start with 1 Bot");
  await bo.page.locator(".rh-table").waitFor();

  const di = await Visitor.arrive(t, rig.browser, rig.server.url, PHONE);
  await di.go(`#${code.toLowerCase()}`);
  await di.see("This game has already begun.");
  await di.checkLayout();
  await di.press("Watch");
  await di.page.locator(".rh-target").first().waitFor();
});

test("it works in German, with storage forbidden", { skip: !IS_LONG }, async (t) => {
  const ann = await Visitor.arrive(t, rig.browser, rig.server.url, { ...PHONE, locale: "de-DE" });
  await ann.page.addInitScript(() => {
    for (const store of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, store, { get: () => document.querySelector("") });
  });
  await ann.go("#/new/wizard");
  await ann.find("button", "Regeln").waitFor();
  await ann.checkLayout();
  await ann.touch(ann.page.locator(".starter .suggested"));
  await ann.page.locator(".seats").waitFor();
  await ann.checkLayout();
});
