const FOLDED_ROWS = 10; // as in the style sheet
const PAGE = 20; // utterances
const WINDOW = 120; // columns of one alignment
const MAP_BARS = 150;
const ERRORS = new Set(["substitution", "deletion", "insertion"]);

const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en");
const collator = new Intl.Collator("en", { numeric: true });

// Children go in as nodes or as text, never as markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Tables

// Missing values come last in either direction.
function sorted(items, valueOf, direction) {
  const order = (a, b) => {
    if (Number.isNaN(a) || Number.isNaN(b)) return Number.isNaN(a) - Number.isNaN(b);
    return direction * (typeof a === "string" ? collator.compare(a, b) : a - b);
  };
  const pairs = items.map((item) => [valueOf(item), item]);
  return pairs.sort(([a], [b]) => order(a, b)).map(([, item]) => item);
}

function sortOnClick(heading, sort) {
  const onclick = () => {
    const now = heading.getAttribute("aria-sort");
    const descending = now ? now === "ascending" : heading.matches(".n");
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
    sort(descending ? -1 : 1);
  };
  heading.replaceChildren(make("button", { onclick }, ...heading.childNodes));
}

function sortRows(heading, direction) {
  const body = heading.closest("table").tBodies[0];
  const valueOf = (row) => {
    const text = row.cells[heading.cellIndex].textContent;
    return heading.matches(".n") ? parseFloat(text.replaceAll(",", "")) : text;
  };
  body.append(...sorted([...body.rows], valueOf, direction));
}

function fold(table) {
  const rows = table.tBodies[0].rows.length;
  if (rows <= FOLDED_ROWS + 2) return;
  const button = make("button", { className: "more" });
  button.onclick = () => {
    const folded = table.classList.toggle("folded");
    button.textContent = folded ? `Show ${number(rows - FOLDED_ROWS)} more` : "Show fewer";
  };
  button.onclick();
  table.after(button);
}

// The switch between rule files and systems

const chosen = () => ({ rules: byId("rule-file").selectedIndex, system: byId("system").selectedIndex });

function showPanels() {
  const view = Object.entries(chosen());
  for (const panel of document.querySelectorAll("[data-rules], [data-system]")) {
    panel.hidden = view.some(([key, at]) => key in panel.dataset && Number(panel.dataset[key]) !== at);
  }
  byId("view").textContent = `${byId("system").value} under ${byId("rule-file").value}`;
}

// Panels differ in height, so the reader's place is put back: the word at the cursor, or else the section.
function switchView() {
  const top = (element) => element.getBoundingClientRect().top;
  const word = document.querySelector(".current");
  const onWord = word && top(word) > 0 && top(word) < innerHeight;
  const section = [...document.querySelectorAll("section")].findLast((each) => top(each) < innerHeight / 2);
  const before = top(onWord ? word : section);
  const { current } = list;
  showPanels();
  refresh();
  const row = list.rows.find(({ index }) => index === current?.index);
  if (row) place(row, sameWord(current, row));
  scrollBy(0, top((onWord && document.querySelector(".current")) || section) - before);
}

// Two alignments of one utterance differ in length, so this is the nearest column that was written the same.
function sameWord(old, row) {
  const guess = Math.round((old.cursor * row.columns.length) / old.columns.length) || 0;
  const same = [...row.columns.keys()].filter((at) => columnOf(row, at).written === columnOf(old, old.cursor)?.written);
  return sorted(same, (at) => Math.abs(at - guess), 1)[0] ?? guess;
}

// Utterances. A row is one utterance in the chosen view, with a cursor on one of its columns.

const list = { data: null, rows: [], page: 0, current: null, key: "errors", direction: -1 };

async function unpack(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const data = await new Response(stream).json();
  data.columns = data.columns.map(([kind, reference, hypothesis, written, heard, stages]) => (
    { kind, reference, hypothesis, written, heard, stages }
  ));
  return data;
}

const columnOf = (row, at) => list.data.columns[row.columns[at]];
const isError = (row, at) => ERRORS.has(columnOf(row, at).kind);
const startsMatch = (row, at) => row.matches.has(at) && !row.matches.has(at - 1);

// The columns that hold the query, on either side, normalized or as written.
function search(row, query) {
  const found = new Set();
  for (const side of ["reference", "hypothesis", "written", "heard"]) {
    const asWritten = side === "written" || side === "heard";
    const owners = [];
    let text = "";
    let previous;
    row.columns.forEach((_, at) => {
      const words = columnOf(row, at)[side];
      // All the words that "$42.50" became have it as their original.
      if (!words || (asWritten && words === previous)) return;
      previous = words;
      text += words.toLowerCase() + (asWritten ? " " : list.data.joiner);
      while (owners.length < text.length) owners.push(at);
    });
    for (let start = text.indexOf(query); start >= 0; start = text.indexOf(query, start + query.length)) {
      for (const at of owners.slice(start, start + query.length)) found.add(at);
    }
  }
  return found;
}

