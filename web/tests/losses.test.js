// What a browser takes away in the middle of a game.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Phone, launch, start } from "./phone.js";
import { eventually } from "./site.js";

const browser = await launch();
after(() => browser.close());

/** `dropDatabase` fails every connection until the page is loaded again, as Safari does. */
function prepare() {
  const [open, connections] = [indexedDB.open.bind(indexedDB), []];
  indexedDB.open = (...name) => {
    if (window.isDropped)
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    const opening = open(...name);
    opening.addEventListener("success", () => connections.push(opening.result));
    return opening;
  };
  window.closeConnections = () => connections.forEach((it) => it.close());
  window.dropDatabase = () => (window.closeConnections(), (window.isDropped = true));
}

async function inGame(t) {
  const started = await start(t, browser, { prepare });
  await started.phone.drag("e2e4 e7e5");
  await started.phone.hasStored("e2e4 e7e5");
  return started;
}

test("a closed connection is made again", async (t) => {
  const { phone } = await inGame(t);
  await phone.page.evaluate(() => window.closeConnections());
  await phone.drag("g1f3 b8c6");
  await eventually("the app has stored them", () => phone.page.evaluate(() => localStorage.length === 0));
  await phone.hasStored("e2e4 e7e5 g1f3 b8c6");
});

test("moves that a dropped database never got are there after a reload", async (t) => {
  const { phone } = await inGame(t);
  await phone.page.evaluate(() => window.dropDatabase());
  await phone.drag("g1f3 b8c6 f1b5");
  await phone.sees("Not saved");
  phone.page.on("dialog", (leaving) => leaving.accept());
  await phone.page.reload();
  await phone.control("b5, white bishop").waitFor();
  await phone.drag("a7a6");
  await phone.hasStored("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6");
  await eventually("no copy is left", () => phone.page.evaluate(() => localStorage.length === 0));
});

test("so is a game that it never heard of", async (t) => {
  const { site, profile, phone } = await start(t, browser, { prepare });
  await phone.page.evaluate(() => window.dropDatabase());
  await phone.drag("d2d4 d7d5");
  await phone.sees("Not saved");
  await phone.page.close();
  await (await Phone.open(profile, site.url)).control("d5, black pawn").waitFor();
});

test("where another tab has gone on meanwhile, both keep their moves", async (t) => {
  const { site, profile, phone } = await inGame(t);
  const other = await Phone.open(profile, site.url);
  await phone.page.bringToFront();
  await phone.page.evaluate(() => window.dropDatabase());
  await phone.drag("g1f3 b8c6");
  await phone.page.close();
  await other.drag("f2f4");
  await other.control("2. f4").waitFor();
  await (await Phone.open(profile, site.url)).hasStored("e2e4 e7e5 f2f4 | e2e4 e7e5 g1f3 b8c6");
});

test("a page that is killed while its write is under way keeps the move", async (t) => {
  const { site, profile, phone } = await inGame(t);
  await phone.page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await phone.drag("g1f3");
  const crashed = phone.page.waitForEvent("crash");
  phone.protocol.send("Page.crash").catch(() => undefined);
  await crashed;
  const again = await Phone.open(profile, site.url);
  await again.control("f3, white knight").waitFor();
  await again.hasStored("e2e4 e7e5 g1f3");
});

const loseContext = (phone) =>
  phone.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    window.context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    window.context.loseContext();
    await new Promise((lost) => canvas.addEventListener("webglcontextlost", lost));
  });

test("a lost graphics context is restored, whatever happened meanwhile", async (t) => {
  const { phone } = await inGame(t);
  // In the background, where a phone takes it.
  await phone.page.evaluate(() => Object.defineProperty(document, "visibilityState", { value: "hidden" }));
  await loseContext(phone);
  await phone.drag("g1f3");
  await phone.page.setViewportSize({ width: 390, height: 800 });
  await phone.hasStored("e2e4 e7e5 g1f3");
  await phone.page.evaluate(() => window.context.restoreContext());
  await eventually("the board is drawn", async () => (await phone.colour(2, 240)) === "eee2c9");
  await phone.drag("b8c6");
  await phone.hasStored("e2e4 e7e5 g1f3 b8c6");
  await phone.picture("restored");
  assert.ok(await phone.page.evaluate(() => Boolean(window.context)));
  assert.deepEqual(phone.complaints, []);
});

test("one that stays away reloads the page, with the game", async (t) => {
  const { phone } = await inGame(t);
  await Promise.all([phone.page.waitForEvent("load"), loseContext(phone)]);
  await phone.control("e5, black pawn").waitFor();
  await eventually("the board is drawn", async () => (await phone.colour(2, 240)) === "eee2c9");
});

test("a new game that grows before its first write is confirmed stays one game", async (t) => {
  const { phone } = await start(t, browser);
  const outcome = await phone.page.evaluate(async () => {
    const database = new (await import("./database.js")).Database();
    const append = (text) => database.append("a", 0, new TextEncoder().encode(text));
    const fits = await Promise.all([append("e4"), append("e4 undo"), append("d4 undo")]);
    return [...fits, new TextDecoder().decode(await database.read("a"))];
  });
  assert.deepEqual(outcome, [true, true, false, "e4 undo"]);
});
