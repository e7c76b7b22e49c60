what-is:
  questions:
    - Qu'est-ce que SOC 2 ?
    - soc 2 définition
    - Un client nous réclame sans cesse notre SOC 2 et je n'en ai jamais entendu parler. Que veut-il ?
  answer: SOC 2 est un rapport d'attestation volontaire dans lequel un cabinet de CPA agréé donne son opinion sur les contrôles d'un prestataire de services au regard des Trust Services Criteria de l'AICPA. Il couvre la sécurité et, au choix, la disponibilité, la confidentialité, l'intégrité du traitement et la vie privée.
  steps:
    - Demandez au client quel type de rapport et quelles catégories il lui faut.
mandatory:
  questions:
    - SOC 2 est-il imposé par la loi ?
    - soc 2 légalement obligatoire ?
    - On vend des logiciels à des sociétés américaines. Est-on dans l'illégalité sans SOC 2 ?
  answer: SOC 2 est volontaire, et la pression pour l'obtenir vient des clients. Il devient contraignant lorsque vous le promettez dans un contrat.
  steps:
    - Cherchez une clause SOC 2 dans vos contrats et vos affaires en cours.
certification:
  questions:
    - SOC 2 est-il une certification ?
    - certificat soc 2 délivré ?
    - L'auditeur va-t-il nous remettre un certificat disant qu'on est certifiés SOC 2 ?
  answer: "SOC 2 est une attestation : vous recevez un rapport contenant l'opinion d'un cabinet de CPA, et il n'existe pas de certificat officiel. La formulation exacte est que vous avez fait l'objet d'un examen SOC 2 ou détenez un rapport SOC 2."
  steps:
    - Remplacez « certifié SOC 2 » dans vos supports commerciaux.
who-needs:
  questions:
    - Qui a besoin d'un rapport SOC 2 ?
    - soc 2 concerne quelles entreprises
    - On héberge les données d'autres entreprises dans notre appli. Comment savoir si SOC 2 est fait pour nous ?
  answer: SOC 2 convient aux organisations qui détiennent des données ou exploitent des systèmes pour des clients professionnels, comme les sociétés de SaaS, d'hébergement, d'infogérance et de traitement de données. Il vous le faut quand les clients le demandent, le plus souvent les grands clients d'Amérique du Nord.
  steps:
    - Comptez les affaires et les renouvellements qui en dépendent.
type-1-vs-type-2:
  questions:
    - Quelle est la différence entre SOC 2 Type 1 et Type 2 ?
    - rapport type I vs type II
    - L'auditeur a chiffré deux sortes de rapports SOC 2. En quoi diffèrent-ils ?
  answer: Un rapport SOC 2 Type 1 porte sur la conception des contrôles à une date donnée. Un rapport Type 2 vérifie en plus qu'ils ont fonctionné efficacement sur une période, couramment de trois à douze mois.
  steps:
    - Demandez à vos clients quel type ils acceptent.
skip-type-1:
  questions:
    - Peut-on passer directement au SOC 2 Type 2 sans Type 1 ?
    - sauter le type 1 autorisé ?
    - On ne veut payer qu'un seul audit. Peut-on commencer par celui qui couvre plusieurs mois ?
  answer: Un rapport SOC 2 Type 1 n'est pas un prérequis du Type 2. Y aller directement économise les honoraires d'un audit, mais vous n'avez rien à montrer avant la fin de la période et l'émission du rapport.
  steps:
    - Vérifiez que vos contrôles fonctionnent avant le début de la période.
which-type-first:
  questions:
    - Faut-il commencer par SOC 2 Type 1 ou Type 2 ?
    - quel type de soc 2 en premier pour une start-up
    - Un contrat attend notre premier rapport d'audit. Lequel faut-il viser ?
  answer: Commencez par un SOC 2 Type 1 si une affaire exige vite un rapport et que le client l'accepte. Sinon, visez un Type 2 avec une première période courte, car la plupart des grands clients finissent par vouloir un Type 2.
  steps:
    - Obtenez l'exigence du client par écrit.
vs-soc-1:
  questions:
    - Quelle est la différence entre SOC 1 et SOC 2 ?
    - soc 1 vs soc 2
    - Chez un client, la finance veut SOC 1 et l'informatique veut SOC 2. En quoi sont-ils différents ?
  answer: SOC 1 couvre les contrôles qui influent sur l'information financière de vos clients, comme en paie ou en administration de fonds, et s'adresse à eux et à leurs auditeurs financiers. SOC 2 couvre la sécurité et les contrôles connexes au regard des Trust Services Criteria ; chacun existe en Type 1 et en Type 2.
  steps:
    - Demandez si votre service alimente les comptes du client.
vs-soc-3:
  questions:
    - Quelle est la différence entre SOC 2 et SOC 3 ?
    - c'est quoi un rapport soc 3
    - On veut une version de notre rapport d'audit que tout le monde puisse télécharger. Comment s'appelle-t-elle et en quoi diffère-t-elle ?
  answer: "Un SOC 3 est un court rapport à usage général, fondé sur les mêmes critères que SOC 2, sans la description détaillée, les tests ni les résultats : vous pouvez donc le publier. Il est en général émis avec un SOC 2 Type 2."
  steps:
    - Demandez à votre auditeur un devis pour ajouter un SOC 3.
vs-iso-27001:
  questions:
    - Quelle est la différence entre SOC 2 et ISO 27001 ?
    - soc 2 vs iso 27001
    - Certains clients demandent le certificat de sécurité ISO et d'autres SOC 2. En quoi les deux diffèrent-ils ?
  answer: SOC 2 aboutit à un rapport détaillé et confidentiel contenant l'opinion d'un cabinet de CPA sur vos contrôles, en général renouvelé chaque année. ISO 27001 aboutit à un certificat pour votre système de management de la sécurité de l'information, valable trois ans avec des audits de surveillance annuels.
  steps:
    - Rapprochez des deux un seul jeu de contrôles.
