import type { ReactNode } from 'react';
import { cn } from '../../lib/cn.js';
import { Modal, type ModalProps } from './modal.js';

export function Dialog({ className, ...props }: ModalProps): ReactNode {
  return (
    <Modal
      className={cn(
        'inset-0 m-auto h-fit max-h-[calc(100dvh-2rem)] w-[calc(100vw-2rem)] max-w-lg rounded-xl border',
        className,
      )}
      {...props}
    />
  );
}
