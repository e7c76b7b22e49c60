import { addMember, type Client, signIn } from './bench-client.js';
import { createInstallation, type Installation } from './installation.js';
import { type Measurement, time, timeInTurns } from './timing.js';

const ROWS = 10_000;
const ROUNDS = 21;
const RISKS = '/api/registers/risks';
const WORDS = ['backup', 'laptop', 'supplier', 'password', 'outage', 'phishing', 'cellar'];

const LISTS = {
  'Risks, the first page': RISKS,
  'Risks, a later page by title': `${RISKS}?sort=title&offset=50`,
  'Risks, filtered and by score': `${RISKS}?filter=open&filter=inherent:high&sort=score`,
  'Risks, a common word': `${RISKS}?search=phishing`,
  'Risks, a word that none has': `${RISKS}?search=volcano`,
  'What is due': '/api/due',
};

function riskTable(rows: number): FormData {
  const lines = Array.from({ length: rows }, (_, at) => {
    const word = WORDS[at % WORDS.length];
    const review = new Date(Date.now() + ((at % 365) - 10) * 86_400_000).toISOString().slice(0, 10);
    const description = `A fault of the ${word} in unit ${at} would stop the work there for some days. `.repeat(4);
    return [`The ${word} of unit ${at} fails`, description, (at % 5) + 1, (at % 3) + 3, review].join(';');
  });
  const form = new FormData();
  form.set('file', new Blob([['Title;Description;Likelihood;Impact;Next review', ...lines].join('\n')]), 'risks.csv');
  return form;
}

/** Imports, and then starts the server again, so that the first list finds only the index that a start builds. */
async function openRegister(installation: Installation, rows: number) {
  const member = await installation.withStore((store) => addMember(store, ['enterprise_user']));
  const first = await installation.serve();
  const importer = await signIn(first.url, member);
  const importing = await time(() => importer(`${RISKS}/import`, riskTable(rows)));
  await first.stop();
  const client = await signIn((await installation.serve()).url, member);
  const opening = await time(() => client(RISKS));
  return { client, importing, opening, searching: await time(() => client(`${RISKS}?search=cellar`)) };
}

export const timeRegisters: Measurement = async function* ({ share }) {
  const installations = [createInstallation(), createInstallation()] as const;
  try {
    const small = await openRegister(installations[0], (ROWS * share) / 10);
    const large = await openRegister(installations[1], ROWS * share);
    yield { name: 'Importing risks', measured: large.importing, beside: ['at a tenth', small.importing] };
    yield {
      name: 'The first list after a start',
      measured: large.opening,
      beside: ['at a tenth', small.opening],
      mostTimes: 2,
    };
    yield {
      name: 'A search straight after it',
      measured: large.searching,
      beside: ['at a tenth', small.searching],
      mostTimes: 2,
    };
    for (const [name, path] of Object.entries(LISTS)) {
      const { tenth, whole } = await timeInTurns(ROUNDS, {
        tenth: () => small.client(path),
        whole: () => large.client(path),
      });
      yield { name, measured: whole, beside: ['at a tenth', tenth], mostTimes: 2 };
    }
    const addAndList = (client: Client) => () => client(RISKS, { title: 'One more' }).then(() => client(RISKS));
    const { tenth, whole } = await timeInTurns(ROUNDS, {
      tenth: addAndList(small.client),
      whole: addAndList(large.client),
    });
    yield { name: 'Adding a risk, and listing again', measured: whole, beside: ['at a tenth', tenth], mostTimes: 2 };
  } finally {
    for (const installation of installations) await installation.remove();
  }
};
