// The dogfight's structs, as the server sends them.

/**
 * @typedef {{x: number, y: number, heading: number}} Place
 * @typedef {{inches: number, turn?: number}} Leg
 * @typedef {"front" | "rear"} Facing
 * @typedef {"west" | "east" | "north" | "south"} Edge
 * @typedef {{width: number, depth: number, sides: string[], edges: Edge[]}} Table
 * @typedef {{aircraft: number, facing: Facing, targets: number[]}} Guns
 * @typedef {{is: "Flew", aircraft: number, start: Place, legs: Leg[]}} Flew
 * @typedef {{is: "Shot", aircraft: number, target: number, burst: {damage: number}}} Shot
 * @typedef {{is: "Crashed" | "Stalled" | "Bombed" | "Photographed" | "NewRound", aircraft: number}} Other
 * @typedef {Flew | Shot | Other} Event
 * @typedef {import("wingroot/api/types.js").Moment<View, Event>} Moment
 * @typedef {import("wingroot/api/types.js").BoardProps<View, Event, Rules>} BoardProps
 */

/**
 * @typedef {object} Condition
 * @property {string} name
 * @property {string} type
 * @property {number} side
 * @property {number} structure
 * @property {number} front_bursts
 * @property {number} rear_bursts
 * @property {"nothing" | "camera" | "photograph" | "bombs" | "bombed"} load
 * @property {number} kills
 * @property {"flying" | "crashed" | "stalled" | "withdrawn" | "home"} fate
 */

/**
 * @typedef {object} View
 * @property {Table} table
 * @property {{x: number, y: number, bombed: boolean}[]} targets
 * @property {Condition[]} aircraft
 * @property {Place[]} places
 * @property {number} round
 * @property {number[]} order
 * @property {number} moved
 * @property {number[]} bombing
 * @property {Guns[]} aiming
 * @property {object | null} outcome
 */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {number} structure
 * @property {number} move
 * @property {number | "n/a"} to_45
 * @property {number | "n/a"} to_90
 * @property {number | "n/a"} to_180
 * @property {number} front
 * @property {number} rear
 */

/**
 * @typedef {object} Rules
 * @property {number} rounds
 * @property {{width: number, depth: number, inset: number, target_radius: number}} table
 * @property {{front_arc: number, rear_arc: number, bursts: number, ace_kills: number}} guns
 * @property {Record<string, Kind>} aircraft
 */

/**
 * @typedef {object} Sight
 * @property {number} firer
 * @property {Facing} facing
 * @property {number} target
 * @property {number} inches
 * @property {import("wingroot/api/types.js").Chance[]} odds
 * @property {string} why_not
 * @property {boolean} pending
 */

/**
 * @typedef {object} Preview
 * @property {string} path
 * @property {Leg[]} legs
 * @property {"legal" | "stall" | "illegal"} verdict
 * @property {string} why
 * @property {string} cost
 * @property {number} left
 * @property {Place} end
 * @property {string[]} notes
 * @property {boolean} leaves
 * @property {boolean} can_bomb
 * @property {Sight[]} shots
 * @property {Sight[]} threats
 * @property {Preview | null} unbombed
 */

/**
 * @typedef {{aircraft: string, name?: string, carries?: string, along?: number}} Pilot
 * @typedef {{name: string, pilots: Pilot[], edge?: string}} Side
 * @typedef {{name: string, sides: Side[], width?: number, depth?: number, inset?: number, targets?: number[][]}} Setup
 */

export {};
