// Drives the sites that ../browser_test.go renders into sites/, over HTTP under a sub-path and from file://.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const SUB_PATH = "/some/repo/";
const TYPES = new Map([
  [".html", "text/html"],
  [".css", "text/css"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
]);

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url ?? "", "http://localhost");
  const file = path.join("sites", pathname.slice(SUB_PATH.length));
  const body = pathname.startsWith(SUB_PATH) ? await readFile(file).catch(() => null) : null;
  response.writeHead(body ? 200 : 404, { "content-type": TYPES.get(path.extname(file)) ?? "text/plain" }).end(body);
}).listen(0, "127.0.0.1");
await once(server, "listening");

const served = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${SUB_PATH}`;
const onDisk = `${pathToFileURL("sites").href}/`;
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
after(async () => {
  await browser.close();
  server.close();
});

/**
 * Runs steps on a new page, and fails on a console error, a dialog, or a request that leaves the site.
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} steps
 */
async function visit(options, steps) {
  const page = await browser.newPage(options);
  /** @type {string[]} */
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(dialog.message()));
  await page.route(
    (url) => !url.href.startsWith(served) && !url.href.startsWith(onDisk),
    (route) => {
      problems.push(route.request().url());
      return route.abort();
    },
  );
  try {
    await steps(page);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
  }
}

/**
 * Returns the names of the cases in the matrix, once it has caught up with its filters.
 * @param {Page} page
 */
async function listed(page) {
  await page.waitForSelector(".sheet:not([aria-busy])");
  return page.locator(".sheet a.case").allTextContents();
}

/**
 * Asks the page itself, since page.url() lags behind history.replaceState.
 * @param {Page} page
 */
const queryOf = (page) => page.evaluate(() => location.search);

for (const [where, root] of Object.entries({ "a sub-path": served, "file://": onDisk })) {
  test(`search covers names, descriptions and sources, from ${where}`, () =>
    visit({}, async (page) => {
      await page.goto(`${root}sample/index.html`);
      await page.getByRole("link", { name: "Ink matrix" }).click();
      await page.waitForLoadState();
      const all = await listed(page);
      for (const [query, want] of Object.entries({
        "COMPILER-b": ["compiler-bug"],
        "joins rejected": ["rejected"],
        zeppelin: ["float-format"],
        "numbers with fractions": ["float-format"],
        '"drifts zeppelin"': [],
        "": all,
      })) {
        await page.getByLabel("Search").fill(query);
        assert.deepEqual(await listed(page), want, query);
        assert.equal(new URLSearchParams(await queryOf(page)).get("q") ?? "", query);
      }
    }));

  test(`filters reach every page of a long matrix, from ${where}`, () =>
    visit({}, async (page) => {
      await page.goto(`${root}large/matrix/ink.html?q=00599`);
      assert.deepEqual(await listed(page), ["a-story-with-a-descriptive-name-00599"]);
      await page.getByLabel("Search").fill("guard");
      assert.equal((await listed(page)).length, 50);
      assert.equal(await page.getByRole("status").textContent(), "600 of 600 cases");
      await page.getByRole("button", { name: "Show more" }).click();
      assert.equal(new Set(await listed(page)).size, 100);
      await page.getByRole("button", { name: "Clear" }).click();
      assert.equal((await listed(page)).length, 250);
      assert.ok(await page.locator(".pager").isVisible());
    }));
}

test("each filter works from the URL", () =>
  visit({}, async (page) => {
    for (const [query, want] of Object.entries({
      "status=fail": ["I026", "compiler-bug", "float-format", "host-variables", "rejected"],
      "status=crash": ["float-format"],
      "status=unsupported": ["host-variables"],
      "status=differs": ["suspect"],
      "status=suspect": ["suspect"],
      "status=save-load": ["all-pass"],
      "status=save-load&impl=ref_v1.2_runtime": [],
      "tag=glue": ["all-pass", "suspect"],
      "status=fail&impl=quill_v1.10": ["compiler-bug", "rejected"],
      "disagree=1&impl=quill_v1.10_runtime,quill_v1.9_runtime": ["I026"],
      "disagree=1&tag=choices": ["compiler-bug"],
      "part=rejecting": ["rejected"],
      "status=agrees": [],
      "pair=play/quill_v1.10/ref_v1.2_runtime&status=fail": ["compiler-bug"],
    })) {
      await page.goto(`${served}sample/matrix/ink.html?${query}`);
      assert.deepEqual((await listed(page)).sort(), want, query);
    }
  }));

test("the menus set the URL, which survives a reload", () =>
  visit({}, async (page) => {
    await page.goto(`${served}sample/matrix/ink.html`);
    await page.locator("[name=status]").selectOption("fail");
    await page.locator("[name=tag]").selectOption("floats");
    await page.locator("[name=impl]").selectOption("quill 1.10 runtime");
    assert.equal(await queryOf(page), "?status=fail&tag=floats&impl=quill_v1.10_runtime");
    await page.reload();
    assert.deepEqual(await listed(page), ["float-format"]);
    assert.equal(await page.locator("#matrix td").count(), 1);
    assert.equal(await page.locator("[name=status]").inputValue(), "fail");
  }));

test("filtered rows are the same as rendered ones", () =>
  visit({}, async (page) => {
    for (const site of ["sample", "hostile"]) {
      await page.goto(`${served}${site}/index.html`);
      await page.locator(".masthead span a").first().click();
      await page.waitForLoadState();
      const cells = () =>
        page
          .locator("#matrix :is(th, td)")
          .evaluateAll((all) =>
            all.map((cell) => [cell.className, cell.textContent?.trim(), cell.querySelector("a")?.href]),
          );
      const rendered = await cells();
      await page.getByLabel("Search").fill("e");
      await page.getByRole("status").filter({ hasText: "7 of 7" }).waitFor();
      assert.deepEqual(await cells(), rendered);
      assert.equal(await page.locator("planted, [planted]").count(), 0);
    }
  }));

test("the matrix works from the keyboard", () =>
  visit({}, async (page) => {
    await page.goto(`${served}sample/matrix/ink.html`);
    await page.getByRole("link", { name: "the fault is its own" }).press("Tab");
    await page.keyboard.type("guard");
    assert.equal((await listed(page)).length, 6);
    for (let i = 0; i < 5; i++) await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    assert.equal(await queryOf(page), "?q=guard&disagree=1");
    await listed(page);
    await page.getByRole("link", { name: "compiler-bug" }).focus();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await page.waitForURL("**/case/float-format.html");
  }));

test("deep links lead to the diff, and open a folded result", () =>
  visit({ viewport: { width: 1200, height: 500 } }, async (page) => {
    await page.goto(`${served}sample/features/ink.html`);
    await page.getByRole("row", { name: "fractions" }).getByRole("link", { name: "1 fail of 1" }).first().click();
    await page.waitForURL("**/matrix/ink.html?tag=floats&impl=quill_v1.10_runtime&status=fail");
    await page.getByRole("link", { name: "fail", exact: true }).click();
    await page.waitForURL("**/case/float-format.html#driver/quill_v1.10_runtime");
    const box = await page.locator(".outcome:has(:target) ins").first().boundingBox();
    assert.ok(box && box.y > 0 && box.y < 500);

    await page.goto(`${served}sample/case/all-pass.html#result/ref_v1.2/quill_v1.9_runtime`);
    await page.getByText("'all-pass$' ref_v1.2 quill_v1.9_runtime").waitFor();
  }));

