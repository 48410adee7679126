// A pilot's studio photograph, and his medals. His name settles his looks, so he keeps them all tour.
import { chooser } from "wingroot/art/portraits.js";
import { html } from "wingroot/widgets/html.js";

/** @typedef {import("./server.js").PilotCard} PilotCard */

const DARK = "#2e2318";
const LIGHT = "#f6edd6";
const GROUNDS = ["#cdb78c", "#bda67c", "#d9c7a0", "#ab966f", "#c4b598"];
const SKINS = ["#efd8b2", "#e7cba2", "#dcbb90"];
const HAIRS = ["#2e2318", "#4a331e", "#694526", "#8a5a2e", "#b18d52"];
const LEATHERS = ["#5d4028", "#7a5533", "#453222"];
const UNIFORMS = [
  { tunic: "#7b6a3e", cap: "#857345", band: "#66562f" },
  { tunic: "#6c7266", cap: "#7c8276", band: "#26241f" },
];
const FACES = [
  "M25 38q0-20 15-20t15 20q0 25-15 28-15-3-15-28",
  "M25 38q0-20 15-20t15 20v15q-3 12-15 12T25 53z",
  "M26 38q0-20 14-20t14 20q0 20-10 28h-8q-10-8-10-28",
  "M25 38q0-20 15-20t15 20q3 26-15 27-18-1-15-27",
  "M26 38q0-20 14-20t14 20l-1 17-8 12H35l-8-12z",
];
const HAIRCUTS = [
  "M24 41Q21 15 40 15t16 26l-4-13q-13 1-19-3l-5 5z",
  "M24 41Q21 15 40 15t16 26l-3-11q-9-1-13-7-4 6-13 7z",
  "M24 40l1-19q15-8 30 0l1 19-4-13H28z",
  "M24 41q-4-16 3-21 3-8 12-6 9-3 14 5 7 5 3 22l-4-12q-5-4-10-2-4 6-14 4z",
];
const BROWS = [
  "M29 37q4-2 8 0m6 0q4-2 8 0",
  "M29 36l8 2m6 0 8-2",
  "M29 38l8-2m6 0 8 2",
  "M29 37h8m6-1q4-3 8 0",
];
const NOSES = ["M40 41l-3 9q3 2 5 0", "M39 40q-1 6-3 8 4 4 8 0", "M41 40l2 11h-5", "M40 43l-2 5q2 2 4 0"];
const MOUTHS = ["M35 57h10", "M35 56q5 4 10 0", "M35 57q6 2 10-2", "M36 58q4-2 8 0"];
const MOUSTACHES = [
  "",
  "",
  "",
  "M40 52q-6-1-8 4h16q-2-5-8-4",
  "M40 52q-5-1-8 2l-5-3q2 8 13 4 11 4 13-4l-5 3q-3-3-8-2",
  "M33 55l6-2v2zm14 0-6-2v2z",
];

/** @param {{side: number, wear: string, leather: string}} props */
function Coat({ side, wear, leather }) {
  const { tunic, band } = UNIFORMS[side];
  const shoulders = "M2 101q1-22 16-25l14-6h16l14 6q15 3 16 25z";
  if (wear === "fur") {
    return html`<path d=${shoulders} fill=${leather} />
      <path d="M31 65Q14 68 17 82q8 9 23 12 15-3 23-12 3-14-14-17-2 11-9 15-7-4-9-15" fill="#d2bb8d" />
      <path d="M40 80v21M22 76l3 2m3 5 3 2m27-9-3 2m-3 5-3 2" fill="none" />`;
  }
  if (wear === "scarf") {
    return html`<path d=${shoulders} fill=${leather} />
      <path d="M29 65q11 8 22 0l3 8-6 5 4 20-9 2-2-20q-11-1-15-7z" fill=${LIGHT} />
      <path d="M30 71q8 5 18 3" fill="none" />`;
  }
  const british = html`<path d="M31 68l9 5 9-5-9 22z" fill="#dbcba2" />
    <path d="M38 73h4l1 11-3 6-3-6z" fill=${band} />
    <path d="M31 68l-6 11 5 2-2 4 12 12 12-12-2-4 5-2-6-11M19 76l24 25" fill="none" />
    <path d="M54 88q7-3 7 0 0-3 8 0l-8 3z" fill=${LIGHT} stroke="none" />`;
  const german = html`<path d="M30 65q10 6 20 0l1 9q-11 6-22 0z" fill=${band} />
    <path d="M13 79l13-5m28 0 13 5" stroke=${LIGHT} stroke-width="2.5" />
    <path d="M40 69v32" />
    <path d="M42 83h.1M42 92h.1" stroke="#d9c07a" stroke-width="3" />`;
  return html`<path d=${shoulders} fill=${tunic} />${side ? german : british}`;
}

