import { choosePassages } from '../../library/choose-passages.js';
import { searchDocuments } from '../../library/search-documents.js';
import type { Asked, Intent, Quoted, Reply } from '../asked.js';
import { composeFromLibrary } from '../compose/compose-from-passages.js';
import { answerGenerally } from './answer-generally.js';

/** How many passages the judge reads: more where the asker wants the organisation's own rule. */
const READ = { asked: 16, unasked: 4 };

async function quote(
  { engine, question, reading, wording }: Asked,
  role: Quoted['role'],
  claim?: string,
): Promise<Quoted | undefined> {
  const { documents = [] } = question;
  if (documents.length === 0) return undefined;
  const isAsked = role === 'answer' || claim !== undefined;
  const query = { text: reading.subject, language: reading.language };
  const hits = await searchDocuments(engine.models, documents, query, isAsked ? READ.asked : READ.unasked);
  const found = await choosePassages(engine.models, hits, claim ?? reading.subject, { onlySure: !isAsked });
  const passages = role === 'answer' ? found : found.slice(0, 2);
  if (passages.length === 0) return undefined;
  return {
    role,
    text: composeFromLibrary(wording, role, passages),
    documentIds: passages.map(({ documentId }) => documentId),
  };
}

/** What the organisation's own documents say. Silence is reported as silence. */
export const askLibrary: Intent = async (asked) => {
  const { question, reading, wording } = asked;
  if (!question.documents?.length) return undefined;
  const namesStandard = reading.named.length + reading.ids.length > 0;
  const quoted = namesStandard ? undefined : await quote(asked, 'answer');
  if (quoted) return { items: [], fit: 'answer', quoted };

  const general = await answerGenerally(asked);
  // No passage says whether a policy meets a standard, so it is read against what the clause requires.
  const clause = namesStandard ? general.items.flatMap(({ cites }) => cites)[0] : undefined;
  const aside = clause && (await quote(asked, 'aside', clause.requirement));
  if (aside) return { ...general, quoted: aside };
  const silence: Quoted = { role: 'answer', text: wording.t('documentsSilent'), documentIds: [] };
  // What the standards say is no answer to what the organisation does, so it follows under a label.
  const items = general.fit === 'answer' ? [wording.say('inGeneral'), ...general.items] : [];
  return { items, fit: 'nearest', quoted: silence, source: general.source };
};

/** Below a general answer, the organisation's own rule on the subject; in place of a decline, that rule alone. */
export async function addOwnRule(asked: Asked, reply: Reply): Promise<Reply> {
  const { reading, intent } = asked;
  // Whoever asks what a standard says is not asking what their own documents do.
  if (reading.named.length + reading.ids.length + reading.lacking.length > 0 || intent === 'library') return reply;
  const quoted = await quote(asked, 'aside');
  return quoted ? { ...reply, fit: reply.fit === 'none' ? 'nearest' : reply.fit, quoted } : reply;
}
