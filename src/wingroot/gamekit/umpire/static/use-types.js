// The types that can be put on the table: the game's, and the player's own where it makes flight cards.
import { call } from "wingroot/api/transport.js";
import { useLoaded } from "wingroot/widgets/hooks.js";

/** @param {import("wingroot/api/types.js").GameInfo} info @returns {Record<string, any>} */
export function useTypes({ types, stored_aircraft_of: game }) {
  const [kept] = useLoaded(async () => (game ? call("find_aircraft", { game, most: 200 }) : null), [game]);
  const own = kept?.own ?? [];
  const named = own.map(({ aircraft }) => [
    aircraft.name + (Object.hasOwn(types, aircraft.name) ? " (yours)" : ""),
    aircraft,
  ]);
  return { ...Object.fromEntries(named), ...types };
}
