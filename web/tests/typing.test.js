// The on-screen keyboard, as far as a desktop browser can stand in for one.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Phone, launch, start } from "./phone.js";
import { eventually } from "./site.js";

const browser = await launch();
after(() => browser.close());

const typedIn = (phone) =>
  phone.page.evaluate(
    () => document.activeElement.matches("input, textarea") && document.activeElement.ariaLabel,
  );
const compose = (phone, text) =>
  phone.protocol.send("Input.imeSetComposition", {
    text,
    selectionStart: text.length,
    selectionEnd: text.length,
  });

test("the first tap lands on a real field that suits its text, which keeps the keyboard through a tap on a button", async (t) => {
  const options = { userAgent: "Mozilla/5.0 (Linux; Android 14)" };
  const { phone } = await start(t, browser, { options });
  await phone.tap("White: add a name");
  const hints = (name) =>
    phone.control(name, "textbox").evaluate((it) => [it.inputMode, it.autocapitalize, it.spellcheck].join());
  assert.deepEqual(await Promise.all(["White", "White’s rating", "Date"].map(hints)), [
    "text,words,false",
    "numeric,none,false",
    "text,none,false",
  ]);
  await phone.page.evaluate(() => addEventListener("click", (it) => (window.clicked = it.target.ariaLabel)));
  await phone.tapField("White’s rating");
  await phone.page.waitForFunction(() => window.clicked === "White’s rating");
  await phone.page.keyboard.type("1x8");
  await phone.tap("Neither");
  await phone.page.keyboard.type("50");
  assert.equal(await phone.control("White’s rating", "textbox").inputValue(), "1850");
  await phone.tapAt([200, 800]);
  await eventually("the field is left", async () => !(await typedIn(phone)));
});

test("a word that is still being composed outlasts Done, and a killed page", async (t) => {
  const { site, profile, phone } = await start(t, browser);
  await phone.tap("White: add a name");
  await phone.tapField("White");
  for (const text of ["ㅇ", "이", "이세"]) await compose(phone, text);
  await phone.page.keyboard.insertText("이세");
  await compose(phone, "돌");
  await phone.tap("Done > Black: add a name");
  await phone.tapField("Black");
  await compose(phone, "Berg");
  await phone.page.close();
  const again = await Phone.open(profile, site.url);
  await again.control("White: 이세돌").waitFor();
  await again.control("Black: Berg").waitFor();
});

test("a field comes out from under the keyboard, and a drag from a field scrolls", async (t) => {
  const { phone } = await start(t, browser);
  await phone.tap("White: add a name");
  await phone.tapField("Time control");
  await phone.page.setViewportSize({ width: 390, height: 430 });
  const top = async (name) => (await phone.control(name, "textbox").boundingBox()).y;
  await eventually("the field is in view", async () => (await top("Time control")) < 430 - 46);
  await phone.page.keyboard.type("90+30");
  await phone.sees("90 minutes");
  await phone.picture("keyboard");
  assert.equal(await phone.control("Time control", "textbox").inputValue(), "90+30");

  const [x, y] = await phone.centre(phone.control("Round", "textbox"));
  const before = await top("Round");
  await phone.touch("touchStart", [x, y]);
  for (const down of [20, 50, 100]) await phone.touch("touchMove", [x, y + down]);
  await phone.touch("touchEnd");
  await eventually("the page has scrolled", async () => (await top("Round")) > before + 40);
  assert.equal(await typedIn(phone), false);
});

test("in a wide window moves are typed with no click, and keys work the board", async (t) => {
  const options = { viewport: { width: 1100, height: 700 }, isMobile: false, hasTouch: false };
  const { phone } = await start(t, browser, { options });
  await phone.page.keyboard.type("e4 e5 Nf3 Nc6");
  await phone.page.keyboard.press("Enter");
  await phone.control("c6, black knight").waitFor();
  await phone.page.keyboard.press("Control+z");
  await phone.control("c6, empty").waitFor();
  await phone.control("g8, black knight").dragTo(phone.control("f6, empty"));
  await phone.hears("black knight to f6");
  await phone.page.keyboard.press("ArrowLeft");
  await phone.sees("Earlier position");
  await phone.picture("wide");
});
