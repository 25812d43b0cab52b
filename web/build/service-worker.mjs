// Lists the finished site for Workbox to precache.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { filesIn, fingerprint } from "./files.mjs";

export function buildServiceWorker(site) {
  const PRECACHE = filesIn(site).map((url) => entry(url, readFileSync(join(site, url))));
  return bundle(site, "scripts/service-worker.js", {
    entryNames: "[name]",
    format: "iife",
    constants: { PRECACHE, "process.env.NODE_ENV": "production" },
  });
}

function entry(url, contents) {
  const integrity = `sha256-${createHash("sha256").update(contents).digest("base64")}`;
  return {
    url,
    // With no revision Workbox may take the copy that the page has just downloaded.
    revision: url.startsWith("assets/") ? null : fingerprint(contents),
    // One wrong byte fails the whole update. Some hosts rewrite pages and pictures, though.
    integrity: /\.(html|png)$/.test(url) ? undefined : integrity,
  };
}