test("commands and badge snippets can be copied", () =>
  visit({ permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    const copyFirst = async (/** @type {string} */ section) => {
      await page.locator(section).getByRole("button", { name: "Copy" }).first().click();
      await page.getByRole("button", { name: "Copied" }).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await page.goto(`${served}sample/case/chat.yml~name.html`);
    assert.equal(
      await copyFirst("#failures"),
      String.raw`proofboard --out out-rerun --examples 'chat\.yml#name$' mynah_v0.4`,
    );
    await page.goto(`${served}sample/driver/mynah_v0.4.html`);
    assert.equal(
      await copyFirst("#badge"),
      `[![Proofboard score](${served}sample/badge/rivescript-interpreter-mynah.svg)](${served}sample/index.html#rivescript-interpreter-mynah)`,
    );
  }));

test("everything can be read without JavaScript", () =>
  visit({ javaScriptEnabled: false }, async (page) => {
    await page.goto(`${served}large/matrix/ink.html`);
    assert.ok(await page.getByLabel("Search").isHidden());
    await page.locator(".pager").getByRole("link", { name: "3" }).click();
    await page.locator("a.case").last().click();
    await page.locator("#source").getByText("A guard blocks the way.").waitFor();

    await page.goto(`${served}sample/case/float-format.html`);
    const offset = async () => {
      const [removed, added] = await Promise.all(["del", "ins"].map((tag) => page.locator(tag).first().boundingBox()));
      assert.ok(removed && added);
      return { beside: added.x > removed.x, below: added.y > removed.y };
    };
    assert.deepEqual(await offset(), { beside: true, below: false });
    await page.getByLabel("Unified").check();
    assert.deepEqual(await offset(), { beside: false, below: true });
  }));

/**
 * Returns the addresses of a site's pages whose names match.
 * @param {string} site
 * @param {RegExp} pattern
 */
async function pagesOf(site, pattern) {
  const names = await readdir(path.join("sites", site), { recursive: true });
  return names
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => pattern.test(name))
    .map((name) => `${served}${site}/${name}`);
}

