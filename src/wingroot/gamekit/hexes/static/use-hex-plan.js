// The hex move being planned: a hex, a facing and a level, picked from the server's list of all that can be reached.
import { useState } from "preact/hooks";
import { useKeys } from "wingroot/table/use-keys.js";
import { apart } from "wingroot/board/stage.js";
import { centre, sameHex, towards } from "./grid.js";
import { useQuery } from "./use-query.js";

/**
 * @typedef {import("./server.js").Plan} Plan
 * @typedef {import("wingroot/api/types.js").Point} Point
 * @typedef {{plan?: Plan, levelled?: boolean, typed?: string}} Own A plan picked, perhaps by its level, or a move as typed.
 * @typedef {import("wingroot/table/game-module.js").BoardProps} BoardProps
 */

export const ARROW_PIXELS = 13;
const ARROW_UNITS = 0.62;
/** @type {Record<string, Point>} */
const KEYS = {
  ArrowLeft: { x: -0.87, y: -0.01 },
  ArrowRight: { x: 0.87, y: 0.01 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Plan} plan @param {string} kind */
export const marked = (plan, kind) => plan.marks.some((mark) => mark.kind === kind);

/**
 * The middle of a facing's arrow, which keeps clear of the model however small the hexes are.
 * @param {Plan} plan
 * @param {number} scale
 */
export const arrowOf = ({ end }, scale) =>
  towards(end.hex, end.facing, Math.max(ARROW_UNITS, (2 * ARROW_PIXELS) / scale));

/**
 * The plan with the least of the first measure. Later measures break ties.
 * @param {Plan[]} plans
 * @param {((plan: Plan) => number | boolean)[]} measures
 */
const best = (plans, ...measures) =>
  plans.toSorted(
    (one, other) => measures.map((by) => Number(by(one)) - Number(by(other))).find(Boolean) ?? 0,
  )[0];

/**
 * The game's definition must have the queries `reach` and `preview`.
 * @param {BoardProps} props
 * @param {import("./server.js").Position | null} start Set while a person at this screen has a move to make.
 */
export function useHexPlan(props, start) {
  const { view, question, hint } = props;
  /** @type {{answer?: Plan[], fault?: string, due: boolean}} */
  const reach = useQuery(props, "reach", start && {}, true);
  const plans = reach.answer ?? null;

  // What the player did last holds until the position changes, or a hint is asked for.
  const [latest, setLatest] = useState(/** @type {Own & {view: unknown, hint: unknown} | null} */ (null));
  const own = start && latest && latest.view === view && latest.hint === hint ? latest : null;
  /** @param {Plan | undefined} plan */
  const pick = (plan, levelled = false) => plan && setLatest({ view, hint, plan, levelled });
  /** @param {string} typed */
  const write = (typed) => setLatest(typed ? { view, hint, typed } : null);

  // Until then the plan is the hint, or the question's first choice. Either may be no move at all.
  const suggested = start && !own ? (hint ?? question?.choices[0])?.action : undefined;
  const proposed =
    suggested?.is === "Move" ? { move: suggested, proposer: hint ? "hint" : "suggestion" } : null;
  const given = own?.typed ? { typed: own.typed } : proposed;
  /** @type {{answer?: Plan, fault?: string, due: boolean}} */
  const preview = useQuery(props, "preview", given, !own);
  const plan = own?.plan ?? preview.answer;

  /** @param {import("./server.js").Hex} hex */
  const endingIn = (hex) => plans?.filter((each) => sameHex(each.end.hex, hex)) ?? [];
  const here = plan ? endingIn(plan.end.hex) : [];
  const facings = here.filter((each) => each.end.level === plan?.end.level && !each.exit);

  /**
   * An attack if the hex offers one; otherwise the selected level, by the plainest way.
   * @param {Plan[]} among
   * @param {Point} at
   */
  const nearest = (among, at) =>
    best(
      among,
      (each) => apart(centre(each.end.hex), at),
      (each) => !marked(each, "attack"),
      (each) => each.end.level !== plan?.end.level,
      (each) => each.turns_and_slips,
      (each) => Math.abs(each.action.levels),
    );

  const arrows = facings.filter((each) => each.end.facing !== plan?.end.facing);

  /** A tap on a target means an attack on it, unless another level has just been chosen. @param {Point} at */
  function attackAt(at) {
    /** @param {Plan} each */
    const attacks = (each) => each.marks.some(({ target }) => target && apart(centre(target), at) < 0.5);
    if (plan && attacks(plan)) return plan;
    const runs = own?.levelled ? [] : (plans ?? []).filter(attacks);
    return best(
      runs,
      (each) => !!each.exit,
      (each) => each.marks.filter(({ kind }) => kind === "danger").length,
      (each) => each.path.length,
    );
  }

  /** @param {Point} at @param {number} scale Pixels to a hex. */
  function tap(at, scale) {
    const arrow = arrows.find((each) => apart(arrowOf(each, scale), at) * scale <= ARROW_PIXELS);
    const near = nearest(plans ?? [], at);
    pick(arrow ?? attackAt(at) ?? (near && apart(centre(near.end.hex), at) < 1.5 ? near : undefined));
  }

  /** To the next facing that this hex allows. @param {1 | -1} hand */
  const swing = (hand) =>
    plan && pick(best(facings, (each) => ((each.end.facing - plan.end.facing) * hand + 11) % 6));

  /** As near to the selected plan as that level allows. @param {number} level */
  const setLevel = (level) =>
    start &&
    pick(
      best(
        plans?.filter((each) => each.end.level === level) ?? [],
        (each) => (plan ? apart(centre(each.end.hex), centre(plan.end.hex)) : 0),
        (each) => each.end.facing !== (plan?.end ?? start).facing,
        (each) => each.turns_and_slips,
      ),
      true,
    );

  useKeys(({ key }) => {
    if (!start || !plans) return false;
    const { hex } = plan?.end ?? start;
    const from = centre(hex);
    if (key in KEYS) {
      const others = plans.filter((each) => !sameHex(each.end.hex, hex));
      pick(nearest(others, { x: from.x + KEYS[key].x, y: from.y + KEYS[key].y }));
    } else if (/^[qe]$/i.test(key)) swing(key.toLowerCase() === "q" ? -1 : 1);
    else if (/^[1-6]$/.test(key)) setLevel(Number(key));
    else return false;
    return true;
  });

  return {
    start,
    plans,
    plan,
    facings,
    arrows,
    typed: own?.typed ?? "",
    /** Set while the red button belongs to one of the game's other orders. */
    outranked: !!suggested && suggested.is !== "Move",
    trouble: preview.fault || reach.fault || "",
    due: preview.due || (!!start && !plans),
    /** Set once the player has picked or typed a move. */
    handled: !!own,
    tap,
    swing,
    setLevel,
    write,
  };
}

/** @typedef {ReturnType<typeof useHexPlan>} HexPlanner */
