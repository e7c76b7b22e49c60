what-is-awareness-training:
  questions:
    - Qu'est-ce que la sensibilisation à la sécurité ?
    - formation de sensibilisation à la sécurité définition
    - Un client demande si notre personnel suit une « sensibilisation ». Qu'entend-il par là ?
  answer: La sensibilisation à la sécurité apprend à chacun, dans une organisation, à reconnaître les menaces courantes, comme l'hameçonnage et la fraude aux paiements, à suivre les règles de sécurité et à signaler les problèmes. C'est en général un bref cours à l'arrivée, suivi de remises à niveau et de rappels.
  steps:
    - Listez tous ceux qui ont accès à vos systèmes et proposez-leur une courte première séance.
is-it-mandatory:
  questions:
    - La sensibilisation à la sécurité est-elle une obligation légale ?
    - formation cybersécurité imposée par la loi ?
    - Une loi nous force-t-elle à apprendre à notre personnel la sécurité en ligne au travail ?
  answer: La formation à la sécurité est une obligation légale pour les organisations relevant de HIPAA, de NIS2 ou de DORA, entre autres lois sectorielles. Ailleurs, elle découle en général des contrats et des normes, ou d'une obligation générale de sécuriser les données personnelles.
  steps:
    - Listez les lois et contrats qui s'imposent à vous et notez ce que chacun dit de la formation.
how-often:
  questions:
    - À quelle fréquence le personnel devrait-il suivre une sensibilisation à la sécurité ?
    - fréquence formation sécurité
    - Tout le monde a suivi le cours de sécurité en ligne au printemps dernier. Quand faut-il le refaire ?
  answer: Une sensibilisation à la sécurité à l'arrivée, puis une fois par an, est la base habituelle. PCI DSS l'exige à l'embauche et au moins tous les 12 mois, tandis qu'ISO 27001 demande des mises à jour régulières sans fixer d'intervalle.
  steps:
    - Inscrivez l'intervalle dans votre politique et programmez des rappels automatiques.
topics:
  questions:
    - Quels thèmes la sensibilisation à la sécurité doit-elle couvrir ?
    - liste contenu sensibilisation
    - Je dois monter une séance pour le personnel sur la prudence en ligne. Que faut-il y mettre ?
  answer: La sensibilisation à la sécurité devrait couvrir l'hameçonnage et les autres arnaques, les mots de passe et l'authentification multifacteur, la manipulation des données sensibles, les appareils et le télétravail, l'utilisation acceptable, outils d'IA compris, la sécurité physique et la façon de signaler un incident.
  steps:
    - Prenez des exemples dans vos propres outils et incidents.
    - Terminez par un moyen unique et clair de signaler un doute.
who-needs:
  questions:
    - Qui doit suivre la sensibilisation à la sécurité ?
    - formation sécurité quels salariés
    - Le cours de sécurité est-il réservé à l'équipe informatique, ou qui d'autre doit être sur la liste ?
  answer: Toute personne pouvant accéder à vos informations ou à vos systèmes a besoin d'une sensibilisation à la sécurité, y compris les dirigeants, les temps partiels et les prestataires concernés. Ceux qui ont des fonctions spécialisées, comme le personnel de la finance et de la sécurité, ont besoin d'une formation en plus.
  steps:
    - Comparez la liste de formation à votre registre du personnel et à votre annuaire des utilisateurs.
contractors:
  questions:
    - Les prestataires ayant accès à nos systèmes ont-ils besoin d'une sensibilisation à la sécurité ?
    - freelances avec accès aux systèmes doivent suivre la formation sécurité ?
    - Deux développeurs extérieurs se connectent chaque jour à nos outils. Faut-il aussi leur apprendre nos règles de sécurité ?
  answer: Selon ISO 27001, toute personne travaillant sous votre contrôle doit connaître la politique de sécurité, et les intervenants extérieurs concernés ont besoin d'une formation adaptée à leur travail. Les auditeurs acceptent en général une formation équivalente dispensée par l'employeur du prestataire, si vous en avez la preuve et lui présentez vos propres règles.
  steps:
    - Ajoutez la formation et l'acceptation des politiques à l'accueil des prestataires.
