# Model-written. Country names come from Intl.DisplayNames in all seven languages; this file adds the rest.
# Lists are separated by commas. Case and accents do not matter, except that a name in capitals must be typed in capitals.

# Our catalogues of law, by where they apply. A US state also has those of the US that are not another state's.
laws:
  EU: [gdpr, eprivacy, nis2, dora, eu-ai-act, cra, esg]
  GB: [uk-gdpr]
  US: [hipaa, sox]
  US-CA: [ccpa]
  BR: [lgpd]
  CN: [pipl]
  AE: [uae-pdpl]
# The EU's members, the other states of the EEA, and the parts of the EU that have a code of their own.
eea: AT, BE, BG, HR, CY, CZ, DK, EE, FI, FR, DE, GR, HU, IE, IT, LV, LT, LU, MT, NL, PL, PT, RO, SK, SI, ES, SE,
  IS, LI, NO, AX, GF, GP, MF, MQ, RE, YT, EA, IC

# Other names, cities and regulators.
names:
  EU: EU, UE, EEA, EEE, EWR, E.U., the eu, der eu, die eu, la ue, na ue, da ue, l'ue, Europe, Europa, European Economic Area, EDPB, EDPS, CEPD, EDSA,
    ENISA, EIOPA, ESMA, EFRAG, 欧洲, 欧洲经济区, أوروبا
  GB: uk, U.K., Britain, Great Britain, England, Scotland, Wales, Northern Ireland, Großbritannien, Schottland, Nordirland, Inglaterra, Escocia,
    Gran Bretaña, Irlanda del Norte, Irlanda do Norte, Irlande du Nord, Angleterre, Écosse, Grande-Bretagne, Grã-Bretanha, London, Londres, Manchester, Edinburgh,
    Glasgow, Birmingham, Leeds, Bristol, Belfast, Cardiff, ico, Information Commissioner's Office, FCA, Ofcom, NHS, 伦敦, 英格兰, 苏格兰, 北爱尔兰, بريطانيا, إنجلترا, لندن
  US: US, USA, U.S., U.S.A., the us, the usa, den usa, die usa, aux usa, America, EE. UU., eeuu, EUA, FTC, HHS, SEC, PCAOB, Washington DC, Washington D.C.,
    District of Columbia, Nasdaq, NYSE, أمريكا, أميركا, الولايات المتحدة الأمريكية
  US-CA: San Francisco, Los Angeles, San Diego, Silicon Valley, Palo Alto, Sacramento, CPPA, 加州, 旧金山, 洛杉矶, 硅谷, سان فرانسيسكو, لوس أنجلوس
  US-NY: NYC, Manhattan, NYDFS
  US-TX: Houston, Dallas, Austin, 德州
  US-IL: Chicago, 芝加哥, شيكاغو
  US-MA: Boston, 波士顿, بوسطن
  US-WA: Seattle, 西雅图
  US-FL: Miami, 迈阿密
  US-CO: Denver
  US-GA: Atlanta
  US-PA: Philadelphia
  DE: Berlin, Berlim, Munich, München, Munique, Hamburg, Hamburgo, Hambourg, Frankfurt, Francfort, Cologne, Köln, Stuttgart, Düsseldorf, Leipzig, Bavaria, Bayern,
    bfdi, baylda, bafin, 柏林, 慕尼黑, 法兰克福, برلين, ميونخ, فرانكفورت
  FR: Paris, Lyon, Marseille, Toulouse, Bordeaux, Lille, Nantes, cnil, anssi, ACPR, 巴黎, باريس
  ES: Madrid, Barcelona, Barcelone, Sevilla, Seville, Bilbao, Málaga, Catalonia, Cataluña, aepd, INCIBE, 马德里, 巴塞罗那, مدريد, برشلونة
  PT: Lisbon, Lisboa, Lisbonne, Lissabon, Porto, Oporto, 里斯本, لشبونة
  IT: Rome, Roma, Milan, Milano, Mailand, Milão, Turin, Garante, Garante Privacy, Garante per la protezione, 罗马, 米兰, روما, ميلانو
  NL: Holland, Holanda, Amsterdam, Rotterdam, The Hague, Utrecht, Eindhoven, Autoriteit Persoonsgegevens, 阿姆斯特丹, أمستردام
  BE: Brussels, Bruxelles, Brüssel, Bruselas, Bruxelas, Antwerp, 布鲁塞尔, بروكسل
  IE: Dublin, DPC, Data Protection Commission, 都柏林, دبلن
  AT: Vienna, Wien, Viena, Salzburg, Graz, 维也纳, فيينا
  PL: Warsaw, Warschau, Varsovie, Varsovia, Krakow, uodo, 华沙, وارسو
  SE: Stockholm, Estocolmo, Gothenburg, IMY, 斯德哥尔摩, ستوكهولم
  DK: Copenhagen, Kopenhagen, Copenhague, 哥本哈根
  FI: Helsinki
  NO: Oslo
  CZ: Czech Republic, República Checa, République tchèque, Prague, Prag, Praga
  HU: Budapest, NAIH
  RO: Bucharest, Bukarest
  GR: Athens, Athen, Atenas
  EE: Tallinn
  LT: Vilnius
  LV: Riga
  LU: CSSF
  CH: Zurich, Geneva, Genève, Genf, Ginebra, Genebra, Basel, Bern, Lausanne, fdpic, edöb, finma, 苏黎世, 日内瓦, زيورخ, جنيف
  TR: Turkey, Istanbul, Estambul, Ankara, إسطنبول
  RU: Moscow, Moskau, Moscou, Roskomnadzor, 莫斯科, موسكو
  UA: Kyiv, Kiev
  BR: São Paulo, Rio de Janeiro, Brasília, Belo Horizonte, Porto Alegre, Curitiba, anpd, 圣保罗, ساو باولو
  CA: Toronto, Montreal, Vancouver, Ottawa, Quebec, Ontario, Alberta, British Columbia, 多伦多, 温哥华, تورونتو
  MX: Mexico City, CDMX, Monterrey, INAI
  AR: Buenos Aires
  CO: Bogotá, Medellín
  CL: Santiago de Chile
  PE: Lima
  CN: PRC, Beijing, Peking, Pékin, Pequim, Shanghai, Xangai, Shenzhen, Guangzhou, Hangzhou, CAC, 北京, 上海, 深圳, 广州, 杭州, 网信办, 中华人民共和国, بكين, شنغهاي
  HK: Hong Kong, Hongkong, PCPD, 香港, 中国香港, هونغ كونغ, هونج كونج
  MO: Macau, Macao, 澳门, 中国澳门
  TW: Taipei, 台北, 中国台湾
  JP: Tokyo, Tokio, Tóquio, Osaka, 东京, طوكيو
  KR: Korea, Corea, Corée, Coreia, Seoul, PIPC, 首尔, كوريا
  IN: Mumbai, Delhi, Bangalore, Bengaluru, Hyderabad, Chennai, Pune, 孟买, مومباي
  SG: PDPC
  TH: Bangkok, 曼谷
  MY: Kuala Lumpur
  ID: Jakarta, 印尼
  PH: Manila
  VN: Hanoi, Ho Chi Minh City
  AU: Sydney, Melbourne, Brisbane, Canberra, New South Wales, oaic, APRA, 澳洲, 悉尼, سيدني
  NZ: Auckland
  AE: uae, U.A.E., EAU, VAE, the Emirates, Emiratos, Émirats, Emirados, Dubai, Abu Dhabi, Abu Dabi, Abou Dabi, Sharjah, 阿联酋, 迪拜, 阿布扎比, الإمارات, دبي, أبوظبي, أبو ظبي, الشارقة
  SA: ksa, Riyadh, Riad, Riyad, Jeddah, sdaia, SAMA, 沙特, 利雅得, السعودية, الرياض, سدايا
  QA: Doha, 多哈, الدوحة
  BH: Manama, المنامة
  OM: Muscat, مسقط, سلطنة عمان
  JO: Amman
  LB: Beirut, Beyrouth, بيروت
  IL: Tel Aviv
  EG: Cairo, Kairo, Le Caire, 开罗, القاهرة
  MA: Casablanca, Rabat, CNDP, الدار البيضاء
  ZA: Johannesburg, Cape Town, Kapstadt
  NG: Lagos, Abuja
  KE: Nairobi
  CI: Ivory Coast
  PS: Palestine, فلسطين

