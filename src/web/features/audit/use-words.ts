import { useTranslation } from 'react-i18next';
import { ROLES } from '../../../contract/accounts/roles.js';

type Group = 'nouns' | 'verbs' | 'actors' | 'fields';

export interface Words {
  /** The log outlives the words of any release, so a code without a translation is spelled out as it is. */
  of(group: Group, code: string): string;
  action(action: string): { noun: string; verb: string };
  roles(codes: string): string;
}

export function useWords(): Words {
  const { t } = useTranslation(['audit', 'portal']);
  function of(group: Group, code: string): string {
    const known: Record<string, string> = t(group, { returnObjects: true });
    return known[code] ?? code.replace(/[_-]/g, ' ').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  }
  return {
    of,
    action(action) {
      const [noun = '', verb = ''] = action.split('.');
      return { noun: of('nouns', noun), verb: of('verbs', verb) };
    },
    roles: (codes) =>
      ROLES.filter((role) => codes.split(' ').includes(role))
        .map((role) => t(`portal:roles.${role}.label`))
        .join(', '),
  };
}
