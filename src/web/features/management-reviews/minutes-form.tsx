import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  MAX_MINUTES_CHARACTERS,
  type ManagementReview,
  MINUTES_FIELDS,
  type MinutesField,
  NEEDED_FIELDS,
  REVIEW_INPUTS,
} from '../../../contract/compliance/management-reviews.js';
import { api } from '../../lib/api.js';
import { DAY_LIMITS } from '../../shared/work/days.js';
import { EditForm } from '../../shared/work/edit-form.js';
import type { Edit } from '../../shared/work/use-edit.js';
import { Badge } from '../../ui/badge.js';
import { Directed } from '../../ui/directed.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Textarea } from '../../ui/forms/textarea.js';

export type MinutesEdit = Edit<Record<MinutesField | 'heldOn', string>, number>;

function Section(props: { review: ManagementReview; field: MinutesField; children: ReactNode }): ReactNode {
  const { t } = useTranslation('management-review');
  const { review, field, children } = props;
  const input = field === 'attendees' || field === 'decisions' ? undefined : field;
  const facts = input ? review.facts[input] : [];
  return (
    <section className="space-y-2 border-t pt-4 first:border-0 first:pt-0">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="font-semibold">{t(`fields.${field}`)}</h2>
        {input && (
          <bdi dir="ltr" className="text-xs text-muted-foreground">
            9.3.2 {REVIEW_INPUTS[input]}
          </bdi>
        )}
        {NEEDED_FIELDS.includes(field) && !review.texts[field] && <Badge tone="warning">{t('needed')}</Badge>}
      </div>
      {facts.length > 0 && (
        <Directed as="ul" className="list-disc space-y-1 ps-5 wrap-anywhere text-muted-foreground">
          {[...new Set(facts)].map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </Directed>
      )}
      {children}
    </section>
  );
}

export function ApprovedMinutes({ review }: { review: ManagementReview }): ReactNode {
  return (
    <div className="space-y-4">
      {MINUTES_FIELDS.map((field) => (
        <Section key={field} review={review} field={field}>
          {review.texts[field] && (
            <Directed as="p" className="wrap-anywhere whitespace-pre-line">
              {review.texts[field]}
            </Directed>
          )}
        </Section>
      ))}
    </div>
  );
}

export function MinutesForm({
  review,
  url,
  edit,
}: {
  review: ManagementReview;
  url: `/api/management-reviews/${string}`;
  edit: MinutesEdit;
}): ReactNode {
  const { t } = useTranslation(['management-review', 'assessments']);
  const { heldOn, ...texts } = edit.changes;
  const values = MINUTES_FIELDS.filter((field) => field in texts).map((field): [string, string] => [
    t(`fields.${field}`),
    review.texts[field] ?? '',
  ]);
  return (
    <EditForm
      edit={edit}
      theirs={{ by: review.changedBy, values }}
      submitLabel={t('assessments:save')}
      save={() => api.patch(url, { heldOn, texts, revision: edit.seen })}
      disabled={!edit.isStarted}
    >
      <Field label={t('heldOn')} className="max-w-48">
        <Input
          type="date"
          required
          {...DAY_LIMITS}
          value={heldOn ?? review.heldOn}
          onChange={({ target }) => edit.change({ heldOn: target.value })}
        />
      </Field>
      {MINUTES_FIELDS.map((field) => (
        <Section key={field} review={review} field={field}>
          <Textarea
            aria-label={t(`fields.${field}`)}
            className="field-sizing-content min-h-14"
            placeholder={t(field === 'attendees' || field === 'decisions' ? `prompts.${field}` : 'prompts.input')}
            maxLength={MAX_MINUTES_CHARACTERS}
            value={texts[field] ?? review.texts[field] ?? ''}
            onChange={({ target }) => edit.change({ [field]: target.value })}
          />
        </Section>
      ))}
    </EditForm>
  );
}
