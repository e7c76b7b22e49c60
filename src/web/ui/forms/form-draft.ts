import { createContext, use, useState } from 'react';

export interface FormDraft {
  /** By the controls' names; only what the person has touched. */
  values: Record<string, string>;
  keep(name: string, value: string): void;
}

export const FormDraftContext = createContext<FormDraft | undefined>(undefined);

/** A control's value: in the draft of the form around it, if that keeps one and the control has a name. */
export function useDraftValue(name: string | undefined, initial: string): [string, (value: string) => void] {
  const draft = use(FormDraftContext);
  const [own, setOwn] = useState<string>();
  return draft && name ? [draft.values[name] ?? initial, (value) => draft.keep(name, value)] : [own ?? initial, setOwn];
}
