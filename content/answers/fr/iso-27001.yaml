what-is-it:
  questions:
    - Qu'est-ce qu'ISO 27001 ?
    - iso 27001 définition
    - Un client n'arrête pas de parler de 27001 et je ne sais pas du tout ce que c'est. Pouvez-vous m'expliquer simplement ?
  answer: "ISO 27001 est la norme internationale du système de management de la sécurité de l'information : une méthode pour repérer les risques qui pèsent sur vos informations, les traiter et vérifier l'efficacité du traitement. Des organisations de toute taille peuvent être certifiées selon cette norme par un organisme de certification indépendant."
  steps:
    - Cherchez qui vous la demande, pour quel service et pour quand.
what-is-isms:
  questions:
    - Qu'est-ce qu'un SMSI selon ISO 27001 ?
    - SMSI définition
    - On nous dit qu'il nous faut un système de management de la sécurité. C'est un logiciel, un classeur ou autre chose ?
  answer: Un système de management de la sécurité de l'information (SMSI) est l'ensemble des politiques, rôles, processus et enregistrements par lesquels une organisation gère ses risques de sécurité. ISO 27001 exige de le mettre en place, de le faire vivre et de l'améliorer sans cesse ; c'est une façon de travailler plutôt qu'un produit.
  steps:
    - Listez vos routines de sécurité existantes et le responsable de chacune.
mandatory:
  questions:
    - ISO 27001 est-elle une obligation légale générale ?
    - iso 27001 obligatoire pour toutes les entreprises ?
    - La loi oblige-t-elle toute entreprise qui détient des données clients à obtenir ce certificat de sécurité ?
  answer: ISO 27001 est une norme volontaire. Elle ne s'impose à vous que si un contrat, un appel d'offres ou une règle nationale ou sectorielle précise la demande.
  steps:
    - Cherchez une clause de certification dans vos contrats clients et les règles de votre secteur.
who-needs-it:
  questions:
    - Qui a besoin d'ISO 27001 ?
    - quelles entreprises ont besoin de la 27001
    - On vend des logiciels à d'autres entreprises. Comment savoir s'il nous faut ce certificat de sécurité ?
  answer: "ISO 27001 est surtout utile aux organisations à qui leurs clients confient des données ou des systèmes : éditeurs de logiciels et fournisseurs cloud, services informatiques, prestataires d'externalisation et fournisseurs de la finance, de la santé ou de l'État. Le déclencheur habituel est un client ou un appel d'offres qui demande le certificat."
  steps:
    - Comptez les affaires de l'année écoulée où des acheteurs l'ont demandée.
small-company:
  questions:
    - Une petite entreprise peut-elle être certifiée ISO 27001 ?
    - "27001 possible pour une petite start-up ?"
    - Nous ne sommes que six. Peut-on quand même obtenir le certificat de sécurité ?
  answer: ISO 27001 ne fixe aucun minimum d'effectif, de chiffre d'affaires ou d'ancienneté. Une petite entreprise doit respecter les mêmes articles qu'une grande, mais ses documents et ses mesures peuvent être bien plus simples.
  steps:
    - Désignez un seul pilote et gardez des documents courts.
benefits:
  questions:
    - Quels sont les avantages d'ISO 27001 ?
    - pourquoi se certifier 27001
    - Mon patron demande ce que ce certificat de sécurité nous apporterait vraiment. Que lui répondre ?
  answer: La certification ISO 27001 donne aux clients une preuve indépendante que vous gérez la sécurité, ce qui ouvre des appels d'offres et raccourcit les évaluations de sécurité. En interne, elle apporte des responsabilités claires, des dépenses fondées sur le risque et une meilleure préparation aux incidents.
  steps:
    - Argumentez à partir des affaires retardées et des heures passées sur les questionnaires.
worth-it-startup:
  questions:
    - ISO 27001 vaut-elle le coup pour une jeune start-up ?
    - quand une start-up doit passer la 27001
    - On vient de se lancer et le budget est serré. Faut-il viser le certificat maintenant ou attendre ?
  answer: ISO 27001 devient rentable pour une start-up quand les affaires qui en dépendent pèsent plus que son coût et plusieurs mois de travail à temps partiel. D'ici là, mettez en place les mesures de base et gardez des enregistrements, pour être certifié plus vite quand les acheteurs le demanderont.
  steps:
    - Demandez à vos principaux prospects s'il leur faut le certificat pour signer.
requirements:
  questions:
    - Quelles sont les principales exigences d'ISO 27001 ?
    - résumé exigences 27001
    - En deux mots, que doit faire une entreprise pour respecter cette norme de sécurité ?
  answer: ISO 27001 exige un périmètre défini, un leadership et une politique, l'appréciation et le traitement des risques, des objectifs, des personnes compétentes, des documents maîtrisés, une mesure des performances, un audit interne, une revue de direction et des actions correctives. Vous appliquez aussi les mesures qu'appellent vos risques et justifiez toute exclusion de l'annexe A.
  steps:
    - Commencez par une analyse des écarts sur les articles 4 à 10.
clause-structure:
  questions:
    - Quels sont les articles d'ISO 27001 ?
    - "27001 liste chapitres 4 à 10"
    - J'ai ouvert la norme et je m'y suis perdu. Comment ses sections numérotées sont-elles organisées ?
  answer: "ISO 27001 compte sept articles d'exigences : 4 contexte, 5 leadership, 6 planification, 7 support, 8 fonctionnement, 9 évaluation des performances et 10 amélioration. Les articles 0 à 3 sont introductifs, et l'annexe A énumère les mesures de référence."
  steps:
    - Attribuez un responsable à chacun des articles 4 à 10.
annex-a:
  questions:
    - Qu'est-ce que l'annexe A d'ISO 27001 ?
    - annexe a explication
    - Tout le monde parle de la liste à la fin de la norme. À quoi sert-elle ?
  answer: L'annexe A d'ISO 27001 est une liste de référence de mesures de sécurité de l'information. Vous y comparez les mesures choisies lors du traitement des risques pour vérifier que rien de nécessaire ne manque, et consignez le résultat dans la déclaration d'applicabilité.
  steps:
    - Appréciez d'abord vos risques, puis parcourez la liste.
control-count:
  questions:
    - Combien y a-t-il de mesures dans ISO 27001 ?
    - annexe a nombre de contrôles 93 ou 114
    - Un site parle de 114 mesures de sécurité et un autre de 93. Lequel a raison aujourd'hui ?
  answer: ISO 27001:2022 compte 93 mesures dans l'annexe A. Le chiffre de 114 est celui de l'édition 2013, désormais remplacée.
  steps:
    - Vérifiez que vos modèles utilisent la liste de 2022.
four-themes:
  questions:
    - Quels sont les quatre thèmes de mesures d'ISO 27001 ?
    - catégories annexe a
    - Comment les mesures de sécurité de la norme sont-elles regroupées, et combien y en a-t-il par groupe ?
  answer: "ISO 27001:2022 répartit l'annexe A en quatre thèmes : mesures organisationnelles (A.5, 37 mesures), liées aux personnes (A.6, 8), physiques (A.7, 14) et technologiques (A.8, 34)."
  steps:
    - Répartissez les thèmes entre la direction, les RH, les services généraux et l'informatique.
clauses-vs-controls:
  questions:
    - Quelle est la différence entre les articles et les mesures d'ISO 27001 ?
    - clauses vs annexe a
    - Pourquoi y a-t-il deux séries de numéros dans la norme, certains précédés d'un A et d'autres pas ?
  answer: Les articles 4 à 10 d'ISO 27001 décrivent le système de management et sont tous obligatoires. Les mesures de l'annexe A, numérotées avec un A, sont des protections individuelles que vous appliquez ou excluez selon vos risques et vos obligations.
  steps:
    - Suivez les articles et les mesures dans deux listes distinctes.
current-version:
  questions:
    - Quelle est la version en vigueur d'ISO 27001 ?
    - dernière édition 27001
    - Je vais acheter la norme de sécurité. L'édition de quelle année dois-je prendre ?
  answer: L'édition en vigueur est ISO/IEC 27001:2022, publiée en octobre 2022, accompagnée de l'amendement 1:2024 sur le changement climatique. Elle a remplacé l'édition 2013.
  steps:
    - Procurez-vous le texte de 2022 et son amendement.
changes-2022:
  questions:
    - Qu'est-ce qui a changé entre ISO 27001:2013 et ISO 27001:2022 ?
    - "27001 2013 vs 2022"
    - Je n'ai pas travaillé sur cette norme depuis des années. Qu'est-ce qui est différent maintenant ?
  answer: "ISO 27001:2022 a fait passer l'annexe A de 114 mesures en 14 domaines à 93 en quatre thèmes, dont 11 nouvelles. Les articles ont peu changé : s'y ajoutent la planification des modifications du SMSI (6.3), des critères de processus et le choix des exigences des parties intéressées que le SMSI prend en charge."
  steps:
    - Recherchez les numéros de mesures de 2013 dans vos anciens documents.
eleven-new:
  questions:
    - Quelles sont les 11 nouvelles mesures d'ISO 27001:2022 ?
    - liste nouveaux contrôles annexe a 2022
    - Quelles mesures de sécurité ont été ajoutées lors de la dernière refonte de la norme ?
  answer: Les 11 nouvelles mesures d'ISO 27001:2022 sont le renseignement sur les menaces, la sécurité des services cloud, la préparation des TIC à la continuité d'activité, la surveillance de la sécurité physique, la gestion des configurations, la suppression des informations, le masquage des données, la prévention des fuites de données, les activités de surveillance, le filtrage web et le codage sécurisé.
  steps:
    - Vérifiez que chacune figure dans votre déclaration d'applicabilité.
transition-deadline:
  questions:
    - Quelle était la date limite pour passer à ISO 27001:2022 ?
    - date limite transition 27001
    - Pour quelle date les entreprises devaient-elles quitter l'ancienne édition ?
  answer: La transition vers ISO 27001:2022 a pris fin le 31 octobre 2025, trois ans après la publication de cette édition.
  steps:
    - Vérifiez quelle édition figure sur votre certificat.
old-certificate-valid:
  questions:
    - Un certificat ISO 27001:2013 est-il encore valable ?
    - certificat 27001:2013 toujours accepté comme en vigueur ?
    - Un fournisseur a envoyé un certificat pour l'édition 2013 avec une date en 2026. Compte-t-il encore ?
  answer: Les certificats ISO 27001:2013 accrédités ont expiré ou été retirés à la fin de la transition, le 31 octobre 2025, quelle que soit la date imprimée dessus. Seuls les certificats selon l'édition 2022 sont en vigueur.
  steps:
    - Demandez un certificat mentionnant ISO/IEC 27001:2022.
missed-transition:
  questions:
    - Que se passe-t-il si l'on a manqué la transition vers ISO 27001:2022 ?
    - transition 27001 ratée que faire
    - On n'est jamais passés à la nouvelle édition. Comment récupérer notre certificat ?
  answer: Une organisation qui a manqué la transition vers ISO 27001:2022 n'est plus certifiée et doit normalement repasser un audit initial, avec les étapes 1 et 2. L'essentiel du SMSI existant est réutilisable une fois mis à jour.
  steps:
    - Cessez de vous dire certifié.
    - Mettez à jour le traitement des risques et la déclaration d'applicabilité, puis réservez l'audit.
climate-amendment:
  questions:
    - Qu'exige l'amendement d'ISO 27001 sur le changement climatique ?
    - "27001 amendement 1 2024"
    - L'auditeur nous a parlé de changement climatique pendant un audit de sécurité. Qu'est-on censés avoir fait ?
  answer: L'amendement 1:2024 à ISO 27001 vous demande de déterminer si le changement climatique est un enjeu pertinent pour le SMSI, et note que les parties intéressées peuvent avoir des exigences à ce sujet. Conclure de façon motivée qu'il n'est pas pertinent est acceptable.
  steps:
    - Consignez votre décision en tenant compte des inondations, de la chaleur et des coupures de courant.
get-a-copy:
  questions:
    - Où se procurer ISO 27001 ?
    - "27001 pdf téléchargement gratuit"
    - J'aimerais lire le texte même de la norme. Où le trouver, et faut-il payer ?
  answer: ISO 27001 est un document protégé par le droit d'auteur, vendu par l'ISO et les organismes nationaux de normalisation comme le BSI, le DIN et l'ANSI. Seul un aperçu est gratuit sur le site de l'ISO, et les copies intégrales publiées ailleurs sont en général sans licence.
  steps:
    - Achetez un exemplaire sous licence et vérifiez combien de personnes peuvent l'utiliser.
compliant-vs-certified:
  questions:
    - Quelle est la différence entre être conforme à ISO 27001 et être certifié ISO 27001 ?
    - "27001 aligné vs certifié"
    - Un fournisseur dit suivre la norme mais ne parle pas de certificat. Quelle est la différence ?
  answer: Se dire « conforme » à ISO 27001 ou « aligné » sur elle est une affirmation de l'organisation elle-même. « Certifié » signifie qu'un organisme de certification indépendant a audité le SMSI et délivré un certificat indiquant un périmètre et une date d'expiration.
  steps:
    - Demandez le certificat chaque fois que l'affirmation compte.
fines:
  questions:
    - ISO 27001 prévoit-elle des amendes en cas de non-conformité ?
    - la 27001 a ses propres amendes ?
    - L'auditeur peut-il nous mettre une amende si on enfreint les règles de la norme ?
  answer: ISO 27001 ne prévoit aucune amende, et ni l'ISO ni un organisme de certification ne peut en infliger. Une non-conformité peut vous coûter le certificat et violer les contrats qui l'exigent, tandis que des textes comme le RGPD ont leurs propres sanctions.
  steps:
    - Vérifiez ce que disent vos contrats en cas de perte de la certification.
guarantee-security:
  questions:
    - La certification ISO 27001 garantit-elle qu'une entreprise est sécurisée ?
    - "27001 veut dire aucune fuite ?"
    - Si on obtient le certificat, ça veut dire qu'on ne peut pas être piratés ?
  answer: Un certificat ISO 27001 montre qu'un audit par échantillonnage a constaté un système opérationnel de gestion des risques de sécurité sur un périmètre donné. Il ne garantit pas l'absence de vulnérabilités ni de violations.
  steps:
    - Continuez à tester vos défenses entre les audits.
only-it:
  questions:
    - ISO 27001 ne concerne-t-elle que l'informatique ?
    - "27001 simple projet informatique ?"
    - Peut-on tout confier à l'équipe technique et laisser les autres en dehors ?
  answer: ISO 27001 couvre les personnes, les locaux, les fournisseurs et le management autant que la technologie ; seules 34 de ses 93 mesures relèvent du thème technologique. La direction doit la piloter.
  steps:
    - Associez au projet les RH, le juridique, les services généraux et les achats.
individual-certified:
  questions:
    - Une personne peut-elle être certifiée ISO 27001 ?
    - certification 27001 individuelle vs entreprise
    - Un de nos salariés a réussi un examen 27001. Qu'est-ce que ça change pour le statut de la société ?
  answer: La certification ISO 27001 porte sur le système de management d'une organisation. Les personnes obtiennent des qualifications de formation comme Lead Implementer ou Lead Auditor, qui attestent leurs connaissances et ne certifient pas leur employeur.
  steps:
    - Présentez les qualifications du personnel séparément de la certification de l'entreprise.
implementer-vs-auditor:
  questions:
    - Quelle est la différence entre ISO 27001 Lead Implementer et Lead Auditor ?
    - formation lead auditor ou lead implementer
    - On m'a chargé de nous faire certifier. Laquelle des deux formations me convient ?
  answer: Une formation ISO 27001 Lead Implementer apprend à bâtir et à faire vivre un SMSI, tandis qu'une formation Lead Auditor apprend à l'auditer. Chacune dure en général environ cinq jours, avec un examen, et la norme n'exige ni l'une ni l'autre.
  steps:
    - Choisissez Lead Implementer si vous devez mener le projet.
recognised-worldwide:
  questions:
    - ISO 27001 est-elle reconnue à l'international ?
    - certificat 27001 reconnu à l'étranger ?
    - On a été certifiés en Grande-Bretagne par un organisme accrédité. Est-ce aussi reconnu en Amérique et en Asie ?
  answer: Les certificats ISO 27001 accrédités sont reconnus dans le monde entier grâce à la reconnaissance mutuelle entre organismes nationaux d'accréditation. Un acheteur peut néanmoins demander autre chose en plus, comme SOC 2 aux États-Unis.
  steps:
    - Demandez aux acheteurs de chaque nouveau marché quelle assurance ils attendent.
total-cost:
  questions:
    - Combien coûte la certification ISO 27001 ?
    - coût total 27001 petite entreprise
    - On est environ 25. Quel budget prévoir, tout compris, pour obtenir le certificat de sécurité ?
  answer: Une petite organisation dépense couramment de 10 000 £ à 40 000 £ environ la première année d'ISO 27001 pour l'audit, l'aide extérieure et les outils, sans compter le temps du personnel. Les prix varient beaucoup selon l'effectif, le périmètre, le pays et ce que vous faites vous-même.
  steps:
    - Demandez trois devis de certification et chiffrez l'aide extérieure à part.
audit-fee:
  questions:
    - Combien coûte l'audit de certification ISO 27001 lui-même ?
    - tarif auditeur 27001 étapes 1 et 2
    - Hors préparation, combien nous facturera l'organisme qui délivre le certificat ?
  answer: Le prix d'un audit ISO 27001 correspond aux jours d'audit multipliés par un tarif journalier, plus les frais de dossier et de déplacement. Pour une petite organisation, les étapes 1 et 2 réunies coûtent couramment de 5 000 £ à 15 000 £ environ, selon le pays et l'organisme de certification.
  steps:
    - Demandez un devis couvrant les trois années.
ongoing-cost:
  questions:
    - Combien coûte chaque année le maintien d'ISO 27001 ?
    - coût audit de surveillance 27001
    - Une fois le certificat obtenu, que continuera-t-on à payer ?
  answer: Chaque audit de surveillance ISO 27001 coûte en général environ un tiers de l'audit initial, et le renouvellement environ deux tiers. Ajoutez l'audit interne, la formation, les éventuels tests et outils, et le temps de la personne qui fait vivre le SMSI.
  steps:
    - Budgétez sur l'ensemble du cycle de trois ans.
reduce-cost:
  questions:
    - Comment réduire le coût d'ISO 27001 ?
    - obtenir la 27001 au moindre coût
    - On n'a presque pas de budget. Où économiser sans se retrouver avec un certificat sans valeur ?
  answer: Les meilleures économies sur ISO 27001 viennent d'un périmètre ciblé, de l'usage de vos outils existants, de documents courts rédigés vous-même et de la comparaison d'organismes de certification accrédités. Un certificat non accrédité est une fausse économie si les clients le refusent.
  steps:
    - N'achetez de l'aide extérieure que pour ce qui vous manque, comme l'audit interne.
how-long:
  questions:
    - Combien de temps faut-il pour être certifié ISO 27001 ?
    - durée mise en œuvre 27001
    - On part de zéro. Quand peut-on raisonnablement avoir le certificat en main ?
  answer: La certification ISO 27001 prend typiquement trois à six mois pour une petite entreprise bien organisée, et six à douze mois ou plus pour une plus grande. Les mesures existantes, le temps du personnel et la disponibilité des auditeurs dictent le rythme.
  steps:
    - Menez une analyse des écarts et réservez tôt les dates d'audit.
steps:
  questions:
    - Quelles sont les étapes de la certification ISO 27001 ?
    - feuille de route check-list 27001
    - Décrivez-moi le parcours, de zéro jusqu'au certificat.
  answer: Pour obtenir la certification ISO 27001, fixez le périmètre, appréciez les risques, choisissez les mesures et rédigez la déclaration d'applicabilité, puis appliquez les mesures et gardez des enregistrements. Tenez un audit interne et une revue de direction, et réussissez les audits d'étape 1 et d'étape 2.
  steps:
    - Transformez ces étapes en un plan avec des responsables et des dates.
where-to-start:
  questions:
    - Par où commencer avec ISO 27001 ?
    - "27001 première étape"
    - Ce dossier vient d'atterrir sur mon bureau et je n'ai jamais fait ça. Que faire la première semaine ?
  answer: Commencez ISO 27001 en cherchant ce que le certificat doit couvrir pour vos clients, en obtenant un sponsor à la direction et en ébauchant le périmètre. Lisez ensuite la norme et comparez-la à vos pratiques, avant d'acheter des outils ou de rédiger des politiques.
  steps:
    - Réservez une heure avec votre sponsor pour convenir du périmètre, du budget et de la date.
gap-analysis:
  questions:
    - Qu'est-ce qu'une analyse des écarts ISO 27001 ?
    - gap analysis 27001 définition
    - Un consultant veut commencer par mesurer le chemin qu'il nous reste à faire. En quoi ça consiste ?
  answer: Une analyse des écarts ISO 27001 compare vos pratiques actuelles aux articles 4 à 10 et à l'annexe A, et liste ce qui manque. Elle est facultative et ne remplace ni l'appréciation des risques ni l'audit interne.
  steps:
    - Donnez à chaque écart un responsable et une date.
consultant-needed:
  questions:
    - Faut-il un consultant pour ISO 27001 ?
    - consultant 27001 obligatoire ?
    - Doit-on payer un expert extérieur pour nous préparer au certificat ?
  answer: ISO 27001 n'exige pas de consultant, et beaucoup d'organisations la mettent en œuvre seules. L'aide extérieure est surtout utile quand personne n'a le temps ou l'expérience, ou pour un audit interne impartial.
  steps:
    - Vérifiez si quelqu'un en interne peut y consacrer du temps chaque semaine.
platform-needed:
  questions:
    - Faut-il une plateforme de conformité comme Vanta ou Drata pour ISO 27001 ?
    - outil GRC obligatoire pour la 27001 ?
    - Doit-on acheter un logiciel spécial pour gérer notre programme de sécurité et réussir l'audit ?
  answer: ISO 27001 n'exige aucun logiciel. Les plateformes peuvent faire gagner du temps dans la collecte des preuves, mais des documents, des tableurs et un outil de tickets suffisent à beaucoup de petites organisations.
  steps:
    - Comparez l'abonnement aux heures qu'il ferait gagner.
