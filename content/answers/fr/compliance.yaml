which-framework:
  questions:
    - De quel référentiel de conformité notre entreprise a-t-elle besoin ?
    - quelle norme de conformité choisir
    - Il y a des dizaines de normes et de lois. Comment savoir lesquelles sont pour nous ?
  answer: Commencez par les lois qui découlent de vos implantations, de votre secteur et de vos données, puis ajoutez ce qu'exigent vos contrats. Ne choisissez qu'ensuite un référentiel volontaire, comme ISO 27001 ou SOC 2, selon ce que demandent vos clients.
  steps:
    - Listez vos pays, vos types de données et les dix dernières demandes de clients.
saas-startup:
  questions:
    - De quelle conformité une start-up SaaS B2B a-t-elle besoin ?
    - feuille de route conformité start-up
    - On vend un logiciel à d'autres entreprises et on a douze salariés. Que faut-il avoir en place ?
  answer: Une start-up de logiciel pour entreprises doit, dès son premier client, respecter le droit de la vie privée et avoir des clauses de traitement des données clients et une sécurité de base. SOC 2 ou ISO 27001 suit en général quand de plus gros acheteurs le demandent ; les données de santé, de cartes ou financières entraînent d'autres règles.
  steps:
    - Demandez à vos meilleurs prospects ce qu'il leur faut avant de signer.
law-vs-standard:
  questions:
    - Quelle est la différence entre un règlement, une norme et un cadre de référence ?
    - loi vs norme vs référentiel
    - Dans tous ces trucs de conformité, qu'est-ce qui est obligatoire et qu'est-ce qui est au choix ?
  answer: Une loi ou un règlement, comme le RGPD, s'impose à tous ceux qui en relèvent. Une norme, comme ISO 27001, fixe des exigences auditables, et un cadre de référence, comme le NIST CSF, offre des recommandations ; tous deux sont volontaires, sauf si une loi ou un contrat les exige.
  steps:
    - Indiquez pour chaque obligation si elle est légale, contractuelle ou volontaire.
soc2-vs-iso:
  questions:
    - Quelle est la différence entre SOC 2 et ISO 27001 ?
    - SOC 2 vs ISO 27001
    - Un client veut le rapport de sécurité américain et un autre le certificat international. En quoi diffèrent-ils ?
  answer: ISO 27001 certifie un système de management de la sécurité, avec un certificat de trois ans soumis à des audits annuels. SOC 2 est le rapport détaillé d'un cabinet comptable sur vos contrôles, en général renouvelé chaque année. Les contrôles sous-jacents se recoupent largement.
  steps:
    - Bâtissez un seul jeu de contrôles pouvant servir aux deux.
soc2-or-iso-first:
  questions:
    - Faut-il obtenir d'abord SOC 2 ou ISO 27001 ?
    - SOC 2 ou ISO lequel en premier
    - On ne peut se payer qu'un audit de sécurité cette année. Comment choisir ?
  answer: Choisissez d'abord SOC 2 si la plupart de vos acheteurs sont en Amérique du Nord, et d'abord ISO 27001 s'ils sont en Europe, au Moyen-Orient ou en Asie. Une demande ferme d'un grand client l'emporte sur cette règle empirique.
  steps:
    - Demandez à vos cinq prospects les plus précieux lequel ils acceptent.
iso-vs-nist:
  questions:
    - Quelle est la différence entre ISO 27001 et le NIST CSF ?
    - NIST CSF vs ISO 27001
    - Faut-il suivre le cadre cyber américain gratuit ou la norme internationale, et en quoi diffèrent-ils ?
  answer: ISO 27001 fixe des exigences de système de management et est certifiable. Le NIST CSF est un guide gratuit qui énumère des résultats attendus en six fonctions, sans certification. Utilisez le NIST CSF pour planifier et expliquer la sécurité, et ISO 27001 quand les clients veulent une preuve indépendante.
  steps:
    - Décidez s'il vous faut un certificat avant de choisir.
