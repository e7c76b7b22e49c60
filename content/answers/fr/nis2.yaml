what-is-nis2:
  questions:
    - Qu'est-ce que NIS2 ?
    - directive NIS 2 explication
    - Mon patron n'arrête pas de parler d'une loi cyber européenne appelée NIS2. De quoi s'agit-il ?
  answer: NIS2, la directive (UE) 2022/2555, est le texte de l'UE sur la cybersécurité visant surtout les organisations moyennes et grandes de 18 secteurs critiques. Elle exige des mesures de sécurité supervisées par la direction et la notification rapide des incidents importants.
  steps:
    - Comparez votre secteur et votre taille à votre loi nationale NIS2.
who-is-covered:
  questions:
    - À qui s'applique NIS2 ?
    - champ d'application NIS2 assujettissement
    - Comment savoir si notre société relève de la directive européenne sur la cybersécurité ?
  answer: NIS2 s'applique aux entités publiques et privées d'un type figurant à l'annexe I ou II qui opèrent dans l'UE et sont au moins de taille moyenne. Certaines, comme les fournisseurs de télécommunications, de DNS et de services de confiance, sont couvertes quelle que soit leur taille.
  steps:
    - Rapprochez des annexes les activités de chaque entité juridique.
    - Consignez votre conclusion et les chiffres de taille qui la fondent.
mandatory:
  questions:
    - NIS2 est-elle obligatoire pour les organisations qui en relèvent ?
    - NIS2 obligatoire pour les entités concernées ?
    - On remplit les critères de secteur et de taille, et la loi NIS2 de notre pays est en vigueur. Doit-on la suivre ?
  answer: NIS2 s'impose aux organisations qui en relèvent par la loi nationale de chaque État membre, et s'appuie sur des inspections, des injonctions et des amendes.
  steps:
    - Trouvez la loi nationale et l'autorité dont vous dépendez.
start-date:
  questions:
    - Depuis quand NIS2 s'applique-t-elle ?
    - date limite conformité NIS2
    - Pour quelle date était-on censés être prêts à la directive européenne sur la cybersécurité ?
  answer: "Les États membres devaient appliquer NIS2 à partir du 18 octobre 2024, après son entrée en vigueur le 16 janvier 2023. Plusieurs ont adopté leur loi en retard : votre propre date de départ dépend donc du pays."
  steps:
    - Vérifiez la date d'application de votre loi nationale et les éventuelles périodes de transition.
main-requirements:
  questions:
    - Quelles sont les principales exigences de NIS2 ?
    - résumé obligations NIS2
    - On vient d'apprendre que NIS2 nous concerne. En bref, à quoi nous oblige-t-elle ?
  answer: NIS2 impose aux entités concernées de prendre dix types de mesures de sécurité, de les faire approuver et superviser par la direction, qui doit se former, et de notifier les incidents importants, en commençant sous 24 heures. Elles doivent aussi s'enregistrer auprès de leur autorité nationale.
  steps:
    - Comparez vos pratiques à chaque obligation et donnez un responsable à chaque écart.
where-to-start:
  questions:
    - Comment démarrer la mise en conformité NIS2 ?
    - feuille de route NIS2 premières étapes
    - On m'a confié NIS2 et je ne sais pas du tout par où commencer. Que faire en premier ?
  answer: Commencez le chantier NIS2 en confirmant votre assujettissement, votre catégorie et votre pays, puis enregistrez-vous et informez le conseil. Organisez ensuite la notification des incidents sous 24 heures, évaluez vos risques et comblez les écarts par rapport aux dix mesures requises, en commençant par le risque le plus élevé.
  steps:
    - Rédigez une décision d'assujettissement d'une page et programmez une présentation au conseil.
certificate-required:
  questions:
    - La directive NIS2 exige-t-elle elle-même une certification ?
    - existe-t-il un certificat NIS2 officiel de l'UE ?
    - Un client veut notre certificat NIS2. Y en a-t-il un officiel de l'UE qu'on doive obtenir ?
  answer: La directive NIS2 n'exige aucun certificat et ne crée pas de certification NIS2 générale. Les États membres ou la Commission peuvent imposer une certification européenne de cybersécurité dans des cas particuliers, et certaines lois nationales exigent des audits.
  steps:
    - Cherchez dans votre loi nationale une obligation d'audit ou de certification.
    - Proposez aux clients une synthèse de vos mesures et vos éventuels rapports indépendants.
iso-27001-enough:
  questions:
    - La certification ISO 27001 nous rend-elle automatiquement conformes à NIS2 ?
    - ISO 27001 seule suffit pour NIS2 ?
    - On a déjà réussi notre audit de sécurité ISO. Peut-on rayer NIS2 de la liste sans autre travail ?
  answer: La directive NIS2 n'accorde de présomption de conformité à aucune norme. ISO 27001 couvre une bonne part du travail de sécurité et certains pays l'acceptent comme preuve, mais l'enregistrement, les délais de notification et les obligations de la direction demeurent, et le périmètre de votre certificat peut être trop étroit.
  steps:
    - Rapprochez vos mesures de l'article 21 et ajoutez les obligations légales.
