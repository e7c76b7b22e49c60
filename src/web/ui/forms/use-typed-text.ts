import type { ChangeEvent, ComponentProps } from 'react';
import { textDirection } from '../../../contract/text-direction.js';
import { useDraftValue } from './form-draft.js';

type TextProps<Control> = Pick<
  ComponentProps<'input'>,
  'name' | 'type' | 'autoComplete' | 'dir' | 'value' | 'defaultValue'
> & {
  onChange?(event: ChangeEvent<Control>): void;
};

/** Gives a text control its direction, and its place in the form's draft. A secret is never stored. */
export function useTypedText<Control extends HTMLInputElement | HTMLTextAreaElement>(
  props: TextProps<Control>,
): TextProps<Control> {
  const { name, type, autoComplete, dir, value, defaultValue = '', onChange } = props;
  const isSecret = /password|one-time-code/.test(`${type} ${autoComplete}`);
  const [typed, setTyped] = useDraftValue(isSecret ? undefined : name, String(defaultValue));
  if (isSecret || type === 'file') return {};
  const text = String(value ?? typed);
  // An empty control follows the page, as its placeholder does.
  const ownDirection = text ? textDirection(text) : undefined;
  const direction = dir === 'auto' ? ownDirection : dir;
  if (value !== undefined) return { dir: direction };
  return {
    dir: direction,
    value: typed,
    defaultValue: undefined,
    onChange(event) {
      setTyped(event.target.value);
      onChange?.(event);
    },
  };
}
