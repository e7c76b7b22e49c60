what-is-it:
  questions:
    - Qu'est-ce que la PIPL chinoise ?
    - loi chinoise sur la protection des informations personnelles explication
    - On commence à vendre en Chine et on nous a dit qu'elle a sa propre loi sur la vie privée. De quoi s'agit-il ?
  answer: La loi sur la protection des informations personnelles (PIPL) est la loi générale chinoise sur la vie privée, en vigueur depuis le 1er novembre 2021. Elle repose largement sur le consentement, exige un consentement distinct pour les données sensibles, le partage et l'exportation, et restreint les transferts hors de Chine.
  steps:
    - Cartographiez ce que vous collectez en Chine et où cela va.
foreign-companies:
  questions:
    - La PIPL peut-elle s'appliquer à des entreprises hors de Chine ?
    - PIPL extraterritoriale ?
    - On n'a pas de bureau en Chine, mais on y vend en ligne. Sa loi sur la vie privée pourrait-elle nous atteindre ?
  answer: La PIPL s'applique aux traitements effectués à l'étranger qui servent à proposer des produits ou services à des personnes en Chine ou à analyser leur comportement, ainsi qu'à tout traitement effectué en Chine. Ce qui compte est le lieu où se trouvent les personnes, pas leur nationalité.
  steps:
    - Vérifiez si vous ciblez ou suivez des personnes en Chine continentale.
vs-gdpr:
  questions:
    - En quoi la PIPL diffère-t-elle du RGPD ?
    - PIPL vs RGPD
    - On suit déjà les règles européennes sur la vie privée. Que demande la Chine en plus ?
  answer: À la différence du RGPD, la PIPL ne connaît pas la base de l'intérêt légitime et exige un consentement distinct pour les données sensibles, le partage et l'exportation. Elle a ses propres mécanismes d'exportation, oblige certains responsables à stocker les données en Chine, impose une notification immédiate des violations et permet d'infliger des amendes aux dirigeants à titre personnel.
  steps:
    - Revoyez pour la Chine vos bases légales, vos écrans de consentement et vos transferts.
getting-started:
  questions:
    - Comment se conformer à la PIPL ?
    - check-list conformité PIPL
    - On ouvre à Shanghai. Par où commencer côté vie privée ?
  answer: Pour la PIPL, cartographiez vos données, choisissez une base légale, informez les personnes et recueillez un consentement distinct quand il le faut. Réalisez ensuite les analyses d'impact, arrêtez la voie de toute exportation, signez les contrats fournisseurs et mettez en place la sécurité, la gestion des droits, la réponse aux incidents et des audits réguliers.
  steps:
    - Commencez par les données sensibles et tout ce qui sort de Chine.
legal-bases:
  questions:
    - Quelles sont les bases légales de la PIPL ?
    - PIPL exceptions au consentement
    - Quand peut-on utiliser les informations de quelqu'un en Chine sans lui demander la permission ?
  answer: "La PIPL compte sept bases : le consentement ; la nécessité pour un contrat ou pour la gestion des RH selon des règles de travail licites ; une obligation légale ; une urgence sanitaire ou autre ; l'information d'intérêt public ; l'usage raisonnable d'informations licitement publiques ; et d'autres motifs prévus par la loi. Le consentement n'est pas nécessaire lorsque l'une des six autres s'applique."
  steps:
    - Consignez une base pour chaque finalité.
legitimate-interests:
  questions:
    - Peut-on invoquer l'intérêt légitime selon la PIPL ?
    - base de l'intérêt légitime disponible en Chine ?
    - En Europe, on justifie la mesure d'audience par nos propres besoins, sans demander. Cette justification existe-t-elle en Chine ?
  answer: La PIPL ne connaît pas la base de l'intérêt légitime. Les activités qui reposent sur elle en Europe, comme le marketing et la mesure d'audience, exigent en général un consentement en Chine, sauf si une autre base prévue convient.
  steps:
    - Réaffectez chaque finalité qui repose sur l'intérêt légitime.