versus-iso-27001:
  questions:
    - Quelle est la différence entre NIS2 et ISO 27001 ?
    - NIS2 vs ISO 27001
    - On cite souvent ensemble NIS2 et le certificat de sécurité ISO. Comment se comparent-ils ?
  answer: NIS2 est un texte de droit européen, avec des autorités, des délais de notification et des amendes, tandis qu'ISO 27001 est une norme volontaire et certifiable dont vous choisissez le périmètre. Leurs mesures de sécurité se recoupent largement, si bien que beaucoup d'organisations se servent d'ISO 27001 pour structurer leur travail NIS2.
  steps:
    - Tenez un seul jeu de mesures rapproché des deux.
versus-gdpr:
  questions:
    - Quelle est la différence entre NIS2 et le RGPD ?
    - NIS2 vs RGPD
    - On a fait tout notre travail sur la vie privée pour l'UE. Que couvre de plus la directive sur la cybersécurité ?
  answer: Le RGPD protège les données personnelles dans presque toutes les organisations, alors que NIS2 protège les systèmes et services des secteurs listés, que des données personnelles soient en jeu ou pas. Les deux peuvent s'appliquer en même temps, avec des autorités et des délais de notification différents.
  steps:
    - Réunissez les deux critères de notification dans une seule procédure d'incident.
sectors:
  questions:
    - Quels secteurs NIS2 couvre-t-elle ?
    - liste des 18 secteurs NIS2
    - Quels domaines d'activité sont visés par la directive européenne sur la cybersécurité ?
  answer: L'annexe I de NIS2 couvre l'énergie, les transports, la banque, les infrastructures des marchés financiers, la santé, l'eau potable, les eaux usées, l'infrastructure numérique, la gestion des services TIC, l'administration publique et l'espace. L'annexe II ajoute les services postaux et d'expédition, la gestion des déchets, les produits chimiques, l'alimentation, certaines industries manufacturières, les fournisseurs numériques et la recherche.
  steps:
    - Lisez les types d'entités de votre secteur, car toutes ses entreprises n'y figurent pas.
size-threshold:
  questions:
    - Quel est le seuil de taille de NIS2 ?
    - NIS2 50 salariés 10 millions de chiffre d'affaires
    - Jusqu'à quel effectif ou quel chiffre d'affaires échappe-t-on à la directive cyber européenne ?
  answer: NIS2 s'applique en général à partir de 50 salariés, ou lorsque le chiffre d'affaires annuel et le total du bilan dépassent tous deux 10 millions d'euros, à condition que l'entité appartienne à un secteur listé. Les entreprises partenaires et liées entrent dans le calcul.
  steps:
    - Calculez l'effectif, le chiffre d'affaires et le bilan en incluant les chiffres du groupe.
small-business:
  questions:
    - NIS2 s'applique-t-elle aux petites entreprises ?
    - exemption NIS2 petite entreprise
    - On est une start-up de 20 personnes. La directive européenne sur la cybersécurité pourrait-elle quand même nous viser ?
  answer: Les petites entreprises et microentreprises sont en général hors du champ de NIS2. Font notamment exception les fournisseurs de télécommunications publiques, de services de confiance, de DNS et de noms de domaine, les entités critiques, les fournisseurs uniques d'un service essentiel et d'autres dont la perturbation aurait de grandes conséquences ; l'appartenance à un groupe peut aussi vous faire dépasser le seuil de taille.
  steps:
    - Vérifiez les exceptions et la taille de votre groupe, et consignez le résultat.
essential-vs-important:
  questions:
    - Quelle est la différence entre entités essentielles et entités importantes dans NIS2 ?
    - entité essentielle vs importante
    - Le formulaire de l'autorité cyber propose deux catégories, essentielle et importante. Qu'est-ce qui change de l'une à l'autre ?
  answer: Les entités essentielles et importantes ont les mêmes obligations NIS2 de sécurité et de notification. Les entités essentielles, surtout les grandes des secteurs de l'annexe I, peuvent être inspectées à tout moment et encourent des amendes plus élevées ; les entités importantes ne sont contrôlées qu'après des signes de non-conformité.
  steps:
    - Consignez la catégorie de chaque entité juridique et son motif.
who-is-essential:
  questions:
    - Qui est une entité essentielle au sens de NIS2 ?
    - entité essentielle définition seuil
    - On est une entreprise d'énergie de 300 salariés. Comment savoir si on est dans la catégorie supérieure de NIS2 ?
  answer: Les entités essentielles de NIS2 sont surtout celles de l'annexe I qui ont 250 salariés ou plus, ou un chiffre d'affaires supérieur à 50 millions d'euros et un bilan supérieur à 43 millions d'euros. L'administration centrale, les entités critiques, les fournisseurs de DNS, les registres de domaines de premier niveau et les prestataires de confiance qualifiés le sont quelle que soit leur taille, et les télécommunications publiques dès la taille moyenne.
  steps:
    - Vérifiez si votre État membre a désigné d'autres entités essentielles.
non-eu:
  questions:
    - NIS2 s'applique-t-elle aux entreprises hors UE ?
    - NIS2 entreprise américaine extraterritorialité
    - On est basés en Amérique et on a des clients européens. La directive cyber de l'UE nous atteint-elle ?
  answer: NIS2 atteint les fournisseurs hors UE de cloud, de centres de données, de diffusion de contenu, de services gérés et de plateformes qui servent l'UE et sont au moins de taille moyenne, ainsi que ceux de DNS, de noms de domaine et de télécommunications qui y opèrent, quelle que soit leur taille. Les autres entreprises hors UE ne sont en général couvertes que par un établissement dans l'UE relevant d'un secteur listé.
  steps:
    - Listez vos services et établissements dans l'UE, puis appliquez le critère de taille.
