// Asking the server about the position on the table.
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "wingroot/api/transport.js";
import { useLoaded } from "wingroot/widgets/hooks.js";

/** @typedef {import("wingroot/table/game-module.js").BoardProps} BoardProps */

const RETRY_MS = 1000;

/**
 * The server's answer to a query about this view, asked again after a fault if `persist` is set.
 * @template T
 * @param {BoardProps} props
 * @param {string} query
 * @param {object | null} given Null asks nothing.
 * @param {boolean} persist
 * @returns {{answer?: T, fault?: string, due: boolean}} While one is due, the last about this view stands.
 */
export function useQuery({ view, ask }, query, given, persist) {
  const key = given && JSON.stringify(given);
  const [tries, setTries] = useState(0);
  const [loaded] = useLoaded(async () => {
    if (!given) return null;
    return ask(query, given).then(
      (answer) => ({ view, key, answer, fault: "" }),
      (error) => ({ view, key, answer: undefined, fault: messageOf(error) }),
    );
  }, [view, key, tries]);
  useEffect(() => {
    if (!persist || !loaded?.fault) return;
    const timer = setTimeout(() => setTries(tries + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  const last = key && loaded?.view === view ? loaded : null;
  return { answer: last?.answer, fault: last?.fault, due: !!key && last?.key !== key };
}
