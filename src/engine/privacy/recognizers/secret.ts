import { anyWord, type Recognizer, recognizer } from './recognizer.js';

const TOKEN_FORMATS = [
  String.raw`sk-[\w-]{16,400}`,
  String.raw`[spr]k_(?:live|test)_\w{10,250}|whsec_\w{16,250}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}`,
  String.raw`gh[pousr]_\w{20,250}|github_pat_\w{20,250}|glpat-[\w-]{16,250}`,
  String.raw`xox[abeprs]-[\w-]{10,250}|AIza[\w-]{30,60}|ya29\.[\w-]{20,400}`,
  String.raw`(?:hf|npm|gsk|dop_v1|shpat)_[A-Za-z\d]{24,250}|SG\.[\w-]{16,64}\.[\w-]{16,64}`,
  String.raw`eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{0,2000}`,
];

const PASSWORD_WORD = anyWord(
  'pass(?:word|wd|phrase|code)|pwd|contrase[ñn]a|clave(?: de acceso)?|mot de passe|mdp|senha|palavra-passe',
  'passwort|kennwort|密码|口令|كلمة (?:ال)?(?:مرور|سر)|الرقم السري',
);
const KEY_WORD = anyWord(
  '(?:api|access|secret|private|account|client|auth|signing|encryption|licen[cs]e)[ _-]?(?:key|secret|token)',
  "secret|token|bearer|(?:clave|chave|cl[ée]) (?:de |da |d')?api|(?:api-)?schl[üu]ssel|密钥|令牌|مفتاح(?: api)?",
);
const IS = anyWord('is|was|to|es|era|est|[ée]tait|[ée]|ist|lautet|war|是|为|هي|هو');
const OWNER = String.raw`(?: (?:for|of|de|du|do|da|für) [^\s:=]{1,30}(?: [^\s:=]{1,30}){0,2}?| الخاصة? ب\p{L}{1,12})?`;
const ASSIGNED = `["']?${OWNER} {0,3}(?:${IS} {0,3}:?|=>|[:=]) {0,3}`;
const VALUE = '(?<value>[!#-&(-_a-~¡-ÿ]{3,399}[!#-&*+/-9=@-Z^_a-z~¡-ÿ-])';
const CODE_WORD = anyWord(
  'pin|cv[vc]2?|security code|c[óo]digo de segur(?:idad|an[çc]a)|cryptogramme|安全码|رمز الأمان',
);

/** Policies say "the password is changed" and "password: 12-character minimum": those are words, not secrets. */
function looksChosen(value: string): boolean {
  if (
    /^(?:https?:|\[|\(|\*+$|\d{1,3}\+?$|\d{1,3}-\p{L}|(?:AES|SHA|RSA|PBKDF|FIPS|ISO)-?\d|800-\d|(?:PCI|NIST|SOC)-|A?\.?\d+\.\d)/u.test(
      value,
    )
  ) {
    return false;
  }
  return /\d|[@#$%^&*_+=~]|!.|\p{Ll}\p{Lu}/u.test(value);
}

const isRandom = (value: string): boolean => value.length >= 12 && /\d/.test(value) && looksChosen(value);
const pattern = (source: string): RegExp => new RegExp(source, 'giu');

/** Secrets whatever stands around them. */
export const SECRETS_BY_FORM: Recognizer[] = [
  recognizer(
    'SECRET',
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?:[^-]|-(?!----)){0,12000}-----END [A-Z ]{1,40}-----|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s{1,4}[\w+/=]{16,4000}){1,200}/g,
  ),
  recognizer('SECRET', new RegExp(String.raw`(?<![\w-])(?:${TOKEN_FORMATS.join('|')})`, 'g'), (value) =>
    /[\dA-Z]|(.)\1{3}|[a-z]{16}/.test(value),
  ),
  recognizer('SECRET', /:\/\/[^\s:@/]{0,64}:(?<value>[^\s/]{1,128})(?=@[\w[])/g),
  recognizer('SECRET', /authorization: ?basic (?<value>[\w+/=]{8,400})/gi),
];

/** Guesses from a word such as "password" before the value. */
export const SECRETS_BY_WORD: Recognizer[] = [
  recognizer(
    'SECRET',
    pattern(String.raw`${PASSWORD_WORD}${ASSIGNED}["'“«\x60](?<value>[^\n"'”»\x60]{3,128})(?=["'”»\x60])`),
  ),
  recognizer('SECRET', pattern(`${PASSWORD_WORD}${ASSIGNED}${VALUE}`), (value, { before }) => {
    const isMine = /\b(?:my|mi|mon|minha|mein) [^.]{0,30}$|=$/i.test(before) && !/(?:ed|ing)$/.test(value);
    return looksChosen(value) || (isMine && value.length >= 8);
  }),
  recognizer(
    'SECRET',
    pattern(`${PASSWORD_WORD} ?["']?${VALUE}`),
    (value) => /\d/.test(value) && value.length >= 6 && looksChosen(value),
  ),
  recognizer(
    'SECRET',
    pattern(String.raw`${KEY_WORD}(?:${ASSIGNED}| |(?<=\p{Script=Han}))["'\x60]?${VALUE}`),
    isRandom,
  ),
  recognizer(
    'SECRET',
    pattern(String.raw`${CODE_WORD}(?:${ASSIGNED}| ?)(?<value>\d{3,8})(?![\d.,]?\d)`),
    (_, { before }) => !/PCI PIN $/i.test(before),
  ),
];

export const SECRETS: Recognizer[] = [...SECRETS_BY_FORM, ...SECRETS_BY_WORD];
