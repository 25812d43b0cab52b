// The page's only script tag: starts Python, and shows how that is going.
import { StartFailure } from "./downloads.js";
import { offerInstall } from "./install.js";
import { keepAddressOnJumps } from "./jumps.js";
import { keepOffline } from "./offline.js";
import { startPython } from "./python.js";

// Pyodide and PyScript meet some failures with silence.
const PATIENCE_MS = 45_000;

const element = (name) => document.getElementById(`boot-${name}`);

function boot() {
  return new Promise((resolve, reject) => {
    let watchdog;
    const onProgress = (fraction) => {
      element("progress").value = fraction;
      clearTimeout(watchdog);
      watchdog = setTimeout(() => reject(new StartFailure("stall")), PATIENCE_MS);
    };
    startPython(onProgress).then(resolve, reject);
  });
}

function showFailure(error) {
  console.error(error);
  const cause = error instanceof StartFailure ? error.cause : "crash";
  for (const advice of element("failure").querySelectorAll("[data-cause]")) {
    advice.hidden = advice.dataset.cause !== cause;
  }
  // A Python traceback ends with what went wrong.
  element("detail").textContent = String(error.message).trim().split("\n").pop();
  element("loading").hidden = true;
  element("failure").hidden = false;
}

element("no-script").remove();
element("retry").addEventListener("click", () => location.reload());
offerInstall();
keepAddressOnJumps();
// After, so that the two don't share a slow line, and whatever the outcome, so that a version that
// can't start is still replaced.
boot().catch(showFailure).then(keepOffline);