cert-not-gdpr:
  questions:
    - ISO 27001 ou SOC 2 nous rend-il conformes au RGPD ?
    - certification de sécurité couvre le RGPD ?
    - On a réussi notre audit de sécurité. Est-ce que ça règle aussi la loi européenne sur la vie privée ?
  answer: ISO 27001 soutient les obligations de sécurité du RGPD, mais ne couvre ni la base légale, ni les mentions d'information, ni les droits des personnes. Un rapport SOC 2 ne prouve pas davantage la conformité au RGPD.
  steps:
    - Menez une analyse des écarts RGPD distincte.
gdpr-vs-ccpa:
  questions:
    - Quelle est la différence entre le RGPD et le CCPA ?
    - RGPD vs CCPA
    - On suit les règles européennes sur la vie privée. En quoi la loi californienne est-elle différente ?
  answer: Le RGPD vise les organisations de toute taille et exige une base légale avant tout usage de données personnelles. Le CCPA ne vise que les entreprises à but lucratif dépassant certains seuils, et repose surtout sur l'information et le droit de refuser la vente ou le partage.
  steps:
    - Vérifiez séparément les mentions, les liens de refus et les clauses contractuelles californiennes.
nis2-vs-iso:
  questions:
    - La certification ISO 27001 satisfait-elle automatiquement NIS2 ?
    - ISO 27001 égale conformité NIS2 ?
    - On a le certificat de sécurité ISO. Est-ce tout ce que demande la directive européenne sur la cybersécurité ?
  answer: ISO 27001 couvre une bonne part des mesures de sécurité de NIS2, mais NIS2 ajoute des obligations pour la direction et des notifications d'incident commençant sous 24 heures, ainsi qu'un enregistrement auprès des autorités. Certains pays acceptent un certificat au périmètre adapté comme preuve des mesures.
  steps:
    - Comparez le périmètre et les mesures de votre certificat à la loi nationale.
compliant-vs-certified:
  questions:
    - Être conforme à une norme, est-ce la même chose qu'être certifié ?
    - aligné sur l'ISO veut dire certifié ?
    - On suit la norme mais personne ne nous a audités. Peut-on dire qu'on est certifiés ?
  answer: "« Conforme » ou « aligné » est votre propre affirmation ; « certifié » signifie qu'un organisme indépendant vous a audité et a délivré un certificat. Revendiquer un certificat que vous ne détenez pas est une fausse déclaration."
  steps:
    - Dites exactement ce qui a été évalué, et par qui.
multi-framework:
  questions:
    - Comment gérer plusieurs référentiels de conformité à la fois ?
    - correspondance des contrôles socle commun de mesures
    - On fait trois fois le même travail pour trois audits. Comment arrêter ?
  answer: Tenez un seul jeu de contrôles et rattachez chacun aux exigences de tous les référentiels, pour collecter les preuves une fois et les réutiliser. Quand les exigences diffèrent, respectez la plus stricte, et suivez à part ce qui est propre à un référentiel.
  steps:
    - Partez d'une table de correspondance publiée et vérifiez-la sur vos propres contrôles.
grc:
  questions:
    - Qu'est-ce que la GRC ?
    - gouvernance risques et conformité définition
    - Une offre d'emploi parle de « GRC ». En quoi consiste ce travail ?
  answer: "GRC signifie gouvernance, risques et conformité : la façon dont une organisation fixe son cap et les responsabilités, gère ce qui pourrait mal tourner et remplit ses obligations légales et contractuelles. Les traiter ensemble permet à un seul jeu de contrôles et de rapports de servir aux trois."
  steps:
    - Commencez par une liste des obligations, un registre des risques et des responsables désignés.
