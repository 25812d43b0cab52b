// Draws a QR code into an <svg> that holds one <path>.
import { encode } from "uqr";

const QUIET_ZONE = 4; // modules of white that a scanner needs all round

export function drawCode(svg, text) {
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.querySelector("path").setAttribute("d", squares.join(""));
}