new-hire-deadline:
  questions:
    - Sous quel délai les nouveaux salariés doivent-ils suivre la formation à la sécurité ?
    - délai formation sécurité nouvel embauché
    - Quelqu'un commence lundi. Combien de temps a-t-il pour finir le cours de sécurité ?
  answer: Dans les 30 jours suivant l'arrivée est la règle d'entreprise la plus courante pour la formation à la sécurité, idéalement avant l'accès aux données sensibles. PCI DSS dit à l'embauche, et la Privacy Rule de HIPAA dans un délai raisonnable après l'arrivée ; aucune ne fixe un nombre de jours.
  steps:
    - Fixez un délai que vous pouvez toujours tenir et inscrivez-le dans la check-list d'intégration.
in-house:
  questions:
    - Peut-on concevoir et animer nous-mêmes la sensibilisation à la sécurité ?
    - formation sécurité interne acceptée en audit ?
    - Puis-je simplement faire quelques diapos sur la sécurité et les présenter moi-même à l'équipe ?
  answer: Une sensibilisation à la sécurité réalisée en interne est acceptable pour ISO 27001, SOC 2, HIPAA et PCI DSS, dont aucun n'exige d'organisme accrédité. Elle doit couvrir les thèmes pertinents, et il vous faut la preuve de qui l'a suivie et quand.
  steps:
    - Conservez les diapositives datées, la feuille de présence et les résultats du quiz.
start-programme:
  questions:
    - Comment mettre en place un programme de sensibilisation à la sécurité ?
    - créer un programme de sensibilisation de zéro
    - On n'a jamais formé personne à la sécurité et c'est maintenant mon travail. Par où commencer ?
  answer: Lancez un programme de sensibilisation à la sécurité en désignant un pilote et en choisissant les quelques comportements qui comptent le plus. Donnez à tous un cours de base, ajoutez-le à l'intégration, planifiez des rappels et des séances par fonction, consignez le suivi et examinez les résultats chaque année.
  steps:
    - Rédigez un plan d'une page pour les douze prochains mois.
refuses:
  questions:
    - Que faire quand un salarié ne suit pas une formation obligatoire ?
    - formation en retard escalade
    - Un collègue a ignoré cinq rappels pour suivre le cours. Et maintenant ?
  answer: "Traitez le retard d'une formation obligatoire par paliers : un rappel, puis le supérieur hiérarchique, puis une restriction des accès ou la procédure disciplinaire. Vérifiez d'abord s'il y a un congé, une surcharge ou un problème d'accessibilité, et respectez le droit du travail local."
  steps:
    - Fixez par écrit une dernière échéance et gardez la trace des rappels.
privacy-content:
  questions:
    - Que doit couvrir la formation du personnel à la protection des données ?
    - thèmes formation vie privée salariés
    - Notre équipe manipule des informations clients toute la journée. Que faut-il lui apprendre sur la vie privée ?
  answer: La formation à la protection des données devrait apprendre au personnel ce qu'est une donnée personnelle, à n'utiliser que ce dont le travail a besoin, à les partager et à les supprimer en sécurité, à reconnaître la demande d'une personne et à signaler aussitôt une violation possible.
  steps:
    - Ajoutez des séances plus poussées pour les RH, le marketing et le support client.
ai-literacy:
  questions:
    - Quelle formation à l'IA le règlement européen sur l'IA exige-t-il pour le personnel ?
    - obligation de formation maîtrise de l'IA
    - Nos équipes en Europe utilisent ChatGPT et Copilot au travail. Quelle formation leur doit-on ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs et aux déployeurs de prendre des mesures aidant le personnel à acquérir une maîtrise de l'IA adaptée à ses connaissances et au contexte. Depuis la modification de 2026, vous n'avez à garantir le niveau de personne, et aucun certificat n'est imposé.
  steps:
    - Informez les utilisateurs sur les outils approuvés, les données confidentielles et la vérification des résultats, et consignez-le.
which-mandatory:
  questions:
    - Quelles formations de conformité sont obligatoires pour les salariés ?
    - liste des formations obligatoires du personnel
    - Je mets en place l'intégration. Quels cours toute entreprise doit-elle dispenser ?
  answer: Les formations obligatoires dépendent du pays, du secteur et de la fonction. La formation à la sécurité au travail est exigée presque partout ; la sécurité de l'information et la protection des données sont largement attendues ; la prévention du harcèlement, la lutte contre le blanchiment et l'anticorruption dépendent du droit local et de l'activité.
  steps:
    - Dressez un tableau des cours par pays et par fonction, avec la source de chaque obligation.