uk:
  questions:
    - NIS2 fait-elle partie du droit britannique ?
    - NIS2 adoptée au Royaume-Uni ?
    - On ne travaille qu'en Grande-Bretagne. La directive NIS2 de l'UE s'impose-t-elle à nous ?
  answer: NIS2 ne fait pas partie du droit britannique ; le Royaume-Uni a son propre régime, fondé sur les NIS Regulations 2018. Une entreprise britannique peut néanmoins être visée par des établissements dans l'UE ou des services numériques listés offerts dans l'UE, ou par les contrats de ses clients.
  steps:
    - Vérifiez séparément les règles britanniques en vigueur et vos éventuelles activités dans l'UE.
saas:
  questions:
    - NIS2 s'applique-t-elle aux éditeurs SaaS ?
    - SaaS fournisseur cloud champ NIS2
    - On vend un logiciel par abonnement que les clients utilisent dans un navigateur. Relève-t-on de la directive cyber européenne ?
  answer: "Un éditeur SaaS est couvert par NIS2 s'il est au moins de taille moyenne et que son service relève de l'informatique en nuage : un accès distant à la demande à un ensemble extensible et élastique de ressources partagées. Les considérants de la directive citent le logiciel en tant que service parmi les modèles de cloud."
  steps:
    - Confrontez votre service à la définition et aux orientations de votre autorité.
msp:
  questions:
    - NIS2 s'applique-t-elle aux fournisseurs de services gérés ?
    - MSP MSSP infogérant champ NIS2
    - On s'occupe des ordinateurs et des réseaux d'autres entreprises. La directive cyber européenne nous concerne-t-elle ?
  answer: "Les fournisseurs de services gérés et de services de sécurité gérés figurent à l'annexe I de NIS2 : ils sont donc couverts dès la taille moyenne. La définition englobe l'installation, la gestion, l'exploitation ou la maintenance des TIC des clients, sur site ou à distance."
  steps:
    - Vérifiez votre taille, puis lisez le règlement d'exécution 2024/2690.
supplier-automatically:
  questions:
    - Fournir une entité NIS2 nous soumet-il automatiquement à NIS2 ?
    - fournisseurs automatiquement dans le champ de NIS2 ?
    - Une compagnie d'électricité est notre cliente et dit que cela suffit à nous soumettre à la directive cyber. Est-ce exact ?
  answer: Un fournisseur ne relève de NIS2 que s'il en remplit lui-même les critères. Les clients concernés doivent toutefois gérer la sécurité de leur chaîne d'approvisionnement, et répercutent donc couramment des exigences par contrat.
  steps:
    - Vérifiez votre propre assujettissement et négociez des clauses adaptées au service.
board-duties:
  questions:
    - Que doit faire le conseil d'administration selon NIS2 ?
    - NIS2 responsabilités organe de direction
    - Nos dirigeants pensent que le cyber est l'affaire de l'informatique. Qu'attend d'eux la directive européenne ?
  answer: Selon NIS2, l'organe de direction doit approuver les mesures de gestion des risques de cybersécurité, superviser leur mise en œuvre et suivre une formation. Sa responsabilité peut être engagée si l'entité manque à ses obligations de sécurité.
  steps:
    - Portez l'approbation au procès-verbal et inscrivez régulièrement la cybersécurité à l'ordre du jour du conseil.
personal-liability:
  questions:
    - Les dirigeants peuvent-ils être personnellement responsables au titre de NIS2 ?
    - NIS2 responsabilité personnelle des dirigeants ?
    - Je suis le directeur général. Pourrais-je avoir à répondre moi-même si on ignore la directive cyber ?
  answer: NIS2 exige que les organes de direction, et ceux qui représentent ou contrôlent une entité essentielle ou importante, puissent être tenus responsables de ne pas avoir assuré la conformité. Le droit national fixe la forme et l'étendue de cette responsabilité.
  steps:
    - Prenez conseil sur la règle nationale et gardez la trace de la supervision exercée par le conseil.
board-training:
  questions:
    - NIS2 oblige-t-elle la direction à se former à la cybersécurité ?
    - formation des dirigeants NIS2 obligatoire ?
    - Nos dirigeants se disent trop occupés pour un cours de sécurité. La directive européenne les y oblige-t-elle ?
  answer: NIS2 impose aux membres de l'organe de direction de suivre une formation, afin de pouvoir identifier les risques et évaluer les pratiques de cybersécurité. La directive ne fixe ni durée, ni périodicité, ni certificat, même si le droit national peut le faire.
  steps:
    - Programmez une séance et conservez le contenu et la feuille de présence.
