// An air-navigation map with no edges. Only the squares in sight are drawn, and each layer is one path.
import { useMemo } from "preact/hooks";
import { disc, line, polygon, range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { Pin } from "wingroot/board/stage.js";

/** @import { Camera } from "./types.js" */

/** @typedef {import("wingroot/art/paths.js").Point} Pair */

const STEMS = [
  "Ash",
  "Brack",
  "Cold",
  "Dun",
  "Elm",
  "Fen",
  "Gars",
  "Hol",
  "Kings",
  "Lang",
  "Marl",
  "Nor",
  "Thorn",
];
const ENDINGS = ["ford", "by", "wick", "stead", "ham", "mere", "ton", "field", "worth"];
const LAYERS = [
  "upland",
  "hill",
  "summit",
  "wood",
  "river",
  "lake",
  "road",
  "rail",
  "sleepers",
  "town",
  "grid",
];
const NAMED_PIXELS = 110;
const SCALE_PIXELS = 110;

/** From 0 to 1, and always the same for a square. @param {number} column @param {number} row @param {number} salt */
const noise = (column, row, salt) =>
  Math.abs(Math.sin(column * 127.1 + row * 311.7 + salt * 74.7) * 43758.5) % 1;

/** Squares are 100 across. @param {number} column @param {number} row @param {number} salt @returns {Pair} */
const spot = (column, row, salt) => [
  100 * column + 15 + 70 * noise(column, row, salt),
  100 * row + 15 + 70 * noise(column, row, salt + 1),
];

/** @param {Pair} middle @param {number} size @param {number} ragged */
function patch([x, y], size, ragged) {
  return polygon(
    range(56).map((step) => {
      const angle = (step * Math.PI) / 28;
      const waves = 0.2 * Math.sin(2 * angle + x) + 0.14 * Math.sin(3 * angle + y);
      const radius =
        size * (1 + waves + ragged * (Math.sin(5 * angle + x + size / 9) + Math.sin(9 * angle + y) / 2));
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }),
  );
}

/** @param {number} column @param {number} row @returns {Record<string, string | false>} */
function square(column, row) {
  /** @param {number} salt */
  const local = (salt) => noise(column, row, salt);
  const [town, top, [x, y]] = [spot(column, row, 1), spot(column, row, 3), [column * 100, row * 100]];
  const valley = (column + 1000) % 4 === 1;
  const height = valley ? 0 : local(5);
  /** @param {Pair} to */
  const road = (to) =>
    `M${town}Q${(town[0] + to[0]) / 2 + local(6) * 30 - 15} ${(town[1] + to[1]) / 2 + local(7) * 30 - 15} ${to}`;
  const rail =
    (row + 1000) % 4 === 2 &&
    line(range(11).map((at) => [x + at * 10, y + 70 + 26 * Math.sin((x + at * 10) / 90)]));
  /** @param {number} south @returns {Pair} */
  const bank = (south) => [
    x + 90 + 24 * Math.sin(south / 47 + x) + 7 * Math.sin(south / 13) + 2 * Math.sin(south / 5),
    south,
  ];
  return {
    upland: height > 0.45 && patch(top, 58 * height, 0.05),
    hill: height > 0.55 && patch(top, 37 * height, 0.06),
    summit: height > 0.7 && patch(top, 18 * height, 0.07),
    wood: [8, 11]
      .map((salt) => (local(salt) > 0.4 ? patch(spot(column, row, salt + 1), 15 * local(salt), 0.13) : ""))
      .join(""),
    river: valley && line(range(41).map((at) => bank(y + at * 2.5))),
    lake: height < 0.4 && local(14) > 0.75 && patch(spot(column, row, 15), 8, 0.1),
    road:
      (local(17) > 0.25 ? road(spot(column + 1, row, 1)) : "") +
      (local(18) > 0.4 ? road(spot(column, row + 1, 1)) : ""),
    rail,
    sleepers: rail,
    town: local(19) > 0.7 ? patch(town, 4, 0.18) : disc(...town, 1.3),
    grid: `M${x} ${y + 100}V${y}h100${range(10)
      .map((at) => `M${x + at * 10} ${y}v1.5M${x} ${y + at * 10}h1.5`)
      .join("")}`,
  };
}

/** The squares in sight, and a border round them. @param {Camera} camera @param {number} size */
function squaresInSight({ sight: { left, top, right, bottom } }, size) {
  const [west, north, east, south] = [left, top, right, bottom].map((edge) => Math.floor(edge / size));
  return range(east - west + 3).flatMap((across) =>
    range(south - north + 3).map((down) => [west + across - 1, north + down - 1]),
  );
}

/** @param {{camera: Camera, size: number}} props `size` is the inches across a square. */
export function Country({ camera, size }) {
  const squares = squaresInSight(camera, size);
  return useMemo(() => {
    const drawn = squares.map(([column, row]) => square(column, row));
    const layers = LAYERS.map(
      (layer) => html`<path class=${layer} d=${drawn.map((each) => each[layer] || "").join("")} />`,
    );
    return html`<g class="country" transform="scale(${size / 100})">${layers}</g>`;
  }, [`${squares[0]} ${squares.at(-1)}`, size]);
}

/** `lift` is the pixels from a town up to its name. @param {Camera} camera @param {number} size */
export function townsInSight(camera, size) {
  const pixels = size * camera.scale;
  return squaresInSight(camera, size).flatMap(([column, row]) => {
    if (noise(column, row, 19) <= (pixels > NAMED_PIXELS ? 0.3 : 0.7)) return [];
    const [x, y] = spot(column, row, 1).map((each) => (each * size) / 100);
    const name = [STEMS, ENDINGS].map(
      (words, at) => words[Math.floor(noise(column, row, 20 + at) * words.length)],
    );
    return [{ name: name.join(""), at: { x, y }, lift: 8 + pixels * 0.04 }];
  });
}

/** The corner that the scale has to itself. @param {{width: number, height: number}} screen */
export function scaleBox({ width, height }) {
  const box = { width: SCALE_PIXELS + 48, height: 42 };
  return { ...box, x: (box.width - width) / 2, y: (height - box.height) / 2 };
}

/** A scale bar of a round number of inches, and the way north, in the corner. @param {{camera: Camera}} props */
export function Scale({ camera }) {
  const { left, top, bottom } = camera.sight;
  const power = 10 ** Math.floor(Math.log10(SCALE_PIXELS / camera.scale));
  const inches = power * ([5, 2].find((each) => each * power * camera.scale <= SCALE_PIXELS) ?? 1);
  const long = inches * camera.scale;
  return html`<${Pin} camera=${camera} at=${{ x: left, y: camera.turn ? top : bottom }}>
    <g class="scale" transform="translate(44 -18)">
      <rect width=${long} height="5" /><path
        d="M0 0h${long / 4}v5H0zM${long / 2} 0h${long / 4}v5h${-long / 4}z"
      />
      <text x=${long / 2} y="-5">${inches}″</text>
      <g transform="translate(-22 -4) rotate(${camera.turn})"
        ><path d="M0-16L5-5H-5z" /><text y="8">N</text></g
      >
    </g>
  <//>`;
}
