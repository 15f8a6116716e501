// Rings things on the table.

import { anchorsNamed } from "../table/picker.js";

/** Call it again after any are redrawn. @param {string} look @param {string[]} anchors */
export function ring(look, anchors) {
  for (const element of document.querySelectorAll(`.${look}`)) element.classList.remove(look);
  for (const name of anchors) {
    for (const element of anchorsNamed(name)) element.classList.add(look);
  }
}
