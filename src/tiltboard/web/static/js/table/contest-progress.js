// How each go in a contest is going, for those who watch. It also tells the room who is here.

import { Connection } from "../connection.js";

const EVERY_MS = 80;

export class ContestProgress {
  /** @type {Record<number, number[] | undefined>} */
  poses = {};
  /** @type {Map<number, number>} */
  #sentAt = new Map();

  /** @param {import("../device.js").Device} device */
  constructor(device) {
    this.device = device;
    this.line = new Connection(`/rooms/${device.code}/pulse`, {
      view: (/** @type {WidgetData} */ pushed) => {
        this.poses = pushed.poses;
      },
      problem: () => {}, // The live line reports the same ones.
    });
  }

  connect() {
    this.line.open({ tokens: Object.values(this.device.keys.seats) });
  }

  /** @param {number} seat @param {number[]} pose */
  send(seat, pose) {
    const now = performance.now();
    if (now - (this.#sentAt.get(seat) ?? 0) < EVERY_MS) return;
    this.#sentAt.set(seat, now);
    this.line.send({ seat, pose: pose.map((part) => Math.round(part * 100) / 100) });
  }
}
