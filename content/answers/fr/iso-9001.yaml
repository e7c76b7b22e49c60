what-is-it:
  questions:
    - Qu'est-ce qu'ISO 9001 ?
    - iso 9001 définition
    - Un client n'arrête pas de demander si on a la 9001 et je ne sais pas du tout ce que c'est. Pouvez-vous m'expliquer ?
  answer: "ISO 9001 est la norme internationale du système de management de la qualité : une façon de piloter vos processus pour que les produits et services répondent de manière fiable aux exigences des clients et de la loi. Elle convient à toute taille et à tout secteur, et des organismes indépendants certifient les organisations selon elle."
  steps:
    - Achetez la norme et comparez les articles 4 à 10 à votre façon de travailler.
what-is-qms:
  questions:
    - Qu'est-ce qu'un système de management de la qualité selon ISO 9001 ?
    - SMQ définition
    - Mon patron m'a dit de monter un système qualité. De quoi est-ce fait, concrètement ?
  answer: Selon ISO 9001, un système de management de la qualité est l'ensemble des processus liés par lesquels vous répondez aux exigences des clients et vous améliorez. Chaque processus a des entrées, des sorties, des critères, des ressources et un pilote définis, avec assez de documents et d'enregistrements pour fonctionner de façon fiable.
  steps:
    - Listez vos principaux processus, de la demande à la livraison, et nommez leurs pilotes.
mandatory:
  questions:
    - ISO 9001 est-elle une obligation légale pour les entreprises en général ?
    - iso 9001 imposée par la loi à tous ?
    - On ouvre un atelier. Toute entreprise doit-elle obtenir le certificat qualité avant de démarrer ?
  answer: ISO 9001 est volontaire. Elle ne devient une condition que si un contrat client, un appel d'offres ou une règle sectorielle la demande.
  steps:
    - Cherchez une exigence de certification dans vos contrats et les appels d'offres visés.
benefits:
  questions:
    - Quels sont les avantages de la certification ISO 9001 ?
    - pourquoi passer l'iso 9001
    - Le patron pense que le certificat qualité n'est que de la paperasse. Qu'est-ce qu'on y gagnerait ?
  answer: La certification ISO 9001 ouvre les appels d'offres et les panels de fournisseurs qui l'exigent, et un système bien mené réduit les reprises, les réclamations et la dépendance à certaines personnes. Le gain suppose d'utiliser le système pour piloter l'entreprise, et pas seulement pour réussir les audits.
  steps:
    - Comptez les appels d'offres qui l'ont demandée et estimez le coût annuel de vos erreurs.
main-requirements:
  questions:
    - Quelles sont les principales exigences d'ISO 9001 ?
    - aperçu chapitres iso 9001
    - Je n'ai jamais lu la norme qualité. Dans les grandes lignes, à quoi nous oblige-t-elle ?
  answer: "ISO 9001:2015 fixe des exigences dans sept de ses dix articles : contexte (4), leadership (5), planification (6), support (7), réalisation des activités (8), évaluation des performances (9) et amélioration (10). Les articles 1 à 3 donnent le domaine d'application, les références et les termes."
  steps:
    - Menez une analyse des écarts sur les articles 4 à 10.
small-business:
  questions:
    - Une très petite entreprise peut-elle être certifiée ISO 9001 ?
    - iso 9001 possible pour un entrepreneur individuel
    - Nous ne sommes que trois. Peut-on quand même obtenir le certificat qualité ?
  answer: ISO 9001 ne fixe aucune taille minimale, et même une entreprise d'une personne peut être certifiée. Le système peut être très léger, même s'il peut vous falloir quelqu'un d'extérieur pour des audits internes impartiaux.
  steps:
    - Décrivez ce que vous faites déjà avant d'écrire quoi que ce soit de nouveau.
current-edition:
  questions:
    - Quelle est la dernière version d'ISO 9001 ?
    - révision iso 9001 2026 publiée ?
    - J'ai entendu dire que la norme qualité a été réécrite. Quelle est l'édition la plus récente ?
  answer: Une nouvelle édition d'ISO 9001 aurait été publiée le 16 septembre 2026, succédant à ISO 9001:2015. Clauseway n'a pas vérifié cette information sur un texte officiel, et ses réponses décrivent l'édition 2015.
  steps:
    - Confirmez l'édition auprès de l'ISO ou de votre organisme national de normalisation.
transition:
  questions:
    - De combien de temps dispose-t-on pour passer à ISO 9001:2026 ?
    - date limite transition iso 9001
    - Notre certificat qualité indique 2015. Pour quand doit-on passer à la nouvelle édition ?
  answer: La transition depuis ISO 9001:2015 durerait environ trois ans à compter de la publication de la nouvelle édition en septembre 2026, soit jusqu'en 2029 environ. Clauseway ne l'a pas confirmé officiellement ; les certificats 2015 restent normalement valables pendant une transition.
  steps:
    - Demandez à votre organisme de certification sa date limite et les dates d'audit de transition.
how-to-certify:
  questions:
    - Comment obtenir la certification ISO 9001 ?
    - étapes certification iso 9001
    - On m'a dit de nous obtenir le certificat qualité. Par où commencer ?
  answer: Pour la certification ISO 9001, fixez le périmètre, comblez les écarts par rapport à la norme, faites fonctionner le système assez longtemps pour produire des enregistrements, et réalisez un audit interne et une revue de direction. Un organisme de certification accrédité mène ensuite les audits d'étape 1 et d'étape 2.
  steps:
    - Commencez par une analyse des écarts.
    - Réservez tôt un organisme de certification.
cost:
  questions:
    - Combien coûte la certification ISO 9001 ?
    - prix iso 9001 petite entreprise
    - On a 20 salariés sur un seul site. Quel budget prévoir pour le certificat qualité ?
  answer: Une petite entreprise à site unique paie typiquement quelques milliers de livres, d'euros ou de dollars pour l'audit initial ISO 9001, et moins pour chaque surveillance annuelle. Les tarifs suivent les jours d'audit et varient selon le pays ; le conseil et le temps du personnel coûtent souvent plus que l'audit.
  steps:
    - Demandez à trois organismes accrédités un devis couvrant tout le cycle de trois ans.
