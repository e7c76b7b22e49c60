what-is-dora:
  questions:
    - Qu'est-ce que DORA ?
    - Digital Operational Resilience Act définition
    - Une banque avec laquelle on travaille n'arrête pas de parler de DORA. De quoi s'agit-il ?
  answer: DORA, le règlement sur la résilience opérationnelle numérique, est le règlement (UE) 2022/2554 sur la façon dont le secteur financier résiste aux pannes technologiques et aux cyberattaques. Il s'applique depuis le 17 janvier 2025 et couvre le risque lié aux TIC, la notification des incidents, les tests et les prestataires TIC.
  steps:
    - Déterminez si vous êtes une entité financière ou le fournisseur de l'une d'elles.
who-is-covered:
  questions:
    - À qui s'applique DORA ?
    - champ d'application DORA liste entités financières
    - Quels types d'entreprises financières doivent suivre la loi de l'UE sur la résilience informatique ?
  answer: DORA s'applique à 20 types d'entités financières de l'UE, dont les banques, les établissements de paiement et de monnaie électronique, les entreprises d'investissement, les gestionnaires de fonds, les assureurs, les fonds de retraite professionnelle, les plateformes de négociation et les prestataires de services sur crypto-actifs. Les prestataires TIC désignés comme critiques sont supervisés directement.
  steps:
    - Rapprochez chacun de vos agréments de l'article 2.
start-date:
  questions:
    - Depuis quand DORA s'applique-t-il ?
    - date limite conformité DORA délai de grâce
    - Pour quelle date les sociétés financières devaient-elles être prêtes aux règles européennes de résilience informatique ?
  answer: DORA s'applique depuis le 17 janvier 2025, deux ans après son entrée en vigueur le 16 janvier 2023. Il n'accorde aucune autre période de transition, même pour les contrats existants.
  steps:
    - Inscrivez les écarts restants dans un plan daté approuvé par le conseil.
mandatory:
  questions:
    - DORA est-il obligatoire pour les entités financières qui en relèvent ?
    - DORA directement contraignant sans loi nationale ?
    - On est une société de paiement agréée dans l'UE. Doit-on suivre DORA ?
  answer: "DORA est un règlement de l'UE : il s'impose donc directement, dans chaque État membre, aux entités financières qui en relèvent, sans transposition nationale."
  steps:
    - Consultez les instructions de déclaration DORA de votre superviseur.
five-pillars:
  questions:
    - Quels sont les cinq piliers de DORA ?
    - résumé principales exigences DORA
    - En bref, à quoi la loi de l'UE sur la résilience informatique oblige-t-elle une société financière ?
  answer: Les cinq piliers de DORA sont la gestion du risque lié aux TIC, la gestion et la notification des incidents, les tests de résilience, la gestion du risque lié aux prestataires tiers de TIC et le partage d'informations. Le dernier est volontaire.
  steps:
    - Donnez un responsable à chaque pilier et évaluez les écarts.
versus-nis2:
  questions:
    - Quelle est la différence entre DORA et NIS2 ?
    - DORA vs NIS2
    - Il semble y avoir deux lois cyber dans l'UE, dont une pour la finance. Comment se comparent-elles ?
  answer: DORA est un règlement directement applicable au secteur financier, tandis que NIS2 est une directive visant 18 secteurs qui passe par le droit national. DORA est plus détaillé et prévaut, pour les entités financières, sur les sujets qu'il couvre.
  steps:
    - Déterminez quel texte couvre chaque société du groupe.
iso-enough:
  questions:
    - ISO 27001 suffit-elle pour DORA ?
    - ISO 27001 ou SOC 2 égale conformité DORA ?
    - Notre société de paiement a déjà un certificat de sécurité. Est-ce que ça règle DORA ?
  answer: ISO 27001 ou SOC 2 facilite le travail sur DORA, mais ne prouve pas la conformité. DORA ajoute des obligations propres au conseil, une classification des incidents et des délais de notification, un registre d'informations, des clauses contractuelles obligatoires et des tests de résilience.
  steps:
    - Comparez vos mesures existantes à DORA et à ses normes techniques.
