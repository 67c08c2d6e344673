// Chromium as a phone.

import { execFileSync } from "node:child_process";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { DOUBLE_TAP, PICTURES, eventually, serve } from "./site.js";

export function launch(...flags) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });
}

export async function newProfile(test, browser, options = {}) {
  const profile = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    ...options,
  });
  test.after(() => profile.close());
  return profile;
}

/** The app, opened for the first time. `prepare` runs in each page before it. */
export async function start(test, browser, { options, prepare } = {}) {
  const site = await serve(test);
  const profile = await newProfile(test, browser, options);
  if (prepare) await profile.addInitScript(prepare);
  return { site, profile, phone: await Phone.open(profile, site.url) };
}

export class Phone {
  static async open(profile, url) {
    const phone = new Phone();
    phone.page = await profile.newPage();
    phone.complaints = [];
    phone.page.on("pageerror", (error) => phone.complaints.push(error.message));
    phone.page.on("console", (line) => {
      if (line.text().includes("Content Security Policy")) phone.complaints.push(line.text());
    });
    phone.protocol = await profile.newCDPSession(phone.page);
    await phone.page.goto(url);
    await phone.isReady();
    return phone;
  }

  async isReady() {
    await this.page.getByRole("button").first().waitFor();
    await this.frames();
  }

  isControlled() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  square(name) {
    return [(390 * (name.charCodeAt(0) - 96.5)) / 8, 44 + (390 * (8.5 - name[1])) / 8];
  }

  frames() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async touch(type, ...points) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await this.protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** A control by its whole name, or by a pattern. */
  control(name, role = "button") {
    return this.page.getByRole(role, { name, exact: true }).last();
  }

  async tapAt(point) {
    await this.touch("touchStart", point);
    await this.touch("touchEnd");
    await this.frames();
  }

  async tapSquares(names) {
    for (const name of names.split(" ")) await this.tapAt(this.square(name));
  }

  async centre(control) {
    await control.waitFor();
    await sleep(DOUBLE_TAP);
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Taps each of these buttons, which are separated by ` > `. */
  async tap(names) {
    for (const name of names.split(" > ")) await this.tapAt(await this.centre(this.control(name)));
  }

  async tapField(name) {
    await this.tapAt(await this.centre(this.control(name, "textbox")));
  }

  /** As a screen reader does: with no touch, and no pause. */
  async activate(names) {
    for (const name of names.split(" > ")) await this.control(name).evaluate((button) => button.click());
  }

  hears(words) {
    return this.page.getByRole("log").getByText(words).last().waitFor();
  }

  sees(words) {
    return this.page.getByRole("main").getByText(words).waitFor();
  }

  async import(buffer) {
    const chosen = this.page.waitForEvent("filechooser");
    await this.tap("Games > Import > From a file");
    await (await chosen).setFiles({ name: "round.pgn", mimeType: "application/octet-stream", buffer });
  }

  /** Picks a piece up and carries it, with the finger still down. */
  async carry(move) {
    await this.touch("touchStart", this.square(move.slice(0, 2)));
    await this.touch("touchMove", this.square(move.slice(2)));
    await this.frames();
  }

  async drag(moves) {
    for (const move of moves.split(" ")) {
      await this.carry(move);
      await this.touch("touchEnd");
    }
  }

  /** The moves of each stored game, sorted. */
  stored() {
    return this.page.evaluate(async () => {
      const database = new (await import("./database.js")).Database();
      const logs = await Promise.all((await database.list()).map(({ id }) => database.read(id)));
      const moves = (log) => [...new TextDecoder().decode(log).matchAll(/"move":".(\w+)"/g)];
      return logs
        .map((log) =>
          moves(log)
            .map((found) => found[1])
            .join(" "),
        )
        .sort()
        .join(" | ");
    });
  }

  hasStored(games) {
    return eventually(`${games} is stored`, async () => (await this.stored()) === games);
  }

  async download(taps = "Menu > Share > Save as a file") {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(taps)]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, text: await readFile(path, "utf8") };
  }

  /** The colour at a point, as `rrggbb`. */
  async colour(x, y) {
    const picture = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return execFileSync("convert", ["-", "-crop", "1x1+0+0", "-depth", "8", "rgb:-"], {
      input: picture,
    }).toString("hex");
  }

  picture(name) {
    return picture(this.page, `web-${name}`);
  }
}

export async function picture(page, name) {
  await mkdir(PICTURES, { recursive: true });
  await page.screenshot({ path: join(PICTURES, `${name}.png`) });
}
