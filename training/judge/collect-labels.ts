// Usage: npx tsx training/judge/collect-labels.ts SHEETS > training/judge/labels/round-N.tsv
import { collectLabels } from './sheets.js';

console.log(collectLabels(process.argv[2] ?? '').join('\n'));
