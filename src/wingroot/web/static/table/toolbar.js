// The buttons in the table's top bar.
import { hasServer } from "../api/transport.js";
import { isBot } from "../widgets/frame.js";
import { html } from "../widgets/html.js";
import { RulesButton } from "../widgets/rulebook.js";
import { offersMore } from "./more.js";
import { playedByLink } from "./players.js";
import { SHARE } from "./share.js";

/** @typedef {{paused: boolean, hurried: boolean}} Speed How a game between bots is played out. */

const UNDO_TITLES = {
  none: "Nothing can be taken back just now",
  free: "Take back the last decision (U)",
  afresh: "Go back to your last decision; dice are rolled afresh (U)",
};

/** @param {{speed: Speed, onSpeed: (speed: Speed) => void}} props */
function SpeedButtons({ speed: { paused, hurried }, onSpeed }) {
  return html`<button onClick=${() => onSpeed({ paused: !paused, hurried })}>
      ${paused ? "Go on" : "Pause"}</button
    ><button aria-pressed=${hurried} onClick=${() => onSpeed({ paused, hurried: !hurried })}>Hurry</button>`;
}

/**
 * @param {object} props
 * @param {import("../api/types.js").Snapshot} props.game
 * @param {boolean} props.umpiring
 * @param {boolean} props.rolling Whether the dice pad is open.
 * @param {Speed} props.speed
 * @param {(speed: Speed) => void} props.onSpeed
 * @param {(() => void) | null} props.onHint Null while there is no decision to give a hint for.
 * @param {() => void} props.onUndo
 * @param {(dialog: "share" | "override" | "more") => void} props.onOpen
 */
export function Toolbar({ game, umpiring, rolling, speed, onSpeed, onHint, onUndo, onOpen }) {
  const over = game.to_act === null;
  const seated = game.mine.length > 0;
  const runsBots = game.hosting && !over && game.seats.every((seat) => isBot(seat.player));
  const several = !game.mess && (game.seats.length > 1 || game.pilots.length > 1);
  const mayShare = game.hosting && (umpiring ? hasServer || playedByLink(game) : several);
  const mayUndo = rolling || game.undo !== "none";
  const undoTitle = rolling ? "Take back the last die (U)" : UNDO_TITLES[game.undo];
  const logged = game.hints === "logged";
  const hintTitle = `What the best bot would do${logged ? ". Everybody sees in the log that you asked" : ""} (H)`;
  const hint = html`<button class="hint" disabled=${!onHint} title=${hintTitle} onClick=${onHint}>
    Hint${logged && html` <small>logged</small>`}
  </button>`;
  return [
    runsBots && html`<${SpeedButtons} speed=${speed} onSpeed=${onSpeed} />`,
    umpiring &&
      html`<button disabled=${over || rolling} onClick=${() => onOpen("override")}>Override</button>`,
    seated && !umpiring && game.hints !== "off" && hint,
    seated && html`<button data-once disabled=${!mayUndo} title=${undoTitle} onClick=${onUndo}>Undo</button>`,
    mayShare && html`<button onClick=${() => onOpen("share")}>${SHARE}</button>`,
    game.mess && html`<a class="button if-room" href="#/tour/${game.mess}">Mess</a>`,
    html`<${RulesButton} />`,
    offersMore(game) &&
      html`<button aria-label="More" title="More" onClick=${() => onOpen("more")}>…</button>`,
  ];
}

export function FullScreen() {
  const toggle = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return document.fullscreenEnabled && html`<button onClick=${toggle}>Full screen</button>`;
}
