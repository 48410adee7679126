// A plan view for each class of aircraft: nose to +x, and 2 units across.
import { LIVERIES, Marking } from "wingroot/art/liveries.js";
import { disc, mirrored } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";

/**
 * Drawn 200 across. `marks` are x, y and size; `blur` is a propeller or rotor.
 * @type {Record<string, {wing: string, body: string, trim: string, glass: string, lines: string, blur?: string, marks: number[][]}>}
 */
const PLANS = {
  airship: {
    wing: mirrored("M-48 0L-52 22L-76 44L-94 44L-92 0") + disc(14, 38, 11, 5) + disc(14, -38, 11, 5),
    body: mirrored("M100 0C100 26 62 34 22 34C-30 34 -74 20 -100 0"),
    trim: mirrored("M100 0Q100 13 84 22L84 0"),
    glass: "",
    lines: "M100 0C80 24-40 26-100 0C-40-26 80-24 100 0H-100M58-31V31M-22-31V31M-56-22V22",
    marks: [[18, 0, 38]],
  },
  rotary: {
    wing: mirrored("M-66 0L-68 22L-80 22L-80 0") + "M-6-31H56v5H-6zM-6 26H56v5H-6z",
    body: mirrored("M76 0C76 18 58 23 32 23C4 23 -8 14 -20 7L-98 3L-98 0"),
    trim: "M-52-6h10V6h-10zM-100 5h24v4h-24z",
    glass: mirrored("M72 0Q70 16 50 18L50 0"),
    lines: "M-31-53L75 53M-31 53L75-53",
    blur: disc(22, 0, 76),
    marks: [[22, 0, 30]],
  },
  piston: {
    wing:
      mirrored("M46 0L36 84Q32 100 20 100Q8 100 6 86L-8 0") + mirrored("M-58 0L-68 34Q-78 42 -84 32L-86 0"),
    body: mirrored("M88 0Q84 10 66 12L10 13L-90 3L-90 0"),
    trim: mirrored("M88 0Q85 8 73 11L73 0") + "M-46-8h9V8h-9z",
    glass: disc(10, 0, 19, 7),
    lines: "M2 20L13 86M2-20L13-86M-64 0H-90",
    blur: disc(79, 0, 4, 36),
    marks: [
      [21, 64, 28],
      [21, -64, 28],
    ],
  },
  jet: {
    wing: mirrored("M48 0L-24 92L-48 94L-18 0") + mirrored("M-56 0L-86 38L-100 38L-84 0"),
    body: mirrored("M96 0L96 7Q60 16 10 15L-88 7L-88 0"),
    trim: mirrored("M96 0L96 7L83 10L83 0") + "M-52-10h9v20h-9z",
    glass: disc(52, 0, 20, 7),
    lines: "M-14 22L-37 86M-14-22L-37-86M-58 0H-96",
    marks: [
      [-11, 54, 27],
      [-11, -54, 27],
    ],
  },
  rocket: {
    wing: mirrored("M52 0L-14 92Q-28 100 -36 88L-26 0"),
    body: mirrored("M84 0C70 18 40 21 12 21Q-34 18 -66 6L-66 0"),
    trim: mirrored("M84 0Q77 9 65 14L65 0") + mirrored("M-66 0L-66 5Q-80 10 -100 0"),
    glass: disc(38, 0, 17, 9),
    lines: "M-18 28L-26 84M-18-28L-26-84M-24 0H-66",
    marks: [
      [-6, 55, 29],
      [-6, -55, 29],
    ],
  },
};

/** @param {{klass: string, side: number}} props */
export function Silhouette({ klass, side }) {
  const [plan, { wing, body, trim }] = [PLANS[klass], LIVERIES[side % LIVERIES.length]];
  return html`<g transform="scale(0.01)" stroke="#2b2419" stroke-width="2.5" stroke-linejoin="round">
    <path d=${plan.blur} fill="#2b241922" stroke-opacity="0.35" />
    <path d=${plan.wing} fill=${wing} /><path d=${plan.body} fill=${body} />
    <path d=${plan.trim} fill=${trim} /><path d=${plan.glass} fill="#bcd8de" />
    <path d=${plan.lines} fill="none" stroke-opacity="0.55" />
    ${plan.marks.map(([x, y, size]) => html`<g transform="translate(${x} ${y}) rotate(90)"><${Marking} side=${side} size=${size} /></g>`)}
  </g>`;
}

/** The same outline, unpainted. @param {{klass: string}} props */
export function Shade({ klass }) {
  return html`<g transform="scale(0.01)"><path d=${PLANS[klass].wing} /><path d=${PLANS[klass].body} /></g>`;
}
