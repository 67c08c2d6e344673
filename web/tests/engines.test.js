// The same uses of the app in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Browser, ENGINES } from "./driver.js";
import { frozenStorage, releasedSite, thaw } from "./frozen.js";
import { Player } from "./player.js";
import { BUILT, eventually, serve } from "./site.js";

async function exported(player, taps = "Menu > Share > Save as a file") {
  await player.tap(taps);
  return player.downloaded();
}

async function recordsAndRestarts(player, site) {
  await player.run(() => addEventListener("pointerdown", (it) => (window.pointer = it.pointerType), true));
  await player.drag("e2e4 e7e5");
  await player.tapSquares("g1 f3 b8 c6");
  assert.equal(await player.run(() => window.pointer), player.browser.engine.pointer);
  assert.deepEqual(await player.run(() => [innerWidth, innerHeight, scrollY]), [390, 844, 0]);
  await player.hasStored("e2e4 e7e5 g1f3 b8c6");
  await player.isInstalled();

  await player.restart();
  await player.control("c6, black knight");
  await player.drag("f1b5");
  await player.hasStored("e2e4 e7e5 g1f3 b8c6 f1b5");

  site.stop();
  await player.restart();
  await player.drag("a7a6 e1g1");
  await player.hasStored("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 e1h1");
  await player.picture("offline");
  assert.match((await exported(player)).text, /\n1\. e4 e5 2\. Nf3 Nc6 3\. Bb5 a6 4\. O-O \*\n/);
}

async function importsTypesAndExports(player) {
  const file = Buffer.from('[White "Berg, Søren"]\r\n\r\n1. e4 e5', "latin1");
  await player.pick("Games > Import > From a file", file);
  await player.tap("Go on recording");
  await player.drag("g1f3");
  await player.tap("Black: add a name");
  await player.tap("Black", "textbox");
  await player.type("Ash, Zoé");
  await player.picture("typed");
  await player.tap("Done");

  const { name, text } = await exported(player);
  assert.match(name, /Berg_vs_Ash\.pgn$/);
  assert.match(text, /\[White "Berg, Søren"\]\n\[Black "Ash, Zoé"\][^]*\n1\. e4 e5 2\. Nf3 \*\n/);
}

/** Puts a release's storage and service worker in the browser, and lets today's app take over offline. */
async function updateFrom(format, player, site) {
  await player.run(thaw, await frozenStorage(format));
  await player.isInstalled();

  // The next visit still gets the old app, and the browser fetches the new one meanwhile.
  site.folder = BUILT;
  await player.open();
  const isToday = () => player.run(() => document.querySelector("#mirror") !== null);
  assert.equal(await isToday(), false);
  await player.until("the update waits", async () => (await navigator.serviceWorker.ready).waiting !== null);

  // Firefox may forget an update that takes over while it quits.
  await player.leavesForUpdate();
  site.stop();
  await player.browser.restart();
  await player.open();
  assert.equal(await isToday(), true);
  await player.picture(`updated-${format}`);
}

async function updatesFromFormat1(player, site) {
  await updateFrom("v1", player, site);
  const { text } = await exported(player, "Share > Save as a file");
  assert.match(text, /\[Black "Berg, Søren"\][^]*7\. dxc7 bxa1=N\s+1\/2-1\/2\n/);
  await player.tap("Next round");
  await player.drag("e2e4");
  assert.match((await exported(player)).text, /\[White "Berg, Søren"\][^]*\n1\. e4 \*\n/);
}

async function updatesFromFormat2(player, site) {
  await updateFrom("v2", player, site);
  // It was left in German, with pieces being placed, in a game that was being corrected.
  await player.tap("Zurück > Menü > Verein > Cup");
  await player.control("Tabelle");
}

async function playsByRolesAndNames(player) {
  await player.activate("White: add a name");
  await (await player.control("White", "textbox")).sendKeys("Ash, Anna");
  await player.activate("Done > f2, white pawn > f3, empty > e7, black pawn > e5, empty");
  await player.hears("black pawn to e5");
  await player.activate("g2, white pawn > g4, empty > d8, black queen > h4, empty");
  await player.hears("checkmate");
  await player.activate("Result > Black won > Share > Save as a file");
  const { text } = await player.downloaded();
  assert.match(text, /\[White "Ash, Anna"\][^]*\n1\. f3 e5 2\. g4 Qh4# 0-1\n/);
}

async function outlastsLostContext(player) {
  const settledBoard = async () => {
    let [earlier, later] = [undefined, await player.boardPixels()];
    await eventually("the board is still", async () => {
      [earlier, later] = [later, await player.boardPixels()];
      return earlier.equals(later);
    });
    return later;
  };
  const shows = (what, pixels) => eventually(what, async () => pixels.equals(await player.boardPixels()), 50);
  await player.drag("e2e4 e7e5 g1f3");
  const withKnightOut = await settledBoard();
  await player.tap("Undo");
  await player.control("g1, white knight");
  const withKnightHome = await settledBoard();
  assert.ok(!withKnightHome.equals(withKnightOut));

  // In one script, since the app reloads if the context stays away for long.
  await player.run(async () => {
    const canvas = document.querySelector("canvas");
    const extension = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const fired = (type) => new Promise((done) => canvas.addEventListener(type, done));
    extension.loseContext();
    await fired("webglcontextlost");
    await new Promise((done) => setTimeout(done, 100));
    extension.restoreContext();
    await fired("webglcontextrestored");
  });
  await shows("the board is drawn again", withKnightHome);
  await player.drag("g1f3");
  await shows("the next move is drawn", withKnightOut);
  await player.picture("restored");
}

/** Only a crash of the browser itself earns a second try, so one that the app brings on still fails. */
async function attempt(t, engine, folder, use, mayTryAgain = engine.crashesByItself) {
  const site = await serve(t, folder);
  const player = new Player(await Browser.launch(t, engine), site.url);
  try {
    await player.open();
    await use(player, site);
    await player.hasNoComplaints();
  } catch (failure) {
    if (mayTryAgain && (await player.browser.hasCrashed())) {
      t.diagnostic(`${engine.name} crashed, so this was run once more. ${failure}`);
      await player.browser.close();
      return attempt(t, engine, folder, use, false);
    }
    await player.picture(`failed-${use.name}`).catch(() => undefined);
    throw failure;
  }
}

for (const engine of ENGINES) {
  describe(engine.name, () => {
    const check = (name, use, siteFor = () => BUILT) =>
      test(name, async (t) => attempt(t, engine, await siteFor(t), use));
    const restart = engine.keepsProfile ? "a restart" : "its tab";

    check(
      `a game is recorded by ${engine.pointer}, outlasts ${restart}, and goes on offline`,
      recordsAndRestarts,
    );
    check("a picked file is played on, given a name and downloaded", importsTypesAndExports);
    check("a library of format 1 outlasts the update", updatesFromFormat1, releasedSite);
    check("a library of format 2 outlasts the update", updatesFromFormat2, releasedSite);
    check("a whole game is kept through roles and names", playsByRolesAndNames);
    check("a lost WebGL context comes back with no reload", outlastsLostContext);
  });
}
