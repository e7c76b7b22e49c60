what-is:
  questions:
    - Qu'est-ce que la directive ePrivacy ?
    - loi européenne sur les cookies explication
    - Quelle loi européenne est derrière tous ces pop-up sur les sites, et que couvre-t-elle ?
  answer: La directive ePrivacy (2002/58/CE) est le texte de l'UE sur les cookies, la prospection électronique et la confidentialité des communications. Elle s'applique par la loi de chaque État membre, aux côtés du RGPD.
  steps:
    - Commencez par les traceurs de votre site et vos listes de prospection.
versus-gdpr:
  questions:
    - Quel est le lien entre la directive ePrivacy et le RGPD ?
    - eprivacy vs rgpd
    - On a fait notre travail sur la protection des données. Pourquoi y a-t-il une autre loi pour les cookies et les mailings ?
  answer: "La directive ePrivacy détermine quand les cookies et la prospection électronique exigent un consentement, et ses règles particulières priment. Le RGPD définit le consentement valable et régit les données personnelles que vous utilisez ensuite : les deux s'appliquent donc en général."
  steps:
    - Vérifiez d'abord la règle ePrivacy, puis votre base légale RGPD.
pecr:
  questions:
    - Qu'est-ce que le PECR ?
    - pecr définition royaume-uni
    - Quelles règles britanniques couvrent les cookies, les e-mails publicitaires et le démarchage téléphonique ?
  answer: Le PECR, ou Privacy and Electronic Communications Regulations 2003, est le texte britannique sur les cookies et la prospection par e-mail, SMS et téléphone. Né comme la version britannique de la directive ePrivacy, il a survécu au Brexit, et l'ICO le fait appliquer aux côtés du RGPD britannique.
  steps:
    - Confrontez vos campagnes et cookies britanniques aux recommandations de l'ICO sur le PECR.
banner-always:
  questions:
    - Tout site doit-il avoir un bandeau cookies selon la directive ePrivacy ?
    - bandeau cookies nécessaire avec seulement des cookies essentiels ?
    - Notre site n'utilise qu'un cookie de connexion et ne piste personne. Doit-on afficher un pop-up ?
  answer: "La directive ePrivacy n'exige pas de consentement pour les cookies strictement nécessaires à un service demandé par l'utilisateur : un site qui n'a que ceux-là n'a donc pas besoin de bandeau. Les autorités recommandent tout de même de les décrire."
  steps:
    - Analysez le site pour confirmer que les extensions ne déposent rien d'autre.
cookie-rule:
  questions:
    - Quels cookies exigent un consentement selon la directive ePrivacy ?
    - quand le consentement aux cookies est obligatoire
    - Comment savoir ce qui, sur notre site, demande la permission du visiteur ?
  answer: Selon la directive ePrivacy, tout cookie ou technologie similaire exige un consentement préalable, sauf s'il sert uniquement à transmettre une communication ou est strictement nécessaire à un service expressément demandé par l'utilisateur.
  steps:
    - Listez chaque cookie avec sa finalité, puis appliquez ce critère.
strictly-necessary:
  questions:
    - Qu'est-ce qu'un cookie strictement nécessaire selon la directive ePrivacy ?
    - exemples cookies essentiels
    - Le marketing dit que tous nos cookies sont essentiels à l'activité. Lesquels le sont vraiment ?
  answer: Un cookie est strictement nécessaire lorsque le service demandé par l'utilisateur ne peut pas fonctionner sans lui ; être utile à votre activité ne suffit pas. Les autorités admettent les cookies de connexion, de panier, de sécurité, de répartition de charge et de mémorisation du choix de consentement.
  steps:
    - Notez ce qui cesserait de fonctionner sans chaque cookie exempté.
before-consent:
  questions:
    - Les cookies publicitaires peuvent-ils se charger avant le consentement selon la directive ePrivacy ?
    - déclencher les tags pub avant le clic sur le bandeau ?
    - Nos traceurs démarrent à l'ouverture de la page, alors que le pop-up est encore affiché. Est-ce acceptable ?
  answer: La directive ePrivacy exige le consentement avant tout dépôt ou lecture d'un cookie non exempté. Un visiteur qui ignore ou ferme le bandeau n'a pas consenti.
  steps:
    - Ouvrez le site dans un navigateur vierge et vérifiez ce qui se charge avant votre clic.
reject-button:
  questions:
    - Un bandeau cookies doit-il avoir un bouton de refus selon les règles ePrivacy ?
    - tout refuser au premier niveau
    - Notre pop-up ne propose que Accepter et Paramètres. Comment les autorités verront-elles ça ?
  answer: La plupart des autorités de l'UE, ainsi que l'ICO britannique, attendent qu'il soit aussi simple de refuser les cookies que de les accepter, avec une option de refus au même niveau que le bouton d'acceptation. La directive ePrivacy elle-même n'impose aucune présentation.
  steps:
    - Placez Tout refuser à côté de Tout accepter sur le premier écran.
