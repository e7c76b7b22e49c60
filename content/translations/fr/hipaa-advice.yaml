"164.306":
  elements:
    - ["Engagement à protéger les ePHI", "Nous protégeons la confidentialité, l'intégrité et la disponibilité de toutes les ePHI que nous créons, recevons, conservons ou transmettons."]
  fix: "Consignez pour chaque spécification adaptable si vous l'appliquez et, sinon, pourquoi et ce que vous faites à la place."
  evidence: ["Liste des spécifications adaptables avec la décision prise pour chacune", "Justification de chaque mesure de substitution"]
"164.308(a)(1)":
  elements:
    - ["Un programme contre les atteintes à la sécurité", "Nous maintenons un programme de sécurité doté de politiques et de procédures pour prévenir, détecter, circonscrire et corriger les atteintes à la sécurité."]
  fix: "Rédigez un document de programme unique reliant analyse des risques, traitement des risques, sanctions et revue des journaux, avec un responsable pour chaque volet."
  evidence: ["Description approuvée du programme de sécurité", "Dernière analyse des risques et plan de gestion des risques"]
"164.308(a)(1)(ii)(A)":
  elements:
    - ["Évaluation des risques pour les ePHI", "Nous réalisons et documentons une évaluation approfondie des risques pour la confidentialité, l'intégrité et la disponibilité des ePHI tous les [intervalle] et après tout changement majeur."]
    - ["Menaces et vulnérabilités identifiées et cotées", "L'évaluation identifie les menaces et vulnérabilités de chaque système contenant des ePHI et en cote la vraisemblance et l'impact."]
  fix: "Listez tous les endroits où des ePHI sont stockées ou circulent, puis cotez la vraisemblance et l'impact de chaque menace dans un rapport daté."
  evidence: ["Rapport d'analyse des risques daté", "Inventaire des systèmes et flux de données comportant des ePHI"]
"164.308(a)(1)(ii)(B)":
  elements:
    - ["Mesures réduisant les risques identifiés", "Nous choisissons et appliquons des mesures de sécurité qui ramènent chaque risque ou vulnérabilité identifié à un niveau raisonnable et approprié."]
    - ["Traitement suivi jusqu'à son terme", "Chaque traitement a un responsable et une échéance, et [rôle] en assure le suivi et approuve tout risque résiduel."]
  fix: "Associez à chaque constat de niveau élevé de l'analyse des risques une mesure, un responsable et une date, et suivez-le jusqu'à sa clôture."
  evidence: ["Plan de traitement avec responsables et dates", "Tickets attestant les corrections réalisées"]
"164.308(a)(1)(ii)(C)":
  elements:
    - ["Sanctions des manquements à la sécurité", "Les membres du personnel qui enfreignent les politiques de sécurité s'exposent à des sanctions disciplinaires proportionnées au manquement, pouvant aller jusqu'au licenciement."]
  fix: "Définissez des niveaux de manquement, chacun avec sa sanction, faites attester leur prise de connaissance par le personnel et consignez chaque cas."
  evidence: ["Échelle des sanctions", "Registre des sanctions appliquées"]
"164.308(a)(1)(ii)(D)":
  elements:
    - ["Revue régulière des traces d'activité", "[Rôle] examine les journaux d'audit, les rapports d'accès et les rapports de suivi des incidents tous les [intervalle] et donne suite aux anomalies."]
  fix: "Désignez qui examine quels journaux et à quelle fréquence, et gardez une note datée de chaque revue."
  evidence: ["Revues de journaux validées", "Tickets ouverts à la suite d'anomalies"]
"164.308(a)(2)":
  elements:
    - ["Un responsable de la sécurité désigné", "[Nom ou rôle] est notre responsable de la sécurité, chargé d'élaborer et de mettre en œuvre nos politiques et procédures de sécurité."]
  fix: "Nommez par écrit un responsable de la sécurité unique et faites-le connaître au personnel."
  evidence: ["Lettre de nomination", "Fiche de poste et organigramme"]
"164.308(a)(3)":
  elements:
    - ["Accès du personnel adaptés au poste", "Les membres du personnel n'ont que les accès aux ePHI qu'exige leur poste, et ceux qui n'en ont pas besoin sont empêchés d'en obtenir."]
  fix: "Précisez pour chaque poste s'il a besoin des ePHI, et couvrez l'embauche, la supervision et le départ dans une même procédure."
  evidence: ["Fiches de poste avec niveaux d'accès", "Liste du personnel pouvant accéder aux ePHI"]
"164.308(a)(3)(ii)(A)":
  elements:
    - ["Personnel autorisé ou supervisé", "Quiconque travaille avec des ePHI, ou dans des zones où elles sont accessibles, y est autorisé par un manager ou travaille sous supervision."]
  fix: "Décidez qui peut autoriser un travail à proximité des ePHI et qui doit être supervisé."
  evidence: ["Approbations des managers", "Règles de supervision du personnel de maintenance et de nettoyage"]
"164.308(a)(3)(ii)(B)":
  elements:
    - ["Vérifications avant l'accès", "Avant d'accéder aux ePHI, les membres du personnel font l'objet de vérifications proportionnées à leur poste, dont [vérification des antécédents et des références]."]
  fix: "Fixez les vérifications requises pour chaque poste et achevez-les avant de créer les comptes."
  evidence: ["Dossiers de vérification des recrutements récents", "Critères d'habilitation par poste"]
"164.308(a)(3)(ii)(C)":
  elements:
    - ["Fin des accès au départ", "Lorsqu'un membre du personnel part ou ne remplit plus les conditions, nous désactivons ses comptes sous [délai] et récupérons ses clés, badges et appareils."]
  fix: "Demandez aux RH de déclencher le jour même la suppression des comptes et la récupération des badges et appareils."
  evidence: ["Liste des départs comparée aux dates de désactivation des comptes", "Listes de contrôle de départ complétées"]
"164.308(a)(4)":
  elements:
    - ["Accès limité au minimum nécessaire", "L'accès aux ePHI est autorisé par rôle et limité au minimum nécessaire au travail de la personne."]
  fix: "Associez à chaque rôle le minimum d'ePHI dont il a besoin et n'accordez d'accès que d'après cette correspondance."
  evidence: ["Matrice des rôles et des habilitations", "Politique de gestion des accès"]
"164.308(a)(4)(ii)(A)":
  elements:
    - ["Données de la chambre de compensation isolées", "Toute fonction de chambre de compensation tient ses ePHI séparées du reste de l'organisation ; [préciser s'il n'en existe pas]."]
  fix: "Séparez les systèmes et le personnel de la chambre de compensation de ceux de l'organisation mère, ou consignez que vous n'en avez pas."
  evidence: ["Schéma montrant la séparation", "Déclaration d'absence de fonction de chambre de compensation"]
  onlyIf: "une chambre de compensation de santé fait partie d'une organisation plus large"
"164.308(a)(4)(ii)(B)":
  elements:
    - ["Accès accordé sur approbation", "L'accès aux systèmes contenant des ePHI n'est accordé que sur demande documentée et approuvée par [rôle]."]
  fix: "Exigez une demande enregistrée et l'approbation du propriétaire du système avant d'accorder tout accès."
  evidence: ["Demandes d'accès approuvées", "Liste des approbateurs de chaque système"]
"164.308(a)(4)(ii)(C)":
  elements:
    - ["Droits créés et modifiés selon le poste", "Les droits d'accès des utilisateurs sont documentés à leur création et modifiés en cas de changement de poste."]
    - ["Revue périodique des droits", "[Rôle] revoit les droits d'accès des utilisateurs tous les [intervalle] et retire ceux qui ne sont plus nécessaires."]
  fix: "Revoyez périodiquement tous les droits des utilisateurs et ajustez-les à chaque mutation."
  evidence: ["Résultats des revues des accès", "Tickets de modification pour le personnel muté"]
