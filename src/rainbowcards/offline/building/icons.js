// node icons.js RESVG FOLDER SIZE...: draw FOLDER/icon.svg as a PNG of each size. A Home Screen takes no SVG.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [resvg, folder, ...sizes] = process.argv.slice(2);
const { initWasm, Resvg } = await import(pathToFileURL(join(resvg, "index.mjs")).href);
await initWasm(readFileSync(join(resvg, "index_bg.wasm")));
for (const size of sizes) {
  const picture = new Resvg(readFileSync(join(folder, "icon.svg")), { fitTo: { mode: "width", value: Number(size) } });
  writeFileSync(join(folder, `icon-${size}.png`), picture.render().asPng());
}
