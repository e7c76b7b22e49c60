import { expect, test } from 'vitest';
import { loadKnowledge } from './knowledge.js';
import { findLackingLaws, findPlaces, frameworksOf, jurisdictionOf, placeName } from './places.js';

test.each([
  ['We are a US firm with staff in Berlin, Texas and the uk', 'US:US DE:Berlin US-TX:Texas GB:uk'],
  ['Must we tell the CNIL or the Irish DPC?', 'FR:CNIL IE:Irish IE:DPC'],
  ['Can we send data to Turkey, or store it in France and Jordan?', 'TR:Turkey FR:France JO:Jordan'],
  ["What does Virginia's privacy law say in New Mexico?", 'US-VA:Virginia US-NM:New Mexico'],
  ['Is that so in German law, and in Northern Ireland?', 'DE:German GB:Northern Ireland'],
  ['Größe: ein österreichisches Büro in der Schweiz', 'AT:österreichisches CH:Schweiz'],
  ['Un cliente francés en EE. UU. y en México', 'FR:francés US:EE. UU MX:México'],
  ["Une société belge hors de l'UE, aux États-Unis", "BE:belge EU:l'UE US:États-Unis"],
  ['Eu tenho uma empresa brasileira na Califórnia', 'BR:brasileira US-CA:Califórnia'],
  ['我们在上海和德国有员工，客户在加州和香港', 'CN:上海 DE:德国 US-CA:加州 HK:香港'],
  ['شركة سعودية لها فرع بالإمارات وألمانيا', 'SA:سعودية AE:بالإمارات DE:وألمانيا'],
  ['Tell us if Jordan and Chad may eat turkey. Polish the policy. HELP', ''],
  ["It was in Jordan's mailbox; Frances and Virginia saw it", ''],
  ['PLEASE HELP US NOW', ''],
  ['Must the notice be in German? Translate it to French.', ''],
  ['We take American Express, hold 50 GB and earn US$5m in Latin America', ''],
  ['La reunión no irá a la zona franca, que no gana nada', ''],
  ['A empresa garante que eu posso', ''],
  ['发展中国家的合法国家机关', ''],
  ['تقرير مالي باللغة الألمانية', ''],
])('places in "%s"', (text, expected) => {
  const found = findPlaces(text).map(({ country, start, end }) => `${country}:${text.slice(start, end)}`);
  expect(found.join(' ')).toBe(expected);
});

test.each([
  ['Saudi PDPL breach deadline', 'Saudi PDPL=Saudi PDPL'],
  ['Does the PDPL apply to our shop in Riyadh?', 'Saudi PDPL=PDPL'],
  ['Compare the UAE PDPL with the PDPL of Bahrain', 'Bahrain PDPL=PDPL of Bahrain'],
  ['ما مهلة الإبلاغ في نظام حماية البيانات الشخصية؟', 'Saudi PDPL=نظام حماية البيانات الشخصية'],
  ['iso27701, ISO/IEC 27001:2022, ISO 20000 or fedramp?', 'ISO 27701=iso27701; FedRAMP=fedramp'],
  [
    "India's DPDP, the revDSG and 网络安全法",
    'India DPDP Act=DPDP; Swiss FADP=revDSG; China Cybersecurity Law=网络安全法',
  ],
  ['Our CPA asked about the PDPL, the GDPR and what we can spam', ''],
])('lacking laws in "%s"', (text, expected) => {
  const found = findLackingLaws(text).map(({ name, start, end }) => `${name}=${text.slice(start, end)}`);
  expect(found.join('; ')).toBe(expected);
});

test('each catalogue of law belongs to a place, and applies there', () => {
  for (const { id } of loadKnowledge().catalogues.filter(({ kind }) => kind === 'law')) {
    expect(frameworksOf(jurisdictionOf(id) ?? '')).toContain(id);
  }
  expect(['gdpr-dpa', 'ccpa', 'iso-27001'].map(jurisdictionOf)).toEqual(['EU', 'US-CA', undefined]);
  expect(frameworksOf('NO')).toContain('gdpr');
  expect(['US-TX', 'CH', 'HK'].map(frameworksOf)).toEqual([['hipaa', 'sox'], [], []]);
  expect([placeName('US-CA', 'de'), placeName('CH', 'fr'), placeName('EU', 'zh')]).toEqual([
    'Kalifornien',
    'Suisse',
    '欧盟',
  ]);
});
