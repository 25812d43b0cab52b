// A disposable picture of the table, which stands in for it until Python is ready. It is a copy of
// what the painter left in the page, so it knows nothing of the game. boot/picture.py drives it.
import { keepEarlyTaps } from "./early-taps.js";
import { FOLDER, savedTexts } from "./saves.js";
import { restore, snapshot } from "./snapshot.js";

const KEY = `ginrummy-picture:${FOLDER}`; // outside the saves, so that it is never exported

let blank; // the table as the page came, for as long as the picture is up
let taps;
let takenIn;

/** What Python said of the position in the picture that was put up. */
export let position = "";

export function putUp() {
  const picture = stored();
  if (!picture || !picture.fragments.includes(location.hash)) return;
  if (picture.shapes.some(([query, matched]) => matchMedia(query).matches !== matched)) return;
  blank = snapshot();
  restore(picture.table);
  position = picture.position;
  document.documentElement.classList.add("pictured");
  taps = keepEarlyTaps();
  endAnimations();
}

export function takeDown() {
  if (!blank) return;
  restore(blank);
  blank = undefined;
  document.documentElement.classList.remove("pictured");
}

/** Call `play(action, card)` for the tap that was kept, if there is one. */
export function handOver(play) {
  taps?.handOver(play);
}

/** What was in the picture must not deal itself, or fade in, a second time. */
export function endAnimations() {
  for (const animation of document.getElementById("table").getAnimations({ subtree: true })) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

export function isUpToDate(queries) {
  return takenIn === circumstances() + location.hash + shapesOf(queries);
}

/** Keep a picture of the table as it is now. `queries` are the media that its layout rests on. */
export function take(position, needsItsLink, queries) {
  const [now, shapes] = [circumstances(), shapesOf(queries)];
  takenIn = now + location.hash + shapes;
  // Any other link opens something else.
  const fragments = needsItsLink ? [location.hash] : [location.hash, ""];
  const text = JSON.stringify({ position, fragments, shapes, table: snapshot() });
  try {
    localStorage.setItem(KEY, `${checksum(now + text)} ${text}`);
  } catch {
    discard();
  }
}

export function discard() {
  try {
    localStorage.removeItem(KEY);
  } catch {}
}

/** One checksum tells a picture that is damaged, stale or from another version. */
function stored() {
  try {
    const [, sum, text] = localStorage.getItem(KEY).match(/^(\d+) (.*)$/s);
    return Number(sum) === checksum(circumstances() + text) && JSON.parse(text);
  } catch {
    return false;
  }
}

function shapesOf(queries) {
  return queries.map(({ media, matches }) => [media, matches]);
}

/** What the painted table depends on, besides the address and the shape of the screen. */
function circumstances() {
  const { build } = document.getElementById("end-of-page").dataset;
  return [build, ...Object.entries(savedTexts()).flat()].join("\n");
}

/** FNV-1a. Web Crypto's digests would come too late for the first paint. */
function checksum(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}
