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
biometric-clock:
  questions:
    - Pouvons-nous utiliser les empreintes digitales ou le scan du visage pour le pointage du personnel selon le RGPD ?
  answer: Les données biométriques servant à identifier le personnel relèvent des catégories particulières selon le RGPD et exigent une condition de l'article 9. Les autorités les jugent généralement non nécessaires pour le pointage, et n'acceptent le consentement, si tant est qu'elles l'acceptent, qu'avec une véritable alternative.
  steps:
    - Utilisez un badge ou un code PIN, sauf si le droit national autorise clairement la biométrie.
call-recording:
  questions:
    - Quelles sont les règles d'enregistrement des appels et réunions des salariés ?
  answer: Informez le personnel et les autres participants avant d'enregistrer, indiquez la finalité, n'enregistrez pas plus que nécessaire et excluez les appels privés. Certains pays et États américains exigent le consentement de tous.
  steps:
    - Fixez une courte durée de conservation et restreignez l'écoute.
covert:
  questions:
    - Quand la surveillance d'un salarié à son insu est-elle permise ?
  answer: "En Europe, la surveillance à l'insu du salarié n'est permise qu'à titre exceptionnel : en cas de soupçon raisonnable d'infraction ou de faute grave, lorsqu'aucun moyen moins intrusif ne fonctionnerait, et dans d'étroites limites de temps et de lieu. Certains pays l'interdisent."
  steps:
    - Obtenez d'abord un avis juridique et l'approbation écrite de la direction.
emotion-ai:
  questions:
    - Pouvons-nous utiliser l'IA pour lire les émotions sur le visage ou dans la voix des salariés afin de noter leur performance selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA interdit depuis le 2 février 2025 l'IA qui infère les émotions des personnes sur le lieu de travail, sauf pour des raisons médicales ou de sécurité. Les lignes directrices de la Commission l'appliquent à l'inférence à partir de données biométriques, comme le visage et la voix ; le consentement des salariés ne lève pas l'interdiction.
  steps:
    - Désactivez ces fonctions dans les outils d'appel et de réunion.
gps:
  questions:
    - Quand pouvons-nous géolocaliser les salariés ou leurs véhicules ?
  answer: En Europe, la géolocalisation exige une finalité déclarée, comme la répartition des interventions ou la sécurité, et une information préalable du personnel. Elle devrait cesser hors du temps de travail et être désactivable pendant l'usage privé autorisé ; les règles nationales varient.
  steps:
    - Évaluez l'impact et conservez les données peu de temps.
keyloggers:
  questions:
    - Les enregistreurs de frappe et outils de capture d'écran sont-ils licites pour surveiller le personnel ?
  answer: La surveillance continue par frappes, captures d'écran ou webcam est rarement proportionnée dans l'UE et au Royaume-Uni, et des autorités ont infligé des amendes à des employeurs pour cela. Le droit américain est en général plus permissif, même si certains États exigent une information.
  steps:
    - Mesurez plutôt les résultats, et prenez conseil localement avant tout essai.
payslip-wrong:
  questions:
    - Envoyer un bulletin de paie à la mauvaise personne est-il une violation de données personnelles selon le RGPD ?
  answer: Un bulletin de paie communiqué à la mauvaise personne est une violation de données personnelles selon le RGPD, même au sein de l'entreprise. Consignez-la et notifiez l'autorité dans les meilleurs délais, si possible dans les 72 heures, sauf si un risque pour le salarié est improbable.
  steps:
    - Demandez au destinataire de le supprimer et de le confirmer.
staff-photos:
  questions:
    - Quand pouvons-nous utiliser les photos des salariés selon le RGPD ?
  answer: Les photos du personnel exigent une base légale du RGPD. L'intérêt légitime couvre généralement les badges de sécurité, tandis que les sites web et le marketing reposent normalement sur un consentement que la personne peut refuser ou retirer sans pénalité.
  steps:
    - Retirez les photos publiées lorsque les personnes partent ou retirent leur consentement.
tell-colleagues:
  questions:
    - Que pouvons-nous dire aux collègues de l'absence ou du licenciement d'un salarié ?
  answer: Dites seulement aux collègues que la personne est absente ou partie, et qui la remplace. Les détails de santé et les motifs disciplinaires devraient rester confidentiels, sauf si la personne est d'accord ou si quelqu'un a réellement besoin de les connaître.
  steps:
    - Convenez si possible de la formulation avec la personne.
work-phone-search:
  questions:
    - Un employeur peut-il fouiller un téléphone professionnel et ses messageries ?
  answer: Être propriétaire d'un téléphone n'autorise pas l'employeur à en lire tout le contenu. Selon le RGPD et les lois similaires, une fouille exige un motif précis, une information préalable dans une politique et le périmètre le plus étroit ; les conversations privées sont normalement exclues, et les lire peut être une infraction.
  steps:
    - Prenez conseil localement et limitez la fouille aux comptes professionnels.
