import type { RowDraft } from '../../../src/contract/documents/questionnaires.js';
import { buildForm, type Cell } from './build-form.js';

export const MFA = 'Is multi-factor authentication required for remote access?';
export const BACKUPS = 'Are backups encrypted?';
export const VISITORS = 'Are visitors escorted in the building?';
export const RESTORE = 'Describe how a lost database is restored.';
const CONTROL = 'Set up, approve and keep rules for this subject. Look at them again every year.';

export const draft = (answer: RowDraft['answer'], text = '', more: Partial<RowDraft> = {}): RowDraft => ({
  answer,
  text,
  quotes: [],
  certainty: 1,
  isOpen: false,
  ...more,
});

/** Laid out as CAIQ 4 is. */
export const dropdownForm = (): Buffer =>
  buildForm({
    Introduction: [['About this form'], ['Who should fill it in?'], ['What happens next?']],
    'Form v4.0': {
      rows: [
        ['FORMv4.0.2', undefined, 'Cloud supplier questions, version 4.0.2'],
        [
          'Question ID',
          'Question',
          'CSP Form Answer',
          'Control Ownership',
          'CSP Implementation Description (Optional)',
          'CSC Responsibilities (Optional)',
          'Control ID',
          'Control Specification',
          'Control Title',
        ],
        ['A&A-01.1', MFA, '', '', '', '', 'A&A-01', CONTROL, 'Signing in'],
        ['A&A-01.2', `${BACKUPS} (e.g., tapes, snapshots)`, '', '', '', ''],
        ['I&S-02.1', VISITORS, 'No', '', 'We have no office.', '', 'I&S-02', CONTROL, 'Premises'],
        ['I&S-03.1', 'Are clocks kept in step across all systems', '', '', '', '', 'I&S-03', CONTROL, 'Clocks'],
        ['End of the form'],
        ['May I copy this form? Only for your own use.'],
      ],
      merged: ['A1:B1', 'C1:I1', 'G3:G4', 'H3:H4', 'I3:I4', 'A7:I7', 'A8:I8'],
      lists: { 'C3:C6': '"Yes,No,NA"', 'D3:D6': '"Ours,Yours,Shared"' },
    },
  });

/** Laid out as CAIQ 3 is. */
export const markedForm = (): Buffer =>
  buildForm({
    'Form v3': {
      rows: [
        ['Cloud supplier questions', undefined, 'Version 3'],
        [
          'Control Domain',
          'Control ID',
          'Question ID',
          'Control Specification',
          'Assessment Questions',
          'Assessment Answers',
          '',
          '',
          'Notes',
          'Mappings',
        ],
        [...Array(9).fill(''), 'Standard A', 'Standard B', 'Standard C'],
        [...Array(5).fill(''), 'Yes', 'No', 'Not Applicable'],
        ['Access', 'AIS-01', 'AIS-01.1', CONTROL, MFA, '', '', '', '', 'A.9.4', 'S3.1', '7.1'],
        ['', '', 'AIS-01.2', '', BACKUPS, '', '', '', '', 'A.9.5', 'S3.2', '7.2'],
        ['Premises', 'DCS-02', 'DCS-02.1', CONTROL, VISITORS, '', 'x', '', '', 'A.9.6', 'S3.3', '7.3'],
      ],
      merged: ['A2:A4', 'B2:B4', 'C2:C4', 'D2:D4', 'E2:E4', 'F2:H3', 'I2:I4', 'J2:L2', 'A5:A6', 'B5:B6', 'D5:D6'],
    },
    'Form Change Log': [
      ['Question ID', 'Question', 'Change'],
      ['AIS-01.1', 'Is a second factor needed?', 'Reworded'],
      ['AIS-01.2', BACKUPS, 'New'],
    ],
  });