platform-green:
  questions:
    - Un score de 100 % dans Vanta, Drata ou Secureframe nous rend-il certifiés ISO 27001 ?
    - tableau de bord de conformité tout vert égale certifié ?
    - Notre outil dit que tous les contrôles sont bons. Peut-on maintenant dire aux clients qu'on a le certificat ?
  answer: Seuls l'audit et la décision d'un organisme de certification vous rendent certifié ISO 27001. Le score d'une plateforme reflète ses propres vérifications et ne peut pas montrer que le leadership, les décisions sur les risques et l'audit interne fonctionnent vraiment.
  steps:
    - Terminez votre audit interne et votre revue de direction, puis réservez l'étape 1.
templates:
  questions:
    - Peut-on utiliser des modèles pour les documents ISO 27001 ?
    - kit de politiques 27001 autorisé ?
    - J'ai trouvé un lot de politiques de sécurité toutes faites. Peut-on s'en servir comme point de départ ?
  answer: "Les modèles sont un point de départ acceptable pour les documents ISO 27001. Les auditeurs vous évaluent sur ce que disent vos documents : chaque règle doit donc être adaptée à ce que vous faites réellement."
  steps:
    - Avant d'approuver un modèle, supprimez toute promesse que vous ne pouvez pas prouver.
ai-written-policies:
  questions:
    - Peut-on utiliser l'IA pour rédiger les politiques ISO 27001 ?
    - documents SMSI rédigés par chatgpt autorisés ?
    - Peut-on faire écrire la première version de nos règles de sécurité par un chatbot ?
  answer: ISO 27001 ne restreint pas qui ou quoi rédige un document, mais celui-ci doit être relu et approuvé comme adapté. Les auditeurs repèrent en général un texte générique décrivant des rôles et des outils que vous n'avez pas.
  steps:
    - Faites confronter chaque affirmation à la réalité par le responsable du processus.
operating-period:
  questions:
    - Combien de temps le SMSI doit-il fonctionner avant l'audit ISO 27001 ?
    - mois de preuves nécessaires avant l'étape 2
    - On vient tout juste de lancer nos nouveaux processus. Quel historique l'auditeur voudra-t-il ?
  answer: ISO 27001 ne fixe aucune durée minimale de fonctionnement. Les organismes de certification attendent couramment environ trois mois d'enregistrements, ainsi qu'un audit interne et une revue de direction achevés.
  steps:
    - Demandez à votre organisme de certification ce qu'il attend avant de fixer les dates.
ready-for-audit:
  questions:
    - Comment savoir si l'on est prêt pour l'audit ISO 27001 ?
    - check-list préparation 27001
    - Qu'est-ce qui doit être terminé avant que je fasse venir l'auditeur externe ?
  answer: Vous êtes prêt pour la certification ISO 27001 lorsque le périmètre, la politique, les objectifs, l'appréciation des risques, le plan de traitement et la déclaration d'applicabilité sont approuvés et que les mesures produisent des enregistrements. Un audit interne et une revue de direction devraient être achevés, et leurs constats en cours de traitement.
  steps:
    - Tirez dix mesures au hasard et essayez d'en retrouver les preuves.
how-hard:
  questions:
    - À quel point ISO 27001 est-elle difficile à obtenir ?
    - "27001 difficile ou pas"
    - On fait assez attention à la sécurité, mais rien n'est formalisé. À quel point va-t-on en baver ?
  answer: ISO 27001 met à l'épreuve l'organisation plus que la compétence technique. Les équipes dont la sécurité de base est saine peinent surtout sur l'appréciation des risques, la tenue des enregistrements et la ponctualité des tâches récurrentes.
  steps:
    - Commencez à consigner les vérifications que vous faites déjà.
project-mistakes:
  questions:
    - Quelles sont les erreurs les plus fréquentes dans la mise en œuvre d'ISO 27001 ?
    - pièges projet 27001
    - Que regrettent d'habitude ceux qui s'y mettent pour la première fois ?
  answer: Les erreurs courantes avec ISO 27001 sont d'écrire des politiques que personne ne suit, de choisir les mesures avant d'apprécier les risques, de fixer un périmètre qui omet ce qu'achètent les clients, de tout laisser à une seule personne et de programmer l'audit interne trop tard.
  steps:
    - Confrontez votre plan à chacune d'elles.
outsource-isms:
  questions:
    - Peut-on externaliser la fonction de responsable sécurité pour ISO 27001 ?
    - RSSI externalisé autorisé pour la 27001 ?
    - Un expert extérieur à temps partiel peut-il piloter notre programme de sécurité ?
  answer: ISO 27001 permet à un spécialiste extérieur, comme un RSSI externalisé, d'être chargé de faire vivre le SMSI et d'en rendre compte. La direction doit néanmoins piloter et revoir elle-même le système.
  steps:
    - Inscrivez les missions et l'autorité dans le contrat.
customer-deadline:
  questions:
    - Que faire si un client exige ISO 27001 avant que nous l'ayons ?
    - client exige 27001 pas encore certifié
    - Un gros contrat dépend d'un certificat de sécurité qu'on n'aura pas avant des mois. Que proposer en attendant ?
  answer: Les clients qui demandent ISO 27001 acceptent souvent un plan daté, une lettre confirmant les audits réservés, un questionnaire rempli et la synthèse d'un test d'intrusion récent. Beaucoup signeront contre un engagement contractuel d'être certifié à une date convenue.
  steps:
    - Demandez quelles preuves provisoires leur permettraient de signer.
    - Gardez de la marge dans toute date promise.
evidence-types:
  questions:
    - Quelles preuves les auditeurs ISO 27001 veulent-ils voir ?
    - exemples de preuves audit 27001
    - Quel genre de justificatifs dois-je réunir pour montrer qu'on fait vraiment tout ça ?
  answer: "Les auditeurs ISO 27001 veulent des enregistrements datés montrant que les processus ont tourné comme décrit : revues des risques, comptes rendus, tickets, approbations, preuves de formation, revues d'accès, tests de restauration et contrôles des fournisseurs. Ils les confirment par des entretiens et en consultant vos systèmes en direct."
  steps:
    - Tenez un index indiquant où se trouvent les preuves de chaque mesure.
backdating:
  questions:
    - Peut-on antidater des enregistrements pour un audit ISO 27001 ?
    - antidater la preuve d'une revue oubliée ok ?
    - On a sauté une vérification en mars. Puis-je la rédiger maintenant avec la date de mars ?
  answer: Antidater, c'est falsifier une preuve, et cela peut vous coûter la certification ISO 27001. Une tâche oubliée que vous consignez, réalisez en retard et corrigez donne en général, au pire, un constat mineur.
  steps:
    - Faites la tâche maintenant, à la date du jour, et enregistrez une non-conformité.
pass-mark:
  questions:
    - Quelle note faut-il pour réussir ISO 27001 ?
    - pourcentage requis pour réussir la 27001
    - Quel score doit-on atteindre pour que l'auditeur nous valide ?
  answer: Un audit ISO 27001 ne donne ni note ni pourcentage. La certification est accordée lorsqu'aucune non-conformité majeure ne reste ouverte et que l'organisme de certification a accepté vos plans pour les éventuelles mineures.
  steps:
    - Cherchez d'abord les exigences totalement absentes.
who-certifies:
  questions:
    - Qui délivre les certificats ISO 27001 ?
    - qui peut certifier 27001
    - Faut-il demander le certificat à l'ISO ou à quelqu'un d'autre ?
  answer: Les certificats ISO 27001 sont délivrés par des organismes de certification indépendants, idéalement accrédités par un organisme d'accréditation reconnu comme UKAS, ANAB ou DAkkS. L'ISO publie la norme mais ne certifie personne.
  steps:
    - Présélectionnez des organismes dans l'annuaire d'un organisme d'accréditation.
choose-cb:
  questions:
    - Comment choisir un organisme de certification ISO 27001 ?
    - meilleur certificateur 27001 comment choisir
    - Beaucoup de cabinets d'audit proposent le certificat. Que dois-je regarder ?
  answer: Choisissez un organisme de certification dont l'accréditation couvre précisément ISO 27001. Comparez ensuite son expérience de votre secteur, sa notoriété auprès de vos clients, ses disponibilités et le prix sur trois ans.
  steps:
    - Vérifiez l'accréditation dans l'annuaire de l'organisme d'accréditation lui-même.
accreditation-vs-certification:
  questions:
    - Quelle est la différence entre accréditation et certification pour ISO 27001 ?
    - "27001 accrédité vs certifié"
    - Notre site doit-il dire que nous sommes accrédités ou certifiés ?
  answer: Les organisations sont certifiées ISO 27001 ; les organismes de certification qui les auditent sont accrédités. L'accréditation est un contrôle de la compétence et de l'impartialité de l'auditeur par un organisme comme UKAS ou ANAB.
  steps:
    - Présentez votre organisation comme certifiée.
unaccredited:
  questions:
    - Un certificat ISO 27001 non accrédité a-t-il de la valeur ?
    - certificat 27001 non accrédité UKAS
    - Un cabinet propose un certificat bien moins cher, mais aucune instance officielle ne le supervise. Où est le piège ?
  answer: "Un certificat ISO 27001 non accrédité ne s'accompagne d'aucun contrôle reconnu de la compétence ou de l'impartialité de l'émetteur. Beaucoup de grands clients et de marchés publics le refusent : vous risquez donc de payer la certification deux fois."
  steps:
    - Demandez à vos principaux clients s'ils exigent une certification accréditée.
self-certify:
  questions:
    - Peut-on se délivrer soi-même la certification ISO 27001 ?
    - autocertification 27001 vaut certification ?
    - Si on s'évalue nous-mêmes par rapport à la norme, peut-on se dire certifiés ?
  answer: La certification ISO 27001 ne peut venir que d'un organisme de certification indépendant. Vous pouvez déclarer vous-même votre conformité, mais devez la présenter comme une autoévaluation.
  steps:
    - Formulez toute autodéclaration de façon que personne ne la prenne pour un certificat.
stage-one:
  questions:
    - Comment se déroule un audit ISO 27001 d'étape 1 ?
    - audit étape 1 à quoi s'attendre
    - La première visite de l'auditeur a lieu le mois prochain. Que va-t-il regarder ?
  answer: L'audit ISO 27001 d'étape 1 vérifie la conception de votre SMSI et votre préparation à l'étape 2. L'auditeur lit le périmètre, la politique, l'appréciation des risques, la déclaration d'applicabilité et les autres documents clés, et liste les points à corriger.
  steps:
    - Ayez les documents clés approuvés et réunis au même endroit.
stage-two:
  questions:
    - Comment se déroule un audit ISO 27001 d'étape 2 ?
    - audit étape 2 à quoi s'attendre
    - On a passé la revue documentaire. En quoi consiste l'audit principal ?
  answer: L'audit ISO 27001 d'étape 2 vérifie que le SMSI fonctionne en pratique, par des entretiens, des observations et des échantillons d'enregistrements. Il s'achève par une réunion de clôture présentant les constats et la recommandation de l'auditeur sur la certification.
  steps:
    - Associez une personne et des preuves à chaque créneau du plan d'audit.
stage-difference:
  questions:
    - Quelle est la différence entre l'étape 1 et l'étape 2 d'ISO 27001 ?
    - étape 1 vs étape 2
    - Pourquoi l'auditeur doit-il venir deux fois avant qu'on ait le certificat ?
  answer: Dans la certification ISO 27001, l'étape 1 vérifie que le SMSI est bien conçu et prêt, et l'étape 2 qu'il est mis en œuvre et efficace. Les deux sont nécessaires pour un premier certificat ; l'étape 1 seule ne confère aucun statut.
  steps:
    - Laissez du temps entre les deux pour corriger les points relevés.
stage-gap:
  questions:
    - Combien de temps sépare l'étape 1 de l'étape 2 d'ISO 27001 ?
    - délai entre étape 1 et 2
    - Combien de temps après la première visite l'audit principal doit-il avoir lieu ?
  answer: L'intervalle entre les étapes 1 et 2 d'ISO 27001 est en général de deux à huit semaines, selon ce qu'il faut corriger. Les organismes de certification refont couramment l'étape 1 s'il s'écoule plus de six mois environ.
  steps:
    - Confirmez l'intervalle maximal admis par votre organisme de certification.
audit-days:
  questions:
    - Combien de jours dure un audit de certification ISO 27001 ?
    - durée audit 27001 selon effectif
    - Combien de temps dois-je bloquer pour les auditeurs externes ?
  answer: Un audit initial ISO 27001 part d'environ cinq jours-auditeur jusqu'à dix personnes, et d'environ dix jours pour une cinquantaine, les deux étapes réunies. L'organisme de certification ajuste cette durée à la complexité et aux sites selon ISO/IEC 27006-1.
  steps:
    - Demandez le calcul de la durée d'audit avec votre devis.
remote-audit:
  questions:
    - Un audit ISO 27001 peut-il se faire à distance ?
    - audit 27001 en distanciel possible ?
    - On n'a pas de bureaux. L'auditeur peut-il le faire en visio ?
  answer: Les audits ISO 27001 peuvent se dérouler à distance lorsque l'organisme de certification le juge efficace, ce qui est courant pour les organisations sans locaux. Les bureaux ou centres de données importants pour le périmètre peuvent tout de même exiger une visite.
  steps:
    - Convenez de la méthode dès la demande de devis.
major-vs-minor:
  questions:
    - Quelle est la différence entre une non-conformité majeure et une mineure en ISO 27001 ?
    - NC majeure vs mineure
    - L'auditeur a classé certains problèmes comme gros et d'autres comme petits. Qu'est-ce qui en décide ?
  answer: Une non-conformité majeure compromet la capacité du SMSI à atteindre ses résultats, comme l'absence totale d'audit interne. Une mineure est un écart isolé dans un processus qui fonctionne. Ces niveaux viennent des règles de certification plutôt que d'ISO 27001.
  steps:
    - Demandez sur quelle exigence et quelle preuve repose chaque constat.
pass-with-minors:
  questions:
    - Peut-on être certifié ISO 27001 avec des non-conformités mineures ?
    - réussir la 27001 avec des écarts mineurs ?
    - L'auditeur a trouvé trois petits problèmes. Peut-on quand même avoir le certificat ?
  answer: Les non-conformités mineures n'empêchent pas la certification ISO 27001 dès lors que l'organisme de certification a accepté votre plan de correction et d'action corrective. Il en vérifie normalement le résultat à l'audit suivant.
  steps:
    - Envoyez le plan, avec les causes et les dates, avant l'échéance.
fail-audit:
  questions:
    - Que se passe-t-il si l'on échoue à l'audit de certification ISO 27001 ?
    - non-conformité majeure à l'étape 2 et ensuite
    - Si l'auditeur trouve quelque chose de grave la première fois, faut-il tout recommencer ?
  answer: Une non-conformité majeure à l'étape 2 d'ISO 27001 bloque le certificat jusqu'à ce que vous la corrigiez et que l'organisme de certification vérifie la correction. Si ce n'est pas possible dans les six mois suivant le dernier jour de l'audit, l'étape 2 doit être refaite.
  steps:
    - Convenez des preuves nécessaires et d'une date de suivi.
nc-deadline:
  questions:
    - De combien de temps dispose-t-on pour corriger une non-conformité ISO 27001 ?
    - délai pour lever les écarts d'audit
    - L'auditeur nous a relevé des écarts la semaine dernière. Pour quand tout doit-il être réglé ?
  answer: ISO 27001 ne fixe aucun délai pour lever les non-conformités ; c'est l'organisme de certification qui le fait. Il demande couramment un plan sous 30 jours environ, la correction des majeures sous 90 jours environ et celle des mineures pour l'audit suivant.
  steps:
    - Relevez les dates exactes dans votre rapport d'audit.
ofi:
  questions:
    - Faut-il donner suite à une opportunité d'amélioration issue d'un audit ISO 27001 ?
    - piste d'amélioration obligatoire à traiter ?
    - L'auditeur a fait des suggestions qui n'étaient pas des écarts. Est-on obligés de les appliquer ?
  answer: "Une opportunité d'amélioration est une suggestion plutôt qu'un manquement à ISO 27001 : y donner suite est donc facultatif. Les auditeurs demandent en général, la fois suivante, si vous l'avez examinée."
  steps:
    - Consignez une décision pour chacune.
common-findings:
  questions:
    - Quelles sont les non-conformités ISO 27001 les plus fréquentes ?
    - principaux écarts audit 27001
    - Sur quoi les entreprises se font-elles d'habitude épingler par l'auditeur ?
  answer: Les constats ISO 27001 fréquents sont des audits internes incomplets, des revues de direction sans tous les éléments d'entrée requis, des appréciations des risques périmées, une déclaration d'applicabilité éloignée de la réalité, des objectifs non mesurés, des comptes de partants encore actifs et des fournisseurs non revus.
  steps:
    - Vérifiez chacun de ces points un mois avant l'audit.
who-interviewed:
  questions:
    - Qui est interrogé lors d'un audit ISO 27001 ?
    - qui doit participer à l'audit 27001
    - Les agendas de qui dois-je réserver pour la visite de l'auditeur ?
  answer: Les auditeurs ISO 27001 interrogent en général la direction, le responsable du SMSI et les personnes chargées de l'informatique, du développement, des RH, des locaux et des fournisseurs. Ils peuvent aussi choisir des salariés quelconques pour tester la sensibilisation.
  steps:
    - Obtenez tôt le plan d'audit et désignez un suppléant pour chaque séance.
staff-questions:
  questions:
    - Quelles questions les auditeurs ISO 27001 posent-ils aux salariés ?
    - questions entretien personnel 27001
    - Je ne suis pas à l'informatique et je serai peut-être choisi pour parler à l'auditeur. Que va-t-on me demander ?
  answer: Les auditeurs ISO 27001 demandent en général aux salariés où trouver la politique de sécurité, ce qu'elle implique pour leur poste, comment ils manipulent les informations sensibles et comment ils signaleraient un incident. Personne n'a à réciter la politique.
  steps:
    - Répondez d'après ce que vous faites vraiment et, si vous ne savez pas, dites-le.
sampling:
  questions:
    - Comment les auditeurs ISO 27001 échantillonnent-ils les preuves ?
    - taille échantillon audit 27001
    - L'auditeur va-t-il éplucher chaque arrivée et chaque changement, ou seulement quelques-uns ?
  answer: Les auditeurs ISO 27001 choisissent un échantillon, souvent une poignée d'arrivées, de départs, de changements ou de fournisseurs dans une liste complète, et l'élargissent s'ils trouvent des problèmes. La norme ne fixe aucune taille d'échantillon.
  steps:
    - Préparez des listes complètes dans lesquelles l'auditeur choisira.
certificate-arrival:
  questions:
    - Combien de temps après l'étape 2 le certificat ISO 27001 est-il délivré ?
    - attente du certificat après l'audit
    - L'audit s'est bien passé. Quand reçoit-on le papier lui-même ?
  answer: Un certificat ISO 27001 arrive en général deux à huit semaines après l'étape 2. L'organisme de certification doit d'abord accepter votre réponse aux éventuels constats et faire prendre la décision par une personne extérieure à l'équipe d'audit.
  steps:
    - Renvoyez rapidement vos plans d'actions correctives.
audit-before-cert:
  questions:
    - Faut-il un audit interne et une revue de direction avant la certification ISO 27001 ?
    - audit interne obligatoire avant l'étape 2 ?
    - Doit-on vraiment se contrôler nous-mêmes et faire un bilan avec la direction avant le grand audit externe ?
  answer: Les organismes de certification attendent un audit interne et une revue de direction achevés avant d'accorder la certification ISO 27001. L'absence de l'un ou de l'autre est normalement une non-conformité majeure, et beaucoup d'organismes veulent les deux dès l'étape 1.
  steps:
    - Faites d'abord l'audit, pour que la revue puisse en examiner les résultats.
audit-day-tips:
  questions:
    - Comment se comporter pendant un audit ISO 27001 ?
    - conseils jour de l'audit 27001
    - C'est mon premier audit demain et je stresse. Des conseils pour le jour J ?
  answer: Lors d'un audit ISO 27001, répondez à la question posée, dites la vérité et montrez l'enregistrement. Si vous ne savez pas, dites-le et allez chercher la personne qui sait, et tenez une liste des demandes et des constats qui se dessinent.
  steps:
    - Testez à l'avance vos identifiants et le partage d'écran.
audit-types:
  questions:
    - Quelle est la différence entre les audits ISO 27001 internes et externes ?
    - audit première seconde tierce partie
    - Pourquoi doit-on s'auditer nous-mêmes alors qu'on paie déjà un cabinet extérieur pour le faire ?
  answer: Un audit interne ISO 27001 est votre propre contrôle, mené par des salariés ou un auditeur engagé, et la norme l'exige. Un audit externe est réalisé par un organisme de certification ou un client, et ne remplace pas l'audit interne.
  steps:
    - Programmez l'audit interne bien avant l'audit externe.
own-policy-finding:
  questions:
    - Un auditeur ISO 27001 peut-il relever une non-conformité à notre propre politique ?
    - écart pour non-respect d'une règle interne plus stricte que la norme ?
    - On a écrit qu'on vérifierait chaque mois mais on l'a fait chaque trimestre. Peut-on être pénalisés alors que la norme ne donne aucun chiffre ?
  answer: Un audit ISO 27001 vous évalue à la fois sur la norme et sur les règles de votre propre SMSI. Manquer une fréquence ou une étape que vous avez vous-même fixée est une non-conformité, même si la norme en demande moins.
  steps:
    - Révisez formellement toute règle que vous ne pouvez pas tenir.
validity:
  questions:
    - Combien de temps un certificat ISO 27001 est-il valable ?
    - durée de validité certificat 27001
    - Une fois obtenu, il dure combien d'années ?
  answer: Un certificat ISO 27001 est valable trois ans, à condition de réussir les audits de surveillance des années intermédiaires. Un audit de renouvellement avant l'expiration ouvre le cycle suivant.
  steps:
    - Notez dans votre agenda les dates d'expiration et de surveillance.
surveillance:
  questions:
    - Qu'est-ce qu'un audit de surveillance ISO 27001 ?
    - audit de surveillance points vérifiés
    - On a réussi l'an dernier et l'auditeur revient. Sur quoi portera cette visite ?
  answer: Un audit de surveillance ISO 27001 est un contrôle plus court vérifiant que le SMSI fonctionne toujours. Il couvre l'audit interne, la revue de direction, les constats antérieurs, les changements, l'avancement des objectifs et l'usage de la marque de certification, ainsi qu'un échantillon de mesures.
  steps:
    - Commencez par la preuve que les constats de l'an dernier sont levés.
