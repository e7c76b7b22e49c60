footprint-what:
  questions:
    - Qu'est-ce que l'empreinte carbone d'une entreprise ?
    - bilan carbone inventaire GES définition
    - Un client veut connaître notre « empreinte ». Que demande-t-il au juste ?
  answer: L'empreinte carbone d'une entreprise, ou inventaire des gaz à effet de serre, est le total des émissions causées en un an par ses activités et sa chaîne de valeur. Elle s'exprime en tonnes d'équivalent CO2 et se répartit entre les scopes 1, 2 et 3.
  steps:
    - Demandez quelle année et quels scopes le lecteur attend.
ghg-protocol:
  questions:
    - Qu'est-ce que le GHG Protocol ?
    - Greenhouse Gas Protocol explication
    - Tout le monde dit de compter nos émissions « selon le Protocole ». Qu'est-ce que c'est ?
  answer: Le GHG Protocol est l'ensemble de normes le plus utilisé pour mesurer les émissions de gaz à effet de serre, créé par le World Resources Institute et le World Business Council for Sustainable Development. Il est gratuit et volontaire, mais beaucoup de lois de reporting et de dispositifs d'objectifs s'appuient sur lui.
  steps:
    - Commencez par le Corporate Standard et guettez les révisions, car ses normes sont en cours de mise à jour.
three-scopes:
  questions:
    - Que sont les émissions de scope 1, 2 et 3 ?
    - scope 1 vs 2 vs 3
    - Le formulaire répartit nos émissions en trois groupes numérotés. Quelle est la différence ?
  answer: Le scope 1 regroupe les émissions directes des sources que vous possédez ou contrôlez, le scope 2 vient de l'énergie que vous achetez, et le scope 3 couvre le reste de votre chaîne de valeur, des fournisseurs à l'utilisation de vos produits.
  steps:
    - Listez vos sources d'émissions et rattachez chacune à un scope.
scope-1:
  questions:
    - Qu'est-ce qui relève du scope 1 selon le GHG Protocol ?
    - exemples scope 1
    - Que met-on dans nos émissions « directes » ?
  answer: "Le scope 1 couvre quatre types d'émissions directes des sources que vous possédez ou contrôlez : les combustibles brûlés sur site, le carburant brûlé dans vos véhicules, les procédés industriels et les fuites de gaz comme les fluides frigorigènes."
  steps:
    - Réunissez les factures de gaz, les relevés des cartes carburant et les fiches d'intervention sur les fluides frigorigènes.
scope-2:
  questions:
    - Qu'est-ce qui relève du scope 2 selon le GHG Protocol ?
    - exemples scope 2
    - Où classer les émissions liées à nos factures d'électricité et de chauffage urbain ?
  answer: Le scope 2 couvre les émissions dues à la production de l'électricité, de la vapeur, de la chaleur et du froid que vous achetez et utilisez. Le combustible que vous brûlez vous-même, comme le gaz de votre chaudière, relève du scope 1.
  steps:
    - Relevez la consommation annuelle de chaque site en kWh.
scope-3:
  questions:
    - Quelles sont les 15 catégories du scope 3 du GHG Protocol ?
    - liste catégories scope 3 amont aval
    - Qu'est-ce qui entre dans les émissions de notre chaîne d'approvisionnement et nos autres émissions indirectes ?
  answer: "Le scope 3 compte huit catégories amont : achats, biens d'équipement, activités liées aux combustibles et à l'énergie, transport, déchets, déplacements professionnels, trajets domicile-travail et actifs loués. Les sept catégories aval sont le transport, la transformation, l'utilisation et la fin de vie des produits vendus, les actifs loués, les franchises et les investissements."
  steps:
    - Estimez grossièrement les 15 pour repérer les plus lourdes.
how-calculate:
  questions:
    - Comment calculer notre empreinte carbone ?
    - étapes calcul bilan carbone entreprise
    - On m'a demandé de calculer nos émissions et je ne l'ai jamais fait. Par où commencer ?
  answer: Choisissez une année et un périmètre, listez vos sources d'émissions et collectez des données d'activité comme les kWh, les litres, les kilomètres et les dépenses. Multipliez chacune par le facteur d'émission correspondant, additionnez les résultats par scope et consignez vos hypothèses.
  steps:
    - Commencez par les factures d'énergie, le carburant, les déplacements et le journal des achats.
