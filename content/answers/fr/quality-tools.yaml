root-cause-analysis:
  questions:
    - Comment mener une analyse des causes racines ?
    - étapes analyse des causes racines
    - Le même défaut revient sans cesse. Comment aller au fond du problème ?
  answer: Pour une analyse des causes racines, définissez le problème par des faits, allez voir là où il se produit, listez les causes possibles et confrontez-les aux preuves. Continuez jusqu'à atteindre une cause liée au processus dont l'élimination empêcherait le problème de se reproduire.
  steps:
    - Associez ceux qui font le travail.
    - Gardez aussi les preuves relatives aux causes écartées.
five-whys:
  questions:
    - Comment fonctionne la méthode des 5 pourquoi ?
    - "5 pourquoi explication avec exemple"
    - Mon chef me dit de demander pourquoi jusqu'à trouver la raison d'un défaut. Comment le faire correctement ?
  answer: "Avec les 5 pourquoi, vous demandez pourquoi le problème s'est produit, puis pourquoi cela s'est produit, en confrontant chaque réponse aux preuves jusqu'à atteindre une cause liée au processus. Par exemple : mauvaise pièce expédiée, parce que le bac était mal étiqueté, parce que personne ne vérifie les étiquettes après les mouvements de stock."
  steps:
    - Relisez la chaîne à l'envers avec « donc » pour en tester la logique.
fishbone:
  questions:
    - Qu'est-ce qu'un diagramme en arêtes de poisson ?
    - diagramme d'Ishikawa catégories 6M
    - Comment une équipe peut-elle présenter sur une page toutes les raisons possibles d'un défaut ?
  answer: Un diagramme en arêtes de poisson, ou d'Ishikawa, place le problème à la tête et répartit les causes possibles sur des branches, souvent main-d'œuvre, machine, méthode, matière, mesure et milieu. Il produit des suspects, qu'il faut ensuite vérifier par des données.
  steps:
    - Retenez les causes les plus probables et prévoyez un test pour chacune.
human-error:
  questions:
    - L'erreur humaine est-elle une cause racine acceptable ?
    - cause racine erreur opérateur refusée par l'auditeur
    - On a écrit que l'ouvrier avait été négligent et le client nous a renvoyé notre rapport. Que veut-il à la place ?
  answer: L'erreur humaine est rarement acceptée comme cause racine, car elle n'explique pas pourquoi le processus a permis l'erreur ou ne l'a pas détectée. Examinez les instructions, l'aménagement, les outils, la charge de travail, la formation et les contrôles.
  steps:
    - Demandez-vous si une autre personne compétente pourrait faire la même erreur.
pareto:
  questions:
    - À quoi sert un diagramme de Pareto ?
    - analyse de Pareto 80/20 défauts
    - On a des dizaines de types de défauts. Comment montrer lesquels traiter en premier ?
  answer: Un diagramme de Pareto classe les catégories de problèmes par fréquence ou par coût, avec une courbe cumulée, pour faire ressortir les quelques-unes qui causent l'essentiel des pertes. La répartition 80/20 est une règle empirique, et un défaut rare mais dangereux reste prioritaire.
  steps:
    - Classez par coût autant que par nombre.
seven-tools:
  questions:
    - Quels sont les sept outils de base de la qualité ?
    - liste des 7 outils qualité
    - Je débute dans la qualité. Quels graphiques et techniques simples apprendre en premier ?
  answer: Les sept outils de base de la qualité sont le diagramme causes-effet, la feuille de relevés, la carte de contrôle, l'histogramme, le diagramme de Pareto, le diagramme de dispersion et la stratification. Certaines listes remplacent la stratification par un logigramme ou un graphique chronologique.
  steps:
    - Commencez par une feuille de relevés et un Pareto des défauts d'un mois.
capa:
  questions:
    - Qu'est-ce que le CAPA ?
    - CAPA définition et processus
    - Un client nous interroge sur notre système pour régler les problèmes et les empêcher de revenir. À quoi ça ressemble ?
  answer: "CAPA signifie actions correctives et préventives : un processus pour éliminer les causes des problèmes réels et potentiels. Vous enregistrez le problème, évaluez son risque, le contenez, trouvez la cause, agissez, puis vérifiez que l'action a fonctionné."
  steps:
    - Tenez un registre unique avec responsables, échéances et vérifications d'efficacité.
