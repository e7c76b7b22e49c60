what-is-itil:
  questions:
    - Qu'est-ce qu'ITIL ?
    - ITIL définition
    - Les offres d'emploi en support informatique parlent sans cesse d'ITIL. Qu'est-ce que c'est ?
  answer: ITIL est un corpus de recommandations très répandu sur la gestion des services informatiques, couvrant des pratiques comme la gestion des incidents, des problèmes, des changements et des niveaux de service. Il est volontaire et fait pour être adapté.
  steps:
    - Commencez par les incidents, les demandes et les changements.
itil-vs-20000:
  questions:
    - Quelle est la différence entre ITIL et ISO 20000 ?
    - ITIL vs ISO 20000
    - Un appel d'offres demande la preuve qu'on gère bien nos services informatiques. Lequel des deux référentiels nous la donne ?
  answer: ITIL est un ensemble de recommandations, surtout connu pour les qualifications détenues par des personnes. ISO 20000-1 fixe des exigences auditables selon lesquelles le système de management des services d'une organisation peut être certifié.
  steps:
    - Vérifiez si le client veut du personnel qualifié ou un certificat d'entreprise.
audit-evidence:
  questions:
    - Que vérifiera un auditeur au centre de services ?
    - help desk preuves d'audit tickets
    - Je dirige le support informatique et l'auditeur veut une heure avec moi. Que va-t-il regarder ?
  answer: Les auditeurs échantillonnent en général des tickets d'incident, d'accès et de changement pour vérifier la justesse de la priorité, l'approbation avant l'action, les horodatages et la bonne clôture. Ils posent aussi des questions sur les contrôles d'identité, l'escalade de sécurité, les revues d'incidents majeurs et les rapports de niveau de service.
  steps:
    - Échantillonnez d'abord dix de vos propres tickets.
what-is-incident:
  questions:
    - Qu'est-ce qu'un incident dans ITIL ?
    - incident informatique définition
    - Le système est lent mais pas en panne. Qu'est-ce qui compte comme un incident ?
  answer: "Dans ITIL, un incident est une interruption imprévue d'un service ou une baisse de sa qualité : la lenteur en est donc un. La gestion des incidents vise à rétablir vite le service normal, même par un contournement."
  steps:
    - Enregistrez-le et fixez la priorité d'après l'impact et l'urgence.
incident-vs-request:
  questions:
    - Quelle est la différence entre un incident et une demande de service ?
    - incident vs demande
    - Le portable de l'un est cassé et un autre en veut un neuf. Comment enregistrer chaque cas ?
  answer: Un incident, c'est quelque chose de cassé ou de dégradé. Une demande de service porte sur quelque chose de normal et convenu à l'avance, comme du matériel, un accès ou une information ; les distinguer préserve le sens des objectifs et des statistiques de pannes.
  steps:
    - Donnez à chacun son propre type de ticket.
incident-steps:
  questions:
    - Quelles sont les étapes de la gestion des incidents selon ISO 20000 ?
    - déroulement processus de gestion des incidents
    - Un utilisateur signale une panne. Que doit-il se passer jusqu'à ce que ce soit réglé ?
  answer: ISO 20000-1 exige que chaque incident soit enregistré, classé, priorisé selon l'impact et l'urgence, escaladé si nécessaire, résolu et clos.
  steps:
    - Reprenez ces étapes dans les statuts de vos tickets.
priority:
  questions:
    - Comment prioriser les incidents ?
    - matrice de priorité impact urgence
    - Tout le monde dit que son problème est urgent. Comment décider de ce qui passe en premier ?
  answer: Priorisez les incidents selon l'impact, c'est-à-dire la part de l'activité touchée, et l'urgence, c'est-à-dire la vitesse à laquelle le préjudice croît. Une matrice simple permet au centre de services de fixer la priorité de façon cohérente, quel que soit le demandeur.
  steps:
    - Convenez de la matrice avec les métiers et ajoutez des exemples.
p1-p4:
  questions:
    - Que signifient P1, P2, P3 et P4 ?
    - définitions niveaux de priorité des tickets
    - Le support a classé mon problème en P3. À quoi correspondent ces niveaux ?
  answer: "Typiquement, P1 est un service critique à l'arrêt, P2 une dégradation sérieuse ou de nombreux utilisateurs touchés, P3 un impact limité avec un contournement, et P4 un problème mineur. Aucune norme ne fixe ces niveaux : ce sont donc les définitions de votre accord qui font foi."
  steps:
    - Inscrivez les définitions dans le SLA.
