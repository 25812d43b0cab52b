// Serves the site from a checked copy. The build fills in its files, so each version is a new worker.
import { PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { mend, precache } from "./offline-copy.js";
import { PREFIX } from "./saves.js";

const SECONDS_TO_START = 8;

let reloadsPages = false;

// There is no fallback page and no sweep of other caches: either could reach another copy of the
// game further down the same host.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));

self.addEventListener("install", (event) => {
  const isUpdate = Boolean(self.registration.active);
  const installed = mend();
  event.waitUntil(installed);
  if (isUpdate) rescueStrandedPages(installed).catch(() => {});
});

self.addEventListener("activate", (event) => {
  const activated = Promise.all([precache.activate(event), self.clients.claim()]);
  event.waitUntil(activated);
  if (reloadsPages) activated.then(reloadPages);
});

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data !== "mend") return;
  const tell = (state) => () => event.ports[0].postMessage(state);
  event.waitUntil(mend(tell("saving")).then(tell("ready"), tell("interrupted")));
});

/**
 * A new version waits until the player accepts it, or closes the game. But a page that is broken
 * can't offer it, so it takes over unasked if no game gets under way.
 */
async function rescueStrandedPages(installed) {
  if (await isBeingPlayed()) return;
  await installed;
  for (let second = 0; second < SECONDS_TO_START; second++) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (await isBeingPlayed()) return;
  }
  reloadsPages = true;
  await self.skipWaiting();
}

/** In every version, the tab that plays holds this lock. */
async function isBeingPlayed() {
  const { held } = await navigator.locks.query();
  return held.some(({ name }) => name === PREFIX);
}

async function reloadPages() {
  for (const page of await self.clients.matchAll()) page.navigate(page.url).catch(() => {});
}
