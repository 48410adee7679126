// The hex move being planned: a hex, a facing and a level, picked from the server's list of all that can be reached.
import { useEffect, useState } from "preact/hooks";
import { useKeys, useLatest, useLoaded } from "../../shell/hooks.js";
import { apart } from "../../shell/stage.js";
import { centre, sameHex, towards } from "./grid.js";

/**
 * @typedef {import("./types.js").Plan} Plan
 * @typedef {import("../../shell/types.js").Point} Point
 * @typedef {import("../../shell/types.js").BoardProps<any, any, any>} BoardProps
 */

export const ARROW_UNITS = 0.62;
const ARROW_REACH = 0.22;
const RETRY_MS = 1000;
/** @type {Record<string, Point>} */
const KEYS = {
  ArrowLeft: { x: -0.87, y: -0.01 },
  ArrowRight: { x: 0.87, y: 0.01 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {Plan} plan @param {string} kind */
export const marked = (plan, kind) => plan.marks.some((mark) => mark.kind === kind);

/** Its dangers, each by its chance where it has one. @param {Plan} plan */
const risk = (plan) =>
  plan.marks.reduce((sum, { kind, odds }) => sum + (kind === "danger" ? (odds?.[0].share ?? 1) : 0), 0);

/** The first by each measure in turn. @param {Plan[]} plans @param {((plan: Plan) => number | boolean)[]} measures */
const best = (plans, ...measures) =>
  plans.toSorted(
    (one, other) => measures.map((by) => Number(by(one)) - Number(by(other))).find(Boolean) ?? 0,
  )[0];

/**
 * The game's box must have the queries `reach` and `preview`.
 * @param {BoardProps} props
 * @param {import("./types.js").Position | null} start Set while a person at this screen has a move to make.
 */
export function useHexPlan({ view, hint, ask }, start) {
  const [tries, setTries] = useState(0);
  const [loaded, fault] = useLoaded(
    async () => start && { view, plans: /** @type {Plan[]} */ (await ask("reach")) },
    [view, !start, tries],
  );
  const plans = start && loaded && loaded.view === view ? loaded.plans : null;
  useEffect(() => {
    if (!start || plans || !fault) return;
    const timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [fault, tries, !plans]);

  const [picked, setPicked] = useState(/** @type {{view: unknown, plan: Plan} | null} */ (null));
  const [trouble, setTrouble] = useState("");
  /** @param {Plan | undefined} plan */
  const pick = (plan) => plan && (setPicked({ view, plan }), setTrouble(""));
  const [send, due] = useLatest(
    (/** @type {{view: unknown, plan: Plan}} */ fresh) => (setPicked(fresh), setTrouble("")),
    setTrouble,
  );
  /** @param {object} given */
  const preview = (given) => send(async () => ({ view, plan: await ask("preview", given) }));
  useEffect(() => void (start && hint?.action.is === "Move" && preview({ move: hint.action })), [hint]);
  useEffect(() => setTrouble(""), [view]);

  // Until the player points, the plan is an attack if there is one, or else the safest level move.
  const usual =
    plans &&
    best(
      plans,
      (each) => each.exit === "astray",
      (each) => !marked(each, "attack"),
      (each) => Math.abs(each.action.levels),
      risk,
      (each) => each.fuss,
      (each) => -each.path.length,
    );
  const plan = start && picked && picked.view === view ? picked.plan : usual;

  /** @param {import("./types.js").Hex} hex */
  const endingIn = (hex) => plans?.filter((each) => sameHex(each.end.hex, hex)) ?? [];
  const here = plan ? endingIn(plan.end.hex) : [];
  const facings = here.filter((each) => each.end.level === plan?.end.level && !each.exit);

  /** An attack if the hex offers one; otherwise the level in hand, by the plainest way. @param {Plan[]} among @param {Point} at */
  const nearest = (among, at) =>
    best(
      among,
      (each) => apart(centre(each.end.hex), at),
      (each) => !marked(each, "attack"),
      (each) => each.end.level !== plan?.end.level,
      (each) => each.fuss,
      (each) => Math.abs(each.action.levels),
    );

  /** @param {Point} at */
  function tap(at) {
    const arrow = facings.find(
      (each) => apart(towards(each.end.hex, each.end.facing, ARROW_UNITS), at) < ARROW_REACH,
    );
    const found = arrow ?? nearest(plans ?? [], at);
    if (arrow || (found && apart(centre(found.end.hex), at) < 1.5)) pick(found);
  }

  /** To the next facing that this hex allows. @param {1 | -1} hand */
  const swing = (hand) =>
    plan && pick(best(facings, (each) => ((each.end.facing - plan.end.facing) * hand + 11) % 6));

  /** As near to the plan in hand as that level allows. @param {number} level */
  const setLevel = (level) =>
    plan &&
    pick(
      best(
        plans?.filter((each) => each.end.level === level) ?? [],
        (each) => apart(centre(each.end.hex), centre(plan.end.hex)),
        (each) => each.end.facing !== plan.end.facing,
        (each) => each.fuss,
      ),
    );

  useKeys(({ key }) => {
    if (!plan || !plans) return false;
    const from = centre(plan.end.hex);
    if (key in KEYS) {
      const others = plans.filter((each) => !sameHex(each.end.hex, plan.end.hex));
      pick(nearest(others, { x: from.x + KEYS[key].x, y: from.y + KEYS[key].y }));
    } else if (/^[qe]$/i.test(key)) swing(key.toLowerCase() === "q" ? -1 : 1);
    else if (/^[1-6]$/.test(key)) setLevel(Number(key));
    else return false;
    return true;
  });

  const write = (/** @type {string} */ typed) => preview({ typed });
  return {
    start,
    plans,
    plan,
    facings,
    trouble: trouble || (plans ? "" : fault),
    due: due || (!!start && !plans),
    handled: picked?.view === view,
    tap,
    swing,
    setLevel,
    write,
  };
}

/** @typedef {ReturnType<typeof useHexPlan>} HexPlanner */
