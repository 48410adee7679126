// Sepia portraits of the crew. A man's name settles his looks, so he keeps them from flight to flight.
import { html } from "../widgets/html.js";

const HELMET = "M10 22Q9 6 22 6T34 22l-1 10-3 3V19q-8-5-16 0V35l-3-3z";
const HAIR = "M12 23Q9 7 21 7q14-1 11 16l-3-8q-7 1-11-2l-4 4z";
const BARS = "M10 7V47M18 2V52M26 2V52M34 7V47M4 39H40";

const SEPIA = {
  ground: "#d5bf93",
  dark: "#33261a",
  leather: "#6b4a2d",
  light: "#f8f0da",
  skins: ["#ecd3a9", "#e2c398", "#d3ae80"],
  hairs: ["#33261a", "#694526", "#96703f"],
};
const GREY = {
  ground: "#bebcb6",
  dark: "#555450",
  leather: "#777570",
  light: "#deddd8",
  skins: ["#d2d0ca"],
  hairs: ["#686662"],
};
const FACES = [
  "M12 20q0-11 10-11t10 11q0 16-10 17-10-1-10-17",
  "M12 20q0-11 10-11t10 11v9q-2 8-10 8t-10-8z",
  "M13 20q0-11 9-11t9 11q0 14-9 18-9-4-9-18",
];
const WHISKERS = [
  "",
  "",
  "M22 28q-4-1-6 3h12q-2-4-6-3",
  "M22 28q-3-1-5 1l-4-1q3 5 9 2 6 3 9-2l-4 1q-2-2-5-1",
  "M13 25l4 5 5-2 5 2 4-5q1 13-9 15-10-2-9-15",
];

/** A repeatable stream of choices. @param {string} name */
export function chooser(name) {
  let state = 2166136261;
  for (const letter of name) state = Math.imul(state ^ letter.charCodeAt(0), 16777619);
  /** @type {<T>(options: T[]) => T} */
  const choose = (options) => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 1;
    return options[(state >>> 9) % options.length];
  };
  return choose;
}

/** @param {{name: string, post: string, health: string}} props */
export function Portrait({ name, post, health }) {
  const { ground, dark, leather, light, skins, hairs } = health === "dead" ? GREY : SEPIA;
  const choose = chooser(name);
  const [skin, hair, face, growth] = [skins, hairs, FACES, WHISKERS].map(choose);
  const whiskers = choose([growth, growth, "", WHISKERS[2]]);
  const hat = choose(["helmet", "goggles", "goggles", "cap", "cap", "bare"]);
  const scarf = choose([true, false]);
  const coat = choose([dark, leather]);
  const officer = post === "pilot" || post === "navigator";
  const helmet = hat === "helmet" || hat === "goggles";
  const drawnScarf = html`<path d="M14 36q8 5 16 0l1 4-4 3 2 7-5 1-1-7q-7 0-10-4z" fill=${light} />`;
  const collarAndTie = html`<path d="M17 38l5 3 5-3-5 12z" fill=${light} />
    <path d="M21 41h2l1 6-2 3-2-3z" fill=${dark} />`;
  const lenses = [17.5, 26.5].map(
    (x) => html`<ellipse cx=${x} cy="13.5" rx="3.8" ry="3" fill=${light} stroke-width="1.2" />`,
  );
  const goggles = html`<path d="M11 15q11-4 22 0" fill="none" stroke-width="2" />${lenses}`;
  const cap = html`<path d="M12 14 8 10q14-8 28 0l-4 4z" fill=${officer ? light : dark} />
    <path d=${officer ? "M12 13H32v4q-10 5-20 0z" : "M12 13H32v4H12z"} fill=${dark} />
    <path d=${officer ? "M22 10l3 3-3 3-3-3z" : "M16 14h12v1.8H16z"} fill=${ground} />`;
  const bandage = html`<path d="M10.5 15 32 12l2 7-22 4z" fill="#fffaf0" stroke=${dark} stroke-width=".6" />
    <circle cx="27" cy="16.5" r="2.4" fill="#a93226" />`;
  return html`<svg
    viewBox="0 0 44 54"
    role="img"
    aria-label="${name}, ${health}"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <ellipse cx="22" cy="27" rx="20.5" ry="25.5" fill=${ground} />
    <g stroke=${dark} stroke-width=".6">
      <path d="M6.5 43.5Q11 39 17 38H27Q33 39 37.5 43.5A20.5 25.5 0 0 1 6.5 43.5" fill=${coat} />
      <path d="M17 33v6l5 7 5-7v-6" fill=${skin} />
      ${scarf ? drawnScarf : collarAndTie}
      <ellipse cx="22" cy="24" rx="11.5" ry="3" fill=${skin} />
      <path d=${face} fill=${skin} />
      <path d=${whiskers} fill=${hair} stroke="none" />
      <path d="M15.5 21l4-.5m5 0 4 .5M22 23l-1.4 4h2.4M19.5 32.5q2.5 1 5 0" fill="none" stroke-width=".8" />
      <path d="M18 23.2h.1m8 0h.1" stroke-width="2" />
      ${helmet ? html`<path d=${HELMET} fill=${leather} />` : html`<path d=${HAIR} fill=${hair} />`}
      ${hat === "goggles" && goggles} ${hat === "cap" && cap}
    </g>
    ${health === "wounded" && bandage}
    ${health === "captured" && html`<path d=${BARS} stroke="#2b2419" stroke-width="1.5" />`}
    <ellipse
      cx="22"
      cy="27"
      rx="20.5"
      ry="25.5"
      fill="none"
      stroke=${health === "dead" ? dark : "#b08a3c"}
      stroke-width="2.2"
    />
    ${health === "dead" && html`<path d="M16 53 43 26v8L24 54z" fill="#14110d" />`}
  </svg>`;
}
