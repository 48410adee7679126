// A game as the server has it, kept up to date through reloads, other tabs and lost connections.
import { useEffect, useMemo, useState } from "preact/hooks";
import { call, messageOf, Refusal } from "../api/transport.js";

/** @typedef {import("../api/types.js").Snapshot} Snapshot */

const STALE = 409;
const NOT_INVITED = 403;
const NO_SUCH_GAME = 404;
const RETRY_MS = 1500;

/** @param {unknown} error */
const isStale = (error) => error instanceof Refusal && error.status === STALE;

/**
 * `game.moments` is the whole story: the server sends only what is new, and it is joined on here.
 * @param {string} id
 */
export function useGame(id) {
  const [game, setGame] = useState(/** @type {Snapshot | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const [lost, setLost] = useState(false);
  const [shut, setShut] = useState(/** @type {{why: string, stranger: boolean} | null} */ (null));
  const [sending, setSending] = useState(false);

  const line = useMemo(() => {
    /** @type {Snapshot | null} */
    let held = null;
    let busy = false;
    let latest = 0;
    let overriding = Promise.resolve({});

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

    /**
     * @param {string} change
     * @param {object} body
     * @returns {Promise<{need?: import("../api/types.js").Need}>} With `need`, nothing has been saved yet.
     */
    async function post(change, body) {
      setSending((busy = true));
      try {
        const answer = await call(`games/${id}/${change}`, body);
        if (!answer.need) take(answer);
        return answer;
      } catch (error) {
        if (isStale(error)) await refresh();
        throw error;
      } finally {
        setSending((busy = false));
        catchUp();
      }
    }

    return {
      refresh,
      /** @param {number} revision */
      heard(revision) {
        latest = revision;
        setLost(false);
        if (!busy) catchUp();
      },
      /**
       * @param {"act" | "bots" | "undo" | "redo"} change
       * @param {number} revision The one on the screen when the player chose.
       * @param {object} [action]
       * @param {object} [more] An umpire's real dice, or how far to undo.
       */
      async send(change, revision, action, more) {
        if (busy) return;
        return post(change, { revision, action, ...more }).catch((error) => {
          // Two pages may both nudge a bot, and neither need hear of it.
          if (!isStale(error) || change !== "bots") fail(error);
          return undefined;
        });
      },
      /** Each waits for the one before it. The caller shows a refusal. @param {object} action */
      override(action) {
        const next = () => post("override", { revision: held?.revision, action });
        return (overriding = overriding.then(next, next));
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
    override: line.override,
    sending,
    lost,
    shut,
    trouble,
    setTrouble,
  };
}
