what-is-it:
  questions:
    - Qu'est-ce que le CCPA ?
    - california consumer privacy act explication
    - Un client n'arrête pas de parler de la loi californienne sur la vie privée. De quoi s'agit-il, en termes simples ?
  answer: Le California Consumer Privacy Act (CCPA) donne aux résidents de Californie le droit de connaître, de faire supprimer et de faire corriger leurs informations personnelles, et d'en refuser la vente ou le partage. Il lie les entreprises à but lucratif actives en Californie qui dépassent un seuil de chiffre d'affaires, de volume de données ou de revenus tirés de la vente de données.
  steps:
    - Vérifiez si vous atteignez l'un des trois seuils.
thresholds:
  questions:
    - À quelles entreprises le CCPA s'applique-t-il ?
    - seuils d'application CCPA
    - On a quelques clients en Californie. À partir de quelle taille sa loi sur la vie privée nous vise-t-elle ?
  answer: "Le CCPA couvre les entreprises à but lucratif actives en Californie qui remplissent l'un de ces critères : un chiffre d'affaires brut annuel supérieur à 25 millions de dollars américains (porté à 26 625 000 dollars en 2025 avec l'inflation) ; l'achat, la vente ou le partage de données sur 100 000 consommateurs ou foyers ou plus par an ; ou au moins la moitié du chiffre d'affaires tirée de leur vente ou de leur partage."
  steps:
    - Consignez chaque janvier votre situation au regard de chaque critère.
    - "Recherchez le seuil de chiffre d'affaires en vigueur : la prochaine indexation est prévue en janvier 2027."
every-business:
  questions:
    - Le CCPA s'applique-t-il à toute entreprise ayant des clients en Californie ?
    - CCPA obligatoire pour toutes les petites entreprises ?
    - On est une boutique de cinq personnes avec quelques centaines d'acheteurs californiens. Cela suffit-il à nous soumettre à la loi de l'État sur la vie privée ?
  answer: Une petite entreprise échappe en général au CCPA, sauf si elle dépasse le seuil de chiffre d'affaires, achète, vend ou partage des données sur 100 000 consommateurs ou foyers ou plus par an, ou tire la moitié de son chiffre d'affaires de la vente ou du partage de données. Les sociétés affiliées et les prestataires d'entreprises couvertes peuvent néanmoins avoir des obligations.
  steps:
    - Vérifiez les trois seuils et vos contrats clients.
outside-california:
  questions:
    - Le CCPA peut-il s'appliquer à une entreprise basée hors de Californie ?
    - le CCPA peut-il viser des entreprises non américaines
    - On est à Londres et on vend en ligne à des gens de Los Angeles. La loi californienne sur la vie privée pourrait-elle nous atteindre ?
  answer: Le CCPA s'applique à une entreprise à but lucratif qui exerce une activité en Californie et atteint un seuil, où qu'elle soit basée. Elle n'a besoin ni de bureau ni de personnel dans l'État.
  steps:
    - Vérifiez vos ventes en Californie et votre situation au regard des seuils.
employees:
  questions:
    - Le CCPA couvre-t-il les données des salariés ?
    - CCPA s'applique aux données RH et des candidats ?
    - On est soumis à la loi californienne sur la vie privée. Nos propres salariés de Sacramento en tirent-ils aussi des droits ?
  answer: L'exemption du CCPA pour les données du personnel a pris fin le 1er janvier 2023. Les salariés, candidats et prestataires qui vivent en Californie ont, envers une entreprise couverte, les mêmes droits que ses clients, y compris l'information lors de la collecte.
  steps:
    - Remettez une note d'information au personnel et aux candidats californiens.
    - Incluez les systèmes RH dans votre traitement des demandes.
