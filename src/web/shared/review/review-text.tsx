import type { ReactNode } from 'react';
import { textDirection } from '../../../contract/text-direction.js';
import { clauseLabelPattern } from '../chat/messages/clause-label-pattern.js';

const CLAUSE_IDS = clauseLabelPattern([]);

/** A line that quotes English within an Arabic frame, such as a list of what is lacking, follows the page. */
function directionOfLine(line: string): 'ltr' | 'rtl' | 'auto' | undefined {
  const direction = textDirection(line);
  return direction === 'ltr' && /\p{Script=Arabic}/u.test(line) ? undefined : direction;
}

/** A review's own sentences, some of which exist in English only. */
export function ReviewText({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <div className={className}>
      {text.split('\n').map((line, lineAt) => (
        <p key={lineAt} dir={directionOfLine(line)}>
          {line.split(CLAUSE_IDS).map((part, at) =>
            at % 2 === 0 ? (
              part
            ) : (
              <bdi key={at} dir="ltr">
                {part}
              </bdi>
            ),
          )}
        </p>
      ))}
    </div>
  );
}