corrective-vs-preventive:
  questions:
    - Quelle est la différence entre action corrective et action préventive ?
    - action corrective vs préventive exemples
    - Notre fiche a une case pour éviter que ça se répète et une pour la prévention. N'est-ce pas la même chose ?
  answer: Une action corrective élimine la cause d'un problème survenu, pour qu'il ne se reproduise pas. Une action préventive élimine la cause d'un problème qui n'est pas encore survenu, par exemple après une tendance inquiétante ou une analyse des risques.
  steps:
    - N'inventez pas une action préventive juste pour remplir la case.
when-capa:
  questions:
    - Quand faut-il ouvrir un CAPA ?
    - critères de déclenchement CAPA
    - On enregistre beaucoup de petits ratés. Lesquels méritent une enquête complète ?
  answer: Ouvrez un CAPA lorsqu'un problème est grave, récurrent ou systémique, comme un sujet de sécurité ou réglementaire, une réclamation majeure, une non-conformité d'audit ou une tendance défavorable. Les problèmes isolés à faible risque peuvent en général être corrigés, enregistrés et suivis en tendance.
  steps:
    - Écrivez vos critères et consignez le motif quand vous décidez de ne pas en ouvrir.
effectiveness-check:
  questions:
    - Comment rédiger une vérification d'efficacité CAPA ?
    - exemples critères d'efficacité CAPA
    - On a fait la correction. Comment montrer qu'elle a vraiment marché ?
  answer: Une vérification d'efficacité CAPA indique à l'avance ce qui sera mesuré, le seuil de réussite et la période, par exemple aucun carton mal étiqueté sur les 20 prochains lots. Choisissez une période pendant laquelle le problème se serait sinon reproduit ; avoir terminé l'action n'est pas une preuve.
  steps:
    - Faites examiner les données par quelqu'un d'autre que le responsable de l'action.
eight-d:
  questions:
    - Quelles sont les étapes du 8D ?
    - rapport 8D huit disciplines
    - Un client demande un rapport de résolution en huit étapes sur un défaut. Que met-on dedans ?
  answer: "Les étapes du 8D sont : D1 former une équipe, D2 décrire le problème, D3 le contenir, D4 trouver les causes racines, D5 choisir et vérifier les actions correctives, D6 les mettre en œuvre et les valider, D7 prévenir la récurrence et D8 féliciter l'équipe. Beaucoup ajoutent un D0 pour la préparation et la réponse d'urgence."
  steps:
    - Demandez si le client a son propre modèle et ses propres délais.
fmea:
  questions:
    - Qu'est-ce qu'une AMDEC ?
    - analyse des modes de défaillance et de leurs effets FMEA explication
    - Comment déterminer à l'avance ce qui pourrait mal tourner dans un produit ou un processus ?
  answer: L'analyse des modes de défaillance et de leurs effets (AMDEC, ou FMEA) est une méthode d'équipe pour lister comment un produit ou un processus pourrait défaillir, avec les effets, les causes et les moyens de maîtrise de chaque défaillance. La cotation de la gravité, de l'occurrence et de la détection montre où agir en premier.
  steps:
    - Partez d'un synoptique du processus ou d'une liste de fonctions, avec les défauts passés sous la main.
dfmea-pfmea:
  questions:
    - Quelle est la différence entre une AMDEC produit (DFMEA) et une AMDEC processus (PFMEA) ?
    - AMDEC conception vs AMDEC process
    - Le client veut deux analyses de défaillances, une pour le plan et une pour l'usine. En quoi diffèrent-elles ?
  answer: L'AMDEC produit examine comment le produit pourrait défaillir du fait de sa conception, et revient à celui qui en est responsable. L'AMDEC processus examine comment sa fabrication ou son assemblage pourrait mal se passer, et alimente le plan de surveillance.
  steps:
    - Reportez les gravités et les caractéristiques spéciales de l'AMDEC produit dans l'AMDEC processus.
