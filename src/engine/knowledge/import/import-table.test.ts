import { describe, expect, test } from 'vitest';
import { buildWorkbook } from '../../../../test/support/inputs/build-workbook.js';
import { importSource } from './import-source.js';

// The layouts are those of published frameworks; the words are ours.
const [WICKS, LENS, OIL] = [
  'Trim the wicks before each night.',
  'Polish the lens once a week.',
  'Store lamp oil away from any flame.',
];
const GUIDE =
  'Keepers often find it easiest to do this at the same hour each day, and to write it in the log book afterwards.';

async function read(content, table?) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : buildWorkbook(content);
  const { source } = await importSource(bytes, 'Rules', { table });
  return source.clauses.map(({ id, title, group, paragraphs }) =>
    [id, group, title, ...paragraphs.map(({ text }) => text)].filter(Boolean).join(' / '),
  );
}

describe('columns', () => {
  test.each([
    ['Ref;Implementation statement;Control', (id, text) => `${id};${GUIDE} ${id};${text}`],
    [
      'ID;Guidance;Evidence requirement;Rule',
      (id, text) => `${id};${GUIDE}${id};A log entry that is signed for ${id}.;${text}`,
    ],
    ['Notes;Control;Owner name;Control Specification', (id, text) => `see ${id};${id};Keeper ${id};${text}`],
    ['Kennung;Maßnahme;Umsetzungshinweis', (id, text) => `${id};${text};${GUIDE}${id}`],
    ['编号;控制措施;备注', (id, text) => `${id};${text};${GUIDE}${id}`],
    ['Zeile;Kürzel;Was zu tun ist', (id, text) => `${id.at(-1)};${id};${text}`],
    ['', (id, text) => `${id};${text}`],
  ])('are found under "%s"', async (header, row) => {
    expect(await read([header, row('L-1', WICKS), row('L-2', LENS)].join('\n'))).toEqual([
      `L-1 / ${WICKS}`,
      `L-2 / ${LENS}`,
    ]);
  });

  const bilingual = {
    Rules: [
      ['ID', 'Requirement (EN)', 'Requirement (DE)'],
      ['L-1', WICKS, 'Die Dochte werden jeden Abend gekürzt.'],
    ],
  };

  test('that are alike are named, and a person chooses by name or letter', async () => {
    await expect(read(bilingual)).rejects.toThrow(/Sheet "Rules": .* holds the text: .*B \("Requirement \(EN\)"\)/);
    expect(await read(bilingual, { text: 'requirement (en)' })).toEqual([`L-1 / ${WICKS}`]);
    expect(await read(bilingual, { text: 'C', title: 'B' })).toEqual([
      `L-1 / ${WICKS} / Die Dochte werden jeden Abend gekürzt.`,
    ]);
    await expect(read(bilingual, { text: 'Wording' })).rejects.toThrow('There is no column "Wording"');
  });

  test('of titles are not taken for the whole, where sentences stand beside them', async () => {
    await expect(read(`ID,Title,Guidance\nL-1,Wicks,${WICKS}`)).rejects.toThrow('C ("Guidance")');
  });
});

describe('rows', () => {
  test('of sections and withdrawn controls are no clauses', async () => {
    const struck = (value) => ({ value, style: 'struck' });
    const rows = [
      ['No.', 'Requirement', 'Status'],
      ['1', 'Lamps'],
      ['1.1', WICKS],
      ['1.2', '[DELETED, MOVED TO 2.1]'],
      ['1.3', 'Wind the clockwork by hand.', 'Withdrawn'],
      [struck('1.4'), struck('Sound the bell in fog.')],
      ['Stores'],
      ['2.1', OIL],
      ['End of standard'],
    ];
    expect(await read({ Rules: rows })).toEqual([`1.1 / Lamps / ${WICKS}`, `2.1 / Stores / ${OIL}`]);
  });

  test('keep the id that is shown', async () => {
    const rows = [
      ['ID', 'Text'],
      [2.1, WICKS],
      [{ value: 3.1, style: 'twoDecimals' }, LENS],
      [2.9, OIL],
      [2.1, GUIDE],
    ];
    expect((await read({ Rules: rows })).map((clause) => clause.split(' ')[0])).toEqual(['2.1', '3.10', '2.9', '2.10']);
    await expect(
      read({
        Rules: [
          ['ID', 'Text'],
          [{ value: 46_024, style: 'date' }, WICKS],
        ],
      }),
    ).rejects.toThrow('date 2026-01-02');
  });

  test('whose text slipped into another column are refused', async () => {
    await expect(read(`ID,Text,Notes\nL-1,${WICKS},\nL-2,,${LENS}`)).rejects.toThrow('Row 3 has an id but no text');
  });
});