"164.308(a)(5)":
  elements:
    - ["Formation à la sécurité pour tous", "Tous les membres du personnel, direction comprise, suivent une sensibilisation à la sécurité à l'embauche, puis tous les [intervalle]."]
  fix: "Formez chacun à l'embauche puis selon un cycle fixe, et relancez ceux qui n'ont pas terminé."
  evidence: ["Attestations de suivi, dirigeants compris", "Contenu des cours"]
"164.308(a)(5)(ii)(A)":
  elements:
    - ["Informations périodiques au personnel", "Nous envoyons au personnel des rappels et des actualités de sécurité tous les [intervalle] et à l'apparition de nouvelles menaces."]
  fix: "Envoyez un bref rappel de sécurité selon un cycle fixe et gardez-en copie."
  evidence: ["Rappels datés", "Calendrier de sensibilisation"]
"164.308(a)(5)(ii)(B)":
  elements:
    - ["Logiciels malveillants bloqués et détectés", "Les systèmes exécutent un antimalware à jour qui bloque et détecte les logiciels malveillants."]
    - ["Infections présumées signalées", "Le personnel est formé à reconnaître un logiciel malveillant présumé et à le signaler aussitôt à [rôle]."]
  fix: "Déployez un antimalware administré sur chaque appareil et apprenez au personnel à signaler une infection."
  evidence: ["Rapport de couverture de l'antimalware", "Supports de formation sur les logiciels malveillants"]
"164.308(a)(5)(ii)(C)":
  elements:
    - ["Tentatives de connexion surveillées", "Nous surveillons les tentatives de connexion, verrouillons les comptes après [nombre] échecs et signalons les anomalies à [rôle]."]
  fix: "Déclenchez une alerte en cas d'échecs répétés ou de connexions inhabituelles et désignez qui y donne suite."
  evidence: ["Alertes d'échec de connexion", "Paramètres de verrouillage"]
"164.308(a)(5)(ii)(D)":
  elements:
    - ["Règles de création et de changement des mots de passe", "Les mots de passe doivent compter au moins [nombre] caractères et être changés [quand], notamment en cas de compromission présumée."]
    - ["Mots de passe gardés secrets", "Les mots de passe ne doivent être ni partagés, ni notés, ni stockés en clair."]
  fix: "Publiez des règles de choix, de changement et de stockage des mots de passe, et imposez-les dans chaque système."
  evidence: ["Standard des mots de passe", "Paramètres de mots de passe des systèmes"]
"164.308(a)(6)":
  elements:
    - ["Une procédure d'incident documentée", "Nous tenons à jour un plan de réponse aux incidents qui définit les incidents de sécurité et désigne qui les traite."]
  fix: "Rédigez un plan qui définit l'incident, désigne l'équipe et indique comment la joindre à toute heure."
  evidence: ["Plan de réponse aux incidents", "Composition de l'équipe et notes d'exercice"]
"164.308(a)(6)(ii)":
  elements:
    - ["Incidents repérés et signalés", "Les membres du personnel signalent immédiatement les incidents de sécurité présumés à [rôle], qui les évalue et y répond."]
    - ["Dommages circonscrits", "Nous confinons chaque incident, en atténuons les effets dommageables et rétablissons les systèmes touchés."]
    - ["Incidents et issues documentés", "Chaque incident et son issue sont consignés dans le journal des incidents."]
  fix: "Donnez au personnel un canal de signalement unique et consignez chaque incident avec son confinement et son issue."
  evidence: ["Journal des incidents", "Rapports après incident"]
"164.308(a)(7)":
  elements:
    - ["Un plan pour les situations d'urgence", "Nous tenons à jour un plan de secours, avec rôles et critères d'activation, pour les urgences qui endommagent des systèmes contenant des ePHI."]
  fix: "Adoptez un plan unique couvrant la sauvegarde, la reprise et le fonctionnement d'urgence, et précisez qui l'active."
  evidence: ["Plan de secours approuvé", "Chaîne d'alerte et critères d'activation"]
"164.308(a)(7)(ii)(A)":
  elements:
    - ["Sauvegardes régulières", "Nous sauvegardons toutes les ePHI tous les [intervalle] sous forme de copies exactes."]
    - ["Copies récupérables", "Les sauvegardes sont stockées en sécurité à [emplacement distinct] et des tests de restauration confirment qu'elles sont récupérables."]
  fix: "Sauvegardez chaque système contenant des ePHI, gardez une copie à l'écart de la production et testez une restauration."
  evidence: ["Rapports des tâches de sauvegarde", "Résultats des tests de restauration"]
"164.308(a)(7)(ii)(B)":
  elements:
    - ["Procédures de restauration des données", "Après un sinistre, [équipe] restaure les données et systèmes perdus à partir des sauvegardes sous [délai], selon des étapes de reprise documentées."]
  fix: "Rédigez des instructions de restauration pas à pas pour chaque système et gardez-en une copie hors site."
  evidence: ["Modes opératoires de reprise", "Compte rendu de la dernière reprise ou du dernier exercice"]
"164.308(a)(7)(ii)(C)":
  elements:
    - ["Sécurité maintenue en situation d'urgence", "En mode d'urgence, nous poursuivons les processus métier critiques et maintenons la protection des ePHI grâce à [procédures en mode dégradé]."]
  fix: "Décidez comment le contrôle d'accès et la gestion des dossiers se poursuivent en cas de perte de l'électricité, des locaux ou des systèmes."
  evidence: ["Procédures en mode dégradé", "Liste des protections qui doivent rester actives"]
"164.308(a)(7)(ii)(D)":
  elements:
    - ["Plans testés", "Nous testons le plan de secours tous les [intervalle] par un exercice sur table ou un test technique de reprise."]
    - ["Plans révisés", "Le plan est révisé après chaque test et après tout changement important."]
  fix: "Programmez un exercice de reprise et mettez le plan à jour d'après ses enseignements."
  evidence: ["Rapports d'exercice", "Historique des révisions du plan"]
"164.308(a)(7)(ii)(E)":
  elements:
    - ["Systèmes classés par criticité", "Nous classons les applications et les données par criticité pour fixer l'ordre et les délais de reprise."]
  fix: "Classez chaque application selon le temps pendant lequel vous pouvez vous en passer et restaurez dans cet ordre."
  evidence: ["Liste classée des applications", "Bilan d'impact sur l'activité"]
"164.308(a)(8)":
  elements:
    - ["Évaluation périodique, technique et non technique", "Tous les [intervalle], nous évaluons nos protections techniques et non techniques au regard de la Security Rule et consignons les constats."]
    - ["Évaluation après un changement", "Nous renouvelons l'évaluation après tout changement d'environnement ou de fonctionnement touchant les ePHI."]
  fix: "Programmez une revue au regard de chaque norme et ajoutez des déclencheurs, comme un nouveau système, un nouveau site ou une fusion."
  evidence: ["Rapport d'évaluation avec actions correctives", "Résultats d'analyse ou de test d'intrusion"]
"164.308(b)(1)":
  elements:
    - ["Garanties avant qu'un fournisseur ne traite des ePHI", "Aucun fournisseur ni sous-traitant ne peut traiter des ePHI pour notre compte avant d'avoir donné des garanties satisfaisantes qu'il les protégera."]
  fix: "Listez chaque fournisseur en contact avec des ePHI et bloquez ses accès tant que ses garanties ne sont pas au dossier."
  evidence: ["Registre des partenaires commerciaux", "Revues de sécurité des fournisseurs"]
