"4.1":
  elements:
    - ["Enjeux identifiés", "Nous identifions les enjeux internes et externes qui influent sur notre usage de l'IA, dont la réglementation, l'éthique et le changement climatique."]
    - ["Rôles en matière d'IA déterminés", "Pour chaque système d'IA, nous consignons sa finalité prévue et si nous agissons comme [fournisseur, producteur ou client]."]
  fix: "Listez vos systèmes d'IA avec leur finalité et votre rôle, et notez les enjeux juridiques, éthiques et commerciaux qui les entourent."
  evidence: ["Analyse du contexte", "Rôle consigné pour chaque système d'IA"]
"4.2":
  elements:
    - ["Parties et exigences identifiées", "Nous consignons les parties intéressées par nos systèmes d'IA, leurs exigences et celles que le SMIA prend en charge."]
  fix: "Recensez dans un tableau ceux qui achètent, utilisent ou régulent votre IA ou en subissent les effets, et ce que chacun exige."
  evidence: ["Tableau des parties prenantes", "Liste des lois et clauses contractuelles relatives à l'IA"]
"4.3":
  elements:
    - ["Périmètre documenté", "Notre système de management de l'IA couvre [systèmes d'IA, activités, équipes et sites]."]
  fix: "Citez les systèmes d'IA, activités, rôles et sites couverts, et expliquez les exclusions."
  evidence: ["Énoncé du périmètre approuvé", "Liste des systèmes d'IA inclus et exclus"]
"4.4":
  elements:
    - ["SMIA établi", "Nous exploitons, documentons et améliorons en continu un système de management de l'IA composé de [processus]."]
  fix: "Décrivez comment les processus de risque, d'impact, de cycle de vie et de revue de l'IA s'articulent entre eux et avec les systèmes existants."
  evidence: ["Vue d'ensemble des processus du SMIA", "Enregistrements attestant leur fonctionnement"]
"5.1":
  elements:
    - ["Impulsion de la direction", "La direction porte le SMIA, l'aligne sur la stratégie et lui fournit ses ressources."]
  fix: "Donnez à la gouvernance de l'IA un sponsor parmi les dirigeants et une place permanente à l'ordre du jour de la direction."
  evidence: ["Comptes rendus de la direction sur l'IA", "Budget approuvé de gouvernance de l'IA"]
"5.2":
  elements:
    - ["Politique encadrant les objectifs", "La présente politique d'IA, approuvée par la direction, sert de cadre à nos objectifs en matière d'IA."]
    - ["Engagements pris", "Nous nous engageons à respecter les exigences applicables à l'IA et à améliorer le SMIA en continu."]
    - ["Politique communiquée", "La politique est communiquée à tout le personnel et tenue à la disposition des parties intéressées."]
  fix: "Faites approuver par la direction une politique d'IA comportant les deux engagements et envoyez-la à tout le personnel."
  evidence: ["Politique d'IA approuvée", "Preuve de sa réception par le personnel"]
"5.3":
  elements:
    - ["Autorité sur le SMIA attribuée", "[Rôle] veille à la conformité du SMIA à la norme et rend compte de ses performances à la direction."]
  fix: "Nommez un responsable du SMIA doté d'autorité et rendant compte à la direction."
  evidence: ["Nomination du responsable du SMIA", "Rapports à la direction"]
"6.1.1":
  elements:
    - ["Critères de risque de l'IA fixés", "Nos critères de risque liés à l'IA définissent les niveaux de risque acceptables."]
    - ["Risques et opportunités traités", "Nous identifions les risques et opportunités de l'IA pour chaque usage prévu et planifions des actions pour y répondre."]
  fix: "Convenez des préjudices et des vraisemblances inacceptables avant d'évaluer le moindre système."
  evidence: ["Critères de risque approuvés", "Liste des risques et opportunités avec leurs actions"]
"6.1.2":
  elements:
    - ["Risques identifiés selon une méthode définie", "Nous identifions les risques liés à l'IA, tels que les biais, les erreurs et les mésusages, selon une méthode documentée donnant des résultats comparables."]
    - ["Risques analysés et priorisés", "Chaque risque est coté selon sa vraisemblance et ses conséquences pour nous, les personnes et la société, puis priorisé d'après nos critères."]
  fix: "Rédigez une méthode avec des échelles de préjudice pour l'entreprise, les personnes et la société, et essayez-la sur un système."
  evidence: ["Méthode d'appréciation des risques", "Une appréciation réalisée"]
