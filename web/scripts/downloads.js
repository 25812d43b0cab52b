// Fetches the files that Python needs, and says what is wrong with one that won't do.

const networkFetch = fetch;
const SCRIPT = ["text/javascript", /javascript/];
const TYPES = { js: SCRIPT, mjs: SCRIPT, wasm: ["application/wasm", /^application\/wasm$/] };

/** `cause` picks the advice in boot/boot.html, and `detail` is for the site's owner. */
export class StartFailure extends Error {
  constructor(cause, detail) {
    super(detail, { cause });
  }
}

export const address = (file) => new URL(file.url, document.baseURI).href;

/**
 * Start all the downloads at once, counting their bytes. Pyodide would ask for them one after
 * another and reports no progress, so its own call to `fetch` is handed the one under way.
 */
export function prefetch(files, onBytes) {
  const underWay = new Map(files.map((file) => [address(file), request(file)]));
  const checks = files.map(async (file) => {
    try {
      const response = await underWay.get(address(file));
      await readWhole(file, response.clone(), onBytes);
    } catch (error) {
      refreshCache(file);
      throw error;
    }
  });
  window.fetch = (url, options) => {
    const response = underWay.get(String(url)) ?? networkFetch(url, options);
    underWay.delete(String(url));
    if (underWay.size === 0) window.fetch = networkFetch;
    return response;
  };
  return Promise.all(checks);
}

/** Import a module. The browser's own error doesn't tell a wrong type from a lost connection. */
export async function importModule(file) {
  try {
    return await import(address(file));
  } catch (error) {
    await request(file, { cache: "reload" });
    throw error instanceof TypeError ? notDownloaded(file, "did not arrive") : error;
  }
}

async function request(file, options) {
  const response = await networkFetch(address(file), options).catch(() => {
    throw notDownloaded(file, "did not arrive");
  });
  if (!response.ok) throw notDownloaded(file, `was answered with status ${response.status}`);
  return checkType(file.url, response);
}

async function readWhole(file, response, onBytes) {
  const reader = response.body.getReader();
  const nextChunk = () => reader.read().then(({ value }) => value, () => undefined);
  let received = 0;
  for (let chunk = await nextChunk(); chunk; chunk = await nextChunk()) {
    received += chunk.length;
    onBytes(chunk.length);
  }
  if (received !== file.bytes) {
    throw notDownloaded(file, `came with ${received} of its ${file.bytes} bytes`);
  }
}

/** Return the response, unless it is code with a MIME type that browsers refuse. */
export function checkType(url, response) {
  const name = url.split("/").pop();
  const [wanted, accepted] = TYPES[name.split(".").pop()] ?? [];
  const type = response.headers.get("Content-Type") ?? "no type";
  if (wanted && !accepted.test(type)) {
    throw new StartFailure("type", `${name} must be served as ${wanted}, not ${type}.`);
  }
  return response;
}

/** Otherwise the browser could go on serving a bad copy from its cache. */
function refreshCache(file) {
  networkFetch(address(file), { cache: "reload" })
    .then((response) => response.blob())
    .catch(console.warn);
}

function notDownloaded(file, what) {
  return new StartFailure("download", `${file.url} ${what}.`);
}
