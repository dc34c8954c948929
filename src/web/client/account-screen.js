// Signing in, and the account once that is done.

import { _, ngettext } from "../words/words.js";
import { accountName, askAccount, signIn, signOut } from "./account.js";
import { button, h, icon } from "./dom.js";
import { keep } from "./memory.js";
import { optionRow } from "./options.js";
import {
  Screen,
  complain,
  confirmed,
  dialog,
  field,
  form,
  present,
  rowText,
  toast,
} from "./widgets.js";

/** @typedef {{username: string, leaderboard: boolean, results: number}} Account */

/** @param {string} autocomplete */
const passwordEntry = (autocomplete) =>
  h("input", { class: "entry", type: "password", autocomplete });

/** @param {() => void} done */
function signInForm(done) {
  const name = h("input", {
    class: "entry",
    autocomplete: "username",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const password = passwordEntry("current-password");
  const register = h("button", { class: "button" }, _("Create Account"));
  /** @param {HTMLElement | null} submitter */
  async function submit(submitter) {
    await signIn(submitter === register ? "register" : "login", name.value.trim(), password.value);
    done();
  }
  return form(
    "card",
    submit,
    field(_("Account name"), name),
    field(_("Password"), password),
    h(
      "div",
      { class: "buttons" },
      h("button", { class: "button suggested" }, _("Sign In")),
      register,
    ),
  );
}

/**
 * @param {Screen} screen
 * @param {() => void} done
 */
export function offerSignIn(screen, done) {
  if (!isSecureContext) {
    const danger = _(
      "This server does not use HTTPS, so others on the network could read a password. You can play without an account.",
    );
    return screen.showProblem(_("No Signing In Here"), danger);
  }
  const why = _(
    "You can play without an account. With one, your games count in your profile, and you can see the leaderboards.",
  );
  const caution = _(
    "The server keeps no email address, so it cannot send you a forgotten password.",
  );
  const parts = [h("p", {}, why), signInForm(done), h("p", { class: "dim small" }, caution)];
  screen.show("narrow", h("div", { class: "group roomy" }, parts));
}

/** @param {Screen} screen */
function changePassword(screen) {
  const [old, fresh] = [passwordEntry("current-password"), passwordEntry("new-password")];
  async function submit() {
    const body = { password: old.value, new_password: fresh.value };
    keep("login", await askAccount("api/account/password", { body }));
    element.close();
    toast(_("Password Changed"));
  }
  const change = h(
    "div",
    { class: "buttons" },
    h("button", { class: "button suggested" }, _("Change the Password")),
  );
  const fields = [field(_("Current Password"), old), field(_("New Password"), fresh)];
  const element = dialog(_("Change the Password"), form("group roomy", submit, fields, change));
  present(screen, element);
}

/**
 * The switch that puts the account on the leaderboards.
 * @param {Account} account
 * @param {() => void} [changed]
 */
export function listingRow(account, changed) {
  const toggle = h("input", {
    class: "switch",
    type: "checkbox",
    role: "switch",
    checked: account.leaderboard,
  });
  toggle.addEventListener("change", async () => {
    const wanted = toggle.checked;
    try {
      await askAccount(`api/leaderboard/${wanted ? "opt-in" : "opt-out"}`, { body: {} });
      changed?.();
    } catch (error) {
      toggle.checked = !wanted;
      complain(error);
    }
  });
  return optionRow(
    _("Take Part in the Leaderboards"),
    _("Others see your account’s name and your best games"),
    toggle,
  );
}

/**
 * @param {Screen} screen
 * @param {Account} account
 * @param {() => void} refresh
 */
function showAccount(screen, account, refresh) {
  const leave = () => {
    signOut();
    refresh();
  };
  async function remove() {
    const consequence = _("Its results and saved games are removed from the server for good.");
    if (await confirmed(screen, _("Delete the Account?"), consequence, _("Delete")))
      await askAccount("api/account", { method: "DELETE" }).then(leave, complain);
  }
  const counted = ngettext(
    "%d result in your profile",
    "%d results in your profile",
    account.results,
  );
  const leaders = h(
    "a",
    { class: "row", href: "#/leaderboard" },
    rowText(_("Leaderboards")),
    icon("next"),
  );
  const password = h(
    "button",
    { class: "row", click: () => changePassword(screen) },
    rowText(_("Change the Password")),
    icon("next"),
  );
  screen.show(
    "narrow",
    h(
      "div",
      { class: "poster" },
      h("h2", { dir: "auto" }, account.username),
      h("p", { class: "dim" }, counted),
    ),
    h(
      "ul",
      { class: "list" },
      [leaders, listingRow(account), password].map((row) => h("li", {}, row)),
    ),
    h(
      "div",
      { class: "buttons" },
      button(_("Sign Out"), leave),
      button(_("Delete Account…"), remove, "destructive"),
    ),
  );
}

export function accountScreen() {
  const screen = new Screen("#");
  const refresh = () =>
    screen.load(async () => {
      screen.setTitle(accountName() ? _("Account") : _("Sign In"));
      if (accountName()) showAccount(screen, await askAccount("api/account"), refresh);
      else offerSignIn(screen, refresh);
    });
  refresh();
  return screen;
}
