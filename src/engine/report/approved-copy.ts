import type { Person } from '../../contract/documents/library.js';
import type { Language } from '../../contract/languages.js';
import { mapStrings } from '../text/map-strings.js';
import { translator } from '../text/translator.js';
import type { Outline } from './outline.js';
import type { OutlineSheet } from './write-xlsx.js';

type Document = { outline: Outline } | { sheets: OutlineSheet[] };
type Named = (id: string) => Person;

/** What an approved file says. Its text has a stand-in for each member, so that one name can be taken out later. */
export interface ApprovedCopy {
  document: Document;
  language: Language;
  /** By id, as they were when it was approved. */
  names: Record<string, string>;
}

/** Between two characters of the private use area. */
const STAND_IN = /\uE000([\w-]+)\uE001/g;

export function composeCopy(named: Named, language: Language, compose: (named: Named) => Document): ApprovedCopy {
  const names: ApprovedCopy['names'] = {};
  const document = compose((id) => {
    const { name } = named(id);
    if (name) names[id] = name;
    return { id, name: `\uE000${id}\uE001` };
  });
  return { document, language, names };
}

/** As DOCX or XLSX. The Office writers are large, so they load on first use. */
export async function writeCopy({ document, language, names }: ApprovedCopy): Promise<Uint8Array> {
  const nobody = translator(language, 'pack')('formerMember');
  const nameOf = new Map(Object.entries(names));
  const filled = mapStrings(document, (text) => text.replace(STAND_IN, (_, id: string) => nameOf.get(id) ?? nobody));
  if ('sheets' in filled) return (await import('./write-xlsx.js')).writeXlsx(filled.sheets, language);
  return (await import('./write-docx.js')).writeDocx(filled.outline);
}
