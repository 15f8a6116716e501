// The table in words, in place of the drawing, for whoever asks for it.

import { attempt, byId, h, redraw } from "../dom.js";
import { recall, remember } from "../storage.js";

export class Words {
  shown = false;
  /** @type {{seat: number | null, frame?: number} | null} What the table is showing. */
  #subject = null;
  /** @type {Map<string, HTMLElement>} */
  #sections = new Map();
  /** @type {Pick<Worded, "prompt" | "leads_to"> | null} */
  #latest = null;
  #buttons = document.querySelectorAll("[data-words]");
  onChange = () => {};

  /** @param {import("../device.js").Device} device */
  constructor(device) {
    this.device = device;
    for (const button of this.#buttons) {
      button.addEventListener("click", () => {
        this.#switch(!this.shown);
        if (!device.shared) remember("words", this.shown);
      });
    }
    this.#switch(!device.shared && recall("words") === true);
  }

  /** What a choice's label leaves to the drawing. @param {string} prompt @param {string} choice */
  leadsTo(prompt, choice) {
    return (this.shown && this.#latest?.prompt === prompt && this.#latest.leads_to[choice]) || "";
  }

  /** @param {number | null} seat @param {number} [frame] One of the replay's. */
  describe(seat, frame) {
    const subject = { seat, frame };
    this.#subject = subject;
    if (!this.shown) return;
    const query = frame === undefined ? `shared=${this.device.seats.length > 1}` : `frame=${frame}`;
    attempt(async () => {
      /** @type {Worded} */
      const worded = await (
        await this.device.get(`/words?${query}`, this.device.tokenOf(seat))
      ).json();
      if (this.#subject !== subject) return;
      this.#latest = worded;
      this.#write(worded.passages);
      this.onChange();
    });
  }

  conceal() {
    this.#subject = this.#latest = null;
    this.#write([]);
  }

  /** @param {boolean} shown */
  #switch(shown) {
    this.shown = shown;
    byId("table").dataset.view = shown ? "words" : "drawing";
    for (const button of this.#buttons) button.setAttribute("aria-pressed", String(shown));
    if (this.#subject) this.describe(this.#subject.seat, this.#subject.frame);
    if (!shown) this.#write([]);
    this.onChange();
  }

  /** A reader loses its place in whatever is replaced, so only what has changed is. @param {Passage[]} passages */
  #write(passages) {
    const [whole, before] = [byId("words"), this.#sections];
    this.#sections = new Map();
    for (const passage of passages) {
      let key = passage.title;
      while (this.#sections.has(key)) key += "+";
      this.#sections.set(key, before.get(key) ?? h("div"));
    }
    for (const [key, section] of before) if (!this.#sections.has(key)) section.remove();
    [...this.#sections.values()].forEach((section, at) => {
      if (whole.children[at] !== section) whole.insertBefore(section, whole.children[at] ?? null);
      rewrite(section, passages[at]);
    });
  }
}

/** @param {HTMLElement} section @param {Passage} passage */
function rewrite(section, { title, lines, headings, rows }) {
  redraw(section, [title, headings, lines.length > 0, rows.length > 0], () => [
    h("h2", {}, title),
    lines.length > 0 && h("ul"),
    rows.length > 0 &&
      h(
        "table",
        { "aria-label": title },
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            headings.map((one) => h("th", { scope: "col" }, one)),
          ),
        ),
        h("tbody"),
      ),
  ]);
  keepUp(section.querySelector("ul"), "li", lines, (line) => line);
  keepUp(section.querySelector("tbody"), "tr", rows, ([name, ...cells]) => [
    h("th", { scope: "row" }, name),
    cells.map((cell) => h("td", {}, cell)),
  ]);
}

/**
 * @template T
 * @param {Element | null} list @param {string} tag @param {T[]} items @param {(item: T) => Child} draw
 */
function keepUp(list, tag, items, draw) {
  if (!list) return;
  while (list.children.length > items.length) list.lastChild?.remove();
  items.forEach((item, at) => {
    redraw(list.children[at] ?? list.appendChild(h(tag)), item, () => draw(item));
  });
}
