// Registers the service worker, says when the game works offline, and offers new versions.

const NOTE_MS = 6_000;
const UPDATE_CHECK_MS = 60 * 60_000;

const element = (id) => document.getElementById(id);

export async function keepOffline() {
  try {
    watch(await navigator.serviceWorker.register("service-worker.js"));
  } catch {
    showState("unavailable");
  }
}

function watch(registration) {
  const follow = (worker) => {
    if (registration.active && registration.active !== worker) followUpdate(worker);
    else followFirstInstall(worker);
  };
  if (registration.active) showState("ready");
  for (const worker of [registration.waiting, registration.installing]) if (worker) follow(worker);
  registration.addEventListener("updatefound", () => follow(registration.installing));
  checkForUpdates(registration);
}

function followFirstInstall(worker) {
  const settled = new AbortController();
  const react = () => {
    if (worker.state === "redundant") showState("interrupted");
    if (worker.state !== "activated") return;
    settled.abort();
    showState("ready");
    if (element("table").getAttribute("aria-busy") === "false") showBriefNote();
  };
  worker.addEventListener("statechange", react, { signal: settled.signal });
}

function followUpdate(worker) {
  if (worker.state === "installed") offerUpdate(worker);
  worker.addEventListener("statechange", () => {
    // It becomes active unasked when another tab accepts it.
    if (worker.state === "installed" || worker.state === "activated") offerUpdate(worker);
  });
}

function offerUpdate(worker) {
  const offer = element("update-offer");
  offer.hidden = false;
  element("update-later").onclick = () => (offer.hidden = true);
  element("update-now").onclick = () => {
    if (worker.state !== "installed") return location.reload();
    worker.addEventListener("statechange", () => location.reload(), { once: true });
    worker.postMessage("take over");
  };
}

/** An installed app can stay open for weeks, and browsers only check when a page loads. */
function checkForUpdates(registration) {
  // Being offline is no fault: the next check will do.
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  setInterval(check, UPDATE_CHECK_MS);
}

function showState(state) {
  for (const line of document.querySelectorAll("[data-offline]")) {
    line.hidden = line.dataset.offline !== state;
  }
}

function showBriefNote() {
  const note = element("offline-note");
  const close = () => (note.hidden = true);
  note.hidden = false;
  element("offline-note-close").onclick = close;
  setTimeout(close, NOTE_MS);
}
