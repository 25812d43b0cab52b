// Runs the Python on stdin with the files of a built site: node run_in_pyodide.mjs SITE
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const assets = resolve(process.argv[2], "assets");
const asset = (prefix) => resolve(assets, readdirSync(assets).find((n) => n.startsWith(prefix)));

try {
  const { loadPyodide } = await import(pathToFileURL(resolve(asset("pyodide-"), "pyodide.mjs")));
  const pyodide = await loadPyodide({
    stdLibURL: asset("stdlib-"),
    env: { PYTHONPATH: "/game.zip" },
    fsInit: async (FS) => FS.writeFile("/game.zip", readFileSync(asset("game-"))),
  });
  await pyodide.runPythonAsync(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
