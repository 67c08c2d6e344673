import { hold, leftOver, release } from "./unsaved.js";

/**
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {(name: string) => IDBObjectStore} Stores
 */

const NAME = "scoresheet";
const VERSION = 1;
// `lengths` repeats the length of each log in `games`, so that listing reads no log.
const STORES = ["games", "lengths", "notes"];

/**
 * The library in IndexedDB. A log is stored whole, with the same bytes as its file would have.
 *
 * Each request is one transaction over every store, so requests run in order, across tabs too, and
 * no write is ever torn.
 */
export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  list() {
    return this.#transact("readonly", async (store) => result(store("lengths").getAll()));
  }

  /** @param {string} id */
  read(id) {
    return this.#transact("readonly", (store) => bytesAt(store("games"), id));
  }

  /**
   * Whether the log was as its writer last saw it, apart from an earlier try at these bytes.
   *
   * @param {string} id
   * @param {number} at
   * @param {Bytes} bytes
   */
  append(id, at, bytes) {
    const write = { id, at, bytes };
    return this.#write(write, async (store) => {
      const old = await bytesAt(store("games"), id);
      if (old.length < at || old.length > at + bytes.length || !agrees(old, write)) return false;
      putLog(store, id, old, write);
      return true;
    });
  }

  /** @param {string} name */
  readNote(name) {
    return this.#transact("readonly", (store) => bytesAt(store("notes"), name));
  }

  /**
   * @param {string} name
   * @param {Bytes} bytes
   */
  writeNote(name, bytes) {
    return this.#write({ note: name, bytes }, (store) => result(store("notes").put(bytes, name)));
  }

  /**
   * @template T
   * @param {import("./unsaved.js").Write} write
   * @param {(store: Stores) => Promise<T>} work
   */
  async #write(write, work) {
    hold(write);
    const outcome = await this.#transact("readwrite", work);
    release(write);
    return outcome;
  }

  /**
   * Settles once the transaction is on the disk.
   *
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(store: Stores) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #transact(mode, work) {
    const connection = (this.#connection ??= connect());
    // Browsers close a connection under a page, so the next request makes a new one.
    const forget = () => {
      if (this.#connection === connection) this.#connection = undefined;
    };
    try {
      return await transact(Object.assign(await connection, { onclose: forget }), mode, work);
    } catch (error) {
      forget();
      connection.then((database) => database.close()).catch(() => undefined);
      throw error;
    }
  }
}

/**
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(store: Stores) => Promise<T>} work
 */
async function transact(database, mode, work) {
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  const committed = new Promise((complete, fail) => {
    transaction.oncomplete = complete;
    transaction.onabort = () => fail(transaction.error ?? new Error("the browser dropped the write"));
  });
  const [outcome] = await Promise.all([work((name) => transaction.objectStore(name)), committed]);
  return outcome;
}

/**
 * Whether a log has nothing else where a write goes. Format 2 raised a header's version in place.
 *
 * @param {Bytes} old
 * @param {import("./unsaved.js").Append} append
 */
function agrees(old, { at, bytes, versionAt }) {
  const overlap = old.subarray(at, at + bytes.length);
  return overlap.every((byte, index) => byte === bytes[index] || at + index === versionAt);
}

/**
 * @param {Stores} store
 * @param {string} id
 * @param {Bytes} old
 * @param {import("./unsaved.js").Append} append
 */
function putLog(store, id, old, { at, bytes }) {
  const log = new Uint8Array(at + bytes.length);
  log.set(old.subarray(0, at));
  log.set(bytes, at);
  store("games").put(log, id);
  store("lengths").put({ id, length: log.length }, id);
}

/**
 * Stores what earlier pages could not. Where a game has gone on otherwise since, it becomes a copy.
 *
 * @param {IDBDatabase} database
 */
async function recover(database) {
  const left = leftOver();
  if (left.length === 0) return;
  /** @type {Map<string, string>} */
  const copies = new Map();
  await transact(database, "readwrite", async (store) => {
    for (const { write, page } of left) {
      if ("note" in write) {
        store("notes").put(write.bytes, write.note);
        continue;
      }
      const { at, bytes } = write;
      const id = copies.get(write.id + page) ?? write.id;
      const old = await bytesAt(store("games"), id);
      const isSame = agrees(old, write);
      if (old.length < at || (isSame && old.length >= at + bytes.length)) continue;
      if (!isSame && isOnlyPresence(bytes)) continue;
      if (!isSame) copies.set(write.id + page, otherId(id));
      putLog(store, copies.get(write.id + page) ?? id, old, write);
    }
  });
  left.forEach(({ forget }) => forget());
}

/**
 * A tab that was closed has noted that it was left, which is no reason for a second game.
 *
 * @param {Bytes} lines
 */
function isOnlyPresence(lines) {
  const presence = /^\{"at":\d+,"edit":"(left|returned)"\}$|^\{"scoresheet":\d+\}$/;
  return new TextDecoder()
    .decode(lines)
    .trim()
    .split("\n")
    .every((line) => presence.test(line));
}

/** @param {string} id */
function otherId(id) {
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 16).toString(16));
  return digits.join("") + (id.endsWith(".event") ? ".event" : "");
}

async function connect() {
  if (!globalThis.indexedDB) throw new DOMException("the browser blocks storage", "SecurityError");
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
  const database = await result(opening);
  database.onversionchange = () => database.close();
  // With a full disk the games must still open, and the copies wait for a later try.
  await recover(database).catch(console.warn);
  return database;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((succeed, fail) => {
    request.onsuccess = () => succeed(request.result);
    request.onerror = () => fail(request.error);
  });
}

/**
 * @param {IDBObjectStore} store
 * @param {string} key
 * @returns {Promise<Bytes>}
 */
async function bytesAt(store, key) {
  return (await result(store.get(key))) ?? new Uint8Array();
}
