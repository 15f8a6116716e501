// A second tap must not land on whatever the first has brought up, so for a moment a shield lies
// under the finger. It follows onto the next page. Controls for quick taps have `data-repeats`.

{
  const SHIELD_MS = 400;
  const LAST_TAP = "tiltboard:tap";
  const ACTS = "a, button, summary, label:not(:has(select)), [type=checkbox], #table";

  /** @param {{x: number, y: number, at: number}} tap */
  const shield = ({ x, y, at }) => {
    const left = at + SHIELD_MS - Date.now();
    if (left <= 0 || left > SHIELD_MS) return;
    // A dialog that opens meanwhile lies over the whole page, so each needs its own.
    for (const layer of [document.documentElement, ...document.querySelectorAll("dialog")]) {
      const patch = layer.appendChild(document.createElement("i"));
      patch.className = "shield";
      Object.assign(patch.style, { left: `${x}px`, top: `${y}px` });
      patch.addEventListener("mousedown", (event) => event.preventDefault()); // Focus stays.
      patch.addEventListener("click", (event) => event.stopPropagation());
      setTimeout(() => patch.remove(), left);
    }
  };

  /** @param {MouseEvent} event */
  const noteTap = ({ target, detail, clientX: x, clientY: y }) => {
    if (!(detail && target instanceof Element) || target.closest("[data-repeats]")) return;
    if (!(target.closest(ACTS) || target.matches("dialog"))) return;
    const tap = { x, y, at: Date.now() };
    shield(tap);
    stored(() => sessionStorage.setItem(LAST_TAP, JSON.stringify(tap)));
  };

  /** A browser may refuse storage. @param {() => void} use */
  const stored = (use) => {
    try {
      use();
    } catch {}
  };

  addEventListener("click", noteTap, true);
  stored(() => shield(JSON.parse(sessionStorage.getItem(LAST_TAP) ?? '{"at": 0}')));
}