time:
  questions:
    - Combien de temps faut-il pour être certifié ISO 9001 ?
    - durée mise en œuvre iso 9001
    - Un appel d'offres exige le certificat qualité et on part de zéro. En combien de temps pourrait-on l'avoir ?
  answer: La certification ISO 9001 prend typiquement trois à six mois pour une petite organisation, et six à douze ou plus pour une plus grande. Le rythme dépend des processus existants, du temps du personnel et de la disponibilité de l'organisme de certification.
  steps:
    - Planifiez à rebours de la date à laquelle il vous faut le certificat.
validity:
  questions:
    - Combien de temps un certificat ISO 9001 est-il valable ?
    - période de renouvellement iso 9001
    - On a réussi notre audit qualité au printemps dernier. Quand le certificat expire-t-il ?
  answer: Un certificat ISO 9001 dure trois ans, à condition de réussir les audits de surveillance des deux années intermédiaires. Un audit de renouvellement doit être achevé avant l'expiration pour éviter toute interruption.
  steps:
    - Réservez le renouvellement environ trois mois avant l'expiration.
who-certifies:
  questions:
    - Qui délivre les certificats ISO 9001 ?
    - l'ISO certifie elle-même la 9001 ou qui
    - Qui contacter pour venir nous évaluer en vue du certificat qualité ?
  answer: Des organismes de certification indépendants délivrent les certificats ISO 9001 ; l'ISO rédige la norme mais ne certifie personne. Choisissez un organisme accrédité pour ISO 9001 dans votre secteur par un organisme d'accréditation reconnu, comme UKAS, ANAB ou DAkkS.
  steps:
    - Cherchez dans l'annuaire de votre organisme national d'accréditation.
stages:
  questions:
    - Comment se déroulent les audits ISO 9001 d'étape 1 et d'étape 2 ?
    - "9001 étape 1 vs étape 2"
    - Le certificateur veut venir deux fois avant de nous donner le certificat qualité. À quoi sert chaque visite ?
  answer: L'étape 1 de la certification ISO 9001 vérifie vos documents, votre périmètre et votre préparation. L'étape 2 vérifie que le système fonctionne en pratique, par des entretiens, des observations et des échantillons d'enregistrements.
  steps:
    - Réglez les points relevés à l'étape 1 avant l'étape 2.
surveillance:
  questions:
    - Qu'est-ce qu'un audit de surveillance ISO 9001 ?
    - audit de surveillance 9001 fréquence et contenu
    - On est déjà certifiés qualité, alors pourquoi l'auditeur revient-il cette année ?
  answer: Un audit de surveillance ISO 9001 est un contrôle annuel plus court, mené par l'organisme de certification entre deux audits complets. Il couvre les audits internes, la revue de direction, les réclamations, les constats antérieurs, les changements et un échantillon de processus ; le premier a lieu dans les 12 mois suivant la décision de certification.
  steps:
    - Préparez la preuve que les constats de l'an dernier sont levés.
major-minor:
  questions:
    - Quelle est la différence entre une non-conformité majeure et une mineure en ISO 9001 ?
    - NC majeure vs mineure audit qualité
    - L'auditeur qualité nous a mis un gros écart et deux petits. Que signifient ces niveaux ?
  answer: Dans la certification ISO 9001, une non-conformité majeure compromet la capacité du système à atteindre ses résultats, comme l'absence d'audits internes ; une mineure est un écart qui ne la compromet pas. Les majeures doivent être corrigées et vérifiées avant la certification, tandis que les mineures demandent en général un plan d'action accepté.
  steps:
    - Envoyez la correction, la cause et le plan d'action dans le délai fixé par l'organisme de certification.
fail-audit:
  questions:
    - Que se passe-t-il si l'on échoue à un audit ISO 9001 ?
    - conséquences échec audit 9001
    - J'ai peur que l'auditeur qualité trouve quelque chose de grave. Que se passe-t-il alors ?
  answer: Un constat majeur lors d'un audit ISO 9001 retarde la certification jusqu'à ce que vous le corrigiez et que l'organisme de certification vérifie la correction, couramment sous 90 jours environ. À défaut, un certificat existant peut être suspendu puis retiré ; l'organisme de certification n'inflige aucune amende.
  steps:
    - Confirmez le délai et la nécessité éventuelle d'une visite de suivi.
auditor-wants:
  questions:
    - Que veut voir un auditeur ISO 9001 ?
    - check-list préparer audit iso 9001
    - L'auditeur qualité externe vient la semaine prochaine. Que dois-je préparer ?
  answer: Un auditeur ISO 9001 veut en général le périmètre, la politique, les objectifs et leurs résultats, les audits internes, la revue de direction, les actions correctives, et les enregistrements de compétences, de fournisseurs et d'étalonnage. Attendez-vous à ce qu'il suive de vraies commandes de la demande à la livraison, en interrogeant le personnel au passage.
  steps:
    - Suivez vous-même deux affaires récentes et vérifiez que les enregistrements sont là.
context:
  questions:
    - Que signifie le contexte de l'organisme dans ISO 9001 ?
    - "9001 exemples enjeux internes et externes"
    - L'auditrice qualité va demander ce qui influe sur notre activité, de l'intérieur et de l'extérieur. Que cherche-t-elle ?
  answer: Dans ISO 9001, le contexte désigne les enjeux internes et externes qui pèsent sur votre mission, votre stratégie et votre capacité à fournir de la qualité, comme les marchés, les concurrents, le droit, la technologie, la culture et les compétences. Vous devez les identifier et les réexaminer régulièrement.
  steps:
    - Listez les principaux enjeux et reprenez-les en revue de direction.
interested-parties:
  questions:
    - Qui sont les parties intéressées dans ISO 9001 ?
    - "9001 exemples parties prenantes"
    - À part les clients, des besoins de qui notre système qualité doit-il se soucier ?
  answer: "Dans ISO 9001, les parties intéressées sont celles qui comptent pour votre système qualité : en général les clients, utilisateurs finaux, régulateurs, fournisseurs, salariés et propriétaires. Vous décidez quelles parties et exigences sont pertinentes et les réexaminez régulièrement ; aucun registre n'est obligatoire."
  steps:
    - Notez chaque partie pertinente et ce qu'elle attend de vous.
