// Small hooks that every page and board shares.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api/transport.js";

export const stillMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * The answer to `load`, asked again when `inputs` change. The old answer stays until the new one comes.
 * @template T
 * @param {() => Promise<T>} load
 * @param {unknown[]} inputs
 * @returns {[T | null, string]} The answer, and what went wrong.
 */
export function useLoaded(load, inputs) {
  const [state, setState] = useState(/** @type {[T | null, string]} */ ([null, ""]));
  useEffect(() => {
    let wanted = true;
    load().then(
      (answer) => wanted && setState([answer, ""]),
      (error) => wanted && setState(([old]) => [old, messageOf(error)]),
    );
    return () => (wanted = false);
  }, inputs);
  return state;
}

/**
 * Runs a button's request, one at a time, so that a double tap asks once.
 * @returns {[(request: () => Promise<unknown>) => void, string]} The runner, and what went wrong.
 */
export function useAttempt() {
  const running = useRef(false);
  const [trouble, setTrouble] = useState("");
  /** @param {() => Promise<unknown>} request */
  const attempt = (request) => {
    if (running.current) return;
    running.current = true;
    setTrouble("");
    request().then(
      () => setTimeout(() => (running.current = false), 400),
      (error) => {
        // Nothing was done, so a quick correction must not be dropped.
        running.current = false;
        setTrouble(messageOf(error));
      },
    );
  };
  return [attempt, trouble];
}

/**
 * Goes from 0 to 1 over `ms` each time that `key` changes. With no time to take, it stays at 1.
 * @param {unknown} key
 * @param {number} ms
 */
export function useProgress(key, ms) {
  const [state, setState] = useState({ key, share: 1 });
  useLayoutEffect(() => {
    if (!ms) return;
    const began = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const share = Math.min(1, (performance.now() - began) / ms);
      setState({ key, share });
      if (share < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [key, ms]);
  return !ms ? 1 : state.key === key ? state.share : 0;
}

/**
 * For a question that is asked faster than it is answered, as in a drag: only the latest is ever waiting.
 * @template T
 * @param {(answer: T) => void} onAnswer
 * @param {(message: string) => void} onTrouble
 * @returns {[(request: () => Promise<T>) => void, boolean]} The asker, and whether an answer is still due.
 */
export function useLatest(onAnswer, onTrouble) {
  const queue = useRef({ running: false, next: /** @type {(() => Promise<T>) | null} */ (null) }).current;
  const [due, setDue] = useState(false);
  /** @param {() => Promise<T>} request */
  const ask = async (request) => {
    queue.next = request;
    if (queue.running) return;
    queue.running = true;
    setDue(true);
    while (queue.next) {
      const now = queue.next;
      queue.next = null;
      await now().then(onAnswer, (error) => onTrouble(messageOf(error)));
    }
    queue.running = false;
    setDue(false);
  };
  return [ask, due];
}
