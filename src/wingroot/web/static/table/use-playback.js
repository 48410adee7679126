// Which moment of the story is on the table. New ones are played one after another.
import { useEffect, useState } from "preact/hooks";
import { stillMotion } from "../widgets/hooks.js";

/** @typedef {import("../api/types.js").Moment} Moment */

// With no animation, a recap still has to be slow enough to follow.
const STILL_RECAP_MS = 900;

/** Declarations and notes have nothing to play. @param {Moment[]} moments @param {number} at */
const onlyQuietAfter = (moments, at) => moments.slice(at + 1).every(({ events }) => !events.length);

/**
 * @param {Moment[]} moments
 * @param {(moment: Moment) => number} pace
 * @param {boolean} hurried
 */
export function usePlayback(moments, pace, hurried) {
  const last = moments.length - 1;
  // `held` is the story that the player is stepping through in a replay. A change to the story ends the replay.
  const [state, setState] = useState({ at: last, playing: false, held: /** @type {unknown} */ (null) });
  const [watching, setWatching] = useState(false);
  const [recapping, setRecapping] = useState(false);
  const playing = state.playing && state.at <= last;
  const held = state.held === moments;
  const running = watching && held;
  // Somebody else's declaration must not take the orders from under a finger, even for a frame.
  const caughtUp = !playing && !held && onlyQuietAfter(moments, state.at);
  const shown = caughtUp ? last : Math.min(state.at, last);

  useEffect(() => {
    if (playing) {
      const dwell = recapping && stillMotion() && moments[shown].events.length ? STILL_RECAP_MS : 0;
      const ms = Math.max(pace(moments[shown]), dwell);
      const timer = setTimeout(() => setState({ ...state, playing: false }), ms);
      return () => clearTimeout(timer);
    }
    const atOnce = !recapping && (hurried || stillMotion() || document.hidden);
    if (running && shown < last) setState({ at: shown + 1, playing: true, held: moments });
    else if (running) setWatching(false);
    else if (held) return;
    else if (state.at === last) setRecapping(false);
    else if (caughtUp || atOnce) setState({ at: last, playing: false, held: null });
    else setState({ at: shown + 1, playing: true, held: null });
  }, [state, last, held, running]);

  return {
    shown,
    playing,
    /** Whether everything that has happened has been seen. */
    settled: held || caughtUp,
    /** Whether the replay is playing by itself. */
    running,
    recapping,
    /** Plays again all that followed a moment. From the last, it ends a recap. @param {number} at */
    recap(at) {
      setRecapping(true);
      setState({ at, playing: false, held: null });
    },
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
