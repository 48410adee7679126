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
 * @typedef {import("./server.js").Moment} Moment
 */

export {};
