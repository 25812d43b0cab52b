// Reading and writing the site's files, and naming them by their contents.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, parse, sep } from "node:path";

export function fingerprint(...contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}

/** Every file below a folder, as sorted relative paths with forward slashes. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

export function write(folder, path, contents) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), contents);
}

/** Write a file that may be cached for ever, because its name changes when it does. */
export function writeAsset(site, filename, contents) {
  const { name, ext } = parse(filename);
  const url = `assets/${name}-${fingerprint(contents)}${ext}`;
  write(site, url, contents);
  return { url, bytes: Buffer.byteLength(contents) };
}
