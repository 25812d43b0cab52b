// Serves the site from a cache. The build fills in PRECACHE, so each version is a new worker.
import { clientsClaim } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { checkType } from "./downloads.js";

// A file kept with the wrong type would go on failing after the host was put right.
addPlugins([{ fetchDidSucceed: ({ request, response }) => checkType(request.url, response) }]);

// There is no fallback page and no sweep of other caches: either could reach another copy of the
// game further down the same host.
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// A new version waits until the player accepts it, or closes the game.
self.addEventListener("message", ({ data }) => {
  if (data === "take over") self.skipWaiting();
});