pre-ticked:
  questions:
    - Les cases de cookies précochées sont-elles valables selon la directive ePrivacy ?
    - cookies activés par défaut ok ?
    - L'interrupteur publicité de notre pop-up peut-il être allumé au départ ?
  answer: Selon la directive ePrivacy, le consentement aux cookies exige un acte positif. La Cour de justice a jugé dans l'arrêt Planet49 (2019) qu'une case précochée n'est pas un consentement.
  steps:
    - Désactivez par défaut toutes les catégories facultatives.
implied-consent:
  questions:
    - Poursuivre sa navigation vaut-il consentement aux cookies selon la directive ePrivacy ?
    - faire défiler la page vaut consentement aux cookies ?
    - Notre message dit qu'en utilisant le site on accepte les cookies. Est-ce suffisant ?
  answer: Le consentement aux cookies doit répondre à l'exigence d'acte positif clair du RGPD. Les autorités n'acceptent ni le défilement, ni la poursuite de la navigation, ni un bandeau purement informatif.
  steps:
    - Remplacez le message par des choix d'acceptation et de refus.
legitimate-interest:
  questions:
    - L'intérêt légitime peut-il remplacer le consentement aux cookies selon la directive ePrivacy ?
    - intérêt légitime pour les cookies de suivi ?
    - Peut-on déposer des cookies publicitaires sans demander parce qu'on a une bonne raison commerciale ?
  answer: Pour stocker ou lire des informations sur un appareil, la directive ePrivacy n'offre que le consentement ou ses deux exemptions étroites. L'intérêt légitime du RGPD n'est pas une solution de rechange.
  steps:
    - Supprimez les options d'intérêt légitime qui déposent des cookies.
withdraw:
  questions:
    - Les utilisateurs doivent-ils pouvoir retirer leur consentement aux cookies selon la directive ePrivacy ?
    - retrait du consentement aux cookies obligatoire ?
    - Une fois qu'on a accepté, notre pop-up disparaît pour de bon. Faut-il un moyen de changer d'avis ?
  answer: Les utilisateurs doivent pouvoir retirer leur consentement aux cookies à tout moment, aussi facilement qu'ils l'ont donné. Le moyen habituel est un lien ou une icône permanents vers les paramètres des cookies.
  steps:
    - Ajoutez un lien vers les paramètres sur chaque page et vérifiez que les balises s'arrêtent.
cookie-notice:
  questions:
    - Que doit dire une information sur les cookies selon la directive ePrivacy ?
    - contenu politique cookies
    - Je rédige la page qui explique nos cookies. Que faut-il y mettre ?
  answer: La directive ePrivacy exige une information claire et complète avant le consentement aux cookies, notamment sur les finalités. Les tribunaux et les autorités attendent aussi l'indication de qui dépose les cookies, de leur durée, de l'accès des tiers et des modalités de retrait.
  steps:
    - Publiez un tableau des cookies et renvoyez-y depuis le bandeau.
google-analytics:
  questions:
    - Google Analytics standard exige-t-il un consentement selon la directive ePrivacy ?
    - cookies GA4 soumis à consentement dans l'ue ?
    - On utilise les statistiques de visite habituelles de Google sur notre site européen. Faut-il demander d'abord ?
  answer: "Google Analytics dépose et lit des cookies qui ne sont pas strictement nécessaires : dans sa configuration standard, il exige donc un consentement préalable selon la directive ePrivacy. Masquer les adresses IP n'y change rien."
  steps:
    - Ne chargez la balise qu'une fois que le visiteur a accepté la mesure d'audience.
analytics-exemption:
  questions:
    - Quand les cookies de mesure d'audience sont-ils exemptés de consentement ePrivacy ?
    - exemption mesure d'audience cnil
    - Comment compter les visiteurs européens sans demander à chacun ?
  answer: La directive ePrivacy ne prévoit pas d'exemption pour la mesure d'audience, mais certains pays, dont la France, l'Espagne et les Pays-Bas, permettent une mesure limitée sans consentement. Elle doit typiquement produire des statistiques pour le seul site, sans suivi entre sites ni réutilisation par l'éditeur de l'outil.
  steps:
    - Vérifiez les conditions de chaque pays et consignez votre configuration.
uk-analytics:
  questions:
    - Quand les cookies de mesure d'audience sont-ils exemptés de consentement selon le PECR ?
    - exemption cookies analytics royaume-uni DUAA
    - Notre site est uniquement britannique. Que faire pour compter les visiteurs sans accord préalable ?
  answer: Depuis le 5 février 2026, le PECR britannique exempte les cookies servant uniquement à des statistiques destinées à améliorer votre service, si vous les expliquez clairement et offrez un moyen simple et gratuit de s'y opposer. Les données ne peuvent être partagées que pour contribuer à ces améliorations ; la publicité exige toujours un consentement.
  steps:
    - Vérifiez que votre prestataire n'utilise pas les données à ses propres fins.
