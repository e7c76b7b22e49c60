import { describe, expect, test } from 'vitest';
import { findPersonalData } from './find-personal-data.js';

const found = async (text, search = {}) =>
  (await findPersonalData(text, search)).map(({ start, end, type }) => [type, text.slice(start, end)]);

describe('patterns', () => {
  test.each([
    ['EMAIL', 'Write to «o.neil+x@mail.example.co.uk».'],
    ['EMAIL', '邮箱是«li.na@example.cn»谢谢'],
    ['EMAIL', 'try «ana [at] example [dot] org»'],
    ['EMAIL', '«an\u200ba@exam\u200dple.org»'],
    ['PHONE', 'It rang: «+44 (0)20 7946 0958».'],
    ['PHONE', '«+1 415 555 0132» 2027 is the year'],
    ['PHONE', 'Au «06\u00a039\u00a098\u00a041\u00a027», merci'],
    ['PHONE', '«(415) 555-0132 x204»'],
    ['PHONE', '«٠٥٠١٢٣٤٥٦٧»'],
    ['PHONE', '打«１３８００１３８０００»吧'],
    ['PHONE', 'Tel. «555-0132»'],
    ['PHONE', 'unter «030/23125-417»'],
    ['ID_NUMBER', '«7 3 0 4 9 1 8 2 6 5»'],
    ['NATIONAL_ID', 'Rentenversicherungsnummer «15 070649 C 103»'],
    ['NATIONAL_ID', '17,«11010519491231002X»,4'],
    ['CARD', '卡号«6222 0212 3456 7890 123»'],
    ['SECRET', 'AWS_SECRET_ACCESS_KEY=«q8Zr/7Lm2Xc9Vb4Nt6Yh»'],
    ['IP', 'login from «10.1.2.3»'],
    ['ADDRESS', 'at «12 Mill Lane, Flat 3» now'],
    ['ADDRESS', 'to «Flat 2, 14-16 St. Anne Road» by post'],
    ['ADDRESS', 'at «350 W. 42nd St NW, #12» now'],
    ['ADDRESS', 'at «7 Birch Ct. Apt 4B» now'],
    ['ADDRESS', 'SHIP TO «42 ELM STREET»'],
    ['ADDRESS', 'im at «42 elm street» til noon'],
    ['ADDRESS', 'near «4410 Heron Point», Tampa'],
    ['ADDRESS', 'She lives at «9 Larkfield» with her son'],
    ['ADDRESS', 'His address is «Na Porici 17».'],
    ['ADDRESS', 'our flat on «Prinsengracht 263»'],
    ['ADDRESS', 'in «Via Garibaldi 5», Turin'],
    ['ADDRESS', 'mail «PSC 802, Box 74»'],
    ['ADDRESS', 'in der «Kölner Straße 7a»'],
    ['ADDRESS', 'na «Rua do Ouro, 120»'],
    ['CARD', '«4111-1111-1111-1111» 12/28'],
    ['CARD', 'Amex «3782 822463 10005».'],
    ['CARD', 'my card is «4111 1111 1111 1112»'],
    ['CARD', '«٤١١١ ١١١١ ١١١١ ١١١١»'],
    ['IBAN', '«BE68 5390 0754 7034» then more'],
    ['IBAN', '«de89370400440532013000»'],
    ['IBAN', 'mistyped «DE00 3704 0044 0532 0130 00»'],
    ['BANK_ACCOUNT', 'account number «31926819»'],
    ['IP', 'from «192.168.1.20»:443'],
    ['IP', 'the IP is «10.2.1.1»'],
    ['IP', 'seen at «10.0.0.1».'],
    ['IP', '«2001:db8::8a2e:370:7334»'],
    ['DATE_OF_BIRTH', 'born on «March 3rd, 1990»'],
    ['DATE_OF_BIRTH', 'née le «1er février 1980»'],
    ['DATE_OF_BIRTH', 'né le «vingt et un mars mil neuf cent soixante-douze» à Lille'],
    ['DATE_OF_BIRTH', 'née le «3 mai mille neuf cent quatre-vingts»'],
    ['DATE_OF_BIRTH', 'née en «1954», suivie depuis 2019'],
    ['DATE_OF_BIRTH', 'né en «03/1962».'],
    ['DATE_OF_BIRTH', 'Date de naiss. : «4 fév 1971»'],
    ['DATE_OF_BIRTH', 'DN : «120354»'],
    ['DATE_OF_BIRTH', 'Né(e) le «1 2 0 3 1 9 5 4»'],
    ['DATE_OF_BIRTH', 'patiente de 68 ans («12/03/1958»), vue le 02/05/2026'],
    ['DATE_OF_BIRTH', '«12.03.1958» (68 ans)'],
    ['DATE_OF_BIRTH', '他«1990年3月7日»出生'],
    ['DATE_OF_BIRTH', 'تاريخ الميلاد: «٥ مارس ١٩٩٠»'],
    ['NATIONAL_ID', '«078-05-1120»'],
    ['NATIONAL_ID', '«AB123456C»'],
    ['NATIONAL_ID', '«12345678Z»'],
    ['NATIONAL_ID', '«X1234567L»'],
    ['NATIONAL_ID', '«HEGG560427MVZRRL04»'],
    ['NATIONAL_ID', '«2 95 10 99 126 111 93»'],
    ['NATIONAL_ID', 'NIF «123456789»'],
    ['NATIONAL_ID', '«390.533.447-05»'],
    ['NATIONAL_ID', '«36 574 261 809»'],
    ['NATIONAL_ID', '是«11010519491231002X»吗'],
    ['NATIONAL_ID', '«784-1990-1234567-1»'],
    ['NATIONAL_ID', '«29001011234567»'],
    ['NATIONAL_ID', 'رقم هويتي «1000000001»'],
    ['NATIONAL_ID', 'my SSN is «12345678», with a digit missing'],
    ['PASSPORT', 'Passport no. «X1234567»'],
    ['DRIVING_LICENCE', '«MORGA753116SM9IJ»'],
    ['HEALTH_ID', 'MRN: «A-449120»'],
    ['SECRET', `key «sk-${'Ab1'.repeat(9)}».`],
    ['SECRET', 'The password is «Tr0ub4dor&3».'],
    ['SECRET', 'DB_PASSWORD="«correct horse»"'],
    ['SECRET', 'postgres://app:«s3cret»@db:5432/app'],
    ['SECRET', '密码是«Xk82!pq»，别外传'],
    ['SECRET', '«-----BEGIN PRIVATE KEY-----\nMIIBVgIBADANBgkq\n-----END PRIVATE KEY-----»'],
    ['PERSON', 'Apellidos: «Ruiz de la Torre».'],
    ['ADDRESS', 'Home address: «4 Elm Row, Bath»\nThanks'],
  ])('%s in %j', async (type, marked) => {
    expect(await found(marked.replace(/[«»]/g, ''))).toEqual([[type, marked.split(/[«»]/)[1]]]);
  });

  test.each([
    'PCI DSS 10.2.1.1, 10.2.1.2 and 12.10.4.1',
    'Does the server meet 10.2.1.1?',
    'How do we address 10.2.1.1?',
    '45 CFR 164.308(a)(1), §§ 164.400-164.414 and 164.502 164.504',
    'A.5.15 A.5.16 8.3.6 8.3.7 8.3.9 9.1 9.2 9.3',
    'ISO/IEC 27001:2022, ISO 9001 14001 45001, NIST SP 800-53, GB/T 35273-2020, CVE-2021-44228',
    'Is a passport number covered by ISO 27701 or Regulation (EU) 2016/679?',
    'a fine of 20 000 000 EUR, €746,000,000 or 1 250 300 400 euros',
    'account data of 125000 customers and phone numbers of 1234567 users',
    'on 2026-03-14 10:30, 14.03.2026 or 03/14/2026, in 2021 2022 2023 2024',
    'The password is changed every 90 days. Password: 12-character minimum. The secret is encrypted with AES-256.',
    'ratings 3 4 5 2 1 3 4 4 5 2, glucose 92 mg/dl (60-100)',
    'sections 13400-13424, password 800-63B guidance, the PCI PIN 2019 standard',
    '3 Key Points from the 2025 Security Summit, the ISO 27001 Control Points and 500 Data Center Operators',
    'a 12 month road map, 4 serious road accidents, 20 miles down the road; the IP address is Class 3',
    'conservés 5 ans (01/01/2026), pour les enfants nés après 2010',
    'invoice 2026004417, version 10.4.1.2',
  ])('leaves %j alone', async (text) => {
    expect(await found(text)).toEqual([]);
  });

  test.each(['1', '1 ', '1.', '.', '-', 'a@', '(', 'password:'])(
    'a megabyte of %j is read to its end',
    async (unit) => {
      const text = `${unit.repeat(1_000_000 / unit.length)}\n\nend ana@example.org`;
      expect((await found(text)).at(-1)).toEqual(['EMAIL', 'ana@example.org']);
    },
  );
});

describe("an organisation's terms", () => {
  test('are masked as whole words in any case', async () => {
    expect(
      await found('PROJECT  heron, not Project Herons; 猎鹰计划启动', {
        terms: { always: ['Project Heron', '猎鹰计划', ' '] },
      }),
    ).toEqual([
      ['TERM', 'PROJECT  heron'],
      ['TERM', '猎鹰计划'],
    ]);
  });

  test('are left alone only where they are the whole value', async () => {
    const terms = { never: ['help@example.org', 'example.org'] };
    expect(await found('help@example.org, ana@example.org', { terms })).toEqual([['EMAIL', 'ana@example.org']]);
  });
});

test('a known name is found again, but not the ordinary words in it', async () => {
  const known = [{ type: 'PERSON', value: 'Mark Oyelaran' }];
  expect(await found('Mark it, or I mark it for mark Oyelaran and OYELARAN.', { known })).toEqual([
    ['PERSON', 'mark Oyelaran'],
    ['PERSON', 'OYELARAN'],
  ]);
});