"164.308(b)(3)":
  elements:
    - ["Contrat signé au dossier", "Nous signons un contrat écrit de partenaire commercial avec chacun de ces fournisseurs avant de lui communiquer des ePHI."]
  fix: "Rapprochez la liste des fournisseurs des contrats signés et comblez chaque manque."
  evidence: ["Contrats signés rapprochés de la liste des fournisseurs", "Registre des renouvellements de contrats"]
"164.310(a)(1)":
  elements:
    - ["Accès physique limité", "L'accès physique à nos locaux et aux systèmes contenant des ePHI est réservé aux personnes autorisées."]
  fix: "Repérez chaque salle abritant des systèmes contenant des ePHI et limitez-en l'accès à une liste nominative."
  evidence: ["Liste des personnes ayant accès aux zones sécurisées", "Visite du site"]
"164.310(a)(2)(i)":
  elements:
    - ["Accès du personnel de reprise", "En cas d'urgence, le personnel de reprise désigné peut entrer dans les locaux pour restaurer les données selon le plan de reprise après sinistre."]
  fix: "Listez qui peut entrer sur chaque site en cas de sinistre et par quel moyen si les lecteurs de badges sont en panne."
  evidence: ["Liste des accès d'urgence", "Registre des clés de secours"]
"164.310(a)(2)(ii)":
  elements:
    - ["Locaux protégés contre l'intrusion et le vol", "Nous protégeons nos locaux et équipements contre l'intrusion, l'altération et le vol au moyen de [serrures, alarmes, caméras]."]
  fix: "Décrivez les serrures, les alarmes et la surveillance de chaque site, et qui les entretient."
  evidence: ["Plan de sécurité des locaux", "Relevés des tests des alarmes et caméras"]
"164.310(a)(2)(iii)":
  elements:
    - ["Accès contrôlé selon le rôle", "L'accès aux zones sécurisées est accordé selon le rôle et vérifié par [badge ou clé]."]
    - ["Visiteurs encadrés", "Les visiteurs s'enregistrent et sont accompagnés dans les zones où des ePHI sont accessibles."]
  fix: "Délivrez les badges selon le rôle, et enregistrez et accompagnez chaque visiteur."
  evidence: ["Registres des visiteurs", "Droits des badges par rôle"]
"164.310(a)(2)(iv)":
  elements:
    - ["Réparations liées à la sécurité consignées", "Nous consignons chaque réparation ou modification des portes, serrures, murs et autres éléments des locaux liés à la sécurité."]
  fix: "Tenez un registre des réparations liées à la sécurité, avec la date, les travaux et l'approbateur."
  evidence: ["Registre des réparations", "Bons d'intervention du serrurier"]
"164.310(b)":
  elements:
    - ["Usage permis défini", "Les postes de travail qui accèdent aux ePHI ne peuvent servir qu'à des fins professionnelles autorisées et de la manière décrite dans la présente politique."]
    - ["Environnement précisé", "Les écrans sont placés de sorte que les personnes non autorisées ne puissent pas voir les ePHI, au bureau comme en télétravail."]
  fix: "Rédigez pour chaque catégorie d'appareil des règles couvrant les tâches permises, le placement de l'écran et le télétravail."
  evidence: ["Charte d'utilisation signée", "Liste des catégories de postes de travail"]
"164.310(c)":
  elements:
    - ["Postes de travail protégés physiquement", "Les postes de travail et ordinateurs portables qui accèdent aux ePHI sont placés dans des zones contrôlées ou protégés physiquement contre le vol et l'usage non autorisé."]
  fix: "Déplacez ou verrouillez tout appareil à la portée du public, et fixez des règles pour les ordinateurs portables en déplacement."
  evidence: ["Liste de contrôle de visite", "Liste des emplacements des appareils"]
"164.310(d)(1)":
  elements:
    - ["Mouvements des supports encadrés", "Le matériel et les supports contenant des ePHI ne peuvent être introduits, déplacés ou sortis des locaux que selon la présente procédure."]
  fix: "Exigez une approbation pour tout appareil ou support contenant des ePHI qui entre sur un site ou en sort."
  evidence: ["Procédure de gestion des supports", "Autorisations de sortie de matériel"]
"164.310(d)(2)(i)":
  elements:
    - ["Destruction sécurisée", "Avant leur élimination, les supports contenant des ePHI sont effacés ou détruits de façon à rendre les données irrécupérables, et la destruction est consignée."]
  fix: "Faites passer tous les supports réformés par une même étape d'effacement ou de destruction et gardez-en la preuve par numéro de série."
  evidence: ["Certificats de destruction", "Registre des éliminations"]
"164.310(d)(2)(ii)":
  elements:
    - ["Effacement avant réutilisation", "Toutes les ePHI sont effacées de façon sécurisée des appareils et supports avant leur réattribution ou leur réutilisation."]
  fix: "Ajoutez un effacement vérifié à la liste de contrôle suivie pour réattribuer, vendre ou donner un appareil."
  evidence: ["Journaux d'effacement", "Liste de contrôle de réattribution"]
"164.310(d)(2)(iii)":
  elements:
    - ["Mouvements et détenteurs consignés", "Nous tenons un inventaire indiquant l'emplacement, les mouvements et le responsable de tout matériel et support contenant des ePHI."]
  fix: "Étiquetez chaque appareil et notez son détenteur à chaque déplacement."
  evidence: ["Registre des actifs avec détenteurs", "Registre des sorties"]
"164.310(d)(2)(iv)":
  elements:
    - ["Copie réalisée avant un déplacement", "Nous réalisons une copie exacte et récupérable des ePHI avant de déplacer le matériel qui les stocke."]
  fix: "Faites d'une sauvegarde vérifiée la première étape de tout déplacement de matériel."
  evidence: ["Liste de contrôle de déplacement", "Confirmation de sauvegarde pour le dernier déplacement"]
"164.312(a)(1)":
  elements:
    - ["Droits accordés appliqués par les systèmes", "Les systèmes contenant des ePHI limitent techniquement l'accès aux utilisateurs et programmes auxquels des droits ont été accordés."]
  fix: "Réglez chaque système contenant des ePHI sur le refus par défaut et appliquez les rôles approuvés, y compris aux comptes de service."
  evidence: ["Paramètres d'habilitation de chaque système contenant des ePHI", "Test montrant un accès refusé"]
"164.312(a)(2)(i)":
  elements:
    - ["Un identifiant par utilisateur", "Chaque utilisateur a un identifiant unique, et les comptes partagés ou génériques sont interdits."]
  fix: "Remplacez les identifiants partagés par des comptes personnels."
  evidence: ["Liste des comptes montrant l'absence d'identifiants partagés", "Convention de nommage"]
"164.312(a)(2)(ii)":
  elements:
    - ["Accès en cas d'urgence", "En cas d'urgence, le personnel autorisé obtient les ePHI nécessaires par [procédure « bris de glace »], et chaque utilisation est revue a posteriori."]
  fix: "Mettez en place un accès « bris de glace » journalisé et précisez qui peut l'utiliser et quand."
  evidence: ["Procédure « bris de glace »", "Revues de son utilisation"]
"164.312(a)(2)(iii)":
  elements:
    - ["Fin des sessions inactives", "Les sessions se verrouillent ou se ferment automatiquement après [nombre] minutes d'inactivité."]
  fix: "Imposez de façon centralisée un délai d'inactivité, le plus court étant réservé aux zones publiques."
  evidence: ["Paramètres de délai d'inactivité", "Dérogations approuvées"]
"164.312(a)(2)(iv)":
  elements:
    - ["ePHI stockées chiffrées", "Nous chiffrons les ePHI au repos sur les serveurs, ordinateurs portables, appareils mobiles et sauvegardes avec [algorithme]."]
  fix: "Activez le chiffrement des disques et des bases de données partout où des ePHI sont stockées, ou documentez la solution de substitution."
  evidence: ["Rapport de chiffrement des appareils", "Procédure de gestion des clés"]