audit-frequency:
  questions:
    - À quelle fréquence ont lieu les audits externes ISO 27001 ?
    - fréquence surveillance 27001
    - Une fois certifiés, tous les combien l'auditeur externe revient-il ?
  answer: "Les audits externes ISO 27001 ont lieu au moins une fois par année civile : surveillance les deux années suivant la certification, puis renouvellement la troisième. Le premier audit de surveillance doit intervenir dans les 12 mois suivant la décision de certification."
  steps:
    - À la fin de chaque audit, réservez le suivant.
recertification:
  questions:
    - Comment se passe le renouvellement de la certification ISO 27001 ?
    - renouveler certificat 27001
    - Nos trois ans sont presque écoulés. Que faut-il faire pour renouveler ?
  answer: Le renouvellement ISO 27001 est un audit de l'ensemble du SMSI et de ses performances sur le cycle, en général sans nouvelle étape 1. L'audit et la levée de toute non-conformité majeure devraient être achevés avant l'expiration du certificat.
  steps:
    - Réservez-le environ trois mois avant l'expiration.
expired:
  questions:
    - Que se passe-t-il si notre certificat ISO 27001 expire ?
    - rétablir un certificat 27001 expiré
    - On a laissé passer la date de renouvellement. Est-ce rattrapable, et comment ?
  answer: Une fois le certificat ISO 27001 expiré, vous n'êtes plus certifié. L'organisme de certification peut le rétablir dans les six mois si les travaux de renouvellement en suspens sont achevés ; au-delà, il faut au moins un audit d'étape 2.
  steps:
    - Appelez l'organisme de certification et suspendez toute mention de la certification.
lose-certificate:
  questions:
    - Peut-on perdre sa certification ISO 27001 ?
    - certificat 27001 peut être retiré ?
    - Une fois qu'on a le certificat, peut-on nous le reprendre avant son terme ?
  answer: Un organisme de certification peut suspendre ou retirer un certificat ISO 27001 pour des non-conformités majeures non résolues, des audits de surveillance manqués, un usage abusif de la marque ou des impayés. La suspension vient normalement d'abord, avec un délai pour régulariser.
  steps:
    - Lisez les conditions de suspension de votre contrat de certification.
major-at-surveillance:
  questions:
    - Que se passe-t-il après une non-conformité majeure lors d'un audit de surveillance ISO 27001 ?
    - NC majeure en surveillance
    - On est déjà certifiés et le contrôle de cette année a trouvé quelque chose de grave. Et maintenant ?
  answer: Après une non-conformité majeure en surveillance, un certificat ISO 27001 reste normalement valable pendant que vous corrigez le problème dans le délai fixé par l'organisme de certification. Un contrôle de suivi vérifie la correction, et le dépassement du délai entraîne la suspension.
  steps:
    - Remontez le sujet à la direction et soumettez un plan.
breach-loses-cert:
  questions:
    - Une violation de données annule-t-elle automatiquement la certification ISO 27001 ?
    - piratage égale perte du certificat 27001 ?
    - On vient de subir un rançongiciel. Cela suffit-il à nous faire perdre le certificat ?
  answer: Un incident de sécurité n'est pas en soi une non-conformité ISO 27001 ; ne pas suivre vos procédures en est une. Les organismes de certification regardent comment vous avez réagi et ce que vous en avez appris, et peuvent mener un audit spécial après une violation grave.
  steps:
    - Gardez une trace complète de la réponse et des enseignements.
transfer:
  questions:
    - Peut-on changer d'organisme de certification ISO 27001 en cours de cycle ?
    - transférer un certificat 27001 à un autre certificateur ?
    - On n'est pas contents de notre cabinet d'audit. Peut-on en changer sans tout recommencer ?
  answer: Un certificat ISO 27001 accrédité et valide peut être transféré à un autre organisme accrédité, après examen par celui-ci de vos rapports d'audit et des constats ouverts. Le cycle en cours se poursuit normalement, mais un certificat suspendu ne peut pas être transféré.
  steps:
    - Gardez l'ancien contrat jusqu'à la délivrance du nouveau certificat.
parent-covers:
  questions:
    - Le certificat ISO 27001 d'une maison mère couvre-t-il automatiquement ses filiales ?
    - certificat groupe couvre toutes les entités par défaut ?
    - Notre siège est certifié. Cela suffit-il pour que notre société sœur le soit aussi ?
  answer: Un certificat ISO 27001 ne couvre que les entités, sites et activités de son périmètre déclaré. Une filiale n'est couverte que si elle fait partie de ce SMSI et est incluse dans la certification.
  steps:
    - Lisez le certificat et son annexe listant les sites.
verify-certificate:
  questions:
    - Comment vérifier qu'un certificat ISO 27001 est authentique ?
    - vérifier si une entreprise est certifiée 27001
    - Un fournisseur nous a envoyé son certificat en PDF. Comment savoir s'il est vrai ?
  answer: Vérifiez un certificat ISO 27001 dans le registre de l'organisme émetteur ou une base comme IAF CertSearch, ou en interrogeant l'émetteur. Confirmez ensuite auprès de l'organisme d'accréditation que l'émetteur est accrédité pour ISO 27001. L'ISO ne tient aucun registre.
  steps:
    - Conservez une copie datée du résultat.
read-certificate:
  questions:
    - Que vérifier sur le certificat ISO 27001 d'un fournisseur ?
    - que montre un certificat 27001
    - Le certificat du fournisseur est vrai, mais comment savoir s'il couvre ce qu'on achète ?
  answer: Sur un certificat ISO 27001, vérifiez l'entité juridique, le libellé du périmètre, les sites, l'édition, la date d'expiration, la marque d'accréditation et la version de la déclaration d'applicabilité. Le périmètre doit inclure le service que vous achetez.
  steps:
    - Demandez la déclaration d'applicabilité pour voir les exclusions.
advertise:
  questions:
    - Comment peut-on communiquer sur notre certification ISO 27001 ?
    - règles d'usage logo 27001
    - Le marketing veut claironner le certificat. Que peut-il dire, et où ?
  answer: Vous pouvez afficher la marque de votre organisme de certification sur vos sites et supports commerciaux et dire « certifié ISO/IEC 27001:2022 ». Ne laissez pas entendre que l'ISO vous a certifié, qu'un produit est certifié ou que des activités hors périmètre sont couvertes.
  steps:
    - Donnez au marketing une phrase approuvée mentionnant le périmètre.
share-report:
  questions:
    - ISO 27001 oblige-t-elle à communiquer notre rapport d'audit aux clients ?
    - rapport d'audit 27001 doit être public ?
    - Un client veut le compte rendu complet de l'auditeur. La norme nous oblige-t-elle à le lui remettre ?
  answer: ISO 27001 n'oblige pas à communiquer les rapports d'audit ; la preuve publique est le certificat. Un contrat peut exiger davantage, et certaines organisations proposent une synthèse sous accord de confidentialité.
  steps:
    - Vérifiez le contrat et les conditions de l'organisme de certification avant de le communiquer.
questionnaires:
  questions:
    - La certification ISO 27001 mettra-t-elle fin à tous les questionnaires de sécurité ?
    - "27001 remplace tous les questionnaires fournisseurs ?"
    - Une fois certifiés, peut-on compter ne plus jamais remplir ces longs formulaires clients ?
  answer: La certification ISO 27001 raccourcit en général les évaluations de sécurité des clients, mais n'y met pas fin. Les grands acheteurs et ceux qui sont réglementés posent toujours des questions sur leurs propres données et vos mesures précises.
  steps:
    - Gardez un dossier standard avec le certificat et des réponses types.
maintain:
  questions:
    - Que faut-il faire chaque année pour maintenir ISO 27001 ?
    - calendrier activités annuelles 27001
    - On a le certificat. Qu'est-ce qui le maintient en vie désormais ?
  answer: Une année ISO 27001 type comprend une revue des risques, un audit interne, une revue de direction, une revue des politiques, la formation du personnel, des revues des accès et des fournisseurs, des tests de reprise et l'audit externe. La norme vous laisse fixer la plupart des périodicités, et les auditeurs attendent des enregistrements tout au long de l'année.
  steps:
    - Répartissez les tâches sur un calendrier, avec des responsables.
scope-statement:
  questions:
    - Comment formuler le périmètre sur un certificat ISO 27001 ?
    - exemple libellé périmètre 27001
    - Il nous faut une phrase pour le certificat disant ce qu'il couvre. À quoi doit-elle ressembler ?
  answer: "Le libellé d'un périmètre ISO 27001 devrait nommer les activités et services couverts en termes simples et sans visée promotionnelle. Par exemple : « le développement, l'exploitation et le support du service de paie Acme, conformément à la déclaration d'applicabilité version 2 »."
  steps:
    - Vérifiez qu'un client y reconnaîtrait le service qu'il achète.
soc2-to-iso:
  questions:
    - Quel travail supplémentaire ISO 27001 demande-t-elle si l'on a déjà SOC 2 ?
    - écart de soc 2 à 27001
    - On a déjà un rapport SOC chaque année. Que reste-t-il à faire pour le certificat ISO ?
  answer: "La plupart des contrôles SOC 2 sont réutilisables pour ISO 27001. S'y ajoute d'ordinaire le système de management : contexte et périmètre, méthode de risque définie, déclaration d'applicabilité, objectifs, audit interne, revue de direction et actions correctives."
  steps:
    - Faites correspondre vos contrôles à l'annexe A, puis traitez les articles 4 à 10.
vs-27002:
  questions:
    - Quelle est la différence entre ISO 27001 et ISO 27002 ?
    - "27001 vs 27002"
    - Il y a deux normes qui ont presque le même numéro. Sur laquelle est-on audités ?
  answer: ISO 27001 contient les exigences ; c'est la norme selon laquelle vous êtes certifié. ISO 27002 donne des recommandations pour mettre en œuvre les mêmes mesures de l'annexe A et n'est pas certifiable.
  steps:
    - Prenez la 27001 comme examen et la 27002 comme manuel.
gdpr-compliant:
  questions:
    - ISO 27001 nous rend-elle conformes au RGPD ?
    - "27001 couvre tout le rgpd ?"
    - Si on a le certificat de sécurité, la loi européenne sur la vie privée est-elle réglée ?
  answer: ISO 27001 soutient les obligations de sécurité du RGPD, mais ne couvre ni la base légale, ni les mentions d'information, ni les droits des personnes. La certification ne prouve pas la conformité au RGPD.
  steps:
    - Menez une analyse des écarts distincte sur la protection des données.
nis2-compliant:
  questions:
    - ISO 27001 suffit-elle à elle seule pour NIS2 ?
    - "27001 satisfait automatiquement tout nis2 ?"
    - On est certifiés. Peut-on supposer que la directive européenne sur la cybersécurité ne nous demande rien de plus ?
  answer: NIS2 ajoute des obligations absentes d'ISO 27001, dont une alerte précoce sous 24 heures et une notification sous 72 heures pour les incidents importants. La norme couvre une bonne part de la gestion des risques requise, mais le droit national décide du poids d'un certificat.
  steps:
    - Comparez votre périmètre et vos mesures à votre loi nationale NIS2.
nis2-requires:
  questions:
    - La directive NIS2 exige-t-elle elle-même la certification ISO 27001 ?
    - certificat 27001 obligatoire dans la directive nis2 ?
    - Le texte de la directive européenne sur la cybersécurité dit-il qu'on doit détenir le certificat ISO ?
  answer: La directive NIS2 exige des mesures de gestion des risques, mais pas la certification ISO 27001. Les lois nationales peuvent aller plus loin ou reconnaître la certification comme moyen de démontrer la conformité.
  steps:
    - Vérifiez les règles de chaque pays qui vous supervise.
dora:
  questions:
    - ISO 27001 nous rend-elle conformes à DORA ?
    - "27001 suffit pour dora ?"
    - On est une société de paiement certifiée. Est-ce que ça règle les obligations européennes de résilience financière ?
  answer: ISO 27001 est une base utile pour DORA, mais ne suffit pas à le respecter. DORA ajoute une classification et une notification des incidents imposées, des tests de résilience, un registre des contrats TIC, des clauses contractuelles obligatoires et des obligations propres à l'organe de direction.
  steps:
    - Comparez votre SMSI à DORA et à ses normes techniques.
pci:
  questions:
    - ISO 27001 remplace-t-elle PCI DSS ?
    - "27001 à la place de pci ?"
    - On accepte les paiements par carte. Notre certificat ISO peut-il tenir lieu des contrôles du secteur des cartes ?
  answer: PCI DSS fixe des mesures précises pour les données de cartes de paiement et a sa propre validation, qu'un certificat ISO 27001 ne remplace pas. Beaucoup de politiques et d'enregistrements peuvent servir aux deux.
  steps:
    - Demandez à votre acquéreur quelle validation PCI DSS il exige.
vs-nist-csf:
  questions:
    - Quelle est la différence entre ISO 27001 et le NIST Cybersecurity Framework ?
    - "27001 vs nist csf"
    - Notre conseil hésite entre la norme ISO et le cadre américain gratuit. Comment se comparent-ils ?
  answer: ISO 27001 fixe des exigences auditables et mène à un certificat. Le NIST Cybersecurity Framework est un ensemble gratuit de résultats attendus pour évaluer et décrire votre sécurité, sans certification officielle ; beaucoup d'organisations utilisent les deux.
  steps:
    - Choisissez ISO 27001 si les clients veulent une preuve indépendante.
vs-cyber-essentials:
  questions:
    - Quelle est la différence entre ISO 27001 et Cyber Essentials ?
    - "27001 vs cyber essentials plus"
    - Société britannique, on hésite entre le label de sécurité de base du gouvernement et celui de l'ISO. Comment se comparent-ils ?
  answer: Cyber Essentials est un dispositif britannique qui vérifie cinq mesures techniques fixes et se renouvelle chaque année. ISO 27001 est une norme internationale fondée sur le risque, qui couvre aussi le management, les personnes, les locaux et les fournisseurs. Détenir l'un ne donne pas l'autre.
  steps:
    - Vérifiez lequel vos contrats citent ; certains exigent les deux.
vs-9001:
  questions:
    - Quelle est la différence entre ISO 27001 et ISO 9001 ?
    - "27001 vs 9001"
    - On a déjà le certificat qualité. En quoi celui de sécurité est-il différent ?
  answer: ISO 9001 gère la qualité des produits et services, et ISO 27001 la sécurité de l'information. Elles ont la même structure d'articles, mais ISO 27001 ajoute l'appréciation et le traitement des risques de sécurité, l'annexe A et la déclaration d'applicabilité.
  steps:
    - Réutilisez vos processus d'audit, de revue et de gestion documentaire.
vs-27701:
  questions:
    - Quelle est la différence entre ISO 27001 et ISO 27701 ?
    - "27001 vs 27701"
    - Un client a parlé d'une version vie privée de la norme de sécurité. Quel rapport avec la nôtre ?
  answer: ISO 27001 gère la sécurité de l'information, et ISO 27701 la protection de la vie privée pour les responsables du traitement et sous-traitants de données personnelles. L'édition 2019 d'ISO 27701 était une extension d'ISO 27001 ; l'édition 2025 peut être utilisée seule.
  steps:
    - Demandez si les clients veulent aussi une certification vie privée.
vs-27017-27018:
  questions:
    - Quel est le lien entre ISO 27017, ISO 27018 et ISO 27001 ?
    - "27017 27018 vs 27001"
    - Les géants du cloud affichent deux numéros de plus à côté du certificat principal. Qu'est-ce que c'est ?
  answer: ISO 27017 ajoute des recommandations sur la sécurité du cloud, et ISO 27018 sur la protection des données personnelles par un sous-traitant de cloud public. Toutes deux sont facultatives et en général évaluées en complément d'un audit ISO 27001.
  steps:
    - Ne les ajoutez que si vous fournissez des services cloud et que les acheteurs les demandent.
vs-42001:
  questions:
    - Quelle est la différence entre ISO 27001 et ISO 42001 ?
    - "27001 vs 42001"
    - On développe des produits d'IA et on a le certificat de sécurité. Qu'apporterait celui sur l'IA ?
  answer: ISO 27001 gère la sécurité de l'information, y compris celle des systèmes d'IA du périmètre. ISO 42001 gère l'IA plus largement, avec ses impacts sur les personnes et la société, la transparence et la qualité des données. Elles ont la même structure mais sont certifiées séparément.
  steps:
    - Étendez vos processus de risque et d'audit existants si vous ajoutez ISO 42001.
define-scope:
  questions:
    - Comment définir le périmètre ISO 27001 ?
    - déterminer le périmètre du SMSI
    - Comment décider quelles parties de l'entreprise doivent être couvertes ?
  answer: Fondez le périmètre ISO 27001 sur votre contexte, les exigences des parties intéressées et vos interfaces avec d'autres organisations, et mettez-le par écrit. En pratique, partez des services qui comptent pour les clients et incluez les personnes, systèmes et sites qui les soutiennent.
  steps:
    - Tracez la frontière et repérez ce qui la traverse.
partial-scope:
  questions:
    - ISO 27001 peut-elle ne couvrir qu'une partie d'une entreprise ?
    - périmètre 27001 limité à un produit ou un service autorisé ?
    - Pourrait-on certifier seulement notre service cloud et laisser le reste de l'entreprise de côté ?
  answer: Un périmètre ISO 27001 peut se limiter à un produit, un site ou un service, mais le certificat ne couvre alors que cette partie. Vous devez tout de même tenir compte de ses dépendances envers le reste de l'entreprise.
  steps:
    - Vérifiez que ce périmètre réduit satisfera vos clients.
exclude-clauses:
  questions:
    - Peut-on exclure l'un des articles 4 à 10 d'ISO 27001 ?
    - écarter un chapitre principal comme non applicable ?
    - On est tout petits. Peut-on laisser tomber les parties sur les autoaudits et les bilans de direction ?
  answer: L'article 1 d'ISO 27001 interdit à quiconque se déclare conforme d'exclure l'un des articles 4 à 10, quelle que soit sa taille. Seules les mesures de l'annexe A peuvent être exclues, avec une justification.
  steps:
    - Satisfaites chaque article de la façon la plus simple qui fonctionne.
cloud-in-scope:
  questions:
    - Quelle place l'hébergement cloud a-t-il dans un périmètre ISO 27001 ?
    - AWS dans le périmètre du SMSI ou pas
    - Tout ce qu'on fait tourner est sur les serveurs de quelqu'un d'autre. Où s'arrête notre responsabilité ?
  answer: Vos comptes, votre configuration et vos données dans le cloud font partie de votre périmètre ISO 27001. Les installations du fournisseur restent en dehors, comme une dépendance que vous gérez par les mesures relatives aux fournisseurs et au cloud.
  steps:
    - Faites figurer le fournisseur et le partage des responsabilités dans votre document de périmètre.
context:
  questions:
    - Que signifie « contexte de l'organisation » dans ISO 27001 ?
    - article 4.1 exemples enjeux internes et externes
    - On m'a demandé de lister ce qui, dans l'entreprise et en dehors, influe sur la sécurité. Que met-on dans cette liste ?
  answer: Dans ISO 27001, le contexte désigne les enjeux internes et externes qui influent sur ce que votre SMSI peut accomplir. Ce sont typiquement la réglementation, les menaces, les marchés clients, la technologie, la culture et les effectifs.
  steps:
    - Listez les principaux enjeux et reliez-les à vos risques.
interested-parties:
  questions:
    - Qui sont les parties intéressées dans ISO 27001 ?
    - article 4.2 exemples parties intéressées
    - Je dois lister qui se soucie de notre sécurité et ce que chacun attend. Qui doit y figurer ?
  answer: Dans ISO 27001, les parties intéressées sont celles que concerne votre sécurité de l'information, en général les clients, régulateurs, salariés, propriétaires et fournisseurs. Vous devez les identifier, ainsi que leurs exigences pertinentes et celles que le SMSI prendra en charge.
  steps:
    - Dressez un tableau de chaque partie, de ses exigences et de la façon dont vous y répondez.
top-management-duties:
  questions:
    - Qu'exige ISO 27001 de la direction ?
    - article 5.1 exigences de leadership
    - Je suis le directeur général. Que dois-je faire personnellement dans tout ça ?
  answer: ISO 27001 exige que la direction fixe la politique et les objectifs, fournisse les ressources, attribue les responsabilités, intègre la sécurité aux processus métier et passe le SMSI en revue. Elle peut déléguer des tâches mais doit montrer elle-même son engagement.
  steps:
    - Inscrivez la revue de direction à l'agenda des dirigeants.
ciso-required:
  questions:
    - ISO 27001 exige-t-elle un RSSI ?
    - responsable sécurité dédié obligatoire 27001 ?
    - Doit-on embaucher un responsable de la sécurité à plein temps pour être certifiés ?
  answer: ISO 27001 n'exige ni RSSI ni poste à plein temps. La direction doit charger quelqu'un de maintenir la conformité du SMSI et de rendre compte de ses performances, et un salarié déjà en poste peut faire les deux.
  steps:
    - Consignez qui assume ces deux missions.
roles:
  questions:
    - Quels rôles et responsabilités ISO 27001 exige-t-elle ?
    - liste des rôles SMSI
    - Pour quelles fonctions de sécurité doit-on mettre un nom ?
  answer: ISO 27001 demande une direction, une personne responsable de la conformité du SMSI et d'en rendre compte, des propriétaires des risques et des auditeurs internes impartiaux, ainsi que des responsables pour les actifs et les tâches de sécurité. Une même personne peut cumuler plusieurs rôles s'ils ne sont pas en conflit.
  steps:
    - Publiez un bref tableau des rôles et des noms.
policy-content:
  questions:
    - Que doit contenir la politique de sécurité de l'information ISO 27001 ?
    - article 5.2 contenu de la politique PSSI
    - Je rédige notre déclaration principale sur la sécurité. Que doit-il y avoir dedans ?
  answer: La politique de sécurité de l'information ISO 27001 doit être adaptée à votre organisation, énoncer les objectifs de sécurité ou la façon de les fixer, et s'engager au respect des exigences applicables et à l'amélioration continue. Elle doit être écrite et diffusée, et n'a pas de longueur imposée.
  steps:
    - Rédigez une ou deux pages à faire approuver par la direction.
