// The Handley Page O/400 from above. It is drawn once, nose up, 320 units in span.
import { html } from "wingroot/widgets/html.js";

const INK = "#2b2419";
const PAPER = "#f3ead3";
const OXBLOOD = "#8c2f24";

/**
 * In drawing order. `at` is the centre of the area's row of boxes, and `leader` joins them to it.
 * @type {Record<string, {name: string, outline: string, at: number[], leader: string}>}
 */
const AREAS = {
  undercarriage: {
    name: "Wheels",
    outline: "M-52 44h8v25h-8zM-24 44h8v25h-8zM16 44h8v25h-8zM44 44h8v25h-8z",
    at: [-138, 40],
    leader: "M-112 41-49 57",
  },
  tail: {
    name: "Tail",
    outline: "M-7 150H7L5 190H27l5 6v21H6L0 208l-6 9H-32V196l5-6H-5z",
    at: [78, 215],
    leader: "M51 215 24 207",
  },
  waist: { name: "Waist", outline: "M-10 102H10L9 128H-9z", at: [68, 164], leader: "M42 160 6 122" },
  hatch: { name: "Hatch", outline: "M-9 128H9L7 150H-7z", at: [-68, 164], leader: "M-42 160-4 143" },
  port_wing: {
    name: "Port wing",
    outline: "M-10 66-152 68q-6 0-7 6l-3 29 4 5h48v-6H-10z",
    at: [-136, 136],
    leader: "M-110 135-92 118V96",
  },
  starboard_wing: {
    name: "Stbd wing",
    outline: "M10 66 152 68q6 0 7 6l3 29-4 5h-48v-6H10z",
    at: [136, 136],
    leader: "M110 135 92 118V96",
  },
  racks: {
    name: "Bomb racks",
    outline: "M-10 66H10V102H-10z",
    at: [-92, 204],
    leader: "M-50 190-24 172V124L-7 98",
  },
  port_engine: {
    name: "Port engine",
    outline: "M-41 54h14V88l-7 22-7-22z",
    at: [-78, -8],
    leader: "M-62 1-36 59",
  },
  starboard_engine: {
    name: "Stbd engine",
    outline: "M41 54H27V88l7 22 7-22z",
    at: [78, -8],
    leader: "M62 1 36 59",
  },
  seat: { name: "Pilot’s seat", outline: "M-10 36H10V66H-10z", at: [136, 40], leader: "M110 39H6" },
  nose: { name: "Nose", outline: "M-10 36V24a10 13 0 0 1 20 0V36z", at: [0, -8], leader: "M0 0V15" },
};

const RIBS = Array.from({ length: 15 }, (_, i) => `M${48 + i * 7.5} 69v32M${-48 - i * 7.5} 69v32`).join("");

/** @param {{paint: (area: string) => string, line: number}} props */
function Airframe({ paint, line }) {
  return html`<g stroke=${INK} stroke-width=${line} stroke-linejoin="round" stroke-linecap="round">
    ${Object.entries(AREAS).map(([area, { outline }]) => html`<path d=${outline} fill=${paint(area)} />`)}
    <path d=${RIBS} stroke-width=".6" opacity=".3" />
    <path
      d="M110 102V94h50M-110 102V94h-50M-32 206h64M-38 60h8m-8 4h8m-8 4h8M38 60h-8m8 4h-8m8 4h-8"
      fill="none"
      stroke-width=".7"
    />
    <path d="M-17 192v24M17 192v24M0 23V5M0 113l7 14" stroke-width="2" />
    <path
      d="M-34 51q-17-5-17 0t17 0 17 0-17 0M34 51q-17-5-17 0t17 0 17 0-17 0"
      fill="#b08a3c"
      stroke-width=".8"
    />
    <g fill="#4a3826" stroke-width=".8">
      <circle cy="24" r="5" /><circle cy="113" r="5" /><rect
        x="-6"
        y="44"
        width="12"
        height="9"
        rx="4"
      /><path d="M-3 134h6v9h-6z" />
      <path d="M-4 73q4 5 0 18l2 4h-4l2-4q-4-13 0-18M4 73q4 5 0 18l2 4H2l2-4q-4-13 0-18" />
    </g>
    ${[-130, 130].map(roundel)}
  </g>`;
}

/** The aircraft on the chart: nose to +x, 64 units in span. */
export function Counter() {
  /** @param {string} area */
  const paint = (area) => (area.endsWith("engine") ? "#b9b6a6" : "#6f6c3a");
  return html`<g transform="rotate(90) scale(.2) translate(0 -105)">
    <path
      d=${Object.values(AREAS)
        .map(({ outline }) => outline)
        .join("")}
      fill=${PAPER}
      stroke=${PAPER}
      stroke-width="15"
      stroke-linejoin="round"
    />
    <${Airframe} paint=${paint} line=${3.5} />
  </g>`;
}

/** @param {{hits: Record<string, number>, boxes?: number}} props */
export function DamagePlan({ hits, boxes = 3 }) {
  /** @param {string} area */
  const taken = (area) => Math.min(hits[area] ?? 0, boxes);
  /** @param {string} area */
  function paint(area) {
    if (taken(area) === 0) return "#cfc592";
    if (taken(area) === boxes) return "#4d2620";
    return taken(area) * 2 < boxes ? "#e0a070" : "#c2593f";
  }
  const areas = Object.entries(AREAS);
  const damage = areas
    .filter(([area]) => taken(area))
    .map(
      ([area, { name }]) =>
        `${name.replace("Stbd", "Starboard")} ${taken(area) === boxes ? "destroyed" : `${taken(area)} of ${boxes}`}`,
    );
  return html`<svg
    viewBox="-185 -36 370 262"
    role="img"
    aria-label="Damage: ${damage.join(", ") || "none"}"
    font-family="Caslon"
    font-size="14"
    text-anchor="middle"
  >
    <${Airframe} paint=${paint} line=${1.2} />
    ${areas.map(
      ([
        area,
        {
          name,
          at: [x, y],
          leader,
        },
      ]) =>
        html` <path d=${leader} fill="none" stroke="#7a6238" stroke-width=".8" />
          <g transform="translate(${x} ${y})">
            <text y="-11" fill=${taken(area) ? OXBLOOD : INK} font-weight=${taken(area) === boxes ? 700 : 400}
              >${name}</text
            >
            ${Array.from(
              { length: boxes },
              (_, i) =>
                html`<g transform="translate(${(i - (boxes - 1) / 2) * 16} 0)">
                  <rect x="-6.5" y="-6.5" width="13" height="13" fill="#fbf5e3" stroke=${INK} />
                  ${i < taken(area) && cross()}
                </g>`,
            )}
          </g>`,
    )}
  </svg>`;
}

/** @param {number} x */
function roundel(x) {
  return html`<g transform="translate(${x} 85)" stroke="none">
    <circle r="15" fill=${PAPER} /><circle r="13.5" fill="#24406b" /> <circle r="8.5" fill=${PAPER} /><circle
      r="4"
      fill="#b5382a"
  /></g>`;
}

function cross() {
  return html`<path d="M-5-5 5 5M5-5-5 5" stroke=${OXBLOOD} stroke-width="2.8" stroke-linecap="round" />`;
}
