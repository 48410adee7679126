// The standing orders of this screen's pilots. The server keeps them, and carries them out.
import { messageOf } from "../api/transport.js";

/**
 * @param {import("./use-game.js").Connection} connection
 * @param {import("../api/types.js").Snapshot} game
 */
export function useStandingOrders({ setOrders, setTrouble }, { orders }) {
  return {
    /** @param {string} kind */
    held: (kind) => orders.held.filter((each) => each.kind === kind),
    /** Whether the present question is one that an order could be given for. @param {string} kind */
    offered: (kind) => orders.offered.includes(kind),
    /**
     * Gives each pilot his terms, or with null cancels his order.
     * @param {string} kind
     * @param {{pilot: number, terms: object | null}[]} changes
     * @returns {Promise<boolean>} Whether the server took them.
     */
    give: (kind, changes) =>
      setOrders(changes.map((each) => ({ kind, ...each }))).then(
        () => true,
        (error) => (setTrouble(messageOf(error)), false),
      ),
  };
}

/** @typedef {ReturnType<typeof useStandingOrders>} StandingOrders */
