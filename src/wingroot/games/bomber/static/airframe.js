// The parts of the cutaway that damage never changes. The nose is up, and port is on the left.
import { disc, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";

const WING = "M30 136L284 172Q322 179 322 196Q320 214 284 218L30 256z";
const BARED_WING = "M30 146L214 171l7 9-6 8 7 9-7 9L30 228z";
const TAILPLANE = "M8 378L100 394Q118 399 116 412H8z";
const BODY = "M0 16C20 16 37 44 37 100V240C37 290 22 370 8 428Q0 440 0 440";
const BARED_BODY = "M0 22C17 22 32 48 32 100V240C32 285 20 355 9 404H0";
const NACELLE = "M83 104Q83 90 105 90T127 104V168Q125 216 105 236Q85 216 83 168z";

/** Half the cabin's width, where each frame crosses it. @param {number} y */
const beam = (y) => (y < 250 ? 32 : 32 - (y - 250) * 0.14);
const FRAMES = range(21).map((at) => `M0 ${100 + at * 15}h${beam(100 + at * 15)}`);
const RIBS = range(12).map((at) => `M${44 + at * 15} ${148 + at * 2.05}V${226 - at * 1.8}`);
const PANELS = range(5).map((at) => `M${232 + at * 17} ${165 + at * 2.5}V${225 - at * 2.5}`);
const TAIL_RIBS = range(6).map((at) => `M${24 + at * 15} ${381 + at * 2.6}V412`);
const LATTICE = range(9).map((at) => `M0 ${250 + at * 15}l${beam(265 + at * 15)} 15`);

const HALF = html`<path class="skin" d=${WING} />
  <path
    class="camouflage"
    d="M226 164l40 6q-14 20 6 50l-34 5q6-30-12-61zM300 176q22 6 22 20t-16 18q6-20-6-38z"
  />
  <path class="fine" d="${PANELS.join("")}M196 218L296 206v10M196 218v13" />
  <path class="bared" d=${BARED_WING} />
  <path class="rib" d=${RIBS.join("")} />
  <path class="spar" d="M30 160L216 178M30 214L216 202" />
  <path fill="#24406b" d=${disc(266, 191, 17)} /><path fill="#9c3326" d=${disc(266, 191, 7)} />
  <path class="skin" d=${TAILPLANE} /><path class="fine" d=${TAIL_RIBS.join("")} />
  <path class="skin" d=${NACELLE} /><rect class="tyre" x="98" y="176" width="14" height="36" rx="6" />
  <path class="skin" d=${BODY} /><path class="bared" d=${BARED_BODY} />
  <path class="rib" d=${FRAMES.join("") + LATTICE.join("")} />
  <path class="glass" d="M0 22C12 22 22 36 27 58H0" />
  <path class="fine" d="M0 38h20M8 24l5 34" />
  <path class="bulkhead" d="M0 142h34M0 246h34M0 356h19" />`;

/** @type {[string, number][]} */
const SECTIONS = [
  ["nose", 72],
  ["bomb bay", 153],
  ["waist", 346],
  ["tail", 374],
];

export const AIRFRAME = html`<g class="airframe">
  <path class="datum" d="M0 -6V462M-322 452v12M322 452v12M-322 458H322" />
  ${HALF}<g transform="scale(-1 1)">${HALF}</g>
  ${SECTIONS.map(([name, y]) => html`<text class="section" y=${y}>${name}</text>`)}
  <text class="side" x="-266" y="160">Port</text><text class="side" x="266" y="160">Starboard</text>
</g>`;

/** The same aircraft as a piece for the map: nose to +x, and a little over a hex across. */
export const OUTLINE = html`<g transform="rotate(90) scale(0.0026) translate(0 -215)">
  ${[1, -1].map(
    (hand) =>
      html`<g transform="scale(${hand} 1)">
        ${[WING, `${TAILPLANE}M8 410h106q-8 22-40 22H8z`, NACELLE, BODY].map((d) => html`<path d=${d} />`)}
        <circle class="roundel" cx="250" cy="194" r="17" />
      </g>`,
  )}
</g>`;
