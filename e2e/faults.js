// What is wrong with the layout, as a list of sentences. Evaluated in the page.
() => {
  const faults = [];
  const shown = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const name = (element) => element.id || element.dataset.card || element.textContent.slice(0, 20);
  const box = (element) => element.getBoundingClientRect();
  const textBox = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const offScreen = (a) =>
    a.left < -0.5 || a.top < -0.5 || a.right > innerWidth + 0.5 || a.bottom > innerHeight + 0.5;

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const dialog = shown("dialog[open]").pop();
  if (dialog) {
    if (offScreen(box(dialog))) faults.push("the dialog is cut off");
    for (const part of shown(".body, button", dialog))
      if (part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is too wide`);
    return faults;
  }

  const table = document.getElementById("table");
  if (table.offsetHeight > innerHeight + 1) faults.push(`${table.offsetHeight} px is too tall`);
  const things = [
    ...shown(
      "#bar > :is(button, a), #facts > *, #opponent, #remark, #scores, #side > *, #piles > *," +
        " #tools > *, #onward > *, #cover, .hand .card",
      table,
    ).map((element) => [element, box(element)]),
    ...shown("#status, .hand .caption, .hand .heading", table).map((text) => [text, textBox(text)]),
  ].filter(([, place]) => place.width && place.height);
  const fan = (element) => element.matches(".card") && element.closest(".row, .fan");
  things.forEach(([element, place], at) => {
    if (offScreen(place)) faults.push(`${name(element)} is cut off`);
    for (const [other, there] of things.slice(0, at))
      if (overlap(place, there) && !(fan(element) && fan(element) === fan(other)))
        faults.push(`${name(element)} overlaps ${name(other)}`);
  });
  for (const text of shown(".caption, #status, button:not(.card)", table))
    if (parseFloat(getComputedStyle(text).fontSize) < 16) faults.push(`${name(text)} is small`);

  for (const row of shown(".hand .row", table)) {
    const cards = shown("[data-card]", row);
    cards.forEach((card, at) => {
      const end = Math.min(box(card).right, cards[at + 1] ? box(cards[at + 1]).left : Infinity);
      const rank = card.querySelector(".rank");
      if (textBox(rank).right > end + 1) faults.push(`the rank of ${name(card)} is hidden`);
      if (!card.matches("button")) return;
      if (end - box(card).left < 43.9) faults.push(`${name(card)} shows under 44 px`);
      if (parseFloat(getComputedStyle(rank).fontSize) < 24) faults.push(`${name(card)} is small`);
    });
  }
  return faults;
}