soc-2-or-iso-first:
  questions:
    - Faut-il obtenir d'abord SOC 2 ou ISO 27001 ?
    - soc 2 ou iso lequel choisir
    - On ne peut se payer qu'un audit de sécurité cette année. Comment choisir ?
  answer: "Choisissez selon l'endroit où sont vos clients : les acheteurs nord-américains demandent en général SOC 2, et ceux d'Europe et d'une grande partie de l'Asie ISO 27001. L'essentiel du travail sur les contrôles sert aussi pour l'autre."
  steps:
    - Demandez à vos cinq plus gros prospects lequel ils exigent.
covers-gdpr:
  questions:
    - SOC 2 nous rend-il conformes au RGPD ?
    - soc 2 couvre le rgpd ?
    - On a notre rapport SOC 2. Est-ce que ça règle aussi la loi européenne sur la vie privée ?
  answer: Un rapport SOC 2 est une preuve de sécurité utile, mais n'établit pas la conformité au RGPD, même avec la catégorie vie privée. Les bases légales, les contrats de sous-traitance, les transferts internationaux et les droits des personnes demandent un travail propre.
  steps:
    - Menez une analyse des écarts RGPD distincte.
covers-hipaa:
  questions:
    - SOC 2 nous rend-il conformes à HIPAA ?
    - soc 2 satisfait hipaa ?
    - Un hôpital veut utiliser notre appli. Notre rapport SOC 2 suffit-il pour la loi américaine sur la confidentialité en santé ?
  answer: Les contrôles SOC 2 recoupent la Security Rule de HIPAA, mais un rapport n'établit pas la conformité à HIPAA. Il vous faut toujours des contrats de partenaire commercial, une analyse des risques couvrant les informations de santé électroniques et des procédures de notification des violations.
  steps:
    - Rapprochez vos contrôles de HIPAA et comblez les écarts.
trust-services-criteria:
  questions:
    - Quels sont les cinq Trust Services Criteria de SOC 2 ?
    - liste des cinq principes de confiance
    - L'auditeur a demandé lesquels des cinq domaines on veut couvrir. Quels sont-ils ?
  answer: Les cinq catégories de SOC 2 sont la sécurité, la disponibilité, la confidentialité, l'intégrité du traitement et la vie privée. La sécurité est le socle de tout rapport, et les quatre autres s'ajoutent au choix.
  steps:
    - Comparez les catégories à ce que promettent vos contrats.
control-list:
  questions:
    - Existe-t-il une liste officielle des contrôles exigés par SOC 2 ?
    - existe-t-il une check-list officielle des contrôles soc 2 ?
    - Quelqu'un publie-t-il les mesures exactes que toute entreprise doit avoir pour cet audit ?
  answer: SOC 2 n'impose aucune liste de contrôles. Les critères énoncent des résultats, vous choisissez des contrôles qui ramènent vos risques à un niveau acceptable, et l'auditeur les teste.
  steps:
    - Notez ce que vous faites déjà et rapprochez-le des critères.
small-company:
  questions:
    - Une toute petite start-up peut-elle obtenir un rapport SOC 2 ?
    - soc 2 possible avec moins de 5 salariés ?
    - Nous ne sommes que trois. Peut-on quand même passer cet audit ?
  answer: SOC 2 ne fixe aucun minimum d'effectif ou de chiffre d'affaires, et les contrôles s'adaptent à votre taille. Le plus dur pour une toute petite équipe est de séparer les tâches et de montrer une supervision indépendante.
  steps:
    - Convenez avec l'auditeur du fonctionnement des revues dans une petite équipe.
audit-cost:
  questions:
    - Combien coûte un audit SOC 2 ?
    - prix soc 2
    - Il me faut un chiffre pour le budget. Combien les auditeurs facturent-ils pour SOC 2 ?
  answer: Pour une petite ou moyenne entreprise, les honoraires d'audit SOC 2 vont couramment d'environ 5 000 à 25 000 dollars américains pour un Type 1, et de 10 000 à 50 000 dollars pour un Type 2. Les grands cabinets et les périmètres larges coûtent bien plus, et les devis varient beaucoup.
  steps:
    - Demandez trois devis pour le même périmètre.
how-long:
  questions:
    - Combien de temps faut-il pour obtenir SOC 2 ?
    - délai soc 2 en partant de zéro
    - On part de rien. Quand pourrait-on remettre un rapport à un client ?
  answer: En partant de zéro, un SOC 2 Type 1 prend en général deux à six mois, et un premier Type 2 six à quinze. Ce temps va à la préparation, à la période d'observation pour un Type 2, et aux tests et au rapport de l'auditeur.
  steps:
    - Planifiez à rebours de la date dont votre client a besoin.
steps:
  questions:
    - Quelles sont les étapes pour obtenir un rapport SOC 2 ?
    - démarche soc 2 comment commencer
    - On vient de me confier le projet SOC 2. Par où commencer ?
  answer: Pour SOC 2, fixez le périmètre et le type de rapport, évaluez les risques et les écarts, mettez en place politiques et contrôles, et engagez un cabinet de CPA. Faites ensuite fonctionner les contrôles en gardant les preuves, rédigez la description du système et passez l'audit.
  steps:
    - Désignez un seul pilote pour le projet.
    - Commencez par une analyse des écarts.
observation-period:
  questions:
    - Combien de temps dure la période d'observation d'un SOC 2 Type 2 ?
    - fenêtre d'audit minimale type 2
    - Pendant combien de mois doit-on tout faire tourner avant que l'auditeur puisse rendre son rapport ?
  answer: La période d'un SOC 2 Type 2 est couramment de trois à douze mois. L'AICPA ne fixe aucun minimum, mais peu d'auditeurs acceptent moins de trois mois ; les premiers rapports couvrent souvent trois ou six mois, et les suivants douze.
  steps:
    - Demandez si vos clients acceptent une période de trois mois.
validity:
  questions:
    - Combien de temps un rapport SOC 2 est-il valable ?
    - expiration soc 2
    - Notre rapport date du printemps dernier. Quand les clients cesseront-ils de l'accepter ?
  answer: Un rapport SOC 2 n'a pas de date d'expiration formelle, mais les clients le considèrent en général comme à jour pendant environ douze mois après la fin de la période couverte.
  steps:
    - Programmez le prochain audit de sorte que les périodes s'enchaînent.
