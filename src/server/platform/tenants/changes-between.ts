import { isDeepStrictEqual } from 'node:util';
import type { AuditDetails } from '../tables.js';

type Plain = AuditDetails[string];
type Setting = Plain | Date | readonly string[] | undefined | Settings;
type Settings = { readonly [name: string]: Setting };

const isGroup = (value: Setting): value is Settings => value?.constructor === Object;

function plain(value: Setting): Plain {
  if (value instanceof Date) return value.toISOString();
  return Array.isArray(value) ? value.join(' ') : ((value as Plain | undefined) ?? null);
}

/**
 * Audit details for each setting of `after` that differs: `name.from` and `name.to`. A setting named in `texts` holds
 * users' words, so it gets only `name.changed`.
 */
export function changesBetween(before: Settings, after: Settings, texts: readonly string[] = []): AuditDetails {
  const details: AuditDetails = {};
  for (const [name, to] of Object.entries(after)) {
    const from = before[name];
    if (to === undefined || isDeepStrictEqual(from ?? null, to)) continue;
    if (texts.includes(name)) details[`${name}.changed`] = true;
    else if (!isGroup(to)) Object.assign(details, { [`${name}.from`]: plain(from), [`${name}.to`]: plain(to) });
    else
      for (const [inner, value] of Object.entries(changesBetween(isGroup(from) ? from : {}, to)))
        details[`${name}.${inner}`] = value;
  }
  return details;
}
