where-to-start:
  questions:
    - Comment démarrer un projet de conformité ?
    - projet de conformité premières étapes
    - On m'a dit de nous mettre en conformité et je ne sais pas du tout par où commencer. Que faire en premier ?
  answer: Commencez un projet de conformité en précisant quelle exigence s'applique, qui la demande et pour quand. Trouvez ensuite un sponsor, définissez le périmètre, menez une analyse des écarts et transformez les écarts en un plan avec des responsables et un budget.
  steps:
    - Obtenez par écrit l'exigence du client ou du régulateur.
phases:
  questions:
    - Quelles sont les phases d'un projet de certification ?
    - feuille de route mise en œuvre ISO
    - Dans quel ordre fait-on les choses d'ici à l'obtention du certificat ?
  answer: Un projet de certification passe par le cadrage, l'analyse des écarts, l'appréciation des risques, la mise en place des mesures et des documents, la formation, une période de fonctionnement, l'audit interne, la revue de direction et l'audit externe.
  steps:
    - Planifiez à rebours de la date à laquelle il vous faut le certificat.
duration:
  questions:
    - Combien de temps dure un projet de certification de conformité ?
    - durée mise en œuvre ISO petite entreprise
    - Le patron veut savoir quand on pourrait avoir le certificat. Qu'est-ce qui est réaliste ?
  answer: Un premier projet de certification prend typiquement trois à six mois dans une petite organisation bien gérée, et six à dix-huit dans une organisation plus grande ou moins préparée. Le périmètre, le temps du personnel et la disponibilité des auditeurs en décident.
  steps:
    - Ne vous engagez sur une date qu'après l'analyse des écarts.
gap-analysis:
  questions:
    - Comment mener une analyse des écarts ?
    - étapes analyse d'écarts conformité
    - Comment savoir ce qui nous sépare du respect des règles ?
  answer: Pour une analyse des écarts, listez chaque exigence, demandez au responsable de montrer ce qui se fait aujourd'hui et notez-la satisfaite, partiellement satisfaite ou absente. Donnez à chaque écart une action, un responsable et une estimation de l'effort.
  steps:
    - Ne notez une exigence satisfaite qu'après en avoir vu la preuve.
which-framework:
  questions:
    - À quel référentiel de conformité faut-il s'attaquer en premier ?
    - quelle certification en premier
    - Les clients citent plusieurs normes différentes et on ne peut s'en payer qu'une. Comment choisir ?
  answer: Respectez d'abord les lois qui s'imposent à vous, puis choisissez le référentiel qu'exigent vos clients les plus précieux. En sécurité, les acheteurs américains demandent plutôt SOC 2, et les autres ISO 27001.
  steps:
    - Comptez les affaires qui dépendent de chacun.
who-leads:
  questions:
    - Qui doit piloter un projet de conformité ?
    - responsable projet de conformité
    - On n'a personne pour la conformité. Qui doit mener ça ?
  answer: Un projet de conformité a besoin d'une personne interne organisée, qui connaît l'activité, dispose de temps réservé et a accès à la direction. Elle n'a pas à être juriste ni ingénieur, mais doit avoir un sponsor haut placé.
  steps:
    - Désignez le pilote par écrit et déchargez-le d'autres tâches.
consultant-required:
  questions:
    - Faut-il un consultant pour être certifié ?
    - consultant obligatoire pour l'ISO ?
    - Le budget est serré. Est-on obligés d'engager un expert extérieur pour ça ?
  answer: Un consultant est facultatif, pour une certification ISO comme pour SOC 2. Il peut faire gagner du temps si l'expérience vous manque, et quelques jours de conseil ou un audit interne externalisé sont une voie médiane moins chère.
  steps:
    - Faites une première analyse des écarts avant de décider.
buy-in:
  questions:
    - Comment obtenir l'adhésion de la direction à un projet de conformité ?
    - convaincre la direction de financer la conformité
    - Les dirigeants n'y voient que de la paperasse. Comment les convaincre ?
  answer: "Convainquez la direction par ses propres préoccupations : le chiffre d'affaires qui dépend de la conformité, l'exposition juridique et le coût d'un incident. Présentez des options chiffrées et demandez une décision précise sur l'argent, les personnes et une date."
  steps:
    - Apportez des exemples d'affaires retardées ou perdues.
customer-deadline:
  questions:
    - Que faire si un client veut une certification plus vite que nous ne pouvons l'obtenir ?
    - affaire bloquée pas encore de certificat
    - Un gros prospect a besoin du certificat le mois prochain et on n'a pas commencé. Que peut-on proposer ?
  answer: Proposez au client un plan daté, la confirmation de l'auditeur une fois l'audit réservé et les preuves existantes, comme des politiques et des résultats de tests. Beaucoup acceptent un engagement contractuel d'être certifié à une date réaliste ; ne revendiquez jamais un certificat que vous n'avez pas.
  steps:
    - Gardez de la marge dans toute date à laquelle vous vous engagez.
