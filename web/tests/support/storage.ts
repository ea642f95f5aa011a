// The browser's storage, in memory, as far as the editor uses it.

export function webStorage(items = new Map<string, string>()) {
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}

export const tables = new Map<string, Map<string, unknown>>();

function objectStore(name: string) {
  const rows = tables.get(name) ?? new Map<string, unknown>();
  tables.set(name, rows);
  return {
    get: (key: string) => Promise.resolve(rows.get(key)),
    getAll: () => Promise.resolve([...rows.values()]),
    getAllKeys: () => Promise.resolve([...rows.keys()]),
    put: (value: unknown, key = (value as { id: string }).id) => Promise.resolve(rows.set(key, value)),
    delete: (key: string) => Promise.resolve(rows.delete(key)),
  };
}

/** Takes the place of the function in `idb`. */
export const openDB = () =>
  Promise.resolve({
    get: (name: string, key: string) => objectStore(name).get(key),
    getKey: (name: string, key: string) => Promise.resolve(tables.get(name)?.has(key) ? key : undefined),
    getAll: (name: string) => objectStore(name).getAll(),
    transaction: (names: string | string[]) => ({ objectStore, store: objectStore([names].flat()[0]), commit() {} }),
    close() {},
  });
