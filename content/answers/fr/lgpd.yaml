what-is:
  questions:
    - Qu'est-ce que la LGPD ?
    - LGPD explication
    - Un client de São Paulo demande si on respecte la loi brésilienne sur la vie privée. Qu'est-ce que c'est ?
  answer: La LGPD, ou loi 13.709/2018, est la loi générale brésilienne sur la protection des données. Elle exige une base légale pour traiter des données personnelles, donne aux personnes des droits sur leurs données et impose des obligations de sécurité et de notification des incidents, que l'ANPD fait appliquer.
  steps:
    - Cartographiez les données personnelles que vous collectez ou traitez au Brésil.
foreign:
  questions:
    - La LGPD s'applique-t-elle aux entreprises étrangères qui servent des personnes au Brésil ?
    - LGPD extraterritoriale ?
    - On n'a pas de bureau au Brésil, mais on y vend des abonnements. Sa loi sur la vie privée nous atteint-elle ?
  answer: La LGPD s'applique, où que soit basée l'entreprise, si celle-ci traite des données au Brésil, utilise des données qui y ont été collectées ou propose des biens ou services à des personnes qui s'y trouvent. Ce qui compte est le lieu où se trouve la personne, pas sa nationalité.
  steps:
    - Identifiez lesquels de vos utilisateurs sont au Brésil.
small-business:
  questions:
    - Les petites entreprises sont-elles exemptées de la LGPD ?
    - LGPD exemption seuil de taille ?
    - On tient une boutique de cinq personnes à Recife. Est-on trop petits pour la loi sur les données ?
  answer: La LGPD n'a aucun seuil de taille ni de chiffre d'affaires. Les règles de l'ANPD accordent aux petites entreprises et start-up éligibles un registre simplifié, des délais plus longs et la dispense de désigner un délégué, sauf si leurs traitements sont à haut risque.
  steps:
    - Vérifiez votre éligibilité dans la résolution 2/2022 de l'ANPD.
versus-gdpr:
  questions:
    - En quoi la LGPD diffère-t-elle du RGPD ?
    - LGPD vs RGPD
    - On connaît les règles européennes sur la vie privée. Qu'est-ce qui change au Brésil ?
  answer: La LGPD compte dix bases légales contre six pour le RGPD, laisse 15 jours pour les demandes d'accès au lieu d'un mois et attend en général des responsables du traitement qu'ils désignent un délégué. Ses amendes sont plafonnées à 2 % du chiffre d'affaires brésilien et à 50 millions de réaux par infraction.
  steps:
    - Comparez vos délais, votre délégué et vos clauses de transfert à ceux du Brésil.
where-to-start:
  questions:
    - Comment se conformer à la LGPD ?
    - check-list conformité LGPD
    - On se lance au Brésil le trimestre prochain. Que faire en premier côté vie privée ?
  answer: Commencez le chantier LGPD en cartographiant vos données et en donnant une base légale à chaque finalité. Désignez ensuite un encarregado, publiez une politique en portugais, ouvrez un canal d'exercice des droits, mettez à jour les contrats de fournisseurs et de transfert, et préparez des mesures de sécurité et un plan d'incident.
  steps:
    - Établissez d'abord le registre des traitements, car le reste en dépend.
bases:
  questions:
    - Quelles sont les bases légales de la LGPD ?
    - LGPD dix bases légales
    - Pour quels motifs a-t-on le droit d'utiliser les informations des gens au Brésil ?
  answer: "La LGPD compte dix bases légales : le consentement, une obligation légale ou réglementaire, les politiques publiques, les études d'un organisme de recherche, un contrat, l'exercice de droits dans une procédure, la protection de la vie, les soins de santé, l'intérêt légitime et la protection du crédit."
  steps:
    - Consignez une base pour chaque finalité.
