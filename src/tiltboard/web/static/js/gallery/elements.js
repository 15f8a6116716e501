// What the page of cards and its dialogs both draw.

import { fill, h } from "../dom.js";

/** The page's policy allows no style attributes. @param {ParentNode} within */
export function colourFaces(within) {
  for (const face of /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(".face"))) {
    face.style.setProperty("--card", face.dataset.colour ?? "");
  }
}

/** @param {string[]} lines */
export const bullets = (lines) =>
  h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );

/**
 * It stays until the next try, as it takes time to read and to act on.
 * @param {HTMLElement} report @param {string} message @param {Child} [after]
 */
export function showRefusal(report, message, after) {
  const [first, ...faults] = message.split("\n");
  fill(report, h("p", {}, h("b", {}, first)), bullets(faults), after);
  report.focus();
}
