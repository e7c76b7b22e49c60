import { Slider as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { useFieldControl } from './field.js';

interface SliderProps {
  value: number;
  onValueChange(value: number): void;
  min: number;
  max: number;
  step?: number;
  disabled?: boolean;
  /** Needed outside a `Field`. */
  'aria-label'?: string;
}

export function Slider({ value, onValueChange, 'aria-label': label, ...props }: SliderProps): ReactNode {
  return (
    <Primitive.Root
      value={[value]}
      onValueChange={([next = value]) => onValueChange(next)}
      className="relative flex h-6 w-full touch-none items-center select-none data-disabled:opacity-50"
      {...props}
    >
      <Primitive.Track className="relative h-1.5 grow rounded-full bg-input">
        <Primitive.Range className="absolute h-full rounded-full bg-primary" />
      </Primitive.Track>
      <Primitive.Thumb
        aria-label={label}
        className="block size-5 rounded-full border-2 border-primary bg-white shadow-card"
        {...useFieldControl()}
      />
    </Primitive.Root>
  );
}
