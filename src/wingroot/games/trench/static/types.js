// The trench game's structs, as the server sends them.

/**
 * @typedef {import("hexes/types.js").Hex} Hex
 * @typedef {"D" | "A/J" | "Blank" | "Target"} Face
 * @typedef {"flying" | "home" | "astray" | "shot down" | "out of fuel"} Status
 * @typedef {{name: string, condition: {kind: string}, position: import("hexes/types.js").Position, status: Status}} Aircraft
 * @typedef {{kind: string, hex: Hex, points: number, destroyed_by: number | null}} Target
 * @typedef {{map: import("hexes/types.js").HexMap, aircraft: Aircraft[], targets: Target[], turn: number, up: number, crossed: number[], outcome: unknown}} View
 * @typedef {{name: string, aircraft: string[], line?: string}} Setup
 * @typedef {{aircraft: Record<string, {name: string}>, front: {bay: {row: number}, post_damage: number, post_range: number}, arms: {bombs: number, bombers: string[]}}} Rules
 */

/**
 * @typedef {{area: string, rolls: number[], damage: number, strength: number, cripples_at: number, crippled: boolean, effect: string}} AreaCaption
 * @typedef {{name: string, type: string, status: Status, areas: AreaCaption[], guns: {bursts: number, jammed: boolean}[], full_bursts: number, bombs: number, full_bombs: number, handling: string}} AircraftCaption
 * @typedef {{name: string, points: number, stands: boolean, extra: number}} TargetCaption
 * @typedef {{aircraft: AircraftCaption[], targets: TargetCaption[], faces: Face[], points: number, goal: number, fuel: number, full_fuel: number, covered: Hex[]}} Captions
 */

/**
 * @typedef {{is: "Attacked", aircraft: number, target: number, weapon: "guns" | "bombs", results: Face[]}} Attacked
 * @typedef {{is: "Hit", aircraft: number, area: string}} Hit
 * @typedef {import("hexes/types.js").Flew | Attacked | Hit | {is: "Sited" | "HeldFire" | "Unjammed" | "Finished"}} Event
 * @typedef {import("wingroot/api/types.js").Moment<View, Event>} Moment
 * @typedef {import("wingroot/api/types.js").BoardProps<View, Event, Rules>} BoardProps
 */

export {};
