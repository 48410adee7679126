// "Is it fair?": the lab plays the set-up in hand. An answer is shown only beside the set-up that it is for.
import { useEffect, useState } from "preact/hooks";
import { call, hasServer, messageOf } from "../../api/transport.js";
import { html } from "../../widgets/html.js";

/** @import { Fairness as Answer, NewGame } from "../../api/server.js" */

// With no server, games are played only during a look.
const MS_BETWEEN_LOOKS = hasServer ? 400 : 0;
/** @type {Answer} */
const STARTING = { state: "running", games: 0, played: 0, sentence: "", error: "" };

/**
 * Follows the lab's run until it ends, or until the function that it returns is called.
 * @param {NewGame} wanted @param {(answer: Answer) => void} onAnswer
 */
function ask(wanted, onAnswer) {
  let following = true;
  async function follow() {
    const { id: question } = await call("ask_fairness", {}, wanted);
    while (following) {
      const answer = await call("get_fairness", { question });
      if (following) onAnswer(answer);
      if (answer.state !== "running") return;
      await new Promise((next) => setTimeout(next, MS_BETWEEN_LOOKS));
    }
    await call("stop_fairness", { question });
  }
  follow().catch((error) => following && onAnswer({ ...STARTING, state: "failed", error: messageOf(error) }));
  return () => void (following = false);
}

/** @param {{answer: Answer, halted: boolean}} props `halted` if the player stopped it. */
function Verdict({ answer: { state, games, played, sentence, error }, halted }) {
  return html`<div class="fairness" role="status" aria-busy=${state === "running"}>
    ${state === "running" && html`<progress max=${games || 1} value=${played}></progress>`}
    ${error && html`<p class="trouble">${error}</p>`}
    ${sentence && html`<p>${state !== "done" && html`<b>So far. </b>`}${sentence}</p>`}
    ${sentence && html`<small>In brackets are 95% intervals. People may fly it differently.</small>`}
    ${!sentence && state === "running" && html`<small>The bots are warming up…</small>`}
    ${state === "stopped" && !halted && html`<small>The lab was given another question. Ask again.</small>`}
  </div>`;
}

/** @param {{wanted: NewGame, solo: boolean, disabled: boolean}} props */
function Question({ wanted, solo, disabled }) {
  const [asked, setAsked] = useState(0);
  const [answer, setAnswer] = useState(/** @type {Answer | null} */ (null));
  useEffect(() => (asked ? ask(wanted, setAnswer) : undefined), [asked]);
  const running = answer?.state === "running";
  const press = () => {
    setAnswer(STARTING);
    setAsked(asked + 1);
  };
  const stop = () => {
    setAnswer(answer?.sentence ? { ...answer, state: "stopped" } : null);
    setAsked(0);
  };
  return html`<div class="row">
      <button disabled=${disabled || running} onClick=${press}>Is it fair?</button>
      ${running && html`<button onClick=${stop}>Stop</button>`}
      ${!answer && html`<small>The lab plays this set-up, and says ${solo ? "how it tends to end" : "who wins"}.</small>`}
    </div>
    ${answer && html`<${Verdict} answer=${answer} halted=${!asked} />`}`;
}

/** Any change but one of name or description starts afresh. @param {Parameters<typeof Question>[0]} props */
export function Fairness(props) {
  const { name, line, ...played } = /** @type {Record<string, unknown>} */ (props.wanted.setup);
  return html`<${Question} key=${JSON.stringify({ ...props.wanted, setup: played })} ...${props} />`;
}
