// What a table offers too seldom to have a button in the bar.
import { Dialog } from "../widgets/dialog.js";
import { DownloadLink } from "../widgets/download-link.js";
import { html } from "../widgets/html.js";
import { NeedsServer } from "../widgets/needs-server.js";
import { leaveGame, mayLeave } from "./joining.js";
import { resign } from "./resign.js";
import { download, messageOf } from "../api/transport.js";

/** @import { Snapshot } from "../api/types.js" */

/** @param {Snapshot} game */
export const offersMore = (game) => game.hosting || !!game.mess || game.may_resign || mayLeave(game);

/** @param {{game: Snapshot, onClose: () => void, onTrouble: (message: string) => void}} props */
export function More({ game, onClose, onTrouble }) {
  /** @param {() => Promise<unknown>} request */
  const closeAnd = (request) => () => {
    onClose();
    request().catch((error) => onTrouble(messageOf(error)));
  };
  const bigScreen = html`<a class="button" href="#/screen/${game.id}" target="_blank" onClick=${onClose}>
      Big screen
    </a>
    <p>The whole table in a new tab, for everybody to watch. It shows no code, link or declaration.</p>`;
  const exporting = html`<${DownloadLink}
      class="button"
      save=${() => download("export_game", { game_id: game.id })}
      >Export<//
    >
    <p>The whole tour in one file, to keep or to go on with elsewhere.</p>`;
  const toMess = html`<a class="button" href="#/tour/${game.mess}">To the mess</a>
    <p>The mission keeps as it stands. From there it can also be left to bots.</p>`;
  const resigning = html`<button onClick=${closeAnd(() => resign(game.id))}>Resign</button>
    <p>Give up this game. You are asked first.</p>`;
  const leaving = html`<button onClick=${closeAnd(() => leaveGame(game))}>Leave</button>
    <p>Give up your seat, and let the game go on without you. You are asked first.</p>`;
  return html`<${Dialog} title="More" onClose=${onClose}>
    <div class="more-actions">
      ${game.mess && !game.tour && toMess}${game.hosting && (game.tour ? exporting : bigScreen)}${mayLeave(game) && leaving}${game.may_resign && resigning}
    </div>
    ${game.seats[0].player === "umpire" && html`<${NeedsServer} to="let players follow this sheet on their phones" />`}
  <//>`;
}
