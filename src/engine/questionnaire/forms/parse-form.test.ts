import { describe, expect, it } from 'vitest';
import { buildForm, type Cell, type FormSheetSource } from '../../../../test/support/inputs/build-form.js';
import {
  BACKUPS,
  computedForm,
  dropdownForm,
  longForm,
  MFA,
  markedForm,
  RESTORE,
  VISITORS,
} from '../../../../test/support/inputs/sample-forms.js';
import { MAX_FORM_BYTES, type SheetChoice } from '../../../contract/documents/questionnaires.js';
import { parseForm } from './parse-form.js';

const read = (bytes: Uint8Array, choices?: SheetChoice[]) => parseForm({ bytes, fileName: 'form.xlsx' }, choices);
const rowsOf = (sheet: FormSheetSource | Cell[][]) => read(buildForm({ Sheet1: sheet })).rows;
const places = (sheet: FormSheetSource | Cell[][]) =>
  rowsOf(sheet).map(({ cell, textCell }) => [cell, textCell].join(' ').trim());

describe('the published layouts', () => {
  it('finds a dropdown and the words beside it, past the control text', () => {
    const { rows, sheets } = read(dropdownForm());
    expect(sheets.map(({ included }) => included)).toEqual([false, true]);
    expect(rows[0]).toEqual({
      id: 'A&A-01.1',
      question: MFA,
      sheet: 'Form v4.0',
      cell: 'C3',
      textCell: 'E3',
      options: ['Yes', 'No', 'NA'],
    });
    expect(rows.map(({ id, cell }) => `${id} ${cell}`)).toEqual([
      'A&A-01.1 C3',
      'A&A-01.2 C4',
      'I&S-02.1 C5',
      'I&S-03.1 C6',
    ]);
    expect(rows[2]?.existing).toEqual({ value: 'No', text: 'We have no office.' });
  });

  it('finds columns for marks under a deep header, and leaves the change log', () => {
    const { rows } = read(markedForm());
    expect(rows.map(({ id, question, existing }) => [id, question, existing?.value])).toEqual([
      ['AIS-01.1', MFA, undefined],
      ['AIS-01.2', BACKUPS, undefined],
      ['DCS-02.1', VISITORS, 'No'],
    ]);
    expect(rows[0]).toMatchObject({
      options: ['Yes', 'No', 'Not Applicable'],
      markCells: ['F5', 'G5', 'H5'],
      textCell: 'I5',
    });
  });

  it("reads computed questions on the vendor's sheets alone, each with its own list", () => {
    const { rows } = read(computedForm());
    expect(rows.map(({ sheet, id, cell, textCell, options }) => [sheet, id, cell, textCell, options?.join()])).toEqual([
      ['START HERE', 'GNRL-01', 'C13', undefined, undefined],
      ['START HERE', 'GNRL-02', 'C14', undefined, undefined],
      ['START HERE', 'COMP-01', 'C16', 'D16', 'Yes,No'],
      ['START HERE', 'COMP-02', 'C17', undefined, undefined],
      ['START HERE', 'REQU-01', 'C19', 'D19', 'Yes,No'],
      ['Product', 'CHNG-01', 'C16', 'D16', 'Yes,No'],
      ['Product', 'CHNG-02', 'C17', 'D17', 'Yes,No,N/A'],
      ['Product', 'CHNG-03', 'C18', 'D18', 'Our own site,A public cloud'],
    ]);
    expect(rows[3]?.question).toBe(RESTORE);
  });
});