what-is-phishing-test:
  questions:
    - Qu'est-ce qu'une simulation d'hameçonnage ?
    - test de phishing simulé définition
    - L'informatique veut envoyer exprès de faux mails d'arnaque au personnel. De quoi s'agit-il ?
  answer: Une simulation d'hameçonnage est l'imitation inoffensive d'un message frauduleux, envoyée à son propre personnel avec l'accord de l'organisation. Elle entraîne à repérer et à signaler les arnaques et mesure qui signale, clique ou tente de se connecter.
  steps:
    - Mettez en place un moyen simple de signaler les messages avant le premier test.
phishing-required:
  questions:
    - ISO 27001 ou SOC 2 exige-t-il des simulations d'hameçonnage ?
    - tests de phishing obligatoires pour ISO 27001 ?
    - Doit-on envoyer de faux mails d'arnaque au personnel pour obtenir notre certificat de sécurité ISO ?
  answer: Ni ISO 27001 ni SOC 2 n'impose de simulations d'hameçonnage. Elles sont un moyen courant de tester la sensibilisation, et les auditeurs les attendront si votre propre politique ou un contrat client les promet.
  steps:
    - Vérifiez ce que disent vos politiques, vos contrats et votre questionnaire d'assurance.
phishing-frequency:
  questions:
    - À quelle fréquence faut-il mener des simulations d'hameçonnage ?
    - fréquence test de phishing
    - Combien de faux mails d'arnaque chaque personne devrait-elle recevoir par an ?
  answer: La plupart des organisations mènent des simulations d'hameçonnage chaque mois ou chaque trimestre. Variez le moment et le message ; un test par an apprend peu de chose, et des tests très fréquents lassent.
  steps:
    - Commencez par un rythme trimestriel et ajustez d'après les résultats.
click-rate:
  questions:
    - Qu'est-ce qu'un bon taux de clic dans une simulation d'hameçonnage ?
    - taux de clic phishing valeur de référence
    - Douze pour cent de nos salariés se sont fait avoir par le faux mail. C'est grave à quel point ?
  answer: Beaucoup de programmes matures visent un taux de clic inférieur à 5 % environ, et les premiers tests donnent souvent plusieurs fois plus. Aucune norme ne fixe de seuil de réussite, et le taux dépend beaucoup de la difficulté à repérer le message.
  steps:
    - Comparez des tests de difficulté voisine et suivez aussi les signalements.
failed-phish:
  questions:
    - Que doit-il se passer quand un salarié échoue à un test d'hameçonnage ?
    - clic sur phishing simulé suites à donner
    - Un collègue s'est fait avoir pour la première fois par notre faux mail d'arnaque. Comment réagir ?
  answer: Faites à la personne qui échoue à un test d'hameçonnage un retour rapide et privé sur les indices manqués, avec un bref rappel de formation si c'est utile. Évitez la punition, qui apprend aux gens à cacher leurs vraies erreurs.
  steps:
    - Consignez le suivi et remerciez ceux qui ont signalé après avoir cliqué.
spot-phishing:
  questions:
    - Comment les salariés peuvent-ils reconnaître un e-mail d'hameçonnage ?
    - signes de phishing
    - À quoi dois-je dire à mon équipe de faire attention dans un message douteux ?
  answer: "Les principaux signes d'hameçonnage sont une demande inattendue, la pression ou le secret, l'exigence d'un identifiant, d'un code ou d'un paiement, et un expéditeur ou un lien qui ne correspond pas. Une bonne orthographe ne prouve rien : vérifiez donc par un canal auquel vous faites déjà confiance."
  steps:
    - Dites au personnel de signaler tout message douteux sans répondre ni cliquer.
evidence:
  questions:
    - Quelles preuves de formation les auditeurs demandent-ils ?
    - justificatifs de formation pour l'audit
    - L'audit a lieu la semaine prochaine. Comment montrer que nos salariés ont suivi leurs cours ?
  answer: Les auditeurs demandent en général les supports de formation, la liste complète du personnel avec les dates d'entrée et des preuves de suivi datées, puis échantillonnent les nouveaux arrivants et le personnel en place. Ils cherchent aussi les résultats de quiz et la relance des retardataires.
  steps:
    - Rapprochez le rapport de suivi de la liste des RH avant de l'envoyer.
