// The one way to a screen reader's ear, so that nothing is said twice or out of order.
// Games have been told of this address, so it stays.

import { h } from "./dom.js";

/** A reader that has fallen behind may still look a sentence up. */
const SENTENCES_KEPT = 12;

/** The page is inert under an open dialog, so each dialog has an announcer of its own. */
for (const part of document.querySelectorAll("main, dialog")) {
  part.append(h("div", { class: "announcer unseen", "aria-live": "polite" }));
}

/** @param {(string | false | null | undefined)[]} parts Each becomes a sentence. */
export function announce(...parts) {
  const text = parts.flatMap((part) => (part ? part.replace(/[^.?!…”]$/u, "$&.") : [])).join(" ");
  const announcer = [...document.querySelectorAll(":is(main, dialog[open]) > .announcer")].at(-1);
  if (!text || !announcer) return;
  announcer.append(h("p", {}, text));
  if (announcer.children.length > SENTENCES_KEPT) announcer.children[0].remove();
}

/** Forgets what was said, which may have been one player's secret. */
export function hush() {
  for (const announcer of document.querySelectorAll(".announcer")) announcer.replaceChildren();
}

/** Announces something that is drawn again and again, only when it has changed. */
export class Notice {
  #said = "";

  /** @param {unknown} key @param {Parameters<typeof announce>} parts */
  say(key, ...parts) {
    const said = JSON.stringify(key);
    if (said !== this.#said) announce(...parts);
    this.#said = said;
  }
}