separate-consent:
  questions:
    - Quand la PIPL exige-t-elle un consentement distinct ?
    - PIPL consentement séparé définition
    - Notre appli chinoise a une seule case pour toute la politique de confidentialité. Qu'est-ce qui demande sa propre case ?
  answer: Lorsque la base est le consentement, la PIPL exige un consentement distinct pour le partage avec un autre responsable, la publication, le traitement d'informations sensibles, l'exportation et l'usage d'images de caméras publiques à d'autres fins que la sécurité. En pratique, cela signifie un accord propre à cette activité, non groupé avec l'acceptation générale d'une politique de confidentialité.
  steps:
    - Ajoutez une demande distincte pour chacune de ces activités.
employee-data:
  questions:
    - Faut-il le consentement des salariés selon la PIPL ?
    - PIPL base gestion des RH
    - Qu'est-ce qui nous permet de garder les données de paie et de présence de notre personnel en Chine ?
  answer: La PIPL permet un traitement sans consentement lorsqu'il est nécessaire au contrat de travail, ou à la gestion des RH selon des règles de travail légalement adoptées ou un contrat collectif. Le personnel doit tout de même être informé, et les usages qui dépassent cette nécessité exigent un consentement ou une autre base.
  steps:
    - Décrivez les usages des données RH dans un règlement du personnel dûment adopté.
sensitive:
  questions:
    - Que sont les informations personnelles sensibles selon la PIPL ?
    - Chine données sensibles catégories et règles
    - Quels types d'informations personnelles demandent un soin particulier en Chine ?
  answer: Selon la PIPL, les informations sensibles comprennent la biométrie, la religion, l'identité particulière, la santé, les comptes financiers, les déplacements et toute information sur des enfants de moins de 14 ans. Leur traitement exige une finalité précise, une réelle nécessité, des protections strictes, une analyse d'impact préalable et, lorsque la base est le consentement, un consentement distinct.
  steps:
    - Signalez ces catégories et dites aux personnes pourquoi vous en avez besoin.
export-routes:
  questions:
    - Comment transférer des informations personnelles hors de Chine selon la PIPL ?
    - Chine mécanismes de transfert transfrontalier de données
    - Notre bureau de Shanghai veut envoyer des dossiers clients au siège en Europe. Quelles sont les voies légales ?
  answer: "Sauf exemption, la PIPL impose l'une de trois voies pour l'exportation : une évaluation de sécurité par l'Administration du cyberespace de Chine, son contrat type ou une certification. Il vous faut aussi une analyse d'impact, une information des personnes et, lorsque la base est le consentement, un consentement distinct."
  steps:
    - Pour choisir la voie, comptez les personnes dont vous avez exporté les données depuis le 1er janvier.
localisation:
  questions:
    - La PIPL oblige-t-elle toutes les entreprises à stocker les informations personnelles en Chine ?
    - localisation des données en Chine obligatoire pour tous ?
    - Le simple fait d'avoir des clients chinois nous oblige-t-il à avoir des serveurs sur place ?
  answer: La PIPL impose le stockage en Chine aux opérateurs d'infrastructures d'information critiques et aux responsables qui dépassent le volume fixé par l'Administration du cyberespace de Chine. Les autres peuvent exporter s'ils remplissent les conditions de transfert, même si certains secteurs ont leurs propres règles de localisation.
  steps:
    - Vérifiez vos volumes et les règles de votre secteur.
security-assessment:
  questions:
    - Quand une évaluation de sécurité de la CAC est-elle requise pour exporter des données ?
    - Chine seuils évaluation de sécurité
    - À partir de quel volume le gouvernement chinois doit-il approuver nos envois de données à l'étranger ?
  answer: Selon les dispositions chinoises de 2024, une évaluation de sécurité de la CAC est nécessaire pour exporter des informations personnelles sur 1 million de personnes ou plus, ou des informations sensibles sur 10 000 ou plus, comptées depuis le 1er janvier de chaque année. Les opérateurs d'infrastructures critiques et les exportateurs de données importantes en ont aussi besoin, sauf exemption.
  steps:
    - Suivez le cumul des exportations et déposez la demande bien avant d'atteindre un seuil.
