import type { Fit } from '../../contract/chat/answer.js';
import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import { resolveFramework } from '../knowledge/find-frameworks.js';
import { escapeMarkdown } from '../text/escape-markdown.js';
import type { Memo, QuestionToAnswer, Turn } from './answer.js';
import type { Asked, ClauseForModel, Quoted, Reply } from './asked.js';
import { type Draft, draftFrom } from './draft.js';
import { availableNames } from './intents/make-conversation.js';
import { replyTo } from './intents/reply-to.js';
import { mayRead, type PartSource } from './parts.js';
import { readMessage, splitQuestions } from './reading/read-message.js';
import { likelyFrameworks } from './scope/read-scope.js';
import { wordingFor } from './wording.js';

export interface AnswerPlan {
  composed: Draft;
  fit: Fit;
  choices: string[];
  followUps?: string[];
  memo?: Memo;
  /** The frameworks in scope, the likeliest first. */
  frameworks: string[];
  /** What a model may write from; nothing where the composed answer is exact and a model could only blur it. */
  forModel: ClauseForModel[];
  /** Where the words of `composed` come from. */
  source: PartSource;
  /** What the organisation's own documents say: the answer itself, which `composed` follows, or an aside below it. */
  quoted?: Quoted;
}

/** Of one message, this many questions are answered. */
const MOST_QUESTIONS = 5;

function memoOf({ typed, before, intent, scope }: Asked, { items, memo }: Reply): Memo {
  const cited = items.flatMap(({ cites }) => cites).map(({ framework }) => framework);
  return {
    intent,
    subject: before ?? typed,
    frameworks: scope.named.length > 0 ? scope.named : cited.slice(0, 1),
    // A country that is named beside a law is more often where data goes than where the asker is.
    countries: scope.named.length === 0 && !memo?.frameworks?.length ? scope.countries : [],
    ...memo,
  };
}

function joinReplies(
  { knowledge }: Engine,
  replies: readonly Reply[],
  maxItems = Infinity,
): Omit<AnswerPlan, 'frameworks'> {
  const drafts = replies.map(({ items }) => draftFrom(items, Math.max(2, Math.floor(maxItems / replies.length))));
  const cited = [...new Set(drafts.flatMap((draft) => draft.cited))];
  const isImported = replies.some(({ items }) =>
    items.some(({ cites }) => cites.some(({ framework }) => knowledge.catalogue(framework)?.own)),
  );
  const source = replies.find((reply) => reply.source)?.source ?? (isImported ? 'imported' : 'catalogue');
  const quotes = replies.flatMap(({ quoted }) => quoted ?? []);
  const [first] = quotes;
  const [only] = replies.length === 1 ? replies : [];
  return {
    composed: {
      text: drafts.flatMap(({ text }) => text || []).join('\n\n---\n\n'),
      cited,
      shortened: drafts.some(({ shortened }) => shortened),
      failedClaims: 0,
    },
    fit: (['answer', 'nearest'] as const).find((fit) => replies.some((reply) => reply.fit === fit)) ?? 'none',
    choices: [...new Set(replies.flatMap(({ choices }) => choices ?? []))],
    // Beside a question of ours, further suggestions would only distract.
    followUps: replies.some(({ choices }) => choices?.length) ? [] : replies.at(-1)?.followUps,
    forModel: mayRead('provider', source) && first?.role !== 'answer' ? (only?.forModel ?? []) : [],
    source,
    quoted: first && {
      role: first.role,
      text: [...new Set(quotes.map(({ text }) => text))].join('\n\n'),
      documentIds: quotes.flatMap(({ documentIds }) => documentIds),
    },
  };
}

/** Finds what answers each question of a message, and composes the answer that needs no model. */
export async function planAnswer(
  engine: Engine,
  question: QuestionToAnswer & { language: Language },
  typedIn: Language,
): Promise<AnswerPlan> {
  const { knowledge } = engine;
  const { say } = wordingFor(knowledge, question.language);
  const chosen = question.framework ? resolveFramework(knowledge.catalogues, question.framework) : undefined;
  if (question.framework && !chosen) {
    const values = { name: escapeMarkdown(question.framework.slice(0, 80)), available: availableNames(knowledge) };
    return { ...joinReplies(engine, [{ items: [say('unknownFramework', values)], fit: 'none' }]), frameworks: [] };
  }

  const texts = splitQuestions(question.text);
  const history: Turn[] = [...(question.history ?? [])];
  const replies: Reply[] = [];
  const frameworks: string[] = [];
  for (const [at, text] of texts.slice(0, MOST_QUESTIONS).entries()) {
    question.signal?.throwIfAborted();
    const asked = await readMessage(engine, { ...question, text, history }, { typedIn, chosen });
    const reply = await replyTo(asked);
    frameworks.push(...likelyFrameworks(asked.scope));
    // "Is that right? What should we do?" is one question in two sentences, and needs no second reply.
    const repeats = replies.some(
      ({ items }) => items[0] && items.at(-1)?.text === reply.items.at(-1)?.text && !reply.quoted,
    );
    if (repeats || (at > 0 && asked.before && reply.fit !== 'answer')) continue;
    const isLeftOpen = texts.length > 1 && reply.fit !== 'answer' && reply.items.length > 0;
    replies.push(isLeftOpen ? { ...reply, items: [say('onQuestion', { number: at + 1 }), ...reply.items] } : reply);
    history.push({ question: text, parts: [], citations: [], memo: memoOf(asked, reply) });
  }
  if (texts.length > MOST_QUESTIONS)
    replies.push({ items: [say('tooManyQuestions', { most: MOST_QUESTIONS })], fit: 'none' });
  return {
    ...joinReplies(engine, replies, question.maxItems),
    memo: history.at(-1)?.memo,
    frameworks: [...new Set(frameworks)],
  };
}