"164.312(b)":
  elements:
    - ["Activité enregistrée", "Les systèmes qui contiennent ou utilisent des ePHI journalisent les accès des utilisateurs, les modifications et les actions d'administration, avec l'utilisateur et l'heure."]
    - ["Traces examinées", "Les journaux sont collectés dans [outil], protégés contre l'altération et examinés pour déceler toute activité inappropriée."]
  fix: "Journalisez les consultations, modifications et exports sur chaque système contenant des ePHI et envoyez les journaux vers un stockage protégé."
  evidence: ["Paramètres de journalisation", "Exemple de piste d'audit montrant qui a consulté un dossier"]
"164.312(c)(1)":
  elements:
    - ["Protection contre les modifications indues", "Nous protégeons les ePHI contre toute altération ou destruction indue en limitant et en traçant qui peut les modifier ou les supprimer."]
  fix: "Restreignez les droits de modification et de suppression et conservez les versions antérieures des dossiers."
  evidence: ["Droits de modification et de suppression", "Historique des versions des dossiers"]
"164.312(c)(2)":
  elements:
    - ["Modifications détectables", "Nous utilisons des sommes de contrôle, des signatures numériques ou une surveillance de l'intégrité des fichiers pour vérifier que les ePHI n'ont pas été altérées."]
  fix: "Activez des contrôles d'intégrité sur les ePHI stockées et déclenchez une alerte en cas d'écart."
  evidence: ["Rapports de surveillance de l'intégrité", "Résultats des sommes de contrôle"]
"164.312(d)":
  elements:
    - ["Identité vérifiée avant l'accès", "Les utilisateurs et les systèmes doivent s'authentifier par [mot de passe et second facteur] avant d'accéder aux ePHI."]
  fix: "Exigez une authentification sur chaque voie d'accès aux ePHI, avec un second facteur pour les accès distants et à privilèges."
  evidence: ["Paramètres d'authentification", "Rapport d'enrôlement à la MFA"]
"164.312(e)(1)":
  elements:
    - ["Données en transit protégées", "Nous ne transmettons des ePHI sur les réseaux que par des canaux sécurisés approuvés."]
  fix: "Cartographiez chaque voie de transmission des ePHI et fermez ou sécurisez celles qui ne sont pas protégées."
  evidence: ["Schéma des flux d'ePHI", "Liste des canaux approuvés"]
"164.312(e)(2)(i)":
  elements:
    - ["Modifications en transit détectées", "Les transmissions d'ePHI utilisent des protocoles qui détectent les modifications, comme TLS ou les messages signés."]
  fix: "Utilisez des protocoles authentifiés sur chaque interface et rejetez les messages dont la vérification échoue."
  evidence: ["Paramètres des protocoles", "Journaux des sommes de contrôle des transferts"]
"164.312(e)(2)(ii)":
  elements:
    - ["Transmissions chiffrées", "Nous chiffrons les ePHI envoyées sur Internet ou d'autres réseaux ouverts avec [version de TLS ou équivalent]."]
  fix: "Imposez le chiffrement des e-mails, des échanges web et des transferts de fichiers qui contiennent des ePHI."
  evidence: ["Résultats d'analyse TLS", "Règles de chiffrement des e-mails"]
"164.314(a)(1)":
  elements:
    - ["Contrats assortis de clauses de sécurité", "Chaque contrat de partenaire commercial contient les clauses que la Security Rule exige pour les ePHI."]
  fix: "Confrontez chaque contrat, y compris les modèles propres aux fournisseurs, aux clauses de sécurité exigées."
  evidence: ["Modèle de contrat", "Revue des contrats signés au regard de ce modèle"]
"164.314(a)(2)(i)":
  elements:
    - ["Respect de la Security Rule", "Le Partenaire commercial applique des protections appropriées et respecte la Security Rule pour les ePHI."]
    - ["Signalement des incidents", "Le Partenaire commercial signale à l'Entité couverte tout incident de sécurité ou toute violation sous [délai] après en avoir eu connaissance."]
    - ["Sous-traitants liés", "Le Partenaire commercial veille à ce que les sous-traitants qui traitent des ePHI acceptent par écrit les mêmes exigences."]
  fix: "Ajoutez au modèle le respect de la Security Rule, le signalement des incidents et la répercussion des exigences sur les sous-traitants."
  evidence: ["Contrats signés comportant les trois clauses", "Signalements d'incidents reçus des fournisseurs"]
"164.314(a)(2)(iii)":
  elements:
    - ["Mêmes clauses tout au long de la chaîne", "Chaque sous-traitant qui traite des ePHI signe un contrat reprenant les clauses de sécurité qui nous lient."]
  fix: "Signez un contrat de partenaire commercial avec chaque sous-traitant avant qu'il ne reçoive des ePHI."
  evidence: ["Liste des sous-traitants", "Contrats signés en aval"]
  onlyIf: "le partenaire commercial transmet des ePHI à des sous-traitants"
"164.314(b)(1)":
  elements:
    - ["Promoteur lié par les documents du régime", "Les documents de notre régime collectif de santé obligent son promoteur à protéger les ePHI ; [préciser s'il n'existe pas de tel régime]."]
  fix: "Déterminez quelles ePHI l'employeur reçoit et modifiez les documents du régime si cela dépasse les exceptions."
  evidence: ["Documents du régime", "Relevé des données que reçoit le promoteur"]
  onlyIf: "l'organisation est un régime collectif de santé, ou le promoteur d'un tel régime, qui communique au promoteur plus que des informations de synthèse ou d'affiliation"
"164.314(b)(2)":
  elements:
    - ["Les quatre engagements du promoteur", "Le promoteur du régime protège les ePHI, sécurise la séparation entre le régime et l'employeur, impose ces obligations à ses mandataires et signale au régime les incidents de sécurité."]
  fix: "Modifiez les documents du régime pour y inscrire les quatre engagements."
  evidence: ["Avenant signé au régime", "Liste des accès du personnel chargé des avantages sociaux"]
  onlyIf: "l'organisation est un régime collectif de santé, ou le promoteur d'un tel régime, qui communique au promoteur plus que des informations de synthèse ou d'affiliation"
"164.316(a)":
  elements:
    - ["Politiques adoptées pour appliquer la règle", "Nous tenons à jour et appliquons des politiques et procédures de sécurité approuvées qui couvrent chaque norme de la Security Rule."]
  fix: "Rattachez chaque norme à une politique décrivant ce que vous faites réellement, et comblez les lacunes."
  evidence: ["Corpus de politiques mis en correspondance avec les normes", "Traces d'approbation"]
"164.316(b)(1)":
  elements:
    - ["Politiques et actions consignées par écrit", "Nous conservons sous forme écrite ou électronique nos politiques de sécurité et la trace des actions et évaluations requises."]
  fix: "Conservez les politiques et les preuves de conformité dans un référentiel unique et maîtrisé."
  evidence: ["Registre documentaire", "Exemples de dossiers d'évaluation"]
"164.316(b)(2)(i)":
  elements:
    - ["Conservée six ans", "Nous conservons la documentation de sécurité six ans à compter de sa création ou, si cette date est postérieure, du dernier jour où elle était en vigueur."]
  fix: "Archivez chaque politique et enregistrement remplacé pendant six ans à compter du jour où il a cessé de s'appliquer."
  evidence: ["Référentiel des durées de conservation", "Archives des politiques remplacées"]