b2b:
  questions:
    - Le CCPA couvre-t-il les coordonnées professionnelles entre entreprises ?
    - CCPA s'applique aux contacts B2B ?
    - On ne vend qu'à des entreprises. Les e-mails professionnels de nos acheteurs californiens relèvent-ils de la loi de l'État sur la vie privée ?
  answer: L'exemption du CCPA pour les relations entre entreprises a pris fin le 1er janvier 2023. Les noms, e-mails professionnels et autres coordonnées des contacts professionnels qui vivent en Californie sont des informations personnelles entre les mains d'une entreprise couverte.
  steps:
    - Incluez votre CRM et vos contacts fournisseurs dans votre cartographie des données.
vs-cpra:
  questions:
    - Quelle est la différence entre le CCPA et le CPRA ?
    - CCPA vs CPRA
    - Je vois sans cesse deux sigles pour la loi californienne sur la vie privée. Lequel suivre ?
  answer: "Le California Privacy Rights Act (CPRA) a modifié le CCPA à compter du 1er janvier 2023 : il n'y a donc qu'une loi à suivre. Il a ajouté les droits de corriger les données et de limiter l'usage des informations sensibles, le refus du partage à des fins publicitaires, des limites de conservation et une autorité dédiée."
  steps:
    - Mettez à jour les mentions et les contrats rédigés avant 2023.
vs-gdpr:
  questions:
    - En quoi le CCPA diffère-t-il du RGPD ?
    - CCPA vs RGPD
    - On connaît les règles européennes sur la vie privée. Qu'est-ce qui change en Californie ?
  answer: Le RGPD s'applique aux organisations de toute taille et exige une base légale pour chaque usage de données personnelles. Le CCPA ne vise que les entreprises à but lucratif dépassant certains seuils et repose surtout sur l'information et le refus de la vente ou du partage ; ses amendes sont fixées par infraction plutôt que liées au chiffre d'affaires.
  steps:
    - Réutilisez votre cartographie des données, puis ajoutez les mentions, options de refus et clauses contractuelles californiennes.
gdpr-enough:
  questions:
    - Être conforme au RGPD nous rend-il automatiquement conformes au CCPA ?
    - conformité RGPD suffit pour le CCPA ?
    - On a déjà fait tout le travail européen sur la vie privée. Peut-on supposer que la Californie est couverte ?
  answer: "Le travail RGPD aide, mais le CCPA a ses propres exigences : le refus de la vente ou du partage, une limite à l'usage des informations sensibles, un contenu imposé pour la politique de confidentialité, des canaux de demande définis et des clauses précises avec les fournisseurs."
  steps:
    - Menez une analyse des écarts sur votre site, votre politique de confidentialité et vos contrats fournisseurs.
getting-started:
  questions:
    - Comment se mettre en conformité avec le CCPA ?
    - check-list conformité CCPA
    - On vient d'atteindre la taille où s'applique la loi californienne sur la vie privée. Par où commencer ?
  answer: Pour le CCPA, cartographiez vos données, publiez une politique de confidentialité et des mentions lors de la collecte, ouvrez des canaux de demande et offrez des options de refus si vous vendez ou partagez des données. Corrigez ensuite les contrats fournisseurs, fixez des durées de conservation, formez le personnel et maintenez une sécurité raisonnable.
  steps:
    - Commencez par analyser les balises publicitaires de votre site.
    - Vérifiez s'il vous faut des évaluations des risques ou un audit de cybersécurité.
personal-information:
  questions:
    - Qu'est-ce qu'une information personnelle au sens du CCPA ?
    - CCPA définition informations personnelles
    - Parmi les informations qu'on a sur des Californiens, lesquelles intéressent leur loi sur la vie privée ?
  answer: Selon le CCPA, une information personnelle est tout ce qui peut raisonnablement être relié à un consommateur ou à un foyer californien, y compris les coordonnées, identifiants en ligne, achats, historique de navigation, localisation et déductions. Les informations accessibles au public, désidentifiées et agrégées sont exclues.
  steps:
    - Incluez les identifiants d'appareil et les profils dans votre cartographie des données.