describe('sheets', () => {
  const sheet = (...rows) => [['ID', 'Requirement'], ...rows];

  test('of one layout are chapters', async () => {
    expect(await read({ Lamps: sheet(['L-1', WICKS]), Stores: sheet(['S-1', OIL]) })).toHaveLength(2);
    await expect(read({ Lamps: sheet(['1', WICKS]), Stores: sheet(['1', OIL]) })).rejects.toThrow(
      /"Stores".*"Lamps".*Choose one sheet/,
    );
  });

  test('with different tables are named, and a hidden one is read only when chosen', async () => {
    const book = {
      Lamps: sheet(['L-1', WICKS]),
      Tides: [
        ['No.', 'Control text'],
        ['7', OIL],
      ],
      Old: { hidden: true, rows: sheet(['X-1', LENS]) },
    };
    await expect(read(book)).rejects.toThrow('The sheets "Lamps", "Tides" hold different tables');
    expect(await read(book, { sheet: 'old' })).toEqual([`X-1 / ${LENS}`]);
  });
});

describe('the layout of', () => {
  test('ASVS, with ids of chapters and sections first', async () => {
    const csv = `chapter_id,chapter_name,section_id,section_name,req_id,req_description,L
V1,Lamps,V1.1,Wicks,V1.1.1,${WICKS},1\nV1,Lamps,V1.1,Wicks,V1.1.2,${LENS},2\nV2,Stores,V2.1,Oil,V2.1.1,${OIL},3`;
    expect(await read(csv)).toEqual([
      `V1.1.1 / Lamps / ${WICKS}`,
      `V1.1.2 / Lamps / ${LENS}`,
      `V2.1.1 / Stores / ${OIL}`,
    ]);
  });

  const matrix = (name, ...more) => [
    [`${name} v4.0`, 'Version 4.0.2'],
    ['Control Domain', 'Control Title', 'Control ID', 'Control Specification', ...more],
    ['Lamps & Lenses - L&L'],
    ['Lamps', 'Wicks', 'L&L-01', WICKS, ...more.map(() => `${GUIDE} One.`)],
    ['Lamps', 'Lens', 'L&L-02', LENS, ...more.map(() => `${GUIDE} Two.`)],
  ];
  const questions = ['Are wicks trimmed each night?', 'Are spare wicks kept dry?', 'Is the lens polished weekly?'];
  const form = [
    ['QUESTIONNAIRE', 'v4.0.2'],
    [
      'Question ID',
      'Question',
      'CSP Answer',
      'Control Ownership',
      'Implementation Description',
      'Control ID',
      'Control Specification',
      'Control Title',
      'Domain Title',
    ],
    ['L&L-01.1', questions[0], '', '', '', 'L&L-01', WICKS, 'Wicks', 'Lamps'],
    ['L&L-01.2', questions[1]],
    ['L&L-02.1', questions[2], '', '', '', 'L&L-02', LENS, 'Lens'],
  ];
  const textsOf = (clauses) => clauses.map((clause) => clause.split(' / ').at(-1));

  test('the CCM, beside its guidance and its questionnaire', async () => {
    const book = {
      Introduction: [[GUIDE]],
      CCM: matrix('Matrix'),
      Guidelines: matrix('Guide', 'Auditing Guidelines'),
      CAIQ: form,
    };
    expect(await read(book)).toEqual([`L&L-01 / Lamps / Wicks / ${WICKS}`, `L&L-02 / Lamps / Lens / ${LENS}`]);
  });

  test('CAIQ 4 and 3, whose questions stand beside control texts', async () => {
    expect(textsOf(await read({ CAIQ: form }))).toEqual(questions);
    const older = [
      ['QUESTIONNAIRE v3.1'],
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
      ],
      ['', '', '', '', '', 'Yes', 'No', 'Not Applicable'],
      ['Lamps', 'LL-01', 'LL-01.1', GUIDE, questions[0]],
      ['', '', 'LL-01.2', '', questions[1]],
      ['Lenses', 'LL-02', 'LL-02.1', `${GUIDE} Again.`, questions[2]],
    ];
    const log = [
      ['Question ID', 'Description'],
      ['LL-01.2', 'The wording was made shorter.'],
    ];
    expect(textsOf(await read({ CAIQ: older, 'Change Log': log }))).toEqual(questions);
  });

  test('the SCF, among its catalogues and objectives', async () => {
    const controls = [WICKS, LENS, OIL].map((text, at) => [
      'Lamps',
      `Care ${'ABC'[at]}`,
      `LMP-0${at + 1}`,
      text,
      `${GUIDE} ${at}`,
      `E-LMP-0${at}`,
      `Does the keeper do task ${at} well?`,
      `CC${at}.1`,
    ]);
    const book = {
      'Domains & Principles': [
        ['#', 'SCF Domain', 'SCF Identifier', 'Principle Intent'],
        [1, 'Lamps', 'LMP', GUIDE],
      ],
      'SCF 2026.1': [
        [
          'SCF Domain',
          'SCF Control',
          'SCF #',
          'Secure Controls Framework (SCF) Control Description',
          'Methods To Comply',
          'Evidence Request List (ERL) #',
          'SCF Control Question',
          'AICPA TSC',
        ],
        ...controls,
      ],
      'Assessment Objectives': [
        ['SCF #', 'SCF AO #', 'SCF Assessment Objective (AO)'],
        ...[1, 1, 2, 2, 3, 3].map((id, at) => [`LMP-0${id}`, `LMP-0${id}_A0${at}`, `part ${at} of the task is done.`]),
      ],
      'Risk Catalog': [
        ['Risk Grouping', 'Risk #', 'Description of Possible Risk'],
        ['Fire', 'R-FI-1', 'Oil may catch fire in the store.'],
      ],
    };
    expect(await read(book)).toEqual(
      [WICKS, LENS, OIL].map((text, at) => `LMP-0${at + 1} / Lamps / Care ${'ABC'[at]} / ${text}`),
    );
  });

  test('the CIS Controls, where a control heads its safeguards', async () => {
    const rows = [
      ['CIS Control', 'CIS Safeguard', 'Asset Type', 'Security Function', 'Title', 'Description', 'IG1', 'IG2'],
      [1, '', '', '', 'Care of Lamps', GUIDE],
      [1, 1.1, 'Devices', 'Protect', 'Establish and Maintain a Supply of Wicks', WICKS, 'x', 'x'],
      [2, '', '', '', 'Stores', `${GUIDE} Again.`],
      [2, 2.1, 'Data', 'Protect', 'Keep Oil Apart', OIL, '', 'x'],
      [2, 2.2, 'Data', 'Detect', 'Clean Lenses', LENS, '', 'x'],
    ];
    expect((await read({ Controls: rows })).slice(0, 2)).toEqual([
      `1.1 / Care of Lamps / Establish and Maintain a Supply of Wicks / ${WICKS}`,
      `2.1 / Stores / Keep Oil Apart / ${OIL}`,
    ]);
  });

  test('HECVAT, with looked-up questions under unnamed columns on several sheets', async () => {
    const asked = (id, value) => [id, { value, formula: 'VLOOKUP(A1,Questions!A:B,2,0)' }, '', '', GUIDE];
    const top = [['Toolkit', '', '', '', 'Version 4.0'], ['Date Completed'], ['Instructions for providers'], [GUIDE]];
    const section = (name) => [name, '', 'Answer', 'Additional Information', 'Guidance', 'Analyst Notes'];
    const general = [
      section('General Information'),
      asked('GNRL-01', 'Provider Name'),
      asked('GNRL-02', 'In which country is the lighthouse?'),
    ];
    const book = {
      'START HERE': [...top, ...general],
      Organization: [
        ...top,
        ...general,
        section('Lamps'),
        asked('LAMP-01', questions[0]),
        asked('LAMP-02', questions[1]),
      ],
      Product: [...top, section('Lenses'), asked('LENS-01', questions[2])],
      'Institution Evaluation': [
        ['ID', 'Question', 'Answer', 'Importance'],
        ['LAMP-01', questions[0]],
        ['LENS-01', questions[2]],
      ],
      Questions: {
        hidden: true,
        rows: [
          ['ID', 'Question'],
          ['ZZZZ-01', 'Is this row unused?'],
        ],
      },
    };
    expect(textsOf(await read(book))).toEqual(['Provider Name', 'In which country is the lighthouse?', ...questions]);
  });

  test('SP 800-53A, whose thousands of objectives become paragraphs', async () => {
    const rows = Array.from({ length: 700 }, (_, at) => [
      [
        'Lamps',
        `LC-${at + 100}`,
        `LC-${at + 100}-00-00`,
        `Care of lamp ${at}`,
        'Determine if:',
        `[SELECT FROM: ${GUIDE} ${at}]`,
      ],
      [
        'Lamps',
        `LC-${at + 100}_ODP[01]`,
        `LC-${at + 100}-00-01`,
        `Care of lamp ${at}`,
        `the hour for task ${at} is defined;`,
      ],
      ['Lamps', `LC-${at + 100}a.`, `LC-${at + 100}-00-02`, `Care of lamp ${at}`, `task ${at} is done at that hour.`],
    ]).flat();
    const clauses = await read({
      Procedures: [['family', 'identifier', 'sort-as', 'control-name', 'assessment-objective', 'EXAMINE'], ...rows],
    });
    expect(clauses).toHaveLength(700);
    expect(clauses[0]).toBe(
      'LC-100 / Lamps / Care of lamp 0 / Determine if: / the hour for task 0 is defined; / task 0 is done at that hour.',
    );
  });
});