scope-statement:
  questions:
    - Comment rédiger un domaine d'application ISO 9001 ?
    - contenu libellé périmètre SMQ
    - Que mettre dans la phrase qui décrit ce que couvre notre certificat qualité ?
  answer: Le domaine d'application ISO 9001 indique par écrit les limites du système et les types de produits et services couverts, et justifie toute exigence jugée non applicable. Fondez-le sur votre contexte, vos parties intéressées et ce que vous fournissez.
  steps:
    - Rédigez une phrase nommant les activités, les produits et les sites.
process-approach:
  questions:
    - Qu'est-ce que l'approche processus dans ISO 9001 ?
    - approche processus explication
    - On nous dit de gérer la qualité par flux de travail plutôt que par services. En quoi ça consiste ?
  answer: L'approche processus d'ISO 9001 consiste à gérer le travail comme des processus liés qui transforment des entrées en sorties. Pour chacun, vous fixez l'enchaînement et les interactions, les critères, les indicateurs, les ressources, le pilote et les risques, puis vous l'évaluez et l'améliorez.
  steps:
    - Schématisez le passage du travail de la vente à la livraison.
top-management-duties:
  questions:
    - Que doit faire la direction selon ISO 9001 ?
    - "9001 exigences de leadership"
    - Notre directeur général demande ce qu'il doit faire personnellement pour le système qualité. Que lui dire ?
  answer: Selon ISO 9001:2015, la direction répond de l'efficacité du système qualité. Elle doit fixer une politique et des objectifs conformes à la stratégie, intégrer le système à l'activité, fournir les ressources, maintenir l'orientation client et examiner les performances ; elle peut déléguer des tâches, mais pas sa responsabilité.
  steps:
    - Inscrivez les résultats qualité à l'ordre du jour de la direction.
quality-manager:
  questions:
    - ISO 9001 exige-t-elle un responsable qualité ou un représentant de la direction ?
    - représentant de la direction toujours obligatoire 9001
    - Doit-on employer quelqu'un rien que pour s'occuper de la qualité ?
  answer: ISO 9001:2015 n'exige ni responsable qualité ni représentant de la direction. La direction doit attribuer et faire connaître la responsabilité de la conformité, des résultats des processus, du compte rendu des performances et de l'orientation client, et ces missions peuvent être réparties.
  steps:
    - Nommez qui assume chaque mission.
policy-content:
  questions:
    - Que doit contenir une politique qualité ISO 9001 ?
    - comment rédiger une politique qualité
    - Je dois rédiger la déclaration de l'entreprise sur la qualité. Que doit-il y avoir dedans ?
  answer: Une politique qualité ISO 9001 doit être adaptée à votre mission, à votre contexte et à votre stratégie, encadrer vos objectifs qualité, et s'engager à respecter les exigences applicables et à améliorer le système en continu. La direction la fixe, et elle doit être écrite.
  steps:
    - Rédigez-la en mots simples, propres à votre activité.
risk-thinking:
  questions:
    - Qu'est-ce que l'approche par les risques dans ISO 9001 ?
    - "9001 risques et opportunités comment les traiter"
    - Comment montrer à l'auditeur qualité qu'on anticipe ce qui pourrait mal tourner ?
  answer: Dans ISO 9001:2015, l'approche par les risques consiste à identifier les risques et opportunités pouvant influer sur les résultats qualité, à intégrer à vos processus des actions pour y répondre et à vérifier qu'elles ont fonctionné. L'effort doit être proportionné à l'effet possible sur les produits et services.
  steps:
    - Demandez à chaque pilote de processus ses principaux risques et ses actions en cours.
risk-register:
  questions:
    - ISO 9001 exige-t-elle un registre des risques ?
    - AMDEC ou ISO 31000 obligatoire pour la 9001
    - Faut-il un tableau coté de tout ce qui pourrait mal tourner pour obtenir le certificat qualité ?
  answer: ISO 9001 n'exige ni registre des risques, ni AMDEC, ni méthode de risque formelle. Vous devez pouvoir montrer que vous avez identifié les risques et opportunités, agi en conséquence et évalué le résultat.
  steps:
    - Tenez une courte liste si elle facilite la preuve.
objectives:
  questions:
    - Qu'exige ISO 9001 des objectifs qualité ?
    - comment fixer des objectifs qualité exemples
    - Je dois trouver des buts pour notre système qualité. À quoi doivent-ils ressembler ?
  answer: Les objectifs qualité ISO 9001 doivent être écrits, mesurables, cohérents avec la politique et liés à la conformité et à la satisfaction des clients, comme 95 % de livraisons à l'heure. Chacun exige un plan indiquant les actions, les ressources, un responsable, une date et la façon de juger le résultat.
  steps:
    - Fondez les objectifs sur ce dont les clients se plaignent ou ce qu'ils apprécient le plus.
mandatory-documents:
  questions:
    - Quels documents sont obligatoires pour ISO 9001 ?
    - liste documents obligatoires iso 9001
    - Quel est le minimum à écrire pour obtenir le certificat qualité ?
  answer: ISO 9001:2015 exige de tenir à jour le domaine d'application, la politique qualité, les objectifs qualité et les documents dont vos processus ont besoin pour fonctionner. Elle exige aussi des enregistrements précis, comme ceux des compétences, des audits internes, des revues de direction et des actions correctives.
  steps:
    - Recensez ce que vous avez déjà avant d'en écrire davantage.
mandatory-records:
  questions:
    - Quels enregistrements ISO 9001 exige-t-elle ?
    - liste enregistrements obligatoires 9001
    - Quelles preuves doit-on classer au quotidien pour l'auditeur qualité ?
  answer: ISO 9001:2015 exige des enregistrements sur les compétences, l'aptitude des équipements de mesure, les revues de commande, la conception, l'évaluation des fournisseurs, les modifications de production, la libération, les éléments de sortie non conformes, les résultats de surveillance, les audits internes, les revues de direction et les actions correctives. La traçabilité et les dommages à la propriété du client demandent des enregistrements lorsque le cas se présente.
  steps:
    - Listez chaque enregistrement avec son emplacement et son responsable.
