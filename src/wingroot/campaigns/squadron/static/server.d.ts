// Generated from the server's structs. Do not edit: run `python -m tools.browser_types`.

export interface GameTypes {
  rules: Rules;
  setup: Setup;
  setupInput: SetupInput;
  view: State;
  action: Choose | NameTeam | Report | LeaveToBots | Refit | Rename | Correct;
  actionInput: Choose | NameTeamInput | ReportInput | LeaveToBotsInput | Refit | Rename | CorrectInput;
  event: Began | Offered | Chose | Named | Settled | Corrected | Refitted | Renamed | Ended;
  captions: Mess;
  queries: {};
}
export interface Rules {
  forbid_undo: boolean;
  tour: TourRules;
  skill: SkillRules;
  offers: OfferRules;
  missions: {
    [k: string]: Mission;
  };
  dogfights: DogfightRules;
  balloon: BalloonRules;
  trenches: TrenchRules;
  breaking_off: BreakingOffRules;
  fates: FateRules;
  misses: MissRules;
  scores: ScoreRules;
  grades: GradeRules;
  honours: HonourRules;
  british: Nation;
  german: Nation;
  aircraft: {
    [k: string]: AircraftType;
  };
}
export interface TourRules {
  missions: number;
  british_first: number;
  push_from: number;
  push_times: number;
  yards: number;
  refits: number[];
}
export interface SkillRules {
  ace_kills: number;
  novice: number;
  blooded: number;
  ace: number;
  tired_for: number;
  tired_loss: number;
}
export interface OfferRules {
  patrols: string[];
  jobs: string[];
}
export interface Mission {
  name: string;
  task: "balloon" | "bomb" | "patrol" | "photograph" | "trenches";
  attackers: number;
  defenders: number;
  worth: number;
  lines: number;
  target: number[];
  defender_worth: number;
}
export interface DogfightRules {
  inset: number;
  two_seater: string;
  two_seater_skill: number;
}
export interface BalloonRules {
  structure: number;
  worth: number;
  last_round: number;
}
export interface TrenchRules {
  bombs: number;
  own_rows: number;
  goal: number;
}
export interface BreakingOffRules {
  own_side: number;
  enemy_side: number;
}
export interface FateRules {
  damaged_percent: number;
  own_side: ("captured" | "killed" | "shaken" | "walks back" | "wounded")[];
  enemy_side: ("captured" | "killed" | "shaken" | "walks back" | "wounded")[];
}
export interface MissRules {
  repairs: number;
  shaken: number;
  wounded: number;
  walks_back: number;
  new: number;
}
export interface ScoreRules {
  down: number;
  lost: number;
  ace: number;
}
export interface GradeRules {
  advance: number;
  breakthrough: number;
}
export interface HonourRules {
  medals: number[];
  promotion: number;
}
export interface Nation {
  pilots: string[];
  aircraft: string[];
  kills: number[];
  replacements: string[];
  new_type: string;
  new_aircraft: number;
  ranks: string[];
  medals: string[];
}
export interface AircraftType {
  name: string;
  short: string;
  structure: number;
  move: number;
  to_45: number | "n/a";
  to_90: number | "n/a";
  to_180: number | "n/a";
  over_180: number | "n/a";
  front: number;
  rear: number;
}
export interface Setup {
  name: string;
  pilots: string[];
}
export interface SetupInput {
  name?: string;
  pilots?: string[];
}
export interface State {
  roster: Pilot[];
  attacker: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  offers: [string, string];
  chosen: string | null;
  teams: Team[];
  refits: number[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  rivals: [number, number];
  diary: Entry[];
  outcome: Outcome | null;
}
export interface Pilot {
  line: number;
  name: string;
  aircraft: string;
  kills?: number;
  joined?: number;
  raider?: boolean;
  flown?: number[];
  homecomings?: number;
  senior?: boolean;
  fit_from?: number;
  absence?: ("new" | "repairs" | "shaken" | "walks back" | "wounded") | null;
  fate?: ("captured" | "killed" | "shaken" | "walks back" | "wounded") | null;
}
export interface Team {
  lines: number[];
  flown_by: string;
}
export interface Entry {
  number: number;
  attacker: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  offers: [string, string];
  chosen: string;
  report: Report;
  sorties: Sortie[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  task_points: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  front: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  rivals: [number, number];
  corrected: Report[];
  refits: NewAircraft[];
}
export interface Report {
  is: "Report";
  mission: number;
  done: boolean;
  pilots: PilotReport[];
  answered: boolean;
  how: "bots" | "flown" | "table" | "typed" | "unopposed";
  undone: boolean;
}
export interface PilotReport {
  line: number;
  kills: number;
  ending: "enemy side" | "home" | "own side";
  damaged: boolean;
  destroyed: boolean;
}
export interface Sortie {
  before: Pilot;
  after: Pilot;
  skill: number;
  report: PilotReport;
  die?: number | null;
  fate?: ("captured" | "killed" | "shaken" | "walks back" | "wounded") | null;
  points?: number;
  replacement?: Pilot | null;
}
export interface NewAircraft {
  line: number;
  old: string;
  new: string;
}
export interface Outcome {
  name: string;
  score: number;
}
export interface Choose {
  is: "Choose";
  offer: number;
}
export interface NameTeam {
  is: "NameTeam";
  lines: number[];
  flown_by: string;
}
export interface LeaveToBots {
  is: "LeaveToBots";
  bot: string;
}
export interface Refit {
  is: "Refit";
  line: number;
}
export interface Rename {
  is: "Rename";
  pilot: number;
  name: string;
}
export interface Correct {
  is: "Correct";
  report: Report;
}
export interface NameTeamInput {
  is: "NameTeam";
  lines: number[];
  flown_by?: string;
}
export interface ReportInput {
  is: "Report";
  mission: number;
  done: boolean;
  pilots: PilotReportInput[];
  answered?: boolean;
  how?: "bots" | "flown" | "table" | "typed" | "unopposed";
  undone?: boolean;
}
export interface PilotReportInput {
  line: number;
  kills?: number;
  ending?: "enemy side" | "home" | "own side";
  damaged?: boolean;
  destroyed?: boolean;
}
export interface LeaveToBotsInput {
  is: "LeaveToBots";
  bot?: string;
}
export interface CorrectInput {
  is: "Correct";
  report: ReportInput;
}
export interface Began {
  is: "Began";
  attacker: number;
  face: number;
  rule: string;
}
export interface Offered {
  is: "Offered";
  mission: number;
  attacker: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  faces: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  offers: [string, string];
  rule: string;
}
export interface Chose {
  is: "Chose";
  mission: number;
  side: number;
  key: string;
  rule: string;
}
export interface Named {
  is: "Named";
  mission: number;
  side: number;
  lines: number[];
  rule: string;
}
export interface Settled {
  is: "Settled";
  mission: number;
  rule: string;
}
export interface Corrected {
  is: "Corrected";
  mission: number;
  teams_stood_down: boolean;
  rule: string;
}
export interface Refitted {
  is: "Refitted";
  line: number;
  old: string;
  new: string;
  rule: string;
}
export interface Renamed {
  is: "Renamed";
  line: number;
  old: string;
  new: string;
  rule: string;
}
export interface Ended {
  is: "Ended";
  front: number;
  rule: string;
}
export interface Mess {
  mission: number;
  missions: number;
  heading: string;
  date: string;
  push: boolean;
  attacker: number;
  stage: "choose" | "over" | "refit" | "settle" | "team";
  offers: OfferCard[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  teams: [number[], number[]];
  team_needed: TeamNeeded | null;
  refit: RefitNeeded | null;
  report_needed: ReportNeeded | null;
  last_report: ReportNeeded | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  squadrons: [SquadronPage, SquadronPage];
  front: Front;
  aces: PilotCard[];
  house_note: string;
}
export interface OfferCard {
  offer: number;
  kind: "balloon" | "bomb" | "patrol" | "photograph" | "trenches";
  name: string;
  worth: number;
  places: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  task: [string, string];
  /**
   * @minItems 2
   * @maxItems 2
   */
  stake: [string, string];
  /**
   * @minItems 2
   * @maxItems 2
   */
  risk: [string, string];
  odds: Chance[];
  odds_note: string;
  chosen: boolean;
}
export interface Chance {
  label: string;
  exact: string;
  share: number;
  text: string;
}
export interface TeamNeeded {
  side: number;
  least: number;
  most: number;
  text: string;
}
export interface RefitNeeded {
  side: number;
  lines: number[];
  aircraft: string;
  aircraft_key: string;
  text: string;
}
export interface ReportNeeded {
  mission: number;
  tasks: [number, string][];
  pilots: PilotCard[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  most_kills: [number, number];
  trenches: boolean;
  damaged: string;
}
export interface PilotCard {
  id: number;
  side: number;
  line: number;
  name: string;
  rank: string;
  aircraft: string;
  aircraft_key: string;
  kills: number;
  grade: "ace" | "blooded" | "novice";
  record: string;
  skill: number;
  skill_why: string;
  fit: boolean;
  condition: "captured" | "fit" | "killed" | "new" | "repairs" | "shaken" | "tired" | "walking" | "wounded";
  status: string;
  medals: Award[];
  rival: boolean;
}
export interface Award {
  kind: "dso" | "iron-cross" | "military-cross" | "pour-le-merite";
  name: string;
}
export interface SquadronPage {
  side: number;
  name: string;
  roster: PilotCard[];
  today: string;
  standing: string;
  rival: Remembered;
  roll_of_honour: Remembered[];
  preface: string;
  diary: DiaryEntry[];
  last_page: LastPage | null;
}
export interface Remembered {
  pilot: PilotCard;
  text: string;
}
export interface DiaryEntry {
  mission: number;
  date: string;
  title: string;
  story: string[];
  gained: number;
  result: string;
  reckoning: string[];
  settled: string;
  marks: string[];
  flew: PilotCard[];
}
export interface LastPage {
  grade: string;
  result: "drawn" | "lost" | "won";
  headline: string;
  story: string[];
  figures: [string, string][];
  marks: string[];
}
export interface Front {
  at: number;
  text: string;
  places: Village[];
  course: FrontStep[];
  missions: number;
  push_from: number;
  grades: [number, string, string][];
}
export interface Village {
  name: string;
  at: number;
  holder: number;
}
export interface FrontStep {
  mission: number;
  name: string;
  moved: number;
  front: number;
}