always-consent:
  questions:
    - La LGPD exige-t-elle toujours un consentement ?
    - consentement obligatoire pour tout traitement Brésil ?
    - Les clients brésiliens doivent-ils cocher une case avant qu'on utilise leur adresse pour livrer une commande ?
  answer: Le consentement n'est qu'une des dix bases légales de la LGPD et ne prime pas sur les autres. Exécuter un contrat, remplir une obligation légale ou poursuivre un intérêt légitime ne demande pas de consentement.
  steps:
    - Réservez le consentement aux usages que les personnes peuvent vraiment refuser.
rights:
  questions:
    - Quels droits la LGPD donne-t-elle aux personnes ?
    - liste droits des personnes concernées LGPD
    - Que peuvent exiger de nous les gens au Brésil au sujet de leurs informations ?
  answer: La LGPD donne des droits de confirmation, d'accès, de correction, de portabilité, de suppression des données fondées sur le consentement, de retrait ou de blocage des données excessives ou illicites, d'information sur le partage et sur le refus du consentement, et de retrait du consentement. Les personnes peuvent aussi s'opposer à un traitement illicite et demander le réexamen des décisions automatisées.
  steps:
    - Ouvrez un canal de demandes et désignez qui le gère.
access-deadline:
  questions:
    - Quel est le délai pour répondre à une demande d'accès selon la LGPD ?
    - LGPD délai demande d'accès
    - Quelqu'un au Brésil a demandé tout ce qu'on a sur lui. Pour quand faut-il répondre ?
  answer: La LGPD laisse 15 jours à compter de la demande pour une déclaration complète sur l'origine des données, les critères utilisés et la finalité. Une réponse simplifiée de confirmation ou d'accès est due immédiatement. Les règles de l'ANPD laissent plus de temps aux petites entreprises éligibles.
  steps:
    - Notez la date de la demande et lancez un décompte de 15 jours.
notice:
  questions:
    - Que doit contenir une politique de confidentialité selon la LGPD ?
    - exigences politique de confidentialité LGPD
    - Que doit-on dire aux utilisateurs brésiliens sur l'usage de leurs informations ?
  answer: Une politique LGPD doit indiquer clairement les finalités, les modalités et la durée du traitement, l'identité et les coordonnées du responsable du traitement, tout partage et son motif, les responsabilités de chaque agent et les droits de l'article 18. Le nom et les coordonnées du délégué doivent aussi être publics.
  steps:
    - Comparez votre politique à cette liste et proposez-la en portugais.
dpo-required:
  questions:
    - Qui doit désigner un DPO selon la LGPD ?
    - encarregado obligatoire ?
    - Doit-on nommer quelqu'un pour s'occuper de la vie privée dans notre activité brésilienne ?
  answer: La LGPD impose aux responsables du traitement de désigner un délégué à la protection des données (encarregado). Les règles de l'ANPD en dispensent les petites entreprises éligibles sans traitement à haut risque, qui doivent tout de même offrir un canal de contact, et rendent la désignation facultative pour les sous-traitants.
  steps:
    - Désignez-en un par écrit, ou consignez pourquoi vous en êtes dispensé.
transfers:
  questions:
    - Comment transférer des données personnelles hors du Brésil selon la LGPD ?
    - LGPD mécanismes de transfert international
    - On veut envoyer des dossiers de clients brésiliens à notre siège américain. Que nous faut-il ?
  answer: La LGPD permet les transferts vers les pays adéquats, ou au titre des clauses types de l'ANPD, de clauses spécifiques approuvées ou de règles d'entreprise mondiales. Les autres fondements comprennent un consentement spécifique et mis en évidence, et la nécessité liée à un contrat, à une obligation légale ou à une procédure.
  steps:
    - Listez vos transferts et consignez un mécanisme pour chacun.
breach-deadline:
  questions:
    - Sous quel délai faut-il notifier une violation selon la LGPD ?
    - délai notification violation ANPD
    - Les informations de nos clients brésiliens ont fuité. Combien de temps a-t-on pour prévenir l'autorité ?
  answer: La résolution 15/2024 de l'ANPD laisse trois jours ouvrés à partir du moment où l'on apprend que des données personnelles sont touchées, délai doublé pour les petites entreprises éligibles. La LGPD impose au responsable du traitement d'avertir à la fois l'ANPD et les personnes touchées lorsqu'il peut y avoir un risque ou un préjudice notable.
  steps:
    - Notez quand vous l'avez appris et déclarez à temps ce que vous savez.