/** @param {{side: number, hat: string, leather: string}} props */
function Hat({ side, hat, leather }) {
  const { cap, band } = UNIFORMS[side];
  if (hat === "helmet") {
    return html`<path d="M22 40Q20 12 40 12t18 28l-1 17-5 7 1-32q-13-6-26 0l1 32-5-7z" fill=${leather} />
      <path d="M22 28q18-7 36 0" fill="none" stroke-width="3" />
      <path d="M26 25a6 5 0 1 0 0-.1m16 .1a6 5 0 1 0 0-.1" fill="#e3dfcb" stroke-width="1.8" />`;
  }
  if (hat === "side cap") {
    return html`<path d="M22 30 30 9l10-3 16 15-1 4q-15-2-33 5z" fill=${cap} />
      <path d="M24 25q13-8 29-7M35 8l2 15" fill="none" />`;
  }
  const badge = side
    ? html`<path d="M40 17h.1M40 26h.1" stroke=${LIGHT} stroke-width="4.5" />
        <path d="M40 17h.1M40 26h.1" stroke="#8c2f24" stroke-width="2" />`
    : html`<path d="M40 19l3 4-3 5-3-5z" fill="#d9c07a" />`;
  return html`<path d="M24 25l-6-7q22-15 44 0l-6 7z" fill=${cap} />
    <path d="M24 24q16-3 32 0v6H24z" fill=${band} />
    <path d="M24 30q16-3 32 0-16 9-32 0" fill=${side ? DARK : cap} />${badge}`;
}

/** @param {{pilot: PilotCard}} props */
export function Portrait({ pilot }) {
  const { side, name, condition } = pilot;
  const choose = chooser(name);
  const [ground, skin, hair, leather] = [GROUNDS, SKINS, HAIRS, LEATHERS].map(choose);
  const [face, haircut, brows, nose] = [FACES, HAIRCUTS, BROWS, NOSES].map(choose);
  const [mouth, moustache] = [MOUTHS, MOUSTACHES].map(choose);
  const hat = choose(["", "", "helmet", "helmet", "cap", side ? "cap" : "side cap"]);
  const wear = choose(["tunic", "tunic", "fur", "scarf"]);
  const habit = choose(["", "", "", "", "pipe", side ? "monocle" : "freckles", "scar"]);
  const [tilt, glance] = [choose([-5, -2, 0, 3, 5]), choose([-1.5, 0, 1.5])];
  const wounded = condition === "wounded";
  const habits = {
    pipe: html`<path d="M43 57l9 6h3" fill="none" stroke-width="1.8" />
      <path d="M53 58h6v6q-3 4-6 0z" fill="#5d4028" />`,
    monocle: html`<path d="M51 42a4.4 4.4 0 1 0 0 .1q4 12 1 26" fill="none" />`,
    freckles: html`<path d="M30 47h.1m3 1h.1m-2 2h.1M50 47h.1m-3 1h.1m2 2h.1" stroke="#a97c4b" />`,
    scar: html`<path d="M51 46l-3 8m0-6 4 1m-5 2 4 1" stroke="#a0664a" />`,
  };
  return html`<svg class="pilot-photo is-${condition}" viewBox="0 0 80 100" role="img" aria-label=${name}>
    <rect width="80" height="100" fill=${ground} />
    <ellipse cx="40" cy="42" rx="33" ry="38" fill="#fff" opacity=".18" />
    <g stroke=${DARK} stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">
      <path d="M32 58v13l8 10 8-10V58" fill=${skin} />
      <${Coat} side=${side} wear=${wear} leather=${leather} />
      <g transform="rotate(${tilt} 40 62)">
        <ellipse cx="40" cy="44" rx="17.5" ry="5" fill=${skin} />
        <path d=${face} fill=${skin} />
        <path d="M51 34q3 19-7 30 11-5 11-26z" fill=${DARK} opacity=".1" stroke="none" />
        <g transform="translate(${glance} 0)">
          <path d=${brows} fill="none" stroke=${hair} stroke-width="1.6" />
          <path d="M30 41.5q3-2 6 0m8 0q3-2 6 0${nose}${mouth}" fill="none" />
          <path d="M33 42h.1M47 42h.1" stroke-width="2.6" />
          ${condition === "tired" && html`<path d="M30 45q3 2 6 0m8 0q3 2 6 0" fill="none" opacity=".5" />`}
          <path d=${moustache} fill=${hair} stroke="none" />
          ${Object.entries(habits).find(([each]) => each === habit)?.[1]}
        </g>
        <path d=${haircut} fill=${hair} />
        ${hat && !wounded && html`<${Hat} side=${side} hat=${hat} leather=${leather} />`}
        ${
          wounded &&
          html`<path d="M23 27l31-5 3 10-34 5z" fill="#fffaf0" />
            <path d="M23 29l8-14q12-3 18 2l-24 18z" fill="#fffaf0" />
            <path d="M50 25q4-1 5 2t-1 4q-3-1-3-3z" fill="#a9483a" stroke="none" />`
        }
      </g>
    </g>
    ${
      condition === "captured" &&
      html`<path
        d="M0 72 80 64M0 90l80-6M17 66l6 8m0-8-6 8m40-12 6 8m0-8-6 8M37 83l6 8m0-8-6 8"
        stroke="#14110d"
        stroke-width="1.4"
      />`
    }
    ${condition === "killed" && html`<path d="M48 100 80 68v13l-19 19z" fill="#14110d" />`}
    <rect x="1.5" y="1.5" width="77" height="97" fill="none" stroke="#fbf5e4" stroke-width="3" />
  </svg>`;
}

