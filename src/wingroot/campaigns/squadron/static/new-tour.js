// Setting a tour up: who runs each squadron, what everybody is called, and how strict it is.
import { hasServer } from "wingroot/api/transport.js";
import { Badge } from "wingroot/art/liveries.js";
import { SelectField, TextField } from "wingroot/widgets/fields.js";
import { html } from "wingroot/widgets/html.js";
import { NeedsServer } from "wingroot/widgets/needs-server.js";

/** @import { NewTourProps } from "wingroot/pages/new-tour.js" */

/** @param {NewTourProps & {side: number}} props */
function Squadron({ info, plan, edit, side }) {
  /** @type {import("./server.js").Rules} */
  const { british, german, aircraft } = info.rules;
  const nation = [british, german][side];
  const name = ["British", "German"][side];
  const runners = [
    ["human", "you, on this screen"],
    ...(hasServer ? [["friend", "somebody else, by link"]] : []),
    ...info.bots.map((bot) => [bot, `the ${bot} bot`]),
  ];
  const lead = () => edit({ seats: plan.seats.toReversed() });
  const mayLead = plan.seats[side] !== "human" && plan.seats[1 - side] === "human";
  /** @param {string} usual @param {number} at */
  function pilot(usual, at) {
    const line = side * nation.pilots.length + at;
    const rename = (/** @type {string} */ typed) =>
      edit({ pilots: Array.from(Object.assign([...plan.pilots], { [line]: typed }), (each) => each ?? "") });
    return html`<div>
      <${TextField}
        label="${at + 1}. ${aircraft[nation.aircraft[at]].name}, ${nation.kills[at]} ${nation.kills[at] === 1 ? "kill" : "kills"}"
        path=${["setup", "pilots", line]}
        value=${plan.pilots[line]}
        placeholder=${usual}
        longest=${30}
        onChange=${rename}
      />
    </div>`;
  }
  return html`<section class="paper" aria-label="The ${name} squadron">
    <header>
      <h2><${Badge} side=${side} /> The ${name} squadron</h2>
      ${mayLead && html`<button onClick=${lead}>Lead this one</button>`}
    </header>
    <${SelectField}
      label="Commanded by"
      value=${plan.seats[side]}
      options=${runners}
      onChange=${(seat) => edit({ seats: plan.seats.with(side, seat) })}
    />
    <div class="names">${nation.pilots.map(pilot)}</div>
  </section>`;
}

/** @param {NewTourProps} props */
export function NewTour(props) {
  const { info, plan, edit } = props;
  const strict = plan.forbidUndo ?? info.rules.forbid_undo;
  const club = html`<label class="tick">
    <input type="checkbox" checked=${plan.club} onChange=${() => edit({ club: !plan.club })} />
    <span>
      <b>A club.</b> Members scan one code and take pilots of their own. The commander picks the mission and
      the team, and they fly.
    </span>
  </label>`;
  return html`<div class="new-tour">
    <${Squadron} ...${props} side=${0} />
    <${Squadron} ...${props} side=${1} />
    <section class="paper terms" aria-label="The tour">
      <${TextField}
        label="The tour's name"
        path=${["setup", "name"]}
        value=${plan.name}
        placeholder=${info.setups[0].name}
        longest=${80}
        onChange=${(name) => edit({ name })}
      />
      ${hasServer && club}
      <label class="tick">
        <input type="checkbox" checked=${strict} onChange=${() => edit({ forbidUndo: !strict })} />
        <span
          ><b>No second chances.</b> A mission's dice cannot be undone. Otherwise they can, and the diary says
          so.</span
        >
      </label>
      <${NeedsServer} to="run a club's tour, with each member on their own phone" />
    </section>
  </div>`;
}
