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
  const [denied, setDenied] = useState(/** @type {{why: string, uninvited: boolean} | null} */ (null));
  const [sending, setSending] = useState(false);

  const client = useMemo(() => {
    /** @type {Snapshot | null} */
    let current = null;
    let busy = false;
    let latest = 0;
    let overriding = Promise.resolve({});

    /** @param {Snapshot} fresh */
    function accept(fresh) {
      setLost(false);
      if (current && fresh.revision <= current.revision) return;
      current = { ...fresh, moments: [...(current?.moments.slice(0, fresh.first) ?? []), ...fresh.moments] };
      setTrouble("");
      setGame(current);
    }

    /** @param {unknown} error */
    function fail(error) {
      if (current && error instanceof Refusal && !error.status) setLost(true);
      else setTrouble(messageOf(error));
    }

    /** @param {Refusal} error */
    function failToRefresh(error) {
      if (![NOT_INVITED, NO_SUCH_GAME].includes(error.status)) return fail(error);
      setLost(false);
      setDenied({ why: error.message, uninvited: error.status === NOT_INVITED });
    }

    const refresh = () => call(`games/${id}?since=${current?.revision ?? 0}`).then(accept, failToRefresh);
    const catchUp = () => current && latest > current.revision && refresh();

    /**
     * @param {string} change
     * @param {object} body
     * @returns {Promise<{need?: import("../api/types.js").Need}>} With `need`, nothing has been saved yet.
     */
    async function post(change, body) {
      setSending((busy = true));
      try {
        const answer = await call(`games/${id}/${change}`, body);
        if (!answer.need) accept(answer);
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
      onRevision(revision) {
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
          // Two pages may both ask a bot to move. The slower one is refused, which is no error.
          if (!isStale(error) || change !== "bots") fail(error);
          return undefined;
        });
      },
      /** Each waits for the one before it. The caller shows a refusal. @param {object} action */
      override(action) {
        const next = () => post("override", { revision: current?.revision, action });
        return (overriding = overriding.then(next, next));
      },
    };
  }, [id]);

  useEffect(() => void client.refresh(), [client]);

  // Browsers allow few connections to one server, so a hidden tab gives its own up.
  const found = game !== null && !denied;
  useEffect(() => {
    if (!found) return;
    /** @type {EventSource | undefined} */
    let stream;
    let retry = 0;
    const listen = () => {
      clearTimeout(retry);
      stream?.close();
      if (document.hidden) return;
      stream = new EventSource(`/api/games/${id}/changes`);
      stream.onmessage = (message) => client.onRevision(Number(message.data));
      stream.onerror = () => {
        client.refresh();
        // A browser gives up for good on an error page, such as a proxy sends during a restart.
        if (stream?.readyState === EventSource.CLOSED) retry = setTimeout(listen, RETRY_MS);
      };
    };
    listen();
    document.addEventListener("visibilitychange", listen);
    return () => {
      document.removeEventListener("visibilitychange", listen);
      clearTimeout(retry);
      stream?.close();
    };
  }, [client, found]);

  useEffect(() => {
    if (!lost) return;
    const timer = setInterval(client.refresh, RETRY_MS);
    return () => clearInterval(timer);
  }, [lost]);

  return {
    game,
    send: client.send,
    override: client.override,
    sending,
    lost,
    /** Whether the page may send something by itself: nothing is under way, and nothing is wrong. */
    idle: !sending && !lost && !trouble,
    denied,
    trouble,
    setTrouble,
  };
}

/** @typedef {ReturnType<typeof useGame>} Connection */