# Each takes any of `endings`, and in Arabic the article too.
demonyms:
  EU: european, europe, europeu, europei, europeen, europäisch, أوروبي
  GB: british, scottish, britisch, britanic, britannique, بريطاني
  US: american, americain, amerikanisch, estadounidense, norte-american, أمريكي
  US-CA: californian, californien, kalifornisch
  DE: german, deutsch, aleman, allemand, alemã, ألماني
  FR: french, französisch, francés, français, فرنسي
  ES: spanish, spanisch, español, espagnol, espanhol, espanhóis, إسباني
  PT: portugues, portugiesisch, portugais, برتغالي
  IT: italian, italienisch, italien, إيطالي
  NL: dutch, niederländisch, neerlandés, néerlandais, holandés, هولندي
  BE: belgian, belgisch, belga, belge, بلجيكي
  IE: irish, irisch, irlandés, irlandais, أيرلندي
  AT: austrian, österreichisch, austriac, autrichien, نمساوي
  PL: polish, polnisch, polac, polonais, polonês, بولندي
  SE: swedish, schwedisch, suec, suédois, سويدي
  DK: danish, dänisch, danés, danois, dinamarquês
  FI: finnish, finnisch, finlandés, finlandais
  NO: norwegian, norwegisch, norueg, norvégien, norueguês, نرويجي
  CZ: czech, tschechisch, tchèque
  GR: greek, griechisch, grieg
  RO: romanian, rumänisch, roumain
  HU: hungarian, ungarisch, húngar, hongrois
  EE: estonian, estnisch
  CH: swiss, schweizer, schweizerisch, suiz, suíç, suisse, سويسري
  TR: turkish, türkisch, turc, turque, تركي
  RU: russian, russisch, russe, روسي
  UA: ukrainian, ukrainisch
  BR: brazilian, brasilianisch, brasileñ, brésilien, brasileir, برازيلي
  CA: canadian, kanadisch, canadiense, canadien, canadense, كندي
  MX: mexican, mexikanisch, mexicain, مكسيكي
  AR: argentinian, argentin, argentinisch
  CO: colombian, colombien
  CL: chilean, chilen, chilien
  PE: peruvian, peruan
  CN: chines, chinesisch, chino, chinois, صيني
  JP: japanese, japanisch, japonés, japonais, ياباني
  KR: korean, koreanisch, corean, coréen, كوري
  IN: indian, indisch, هندي
  SG: singaporean
  TH: thai
  ID: indonesian
  MY: malaysian
  VN: vietnamese
  AU: australian, australisch, australien, أسترالي
  AE: emirati, emiratí, إماراتي
  SA: saudi, saudisch, saudita, saoudien, سعودي
  QA: qatari, قطري
  KW: kuwaiti, كويتي
  BH: bahraini, بحريني
  OM: omani, عماني
  JO: jordanian, أردني
  IL: israeli, israelisch
  EG: egyptian, ägyptisch, egipci, égyptien, مصري
  MA: moroccan, marocain, marroquí, مغربي
  TN: tunisian, tunisien, تونسي
  DZ: algerian, algérien, جزائري
  ZA: south african, südafrikanisch, sudafrican, sud-africain, sul-african
  NG: nigerian
  KE: kenyan