co2e:
  questions:
    - Que signifie CO2e ?
    - tCO2e vs CO2
    - Pourquoi y a-t-il un petit « e » après les chiffres du carbone ?
  answer: Le CO2e, ou équivalent dioxyde de carbone, ramène tous les gaz à effet de serre à une seule unité en multipliant chacun par son potentiel de réchauffement global, normalement sur 100 ans. Une tCO2e est une tonne métrique, soit 1 000 kg ; un simple chiffre de CO2 omet les autres gaz.
  steps:
    - Vérifiez si chaque facteur est en kilogrammes ou en tonnes, et en CO2 ou en CO2e.
mandatory:
  questions:
    - Le reporting carbone est-il obligatoire pour notre entreprise ?
    - qui doit déclarer ses émissions selon la loi
    - La loi oblige-t-elle une entreprise comme la nôtre à publier ses émissions ?
  answer: Les obligations de reporting carbone dépendent du pays, de la taille, de la cotation et du secteur. À partir de l'exercice 2027, la CSRD de l'UE couvre les entreprises de plus de 1 000 salariés et de plus de 450 millions d'euros de chiffre d'affaires ; le Royaume-Uni, la Californie, l'Australie et d'autres ont leurs propres règles. Les petites entreprises publient surtout parce que leurs clients le demandent.
  steps:
    - Vérifiez les seuils de chaque pays où vous opérez.
customer-request:
  questions:
    - Comment un petit fournisseur doit-il répondre à un client qui demande ses données d'émissions ?
    - client demande nos données carbone
    - Notre plus gros client veut nos chiffres carbone et on n'en a aucun. Que lui envoyer ?
  answer: Envoyez au client vos totaux de scope 1 et 2 de la dernière année, une éventuelle estimation du scope 3 et une note sur la méthode et les lacunes. S'il veut sa part, répartissez-la selon les unités fournies ou le chiffre d'affaires, en précisant la clé retenue.
  steps:
    - Demandez ce qu'il lui faut et pour quand, puis partez de vos factures d'énergie.
scope-3-required:
  questions:
    - Faut-il déclarer les émissions de scope 3 ?
    - scope 3 obligatoire ou facultatif
    - Peut-on s'en tenir à notre carburant et à notre électricité, ou faut-il aussi compter les fournisseurs ?
  answer: L'obligation de déclarer le scope 3 dépend du régime. Les ESRS exigent chaque catégorie significative lorsque le climat est un thème important, et IFRS S2 et les objectifs fondés sur la science des grandes entreprises le demandent aussi ; certains dispositifs nationaux ne vont guère au-delà des scopes 1 et 2.
  steps:
    - Vérifiez la règle ou la demande à laquelle vous répondez, et indiquez ce que vous avez omis.
location-market:
  questions:
    - Quelle est la différence entre le scope 2 fondé sur la localisation et celui fondé sur le marché ?
    - location-based vs market-based
    - Pourquoi nous demande-t-on deux chiffres différents pour la même électricité ?
  answer: Le scope 2 fondé sur la localisation utilise les émissions moyennes du réseau où vous consommez l'électricité ; celui fondé sur le marché reflète vos contrats et certificats d'énergie. Les ESRS exigent les deux chiffres, tout comme les orientations de 2015 du GHG Protocol partout où de tels contrats existent.
  steps:
    - Calculez les deux et précisez lequel sert à votre objectif.
green-tariff:
  questions:
    - Un contrat d'électricité renouvelable ramène-t-il notre scope 2 à zéro ?
    - offre d'électricité verte zéro émission
    - On paie pour une électricité 100 % verte. Qu'inscrit-on pour l'électricité ?
  answer: Un contrat renouvelable peut ramener à zéro le scope 2 fondé sur le marché s'il est adossé à des certificats annulés pour vous sur le même marché et la même période. Votre chiffre fondé sur la localisation ne change pas, et les émissions amont de l'énergie restent dans le scope 3.
  steps:
    - Obtenez du fournisseur la preuve écrite des certificats.
