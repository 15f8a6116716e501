// The screen that every contest shares: its heading, how-to, clock, picture and pads.

import { h, icon, Notice, namesOf, redraw, secondsLeft } from "/static/js/widget.js";
import { Pads } from "./pads.js";
import { face, nameOf } from "./parts.js";

const ARM_WRESTLE_SECONDS = 30;
const CLOCK_FROM = 30;
const LOOK_AWAY = "Everyone else, look away";
/** How quickly a watched go catches up with its latest report, per second. */
const EASING = 14;

/** @param {() => Minigame} make @returns {WidgetMaker} */
export const contest = (make) => (host, tools) => new Contest(make(), host, tools);

class Contest {
  #pads = new Pads();
  #title = h("h2");
  #howTo = h("p", { class: "how-to" });
  #clock = h("span", { class: "clock", role: "timer" });
  #status = h("p", { class: "status" });
  #lineUp = h("ul", { class: "line-up" });
  #stopwatch = h("p", { class: "stopwatch", role: "timer" });
  /** @type {Stage | null} */
  #stage = null;
  /** @type {Stage | null} */
  #framed = null;
  /** @type {Map<number, {prompt: string, run: Run}>} */
  #runs = new Map();
  /** @type {Map<number, number[]>} */
  #poses = new Map();
  /** @type {Map<number, number>} When each seat was first shown the raced choice. */
  #openedAt = new Map();
  /** On a shared device, the seat that has said that it alone is looking. */
  #looking = -1;
  #moment = "";
  #explained = new Notice();
  #warned = new Notice();
  /** @type {Map<number, Notice>} */
  #asked = new Map();