ten-measures:
  questions:
    - Quelles sont les dix mesures de sécurité de l'article 21 de NIS2 ?
    - check-list mesures minimales NIS2
    - Quelles protections la directive cyber européenne attend-elle de nous ?
  answer: NIS2 exige des politiques de risque et de sécurité ; la gestion des incidents ; la continuité et les sauvegardes ; la sécurité de la chaîne d'approvisionnement ; la sécurité de l'acquisition et du développement et le traitement des vulnérabilités ; des contrôles d'efficacité ; la cyberhygiène et la formation ; la cryptographie ; des mesures sur le personnel, les accès et les actifs ; et, s'il y a lieu, l'authentification multifacteur et des communications sécurisées.
  steps:
    - Consignez un responsable et des preuves pour chacune des dix.
documents:
  questions:
    - Quelles politiques et quels documents faut-il pour NIS2 ?
    - liste documentation obligatoire NIS2
    - Quels papiers doit-on rédiger pour la directive cyber européenne ?
  answer: NIS2 demande expressément des politiques sur l'analyse des risques, la sécurité des systèmes d'information, l'évaluation de l'efficacité, la cryptographie et le contrôle d'accès. Les superviseurs attendent en général aussi un registre des risques, un inventaire des actifs, des plans d'incident et de continuité, des évaluations des fournisseurs, des preuves de formation et l'approbation du conseil.
  steps:
    - Classez vos documents existants selon les dix mesures avant d'en écrire davantage.
mfa:
  questions:
    - NIS2 exige-t-elle l'authentification multifacteur ?
    - NIS2 exigence MFA double authentification
    - Avec la directive cyber européenne, où nos équipes ont-elles besoin d'une deuxième étape à la connexion ?
  answer: NIS2 exige l'authentification multifacteur ou continue lorsqu'elle est appropriée, ce qui s'apprécie selon le risque. Les superviseurs l'attendent en général au moins pour l'accès à distance, les comptes d'administration et les systèmes critiques.
  steps:
    - Activez-la pour ces comptes et justifiez toute exception.
supply-chain:
  questions:
    - Qu'exige NIS2 pour la sécurité de la chaîne d'approvisionnement ?
    - NIS2 évaluation des risques fournisseurs
    - Quelles vérifications la directive cyber nous impose-t-elle sur les sociétés à qui on achète de l'informatique ?
  answer: NIS2 vous impose de gérer la sécurité des relations avec vos fournisseurs et prestataires directs. Pesez, pour chacun, les vulnérabilités, la qualité des produits, les pratiques de sécurité et le développement sécurisé, ainsi que toute évaluation des risques de la chaîne d'approvisionnement menée au niveau de l'UE.
  steps:
    - Classez les fournisseurs selon leurs accès et leur impact, et évaluez d'abord les premiers.
reporting-deadlines:
  questions:
    - Quels sont les délais de notification des incidents selon NIS2 ?
    - NIS2 24 heures 72 heures un mois
    - On a été piratés et on relève de la directive cyber européenne. Combien de temps a-t-on pour prévenir les autorités ?
  answer: NIS2 exige une alerte précoce dans les 24 heures après avoir eu connaissance d'un incident important, une notification dans les 72 heures et un rapport final dans le mois suivant cette notification. Les deux premières sont dues plus tôt si possible.
  steps:
    - Notez quand vous en avez eu connaissance et envoyez l'alerte précoce à votre CSIRT ou à votre autorité.
significant-incident:
  questions:
    - Qu'est-ce qu'un incident important au sens de NIS2 ?
    - NIS2 seuil incident à notifier
    - À partir de quelle gravité la directive cyber nous oblige-t-elle à déclarer un problème informatique ?
  answer: Selon NIS2, un incident est important s'il a causé ou pourrait causer une grave perturbation de vos services ou des pertes financières pour vous, ou un dommage matériel ou moral considérable à d'autres.
  steps:
    - Ajoutez les éventuels seuils nationaux ou sectoriels à votre procédure d'incident.
report-to-whom:
  questions:
    - À qui notifier un incident NIS2 ?
    - destinataire notification d'incident NIS2
    - Nos systèmes sont à l'arrêt après une attaque. Quel service reçoit la déclaration prévue par la directive cyber ?
  answer: Notifiez un incident important NIS2 au CSIRT national ou à l'autorité compétente, selon ce que prévoit la loi de votre pays, plutôt qu'à l'ENISA ou à la Commission.
  steps:
    - Trouvez le portail national de notification et obtenez-y un accès à l'avance.
register:
  questions:
    - Les entités couvertes par NIS2 doivent-elles s'enregistrer ?
    - enregistrement NIS2 obligatoire ?
    - On relève de la directive cyber européenne. Doit-on donner nos coordonnées à une autorité ?
  answer: Les entités NIS2 doivent communiquer à leur autorité nationale leur nom, leur adresse, leurs coordonnées, leurs plages d'adresses IP, leur secteur et les pays qu'elles servent. Chaque pays fixe sa propre procédure.
  steps:
    - Enregistrez-vous sur le portail national et gardez la confirmation.
fines:
  questions:
    - Quelles sont les amendes prévues par NIS2 ?
    - sanction maximale NIS2
    - Combien pourrait-il nous en coûter d'ignorer la directive européenne sur la cybersécurité ?
  answer: Les amendes maximales de NIS2 sont d'au moins 10 millions d'euros ou 2 % du chiffre d'affaires annuel mondial pour les entités essentielles, et 7 millions d'euros ou 1,4 % pour les entités importantes, le montant le plus élevé étant retenu. Le droit national peut fixer des plafonds supérieurs.
  steps:
    - Confirmez votre catégorie et le plafond national.
