// Plan views of the aircraft, in hundredths of an inch with the nose to +x. Outlines give one half only.
import { line, mirrored, range } from "./paths.js";

/**
 * @typedef {object} Wing
 * @property {string} outline
 * @property {string} ribs
 * @property {string} hinges
 * @property {string} gleam The light along the leading edge.
 * @property {{ x: number, y: number, size: number }} mark Where the marking goes.
 *
 * @typedef {object} Airframe
 * @property {Wing[]} under Wings below the fuselage, lowest first.
 * @property {Wing} [over] The wing above it; a monoplane has none.
 * @property {string} fuselage
 * @property {string} cowling
 * @property {string} tail
 * @property {number} hinge Where the elevator meets the tailplane.
 * @property {number} tailSpan Half the length of that hinge.
 * @property {number} stern
 * @property {number} propeller
 * @property {number} cockpit
 * @property {number[]} guns Each gun's distance from the centre line.
 * @property {number} [gunner] The centre of the rear gun ring.
 * @property {number} [cylinders] The front of an exposed inline engine.
 * @property {boolean} [exhausts] Long pipes down the sides.
 * @property {boolean} [lewis] A gun on the upper wing.
 * @property {string} [timber] The colour of a plywood fuselage.
 */

const RIB_PITCH = 8;

/** How far in from the tip the leading and trailing edges end, and how much the tip bulges. */
const TIPS = {
  round: { fore: 14, aft: 14, bulge: 4 },
  square: { fore: 4, aft: 4, bulge: 1 },
  raked: { fore: 15, aft: 4, bulge: 2 },
  horned: { fore: 13, aft: 8, bulge: 4 },
};

/**
 * @param {number} front The leading edge.
 * @param {number} chord
 * @param {number} reach Half the span.
 * @param {keyof typeof TIPS} tip
 * @param {{ scalloped?: boolean, cutout?: number }} [edge] The trailing edge, and its notch for the pilot.
 * @returns {Wing}
 */
function wing(front, chord, reach, tip, { scalloped = false, cutout = 0 } = {}) {
  const { fore, aft, bulge } = TIPS[tip];
  const back = front - chord;
  const stations = range((reach - aft - 18) / RIB_PITCH).map((i) => 14 + i * RIB_PITCH);
  const bite = scalloped ? 3.2 : 0;
  const trailing = stations.map((y) => `Q${back + bite} ${y + RIB_PITCH / 2} ${back} ${y}`).reverse();
  // A balanced aileron juts out beyond the fixed part of the wing.
  const horn = tip === "horned" ? `Q${front} ${reach - 7} ${front - chord * 0.4} ${reach - 8}` : "";
  const shoulder = horn ? `${front - chord * 0.3} ${reach + bulge}` : `${front} ${reach - fore / 3 + bulge}`;
  const outline =
    `M${front} 0L${front} ${reach - fore}${horn}` +
    `C${shoulder} ${back - 2} ${reach + bulge * 2} ${back} ${reach - aft}` +
    `${trailing.join("")}Q${back + cutout} 12 ${back + cutout} 0`;
  return {
    outline: mirrored(outline),
    ribs: bothSides((s) =>
      stations
        .map((y) =>
          line([
            [front - 1, s * y],
            [back + 1, s * y],
          ]),
        )
        .join(""),
    ),
    hinges: bothSides((s) => `M${back} ${s * 54}h${chord / 4}V${s * (reach - 4)}`),
    gleam: `M${front - 4} ${fore - reach}V${reach - fore}`,
    mark: { x: front - chord / 2, y: reach - 14 - chord / 2, size: chord - 4 },
  };
}

/** @param {(sign: number) => string} draw */
export const bothSides = (draw) => draw(1) + draw(-1);

