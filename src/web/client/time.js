// Times, in the visitor's language.

import { _ } from "../words/words.js";

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/** @param {number} seconds */
export function describeClock(seconds) {
  if (seconds === 0) return _("No limit");
  const [unit, size] = UNITS.find((each) => seconds % each[1] === 0) ?? ["second", 1];
  const { lang } = document.documentElement;
  return new Intl.NumberFormat(lang, { style: "unit", unit, unitDisplay: "long" }).format(
    seconds / size,
  );
}

/** @param {number} time in milliseconds since 1970 */
export function describeAge(time) {
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" });
  const minutes = Math.max(0, Math.floor((Date.now() - time) / 60_000));
  if (minutes === 0) return _("Just now");
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 24 * 60) return format.format(-Math.floor(minutes / 60), "hour");
  return format.format(-Math.floor(minutes / (24 * 60)), "day");
}

/**
 * Such as "0:42" or "23:59:10".
 * @param {number} seconds
 */
export function formatTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => `${part}`.padStart(index > 0 ? 2 : 1, "0")).join(":");
}
