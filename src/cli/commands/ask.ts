import { text as readAll } from 'node:stream/consumers';
import type { Command } from 'commander';
import { z } from 'zod';
import { LANGUAGES, parseLanguage } from '../../contract/languages.js';
import { MAX_QUESTION_CHARACTERS } from '../../contract/limits.js';
import type { Answer } from '../../engine/answer/answer.js';
import { answerQuestion } from '../../engine/answer/answer-question.js';
import { createEngine } from '../../engine/create-engine.js';
import type { Engine } from '../../engine/engine.js';
import { MODEL_NAMES } from '../../engine/models/model-manifest.js';
import { answerJsonLines } from '../answer-json-lines.js';
import { withModels } from '../with-models.js';

const inputSchema = z.object({
  question: z
    .string()
    .trim()
    .min(1, 'the question is empty')
    .max(MAX_QUESTION_CHARACTERS, `the question is longer than ${MAX_QUESTION_CHARACTERS} characters`),
  lang: z
    .string()
    .refine(parseLanguage, `the language must be one of ${LANGUAGES.join(', ')}`)
    .nullish(),
  framework: z.string().nullish(),
});

interface Options {
  framework?: string;
  lang?: string;
  json?: boolean;
  jsonl?: boolean;
}

async function ask(engine: Engine, input: z.infer<typeof inputSchema>, options: Options): Promise<Answer> {
  const answer = await answerQuestion(engine, {
    text: input.question,
    language: parseLanguage(input.lang ?? options.lang),
    framework: input.framework ?? options.framework,
  });
  if (answer.fallbackReason) console.error(`Answered from the catalogue. ${answer.fallbackReason}`);
  return answer;
}

function forPrograms({ text, fit, choices, citations, risk, origin, followUps }: Answer): object {
  const cited = citations.map(({ framework, clause, title }) => ({ framework, clause, title }));
  return { answer: text, fit, choices, citations: cited, risk, origin, followUps };
}

function forPeople({ text, choices, citations, risk }: Answer): string {
  const sources = citations.map(({ frameworkName, clause, title }) => `  ${frameworkName} ${clause}: ${title}`);
  return [
    text,
    choices.map((choice) => `  → ${choice}`).join('\n'),
    sources.length > 0 && `Sources (model-written summaries, not the official text):\n${sources.join('\n')}`,
    risk.hold && `Have a person check this before acting on it (${risk.reasons.join(', ').replaceAll('_', ' ')}).`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function readQuestion(words: string[], options: Options): Promise<z.infer<typeof inputSchema>> {
  const question = words.length > 0 || process.stdin.isTTY ? words.join(' ') : await readAll(process.stdin);
  const input = inputSchema.safeParse({ question, lang: options.lang });
  if (!input.success) throw new Error(`${input.error.issues[0]?.message}. See clauseway ask --help.`);
  return input.data;
}

export function register(program: Command): void {
  program
    .command('ask')
    .description('answer a compliance question, citing its clauses')
    .argument('[question...]', 'the question; read from standard input when left out')
    .option('--framework <id>', 'search one standard only, such as gdpr or iso-27001')
    .option('--lang <code>', `answer in ${LANGUAGES.join(', ')}; by default the question's language`)
    .option('--json', 'print the answer as one line of JSON')
    .option('--jsonl', 'read {question, lang?, framework?} lines from standard input, and print a line for each')
    .action(async (words: string[], options: Options) => {
      const single = options.jsonl ? undefined : await readQuestion(words, options);
      await withModels(MODEL_NAMES, async (models, settings) => {
        const engine = createEngine(settings, models);
        if (!single) return answerJsonLines(inputSchema, async (line) => forPrograms(await ask(engine, line, options)));
        const answer = await ask(engine, single, options);
        console.log(options.json ? JSON.stringify(forPrograms(answer)) : forPeople(answer));
      });
    });
}
