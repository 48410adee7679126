// Brass-bezelled cockpit dials. A reading is a share of the scale, from 0 to 1.
import { html } from "wingroot/widgets/html.js";

const INK = "#2b2419";
const SWEEP = 250;

/** @param {number} share */
const angle = (share) => (Math.max(0, Math.min(1, share || 0)) - 0.5) * SWEEP;

/** @type {(share: number, radius: number) => number[]} */
function place(share, radius) {
  const turn = (angle(share) * Math.PI) / 180;
  return [radius * Math.sin(turn), -radius * Math.cos(turn)];
}

/** @param {{label: string, share: number, figure: string, unit: string, marks: number[], danger?: number}} props */
function Dial({ label, share, figure, unit, marks, danger = 0 }) {
  const ticks = Array.from(
    { length: 17 },
    (_, i) =>
      html`<path
        d="M0-42v${i % 2 ? 4 : 7}"
        transform="rotate(${angle(i / 16)})"
        stroke=${INK}
        stroke-width=${i % 4 ? 0.8 : 1.6}
      />`,
  );
  const dangerArc = `M${place(0, 38)}A38 38 0 ${danger * SWEEP > 180 ? 1 : 0} 1 ${place(danger, 38)}`;
  return html`<svg
    viewBox="-50 -50 100 100"
    role="img"
    aria-label=${label}
    font-family="Caslon"
    text-anchor="middle"
    fill=${INK}
  >
    <circle r="49" fill="#b08a3c" stroke="#4d3a17" />
    <path
      d="M-43 17A46 46 0 0 1 17-43"
      fill="none"
      stroke="#ecd38a"
      stroke-width="2.5"
      stroke-linecap="round"
    />
    <path
      d="M43-17A46 46 0 0 1-17 43"
      fill="none"
      stroke="#82621f"
      stroke-width="2.5"
      stroke-linecap="round"
    />
    <circle r="42.5" fill="#f3ead3" stroke=${INK} stroke-width="1.4" />
    ${danger > 0 && html`<path d=${dangerArc} fill="none" stroke="#c0402e" stroke-width="7" />`} ${ticks}
    ${marks.map((mark, i) => {
      const [x, y] = place(i / (marks.length - 1), 26);
      return html`<text x=${x} y=${y + 2} font-size=${marks[1] < 10 ? 11 : 8.5}>${mark}</text>`;
    })}
    <text y="29" font-size="13" font-weight="700">${figure}</text>
    <text y="38" font-size="9" font-family="Fell">${unit}</text>
    <path d="M0-37 2.6 0 1.6 9H-1.6L-2.6 0z" transform="rotate(${angle(share)})" fill="#24406b" />
    <circle r="3.6" fill="#b08a3c" stroke=${INK} stroke-width=".8" />
  </svg>`;
}

/** @param {{feet: number}} props */
export function Altimeter({ feet }) {
  const figure = feet.toLocaleString("en-GB");
  return html`<${Dial}
    label="Altitude ${figure} feet"
    share=${feet / 8000}
    figure=${figure}
    unit="feet"
    marks=${[0, 2, 4, 6, 8]}
  />`;
}

/** @param {{gallons: number, full: number, needed?: number}} props `needed` is the fuel likely needed to get home. */
export function FuelGauge({ gallons, full, needed = 0 }) {
  const label = `Fuel ${gallons} of ${full} gallons${needed ? `, about ${needed} needed to get home` : ""}`;
  const marks = [0, 1, 2, 3, 4].map((quarter) => Math.round((full * quarter) / 4));
  return html`<${Dial}
    label=${label}
    share=${gallons / full}
    figure=${String(gallons)}
    unit="gallons"
    marks=${marks}
    danger=${needed / full}
  />`;
}