cookieless:
  questions:
    - Les outils de mesure d'audience sans cookies exigent-ils un consentement selon la directive ePrivacy ?
    - plausible fathom consentement nécessaire
    - Notre outil de statistiques dit ne pas utiliser de cookies. Peut-on enlever le pop-up ?
  answer: "Les outils sans cookies comme Plausible ou Fathom sont moins risqués, mais n'échappent pas automatiquement à la directive ePrivacy. Les lignes directrices du Comité européen de la protection des données voient un accès dans les scripts qui font envoyer des informations par un appareil : la réponse dépend donc de la configuration et des exemptions nationales."
  steps:
    - Consignez ce que lit le script et vérifiez la position de votre autorité.
ad-pixels:
  questions:
    - Le pixel Meta exige-t-il un consentement selon la directive ePrivacy ?
    - pixel linkedin tiktok google ads consentement obligatoire ?
    - On veut montrer des pubs aux Européens qui ont visité notre boutique. Faut-il leur demander avant de les marquer ?
  answer: "Les pixels de publicité, de reciblage et de conversion stockent ou lisent des informations sur l'appareil et ne sont pas strictement nécessaires : la directive ePrivacy exige donc un consentement préalable."
  steps:
    - Bloquez-les tant que le visiteur n'a pas accepté la publicité.
email-consent:
  questions:
    - Quand les e-mails de prospection exigent-ils un consentement selon la directive ePrivacy ?
    - règles consentement emailing ue
    - On veut lancer une newsletter en Europe. À qui a-t-on le droit de l'envoyer ?
  answer: Selon la directive ePrivacy, les e-mails de prospection adressés à des personnes physiques exigent un consentement préalable. L'exception est le soft opt-in, pour vos propres produits similaires proposés à des clients à qui vous avez offert de s'y opposer.
  steps:
    - Répartissez votre liste entre abonnés, clients et tous les autres.
email-legitimate-interest:
  questions:
    - L'intérêt légitime peut-il remplacer le consentement pour les e-mails de prospection aux consommateurs selon la directive ePrivacy ?
    - intérêt légitime suffit pour démarcher des particuliers par mail ?
    - Peut-on envoyer des offres par e-mail à des particuliers qui n'ont jamais eu affaire à nous, le marketing étant un but commercial honnête ?
  answer: Lorsque la directive ePrivacy exige un consentement pour les e-mails de prospection, l'intérêt légitime du RGPD ne peut pas le remplacer. Seul le soft opt-in pour les clients existants dispense du consentement.
  steps:
    - Recueillez les accords avant d'envoyer.
double-opt-in:
  questions:
    - La directive ePrivacy exige-t-elle le double opt-in ?
    - double opt-in obligatoire en droit européen ?
    - La règle européenne elle-même dit-elle que les abonnés doivent cliquer sur un lien de confirmation ?
  answer: La directive ePrivacy exige un consentement que vous pouvez prouver, mais n'impose aucun e-mail de confirmation. Le double opt-in en est la preuve habituelle, et les tribunaux allemands l'attendent en pratique.
  steps:
    - Utilisez le double opt-in pour l'Allemagne, sans publicité dans la confirmation.
bought-lists:
  questions:
    - La directive ePrivacy permet-elle d'envoyer des e-mails à un fichier acheté ?
    - achat de fichier d'adresses mail légal
    - Un courtier nous propose 50 000 adresses opt-in de particuliers. À quelles conditions seraient-elles utilisables ?
  answer: Un fichier acheté de personnes physiques ne peut recevoir vos e-mails que si chacune a valablement consenti à votre prospection, ce qui suppose, pour les autorités, que vous ayez été nommé. Le soft opt-in ne couvre jamais les fichiers achetés.
  steps:
    - Demandez à voir le texte et les preuves du consentement avant d'acheter.
unsubscribe:
  questions:
    - Tout e-mail de prospection doit-il permettre de se désinscrire selon la directive ePrivacy ?
    - option de désinscription obligatoire ?
    - Ils se sont tous inscrits de leur plein gré. Faut-il quand même un moyen de partir dans chaque newsletter ?
  answer: La directive ePrivacy exige que chaque e-mail de prospection donne une adresse valable pour faire cesser les envois, et interdit de cacher pour le compte de qui il est envoyé.
  steps:
    - Ajoutez un lien de désinscription qui fonctionne sans connexion.
service-messages:
  questions:
    - Les e-mails purement transactionnels exigent-ils un consentement marketing selon la directive ePrivacy ?
    - confirmation de commande soumise à opt-in ?
    - Faut-il une permission pour envoyer une réinitialisation de mot de passe ou un suivi de livraison ?
  answer: La règle de consentement de la directive ePrivacy vise la prospection directe, pas les messages purement administratifs comme les reçus ou les alertes de sécurité. Les autorités traitent un message de service comme de la prospection dès qu'il contient de la promotion.
  steps:
    - Ne mettez pas d'offres dans les modèles de messages de service.