certification:
  questions:
    - Existe-t-il une certification DORA officielle ?
    - certificat DORA obligatoire ?
    - Une banque demande si on est certifiés DORA. Y a-t-il un label officiel à obtenir ?
  answer: DORA ne prévoit aucune certification officielle pour les entités financières ou leurs fournisseurs. Les superviseurs évaluent directement les entités financières, et les certificats DORA privés n'ont aucune valeur juridique.
  steps:
    - Proposez plutôt aux clients des rapports d'audit, des synthèses de tests et des clauses contractuelles DORA.
small-firms:
  questions:
    - DORA peut-il s'appliquer aux petites sociétés financières ?
    - DORA peut viser une petite fintech agréée ?
    - On est un établissement de paiement agréé dans l'UE, avec huit salariés. La loi sur la résilience informatique s'applique-t-elle quand même ?
  answer: "DORA n'a pas de seuil de taille général : les petites sociétés sont donc couvertes, sauf exemption particulière. Les règles s'appliquent en proportion de la taille et du risque, et les microentreprises sont dispensées de plusieurs obligations."
  steps:
    - Vérifiez les exemptions, la définition de la microentreprise et le cadre simplifié.
non-eu:
  questions:
    - DORA s'applique-t-il aux entreprises britanniques ou américaines ?
    - DORA hors UE pays tiers
    - On est à Londres avec des clients financiers européens. Comment la loi de l'UE sur la résilience informatique nous touche-t-elle ?
  answer: DORA touche les groupes britanniques, américains et d'autres pays hors UE par leurs entités financières agréées dans l'UE. Les fournisseurs de technologie hors UE y sont confrontés par leurs contrats avec des clients financiers de l'UE, ou par une supervision directe s'ils sont désignés comme critiques.
  steps:
    - Listez vos agréments et vos clients financiers dans l'UE.
fines:
  questions:
    - Quelles sont les amendes prévues par DORA ?
    - sanction maximale DORA 2 % du chiffre d'affaires
    - Combien notre société financière pourrait-elle avoir à payer si elle enfreint les règles de résilience informatique ?
  answer: "DORA ne fixe aucune amende maximale à l'échelle de l'UE pour les entités financières : chaque État membre fixe ses sanctions, et les 2 % du chiffre d'affaires souvent cités ne figurent pas dans le règlement. Les superviseurs peuvent aussi ordonner la cessation d'un comportement et nommer publiquement le contrevenant."
  steps:
    - Recherchez les sanctions dans le droit de votre pays d'origine.
critical-function:
  questions:
    - Qu'est-ce qu'une fonction critique ou importante au sens de DORA ?
    - définition FCI DORA
    - Comment décider quelles parties de notre activité financière comptent assez pour les règles informatiques renforcées ?
  answer: Selon DORA, une fonction est critique ou importante si sa perturbation nuirait sensiblement aux résultats financiers de l'entité, à la solidité ou à la continuité de ses services, ou au respect de son agrément et du droit financier. C'est l'entité financière qui fait cette évaluation.
  steps:
    - Évaluez chaque fonction métier et consignez les motifs.
ict-service:
  questions:
    - Qu'est-ce qu'un service TIC au sens de DORA ?
    - définition services TIC DORA
    - Parmi ce qu'achète notre banque, comme des outils cloud ou des flux de données, qu'est-ce qui compte comme service technologique ?
  answer: Selon DORA, les services TIC sont des services numériques et de données fournis de façon continue au moyen de systèmes TIC, y compris le matériel en tant que service, mais pas la téléphonie analogique. Le cloud, le SaaS, les flux de données et le support informatique en relèvent typiquement, qu'il s'agisse ou pas d'externalisation.
  steps:
    - Passez toute votre liste de fournisseurs au crible de cette définition.
