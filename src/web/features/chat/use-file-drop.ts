import { useEffect, useRef } from 'react';

/** Takes a file dropped anywhere on the page, which the browser would otherwise open in place of the chat. */
export function useFileDrop(onDrop: (file: File) => void): void {
  const latest = useRef(onDrop);
  latest.current = onDrop;
  useEffect(() => {
    const handle = (event: DragEvent) => {
      // A file input takes its own drops.
      if (!event.dataTransfer?.types.includes('Files') || (event.target as HTMLInputElement).type === 'file') return;
      event.preventDefault();
      const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
      if (file) latest.current(file);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, handle, listening);
    return () => listening.abort();
  }, []);
}
