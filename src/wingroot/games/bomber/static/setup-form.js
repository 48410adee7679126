// Naming the crew.
import { TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";

/**
 * @import { SetupProps } from "wingroot/table/game-module.js"
 * @import { GameTypes } from "./server.js"
 */

const POSTS = ["Pilot", "Co-pilot", "Observer"];

/** @param {SetupProps<GameTypes>} props */
export function SetupForm({ setup, onChange, seatPicker }) {
  return html`<section class="bomber muster paper" aria-label="Crew">
    <div class="fields">
      ${setup.crew.map(
        (name, at) =>
          html`<${TextField}
            label=${POSTS[at]}
            path=${["setup", "crew", at]}
            value=${name}
            onChange=${(/** @type {string} */ typed) => onChange({ ...setup, crew: setup.crew.with(at, typed) })}
          />`,
      )}
      ${seatPicker(0)}
    </div>
  </section>`;
}
