// A browser's storage as a release left it, in `tests/fixtures/vN/browser.json`.
//
// `node tests/frozen.js COMMIT vN` writes that file: the release's own scripts store the library of
// that fixture in Chromium, and the database is then read out.

import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launch } from "./phone.js";

const FIXTURES = fileURLToPath(new URL("../../tests/fixtures", import.meta.url));

export async function frozenStorage(format) {
  return JSON.parse(await readFile(join(FIXTURES, format, "browser.json"), "utf8"));
}

/** A site with nothing but the service worker of formats 1 and 2, which had the same one. */
export async function releasedSite(test) {
  const folder = await mkdtemp(join(tmpdir(), "released-"));
  test.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "service-worker.js"), await readFile(join(FIXTURES, "v1/service-worker.js")));
  const page = `<p id="loading" hidden><script>navigator.serviceWorker.register("service-worker.js")</script>`;
  await writeFile(join(folder, "index.html"), page);
  return folder;
}

/** Runs in the page, and uses none of today's scripts. */
export async function thaw({ name, version, stores }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const [storeName, entries] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(storeName);
      for (const [key, value] of Object.entries(entries)) {
        store.put(typeof value === "string" ? new TextEncoder().encode(value) : value, key);
      }
    }
  };
  await new Promise((done, fail) => Object.assign(opening, { onsuccess: done, onerror: fail }));
  opening.result.close();
}

/** Runs in the page. */
async function storeAndReadOut(files) {
  const written = new (await import("./database.js")).Database();
  for (const [name, text] of files) {
    const bytes = new TextEncoder().encode(text);
    if (name.endsWith(".jsonl")) await written.append(name.replace(".jsonl", ""), 0, bytes);
    else await written.writeNote(name, bytes);
  }
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const [{ name, version }] = await indexedDB.databases();
  const database = await result(indexedDB.open(name));
  const stores = {};
  for (const storeName of database.objectStoreNames) {
    const store = database.transaction(storeName).objectStore(storeName);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    const plain = (value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : value);
    stores[storeName] = Object.fromEntries(keys.map((key, index) => [key, plain(values[index])]));
  }
  return { name, version, stores };
}

async function freeze(commit, format) {
  const files = [];
  for (const entry of await readdir(join(FIXTURES, format), { recursive: true, withFileTypes: true })) {
    if (/\.jsonl?$/.test(entry.name) && entry.name !== "browser.json") {
      files.push([entry.name, await readFile(join(entry.parentPath, entry.name), "utf8")]);
    }
  }
  const browser = await launch();
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name === "") return route.fulfill({ contentType: "text/html", body: "<p>" });
    const body = execFileSync("git", ["show", `${commit}:web/static/${name}`]);
    return route.fulfill({ contentType: "text/javascript", body });
  });
  await page.goto("http://localhost/");
  const storage = await page.evaluate(storeAndReadOut, files);
  await writeFile(join(FIXTURES, format, "browser.json"), `${JSON.stringify(storage, null, 1)}\n`);
  await browser.close();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await freeze(...process.argv.slice(2));
