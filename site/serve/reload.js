// Served with each page under --watch, and never written into the site.
"use strict";

(() => {
  const address = document.currentScript?.dataset.changes ?? "";
  let waiting = new AbortController();

  // Only a visible page waits, because a browser allows few connections to one server.
  /** @returns {void} */
  function wait() {
    waiting.abort();
    if (document.hidden) return;
    waiting = new AbortController();
    const { signal } = waiting;
    fetch(address, { signal }).then(
      () => location.reload(),
      () => signal.aborted || setTimeout(wait, 1000),
    );
  }

  document.addEventListener("visibilitychange", wait);
  wait();
})();
