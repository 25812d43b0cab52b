// Links within the page scroll without touching the address, whose fragment may hold a deal or an
// invitation. The help can be read before Python starts, so this can't wait for it.
import { closeLayersOnBack, matchHistory } from "./back.js";

export function keepAddressOnJumps() {
  closeLayersOnBack(() => jumpTo("#table"));
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    link.closest("dialog")?.close();
    jumpTo(link.hash);
    matchHistory();
  });
}

function jumpTo(selector) {
  const target = document.querySelector(selector);
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}