objectives:
  questions:
    - Qu'exige ISO 27001 pour les objectifs de sécurité de l'information ?
    - exigences article 6.2
    - On nous a dit de fixer des buts en matière de sécurité. Quelles règles doivent-ils respecter ?
  answer: Les objectifs ISO 27001 doivent être écrits, cohérents avec la politique, éclairés par vos obligations et vos risques, mesurables si possible, suivis, communiqués et mis à jour. Chacun exige un plan indiquant les actions, les ressources, le responsable, l'échéance et la façon de juger le résultat.
  steps:
    - Réunissez les objectifs et leurs plans dans un seul tableau.
objective-examples:
  questions:
    - Quels sont de bons exemples d'objectifs de sécurité ISO 27001 ?
    - exemples objectifs SMSI
    - Je ne vois pas quels buts de sécurité fixer pour l'année. Des idées ?
  answer: Des objectifs ISO 27001 typiques sont une disponibilité du service de 99,9 %, la correction des vulnérabilités critiques sous 14 jours, le retrait des accès des partants sous un jour ouvré et la formation de chaque arrivant dans son premier mois. Choisissez ceux qui répondent à vos principaux risques.
  steps:
    - Retenez des cibles pour lesquelles vous avez déjà des données.
planning-changes:
  questions:
    - Qu'exige l'article 6.3 d'ISO 27001 ?
    - planification des modifications SMSI
    - On réorganise le pilotage de la sécurité et on élargit ce qui est couvert. Comment faut-il gérer ça ?
  answer: L'article 6.3 d'ISO 27001 exige que les modifications du SMSI lui-même, comme un périmètre élargi, une nouvelle méthode de risque ou des rôles réattribués, soient menées de façon planifiée. Il n'impose aucun document particulier.
  steps:
    - Notez le but, les effets, le responsable et la date de chaque modification.
competence-evidence:
  questions:
    - Comment démontrer les compétences pour ISO 27001 ?
    - article 7.2 preuves matrice de compétences
    - L'auditeur veut la preuve que nos gens savent faire leur travail de sécurité. Que lui donner ?
  answer: ISO 27001 exige de définir les compétences nécessaires aux fonctions touchant à la sécurité et de garder la preuve des études, de la formation ou de l'expérience. La preuve habituelle est un tableau des compétences étayé par des CV et des attestations de formation, avec des actions pour les lacunes.
  steps:
    - Commencez par le responsable du SMSI, les administrateurs et l'auditeur interne.
communication-plan:
  questions:
    - ISO 27001 exige-t-elle un plan de communication écrit ?
    - article 7.4 document obligatoire ?
    - Faut-il un document formel sur qui dit quoi à qui en matière de sécurité ?
  answer: ISO 27001 exige de décider quoi communiquer sur le SMSI, quand, à qui et comment. Un plan écrit n'est pas obligatoire, même si un simple tableau en est la preuve habituelle.
  steps:
    - Listez vos communications de sécurité régulières, internes et externes.
segregation:
  questions:
    - Que signifie la séparation des tâches dans ISO 27001 ?
    - A.5.3 exemples de tâches incompatibles
    - Quelles tâches ne doivent pas être faites par la même personne ?
  answer: Dans ISO 27001, la séparation des tâches consiste à répartir les tâches incompatibles pour que personne ne puisse, seul, commettre et dissimuler une fraude ou une erreur. Les conflits typiques sont demander et approuver un accès, ou écrire et mettre en production un changement.
  steps:
    - Listez vos paires de tâches incompatibles et qui tient chaque côté.
risk-how:
  questions:
    - Comment mener une appréciation des risques ISO 27001 ?
    - étapes analyse de risques 27001
    - Je dois déterminer ce qui pourrait mal tourner avec nos informations. Comment m'y prendre ?
  answer: Pour une appréciation des risques ISO 27001, fixez vos critères, identifiez les risques pour la confidentialité, l'intégrité et la disponibilité, et donnez à chacun un propriétaire. Cotez les conséquences et la vraisemblance, puis comparez le résultat à vos critères pour classer les risques à traiter.
  steps:
    - Écrivez la méthode, puis tenez un atelier avec les responsables d'équipe.
risk-required:
  questions:
    - L'appréciation des risques est-elle obligatoire pour ISO 27001 ?
    - analyse de risques obligatoire même si toutes les mesures sont appliquées ?
    - On compte adopter toutes les mesures de la liste. Faut-il quand même analyser nos risques ?
  answer: "ISO 27001 exige toujours une appréciation des risques, avec des résultats consignés. Les mesures découlent du traitement des risques : adopter toute l'annexe A ne la remplace donc pas."
  steps:
    - Reliez chaque mesure retenue à un risque ou à une obligation.
risk-method:
  questions:
    - ISO 27001 impose-t-elle une méthode d'appréciation des risques ?
    - méthode d'analyse de risques précise obligatoire ?
    - Y a-t-il une seule façon officielle de noter nos risques ?
  answer: ISO 27001 accepte toute méthode de risque documentée donnant des résultats cohérents et comparables, qu'elle soit qualitative ou quantitative. La matrice 5 sur 5 est facultative.
  steps:
    - Choisissez la méthode la plus simple que les managers comprendront.
asset-based:
  questions:
    - Une appréciation des risques ISO 27001 doit-elle être fondée sur les actifs ?
    - approche actif menace vulnérabilité obligatoire ?
    - Doit-on lister les menaces pour chaque portable et chaque serveur, un par un ?
  answer: ISO 27001 n'exige pas d'identifier les risques actif par actif. Une appréciation par scénarios, qui envisage par exemple un rançongiciel ou la panne d'un fournisseur, est tout aussi conforme.
  steps:
    - Servez-vous de l'inventaire des actifs pour vérifier que les scénarios n'oublient rien.
risk-frequency:
  questions:
    - À quelle fréquence ISO 27001 exige-t-elle une appréciation des risques ?
    - fréquence de revue analyse de risques
    - On a fait notre liste de risques au printemps dernier. Quand faut-il la refaire ?
  answer: ISO 27001 exige des appréciations des risques aux intervalles que vous planifiez et chaque fois qu'un changement important est envisagé ou survient. Une fois par an est un usage plutôt qu'une règle, et vous êtes tenu par l'intervalle que vous fixez.
  steps:
    - Indiquez l'intervalle et les déclencheurs dans votre méthode.
risk-register:
  questions:
    - Que doit contenir un registre des risques ISO 27001 ?
    - colonnes registre des risques
    - Je construis un tableau des risques de sécurité. Quels en-têtes me faut-il ?
  answer: ISO 27001 demande de consigner chaque risque, son propriétaire, ses conséquences, sa vraisemblance, son niveau et sa priorité. Les registres ajoutent en général les mesures existantes, le traitement choisi, le risque résiduel et l'acceptation du propriétaire ; un tableur convient.
  steps:
    - Conservez une copie datée de chaque appréciation.
risk-examples:
  questions:
    - Quels sont les risques de sécurité de l'information typiques pour ISO 27001 ?
    - exemples de risques SMSI
    - Je suis devant un tableau de risques vide. Que mettent les autres entreprises dans le leur ?
  answer: Les risques ISO 27001 typiques comprennent l'hameçonnage et la prise de contrôle de comptes, les rançongiciels, la mauvaise configuration du cloud, les logiciels non corrigés, les appareils perdus, les données mal adressées, les abus internes, la défaillance d'un fournisseur, l'échec des sauvegardes et la dépendance à une personne clé.
  steps:
    - Reformulez chacun en fonction de vos propres systèmes et données.
risk-scoring:
  questions:
    - Comment coter les risques pour ISO 27001 ?
    - matrice vraisemblance x impact
    - Comment transformer une inquiétude en un chiffre comparable aux autres ?
  answer: ISO 27001 exige de déterminer le niveau de chaque risque d'après ses conséquences et sa vraisemblance réaliste. La plupart des organisations cotent les deux de 1 à 5 et les multiplient, avec une définition écrite de chaque cote.
  steps:
    - Définissez les échelles en argent, en durée d'arrêt et en fréquence.
risk-owner:
  questions:
    - Qui doit être propriétaire d'un risque dans ISO 27001 ?
    - propriétaire du risque définition
    - Il faut un nom en face de chaque risque. Celui de qui ?
  answer: Dans ISO 27001, le propriétaire d'un risque est une personne qui a la responsabilité et l'autorité de le gérer, en général le responsable de l'activité touchée. Les propriétaires des risques approuvent le plan de traitement et acceptent le risque résiduel.
  steps:
    - Évitez de désigner le responsable sécurité pour tout.
acceptance-criteria:
  questions:
    - Que sont les critères d'acceptation des risques dans ISO 27001 ?
    - seuil d'appétence au risque SMSI
    - Comment décider quels risques sont assez petits pour vivre avec ?
  answer: Les critères d'acceptation des risques sont vos propres règles sur les risques tolérables ; ISO 27001 les exige mais ne fixe aucun seuil. Une formule courante accepte d'office les cotes faibles et envoie les plus élevées en traitement ou à l'approbation d'un dirigeant.
  steps:
    - Convenez du seuil avec la direction avant la cotation.
treatment-options:
  questions:
    - Quelles sont les options de traitement des risques dans ISO 27001 ?
    - quatre façons de traiter un risque
    - On a trouvé nos risques. Quels choix a-t-on pour chacun ?
  answer: Les options de traitement habituelles d'ISO 27001 sont de réduire un risque par des mesures, de l'éviter en cessant l'activité, de le partager par une assurance ou un contrat, ou de l'accepter en connaissance de cause.
  steps:
    - Consignez l'option et son motif pour chaque risque.
treatment-plan:
  questions:
    - Qu'est-ce qu'un plan de traitement des risques ISO 27001 ?
    - contenu PTR
    - L'auditeur veut notre plan pour faire face aux risques. À quoi doit-il ressembler ?
  answer: Le plan de traitement des risques ISO 27001 expose comment les traitements choisis seront mis en place, et les propriétaires des risques doivent l'approuver. Il liste en général chaque action avec son risque, son responsable, son échéance et son état.
  steps:
    - Obtenez par écrit l'approbation des propriétaires.
accept-risk:
  questions:
    - ISO 27001 permet-elle d'accepter un risque au lieu de le corriger ?
    - acceptation du risque autorisée ?
    - Une correction coûterait plus cher que le dommage qu'elle évite. Peut-on décider de vivre avec ?
  answer: ISO 27001 permet d'accepter un risque si la décision suit vos critères d'acceptation et est prise par le propriétaire du risque. L'acceptation ne vous libère pas de vos obligations légales ou contractuelles.
  steps:
    - Consignez qui l'a accepté, pourquoi et quand il sera réexaminé.
residual:
  questions:
    - Qu'est-ce que le risque résiduel dans ISO 27001 ?
    - risque résiduel définition et validation
    - Même après nos corrections, il reste du danger. Que fait-on de cette part ?
  answer: Le risque résiduel est ce qui subsiste après traitement. ISO 27001 exige que le propriétaire du risque l'accepte.
  steps:
    - Recotez chaque risque traité et consignez l'acceptation du propriétaire.
soa:
  questions:
    - Qu'est-ce que la déclaration d'applicabilité d'ISO 27001 ?
    - DdA SoA définition et contenu
    - J'entends sans cesse parler d'un document listant les mesures de sécurité qui nous concernent. Que contient-il ?
  answer: La déclaration d'applicabilité ISO 27001 liste vos mesures nécessaires, la raison de l'inclusion de chacune et si elle est mise en œuvre. Elle donne aussi le motif de chaque exclusion d'une mesure de l'annexe A.
  steps:
    - Bâtissez un tableau avec une ligne par mesure de l'annexe A et par mesure qui vous est propre.
soa-mandatory:
  questions:
    - La déclaration d'applicabilité est-elle obligatoire pour ISO 27001 ?
    - DdA obligatoire ?
    - A-t-on vraiment besoin du tableau des mesures qu'on applique ou pas ?
  answer: Toute organisation qui se déclare conforme à ISO 27001 doit produire une déclaration d'applicabilité. Les organismes de certification la lisent à l'étape 1 et en citent la version sur le certificat.
  steps:
    - Donnez-lui un numéro de version, une date et un approbateur.
all-controls:
  questions:
    - Les 93 mesures de l'annexe A sont-elles toutes obligatoires dans ISO 27001 ?
    - faut-il appliquer tous les contrôles de l'annexe a ?
    - Doit-on appliquer chaque mesure de la liste, même celles qui ne nous correspondent pas ?
  answer: ISO 27001 exige d'examiner les 93 mesures de l'annexe A, mais de ne mettre en œuvre que celles qu'appellent vos risques et vos obligations. Chaque exclusion doit être justifiée dans la déclaration d'applicabilité.
  steps:
    - Rédigez un motif précis pour chaque exclusion.
justify-exclusion:
  questions:
    - Comment justifier l'exclusion d'une mesure ISO 27001 ?
    - exemples justification d'exclusion DdA
    - Que dois-je écrire en face d'une mesure qui, selon nous, ne nous concerne pas ?
  answer: Justifiez une exclusion ISO 27001 en montrant qu'aucun risque, texte ou contrat n'appelle la mesure, par exemple « tout le développement est réalisé en interne » pour le développement externalisé. Les auditeurs refusent en général un simple « non applicable » ou « trop petit ».
  steps:
    - Confrontez chaque motif à votre registre des risques et à vos contrats.
unfinished-controls:
  questions:
    - Tous les traitements de risques doivent-ils être achevés avant la certification ISO 27001 ?
    - toutes les actions de traitement terminées avant l'étape 2 ?
    - Quelques améliorations prévues ne seront pas finies le jour de l'audit. Doivent-elles toutes l'être ?
  answer: Les traitements de risques ISO 27001 n'ont pas tous à être achevés avant la certification. Les auditeurs attendent un avancement conforme au plan et des retards acceptés par le propriétaire du risque, et il leur faut en général que la plupart des mesures fonctionnent.
  steps:
    - Indiquez l'état réel dans la déclaration d'applicabilité.
outsourced-control:
  questions:
    - Comment présenter les mesures externalisées dans la déclaration d'applicabilité ISO 27001 ?
    - DdA mesure assurée par un fournisseur applicable ou pas
    - Notre hébergeur s'occupe de certaines mesures. Comment dois-je les indiquer ?
  answer: Une mesure qu'appellent vos risques reste nécessaire selon ISO 27001, même si un fournisseur l'exécute. Les auditeurs attendent en général qu'elle apparaisse comme applicable et opérée par le fournisseur, ou clairement couverte par vos mesures relatives aux fournisseurs.
  steps:
    - Conservez comme preuve le rapport d'assurance du fournisseur.
gap-vs-risk:
  questions:
    - Quelle est la différence entre analyse des écarts et appréciation des risques dans ISO 27001 ?
    - analyse d'écarts vs analyse de risques
    - On a déjà pointé ce qui nous manque par rapport à la norme. En quoi évaluer les risques est-il différent ?
  answer: Une appréciation des risques ISO 27001 cherche ce qui pourrait nuire à vos informations et à quel point, et elle est obligatoire. Une analyse des écarts cherche les exigences que vous ne remplissez pas encore, et elle est facultative.
  steps:
    - Laissez les risques décider quels écarts de mesures comptent.
mandatory-documents:
  questions:
    - Quels documents sont obligatoires pour ISO 27001 ?
    - liste documents obligatoires 27001
    - Quel est le strict minimum à mettre par écrit ?
  answer: ISO 27001 exige de documenter le périmètre, la politique de sécurité, les processus d'appréciation et de traitement des risques, la déclaration d'applicabilité, le plan de traitement des risques et les objectifs. Elle exige aussi certains enregistrements, et les mesures applicables de l'annexe A ajoutent des éléments comme un inventaire des actifs et des procédures de gestion des incidents.
  steps:
    - Rédigez-les avant tout document facultatif.
mandatory-records:
  questions:
    - Quels enregistrements sont obligatoires pour ISO 27001 ?
    - liste enregistrements obligatoires 27001
    - À part les politiques, quelles preuves d'activité est-on obligés de garder ?
  answer: ISO 27001 exige des enregistrements sur les compétences, le fonctionnement des processus, les résultats de l'appréciation et du traitement des risques, la surveillance, les audits internes, les revues de direction, et les non-conformités avec leurs actions correctives. Les mesures applicables en ajoutent d'autres, comme les journaux.
  steps:
    - Donnez à chaque type d'enregistrement un emplacement et un responsable.
policy-per-control:
  questions:
    - ISO 27001 demande-t-elle une politique pour chaque mesure ?
    - "93 mesures 93 documents ?"
    - Dois-je rédiger un document distinct pour chaque mesure de sécurité ?
  answer: ISO 27001 n'exige pas une politique distincte pour chaque mesure de l'annexe A. Un document peut en couvrir beaucoup, et le volume rédigé peut refléter votre taille et votre complexité.
  steps:
    - Regroupez les règles selon ceux qui doivent les lire.
document-control:
  questions:
    - Qu'exige ISO 27001 pour la maîtrise des documents ?
    - article 7.5 gestion des versions
    - Comment gérer nos documents de sécurité pour que les gens utilisent la bonne version ?
  answer: ISO 27001 exige que les documents soient clairement identifiés, revus et approuvés, disponibles là où il le faut et protégés. Vous devez en maîtriser la diffusion, l'accès, le stockage, les versions, la conservation et l'élimination ; aucun système de numérotation n'est exigé.
  steps:
    - Gardez un seul emplacement de référence et archivez les anciennes versions.
record-retention:
  questions:
    - Combien de temps faut-il conserver les enregistrements ISO 27001 ?
    - durée de conservation enregistrements SMSI
    - Quand peut-on jeter les vieux rapports d'audit et comptes rendus de revue ?
  answer: ISO 27001 ne fixe aucune durée de conservation pour les enregistrements du SMSI ; vous la fixez selon vos besoins légaux, contractuels et métier. Il est courant de les garder au moins pendant le cycle de certification de trois ans.
  steps:
    - Ajoutez les enregistrements du SMSI à votre référentiel de conservation.
kpi-examples:
  questions:
    - Quels sont de bons KPI pour ISO 27001 ?
    - exemples indicateurs SMSI
    - Quels chiffres de sécurité présenter à la direction chaque trimestre ?
  answer: Les indicateurs ISO 27001 utiles comprennent les correctifs appliqués à temps, les accès des partants retirés à temps, le taux de formation, la couverture de l'authentification multifacteur, les tests de restauration réussis, le délai de résolution des incidents et les actions correctives en retard. La norme n'en impose aucun.
  steps:
    - Commencez par une poignée d'indicateurs susceptibles de changer une décision.
internal-audit:
  questions:
    - Qu'est-ce qu'un audit interne ISO 27001 ?
    - article 9.2 but de l'audit interne
    - On nous a dit qu'on doit s'auditer nous-mêmes. Qu'est-ce que ça veut dire ?
  answer: Un audit interne ISO 27001 est votre propre contrôle impartial vérifiant que le SMSI respecte la norme et vos règles, et qu'il est réellement mis en œuvre et tenu à jour. Il est obligatoire, et ses résultats sont consignés et communiqués à la direction.
  steps:
    - Choisissez un auditeur impartial et fixez une date.
internal-audit-frequency:
  questions:
    - À quelle fréquence ISO 27001 exige-t-elle des audits internes ?
    - fréquence audit interne annuelle ?
    - Tous les combien doit-on contrôler notre propre système de sécurité ?
  answer: ISO 27001 exige des audits internes à des intervalles planifiés que vous choisissez. La plupart des organisations auditent au moins une fois par an, et les organismes de certification s'attendent en général à voir une activité d'audit entre leurs visites.
  steps:
    - Fixez l'intervalle dans votre programme d'audit et respectez-le.
internal-auditor-who:
  questions:
    - Qui peut réaliser un audit interne ISO 27001 ?
    - exigences auditeur interne
    - On est une petite équipe sans service d'audit. Qui peut faire notre autocontrôle ?
  answer: Toute personne compétente, objective et impartiale, salariée ou consultante, peut réaliser un audit interne ISO 27001. Elle ne devrait pas auditer son propre travail.
  steps:
    - Formez un collègue d'une autre équipe ou engagez un auditeur extérieur.
audit-own-work:
  questions:
    - La personne qui pilote le SMSI devrait-elle en être le seul auditeur interne ISO 27001 ?
    - responsable SMSI audite son propre travail ok ?
    - J'ai écrit toutes les politiques et je gère tout. Puis-je aussi faire tout l'autoaudit ?
  answer: "ISO 27001 exige des audits internes objectifs et impartiaux : personne ne devrait donc auditer son propre travail. Le responsable du SMSI peut auditer les domaines gérés par d'autres, mais quelqu'un d'autre devrait couvrir ce qu'il a bâti et exploite."
  steps:
    - Répartissez l'audit entre deux personnes.
outsource-internal-audit:
  questions:
    - L'audit interne ISO 27001 peut-il être externalisé ?
    - consultant externe pour l'audit interne autorisé ?
    - Peut-on payer quelqu'un de l'extérieur pour faire notre autocontrôle ?
  answer: Un auditeur extérieur peut réaliser votre audit interne ISO 27001 s'il est compétent et impartial. Un consultant ne devrait pas auditer ce qu'il a lui-même bâti, et le programme et le suivi restent de votre responsabilité.
  steps:
    - Conservez le CV de l'auditeur avec le rapport.
auditor-certificate:
  questions:
    - Un auditeur interne ISO 27001 a-t-il besoin d'un certificat Lead Auditor ?
    - qualification auditeur interne obligatoire ?
    - Mon collègue doit-il réussir une formation officielle avant de contrôler notre système de sécurité ?
  answer: Les auditeurs internes ISO 27001 n'ont besoin d'aucun certificat. Ils doivent être compétents, par la formation ou l'expérience, et vous devez en garder la preuve.
  steps:
    - Consignez leur connaissance de la norme et de l'audit.
audit-all-yearly:
  questions:
    - L'audit interne ISO 27001 doit-il couvrir toutes les mesures chaque année ?
    - auditer les 93 mesures tous les ans ?
    - Doit-on passer toute la liste en revue à chaque autocontrôle annuel ?
  answer: ISO 27001 n'exige pas d'auditer chaque mesure tous les ans ; les programmes couvrent couramment l'ensemble sur le cycle de trois ans, en pondérant selon l'importance et les constats antérieurs. Les organismes de certification attendent en général une large couverture avant le premier certificat.
  steps:
    - Tenez un tableau indiquant quand chaque article et chaque mesure sont audités.
