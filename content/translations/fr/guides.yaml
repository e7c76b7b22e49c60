certification-audit:
  title: Préparer un audit de certification
  lead: Soyez en mesure de montrer, enregistrements à l'appui, que le système de management fonctionne comme vous le décrivez et que vous l'avez vous-mêmes audité et passé en revue.
  steps:
    - Vérifiez que le périmètre, la politique et les objectifs sont à jour.
    - Pour ISO 27001, assurez-vous que l'appréciation des risques, le plan de traitement et la déclaration d'applicabilité concordent.
    - Réunissez les enregistrements de chaque exigence et retirez les documents périmés.
    - Menez un audit interne impartial.
    - Tenez une revue de direction et consignez ses décisions.
    - Corrigez les non-conformités et conservez la preuve des actions menées.
    - Assurez-vous que le personnel connaît la politique et le rôle qu'il y joue.
  practice:
    - Entraînez-vous en tirant au hasard un départ, un changement et un incident, puis en retraçant leurs enregistrements.
    - "N'antidatez jamais une preuve\_: un écart connu assorti d'un plan nuit bien moins."
  questions:
    - "Comment préparer un audit de certification\_?"
    - "Que doit contenir une liste de contrôle de préparation à l'audit\_?"
    - "Que demandera l'auditeur externe\_?"
    - "Comment être prêts pour un audit ISO\_?"
iso-certification-process:
  title: Le déroulement d'une certification ISO
  lead: "Vous bâtissez et faites fonctionner un système de management conforme à la norme, et le vérifiez vous-mêmes\_; il doit continuer de fonctionner et de s'améliorer après la délivrance du certificat."
  steps:
    - Définissez le périmètre à faire certifier.
    - Rédigez les documents qu'exigent la norme et vos propres activités.
    - Faites fonctionner les processus et conservez les enregistrements des résultats.
    - Menez un audit interne et une revue de direction.
    - Répondez à chaque non-conformité par une correction et une action sur sa cause.
  practice:
    - "Un organisme de certification accrédité, et non l'ISO elle-même, audite en deux étapes\_: l'étape 1 vérifie la préparation et l'étape 2 teste le système en fonctionnement."
    - Un certificat vaut normalement trois ans, avec des audits de surveillance annuels puis un renouvellement.
  questions:
    - "Comment se déroule une certification ISO\_?"
    - "Que sont les audits d'étape 1 et d'étape 2\_?"
    - "Qu'est-ce qu'un audit de surveillance\_?"
    - "Qui délivre les certificats ISO\_?"
internal-audit-programme:
  title: Planifier un programme d'audit interne
  lead: Planifiez les audits de sorte que les processus importants et les points faibles passés reçoivent le plus d'attention, et faites appel à des auditeurs objectifs et impartiaux.
  steps:
    - Fixez la fréquence, les méthodes, les responsabilités et les comptes rendus du programme.
    - Pondérez-le selon l'importance de chaque processus, les changements récents et les résultats antérieurs.
    - Définissez les critères et le périmètre de chaque audit.
    - Choisissez des auditeurs compétents et impartiaux à l'égard du domaine audité.
    - Vérifiez à la fois la conformité et l'efficacité réelle du système.
    - Rendez compte aux responsables concernés, conservez les enregistrements et suivez les actions correctives.
  practice:
    - Couvrez tout le système avant la première certification, puis à chaque cycle de certification.
    - Une petite entreprise peut croiser les auditeurs entre équipes ou en engager un.
  questions:
    - "Comment planifier un programme d'audit interne\_?"
    - "Comment réaliser un audit interne\_?"
    - "Comment bâtir un calendrier d'audit fondé sur les risques\_?"
    - "Que doit contenir un plan d'audit annuel\_?"
audit-finding:
  title: Répondre à un constat d'audit
  lead: Corrigez le cas relevé, trouvez et éliminez sa cause, et prouvez que la correction a fonctionné.
  steps:
    - Maîtrisez et corrigez la non-conformité, et faites face à ses conséquences.
    - Déterminez pourquoi elle s'est produite.
    - Vérifiez si le même défaut existe ou pourrait survenir ailleurs.
    - Menez une action corrective proportionnée aux effets, en modifiant le système si nécessaire.
    - Examinez l'efficacité de l'action et conservez-en l'enregistrement.
    - Présentez l'état des actions correctives en revue de direction.
  practice:
    - Confirmez l'exigence, la preuve et le délai de réponse avant la fin de la réunion de clôture.
    - Une non-conformité majeure bloque normalement le certificat jusqu'à vérification de la correction, tandis qu'une mineure demande un plan accepté.
  questions:
    - "Comment répondre à un constat d'audit\_?"
    - "Comment clore une non-conformité relevée par un auditeur\_?"
    - "Comment rédiger un plan d'actions correctives après un audit\_?"
    - "Quelle différence entre une non-conformité majeure et une mineure\_?"
soc-2-preparation:
  title: Préparer un audit SOC 2
  lead: Définissez ce que vous promettez aux clients, concevez des contrôles contre les risques qui pèsent sur ces promesses et conservez la preuve de leur fonctionnement.
  steps:
    - Énoncez vos engagements de service et les limites du système.
    - Appréciez les risques, y compris la fraude et les changements importants.
    - Mettez en place des politiques, avec un responsable pour chaque contrôle.
    - Conservez la preuve de l'octroi, de la revue et du retrait des accès.
    - Conservez la preuve des approbations de changements, de la surveillance et de la réponse aux incidents.
    - Évaluez et surveillez vos fournisseurs.
    - Testez vous-mêmes les contrôles et corrigez d'abord les déficiences.
  practice:
    - Commencez par la catégorie Sécurité et n'en ajoutez d'autres que si les clients en ont besoin.
    - Convenez du périmètre et de la période avec un cabinet CPA agréé, qui échantillonne dans les listes complètes des embauches, départs et changements.
  questions:
    - "Comment préparer un audit SOC 2\_?"
    - "Comment obtenir un rapport SOC 2\_?"
    - "Que doit contenir une liste de contrôle de préparation à SOC 2\_?"
    - "Comment nous mettre en conformité avec SOC 2\_?"
soc-2-report-types:
  title: SOC 2 de type 1 et de type 2
  lead: "Les deux rapports utilisent les mêmes critères\_: le type 1 examine la conception des contrôles à une date donnée, et le type 2 teste aussi leur fonctionnement sur une période."
  steps:
    - Pour l'un comme pour l'autre, concevez des contrôles qui répondent aux risques appréciés.
    - Mettez-les en œuvre par des politiques et des procédures.
    - Pour un type 2, conservez les journaux et les enregistrements des accès et des changements sur toute la période.
    - Vérifiez au fil de l'eau que les contrôles sont en place et fonctionnent.
    - Signalez et corrigez rapidement les déficiences.
  practice:
    - "Les types de rapport viennent des règles d'attestation de l'AICPA et non des critères\_; la période d'un type 2 dure généralement de trois à douze mois."
    - "La plupart des grands comptes veulent un type 2\_; ne choisissez un type 1 que si un contrat ne peut attendre."
  questions:
    - "Quelle différence entre SOC 2 type 1 et type 2\_?"
    - "Nous faut-il un rapport SOC 2 de type I ou de type II\_?"
    - "Combien de temps dure la période d'observation SOC 2\_?"
    - "Peut-on viser directement un rapport de type 2\_?"
iso-27001-and-soc-2:
  title: ISO 27001 et SOC 2 comparés
  lead: "ISO 27001 fixe les exigences d'un système de management de la sécurité, tandis que SOC 2 examine les contrôles qui soutiennent vos engagements envers les clients\_; un même ensemble de mesures peut servir aux deux."
  steps:
    - Menez une seule appréciation des risques pour les deux.
    - Utilisez les mêmes contrôles et revues d'accès.
    - Mutualisez les processus de changement et d'incident.
    - Gardez un seul programme fournisseurs.
    - Pour ISO 27001, ajoutez la déclaration d'applicabilité, l'audit interne et la revue de direction.
    - Pour SOC 2, ajoutez la supervision par le conseil d'administration et une appréciation du risque de fraude.
  practice:
    - "ISO 27001 aboutit au certificat d'un organisme de certification\_; SOC 2, au rapport d'attestation détaillé d'un cabinet CPA."
    - "Laissez vos clients décider de l'ordre\_: SOC 2 est plus courant en Amérique du Nord, ISO 27001 ailleurs."
  questions:
    - "Quelle différence entre ISO 27001 et SOC 2\_?"
    - "Faut-il choisir ISO 27001 ou SOC 2\_?"
    - "Peut-on réutiliser notre travail ISO 27001 pour SOC 2\_?"
    - "Comment mener de front SOC 2 et ISO 27001\_?"
sox-compliance:
  title: Mettre en place la conformité SOX
  lead: La direction doit évaluer chaque année le contrôle interne relatif à l'information financière, et le directeur général et le directeur financier doivent certifier chaque rapport périodique.
  steps:
    - Identifiez les risques d'anomalies significatives, y compris la fraude.
    - Choisissez des contrôles pour ces risques et documentez qui les exécute et comment.
    - Maîtrisez les accès aux systèmes financiers et leurs changements.
    - Obtenez une assurance sur les prestataires dont vous dépendez.
    - Testez les contrôles, évaluez les déficiences et signalez-les à ceux qui doivent agir.
    - Publiez l'évaluation de la direction, avec l'attestation de l'auditeur lorsqu'elle est requise.
  practice:
    - Testez dès le milieu de l'exercice, pour qu'un contrôle corrigé ait le temps de fonctionner avant la clôture.
  questions:
    - "Comment nous mettre en conformité avec SOX\_?"
    - "Comment préparer un audit SOX\_?"
    - "Comment bâtir un programme SOX avant une introduction en bourse\_?"
    - "Quelles sont les étapes des tests SOX\_?"
iso-certification-time:
  title: Le temps nécessaire à une certification ISO
  lead: "Les normes ne fixent aucune durée\_; vous êtes prêts lorsque le système de management a fonctionné assez longtemps pour laisser des enregistrements et que vous avez mené un audit interne et une revue de direction."
  steps:
    - Définissez le périmètre, car sa taille détermine l'essentiel de l'effort.
    - Appréciez les risques et planifiez leur traitement avec des responsables et des dates.
    - Prévoyez du temps pour faire fonctionner les processus et recueillir leurs résultats.
    - Prévoyez du temps pour corriger ce que relève l'audit interne.
  practice:
    - "Beaucoup d'organisations comptent six à douze mois pour un premier certificat\_; prenez date tôt avec l'organisme de certification."
  questions:
    - "Combien de temps prend la certification ISO 27001\_?"
    - "Combien de temps faut-il pour être certifié\_?"
    - "Combien de mois faut-il pour mettre en place ISO 27001\_?"
    - "Quel est un délai réaliste pour obtenir une certification ISO\_?"
