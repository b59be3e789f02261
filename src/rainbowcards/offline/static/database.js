// Texts by key, in IndexedDB. What the keys mean is in device_store.py, kept-pages.js and launches.js.

import { within } from "./waiting.js";

const NAME = `rainbowcards ${new URL("..", import.meta.url).pathname}`;
const STORE = "texts";
const PATIENCE_SECONDS = 20;
const PAUSES_MS = [0, 500]; // before each further try
const FINAL_ERRORS = ["ConstraintError", "QuotaExceededError", "SecurityError"];
let opening;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const beginning = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function run(database, { read, list, add, put, remove }) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, add ? "readwrite" : "readonly", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    transaction.onabort = () => reject(transaction.error);
    if (add) {
      for (const prefix of remove) store.delete(beginning(prefix));
      for (const [key, text] of Object.entries(add)) store.add(text, key);
      for (const [key, text] of Object.entries(put)) store.put(text, key);
      transaction.oncomplete = () => resolve([]);
    } else if (list !== undefined) {
      store.getAllKeys(beginning(list)).onsuccess = ({ target }) => resolve(target.result);
    } else {
      const [keys, texts] = [store.getAllKeys(beginning(read)), store.getAll(beginning(read))];
      texts.onsuccess = () => resolve(keys.result.map((key, index) => [key, texts.result[index]]));
    }
    // WebKit freezes a page that is left, and a transaction that waited for it would hold up the next launch. One that
    // adds must wait, to learn whether its key was free.
    if (!Object.keys(add ?? {}).length) transaction.commit();
  });
}

/**
 * One transaction: `{read}`, `{list}` or `{add, put, remove}`. Gives `{found}`, or `{error}` with the error's name.
 * @param {object} request
 * @returns {Promise<{found?: any[], error?: string}>}
 */
export async function transact(request, pauses = PAUSES_MS) {
  opening ??= open();
  const connection = opening;
  try {
    const found = connection.then((database) => run(database, request));
    return { found: await within(PATIENCE_SECONDS, "Storage", found) };
  } catch (error) {
    if (opening === connection) opening = undefined;
    connection.then((database) => database.close()).catch(() => {});
    if (!pauses.length || FINAL_ERRORS.includes(error?.name)) return { error: error?.name ?? "AbortError" };
    // Safari drops the connection of a tab that has slept, and a new one works.
    await new Promise((resolve) => setTimeout(resolve, pauses[0]));
    return transact(request, pauses.slice(1));
  }
}