board-duties:
  questions:
    - Que doit faire le conseil d'administration selon DORA ?
    - responsabilités organe de direction DORA
    - Qui, à la tête de notre société financière, répond du risque informatique, et que doit-il valider ?
  answer: Selon DORA, l'organe de direction porte la responsabilité ultime du risque lié aux TIC. Il fixe les rôles, la tolérance au risque et le budget, et approuve et supervise la stratégie de résilience, les plans de continuité et de rétablissement, les plans d'audit TIC et la politique relative aux prestataires TIC.
  steps:
    - Inscrivez chaque approbation au calendrier du conseil et au procès-verbal.
risk-framework:
  questions:
    - Que doit contenir le cadre de gestion du risque lié aux TIC selon DORA ?
    - exigences cadre de gestion des risques TIC
    - Quels documents sur le risque informatique l'UE attend-elle d'une société financière ?
  answer: Le cadre de gestion du risque lié aux TIC de DORA est l'ensemble documenté des stratégies, politiques, procédures et outils qui protègent vos actifs informationnels et TIC. Il comprend une stratégie de résilience et couvre l'identification, la protection, la détection, la réponse, le rétablissement, l'apprentissage et la communication.
  steps:
    - Rapprochez vos documents des articles 5 à 14 et du règlement 2024/1774.
reporting-deadlines:
  questions:
    - Quels sont les délais de notification des incidents selon DORA ?
    - DORA 4 heures 24 heures 72 heures
    - Notre banque a subi une grave panne informatique. Sous quel délai faut-il prévenir le régulateur ?
  answer: Selon les normes techniques de DORA, notifiez un incident majeur dans les 4 heures suivant sa classification et au plus tard 24 heures après en avoir eu connaissance. Le rapport intermédiaire suit dans les 72 heures après cette notification, et le rapport final dans le mois suivant le dernier rapport intermédiaire.
  steps:
    - Notez les heures de prise de connaissance et de classification, et déposez la notification initiale.
major-incident:
  questions:
    - Qu'est-ce qu'un incident majeur lié aux TIC selon DORA ?
    - définition incident majeur DORA
    - Comment savoir si un problème informatique dans notre société financière est assez gros pour être déclaré ?
  answer: Selon DORA, un incident majeur a un fort impact négatif sur les systèmes qui soutiennent des fonctions critiques ou importantes. D'après la norme technique, il doit toucher des services critiques et, soit comporter un accès malveillant réussi pouvant causer une perte de données, soit atteindre au moins deux autres seuils.
  steps:
    - Intégrez le test du règlement 2024/1772 au tri des incidents.
annual-testing:
  questions:
    - À quelle fréquence faut-il tester les systèmes selon DORA ?
    - fréquence tests de résilience DORA
    - Tous les combien notre société financière doit-elle vérifier que ses systèmes clés tiennent le choc ?
  answer: DORA exige des tests appropriés au moins une fois par an sur tous les systèmes et applications TIC qui soutiennent des fonctions critiques ou importantes, dans un programme de tests fondé sur le risque. Les microentreprises, elles, planifient leurs tests en mettant en balance risque et ressources.
  steps:
    - Tenez un calendrier de tests couvrant chaque système critique.
tlpt:
  questions:
    - Qu'est-ce qu'un test de pénétration fondé sur la menace selon DORA ?
    - TLPT définition vs pentest classique
    - Le régulateur a parlé d'une fausse attaque réaliste contre notre banque. Qu'est-ce que c'est ?
  answer: Selon DORA, un test de pénétration fondé sur la menace est un exercice contrôlé de red team qui imite de vrais attaquants, guidé par le renseignement sur les menaces. À la différence d'un test d'intrusion ordinaire, il vise les systèmes en production qui soutiennent des fonctions critiques ou importantes, sur un périmètre validé par l'autorité.
  steps:
    - Demandez à votre autorité si vous avez été désigné pour ce test.
tlpt-everyone:
  questions:
    - Toute entité financière doit-elle passer un TLPT selon DORA ?
    - TLPT obligatoire pour tous les établissements ?
    - Chaque petite société financière doit-elle payer une simulation d'attaque complète ?
  answer: DORA n'impose les tests de pénétration fondés sur la menace qu'aux entités que leur autorité désigne, selon leur impact, les enjeux de stabilité financière et le risque lié aux TIC. Les microentreprises et les entités relevant du cadre simplifié en sont exemptées.
  steps:
    - Poursuivez les tests de résilience ordinaires, que vous soyez désigné ou pas.
