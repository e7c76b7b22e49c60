screening-what:
  questions:
    - Quelles vérifications des antécédents ISO 27001 attend-elle ?
    - vérifications avant embauche
    - On recrute et l'auditeur veut que les nouveaux soient contrôlés. Que faut-il vérifier ?
  answer: ISO 27001 attend des vérifications licites et proportionnées au poste et aux informations en jeu. L'identité, les références et les diplômes en sont la base habituelle, avec davantage pour les postes sensibles lorsque le droit national le permet.
  steps:
    - Définissez les vérifications pour chaque type de poste.
criminal-everyone:
  questions:
    - ISO 27001 exige-t-elle de vérifier le casier judiciaire de chaque salarié ?
    - extrait de casier obligatoire pour tout le personnel pour l'ISO ?
    - Doit-on contrôler le casier de toute l'équipe pour obtenir notre certificat de sécurité ?
  answer: ISO 27001 n'exige pas de vérifier le casier judiciaire de tout le monde. Les vérifications doivent correspondre au risque du poste et rester dans la légalité, et beaucoup de pays restreignent ces contrôles.
  steps:
    - Consignez quels postes en exigent un, et pourquoi.
cv-retention:
  questions:
    - Combien de temps peut-on garder les CV des candidats non retenus selon le RGPD ?
    - conservation données candidats refusés
    - On a pourvu le poste et il nous reste 80 candidatures. Quand faut-il s'en débarrasser ?
  answer: Le RGPD ne permet de garder les candidatures que le temps nécessaire et ne donne aucun chiffre. Environ six mois, pour couvrir les actions en discrimination, est une durée courante, même si les recommandations nationales diffèrent ; un vivier de candidats exige en général l'accord du candidat.
  steps:
    - Indiquez la durée dans votre note d'information aux candidats.
jml:
  questions:
    - Qu'est-ce qu'un processus d'arrivées, de mobilités et de départs ?
    - processus JML entrées mobilités sorties définition
    - L'auditeur a demandé comment on gère les gens qui arrivent, changent de poste et s'en vont. Qu'attend-il ?
  answer: Un processus d'arrivées, de mobilités et de départs relie chaque événement RH à l'octroi, à la modification ou au retrait des accès et du matériel. Les RH le déclenchent, un manager approuve, l'informatique agit, et une trace datée montre chaque étape.
  steps:
    - Utilisez une check-list ou un ticket par personne, prestataires compris.
onboarding:
  questions:
    - Que doit comprendre une check-list d'intégration côté conformité ?
    - check-list sécurité nouvel arrivant
    - Quelqu'un arrive la semaine prochaine. Que faut-il faire pour que l'auditeur soit content ?
  answer: Une check-list d'intégration devrait couvrir la vérification des antécédents achevée, un contrat signé avec clauses de confidentialité, l'attestation de lecture des politiques, la note d'information sur les données, la formation initiale, des accès approuvés selon le rôle et la trace du matériel remis.
  steps:
    - Datez chaque étape et conservez la check-list remplie.
training-frequency:
  questions:
    - À quelle fréquence le personnel doit-il suivre une sensibilisation à la sécurité ?
    - fréquence formation conformité salariés
    - Tout le monde a suivi le cours de sécurité en arrivant. Quand faut-il le refaire ?
  answer: Une formation à la sécurité à l'arrivée puis une fois par an est l'usage, et PCI DSS l'exige. ISO 27001 demande des mises à jour régulières sans fixer d'intervalle.
  steps:
    - Fixez l'intervalle dans votre politique et suivez la participation.
offboarding:
  questions:
    - Que doit comprendre une check-list de départ d'un salarié ?
    - check-list départ salarié
    - Le dernier jour de quelqu'un est vendredi. Que doit-on faire ?
  answer: Pour un partant, désactivez les comptes et les sessions, changez les secrets partagés, récupérez les appareils, clés et badges, transmettez les dossiers et les responsabilités, et rappelez-lui les obligations de confidentialité qui subsistent. Notez quand chaque étape a été faite.
  steps:
    - Vérifiez les applications qui échappent à l'authentification unique.
leaver-deadline:
  questions:
    - Sous quel délai les accès d'un partant doivent-ils être retirés ?
    - désactiver les comptes d'un salarié parti 24 heures
    - Il est parti hier et son identifiant marche encore. Combien de temps a-t-on ?
  answer: Retirez les accès d'un partant au plus tard à la fin de son dernier jour ; les politiques laissent couramment 24 heures au plus. PCI DSS exige une révocation immédiate, tandis qu'ISO 27001 ne fixe aucun délai et que les auditeurs vous évaluent sur le vôtre.
  steps:
    - Gardez l'horodatage du système comme preuve.
