import { randomUUID } from 'node:crypto';
import { eq, getTableColumns, getTableName, type Table } from 'drizzle-orm';
import { PRIORITIES } from '../../src/contract/chat/answer.js';
import { MANAGER_IDS } from '../../src/contract/chat/managers.js';
import { answerQuestion } from '../../src/engine/answer/answer-question.js';
import { parseDocument } from '../../src/engine/documents/parse-document.js';
import type { Engine } from '../../src/engine/engine.js';
import { reviewDocument } from '../../src/engine/review/review-document.js';
import { conversations, messages, reviews } from '../../src/server/chat/tables.js';
import { notifications } from '../../src/server/notifications/tables.js';
import { dayOf } from '../../src/server/oversight/reports/count-question.js';
import { heldAnswers, questionCounts } from '../../src/server/oversight/tables.js';
import { authorizeSystem } from '../../src/server/platform/access/authorize.js';
import type { Store } from '../../src/server/platform/store.js';
import { auditEntries, tenants } from '../../src/server/platform/tables.js';
import { hashEntry } from '../../src/server/platform/tenants/audit-chain.js';
import { changeTenant, type TenantWriter } from '../../src/server/platform/tenants/tenant-transaction.js';
import { tidyDatabase } from '../../src/server/retention/tidy-database.js';
import type { Member } from './bench-client.js';

const DAY_MS = 86_400_000;
/** Each conversation has nine questions with their answers, two of them held, and two document reviews. */
const MESSAGES_EACH = 20;
const CONVERSATIONS_AT_ONCE = 100;
const QUESTION = 'How long do we have to report a data breach under GDPR?';
const NOTICE = 'Privacy notice\n\nYou may ask us to erase your data, and you may complain to a supervisory authority.';

/** Gathers rows, and sends each table's as one JSON value: building a statement of them would take minutes. */
function createBatch({ connection, scope }: TenantWriter) {
  const tables = new Map<Table, object[]>();
  return {
    add<Into extends Table>(table: Into, row: Omit<Into['$inferInsert'], 'tenantId'>): void {
      const columns = getTableColumns<Table>(table);
      const cells = Object.entries({ ...row, tenantId: scope.tenantId }).map(([key, value]: [string, unknown]) => [
        columns[key]?.name,
        value instanceof Buffer ? `\\x${value.toString('hex')}` : value,
      ]);
      tables
        .set(table, tables.get(table) ?? [])
        .get(table)
        ?.push(Object.fromEntries(cells));
    },
    async send(): Promise<void> {
      for (const [table, rows] of tables) {
        const [name, columns] = [getTableName(table), Object.keys(rows[0] ?? {}).join()];
        const source = `SELECT ${columns} FROM json_populate_recordset(NULL::${name}, $1::text::json)`;
        await connection.query(`INSERT INTO ${name} (${columns}) ${source}`, [JSON.stringify(rows)]);
      }
      tables.clear();
    },
  };
}

/**
 * A year of one member's work, as sealed copies of a real answer and review, each with its audit entry. For every ten
 * messages there is one document review and one held answer; the latest tenth of those still wait.
 */
export async function fillOrganization(
  store: Store,
  engine: Engine,
  asker: Member,
  messageCount: number,
): Promise<{ conversationId: string }> {
  const { text, language, citations, followUps } = await answerQuestion(engine, { text: QUESTION });
  const document = await parseDocument(Buffer.from(NOTICE), 'notice.txt', {});
  const analysis = await reviewDocument(engine, { document, standard: 'gdpr', objective: 'overall', language });
  const review = {
    documentName: 'notice.txt',
    standardName: 'GDPR',
    analysis,
    language,
    fileDigest: '',
    corrections: 0,
  };
  const held = { question: QUESTION, earlierTurns: [], proposed: text, language, citations, followUps, webResults: [] };
  const ids = Array.from({ length: Math.ceil(messageCount / MESSAGES_EACH) }, () => randomUUID());

  await changeTenant(store, await authorizeSystem(store, 'operator', asker.organizationId), async (tx) => {
    const { add, send } = createBatch(tx);
    let { auditSequence, auditHash } = tx.tenant;
    for (const [at, conversationId] of ids.entries()) {
      const createdAt = new Date(Date.now() - (1 - at / ids.length) * 365 * DAY_MS);
      const addMessage = (action: string, shown: object, replyTo?: string): string => {
        const [id, sender] = [randomUUID(), action === 'question.asked' ? 'user' : 'bot'] as const;
        const body = tx.seal(messages.body, id, { shown: { content: text, ...shown } });
        add(messages, { id, conversationId, sender, replyTo: replyTo ?? null, body, createdAt });
        const event = { action, subject: id, details: { conversationId }, actor: `user:${asker.id}`, at: createdAt };
        const entry = { ...event, tenantId: tx.tenant.id, sequence: ++auditSequence, previousHash: auditHash };
        auditHash = hashEntry(entry);
        add(auditEntries, { ...entry, hash: auditHash });
        return id;
      };
      const title = tx.seal(conversations.title, conversationId, QUESTION);
      add(conversations, { id: conversationId, ownerId: asker.id, title, createdAt, updatedAt: createdAt });
      const answers = Array.from({ length: 9 }, () =>
        addMessage('answer.delivered', { language, followUps }, addMessage('question.asked', { content: QUESTION })),
      );
      for (const tier of ['enterprise', 'expert'] as const) {
        const reviewId = addMessage('review.completed', { content: analysis.summary });
        add(reviews, { id: reviewId, body: tx.seal(reviews.body, reviewId, review), createdAt });

        const [id, waits, priority] = [randomUUID(), at >= ids.length * 0.9, PRIORITIES[at % 4] ?? 'low'];
        const deadline = new Date(createdAt.getTime() + DAY_MS);
        add(heldAnswers, {
          ...{ id, conversationId, messageId: answers.pop() ?? '', askerId: asker.id, tier, priority, createdAt },
          ...{ status: waits ? 'pending' : 'approved', decidedAt: waits ? null : deadline, alertedAt: deadline },
          ...{ enterpriseDeadline: deadline, expertDeadline: tier === 'expert' ? deadline : null },
          ...{ riskScore: 0.8, reasons: ['live_incident'], savedKey: !waits && at % 8 === 0 ? id : null },
          body: tx.seal(heldAnswers.body, id, held),
        });
        const audience = [tier === 'expert' ? 'experts' : 'enterprise_oversight'] as const;
        add(notifications, {
          id: randomUUID(),
          kind: 'held',
          audience: [...audience],
          subjectKind: 'held_answer',
          subjectId: id,
          priority,
          createdAt,
        });
      }
      if (at % CONVERSATIONS_AT_ONCE === 0) await send();
    }
    for (let day = 0; day < 365; day++) {
      const [lastAt, questions] = [new Date(Date.now() - day * DAY_MS), Math.ceil((ids.length * 9) / 365 / 12)];
      for (const manager of MANAGER_IDS) add(questionCounts, { day: dayOf(lastAt), manager, questions, lastAt });
    }
    await send();
    await tx.db.update(tenants).set({ auditSequence, auditHash }).where(eq(tenants.id, tx.tenant.id));
    tx.skipAudit();
  });
  await tidyDatabase(store);
  return { conversationId: ids[Math.floor(ids.length / 2)] ?? '' };
}
