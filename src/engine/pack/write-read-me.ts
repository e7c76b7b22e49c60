import { printable } from '../report/format-text.js';
import { assessmentFacts, assessmentNotices, readingGuide } from './describe-assessment.js';
import type { ExportContext } from './export-context.js';
import { PACK_FILES } from './pack-files.js';

export function writeReadMe(context: ExportContext, has: Record<'documents' | 'records' | 'signed', boolean>): string {
  const { assessment, parts, t, report } = context;
  const heading = (text: string): string => `${text}\n${'='.repeat(40)}`;
  const contents = Object.entries({
    signedStatement: has.signed && PACK_FILES.signed,
    statement: PACK_FILES.statement,
    gaps: parts.includes('gaps') && PACK_FILES.gaps,
    report: `${PACK_FILES.docx}, ${PACK_FILES.html}`,
    documents: has.documents && 'documents/',
    records: has.records && 'records/',
    manifest: PACK_FILES.manifest,
    auditLog: PACK_FILES.auditLog,
    sums: PACK_FILES.sums,
  }).flatMap(([key, name]) => (name ? `${name}\n    ${t(`readMe.${key}`)}` : []));

  const paragraphs = [
    heading(t('title.pack', { framework: assessment.framework.name })),
    assessmentFacts(context)
      .map(([label, value]) => `${label}: ${value.replace(/\s+/g, ' ')}`)
      .join('\n'),
    ...assessmentNotices(context).map((notice) => `${report('section.notice')}: ${notice.replace(/\s+/g, ' ')}`),
    heading(t('readMe.contents')),
    contents.join('\n'),
    heading(t('readMe.verify')),
    `${t('readMe.checkFiles')}\n    sha256sum -c ${PACK_FILES.sums}`,
    `${t('readMe.checkLog')}\n    clauseway audit verify ${PACK_FILES.auditLog} --public-key KEY`,
    `${t('readMe.checkPack')}\n    clauseway audit verify PACK.zip --public-key KEY`,
    t('readMe.signed'),
    heading(t('section.reading')),
    ...readingGuide(context),
    heading(report('section.disclaimer')),
    assessment.disclaimer,
  ];
  return printable(`${paragraphs.join('\n\n')}\n`);
}
