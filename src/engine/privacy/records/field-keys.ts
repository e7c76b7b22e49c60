import { foldText } from '../../text/fold-text.js';
import type { PersonalDataType } from '../span.js';

/** `NAME` is a key such as "name" or "owner", which may as well stand for a system or a team. */
export type KeyKind = PersonalDataType | 'NAME' | 'USER';

const WHO =
  'employee|emp|staff|worker|customer|cust|client|patient|student|member|user|person|personnel|applicant|candidate|contact|holder|cardholder|manager|owner|subject|tenant|recipient|sender|' +
  'empleado|cliente|paciente|usuario|salarie|employe|utilisateur|funcionario|colaborador|mitarbeiter|kunden?|patienten|benutzer|员工|客户|患者|用户|学生|联系人|负责人|الموظف|العميل|المريض|المستخدم';
const WHICH =
  'home|work|private|personal|primary|emergency|billing|shipping|mailing|postal|legal|new|old|current|temp|initial|admin|db';
const NUMBER = 'number|num|no|nr|id|code|numero|nummer|号码?|编号|رقم';

/** Each is a whole key, once its spaces are gone. Whose it is may stand before or after it. */
const KEYS: [KeyKind, string][] = [
  [
    'PERSON',
    '(?:full|first|last|given|family|middle|maiden|sur|fore|display|nick|real|f|l)names?|apellidos?|(?:primer|segundo)apellido|nombre(?:completo|yapellidos?)|prenoms?|nom(?:defamille|denaissance|complet|dusage|etprenom)|' +
      'nomecompleto|sobrenome|apelido|primeironome|(?:vor|nach|familien|geburts)name|姓名|姓氏?|名字|名|الاسم(?:الكامل|الاول|الاخير|الثلاثي)|اسمالعايله|اللقب',
  ],
  [
    'DATE_OF_BIRTH',
    'dob|born|birth(?:date|day)?|dateofbirth|(?:fecha|data)?(?:de)?(?:nacimiento|nascimento)|(?:date)?(?:de)?naissance|ddn|geburts(?:datum|tag)|geb(?:oren|datum)?|出生(?:日期|年月日?)|生日|(?:تاريخ)?الميلاد',
  ],
  [
    'SECRET',
    'pass(?:word|wd|wort|phrase|code)?(?:hash)?|pwd?|pin|secret|(?:api|access|secret)(?:key|token)|token|contrasena|clave|motdepasse|mdp|senha|palavrapasse|kennwort|密码|口令|كلمه(?:المرور|السر)',
  ],
  ['PASSPORT', 'passport|pasaporte|passeport|passaporte|reisepass|pass(?=n)|护照|(?:ال)?جواز(?:السفر)?'],
  ['DRIVING_LICENCE', 'driv(?:ing|ers?)licen[cs]e|permis(?:deconduire)?|cnh|fuhrerschein|驾驶证|رخصهالقياده'],
  [
    'NATIONAL_ID',
    'ssn|sin|nino|ni(?=n)|socialsecurity|national(?:id|insurance)|tax(?=id|n)|idcard|id(?=n)|dni|nie|nif|curp|nss|nir|securitesociale|cpf|rg|steuer(?=id|n)|ausweis|sozialversicherungs|sv(?=n)|身份证|证件|الهويه(?:الوطنيه)?|الاقامه|الرقم(?:القومي|الوطني)',
  ],
  ['HEALTH_ID', 'mrn|nhs|medicalrecord|insurance(?=id|n)|nhc|ipp|prontuario|versicherten|病历|住院|الملفالطبي'],
  [
    'BANK_ACCOUNT',
    'iban|(?:bank)?acc(?:oun)?t(?=n)|bankaccount|sortcode|cuenta|rib|conta|konto|银行卡|银行账号|الحساب(?:البنكي)?',
  ],
  ['CARD', '(?:credit)?card(?=n)|creditcard|pan|cvv|cvc|卡号'],
  [
    'PHONE',
    '(?:tele|cell|mobile)?phone|tel|mobile?|cell|fax|msisdn|telefono?e?|movil|celular|portable|telemovel|handy|电话|联系电话|手机|الهاتف|الجوال',
  ],
  ['EMAIL', 'e?mail(?:address)?|correo|courriel|邮箱|البريد(?:الالكتروني)?'],
  [
    'ADDRESS',
    '(?:street)?addr(?:ess)?(?:line)?[12]?|street|direccion|domicilio|adresse|rue|endereco|morada|anschrift|stra(?:ss|ß)e|地址|住址|家庭住址|العنوان',
  ],
  ['USER', 'user ?name|login(?:name)?|user|uid|usuario|identifiant|benutzer(?:name)?|用户名|اسمالمستخدم'],
  [
    'ID_NUMBER',
    `(?:${WHO}|badge|payroll|personal)(?:${NUMBER})|(?:${NUMBER})(?:del?|d[ou])?(?:${WHO})|matricul[ae]|工号|学号|الرقمالوظيفي`,
  ],
  ['PERSON', `(?:${WHO})s?name|(?:nombre|nome?|اسم)(?:del?|d[ou])?(?:${WHO})`],
  ['NAME', `names?|nombre|nome?|الاسم|first|last|given|family|author|assignee|(?:created|approved|signed)by|${WHO}`],
];
const PATTERNS = KEYS.map(([kind, words]): [KeyKind, RegExp] => {
  const own =
    kind === 'NAME' || kind === 'USER' ? '' : `(?:(?:${WHO}|${WHICH})s?){0,2}(?:(?:${NUMBER}|n)(?:del?|d[ou])?)?`;
  return [kind, new RegExp(`^${own}(?:${words})(?:${own && NUMBER})?(?:(?:del?|d[ou])?(?:${WHO}))?$`, 'u')];
});
const LONGEST_KEY = 48;

/** What a header or key says that its values are, however it is spelt: `Date of birth`, `dateOfBirth`, `DATE_OF_BIRTH`. */
export function kindOfKey(key: string): KeyKind | undefined {
  if (key.length > LONGEST_KEY) return undefined;
  const letters = foldText(key.replace(/\(.*\)|^[\w-]{3,}\.(?=\w{3})/g, '')).replace(/[^\p{L}\p{N}]|[º°]/gu, '');
  return letters ? PATTERNS.find(([, pattern]) => pattern.test(letters))?.[0] : undefined;
}