fines:
  questions:
    - Quelles sont les amendes prévues par la LGPD ?
    - sanction maximale LGPD
    - Combien pourrait nous coûter une infraction à la loi brésilienne sur la vie privée ?
  answer: Les amendes de la LGPD atteignent 2 % du chiffre d'affaires hors taxes réalisé au Brésil par l'entreprise ou le groupe au dernier exercice, dans la limite de 50 millions de réaux par infraction. Des astreintes journalières sont possibles, sous le même plafond.
  steps:
    - Gardez la preuve de votre gouvernance et de corrections rapides, qui réduisent les sanctions.
dpo-outsourced:
  questions:
    - Le DPO peut-il être externalisé selon la LGPD ?
  answer: Selon les règles de l'ANPD pour la LGPD, l'encarregado peut être un salarié, une personne physique externe ou une société. Il lui faut une désignation écrite, l'absence de conflit d'intérêts et la capacité de communiquer en portugais, mais aucun certificat.
  steps:
    - Vérifiez la désignation au regard de la résolution 18/2024 de l'ANPD.
every-breach:
  questions:
    - Tout incident de sécurité doit-il être notifié selon la LGPD ?
  answer: La LGPD n'exige une notification que si un incident peut causer aux personnes un risque ou un dommage notable. Les règles de l'ANPD recherchent un effet significatif sur les droits, combiné à des données sensibles, financières, d'authentification, couvertes par un secret légal ou à grande échelle, ou à des données de mineurs ou de personnes âgées.
  steps:
    - Consignez l'incident et vos raisons de ne pas le notifier.
marketing:
  questions:
    - La LGPD exige-t-elle un consentement pour les e-mails de prospection ?
  answer: Selon la LGPD, la prospection peut reposer sur le consentement ou sur l'intérêt légitime, qui inclut la promotion de votre activité dans les limites des attentes des personnes. En pratique, cela convient aux clients existants disposant d'une opposition facile, et rarement aux listes achetées.
  steps:
    - Consignez la base de chaque liste et placez un lien de désinscription dans chaque message.
processor-contract:
  questions:
    - Qu'exige la LGPD dans un contrat de sous-traitance ?
  answer: La LGPD n'énumère aucune clause obligatoire, mais le sous-traitant doit suivre les instructions du responsable du traitement, qui doit vérifier qu'il le fait. Les contrats couvrent généralement les instructions, la sécurité, les incidents, les sous-traitants ultérieurs, les audits et la suppression.
  steps:
    - Mettez par écrit les instructions et un court délai de signalement des incidents.
ripd:
  questions:
    - Quand une analyse d'impact est-elle exigée selon la LGPD ?
  answer: La LGPD exige un rapport d'impact (RIPD) lorsque l'ANPD le demande, y compris pour les données sensibles ou l'intérêt légitime. Les orientations de l'ANPD recommandent d'en préparer un avant tout traitement à risque élevé.
  steps:
    - Décrivez les données, la collecte, la sécurité et l'atténuation des risques avant le lancement.
roles:
  questions:
    - Quelle est la différence entre un responsable du traitement et un opérateur selon la LGPD ?
  answer: Selon la LGPD, le responsable du traitement (controlador) prend les décisions relatives au traitement, et l'opérateur (operador), ou sous-traitant, traite les données pour son compte et doit suivre ses instructions. Tous deux doivent tenir des registres et sécuriser les données.
  steps:
    - Consignez votre rôle pour chaque activité.