soft-opt-in:
  questions:
    - Qu'est-ce que le soft opt-in de la directive ePrivacy ?
    - conditions soft opt-in exception client
    - Quand peut-on envoyer des offres par e-mail à d'anciens acheteurs qui n'ont jamais coché de case ?
  answer: Le soft opt-in vous permet d'écrire à des clients par e-mail ou SMS sans consentement si vous avez obtenu leurs coordonnées lors d'une vente, ne promouvez que vos propres produits similaires et avez offert un moyen gratuit et simple de s'opposer lors de la collecte et dans chaque message.
  steps:
    - Ajoutez l'option de refus à votre parcours de commande et consignez qui l'a vue.
b2b-eu:
  questions:
    - La prospection B2B par e-mail à froid est-elle permise par la directive ePrivacy ?
    - cold email b2b légal europe
    - Nos commerciaux veulent écrire à des responsables d'entreprises européennes qui ne nous connaissent pas. Le peuvent-ils ?
  answer: La directive ePrivacy laisse à chaque État membre le régime de la prospection des entreprises. Certains, comme l'Allemagne, l'Autriche et l'Espagne, exigent un consentement ; d'autres, comme la France et l'Irlande, permettent les e-mails professionnels pertinents avec possibilité d'opposition.
  steps:
    - Triez les prospects par pays et vérifiez chaque règle.
b2b-uk:
  questions:
    - Le PECR exige-t-il un consentement pour les e-mails de prospection aux sociétés de capitaux ?
    - consentement nécessaire pour écrire aux sociétés ltd britanniques ?
    - Faut-il une permission avant de démarcher quelqu'un à son adresse professionnelle dans une plc britannique ?
  answer: La règle de consentement du PECR pour les e-mails ne couvre pas les abonnés personnes morales, comme les sociétés et les LLP. Vous devez tout de même vous identifier et donner une adresse de désinscription, et le RGPD britannique s'applique aux contacts nominatifs.
  steps:
    - Consignez une analyse de l'intérêt légitime et respectez chaque opposition.
sms:
  questions:
    - Les règles ePrivacy sur la prospection par e-mail couvrent-elles aussi les SMS ?
    - sms marketing mêmes règles que l'e-mail ?
    - On aimerait envoyer nos offres par texto plutôt que par mail. Les mêmes règles d'autorisation s'appliquent-elles ?
  answer: "La directive ePrivacy assimile les SMS au courrier électronique : ils exigent donc un consentement ou le soft opt-in, avec un moyen de les faire cesser. Les autorités ont la même position sur WhatsApp et les messages directs similaires."
  steps:
    - Nommez chaque canal lorsque vous demandez le consentement.
fines:
  questions:
    - Quelles sont les amendes prévues par la directive ePrivacy ?
    - amende infraction cookies ue
    - Combien un mauvais pop-up cookies ou un mailing non sollicité pourrait-il nous coûter en Europe ?
  answer: "La directive ePrivacy laisse les sanctions à chaque État membre : le maximum varie donc. La France a infligé à Google une amende de 150 millions d'euros au sujet du refus des cookies, et les amendes du RGPD peuvent s'appliquer aux traitements de données personnelles qui suivent."
  steps:
    - Vérifiez la sanction dans chaque pays que vous ciblez.
pecr-fines:
  questions:
    - Quelle est l'amende maximale prévue par le PECR ?
    - amende pecr toujours 500 000 £
    - Quelle amende l'autorité britannique peut-elle nous infliger pour du spam ou des cookies ?
  answer: L'amende maximale pour violation des règles du PECR sur les cookies et la prospection est de 17,5 millions de livres ou de 4 % du chiffre d'affaires mondial, le montant le plus élevé étant retenu, pour les faits commis à partir du 5 février 2026. Elle était auparavant de 500 000 £.
  steps:
    - Mettez à jour votre registre des risques et revérifiez vos consentements marketing.
abandoned-cart:
  questions:
    - Les e-mails de panier abandonné sont-ils autorisés par les règles ePrivacy ?
  answer: Les e-mails de panier abandonné sont de la prospection et exigent donc un consentement ou le soft opt-in. Le soft opt-in britannique peut couvrir un achat inachevé si une possibilité d'opposition a été offerte ; les pays de l'UE qui exigent une vente conclue, comme l'Allemagne, imposent le consentement des nouveaux acheteurs.
  steps:
    - Affichez le choix relatif à la prospection à côté du champ e-mail.
