import { expect, test } from 'vitest';
import { sharedModels } from '../../../../test/support/shared-models.js';
import { findPersonalData } from '../find-personal-data.js';

const models = await sharedModels();
const foundIn = async (text) =>
  (await findPersonalData(text, { models })).map(({ start, end }) => text.slice(start, end));

test.each([
  [
    '| Surname | Given name | Unit |\n|---|---|---|\n| Field | Hope | Stores |\n| Long | May | Sales |',
    ['Field', 'Hope', 'Long', 'May'],
  ],
  ['unit\tStaff No.\tpassport\nStores\tK2291\t55AB01277', ['K2291', '55AB01277']],
  ['部门，姓名，密码\n仓库，江山，lantern88', ['江山', 'lantern88']],
  ['Last name    Room    Mobile\nBrook        12      0170 555 012', ['Brook', '0170 555 012']],
  [
    '{"user": {"last_name": "Hill", "birthDate": "2011-02-03", "plan": "Gold", "zip_ok": true}}',
    ['Hill', '2011-02-03'],
  ],
  ["{'givenName': 'Ren\\u00e9', 'patientId': 448812}", ['Ren\\u00e9', '448812']],
  [
    '<p:Staff familyName="Rose"><p:NationalId>K-77-1204</p:NationalId><Grade>Senior</Grade></p:Staff>',
    ['Rose', 'K-77-1204'],
  ],
  ['at=login surname=Day status=200', ['Day']],
  ['Surname: Winter | Team: Stores', ['Winter']],
  ['GET /out?to=ines.vale%40example.net&page=2', ['ines.vale%40example.net']],
  ['It lay in /home/ivale/notes and in C:\\Users\\Public.', ['ivale']],
])('%j gives up its personal data, and nothing else', async (text, values) => {
  expect(await foundIn(text)).toEqual(values);
});

// Here the tagger also takes a neighbouring word for a name.
test.each([
  [
    'Is this a breach? team;Geburtsdatum;Kennwort\nLager;02.05.21;sommerwind\nVersand;1.1.19;Ab3!x',
    ['02.05.21', 'sommerwind', '1.1.19', 'Ab3!x'],
  ],
  ['apellido,nombre,área\n"Prado, hijo",Luz,Ventas', ['Prado, hijo', 'Luz']],
  ['الاسم,القسم,تاريخ الميلاد\nأمل,المالية,2015-04-01', ['أمل', '2015-04-01']],
  ['Someone mailed Payslip_Ines_Carvalho_2026.pdf and Zeugnis-TobiasLindner.docx', ['Ines_Carvalho', 'TobiasLindner']],
])('%j gives up its personal data', async (text, values) => {
  expect(await foundIn(text)).toEqual(expect.arrayContaining(values.map((value) => expect.stringContaining(value))));
});

test.each([
  'name,tier,status\nBilling API,1,live\nMail Gateway,2,retired',
  '| Field | Password | Phone |\n| Portal | Required | Optional |\n| VPN | 12 characters | No |',
  'We hold name, address, phone\nand keep them, sealed, for 365 days',
  '{"firstName": "string", "password": null, "name": "backup-job"}',
  'See Access_Control_Policy_v3.pdf and risk_register_2026.xlsx, which cover 100%.',
])('%j holds none', async (text) => {
  expect(await foundIn(text)).toEqual([]);
});