endings: a, e, o, s, as, es, os, em, en, er, ne, nes, ة, ون, ين

# Also ordinary words, as typed: a place only with a capital inside a sentence, or beside one of the words below.
alsoWords: turkey, polish, peru, chile, jersey, guinea, suede, franca, gana, ira, irá, irán, camarões, bermudas, cuba, malta, catar,
  colorado, nevada, florida, montana, cologne, manila, muscat, rabat, lagos, riad, bordeaux, basel, danes, chinos, butan, مالي, بنين
# Also people's names, or words that often have a capital: a place only beside one of the words below.
alsoNames: jordan, chad, georgia, geórgia, georgie, virginia, virgínia, virginie, washington, indiana, austin, sydney, milan, lima, porto, roma, island, maurice,
  mauricio, maurício, dominique, dominica, granada, grenada, grenade, frances, germano, reunion, réunion, reunión, reunião, montaña, garante, alberta, houston, holland,
  la réunion, la reunión, la reunion, saint martin, san martín, são martinho, santa lucía, santa helena, santa elena
# Words that stand before a place, and words that follow one.
before: in, within, across, throughout, outside, into, en, au, aux, em, na, no, nach, aus, state of, estado de, état de, في, إلى, دولة, جمهورية
after: law, laws, data protection, privacy, personal data, consumer, regulator, regulations, residents, based, state, market, courts, customers, companies,
  pdpl, recht, gesetz