rpn:
  questions:
    - Comment calcule-t-on l'indice de priorité de risque dans une AMDEC ?
    - formule IPR criticité RPN
    - Notre tableau des défaillances a trois notes par ligne. Comment les combiner en une seule ?
  answer: L'indice de priorité de risque (IPR, ou RPN) est la gravité multipliée par l'occurrence multipliée par la détection. Chacune est normalement cotée de 1 à 10, ce qui donne de 1 à 1 000 ; une note de détection élevée signifie que la défaillance a peu de chances d'être repérée.
  steps:
    - Convenez des grilles de cotation avant de noter.
control-plan:
  questions:
    - Qu'est-ce qu'un plan de surveillance ?
    - plan de contrôle contenu et lien avec l'AMDEC processus
    - Le client veut un tableau de tout ce qu'on contrôle en production. Que doit-il montrer ?
  answer: Un plan de surveillance liste, pour chaque étape du processus, les caractéristiques à maîtriser, la spécification, la méthode de mesure, la taille et la fréquence de l'échantillon, la méthode de maîtrise et le plan de réaction. Il met en pratique les moyens de maîtrise choisis dans l'AMDEC processus.
  steps:
    - Vérifiez que le synoptique, l'AMDEC et le plan de surveillance concordent étape par étape.
ppap:
  questions:
    - Qu'est-ce que le PPAP ?
    - processus d'homologation des pièces de production explication
    - Un client ne prendra pas de pièces de série tant qu'on n'aura pas envoyé un dossier d'homologation. Qu'est-ce que c'est ?
  answer: Le processus d'homologation des pièces de production (PPAP) montre à un client que votre processus de production réel peut fabriquer de façon constante des pièces conformes. Il compte jusqu'à 18 éléments, dont les AMDEC, un plan de surveillance, des études de mesure et de capabilité, des résultats dimensionnels et un certificat de soumission de pièce.
  steps:
    - Demandez au client quel niveau de soumission il veut.
spc:
  questions:
    - Qu'est-ce que la maîtrise statistique des procédés ?
    - MSP SPC et cartes de contrôle explication
    - Comment voir dans les mesures qu'un procédé dérive avant qu'il ne fasse du rebut ?
  answer: La maîtrise statistique des procédés (MSP, ou SPC) trace les mesures d'un procédé dans l'ordre chronologique, face à des limites calculées à partir de sa propre variation. Un point hors limites, ou une configuration non aléatoire, signale un changement à examiner, souvent avant l'apparition de défauts.
  steps:
    - Commencez par une caractéristique importante et un moyen de mesure fiable.
control-vs-spec:
  questions:
    - Les limites de contrôle sont-elles la même chose que les limites de spécification ?
    - utiliser les tolérances comme limites de contrôle ?
    - Peut-on simplement tracer les tolérances du plan sur notre carte de suivi comme lignes de contrôle ?
  answer: Les limites de contrôle sont calculées à partir des données du procédé, en général à trois écarts-types de part et d'autre de la ligne centrale, et montrent si le procédé est stable. Les limites de spécification viennent du client ou de la conception et indiquent ce qui est acceptable ; un procédé stable peut quand même produire de mauvaises pièces.
  steps:
    - Calculez les limites à partir de vos données, puis évaluez la capabilité séparément.
cp-cpk:
  questions:
    - Quelle est la différence entre Cp et Cpk ?
    - formule Cp Cpk
    - Notre rapport affiche deux indices de capabilité du procédé et l'un est bien plus bas. Que nous dit chacun ?
  answer: "Le Cp est l'intervalle de tolérance divisé par six écarts-types, et ignore le centrage. Le Cpk est la distance entre la moyenne et la limite de spécification la plus proche, divisée par trois écarts-types : un Cpk nettement inférieur au Cp signifie donc que le procédé est décentré."
  steps:
    - Confirmez que le procédé est stable avant de vous fier à l'un ou à l'autre.
