import { Parser } from 'htmlparser2';
import { checkDepth } from '../../documents/structure-limits.js';
import { tidy } from '../../tables/sheet.js';
import { ImportError, type ImportedClause } from './imported-source.js';
import { readArticleNumber, readNumber } from './read-article-number.js';

interface Line {
  text: string;
  /** The classes of the block that holds it. */
  style: string;
}

const BLOCK = /^(p|div|td|th|tr|li|h\d|table|br)$/;
/** Footnotes, their marks, and the labels of amendments in a consolidated text. */
const APPARATUS = /\b(modref|arrow|footnote|(oj-)?note(-tag)?|(oj-)?signatory|(oj-)?final)\b/;

// The Official Journal and the consolidated texts name the same things differently.
const STYLES = {
  article: /(^|\s)((oj-)?ti-art|title-article-norm)\b/,
  annex: /(^|\s)((oj-)?doc-ti|title-annex-1)\b/,
  title: /(^|\s)((oj-)?sti-art|stitle-article-norm|(oj-)?doc-ti|title-annex-2)\b/,
  division: /(^|\s)((oj-)?ti-section-1|title-division-1)\b/,
  divisionTitle: /(^|\s)((oj-)?ti-section-2|title-division-2)\b/,
};

const ANNEX = /^(?:annexe?|anexo|anhang)( [IVXL]+)?$/i;
const DIVISION =
  /^(?:chapter|chapitre|cap[ií]tulo|kapitel|section|secci[oó]n|secção|abschnitt) [\dIVXL]+(?: \p{Lu}[\p{Lu} ,]*)?$/iu;
const SIGNED = /^(?:Done at|Fait à|Geschehen zu|Hecho en|Feito em) \p{Lu}/u;

function readLines(html: string): Line[] {
  const lines: Line[] = [];
  const open: { style: string; hidden: boolean }[] = [];
  let text = '';
  const flush = (): void => {
    const clean = tidy(
      tidy(text)
        .replace(/[►▼][A-Z]\d*|◄/g, '')
        .replace(/\( ?\d* ? ?\)(?=[\s.,;]|$)/g, (mark) => (/\d/.test(mark) ? mark : '')),
    );
    if (clean) lines.push({ text: clean, style: open.at(-1)?.style ?? '' });
    text = '';
  };
  const parser = new Parser(
    {
      onopentag(name, { class: style = '' }) {
        const parent = open.at(-1);
        if (BLOCK.test(name)) flush();
        const hidden = parent?.hidden || /^(head|script|style)$/.test(name) || APPARATUS.test(style);
        checkDepth(open.push({ hidden, style: BLOCK.test(name) ? style : (parent?.style ?? '') }));
      },
      ontext(piece) {
        if (!open.at(-1)?.hidden) text += piece;
      },
      onclosetag(name) {
        if (BLOCK.test(name)) flush();
        open.pop();
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  return lines;
}

function idOf({ text, style }: Line): string | undefined {
  if (STYLES.article.test(style)) {
    const number = readArticleNumber(text);
    return number && `Art. ${number}`;
  }
  const annex = STYLES.annex.test(style) ? ANNEX.exec(text) : null;
  return annex ? `Annex${annex[1] ?? ''}` : undefined;
}

/** Acts from before about 2004 are plain paragraphs, so an article and its title are known by their form. */
function styleOldLayout(lines: readonly Line[]): Line[] {
  const end = lines.findIndex(({ text }) => SIGNED.test(text));
  const annexes = lines.findIndex(({ text }, at) => at > end && ANNEX.test(text));
  const isArticle = (line?: Line): boolean =>
    line !== undefined && line.text.length < 30 && Boolean(readArticleNumber(line.text));
  return lines
    .filter((_, at) => end < 0 || at < end || (annexes >= 0 && at >= annexes))
    .map((line, at, kept) => {
      const { text } = line;
      const isTitle = text.length < 160 && !/^\(?\d|[.:;]$/.test(text);
      const previous = kept[at - 1];
      if (isArticle(line)) return { text, style: 'ti-art' };
      if (ANNEX.test(text)) return { text, style: 'doc-ti' };
      if (DIVISION.test(text)) return { text, style: 'ti-section-1' };
      if (isTitle && DIVISION.test(previous?.text ?? '')) return { text, style: 'ti-section-2' };
      return isTitle && (isArticle(previous) || ANNEX.test(previous?.text ?? '')) ? { text, style: 'sti-art' } : line;
    });
}

/** Reads the articles and annexes of an act saved from EUR-Lex. Recitals bind nobody, and are left out. */
export function readEurLex(html: string): ImportedClause[] {
  const clauses: ImportedClause[] = [];
  const ids = new Set<string>();
  let group: string | undefined;
  let inChapterHeading = false;
  const lines = readLines(html);
  const isStyled = lines.some(({ style }) => STYLES.article.test(style));
  for (const line of isStyled ? lines : styleOldLayout(lines)) {
    const { text, style } = line;
    const id = idOf(line);
    const clause = clauses.at(-1);
    // An amending act quotes whole articles of another, out of sequence.
    const follows =
      !id?.startsWith('Art.') ||
      Number.parseInt(id.slice(5), 10) - Number.parseInt(clause?.id.slice(5) ?? '0', 10) <= 3;
    if (id && follows && !ids.has(id)) {
      ids.add(id);
      clauses.push({ id, title: '', group: id.startsWith('Annex') ? 'Annexes' : group, paragraphs: [] });
    } else if (STYLES.division.test(style)) {
      inChapterHeading = !/^(sec|abschnitt)/i.test(text);
    } else if (STYLES.divisionTitle.test(style)) {
      if (inChapterHeading) group = text;
    } else if (clause && !clause.title && clause.paragraphs.length === 0 && STYLES.title.test(style)) {
      clause.title = text;
    } else if (clause) {
      const mark = /^\(?(\d{1,3}(?:[a-z]|-[A-Z]| \p{Ll}{3,14})?)[.)](?:\s|$)/u.exec(text)?.[1];
      const number = mark && readNumber(mark);
      const last = clause.paragraphs.at(-1);
      if (last && !number) last.text += ` ${text}`;
      else clause.paragraphs.push({ ref: number && `${clause.id}(${number})`, text });
    }
  }
  if (clauses.length === 0) {
    throw new ImportError('noArticleFound');
  }
  return clauses;
}