management-review:
  questions:
    - Qu'est-ce qu'une revue de direction ISO 27001 ?
    - article 9.3 signification
    - On me dit que les dirigeants doivent faire un bilan de la sécurité. À quoi ça sert ?
  answer: La revue de direction ISO 27001 est le contrôle planifié par lequel la direction vérifie que le SMSI reste adapté à l'organisation, suffisant et efficace. Elle examine une liste fixe d'éléments d'entrée et aboutit à des décisions consignées sur les améliorations et les changements.
  steps:
    - Programmez-la peu après l'audit interne.
review-frequency:
  questions:
    - À quelle fréquence ISO 27001 exige-t-elle une revue de direction ?
    - fréquence revue de direction
    - Combien de fois par an les dirigeants doivent-ils se réunir pour faire le point sur la sécurité ?
  answer: ISO 27001 exige des revues de direction à intervalles planifiés et ne fixe aucune fréquence. Une fois par an est le minimum d'usage.
  steps:
    - Choisissez un intervalle que les dirigeants tiendront.
review-agenda:
  questions:
    - Que doit couvrir une revue de direction ISO 27001 ?
    - ordre du jour revue de direction éléments d'entrée
    - Je prépare la réunion annuelle des dirigeants sur la sécurité. Que faut-il mettre à l'ordre du jour ?
  answer: "Une revue de direction ISO 27001 doit couvrir les actions antérieures, l'évolution du contexte et des besoins des parties intéressées, leurs retours, les résultats sur les risques et l'état de leur traitement, et les opportunités d'amélioration. Elle doit aussi couvrir les performances : tendances des non-conformités et actions correctives, mesures de performance, résultats d'audit et objectifs."
  steps:
    - Faites-en les rubriques de l'ordre du jour et du compte rendu.
review-attendees:
  questions:
    - Qui doit assister à la revue de direction ISO 27001 ?
    - participants revue de direction PDG
    - Les dirigeants sont occupés et proposent que l'équipe sécurité se réunisse sans eux. Qui doit vraiment être là ?
  answer: La revue de direction ISO 27001 doit être menée par la direction du périmètre du SMSI ; une revue tenue par la seule équipe sécurité ne satisfait pas l'article. Le responsable du SMSI et les principaux propriétaires des risques y participent en général.
  steps:
    - Indiquez les participants et leurs fonctions dans le compte rendu.
review-minutes:
  questions:
    - Quels enregistrements faut-il pour une revue de direction ISO 27001 ?
    - revue de direction compte rendu ou diapos
    - On a montré un diaporama aux dirigeants. Que doit-on garder d'autre de cette réunion ?
  answer: ISO 27001 exige un enregistrement des résultats de la revue de direction, c'est-à-dire de ses décisions sur les améliorations et les changements du SMSI. Des diapositives seules ne montrent que ce qui a été présenté.
  steps:
    - Consignez chaque décision avec un responsable et une date.
nonconformity:
  questions:
    - Qu'est-ce qu'une non-conformité dans ISO 27001 ?
    - non-conformité définition exemples
    - Le rapport dit qu'on a une « NC ». Qu'est-ce que ça veut dire ?
  answer: Une non-conformité ISO 27001 est le non-respect d'une exigence, de la norme ou de votre propre SMSI, comme une revue des accès omise. Vous devez la corriger, en examiner la cause et en garder une trace.
  steps:
    - Enregistrez celles que vous trouvez vous-même autant que les constats d'audit.
continual-improvement:
  questions:
    - Comment démontrer l'amélioration continue pour ISO 27001 ?
    - preuves article 10.1
    - L'auditeur veut voir qu'on progresse chaque année. Que lui montrer ?
  answer: ISO 27001 exige que le SMSI s'améliore sans cesse, mais ne fixe ni méthode ni quota. La preuve habituelle est un registre des améliorations issues des audits, incidents, indicateurs et revues, avec leurs résultats.
  steps:
    - Consignez les améliorations que vous apportez déjà.
policies-needed:
  questions:
    - Quelles politiques faut-il pour ISO 27001 ?
    - liste politiques 27001 combien
    - Quelles règles de sécurité une entreprise comme la nôtre devrait-elle avoir par écrit ?
  answer: ISO 27001 demande une politique générale de sécurité et des politiques thématiques adaptées à vos risques, sans nombre fixe. Les thèmes courants sont le contrôle d'accès, l'utilisation acceptable, la classification, la sauvegarde, la cryptographie, les fournisseurs et les incidents.
  steps:
    - Déduisez la liste de votre déclaration d'applicabilité.
policy-review:
  questions:
    - À quelle fréquence faut-il revoir les politiques selon ISO 27001 ?
    - fréquence de revue des politiques annuelle ?
    - Nos règles de sécurité ont été écrites il y a dix-huit mois. Quand faut-il les relire ?
  answer: ISO 27001 exige de revoir les politiques à intervalles planifiés et après un changement important. Une revue annuelle est habituelle mais pas imposée, et vous devez respecter l'intervalle choisi.
  steps:
    - Consignez chaque revue, même si rien ne change.
policy-acknowledge:
  questions:
    - ISO 27001 attend-elle que le personnel atteste avoir pris connaissance des politiques de sécurité ?
    - accusé de lecture des politiques nécessaire ?
    - Les gens doivent-ils confirmer qu'ils ont lu les règles de sécurité qui les concernent ?
  answer: La mesure A.5.1 d'ISO 27001 attend que les politiques soient communiquées au personnel et aux tiers concernés, et qu'ils attestent en avoir pris connaissance. Les auditeurs acceptent en général une confirmation électronique.
  steps:
    - Recueillez ces attestations à l'arrivée et après tout changement majeur.
inventory:
  questions:
    - Que doit comprendre un inventaire des actifs ISO 27001 ?
    - contenu registre des actifs A.5.9
    - J'ai la liste de nos portables. Que faut-il ajouter à la liste des choses à protéger ?
  answer: "Un inventaire des actifs ISO 27001 couvre vos informations et ce qui les supporte : données, matériel, logiciels, services cloud et ressources virtuelles. Chaque entrée doit avoir un propriétaire, et l'inventaire doit être exact et à jour."
  steps:
    - Commencez par vos principaux jeux de données et les systèmes qui les hébergent.
asset-owner:
  questions:
    - Qui est le propriétaire d'un actif dans ISO 27001 ?
    - responsabilités propriétaire d'actif
    - Quel nom met-on en face de chaque système ou jeu de données, et à quoi cette personne s'engage-t-elle ?
  answer: Dans ISO 27001, le propriétaire d'un actif est la personne qui répond de sa classification, de ses accès et de sa protection pendant toute sa vie. Ce n'est pas forcément son utilisateur.
  steps:
    - Désignez le responsable qui décide qui peut l'utiliser.
acceptable-use:
  questions:
    - Que doit couvrir une politique d'utilisation acceptable ISO 27001 ?
    - contenu charte informatique A.5.10
    - Je dois écrire ce que le personnel peut faire ou pas avec le matériel de l'entreprise. Que faut-il y mettre ?
  answer: Une politique d'utilisation acceptable ISO 27001 dit ce que l'on peut faire ou pas avec les informations et le matériel de l'entreprise, et ce qui est surveillé. Elle couvre en général la messagerie, Internet, les logiciels, les appareils personnels, le stockage cloud et les outils d'IA.
  steps:
    - Gardez-la assez courte pour que chaque arrivant la lise.
ai-tools:
  questions:
    - ISO 27001 interdit-elle ChatGPT et les autres outils d'IA ?
    - IA générative interdite par la 27001 ?
    - Doit-on empêcher le personnel d'utiliser des chatbots pour garder notre certificat ?
  answer: ISO 27001 n'interdit pas les outils d'IA. Fixez des règles sur les outils et les données autorisés, et évaluez chaque éditeur comme n'importe quel fournisseur cloud.
  steps:
    - Approuvez des outils précis et vérifiez leurs conditions de conservation et d'entraînement.
classification-levels:
  questions:
    - Quels niveaux de classification ISO 27001 exige-t-elle ?
    - niveaux schéma de classification des données
    - En combien de catégories de sensibilité trier nos informations, et comment s'appellent-elles ?
  answer: ISO 27001 n'impose ni le nombre ni le nom des niveaux de classification. Public, interne, confidentiel et restreint est un schéma courant ; l'essentiel est que la protection corresponde à chaque classe.
  steps:
    - Définissez trois ou quatre niveaux, avec des exemples et des règles de manipulation.
email-sensitive:
  questions:
    - ISO 27001 interdit-elle d'envoyer des données confidentielles par e-mail ?
    - envoi de fichiers sensibles par mail interdit ?
    - La norme nous interdit-elle tout envoi par e-mail des documents privés d'un client ?
  answer: ISO 27001 n'interdit pas l'e-mail pour les données sensibles. Vos règles de transfert doivent assurer une protection adaptée à la classification, par exemple un chiffrement ou un lien à accès contrôlé.
  steps:
    - Listez les canaux approuvés pour chaque classe.
access-policy:
  questions:
    - Qu'exige ISO 27001 en matière de contrôle d'accès ?
    - politique de contrôle d'accès A.5.15
    - Quelles règles nous faut-il sur qui peut entrer dans quels systèmes ?
  answer: ISO 27001 attend des règles sur l'accès physique et logique aux informations, fondées sur les besoins métier et de sécurité. Les droits devraient être approuvés, revus et retirés selon ces règles, en général d'après le besoin d'en connaître et le moindre privilège.
  steps:
    - Écrivez qui approuve l'accès à chaque système principal.
access-review-frequency:
  questions:
    - À quelle fréquence ISO 27001 exige-t-elle des revues des accès ?
    - fréquence revue des habilitations trimestrielle ?
    - Tous les combien doit-on vérifier qui a encore un compte sur quoi ?
  answer: ISO 27001 ne fixe aucune fréquence pour les revues des accès. L'usage est une revue trimestrielle pour les accès privilégiés et une ou deux par an pour le reste.
  steps:
    - Inscrivez les intervalles dans votre politique et votre calendrier.
access-review-evidence:
  questions:
    - Quelles preuves de revue des accès les auditeurs ISO 27001 veulent-ils ?
    - comment documenter une revue des habilitations
    - On a parcouru les listes d'utilisateurs et elles semblaient correctes. Que garder pour le prouver ?
  answer: Les auditeurs ISO 27001 veulent en général la liste datée des utilisateurs examinée, le nom du réviseur, la décision sur chaque compte et la preuve que les retraits ont été faits. Le réviseur devrait savoir qui a besoin de l'accès.
  steps:
    - Enregistrez l'export et les décisions dans un seul ticket.
leaver-deadline:
  questions:
    - Sous quel délai faut-il retirer les accès d'un partant selon ISO 27001 ?
    - délai offboarding 24 heures ?
    - Quelqu'un est parti vendredi. Pour quand ses comptes doivent-ils être fermés ?
  answer: ISO 27001 ne fixe aucun délai pour retirer les accès d'un partant ; les auditeurs vous évaluent sur votre propre politique. Le dernier jour travaillé ou sous 24 heures est courant, et immédiatement en cas de licenciement.
  steps:
    - Gardez une preuve horodatée de chaque retrait.
shared-accounts:
  questions:
    - Les comptes partagés sont-ils autorisés par ISO 27001 ?
    - compte générique partagé 27001
    - On est quatre à utiliser le même identifiant pour un outil. Comment l'auditeur va-t-il le prendre ?
  answer: ISO 27001 n'interdit pas purement et simplement les comptes partagés, mais les recommandations ne les admettent que pour une raison métier, avec approbation et trace écrite. Une identité devrait normalement appartenir à une seule personne pour que les actions soient traçables.
  steps:
    - Gardez les mots de passe partagés inévitables dans un coffre et changez-les à chaque départ.
password-length:
  questions:
    - Quelles sont les exigences d'ISO 27001 sur les mots de passe ?
    - "27001 longueur minimale complexité mot de passe"
    - Quelle longueur et quelle complexité nos mots de passe doivent-ils avoir pour passer ?
  answer: ISO 27001 ne fixe ni longueur minimale ni règle de complexité pour les mots de passe ; vous les fixez selon vos risques. Un choix courant est d'au moins 12 à 15 caractères, avec blocage des mots de passe connus comme compromis et authentification multifacteur en plus.
  steps:
    - Vérifiez que les paramètres des systèmes correspondent à votre politique.
password-expiry:
  questions:
    - ISO 27001 exige-t-elle de changer les mots de passe tous les 90 jours ?
    - rotation des mots de passe obligatoire ?
    - Doit-on obliger tout le monde à choisir un nouveau mot de passe tous les deux ou trois mois ?
  answer: ISO 27001 ne fixe aucune durée de validité des mots de passe. Les recommandations demandent un changement lorsqu'un mot de passe a pu être compromis.
  steps:
    - Mettez à jour votre politique avant de désactiver l'expiration.
mfa:
  questions:
    - ISO 27001 exige-t-elle l'authentification multifacteur ?
    - MFA double authentification obligatoire 27001
    - Où nous faut-il une deuxième étape à la connexion pour satisfaire l'auditeur ?
  answer: ISO 27001 ne cite pas l'authentification multifacteur comme obligatoire, mais la robustesse de la connexion doit correspondre à la sensibilité de ce qu'elle protège. Les auditeurs l'attendent pour les accès à distance, cloud et d'administration.
  steps:
    - Activez-la d'abord pour la messagerie, les consoles cloud et les administrateurs.
privileged-access:
  questions:
    - Qu'exige ISO 27001 pour les accès privilégiés ?
    - comptes admin A.8.2
    - Plusieurs d'entre nous ont des identifiants qui peuvent tout faire. Comment faut-il les gérer ?
  answer: ISO 27001 attend que les accès d'administration soient restreints et gérés. Accordez-les individuellement, pour un besoin et idéalement pour une durée limitée, et séparez-les des comptes de tous les jours ; aucun nombre maximal n'est fixé.
  steps:
    - Listez tous les administrateurs et retirez ceux qui n'en ont plus besoin.
supplier-requirements:
  questions:
    - Qu'exige ISO 27001 pour la gestion des fournisseurs ?
    - risque tiers fournisseurs 27001
    - On dépend de plein de sociétés extérieures. Qu'est-on censés faire au sujet de leur sécurité ?
  answer: ISO 27001 attend que vous connaissiez vos fournisseurs, les classiez selon ce qu'ils peuvent atteindre ou perturber et les évaluiez avant de compter sur eux. Vous convenez ensuite de clauses de sécurité et vérifiez dans la durée qu'ils les tiennent.
  steps:
    - Dressez une liste des fournisseurs avec, pour chacun, un responsable et un niveau de risque.
suppliers-certified:
  questions:
    - Nos fournisseurs doivent-ils être certifiés ISO 27001 ?
    - les prestataires doivent aussi avoir la 27001 ?
    - Un de nos prestataires n'a pas de certificat de sécurité. La norme nous oblige-t-elle à nous en séparer ?
  answer: ISO 27001 n'exige pas que les fournisseurs soient certifiés. Un certificat est une forme d'assurance parmi d'autres, avec les questionnaires et les rapports d'audit, et la profondeur des vérifications devrait correspondre au risque.
  steps:
    - Consignez comment vous avez évalué chaque fournisseur important non certifié.
supplier-review:
  questions:
    - À quelle fréquence faut-il revoir les fournisseurs selon ISO 27001 ?
    - fréquence revue fournisseurs
    - On a vérifié nos prestataires à la signature. Quand faut-il regarder de nouveau ?
  answer: ISO 27001 ne fixe aucune périodicité de revue des fournisseurs. Il est courant de revoir les fournisseurs critiques chaque année et les autres moins souvent, avec un examen supplémentaire quand leur service change.
  steps:
    - Calez les revues sur les renouvellements de contrat.
supplier-contract:
  questions:
    - Quelles clauses de sécurité ISO 27001 attend-elle dans les contrats fournisseurs ?
    - clauses de sécurité contrat fournisseur A.5.20
    - On signe avec une société qui va détenir nos données. Que doit dire le contrat sur la sécurité ?
  answer: ISO 27001 attend des clauses de sécurité proportionnées à chaque relation fournisseur. Elles couvrent d'ordinaire la confidentialité, les mesures, la notification des incidents, la sous-traitance, les droits d'audit et la restitution ou la suppression des données.
  steps:
    - Gardez une annexe de sécurité type pour les nouveaux contrats.
provider-certificate:
  questions:
    - Sommes-nous certifiés ISO 27001 parce qu'AWS ou Azure l'est ?
    - hériter du certificat 27001 du fournisseur cloud ?
    - Notre hébergeur a le certificat. Peut-on dire aux clients qu'on l'a aussi ?
  answer: Le certificat ISO 27001 d'un fournisseur cloud ne vous rend pas certifié et ne couvre ni votre configuration, ni vos comptes, ni vos données. Il ne sert de preuve que pour les mesures qu'exécute le fournisseur.
  steps:
    - Dites que vous êtes hébergé chez un fournisseur certifié, sans plus.
cloud-control:
  questions:
    - Qu'exige ISO 27001 pour les services cloud ?
    - A.5.23 sécurité du cloud
    - Presque tout ce qu'on utilise est un service en ligne. Que faut-il mettre en place pour ça ?
  answer: ISO 27001 attend que vous définissiez comment les services cloud sont choisis, utilisés, gérés et quittés. Vous devriez savoir clairement quelles mesures chaque fournisseur exécute et lesquelles restent à votre charge.
  steps:
    - Listez vos services cloud avec leur responsable, leurs données et le partage des responsabilités.
msp:
  questions:
    - Peut-on obtenir ISO 27001 si notre informatique est externalisée ?
    - "27001 avec un infogérant"
    - Une société extérieure gère tous nos ordinateurs. Comment se passe la certification pour nous ?
  answer: Une organisation dont l'informatique est externalisée peut être certifiée ISO 27001, mais reste responsable de la maîtrise du prestataire. Il vous faut des clauses de sécurité convenues, des revues régulières et la preuve des mesures qu'il exécute pour vous.
  steps:
    - Demandez au prestataire des rapports réguliers sur les correctifs, les sauvegardes et les accès.
incident-plan:
  questions:
    - Qu'exige ISO 27001 pour la gestion des incidents ?
    - contenu plan de réponse aux incidents
    - Que doit-on avoir sous la main au cas où on serait piratés ?
  answer: ISO 27001 attend un processus de gestion des incidents documenté, avec des rôles désignés, allant du signalement et du tri à l'escalade, à la communication et au rétablissement. Vous devriez aussi préserver les preuves et tirer les leçons de ce qui s'est passé.
  steps:
    - Rédigez un plan court et gardez-en une copie hors de vos systèmes principaux.
incident-72-hours:
  questions:
    - ISO 27001 exige-t-elle elle-même de notifier les violations sous 72 heures ?
    - la règle des 72 heures vient de la 27001 ?
    - Est-ce la norme de sécurité qui nous donne trois jours pour signaler une fuite aux autorités ?
  answer: ISO 27001 ne fixe aucun délai de notification des incidents. Les délais comme celui de 72 heures viennent de textes tels que le RGPD et NIS2, et des contrats, que votre SMSI doit identifier.
  steps:
    - Listez dans le plan de gestion des incidents les délais qui s'imposent à vous.
event-vs-incident:
  questions:
    - Quelle est la différence entre un événement et un incident de sécurité dans ISO 27001 ?
    - événement vs incident
    - On reçoit tous les jours des alertes bizarres et des mails douteux. Quand est-ce que ça devient sérieux ?
  answer: Dans ISO 27001, un événement est un signe que la sécurité a pu être compromise ou qu'une mesure a échoué. Un incident est un ou plusieurs événements pouvant nuire aux actifs ou aux activités, au regard de vos critères convenus.
  steps:
    - Rédigez des critères avec des exemples et consignez chaque décision.
no-incidents:
  questions:
    - Que montrer à l'auditeur ISO 27001 si l'on n'a eu aucun incident ?
    - registre des incidents vide audit
    - Il ne nous est encore rien arrivé. Comment prouver que notre processus de réponse fonctionne ?
  answer: Sans incident à montrer, présentez à l'auditeur ISO 27001 votre procédure, la trace des événements mineurs évalués et les résultats d'un exercice. Un registre totalement vide laisse souvent penser que le personnel ne signale rien.
  steps:
    - Organisez un exercice sur table et consignez les incidents évités de justesse.
incident-exercise:
  questions:
    - À quelle fréquence faut-il tester le plan de réponse aux incidents pour ISO 27001 ?
    - fréquence exercice sur table
    - Tous les combien faut-il répéter ce qu'on ferait en cas de cyberattaque ?
  answer: ISO 27001 n'impose aucune fréquence pour les exercices de gestion d'incident. Un exercice sur table annuel est la preuve habituelle que l'équipe est prête.
  steps:
    - Consignez le scénario, les participants et les actions de suivi.
lost-laptop:
  questions:
    - Qu'attend ISO 27001 en cas de perte ou de vol d'un ordinateur portable ?
    - portable perdu étapes incident
    - Une collègue a oublié son ordinateur de travail dans le train. Que faut-il faire ?
  answer: Selon ISO 27001, la perte d'un portable devrait être signalée rapidement, évaluée et traitée selon votre procédure de gestion des incidents. Les étapes habituelles sont de révoquer les sessions, de le verrouiller ou de l'effacer, de confirmer qu'il était chiffré et de vérifier les obligations légales de notification.
  steps:
    - Joignez la preuve du chiffrement à la fiche d'incident.
threat-intel:
  questions:
    - Comment satisfaire la mesure d'ISO 27001 sur le renseignement sur les menaces ?
    - A.5.7 preuves petite entreprise
    - On est petits et on ne peut pas se payer des flux sophistiqués. Comment montrer qu'on suit ce que font les attaquants ?
  answer: Pour le renseignement sur les menaces d'ISO 27001, recueillez des informations sur les menaces qui pourraient vous toucher, analysez-les et intégrez le résultat à vos risques et à vos défenses. Des sources gratuites suffisent, mais s'abonner sans analyser ne suffit pas.
  steps:
    - Tenez une note mensuelle des bulletins pertinents et de ce que vous avez fait.