iso-certificate-validity:
  title: Conserver un certificat ISO
  lead: "Les normes exigent de maintenir le système de management sans interruption\_; elles ne fixent pas la durée du certificat, qui en pratique est normalement de trois ans, avec des audits de surveillance annuels."
  steps:
    - Respectez le programme d'audit interne entre les audits externes.
    - Tenez les revues de direction aux intervalles prévus.
    - Clôturez chaque non-conformité et conservez la preuve que l'action a fonctionné.
  practice:
    - Programmez l'audit de renouvellement quelques mois avant l'échéance, afin de pouvoir clôturer les constats à temps.
  questions:
    - "Combien de temps un certificat ISO est-il valable\_?"
    - "Quand expire notre certificat ISO 27001\_?"
    - "Tous les combien faut-il renouveler la certification\_?"
    - "À quelle fréquence ont lieu les audits de surveillance\_?"
iso-27001-compliance:
  title: Se mettre en conformité avec ISO 27001
  lead: Bâtissez un système de management de la sécurité de l'information (SMSI) où l'appréciation des risques décide des mesures, puis faites-le vivre et auditez-le jusqu'à ce que vos enregistrements prouvent son efficacité.
  steps:
    - "Définissez le périmètre\_: entités, sites et systèmes couverts, et leurs interfaces avec l'extérieur."
    - Faites fixer par la direction la politique de sécurité, les responsabilités et les ressources.
    - Appréciez les risques de sécurité selon des critères écrits et donnez à chacun un propriétaire.
    - Choisissez les mesures, comparez-les à l'annexe A dans une déclaration d'applicabilité et faites approuver le plan de traitement par les propriétaires des risques.
    - Appliquez les mesures, formez ceux qui les exécutent et gardez les enregistrements.
    - Menez un audit interne et une revue de direction, et corrigez leurs constats.
  practice:
    - Réunissez environ trois mois d'enregistrements avant l'audit de certification.
    - Ne retenez qu'un organisme de certification accrédité, et réservez tôt.
  questions:
    - "Comment nous mettre en conformité avec ISO 27001\_?"
    - "Comment obtenir la certification ISO 27001\_?"
gdpr-main-requirements:
  title: Les principales exigences du RGPD
  lead: "N'utilisez des données personnelles que sur une base légale, pour des finalités annoncées et sans excès\_; sécurisez-les et soyez en mesure de tout prouver."
  steps:
    - Tenez un registre des traitements et fixez la base légale de chaque finalité.
    - Dites aux personnes qui vous êtes, pourquoi vous utilisez leurs données, combien de temps vous les gardez et quels sont leurs droits.
    - Répondez sous un mois aux demandes, comme l'accès et l'effacement, sauf prolongation justifiée.
    - Protégez les données dès la conception, sécurisez-les selon le risque et menez une analyse d'impact avant tout traitement à risque élevé.
    - Liez les sous-traitants par contrat et ne transférez de données hors de l'EEE que sous décision d'adéquation ou sur un autre fondement valable.
    - Notifiez une violation à l'autorité sous 72 heures après sa découverte, sauf risque improbable, et prévenez les personnes si le risque est élevé.
    - Désignez un délégué à la protection des données si vous êtes un organisme public, ou si votre cœur d'activité implique, à grande échelle, un suivi systématique ou des données sensibles.
  practice:
    - "Commencez par cartographier les données\_: mentions, durées de conservation et contrats en découlent."
  questions:
    - "Quelles sont les principales exigences du RGPD\_?"
    - "Comment se mettre en conformité avec le RGPD\_?"
zero-trust:
  title: Mettre en œuvre le Zero Trust
  lead: "Cessez de faire confiance au réseau interne\_: authentifiez chaque utilisateur, service et appareil, accordez le minimum d'accès et surveillez-en l'usage."
  steps:
    - Inventoriez appareils, applications et flux de données pour savoir quoi protéger d'abord.
    - Donnez à chaque personne et service une identité gérée, et exigez l'authentification multifacteur.
    - Appliquez le moindre privilège, revoyez régulièrement les droits et restreignez surtout les accès d'administration.
    - Imposez aux portables et téléphones une configuration sûre et surveillée.
    - Segmentez le réseau pour qu'un système compromis n'atteigne pas les autres.
    - Chiffrez les données en transit et au repos.
    - Journalisez les accès et corrélez les événements pour repérer les abus.
  practice:
    - Commencez par l'identité et une application critique, et testez les nouvelles règles en mode observation avant de les imposer.
    - "Le Zero Trust est une architecture, décrite dans le NIST SP 800-207\_; aucun produit ne le fournit à lui seul."
  questions:
    - "Comment mettre en œuvre une architecture Zero Trust\_?"
    - "Qu'est-ce que le Zero Trust\_?"
hipaa-compliance:
  title: Se mettre en conformité avec HIPAA
  lead: Analysez les risques pesant sur les informations de santé électroniques que vous détenez, mettez en place des mesures de protection, et n'utilisez ou ne divulguez d'informations de santé protégées que comme la règle de confidentialité le permet.
  steps:
    - Vérifiez si vous êtes une entité couverte ou un partenaire commercial.
    - Désignez un responsable de la sécurité et, dans une entité couverte, un responsable de la confidentialité.
    - Menez une analyse approfondie des risques et ramenez-les à un niveau raisonnable et approprié.
    - Contrôlez et journalisez l'accès aux systèmes, et formez tout le personnel.
    - Signez un contrat de partenaire commercial avant qu'un fournisseur ne traite pour vous des informations de santé protégées.
    - En tant qu'entité couverte, publiez un avis de confidentialité, donnez aux patients accès à leur dossier et notifiez-leur les violations d'informations non sécurisées.
    - Conservez les politiques et les enregistrements requis six ans à compter de leur création ou de leur dernier jour d'application, si celui-ci est postérieur.
  practice:
    - "Il n'existe aucun certificat HIPAA reconnu par l'État\_: vos propres enregistrements font donc la preuve."
  questions:
    - "Comment nous mettre en conformité avec HIPAA\_?"
    - "Que doit contenir une liste de contrôle HIPAA\_?"
    - "Quelles sont les principales exigences de HIPAA\_?"
    - "Par où une entreprise de santé numérique doit-elle commencer avec HIPAA\_?"
pci-dss-scoping:
  title: Délimiter et valider le périmètre PCI DSS
  lead: "Repérez tous les endroits où des données de carte sont stockées, traitées ou transmises, ainsi que les systèmes qui s'y connectent ou influent sur leur sécurité\_; c'est votre périmètre, et moins vous gardez de données, plus il est réduit."
  steps:
    - Cartographiez les flux de données de compte, inventoriez les systèmes concernés et confirmez le périmètre chaque année.
    - Supprimez les données de compte inutiles et ne conservez aucun cryptogramme après l'autorisation.
    - Restreignez le trafic entrant et sortant de l'environnement des cartes, et prouvez toute segmentation par des tests d'intrusion.
    - Rendez illisibles les numéros de carte stockés et exigez l'authentification multifacteur pour accéder à l'environnement des cartes.
    - Effectuez des analyses de vulnérabilités internes et externes tous les trois mois.
    - Consignez les exigences que chaque prestataire remplit pour vous et vérifiez sa conformité chaque année.
  practice:
    - Demandez à votre acquéreur si vous validez par questionnaire d'auto-évaluation (SAQ) ou par rapport de conformité.
    - Une page de paiement hébergée réduit beaucoup le périmètre, sans le supprimer.
  questions:
    - "Comment nous mettre en conformité avec PCI DSS\_?"
    - "Comment réduire notre périmètre PCI DSS\_?"
    - "Comment la conformité PCI DSS est-elle validée\_?"
    - "Nous faut-il un SAQ ou un rapport de conformité\_?"
iso-42001-adoption:
  title: Adopter ISO 42001
  lead: Mettez en place un système de management de l'IA qui apprécie à la fois les risques liés à l'IA et l'impact de vos systèmes d'IA sur les personnes et la société, puis choisissez des mesures adaptées.
  steps:
    - Déterminez votre rôle pour chaque système d'IA, par exemple fournisseur ou utilisateur, et fixez le périmètre.
    - Adoptez une politique d'IA et attribuez les responsabilités en la matière.
    - Menez l'appréciation des risques liés à l'IA et l'évaluation d'impact des systèmes d'IA.
    - Choisissez les mesures et justifiez les inclusions et exclusions dans une déclaration d'applicabilité.
    - Maîtrisez la qualité des données, validez les systèmes avant leur mise en service et surveillez-les en exploitation.
    - Auditez le système, passez-le en revue avec la direction et corrigez les non-conformités.
  practice:
    - Réutilisez les processus d'audit, de revue et de documentation d'un système ISO 27001 existant.
    - Un certificat ne démontre pas à lui seul la conformité au règlement européen sur l'IA.
  questions:
    - "Comment mettre en œuvre ISO 42001\_?"
    - "Comment obtenir la certification ISO 42001\_?"
    - "Comment mettre en place une gouvernance de l'IA\_?"
    - "Comment bâtir un système de management de l'IA\_?"
writing-a-policy:
  title: Rédiger une politique
  lead: Une bonne politique dit ce qu'attend la direction, est approuvée et portée à la connaissance de ceux qu'elle engage, et est revue quand la situation change.
  steps:
    - Partez des risques et des obligations légales et contractuelles que la politique doit traiter.
    - Indiquez qui répond de chaque règle.
    - Renvoyez le détail des étapes à des procédures d'exploitation.
    - Identifiez clairement le document, faites-le approuver et maîtrisez ses versions.
    - Publiez-le et faites attester par les personnes concernées qu'elles en ont pris connaissance.
    - Vérifiez qu'il est respecté, et revoyez-le à intervalles planifiés et après tout changement important.
  practice:
    - N'écrivez que ce que vous faites vraiment, car les auditeurs vous jugent sur vos propres mots.
    - "Gardez partout le même plan\_: objet, périmètre, règles, rôles, exceptions et date de revue."
  questions:
    - "Comment rédiger une bonne politique\_?"
    - "Comment structurer un document de politique\_?"
    - "Quelle différence entre une politique et une procédure\_?"
    - "Comment rédiger et déployer une nouvelle politique\_?"
