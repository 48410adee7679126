// Each side's paint and marking. The markings differ in shape, so colour is never the only sign of a side.
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { html } from "../widgets/html.js";
import { disc } from "./paths.js";

/**
 * @typedef {object} Livery
 * @property {string} mark The name of the marking.
 * @property {string} colour For the interface: legible on paper and under white text.
 * @property {string} wing
 * @property {string} body
 * @property {string} trim The cowling and the band round the fuselage.
 * @property {[fill: string, path: string][]} layers The marking, bottom layer first, 20 units across.
 */

const WHITE = "#f8f2e0";
const BLACK = "#1f1a14";
const SQUARE = "M-9.5-9.5h19v19h-19z";
const CROSS =
  "M-4.4-8.4H4.4Q1.4-4.6 1.3-1.3Q4.6-1.4 8.4-4.4V4.4Q4.6 1.4 1.3 1.3" +
  "Q1.4 4.6 4.4 8.4H-4.4Q-1.4 4.6-1.3 1.3Q-4.6 1.4-8.4 4.4V-4.4" +
  "Q-4.6-1.4-1.3-1.3Q-1.4-4.6-4.4-8.4z";
const CRESCENT = "M5.5-5.2A7.5 7.5 0 1 0 5.5 5.2A5.7 5.7 0 1 1 5.5-5.2z";
const STAR = "M0-9L2.1-2.8H8.6L3.3 1.1 5.3 7.3 0 3.5-5.3 7.3-3.3 1.1-8.6-2.8H-2.1z";

/** @param {number} radius */
const spot = (radius) => disc(0, 0, radius);

/** @type {Livery[]} */
export const LIVERIES = [
  {
    mark: "roundel",
    colour: "#24406b",
    wing: "#77683a",
    body: "#665830",
    trim: "#c9c8bd",
    layers: [
      [WHITE, spot(10)],
      ["#24457f", spot(9.2)],
      [WHITE, spot(5.8)],
      ["#b8352a", spot(2.8)],
    ],
  },
  {
    mark: "cross",
    colour: "#8c2f24",
    wing: "#b5372a",
    body: "#9c2c22",
    trim: "#efe6cd",
    layers: [
      [WHITE, SQUARE],
      [BLACK, CROSS],
    ],
  },
  {
    mark: "star",
    colour: "#2c6138",
    wing: "#43774a",
    body: "#35613d",
    trim: "#efe6cd",
    layers: [
      ["#1d4427", spot(10)],
      [WHITE, STAR],
    ],
  },
  {
    mark: "chequerboard",
    colour: "#805a0c",
    wing: "#dfae3a",
    body: "#c6942a",
    trim: "#3a332a",
    layers: [
      [BLACK, SQUARE],
      [WHITE, "M0-8.3h8.3V0H-8.3v8.3H0z"],
    ],
  },
  {
    mark: "triangle",
    colour: "#613a78",
    wing: "#7b5892",
    body: "#64457a",
    trim: "#e5c05a",
    layers: [
      [WHITE, "M0-10L10 8.5H-10z"],
      ["#482659", "M0-5.4L6.3 6.3H-6.3z"],
    ],
  },
  {
    mark: "diamond",
    colour: "#16646c",
    wing: "#4f9ba6",
    body: "#3b818c",
    trim: "#efe6cd",
    layers: [
      [WHITE, "M0-10L10 0 0 10-10 0z"],
      ["#0f4a52", "M0-7L7 0 0 7-7 0z"],
    ],
  },
  {
    mark: "bars",
    colour: "#3a3835",
    wing: "#474644",
    body: "#363533",
    trim: "#efe6cd",
    layers: [
      [WHITE, SQUARE],
      [BLACK, "M-8-8H8v3.6H-8zM-8-1.8H8v3.6H-8zM-8 4.4H8V8H-8z"],
    ],
  },
  {
    mark: "crescent",
    colour: "#a04a12",
    wing: "#dc7c30",
    body: "#c26624",
    trim: "#3a332a",
    layers: [
      ["#6e2f0a", spot(10)],
      [WHITE, CRESCENT],
    ],
  },
];

const Worn = createContext(LIVERIES);

/** Each side's livery, by its number. */
export const useLiveries = () => useContext(Worn);

/**
 * Within this, a side wears the marking that it names. The other sides take what is left, in order.
 * @param {{ markings?: (string | null | undefined)[], children: import("../widgets/html.js").Markup }} props
 */
export function Liveried({ markings = [], children }) {
  const worn = useMemo(() => {
    const chosen = markings.map((name, side) =>
      LIVERIES.find(({ mark }) => mark === name && markings.indexOf(name) === side),
    );
    const spare = LIVERIES.filter((livery) => !chosen.includes(livery));
    return LIVERIES.map((livery, side) => chosen[side] ?? spare.shift() ?? livery);
  }, [markings.join()]);
  return html`<${Worn.Provider} value=${worn}>${children}<//>`;
}

/**
 * A side's marking, centred on 0,0 and `size` across.
 * @param {{ side: number, size: number }} props
 * @returns {import("../widgets/html.js").Markup}
 */
export function Marking({ side, size }) {
  const { layers } = useLiveries()[side % LIVERIES.length];
  return html`<g transform="scale(${size / 20})" stroke="none">
    ${layers.map(([fill, d]) => html`<path d=${d} fill=${fill} />`)}
  </g>`;
}

/**
 * The marking at the size of a letter, edged so that its white shows on paper.
 * @param {{ side: number }} props
 * @returns {import("../widgets/html.js").Markup}
 */
export function Badge({ side }) {
  const { layers, colour } = useLiveries()[side % LIVERIES.length];
  return html`<svg class="badge" aria-hidden="true" width="1em" height="1em" viewBox="-11 -11 22 22">
    <path d=${layers[0][1]} fill="none" stroke=${colour} stroke-width="2" stroke-linejoin="round" />
    <${Marking} side=${side} size=${20} />
  </svg>`;
}