after-certification:
  questions:
    - Comment faire vivre la conformité après la fin du projet ?
    - conformité en régime courant après certification
    - On a réussi et chacun est retourné à son travail habituel. Comment éviter que ça se relâche ?
  answer: Donnez à chaque contrôle un responsable permanent et inscrivez au calendrier les tâches récurrentes, comme les revues, les formations, les tests et les audits internes. Gardez un budget annuel et une courte réunion régulière pour relancer ce qui est en retard.
  steps:
    - Faites une passation formelle avant de clore le projet.
charter:
  questions:
    - Que doit contenir une charte de projet ?
    - contenu note de cadrage projet
    - Il me faut un court document pour lancer officiellement le projet. Que met-on dedans ?
  answer: Une charte de projet énonce le but, des objectifs mesurables, ce qui est dans le périmètre et ce qui n'y est pas, le sponsor et le chef de projet, les jalons, le budget, les principaux risques et qui peut décider de quoi. Une ou deux pages conviennent à un petit projet.
  steps:
    - Faites-la approuver par le sponsor avant le début des travaux.
plan-contents:
  questions:
    - Que doit comprendre un plan de projet ?
    - contenu plan de projet
    - Je n'ai jamais planifié de projet. Que dois-je mettre par écrit ?
  answer: Un plan de projet liste les livrables, les tâches, les responsables, les dates, les dépendances, les jalons et le budget, et indique comment sont gérés les risques, les changements et les comptes rendus. Planifiez en détail les prochaines semaines et dans les grandes lignes la suite.
  steps:
    - Bâtissez-le avec ceux qui feront le travail.
scope-creep:
  questions:
    - Comment maîtriser la dérive du périmètre ?
    - maîtrise des changements projet scope creep
    - Les gens n'arrêtent pas d'ajouter de petits extras au projet. Comment l'empêcher de gonfler ?
  answer: Maîtrisez la dérive du périmètre en convenant par écrit de ce qui est inclus et exclu, puis en enregistrant chaque nouvelle demande avec son effet sur les délais, les coûts et les risques. Le sponsor l'accepte, l'échange contre autre chose ou la reporte.
  steps:
    - Tenez une liste visible pour une phase ultérieure.
risk-register:
  questions:
    - Que doit contenir le registre des risques d'un projet ?
    - champs registre des risques projet
    - Je dois lister ce qui pourrait mal tourner dans le projet. Quelles colonnes utiliser ?
  answer: Le registre des risques d'un projet devrait indiquer, pour chaque risque, la cause, l'événement et l'effet, la probabilité et l'impact, un responsable, la réponse, les actions datées et l'état actuel.
  steps:
    - Passez en revue les principaux risques à chaque réunion d'avancement.
risk-vs-issue:
  questions:
    - Quelle est la différence entre un risque et un problème ?
    - risque vs problème avéré
    - Notre fournisseur pourrait être en retard, ou l'est peut-être déjà. Sur quelle liste ça va ?
  answer: Un risque est un événement incertain qui peut affecter le projet ; un problème s'est déjà produit ou est certain. Les risques reçoivent des réponses à l'avance, tandis que les problèmes exigent une action ou une décision immédiate.
  steps:
    - Transférez un risque au registre des problèmes lorsqu'il survient.
budget-items:
  questions:
    - Que doit comprendre le budget d'un projet de conformité ?
    - postes budget conformité coûts cachés
    - Je dois chiffrer la certification. Quels coûts oublie-t-on ?
  answer: Un budget de conformité devrait couvrir le temps du personnel, le conseil, les outils, la correction des écarts, la formation, les tests, la revue juridique, les honoraires d'audit et les imprévus. Le temps du personnel et la remédiation, y compris les montées en gamme de licences logicielles, sont les plus souvent sous-estimés.
  steps:
    - Présentez séparément les coûts ponctuels et annuels sur trois ans.
security-in-projects:
  questions:
    - Qu'exige ISO 27001 pour la sécurité dans la gestion de projet ?
    - mesure sécurité de l'information dans la gestion de projet
    - L'auditeur a demandé quelle place a la sécurité dans nos projets. Que devrait-on faire ?
  answer: "ISO 27001 attend que la sécurité fasse partie de la conduite des projets : appréciez les risques et fixez les exigences de sécurité dès le début, et vérifiez-les jusqu'à la livraison."
  steps:
    - Ajoutez des questions de sécurité à votre modèle de projet et à la revue de clôture.
