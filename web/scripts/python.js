// Brings up PyScript and hands the page to web/main.py. The build fills in FILES.
import { address, importModule, prefetch, StartFailure } from "./downloads.js";

// The share of the progress bar filled by the end of each stage.
const DOWNLOADED = 0.85;
const INTERPRETER_READY = 0.95;

export async function startPython(onProgress) {
  if (!window.WebAssembly) throw new StartFailure("webassembly");
  onProgress(0);

  const files = [FILES.wasm, FILES.stdlib, FILES.game, FILES.lock];
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  const downloaded = prefetch(files, (bytes) => {
    received += bytes;
    onProgress((DOWNLOADED * received) / total);
  });
  const imported = Promise.all([FILES.loader, FILES.glue, FILES.interpreter].map(importModule));

  const [interpreter] = await Promise.all([startPyScript(), downloaded, imported]);
  onProgress(INTERPRETER_READY);
  await interpreter.runPythonAsync("import web.main; await web.main.start()");
}

async function startPyScript() {
  // PyScript only logs what its script raises, so this one is empty and the game is run after it.
  const script = Object.assign(document.createElement("script"), { type: "py", text: "pass" });
  script.setAttribute("config", JSON.stringify({ interpreter: address(FILES.interpreter) }));
  document.head.append(script);
  const done = new Promise((resolve, reject) => {
    script.addEventListener("py:done", resolve);
    // Nothing in PyScript catches the failure of an interpreter to load.
    addEventListener("unhandledrejection", ({ reason }) => reject(reason), { once: true });
  });

  const { hooks, whenDefined } = await importModule(FILES.pyscript);
  // PyScript passes its worker hooks through eval, which the content security policy forbids.
  for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
  await done;
  return (await whenDefined("py")).interpreter;
}
