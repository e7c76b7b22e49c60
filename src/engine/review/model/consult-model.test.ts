import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { PASSWORD_POLICY, STORY, WEAK_BACKUP_POLICY } from '../../../../test/support/inputs/sample-policies.js';
import { startChatProvider } from '../../../../test/support/loopback/chat-provider.js';
import { reviewText } from '../../../../test/support/review-text.js';
import { failingTagger, sharedModels } from '../../../../test/support/shared-models.js';
import { createEngine } from '../../create-engine.js';
import type { Engine } from '../../engine.js';
import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import { createKnowledge } from '../../knowledge/knowledge.js';
import { loadVectors, type VectorSet } from '../../models/stored-vectors.js';
import { estimateTokens } from '../../outbound/estimate-tokens.js';
import { readEngineSettings } from '../../settings.js';

let provider: Awaited<ReturnType<typeof startChatProvider>>;
let engine: Engine;

beforeAll(async () => {
  provider = await startChatProvider(() => '');
  engine = createEngine(readEngineSettings(provider.settings()), await sharedModels());
});
beforeEach(() => {
  provider.requests.length = 0;
});
afterAll(() => provider.close());

async function judgeBackups(elements: object[], advice?: string) {
  provider.reply = () => `Here it is:\n\`\`\`json\n${JSON.stringify([{ clause: 'A.8.13', elements, advice }])}\n\`\`\``;
  const analysis = await reviewText(engine, WEAK_BACKUP_POLICY);
  return { analysis, finding: analysis.findings.find(({ clause }) => clause === 'A.8.13') };
}

describe('a configured model', () => {
  it('judges masked passages, and its quotes and advice are restored', async () => {
    const elements = [{ element: 1, status: 'found', quote: 'failures are reported to [EMAIL_1]' }];
    const { analysis, finding } = await judgeBackups(elements, 'Ask [EMAIL_1] to test a restore.');
    expect(provider.requests.map(({ raw }) => raw).join()).not.toContain('ops.lead');
    expect(finding).toMatchObject({ judgedBy: 'model', verdict: 'contradicted' });
    expect(finding?.quotes[0]?.text).toContain('ops.lead@example.com');
    expect(analysis.gapHighlights[0]?.suggestion).toBe('Ask ops.lead@example.com to test a restore.');
  });

  it('gets no credit for a quote that drops its "not"', async () => {
    const { finding } = await judgeBackups([{ element: 2, status: 'found', quote: 'encrypt backups' }]);
    expect(finding?.elements[1]?.status).toBe('contradicted');
    expect(finding?.quotes.map(({ text }) => text)).toContain('We do not encrypt backups.');
  });

  it.each([
    ['an invented quote', { element: 2, status: 'found', quote: 'Backups are encrypted with AES-256.' }],
    ['no quote', { element: 2, status: 'found' }],
    ['an element that does not exist', { element: 9, status: 'found', quote: 'backed up daily' }],
  ])('gets no credit for %s', async (_, element) => {
    const { analysis, finding } = await judgeBackups([element]);
    expect(finding).toMatchObject({ judgedBy: 'local', verdict: 'contradicted' });
    expect(analysis.notices.find(({ code }) => code === 'model_fallback')?.text).toContain('A.8.13');
  });

  it('cannot turn a plan into practice', async () => {
    const { finding } = await judgeBackups([{ element: 3, status: 'found', quote: 'test restores from backup' }]);
    expect(finding?.elements[2]?.status).toBe('planned');
  });

  it('leaves the local verdicts when it fails, having been sent no more than its context holds', async () => {
    provider.reply = () => ({ status: 400, body: '{}' });
    const settings = readEngineSettings({
      ...provider.settings(),
      LLM_CONTEXT_TOKENS: '2048',
      LLM_MAX_OUTPUT_TOKENS: '1024',
    });
    const sent: string[] = [];
    const request = { kind: 'manual', onSend: ({ text }: { text: string }) => sent.push(text) } as const;
    const analysis = await reviewText({ ...engine, settings }, `${PASSWORD_POLICY}\n${WEAK_BACKUP_POLICY}`, request);
    expect(analysis).toMatchObject({ method: { judge: 'local' }, notices: [{ code: 'model_fallback' }] });
    expect(analysis.findings.find(({ clause }) => clause === 'A.8.5')?.verdict).toBe('met');
    expect(sent.length).toBeGreaterThan(1);
    expect(Math.max(...sent.map(estimateTokens))).toBeLessThanOrEqual(1024);
  });

  it.each([
    [{}, 1],
    [{ LLM_CONCURRENCY: '2' }, 2],
  ])('on our own server, with %o, has %i requests open at most', async (more, most) => {
    const seen: number[] = [];
    let open = 0;
    provider.reply = async () => {
      seen.push(++open);
      await vi.waitUntil(() => open > 1, 300).catch(() => {});
      open -= 1;
      return '[]';
    };
    const settings = readEngineSettings({ ...provider.settings('openai-compatible'), ...more });
    await reviewText(
      { ...engine, settings },
      `${PASSWORD_POLICY}\n${WEAK_BACKUP_POLICY}\nAll laptops run antivirus software.`,
      { kind: 'manual' },
    );
    expect(Math.max(...seen)).toBe(most);
  });

  it("is sent nothing of an organisation's imported text", async () => {
    const shipped = engine.knowledge.catalogue('iso-27001') as Catalogue;
    const loadOwn = vi.fn((set: VectorSet) => loadVectors(engine.models, set));
    const knowledge = createKnowledge([{ ...shipped, own: { loadVectors: loadOwn } }], engine.knowledge.guides);
    const analysis = await reviewText({ ...engine, knowledge }, PASSWORD_POLICY);
    expect(analysis.method.judge).toBe('local');
    expect(loadOwn).toHaveBeenCalledOnce();
    expect(provider.requests).toEqual([]);
  });

  it('is sent nothing when names cannot be masked, or the document is off topic', async () => {
    const analysis = await reviewText({ ...engine, models: await failingTagger() }, PASSWORD_POLICY);
    expect(analysis.notices.map(({ code }) => code)).toContain('model_fallback');
    await reviewText(engine, STORY);
    expect(provider.requests).toEqual([]);
  });
});