export-exemptions:
  questions:
    - Quels transferts sont exemptés des mécanismes chinois d'exportation de données ?
    - PIPL exemptions transfrontalières 100 000
    - On n'envoie à l'étranger que les noms et e-mails de quelques milliers de clients chinois par an. Quels allègements existent pour les petits volumes ?
  answer: Les dispositions chinoises de 2024 dispensent de l'évaluation de sécurité, du contrat type et de la certification les transferts nécessaires à un contrat, aux RH ou à une urgence, ainsi que les données non sensibles sur moins de 100 000 personnes par an, sauf si vous exploitez une infrastructure critique. Les obligations d'information, de consentement et d'analyse d'impact de la PIPL restent applicables.
  steps:
    - Consignez l'exemption invoquée et votre décompte annuel.
    - Vérifiez que rien n'est classé parmi les données importantes, que ces exemptions ne couvrent pas.
officer:
  questions:
    - Quand la PIPL exige-t-elle un responsable de la protection des informations personnelles ?
    - Chine seuil DPO
    - Combien d'utilisateurs chinois peut-on avoir avant de devoir nommer quelqu'un pour la vie privée ?
  answer: La PIPL exige un responsable de la protection des informations personnelles au-delà d'un volume que les mesures chinoises de 2025 sur l'audit fixent aux informations de 1 million de personnes. Ses coordonnées doivent être publiées, et son nom et ses coordonnées déclarés aux autorités.
  steps:
    - Comptez les personnes en Chine dont vous détenez les informations.
impact-assessment:
  questions:
    - Quand la PIPL exige-t-elle une analyse d'impact ?
    - Chine critères PIPIA
    - Quels usages d'informations personnelles en Chine demandent d'abord un examen écrit des risques ?
  answer: La PIPL exige une analyse d'impact avant de traiter des informations sensibles, de prendre des décisions automatisées, de sous-traiter, partager, publier ou exporter des informations, ou de procéder à tout autre traitement ayant un effet majeur sur les personnes.
  steps:
    - Intégrez l'analyse à la validation des projets et des fournisseurs.
breach:
  questions:
    - Sous quel délai faut-il notifier une violation de données selon la PIPL ?
    - Chine délai notification violation
    - Les informations de nos clients chinois ont fuité. Qui faut-il prévenir, et quand ?
  answer: La PIPL exige de remédier immédiatement et d'avertir les autorités et les personnes touchées lorsque des informations ont ou peuvent avoir été divulguées, altérées ou perdues ; elle ne fixe pas de délai de 72 heures. Les règles chinoises distinctes sur le signalement des incidents fixent des délais de quelques heures pour les incidents plus graves.
  steps:
    - Contactez aussitôt un avocat chinois et préparez la notification.
fines:
  questions:
    - Quelles sont les amendes prévues par la PIPL ?
    - loi chinoise vie privée sanction maximale
    - Combien cela pourrait-il coûter à la société de mal gérer des informations personnelles en Chine ?
  answer: Les infractions graves à la PIPL exposent à des amendes allant jusqu'à 50 millions de yuans ou 5 % du chiffre d'affaires de l'année précédente, et à une éventuelle suspension d'activité ou perte de licences. Les infractions ordinaires entraînent une injonction de corriger, un avertissement et la confiscation des gains, avec jusqu'à 1 million de yuans en cas de refus de corriger.
  steps:
    - Exécutez immédiatement toute injonction de corriger.
audits:
  questions:
    - À quelle fréquence la PIPL exige-t-elle un audit de conformité ?
  answer: La PIPL impose à tout responsable du traitement d'auditer régulièrement sa conformité. Les mesures chinoises de 2025 sur l'audit prévoient au moins un audit tous les deux ans pour ceux qui détiennent des informations sur plus de 10 millions de personnes, et les autorités peuvent ordonner un audit externe après un incident ou si elles constatent un risque élevé.
  steps:
    - Fixez une périodicité d'audit et conservez les rapports.
automated-decisions:
  questions:
    - Qu'exige la PIPL pour les décisions automatisées et la personnalisation ?
  answer: Selon la PIPL, les décisions automatisées doivent être transparentes et équitables, sans différences de prix déraisonnables, et le marketing personnalisé doit offrir une option non personnalisée ou un refus facile. Pour les décisions ayant un effet majeur, les personnes peuvent exiger une explication et refuser une décision purement automatisée.
  steps:
    - Ajoutez un interrupteur pour la personnalisation et réalisez une analyse d'impact.
