import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';

/** Black on white in both themes, as not every scanner reads the reverse. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const source = `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 3 }))}`;
  return <img src={source} alt={label} className="mx-auto size-48 rounded-lg border" />;
}
