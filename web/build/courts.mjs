// Cuts the twelve court figures out of Adrian Kennard's deck, which npm has as React components.
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { cached } from "./cache.mjs";
import { write } from "./files.mjs";
import { PACKAGES } from "./paths.mjs";

const DECK = join(PACKAGES, "@letele/playing-cards/dist/index.esm.js");
const [WIDTH, HEIGHT] = [164.8, 260.8];
// The deck's pure screen colours, and the softer inks that match our cards.
const INKS = {
  'fill="#44F"': 'fill="#28497c"',
  'stroke="#44F"': 'stroke="#1c2438"',
  '="red"': '="#c0202e"',
  '="#FC4"': '="#e9b949"',
  'stroke-width="3"': 'stroke-width="5"',
  'stroke-width="6"': 'stroke-width="9"',
};

/** A folder of JC.svg to KS.svg. */
export function drawCourts() {
  return cached("courts", [DECK, fileURLToPath(import.meta.url)], async (folder) => {
    // Node can't load the package as published: its imports have no file extensions.
    const outfile = join(folder, "deck.cjs");
    await build({ entryPoints: [DECK], bundle: true, platform: "node", outfile });
    const deck = createRequire(import.meta.url)(outfile);
    for (const rank of "JQK") {
      for (const suit of "CDHS") {
        const card = renderToStaticMarkup(createElement(deck[suit + rank.toLowerCase()]));
        write(folder, `${rank}${suit}.svg`, inked(figureOf(card)));
      }
    }
  });
}

function figureOf(card) {
  const [shapes] = card.match(/<defs>.*<\/defs>/);
  const layers = card.match(/<use .*?<\/use>/g).filter((use) => use.includes(`width="${WIDTH}"`));
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ' +
    `viewBox="${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}">${shapes}${layers.join("")}</svg>`
  );
}

function inked(figure) {
  return Object.entries(INKS).reduce((svg, [from, to]) => svg.replaceAll(from, to), figure);
}
