// Naming the aircraft and its crew for a single flight.
import { TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { Portrait } from "wingroot/art/portraits.js";
import { POST_NAMES, POSTS } from "./names.js";

/** @import { GameTypes } from "./server.js" */

/** @param {import("wingroot/table/game-module.js").SetupProps<GameTypes>} props */
export function SetupForm({ setup, onChange, seatPicker }) {
  return html`<section class="patrol muster paper" aria-label="Aircraft and crew">
    <div class="fields">
      <${TextField}
        label="Aircraft"
        path=${["setup", "serial"]}
        value=${setup.serial}
        onChange=${(/** @type {string} */ serial) => onChange({ ...setup, serial })}
      />
      ${seatPicker(0)}
    </div>
    <ul class="crew">
      ${setup.crew.map(
        (name, at) =>
          html`<li>
            <${Portrait} name=${name} post=${POSTS[at]} health="fit" />
            <div class="fields">
              <${TextField}
                label=${POST_NAMES[at]}
                path=${["setup", "crew", at]}
                value=${name}
                onChange=${(/** @type {string} */ typed) => onChange({ ...setup, crew: setup.crew.with(at, typed) })}
              />
            </div>
          </li>`,
      )}
    </ul>
  </section>`;
}
