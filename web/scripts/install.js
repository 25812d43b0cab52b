// Offers to put the game on the home screen. boot.css shows the offers that `data-install` names.

export function offerInstall() {
  const { dataset } = document.documentElement;
  let offer;
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the cards.
    event.preventDefault();
    offer = event;
    dataset.install = "button";
  });
  addEventListener("appinstalled", () => delete dataset.install);
  document.addEventListener("click", ({ target }) => {
    if (!target.closest(".install-button")) return;
    delete dataset.install; // an offer can be used only once
    offer.prompt();
  });

  // iOS makes no such offer. Only Apple's browsers have `standalone`; a Mac has no touch screen.
  if (navigator.standalone === false && navigator.maxTouchPoints > 0) dataset.install = "ios";
}
