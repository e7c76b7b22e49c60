import { analyse } from 'chardet';
import { DocumentError } from '../document-error.js';

const SAMPLE_BYTES = 64 * 1024;

/** Decodes UTF-8, UTF-16, UTF-32 or a legacy code page, and makes every line end a line feed. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes).replace(/^\uFEFF/, '');
  const sample = text.slice(0, SAMPLE_BYTES).replace(/\0+$/, '');
  const unprintable = sample.match(/[^\P{Cc}\t-\r]|\uFFFD/gu)?.length ?? 0;
  if (unprintable > 2 + sample.length * 0.02) throw new DocumentError('binary');
  // PostgreSQL cannot store a NUL, and no author means one.
  return text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replaceAll('\0', '');
}

function decode(bytes: Uint8Array): string {
  const mark = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (mark === 'fffe0000' || mark === '0000feff') return decodeUtf32(bytes, mark === 'fffe0000');
  const wide = mark.startsWith('fffe') ? 'utf-16le' : mark.startsWith('feff') ? 'utf-16be' : unmarkedUtf16(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);

  // A few broken bytes, as at a cut or a paste, do not make a UTF-8 file something else.
  const utf8 = new TextDecoder().decode(bytes);
  const broken = utf8.match(/\uFFFD/g)?.length ?? 0;
  if (broken === 0 || (utf8.match(/[^\p{ASCII}\uFFFD]/gu)?.length ?? 0) > broken * 4) return utf8;
  // Node's one-shot decoder takes Windows-1252 for Latin-1 in some versions; the streaming one does not.
  return new TextDecoder(guessCodePage(bytes.subarray(0, SAMPLE_BYTES))).decode(bytes, { stream: true });
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length >> 2 }, (_, index) => {
    const point = view.getUint32(index * 4, littleEndian);
    return String.fromCodePoint(point > 0x10ffff ? 0xfffd : point);
  }).join('');
}

/** In UTF-16, spaces and line ends have a zero byte, always on the same side. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (side: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < Math.max(2, sample.length / 100)) return undefined;
  return odd > even * 2 ? 'utf-16le' : even > odd * 2 ? 'utf-16be' : undefined;
}

/** Each code page with the commonest characters of the languages that are written in it. */
const CODE_PAGES: [label: string, common: RegExp][] = [
  ['windows-1252', /(?<=[a-z ])[àáâãäçèéêíîñóôõöùúûüßœ’“”–—«»¿¡€§]|[ÄÖÜÉÁÓÍÇ“•](?=[a-z ])/giu],
  ['macintosh', /(?<=[a-z ])[àáâãäçèéêíîñóôõöùúûüßœ’“”–—«»¿¡€§]|[ÄÖÜÉÁÓÍÇ“•](?=[a-z ])/giu],
  ['gb18030', /[，。、；：的一是在不了有和人这中为个用我们以要时对全安信息数据理管应须必员工年每行进定期]/gu],
  ['big5', /[，。、；：的一是在不了有和人這中為個用我們以要時對全安資訊料理管應須必員工年每行進定期]/gu],
  ['windows-1256', /ال|ات|ة |في|من|على|يجب/gu],
  ['iso-8859-6', /ال|ات|ة |في|من|على|يجب/gu],
];

/** Statistical detectors need more text than a short policy has, so our own languages are tried first. */
function guessCodePage(sample: Uint8Array): string {
  const highBytes = sample.filter((byte) => byte > 0x7f).length;
  let best = { label: 'windows-1252', score: 0 };
  for (const [label, common] of CODE_PAGES) {
    const text = new TextDecoder(label).decode(sample, { stream: true });
    const score = (text.match(common)?.length ?? 0) - (text.match(/\uFFFD/g)?.length ?? 0);
    if (score > best.score) best = { label, score };
  }
  if (best.score >= highBytes / 16) return best.label;
  const detected = analyse(sample).find(({ name }) =>
    /^(windows-125|ISO-8859-[2579]|KOI8|Shift|EUC|GB|Big5)/.test(name),
  );
  return detected?.name ?? best.label;
}