flights:
  questions:
    - Comment calculer les émissions des vols professionnels ?
    - déplacements professionnels en avion émissions scope
    - L'équipe prend beaucoup l'avion pour le travail. Comment cela entre-t-il dans notre empreinte ?
  answer: "Les vols professionnels relèvent du scope 3, catégorie 6 : multipliez les passagers-kilomètres par un facteur correspondant à la longueur du vol et à la classe. Précisez si vous incluez le réchauffement supplémentaire dû aux effets hors CO2 de l'aviation, appelé forçage radiatif."
  steps:
    - Demandez à votre agence de voyages les trajets et les classes.
factor-what:
  questions:
    - Qu'est-ce qu'un facteur d'émission ?
    - facteur de conversion carbone définition
    - Comment des kilowattheures et des litres deviennent-ils des tonnes de carbone ?
  answer: Un facteur d'émission est la quantité de gaz à effet de serre émise par unité d'activité, comme des kg CO2e par kWh. Par exemple, 10 000 kWh avec un facteur de 0,2 donnent 2 000 kg, soit 2 tonnes de CO2e.
  steps:
    - Faites correspondre l'unité, le pays et l'année de chaque facteur à vos données.
factor-sources:
  questions:
    - Où trouver des facteurs d'émission fiables ?
    - base de facteurs d'émission DEFRA EPA AIE
    - J'ai nos chiffres de consommation. Où trouver les nombres par lesquels les multiplier ?
  answer: Les pouvoirs publics fournissent des facteurs d'émission gratuits, dont les facteurs de conversion britanniques (souvent appelés facteurs DEFRA), ceux de l'EPA américaine et ceux de l'ADEME en France. L'AIE propose sous licence des facteurs pour l'électricité par pays, et ecoinvent des facteurs pour les matériaux.
  steps:
    - Préférez le jeu officiel de votre pays et consignez la source et l'année.
spend-vs-activity:
  questions:
    - Quelle est la différence entre la comptabilité carbone fondée sur les dépenses et celle fondée sur l'activité ?
    - ratios monétaires vs données physiques
    - Un outil utilise nos factures et un autre veut des kilos et des kilomètres. Lequel vaut mieux ?
  answer: L'approche par les dépenses multiplie les sommes dépensées par une moyenne sectorielle ; l'approche par l'activité utilise des quantités physiques, comme des kWh ou des tonnes. Les dépenses permettent de repérer vite les postes lourds, mais varient avec les prix et ne peuvent pas montrer l'avantage de choisir un fournisseur plus propre.
  steps:
    - Dégrossissez avec les dépenses, puis passez aux données d'activité pour les plus grosses sources.
org-boundary:
  questions:
    - Comment fixer le périmètre organisationnel d'un inventaire de GES ?
    - contrôle opérationnel vs contrôle financier vs part du capital
    - On est un groupe de plusieurs sociétés et sites. Lesquels entrent dans notre empreinte ?
  answer: "Le Corporate Standard de 2004 du GHG Protocol propose trois périmètres : le contrôle opérationnel compte tout ce que vous exploitez, le contrôle financier tout ce que vous contrôlez financièrement, et la part du capital votre pourcentage de chaque activité. Le contrôle opérationnel est le plus courant, mais une loi de reporting peut dicter le choix."
  steps:
    - Listez toutes les entités et tous les sites, et appliquez partout la même approche.
net-zero:
  questions:
    - Que signifie le zéro émission nette pour une entreprise ?
    - net zéro entreprise définition
    - Le patron veut annoncer qu'on vise le net zéro. À quoi cela nous engagerait-il ?
  answer: Pour une entreprise, le zéro émission nette consiste à réduire d'environ 90 % ou plus les émissions de toute la chaîne de valeur, puis à neutraliser le reste par des absorptions permanentes de carbone. Les ESRS imposent à une entreprise ayant un tel objectif d'expliquer comment elle neutralisera ces émissions résiduelles.
  steps:
    - Mesurez les trois scopes et fixez un objectif intermédiaire avant toute annonce.