leaver-mailbox:
  questions:
    - Que faire de la messagerie d'un ancien salarié ?
    - mail salarié parti transfert conservation
    - Elle est partie le mois dernier et des clients lui écrivent encore. Comment gérer sa boîte mail ?
  answer: Bloquez la connexion à la messagerie du partant, paramétrez une réponse automatique indiquant un nouveau contact, déplacez les documents professionnels nécessaires et fermez-la après une courte période, souvent d'un à trois mois. Plusieurs autorités européennes s'opposent au transfert automatique, et certaines attendent une fermeture plus rapide.
  steps:
    - Laissez la personne retirer ses messages privés avant son départ.
hr-audit-evidence:
  questions:
    - Que demandera un auditeur aux RH ?
    - preuves RH audit ISO 27001 SOC 2
    - Je m'occupe du personnel et je figure au planning de l'audit. Que dois-je apporter ?
  answer: Les auditeurs demandent en général aux RH les listes du personnel en poste, des arrivées et des départs, puis examinent par sondage les vérifications des antécédents, contrats, attestations de lecture des politiques, formations et check-lists de départ. Ils demandent aussi l'organigramme, les fiches de poste et la procédure disciplinaire.
  steps:
    - Rapprochez au préalable les dates de départ des données de l'informatique.
disciplinary-steps:
  questions:
    - Quelles sont les étapes d'une procédure disciplinaire équitable ?
    - étapes procédure disciplinaire
    - Un salarié a enfreint nos règles. Comment gérer ça correctement ?
  answer: Une procédure disciplinaire équitable enquête d'abord, formule le grief par écrit, entend le salarié, décide de façon proportionnée et permet un recours. Le droit national ajoute des délais et le droit d'être assisté ou de faire intervenir les représentants du personnel.
  steps:
    - Vérifiez les règles locales avant de commencer et prenez des notes.
monitoring-lawful:
  questions:
    - Quand un employeur peut-il surveiller le personnel selon le RGPD ?
    - surveillance des salariés légale
    - Le patron veut garder un œil sur ce que font les gens sur leur ordinateur de travail. Quelles sont les règles ?
  answer: Selon le RGPD, la surveillance du personnel exige une finalité précise et une base légale, ne doit pas aller au-delà du nécessaire et doit être expliquée au personnel. Le droit du travail national ajoute souvent des conditions, comme l'accord des représentants du personnel.
  steps:
    - Envisagez des options moins intrusives et évaluez d'abord l'impact.
monitoring-notice:
  questions:
    - Faut-il informer les salariés d'une surveillance courante selon le RGPD ?
    - informer le personnel de l'UE de la surveillance obligatoire ?
    - On enregistre ce que font nos salariés européens sur nos systèmes. Faut-il le leur dire ?
  answer: Le RGPD impose de dire au préalable au personnel quelles données de surveillance vous collectez, pourquoi, sur quelle base, qui les reçoit et combien de temps elles sont conservées.
  steps:
    - Décrivez-la dans la note d'information au personnel et la charte informatique.
employee-consent:
  questions:
    - Peut-on s'appuyer sur le consentement des salariés selon le RGPD ?
    - consentement du salarié base légale valable RH
    - Nos contrats disent que le personnel accepte tout usage de ses données. Jusqu'où ça nous mène ?
  answer: Le consentement RGPD doit être libre, et les autorités estiment que les salariés peuvent rarement refuser librement. Fondez la plupart des données RH sur le contrat, les obligations légales ou l'intérêt légitime, et réservez le consentement à ce qui est vraiment facultatif.
  steps:
    - Remplacez les clauses de consentement global par une note d'information.
read-email:
  questions:
    - Quand un employeur peut-il lire les e-mails professionnels d'un salarié ?
    - accès à la messagerie d'un salarié légal
    - Un collègue est en arrêt maladie et on a besoin de quelque chose dans sa boîte mail. Comment faire ça dans les règles ?
  answer: N'ouvrez la messagerie d'un salarié que pour un motif précis et nécessaire, selon une politique qu'il connaît, par une recherche ciblée et sans lire les messages privés. Le droit national varie, et certains pays européens sont bien plus stricts.
  steps:
    - Obtenez une approbation écrite, consignez l'accès et prévenez le salarié.
whistle-what:
  questions:
    - Qu'est-ce qu'une alerte professionnelle, et en quoi diffère-t-elle d'une réclamation individuelle ?
    - lancement d'alerte vs réclamation du salarié
    - Quelqu'un s'est plaint et je ne sais pas quelle procédure suivre. Qu'est-ce qui en fait un cas de lanceur d'alerte ?
  answer: Lancer une alerte, c'est signaler un acte répréhensible connu par le travail qui touche autrui ou le public, comme une fraude ou un risque pour la sécurité. Une réclamation individuelle porte sur la façon dont la personne est elle-même traitée ; une même plainte peut être les deux, et le droit national définit ce qui est protégé.
  steps:
    - Dans le doute, accordez à la personne la confidentialité due aux lanceurs d'alerte.
