import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { textDirection } from '../../../contract/text-direction.js';
import { Table } from '../../ui/table.js';

function DocumentTable({ children }: { children?: ReactNode }): ReactNode {
  return <Table label={useTranslation('policies').t('text.table')}>{children}</Table>;
}

// The document stands under the page's own title.
const COMPONENTS: Components = {
  h1: ({ children }) => <h2 className="text-xl tracking-tight">{children}</h2>,
  h2: ({ children }) => <h2 className="text-[1.0625rem]">{children}</h2>,
  table: DocumentTable,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noreferrer" className="link">
      {children}
    </a>
  ),
};

/** Raw HTML shows as text. Images are dropped: fetching one would tell its host who is reading. */
export const DocumentText = memo(function DocumentText({ text, lang }: { text: string; lang?: string }): ReactNode {
  return (
    <article dir={textDirection(text)} lang={lang} className="prose [&_.task-list-item]:list-none">
      <ReactMarkdown
        remarkPlugins={[[remarkGfm, { singleTilde: false }]]}
        disallowedElements={['img']}
        components={COMPONENTS}
      >
        {text}
      </ReactMarkdown>
    </article>
  );
});
