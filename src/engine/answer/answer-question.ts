import type { OutboundRecord } from '../../contract/chat/answer.js';
import { composeIncidentDeadlines } from '../decisions/work-out.js';
import type { Engine } from '../engine.js';
import { createMasker } from '../privacy/create-masker.js';
import { redactForStorage } from '../privacy/redact-for-storage.js';
import { startStopwatch } from '../start-stopwatch.js';
import { detectTypedLanguage } from '../text/detect-typed-language.js';
import { translator } from '../text/translator.js';
import { assessRisk } from '../triage/assess-risk.js';
import { advisesEvasion, findReasons } from '../triage/find-reasons.js';
import type { Answer, QuestionToAnswer } from './answer.js';
import { writeAnswer } from './chat-model/write-answer.js';
import { citeClause } from './cite-clause.js';
import { mayRead, type Part, partsFor, renderFor } from './parts.js';
import { planAnswer } from './plan-answer.js';
import { rememberCalls } from './remember-calls.js';
import { searchTheWeb } from './search-the-web.js';
import { suggestFollowUps } from './suggest-follow-ups.js';
import { wordingFor } from './wording.js';

/** Hands over each paragraph once, as the checked text grows. */
function paragraphSender(send: (paragraph: string) => void): (text: string) => void {
  let sent = 0;
  return (text) => {
    for (const paragraph of text.split('\n\n').slice(sent)) {
      sent += 1;
      send(paragraph);
    }
  };
}

/** The way of one question: mask, retrieve, write and verify, assess the risk, restore. */
export async function answerQuestion(given: Engine, asked: QuestionToAnswer): Promise<Answer> {
  const engine = { ...given, models: rememberCalls(given.models) };
  const { knowledge, models, settings } = engine;
  const typedIn = await detectTypedLanguage(asked.text, asked.language);
  const question = { ...asked, language: asked.language ?? typedIn };
  const { language, onStage, onParagraph } = question;
  const outbound: OutboundRecord[] = [];
  const onSend = (record: OutboundRecord): void => void outbound.push(record);

  const finished = startStopwatch('question');
  onStage?.('masking');
  const masker = createMasker(models, {
    placeholders: question.placeholders,
    terms: question.maskingTerms,
  });
  const { masked } = await masker.mask(question.text);
  finished('masking');

  onStage?.('searching');
  const [plan, web] = await Promise.all([
    planAnswer(engine, question, typedIn),
    question.webSearch ? searchTheWeb(settings, masker, question, onSend) : undefined,
  ]);
  const { composed, forModel, source, quoted: library } = plan;
  finished('searching');

  onStage?.('writing');
  const onChecked = onParagraph && paragraphSender((paragraph) => onParagraph(masker.restore(paragraph)));
  const written = await writeAnswer(engine, masker, forModel, { question, composed, onSend, onChecked });
  const text = web?.failure ? `${written.text}\n\n*${translator(language, 'answer')('webFailed')}*` : written.text;
  if (written.origin !== 'fallback' && library?.role !== 'answer') onChecked?.(text);
  finished('writing');

  const reasons = await findReasons(models, question.text);
  if (written.origin === 'model' && (await advisesEvasion(models, written.text))) reasons.push('unsafe_advice');
  if (written.failedClaims > 0) reasons.push('unsupported_claims');
  const risk = assessRisk(reasons, question.holdThreshold);
  const incident = { text: question.text, frameworks: plan.frameworks, profile: question.profile, now: new Date() };
  const isLive = reasons.includes('live_incident');
  const deadlines = isLive ? composeIncidentDeadlines(wordingFor(knowledge, language), incident) : undefined;
  finished('risk');

  // A reviewer must be able to read all that they release.
  const audience = risk.hold ? 'reviewer' : 'asker';
  const quoted = library && mayRead(audience, 'library') ? library : undefined;
  if (library?.role === 'answer' && !quoted)
    return answerQuestion(engine, { ...asked, documents: [], ownWork: undefined });
  const main: Part = written.origin === 'model' ? { text: masker.restore(text), source: 'model' } : { text, source };
  const own: Part = { text: quoted?.text ?? '', source: 'library' };
  const inOrder = quoted?.role === 'answer' ? [own, main] : [main, own];
  const isRewritten = written.origin === 'model';
  const { memo } = plan;
  const added = memo?.decision?.table === 'deadline' ? undefined : deadlines;
  const parts = partsFor(audience, [...inOrder, { text: added ?? '', source: 'catalogue' }]);

  return {
    parts,
    text: renderFor('asker', parts),
    quotedDocumentIds: quoted?.documentIds,
    language,
    fit: isRewritten ? 'answer' : deadlines && plan.fit === 'none' ? 'nearest' : plan.fit,
    deadlines,
    choices: isRewritten ? [] : plan.choices,
    memo: memo && { ...memo, subject: memo.subject && redactForStorage(memo.subject) },
    citations: written.cited.map((clause) => citeClause(knowledge, clause, language)),
    webResults: web?.results ?? [],
    followUps: plan.followUps ?? suggestFollowUps(knowledge, written.cited, language),
    origin: written.origin,
    fallbackReason: written.fallbackReason ?? web?.failure,
    shortened: written.shortened,
    risk,
    // What a provider may read is our own text, or the model's with its placeholders.
    masked: { question: masked, answer: mayRead('provider', main.source) ? text : (await masker.mask(text)).masked },
    placeholders: masker.placeholders(),
    outbound,
  };
}
