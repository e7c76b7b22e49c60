import { type Dispatch, type SetStateAction, useCallback, useRef, useState } from 'react';

const prefixed = (key: string): string => `clauseway.kept.${key}`;

function read<Value>(key: string, initial: Value): Value {
  try {
    const text = sessionStorage.getItem(prefixed(key));
    return text === null ? initial : JSON.parse(text);
  } catch {
    return initial;
  }
}

function write(key: string, value: unknown): void {
  try {
    if (value === undefined || value === null) sessionStorage.removeItem(prefixed(key));
    else sessionStorage.setItem(prefixed(key), JSON.stringify(value));
  } catch {
    // A frame on another site may have no storage; the value then lasts as long as its component.
  }
}

/** `useState` for a draft or a filter: it outlasts navigation and a reload, and goes with the tab and at sign-out. */
export function useKeptState<Value>(key: string, initial: Value): [Value, Dispatch<SetStateAction<Value>>] {
  const [state, setState] = useState(() => ({ key, value: read(key, initial) }));
  if (state.key !== key) setState({ key, value: read(key, initial) });
  const latest = useRef(state.value);
  latest.current = state.value;
  const set = useCallback(
    (next: SetStateAction<Value>) => {
      // Written at once, since a save may finish after its form has closed.
      const value = next instanceof Function ? next(latest.current) : next;
      latest.current = value;
      write(key, value);
      setState({ key, value });
    },
    [key],
  );
  return [state.value, set];
}