sensitive-bases:
  questions:
    - Quand peut-on traiter des données sensibles selon la LGPD ?
  answer: La LGPD autorise le traitement de données sensibles avec un consentement spécifique et mis en évidence, ou lorsqu'il est indispensable à une obligation légale, à une politique publique, à l'étude d'un organisme de recherche, à l'exercice de droits, à la protection de la vie, aux soins de santé ou à la prévention de la fraude dans l'identification électronique. L'intérêt légitime et la protection du crédit ne sont pas admis.
  steps:
    - Consignez un fondement de l'article 11 pour chaque usage.
anpd:
  questions:
    - Qui fait respecter la LGPD ?
  answer: L'ANPD, l'agence nationale brésilienne de protection des données, contrôle l'application de la LGPD, en édicte les règles d'application et prononce seule ses sanctions administratives. Les personnes peuvent aussi saisir les organismes de protection des consommateurs et les tribunaux.
  steps:
    - Veillez à ce que les messages de l'ANPD parviennent à votre encarregado.
automated:
  questions:
    - La LGPD exige-t-elle qu'un humain réexamine les décisions automatisées ?
  answer: La LGPD donne un droit au réexamen des décisions exclusivement automatisées, mais les mots exigeant un examinateur humain ont été supprimés par amendement. Sur demande, vous devez néanmoins expliquer les critères et procédures, sous réserve du secret des affaires.
  steps:
    - Proposez une voie de réexamen pouvant réellement changer le résultat.
bought-lists:
  questions:
    - Quand peut-on utiliser une liste de contacts achetée selon la LGPD ?
  answer: Selon la LGPD, il vous faut votre propre base légale pour utiliser une liste achetée, et l'assurance du vendeur n'en est pas une. Le consentement doit couvrir spécifiquement le partage avec vous, et l'intérêt légitime est difficile à justifier pour des personnes qui ne s'attendraient pas à votre contact.
  steps:
    - Obtenez la preuve de la source et du consentement, ou n'utilisez pas la liste.
children:
  questions:
    - Qu'exige la LGPD pour les données des enfants ?
  answer: La LGPD exige que les données des mineurs soient traitées dans leur intérêt supérieur, et le consentement pour un enfant doit émaner d'un parent ou d'un tuteur. Le droit brésilien considère les moins de 12 ans comme des enfants, et les orientations de l'ANPD admettent d'autres bases légales lorsque l'intérêt supérieur du mineur prévaut.
  steps:
    - Vérifiez le consentement parental et ne collectez que ce qu'exige l'activité.
    - Consultez la loi 15.211/2025 (ECA Digital) si des mineurs utilisent votre service en ligne.
deletion:
  questions:
    - Devons-nous toujours supprimer les données sur demande selon la LGPD ?
  answer: Le droit à la suppression de la LGPD couvre les données traitées sur la base du consentement et celles qui sont inutiles, excessives ou traitées illicitement. Vous pouvez garder ce qu'exige une obligation légale ou réglementaire, et devez en donner la raison à la personne.
  steps:
    - Supprimez ce que vous pouvez et expliquez ce qui reste.
employees:
  questions:
    - La LGPD couvre-t-elle les données des salariés ?
  answer: La LGPD couvre toute personne physique identifiable, y compris les salariés, les candidats et les contacts professionnels. Les employeurs se fondent généralement sur le contrat, les obligations légales ou l'intérêt légitime plutôt que sur le consentement.
  steps:
    - Ajoutez les traitements RH à votre registre et remettez une notice au personnel.
eu-sccs:
  questions:
    - Les clauses contractuelles types de l'UE peuvent-elles simplement remplacer celles du Brésil selon la LGPD ?
  answer: Les clauses types de la LGPD sont celles que fixe l'ANPD. Ses règles les exigent sans modification, et des clauses étrangères ne valent que si l'ANPD les reconnaît comme équivalentes.
  steps:
    - Ajoutez au contrat les clauses de la résolution 19/2024 de l'ANPD.