const QUESTIONS: Record<string, string> = {
  'GNRL-01': 'Supplier name',
  'GNRL-02': 'Product name',
  'COMP-01': `${VISITORS}*`,
  'COMP-02': RESTORE,
  'REQU-01': 'Does the product hold personal data?',
  'CHNG-01': `${MFA}*`,
  'CHNG-02': BACKUPS,
  'CHNG-03': 'Select the place where the product runs.',
};
const computed = (formula: string, value = ''): Cell => ({ formula, value });
const lookUp = (id: string): Cell[] => [id, computed(`VLOOKUP("${id}",Questions!$A$2:$B$9,2,0)`, QUESTIONS[id])];
const section = (name: string): Cell[] => [name, '', 'Answer', 'Additional Information', 'Guidance', 'Analyst Notes'];
const asked = (id: string, row: number, answer: Cell = ''): Cell[] => [
  ...lookUp(id),
  answer,
  '',
  computed(`IF(C${row}="Yes","Name the tool.","Describe your plans for ${id}.")`, `Describe your plans for ${id}.`),
  '',
];
const top = (name: string): Cell[][] => [
  [`Supplier form: ${name}`, '', '', '', '', 'Version 4.1'],
  ['Date completed', '', ''],
  ['How to fill this in'],
  ...Array.from({ length: 7 }, (_, at) => [`${at + 1}. Provide a whole answer on each tab that applies to you.`]),
  [],
  ['General information', '', ''],
];
const REVIEWED = ['CHNG-01', 'CHNG-02', 'CHNG-03'];

/** Laid out as HECVAT 4 is. */
export const computedForm = (): Buffer =>
  buildForm({
    'START HERE': {
      rows: [
        ...top('start'),
        [...lookUp('GNRL-01'), ''],
        [...lookUp('GNRL-02'), ''],
        section('Company'),
        asked('COMP-01', 16),
        asked('COMP-02', 17),
        section('Which tabs apply'),
        asked('REQU-01', 19),
      ],
      merged: ['A12:B12', 'C13:F13', 'C14:F14', 'A15:B15', 'C17:D17', 'A18:B18'],
      lists: { 'C16 C19': "'Auto Responses'!$J$3:$J$4" },
    },
    Product: {
      rows: [
        ...top('product'),
        [...lookUp('GNRL-01'), computed('\'START HERE\'!C13&""')],
        section('Change management'),
        asked('REQU-01', 15, computed('\'START HERE\'!C19&""')),
        ...REVIEWED.map((id, at) => asked(id, 16 + at)),
      ],
      lists: {
        C16: "'Auto Responses'!$J$3:$J$4",
        C17: "'Auto Responses'!$J$3:$J$5",
        C18: "'Auto Responses'!$K$3:$K$4",
      },
    },
    'Institution Evaluation': {
      rows: [
        ['Section', 'Counts?', 'Score'],
        ['Product', true, computed('"Yeses: "&COUNTIF(C47:C49,"Yes")', 'Yeses: 0')],
        ...Array.from({ length: 43 }, () => []),
        ['ID', 'Question', 'Vendor Answer', 'Analyst Notes', 'Compliant Response', 'Override', 'Essential?'],
        ...REVIEWED.map((id, at) => [...lookUp(id), computed(`Product!C${16 + at}&""`), '', 'Yes', '', false]),
      ],
      lists: { 'F47:F49': '"Compliant,Non-compliant"', 'G47:G49': '"TRUE,FALSE"' },
    },
    Reference: [
      ['ID', 'Question', 'Why we ask', 'Follow-up responses'],
      ...REVIEWED.map((id) => [...lookUp(id), 'It lowers a risk.', 'Ask for proof.']),
    ],
    Questions: { hidden: true, rows: [['ID', 'Question', 'Answer'], ...Object.entries(QUESTIONS)] },
    'Auto Responses': {
      hidden: true,
      rows: [[], [], ['Yes', 'Our own site'], ['No', 'A public cloud'], ['N/A']].map((row) => [...Array(9), ...row]),
    },
  });