neutral-vs-net-zero:
  questions:
    - Quelle est la différence entre neutralité carbone et zéro émission nette ?
    - neutre en carbone vs net zéro
    - Certaines entreprises se disent neutres et d'autres net zéro. En quoi est-ce différent ?
  answer: "« Neutre en carbone » signifie en général que les émissions d'une année ont été compensées par des crédits carbone, si peu qu'elles aient été réduites. Le zéro émission nette consiste à réduire d'abord d'environ 90 % les émissions de la chaîne de valeur et à ne recourir aux absorptions que pour le reste."
  steps:
    - Dites exactement ce que vous avez réduit et ce que vous avez financé.
sbti:
  questions:
    - Qu'est-ce qu'un objectif fondé sur la science ?
    - SBTi explication
    - Un client veut qu'on ait des objectifs climat « validés par la science ». Que veut-il dire ?
  answer: Un objectif fondé sur la science réduit les émissions d'une entreprise à un rythme compatible avec un réchauffement limité à 1,5 °C. L'initiative Science Based Targets (SBTi) publie des critères et valide les objectifs moyennant des frais ; la participation est volontaire.
  steps:
    - Terminez votre inventaire, puis lisez les critères SBTi en vigueur.
how-much-cut:
  questions:
    - Quel niveau d'ambition donner à notre objectif de réduction des émissions ?
    - taux de réduction annuel aligné sur 1,5 degré
    - Il faut choisir un chiffre pour notre objectif carbone. Qu'est-ce qui serait crédible ?
  answer: Un repère très utilisé pour 1,5 °C est de réduire chaque année les émissions des scopes 1 et 2 d'au moins 4,2 % de celles de l'année de référence, soit 42 % en dix ans, et tous les scopes d'environ 90 % d'ici 2050. Les dispositifs de validation appliquent leurs propres trajectoires en vigueur.
  steps:
    - Chiffrez les mesures qui permettraient cette réduction avant de vous engager.
reduce:
  questions:
    - Comment une entreprise peut-elle réduire ses émissions de carbone ?
    - meilleurs moyens de réduire l'empreinte d'une entreprise
    - On a notre chiffre. Que faire concrètement pour le faire baisser ?
  answer: Commencez par les plus grosses sources de votre empreinte. Les mesures habituelles sont de consommer moins d'énergie, d'électrifier le chauffage et les véhicules, d'acheter de l'électricité renouvelable, de moins prendre l'avion et de changer de matériaux, de conception des produits et de fournisseurs.
  steps:
    - Classez les options selon les tonnes évitées et le coût par tonne.
credit-what:
  questions:
    - Qu'est-ce qu'un crédit carbone ou une compensation ?
    - compensation carbone explication
    - Un site dit qu'on peut payer pour annuler nos émissions. Qu'achèterait-on ?
  answer: Un crédit carbone est une unité échangeable représentant une tonne de CO2e qu'un projet affirme avoir réduite ou absorbée. Compenser, c'est retirer des crédits de la circulation pour contrebalancer vos propres émissions, qui restent inchangées.
  steps:
    - Réduisez d'abord vos propres émissions et vérifiez la qualité de tout crédit.
offsets-subtract:
  questions:
    - Peut-on soustraire des crédits carbone de nos émissions déclarées de scope 1, 2 ou 3 ?
    - déduire la compensation de l'empreinte ?
    - On a émis 500 tonnes et acheté 500 tonnes de compensation. Peut-on déclarer zéro ?
  answer: Les émissions se déclarent en brut, les crédits carbone étant présentés à part. Le GHG Protocol comme les ESRS excluent les crédits des totaux des scopes 1, 2 et 3.
  steps:
    - Ajoutez un tableau distinct des crédits retirés.
