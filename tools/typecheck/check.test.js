// Proves that the type check can fail, and that it names the right place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readSources, typeErrors } from "./check.js";

const TABLE = "src/wingroot/web/static/table/table.js";
const UMPIRE = "src/wingroot/gamekit/umpire/static";
const EXAMPLE = "src/wingroot/example.js";

/** The errors once `from` has become `to` in a real file, and the line of that change. */
function afterEdit(file, from, to) {
  const sources = readSources();
  const [before, ...after] = sources.get(file).split(from);
  assert.equal(after.length, 1, `${file} should have ${from} once`);
  sources.set(file, before + to + after);
  return { errors: typeErrors(sources), line: before.split("\n").length };
}

function assertReported(errors, place, words) {
  const found = errors.some((error) => error.startsWith(place) && error.includes(words));
  assert.ok(found, `Nothing about ${words} at ${place} in:\n${errors.join("\n")}`);
}

test("a misspelt prop is reported at its own file and line", () => {
  const { errors, line } = afterEdit(TABLE, " view=", " veiw=");
  assertReported(errors, `${TABLE}:${line}:`, "veiw");
});

test("a field renamed in a generated type is reported where the page reads it", () => {
  const { errors } = afterEdit(`${UMPIRE}/server.d.ts`, " alarms:", " warnings:");
  assertReported(errors, `${UMPIRE}/board.js:`, "alarms");
});

test("a game's module must keep its contract with the page", () => {
  const { errors } = afterEdit(`${UMPIRE}/index.js`, "const pace =", "const paec =");
  assertReported(errors, `${UMPIRE}/index.js:`, "'pace' is missing");
  assertReported(errors, `${UMPIRE}/index.js:`, "paec");
});

test("each way to write a component is accepted when right, and reported when wrong", () => {
  const right = [
    "<${Die} face=${3} />",
    '<${Die} key="a ${1}" face="${3}" />',
    "<${Die} ...${{ face: 3 }} />",
    '<${Ruled} text="a > ${3}" bare />',
    "<${RulesButton} key=${1} />",
    '<${Dialog} title="a" onClose=${() => {}}>b <i>${1}</i><//>',
  ];
  const wrong = [
    "<${Die} />",
    '<${Die} face="3" />',
    "<${Die} face />",
    "<${Die} face=${3} colour=${1} />",
    '<${Die} ...${{ face: "3" }} />',
    "<${Die} face=${3}>child<//>",
    "<${RulesButton} face=${3} />",
    '<${Dialog} title="a" onClose=${() => {}} />',
    "<p title=${html`<${Die} />`} />",
    "<p>${[1].map((face) => html`<b><${Die} fase=${face} /></b>`)}</p>",
  ];
  const lines = [
    'import { Dialog } from "wingroot/widgets/dialog.js";',
    'import { Die } from "wingroot/widgets/dice.js";',
    'import { html } from "wingroot/widgets/html.js";',
    'import { Ruled, RulesButton } from "wingroot/widgets/rulebook.js";',
    ...[...right, ...wrong].map((markup) => `html\`${markup}\`;`),
  ];
  const errors = typeErrors(readSources().set(EXAMPLE, lines.join("\n")));
  const blamed = lines.filter((_, at) => errors.some((error) => error.startsWith(`${EXAMPLE}:${at + 1}:`)));
  assert.deepEqual(blamed, lines.slice(-wrong.length));
});