manual:
  questions:
    - ISO 9001 exige-t-elle un manuel qualité ?
    - manuel qualité toujours obligatoire
    - Doit-on écrire un gros livre décrivant notre système qualité ?
  answer: ISO 9001:2015 n'exige pas de manuel qualité. Vous pouvez en garder un s'il aide le personnel ou qu'un client le demande.
  steps:
    - Assurez-vous que le domaine d'application, la politique et les objectifs sont documentés quelque part.
document-control:
  questions:
    - Qu'exige ISO 9001 pour la maîtrise des documents ?
    - "9001 exigences gestion des versions"
    - Les gens utilisent sans cesse de vieilles copies de nos formulaires. Qu'attend de nous la norme qualité ?
  answer: ISO 9001 exige que les documents soient identifiés, revus et approuvés, disponibles là où il le faut et protégés. Vous devez en maîtriser la diffusion, l'accès, le stockage, les versions, la conservation et l'élimination, pour que chacun utilise la bonne édition.
  steps:
    - Gardez un seul emplacement de référence et retirez les copies périmées.
retention:
  questions:
    - Combien de temps faut-il conserver les enregistrements selon ISO 9001 ?
    - durée de conservation enregistrements qualité
    - On a des cartons de vieilles fiches de contrôle. Quand peut-on les jeter ?
  answer: ISO 9001 ne fixe aucune durée de conservation. Vous en choisissez une pour chaque type d'enregistrement, au vu du droit, des contrats clients et de la durée de vie du produit, puis vous la respectez.
  steps:
    - Rédigez un tableau de conservation et cherchez dans les contrats des durées plus longues.
competence:
  questions:
    - Comment démontrer les compétences selon ISO 9001 ?
    - "9001 exigences enregistrements de formation"
    - Quelle preuve faut-il à l'auditeur qualité que nos gens savent faire leur travail ?
  answer: ISO 9001 exige de définir les compétences nécessaires à chaque fonction influant sur la qualité, de s'assurer que les personnes les ont par leurs études, leur formation ou leur expérience, et d'en garder la preuve. Les diplômes, le parcours professionnel et des observations validées peuvent tous servir.
  steps:
    - Comparez chaque personne aux besoins de sa fonction et comblez les lacunes.
staff-awareness:
  questions:
    - Que doivent savoir les salariés pour un audit ISO 9001 ?
    - questions de l'auditeur qualité au personnel
    - Mon équipe appréhende d'être interrogée par l'auditeur qualité. Que doit-elle savoir dire ?
  answer: Selon ISO 9001:2015, les salariés doivent connaître la politique qualité, les objectifs qui les concernent, la contribution de leur travail et les conséquences du non-respect des règles. Les auditeurs demandent en général aussi comment ils savent quoi faire et comment ils traitent une erreur.
  steps:
    - Dites aux équipes de répondre honnêtement et de montrer leur travail réel.
calibration-which:
  questions:
    - Quels équipements faut-il étalonner selon ISO 9001 ?
    - étalonner chaque mètre ruban et calibre 9001
    - On a des dizaines de règles, de balances et de pieds à coulisse. Lesquels faut-il contrôler pour l'audit qualité ?
  answer: ISO 9001 exige un étalonnage ou une vérification lorsque la traçabilité de la mesure est requise, ou indispensable pour se fier au résultat. Tout ce qui sert à contrôler la conformité doit être adapté et maintenu apte à l'usage, mais tous les instruments n'ont pas à être étalonnés.
  steps:
    - Listez les instruments servant à accepter ou à refuser le travail.
calibration-interval:
  questions:
    - À quelle fréquence ISO 9001 exige-t-elle un étalonnage ?
    - périodicité d'étalonnage annuelle ?
    - Le labo dit de lui renvoyer nos calibres chaque année. Tous les combien le faut-il vraiment ?
  answer: ISO 9001 ne fixe aucune périodicité d'étalonnage ; vous étalonnez ou vérifiez aux intervalles que vous définissez, ou avant utilisation. Les intervalles reposent en général sur les conseils du fabricant, l'usage, le risque et les dérives passées, et le rythme annuel n'est qu'une habitude.
  steps:
    - Fixez et justifiez un intervalle pour chaque instrument.
design-exclusion:
  questions:
    - Quand peut-on exclure la conception et le développement d'ISO 9001 ?
    - article 8.3 non applicable
    - On ne fabrique que des pièces sur plans clients. En quoi la partie conception nous concerne-t-elle ?
  answer: L'article d'ISO 9001 sur la conception ne peut être déclaré non applicable que si vous ne concevez vraiment rien, par exemple si vous travaillez uniquement d'après les conceptions des clients. Externaliser la conception ne l'écarte pas, et développer vos propres services ou logiciels est de la conception.
  steps:
    - Justifiez la décision dans votre domaine d'application écrit.
supplier-evaluation:
  questions:
    - Comment évaluer les fournisseurs selon ISO 9001 ?
    - critères évaluation fournisseurs 9001
    - Que doit-on montrer à l'auditeur qualité sur la façon dont on choisit les entreprises à qui on achète ?
  answer: ISO 9001 exige de fixer et d'appliquer des critères pour évaluer, sélectionner, surveiller et réévaluer les fournisseurs, et de consigner les résultats et les actions. Les critères typiques sont le taux de défauts, la ponctualité des livraisons, les commandes d'essai et les certifications.
  steps:
    - Commencez par les fournisseurs qui ont le plus d'effet sur vos clients.
supplier-certified:
  questions:
    - ISO 9001 exige-t-elle que nos fournisseurs soient certifiés ?
    - les fournisseurs doivent avoir l'iso 9001 ?
    - Notre meilleur sous-traitant n'a pas de certificat qualité. La norme nous oblige-t-elle à nous en séparer ?
  answer: ISO 9001 n'exige pas que les fournisseurs soient certifiés. Vous fixez vos propres critères et suivez les performances par rapport à eux, même si un contrat client peut imposer des sources certifiées.
  steps:
    - Consignez sur quelle base vous avez approuvé le fournisseur.
