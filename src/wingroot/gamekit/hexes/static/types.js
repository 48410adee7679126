// Hex flight's structs, as the server sends them.

/**
 * @typedef {[column: number, row: number]} Hex
 * @typedef {{columns: number, rows: number}} HexMap
 * @typedef {{hex: Hex, facing: number, level: number, run: number}} Position
 * @typedef {{is: "Move", steps: string, levels: number}} Move
 * @typedef {{is: "Flew", aircraft: number, start: Position, path: Hex[], end: Position}} Flew
 * @typedef {{kind: "attack" | "good" | "danger", text: string, odds?: import("wingroot/api/types.js").Chance[], target?: Hex | null}} Mark
 */

/**
 * @typedef {object} Plan
 * @property {Move} action
 * @property {string} written
 * @property {string} words
 * @property {string} cost
 * @property {Hex[]} path
 * @property {Position} end
 * @property {"home" | "astray" | null} exit
 * @property {number} turns_and_slips
 * @property {Mark[]} marks
 */

export {};