deletion:
  questions:
    - Quand faut-il supprimer les informations personnelles selon la PIPL ?
  answer: La PIPL n'autorise la conservation que pour la durée la plus courte nécessaire à la finalité. Supprimez-les spontanément dès que la finalité, le service ou la durée de conservation prend fin, que le consentement est retiré ou que le traitement était illicite ; si la loi impose la conservation ou que la suppression est techniquement difficile, bornez-vous à les stocker et à les sécuriser.
  steps:
    - Fixez une durée de conservation pour chaque finalité.
hr-export:
  questions:
    - Pouvons-nous envoyer les données de salariés chinois au siège à l'étranger selon la PIPL ?
  answer: Les dispositions chinoises de 2024 exemptent les données des salariés des trois mécanismes d'exportation lorsque le transfert est réellement nécessaire à la gestion transfrontalière des ressources humaines en vertu de règlements du travail et de conventions collectives licites. La PIPL exige toujours l'information du personnel et une analyse d'impact.
  steps:
    - Justifiez chaque champ envoyé et prévoyez le transfert dans votre règlement du travail.
anonymised-vs-deidentified:
  questions:
    - En quoi l'anonymisation diffère-t-elle de la désidentification selon la PIPL chinoise ?
  answer: Selon les articles 4 et 73 de la PIPL, une information désidentifiée ne permet pas d'identifier quelqu'un sans information supplémentaire et reste une information personnelle. Une information anonymisée ne permet d'identifier personne et ne peut pas être rétablie ; elle échappe donc à la loi.
  steps:
    - Considérez les données masquées ou tokenisées comme toujours couvertes.
children:
  questions:
    - Quel est l'âge du consentement pour les données des enfants selon la PIPL ?
  answer: Selon la PIPL, traiter les informations d'un enfant de moins de 14 ans exige le consentement d'un parent ou d'un tuteur et des règles de traitement dédiées. Toutes ces informations sont considérées comme sensibles.
  steps:
    - Ajoutez un contrôle d'âge et une politique de confidentialité pour les enfants.
contract-filing:
  questions:
    - Quand faut-il déposer le contrat type chinois ?
  answer: Le contrat type chinois doit être déposé auprès du bureau provincial de l'Administration du cyberespace de Chine dans les 10 jours ouvrés suivant sa prise d'effet, avec le rapport d'analyse d'impact.
  steps:
    - Terminez l'analyse d'impact avant de signer.
face-only-option:
  questions:
    - La reconnaissance faciale peut-elle être le seul moyen de vérifier l'identité en Chine lorsqu'une autre méthode conviendrait ?
  answer: Les mesures chinoises de 2025 sur la reconnaissance faciale interdisent d'en faire le seul moyen de vérification lorsqu'un autre conviendrait. Les données faciales sont sensibles selon la PIPL et doivent normalement rester sur l'appareil, sauf disposition légale contraire ou consentement distinct de la personne.
  steps:
    - Proposez un badge ou un code et réalisez une analyse d'impact.
assessment-in-house:
  questions:
    - Qui peut réaliser une analyse d'impact PIPL ?
  answer: La PIPL met l'analyse d'impact à la charge du responsable du traitement et n'exige pas de tiers ; vous pouvez donc la réaliser vous-même. Conservez le rapport et les enregistrements du traitement au moins trois ans.
  steps:
    - Affectez-y des collaborateurs du juridique, de la sécurité et des métiers.
cameras:
  questions:
    - Que dit la PIPL de la vidéosurveillance et de la reconnaissance faciale dans les lieux publics ?
  answer: Selon la PIPL, les caméras et dispositifs d'identification dans les lieux publics doivent être nécessaires à la sécurité publique et clairement signalés. Utiliser les images ou les identités à toute autre fin, comme le marketing, exige un consentement distinct, et les données faciales sont des informations sensibles.
  steps:
    - Consultez les mesures chinoises de 2025 sur la reconnaissance faciale avant toute installation.
entrusted-consent:
  questions:
    - La PIPL exige-t-elle un consentement distinct pour recourir à un sous-traitant en Chine ?
  answer: La PIPL n'exige pas de consentement distinct pour confier un traitement à un prestataire, pourvu que le traitement lui-même ait une base légale. Il vous faut un contrat, une supervision et une analyse d'impact préalable ; le partage avec un responsable indépendant ou l'exportation obéit à d'autres règles.
  steps:
    - Vérifiez que le prestataire ne poursuit aucune finalité propre.