when-involve:
  questions:
    - Quand faut-il associer les équipes sécurité et vie privée à un projet ?
    - impliquer le DPO tôt dans un projet
    - On lance la semaine prochaine et on vient seulement de prévenir le responsable vie privée. Quand aurait-il fallu le faire ?
  answer: Associez les spécialistes de la sécurité et de la vie privée dès le stade de l'idée, avant le choix de la conception ou du fournisseur. Le RGPD exige que le délégué à la protection des données, si vous en avez un, soit associé en temps utile.
  steps:
    - Faites de leur examen une condition du financement.
privacy-by-design:
  questions:
    - Comment appliquer le privacy by design dans un projet selon le RGPD ?
    - protection des données dès la conception en pratique
    - On construit quelque chose qui utilise des informations clients. Comment y intégrer la vie privée ?
  answer: Le RGPD exige d'intégrer la protection des données dès la conception, seules les données nécessaires étant traitées par défaut. En pratique, justifiez chaque champ, restreignez les accès, pseudonymisez si possible et construisez la suppression et la gestion des droits avant le lancement.
  steps:
    - Faites de chacun de ces points une exigence testable.
dpia-every:
  questions:
    - Chaque projet a-t-il besoin d'une AIPD selon le RGPD ?
    - AIPD obligatoire pour tous les projets ?
    - Doit-on faire une étude vie privée complète pour chaque petite chose qu'on lance ?
  answer: Le RGPD n'exige une AIPD que pour les traitements susceptibles d'exposer les personnes à un risque élevé, comme l'usage à grande échelle de données sensibles ou un profilage fondant des décisions importantes. Examinez chaque projet et consignez pourquoi il en faut une ou pas.
  steps:
    - Consultez la liste de cas de votre autorité de contrôle.
test-data:
  questions:
    - Peut-on utiliser des données de production pour les tests d'un projet ?
    - données réelles en environnement de test
    - Les développeurs veulent une copie de la vraie base clients pour faire des essais. Quelles sont les règles ?
  answer: Préférez des données de test synthétiques ou masquées. ISO 27001 n'interdit pas les données réelles, mais les recommandations attendent que chaque copie soit autorisée, protégée comme l'original et supprimée ensuite ; les données personnelles exigent aussi une justification au regard du droit de la vie privée.
  steps:
    - Consignez pourquoi des données fictives ne conviendraient pas.
go-live:
  questions:
    - Que doit comprendre une check-list de mise en production ?
    - critères go no-go
    - On met le nouveau système en service la semaine prochaine. Qu'est-ce qui doit être acquis avant ?
  answer: Avant la mise en production, confirmez que la recette et les tests de sécurité sont réussis, que les actions vie privée sont faites, que les données sont rapprochées, que les sauvegardes et la surveillance fonctionnent, que les utilisateurs et le support sont prêts et que le retour arrière est possible. Un responsable désigné consigne ensuite la décision.
  steps:
    - Convenez des critères bien avant le jour J.
lessons:
  questions:
    - Comment mener un retour d'expérience ?
  answer: Tenez un retour d'expérience peu après chaque grande étape, en demandant ce qui était attendu, ce qui s'est passé et pourquoi, sans chercher de coupable. Transformez les quelques enseignements les plus utiles en modifications de modèles ou de processus, chacune avec un responsable.
  steps:
    - Relisez les enseignements passés au prochain lancement.
raci:
  questions:
    - Qu'est-ce qu'une matrice RACI ?
  answer: Une matrice RACI indique, pour chaque tâche, qui la réalise, qui répond du résultat, qui est consulté au préalable et qui est informé. Chaque tâche devrait avoir exactement une personne qui en répond.
  steps:
    - Validez-la avec les personnes nommées.
critical-path:
  questions:
    - Qu'est-ce que le chemin critique d'un projet ?
  answer: Le chemin critique est la plus longue chaîne de tâches dépendantes ; tout retard sur ce chemin retarde donc la fin. Dans les projets de conformité, il passe souvent par la période de collecte des preuves et la disponibilité de l'auditeur.
  steps:
    - Vérifiez ces tâches chaque semaine.
running-late:
  questions:
    - Que faire lorsqu'un projet prend du retard ?
  answer: "Lorsqu'un projet dérape, trouvez la cause et présentez tôt des options au commanditaire : réduire le périmètre, réordonner les travaux, ajouter de l'aide ou décaler la date. Des renforts aident rarement à la dernière minute, et réduire les tests ne fait que déplacer le risque."
  steps:
    - Faites approuver le plan révisé.
steering:
  questions:
    - Que fait le comité de pilotage d'un projet ?
  answer: Un comité de pilotage, présidé par le commanditaire avec des représentants de haut niveau des utilisateurs et de la réalisation, approuve les plans, les changements majeurs et les décisions d'étape et tranche les points remontés. Il se réunit couramment chaque mois ; un petit projet peut n'avoir besoin que du commanditaire.
  steps:
    - Soumettez-lui les décisions et consignez-les au compte rendu.