  /** @param {Minigame} game @param {HTMLElement} host @param {Tools} tools */
  constructor(game, host, tools) {
    this.game = game;
    this.tools = tools;
    this.element = h(
      "div",
      { class: "contest" },
      h("header", {}, this.#title, this.#clock),
      this.#howTo,
      h("div", { class: "scene" }, game.element, this.#stopwatch),
      this.#lineUp,
      this.#status,
      this.#pads.element,
    );
    host.append(this.element);
  }

  /** @param {WidgetView} view */
  update(view) {
    const { data } = view;
    const hands = view.hands.filter(({ seat }) => data.seats.includes(seat));
    const moment = `${data.phase} ${data.round}`;
    if (moment !== this.#moment) {
      this.#moment = moment;
      if (data.phase !== "result") this.#poses.clear();
    }
    const covering = data.sealed && hands.length > 1;
    if (covering && !hands.some(({ seat, prompt }) => prompt && seat === this.#looking)) {
      this.#looking = -1;
    }
    const shown = covering ? hands.filter(({ seat }) => seat === this.#looking) : hands;
    /** @type {Stage} */
    const stage = {
      view: { ...view, hands: shown },
      seenBy: (seat) => shown.find((hand) => hand.seat === seat)?.data ?? this.#public(view),
      poseOf: (seat) => this.#poses.get(seat) ?? [0],
      answer: (seat, choice, at) => this.#answer(seat, choice, at),
      redraw: () => this.update(view),
    };
    this.#stage = stage;
    for (const hand of hands) this.#track(hand, view);

    this.element.dataset.phase = data.phase;
    redraw(this.#title, data.title, () => [icon(data.icon), data.title]);
    redraw(this.#howTo, data.how_to, () => data.how_to);
    this.game.update(stage);
    this.#showLineUp(view);
    const status = data.verdict ?? this.#statusOf(stage, hands);
    if (this.#status.textContent !== status) this.#status.textContent = status;
    const next = covering && !shown.length && hands.find((hand) => hand.prompt);
    this.#pads.show(
      next ? [this.#cover(stage, next)] : shown.flatMap((hand) => this.#pad(stage, hand) ?? []),
    );
    if (hands.some(({ prompt }) => prompt)) this.#explained.say(data.how_to, data.how_to);
    for (const hand of next ? [next] : shown) this.#announce(stage, hand, Boolean(next));
  }

  /** @param {Stage} stage @param {Hand} hand @param {boolean} covered */
  #announce(stage, hand, covered) {
    const { seat, prompt } = hand;
    if (!prompt?.required) return;
    const playing = stage.view.data.phase === "play";
    const whose = this.tools.ownSeats().length > 1 && `For ${nameOf(stage.view, seat)}`;
    const question = covered ? LOOK_AWAY : (playing && this.game.status?.(stage)) || prompt.text;
    const notice = this.#asked.get(seat) ?? new Notice();
    this.#asked.set(seat, notice);
    const shown = playing && !covered && this.game.says?.(stage, hand);
    notice.say([prompt.id, question], whose, shown, question);
  }

  /** The table's own view is that of whichever seat last held the device. @param {WidgetView} view */
  #public({ data }) {
    return { ...data, covered: data.phase !== "result" };
  }

  /** @param {Hand} hand @param {WidgetView} view */
  #track({ seat, prompt }, { data, room }) {
    // A go ends by itself, and must not take the seat back for someone who is not there.
    const away = room.seats[seat].player !== "person";
    if (away || room.paused) this.#runs.delete(seat);
    if (!prompt) return;
    if (!prompt.choices.some(({ id }) => id === this.game.race)) this.#openedAt.delete(seat);
    else if (!this.#openedAt.has(seat)) this.#openedAt.set(seat, performance.now());
    const isRun = !away && data.timed && data.phase === "play";
    if (isRun && this.game.run && this.#runs.get(seat)?.prompt !== prompt.id) {
      this.#runs.set(seat, { prompt: prompt.id, run: this.game.run(data) });
    }
  }

  /** @param {number} seat @param {string} choice @param {number} [at] */
  #answer(seat, choice, at = performance.now()) {
    const since = choice === this.game.race ? this.#openedAt.get(seat) : undefined;
    this.#openedAt.delete(seat);
    this.#looking = -1;
    this.tools.answer(seat, choice, { reaction: since && Math.max(0, at - since) / 1000 });
  }

  /** @param {Hand} hand */
  #runOf({ seat, prompt }) {
    const kept = this.#runs.get(seat);
    return prompt && kept?.prompt === prompt.id ? kept.run : null;
  }

  /** @param {Stage} stage @param {Hand} hand @returns {Pad | null} */
  #pad(stage, hand) {
    const { seat, prompt } = hand;
    const title = this.tools.ownSeats().length > 1 ? nameOf(stage.view, seat) : "";
    const run = this.#runOf(hand);
    if (run) return { seat, title, look: "run", controls: run.controls };
    const { phase, timed } = stage.view.data;
    if (this.game.run && timed && phase === "play") return null;
    const own = phase === "play" && this.game.pad?.(stage, hand);
    if (own) {
      const controls = own.controls.map((one) => ({ ...one, quick: one.quick && timed }));
      return { seat, title, ...own, controls };
    }
    if (!prompt) return null;
    const few = prompt.choices.length === 1;
    const controls = prompt.choices.map(({ id, label }) => ({
      id,
      name: label,
      look: few ? "go" : prompt.choices.length > 6 ? "small" : "wide",
      keys: few ? [" ", "Enter"] : [],
      down: () => stage.answer(seat, id),
    }));
    return { seat, title, controls };
  }

  /** @param {Stage} stage @param {Hand} hand @returns {Pad} */
  #cover(stage, { seat }) {
    const down = () => {
      this.#looking = seat;
      stage.redraw();
    };
    const name = `I’m ${nameOf(stage.view, seat)}`;
    const controls = [{ id: "look", name, look: "go", keys: [" ", "Enter"], down }];
    return { seat, title: LOOK_AWAY, controls };
  }

  /** @param {Stage} stage @param {Hand[]} hands */
  #statusOf(stage, hands) {
    const { data, scene } = stage.view;
    const own = data.phase === "play" && this.game.status?.(stage);
    const asked = hands.find((hand) => hand.prompt?.required)?.prompt?.text;
    const names = namesOf(stage.view.room, scene.waiting);
    const onlyHere = scene.waiting.every((seat) => hands.some((hand) => hand.seat === seat));
    return (
      own || asked || (onlyHere ? "" : `${hands.length ? "Waiting for" : "Watching"} ${names}`)
    );
  }

