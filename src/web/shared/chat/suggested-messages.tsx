import { CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { Directed } from '../../ui/directed.js';

interface SuggestedMessagesProps {
  label: string;
  texts: string[];
  onSend(text: string): void;
}

/** Buttons that each send their own text as the next message. */
export function SuggestedMessages({ label, texts, onSend }: SuggestedMessagesProps): ReactNode {
  if (texts.length === 0) return null;
  return (
    <ul aria-label={label} className="flex flex-wrap gap-2">
      {[...new Set(texts)].map((text) => (
        <li key={text}>
          <Button
            variant="outline"
            size="sm"
            className="h-auto py-1.5 text-start font-normal whitespace-normal"
            onClick={() => onSend(text)}
          >
            <CornerDownRight className="size-3.5 text-muted-foreground rtl:-scale-x-100" />
            <Directed>{text}</Directed>
          </Button>
        </li>
      ))}
    </ul>
  );
}
