// One player's place at the table: their lane in the race, and their Identities and Buffs.

import { badge, h, marked, redraw } from "/static/js/widget.js";
import { described, faceOf, tileOf } from "./cards.js";

export class Tableau {
  #who = h("span", { class: "who" });
  #fill = h("i");
  #score = h("b", { class: "score" });
  #columns = h("div", { class: "columns" });

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
    const lane = h("span", { class: "lane" }, this.#fill);
    const head = h(
      "button",
      { class: "head", "data-target": `seat-${seat}`, "data-anchor": `seat-${seat}` },
      this.#who,
      lane,
      this.#score,
    );
    this.element = h("section", { class: "tableau", "data-seat": seat }, head, this.#columns);
  }

  /** @param {WidgetView} view */
  update({ data, room, scene }) {
    const { seat } = this;
    const { vp, cards, status, columns } = data.tableaux[seat];
    const { name, player } = room.seats[seat];
    const awaited = scene.waiting.includes(seat);
    this.element.classList.toggle("active", scene.active === seat);
    this.element.setAttribute("aria-label", name);
    redraw(this.#who, [name, player, cards, awaited, room.seat], () => [
      badge(seat),
      h("span", { class: "name" }, name),
      room.seat === seat && h("small", {}, "you"),
      player === "away" && h("small", {}, "away"),
      player !== "person" && marked("bot", "played by a bot"),
      h("small", {}, marked("layers", "cards in hand"), cards),
      awaited && marked("hourglass", player === "away" ? "a bot is deciding" : "is deciding"),
    ]);
    this.#fill.style.width = `${Math.min(100, (100 * vp) / data.goal)}%`;
    redraw(this.#score, vp, () => [vp, h("small", {}, `/${data.goal}`)]);

    /** @param {import("./cards.js").Face} card */
    const inPlay = (card) =>
      h(
        "button",
        { class: card.kind.toLowerCase(), "data-target": card.name },
        h("span", { class: "unseen" }, described(card)),
        faceOf(card),
        tileOf(card),
      );
    redraw(this.#columns, [columns, status], () => [
      status && h("p", { class: "condition" }, status),
      !columns.length && h("p", { class: "bare" }, "No Identity yet"),
      columns.map((/** @type {WidgetData} */ { identity, buffs }) =>
        h("div", { class: "column" }, buffs.map(inPlay), inPlay(identity)),
      ),
    ]);
  }
}
