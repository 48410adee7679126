// Kite balloons and Archie, drawn in hundredths of an inch. A balloon is seen from the side, on its cable.
import { Marking, useLiveries } from "wingroot/art/liveries.js";
import { disc, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";

/** @typedef {import("wingroot/widgets/html.js").Markup} Markup */
/** @typedef {import("wingroot/art/liveries.js").Livery} Livery */

const INK = "#211a11";
const LIGHT = "#fff6dc";
const LINEN = "#dcc27c";
const LOBE = "#c4a75e";
const CHAR = "#3b332a";

const ENVELOPE =
  "M-108 0C-108-30-76-42-42-42C8-42 66-24 98-6Q104 0 98 5C66 22 8 40-42 40C-76 40-108 28-108 0z";
const BELLY = "M-107 6C-70 30 20 22 100 2C66 22 8 40-42 40C-74 40-103 30-107 6z";
const GORES = "M-108 0C-80-34 10-30 100-2M-108 0C-60-12 20-10 100 0";
const SEAMS = "M-80-35Q-91 0-80 33M-14-40Q-22 0-14 38M18-34Q12 0 18 33M48-25Q43 0 48 24";
const FAR_FIN = "M44-24C56-50 92-58 108-42C118-30 110-12 96-4z";
const RUDDER = "M26 28C34 58 74 72 98 56C114 44 110 18 96 4z";
const NEAR_FIN = "M42 2C60-14 104-16 119-2C127 10 112 22 92 20C72 18 54 12 42 2z";
const BAND = `M-92 17${"q7 9 14 1".repeat(8)}`;
const RIGGING = "M-64 19L-30 66M-36 21L-28 66M-8 23L-20 66M20 25L-18 66M-92 17L-72 58L-50 20M-78 18L-72 58";
const CABLE = "M-72 58Q-76 84-92 104";
export const FLAME = "M-12 8Q-19-4-9-14Q-8-6-3-8Q-3-19 9-24Q6-12 13-9Q18-11 19-16Q24 4 10 11Q-3 16-12 8z";

/** @type {(d: string, colour: string, width: number, opacity?: number) => Markup} */
const stroke = (d, colour, width, opacity = 1) =>
  html`<path d=${d} fill="none" stroke=${colour} stroke-width=${width} stroke-opacity=${opacity} />`;

/** @type {(d: string, colour: string, opacity?: number) => Markup} */
const wash = (d, colour, opacity = 1) =>
  html`<path d=${d} fill=${colour} fill-opacity=${opacity} stroke="none" />`;

const drawWinch = () =>
  html`<path d="M-108 102h26v-6h10v6h6v10h-42z" fill="#66705a" />
    <path d=${disc(-100, 113, 4) + disc(-74, 113, 4)} fill=${CHAR} />`;

/** @param {number} side @param {Livery} livery */
const drawBalloon = (side, livery) =>
  html`${wash(disc(18, 96, 78, 17), INK, 0.16)} ${drawWinch()}
    <g class="gasbag">
      ${stroke(CABLE, INK, 1.8)}
      <path d=${FAR_FIN} fill=${LOBE} /><path d=${RUDDER} fill=${LOBE} />
      ${stroke("M62-22Q78-44 102-44M50 32Q68 56 96 52M70 22Q84 40 104 38", INK, 1, 0.35)}
      <path d=${ENVELOPE} fill=${LINEN} stroke-width="2.6" />
      ${wash(BELLY, INK, 0.17)} ${stroke(GORES + SEAMS, INK, 1, 0.25)}
      ${stroke("M-88-19C-66-36-20-36 24-25", LIGHT, 6, 0.55)}
      <path d=${NEAR_FIN} fill=${LINEN} />${stroke("M56 3Q88 0 116 5", INK, 1, 0.35)}
      ${stroke(BAND, livery.colour, 2.6)} ${stroke(RIGGING, INK, 1.1, 0.85)}
      <g transform="translate(-48 -6)"><${Marking} side=${side} size=${34} /></g>
      <path d=${disc(-24, 63, 3.2)} fill="#c99562" stroke-width="1" />
      <path d="M-33 66h18l-1.5 15h-15z" fill="#a9783f" />${stroke("M-32 71h16M-32 76h16", INK, 0.8, 0.5)}
    </g>`;

const drawBurntBalloon = () =>
  html`${wash(disc(0, 4, 92, 46), INK, 0.25)} ${stroke("M-50 16Q-110 40-78 66T-92 104", INK, 1.6, 0.7)}
    ${drawWinch()}
    <path d="M-74 2l18-22 26 6 20-14 30 12 24-4 28 20-18 8 8 16-34-4-20 14-24-12-30 6z" fill=${CHAR} />
    <path d="M44-22l28 20-18 8 8 16-22-3 6-18zM-74 2l18-22 6 18-6 14z" fill="#96814c" />
    ${stroke("M-34-10l10 30M-6-22l4 44M20-12l-4 30", "#827b72", 1.6)}
    <path d="M-22 34l17 4-4 13-15-4z" fill="#6d5030" />`;

const SANDBAGS = range(13).map((at) => at * 25 + 30);

/** @param {number} side @param {Livery} livery @param {boolean} ruined */
const drawArchie = (side, livery, ruined) =>
  html`${wash(disc(5, 7, ruined ? 76 : 66), INK, 0.22)}
    <path d=${disc(0, 0, 54)} fill=${ruined ? "#574b3e" : "#a8916a"} />
    ${SANDBAGS.filter((_, at) => !ruined || at % 4 !== 1).map(
      (angle) =>
        html`<rect
          x="46"
          y="-12"
          width="17"
          height="24"
          rx="7"
          fill=${ruined ? "#85775c" : "#e0d0a2"}
          transform="rotate(${angle + 90})"
        />`,
    )}
    <g transform=${ruined ? "rotate(150) translate(-8 6)" : "rotate(-50)"}>
      ${stroke("M-28-28L28 28M-28 28L28-28", CHAR, 7)}
      <path d=${disc(0, 0, 21)} fill=${ruined ? CHAR : livery.body} />
      ${!ruined && stroke("M0 6L70 20", INK, 8, 0.25)}
      <path d="M-26-9h44v18h-44z" fill=${ruined ? CHAR : "#66705a"} />
      <path
        d=${ruined ? "M10-4h24l16 16-6 5-14-13H10z" : "M-16-5L80-3.5v-2h8v11h-8v-2L-16 5z"}
        fill="#4b524c"
      />
      ${!ruined && stroke("M-12-1.5H78", LIGHT, 1.6, 0.45)}
    </g>
    ${
      !ruined &&
      html`${stroke("M-38-8h13M-38-1h13M-38 6h13", "#e8cb7c", 4)}
        <g transform="translate(0 46)"><${Marking} side=${side} size=${28} /></g>`
    }`;

const FIRES = [
  [-70, -14, 1.7],
  [44, -8, 1.6],
  [-16, -22, 2.6],
  [82, 4, 1.1],
  [-44, 16, 1.3],
  [16, 14, 1.5],
];

/** The fire that takes a balloon, to be laid over it. */
export function Blaze() {
  return html`<g transform="scale(0.01)">
    <path class="pall" d=${disc(-10, -70, 40) + disc(34, -96, 46) + disc(84, -112, 34)} />
    ${FIRES.map(
      ([x, y, size], at) =>
        html`<g transform="translate(${x} ${y}) scale(${size})">
          <g class="flame" style=${{ animationDelay: `${0.35 + at * 0.07}s` }}>
            <path d=${FLAME} fill="#d4572a" />
            <path d=${FLAME} fill="#f6c453" transform="translate(0 4) scale(0.55)" />
          </g>
        </g>`,
    )}
  </g>`;
}

/**
 * A post in table inches, centred on its place. A balloon is 2.3 long, and Archie 1.3 across.
 * @param {{ kind: "balloon" | "archie", side: number, destroyed?: boolean }} props
 * @returns {Markup}
 */
export function PostArt({ kind, side, destroyed = false }) {
  const livery = useLiveries()[side];
  const balloon = () => (destroyed ? drawBurntBalloon() : drawBalloon(side, livery));
  return html`<g
    transform="scale(0.01)"
    stroke=${INK}
    stroke-width="1.6"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    ${kind === "balloon" ? balloon() : drawArchie(side, livery, destroyed)}
  </g>`;
}