appointment-reminders:
  questions:
    - Quand un rappel de rendez-vous est-il de la prospection selon les règles ePrivacy ?
  answer: Un rappel neutre d'un rendez-vous déjà pris est un message de service et n'exige pas de consentement ePrivacy à la prospection, seulement une base légale et une information au titre du RGPD. Une invitation à réserver une nouvelle prestation, ou un rappel contenant des offres, est de la prospection et exige un consentement ou le soft opt-in.
  steps:
    - N'insérez ni promotion ni détails sensibles dans les rappels.
b2b-germany:
  questions:
    - La prospection B2B à froid par e-mail exige-t-elle un consentement en Allemagne ?
  answer: L'article 7 de la loi allemande contre la concurrence déloyale (UWG) exige un consentement exprès préalable pour les e-mails de prospection aux entreprises comme aux consommateurs, hormis une exception étroite pour les clients existants. Un seul e-mail peut entraîner une mise en demeure.
  steps:
    - Pour les prospects allemands, utilisez le courrier, les événements ou les inscriptions spontanées.
call-recording:
  questions:
    - Quand une entreprise peut-elle enregistrer des appels selon la directive ePrivacy ?
  answer: La directive ePrivacy permet l'enregistrement avec le consentement des utilisateurs, ou lorsque le droit national l'autorise comme preuve de communications commerciales. Les règles nationales varient, et le RGPD exige aussi une base légale et l'information des appelants.
  steps:
    - Annoncez l'enregistrement et sa finalité, et vérifiez si le droit local exige un consentement.
consent-duration:
  questions:
    - Combien de temps dure le consentement aux cookies selon les règles ePrivacy ?
  answer: La directive ePrivacy ne fixe aucune durée pour le consentement aux cookies. Les recommandations françaises et irlandaises indiquent environ six mois, et les espagnoles 24 mois au plus ; redemandez-le chaque fois que les finalités ou les partenaires changent.
  steps:
    - Mémorisez les refus aussi longtemps que les acceptations.
consent-or-pay:
  questions:
    - Le modèle « consentir ou payer » est-il licite selon les règles ePrivacy ?
  answer: "Le modèle « consentir ou payer » s'apprécie au cas par cas : plusieurs autorités l'acceptent avec un prix équitable et un service équivalent. Le Comité européen de la protection des données a indiqué en 2024 que les grandes plateformes n'offrant que ces deux choix n'obtiendront généralement pas de consentement valable."
  steps:
    - Consultez les recommandations locales et consignez pourquoi le choix est libre.
cookie-wall:
  questions:
    - Les murs de cookies sont-ils autorisés par les règles ePrivacy ?
  answer: Selon le Comité européen de la protection des données, le consentement n'est pas libre lorsque l'accès dépend de l'acceptation des cookies. Certaines autorités nationales, comme celle de la France, apprécient les murs de cookies au cas par cas lorsqu'une alternative équitable existe.
  steps:
    - Proposez un accès sans traçage.
email-pixels:
  questions:
    - Les pixels de suivi dans les e-mails exigent-ils un consentement selon la directive ePrivacy ?
  answer: Les autorités considèrent les pixels de suivi dans les e-mails comme un accès au terminal au sens de la directive ePrivacy ; suivre les ouvertures individuelles à des fins de prospection exige donc en général un consentement. L'autorisation d'envoyer l'e-mail ne couvre pas à elle seule le suivi.
  steps:
    - Posez la question du suivi à l'inscription, ou désactivez-le.
embeds:
  questions:
    - Comment intégrer des vidéos YouTube ou des cartes selon les règles ePrivacy ?
  answer: Les vidéos et cartes intégrées stockent souvent des identifiants dès le chargement de la page, ce qui exige un consentement ePrivacy. Utilisez un encart à chargement au clic qui l'explique ; le mode de confidentialité avancé de YouTube peut encore écrire sur le terminal.
  steps:
    - Testez ce que chaque contenu intégré stocke avant et après un clic.
review-requests:
  questions:
    - Les demandes d'avis sont-elles de la prospection selon les règles ePrivacy ?
  answer: Traitez une demande d'avis par e-mail ou SMS comme de la prospection, exigeant un consentement ou le soft opt-in des clients existants. Les tribunaux allemands voient de la publicité même dans les enquêtes de satisfaction ; certaines autorités acceptent les études neutres, mais l'ajout d'un bon ou d'une promotion en fait de la prospection.
  steps:
    - Offrez une possibilité d'opposition lors de la commande et dans chaque demande.
tag-manager:
  questions:
    - Google Tag Manager exige-t-il un consentement selon les règles ePrivacy ?
  answer: Toute balise non essentielle déclenchée par Google Tag Manager exige un consentement ePrivacy. La possibilité de charger d'abord le conteneur lui-même est débattue, car il contacte Google ; le charger après le consentement est la voie prudente, surtout en Allemagne.
  steps:
    - Rattachez chaque balise à une catégorie de consentement et testez un refus.