sensitive:
  questions:
    - Que sont les informations personnelles sensibles selon le CCPA ?
    - catégories données sensibles CCPA
    - Quels types d'informations clients sont mieux protégés en Californie ?
  answer: Selon le CCPA, les informations personnelles sensibles comprennent les numéros d'identité officiels, les identifiants de compte, la localisation précise, l'origine raciale, le statut migratoire, la religion, l'appartenance syndicale et le contenu des messages, ainsi que les données génétiques, neuronales, biométriques, de santé et de vie sexuelle.
  steps:
    - Signalez ces catégories dans votre cartographie des données et vos mentions.
    - Traitez aussi comme sensibles les données de personnes dont vous savez qu'elles ont moins de 16 ans ; la réglementation de 2026 les ajoute.
sale-meaning:
  questions:
    - Qu'est-ce qu'une vente d'informations personnelles au sens du CCPA ?
    - CCPA définition de la vente
    - On échange des fichiers clients avec un partenaire en Californie, sans qu'aucun argent ne circule. Pourquoi cela pourrait-il s'appeler une vente ?
  answer: "Selon le CCPA, vendre, c'est communiquer des informations personnelles à un tiers contre de l'argent ou toute autre chose de valeur : les échanges de données et les services gratuits payés en données peuvent donc compter. La communication à un prestataire dans le cadre d'un contrat conforme n'est pas une vente."
  steps:
    - Examinez ce que vous recevez en contrepartie de chaque communication.
sharing-meaning:
  questions:
    - Que signifie le partage au sens du CCPA ?
    - CCPA différence vendre vs partager
    - Le lien de refus californien dit vendre ou partager. Qu'ajoute la partie partager ?
  answer: Selon le CCPA, partager, c'est communiquer des informations personnelles à un tiers pour de la publicité comportementale intercontextuelle, avec ou sans paiement. Il s'agit de publicité ciblée d'après l'activité d'une personne sur les sites et services d'autres entreprises ; la vente, elle, suppose une contrepartie de valeur.
  steps:
    - Listez les balises de reciblage et les imports d'audiences que vous utilisez.
service-provider:
  questions:
    - Quelle est la différence entre un prestataire de services et un tiers selon le CCPA ?
    - CCPA prestataire service provider vs tiers
    - Comment savoir lesquels de nos fournisseurs travaillent simplement pour nous, et lesquels la Californie traite en destinataires extérieurs ?
  answer: Selon le CCPA, un prestataire de services traite des informations personnelles pour votre compte en vertu d'un contrat écrit qui lui interdit de les vendre, de les partager ou de les utiliser à d'autres fins. Un destinataire sans ces limites est en général un tiers, et lui communiquer des données peut être une vente ou un partage.
  steps:
    - Classez chaque fournisseur d'après son contrat et son usage réel des données.
rights:
  questions:
    - Quels droits le CCPA donne-t-il aux consommateurs ?
    - liste droits des consommateurs CCPA
    - Que peuvent nous demander les Californiens au sujet de leurs informations ?
  answer: Le CCPA permet aux résidents de Californie de savoir ce qui est collecté et communiqué, de le faire supprimer ou corriger, d'en refuser la vente ou le partage et de limiter l'usage des informations sensibles. Une entreprise ne peut pas exercer de représailles contre eux pour avoir usé de ces droits.
  steps:
    - Décrivez chaque droit dans votre politique de confidentialité et donnez-lui un circuit de traitement.
response-deadline:
  questions:
    - Quel est le délai pour répondre à une demande CCPA ?
    - CCPA délai demande d'accès suppression
    - Une Californienne a demandé une copie de ses données. Combien de jours a-t-on ?
  answer: Une entreprise dispose de 45 jours calendaires à compter de la réception pour répondre à une demande CCPA d'accès, de suppression ou de correction. Elle peut prolonger une fois de 45 jours si c'est raisonnablement nécessaire, à condition d'en informer le consommateur pendant le premier délai.
  steps:
    - Notez la date de réception et programmez un rappel bien avant le 45e jour.
