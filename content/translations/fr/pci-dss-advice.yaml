"1.1":
  elements:
    - ["Responsable des tâches de sécurité réseau", "[Rôle] est responsable de la gestion des pare-feu et tient à jour les procédures de sécurité réseau."]
  fix: "Désignez qui administre les pare-feu et les routeurs, et datez leurs procédures."
  evidence: ["Procédures des pare-feu avec date de revue", "Matrice des responsabilités pour les tâches réseau"]
"1.2":
  elements:
    - ["Revue semestrielle des règles", "Les règles des pare-feu et des routeurs sont revues au moins tous les six mois."]
    - ["Ports et changements approuvés", "Chaque modification de pare-feu et chaque port, protocole et service autorisé est approuvé, avec une justification métier."]
    - ["Schémas à jour", "Nous tenons à jour un schéma du réseau et un schéma des flux de données de titulaires de cartes."]
  fix: "Programmez une revue des règles tous les six mois et consignez un motif pour chaque port ouvert."
  evidence: ["Les deux dernières revues des règles", "Schémas datés", "Tickets de modification des pare-feu"]
"1.3":
  elements:
    - ["Refus par défaut dans les deux sens", "Le trafic entrant et sortant de l'environnement des données de titulaires de cartes est limité au nécessaire ; tout autre trafic est refusé."]
    - ["Sans-fil isolé", "Un pare-feu sépare tous les réseaux sans fil de l'environnement des données de titulaires de cartes."]
  fix: "Remplacez les règles « any-any » par des flux nommés et terminez chaque jeu de règles par un refus."
  evidence: ["Jeux de règles se terminant par une règle de refus", "Schéma montrant la séparation du sans-fil"]
"1.4":
  elements:
    - ["Contrôle périmétrique", "À chaque connexion Internet, des pare-feu limitent le trafic entrant aux services publics autorisés de la DMZ."]
    - ["Données de cartes non exposées", "Les systèmes qui stockent des données de titulaires de cartes se trouvent dans une zone interne sans accès direct depuis Internet."]
  fix: "Déplacez les stockages de données de cartes dans une zone interne, derrière le périmètre."
  evidence: ["Configuration du périmètre", "Schéma situant les bases de données de cartes"]
"1.5":
  elements:
    - ["Protection du poste toujours active", "Les ordinateurs portables qui se connectent à la fois à Internet et à l'environnement des données de titulaires de cartes exécutent un pare-feu personnel que les utilisateurs ne peuvent pas désactiver."]
  fix: "Imposez un pare-feu local verrouillé sur chaque ordinateur portable pouvant atteindre les systèmes de cartes."
  evidence: ["Paramètres de gestion des appareils", "Dérogations temporaires approuvées"]
"2.1":
  elements:
    - ["Responsable des tâches de durcissement", "[Rôle] est responsable du durcissement des systèmes et tient à jour les procédures de configuration."]
  fix: "Attribuez un responsable à la procédure d'installation de chaque plateforme."
  evidence: ["Procédures d'installation", "Matrice des responsabilités pour le durcissement"]
"2.2":
  elements:
    - ["Standards de durcissement", "Les systèmes sont construits selon des standards de durcissement documentés, les services inutiles étant désactivés."]
    - ["Valeurs par défaut modifiées", "Les mots de passe par défaut des fournisseurs sont changés et les comptes par défaut inutilisés supprimés avant la mise en production d'un système."]
    - ["Administration chiffrée", "Tout accès d'administration hors console est chiffré."]
  fix: "Adoptez un référentiel de durcissement par plateforme et vérifiez-le avant la mise en production."
  evidence: ["Standards de chaque plateforme", "Résultats des analyses de configuration"]
"2.3":
  elements:
    - ["Valeurs par défaut et clés du sans-fil modifiées", "Les clés et mots de passe par défaut du sans-fil sont changés à l'installation, et les clés sont changées au départ de toute personne qui les connaît."]
  fix: "Ajoutez le changement de la clé Wi-Fi à la liste de contrôle de départ."
  evidence: ["Paramètres des points d'accès", "Traces des changements de clé"]
  onlyIf: "un réseau sans fil est connecté à l'environnement des données de titulaires de cartes ou transporte des données de compte"
