// The autopilot's orders, as the board shows and gives them. The server keeps them, and flies them.
import { useLayoutEffect, useRef } from "preact/hooks";

/** @import { Aircraft, StandingOrder } from "./server.js" */
/** @import { BoardProps } from "./types.js" */

const KIND = "autopilot";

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

/** @param {BoardProps} props */
export function useAutopilot({ view, story, question, standingOrders, mine, undos }) {
  const orders = standingOrders.held(KIND);
  const [actor] = view.queue;
  const stopped = question ? orders.find(({ pilot, stop }) => pilot === actor && stop) : undefined;
  // Once there is nothing left to attack, one order sends the player's whole flight home.
  const figures = story[story.length - 1].captions;
  const company = mine.filter((at) => {
    const { side, status } = view.aircraft[at];
    const wingman = at !== actor && side === view.aircraft[actor]?.side && status === "flying";
    return wingman && figures[actor].finished && figures[at].finished;
  });

  /** @param {{pilot: number}[]} whose */
  function cancel(whose) {
    const changes = whose.map(({ pilot }) => ({ pilot, terms: null }));
    if (changes.length) standingOrders.give(KIND, changes);
  }
  // An Undo that comes too fast to be sent must still stop the flight.
  const undone = useRef(undos);
  useLayoutEffect(() => {
    if (undone.current !== undos) cancel(orders);
    undone.current = undos;
  }, [undos]);

  /** The server may be ahead of the board, where an order that has stopped is still being flown. @param {number} at */
  function orderOf(at) {
    const order = orders.find(({ pilot, stop }) => pilot === at && !(stop && question));
    return /** @type {StandingOrder | undefined} */ (order?.terms);
  }

  return {
    /** The orders of those that can still carry them out. */
    held: view.aircraft.map((aircraft, at) => (takesOrders(aircraft) ? orderOf(at) : undefined)),
    /** Whether the present question is the player's to answer. */
    needed: !!question,
    /** What a task's button says. @param {keyof typeof TASKS} task */
    label: (task) => (task === "home" && company.length ? "All return to base" : TASKS[task].label),
    stop: stopped?.stop ?? "",
    /** An order that could be given again. */
    paused: /** @type {StandingOrder | undefined} */ (stopped?.paused ? stopped.terms : undefined),
    /** @param {StandingOrder} given @param {boolean} fresh Whether it answers the present question, come what may. */
    give: (given, fresh = true) =>
      standingOrders.give(KIND, [
        { pilot: actor, terms: { ...given, new: fresh } },
        ...(given.task === "home" ? company : []).map((pilot) => ({ pilot, terms: given })),
      ]),
    /** @param {number} pilot */
    cancel: (pilot) => cancel([{ pilot }]),
    cancelAll: () => cancel(orders),
  };
}

/** @typedef {ReturnType<typeof useAutopilot>} Autopilot */
