// Which moment of the story is on the table. New ones are played one after another.
import { useEffect, useState } from "preact/hooks";
import { stillMotion } from "./hooks.js";

/**
 * @param {import("./types.js").Moment[]} moments
 * @param {(moment: import("./types.js").Moment) => number} pace
 * @param {boolean} hurried
 */
export function usePlayback(moments, pace, hurried) {
  const last = moments.length - 1;
  // `held` is set while the player steps through a replay, for as long as the story stays as it is.
  const [state, setState] = useState({ at: last, playing: false, held: /** @type {unknown} */ (null) });
  const shown = Math.min(state.at, last);
  const playing = state.playing && state.at <= last;
  const held = state.held === moments;

  useEffect(() => {
    if (playing) {
      const timer = setTimeout(() => setState({ ...state, playing: false }), pace(moments[shown]));
      return () => clearTimeout(timer);
    }
    if (state.at > last || (shown < last && !held && (hurried || stillMotion())))
      setState({ at: last, playing: false, held: null });
    else if (shown < last && !held) setState({ at: shown + 1, playing: true, held: null });
  }, [state, last, held]);

  return {
    shown,
    playing,
    /** Whether everything that has happened has been seen. */
    settled: held || (shown === last && !playing),
    /** Plays the rest of the story, from the start if it is all told. */
    run: () => setState({ at: shown < last ? shown : 0, playing: false, held: null }),
    /** @param {number} at */
    show: (at) => setState({ at, playing: at === shown + 1 && !stillMotion(), held: moments }),
  };
}
