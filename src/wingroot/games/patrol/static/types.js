// The patrol's structs, as the server sends them.

/**
 * @typedef {{name: string, health: "fit" | "wounded" | "dead" | "captured"}} Man
 * @typedef {{number: number, name: string, kind: string, text: string, fresh: boolean}} CardFace
 * @typedef {{lat: number, lon: number, printed: boolean, borders: string[]}} Zone
 * @typedef {{aerodrome: [number, number], zones: Record<string, Zone>}} Chart
 * @typedef {{is: string, faces?: number[]}} Event
 * @typedef {{aircraft: {gallons: number, sticks: number, boxes: number}, mercy: {spare_engine: boolean}}} Rules
 * @typedef {{name: string, serial: string, crew: string[]}} Setup
 * @typedef {import("wingroot/api/types.js").BoardProps<View, Event, Rules>} BoardProps
 */

/**
 * @typedef {object} View
 * @property {string} serial
 * @property {Man[]} crew
 * @property {number} fuel
 * @property {number} sticks
 * @property {number} mission
 * @property {"briefing" | "orders" | "defence" | "over"} phase
 * @property {number} turn
 * @property {string[]} track
 * @property {number} feet
 * @property {number[]} held
 * @property {number[]} bonus
 * @property {number[]} deck
 * @property {number[]} hits
 * @property {number} visited
 * @property {boolean} landed
 */

/**
 * @typedef {object} Outlook
 * @property {string} mission
 * @property {string} task
 * @property {string} weather
 * @property {string | null} homeward
 * @property {string[]} zones
 * @property {string[]} route
 * @property {CardFace[]} cards
 * @property {number} burn
 * @property {number} turns_left
 * @property {number} fuel_home
 * @property {string[]} guns_out
 * @property {object | null} nursing
 */

// The orders in which the server lists dice, men and hits.
export const KINDS = /** @type {const} */ (["pilot", "spot", "aim", "shoot", "navigation", "wild"]);
export const POSTS = /** @type {const} */ (["pilot", "navigator", "nose", "hatch", "rear"]);
export const POST_NAMES = ["Pilot", "Navigator", "Nose gun", "Hatch gun", "Rear gun"];
export const AREAS =
  "racks port_wing hatch undercarriage starboard_wing nose tail starboard_engine port_engine waist seat".split(
    " ",
  );