pci-dss-4-changes:
  title: Ce qui a changé dans PCI DSS 4
  lead: La version 4 étend l'authentification multifacteur, allonge les mots de passe et ajoute des mesures sur les scripts des pages de paiement.
  steps:
    - Exigez l'authentification multifacteur pour tout accès hors console à l'environnement des données de titulaires de cartes.
    - Portez la longueur minimale des mots de passe de sept à 12 caractères.
    - Autorisez et inventoriez les scripts des pages de paiement, et détectez l'altération de ces pages.
    - Effectuez les scans de vulnérabilités internes en mode authentifié.
    - Protégez le personnel de l'hameçonnage par des mécanismes automatisés.
    - Menez une analyse de risque ciblée lorsqu'une exigence le demande et confirmez le périmètre au moins tous les 12 mois.
  practice:
    - "Ces changements sont ceux qui demandent d'ordinaire le plus de travail, mais il y en a d'autres\_; le PCI SSC en publie un récapitulatif complet."
  questions:
    - "Qu'est-ce qui a changé dans PCI DSS 4.0\_?"
    - "Comment passer de PCI DSS 3.2.1 à la version 4\_?"
    - "Quelles exigences PCI DSS à application différée sont désormais obligatoires\_?"
    - "Quelles sont les nouveautés de la dernière version de PCI DSS\_?"
incident-response-plan:
  title: Élaborer un plan de réponse aux incidents
  lead: Décidez à l'avance qui dirige, comment les incidents sont qualifiés et endigués, et qui doit être prévenu, puis entraînez-vous.
  steps:
    - Attribuez les rôles de réponse et donnez au personnel un moyen unique et rapide de signaler les événements.
    - Fixez les critères de déclaration, de priorisation et d'escalade d'un incident.
    - Rédigez des procédures pour endiguer et éradiquer la menace en préservant les preuves.
    - Listez vos délais de notification, comme 72 heures pour une violation à notifier selon le RGPD et 24 heures pour une alerte précoce NIS2.
    - Vérifiez les systèmes restaurés avant le retour à la normale.
    - Testez le plan par des exercices et améliorez-le après chaque exercice et chaque incident.
  practice:
    - Gardez le plan, la liste des contacts et un canal de discussion disponibles hors de vos propres systèmes.
  questions:
    - "Comment élaborer un plan de réponse aux incidents\_?"
    - "Quelles sont les phases de la réponse aux incidents\_?"
    - "Que doit contenir une fiche réflexe de réponse aux incidents\_?"
    - "Comment se préparer à une cyberattaque\_?"
ransomware:
  title: Se préparer aux rançongiciels
  lead: Rendez l'intrusion et la propagation difficiles, et gardez des sauvegardes protégées dont vous avez prouvé la restauration.
  steps:
    - Gardez les sauvegardes hors de portée d'un attaquant et testez leur restauration.
    - Exigez l'authentification multifacteur et restreignez les droits d'administration.
    - Corrigez rapidement les systèmes exposés et déployez une protection contre les programmes malveillants.
    - Segmentez le réseau et surveillez-y les comportements inhabituels.
    - Entraînez-vous à l'endiguement et vérifiez l'intégrité des sauvegardes avant de les restaurer.
    - Prévoyez la notification, car la perte d'accès à des données personnelles peut à elle seule être une violation à notifier.
  practice:
    - Chronométrez une restauration complète incluant votre système d'identités.
    - Arrêtez à l'avance votre position sur les rançons avec votre avocat et votre assureur, car le droit des sanctions peut interdire de payer.
  questions:
    - "Comment se préparer aux rançongiciels\_?"
    - "Comment protéger l'entreprise contre les ransomwares\_?"
    - "Que doit contenir une fiche réflexe rançongiciel\_?"
    - "Comment limiter les dégâts d'une attaque par rançongiciel\_?"
vulnerability-management:
  title: Mettre en place la gestion des vulnérabilités
  lead: Sachez ce que vous exploitez, cherchez-en les failles en continu et corrigez-les par ordre de risque dans les délais que vous avez fixés.
  steps:
    - Tenez un inventaire du matériel et des logiciels.
    - Recherchez les vulnérabilités, suivez le renseignement sur les menaces et acceptez les signalements extérieurs.
    - Classez chaque constat selon sa probabilité d'exploitation et son impact.
    - Appliquez les correctifs par la gestion des changements et remplacez les logiciels qui ne sont plus maintenus.
    - Consignez et suivez chaque exception avec son risque.
    - "Relancez l'analyse pour confirmer les corrections\_; PCI DSS, là où il s'applique, exige des analyses tous les trois mois."
  practice:
    - Corrigez d'abord les failles activement exploitées sur les systèmes exposés à Internet, quel que soit leur score de gravité.
  questions:
    - "Comment mettre en place la gestion des vulnérabilités\_?"
    - "Comment bâtir un processus de gestion des correctifs\_?"
    - "Comment prioriser les vulnérabilités\_?"
    - "Que comprend un programme de gestion des vulnérabilités\_?"
iso-27001-2022-changes:
  title: Ce qui a changé dans l'édition 2022 d'ISO 27001
  lead: L'édition 2022 a réorganisé l'annexe A, passée de 114 mesures en 14 sections à 93 mesures en quatre thèmes, dont 11 nouvelles, et a ajouté un paragraphe sur la planification des modifications.
  steps:
    - Réécrivez la déclaration d'applicabilité selon la nouvelle numérotation des mesures.
    - Examinez les nouvelles mesures organisationnelles sur le renseignement sur les menaces, les services cloud et la préparation des TIC à la continuité d'activité.
    - Examinez les nouvelles mesures sur la surveillance de la sécurité physique, la gestion des configurations et les activités de surveillance.
    - Examinez les nouvelles mesures sur la suppression des informations, le masquage des données et la prévention des fuites de données.
    - Examinez les nouvelles mesures sur le filtrage web et le codage sécurisé.
    - Planifiez les modifications que vous apportez au système de management.
  practice:
    - Demandez ici une ancienne mesure par son numéro, par exemple A.12.4.1, pour savoir où son sujet est désormais traité.
  questions:
    - "Qu'est-ce qui a changé dans ISO 27001:2022\_?"
    - "Quelles sont les 11 nouvelles mesures de l'annexe A\_?"
    - "Comment passer de la version 2013 à la version 2022\_?"
    - "Quelles mesures ont été ajoutées en 2022\_?"
iso-27001-and-27002:
  title: ISO 27001 et ISO 27002
  lead: "ISO 27001 fixe les exigences selon lesquelles vous êtes certifiés et liste les mesures à l'annexe A\_; ISO 27002 donne des conseils pour mettre en œuvre ces mêmes mesures et ne donne lieu à aucun certificat."
  steps:
    - Déterminez les mesures dont vous avez besoin à partir de votre appréciation des risques.
    - Comparez-les à l'annexe A et justifiez chaque inclusion et chaque exclusion dans la déclaration d'applicabilité.
    - Exécutez le plan de traitement et conservez-en les résultats.
  practice:
    - La mesure 5.15 d'ISO 27002 est la mesure A.5.15 d'ISO 27001, et ainsi de suite. Nous n'avons pas de catalogue des conseils propres à ISO 27002.
  questions:
    - "Quelle est la différence entre ISO 27001 et ISO 27002\_?"
    - ISO 27001 vs ISO 27002
    - "Qu'est-ce que la norme ISO 27002\_?"
    - "Peut-on être certifié ISO 27002\_?"
nist-csf-2-changes:
  title: Ce qui a changé dans le NIST CSF 2.0
  lead: La version 2.0 ajoute une sixième fonction, Gouverner, qui regroupe la stratégie, les rôles, la politique, la supervision et le risque lié à la chaîne d'approvisionnement.
  steps:
    - Convenez d'objectifs en matière de risque et énoncez votre appétence et votre tolérance au risque.
    - Faites répondre les dirigeants du cyberrisque et examinez les résultats de la stratégie.
    - Menez un programme de gestion des risques de la chaîne d'approvisionnement et classez les fournisseurs par criticité.
    - Tirez les leçons des évaluations et des tests au titre de la nouvelle catégorie Amélioration.
  practice:
    - Demandez ici une sous-catégorie de la version 1.1 par son identifiant, pour savoir où son sujet est désormais traité.
  questions:
    - "Qu'est-ce qui a changé dans le NIST CSF 2.0\_?"
    - "Comment passer du CSF 1.1 au 2.0\_?"
    - "Quelle est la différence entre le NIST CSF 1.1 et le 2.0\_?"
    - "Pourquoi la fonction Gouverner a-t-elle été ajoutée\_?"
csrd-scope:
  title: Qui publie au titre de la CSRD
  lead: Depuis sa modification de 2026, la CSRD vise les entreprises et les groupes qui ont à la fois plus de 1 000 salariés en moyenne et un chiffre d'affaires net supérieur à 450 millions d'euros.
  steps:
    - "Vérifiez les deux seuils, pour l'entreprise et pour son groupe\_; les PME cotées n'ont plus à publier."
    - Vérifiez si le rapport consolidé d'une entreprise mère vous exempte en tant que filiale.
    - Pour un groupe d'un pays tiers, recherchez un chiffre d'affaires net dans l'UE supérieur à 450 millions d'euros pour chacun des deux derniers exercices, et une filiale ou succursale dans l'UE dont le chiffre d'affaires dépasse 200 millions d'euros.
    - Si vous êtes une entreprise de l'UE nouvellement concernée, publiez pour les exercices ouverts à compter du 1er janvier 2027.
    - Si vous publiez déjà mais passez sous les nouveaux seuils, voyez si votre État membre vous exempte pour 2025 et 2026.
    - Avec 1 000 salariés ou moins, vous pouvez refuser les demandes de données CSRD d'un client qui vont au-delà de la norme volontaire.
  practice:
    - Confirmez la conclusion au regard de votre droit national et consignez-la.
  questions:
    - "Quelles entreprises doivent publier un rapport au titre de la CSRD\_?"
    - "La CSRD s'applique-t-elle à nous\_?"
    - "Comment savoir si nous relevons de la CSRD\_?"
    - "Qui doit encore publier après l'Omnibus\_?"
double-materiality:
  title: Mener une analyse de double matérialité
  lead: "Évaluez chaque question de durabilité sous deux angles\_: votre incidence sur les personnes et l'environnement, et son effet financier sur vous. Une question importante sous l'un ou l'autre angle doit être publiée."
  steps:
    - Décrivez votre modèle économique et votre chaîne de valeur en amont et en aval.
    - Recueillez l'avis des parties prenantes et listez les incidences, risques et opportunités.
    - Cotez les incidences négatives selon leur gravité et, si elles ne sont que potentielles, leur probabilité.
    - Cotez les risques et opportunités selon la probabilité et l'ampleur de leur effet financier.
    - Appliquez vos seuils, documentez la méthode et informez le conseil des résultats.
    - Publiez les questions importantes et listez les informations qui en découlent.
  practice:
    - Montrez la méthode à votre vérificateur avant de coter, et conservez vos motifs pour chaque thème écarté.
  questions:
    - "Comment mener une analyse de double matérialité\_?"
    - "Quelles sont les étapes d'une analyse de matérialité\_?"
    - "Comment choisir les thèmes ESG à publier\_?"
    - "Comment construire une matrice de matérialité\_?"