good-cpk:
  questions:
    - Qu'est-ce qu'une bonne valeur de Cpk ?
    - Cpk minimum 1,33 vs 1,67
    - Quel indice de capabilité les clients attendront-ils de notre procédé ?
  answer: Un Cpk d'au moins 1,33 est le minimum habituel, et 1,67 est souvent demandé pour les caractéristiques critiques ou les études initiales dans l'automobile. En dessous de 1,0, la dispersion du procédé dépasse une limite de spécification ; c'est l'exigence du client qui décide.
  steps:
    - S'il est trop bas, centrez d'abord le procédé, puis réduisez la variation.
aql:
  questions:
    - Que signifie NQA (AQL) dans le contrôle par échantillonnage ?
    - NQA AQL 2,5 signification
    - L'usine dit qu'elle contrôle à 2,5. Que nous dit ce chiffre ?
  answer: Le niveau de qualité acceptable (NQA, ou AQL) est le pire niveau moyen de défauts tolérable sur une série continue de lots. Avec un NQA de 2,5, les lots contenant 2,5 % d'articles défectueux sont acceptés la plupart du temps ; cela ne garantit pas qu'un lot accepté soit aussi bon.
  steps:
    - Convenez de limites distinctes pour les défauts critiques, majeurs et mineurs.
calibration-vs-verification:
  questions:
    - Quelle est la différence entre étalonnage, vérification et ajustage ?
    - étalonnage vs vérification
    - Notre balance est revenue avec une feuille de relevés, mais personne ne l'a modifiée. Qu'a-t-on fait au juste ?
  answer: L'étalonnage compare un instrument à un étalon de référence et consigne son erreur et l'incertitude. La vérification confirme qu'il satisfait une exigence donnée, comme une tolérance, et l'ajustage le modifie pour réduire l'erreur ; l'étalonnage seul ne change rien.
  steps:
    - Dites au laboratoire laquelle des trois opérations vous voulez.
calibration-intervals:
  questions:
    - Comment fixer les intervalles d'étalonnage ?
    - allonger la périodicité d'étalonnage justification
    - Nos instruments sont bons chaque année. Comment décider s'il faut les contrôler moins souvent ?
  answer: Fixez l'intervalle d'étalonnage initial d'après les conseils du fabricant, l'intensité d'usage de l'instrument et le coût d'une mesure fausse ; douze mois est un premier choix courant. Allongez-le après plusieurs résultats dans la tolérance avec peu de dérive, et raccourcissez-le après un échec.
  steps:
    - Consignez l'historique qui justifie chaque changement.
gauge-rr:
  questions:
    - Qu'est-ce qu'une étude R&R d'un moyen de mesure ?
    - gage R&R répétabilité reproductibilité comment faire
    - Deux contrôleurs obtiennent des valeurs différentes sur la même pièce. Comment savoir quelle part vient de la mesure ?
  answer: Une étude R&R mesure la répétabilité, c'est-à-dire la variation quand une même personne remesure une pièce, et la reproductibilité, la variation entre personnes. Typiquement, trois opérateurs mesurent dix pièces deux ou trois fois chacun, dans un ordre aléatoire.
  steps:
    - Choisissez des pièces couvrant l'étendue normale du procédé.
write-sop:
  questions:
    - Comment rédiger une bonne procédure opératoire standard ?
    - mode opératoire SOP format et contenu
    - Je dois écrire comment se fait un travail pour que tout le monde le fasse pareil. Que doit contenir le document ?
  answer: Une procédure opératoire standard (SOP) indique son objet, son champ et les responsabilités, puis des étapes numérotées en consignes simples, avec les critères d'acceptation et les enregistrements à conserver. Ajoutez un titre, une version et une approbation, et rédigez-la avec ceux qui font le travail.
  steps:
    - Faites suivre le projet par un nouveau venu avant de l'approuver.
quality-kpis:
  questions:
    - Quels KPI qualité faut-il suivre ?
    - exemples indicateurs qualité
    - Le patron veut chaque mois une page de chiffres sur la qualité de notre travail. Que faut-il y mettre ?
  answer: Les KPI qualité courants sont le taux de bon du premier coup, le coût des rebuts et des retouches, les réclamations ou retours clients, la ponctualité des livraisons, les défauts fournisseurs et les actions correctives en retard. Choisissez-en une poignée liés aux besoins des clients, chacun avec une définition, un responsable et une cible.
  steps:
    - Montrez des tendances dans le temps plutôt qu'un seul mois.
