// The host's address for a game's notices, and a warning when one has failed.
import { useEffect, useState } from "preact/hooks";
import { call, hasServer } from "../api/transport.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";

/** @import { Notices } from "../api/server.js" */

const SOON_MS = 700;
const SELDOM_MS = 20_000;

/** @param {Notices | null} notices */
const onItsWay = (notices) => notices?.delivery === "test asked" || notices?.delivery === "sending";

/** @param {Notices} notices */
const failure = ({ service }) => `The last notice failed: ${service} refused it, or did not answer.`;

/**
 * Asks again while the game has an address, since notices go out between moves.
 * @param {string} gameId @param {unknown} [occasion] A change in it asks again too.
 * @returns {[Notices | null, () => void]}
 */
function useNotices(gameId, occasion) {
  const [asked, setAsked] = useState(0);
  const load = async () => (hasServer ? call("get_notices", { game_id: gameId }) : null);
  const [notices] = useLoaded(load, [gameId, asked, occasion]);
  const askAgain = () => setAsked((times) => times + 1);
  useEffect(() => {
    if (!notices?.service) return;
    const timer = setInterval(askAgain, onItsWay(notices) ? SOON_MS : SELDOM_MS);
    return () => clearInterval(timer);
  }, [notices]);
  return [notices, askAgain];
}

/** The section is at the foot of a long dialog. @param {Element | null} element */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/** @param {{onSave: (address: string) => void}} props */
function AddressForm({ onSave }) {
  const [address, setAddress] = useState("");
  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    onSave(address);
  }
  return html`<p>
      For a game over days: tell your group when a move has waited two minutes, and the result. Paste a
      Discord webhook, or an Apprise address for Telegram, ntfy or mail. Players never see it.
    </p>
    <form class="notice-address" onSubmit=${save}>
      <input
        type="text"
        inputmode="url"
        required
        autocomplete="off"
        autocapitalize="off"
        spellcheck=${false}
        aria-label="The address for notices"
        placeholder="ntfys://ntfy.sh/TOPIC"
        value=${address}
        onInput=${(/** @type {{target: HTMLInputElement}} */ event) => setAddress(event.target.value)}
      />
      <button>Save the address</button>
    </form>`;
}

/** @param {{notices: Notices}} props */
function Delivery({ notices }) {
  if (notices.delivery === "failed") {
    return html`<p class="trouble" role="alert">
      ${failure(notices)} If the address is wrong, stop notices and give it again.
    </p>`;
  }
  const news = onItsWay(notices) ? "Sending…" : notices.delivery === "sent" && "It took the last one.";
  return html`<p role="status">Notices go to ${notices.service}. ${news}</p>`;
}

/** A section of the host's Share dialog. @param {{gameId: string}} props */
export function NoticeAddress({ gameId }) {
  const [notices, askAgain] = useNotices(gameId);
  const [attempt, trouble] = useAttempt();
  const [attemptTest, testTrouble] = useAttempt();
  const game = { game_id: gameId };
  /** @param {string} address */
  const save = (address) => attempt(() => call("set_notice_address", game, { address }).then(askAgain));
  const test = () => attemptTest(() => call("send_test_notice", game).then(askAgain));
  if (!notices) return null;
  const inUse = html`<${Delivery} notices=${notices} />
    <div class="row">
      <button onClick=${test}>Send a test</button>
      <button onClick=${() => save("")}>Stop notices</button>
    </div>`;
  return html`<h3>Notices</h3>
    ${notices.service ? inUse : html`<${AddressForm} onSave=${save} />`}
    ${(trouble || testTrouble) && html`<p class="trouble" role="alert" ref=${reveal}>${trouble || testTrouble}</p>`}`;
}

/** For the host's page. @param {{gameId: string, sharing: boolean}} props Whether Share is open. */
export function NoticeWarning({ gameId, sharing }) {
  const [notices] = useNotices(gameId, sharing);
  const [seen, setSeen] = useState(false);
  const failed = notices?.delivery === "failed";
  useEffect(() => setSeen(false), [failed]);
  if (!failed || seen || sharing) return null;
  return html`<p class="trouble notice" role="alert">
    <span>${failure(notices)} Check it under Share.</span>
    <button onClick=${() => setSeen(true)}>Carry on</button>
  </p>`;
}