const PATTEE = "M12 26 8 17h8zl9-4v8zl4 9H8zl-9 4v-8z";
const MEDALS = {
  "military-cross": {
    ribbon: ["#f7f3ea", "#5b3a8c"],
    cross: "M9 17h6l-1.5 7.5L21 23v6l-7.5-1.5L15 35H9l1.5-7.5L3 29v-6l7.5 1.5z",
    fill: "#d8dadb",
    edge: "#5f6366",
  },
  dso: { ribbon: ["#24406b", "#b3302a"], cross: PATTEE, fill: "#fffdf5", edge: "#a67c1f" },
  "iron-cross": { ribbon: ["#f7f3ea", "#1d1b18"], cross: PATTEE, fill: "#1d1b18", edge: "#8d9093" },
  "pour-le-merite": {
    ribbon: ["#c9cbcc", "#1d1b18"],
    cross: "M12 26 8 16l4 3 4-3zl10-4-3 4 3 4zl4 10-4-3-4 3zl-10 4 3-4-3-4z",
    fill: "#2a56b0",
    edge: "#b98f2c",
  },
};

/** @param {{medal: PilotCard["medals"][number]}} props */
export function Medal({ medal }) {
  const { ribbon, cross, fill, edge } = MEDALS[medal.kind];
  return html`<svg class="pilot-medal" viewBox="0 0 24 37" role="img" aria-label=${medal.name}>
    <title>${medal.name}</title>
    <path d="M5 1h14v12l-7 5-7-5z" fill=${ribbon[0]} stroke="#6a5d45" stroke-width=".6" />
    <path d="M8.5 1h7v14.5L12 18l-3.5-2.5z" fill=${ribbon[1]} />
    <path d=${cross} fill=${fill} stroke=${edge} stroke-linejoin="round" />
    ${medal.kind === "dso" && html`<circle cx="12" cy="26" r="2.8" fill="#b3302a" stroke="#2c6138" />`}
  </svg>`;
}

/** @param {{pilot: PilotCard}} props */
export function Medals({ pilot }) {
  return pilot.medals.map((medal) => html`<${Medal} medal=${medal} />`);
}
