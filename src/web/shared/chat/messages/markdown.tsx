import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { directionOf, type Language } from '../../../../contract/languages.js';
import { textDirection } from '../../../../contract/text-direction.js';
import { Table } from '../../../ui/table.js';
import { useStatus } from '../../use-status.js';
import { clauseLabelPattern } from './clause-label-pattern.js';
import { isolateDirections } from './isolate-directions.js';

function MarkdownTable({ children }: { children?: ReactNode }): ReactNode {
  return <Table label={useTranslation('chat').t('table')}>{children}</Table>;
}

// An answer may start at any heading level, but always stands under the page's own title.
const COMPONENTS: Components = {
  h1: 'h2',
  h3: 'h2',
  table: MarkdownTable,
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noreferrer" className="link">
      {children}
    </a>
  ),
};

/** Raw HTML shows as text. Images are dropped: fetching one would tell its host what the answer said. */
export function Markdown({ text, lang }: { text: string; lang?: Language }): ReactNode {
  const labels = clauseLabelPattern(useStatus()?.standards.map(({ name }) => name) ?? []);
  return (
    <div dir={lang ? directionOf(lang) : textDirection(text)} lang={lang} className="prose">
      <ReactMarkdown
        remarkPlugins={[[remarkGfm, { singleTilde: false }]]}
        rehypePlugins={[[isolateDirections, labels]]}
        disallowedElements={['img']}
        components={COMPONENTS}
      >
        {text}
      </ReactMarkdown>
    </div>
  );
}
