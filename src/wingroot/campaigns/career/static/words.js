// Dates, hours and posts, as a logbook writes them.

/** @type {Record<string, string>} */
export const POSTS = {
  pilot: "Pilot",
  navigator: "Navigator",
  nose: "Nose gunner",
  hatch: "Hatch gunner",
  rear: "Rear gunner",
};

/** @param {string} day @param {Intl.DateTimeFormatOptions} [style] */
export const dated = (day, style = { dateStyle: "long" }) =>
  new Date(day).toLocaleDateString("en-GB", { ...style, timeZone: "UTC" });

/** @param {number} minutes */
export const hours = (minutes) => `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, "0")}`;

/** @param {number} count */
export const flights = (count) => `${count} ${count === 1 ? "flight" : "flights"}`;

/** @param {number} score */
export const points = (score) => String(score).replace("-", "−");