describe('home-made sheets', () => {
  it.each([
    [
      'en',
      'No.|Question|Response|Comments',
      'Access control and the management of accounts',
      'Do you encrypt all of the backups that you keep?',
      'Describe how you train your staff.',
    ],
    [
      'de',
      'Nr.|Frage|Antwort|Bemerkung',
      'Zugriff',
      'Werden die Sicherungen verschlüsselt?',
      'Beschreiben Sie die Schulung der Mitarbeiter.',
    ],
    [
      'es',
      'N.º|Pregunta|Respuesta|Observaciones',
      'Acceso',
      '¿Se cifran las copias de seguridad?',
      'Describa la formación del personal.',
    ],
    [
      'fr',
      'N°|Question|Réponse|Commentaires',
      'Accès',
      'Les sauvegardes sont-elles chiffrées ?',
      'Décrivez la formation du personnel.',
    ],
    [
      'pt',
      'Nº|Pergunta|Resposta|Observações',
      'Acesso',
      'As cópias de segurança são cifradas?',
      'Descreva a formação dos funcionários.',
    ],
    ['zh', '序号|问题|回答|备注', '访问控制', '备份数据是否加密', '请描述员工的安全培训。'],
    [
      'ar',
      'رقم|السؤال|الإجابة|ملاحظات',
      'التحكم في الوصول',
      'هل يتم تشفير النسخ الاحتياطية؟',
      'اشرح كيف يتم تدريب الموظفين.',
    ],
  ])('reads one in %s, under a title and a section', (language, header, section, closed, open) => {
    const form = read(
      buildForm({ A: [['ACME 2026'], [], header.split('|'), ['1', section], ['1.1', closed], ['1.2', open]] }),
    );
    expect(form.language).toBe(language);
    expect(form.rows).toEqual([
      { id: '1.1', question: closed, sheet: 'A', cell: 'C5', textCell: 'D5' },
      { id: '1.2', question: open, sheet: 'A', cell: 'C6', textCell: 'D6' },
    ]);
  });

  it('takes no question for a header, and no title for a question', () => {
    expect(
      places([
        ['Access', MFA],
        ['Data', BACKUPS],
      ]),
    ).toEqual(['C1', 'C2']);
    expect(
      places([
        ['Questions? Write to us.'],
        ['Question', 'Answer'],
        ['Access control and the management of accounts'],
        [MFA],
        [BACKUPS],
      ]),
    ).toEqual(['B4', 'B5']);
  });

  it('reads requirements that are statements, beside guidance that commands', () => {
    const rows = rowsOf([
      ['Ref', 'Requirement', 'Guidance', 'Compliant?', 'Comments'],
      ['R1', 'The supplier encrypts all backups.', 'Describe the cipher used.'],
      ['R2', 'The supplier escorts its visitors.', 'Provide the visitor log.'],
    ]);
    expect(rows[0]).toMatchObject({
      id: 'R1',
      question: 'The supplier encrypts all backups.',
      cell: 'D2',
      textCell: 'E2',
    });
  });

  it("passes over the customer's own yes and no", () => {
    const rows = [
      ['Question', 'Mandatory', 'Expected answer', 'Supplier', 'Reviewer comments'],
      [MFA, 'Yes', 'Yes'],
      [BACKUPS, 'No', 'Yes'],
    ];
    expect(places({ rows, lists: { 'B2:D3': '"Yes,No"' } })).toEqual(['D2', 'D3']);
  });

  it('finds titled columns that stand before the question', () => {
    const [row] = rowsOf([
      ['Comments', 'Answer', 'Question', 'ID'],
      ['', '', MFA, 'A-1'],
      ['', '', BACKUPS, 'A-2'],
    ]);
    expect(row).toMatchObject({ id: 'A-1', cell: 'B2', textCell: 'A2' });
  });

  it('tells a prompt from an answer, and an empty tick box from a mark', () => {
    const cells = [
      'Please select',
      '[Enter your answer]',
      '☐ Yes ☐ No',
      'Bitte auswählen',
      '(see the annex)',
      'Select staff only',
      '☒ Yes ☐ No',
    ];
    const rows = rowsOf([['Question', 'Answer'], ...cells.map((cell) => [MFA, cell])]);
    expect(rows.flatMap(({ existing }) => existing?.value ?? [])).toEqual(cells.slice(4));
    const boxes = rowsOf([
      ['Question', 'Yes', 'No'],
      [MFA, false, false],
      [BACKUPS, false, true],
    ]);
    expect(boxes.map(({ existing }) => existing?.value)).toEqual([undefined, 'No']);
  });

  it('reads lists by name, from a whole column and from the same sheet, and invents none', () => {
    const rows = [['Question', 'Answer', undefined, undefined, 'Sí'], [MFA], [BACKUPS], [VISITORS], [RESTORE]];
    const lists = { B2: 'choices', B3: "'It''s lists'!$A:$A", B4: '$E$1', B5: 'INDIRECT(A1)' };
    const bytes = buildForm(
      { Form: { rows, lists }, "It's lists": [['-- Select --'], ['Ja'], ['Nein']] },
      { Choices: "'It''s lists'!$A$2:$A$3" },
    );
    expect(read(bytes).rows.map(({ options }) => options)).toEqual([['Ja', 'Nein'], ['Ja', 'Nein'], ['Sí'], []]);
  });

  it('reads the same questions for each product, and an only sheet whatever its name', () => {
    const rows = [['Question', 'Answer'], [MFA], [BACKUPS]];
    expect(read(buildForm({ Shop: rows, App: rows })).rows).toHaveLength(4);
    expect(read(buildForm({ 'Revision 2': rows })).rows).toHaveLength(2);
  });

  it("follows a person's choice of sheets and columns", () => {
    const { rows } = read(dropdownForm(), [{ name: 'Form v4.0', answer: 'F', text: '-' }]);
    expect(rows[0]).toEqual({ id: 'A&A-01.1', question: MFA, sheet: 'Form v4.0', cell: 'F3' });
    const choices = [
      { name: 'START HERE', included: false },
      { name: 'Product', included: false },
      { name: 'Questions', included: true },
    ];
    expect(new Set(read(computedForm(), choices).rows.map(({ sheet }) => sheet))).toEqual(new Set(['Questions']));
  });
});

it.each([
  ['emptyFile', 'form.xlsx', () => Buffer.alloc(0)],
  ['mislabelled', 'form.xlsx', () => Buffer.from(MFA)],
  ['truncated', 'form.xlsx', () => dropdownForm().subarray(0, 900)],
  ['notAForm', 'form.pdf', () => Buffer.from('%PDF-1.7')],
  ['notAForm', 'form.xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['openQuote', 'form.csv', () => Buffer.from(`ID,Question\n1,"${MFA}\n2,${BACKUPS}`)],
  ['tooManyBytes', 'form.csv', () => Buffer.alloc(MAX_FORM_BYTES + 1, 'a')],
  ['tooManyQuestions', 'form.xlsx', () => longForm(3001)],
  ['longQuestion', 'form.txt', () => Buffer.from(`Is it ${'very '.repeat(400)}long?`)],
])('refuses with %s for %s', (reason, fileName, build) => {
  expect(() => parseForm({ bytes: build(), fileName })).toThrow(expect.objectContaining({ reason }));
});