"164.316(b)(2)(ii)":
  elements:
    - ["Documents accessibles au personnel", "Les politiques et procédures en vigueur sont accessibles sur [emplacement] à tous ceux qui doivent les appliquer."]
  fix: "Publiez les procédures en vigueur là où ceux qui les exécutent peuvent les trouver."
  evidence: ["Portail des politiques", "Attestations de prise de connaissance du personnel"]
"164.316(b)(2)(iii)":
  elements:
    - ["Revue et mise à jour périodiques", "Les politiques de sécurité sont revues tous les [intervalle] et mises à jour après tout changement touchant les ePHI."]
  fix: "Donnez à chaque document un responsable et une date de prochaine revue."
  evidence: ["Historique des révisions", "Calendrier des revues"]
"164.402":
  elements:
    - ["Évaluation à quatre facteurs", "Nous présumons qu'un usage ou une divulgation non permis constitue une violation, sauf si une évaluation documentée à quatre facteurs montre une faible probabilité de compromission."]
    - ["Violation et exceptions définies", "La présente procédure définit la violation de PHI non sécurisées et les trois exceptions : accès de bonne foi, divulgation par inadvertance et informations que le destinataire n'a pu retenir."]
  fix: "Utilisez une fiche à quatre facteurs pour chaque incident de confidentialité et conservez-la avec la décision."
  evidence: ["Évaluations de violation réalisées", "Preuve du chiffrement des appareils perdus"]
"164.404(a)":
  elements:
    - ["Personnes touchées informées", "Nous informons chaque personne dont les PHI non sécurisées sont touchées par une violation."]
  fix: "Chargez quelqu'un d'identifier les personnes touchées et de consigner aussitôt la date de découverte."
  evidence: ["Liste d'envoi et copies des notifications", "Trace de la date de découverte"]
"164.404(b)":
  elements:
    - ["Notification sous 60 jours", "Nous informons les personnes touchées sans retard déraisonnable et dans les 60 jours calendaires suivant la découverte de la violation."]
  fix: "Lancez le décompte des 60 jours dès la découverte et fixez une cible interne plus courte."
  evidence: ["Registre des violations avec dates de découverte et d'envoi", "Preuve d'envoi"]
"164.404(c)":
  elements:
    - ["Les cinq éléments de la notification", "La notification décrit ce qui s'est passé et quand, les types de PHI en cause, les précautions à prendre, notre réaction et le moyen de nous contacter."]
  fix: "Préparez un modèle en langage simple reprenant les cinq éléments."
  evidence: ["Modèle de notification", "Exemple de notification envoyée"]
"164.404(d)":
  elements:
    - ["Notification écrite et de substitution", "Nous envoyons les notifications par courrier prioritaire (first-class mail), ou par e-mail en cas d'accord, et recourons à une notification de substitution lorsque les coordonnées sont périmées."]
  fix: "Ajoutez à la procédure le traitement des courriers retournés et un numéro gratuit."
  evidence: ["Relevés d'envoi", "Copie datée de tout avis publié sur le site web"]
"164.406":
  elements:
    - ["Notification aux médias au-delà de 500 résidents", "Si une violation touche plus de 500 résidents d'un État, nous en informons les principaux médias de cet État sous 60 jours."]
  fix: "Comptez les personnes touchées par État et tenez prêt un modèle de communiqué."
  evidence: ["Communiqué de presse", "Décompte des personnes touchées par État"]
"164.408":
  elements:
    - ["Violations importantes notifiées aussitôt", "Nous notifions au HHS les violations touchant 500 personnes ou plus en même temps que nous informons ces personnes."]
    - ["Petites violations consignées et notifiées chaque année", "Nous consignons les violations touchant moins de 500 personnes et les notifions au HHS dans les 60 jours suivant la fin de l'année."]
  fix: "Tenez un registre des violations et inscrivez la déclaration de fin d'année au calendrier."
  evidence: ["Accusés de dépôt du HHS", "Registre des violations"]
"164.410":
  elements:
    - ["Signalement du fournisseur à l'entité couverte", "Le partenaire commercial notifie toute violation à l'entité couverte, en identifiant les personnes touchées, sans retard déraisonnable et dans les [nombre, 60 au plus] jours suivant sa découverte."]
  fix: "Convenez dans chaque contrat d'un délai de signalement court et d'un contact."
  evidence: ["Notifications envoyées ou reçues", "Délai de signalement prévu dans chaque contrat"]
"164.412":
  elements:
    - ["Demandes de report de la police", "À la demande d'un représentant des forces de l'ordre, nous reportons la notification pendant la durée indiquée par écrit, ou pendant 30 jours au plus sur demande orale documentée."]
  fix: "Notez qui a demandé un report et quand, et reprenez la notification le jour où il expire."
  evidence: ["Demandes écrites", "Notes sur les demandes orales, nommant l'agent"]
"164.414":
  elements:
    - ["Preuves conservées", "Nous conservons six ans chaque évaluation de violation et une copie de toutes les notifications, comme preuve de conformité."]
  fix: "Tenez un dossier par incident, avec l'évaluation, la décision et la preuve de notification."
  evidence: ["Dossiers d'incident", "Motifs des décisions de ne pas notifier"]
"164.502(a)":
  elements:
    - ["Usages et divulgations permis uniquement", "Nous n'utilisons et ne divulguons les PHI que dans la mesure où la Privacy Rule le permet ou l'exige, ou si la personne l'autorise par écrit."]
    - ["Pas de vente sans autorisation", "Nous ne vendons pas de PHI sans l'autorisation écrite de la personne."]
  fix: "Listez vos usages et divulgations courants avec le fondement de chacun, et cessez ceux qui n'en ont pas."
  evidence: ["Politique d'usage et de divulgation", "Échantillon de divulgations avec leur fondement"]
"164.502(b)":
  elements:
    - ["Limitation à la finalité", "Nous limitons chaque usage, divulgation et demande de PHI au minimum nécessaire à sa finalité."]
  fix: "Exigez du personnel qu'il ne communique que les parties du dossier nécessaires à la finalité."
  evidence: ["Politique du minimum nécessaire", "Exemples de communications"]
"164.502(e)":
  elements:
    - ["Contrat écrit avant tout partage", "Nous ne divulguons des PHI à un partenaire commercial qu'une fois qu'il a signé un contrat de partenaire commercial."]
  fix: "Faites du contrat signé un préalable à l'achat de tout service en contact avec des PHI."
  evidence: ["Liste des fournisseurs rapprochée des contrats", "Liste de contrôle des achats"]
"164.502(g)":
  elements:
    - ["Représentants reconnus", "Nous traitons un représentant personnel dont la qualité est vérifiée comme la personne elle-même, sous réserve des exceptions concernant les mineurs et les cas de maltraitance ou de mise en danger."]
  fix: "Indiquez au personnel quels documents prouvent le pouvoir de représentation et quand un mineur décide lui-même de son dossier."
  evidence: ["Preuve du pouvoir de représentation au dossier", "Consignes sur les règles des États relatives aux mineurs"]
"164.504(e)":
  elements:
    - ["Usages limités au contrat", "Le Partenaire commercial n'utilise ou ne divulgue les PHI que dans la mesure où le présent contrat le permet ou la loi l'exige."]
    - ["Protections et signalement", "Le Partenaire commercial protège les PHI et signale tout usage ou toute divulgation non prévus, violations comprises."]
    - ["Sous-traitants liés", "Les sous-traitants qui traitent des PHI doivent accepter les mêmes restrictions et conditions."]
    - ["Concours à l'exercice des droits et au HHS", "Le Partenaire commercial met les PHI à disposition pour l'accès, la rectification et le relevé des divulgations, et tient ses dossiers à la disposition du HHS."]
    - ["Résiliation et restitution", "L'Entité couverte peut résilier le contrat en cas de manquement substantiel et, à son terme, le Partenaire commercial restitue ou détruit toutes les PHI."]
  fix: "Comparez votre modèle à chaque clause de 164.504(e)(2) et modifiez les contrats auxquels il en manque une."
  evidence: ["Contrats signés", "Certificats de restitution ou de destruction"]
