// The North Sea on Mercator's projection, as an Admiralty chart.
// The coastline is Natural Earth's 1:10m land (public domain), from Michael Bostock's world-atlas
// (see coastline.LICENSE), clipped a little outside the chart and simplified.
import { html } from "wingroot/widgets/html.js";
import COASTLINE from "./coastline.json" with { type: "json" };

export const CHART = { width: 800, height: 640 };

const INK = "#2b2419";
const PAPER = "#f3ead3";
const OXBLOOD = "#8c2f24";
const NORTH = 58.35;
const WEST = -3.6;
const UNITS_PER_DEGREE = CHART.width / 13.2;
const MERIDIANS = [-2, 0, 2, 4, 6, 8];
const PARALLELS = [53, 54, 55, 56, 57, 58];

/** @param {number} lat */
const mercator = (lat) => (Math.asinh(Math.tan((lat * Math.PI) / 180)) * 180) / Math.PI;

/** @type {(lat: number, lon: number) => {x: number, y: number}} */
export const project = (lat, lon) => ({
  x: (lon - WEST) * UNITS_PER_DEGREE,
  y: (mercator(NORTH) - mercator(lat)) * UNITS_PER_DEGREE,
});

/** @param {number[]} place */
function point([lon, lat]) {
  const { x, y } = project(lat, lon);
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

const LAND = COASTLINE.map((ring) => `M${ring.map(point).join(" ")}z`).join("");
const GRATICULE = [
  ...MERIDIANS.map((lon) => `M${project(NORTH, lon).x} 0V${CHART.height}`),
  ...PARALLELS.map((lat) => `M0 ${project(lat, WEST).y}H${CHART.width}`),
].join("");

/** Name, latitude, longitude, size and slant. @type {[string, number, number, number, number][]} */
const COUNTRIES = [
  ["Scotland", 57.35, -2.76, 16, 0],
  ["England", 53.5, -1.7, 23, 0],
  ["Norway", 58.15, 7.4, 15, 0],
  ["Denmark", 56, 8.95, 18, -90],
  ["Germany", 53, 8.35, 20, 0],
  ["Holland", 52.85, 6.2, 15, 0],
];
/** @type {[string, number, number][]} */
const TOWNS = [
  ["Redcar", 54.6, -1.07],
  ["Newcastle", 54.98, -1.6],
  ["Yarmouth", 52.62, 1.7],
];

function Rose() {
  return html`<g transform="translate(590 275)" stroke=${INK} stroke-width=".6" opacity=".75">
    <circle r="43" fill="none" /><circle r="37" fill="none" /><circle r="22" fill="none" />
    <circle r="40" fill="none" stroke-width="6" stroke-dasharray=".7 3.227" />
    ${[45, 135, 225, 315, 90, 180, 270, 0].map(
      (bearing) =>
        html`<g transform="rotate(${bearing}) scale(${bearing % 90 ? 0.66 : 1})">
          <path d="M0 0V-50L-7-7z" fill=${PAPER} /><path
            d="M0 0V-50L7-7z"
            fill=${bearing ? "#24406b" : OXBLOOD}
        /></g>`,
    )}
    <circle r="3" fill="#b08a3c" />
    <text y="-54" font-size="15" stroke="none">N</text>
  </g>`;
}

function Cartouche() {
  return html`<g transform="translate(440 66)">
    <path
      d="M-98-38H98a10 10 0 0 0 10 10V28a10 10 0 0 0-10 10H-98a10 10 0 0 0-10-10V-28a10 10 0 0 0 10-10z"
      fill=${PAPER}
      stroke=${INK}
    />
    <path
      d="M-95-34H95a13 13 0 0 0 9 9V25a13 13 0 0 0-9 9H-95a13 13 0 0 0-9-9V-25a13 13 0 0 0 9-9z"
      fill="none"
      stroke="#b08a3c"
    />
    <text y="-4" font-size="26">The North Sea</text>
    <path d="M-64 6H-8m16 0H64M0 3l4 3-4 3-4-3z" fill=${OXBLOOD} stroke=${OXBLOOD} stroke-width=".7" />
    <text y="24" font-family="Caslon" font-style="italic" font-size="11">Air patrols from Redcar</text>
  </g>`;
}

const SHALLOWS = [
  { colour: "#d2ddcf", width: 34 },
  { colour: "#c4d5c9", width: 19 },
  { colour: "#b1c9c0", width: 8 },
];

/** @param {(typeof SHALLOWS)[number]} band */
const shallows = ({ colour, width }) =>
  html`<path d=${LAND} fill="none" stroke=${colour} stroke-width=${width} />`;

/** @param {(typeof COUNTRIES)[number]} country */
function country([name, lat, lon, size, slant]) {
  const transform = `translate(${point([lon, lat])}) rotate(${slant})`;
  return html`<text transform=${transform} font-size=${size} letter-spacing="1.5" fill="#6b5636"
    >${name}</text
  >`;
}

/** @param {(typeof TOWNS)[number]} town */
const town = ([name, lat, lon]) =>
  html`<g transform="translate(${point([lon, lat])})">
    <circle r="2.2" fill=${OXBLOOD} /><text x="-6" y="4" text-anchor="end">${name}</text></g
  >`;

export function Sea() {
  const { width, height } = CHART;
  const border = { x: 3, y: 3, width: width - 6, height: height - 6, fill: "none" };
  return html`<g
    aria-hidden="true"
    font-family="Fell"
    text-anchor="middle"
    fill=${INK}
    stroke-linejoin="round"
  >
    <clipPath id="patrol-chart-edge"><rect width=${width} height=${height} /></clipPath>
    <rect width=${width} height=${height} fill="#dbe3d3" />
    <g clip-path="url(#patrol-chart-edge)">
      ${SHALLOWS.map(shallows)}
      <path d=${LAND} fill="#e6d3a3" fill-rule="evenodd" stroke="#5c4c31" stroke-width=".9" />
    </g>
    <path d=${GRATICULE} fill="none" stroke=${INK} stroke-width=".5" opacity=".25" />
    ${COUNTRIES.map(country)}
    <g font-family="Caslon" font-style="italic" font-size="10" fill="#5c4c31">
      ${TOWNS.map(town)}
      ${MERIDIANS.slice(0, -1).map((lon) => html`<text x=${project(NORTH, lon).x} y="18">${Math.abs(lon)}°</text>`)}
      ${PARALLELS.map((lat) => html`<text x="18" y=${project(lat, WEST).y - 2}>${lat}°</text>`)}
    </g>
    <${Rose} /><${Cartouche} />
    <rect ...${border} stroke=${INK} stroke-width="6" stroke-linejoin="miter" />
    <rect ...${border} stroke=${PAPER} stroke-width="3.6" stroke-dasharray="20.2" />
  </g>`;
}