audit-frequency:
  questions:
    - À quelle fréquence les audits NIS2 sont-ils exigés ?
    - fréquence audit NIS2
    - Quelqu'un viendra-t-il nous contrôler chaque année au titre de la directive cyber européenne ?
  answer: La directive NIS2 ne fixe aucune périodicité d'audit. Les entités essentielles peuvent être auditées régulièrement ou à tout moment, et les entités importantes seulement après des signes de non-conformité ; certaines lois nationales ajoutent un cycle d'audit fixe.
  steps:
    - Cherchez dans votre loi nationale une échéance de premier audit.
backups:
  questions:
    - NIS2 exige-t-elle des dispositifs de continuité d'activité et de sauvegarde ?
  answer: NIS2 exige des mesures de continuité des activités, comme la gestion des sauvegardes et la reprise des activités, ainsi que la gestion des crises. La directive ne fixe ni délais de reprise ni fréquence de sauvegarde.
  steps:
    - Fixez des objectifs de reprise pour chaque service et testez une restauration.
ciso:
  questions:
    - La directive NIS2 exige-t-elle un RSSI ?
  answer: La directive NIS2 n'impose pas de RSSI et fait peser la responsabilité sur l'organe de direction. Certaines lois nationales exigent un responsable de la sécurité désigné, et les fournisseurs numériques relevant du règlement 2024/2690 doivent avoir une personne rendant compte directement à la direction en matière de sécurité.
  steps:
    - Désignez un responsable de la sécurité et vérifiez votre règle nationale.
food:
  questions:
    - Quelles entreprises alimentaires NIS2 couvre-t-elle ?
  answer: NIS2 couvre les moyennes et grandes entreprises alimentaires exerçant la distribution en gros ou la production et la transformation industrielles. Les restaurants et les commerces de pur détail ne sont pas listés.
  steps:
    - Vérifiez si une activité de gros ou industrielle s'ajoute au commerce de détail.
manufacturing:
  questions:
    - Quels fabricants NIS2 couvre-t-elle ?
  answer: NIS2 couvre les moyens et grands fabricants de dispositifs médicaux, de produits informatiques, électroniques et optiques, d'équipements électriques, de machines, de véhicules automobiles et d'autres matériels de transport, normalement comme entités importantes. Les produits chimiques, les denrées alimentaires et les médicaments sont listés séparément.
  steps:
    - Comparez vos activités réelles aux divisions NACE de l'annexe II.
public-bodies:
  questions:
    - NIS2 s'applique-t-elle aux autorités publiques et aux communes ?
  answer: NIS2 couvre l'administration centrale et les organismes régionaux dont la perturbation serait importante, chaque État membre décidant pour l'administration locale. Les organismes publics œuvrant dans la sécurité nationale, la sécurité publique, la défense ou l'application de la loi sont exclus.
  steps:
    - Vérifiez le droit national, et évaluez les régies municipales au titre de leurs propres secteurs.
several-countries:
  questions:
    - La loi NIS2 de quel pays s'applique si nous opérons dans plusieurs ?
  answer: Selon NIS2, vous relevez en général de chaque État membre où vous êtes établi. Les opérateurs de télécommunications relèvent des pays où ils fournissent leurs services, tandis que les fournisseurs de cloud, de services gérés et fournisseurs numériques similaires ne relèvent que du pays de leur établissement principal dans l'UE.
  steps:
    - Recensez la loi, l'autorité et le portail de notification de chaque pays.
small-supplier-asks:
  questions:
    - Que signifie NIS2 pour un petit fournisseur d'un client réglementé ?
  answer: NIS2 oblige les clients concernés à tenir compte de la sécurité de leurs fournisseurs directs de toute taille, en proportion du risque. Un fournisseur hors de son champ ne doit que ce qu'il accepte par contrat, couramment des questionnaires, des mesures de base, le signalement des incidents et des droits d'audit, même si refuser peut lui coûter le marché.
  steps:
    - Négociez des mesures précises plutôt qu'une promesse générale de respecter NIS2.
staff-training:
  questions:
    - NIS2 exige-t-elle une formation du personnel à la cybersécurité ?
  answer: La formation à la cybersécurité et la cyberhygiène de base font partie des mesures minimales de NIS2. La directive ne fixe aucune fréquence ; une formation à l'arrivée puis chaque année est habituelle.
  steps:
    - Formez selon les fonctions et conservez les preuves de suivi.
tell-customers:
  questions:
    - Quand devons-nous informer les clients d'un incident selon NIS2 ?
  answer: NIS2 vous impose, le cas échéant, d'informer sans retard injustifié les destinataires de vos services des incidents importants susceptibles d'affecter leur service. Ceux qui sont exposés à une cybermenace importante doivent être informés de ce qu'ils peuvent faire.
  steps:
    - Préparez des avis aux clients et vérifiez les délais contractuels.
wait-for-letter:
  questions:
    - Pouvons-nous supposer que NIS2 ne s'applique pas tant qu'une autorité ne nous a pas contactés ?
  answer: Le champ de NIS2 découle du secteur et de la taille, et les entités doivent communiquer leurs informations à l'autorité. La plupart des pays attendent des organisations qu'elles s'identifient elles-mêmes, même si certains envoient des avis de désignation.
  steps:
    - Utilisez l'outil d'autoévaluation de votre autorité, si elle en a un.