function refresh() {
  const { rules, system } = chosen();
  const { ids, views } = list.data;
  const query = byId("search").value.trim().toLowerCase().replace(/\s+/g, " ");
  const rows = views[rules][system].map((entry, index) => {
    const matches = query ? search(entry, query) : new Set();
    const cursor = matches.size ? entry.columns.findIndex((_, at) => matches.has(at)) : 0;
    const change = entry.errors - views[0][system][index].errors;
    return { ...entry, index, id: ids[index], wer: entry.words ? entry.errors / entry.words : NaN, change, matches, cursor };
  });
  const wanted = rows.filter((row) => row.matches.size || row.id.toLowerCase().includes(query));
  list.rows = sorted(wanted, (row) => row[list.key], list.direction);
  list.current = null;
  byId("found").textContent = `${number(wanted.length)} of ${number(ids.length)} utterances`;
  drawPage(0);
}

function pager(noun, page, pages, turn) {
  const button = (label, to) => make("button", { disabled: to < 0 || to >= pages, onclick: () => turn(to) }, label);
  const label = make("span", {}, `${noun} ${number(page + 1)} of ${number(pages)}`);
  return pages > 1 ? [button("Previous", page - 1), label, button("Next", page + 1)] : [];
}

function drawPage(page) {
  list.page = page;
  byId("tip").hidden = true;
  byId("list").tBodies[0].replaceChildren(...list.rows.slice(page * PAGE, (page + 1) * PAGE).map(drawRow));
  const turn = (to) => goTo(list.rows[to * PAGE], list.rows[to * PAGE].cursor);
  byId("pages").replaceChildren(...pager("Page", page, Math.ceil(list.rows.length / PAGE), turn));
}

function drawRow(row) {
  const figures = [number(row.errors), number(row.words), row.words ? `${(100 * row.wer).toFixed(2)}%` : "n/a"];
  if (byId("rule-file").length > 1) figures.push((row.change > 0 ? "+" : "") + number(row.change));
  row.box = make("div", { className: "alignment", tabIndex: 0, dir: "auto", role: "listbox", ariaLabel: `Alignment of ${row.id}` });
  row.box.onfocus = () => describe(place(row, row.cursor));
  row.box.onblur = row.box.onmouseleave = () => (byId("tip").hidden = true);
  row.box.onkeydown = (event) => press(event, row);
  row.pager = make("div", { className: "pager" });
  drawWindow(row);
  const cells = figures.map((figure) => make("td", { className: "n" }, figure));
  return make("tr", {}, make("th", { scope: "row" }, row.id), ...cells, make("td", {}, row.box, row.pager));
}

function drawWindow(row) {
  row.window = Math.floor(row.cursor / WINDOW);
  const start = row.window * WINDOW;
  row.box.replaceChildren(...row.columns.slice(start, start + WINDOW).map((_, at) => drawWord(row, start + at)));
  if (row.columns.length <= WINDOW) return;
  const parts = Math.ceil(row.columns.length / WINDOW);
  const turn = (to) => goTo(row, to * WINDOW);
  row.pager.replaceChildren(...pager("Part", row.window, parts, turn), drawMap(row, parts));
}

// The whole of a long utterance as bars, each as high as its share of errors.
function drawMap(row, parts) {
  const size = Math.ceil(parts / MAP_BARS) * WINDOW;
  const map = make("div", { className: "map", ariaHidden: "true", title: "Errors along the utterance. Click to go there." });
  for (let start = 0; start < row.columns.length; start += size) {
    const kinds = row.columns.slice(start, start + size).map((column) => list.data.columns[column].kind);
    const bar = make("span", { className: start <= row.cursor && row.cursor < start + size ? "here" : "" });
    bar.style.setProperty("--share", `${(100 * kinds.filter((kind) => ERRORS.has(kind)).length) / kinds.length}%`);
    bar.onclick = () => goTo(row, start);
    map.append(bar);
  }
  return map;
}

function drawWord(row, at) {
  const column = columnOf(row, at);
  const { kind, reference, hypothesis } = column;
  const lines = kind === "hit" ? [reference] : [reference, hypothesis];
  const word = make("span", { id: `word-${row.index}-${at}`, role: "option" }, ...lines.map((line) => make("span", {}, line)));
  word.className = `word ${kind}${row.matches.has(at) ? " match" : ""}`;
  word.ariaLabel = [...lines, ...facts(column).map((fact) => fact.join(" "))].filter(Boolean).join(", ");
  word.column = column;
  word.onmousemove = () => describe(word);
  word.onmousedown = () => goTo(row, at);
  return word;
}

function facts({ kind, written, heard, stages }) {
  return [["Kind", kind], ["Reference", written || "–"], ["Hypothesis", heard || "–"], ["Stages", stages || "none"]];
}

