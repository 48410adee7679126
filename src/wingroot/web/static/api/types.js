// What the server sends, and what a game's folder must supply.

/**
 * @typedef {import("preact").ComponentChildren} Markup
 * @typedef {{x: number, y: number}} Point
 * @typedef {{faces: number[], label?: string, kind?: string, spoilt?: boolean}} Throw
 * @typedef {{text: string, side?: number, dice?: Throw[], tone?: "heading" | "grave" | "shown"}} Line
 * @typedef {{label: string, exact: string, share: number, text: string}} Chance
 * @typedef {{label: string, action?: any, detail?: string, odds?: Chance[], why_not?: string}} Choice
 * @typedef {{text: string, choices: Choice[], routine: boolean}} Question
 * @typedef {{name: string, points: number, items: [string, number][]}} Tally
 * @typedef {{headline: string, reason: string, tallies: Tally[], luck: string[]}} Debrief
 * @typedef {{id: string, label: "printed" | "reading" | "house", text: string, section: string}} Clause
 * @typedef {{key: string, id: string, usual: boolean, other: string}} Switch
 * @typedef {{sheet: string, primer: string[], clauses: Clause[], switches: Switch[], presets: Record<string, {line: string, changes: object}>, altered: boolean, setups: any[], mode: "play" | "umpire", board: string, types: Record<string, any>, hangar: string, rules: any, bots: string[]}} Box
 * @typedef {{action: any, text: string}} Hint
 * @typedef {{why: string, count: number, sides: number, kind: string, names: string[], faces: number[]}} Need
 */

/**
 * @template [View=any], [Event=any]
 * @typedef {{side: number | null, events: Event[], lines: Line[], faces: number[], standing: string, captions: any, view: View}} Moment
 */

/**
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {string} game
 * @property {string} lid
 * @property {string} board
 * @property {number[]} mine The sides that are moved from this screen.
 * @property {boolean} hosting
 * @property {string} title
 * @property {string[]} sides
 * @property {string[]} seats
 * @property {any} setup
 * @property {number} revision
 * @property {number} first
 * @property {Moment[]} moments
 * @property {number | null} to_act
 * @property {Question | null} question
 * @property {"none" | "free" | "afresh"} undo
 * @property {string | null} redo What the last Undo took back, until play goes on.
 * @property {Debrief | null} debrief
 * @property {string | null} career
 * @property {boolean} offers_career
 */

/**
 * A board returns elements of the classes `board`, `orders` and `sheets`, which the shell lays out.
 * @template View, Event, Rules
 * @typedef {object} BoardProps
 * @property {View} view
 * @property {Rules} rules
 * @property {Moment<View, Event>[]} story Every moment up to the one shown.
 * @property {boolean} playing Whether the last of them is being animated.
 * @property {boolean} reviewing Whether the game is over, and its flight paths are wanted.
 * @property {Question | null} question Set while a person at this screen may act.
 * @property {Hint | null} hint
 * @property {string} lid The game on the shelf that this belongs to.
 * @property {boolean} umpiring
 * @property {Box} box
 * @property {(query: string, params?: object) => Promise<any>} ask
 * @property {(action: object) => void} act
 * @property {((action: object) => void) | null} proceed
 *   Acts for a standing order, with no pause against double taps. Null while the line is busy.
 * @property {number} undos How often Undo has been pressed.
 */

/**
 * @template Setup, View, Rules
 * @typedef {object} SetupProps
 * @property {Setup} setup
 * @property {Rules} rules
 * @property {View | null} view How it would look on the table.
 * @property {Box} box
 * @property {(setup: Setup) => void} onChange
 * @property {(side: number) => Markup} seatPicker
 */

/**
 * @typedef {object} GameModule
 * @property {(props: BoardProps<any, any, any>) => Markup} Board
 * @property {(props: SetupProps<any, any, any>) => Markup} SetupForm
 * @property {(props: {face: number, kind: string}) => Markup} [OwnDie] Draws a die with faces of its own.
 * @property {(why: string) => boolean} [rollsOwnDie] Whether that roll is made with those dice.
 * @property {(ask: BoardProps<any, any, any>["ask"], action: any) => Promise<{label: string, text: string}[]> | false} [oddsOf] For the dice pad.
 * @property {(captions: any, action: any) => string} [describe] Names an action on the dice pad.
 * @property {(setup: any) => number} sideCount
 * @property {(moment: Moment) => number} pace Milliseconds that a moment's animation takes.
 */

export {};