# They join a list of places.
joiners: and, or, und, oder, y, o, et, ou, e
# A demonym beside one of these names a language.
languageBefore: in, into, en, em, auf, ins, speak, speaks, speaking, idioma, langue, língua, اللغة, باللغة, للغة
languageAfter: language, version, translation, speaking, speakers, sprache, übersetzung, fassung
# They hold the name of a place, and are none.
notPlaces: latin america, south america, central america, north america, latin american, south american, north american, américa latina, américa del sur, américa do sul,
  american express, bank of america, deutsche bank, deutsche telekom, british standard, british standards, chinese wall, chinese walls, swiss cheese, french fries,
  paris agreement, accord de paris, acuerdo de parís, acordo de paris, montreal protocol, basel iii, basel ii, us dollar, us dollars, guinea pig, guinea pigs, cold turkey,
  cac 40, 发展中国家, 其中国家, 巴黎协定, اتفاق باريس, اتفاقية باريس, أمريكا اللاتينية, دولار أمريكي, القوة القاهرة, الظروف القاهرة

# English, Chinese and Arabic names, then any that differ in German, Spanish, French and Portuguese.
states:
  US-AL: { en: Alabama, zh: 阿拉巴马州, ar: ألاباما }
  US-AK: { en: Alaska, zh: 阿拉斯加州, ar: ألاسكا, pt: Alasca }
  US-AZ: { en: Arizona, zh: 亚利桑那州, ar: أريزونا }
  US-AR: { en: Arkansas, zh: 阿肯色州, ar: أركنساس }
  US-CA: { en: California, zh: 加利福尼亚州, ar: كاليفورنيا, de: Kalifornien, fr: Californie, pt: Califórnia }
  US-CO: { en: Colorado, zh: 科罗拉多州, ar: كولورادو }
  US-CT: { en: Connecticut, zh: 康涅狄格州, ar: كونيتيكت }
  US-DE: { en: Delaware, zh: 特拉华州, ar: ديلاوير }
  US-FL: { en: Florida, zh: 佛罗里达州, ar: فلوريدا, fr: Floride, pt: Flórida }
  US-GA: { en: Georgia, zh: 佐治亚州, ar: ولاية جورجيا }
  US-HI: { en: Hawaii, zh: 夏威夷州, ar: هاواي, es: Hawái, pt: Havaí }
  US-ID: { en: Idaho, zh: 爱达荷州, ar: أيداهو }
  US-IL: { en: Illinois, zh: 伊利诺伊州, ar: إلينوي }
  US-IN: { en: Indiana, zh: 印第安纳州, ar: إنديانا }
  US-IA: { en: Iowa, zh: 艾奥瓦州, ar: آيوا }
  US-KS: { en: Kansas, zh: 堪萨斯州, ar: كانساس }
  US-KY: { en: Kentucky, zh: 肯塔基州, ar: كنتاكي }
  US-LA: { en: Louisiana, zh: 路易斯安那州, ar: لويزيانا, es: Luisiana, fr: Louisiane }
  US-ME: { en: Maine, zh: 缅因州, ar: ولاية مين }
  US-MD: { en: Maryland, zh: 马里兰州, ar: ماريلاند }
  US-MA: { en: Massachusetts, zh: 马萨诸塞州, ar: ماساتشوستس }
  US-MI: { en: Michigan, zh: 密歇根州, ar: ميشيغان }
  US-MN: { en: Minnesota, zh: 明尼苏达州, ar: مينيسوتا }
  US-MS: { en: Mississippi, zh: 密西西比州, ar: ميسيسيبي, es: Misisipi }
  US-MO: { en: Missouri, zh: 密苏里州, ar: ميزوري, es: Misuri }
  US-MT: { en: Montana, zh: 蒙大拿州, ar: مونتانا }
  US-NE: { en: Nebraska, zh: 内布拉斯加州, ar: نبراسكا }
  US-NV: { en: Nevada, zh: 内华达州, ar: نيفادا }
  US-NH: { en: New Hampshire, zh: 新罕布什尔州, ar: نيوهامبشير }
  US-NJ: { en: New Jersey, zh: 新泽西州, ar: نيوجيرسي, es: Nueva Jersey, pt: Nova Jersey }
  US-NM: { en: New Mexico, zh: 新墨西哥州, ar: نيومكسيكو, es: Nuevo México, fr: Nouveau-Mexique, pt: Novo México }
  US-NY: { en: New York, zh: 纽约州, ar: نيويورك, es: Nueva York, pt: Nova York }
  US-NC: { en: North Carolina, zh: 北卡罗来纳州, ar: كارولاينا الشمالية, es: Carolina del Norte, fr: Caroline du Nord, pt: Carolina do Norte }
  US-ND: { en: North Dakota, zh: 北达科他州, ar: داكوتا الشمالية, es: Dakota del Norte, fr: Dakota du Nord, pt: Dakota do Norte }
  US-OH: { en: Ohio, zh: 俄亥俄州, ar: أوهايو }
  US-OK: { en: Oklahoma, zh: 俄克拉何马州, ar: أوكلاهوما }
  US-OR: { en: Oregon, zh: 俄勒冈州, ar: أوريغون }
  US-PA: { en: Pennsylvania, zh: 宾夕法尼亚州, ar: بنسلفانيا, es: Pensilvania, fr: Pennsylvanie, pt: Pensilvânia }
  US-RI: { en: Rhode Island, zh: 罗得岛州, ar: رود آيلاند }
  US-SC: { en: South Carolina, zh: 南卡罗来纳州, ar: كارولاينا الجنوبية, es: Carolina del Sur, fr: Caroline du Sud, pt: Carolina do Sul }
  US-SD: { en: South Dakota, zh: 南达科他州, ar: داكوتا الجنوبية, es: Dakota del Sur, fr: Dakota du Sud, pt: Dakota do Sul }
  US-TN: { en: Tennessee, zh: 田纳西州, ar: تينيسي }
  US-TX: { en: Texas, zh: 得克萨斯州, ar: تكساس }
  US-UT: { en: Utah, zh: 犹他州, ar: يوتا }
  US-VT: { en: Vermont, zh: 佛蒙特州, ar: فيرمونت }
  US-VA: { en: Virginia, zh: 弗吉尼亚州, ar: فرجينيا, fr: Virginie, pt: Virgínia }
  US-WA: { en: Washington, zh: 华盛顿州, ar: واشنطن }
  US-WV: { en: West Virginia, zh: 西弗吉尼亚州, ar: فرجينيا الغربية, es: Virginia Occidental, fr: Virginie-Occidentale, pt: Virgínia Ocidental }
  US-WI: { en: Wisconsin, zh: 威斯康星州, ar: ويسكونسن }
  US-WY: { en: Wyoming, zh: 怀俄明州, ar: وايومنغ }