credit-quality:
  questions:
    - Comment juger de la qualité d'un crédit carbone ?
    - critères compensation de haute qualité
    - Je lis partout que la compensation ne vaut rien. Comment trouver des crédits qui valent quelque chose ?
  answer: Un bon crédit carbone est additionnel, mesuré avec prudence, durable, vérifié de façon indépendante et compté une seule fois, et ne déplace pas les émissions ailleurs ni ne nuit aux communautés. Le label Core Carbon Principles de l'ICVCM et les notations indépendantes de projets aident à faire le tri.
  steps:
    - Lisez les documents des projets et répartissez vos achats entre plusieurs projets.
eu-neutral-product:
  questions:
    - Peut-on présenter un produit aux consommateurs de l'UE comme neutre en carbone grâce à la compensation ?
    - label climatiquement neutre par compensation autorisé dans l'UE ?
    - On achète de la compensation pour notre café. Les paquets vendus en Europe peuvent-ils dire « neutre pour le climat » ?
  answer: Depuis le 27 septembre 2026, la directive (UE) 2024/825 interdit de dire aux consommateurs qu'un produit ou un service a un impact climatique neutre, réduit ou positif en se fondant sur la compensation. Elle est appliquée par le droit national de la consommation.
  steps:
    - Retirez ces allégations des emballages, des sites et des publicités.
company-neutral-claim:
  questions:
    - Que faut-il avant de dire notre entreprise neutre en carbone ?
    - conditions allégation entreprise neutre en carbone
    - Le marketing veut écrire « nous sommes neutres en carbone » sur le site. Sur quoi cela doit-il reposer ?
  answer: L'allégation de neutralité carbone d'une entreprise exige une empreinte complète, des réductions réelles, de bons crédits retirés pour le reste et une explication bien visible du périmètre et de la compensation. Elle reste juridiquement risquée, et les allégations de neutralité de produits fondées sur la compensation sont interdites dans le marketing grand public de l'UE.
  steps:
    - Préférez un énoncé précis des réductions mesurées, et faites-le relire par un juriste local.
greenwashing:
  questions:
    - Qu'est-ce que le greenwashing ?
    - écoblanchiment définition exemples
    - On a accusé notre pub de nous faire paraître plus verts qu'on ne l'est. Qu'est-ce qui entre là-dedans ?
  answer: L'écoblanchiment, ou greenwashing, consiste à donner une impression fausse ou non étayée de bénéfice environnemental. Ses formes typiques sont les mots vagues, la mise en avant d'un petit gain qui cache un grand dommage, les labels inventés et la compensation présentée comme une réduction.
  steps:
    - Listez vos allégations écologiques publiques et associez chacune à une preuve.
verification-required:
  questions:
    - Notre empreinte carbone doit-elle être vérifiée de façon indépendante ?
    - vérification des émissions obligatoire ou pas
    - Quelqu'un d'extérieur doit-il contrôler nos chiffres carbone avant qu'on les diffuse ?
  answer: Une empreinte carbone volontaire n'exige aucune vérification extérieure, sauf si un client ou un dispositif la demande. Les rapports relevant de la CSRD exigent une assurance limitée, et le système d'échange de quotas d'émission de l'UE une vérification accréditée.
  steps:
    - Indiquez clairement si vos chiffres ont été vérifiés.
base-year:
  questions:
    - Comment choisir une année de référence pour les émissions ?
  answer: Choisissez comme année de référence une année récente et représentative pour laquelle vous disposez de données d'émissions complètes et vérifiables. Évitez les années faussées par des arrêts ou des pics ponctuels, et consignez les raisons de votre choix.
  steps:
    - Vérifiez toute limite que votre programme d'objectifs impose à l'année de référence.
cbam:
  questions:
    - Qu'est-ce que le mécanisme d'ajustement carbone aux frontières de l'UE ?
  answer: Le MACF (CBAM) applique un prix du carbone aux importations dans l'UE de fer et d'acier, d'aluminium, de ciment, d'engrais, d'hydrogène et d'électricité, sa phase définitive courant à compter du 1er janvier 2026. L'obligation incombe à l'importateur, qui utilise des valeurs par défaut officielles ou des émissions calculées selon la méthode du MACF, et non une empreinte d'entreprise.
  steps:
    - Vérifiez vos codes douaniers et l'exemption en vigueur pour les petits importateurs.
