// The faces of the Ground Attack die. Each has its own picture as well as its own colour.
import { disc } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";

/** @import { Captions } from "./server.js" */

const [PAPER, INK] = ["#f8f0da", "#2b2419"];

/** @type {Record<string, {name: string, colour: string, mark: string, line?: string, solid?: string}>} */
const FACES = {
  D: {
    name: "D, a hit from the ground",
    colour: "#8c2f24",
    mark: PAPER,
    solid: "M10 9h10c8 0 12 4.5 12 11s-4 11-12 11H10v-2l3-1V12l-3-1zM18 12v16h2c4 0 6.5-3 6.5-8S24 12 20 12z",
  },
  "A/J": {
    name: "A/J, a jam or a dud",
    colour: "#dcb14a",
    mark: INK,
    line: "M6 26 11 12l5 14M8 22h6M18.5 30 23.5 10M28 13h6m-2 0v10q0 5-5.5 3",
  },
  Blank: { name: "Blank", colour: PAPER, mark: INK },
  Target: {
    name: "Target",
    colour: "#3f6b3c",
    mark: PAPER,
    line: `${disc(20, 20, 10)}M20 6v8m0 12v8M6 20h8m12 0h8`,
    solid: disc(20, 20, 3),
  },
};

/** @param {{meaning: string}} props */
export function AttackDie({ meaning }) {
  const { name, colour, mark, line, solid } = FACES[meaning];
  const lines = html`<path
    d=${line}
    fill="none"
    stroke=${mark}
    stroke-width="2.6"
    stroke-linecap="round"
    stroke-linejoin="round"
  />`;
  return html`<svg class="die attack-die" viewBox="0 0 40 40" role="img" aria-label=${name}>
    <path
      d="M9 1h22q8 0 8 8v22q0 8-8 8H9q-8 0-8-8V9q0-8 8-8z"
      fill=${colour}
      stroke=${INK}
      stroke-width="1.5"
    />
    ${line && lines} ${solid && html`<path d=${solid} fill=${mark} fill-rule="evenodd" />`}
  </svg>`;
}

// The log lies outside the board, and is drawn after it, so the board leaves the faces in force here.
/** @type {Captions["faces"]} */
let inForce = [];

/** @param {Captions["faces"]} faces */
export const setFaces = (faces) => void (inForce = faces);

/** @param {{face: number}} props */
export const OwnDie = ({ face }) => html`<${AttackDie} meaning=${inForce[face - 1]} />`;
