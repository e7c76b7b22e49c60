"Section 302":
  elements:
    - ["Certification", "Le directeur général et le directeur financier examinent et certifient chaque rapport trimestriel et annuel."]
    - ["Contrôles de publication évalués", "La direction évalue chaque trimestre les contrôles et procédures de publication de l'information."]
    - ["Déficiences et fraudes signalées", "Les déficiences significatives et toute fraude impliquant la direction sont signalées aux auditeurs et au comité d'audit."]
  fix: "Réalisez chaque trimestre une évaluation des contrôles, avec des sous-certifications, avant la signature des dirigeants."
  evidence: ["Certifications signées", "Procès-verbaux du comité de l'information financière"]
"Section 404":
  elements:
    - ["Responsabilité de la direction", "Il incombe à la direction de mettre en place et de maintenir un contrôle interne adéquat de l'information financière."]
    - ["Évaluation annuelle", "La direction teste les contrôles clés et évalue leur efficacité à la clôture de chaque exercice, selon [référentiel]."]
  fix: "Délimitez les comptes significatifs, testez leurs contrôles clés et concluez à la clôture."
  evidence: ["Matrice des risques et des contrôles avec résultats des tests", "Rapport de la direction et éventuelle attestation"]
"Section 409":
  elements:
    - ["Événements significatifs publiés", "Les événements significatifs sont remontés aussitôt à [rôle] et rendus publics dans le délai fixé par la SEC."]
  fix: "Listez les événements à déclarer et désignez qui juge de leur caractère significatif."
  evidence: ["Procédure d'escalade", "Dépôts avec les dates des événements"]
"Section 802":
  elements:
    - ["Ni destruction ni falsification", "Les documents ne doivent être ni altérés ni détruits lorsqu'une enquête est en cours ou prévisible, et un gel juridique suspend leur élimination."]
    - ["Dossiers d'audit conservés", "Les dossiers d'audit et les pièces financières justificatives sont conservés pendant [durée]."]
  fix: "Adoptez une procédure de gel juridique qui prime sur la suppression automatique."
  evidence: ["Référentiel des durées de conservation", "Avis de gel juridique"]
"Section 806":
  elements:
    - ["Interdiction des représailles", "Nous interdisons les représailles envers quiconque signale une fraude présumée ou concourt à une enquête."]
    - ["Voies de signalement", "Les préoccupations peuvent être signalées à un supérieur hiérarchique, par [ligne d'alerte] ou directement à une autorité publique."]
  fix: "Interdisez les représailles par écrit et examinez toute mesure défavorable visant un lanceur d'alerte."
  evidence: ["Politique d'interdiction des représailles", "Dossiers des cas"]
"Section 906":
  elements:
    - ["Déclaration écrite", "Le directeur général et le directeur financier signent, avec chaque rapport périodique, une déclaration attestant qu'il est conforme à l'Exchange Act et présente fidèlement nos résultats."]
  fix: "Ajoutez la déclaration et la revue qui l'étaye à la liste de contrôle du dépôt."
  evidence: ["Déclarations signées", "Justificatifs examinés avant signature"]
"COSO-1":
  elements:
    - ["Code d'éthique", "Les administrateurs, dirigeants et salariés confirment leur adhésion à notre code d'éthique tous les [intervalle], et les manquements font l'objet d'une enquête."]
  fix: "Recueillez chaque année les confirmations d'adhésion au code, en commençant par les responsables financiers."
  evidence: ["Confirmations d'adhésion au code", "Dossiers des manquements traités"]
"COSO-2":
  elements:
    - ["Surveillance par le comité d'audit", "Un comité d'audit indépendant surveille l'information financière et le contrôle interne et se réunit tous les [intervalle]."]
  fix: "Faites examiner les contrôles chaque trimestre par le comité d'audit, avec un temps d'échange à huis clos avec les auditeurs."
  evidence: ["Charte du comité", "Procès-verbaux et déclarations d'indépendance"]
"COSO-3":
  elements:
    - ["Pouvoirs définis", "Une délégation de pouvoirs fixe les rattachements hiérarchiques et qui peut approuver quelles opérations."]
  fix: "Publiez les plafonds d'approbation et alignez sur eux le paramétrage des systèmes."
  evidence: ["Matrice des délégations", "Organigramme"]
"COSO-4":
  elements:
    - ["Personnel qualifié", "Les postes de finance et de contrôle sont assortis de qualifications définies, d'une formation continue et de plans de succession."]
  fix: "Comparez les compétences de l'équipe financière à vos domaines comptables complexes et comblez les écarts."
  evidence: ["Exigences des postes", "Dossiers de formation"]
