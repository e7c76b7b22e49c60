import { Check, ChevronDown } from 'lucide-react';
import { Select as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { CONTROL, POPUP, POPUP_ITEM } from '../styles.js';
import { useFieldControl } from './field.js';

interface SelectProps<Value extends string> {
  value: Value | undefined;
  onValueChange(value: NoInfer<Value>): void;
  options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  placeholder?: string;
  disabled?: boolean;
  className?: string;
  /** Needed outside a `Field`. */
  'aria-label'?: string;
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { value, onValueChange, options, placeholder, disabled, className, ...trigger } = props;
  return (
    <Primitive.Root
      value={value ?? ''}
      onValueChange={(next) => next && onValueChange(next as Value)}
      disabled={disabled}
    >
      <Primitive.Trigger
        className={cn(
          CONTROL,
          'flex h-9 items-center justify-between gap-2 text-start text-sm data-placeholder:text-muted-foreground',
          className,
        )}
        {...useFieldControl()}
        {...trigger}
      >
        <span className="truncate">
          <Primitive.Value placeholder={placeholder} />
        </span>
        <ChevronDown className="text-muted-foreground" />
      </Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          position="popper"
          sideOffset={4}
          collisionPadding={8}
          className={cn(
            POPUP,
            'max-h-(--radix-select-content-available-height) max-w-[calc(100vw-1rem)] min-w-(--radix-select-trigger-width)',
          )}
        >
          <Primitive.Viewport>
            {options.map((option) => (
              <Primitive.Item key={option.value} value={option.value} disabled={option.disabled} className={POPUP_ITEM}>
                <Primitive.ItemText>{option.label}</Primitive.ItemText>
                <Primitive.ItemIndicator className="ms-auto">
                  <Check />
                </Primitive.ItemIndicator>
              </Primitive.Item>
            ))}
          </Primitive.Viewport>
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