record-retention:
  questions:
    - Combien de temps faut-il conserver les preuves de formation ?
    - durée de conservation dossiers de formation
    - Nos feuilles de présence aux cours remontent à des années. Quand peut-on les jeter ?
  answer: Les preuves de formation sont couramment conservées pendant la durée de l'emploi, augmentée du délai de prescription local. ISO 27001 ne fixe aucune durée, HIPAA exige six ans pour la documentation de la formation à la confidentialité, et certaines lois sur la sécurité au travail fixent la leur.
  steps:
    - Inscrivez la durée et son motif dans votre référentiel de conservation.
completion-rate:
  questions:
    - Quel taux de réalisation des formations les auditeurs attendent-ils ?
    - faut-il 100 % de formations suivies
    - On est à 94 pour cent sur le cours du personnel. Quel chiffre doit-on atteindre ?
  answer: Les auditeurs vous évaluent sur votre politique, ce qui signifie en général que toutes les personnes concernées sont formées à temps ; il n'existe pas de tolérance officielle comme 95 %. Quelques manques se défendent mieux s'ils sont expliqués, relancés et comblés.
  steps:
    - Listez tous les retardataires, avec le motif et une nouvelle date.
missed-before-audit:
  questions:
    - Que se passe-t-il en audit si des salariés ont manqué leur formation ?
    - formation en retard constat d'audit
    - Je viens de découvrir que deux nouveaux ont suivi le cours avec des mois de retard. Comment l'auditeur va-t-il traiter ça ?
  answer: Une formation manquée ou tardive isolée donne en général une non-conformité mineure dans un audit ISO ou une exception dans un rapport SOC 2, et change rarement le résultat global. Des manques étendus ou répétés peuvent être traités comme un contrôle défaillant.
  steps:
    - Formez les personnes maintenant, consignez la vraie date et corrigez la cause.
competence-vs-awareness:
  questions:
    - Quelle est la différence entre compétence, formation et sensibilisation ?
    - compétence vs sensibilisation 7.2 7.3
    - La norme parle de personnes « compétentes » et aussi « sensibilisées ». Quelle est la différence ?
  answer: La compétence est la capacité à bien faire un travail donné ; la sensibilisation, c'est connaître la politique, votre rôle à son égard et les conséquences de son non-respect. La formation est un moyen de développer l'une ou l'autre. Les normes ISO de management exigent des preuves de compétence.
  steps:
    - Définissez les compétences par fonction et sensibilisez tout le monde.
prove-competence:
  questions:
    - Comment démontrer les compétences à un auditeur ISO ?
    - exemples de preuves de compétence
    - Comment prouver que nos gens savent vraiment faire leur travail ?
  answer: Définissez ce qu'exige chaque fonction, puis gardez la preuve que son titulaire le possède par ses études, sa formation ou son expérience. Les preuves habituelles sont un CV, des diplômes, du travail observé, des résultats de tests ou la validation d'un supérieur, avec des actions pour toute lacune.
  steps:
    - Comparez les exigences de chaque fonction clé au dossier de son titulaire.
matrix-what:
  questions:
    - Qu'est-ce qu'une matrice de compétences ?
    - matrice de polyvalence matrice de formation comment faire
    - Quelqu'un a suggéré une grille de qui sait faire quoi. Comment ça marche ?
  answer: Une matrice de compétences croise les personnes et les savoir-faire qu'exigent leurs fonctions, en indiquant les niveaux requis et réels, comme en apprentissage, supervisé, autonome et capable de former. Elle révèle les lacunes, les qualifications qui expirent et les tâches qu'une seule personne sait faire.
  steps:
    - Commencez par les tâches où une erreur compte le plus.
effectiveness:
  questions:
    - Comment mesurer l'efficacité d'une formation ?
    - méthodes d'évaluation de l'efficacité des formations
    - Les gens terminent le cours, mais comment savoir s'il a changé quelque chose ?
  answer: "Mesurez une formation à ce que les gens savent faire ensuite : un test à la fin, des observations ou des entretiens quelques semaines plus tard, et l'évolution des erreurs, des incidents et des signalements. Décidez à l'avance du changement attendu et comparez-le à une valeur de départ."
  steps:
    - Choisissez un comportement par cours et vérifiez-le après un à trois mois.
