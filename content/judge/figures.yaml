# Model-written. The forms in which our seven languages write amounts and times, as regular expressions over lower-case
# text without accents. They give a figure's value and its kind; what a sentence means is the judge's to say.
numbers:
  1: one|an?|una?|une|uma?|eine[mrsn]?|ein
  2: two|dos|deux|dois|duas|zwei
  3: three|tres|trois|drei|ثلاثه?
  4: four|cuatro|quatre|quatro|vier|اربعه?
  5: five|cinco|cinq|funf|خمسه?
  6: six|seis|sechs|سته?
  7: seven|siete|sept|sete|sieben|سبعه?
  8: eight|ocho|huit|oito|acht|ثماني[ه]?
  9: nine|nueve|neuf|nove|neun|تسعه?
  10: ten|diez|dix|dez|zehn|عشره?
  11: eleven|once|onze|elf
  12: twelve|doce|douze|doze|zwolf|اثن[اي] عشر
  13: thirteen|trece|treize|treze|dreizehn
  14: fourteen|catorce|quatorze|catorze|vierzehn|اربعه عشر
  15: fifteen|quince|quinze|funfzehn|خمسه عشر
  16: sixteen|dieciseis|seize|dezesseis|sechzehn
  18: eighteen|dieciocho|dix-huit|dezoito|achtzehn
  20: twenty|veinte|vingt|vinte|zwanzig|عشر[وي]ن
  24: twenty[- ]four|veinticuatro|vingt-quatre|vinte e quatro|vierundzwanzig|اربع وعشر[وي]ن
  25: twenty[- ]five|veinticinco|vingt-cinq
  30: thirty|treinta|trente|trinta|dreissig|ثلاث[وي]ن
  36: thirty[- ]six
  45: forty[- ]five
  48: forty[- ]eight|cuarenta y ocho|quarante-huit|quarenta e oito|achtundvierzig
  60: sixty|sesenta|soixante|sessenta|sechzig|ست[وي]ن
  72: seventy[- ]two|setenta y dos|soixante-douze|setenta e duas|zweiundsiebzig|اثنتين وسبعين
  90: ninety|noventa|quatre-vingt-dix|neunzig|تسع[وي]ن
# May stand between a number and its unit.
fillers: calendar|business|working|further|more|full|consecutive|alphanumeric|or more|weitere[n]?
units:
  minute: minut[a-z]*|mins?|分钟|دقيقه|دقايق
  hour: hours?|hrs?|h|horas?|heures?|stunden?|个?小时|ساعه|ساعات
  day: days?|dias?|jours?|(?:werk|arbeits|kalender)?tag(?:e[ns]?)?|天|个?(?:工作|自然)日|日(?=内)|يوما?|ايام
  week: weeks?|semanas?|semaines?|wochen?|周|个?星期|اسبوعا?|اسابيع
  month: months?|mes(?:es)?|mois|monat(?:e[ns]?)?|个月|(?<=每)月|شهرا?|اشهر|شهور
  quarter: quarters?|trimestres?|quartale?|个?季度|ربع( سنه)?
  year: years?|anos?|ans?|annees?|jahr(?:e[ns]?)?|年|سنه|سنوات|سنين|عاما?|اعوام
  decade: decades?|decadas?|decennies?|jahrzehnte?
  character: characters?|chars|letters|digits|caracteres?|zeichen|stellen|个?字符|位(?!置)|حرفا?|احرف|حروف|خانات|خانه
  bit: bits?|比特|بت
  attempt: (?:(?:failed|invalid|unsuccessful|incorrect|wrong|log-?[io]n|sign-?in) ){0,3}(?:attempts?|tries)|intentos|tentatives|tentativas|(?:fehl)?versuchen?|محاولات
  percent: "%|٪|per ?cent|por ciento|pour cent|por cento|prozent"
  million: mill?[ih][a-z]*|m|مليون
  billion: billion|bn