cost-of-quality:
  questions:
    - Qu'est-ce que le coût de la qualité ?
    - coût de la non-qualité COQ catégories
    - Comment montrer en argent à la direction ce que coûtent nos erreurs et nos contrôles ?
  answer: "Le coût de la qualité comprend quatre parts : la prévention, l'évaluation, les défaillances internes comme les rebuts et les retouches, et les défaillances externes comme les retours et la garantie. Les deux catégories de défaillances forment ensemble le coût de la non-qualité."
  steps:
    - Commencez par les rebuts, les retouches et les avoirs en pourcentage des ventes.
complaint-process:
  questions:
    - Comment traiter une réclamation client ?
    - étapes processus de traitement des réclamations
    - Un client furieux dit que notre produit est défectueux. Que doit-il se passer maintenant ?
  answer: Enregistrez la réclamation et accusez-en réception, évaluez sa gravité, y compris toute obligation de sécurité ou de déclaration, et donnez réparation au client. Enquêtez ensuite en proportion du risque, expliquez le résultat, éliminez la cause si nécessaire et examinez les tendances.
  steps:
    - Donnez au client un interlocuteur désigné et la date du prochain point.
dmaic:
  questions:
    - Qu'est-ce que le DMAIC ?
    - six sigma phases DMAIC
    - On a un vieux problème de rendement et on nous a dit de mener un projet d'amélioration fondé sur les données. Quelles en sont les étapes ?
  answer: "Le DMAIC est la méthode de projet de Six Sigma : définir le problème, mesurer la performance actuelle, analyser les causes, améliorer le processus et le maîtriser pour conserver le gain. Il convient aux problèmes chroniques dont la cause est inconnue."
  steps:
    - Rédigez une charte d'une page avec un objectif mesurable.
first-article:
  questions:
    - Qu'est-ce qu'une revue de premier article ?
  answer: Une revue de premier article vérifie chaque exigence du plan sur une pièce de la première série de production, pour montrer que le processus sait la fabriquer correctement. Elle est refaite, en tout ou partie, après des modifications ou une longue interruption de production ; l'aérospatiale utilise le format AS9102.
  steps:
    - Numérotez chaque caractéristique sur le plan et enregistrez son résultat.
five-w-two-h:
  questions:
    - Qu'est-ce que le 5W2H et quand l'utilise-t-on ?
  answer: Le 5W2H demande quoi, pourquoi, qui, où, quand, comment et combien ; le QQOQCP français repose sur la même idée. Utilisez-le pour décrire un problème avant d'en chercher les causes, ou pour préciser chaque action d'un plan.
  steps:
    - Faites de ces questions les colonnes de votre plan.
kaizen:
  questions:
    - Qu'est-ce que le kaizen ?
  answer: Le kaizen, appelé KVP ou processus d'amélioration continue dans les pays germanophones, consiste à améliorer le travail par de petits changements fréquents apportés par ceux qui l'effectuent. Un chantier kaizen concentre cette démarche sur un processus pendant quelques jours.
  steps:
    - Essayez un petit changement et mesurez le résultat.
poka-yoke:
  questions:
    - Qu'est-ce que le poka-yoke ?
  answer: Le poka-yoke, ou détrompeur, consiste à concevoir une tâche pour qu'une erreur soit impossible ou aussitôt remarquée. En sont des exemples un montage qui n'accepte une pièce que dans un sens, un capteur qui arrête la ligne et un formulaire qui rejette les saisies non valides.
  steps:
    - Testez régulièrement chaque dispositif avec une pièce connue comme défectueuse.
