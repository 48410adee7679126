// What the parts of the mess share.

/**
 * @typedef {object} Scene
 * @property {import("wingroot/api/types.js").Snapshot} game
 * @property {import("wingroot/api/server.js").TourView} tour
 * @property {import("./server.js").Mess} mess
 * @property {import("./server.js").State} state
 * @property {number} side The squadron whose mess this is.
 * @property {import("wingroot/pages/tour.js").Orders} orders
 */

export {};