commuting:
  questions:
    - Comment calculer les émissions des trajets domicile-travail des salariés ?
  answer: Les trajets domicile-travail relèvent du scope 3, catégorie 7. Interrogez le personnel sur la distance, le mode de transport et les jours sur site, multipliez par un facteur pour chaque mode de transport et extrapolez à tout l'effectif.
  steps:
    - Menez une courte enquête annuelle et notez le taux de réponse.
product-footprint:
  questions:
    - En quoi l'empreinte carbone d'un produit diffère-t-elle de celle d'une entreprise ?
  answer: L'empreinte carbone d'un produit totalise les émissions d'un seul produit, jusqu'à la sortie d'usine ou sur toute sa vie, couramment selon ISO 14067. L'empreinte d'entreprise couvre une organisation sur un an, tandis qu'une analyse du cycle de vie complète ajoute d'autres impacts environnementaux.
  steps:
    - Convenez avec l'acheteur de l'unité et des étapes du cycle de vie.
biogenic:
  questions:
    - Comment déclarer les émissions de la biomasse et des biocarburants ?
  answer: Le CO2 issu de la combustion de biomasse ou de biocarburant est déclaré à part des trois scopes. Le méthane et le protoxyde d'azote de cette combustion vont en scope 1, et les émissions de production du combustible en scope 3.
  steps:
    - Présentez le CO2 biogénique sur une ligne distincte.
estimates:
  questions:
    - Pouvons-nous recourir à des estimations lorsque des données d'émissions manquent ?
  answer: Les estimations sont normales en comptabilité carbone et valent mieux que l'omission d'une source. Utilisez une méthode raisonnée, comme les mois voisins, le chiffre de l'an passé ou la surface, et indiquez-la.
  steps:
    - Signalez les chiffres estimés et remplacez les plus importants par des données réelles l'année suivante.
recs:
  questions:
    - Quelle est la différence entre certificats d'énergie renouvelable et compensation carbone ?
  answer: Un certificat d'énergie renouvelable ou une garantie d'origine représente un MWh d'électricité renouvelable et n'influe que sur les chiffres d'électricité fondés sur le marché. Un crédit carbone représente une tonne de CO2e réduite ou absorbée ailleurs et se déclare à part de votre inventaire.
  steps:
    - Suivez les certificats et les crédits dans des registres distincts.
refrigerants:
  questions:
    - Comment comptabiliser les fuites de fluide frigorigène ?
  answer: Le fluide frigorigène perdu par des équipements que vous possédez ou contrôlez relève du scope 1. Prenez comme quantité perdue les kilogrammes rechargés dans l'année et multipliez par le pouvoir de réchauffement global de ce gaz.
  steps:
    - Relevez le type de gaz et les quantités dans les fiches d'intervention.
waste-water:
  questions:
    - Comment les déchets et l'eau entrent-ils dans une empreinte carbone ?
  answer: Les déchets et eaux usées traités par des tiers relèvent du scope 3, catégorie 5, et se calculent selon la quantité, le type et le mode de traitement. L'approvisionnement en eau est un achat de catégorie 1. Les gains du recyclage ne sont pas déduits de l'inventaire.
  steps:
    - Demandez à votre prestataire de déchets les poids par filière.
certificates-not-scope-1:
  questions:
    - Les certificats d'électricité renouvelable peuvent-ils réduire les émissions de scope 1 ?
  answer: Selon le GHG Protocol, les certificats d'électricité renouvelable s'appliquent à la consommation d'électricité dans le chiffre de scope 2 fondé sur le marché. Ils ne peuvent pas être déduits du combustible que vous brûlez, qui reste en scope 1.
  steps:
    - N'affectez les certificats qu'à l'électricité consommée.
data-needed:
  questions:
    - Quelles données faut-il collecter pour une empreinte carbone ?
  answer: Pour une empreinte carbone, collectez une année de consommation d'électricité, de chaleur et de combustible, de recharges de fluide frigorigène, de déplacements, de fret, de déchets et d'achats, ainsi que l'effectif et les habitudes de trajet domicile-travail. Les fabricants de biens ont aussi besoin du poids des matériaux et des unités vendues.
  steps:
    - Donnez un responsable et une échéance à chaque jeu de données.
