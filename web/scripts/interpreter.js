// What PyScript loads as its interpreter: Pyodide, with the trimmed standard library and the game.
// Each has an address of its own, so that one can change while the others stay cached.

const address = (url) => new URL(url, document.baseURI).href;

export async function loadPyodide(options) {
  // Pyodide switches stacks wherever it finds this. The game has no need to, and it can crash
  // Chromium's tab: https://github.com/pyodide/pyodide/issues/6106
  delete WebAssembly.Suspending;

  const pyodide = await import(address(LOADER));
  return pyodide.loadPyodide({
    ...options,
    indexURL: new URL(".", address(LOADER)).href,
    stdLibURL: address(STDLIB),
    // Importing straight from the archive is quicker than unpacking it.
    env: { PYTHONPATH: "/game.zip" },
    async fsInit(FS) {
      const response = await fetch(address(GAME));
      FS.writeFile("/game.zip", new Uint8Array(await response.arrayBuffer()));
    },
  });
}
