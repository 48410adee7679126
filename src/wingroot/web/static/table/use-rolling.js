// An action that waits for an umpire's real dice. Taps queue up, so a slow link drops none of them.
import { useMemo, useState } from "preact/hooks";

/**
 * @typedef {import("../api/types.js").Need} Need
 * @typedef {{is: "face", face: number, pad: string} | {is: "app" | "rest" | "back"}} Tap
 * @typedef {object} Roll
 * @property {number} revision
 * @property {object} [action] None for the opening of a game.
 * @property {Need} need
 * @property {number[]} typed Towards `need`, and not yet sent.
 * @property {Tap[]} taps Still to be dealt with. The first may be on its way.
 */

const BY_APP = 0;

/** A face means the same only on the same kind of pad. @param {Need} need */
export const padOf = ({ sides, names }) => `${sides} ${names}`;

/** @param {ReturnType<typeof import("./use-game.js").useGame>} line */
export function useRolling({ game, send, setTrouble }) {
  const [roll, setRoll] = useState(/** @type {Roll | null} */ (null));

  const dice = useMemo(() => {
    /** @type {Roll | null} */
    let held = null;
    /** @param {Roll | null} next */
    const keep = (next) => setRoll((held = next) && { ...next });

    /** @param {Roll} now @param {number[]} faces */
    async function offer(now, faces, rest = false) {
      const answer = await send("act", now.revision, now.action, { faces, rest, opening: !now.action });
      if (answer?.need) return void Object.assign(now, { need: answer.need, typed: [] });
      const spare = now.taps.splice(1).length;
      if (!answer || held !== now) return;
      keep(null);
      if (spare) setTrouble("That roll had all its dice, so what you tapped after them was not used.");
    }

    /** @param {Roll} now @param {Tap} tap */
    async function follow(now, tap) {
      const { need, typed } = now;
      const faces = [...need.faces, ...typed];
      if (tap.is === "rest") await offer(now, faces, true);
      else if (tap.is === "app")
        await offer(now, [...faces, ...Array(need.count - typed.length).fill(BY_APP)]);
      else if (tap.is !== "face") {
        if (typed.length) typed.pop();
        else if (faces.length) await offer(now, faces.slice(0, -1));
        else keep(null);
      } else if (tap.pad !== padOf(need)) {
        now.taps.splice(1);
        setTrouble(`Your last tap was not used: the next roll is of another kind, for ${need.why}.`);
      } else if (typed.length + 1 < need.count) typed.push(tap.face);
      else await offer(now, [...faces, tap.face]);
    }

    return {
      /** @param {number} revision @param {object} [action] */
      async begin(revision, action) {
        const answer = await send("act", revision, action, { faces: [], opening: !action });
        if (answer?.need) keep({ revision, action, need: answer.need, typed: [], taps: [] });
      },
      /** @param {Tap} tap */
      async tap(tap) {
        const now = held;
        if (!now) return;
        const idle = now.taps.push(tap) === 1;
        keep(now);
        while (idle && held === now && now.taps.length) {
          await follow(now, now.taps[0]);
          now.taps.shift();
          if (held === now) keep(now);
        }
      },
      cancel: () => keep(null),
    };
  }, [send]);

  return { ...dice, roll: roll?.revision === game?.revision ? roll : null };
}