"6.1.3":
  elements:
    - ["Plan de traitement avec mesures", "Pour chaque risque inacceptable lié à l'IA, nous retenons des options de traitement et des mesures dans un plan de traitement des risques."]
    - ["Déclaration d'applicabilité", "Notre déclaration d'applicabilité recense les mesures nécessaires et justifie chaque inclusion et exclusion."]
    - ["Risque résiduel approuvé", "[Rôle] approuve le plan de traitement et accepte les risques résiduels liés à l'IA."]
  fix: "Associez des mesures à chaque risque, comparez-les aux 38 mesures de l'annexe A et obtenez la validation de la direction."
  evidence: ["Déclaration d'applicabilité", "Plan de traitement et acceptations des risques signés"]
"6.1.4":
  elements:
    - ["Impacts évalués", "Nous évaluons les conséquences possibles de chaque système d'IA pour les personnes, les groupes et la société, y compris en cas de mésusage prévisible."]
    - ["Résultats repris dans l'appréciation des risques", "Les résultats de l'évaluation d'impact sont documentés et utilisés dans l'appréciation des risques liés à l'IA."]
  fix: "Adoptez un modèle couvrant les personnes touchées, les mésusages et les juridictions, et reliez ses constats au registre des risques."
  evidence: ["Méthode d'évaluation d'impact", "Risques du registre rattachés aux impacts"]
"6.2":
  elements:
    - ["Objectifs fixés", "Nous fixons des objectifs mesurables en matière d'IA, tels que [cible], cohérents avec la politique d'IA."]
    - ["Plans établis", "Chaque objectif est assorti d'actions, de ressources, d'un responsable et d'une échéance."]
  fix: "Traduisez chaque principe de la politique en une cible avec un responsable et une date."
  evidence: ["Objectifs avec cibles", "Rapports d'avancement"]
"6.3":
  elements:
    - ["Modifications du SMIA planifiées", "Les modifications du SMIA sont planifiées et approuvées avant d'être effectuées."]
  fix: "Consignez le motif, les effets et le responsable avant de modifier le périmètre, les rôles ou les processus du SMIA."
  evidence: ["Plan d'une modification récente du SMIA", "Son approbation"]
"7.1":
  elements:
    - ["Ressources fournies", "Nous fournissons le budget, le personnel et les outils dont le SMIA a besoin."]
  fix: "Prévoyez du temps et un budget pour les évaluations, la surveillance et les audits."
  evidence: ["Budget de gouvernance de l'IA", "Temps alloué aux rôles du SMIA"]
"7.2":
  elements:
    - ["Compétences définies et écarts comblés", "Nous définissons les compétences requises pour chaque rôle lié à l'IA et dispensons des formations pour combler les écarts."]
    - ["Preuves conservées", "Nous conservons les dossiers de formation et évaluons l'efficacité des formations."]
  fix: "Fixez les compétences de ceux qui développent, revoient et approuvent l'IA, et consignez comment chacun y répond."
  evidence: ["Matrice des compétences des rôles liés à l'IA", "Dossiers de formation"]
"7.3":
  elements:
    - ["Personnel sensibilisé", "Tout le personnel est sensibilisé à la politique d'IA, au rôle qu'il y joue et aux conséquences d'un manquement."]
  fix: "Présentez la politique d'IA à tout le personnel, avec des exemples tirés des outils qu'il utilise."
  evidence: ["Supports de sensibilisation", "Attestations de prise de connaissance de la politique"]
"7.4":
  elements:
    - ["Communication organisée", "Nous définissons ce que nous communiquons sur la gouvernance de l'IA, quand, à qui et comment."]
  fix: "Listez vos messages sur la gouvernance de l'IA avec destinataires, moment et canal."
  evidence: ["Matrice de communication", "Exemples d'annonces"]
"7.5.1":
  elements:
    - ["Documentation définie", "La documentation de notre SMIA comprend [politiques, procédures et enregistrements], dont la liste figure dans [registre]."]
  fix: "Listez chaque document et enregistrement requis avec son responsable et son emplacement."
  evidence: ["Registre documentaire", "Échantillon des enregistrements requis"]
