import { foldText } from '../text/fold-text.js';

/** Alternatives in Latin script match whole words; Chinese has no spaces, and Arabic joins its particles. */
function cue(latin: string, others: string, { opening = false } = {}): RegExp {
  const alternatives = (list: string): string => foldText(list).replace(/\s*\n\s*/g, '');
  return new RegExp(`${opening ? '^[^\\p{L}]*' : ''}(?:\\b(?:${alternatives(latin)})\\b|${alternatives(others)})`, 'u');
}

/** Ways of asking, in all seven languages. They are matched against folded text. */
export const CUES = {
  greeting: cue(
    `hi|hello|hey|good (?:morning|afternoon|evening)|who are you|what can you (?:do|help(?: me)? with)|how are you|help$|
    hola|buen[oa]s (?:dias|tardes|noches)|bonjour|bonsoir|salut|ola|bom dia|boa (?:tarde|noite)|hallo|guten (?:tag|morgen|abend)`,
    '你好|您好|你是谁|你能做什么|مرحبا|السلام عليكم|أهلا|صباح الخير',
  ),
  /** Asks what the assistant is or can do, and nothing more. */
  aboutUs: cue(
    `(?:(?:what|which) (?:\\w+ ){1,3}(?:do|can) you (?:support|know|cover|handle|have)(?: about)?|are you (?:an? )?(?:real )?(?:lawyer|human|person|bot|robot|ai)|
    (?:can|could) you (?:review|check|analy[sz]e) (?:an?|my|our) (?:\\w+ ){0,2}(?:policy|policies|documents?)|
    que (?:puedes|sabes) hacer|que (?:peux-tu|pouvez-vous) faire|o que (?:voce )?pode fazer|was (?:kannst du|konnen sie))(?=[ ?!.]*$)`,
    '你(?:支持|了解)哪些|ماذا (?:يمكنك|تستطيع) أن تفعل',
    { opening: true },
  ),
  thanks: cue(
    'thanks?(?: you)?(?: very much| a lot)?|(?:that|this) (?:helps|helped|is helpful|was helpful)|cheers|(?:good)?bye|ok(?:ay)?|great|(?:muchas )?gracias|merci(?: beaucoup)?|obrigad[oa]|danke|vielen dank',
    '谢谢|再见|شكرا',
  ),
  compare: cue(
    `compar\\w+|differ\\w*|vs|versus|overlaps?|similar\\w*|diferen\\w+|unterschied\\w*|unterscheide\\w+|vergleich\\w*`,
    '区别|不同|比较|对比|الفرق|مقارنة|قارن',
  ),
  map: cue(
    `maps?|mapp(?:ing|ings|ed)|equivalents?|correspond\\w*|counterparts?|crosswalk|relates?|related|equivalen\\w+|entspr[ie]cht?\\w*`,
    '对应|映射|يقابل|يعادل',
  ),
  list: cue(
    `list|structure|outline|themes|domains|chapters|(?:all|which|what are)(?: the)?(?: \\d+)?(?: main| key)? (?:controls|clauses|requirements|articles)|
    lista\\w*|liste\\w*|estru\\w?tura|aufbau`,
    '列出|结构|قائمة|هيكل',
  ),
  mandatory: cue(
    `(?:mandatory|required|compulsory|obligatory) (?:document\\w*|records|policies)|
    (?:which|what) (?:document\\w*|policies)(?: and records)? (?:are|is|do|does|must|should)(?: \\w+){0,2} (?:mandatory|required?|compulsory|need|needed|have|keep)|
    document\\w+ (?:\\w+ )?(?:obligatori\\w+|obligatoires|obrigatori\\w+)|pflichtdokument\\w*|dokumente sind (?:\\w+ )?(?:pflicht|verpflichtend|vorgeschrieben|erforderlich)`,
    '必[须需备]的?文件|哪些文件|الوثائق (?:الإلزامية|المطلوبة)',
  ),
  /** What a framework is, whom it binds and what it consists of. */
  nature: cue(
    `mandatory|compulsory|obligatory|voluntary|optional|legally|legal(?= requirement)|(?:required|mandated) by law|
    (?:who (?:must|has to|needs to)|do (?:we|i) (?:have|need) to|must we) (?:comply|follow)|who needs|(?:stands?|used) for|
    (?:(?:\\d|four|five|six|core) functions|(?:\\d |five )?pillars)|five|obligatori[oa]|voluntari[oa]|obligatoire|volontaire|obrigatori[oa]|pflicht|verpflichtend|freiwillig`,
    '是否|是?强制性?|自愿|吗|^هل |إلزامي[ة]?|اختياري[ة]?',
  ),
  gettingStarted: cue(
    `start(?:ed|ing)?|begin|checklists?|comply|compliant|become|implement(?:ing)?|prepare|ready|readiness|achieve|first steps|roadmap|belongs|
    empe[zc]\\w+|cumplir|implantar|implementar|commencer|conformer|comecar|cumprir|anfangen|beginnen|umsetzen|einfuhren|checkliste`,
    '如何|怎么|开始|实施|合规|كيف|نبدأ|نطبق',
  ),
  manner: cue(
    'how (?:do|can|should|to)|where|checklist\\w*|steps|roadmap|readiness|getting|como|donde|comment|ou|onde|wie|wo',
    '如何|怎么|كيف|أين',
  ),
  changes: cue(
    `what(?:'s| is| are| has)? (?:the )?(?:(?:main|key) )?(?:new|changed|changes)|differences? between(?=[ :]+20\\d\\d)|
    (?:ha )?cambi(?:o|ado)|novedades|a change|nouveautes|mudou|novidades|geandert|neuerungen`,
    '变化|新增|ما الجديد|تغير',
  ),
  introduction: cue(
    "we(?: are|'re) an?|i(?: am|'m) (?:an?|the|new)|somos u(?:n|na|m|ma)|nous sommes une?|wir sind eine?",
    '我们是一家|نحن شركة',
    { opening: true },
  ),
  summary: cue('summar\\w+|overview|resum\\w+|zusammenfassung|uberblick', '概述|摘要|ملخص'),
  group: cue('functions?|themes?|category|domain|controls|criteria', '职能|وظيفة'),
  quantity: cue(
    `how (?:long|many|much|often|soon|quickly|fast|old|big|large|frequently)|deadlines?|time ?(?:limit|frame|line)s?|thresholds?|maximum|minimum|
    max|min|amount|age|when|date|percentage|cuant\\w+|plazo|combien|delai|quant[oa]s?|prazo|wie (?:lange|viele?|oft|schnell|hoch)|frist`,
    '多久|多少|多长|期限|كم |مهلة|متى',
  ),
  frequency: cue(
    'how (?:often|frequently)|frequency|frecuencia|cada cuanto|frequence|frequencia|wie (?:oft|haufig)',
    '多久一次|频率|كم مرة',
  ),
  continuation: cue('and|also|what about|how about|what if|but|so|then|y|et|e|und', '那|还有|وماذا|ماذا عن', {
    opening: true,
  }),
  reference: cue(
    `(?:it|that|this|they|them|those|these)(?= *(?:$|[?.,]|mean|apply|applies|include|mandatory|required))|(?:is|does|do|are) (?:it|they|that)|
    eso|esto|cela|ca|isso|isto|dafur|davon|dazu`,
    '这个|它|ذلك',
  ),
  /** Prices, products, people, events and statistics: facts of the world, which no standard holds. */
  worldly: cue(
    `how much (?:does|do|will|would|is it|should we budget)|(?:typical|average|market|going|usual) (?:\\w+ )?(?:costs?|prices?|rates?|fees?|salary)|
    (?:costs?|prices?|pricing|fees?|rates?) (?:of|for) (?:an? |the )?(?:\\w+ ){0,2}(?:audit|certif\\w+|consult\\w+|assess\\w+|tool|software)|what fees?|salary|salaries|
    (?:best|cheapest|top|leading|recommend(?:ed)?(?: an?)?) (?:\\w+ ){0,3}(?:tools?|software|vendors?|providers?|platforms?|firms?|consultants?|products?|courses?)|
    who (?:was|were|is the current|won|wrote|founded|invented|chairs|heads)|
    (?:which|what|how many) (?:\\w+ ){1,5}(?:voted|(?:was|were|have been|has been|got) \\w+ed|issued|paid)|
    cheapest|day rates?|what (?:does|do|will|would) (?:\\w+ ){1,5}(?:cost|charge)|what (?:share|proportion) of|which (?:\\w+ ){0,3}(?:tool|vendor|product)s? (?:is|are|should)|
    so far|to date|last year|statistics|market share|(?:biggest|largest|highest) (?:\\w+ ){0,2}(?:ever|yet)|cuanto cuesta|combien coute|quanto custa|was kostet`,
    '多少钱|价格|كم تكلفة|سعر',
  ),
  gaps: cue(
    `gaps?|first|priorit\\w+|start|missing|lack\\w*|improve\\w*|fix|next|urgent|worst|weak\\w*|
    primero|falta\\w*|carencias?|mejorar|abord|premier|manque\\w*|ecarts?|lacun[ea]s?|ameliorer|primeiro|melhorar|zuerst|lucken?|fehlt|verbessern`,
    '差距|缺口|缺少|优先|先|改进|فجو|أولا|ينقص|تحسين',
  ),
  score: cue(
    'scor\\w+|percent\\w*|results?|alignment|puntuacion|resulta(?:t|do)s?|pontuacao|ergebnis|punktzahl',
    '得分|分数|结果|النتيجة|الدرجة',
  ),
  strengths: cue(
    'strengths?|strong|(?:do|did|does) well|fortalezas?|points? forts?|pontos fortes|starken',
    '优势|优点|القوة',
  ),
  ownDocument: cue(
    '(?:my|our|this|the|mi|nuestr[oa]|mon|ma|notre|meu|minha|noss[oa]|meine?|unsere?) (?:document\\w*|dokument|policy|politi\\w+|richtlinie|file|review)',
    '我们?的(?:文件|文档|政策)|سياستنا|المستند|الوثيقة',
  ),
  /** The asker's own organisation. */
  ours: cue(
    `our|ours|my|we|here|internal(?= (?:polic|rule|procedure|document))|company(?='s| polic| rule)|the(?= (?:\\w+ ){0,3}(?:policy|procedure|handbook) (?:say|state|allow|require))|
    nuestr[oa]s?|mis?|\\w{3,}[aei]mos|notre|nos|nous|mon|ma|mes|noss[oa]s?|meus?|minhas?|unser\\w*|wir|uns|meine?[nmrs]?`,
    '我们|我司|本公司|公司的|لدينا|عندنا|[ا-ي]{3,}نا(?![ا-ي])',
  ),
  ownRule: cue(
    `polic(?:y|ies)|rules?|procedures?|handbook|documents?|library|state[sd]?|politi(?:ca|que)s?|reglas?|regles?|regras?|procedim\\w+|documentos?|
    richtlinien?|regel(?:n|ung|ungen)?|vorgaben?|verfahren|dokumente?n?`,
    '(?:richtlinie|regel|vorgabe)n?\\b|政策|制度|规则|规定|程序|文档|سياس[ا-ي]*|قاعد[ا-ي]*|قواعد[ا-ي]*|إجراء[ا-ي]*|مستندات[ا-ي]*',
  ),
  /** "Must we…?" asks what binds the organisation, and not what it has written down. */
  obligation: cue(
    `must|should|needs?|have to|required|obliged|legal\\w*|law|(?:how )?can we|how do we|debe\\w*|tenemos que|podemos|obliga\\w+|ley|dev\\w+|doit|faut|pouvons|loi|
    temos (?:de|que)|precisa\\w*|obriga\\w+|lei|muss\\w*|soll\\w*|konnen|brauchen|gesetz\\w*`,
    '必须|需要|应该|应当|法律|如何|怎么|يجب|ينبغي|علينا|يمكننا|قانون|كيف',
  ),
  filler: cue(
    `explain\\w*|mean\\w*|overview|summar\\w+|introduc\\w+|basics|(?<=^ ?)101|describe|briefly|simple|terms|give|show|know|want|like|more|details?|between|
    standard|law|regulation|framework|edition|version|20[12]\\d|main|key|requires?|requirements?|clauses?|controls?|articles?|sections?|covers?|about|
    compliance|exactly|there|annex|anexo|annexe|anhang|
    expli\\w+|dice|dit|diz|exige|requiere|requer|demande|significa|signifie|resum\\w+|norma|norme|sobre|entre|erklar\\w+|sagt|verlangt|fordert|bedeutet|zwischen|regelt`,
    '是什么|什么是|什么|介绍|解释|一下|要求|规定|内容|请|的|有|和|与|ما هو|ما هي|ماذا|اشرح|تنص|تتطلب|يتطلب|معيار|بين',
  ),
} as const;

export type Cue = keyof typeof CUES;
