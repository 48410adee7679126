// A game as the server has it, kept up to date through reloads, other tabs and lost connections.
import { useEffect, useMemo, useState } from "preact/hooks";
import { call, messageOf, Refusal } from "./api.js";

/** @typedef {import("./types.js").Snapshot} Snapshot */

const STALE = 409;
const NOT_INVITED = 403;
const NO_SUCH_GAME = 404;
const RETRY_MS = 1500;

/**
 * `game.moments` is the whole story: the server sends only what is new, and it is joined on here.
 * @param {string} id
 */
export function useGame(id) {
  const [game, setGame] = useState(/** @type {Snapshot | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const [rolling, setRolling] = useState(
    /** @type {{need: import("./types.js").Need, revision: number, action?: object} | null} */ (null),
  );
  const [lost, setLost] = useState(false);
  const [shut, setShut] = useState(/** @type {{why: string, stranger: boolean} | null} */ (null));
  const [sending, setSending] = useState(false);

  const line = useMemo(() => {
    /** @type {Snapshot | null} */
    let held = null;
    let busy = false;
    let latest = 0;

    /** @param {Snapshot} fresh */
    function take(fresh) {
      setLost(false);
      if (held && fresh.revision <= held.revision) return;
      held = { ...fresh, moments: [...(held?.moments.slice(0, fresh.first) ?? []), ...fresh.moments] };
      setTrouble("");
      setGame(held);
    }

    /** @param {unknown} error */
    function fail(error) {
      if (held && error instanceof Refusal && !error.status) setLost(true);
      else setTrouble(messageOf(error));
    }

    /** @param {Refusal} error */
    function failToLook(error) {
      if (![NOT_INVITED, NO_SUCH_GAME].includes(error.status)) return fail(error);
      setLost(false);
      setShut({ why: error.message, stranger: error.status === NOT_INVITED });
    }

    const refresh = () => call(`games/${id}?since=${held?.revision ?? 0}`).then(take, failToLook);
    const catchUp = () => held && latest > held.revision && refresh();

    return {
      refresh,
      /** @param {number} revision */
      heard(revision) {
        latest = revision;
        setLost(false);
        if (!busy) catchUp();
      },
      /**
       * @param {"act" | "bots" | "undo" | "override"} change
       * @param {number} revision The one on the screen when the player chose.
       * @param {object} [action]
       * @param {{faces: number[], rest?: boolean, opening?: boolean}} [dice] An umpire's real ones.
       */
      async send(change, revision, action, dice) {
        if (busy) return;
        setSending((busy = true));
        try {
          const answer = await call(`games/${id}/${change}`, { revision, action, ...dice });
          setRolling(answer.need ? { need: answer.need, revision, action } : null);
          if (!answer.need) take(answer);
        } catch (error) {
          const stale = error instanceof Refusal && error.status === STALE;
          if (stale) await refresh();
          // Two pages may both nudge a bot, and neither need hear of it.
          if (!stale || change !== "bots") fail(error);
        }
        setSending((busy = false));
        catchUp();
      },
    };
  }, [id]);

  useEffect(() => void line.refresh(), [line]);

  // Browsers allow few connections to one server, so a hidden tab gives its own up.
  const found = game !== null && !shut;
  useEffect(() => {
    if (!found) return;
    /** @type {EventSource | undefined} */
    let stream;
    let retry = 0;
    const tune = () => {
      clearTimeout(retry);
      stream?.close();
      if (document.hidden) return;
      stream = new EventSource(`/api/games/${id}/changes`);
      stream.onmessage = (message) => line.heard(Number(message.data));
      stream.onerror = () => {
        line.refresh();
        // A browser gives up for good on an error page, such as a proxy sends during a restart.
        if (stream?.readyState === EventSource.CLOSED) retry = setTimeout(tune, RETRY_MS);
      };
    };
    tune();
    document.addEventListener("visibilitychange", tune);
    return () => {
      document.removeEventListener("visibilitychange", tune);
      clearTimeout(retry);
      stream?.close();
    };
  }, [line, found]);

  useEffect(() => {
    if (!lost) return;
    const timer = setInterval(line.refresh, RETRY_MS);
    return () => clearInterval(timer);
  }, [lost]);

  return {
    game,
    send: line.send,
    rolling: rolling && rolling.revision === game?.revision ? rolling : null,
    stopRolling: () => setRolling(null),
    sending,
    lost,
    shut,
    trouble,
    setTrouble,
  };
}
