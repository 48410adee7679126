import htm from "htm";
import { h } from "preact";

const build = htm.bind(h);
/** @type {WeakMap<TemplateStringsArray, any>} */
const spaced = new WeakMap();

/**
 * Markup in tagged templates. Whatever is put into one stays text.
 * A line break counts as a space, as in HTML; htm alone would drop it and run the words together.
 * @param {TemplateStringsArray} strings
 * @param {unknown[]} values
 */
export function html(strings, ...values) {
  if (!spaced.has(strings)) {
    spaced.set(strings, strings.join("\0").trim().replace(/\s+/g, " ").split("\0"));
  }
  return build(spaced.get(strings), ...values);
}

/** @typedef {import("preact").ComponentChildren} Markup */
