// What happens at the table, for those parts of the page that only follow it.

/**
 * @typedef {object} TableEvents
 * @property {View} arrived The newest view, before the table has acted it out.
 * @property {{line: Line, seconds: number}} acted A line, and the time given to it, which may be 0.
 * @property {View} settled The table has caught up with this view.
 * @property {View | null} prompted The view whose question or wait the prompt bar holds, or null for neither.
 */

const table = new EventTarget();

/** @template {keyof TableEvents} M @param {M} moment @param {TableEvents[M]} detail */
export const happened = (moment, detail) =>
  table.dispatchEvent(new CustomEvent(moment, { detail }));

/**
 * A listener that throws does not stop the table.
 * @template {keyof TableEvents} M @param {M} moment @param {(detail: TableEvents[M]) => void} listener
 */
export const whenever = (moment, listener) =>
  table.addEventListener(moment, (event) => listener(/** @type {CustomEvent} */ (event).detail));