"3.1":
  elements:
    - ["Responsable des données de cartes stockées", "[Rôle] est responsable de la protection des données de titulaires de cartes stockées et tient à jour les présentes procédures."]
  fix: "Désignez un responsable pour chaque endroit où des données de cartes sont conservées."
  evidence: ["Procédures de manipulation des données de cartes", "Matrice des responsabilités pour les tâches de stockage"]
"3.2":
  elements:
    - ["Durée de conservation justifiée", "Les données de titulaires de cartes sont conservées au plus [durée], pour [motif légal ou métier]."]
    - ["Vérification trimestrielle de la suppression", "Tous les trois mois, nous vérifions que les données de titulaires de cartes ayant dépassé leur durée de conservation ont été supprimées de façon sécurisée."]
  fix: "Fixez une durée de conservation pour chaque stockage de données de cartes et vérifiez la suppression chaque trimestre."
  evidence: ["Référentiel des durées de conservation", "Relevés trimestriels de suppression"]
"3.3":
  elements:
    - ["Aucun stockage après autorisation", "Nous ne stockons jamais les cryptogrammes visuels, les données de piste complètes ni les codes PIN après l'autorisation, même chiffrés."]
  fix: "Recherchez les cryptogrammes dans les journaux, bases de données et enregistrements, effacez-les et cessez de les capter."
  evidence: ["Scans de découverte de données", "Échantillons de journaux et d'enregistrements"]
"3.4":
  elements:
    - ["Affichage masqué", "Le PAN est masqué à l'affichage, seuls le BIN et les quatre derniers chiffres pouvant apparaître."]
    - ["Aucune copie en accès à distance", "La copie ou le déplacement de numéros de carte lors d'un accès à distance est bloqué, sauf autorisation explicite."]
  fix: "Masquez les numéros par défaut et désactivez le presse-papiers et la redirection des lecteurs dans les sessions à distance."
  evidence: ["Captures d'écran et reçus", "Liste des rôles qui voient les numéros complets"]
"3.5":
  elements:
    - ["PAN illisible au repos", "Les PAN stockés sont rendus illisibles par [chiffrement, tokenisation, troncature ou hachage à clé]."]
  fix: "Tokenisez ou chiffrez les numéros de carte au niveau du champ dans chaque stockage."
  evidence: ["Échantillons de bases de données et de sauvegardes", "Description de la méthode"]
"3.6":
  elements:
    - ["Clés stockées de façon sécurisée", "Les clés de chiffrement sont stockées dans un HSM ou sous une clé de chiffrement de clés distincte, et leur accès est limité au plus petit nombre de dépositaires."]
  fix: "Placez les clés dans un HSM ou un service de gestion de clés et réduisez la liste des dépositaires."
  evidence: ["Liste des dépositaires", "Configuration du magasin de clés"]
"3.7":
  elements:
    - ["Génération, renouvellement et retrait", "Les clés sont générées et distribuées de façon sécurisée, renouvelées tous les [cryptopériode] et remplacées en cas de compromission présumée."]
    - ["Encadrement des dépositaires", "Les opérations manuelles sur les clés reposent sur la connaissance fractionnée et le double contrôle, et les dépositaires acceptent leurs obligations par signature."]
  fix: "Définissez une cryptopériode pour chaque clé et consignez chaque renouvellement."
  evidence: ["Relevés de renouvellement", "Formulaires signés par les dépositaires"]
"4.1":
  elements:
    - ["Responsable de la sécurité des transmissions", "[Rôle] est responsable du chiffrement en transit et tient à jour les procédures relatives aux certificats."]
  fix: "Désignez qui administre les paramètres TLS et les certificats."
  evidence: ["Procédures de transmission", "Responsables désignés des certificats"]
"4.2":
  elements:
    - ["Chiffrement robuste sur les réseaux publics", "Les données de titulaires de cartes envoyées sur des réseaux publics sont chiffrées avec TLS 1.2 ou une version ultérieure et des certificats valides."]
    - ["Aucun numéro de carte en clair dans les messages", "Aucun numéro de carte non chiffré n'est envoyé par e-mail, SMS ou messagerie instantanée."]
  fix: "Désactivez les anciennes versions de protocole et interdisez les numéros de carte dans les e-mails et les messageries instantanées."
  evidence: ["Résultats des scans TLS", "Inventaire des certificats"]
