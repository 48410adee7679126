// The sortie as the server describes it.

/**
 * @typedef {import("wingroot/api/types.js").Point} Point
 * @typedef {Point & {heading: number, level: number}} Place
 * @typedef {{name: string, kind: {name: string, class: string}, side: number, loaded: number, fuel: number, hits: number, status: string}} Aircraft
 * @typedef {{side_name: string, x: number, hits: number, fell: number | null}} Depot
 * @typedef {{depots: Depot[], aircraft: Aircraft[], places: Place[], turn: number, phase: number, step: "declare" | "move" | "fire", queue: number[], outcome: object | null}} View
 * @typedef {{raid: {field: number}, guns: {arc: number, aircraft_hits: number, depot_hits: number}}} Rules
 * @typedef {{card: {per_turn: number, per_phase: number, runway: number}, pivot: number, levels: number, inches: number[], inches_changing: number[], gun_range: number, approach: number[], from_home: number, level: string, to_levels: [number, string][]}} Figures
 * @typedef {{is: "Flew", aircraft: number, phase: number, start: Place, end: Place, pivot: number}} Flew
 * @typedef {{is: "Shot", aircraft: number, target: number | null, roll: number, needed: number}} Shot
 * @typedef {Flew | Shot | {is: "NewTurn" | "Revealed" | "ShotDown" | "DepotDestroyed" | "Landed" | "RanDry"}} Event
 * @typedef {{is: "Move", pivot: number, inches: number, levels: number}} Move
 * @typedef {{firer: number, target: number | null, odds: import("wingroot/api/types.js").Chance[], why_not: string, pending: boolean}} Sight
 * @typedef {{action: Move, words: string, end: Place, shots: Sight[], threats: Sight[], stranded: boolean, fuel: string}} Preview
 * @typedef {{to?: Point & {level?: number}, raid?: boolean, new?: boolean, seen?: string[]}} Order With neither `to` nor `raid`, home.
 * @typedef {import("wingroot/api/types.js").Moment<View, Event>} Moment
 * @typedef {import("wingroot/api/types.js").BoardProps<View, Event, Rules>} BoardProps
 * @typedef {import("wingroot/board/camera.js").Camera} Camera
 */

export {};
