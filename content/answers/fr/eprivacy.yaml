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
