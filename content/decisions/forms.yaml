# Model-written. How our seven languages write amounts and short replies, as regular expressions over lower-case text
# without accents. They give a figure's value and the name beside it; what a sentence means is left to wordings.yaml.
multiples:
  1000000000: mil millones|mil milhoes|billions?|bn|b|mrd|mds?|milliard(?:en|e|s)?|bilh(?:ao|oes)|bi|مليار(?:ات)?
  100000000: 亿
  10000000: 千万
  1000000: millions?|millionen|millon(?:es)?|milh(?:ao|oes)|mio|mill|mln|mn|mm|mi|m|百万|مليون|ملايين
  10000: 万
  1000: thousand|tausend|tsd|mille|mil|k|千|الف|الاف
# `euros` is the widest that one unit is expected to be worth. It settles only comparisons that are far from close.
currencies:
  BRL: { form: 'r\$|brl|reais|雷亚尔', euros: [0.1, 0.25] }
  CAD: { form: 'ca?\$|cad|canadian dollars?', euros: [0.5, 0.85] }
  AUD: { form: 'au?\$|aud|australian dollars?', euros: [0.45, 0.8] }
  USD: { form: 'us\$|\$|usd|dollars?|dolar(?:es)?|美元|دولار(?:ات)?', euros: [0.7, 1.15] }
  EUR: { form: '€|euros?|eur|欧元|يورو', euros: [1, 1] }
  GBP: { form: '£|gbp|pounds?|pfund|libras?|livres?|英镑|جنيه استرليني', euros: [1, 1.4] }
  CHF: { form: 'chf|franken|francs?', euros: [0.85, 1.3] }
  JPY: { form: 'jpy|yen|日元', euros: [0.004, 0.009] }
  CNY: { form: '¥|cny|rmb|yuan|人民币|元|يوان', euros: [0.1, 0.16] }
  AED: { form: 'aed|dirhams?|درهم', euros: [0.19, 0.32] }
  SAR: { form: 'sar|riyals?|ريال', euros: [0.18, 0.31] }
  PLN: { form: 'pln|zł|złotych|zloty', euros: [0.18, 0.28] }
  SEK: { form: 'sek|kronor', euros: [0.07, 0.12] }
  NOK: { form: nok, euros: [0.07, 0.12] }
  DKK: { form: dkk, euros: [0.13, 0.14] }
  CZK: { form: czk, euros: [0.03, 0.05] }
  INR: { form: '₹|inr|rupees', euros: [0.007, 0.014] }
  MXN: { form: 'mxn|pesos mexicanos', euros: [0.035, 0.065] }
labels:
  employees: employees?|staff|workers|ftes?|headcount|workforce|mitarbeite[a-z]+|beschaftigte[a-z]*|angestellte[a-z]*|emplead[oa]s|trabajadores|plantilla|salaries?|employes|collaborateurs|effectifs?|funcionarios|empregados|colaboradores|trabalhadores|员工|雇员|职工|(?:ال)?موظف(?:ا|ين|ون)?|عاملا?
  # Counted as employees only below 1,000, since "5,000 people" are more often those whose data is held.
  people: people|persons?|strong|personen|leute[n]?|personas|personnes|pessoas|人|شخصا?|اشخاص
  turnover: turnover|turn(?:s|ing)? over|revenues?|sales|arr|[a-z]*umsatz(?:es)?|factura(?:cion|mos)?|ingresos|(?:volumen|cifra) de negocios?|chiffre d'affaires|ca|fatura(?:mento|cao|mos)?|receitas?|volume de negocios|营业额|营收|收入|销售额|(?:ال)?ايرادات(?:نا|ها)?|(?:ال)?مبيعات(?:نا|ها)?|حجم اعمال(?:نا|ها)?
  balanceSheet: balance sheet|assets|bilanzsumme|balance|bilan|balanco|资产负债表|资产|(?:ال)?ميزاني(?:ه|تنا)|(?:ال)?اصول(?:نا)?
  # A figure beside one of these is none of the above.
  other: fined?|fines|penalty|raised|funding|valuation|profit|customers|users|records|patients|bussgeld|kunden|gewinn|multa|clientes|usuarios|amende|clients|罚款|用户|客户|غرامه|عميل|مستخدم
# They stand before a figure, or after it.
bounds:
  atMost: { before: "no more than|not more than|at most|up to|hochstens|bis zu|hasta|jusqu'a|ate|不超过|最多|حتي", after: or (?:less|fewer)|以下|以内 }
  atLeast: { before: no (?:less|fewer) than|at least|mindestens|al menos|au moins|pelo menos|至少|不少于|لا يقل عن, after: '\+|or more|oder mehr|o mas|ou plus|ou mais|以上|多' }
  under: { before: under|below|(?:less|fewer) than|<|unter|weniger als|menos de|moins de|inferior(?:es)? a|inferieur a|不到|少于|低于|不足|اقل من }
  over: { before: "(?<!turn |turns |turning )over|above|more than|exceeds?|exceeding|>|uber|mehr als|mas de|plus de|mais de|superior(?:es)? a|superieur a|acima de|超过|多于|اكثر من|تتجاوز|يتجاوز" }
range: '-|–|to|bis|a|至|到|الي'
"yes": yes|yeah|yep|correct|we do|we are|ja|si|oui|sim|是的?|对|有|نعم|اجل
"no": no|nope|we don't|we do not|we aren't|we are not|nein|non|nao|不是?|否|没有|لا|كلا
# The encoder hardly sees "not", so a part of a sentence with one of these is matched only with wordings that have one.
negations:
  en: not|no|never|none|neither|nor|without|[a-z]+n't|dont
  de: nicht|kein[a-z]*|nie|ohne|weder
  es: no|sin|ni|nunca|ningun[a-z]*
  fr: pas|aucun[a-z]*|sans|ni|jamais
  pt: nao|sem|nem|nunca|nenhum[a-z]*
  zh: 不|没|无|并非|未
  ar: لا|ليس[ت]?|لسنا|لم|لن|بدون|دون