"5.1":
  elements:
    - ["Responsable de l'antimalware", "[Rôle] est responsable de l'exploitation de l'antimalware et tient à jour les procédures correspondantes."]
  fix: "Désignez qui administre la console antimalware et qui traite ses alertes."
  evidence: ["Procédure antimalware", "Administrateurs désignés de la console"]
"5.2":
  elements:
    - ["Antimalware sur tous les systèmes exposés", "Un antimalware qui détecte et bloque les logiciels malveillants est installé sur tous les serveurs et postes de travail."]
  fix: "Comparez la couverture de l'antimalware à l'inventaire et justifiez chaque exemption."
  evidence: ["Rapport de couverture", "Évaluation des systèmes exemptés"]
"5.3":
  elements:
    - ["Mises à jour et analyses", "L'antimalware se met à jour automatiquement et effectue des analyses en temps réel et planifiées."]
    - ["Désactivation impossible", "Les utilisateurs ne peuvent ni désactiver ni modifier l'antimalware."]
  fix: "Activez les mises à jour automatiques, l'analyse des supports amovibles et la protection contre l'altération."
  evidence: ["Paramètres de mise à jour et d'analyse", "Journaux de l'antimalware"]
"5.4":
  elements:
    - ["Défenses automatiques contre l'hameçonnage", "Les e-mails entrants sont filtrés automatiquement contre l'hameçonnage, les expéditeurs usurpés et les liens malveillants."]
  fix: "Activez le filtrage des liens et des pièces jointes et l'authentification des expéditeurs."
  evidence: ["Paramètres du filtre de messagerie", "Rapports sur les messages bloqués"]
"6.1":
  elements:
    - ["Responsable du développement sécurisé", "[Rôle] est responsable du développement sécurisé et tient à jour les procédures correspondantes."]
  fix: "Désignez des responsables pour la sécurité du code, les correctifs et l'approbation des changements."
  evidence: ["Procédures de développement", "Matrice des responsabilités pour le développement et les correctifs"]
"6.2":
  elements:
    - ["Codage sécurisé", "Les logiciels sont développés selon des normes de codage sécurisé qui préviennent les attaques courantes, comme l'injection."]
    - ["Revue avant mise en production", "Avant la mise en production, le code est revu à la recherche de vulnérabilités par une autre personne que son auteur, ou par des outils."]
    - ["Formation annuelle des développeurs", "Les développeurs suivent une formation au codage sécurisé au moins tous les 12 mois."]
  fix: "Exigez une revue indépendante avant toute fusion et formez les développeurs chaque année."
  evidence: ["Traces des revues", "Attestations de formation des développeurs"]
  onlyIf: "des logiciels sont développés par ou pour l'organisation"
"6.3":
  elements:
    - ["Correctifs critiques sous un mois", "Les correctifs de sécurité critiques sont installés dans le mois qui suit leur publication."]
    - ["Veille et classement", "Nous surveillons les sources du secteur pour repérer les nouvelles vulnérabilités et attribuons à chacune un niveau de risque."]
  fix: "Fixez un délai d'un mois pour les correctifs critiques et signalez les retards."
  evidence: ["Rapports de correctifs datés", "Inventaire des composants"]
"6.4":
  elements:
    - ["Protection web automatisée", "Un pare-feu applicatif web protège toutes les applications web exposées au public."]
    - ["Maîtrise des scripts", "Les scripts des pages de paiement sont inventoriés, justifiés et autorisés, et leur intégrité est vérifiée."]
  fix: "Placez un WAF en mode blocage et listez chaque script de la page de paiement avec sa justification."
  evidence: ["Paramètres et journaux du WAF", "Inventaire des scripts"]
  onlyIf: "l'organisation exploite des applications web exposées au public ou des pages de paiement"
"6.5":
  elements:
    - ["Changements maîtrisés", "Les changements en production sont documentés, évalués quant à leur impact sur la sécurité, testés et approuvés, avec un plan de retour arrière."]
    - ["Environnement de test séparé", "Les environnements de test sont séparés de la production et ne contiennent aucun numéro de carte réel."]
  fix: "Ajoutez à chaque ticket de changement des champs pour l'impact, l'approbation, le test et le retour arrière."
  evidence: ["Tickets de changement", "Échantillons de données de test"]