programme-elements:
  questions:
    - Quels sont les éléments d'un programme de conformité efficace ?
    - créer un programme de conformité de zéro
    - On n'a rien de formel pour rester dans les règles. De quelles briques a-t-on besoin ?
  answer: Un programme de conformité efficace comprend une supervision par la direction, une évaluation des risques, des politiques écrites, de la formation, un moyen sûr de donner l'alerte, des vérifications sur les tiers, un suivi et des audits, et des enquêtes et corrections cohérentes. Adaptez chacun à votre taille et à vos risques.
  steps:
    - Désignez un pilote et commencez par vos trois plus grands risques.
control-what:
  questions:
    - Qu'est-ce qu'un contrôle en conformité ?
    - contrôle interne définition exemple
    - L'auditeur n'arrête pas de nous interroger sur nos « contrôles ». Qu'est-ce que c'est ?
  answer: Un contrôle est une mesure qui réduit un risque ou répond à une exigence, comme l'approbation des paiements ou la revue des accès. Un contrôle bien rédigé dit qui fait quoi, à quelle fréquence et quelle preuve il laisse.
  steps:
    - Donnez à chaque contrôle un seul responsable désigné.
gap-analysis:
  questions:
    - Qu'est-ce qu'une analyse des écarts de conformité ?
    - analyse d'écarts vs analyse de risques
    - Un consultant propose de mesurer ce qui nous sépare de la norme. En quoi ça consiste ?
  answer: Une analyse des écarts compare vos pratiques actuelles à chaque exigence d'une loi ou d'une norme et liste ce qui manque, avec des responsables et des dates. Elle diffère d'une évaluation des risques, qui cherche ce qui pourrait mal tourner et à quel point.
  steps:
    - Fixez d'abord le périmètre et demandez la preuve de chaque contrôle annoncé.
tool-needed:
  questions:
    - Faut-il un outil de GRC comme Vanta ou Drata pour réussir un audit ?
    - plateforme d'automatisation de la conformité obligatoire ?
    - Doit-on acheter un logiciel spécial pour passer notre audit de sécurité ?
  answer: Des tableurs, des tickets et des dossiers partagés suffisent pour ISO 27001 ou SOC 2. Une plateforme de conformité fait gagner du temps pour collecter les preuves et suivre plusieurs référentiels, mais elle n'exécute pas vos contrôles et ne remplace pas l'auditeur indépendant.
  steps:
    - Comparez l'abonnement aux heures qu'il ferait vraiment gagner.
policy-vs-procedure:
  questions:
    - Quelle est la différence entre une politique, un standard et une procédure ?
    - politique vs procédure vs ligne directrice
    - Nos documents portent toutes sortes de noms. Quel type dit quoi ?
  answer: Une politique énonce ce qui doit se faire et pourquoi, un standard fixe les règles ou paramètres précis, et une procédure donne les étapes et qui les accomplit. Une ligne directrice est un conseil dont on peut s'écarter.
  steps:
    - Gardez hors de la politique les détails qui changent souvent.
which-policies:
  questions:
    - De quelles politiques de conformité une petite entreprise a-t-elle besoin ?
    - liste des politiques essentielles en entreprise
    - On n'a aucune règle écrite. Quels documents créer en premier ?
  answer: La plupart des petites entreprises ont besoin d'un code de conduite et de politiques sur la sécurité de l'information, l'utilisation acceptable, les accès, la protection et la conservation des données, les incidents, la continuité et les fournisseurs. Ajoutez des politiques de santé et sécurité, anticorruption, d'alerte et d'emploi selon ce qu'exigent le droit local et vos risques.
  steps:
    - Rédigez d'abord celles qu'exige une loi ou un client.
write-policy:
  questions:
    - Comment rédiger une bonne politique de conformité ?
    - politique structure rubriques longueur
    - Je suis devant une page blanche et il me faut une politique d'entreprise pour vendredi. Comment l'organiser ?
  answer: Une bonne politique indique son objet, qui elle concerne, les règles, les responsables, le fonctionnement des exceptions et les suites d'un manquement, avec un propriétaire, une version et une date d'approbation. Limitez-la à quelques pages et ne promettez que ce que vous faites.
  steps:
    - Faites relire le projet par quelqu'un qui devra l'appliquer.