carbon-footprint:
  title: Mesurer votre empreinte carbone
  lead: Comptez les émissions de gaz à effet de serre en tonnes d'équivalent CO2 sur le scope 1 (émissions directes), le scope 2 (énergie achetée) et le scope 3 (chaîne de valeur).
  steps:
    - "Fixez le périmètre\_: les entités incluses et la part de la chaîne de valeur."
    - Collectez les consommations de combustibles et d'énergie par source.
    - Calculez le scope 1, et le scope 2 selon les deux méthodes, fondée sur la localisation et fondée sur le marché.
    - Estimez chaque catégorie significative du scope 3 et indiquez où vous avez recouru à des estimations.
    - Déclarez les absorptions et les crédits carbone séparément des émissions brutes.
    - Choisissez une année de référence et fixez des cibles de réduction par rapport à elle.
  practice:
    - Abordez le scope 3 par des estimations fondées sur les dépenses, puis demandez aux fournisseurs leurs données pour les plus grandes catégories.
    - Consignez la source et l'année de chaque facteur d'émission.
  questions:
    - "Comment commencer à mesurer notre empreinte carbone\_?"
    - "Comment établir un bilan des gaz à effet de serre\_?"
    - "Comment calculer les émissions de notre entreprise\_?"
    - "Par où commencer la comptabilité carbone\_?"
environmental-management-system:
  title: Mettre en place un système de management environnemental
  lead: Selon ISO 14001, vous identifiez vos aspects environnementaux significatifs et vos obligations de conformité, puis vous les maîtrisez et améliorez votre performance.
  steps:
    - Fixez le périmètre et faites adopter une politique environnementale par la direction.
    - Listez vos aspects environnementaux dans une perspective de cycle de vie et déterminez lesquels sont significatifs.
    - Identifiez les lois, autorisations et autres engagements qui vous lient.
    - Fixez des objectifs environnementaux, avec actions, responsables et dates.
    - Mettez en place la maîtrise opérationnelle et testez votre réponse aux situations d'urgence.
    - Évaluez la conformité, auditez le système et tenez une revue de direction.
  practice:
    - Parcourez le site avant de rédiger le registre des aspects, en examinant évacuations, stockages et zones de déchets.
  questions:
    - "Comment mettre en place un système de management environnemental\_?"
    - "Comment obtenir la certification ISO 14001\_?"
    - "Quelles sont les étapes de mise en œuvre d'ISO 14001\_?"
    - "Par où commencer un SME\_?"
csrd-report:
  title: Préparer un rapport CSRD
  lead: Publiez les informations générales et vos thèmes importants selon les ESRS, dans une section du rapport de gestion qui fait l'objet d'une assurance limitée.
  steps:
    - Confirmez que vous êtes concernés, ainsi que votre premier exercice de publication.
    - Attribuez les rôles de supervision du conseil et de la direction.
    - Menez l'analyse de double matérialité et listez les informations qu'elle impose.
    - Mettez en place des contrôles internes sur les données que vous publierez.
    - Limitez à la norme volontaire vos demandes aux petits partenaires de la chaîne de valeur.
    - Rédigez l'état de durabilité, expliquez vos estimations et obtenez l'avis d'assurance.
  practice:
    - Faites un exercice à blanc un an avant, avec un responsable et une piste d'audit pour chaque chiffre.
  questions:
    - "Comment préparer un rapport CSRD\_?"
    - "Comment rédiger notre premier rapport de durabilité\_?"
    - "Comment se préparer au reporting ESRS\_?"
    - "Par où commencer le reporting ESG\_?"
digital-transformation:
  title: Bâtir une stratégie de transformation numérique
  lead: Partez des résultats métier visés, traduisez-les en objectifs mesurables et réalisez-les par des changements planifiés intégrant sécurité et protection des données.
  steps:
    - Établissez ce qui change sur votre marché et ce qu'attendent clients et régulateurs.
    - Cartographiez les processus, systèmes et données actuels comme point de départ.
    - Fixez des objectifs mesurables, chacun avec un responsable, des ressources et une date.
    - Convenez du niveau de risque acceptable et pesez aussi les opportunités.
    - Fixez les exigences de sécurité et de protection des données avant de choisir des services cloud ou de concevoir des systèmes.
    - Planifiez chaque changement avec les compétences qu'il demande.
    - Revoyez les résultats avec la direction et réorientez les ressources.
  practice:
    - Classez les initiatives par valeur et effort, testez-en quelques-unes et ne financez la suite que sur résultats mesurés.
    - Simplifiez un processus avant de l'automatiser.
  questions:
    - "Comment bâtir une stratégie de transformation numérique\_?"
    - "Par où commencer la transformation numérique\_?"
board-oversight:
  title: Le rôle du conseil en matière de conformité et de cyberrisque
  lead: "Le conseil répond du cyberrisque\_: il fixe l'appétence, finance la réponse et vérifie les résultats. Selon NIS2, les organes de direction doivent approuver et superviser les mesures, et peuvent en être tenus responsables."
  steps:
    - Connaissez les obligations légales, réglementaires et contractuelles qui lient l'entreprise.
    - Fixez l'appétence au risque et traitez le cyberrisque comme un risque d'entreprise.
    - Attribuez des responsabilités claires, avec les ressources correspondantes.
    - Formez-vous vous-mêmes, comme NIS2 et DORA l'exigent des organes de direction qu'ils visent.
    - Examinez régulièrement la performance et ajustez la stratégie.
    - Obtenez une assurance indépendante et suivez les déficiences jusqu'à leur correction.
  practice:
    - "Demandez une page par trimestre\_: principaux risques, incidents, actions en retard et décisions attendues."
    - Consignez au procès-verbal les questions des administrateurs, car elles prouvent la supervision.
  questions:
    - "Que doit faire le conseil d'administration en matière de conformité et de cyberrisque\_?"
    - "Que présenter au conseil d'administration sur la sécurité\_?"
    - "Comment les administrateurs doivent-ils superviser la conformité\_?"
    - "À quoi ressemble une bonne gouvernance de la cybersécurité\_?"
first-certification:
  title: Choisir votre première certification
  lead: "Choisissez celle que demandent vos clients et vos régulateurs\_: ISO 27001 s'ils se soucient de la sécurité de l'information, ISO 9001 s'il s'agit d'une qualité constante."
  steps:
    - Listez ce que les clients, les contrats et les lois exigent de vous.
    - Si des clients vous confient leurs données, commencez par un système de management de la sécurité de l'information selon ISO 27001.
    - S'ils veulent la preuve des contrôles de leurs fournisseurs, envisagez un rapport SOC 2.
    - S'ils vous jugent sur des produits et services conformes à leurs exigences, commencez par ISO 9001.
    - Si votre principale exposition tient à l'environnement, à la sécurité des travailleurs ou à l'IA, voyez respectivement ISO 14001, ISO 45001 ou ISO 42001.
    - Tracez le premier périmètre autour des services qu'achètent ces clients.
  practice:
    - Les acheteurs de logiciels nord-américains demandent plutôt SOC 2, et les autres ISO 27001.
    - Les obligations légales comme le RGPD passent en premier, et aucun certificat ne les remplace.
  questions:
    - "Quelle certification obtenir en premier\_?"
    - "Quel référentiel de conformité nous convient\_?"
    - "Par quelle norme une start-up doit-elle commencer\_?"
    - "Comment choisir entre les normes ISO\_?"
risk-assessment:
  title: Mener une appréciation des risques
  lead: Convenez d'abord des critères, puis identifiez ce qui pourrait mal tourner, cotez sa vraisemblance et ses conséquences, et faites décider du sort de chaque risque par un propriétaire.
  steps:
    - Mettez par écrit les critères de cotation et le niveau de risque que vous acceptez.
    - Listez les actifs du périmètre, avec leurs menaces et vulnérabilités.
    - Donnez à chaque risque un propriétaire, estimez sa vraisemblance et ses conséquences, et classez-le selon les critères.
    - Choisissez un traitement pour chaque risque, et les mesures qu'il demande.
    - Faites approuver le plan de traitement et accepter le risque résiduel par les propriétaires.
    - Répétez l'appréciation à intervalles planifiés et lors de changements importants, et conservez les résultats.
  practice:
    - Formulez chaque risque en cause, événement et conséquence, et cotez-le avec ceux qui font le travail.
  questions:
    - "Comment mener une appréciation des risques\_?"
    - "Comment construire un registre des risques\_?"
    - "Quelles sont les étapes de la gestion des risques\_?"
    - "Comment coter et prioriser les risques\_?"
business-impact-analysis:
  title: Mener un bilan d'impact sur l'activité
  lead: Déterminez comment le dommage causé par l'arrêt de chaque activité croît avec le temps, et déduisez-en ce qui doit reprendre en premier, dans quel délai et avec quelles ressources.
  steps:
    - Définissez les types d'impact et leurs critères de cotation.
    - Listez les activités qui soutiennent vos produits et services, et évaluez dans le temps l'impact de leur perturbation.
    - Déterminez quand l'impact devient inacceptable et fixez un objectif de délai de reprise en deçà de cette limite.
    - Identifiez les ressources, fournisseurs et autres dépendances de chaque activité prioritaire.
    - Appréciez les risques de perturbation et choisissez des stratégies qui tiennent les délais de reprise.
    - Revoyez le bilan à intervalles planifiés et après tout changement important.
  practice:
    - Faites classer les résultats collectivement par la direction, car chaque service se juge critique.
  questions:
    - "Comment mener un bilan d'impact sur l'activité\_?"
    - "Comment démarrer la planification de la continuité d'activité\_?"
    - "Comment choisir les activités à reprendre en premier\_?"
    - "Quelles sont les étapes d'un BIA\_?"
