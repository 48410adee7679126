// The page of one game. It loads the game, its rules and its code, and then shows the table.
import { useEffect } from "preact/hooks";
import { loadGame } from "../api/games.js";
import { call } from "../api/transport.js";
import { Liveried } from "../art/liveries.js";
import { OwnDice } from "../widgets/dice.js";
import { Dead, Uninvited } from "../widgets/frame.js";
import { useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { Rulebook } from "../widgets/rulebook.js";
import { useTabTitle } from "../widgets/use-tab-title.js";
import { rememberGame } from "./joined-games.js";
import { Table } from "./table.js";
import { useGame } from "./use-game.js";

/** @param {{id: string, bigScreen?: boolean}} props The big screen shows what a spectator sees. */
export function TablePage({ id, bigScreen = false }) {
  const connection = useGame(id, bigScreen);
  const { game, denied } = connection;
  useTabTitle(game?.title ?? "", !!game?.your_move && !denied);
  const seatedByLink = !!game && !game.hosting && game.mine.length > 0 && !game.mess;
  useEffect(() => void (seatedByLink && rememberGame(id)), [seatedByLink]);
  useEffect(() => void (game?.tour && location.replace(`#/tour/${id}`)), [!game?.tour]);
  const board = game?.tour ? undefined : game?.board;
  const [loaded, loadError] = useLoaded(
    async () => board && Promise.all([call("get_game_info", { game_id: id }), loadGame(board)]),
    [board],
  );
  if (denied) return html`<${denied.uninvited ? Uninvited : Dead} why=${denied.why} />`;
  const error = loadError || connection.trouble;
  if (!loaded || !game) return error && html`<${Dead} why=${error} />`;
  const [info, module] = loaded;
  return html`<${Rulebook} info=${info}>
    <${OwnDice.Provider} value=${module.OwnDie}>
      <${Liveried} markings=${module.markings?.(game.moments[0].view)}>
        <${Table}
          connection=${connection}
          game=${game}
          info=${info}
          module=${module}
          bigScreen=${bigScreen}
        />
      <//>
    <//>
  <//>`;
}
