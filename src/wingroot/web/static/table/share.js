// The host's lobby: the code to join, who has which pilot, each seat's link, and the link to watch.
import { useEffect, useRef, useState } from "preact/hooks";
import { Badge } from "../art/liveries.js";
import { call, hasServer } from "../api/transport.js";
import { Dialog } from "../widgets/dialog.js";
import { useAttempt, useLoaded } from "../widgets/hooks.js";
import { html } from "../widgets/html.js";
import { Latecomers } from "./joining.js";
import { LinkCard } from "./link-card.js";
import { NoticeAddress } from "./notice-address.js";
import { PlayersHere } from "./players-here.js";
import { SeatPickers } from "./seat-pickers.js";

/**
 * @import { Invitation, Links, Seating } from "../api/server.js"
 * @typedef {import("../api/types.js").Snapshot} Snapshot
 * @typedef {ReturnType<typeof useLobby>["host"]} Host
 * @typedef {{game: Snapshot, links: Links, host: Host}} LobbyProps
 */

/** The game's links as they stand, and all that the host can do about them. @param {Snapshot} game */
function useLobby({ id, revision }) {
  const where = { game_id: id };
  const [changes, setChanges] = useState(0);
  const [links, loadError] = useLoaded(() => call("get_links", where), [revision, changes]);
  const [attempt, refused] = useAttempt();
  const [trouble, setTrouble] = useState("");
  const reload = () => setChanges((count) => count + 1);
  /** @param {() => Promise<unknown>} request */
  const press = (request) => attempt(() => request().then(reload));
  /** Two quick choices are no double tap, so neither is dropped. @param {Promise<unknown>} request */
  const choose = (request) => (setTrouble(""), request.then(reload, (error) => setTrouble(error.message)));
  const host = {
    gather: () => press(() => call("gather_players", where)),
    start: (bot = "") => choose(call("start_play", where, { bot })),
    setOpen: (/** @type {boolean} */ open) => press(() => call("open_joining", where, { open })),
    give: (/** @type {Seating} */ seating) => choose(call("change_seat", where, seating)),
    renew: (/** @type {Invitation} */ link) => choose(call("renew_link", where, { link: link.number })),
  };
  return { links, host, error: loadError || refused || trouble };
}

/** A seat that nobody has claimed shows its link, ready to send. Others keep theirs folded away. @param {LobbyProps} props */
function seatLinks({ game, links, host }) {
  const cards = links.seats.flatMap((link, number) => {
    const seat = game.seats[number];
    const held = links.places.filter((place) => place.seat === number);
    if (!link || seat?.player !== "friend" || !held.length) return [];
    const whole =
      game.sides.length > 1 &&
      held.length === links.places.filter((place) => place.side === seat.side).length;
    const name = whole ? game.sides[seat.side] : held.map((place) => place.name).join(", ");
    const card = html`<h3><${Badge} side=${seat.side} /> ${seat.name || "To play"}: ${name}</h3>
      ${!seat.name && html`<p>Send this to your friend, or let them scan it. It moves nobody else.</p>`}
      <${LinkCard} link=${link} label="The link for ${name}" onRenew=${host.renew} />`;
    return [{ card, folded: !!seat.name || game.gathering }];
  });
  return [false, true].map((folded) =>
    cards.filter((each) => each.folded === folded).map((each) => each.card),
  );
}

/** @param {LobbyProps} props */
function Code({ game, links: { join, may_gather }, host }) {
  if (join)
    return html`<div class="code">
      <${LinkCard} big link=${join} label="The code to join" onRenew=${host.renew} />
      <button onClick=${() => host.setOpen(false)}>Close joining</button>
    </div>`;
  const [words, press, advice] = may_gather
    ? [
        "Let players join",
        host.gather,
        "One code for everybody: each scans it and picks a pilot. The game waits for them.",
      ]
    : [
        "Open joining",
        () => host.setOpen(true),
        "Joining is closed. Open it for a code that anybody here can scan.",
      ];
  return (
    !game.outcome &&
    html`<div class="code">
      <p>${advice}</p>
      <button onClick=${press}>${words}</button>
    </div>`
  );
}

/** @param {LobbyProps} props */
function Start({ game, links, host }) {
  const free = links.places.filter(
    ({ seat }) => game.seats[seat]?.player === "friend" && !game.seats[seat].name,
  );
  const taken = links.places.length - free.length;
  return html`<div class="start">
    <p role="status">${taken} of ${links.places.length} taken. The game starts by itself when all are.</p>
    <div class="row">
      <button class="primary" disabled=${!taken} onClick=${() => host.start(links.usual_bot)}>
        Start, with bots for the rest
      </button>
      <button onClick=${() => host.start()}>Start, and send links to the rest</button>
    </div>
  </div>`;
}

/** @param {LobbyProps} props */
function Lobby(props) {
  const { game, links, host } = props;
  const [unclaimed, folded] = seatLinks(props);
  const watching = html`<h3>To watch</h3>
    <p>Anyone with this link can follow the game, and can change nothing.</p>
    <${LinkCard} link=${links.watch} label="The link to watch" onRenew=${host.renew} />`;
  // A second code in view would be scanned by mistake.
  const others = links.join ? [...unclaimed, ...folded, watching] : folded;
  return html`${!links.join && unclaimed}
  ${
    links.places.length > 0 &&
    html`<h3>${links.join ? "Scan to join" : "The seats"}</h3>
      <div class="lobby ${links.join ? "open" : ""}">
        <${Code} ...${props} />
        <${SeatPickers} game=${game} links=${links} onGive=${host.give} />
        ${game.gathering && html`<${Start} ...${props} />`}
      </div>`
  }
  ${
    others.length > 0 &&
    html`<details open=${!!links.join && unclaimed.length > 0}>
      <summary>
        ${links.join ? "Each player's own link, and the link to watch" : "Each player's own link"}
      </summary>
      <div class="links">${others}</div>
    </details>`
  }
  ${!links.join && watching}`;
}

const NotShared = () =>
  html`<p class="trouble">
    For now these links work only on this computer. To let phones and other computers in, start it with
    <b>wingroot serve --share</b>.
  </p>`;

/** @param {{game: Snapshot, onClose: () => void}} props */
function ShareLinks({ game, onClose }) {
  const { links, host, error } = useLobby(game);
  const gathered = useRef(false);
  useEffect(() => {
    // Once everybody has a seat the code is put away, and the table is what there is to see.
    const unsent = game.seats.some((seat) => seat.player === "friend" && !seat.name);
    if (gathered.current && !game.gathering && !unsent) onClose();
    gathered.current = game.gathering;
  }, [game.gathering]);
  return html`<${Dialog} title="Share" onClose=${onClose}>
    ${error && html`<p class="trouble" role="alert">${error}</p>`}
    ${links && !links.shared && html`<${NotShared} />`}
    <${Latecomers} game=${game} />
    ${links && html`<${Lobby} game=${game} links=${links} host=${host} />`}
    ${links && !game.gathering && game.board !== "umpire" && html`<${NoticeAddress} gameId=${game.id} />`}
  <//>`;
}

export const Share = hasServer ? ShareLinks : PlayersHere;
export const SHARE = hasServer ? "Share" : "Players";