nis2-readiness:
  title: Se préparer à NIS2
  lead: Si NIS2 vous vise, la direction doit approuver et superviser un ensemble de mesures de cybersécurité, et vous devez notifier les incidents importants dans des délais courts.
  steps:
    - Vérifiez votre secteur et votre taille, et si vous êtes une entité essentielle ou importante.
    - Déterminez l'État membre compétent et transmettez vos informations d'enregistrement à son autorité.
    - Faites approuver les mesures par l'organe de direction, qui doit aussi se former.
    - Comblez les écarts sur les mesures minimales, dont la gestion des incidents, la continuité et l'authentification multifacteur.
    - Évaluez la sécurité de vos fournisseurs directs.
    - Soyez prêts à envoyer une alerte précoce sous 24 heures, une notification sous 72 heures et un rapport final dans le mois suivant cette notification.
  practice:
    - Partez de votre loi nationale, car l'enregistrement et les canaux de notification varient selon le pays.
  questions:
    - "Comment se préparer à NIS2\_?"
    - "Comment nous mettre en conformité avec NIS2\_?"
    - "Que doit contenir une liste de contrôle de préparation à NIS2\_?"
    - "Par où commencer avec NIS2\_?"
onboarding-offboarding:
  title: Arrivées et départs
  lead: "Vérifiez les antécédents des arrivants, engagez-les par contrat, formez-les et ne leur donnez que les accès utiles au poste\_; à leur départ, retirez les accès et récupérez les actifs."
  steps:
    - Avant l'arrivée, procédez à des vérifications licites et proportionnées au poste.
    - Faites signer à l'arrivant des conditions couvrant les obligations de sécurité et la confidentialité.
    - Créez un compte nominatif et n'accordez que les accès approuvés.
    - Dispensez la formation à la sécurité, et remettez les règles de bon usage et la notice d'information des salariés.
    - Lors d'un changement de poste, retirez les droits devenus inutiles.
    - Au départ, révoquez les accès, récupérez le matériel et rappelez les obligations qui subsistent.
  practice:
    - Gardez un ticket daté par personne, prestataires compris, car les auditeurs comparent les dates de départ aux fermetures de comptes.
  questions:
    - "Que doit contenir une liste de contrôle d'arrivée et de départ\_?"
    - "Comment mettre en place un processus d'arrivée, de mobilité et de départ\_?"
    - "Comment intégrer un nouveau salarié en toute sécurité\_?"
    - "Quelles sont les étapes du départ d'un salarié\_?"
employee-data:
  title: Traiter les données personnelles des salariés
  lead: Ne collectez que ce qu'exige la relation de travail, sur une base légale, et vérifiez le droit du travail national, qui peut compléter le RGPD.
  steps:
    - Consignez chaque finalité RH et sa base, en général le contrat, une obligation légale ou les intérêts légitimes.
    - Ne vous fondez sur le consentement que si le salarié est vraiment libre de refuser.
    - Remettez une notice d'information aux salariés et aux candidats.
    - N'utilisez les données de santé, biométriques ou syndicales que sous une exception prévue pour les catégories particulières, et restreignez-en l'accès.
    - Menez une analyse d'impact avant toute surveillance susceptible d'engendrer un risque élevé.
    - Liez les prestataires de paie et de logiciels RH par des contrats de sous-traitance.
    - Supprimez les dossiers devenus inutiles et faites droit aux demandes d'accès.
  practice:
    - Vérifiez si les représentants du personnel doivent être consultés avant d'instaurer une surveillance.
  questions:
    - "Comment traiter les données personnelles des salariés\_?"
    - "Comment le RGPD s'applique-t-il aux RH\_?"
    - "Comment protéger les dossiers du personnel\_?"
    - "Quelles règles de protection des données s'appliquent aux dossiers du personnel\_?"
ai-in-recruitment:
  title: Utiliser l'IA dans le recrutement
  lead: Une IA qui filtre les candidatures ou évalue les candidats est en général à haut risque selon le règlement européen sur l'IA, et le RGPD restreint les décisions d'embauche exclusivement automatisées.
  steps:
    - N'utilisez pas la reconnaissance des émotions au travail, interdite sauf pour des raisons médicales ou de sécurité.
    - Vérifiez quand s'appliquent les obligations liées au haut risque, et si apposer votre marque sur l'outil ou le modifier fait de vous son fournisseur.
    - Suivez la notice du fournisseur, confiez le contrôle humain à des personnes compétentes et conservez les journaux.
    - Menez une analyse d'impact relative à la protection des données avant l'utilisation.
    - Informez les candidats de l'usage du système et soyez prêts à expliquer son rôle dans une décision.
    - Lorsqu'une décision exclusivement automatisée est permise, laissez le candidat obtenir une intervention humaine et la contester.
  practice:
    - Demandez au fournisseur ses tests de biais et contrôlez vos propres taux de sélection, car le droit de la non-discrimination s'applique aussi.
  questions:
    - "Quelles règles encadrent l'IA dans le recrutement\_?"
    - "Peut-on utiliser l'IA pour trier des CV\_?"
    - "Comment utiliser légalement des outils de recrutement par IA\_?"
    - "Que doivent vérifier les RH avant d'acheter un outil d'IA\_?"
health-and-safety-programme:
  title: Mettre en place un programme de santé et de sécurité
  lead: Identifiez les dangers avec vos travailleurs, éliminez-les quand c'est possible et maîtrisez le risque restant.
  steps:
    - Faites assumer la responsabilité par la direction, qui établit une politique de santé et de sécurité.
    - Consultez les travailleurs et levez les obstacles à leur participation.
    - Identifiez les dangers, évaluez les risques et déterminez vos obligations légales.
    - "Appliquez la hiérarchie des mesures de prévention\_: élimination, substitution, mesures techniques, mesures administratives et, en dernier, équipements de protection."
    - Formez le personnel, coordonnez-vous avec les intervenants extérieurs et entraînez-vous aux situations d'urgence.
    - Analysez les événements indésirables, mesurez la performance et passez-la en revue avec la direction.
  practice:
    - Suivez les presqu'accidents et les actions closes autant que les blessures, et ne récompensez jamais un faible nombre de signalements.
  questions:
    - "Comment mettre en place un programme de santé et de sécurité\_?"
    - "Comment obtenir la certification ISO 45001\_?"
    - "Quelles sont les étapes de mise en œuvre d'ISO 45001\_?"
    - "Comment gérer la sécurité au travail\_?"
service-level-agreement:
  title: Rédiger un accord de niveau de service
  lead: Convenez avec le client du service couvert, de ses cibles mesurables, de ses limites de charge et de ses exceptions, puis rendez-en compte.
  steps:
    - Décrivez le service et ses résultats attendus, comme dans votre catalogue de services.
    - Convenez de cibles de disponibilité et de résolution des incidents et des demandes.
    - Indiquez les limites de charge et les exceptions.
    - Vérifiez que les engagements de vos fournisseurs permettent de tenir les cibles.
    - Rendez compte à intervalles planifiés de la performance et de la charge réelles.
    - Examinez les résultats avec le client et cherchez des améliorations quand une cible est manquée.
  practice:
    - Pour chaque cible, définissez la formule, la source des données, les heures de service et les cas où le délai est suspendu.
    - Ne promettez que ce que vos propres mesures montrent déjà atteint.
  questions:
    - "Comment rédiger un accord de niveau de service\_?"
    - "À quoi ressemble un bon SLA\_?"
    - "Comment fixer des cibles de niveau de service\_?"
    - "Comment négocier un SLA avec un client\_?"
it-change-management:
  title: Mettre en place la gestion des changements informatiques
  lead: Enregistrez chaque changement, évaluez-le et approuvez-le selon son risque, testez-le et prévoyez un retour arrière en cas d'échec.
  steps:
    - Rédigez une politique qui dit ce qui relève de la gestion des changements et définit les catégories, dont les changements urgents.
    - Enregistrez chaque demande et pesez son risque, son bénéfice et son effet sur les autres services avant de l'approuver.
    - Testez hors production et séparez les tâches incompatibles, comme réaliser et approuver un changement.
    - Planifiez le déploiement et la façon de l'annuler ou d'y remédier.
    - Mettez à jour les enregistrements de configuration après le déploiement.
    - Examinez les résultats et analysez les tendances dans les enregistrements de changements.
  practice:
    - "Approuvez d'avance les changements courants à faible risque\_; une demande de fusion relue et son journal d'intégration peuvent servir d'enregistrement."
  questions:
    - "Comment mettre en place la gestion des changements informatiques\_?"
    - "Quelles sont les étapes d'un processus de maîtrise des changements\_?"
    - "Nous faut-il un comité consultatif des changements\_?"
    - "Comment maîtriser les changements sans ralentir les livraisons\_?"
incident-and-problem:
  title: Gestion des incidents et gestion des problèmes comparées
  lead: "La gestion des incidents rétablit le service\_; la gestion des problèmes trouve et élimine la cause, pour que les incidents ne se répètent pas."
  steps:
    - Enregistrez chaque incident, priorisez-le selon l'impact et l'urgence, puis résolvez-le ou escaladez-le.
    - Traitez les incidents majeurs selon leur propre procédure et faites-en le bilan ensuite.
    - Analysez les données et les tendances des incidents pour identifier les problèmes.
    - Trouvez la cause racine et enregistrez une erreur connue tant qu'aucune correction définitive n'est en place.
    - Apportez la correction définitive par la gestion des changements et vérifiez son efficacité.
  practice:
    - "Redémarrer un serveur en panne clôt l'incident\_; corriger la fuite de mémoire qui en est la cause clôt le problème."
  questions:
    - "Quelle différence entre gestion des incidents et gestion des problèmes\_?"
    - "Quand un incident devient-il un problème\_?"
    - "Quel lien entre incidents, problèmes et erreurs connues\_?"
    - "Comment éviter que la même panne se reproduise\_?"
disaster-recovery-plan:
  title: Rédiger un plan de reprise d'activité
  lead: Précisez qui restaure quels systèmes, dans quel ordre et comment, pour tenir les objectifs de reprise issus du bilan d'impact sur l'activité, et prouvez-le par des tests.
  steps:
    - Convenez du délai de retour de chaque service et de la perte de données qu'il peut supporter.
    - Choisissez des sauvegardes et une redondance capables de tenir ces objectifs.
    - Indiquez quand le plan est déclenché, qui dirige et comment chacun est informé.
    - Rédigez les procédures de reprise, avec les ressources et les dépendances de chacune.
    - Vérifiez les systèmes restaurés et décrivez le retour à la normale.
    - Testez à intervalles planifiés et après les changements majeurs, et corrigez ce qui échoue.
  practice:
    - Conservez le plan et les identifiants de secours hors des systèmes qu'ils servent à rétablir.
    - Confiez le test à une autre personne que l'auteur.
  questions:
    - "Comment rédiger un plan de reprise d'activité\_?"
    - "Que doit contenir un PRA\_?"
    - "Comment anticiper une panne informatique majeure\_?"
    - "Comment mettre en place et tester la reprise après sinistre\_?"
