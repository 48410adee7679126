import htm from "htm";
import { h } from "preact";

/** Markup in tagged templates. Whatever is put into one stays text. */
export const html = htm.bind(h);

/** @typedef {import("preact").ComponentChildren} Markup */
