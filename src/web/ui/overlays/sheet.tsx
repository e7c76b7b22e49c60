import type { ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { Modal, type ModalProps } from './modal.js';

const SIDES = { start: 'start-0 max-w-xs border-e', end: 'end-0 max-w-xl border-s' };

/** A drawer: at the start for navigation, at the end for details. */
export function Sheet({ side = 'end', className, ...props }: ModalProps & { side?: keyof typeof SIDES }): ReactNode {
  return <Modal className={cn('inset-y-0 w-[90vw]', SIDES[side], className)} {...props} />;
}