foreign-cloud:
  questions:
    - Héberger des données personnelles chez un fournisseur cloud à l'étranger est-il un transfert international selon la LGPD ?
  answer: Stocker des données personnelles chez un fournisseur hors du Brésil est un transfert international selon la LGPD. Il exige un mécanisme de transfert, généralement les clauses contractuelles types de l'ANPD, sauf si la destination a été reconnue comme adéquate.
  steps:
    - Vérifiez que les conditions du fournisseur incluent les clauses brésiliennes.
lawsuits:
  questions:
    - Les particuliers peuvent-ils agir en justice sur le fondement de la LGPD ?
  answer: La LGPD permet de demander, individuellement ou collectivement, réparation du dommage matériel ou moral causé par un traitement illicite, et le juge peut renverser la charge de la preuve. Un sous-traitant est solidairement responsable s'il a enfreint la loi ou des instructions licites.
  steps:
    - Conservez les preuves de vos garanties et convenez de la responsabilité avec les fournisseurs.
legitimate-interest:
  questions:
    - Quand pouvons-nous nous fonder sur l'intérêt légitime selon la LGPD ?
  answer: La LGPD admet l'intérêt légitime pour une finalité concrète et légitime, avec les données strictement nécessaires, de façon transparente et dans le respect des attentes et des droits de la personne ; jamais pour des données sensibles. Les orientations de l'ANPD recommandent une mise en balance documentée.
  steps:
    - Rédigez la mise en balance avant de commencer.
records:
  questions:
    - La LGPD exige-t-elle un registre des traitements ?
  answer: La LGPD impose aux responsables du traitement comme aux sous-traitants de consigner leurs opérations de traitement, surtout celles fondées sur l'intérêt légitime, sans seuil d'effectif. Les règles de l'ANPD permettent aux petites entreprises éligibles de tenir un registre simplifié.
  steps:
    - Recensez chaque activité avec sa finalité, sa base, ses données, ses destinataires et sa durée de conservation.
gdpr-enough:
  questions:
    - La conformité au RGPD satisfait-elle automatiquement à la LGPD ?
  answer: Un programme RGPD couvre une grande partie de la LGPD, mais pas tout. Le Brésil exige un délégué publiquement nommé, des réponses aux demandes d'accès sous 15 jours, la notification des incidents à l'ANPD et ses propres mécanismes de transfert.
  steps:
    - Ajoutez une section Brésil à votre politique de confidentialité, à votre procédure sur les droits et à votre plan de réponse aux incidents.
incident-records:
  questions:
    - Combien de temps faut-il conserver les enregistrements d'incidents selon la LGPD ?
  answer: La résolution 15/2024 de l'ANPD, prise en application de la LGPD, impose aux responsables du traitement de conserver au moins cinq ans la trace de chaque incident de sécurité touchant des données personnelles, qu'il ait été notifié ou non.
  steps:
    - Fixez cinq ans comme minimum pour votre registre des incidents.
not-enough-for-gdpr:
  questions:
    - La conformité à la LGPD suffit-elle pour le RGPD ?
  answer: La conformité à la LGPD ne satisfait pas à elle seule au RGPD. Le RGPD a des bases légales et des délais différents, prescrit le contenu des contrats de sous-traitance et peut exiger un représentant dans l'UE.
  steps:
    - Faites une analyse d'écart, en commençant par vos contrats de sous-traitance.
public-data:
  questions:
    - La LGPD protège-t-elle les données personnelles accessibles au public ?
  answer: Les données personnelles accessibles au public restent soumises à la LGPD, et leur usage doit respecter la finalité pour laquelle elles ont été rendues publiques. Celles qu'une personne a manifestement rendues publiques n'exigent pas de consentement, mais les principes et ses droits restent applicables.
  steps:
    - Consignez la source, la finalité et la base avant de collecter.
recruitment-data:
  questions:
    - Que pouvons-nous demander aux candidats selon la LGPD ?
  answer: La LGPD limite les données de recrutement à ce qu'exige le poste, comme les coordonnées, l'expérience et les qualifications, et interdit tout usage discriminatoire. Les données sensibles, comme la santé, la religion, la politique ou l'appartenance syndicale, exigent l'une des bases spéciales plus étroites.
  steps:
    - Supprimez toute question que vous ne pouvez pas relier au poste.
