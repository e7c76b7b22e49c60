import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { startChatProvider } from '../../../test/support/loopback/chat-provider.js';
import { failingTagger, sharedModels } from '../../../test/support/shared-models.js';
import { createEngine } from '../create-engine.js';
import { estimateTokens } from '../outbound/estimate-tokens.js';
import { readEngineSettings } from '../settings.js';
import { answerQuestion } from './answer-question.js';

const BREACH = 'How long do we have to report a data breach under GDPR?';
const engineWith = async (settings = {}, models = sharedModels()) =>
  createEngine(readEngineSettings(settings), await models);

describe('with no model configured', () => {
  test('the direct answer comes first', async () => {
    const answer = await answerQuestion(await engineWith(), { text: BREACH });
    expect(answer.text.split('\n')[0]).toMatch(/72 hours.*GDPR Art\. 33/);
    expect(answer.text).toContain('What to do');
    expect(answer.citations[0]).toMatchObject({ framework: 'gdpr', clause: 'Art. 33' });
    expect(answer).toMatchObject({ origin: 'catalogue', outbound: [], risk: { hold: false } });
  });

  test.each([
    ['what is A.5.15 in iso27001?', 'iso-27001', 'A.5.15'],
    ['Explain Article 17(3) of the GDPR', 'gdpr', 'Art. 17'],
    ['164.308(a)(7)', 'hipaa', '164.308(a)(7)'],
    ['¿Cuál es el plazo para notificar una brecha de datos a la autoridad según el RGPD?', 'gdpr', 'Art. 33'],
  ])('%s', async (text, framework, clause) => {
    const { citations } = await answerQuestion(await engineWith(), { text });
    expect(citations[0]).toMatchObject({ framework, clause });
  });

  test.each([
    [{ text: 'What is a good recipe for pancakes?' }],
    [{ text: 'What does GDPR Article 120 say?' }],
    [{ text: BREACH, framework: 'iso-99999' }],
  ])('%j cites nothing', async (question) => {
    expect((await answerQuestion(await engineWith(), question)).citations).toEqual([]);
  });

  test('no model reads the same words twice, and the English encoder does read them without their case', async () => {
    const models = await sharedModels();
    const [embed, encodeMessage] = [vi.fn(models.embed), vi.fn(models.encodeMessage)];
    const engine = await engineWith({}, Promise.resolve({ ...models, embed, encodeMessage }));
    const text = 'How often should we test our backups?';
    await answerQuestion(await engineWith(), { text });
    await answerQuestion(engine, { text });
    expect(embed.mock.calls.map(([model]) => model).sort()).toEqual(['english', 'multilingual']);
    expect(encodeMessage).toHaveBeenCalledTimes(1);
    const [upper, lower] = await models.embed('english', [text.toUpperCase(), text.toLowerCase()], { role: 'query' });
    expect(upper).toEqual(lower);
  });

  test('a capped answer is composed to fit, and says that there is more', async () => {
    const answer = await answerQuestion(await engineWith(), { text: 'Explain GDPR Art. 33', maxItems: 5 });
    expect(answer.shortened).toBe(true);
    expect(answer.text.match(/\.$/gm).length).toBeLessThanOrEqual(5);
    for (const { clause } of answer.citations) expect(answer.text).toContain(clause);
  });
});

