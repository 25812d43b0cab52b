// The service worker's copy of the site. Nothing enters it unchecked. The build fills in PRECACHE.
import { copyResponse } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { wrongType } from "./file-types.js";

const byAddress = new Map(PRECACHE.map((file) => [new URL(file.url, location).pathname, file]));

const plugins = [{ cachedResponseWillBeUsed, fetchDidSucceed }];
export const precache = new PrecacheController({ plugins });
precache.addToCacheList(PRECACHE.map(({ url, revision }) => ({ url, revision })));

/** A damaged file counts as missing, and so comes from the network. */
async function cachedResponseWillBeUsed({ request, cachedResponse }) {
  const file = byAddress.get(new URL(request.url).pathname);
  // Checking the runtime would hold up every start. If it fails, the page asks for `mend`.
  const isTrusted = file.url.endsWith(".wasm") || (await isSound(file, cachedResponse));
  return isTrusted ? cachedResponse : undefined;
}

/** So that the page shows the progress of what it has had to download again. */
function fetchDidSucceed({ request, response }) {
  if (request.destination || !response.ok) return response;
  return copyResponse(response, (init) => {
    init.headers.set("From-Network", "yes");
    return init;
  });
}

/** Check every file, and fetch each that is missing or damaged. It rejects if one can't be had. */
export async function mend(onGap) {
  const cache = await caches.open(precache.strategy.cacheName);
  let failure;
  for (const file of PRECACHE) {
    const key = precache.getCacheKeyForURL(file.url);
    if (await isSound(file, await cache.match(key))) continue;
    onGap?.();
    try {
      await cache.put(key, await download(file));
    } catch (error) {
      failure = error; // the rest are still worth having
    }
  }
  if (failure) throw failure;
}

async function download(file) {
  // A file named by its contents may be taken from what the page has just downloaded.
  for (const cache of file.revision ? ["reload"] : ["default", "reload"]) {
    const response = await fetch(file.url, { cache });
    if (!(await isSound(file, response))) continue;
    // Some hosts redirect index.html to its folder, and browsers refuse a page kept that way.
    return response.redirected ? copyResponse(response) : response;
  }
  throw new Error(`${file.url} is not the file that was built.`);
}

async function isSound(file, response) {
  // A file kept with the wrong type would go on failing after the host was put right.
  if (!response?.ok || wrongType(file.url, response)) return false;
  try {
    if (file.sha256) return (await sha256(response.clone())) === file.sha256;
    const text = await response.clone().text();
    return file.marks.every((mark) => text.includes(mark));
  } catch {
    return false; // cut off on its way, or unreadable on disk
  }
}

async function sha256(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