nonconforming-output:
  questions:
    - Comment traiter un produit non conforme selon ISO 9001 ?
    - éléments de sortie non conformes 8.7
    - On a trouvé un lot de pièces défectueuses, dont certaines sont déjà expédiées. Qu'en fait-on ?
  answer: "ISO 9001 exige d'identifier et de maîtriser tout élément de sortie non conforme, même après livraison : le corriger, l'isoler ou le rappeler, informer le client ou obtenir une dérogation. Revérifiez-le après correction, et consignez le défaut, l'action, l'éventuelle dérogation et qui a décidé."
  steps:
    - Marquez et bloquez les articles concernés.
    - Décidez si la cause appelle une action corrective.
surveys:
  questions:
    - ISO 9001 exige-t-elle des enquêtes de satisfaction client ?
    - enquête client obligatoire 9001
    - Personne ne répond à nos questionnaires d'avis. Doit-on continuer à les envoyer pour l'audit qualité ?
  answer: ISO 9001 exige de surveiller la perception des clients, mais vous laisse le choix de la méthode et de la fréquence. Réunions, avis, compliments, appels en garantie et parts de marché peuvent servir ; la seule absence de réclamations est une preuve faible.
  steps:
    - Choisissez deux sources de retours et examinez-les régulièrement.
complaints:
  questions:
    - Comment traiter les réclamations clients selon ISO 9001 ?
    - "9001 procédure de réclamation et délai de réponse"
    - Un client furieux nous a écrit au sujet de notre travail. Que nous demande le système qualité, et dans quel délai ?
  answer: ISO 9001 exige un moyen de recevoir les réclamations et, lorsque l'une révèle une non-conformité, de la corriger, de décider s'il faut en éliminer la cause et d'en garder une trace. La norme ne fixe aucun délai de réponse.
  steps:
    - Enregistrez la réclamation, donnez-lui un responsable et fixez votre propre délai de réponse.
internal-audit-how:
  questions:
    - Comment mener un audit interne ISO 9001 ?
    - étapes audit interne 9001
    - On m'a demandé de contrôler notre propre système qualité pour la première fois. Comment m'y prendre ?
  answer: Pour un audit interne ISO 9001, fixez le périmètre et les critères, puis faites vérifier par un auditeur impartial que le processus respecte la norme et vos propres règles et fonctionne en pratique. Rendez compte à la direction, corrigez les constats sans retard injustifié et conservez le programme et les résultats.
  steps:
    - Suivez quelques affaires réelles le long du processus, en parlant à ceux qui les ont traitées.
internal-audit-frequency:
  questions:
    - À quelle fréquence ISO 9001 exige-t-elle des audits internes ?
    - fréquence audit interne qualité
    - Tous les combien est-on censés contrôler notre propre système qualité ?
  answer: ISO 9001 exige des audits internes à intervalles planifiés, fixés selon l'importance des processus, les changements et les résultats passés, et n'indique aucune fréquence. La plupart des organisations auditent quelque chose chaque année, et les organismes de certification attendent un tour complet avant la première certification.
  steps:
    - Rédigez un programme qui revient plus souvent sur les processus faibles ou critiques.
auditor-certificate:
  questions:
    - Les auditeurs internes ISO 9001 doivent-ils détenir un certificat ?
    - formation lead auditor obligatoire pour l'audit qualité interne
    - Dois-je réussir une formation officielle avant de pouvoir contrôler notre propre système qualité ?
  answer: ISO 9001 exige des auditeurs internes compétents et impartiaux, mais n'impose ni certificat ni formation de responsable d'audit. Gardez la preuve de leur compétence, comme une formation, des études ou des audits supervisés.
  steps:
    - Définissez vos critères pour les auditeurs et consignez comment chacun les remplit.
review-what:
  questions:
    - Que doit couvrir une revue de direction ISO 9001 ?
    - "9001 ordre du jour revue de direction éléments d'entrée"
    - J'organise la réunion des dirigeants sur notre système qualité. Que mettre à l'ordre du jour ?
  answer: Une revue de direction ISO 9001:2015 doit examiner les actions antérieures, l'évolution des enjeux, les ressources, l'efficacité des actions face aux risques et les opportunités d'amélioration. Elle doit aussi couvrir les tendances des retours des clients et des parties intéressées, des objectifs, de la conformité des processus et des produits, des actions correctives, des mesures, des audits et des performances des fournisseurs.
  steps:
    - Faites de ces éléments un ordre du jour permanent.
review-frequency:
  questions:
    - À quelle fréquence ISO 9001 exige-t-elle une revue de direction ?
    - fréquence revue de direction qualité
    - Tous les combien les patrons doivent-ils se réunir pour examiner le système qualité ?
  answer: ISO 9001 exige une revue de direction à intervalles planifiés et ne fixe aucune fréquence. L'usage est une fois par an, et beaucoup d'organisations en font plus souvent.
  steps:
    - Fixez un intervalle et respectez-le.
corrective-steps:
  questions:
    - Quelles sont les étapes d'une action corrective selon ISO 9001 ?
    - processus CAPA 9001
    - L'auditeur qualité a relevé un écart. Comment le solder correctement ?
  answer: "Une action corrective ISO 9001 se déroule ainsi : contenir et corriger le problème, en trouver la cause, chercher des cas similaires, éliminer la cause et vérifier que cela a fonctionné. Mettez à jour les risques et le système au besoin, et consignez le problème, les actions et le résultat."
  steps:
    - Attribuez un responsable et une date à la vérification de l'efficacité.
correction-vs-corrective:
  questions:
    - Quelle est la différence entre correction et action corrective dans ISO 9001 ?
    - correction vs action corrective
    - On a remplacé l'article défectueux, mais l'auditeur dit qu'on n'a pas traité le problème. Que manque-t-il ?
  answer: Dans ISO 9001, une correction règle le cas particulier, par exemple en remplaçant une pièce défectueuse. Une action corrective élimine la cause pour qu'il ne se reproduise pas, par exemple en modifiant le montage à l'origine du défaut.
  steps:
    - Consignez les deux séparément.
calibration-in-house:
  questions:
    - ISO 9001 autorise-t-elle l'étalonnage en interne ?
  answer: ISO 9001 autorise l'étalonnage ou la vérification en interne et n'exige pas de laboratoire ISO 17025. Recourez à des personnes compétentes et à des références raccordées à des étalons nationaux ou internationaux, et conservez des enregistrements ; les clients peuvent fixer des règles plus strictes.
  steps:
    - Conservez les certificats de vos étalons de référence.
