// Searches and filters all of a suite's cases, whichever page of the matrix is open. Filters live in the URL.
// site/search.go writes the data.
"use strict";

/**
 * @typedef {{verdict: string, word: string}} Mark
 * @typedef {{slug: string, title: string, release: string, role: string}} Column
 * @typedef {{columns: Column[], marks: Mark[], rows: string[], sources: string[]}} Index
 * @typedef {object} Row
 * @property {string} name
 * @property {string} path
 * @property {string} [summary]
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

  /**
   * Runs data scripts, each of which leaves its items on its own element.
   * @param {string[]} files
   * @returns {Promise<unknown[]>}
   */
  async function load(files) {
    const parts = files.map(
      (src) =>
        new Promise((resolve, reject) => {
          const script = Object.assign(document.createElement("script"), { src, items: [] });
          script.onload = () => resolve(script.items);
          script.onerror = () => reject(new Error(`Could not load ${src}. Reload the page to try again.`));
          document.head.append(script);
        }),
    );
    return (await Promise.all(parts)).flat();
  }

  /**
   * @template T
   * @param {() => T} make
   * @returns {() => T}
   */
  function once(make) {
    /** @type {T | undefined} */
    let value;
    return () => (value ??= make());
  }

  const loadIndex = once(async () => /** @type {Index} */ ((await load([form.dataset.index ?? ""]))[0]));
  const loadRows = once(async () => /** @type {Row[]} */ (await load((await loadIndex()).rows)));

  // Sources outweigh all the rest, so they are loaded only for a search.
  const loadTexts = once(async () => {
    const [rows, sources] = await Promise.all([loadRows(), loadIndex().then((index) => load(index.sources))]);
    const texts = rows.map((row) => [row.name, row.summary, ...(row.tags ?? []), ""].join("\n"));
    for (const { row, text } of /** @type {{row: number, text: string}[]} */ (sources)) texts[row] += text;
    return texts.map((text) => text.toLowerCase());
  });

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} properties
   * @param {...(Node | string)} children
   */
  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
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

  /** @param {Column[]} columns */
  function makeHead(columns) {
    const roles = [...new Set(columns.map((column) => column.role))].map((role) => {
      const colSpan = columns.filter((column) => column.role === role).length;
      return element("th", { scope: "colgroup", colSpan }, element("span", {}, role));
    });
    const drivers = columns.map(({ slug, title, release }) =>
      element("th", { scope: "col" }, element("a", { href: `../driver/${slug}.html` }, title, " ", element("small", {}, release))),
    );
    const corner = element("th", { scope: "col", rowSpan: 2 }, "Case");
    return element("thead", {}, element("tr", { className: "roles" }, corner, ...roles), element("tr", {}, ...drivers));
  }

  /**
   * @param {Index} index
   * @param {Row} row
   * @param {number[]} columns
   */
  function makeRow(index, row, columns) {
    const href = `../${row.path}`;
    const flags = (row.flags ?? []).flatMap((flag) => [" ", element("em", { className: "flag" }, flag)]);
    const link = element("a", { className: "case", href }, row.name);
    const cells = columns.map((column) => {
      const { verdict, word } = markOf(index, row, column);
      const quiet = ["", "pass", "unsupported"].includes(verdict);
      const content = quiet ? word : element("a", { href: `${href}#driver/${index.columns[column].slug}` }, word);
      return element("td", { className: verdict || "none" }, content);
    });
    return element("tr", {}, element("th", { scope: "row" }, link, ...flags, " ", element("small", {}, row.summary ?? "")), ...cells);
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
    const [index, rows, texts] = await Promise.all([loadIndex(), loadRows(), terms.length ? loadTexts() : []]);
    if (address !== location.search) return; // a later change has overtaken this one
    const wanted = filters.impl.split(",");
    const columns = [...index.columns.keys()].filter((column) => !filters.impl || wanted.includes(index.columns[column].slug));
    const found = rows.filter((row, i) => terms.every((term) => texts[i].includes(term)) && passes(index, row, columns, filters));

    const body = element("tbody", {});
    const addBatch = () => {
      const batch = found.slice(body.children.length, body.children.length + BATCH).map((row) => makeRow(index, row, columns));
      body.append(...batch);
      more.hidden = body.children.length === found.length;
      return batch;
    };
    addBatch();
    more.onclick = () => addBatch()[0].querySelector("a")?.focus();
    const head = makeHead(columns.map((column) => index.columns[column]));
    const table = element("table", { className: unfiltered.className, id: unfiltered.id }, head, body);
    const summary = `${found.length.toLocaleString("en")} of ${unfilteredTally}`;
    show(found.length ? table : element("p", { className: "empty" }, "No case matches."), summary);
  }

  let pending = 0;
  async function update() {
    pending++;
    sheet.ariaBusy = "true";
    await filter().catch((error) => (tally.textContent = error.message));
    if (--pending === 0) sheet.ariaBusy = null;
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    writeURL();
    update();
  });
  form.addEventListener("reset", () => {
    history.replaceState(null, "", location.pathname);
    update();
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
  update();
})();
