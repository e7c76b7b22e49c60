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