unsubscribe-speed:
  questions:
    - Dans quel délai faut-il respecter une désinscription selon les règles ePrivacy ?
  answer: "La directive ePrivacy n'accorde aucun délai de grâce, et le RGPD met fin à la prospection dès que la personne s'y oppose : arrêtez donc dès que possible. Les dix jours ouvrés souvent cités viennent du droit américain."
  steps:
    - Synchronisez automatiquement les désinscriptions entre tous les outils d'envoi.
email-consent-expiry:
  questions:
    - Combien de temps dure le consentement à la prospection par e-mail selon la directive ePrivacy ?
  answer: La directive ePrivacy ne fixe pas d'expiration au consentement à la prospection, mais les autorités estiment qu'il s'affaiblit avec le temps et le silence. L'autorité française suggère de conserver les prospects trois ans à compter de leur dernier contact.
  steps:
    - Fixez une durée d'inactivité et retirez les contacts qui la dépassent.
matomo:
  questions:
    - Matomo peut-il fonctionner sans consentement selon les règles ePrivacy ?
  answer: Matomo ne peut fonctionner sans consentement que là où les règles nationales exemptent la mesure d'audience, comme en France, et s'il est configuré pour en remplir les conditions. L'auto-hébergement ne crée à lui seul aucune exemption à la directive ePrivacy.
  steps:
    - Appliquez les réglages d'exemption de l'éditeur et vérifiez chaque pays que vous desservez.
post:
  questions:
    - La directive ePrivacy couvre-t-elle la prospection postale ?
  answer: La directive ePrivacy, comme les PECR britanniques, couvre la prospection électronique mais pas le courrier postal. Le courrier adressé à des personnes nommées relève du RGPD, qui exige une base légale et donne un droit d'opposition absolu.
  steps:
    - Confrontez vos envois à vos oppositions et à toute liste nationale d'opposition.
repermission:
  questions:
    - Pouvons-nous écrire aux personnes désinscrites pour leur demander un consentement à la prospection selon les règles ePrivacy ?
  answer: Les autorités considèrent qu'un e-mail demandant un consentement à la prospection est lui-même de la prospection ; il ne peut donc pas être envoyé aux personnes désinscrites. L'ICO britannique a infligé des amendes à Flybe et à Honda en 2017 pour de telles campagnes.
  steps:
    - Invitez à s'inscrire sur votre site ou dans le compte du client.
agency:
  questions:
    - Sommes-nous responsables, selon les règles ePrivacy, de la prospection qu'une agence envoie pour nous ?
  answer: Les autorités tiennent pour responsable l'entreprise qui commande la prospection électronique, en plus de l'expéditeur. Les PECR britanniques visent expressément quiconque est à l'instigation d'un message.
  steps:
    - Vérifiez les preuves de consentement de l'agence avant la campagne.
b2b-france:
  questions:
    - Quelles sont les règles de la prospection B2B par e-mail en France ?
  answer: L'autorité française autorise les e-mails de prospection aux professionnels sans consentement si le message est en rapport avec leur profession, s'ils ont été informés de cet usage de leur adresse et s'ils peuvent s'y opposer facilement.
  steps:
    - Ciblez par fonction et incluez un moyen d'opposition dans chaque message.
button-colours:
  questions:
    - Qu'est-ce que les autorités ePrivacy considèrent comme une interface trompeuse dans un bandeau cookies ?
  answer: Les autorités estiment que les liens de refus cachés ou à peine lisibles, les formulations trompeuses et les clics supplémentaires pour refuser vicient le consentement aux cookies. Aucune couleur n'est imposée, mais les deux choix devraient être aussi faciles à voir et à utiliser.
  steps:
    - Donnez à l'acceptation et au refus la même taille et la même visibilité.
continue-without-accepting:
  questions:
    - "« Continuer sans accepter » peut-il servir d'option de refus dans un bandeau cookies ?"
  answer: Une commande « continuer sans accepter » peut constituer un refus valable des cookies, et la CNIL l'admet en France, si elle figure sur le premier écran, est bien visible et aussi simple que l'acceptation. Un lien pâle ou caché ne suffit pas.
  steps:
    - Testez qu'elle bloque tous les cookies non essentiels.
free-account:
  questions:
    - Un compte gratuit peut-il valoir vente pour le soft opt-in ePrivacy ?
  answer: La Cour de justice a jugé dans l'arrêt Inteligo Media (2025) qu'un compte gratuit proposé pour promouvoir un abonnement payant peut valoir vente pour le soft opt-in. Les autres conditions restent applicables, et toute inscription gratuite n'en relève pas.
  steps:
    - Offrez une possibilité d'opposition à l'inscription et vérifiez le droit national.
preference-cookies:
  questions:
    - Les cookies de préférence de langue exigent-ils un consentement selon la directive ePrivacy ?
  answer: Les autorités considèrent en général comme exempté du consentement ePrivacy un cookie qui ne fait que mémoriser un réglage choisi par l'utilisateur, comme la langue. Il ne devrait pas durer plus que ce à quoi l'utilisateur s'attend ni servir à autre chose.
  steps:
    - Ne le déposez que lorsque l'utilisateur fait son choix.