online-ok:
  questions:
    - L'e-learning est-il acceptable pour la sensibilisation à la sécurité et à la protection des données ?
  answer: Les auditeurs acceptent aussi bien l'e-learning que la vidéo en direct et le présentiel pour la sensibilisation à la sécurité et à la protection des données. Ce qui compte est un contenu pertinent, une preuve de suivi et une vérification de la compréhension.
  steps:
    - Exportez les preuves de suivi et donnez au personnel un contact pour ses questions.
dpo-qualification:
  questions:
    - Quelles qualifications faut-il à un délégué à la protection des données selon le RGPD ?
  answer: Le RGPD exige du délégué à la protection des données des connaissances spécialisées du droit et des pratiques en la matière, mais ne prescrit aucun certificat. L'organisation doit lui fournir les ressources pour entretenir ces connaissances.
  steps:
    - Consignez l'expérience de la personne et prévoyez un budget de formation continue.
executives:
  questions:
    - Les dirigeants peuvent-ils être dispensés de la sensibilisation à la sécurité ?
  answer: Les dirigeants ont besoin de formation à la sécurité comme tout le monde, et sont des cibles de choix pour l'usurpation d'identité et la fraude. HIPAA et DORA incluent expressément la direction, et les auditeurs vérifient souvent les preuves des dirigeants.
  steps:
    - Proposez une courte séance en direct et enregistrez-la comme toute autre formation suivie.
on-leave:
  questions:
    - Comment gérer la formation des salariés en absence de longue durée ?
  answer: Enregistrez l'absence de longue durée comme une exception approuvée et faites suivre la formation peu après le retour, couramment dans les 30 jours. Les auditeurs l'acceptent généralement lorsque les dates d'absence sont documentées ; ils n'ont pas besoin du motif médical.
  steps:
    - Suspendez l'affectation et fixez une nouvelle échéance pour le retour.
online-attendance-evidence:
  questions:
    - Le rapport de présence d'une réunion en ligne peut-il servir de preuve de formation ?
  answer: "Le rapport de présence d'une visioconférence est normalement accepté comme preuve de participation à une formation ; ISO 27001 n'exige pas de signatures. Il ne montre pas la compréhension : conservez donc avec lui la date, le support et les résultats de quiz éventuels."
  steps:
    - Exportez le rapport maintenant et relancez les absents.
temps-interns:
  questions:
    - Le personnel temporaire et les stagiaires ont-ils besoin d'une formation à la conformité ?
  answer: Le personnel temporaire, les stagiaires et les bénévoles ont besoin d'une formation adaptée à leur travail et à leurs accès, aussi court que soit leur passage. Une séance condensée le premier jour suffit généralement pour les postes à faible risque.
  steps:
    - Préparez un court accueil et enregistrez chaque formation suivie.
annual-plan:
  questions:
    - Que contient un plan de formation annuel ?
  answer: Un plan de formation annuel liste chaque formation avec son public, son motif, son format, son responsable, sa date et son budget, et la façon dont son effet sera vérifié. Construisez-le à partir des obligations légales, des écarts de compétences, des incidents et des changements prévus.
  steps:
    - Faites approuver le plan par la direction et revoyez l'avancement chaque trimestre.
finance-staff:
  questions:
    - De quelle sensibilisation à la fraude l'équipe financière a-t-elle besoin ?
  answer: "Formez l'équipe financière aux fausses factures, aux changements de coordonnées bancaires et aux demandes urgentes imitant des dirigeants, y compris par voix et vidéo clonées. Ancrez deux réflexes : rappeler à un numéro déjà enregistré, et obtenir un second approbateur."
  steps:
    - Simulez une fausse demande de changement de coordonnées bancaires.
vishing-deepfake:
  questions:
    - Comment former le personnel contre les arnaques téléphoniques et les deepfakes ?
  answer: "Apprenez au personnel à vérifier la demande plutôt qu'à juger la voix ou le visage : raccrocher, rappeler à un numéro connu et ne jamais communiquer de codes. Les dirigeants devraient dire ouvertement que personne ne sera blâmé pour avoir vérifié."
  steps:
    - Répétez un contre-appel avec les équipes financière et d'assistance.
