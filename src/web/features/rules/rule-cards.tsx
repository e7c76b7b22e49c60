import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ManagersReply } from '../../../contract/oversight/dashboard.js';
import type { Rules } from '../../../contract/oversight/rules.js';
import { api } from '../../lib/api.js';
import { useLanguage } from '../../lib/i18n.js';
import { useFormat } from '../../lib/use-format.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Field } from '../../ui/forms/field.js';
import { Input } from '../../ui/forms/input.js';
import { Select } from '../../ui/forms/select.js';
import { Slider } from '../../ui/forms/slider.js';
import { Switch } from '../../ui/forms/switch.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { QueryState } from '../../ui/states.js';

export interface RuleProps {
  rules: Rules;
  change(change: Partial<Rules>): void;
}

const SELF_REVIEW = { alone: null, always: true, never: false } as const;
const SELF_REVIEW_CHOICES = Object.keys(SELF_REVIEW) as (keyof typeof SELF_REVIEW)[];

export const selfReviewChoice = ({ selfReview }: Rules): keyof typeof SELF_REVIEW =>
  SELF_REVIEW_CHOICES.find((choice) => SELF_REVIEW[choice] === selfReview) ?? 'alone';

export function useManagerList(): UseQueryResult<ManagersReply> {
  return useQuery({
    queryKey: ['rules', 'managers', useLanguage()],
    queryFn: () => api.get('/api/enterprise/managers'),
  });
}

export function ReviewCard({ rules, change }: RuleProps): ReactNode {
  const { t } = useTranslation('rules');
  const format = useFormat();
  return (
    <Card className="space-y-5">
      <CardHeader title={t('review.title')} />
      <Field
        label={t('review.threshold', { percent: format.percent(rules.holdThreshold) })}
        hint={t('review.thresholdHint')}
      >
        <Slider
          min={0}
          max={100}
          step={5}
          value={Math.round(rules.holdThreshold * 100)}
          onValueChange={(percent) => change({ holdThreshold: percent / 100 })}
        />
      </Field>
      <Field inline label={t('review.expertAccess')} hint={t('review.expertAccessHint')}>
        <Switch checked={rules.expertAccess} onCheckedChange={(expertAccess) => change({ expertAccess })} />
      </Field>
      <Field label={t('review.selfReview')} className="max-w-md">
        <Select
          value={selfReviewChoice(rules)}
          onValueChange={(choice) => change({ selfReview: SELF_REVIEW[choice] })}
          options={SELF_REVIEW_CHOICES.map((value) => ({ value, label: t(`review.selfReviewOptions.${value}`) }))}
        />
      </Field>
    </Card>
  );
}

export function DeadlinesCard({ rules: { deadlineMinutes }, change }: RuleProps): ReactNode {
  const { t } = useTranslation('rules');
  const format = useFormat();
  const inHours = (minutes: number) =>
    format.number(minutes / 60, { style: 'unit', unit: 'hour', unitDisplay: 'long', maximumFractionDigits: 2 });
  return (
    <Card>
      <CardHeader title={t('deadlines.title')} description={t('deadlines.description')} />
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-4">
        {(['critical', 'high', 'medium', 'low'] as const).map((priority) => (
          <Field key={priority} label={t(`deadlines.${priority}`)} hint={inHours(deadlineMinutes[priority])}>
            <Input
              type="number"
              required
              min={1}
              max={43_200}
              value={deadlineMinutes[priority] || ''}
              onChange={({ target }) =>
                change({ deadlineMinutes: { ...deadlineMinutes, [priority]: Number(target.value) } })
              }
            />
          </Field>
        ))}
      </div>
    </Card>
  );
}

export function ManagersCard({ rules: { disabledManagers }, change }: RuleProps): ReactNode {
  const { t } = useTranslation('rules');
  const query = useManagerList();
  return (
    <Card>
      <CardHeader title={t('managers.title')} description={t('managers.description')} />
      <QueryState query={query}>
        {({ managers }) => (
          <div className="grid gap-x-10 gap-y-4 sm:grid-cols-2 xl:grid-cols-3">
            {managers.map(({ id, name }) => (
              <Field key={id} inline label={name}>
                <Switch
                  checked={!disabledManagers.includes(id)}
                  onCheckedChange={(on) =>
                    change({
                      disabledManagers: on
                        ? disabledManagers.filter((other) => other !== id)
                        : [...disabledManagers, id],
                    })
                  }
                />
              </Field>
            ))}
          </div>
        )}
      </QueryState>
    </Card>
  );
}

export function PrivacyCard({ rules, change }: RuleProps): ReactNode {
  const { retentionDays, maskingTerms, vendorDictation, mcpAccess, polishReplies } = rules;
  const { t } = useTranslation('rules');
  return (
    <Card className="space-y-5">
      <CardHeader title={t('privacy.title')} />
      <Field label={t('privacy.retention')} hint={t('privacy.retentionHint')}>
        <Input
          type="number"
          min={1}
          max={3650}
          className="max-w-32"
          value={retentionDays ?? ''}
          onChange={({ target }) => change({ retentionDays: target.value === '' ? null : Number(target.value) })}
        />
      </Field>
      <Field inline label={t('privacy.vendorDictation')} hint={t('privacy.vendorDictationHint')}>
        <Switch checked={vendorDictation} onCheckedChange={(allowed) => change({ vendorDictation: allowed })} />
      </Field>
      <Field inline label={t('privacy.mcpAccess')} hint={t('privacy.mcpAccessHint')}>
        <Switch checked={mcpAccess} onCheckedChange={(allowed) => change({ mcpAccess: allowed })} />
      </Field>
      <Field inline label={t('privacy.polishReplies')} hint={t('privacy.polishRepliesHint')}>
        <Switch checked={polishReplies} onCheckedChange={(allowed) => change({ polishReplies: allowed })} />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        {(['always', 'never'] as const).map((list) => (
          <Field key={list} label={t(`privacy.${list}`)} hint={t(`privacy.${list}Hint`)}>
            <Textarea
              dir="auto"
              rows={4}
              value={maskingTerms[list].join('\n')}
              onChange={({ target }) => change({ maskingTerms: { ...maskingTerms, [list]: target.value.split('\n') } })}
            />
          </Field>
        ))}
      </div>
    </Card>
  );
}