const TABS = [
  'START HERE',
  'Organization',
  'Product',
  'Infrastructure',
  'IT Accessibility',
  'Case-Specific',
  'AI',
  'Privacy',
];
const ANALYSTS = ['Institution Evaluation', 'High-Risk Evaluation', 'Privacy Analyst Evaluation', 'Analyst Reference'];

/**
 * HECVAT 4 at its real size: 332 questions on eight of fifteen sheets, and about 17,800 formulas. Each later tab opens
 * with the first one's eight general rows, whose answers it shows.
 */
export function wholeComputedForm(): Buffer {
  const all = Array.from({ length: 332 }, (_, at) => ({
    id: `${'ABCDEFGH'.charAt(at % 8).repeat(4)}-${String(Math.floor(at / 8) + 1).padStart(2, '0')}`,
    tab: TABS[at % 8] as string,
    row: 22 + Math.floor(at / 8),
    text: `Do you keep safeguard number ${at} in place for the product?`,
  }));
  const general = Array.from({ length: 8 }, (_, at) => ({ id: `GNRL-0${at + 1}`, text: `Contact detail ${at + 1}` }));
  const question = ({ id, text }: { id: string; text: string }, row: number): Cell[] => [
    id,
    computed(`VLOOKUP($A${row},Questions!$A$2:$X$341,2,0)`, text),
  ];
  const answerOf = ({ tab, row }: { tab: string; row: number }): Cell => computed(`'${tab}'!C${row}&""`);
  const tabs = TABS.map((tab, place) => {
    const own = all.filter((one) => one.tab === tab);
    const rows = [
      ...top(tab),
      ...general.map((one, at) => [
        ...question(one, 13 + at),
        place === 0 ? '' : answerOf({ tab: 'START HERE', row: 13 + at }),
      ]),
      [computed("VLOOKUP(LEFT($A22,4),'Auto Responses'!$N$4:$O$38,2,0)", ' Safeguards'), ...section('').slice(1)],
      ...own.map((one) => [...question(one, one.row), ...asked(one.id, one.row).slice(2)]),
      ...Array.from({ length: 300 }, () => Array<Cell>(26).fill('')),
    ];
    return [tab, { rows, lists: { [`C22:C${21 + own.length}`]: "'Auto Responses'!$J$3:$J$4" } }];
  });
  const scored = (scores: number): Cell[][] => [
    ['ID', 'Question', 'Vendor Answer', 'Analyst Notes'],
    ...all.map((one, at) => [
      ...question(one, at + 2),
      answerOf(one),
      '',
      ...Array.from({ length: scores }, (_, step) => computed(`IF($C${at + 2}="Yes",${step + 1},0)`, '0')),
    ]),
  ];
  return buildForm({
    ...Object.fromEntries(tabs),
    ...Object.fromEntries(ANALYSTS.map((name) => [name, scored(4)])),
    Questions: { hidden: true, rows: [['ID', 'Question'], ...[...general, ...all].map(({ id, text }) => [id, text])] },
    'Auto Responses': { hidden: true, rows: [[], [], ['Yes'], ['No']].map((row) => [...Array(9), ...row]) },
    '(backend scoring)': { hidden: true, rows: scored(25) },
  });
}

/** Each row has a dropdown, a merge and a formula of its own, which is the most work that a row can be. */
export function longForm(count: number): Buffer {
  const numbers = Array.from({ length: count }, (_, at) => at + 2);
  return buildForm({
    Questions: {
      rows: [
        ['ID', 'Question', 'Answer', 'Comments', '', 'Score'],
        ...numbers.map((row) => [`Q-${row}`, `Is system ${row} backed up?`, '', '', '', computed(`C${row}&""`)]),
      ],
      merged: numbers.map((row) => `D${row}:E${row}`),
      lists: Object.fromEntries(numbers.map((row) => [`C${row}`, '"Yes,No"'])),
    },
  });
}