/** The Taube's wing sweeps back into feathered tips, like a dove's. @type {Wing} */
const DOVE_WING = {
  outline: mirrored(
    "M26 0L25 58C24 92 4 108 -36 104Q-28 99 -33 94Q-24 91 -28 84Q-19 82 -22 75Q-14 73 -16 66" +
      "Q-11 58 -13 46L-14 0",
  ),
  ribs: bothSides(
    (s) =>
      range(6)
        .map((i) => `M24 ${s * (14 + i * 8)}H-12`)
        .join("") +
      [
        [-16, 66],
        [-22, 75],
        [-28, 84],
        [-33, 94],
      ]
        .map(([x, y]) => `M22 ${s * (y - 14)}L${x} ${s * y}`)
        .join(""),
  ),
  hinges: bothSides((s) => `M40 0L14 ${s * 84}M-40 0L-8 ${s * 56}`),
  gleam: "M6 -92Q20 -80 21 -56V56Q20 80 6 92",
  mark: { x: 5, y: 64, size: 29 },
};

/** @type {(nose: number, width: number, stern: number) => string} */
const slabSided = (nose, width, stern) =>
  mirrored(`M${nose - 4} ${width - 1}L10 ${width}L-24 ${width - 1}L${stern} 1.2`);

/** @type {(nose: number, width: number) => string} */
const rotary = (nose, width) =>
  mirrored(`M${nose} 0L${nose} 6Q${nose} ${width} ${nose - 6} ${width}L${nose - 13} ${width}`);

/** @type {(nose: number, width: number) => string} */
const radiator = (nose, width) =>
  mirrored(`M${nose} 0L${nose} ${width - 2}L${nose - 2} ${width}L${nose - 9} ${width}`);

/** @type {(nose: number, width: number) => string} */
const spinner = (nose, width) => mirrored(`M${nose + 9} 0Q${nose + 8} ${width - 2} ${nose - 5} ${width}`);

/** A raked tailplane, notched for the rudder. @type {(front: number, reach: number) => string} */
const rakedTail = (front, reach) =>
  mirrored(
    `M${front} 0L${front - 1} ${reach - 12}Q${front - 2} ${reach - 7} ${front - 7} ${reach - 5}` +
      `L${front - 21} ${reach}Q${front - 27} ${reach + 1} ${front - 27} ${reach - 6}` +
      `L${front - 27} 8L${front - 17} 1`,
  );

/** @type {Airframe} */
export const BIPLANE = {
  under: [wing(14, 30, 88, "round")],
  over: wing(25, 32, 96, "round", { cutout: 7 }),
  fuselage: slabSided(48, 9.5, -88),
  cowling: rotary(48, 10.5),
  tail: rakedTail(-70, 31),
  hinge: -86,
  tailSpan: 28,
  stern: -101,
  propeller: 51,
  cockpit: -16,
  guns: [0],
};

