// Cards: their faces, their tiles, and one held up for the table.

import { badge, h, redraw, svg } from "/static/js/widget.js";

/** @typedef {{name: string, id: string, kind: string, title: string, does: string, text: string, type?: string, vp?: number}} Face */

/** @param {Face} card */
export const described = ({ kind, type, title, vp, does }) =>
  `${title}. ${type ? `${type} ${kind}, ${vp} VP` : kind}. ${does}`;

/** @param {Face | null} card Null is the back. */
export const faceOf = (card) =>
  svg(
    "svg",
    { class: "card-face", viewBox: "0 0 250 350", "aria-hidden": true },
    svg("use", { href: `#art-card-${card?.id ?? "back"}` }),
  );

/** @param {string} name */
const symbol = (name) => svg("svg", { "aria-hidden": true }, svg("use", { href: `#art-${name}` }));

/** For a tableau too small for whole cards. @param {Face} card */
export const tileOf = (card) =>
  h(
    "span",
    { class: `tile ${card.type}`, "aria-hidden": true },
    card.kind === "Buff"
      ? [h("b", {}, `+${card.vp}`), symbol(`art-of-${card.id}`)]
      : [
          h("b", {}, symbol(`type-${card.type}`), card.vp, card.does && "★"),
          h("span", {}, card.title),
        ],
  );

/** @param {Face} card */
export const enlarged = (card) =>
  h(
    "div",
    { class: "enlarged", role: "img", "aria-label": `${described(card)} ${card.text}` },
    faceOf(card),
  );

/** @type {WidgetMaker} */
export function heldUp(host) {
  const held = host.appendChild(h("div", { class: "held-up" }));
  return {
    update({ data }) {
      held.dataset.kind = data.card.kind;
      redraw(held, data, () => [h("h2", {}, badge(data.seat), data.heading), enlarged(data.card)]);
    },
  };
}
