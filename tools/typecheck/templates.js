// Rewrites htm templates as plain calls, which tsc can check. Every expression stays on its line.
//
//   html`<p><${Die} face=${3} /></p>`   becomes, roughly,   html($TEXT, html($TEXT, Die({ face: 3 })))
//
// The result is only type-checked, never run. globals.d.ts declares the names that it uses.
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";

// While a template is scanned, each `${...}` in it is this one character.
const HOLE = "\0";
const VALUE = String.raw`"[^"]*"|'[^']*'|(?:[^\s/>]|/(?!>))+`;
const BETWEEN_TAGS = /<!--[^]*?-->|<\/[^>]*>|<(?<tag>[^\s/>]+)|\0|[^<\0]+/y;
const INSIDE_TAG = new RegExp(String.raw`\s+|\/?>|\.\.\.\0|(?<name>[^\s=/>]+)(?:=(?<value>${VALUE}))?`, "y");

/** The code of a module, with its templates rewritten. */
export function templatesAsCalls(source) {
  const edits = [];
  walk(parse(source, { ecmaVersion: "latest", sourceType: "module", locations: true }), {
    TaggedTemplateExpression({ tag, quasi, loc }) {
      if (tag.name !== "html") return;
      const markup = quasi.quasis.map((part) => part.value.raw).join(HOLE);
      const code = argumentsFor(markup, loc.start.line).split(HOLE);
      // Each part is replaced together with its delimiters: a backtick, `${` or `}`.
      quasi.quasis.forEach(({ start, end, tail }, at) =>
        edits.push({ start: start - 1, end: end + (tail ? 1 : 2), text: code[at] }),
      );
    },
  });
  edits.sort((one, other) => other.start - one.start);
  return edits.reduce((code, { start, end, text }) => code.slice(0, start) + text + code.slice(end), source);
}

/** An argument list with the same holes and line breaks as the markup, in the same order. */
function argumentsFor(markup, line) {
  const open = [];
  let code = "($TEXT,";
  let position = 0;

  const fail = (why) => {
    throw Object.assign(new SyntaxError(why), { loc: { line } });
  };
  const next = (pattern) => {
    pattern.lastIndex = position;
    const token = pattern.exec(markup) ?? fail("A tag in this template is malformed.");
    position = pattern.lastIndex;
    return token;
  };

  while (position < markup.length) {
    const { 0: text, groups } = next(BETWEEN_TAGS);
    if (groups.tag) {
      const attributes = [];
      let token;
      while (!/^\/?>$/.test((token = next(INSIDE_TAG))[0])) attributes.push(token);
      const tag = groups.tag === HOLE ? component(attributes, token[0] === ">") : element(attributes);
      code += tag.start;
      if (token[0] === ">") open.push(tag);
      else code += tag.end;
    } else if (text.startsWith("</")) {
      code += holesOf(text) + (open.pop() ?? fail("This template closes a tag that is not open.")).end;
    } else code += holesOf(text) + (text === HOLE ? "" : `"",`);
  }
  if (open.length) fail("This template leaves a tag open.");
  return `${code})`;
}

/** Only the holes, as arguments, and the line breaks. */
const holesOf = (text) => text.replace(/[^\0\n]/g, "").replaceAll(HOLE, `(${HOLE}),`);

/** An HTML or SVG element. Its attributes may have any name and type. */
function element(attributes) {
  return { start: `html($TEXT,${attributes.map(([text]) => holesOf(text)).join("")}`, end: ")," };
}

/** A component is called with its props. */
function component(attributes, hasChildren) {
  const props = attributes.map(prop).join("");
  const hasProps =
    hasChildren || attributes.some(({ groups, 0: text }) => text.trim() && groups.name !== "key");
  if (!hasProps) return { start: `$withoutProps((${HOLE}),{${props}`, end: "})," };
  if (!hasChildren) return { start: `(${HOLE})({${props}`, end: "})," };
  return { start: `(${HOLE})({${props}children:$asChildren(`, end: ")})," };
}

function prop({ 0: text, groups: { name, value } }) {
  if (!name) return text.trim() ? `...(${HOLE}),` : text;
  const code = value === undefined ? "true" : propValue(value.replace(/^(["'])([^]*)\1$/, "$2"));
  // Preact keeps `key` for itself.
  return name === "key" ? `...$asKey(${code}),` : `${JSON.stringify(name)}:${code},`;
}

function propValue(value) {
  if (value === HOLE) return `(${HOLE})`;
  return /[\0\n]/.test(value) ? `$asText(${holesOf(value)})` : JSON.stringify(value);
}