whistle-threshold:
  questions:
    - Qui doit avoir un canal de signalement selon la directive européenne sur les lanceurs d'alerte ?
    - dispositif d'alerte obligatoire 50 salariés
    - On est passés à 60 personnes en Europe. À partir de quelle taille faut-il un moyen de signaler les abus ?
  answer: La directive européenne sur les lanceurs d'alerte impose un canal de signalement interne aux organisations privées de 50 travailleurs ou plus et à la plupart des organismes publics. La plupart des sociétés de services financiers et celles soumises aux règles antiblanchiment en ont besoin quelle que soit leur taille ; les lois nationales apportent des précisions.
  steps:
    - Comptez les travailleurs de chaque entité juridique et vérifiez la loi de son pays.
whistle-deadlines:
  questions:
    - Quels sont les délais de réponse prévus par la directive européenne sur les lanceurs d'alerte ?
    - lanceur d'alerte accusé de réception 7 jours retour 3 mois
    - Un signalement est arrivé aujourd'hui à notre bureau dans l'UE. Sous quel délai faut-il répondre ?
  answer: Selon la directive européenne sur les lanceurs d'alerte, vous devez accuser réception d'un signalement sous sept jours et donner un retour dans les trois mois suivant cet accusé. Le retour porte sur les mesures prises ou prévues ; l'enquête n'a pas à être terminée.
  steps:
    - Notez les deux dates dès la réception et vérifiez le droit national.
whistle-retaliation:
  questions:
    - Peut-on sanctionner un salarié pour une alerte protégée ?
    - licencier un lanceur d'alerte autorisé ?
    - Elle a signalé de bonne foi une fraude à l'autorité et le patron est furieux. Peut-on la rétrograder pour ça ?
  answer: Licencier, rétrograder ou pénaliser autrement quelqu'un pour un signalement protégé est illégal selon le droit européen et britannique des lanceurs d'alerte et, pour les sociétés cotées aux États-Unis, selon Sarbanes-Oxley. Dans l'UE, l'employeur doit prouver que toute mesure défavorable était sans lien avec le signalement.
  steps:
    - Faites revoir par une personne indépendante toute décision touchant l'auteur du signalement.
whistle-policy:
  questions:
    - Que doit contenir une politique d'alerte professionnelle ?
    - contenu procédure de signalement interne
    - Je dois écrire comment on peut signaler des abus chez nous. Que faut-il y mettre ?
  answer: Une politique d'alerte devrait dire qui peut signaler quoi, par quels canaux, qui s'en occupe et dans quel délai. Elle devrait garantir la confidentialité et l'absence de représailles, et expliquer comment saisir les autorités.
  steps:
    - Publiez-la là où les prestataires et les anciens salariés peuvent aussi la trouver.
file-retention:
  questions:
    - Combien de temps faut-il conserver les dossiers du personnel après le départ d'un salarié ?
    - durée de conservation dossier ancien salarié
    - On a des dossiers de gens partis il y a dix ans. Quand peut-on les détruire ?
  answer: Le droit national en matière fiscale, de retraite et de travail et les délais de prescription fixent la durée de conservation des dossiers du personnel ; six ans après le départ est courant au Royaume-Uni. Fixez une durée par type de document et supprimez bien plus tôt des éléments comme les contacts d'urgence.
  steps:
    - Rédigez un référentiel de conservation pour chaque pays.
employee-access:
  questions:
    - Les salariés peuvent-ils demander une copie de leurs données RH selon le RGPD ?
    - droit du salarié de voir son dossier personnel UE ?
    - Un ancien employé en Irlande veut les informations qu'on a sur lui. A-t-il le droit de les demander ?
  answer: Les salariés, actuels et anciens, tiennent du RGPD le droit à une copie de leurs données personnelles, en principe gratuitement et dans un délai d'un mois. Les demandes complexes peuvent prendre deux mois de plus, et les droits d'autrui peuvent justifier des occultations.
  steps:
    - Notez la date et cherchez au-delà du système RH.
staff-notice:
  questions:
    - Faut-il une note d'information sur les données pour les salariés selon le RGPD ?
    - politique de confidentialité du personnel obligatoire UE ?
    - La politique de notre site ne couvre que les clients. Doit-on aussi dire à nos salariés européens comment on utilise leurs informations ?
  answer: Le RGPD impose de dire aux salariés et aux candidats à quoi servent leurs données, sur quelle base, qui les reçoit, combien de temps vous les gardez et quels sont leurs droits. Donnez cette information lors de la collecte des données.
  steps:
    - Renvoyez-y depuis les offres d'emploi et le livret d'accueil.