major-incident:
  questions:
    - Comment gérer un incident majeur ?
    - processus incident majeur
    - Notre système principal est en panne pour tout le monde. Comment s'organiser ?
  answer: ISO 20000-1 exige que les incidents majeurs soient définis à l'avance et traités selon une procédure documentée, avec un responsable désigné, une direction tenue informée et une revue après coup. En pratique, ouvrez une seule conférence, séparez la réparation de la communication et tenez une chronologie.
  steps:
    - Décidez dès maintenant qui peut en déclarer un.
security-ticket:
  questions:
    - Que doit faire le centre de services d'un incident de sécurité présumé ?
    - help desk escalade incident de sécurité
    - Une personne appelle pour dire que ses fichiers sont soudain illisibles. Que doit faire le technicien ?
  answer: Le centre de services devrait noter l'heure et les faits d'un incident de sécurité présumé, l'escalader aussitôt au contact sécurité et ne prendre que les mesures de confinement convenues d'avance, comme déconnecter l'appareil. Il ne devrait rien effacer ni réinstaller, car cela détruit les preuves.
  steps:
    - Restreignez l'accès au ticket et téléphonez plutôt que d'attendre dans une file.
incident-vs-problem:
  questions:
    - Quelle est la différence entre un incident et un problème dans ITIL ?
    - incident vs problème
    - On redémarre le serveur chaque semaine et ça remarche. Où est l'incident et où est le problème ?
  answer: L'incident est la perturbation, et prend fin une fois le service rétabli. Le problème est la cause, ou la cause potentielle, d'un ou plusieurs incidents, et a sa propre fiche pour pouvoir être éliminé.
  steps:
    - Reliez les incidents récurrents à une seule fiche de problème.
change-types:
  questions:
    - Que sont les changements standard, normaux et urgents dans ITIL ?
    - types de changement
    - Le formulaire demande auquel des trois types appartient mon changement. Comment le savoir ?
  answer: Un changement standard est à faible risque, répétable et autorisé à l'avance. Un changement normal est évalué et autorisé individuellement, et un changement urgent suit un circuit plus rapide parce qu'attendre causerait un grave préjudice.
  steps:
    - Définissez les trois, avec des exemples, dans votre politique de changement.
change-steps:
  questions:
    - Quelles sont les étapes de la gestion des changements informatiques ?
    - déroulement processus de gestion des changements
    - On modifie les systèmes en production quand ça nous chante. À quoi ressemblerait un vrai processus ?
  answer: Enregistrez chaque changement informatique, évaluez son risque, testez-le, prévoyez comment l'annuler, faites-le approuver et planifiez-le. Ensuite, vérifiez le résultat et mettez à jour les enregistrements.
  steps:
    - Proportionnez les étapes au risque.
cab-required:
  questions:
    - ISO 20000 ou ISO 27001 exige-t-elle un comité consultatif des changements ?
    - CAB obligatoire ?
    - On est dix ingénieurs. Nous faut-il un comité hebdomadaire pour approuver nos changements en vue de l'audit ?
  answer: Ni ISO 20000-1 ni ISO 27001 n'exige de comité consultatif des changements. Les changements doivent être évalués et autorisés, ce que peut faire un pair ou le responsable du service.
  steps:
    - Indiquez qui peut approuver chaque type de changement.
emergency-change:
  questions:
    - Comment traiter un changement urgent ?
    - changement urgent approbation a posteriori
    - Il est 2 h du matin, la production est à l'arrêt et la correction ne peut pas attendre une validation. Quelle est la bonne façon de faire ?
  answer: Pour un changement urgent, obtenez l'approbation rapide d'une personne désignée, testez ce que vous pouvez et appliquez la correction. Enregistrez-le ensuite et faites-le revoir, couramment sous un ou deux jours ouvrés.
  steps:
    - Désignez à l'avance les approbateurs d'astreinte.
    - N'utilisez pas ce circuit pour rattraper une planification tardive.
