/**
 * All that the browser stores belongs to one person, except the few keys listed here. So code that keeps a draft, a
 * filter or a choice needs to do nothing to keep it from the next person.
 */
const DEVICE_KEYS = /^clauseway\.(theme|language|embed\..*)$/;
const OWNER_KEY = 'clauseway-owner';
const SET_ASIDE_KEY = 'clauseway-set-aside';
const VISITOR = '';

function personalKeys(storage: Storage): string[] {
  // Other programs may have used this address, and what they keep for good is not ours to delete.
  const isOurs = (key: string) => storage === sessionStorage || key.startsWith('clauseway');
  return Object.keys(storage).filter(
    (key) => isOurs(key) && !DEVICE_KEYS.test(key) && key !== OWNER_KEY && key !== SET_ASIDE_KEY,
  );
}

function takeOut(storage: Storage): [key: string, value: string][] {
  return personalKeys(storage).map((key) => {
    const value = storage.getItem(key) ?? '';
    storage.removeItem(key);
    return [key, value];
  });
}

function inBothStorages(work: (storage: Storage) => void): void {
  for (const name of ['sessionStorage', 'localStorage'] as const) {
    try {
      work(window[name]);
    } catch {
      // A frame on another site may have no storage, and then has kept nothing.
    }
  }
}

/** When a session ends unasked, its person's work is set aside: they get it back, and anyone else's sign-in deletes it. */
export function handStorageTo(personId: string | null): void {
  inBothStorages((storage) => {
    const [owner, next] = [storage.getItem(OWNER_KEY) ?? VISITOR, personId ?? VISITOR];
    if (owner === next) return;
    const values = takeOut(storage);
    const setAside = JSON.parse(storage.getItem(SET_ASIDE_KEY) ?? 'null');
    storage.removeItem(SET_ASIDE_KEY);
    storage.setItem(OWNER_KEY, next);
    if (next === VISITOR) storage.setItem(SET_ASIDE_KEY, JSON.stringify({ owner, values }));
    else if (setAside?.owner === next) for (const [key, value] of setAside.values) storage.setItem(key, value);
  });
}

/** A visitor who signs up is still the same person. */
export function keepStorageFor(personId: string): void {
  inBothStorages((storage) => {
    storage.removeItem(SET_ASIDE_KEY);
    storage.setItem(OWNER_KEY, personId);
  });
}

/** The owner stays on record, so that what a late reply still writes is not taken for a visitor's. */
export function clearPersonalStorage(): void {
  inBothStorages((storage) => {
    takeOut(storage);
    storage.removeItem(SET_ASIDE_KEY);
  });
}