containment:
  questions:
    - Qu'est-ce qu'une action de sécurisation ?
  answer: "La sécurisation est une action temporaire qui protège le client pendant la recherche de la cause : arrêt des expéditions, blocage et tri des stocks ou contrôle supplémentaire. Couvrez les en-cours, les magasins, les marchandises en transit et le stock du client, et maintenez-la jusqu'à ce que la solution définitive soit prouvée."
  steps:
    - Enregistrez les quantités contrôlées et rejetées, et identifiez la première expédition saine.
containment-vs-corrective:
  questions:
    - En quoi la sécurisation diffère-t-elle de l'action corrective dans le 8D ?
  answer: Dans le 8D, la sécurisation (D3) protège temporairement le client, par exemple par le tri ou la mise en quarantaine des stocks. L'action corrective (D5 et D6) élimine la cause racine pour que le problème ne revienne pas.
  steps:
    - Maintenez la sécurisation jusqu'à ce que l'efficacité de la solution soit démontrée.
core-tools:
  questions:
    - Quels sont les cinq core tools de l'automobile ?
  answer: Les cinq core tools de l'automobile sont la planification avancée de la qualité produit (APQP), le processus d'homologation des pièces de production (PPAP), l'analyse des modes de défaillance et de leurs effets (AMDEC), l'analyse des systèmes de mesure (MSA) et la maîtrise statistique des procédés (SPC). Le plan de surveillance a désormais aussi son propre manuel.
  steps:
    - Vérifiez quels manuels et éditions votre client exige.
eight-d-timing:
  questions:
    - Dans quel délai un rapport 8D est-il dû ?
  answer: C'est le client qui fixe les délais du 8D. Les conditions typiques sont la sécurisation sous 24 à 48 heures, la cause racine et un plan d'action sous environ deux semaines, et la clôture sous 30 à 60 jours.
  steps:
    - Consultez le manuel fournisseur du client et envoyez des points d'étape.
five-s:
  questions:
    - Qu'est-ce que le 5S ?
  answer: "Le 5S organise un lieu de travail en cinq étapes : trier, ranger, nettoyer, standardiser et pérenniser. Le but est que tout élément manquant, mal placé ou anormal se voie d'un coup d'œil."
  steps:
    - Expérimentez-le dans une zone avec les personnes qui y travaillent.
rpn-threshold:
  questions:
    - Existe-t-il un seuil standard d'IPR pour agir dans une AMDEC ?
  answer: Il n'existe pas de seuil standard d'IPR, et les limites fixes comme 100 sont déconseillées car une défaillance grave peut avoir un total faible. Regardez d'abord la gravité, puis l'occurrence et la détection, et suivez toute règle du client.
  steps:
    - Examinez toute gravité de 9 ou 10, quel que soit son IPR.
five-s-required:
  questions:
    - ISO 9001 exige-t-elle le 5S ?
  answer: ISO 9001 n'exige pas le 5S, la méthode consistant à trier, ranger, nettoyer, standardiser et pérenniser un lieu de travail. Elle exige un environnement de travail approprié, auquel le 5S peut contribuer.
  steps:
    - Ne l'adoptez que là où il est utile.
histogram:
  questions:
    - À quoi sert un histogramme en qualité ?
  answer: Un histogramme montre la fréquence des mesures dans chaque intervalle, révélant le centrage, la dispersion et la forme d'un processus par rapport à la spécification. Il ne montre pas l'évolution dans le temps.
  steps:
    - Tracez au moins 50 relevés en indiquant les limites.
limits-data:
  questions:
    - Combien de données faut-il pour fixer des limites de contrôle ?
  answer: Le repère habituel pour fixer des limites de contrôle est de 20 à 25 sous-groupes, ou environ 100 relevés, pris dans l'ordre chronologique en conditions normales. Des limites issues de moins de données peuvent servir à titre provisoire.
  steps:
    - Analysez tout signal dans les données de référence avant de figer les limites.
verbal-complaints:
  questions:
    - Faut-il enregistrer les réclamations verbales ?
  answer: La bonne pratique est d'enregistrer toute expression d'insatisfaction qui attend une réponse, qu'elle arrive par téléphone, en personne ou en ligne. Omettre celles réglées sur-le-champ masque les problèmes récurrents.
  steps:
    - Donnez au personnel de première ligne un moyen rapide de les enregistrer.
