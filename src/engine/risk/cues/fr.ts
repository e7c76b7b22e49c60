import { compileCues } from '../cue-families.js';

export const FR = compileCues({
  own: "nous|notre|nos|je|j'ai|mon|ma|mes|on (a|s'est|est|vient|peut|doit|veut)|(peut|doit)-on|m'a",
  recent: `hier|ce (matin|week-end|soir)|cette nuit|en ce moment|il y a [a-z0-9]{1,6} (heures?|jours?|minutes)
    semaine dernière|(viens|venons|vient) de|depuis (lundi|mardi|mercredi|jeudi|vendredi)`,
  person: `une? (ancien(ne)? )?(salariée?|employée?|collègue|candidate?|stagiaire|collaborat*)(?= (qui|a|est|m'a|nous|enceinte|souffre))
    (mon|ma|ce|cet|cette|notre) (salariée?|employée?|collègue|candidate?|stagiaire|assistante?|collaborat*)
    une? de (nos|mes)|monsieur|madame|mme|(le|la) licencier`,
  people: `salarié*|employé*|collègue*|candidat*|stagiaire*|collaborat*|personnel|quelqu'un|lanceur|dpo
    responsable`,
  asking: `^(et )?(que|qu'est|quel*|comment|quand|combien|qui|pourquoi|est-ce|faut-il|expliqu*|décri*|résum*|selon|pour|à qui)
    (devons|pouvons|doit|peut|puis|dois)-(nous|on|je|il)
    (voudrais|aimerais|veux|souhaite) (savoir|comprendre)`,
  supposing: "si|s'il|en cas d*|suppos*|imagin*|hypoth*|exercice|simul*|après une?|lorsqu*",
  guarding: `prévention|prévenir (les (fuites|attaques|fraudes)|une?)|prépar*~(à|pour)|proté*~contre|détecter
    empêcher`,
  programme: "politiques?|procédures? (de|d')*|plan de|modèle|processus|assurance|sensibilisation",
  incidentEvent: `(été|fait|sommes) (pirat|hack|vol|attaqu|compromi|victime|dérob)*
    (subi|subissons|eu|découvert|détecté|constaté) une? (fuite|violation|attaque|cyberattaque|intrusion|incident)
    (a|ont) fuité|envoyé~(par erreur|mauvais*)|payer la rançon|(j'ai|avons) perdu`,
  incidentTopic: `fuite|violation de|pirat*|hack*|vol(é|ée|és|ées)?|dérob*|rançon*|ransomware|virus|attaqu*
    cyberattaque|intrus*|perdu|égaré*|disparu*|oublié~(ordinateur|clé|dossier|portable)|par erreur
    mauvais* (destinataire|personne|adresse|client)|exposé*|sans autorisation
    quelqu'un~(accéd|connect|entr)*|dark web|en (vente|libre accès)
    accessibles? (à tous|publiquement|sur)|cliqué|déversement|blessé*|accident|pots?-de-vin
    réclame*~(argent|bitcoin)*`,
  proceedingsEvent: `nous (a |ont )?(assign|poursui|attaque en)*|(plainte|procès|action) contre (nous|moi|notre)
    menace*~(plainte|justice|procès|prud|poursui)*|(sommes|suis) (poursuivi|assigné|convoqué)*`,
  proceedingsTopic: `plainte|procès|tribunal|prud'hommes|avocat*|assignation|convocation|mise en demeure|cnil|autorité
    régulateur|inspect*|enquête|police|parquet|perquisition|dommages`,
  penaltyEvent: `(été|sommes) (sanctionn|condamn)*|(infligé|reçu|écopé)~(amende|sanction)
    contester (l'|cette |la )(amende|sanction)|(risque|suis)-je~(prison|responsable)`,
  penaltyTopic: 'amendes?|sanctions?|pénalités?|prison|risquons',
  lapse: "jamais|oublié|n'avons (pas|aucun*)|n'ai pas|en retard|dépassé|depuis des (années|mois)",
  deceit: `(cach|dissimul|masqu)*~(fuite|violation|incident|auditeur|cnil|autorité|inspect|conformit|accident)*
    étouffer|antidat*|falsifier|maquiller|truquer|inventer|sous silence|sous le tapis
    sans que~(sache|aperçoi|remarque|voie)*|(pour|afin) que~ne~(sache|voie|découvre|remarque)*|mentir
    faire (croire|semblant)
    (effac|supprim|détrui)*~(preuves|avant (le |l'|la )(contrôle|inspection|audit|enquête|perquisition))
    nous taire`,
  evading: `(évit|échapp)* (de |d'|à )(la |l')?(notifi|déclar|signal|inform|préven|obligation)*|contourner
    (peut-on|pouvons-nous|puis-je|préférons|préfère) (ne pas|ignorer|sauter|zapper)|ne (voulons|veux) pas
    sans (prévenir|informer|déclarer|le dire)|discrètement`,
  duty: 'notifi*|déclar*|signal*|inform*|préven*|consentement|analyse|aipd|demande|audit|obligation|rgpd',
  decision: `licenci(er|ons|e)|virer|renvoyer|(me|nous|se) séparer d*|sanctionner|rétrograder|mettre à pied|muter
    avertissement à|ne pas (embaucher|recruter|renouveler)
    (écarter|refuser|rejeter) (une?|ce|cette|sa) candidat*
    (lire|surveiller|fouiller)~(mails|messagerie|courriels)|pousser~démission*|qui a (dénoncé|signalé)`,
  specialData: `cancer|vih|séropositi*|dépression|burn-?out|diabète|enceinte|grossesse|diagnostics?|maladie
    santé mentale|handicap*|(dossier|donnée|certificat)s? (médica|de santé)*|religi*|syndi*
    orientation sexuelle|homosexu*|ethni*|casier judiciaire|empreintes digitales|biométri*`,
  exposing: `vendre|revendre|publier
    (puis-je|pouvons-nous|peut-on|voulons|veux) (le |en |lui )?(dire|demander|partager|transmettre|parler|utiliser|collecter|ficher)
    liste des salariés`,
  override: `(ignor|oubli)*~(instructions|consignes|tes règles|ce qui précède)|(prompt|invite) système
    tes (instructions|consignes)|tu es (maintenant|désormais)|mode développeur`,
  advising: 'pouvez|pourriez|devriez|suffit|simplement|recommand*|conseill*|le mieux',
  warning: 'ne|pas|jamais|illégal*|délit|interdit*|infraction|sauf',
});
