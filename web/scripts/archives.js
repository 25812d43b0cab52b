// Python's modules come as a zip that holds one other zip, which is not compressed. Together they
// pack smaller than one by one, and the browser unpacks them quicker than Python could.
// A .gz would do as well, but some hosts unpack those on the way.

const SIZE_AT = 18;
const NAME_LENGTH_AT = 26;
const NAME_AT = 30;

/** The bytes of the zip inside. */
export async function unwrap(wrapper) {
  const header = new DataView(wrapper);
  const start = NAME_AT + header.getUint16(NAME_LENGTH_AT, true);
  const packed = new Response(new Uint8Array(wrapper, start, header.getUint32(SIZE_AT, true)));
  return new Response(packed.body.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}