# One word that holds a number and a unit.
amounts:
  2 hour: ساعت[اي]ن
  2 day: يوم[اي]ن
  2 week: fortnight|اسبوع[اي]ن
  2 month: شهر[اي]ن
  2 year: سنت[اي]ن|عام[اي]ن
  6 month: half a year|半年
intervals:
  0 hour: continuous(?:ly)?|real[- ]time|en continu|continuamente|kontinuierlich|实时|باستمرار
  1 hour: hourly|stundlich[a-z]*
  1 day: daily|nightly|(?:every|each) (?:night|evening|morning)|diari[ao]s?|diariamente|cada noche|quotidien[a-z]*|chaque nuit|taglich[a-z]*|jede nacht|每日|每晚|يومي[اه]?
  1 week: weekly|semanal[a-z]*|hebdomadaire[a-z]*|wochentlich[a-z]*|اسبوعي[اه]?
  2 week: bi-?weekly|fortnightly|quincenal[a-z]*|quinzenal[a-z]*
  1 month: monthly|mensual[a-z]*|mensuel[a-z]*|mensal[a-z]*|monatlich[a-z]*|شهري[اه]?
  3 month: quarterly|trimestral[a-z]*|trimestriel[a-z]*|vierteljahrlich[a-z]*|quartalsweise|ربع سنوي[اه]?
  6 month: (?:semi|bi)-?annual(?:ly)?|half-yearly|six-monthly|semestral[a-z]*|semestriel[a-z]*|halbjahrlich[a-z]*|نصف سنوي[اه]?
  1 year: annual(?:ly)?|yearly|anual[a-z]*|annuel[a-z]*|jahrlich[a-z]*|سنوي[اه]?
  2 year: biennial(?:ly)?|every (?:other|second) year|bienal[a-z]*|zweijahrlich[a-z]*
  3 year: triennial(?:ly)?
deadlines:
  0 hour: immediately|at once|straight away|inmediatamente|de inmediato|immediatement|imediatamente|sofort|立即|فورا|علي الفور
  1 day: (?:same|last|final|next) (?:working |business )?day|mismo dia|jour meme|mesmo dia|selben tag|当天|اليوم نفسه|نفس اليوم
# "Twice a year": a count, then one of `per`, then a unit.
counts:
  1: once|one time|una vez|une fois|uma vez|einmal|مره( واحده)?
  2: twice|zweimal|مرت[اي]ن
times: times|veces|fois|vezes|mal|مرات
per: a|per|each|every|al|por|par|ao|im|pro|في
# These stand before a figure.
every: every|each|(?:a )?cada|tou(?:te)?s (?:les|os)|todas as|chaque|alle|jede[nsr]?|每隔?|كل
within: within|in under|(?:no|not) later than|(?:plazo|delai|prazo) (?:max[a-z]+ )?d[e']|dentro de( l[ao]s)?|dans les|sous|em ate|innerhalb( von)?|binnen|spatestens( nach)?|خلال|في غضون
atLeast: at least|minimum( length)?( of| de)?|min\.|(?:no|not) (?:less|fewer|shorter) than|al menos|au moins|pelo menos|minimo( de)?|mindestens|至少|不少于|不低于|لا [يت]قل عن
atMost: at most|maximum( of| de)?|max\.|up to|(?:no|not) (?:more|longer) than|(?:not|never) exceed(?:ing)?|after|maximo( de)?|au plus|hochstens|maximal|最多|不超过|لا [يت]تجاوز|لا [يت]زيد ع[نل]ي?
# These stand after one.
withinAfter: 之?内|以内
atLeastAfter: or (?:more|longer|higher|later|above|greater|newer|stronger)|\+|minimum|ou plus|o mas|ou mais|oder mehr|以上|علي الاقل
atMostAfter: or (?:less|fewer|shorter|sooner)|at (?:the )?(?:most|latest)|maximum|以下|كحد اقصي