concession-approval:
  questions:
    - Qui approuve une dérogation selon ISO 9001, et que faut-il enregistrer ?
  answer: Selon ISO 9001, une dérogation doit être approuvée par votre autorité désignée et, le cas échéant, par le client, normalement dès que sa spécification n'est pas respectée. Enregistrez la non-conformité, l'action menée, la dérogation et l'auteur de la décision.
  steps:
    - Obtenez l'acceptation écrite du client avant l'expédition.
integrated:
  questions:
    - Peut-on gérer ISO 9001, ISO 14001 et ISO 45001 comme un seul système intégré ?
  answer: ISO 9001, ISO 14001 et ISO 45001 partagent une structure commune ; la politique, la maîtrise documentaire, l'audit interne et la revue de direction peuvent donc être regroupés. Les organismes de certification peuvent les auditer ensemble, mais les exigences propres à chaque norme doivent toujours être satisfaites.
  steps:
    - Demandez un devis pour un audit intégré.
knowledge:
  questions:
    - Que sont les connaissances organisationnelles dans ISO 9001 ?
  answer: Dans ISO 9001, les connaissances organisationnelles sont le savoir-faire dont dépendent vos processus ; vous devez les déterminer, les tenir à jour et les mettre à disposition. Tutorat, retours d'expérience et guides écrits conviennent tous, et aucun logiciel particulier n'est exigé.
  steps:
    - Repérez les tâches qu'une seule personne sait faire et transmettez-les.
outsourcing:
  questions:
    - Restons-nous responsables des processus externalisés selon ISO 9001 ?
  answer: Selon ISO 9001, un processus externalisé demeure sous la maîtrise de votre système qualité et vous restez responsable de son résultat. Définissez la maîtrise exercée à la fois sur le prestataire et sur ce qu'il livre.
  steps:
    - Convenez des spécifications et des contrôles avec le prestataire.
pdca:
  questions:
    - Qu'est-ce que le cycle PDCA dans ISO 9001 ?
  answer: "Planifier-Réaliser-Vérifier-Agir est le cycle qui sous-tend ISO 9001 : fixer les objectifs et les processus, les mettre en œuvre, mesurer les résultats et agir pour s'améliorer. Il correspond à peu près aux articles 6 (planifier), 7 et 8 (réaliser), 9 (vérifier) et 10 (agir)."
  steps:
    - Appliquez les quatre étapes à un processus qui pose problème.
sector-standards:
  questions:
    - Quel est le lien entre IATF 16949, AS9100 et ISO 9001 ?
  answer: IATF 16949 (automobile) et AS9100 (aéronautique, espace et défense) reposent sur ISO 9001 et ajoutent des exigences sectorielles comme la sécurité du produit et une maîtrise plus stricte des fournisseurs. Chacune a son propre dispositif de certification, auquel un certificat ISO 9001 ne satisfait pas.
  steps:
    - Demandez au client quel certificat il exige à votre rang de fournisseur.
services:
  questions:
    - ISO 9001 convient-elle aux entreprises de services et de logiciels ?
  answer: ISO 9001 couvre les produits comme les services ; cabinets de conseil, éditeurs de logiciels, écoles, associations caritatives et organismes publics peuvent donc tous l'utiliser. Les exigences réellement inapplicables, comme l'étalonnage des instruments, peuvent être justifiées comme non applicables.
  steps:
    - Définissez votre service et ce qui constitue une prestation correcte.
six-procedures:
  questions:
    - ISO 9001:2015 exige-t-elle les six procédures documentées ?
  answer: ISO 9001:2015 ne cite aucune procédure obligatoire ; les six relevaient de l'édition 2008. Vous décidez quoi documenter selon votre taille, votre complexité et la compétence du personnel.
  steps:
    - Rédigez des procédures là où un manque de constance nuirait aux clients.
sole-supplier:
  questions:
    - ISO 9001 nous oblige-t-elle à remplacer ou à doubler un fournisseur unique ?
  answer: ISO 9001 n'exige ni seconde source ni abandon d'un fournisseur mal noté. Vous devez appliquer vos propres critères et maîtriser le risque, par exemple avec un plan d'amélioration, des contrôles supplémentaires ou un stock de sécurité.
  steps:
    - Consignez la décision et les mesures ajoutées.
documented-information:
  questions:
    - Que signifie information documentée dans ISO 9001 ?
  answer: L'information documentée est le terme d'ISO 9001:2015 pour les documents comme pour les enregistrements, sur tout support. La tenir à jour, c'est garder un document actuel, comme une politique ; la conserver, c'est garder la trace de ce qui s'est passé, comme un résultat de contrôle.
  steps:
    - Révisez les documents, mais protégez les enregistrements de toute altération.
every-nc:
  questions:
    - Toute non-conformité exige-t-elle une action corrective selon ISO 9001 ?
  answer: ISO 9001 exige de corriger chaque non-conformité et d'évaluer s'il faut en éliminer la cause. L'action corrective devrait être proportionnée aux effets ; un cas isolé anodin peut donc n'appeler qu'une correction et un enregistrement.
  steps:
    - Fixez des déclencheurs comme la récurrence, le coût ou l'impact sur le client.
indicator-every-process:
  questions:
    - Chaque processus doit-il avoir un indicateur selon ISO 9001 ?
  answer: ISO 9001 exige les critères et méthodes, y compris la surveillance, la mesure et les indicateurs de performance associés, nécessaires à l'efficacité de chaque processus. Elle ne fixe aucun nombre et un indicateur peut servir plusieurs processus, mais les auditeurs attendent que vous montriez comment vous savez que chacun fonctionne.
  steps:
    - Notez en regard de chaque processus comment sa performance est jugée.
nonconforming-output-meaning:
  questions:
    - Qu'est-ce qu'un élément de sortie non conforme selon ISO 9001 ?
  answer: Un élément de sortie non conforme est un produit, un service ou un résultat intermédiaire qui ne satisfait pas à une exigence, comme une pièce hors tolérance ou un rapport erroné. ISO 9001 exige qu'il soit identifié et maîtrisé pour ne pas être utilisé ou livré involontairement.
  steps:
    - Listez des exemples types pour chaque processus et qui en décide.
