// Types that the page and the games share. Those of the server's structs are in server.d.ts.

/**
 * @typedef {import("preact").ComponentChildren} Markup
 * @typedef {{x: number, y: number}} Point
 * @typedef {import("./server.js").Chance} Chance
 * @typedef {import("./server.js").Choice} Choice
 * @typedef {import("./server.js").Clause} Clause
 * @typedef {import("./server.js").Debrief} Debrief
 * @typedef {import("./server.js").GameInfo} GameInfo
 * @typedef {import("./server.js").Hint} Hint
 * @typedef {import("./server.js").Need} Need
 * @typedef {import("./server.js").PresenterLine} Line
 * @typedef {import("./server.js").Question} Question
 * @typedef {import("./server.js").Snapshot} Snapshot
 * @typedef {import("./server.js").Throw} Throw
 */

/**
 * @template [View=any], [Event=any]
 * @typedef {Omit<import("./server.js").Moment, "events" | "view"> & {events: Event[], view: View}} Moment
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
 * @property {GameInfo} info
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
 * @property {GameInfo} info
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
