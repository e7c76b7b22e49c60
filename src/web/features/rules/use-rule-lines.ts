import { useTranslation } from 'react-i18next';
import { PRIORITIES } from '../../../contract/chat/answer.js';
import type { Rules } from '../../../contract/oversight/rules.js';
import { useFormat } from '../../lib/use-format.js';
import { selfReviewChoice, useManagerList } from './rule-cards.js';

/** Each rule in words, to show what a colleague has saved. */
export function useRuleLines(rules: Rules): Record<keyof Rules, [label: string, value: string][]> {
  const { t } = useTranslation('rules');
  const format = useFormat();
  const managers = useManagerList().data?.managers ?? [];
  const onOrOff = (isOn: boolean) => t(isOn ? 'theirs.on' : 'theirs.off');
  const turnedOff = managers.filter(({ id }) => rules.disabledManagers.includes(id));
  const amount = (value: number, unit: string) => format.number(value, { style: 'unit', unit, unitDisplay: 'long' });
  return {
    holdThreshold: [[t('review.title'), t('review.threshold', { percent: format.percent(rules.holdThreshold) })]],
    expertAccess: [[t('review.expertAccess'), onOrOff(rules.expertAccess)]],
    selfReview: [[t('review.selfReview'), t(`review.selfReviewOptions.${selfReviewChoice(rules)}`)]],
    deadlineMinutes: PRIORITIES.map((priority) => [
      t(`deadlines.${priority}`),
      amount(rules.deadlineMinutes[priority], 'minute'),
    ]),
    disabledManagers: [[t('theirs.managersOff'), turnedOff.map(({ name }) => name).join('\n')]],
    retentionDays: [[t('privacy.retention'), rules.retentionDays ? amount(rules.retentionDays, 'day') : '']],
    vendorDictation: [[t('privacy.vendorDictation'), onOrOff(rules.vendorDictation)]],
    mcpAccess: [[t('privacy.mcpAccess'), onOrOff(rules.mcpAccess)]],
    polishReplies: [[t('privacy.polishReplies'), onOrOff(rules.polishReplies)]],
    maskingTerms: (['always', 'never'] as const).map((list) => [
      t(`privacy.${list}`),
      rules.maskingTerms[list].join('\n'),
    ]),
  };
}
