// What each player on this device sees and is asked. In a contest they may all play at once.

import { Connection } from "../connection.js";
import { attempt, notify } from "../dom.js";

/** Milliseconds after which an answer with no reply is sent again, another way. */
const RESEND_AFTER = 1500;

export class Hands {
  /** @type {View | null} The view that the table has finished acting out. */
  #shown = null;
  #asking = false;
  /** @type {Map<number, Connection>} One for each seat, on a device with several. */
  #lines = new Map();
  /** @type {Map<number, {latest: View, usable?: View}>} */
  #views = new Map();
  /** @type {Map<number, string>} The prompt that each seat has answered. */
  #answered = new Map();

  /** @param {import("../device.js").Device} device @param {() => void} changed */
  constructor(device, changed) {
    this.device = device;
    this.changed = changed;
    device.onRefusal = (problem) => this.#refused(device.seat, problem.detail);
  }

  connect() {
    const { device } = this;
    if (device.seats.length < 2) return;
    for (const seat of device.seats) {
      const line = new Connection(device.code, "live", {
        view: (view) => {
          this.#views.set(seat, { ...this.#views.get(seat), latest: view });
          this.#catchUp();
        },
        problem: (problem) => this.#refused(seat, problem.detail),
      });
      line.open({ token: device.tokenOf(seat) });
      this.#lines.set(seat, line);
    }
  }

  /** @param {View} view */
  show(view) {
    this.#shown = view;
    this.#asking = true;
    this.#catchUp();
  }

  /** Nothing is asked while the table acts out what has happened. */
  rest() {
    this.#asking = false;
    this.changed();
  }

  /** @param {Place} place @param {string} kind @returns {Hand[]} */
  at(place, kind) {
    const views = this.#lines.size
      ? [...this.#views.values()].map(({ usable }) => usable)
      : [this.#shown];
    const hands = views.flatMap((view) => {
      const seat = view?.room.seat ?? null;
      const widget = view?.scene?.widgets.find((one) => one.place === place && one.kind === kind);
      if (!view || seat === null || !widget) return [];
      const open = this.#asking && view.prompt?.id !== this.#answered.get(seat);
      return [{ seat, data: widget.data, prompt: open ? view.prompt : null }];
    });
    return hands.sort((one, other) => one.seat - other.seat);
  }

  /**
   * The open socket is quicker than a request, which may first need a new connection.
   * @param {number} seat @param {string} choice @param {number} [reaction]
   */
  answer(seat, choice, reaction) {
    const prompt = this.#promptOf(seat);
    if (!prompt || prompt === this.#answered.get(seat)) return;
    const body = { prompt, choice, reaction };
    this.#answered.set(seat, prompt);
    (this.#lines.get(seat) ?? this.device.connection).send(body);
    this.changed();
    setTimeout(async () => {
      const lost = this.#answered.get(seat) === prompt && this.#newest(seat)?.prompt?.id === prompt;
      if (lost && !(await attempt(() => this.device.answer(seat, body)))) this.#reopen(seat);
    }, RESEND_AFTER);
  }

  /** @param {number} seat */
  #promptOf(seat) {
    return (this.#lines.size ? this.#views.get(seat)?.usable : this.#shown)?.prompt?.id;
  }

  /** @param {number} seat */
  #newest(seat) {
    return this.#lines.size ? this.#views.get(seat)?.latest : this.device.view;
  }

  /** A seat's own line may run ahead of the table, and must not ask before a countdown ends. */
  #catchUp() {
    for (const views of this.#views.values()) {
      if (views.latest.version <= (this.#shown?.version ?? -1)) views.usable = views.latest;
    }
    this.changed();
  }

  /** An answer that play has overtaken needs no message. @param {number | null} seat @param {string} why */
  #refused(seat, why) {
    if (seat === null || !this.#answered.has(seat)) return notify(why);
    if (this.#newest(seat)?.prompt?.id !== this.#answered.get(seat)) return;
    notify(why);
    this.#reopen(seat);
  }

  /** @param {number} seat */
  #reopen(seat) {
    this.#answered.delete(seat);
    this.changed();
  }
}
