// Texts by key, in IndexedDB. What the keys mean is in store.py.

const STORE = "texts";
let opening;

function open(name) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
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
  });
}

/**
 * One transaction: `{read}`, `{list}` or `{add, put, remove}`. Gives `{found}`, or `{error}` with the error's name.
 * @param {string} name
 * @param {object} request
 */
export async function transact(name, request) {
  try {
    opening ??= open(name);
    return { found: await run(await opening, request) };
  } catch (error) {
    // Safari drops the connection of a tab that has slept, so the next transaction gets a new one.
    opening?.then((database) => database.close()).catch(() => {});
    opening = undefined;
    return { error: error?.name ?? "AbortError" };
  }
}