"7.1":
  elements:
    - ["Responsable des décisions d'accès", "[Rôle] est responsable de l'octroi des accès et tient à jour les procédures de contrôle d'accès."]
  fix: "Désignez qui approuve et qui accorde l'accès à chaque système de cartes."
  evidence: ["Politique de contrôle d'accès", "Liste des approbateurs"]
"7.2":
  elements:
    - ["Moindre privilège, sur approbation", "Les accès sont approuvés par [rôle] et limités aux privilèges strictement nécessaires à chaque poste."]
    - ["Revue semestrielle", "Les comptes et privilèges des utilisateurs sont revus au moins tous les six mois."]
  fix: "Réalisez une revue des accès tous les six mois et faites-la valider par la direction."
  evidence: ["Matrice des rôles", "Les deux dernières revues des accès"]
"7.3":
  elements:
    - ["Refus par défaut", "Un système de contrôle d'accès applique les habilitations sur tous les systèmes et refuse tout accès qui n'est pas explicitement accordé."]
  fix: "Supprimez les droits ouverts par défaut afin que les nouveaux comptes n'en aient aucun au départ."
  evidence: ["Paramètres de l'annuaire et des habilitations", "Test des droits d'un nouveau compte"]
"8.1":
  elements:
    - ["Responsable de l'administration des comptes", "[Rôle] est responsable de l'administration des comptes et tient à jour les procédures d'authentification."]
  fix: "Désignez qui crée les comptes et qui réinitialise les identifiants."
  evidence: ["Procédures d'authentification", "Administrateurs de comptes désignés"]
"8.2":
  elements:
    - ["Identifiants uniques", "Chaque utilisateur a un identifiant unique, et les comptes partagés sont interdits sauf dérogation approuvée."]
    - ["Départs et comptes dormants", "Les accès sont révoqués dès la fin du contrat, et les comptes inactifs depuis 90 jours sont désactivés."]
    - ["Délai d'inactivité", "Les sessions inactives depuis plus de 15 minutes exigent une nouvelle authentification."]
  fix: "Automatisez la désactivation des comptes des partants et des comptes dormants, et réglez le verrouillage sur 15 minutes."
  evidence: ["Tickets de départ", "Rapport des dernières connexions", "Paramètres de délai d'inactivité"]
"8.3":
  elements:
    - ["Longueur et complexité", "Les mots de passe comptent au moins 12 caractères et contiennent à la fois des lettres et des chiffres."]
    - ["Verrouillage", "Les comptes se verrouillent pendant au moins 30 minutes après 10 tentatives infructueuses au plus."]
    - ["Historique et changement", "Les quatre derniers mots de passe ne peuvent pas être réutilisés, et un mot de passe servant de facteur unique est changé tous les 90 jours."]
    - ["Facteurs rendus illisibles", "Les mots de passe ne sont stockés que sous forme d'empreintes robustes et sont chiffrés à chaque transmission."]
  fix: "Imposez 12 caractères, un historique de quatre mots de passe et un verrouillage au plus tard au dixième échec."
  evidence: ["Paramètres de mots de passe et de verrouillage", "Procédure de réinitialisation"]
"8.4":
  elements:
    - ["MFA pour les systèmes de cartes et l'accès à distance", "L'authentification multifacteur est exigée pour tout accès hors console à l'environnement des données de titulaires de cartes et pour tout accès à distance."]
  fix: "Imposez la MFA sur le VPN et sur chaque voie d'accès aux systèmes de cartes."
  evidence: ["Paramètres de la MFA", "Connexions observées"]
"8.5":
  elements:
    - ["MFA impossible à contourner", "La MFA utilise deux types de facteurs différents, résiste au rejeu et ne peut être contournée sans dérogation approuvée et limitée dans le temps."]
  fix: "Supprimez les exemptions permanentes de MFA et faites en sorte que les codes temporaires ne servent qu'une fois."
  evidence: ["Configuration de la MFA", "Registre des dérogations"]
"8.6":
  elements:
    - ["Comptes de service maîtrisés", "Les comptes de service ne peuvent pas ouvrir de session interactive, et leurs mots de passe sont renouvelés et jamais codés en dur."]
  fix: "Placez les identifiants de service dans un coffre-fort et bloquez la connexion interactive."
  evidence: ["Liste des comptes de service", "Résultats des scans de secrets"]
