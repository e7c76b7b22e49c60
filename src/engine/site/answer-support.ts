import type { SitePage, SupportReply } from '../../contract/commerce/site.js';
import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import { type ListedQuery, matchListed } from '../matching/match-listed.js';
import { likeliest, understandMessage } from '../matching/understand-message.js';
import { detectTypedLanguage } from '../text/detect-typed-language.js';
import { translator } from '../text/translator.js';
import { readSitePage } from './read-site-page.js';

type FaqItem = SitePage['sections'][number]['items'][number];

/** Someone who writes to support more likely asks about the product, so they are sent on only when it is clear. */
const SURELY_COMPLIANCE = 0.8;
const NOT_COMPLIANCE = ['product', 'about-us', 'off-topic', 'greeting', 'thanks'];

const faqIn = (engine: Engine, language: Language): FaqItem[] =>
  readSitePage(engine, 'faq', language).sections.flatMap(({ items }) => items);

/** An item has the same place in the FAQ of every language. */
export async function findFaqItem(
  engine: Engine,
  message: Omit<ListedQuery, 'language'>,
  typedIn: Language,
  language: Language,
): Promise<FaqItem | undefined> {
  const listed = faqIn(engine, typedIn).map(({ title, text = '', asks = [] }, at) => ({
    questions: [title, ...asks],
    answer: text,
    at,
  }));
  const found = await matchListed(engine.models, { ...message, language: typedIn }, listed);
  return found && faqIn(engine, language)[found.at];
}

/** Answers from the FAQ, word for word. Nothing leaves the server. */
export async function answerSupport(engine: Engine, text: string, chosen?: Language): Promise<SupportReply> {
  const typedIn = await detectTypedLanguage(text, chosen);
  const language = chosen ?? typedIn;
  const t = translator(language, 'support');
  const { vector, intent } = await understandMessage(engine.models, text);
  if (['greeting', 'thanks'].includes(likeliest(intent)[0])) return { response: t('greeting'), handOver: false };

  const isOnSubject = (intent.product ?? 0) + (intent['about-us'] ?? 0) > 1 - SURELY_COMPLIANCE;
  const item = await findFaqItem(engine, { text, vector, isOnSubject }, typedIn, language);
  if (item) return { response: `${item.title}\n${item.text}`, handOver: false };
  const handOver = 1 - NOT_COMPLIANCE.reduce((sum, name) => sum + (intent[name] ?? 0), 0) >= SURELY_COMPLIANCE;
  return { response: handOver ? t('handOver', { name: engine.settings.ASSISTANT_NAME }) : t('unknown'), handOver };
}
