// Bundles PyScript as one file, without the parts that the page has no use for.
import { bundle } from "./bundle.mjs";

// Its plugins (a terminal, an editor and the like), and its readers of packages and TOML.
const UNUSED = /core.src.plugins([\\/]\w+)?\.js$|polyscript.esm.(3rd-party[\\/]|.*pyodide_graph)/;

// It keeps downloaded packages in IndexedDB, and won't start where the browser forbids storage.
const PACKAGE_CACHE = /idb-map.sync\.js$/;
const CACHE_IN_MEMORY = `export default class extends Map {
  constructor() { super() }
  async sync() {}
  async close() {}
}`;

export function bundlePyScript(site) {
  return bundle(site, "@pyscript/core", {
    entryNames: "assets/pyscript-[hash]",
    plugins: [swap(UNUSED, "export default {}"), swap(PACKAGE_CACHE, CACHE_IN_MEMORY)],
  });
}

function swap(filter, contents) {
  return { name: "swap", setup: (build) => build.onLoad({ filter }, () => ({ contents })) };
}
