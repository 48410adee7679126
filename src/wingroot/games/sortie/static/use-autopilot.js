// Standing orders. The page holds them, and asks the server what each one means at every decision.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "wingroot/api/transport.js";

/** @import { StandingOrder } from "./server.js" */
/** @import { BoardProps } from "./types.js" */

/** @param {StandingOrder} order */
export const doing = (order) =>
  order.raid ? "raiding the depot" : order.to ? "flying to the flag" : "returning to base";

/** @param {BoardProps} props */
export function useAutopilot({ view, question, ask, proceed, undos }) {
  const [orders, setOrders] = useState(/** @type {Record<number, StandingOrder | undefined>} */ ({}));
  const [stops, setStops] = useState(/** @type {Record<number, string>} */ ({}));
  const answered = useRef(/** @type {unknown} */ (null));
  const [actor] = view.queue;
  // A choice of targets is the player's, and the order goes on afterwards.
  const asked = !!question && view.step !== "fire" && view.aircraft[actor].status === "flying";
  const order = asked ? orders[actor] : undefined;

  /** @param {number} at @param {StandingOrder | undefined} given */
  function put(at, given, stop = "") {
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
      ({ action, stop, seen }) => {
        if (!wanted) return;
        answered.current = action && view;
        if (action) proceed(action);
        put(actor, stop ? undefined : { ...order, new: false, seen }, stop);
      },
      (error) => wanted && put(actor, undefined, messageOf(error)),
    );
    return () => (wanted = false);
  }, [order, view, !proceed]);

  return {
    /** The orders of those that can still carry them out. */
    held: view.aircraft.map(({ status }, at) =>
      ["waiting", "taking off", "flying"].includes(status) ? orders[at] : undefined,
    ),
    /** Whether the present question is the player's to answer. */
    needed: !!question && !order && !(answered.current === view && !proceed),
    stop: stops[actor] ?? "",
    /** @param {StandingOrder} given */
    give(given) {
      answered.current = null;
      put(actor, { new: true, ...given });
    },
    /** @param {number} at */
    cancel: (at) => put(at, undefined),
    cancelAll,
  };
}

/** @typedef {ReturnType<typeof useAutopilot>} Autopilot */