how-often:
  questions:
    - À quelle fréquence faut-il un audit SOC 2 ?
    - fréquence renouvellement soc 2
    - On vient de terminer notre premier audit. Quand faut-il le repasser ?
  answer: La plupart des organisations passent un audit SOC 2 chaque année, parce que les clients l'attendent, bien qu'aucune règle ne fixe l'intervalle. Chacun est un examen complet d'une nouvelle période, sans version allégée de surveillance.
  steps:
    - Maintenez les contrôles en marche dès le jour où la dernière période s'est achevée.
who-audits:
  questions:
    - Qui peut réaliser un audit SOC 2 ?
    - auditeur soc 2 doit être cpa
    - Quel genre de cabinet doit-on engager pour signer notre SOC 2 ?
  answer: Un rapport SOC 2 doit émaner d'un cabinet de CPA indépendant et agréé ou, hors des États-Unis, d'un équivalent dûment agréé. Les consultants et les éditeurs de logiciels peuvent vous aider à vous préparer, mais ne peuvent pas émettre l'opinion.
  steps:
    - Vérifiez l'agrément du cabinet et sa revue par les pairs.
self-certify:
  questions:
    - Peut-on s'autocertifier SOC 2 ?
    - autoévaluation soc 2 vaut rapport ?
    - On a tout vérifié nous-mêmes. Peut-on émettre notre propre SOC 2 ?
  answer: "SOC 2 ne prévoit aucune autocertification : le rapport est l'opinion d'un cabinet de CPA indépendant. Une autoévaluation est une préparation utile, mais n'est pas un rapport SOC 2."
  steps:
    - Servez-vous de votre autoévaluation comme liste des écarts en vue d'un audit.
choose-auditor:
  questions:
    - Comment choisir un auditeur SOC 2 ?
    - choisir cabinet d'audit soc 2
    - On a trois devis très différents. Que faut-il comparer à part le prix ?
  answer: Choisissez un auditeur SOC 2 d'après son agrément de CPA, le résultat de sa revue par les pairs, son expérience d'entreprises comme la vôtre, sa réputation auprès de vos clients et ses délais. Méfiez-vous d'une opinion sans réserve garantie ou d'un prix trop bas pour financer de vrais tests.
  steps:
    - Demandez des références et le dernier rapport de revue par les pairs.
readiness-what:
  questions:
    - Qu'est-ce qu'une évaluation de préparation SOC 2 ?
    - analyse des écarts readiness soc 2 définition
    - Le cabinet d'audit propose d'abord un audit à blanc. En quoi ça consiste ?
  answer: Une évaluation de préparation SOC 2 est une revue facultative qui compare vos contrôles aux critères et liste les écarts avant le véritable audit. Elle ne donne pas d'opinion, et vous-même, un consultant ou un cabinet de CPA pouvez la réaliser.
  steps:
    - Gardez du temps pour corriger les écarts avant le début de la période.
platform-required:
  questions:
    - Faut-il Vanta, Drata ou un outil similaire pour SOC 2 ?
    - logiciel d'automatisation de la conformité obligatoire soc 2 ?
    - Doit-on acheter une de ces plateformes de conformité pour passer l'audit ?
  answer: SOC 2 n'exige aucune plateforme de conformité ; des documents, des tickets et des tableurs peuvent suffire. Des outils comme Vanta, Drata ou Secureframe font gagner du temps en collectant les preuves et en signalant les manquements.
  steps:
    - Comparez l'abonnement au temps de travail qu'il ferait gagner.
scope:
  questions:
    - Comment définir notre périmètre SOC 2 ?
    - limites du système soc 2
    - On a beaucoup d'outils et d'équipes. Comment décider de ce que couvre l'audit ?
  answer: Le périmètre SOC 2 est le service sur lequel les clients veulent une assurance, avec l'infrastructure, les logiciels, les personnes, les procédures et les données qui le fournissent. Incluez les outils de support qui peuvent l'affecter, comme les systèmes d'identité, de gestion du code source et de déploiement.
  steps:
    - Retracez le parcours des données clients et convenez des limites avec l'auditeur.
all-five:
  questions:
    - Faut-il les cinq Trust Services Criteria pour SOC 2 ?
    - les 5 catégories obligatoires ?
    - Notre premier audit doit-il couvrir la vie privée, la disponibilité et le reste en plus de la sécurité ?
  answer: Un rapport SOC 2 peut ne couvrir que la sécurité, par les 33 critères communs. La disponibilité, la confidentialité, l'intégrité du traitement et la vie privée sont des ajouts facultatifs.
  steps:
    - Commencez par la sécurité, sauf si un client en demande plus.
which-categories:
  questions:
    - Quelles catégories SOC 2 faut-il inclure ?
    - choisir les trust services criteria saas
    - Comment décider quels domaines facultatifs ajouter à notre audit ?
  answer: "Ajoutez les catégories SOC 2 qui correspondent à vos promesses : la disponibilité pour les engagements de temps de fonctionnement, la confidentialité pour les données d'entreprise à accès restreint, l'intégrité du traitement pour les transactions ou les calculs, et la vie privée pour les engagements sur les informations personnelles. Les éditeurs SaaS choisissent couramment la sécurité, la disponibilité et la confidentialité."
  steps:
    - Lisez vos contrats et vos niveaux de service avant de choisir.
no-report-yet:
  questions:
    - Que peut-on fournir à un client pendant que notre SOC 2 est en cours ?
    - client veut un soc 2 on n'en a pas
    - Un gros prospect veut notre rapport d'audit et on ne l'aura pas avant des mois. Comment sauver l'affaire ?
  answer: En attendant votre rapport SOC 2, proposez une lettre de l'auditeur confirmant la mission, un plan daté, un questionnaire de sécurité rempli et la synthèse d'un test d'intrusion. Beaucoup de clients acceptent un engagement contractuel de le remettre à une date fixée.
  steps:
    - Ne promettez qu'une date confirmée par l'auditeur.
