// The album's pages: saving, printing and deleting.

import "./base.js";
import { listen } from "../lib/actions.js";
import { Refusal, request } from "../lib/api.js";
import { localDay } from "../lib/days.js";
import { download } from "../lib/download.js";

/**
 * @param {HTMLImageElement} image
 * @param {string} address
 */
async function loaded(image, address) {
  image.src = address;
  await image.decode().catch(() => {
    throw new Refusal(0, { reason: "offline" });
  });
  return image;
}

listen({
  async save({ dataset }) {
    const shown = document.querySelector("img#picture");
    const [width, height] = ["width", "height"].map((name) => Number(shown.getAttribute(name)));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").drawImage(await loaded(new Image(width, height), dataset.address), 0, 0, width, height);
    download(
      await new Promise((resolve) => canvas.toBlob(resolve)),
      `${dataset.save}-${localDay(new Date(dataset.played))}.png`,
    );
  },
  async colourIn({ dataset }) {
    await loaded(document.querySelector("img#outline"), dataset.colourIn);
    print();
  },
  async delete({ dataset }) {
    await request("DELETE", `album/${dataset.delete}`);
    location.replace("album");
  },
});
