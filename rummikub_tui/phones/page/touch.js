// Taps and drags, turned into messages. What they do is for the game to decide.

import { byId } from "./draw.js";

const DRAG_PIXELS = 10;

/** Send a message for every tap and drop. Each names the turn that showed when the finger came down. */
export function listenForTouches(currentState, send) {
  let press = null;

  document.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    endDrag(press);
    const tile = event.target.closest("[data-piece]");
    press = { turn: currentState()?.turn, tile, x: event.clientX, y: event.clientY, ghost: null };
    // The tile may be drawn anew under the finger, and the rack or the table will not be.
    tile?.closest("#rack, #table").setPointerCapture(event.pointerId);
  });

  document.addEventListener("pointermove", (event) => {
    if (!event.isPrimary || !press?.tile) return;
    if (!press.ghost && Math.hypot(event.clientX - press.x, event.clientY - press.y) < DRAG_PIXELS) return;
    press.ghost ??= liftTile(press.tile);
    press.ghost.style.left = `${event.clientX}px`;
    press.ghost.style.top = `${event.clientY}px`;
  });

  document.addEventListener("pointerup", (event) => {
    if (!event.isPrimary || !press?.tile) return;
    const { turn, tile, ghost } = press;
    const piece = Number(tile.dataset.piece);
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const place = placeAt(under);
    if (!ghost || tile.contains(under)) send({ turn, do: "pick", piece });
    else if (place) send({ turn, ...place, dragged: piece });
    endDrag(press);
    press = { handled: true };
  });

  document.addEventListener("pointercancel", () => {
    endDrag(press);
    press = null;
  });

  document.addEventListener("click", (event) => {
    // A keyboard or a screen reader clicks with no finger coming down.
    const { turn, handled } = event.detail && press ? press : { turn: currentState()?.turn };
    const action = event.target.closest("[data-do]")?.dataset.do;
    const piece = event.target.closest("[data-piece]")?.dataset.piece;
    const place = placeAt(event.target);
    if (handled) return;
    if (action === "draw" && currentState().draw_question) ask(currentState().draw_question, turn);
    else if (action) send({ turn, do: action });
    else if (piece) send({ turn, do: "pick", piece: Number(piece) });
    else if (place && currentState()?.has_picks) send({ turn, ...place });
  });

  function ask(question, turn) {
    const dialog = byId("question");
    dialog.querySelector("p").textContent = question;
    dialog.returnValue = "";
    dialog.onclose = () => dialog.returnValue === "yes" && send({ turn, do: "draw" });
    dialog.showModal();
  }
}

/** Return the message that puts the picked tiles at this element, or null if tiles cannot go there. */
function placeAt(target) {
  const slot = target?.closest(".slot");
  const set = target?.closest("[data-set]");
  if (slot) return { do: "to_rack", row: Number(slot.dataset.row), column: Number(slot.dataset.column) };
  if (set) return { do: "to_set", set: Number(set.dataset.set) };
  return target?.closest("main, [data-do=new_set]") ? { do: "new_set" } : null;
}

function liftTile(tile) {
  const ghost = document.createElement("div");
  ghost.className = `${tile.className} ghost`;
  ghost.textContent = tile.textContent;
  tile.classList.add("lifted");
  return document.body.appendChild(ghost);
}

function endDrag(press) {
  press?.ghost?.remove();
  press?.tile?.classList.remove("lifted");
}
