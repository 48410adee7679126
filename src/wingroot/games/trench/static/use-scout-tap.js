// A tap on the scout asks for a shot at it, and never for a move to its hex.
import { useState } from "preact/hooks";
import { apart } from "wingroot/board/stage.js";
import { centre, sameHex } from "hexes/grid.js";
import { ARROW_PIXELS, arrowOf } from "hexes/use-hex-plan.js";

/** @import { Hex, Plan } from "./server.js" */

// As far as the corners of its hex.
const SCOUT_RADIUS = 0.58;
const NO_SHOT = "No move ends with a shot at the scout: you need it dead ahead, and a gun that fires (T16).";

/** The chance of being hit where the move ends. @param {Plan} plan */
const risk = ({ marks }) =>
  marks.find(({ kind, odds }) => kind === "danger" && odds?.length)?.odds?.[0].share ?? 0;

/**
 * The planner's `tap` with the scout taken into account, and a `notice` if the last tap found no shot.
 * @param {import("hexes/use-hex-plan.js").HexPlanner} planner
 * @param {Hex | null} scout
 */
export function useScoutTap(planner, scout) {
  const { plans, plan, arrows } = planner;
  const [refused, setRefused] = useState(/** @type {{plan?: Plan} | null} */ (null));

  /** @param {import("wingroot/api/types.js").Point} at @param {number} scale Pixels to a hex. */
  function tap(at, scale) {
    setRefused(null);
    const onArrow = arrows.some((each) => apart(arrowOf(each, scale), at) * scale <= ARROW_PIXELS);
    if (!scout || !plans || onArrow || apart(centre(scout), at) > SCOUT_RADIUS) return planner.tap(at, scale);
    /** @param {Plan} each */
    const shifts = (each) => Number(each.end.level !== plan?.end.level);
    const [shot] = plans
      .filter(({ marks }) => marks.some(({ target }) => target && sameHex(target, scout)))
      .toSorted(
        (one, other) =>
          risk(one) - risk(other) || shifts(one) - shifts(other) || one.path.length - other.path.length,
      );
    if (shot) planner.write(shot.written);
    else setRefused({ plan });
  }

  return { tap, notice: refused && refused.plan === plan ? NO_SHOT : "" };
}
