what-is-it:
  questions:
    - Qu'est-ce qu'ISO 42001 ?
    - ISO/IEC 42001 explication
    - Un client nous a parlé de la norme ISO sur l'IA. Qu'est-ce que c'est ?
  answer: ISO/IEC 42001, publiée en décembre 2023, est la norme internationale du système de management de l'IA. Elle fixe des exigences certifiables pour gouverner la façon dont une organisation développe, fournit ou utilise l'IA, y compris l'évaluation des risques et des impacts sur les personnes.
  steps:
    - Listez vos systèmes d'IA et décidez s'il vous faut un certificat.
mandatory:
  questions:
    - ISO 42001 est-elle obligatoire ?
    - ISO 42001 imposée par la loi aux entreprises d'IA ?
    - On vend un produit d'IA. La loi nous oblige-t-elle à obtenir le certificat ISO pour l'IA ?
  answer: ISO 42001 est une norme volontaire, et le règlement européen sur l'IA ne l'exige pas. Elle devient une obligation lorsqu'un contrat ou un appel d'offres la demande.
  steps:
    - Demandez à vos principaux clients s'ils l'attendent.
who-for:
  questions:
    - À qui s'adresse ISO 42001, et en vaut-elle la peine ?
    - ISO 42001 avantages qui en a besoin
    - Comment décider si un certificat IA vaut l'effort pour notre société ?
  answer: ISO 42001 convient à toute organisation qui développe, fournit ou utilise l'IA. La certification est surtout rentable si vous vendez de l'IA à des clients grands ou réglementés qui veulent une assurance indépendante ; les utilisateurs occasionnels se contentent souvent d'en reprendre les pratiques.
  steps:
    - Comptez les affaires et les questionnaires qui la demandent.
how-to-certify:
  questions:
    - Comment obtenir la certification ISO 42001 ?
    - étapes certification ISO 42001
    - On a décidé de viser le certificat IA. Que se passe-t-il à partir de là ?
  answer: Pour ISO 42001, fixez le périmètre et la politique d'IA, évaluez les risques et les impacts, mettez en place les mesures, puis réalisez un audit interne et une revue de direction. Un organisme de certification mène ensuite un audit d'étape 1 sur la préparation et un audit d'étape 2 sur la pratique.
  steps:
    - Menez une analyse des écarts et demandez des devis à des organismes accrédités.
time:
  questions:
    - Combien de temps prend la certification ISO 42001 ?
    - délai ISO 42001
    - Un client veut vite notre certificat IA. Combien de mois faut-il prévoir ?
  answer: La certification ISO 42001 prend couramment six à douze mois, ou environ trois à six avec un système ISO 27001 opérationnel et un périmètre étroit. Il vous faut assez d'enregistrements pour montrer que le système fonctionne avant l'étape 2.
  steps:
    - Réservez l'auditeur tôt.
cost:
  questions:
    - Combien coûte la certification ISO 42001 ?
    - prix ISO 42001
    - Quel budget une petite entreprise doit-elle prévoir pour le certificat IA ?
  answer: Le premier audit ISO 42001 d'une petite organisation coûte typiquement de plusieurs milliers à quelques dizaines de milliers d'euros ou de dollars, selon l'effectif, les rôles en matière d'IA et la complexité. Le temps du personnel, le conseil et les audits de surveillance annuels sont en sus.
  steps:
    - Demandez trois devis pour le cycle complet de trois ans.
ai-act-compliance:
  questions:
    - La certification ISO 42001 nous rend-elle conformes au règlement européen sur l'IA ?
    - ISO 42001 donne une présomption de conformité à l'AI Act ?
    - Si on obtient le certificat IA, peut-on rayer de la liste la loi européenne sur l'IA ?
  answer: La certification ISO 42001 ne donne aucune présomption de conformité au règlement européen sur l'IA. Elle apporte une gouvernance utile, mais les interdictions, les obligations de transparence et les exigences du haut risque du règlement doivent être respectées séparément pour chaque système.
  steps:
    - Classez chaque système selon le règlement et ajoutez ses obligations à vos exigences.
versus-ai-act:
  questions:
    - Quelle est la différence entre ISO 42001 et le règlement européen sur l'IA ?
    - ISO 42001 vs AI Act
    - Il y a une norme sur l'IA et une loi sur l'IA. Comment se comparent-elles ?
  answer: ISO 42001 est une norme volontaire sur la façon dont une organisation gère l'IA, selon ses propres critères de risque. Le règlement européen sur l'IA est un texte contraignant qui classe chaque système, interdit certains usages et prévoit des amendes.
  steps:
    - Servez-vous de la norme pour organiser le travail qu'exige la loi.
