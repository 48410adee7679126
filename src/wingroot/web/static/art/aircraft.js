// Aircraft from above. Two dozen may move at once, so there are no filters, gradients or ids.
import { useMemo } from "preact/hooks";
import { html } from "../widgets/html.js";
import { AIRFRAMES, BIPLANE, bothSides } from "./airframes.js";
import { LIVERIES, Marking, useLiveries } from "./liveries.js";
import { disc, dot, mirrored, range } from "./paths.js";

/** @typedef {import("../widgets/html.js").Markup} Markup */
/** @typedef {import("./airframes.js").Airframe} Airframe */
/** @typedef {import("./liveries.js").Livery} Livery */

const INK = "#211a11";
const LIGHT = "#fff6dc";
const LEATHER = "#8a5630";
const STEEL = "#a9a79d";

/** @param {string} type */
const airframe = (type) => (Object.hasOwn(AIRFRAMES, type) ? AIRFRAMES[type] : BIPLANE);

/** Every part winds the same way, so one path fills their union. @param {Airframe} frame */
const silhouette = ({ under, over, tail, fuselage, cowling }) =>
  [...under.map((wing) => wing.outline), over?.outline, tail, fuselage, cowling].join("");

/** @type {(d: string, colour: string, width: number, opacity?: number) => Markup} */
const stroke = (d, colour, width, opacity = 1) =>
  html`<path d=${d} fill="none" stroke=${colour} stroke-width=${width} stroke-opacity=${opacity} />`;

/** @type {(d: string, opacity: number) => Markup} */
const shade = (d, opacity) => html`<path d=${d} fill=${INK} fill-opacity=${opacity} stroke="none" />`;

/**
 * @param {import("./airframes.js").Wing} wing
 * @param {number} side
 * @param {Livery} livery
 * @param {number} depth How many wings lie above this one: the top one is marked, the rest are in shade.
 */
function drawWing({ outline, ribs, hinges, gleam, mark }, side, livery, depth) {
  /** @param {number} sign */
  const marking = (sign) =>
    html`<g transform="translate(${mark.x} ${sign * mark.y}) rotate(90)">
      <${Marking} side=${side} size=${mark.size} />
    </g>`;
  return html` <path d=${outline} fill=${livery.wing} />
    ${stroke(ribs, LIGHT, 1, 0.27)}
    ${
      depth > 0
        ? shade(outline, 0.1 + 0.13 * depth)
        : [stroke(gleam, LIGHT, 4, 0.2), stroke(hinges, INK, 0.7, 0.6), marking(1), marking(-1)]
    }`;
}

/** @type {(frame: Airframe, livery: Livery) => Markup} */
function drawBody({ tail, hinge, tailSpan, stern, fuselage, cowling, propeller, timber }, livery) {
  const ribs = bothSides((s) => [9, 15, 21].map((y) => `M${hinge + 5} ${s * y}h-12`).join(""));
  return html` <path d=${tail} fill=${livery.wing} />
    ${stroke(ribs, LIGHT, 1, 0.27)} ${stroke(`M${hinge} ${-tailSpan}V${tailSpan}`, INK, 0.8, 0.7)}
    <path d=${fuselage} fill=${timber ?? livery.body} />
    <path d=${mirrored("M-44 6.2L-51 5.4")} fill=${livery.trim} stroke="none" />
    ${stroke(`M${propeller - 10} -1.5L${hinge + 16} -0.5`, LIGHT, 3.5, 0.2)}
    <path d=${disc(stern + 14, 0, 14, 1.7)} fill=${LIGHT} />
    <path d=${cowling} fill=${livery.trim} />`;
}

/** @param {number} x */
const drawSeat = (x) =>
  html` <path d=${disc(x, 0, 7.5, 6)} fill=${INK} stroke=${LEATHER} stroke-width="1.8" />
    <path d=${disc(x - 1, 0, 3.4)} fill="#c99562" stroke="none" />`;

/** Guns, engine and crew. @param {Airframe} frame */
function drawFittings({ cockpit, guns, gunner, cylinders, exhausts, propeller }) {
  const barrels = guns.map((y) => `M${cockpit + 9} ${y}H${Math.min(propeller - 10, 39)}`).join("");
  const pipes = bothSides((s) => `M40 ${s * 11.5}H${cockpit - 10}l-5 ${s * 2}`);
  return [
    stroke(barrels, INK, 3),
    exhausts && [stroke(pipes, INK, 3.6), stroke(pipes, "#a8795a", 1.8)],
    cylinders && [
      stroke(`M${cylinders} 0h-22`, INK, 6.5),
      stroke(
        range(6)
          .map((i) => dot([cylinders - i * 4.4, 0]))
          .join(""),
        STEEL,
        3.4,
      ),
    ],
    drawSeat(cockpit),
    gunner && [
      html`<path d=${disc(gunner, 0, 10)} fill=${STEEL} />`,
      drawSeat(gunner),
      stroke(`M${gunner - 5} 2l-20 9`, INK, 2.6),
      stroke(dot([gunner - 11, 4.7]), INK, 6.5),
    ],
  ];
}

/**
 * An aircraft in table inches, centred on its wing, nose to +x.
 * @param {{ type: string, side: number }} props
 * @returns {Markup}
 */
export function Aircraft({ type, side }) {
  const livery = useLiveries()[side % LIVERIES.length];
  return useMemo(() => {
    const frame = airframe(type);
    const { under, over, propeller } = frame;
    const top = under.length - (over ? 0 : 1);
    return html`<g
      transform="scale(0.01)"
      stroke=${INK}
      stroke-width="1.2"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      ${stroke(silhouette(frame), INK, 4)} ${under.map((wing, i) => drawWing(wing, side, livery, top - i))}
      <path d=${disc(propeller, 0, 3.6, 29)} fill=${LIGHT} fill-opacity="0.5" stroke-opacity="0.3" />
      ${stroke(`M${propeller + 1} -19l-2 38`, LEATHER, 2.2, 0.75)} ${drawBody(frame, livery)}
      ${drawFittings(frame)} ${over && drawWing(over, side, livery, 0)}
      ${frame.lewis && [stroke("M0 0H32", INK, 2.8), html`<path d=${disc(9, 0, 4)} fill=${STEEL} />`]}
    </g>`;
  }, [type, side, livery]);
}

/**
 * The aircraft's outline, flat and translucent.
 * @param {{ type: string }} props
 * @returns {Markup}
 */
export function Shadow({ type }) {
  return html`<g transform="scale(0.01)">${shade(silhouette(airframe(type)), 0.24)}</g>`;
}