absent-colleague-mailbox:
  questions:
    - Pouvons-nous ouvrir la messagerie d'un salarié absent selon le RGPD ?
  answer: "Le RGPD ne permet d'accéder à la messagerie d'un salarié absent que pour un réel besoin professionnel auquel une réponse automatique ne peut répondre, en se limitant aux messages professionnels et en informant le salarié. Si l'usage privé est permis, le droit national peut être bien plus strict : demandez donc d'abord son accord ou un conseil local."
  steps:
    - Faites approuver l'accès, réalisez-le devant témoin et journalisez-le, et n'ouvrez pas les messages privés.
criminal-lawful:
  questions:
    - Quand un employeur peut-il vérifier le casier judiciaire selon le RGPD ?
  answer: Selon le RGPD, un employeur ne peut traiter des données de casier judiciaire que si le droit de l'UE ou le droit national l'autorise, et il lui faut aussi une base légale. L'exigence d'un client ou le consentement du candidat ne suffit pas en soi.
  steps:
    - Vérifiez la règle applicable au pays et au poste avant de le demander.
file-access:
  questions:
    - Qui devrait avoir accès aux dossiers du personnel ?
  answer: Réservez les dossiers du personnel aux membres des RH qui en ont besoin, en ne donnant aux responsables hiérarchiques que les parties utiles pour leur propre équipe et à la paie que les données de rémunération. Restreignez et journalisez aussi l'accès des administrateurs informatiques.
  steps:
    - Revoyez les droits sur le système RH et les dossiers partagés.
pay-history:
  questions:
    - Que disent les règles de l'UE sur la transparence salariale de l'historique de rémunération et du secret salarial ?
  answer: La directive de l'UE sur la transparence des rémunérations, à transposer au plus tard le 7 juin 2026, interdit d'interroger les candidats sur leur rémunération actuelle ou passée et d'empêcher les travailleurs de divulguer la leur pour faire valoir l'égalité des rémunérations. La mise en œuvre varie selon les pays, et de nombreux territoires hors UE ont des règles similaires.
  steps:
    - Vérifiez le droit local et demandez plutôt les prétentions salariales.
separate-nda:
  questions:
    - ISO 27001 exige-t-elle que les salariés signent un accord de confidentialité distinct ?
  answer: Une clause de confidentialité dans le contrat de travail satisfait à ISO 27001 si elle répond à vos besoins et est revue régulièrement. Un accord distinct est utile pour les personnes sans une telle clause, comme les stagiaires.
  steps:
    - Vérifiez que la clause subsiste après la fin de l'emploi.
cctv:
  questions:
    - Quelles sont les règles de la vidéosurveillance au travail ?
  answer: En Europe, la vidéosurveillance au travail exige une finalité réelle comme la sécurité, des panneaux clairs, un accès restreint et une conservation courte. N'installez pas de caméras dans les toilettes, vestiaires et zones de repos, évitez de filmer les bureaux en permanence et vérifiez les règles nationales.
  steps:
    - Consignez pourquoi chaque caméra est nécessaire et coupez le son.
credit-checks:
  questions:
    - Quand une vérification de solvabilité d'un candidat est-elle justifiée ?
  answer: Une vérification de solvabilité d'un candidat n'est généralement justifiée que pour les postes dotés d'un réel pouvoir financier ou lorsque des règles sectorielles l'attendent. Le droit national varie, et certains pays et États américains la restreignent ou l'interdisent.
  steps:
    - Vérifiez le droit local et informez d'abord le candidat.
health-questions:
  questions:
    - Quand pouvons-nous interroger les candidats sur leur santé ?
  answer: N'interrogez les candidats sur leur santé que si le poste l'exige réellement ou pour prévoir des aménagements. Le droit national varie ; la Grande-Bretagne et les États-Unis interdisent la plupart des questions de santé avant une offre d'emploi.
  steps:
    - Retirez les questions générales de santé des formulaires de candidature.
interview-notes:
  questions:
    - Les notes d'entretien relèvent-elles du droit d'accès RGPD d'un candidat ?
  answer: Les notes et évaluations d'entretien conservées sous forme électronique ou dans un fichier sont des données personnelles du candidat selon le RGPD et entrent dans une demande d'accès. Les informations sur les autres candidats devraient être retirées.
  steps:
    - Formez les recruteurs à prendre des notes factuelles et liées au poste.
screening-existing:
  questions:
    - Que faire pour les salariés en poste qui n'ont jamais fait l'objet de vérifications ?
  answer: Les auditeurs testent généralement les vérifications sur les personnes embauchées depuis l'entrée en vigueur de votre politique. Pour le personnel antérieur, consignez une décision fondée sur le risque et vérifiez les titulaires de postes sensibles, après information et dans le respect du droit national.
  steps:
    - Indiquez la date de début dans votre politique de vérification.
whistle-records:
  questions:
    - Combien de temps conserver les dossiers de signalement des lanceurs d'alerte ?
  answer: La directive de l'UE sur les lanceurs d'alerte exige d'archiver chaque signalement, sans le conserver plus qu'il n'est nécessaire et proportionné. Les lois nationales fixent des durées différentes, comme trois ans après la clôture en Allemagne.
  steps:
    - Conservez ces dossiers à part des dossiers du personnel.
