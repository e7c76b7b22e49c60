import { expect, it } from 'vitest';
import { namesCertificate } from './names-certificate.js';

it.each([
  ['ISO/IEC 27001:2022', 'Are you ISO27001 certified?', true],
  ['DIN EN ISO 27001', '贵公司是否通过ISO/IEC 27001认证？', true],
  ['ISO 27001', 'Which certifications do you hold?', true],
  ['ISO 27001', 'Are you certified to ISO 9001?', false],
  ['ISO 27001', 'Do you hold ISO 27001 and ISO 27701?', false],
  ['ISO 27001:2013', 'Are you certified to ISO 27001:2022?', false],
  ['ISO 27001', 'Are you HITRUST certified?', false],
  ['ISO 27001', 'What is the date of your SOC 2 report?', false],
  ['SOC 2 Type II', 'Have you had a SOC2 audit in the last 12 months?', true],
  ['SOC 2 Type II', 'Do you have a SOC 2 Type 2 report?', true],
  ['SOC 2 Type I', 'Do you have a SOC 2 Type II report?', false],
  ['SOC 2', 'Do you have a SOC 1 report?', false],
  ['Cyber Essentials Plus', 'Do you hold Cyber Essentials?', true],
  ['Cyber Essentials', 'Do you hold Cyber Essentials Plus?', false],
])('%s for "%s": %s', (name, question, isNamed) => {
  expect(namesCertificate(question, name)).toBe(isNamed);
});