describe('a standard with no catalogue', () => {
  const standard = 'Example Security Framework';

  it('is reviewed on the clauses that the model recalls, and labelled unverified', async () => {
    const recalled = [
      {
        clause: '1.1',
        title: 'Strong sign-in',
        wording: 'Remote access needs multi-factor authentication.',
        cues: ['multi-factor'],
      },
      { clause: '1.2', title: 'Fire drills', wording: 'The building is evacuated twice a year.', cues: ['evacuation'] },
    ];
    const judged = {
      clause: '1.1',
      elements: [{ element: 1, status: 'found', quote: 'Multi-factor authentication is required' }],
    };
    provider.reply = () =>
      (provider.requests.length === 1 ? recalled : [judged]).map((line) => JSON.stringify(line)).join('\n');
    expect(await reviewText(engine, PASSWORD_POLICY, { standard })).toMatchObject({
      standard: { id: null, name: standard },
      findings: [{ verdict: 'met', judgedBy: 'model' }, { verdict: 'missing' }],
      notices: [{ code: 'no_catalogue' }],
      score: { percent: 50 },
    });
  });

  it('is refused if the model does not know it, or the name is no standard', async () => {
    provider.reply = () => '{"unknown": true}';
    await expect(reviewText(engine, PASSWORD_POLICY, { standard })).rejects.toMatchObject({ code: 'unknown_standard' });
    await expect(reviewText(engine, PASSWORD_POLICY, { standard: 'banana' })).rejects.toMatchObject({
      fault: 'unrecognized',
    });
    expect(provider.requests).toHaveLength(1);
  });
});