"9.1":
  elements:
    - ["Responsable de la sécurité des sites", "[Rôle] est responsable de la sécurité physique et tient à jour les procédures correspondantes."]
  fix: "Désignez qui est chargé de la sécurité physique sur chaque site."
  evidence: ["Procédures de sécurité des sites", "Responsable désigné pour chaque site"]
"9.2":
  elements:
    - ["Contrôles d'entrée", "Des lecteurs de badges ou des serrures restreignent l'accès aux zones abritant des systèmes de cartes."]
    - ["Zones sensibles surveillées", "Les entrées dans les zones sensibles sont enregistrées par des caméras ou des journaux d'accès, conservés au moins trois mois."]
  fix: "Surveillez chaque porte de salle de serveurs et conservez les enregistrements trois mois."
  evidence: ["Journaux des portes", "Trois mois d'enregistrements"]
"9.3":
  elements:
    - ["Visiteurs encadrés", "Les visiteurs sont autorisés, munis d'un badge, accompagnés et inscrits dans un registre conservé au moins trois mois."]
    - ["Accès du personnel autorisé", "L'accès physique est accordé selon les besoins du poste, et les badges et clés sont récupérés à la fin du contrat."]
  fix: "Enregistrez et accompagnez tous les visiteurs et récupérez les badges des partants."
  evidence: ["Registre des visiteurs", "Liste des détenteurs de badges"]
"9.4":
  elements:
    - ["Supports sécurisés et suivis", "Les supports contenant des données de titulaires de cartes sont mis sous clé, inventoriés chaque année et expédiés uniquement par transporteur avec suivi, sur approbation."]
    - ["Destruction", "Lorsqu'ils ne sont plus nécessaires, les documents papier sont broyés en coupe croisée et les supports électroniques effacés ou détruits."]
  fix: "Mettez sous clé les supports de données de cartes, inventoriez-les chaque année et consignez leur destruction."
  evidence: ["Inventaire des supports", "Certificats de destruction"]
"9.5":
  elements:
    - ["Terminaux recensés et inspectés", "Nous tenons une liste des terminaux de paiement et les inspectons tous les [intervalle] pour déceler toute altération ou substitution."]
  fix: "Listez les terminaux par numéro de série et consignez chaque inspection."
  evidence: ["Liste des appareils", "Registres d'inspection"]
  onlyIf: "des cartes sont acceptées en présence du client sur des terminaux de paiement"
"10.1":
  elements:
    - ["Responsable de la journalisation", "[Rôle] est responsable de la journalisation et de la surveillance et tient à jour les procédures correspondantes."]
  fix: "Désignez qui configure la journalisation et qui surveille les alertes."
  evidence: ["Procédures de journalisation", "Planning de surveillance"]
"10.2":
  elements:
    - ["Événements journalisés", "Nous journalisons tous les accès aux données de titulaires de cartes, les actions d'administration, les échecs de connexion et les modifications de comptes."]
    - ["Détail des entrées", "Chaque entrée de journal indique l'utilisateur, le type d'événement, l'heure, le résultat, l'origine et la ressource concernée."]
  fix: "Activez chaque type d'événement requis sur tous les systèmes du périmètre."
  evidence: ["Paramètres d'audit", "Exemples d'entrées"]
"10.3":
  elements:
    - ["Journaux à l'abri des modifications", "Les journaux sont envoyés à un serveur central, protégés contre l'altération et consultables par le seul personnel autorisé."]
  fix: "Transférez les journaux vers un stockage que les administrateurs système ne peuvent pas modifier."
  evidence: ["Droits d'accès au stockage des journaux", "Alertes d'intégrité"]
"10.4":
  elements:
    - ["Revue quotidienne automatisée", "Les journaux de sécurité sont examinés chaque jour avec des outils automatisés, et les anomalies font l'objet d'une investigation."]
  fix: "Raccordez les journaux du périmètre à un dispositif d'alerte automatisé et consignez le suivi de chaque jour."
  evidence: ["Traces des revues quotidiennes", "Tickets d'alerte"]
"10.5":
  elements:
    - ["Douze mois de journaux", "Les journaux d'audit sont conservés au moins 12 mois, les trois derniers mois étant immédiatement disponibles."]
  fix: "Réglez la conservation des journaux sur 12 mois, dont trois mois interrogeables."
  evidence: ["Paramètres de conservation", "Un journal vieux d'un an restauré"]
