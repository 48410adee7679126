// The painted cloth: Flanders from the air, kept pale so that whatever stands on it is read first.
import { useMemo } from "preact/hooks";
import { html } from "wingroot/widgets/html.js";
import { landscape } from "./landscape.js";

/** @typedef {import("wingroot/widgets/html.js").Markup} Markup */

const CROPS = ["#bcc196", "#c6c79c", "#d5cda0", "#b3bb90", "#dbd1a8", "#ccbf99", "#c1c59e"];
const CRATER_SIZES = [0.08, 0.16, 0.29];

/** @type {(d: string, colour: string, width: number, opacity?: number) => Markup} */
const stroke = (d, colour, width, opacity = 1) =>
  html`<path d=${d} stroke=${colour} stroke-width=${width} stroke-opacity=${opacity} />`;

/** @type {(d: string, colour: string, opacity?: number) => Markup} */
const fill = (d, colour, opacity = 1) => html`<path d=${d} fill=${colour} fill-opacity=${opacity} />`;

/** Move paint away from the light at top left. @type {(by: number, paint: Markup) => Markup} */
const cast = (by, paint) => html`<g transform="translate(${by} ${by})">${paint}</g>`;

/** @type {(dots: string, size: number) => Markup} */
const foliage = (dots, size) => [
  cast(size * 0.17, stroke(dots, "#76835f", size, 0.5)),
  stroke(dots, "#97a67c", size),
  cast(size * -0.13, stroke(dots, "#a9b68b", size * 0.55)),
];

/** @type {(dots: string, size: number) => Markup} */
const craters = (dots, size) => [
  stroke(dots, "#d6cbab", size * 1.45, 0.8),
  stroke(dots, "#a29376", size),
  cast(size * 0.11, stroke(dots, "#b5ad92", size * 0.66)),
];

/** @param {ReturnType<typeof landscape>} land */
const paint = (land) => [
  land.crops.map((d, i) => fill(d, CROPS[i])),
  stroke(land.furrows, "#7d7448", 0.035, 0.13),
  stroke(land.hedges, "#9aa37a", 0.045, 0.75),
  stroke(land.greens, "#cfc8a2", 0.75),
  land.mud.map((d) => fill(d, "#c1b394", 0.62)),
  stroke(land.river, "#b4bf98", 0.95),
  stroke(land.river, "#90a596", 0.44),
  stroke(land.river, "#aac2bc", 0.35),
  stroke(land.river, "#bbcfc7", 0.12),
  foliage(land.bushes, 0.15),
  foliage(land.trees, 0.31),
  stroke(land.lanes, "#aea47e", 0.2),
  stroke(land.lanes, "#e4dab8", 0.13),
  fill(land.mud[2], "#b9aa8c", 0.55),
  land.craters.map((dots, i) => craters(dots, CRATER_SIZES[i])),
  html`<g stroke-dasharray="0.02 0.07">${stroke(land.wire, "#857a64", 0.035, 0.7)}</g>`,
  stroke(land.trenches, "#dbd1b2", 0.14),
  stroke(land.trenches, "#94846a", 0.05),
  cast(0.04, fill(land.roofs.join(""), "#6f6a50", 0.45)),
  fill(land.roofs[0], "#cfa283"),
  fill(land.roofs[1], "#b5876d"),
];

/**
 * The cloth, covering 0..width by 0..depth in inches.
 * @param {{ width?: number, depth?: number, lines?: number }} props
 * @returns {Markup}
 */
export function Cloth({ width = 36, depth = 24, lines }) {
  return useMemo(() => {
    // Two cloths on a page share an id only when they share a size, which does no harm.
    const hem = `cloth-${width}x${depth}`;
    return html`<g clip-path="url(#${hem})" fill="none" stroke-linecap="round" stroke-linejoin="round">
      <clipPath id=${hem}><rect width=${width} height=${depth} /></clipPath>
      <rect width=${width} height=${depth} fill=${CROPS[1]} />
      <g pointer-events="none">${paint(landscape(width, depth, lines))}</g>
    </g>`;
  }, [width, depth, lines]);
}
