import { judgeLibrary } from '../../../src/engine/assessment/judge-library.js';
import { presentMatrix } from '../../../src/engine/assessment/present-matrix.js';
import { loadKnowledge } from '../../../src/engine/knowledge/knowledge.js';
import { sha256Of } from '../../../src/engine/pack/pack-files.js';

const ANA = { id: 'ana', name: 'Ana Ruiz' };
const AT = '2026-02-03T10:00:00.000Z';

/** Stored files by id, with names that no file system should be given. */
export const SAMPLE_FILES = {
  v1: { name: '../../CON.docx', bytes: Buffer.from('%PDF-1.7 a later version in another format') },
  v2: { name: `سياسة\n"${'长'.repeat(200)}".MD`, bytes: Buffer.from('We do not encrypt backups.') },
  v3: { name: 'uncited.txt', bytes: Buffer.from('Lunch is at noon.') },
  r1: { name: 'C:\\logs\\restore test.CSV', bytes: Buffer.from('day,result\n'.repeat(50_000)) },
  r2: { name: 'C:\\logs\\restore test.CSV', bytes: Buffer.alloc(0) },
};

const stored = (id) => ({ sha256: sha256Of(SAMPLE_FILES[id].bytes), bytes: SAMPLE_FILES[id].bytes.length });
const decision = (kind, status, reason, more = {}) => ({ kind, status, reason, by: ANA, at: AT, ...more });
const record = (id) => ({
  id,
  fileName: SAMPLE_FILES[id].name,
  date: '2026-01-15',
  expiresOn: '2027-01-15',
  expired: false,
  note: '',
  by: ANA,
  at: AT,
  ...stored(id),
});

const NOTES = {
  'A.5.1': { decision: decision('override', 'met', '=Approved by the board', { evidenceChanged: true }) },
  'A.7.4': { decision: decision('not_applicable', 'not_applicable', 'No premises', { by: { id: 'x', name: null } }) },
  'A.8.5': { decision: decision('override', 'missing', 'The policy was never adopted') },
  'A.8.13': {
    records: [record('r1'), record('r2')],
    tasks: [{ title: 'Encrypt backups', note: '', owner: ANA, dueDate: '2026-02-01', status: 'open', overdue: true }],
  },
};

/** The real catalogue and matrix, over invented evidence and decisions. */
export function sampleAssessment(framework = 'iso-27001', language = 'en') {
  const knowledge = loadKnowledge();
  const catalogue = knowledge.catalogue(framework);
  const judged = (versionId, clause, text, stance) => {
    const quote = { text, stance, page: 2, start: 0, end: text.length, before: '', after: '' };
    const { elements = [] } = catalogue.clauses.find(({ id }) => id === clause) ?? {};
    const supports = elements.map((_, element) => ({
      element,
      quote,
      label: stance === 'denies' ? 'contradicts' : 'states',
      chance: 1,
      doubtful: false,
    }));
    return { versionId, file: SAMPLE_FILES[versionId].name, evidence: new Map([[clause, supports]]) };
  };
  const findings = judgeLibrary(catalogue, [
    judged('v1', 'A.8.5', 'MFA is required.', 'affirms'),
    judged('v2', 'A.8.13', 'We do not encrypt backups.', 'denies'),
  ]);
  const notesOn = ({ clause }) => ({ records: [], tasks: [], ...NOTES[clause] });
  return {
    ...presentMatrix({ knowledge, catalogue, findings, documents: [], language, notesOn }),
    id: 'assessment',
    framework: { id: catalogue.id, name: catalogue.name, edition: catalogue.edition },
    running: true,
    assessedAt: AT,
    notices: ['One scan was unreadable.'],
    documents: ['v1', 'v2', 'v3'].map((versionId) => {
      const review = { owner: ANA, reviewDate: '2026-01-01', overdue: versionId === 'v3', cited: versionId !== 'v3' };
      return { versionId, name: SAMPLE_FILES[versionId].name, number: 2, ...review, ...stored(versionId) };
    }),
    history: [{ at: AT, cause: 'first', percent: 1, documents: [], moves: [] }],
  };
}