group-sharing:
  questions:
    - La PIPL traite-t-elle une société affiliée utilisant nos données comme un responsable du traitement distinct ?
  answer: "La PIPL ne prévoit pas d'exemption de groupe : donner des informations personnelles à une société affiliée pour ses propres finalités est une communication à un autre responsable, qui exige une information, une analyse d'impact et normalement un consentement distinct. Une affiliée agissant uniquement sur vos instructions est un sous-traitant et il lui faut un contrat."
  steps:
    - Déterminez le rôle de chaque société du groupe avant tout partage.
refuse-service:
  questions:
    - Pouvons-nous refuser le service à une personne qui décline un usage non essentiel de ses données selon la PIPL ?
  answer: La PIPL interdit de refuser un produit ou un service parce qu'une personne ne donne pas ou retire son consentement, sauf si les informations sont nécessaires pour le fournir. La collecte doit aussi se limiter au minimum nécessaire à la finalité.
  steps:
    - Faites fonctionner le service de base sans les autorisations facultatives.
hong-kong:
  questions:
    - La PIPL est-elle la loi de protection des données de Hong Kong ?
  answer: Hong Kong et Macao ont leurs propres lois sur la vie privée ; celle de Hong Kong est la Personal Data (Privacy) Ordinance. La PIPL atteint néanmoins les entreprises qui y servent des personnes en Chine continentale, et envoyer des données du continent vers l'un ou l'autre constitue une exportation.
  steps:
    - Traitez à part les données de Chine continentale dans votre cartographie.
personal-liability:
  questions:
    - Les dirigeants peuvent-ils être personnellement condamnés à une amende selon la PIPL ?
  answer: Les personnes directement responsables encourent des amendes PIPL de 10 000 à 100 000 RMB lorsqu'une infraction ordinaire n'est pas corrigée comme ordonné. Dans les cas graves, le montant passe entre 100 000 et 1 million de RMB, avec une possible interdiction temporaire d'occuper des postes de direction.
  steps:
    - Consignez les risques que vous signalez et les décisions prises.
representative:
  questions:
    - Une entreprise étrangère soumise à la PIPL doit-elle avoir un représentant en Chine ?
  answer: Un responsable du traitement étranger relevant de la PIPL doit créer un bureau dédié ou désigner un représentant en Chine pour les questions d'informations personnelles, et en communiquer le nom et les coordonnées aux autorités.
  steps:
    - Désignez le représentant par écrit et déposez ses coordonnées.
request-deadline:
  questions:
    - De quel délai disposons-nous pour répondre à une demande d'accès selon la PIPL ?
  answer: La PIPL exige de satisfaire rapidement les demandes d'accès et ne fixe aucun nombre de jours. Les entreprises retiennent couramment 15 jours ouvrés, le délai des règles chinoises sur les applications.
  steps:
    - Fixez un délai interne et indiquez-le dans votre politique de confidentialité.
rights:
  questions:
    - Quels droits les personnes ont-elles selon la PIPL ?
  answer: La PIPL permet aux personnes de consulter, copier, corriger et supprimer leurs informations, d'en limiter ou d'en refuser le traitement, de se faire expliquer les règles de traitement et, si les conditions officielles sont remplies, de les faire transmettre à un autre responsable. Les refus doivent être motivés et peuvent être contestés en justice.
  steps:
    - Proposez un canal de demande pratique en chinois.
sharing:
  questions:
    - Qu'exige la PIPL avant de partager des données avec une autre entreprise ?
  answer: Avant de donner des informations personnelles à un autre responsable du traitement, la PIPL exige une analyse d'impact et une information sur le nom, les coordonnées, les finalités et les méthodes du destinataire et sur les types d'informations. Un consentement distinct est aussi nécessaire, sauf si une base légale autre que le consentement s'applique.
  steps:
    - Tenez une liste des destinataires consultable par les utilisateurs.
valid-consent:
  questions:
    - Qu'est-ce qui rend un consentement valable selon la PIPL ?
  answer: Le consentement au sens de la PIPL doit être pleinement éclairé, volontaire et explicite, et doit être recueilli à nouveau si la finalité, la méthode ou les types d'informations changent. Les personnes doivent pouvoir le retirer facilement, même si le traitement antérieur reste valable.
  steps:
    - Utilisez des cases non cochées et journalisez chaque consentement.