# Well-known laws and standards that have no catalogue, by the name to show, which is matched too. ISO numbers are found by
# rule. `shares` is a name that several countries use: it means this law when the text names its country. `supplements` is
# the catalogue that a national law adds to.
lacking:
  Saudi PDPL: { country: SA, shares: "pdpl", also: "نظام حماية البيانات الشخصية" }
  Bahrain PDPL: { country: BH, shares: "pdpl, قانون حماية البيانات الشخصية" }
  Egypt PDPL: { country: EG, shares: "pdpl, قانون حماية البيانات الشخصية" }
  Oman PDPL: { country: OM, shares: "pdpl, قانون حماية البيانات الشخصية" }
  Jordan PDPL: { country: JO, shares: "pdpl, قانون حماية البيانات الشخصية" }
  Vietnam PDPL: { country: VN, shares: pdpl }
  Qatar PDPPL: { country: QA, shares: pdpl, also: pdppl }
  NCA ECC: { country: SA, also: "Essential Cybersecurity Controls, الضوابط الأساسية للأمن السيبراني" }
  SAMA CSF: { country: SA, also: "SAMA Cyber Security Framework, SAMA Cybersecurity Framework" }
  DIFC Data Protection Law: { country: AE, also: "difc, Dubai International Financial Centre, مركز دبي المالي العالمي" }
  ADGM Data Protection Regulations: { country: AE, also: "adgm, Abu Dhabi Global Market, سوق أبوظبي العالمي" }
  Swiss FADP: { country: CH, shares: "dsg, lpd", also: "fadp, nfadp, revfadp, revdsg, ndsg, nlpd, Federal Act on Data Protection" }
  KVKK: { country: TR, also: kvkk }
  PIPEDA: { country: CA, also: "pipeda, lprpde" }
  CASL: { country: CA }
  Quebec Law 25: { country: CA, shares: "law 25, loi 25, bill 64" }
  POPIA: { country: ZA, also: "popia, popi act" }
  Nigeria Data Protection Act: { country: NG, also: "ndpr, ndpa" }
  India DPDP Act: { country: IN, also: "dpdp, dpdpa, Digital Personal Data Protection Act" }
  Singapore PDPA: { country: SG, shares: pdpa }
  Thailand PDPA: { country: TH, shares: pdpa }
  Malaysia PDPA: { country: MY, shares: pdpa }
  PDPA: { also: pdpa }
  Japan APPI: { country: JP, also: "appi, 日本个人信息保护法" }
  Korea PIPA: { country: KR, shares: pipa, also: 韩国个人信息保护法 }
  Hong Kong PDPO: { country: HK, also: pdpo }
  Australian Privacy Act: { country: AU, shares: privacy act, also: "Australian Privacy Principles, Privacy Act 1988" }
  New Zealand Privacy Act: { country: NZ, shares: privacy act }
  APRA CPS 234: { country: AU, also: cps 234 }
  Essential Eight: { country: AU }
  Mexico LFPDPPP: { country: MX, also: lfpdppp }
  China Cybersecurity Law: { country: CN, shares: "csl, cybersecurity law, cyber security law", also: "CSL, 网络安全法" }
  China Data Security Law: { country: CN, shares: "dsl, data security law", also: 数据安全法 }
  China MLPS: { country: CN, also: "mlps, 等保, 等级保护" }
  Virginia CDPA: { country: US-VA, also: "vcdpa, cdpa, Virginia Consumer Data Protection Act" }
  Colorado Privacy Act: { country: US-CO, shares: CPA }
  Colorado AI Act: { country: US-CO }
  Connecticut CTDPA: { country: US-CT, also: "ctdpa, Connecticut Data Privacy Act" }
  Utah UCPA: { country: US-UT, also: "ucpa, Utah Consumer Privacy Act" }
  Texas TDPSA: { country: US-TX, also: "tdpsa, Texas Data Privacy and Security Act" }
  Oregon OCPA: { country: US-OR, also: "ocpa, Oregon Consumer Privacy Act" }
  Maryland MODPA: { country: US-MD, also: modpa }
  Illinois BIPA: { country: US-IL, also: "bipa, Biometric Information Privacy Act" }
  My Health My Data Act: { country: US-WA, also: "mhmda, my health my data" }
  New York SHIELD Act: { country: US-NY, also: shield act }
  NYDFS Part 500: { country: US-NY, also: "nydfs, 23 nycrr 500" }
  NYC Local Law 144: { country: US-NY, also: local law 144 }
  COPPA: { country: US, also: coppa }
  FERPA: { country: US, also: ferpa }
  GLBA: { country: US, also: "glba, Gramm-Leach-Bliley, FTC Safeguards Rule" }
  FCRA: { country: US, also: fcra }
  FCPA: { country: US, also: "fcpa, Foreign Corrupt Practices Act" }
  CAN-SPAM: { country: US, also: can-spam act }
  TCPA: { country: US, also: tcpa }
  FedRAMP: { country: US }
  StateRAMP: { country: US, also: govramp }
  FISMA: { country: US, also: fisma }
  CMMC: { country: US, also: cmmc }
  ITAR: { country: US }
  CJIS: { country: US, also: cjis }
  NERC CIP: { country: US, also: nerc cip }
  21 CFR Part 11: { country: US }
  NIST SP 800-53: { also: "nist 800-53, sp 800-53, 800-53" }
  NIST SP 800-171: { also: "nist 800-171, sp 800-171, 800-171" }
  HITRUST: { also: "hitrust, hitrust csf" }
  TISAX: { also: tisax }
  COBIT: { also: cobit }
  CIS Controls: { also: CIS Critical Security Controls }
  CSA STAR: { also: Cloud Controls Matrix }
  IEC 62443: { also: "62443" }
  IATF 16949: { also: "16949" }
  AS9100: {}
  Cyber Essentials: { country: GB }
  UK Bribery Act: { country: GB, also: bribery act }
  Modern Slavery Act: {}
  Online Safety Act: { country: GB }
  Data Protection Act 2018: { country: GB, also: dpa 2018, supplements: uk-gdpr }
  PECR: { country: GB, also: pecr, supplements: eprivacy }
  BDSG: { country: DE, also: "bdsg, Bundesdatenschutzgesetz", supplements: gdpr }
  TDDDG: { country: DE, also: "tdddg, ttdsg", supplements: eprivacy }
  LOPDGDD: { country: ES, also: "lopdgdd, lopd", supplements: gdpr }
  Loi Informatique et Libertés: { country: FR, supplements: gdpr }
  BSI IT-Grundschutz: { country: DE, also: grundschutz }
  BSI C5: { country: DE, also: bsi c5 }
  LkSG: { country: DE, also: "Lieferkettengesetz, Lieferkettensorgfaltspflichtengesetz" }
  Esquema Nacional de Seguridad: { country: ES }
  SecNumCloud: { country: FR }
  Digital Services Act: { country: EU }
  Digital Markets Act: { country: EU }
  EU Data Act: { country: EU }
  eIDAS: { country: EU }
  MiCA Regulation: { country: EU, also: micar }
  PSD2: { country: EU, also: psd2 }
  CSDDD: { country: EU, also: "csddd, cs3d" }
  SFDR: { country: EU, also: sfdr }