templates:
  questions:
    - Peut-on utiliser des modèles ou l'IA pour rédiger nos politiques ?
    - modèles de politiques acceptés par les auditeurs ?
    - Peut-on partir de politiques téléchargées ou écrites par ChatGPT et les adapter ?
  answer: "Les modèles et les brouillons d'IA sont des points de départ acceptables pour des politiques, si vous les adaptez, les vérifiez et les approuvez. Les auditeurs vous évaluent sur ce que dit la politique : toute promesse empruntée que vous ne tenez pas peut donc devenir un constat."
  steps:
    - Supprimez tout rôle, outil ou fréquence qui n'est pas vrai chez vous.
policy-review:
  questions:
    - À quelle fréquence faut-il revoir les politiques ?
    - fréquence de revue des politiques
    - On n'a pas touché aux règles de l'entreprise depuis trois ans. Tous les combien faut-il les reprendre ?
  answer: Revoyez les politiques une fois par an et après un changement important ; c'est l'usage. PCI DSS exige de revoir la politique de sécurité au moins tous les 12 mois, tandis qu'ISO 27001 vous laisse choisir l'intervalle.
  steps:
    - Consignez chaque revue, même si rien ne change.
risk-register:
  questions:
    - Que doit contenir un registre des risques ?
    - registre des risques colonnes modèle
    - On m'a demandé une liste de ce qui pourrait mal tourner pour nous. Que doit montrer chaque ligne ?
  answer: Un registre des risques consigne, pour chaque risque, sa description, son propriétaire, sa probabilité, son impact et les contrôles existants, la cote qui subsiste, le traitement choisi avec ses actions et ses dates, et la date de sa dernière revue. Un tableur suffit.
  steps:
    - Commencez par les dix risques qui inquiètent le plus la direction.
risk-assessment-how:
  questions:
    - Comment mener une évaluation des risques ?
    - étapes analyse de risques
    - Je n'ai jamais évalué de risques. Comment m'y prendre ?
  answer: Fixez le périmètre et les critères de cotation, puis identifiez les risques avec ceux qui font le travail. Donnez à chacun un propriétaire, cotez sa probabilité et son impact, comparez-le à ce que vous êtes prêt à accepter et décidez du traitement.
  steps:
    - Tenez un atelier de deux heures en partant des incidents passés.
risk-scoring:
  questions:
    - Comment coter les risques ?
    - matrice des risques 5x5 probabilité impact
    - Comment décider si un risque est rouge, orange ou vert ?
  answer: La méthode habituelle cote la probabilité et l'impact de 1 à 5 et les multiplie, avec des tranches fixées pour faible, moyen et élevé. Définissez chaque niveau en termes concrets, comme l'argent perdu ou le nombre de fois par an, pour que des personnes différentes cotent de la même façon.
  steps:
    - Examinez à part les risques très graves mais peu probables, car la multiplication les masque.
inherent-residual:
  questions:
    - Quelle est la différence entre risque inhérent et risque résiduel ?
    - risque brut vs risque net résiduel
    - Pourquoi le modèle comporte-t-il une note avant et une note après ?
  answer: Le risque inhérent est le niveau avant prise en compte des contrôles ; le risque résiduel est ce qui subsiste lorsqu'ils fonctionnent. C'est le risque résiduel que vous comparez à votre appétence et demandez au propriétaire d'accepter.
  steps:
    - Ne tenez compte que des contrôles qui fonctionnent réellement.
appetite:
  questions:
    - Quelle est la différence entre appétence au risque et tolérance au risque ?
    - déclaration d'appétence au risque définition
    - On demande au conseil avec combien de risque il est prêt à vivre. Comment cela s'exprime-t-il ?
  answer: L'appétence au risque est la quantité et la nature des risques qu'une organisation est prête à prendre pour atteindre ses objectifs. La tolérance au risque la traduit en limites mesurables, comme aucune panne de plus de quatre heures.
  steps:
    - Faites approuver par le conseil une courte déclaration pour chaque grand type de risque.
