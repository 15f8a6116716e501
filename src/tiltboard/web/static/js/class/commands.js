// The teacher's key, and commands sent with it.

import { classKeysOf } from "../storage.js";
import { callClass, code } from "./connection.js";

export const keys = classKeysOf(code);

/** @param {string} path @param {object} [body] @param {string} [method] */
export const command = (path, body, method = "POST") =>
  callClass(method, path, { token: keys.teacher, body });

/** @param {ClassView["screen"]} screen @param {number} [table] */
export const project = (screen, table) => command("/projector", { screen, table });
