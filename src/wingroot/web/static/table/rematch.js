// After a game by link: the same players again, each led from this debrief to their new seat.
import { call } from "../api/transport.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";

/** @param {{game: import("../api/types.js").Snapshot}} props */
export function Rematch({ game: { id, revision, mine, hosting } }) {
  const [offer, fault] = useLoaded(() => call("get_rematch", { game_id: id }), [revision]);
  const [attempt, trouble] = useAttempt();
  /** @param {boolean} swap */
  const ask = (swap) =>
    attempt(async () => {
      location.hash = `#/table/${(await call("start_rematch", { game_id: id }, { swap })).id}`;
    });
  const way = hosting
    ? "Go to the rematch"
    : mine.length
      ? "Take your seat in the rematch"
      : "Watch the rematch";
  return html`<div class="row">
      ${offer?.id && html`<a class="button primary onward" href="#/table/${offer.id}">${way}</a>`}
      ${offer?.may_start && html`<button class="primary" onClick=${() => ask(false)}>Rematch</button>`}
      ${offer?.may_swap && html`<button onClick=${() => ask(true)}>Swap sides</button>`}
    </div>
    ${(trouble || fault) && html`<p class="trouble" role="alert">${trouble || fault}</p>`}`;
}