"164.504(f)":
  elements:
    - ["Usage par le promoteur restreint", "Les documents de notre régime limitent l'usage des PHI par le promoteur à l'administration du régime par du personnel désigné et en interdisent l'usage pour les décisions d'emploi."]
  fix: "Modifiez les documents du régime et obtenez l'attestation du promoteur avant de partager des données de remboursement."
  evidence: ["Avenant au régime", "Attestation du promoteur"]
  onlyIf: "l'organisation est un régime collectif de santé, ou le promoteur d'un tel régime, qui communique au promoteur plus que des informations de synthèse ou d'affiliation"
"164.506(a)":
  elements:
    - ["Finalités courantes énoncées", "Nous utilisons et divulguons les PHI sans autorisation pour les soins, le paiement et la gestion des activités de santé."]
  fix: "Donnez au personnel des exemples de ce qui relève des soins, du paiement et de la gestion."
  evidence: ["Politique sur les usages courants", "Exemples dans l'avis de confidentialité"]
"164.508(a)":
  elements:
    - ["Autorisation pour les autres usages", "Nous obtenons une autorisation écrite avant tout usage ou toute divulgation qui n'est pas permis par ailleurs, notamment pour le marketing, la vente et les notes de psychothérapie."]
  fix: "Soumettez le marketing, les témoignages et les communications à des tiers à une vérification de l'autorisation."
  evidence: ["Autorisations signées", "Revue des campagnes de marketing"]
"164.508(b)":
  elements:
    - ["Droit de révocation", "Les personnes peuvent révoquer une autorisation par écrit à tout moment, sauf pour ce que nous avons déjà fait sur son fondement."]
    - ["Aucune subordination", "Nous ne subordonnons ni les soins, ni le paiement, ni l'affiliation, ni les prestations à la signature d'une autorisation, hors les cas permis par la règle."]
  fix: "Vérifiez l'expiration et la révocation avant chaque communication."
  evidence: ["Registre des révocations", "Liste de contrôle de validité"]
"164.508(c)":
  elements:
    - ["Éléments essentiels", "Le formulaire précise les informations, qui les divulgue et qui les reçoit, la finalité et l'expiration, et il est signé et daté."]
    - ["Mentions obligatoires", "Le formulaire explique le droit de révocation, si les soins dépendent de la signature et la possibilité d'une divulgation ultérieure."]
  fix: "Vérifiez que votre formulaire comporte les six éléments essentiels et les trois mentions."
  evidence: ["Formulaire d'autorisation", "Échantillon de formulaires remplis"]
"164.510(a)":
  elements:
    - ["Possibilité de refuser", "Nous informons les patients de tout annuaire de l'établissement et leur permettons de limiter ou de refuser leur inscription."]
  fix: "Posez la question de l'annuaire à l'admission et rendez les refus visibles du standard."
  evidence: ["Script d'admission", "Marqueurs de refus"]
  onlyIf: "le prestataire de soins tient un annuaire des patients de son établissement"
"164.510(b)":
  elements:
    - ["Partage avec les proches associés aux soins", "Nous communiquons les PHI pertinentes à la famille ou aux amis associés aux soins lorsque le patient l'accepte ou ne s'y oppose pas, ou lorsque c'est dans l'intérêt d'un patient hors d'état de s'exprimer."]
  fix: "Demandez aux patients qui peut être informé de leurs soins et consignez toute opposition."
  evidence: ["Consignes au personnel", "Préférences des patients consignées"]
"164.512(a)":
  elements:
    - ["Obligations légales respectées", "Nous divulguons des PHI lorsqu'une loi l'exige, et seulement dans la mesure exigée."]
  fix: "Listez les lois qui vous obligent à divulguer et citez-en une pour chaque communication de ce type."
  evidence: ["Liste des obligations de déclaration", "Registre des divulgations"]
"164.512(b)":
  elements:
    - ["Déclarations de santé publique", "Nous pouvons divulguer des PHI aux autorités de santé publique pour la lutte contre les maladies, les statistiques d'état civil, le signalement de maltraitances d'enfants et la sécurité des produits."]
  fix: "Listez vos déclarations de santé publique et enregistrez chacune pour le relevé des divulgations."
  evidence: ["Liste des affections à déclaration obligatoire", "Entrées du registre des divulgations"]
"164.512(c)":
  elements:
    - ["Signalements de maltraitance", "Nous signalons aux organismes habilités les soupçons de maltraitance, de négligence ou de violence familiale dans la mesure permise par la loi, et en informons la personne sauf si cela présente un danger."]
  fix: "Précisez quand le personnel signale la maltraitance d'un adulte et quand la victime en est informée."
  evidence: ["Procédure de signalement", "Notes sur l'information de la victime"]
"164.512(d)":
  elements:
    - ["Divulgations aux organismes de surveillance", "Nous pouvons divulguer des PHI aux organismes de surveillance sanitaire pour des audits, enquêtes, inspections et agréments."]
  fix: "Adressez les demandes des organismes à une seule personne, qui vérifie leur habilitation et enregistre la communication."
  evidence: ["Demandes des organismes", "Entrées du registre des divulgations"]
"164.512(e)":
  elements:
    - ["Actes de procédure vérifiés", "Nous divulguons des PHI sur ordonnance d'un tribunal dans les limites qu'elle fixe, et sur citation (subpoena) seulement avec l'assurance que la personne a été avisée ou avec une ordonnance de protection."]
  fix: "Avant toute communication, faites vérifier que chaque citation s'accompagne d'une ordonnance du juge, d'un avis au patient ou d'une ordonnance de protection."
  evidence: ["Dossier des citations avec les assurances reçues", "Entrées du registre des divulgations"]
"164.512(f)":
  elements:
    - ["Demandes de la police encadrées", "Nous ne divulguons des PHI aux forces de l'ordre que sur un acte de procédure valide ou dans les cas limités qu'énumère la Privacy Rule."]
  fix: "Remettez au personnel de première ligne une fiche d'une page sur les demandes de la police et un numéro à appeler."
  evidence: ["Formulaires de demande de la police", "Entrées du registre des divulgations"]
"164.512(g)":
  elements:
    - ["Divulgations après un décès", "Nous pouvons divulguer des PHI aux coroners, médecins légistes et entreprises de pompes funèbres dans la mesure où leurs missions l'exigent."]
  fix: "Ajoutez les demandes des coroners et des pompes funèbres à la procédure de communication."
  evidence: ["Demandes versées au dossier", "Entrées du registre des divulgations"]
  onlyIf: "des PHI sont remises à des coroners, à des médecins légistes ou à des entreprises de pompes funèbres"
"164.512(h)":
  elements:
    - ["Divulgations en vue d'un don", "Nous pouvons divulguer des PHI aux organismes de prélèvement pour faciliter le don d'organes, d'yeux ou de tissus."]
  fix: "Désignez les organismes de prélèvement que le personnel peut contacter."
  evidence: ["Protocole d'orientation", "Entrées du registre des divulgations"]
  onlyIf: "des PHI sont utilisées ou divulguées pour le don d'organes, d'yeux ou de tissus"
"164.512(i)":
  elements:
    - ["Communications pour la recherche approuvées", "Nous ne communiquons des PHI pour la recherche sans autorisation qu'avec une dispense documentée d'un comité d'éthique (IRB) ou d'un comité de confidentialité, ou avec les déclarations requises du chercheur."]
  fix: "Exigez que la dispense ou les déclarations soient au dossier avant toute extraction pour la recherche."
  evidence: ["Dispenses signées", "Déclarations des chercheurs"]
  onlyIf: "des PHI sont utilisées ou divulguées pour la recherche sans autorisation"