"COSO-5":
  elements:
    - ["Responsables tenus de rendre compte", "Chaque contrôle a un responsable désigné, dont l'évaluation individuelle porte sur son bon fonctionnement."]
  fix: "Désignez un responsable pour chaque contrôle clé et inscrivez ce contrôle dans ses objectifs."
  evidence: ["Liste des responsables", "Critères d'évaluation et de prime"]
"COSO-6":
  elements:
    - ["Seuil de signification et périmètre", "Chaque année, nous fixons le seuil de signification et identifions les comptes, informations à fournir et assertions significatifs."]
  fix: "Fixez d'abord le seuil de signification et déduisez-en le périmètre."
  evidence: ["Note sur le seuil de signification", "Analyse du périmètre"]
"COSO-7":
  elements:
    - ["Risques d'anomalies évalués", "Nous évaluons les risques d'anomalies significatives de chaque processus important tous les [intervalle]."]
  fix: "Réalisez un test de cheminement de chaque processus et notez ce qui pourrait mal tourner."
  evidence: ["Évaluation des risques", "Descriptifs des processus"]
"COSO-8":
  elements:
    - ["Risque de fraude évalué", "Une évaluation du risque de fraude, couvrant le contournement des contrôles par la direction, est réalisée tous les [intervalle]."]
  fix: "Listez les scénarios de fraude plausibles et associez un contrôle à chacun."
  evidence: ["Évaluation du risque de fraude", "Contrôles associés aux scénarios"]
"COSO-9":
  elements:
    - ["Changements évalués", "Chaque trimestre, nous évaluons l'effet sur nos contrôles des changements touchant l'activité, les systèmes et la comptabilité."]
  fix: "Ajoutez une question sur les changements à la certification trimestrielle."
  evidence: ["Évaluations trimestrielles des changements", "Descriptions des contrôles mises à jour"]
"COSO-10":
  elements:
    - ["Contrôles clés", "Les écritures comptables et les paiements sont approuvés, et les comptes sont rapprochés et revus tous les [intervalle]."]
    - ["Tâches séparées", "Nul ne peut à la fois initier, approuver et comptabiliser une même opération."]
  fix: "Associez à chaque risque un contrôle clé, avec un préparateur et un réviseur distincts."
  evidence: ["Matrice des risques et des contrôles", "Rapprochements signés"]
"COSO-11":
  elements:
    - ["Contrôles informatiques dans le périmètre", "Les contrôles généraux informatiques sur les accès, les changements et l'exploitation s'appliquent à chaque système significatif pour l'information financière."]
  fix: "Listez les systèmes sur lesquels reposent les contrôles clés et appliquez à chacun les contrôles généraux."
  evidence: ["Liste des systèmes du périmètre", "Matrice des contrôles informatiques"]
"COSO-12":
  elements:
    - ["Procédures documentées", "Les méthodes comptables et les procédures de contrôle précisent qui fait quoi et quand, et sont revues tous les [intervalle]."]
  fix: "Documentez le responsable, la fréquence et les preuves de chaque contrôle."
  evidence: ["Manuel comptable", "Descriptifs avec dates de revue"]
"COSO-13":
  elements:
    - ["États validés", "L'exhaustivité et l'exactitude des états et feuilles de calcul utilisés dans les contrôles sont vérifiées."]
  fix: "Conservez les paramètres et un cadrage pour chaque état utilisé dans un contrôle."
  evidence: ["Liste des états clés", "Paramètres et cadrages conservés"]
"COSO-14":
  elements:
    - ["Responsabilités et canaux communiqués", "Les responsabilités de contrôle sont communiquées au personnel, qui peut signaler ses préoccupations de façon confidentielle par [canal]."]
  fix: "Informez chaque année les responsables de contrôles et faites connaître la ligne d'alerte."
  evidence: ["Séances d'information des responsables de contrôles", "Rapports de la ligne d'alerte"]
"COSO-15":
  elements:
    - ["Canaux externes", "[Rôle] gère la communication avec les auditeurs, les régulateurs et les investisseurs, et transmet au comité d'audit les préoccupations venues de l'extérieur."]
  fix: "Transmettez au comité d'audit les plaintes externes et les courriers des régulateurs."
  evidence: ["Registre de la correspondance", "Canal de signalement public"]
"COSO-16":
  elements:
    - ["Contrôles testés", "[Audit interne] teste la conception et le fonctionnement des contrôles clés tous les [intervalle]."]
  fix: "Testez les contrôles clés assez tôt pour pouvoir corriger et retester avant la clôture."
  evidence: ["Plan de test", "Dossiers de travail des tests"]