sole-trader-data:
  questions:
    - Quand la LGPD couvre-t-elle les données d'un MEI ou d'un entrepreneur individuel ?
  answer: La LGPD protège les personnes physiques et non les personnes morales, mais les données d'un MEI ou d'un autre entrepreneur individuel identifient généralement la personne qui est derrière. Traitez son nom, son CPF, son adresse et ses coordonnées comme des données personnelles.
  steps:
    - Incluez les entrepreneurs individuels dans votre inventaire des données.
staff-health-display:
  questions:
    - La LGPD permet-elle de dire aux collègues de quelle maladie souffre un salarié ?
  answer: "La maladie d'un salarié est une donnée sensible selon la LGPD, et l'afficher aux collègues contrevient au principe de nécessité. L'intérêt légitime n'est pas disponible pour les données sensibles : réservez-la donc à ceux qui en ont besoin pour une finalité licite."
  steps:
    - Dites seulement à l'équipe que la personne est absente.
cookies:
  questions:
    - Qu'exige la LGPD pour les cookies ?
  answer: La LGPD n'a pas de règle propre aux cookies, mais ceux qui collectent des données personnelles exigent une base légale et une information claire. Les orientations de l'ANPD privilégient le consentement pour les cookies publicitaires, les cookies non essentiels étant désactivés par défaut et faciles à refuser.
  steps:
    - Proposez l'acceptation et le refus avec la même visibilité, en portugais.
localisation:
  questions:
    - La LGPD exige-t-elle que les données soient stockées au Brésil ?
  answer: La LGPD ne contient aucune règle de localisation des données. Les données personnelles peuvent être hébergées à l'étranger si le transfert repose sur un mécanisme de l'article 33, comme l'adéquation ou les clauses types de l'ANPD.
  steps:
    - Vérifiez la présence des clauses dans votre contrat cloud, ainsi que toute règle sectorielle.
personal-data:
  questions:
    - Qu'est-ce qu'une donnée personnelle selon la LGPD ?
  answer: Selon la LGPD, est une donnée personnelle toute information sur une personne physique identifiée ou identifiable, comme un nom, un numéro CPF ou une adresse e-mail. Les données sur les entreprises ne sont pas couvertes, pas plus que celles anonymisées sans retour raisonnablement possible.
  steps:
    - Incluez les identifiants indirects dans votre cartographie des données.
retention:
  questions:
    - Combien de temps peut-on conserver des données selon la LGPD ?
  answer: "La LGPD ne fixe aucune durée : les données doivent être supprimées dès que leur finalité ou la durée prévue prend fin. L'article 16 permet de les conserver ensuite pour une obligation légale, l'étude d'un organisme de recherche, un transfert licite à un tiers, ou votre propre usage une fois anonymisées."
  steps:
    - Rédigez un référentiel de conservation tenant compte des règles fiscales et du travail brésiliennes.
sensitive-definition:
  questions:
    - Qu'est-ce qu'une donnée sensible selon la LGPD ?
  answer: Selon la LGPD, les données sensibles concernent l'origine raciale ou ethnique, la religion, les opinions politiques, l'appartenance à un syndicat ou à une organisation religieuse, philosophique ou politique, la santé, la vie sexuelle, la génétique ou la biométrie. Les numéros CPF et les informations financières sont des données personnelles mais ne figurent pas dans cette liste.
  steps:
    - Signalez ces catégories dans votre registre des traitements.
valid-consent:
  questions:
    - Qu'est-ce qui rend un consentement valable selon la LGPD ?
  answer: Le consentement au sens de la LGPD doit être libre, éclairé et univoque, donné pour des finalités déterminées, prouvable par le responsable du traitement et facile à retirer sans frais. Dans un contrat écrit, il exige une clause mise en évidence, et les autorisations générales sont nulles.
  steps:
    - Demandez-le séparément pour chaque finalité et journalisez la réponse.
