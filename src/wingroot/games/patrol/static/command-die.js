// The faces of the command dice. Each has its own picture as well as its own colour.
import { html } from "wingroot/widgets/html.js";

const PAPER = "#f8f0da";

/** @type {Record<string, {colour: string, mark: string, line?: string, solid?: string}>} */
const FACES = {
  pilot: {
    colour: "#24406b",
    mark: PAPER,
    line: "M8 20a12 12 0 1 0 24 0 12 12 0 1 0-24 0M20 20V32M20 20 10 15M20 20l10-5",
    solid: "M16 20a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  },
  spot: {
    colour: "#3f6b3c",
    mark: PAPER,
    line: "M7 26a5 5 0 1 0 10 0 5 5 0 1 0-10 0M23 26a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
    solid: "M6 24 11 11V8h7v6h4V8h7v3l5 13-6-3-6 4v-4h-4v4l-6-4z",
  },
  aim: {
    colour: "#b45f1e",
    mark: PAPER,
    line: "M10 20a10 10 0 1 0 20 0 10 10 0 1 0-20 0M20 6v8m0 12v8M6 20h8m12 0h8",
    solid: "M18 20a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  },
  shoot: { colour: "#8c2f24", mark: PAPER, solid: "M13 5l7 3 7-3v6l-4 4q5 6 4 12t-7 9q-6-3-7-9t4-12l-4-4z" },
  navigation: {
    colour: "#f3ead3",
    mark: "#1d5560",
    line: "M6.5 20a13.5 13.5 0 1 0 27 0 13.5 13.5 0 1 0-27 0",
    solid: "M28 12 23.5 23.5 12 28 16.5 16.5zM18.4 20a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0",
  },
  wild: { colour: "#dcb14a", mark: "#2b2419", solid: "M20 5l4 11h11l-9 7 4 11-10-7-10 7 4-11-9-7h11z" },
};

/** @param {{kind: string}} props */
export function CommandDie({ kind }) {
  const { colour, mark, line, solid } = FACES[kind];
  return html`<svg class="command-die" viewBox="0 0 40 40" role="img" aria-label="${kind} die">
    <rect x="1" y="1" width="38" height="38" rx="8" fill=${colour} stroke="#2b2419" stroke-width="1.5" />
    <rect x="2.5" y="2.5" width="35" height="35" rx="6.5" fill="none" stroke="#fff" stroke-opacity=".3" />
    ${line && html`<path d=${line} fill="none" stroke=${mark} stroke-width="2.8" stroke-linecap="round" />`}
    <path d=${solid} fill=${mark} />
  </svg>`;
}
