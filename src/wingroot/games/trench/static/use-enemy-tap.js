// A tap on the scout or on a target asks for an attack on it. If no move makes one, the player is told why.
import { useState } from "preact/hooks";
import { apart } from "wingroot/board/stage.js";
import { centre, sameHex } from "hexes/grid.js";
import { ARROW_PIXELS, arrowOf, marked } from "hexes/use-hex-plan.js";

/** @import { Captions, Hex, Plan, State } from "./server.js" */

// As far as the corners of its hex.
const SCOUT_RADIUS = 0.58;
const TARGET_RADIUS = 0.5;
const NO_SHOT = "No move ends with a shot at the scout: you need it dead ahead, and a gun that fires (T16).";

/** The chance of being hit where the move ends. @param {Plan} plan */
const risk = ({ marks }) =>
  marks.find(({ kind, odds }) => kind === "danger" && odds?.length)?.odds?.[0].share ?? 0;

/**
 * The planner's `tap` with the enemy taken into account, and a `notice` if the last tap found no attack.
 * @param {import("hexes/use-hex-plan.js").HexPlanner} planner
 * @param {State} view
 * @param {Captions} captions
 */
export function useEnemyTap(planner, { scout, targets }, captions) {
  const { plans, plan, arrows } = planner;
  // A refusal stands while the plan is the one that it kept, or else ends in the hex that was tapped.
  const [refused, setRefused] = useState(
    /** @type {{why: string, plans: Plan[], kept?: Plan, over?: Hex} | null} */ (null),
  );

  /** @param {Plan[]} plans @param {Hex} scout */
  function shoot(plans, scout) {
    /** @param {Plan} each */
    const shifts = (each) => Number(each.end.level !== plan?.end.level);
    const [shot] = plans
      .filter(({ marks }) => marks.some(({ target }) => target && sameHex(target, scout)))
      .toSorted(
        (one, other) =>
          risk(one) - risk(other) || shifts(one) - shifts(other) || one.path.length - other.path.length,
      );
    if (shot) planner.write(shot.written);
    else setRefused({ why: NO_SHOT, plans, kept: plan });
  }

  /** @param {import("wingroot/api/types.js").Point} at @param {number} scale Pixels to a hex. */
  function tap(at, scale) {
    setRefused(null);
    const onArrow = arrows.some((each) => apart(arrowOf(each, scale), at) * scale <= ARROW_PIXELS);
    if (!plans || onArrow) return planner.tap(at, scale);
    if (scout && apart(centre(scout), at) <= SCOUT_RADIUS) return shoot(plans, scout);
    const tapped = targets.findIndex(({ hex }) => apart(centre(hex), at) < TARGET_RADIUS);
    const why = captions.targets[tapped]?.no_attack;
    if (!why) return planner.tap(at, scale);
    const { hex } = targets[tapped];
    if (!plans.some(({ end }) => sameHex(end.hex, hex))) return setRefused({ why, plans, kept: plan });
    planner.tap(at, scale);
    setRefused({ why, plans, over: hex });
  }

  if (!refused || refused.plans !== plans) return { tap, notice: "" };
  // A move that ends on a target says so itself, unless it attacks another.
  const stands = refused.over
    ? plan && sameHex(plan.end.hex, refused.over) && marked(plan, "attack")
    : plan === refused.kept;
  return { tap, notice: stands ? refused.why : "" };
}