refer-a-friend:
  questions:
    - Comment les règles ePrivacy traitent-elles les e-mails de parrainage ?
  answer: Un e-mail de parrainage que vous envoyez ou suscitez est votre prospection, et un client ne peut pas donner le consentement ePrivacy pour un ami. Un code ou un lien que les clients partagent à leur guise est moins risqué.
  steps:
    - Ne collectez pas les adresses des amis.
soft-group:
  questions:
    - Une société sœur peut-elle se prévaloir de notre soft opt-in selon la directive ePrivacy ?
  answer: Le soft opt-in n'appartient qu'à l'entité juridique qui a collecté les coordonnées, et seulement pour ses propres produits. Les sociétés du groupe et les partenaires ont besoin d'un consentement.
  steps:
    - Gardez séparé le fichier clients de chaque société.
apps:
  questions:
    - La règle ePrivacy sur les cookies s'applique-t-elle aux applications mobiles ?
  answer: La directive ePrivacy couvre tout terminal d'un utilisateur ; les SDK d'applications qui stockent ou lisent des identifiants exigent donc un consentement, sauf s'ils sont strictement nécessaires. Les autorités ne jugent pas suffisante à elle seule la demande d'autorisation du système d'exploitation.
  steps:
    - Ne lancez les SDK non essentiels qu'après le consentement.
charity:
  questions:
    - Quand les organisations caritatives peuvent-elles utiliser le soft opt-in selon les PECR ?
  answer: Depuis le 5 février 2026, les PECR britanniques permettent à une organisation caritative d'envoyer des messages servant uniquement ses buts caritatifs aux personnes qui ont donné leurs coordonnées en la soutenant ou en manifestant leur intérêt. Elle doit offrir une possibilité d'opposition lors de la collecte et dans chaque message.
  steps:
    - Mettez à jour vos formulaires, et ne l'appliquez qu'aux coordonnées collectées avec cette possibilité d'opposition depuis cette date.
consent-mode:
  questions:
    - Le mode Consentement de Google remplace-t-il un bandeau cookies selon les règles ePrivacy ?
  answer: Le mode Consentement de Google ne fait que transmettre le choix du visiteur aux balises de Google ; il ne recueille pas le consentement. Son mode avancé envoie des pings sans cookies même après un refus, ce qui peut en soi relever de la règle ePrivacy sur l'accès au terminal.
  steps:
    - Utilisez le mode de base si vous voulez que rien ne soit envoyé avant le consentement.
consent-per-channel:
  questions:
    - Le consentement à la prospection par e-mail couvre-t-il aussi les SMS selon les règles ePrivacy ?
  answer: Le consentement à la prospection doit être spécifique ; l'accord pour les e-mails ne s'étend donc pas aux SMS ou aux appels. Les SMS exigent leur propre consentement, ou le soft opt-in des clients existants avec une possibilité d'opposition offerte lors de la collecte du numéro.
  steps:
    - Enregistrez les préférences par canal.
cookie-lifetime:
  questions:
    - Existe-t-il une durée de vie maximale des cookies selon les règles ePrivacy ?
  answer: La directive ePrivacy ne fixe pas de durée de vie maximale des cookies ; elle doit être proportionnée à la finalité et indiquée. Les 13 mois souvent cités sont la recommandation de la CNIL française pour les cookies de mesure d'audience exemptés de consentement.
  steps:
    - Raccourcissez toute durée que vous ne pouvez pas justifier.
lead-magnet:
  questions:
    - Télécharger un livre blanc vaut-il consentement à la prospection selon la directive ePrivacy ?
  answer: Donner une adresse pour recevoir un téléchargement ne vaut pas en soi consentement à la prospection selon la directive ePrivacy. Le consentement doit être un choix spécifique, éclairé et actif.
  steps:
    - Ajoutez au formulaire une case distincte non cochée.
live-calls:
  questions:
    - Le démarchage téléphonique est-il autorisé par la directive ePrivacy ?
  answer: La directive ePrivacy laisse chaque État membre choisir entre consentement préalable et opposition pour les appels de prospection non automatisés. L'Allemagne, par exemple, exige le consentement préalable des consommateurs, tandis que d'autres pays s'appuient sur des listes d'opposition.
  steps:
    - Vérifiez la règle et la liste en vigueur dans chaque pays avant d'appeler.
newsletter-no-checkbox:
  questions:
    - Un formulaire réservé à la newsletter a-t-il besoin d'une case de consentement selon le RGPD ?
  answer: Lorsque l'abonnement est la seule finalité, clairement indiquée, d'un formulaire, saisir une adresse et appuyer sur le bouton est un acte positif clair au sens du RGPD ; aucune case n'est donc nécessaire. Un choix distinct est nécessaire lorsque le formulaire sert aussi une autre finalité.
  steps:
    - Dites ce que vous enverrez, mettez un lien vers la politique de confidentialité et journalisez l'inscription.
