// The end: standings, the story, and what to do next.

import { badge } from "../badges.js";
import { button, byId, dialog, h, icon, redraw } from "../dom.js";
import { chipOf } from "./cards.js";

const HEADLINES = { capped: "Time is up", stopped: "Ended early" };

/** @param {Result} result @param {Room} room */
export function headline(result, room) {
  if (result.ending !== "won") return HEADLINES[result.ending];
  const names = result.winners.map((seat) => room.seats[seat].name);
  return `${names.join(" and ")} ${names.length > 1 ? "win" : "wins"}`;
}

/**
 * @param {Scene} scene @param {Result} result @param {Room} room
 * @param {import("../device.js").Device} device @param {() => unknown} replay
 */
export function showEnding(scene, result, room, device, replay) {
  const rematch = async () => {
    const next =
      room.rematch ?? (await (await device.post("/rematch", device.anyToken)).json()).room.rematch;
    device.follow(next);
  };
  const standings = result.standings.map((seat) => {
    const won = result.winners.includes(seat);
    const { timeline } = scene.panels[seat];
    const about = h("p", { class: "small" }, scene.panels[seat].summary);
    return h(
      "li",
      { class: won && "winner", "data-seat": seat },
      badge(seat),
      h(
        "div",
        {},
        h("b", {}, room.seats[seat].name),
        about,
        timeline.length > 0 &&
          h(
            "ol",
            { class: "timeline" },
            timeline.map((chip) => h("li", {}, chipOf(chip))),
          ),
      ),
      won && icon("trophy"),
    );
  });
  byId("ending-title").textContent = headline(result, room);
  redraw(byId("ending-body"), [result, room.rematch], () => [
    h("ol", { class: "standings" }, standings),
    result.story.length > 0 &&
      h(
        "h3",
        { class: "eyebrow" },
        `The story, in ${result.turns} turn${result.turns === 1 ? "" : "s"}`,
      ),
    h("p", {}, result.story.join(" ")),
    h(
      "div",
      { class: "choices" },
      (device.anyToken || room.rematch) &&
        button(
          [icon("rotate-ccw"), room.rematch ? "Go to the rematch" : "Rematch"],
          rematch,
          "primary",
        ),
      button([icon("film"), "Replay"], () => {
        dialog("ending").close();
        return replay();
      }),
      device.keys.host && button([icon("download"), "Save record"], () => saveRecord(device, room)),
      h("a", { class: "button", href: "/" }, icon("house"), "All games"),
    ),
  ]);
}

/** @param {import("../device.js").Device} device @param {Room} room */
async function saveRecord(device, room) {
  const record = await (await device.get("/record", device.keys.host)).blob();
  const href = URL.createObjectURL(record);
  h("a", { href, download: `${room.game}-${room.code}.json` }).click();
}
