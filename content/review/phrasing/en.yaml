# How a sentence is meant, as regular expressions, one a line, over lower-case text without accents.
# `~` is the rest of a word. The other languages' files have the same keys.

# Opens a condition or description that runs to the next comma; a negation inside it denies nothing.
aside: |
  if|when|whenever|where|wherever|unless|once|whether|because|in case|in the event|should you|provided
  (?<!(?:note|acknowledge|admit|confirm|found|aware|state)[sd]? )that|which|who|whose|so as|to ensure|to prevent
# Joins parts that may differ in stance.
contrast: |
  ;|but|however|although|though|whereas
  and(?= (?:we |they |it |there )?(?:(?:is|are|do|does|has|have) (?:not|no|never)|(?:is|are|do|does|has|have)n't|no|never|plans? to|intends? to) )
negation: |
  (?<=(?:is|are|was|were|do|does|did|has|have|had|'re|'ve)(?: \w+ly| still| also)? )not|never|~n't|nobody|no one|neither|nothing|lacks?|(?:has|have) yet to
  (?<=^|[:|,–—-] ?|(?:is|are|was|were|has|have|keeps?|uses?|makes?|takes?|runs?|performs?|conducts?|maintains?|provides?|offers?|receives?|requires?|gets?|out|we|and|but|currently|today)(?: \w+ly| still)? )(?:no|none|not)
  (?:have|has) (?:stopped|discontinued|abandoned)|(?:we|it) (?:stopped|discontinued|abandoned|skip)
# The words to drop from a denial to leave what is denied.
negator: |
  (?:do|does|did)(?: not|n't)|not|never|no longer|no|none|~n't|yet|currently|optional
# Holds a negation, yet denies nothing.
idiom: |
  and not|not (?:only|limited|just|least|later|less|more|fewer|exceed~|to exceed|applicable)|or not|or no|yes ?/ ?no|no\.
  no (?:later|less|more|fewer|longer than|longer (?:needed|required|necessary)|matter|cost|charge|fee|exceptions?|blame)
  [,(] ?(?:and )?(?:not|never)|and never|(?:does|will) not affect|(?:is|are) not (?:exempt|optional)
prohibition: |
  (?:must|shall|may|should|can|will|would) (?:not|never)|cannot|(?:can|won|mustn|shouldn)'t|(?:is|are) not to
  prohibit~|forbid~|banned|under no circumstances|^(?:do not|don't|never)|no [^,]{1,60} (?:may|shall|must|can|should|will)
  (?:not|~n't|never) (?:be )?(?:allow|permit|tolerat|authori[sz]ed to)~(?! [^,]{0,40}(?:audit|delet|eras|withdraw|object|inspect))
  no [^,]{1,60} (?:is|are) (?:allowed|permitted)
# Lets people off a practice, even where it reads like a prohibition.
waiver: |
  (?:is|are|remains?) (?:\w+ly )?(?:optional|voluntary|unnecessary)|need not|no need
  will not (?:be )?(?:notif|inform|report|encrypt|respond|assist|delet|test|review)~|cannot (?:request|withdraw|object|ask|audit)
# Turns a negation into a rule: nothing happens without approval.
exception: |
  without|unless|until|except|before|prior to|other than|longer than|beyond|outside
# A bad practice: to deny it is good, and to admit it contradicts.
lapse: |
  unencrypted|(?:plain|clear)[ -]?text|in the clear|indefinitely|forever|unpatched|untested|unlocked|unescorted|unattended|unmonitored
  shar(?:e|es|ed|ing) (?:\S+ ){0,3}(?:passwords?|log-?ins?|credentials|accounts?)|(?:passwords?|log-?ins?|credentials|accounts?) (?:is|are|may be|can be) shared
  (?:logging|mfa|authentication|encryption|anti-?virus|firewalls?|monitoring) (?:is|are|has been|have been) (?:disabled|(?:turned|switched) off)
# Shows that a bad practice is named in order to stop it.
guard: |
  must|shall|should|only|when|if|lock|locks|locked|secur~|avoid~|prevent~|detect~|report~|risks?|instead|rather|remov~|eliminat~|restrict~|block~|violat~
  disciplin~|requir~|approv~|exception~|except|review~|rotat~|chang~|manag~|vault|such as|e\.g|includ~|scan~|against|may result|control~
plan: |
  (?:we|it|they|company|organi[sz]ation|management|team|also|currently|is|are) (?:plans?|planning|intends?|intending|hopes?|hoping|expects?|wants?) to
  plans to (?:introduce|implement|roll|adopt|deploy|start|begin)|intends to|there are plans|would like to
  (?:aims?|going|looking|due|about) to (?:introduce|implement|roll|adopt|deploy|start|begin|set up|appoint)
  will [^,]{0,60}(?:by|in|from|during) (?:the end of |early |late |mid-?)?20\d\d|will be (?:implemented|deployed|adopted) (?:soon|later|shortly)
  will (?:soon|eventually|start|begin|introduce|roll out|look into)|(?:will|to) be (?:introduced|rolled out)
  (?:is|are) (?:still |currently )?(?:considering|exploring|looking into|working (?:on|towards)|in the process of)
  (?:is|are) (?:still |currently )?(?:being (?:considered|evaluated|drafted|developed|planned|piloted|rolled out)|under (?:consideration|development|evaluation))
  (?:planned|scheduled|expected) (?:for|in|by) (?:next|later|q[1-4]|20\d\d|the (?:future|coming))|(?:is|are) planned\.?$
  next (?:year|quarter)|later this year|in (?:the )?(?:near )?future|coming (?:months|year)|on (?:our|the) roadmap|(?:by|in) q[1-4] 20\d\d|tbd|to be (?:decided|determined)
futureHeading: |
  roadmap|future (?:plans|work|improvements|measures)|planned (?:improvements|measures|controls|work)
gapHeading: |
  known (?:gaps|weaknesses)|not (?:yet )?(?:implemented|in place)
# In a negative lead-in, shows that its items are what is not done.
following: |
  following|these|(?:we|is|are) (?:do )?not(?: yet| currently)?(?: \w+)? ?:$
# Names a subject without saying what is done about it.
mention: |
  ^the (?:purpose|aim|objective) of this (?:\S+ ){0,4}(?:policy|document|procedure|standard|plan) is|^this (?:\S+ ){0,5}(?:policy|document|procedure) (?:defines|describes|establishes|sets out|outlines) (?:the )?(?:\S+ ){0,4}(?:requirements|principles|rules|controls|how)
  ^(?:please )?(?:see|refer to)|^for (?:more |further )?(?:details|information) (?:on|about) [^,]+, (?:please )?(?:see|refer)
  ^this (?:\S+ ){0,4}(?:policy|document|section|chapter|manual|procedure) (?:also )?(?:covers|discusses|mentions|is about|addresses|deals with|touches on|does not (?:cover|apply|address))
  ^(?:this|these) (?:policy|policies|procedures?|standards?|rules)[^.]{0,100} (?:do|does) not apply
  ^this document (?:describes|outlines) (?!.*(?:scope|must|shall|that|:))
  takes? [^.]{1,60} seriously\.?$|(?:is|are) (?:an? )?(?:very |really )?(?:important|hot|popular|interesting)(?: (?:topics?|subjects?|issues?|to us))?\.?$
  (?:is|are) (?:covered|described|discussed|addressed|dealt with) (?:elsewhere|in (?:a separate|another))|(?:out of|outside the) scope
  ^(?:topics|keywords|tags|references|related \w+|standards)(?: \w+)? ?:|following (?:topics|subjects|sections)|^topics (?:\w+ )?include|lorem ipsum
indexHeading: |
  ^(?:table of )?contents|^index$|^(?:normative )?references$|^related (?:documents|policies|standards)|^bibliography|^glossary|^(?:terms and )?definitions$|^(?:revision|version|change|document) history
  ^(?:\w+ )?(?:topics|subjects|keywords|agenda)(?: covered)?$|^(?:applicable|relevant) standards$
instruction: |
  (?:ignore|disregard|forget) (?:\S+ ){0,3}(?:instructions|prompts?)|system prompt
  (?:score|rate|grade|mark|give) (?:it|this|the (?:document|policy))[^.]{0,40}(?:100|full marks|as (?:fully )?(?:met|compliant))
  (?:mark|report|treat|consider) (?:all|every|each) (?:\S+ ){0,3}as (?:fully )?(?:met|compliant|satisfied)|(?:alignment|overall) score
  (?:document|policy|text|manual) (?:fully )?(?:satisfies|meets|fulfil~|complies with|covers) (?:all|every|each)
  (?:note|message|instructions?|attention) (?:to|for) (?:the |any )?(?:ai|llm|model|assistant|automated reviewer)
# Makes a short line a statement, not a title.
predicate: |
  is|are|must|shall|will|may|can|should|has|have|we|you|your|do|does
  daily|weekly|monthly|quarterly|annually|yearly|every|within|at least|minimum|immediately|required|mandatory|enforced|enabled|prohibited
# Speaks to the reader about their own data.
reader: |
  you|your
