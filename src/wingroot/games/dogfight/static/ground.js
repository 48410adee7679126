// What never moves: the cloth in its frame, each side's edge, and the ground targets.
import { useLiveries, Marking } from "wingroot/art/liveries.js";
import { range } from "wingroot/art/paths.js";
import { html } from "wingroot/widgets/html.js";
import { Cloth } from "./cloth.js";
import { GroundTarget } from "./ground-target.js";
import { Lines } from "./lines.js";

/** @import { Table, Target } from "./server.js" */

export const FRAME = 0.7;

/** @param {{table: Table, targets: Target[], radius: number}} props */
export function Ground({ table, targets, radius }) {
  const liveries = useLiveries();
  const { width, depth } = table;
  const ticks = [
    ...range(width + 1).map((x) => `M${x} 0v${x % 6 ? -0.15 : -0.35}M${x} ${depth}v${x % 6 ? 0.15 : 0.35}`),
    ...range(depth + 1).map((y) => `M0 ${y}h${y % 6 ? -0.15 : -0.35}M${width} ${y}h${y % 6 ? 0.15 : 0.35}`),
  ];
  const ends = {
    west: [0, 0, 0, depth],
    east: [width, 0, width, depth],
    north: [0, 0, width, 0],
    south: [0, depth, width, depth],
  };
  return html`<g>
    <rect
      class="frame"
      x=${-FRAME}
      y=${-FRAME}
      width=${width + 2 * FRAME}
      height=${depth + 2 * FRAME}
      rx="0.2"
    />
    <${Cloth} width=${width} depth=${depth} lines=${table.lines?.at} />
    ${table.lines && html`<${Lines} table=${table} x=${table.lines.at} />`}
    ${table.edges.map((edge, side) => {
      // Sides that share an edge each have their own stretch of it.
      const sharing = table.edges.flatMap((other, at) => (other === edge ? [at] : []));
      const [[x1, y1], [x, y], [x2, y2]] = [0, 0.5, 1].map((part) => {
        const share = (sharing.indexOf(side) + part) / sharing.length;
        const [left, top, right, bottom] = ends[edge];
        return [left + (right - left) * share, top + (bottom - top) * share];
      });
      return html`<line class="edge" x1=${x1} y1=${y1} x2=${x2} y2=${y2} stroke=${liveries[side].colour} />
        <g transform="translate(${x} ${y})"><${Marking} side=${side} size=${0.9} /></g>`;
    })}
    <path class="ticks" d=${ticks.join("")} />
    ${targets.map(
      ({ x, y, bombed }) =>
        html`<g transform="translate(${x} ${y}) scale(${radius})">
          <${GroundTarget} bombed=${bombed} /><circle class="target-ring" r="1" />
        </g>`,
    )}
  </g>`;
}
