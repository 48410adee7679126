// Where the code to join leads: type a name, pick a pilot, and go to that seat.
import { useEffect, useState } from "preact/hooks";
import { call, hasServer } from "../api/transport.js";
import { TextField } from "../widgets/fields.js";
import { Dead, Uninvited } from "../widgets/frame.js";
import { useAttempt } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { NeedsServer } from "../widgets/needs-server.js";
import { asRefusal, Refusals } from "../widgets/refusals.js";

/**
 * @import { Vacancy, Welcome } from "../api/server.js"
 * @import { Refusal } from "../api/transport.js"
 */

const LOOK_MS = 1500;
const TICKET = "wingroot-ticket";
const NAME = "wingroot-name";
const WAITING = {
  asking: "The host has been asked. Keep this page open: it takes you to your seat when they agree.",
  agreed: "The host agrees. You take over as soon as the declarations already made are resolved.",
};
const SETBACKS = {
  refused: "The host said no to your request.",
  missed: "The pilot that you asked for was lost, or given to somebody else, before you could take over.",
  withdrawn: "You have withdrawn your request.",
  seated: "Your old link to this game no longer works.",
};

/** This browser's own secret, by which the server knows it when it scans a code again. */
function ticket() {
  const fresh = () => crypto.getRandomValues(new BigUint64Array(3)).join("-");
  if (!localStorage.getItem(TICKET)) localStorage.setItem(TICKET, fresh());
  return String(localStorage.getItem(TICKET));
}

/** Who has which pilot, kept up to date. A code opens no event stream, so the page asks. @param {string} code */
function useWelcome(code) {
  const [welcome, setWelcome] = useState(/** @type {Welcome | null} */ (null));
  const [fault, setFault] = useState(/** @type {Refusal | null} */ (null));
  const look = () =>
    call("get_welcome", { code }, { ticket: ticket() }).then(
      (answer) => (setWelcome(answer), setFault(null)),
      (error) => setFault(asRefusal(error)),
    );
  const dead = fault?.status === 403;
  useEffect(() => {
    if (dead) return;
    look();
    const timer = setInterval(() => document.hidden || look(), LOOK_MS);
    return () => clearInterval(timer);
  }, [dead]);
  return { welcome, setWelcome, fault, dead, look };
}

/** @param {Vacancy} vacancy */
const toBeHad = ({ offer }) => offer === "free" || offer === "ask";

/** @param {Vacancy} vacancy */
const standing = ({ offer, holder }) =>
  ({ free: "Free", ask: `With ${holder}`, taken: `Taken by ${holder}`, out: "Out of the game" })[offer];

/**
 * @param {object} props
 * @param {string} props.name Empty where there is only one side.
 * @param {Vacancy[]} props.vacancies
 * @param {Vacancy[]} props.picked
 * @param {(picked: Vacancy[]) => void} props.onPick
 */
function Side({ name, vacancies, picked, onPick }) {
  const own = vacancies.filter((each) => picked.includes(each));
  const open = vacancies.filter(toBeHad);
  /** @param {Vacancy} vacancy */
  const pilot = (vacancy) =>
    html`<button
      type="button"
      class="vacancy"
      aria-pressed=${own.includes(vacancy)}
      disabled=${!toBeHad(vacancy)}
      onClick=${() => onPick(own.includes(vacancy) ? own.filter((each) => each !== vacancy) : [...own, vacancy])}
    >
      <span><b>${vacancy.name}</b> ${vacancy.aircraft}</span>
      <span>${own.includes(vacancy) ? "Your pick" : standing(vacancy)}</span>
    </button>`;
  const all = open.length === vacancies.length ? "The whole side" : "All that are left";
  return html`<section aria-label=${name || "Pilots"}>
    ${
      name &&
      vacancies[0].pilot !== null &&
      html`<header>
        <h2>${name}</h2>
        ${open.length > 1 && html`<button type="button" onClick=${() => onPick(open)}>${all}</button>`}
      </header>`
    }
    ${vacancies.map(pilot)}
  </section>`;
}