vendors:
  questions:
    - DORA s'applique-t-il aux éditeurs SaaS et aux autres prestataires TIC ?
    - obligations DORA pour les éditeurs de logiciels
    - On vend des logiciels à des banques européennes. Que change pour nous leur loi sur la résilience informatique ?
  answer: DORA ne touche la plupart des prestataires TIC que par les clauses contractuelles et les vérifications que leurs clients financiers doivent imposer. Seuls ceux que les autorités européennes de surveillance désignent comme critiques sont supervisés directement.
  steps:
    - Demandez à chaque client si vous soutenez une fonction critique ou importante.
register:
  questions:
    - Qu'est-ce que le registre d'informations DORA ?
    - RoI DORA définition
    - Le régulateur veut une liste des contrats technologiques de notre banque. Quelle est cette liste ?
  answer: Le registre d'informations DORA recense tous les contrats de services TIC d'une entité financière, en signalant ceux qui soutiennent des fonctions critiques ou importantes. Il suit des modèles européens normalisés et doit être à la disposition du superviseur.
  steps:
    - Réunissez les contrats, les identifiants des prestataires et les fonctions soutenues dans les modèles officiels.
contract-terms:
  questions:
    - Quelles clauses contractuelles DORA exige-t-il pour les services TIC ?
    - DORA article 30 clauses obligatoires
    - Que faut-il écrire dans chaque contrat technologique que signe notre banque ?
  answer: Selon DORA, tout contrat TIC doit être écrit et couvrir les services, les lieux, la protection des données, leur restitution, les niveaux de service, l'assistance en cas d'incident, la coopération avec les autorités, la résiliation et la participation aux formations. Les fonctions critiques ou importantes exigent des clauses supplémentaires.
  steps:
    - Vérifiez chaque contrat au regard de l'article 30(2).
critical-contract-terms:
  questions:
    - Quelles clauses supplémentaires DORA exige-t-il pour les fonctions critiques ou importantes ?
    - DORA article 30(3) clauses renforcées
    - Ce fournisseur exploite notre système bancaire central. Que doit dire son contrat de plus que les autres ?
  answer: Les contrats DORA pour des fonctions critiques ou importantes ajoutent des objectifs de service mesurables, des obligations de préavis et de compte rendu, des plans d'urgence testés, des mesures de sécurité, la participation aux TLPT, des droits d'audit illimités et une période de transition à la sortie.
  steps:
    - Modifiez ces contrats en premier.
exit-plan:
  questions:
    - Quelle stratégie de sortie DORA exige-t-il ?
    - exigences plan de sortie DORA
    - Comment notre banque doit-elle se préparer à quitter un fournisseur technologique clé ?
  answer: DORA exige des stratégies de sortie pour les services TIC qui soutiennent des fonctions critiques ou importantes. Les plans doivent être documentés, suffisamment testés et revus périodiquement, et identifier des solutions de remplacement et la façon de transférer services et données sans perturber l'activité.
  steps:
    - Rédigez un plan pour chacun de ces services, en couvrant aussi la défaillance soudaine.
ctpp:
  questions:
    - Qu'est-ce qu'un prestataire tiers critique de services TIC selon DORA ?
    - critères de désignation CTPP
    - Quelles entreprises technologiques sont surveillées directement par les régulateurs financiers de l'UE, et qui les choisit ?
  answer: Un prestataire tiers critique de services TIC est un prestataire que les autorités européennes de surveillance désignent au titre de DORA en raison de son impact systémique, de l'importance et de la dépendance de ses clients et de la difficulté à le remplacer. Chacun se voit attribuer un superviseur principal.
  steps:
    - Comparez vos prestataires à la liste publiée par les autorités.
