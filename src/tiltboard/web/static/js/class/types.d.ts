// What the server sends about a class. `tiltboard/rooms/classes/views.py` defines it.

interface HouseRule {
  name: string;
  label: string;
  changes: string;
}

interface Tally extends HouseRule {
  votes: number;
}

interface RemovedView {
  removed: true;
  asking: boolean;
}

interface StudentView {
  name: string;
  room: string | null;
  seat: number | null;
  started: boolean;
  ballot: HouseRule[] | null;
  vote: string | null;
}

interface ClassSeat {
  /** Empty for a student who was removed after the match. */
  name: string;
  bot: boolean;
  /** These two are for the teacher alone. */
  away?: boolean;
  asked_at?: number | null;
}

interface ClassTable {
  number: number;
  room: string;
  turns: number;
  progress: number;
  ending: Result["ending"] | null;
  seats: ClassSeat[];
}

interface ClassView {
  students: string[];
  closed: boolean;
  reachable: boolean;
  round: number;
  round_rule: string | null;
  playing: boolean;
  paused: boolean;
  ends_at: number | null;
  tables: ClassTable[];
  screen: "class" | "code" | "table" | "debrief" | "vote" | "rule";
  table_on_screen: number;
  voting: boolean;
  house_rule: string | null;
  house_rules: Tally[];
}

interface TeacherView extends ClassView {
  absent: string[];
  /** Removed students who ask to come back. */
  asking: string[];
  screens: ClassView["screen"][];
  title: string;
  options: Record<string, string>;
  table_size: number;
  timer: number;
  pack: string | null;
  pack_title: string;
  left_out: string[];
  expires_at: number;
}

interface ClassKeys {
  teacher?: string;
  student?: string;
  /** Whether the teacher has let phones join. */
  phones?: boolean;
}