"10.6":
  elements:
    - ["Source de temps commune", "Toutes les horloges système sont synchronisées avec des serveurs NTP désignés."]
  fix: "Raccordez tous les systèmes aux serveurs de temps désignés."
  evidence: ["Paramètres NTP", "Journaux des changements d'heure"]
"10.7":
  elements:
    - ["Défaillances signalées et corrigées", "La défaillance d'un contrôle de sécurité critique déclenche une alerte ; nous le rétablissons et consignons la durée et la cause de la défaillance."]
  fix: "Déclenchez une alerte lorsqu'un outil de sécurité ne remonte plus d'informations."
  evidence: ["Alertes d'état de fonctionnement", "Relevés des défaillances"]
"11.1":
  elements:
    - ["Responsable des tests", "[Rôle] est responsable de la planification des tests de sécurité et tient à jour les procédures correspondantes."]
  fix: "Donnez à chaque scan et à chaque test un responsable et une date."
  evidence: ["Procédures de test", "Calendrier des tests avec responsables"]
"11.2":
  elements:
    - ["Contrôle trimestriel du sans-fil", "Nous recherchons les points d'accès sans fil non autorisés au moins tous les trois mois."]
  fix: "Recherchez chaque trimestre les points d'accès inconnus sur chaque site."
  evidence: ["Résultats trimestriels", "Inventaire des points d'accès"]
"11.3":
  elements:
    - ["Scans internes trimestriels", "Des scans de vulnérabilités internes authentifiés sont exécutés tous les trois mois et après tout changement important, puis répétés jusqu'à correction des risques critiques et élevés."]
    - ["Scans ASV", "Un prestataire de scan agréé (ASV) analyse nos systèmes externes tous les trois mois."]
  fix: "Programmez chaque trimestre des scans ASV et des scans internes authentifiés, en gardant le temps de les répéter."
  evidence: ["Rapports de scan de quatre trimestres", "Attestations de scan ASV réussi"]
"11.4":
  elements:
    - ["Tests annuels", "Un testeur indépendant réalise des tests d'intrusion internes et externes tous les 12 mois et après tout changement important."]
    - ["Constats retestés", "Les failles exploitables sont corrigées et retestées."]
  fix: "Commandez un test annuel incluant la segmentation et un contre-test."
  evidence: ["Rapports de test et de contre-test", "Résultats des tests de segmentation"]
"11.5":
  elements:
    - ["Détection d'intrusion", "Un dispositif de détection ou de prévention d'intrusion surveille le trafic au périmètre et alerte le personnel."]
    - ["Surveillance de l'intégrité des fichiers", "Un dispositif de surveillance de l'intégrité compare les fichiers critiques au moins chaque semaine et alerte en cas de modification."]
  fix: "Déployez une détection d'intrusion et une comparaison hebdomadaire des fichiers, avec alertes."
  evidence: ["Paramètres des sondes", "Rapports de comparaison des fichiers"]
"11.6":
  elements:
    - ["Surveillance des pages de paiement", "Les scripts et en-têtes HTTP des pages de paiement sont contrôlés au moins chaque semaine pour déceler toute modification non autorisée."]
  fix: "Surveillez la page de paiement telle que la voit un navigateur et adressez les alertes aux intervenants."
  evidence: ["Paramètres de l'outil de surveillance", "Alertes et leur suivi"]
  onlyIf: "des paiements sont encaissés sur des pages web"
"12.1":
  elements:
    - ["Publiée et revue chaque année", "La présente politique est diffusée à tout le personnel et aux fournisseurs concernés, et revue au moins tous les 12 mois."]
    - ["Responsabilités attribuées", "Le [RSSI] est responsable de la sécurité de l'information, et chaque membre du personnel atteste connaître ses responsabilités."]
  fix: "Désignez le dirigeant responsable et revoyez la politique chaque année."
  evidence: ["Politique approuvée avec l'historique de ses revues", "Attestations de prise de connaissance"]