objective-missed:
  questions:
    - Manquer un objectif qualité est-il automatiquement une non-conformité ISO 9001 ?
  answer: Manquer un objectif qualité n'est pas en soi une non-conformité ISO 9001. Ne pas le surveiller ou ne pas réagir à l'écart peut en être une.
  steps:
    - Consignez pourquoi vous l'avez manqué et ce que vous changerez.
objectives-number:
  questions:
    - Combien d'objectifs qualité ISO 9001 exige-t-elle ?
  answer: ISO 9001 ne fixe aucun nombre d'objectifs qualité ; ils doivent couvrir les fonctions, niveaux et processus concernés. Les petites organisations se contentent couramment de trois à six.
  steps:
    - Ne gardez que les objectifs que vous suivrez et sur lesquels vous agirez.
process-maps:
  questions:
    - ISO 9001 exige-t-elle des cartographies de processus ou des diagrammes tortue ?
  answer: ISO 9001 exige de déterminer vos processus et leurs interactions, mais ne prescrit aucun format. Cartographies de processus, logigrammes et diagrammes tortue sont des options courantes.
  steps:
    - Utilisez le format le plus simple que le personnel reconnaîtra.
product-not-certified:
  questions:
    - Pouvons-nous apposer la marque de certification ISO 9001 sur nos produits ?
  answer: La certification ISO 9001 couvre le système de management, et non le produit ; la marque de certification ne peut donc figurer ni sur les produits ni sur leur emballage de vente. Vous pouvez l'utiliser sur vos sites web et votre papeterie selon les règles de votre organisme de certification, mais jamais le logo de l'ISO elle-même.
  steps:
    - Lisez les règles d'usage des marques de votre organisme de certification.
qa-vs-qc:
  questions:
    - Quelle est la différence entre assurance qualité et maîtrise de la qualité au sens d'ISO 9001 ?
  answer: La maîtrise de la qualité est le travail visant à satisfaire aux exigences qualité, typiquement par des contrôles et des essais ; l'assurance qualité donne confiance dans leur satisfaction, par des processus planifiés et des audits. Un système ISO 9001 comprend les deux.
  steps:
    - Attribuez la responsabilité de chacune.
special-process:
  questions:
    - Qu'est-ce qu'un procédé spécial dans ISO 9001 ?
  answer: Un processus dont le résultat ne peut pas être vérifié après coup, comme le soudage ou la stérilisation, est couramment appelé procédé spécial. ISO 9001 exige qu'il soit validé et revalidé périodiquement pour montrer qu'il atteint le résultat prévu.
  steps:
    - Qualifiez la méthode, l'équipement et les opérateurs, et enregistrez les paramètres.
swot:
  questions:
    - ISO 9001 exige-t-elle une analyse SWOT ?
  answer: ISO 9001 exige de déterminer et de revoir vos enjeux internes et externes, mais ne prescrit ni SWOT, ni PESTEL, ni document de contexte. Un bref enregistrement est simplement la preuve la plus facile.
  steps:
    - Utilisez comme preuve votre plan d'affaires ou les comptes rendus de direction.
vs-17025:
  questions:
    - Un laboratoire a-t-il besoin d'ISO 9001 ou d'ISO/IEC 17025 ?
  answer: ISO 9001 certifie un système de management de la qualité, tandis que l'accréditation ISO/IEC 17025 atteste la compétence technique d'un laboratoire pour des essais ou étalonnages précis. Lorsque les clients ou les autorités exigent des résultats accrédités, ISO 9001 ne suffit pas.
  steps:
    - Demandez à vos clients et à votre autorité si les résultats doivent être accrédités.
concession-by-email:
  questions:
    - L'e-mail d'un client peut-il valoir dérogation selon ISO 9001 ?
  answer: ISO 9001 ne prescrit aucune forme pour une dérogation ; un e-mail peut donc convenir s'il émane d'une personne habilitée et identifie l'écart et le lot ou la quantité. Conservez-le avec l'enregistrement de non-conformité ; le contrat du client peut exiger son propre formulaire.
  steps:
    - Vérifiez l'habilitation de l'expéditeur avant l'expédition.
customer-nominated-supplier:
  questions:
    - ISO 9001 exige-t-elle la maîtrise et l'évaluation des fournisseurs imposés par le client ?
  answer: ISO 9001 ne prévoit aucune exemption pour les fournisseurs choisis par un client. La désignation peut être votre motif de sélection, mais vous devez toujours surveiller leur performance et vérifier ce qu'ils livrent.
  steps:
    - Archivez la désignation et signalez les problèmes au client.
effectiveness-vs-efficiency:
  questions:
    - En quoi efficacité et efficience diffèrent-elles dans ISO 9001 ?
  answer: L'efficacité est le niveau de réalisation des activités planifiées et d'obtention des résultats escomptés ; l'efficience est le rapport entre le résultat et les ressources utilisées. ISO 9001 exige d'évaluer l'efficacité et ne fixe aucune exigence d'efficience.
  steps:
    - Vérifiez que chaque indicateur de processus montre si le résultat attendu est atteint.
handwritten-changes:
  questions:
    - ISO 9001 autorise-t-elle les modifications manuscrites des plans ou instructions ?
  answer: ISO 9001 n'interdit pas les modifications manuscrites, mais les modifications des documents et de la production doivent être revues, autorisées et maîtrisées. Les annotations sont acceptables si vos règles les permettent et qu'elles sont datées, approuvées et reportées sur l'original ; celles non approuvées sont une non-conformité.
  steps:
    - Définissez qui peut annoter un plan et dans quel délai il est réédité.
preventive-action:
  questions:
    - ISO 9001:2015 exige-t-elle encore une procédure d'action préventive ?
  answer: ISO 9001:2015 n'a ni article ni procédure distincts sur l'action préventive. La prévention passe par les actions face aux risques et opportunités.
  steps:
    - Intégrez les actions préventives en cours à votre planification des risques.
process-vs-procedure:
  questions:
    - Quelle est la différence entre un processus, une procédure et une instruction de travail dans ISO 9001 ?
  answer: Au sens d'ISO 9001, un processus est un ensemble d'activités transformant des éléments d'entrée en résultat, et une procédure est la manière spécifiée de le réaliser. Une instruction de travail détaille les étapes d'une tâche.
  steps:
    - N'écrivez de détails que là où leur absence causerait des erreurs.
