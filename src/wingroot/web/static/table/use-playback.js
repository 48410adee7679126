// Which moment of the story is on the table. New ones are played one after another.
import { useEffect, useState } from "preact/hooks";
import { stillMotion } from "../widgets/hooks.js";

/**
 * @param {import("../api/types.js").Moment[]} moments
 * @param {(moment: import("../api/types.js").Moment) => number} pace
 * @param {boolean} hurried
 */
export function usePlayback(moments, pace, hurried) {
  const last = moments.length - 1;
  // `held` is the story that the player is stepping through in a replay. A change to the story ends the replay.
  const [state, setState] = useState({ at: last, playing: false, held: /** @type {unknown} */ (null) });
  const [watching, setWatching] = useState(false);
  const shown = Math.min(state.at, last);
  const playing = state.playing && state.at <= last;
  const held = state.held === moments;
  const running = watching && held;

  useEffect(() => {
    if (playing) {
      const timer = setTimeout(() => setState({ ...state, playing: false }), pace(moments[shown]));
      return () => clearTimeout(timer);
    }
    if (running && shown < last) setState({ at: shown + 1, playing: true, held: moments });
    else if (running) setWatching(false);
    else if (state.at > last || (shown < last && !held && (hurried || stillMotion())))
      setState({ at: last, playing: false, held: null });
    else if (shown < last && !held) setState({ at: shown + 1, playing: true, held: null });
  }, [state, last, held, running]);

  return {
    shown,
    playing,
    /** Whether everything that has happened has been seen. */
    settled: held || (shown === last && !playing),
    /** Whether the replay is playing by itself. */
    running,
    /** Pauses the replay, or plays the rest of it: from the start, if it is at the end. */
    toggle() {
      setWatching(!running);
      if (!running) setState({ at: shown < last ? shown : 0, playing: false, held: moments });
    },
    /** @param {number} at */
    show(at) {
      setWatching(false);
      setState({ at, playing: at === shown + 1 && !stillMotion(), held: moments });
    },
  };
}

/** @typedef {ReturnType<typeof usePlayback>} Playback */
