// A game as the server has it, kept up to date through reloads, other tabs and lost connections.
import { useEffect, useMemo, useState } from "preact/hooks";
import { call, messageOf, Refusal, subscribe } from "../api/transport.js";

/**
 * @import { Change, OrderChanges, Settlement } from "../api/server.js"
 * @typedef {import("../api/types.js").Snapshot} Snapshot
 */

const STALE = 409;
const NOT_INVITED = 403;
const NO_SUCH_GAME = 404;
const RETRY_MS = 1500;

/** @param {unknown} error */
const isStale = (error) => error instanceof Refusal && error.status === STALE;

/** The old object if the new one says the same, so that a board keeps its plan. @template T @param {T} fresh @param {T} [old] */
const kept = (fresh, old) => (old && JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh);

/** @param {Snapshot | null} old @param {Snapshot} fresh @returns {Snapshot} */
function joined(old, fresh) {
  if (!old) return fresh;
  const happened = fresh.moments.slice(old.moments.length - fresh.first).some(({ events }) => events.length);
  const view = happened ? null : old.moments.at(-1)?.view;
  const moments = fresh.moments.map((moment) => ({ ...moment, view: kept(moment.view, view) }));
  const question = happened ? fresh.question : kept(fresh.question, old.question);
  return { ...fresh, question, moments: [...old.moments.slice(0, fresh.first), ...moments] };
}

/**
 * `game.moments` is the whole story: the server sends only what is new, and it is joined on here.
 * @param {string} id
 * @param {boolean} watching Whether to see it as a spectator does.
 */
export function useGame(id, watching) {
  const [game, setGame] = useState(/** @type {Snapshot | null} */ (null));
  const [trouble, setTrouble] = useState("");
  const [lost, setLost] = useState(false);
  const [denied, setDenied] = useState(/** @type {{why: string, uninvited: boolean} | null} */ (null));
  const [sending, setSending] = useState("");

  const client = useMemo(() => {
    /** @type {Snapshot | null} */
    let current = null;
    /** The change that is on its way, if any. */
    let busy = "";
    let underWay = Promise.resolve();
    let latest = 0;
    let woken = false;
    let overriding = Promise.resolve({});

    /** @param {Snapshot} fresh */
    function accept(fresh) {
      setLost(false);
      // Standing orders change without a new revision.
      if (current?.revision === fresh.revision && kept(fresh.orders, current.orders) !== current.orders)
        setGame((current = { ...current, orders: fresh.orders, your_move: fresh.your_move }));
      // So does a tour, as its mission's games go on.
      if (
        current?.revision === fresh.revision &&
        kept(fresh.tour, current.tour ?? undefined) !== current.tour
      )
        setGame((current = { ...current, tour: fresh.tour, your_move: fresh.your_move, undo: fresh.undo }));
      if (current && fresh.revision <= current.revision) return;
      current = joined(current, fresh);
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

    const refresh = () =>
      call("get_snapshot", { game_id: id, since: current?.revision, watching: watching || undefined }).then(
        accept,
        failToRefresh,
      );
    function catchUp() {
      if (current && (latest > current.revision || (woken && current.tour))) refresh();
      woken = false;
    }

    /**
     * @param {"act" | "let_bots_play" | "undo" | "redo" | "override" | "set_standing_orders" | "settle_mission"} change
     * @param {Change | OrderChanges | Settlement} body
     * @returns {Promise<{need?: import("../api/types.js").Need}>} With `need`, nothing has been saved yet.
     */
    async function post(change, body) {
      setSending((busy = change));
      try {
        const answer = await call(change, { game_id: id }, body);
        if ("need" in answer) return answer;
        accept(answer);
        return {};
      } catch (error) {
        if (isStale(error)) await refresh();
        throw error;
      } finally {
        setSending((busy = ""));
        catchUp();
      }
    }

    return {
      refresh,
      /** @param {number} revision */
      onRevision(revision) {
        latest = revision;
        woken = true;
        setLost(false);
        if (!busy) catchUp();
      },
      /**
       * @param {"act" | "let_bots_play" | "undo" | "redo"} change
       * @param {number} revision The one on the screen when the player chose.
       * @param {object} [action]
       * @param {object} [more] An umpire's real dice, or how far to undo.
       */
      async send(change, revision, action, more) {
        // A bot may be declaring at the same time as the player, whose tap then waits its turn.
        if (busy === "let_bots_play" && change === "act") await underWay;
        if (busy) return;
        const sent = post(change, { revision, action, ...more }).catch((error) => {
          fail(error);
          // Dice for a moment that has passed are done with.
          return isStale(error) ? { need: undefined } : undefined;
        });
        underWay = sent.then(() => {});
        return sent;
      },
      /**
       * It waits for nothing, so that an order can be cancelled in mid-flight. The caller shows a refusal.
       * @param {import("../api/server.js").OrderChange[]} changes
       */
      setOrders: (changes) => post("set_standing_orders", { revision: current?.revision ?? 0, changes }),
      /**
       * Answers with the game as it then stands. The caller shows a refusal.
       * @param {"act" | "settle_mission"} change @param {Change | Settlement} body
       */
      request: (change, body) => post(change, body).then(() => current),
      /** Each waits for the one before it. The caller shows a refusal. @param {object} action */
      override(action) {
        const next = () => post("override", { revision: current?.revision ?? 0, action });
        return (overriding = overriding.then(next, next));
      },
    };
  }, [id]);

  useEffect(() => void client.refresh(), [client]);

  const found = game !== null && !denied;
  useEffect(() => {
    if (found) return subscribe(id, client.onRevision, client.refresh);
  }, [client, found]);

  useEffect(() => {
    if (!lost) return;
    const timer = setInterval(client.refresh, RETRY_MS);
    return () => clearInterval(timer);
  }, [lost]);

  return {
    game,
    send: client.send,
    request: client.request,
    override: client.override,
    setOrders: client.setOrders,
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