"7.5.2":
  elements:
    - ["Documents identifiés et approuvés", "Les documents du SMIA portent un titre, une date et une version, et sont revus et approuvés par [rôle]."]
  fix: "Ajoutez un responsable, une version et une étape d'approbation aux politiques d'IA et aux modèles d'évaluation."
  evidence: ["Historique des approbations", "Modèle de document"]
"7.5.3":
  elements:
    - ["Documents maîtrisés", "Les documents du SMIA font l'objet d'une gestion des versions, sont d'accès restreint et sont conservés pendant [durée]."]
  fix: "Stockez les enregistrements du SMIA en un lieu unique à accès contrôlé, avec versions et durées de conservation."
  evidence: ["Historique des versions", "Référentiel des durées de conservation"]
"8.1":
  elements:
    - ["Mesures appliquées selon des critères", "Nous appliquons nos mesures relatives au cycle de vie de l'IA selon des critères définis et en surveillons l'efficacité."]
    - ["Changements maîtrisés", "Les modifications des systèmes d'IA sont revues et approuvées, et les changements imprévus sont évalués."]
  fix: "Intégrez les mesures retenues aux circuits de développement et d'achat pour que chacune laisse une trace."
  evidence: ["Traces des mesures pour un échantillon de systèmes", "Approbations des changements"]
"8.2":
  elements:
    - ["Appréciations renouvelées", "Les appréciations des risques liés à l'IA sont renouvelées [fréquence] et en cas de changement important, et leurs résultats sont conservés."]
  fix: "Fixez un intervalle de réappréciation et listez les changements qui en déclenchent une plus tôt."
  evidence: ["Appréciations datées", "Réappréciation après un changement"]
"8.3":
  elements:
    - ["Traitement réalisé et vérifié", "Nous mettons en œuvre le plan de traitement des risques liés à l'IA, en vérifions l'efficacité et consignons les résultats."]
  fix: "Suivez chaque mesure d'atténuation jusqu'à son terme et testez qu'elle réduit le risque."
  evidence: ["Tableau de suivi du traitement", "Tests montrant l'efficacité des mesures d'atténuation"]
"8.4":
  elements:
    - ["Évaluations d'impact renouvelées", "Les évaluations d'impact sont renouvelées [fréquence] et avant tout changement important, et leurs résultats sont conservés."]
  fix: "Donnez à chaque évaluation d'impact une date de prochaine revue et intégrez sa mise à jour aux changements majeurs."
  evidence: ["Évaluations d'impact datées pour chaque système", "Mise à jour réalisée avant un changement majeur"]
"9.1":
  elements:
    - ["Performances du SMIA mesurées", "Nous mesurons [indicateurs] [fréquence] pour évaluer le SMIA et conservons les résultats."]
  fix: "Suivez quelques indicateurs, comme les systèmes évalués, les incidents et les traitements en retard."
  evidence: ["Définitions des indicateurs", "Résultats récents et leur analyse"]
"9.2.1":
  elements:
    - ["Audits internes réalisés", "Nous auditons le SMIA [fréquence] pour vérifier sa conformité à la norme et à nos propres exigences."]
  fix: "Auditez l'ensemble du SMIA avant la certification, puis à intervalles planifiés."
  evidence: ["Rapports d'audit interne", "Couverture des articles et des mesures"]
"9.2.2":
  elements:
    - ["Programme défini", "Notre programme d'audit fixe la fréquence, les méthodes, le périmètre et les critères des audits du SMIA."]
    - ["Résultats rapportés par des auditeurs impartiaux", "Les auditeurs sont indépendants de l'activité auditée et rendent compte des résultats à la direction."]
  fix: "Programmez d'abord les systèmes d'IA les plus risqués et désignez des auditeurs qui ne les ont pas construits."
  evidence: ["Calendrier d'audit", "Affectations et rapports des auditeurs"]
"9.3.1":
  elements:
    - ["Revue réalisée", "La direction revoit le SMIA [fréquence] pour en juger la pertinence, l'adéquation et l'efficacité."]
  fix: "Inscrivez une revue du SMIA à l'agenda de la direction."
  evidence: ["Calendrier des revues", "Présence de la direction"]