/**
 * Runs in a matrix. Takes the links as Back and Forward would, and returns those whose number is not that of their rows.
 * @param {{href: string, text: string}[]} links
 */
async function miscounted(links) {
  const wrong = [];
  for (const { href, text } of links) {
    history.replaceState(null, "", href);
    dispatchEvent(new PopStateEvent("popstate"));
    while (document.querySelector("[aria-busy]")) await new Promise((resolve) => setTimeout(resolve));
    const promised = Number(text.split(" ")[0].replaceAll(",", ""));
    const tally = document.querySelector(".tally")?.textContent ?? "";
    const rows = [...document.querySelectorAll("#matrix tbody tr")];
    // A driver's count of failures must not open on anything else.
    const params = new URL(href).searchParams;
    const stray =
      params.get("status") === "fail" && !params.has("pair") && rows.some((row) => !row.querySelector("td.fail"));
    if (!tally.startsWith(`${promised.toLocaleString("en")} of `) || rows.length !== Math.min(promised, 50) || stray) {
      wrong.push(`"${text}" leads to ${tally} at ${href}`);
    }
  }
  return wrong;
}

for (const site of ["sample", "real"]) {
  test(`every count on the ${site} board leads to that many rows`, () =>
    visit({}, async (page) => {
      const links = [];
      for (const url of await pagesOf(site, /^(index|features\/.*|driver\/.*)\.html$/)) {
        await page.goto(url);
        const all = await page
          .locator("a[href*='matrix/'][href*='?']")
          .evaluateAll((anchors) =>
            anchors.map((a) => ({
              href: /** @type {HTMLAnchorElement} */ (a).href,
              text: a.textContent?.trim() ?? "",
            })),
          );
        links.push(...all.filter(({ text }) => /^[\d,]+ /.test(text)));
      }
      assert.ok(links.length > 50, `only ${links.length} counts`);
      for (const matrix of await pagesOf(site, /^matrix\/[^~]*\.html$/)) {
        await page.goto(matrix);
        assert.deepEqual(
          await page.evaluate(
            miscounted,
            links.filter(({ href }) => href.startsWith(matrix)),
          ),
          [],
        );
      }
    }));
}

test("a link from a driver's page opens that driver's command, and no other", () =>
  visit({}, async (page) => {
    let followed = 0;
    for (const url of await pagesOf("real", /^driver\/.*\.html$/)) {
      await page.goto(url);
      const name = await page.locator(".meta code").textContent();
      const links = await page
        .locator("#failures a.case")
        .evaluateAll((all) => all.map((a) => /** @type {HTMLAnchorElement} */ (a).href));
      for (const link of links.filter((_, i) => i % 8 === 0)) {
        await page.goto(link);
        const commands = await page.locator(".outcome:has(:target) .copy:visible").allTextContents();
        assert.deepEqual(
          commands.map((command) => command.split(" ").includes(name ?? "")),
          [true],
          `${link}: ${commands}`,
        );
        followed++;
      }
    }
    assert.ok(followed > 5);
  }));

test("Back restores the filters, the form and the rows together", () =>
  visit({}, async (page) => {
    await page.goto(`${served}large/matrix/ink.html`);
    await page.getByLabel("Search").pressSequentially("guard");
    await listed(page);
    await page.getByRole("button", { name: "Show more" }).click();
    const hundred = await listed(page);
    await page.locator("a.case").last().click();
    await page.waitForURL("**/case/*");
    await page.goBack();
    assert.deepEqual(await listed(page), hundred);
    await page.locator("[name=status]").selectOption("crash");
    assert.deepEqual(await listed(page), []);
    await page.goBack();
    assert.equal(await queryOf(page), "?q=guard");
    assert.deepEqual(await listed(page), hundred);
    assert.equal(await page.locator("[name=status]").inputValue(), "");
    await page.goBack();
    assert.equal(await page.getByLabel("Search").inputValue(), "");
    assert.equal((await listed(page)).length, 250);
  }));