pull-request:
  questions:
    - Une pull request peut-elle tenir lieu d'approbation de changement ?
    - PR GitHub vaut enregistrement de changement ?
    - Chaque modification du code est relue par un collègue et testée automatiquement avant fusion. Cela peut-il être notre trace d'approbation ?
  answer: Une pull request relue, avec des tests automatisés, peut être à la fois l'approbation et l'enregistrement d'un changement selon ISO 27001. Les auditeurs vérifient en général que la relecture est imposée et que les déploiements y sont rattachés.
  steps:
    - Activez la protection des branches et décrivez ce circuit dans votre politique.
self-approval:
  questions:
    - La personne qui réalise un changement devrait-elle aussi l'approuver ?
    - approuver son propre changement ok ?
    - On a huit ingénieurs et chacun valide son propre travail pour la mise en production. Est-ce suffisant ?
  answer: "Réaliser et approuver un changement sont des tâches incompatibles : quelqu'un d'autre devrait donc l'approuver. Ce n'est que si l'équipe est trop petite que les auditeurs acceptent des substituts, comme la journalisation avec une revue indépendante après coup."
  steps:
    - Bloquez l'auto-approbation dans vos outils.
what-is-sla:
  questions:
    - Qu'est-ce qu'un accord de niveau de service, et que doit-il contenir ?
    - contenu SLA
    - Un client veut nos promesses de support par écrit. Que doit dire le document ?
  answer: Un accord de niveau de service consigne un service et ses performances convenues ; ISO 20000-1 exige des objectifs, des limites de charge et des exceptions. La plupart indiquent aussi les horaires du support, les priorités, le mode de mesure des résultats, l'escalade et les éventuelles compensations.
  steps:
    - Mesurez les performances actuelles avant de promettre un chiffre.
response-vs-resolution:
  questions:
    - Quelle est la différence entre délai de réponse et délai de résolution ?
    - SLA prise en charge vs résolution GTI GTR
    - Ils avaient promis une heure, mais la réparation a pris deux jours. Que voulait dire cette heure ?
  answer: Le délai de réponse court jusqu'à ce que quelqu'un prenne en compte le ticket et commence le travail ; le délai de résolution court jusqu'au rétablissement du service. Beaucoup de SLA ne garantissent que le premier, et les réponses automatiques ne devraient normalement pas compter.
  steps:
    - Définissez quand chaque décompte démarre et s'arrête.
typical-targets:
  questions:
    - Quels sont les objectifs de SLA typiques pour chaque priorité ?
    - P1 délai de réponse et de résolution valeurs de référence
    - On fixe nos premiers délais de support. Quels chiffres utilisent les autres ?
  answer: Les objectifs courants sont une réponse en 15 à 30 minutes et une résolution en quatre heures pour P1, une heure et un jour ouvré pour P2, et plusieurs jours ouvrés pour résoudre les priorités inférieures. C'est un usage, pas une règle.
  steps:
    - Choisissez des chiffres que vos effectifs et vos fournisseurs peuvent tenir.
nines:
  questions:
    - Combien d'indisponibilité une disponibilité de 99,9 % permet-elle ?
    - trois neuf indisponibilité par mois
    - Le contrat promet 99,9 % de disponibilité. Combien de temps peut-on être en panne ?
  answer: Mesurée 24 heures sur 24, une disponibilité de 99,9 % permet environ 43 minutes d'indisponibilité sur un mois de 30 jours, soit 8,8 heures par an. Pour 99,5 %, c'est 3,6 heures par mois, et pour 99,99 % un peu plus de quatre minutes.
  steps:
    - Vérifiez la période de mesure et les exclusions.
sla-breach:
  questions:
    - Que faire quand un SLA n'est pas respecté ?
    - SLA manqué que se passe-t-il
    - On n'a pas tenu le délai de réparation promis. Et maintenant ?
  answer: Quand un objectif de SLA est manqué, prévenez le client, rendez-en compte avec exactitude, appliquez l'éventuelle compensation contractuelle et cherchez la cause. ISO 20000-1 attend que vous cherchiez à vous améliorer après un manquement, pas que vous n'en ayez jamais.
  steps:
    - Programmez des alertes avant que les tickets n'atteignent leur échéance.
kpis:
  questions:
    - Quels KPI un centre de services doit-il suivre ?
    - indicateurs help desk
    - Le patron veut un tableau de bord mensuel du support informatique. Que faut-il y mettre ?
  answer: Un centre de services devrait suivre le volume, les délais de réponse et de résolution par rapport aux objectifs, la résolution au premier contact, l'ancienneté des tickets en attente, les tickets rouverts et la satisfaction des utilisateurs. Lisez-les ensemble, car chacun peut être manipulé.
  steps:
    - Montrez les tendances et les actions qu'elles ont suscitées.