treatment:
  questions:
    - Quelles sont les options pour traiter un risque ?
    - réduire accepter transférer éviter
    - On a listé nos risques. Que peut-on faire concrètement pour chacun ?
  answer: "Il y a quatre façons habituelles de traiter un risque : le réduire par des contrôles, l'éviter en cessant l'activité, le partager par une assurance ou un contrat, ou l'accepter en connaissance de cause. Le partage déplace une partie du coût, mais pas votre responsabilité."
  steps:
    - Consignez l'option, le responsable et l'échéance pour chaque risque dépassant votre appétence.
board-report:
  questions:
    - Que doit contenir un rapport de conformité au conseil d'administration ?
    - contenu dossier du conseil risques et conformité
    - J'ai dix minutes avec les administrateurs. Que dois-je leur dire ?
  answer: Un rapport de conformité au conseil devrait commencer par les décisions à prendre, puis présenter les principaux risques au regard de l'appétence, les incidents importants, les constats d'audit et actions en retard, et les évolutions juridiques à venir. Limitez-le à quelques pages, avec des tendances et en termes métier.
  steps:
    - Gardez la même présentation à chaque fois et incluez les mauvaises nouvelles.
questionnaire-what:
  questions:
    - Comment répondre au questionnaire de sécurité d'un client ?
    - conseils questionnaire sécurité fournisseur
    - Un prospect nous a envoyé trois cents questions sur notre sécurité. Comment m'y attaquer ?
  answer: Confirmez sur quel service et quelles données porte le questionnaire de sécurité, et proposez d'abord vos rapports existants. Répondez brièvement et sincèrement d'après vos pratiques actuelles, expliquez ce qui ne s'applique pas et faites vérifier par les responsables des contrôles, car les réponses peuvent devenir des clauses contractuelles.
  steps:
    - Conservez les réponses validées pour la prochaine fois.
questionnaire-no:
  questions:
    - Que répondre dans un questionnaire quand un contrôle nous manque ?
    - répondre non à un questionnaire de sécurité
    - Ils demandent si on fait quelque chose qu'on ne fait pas. Comment répondre sans perdre l'affaire ?
  answer: Quand un contrôle vous manque, dites-le, décrivez ce qui réduit le risque à la place et ne donnez une date que si le travail est réellement prévu. Les acheteurs acceptent en général des lacunes expliquées, alors qu'une réponse inexacte peut constituer une fausse déclaration.
  steps:
    - Demandez quelles lacunes bloqueraient l'achat.
no-cert-yet:
  questions:
    - Que peut-on proposer à un client si l'on n'a pas encore de certification ?
    - pas encore de SOC 2 conclure l'affaire
    - Un gros prospect veut un rapport d'audit et on n'en a pas. Que peut-on faire ?
  answer: Sans certificat, proposez un questionnaire rempli, vos politiques clés, la synthèse d'un test d'intrusion récent et un appel avec votre responsable sécurité. La lettre de mission d'un auditeur et une date réaliste dans le contrat permettent souvent de faire la jonction.
  steps:
    - Ne vous engagez que sur une date confirmée par votre auditeur.
tprm:
  questions:
    - Comment évaluer le risque lié à nos fournisseurs ?
    - processus de gestion des risques tiers
    - On a quatre-vingts fournisseurs. Comment les contrôler sans se noyer ?
  answer: Listez vos fournisseurs et classez-les selon les données auxquelles ils accèdent et votre dépendance envers eux. Contrôlez les plus critiques avant la signature puis en général chaque année, par des rapports d'audit ou des questionnaires, et inscrivez les exigences au contrat ; ceux à faible risque demandent peu de chose.
  steps:
    - Commencez par les dix qui pourraient vous faire le plus de mal.
