import {
  Document,
  Footer,
  type IParagraphOptions,
  LevelFormat,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import { directionOf, type Language } from '../../contract/languages.js';
import { badgeRuns, runsWithBlanks, textRuns } from './docx-runs.js';
import { docxStyles, HAIRLINE, PAGE } from './docx-styles.js';
import { cellText, formatPercent, isRightToLeft, printable } from './format-text.js';
import { type Cell, COLOURS, type Outline, type OutlinePart } from './outline.js';

const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
const NO_LINE = { style: 'none', size: 0 } as const;
const PARAGRAPH_STYLES = { muted: 'Muted', notice: 'Notice' } as const;

export function writeDocx({ title, subtitle, footer, language, parts }: Outline): Promise<Buffer> {
  const rtl = directionOf(language) === 'rtl';
  const listLevel = (format: (typeof LevelFormat)[keyof typeof LevelFormat], text: string) => [
    { level: 0, format, text, style: { paragraph: { indent: { start: 360, hanging: 300 } } } },
  ];
  const pageNumber = new TextRun({ children: [PageNumber.CURRENT] });
  const { margin, ...size } = PAGE;
  const document = new Document({
    title: printable(subtitle ? `${title}: ${subtitle}` : title),
    creator: 'Clauseway',
    lastModifiedBy: 'Clauseway',
    styles: docxStyles(language),
    numbering: {
      config: [
        { reference: 'bullets', levels: listLevel(LevelFormat.BULLET, '•') },
        { reference: 'steps', levels: listLevel(LevelFormat.DECIMAL, '%1.') },
      ],
    },
    sections: [
      {
        properties: { page: { size, margin: { top: margin, right: margin, bottom: margin, left: margin } } },
        footers: {
          default: new Footer({
            children: [paragraph([...textRuns(`${footer} · `, rtl), pageNumber], rtl, { style: 'Muted' })],
          }),
        },
        children: [
          paragraph(title, rtl, { style: 'Title' }),
          paragraph(subtitle, rtl, { style: 'Subtitle' }),
          ...parts.flatMap((part, position) => partContent(part, position, language)),
        ],
      },
    ],
  });
  return Packer.toBuffer(document);
}

/** Word cannot isolate a stretch of text, so Arabic in a report of another language turns its whole paragraph. */
const turns = (text: string, rtl: boolean): boolean => rtl || isRightToLeft(text) === true;

function paragraph(content: string | TextRun[], inRtl: boolean, options: IParagraphOptions = {}): Paragraph {
  const rtl = typeof content === 'string' ? turns(content, inRtl) : inRtl;
  const children = typeof content === 'string' ? textRuns(content, rtl) : content;
  return new Paragraph({ style: options.heading ? undefined : 'Normal', ...options, bidirectional: rtl, children });
}

function table(widths: number[], rows: Paragraph[][][], rtl: boolean, hasHeader = false): Table {
  const total = widths.reduce((sum, width) => sum + width, 0);
  const columnWidths = widths.map((width) => Math.floor((width / total) * TEXT_WIDTH));
  return new Table({
    width: { size: TEXT_WIDTH, type: WidthType.DXA },
    columnWidths,
    layout: TableLayoutType.FIXED,
    visuallyRightToLeft: rtl,
    margins: { top: 50, bottom: 50, left: 80, right: 80 },
    borders: {
      top: HAIRLINE,
      bottom: HAIRLINE,
      insideHorizontal: HAIRLINE,
      left: NO_LINE,
      right: NO_LINE,
      insideVertical: NO_LINE,
    },
    rows: rows.map((cells, position) => {
      const tableHeader = (hasHeader && position === 0) || undefined;
      const shading = tableHeader && { fill: COLOURS.panel };
      const children = cells.map(
        (content, column) =>
          new TableCell({
            children: content,
            shading,
            width: { size: columnWidths[column] ?? 0, type: WidthType.DXA },
          }),
      );
      return new TableRow({ children, tableHeader, cantSplit: true });
    }),
  });
}

function partContent(part: OutlinePart, position: number, language: Language): (Paragraph | Table)[] {
  const rtl = directionOf(language) === 'rtl';
  const bold = (text: string): TextRun[] => textRuns(text, rtl, { bold: true });
  const inCell = (content: string | TextRun[]): Paragraph[] => [paragraph(content, rtl, { style: 'Cell' })];
  const valueCell = (cell: Cell): Paragraph[] =>
    inCell(typeof cell === 'object' && 'tone' in cell ? badgeRuns(cell, rtl) : cellText(cell, language));
  const gap = textRuns('  ', rtl);

  switch (part.type) {
    case 'heading': {
      const runs = [...textRuns(part.text, rtl), ...(part.badge ? [...gap, ...badgeRuns(part.badge, rtl)] : [])];
      return [paragraph(runs, turns(part.text, rtl), { heading: part.level === 2 ? 'Heading1' : 'Heading2' })];
    }
    case 'paragraph': {
      const ownRtl = part.label ? turns(part.text, rtl) : (isRightToLeft(part.text) ?? rtl);
      const body = (part.hasBlanks ? runsWithBlanks : textRuns)(part.text, ownRtl);
      const runs = [...(part.label ? bold(`${part.label}: `) : []), ...body];
      return [paragraph(runs, ownRtl, part.style && { style: PARAGRAPH_STYLES[part.style] })];
    }
    case 'list': {
      const numbering = { reference: part.ordered ? 'steps' : 'bullets', level: 0, instance: position };
      const runs = part.hasBlanks ? runsWithBlanks : textRuns;
      return part.items.map((item) =>
        paragraph(runs(item, turns(item, rtl)), turns(item, rtl), { style: 'Compact', numbering }),
      );
    }
    case 'checklist':
      return part.items.map(({ status, text }) =>
        paragraph([...badgeRuns(status, rtl), ...gap, ...textRuns(text, rtl)], turns(text, rtl), { style: 'Compact' }),
      );
    case 'facts':
      return [
        table(
          [1, 3],
          part.facts.map(([label, value]) => [inCell(bold(label)), inCell(value)]),
          rtl,
        ),
      ];
    case 'scores': {
      const cards = part.scores.map(({ label, percent, detail }) => [
        paragraph(bold(label), rtl, { style: 'Compact' }),
        ...inCell(textRuns(formatPercent(percent, language), rtl, { bold: true, size: 52, color: COLOURS.accent })),
        paragraph(detail, rtl, { style: 'Muted' }),
      ]);
      return [
        table(
          cards.map(() => 1),
          [cards],
          rtl,
        ),
        ...inCell(''),
      ];
    }
    case 'quote':
      return [
        paragraph(part.text, isRightToLeft(part.text) ?? rtl, { style: 'Quote' }),
        paragraph(part.source, rtl, { style: 'QuoteSource' }),
      ];
    case 'table': {
      const header = part.columns.map(({ title }) => inCell(bold(title)));
      const widths = part.columns.map(({ width }) => width);
      return [table(widths, [header, ...part.rows.map((row) => row.map(valueCell))], rtl, true)];
    }
  }
}