function describe(word) {
  if (!word) return;
  const tip = byId("tip");
  const entries = facts(word.column).flatMap(([name, text]) => [make("dt", {}, name), make("dd", {}, text)]);
  tip.replaceChildren(make("dl", {}, ...entries));
  tip.hidden = false;
  tip.style.left = "0";
  const { left, bottom } = word.getBoundingClientRect();
  tip.style.left = `${scrollX + Math.max(0, Math.min(left, document.body.clientWidth - tip.offsetWidth - 8))}px`;
  tip.style.top = `${scrollY + bottom + 6}px`;
}

// Moves the cursor, draws what it needs, and gives the word under it. An empty alignment has none.
function place(row, at) {
  list.current = row;
  row.cursor = Math.max(0, Math.min(at, row.columns.length - 1));
  const page = Math.floor(list.rows.indexOf(row) / PAGE);
  if (page !== list.page) drawPage(page);
  if (Math.floor(row.cursor / WINDOW) !== row.window) drawWindow(row);
  document.querySelector(".current")?.classList.remove("current");
  const word = row.box.children[row.cursor % WINDOW];
  word?.classList.add("current");
  row.box.setAttribute("aria-activedescendant", word?.id ?? "");
  return word;
}

function goTo(row, at) {
  if (!row) return;
  const word = place(row, at);
  row.box.focus({ preventScroll: true });
  (word ?? row.box).scrollIntoView({ block: "nearest" });
  describe(word);
}

// To the nearest column that passes the test, through all utterances and round again.
function seek(direction, test) {
  const { rows, current } = list;
  const first = current ? rows.indexOf(current) : list.page * PAGE;
  for (let step = 0; rows.length && step <= rows.length; step++) {
    const row = rows.at((first + direction * step) % rows.length);
    const edge = direction > 0 ? 0 : row.columns.length - 1;
    for (let at = current && !step ? row.cursor + direction : edge; at in row.columns; at += direction) {
      if (test(row, at)) return goTo(row, at);
    }
  }
}

function cycle(select) {
  select.selectedIndex = (select.selectedIndex + 1) % select.length;
  switchView();
  goTo(list.current, list.current?.cursor);
}

function press(event, row) {
  const forward = row.box.matches(":dir(rtl)") ? -1 : 1;
  const neighbour = (step) => goTo(list.rows[list.rows.indexOf(row) + step], 0);
  const action = {
    ArrowRight: () => goTo(row, row.cursor + forward),
    ArrowLeft: () => goTo(row, row.cursor - forward),
    ArrowDown: () => neighbour(1),
    ArrowUp: () => neighbour(-1),
    PageDown: () => goTo(row, row.cursor + WINDOW),
    PageUp: () => goTo(row, row.cursor - WINDOW),
    Home: () => goTo(row, 0),
    End: () => goTo(row, Infinity),
    n: () => seek(1, isError),
    p: () => seek(-1, isError),
    r: () => cycle(byId("rule-file")),
    s: () => cycle(byId("system")),
    Enter: () => seek(1, startsMatch),
    Escape: () => (byId("tip").hidden = true),
  }[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

// A link in a table gives an utterance and the number of reference words before the place.
function follow(event) {
  event.preventDefault();
  const { utterance, position } = event.currentTarget.dataset;
  byId("search").value = "";
  refresh();
  const row = list.rows.find(({ index }) => index === Number(utterance));
  let at = 0;
  for (let words = 0; words < Number(position) && at < row.columns.length; at++) {
    words += columnOf(row, at).reference.split(" ").filter(Boolean).length;
  }
  place(row, at)?.scrollIntoView({ block: "center" });
  goTo(row, at);
}

async function startUtterances() {
  list.data = await unpack(byId("alignments").textContent);
  for (const heading of document.querySelectorAll("[data-key]")) {
    sortOnClick(heading, (direction) => {
      Object.assign(list, { key: heading.dataset.key, direction });
      refresh();
    });
  }
  for (const link of document.querySelectorAll("[data-utterance]")) link.onclick = follow;
  for (const id of ["rule-file", "system"]) byId(id).onchange = switchView;
  byId("search").oninput = refresh;
  byId("search").onkeyup = (event) => event.key === "Enter" && seek(1, startsMatch);
  byId("next-error").onclick = () => seek(1, isError);
  byId("previous-error").onclick = () => seek(-1, isError);
  showPanels();
  refresh();
}

document.body.classList.add("live");
new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--bar", `${target.offsetHeight}px`);
}).observe(document.querySelector("header"));
document.querySelectorAll("table.long").forEach(fold);
for (const heading of document.querySelectorAll(".sortable thead th:not(.plot)")) {
  sortOnClick(heading, (direction) => sortRows(heading, direction));
}
if (byId("alignments")) {
  showPanels();
  startUtterances();
}
