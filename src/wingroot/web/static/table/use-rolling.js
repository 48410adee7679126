// An action that waits for an umpire's real dice. Taps queue up, so a slow link drops none of them.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

/**
 * @typedef {import("../api/types.js").Need} Need
 * @typedef {{is: "face", face: number, pad: string} | {is: "app" | "rest" | "back"}} Tap
 * @typedef {object} Roll
 * @property {number} revision
 * @property {string | number} occasion
 * @property {object} [action] None for the opening of a game.
 * @property {Need} need
 * @property {number[]} typed The faces entered for `need` that have not been sent yet.
 * @property {Tap[]} taps Still to be dealt with. The first may be on its way.
 */

// Sent in place of a face, for a die that the app is to roll.
const BY_APP = 0;

/** A face means the same only on the same kind of pad. @param {Need} need */
export const padOf = ({ sides, names }) => `${sides} ${names}`;

/**
 * @param {import("./use-game.js").Connection} connection
 * @param {string | number} occasion The pad closes when this changes.
 */
export function useRolling({ send, setTrouble }, occasion) {
  const now = useRef(occasion);
  now.current = occasion;
  const [shown, setShown] = useState(/** @type {Roll | null} */ (null));

  const dice = useMemo(() => {
    /** @type {Roll | null} */
    let current = null;
    /** @param {Roll | null} next */
    const update = (next) => setShown((current = next) && { ...next });

    /** @param {Roll} roll @param {number[]} faces */
    async function sendFaces(roll, faces, rest = false) {
      const answer = await send("act", roll.revision, roll.action, { faces, rest, opening: !roll.action });
      if (answer?.need) return void Object.assign(roll, { need: answer.need, typed: [] });
      const unused = roll.taps.splice(1).length;
      if (!answer || current !== roll) return;
      update(null);
      if (unused) setTrouble("That roll had all its dice, so what you tapped after them was not used.");
    }

    /** @param {Roll} roll @param {Tap} tap */
    async function handleTap(roll, tap) {
      const { need, typed } = roll;
      const faces = [...need.faces, ...typed];
      if (tap.is === "rest") await sendFaces(roll, faces, true);
      else if (tap.is === "app")
        await sendFaces(roll, [...faces, ...Array(need.count - typed.length).fill(BY_APP)]);
      else if (tap.is !== "face") {
        if (typed.length) typed.pop();
        else if (faces.length) await sendFaces(roll, faces.slice(0, -1));
        else update(null);
      } else if (tap.pad !== padOf(need)) {
        roll.taps.splice(1);
        setTrouble(`Your last tap was not used: the next roll is of another kind, for ${need.why}.`);
      } else if (typed.length + 1 < need.count) typed.push(tap.face);
      else await sendFaces(roll, [...faces, tap.face]);
    }

    return {
      /** @param {number} revision @param {object} [action] */
      async begin(revision, action) {
        const occasion = now.current;
        const answer = await send("act", revision, action, { faces: [], opening: !action });
        if (answer?.need) update({ revision, occasion, action, need: answer.need, typed: [], taps: [] });
      },
      /** @param {Tap} tap */
      async tap(tap) {
        const roll = current;
        if (!roll) return;
        const idle = roll.taps.push(tap) === 1;
        update(roll);
        while (idle && current === roll && roll.taps.length) {
          await handleTap(roll, roll.taps[0]);
          roll.taps.shift();
          if (current === roll) update(roll);
        }
      },
      cancel: () => update(null),
    };
  }, [send]);

  // A roll that was overtaken must not come back if an undo returns to its occasion.
  const overtaken = !!shown && shown.occasion !== occasion;
  useEffect(() => {
    if (overtaken) dice.cancel();
  }, [overtaken]);

  return { ...dice, roll: overtaken ? null : shown };
}