"9.3.2":
  elements:
    - ["Éléments d'entrée requis couverts", "La revue examine les actions précédentes, l'évolution du contexte, les non-conformités, les résultats de surveillance et d'audit, et les améliorations."]
  fix: "Utilisez un ordre du jour type reprenant chaque élément d'entrée requis, y compris les nouvelles lois sur l'IA."
  evidence: ["Ordre du jour", "Dossier de données de la revue"]
"9.3.3":
  elements:
    - ["Décisions consignées", "Le compte rendu de revue consigne les décisions d'amélioration et de modification du SMIA."]
  fix: "Consignez chaque décision avec un responsable et une date."
  evidence: ["Comptes rendus", "Journal des actions"]
"10.1":
  elements:
    - ["SMIA amélioré en continu", "Nous améliorons le SMIA en continu à partir des audits, des incidents et des revues."]
  fix: "Enregistrez les améliorations issues des incidents, des audits et des nouvelles pratiques de l'IA, et suivez-les."
  evidence: ["Journal des améliorations", "Améliorations réalisées"]
"10.2":
  elements:
    - ["Non-conformités corrigées", "Les non-conformités du SMIA sont consignées et corrigées, et leurs conséquences sont traitées."]
    - ["Cause éliminée et résultat vérifié", "Nous recherchons la cause racine, agissons pour éviter toute récurrence et vérifions l'efficacité de l'action."]
  fix: "Consignez chaque défaillance avec sa correction, sa cause, l'action et une vérification de l'efficacité."
  evidence: ["Journal des actions correctives", "Analyses des causes racines"]
"A.2.2":
  elements:
    - ["Principes de l'IA documentés", "Nous développons et utilisons l'IA selon les principes suivants : [équité, transparence, responsabilité, sûreté et respect de la vie privée]."]
  fix: "Énoncez les principes qui régissent votre IA et qui peut approuver une dérogation."
  evidence: ["Politique énonçant les principes", "Registre des dérogations approuvées"]
"A.2.3":
  elements:
    - ["Politiques connexes identifiées", "La présente politique est alignée sur nos politiques de [sécurité, protection des données, qualité et gestion des achats]."]
  fix: "Recherchez dans les politiques existantes les lacunes et contradictions relatives à l'IA, et ajoutez des renvois vers elles."
  evidence: ["Cartographie des politiques concernées", "Mises à jour qui en découlent"]
"A.2.4":
  elements:
    - ["Politique revue", "[Rôle] revoit la présente politique [fréquence] et après toute évolution juridique ou technique importante."]
  fix: "Donnez à la politique un responsable, une date de revue et des critères déclenchant une revue anticipée."
  evidence: ["Historique des révisions", "Trace de la dernière revue"]
"A.3.2":
  elements:
    - ["Responsabilités liées à l'IA attribuées", "Chaque système d'IA a un responsable désigné, et les responsabilités en matière de risques, de données, de développement et de supervision sont attribuées."]
  fix: "Désignez un responsable pour chaque système d'IA et pour chaque mission du cycle de vie."
  evidence: ["Matrice des responsabilités", "Responsable désigné pour chaque système"]
"A.3.3":
  elements:
    - ["Canal de signalement", "Les salariés et prestataires peuvent signaler leurs préoccupations sur l'IA de façon confidentielle par [canal], sans crainte de représailles."]
  fix: "Étendez votre dispositif d'alerte à l'IA et désignez qui enquête."
  evidence: ["Canal publié", "Registre des signalements et des réponses"]
"A.4.2":
  elements:
    - ["Systèmes d'IA et ressources recensés", "Nous tenons un inventaire des systèmes d'IA, avec les composants, données, outils, moyens de calcul et personnes dont chacun dépend."]
  fix: "Tenez une fiche d'inventaire par système d'IA, listant ce dont il dépend."
  evidence: ["Inventaire de l'IA", "Schémas d'architecture ou de flux de données"]
"A.4.3":
  elements:
    - ["Jeux de données documentés", "Pour chaque jeu de données, nous consignons sa source, sa catégorie, son usage prévu, sa durée de conservation et ses biais connus."]
  fix: "Rédigez une fiche descriptive pour chaque jeu de données d'entraînement, de test et de production."
  evidence: ["Fiches descriptives", "Registre des jeux de données"]