audit-every-supplier:
  questions:
    - NIS2 nous oblige-t-elle à auditer chaque fournisseur ?
  answer: NIS2 exige une gestion proportionnée des risques de sécurité liés aux fournisseurs directs, et non un audit de chacun. La profondeur dépend du risque qu'ils présentent pour vos systèmes et services, quelle que soit leur taille.
  steps:
    - Classez les fournisseurs selon leurs accès et leur criticité.
banks:
  questions:
    - Les banques suivent-elles NIS2 ou DORA ?
  answer: Les banques et autres entités financières couvertes par DORA le suivent à la place des règles de NIS2 sur les mesures de sécurité, la notification des incidents et la supervision associée. Un enregistrement national NIS2 peut rester exigé.
  steps:
    - Appuyez-vous sur DORA et vérifiez s'il existe une obligation nationale d'enregistrement.
blocked-phishing:
  questions:
    - Un e-mail d'hameçonnage auquel personne n'a donné suite doit-il être notifié selon NIS2 ?
  answer: NIS2 n'exige de notifier que les incidents importants, et un e-mail d'hameçonnage ordinaire qui n'a rien compromis n'en est pas un. Les incidents évités et les menaces peuvent être notifiés volontairement ; vérifiez si le droit national demande davantage.
  steps:
    - Confirmez que personne n'a interagi avec lui, puis consignez-le et bloquez-le.
every-incident:
  questions:
    - Tout incident doit-il être notifié selon la directive NIS2 ?
  answer: La directive NIS2 ne rend la notification obligatoire que pour les incidents importants. Les incidents moindres, les menaces et les incidents évités peuvent être notifiés volontairement sans obligations supplémentaires, même si le droit national peut demander davantage.
  steps:
    - Consignez l'événement et pourquoi il n'était pas important.
final-report:
  questions:
    - Que contient le rapport final NIS2 ?
  answer: Le rapport final NIS2 décrit l'incident, sa gravité et son impact, la menace ou la cause profonde probable, les mesures d'atténuation et tout effet transfrontière. Il est dû un mois après la notification de l'incident.
  steps:
    - Menez l'analyse des causes bien avant l'échéance.
headcount:
  questions:
    - Comment compte-t-on le personnel pour le seuil de taille de NIS2 ?
  answer: "NIS2 utilise la définition européenne des PME, qui compte des unités de travail par année : le personnel à temps partiel et saisonnier compte pour des fractions. Les apprentis et étudiants sous contrat de formation professionnelle sont exclus, tout comme la durée des congés de maternité ou parentaux."
  steps:
    - Calculez les unités de l'an passé, entreprises partenaires et liées comprises.
missed-registration:
  questions:
    - Que faire si nous avons manqué le délai d'enregistrement NIS2 ?
  answer: Enregistrez-vous sans attendre selon la procédure de l'autorité nationale, car l'obligation NIS2 subsiste après l'échéance et le droit national peut sanctionner le retard. Vos obligations de sécurité et de notification des incidents n'attendent pas l'enregistrement.
  steps:
    - Enregistrez-vous maintenant et consignez quand et pourquoi vous avez constaté que vous étiez concerné.
outsource-responsibility:
  questions:
    - Pouvons-nous transférer notre responsabilité NIS2 à un prestataire informatique ?
  answer: Une entité NIS2 peut externaliser le travail de sécurité mais conserve ses obligations légales. Sa direction doit toujours approuver et superviser les mesures, et le prestataire devient un risque de chaîne d'approvisionnement à gérer.
  steps:
    - Convenez dans le contrat des tâches, des preuves et des délais de signalement des incidents.
ransomware:
  questions:
    - Un rançongiciel doit-il être notifié selon NIS2 ?
  answer: Un rançongiciel doit être notifié selon NIS2 s'il a causé ou peut causer une perturbation grave, des pertes financières ou des dommages considérables à autrui, ce qui est généralement le cas. L'alerte précoce est due dans les 24 heures après en avoir eu connaissance, que vous payiez ou non.
  steps:
    - Contenez l'attaque, préservez les preuves et alertez votre CSIRT.
    - Vérifiez s'il y a violation de données personnelles.
registration-deadline:
  questions:
    - Quel est le délai d'enregistrement NIS2 ?
  answer: Les délais d'enregistrement NIS2 sont fixés au niveau national, et beaucoup sont échus. La directive imposait aux fournisseurs de cloud, de services gérés et fournisseurs numériques similaires de transmettre leurs informations au plus tard le 17 janvier 2025, et aux États membres de dresser la liste des entités au plus tard le 17 avril 2025.
  steps:
    - Vérifiez votre date nationale et enregistrez-vous aussitôt si vous êtes en retard.
versus-nis1:
  questions:
    - Quelle est la différence entre NIS2 et la première directive NIS ?
  answer: NIS2 a remplacé la directive NIS de 2016 le 18 octobre 2024. Elle couvre plus de secteurs, inclut les entités selon leur taille plutôt que par désignation individuelle, et ajoute la responsabilité de la direction, des obligations sur la chaîne d'approvisionnement, des délais de notification fixes et des amendes plus élevées.
  steps:
    - Réévaluez le champ pour tout le groupe, y compris les entités jamais désignées auparavant.