continuity:
  questions:
    - ISO 27001 exige-t-elle un plan de continuité d'activité ?
    - exigences PCA PRA 27001
    - Que doit-on avoir prévu en cas de panne majeure ?
  answer: ISO 27001 attend des plans pour rester en sécurité pendant une perturbation et des plans testés de reprise informatique répondant à vos objectifs de continuité. Elle n'exige ni système complet de management de la continuité d'activité ni certification ISO 22301.
  steps:
    - Rédigez d'abord un plan de reprise pour vos services les plus critiques.
dr-test:
  questions:
    - À quelle fréquence faut-il tester la reprise après sinistre pour ISO 27001 ?
    - fréquence test PRA
    - Tous les combien doit-on prouver qu'on sait remettre nos systèmes en route après un sinistre ?
  answer: ISO 27001 attend que la reprise informatique soit testée, mais ne fixe aucune fréquence. L'usage est d'au moins une fois par an et après les changements majeurs.
  steps:
    - Consignez le temps mis par rapport à vos objectifs de reprise.
rto-rpo:
  questions:
    - Quels RTO et RPO ISO 27001 exige-t-elle ?
    - RTO vs RPO
    - En combien de temps doit-on redémarrer après une panne, et combien de données peut-on perdre ?
  answer: ISO 27001 ne fixe ni RTO ni RPO ; vous les déduisez des besoins métier. L'objectif de délai de reprise indique en combien de temps un service doit revenir, et l'objectif de point de reprise la quantité de données que vous pouvez vous permettre de perdre.
  steps:
    - Comparez vos objectifs aux contrats clients.
legal-register:
  questions:
    - Qu'est-ce que le registre des exigences légales dans ISO 27001 ?
    - A.5.31 liste exigences légales et contractuelles
    - L'auditeur veut une liste des lois et des engagements qui touchent notre sécurité. Qu'y met-on ?
  answer: ISO 27001 attend un relevé à jour des lois, règlements et clauses contractuelles qui touchent votre sécurité de l'information, et de la façon dont vous les respectez. Il devrait couvrir chaque pays où vous opérez, y compris les règles sur la cryptographie.
  steps:
    - Commencez par le droit de la vie privée, les règles sectorielles et vos plus gros contrats.
pii-control:
  questions:
    - Qu'exige ISO 27001 pour les données personnelles ?
    - A.5.34 vie privée et DCP
    - On détient des informations sur les clients et le personnel. Que demandera l'auditeur sécurité à ce sujet ?
  answer: ISO 27001 attend que vous identifiiez les lois sur la vie privée et les clauses contractuelles applicables aux données personnelles que vous détenez, et que vous les respectiez. Les auditeurs demandent en général une politique de protection des données, un registre des traitements et un responsable désigné.
  steps:
    - Ajoutez les lois sur la vie privée à votre registre des exigences légales.
screening:
  questions:
    - Quelles vérifications des antécédents ISO 27001 exige-t-elle ?
    - sélection des candidats A.6.1
    - Que doit-on vérifier sur les gens avant de les embaucher ?
  answer: ISO 27001 attend des vérifications des antécédents avant l'arrivée, dans le respect de la loi et en proportion du poste et du risque. L'identité, les références et les diplômes en sont la base habituelle, avec davantage pour les postes sensibles.
  steps:
    - Définissez les vérifications par poste et confirmez ce que permet le droit local.
criminal-checks:
  questions:
    - ISO 27001 exige-t-elle de vérifier le casier judiciaire de tout le personnel ?
    - contrôle du casier ou de la solvabilité obligatoire pour tous ?
    - Doit-on demander un extrait de casier à chaque embauche sans exception ?
  answer: ISO 27001 n'exige pas de vérifier le casier judiciaire ou la solvabilité de tout le monde. Réservez ces contrôles aux postes sensibles, et seulement là où le droit national le permet.
  steps:
    - Vérifiez si un contrat client exige davantage.
contractor-screening:
  questions:
    - La vérification des antécédents d'ISO 27001 s'applique-t-elle aux prestataires ?
    - vérification des antécédents couvre freelances et intérimaires ?
    - On fait venir des intérimaires qui voient nos systèmes. Faut-il les contrôler aussi ?
  answer: La vérification des antécédents d'ISO 27001 couvre les prestataires comme les salariés, en proportion du risque. Pour le personnel d'une agence ou d'un fournisseur, elle passe en général par une clause du contrat fournisseur.
  steps:
    - Obtenez la confirmation écrite que les vérifications ont été faites.
nda:
  questions:
    - ISO 27001 exige-t-elle un accord de confidentialité distinct pour chaque salarié ?
    - NDA séparé obligatoire ?
    - Nos contrats de travail imposent déjà le secret. Les gens doivent-ils signer un autre papier en plus ?
  answer: ISO 27001 attend des engagements de confidentialité signés, et une clause du contrat de travail peut en tenir lieu. Elle n'exige pas de NDA distinct et ne fixe aucune durée.
  steps:
    - Vérifiez que les prestataires ont des clauses équivalentes.
training-frequency:
  questions:
    - À quelle fréquence ISO 27001 exige-t-elle une sensibilisation à la sécurité ?
    - formation sécurité obligation annuelle ?
    - Tous les combien le personnel doit-il suivre le cours de sécurité ?
  answer: ISO 27001 attend une formation régulière à la sécurité, mais n'impose aucune fréquence. L'usage est une formation à l'arrivée avec un rappel annuel.
  steps:
    - Fixez l'intervalle dans votre politique et suivez la participation.
training-content:
  questions:
    - Que doit couvrir la sensibilisation ISO 27001 ?
    - thèmes sensibilisation sécurité
    - Je monte une séance sur la sécurité pour tout le personnel. Que faut-il y mettre ?
  answer: La sensibilisation ISO 27001 doit couvrir votre politique de sécurité, le rôle de chacun dans le SMSI et les conséquences d'une non-conformité. Les thèmes habituels sont l'hameçonnage, les mots de passe, la manipulation des données, le télétravail et le signalement des incidents.
  steps:
    - Ajoutez vos propres règles à tout cours sur étagère.
training-evidence:
  questions:
    - Quelles preuves de formation les auditeurs ISO 27001 veulent-ils ?
    - preuves de formation audit quiz
    - On a parlé de sécurité en réunion d'équipe. Comment prouver que ça a eu lieu et que c'est rentré ?
  answer: Les auditeurs ISO 27001 veulent en général le contenu de la formation, des preuves de suivi datées et la preuve que les absents ont été relancés. Les recommandations attendent aussi une évaluation de la compréhension, par exemple par un court quiz.
  steps:
    - Gardez une feuille de présence et les résultats.
phishing-tests:
  questions:
    - ISO 27001 exige-t-elle des simulations d'hameçonnage ?
    - test de phishing obligatoire ?
    - Doit-on envoyer de faux mails d'arnaque à nos propres salariés ?
  answer: ISO 27001 n'impose pas de simulations d'hameçonnage. Elles sont un moyen facultatif parmi d'autres de développer et de mesurer la sensibilisation.
  steps:
    - Si vous en faites, suivez le nombre de signalements autant que de clics.
onboarding:
  questions:
    - Que doit comprendre une check-list d'arrivée ISO 27001 ?
    - check-list sécurité nouvel arrivant
    - Quelqu'un arrive la semaine prochaine. Quelles étapes de sécurité faut-il cocher ?
  answer: Une check-list d'arrivée ISO 27001 couvre en général la vérification des antécédents, un contrat signé avec clauses de confidentialité, l'attestation de lecture des politiques, la formation à la sécurité, des accès approuvés et un appareil enregistré et sécurisé. Les auditeurs comparent souvent les dates à la date d'entrée.
  steps:
    - Utilisez un ticket daté par arrivant.
offboarding:
  questions:
    - Que doit comprendre une check-list de départ ISO 27001 ?
    - check-list sécurité départ salarié
    - Un salarié a démissionné. Par quelles étapes de sécurité faut-il passer ?
  answer: Selon ISO 27001, un départ devrait comprendre le retrait des accès, la récupération du matériel et des badges, la transmission des éventuels rôles de sécurité et le rappel au partant des obligations qui subsistent. Les secrets partagés qu'il connaissait sont en général changés aussi.
  steps:
    - Conservez la check-list remplie, avec les dates.
remote-working:
  questions:
    - Qu'exige ISO 27001 pour le télétravail ?
    - politique de télétravail A.6.7
    - La moitié de l'équipe travaille de chez elle. Que faut-il mettre en place ?
  answer: ISO 27001 attend que les informations soient protégées quand on travaille hors de vos locaux, ce qui couvre le lieu de travail, la connexion et l'appareil. Les mesures habituelles sont des appareils chiffrés, une authentification forte et des règles sur la discrétion et le papier.
  steps:
    - Rédigez une règle de télétravail d'une page.
vpn:
  questions:
    - ISO 27001 exige-t-elle un VPN ?
    - VPN obligatoire en télétravail ?
    - Les gens à domicile doivent-ils passer par un tunnel de l'entreprise pour utiliser nos outils en ligne ?
  answer: ISO 27001 ne cite pas le VPN comme une exigence. Toute méthode d'accès sécurisée adaptée au risque convient, comme des connexions chiffrées avec authentification forte.
  steps:
    - Décrivez la méthode choisie dans la politique de télétravail.
no-office:
  questions:
    - Une entreprise entièrement en télétravail peut-elle obtenir ISO 27001 ?
    - "27001 sans bureaux possible ?"
    - On n'a aucun local. Peut-on quand même être certifiés ?
  answer: Une entreprise sans locaux peut être certifiée ISO 27001 et justifier l'exclusion de certaines mesures physiques. Elle doit tout de même traiter le matériel hors site et gérer les sites de ses hébergeurs comme un sujet fournisseur.
  steps:
    - Passez en revue les 14 mesures physiques une par une.
coworking:
  questions:
    - Comment ISO 27001 s'applique-t-elle en coworking ou en centre d'affaires ?
    - WeWork bureau partagé sécurité physique
    - On loue des postes dans un immeuble partagé et on ne maîtrise pas les portes. Comment gérer ça ?
  answer: Dans un bureau partagé, définissez votre propre périmètre pour ISO 27001 et traitez l'exploitant comme un fournisseur de la sécurité du bâtiment. Avec des postes en espace ouvert, la plupart des organisations considèrent le lieu comme public et appliquent les règles du télétravail.
  steps:
    - Obtenez par écrit les dispositions de sécurité de l'exploitant.
physical-overview:
  questions:
    - Quelle sécurité physique ISO 27001 exige-t-elle pour des bureaux ?
    - exigences sécurité physique bureaux
    - Que regardera l'auditeur en faisant le tour de nos locaux ?
  answer: ISO 27001 attend un périmètre défini, des entrées contrôlées et une surveillance des intrusions, en proportion de ce qu'abritent les bureaux. Lors de la visite, les auditeurs vérifient en général l'accueil des visiteurs, la fermeture des locaux techniques, les postes de travail, les écrans et les déchets confidentiels.
  steps:
    - Faites vous-même le tour des bureaux avant l'audit.
cctv:
  questions:
    - ISO 27001 exige-t-elle la vidéosurveillance ?
    - caméras obligatoires A.7.4 ?
    - Doit-on installer des caméras de sécurité dans les bureaux ?
  answer: ISO 27001 attend que les locaux soient surveillés contre les accès non autorisés, mais la vidéosurveillance n'est pas obligatoire. Des alarmes anti-intrusion ou des gardiens peuvent satisfaire la mesure.
  steps:
    - Consignez comment les locaux sont surveillés en dehors des heures d'ouverture.
visitors:
  questions:
    - Qu'exige ISO 27001 pour les visiteurs ?
    - exigences registre des visiteurs
    - Des gens passent à nos bureaux pour des réunions. Comment faut-il les gérer ?
  answer: ISO 27001 attend que l'entrée dans les zones sécurisées soit contrôlée, y compris pour les visiteurs et les livraisons. L'usage est d'enregistrer les visiteurs et de les accompagner, et aucune durée de conservation n'est fixée pour le registre.
  steps:
    - Enregistrez l'auditeur comme n'importe quel visiteur.
clear-desk:
  questions:
    - Qu'est-ce que la règle du bureau propre et de l'écran vide d'ISO 27001 ?
    - politique du bureau propre A.7.7
    - À quel point nos bureaux doivent-ils vraiment être rangés pour l'auditeur ?
  answer: ISO 27001 attend des règles pour ranger les papiers sensibles et les supports amovibles et pour verrouiller les écrans quand on s'absente. Elles devraient couvrir les imprimantes, les tableaux blancs et les bureaux à domicile ; les bureaux n'ont pas à être nus.
  steps:
    - Faites de temps en temps un contrôle inopiné et notez le résultat.
screen-lock:
  questions:
    - Quel délai de verrouillage d'écran ISO 27001 exige-t-elle ?
    - verrouillage automatique minutes
    - Au bout de combien de temps un ordinateur inactif doit-il se verrouiller ?
  answer: ISO 27001 ne fixe aucun délai de verrouillage d'écran. Entre 5 et 15 minutes est un choix courant.
  steps:
    - Imposez la valeur de votre politique par les paramètres des appareils.
disposal:
  questions:
    - Comment mettre au rebut l'ancien matériel selon ISO 27001 ?
    - mise au rebut sécurisée norme d'effacement
    - On a une pile de vieux portables à vendre ou à jeter. Que faut-il leur faire d'abord ?
  answer: ISO 27001 attend que vous vérifiiez la disparition des données sensibles et des logiciels sous licence avant de jeter, vendre ou réattribuer du matériel. La réécriture, l'effacement cryptographique et la destruction sont tous employés ; une simple suppression ou un formatage rapide ne suffit pas.
  steps:
    - Consignez le numéro de série, la méthode et la date, avec l'éventuel certificat de destruction.
pentest:
  questions:
    - ISO 27001 exige-t-elle explicitement un test d'intrusion ?
    - pentest obligatoire pour la 27001 ?
    - La norme dit-elle qu'on doit engager des hackers éthiques avant de pouvoir être certifiés ?
  answer: Le test d'intrusion n'est pas explicitement obligatoire dans ISO 27001, mais c'est un moyen courant de satisfaire les mesures sur les vulnérabilités et les tests de sécurité. Auditeurs et clients en attendent souvent un si vous exploitez des logiciels exposés à Internet.
  steps:
    - Décidez d'après vos risques et vos contrats, et consignez le motif.
pentest-frequency:
  questions:
    - À quelle fréquence faire des tests d'intrusion pour ISO 27001 ?
    - fréquence pentest annuel
    - Des hackers éthiques sont venus l'an dernier. Quand doivent-ils revenir ?
  answer: ISO 27001 ne fixe aucune fréquence pour les tests d'intrusion. Le choix courant est une fois par an et après les changements majeurs, et les contrats clients l'exigent souvent.
  steps:
    - Indiquez votre intervalle dans une politique et respectez-le.
vulnerability-management:
  questions:
    - Qu'exige ISO 27001 pour la gestion des vulnérabilités ?
    - A.8.8 exigences preuves
    - Comment est-on censés garder la main sur les failles de nos systèmes ?
  answer: ISO 27001 attend que vous vous informiez des faiblesses techniques de vos systèmes, évaluiez votre exposition et agissiez à temps par des correctifs ou d'autres parades. Les résultats de scans et les tickets montrant les corrections en sont la preuve habituelle.
  steps:
    - Vérifiez que chaque système de votre inventaire est couvert.
scan-frequency:
  questions:
    - À quelle fréquence ISO 27001 exige-t-elle des scans de vulnérabilités ?
    - fréquence scan de vulnérabilités
    - Tous les combien faut-il lancer l'outil qui cherche les failles ?
  answer: ISO 27001 ne fixe aucune fréquence de scan. Un scan mensuel ou continu est courant pour les systèmes exposés à Internet, et au moins trimestriel pour les autres.
  steps:
    - Choisissez une fréquence qui vous permet de traiter les résultats.
patch-deadline:
  questions:
    - Sous quel délai faut-il appliquer les correctifs selon ISO 27001 ?
    - SLA correctifs vulnérabilités critiques
    - Une mise à jour de sécurité urgente est sortie. Combien de jours a-t-on pour l'installer ?
  answer: ISO 27001 ne fixe aucun délai pour les correctifs ; vous définissez des délais selon la gravité et êtes audité sur eux. Les choix courants sont 7 à 14 jours pour les failles critiques et 30 pour celles de gravité élevée, avec une action plus rapide sur celles qui sont exploitées.
  steps:
    - Fixez des délais que vous pouvez tenir et consignez les exceptions.
endpoints:
  questions:
    - Qu'exige ISO 27001 pour les ordinateurs portables et les téléphones ?
    - sécurité des terminaux A.8.1
    - Comment doit-on configurer les ordinateurs qu'on remet au personnel ?
  answer: ISO 27001 attend que les informations présentes sur les appareils des utilisateurs, ou accessibles depuis ceux-ci, soient protégées. Les mesures habituelles sont l'enregistrement, le chiffrement du disque, les mises à jour, le verrouillage d'écran et l'effacement à distance.
  steps:
    - Gardez un rapport montrant l'état de chaque appareil.
byod:
  questions:
    - ISO 27001 autorise-t-elle le BYOD ?
    - appareils personnels autorisés au travail ?
    - La norme permet-elle aux salariés de travailler avec leurs propres téléphones et ordinateurs ?
  answer: ISO 27001 autorise les appareils personnels si vous leur fixez des règles, comme séparer les données professionnelles et pouvoir les effacer.
  steps:
    - Faites accepter aux utilisateurs des paramètres minimaux avant qu'ils se connectent.
mdm:
  questions:
    - ISO 27001 exige-t-elle un MDM ?
    - Intune ou Jamf obligatoire ?
    - Doit-on installer un logiciel de gestion à distance sur les appareils de tout le monde ?
  answer: Un logiciel de gestion des appareils n'est pas obligatoire selon ISO 27001. Sans lui, il vous faut un autre moyen de montrer que les appareils sont sécurisés, comme des contrôles périodiques consignés.
  steps:
    - Envisagez-le dès que les contrôles manuels ne sont plus fiables.
disk-encryption:
  questions:
    - ISO 27001 exige-t-elle de chiffrer les ordinateurs portables ?
    - BitLocker FileVault chiffrement intégral du disque
    - Certains de nos portables n'ont pas de disque crypté. Comment l'auditeur verra-t-il ça ?
  answer: ISO 27001 ne cite pas le chiffrement des disques comme obligatoire, mais c'est une mesure habituelle de protection des appareils. Les auditeurs l'attendent sur les appareils mobiles contenant des données sensibles, et son absence est difficile à justifier.
  steps:
    - Activez le chiffrement intégré et centralisez les clés de récupération.
antivirus:
  questions:
    - Quel antivirus ISO 27001 exige-t-elle ?
    - exigence antivirus ou EDR
    - Quel type de protection contre les virus faut-il pour passer, et celle qui est intégrée suffit-elle ?
  answer: ISO 27001 exige une protection contre les logiciels malveillants, appuyée par la sensibilisation des utilisateurs, mais n'impose ni produit ni EDR. La protection intégrée peut suffire si elle est adaptée à vos risques et que vous pouvez montrer qu'elle est active et à jour.
  steps:
    - Gardez la preuve de la couverture de tous les appareils.
mac-linux:
  questions:
    - Les Mac et Linux sont-ils dispensés de la protection antimalware d'ISO 27001 ?
    - mac linux exemptés de A.8.7 ?
    - On n'utilise que des ordinateurs Apple. Peut-on ignorer la partie sur les virus ?
  answer: ISO 27001 ne dispense aucun système d'exploitation de la protection contre les logiciels malveillants. Si un antimalware ne peut pas être installé, justifiez-le et recourez à d'autres mesures, comme des limites sur ce qui peut s'exécuter.
  steps:
    - Notez les protections employées sur chaque plateforme.
backup-frequency:
  questions:
    - À quelle fréquence ISO 27001 exige-t-elle des sauvegardes ?
    - fréquence et rétention des sauvegardes
    - Tous les combien doit-on copier nos données, et combien de temps garder les copies ?
  answer: ISO 27001 ne fixe ni fréquence ni durée de conservation des sauvegardes ; c'est votre politique de sauvegarde qui le fait. Fondez la fréquence sur la quantité de données que vous pouvez vous permettre de perdre, soit au moins une fois par jour pour la plupart des données métier.
  steps:
    - Vérifiez que les paramètres réels de sauvegarde correspondent à la politique.
restore-test:
  questions:
    - À quelle fréquence faut-il tester les sauvegardes pour ISO 27001 ?
    - test de restauration fréquence preuves
    - Nos sauvegardes se disent réussies chaque nuit. Tous les combien faut-il vraiment essayer de récupérer des données ?
  answer: ISO 27001 attend des tests réguliers de restauration des sauvegardes, mais ne fixe aucun intervalle. Un test trimestriel pour les systèmes critiques et au moins annuel pour les autres est courant ; une sauvegarde réussie n'est pas un test de restauration.
  steps:
    - Consignez ce qui a été restauré, le temps que cela a pris et le résultat.
saas-backup:
  questions:
    - Faut-il sauvegarder les données Microsoft 365 ou Google Workspace pour ISO 27001 ?
    - exigence sauvegarde SaaS
    - Nos mails et nos fichiers sont en ligne. Que doit-on faire pour leur sauvegarde ?
  answer: Les données des services SaaS relèvent de la mesure de sauvegarde d'ISO 27001. Comparez les fonctions de récupération du fournisseur et leurs limites de durée à vos besoins, puis ajoutez une sauvegarde distincte ou faites accepter l'écart par le propriétaire du risque.
  steps:
    - Essayez de récupérer une boîte mail ou un dossier supprimé.
log-retention:
  questions:
    - Combien de temps faut-il conserver les journaux pour ISO 27001 ?
    - durée de rétention des logs
    - Combien de mois d'historique d'activité des systèmes doit-on stocker ?
  answer: ISO 27001 ne fixe aucune durée de conservation des journaux. Douze mois est un choix courant, et des lois ou des contrats peuvent en imposer une.
  steps:
    - Vérifiez que la conservation par défaut de chaque service correspond à votre politique.