"A.4.4":
  elements:
    - ["Outils documentés", "Nous consignons les modèles, frameworks et bibliothèques utilisés par chaque système d'IA, avec leurs versions."]
  fix: "Listez les modèles, bibliothèques et outils d'évaluation sur lesquels repose chaque système."
  evidence: ["Liste des outils avec versions", "Fichiers de dépendances"]
"A.4.5":
  elements:
    - ["Moyens de calcul documentés", "Nous consignons où s'exécute chaque système d'IA, ainsi que ses besoins en calcul, en stockage et en réseau."]
  fix: "Consignez l'hébergement, le matériel et la capacité pour l'entraînement et l'inférence."
  evidence: ["Schéma d'infrastructure", "Estimations de capacité"]
"A.4.6":
  elements:
    - ["Personnes et compétences documentées", "Nous consignons les personnes et l'expertise nécessaires pour développer, exploiter et superviser chaque système d'IA."]
  fix: "Listez qui construit, exploite et supervise chaque système, et l'expertise de chacun."
  evidence: ["Liste des équipes par système", "Compétences consignées pour chaque rôle"]
"A.5.2":
  elements:
    - ["Processus d'évaluation défini", "[Rôle] réalise une évaluation d'impact avant le déploiement d'un système d'IA et lorsque surviennent [événements déclencheurs]."]
  fix: "Définissez des questions de préqualification, des étapes et un approbateur pour les évaluations d'impact."
  evidence: ["Procédure avec événements déclencheurs", "Décisions de préqualification"]
"A.5.3":
  elements:
    - ["Résultats consignés et conservés", "Les résultats des évaluations d'impact sont documentés et conservés pendant [durée]."]
  fix: "Utilisez un modèle de rapport unique et fixez la durée de conservation des rapports."
  evidence: ["Rapports d'évaluation achevés", "Durée de conservation énoncée"]
"A.5.4":
  elements:
    - ["Effets sur les personnes évalués", "Nous évaluons les effets de chaque système d'IA sur les personnes et les groupes, notamment en matière d'équité, de vie privée, de sûreté et de droits humains."]
  fix: "Listez qui pourrait être touché, comment, et ce qui le protège."
  evidence: ["Analyse des groupes touchés", "Résultats des tests d'équité"]
"A.5.5":
  elements:
    - ["Effets sur la société évalués", "Nous évaluons les effets sociétaux de chaque système d'IA, notamment sur l'environnement, l'emploi et la désinformation."]
  fix: "Ajoutez l'environnement, l'emploi, le débat public et la culture au modèle d'évaluation."
  evidence: ["Volet sociétal de l'évaluation", "Estimations de consommation d'énergie"]
"A.6.1.2":
  elements:
    - ["Objectifs de développement intégrés", "Nos objectifs de développement responsable, [équité, sûreté et transparence], sont intégrés à chaque étape du développement."]
  fix: "Associez à chaque objectif d'IA responsable une vérification à chaque étape du développement."
  evidence: ["Objectifs de développement", "Exigences et tests qui s'y rattachent"]
  onlyIf: "vous développez des systèmes d'IA"
"A.6.1.3":
  elements:
    - ["Processus de développement documenté", "Les systèmes d'IA sont développés par étapes définies, avec des tests, une supervision et une approbation à chaque jalon."]
  fix: "Ajoutez à votre processus de développement des jalons pour les données, l'impact, les tests et la validation."
  evidence: ["Procédure de développement de l'IA", "Approbations aux jalons"]
  onlyIf: "vous développez des systèmes d'IA"
"A.6.2.2":
  elements:
    - ["Exigences spécifiées", "Avant le développement, nous documentons la finalité du système d'IA et ses exigences en matière de fonctions, de données et de performances."]
  fix: "Mettez par écrit la finalité, les besoins en données et les cibles de performance avant de construire."
  evidence: ["Document d'exigences", "Justification métier"]
  onlyIf: "vous développez ou faites développer des systèmes d'IA"
"A.6.2.3":
  elements:
    - ["Conception documentée", "Nous documentons l'architecture, le choix du modèle, la méthode d'entraînement et les décisions de conception de chaque système d'IA."]
  fix: "Tenez un dossier de conception avec l'architecture finale et les raisons des choix essentiels."
  evidence: ["Document d'architecture", "Relevés des décisions et des expérimentations"]
  onlyIf: "vous développez des systèmes d'IA"
