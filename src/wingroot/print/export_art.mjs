// Copies the page's aircraft into art.json, so that counters are drawn once. After changing them, run:
//   node src/wingroot/print/export_art.mjs > src/wingroot/print/art.json
import { readFileSync } from "node:fs";
import { register } from "node:module";

const STATIC = new URL("../web/static/", import.meta.url);
const script = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
const page = readFileSync(new URL("index.html", STATIC), "utf8");
const { imports } = JSON.parse(/<script type="importmap">(.*?)<\/script>/s.exec(page)[1]);

// In place of Preact: the same calls, giving SVG text.
const places = {
  htm: new URL(imports.htm.replace("/static/", ""), STATIC).href,
  "preact/hooks": script("export const useMemo = (make) => make();"),
  preact: script(`export function h(tag, props, ...children) {
    if (typeof tag === "function") return tag(props);
    const attributes = Object.entries(props ?? {}).filter(([, value]) => value != null);
    return "<" + tag + attributes.map(([key, value]) => " " + key + "='" + value + "'").join("") + ">" +
      children.flat(Infinity).filter(Boolean).join("") + "</" + tag + ">";
  }`),
};
register(
  script(`const places = ${JSON.stringify(places)};
  export const resolve = async (name, context, next) =>
    ({ ...(await next(places[name] ?? name, context)), format: "module" });`),
);

const load = (path) => import(new URL(path, STATIC));
const { Aircraft } = await load("art/aircraft.js");
const { AIRFRAMES } = await load("art/airframes.js");
const { Silhouette } = await load("games/sortie/silhouettes.js");
const bothSides = (keys, draw) => Object.fromEntries(keys.map((key) => [key, [draw(key, 0), draw(key, 1)]]));
const art = {
  types: bothSides([...Object.keys(AIRFRAMES), ""], (type, side) => Aircraft({ type, side })),
  classes: bothSides(["airship", "rotary", "piston", "jet", "rocket"], (klass, side) =>
    Silhouette({ klass, side }),
  ),
};
console.log(JSON.stringify(art, null, 1));
