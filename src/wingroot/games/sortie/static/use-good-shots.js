// The places in the mover's reach that give a shot, as the server finds them.
import { useLoaded } from "wingroot/widgets/hooks.js";

/** @import { Spot } from "./server.js" */
/** @import { BoardProps } from "./types.js" */

/** The best come first. @param {BoardProps} props @param {boolean} moving @returns {Spot[]} */
export function useGoodShots({ view, ask }, moving) {
  const [found] = useLoaded(
    async () => (moving ? { view, spots: await ask("shots") } : null),
    [view, moving],
  );
  return moving && found?.view === view ? found.spots : [];
}
