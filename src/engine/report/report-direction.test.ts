import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import type { Outline } from './outline.js';
import { writeDocx } from './write-docx.js';
import { writeHtml } from './write-html.js';

// Most of its letters are Latin, and it is an Arabic sentence all the same.
const ARABIC = 'GDPR و ISO/IEC 27001 و NIST CSF في عملنا';
const outline: Outline = {
  title: 'Report',
  subtitle: ARABIC,
  footer: 'Footer',
  language: 'en',
  parts: [
    { type: 'heading', level: 2, text: ARABIC },
    { type: 'paragraph', label: 'Reason', text: ARABIC },
    { type: 'list', ordered: false, items: [ARABIC, 'An English item'] },
    { type: 'facts', facts: [['Fact', ARABIC]] },
    { type: 'quote', text: ARABIC, source: ARABIC },
  ],
};

it('runs Arabic that starts with "GDPR" right to left in every part of an HTML report', () => {
  const directions = [...writeHtml(outline).matchAll(/dir="(\w+)">GDPR/g)].map(([, direction]) => direction);
  expect(directions).toEqual(Array(7).fill('rtl'));
});

it('turns those paragraphs of a DOCX report, and no others', async () => {
  const xml = strFromU8(unzipSync(await writeDocx(outline))['word/document.xml']);
  const paragraphs = xml.split('</w:p>');
  const turned = paragraphs.filter((paragraph) => paragraph.includes('<w:bidi/>'));
  expect(turned).toHaveLength(7);
  expect(turned).toEqual(paragraphs.filter((paragraph) => paragraph.includes('GDPR')));
});
