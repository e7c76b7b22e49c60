import { setTimeout as sleep } from 'node:timers/promises';

/** Besides success: an allowance that is used up, and a decision that an earlier, unanswered attempt made. */
const EVERYDAY = [200, 403, 409];
const LONGEST_REQUEST_SECONDS = 45;

/** What the servers acknowledged, and whatever they did wrong on the way. */
export function createLedger(explainHang) {
  let isExplained = false;
  const ledger = {
    /** The clients of each tenant, with a name for the report. */
    tenants: [],
    /** By id, as they were shown. */
    messages: new Map(),
    /** The status, by request id. */
    decisions: new Map(),
    /** The file's SHA-256, by version id. */
    documents: new Map(),
    /** The titles that a register's entry may have, by its path. */
    entries: new Map(),
    /** Whether an import was acknowledged, by the word that its rows share. */
    imports: new Map(),
    /** How often each status was seen; `cut` is a connection that broke. */
    outcomes: {},
    faults: [],
    /** What the servers are still being given time to mend. */
    unsettled: [],
    /** Set while the soak itself breaks connections. */
    expectsCuts: false,

    expect(isSo, fault) {
      if (!isSo) ledger.faults.push(fault);
    },

    /** One hang brings many, and the first tells the most. */
    async explainOnce() {
      if (isExplained) return '';
      isExplained = true;
      return explainHang();
    },

    count(outcome) {
      ledger.outcomes[outcome] = (ledger.outcomes[outcome] ?? 0) + 1;
    },

    keep(...messages) {
      for (const message of messages) if (message) ledger.messages.set(message.id, message);
    },

    /** Whatever is broken, a reply is a success or a refusal that says when to come back. Gives a success's body. */
    async judge(what, replying, seconds = LONGEST_REQUEST_SECONDS) {
      const tooLate = sleep(seconds * 1000, { status: 'hung' }, { ref: false });
      const reply = await Promise.race([replying.catch((error) => error), tooLate]);
      ledger.count(reply.status ?? 'cut');
      if (reply.status === 'hung')
        throw new Error(`${what} got no reply in ${seconds} s.\n${await ledger.explainOnce()}`);
      if (reply.status === 429 || reply.status === 503) {
        ledger.expect(Number(reply.headers.get('retry-after')) > 0, `${what}: ${reply.status} without Retry-After`);
      } else if (reply.status) {
        ledger.expect(EVERYDAY.includes(reply.status), `${what}: ${reply.status} ${reply.body.code}`);
      } else ledger.expect(ledger.expectsCuts, `${what}: ${reply.cause?.code ?? reply.message}`);
      return reply.status === 200 ? reply.body : undefined;
    },
  };
  return ledger;
}
