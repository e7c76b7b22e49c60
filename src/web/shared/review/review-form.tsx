import { Check } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReviewObjective } from '../../../contract/documents/analysis.js';
import type { DocumentKind } from '../../../contract/documents/document-kinds.js';
import { MAX_PUBLIC_FILE_BYTES } from '../../../contract/limits.js';
import { cn } from '../../lib/cn.js';
import { useFormat } from '../../lib/use-format.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Button } from '../../ui/button.js';
import { Field } from '../../ui/forms/field.js';
import { FileDrop } from '../../ui/forms/file-drop.js';
import { Input } from '../../ui/forms/input.js';
import { Select } from '../../ui/forms/select.js';
import { findFileFault } from './find-file-fault.js';
import { OTHER_STANDARD, useStandardChoices } from './use-standard-choices.js';

export interface ReviewOrder {
  file: File;
  standard: string;
  customStandard?: string;
  reviewObjective: ReviewObjective;
  /** To review a file again as another kind of document. */
  kind?: DocumentKind;
  correctionOf?: string;
}

export interface ReviewFormProps {
  /** Held by the caller, because the chat's attach button chooses it too. */
  file: File | undefined;
  onFileChange(file: File | undefined): void;
  /** The plan's limit, once the plan is known. */
  maxPages: number | undefined;
  busy: boolean;
  onStart(order: ReviewOrder): void;
}

const OBJECTIVES: ReviewObjective[] = ['overall', 'gap-analysis', 'gap-improvements', 'all'];
const STANDARD_PROMPT_DELAY_MS = 500;

function Step({ number, done, children }: { number: number; done: boolean; children: string }): ReactNode {
  return (
    <>
      <span
        aria-hidden
        className={cn(
          'grid size-5 place-content-center rounded-full text-xs',
          done ? 'bg-primary text-white' : 'bg-muted text-muted-foreground',
        )}
      >
        {done ? <Check className="size-3" strokeWidth={3} /> : number}
      </span>
      {children}
    </>
  );
}

export function ReviewForm({ file: chosen, onFileChange, maxPages, busy, onStart }: ReviewFormProps): ReactNode {
  const { t } = useTranslation('review');
  const format = useFormat();
  const { options, findCustomFault } = useStandardChoices();
  const [standard, setStandard] = useState<string>();
  const [custom, setCustom] = useKeptState('review.customStandard', '');
  const [customFault, setCustomFault] = useState<string>();
  const [objective, setObjective] = useState<ReviewObjective>();
  const [promptedFor, setPromptedFor] = useState<File>();

  const fileFault = chosen && findFileFault(chosen);
  const file = fileFault ? undefined : chosen;
  const isOther = standard === OTHER_STANDARD;
  const isComplete = file && standard && objective && (!isOther || custom.trim() !== '');

  useEffect(() => {
    const timer = setTimeout(() => setPromptedFor(file), STANDARD_PROMPT_DELAY_MS);
    return () => clearTimeout(timer);
  }, [file]);

  const start = (event: FormEvent) => {
    event.preventDefault();
    const fault = isOther ? findCustomFault(custom) : undefined;
    setCustomFault(fault);
    if (fault || !isComplete || busy) return;
    onStart({ file, standard, customStandard: isOther ? custom.trim() : undefined, reviewObjective: objective });
  };

  return (
    <form onSubmit={start} className="grid gap-4 sm:grid-cols-2 sm:gap-y-5">
      <Field
        label={
          <Step number={1} done={Boolean(file)}>
            {t('card.upload')}
          </Step>
        }
        hint={maxPages && t('card.pageLimit', { pages: maxPages })}
        error={fileFault}
        className="sm:col-span-2"
      >
        <FileDrop
          filled={Boolean(file)}
          title={file?.name ?? t('card.drop')}
          hint={
            file
              ? t('card.replace', { size: format.bytes(file.size) })
              : t('card.formats', { size: format.bytes(MAX_PUBLIC_FILE_BYTES) })
          }
          onChoose={([first]) => onFileChange(first)}
        />
      </Field>
      <div className="min-w-0 space-y-3">
        <Field
          label={
            <Step number={2} done={Boolean(standard)}>
              {t('card.standard')}
            </Step>
          }
          hint={file && file === promptedFor && !standard && t('card.standardRequired')}
        >
          <Select
            value={standard}
            onValueChange={setStandard}
            options={options}
            placeholder={t('card.standardPlaceholder')}
            disabled={!file}
          />
        </Field>
        {isOther && (
          <Field label={t('card.customStandard')} error={customFault}>
            <Input
              dir="auto"
              maxLength={200}
              value={custom}
              onChange={(event) => {
                setCustom(event.target.value);
                setCustomFault(undefined);
              }}
              onBlur={() => setCustomFault(findCustomFault(custom))}
            />
          </Field>
        )}
      </div>
      <Field
        label={
          <Step number={3} done={Boolean(objective)}>
            {t('card.objective')}
          </Step>
        }
      >
        <Select
          value={objective}
          onValueChange={setObjective}
          options={OBJECTIVES.map((value) => ({ value, label: t(`objectives.${value}`) }))}
          placeholder={t('card.objectivePlaceholder')}
          disabled={!file || !standard}
        />
      </Field>
      <div className="flex min-h-13 flex-wrap items-center justify-between gap-3 border-t pt-4 sm:col-span-2">
        <p className="text-xs text-muted-foreground">{t('card.notice')}</p>
        {isComplete && (
          <Button type="submit" disabled={busy} className="max-sm:w-full">
            {t('card.start')}
          </Button>
        )}
      </div>
    </form>
  );
}