incident-thresholds:
  questions:
    - Quels sont les critères et seuils de classification des incidents de DORA ?
  answer: DORA classe les incidents selon les clients et transactions touchés, la durée, la répartition géographique, les pertes de données, la criticité et le coût. Les seuils de sa norme technique comprennent plus de 10 % des clients d'un service ou 100 000 clients, 24 heures de durée, deux heures d'interruption critique, un impact dans deux États membres et 100 000 EUR.
  steps:
    - Consultez la liste complète dans le règlement 2024/1772.
microenterprise:
  questions:
    - Qu'est-ce qu'une microentreprise au sens de DORA ?
  answer: Une microentreprise au sens de DORA compte moins de 10 salariés et a un chiffre d'affaires ou un bilan d'au plus 2 millions EUR ; certaines infrastructures de marché n'en sont jamais. Elle est dispensée d'obligations telles qu'une fonction de contrôle des TIC indépendante, des audits internes réguliers des TIC et les tests fondés sur la menace.
  steps:
    - Consignez vos chiffres et revérifiez-les chaque année.
register-deadline:
  questions:
    - Quand faut-il remettre le registre d'informations DORA ?
  answer: DORA exige une déclaration sur les contrats TIC au moins une fois par an, et le registre complet sur demande. Les superviseurs collectent le registre chaque année, généralement au premier trimestre, aux dates que chacun fixe.
  steps:
    - Confirmez la date et le format de fichier de votre superviseur, et validez le fichier tôt.
board-training:
  questions:
    - DORA exige-t-il une formation aux TIC pour les membres du conseil ?
  answer: DORA exige que les membres de l'organe de direction tiennent à jour des connaissances et compétences suffisantes pour comprendre le risque lié aux TIC, notamment par une formation spécifique et régulière.
  steps:
    - Planifiez la formation du conseil et consignez les présences.
data-location:
  questions:
    - DORA exige-t-il que les données soient stockées dans l'UE ?
  answer: DORA ne contient aucune règle de localisation des données. Les contrats doivent indiquer où les services sont fournis et les données traitées, avec notification préalable des changements, et pour les fonctions critiques vous devez tenir compte de la protection des données et de l'application effective du droit hors de l'UE.
  steps:
    - Consignez les lieux et vérifiez les règles de transfert du RGPD.
exemptions:
  questions:
    - Qui est exempté de DORA ?
  answer: DORA exempte les intermédiaires d'assurance qui sont des micro, petites ou moyennes entreprises, les gestionnaires de fonds alternatifs sous les seuils, les assureurs trop petits pour Solvabilité II, les personnes exemptées de MiFID II, les fonds de retraite professionnelle comptant 15 affiliés ou moins et les offices des chèques postaux.
  steps:
    - Consignez l'exemption et vérifiez si des règles nationales étendent DORA.
framework-review:
  questions:
    - À quelle fréquence faut-il réexaminer le cadre de gestion du risque lié aux TIC selon DORA ?
  answer: DORA exige de réexaminer le cadre de gestion du risque lié aux TIC au moins une fois par an, après les incidents majeurs et à la suite de constats de supervision, de tests ou d'audit. Les microentreprises et les entités relevant du cadre simplifié peuvent le réexaminer périodiquement plutôt que chaque année.
  steps:
    - Tenez un rapport de réexamen à la disposition de votre superviseur.
intra-group:
  questions:
    - DORA couvre-t-il les services TIC fournis par notre propre groupe ?
  answer: DORA traite une société du groupe qui fournit des services TIC comme un prestataire tiers de services TIC ; les règles sur le contrat, le registre et les risques s'appliquent donc. Les prestataires intragroupe ne peuvent toutefois pas être désignés pour la supervision directe de l'UE.
  steps:
    - Formalisez l'accord par écrit et ajoutez-le au registre.
multi-cloud:
  questions:
    - DORA exige-t-il une stratégie multicloud ?
  answer: DORA n'impose pas plusieurs fournisseurs et ne plafonne pas la dépendance envers un seul. Pour les fonctions critiques ou importantes, vous devez évaluer le risque de concentration, peser les solutions de remplacement et disposer d'un plan de sortie praticable.
  steps:
    - Consignez pourquoi la concentration est acceptable.
