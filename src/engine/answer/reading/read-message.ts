import type { Language } from '../../../contract/languages.js';
import type { Engine } from '../../engine.js';
import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import { findOffered } from '../../matching/match-entries.js';
import { likeliest, THEN, type Understanding, understandMessage } from '../../matching/understand-message.js';
import type { QuestionToAnswer } from '../answer.js';
import type { Asked } from '../asked.js';
import { readScope } from '../scope/read-scope.js';
import { splitStatements } from '../split-statements.js';
import { wordingFor } from '../wording.js';
import { readQuestion } from './read-question.js';

/** Plain questions are most of what the encoder learnt from, which overstates them by about this factor. */
const PLAIN_EXCESS = 3;
/** A follow-up that reads as one of these by itself says too little to have an intent of its own. */
const VAGUE = ['knowledge', 'off-topic', 'unknowable', 'library'];
/** A follow-up to one of these is about the same documents. */
const LASTING = ['library', 'finding'];

/** Any other intent must be likelier than all the rest together. */
function intentOf({ intent }: Understanding): string {
  const plain = intent.knowledge ?? 0;
  const [name, chance] = likeliest({ ...intent, knowledge: 0 });
  return chance > 1 - chance - plain + plain / PLAIN_EXCESS ? name : 'knowledge';
}

/** Each question of a message, with the statements that lead up to it. What follows the last one stays with it. */
export function splitQuestions(text: string): string[] {
  const questions: string[] = [];
  let open = '';
  for (const sentence of text.split(/(?<=[?？؟])\s+(?=\S)/u).flatMap(splitStatements)) {
    open = `${open} ${sentence}`.trim();
    if (!/[?？؟]$/u.test(sentence)) continue;
    questions.push(open);
    open = '';
  }
  if (questions.length < 2) return [text.trim()];
  return [...questions.slice(0, -1), `${questions.at(-1)} ${open}`.trim()];
}

/** Reads one question: its names and ids by rule, and by the question encoder what it wants and whether it stands alone. */
export async function readMessage(
  engine: Engine,
  question: QuestionToAnswer & { language: Language },
  { typedIn, chosen }: { typedIn: Language; chosen?: Catalogue },
): Promise<Asked> {
  const { models, knowledge } = engine;
  const typed = question.text;
  const last = question.history?.at(-1);
  const alone = await understandMessage(models, typed);
  const isOffered = findOffered(engine, typed, typedIn) !== undefined;
  const earlier = last && !isOffered ? (last.memo?.subject ?? last.question) : undefined;
  const joined = earlier && (await understandMessage(models, earlier + THEN + typed));
  const own = isOffered ? 'knowledge' : intentOf(alone);
  const leans = joined && (joined.leans.yes ?? 0) > 0.5 && (VAGUE.includes(own) || own.startsWith('decide-'));
  const lastIntent = last?.memo?.intent ?? '';
  const meant = leans && VAGUE.includes(own) ? (LASTING.includes(lastIntent) ? lastIntent : 'knowledge') : own;

  const read = readQuestion(knowledge.catalogues, typed, typedIn, meant === 'clause');
  const isOnlyAnId = read.topic.length === 0 && (read.ids.length > 0 || read.chapter !== undefined);
  const intent = isOnlyAnId && !isOffered && VAGUE.includes(meant) ? 'clause' : meant;
  const reading = chosen ? { ...read, named: [chosen], others: read.named.includes(chosen) ? [] : read.named } : read;
  const isUnnamed = chosen && !read.named.includes(chosen);
  // "And under HIPAA?" asks the last question again, with this framework in place of its own.
  const [renamed] = leans ? read.named : [];
  const before = renamed && earlier ? readQuestion(knowledge.catalogues, earlier, typedIn, false).besideNames : earlier;
  const name = renamed?.name ?? (isUnnamed ? chosen.name : undefined);
  const text = `${name ? `${name}: ` : ''}${leans ? before + THEN : ''}${typed}`;
  const matched = name ? await understandMessage(models, text) : leans ? joined : alone;
  return {
    engine,
    question,
    typed,
    text,
    before: leans ? before : undefined,
    reading,
    // Only the vector is learnt for a follow-up; the earlier question has shown that the subject is ours.
    understanding: { ...matched, intent: leans ? { knowledge: 1 } : alone.intent },
    intent,
    scope: readScope(knowledge, question, reading),
    wording: wordingFor(knowledge, question.language),
  };
}