acceptance:
  questions:
    - Comment accepter formellement un risque ?
  answer: Pour accepter un risque, consignez son niveau, le motif, les options envisagées et une date de réexamen, et faites-le approuver par un propriétaire ayant l'autorité suffisante. Plus le risque est élevé, plus l'approbateur devrait être haut placé.
  steps:
    - Précisez qui peut accepter chaque niveau de risque.
ai-frameworks:
  questions:
    - Quelle est la différence entre ISO 42001, le NIST AI RMF et le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA est un texte contraignant, ISO 42001 une norme de système de management volontaire et certifiable, et le NIST AI RMF un guide volontaire sans certificat. Les deux derniers aident à organiser le travail mais ne prouvent pas la conformité au règlement.
  steps:
    - Établissez d'abord vos obligations légales, puis choisissez un référentiel.
cert-vs-attestation:
  questions:
    - Quelle est la différence entre certification, attestation et accréditation ?
  answer: La certification est la confirmation par un organisme indépendant que vous respectez une norme, comme pour ISO 27001. L'attestation est l'opinion d'un auditeur dans un rapport, comme pour SOC 2. L'accréditation est la reconnaissance de l'organisme de certification lui-même.
  steps:
    - Employez le bon terme sur votre site web et dans les contrats.
nis2-vs-dora:
  questions:
    - Quelle est la différence entre NIS2 et DORA ?
  answer: NIS2 est une directive de cybersécurité visant de nombreux secteurs critiques, appliquée par le droit national ; DORA est un règlement directement applicable au secteur financier. Pour les entités financières, DORA prime dans les matières qu'il couvre.
  steps:
    - Si vous fournissez de l'informatique à des banques, vérifiez à la fois NIS2 et vos clauses contractuelles DORA.
risk-owner:
  questions:
    - Qui devrait être propriétaire d'un risque ?
  answer: Le propriétaire d'un risque devrait être le responsable qui répond de l'activité touchée et a le pouvoir de financer le traitement ou d'accepter le risque. Le propriétaire d'une mesure exploite une protection précise, et le responsable de la conformité ne fait que coordonner.
  steps:
    - Désignez une personne par risque et obtenez son accord.
risk-review:
  questions:
    - À quelle fréquence faut-il revoir le registre des risques ?
  answer: Revoyez les principaux risques chaque trimestre et tout le registre au moins une fois par an, ainsi qu'après un changement ou un incident majeur ; c'est la pratique courante. ISO 27001 exige une réappréciation à intervalles planifiés et en cas de changement significatif, mais ne fixe aucune fréquence.
  steps:
    - Consignez à chaque revue la date et ce qui a changé.
sox-vs-soc:
  questions:
    - Quelle est la différence entre SOX et SOC ?
  answer: "SOX est la loi américaine qui oblige les sociétés déclarant auprès de la SEC à évaluer leurs contrôles sur l'information financière. Les rapports SOC sont des audits volontaires de prestataires de services : SOC 1 couvre les contrôles pertinents pour l'information financière des clients, et SOC 2 la sécurité."
  steps:
    - Si la demande vient de l'auditeur financier d'un client, il veut probablement SOC 1.
sod:
  questions:
    - Qu'est-ce que la séparation des tâches ?
  answer: La séparation des tâches répartit les tâches incompatibles, comme demander et approuver, pour que personne ne puisse commettre et dissimuler seul une fraude ou une erreur. Lorsqu'une équipe est trop petite, des journaux d'activité et une revue indépendante sont acceptés à la place.
  steps:
    - Recensez les conflits dans les paiements, les accès et les mises en production.
version-control:
  questions:
    - Comment stocker et versionner nos politiques ?
  answer: Conservez un seul exemplaire en vigueur et approuvé de chaque politique là où le personnel peut le trouver, avec des droits de modification restreints et un historique des versions. Un wiki ou un lecteur partagé convient si les approbations sont enregistrées et les anciennes versions archivées.
  steps:
    - Renvoyez par lien à l'exemplaire de référence au lieu d'envoyer des pièces jointes.