"COSO-17":
  elements:
    - ["Déficiences cotées et corrigées", "Les déficiences sont cotées selon leur gravité, signalées au comité d'audit et suivies jusqu'à leur correction et à un nouveau test."]
  fix: "Cotez chaque déficience isolément et combinée aux autres, puis testez la correction."
  evidence: ["Registre des déficiences", "Résultats des nouveaux tests"]
"ITGC-1":
  elements:
    - ["Accès approuvés", "L'accès aux systèmes financiers n'est accordé que sur demande documentée et approuvée par [propriétaire]."]
  fix: "Exigez que le propriétaire approuve des rôles nommément désignés avant leur attribution."
  evidence: ["Approbations pour un échantillon d'utilisateurs", "Rôles accordés comparés aux rôles demandés"]
"ITGC-2":
  elements:
    - ["Accès des partants retirés", "Les accès sont retirés sous [délai] après un départ ou une mutation."]
    - ["Revue périodique", "Les propriétaires revoient les accès des utilisateurs tous les [intervalle] et confirment que les retraits sont effectués."]
  fix: "Comparez les départs enregistrés par les RH aux comptes actifs et revoyez périodiquement les accès."
  evidence: ["Liste des départs avec dates de désactivation", "Revues réalisées"]
"ITGC-3":
  elements:
    - ["Accès privilégiés limités", "L'accès administrateur est réservé au personnel informatique autorisé, et son utilisation est journalisée et revue."]
    - ["Conflits évités", "Les rôles des systèmes sont contrôlés pour déceler les conflits de séparation des tâches."]
  fix: "Retirez les droits d'administration aux personnes qui comptabilisent des opérations."
  evidence: ["Listes des administrateurs", "Rapports de conflits"]
"ITGC-4":
  elements:
    - ["Authentification imposée", "Les systèmes financiers exigent un identifiant unique et appliquent nos paramètres de mots de passe et d'authentification multifacteur."]
  fix: "Placez les systèmes financiers derrière une authentification unique et mettez les identifiants partagés dans un coffre-fort."
  evidence: ["Paramètres de chaque système", "Liste des comptes génériques"]
"ITGC-5":
  elements:
    - ["Changements maîtrisés", "Les changements apportés aux systèmes financiers sont documentés, testés et approuvés avant leur mise en production."]
    - ["Changements urgents", "Les changements urgents sont approuvés a posteriori sous [délai]."]
  fix: "Rattachez chaque changement en production à un ticket comportant les preuves de test et l'approbation."
  evidence: ["Liste des changements générée par le système", "Tests et approbations pour un échantillon"]
"ITGC-6":
  elements:
    - ["Déploiement séparé", "Les développeurs ne peuvent pas déployer leurs propres changements en production, laquelle est séparée du développement et des tests."]
  fix: "Imposez dans le pipeline l'approbation d'une seconde personne et retirez aux développeurs l'accès en écriture."
  evidence: ["Listes des personnes qui déploient et des développeurs", "Paramètres du pipeline"]
"ITGC-7":
  elements:
    - ["Mise en place maîtrisée", "Les nouveaux systèmes sont testés et validés avant leur mise en service, et les données migrées sont rapprochées de la source."]
  fix: "Rapprochez les soldes et le nombre d'enregistrements avant la bascule."
  evidence: ["Approbation de la mise en service", "Rapprochements de migration"]
  onlyIf: "un système financier est en cours de mise en place ou de remplacement"
"ITGC-8":
  elements:
    - ["Traitements surveillés", "Les traitements planifiés et les interfaces sont surveillés, et les échecs font l'objet d'un ticket et sont résolus."]
  fix: "Déclenchez une alerte en cas d'échec d'un traitement financier et consignez chaque résolution."
  evidence: ["Journaux des traitements", "Tickets relatifs aux échecs"]
"ITGC-9":
  elements:
    - ["Sauvegardes et restaurations", "Les données financières sont sauvegardées tous les [intervalle], et la restauration est testée tous les [intervalle]."]
  fix: "Surveillez les sauvegardes du grand livre et testez une restauration chaque année."
  evidence: ["Journaux de sauvegarde", "Test de restauration"]
"ITGC-10":
  elements:
    - ["Rapports des prestataires examinés", "Chaque année, nous examinons les rapports SOC 1 des prestataires, évaluons les exceptions et rapprochons de nos propres contrôles ceux attendus de l'entité utilisatrice."]
  fix: "Examinez le rapport de chaque prestataire et attribuez à des responsables les contrôles qu'il met à la charge du client."
  evidence: ["Revues des rapports", "Lettres de couverture (bridge letters)"]
  onlyIf: "un prestataire héberge ou traite des données financières"
