// The pages that `scoresheet publish` writes, opened from a local folder on a phone.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch, newProfile, picture } from "./phone.js";
import { ROUND, SCORESHEET } from "./site.js";

const ODD = `[Event "<i>Blitz</i>"][White "<script>alert(1)</script>"][Black "\\"><img src=x>"]
1. e4 {<b onclick=x>bold</b> &amp;} e5 *

[Event "<i>Blitz</i>"][White "O'Neil, Pat"][Black "Müller, Jo"]
1. d4 1-0`;

const folder = await mkdtemp(join(tmpdir(), "club-"));
const browser = await launch();
after(() => Promise.all([browser.close(), rm(folder, { recursive: true })]));

const files = ["pairings.pgn", "ash.pgn", "cole.pgn", "messages.txt"];
const merged = spawnSync(SCORESHEET, ["merge", ...files], { cwd: ROUND }).stdout;
await writeFile(join(folder, "all.pgn"), merged + ODD);
assert.equal(
  spawnSync(SCORESHEET, ["publish", "--remarks", "all.pgn", "-o", "site"], { cwd: folder }).status,
  0,
);
const site = pathToFileURL(join(folder, "site/")).href;

async function open(context, options) {
  const page = await (await newProfile(context, browser, options)).newPage();
  const complaints = [];
  page.on("request", (request) => request.url().startsWith(site) || complaints.push(request.url()));
  page.on("requestfailed", (request) => complaints.push(request.url()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()));
  context.after(() => assert.deepEqual(complaints, []));
  await page.goto(site + "index.html");
  return page;
}

const pieceOn = (page, square) => page.locator(`[data-square=${square}]`).getAttribute("data-piece");

test("the results are filtered by player, and a game is replayed", async (context) => {
  const page = await open(context);
  await picture(page, "club-results");
  await page.fill("#filter", "noe eluard");
  assert.equal(await page.locator(".game:visible").count(), 1);
  await page.locator(".game:visible").tap();
  await page.getByLabel("Next move").tap();
  assert.deepEqual([await pieceOn(page, "e2"), await pieceOn(page, "e4")], [null, "wP"]);
  await page.getByText("O-O-O").tap();
  assert.deepEqual([await pieceOn(page, "c1"), await pieceOn(page, "d1")], ["wK", "wR"]);
  await picture(page, "club-game");
  await page.keyboard.press("End");
  assert.equal(await pieceOn(page, "h7"), "wQ");
});

test("the filter finds a name however it is typed, and a player leads to their games", async (context) => {
  const page = await open(context);
  for (const typed of ["O’Neil", "oneil", "mueller", "Muller"]) {
    await page.fill("#filter", typed);
    assert.equal(await page.locator(".game:visible").count(), 1, typed);
  }
  await page.fill("#filter", "maya");
  await page.locator("tbody a:visible").tap();
  await page.locator("dl").waitFor();
  assert.equal(await page.locator(".game").count(), 1);
  await page.goBack();
  await page.getByText("Crosstable").tap();
  await page.locator(".wide").waitFor();
  assert.equal(await page.locator("tbody tr").count(), 8);
});

test("every download is there", async (context) => {
  const page = await open(context);
  const targets = () => page.locator("[download]").evaluateAll((links) => links.map((link) => link.href));
  const links = await targets();
  await page.locator(".game[href]").last().tap();
  await page.locator("#board").waitFor();
  links.push(...(await targets()));
  assert.equal(links.length, 7);
  for (const link of links)
    assert.match(await readFile(fileURLToPath(link), "utf8"), /^(%PDF|\ufeff?\[Event)/);
});

test("names and comments stay text, on a small dark screen too", async (context) => {
  const page = await open(context, { viewport: { width: 320, height: 568 }, colorScheme: "dark" });
  const overflows = () => page.evaluate("document.documentElement.scrollWidth > 320");
  assert.equal(await page.locator("h2").first().textContent(), "<i>Blitz</i>");
  assert.equal(await overflows(), false);
  await picture(page, "club-results-small");
  await page.getByText("<script>alert(1)</script>").tap();
  assert.equal(await page.locator("#moves .remark").textContent(), "<b onclick=x>bold</b> &amp;");
  assert.equal(await overflows(), false);
  await picture(page, "club-game-small");
});
