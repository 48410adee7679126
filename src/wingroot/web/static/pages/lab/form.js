// Any game's tables and switches, laid out as a rules sheet from the server's description of them.
import { html } from "../../widgets/html.js";
import { same, valueAt, withValue } from "./changes.js";
import { blames, Refused } from "../../widgets/refusals.js";
import { Ruled } from "../../widgets/rulebook.js";

/**
 * @typedef {import("./changes.js").Changes} Changes
 * @import { FormLine as Line, Setting } from "../../api/server.js"
 * @typedef {import("../../api/server.js").Section} Section
 * @typedef {{rules: object, changes: Changes, refusal: import("../../api/transport.js").Refusal | null, onChange: (changes: Changes) => void}} Sheet
 */

/** What is not a number goes as it was typed, for the server to accept or refuse. @param {string} text */
export const parsed = (text) => (text.trim() && Number.isFinite(Number(text)) ? Number(text) : text.trim());
/** @param {unknown} value */
const asText = (value) => [value].flat().join(", ");
/** @param {unknown} value */
const shown = (value) => asText(value).replaceAll("_", " ");
/** @param {string[]} keys */
const pathOf = (keys) => ["rules", ...keys];
/** @param {{ids: string[]}} props */
const Cited = ({ ids }) => html`<${Ruled} text=${ids.map((id) => ` (${id})`).join("")} />`;

/** A changed value is nobody's but the player's. @param {{note: Setting["note"], changed?: boolean}} props */
function Note({ note, changed }) {
  const label = changed ? "house" : note.label;
  return html`${label && html`<span class="label ${label}">${label}</span>`} <small>${note.text}</small>`;
}

/** @param {Sheet} sheet @param {Setting} setting */
function hold({ rules, changes, refusal, onChange }, { keys }) {
  const usual = valueAt(rules, keys);
  const value = valueAt(changes, keys) ?? usual;
  const changed = !same(value, usual);
  const wrong = blames(refusal, pathOf(keys));
  /** @param {unknown} now */
  const set = (now) => onChange(withValue(changes, keys, same(now, usual) ? undefined : now));
  return { usual, value, changed, wrong, set };
}

/** @param {{setting: Setting, name: string, value: any, usual: any, wrong: boolean, set: (value: unknown) => void}} props */
function Cell({ setting, name, value, usual, wrong, set }) {
  const changed = !same(value, usual);
  /** @param {string} text */
  const read = (text) =>
    setting.shape === "list"
      ? text
          .split(/[\s,]+/)
          .filter(Boolean)
          .map(parsed)
      : parsed(text);
  const common = {
    "aria-label": name,
    "aria-invalid": wrong,
    class: changed ? "changed" : "",
    title: changed ? `Was ${shown(usual)}` : undefined,
    onInput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const now = read(target.value);
      target.dataset.shown = asText(now);
      set(now);
    },
  };
  if (setting.kind === "choice")
    return html`<select ...${common} value=${value}>
      ${setting.choices.map((each) => html`<option value=${each}>${shown(each)}</option>`)}
    </select>`;
  // Written only when the value changes, so that results which arrive do not wipe what is being typed.
  const text = asText(value);
  const type = setting.kind === "number" && setting.shape !== "list" ? "number" : "text";
  return html`<input
    ...${common}
    type=${type}
    step="any"
    ref=${(/** @type {HTMLInputElement | null} */ input) => {
      if (input && input.dataset.shown !== text) input.value = input.dataset.shown = text;
    }}
  />`;
}

/** A setting's one cell, or its cell for each face. @param {Sheet} sheet @param {Setting} setting @param {string} name */
function cells(sheet, setting, name, heads = setting.heads) {
  const held = hold(sheet, setting);
  if (setting.shape !== "row") return [html`<${Cell} setting=${setting} name=${name} ...${held} />`];
  return heads.map(
    (head, at) =>
      html`<${Cell}
        setting=${setting}
        name="${name}, ${head}"
        value=${held.value[at]}
        usual=${held.usual[at]}
        wrong=${blames(sheet.refusal, [...pathOf(setting.keys), at])}
        set=${(/** @type {unknown} */ now) => held.set(held.value.with(at, now))}
      />`,
  );
}

/** @param {{sheet: Sheet, settings: Setting[], name: string, words?: string}} props */
function Reset({ sheet, settings, name, words = "Reset" }) {
  if (!settings.some((each) => hold(sheet, each).changed)) return null;
  const reset = () =>
    sheet.onChange(settings.reduce((left, { keys }) => withValue(left, keys, undefined), sheet.changes));
  return html`<button class="reset" aria-label="Reset ${name}" onClick=${reset}>${words}</button>`;
}

