import { text as readAll } from 'node:stream/consumers';
import type { Command } from 'commander';
import { z } from 'zod';
import { createMasker } from '../../engine/privacy/create-masker.js';
import type { PersonalSpan } from '../../engine/privacy/span.js';
import { answerJsonLines } from '../answer-json-lines.js';
import { withModels } from '../with-models.js';

const MAX_CHARACTERS = 2_000_000;

const inputSchema = z.object({
  text: z.string().max(MAX_CHARACTERS, `the text is longer than ${MAX_CHARACTERS} characters`),
});

interface Options {
  always?: string[];
  never?: string[];
  json?: boolean;
  jsonl?: boolean;
}

const collect = (term: string, earlier: string[] = []): string[] => [...earlier, term];

async function readText(words: string[]): Promise<string> {
  const text = words.length > 0 || process.stdin.isTTY ? words.join(' ') : await readAll(process.stdin);
  const input = inputSchema.safeParse({ text });
  if (input.success && text.trim()) return text;
  throw new Error(`${input.error?.issues[0]?.message ?? 'the text is empty'}. See clauseway mask --help.`);
}

function summarise(spans: PersonalSpan[]): string {
  const counts = new Map<string, number>();
  for (const { type } of spans) counts.set(type, (counts.get(type) ?? 0) + 1);
  const listed = Array.from(counts, ([type, count]) => `${count} ${type}`).join(', ');
  return listed ? `Masked: ${listed}.` : 'No personal data was found.';
}

export function register(program: Command): void {
  program
    .command('mask')
    .description('replace the personal data in a text with placeholders, as is done before a provider sees it')
    .argument('[text...]', 'the text, in any of the seven languages; read from standard input when left out')
    .option('--always <term>', 'mask this term too; may be repeated', collect)
    .option('--never <term>', 'leave this term alone; may be repeated', collect)
    .option('--json', 'print {masked, spans} as one line of JSON')
    .option('--jsonl', 'read {text} lines from standard input, and print a line for each')
    .action(async (words: string[], { always, never, json, jsonl }: Options) => {
      const single = jsonl ? undefined : await readText(words);
      await withModels(['multilingual'], async (models) => {
        const mask = (text: string) => createMasker(models, { terms: { always, never } }).mask(text);
        if (single === undefined) return answerJsonLines(inputSchema, ({ text }) => mask(text));
        const result = await mask(single);
        console.log(json ? JSON.stringify(result) : result.masked.trimEnd());
        if (!json) console.error(summarise(result.spans));
      });
    });
}
