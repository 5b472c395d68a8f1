// Searches and filters all of a suite's cases, whichever page of the matrix is open. Filters live in the URL.
// site/search.go writes the data.
"use strict";

/**
 * @typedef {{verdict: string, word: string}} Mark
 * @typedef {{file: string, count: number}} Script
 * @typedef {{columns: string[], marks: Mark[], rows: Script[], markup: Script[], sources: Script[]}} Index
 * @typedef {object} Row
 * @property {string[]} [tags]
 * @property {string[]} [flags]
 * @property {string} cells One letter for each column, which indexes the marks from "a".
 * @property {Record<string, number[]>} [checks] The columns that fail each check.
 * @typedef {{q: string, status: string, tag: string, impl: string, disagree: string}} Filters
 */

(() => {
  const BATCH = 50;
  const FIRST_LETTER = "a".charCodeAt(0);

  const form = /** @type {HTMLFormElement} */ (document.querySelector(".filters"));
  const search = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
  const disagree = /** @type {HTMLInputElement} */ (form.elements.namedItem("disagree"));
  const tally = /** @type {HTMLElement} */ (document.querySelector(".tally"));
  const more = /** @type {HTMLButtonElement} */ (document.querySelector(".show-more"));
  const pager = /** @type {HTMLElement | null} */ (document.querySelector(".pager"));
  const sheet = /** @type {HTMLElement} */ (document.querySelector(".sheet"));
  const unfiltered = /** @type {HTMLTableElement} */ (sheet.querySelector("table"));
  const unfilteredTally = tally.textContent;

  /** @type {Map<string, Promise<unknown[]>>} */
  const loaded = new Map();

  /**
   * Runs a data script once. It leaves its items on its own element.
   * @param {string} src
   */
  function load(src) {
    const items =
      loaded.get(src) ??
      new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), { src, items: [] });
        script.onload = () => resolve(script.items);
        script.onerror = () => reject(new Error(`Could not load ${src}. Reload the page to try again.`));
        document.head.append(script);
      });
    loaded.set(src, items);
    return items;
  }

  const loadAll = async (/** @type {Script[]} */ scripts) => (await Promise.all(scripts.map(({ file }) => load(file)))).flat();
  const loadIndex = async () => /** @type {Index} */ ((await load(form.dataset.index ?? ""))[0]);

  /** @type {string[] | undefined} */
  let texts;

  /**
   * Returns what to search in each row. Sources outweigh all the rest, so they are loaded only for a search.
   * @param {Index} index
   */
  async function loadTexts(index) {
    const pieces = /** @type {{row: number, text: string}[]} */ (await loadAll(index.sources));
    if (!texts) {
      texts = [];
      for (const { row, text } of pieces) texts[row] = (texts[row] ?? "") + text.toLowerCase();
    }
    return texts;
  }

  /**
   * Returns a row as the site rendered it, loading only the script that holds it.
   * @param {Index} index
   * @param {number} row
   */
  async function loadMarkup(index, row) {
    let first = 0;
    for (const { file, count } of index.markup) {
      if (row < first + count) return (await load(file))[row - first];
      first += count;
    }
    throw new Error("The site has changed. Reload the page.");
  }

  /** @type {(index: Index, row: Row, column: number) => Mark} */
  const markOf = (index, row, column) => index.marks[row.cells.charCodeAt(column) - FIRST_LETTER];

  /**
   * Reports whether a row passes every filter but the search, looking only at the given columns.
   * @param {Index} index
   * @param {Row} row
   * @param {number[]} columns
   * @param {Filters} filters
   */
  function passes(index, row, columns, { status, tag, impl, disagree }) {
    if (tag && !row.tags?.includes(tag)) return false;
    const marks = columns.map((column) => markOf(index, row, column));
    const has = (/** @type {string} */ word) => marks.some((mark) => mark.verdict === word || mark.word === word);
    if (impl && !marks.some((mark) => mark.verdict)) return false;
    if (disagree && !(has("pass") && ["fail", "undecided", "differs"].some(has))) return false;
    const failsCheck = Object.entries(row.checks ?? {}).some(
      ([check, failing]) => check === status && failing.some((column) => columns.includes(column)),
    );
    return !status || has(status) || failsCheck || Boolean(row.flags?.includes(status));
  }

  /**
   * Copies the head of the table, with only the given columns.
   * @param {number[]} columns
   */
  function makeHead(columns) {
    const head = /** @type {HTMLTableSectionElement} */ (unfiltered.tHead?.cloneNode(true));
    const [roles, drivers] = head.rows;
    const roleOf = [...roles.cells].slice(1).flatMap((role) => Array(role.colSpan).fill(role));
    for (const [column, cell] of [...drivers.cells].entries()) {
      if (columns.includes(column)) continue;
      cell.remove();
      if (roleOf[column].colSpan === 1) roleOf[column].remove();
      else roleOf[column].colSpan--;
    }
    return head;
  }

  /**
   * Returns the given rows, with only the given columns.
   * @param {Index} index
   * @param {number[]} rows
   * @param {number[]} columns
   */
  async function makeRows(index, rows, columns) {
    const body = document.createElement("tbody");
    body.innerHTML = (await Promise.all(rows.map((row) => loadMarkup(index, row)))).join("");
    for (const row of body.rows) {
      row.querySelectorAll("td").forEach((cell, column) => columns.includes(column) || cell.remove());
    }
    return [...body.rows];
  }

  /** @returns {Filters} */
  function readURL() {
    const params = new URLSearchParams(location.search);
    const get = (/** @type {string} */ name) => params.get(name) ?? "";
    return { q: get("q"), status: get("status"), tag: get("tag"), impl: get("impl"), disagree: get("disagree") };
  }

  function writeURL() {
    const params = new URLSearchParams();
    for (const [name, value] of new FormData(form)) if (value) params.set(name, String(value));
    const query = String(params).replaceAll("%2C", ",");
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
  }

  /** A link may ask for what no menu offers, such as one compiler with one runtime: that becomes an option. */
  function fillForm() {
    const filters = readURL();
    search.value = filters.q;
    disagree.checked = Boolean(filters.disagree);
    for (const menu of form.querySelectorAll("select")) {
      const value = filters[/** @type {keyof Filters} */ (menu.name)];
      if (![...menu.options].some((option) => option.value === value)) menu.add(new Option(value.replaceAll(",", ", "), value));
      menu.value = value;
    }
  }

  /**
   * Splits a search into words and "quoted phrases", all of which must occur.
   * @param {string} query
   */
  const termsOf = (query) => [...query.toLowerCase().matchAll(/"([^"]+)"|\S+/g)].map((match) => match[1] ?? match[0]);

  /**
   * @param {HTMLElement} table
   * @param {string | null} summary
   */
  function show(table, summary) {
    sheet.replaceChildren(table);
    sheet.scrollTop = 0;
    tally.textContent = summary;
    if (pager) pager.hidden = table !== unfiltered;
  }

  async function filter() {
    const filters = readURL();
    const address = location.search;
    more.hidden = true;
    if (!Object.values(filters).some(Boolean)) return show(unfiltered, unfilteredTally);

    const terms = termsOf(filters.q);
    const index = await loadIndex();
    const [rows, texts] = await Promise.all([/** @type {Promise<Row[]>} */ (loadAll(index.rows)), terms.length ? loadTexts(index) : []]);
    const wanted = filters.impl.split(",");
    const columns = [...index.columns.keys()].filter((column) => !filters.impl || wanted.includes(index.columns[column]));
    const found = [...rows.keys()].filter((i) => terms.every((term) => texts[i].includes(term)) && passes(index, rows[i], columns, filters));

    const table = /** @type {HTMLTableElement} */ (unfiltered.cloneNode());
    table.append(makeHead(columns));
    const body = table.createTBody();
    body.append(...(await makeRows(index, found.slice(0, BATCH), columns)));
    if (address !== location.search) return; // a later change has overtaken this one
    let shown = BATCH;
    more.hidden = shown >= found.length;
    more.onclick = () =>
      whileBusy(async () => {
        const next = found.slice(shown, shown + BATCH);
        shown += BATCH;
        more.hidden = shown >= found.length;
        const batch = await makeRows(index, next, columns);
        body.append(...batch);
        batch[0].querySelector("a")?.focus();
      });
    const summary = `${found.length.toLocaleString("en")} of ${unfilteredTally}`;
    show(found.length ? table : Object.assign(document.createElement("p"), { className: "empty", textContent: "No case matches." }), summary);
  }

  let pending = 0;
  /** @param {() => Promise<void>} work */
  async function whileBusy(work) {
    pending++;
    sheet.ariaBusy = "true";
    await work().catch((error) => (tally.textContent = error.message));
    if (--pending === 0) sheet.ariaBusy = null;
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    writeURL();
    whileBusy(filter);
  });
  form.addEventListener("reset", () => {
    history.replaceState(null, "", location.pathname);
    whileBusy(filter);
  });
  // Up and down move between cases, without a stop at each failure on the way.
  sheet.addEventListener("keydown", (event) => {
    const row = /** @type {Element} */ (event.target).closest("tbody tr");
    const link = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key]?.querySelector("a");
    if (!link) return;
    event.preventDefault();
    link.focus();
  });

  form.hidden = false;
  fillForm();
  whileBusy(filter);
})();