applicable-privacy-laws:
  title: Déterminer les lois de protection des données applicables
  lead: "Tout dépend de votre lieu d'établissement, des personnes dont vous traitez les données et de votre secteur\_; plusieurs lois atteignent les entreprises étrangères, si bien que plus d'une peut s'appliquer."
  steps:
    - Le RGPD s'applique si vous êtes établis dans l'UE, si vous offrez des biens ou des services à des personnes qui s'y trouvent, ou si vous suivez leur comportement.
    - Le CCPA s'applique aux entreprises à but lucratif actives en Californie qui atteignent un seuil de chiffre d'affaires, de volume de données ou de revenus tirés de leur vente ou de leur partage.
    - HIPAA s'applique aux régimes de santé américains, aux chambres de compensation, aux prestataires de soins qui effectuent des transactions électroniques normalisées et à leurs partenaires commerciaux.
    - La PIPL s'applique aux traitements effectués en Chine, et à ceux effectués à l'étranger pour servir ou analyser des personnes en Chine.
    - La PDPL des Émirats vise les entreprises qui y sont établies et celles de l'étranger qui traitent les données de personnes qui s'y trouvent, hors exclusions comme les zones franches dotées de leur propre loi.
    - Consignez les lois qui s'appliquent à vous et tenez la liste à jour.
  practice:
    - "Cette liste n'est pas complète\_: vérifiez le Royaume-Uni, les autres États américains et tout autre lieu où vous avez des clients ou du personnel."
  questions:
    - "Quelles lois de protection des données s'appliquent à notre entreprise\_?"
    - "Quelles lois de protection des données une entreprise internationale doit-elle respecter\_?"
    - "Comment savoir quelles réglementations sur la vie privée nous visent\_?"
    - "Les lois étrangères sur la vie privée s'appliquent-elles à nous\_?"
international-transfers:
  title: Transférer des données personnelles à l'étranger
  lead: Selon le RGPD, chaque transfert hors de l'EEE exige une décision d'adéquation, une garantie appropriée comme les clauses contractuelles types ou, exceptionnellement, une dérogation.
  steps:
    - Listez les destinataires et les pays concernés, transferts ultérieurs compris.
    - Vérifiez d'abord si une décision d'adéquation couvre le destinataire.
    - À défaut, utilisez les clauses contractuelles types ou, au sein d'un groupe, des règles d'entreprise contraignantes approuvées.
    - Vérifiez par une analyse d'impact du transfert que la garantie est effective dans le pays de destination.
    - Réservez les dérogations, comme le consentement explicite, aux cas exceptionnels.
    - Informez les personnes du transfert et de sa garantie dans votre notice d'information.
    - Pour les données qui quittent la Chine ou les Émirats, respectez les conditions d'exportation propres à ces pays.
  practice:
    - Traitez comme un transfert l'accès à distance par l'assistance d'un fournisseur située à l'étranger.
  questions:
    - "Comment transférer légalement des données personnelles à l'étranger\_?"
    - "Comment gérer les transferts transfrontaliers de données\_?"
    - "Quel mécanisme de transfert utiliser\_?"
    - "Que faut-il avant de recourir à un fournisseur cloud à l'étranger\_?"
data-subject-request:
  title: Traiter la demande d'une personne concernée
  lead: "Agissez dans les meilleurs délais et au plus tard sous un mois, en principe gratuitement\_; si vous refusez, dites pourquoi et comment la personne peut introduire une réclamation."
  steps:
    - Notez la date de réception et ne demandez de justificatif d'identité qu'en cas de doute raisonnable.
    - Déterminez le droit exercé, comme l'accès, l'effacement ou l'opposition.
    - Retrouvez les données, avec l'aide de vos sous-traitants.
    - Si la complexité ou le nombre des demandes l'exige, prolongez le délai de deux mois au plus et dites-le dans le premier mois.
    - Appliquez les éventuelles exceptions et protégez les droits d'autrui dans la copie fournie.
    - Répondez en termes clairs et notifiez les rectifications et effacements aux destinataires des données.
  practice:
    - Apprenez au personnel d'accueil à reconnaître une demande, et consignez chacune avec ses recherches et ses décisions.
  questions:
    - "Comment traiter de bout en bout la demande d'une personne concernée\_?"
    - "Comment mettre en place un processus pour les demandes d'accès\_?"
    - "Quelles sont les étapes pour répondre à une demande d'exercice de droits\_?"
    - "Que doit contenir une procédure sur les droits des personnes concernées\_?"
ai-act-readiness:
  title: Se préparer au règlement européen sur l'IA
  lead: Listez vos systèmes d'IA, puis déterminez pour chacun votre rôle et la classe de risque, car ces deux éléments décident de vos obligations.
  steps:
    - Cessez toute pratique interdite, comme la notation sociale ou la reconnaissance des émotions au travail.
    - Confrontez chaque système aux règles sur le haut risque et notez quand ses obligations débutent.
    - Comme fournisseur d'un système à haut risque, mettez en place la gestion des risques, la documentation technique et l'évaluation de la conformité.
    - Comme déployeur, suivez la notice, confiez le contrôle humain et vérifiez si vous devez une analyse d'impact sur les droits fondamentaux.
    - Respectez les obligations de transparence pour les agents conversationnels, les contenus de synthèse et les hypertrucages.
    - Si vous fournissez un modèle à usage général, préparez sa documentation, sa politique de droit d'auteur et le résumé du contenu d'entraînement.
    - Prenez des mesures pour favoriser la maîtrise de l'IA du personnel qui l'utilise.
  practice:
    - Incluez les fonctions d'IA des logiciels que vous achetez déjà, souvent oubliées des inventaires.
  questions:
    - "Comment se préparer au règlement européen sur l'IA\_?"
    - "Comment se conformer à l'AI Act\_?"
    - "Que doit contenir une liste de contrôle de conformité à l'AI Act\_?"
    - "Par où commencer avec la réglementation de l'IA en Europe\_?"
ai-act-risk-levels:
  title: Les niveaux de risque du règlement européen sur l'IA
  lead: Le règlement interdit certaines pratiques, soumet les systèmes à haut risque à de lourdes obligations, exige la transparence de certains autres et laisse le reste, pour l'essentiel, à des codes volontaires.
  steps:
    - Vérifiez d'abord que l'usage ne figure pas parmi les pratiques interdites.
    - Vérifiez si le système est à haut risque, parce qu'il fait partie d'un produit réglementé ou relève d'un usage listé.
    - Vérifiez s'il dialogue avec des personnes ou génère du contenu, ce qui entraîne des obligations de transparence.
    - Quel que soit le niveau, favorisez la maîtrise de l'IA de votre personnel ; si le système n'est pas à haut risque, envisagez un code de conduite volontaire.
    - Traitez à part les modèles à usage général, car ils ont leurs propres règles.
  practice:
    - Les quatre niveaux sont couramment appelés risque inacceptable, élevé, limité et minimal.
  questions:
    - "Quelles sont les catégories de risque du règlement européen sur l'IA\_?"
    - "Quels sont les quatre niveaux de risque de l'AI Act\_?"
    - "Quelles sont les classes de risque de l'AI Act\_?"
    - "Que signifient risque limité et risque minimal\_?"
data-subject-rights:
  title: Les droits des personnes selon le RGPD
  lead: Les personnes ont des droits d'information, d'accès, de rectification, d'effacement, de limitation, de portabilité et d'opposition, ainsi que celui de ne pas faire l'objet de certaines décisions automatisées.
  steps:
    - Expliquez aux personnes comment leurs données sont utilisées et fournissez-leur une copie sur demande.
    - Rectifiez les données inexactes, et effacez les données ou limitez leur traitement lorsqu'un des motifs prévus s'applique.
    - Remettez, dans un format lisible par machine, les données qu'elles ont fournies et que vous traitez de façon automatisée sur la base du consentement ou d'un contrat.
    - Examinez chaque opposition et, si elle vise la prospection, cessez toujours celle-ci.
    - Ne prenez aucune décision entièrement automatisée ayant des effets juridiques ou d'une importance comparable, sauf si une exception s'applique.
    - Répondez aux demandes dans les meilleurs délais, et en principe sous un mois.
  questions:
    - "Quels sont les droits des personnes concernées\_?"
    - "Quels sont les huit droits du RGPD\_?"
    - "Quels droits le RGPD donne-t-il aux personnes\_?"
    - Liste des droits des personnes concernées
project-governance:
  title: Mettre en place une gouvernance de projet
  lead: Précisez qui décide, ce que le projet doit atteindre et à quels moments il est revu avant de se poursuivre.
  steps:
    - Attribuez les responsabilités et autorités du projet et faites-les connaître.
    - Fixez des objectifs mesurables, avec ressources et dates.
    - Découpez le travail en étapes, chacune assortie d'une revue.
    - Appréciez les risques, y compris de sécurité, au départ et tout au long du projet.
    - Examinez et autorisez les changements, et consignez les décisions.
    - Validez le résultat au regard de l'usage prévu et conservez les enseignements tirés.
  practice:
    - Ayez un seul commanditaire responsable et un petit comité de pilotage capable d'arrêter le projet.
    - Convenez des tolérances de coût, de délai et de périmètre au-delà desquelles le chef de projet doit alerter.
  questions:
    - "Comment mettre en place une gouvernance de projet\_?"
    - "Que doit faire un comité de pilotage\_?"
    - "Comment instaurer des jalons de décision\_?"
    - "Que doit contenir un cadre de gouvernance de projet\_?"
iso-implementation-project:
  title: Planifier un projet de mise en œuvre ISO
  lead: "Planifiez dans l'ordre où les travaux s'enchaînent\_: périmètre et leadership, puis risques, puis mesures, et enfin une période de fonctionnement avec un audit et une revue."
  steps:
    - Obtenez l'engagement de la direction, les ressources et des responsables désignés.
    - Fixez le périmètre et les exigences des parties intéressées.
    - Appréciez les risques et traduisez leur traitement en un plan avec objectifs, responsables et dates.
    - Rédigez les documents nécessaires et formez ceux qui les utiliseront.
    - Faites fonctionner les processus et mesurez les résultats.
    - Réservez du temps pour l'audit interne, la revue de direction et les actions correctives.
  practice:
    - "Menez une analyse des écarts avant de promettre une date\_; six à douze mois sont courants pour une PME."
    - Budgétez le temps du personnel, les corrections et les frais de l'organisme de certification.
  questions:
    - "Comment planifier un projet de mise en œuvre ISO\_?"
    - "Combien de temps faut-il pour mettre en œuvre une norme ISO\_?"
    - "Quels sont les jalons d'un projet de certification\_?"
    - "De quelles ressources un projet ISO a-t-il besoin\_?"
