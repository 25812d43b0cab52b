// Keeps the latest tap made on the picture, for Python to play.

const TAPPABLE = "#table [data-do], #my-hand button";
const SLIDE_PX = 24; // a press that ends this near where it began is a tap

export function keepEarlyTaps() {
  let readyAt = Infinity;
  let press, kept, play;

  // While Python starts, the browser holds input back. So an early tap may arrive after it is ready.
  const earlyTarget = (event) => event.timeStamp < readyAt && event.target.closest?.(TAPPABLE);
  const meaningOf = ({ dataset }) => [dataset.do ?? "", dataset.card ?? ""];
  const listen = (type, listener) => addEventListener(type, listener, { capture: true });

  function keep(target, meaning) {
    if (play) return playOnce(meaning);
    document.querySelector(".kept-tap")?.classList.remove("kept-tap");
    target.classList.add("kept-tap");
    kept = meaning;
  }

  function playOnce(meaning) {
    play(...meaning);
    play = () => {};
  }

  listen("pointerdown", (event) => {
    const target = event.button === 0 && earlyTarget(event);
    press = target && { target, meaning: meaningOf(target), x: event.clientX, y: event.clientY };
    if (press) event.stopPropagation();
  });
  listen("pointerup", ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) <= SLIDE_PX) {
      keep(press.target, press.meaning);
    }
  });
  listen("click", (event) => {
    const byKey = event.detail === 0 && earlyTarget(event);
    if (byKey) keep(byKey, meaningOf(byKey));
    if (byKey || (press && event.detail > 0)) event.stopPropagation();
  });

  return {
    handOver(player) {
      [readyAt, play] = [performance.now(), player];
      if (kept) playOnce(kept);
    },
  };
}
