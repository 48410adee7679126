// The front lines (T18), along the hex sides that part the pilot's own rows from the enemy's.
import { range } from "wingroot/art/paths.js";
import { Pin } from "wingroot/board/stage.js";
import { html } from "wingroot/widgets/html.js";
import { towards } from "hexes/grid.js";

/** @param {{camera: import("wingroot/board/camera.js").Camera, columns: number, enemyRow: number}} props */
export function Lines({ camera, columns, enemyRow }) {
  const row = Math.ceil(enemyRow) - 1;
  const corners = range(columns).flatMap((at) =>
    [-0.5, 0.5].map((facing) => towards([at + 1, row], facing, 1 / Math.sqrt(3))),
  );
  const d = `M${corners.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
  const x = Math.max(corners[0].x, camera.sight.left) + 62 / camera.scale;
  return html`<g class="zone front-lines">
    <path d=${d} /><path d=${d} />
    <${Pin} camera=${camera} at=${{ x, y: corners[0].y - 0.5 }}><text y="-7">Enemy side</text><//>
    <${Pin} camera=${camera} at=${{ x, y: corners[0].y }}><text y="16">Your side</text><//>
  </g>`;
}
