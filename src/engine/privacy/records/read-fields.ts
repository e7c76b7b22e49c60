import type { Span } from '../../text/span.js';

/** A value in a pasted table or record, with the header or key that names it. */
export interface RecordField extends Span {
  key: string;
  /** The same for the fields of one table, and for all loose keys. */
  record: number;
  /** Set in a table. */
  column?: number;
}

const CELLS = ['\t', ';', ',', '|', '、'].map(
  (sign) => new RegExp(`(?<=^|[${sign}]) *(?:"((?:[^"]|""){0,200})" *(?=[${sign}]|$)|([^${sign}]*))`, 'dg'),
);
const SPACED_CELLS = /(?<=^| {2})()?(\S+(?: \S+)*)/dg;
const LONGEST_LINE = 4000;
const RULE = /^[-=+|: ]+$/;

const KEY = String.raw`[\p{L}][\p{L}\p{N}_.-]{0,40}`;
const PAIRS = [
  // JSON, also escaped or as Python prints it; an attribute; a setting.
  String.raw`\\?["'](?<key>\p{L}[\p{L}\p{N}_. -]{0,40})\\?["'] {0,2}(?::|=>) {0,2}\[?\\?(?<quote>["'])(?<value>(?:(?!\\?\k<quote>).){1,200})`,
  String.raw`\\?["'](?<key>${KEY})\\?["'] {0,2}: {0,2}(?<value>\d[\d.-]{0,30})`,
  String.raw`(?<![\p{L}\p{N}_.-])(?<key>${KEY}) ?[=:] ?(?<quote>["'])(?<value>(?:(?!\k<quote>).){1,200})`,
  // A log line or an address's query.
  String.raw`(?<![\p{L}\p{N}_.-])(?<key>${KEY})=(?<value>[^\s"'&;,)]{1,200}(?: \p{Lu}\p{Ll}{1,30}(?![\p{L}=])){0,3})`,
  String.raw`<(?:\w{1,20}:)?(?<key>${KEY})(?: [^<>]{0,200})?>\s{0,40}(?:<!\[CDATA\[)?(?<value>[^<>\]]{1,200})(?=<\/|\]\])`,
  // YAML, a form, or a row whose cells stand after their titles.
  String.raw`(?<=^|[|,;{])[ \t*-]{0,20}(?<key>\p{L}[\p{L}\p{N}_.' -]{0,40}):[ \t]{0,8}(?<value>[^\s"'|,;{}](?:[^\n|,;{}]|, (?![^\n,:]{0,40}:)){0,120})`,
  // A table of two columns, with the titles down its side.
  String.raw`^(?:\| )?(?<key>\p{L}[\p{L}_.' -]{0,40})(?:\t| \| )(?<value>[^\n\t|]{1,120})(?: ?\|)?$`,
].map((pattern) => new RegExp(pattern, 'dgmu'));

function trimmed(text: string, start: number, end: number): Span {
  const value = text.slice(start, end);
  return { start: end - value.trimStart().length, end: start + value.trimEnd().length };
}

function cellsOf(line: string, pattern: RegExp): Span[] {
  return Array.from(line.matchAll(pattern), ({ indices }) =>
    trimmed(line, ...(indices?.[1] ?? indices?.[2] ?? [0, 0])),
  );
}

function* tableFields(text: string, isKey: (words: string) => boolean): Generator<RecordField> {
  let table: { pattern: RegExp; keys: string[]; record: number } | undefined;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (RULE.test(line) || line.length > LONGEST_LINE) continue;
    const cells = table ? cellsOf(line, table.pattern) : [];
    // Spreadsheets leave out a row's last empty cells, or add some.
    if (table && cells.length > 1 && Math.abs(cells.length - table.keys.length) <= table.keys.length / 3) {
      for (const [column, { start, end }] of cells.entries()) {
        const key = table.keys[column];
        if (key && end > start) yield { key, start: index + start, end: index + end, record: table.record, column };
      }
      continue;
    }
    const headers = [...CELLS, SPACED_CELLS].map((pattern) => {
      // A header may follow the sentence that introduces it.
      const keys = cellsOf(line, pattern).map(
        ({ start, end }) =>
          line
            .slice(start, end)
            .split(/[:?] (?=\S)/)
            .at(-1) ?? '',
      );
      return { pattern, keys, record: index + 1, known: keys.length > 1 ? keys.filter(isKey).length : 0 };
    });
    table = headers.filter(({ known }) => known > 0).sort((a, b) => b.known - a.known)[0];
  }
}

/** The values of tables whose header has a key, and of every pair of a key and a value. */
export function readFields(text: string, isKey: (words: string) => boolean): RecordField[] {
  const pairs = PAIRS.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ groups, indices }): RecordField => {
      return { key: groups?.key ?? '', record: 0, ...trimmed(text, ...(indices?.groups?.value ?? [0, 0])) };
    }),
  );
  return [...tableFields(text, isKey), ...pairs.filter(({ key }) => isKey(key))];
}
