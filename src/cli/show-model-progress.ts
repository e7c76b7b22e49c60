import type { ModelEvent } from '../engine/models/models.js';

const BAR_WIDTH = 24;

/** Prints downloads to standard error: a moving bar on a terminal, a line for each quarter elsewhere. */
export function showModelProgress({ failures = true } = {}): (event: ModelEvent) => void {
  const reported = new Set<string>();
  let shown = '';
  return (event) => {
    if (event.type === 'restarting') console.error(`The models are being loaded again: ${event.reason}`);
    if (failures && event.type === 'unavailable' && !reported.has(event.message)) {
      reported.add(event.message);
      console.error(`${event.message} They are tried again; until then, questions and reviews are refused.`);
    }
    if (event.type !== 'downloading') return;

    const steps = process.stderr.isTTY ? 100 : 4;
    const share = Math.floor(event.share * steps) / steps;
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const line = `Downloading the ${event.model} model ${bar} ${Math.round(share * 100)}%`;
    if (line === shown) return;
    shown = line;
    process.stderr.write(process.stderr.isTTY ? `\r${line}${share === 1 ? '\n' : ''}` : `${line}\n`);
  };
}