security-and-privacy-by-design:
  title: Intégrer la sécurité et la protection des données à un projet
  lead: Traitez la sécurité et la protection des données comme des exigences dès le départ, et vérifiez-les à chaque étape jusqu'au lancement.
  steps:
    - Dès le début, classifiez les informations concernées et appréciez les risques.
    - Si le traitement est susceptible d'engendrer un risque élevé, menez une analyse d'impact relative à la protection des données avant qu'il ne commence.
    - Spécifiez et approuvez les exigences de sécurité avant de développer ou d'acheter.
    - Concevez pour le minimum de données personnelles, avec des réglages protecteurs par défaut.
    - Suivez des règles de conception et de codage sécurisés, et protégez les données de test.
    - Concluez les clauses avec les fournisseurs et sous-traitants avant de partager des données.
    - Réussissez les tests de sécurité avant la recette.
  practice:
    - Ajoutez quelques questions de tri à la fiche de lancement, pour que seuls les projets risqués exigent un examen complet.
  questions:
    - "Comment intégrer la sécurité et la protection des données à un projet\_?"
    - "Comment appliquer concrètement la protection des données dès la conception\_?"
    - "Quels contrôles de sécurité un nouveau produit exige-t-il avant son lancement\_?"
    - "Quand un projet doit-il associer les équipes de sécurité et de protection des données\_?"
gap-analysis:
  title: Mener une analyse des écarts
  lead: Comparez chaque exigence aux preuves de ce que vous faites vraiment, puis transformez les écarts en un plan classé par risque.
  steps:
    - Fixez le périmètre et listez les exigences applicables.
    - Réunissez les politiques, procédures et enregistrements existants.
    - Vérifiez pour chaque exigence qu'elle est à la fois prévue et suivie en pratique.
    - Pour ISO 27001, comparez vos mesures à l'annexe A, afin de ne rien omettre de nécessaire.
    - Classez les écarts par risque et planifiez chaque action avec un responsable, des ressources et une date.
    - Vérifiez que chaque correction a fonctionné.
  practice:
    - Cotez chaque exigence comme satisfaite, partiellement satisfaite ou non satisfaite, et ne la tenez pour satisfaite qu'après avoir vu la preuve.
    - Une analyse des écarts ne remplace ni l'appréciation des risques ni l'audit interne.
  questions:
    - "Comment mener une analyse des écarts\_?"
    - "Sommes-nous conformes\_?"
    - "Comment savoir ce qui nous sépare de la conformité\_?"
    - "Que doit contenir un rapport d'analyse des écarts\_?"
    - "Comment prioriser les écarts de conformité\_?"
iso-9001-certification:
  title: Obtenir la certification ISO 9001
  lead: Organisez votre travail en processus définis et mesurés qui satisfont aux exigences des clients, et montrez par l'audit et la revue que vous les améliorez.
  steps:
    - Déterminez votre contexte, vos parties intéressées et le périmètre.
    - Faites fixer par la direction la politique qualité et des objectifs mesurables.
    - Définissez vos processus et leurs pilotes, et traitez leurs risques.
    - Maîtrisez les commandes, les fournisseurs et la livraison.
    - Entretenez les compétences et maîtrisez les documents.
    - Surveillez la satisfaction des clients et corrigez les non-conformités.
    - Menez un audit interne et une revue de direction.
  practice:
    - Réservez l'audit en deux étapes d'un organisme de certification accrédité dès que vous avez quelques mois d'enregistrements.
  questions:
    - "Comment obtenir la certification ISO 9001\_?"
    - "Comment mettre en place un système de management de la qualité\_?"
    - "Quelles sont les étapes de mise en œuvre d'ISO 9001\_?"
    - "Par où commencer avec ISO 9001\_?"
root-cause-analysis:
  title: Mener une analyse des causes racines
  lead: Remontez des preuves jusqu'à la cause dont l'élimination empêche le problème de se reproduire, puis vérifiez qu'il a cessé.
  steps:
    - Circonscrivez le problème et consignez ce qui s'est mal passé.
    - Analysez les données pour y repérer des tendances.
    - Déterminez les causes et cherchez la même faiblesse ailleurs.
    - Menez une action à la mesure de la gravité des effets.
    - Examinez l'efficacité de l'action et mettez à jour vos risques et processus.
    - Tenez les enseignements à la disposition des autres.
  practice:
    - Utilisez les cinq pourquoi pour un défaut simple et un diagramme d'Ishikawa quand les causes se combinent, en demandant pourquoi c'est arrivé et pourquoi cela n'a pas été détecté.
    - "Ne vous arrêtez pas à l'erreur humaine\_; cherchez ce qui, dans le processus, l'a permise."
  questions:
    - "Comment mener une analyse des causes racines\_?"
    - "Comment utiliser les cinq pourquoi\_?"
    - "Quelle méthode d'analyse des causes choisir\_?"
    - "Comment empêcher un défaut de revenir\_?"
process-mapping:
  title: Cartographier vos processus
  lead: Pour chaque processus, notez ses éléments d'entrée et de sortie, son pilote et ses indicateurs, et montrez ses liens avec les autres.
  steps:
    - Listez les processus nécessaires et mettez-les en séquence.
    - Définissez les éléments d'entrée et de sortie attendus de chacun, en partant des exigences des clients.
    - Attribuez les responsabilités et autorités de chaque processus.
    - Repérez les risques, les contrôles et les étapes externalisées.
    - Choisissez des indicateurs qui montrent si le processus fonctionne.
    - Ne documentez que ce dont le processus a besoin, et tenez-le à jour.
  practice:
    - Suivez une vraie commande de bout en bout avec ceux qui la traitent, en scrutant surtout les passages de relais.
    - Consacrez une page à la vue d'ensemble, et un SIPOC ou un diagramme à couloirs à chaque processus.
  questions:
    - "Comment cartographier nos processus\_?"
    - "Comment dessiner une cartographie des processus\_?"
    - "Comment documenter nos processus métier\_?"
    - "À quoi sert un SIPOC ou un diagramme tortue\_?"
customer-complaints:
  title: Traiter les réclamations des clients
  lead: Facilitez la réclamation, réglez le problème pour le client et éliminez la cause si elle risque de se reproduire.
  steps:
    - Offrez aux clients un canal clair pour leurs retours et réclamations.
    - Enregistrez chaque réclamation, suivez-la jusqu'à sa clôture et proposez un recours.
    - Isolez tout produit ou service non conforme et corrigez-le.
    - Décidez si la cause appelle une action corrective et vérifiez son efficacité.
    - Surveillez la satisfaction des clients et analysez les tendances.
    - Présentez les résultats en revue de direction.
  practice:
    - Accusez réception sous un jour ouvré, nommez un interlocuteur unique et dites quand le client aura des nouvelles.
  questions:
    - "Comment traiter les réclamations des clients\_?"
    - "Que doit contenir une procédure de réclamation\_?"
    - "Comment gérer un client mécontent\_?"
    - "Comment tirer les leçons des réclamations\_?"
integrated-management-system:
  title: Bâtir un système de management intégré
  lead: "Les normes ISO de système de management partagent une même structure\_: menez une seule fois les processus communs et ne séparez que le travail spécialisé."
  steps:
    - Analysez votre contexte une seule fois et indiquez le périmètre de chaque norme.
    - Rédigez une politique unique contenant les engagements qu'exige chaque norme.
    - Gardez des méthodes distinctes pour les risques de sécurité de l'information, les aspects environnementaux et les dangers au travail.
    - Mutualisez les processus de compétence et de maîtrise des documents.
    - Menez un seul programme d'audit et un seul processus d'action corrective.
    - Tenez une revue de direction unique couvrant les éléments d'entrée de chaque norme.
  practice:
    - Tenez un tableau reliant chaque article au processus qui y répond, et demandez un audit combiné à votre organisme de certification.
  questions:
    - "Comment bâtir un système de management intégré\_?"
    - "Peut-on combiner ISO 9001, ISO 14001 et ISO 45001\_?"
    - "Comment gérer plusieurs normes ISO à la fois\_?"
    - "Qu'est-ce que la structure harmonisée des normes ISO\_?"
quality-principles:
  title: Les principes de management de la qualité
  lead: "L'introduction d'ISO 9001 cite sept principes\_: l'orientation client, le leadership, l'implication du personnel, l'approche processus, l'amélioration, la prise de décision fondée sur des preuves et le management des relations avec les parties intéressées\_; ses articles en font des exigences."
  steps:
    - Faites piloter le système par la direction et gardez l'attention sur les besoins des clients.
    - Veillez à ce que chacun soit compétent et conscient de sa propre contribution.
    - Gérez le travail comme des processus liés entre eux et améliorez-les sans cesse.
    - Décidez à partir de données analysées.
    - Comprenez les parties intéressées et maîtrisez ce que fournissent les prestataires externes.
  questions:
    - "Quels sont les sept principes de management de la qualité\_?"
    - "Quels sont les 7 principes de l'ISO 9001\_?"
    - "Sur quels principes repose ISO 9001\_?"
    - "Quels sont les principes de la gestion de la qualité\_?"
plan-do-check-act:
  title: Le cycle PDCA (Planifier-Réaliser-Vérifier-Agir)
  lead: "Planifier-Réaliser-Vérifier-Agir (PDCA) est le cycle sur lequel repose ISO 9001\_: vous planifiez le travail, l'exécutez, évaluez les résultats et améliorez."
  steps:
    - Planifiez en traitant les risques et les opportunités et en fixant des objectifs.
    - Réalisez le travail dans des conditions planifiées et maîtrisées.
    - Vérifiez par la mesure, l'audit et la revue.
    - Agissez en éliminant les causes des non-conformités et en améliorant le système.
  questions:
    - "C'est quoi le PDCA\_?"
    - "Qu'est-ce que le cycle Plan-Do-Check-Act\_?"
    - "Comment les chapitres de la norme s'inscrivent-ils dans le cycle PDCA\_?"
    - "Qu'est-ce que la roue de Deming\_?"