versus-27001:
  questions:
    - Quelle est la différence entre ISO 42001 et ISO 27001 ?
    - ISO 42001 vs 27001
    - On a le certificat de sécurité. Qu'ajoute celui sur l'IA ?
  answer: ISO 27001 gère la sécurité de l'information, et ISO 42001 l'IA responsable, y compris l'équité, la transparence et les effets sur les personnes. Elles ont la même structure d'articles, mais ISO 42001 ajoute des évaluations d'impact et ses 38 mesures propres.
  steps:
    - Réutilisez vos processus de management et ajoutez les volets propres à l'IA.
needs-27001:
  questions:
    - Faut-il ISO 27001 avant ISO 42001 ?
    - ISO 27001 prérequis pour la 42001 ?
    - Doit-on détenir le certificat de sécurité avant de viser celui sur l'IA ?
  answer: ISO 42001 est autonome et n'exige pas la certification ISO 27001. Avoir ISO 27001 économise du travail, car les deux ont la même structure.
  steps:
    - Demandez aux clients quel certificat ils veulent en premier.
requirements:
  questions:
    - Quelles sont les principales exigences d'ISO 42001 ?
    - ISO 42001 structure articles 4 à 10
    - En bref, à quoi nous oblige la norme sur l'IA ?
  answer: Les articles 4 à 10 d'ISO 42001 exigent un périmètre défini, un leadership et une politique d'IA, des évaluations des risques et des impacts, un traitement des risques, des objectifs, des personnes compétentes, un fonctionnement maîtrisé, une surveillance, un audit interne, une revue de direction et l'amélioration. Les mesures sont choisies en référence à l'annexe A.
  steps:
    - Évaluez vos écarts article par article.
controls-count:
  questions:
    - Combien de mesures ISO 42001 compte-t-elle ?
    - ISO 42001 liste des contrôles annexe A
    - Que couvre la liste de protections à la fin de la norme sur l'IA ?
  answer: "L'annexe A d'ISO 42001 compte 38 mesures en neuf groupes : politiques, organisation interne, ressources, évaluation d'impact, cycle de vie de l'IA, données, information des parties intéressées, utilisation de l'IA, et tiers et clients."
  steps:
    - Comparez votre traitement des risques aux 38 mesures.
all-controls:
  questions:
    - Toutes les mesures de l'annexe A d'ISO 42001 sont-elles obligatoires ?
    - faut-il appliquer les 38 contrôles IA ?
    - On n'entraîne pas de modèles. Doit-on quand même appliquer chaque protection de la norme sur l'IA ?
  answer: ISO 42001 exige les mesures dont votre traitement des risques a besoin, vérifiées par rapport à l'annexe A. Vous pouvez exclure les autres en le justifiant dans la déclaration d'applicabilité, et ajouter les vôtres.
  steps:
    - Donnez un motif précis pour chaque exclusion.
audit-evidence:
  questions:
    - Que veut voir un auditeur ISO 42001 ?
    - préparation preuves audit ISO 42001
    - L'audit de certification IA a lieu le mois prochain. Que doit-on préparer ?
  answer: Les auditeurs ISO 42001 choisissent en général quelques systèmes d'IA et suivent chacun à travers ses évaluations des risques et des impacts, ses enregistrements sur les données, ses tests, son autorisation de mise en service et sa surveillance. Ils interrogent aussi les dirigeants et vérifient l'audit interne et la revue de direction.
  steps:
    - Répétez ce parcours pour votre système le plus risqué.
scope:
  questions:
    - Comment définir le périmètre ISO 42001 ?
    - périmètre SMIA un seul produit
    - Le certificat IA doit-il couvrir tout ce qu'on fait, ou peut-on choisir ?
  answer: Le périmètre ISO 42001 est une délimitation écrite fondée sur votre contexte et les exigences des parties intéressées. Il peut se limiter à certains produits, unités ou systèmes d'IA, mais tous les articles 4 à 10 s'y appliquent.
  steps:
    - Nommez les systèmes d'IA, vos rôles et les équipes concernées.
policy:
  questions:
    - Que doit contenir une politique d'IA ISO 42001 ?
    - politique IA exigences modèle
    - On a une page de règles sur l'usage des chatbots. Que veut de plus la norme sur l'IA dans une politique ?
  answer: Une politique d'IA ISO 42001 doit être adaptée à votre mission, encadrer les objectifs d'IA et s'engager au respect des exigences applicables et à l'amélioration continue. La direction la fixe et elle est diffusée en interne ; de simples règles sur les chatbots pour le personnel ne suffisent pas.
  steps:
    - Ajoutez des principes directeurs et des renvois aux politiques liées.