report-sections:
  questions:
    - Que contient un rapport SOC 2 ?
    - sections rapport soc 2
    - On m'a envoyé un rapport d'audit de 80 pages. Quelles en sont les grandes parties ?
  answer: Un rapport SOC 2 contient l'opinion de l'auditeur, la déclaration de la direction et la description du système et, pour un Type 2, les tests de l'auditeur et leurs résultats. Une dernière section facultative regroupe des informations non auditées de la direction.
  steps:
    - Lisez d'abord l'opinion, puis les résultats des tests.
fail:
  questions:
    - Peut-on échouer à un audit SOC 2 ?
    - soc 2 réussite ou échec
    - Que se passe-t-il si les auditeurs n'aiment pas ce qu'ils trouvent ?
  answer: "SOC 2 n'a pas de note de passage : l'auditeur émet une opinion sans réserve, avec réserve ou défavorable, ou se déclare dans l'impossibilité d'en émettre une faute de preuves. Vous recevez tout de même un rapport, mais les clients peuvent voir un échec dans tout ce qui n'est pas une opinion sans réserve."
  steps:
    - Demandez à l'auditeur de signaler les problèmes dès qu'il les trouve.
qualified:
  questions:
    - Qu'est-ce qu'une opinion SOC 2 avec réserve ?
    - qualified opinion avec réserve définition soc
    - La lettre de l'auditeur dit que tout allait bien « à l'exception » d'un point. Qu'est-ce que ça veut dire ?
  answer: Une opinion SOC 2 avec réserve signifie que l'auditeur a trouvé un problème significatif limité à certains domaines, typiquement des contrôles qui ne satisfaisaient pas un ou plusieurs critères. Le reste de l'opinion demeure valable.
  steps:
    - Corrigez la cause et préparez une explication pour les clients.
exception-what:
  questions:
    - Qu'est-ce qu'une exception dans un rapport SOC 2 ?
    - exception ou écart soc 2 définition
    - L'auditeur a écrit « exception relevée » à côté d'un de nos contrôles. Qu'est-ce que c'est ?
  answer: Une exception SOC 2, ou écart, est un cas où un contrôle testé n'a pas fonctionné comme décrit, par exemple un partant dont les accès ont été retirés en retard. Un rapport Type 2 la mentionne dans les résultats des tests.
  steps:
    - Confirmez les faits, corrigez la cause et rédigez une réponse.
exception-qualifies:
  questions:
    - Une seule exception entraîne-t-elle automatiquement une opinion SOC 2 avec réserve ?
    - une seule exception fait échouer le soc 2 ?
    - L'auditeur a trouvé une personne qui a manqué la formation. Notre rapport est-il forcément fichu ?
  answer: Une exception n'entraîne pas à elle seule une réserve dans l'opinion SOC 2. Ce qui compte est de savoir si le critère reste satisfait, compte tenu de vos autres contrôles.
  steps:
    - Montrez à l'auditeur tout autre contrôle qui couvrait le risque.
bridge-letter:
  questions:
    - Qu'est-ce qu'une bridge letter SOC 2 ?
    - lettre de transition gap letter soc 2
    - Notre rapport s'arrête en septembre et un client veut quelque chose pour les mois écoulés depuis. Que lui envoyer ?
  answer: Une lettre de transition (bridge letter) SOC 2 est une déclaration de la direction indiquant si les contrôles ont sensiblement changé depuis la fin de la période du dernier rapport. Elle n'est pas auditée, et les clients l'acceptent en général pour trois mois environ au plus.
  steps:
    - Indiquez les dates couvertes, les éventuels changements et la date du prochain rapport.
publish-report:
  questions:
    - Faut-il publier notre rapport SOC 2 en accès libre sur notre site ?
    - rapport soc 2 document public ?
    - Peut-on mettre tout le rapport d'audit en ligne pour que n'importe qui le télécharge ?
  answer: Un rapport SOC 2 est un document à usage restreint, destiné aux clients, aux prospects, à leurs auditeurs, aux régulateurs et à d'autres personnes qui comprennent le système. Pour une publication ouverte, obtenez un SOC 3.
  steps:
    - Placez le rapport derrière un formulaire de demande ou un portail de confiance.
share-nda:
  questions:
    - Comment communiquer notre rapport SOC 2 aux prospects ?
    - nda pour rapport soc 2
    - Quelqu'un qui n'est pas encore client demande notre rapport d'audit. Comment le lui remettre sans risque ?
  answer: Communiquez un rapport SOC 2 aux vrais prospects sous un accord de confidentialité ou des clauses de confidentialité existantes. Le NDA est un usage plutôt qu'une règle de l'AICPA, et beaucoup d'entreprises filigranent et enregistrent en outre chaque copie.
  steps:
    - Mettez en place un NDA type et un registre des destinataires.
cuec:
  questions:
    - Que sont les contrôles complémentaires des entités utilisatrices dans SOC 2 ?
    - CUEC définition
    - Le rapport de notre fournisseur liste des choses que nous, client, devons faire. De quoi s'agit-il ?
  answer: Les contrôles complémentaires des entités utilisatrices (CUEC) sont des contrôles que les clients doivent exécuter pour que les engagements du service tiennent, comme supprimer les comptes de leurs propres partants. Ils sont listés dans le rapport SOC 2.
  steps:
    - Associez chaque CUEC du rapport d'un fournisseur à l'un de vos propres contrôles.
inherit-from-cloud:
  questions:
    - Le rapport SOC 2 d'AWS nous rend-il conformes à SOC 2 ?
    - hériter du soc 2 du fournisseur cloud ?
    - On tourne sur Azure, qui a déjà le rapport. Est-ce qu'il compte comme le nôtre ?
  answer: Le rapport SOC 2 d'un fournisseur cloud ne couvre que ses propres contrôles. Votre application, votre configuration, vos accès, votre personnel et vos processus exigent votre propre examen.
  steps:
    - Consultez le modèle de responsabilité partagée du fournisseur.
