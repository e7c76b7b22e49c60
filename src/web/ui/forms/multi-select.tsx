import { Check, ChevronDown, X } from 'lucide-react';
import { DropdownMenu as Primitive } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { cn } from '../../lib/cn.js';
import { Button } from '../button.js';
import { Directed } from '../directed.js';
import { CONTROL, POPUP, POPUP_ITEM } from '../styles.js';
import { useFieldControl } from './field.js';

interface MultiSelectProps {
  /** In the order in which they were chosen. */
  values: readonly string[];
  onValuesChange(values: string[]): void;
  options: readonly { value: string; label: string }[];
  /** Names a chosen value, which need not be among the options. */
  labelOf(value: string): string;
  placeholder: string;
  max: number;
}

/** A menu to tick any number of options in, with the chosen ones under it. Typing in the menu jumps to an option. */
export function MultiSelect({
  values,
  onValuesChange,
  options,
  labelOf,
  placeholder,
  max,
}: MultiSelectProps): ReactNode {
  const { t } = useTranslation();
  const trigger = useRef<HTMLButtonElement>(null);
  const toggle = (value: string) =>
    onValuesChange(values.includes(value) ? values.filter((other) => other !== value) : [...values, value]);
  return (
    <div className="space-y-2">
      <Primitive.Root>
        <Primitive.Trigger
          ref={trigger}
          disabled={options.length === 0}
          className={cn(
            CONTROL,
            'flex h-9 items-center justify-between gap-2 text-start text-sm text-muted-foreground',
          )}
          {...useFieldControl()}
        >
          <span className="truncate">{placeholder}</span>
          <ChevronDown />
        </Primitive.Trigger>
        <Primitive.Portal>
          <Primitive.Content
            aria-label={placeholder}
            aria-labelledby={undefined}
            sideOffset={4}
            collisionPadding={8}
            className={cn(
              POPUP,
              'max-h-[min(20rem,var(--radix-dropdown-menu-content-available-height))] w-(--radix-dropdown-menu-trigger-width)',
            )}
          >
            {options.map(({ value, label }) => (
              <Primitive.CheckboxItem
                key={value}
                checked={values.includes(value)}
                disabled={values.length >= max && !values.includes(value)}
                onCheckedChange={() => toggle(value)}
                onSelect={(event) => event.preventDefault()}
                className={POPUP_ITEM}
              >
                <Directed>{label}</Directed>
                <Primitive.ItemIndicator className="ms-auto">
                  <Check />
                </Primitive.ItemIndicator>
              </Primitive.CheckboxItem>
            ))}
          </Primitive.Content>
        </Primitive.Portal>
      </Primitive.Root>
      {values.length > 0 && (
        <ul className="flex flex-wrap gap-1.5">
          {values.map((value) => (
            <li key={value} className="max-w-full">
              <Button
                variant="soft"
                size="xs"
                className="max-w-full"
                aria-label={t('removeChoice', { name: labelOf(value) })}
                onClick={() => {
                  toggle(value);
                  trigger.current?.focus();
                }}
              >
                <Directed className="truncate">{labelOf(value)}</Directed>
                <X />
              </Button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
