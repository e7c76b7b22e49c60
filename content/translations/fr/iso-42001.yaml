summary: "ISO 42001 est la norme internationale du système de management de l'IA (SMIA), pour toute organisation qui développe, fournit ou utilise l'IA. Les articles 4 à 10 s'imposent à qui se déclare conforme et exigent d'apprécier les risques de l'IA et ses impacts sur les personnes et la société. L'annexe A énumère 38 mesures en neuf groupes (A.2 à A.10), chacune appliquée ou exclue, avec justification, dans la déclaration d'applicabilité. La norme est volontaire ; le certificat couvre le système de management, non un modèle, et ne prouve pas à lui seul le respect du règlement européen sur l'IA."
themes:
  context: "Contexte et périmètre"
  leadership: "Leadership"
  planning: "Planification et risques"
  support: "Support"
  operation: "Fonctionnement"
  evaluation: "Évaluation des performances"
  improvement: "Amélioration"
  policies: "Politique d'IA"
  organisation: "Organisation interne"
  resources: "Ressources"
  impacts: "Évaluation d'impact"
  life-cycle: "Cycle de vie"
  data: "Données"
  information: "Transparence"
  use: "Utilisation responsable"
  third-parties: "Fournisseurs et clients"
clauses:
  "4.1": ["Contexte et rôles en matière d'IA", "Déterminez les enjeux internes et externes de votre système de management de l'IA, la destination de vos systèmes d'IA et votre rôle pour chacun. Vous pouvez notamment être fournisseur, producteur, client ou partenaire."]
  "4.2": ["Besoins et attentes des parties intéressées", "Identifiez qui est concerné par votre IA, ses exigences et celles que le SMIA traitera. Pensez aux clients, utilisateurs, régulateurs, salariés et personnes touchées par les décisions de l'IA."]
  "4.3": ["Périmètre du SMIA", "Écrivez les limites du système de management de l'IA, d'après votre contexte et les exigences des parties intéressées."]
  "4.4": ["Système de management de l'IA", "Créez, faites vivre, entretenez, documentez et améliorez un système de management de l'IA, avec ses processus et leurs interactions."]
  "5.1": ["Leadership et engagement", "La direction doit porter le SMIA : aligner politique et objectifs d'IA sur la stratégie, l'intégrer aux processus métier, fournir les ressources, en expliquer l'importance et veiller à ses résultats et progrès."]
  "5.2": ["Politique d'IA", "La direction doit fixer une politique d'IA écrite, adaptée à la mission, qui encadre les objectifs et s'engage au respect des exigences applicables et à l'amélioration continue. Diffusez-la en interne et, s'il y a lieu, aux parties intéressées."]
  "5.3": ["Rôles, responsabilités et autorités", "La direction doit attribuer et communiquer les rôles utiles, dont qui assure la conformité du SMIA à la norme et qui rend compte de ses performances."]
  "6.1": ["Actions face aux risques et opportunités", "Fixez des critères de risque d'IA (6.1.1) et définissez comment apprécier les risques (6.1.2), les traiter (6.1.3) et évaluer les impacts sur les personnes et la société (6.1.4)."]
  "6.1.1": ["Critères de risque, risques et opportunités", "Tenez des critères de risque d'IA qui séparent l'acceptable de l'inacceptable et servent à apprécier et traiter les risques et à évaluer les impacts. Identifiez risques et opportunités selon le domaine et l'usage prévu de chaque système, planifiez des actions et consignez-les."]
  "6.1.2": ["Processus d'appréciation des risques d'IA", "Définissez un processus reproductible, aligné sur votre politique et vos objectifs, pour identifier, analyser et évaluer les risques d'IA. Appréciez les conséquences pour l'organisation, les personnes et la société, et s'il y a lieu leur vraisemblance, puis comparez aux critères et fixez les priorités."]
  "6.1.3": ["Traitement des risques d'IA et déclaration d'applicabilité", "Choisissez le traitement de chaque risque d'IA, déterminez les mesures et comparez-les à l'annexe A pour n'en oublier aucune. Produisez une déclaration d'applicabilité justifiant inclusions et exclusions, et un plan de traitement ; les responsables désignés approuvent le plan et acceptent les risques résiduels."]
  "6.1.4": ["Évaluation d'impact des systèmes d'IA", "Définissez un processus pour évaluer les effets du développement, de la fourniture ou de l'usage d'un système d'IA sur les personnes, les groupes et la société. Couvrez déploiement, usage prévu et mésusage prévisible dans leur cadre technique, social et juridique, consignez le résultat et versez-le à l'appréciation des risques."]
  "6.2": ["Objectifs d'IA et plans", "Fixez des objectifs d'IA écrits pour les fonctions et niveaux concernés, cohérents avec la politique et mesurables si possible, puis suivez-les, communiquez-les et actualisez-les. Prévoyez pour chacun actions, ressources, responsable, date et évaluation."]
  "6.3": ["Planification des modifications", "Quand le système de management de l'IA doit changer, procédez de façon planifiée."]
  "7.1": ["Ressources", "Déterminez et fournissez les ressources pour créer, faire vivre et améliorer le système de management de l'IA."]
  "7.2": ["Compétences", "Définissez les compétences de ceux dont le travail influe sur les performances de l'IA, assurez-les par les études, la formation ou l'expérience, vérifiez que les écarts sont comblés et gardez les preuves."]
  "7.3": ["Sensibilisation", "Les personnes sous votre contrôle doivent connaître la politique d'IA, leur contribution au SMIA et les conséquences d'un manquement."]
  "7.4": ["Communication", "Décidez quoi communiquer sur le SMIA en interne et en externe, quand, avec qui et comment."]
  "7.5": ["Informations documentées", "Tenez les documents et enregistrements nécessaires au SMIA (7.5.1), approuvez-les (7.5.2) et maîtrisez-les (7.5.3)."]
  "7.5.1": ["Documentation du SMIA", "Le SMIA doit contenir les documents et enregistrements prévus par la norme, plus ceux que vous jugez nécessaires."]
  "7.5.2": ["Création et mise à jour des documents", "Donnez à chaque document nouveau ou révisé du SMIA une identification claire et un format adapté, et faites-le revoir et approuver."]
  "7.5.3": ["Maîtrise des documents et enregistrements", "Gardez les documents et enregistrements du SMIA disponibles et à l'abri des fuites, abus et altérations. Maîtrisez accès, stockage, versions, conservation et élimination, y compris pour les documents externes, tels ceux d'un fournisseur de modèle."]
  "8.1": ["Planification et maîtrise opérationnelles", "Exécutez les processus et mesures planifiés selon des critères fixés, et surveillez l'efficacité des mesures. Maîtrisez les changements prévus, traitez les imprévus, contrôlez les prestations externes et gardez assez de traces."]
  "8.2": ["Réalisation des appréciations des risques d'IA", "Appréciez les risques d'IA à intervalles planifiés et à chaque changement important, envisagé ou survenu, et conservez tous les résultats."]
  "8.3": ["Mise en œuvre du traitement des risques d'IA", "Exécutez le plan de traitement des risques d'IA, vérifiez son efficacité et conservez les résultats. Traitez les nouveaux risques, revoyez tout traitement inefficace et actualisez le plan."]
  "8.4": ["Réalisation des évaluations d'impact", "Évaluez l'impact des systèmes d'IA à intervalles planifiés et quand un changement important est envisagé, et conservez chaque résultat."]
  "9.1": ["Surveillance, mesure, analyse et évaluation", "Décidez quoi surveiller et mesurer, par quelles méthodes valides, et quand mesurer et analyser. Évaluez les performances du SMIA et conservez les résultats."]
  "9.2": ["Audit interne", "Auditez le SMIA à intervalles planifiés (9.2.1) selon un programme confié à des auditeurs impartiaux (9.2.2)."]
  "9.2.1": ["But des audits internes", "Auditez le SMIA à intervalles planifiés pour savoir s'il respecte la norme et vos règles et s'il est efficace."]
  "9.2.2": ["Programme d'audit interne", "Tenez un programme d'audit couvrant fréquence, méthodes, responsabilités et comptes rendus, selon l'importance des processus et les résultats passés. Fixez objectifs, critères et périmètre de chaque audit, choisissez des auditeurs impartiaux, rendez compte et gardez les preuves."]
  "9.3": ["Revue de direction", "La direction doit revoir le SMIA à intervalles planifiés (9.3.1), examiner des entrées définies (9.3.2) et consigner ses décisions (9.3.3)."]
  "9.3.1": ["Tenue des revues de direction", "La direction doit revoir le SMIA à intervalles planifiés pour confirmer qu'il reste adapté, suffisant et efficace."]
  "9.3.2": ["Entrées de la revue de direction", "La revue doit couvrir les actions antérieures, l'évolution des enjeux et des besoins des parties intéressées, les performances du SMIA et les pistes d'amélioration. Les performances incluent les tendances des non-conformités, actions correctives, mesures et audits."]
  "9.3.3": ["Résultats de la revue de direction", "La revue doit produire des décisions sur les améliorations et les modifications du SMIA, dont vous gardez la preuve."]
  "10.1": ["Amélioration continue", "Rendez sans cesse le système de management de l'IA plus adapté, suffisant et efficace."]
  "10.2": ["Non-conformité et action corrective", "Face à une non-conformité, corrigez-la et traitez ses conséquences, puis trouvez la cause, cherchez les cas similaires et empêchez la récidive. Vérifiez l'efficacité et consignez problème, actions et résultats."]
  "A.2.2": ["Politique de développement et d'usage de l'IA", "Documentez une politique sur la façon dont l'organisation développe ou utilise des systèmes d'IA."]
  "A.2.3": ["Cohérence avec les autres politiques", "Déterminez lesquelles de vos autres politiques sont touchées par vos objectifs d'IA ou s'y appliquent."]
  "A.2.4": ["Revue de la politique d'IA", "Revoyez la politique d'IA à intervalles planifiés et au besoin, pour qu'elle reste adaptée, suffisante et efficace."]
  "A.3.2": ["Rôles et responsabilités en matière d'IA", "Définissez et répartissez les responsabilités liées à l'IA selon les besoins de l'organisation."]
  "A.3.3": ["Signalement des préoccupations", "Permettez de signaler des préoccupations sur le rôle de l'organisation dans un système d'IA, à toute étape de sa vie."]
  "A.4.2": ["Documentation des ressources", "Identifiez et documentez les ressources dont dépendent chaque étape de la vie d'un système d'IA et vos autres activités d'IA."]
  "A.4.3": ["Ressources de données", "Documentez les données qu'utilise chaque système d'IA."]
  "A.4.4": ["Outils", "Documentez les outils de chaque système d'IA : algorithmes, modèles, outils de préparation des données, d'optimisation, d'évaluation et de déploiement."]
  "A.4.5": ["Systèmes et moyens de calcul", "Documentez les systèmes et moyens de calcul qu'utilise chaque système d'IA."]
  "A.4.6": ["Ressources humaines", "Documentez les personnes et compétences mobilisées pendant la vie d'un système d'IA : développement, intégration, exploitation, modification, maintenance et retrait."]
  "A.5.2": ["Processus d'évaluation d'impact", "Établissez un processus pour évaluer les conséquences possibles d'un système d'IA sur les personnes, les groupes et la société tout au long de sa vie."]
  "A.5.3": ["Documentation des évaluations d'impact", "Consignez les résultats des évaluations d'impact des systèmes d'IA et conservez-les pendant une durée que vous fixez."]
  "A.5.4": ["Impact sur les personnes et les groupes", "Évaluez et documentez les effets possibles de chaque système d'IA sur les personnes ou les groupes tout au long de sa vie."]
  "A.5.5": ["Impacts sociétaux", "Évaluez et documentez les effets possibles de vos systèmes d'IA sur la société tout au long de leur vie."]
  "A.6.1.2": ["Objectifs de développement responsable", "Documentez les objectifs d'un développement responsable de l'IA et intégrez au cycle de développement les moyens de les atteindre."]
  "A.6.1.3": ["Processus de conception et de développement responsables", "Définissez et documentez vos processus pour concevoir et développer des systèmes d'IA de façon responsable."]
  "A.6.2.2": ["Exigences et spécification du système d'IA", "Spécifiez et documentez les exigences de chaque nouveau système d'IA et de chaque évolution importante."]
  "A.6.2.3": ["Documentation de la conception et du développement", "Documentez la conception et le développement de chaque système d'IA, selon vos objectifs, exigences et spécifications."]
  "A.6.2.4": ["Vérification et validation", "Définissez et documentez comment chaque système d'IA est vérifié et validé, et selon quels critères."]
  "A.6.2.5": ["Déploiement du système d'IA", "Rédigez un plan de déploiement et confirmez le respect des exigences avant la mise en service d'un système d'IA."]
  "A.6.2.6": ["Exploitation et surveillance du système d'IA", "Définissez et documentez les besoins de chaque système d'IA en exploitation. Couvrez au moins la surveillance du système et des performances, les réparations, les mises à jour et l'assistance."]
  "A.6.2.7": ["Documentation technique du système d'IA", "Déterminez la documentation technique utile à chaque catégorie de parties intéressées, comme les utilisateurs, partenaires et autorités, et fournissez-la sous une forme adaptée."]
  "A.6.2.8": ["Journaux d'événements", "Décidez dans quelles phases un système d'IA tient des journaux d'événements ; ils doivent au moins être actifs pendant son utilisation."]
  "A.7.2": ["Données de développement et d'amélioration de l'IA", "Définissez, documentez et suivez des processus de gestion des données servant à développer les systèmes d'IA."]
  "A.7.3": ["Acquisition des données", "Déterminez et documentez comment les données de vos systèmes d'IA sont obtenues et choisies."]
  "A.7.4": ["Qualité des données", "Définissez et documentez des exigences de qualité, et assurez-vous que les données de développement et d'exploitation des systèmes d'IA les respectent."]
  "A.7.5": ["Provenance des données", "Définissez et documentez un processus pour tracer l'origine et l'historique de vos données d'IA, pendant la vie des données et du système."]
  "A.7.6": ["Préparation des données", "Définissez et documentez vos méthodes de préparation des données et vos critères pour les choisir."]
  "A.8.2": ["Documentation et information des utilisateurs", "Déterminez ce que les utilisateurs doivent savoir d'un système d'IA et dites-le-leur."]
  "A.8.3": ["Signalement externe des effets néfastes", "Donnez aux parties intéressées un moyen de signaler les dommages causés par un système d'IA."]
  "A.8.4": ["Communication des incidents", "Établissez et documentez un plan pour informer des incidents les utilisateurs d'un système d'IA."]
  "A.8.5": ["Information des parties intéressées", "Déterminez et documentez vos obligations d'information sur les systèmes d'IA envers les parties intéressées, comme les régulateurs et les clients."]
  "A.9.2": ["Processus d'utilisation responsable", "Définissez et documentez les processus d'utilisation responsable des systèmes d'IA."]
  "A.9.3": ["Objectifs d'utilisation responsable et contrôle humain", "Identifiez et documentez les objectifs d'un usage responsable de l'IA, comme l'équité, la responsabilité, la transparence, la fiabilité, la sûreté et la vie privée."]
  "A.9.4": ["Usage prévu du système d'IA", "Veillez à ce que chaque système d'IA ne serve qu'à l'usage prévu, tel que sa documentation le décrit."]
  "A.10.2": ["Répartition des responsabilités", "Répartissez les responsabilités sur la vie d'un système d'IA entre vous, vos partenaires, fournisseurs, clients et autres tiers."]
  "A.10.3": ["Fournisseurs", "Établissez un processus pour que les services, produits et éléments de vos fournisseurs respectent votre approche de l'IA responsable."]
  "A.10.4": ["Clients", "Veillez à ce que votre approche de l'IA responsable tienne compte des attentes et besoins des clients."]