"164.512(j)":
  elements:
    - ["Alerte en cas de menace grave", "Nous pouvons divulguer des PHI à ceux qui sont en mesure de prévenir ou d'atténuer une menace grave et imminente pour la santé ou la sécurité."]
  fix: "Indiquez aux soignants qui consulter et quoi consigner lorsqu'ils alertent quelqu'un."
  evidence: ["Procédure d'escalade", "Notes sur le fondement de chaque alerte"]
"164.512(k)":
  elements:
    - ["Divulgations pour des fonctions publiques", "Nous pouvons divulguer des PHI à des fins militaires, de sécurité nationale, de protection des personnalités et pénitentiaires, dans la mesure permise par la règle."]
  fix: "Faites confirmer le demandeur et la finalité par le responsable de la confidentialité avant toute communication."
  evidence: ["Demandes officielles", "Notes de vérification"]
  onlyIf: "des PHI sont divulguées pour des fonctions publiques militaires, de sécurité, pénitentiaires ou analogues"
"164.512(l)":
  elements:
    - ["Divulgations pour les accidents du travail", "Nous pouvons divulguer des PHI dans la mesure où les lois sur l'indemnisation des accidents du travail l'autorisent et où leur respect l'exige."]
  fix: "Ne communiquez que les dossiers couverts par la loi d'indemnisation de l'État."
  evidence: ["Demandes liées à une indemnisation", "Entrées du registre des divulgations"]
  onlyIf: "des PHI sont divulguées pour l'indemnisation des accidents du travail"
"164.514(b)":
  elements:
    - ["Méthode reconnue utilisée", "Nous ne considérons des données comme désidentifiées qu'après avis d'expert ou retrait des 18 identifiants de la méthode safe harbor."]
  fix: "Choisissez une méthode pour chaque jeu de données et vérifiez le texte libre et les images en plus des champs."
  evidence: ["Rapport de l'expert", "Liste de contrôle du retrait champ par champ"]
  onlyIf: "l'organisation désidentifie des informations de santé"
"164.514(d)":
  elements:
    - ["Accès défini par rôle", "Pour chaque rôle, nous définissons les catégories de PHI nécessaires et limitons l'accès à celles-ci."]
    - ["Protocoles de communication", "Les divulgations et demandes courantes suivent des protocoles types, et les autres sont examinées au cas par cas."]
  fix: "Rédigez un tableau des données accessibles par rôle et un protocole pour chaque communication récurrente."
  evidence: ["Matrice des rôles et des données", "Protocoles de communication"]
"164.514(e)":
  elements:
    - ["Accord d'utilisation des données", "Nous ne partageons un jeu de données limité que pour la recherche, la santé publique ou la gestion, dans le cadre d'un accord signé d'utilisation des données."]
  fix: "Signez un accord d'utilisation des données avant l'envoi de chaque extraction."
  evidence: ["Accords d'utilisation des données signés", "Liste des champs de chaque extraction"]
  onlyIf: "des jeux de données limités sont utilisés ou partagés"
"164.514(f)":
  elements:
    - ["Possibilité de refus dans chaque appel aux dons", "Chaque message de collecte de fonds n'utilise que les informations permises et offre un moyen simple de ne plus en recevoir."]
  fix: "Insérez un moyen de refus dans chaque appel aux dons et filtrez les envois d'après la liste."
  evidence: ["Exemples d'appels aux dons", "Liste d'opposition"]
  onlyIf: "des PHI sont utilisées pour la collecte de fonds"
"164.514(h)":
  elements:
    - ["Identité et habilitation vérifiées", "Avant de divulguer des PHI, nous vérifions l'identité et l'habilitation de toute personne que nous ne connaissons pas."]
  fix: "Fixez les vérifications applicables aux demandes faites en personne, par téléphone et par écrit."
  evidence: ["Script de vérification", "Notes sur les communications effectuées"]
"164.520(a)":
  elements:
    - ["Un avis existe", "Notre avis sur les pratiques de confidentialité explique comment nous utilisons et divulguons les PHI, ainsi que vos droits et nos obligations."]
  fix: "Publiez un avis qui reflète vos pratiques réelles."
  evidence: ["Avis en vigueur", "Versions antérieures"]
"164.520(b)":
  elements:
    - ["Usages et divulgations, avec exemples", "Le présent avis décrit comment nous utilisons et divulguons vos informations médicales, avec des exemples pour les soins, le paiement et la gestion, et quand votre autorisation est nécessaire."]
    - ["Droits de la personne", "Vous pouvez consulter, copier et faire rectifier vos informations, demander des restrictions, des communications confidentielles et un relevé des divulgations, et obtenir un exemplaire papier du présent avis."]
    - ["Obligations de l'entité", "La loi nous oblige à préserver la confidentialité de vos informations, à respecter le présent avis et à vous informer de toute violation."]
    - ["Comment déposer une plainte", "Vous pouvez adresser une plainte à [contact et téléphone] ou au secrétaire du HHS, sans aucune mesure de représailles de notre part."]
    - ["Date d'entrée en vigueur", "Le présent avis entre en vigueur le [date]."]
  fix: "Comparez votre avis à chaque point de 164.520(b)(1) et ajoutez ce qui manque."
  evidence: ["Avis vérifié au regard des mentions requises", "Historique des révisions"]
"164.520(c)":
  elements:
    - ["Avis remis et affiché", "Nous remettons l'avis lors de la première prestation ou de l'affiliation, l'affichons sur place et en ligne, et demandons un accusé de réception écrit lorsqu'il est requis."]
  fix: "Intégrez l'avis et son accusé de réception aux formalités d'inscription."
  evidence: ["Accusés de réception signés", "Avis affiché et mis en ligne"]
"164.522(a)":
  elements:
    - ["Demandes de restriction traitées", "Les personnes peuvent demander des restrictions d'usage et de divulgation, et nous consignons et respectons celles que nous acceptons."]
    - ["Restriction en cas de paiement intégral", "Nous ne divulguons pas à un régime de santé une prestation intégralement payée lorsque la personne nous le demande."]
  fix: "Ajoutez un marqueur qui bloque les demandes de remboursement pour les prestations soumises à restriction après paiement intégral."
  evidence: ["Registre des restrictions", "Marqueurs de facturation des prestations payées par le patient"]
"164.522(b)":
  elements:
    - ["Autre mode de contact respecté", "Nous faisons droit aux demandes raisonnables de communiquer par un autre moyen ou à une autre adresse."]
  fix: "Enregistrez les préférences de contact là où les systèmes de facturation et de rappel les utiliseront."
  evidence: ["Formulaires de demande", "Préférences de contact dans le dossier"]
"164.524(a)":
  elements:
    - ["Droit de consultation et de copie", "Les personnes peuvent consulter leurs PHI figurant dans l'ensemble de dossiers désigné et en obtenir une copie."]
  fix: "Publiez un moyen unique et simple de demander son dossier et formez le personnel aux rares motifs de refus."
  evidence: ["Registre des demandes d'accès", "Exemples de réponses"]
"164.524(b)":
  elements:
    - ["Réponse sous 30 jours", "Nous donnons suite aux demandes d'accès sous 30 jours, avec au plus une prolongation de 30 jours motivée par écrit."]
  fix: "Datez chaque demande à réception et faites remonter celles qui restent ouvertes après 20 jours."
  evidence: ["Registre des dates de réception et de réponse", "Courriers de prolongation"]
