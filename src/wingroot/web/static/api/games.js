// Starting a game, and loading its own browser code.
import { call } from "./transport.js";

/**
 * Goes to the page of something that is being made, unless the player goes elsewhere while it is.
 * @param {() => Promise<string>} make Gives the page's hash.
 */
export async function openWhenMade(make) {
  const from = location.hash;
  const to = await make();
  if (location.hash === from) location.hash = to;
}

/**
 * Starts a game, and goes to its table.
 * @param {import("./server.js").NewGame} wanted
 * @param {"start_game" | "start_gathering"} how The second holds it while players join from one code.
 */
export const startGame = (wanted, how = "start_game") =>
  openWhenMade(async () => `#/table/${(await call(how, {}, wanted)).id}`);

/** The address of a file in a game's static folder. @param {string} game @param {string} file */
export const gameFile = (game, file) =>
  new URL(`../games/${encodeURIComponent(game)}/${file}`, import.meta.url).href;

/** A game's own code, once its styles are in place too. @param {string} name */
export async function loadGame(name, script = "index.js", styles = "style.css") {
  const href = gameFile(name, styles);
  const styled = new Promise((done) => {
    if (document.querySelector(`link[href="${href}"]`)) return done(null);
    const link = { rel: "stylesheet", href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  return (await Promise.all([import(gameFile(name, script)), styled]))[0];
}