  /** @param {WidgetView} view */
  #showLineUp(view) {
    const seats = ["ready", "real"].includes(view.data.phase) ? view.data.seats : [];
    const isReady = (/** @type {number} */ seat) =>
      view.data.phase === "ready" && !view.scene.waiting.includes(seat);
    redraw(this.#lineUp, [seats, seats.map(isReady)], () =>
      seats.map((/** @type {number} */ seat) =>
        h(
          "li",
          {},
          face(view, seat),
          h("span", {}, nameOf(view, seat)),
          isReady(seat) && h("b", {}, "Ready"),
        ),
      ),
    );
  }

  /** @param {number} seconds */
  frame(seconds) {
    const stage = this.#stage;
    if (!stage) return;
    for (const seat of stage.view.data.seats) {
      const hand = stage.view.hands.find((each) => each.seat === seat);
      const run = hand && this.#runOf(hand);
      if (run) this.#step(seat, run, seconds);
      // A go that has not begun here may be under way on a real console.
      if (!run?.pose.length) this.#watch(seat, seconds);
    }
    const still = stage.view.data.phase === "ready" && this.#framed === stage;
    if (!still) this.game.frame?.(stage, seconds);
    this.#framed = stage;
    this.#tick(stage.view);
  }

  /** @param {number} seat @param {Run} run @param {number} seconds */
  #step(seat, run, seconds) {
    if (run.score === null) run.step(seconds);
    if (run.pose.length) {
      this.#poses.set(seat, run.pose);
      this.tools.pose(seat, run.pose);
    }
    if (run.score !== null) this.#answer(seat, String(run.score));
  }

  /** @param {number} seat @param {number} seconds */
  #watch(seat, seconds) {
    const [reported, shown] = [this.tools.poseOf(seat), this.#poses.get(seat)];
    const share = Math.min(1, EASING * seconds);
    const eased = reported?.map((to, at) => to + ((shown?.[at] ?? to) - to) * (1 - share));
    if (eased && this.#stage?.view.scene.waiting.includes(seat)) this.#poses.set(seat, eased);
    else if (this.#stage?.view.hands.some((hand) => hand.seat === seat && hand.prompt)) {
      this.#poses.delete(seat);
    }
  }

  /** @param {WidgetView} view */
  #tick({ data, room, hands }) {
    const own = [...this.#runs.values()].flatMap(
      ({ run }) => (run.score === null && run.left) || [],
    );
    const left = Math.ceil(Math.min(secondsLeft(room.seats, this.tools.now()), ...own));
    const passed = Math.max(0, this.tools.now() - (room.seats[data.seats[0]].asked_at ?? 1e12));
    const arm = data.name === "brute-strength";
    const real = arm ? Math.max(0, ARM_WRESTLE_SECONDS - passed) : passed;
    const clock = data.phase !== "result" && left <= CLOCK_FROM ? `${left} s` : "";
    redraw(this.#clock, clock, () => clock);
    const asked = clock && !data.timed && hands.find(({ prompt }) => prompt?.required)?.prompt;
    if (asked) this.#warned.say(asked.id, `${left} seconds are left`);
    const watch = data.phase !== "real" ? "" : arm && !real ? "Time!" : `${Math.ceil(real)} s`;
    redraw(this.#stopwatch, watch, () => watch);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.#pads.key(event);
  }
}
