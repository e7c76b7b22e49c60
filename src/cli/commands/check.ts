import type { Command } from 'commander';
import { type CheckReply, checkRequestSchema } from '../../contract/chat/check.js';
import { checkClaim } from '../../engine/evidence/check-claim.js';
import { JUDGING_MODELS } from '../../engine/models/model-manifest.js';
import { describeShortfall } from '../../engine/review/describe-shortfall.js';
import { answerJsonLines } from '../answer-json-lines.js';
import { withModels } from '../with-models.js';

interface Options {
  heading?: string;
  json?: boolean;
  jsonl?: boolean;
}

function describe({ label, score, doubtful, shortfall }: CheckReply): string {
  return [
    `${label} (chance that the passage states the claim: ${Math.round(score * 100)}%)`,
    shortfall && describeShortfall(shortfall, 'en'),
    doubtful && 'Check this: the evidence is not clear-cut.',
  ]
    .filter(Boolean)
    .join('\n');
}

export function register(program: Command): void {
  program
    .command('check')
    .description('say whether a passage states a claim, gives part of it, contradicts it or is unrelated')
    .argument('[claim]', 'a requirement, a statement or a question')
    .argument('[passage]', 'the text to hold against it, in any of the seven languages')
    .option('--heading <text>', 'the heading that the passage stands under')
    .option('--json', 'print {label, score, doubtful} as one line of JSON')
    .option('--jsonl', 'read {claim, passage, heading} lines from standard input, and print a line for each')
    .action(async (claim: string | undefined, passage: string | undefined, { heading, json, jsonl }: Options) => {
      const single = jsonl ? undefined : checkRequestSchema.safeParse({ claim, passage, heading });
      const [fault] = single?.error?.issues ?? [];
      if (fault) throw new Error(`${String(fault.path[0])}: ${fault.message}. See clauseway check --help.`);
      await withModels(JUDGING_MODELS, async (models) => {
        if (!single?.data) return answerJsonLines(checkRequestSchema, (request) => checkClaim(models, request));
        const reply = await checkClaim(models, single.data);
        console.log(json ? JSON.stringify(reply) : describe(reply));
      });
    });
}