supplier-due-diligence:
  title: La due diligence des fournisseurs
  lead: Contrôlez chaque fournisseur en proportion du tort qu'il pourrait causer, avant de signer et tant que vous dépendez de lui.
  steps:
    - Listez vos fournisseurs et classez-les par criticité.
    - Fixez des critères de sélection et consignez comment chaque candidat y répond.
    - Examinez la sécurité d'un fournisseur, et celle de sa propre chaîne d'approvisionnement, avant de vous engager.
    - S'il doit traiter des données personnelles pour vous, obtenez des garanties suffisantes et un contrat écrit.
    - Tenez compte de critères sociaux et environnementaux.
    - Inscrivez vos exigences au contrat, et réévaluez le fournisseur régulièrement et quand son service change.
  practice:
    - Trois niveaux de risque suffisent à la plupart des entreprises.
    - Lisez le périmètre, les dates et les exceptions d'un certificat ou d'un rapport SOC 2, et vérifiez aussi les finances, l'actionnariat et les sanctions.
  questions:
    - "Comment mener la due diligence des fournisseurs\_?"
    - "Comment évaluer un nouveau fournisseur\_?"
    - "Comment mettre en place la gestion des risques liés aux tiers\_?"
    - "Que doit couvrir une évaluation des risques fournisseurs\_?"
supplier-contract:
  title: Les clauses de sécurité d'un contrat fournisseur
  lead: Inscrivez au contrat chaque obligation de sécurité sur laquelle vous comptez, à la mesure des accès et de la criticité du fournisseur.
  steps:
    - Précisez les informations accessibles au fournisseur, les mesures qu'il doit appliquer et son obligation de confidentialité.
    - Imposez-lui de signaler les incidents et de vous aider à les traiter.
    - Obligez-le à répercuter vos exigences sur ses sous-traitants.
    - Réservez-vous le droit d'auditer et de recevoir des preuves de conformité.
    - Prévoyez la restitution ou la suppression des données à la fin du contrat.
    - Ajoutez les clauses de sous-traitance du RGPD pour les données personnelles, et celles de DORA si vous êtes une entité financière qui achète des services TIC.
  practice:
    - Fixez en heures le délai de signalement des incidents, assez court pour tenir vos propres échéances.
    - Vérifiez que le plafond de responsabilité ne vide pas ces engagements de leur substance.
  questions:
    - "Quelles clauses de sécurité inclure dans un contrat fournisseur\_?"
    - "Que doit contenir une annexe de sécurité fournisseur\_?"
    - "Quelles clauses négocier avec un prestataire informatique\_?"
    - "Comment examiner la sécurité d'un contrat d'externalisation\_?"
supplier-monitoring:
  title: Suivre la performance des fournisseurs
  lead: Mesurez chaque fournisseur à ce que promet le contrat, examinez régulièrement les résultats et agissez quand il n'est pas à la hauteur.
  steps:
    - Décidez de l'intensité du suivi de chaque fournisseur selon sa criticité.
    - Convenez de cibles dans le contrat et désignez la personne qui gère la relation.
    - Vérifiez que les livraisons répondent à vos exigences et analysez les résultats.
    - Examinez les rapports de service, les résultats d'audit, les incidents et les changements du service.
    - Faites corriger les causes des défaillances et vérifiez l'efficacité de la correction.
    - Réévaluez les fournisseurs et présentez les résultats en revue de direction.
  practice:
    - "Un bref tableau de bord de la qualité, des livraisons, des incidents et de la réactivité suffit\_; examinez les fournisseurs critiques chaque trimestre."
  questions:
    - "Comment suivre la performance des fournisseurs\_?"
    - "Comment construire un tableau de bord fournisseurs\_?"
    - "Quels indicateurs suivre pour les fournisseurs\_?"
    - "Que faire d'un fournisseur peu performant\_?"
supplier-exit:
  title: Préparer la sortie d'un fournisseur critique
  lead: Préparez la sortie tant que la relation est bonne, pour pouvoir transférer le service et vos données sans perturbation. DORA l'exige des entités financières pour les services TIC qui soutiennent des fonctions critiques ou importantes.
  steps:
    - Déterminez quelles activités dépendent du fournisseur et combien de temps elles peuvent s'arrêter.
    - Évaluez la difficulté de le remplacer.
    - Obtenez dans le contrat des droits de résiliation, une période de transition et la restitution de vos données.
    - Identifiez un autre prestataire ou une solution interne, et rédigez le plan de transition.
    - Testez le plan et revoyez-le périodiquement.
    - À la sortie, retirez les accès du fournisseur et faites restituer ou supprimer les données personnelles.
  practice:
    - Couvrez aussi bien une sortie ordonnée qu'une défaillance soudaine, et essayez un véritable export de données.
  questions:
    - "Comment préparer la sortie d'un fournisseur critique\_?"
    - "Que doit contenir un plan de réversibilité\_?"
    - "Comment éviter la dépendance à un fournisseur\_?"
    - "Que faire si un fournisseur clé fait défaut\_?"
dora-readiness:
  title: Se préparer à DORA
  lead: Une entité financière doit avoir un cadre de gestion du risque lié aux TIC dont répond son organe de direction, appuyé sur la notification des incidents, les tests de résilience et la maîtrise des prestataires TIC.
  steps:
    - Confirmez que vous êtes concernés et vérifiez si le cadre simplifié s'applique.
    - Faites approuver et superviser par l'organe de direction le cadre de gestion du risque lié aux TIC.
    - Reliez vos fonctions métier aux actifs de TIC et aux prestataires qui les soutiennent.
    - Entretenez et testez les dispositifs de continuité, de sauvegarde et de rétablissement.
    - Classez les incidents liés aux TIC et notifiez les incidents majeurs à votre autorité.
    - Menez un programme de tests, avec des tests de pénétration fondés sur la menace si votre autorité vous désigne.
    - Tenez le registre d'informations des contrats TIC et ajoutez à chacun les clauses obligatoires.
  practice:
    - Commencez par les contrats, car c'est leur renégociation qui prend le plus de temps.
  questions:
    - "Comment se préparer à DORA\_?"
    - "Comment nous mettre en conformité avec DORA\_?"
    - "Que doit contenir une liste de contrôle de préparation à DORA\_?"
    - "Quelles sont les principales exigences de DORA\_?"
annual-training-plan:
  title: Bâtir un plan annuel de formation
  lead: Déterminez ce que chaque rôle doit savoir, formez pour combler les écarts et conservez la preuve de l'efficacité.
  steps:
    - Listez les obligations légales et contractuelles qui imposent une formation.
    - Définissez les compétences que demande chaque rôle et comparez-les à celles du personnel.
    - Sensibilisez chacun à son arrivée, avec des mises à jour régulières.
    - Ajoutez des formations approfondies pour les rôles spécialisés.
    - Incluez l'organe de direction, dont la formation est obligatoire lorsque NIS2 ou DORA s'applique.
    - Évaluez les résultats et conservez les enregistrements.
  practice:
    - "Tenez le plan dans un seul tableau\_: public, thème, format, date, responsable et indicateur."
    - Répartissez de courtes séances sur l'année, et tirez les thèmes des incidents et constats de l'an passé.
  questions:
    - "Comment bâtir un plan annuel de formation à la conformité\_?"
    - "Comment analyser les besoins de formation\_?"
    - "De quelles formations à la conformité nos salariés ont-ils besoin\_?"
    - "Comment construire une matrice de formation\_?"
security-awareness:
  title: Le contenu de la sensibilisation à la sécurité
  lead: Enseignez à chacun la politique de sécurité, les menaces qu'il rencontrera dans son travail et la façon de signaler vite un problème.
  steps:
    - Montrez comment reconnaître l'hameçonnage et l'ingénierie sociale.
    - Expliquez comment protéger les mots de passe et les autres identifiants.
    - Traitez de la classification, de la manipulation et du partage de l'information.
    - Traitez des appareils, du télétravail, du bureau propre et de l'écran verrouillé.
    - Assurez-vous que chacun sait quoi signaler, et où.
    - Expliquez les conséquences d'un manquement aux règles.
  practice:
    - Prenez des exemples dans votre activité, comme une demande de changement de coordonnées bancaires d'un fournisseur ou des données collées dans un outil d'IA.
    - Remerciez ceux qui signalent leurs propres erreurs.
  questions:
    - "Que doit couvrir la sensibilisation à la sécurité\_?"
    - "Comment bâtir un programme de sensibilisation à la sécurité\_?"
    - "Quels sujets de cybersécurité tout le personnel doit-il connaître\_?"
    - "Comment créer une culture de la sécurité\_?"
training-effectiveness:
  title: Mesurer l'efficacité d'une formation
  lead: "Vérifiez si les personnes savent désormais faire ce qu'exige leur rôle\_; la seule présence ne prouve pas l'efficacité d'une formation."
  steps:
    - Définissez la compétence que la formation doit produire.
    - Décidez à l'avance de ce que vous mesurerez, comment et quand.
    - Évaluez ensuite la compétence de chacun et conservez-en la preuve.
    - Vérifiez si les règles sont suivies au quotidien.
    - Améliorez la formation grâce aux enseignements des incidents.
    - Présentez les tendances en revue de direction.
  practice:
    - Prenez une mesure de départ, puis mesurez les connaissances juste après et les comportements quelques mois plus tard.
    - Dans les simulations d'hameçonnage, le nombre et la rapidité des signalements en disent plus que le taux de clics.
  questions:
    - "Comment mesurer l'efficacité d'une formation\_?"
    - "Quels indicateurs montrent l'efficacité d'une formation\_?"
    - "Comment prouver à un auditeur qu'une formation a été efficace\_?"
    - "Comment évaluer un programme de sensibilisation\_?"
ai-literacy:
  title: Mettre en place une formation à la maîtrise de l'IA
  lead: "Adaptez la formation aux connaissances des personnes, aux systèmes d'IA qu'elles utilisent et à ceux qui sont touchés\_; le règlement européen sur l'IA attend des fournisseurs et des déployeurs des mesures en faveur de la maîtrise de l'IA."
  steps:
    - Identifiez les salariés et les autres personnes qui exploitent ou utilisent l'IA pour votre compte.
    - Définissez les compétences que demande chaque rôle.
    - Enseignez à tous la politique d'IA et la destination de chaque système.
    - Expliquez les pratiques interdites et la façon de signaler une préoccupation.
    - Formez ceux qui contrôlent des systèmes à haut risque à en connaître les limites, à ne pas s'y fier à l'excès et à intervenir.
    - Évaluez la formation et conservez les preuves de compétence.
  practice:
    - "Exercez-vous sur de vraies tâches\_: repérer les faits inventés, rechercher les biais et tenir les données confidentielles hors des requêtes."
  questions:
    - "Comment mettre en place une formation à la maîtrise de l'IA\_?"
    - "Que doit couvrir une formation des salariés à l'IA\_?"
    - "Comment apprendre au personnel à utiliser l'IA de façon responsable\_?"
    - "Comment bâtir un programme de maîtrise de l'IA\_?"