verify-caller:
  questions:
    - Comment le centre de services doit-il vérifier l'identité avant de réinitialiser un mot de passe ?
    - help desk vérification de l'appelant
    - Quelqu'un appelle en disant que son compte est bloqué. Comment savoir si c'est vraiment lui ?
  answer: "Avant une réinitialisation, vérifiez l'appelant par un élément déjà enregistré : son authentificateur, un rappel au numéro figurant au dossier, ou un contrôle en personne ou en vidéo en direct par rapport à une photo du dossier. Utilisez des contrôles plus stricts pour les comptes privilégiés."
  steps:
    - Notez la méthode dans le ticket.
    - Avertissez le titulaire du compte de chaque réinitialisation.
mfa-reset:
  questions:
    - Comment le centre de services doit-il traiter une réinitialisation de MFA ?
    - téléphone perdu procédure de réinitialisation de l'authentificateur
    - Une utilisatrice a un nouveau téléphone et ne reçoit plus ses codes de connexion. Comment l'aider sans risque ?
  answer: "Traitez une réinitialisation de MFA comme à haut risque : vérifiez la personne en face à face ou en vidéo en direct, avec une seconde confirmation indépendante, retirez l'ancien facteur et délivrez un code d'enrôlement de courte durée. Escaladez toute demande de réinitialisation simultanée du mot de passe et de la MFA."
  steps:
    - Alertez l'utilisateur par les canaux existants.
    - Faites enregistrer aux utilisateurs un facteur de secours.
ask-password:
  questions:
    - Le support peut-il parfois demander le mot de passe d'un utilisateur ?
    - help desk demander le mot de passe ok ?
    - Ça irait plus vite de configurer son portable si elle me donnait ses identifiants. Puis-je les lui demander ?
  answer: Le support ne devrait jamais demander le mot de passe ni les codes d'authentification d'un utilisateur, car cela détruit l'imputabilité et apprend aux gens à tomber dans les arnaques. Faites-le saisir par l'utilisateur, ou utilisez votre propre compte d'administration.
  steps:
    - Réinitialisez tout mot de passe qui a été partagé.
access-request:
  questions:
    - Qui doit approuver une demande d'accès au centre de services ?
    - circuit de validation demande d'accès
    - Une utilisatrice me demande de l'ajouter au dossier de la finance. De qui me faut-il le feu vert ?
  answer: Un accès devrait être approuvé avant d'être accordé, en général par le supérieur hiérarchique et, pour les systèmes sensibles, par le propriétaire du système ou des données. Ni le demandeur ni le technicien qui l'accorde ne devrait être l'approbateur.
  steps:
    - Conservez l'approbation dans le ticket.
log-everything:
  questions:
    - Faut-il enregistrer en tickets les dépannages rapides et les demandes faites en personne ?
  answer: Les incidents et demandes de service devraient être enregistrés quel que soit leur canal d'arrivée, et ISO 20000-1 l'exige. Le travail non enregistré masque les pannes récurrentes et ne laisse aucune preuve de qui a demandé quoi.
  steps:
    - Prévoyez un moyen d'enregistrer les dépannages rapides en un clic.
desk-vs-helpdesk:
  questions:
    - Quelle est la différence entre un centre de services et un help desk ?
  answer: Un help desk répare surtout les pannes. Un centre de services est le point de contact unique des utilisateurs et gère les demandes et la communication en plus des incidents ; beaucoup d'organisations emploient les deux noms indifféremment.
  steps:
    - Publiez un seul moyen clair de joindre le support.
phishing-report:
  questions:
    - Que doit faire le centre de services lorsqu'un utilisateur a saisi un mot de passe sur un site d'hameçonnage ?
  answer: Après l'hameçonnage d'un mot de passe, réinitialisez-le, fermez toutes les sessions et recherchez de nouvelles méthodes d'authentification, règles de messagerie et autorisations d'applications. Transmettez à la sécurité pour examiner les connexions et trouver les autres destinataires.
  steps:
    - Remerciez l'utilisateur et conservez le message d'origine.
