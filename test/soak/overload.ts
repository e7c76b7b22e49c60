import { setTimeout as sleep } from 'node:timers/promises';
import { PLANS } from '../../src/contract/commerce/plans.js';
import { CHARACTERS_PER_PAGE } from '../../src/contract/limits.js';
import { PASSWORD_POLICY } from '../support/inputs/sample-policies.js';
import { ask, policyFile, QUESTION, review } from './actions.js';
import { SOUND_REPLY } from './install.js';
import { startUpload } from './misbehave.js';
import { addVisitor } from './under-load.js';
import { waitUntil } from './wait-until.js';

const LONGEST_WAIT_MS = 30_000;
/** The last question to get a turn has waited 30 s, and then shares the processor with 31 others. Reviews wait longer. */
const FULL_QUEUE_SECONDS = 120;

async function timed(work) {
  const started = performance.now();
  return { result: await work(), milliseconds: Math.round(performance.now() - started) };
}

function spread(times) {
  const sorted = times.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const at = (share) => sorted[Math.floor((sorted.length - 1) * share)];
  return { count: sorted.length, medianMs: at(0.5), p95Ms: at(0.95), slowestMs: at(1) };
}

/** The queues are each server's own, so it all goes to one. */
export async function flood(soak) {
  const { site, ledger } = soak;
  const visitors = await Promise.all(Array.from({ length: 8 }, () => addVisitor(soak, site.servers[0].url)));
  async function burst(what, count, send) {
    const replies = await Promise.all(Array.from({ length: count }, (_, at) => timed(() => send(at))));
    const refused = replies.filter(({ result }) => !result);
    ledger.expect(refused.length > 0 && refused.length < count, `${refused.length} of ${count} ${what} were refused`);
    const atTheDoor = refused.filter(({ milliseconds }) => milliseconds < LONGEST_WAIT_MS);
    const served = spread(replies.filter(({ result }) => result));
    return { sent: count, served, refused: spread(atTheDoor), waitedTooLong: refused.length - atTheDoor.length };
  }

  site.provider.reply = () => ({ hang: true });
  const before = ledger.outcomes[503] ?? 0;
  const asking = burst('questions', 400, (at) =>
    ask(ledger, visitors[at % visitors.length], QUESTION, FULL_QUEUE_SECONDS),
  );
  await waitUntil('the queue is full', () => ledger.outcomes[503] > before);
  await sleep(1000);
  site.provider.reply = SOUND_REPLY;
  const questions = await asking;

  const reviews = await burst('reviews', 40, (at) =>
    review(ledger, visitors[at % visitors.length], { seconds: FULL_QUEUE_SECONDS }),
  );

  const signIns = await burst('sign-ins', 70, async (at) => {
    const guess = { email: `nobody${at}@example.com`, password: 'not the password' };
    const reply = await site.client(site.servers[0].url).post('/api/auth/login', guess);
    if (reply.status !== 401) await ledger.judge('A sign-in', Promise.resolve(reply));
    return reply.status === 401;
  });

  const [visitor] = visitors;
  const stalled = [];
  // One after another, since a burst would be refused at the door before it held any memory.
  while (stalled.length < 140) {
    stalled.push(startUpload(visitor, 2_000_000));
    await Promise.all([stalled.at(-1).taken, sleep(20)]);
  }
  await sleep(2000);
  const file = { content: policyFile(2_050_000), fileName: 'policy.docx' };
  const crowdedOut = await timed(() => review(ledger, visitor, file));
  ledger.expect(!crowdedOut.result, 'An upload was taken although 280 MB of others were under way');
  for (const { hangUp } of stalled) hangUp();
  await sleep(1000);
  ledger.expect(await review(ledger, visitor, file), 'Uploads that were cut off still take up room');
  return { questions, reviews, signIns, uploadRefusedMs: crowdedOut.milliseconds };
}

/** Every sentence differs, since a repeated one is encoded only once. */
function longPolicy(pages) {
  let text = '';
  for (let part = 1; text.length < (pages - 1) * CHARACTERS_PER_PAGE; part++) {
    text += `${PASSWORD_POLICY.replace(/(?<=[a-z])\.$/gm, ` at site ${part}.`)}\n`;
  }
  return text;
}

/** One person asks again and again: alone, and then while the same server reviews a long document. */
export async function reviewBesideChat(soak) {
  const { site, ledger, pages } = soak;
  const [{ url }] = site.servers;
  async function askWhile(goesOn) {
    const times = [];
    for (let visitor; goesOn(times.length); await sleep(200)) {
      if (times.length % PLANS.pro.questionsLimit === 0) visitor = await addVisitor(soak, url);
      times.push(await timed(() => ask(ledger, visitor, `${QUESTION} (${times.length})`)));
    }
    ledger.expect(
      times.every(({ result }) => result),
      'A question was refused during a review',
    );
    return spread(times);
  }

  const alone = await askWhile((asked) => asked < 20);
  const member = site.client(url);
  for (const cookie of site.team.asker.cookies) member.cookies.set(...cookie);
  let reviewed;
  void timed(() => review(ledger, member, { content: longPolicy(pages), seconds: 20 * 60 })).then((done) => {
    reviewed = done;
  });
  const beside = await askWhile(() => !reviewed);
  ledger.expect(reviewed.result, 'The long review was refused');
  return { pages, reviewSeconds: Math.round(reviewed.milliseconds / 1000), alone, beside };
}
