// Offers to put the game on the home screen.

export function offerInstall() {
  const button = document.getElementById("install");
  addEventListener("beforeinstallprompt", (offer) => {
    // The browser's own banner would cover the cards.
    offer.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      offer.prompt();
    };
  });
  addEventListener("appinstalled", () => (button.hidden = true));

  // iOS makes no such offer. Only Apple's browsers have `standalone`; a Mac has no touch screen.
  const inBrowserOnIos = navigator.standalone === false && navigator.maxTouchPoints > 0;
  document.getElementById("install-on-ios").hidden = !inBrowserOnIos;
}
