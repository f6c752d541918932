// Drawing a state. All text goes in as text, never as markup.

const COLOURS = { k: "black", b: "blue", y: "yellow", r: "red", j: "joker" };
const TILE_SIZES = ["large", "medium", "small"];

const drawn = new Map(); // what each part last showed
const felt = document.querySelector("main");
felt.addEventListener("scroll", pointToMore);

export const byId = (id) => document.getElementById(id);

/** Show a state. A part that has not changed is left alone, since a finger may be on it. */
export function draw(state) {
  const { words } = state;
  document.documentElement.lang = words.language;
  document.title = state.title;
  document.body.classList.toggle("your-turn", state.your_turn);
  document.body.classList.toggle("has-picks", state.has_picks);
  document.body.style.setProperty("--seat", `var(--seat-${state.colour % 6})`);
  byId("notice").hidden = true;
  byId("title").textContent = state.title;
  byId("clock").textContent = state.clock;
  byId("clock").classList.toggle("hurry", state.hurry);
  byId("status").textContent = state.status ?? "";
  byId("status").classList.toggle("warning", Boolean(state.warning));
  byId("hand").hidden = document.querySelector("nav").hidden = !state.rack;
  byId("scores").hidden = !state.scores;
  fill("players", state.players, (players) => players.map(playerElement));
  fill("scores", state.scores ?? [], (rows) => rows.map(scoreRow));
  fill("rack", state.rack ?? [], (rows) => rows.flatMap((tiles, row) => rackRow(tiles, row, words)));
  if (fill("table", state.table, (sets) => sets.map((set) => setElement(set, words)))) fitTable(state);
  drawButtons(state);
  pointToMore();
  if (!state.draw_question) byId("question").close();
}

/** Lay a notice over the page. One that is for good takes the tiles away too. */
export function drawNotice(text, { forGood = false } = {}) {
  byId("notice").replaceChildren(element("p", "", text));
  byId("notice").hidden = false;
  byId("question").close();
  if (forGood) document.body.replaceChildren(byId("notice"));
}

function fill(id, value, toElements) {
  const text = JSON.stringify(value);
  if (drawn.get(id) === text) return false;
  drawn.set(id, text);
  byId(id).replaceChildren(...toElements(value));
  return true;
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function tileElement({ tile, piece, mark }, words) {
  const made = element("div", `tile ${COLOURS[tile[0]]} ${mark ?? ""}`, tile.slice(1));
  made.dataset.tile = tile;
  made.setAttribute("aria-label", `${words[tile[0]]} ${tile.slice(1)}`);
  made.setAttribute("role", piece === undefined ? "img" : "button");
  if (piece !== undefined) {
    made.dataset.piece = piece;
    made.setAttribute("aria-pressed", mark === "picked");
  }
  return made;
}

function rackRow(tiles, row, words) {
  return tiles.map((tile, column) => {
    const slot = element("div", "slot", ...(tile ? [tileElement(tile, words)] : []));
    Object.assign(slot.dataset, { row, column });
    return slot;
  });
}

function setElement({ tiles, broken, fits }, words) {
  const set = element("div", `set ${broken ? "broken" : ""}`, ...tiles.map((tile) => tileElement(tile, words)));
  if (tiles[0].piece !== undefined) {
    const end = element("button", `end ${fits ? "fits" : ""}`, "+");
    end.setAttribute("aria-label", words.add_here);
    set.dataset.set = tiles[0].piece;
    set.append(end);
  }
  return set;
}

/** Choose the size of the table's tiles, and scroll to what matters if none of it is in sight. */
function fitTable(state) {
  const table = byId("table");
  // Tiles that can be tapped stay large. Those that are only watched shrink until all are in sight.
  for (const size of state.your_turn ? ["large"] : TILE_SIZES) {
    table.className = size;
    if (felt.scrollHeight <= felt.clientHeight) break;
  }
  if (table.querySelector(".picked") || state.scores) return; // the player is busy where they are
  const wanted = [".fits", ".hinted", ".broken", ".fresh"].map((mark) => [...table.querySelectorAll(mark)]);
  const marked = wanted.find((found) => found.length) ?? [];
  if (!marked.some(isInSight)) marked.at(-1)?.scrollIntoView({ block: "nearest" });
}

/** Show an arrow while there are sets below those in sight. */
function pointToMore() {
  felt.classList.toggle("has-more", felt.scrollHeight - felt.scrollTop - felt.clientHeight > 12);
}

function isInSight(thing) {
  const [box, frame] = [thing, felt].map((each) => each.getBoundingClientRect());
  return box.top >= frame.top && box.bottom <= frame.bottom;
}

function playerElement({ text, colour, to_play: toPlay }) {
  const made = element("li", toPlay ? "to-play" : "", ...text.map((part) => element("span", "", part)));
  if (colour !== undefined) made.style.color = `var(--seat-${colour % 6})`;
  return made;
}

function scoreRow(cells, index) {
  return element("tr", "", ...cells.map((cell) => element(index ? "td" : "th", "", cell)));
}

function drawButtons({ buttons, words }) {
  for (const button of document.querySelectorAll("nav button")) {
    const shown = buttons[button.dataset.do];
    button.hidden = !shown;
    button.disabled = !shown?.enabled;
    button.classList.toggle("lit", Boolean(shown?.lit));
    if (shown && button.textContent !== shown.label) button.textContent = shown.label;
  }
  for (const button of document.querySelectorAll("dialog button")) {
    if (button.textContent !== words[button.value]) button.textContent = words[button.value];
  }
}