"A.6.2.4":
  elements:
    - ["Tests définis", "Avant leur mise en service, les systèmes d'IA sont testés sur des données représentatives quant à leur exactitude, leur robustesse et leurs biais."]
    - ["Critères de réussite fixés", "Les résultats doivent atteindre [seuils d'acceptation] et sont consignés."]
  fix: "Fixez des seuils de réussite pour l'exactitude, la robustesse et l'équité et consignez les résultats de chaque version."
  evidence: ["Plan d'évaluation", "Rapports de test au regard des seuils"]
  onlyIf: "vous développez ou faites développer des systèmes d'IA"
"A.6.2.5":
  elements:
    - ["Déploiement planifié et approuvé", "Un système d'IA est déployé selon un plan documenté, et seulement une fois que [rôle] a confirmé que les critères de mise en service sont remplis."]
  fix: "Exigez une liste de contrôle de mise en service complétée et une approbation avant la production."
  evidence: ["Plan de déploiement", "Liste de contrôle de mise en production signée"]
"A.6.2.6":
  elements:
    - ["Performances surveillées", "Nous surveillons les erreurs, la dérive et les performances des systèmes d'IA en production au regard de [seuils]."]
    - ["Réparations, mises à jour et assistance définies", "[Rôle] répare, réentraîne et met à jour les systèmes d'IA et assiste leurs utilisateurs."]
  fix: "Fixez pour chaque système des indicateurs en production, des seuils d'alerte et la réponse à chacun."
  evidence: ["Tableaux de bord et alertes de surveillance", "Traces de réentraînement et d'assistance"]
"A.6.2.7":
  elements:
    - ["Documentation technique fournie", "Nous tenons à jour, à l'intention de [utilisateurs, partenaires et autorités], une documentation technique sur la finalité, les hypothèses et les limites de chaque système d'IA."]
  fix: "Produisez une description technique de chaque système et décidez quel public en reçoit quelles parties."
  evidence: ["Fiches de modèle ou de système", "Liste indiquant qui reçoit quoi"]
"A.6.2.8":
  elements:
    - ["Événements journalisés", "En fonctionnement, les systèmes d'IA journalisent leur utilisation, leurs entrées et leurs sorties, et les journaux sont conservés pendant [durée]."]
  fix: "Activez la journalisation de chaque système en production et fixez ce qui est enregistré et pour combien de temps."
  evidence: ["Exemples de journaux", "Paramètres de journalisation et de conservation"]
"A.7.2":
  elements:
    - ["Gestion des données définie", "Les données servant à développer l'IA sont gérées selon un processus documenté couvrant la vie privée, la sécurité et la représentativité."]
  fix: "Rédigez des règles d'approbation, de protection et de retrait des données d'entraînement."
  evidence: ["Procédure de gestion des données d'IA", "Approbations d'utilisation des données"]
  onlyIf: "vous développez, entraînez ou affinez des systèmes d'IA"
"A.7.3":
  elements:
    - ["Sources et droits documentés", "Nous documentons la source de chaque jeu de données, les raisons de son choix et notre droit de l'utiliser."]
  fix: "Vérifiez et consignez la source, la licence et les motifs du choix avant d'utiliser un jeu de données."
  evidence: ["Dossiers d'acquisition", "Licences et consentements"]
"A.7.4":
  elements:
    - ["Exigences de qualité fixées et vérifiées", "Les données sont contrôlées selon des critères définis d'exactitude, d'exhaustivité, de représentativité et de biais."]
  fix: "Fixez des critères de qualité mesurables pour chaque jeu de données et testez-les avant l'entraînement et en production."
  evidence: ["Critères de qualité des données", "Résultats des contrôles"]
"A.7.5":
  elements:
    - ["Provenance consignée", "Nous consignons l'origine et chaque transformation des données utilisées dans les systèmes d'IA."]
  fix: "Versionnez les jeux de données et reliez chaque modèle aux données qui ont servi à le construire."
  evidence: ["Enregistrements de traçabilité des données", "Version du jeu de données liée à chaque modèle"]
"A.7.6":
  elements:
    - ["Méthodes de préparation documentées", "Nous documentons comment les données sont nettoyées, annotées et transformées, et pourquoi ces méthodes ont été choisies."]
  fix: "Consignez chaque étape de nettoyage et d'annotation avec sa justification."
  evidence: ["Étapes de préparation avec justifications", "Consignes d'annotation"]
  onlyIf: "vous préparez des données pour des systèmes d'IA"
