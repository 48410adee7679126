// The raid's table: the map, the aircraft and the orders.
import { html } from "wingroot/widgets/html.js";
import { useHexPlan } from "hexes/use-hex-plan.js";
import { DamageSheet, latestDamage, Strip } from "./damage-sheet.js";
import { Gauge } from "./gauge.js";
import { Orders } from "./orders.js";
import { RaidMap } from "./raid-map.js";

/**
 * @import { BoardProps } from "wingroot/table/game-module.js"
 * @import { GameTypes } from "./server.js"
 */

/** @param {BoardProps<GameTypes>} props */
export function Board(props) {
  const { view, story, question, reviewing } = props;
  const { captions } = story[story.length - 1];
  const grounded = question?.choices.some((choice) => choice.action?.is === "CrashLand");
  const planner = useHexPlan(props, question && view.phase === "move" && !grounded ? view.position : null);
  const damage = latestDamage(story);
  const scoring = `${captions.scoring_words} Flak covers the red hexes.`;
  return html`<${RaidMap} ...${props} captions=${captions} planner=${planner} />
    <${Gauge} captions=${captions} level=${view.position.level} planned=${planner.plan?.end.level} />
    <${Strip} captions=${captions} damage=${damage} />
    ${!reviewing && html`<${Orders} ...${props} goingDown=${captions.going_down} planner=${planner} />`}
    <${DamageSheet} condition=${view.condition} captions=${captions} damage=${damage} note=${scoring} />`;
}
