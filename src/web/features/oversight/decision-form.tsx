import { ArrowUp, Check, Pencil, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { isChangedMeanwhile } from '../../lib/api.js';
import { describeError } from '../../lib/describe-error.js';
import { Markdown } from '../../shared/chat/messages/markdown.js';
import { Alert } from '../../ui/alert.js';
import { Badge } from '../../ui/badge.js';
import { Button } from '../../ui/button.js';
import { Checkbox } from '../../ui/forms/checkbox.js';
import { Field } from '../../ui/forms/field.js';
import { Slider } from '../../ui/forms/slider.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { ItemContext, ItemSources } from './item-context.js';
import { PANEL, Section } from './section.js';
import type { DecisionState } from './use-decision.js';

export function DecisionForm({
  decision: { item, queue, draft, change, submit },
}: {
  decision: DecisionState;
}): ReactNode {
  const { t } = useTranslation('oversight');
  const notes = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (draft.lacksReason) notes.current?.focus();
  }, [draft.lacksReason]);

  const editing = draft.edited !== undefined;
  const discard = () =>
    change({ edited: undefined, ...(draft.edited !== item.proposedResponse && { discarded: draft.edited }) });
  const toggle = (
    <div className="flex flex-wrap justify-end gap-2">
      {!editing && draft.discarded !== undefined && (
        <Button variant="ghost" size="sm" onClick={() => change({ edited: draft.discarded })}>
          {t('decide.restore')}
        </Button>
      )}
      <Button variant="outline" size="sm" onClick={editing ? discard : () => change({ edited: item.proposedResponse })}>
        {!editing && <Pencil />}
        {t(editing ? 'decide.discard' : 'decide.edit')}
      </Button>
    </div>
  );
  return (
    <div className="space-y-4">
      <ItemContext item={item} />
      <Section title={t('item.proposed')} action={toggle}>
        {item.editedByReviewer && <Badge>{t('item.editedByReviewer')}</Badge>}
        {(!editing || isChangedMeanwhile(submit.error)) && (
          <div className={PANEL}>
            <Markdown text={item.proposedResponse} />
          </div>
        )}
        {editing && (
          <Field label={t('decide.edited')} hint={t('decide.editedHint')}>
            <Textarea
              dir="auto"
              rows={10}
              maxLength={20_000}
              value={draft.edited}
              onChange={({ target }) => change({ edited: target.value })}
            />
          </Field>
        )}
      </Section>
      <ItemSources item={item} />
      {queue.tier === 'expert' && (
        <Field label={t('decide.quality', { score: draft.qualityScore })} hint={t('decide.qualityHint')}>
          <Slider
            min={1}
            max={10}
            value={draft.qualityScore}
            onValueChange={(qualityScore) => change({ qualityScore })}
          />
        </Field>
      )}
      <Field
        label={t('decide.notes')}
        hint={t('decide.notesHint')}
        error={draft.lacksReason && t('decide.reasonNeeded')}
      >
        <Textarea
          ref={notes}
          dir="auto"
          rows={3}
          maxLength={4000}
          value={draft.notes}
          onChange={({ target }) => change({ notes: target.value, lacksReason: false })}
        />
      </Field>
      {queue.tier === 'enterprise' && item.reusable && (
        <Field inline label={t('decide.save')} hint={t('decide.saveHint')}>
          <Checkbox
            checked={draft.saveAnswer}
            onCheckedChange={(checked) => change({ saveAnswer: checked === true })}
          />
        </Field>
      )}
    </div>
  );
}

export function DecisionButtons({
  decision: { queue, draft, decide, submit },
}: {
  decision: DecisionState;
}): ReactNode {
  const { t } = useTranslation('oversight');
  const { t: common } = useTranslation();
  const { tier } = queue;
  const propsFor = (verdict: Parameters<typeof decide>[0], blocked = false) => ({
    disabled: blocked || submit.isPending,
    loading: submit.isPending && submit.variables === verdict,
    onClick: () => decide(verdict),
  });
  return (
    <>
      {submit.error && (
        <Alert tone="danger" title={t(`queue.${tier}.submitFailed`)} className="w-full">
          {describeError(submit.error)}
        </Alert>
      )}
      <Button variant="ghost" onClick={queue.cancel}>
        {common('cancel')}
      </Button>
      {queue.query.data?.canEscalate && (
        <Button variant="outline" {...propsFor('escalated')}>
          <ArrowUp />
          {t('decide.escalate')}
        </Button>
      )}
      <Button variant="danger" {...propsFor('rejected')}>
        <X />
        {t(`queue.${tier}.reject`)}
      </Button>
      <Button {...propsFor('approved', draft.edited?.trim() === '')}>
        <Check />
        {t(`queue.${tier}.approve`)}
      </Button>
    </>
  );
}
