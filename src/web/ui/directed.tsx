import { Children, type HTMLAttributes, isValidElement, type ReactNode } from 'react';
import { textDirection } from '../../contract/text-direction.js';

function wordsOf(nodes: ReactNode): string {
  return Children.toArray(nodes)
    .map((node) => (isValidElement<{ children?: ReactNode }>(node) ? wordsOf(node.props.children) : String(node)))
    .join(' ');
}

interface DirectedProps extends HTMLAttributes<HTMLElement> {
  as?: 'bdi' | 'p' | 'span' | 'h1' | 'ul' | 'li';
}

/** Text in any language, running the way most of its words do. Use it in place of `bdi` and of an automatic `dir`. */
export function Directed({ as: Tag = 'bdi', ...props }: DirectedProps): ReactNode {
  return <Tag dir={textDirection(wordsOf(props.children))} {...props} />;
}