"164.524(c)":
  elements:
    - ["Format demandé", "Nous fournissons les copies sous la forme et dans le format demandés, y compris électroniques, lorsqu'elles peuvent être aisément produites ainsi."]
    - ["Frais fondés sur les coûts", "Les frais éventuels se limitent au coût raisonnable du travail de copie, des fournitures et de l'affranchissement."]
  fix: "Retirez du barème les frais de recherche et d'extraction et proposez des copies électroniques."
  evidence: ["Barème des frais avec son calcul", "Exemples de factures"]
"164.524(d)":
  elements:
    - ["Refus écrit avec droit au réexamen", "Nous ne refusons l'accès que par écrit, en indiquant le motif, l'éventuel droit au réexamen et la façon de déposer une plainte."]
  fix: "Préparez un modèle de refus et désignez un examinateur indépendant."
  evidence: ["Courriers de refus", "Décisions de réexamen"]
"164.524(e)":
  elements:
    - ["Ensembles de dossiers et responsable documentés", "Nos ensembles de dossiers désignés sont [liste], et [service] reçoit et traite les demandes d'accès."]
  fix: "Listez chaque système de l'ensemble de dossiers désigné et le service qui répond aux demandes."
  evidence: ["Inventaire des ensembles de dossiers", "Service désigné"]
"164.526(a)":
  elements:
    - ["Droit de demander une rectification", "Les personnes peuvent nous demander de rectifier les PHI qu'elles estiment inexactes ou incomplètes."]
  fix: "Proposez un formulaire de rectification et transmettez chaque demande à l'auteur du dossier."
  evidence: ["Registre des rectifications", "Formulaire de demande"]
"164.526(b)":
  elements:
    - ["Réponse sous 60 jours", "Nous donnons suite aux demandes de rectification sous 60 jours, avec au plus une prolongation de 30 jours motivée par écrit."]
  fix: "Suivez chaque demande de rectification avec une échéance à 60 jours."
  evidence: ["Registre des dates de demande et de décision", "Courriers de prolongation"]
"164.526(c)":
  elements:
    - ["Rectification effectuée et transmise", "Nous annexons au dossier les rectifications acceptées, en informons la personne et prévenons les autres détenteurs des informations."]
  fix: "Ajoutez une étape pour signaler chaque rectification acceptée aux destinataires antérieurs."
  evidence: ["Dossiers rectifiés", "Avis aux destinataires"]
"164.526(d)":
  elements:
    - ["Refus écrit et désaccord", "Nous refusons les rectifications par écrit et joignons toute déclaration de désaccord au dossier et à ses divulgations ultérieures."]
  fix: "Préparez un modèle de refus qui explique la déclaration de désaccord."
  evidence: ["Courriers de refus", "Déclarations rattachées au dossier"]
"164.528(a)":
  elements:
    - ["Relevé sur demande", "Les personnes peuvent obtenir un relevé des divulgations de leurs PHI pour les six années précédentes."]
  fix: "Enregistrez sur le moment chaque divulgation à porter au relevé, comme les déclarations de santé publique et les réponses aux citations."
  evidence: ["Registre des divulgations", "Relevés fournis"]
"164.528(b)":
  elements:
    - ["Détail de chaque divulgation", "Le relevé indique la date, le destinataire, les informations et la finalité de chaque divulgation."]
  fix: "Dotez le registre des divulgations de colonnes pour la date, le destinataire, le contenu et la finalité."
  evidence: ["Champs du registre", "Exemple de relevé"]
"164.528(c)":
  elements:
    - ["Sous 60 jours, le premier gratuit", "Nous fournissons le relevé sous 60 jours, et le premier de toute période de 12 mois est gratuit."]
  fix: "Suivez les demandes de relevé avec une échéance à 60 jours."
  evidence: ["Registre daté des demandes", "Avis de frais"]
"164.530(a)":
  elements:
    - ["Un responsable de la confidentialité désigné", "[Nom ou rôle] est notre responsable de la confidentialité et l'interlocuteur pour les questions et plaintes en la matière."]
  fix: "Désignez par écrit le responsable de la confidentialité et l'interlocuteur."
  evidence: ["Acte de désignation", "Coordonnées figurant dans l'avis"]
"164.530(b)":
  elements:
    - ["Personnel formé à la confidentialité", "Tous les membres du personnel sont formés à nos politiques de confidentialité à leur arrivée et après tout changement substantiel."]
    - ["Formation documentée", "Nous consignons qui a suivi la formation et quand."]
  fix: "Formez les nouveaux arrivants avant qu'ils ne traitent des PHI et conservez les justificatifs six ans."
  evidence: ["Attestations de suivi", "Contenu des cours"]
"164.530(c)":
  elements:
    - ["Protections raisonnables", "Nous protégeons les PHI orales, papier et électroniques par des mesures raisonnables, comme le rangement sous clé, le broyage et la discrétion des conversations."]
  fix: "Parcourez les locaux à la recherche de dossiers, d'imprimantes et de corbeilles exposés, et corrigez ce que vous constatez."
  evidence: ["Résultats des visites", "Relevés de broyage"]
"164.530(d)":
  elements:
    - ["Une procédure de plainte tracée", "Les personnes peuvent adresser à [contact] une plainte sur nos pratiques de confidentialité, et nous consignons chaque plainte et son issue."]
  fix: "Ouvrez un canal de plainte unique et enregistrez chaque cas avec son issue."
  evidence: ["Registre des plaintes", "Procédure publiée"]
"164.530(e)":
  elements:
    - ["Manquements à la confidentialité sanctionnés", "Les membres du personnel qui enfreignent les politiques de confidentialité sont sanctionnés, et chaque sanction est documentée."]
  fix: "Appliquez une même échelle de sanctions à tout le personnel et consignez chaque cas."
  evidence: ["Échelle des sanctions", "Dossiers des cas"]
"164.530(f)":
  elements:
    - ["Préjudice connu atténué", "Nous atténuons, dans la mesure du possible, tout effet dommageable connu d'un usage ou d'une divulgation indus."]
  fix: "Ajoutez la récupération des informations et l'aide à la personne à la liste de contrôle des incidents."
  evidence: ["Notes d'atténuation dans les dossiers d'incident", "Confirmations de destruction des destinataires"]
"164.530(g)":
  elements:
    - ["Représailles interdites", "Nous n'exerçons ni intimidation ni représailles envers quiconque fait valoir un droit à la confidentialité ou dépose une plainte."]
  fix: "Exigez une vérification indépendante avant toute mesure défavorable envers l'auteur d'une plainte."
  evidence: ["Politique d'interdiction des représailles", "Revue des mesures prises envers des plaignants"]
"164.530(h)":
  elements:
    - ["Aucune renonciation exigée", "Nous n'exigeons jamais des personnes qu'elles renoncent à leurs droits HIPAA pour obtenir des soins, un paiement, une affiliation ou des prestations."]
  fix: "Retirez de vos formulaires toute renonciation aux droits à la confidentialité."
  evidence: ["Formulaires d'accueil et d'affiliation", "Déclaration de politique"]
"164.530(i)":
  elements:
    - ["Politiques alignées sur la loi", "Nous tenons à jour des politiques et procédures de confidentialité et les révisons rapidement lorsque la loi ou nos pratiques changent."]
  fix: "Chargez quelqu'un de la veille juridique et de la mise à jour simultanée des politiques et de l'avis."
  evidence: ["Politiques approuvées", "Historique des révisions"]
"164.530(j)":
  elements:
    - ["Conservés six ans", "Nous conservons les politiques de confidentialité et les documents requis six ans à compter de leur création ou, si cette date est postérieure, de leur dernier jour d'application."]
  fix: "Inscrivez les documents de confidentialité au référentiel de conservation, pour six ans à compter de leur dernier jour d'application."
  evidence: ["Référentiel des durées de conservation", "Politiques, autorisations et registres archivés"]
