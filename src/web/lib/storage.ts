// A frame on another site, or a private window, may refuse storage. Choices then last until the page closes.
const unsaved = new Map<string, string>();
const prefixed = (key: string): string => `clauseway.${key}`;

export function readSaved(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(prefixed(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function save(key: string, value: string): void {
  try {
    localStorage.setItem(prefixed(key), value);
  } catch {
    unsaved.set(key, value);
  }
}
