// The page's own types, filled in with the sortie's from server.d.ts.

/**
 * @typedef {import("./server.js").GameTypes} GameTypes
 * @typedef {import("wingroot/table/game-module.js").Moment<GameTypes>} Moment
 * @typedef {import("wingroot/table/game-module.js").BoardProps<GameTypes>} BoardProps
 * @typedef {NonNullable<BoardProps["question"]>} Question
 * @typedef {import("wingroot/api/types.js").Point} Point
 * @typedef {import("wingroot/board/camera.js").Camera} Camera
 */

export {};
