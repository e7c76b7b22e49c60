import { useState } from 'react';

/** What is typed and not yet sent. It survives a reload and goes with the tab, as it may hold personal data. */
export function useDraft(chat: string): [draft: string, setDraft: (text: string) => void] {
  const key = `clauseway.draft.${chat}`;
  const [draft, setDraft] = useState(() => {
    try {
      return sessionStorage.getItem(key) ?? '';
    } catch {
      return '';
    }
  });
  return [
    draft,
    (text) => {
      setDraft(text);
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // A frame on another site may have no storage; the draft then lasts as long as the page.
      }
    },
  ];
}
