// What the server sends. `tiltboard/scene/parts.py` and `tiltboard/rooms/views.py` define it.

interface View {
  version: number;
  over: boolean;
  prompt: Prompt | null;
  scene: Scene | null;
  log: Line[];
  room: Room;
}

interface Room {
  code: string;
  game: string;
  secrets: boolean;
  seat: number | null;
  longest_backlog: number;
  public_lines: number;
  seats: Seat[];
  host_seat: number | null;
  timer: number;
  pace: string;
  time_scale: number;
  bot_level: string;
  talk: Remark[];
  rematch: string | null;
  in_class: string | null;
  paused: boolean;
  stalled: boolean;
  halted: boolean;
  ends_at: number | null;
}

interface Remark {
  n: number;
  seat: number;
  name: string;
  text: string;
  /** The public lines of the log before it. */
  after: number;
}

interface Seat {
  name: string;
  /** The name, marked while a bot plays for its owner. */
  label: string;
  /** At the end, who made its decisions, unless one player made them all. */
  credit: string;
  initials: string;
  player: "free" | "person" | "away" | "bot";
  deadline: number | null;
  asked_at: number | null;
  quiet_at: number | null;
}

interface Prompt {
  id: string;
  kind: string;
  text: string;
  help: string;
  fold: string;
  required: boolean;
  deadline: number | null;
  choices: Choice[];
}

interface Choice {
  id: string;
  label: string;
  taps: string[];
  icon: string;
  badge: string;
  folded: boolean | null;
  look: string;
}

interface Scene {
  board: string;
  panels: Panel[];
  tokens: Token[];
  marks: Mark[];
  caption: string;
  card: Card | null;
  hand: Chip[];
  widgets: Widget[];
  active: number | null;
  waiting: number[];
  turns: number;
  result: Result | null;
}

interface Result {
  winners: number[];
  standings: number[];
  turns: number;
  ending: "won" | "capped" | "stopped";
  story: string[];
}

interface Token {
  id: string;
  at: string;
  seat: number;
  shape: string;
  lettered: boolean;
}

interface Mark {
  anchors: string[];
  look: string;
  note: string;
}

interface Panel {
  seat: number;
  summary: string;
  counters: { icon: string; value: string; label: string }[];
  chips: Chip[];
  timeline: Chip[];
  status: string;
  book: { title: string; headings: string[]; rows: string[][] } | null;
}

interface Chip {
  icon: string;
  text: string;
  look: string;
  anchor: string;
}

interface Card {
  look: string;
  icon: string;
  title: string;
  text: string;
  lines: { text: string; look: string; seat: number | null; face: string; anchor: string }[];
  body: string;
  footnote: string;
  sources: string[];
}

interface Line {
  n: number;
  text: string;
  seat: number | null;
  cue: Cue | null;
  private?: true;
}

type Cue = { seconds: number } & (
  | { do: "walk"; token: string; path: string[] }
  | { do: "dice"; faces: number[]; sides: number }
  | { do: "flash"; anchor: string; text: string }
  | { do: "hold"; card: Card }
  | { do: "linger" }
  | { do: "exhibit"; widget: Widget }
  | { do: "countdown" }
);

type Place = "tray" | "board" | "over" | "arena";
// biome-ignore lint/suspicious/noExplicitAny: each game gives its widgets data of its own.
type WidgetData = any;

interface Widget {
  kind: string;
  place: Place;
  data: WidgetData;
}

/** One player on this device. The prompt is null while there is nothing to answer. */
interface Hand {
  seat: number;
  data: WidgetData;
  prompt: Prompt | null;
}

interface WidgetView {
  data: WidgetData;
  scene: Scene;
  room: Room;
  hands: Hand[];
}

interface Manner {
  /** The seconds since a raced choice was first shown. */
  reaction?: number;
  /** What to say if it is refused because the table changed first. By default, nothing. */
  overtaken?: string;
}

interface Tools {
  answer(seat: number, choice: string, manner?: Manner): void;
  /** Hands a shared device to another of its players, out of turn. */
  passTo(seat: number): void;
  /** Shows watchers a go that is under way: its score so far, then anything else. */
  pose(seat: number, pose: number[]): void;
  poseOf(seat: number): number[] | undefined;
  now(): number;
  /** Also while a replay shows earlier moments. */
  isOver(): boolean;
  ownSeats(): number[];
}

interface MadeWidget {
  update(view: WidgetView): void;
  frame?(seconds: number): void;
  key?(event: KeyboardEvent): void;
}

/** What a game's `widgets.js` exports as `widgets`, by kind. */
type WidgetMaker = (host: HTMLElement, tools: Tools) => MadeWidget;

interface Worded {
  passages: Passage[];
  /** The question whose choices `leads_to` is about. */
  prompt: string | null;
  leads_to: Record<string, string>;
}

interface Passage {
  title: string;
  lines: string[];
  headings: string[];
  rows: string[][];
}

interface Frame {
  log: Line[];
  scene: Scene;
}

interface Problem {
  type: string;
  status: number;
  detail: string;
  /** The seat that this device has lost. */
  seat?: number;
}

interface Point {
  x: number;
  y: number;
}

interface Keys {
  host?: string;
  /** Whether the host has let phones join this room. */
  phones?: boolean;
  /** Whether the host has asked for the server's real console. */
  console?: boolean;
  seats: Record<number, string>;
  /** Why it last lost a seat. */
  lost?: string;
}

type Child = Node | string | number | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | null | undefined | EventListener>;