/** @type {Record<string, Airframe>} */
export const AIRFRAMES = {
  dr1: {
    under: [wing(3, 24, 69, "square", { scalloped: true }), wing(16, 24, 76, "square", { scalloped: true })],
    over: wing(32, 27, 88, "horned", { scalloped: true, cutout: 8 }),
    fuselage: slabSided(49, 10.5, -82),
    cowling: rotary(49, 11.5),
    tail: mirrored("M-52 5L-79 27Q-80 33 -87 32Q-94 30 -93 20L-92 8L-83 1"),
    hinge: -82,
    tailSpan: 27,
    stern: -98,
    propeller: 52,
    cockpit: -13,
    guns: [-3.4, 3.4],
  },
  camel: {
    ...BIPLANE,
    under: [wing(12, 31, 93, "raked")],
    over: wing(24, 32, 95, "raked", { cutout: 11 }),
    fuselage: slabSided(46, 10.5, -80),
    cowling: rotary(46, 11.5),
    tail: mirrored("M-62 0L-63 15Q-65 25 -77 29Q-89 31 -89 21L-88 8L-79 1"),
    hinge: -78,
    tailSpan: 28,
    stern: -94,
    propeller: 49,
    cockpit: -9,
    guns: [-3.4, 3.4],
  },
  pup: {
    ...BIPLANE,
    under: [wing(12, 33, 86, "raked")],
    over: wing(23, 34, 87, "raked", { cutout: 8 }),
    tail: rakedTail(-66, 35),
    hinge: -83,
    tailSpan: 32,
    stern: -98,
  },
  dvii: {
    under: [wing(9, 27, 80, "square", { scalloped: true })],
    over: wing(25, 35, 99, "horned", { scalloped: true, cutout: 7 }),
    fuselage: slabSided(60, 9, -92),
    cowling: radiator(60, 8.5),
    tail: mirrored("M-60 4L-88 29Q-88 36 -96 35Q-104 33 -103 22L-101 8L-92 1"),
    hinge: -91,
    tailSpan: 29,
    stern: -107,
    propeller: 63,
    cockpit: -21,
    guns: [-5, 5],
    cylinders: 49,
  },
  spad: {
    under: [wing(17, 29, 88, "square", { scalloped: true })],
    over: wing(21, 30, 92, "square", { scalloped: true, cutout: 8 }),
    fuselage: slabSided(50, 11, -86),
    cowling: rotary(52, 10.5),
    tail: mirrored("M-60 4L-78 30Q-84 37 -93 33Q-92 28 -96 24Q-93 19 -97 15Q-94 11 -96 7L-85 1"),
    hinge: -84,
    tailSpan: 33,
    stern: -101,
    propeller: 55,
    cockpit: -17,
    guns: [-3.4, 3.4],
    exhausts: true,
  },
  taube: {
    under: [DOVE_WING],
    fuselage: slabSided(56, 8, -78),
    cowling: radiator(56, 7.5),
    tail: mirrored("M-36 4Q-70 10 -98 33Q-98 26 -105 23Q-103 17 -109 13Q-106 8 -111 4L-109 0"),
    hinge: -88,
    tailSpan: 24,
    stern: -106,
    propeller: 59,
    cockpit: -12,
    guns: [],
    cylinders: 46,
  },
  morane: {
    under: [wing(22, 39, 89, "raked")],
    fuselage: mirrored("M42 12Q10 13 -24 9L-88 1.2"),
    cowling: spinner(47, 12.5) + rotary(44, 12.5),
    tail: mirrored("M-76 0L-76 22L-91 29Q-94 29 -94 25L-94 7L-86 1"),
    hinge: -82,
    tailSpan: 24,
    stern: -101,
    propeller: 47,
    cockpit: -3,
    guns: [0],
  },
  albatross: {
    under: [wing(11, 24, 91, "raked", { scalloped: true })],
    over: wing(25, 33, 98, "raked", { scalloped: true, cutout: 8 }),
    fuselage: mirrored("M54 7C30 13 -20 13 -92 1.5"),
    cowling: spinner(57, 7.5),
    tail: mirrored("M-62 3C-70 16 -82 30 -95 30C-108 30 -110 14 -109 0"),
    hinge: -95,
    tailSpan: 30,
    stern: -98,
    propeller: 56,
    cockpit: -17,
    guns: [-5, 5],
    cylinders: 47,
    timber: "#d09a4e",
  },
  re8: {
    under: [wing(13, 30, 78, "raked")],
    over: wing(27, 31, 106, "raked", { cutout: 8 }),
    fuselage: slabSided(60, 9, -100),
    cowling: radiator(60, 8.5),
    tail: rakedTail(-82, 37),
    hinge: -98,
    tailSpan: 34,
    stern: -114,
    propeller: 63,
    cockpit: -8,
    guns: [-8],
    cylinders: 50,
    gunner: -30,
  },
  se5a: {
    under: [wing(12, 32, 88, "raked")],
    over: wing(24, 33, 89, "raked", { cutout: 7 }),
    fuselage: slabSided(56, 9, -88),
    cowling: radiator(56, 9),
    tail: rakedTail(-70, 36),
    hinge: -87,
    tailSpan: 33,
    stern: -102,
    propeller: 59,
    cockpit: -23,
    guns: [-5],
    exhausts: true,
    lewis: true,
  },
};
