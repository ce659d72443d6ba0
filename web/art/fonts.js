// Copies the three fonts and their licences from Fontsource into the client.
import { copyFile, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

const FONTS = [
  { name: "figtree", from: "@fontsource-variable/figtree", weight: "wght" },
  { name: "fraunces", from: "@fontsource/fraunces", weight: 600 },
  { name: "roboto-slab", from: "@fontsource/roboto-slab", weight: 700, only: "0123456789AEJKOQR" },
];

for (const { name, from, weight, only } of FONTS) {
  const whole = await readFile(`node_modules/${from}/files/${name}-latin-${weight}-normal.woff2`);
  await writeFile(`../src/art/fonts/${name}.woff2`, only ? await subsetFont(whole, only) : whole);
  await copyFile(`node_modules/${from}/LICENSE`, `../public/licences/${name}.txt`);
}
