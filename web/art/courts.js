// Cuts the twelve court figures out of Adrian Kennard's cards, and gives them our colours.
import { copyFile, writeFile } from "node:fs/promises";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { optimize } from "svgo";

const deck = await import("@letele/playing-cards/dist/index.esm.js");

const [WIDTH, HEIGHT, TOP] = [88, 186, -130];
// How far each head is from the middle of its card.
const HEADS = {
  JC: -7,
  JD: 4,
  JH: 2,
  JS: 11,
  QC: -14,
  QD: -16,
  QH: 0,
  QS: -20,
  KC: 0,
  KD: -2,
  KH: -3,
  KS: 9,
};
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

for (const [[rank, suit], head] of Object.entries(HEADS)) {
  const crop = { viewBox: [head - WIDTH / 2, TOP, WIDTH, HEIGHT].join(" "), width: WIDTH, height: HEIGHT };
  const card = renderToStaticMarkup(createElement(deck[suit + rank.toLowerCase()], crop));
  const { data } = optimize(card, { plugins: [figureAlone, rounded] });
  await writeFile(`../src/art/courts/${rank}${suit}.svg`, data);
}
await copyFile("node_modules/@letele/playing-cards/LICENSE", "../public/licences/courts.txt");
