// The card table: tableaux, the last call, and a hand from which cards are played by tapping.

import {
  announce,
  button,
  byKeyboard,
  focusOn,
  h,
  icon,
  redraw,
  secondsLeft,
} from "/static/js/widget.js";
import { described, enlarged, faceOf, heldUp } from "./cards.js";
import { Tableau } from "./tableau.js";

/** @typedef {import("./cards.js").Face} Face */

class CardTable {
  #call = h("p", { class: "last-call" });
  #seconds = h("b", { role: "timer" });
  #places = h("div", { class: "tableaux" });
  #piles = h("div", { class: "piles" });
  #reader = h("div", { class: "reader" });
  #fan = h("div", { class: "fan", role: "group", "aria-label": "Your hand", tabindex: -1 });
  #others = h("div", { class: "row others" });
  #closeUp = h("div", { class: "close-up" });
  /** @type {Tableau[]} */
  #tableaux = [];
  /** @type {WidgetView | null} */
  #view = null;
  /** @type {string[]} The card picked from the hand, then any targets tapped so far. */
  #picked = [];

  /** @param {HTMLElement} host @param {Tools} tools */
  constructor(host, tools) {
    this.tools = tools;
    const foot = h("div", { class: "foot" }, this.#piles, this.#fan);
    this.element = host.appendChild(
      h(
        "div",
        { class: "card-table" },
        this.#call,
        this.#places,
        this.#reader,
        this.#others,
        foot,
        this.#closeUp,
      ),
    );
    this.element.addEventListener("click", (event) => this.#tap(event));
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.#pick([]));
    const clock = setInterval(
      () => (this.element.isConnected ? this.#tick() : clearInterval(clock)),
      250,
    );
  }

  /** @param {WidgetView} view */
  update(view) {
    if (view.room.seat !== this.#view?.room.seat) this.#picked = [];
    this.#view = view;
    const { data, room, scene } = view;
    if (!this.#tableaux.length) {
      this.#tableaux = room.seats.map((_seat, number) => new Tableau(number));
      this.#places.append(...this.#tableaux.map(({ element }) => element));
      this.#places.dataset.players = String(room.seats.length);
    }
    for (const tableau of this.#tableaux) tableau.update(view);
    const leader = data.last_call && room.seats[scene.active ?? 0].name;
    const called = redraw(
      this.#call,
      leader,
      () => leader && [icon("megaphone"), h("span", {}, `Last call on ${leader}`), this.#seconds],
    );
    if (called && leader)
      this.#places.querySelector(".active")?.scrollIntoView({ block: "nearest" });
    redraw(this.#piles, [data.draw_pile, data.top], () => [
      h(
        "span",
        { role: "img", "aria-label": `${data.draw_pile} cards to draw` },
        faceOf(null),
        h("b", {}, data.draw_pile),
      ),
      data.top &&
        h(
          "button",
          { "data-target": data.top.name, "aria-label": `Last discard: ${described(data.top)}` },
          faceOf(data.top),
        ),
    ]);
    this.#showOthers(view);
    this.#showHand();
  }

  get #prompt() {
    return this.#view?.hands[0]?.prompt;
  }

  /** The choices that begin with these names, each with the names that are left. @param {string[]} names */
  #following(names) {
    return (this.#prompt?.choices ?? [])
      .map(({ id }) => ({ id, parts: id.split(":").slice(1) }))
      .filter(({ parts }) => parts.length && names.every((name, at) => parts[at] === name))
      .map(({ id, parts }) => ({ id, rest: parts.slice(names.length) }));
  }

  #showHand() {
    /** @type {Face[]} */
    const hand = this.#view?.data.hand ?? [];
    const card = hand.find(({ name }) => name === this.#picked[0]);
    if (!card) this.#picked = [];
    else if (!this.#following(this.#picked).length) this.#picked = [card.name];
    redraw(this.#fan, hand, () =>
      hand.map((each, at) => {
        const attributes = { "data-held": each.name, "aria-label": described(each) };
        const element = h("button", attributes, faceOf(each));
        element.style.setProperty(
          "--along",
          String(hand.length > 1 ? at / (hand.length - 1) : 0.5),
        );
        return element;
      }),
    );
    this.#fan.style.setProperty("--cards", String(hand.length));
    for (const held of this.#fan.querySelectorAll("button")) {
      const name = held.dataset.held ?? "";
      held.classList.toggle("playable", this.#following([name]).length > 0);
      held.setAttribute("aria-pressed", String(name === card?.name));
    }

    const ways = card ? this.#following(this.#picked) : [];
    const targets = ways.map(({ rest }) => rest[0]);
    for (const target of this.#places.querySelectorAll("button")) {
      const aimed = targets.includes(target.dataset.target ?? "");
      target.classList.toggle("aimed", aimed);
      target.setAttribute("aria-description", aimed ? `Play ${card?.title} here` : "");
    }
    this.#places.classList.toggle("aiming", targets.some(Boolean));
    redraw(this.#reader, [card, ways, this.#picked], () => card && this.#reading(card, ways));
  }

  /** @param {Face} card @param {{id: string, rest: string[]}[]} ways */
  #reading(card, ways) {
    const [first] = ways;
    const own = card.kind === "Buff" || this.#picked.length > 1;
    const what = first?.rest[0]?.startsWith("seat-")
      ? "player"
      : own
        ? "Identity of yours"
        : "card";
    const waits = card.kind === "Event" ? "It has no target now." : "You cannot play it now.";
    const play =
      first && !first.rest.length && button("Play it", () => this.#play(first.id), "primary");
    return [
      h("button", { "data-target": card.name, "aria-label": "Enlarge it" }, faceOf(card)),
      h(
        "div",
        {},
        h("p", {}, h("b", {}, `${card.title}. `), card.does),
        h("p", { class: "joke" }, card.text),
        play || h("p", { class: "next" }, first ? `Tap a lit ${what}.` : waits),
      ),
      button(
        [icon("x"), h("span", { class: "unseen" }, "Put it back")],
        () => this.#pick([]),
        "quiet",
      ),
    ];
  }

  /** @param {WidgetView} view */
  #showOthers({ room }) {
    const own = this.tools.ownSeats();
    const others =
      own.length > 1 && !this.tools.isOver() ? own.filter((seat) => seat !== room.seat) : [];
    redraw(this.#others, others, () => [
      others.length > 0 && h("span", {}, "To cut in, pass to"),
      others.map((seat) => button(room.seats[seat].name, () => this.tools.passTo(seat))),
    ]);
  }

  /** @param {Event} event */
  #tap(event) {
    const tapped = /** @type {Element} */ (event.target);
    const closing = this.#closeUp.contains(tapped);
    const { held, target } = tapped.closest("button")?.dataset ?? {};
    redraw(this.#closeUp, null, () => null);
    if (closing) return;
    if (held !== undefined) return this.#pick(held === this.#picked[0] ? [] : [held]);
    if (!target) return;
    const ways = this.#picked.length ? this.#following([...this.#picked, target]) : [];
    if (ways.length) event.stopPropagation(); // Or the table would open that player's sheet.
    if (ways.length === 1) this.#play(ways[0].id);
    else if (ways.length) this.#pick([...this.#picked, target]);
    else this.#enlarge(target);
  }

  /** @param {string} name */
  #enlarge(name) {
    const { hand, top, tableaux } = this.#view?.data ?? {};
    const columns = tableaux.flatMap((/** @type {WidgetData} */ one) => one.columns);
    const inPlay = columns.flatMap((/** @type {WidgetData} */ one) => [one.identity, ...one.buffs]);
    const card = [...hand, top, ...inPlay].find((one) => one?.name === name);
    redraw(this.#closeUp, card, () => card && enlarged(card));
  }

  /** @param {string[]} names */
  #pick(names) {
    const held = this.#fan.querySelector('[aria-pressed="true"]');
    this.#picked = names;
    redraw(this.#closeUp, null, () => null);
    this.#showHand();
    const likeliest =
      this.#places.querySelector(".active .aimed") ?? this.#places.querySelector(".aimed");
    likeliest?.scrollIntoView({ block: "nearest", inline: "nearest" });
    announce(this.#reader.querySelector(".next")?.textContent);
    const next = likeliest ?? this.#reader.querySelector(".primary");
    if (!names.length) focusOn(held);
    else if (byKeyboard()) focusOn(next);
  }

  /** @param {string} choice */
  #play(choice) {
    const seat = this.#view?.room.seat ?? 0;
    this.#picked = [];
    this.tools.answer(seat, choice, {
      overtaken: "Too late: the table changed first.",
    });
    focusOn(this.#fan);
  }

  #tick() {
    const left = secondsLeft(this.#view?.room.seats ?? [], this.tools.now());
    const shown = left < Infinity ? `${left} s` : "";
    redraw(this.#seconds, shown, () => shown);
  }
}

/** @type {Record<string, WidgetMaker>} */
export const widgets = { table: (host, tools) => new CardTable(host, tools), "held-up": heldUp };
