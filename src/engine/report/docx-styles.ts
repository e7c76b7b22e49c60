import { BorderStyle, type IStylesOptions } from 'docx';
import type { Language } from '../../contract/languages.js';
import { COLOURS, TONE_COLOURS } from './outline.js';

/** A4 with 2 cm margins, in twentieths of a point. */
export const PAGE = { width: 11_906, height: 16_838, margin: 1134 } as const;

export const HAIRLINE = { style: BorderStyle.SINGLE, size: 4, color: COLOURS.line } as const;

const LOCALES: Record<Language, string> = {
  en: 'en-GB',
  es: 'es-ES',
  fr: 'fr-FR',
  pt: 'pt-BR',
  de: 'de-DE',
  zh: 'en-GB',
  ar: 'en-GB',
};

/** Named styles, so that a reader can restyle the report and Word can build its navigation. Sizes are half-points. */
export function docxStyles(language: Language): IStylesOptions {
  const heading = (size: number, before: number, outlineLevel: number) => ({
    run: { size, bold: true, color: outlineLevel === 0 ? COLOURS.accent : COLOURS.text },
    paragraph: { spacing: { before, after: 80 }, keepNext: true, outlineLevel },
  });
  const inset = { indent: { start: 280, end: 280 }, keepLines: true };
  return {
    default: {
      document: {
        run: {
          size: 20,
          font: { ascii: 'Calibri', hAnsi: 'Calibri', cs: 'Arial', eastAsia: 'Microsoft YaHei' },
          language: { value: LOCALES[language], eastAsia: 'zh-CN', bidirectional: 'ar-SA' },
        },
        paragraph: { spacing: { after: 100 } },
      },
      title: { run: { size: 44, bold: true }, paragraph: { spacing: { after: 40 } } },
      heading1: heading(28, 360, 0),
      heading2: heading(22, 260, 1),
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      {
        id: 'Subtitle',
        name: 'Subtitle',
        run: { size: 24, color: COLOURS.muted },
        paragraph: { spacing: { after: 240 } },
      },
      { id: 'Muted', name: 'Muted', run: { size: 18, color: COLOURS.muted } },
      {
        id: 'Notice',
        name: 'Notice',
        run: { color: TONE_COLOURS.warning.text },
        paragraph: { shading: { fill: TONE_COLOURS.warning.fill } },
      },
      { id: 'Compact', name: 'Compact', paragraph: { spacing: { after: 50 } } },
      { id: 'Cell', name: 'Table Text', run: { size: 18 }, paragraph: { spacing: { after: 0 } } },
      {
        id: 'Quote',
        name: 'Quote',
        paragraph: { ...inset, keepNext: true, spacing: { before: 80, after: 0 }, shading: { fill: COLOURS.panel } },
      },
      {
        id: 'QuoteSource',
        name: 'Quote Source',
        run: { size: 17, color: COLOURS.muted },
        paragraph: { ...inset, shading: { fill: COLOURS.panel } },
      },
    ].map((style) => (style.id === 'Normal' ? style : { ...style, basedOn: 'Normal' })),
  };
}