which-systems:
  questions:
    - Lesquels de nos systèmes NIS2 couvre-t-elle ?
  answer: Les obligations de sécurité de NIS2 couvrent les réseaux et systèmes d'information qu'une entité utilise pour ses activités ou pour fournir ses services. Cela inclut la bureautique et les systèmes de contrôle industriel, avec une protection proportionnée au risque de chacun.
  steps:
    - Inventoriez ensemble l'informatique, les technologies opérationnelles et les services cloud.
who-is-important:
  questions:
    - Qui est une entité importante au sens de NIS2 ?
  answer: "Une entité importante au sens de NIS2 est une entité concernée qui n'est pas essentielle : normalement une entité moyenne d'un secteur de l'annexe I, ou une entité moyenne ou grande d'un secteur de l'annexe II, comme l'alimentation ou la fabrication."
  steps:
    - Confirmez la catégorie selon votre droit national.
any-size-digital:
  questions:
    - NIS2 couvre-t-elle les petits fournisseurs de télécommunications, de DNS et de services de confiance ?
  answer: NIS2 couvre, quelle que soit leur taille, les fournisseurs de télécommunications publiques, les prestataires de services de confiance, les fournisseurs de DNS, les registres de domaines de premier niveau et les services d'enregistrement de noms de domaine.
  steps:
    - Confirmez votre catégorie et enregistrez-vous auprès de l'autorité.
data-location:
  questions:
    - La directive NIS2 exige-t-elle que les données restent dans l'UE ?
  answer: La directive NIS2 ne contient aucune règle de localisation des données et n'interdit aucun prestataire. Vous devez évaluer les prestataires cloud en tant que fournisseurs, et des règles nationales de sécurité ou les règles de transfert du RGPD peuvent restreindre votre choix.
  steps:
    - Consignez l'évaluation du fournisseur et la localisation des données.
group-size:
  questions:
    - Les sociétés liées d'un groupe comptent-elles normalement dans la taille au sens de NIS2 ?
  answer: NIS2 mesure la taille selon la recommandation 2003/361, qui ajoute les entreprises liées en totalité et les entreprises partenaires au prorata. Certaines lois nationales font une exception pour une filiale dont les systèmes et services sont indépendants du groupe.
  steps:
    - Dessinez l'organigramme capitalistique et vérifiez la règle nationale sur l'indépendance.
healthcare:
  questions:
    - NIS2 s'applique-t-elle aux hôpitaux et aux prestataires de soins ?
  answer: Les prestataires de soins relèvent de NIS2 dès la taille moyenne, et les grands sont des entités essentielles. Le secteur de la santé comprend aussi les laboratoires de référence de l'UE, la recherche et la fabrication de médicaments, et les fabricants de dispositifs critiques en cas d'urgence de santé publique.
  steps:
    - Confirmez votre taille et incluez les équipements médicaux connectés dans l'évaluation des risques.
transition-period:
  questions:
    - La directive NIS2 accorde-t-elle une période de transition pour ses mesures de sécurité ?
  answer: La directive NIS2 n'accorde aucune période de transition aux entités. Ses obligations de sécurité s'appliquent dès l'entrée en vigueur de la loi nationale, sauf si celle-ci les échelonne, comme le font les lois de certains pays.
  steps:
    - Vérifiez les dates dans votre loi nationale.
transport:
  questions:
    - Quelles entreprises de transport et de logistique NIS2 couvre-t-elle ?
  answer: NIS2 énumère les transports aériens, ferroviaires et par eau, les autorités routières, les systèmes de transport intelligents et les services postaux et de messagerie. La directive ne cite pas le transport routier ordinaire de marchandises, mais la messagerie, ou la gestion des déchets à titre principal, peut y faire entrer un transporteur.
  steps:
    - Confrontez chaque service que vous proposez au droit national.
waste:
  questions:
    - Quelles entreprises de déchets NIS2 couvre-t-elle ?
  answer: NIS2 couvre les moyennes et grandes entreprises dont l'activité économique principale est la gestion des déchets, normalement comme entités importantes. Cela signifie en général 50 salariés ou plus, ou un chiffre d'affaires et un bilan tous deux supérieurs à 10 millions EUR, entreprises partenaires et liées comprises.
  steps:
    - Vérifiez votre loi nationale et son obligation d'enregistrement.
clock-start:
  questions:
    - Quand le délai de 24 heures de NIS2 commence-t-il ?
  answer: Le délai de NIS2 commence lorsque vous avez connaissance d'un incident important, et non lorsqu'il a débuté. Selon les orientations officielles, vous en avez connaissance dès qu'une première évaluation rapide donne une certitude raisonnable qu'il s'est produit.
  steps:
    - Consignez l'heure de l'alerte, de l'évaluation et de la décision.
crossing-threshold:
  questions:
    - Quand NIS2 commence-t-elle à s'appliquer après le franchissement du seuil de taille ?
  answer: NIS2 suit la définition européenne des PME, selon laquelle la catégorie de taille ne change normalement qu'après le franchissement d'un seuil sur deux exercices consécutifs. Un rachat par un groupe plus grand peut la changer aussitôt, et vous devez aussi appartenir à un secteur énuméré.
  steps:
    - Vérifiez comment votre loi nationale applique cette règle.