other-technologies:
  questions:
    - La règle ePrivacy sur les cookies couvre-t-elle le stockage local et le fingerprinting ?
  answer: La directive ePrivacy couvre tout stockage ou toute lecture d'informations sur un terminal, quelle que soit la technologie. Les autorités l'appliquent au stockage local, au fingerprinting, aux pixels et aux liens de suivi.
  steps:
    - Incluez-les dans votre inventaire des traceurs et votre bandeau.
push-marketing:
  questions:
    - Devons-nous recueillir un consentement pour les notifications push commerciales selon les règles ePrivacy ?
  answer: "Les notifications push promotionnelles sont en général considérées comme de la prospection électronique ou un usage du terminal selon les règles ePrivacy : recueillez donc un consentement préalable. L'autorisation générale de notification du téléphone peut ne pas être assez spécifique, sauf si vous avez expliqué qu'elle inclut des offres."
  steps:
    - Prévoyez un interrupteur distinct pour les notifications commerciales.
separate-cookie-policy:
  questions:
    - Les règles ePrivacy exigent-elles une politique cookies distincte ?
  answer: Les règles ePrivacy exigent une information claire et complète sur les cookies avant le consentement, mais pas un document distinct. Une section dédiée de la politique de confidentialité suffit si le bandeau y renvoie directement.
  steps:
    - Faites pointer le bandeau directement vers l'information sur les cookies.
server-side:
  questions:
    - Le suivi côté serveur évite-t-il le consentement ePrivacy ?
  answer: Le balisage côté serveur exige toujours un consentement ePrivacy lorsqu'il repose, à des fins publicitaires, sur des identifiants stockés ou lus sur le terminal. Transmettre les données exige en outre une base légale du RGPD.
  steps:
    - Faites respecter le choix du visiteur par le serveur.
soft-no-optout:
  questions:
    - Pouvons-nous utiliser le soft opt-in ePrivacy si nous n'avons offert aucune possibilité d'opposition lors de la collecte ?
  answer: Le soft opt-in exige une possibilité claire de refuser lors de la collecte des coordonnées, ainsi que dans chaque message. Ajouter ensuite un lien de désinscription ne répare pas l'omission.
  steps:
    - Corrigez le parcours de commande, et n'utilisez l'exception que pour les acheteurs qui ont vu cette possibilité.
soft-prospects:
  questions:
    - Le soft opt-in ePrivacy couvre-t-il les personnes qui ont seulement demandé un devis ?
  answer: Les PECR britanniques étendent le soft opt-in aux négociations en vue d'une vente, comme une demande de devis. La directive ePrivacy parle de clients et d'une vente, et beaucoup de pays de l'UE exigent qu'elle soit conclue.
  steps:
    - Demandez leur consentement aux demandeurs de l'UE dans le formulaire.
sole-traders:
  questions:
    - Les PECR traitent-elles les entrepreneurs individuels comme des particuliers pour la prospection par e-mail ?
  answer: Les PECR britanniques traitent les entrepreneurs individuels et certaines sociétés de personnes comme des abonnés individuels ; les e-mails de prospection qui leur sont adressés exigent donc un consentement ou le soft opt-in.
  steps:
    - Vérifiez la forme juridique, et traitez les cas inconnus comme des particuliers.
suppression:
  questions:
    - Pouvons-nous tenir une liste d'opposition selon les règles ePrivacy ?
  answer: Les autorités acceptent, et attendent en général, une liste d'opposition contenant le minimum nécessaire pour respecter les refus de prospection. Elle ne doit servir à rien d'autre.
  steps:
    - Confrontez-y chaque campagne et chaque import.
tps:
  questions:
    - Qu'exigent les PECR pour les appels de prospection non automatisés au Royaume-Uni ?
  answer: Les PECR britanniques interdisent les appels de prospection non automatisés à quiconque s'y est opposé ou figure au Telephone Preference Service ou dans sa version pour entreprises, sauf s'il a accepté vos appels. Dites qui vous êtes et affichez votre numéro ; les appels sur les retraites et la gestion de réclamations obéissent à des règles plus strictes.
  steps:
    - Confrontez vos listes au TPS, au CTPS et à votre propre liste d'opposition.
unsubscribe-login:
  questions:
    - Pouvons-nous exiger une connexion pour se désinscrire des e-mails de prospection en Europe ?
  answer: S'opposer à la prospection doit être simple et gratuit selon les règles ePrivacy, et le RGPD veut qu'il soit aussi simple de retirer son consentement que de le donner. Les autorités voient un obstacle dans la connexion obligatoire.
  steps:
    - Utilisez un lien qui désinscrit sans mot de passe.
