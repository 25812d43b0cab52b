// Nostr relays (NIP-01): sockets, signatures and encryption. What to send and when is decided by
// the courier in ginrummy/online.
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

const KIND = 34471; // addressable: a relay keeps the latest event of each author and topic
const STORED_EVENTS = 20;
const REMEMBERED_EVENTS = 16;
const NONCE_BYTES = 12;

/** A private key and its public key. */
export function newKeys() {
  const key = generateSecretKey();
  return [bytesToHex(key), getPublicKey(key)];
}

/**
 * One seat's sockets. `admits(address, size)` is asked before each frame is opened, and
 * `report(what, address, ...details)` hears "message", "stored", "refusal" and "lost".
 */
export async function openTransport(topic, cipherKey, privateKey, admits, report) {
  const envelopes = await envelopesFor(topic, cipherKey, privateKey);
  const sockets = new Map();

  function connect(address, authors) {
    const socket = new WebSocket(address);
    const tell = (what, ...details) =>
      sockets.get(address) === socket && report(what, address, ...details);
    const filter = { kinds: [KIND], "#d": [topic], limit: STORED_EVENTS };
    if (authors.length) filter.authors = authors;
    // Decryption is asynchronous, and the end of the stored events must not overtake them.
    let inOrder = Promise.resolve();

    sockets.set(address, socket);
    socket.onopen = () => socket.send(JSON.stringify(["REQ", "table", filter]));
    socket.onclose = () => tell("lost");
    socket.onmessage = ({ data }) => {
      if (!admits(address, data.length ?? data.size)) return;
      const news = read(data).catch(() => null); // anyone can send a relay rubbish
      inOrder = inOrder.then(() => news).then((details) => details && tell(...details));
    };
  }

  async function read(frame) {
    const [type, ...parts] = JSON.parse(frame);
    if (type === "EVENT") return ["message", ...(await envelopes.open(parts[1]))];
    if (type === "OK" && !parts[1]) return ["refusal", String(parts[2])];
    if (type === "EOSE") return ["stored"];
    if (type === "CLOSED") return ["lost"];
    return null;
  }

  function disconnect(address) {
    sockets.get(address)?.close();
    sockets.delete(address);
  }

  async function publish(address, text, stamp) {
    const socket = sockets.get(address);
    const event = await envelopes.seal(text, stamp);
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(["EVENT", event]));
  }

  return { connect, disconnect, publish };
}

/** Turns text into signed, encrypted events and back, once each however many relays there are. */
async function envelopesFor(topic, cipherKey, privateKey) {
  const uses = ["encrypt", "decrypt"];
  const key = await crypto.subtle.importKey("raw", hexToBytes(cipherKey), "AES-GCM", false, uses);
  const signingKey = hexToBytes(privateKey);
  const me = getPublicKey(signingKey);
  // The author's key is authenticated too, so nobody can pass a copied message off as their own.
  const cipher = (iv, author) => ({ name: "AES-GCM", iv, additionalData: hexToBytes(author) });
  const opened = new Map();
  let latest = {};

  function remember({ id, pubkey, created_at }, text) {
    opened.set(id, [pubkey, created_at, text]);
    if (opened.size > REMEMBERED_EVENTS) opened.delete(opened.keys().next().value);
    return opened.get(id);
  }

  async function sign(text, created_at) {
    const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    const plain = new TextEncoder().encode(text);
    const secret = await crypto.subtle.encrypt(cipher(nonce, me), key, plain);
    const content = btoa(String.fromCharCode(...nonce, ...new Uint8Array(secret)));
    const tags = [["d", topic]];
    const event = finalizeEvent({ kind: KIND, created_at, tags, content }, signingKey);
    remember(event, text);
    return event;
  }

  return {
    seal(text, stamp) {
      if (latest.stamp !== stamp) latest = { stamp, event: sign(text, stamp) };
      return latest.event;
    },

    async open(event) {
      if (opened.has(event.id)) return opened.get(event.id);
      // Decrypting comes first: it is the cheaper check, and it fails for anyone without the link.
      const bytes = Uint8Array.from(atob(event.content), (letter) => letter.charCodeAt(0));
      const [nonce, secret] = [bytes.subarray(0, NONCE_BYTES), bytes.subarray(NONCE_BYTES)];
      const text = await crypto.subtle.decrypt(cipher(nonce, event.pubkey), key, secret);
      if (!verifyEvent(event)) throw new Error("The signature is not the author's.");
      return remember(event, new TextDecoder().decode(text));
    },
  };
}