review-vendor-report:
  questions:
    - Comment examiner le rapport SOC 2 d'un fournisseur ?
    - que regarder dans le soc 2 d'un fournisseur
    - Un fournisseur a envoyé son rapport d'audit et je dois le valider. Que faut-il vérifier ?
  answer: Dans le rapport SOC 2 d'un fournisseur, vérifiez qu'il couvre le service que vous achetez, puis le type et la période, le cabinet d'audit, l'opinion et les éventuelles exceptions. Notez ensuite les prestataires exclus du périmètre et les contrôles que vous êtes censé exécuter.
  steps:
    - Consignez votre conclusion avec un nom et une date.
vendors-need-soc-2:
  questions:
    - Tous nos fournisseurs doivent-ils avoir SOC 2 pour que nous l'obtenions ?
    - chaque fournisseur doit avoir un soc 2 ?
    - Un petit fournisseur n'a pas de rapport d'audit. Est-ce que ça nous prive du nôtre ?
  answer: SOC 2 exige d'évaluer et de gérer le risque fournisseur, pas de n'utiliser que des fournisseurs dotés d'un rapport. Les auditeurs acceptent en général d'autres preuves proportionnées au risque, comme un certificat ISO 27001 ou un questionnaire.
  steps:
    - Consignez comment vous avez évalué le fournisseur et qui a accepté le risque.
vendor-management:
  questions:
    - Qu'exige SOC 2 pour la gestion des fournisseurs ?
    - risque tiers CC9.2
    - Que doit-on montrer au sujet des sociétés extérieures dont on dépend ?
  answer: SOC 2 exige d'évaluer et de gérer le risque fournisseur, des clauses contractuelles à la résiliation en passant par la revue périodique. Les auditeurs demandent en général une liste des fournisseurs cotés par risque, les contrats et la preuve des revues.
  steps:
    - Listez vos fournisseurs et les données auxquelles chacun peut accéder.
evidence:
  questions:
    - Quelles preuves les auditeurs SOC 2 demandent-ils ?
    - liste des preuves demandées soc 2
    - Les auditeurs commencent le mois prochain. Que dois-je avoir à leur montrer ?
  answer: Les auditeurs SOC 2 demandent en général les politiques approuvées, l'évaluation des risques, les listes du personnel et des fournisseurs, les dossiers d'arrivée et de départ, les revues des accès, les approbations de changements, les paramètres des systèmes, les résultats de scans, les preuves de formation et les tickets d'incident. Pour un Type 2, ils doivent couvrir toute la période.
  steps:
    - Demandez la liste des pièces avant le début de la période.
pen-test:
  questions:
    - SOC 2 exige-t-il strictement un test d'intrusion ?
    - pentest obligatoire soc 2 ?
    - Les règles de SOC 2 nous forcent-elles à payer quelqu'un pour essayer de nous pirater ?
  answer: Aucun critère SOC 2 ne rend le test d'intrusion obligatoire. Il est cité comme exemple d'évaluation des contrôles, et la plupart des auditeurs et des clients en attendent un.
  steps:
    - Interrogez votre auditeur et vos principaux clients avant de décider de vous en passer.
vuln-scans:
  questions:
    - À quelle fréquence SOC 2 exige-t-il des scans de vulnérabilités ?
    - fréquence scans soc 2
    - Tous les combien doit-on chercher les failles connues sur nos serveurs ?
  answer: SOC 2 exige de détecter les nouvelles vulnérabilités, mais ne fixe aucun intervalle de scan. Des scans trimestriels, mensuels ou continus sont des engagements courants, et l'auditeur teste celui que vous avez pris.
  steps:
    - Conservez les résultats des scans et la trace des corrections pour toute la période.
mfa:
  questions:
    - SOC 2 exige-t-il l'authentification multifacteur ?
    - exigence mfa soc 2
    - Où l'auditeur attendra-t-il une deuxième étape de connexion ?
  answer: SOC 2 attend l'authentification multifacteur là où le risque l'appelle, plutôt que comme règle générale. En pratique, les auditeurs la cherchent sur les accès de production, d'administration et à distance, ainsi que sur la messagerie et la gestion du code source.
  steps:
    - Imposez-la dans votre fournisseur d'identité et listez les éventuelles lacunes.
password-rules:
  questions:
    - Quelles sont les exigences de SOC 2 sur les mots de passe ?
    - soc 2 longueur minimale mot de passe
    - Quelle longueur et quelle complexité doivent avoir les mots de passe du personnel pour l'audit ?
  answer: SOC 2 ne fixe ni longueur ni complexité pour les mots de passe. Vous définissez des règles adaptées au risque, et les auditeurs vérifient que les paramètres de chaque système correspondent à votre politique.
  steps:
    - Comparez votre politique aux paramètres réels.
access-review-frequency:
  questions:
    - À quelle fréquence SOC 2 exige-t-il des revues des accès ?
    - fréquence revue des accès utilisateurs
    - Tous les combien doit-on passer en revue qui a accès à quoi ?
  answer: SOC 2 attend des revues périodiques des accès, mais n'impose aucun intervalle. Un rythme trimestriel est un engagement courant, et l'auditeur teste celui que vous avez choisi.
  steps:
    - Inscrivez les revues au calendrier, avec un responsable désigné.
offboarding:
  questions:
    - Sous quel délai faut-il retirer les accès d'un partant pour SOC 2 ?
    - délai offboarding 24 heures soc 2
    - Quelqu'un est parti vendredi. Pour quand faut-il fermer ses comptes ?
  answer: SOC 2 exige de retirer les identifiants dès que l'accès n'est plus autorisé, mais ne fixe aucun délai ; l'auditeur teste celui de votre politique. Sous 24 heures ou un jour ouvré est courant.
  steps:
    - Gardez les horodatages montrant quand chaque compte a été désactivé.
