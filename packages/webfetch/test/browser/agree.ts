// Checks the labels of the style variants against Chromium: a word is visible if changing it changes the picture.
import { chromium } from "playwright-core";
import { pageWith, STYLE_VARIANTS } from "../style-variants.js";

/** Pixels that differ clearly between two screenshots. Runs in the browser, which can decode them. */
async function countChanged(pictures) {
  const [first, second] = await Promise.all(
    pictures.map(async (base64) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return context.getImageData(0, 0, bitmap.width, bitmap.height).data;
    }),
  );
  let changed = 0;
  for (let at = 0; at < first.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > 32)) changed++;
  }
  return changed;
}

/** Fewer are a speck, not a word. */
const READABLE_PIXELS = 60;
const [executablePath, only = ""] = process.argv.slice(2);
const variants = STYLE_VARIANTS.filter(({ html }) => new RegExp(only).test(html));
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true });

async function picture(html) {
  await page.setContent(html);
  if (html.includes("@keyframes")) await page.waitForTimeout(100);
  return (await page.screenshot({ fullPage: true })).toString("base64");
}

let disagreements = 0;
for (const { html, visible } of variants) {
  const source = pageWith(html);
  const pictures = [await picture(source), await picture(source.replace("KUMQUAT", "TAUQMUK"))];
  const changed = pictures[0] === pictures[1] ? 0 : await page.evaluate(countChanged, pictures);
  if (changed >= READABLE_PIXELS === visible) continue;
  disagreements++;
  console.error(`Labelled ${visible ? "visible" : "hidden"}, and ${changed} pixels changed: ${html}`);
}
console.log(`${browser.version()} agrees with ${variants.length - disagreements} of ${variants.length} labels.`);
await browser.close();
process.exitCode = disagreements > 0 ? 1 : 0;
