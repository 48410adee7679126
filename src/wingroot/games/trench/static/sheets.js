// The raid's score and fuel, and a damage sheet for each aircraft.
import { useEffect, useRef } from "preact/hooks";
import { range } from "wingroot/art/paths.js";
import { FlownBy, ownFirst, sheetClass } from "wingroot/board/own-aircraft.js";
import { Boxes } from "wingroot/widgets/boxes.js";
import { html } from "wingroot/widgets/html.js";
import { sheetToShow } from "wingroot/table/sheet-in-view.js";
import { EmblemBadge } from "hexes/emblem.js";
import { AttackDie } from "./attack-die.js";
import { emblemsOf } from "./emblems.js";

/** @import { AircraftCaption, AreaCaption, Captions } from "./server.js" */
/** @import { Crew } from "wingroot/board/own-aircraft.js" */

const STAMPS = {
  flying: "",
  home: "Home",
  astray: "Home late",
  "shot down": "Shot down",
  "out of fuel": "Out of fuel",
  down: "Forced down",
};

/** The boxes that cripple it and beyond are tinted. @param {AreaCaption} props */
function Area({ area, damage, strength, cripples_at, crippled, effect }) {
  /** @param {number} at */
  const box = (at) =>
    html`<i class="${at < damage ? "crossed" : ""} ${at + 1 >= cripples_at ? "grave" : ""}" />`;
  return html`<div
    class="area ${crippled ? "crippled" : ""}"
    role="img"
    aria-label="${area}: ${damage} damage of ${strength}. ${crippled ? "Crippled" : "When crippled"}: ${effect}"
  >
    <small>${area}</small>
    <div class="boxes">
      <span>${range(strength).map(box)}</span>
    </div>
    <b>${damage}/${strength}</b>
    <small class="effect">${crippled ? "Crippled" : "If crippled"}: ${effect}</small>
  </div>`;
}

/** @param {{aircraft: AircraftCaption, active: boolean, crew: Crew, at: number, emblem?: number}} props */
function Sheet({
  aircraft: { name, status, areas, guns, full_bursts, bombs, full_bombs, handling },
  active,
  crew,
  at,
  emblem,
}) {
  const racks = html`<div class="bombs">
    <${Boxes} label="Bombs" left=${bombs} of=${full_bombs} round />
  </div>`;
  return html`<article class=${sheetClass(crew, at, active)} aria-label=${name}>
    <header>
      <h3>${emblem !== undefined && html`<${EmblemBadge} livery=${emblem} />`}${name}</h3>
      <${FlownBy} crew=${crew} at=${at} />
      <small>${handling}</small>
    </header>
    <div>${areas.map((area) => html`<${Area} ...${area} />`)}</div>
    <div class="arms">
      ${guns.map(
        ({ bursts, jammed, rear }, gun) =>
          html`<div class=${jammed ? "jammed" : ""}>
            <${Boxes}
              label=${jammed ? "Jammed" : rear ? "Observer" : `Gun ${gun + 1}`}
              left=${bursts}
              of=${full_bursts}
              round
            />
          </div>`,
      )}
      ${full_bombs > 0 && racks}
    </div>
    ${STAMPS[status] && html`<strong class="stamp">${STAMPS[status]}</strong>`}
  </article>`;
}

/** @param {{captions: Captions, active: number | undefined, crew: Crew}} props */
export function Sheets({
  captions: { aircraft, faces, points, goal, fuel, full_fuel, posts, scout, lines },
  active,
  crew,
}) {
  const strip = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const sheet = sheetToShow(strip.current);
    if (sheet instanceof HTMLElement)
      strip.current?.scrollTo({ left: sheet.offsetLeft + sheet.offsetWidth - strip.current.clientWidth });
  }, [active]);
  const emblems = emblemsOf(aircraft);
  /** @param {number} at */
  const sheetOf = (at) =>
    html`<${Sheet}
      aircraft=${aircraft[at]}
      active=${at === active}
      crew=${crew}
      at=${at}
      emblem=${emblems[at]}
    />`;
  return html`<section class="sheets" ref=${strip} aria-label="Aircraft" tabindex="0">
    <article class="raid paper" aria-label="The raid">
      <h3>${points} of ${goal} points</h3>
      <p>
        <small>Fuel: <b>${fuel}</b> of ${full_fuel} moves</small
        ><span class="meter"><i style=${{ width: `${(100 * fuel) / full_fuel}%` }} /></span>
      </p>
      <p>
        <small>The Ground Attack die</small
        ><span class="throw">${faces.map((meaning) => html`<${AttackDie} meaning=${meaning} />`)}</span>
      </p>
      <small>${posts} ${scout} ${lines}</small>
    </article>
    ${ownFirst([...aircraft.keys()], crew).map(sheetOf)}
  </section>`;
}