report-to-whom:
  questions:
    - Qui reçoit les déclarations d'incidents majeurs selon DORA ?
  answer: Les incidents majeurs au sens de DORA sont déclarés à l'autorité compétente de l'entité financière, qui les transmet à d'autres organismes. Les banques importantes déclarent par l'intermédiaire de leur superviseur national, et un État membre peut aussi exiger une copie pour son CSIRT.
  steps:
    - Obtenez à l'avance l'accès au portail de votre superviseur.
stay-responsible:
  questions:
    - L'externalisation transfère-t-elle au prestataire la responsabilité au titre de DORA ?
  answer: Une entité financière reste pleinement responsable au titre de DORA des services TIC qu'elle achète, même auprès d'un prestataire sous supervision directe de l'UE.
  steps:
    - Documentez les contrôles qui vous incombent et surveillez ceux du prestataire.
subcontracting:
  questions:
    - Qu'exige DORA en matière de sous-traitance ?
  answer: Les contrats DORA doivent indiquer si les services soutenant des fonctions critiques ou importantes peuvent être sous-traités et à quelles conditions, et vous devez évaluer les risques de la chaîne. La norme technique ajoute une notification préalable des changements significatifs, avec possibilité de s'y opposer.
  steps:
    - Obtenez la liste des sous-traitants sur lesquels repose chaque service critique.
tell-clients:
  questions:
    - Quand faut-il informer les clients d'un incident selon DORA ?
  answer: DORA vous impose d'informer les clients sans retard injustifié lorsqu'un incident majeur lié aux TIC touche leurs intérêts financiers, et d'expliquer ce que vous avez fait pour en limiter les effets.
  steps:
    - Envoyez l'avis par un canal qui fonctionne encore.
versus-outsourcing:
  questions:
    - En quoi DORA diffère-t-il des orientations de l'ABE sur l'externalisation ?
  answer: DORA est un texte contraignant couvrant tous les services TIC, qu'ils constituent ou non une externalisation, alors que les orientations de l'ABE de 2019 visaient l'externalisation de toute nature. DORA ajoute un registre normalisé et des clauses comme l'assistance en cas d'incident, la formation et la participation aux TLPT.
  steps:
    - Réévaluez les contrats que vous aviez classés hors externalisation.
encryption:
  questions:
    - Qu'exige DORA en matière de chiffrement ?
  answer: DORA exige de protéger les données au repos, en cours d'utilisation et en transit, et de sécuriser les clés cryptographiques. Sa norme technique demande une politique de chiffrement fondée sur la classification des données et le risque, sans nommer d'algorithmes.
  steps:
    - Documentez les règles de chiffrement et le cycle de vie des clés.
outsource-reporting:
  questions:
    - La déclaration des incidents peut-elle être externalisée selon DORA ?
  answer: DORA permet à une entité financière d'externaliser la déclaration des incidents auprès d'un prestataire, mais l'entité reste pleinement responsable des déclarations et des délais.
  steps:
    - Informez au préalable votre superviseur de cet accord.
proportionality:
  questions:
    - Comment fonctionne la proportionnalité dans DORA ?
  answer: Les règles de DORA sur le risque lié aux TIC s'appliquent en proportion de votre taille, de votre profil de risque et de la nature, de l'ampleur et de la complexité de votre activité. Les règles sur les incidents, les tests et les prestataires ne se modulent que comme le prévoient leurs propres chapitres.
  steps:
    - Documentez les motifs chaque fois que vous allégez un contrôle.
record-all:
  questions:
    - Tout incident lié aux TIC doit-il être déclaré au superviseur selon DORA ?
  answer: DORA n'exige de déclarer que les incidents majeurs, mais tout incident lié aux TIC et toute cybermenace importante doivent être enregistrés, et les causes profondes traitées. Des incidents récurrents ayant la même cause peuvent ensemble constituer un incident majeur selon la norme technique.
  steps:
    - Consignez l'incident avec sa classification et sa cause.