verify-identity:
  questions:
    - Comment vérifier l'identité pour une demande CCPA ?
    - CCPA demande vérifiable du consommateur
    - Quelqu'un en Californie veut son dossier. Comment vérifier que c'est bien lui ?
  answer: La réglementation du CCPA demande une vérification proportionnée au risque, au moyen de la connexion à un compte existant ou de données que vous détenez déjà. Sans compte, la concordance de deux éléments peut suffire pour les catégories, et celle de trois avec une déclaration signée pour les informations précises.
  steps:
    - Mettez par écrit votre méthode de vérification et évitez de collecter de nouvelles pièces d'identité sauf nécessité.
right-to-know:
  questions:
    - Que faut-il fournir en réponse à une demande d'accès CCPA ?
    - CCPA droit de savoir contenu de la réponse
    - Une Californienne demande ce qu'on a sur elle. Que mettre dans la réponse ?
  answer: Sur demande CCPA vérifiée, indiquez les catégories et les éléments précis d'informations personnelles collectés, les types de sources, les finalités et les catégories de destinataires, y compris ce qui a été vendu ou partagé. Fournissez les éléments précis sous une forme compréhensible et, si possible, lisible par machine.
  steps:
    - Utilisez un modèle de réponse et envoyez-la de façon sécurisée.
right-to-delete:
  questions:
    - Que faut-il faire à la réception d'une demande de suppression CCPA ?
    - CCPA droit à la suppression étapes
    - Une cliente de Californie nous a dit d'effacer ses informations. Qu'est-ce que ça implique ?
  answer: Sur demande CCPA vérifiée, supprimez sous 45 jours les informations personnelles collectées auprès du consommateur, sauf si une exception s'applique. Dites à vos prestataires et contractants de les supprimer, et avertissez les tiers à qui vous les avez vendues ou avec qui vous les avez partagées, sauf si c'est impossible ou disproportionné.
  steps:
    - Dites au consommateur ce que vous avez supprimé et ce que vous avez gardé.
delete-exceptions:
  questions:
    - Quand peut-on refuser une demande de suppression CCPA ?
    - CCPA exceptions au droit à la suppression
    - Un Californien veut que tout soit effacé, mais on a besoin de ses factures pour le fisc. Que peut-on garder ?
  answer: Le CCPA vous permet de garder les données raisonnablement nécessaires à une transaction ou à une garantie, à la sécurité, au débogage, à la liberté d'expression, à une recherche consentie, à des usages internes attendus ou à une obligation légale comme les pièces fiscales. Le reste doit tout de même être supprimé.
  steps:
    - Indiquez au consommateur l'exception applicable et n'utilisez les données conservées qu'à cette fin.
do-not-sell-link:
  questions:
    - Quand le CCPA exige-t-il un lien « Do Not Sell or Share » ?
    - obligation lien ne pas vendre mes informations personnelles
    - D'autres sites ont en pied de page un lien sur le refus de la vente des données. Comment savoir s'il nous en faut un pour la Californie ?
  answer: Une entreprise couverte par le CCPA qui vend ou partage des informations personnelles, y compris par des traceurs publicitaires, doit avoir en page d'accueil un lien « Do Not Sell or Share My Personal Information », sauf si elle respecte les signaux de refus de la manière sans friction prescrite. Celle qui ne vend ni ne partage n'a pas besoin de lien, mais doit le dire dans sa politique de confidentialité.
  steps:
    - Vérifiez vos balises publicitaires avant de conclure que vous ne vendez ni ne partagez.
