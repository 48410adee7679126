// Small drawings for the cutaway, each about its own origin.
import { disc, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";

const TONGUE = "M0 12C-15 10-16-4-9-13C-8-8-6-7-5-7C-7-17-1-22 2-30C4-20 14-15 14-1C14 7 8 12 0 12z";

/** @param {{x: number, y: number, size?: number}} props */
export const Flame = ({ x, y, size = 1 }) =>
  html`<g transform="translate(${x} ${y}) scale(${size})"
    ><g class="flame">
      <circle r="22" cy="-5" fill="#f08a2433" />
      <path d=${TONGUE} fill="#d2401c" stroke="#7d1d0e" />
      <path d=${TONGUE} fill="#f59a23" transform="translate(0 3) scale(0.7)" />
      <path d=${TONGUE} fill="#ffe9a0" transform="translate(0 6) scale(0.38)" /> </g
  ></g>`;

/** @param {number} at Each is further aft, larger and fainter. */
const puff = (at) =>
  html`<circle cx=${((at * 7) % 5) * 2 - 4} cy=${at * 12} r=${7 + at * 1.2} opacity=${0.55 - at * 0.05} />`;

/** The sheet's cotton, trailing aft (B18). @param {{x: number, y: number, look: string}} props */
export const Smoke = ({ x, y, look }) =>
  html`<g transform="translate(${x} ${y})"><g class="smoke ${look}">${range(9).map(puff)}</g></g>`;

/** @param {{x: number, y: number, size?: number}} props */
export const Cross = ({ x, y, size = 10 }) =>
  html`<path
    class="cross"
    d="M${x - size} ${y - size}l${2 * size} ${2 * size}m0 ${-2 * size}l${-2 * size} ${2 * size}"
  />`;

export const GUN = html`<circle class="glass" r="11" /><path class="barrel" d="M-2.5 3v-27M2.5 3v-27" />
  <rect class="steel" x="-5" y="-6" width="10" height="12" rx="2" />`;

export const BOMB = html`<path
    class="bomb"
    d="M0-18C7-16 7-2 4 7L2 11l4 3v5H-6v-5l4-3L-4 7C-7-2-7-16 0-18z"
  />
  <path stroke="#e6c878" stroke-width="2" d="M-5-9H5" />`;

export const MAN = html`<path class="tunic" d="M-11 7Q-13-3-9-12l4 1-1 7H6L5-11l4-1Q13-3 11 7Q0 12-11 7z" />
  <circle class="helmet" cy="1" r="6" /><path
    d="M-4-3Q0-6 4-3"
    stroke="#dfe9ea"
    stroke-width="2"
    fill="none"
  />`;

export const RADIAL = html`<rect class="bared" x="-18" y="-16" width="36" height="50" rx="5" />
  ${[-12, 0, 12].map(
    (x) =>
      html`<rect class="steel" x=${x - 5} y="-13" width="10" height="22" rx="2" />
        <path
          class="fins"
          d=${range(5)
            .map((at) => `M${x - 5} ${at * 4 - 10}h10`)
            .join("")}
        />`,
  )}
  <path class="steel" d="M-12 10h24l-5 12H-7z${disc(0, 27, 5)}M-6-25Q0-44 6-25z" />`;
