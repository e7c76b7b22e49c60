import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 400;

/** What was typed, trimmed, once the typing has paused. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed.trim());
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}