gpc:
  questions:
    - Une entreprise qui vend ou partage des données doit-elle respecter le Global Privacy Control selon le CCPA ?
    - signal GPC obligatoire pour les entreprises CCPA qui vendent ou partagent des données ?
    - On relève de la loi californienne sur la vie privée et on utilise des traceurs publicitaires. Doit-on obéir au réglage de refus automatique d'un navigateur ?
  answer: La réglementation du CCPA impose à une entreprise qui vend ou partage des informations personnelles de traiter un signal comme le Global Privacy Control comme un refus valable. Il vaut pour ce navigateur ou cet appareil et, si vous savez qui est le consommateur, pour lui aussi.
  steps:
    - Vérifiez, signal activé, que les balises publicitaires s'arrêtent.
opt-out-deadline:
  questions:
    - Sous quel délai faut-il appliquer un refus (opt-out) CCPA ?
    - délai demande do not sell
    - Un Californien a cliqué sur notre lien de refus de la vente. Combien de temps a-t-on pour arrêter ?
  answer: La réglementation du CCPA impose de cesser la vente ou le partage dès que c'est faisable, et sous 15 jours ouvrés au plus. Le délai de 45 jours des autres demandes ne s'applique pas aux refus.
  steps:
    - Faites en sorte que les refus exprimés sur le site prennent effet immédiatement.
cookie-banner:
  questions:
    - Le CCPA exige-t-il un bandeau de consentement aux cookies ?
    - bandeau cookies obligatoire CCPA ?
    - La loi californienne sur la vie privée nous oblige-t-elle à afficher un pop-up d'acceptation des cookies à l'européenne ?
  answer: Le CCPA exige une information lors de la collecte et la possibilité de refuser la vente ou le partage, pas un bandeau de consentement, et un bandeau seul n'est pas un moyen de refus valable. Certains sites demandent tout de même le consentement pour réduire le risque d'actions fondées sur la loi californienne sur les écoutes.
  steps:
    - Fournissez le lien de refus et respectez le Global Privacy Control.
ad-pixels:
  questions:
    - Les pixels publicitaires peuvent-ils constituer une vente ou un partage au sens du CCPA ?
    - reciblage par pixel Meta peut être une vente ou un partage CCPA
    - On utilise des balises Facebook et TikTok pour montrer des pubs aux anciens visiteurs. La Californie pourrait-elle y voir une remise de leurs données ?
  answer: Les pixels, cookies et imports d'audiences qui transmettent des identifiants à une autre société pour de la publicité comportementale intercontextuelle sont un partage au sens du CCPA, et peuvent aussi être une vente, même sans paiement. Les consommateurs doivent pouvoir les refuser.
  steps:
    - Reliez chaque balise publicitaire à votre mécanisme de refus.
children:
  questions:
    - Quelles sont les règles du CCPA sur les données des enfants ?
    - CCPA mineurs moins de 16 ans âge opt-in
    - Des ados de Californie utilisent notre appli. De qui faut-il la permission avant de transmettre leurs données à des annonceurs ?
  answer: "Selon le CCPA, les données d'un consommateur dont on sait qu'il a moins de 16 ans ne peuvent être vendues ou partagées qu'avec un consentement préalable : celui de l'enfant de 13 à 15 ans, et celui d'un parent ou tuteur en dessous de 13 ans. Ignorer délibérément l'âge équivaut à le connaître."
  steps:
    - Désactivez par défaut la vente et le partage pour les mineurs connus.
privacy-policy:
  questions:
    - Que doit contenir une politique de confidentialité CCPA ?
    - exigences politique de confidentialité CCPA
    - Que doit-on ajouter à la page vie privée de notre site pour la Californie ?
  answer: Une politique de confidentialité CCPA décrit les droits des consommateurs et la façon de les exercer, et liste les catégories d'informations personnelles collectées, vendues, partagées et communiquées au cours des 12 derniers mois, avec les sources, les finalités et les catégories de destinataires. Si vous n'en vendez ni n'en partagez aucune, elle doit le dire.
  steps:
    - Comparez la politique à votre cartographie des données et datez-la.
