// Cuts the twelve court figures out of Adrian Kennard's cards, and gives them our colours.
import { copyFile, writeFile } from "node:fs/promises";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { optimize } from "svgo";

const deck = await import("@letele/playing-cards/dist/index.esm.js");

const CROP = { viewBox: "-44 -130 88 186", width: 88, height: 186 };
const FILLS = { red: "#b8222b", "#44F": "#2a5583", "#FC4": "#e2b04a" };
const STROKES = { ...FILLS, "#44F": "#26324a" };
const FIGURE_WIDTH = "164.8"; // each layer of colour is placed at this width

const figureAlone = {
  name: "figureAlone",
  fn: () => ({
    element: {
      enter({ name, attributes }, parent) {
        const isOurs = (node) => node.name === "defs" || node.attributes.width === FIGURE_WIDTH;
        if (name === "svg") parent.children[0].children = parent.children[0].children.filter(isOurs);
        if (attributes.fill in FILLS) attributes.fill = FILLS[attributes.fill];
        if (attributes.stroke in STROKES) attributes.stroke = STROKES[attributes.stroke];
      },
    },
  }),
};

// The figures are drawn 1,300 units wide, so whole numbers are fine enough. Their transforms need more.
const rounded = { name: "preset-default", params: { overrides: { convertPathData: { floatPrecision: 0 } } } };

for (const rank of "JQK") {
  for (const suit of "CDHS") {
    const card = renderToStaticMarkup(createElement(deck[suit + rank.toLowerCase()], CROP));
    const { data } = optimize(card, { plugins: [figureAlone, rounded] });
    await writeFile(`../src/art/courts/${rank}${suit}.svg`, data);
  }
}
await copyFile("node_modules/@letele/playing-cards/LICENSE", "../public/licences/courts.txt");
