// The MIME types without which a browser refuses a file.

const SCRIPT = ["text/javascript", /javascript/];
const TYPES = {
  css: ["text/css", /^text\/css/],
  html: ["text/html", /^text\/html/],
  js: SCRIPT,
  mjs: SCRIPT,
  png: ["image/png", /^image\//],
  wasm: ["application/wasm", /^application\/wasm$/],
};

/** A line for the site's owner, if the response has the wrong type. */
export function wrongType(url, response) {
  const name = url.split("/").pop();
  const [wanted, accepted] = TYPES[name.split(".").pop()] ?? [];
  const type = response.headers.get("Content-Type") ?? "no type";
  if (wanted && !accepted.test(type)) return `${name} must be served as ${wanted}, not ${type}.`;
}
