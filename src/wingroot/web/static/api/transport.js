// Talking to the server.

/** The server said no, or (status 0) could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message @param {number} status
   * @param {{field?: (string | number)[], advice?: string}} address Which part of the request it blames, and what to say there.
   */
  constructor(message, status, { field = [], advice = message } = {}) {
    super(message);
    this.status = status;
    this.field = field;
    this.advice = advice;
  }
}

/**
 * GETs, or POSTs if there is a body. A file goes as it is, so that the server is its only reader.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  const post = {
    method: "POST",
    body: body instanceof File ? body : JSON.stringify(body),
    headers: { "Content-Type": "application/json" },
  };
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, body && post);
    answer = await response.json();
  } catch {
    throw new Refusal("Wingroot is not answering. Is it still running? Your games are saved.", 0);
  }
  if (!response.ok)
    throw new Refusal(answer.error ?? "Something went wrong at the server.", response.status, answer);
  return answer;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Starts a game, and goes to its table.
 * @param {{game: string, scenario?: string, setup?: object, seats?: string[], rules?: object, house_rules?: number}} wanted
 */
export async function startGame(wanted) {
  const { id } = await call("games", wanted);
  location.hash = `#/table/${id}`;
}

/**
 * A game's own code and styles.
 * @param {string} name
 */
export async function loadGame(name, script = "index.js", styles = "style.css") {
  const folder = `/static/games/${encodeURIComponent(name)}`;
  const href = `${folder}/${styles}`;
  const styled = new Promise((done) => {
    if (document.querySelector(`link[href="${href}"]`)) return done(null);
    const link = { rel: "stylesheet", href, onload: done, onerror: done };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
  return (await Promise.all([import(`${folder}/${script}`), styled]))[0];
}