what-to-log:
  questions:
    - Que faut-il journaliser pour ISO 27001 ?
    - exigences de journalisation A.8.15
    - De quels types d'activité nos systèmes doivent-ils garder la trace ?
  answer: ISO 27001 attend que des journaux des activités, exceptions, pannes et autres événements pertinents soient produits, protégés et analysés. On y trouve d'ordinaire les connexions et leurs échecs, les actions d'administration, les changements de droits et de configuration, et l'accès aux données sensibles.
  steps:
    - Commencez par votre fournisseur d'identité et vos systèmes de production.
siem:
  questions:
    - ISO 27001 exige-t-elle un SIEM ?
    - SIEM obligatoire ?
    - Doit-on acheter un outil central qui collecte et analyse toutes nos alertes de sécurité ?
  answer: ISO 27001 n'exige pas de SIEM. Vous devez surveiller les comportements anormaux des systèmes et y donner suite, ce que les alertes intégrées du cloud et des terminaux peuvent assurer si elles sont adaptées à votre risque.
  steps:
    - Gardez des exemples d'alertes que vous avez examinées.
encrypt-everything:
  questions:
    - ISO 27001 exige-t-elle de chiffrer toutes les données ?
    - tout chiffrer obligatoire ?
    - La norme dit-elle que chaque fichier et chaque base de données doivent être cryptés ?
  answer: ISO 27001 attend des règles sur le moment et la manière d'employer la cryptographie, mais n'exige pas de tout chiffrer. Les auditeurs attendent en général que les données sensibles soient chiffrées en transit et au repos.
  steps:
    - Liez vos règles de chiffrement aux niveaux de classification.
algorithms:
  questions:
    - Quels algorithmes de chiffrement ISO 27001 exige-t-elle ?
    - exigence AES-256 version TLS FIPS
    - Quelle robustesse notre chiffrement doit-il avoir pour passer ?
  answer: ISO 27001 ne désigne ni algorithme ni longueur de clé et n'exige pas de validation FIPS. AES-256 et TLS 1.2 ou ultérieur sont des choix courants.
  steps:
    - Listez les algorithmes approuvés et désactivez les protocoles obsolètes.
key-management:
  questions:
    - Qu'exige ISO 27001 pour la gestion des clés ?
    - période de rotation des clés de chiffrement
    - Comment prendre soin de nos clés de chiffrement, et tous les combien faut-il les changer ?
  answer: ISO 27001 attend des règles de gestion des clés, de leur création à leur destruction, mais ne fixe aucune période de rotation. Elles couvrent en général le stockage, l'accès, la rotation, la sauvegarde et la conduite à tenir après une compromission.
  steps:
    - Listez vos clés et certificats avec leurs responsables et leurs dates d'expiration.
dlp:
  questions:
    - ISO 27001 exige-t-elle un outil de DLP ?
    - logiciel de prévention des fuites de données obligatoire ?
    - Doit-on acheter un produit qui empêche les fichiers de sortir de l'entreprise ?
  answer: ISO 27001 n'exige pas de produit DLP dédié. Des limites de partage, des ports bloqués et des alertes sur les exports peuvent satisfaire la mesure de prévention des fuites de données s'ils sont adaptés au risque.
  steps:
    - Identifiez vos données sensibles et les voies par lesquelles elles pourraient sortir.
deletion:
  questions:
    - Qu'exige la mesure d'ISO 27001 sur la suppression des informations ?
    - A.8.10 preuves de suppression
    - On ne supprime jamais rien, même pour les anciens clients. Que faut-il changer ?
  answer: ISO 27001 attend que les informations soient supprimées dès qu'elles ne sont plus nécessaires, par une méthode adaptée à leur sensibilité. Vos règles de conservation en fixent le moment, et elles devraient s'étendre aux sauvegardes, aux copies et aux fournisseurs cloud.
  steps:
    - Automatisez la suppression quand c'est possible et gardez-en la trace.
web-filtering:
  questions:
    - Comment satisfaire la mesure de filtrage web d'ISO 27001 ?
    - A.8.23 filtrage web télétravailleurs
    - Quels sites doit-on bloquer, et comment, quand les gens travaillent de chez eux ?
  answer: ISO 27001 attend que vous réduisiez l'exposition aux sites malveillants, comme ceux d'hameçonnage ou de logiciels malveillants. Un filtrage par DNS, navigateur ou terminal peut satisfaire la mesure et couvre le personnel à distance ; il n'est pas nécessaire de bloquer les réseaux sociaux.
  steps:
    - Imposez le blocage des sites malveillants sur tous les appareils professionnels.
sdlc:
  questions:
    - Qu'exige ISO 27001 pour le développement logiciel sécurisé ?
    - cycle de développement sécurisé SDLC A.8.25
    - On développe notre propre appli. Qu'attendra l'auditeur de nos ingénieurs ?
  answer: ISO 27001 attend des règles intégrant la sécurité à chaque étape du développement, des exigences et de la conception au codage, aux tests et à la mise en production. Les auditeurs suivent en général quelques changements récents à travers ces étapes.
  steps:
    - Décrivez par écrit votre façon de travailler actuelle et ses contrôles de sécurité.
agile:
  questions:
    - ISO 27001 est-elle compatible avec l'agile et le déploiement continu ?
    - CI/CD devops autorisés avec la 27001 ?
    - On met en production dix fois par jour. Pourra-t-on continuer une fois certifiés ?
  answer: "ISO 27001 n'impose aucune méthode de développement : l'agile et le DevOps sont donc conformes. Les changements doivent tout de même être autorisés, testés et consignés, ce qu'un pipeline peut assurer."
  steps:
    - Faites des revues et des tests des étapes obligatoires du pipeline.
secure-coding:
  questions:
    - Qu'exige la mesure de codage sécurisé d'ISO 27001 ?
    - preuves A.8.28
    - Comment montrer que nos programmeurs écrivent du code sûr ?
  answer: ISO 27001 attend l'application de principes de codage sécurisé, y compris pour la revue de code et les composants tiers. De courtes consignes de codage, des pull requests relues, des résultats de scans et la formation des développeurs en sont les preuves habituelles.
  steps:
    - Placez les consignes là où les développeurs travaillent déjà.
code-review:
  questions:
    - ISO 27001 exige-t-elle une revue par un pair de chaque modification du code ?
    - quatre yeux approbation pull request
    - Quelle part de notre code doit être regardée par une deuxième personne avant la mise en ligne ?
  answer: ISO 27001 ne dit pas que chaque changement exige un second relecteur, mais attend que les changements soient autorisés et les tâches incompatibles séparées. La revue par un pair avant fusion est le moyen habituel, les éventuelles dispenses à faible risque étant définies à l'avance.
  steps:
    - Imposez la règle par la protection des branches.
open-source:
  questions:
    - ISO 27001 permet-elle d'utiliser des logiciels open source ?
    - bibliothèques open source autorisées ?
    - Notre produit repose sur du code libre issu de la communauté. La norme le permet-elle ?
  answer: ISO 27001 autorise les composants open source. Vous devriez savoir lesquels vous utilisez, suivre leurs vulnérabilités et respecter leurs licences.
  steps:
    - Activez l'analyse des dépendances.
source-access:
  questions:
    - Qu'exige ISO 27001 pour l'accès au code source ?
    - A.8.4 droits sur les dépôts
    - Tous nos ingénieurs peuvent voir tous les projets de code. Jusqu'où faut-il restreindre ?
  answer: ISO 27001 attend que vous gériez qui peut lire et modifier le code source, les outils de développement et les bibliothèques. Un large accès en lecture, voire du code open source, peut être conforme tant que l'accès en écriture est maîtrisé.
  steps:
    - Protégez les branches principales et passez en revue les membres des dépôts.
dev-prod-access:
  questions:
    - ISO 27001 interdit-elle aux développeurs d'accéder à la production ?
    - accès des développeurs à la prod interdit ?
    - La norme nous oblige-t-elle à fermer totalement le système en service à nos programmeurs ?
  answer: ISO 27001 n'interdit pas purement et simplement l'accès des développeurs à la production. Il devrait être limité, approuvé et journalisé.
  steps:
    - Accordez-le pour une durée limitée quand c'est possible.
prod-data-test:
  questions:
    - Peut-on utiliser des données de production pour les tests selon ISO 27001 ?
    - données réelles en environnement de test
    - On copie la vraie base clients pour essayer de nouvelles fonctions. Quelles sont les règles ?
  answer: ISO 27001 n'interdit pas les données de production dans les tests, mais les données synthétiques ou masquées sont préférables. Les recommandations attendent que chaque copie de données réelles soit autorisée, journalisée, protégée comme l'original et supprimée ensuite.
  steps:
    - Vérifiez que le droit de la vie privée et les contrats clients permettent cet usage.
change-management:
  questions:
    - Qu'exige ISO 27001 pour la gestion des changements ?
    - A.8.32 maîtrise des changements
    - Quel processus nous faut-il avant de modifier nos systèmes en service ?
  answer: "ISO 27001 attend que les changements des systèmes suivent une procédure : évaluer l'impact, autoriser, tester, prévoir un retour arrière et garder une trace. Cela couvre l'infrastructure et la configuration autant que le code."
  steps:
    - Définissez les changements standard, normaux et urgents.
outsourced-dev:
  questions:
    - Qu'exige ISO 27001 pour le développement externalisé ?
    - A.8.30 agence offshore freelances
    - Une agence extérieure écrit nos logiciels. Que doit-on faire à ce sujet ?
  answer: ISO 27001 attend que vous dirigiez, surveilliez et revoyiez le développement réalisé pour vous, y compris par des agences et des freelances. Convenez dans le contrat des exigences de développement sécurisé, de la propriété du code et des tests de recette.
  steps:
    - Gardez le code dans votre propre dépôt et consignez vos revues.
network-security:
  questions:
    - Qu'exige ISO 27001 pour la sécurité des réseaux ?
    - A.8.20 exigences pare-feu
    - De quelle protection notre réseau a-t-il besoin pour l'audit ?
  answer: ISO 27001 attend que les réseaux et leurs équipements soient sécurisés et gérés, y compris les réseaux virtuels dans le cloud. Les mesures typiques sont des pare-feu, des équipements durcis, des connexions authentifiées et des schémas à jour.
  steps:
    - Mettez à jour votre schéma réseau et fermez les ports inutiles.
aws-evidence:
  questions:
    - Que vérifient les auditeurs ISO 27001 dans AWS, Azure ou Google Cloud ?
    - preuves d'audit console cloud
    - L'auditeur veut regarder notre compte d'hébergement. Que voudra-t-il voir ?
  answer: Dans un compte cloud, les auditeurs ISO 27001 regardent en général les listes d'administrateurs, l'authentification multifacteur, les journaux d'audit, les règles réseau, le stockage public, le chiffrement, les sauvegardes et la séparation des environnements. Ils comparent les paramètres à vos propres politiques.
  steps:
    - Traitez ou expliquez d'abord les alertes de sécurité de gravité élevée du fournisseur.
backup-same-place:
  questions:
    - Des sauvegardes dans la même pièce ou le même compte cloud sont-elles acceptables selon ISO 27001 ?
  answer: ISO 27001 ne prescrit aucun emplacement de sauvegarde, mais ses lignes directrices attendent que les copies survivent à un sinistre sur le site principal. Des sauvegardes conservées uniquement dans la même pièce ou le même compte cloud peuvent disparaître dans le même incendie ou la même attaque ; les auditeurs relèvent donc couramment un écart.
  steps:
    - Ajoutez une copie dans un autre lieu ou dans un compte distinct et verrouillé.
committee:
  questions:
    - ISO 27001 exige-t-elle un comité de pilotage de la sécurité ?
  answer: ISO 27001 exige des responsabilités attribuées et une revue par la direction, mais aucun comité. Une réunion de direction existante peut remplir ce rôle.
  steps:
    - Inscrivez la sécurité comme point permanent de l'ordre du jour.
configuration:
  questions:
    - Qu'exige ISO 27001 pour la gestion des configurations ?
  answer: ISO 27001 attend que les paramètres sécurisés du matériel, des logiciels, des services et des réseaux soient documentés, appliqués, surveillés et revus afin de détecter les dérives. Les profils d'appareils et le code d'infrastructure sont des preuves courantes.
  steps:
    - Rédigez une configuration de référence pour chaque grand type de système.
consultant-certifies:
  questions:
    - Le consultant qui a construit notre SMSI peut-il aussi nous délivrer la certification ISO 27001 accréditée ?
  answer: Les règles d'accréditation interdisent à un organisme de certification de certifier un système de management ISO 27001 sur lequel il a fourni du conseil. L'aide à la mise en œuvre et l'audit de certification doivent venir de parties indépendantes.
  steps:
    - Contractez directement avec l'organisme de certification.
cto-as-isms-lead:
  questions:
    - Le directeur technique ou le responsable informatique peut-il aussi être le responsable de la sécurité pour ISO 27001 ?
  answer: ISO 27001 permet au directeur technique ou au responsable informatique de piloter le SMSI. Les tâches incompatibles exigent une séparation ou un contrôle compensatoire, et quelqu'un d'autre devrait auditer le travail de cette personne.
  steps:
    - Faites approuver ses accès et ses exceptions par un autre dirigeant.
extend-scope:
  questions:
    - Comment étendre le périmètre de notre certificat ISO 27001 ?
  answer: Pour étendre un certificat ISO 27001, mettez à jour le périmètre, l'appréciation des risques et la déclaration d'applicabilité, appliquez les mesures dans le nouveau domaine et faites une demande à l'organisme de certification. Il audite l'extension, souvent lors d'une visite de surveillance.
  steps:
    - Incluez d'abord le nouveau domaine dans un audit interne.
national-schemes:
  questions:
    - Un dispositif national de sécurité comme l'ENS, le MLPS ou les ECC saoudiens vaut-il ISO 27001 ?
  answer: L'ENS espagnol, le MLPS chinois et les Essential Cybersecurity Controls saoudiens sont des règles nationales qui prescrivent des mesures à ceux qui en relèvent. ISO 27001 est une norme de management volontaire, internationale et fondée sur les risques, avec son propre audit de certification ; aucun ne vous donne automatiquement l'autre, même si de nombreuses preuves sont réutilisables.
  steps:
    - Mettez vos mesures existantes en correspondance et vérifiez lequel exige chaque client ou chaque loi.
no-development:
  questions:
    - Pouvons-nous exclure les mesures de développement sécurisé d'ISO 27001 si nous ne développons rien ?
  answer: Une organisation qui ne développe ni ne fait développer de logiciels peut justifier l'exclusion des mesures de développement d'ISO 27001. Les exigences de sécurité des applications que vous achetez restent applicables.
  steps:
    - Vérifiez d'abord s'il existe des scripts, des applications low-code et des travaux sur le site web.
no-provisional-certificate:
  questions:
    - Quelle preuve pouvons-nous fournir avant la fin de la certification ISO 27001 ?
  answer: Il n'existe pas de certificat ISO 27001 provisoire. Jusqu'à la décision de certification, vous pouvez présenter la lettre de l'organisme de certification confirmant les audits réservés, un résultat d'étape 1 et votre plan daté ; l'acheteur décide si cela suffit.
  steps:
    - Demandez par écrit à l'acheteur ce qu'il acceptera.
policy-approver:
  questions:
    - Qui doit approuver les politiques selon ISO 27001 ?
  answer: Selon ISO 27001, la direction générale établit la politique globale de sécurité de l'information. Les politiques thématiques doivent être approuvées par l'encadrement, qui peut être le responsable du sujet.
  steps:
    - Indiquez l'approbateur et la date sur chaque politique.
segregation-small:
  questions:
    - Comment une petite équipe peut-elle respecter la séparation des tâches d'ISO 27001 ?
  answer: ISO 27001 attend que les tâches incompatibles soient séparées. Lorsqu'une équipe est trop petite pour cela, les auditeurs acceptent généralement des mesures compensatoires comme des journaux d'activité et une revue indépendante.
  steps:
    - Enregistrez le conflit comme un risque et faites revoir les journaux par une deuxième personne.
share-soa:
  questions:
    - Devrions-nous communiquer aux clients notre déclaration d'applicabilité ISO 27001 ?
  answer: ISO 27001 n'exige pas de publier la déclaration d'applicabilité, mais les clients la demandent légitimement car le certificat y renvoie. La plupart des organisations la communiquent, ou une version sans détails sensibles, sous accord de confidentialité.
  steps:
    - Préparez un exemplaire client portant le même numéro de version.
shared-secrets-leavers:
  questions:
    - Faut-il changer les mots de passe partagés et les codes de porte lors d'un départ selon ISO 27001 ?
  answer: "ISO 27001 attend que les accès des partants soient retirés, ce qui implique de changer les mots de passe partagés et codes de porte qu'ils connaissaient ; les auditeurs relèvent couramment ceux restés inchangés. Commencez par tout ce qui est accessible depuis internet ou hautement privilégié : comptes d'identité, de messagerie, de cloud, d'accès à distance, de domaine et de sauvegarde."
  steps:
    - Changez-les maintenant, examinez les journaux et ajoutez ce point à votre liste de contrôle des départs.
soa-vs-rtp:
  questions:
    - Quelle est la différence entre la déclaration d'applicabilité et le plan de traitement des risques dans ISO 27001 ?
  answer: Dans ISO 27001, la déclaration d'applicabilité indique quelles mesures vous sont nécessaires, pourquoi et si elles sont en place. Le plan de traitement des risques indique comment les traitements retenus seront réalisés. Les deux sont obligatoires.
  steps:
    - Vérifiez que chaque mesure non mise en œuvre figure dans le plan.
tell-cb-changes:
  questions:
    - Quels changements devons-nous signaler à notre organisme de certification ISO 27001 ?
  answer: Signalez sans tarder à votre organisme de certification ISO 27001 les changements de statut juridique, d'actionnariat, de dirigeants clés, d'adresses et de sites, de périmètre ou de processus majeurs, y compris les fortes variations d'effectif. Il décide si un audit supplémentaire ou une réémission du certificat est nécessaire.
  steps:
    - Écrivez-lui avant que le changement ne prenne effet.
vs-grundschutz:
  questions:
    - En quoi ISO 27001 diffère-t-elle de l'IT-Grundschutz du BSI ?
  answer: L'IT-Grundschutz est la méthode, plus prescriptive, de l'office fédéral allemand de cybersécurité pour construire un SMSI. Il a son propre certificat, ISO 27001 sur la base de l'IT-Grundschutz, que la certification ISO 27001 ordinaire ne vous confère pas.
  steps:
    - Demandez lequel des deux certificats l'acheteur vise.
auditor-advice:
  questions:
    - L'auditeur de certification ISO 27001 peut-il concevoir nos corrections à notre place ?
  answer: Un auditeur de certification ISO 27001 peut expliquer un constat et signaler des pistes d'amélioration, mais ne doit pas fournir de solutions précises. Ce serait du conseil et cela compromettrait l'impartialité.
  steps:
    - Demandez à l'auditeur de clarifier l'exigence, puis choisissez votre propre solution.
crypto-policy:
  questions:
    - Que doit contenir une politique de cryptographie ISO 27001 ?
  answer: Lorsque sa mesure sur la cryptographie s'applique, ISO 27001 exige des règles définies et mises en œuvre, gestion des clés comprise. Une politique indique généralement ce qui doit être chiffré, les algorithmes et protocoles approuvés, les responsables, et comment clés et certificats sont créés, stockés, renouvelés, récupérés et détruits.
  steps:
    - Recensez où vous utilisez le chiffrement et qui détient les clés.
event-vs-asset-approach:
  questions:
    - En quoi l'identification des risques par les événements et celle par les actifs diffèrent-elles pour ISO 27001 ?
  answer: L'identification par les événements part des sources de risque, des scénarios et de leurs conséquences métier. Celle par les actifs examine les menaces et vulnérabilités des actifs primordiaux, c'est-à-dire les informations et les processus, et des actifs supports dont ils dépendent, comme les systèmes, les personnes et les sites ; ISO 27005 décrit les deux, et ISO 27001 accepte l'une ou l'autre.
  steps:
    - Commencez par des scénarios et détaillez les actifs pour les systèmes critiques.
headcount-contractors:
  questions:
    - Les prestataires comptent-ils dans l'effectif pour un audit ISO 27001 ?
  answer: La durée d'audit ISO 27001 repose sur toutes les personnes travaillant sous votre contrôle dans le périmètre, prestataires compris. Les organismes de certification peuvent ajuster le chiffre pour le temps partiel et lorsque de nombreuses personnes font le même travail simple.
  steps:
    - Donnez à l'organisme de certification les chiffres par fonction et par volume horaire.
label-everything:
  questions:
    - ISO 27001 exige-t-elle que chaque document soit marqué ?
  answer: ISO 27001 attend une procédure de marquage, mais pas une marque sur chaque élément. Votre procédure peut exempter l'information publique ou attribuer une classe par défaut à tout ce qui n'est pas marqué.
  steps:
    - Fixez une classe par défaut et ne marquez que ce qui est plus sensible.
language:
  questions:
    - Les documents ISO 27001 doivent-ils être en anglais ?
  answer: ISO 27001 ne prescrit aucune langue, seulement un format adapté. Utilisez une langue que votre personnel comprend, et convenez de la langue d'audit avec l'organisme de certification.
  steps:
    - Désignez la version de référence si vous tenez des traductions.
licences:
  questions:
    - Qu'exige ISO 27001 pour les licences logicielles et la propriété intellectuelle ?
  answer: ISO 27001 attend des procédures qui protègent la propriété intellectuelle et vous maintiennent dans les limites des licences des logiciels et contenus que vous utilisez. Les conditions des licences open source comptent autant que les licences commerciales.
  steps:
    - Comparez les installations aux licences et vérifiez les conditions de vos dépendances.
multi-site-sampling:
  questions:
    - L'auditeur ISO 27001 visitera-t-il chaque site ?
  answer: Les organismes de certification ISO 27001 peuvent échantillonner des sites similaires relevant d'un même SMSI géré de façon centrale, tout en auditant régulièrement la fonction centrale. Les sites aux activités distinctes ou à risques élevés seront probablement audités individuellement.
  steps:
    - Indiquez à l'organisme de certification les activités et l'effectif de chaque site.
pentest-in-house:
  questions:
    - Un test d'intrusion pour ISO 27001 peut-il être réalisé en interne ?
  answer: ISO 27001 n'exige ni test d'intrusion ni testeur externe. Un test interne peut servir de preuve si le testeur est compétent, autorisé et de préférence indépendant des concepteurs du système ; les contrats des clients imposent souvent un tiers.
  steps:
    - Consignez le périmètre, la méthode, la compétence du testeur et les corrections.
