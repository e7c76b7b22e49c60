import { isIPv4, isIPv6 } from 'node:net';
import { isReference } from './number-shapes.js';
import { anyWord, type Recognizer, recognizer, type Surroundings } from './recognizer.js';

const NETWORK_WORD = new RegExp(
  `${anyWord('ip(?:v4|s)?|address|(?:log(?:in|ged in)|access|traffic|connections?) from|host|server|gateway|dns|ping|ssh|direcci[óo]n|servidor|adresse|serveur|endere[çc]o|地址|服务器|عنوان|خادم')}[^.\\d]{0,16}$|//$`,
  'iu',
);

/** PCI DSS numbers its requirements 1 to 12 with small parts, so `10.2.1.1` is an address only when it is called one. */
function isAddress(value: string, around: Surroundings): boolean {
  if (!isIPv4(value)) return false;
  const [first = 0, ...rest] = value.split('.').map(Number);
  const couldBeClause = first <= 12 && rest.every((part) => part >= 1 && part <= 20);
  if (!couldBeClause) return true;
  if (isReference(around) || /pci|dss/i.test(around.before.slice(-16))) return false;
  // "Does the server meet 10.2.1.1?" names a machine too, but not as the number's owner.
  const lead = NETWORK_WORD.exec(around.before)?.[0];
  const isNamed =
    lead !== undefined &&
    !/meet|under|per\b|for\b|against|satisf|compl|cumpl|conform|erfüll|符合|满足|to address/i.test(lead);
  return (isNamed && !/\b(?:to|we|i) address $/i.test(around.before)) || /^:\d{2,5}\b/.test(around.after);
}

export const IP_ADDRESSES: Recognizer[] = [
  recognizer('IP', /(?<![\dA-Za-z]|[\dA-Z]\.)\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)/g, isAddress),
  recognizer(
    'IP',
    /(?<![\da-z])[\da-f]{1,4}(?::[\da-f]{0,4}){1,6}:[\da-f]{1,4}(?![\da-z])/gi,
    (value) => isIPv6(value) && /\d/.test(value) && value.length > 6,
  ),
  recognizer('ID_NUMBER', /(?<![\da-z:])[\da-f]{2}(?::[\da-f]{2}){5}(?![\da-z:])/gi),
];
