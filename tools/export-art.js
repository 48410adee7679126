// Copies the page's aircraft into print/art.json, so that the printed counters are the same drawings.
// Usage: node tools/export-art.js [--check]   With --check, it writes nothing and fails if the file is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { register } from "node:module";

const SOURCE = new URL("../src/wingroot/", import.meta.url);
const TARGET = new URL("print/art.json", SOURCE);
const script = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

// In place of Preact's `h`: the same calls give SVG text.
function h(tag, props, ...children) {
  if (typeof tag === "function") return tag(props);
  const given = Object.entries(props ?? {}).filter(([, value]) => value != null);
  const attributes = given.map(([key, value]) => ` ${key}='${value}'`).join("");
  return `<${tag}${attributes}>${children.flat(Infinity).filter(Boolean).join("")}</${tag}>`;
}

// Node has no import map, so a hook does the work of the one in index.html.
const modules = {
  preact: script(`export ${h}; export const createContext = (usual) => ({ usual });`),
  "preact/hooks": script("export const useMemo = (make) => make(), useContext = ({ usual }) => usual;"),
};
register(
  script(`const modules = ${JSON.stringify(modules)};
  const page = ${JSON.stringify(new URL("web/static/", SOURCE))};
  export const resolve = (name, context, next) => next(modules[name] ?? name.replace(/^wingroot[/]/, page), context);`),
);

const load = (path) => import(new URL(path, SOURCE));
const { Aircraft } = await load("web/static/art/aircraft.js");
const { AIRFRAMES } = await load("web/static/art/airframes.js");
const { Silhouette } = await load("games/sortie/static/silhouettes.js");

const bothSides = (keys, draw) => Object.fromEntries(keys.map((key) => [key, [draw(key, 0), draw(key, 1)]]));
const art = {
  types: bothSides([...Object.keys(AIRFRAMES), ""], (type, side) => Aircraft({ type, side })),
  classes: bothSides(["airship", "rotary", "piston", "jet", "rocket"], (klass, side) =>
    Silhouette({ klass, side }),
  ),
};
const text = `${JSON.stringify(art, null, 1)}\n`;

if (!process.argv.includes("--check")) writeFileSync(TARGET, text);
else if (readFileSync(TARGET, "utf8") !== text) {
  console.error("print/art.json no longer matches the page's drawings. Run: node tools/export-art.js");
  process.exitCode = 1;
}
