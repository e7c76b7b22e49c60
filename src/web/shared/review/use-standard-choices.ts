import { useTranslation } from 'react-i18next';
import { findCustomStandardFault } from '../../../contract/compliance/custom-standard.js';
import { useStatus } from '../use-status.js';

export const OTHER_STANDARD = 'other';
const LISTED = ['iso-9001', 'iso-27001', 'iso-42001', 'hipaa', 'gdpr', 'esg', 'sox', 'pci-dss'] as const;

const squeeze = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

interface StandardChoices {
  options: { value: string; label: string; disabled?: boolean }[];
  /** Why a typed name cannot be used. A catalogue's name or alias always can. */
  findCustomFault(name: string): string | undefined;
}

export function useStandardChoices(): StandardChoices {
  const { t } = useTranslation('review');
  const status = useStatus();
  const hasCatalogue = (typed: string) =>
    status?.standards.some(({ id, name, aliases }) =>
      [id, name, ...aliases].some((known) => squeeze(known) === squeeze(typed)),
    );

  const listed = LISTED.map((value) => {
    const name = t(`standards.${value}`);
    // A configured model can review a standard that has no catalogue.
    const disabled = status?.provider === 'none' && !hasCatalogue(value);
    return { value, label: disabled ? t('card.notInstalled', { name }) : name, disabled };
  });
  return {
    options: [...listed, { value: OTHER_STANDARD, label: t('standards.other') }],
    findCustomFault(name) {
      const fault = hasCatalogue(name) ? undefined : findCustomStandardFault(name);
      return fault && t(`faults.${fault}`);
    },
  };
}
