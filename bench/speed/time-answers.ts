import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerQuestion } from '../../src/engine/answer/answer-question.js';
import { packagePath } from '../../src/engine/package-path.js';
import { startDurablePglite } from '../../src/server/platform/db/durable-pglite.js';
import { type BareCall, runCalls } from './bare-models.js';
import { addMember, type Client, createClient, signIn } from './bench-client.js';
import { createInstallation } from './installation.js';
import { reviewForm, sampleQuestions, textOf } from './sample-documents.js';
import { type Measurement, timeInTurns } from './timing.js';

const QUESTIONS = 100;
const USERS = 20;
/** One reserves the credit and stores the question; the other stores the answer. */
const COMMITS = 2;

const ask = (client: Client, content?: string) => client('/api/chat', { content });

/** The users share the questions out, and each waits for an answer before asking again. */
async function askAll(users: Client[], questions: readonly string[]): Promise<void> {
  const left = [...questions];
  await Promise.all(
    users.map(async (user) => {
      while (left.length > 0) await ask(user, left.pop());
    }),
  );
}

export const timeAnswer: Measurement = async function* (bench) {
  const [engine, bare] = [await bench.engine(), await bench.bare()];
  const questions = sampleQuestions(QUESTIONS + 1);
  const calls: BareCall[][] = [];
  for (const text of questions) {
    calls.push(await bare.record(engine.models, (models) => answerQuestion({ ...engine, models }, { text })));
  }
  const installation = createInstallation();
  const database = await startDurablePglite(join(installation.folder, 'bare'));
  try {
    await database.exec('CREATE TABLE bare (body bytea)');
    const account = await installation.withStore((store) => addMember(store, ['enterprise_user']));
    const { url } = await installation.serve();
    const [visitor, member] = [createClient(url), await signIn(url, account)];
    await askAll([visitor, member], sampleQuestions(QUESTIONS / 2));

    const times = await timeInTurns(QUESTIONS, {
      visitor: (round) => ask(visitor, questions[round]),
      member: (round) => member('/api/enterprise/chat', { query: questions[round] }),
      models: (round) => runCalls(calls[round] ?? []),
      async commits() {
        for (let left = COMMITS; left > 0; left--) {
          await database.query('INSERT INTO bare VALUES ($1)', [randomBytes(1000)]);
        }
      },
    });
    yield { name: 'Bare model calls of an answer', measured: times.models };
    yield { name: 'Its two bare commits', measured: times.commits };
    const beside: [string, number] = ['model calls and commits', times.models + times.commits];
    yield { name: 'Answer to a visitor', measured: times.visitor, beside, mostTimes: 1.2 };
    yield { name: 'Answer to a signed-in member', measured: times.member, beside, mostTimes: 1.2 };
  } finally {
    await database.close();
    await installation.remove();
  }
};

export const timeCrowd: Measurement = async function* () {
  const installation = createInstallation();
  try {
    const { url } = await installation.serve();
    const users = Array.from({ length: USERS }, () => createClient(url));
    const questions = sampleQuestions(USERS * 3);
    const { one, all } = await timeInTurns(3, {
      one: () => askAll(users.slice(0, 1), questions),
      all: () => askAll(users, questions),
    });
    const name = `${questions.length} answers to ${USERS} users at once`;
    yield { name, measured: all, beside: ['to one user', one], mostTimes: 1 };
  } finally {
    await installation.remove();
  }
};

export const measureMemory: Measurement = async function* ({ share, documents }) {
  const installation = createInstallation();
  try {
    const { url, residentMegabytes } = await installation.serve();
    const limit = { unit: 'MB', most: 1800 };
    yield { name: 'Memory when ready', measured: residentMegabytes(), ...limit };
    const users = Array.from({ length: USERS }, () => createClient(url));
    // Each is made different, so that whatever is kept per question shows.
    const questions = sampleQuestions(Math.ceil(10_000 * share)).map((text, at) => `${text} (case ${at})`);
    const step = Math.ceil(questions.length / 4);
    for (let done = 0; done < questions.length; done += step) {
      await askAll(users, questions.slice(done, done + step));
      const name = `Memory after ${Math.min(done + step, questions.length).toLocaleString('en')} questions`;
      yield { name, measured: residentMegabytes(), ...limit };
    }
    // Each language group has a large judge of its own.
    const german = readFileSync(packagePath('content/eval/policies/vorfaelle.txt'), 'utf8');
    for (const [language, text] of Object.entries({ English: textOf(documents, 6000), German: german })) {
      await createClient(url)('/api/document-review', reviewForm(text));
      yield { name: `Memory after a review in ${language}`, measured: residentMegabytes(), ...limit };
    }
  } finally {
    await installation.remove();
  }
};
