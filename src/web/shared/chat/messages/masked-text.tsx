import type { ReactNode } from 'react';
import { textDirection } from '../../../../contract/text-direction.js';

const PLACEHOLDER = /(\[[A-Z_]+_\d+[a-z]?\])/;

/** Plain text with its placeholders, such as `[PERSON_1]`, marked. */
export function MaskedText({ text }: { text: string }): ReactNode {
  return (
    <p dir={textDirection(text)} className="wrap-anywhere whitespace-pre-wrap">
      {text.split(PLACEHOLDER).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <mark key={at} dir="ltr" className="rounded bg-accent-soft px-0.5 font-medium text-accent">
            {part}
          </mark>
        ),
      )}
    </p>
  );
}