product-certified:
  questions:
    - Un produit logiciel peut-il lui-même être certifié ISO 27001 ?
  answer: ISO 27001 certifie le système de management d'une organisation, jamais un produit. Vous pouvez dire que le produit est développé et exploité dans le cadre d'un SMSI certifié si le périmètre du certificat couvre ces activités.
  steps:
    - Vérifiez vos formulations commerciales au regard des règles de votre organisme de certification.
security-vs-privacy:
  questions:
    - En quoi la protection des données diffère-t-elle de la sécurité de l'information ?
  answer: La sécurité de l'information protège la confidentialité, l'intégrité et la disponibilité de toute information, personnelle ou non. La protection des données protège les personnes, en déterminant si et comment leurs données personnelles peuvent être utilisées ; la sécurité est l'une de ses exigences, avec la licéité, la transparence et les droits individuels.
  steps:
    - Donnez un responsable à chacune et partagez un même inventaire.
several-roles:
  questions:
    - Une même personne peut-elle cumuler plusieurs rôles ISO 27001 ?
  answer: ISO 27001 permet à une personne de cumuler plusieurs rôles, comme direction, responsable du SMSI et propriétaire de risque, si elle en a l'autorité. Les tâches incompatibles devraient être séparées ou, si c'est impraticable, contrôlées de façon indépendante, et l'audit interne doit rester impartial.
  steps:
    - Consignez les rôles cumulés et qui contrôle le travail de cette personne.
vs-tisax:
  questions:
    - Quelle est la différence entre ISO 27001 et TISAX ?
  answer: TISAX est le dispositif d'évaluation de l'industrie automobile, qui s'inspire d'ISO 27001 mais note la maturité et peut ajouter des exigences de protection des prototypes et des données. Il aboutit à des labels partagés via le portail ENX, et un certificat ISO 27001 ne le remplace pas.
  steps:
    - Demandez au client quels labels TISAX il exige.
badges:
  questions:
    - ISO 27001 exige-t-elle des badges, de la biométrie ou des gardiens ?
  answer: ISO 27001 attend que seules les personnes autorisées entrent, mais ne prescrit ni technologie, ni biométrie, ni gardiens. Des clés peuvent suffire pour un bureau à faible risque si vous maîtrisez qui les détient.
  steps:
    - Tenez la liste des détenteurs de clés.
group-certificate:
  questions:
    - Plusieurs entités juridiques peuvent-elles partager un même certificat ISO 27001 ?
  answer: Des entités juridiques liées peuvent partager un certificat ISO 27001 si elles exploitent un SMSI unique sous contrôle central. Les documents de certification indiquent ce qui est couvert, et une défaillance majeure sur un site peut toutes les toucher.
  steps:
    - Envoyez à l'organisme de certification la structure de votre groupe.
inherent:
  questions:
    - ISO 27001 exige-t-elle de coter le risque inhérent ?
  answer: ISO 27001 ne demande pas le risque inhérent, c'est-à-dire le niveau sans aucune mesure. Vous pouvez coter les risques dans leur état actuel, pourvu que la méthode soit cohérente et le risque résiduel accepté.
  steps:
    - Précisez dans votre méthode la base que vous utilisez.
inventory-detail:
  questions:
    - Quel niveau de détail doit avoir un inventaire des actifs ISO 27001 ?
  answer: ISO 27001 ne fixe aucun niveau de détail pour l'inventaire des actifs. Les organisations recensent généralement un par un les appareils contenant des données, regroupent par service les ressources cloud éphémères et omettent les accessoires sans risque pour l'information.
  steps:
    - Mettez par écrit votre règle sur ce qui est recensé.
inventory-still-needed:
  questions:
    - Faut-il un inventaire des actifs pour ISO 27001 si notre appréciation des risques ne repose pas sur les actifs ?
  answer: L'inventaire de la mesure A.5.9 d'ISO 27001 est distinct de votre méthode de risque. Apprécier les risques par processus ou par scénario ne le supprime pas, et une exclusion est très difficile à justifier, car les accès, les correctifs et la classification supposent tous de connaître vos actifs.
  steps:
    - Tenez un inventaire par groupes, avec des propriétaires.
justify-inclusion:
  questions:
    - Comment justifier l'inclusion d'une mesure dans la déclaration d'applicabilité ISO 27001 ?
  answer: ISO 27001 exige un motif pour l'inclusion de chaque mesure nécessaire. Les motifs habituels sont un risque identifié qu'elle traite, une loi, une clause contractuelle ou une exigence métier.
  steps:
    - Renvoyez aux numéros de risque ou aux entrées du registre réglementaire.
local-admin:
  questions:
    - Le personnel peut-il avoir des droits d'administrateur local selon ISO 27001 ?
  answer: ISO 27001 n'interdit pas expressément les droits d'administrateur local, mais vous devez montrer comment l'installation de logiciels reste maîtrisée. L'approche habituelle consiste à les limiter à des rôles approuvés et à surveiller ce qui est installé.
  steps:
    - Consignez qui les détient et pourquoi.
messaging-apps:
  questions:
    - ISO 27001 interdit-elle WhatsApp ou Slack au travail ?
  answer: ISO 27001 n'interdit aucune messagerie. Vos règles d'utilisation correcte et de transfert devraient indiquer lesquelles sont approuvées et quelles informations peuvent y transiter.
  steps:
    - Réfléchissez à la façon de récupérer ou de supprimer les messages lors d'un départ.
named-method:
  questions:
    - ISO 27001 exige-t-elle une méthode de risque précise comme EBIOS ou MAGERIT ?
  answer: ISO 27001 ne prescrit aucune méthode de risque. Tout processus documenté convient s'il fixe des critères, identifie les risques et leurs propriétaires, les analyse et les évalue, et donne des résultats cohérents, valides et comparables.
  steps:
    - Vérifiez si un client ou une autorité impose une méthode particulière.
personal-use:
  questions:
    - ISO 27001 interdit-elle l'usage personnel des ordinateurs portables professionnels ?
  answer: ISO 27001 n'interdit pas l'usage personnel du matériel de l'entreprise. Vous fixez les limites et les faites connaître dans vos règles d'utilisation correcte.
  steps:
    - Dites ce qui est permis et ce qui est surveillé.
remote-physical:
  questions:
    - Quelles mesures physiques d'ISO 27001 s'appliquent si nous n'avons pas de bureau ?
  answer: Sans bureau, les mesures d'ISO 27001 sur les actifs hors des locaux, le bureau propre et l'écran vide, les supports de stockage, la maintenance du matériel et l'élimination sécurisée restent normalement applicables. Celles sur le périmètre, les entrées, les services généraux et le câblage sont souvent exclues ou attribuées aux hébergeurs.
  steps:
    - Donnez un motif précis pour chaque exclusion.
server-room:
  questions:
    - Qu'exige ISO 27001 pour une salle de serveurs ?
  answer: ISO 27001 attend que les locaux critiques soient inaccessibles au public et que le matériel soit placé à l'abri des dommages et des interférences. Si vous désignez la salle comme zone sécurisée, fixez des règles pour y travailler et verrouillez-la lorsqu'elle est vide.
  steps:
    - Limitez les détenteurs de clés et retirez tout ce qui est inflammable.
share-risk-assessment:
  questions:
    - Devons-nous remettre aux clients notre appréciation des risques ISO 27001 ?
  answer: ISO 27001 ne vous oblige pas à remettre aux clients votre appréciation des risques ; seul un contrat ou une loi le pourrait. Comme elle recense vos faiblesses, l'usage est de proposer le certificat, une synthèse ou une consultation encadrée sous accord de confidentialité.
  steps:
    - Vérifiez la clause d'audit du contrat avant de répondre.
support-functions:
  questions:
    - Les RH et l'informatique doivent-elles être dans le périmètre ISO 27001 ?
  answer: Les fonctions support peuvent se trouver hors d'un périmètre ISO 27001, mais votre dépendance envers elles doit être prise en compte. Les auditeurs attendent généralement qu'elles soient incluses ou gérées comme des fournisseurs, avec les preuves des mesures qu'elles appliquent.
  steps:
    - Recensez les mesures qu'exécute chaque équipe support.
tell-cb-breach:
  questions:
    - Devons-nous signaler une violation à notre organisme de certification ISO 27001 ?
  answer: Votre contrat de certification détermine si un incident doit être signalé à l'organisme de certification ; ISO 27001 elle-même ne le dit pas. Beaucoup de contrats exigent de signaler rapidement les incidents graves ou ceux notifiés à une autorité.
  steps:
    - Vérifiez le contrat et ajoutez toute obligation à votre plan de réponse aux incidents.
two-weeks:
  questions:
    - Est-il réaliste d'obtenir une certification ISO 27001 accréditée en deux semaines en partant de zéro ?
  answer: Une certification ISO 27001 accréditée exige un SMSI réellement en fonctionnement, un audit interne, une revue de direction, deux étapes d'audit et une décision indépendante. Les offres en deux semaines désignent généralement des projets de documents ou un certificat non accrédité.
  steps:
    - Demandez au vendeur quel organisme accrédité délivrerait le certificat.
usb:
  questions:
    - ISO 27001 interdit-elle les clés USB ?
  answer: ISO 27001 n'interdit pas les clés USB. Il est recommandé de ne les activer que pour un motif professionnel et de chiffrer les contenus sensibles.
  steps:
    - Décidez qui en a besoin et mettez la règle par écrit.
vs-22301:
  questions:
    - Quelle est la différence entre ISO 27001 et ISO 22301 ?
  answer: ISO 27001 couvre le maintien de la sécurité pendant une perturbation et la reprise informatique, et n'exige pas de certification ISO 22301. ISO 22301 est un système de management complet pour maintenir toutes les activités prioritaires d'une organisation.
  steps:
    - Envisagez ISO 22301 si vos clients dépendent de plus que votre informatique.
who-classifies:
  questions:
    - Qui classifie l'information selon ISO 27001 ?
  answer: Selon ISO 27001, le propriétaire de l'actif répond de sa classification. La décision repose sur le besoin de confidentialité, d'intégrité et de disponibilité de l'information et sur les exigences des parties intéressées.
  steps:
    - Inscrivez la classe dans l'inventaire des actifs.
wiki:
  questions:
    - Peut-on tenir les documents ISO 27001 dans Confluence, Notion ou SharePoint ?
  answer: ISO 27001 accepte tout support, y compris un wiki, si les documents sont identifiés, approuvés, versionnés, accessibles à ceux qui en ont besoin et protégés contre les modifications non autorisées.
  steps:
    - Restreignez la modification et consignez les approbations sur chaque page.
accept-high:
  questions:
    - Pouvons-nous réussir ISO 27001 avec des risques élevés encore ouverts ?
  answer: Les risques élevés n'enfreignent pas ISO 27001 s'ils sont appréciés, ont un propriétaire et font l'objet d'un traitement planifié ou sont acceptés selon vos critères. Les auditeurs contestent généralement les risques élevés sur lesquels personne n'a statué.
  steps:
    - Donnez à chacun une action datée ou une acceptation par la direction.
access-policy-content:
  questions:
    - Que contient une politique de contrôle d'accès ISO 27001 ?
  answer: Une politique de contrôle d'accès couvre généralement le moindre privilège et le besoin d'en connaître, qui approuve les accès, les arrivées, mobilités et départs, l'authentification, les accès privilégiés et de tiers, l'accès physique et les revues régulières. ISO 27001 exige des règles fondées sur les besoins métier et de sécurité, mais ne prescrit aucune rubrique.
  steps:
    - Écrivez sous chaque rubrique ce que vous faites réellement.
access-review-scope:
  questions:
    - Les revues d'accès ISO 27001 doivent-elles couvrir toutes les applications de la même façon ?
  answer: ISO 27001 vous permet de fixer selon le risque la profondeur et la fréquence des revues d'accès. Revoyez le plus souvent les systèmes critiques, les données sensibles et les comptes privilégiés, et plus légèrement les outils à faible risque.
  steps:
    - Classez vos applications par niveau et consignez la règle.
any-industry:
  questions:
    - ISO 27001 est-elle réservée aux entreprises technologiques ?
  answer: ISO 27001 est écrite pour les organisations de tout type, de toute taille et de tout secteur, y compris les industriels, les cabinets d'avocats, les hôpitaux et les organismes publics. Vous fixez le périmètre et choisissez les mesures adaptées aux informations que vous détenez.
  steps:
    - Recensez les informations que vos clients comptent sur vous pour protéger.
audit-report:
  questions:
    - Que doit contenir un rapport d'audit interne ISO 27001 ?
  answer: ISO 27001 exige que les résultats d'audit soient enregistrés et rapportés, mais ne fixe aucun format. Un bon rapport donne le périmètre, les critères, les dates, l'auditeur, les preuves échantillonnées, les constats avec l'exigence concernée, et une conclusion.
  steps:
    - Consignez les preuves de ce qui était conforme comme de ce qui ne l'était pas.
backup-policy-content:
  questions:
    - Que doit contenir une politique de sauvegarde ISO 27001 ?
  answer: ISO 27001 attend que les sauvegardes soient conservées et testées selon une politique convenue, mais n'en fixe pas le contenu. Elle indique généralement ce qui est sauvegardé, à quelle fréquence, où, pour combien de temps, comment les copies sont protégées, qui traite les échecs et comment les restaurations sont testées au regard des objectifs de reprise.
  steps:
    - Fixez la fréquence et la rétention de chaque système d'après ses objectifs de reprise.
break-glass:
  questions:
    - Comment gérer les comptes root et d'urgence pour ISO 27001 ?
  answer: Les comptes root et d'urgence sont des accès privilégiés qu'ISO 27001 attend que vous restreigniez. L'usage est de mettre les identifiants sous clé, de les protéger par une authentification forte, de déclencher une alerte à chaque utilisation et de la revoir ensuite.
  steps:
    - Testez l'accès d'urgence et consignez qui peut l'utiliser.
customer-requirements:
  questions:
    - Les exigences de sécurité des clients doivent-elles entrer dans un SMSI ISO 27001 ?
  answer: ISO 27001 vous demande de déterminer les exigences pertinentes des parties intéressées et de décider lesquelles le SMSI traitera. Les clauses de sécurité acceptées par contrat devraient être identifiées, documentées et respectées ; une liste que vous n'avez pas acceptée est seulement à prendre en considération.
  steps:
    - Ajoutez les clauses convenues à votre registre des obligations et reliez-les à des mesures.
environments:
  questions:
    - Comment le développement, le test et la production doivent-ils être séparés selon ISO 27001 ?
  answer: ISO 27001 attend que le développement, le test et la production soient séparés et chacun sécurisé, afin que le développement ne puisse pas nuire aux systèmes ou données en production. Une séparation logique, comme des comptes cloud différents, suffit.
  steps:
    - Utilisez des identifiants différents pour chaque environnement.
every-control-a-risk:
  questions:
    - Chaque mesure de l'annexe A doit-elle être liée à un risque selon ISO 27001 ?
  answer: ISO 27001 exige une justification pour chaque mesure incluse et chaque exclusion de l'annexe A, et non un risque pour chaque mesure. La plupart découlent du traitement des risques, mais les auditeurs acceptent aussi comme motifs des exigences légales, contractuelles ou métier.
  steps:
    - Donnez le vrai motif de chaque mesure dans la déclaration d'applicabilité.
everyone-every-policy:
  questions:
    - ISO 27001 exige-t-elle que chaque salarié lise toutes les politiques ?
  answer: ISO 27001 exige que chacun soit sensibilisé à la politique de sécurité de l'information, à sa propre contribution et aux conséquences d'un non-respect. Les politiques thématiques ne doivent parvenir qu'aux personnes qu'elles concernent et n'être attestées que par elles.
  steps:
    - Associez chaque politique aux rôles qui en ont besoin.
group-assets:
  questions:
    - Peut-on regrouper des actifs dans une appréciation des risques ISO 27001 ?
  answer: ISO 27001 n'exige pas d'apprécier les risques actif par actif. Vous pouvez regrouper des actifs aux menaces et mesures similaires, comme tous les ordinateurs portables, ou apprécier des scénarios, pourvu que les résultats soient cohérents et que chaque risque ait un propriétaire.
  steps:
    - Fusionnez les doublons et mettez à jour votre méthode écrite.
incident-log:
  questions:
    - Que doit consigner un registre des incidents ISO 27001 ?
  answer: ISO 27001 attend que l'appréciation des événements et la réponse aux incidents soient enregistrées. Un registre indique généralement les dates, les faits, ce qui a été touché, la gravité, les actions, les personnes informées, la cause et les enseignements.
  steps:
    - Utilisez un type de ticket à accès restreint comportant ces champs.
integrated-system:
  questions:
    - ISO 27001 peut-elle partager un système de management avec d'autres normes ISO ?
  answer: ISO 27001 utilise la même structure harmonisée, souvent appelée annexe SL, qu'ISO 9001 et ISO 14001. La maîtrise documentaire, l'audit interne, la revue de direction et les actions correctives peuvent être mis en commun si les exigences propres à chaque norme sont couvertes.
  steps:
    - Ajoutez les éléments de sécurité à l'ordre du jour de votre revue existante.
internal-findings-bad:
  questions:
    - Les constats d'audit interne que nous corrigeons jouent-ils contre nous pour la certification ISO 27001 ?
  answer: Des constats internes correctement traités montrent à un auditeur ISO 27001 que le SMSI fonctionne. Des constats laissés sans suite, ou un rapport sans écart qui a manqué des lacunes évidentes, inquiètent davantage.
  steps:
    - Donnez à chaque constat un responsable, une cause et une date.
log-review:
  questions:
    - À quelle fréquence faut-il revoir les journaux pour ISO 27001 ?
  answer: ISO 27001 attend que les journaux soient analysés, mais ne fixe aucune fréquence. Des alertes automatiques avec un suivi consigné, plus un contrôle périodique de l'activité des administrateurs, satisfont généralement les auditeurs ; collecter des journaux que personne n'examine, non.
  steps:
    - Définissez quelques alertes et qui y répond.
logging-vs-monitoring:
  questions:
    - En quoi les mesures A.8.15 et A.8.16 d'ISO 27001 diffèrent-elles ?
  answer: La mesure A.8.15 d'ISO 27001 porte sur la production, le stockage, la protection et l'analyse des journaux d'événements. A.8.16 porte sur la surveillance des réseaux, systèmes et applications pour détecter les comportements anormaux et sur les actions pour évaluer les incidents possibles ; les journaux en sont l'une des sources.
  steps:
    - Montrez les paramètres de journalisation pour la première et des alertes traitées pour la seconde.
manual:
  questions:
    - ISO 27001 exige-t-elle un manuel du SMSI ?
  answer: ISO 27001 n'exige pas de manuel du SMSI. Une courte présentation renvoyant à vos vrais documents peut aider le personnel et les auditeurs, mais elle est facultative.
  steps:
    - Tenez un index d'une page des documents du SMSI.
masking:
  questions:
    - Qu'exige la mesure de masquage des données d'ISO 27001 ?
  answer: ISO 27001 attend que les données sensibles soient masquées, pseudonymisées ou anonymisées pour ceux qui n'ont pas besoin des valeurs réelles, comme l'exigent votre politique d'accès, les besoins métier et la loi. N'afficher que les derniers chiffres d'un numéro de compte en est un exemple.
  steps:
    - Vérifiez d'abord les écrans du support, les journaux et les outils d'analyse.
measurement:
  questions:
    - Que devons-nous surveiller et mesurer selon ISO 27001 ?
  answer: ISO 27001 vous laisse choisir quoi mesurer, mais vous devez décider de la méthode, du moment et des responsables, conserver les résultats et vous en servir pour juger le SMSI. Toutes les mesures de sécurité n'ont pas à être mesurées.
  steps:
    - Dressez un tableau avec indicateur, source, fréquence, cible et responsable.
prefilled-risks:
  questions:
    - Comment les auditeurs traitent-ils un registre des risques prérempli selon ISO 27001 ?
  answer: Un modèle de registre des risques non modifié entraînera probablement un constat, car ISO 27001 exige d'identifier et d'analyser vos propres risques et de leur attribuer des propriétaires. Une bibliothèque est acceptable comme point de départ.
  steps:
    - Faites supprimer, ajouter et recoter les risques par leurs propriétaires.
risk-vs-asset-owner:
  questions:
    - En quoi un propriétaire de risque diffère-t-il d'un propriétaire d'actif dans ISO 27001 ?
  answer: Dans ISO 27001, un propriétaire d'actif veille sur un actif précis, y compris sa classification et ses accès. Un propriétaire de risque a l'autorité pour gérer un risque, approuve son traitement et accepte ce qui subsiste. Une même personne peut être les deux.
  steps:
    - Nommez chacun dans l'inventaire des actifs et le registre des risques.
risk-wording:
  questions:
    - Quelle est la différence entre une menace, une vulnérabilité et un risque dans ISO 27001 ?
  answer: "Une menace est une cause possible de dommage, une vulnérabilité est une faiblesse qu'elle pourrait exploiter, et un risque combine la vraisemblance et la conséquence. Un risque ISO 27001 pourrait s'énoncer ainsi : des criminels exploitent un serveur non corrigé et volent des données clients."
  steps:
    - Formulez chaque risque en cause, événement et conséquence.
risks-not-all-green:
  questions:
    - Tous les risques doivent-ils être faibles avant un audit ISO 27001 ?
  answer: ISO 27001 n'exige pas que tous les risques soient faibles. Elle exige une appréciation cohérente et valide, un plan de traitement et l'acceptation du risque résiduel par les propriétaires des risques ; abaisser les cotations sans preuve expose à un constat.
  steps:
    - Donnez à chaque risque élevé un propriétaire et un plan daté ou une acceptation consignée.
topic-specific-policy:
  questions:
    - Que signifie politique thématique dans ISO 27001 ?
  answer: Dans ISO 27001, une politique thématique fixe les règles de la direction sur un sujet, comme le contrôle d'accès, la sauvegarde ou la cryptographie, sous la politique globale de sécurité de l'information. Elle doit être approuvée, communiquée, attestée par les personnes concernées et revue.
  steps:
    - Choisissez les thèmes d'après vos risques et les mesures applicables.