policy-update:
  questions:
    - À quelle fréquence faut-il mettre à jour une politique de confidentialité CCPA ?
    - fréquence de revue politique de confidentialité CCPA
    - Notre page vie privée pour la Californie a deux ans. Tous les combien faut-il l'actualiser ?
  answer: Le CCPA exige de mettre à jour la politique de confidentialité au moins une fois tous les 12 mois. Collecter de nouvelles catégories d'informations, ou les utiliser à des fins incompatibles, exige d'abord une nouvelle information.
  steps:
    - Programmez une revue annuelle et affichez la date de la dernière mise à jour.
notice-at-collection:
  questions:
    - Qu'est-ce que l'information lors de la collecte selon le CCPA ?
    - CCPA contenu notice at collection
    - Que doit-on dire aux Californiens au moment où ils remplissent notre formulaire ?
  answer: L'information lors de la collecte prévue par le CCPA indique aux consommateurs, au plus tard au moment de la collecte, quelles catégories d'informations personnelles et sensibles vous collectez, pourquoi, si vous les vendez ou les partagez et combien de temps vous conservez chacune.
  steps:
    - Placez la mention, ou un lien direct vers elle, à chaque point de collecte.
vendor-contract:
  questions:
    - Que doit contenir un contrat de prestataire de services CCPA ?
    - CCPA avenant de traitement des données clauses obligatoires
    - Un fournisseur va gérer les informations de nos clients californiens. Que doit contenir le contrat ?
  answer: Un contrat de prestataire de services CCPA doit préciser des finalités limitées, interdire la vente, le partage et les autres usages, et exiger le même niveau de protection que le CCPA. Il doit aussi obliger le fournisseur à signaler s'il ne peut pas s'y conformer, et vous permettre de contrôler son usage et de faire cesser les abus.
  steps:
    - Ajoutez ces clauses à tout contrat rédigé pour le seul RGPD.
changes-2026:
  questions:
    - Qu'est-ce qui a changé dans la réglementation du CCPA en 2026 ?
    - nouvelles règles CCPA 2026
    - Il paraît que la Californie a ajouté des obligations sur la vie privée cette année. Quelles sont les principales ?
  answer: La réglementation du CCPA entrée en vigueur le 1er janvier 2026 a ajouté des évaluations des risques pour les traitements à haut risque, des audits de cybersécurité annuels pour les entreprises plus grandes ou riches en données, et des droits face à la prise de décision automatisée. Les obligations sur les décisions automatisées commencent le 1er janvier 2027, et les premières certifications d'audit s'échelonnent d'avril 2028 à avril 2030.
  steps:
    - Vérifiez lesquels de ces trois ensembles d'obligations s'appliquent à vous.
fines:
  questions:
    - Quelles sont les amendes prévues par le CCPA ?
    - sanction CCPA par infraction
    - Combien la Californie pourrait-elle nous faire payer si on enfreint sa loi sur la vie privée ?
  answer: Les amendes du CCPA atteignent 2 500 dollars américains par infraction, ou 7 500 dollars si elle est intentionnelle ou concerne un consommateur dont on sait qu'il a moins de 16 ans. L'indexation sur l'inflation les a portées à 2 663 et 7 988 dollars en janvier 2025, et se répète tous les deux ans.
  steps:
    - Corrigez d'abord les défauts qui touchent beaucoup de consommateurs, car les infractions s'additionnent.
    - "Recherchez les montants en vigueur : la prochaine indexation est prévue en janvier 2027."
enforcer:
  questions:
    - Qui fait appliquer le CCPA ?
    - CCPA autorité CPPA procureur général
    - Quelles autorités s'en prendraient à nous au sujet de la vie privée des Californiens ?
  answer: La California Privacy Protection Agency fait appliquer le CCPA par des amendes administratives, et le procureur général de l'État par des injonctions judiciaires et des sanctions civiles. Personne ne paie à la fois une amende et une sanction civile pour la même infraction.
  steps:
    - Transmettez aussitôt à votre conseil juridique tout courrier de l'un ou de l'autre.
