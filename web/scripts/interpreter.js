// What PyScript loads as its interpreter: Pyodide, with the trimmed standard library.
// The library has an address of its own, so that it can change while Pyodide stays cached.

export async function loadPyodide(options) {
  const loader = new URL(LOADER, document.baseURI);
  const pyodide = await import(loader.href);
  return pyodide.loadPyodide({
    ...options,
    indexURL: new URL(".", loader).href,
    stdLibURL: new URL(STDLIB, document.baseURI).href,
  });
}
