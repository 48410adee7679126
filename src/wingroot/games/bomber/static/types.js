// The bomber's structs, as the server sends them.

/**
 * @typedef {import("hexes/types.js").Hex} Hex
 * @typedef {{root: number, engine_fire: boolean, extinguishers: number, leaks: number}} Wing
 * @typedef {{wings: Wing[], extinguishers: number, laden: boolean, destroyed: string | null}} Condition
 * @typedef {{name: string, value: string, sound: string, causes: string[]}} Figure
 * @typedef {{name: string, post: string, hits: number, boxes: number, state: string, job: string}} Crewman
 * @typedef {{key: string, name: string, hits: number, most: number, out: boolean, rule: string}} Part
 * @typedef {{place: string, kind: "fire" | "leak" | "oil" | "stopped", text: string, rule: string}} Smoke
 * @typedef {{section: string, side: number | null, result: string, chain: {came: string, number?: number}[]}} Hit
 * @typedef {{name: string, line: string, crew: string[]}} Setup
 */

/**
 * @typedef {object} View
 * @property {import("hexes/types.js").Position} position
 * @property {Hex} target
 * @property {Hex[]} batteries
 * @property {Condition} condition
 * @property {number} moves
 * @property {"move" | "fire" | "drop" | "guns" | "over"} phase
 * @property {"aboard" | "hit" | "missed" | "jettisoned"} bombs
 * @property {string | null} fighter
 * @property {string | null} ending
 */

/**
 * @typedef {object} Captions
 * @property {number} columns
 * @property {number} rows
 * @property {number} coast
 * @property {Hex[][]} covered
 * @property {number[]} cloud
 * @property {number[]} flak_dice
 * @property {number[]} bombs_need
 * @property {number[]} fighter_needs
 * @property {Figure[]} figures
 * @property {number} fuel
 * @property {number} full_fuel
 * @property {string} fuel_words
 * @property {boolean} going_down
 * @property {Crewman[]} crew
 * @property {Part[]} parts
 * @property {Smoke[]} smoke
 */

/** @typedef {import("wingroot/api/types.js").BoardProps<View, any, {score: Record<string, number>}>} BoardProps */

export const POSTS = ["Pilot", "Co-pilot", "Observer"];
export const SIDES = ["port", "starboard"];
