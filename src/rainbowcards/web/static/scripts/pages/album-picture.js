// One picture of the album.

import { download, listen } from "../lib/actions.js";
import { Refusal, request } from "../lib/api.js";

/** @param {HTMLImageElement} image */
async function loaded(image) {
  image.loading = "eager";
  await image.decode().catch(() => {
    throw new Refusal(0, { reason: "offline" });
  });
  return image;
}

listen({
  async save({ dataset }) {
    const image = await loaded(document.querySelector("img#picture"));
    const [width, height] = ["width", "height"].map((name) => Number(image.getAttribute(name)));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0, width, height);
    download(await new Promise((resolve) => canvas.toBlob(resolve)), dataset.save);
  },
  async colourIn() {
    await loaded(document.querySelector("img#outline"));
    print();
  },
  async delete({ dataset }) {
    await request("DELETE", `album/${dataset.delete}`);
    location.replace("album");
  },
});
