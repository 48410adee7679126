// The contract between the page and a game: what a game's static/index.js exports, and what it is given.
// Each type takes the `GameTypes` of that game's server.d.ts.
import type { ComponentChildren as Markup } from "preact";
import type * as Api from "../api/types.js";

/** Any game, as the page sees it. */
export interface AnyGame {
  rules: any;
  setup: any;
  setupInput: any;
  view: any;
  action: any;
  actionInput: any;
  event: any;
  captions: any;
  queries: any;
}

/** One step of a game: what happened, and the position after it. */
export interface Moment<Game extends AnyGame = AnyGame> extends Omit<
  Api.Moment,
  "events" | "captions" | "view"
> {
  events: Game["event"][];
  captions: Game["captions"];
  view: Game["view"];
}

/** Asks the server one of the game's queries, such as where an aircraft can fly. */
export type Ask<Game extends AnyGame = AnyGame> = <Name extends keyof Game["queries"] & string>(
  query: Name,
  params?: Game["queries"][Name]["params"],
) => Promise<Game["queries"][Name]["answer"]>;

/** A board returns elements of the classes `board`, `orders` and `sheets`, which the page lays out. */
export interface BoardProps<Game extends AnyGame = AnyGame> {
  /** The game's name, such as "bomber". An umpire's sheet gets that of the game being umpired. */
  gameName: string;
  view: Game["view"];
  rules: Game["rules"];
  info: Api.GameInfo;
  /** Every moment up to the one shown. */
  story: Moment<Game>[];
  /** Whether the last of them is being animated. */
  playing: boolean;
  /** Whether the game is over, so that its flight paths are wanted. */
  reviewing: boolean;
  /** Set while a person at this screen may act. */
  question: Api.Question | null;
  hint: Api.Hint | null;
  /** Whether this screen enters real dice. */
  umpiring: boolean;
  ask: Ask<Game>;
  act: (action: Game["actionInput"]) => void;
  /** Acts unasked, with no pause against double taps. Null while a request is under way. */
  proceed: ((action: Game["actionInput"]) => void) | null;
  standingOrders: import("./use-standing-orders.js").StandingOrders;
  /** How often Undo has been pressed. */
  undos: number;
  /** The sides that are played from this screen. */
  ownSides: number[];
  /** The pilots that are flown from this screen. */
  mine: number[];
  /** For each pilot, the name of the person who flies him, or "". */
  players: string[];
  /** Whether new moments are shown at once, instead of being played. */
  hurried: boolean;
  onHurry(hurried: boolean): void;
}

export interface SetupProps<Game extends AnyGame = AnyGame> {
  setup: Game["setup"];
  rules: Game["rules"];
  info: Api.GameInfo;
  /** The opening position, once the server has accepted the set-up. */
  view: Game["view"] | null;
  captions: Game["captions"] | null;
  onChange: (setup: Game["setupInput"]) => void;
  /** Like `onChange`, but the player is offered to take it back. `side` is given if a whole side went, and with it `at` if only that one of its aircraft did. */
  onRemove: (setup: Game["setupInput"], what: string, side?: number, at?: number) => void;
  seatPicker: (side: number) => Markup;
}

export interface GameModule<Game extends AnyGame = AnyGame> {
  Board: (props: BoardProps<Game>) => Markup;
  SetupForm: (props: SetupProps<Game>) => Markup;
  /** Draws a scenario's opening position on its card. */
  ScenarioPicture?: (props: { view: Game["view"]; rules: Game["rules"] }) => Markup;
  /** The small print on a scenario's card, such as where it departs from the sheet. */
  scenarioNote?: (setup: Game["setup"]) => string;
  sideCount: (setup: Game["setup"]) => number;
  /** For a game whose aircraft can each have a seat: their names, side by side, in the order of its pilots. */
  flights?: (setup: Game["setup"], rules: Game["rules"]) => string[][];
  /** The marking that each side has chosen, if any, by its name in art/liveries.js. */
  markings?: (view: Game["view"]) => (string | null)[];
  /** The milliseconds that a moment's animation takes. */
  pace: (moment: Moment<Game>) => number;
  /** Draws a die that has faces of its own. */
  OwnDie?: (props: { face: number; kind: string }) => Markup;
  /** The kinds of dice that the dice pad draws with `OwnDie`. It draws all others with pips. */
  padDice?: string[];
  /** The odds that the dice pad shows before an action's first die. */
  oddsOf?: (ask: Ask<Game>, action: Game["action"]) => Promise<Api.Chance[]> | false;
  /** While this stays the same, the dice pad stays open through what others enter. */
  occasion?: (view: Game["view"]) => string;
  /** Names an action on the dice pad. */
  describe?: (captions: Game["captions"], action: Game["action"]) => string;
}
