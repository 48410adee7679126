// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

export interface Api {
  calls: {
    get_home: {
      params: {
        most?: number;
      };
      body: undefined;
      answer: Home;
    };
    get_joined_game: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: JoinedGame;
    };
    get_setup_options: {
      params: {
        game: string;
        house_rules?: number;
      };
      body: undefined;
      answer: SetupOptions;
    };
    preview_setup: {
      params: {};
      body: NewGame;
      answer: SetupPreview;
    };
    start_game: {
      params: {};
      body: NewGame;
      answer: Identified;
    };
    get_played_setup: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: PlayedSetup;
    };
    get_snapshot: {
      params: {
        game_id: string;
        since?: number;
        watching?: boolean;
      };
      body: undefined;
      answer: Snapshot;
    };
    get_game_info: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: GameInfo;
    };
    get_hint: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Hint;
    };
    ask: {
      params: {
        game_id: string;
        name: string;
      };
      body: any;
      answer: any;
    };
    act: {
      params: {
        game_id: string;
      };
      body: Change;
      answer: Snapshot | NeedsDice;
    };
    let_bots_play: {
      params: {
        game_id: string;
      };
      body: Change;
      answer: Snapshot;
    };
    settle_mission: {
      params: {
        game_id: string;
      };
      body: Settlement;
      answer: Snapshot;
    };
    set_standing_orders: {
      params: {
        game_id: string;
      };
      body: OrderChanges;
      answer: Snapshot;
    };
    undo: {
      params: {
        game_id: string;
      };
      body: Change;
      answer: Snapshot;
    };
    redo: {
      params: {
        game_id: string;
      };
      body: Change;
      answer: Snapshot;
    };
    get_override_fields: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Field[];
    };
    override: {
      params: {
        game_id: string;
      };
      body: Change;
      answer: Snapshot;
    };
    get_games_for_two: {
      params: {};
      body: undefined;
      answer: string[];
    };
    get_links: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Links;
    };
    get_places: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Places;
    };
    change_seat: {
      params: {
        game_id: string;
      };
      body: Seating;
      answer: Identified;
    };
    renew_link: {
      params: {
        game_id: string;
      };
      body: Renewal;
      answer: Done;
    };
    leave_game: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Done;
    };
    start_gathering: {
      params: {};
      body: NewGame;
      answer: Identified;
    };
    gather_players: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Done;
    };
    start_play: {
      params: {
        game_id: string;
      };
      body: Start;
      answer: Done;
    };
    open_joining: {
      params: {
        game_id: string;
      };
      body: Opening;
      answer: Done;
    };
    get_latecomers: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Latecomer[];
    };
    answer_latecomer: {
      params: {
        game_id: string;
      };
      body: Admission;
      answer: Done;
    };
    get_welcome: {
      params: {
        code: string;
      };
      body: Visitor;
      answer: Welcome;
    };
    join_game: {
      params: {
        code: string;
      };
      body: JoinRequest;
      answer: Welcome;
    };
    withdraw_request: {
      params: {
        code: string;
      };
      body: Visitor;
      answer: Welcome;
    };
    get_resignation: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: ResignQuestion;
    };
    resign: {
      params: {
        game_id: string;
      };
      body: Resignation;
      answer: Identified;
    };
    get_rematch: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: RematchOffer;
    };
    start_rematch: {
      params: {
        game_id: string;
      };
      body: RematchWanted;
      answer: Identified;
    };
    get_notices: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Notices;
    };
    set_notice_address: {
      params: {
        game_id: string;
      };
      body: NoticeAddress;
      answer: Notices;
    };
    send_test_notice: {
      params: {
        game_id: string;
      };
      body: undefined;
      answer: Notices;
    };
    start_career: {
      params: {};
      body: NewCareer;
      answer: Identified;
    };
    get_career: {
      params: {
        career_id: string;
      };
      body: undefined;
      answer: CareerView;
    };
    save_plan: {
      params: {
        career_id: string;
      };
      body: PlanChange;
      answer: CareerView;
    };
    start_next_game: {
      params: {
        career_id: string;
      };
      body: PlanChange;
      answer: Identified;
    };
    update_game: {
      params: {
        game_id: string;
      };
      body: GameUpdate;
      answer: Identified;
    };
    update_career: {
      params: {
        career_id: string;
      };
      body: CareerUpdate;
      answer: Identified;
    };
    import_save: {
      params: {
        name?: string;
        copy?: boolean;
      };
      body: File;
      answer: Imported;
    };
    find_aircraft: {
      params: {
        game: string;
        search?: string;
        page?: number;
        most?: number;
      };
      body: undefined;
      answer: FoundAircraft;
    };
    save_aircraft: {
      params: {
        game: string;
        options?: ListOptions;
      };
      body: any;
      answer: AddedAircraft | Replaced | ListQuestion;
    };
    import_aircraft: {
      params: {
        game: string;
        options?: ListOptions;
      };
      body: File;
      answer: AddedAircraft | ListQuestion;
    };
    remove_aircraft: {
      params: {
        game: string;
      };
      body: Span;
      answer: Removed;
    };
    restore_aircraft: {
      params: {
        game: string;
      };
      body: Restoration;
      answer: Done;
    };
    get_workshop: {
      params: {
        game: string;
      };
      body: undefined;
      answer: WorkshopView;
    };
    save_type: {
      params: {
        game: string;
        number?: number;
      };
      body: TypeToSave;
      answer: Design;
    };
    save_scenario: {
      params: {
        number?: number;
      };
      body: NewGame;
      answer: Design;
    };
    delete_design: {
      params: {
        game: string;
        number: number;
      };
      body: undefined;
      answer: Done;
    };
    ask_fairness: {
      params: {};
      body: NewGame;
      answer: Identified;
    };
    get_fairness: {
      params: {
        question: string;
      };
      body: undefined;
      answer: Fairness;
    };
    stop_fairness: {
      params: {
        question: string;
      };
      body: undefined;
      answer: Done;
    };
    get_lab_form: {
      params: {
        game: string;
      };
      body: undefined;
      answer: LabForm;
    };
    check_rules: {
      params: {
        game: string;
      };
      body: RuleChanges;
      answer: {
        [k: string]: any;
      };
    };
    open_rules_file: {
      params: {
        game: string;
        name?: string;
      };
      body: File;
      answer: OpenedFile;
    };
    start_lab_run: {
      params: {
        game: string;
      };
      body: RunRequest;
      answer: LabRun;
    };
    get_lab_run: {
      params: {};
      body: undefined;
      answer: LatestRun;
    };
    stop_lab_run: {
      params: {};
      body: undefined;
      answer: LatestRun;
    };
    save_house_rules: {
      params: {
        game: string;
      };
      body: NewHouseRules;
      answer: Named;
    };
    delete_house_rules: {
      params: {
        game: string;
        number: number;
      };
      body: undefined;
      answer: Done;
    };
  };
  downloads: {
    download_record: {
      params: {
        game_id: string;
      };
      body: undefined;
    };
    export_game: {
      params: {
        game_id: string;
      };
      body: undefined;
    };
    export_career: {
      params: {
        career_id: string;
      };
      body: undefined;
    };
    download_backup: {
      params: {};
      body: undefined;
    };
    download_design: {
      params: {
        game: string;
        number: number;
      };
      body: undefined;
    };
    download_rules_in_force: {
      params: {
        game: string;
      };
      body: undefined;
    };
    download_house_rules: {
      params: {
        game: string;
        number: number;
      };
      body: undefined;
    };
    download_kit: {
      params: {
        game: string;
      };
      body: KitRequest;
    };
  };
  refusal: RefusalBody;
}
export interface Home {
  games: GameSummary[];
  careers: SavedCareer[];
  deleted_careers: SavedCareer[];
  tours: SavedTour[];
  deleted_tours: SavedTour[];
  unfinished: Saved[];
  finished: Saved[];
  deleted: Saved[];
}
export interface GameSummary {
  name: string;
  title: string;
  line: string;
  career: boolean;
  umpire_sheet: boolean;
  cards: boolean;
}
export interface SavedCareer {
  id: string;
  game: string;
  standing: Standing | null;
}
export interface Standing {
  title: string;
  line: string;
  over: boolean;
}
export interface SavedTour {
  id: string;
  game: string;
  title: string;
  played: number;
  standing: string;
  finished: boolean;
  your_move: boolean;
  damaged: boolean;
}
export interface Saved {
  id: string;
  game: string;
  title: string;
  played: number;
  career: string | null;
  tour: string | null;
  seats: string[];
  outcome: string | null;
  score: number | null;
  damaged: boolean;
  your_move: boolean;
}
export interface JoinedGame {
  id: string;
  game: string;
  title: string;
  side: string;
  your_move: boolean;
  result: string;
  tour: boolean;
}
export interface SetupOptions {
  sheet: string;
  mode: "play" | "umpire";
  board: string;
  rules: any;
  altered: boolean;
  preset: string;
  primer: string[];
  clauses: Clause[];
  switches: Switch[];
  presets: {
    [k: string]: Preset;
  };
  setups: any[];
  bots: string[];
  opponent: string;
  types: {
    [k: string]: any;
  };
  stored_aircraft_of: string;
  house_rules: Named[];
  scenario_keys: string[];
  saved: {
    [k: string]: number;
  };
}
export interface Clause {
  id: string;
  label: "house" | "printed" | "reading";
  text: string;
  section: string;
  name?: string;
}
export interface Switch {
  key: string;
  id: string;
  label: "house" | "printed" | "reading";
  usual: boolean;
  other: string;
}
export interface Preset {
  line: string;
  changes: {
    [k: string]: any;
  };
}
export interface Named {
  id: number;
  name: string;
  changes: {
    [k: string]: any;
  };
  notices: string[];
}
export interface NewGame {
  game: string;
  scenario?: string | null;
  by_course?: boolean;
  setup?: any;
  seats?: (string | Seat)[];
  hints?: boolean;
  house_rules?: number;
  rules?: {
    [k: string]: any;
  };
}
export interface Seat {
  side: number;
  player: string;
  pilots?: number[];
  name?: string;
}
export interface SetupPreview {
  view: any;
  captions: any;
}
export interface Identified {
  id: string;
}
export interface PlayedSetup {
  setup: any;
  seats: Seat[];
  hints: boolean;
  house_rules?: number | null;
  preset?: string;
  flipped?: {
    [k: string]: any;
  };
  changes?: {
    [k: string]: any;
  } | null;
}
export interface Snapshot {
  id: string;
  game: string;
  game_name: string;
  board: string;
  mine: number[];
  my_pilots: number[];
  hosting: boolean;
  title: string;
  sides: string[];
  seats: SeatView[];
  pilots: Pilot[];
  setup: any;
  revision: number;
  asked: number;
  first: number;
  moments: Moment[];
  to_act: number | null;
  waiting_for: number[];
  deciding: number[];
  next_up: number[];
  your_move: boolean;
  hints: "logged" | "off" | "on";
  last_own_step: number | null;
  may_resign: boolean;
  gathering: boolean;
  latecomers: number;
  question: Question | null;
  orders: OwnOrders;
  undo: "afresh" | "free" | "none";
  redo: string | null;
  outcome: Outcome | null;
  debrief: Debrief | null;
  sequel: Sequel | null;
  career: string | null;
  offers_career: boolean;
  tour: TourView | null;
  mess: string | null;
}
export interface SeatView {
  number: number;
  side: number;
  player: string;
  name: string;
  pilots: number[];
}
export interface Pilot {
  name: string;
  side: number;
  aircraft: string;
  out: boolean;
}
export interface Moment {
  side: number | null;
  pilot: number | null;
  events: any[];
  lines: PresenterLine[];
  faces: number[];
  standing: string;
  captions: any;
  view: any;
}
export interface PresenterLine {
  text: string;
  side?: number | null;
  dice?: Throw[];
  tone?: "grave" | "heading" | "plain" | "shown";
  detail?: string;
}
export interface Throw {
  faces: number[];
  label?: string;
  kind?: string;
  spoilt?: boolean;
}
export interface Question {
  text: string;
  choices: Choice[];
  typed: string;
  routine: boolean;
}
export interface Choice {
  label: string;
  action?: any;
  detail?: string;
  odds?: Chance[];
  why_not?: string;
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
export interface OwnOrders {
  held: HeldOrder[];
  offered: string[];
  answering: boolean;
}
export interface HeldOrder {
  pilot: number;
  kind: string;
  terms: any;
  stop: string;
  paused: boolean;
}
export interface Outcome {
  name: string;
  score: number;
}
export interface Debrief {
  headline: string;
  reason: string;
  tallies: Tally[];
  luck: string[];
  report: string[];
}
export interface Tally {
  name: string;
  points: number;
  items: [string, number][];
}
export interface Sequel {
  scenario: string;
  title: string;
  seats: string[];
  due: boolean;
}
export interface TourView {
  due: boolean;
  commands: number[];
  may_correct: boolean;
  may_rename: number[];
  mission: MissionView | null;
  played: MissionGameView[];
}
export interface MissionView {
  number: number;
  way: ("bots" | "flown" | "table" | "typed") | null;
  ways: WayOffer[];
  proposal: ProposalView | null;
  waiting: string;
  games: MissionGameView[];
  damage: string;
}
export interface WayOffer {
  way: "bots" | "flown" | "table" | "typed";
  refused: string;
  warning: string;
}
export interface ProposalView {
  way: "bots" | "flown" | "table" | "typed";
  report: any;
  by: string;
  yours: boolean;
  words: string;
}
export interface MissionGameView {
  mission: number;
  id: string;
  title: string;
  game: string;
  way: "bots" | "flown" | "table" | "typed";
  finished: boolean;
  seated: boolean;
  your_move: boolean;
}
export interface GameInfo {
  sheet: string;
  mode: "play" | "umpire";
  board: string;
  rules: any;
  altered: boolean;
  preset: string;
  primer: string[];
  clauses: Clause[];
  switches: Switch[];
  presets: {
    [k: string]: Preset;
  };
  setups: any[];
  bots: string[];
  opponent: string;
  types: {
    [k: string]: any;
  };
  stored_aircraft_of: string;
}
export interface Hint {
  action: any;
  text: string;
}
export interface Change {
  revision: number;
  action?: any;
  faces?: number[] | null;
  rest?: boolean;
  opening?: boolean;
  past_routine?: boolean;
}
export interface NeedsDice {
  need: Need;
}
export interface Need {
  why: string;
  count: number;
  sides: number;
  kind: string;
  names: string[];
  faces: number[];
}
export interface Settlement {
  revision: number;
  way: "bots" | "flown" | "table" | "typed";
  report?: any;
}
export interface OrderChanges {
  revision: number;
  changes: OrderChange[];
}
export interface OrderChange {
  pilot: number;
  kind: string;
  terms?: any;
}
export interface Field {
  group: string;
  label: string;
  path: (string | number)[];
  value: any;
  values: any[];
  removable: boolean;
}
export interface Links {
  places: Place[];
  players: string[];
  usual_bot: string;
  shared: boolean;
  seats: (Invitation | null)[];
  watch: Invitation;
  join: Invitation | null;
  may_gather: boolean;
}
export interface Place {
  side: number;
  pilot: number | null;
  name: string;
  aircraft: string;
  out: boolean;
  seat: number;
}
export interface Invitation {
  number: number;
  address: string;
  code: number[][];
}
export interface Places {
  places: Place[];
  players: string[];
  usual_bot: string;
}
export interface Seating {
  side: number;
  player: string;
  pilots?: number[];
}
export interface Renewal {
  link: number;
}
export interface Done {}
export interface Start {
  bot?: string;
}
export interface Opening {
  open: boolean;
}
export interface Latecomer {
  number: number;
  name: string;
  wants: string;
}
export interface Admission {
  number: number;
  agreed: boolean;
}
export interface Visitor {
  ticket: string;
}
export interface Welcome {
  title: string;
  sides: string[];
  vacancies: Vacancy[];
  shut: string;
  progress: ("agreed" | "asking" | "missed" | "refused" | "seated" | "withdrawn") | null;
  link: string | null;
}
export interface Vacancy {
  side: number;
  pilot: number | null;
  name: string;
  aircraft: string;
  offer: "ask" | "free" | "out" | "taken";
  holder: string;
}
export interface JoinRequest {
  ticket: string;
  name: string;
  side: number;
  pilots?: number[];
}
export interface ResignQuestion {
  question: string;
  detail: string;
  resignation: Resignation;
}
export interface Resignation {
  side: number;
  ends: boolean;
}
export interface RematchOffer {
  id: string | null;
  may_start: boolean;
  may_swap: boolean;
}
export interface RematchWanted {
  swap?: boolean;
}
export interface Notices {
  service: string;
  delivery: "failed" | "none" | "sending" | "sent" | "test asked";
}
export interface NoticeAddress {
  address: string;
}
export interface NewCareer {
  game: string;
  preset?: string | null;
}
export interface CareerView {
  id: string;
  game: string;
  standing: Standing;
  games: string[];
  open_game: string | null;
  played: number;
  plan: any;
  logbook: any;
  info: GameInfo;
}
export interface PlanChange {
  played: number;
  plan?: any;
  seen?: any;
}
export interface GameUpdate {
  title?: string | null;
  deleted?: boolean | null;
}
export interface CareerUpdate {
  deleted: boolean;
}
export interface Imported {
  kind: "career" | "game" | "rules" | "tour";
  game: string;
  id: string;
  message: string;
  notices: string[];
  scenario: string;
}
export interface FoundAircraft {
  classes: string[];
  kept: number;
  found: number;
  page: number;
  pages: number;
  own: CardEntry[];
  shipped: CardEntry[];
}
export interface CardEntry {
  aircraft: any;
  card: any;
  id?: number | null;
}
export interface ListOptions {
  speed_unit?: string | null;
  range_unit?: string | null;
  name_column?: string | null;
  speed_column?: string | null;
  range_column?: string | null;
  class_column?: string | null;
  decimal?: string | null;
  sheet?: string | null;
  encoding?: string | null;
  class?: string | null;
  rotary?: string | null;
  tiny_figures?: string | null;
}
export interface AddedAircraft {
  added: number;
  span: Span | null;
  already: number;
  renamed: string[];
  renamed_count: number;
  bad_rows: BadRow[];
  bad_count: number;
  understood: string[];
  read: any[];
}
export interface Span {
  first: number;
  last: number;
}
export interface BadRow {
  line: number;
  why: string;
  name: string;
  option: string | null;
  candidates: string[];
}
export interface Replaced {
  was: any;
}
export interface ListQuestion {
  question: string;
  option: string;
  candidates: string[];
  shown: string[];
}
export interface Removed {
  removed: number;
  was: any;
}
export interface Restoration {
  id: number;
  was: any;
}
export interface WorkshopView {
  title: string;
  designs: Design[];
  type_form: EntryForm | null;
  types: {
    [k: string]: any;
  };
  cards: boolean;
}
export interface Design {
  id: number;
  section: "aircraft" | "scenarios";
  key: string;
  name: string;
  entry: {
    [k: string]: any;
  };
  trouble: string;
}
export interface EntryForm {
  note: string;
  fields: EntryField[];
}
export interface EntryField {
  key: string;
  label: string;
  note: string;
  kind: "number" | "number or word" | "text";
  default: string | null;
}
export interface TypeToSave {
  entry: {
    [k: string]: any;
  };
}
export interface Fairness {
  state: "done" | "failed" | "running" | "stopped";
  games: number;
  played: number;
  sentence: string;
  error: string;
}
export interface LabForm {
  title: string;
  sections: Section[];
  takes_aircraft: boolean;
  scenarios: LabScenario[];
  usual_games: number;
  most_games: number;
}
export interface Section {
  title: string;
  note: Note;
  rules: string[];
  settings: Setting[];
  heads: string[];
  lines: FormLine[];
}
export interface Note {
  label: ("house" | "printed" | "reading") | null;
  text: string;
}
export interface Setting {
  keys: string[];
  label: string;
  note: Note;
  rules: string[];
  kind: "choice" | "number" | "switch" | "text";
  choices: string[];
  shape: "list" | "one" | "row";
  heads: string[];
  ticked: boolean;
}
export interface FormLine {
  label: string;
  note: Note;
  settings: Setting[];
}
export interface LabScenario {
  key: string;
  name: string;
  sides: string[];
}
export interface RuleChanges {
  rules?: {
    [k: string]: any;
  };
}
export interface OpenedFile {
  rules: {
    [k: string]: any;
  };
  scenario: string;
  message: string;
}
export interface RunRequest {
  rules?: {
    [k: string]: any;
  };
  scenario?: string | null;
  aircraft?: string;
  bots?: string[];
  games?: number;
  seed?: number | null;
}
export interface LabRun {
  game: string;
  title: string;
  scenario: string;
  aircraft: string;
  bots: string[];
  games: number;
  rules: {
    [k: string]: any;
  };
  winners: {
    [k: string]: string;
  };
  command: string;
  base_file: string;
  state: "done" | "failed" | "running" | "stopped";
  error: string;
  comparison: Comparison | null;
}
export interface Comparison {
  base: Summary;
  changed: Summary;
  difference: {
    [k: string]: Mean;
  };
  score: Mean;
  verdict: string;
  partial?: boolean;
}
export interface Summary {
  games: number;
  seed: number;
  decisions: number;
  seconds: number;
  outcomes: {
    [k: string]: Share;
  };
  score: Mean;
  partial?: boolean;
}
export interface Share {
  count: number;
  low: number;
  high: number;
}
export interface Mean {
  mean: number;
  low: number;
  high: number;
}
export interface LatestRun {
  run: LabRun | null;
}
export interface NewHouseRules {
  rules?: {
    [k: string]: any;
  };
  name?: string;
}
export interface KitRequest {
  paper?: "a4" | "letter";
  rules?: {
    [k: string]: any;
  };
}
export interface RefusalBody {
  error: string;
  field?: (string | number)[];
  advice?: string;
}