csirt:
  questions:
    - Qu'est-ce qu'un CSIRT selon NIS2 ?
  answer: Un CSIRT est un centre de réponse aux incidents de sécurité informatique, dont chaque État membre doit disposer selon NIS2. Il surveille les menaces, émet des alertes et aide les organisations en cas d'incident, et doit être joignable à tout moment.
  steps:
    - Conservez hors ligne les coordonnées de votre CSIRT et abonnez-vous à ses alertes.
encryption:
  questions:
    - NIS2 exige-t-elle le chiffrement ?
  answer: NIS2 exige des politiques et procédures sur la cryptographie, et le chiffrement lorsqu'il est adapté au risque. La directive ne nomme aucun algorithme et n'exige pas de tout chiffrer.
  steps:
    - Fixez des règles pour les données en transit, les données au repos et la gestion des clés.
gdpr-report-too:
  questions:
    - Une notification d'incident NIS2 remplace-t-elle une notification de violation RGPD ?
  answer: Les notifications NIS2 et RGPD sont des obligations distinctes aux critères différents. Un incident touchant des données personnelles peut exiger une alerte précoce NIS2 dans les 24 heures et une notification à l'autorité de protection des données dans les 72 heures.
  steps:
    - Menez les deux évaluations dès que vous apprenez l'incident.
implementing-regulation:
  questions:
    - Qu'est-ce que le règlement d'exécution NIS2 2024/2690 ?
  answer: Le règlement d'exécution 2024/2690 fixe des exigences de sécurité et des seuils d'incident NIS2 détaillés pour les fournisseurs de cloud, de centres de données, de DNS, de services gérés, de plateformes en ligne, de services de confiance et les fournisseurs numériques similaires.
  steps:
    - Si vous êtes un tel fournisseur, utilisez son annexe comme liste de mesures.
late-transposition:
  questions:
    - Que se passe-t-il si notre pays n'a pas transposé NIS2 ?
  answer: Tant qu'une loi nationale NIS2 n'est pas en vigueur, la directive elle-même ne peut pas être opposée à une entreprise privée, et les règles nationales antérieures subsistent. Des établissements dans d'autres pays et des contrats clients peuvent déjà vous lier, et les lois tardives peuvent laisser peu de temps.
  steps:
    - Vérifiez la situation actuelle auprès de l'autorité nationale de cybersécurité.
    - En attendant, préparez-vous d'après les articles 21 et 23.
management-ban:
  questions:
    - Quand un directeur général peut-il être interdit d'exercer selon NIS2 ?
  answer: Selon NIS2, le directeur général ou le représentant légal d'une entité essentielle peut être temporairement interdit de fonctions dirigeantes si les mesures d'exécution antérieures ont échoué et qu'un délai de mise en conformité est dépassé. La directive ne le prévoit pas pour les entités importantes ni pour l'administration publique.
  steps:
    - Portez directement devant le conseil toute injonction de l'autorité.
other-sanctions:
  questions:
    - Que peuvent faire les autorités selon NIS2, outre infliger des amendes ?
  answer: Les autorités NIS2 peuvent émettre des avertissements et des injonctions contraignantes, exiger la mise en œuvre de recommandations d'audit et vous obliger à rendre public un manquement. Les entités essentielles peuvent aussi se voir imposer un responsable du contrôle et, en dernier recours, la suspension d'une autorisation.
  steps:
    - Répondez à toute injonction dans son délai et gardez la preuve de la correction.
pen-test:
  questions:
    - NIS2 exige-t-elle des tests d'intrusion ?
  answer: La directive NIS2 exige des procédures pour évaluer si vos mesures fonctionnent, mais ne prescrit ni tests d'intrusion ni intervalle. Des tests annuels des systèmes exposés et critiques sont une preuve courante, et des règles nationales ou sectorielles peuvent demander davantage.
  steps:
    - Établissez un plan de tests fondé sur le risque et suivez les corrections.
risk-assessment:
  questions:
    - NIS2 exige-t-elle une évaluation des risques ?
  answer: NIS2 exige des politiques d'analyse des risques et des mesures adaptées aux risques constatés. La directive ne prescrit aucune méthode ; une revue chaque année et après un changement majeur est habituelle.
  steps:
    - Tenez un registre des risques avec des propriétaires et des décisions de traitement.
soc-siem:
  questions:
    - La directive NIS2 exige-t-elle un SOC ou un SIEM ?
  answer: La directive NIS2 ne nomme aucun outil et ne prescrit pas de centre opérationnel de sécurité. Il vous faut des moyens proportionnés pour détecter et traiter les incidents, et les règles nationales peuvent être plus précises.
  steps:
    - Décidez qui reçoit les alertes et y donne suite hors des heures de bureau.
stricter-national-rules:
  questions:
    - Un État membre peut-il aller plus loin que NIS2 ?
  answer: NIS2 fixe un minimum, et les États membres peuvent adopter ou maintenir des règles de cybersécurité plus strictes. Les lois nationales diffèrent sur les secteurs, l'enregistrement, les audits et les sanctions.
  steps:
    - Tenez un tableau des différences pour chaque pays où vous êtes concerné.
