import type { PersonalDataType } from '../span.js';

/** The words that say whose number follows, in English, Spanish, French, Portuguese, German, Chinese and Arabic. */
export const INTRODUCING_WORDS: [PersonalDataType, string[]][] = [
  ['PASSPORT', ['passports?|pasaporte|passeport|passaporte|(?:reise)?pass(?:nummer|-?nr)|reisepass|护照|جواز']],
  [
    'DRIVING_LICENCE',
    [
      "driv(?:ing|er'?s?) licen[cs]e|licen[cs]e (?:number|no|plate)|(?<!/)dl|(?:carn[eé]t?|permiso|licencia) de (?:conducir|manejo)",
      'permis(?: de conduire)?|carta de condu[çc][ãa]o|cnh|f[üu]hrerschein\\p{L}{0,8}|驾驶证|驾照|رخصة',
    ],
  ],
  [
    'NATIONAL_ID',
    [
      'ssn|social security|national (?:insurance|id|identity)|nino|ni number|itin|tin|ein|utr|tax(?:payer)? ?(?:id|number|no|code|reference|file)',
      'id (?:card|number|no)|identity (?:card|number)|emirates id|iqama',
      'dni|d\\.n\\.i|nie|nif|curp|rfc(?! ?\\d{3,4}\\b)|ine|c[ée]dula|nss|nuss|naf|nass|seguridad social|seguro social|documento de identidad',
      "s[ée]curit[ée] sociale|s[ée]cu|nir|insee|ss|carte (?:nationale )?d'identit[ée]|cni|num[ée]ro fiscal|carte vitale",
      'cpf|cnpj|rg|niss|pis|contribuinte|cart[ãa]o de cidad[ãa]o|seguran[çc]a social|identidade',
      'steuer-?(?:id|nummer|nr|identifikationsnummer)|idnr|(?:personal)?ausweis\\p{L}{0,8}|(?:sozial|renten)versicherungs\\p{L}{0,8}|sv-?(?:nummer|nr)',
      '身份证|证件号|税号|纳税人识别号|社保|هوي[ةت]|[إا]قام[ةت]|الرقم (?:القومي|الوطني|الضريبي)|رقم\\p{L}{0,2} (?:ال)?قومي|السجل المدني',
    ],
  ],
  [
    'HEALTH_ID',
    [
      'mrn|nhs|medical record|medicare|medicaid|(?:patient|member|subscriber|insurance|health plan|health card|policy|claim) ?(?:id|number|no|#)',
      'nhc|historia(?: cl[íi]nica)?|tarjeta sanitaria|cipa?|p[óo]liza|afiliaci[óo]n|episodio',
      'ipp|nda|dossier|mutuelle|adh[ée]rent|assur[ée]|prontu[áa]rio|sus|cns|utente|ap[óo]lice',
      '(?:kranken)?versicher(?:ten|ungs)-?(?:nummer|nr)|kvnr|(?:patienten|fall)-?(?:nummer|nr|id)',
      '病历号?|住院号|门诊号|医保|保单号|الملف(?: الطبي)?|السجل الطبي|الت[أا]مين',
    ],
  ],
  [
    'BANK_ACCOUNT',
    [
      'iban|account|acct|a/c|routing|sort code|cuenta|clabe|compte|rib|conta|ag[êe]ncia|nib|pix',
      'konto(?:nummer|-?nr)?|blz|账号|账户|帐号|卡号|حساب|آيبان',
    ],
  ],
  [
    'PHONE',
    [
      '(?:tele|cell)?phone|tel|mobile|cell|fax|whatsapp|call(?:ed)?|dial|text me|reach me|my number',
      'tel[ée]fono|tfno|tlf|m[óo]vil|celular|ll[áa]m[ae]\\p{L}{0,3}|t[ée]l[ée]phone|t[ée]l|portable|joignable|appele[rz]',
      'telefone|telem[óo]vel|ligue|telefon(?:nummer)?|handy(?:nummer)?|mobil|rufnummer|电话|手机|传真|هاتف|جوال|موبايل|واتساب|اتصل',
    ],
  ],
  [
    'ID_NUMBER',
    [
      '(?:employee|staff|customer|student|badge|user|personnel|voter) ?(?:id|number|no|#)|(?:my|his|her|their) id|identifier',
      'matr[íi]cula|colegiad[oa]|n[º°o] ?col|matricule|identifiant|rpps|(?:personal|kunden|mitarbeiter)-?(?:nummer|nr)|工号|学号|الرقم الوظيفي',
    ],
  ],
];
