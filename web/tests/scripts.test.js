// Names that the app’s own font cannot draw.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Phone, launch, start } from "./phone.js";
import { BUILT, eventually } from "./site.js";

const browser = await launch();
after(() => browser.close());

// Where White's name stands, under the board.
const drawn = (phone) => phone.page.screenshot({ clip: { x: 40, y: 440, width: 200, height: 32 } });
const printed = ({ path }) => execFileSync("pdftotext", [path, "-"]).toString();

test("after one visit a name in any script, and an emoji, is drawn offline", async (t) => {
  const { site, profile, phone } = await start(t, browser);
  const kept = () =>
    phone.page.evaluate(async () => (await (await caches.open("scoresheet fonts")).keys()).length);
  const fonts = readdirSync(join(BUILT, "fonts")).filter((name) => name.endsWith(".ttf"));
  await eventually("the fonts are kept", async () => (await kept()) === fonts.length);
  await profile.setOffline((site.isDown = true));
  await phone.import(Buffer.from(`[White "丁立人"]\n\n1. d4 {Good 👍❤️} 1-0`));
  await phone.picture("offline-scripts");
  await phone.tap("Share > Paper scoresheet");
  const text = printed(await phone.download("Save as a file"));
  assert.match(text, /丁立人[^]*👍/);
  assert.doesNotMatch(text, /a box stands for/);
});

test("to save data a font is fetched only when a name needs it, and is then there offline", async (t) => {
  const prepare = () => Object.defineProperty(navigator, "connection", { value: { saveData: true } });
  const { site, profile, phone } = await start(t, browser, { prepare });
  await phone.isControlled();
  const fonts = [];
  site.rewrite = (name, bytes) => (name.startsWith("fonts/") && fonts.push(name), bytes);
  await phone.activate("White: add a name");
  await profile.setOffline((site.isDown = true));
  await phone.control("White", "textbox").fill("丁立人");
  await phone.activate("Done > e2, white pawn > e4, empty");
  await phone.frames();
  const boxes = await drawn(phone);
  await phone.picture("boxes");
  const ink = execFileSync("convert", ["-", "-format", "%[fx:minima]", "info:"], { input: boxes });
  assert.ok(Number(ink) < 0.3);
  await phone.tap("Menu > Share > Paper scoresheet");
  await phone.hears("Some letters print as boxes");
  const lacking = await phone.download("Save as a file");
  assert.match(printed(lacking), /a box stands for/);

  // A phone says that it is online a moment before it can reach anything.
  const failed = phone.page.waitForEvent("requestfailed");
  await profile.setOffline(false);
  await failed;
  site.isDown = false;
  await eventually("the name is drawn", async () => !boxes.equals(await drawn(phone)));
  const letters = await drawn(phone);
  assert.deepEqual(fonts, ["fonts/han.ttf"]);
  await phone.page.close();

  await profile.setOffline((site.isDown = true));
  const again = await Phone.open(profile, site.url);
  await eventually("it is drawn the same", async () => letters.equals(await drawn(again)));
});

test("a PDF fetches the fonts of names that were never on the screen", async (t) => {
  const { phone } = await start(t, browser);
  const names = ["이세돌", "عدلي", "גלפנד", "विश्वनाथन", "ნონა", "Լևոն"];
  await phone.import(Buffer.from(`[White "Ash"]\n\n1. d4 {${names.join(" and ")}} d5 2. c4 1-0`));
  await phone.tap("Share > Paper scoresheet");
  await phone.control("Paper scoresheet", "dialog").waitFor();
  const text = printed(await phone.download("Save as a file"));
  await phone.picture("scripts");
  assert.deepEqual(
    names.filter((name) => !text.includes(name)),
    [],
  );
  assert.doesNotMatch(text, /a box stands for/);
  assert.deepEqual(phone.complaints, []);
});
