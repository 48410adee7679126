// Standing orders. The page holds them, and asks the server what each one means at every decision.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "wingroot/api/transport.js";

/** @import { Aircraft, StandingOrder } from "./server.js" */
/** @import { BoardProps } from "./types.js" */

/** Each task's button, and what an aircraft under it is doing. */
const TASKS = {
  raid: { label: "Raid the depot", doing: "raiding the depot" },
  intercept: { label: "Intercept", doing: "intercepting" },
  home: { label: "Return to base", doing: "returning to base" },
};

/** @param {StandingOrder} order */
export const doing = ({ to, task = "home" }) => (to ? "flying to the flag" : TASKS[task].doing);

/** @param {Aircraft} aircraft */
export const takesOrders = ({ status }) => ["waiting", "taking off", "flying"].includes(status);

/** @typedef {{why: string, paused?: StandingOrder}} Stop `paused` is an order that could be given again. */

/** @param {BoardProps} props */
export function useAutopilot({ view, story, question, ask, proceed, undos }) {
  const [orders, setOrders] = useState(/** @type {Record<number, StandingOrder | undefined>} */ ({}));
  const [stops, setStops] = useState(/** @type {Record<number, Stop | undefined>} */ ({}));
  const answered = useRef(/** @type {unknown} */ (null));
  const [actor] = view.queue;
  // A choice of targets is the player's, and the order goes on afterwards.
  const asked = !!question && view.step !== "fire" && view.aircraft[actor].status === "flying";
  const order = asked ? orders[actor] : undefined;
  // Once there is nothing left to attack, one order sends the whole side home.
  const figures = story[story.length - 1].captions;
  const company = view.aircraft.flatMap(({ side, status }, at) => {
    const wingman = at !== actor && side === view.aircraft[actor]?.side && status === "flying";
    return wingman && figures[actor].finished && figures[at].finished ? [at] : [];
  });

  /** @param {number} at @param {StandingOrder | undefined} given @param {Stop} [stop] */
  function put(at, given, stop) {
    setOrders((old) => ({ ...old, [at]: given }));
    setStops((old) => ({ ...old, [at]: stop }));
  }
  function cancelAll() {
    setOrders({});
    setStops({});
  }
  useLayoutEffect(cancelAll, [undos]);

  useLayoutEffect(() => {
    if (!order || !proceed) return;
    // The same question again means that the answer was refused or lost.
    if (answered.current === view) return put(actor, undefined);
    let wanted = true;
    ask("autopilot", order).then(
      ({ action, stop, paused }) => {
        if (!wanted) return;
        answered.current = action && view;
        if (action) proceed(action);
        if (stop) put(actor, undefined, { why: stop, paused: paused ? order : undefined });
        else put(actor, { ...order, new: false });
      },
      (error) => wanted && put(actor, undefined, { why: messageOf(error) }),
    );
    return () => (wanted = false);
  }, [order, view, !proceed]);

  return {
    /** The orders of those that can still carry them out. */
    held: view.aircraft.map((aircraft, at) => (takesOrders(aircraft) ? orders[at] : undefined)),
    /** Whether the present question is the player's to answer. */
    needed: !!question && !order && !(answered.current === view && !proceed),
    /** What a task's button says. @param {keyof typeof TASKS} task */
    label: (task) => (task === "home" && company.length ? "All return to base" : TASKS[task].label),
    stop: stops[actor]?.why ?? "",
    paused: stops[actor]?.paused,
    /** @param {StandingOrder} given @param {boolean} fresh Whether it answers the present question, come what may. */
    give(given, fresh = true) {
      answered.current = null;
      put(actor, { ...given, new: fresh });
      if (given.task === "home") for (const at of company) put(at, given);
    },
    /** @param {number} at */
    cancel: (at) => put(at, undefined),
    cancelAll,
  };
}

/** @typedef {ReturnType<typeof useAutopilot>} Autopilot */