private-action:
  questions:
    - Quand les consommateurs peuvent-ils agir en justice au titre du CCPA ?
    - CCPA droit d'action individuel
    - Un Californien menace de nous traîner en justice en vertu de la loi de l'État sur la vie privée. Sur quoi peut-il vraiment nous attaquer ?
  answer: Les consommateurs ne peuvent agir au titre du CCPA que lorsque certaines informations personnelles ni chiffrées ni occultées, ou des identifiants de compte, sont exposés faute d'une sécurité raisonnable. Les autres infractions, comme une demande restée sans suite, relèvent des autorités.
  steps:
    - Transmettez toute menace d'action à votre conseil juridique et à votre assureur.
breach-notification:
  questions:
    - Quel est le délai de notification des violations en Californie ?
    - CCPA délai notification violation de données
    - Des informations de comptes de Californiens ont fuité de notre système. Sous quel délai faut-il les prévenir ?
  answer: La loi californienne sur les violations, l'article 1798.82 du Civil Code, distincte du CCPA, impose depuis janvier 2026 d'avertir les résidents dans les 30 jours calendaires suivant la découverte, avec des motifs de report limités. Si plus de 500 personnes sont averties, un exemplaire est adressé au procureur général dans les 15 jours suivant cette notification.
  steps:
    - Vérifiez que les types de données exposés déclenchent la notification, et consultez aussi les lois des autres États.
hipaa-exemption:
  questions:
    - Les organisations soumises à HIPAA sont-elles exemptées du CCPA ?
  answer: Le CCPA exempte les informations de santé protégées régies par HIPAA. Les autres données détenues par une entreprise de santé à but lucratif, comme les dossiers du personnel et les données de marketing ou de site web hors HIPAA, peuvent rester couvertes.
  steps:
    - Séparez les données HIPAA du reste dans votre cartographie des données.
sell-at-all:
  questions:
    - Le CCPA interdit-il de vendre des informations personnelles ?
  answer: Le CCPA autorise la vente d'informations personnelles si vous informez, offrez et respectez un droit de refus et avez conclu le contrat requis avec l'acheteur. Les données de consommateurs dont on sait qu'ils ont moins de 16 ans exigent un consentement préalable (opt-in).
  steps:
    - Retirez avant chaque vente toutes les personnes qui ont refusé.
counting-100000:
  questions:
    - Comment compte-t-on le seuil de 100 000 consommateurs du CCPA ?
  answer: Le CCPA compte les consommateurs ou foyers californiens dont vous achetez, vendez ou partagez les informations personnelles sur une année ; la simple collecte ne compte pas. Les visiteurs d'un site peuvent compter lorsque des cookies ou pixels publicitaires partagent leurs identifiants.
  steps:
    - Estimez les visiteurs californiens annuels des pages comportant des balises publicitaires.
limit-sensitive:
  questions:
    - Qu'est-ce que le droit du CCPA de limiter l'usage des informations personnelles sensibles ?
  answer: Le CCPA permet aux consommateurs de limiter l'usage de leurs informations sensibles aux biens ou services qu'ils attendent et à quelques finalités permises, comme la sécurité. Un lien à cet effet n'est nécessaire que si vous allez au-delà de ces finalités ; les données traitées sans but d'inférer des caractéristiques ne sont pas couvertes.
  steps:
    - Comparez chaque usage de données sensibles aux finalités permises.
loyalty:
  questions:
    - Le CCPA autorise-t-il les programmes de fidélité et les remises en échange de données ?
  answer: Le CCPA autorise les programmes de fidélité et autres incitations financières si vous en indiquez les conditions et obtenez un consentement préalable (opt-in) révocable. Toute différence de prix doit être raisonnablement liée à la valeur des données du consommateur.
  steps:
    - Affichez un avis d'incitation financière avant l'inscription.
