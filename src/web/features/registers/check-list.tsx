import type { ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { Checkbox } from '../../ui/forms/checkbox.js';

interface CheckListProps {
  legend: string;
  hint?: string;
  options: { value: string; label: ReactNode }[];
  chosen: readonly string[];
  onChange(chosen: string[]): void;
  className?: string;
}

export function CheckList({ legend, hint, options, chosen, onChange, className }: CheckListProps): ReactNode {
  const toggle = (value: string, isOn: boolean) =>
    onChange(isOn ? [...chosen, value] : chosen.filter((each) => each !== value));
  return (
    <fieldset className="col-span-full min-w-0 space-y-1.5">
      <legend className="text-sm font-medium">{legend}</legend>
      <div className={cn('grid gap-x-4', className)}>
        {options.map(({ value, label }) => (
          // biome-ignore lint/a11y/noLabelWithoutControl: the checkbox is its control
          <label key={value} className="flex items-start gap-2 py-1">
            <Checkbox
              className="mt-px"
              checked={chosen.includes(value)}
              onCheckedChange={(isOn) => toggle(value, isOn === true)}
            />
            {label}
          </label>
        ))}
      </div>
      {hint && <p className="text-xs text-muted-foreground">{hint}</p>}
    </fieldset>
  );
}
