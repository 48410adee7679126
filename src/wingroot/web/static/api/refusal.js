// A call that was not carried out.

/** @import { Api } from "./server.js" */

/** The server said no, or (status 0) could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message @param {number} status
   * @param {Omit<Api["refusal"], "error">} blame Which part of the request is at fault, and what to say there.
   */
  constructor(message, status, { field = [], advice = message } = {}) {
    super(message);
    this.status = status;
    this.field = field;
    this.advice = advice;
  }
}

/** @returns {never} */
export function unreachable() {
  throw new Refusal("Wingroot is not answering. Is it still running? Your games are saved.", 0);
}