"A.8.2":
  elements:
    - ["Utilisateurs informés", "Nous indiquons aux utilisateurs qu'ils interagissent avec une IA, à quoi elle sert, quelles sont ses limites et comment obtenir une aide humaine."]
  fix: "Donnez aux utilisateurs une information simple sur la finalité, les limites et le moyen de joindre une personne."
  evidence: ["Notices et guides d'utilisation", "Captures d'écran des mentions d'information"]
"A.8.3":
  elements:
    - ["Canal de signalement externe", "Les utilisateurs et les personnes touchées peuvent signaler les effets négatifs de notre IA par [canal]."]
  fix: "Publiez un contact pour les préjudices liés à l'IA et transmettez les signalements au responsable du système."
  evidence: ["Canal de signalement public", "Signalements et réponses"]
"A.8.4":
  elements:
    - ["Communication sur les incidents planifiée", "Nous informons les utilisateurs touchés des incidents d'IA sous [délai] par [canal]."]
  fix: "Ajoutez les défaillances de l'IA au plan de gestion des incidents, en précisant qui prévient les utilisateurs et dans quel délai."
  evidence: ["Plan de communication sur les incidents", "Avis envoyés"]
"A.8.5":
  elements:
    - ["Obligations d'information documentées", "Nous consignons les informations sur nos systèmes d'IA que nous devons fournir aux régulateurs et aux clients."]
  fix: "Listez à qui sont dues quelles informations sur l'IA, quand et en vertu de quelle loi ou de quel contrat."
  evidence: ["Liste des obligations d'information par juridiction", "Déclarations effectuées"]
"A.9.2":
  elements:
    - ["Usage approuvé et encadré", "Les outils d'IA ne peuvent être utilisés qu'après approbation de [rôle] et dans le respect de notre charte d'utilisation."]
  fix: "Mettez en place un circuit de demande et d'approbation des outils d'IA et publiez ce qui est permis."
  evidence: ["Liste des outils approuvés", "Approbations des cas d'usage"]
"A.9.3":
  elements:
    - ["Objectifs d'utilisation documentés", "Notre usage de l'IA est guidé par des objectifs en matière de [équité, transparence, fiabilité et supervision humaine]."]
  fix: "Précisez ce qu'un usage responsable doit atteindre et où une personne doit vérifier ou reprendre la main."
  evidence: ["Objectifs d'utilisation énoncés", "Modalités de supervision par système"]
"A.9.4":
  elements:
    - ["Usage limité à la finalité prévue", "Les systèmes d'IA ne sont utilisés que pour leur finalité prévue et documentée, et tout nouvel usage doit être approuvé."]
  fix: "Consignez les usages permis de chaque système et confrontez-y l'usage réel."
  evidence: ["Descriptions de l'usage prévu", "Revues d'utilisation"]
"A.10.2":
  elements:
    - ["Responsabilités réparties", "Les contrats précisent quelles responsabilités liées à l'IA incombent à nous-mêmes, à nos fournisseurs, à nos partenaires et à nos clients."]
  fix: "Consignez pour chaque système qui fournit les données, les modèles, la surveillance et l'information des utilisateurs."
  evidence: ["Matrice de partage des responsabilités", "Clauses contractuelles"]
"A.10.3":
  elements:
    - ["Fournisseurs d'IA évalués et suivis", "Les fournisseurs d'IA sont évalués au regard de nos exigences d'IA responsable avant tout recours, puis font l'objet d'un suivi."]
  fix: "Ajoutez aux vérifications des fournisseurs des questions sur les données d'entraînement, les tests et les avis de changement."
  evidence: ["Évaluations des fournisseurs d'IA", "Clauses contractuelles et revues"]
"A.10.4":
  elements:
    - ["Besoins des clients pris en compte", "Nous identifions les attentes des clients envers notre IA et les informons de ses limites et de leurs propres responsabilités."]
  fix: "Recueillez les exigences des clients en matière d'IA et énoncez leurs obligations dans vos conditions."
  evidence: ["Exigences des clients", "Conditions et conseils d'utilisation"]
  onlyIf: "vous fournissez des produits ou services d'IA à des clients"