/** @param {{sheet: Sheet, setting: Setting, section: Section}} props */
function Entry({ sheet, setting, section }) {
  const { usual, value, changed, set } = hold(sheet, setting);
  const name = `${section.title}: ${setting.label}`;
  if (setting.kind === "switch")
    return html`<label class="tick ${changed ? "changed" : ""}">
      <input type="checkbox" checked=${value === setting.ticked} onChange=${() => set(!value)} />
      <span
        >${setting.label}<${Cited} ids=${setting.rules} /> <${Note} note=${setting.note} changed=${false}
      /></span>
    </label>`;
  const inputs = cells(sheet, setting, name);
  const words = setting.shape === "one" ? `Reset to ${shown(usual)}` : "Reset";
  return html`<div class="entry ${setting.shape}">
    <p>
      ${setting.label}<${Cited} ids=${setting.rules.filter((id) => !section.rules.includes(id))} />
      <${Note} note=${setting.note} changed=${changed} />
      <${Reset} sheet=${sheet} settings=${[setting]} name=${name} words=${words} />
    </p>
    ${
      setting.shape === "row"
        ? html`<div class="faces ${setting.kind}">
            ${inputs.map((input, at) => html`<label><b>${setting.heads[at]}</b>${input}</label>`)}
          </div>`
        : inputs
    }
    <${Refused} path=${pathOf(setting.keys)} />
  </div>`;
}

/** @param {{sheet: Sheet, section: Section}} props */
function Grid({ sheet, section: { heads, lines } }) {
  /** @param {Line} line */
  const row = ({ label, settings }) =>
    settings.flatMap((each) =>
      cells(sheet, each, each.shape === "row" ? label : `${label}: ${each.label}`, heads),
    );
  return html`<div class="grid">
    <table>
      <tr>
        <td></td>
        ${heads.map((head) => html`<th scope="col">${head}</th>`)}
      </tr>
      ${lines.map(
        (line) =>
          html`<tr>
              <th scope="row">
                ${line.label}
                <${Note}
                  note=${line.note}
                  changed=${line.settings.some((each) => hold(sheet, each).changed)}
                />
                <${Reset} sheet=${sheet} settings=${line.settings} name=${line.label} />
              </th>
              ${row(line).map((input) => html`<td>${input}</td>`)}
            </tr>
            ${line.settings
              .filter((each) => hold(sheet, each).wrong)
              .map(
                ({ keys }) =>
                  html`<tr>
                    <td colspan=${heads.length + 1}><${Refused} path=${pathOf(keys)} /></td>
                  </tr>`,
              )}`,
      )}
    </table>
  </div>`;
}

/** Each change in the form's own words. @param {Section[]} sections @param {Changes} changes */
export function describeChanges(sections, changes) {
  /** @param {string} within @param {Setting[]} settings */
  const describe = (within, settings) =>
    settings.flatMap(({ keys, kind, label, rules, ticked }) => {
      const value = valueAt(changes, keys);
      if (value === undefined) return [];
      if (kind === "switch") return `${rules[0] ?? within} ${value === ticked ? "ticked" : "unticked"}`;
      return `${within}, ${label.toLowerCase()}: ${shown(value)}`;
    });
  const described = sections.flatMap(({ title, settings, lines }) => [
    ...describe(title, settings),
    ...lines.flatMap((line) => describe(line.settings.length > 1 ? line.label : title, line.settings)),
  ]);
  return [...described, ...offTheForm(sections, changes)];
}

/** The changes that the form has no place for, as a file may bring. @param {Section[]} sections @param {Changes} changes */
export function offTheForm(sections, changes) {
  const settings = sections.flatMap((each) => [
    ...each.settings,
    ...each.lines.flatMap((line) => line.settings),
  ]);
  const left = settings.reduce((rest, { keys }) => withValue(rest, keys, undefined), changes);
  return Object.entries(left).flatMap(([table, entries]) =>
    Object.entries(entries).map(([key, entry]) => `${table}: ${entry?.name ?? key}`),
  );
}

/** @param {Section} section */
const isWide = ({ lines, settings }) =>
  lines.length > 0 || settings.some((each) => each.shape === "row" || each.kind === "switch");

/** Dice, tables and switches come first: they are what a tinkerer came for. @param {{sections: Section[], sheet: Sheet}} props */
export function RulesForm({ sections, sheet }) {
  /** @param {Section} section */
  const draw = (section) =>
    html`<section key=${section.title} aria-label=${section.title}>
      <header>
        <h2>${section.title}</h2>
        <${Cited} ids=${section.rules} />
        <${Note}
          note=${section.note}
          changed=${section.settings.length > 0 && section.settings.every((each) => each.kind !== "switch" && hold(sheet, each).changed)}
        />
      </header>
      ${section.lines.length > 0 && html`<${Grid} sheet=${sheet} section=${section} />`}
      <div class="entries">
        ${section.settings.map((each) => html`<${Entry} sheet=${sheet} setting=${each} section=${section} />`)}
      </div>
    </section>`;
  return html`<div class="rules-form paper">
    <p class="lead">Change any value, then run the comparison to see what it does. A § opens the rule.</p>
    ${sections.filter(isWide).map(draw)}
    <div class="columns">${sections.filter((each) => !isWide(each)).map(draw)}</div>
  </div>`;
}