"12.2":
  elements:
    - ["Usages et produits approuvés", "Le personnel ne peut utiliser que du matériel et des logiciels approuvés, aux fins énumérées ici et avec l'autorisation de [rôle]."]
  fix: "Publiez les usages permis avec une liste des produits approuvés."
  evidence: ["Charte d'utilisation", "Liste des produits approuvés"]
"12.3":
  elements:
    - ["Analyses de risques revues chaque année", "Une analyse de risques ciblée et documentée justifie chaque fréquence laissée à notre choix et est revue tous les 12 mois."]
    - ["Revues des technologies", "Les suites cryptographiques et les technologies en fin de vie sont revues tous les 12 mois."]
  fix: "Rédigez une courte analyse pour chaque fréquence que vous fixez vous-même."
  evidence: ["Analyses datées", "Plan de gestion des fins de vie"]
"12.4":
  elements:
    - ["Charte et contrôles trimestriels", "[Dirigeant] répond de la conformité à PCI DSS en vertu d'une charte, et les tâches de sécurité font l'objet d'une revue indépendante tous les trois mois."]
  fix: "Approuvez une charte et programmez des contrôles trimestriels des tâches courantes."
  evidence: ["Charte", "Revues trimestrielles signées"]
  onlyIf: "l'organisation est un prestataire de services"
"12.5":
  elements:
    - ["Périmètre confirmé", "Nous documentons et confirmons le périmètre de l'environnement des données de titulaires de cartes tous les 12 mois et après tout changement important."]
    - ["Inventaire des composants", "Nous tenons un inventaire des composants système du périmètre et de leurs fonctions."]
  fix: "Retracez chaque année chaque canal de paiement et mettez à jour l'inventaire."
  evidence: ["Confirmation datée du périmètre", "Inventaire des composants"]
"12.6":
  elements:
    - ["Formation à l'embauche et chaque année", "Tout le personnel suit une sensibilisation à la sécurité, hameçonnage compris, à l'embauche puis tous les 12 mois."]
    - ["Attestation annuelle", "Le personnel confirme tous les 12 mois avoir lu et compris la politique de sécurité."]
  fix: "Formez à l'intégration puis chaque année, et recueillez une attestation à chaque fois."
  evidence: ["Attestations de suivi", "Attestations de prise de connaissance"]
"12.7":
  elements:
    - ["Vérifications avant l'embauche", "Les candidats appelés à accéder à l'environnement des données de titulaires de cartes doivent satisfaire à une vérification de leurs antécédents avant l'embauche."]
  fix: "Faites des vérifications une condition d'embauche pour les postes ayant accès aux systèmes de cartes."
  evidence: ["Dossiers de vérification", "Liste des postes soumis à vérification"]
"12.8":
  elements:
    - ["Liste et vérifications préalables", "Nous tenons une liste des prestataires de services et procédons à des vérifications avant de les retenir."]
    - ["Accords écrits", "Chaque prestataire reconnaît par écrit sa responsabilité quant à la sécurité des données de titulaires de cartes."]
    - ["Vérification annuelle du statut", "Nous vérifions tous les 12 mois la conformité de chaque prestataire à PCI DSS."]
  fix: "Recueillez chaque année l'attestation et la matrice des responsabilités de chaque prestataire."
  evidence: ["Liste des prestataires", "Attestations en cours de validité"]
"12.9":
  elements:
    - ["Appui aux clients", "Nous reconnaissons par écrit notre responsabilité quant aux données de compte des clients et fournissons sur demande notre attestation et notre matrice des responsabilités."]
  fix: "Ajoutez cette reconnaissance aux conditions clients et tenez une attestation prête à être communiquée."
  evidence: ["Modèle de contrat client", "Matrice des responsabilités"]
  onlyIf: "l'organisation est un prestataire de services"
"12.10":
  elements:
    - ["Plan prévoyant la notification des réseaux de cartes", "Notre plan de réponse aux incidents fixe les rôles, les étapes de confinement et de rétablissement, ainsi que la notification de l'acquéreur et des réseaux de cartes."]
    - ["Test annuel", "Le plan est revu et testé tous les 12 mois."]
    - ["Permanence continue", "Des intervenants désignés sont disponibles 24 h/24 et 7 j/7."]
  fix: "Ajoutez au plan les contacts de l'acquéreur et des réseaux de cartes et organisez un exercice chaque année."
  evidence: ["Plan avec contacts", "Dernier rapport de test"]