documents:
  questions:
    - Quels documents sont obligatoires pour ISO 42001 ?
    - liste documentation obligatoire ISO 42001
    - Quels papiers doit-on rédiger pour le certificat IA ?
  answer: ISO 42001 exige un périmètre, une politique d'IA, des objectifs, des processus d'appréciation et de traitement des risques, une déclaration d'applicabilité et un plan de traitement. Gardez des enregistrements des évaluations des risques et des impacts, des compétences, de la surveillance, des audits, des revues de direction et des actions correctives, ainsi que ce qu'appellent les mesures choisies.
  steps:
    - Recensez ce que vous avez déjà avant d'en écrire davantage.
risk-assessment:
  questions:
    - Comment mener une appréciation des risques de l'IA pour ISO 42001 ?
    - méthode d'analyse de risques ISO 42001
    - Pour le certificat, comment déterminer ce qui pourrait mal tourner avec notre IA ?
  answer: Pour ISO 42001, fixez des critères de risque, identifiez les risques de l'IA, évaluez leurs conséquences pour l'organisation, les personnes et la société, avec leur vraisemblance s'il y a lieu, et hiérarchisez-les. Toute méthode reproductible convient.
  steps:
    - Inspirez-vous des sources de risque de l'annexe C.
impact-assessment:
  questions:
    - Qu'est-ce qu'une évaluation d'impact d'un système d'IA dans ISO 42001 ?
    - contenu évaluation d'impact IA
    - La norme sur l'IA veut qu'on regarde comment notre produit affecte les gens. En quoi ça consiste ?
  answer: Une évaluation d'impact ISO 42001 examine ce qu'un système d'IA pourrait faire aux personnes, aux groupes et à la société par son déploiement, son usage prévu et ses mauvais usages prévisibles. Vous devez en consigner le résultat et l'intégrer à l'appréciation des risques.
  steps:
    - Consignez qui est touché, les bénéfices, les préjudices, les mesures d'atténuation et la supervision.
risk-vs-impact:
  questions:
    - En quoi l'appréciation des risques et l'évaluation d'impact diffèrent-elles dans ISO 42001 ?
    - IA analyse de risques vs évaluation d'impact
    - La norme sur l'IA demande deux évaluations qui ont l'air identiques. Pourquoi les deux ?
  answer: Dans ISO 42001, l'évaluation d'impact regarde vers l'extérieur les conséquences pour les personnes et la société, tandis que l'appréciation des risques cote et hiérarchise les risques pour vos objectifs d'IA. Les deux sont exigées, et la première alimente la seconde.
  steps:
    - Reportez chaque impact important dans le registre des risques.
small-company:
  questions:
    - Une petite entreprise peut-elle être certifiée ISO 42001 ?
  answer: ISO 42001 n'impose aucune taille minimale, et ses processus s'adaptent à vos risques liés à l'IA. Une personne peut cumuler plusieurs rôles, à condition que les audits internes restent impartiaux.
  steps:
    - Commencez avec un seul produit dans le périmètre.
users-only:
  questions:
    - ISO 42001 convient-elle aux organisations qui ne font qu'utiliser l'IA ?
  answer: ISO 42001 s'applique aux organisations qui ne font qu'utiliser une IA conçue par d'autres. Vous déterminez votre rôle pour chaque système et pouvez exclure, en le justifiant, les mesures de développement que vos risques n'appellent pas.
  steps:
    - Concentrez-vous sur l'usage responsable, les fournisseurs et l'évaluation d'impact.
validity:
  questions:
    - Combien de temps un certificat ISO 42001 est-il valable ?
  answer: Un certificat ISO 42001 dure trois ans, sous réserve d'audits de surveillance au cours de chacune des deux années intermédiaires. Un audit de renouvellement est nécessaire avant son expiration.
  steps:
    - Planifiez l'audit interne et la revue de direction avant chaque visite.
integrate:
  questions:
    - Peut-on intégrer ISO 42001 à ISO 27001 ?
  answer: ISO 42001 et ISO 27001 peuvent former un seul système, partageant maîtrise documentaire, audit interne, revue de direction et actions correctives. Un organisme de certification accrédité pour les deux peut généralement combiner les audits.
  steps:
    - Veillez à ce que les risques, impacts et mesures liés à l'IA restent visibles.
soa:
  questions:
    - Qu'est-ce que la déclaration d'applicabilité dans ISO 42001 ?
  answer: La déclaration d'applicabilité d'ISO 42001 liste les mesures dont vous avez besoin et justifie chaque inclusion et chaque exclusion de l'annexe A. Elle découle de votre traitement des risques liés à l'IA.
  steps:
    - Reliez chaque mesure à un risque ou à une exigence.
