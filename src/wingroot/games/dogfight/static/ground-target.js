// A railhead and its supply dump, drawn in hundredths of an inch inside a circle of radius 1.
import { disc, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { FLAME } from "./post-art.js";

/** @typedef {import("wingroot/widgets/html.js").Markup} Markup */
/** @typedef {[x: number, y: number, length: number, breadth: number, colour: string]} Roof */

const INK = "#2b2419";
const SLEEPERS = range(23)
  .map((i) => `M${i * 8 - 88} -9v18`)
  .join("");
const CRATES = range(8)
  .map((i) => `M${-62 + (i % 4) * 14} ${24 + (i >> 2) * 14}h11v11h-11zl11 11`)
  .join("");
const DRUMS = range(6)
  .map((i) => disc(-30 + (i % 3) * 12 + (i > 2 ? 6 : 0), i > 2 ? 73 : 62, 5))
  .join("");

/** Three sheds, then three wagons. @type {Roof[]} */
const ROOFS = [
  [-60, -58, 66, 36, "#b0603f"],
  [16, -54, 44, 30, "#8b8f88"],
  [14, 24, 48, 32, "#ece0bd"],
  [-72, -8, 30, 16, "#7d5a3a"],
  [-38, -8, 30, 16, "#77784f"],
  [-4, -8, 30, 16, "#7d5a3a"],
];
const HITS = [
  [-30, -36, 25],
  [4, 6, 19],
  [44, 42, 21],
  [-42, 44, 14],
  [56, -24, 11],
];
const PLUME = [
  [-22, -38, 15],
  [-8, -48, 19],
  [12, -54, 23],
  [36, -50, 25],
  [54, -34, 19],
  [26, -30, 15],
];

/** @type {(roof: Roof, burnt: boolean) => Markup} */
const drawRoof = ([x, y, length, breadth, colour], burnt) =>
  html` <rect x=${x} y=${y} width=${length} height=${breadth} fill=${burnt ? "#574b3e" : colour} />
    <path
      d=${range(length / 6 - 1)
        .map((i) => `M${x + 6 + i * 6} ${y}v${breadth}`)
        .join("")}
      opacity="0.25"
    />
    <path d="M${x} ${y + breadth / 2}h${length}v${breadth / 2}H${x}z" fill=${INK} opacity="0.25" />`;

/** @param {number[][]} circles @param {number} scale @param {number} [shift] */
const discs = (circles, scale, shift = 0) =>
  circles.map(([x, y, radius]) => disc(x + shift, y + shift, radius * scale)).join("");

const drawRuin = () =>
  html`<g stroke="none">
    <path d=${discs(HITS, 1.4)} fill=${INK} opacity="0.3" />
    <path d=${discs(HITS, 1)} fill="#a8916a" />
    <path d=${discs(HITS, 0.72)} fill="#33291e" />
    <path d=${discs(PLUME, 1)} fill="#45403b" opacity="0.88" />
    <path d=${discs(PLUME, 0.62, -4)} fill="#827b72" opacity="0.8" />
    ${HITS.slice(0, 3).map(
      ([x, y, radius]) =>
        html`<g transform="translate(${x} ${y}) scale(${radius / 24})">
          <path d=${FLAME} fill="#d4572a" /><path
            d=${FLAME}
            fill="#f6c453"
            transform="translate(0 4) scale(0.5)"
          />
        </g>`,
    )}
  </g>`;

/**
 * @param {{ bombed?: boolean }} props
 * @returns {Markup}
 */
export function GroundTarget({ bombed = false }) {
  return html`<g transform="scale(0.01)" stroke=${INK} stroke-width="1.5" stroke-linejoin="round">
    <circle r="97" fill=${bombed ? "#97886c" : "#d9c89d"} stroke="#6d5b3c" stroke-width="2.5" />
    <path d="M-94 0H94" stroke="#b3a584" stroke-width="24" />
    <path d=${SLEEPERS} stroke="#7a6243" stroke-width="3" />
    <path d="M-96-5H96M-96 5H96" />
    <path d=${CRATES} fill=${bombed ? "#574b3e" : "#c39a56"} stroke-width="1" />
    <path d=${DRUMS} fill="#66705a" stroke-width="1" />
    ${ROOFS.map((roof) => drawRoof(roof, bombed))}
    <path d="M30-9h14v3h24a6 6 0 0 1 0 12H44v3H30z" fill="#3d4540" />
    <path d=${disc(54, 0, 3) + disc(66, 0, 3)} fill="#b08a3c" stroke="none" />
    ${bombed && drawRuin()}
  </g>`;
}