/** @param {{code: string, welcome: Welcome, onJoined: (welcome: Welcome) => void, onRefused: () => void}} props */
function JoinForm({ code, welcome: { sides, vacancies, shut, progress }, onJoined, onRefused }) {
  const [name, setName] = useState(localStorage.getItem(NAME) ?? "");
  const [wanted, setWanted] = useState(/** @type {number[]} */ ([]));
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const chosen = wanted.map((at) => vacancies[at]).filter(Boolean);
  const picked = chosen.filter(toBeHad);
  const lost = chosen.find((each) => each.offer === "taken");
  const asking = picked.some((each) => each.offer === "ask");

  /** @param {Vacancy[]} some */
  function pick(some) {
    setWanted(some.map((each) => vacancies.indexOf(each)));
    setRefusal(null);
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (!picked.length) return;
    localStorage.setItem(NAME, name);
    const pilots = picked.flatMap((each) => each.pilot ?? []);
    call("join_game", { code }, { ticket: ticket(), name, side: picked[0].side, pilots }).then(
      onJoined,
      (error) => {
        setRefusal(asRefusal(error));
        onRefused();
      },
    );
  }

  const trouble =
    (refusal && !refusal.field.length && refusal.message) ||
    (lost && `${lost.name} has just gone to ${lost.holder}.`);
  const setback = progress && progress in SETBACKS && SETBACKS[/** @type {"refused"} */ (progress)];
  const bySide = sides.map((side, at) => {
    const own = vacancies.filter((each) => each.side === at);
    const heading = sides.length > 1 ? side : "";
    return (
      own.length > 0 && html`<${Side} name=${heading} vacancies=${own} picked=${picked} onPick=${pick} />`
    );
  });
  const alert = trouble && trouble !== shut && html`<p class="trouble" role="alert">${trouble}</p>`;
  if (shut) return [alert, html`<p class="trouble" role="alert">${shut}</p>`, bySide];
  return html`<form onSubmit=${submit}>
    ${setback && html`<p role="status">${setback} You can pick again.</p>`}
    <${Refusals.Provider} value=${refusal}>
      <div>
        <${TextField}
          label="Your name"
          path=${["name"]}
          value=${name}
          longest=${30}
          onChange=${(/** @type {string} */ typed) => (setName(typed), setRefusal(null))}
        />
      </div>
    <//>
    <p>${vacancies[0].pilot === null ? "Pick a side." : "Pick a pilot, or several of one side."}</p>
    ${bySide}
    <footer>
      ${alert}
      <button class="primary" disabled=${!picked.length}>
        ${asking ? "Ask the host to let me in" : "Join"}
      </button>
    </footer>
  </form>`;
}

/** @param {{code: string, progress: keyof typeof WAITING, onWithdrawn: (welcome: Welcome) => void}} props */
function Waiting({ code, progress, onWithdrawn }) {
  const [attempt, trouble] = useAttempt();
  const withdraw = () => call("withdraw_request", { code }, { ticket: ticket() }).then(onWithdrawn);
  return html`<p role="status">${WAITING[progress]}</p>
    ${trouble && html`<p class="trouble" role="alert">${trouble}</p>`}
    <button onClick=${() => attempt(withdraw)}>Withdraw my request</button>`;
}

/** @param {{code: string}} props */
function Joining({ code }) {
  const { welcome, setWelcome, fault, dead, look } = useWelcome(code);
  const link = welcome?.link;
  useEffect(() => {
    // Back must not return to a page that would only send them on again.
    if (link) location.replace(`#/table/${link}`);
  }, [link]);
  if (fault && (dead || !welcome)) return html`<${dead ? Uninvited : Dead} why=${fault.message} />`;
  if (!welcome || link) return null;
  const { title, progress } = welcome;
  return html`<main class="join-page paper">
    <h1>${title}</h1>
    ${fault && html`<p class="trouble" role="alert">${fault.message}</p>`}
    ${
      progress === "asking" || progress === "agreed"
        ? html`<${Waiting} code=${code} progress=${progress} onWithdrawn=${setWelcome} />`
        : html`<${JoinForm} code=${code} welcome=${welcome} onJoined=${setWelcome} onRefused=${look} />`
    }
  </main>`;
}

const NothingToJoin = () =>
  html`<main class="dead-end paper">
    <${NeedsServer} to="let players join by a code" />
    <a class="button primary" href="#/">All games</a>
  </main>`;

export const JoinPage = hasServer ? Joining : NothingToJoin;
