// Blackjack Blitz: two hands on a casino's baize.

import { h, redraw } from "/static/js/widget.js";
import { card, cardName, face, nameOf } from "../parts.js";

/** @returns {Minigame} */
export function blackjack() {
  const rows = [0, 1].map(() => h("div", { class: "blitz-hand" }));
  /** @type {(string | null)[][]} What each row showed last, in the order that it was drawn. */
  const dealt = [[], []];
  /** @type {Set<number>} Seats whose card is on its way. */
  const drawing = new Set();

  /** @param {Stage} stage @param {number} side */
  function handAt(stage, side) {
    const seen = stage.seenBy(stage.view.data.seats[side]);
    const hand = seen.hands?.[side] ?? { cards: [], total: null, stands: false };
    if (!seen.covered) return hand;
    const cards = hand.cards.map((/** @type {string} */ name, /** @type {number} */ at) =>
      at ? null : name,
    );
    return { ...hand, cards, total: null };
  }

  return {
    element: h("div", { class: "baize" }, rows[0], h("p", { class: "crest" }, "21"), rows[1]),
    race: "hit",
    update(stage) {
      const { view } = stage;
      view.data.seats.forEach((/** @type {number} */ seat, /** @type {number} */ side) => {
        const { cards, total, stands } = handAt(stage, side);
        const before = dealt[side];
        const place = (/** @type {string} */ name) =>
          before.includes(name) ? before.indexOf(name) : 99;
        const inOrder = cards.includes(null)
          ? cards
          : [...cards].sort((a, b) => place(a) - place(b));
        if (view.hands.some((hand) => hand.seat === seat && hand.prompt)) drawing.delete(seat);
        if (cards.length !== before.length) drawing.delete(seat);
        const standing = stands && view.data.phase === "play";
        redraw(rows[side], [inOrder, total, standing, drawing.has(seat)], () => [
          h(
            "p",
            {},
            face(view, seat),
            h("span", {}, nameOf(view, seat), standing && " stands"),
            total > 0 &&
              h("b", { class: total > 21 && "bust" }, total > 21 ? `${total}: bust` : total),
          ),
          h(
            "div",
            { class: "fan" },
            inOrder.map((/** @type {string} */ name, /** @type {number} */ at) =>
              card(name, name === before[at] ? "" : "flips"),
            ),
            drawing.has(seat) && card(null, "slides"),
          ),
        ]);
        dealt[side] = inOrder;
      });
    },
    says: (stage) =>
      stage.view.data.seats
        .map((/** @type {number} */ seat, /** @type {number} */ side) => {
          const { cards, total, stands } = handAt(stage, side);
          const held = [...cards.map(cardName), total && `making ${total}`, stands && "and stands"];
          return `${nameOf(stage.view, seat)} has ${held.filter(Boolean).join(", ")}.`;
        })
        .join(" "),
    pad(stage, { seat, prompt }) {
      const side = stage.view.data.seats.indexOf(seat);
      if (handAt(stage, side).stands || (!prompt && !stage.view.data.timed)) return null;
      /** @param {string} id @param {string} name @param {string[]} keys @returns {Control} */
      const control = (id, name, keys) => ({
        ...{ id, name, keys, quick: true, look: id === "hit" ? "go" : "" },
        off: !prompt?.choices.some((choice) => choice.id === id),
        down(at) {
          if (id === "hit" && stage.view.data.timed) drawing.add(seat);
          stage.answer(seat, id, at);
        },
      });
      return { controls: [control("hit", "Hit", [" "]), control("stand", "Stand", ["Enter"])] };
    },
  };
}