support-tiers:
  questions:
    - Que sont les supports de premier, deuxième et troisième niveau ?
  answer: Le premier niveau enregistre les contacts et résout les problèmes courants, le deuxième apporte des compétences techniques et des accès plus poussés, et le troisième regroupe les ingénieurs, développeurs ou éditeurs qui peuvent modifier le produit.
  steps:
    - Définissez ce que traite chaque niveau et quand il passe la main.
catalogue:
  questions:
    - Qu'est-ce qu'un catalogue de services ?
  answer: Un catalogue de services décrit vos services, leurs résultats attendus et les dépendances entre eux ; ISO 20000-1 en exige un, dont les parties pertinentes sont accessibles aux utilisateurs. La plupart indiquent aussi le responsable, les horaires de support et la façon de commander.
  steps:
    - Rédigez-le avec les mots des utilisateurs.
clock-pause:
  questions:
    - Quand peut-on suspendre le compteur du SLA ?
  answer: Ne suspendez le compteur du SLA que pour des motifs prévus par l'accord, typiquement l'attente du client ou le temps hors heures de service. L'attente de vos propres équipes ou fournisseurs continue normalement de compter.
  steps:
    - Exigez un motif pour chaque suspension et contrôlez-les par échantillon.
escalation:
  questions:
    - Quelle est la différence entre escalade fonctionnelle et escalade hiérarchique ?
  answer: L'escalade fonctionnelle transmet un ticket à des personnes ayant plus de compétences ou d'accès. L'escalade hiérarchique alerte les responsables lorsqu'il faut une décision ou des ressources ou qu'un objectif est menacé ; un ticket peut nécessiter les deux.
  steps:
    - Fixez des délais de déclenchement pour chaque priorité.
knowledge-base:
  questions:
    - Comment garder utile la base de connaissances d'un centre de services ?
  answer: Rédigez les articles à partir de vrais tickets, donnez à chacun un responsable et une date de revue, et faites-les corriger par les agents au fil de l'usage. Retirez ceux qui ne servent pas et n'y mettez ni mots de passe ni données personnelles.
  steps:
    - Commencez par vos vingt problèmes les plus fréquents.
outage-reportable:
  questions:
    - Quand une panne informatique doit-elle être notifiée à une autorité ?
  answer: "Une panne peut devoir être notifiée sans aucune attaque : si NIS2 vous concerne et qu'elle est importante, si DORA vous concerne et qu'elle est majeure, ou si la perte de données personnelles ou de leur accès expose des personnes à un risque selon le RGPD. Les premières notifications peuvent être dues en quelques heures."
  steps:
    - Ajoutez une vérification des notifications à la procédure d'incident majeur.
privacy-request:
  questions:
    - Que doit faire le centre de services d'une demande de consultation ou de suppression de données personnelles ?
  answer: Transmettez le jour même toute demande sur des données personnelles à votre référent protection des données, en notant sa date d'arrivée. Selon le RGPD, elle n'exige aucune forme particulière, et le délai d'un mois court dès sa réception, même au centre de services.
  steps:
    - Donnez aux agents une étiquette et un accusé de réception type.
sla-ola:
  questions:
    - Quelle est la différence entre un SLA, un OLA et un contrat de sous-traitance (underpinning contract) ?
  answer: Un SLA est conclu avec le client, un accord de niveau opérationnel (OLA) entre équipes internes, et un contrat de sous-traitance avec un fournisseur externe. Les deux derniers doivent être assez exigeants pour que le SLA soit tenu.
  steps:
    - Comparez les horaires et objectifs des fournisseurs aux vôtres.
no-reply:
  questions:
    - Comment traiter les tickets auxquels l'utilisateur ne répond pas ?
  answer: Une règle courante est de faire trois tentatives de contact à des jours différents, par plus d'un canal, puis de clore avec une note expliquant comment rouvrir. Ne clôturez pas un incident de sécurité présumé faute de réponse.
  steps:
    - Consignez chaque tentative dans le ticket.
service-credits:
  questions:
    - Que sont les crédits de service ?
  answer: Les crédits de service sont des réductions de prix dues lorsque les objectifs du SLA ne sont pas atteints, généralement un pourcentage plafonné de la redevance mensuelle. Ils doivent souvent être réclamés dans un délai donné et peuvent être le seul recours prévu au contrat.
  steps:
    - Vérifiez le délai de réclamation et tenez vos propres relevés de pannes.
