// Adds copy buttons, and opens what a link points at. Every page can be read without it.
"use strict";

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  /**
   * Copies a block's text, or selects it where the browser gives the page no clipboard.
   * @param {Element} block
   * @param {HTMLButtonElement} button
   */
  async function copy(block, button) {
    try {
      await navigator.clipboard.writeText(block.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(block);
      button.textContent = "Selected";
    }
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }

  /** Browsers open what is around a link's target, but not all of them, and none opens the target itself. */
  function openTarget() {
    const target = document.getElementById(location.hash.slice(1));
    let details = target?.closest("details");
    if (!details) return;
    while (details) {
      details.open = true;
      details = details.parentElement?.closest("details");
    }
    target?.scrollIntoView();
  }

  // Only a page that is being served knows the address at which its badge is published.
  if (location.protocol.startsWith("http")) {
    const root = new URL("..", script.src).href.replace(/\/$/, "");
    for (const placeholder of document.querySelectorAll(".copy var")) placeholder.replaceWith(root);
  }

  for (const block of document.querySelectorAll(".copy")) {
    const button = document.createElement("button");
    button.textContent = "Copy";
    button.ariaLive = "polite";
    button.addEventListener("click", () => copy(block, button));
    const box = document.createElement("div");
    box.className = "copyable";
    block.replaceWith(box);
    box.append(block, button);
  }

  // A browser leaves a focused link where it is if any of it shows, though the rest is under the sticky column.
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(".sheet :is(td, thead) a:focus-visible")) {
      target.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  });
  addEventListener("load", openTarget);
  addEventListener("hashchange", openTarget);
})();
