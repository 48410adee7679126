// The front lines (D32): exactly where they run, and whose side is whose.
import { useLiveries, Marking } from "wingroot/art/liveries.js";
import { range } from "wingroot/art/paths.js";
import { Pin } from "wingroot/board/stage.js";
import { html } from "wingroot/widgets/html.js";

/** @import { Table } from "./server.js" */

const MARKING_PITCH = 6;

/** Which way a side's own ground lies from the lines, along x. @param {Table} table @param {number} side */
const homeward = (table, side) => (table.edges[side] === "west" ? -1 : 1);

/** The line itself, with each side's colour and markings along its own side. @param {{table: Table, x: number}} props */
export function Lines({ table, x }) {
  const liveries = useLiveries();
  /** @param {number} side */
  function border(side) {
    const way = homeward(table, side);
    const markings = range(table.depth / MARKING_PITCH).map(
      (at) =>
        html`<g transform="translate(${x + way * 0.55} ${(at + 0.5) * MARKING_PITCH})">
          <${Marking} side=${side} size=${0.42} />
        </g>`,
    );
    return html`<path d="M${x + way * 0.11} 0V${table.depth}" stroke=${liveries[side].colour} />${markings}`;
  }
  return html`<g class="front-lines">
    ${range(table.sides.length).map(border)}<path class="middle" d="M${x} 0V${table.depth}" />
  </g>`;
}

/**
 * Each side's name beside the lines, kept in sight as the view moves along them.
 * @param {{camera: import("wingroot/board/camera.js").Camera, table: Table, x: number}} props
 */
export function LineLabels({ camera, table, x }) {
  const turned = camera.turn !== 0;
  // The latest dice lie at the top of the screen, and the zoom buttons at its right.
  const y = turned
    ? Math.max(camera.sight.top, 0) + 52 / camera.scale
    : Math.min(camera.sight.bottom, table.depth) - 14 / camera.scale;
  return table.sides.map((name, side) => {
    const way = homeward(table, side);
    const at = { x: x + (way * (turned ? 16 : 10)) / camera.scale, y };
    const textAnchor = turned ? "middle" : way < 0 ? "end" : "start";
    return html`<${Pin} camera=${camera} at=${at}>
      <text class="whose-side" y="4" style=${{ textAnchor }}>${name}</text>
    <//>`;
  });
}