encryption-at-rest:
  questions:
    - SOC 2 exige-t-il le chiffrement au repos ?
    - soc 2 chiffrement base de données
    - Qu'attendra l'auditeur sur le cryptage des données clients qu'on stocke ?
  answer: SOC 2 attend que les données stockées soient chiffrées là où le risque l'appelle, et ne désigne aucun algorithme. En pratique, les auditeurs cherchent ce chiffrement sur les bases, le stockage et les sauvegardes contenant des données clients, et acceptent en général celui qu'intègre le fournisseur cloud.
  steps:
    - Vérifiez le paramètre sur chaque espace de stockage.
logging:
  questions:
    - Quelle journalisation et quelle surveillance SOC 2 exige-t-il ?
    - soc 2 surveillance alertes CC7.2
    - Que doit-on garder à l'œil dans nos systèmes pour l'audit ?
  answer: SOC 2 exige de surveiller les composants du système pour y repérer des anomalies, et d'analyser celles-ci pour voir s'il s'agit d'événements de sécurité. Les auditeurs veulent en général voir la journalisation activée, des règles d'alerte et des exemples d'alertes traitées.
  steps:
    - Consignez la suite donnée à chaque alerte importante.
log-retention:
  questions:
    - Combien de temps faut-il conserver les journaux pour SOC 2 ?
    - soc 2 durée de rétention des logs
    - Notre outil supprime l'historique d'activité au bout de 30 jours. Combien de temps faut-il le garder pour l'audit ?
  answer: SOC 2 n'impose aucune durée de conservation des journaux, mais un audit Type 2 demande des preuves sur toute la période. Il est courant de garder les journaux de sécurité au moins douze mois.
  steps:
    - Vérifiez dès maintenant la conservation par défaut de chaque outil.
change-management:
  questions:
    - Qu'exige SOC 2 pour la gestion des changements ?
    - CC8.1 maîtrise des changements
    - Du point de vue de l'auditeur, que doit-il se passer avant qu'on mette du nouveau code en ligne ?
  answer: SOC 2 exige que les changements d'infrastructure, de données, de logiciels et de procédures soient autorisés, conçus, documentés, testés et approuvés avant leur mise en œuvre. Les auditeurs attendent aussi un circuit défini pour les urgences.
  steps:
    - Reliez chaque déploiement à sa revue et à son résultat de test.
policies-needed:
  questions:
    - Quelles politiques faut-il pour SOC 2 ?
    - liste politiques soc 2
    - On n'a rien d'écrit. Quels documents l'auditeur attendra-t-il ?
  answer: SOC 2 exige des politiques et des procédures à l'appui de vos contrôles, mais n'en donne pas la liste. Les auditeurs en attendent en général sur la sécurité de l'information, les accès, les changements, les risques, les incidents, les fournisseurs, la continuité, la manipulation des données, l'utilisation acceptable et la conduite.
  steps:
    - Rédigez des politiques courtes qui décrivent ce que vous faites vraiment.
risk-assessment-required:
  questions:
    - SOC 2 exige-t-il une évaluation des risques ?
    - analyse de risques obligatoire soc 2 ?
    - Doit-on se poser pour déterminer ce qui pourrait mal tourner avant l'audit ?
  answer: SOC 2 exige d'identifier les risques pesant sur vos objectifs, de les analyser et de décider comment gérer chacun, y compris la fraude et les changements importants. La méthode est à votre choix.
  steps:
    - Tenez un registre des risques avec cotations, responsables et traitements.
background-checks:
  questions:
    - SOC 2 exige-t-il des vérifications des antécédents ?
    - vérification des salariés soc 2
    - Quels contrôles sur les nouvelles recrues l'auditeur attendra-t-il ?
  answer: SOC 2 exige des personnes compétentes et suppose en général de vérifier les antécédents et les compétences avant l'embauche, mais n'impose aucune vérification particulière. Là où le droit local limite les contrôles du casier judiciaire, les auditeurs acceptent en général des références et des vérifications d'identité ou de diplômes.
  steps:
    - Définissez les vérifications pour chaque poste et chaque pays.
training:
  questions:
    - Quelle formation à la sécurité SOC 2 exige-t-il ?
    - fréquence sensibilisation sécurité soc 2
    - Quel cours le personnel doit-il suivre pour l'audit, et tous les combien ?
  answer: SOC 2 exige que le personnel connaisse ses responsabilités de contrôle, en général par une sensibilisation à la sécurité, et ne désigne ni cours ni intervalle. L'engagement habituel est une formation à l'embauche puis annuelle, avec des preuves de suivi.
  steps:
    - Vérifiez que chaque personne du périmètre a une date de suivi.
incident-plan:
  questions:
    - SOC 2 exige-t-il un plan de réponse aux incidents ?
    - programme de réponse aux incidents nécessaire soc 2 ?
    - Nous faut-il une procédure établie pour le jour où on se fait pirater ?
  answer: SOC 2 exige un programme défini de réponse aux incidents qui attribue des rôles et couvre la compréhension, le confinement, la correction et la communication des incidents, puis le rétablissement.
  steps:
    - Rédigez un plan court et tenez un registre des incidents.
continuity-plan:
  questions:
    - SOC 2 exige-t-il un plan de continuité d'activité ou de reprise après sinistre ?
    - pca pra soc 2
    - On ne couvre que la sécurité. Que doit-on montrer sur notre capacité à faire face à une panne majeure ?
  answer: "Tout rapport SOC 2 exige de vous préparer aux perturbations de l'activité et de pouvoir vous rétablir après un incident : les auditeurs attendent donc en général un plan écrit. La catégorie disponibilité ajoute des critères précis sur les sauvegardes et l'infrastructure de reprise."
  steps:
    - Écrivez comment vous rétabliriez le service et qui s'en chargerait.
breach-during-period:
  questions:
    - Un incident de sécurité entraîne-t-il automatiquement une opinion SOC 2 avec réserve ?
  answer: Un incident n'entraîne pas automatiquement de réserve dans l'opinion SOC 2 ; l'auditeur examine si des contrôles ont échoué et comment vous avez réagi. La description du système doit mentionner les incidents significatifs, comme ceux dus à des contrôles inefficaces ou ayant gravement enfreint vos engagements de service.
  steps:
    - Prévenez tôt l'auditeur et conservez le dossier d'investigation.