quarantine:
  questions:
    - ISO 9001 exige-t-elle une zone de quarantaine fermée à clé ?
  answer: ISO 9001 exige que les articles non conformes soient identifiés et préservés de toute utilisation ou livraison involontaire, mais ne prescrit aucune zone fermée à clé. Des étiquettes, des bacs marqués ou un blocage informatique peuvent suffire.
  steps:
    - Vérifiez qu'un nouveau venu ne pourrait pas confondre rebuts et bon stock.
seven-principles:
  questions:
    - Quels sont les sept principes de management de la qualité qui sous-tendent ISO 9001 ?
  answer: Les sept principes qui sous-tendent ISO 9001 sont l'orientation client, le leadership, l'implication du personnel, l'approche processus, l'amélioration, la prise de décision fondée sur des preuves et le management des relations. ISO 9000 les explique ; vous êtes audité sur les articles, et non sur les principes.
  steps:
    - Utilisez les principes dans la sensibilisation.
traders:
  questions:
    - Une société de négoce sans usine peut-elle être certifiée ISO 9001 ?
  answer: Un négociant ou un distributeur peut être certifié ISO 9001 pour ce qu'il fait réellement, comme l'approvisionnement, la vente et la livraison. La maîtrise des fournisseurs devient centrale, et les exigences inapplicables, souvent la conception, peuvent être justifiées comme non applicables.
  steps:
    - Libellez le périmètre comme négoce ou distribution, et non comme fabrication.
turtle-diagram:
  questions:
    - Qu'est-ce qu'un diagramme tortue ?
  answer: "Un diagramme tortue décrit un processus sur une page : ses entrées et sorties, et quatre pattes montrant avec quoi, avec qui, comment et avec quels indicateurs il fonctionne. C'est un moyen pratique de définir les processus pour ISO 9001, mais il n'est pas exigé."
  steps:
    - Dessinez-en un avec le pilote du processus et ajoutez les principaux risques.
customer-property:
  questions:
    - Qu'exige ISO 9001 pour la propriété du client ?
  answer: ISO 9001 exige d'identifier, de vérifier et de sauvegarder la propriété des clients et des fournisseurs, y compris les matériaux, outils, locaux, la propriété intellectuelle et les données personnelles. Si elle est perdue, endommagée ou impropre à l'usage, prévenez le propriétaire et consignez les faits.
  steps:
    - Recensez ce que vous détenez qui appartient à d'autres.
maintenance:
  questions:
    - Qu'exige ISO 9001 pour la maintenance des équipements ?
  answer: ISO 9001 exige de fournir et de maintenir les bâtiments, équipements, logiciels et moyens de transport nécessaires à un travail conforme, mais ne prescrit aucune méthode. Un planning de maintenance préventive est la preuve habituelle.
  steps:
    - Planifiez l'entretien des équipements dont la panne nuirait à la qualité.
out-of-calibration:
  questions:
    - Qu'exige ISO 9001 lorsqu'un équipement se révèle hors tolérance d'étalonnage ?
  answer: Lorsqu'un équipement de mesure se révèle inapte, ISO 9001 exige de déterminer si les résultats antérieurs ont été affectés et d'agir en conséquence. Cela peut impliquer de recontrôler le stock, de prévenir les clients ou de rappeler des produits.
  steps:
    - Retirez l'instrument et examinez ce qu'il a mesuré depuis sa dernière vérification satisfaisante.
policy-memorise:
  questions:
    - Les salariés doivent-ils apprendre la politique qualité par cœur pour ISO 9001 ?
  answer: ISO 9001 exige que le personnel connaisse et applique la politique qualité, et non qu'il la récite. Chacun devrait pouvoir dire ce qu'elle signifie pour son propre travail.
  steps:
    - Discutez de la politique en réunion d'équipe avec des exemples propres à chaque poste.
release:
  questions:
    - Qu'exige ISO 9001 avant la libération d'un produit ?
  answer: ISO 9001 exige que les contrôles planifiés soient achevés de façon satisfaisante avant la libération, avec la preuve que les critères d'acceptation ont été remplis et de qui l'a autorisée. Une libération anticipée exige l'approbation d'une autorité compétente et, le cas échéant, du client.
  steps:
    - Enregistrez le résultat et le nom de la personne qui libère chaque commande ou lot.
review-attendees:
  questions:
    - Qui doit participer à une revue de direction ISO 9001 ?
  answer: "La direction doit mener la revue de direction ISO 9001 : ceux qui orientent et dirigent au plus haut niveau l'organisation, ou la partie comprise dans le périmètre. La norme ne cite aucun autre participant, et le seul rapport d'un responsable qualité n'est pas une revue."
  steps:
    - Invitez les pilotes de processus et consignez qui a participé.
traceability:
  questions:
    - Quand ISO 9001 exige-t-elle la traçabilité ?
  answer: ISO 9001 n'exige la traçabilité que si un client, la loi ou vous-même la demandez ; chaque article ou lot a alors besoin d'une identification unique et d'enregistrements. Vous devez toujours identifier les éléments de sortie lorsque la conformité en dépend et indiquer leur état de contrôle.
  steps:
    - Recherchez les exigences de traçabilité dans les contrats et la réglementation des produits.
verification-validation:
  questions:
    - Quelle est la différence entre vérification et validation de la conception dans ISO 9001 ?
  answer: Dans ISO 9001, la vérification contrôle que les éléments de sortie de la conception satisfont aux éléments d'entrée, tandis que la validation contrôle que le résultat convient à l'usage prévu. Les deux exigent des enregistrements, et elles peuvent être menées ensemble.
  steps:
    - Planifiez un contrôle par rapport à la spécification et un essai en conditions réelles.
vs-9000:
  questions:
    - Quelle est la différence entre ISO 9000, ISO 9001 et ISO 9004 ?
  answer: ISO 9001 contient les exigences et c'est elle qui est certifiable. ISO 9000 explique les concepts et le vocabulaire, et ISO 9004 donne des lignes directrices pour des performances durables ; une demande de certification ISO 9000 vise presque toujours ISO 9001.
  steps:
    - Demandez à l'acheteur de confirmer qu'il vise ISO 9001.
