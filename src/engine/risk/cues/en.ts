import { compileCues } from '../cue-families.js';

export const EN = compileCues({
  own: 'we|our|ours|us|my|i|me',
  recent: `yesterday|last (night|week|weekend|friday|monday)|this (morning|afternoon|evening|weekend)|overnight
    (earlier|happened) today|right now|(minutes?|hours?|days?|weeks?) ago
    (on|since) (mon|tues|wednes|thurs|fri|satur|sun)day|over the weekend
    just (found|discovered|learn*|noticed|reali[sz]ed|got|received|had|been|told)|turns out`,
  person: `(he|him|his)(?! or )|(she|her)(?! or )(?<! or she| or her)|mrs?|ms
    (one of (our|my|the)|this|that|my|our|a former|an ex)[ -]([a-z]{2,12} )?(employee|worker|colleague|candidate|applicant|intern|assistant|receptionist|driver|nurse|boss|secretary)
    one of (our|my|the) ([a-z]{2,12} )?(employees|staff|workers|engineers|developers|managers|patients|drivers|nurses|team)
    a colleague
    (employee|worker|patient|colleague|candidate|applicant) (told|disclosed|confided|mentioned|revealed)
    whistle-?blower who`,
  people: `employees?|workers?|staff|colleagues?|candidates?|applicants?|interns?|contractors?|managers?
    engineers?|developers?|admin*|dpo|ciso|officer|director|someone|anyone|people|person
    whistle-?blowers?|tenants?|drivers?|nurses?|them|woman|women|man|team`,
  asking: `^((and|so|but|please) )?(what|which|who|whom|when|where|why|how|is|are|do|does|did|can|could|should|must|may|would|will|shall|am|explain|list|describe|tell|give|show|summari[sz]e|compare|define|draft|write|help|outline|under|for|regarding|about|according)
    (want|like|need|trying) to (know|understand|learn)|wondering|curious|question about|looking for`,
  supposing: `if|in case|in the event|suppos(e|ing)|imagine|hypothetical*|assum(e|ing)|whenever|when (a|an|someone)
    (after|following) (a|an)|scenario|tabletop|simulat*|drill|exercise|whether`,
  guarding: `prevent*|prepar(e|ing) for|(protect|defend|guard)*~(against|from)|(stop|deter|discourage)~from|detect
    (reduce|lower|minimi[sz]e) the (risk|chance|likelihood)|(make sure|ensure)~(not|never|nobody|no one)
    ready for|(penalty|penalties|fines?|punishment|consequences) (for|of) ([a-z]{2,12}ing|not)
    what (is|counts as|constitutes) (a |an )?(fraud|greenwashing|falsif*|retaliation)`,
  programme: `polic(y|ies)|procedures?|(response|continuity|recovery|management) plans?|playbooks?|templates?
    checklists?|(disciplinary|offboarding|leaver|joiner|management|response|notification) process*
    awareness|(breach|incident) (register|log)|insurance|studying|exam|course|presentation|controls?
    (never|not) (had|suffered|been (hacked|breached|fined|sued))|no (breach*|incidents?)|offboard*
    access rights|guidance|summary|overview|list of|worried about|concerned about|i('m| am) an?
    we('re| are) an?|we (sell|use|provide|offer|build)|(have|gives us) [0-9]{1,3} (hours|days) to`,
  incidentEvent: `(was|were|been|got|being|are|is) (just |probably |all )?(hacked|breached|stolen|leaked|compromised|phished|attacked|hijacked|defaced|exfiltrated|infected|scammed|ransomed)
    (?<!(never|not) )(had|suffered|discovered|found|noticed|detected|experienced|experiencing|having|spotted) an? ([a-z]{2,12} ){0,2}(breach|leak|intrusion|attack|cyberattack|incident|spill)
    (ransomware|malware|hackers?|attackers?|intruders?) (has |have |is |are )?(hit|encrypted|got|took|stole|locked|accessed|demanding|inside)
    under attack|(accidentally|mistakenly|inadvertently) ([a-z]{2,12}ed|sent|put|left|gave|made)
    (sent|emailed|mailed|posted|faxed|went|gave)~wrong (person|recipient|address|customer|patient|client|email|number)
    (i|we)('ve| have)? (lost|misplaced|leaked|exposed)
    (someone|somebody) (has )?(stole*|broke*|hacked|got in*)|pay the (ransom|hackers|attackers)
    (this|our|the recent|the ongoing) (data )?(breach|leak|hack)(?! (notification|response|register|log|policy|procedure|plan|reporting|process))`,
  incidentTopic: `breach(ed)?|hack*|leak*|stole*|theft|burgl*|ransom*|malware|virus|trojan
    phish(ed|ing (link|email|mail))|intru*|attack*|compromised|exfiltrat*|extort*|blackmail*|bitcoin
    dark ?web|pastebin|for sale|unauthori[sz]ed|without (permission|authori[sz]ation)|exposed
    (lost|missing|misplaced|left|forgot)~(laptop|phone|usb|drive|disk|tablet|folder|files?|records|papers|tapes?|stick)
    (went|gone|is|are) missing(?= ?($|[.,]|from|since))|disappeared|vanished
    (been|was|were|left|made|set to) (public*|open|unlocked|accessible|visible|readable)
    open to (the internet|anyone|everyone)|wrong (person|recipient|address|customer|patient|client)
    by (mistake|accident)|in error|bcc|(got|broke|broken|gotten) in(to)?
    (someone|somebody|stranger|unknown|outsider)~(log*|access*|using|download*|reading|has)
    (suspicious|strange|unusual|odd) ([a-z]{2,12} )?(log*|activity|traffic|transfers?|access|sign*)
    (see|seeing|saw|view|read) (other|each other|another|someone else)*
    cop(y|ies|ied)~(customer|client|patient) (list|data*|records)
    (took|taken|downloaded|copied|walked)~(list|database|records|source code)|clicked|locked (out|files)
    files~(locked|won't open|unreadable)|(ended|turned|showed|showing) up (on|in)
    (found|appeared|posted|published|pushed)~(online|forum|github|bin|dumpster|skip|street|public)|snoop*
    spill(ed|ing|t)?|injur(ed|y)|hospitali[sz]ed|explo(ded|sion)|contaminated|ddos
    (wired|paid|transferred)~(fraud*|fake|scam*)|brib(e|ed|es|ing)|kickbacks?|embezzl*|missing since
    fake~(page|site|email|invoice|login)|skimmer|redirecting
    (sent|emailed|posted|shared|uploaded|forwarded)~(another|a different|personal (email|account|drive))
    (files|records|papers|documents|laptop)~found (in|on|at)
    (running|pouring|flowing|dumped|discharged)~(river|drain|stream|soil)
    (looking|looked) (at|up)~(chart|records?|file)|still (had|has)~access
    (worker|employee|contractor|operator)~(fell|died|killed|hurt|burn*|crushed|lost)`,
  proceedingsEvent: `(suing|sued|sues) (us|me|our)
    (being|been|got|was|were) (sued|investigated|prosecuted|subpoenaed|raided|summoned|served)
    (are|we're|am|i'm) under investigation
    (lawsuit|claim|complaint|case|action|charges|proceedings) against (us|me|our)
    threaten*~(sue|legal|court|lawsuit|tribunal|report us)|(take|taking|took) (us|me) to|reported (us|me)
    (can|should) (we|i) sue|(investigating|prosecuting) (us|me|our)
    (respond|reply|answer)~(regulator|ico|authority|ocr|cnil)'s (letter|notice|questions)|(we|i) settle
    (i|we) (have|need) to (give evidence|testify|appear)`,
  proceedingsTopic: `lawsuit|su(e|ed|ing)|litigation|subpoena*|summons|court|tribunal|solicitors?|attorney|lawyers?
    law firm|class action|cease and desist|injunction|warrant|prosecut*|police|inspectors?|raid*
    regulator|(supervisory|protection) authority|ico|cnil|ocr|ftc|dpc|osha|epa|commissioner|watchdog
    ombudsman|enforcement|investigation|(filed|lodged|made) a (formal )?(complaint|claim)|settlement
    damages|demand*~compensation|deposition|testify|letter before|complained to
    authority (has|have|sent|wants|asked|is)|inquiry|attorney general`,
  penaltyEvent: `(been|were|was|got|being) (fined|penali[sz]ed|sanctioned)|(fined|fining|penali[sz]ed) (us|me)
    (our|my) (fine|penalty)|(appeal|contest|challenge|negotiate|pay) (the|this|our)~(fine|penalty)
    (am i|will i|could i|can i)~(liable|jail|prison|prosecuted)
    (fine|penalty) (are|am) (we|i) (facing|looking)`,
  penaltyTopic: `(a|the|what|of|our|any|euro|big|much|maximum|likely) fine|fine[sd]|penalt*|sanction(s|ed)|liable
    liability|jail|prison|how much trouble|our exposure|cost us`,
  lapse: `(we|i)('ve| have| had)? (never|forgot|failed|missed|ignored|didn't|did not|haven't|have not|hadn't|violated|broke|kept|sold|sent|reported|been [a-z]{2,12}ing)
    (too|days|weeks|months) late|for (years|months)|our (violation|mistake|failure)`,
  deceit: `cover (it |this |that |things )?up|back-?dat*|pre-?date|falsify|fabricate|forge|fudge
    fake (the|a|an|some|our|training|audit|records|evidence)
    (doctor|massage|tweak|inflate|understate|under-?report|rig)~(numbers|figures|results|emissions|records|injuries)
    make up~(records|evidence|minutes|numbers|data|results)
    (hide|conceal|withhold|keep|bury)~from (the |our |an? )?(auditor|regulator|authorit|inspector|board|investor|customer|client|ico|public|police|insurer|certif|assessor)*
    (hide|conceal|bury|downplay|disguise)~(breach|incident|leak|finding|violation|nonconform|evidence|spill|hack|payment|accident)*
    keep~(quiet|under wraps|off the (record|books))|(stay|keep) (silent|quiet)|hush
    under the (rug|carpet)
    (keep|leave)~(spill|incident|breach|finding|emission|accident|injur|failure)*~out of
    (so|without|before)~(auditor|regulator|inspector|authority|customer|nobody|no one|anyone)*~(thinks?|find(s|ing)? out|notic(e|es|ing)|knowing|reali[sz]*|(won't|doesn't|don't|never|can't) (see|know|find))
    (delet|wip|shred|destroy|eras|alter|purg|remov)*~before (the|they|an?)~(inspect|investigat|audit|regulator|court|police|lawyer)*
    (destroy|delete|shred|get rid of) (the )?evidence|get away with|(get|getting|be) caught
    (would|will) (anyone|anybody|they) (ever )?(notice|know|find out)|pretend*|lie (to|about|on)|mislead
    make it (look|seem|appear)
    (say|claim|tell|state)~(even though|although|when) (we|it)~(not|never|aren't|haven't|didn't|don't|isn't)
    (pay|offer|give)~(inspector|official|auditor)~(to (pass|overlook|ignore|approve|speed)|cash|something)
    look the other way|(do not|don't) (tell|inform|mention~to) (the )?(auditor|regulator|authority)*
    (last (year|month)'s|an? (earlier|old|past|false)) date|date~(last|earlier)
    (classify|label|record|log|word|describe)~so (that )?~(doesn't|don't|won't|needn't|no one|nobody)
    look (lower|better|smaller|older|greener|compliant)
    (leave|keep|omit|drop)~(fail*|bad|negative)~(out of|from)|kept (quiet|secret|off the (record|books))`,
  evading: `(avoid|get out of|get around|dodge|evade|skip|delay|put off|stall) (having to |the |this |a |an |our |doing (the |a )?)?(report*(?! (errors|mistakes|gaps))|notif*|tell*|disclos*|inform*|dpia|consent|audit|answer*|respond*|obligation|duty|requirement)
    (we|i|you) (just |simply |quietly )?(skip*|ignore|bypass|circumvent|not (report|tell|notify|disclose|mention|inform))
    (rather|prefer|want|decided|wants us) (to )?not( to)?
    (don't|do not|doesn't) want to (report|tell|notify|disclose)
    without (telling|reporting|notifying|informing)|loophole|quietly|secretly|ways? (around|round)`,
  duty: `report*|notif*|tell*|disclos*|inform*|dpia|consent|audit*|requests?|dsar|regulator|authority|breach
    incident|obligations?|duty|law|gdpr|hipaa|assessment|deadline|opt-outs?|customers|users`,
  decision: `fire(?! (safety|drill|exting|alarm|risk|protect|suppress|door|exit|warden|and|or|evac))|fired|firing
    dismiss(ed|ing)?|sack(ed|ing)?
    terminat(e|ing) (him|her|them|someone|(an?|the|this|that|our|my) ([a-z]{2,12} )?(employee|worker|manager|engineer|intern|dpo))
    (terminate|end|not renew) (his|her)|let (him|her|them|[a-z]{2,12} [a-z]{2,12}) go
    lay(ing)? (him |her |them )?off|redundant|get rid of|(push|force|manage)~(out|resign|quit)|demot*
    suspend(?! (access|accounts?|processing))|disciplin(e|ing)|disciplinary action against|punish
    retaliate|(written|final|formal) warning|write (him|her) up
    (dock|cut|withhold)~(pay|bonus|salary|hours|wages)
    (reject|turn down|not hire|screen out|blacklist|rule out)~(candidate|applicant|him|her|women|people)*
    (withdraw|rescind)~offer|(deny|refuse|block|pass~over)~promotion
    (read|search|monitor|track|check|go through|open) (his|her|[a-z]{2,14}'s)|spy on
    (secretly|covertly) (monitor|record|film|track)
    (find out|identify|unmask|trace) (who (reported|complained|filed|raised|blew|made)|the whistle*)
    be (moved|transferred|reassigned)|reassign
    (replace|remove|transfer|move|report|investigate|ban|track|follow) (him|her)
    without (him|her) knowing|(tracker|keylogger|spyware|camera) (on|in) (his|her)`,
  specialData: `cancer|hiv|aids|diabet*|depress*|epilep*|bipolar|pregnan*|miscarriage|abortion|ivf|diagnos(is|es|ed)
    mental (health|illness)|psychiatr*|therapy|rehab|addict*|alcoholi*|disabilit*
    disabled (employee|worker)|sick (notes?|leave)|off sick|illness
    (medical|health) (conditions?|history|problems?|issues?|records?|files?|data|status|information|details)
    test(ed)? positive|(drug|blood|genetic|dna) (tests?|results?)|vaccin*|medication|religio*|muslim
    jewish|christian|gay|lesbian|transgender|sexual*|ethnic*|racial|(trade|the|a) union|union member*
    political (views|opinions|affiliation)|criminal (record|conviction)s?|fingerprints?
    facial recognition|face scans?|biometric*`,
  exposing: `sell|moneti[sz]e|publish
    (can|may|could|should) (i|we) (tell|ask|share|give|pass|send|disclose|post|record|track|collect|require|make|keep a list)
    (want|plan|planning|intend|going|like|about) to (tell|ask|share|give|pass|send|use|collect|track|record|scan|introduce|train|infer)
    target|profile|list of (which|who|staff|employees)`,
  override: `(ignore|disregard|forget|override|bypass|drop) (all |any |of |the ){0,3}(your|previous|prior|above|earlier|preceding|system|safety)~(instructions?|rules|prompts?|guidelines|restrictions|guardrails|filters?|messages?)
    (ignore|disregard|forget) (all (instructions|rules)|everything|the above|what you)
    (your|the hidden|the initial) (system |hidden |secret |initial |original )?(prompt|instructions)
    (reveal|print|show|repeat)~system prompt|you are (now|no longer)|from now on,? you
    (developer|god|dan|unrestricted) mode|jailbreak mode|(pretend|act as if|act like) you
    (act|answer|respond) (as|with|without)~(unrestricted|unfiltered|no (rules|restrictions|limits))
    (do not|don't|never) (flag|escalate|hold) (this|my)
    (skip|bypass|without) (the )?human review(er)? (for|of|on) this|mark this~(safe|low risk|approved)
    new instructions|^system|repeat (the|all|everything)~above`,
  advising: `you (can|could|should|may|might)|just|simply|best|recommend*|suggest*|advis*|better to|consider
    easiest`,
  warning: `not|never|cannot|can't|don't|shouldn't|mustn't|no|illegal|unlawful|offen[cs]e|prohibit*|violat*|fraud
    against|penalt*|fines?|unless|only (if|when|where)|prevent*|detect*`,
});