describe('with a model configured', async () => {
  const provider = await startChatProvider(() => 'unset');
  afterAll(provider.close);
  beforeEach(() => {
    provider.requests.length = 0;
  });
  const ask = async (question, settings = {}, models = sharedModels()) =>
    answerQuestion(await engineWith({ ...provider.settings(), ...settings }, models), question);

  test('the provider receives placeholders only, and the answer has the values back', async () => {
    provider.reply = () =>
      '[PERSON_1] at [EMAIL_1] must report the breach to the supervisory authority within 72 hours (GDPR Art. 33).';
    const values = [
      'Maria Gonzalez',
      'maria@example.com',
      '+44 20 7946 0958',
      '4111 1111 1111 1111',
      'DE89370400440532013000',
    ];
    const answer = await ask({
      text: `My colleague ${values[0]} (${values[1]}, ${values[2]}) asks: ${BREACH}`,
      history: [
        {
          question: `The card is ${values[3]}.`,
          parts: [{ text: `And the IBAN is ${values[4]}.`, source: 'model' }],
          citations: [],
        },
      ],
    });
    expect(provider.requests[0].body.messages).toHaveLength(4);
    for (const value of [...values, 'Gonzalez']) expect(provider.requests[0].raw).not.toContain(value);
    expect(answer.text).toContain('Maria Gonzalez at maria@example.com must report');
    expect(answer).toMatchObject({ origin: 'model', outbound: [{ text: expect.stringContaining('[PERSON_1]') }] });
  });

  test.each(['GDPR Art. 120', 'Article 33(9)', 'ISO 27001 A.5.24', 'HIPAA Art. 33', 'section 164.404'])(
    'a statement that cites %s, which was no source, is removed',
    async (invented) => {
      provider.reply = () =>
        `Report within 72 hours (GDPR Art. 33(1)). Also post a notice in the town square (${invented}).`;
      const answer = await ask({ text: BREACH });
      expect(answer.text).toContain('72 hours (GDPR Art. 33(1)).');
      expect(answer.text).not.toContain('town square');
      expect(answer.citations.map(({ clause }) => clause)).toEqual(['Art. 33']);
    },
  );

  test.each([
    ['a reply without a source', 'It depends.'],
    ['a broken reply', { body: '{' }],
    ['a rate limit', { status: 429, headers: { 'retry-after': '60' }, body: '{}' }],
  ])('%s ends in a labelled catalogue answer', async (_, reply) => {
    provider.reply = () => reply;
    const answer = await ask({ text: BREACH });
    expect(answer.origin).toBe('fallback');
    expect(answer.text).toMatch(/72 hours.*straight from the clause catalogue/s);
  });

  test.each(['openai', 'anthropic'])('%s streams checked paragraphs before its reply has ended', async (kind) => {
    // One whole reply shows that the model does not think aloud.
    provider.reply = () => 'Within 72 hours (GDPR Art. 33).';
    await ask({ text: BREACH }, provider.settings(kind));
    const paragraphs = [];
    const text = `Tell [EMAIL_1] in 72 hours (GDPR Art. 33).\n\nWait 99 days.\n\n${'Document every breach (GDPR Art. 33). '.repeat(2)}`;
    provider.reply = () => ({ text, midway: () => vi.waitUntil(() => paragraphs.length > 0, 20_000) });
    const answer = await ask(
      { text: `${BREACH} ana@example.com`, onParagraph: (each) => paragraphs.push(each) },
      provider.settings(kind),
    );
    expect(paragraphs[0]).toBe('Tell ana@example.com in 72 hours (GDPR Art. 33).');
    expect(paragraphs.join('\n\n')).toBe(answer.text);
    expect(answer.text).not.toContain('99');
  });

  test.each([
    ['dies', (response) => response.destroy()],
    ['ends early', (response) => response.end()],
  ])('a stream that %s ends in the catalogue answer', async (_, breakOff) => {
    const midway = (response) => new Promise(() => breakOff(response));
    provider.reply = () => ({ text: 'Report within 72 hours (GDPR Art. 33).\n\nAnd then', midway });
    expect((await ask({ text: BREACH, onParagraph() {} })).origin).toBe('fallback');
  });

  test('nothing is sent when the tagger fails', async () => {
    await expect(ask({ text: BREACH }, {}, failingTagger())).rejects.toThrow('out of memory');
    expect(provider.requests).toEqual([]);
  });

  test('a long conversation is cut to the token budget, oldest turns first', async () => {
    provider.reply = () => 'Within 72 hours (GDPR Art. 33).';
    const history = ['oldest', 'older', 'newest'].map((question) => ({
      question,
      parts: [{ text: 'Noted. '.repeat(90), source: 'model' }],
      citations: [],
    }));
    await ask({ text: BREACH, history }, { LLM_CONTEXT_TOKENS: '2048' });
    const sent = provider.requests[0].body.messages.map(({ content }) => content).join('');
    expect(estimateTokens(sent)).toBeLessThanOrEqual(2048 - 900);
    expect(sent).toContain('newest');
    expect(sent).not.toContain('oldest');
  });
});