cloud-not-audited:
  questions:
    - Notre auditeur SOC 2 doit-il aussi auditer notre fournisseur cloud ?
  answer: Un fournisseur cloud est normalement exclu de votre SOC 2 (carve-out), de sorte que votre auditeur ne le teste pas. L'auditeur teste votre propre configuration et la façon dont vous surveillez le fournisseur, généralement par l'examen de son rapport.
  steps:
    - Consignez un examen annuel du rapport du fournisseur.
iso-replaces:
  questions:
    - La certification ISO 27001 nous donne-t-elle automatiquement SOC 2 ?
  answer: Un rapport SOC 2 exige son propre examen par un cabinet de CPA, quel que soit votre certificat ISO 27001. Une grande partie des preuves est réutilisable, et certains clients acceptent l'un ou l'autre.
  steps:
    - Demandez si le client accepterait votre certificat ISO.
one-product:
  questions:
    - Un rapport SOC 2 peut-il ne couvrir qu'un seul produit ?
  answer: Un rapport SOC 2 couvre un système défini, qui peut être un seul produit ou service. Les fonctions partagées qui le soutiennent, comme les RH et l'informatique, sont tout de même testées, et vous ne devez pas laisser entendre que d'autres produits sont couverts.
  steps:
    - Nommez clairement le produit dans la description du système.
outside-us:
  questions:
    - Une entreprise hors des États-Unis peut-elle obtenir un rapport SOC 2 ?
  answer: Une organisation de n'importe quel pays peut obtenir un rapport SOC 2. Elle n'a besoin ni d'entité ni d'hébergement aux États-Unis, et une grande partie de l'audit se fait normalement à distance.
  steps:
    - Choisissez un cabinet d'audit pouvant travailler dans votre fuseau horaire.
period-start:
  questions:
    - Quand devrions-nous démarrer notre période SOC 2 Type 2 ?
  answer: Démarrez une période SOC 2 Type 2 lorsque chaque contrôle est en place et produit des preuves. Tout ce qui manque après le premier jour peut apparaître comme une exception ; les dates n'ont pas à coïncider avec votre exercice comptable.
  steps:
    - Faites d'abord un essai à blanc de la collecte des preuves.
subservice:
  questions:
    - Qu'est-ce qu'un sous-prestataire de services (subservice organisation) dans SOC 2 ?
  answer: Dans SOC 2, un sous-prestataire de services est un fournisseur dont les contrôles vous sont nécessaires pour tenir vos engagements, typiquement votre hébergeur. Les autres fournisseurs relèvent de la gestion ordinaire des risques fournisseurs.
  steps:
    - Repérez les fournisseurs dont les contrôles vous sont indispensables.
isae:
  questions:
    - Quel est le lien entre SOC 2, ISAE 3000 et ISAE 3402 ?
  answer: ISAE 3000 est la norme internationale d'assurance selon laquelle des rapports de type SOC 2 sont émis hors des États-Unis. ISAE 3402 est l'équivalent de SOC 1, sur les contrôles pertinents pour l'information financière.
  steps:
    - Demandez à votre auditeur s'il peut émettre un rapport à la fois selon les normes de l'AICPA et les normes internationales.
siem:
  questions:
    - SOC 2 exige-t-il un SIEM ou une équipe de sécurité 24/7 ?
  answer: SOC 2 exige de détecter et d'analyser les anomalies, mais n'exige ni SIEM ni centre opérationnel doté de personnel. Les petites entreprises utilisent souvent les alertes de leur fournisseur cloud, envoyées à une personne d'astreinte.
  steps:
    - Veillez à ce que chaque alerte parvienne à une personne désignée.
type-1-enough:
  questions:
    - Les clients accepteront-ils un rapport SOC 2 Type 1 ?
  answer: Beaucoup de clients acceptent un SOC 2 Type 1 comme première étape si vous vous engagez sur une date pour un Type 2. Les acheteurs importants et réglementés exigent souvent un Type 2, car un Type 1 ne montre pas que les contrôles ont fonctionné dans la durée.
  steps:
    - Proposez le Type 1 accompagné de vos dates pour le Type 2.
claim-before-report:
  questions:
    - Devrions-nous nous dire conformes à SOC 2 avant l'émission du rapport ?
  answer: Les acheteurs comprennent « conforme à SOC 2 » comme signifiant qu'un auditeur a émis un rapport ; le dire plus tôt risque donc d'être trompeur. Dites que l'examen est en cours, s'il l'est, et donnez la date prévue.
  steps:
    - Donnez à l'équipe commerciale une formulation approuvée.
common-criteria:
  questions:
    - Que sont les critères communs de SOC 2 ?
  answer: "Les 33 critères communs de SOC 2 forment neuf groupes : environnement de contrôle (CC1), communication et information (CC2), évaluation des risques (CC3), surveillance (CC4), activités de contrôle (CC5), accès logique et physique (CC6), exploitation du système (CC7), gestion des changements (CC8) et atténuation des risques (CC9)."
  steps:
    - Associez au moins un contrôle à chaque critère.
data-classification:
  questions:
    - Quelle classification des données SOC 2 attend-il ?
  answer: SOC 2 ne prescrit aucun niveau de classification, mais sa catégorie confidentialité exige d'identifier les informations confidentielles à leur réception ou à leur création. Trois ou quatre niveaux assortis de règles de manipulation sont habituels.
  steps:
    - Indiquez de quel niveau relèvent les données des clients.
emergency-changes:
  questions:
    - Comment traiter les changements urgents pour SOC 2 ?
  answer: SOC 2 attend un circuit défini pour les changements urgents. Les auditeurs acceptent généralement un correctif déployé d'abord si le motif est consigné et qu'une autre personne le revoit peu après, comme le prévoit votre politique.
  steps:
    - Enregistrez le changement et faites-le revoir maintenant.
