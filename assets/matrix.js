// Searches and filters all of a suite's cases, whichever page of the matrix is open. Filters live in the URL.
// site/search.go writes the data, and templates/ has all the markup.
"use strict";

/**
 * @typedef {{verdict: string, word: string}} Mark
 * @typedef {{file: string, count: number}} Script
 * @typedef {object} Index
 * @property {string[]} columns
 * @property {string[]} pairs
 * @property {Mark[]} marks
 * @property {Script[]} rows
 * @property {Script[]} markup
 * @property {Script[]} sources
 * @typedef {object} Row
 * @property {string[]} [tags]
 * @property {string[]} [flags]
 * @property {string} part
 * @property {string} cells One letter for each column, which indexes the marks from "a".
 * @property {string} pairs For each pair, the first letter of its verdict or a space.
 * @property {Record<string, number[]>} [checks] The columns that fail each check.
 * @typedef {Record<"q" | "status" | "tag" | "part" | "impl" | "pair" | "disagree", string>} Filters
 */

// This runs before the page's own rows are drawn, and the style sheet hides them until they have been filtered.
document.documentElement.classList.toggle("filtering", location.search !== "");

document.addEventListener("DOMContentLoaded", () => {
  const BATCH = 50;
  const FIRST_LETTER = "a".charCodeAt(0);
  const SCORED_ONLY = ["blocked", "unsupported", "scored"];

  const form = /** @type {HTMLFormElement} */ (document.querySelector(".filters"));
  const search = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
  const disagree = /** @type {HTMLInputElement} */ (form.elements.namedItem("disagree"));
  const pairMenu = /** @type {HTMLElement} */ (form.querySelector(".pair"));
  const replaced = /** @type {HTMLElement} */ (document.querySelector("#replaced"));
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
        script.onerror = reject;
        document.head.append(script);
      });
    loaded.set(src, items);
    return items;
  }

  /** @param {Script[]} scripts */
  const loadAll = async (scripts) => (await Promise.all(scripts.map(({ file }) => load(file)))).flat();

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
    throw new RangeError(`There is no row ${row}`);
  }

  /**
   * Reports whether a row passes every filter but the search, looking only at the given columns.
   * @param {Index} index
   * @param {Row} row
   * @param {number[]} columns
   * @param {Filters} filters
   */
  function passes(index, row, columns, { status, tag, part, impl, pair, disagree }) {
    if ((tag && !row.tags?.includes(tag)) || (part && row.part !== part)) return false;
    const marks = columns.map((column) => index.marks[row.cells.charCodeAt(column) - FIRST_LETTER]);
    const has = (/** @type {string} */ word) => marks.some((mark) => mark.verdict === word || mark.word === word);
    if (impl && !marks.some((mark) => mark.verdict)) return false;
    if (disagree && !(["pass", "agrees"].some(has) && ["fail", "undecided", "differs"].some(has))) return false;
    if (pair) {
      const letter = row.pairs[index.pairs.indexOf(pair)] ?? " ";
      if (letter === " ") return false;
      if (["pass", "fail", "unsupported"].includes(status)) return status.startsWith(letter);
    }
    if (SCORED_ONLY.includes(status) && row.flags?.includes("unscored")) return false;
    const failsCheck = Object.entries(row.checks ?? {}).some(
      ([check, failing]) => check === status && failing.some((column) => columns.includes(column)),
    );
    return !status || status === "scored" || has(status) || failsCheck || Boolean(row.flags?.includes(status));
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
      for (const [column, cell] of row.querySelectorAll("td").entries()) {
        if (!columns.includes(column)) cell.remove();
      }
    }
    return [...body.rows];
  }

  /** @returns {Filters} */
  function readURL() {
    const params = new URLSearchParams(location.search);
    const names = ["q", "status", "tag", "part", "impl", "pair", "disagree"];
    return /** @type {Filters} */ (Object.fromEntries(names.map((name) => [name, params.get(name) ?? ""])));
  }

  /**
   * Each change of a filter is a step for the Back button, and so is each search as a whole.
   * @param {boolean} typing
   */
  function writeURL(typing) {
    const params = new URLSearchParams();
    for (const [name, value] of new FormData(form)) if (value) params.set(name, String(value));
    const query = String(params).replaceAll("%2C", ",").replaceAll("%2F", "/");
    const url = query ? `?${query}` : location.pathname;
    if (typing && history.state?.typing) history.replaceState({ typing }, "", url);
    else history.pushState({ typing }, "", url);
  }

  /** A link may ask for what no menu offers, such as several drivers: that becomes an option. */
  function fillForm() {
    const filters = readURL();
    search.value = filters.q;
    disagree.checked = Boolean(filters.disagree);
    pairMenu.hidden = !filters.pair;
    for (const menu of form.querySelectorAll("select")) {
      const value = filters[/** @type {keyof Filters} */ (menu.name)];
      const isOffered = [...menu.options].some((option) => option.value === value);
      if (!isOffered) menu.add(new Option(value.replaceAll(",", ", "), value));
      menu.value = value;
    }
  }

  /**
   * Splits a search into words and "quoted phrases", all of which must occur.
   * @param {string} query
   */
  const termsOf = (query) => [...query.toLowerCase().matchAll(/"([^"]+)"|\S+/g)].map((match) => match[1] ?? match[0]);

  /**
   * Returns the column of a driver, or else of the newest version of it that is on the board, or else -1.
   * @param {Index} index
   * @param {string} slug
   */
  function columnOf(index, slug) {
    const unversioned = (/** @type {string} */ name) => name.replace(/_v\d.*?(_runtime)?$/, "$1");
    if (index.columns.includes(slug)) return index.columns.indexOf(slug);
    return index.columns.findIndex((column) => unversioned(column) === unversioned(slug));
  }

  /**
   * Puts names in the place that a message has for them.
   * @param {ParentNode} message
   * @param {string[]} names
   */
  const nameIn = (message, names) => message.querySelector("code")?.replaceChildren(names.join(", "));

  /**
   * @param {string} id
   * @param {string[]} names
   */
  function message(id, names = []) {
    const copy = document.importNode(/** @type {HTMLTemplateElement} */ (document.getElementById(id)).content, true);
    nameIn(copy, names);
    return copy;
  }

  /**
   * @param {Node} content
   * @param {string | null} summary
   */
  function show(content, summary) {
    sheet.replaceChildren(content);
    sheet.scrollTop = 0;
    tally.textContent = summary;
    if (pager) pager.hidden = content !== unfiltered;
    document.documentElement.classList.remove("filtering");
  }

  /**
   * Shows the first of the rows, or as many as were shown when the reader left this step of the history.
   * @param {Index} index
   * @param {number[]} found
   * @param {number[]} columns
   * @param {() => boolean} overtaken
   */
  async function showRows(index, found, columns, overtaken) {
    let shown = history.state?.shown ?? BATCH;
    const table = /** @type {HTMLTableElement} */ (unfiltered.cloneNode());
    table.append(makeHead(columns));
    const body = table.createTBody();
    body.append(...(await makeRows(index, found.slice(0, shown), columns)));
    if (overtaken()) return;
    const summary = `${found.length.toLocaleString("en")} of ${tally.dataset.total}`;
    show(found.length ? table : message("no-match"), summary);

    const showMore = async () => {
      const next = found.slice(shown, shown + BATCH);
      shown += BATCH;
      history.replaceState({ ...history.state, shown }, "");
      more.hidden = shown >= found.length;
      body.append(...(await makeRows(index, next, columns)));
      return body.rows[body.rows.length - next.length].querySelector("a");
    };
    more.hidden = shown >= found.length;
    more.onclick = async () => (await whileBusy(showMore))?.focus();
  }

  let latest = 0;
  async function filter() {
    const turn = ++latest;
    const overtaken = () => turn !== latest;
    const filters = readURL();
    more.hidden = true;
    replaced.hidden = true;
    if (!Object.values(filters).some(Boolean)) return show(unfiltered, unfilteredTally);

    const terms = termsOf(filters.q);
    const index = /** @type {Index} */ ((await load(form.dataset.index ?? ""))[0]);
    const [rows, texts] = await Promise.all([
      /** @type {Promise<Row[]>} */ (loadAll(index.rows)),
      terms.length ? loadTexts(index) : [],
    ]);
    if (overtaken()) return;

    // No rows for a name that is gone would read as no failures.
    const wanted = filters.impl ? filters.impl.split(",") : index.columns;
    const unknown = wanted.filter((slug) => columnOf(index, slug) < 0);
    if (filters.pair && !index.pairs.includes(filters.pair)) unknown.push(filters.pair);
    if (filters.tag && !rows.some((row) => row.tags?.includes(filters.tag))) unknown.push(filters.tag);
    if (unknown.length) return show(message("unknown", unknown), "");
    const gone = wanted.filter((slug) => !index.columns.includes(slug));
    nameIn(replaced, gone);
    replaced.hidden = gone.length === 0;

    const columns = wanted.map((slug) => columnOf(index, slug));
    const found = [...rows.keys()].filter(
      (i) => terms.every((term) => texts[i].includes(term)) && passes(index, rows[i], columns, filters),
    );
    return showRows(index, found, columns, overtaken);
  }

  let pending = 0;
  /**
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T | undefined>}
   */
  async function whileBusy(work) {
    pending++;
    sheet.ariaBusy = "true";
    try {
      return await work();
    } catch {
      show(message("not-loaded"), "");
      return undefined;
    } finally {
      pending--;
      if (pending === 0) sheet.ariaBusy = null;
    }
  }

  /** @type {string | undefined} */
  let followed;
  /** Brings the form and the rows into step with the URL. */
  function follow() {
    fillForm();
    if (followed !== location.search) whileBusy(filter);
    followed = location.search;
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", (event) => {
    writeURL(event.target === search);
    followed = location.search;
    whileBusy(filter);
  });
  form.addEventListener("reset", () => {
    history.pushState(null, "", location.pathname);
    follow();
  });
  // Up and down move between cases, without a stop at each failure on the way.
  sheet.addEventListener("keydown", (event) => {
    const row = /** @type {Element} */ (event.target).closest("tbody tr");
    const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
    const link = next?.querySelector("a");
    if (!link) return;
    event.preventDefault();
    link.focus();
  });
  addEventListener("popstate", follow);
  addEventListener("pageshow", (event) => event.persisted && follow());

  form.hidden = false;
  follow();
});
