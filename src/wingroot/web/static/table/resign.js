// Giving a game up, after a question that says what will come of it.
import { call } from "../api/transport.js";
import { askFirst } from "../widgets/ask-first.js";

/** @param {string} game_id */
export async function resign(game_id) {
  const { question, detail, resignation } = await call("get_resignation", { game_id });
  if (await askFirst({ question, detail, yes: "Resign", no: "Play on" }))
    await call("resign", { game_id }, resignation);
}
