// Links within the page scroll without touching the address, whose fragment may hold a deal or an
// invitation. The help can be read before Python starts, so this can't wait for it.
export function keepAddressOnJumps() {
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (!link) return;
    event.preventDefault();
    link.closest("dialog")?.close();
    const target = document.querySelector(link.hash);
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  });
}
