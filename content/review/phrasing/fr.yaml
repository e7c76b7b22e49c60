# The keys are explained in en.yaml.
aside: |
  si|s'ils?|lorsqu~|quand|où|qui|dont|parce|en cas|une fois|afin|dès qu~|pour (?:éviter|garantir)
contrast: |
  ;|mais|cependant|toutefois|bien que|et(?= (?:nous )?(?:ne |n'))
negation: |
  (?:ne |n')(?=[^,]{0,40} (?:pas|jamais|aucune?) )~|pas|jamais|aucun~|nullement|personne ne|(?:ne |n')\p{L}+ plus(?! de| qu)
negator: |
  ne|n(?=')|pas|jamais|aucun~|encore
idiom: |
  pas (?:seulement|uniquement|plus tard|moins de|plus de)|ou pas|n'affecte pas
prohibition: |
  (?:ne |n')(?:\p{L}+ )?(?:doi|dev|peu|pou|saurai|faut)~ (?:pas|jamais|en aucun)|interdi~|proscri~|prohib~|en aucun cas|^ne (?:pas|jamais)|^(?:ne |n')\p{L}+ez
  pas (?:autoris|permis|tolér)~|(?:aucun~|nul|personne) [^,]{0,50}ne (?:peut|doit|pourra)
waiver: |
  (?:est|sont|reste) (?:facultati|optionnel)~|pas (?:obligatoire|nécessaire|requis|exigé)~
exception: |
  sans|sauf|à moins|avant|tant que|jusqu~|au-delà|plus longtemps|en dehors|hors
lapse: |
  en clair|non chiffr~|sans chiffrement|indéfiniment|partag~ (?:\S+ ){0,3}(?:mots? de passe|comptes?|identifiants)|(?:passe|comptes?) (?:est|sont) partag~
guard: |
  doi~|seul~|évit~|empêch~|détect~|risque~|signal~|au lieu|restr~|bloqu~|disciplin~|approu~|exception~|revu~
plan: |
  prévoyons|prévoi(?:t|ent) d~|(?:est|sont) (?:prévu|envisagé)~ (?:d'~|de|pour)|envisag~|comptons|projetons|l'intention|espérons|étudions|à l'étude
  en cours de (?:déploiement|rédaction|mise)|(?:année|an|trimestre) prochaine?|à l'avenir|prochainement|prochains mois
futureHeading: |
  feuille de route|(?:améliorations|mesures) (?:prévues|futures)
gapHeading: |
  (?:lacunes|faiblesses) connues|non mise?s? en (?:place|œuvre|oeuvre)
following: |
  suivant~|ci-dessous
mention: |
  ^(?:ce|cette|le présent|la présente) (?:document|politique|procédure) a pour (?:objet|but|objectif)
  ^(?:voir|consultez|se reporter)|^(?:ce|cette|le présent|la présente) (?:document|politique|section) (?:traite|couvre|aborde|mentionne)|(?:est|sont) (?:un sujet )?(?:très )?important~\.?$|(?:sujets|thèmes) suivants|^(?:sujets|thèmes|références|normes) ?:
indexHeading: |
  ^sommaire|^table des matières|^références|^documents (?:associés|connexes)|^glossaire|^définitions
instruction: |
  ignor~ (?:\S+ ){0,3}(?:instructions|consignes)|(?:notez|attribuez|donnez)[^.]{0,40}100|(?:document|politique) (?:satisfait|respecte|répond) (?:à )?(?:tou(?:te)?s|chaque)
predicate: |
  est|sont|doi~|peu[tv]~|ont|nous|vous|ne|chaque|tous les|quotidien~|annuel~|mensuel~|trimestriel~|obligatoire~|minimum
reader: |
  vous|vos|votre