electric-cars:
  questions:
    - De quel scope relève la recharge des voitures électriques de l'entreprise ?
  answer: L'électricité des véhicules électriques que vous possédez ou exploitez relève du scope 2, et ils n'ont pas d'émissions à l'échappement en scope 1. Ajoutez la recharge à domicile et publique, mais ne recomptez pas ce que les compteurs de vos sites incluent déjà.
  steps:
    - Relevez les kWh sur les cartes de recharge et les notes de frais.
iso-14064-vs-14067:
  questions:
    - En quoi ISO 14067 diffère-t-elle d'ISO 14064 ?
  answer: ISO 14064 couvre les inventaires de gaz à effet de serre des organisations (partie 1), les projets de réduction (partie 2) et la vérification (partie 3). ISO 14067 couvre l'empreinte carbone d'un seul produit sur son cycle de vie.
  steps:
    - Demandez si le demandeur veut un chiffre d'entreprise ou de produit.
purchases:
  questions:
    - Comment calculer les émissions des biens et services achetés ?
  answer: Regroupez les achats de l'année par type et multipliez les dépenses par des facteurs moyens sectoriels, puis remplacez les plus gros postes par des poids ou les chiffres propres des fournisseurs. Retirez la paie, les impôts et tout ce qui est compté ailleurs, comme l'énergie et les déplacements.
  steps:
    - Exportez le journal des achats et commencez par les principaux fournisseurs.
relevant-categories:
  questions:
    - Comment décider quelles catégories du scope 3 inclure ?
  answer: Estimez grossièrement les 15 catégories du scope 3, puis jugez-les selon leur taille, votre influence, le risque et l'intérêt des parties prenantes. Indiquez et justifiez chaque exclusion ; la difficulté de mesure est un mauvais motif pour omettre une catégorie importante.
  steps:
    - Tenez un tableau des catégories avec une estimation et une décision pour chacune.
solar:
  questions:
    - Comment comptabiliser nos propres panneaux solaires ?
  answer: L'électricité solaire que vous produisez et consommez vous-même n'a pas d'émissions de scope 1 ou 2 et réduit l'électricité que vous achetez, sauf si vous vendez ses certificats. L'électricité injectée ne peut pas être soustraite de vos émissions.
  steps:
    - Comptez séparément la production, le soutirage et l'injection.
supplier-data:
  questions:
    - Comment obtenir des données d'émissions des fournisseurs ?
  answer: Ne sollicitez que les fournisseurs à l'origine de l'essentiel de vos émissions estimées, par une courte demande type portant sur les empreintes produit ou les totaux de l'entreprise et la méthode utilisée. Utilisez des moyennes sectorielles pour le reste, et ajoutez des obligations de données au renouvellement des contrats.
  steps:
    - Consultez les rapports publiés des fournisseurs avant d'envoyer une enquête.
trees:
  questions:
    - Financer la plantation d'arbres suffit-il à rendre une entreprise neutre en carbone ?
  answer: Les arbres nouvellement plantés mettent des décennies à absorber du carbone et peuvent mourir ou brûler ; les planter n'annule donc pas les émissions d'aujourd'hui. Présentez cela comme une contribution à la nature, sans allégation de neutralité.
  steps:
    - Indiquez combien d'arbres ont été plantés, où et par qui.
value-chain-cap:
  questions:
    - Combien de données carbone une entreprise soumise à la CSRD peut-elle exiger d'un petit fournisseur ?
  answer: Pour son rapport CSRD, une entreprise ne peut pas exiger de partenaires comptant 1 000 salariés ou moins davantage que ce que couvre la norme volontaire de l'UE. Elle doit signaler tout élément supplémentaire, et le partenaire peut le refuser.
  steps:
    - Demandez au client quelles questions vont au-delà de la norme volontaire.
    - "Vérifiez le droit national : les États membres ont jusqu'au 19 mars 2027 pour introduire cette limite."
