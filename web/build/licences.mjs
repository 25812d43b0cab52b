// Gathers the licence of everything that the site ships.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundledSources } from "./bundle.mjs";
import { write } from "./files.mjs";
import { PACKAGES, ROOT, WEB } from "./paths.mjs";

// The court figures are drawn beforehand, and the service worker is bundled afterwards.
const ALSO_SHIPPED = [
  "@letele/playing-cards",
  "workbox-core",
  "workbox-precaching",
  "workbox-routing",
  "workbox-strategies",
];

export function writeLicences(site) {
  const bundled = [...bundledSources].flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const folders = [
    ...bundled.map((folder) => join(WEB, folder)),
    ...ALSO_SHIPPED.map((name) => join(PACKAGES, name)),
  ];
  const sections = [
    section("Gin Rummy", read(ROOT, "LICENSE")),
    // Pyodide's npm package holds neither its own licence nor Python's.
    section("Pyodide", read(WEB, "licences/pyodide.txt")),
    section("Python", read(WEB, "licences/python.txt")),
    ...new Set(folders.map(packageSection).sort()),
  ];
  // The byte-order mark tells a browser the encoding, where the host doesn't.
  write(site, "licences.txt", `\ufeff${sections.join("\n\n")}`);
}

function packageSection(folder) {
  const { name, version, license, author } = JSON.parse(read(folder, "package.json"));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = file ? read(folder, file) : `${license} licence. By ${author.name ?? author}.`;
  return section(`${name} ${version}`, text);
}

function section(title, text) {
  return `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`;
}

function read(folder, path) {
  return readFileSync(join(folder, path), "utf8");
}
