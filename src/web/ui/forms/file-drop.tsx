import { FileText, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cn } from '../../lib/cn.js';
import { Directed } from '../directed.js';
import { useFieldControl } from './field.js';

interface FileDropProps {
  title: string;
  hint: string;
  /** Shows that `title` is the name of a chosen file. */
  filled?: boolean;
  multiple?: boolean;
  onChoose(files: File[]): void;
}

/** A file input stretched over a box, so the browser itself handles clicks, keys and drops. Put it in a `Field`. */
export function FileDrop({ title, hint, filled, multiple, onChoose }: FileDropProps): ReactNode {
  const [isOver, setIsOver] = useState(false);
  const Icon = filled ? FileText : Upload;
  return (
    <div
      className={cn(
        'relative flex items-center gap-3 rounded-lg border border-input bg-surface p-3 outline-accent transition-colors hover:border-accent has-focus-visible:outline-2 sm:p-4',
        !filled && 'border-dashed',
        isOver && 'border-accent bg-accent-soft',
      )}
    >
      <Icon className="box-content rounded-lg bg-accent-soft p-2.5 text-accent" />
      <div className="min-w-0">
        <p className="font-medium wrap-anywhere">
          <Directed>{title}</Directed>
        </p>
        <p className="text-xs text-muted-foreground">{hint}</p>
      </div>
      <input
        type="file"
        title=""
        multiple={multiple}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onDragEnter={() => setIsOver(true)}
        onDragLeave={() => setIsOver(false)}
        onDrop={() => setIsOver(false)}
        onChange={({ target }) => {
          if (target.files?.length) onChoose([...target.files]);
          // Or choosing the same file again would go unnoticed.
          target.value = '';
        }}
        {...useFieldControl()}
      />
    </div>
  );
}