test("a slow load shows no unfiltered rows", () =>
  visit({}, async (page) => {
    const held = new Promise((resolve) => page.route("**/*~rows1.js", resolve));
    await page.goto(`${served}sample/matrix/ink.html?status=crash`, { waitUntil: "domcontentloaded" });
    const route = await held;
    assert.equal(await page.locator("a.case:visible").count(), 0);
    await route.continue();
    assert.deepEqual(await listed(page), ["float-format"]);
    assert.equal(await page.locator("a.case:visible").count(), 1);
  }));

test("a link to a driver that is gone never reads as no failures", () =>
  visit({}, async (page) => {
    await page.goto(`${served}sample/matrix/ink.html?impl=quill_v1.2_runtime&status=fail`);
    assert.deepEqual(await listed(page), ["float-format", "host-variables"]);
    assert.match(await page.locator("#replaced").innerText(), /quill_v1.2_runtime, which is not on this board/);
    await page.goto(`${served}sample/matrix/ink.html?impl=retired&status=fail`);
    assert.deepEqual(await listed(page), []);
    assert.match(await page.locator(".sheet").innerText(), /retired, which is not on this board/);
  }));

test("on a phone, focus clears the sticky column and each column says its role", () =>
  visit({ viewport: { width: 390, height: 800 } }, async (page) => {
    await page.goto(`${served}sample/features/ink.html`);
    const cells = page.getByRole("row", { name: "fractions" }).locator("td a");
    await cells.last().focus();
    for (let i = (await cells.count()) - 1; i > 0; i--) {
      await page.keyboard.press("Shift+Tab");
      const [focused, sticky] = await Promise.all(
        [":focus", "tr:has(:focus) th"].map((css) => page.locator(css).boundingBox()),
      );
      assert.ok(focused && sticky && focused.x >= sticky.x + sticky.width, JSON.stringify([focused, sticky]));
    }
    const role = await page
      .locator("thead a")
      .first()
      .evaluate((a) => getComputedStyle(a, "::after").content);
    assert.equal(role, '"compiler"');
  }));

/** Runs in a page, and returns the elements whose own text is under 12 px. */
const smallTexts = () =>
  [...document.querySelectorAll("body *")]
    .filter((element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
    .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 12)
    .map((element) => element.outerHTML);

const KINDS_OF_PAGE = [
  "index.html",
  "changes.html",
  "invalid.html",
  "matrix/ink.html",
  "matrix/ink.html?disagree=1",
  "features/ink.html",
  "case/float-format.html",
  "case/suspect.html",
  "case/all-pass.html",
  "case/I026~1.html",
  "case/host-variables.html",
  "case/chat.yml~name.html",
  "driver/quill_v1.10_runtime.html",
  "driver/absent_v3_runtime.html",
  "help/index.html",
  "help/cases.html",
];

for (const [colorScheme, width] of /** @type {const} */ ([
  ["light", 1280],
  ["dark", 1280],
  ["light", 390],
])) {
  test(`every kind of page meets WCAG 2.1 AA and fits, in ${colorScheme} at ${width} px`, () =>
    visit({ colorScheme, viewport: { width, height: 800 } }, async (page) => {
      const explored = await pagesOf("explored", /^(index|finding\/.*|coverage\/.*)\.html$/);
      for (const url of [...KINDS_OF_PAGE.map((kind) => `${served}sample/${kind}`), ...explored]) {
        await page.goto(url);
        await page.waitForSelector("[aria-busy]", { state: "detached" });
        await page.locator("details").evaluateAll((all) => {
          for (const details of all) Object.assign(details, { name: "", open: true });
        });
        assert.deepEqual(await page.evaluate(smallTexts), [], url);
        await page.evaluate(axe.source);
        /** @type {import("axe-core").AxeResults} */
        const { violations } = await page.evaluate(
          'axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations"]})',
        );
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map((node) => `${url}: ${id}: ${node.html}`)),
          [],
        );
        assert.ok(
          await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
          `${url} scrolls sideways`,
        );
      }
    }));
}
