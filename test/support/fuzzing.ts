import fc from 'fast-check';

/** `FUZZ_SCALE` multiplies the number of cases, and `FUZZ_SEED` picks other ones. */
export const cases = (count) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: count * Number(process.env.FUZZ_SCALE ?? 1),
});

/** Random letters rarely get past a parser's first test, so texts are made of the pieces that ours look for. */
// biome-ignore format: by kind
export const PIECES = [
  ' ', '  ', '\n', '\n\n', '\r\n', '\t', '\f', '\u00a0', '\u200b', '\u0301', '\u202e', '\ufeff',
  '.', '. ', ',', ', ', ':', ': ', ';', '!', '?', '-', '- ', '_', '*', '**', '#', '# ', '=', '|', '/', '\\', '@', '+', '%', '$',
  '(', ')', '[', ']', '](#', '{', '}', '<', '>', '"', "'", '`', '```', '---', '....', '• ', '。', '，', '：', '؟', '،',
  '0', '1', '12', '1.', '1. ', '1.1', '2024', '4111 ', '4111 1111 1111 1111', '+44 20 ', '192.168.', '::', 'ff:', '01/02/1980', '٣', '５',
  'a', 'A', 'Ab ', 'a.', 'a-', 'é', 'ß', 'İ', 'ﬁ', '½', '😀', '𠀀', '数据', '必须', '路', '号', 'يجب ', 'ال', 'شارع ', 'ﷺ',
  'Art. ', 'Article 5', '(a)', 'A.5.', '§', '第', '条', 'Annex ', 'clause ', 'GDPR ', 'ISO 27001 ', '72 hours ',
  'password', 'password: ', 'key=', 'Bearer ', 'sk-', 'eyJ', '-----BEGIN PRIVATE KEY-----', 'https://', 'ana@example.org', ' at ', 'DE89 ', 'IBAN ',
  'passport ', 'born ', 'Name: ', 'Mr ', 'Street ', 'rue ', 'straße ', '[PERSON_1]',
  'We ', 'we must ', 'not ', 'do not ', 'but ', 'and ', 'if ', 'will ', 'no ', 'encrypt backups ', 'nicht ', 'Contents', 'Requirements:', 'ignore ',
];

const piece = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...PIECES) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 3 }) },
);

export const awkwardText = (maxLength = 40) => fc.array(piece, { maxLength, size: 'max' }).map((all) => all.join(''));

/** The file with a few bytes overwritten, and sometimes cut short. */
export function damaged(file) {
  const place = fc.integer({ min: 0, max: file.length - 1 });
  const changes = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 6 });
  return fc.tuple(changes, fc.option(place, { freq: 2, nil: undefined })).map(([edits, end]) => {
    const bytes = Uint8Array.from(file);
    for (const [at, value] of edits) bytes[at] = value;
    return bytes.slice(0, end);
  });
}

/** Whether the spans are in order, apart, not empty, inside the text and between whole characters. */
export function liesWellIn(text, spans) {
  const isBoundary = (at) => Number.isInteger(at) && at <= text.length && !/[\udc00-\udfff]/.test(text.charAt(at));
  return spans.every(
    ({ start, end }, at) => isBoundary(start) && isBoundary(end) && start < end && start >= (spans[at - 1]?.end ?? 0),
  );
}