exceptions-how-many:
  questions:
    - Combien d'exceptions sont admises dans un rapport SOC 2 ?
  answer: SOC 2 ne fixe aucun nombre d'exceptions admis. L'auditeur pèse leur cause, leur fréquence et leur effet ; plusieurs exceptions mineures peuvent donc laisser l'opinion sans réserve, tandis qu'une seule défaillance grave entraîne une réserve.
  steps:
    - Demandez si un critère est menacé.
least-privilege:
  questions:
    - Que signifie le moindre privilège pour SOC 2 ?
  answer: SOC 2 exige que les accès suivent les rôles et responsabilités, chaque personne ne recevant que ce qu'exige son poste. Les auditeurs demandent généralement la liste des administrateurs et un motif professionnel pour chacun.
  steps:
    - Retirez les droits d'administrateur que personne ne peut justifier.
missed-control:
  questions:
    - Que faire si nous avons omis un contrôle pendant la période SOC 2 ?
  answer: SOC 2 attend qu'un contrôle omis soit évalué, signalé aux responsables et suivi jusqu'à sa correction. Réalisez-le maintenant à sa date réelle et prévenez l'auditeur ; antidater transforme une petite exception en question d'honnêteté.
  steps:
    - Consignez la cause et vérifiez s'il en est résulté un dommage.
policy-acknowledgement:
  questions:
    - Les salariés doivent-ils signer les politiques pour SOC 2 ?
  answer: SOC 2 exige que le personnel soit informé de ses responsabilités de contrôle, sans prescrire de signature. Les auditeurs échantillonnent généralement des attestations datées, recueillies à l'embauche et souvent chaque année ; l'acceptation électronique convient.
  steps:
    - Ajoutez l'acceptation des politiques au parcours d'intégration.
privacy-needed:
  questions:
    - Devons-nous inclure la catégorie vie privée de SOC 2 si nous détenons des données personnelles ?
  answer: La catégorie vie privée de SOC 2 est facultative, même si vous détenez des données personnelles. Elle convient aux entreprises en relation directe avec des particuliers ; celles qui ne traitent des données que pour des clients professionnels choisissent souvent plutôt la confidentialité.
  steps:
    - Demandez si un client l'exige réellement.
public-register:
  questions:
    - Existe-t-il un registre public officiel des entreprises disposant de SOC 2 ?
  answer: SOC 2 n'a pas de registre officiel des rapports. Pour vérifier une affirmation, obtenez le rapport auprès de l'entreprise et vérifiez l'agrément du cabinet signataire auprès du board of accountancy de son État.
  steps:
    - Demandez le rapport complet plutôt qu'un badge ou un résumé.
pull-requests:
  questions:
    - Les revues de pull requests peuvent-elles valoir approbation des changements pour SOC 2 ?
  answer: SOC 2 exige que les changements soient testés et approuvés, mais ne prescrit ni comité ni formulaire. Les auditeurs acceptent couramment une pull request approuvée par une autre personne que l'auteur, avec des tests réussis et une protection de branche imposée.
  steps:
    - Vérifiez qui peut contourner la protection de branche.
system-description:
  questions:
    - Qu'est-ce que la description du système dans SOC 2 ?
  answer: La description du système SOC 2 est l'exposé par la direction des services, engagements, composants du système, contrôles, sous-prestataires de services et responsabilités des clients, avec les incidents et changements significatifs. Vous en êtes responsable, et elle doit suivre les critères de description de l'AICPA.
  steps:
    - Rédigez-la tôt et écartez les allégations commerciales.
tabletop:
  questions:
    - À quelle fréquence devons-nous tester la réponse aux incidents pour SOC 2 ?
  answer: SOC 2 attend que le plan de reprise après incident soit testé périodiquement et ne fixe aucun intervalle. Les auditeurs voient généralement un exercice sur table annuel, avec scénario, participants et enseignements consignés.
  steps:
    - Tenez l'exercice pendant la période du rapport.
vs-sox:
  questions:
    - Quelle est la différence entre SOC 2 et SOX ?
  answer: SOX est une loi des États-Unis sur l'information financière des sociétés cotées, tandis que SOC 2 est un rapport volontaire sur les contrôles de sécurité d'un prestataire de services. Un client qui le demande pour SOX a généralement besoin d'un SOC 1 Type 2.
  steps:
    - Demandez à quoi les auditeurs du client emploieront le rapport.
add-category-later:
  questions:
    - Pouvons-nous ajouter des catégories SOC 2 une année ultérieure ?
  answer: Le périmètre SOC 2 est redéfini pour chaque examen ; vous pouvez donc ajouter des catégories ou des produits plus tard. Pour un Type 2, les contrôles supplémentaires devraient fonctionner dès le début de la nouvelle période.
  steps:
    - Prévenez l'auditeur avant le début de la prochaine période.
exception-removed:
  questions:
    - Corriger une exception SOC 2 la retire-t-il du rapport Type 2 ?
  answer: Un rapport SOC 2 Type 2 relate ce qui s'est passé pendant la période ; une exception confirmée y reste donc même après correction. Vous pouvez décrire la correction dans une réponse de la direction.
  steps:
    - Conservez des preuves datées de la correction.
soc-2-plus:
  questions:
    - Qu'est-ce qu'un rapport SOC 2+ ?
  answer: Un SOC 2+ est un examen SOC 2 dans lequel l'auditeur donne aussi une opinion au regard de critères supplémentaires, comme la Security Rule de HIPAA. Un simple tableau de correspondance en fin de rapport n'emporte pas une telle opinion.
  steps:
    - Demandez si les clients ont besoin d'une opinion ou seulement d'une correspondance.
ssae-18:
  questions:
    - Quel est le lien entre SSAE 18 et SOC 2 ?
  answer: SSAE 18, telle que modifiée depuis, est la norme d'attestation de l'AICPA que suivent les auditeurs pour SOC 1 et SOC 2 ; ce n'est pas un rapport distinct. Les demandes de SAS 70 ou de SSAE 16 emploient les anciens noms de l'actuel SOC 1.
  steps:
    - Demandez s'ils veulent un SOC 1 ou un SOC 2.
