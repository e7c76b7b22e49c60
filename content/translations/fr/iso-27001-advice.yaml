"4.1":
  elements:
    - ["Enjeux internes et externes identifiés", "Nous identifions les enjeux internes et externes qui influent sur notre SMSI et les revoyons [fréquence]."]
    - ["Changement climatique pris en compte", "Nous avons examiné si le changement climatique concerne le SMSI et avons conclu que [conclusion]."]
  fix: "Listez les enjeux internes et externes qui influent sur votre sécurité, ajoutez une conclusion sur le changement climatique et reprenez chaque enjeu dans l'appréciation des risques."
  evidence: ["Analyse du contexte avec sa date de revue", "Comptes rendus de revue de direction traitant de l'évolution des enjeux"]
"4.2":
  elements:
    - ["Parties intéressées identifiées", "Les parties intéressées du SMSI sont [clients, salariés, régulateurs, fournisseurs et propriétaires]."]
    - ["Leurs exigences déterminées", "Nous consignons les besoins et attentes de chaque partie intéressée, en précisant ceux que le SMSI prend en charge."]
  fix: "Dressez un tableau des parties prenantes indiquant ce que chacune exige de votre sécurité et si le SMSI y répond."
  evidence: ["Registre des parties intéressées et de leurs exigences", "Contrats clients rattachés à ce registre"]
"4.3":
  elements:
    - ["Limites énoncées", "Le SMSI s'applique à [entités, sites, services, systèmes et personnes]."]
    - ["Interfaces et dépendances prises en compte", "Le périmètre tient compte de nos interfaces et dépendances avec [tiers et services externalisés]."]
  fix: "Rédigez un énoncé du périmètre citant les services, sites, équipes et systèmes couverts, les exclusions et les prestataires dont vous dépendez."
  evidence: ["Énoncé du périmètre approuvé", "Schéma des limites et des dépendances externes"]
"4.4":
  elements:
    - ["SMSI établi et tenu à jour", "Nous exploitons et tenons à jour un système de management de la sécurité de l'information, doté de processus définis, conformément à ISO 27001."]
  fix: "Tracez sur une page une cartographie reliant appréciation des risques, traitement, surveillance, audit et revue, avec un pilote par processus."
  evidence: ["Cartographie des processus du SMSI", "Calendrier des activités récurrentes du SMSI avec preuves de réalisation"]
"5.1":
  elements:
    - ["Engagement de la direction", "La direction s'engage en faveur de la sécurité de l'information et aligne le SMSI sur notre stratégie d'entreprise."]
    - ["Soutien actif", "La direction fournit les ressources du SMSI et en fait valoir l'importance dans toute l'entreprise."]
  fix: "Inscrivez la sécurité à l'ordre du jour de la direction, consignez les décisions sur les objectifs et le budget, et faites-les communiquer par le directeur général."
  evidence: ["Comptes rendus de réunions de direction comportant des décisions de sécurité", "Budget de sécurité approuvé", "Messages des dirigeants au personnel"]
"5.2":
  elements:
    - ["Finalité et objectifs", "La présente politique fixe nos objectifs de protection de la confidentialité, de l'intégrité et de la disponibilité des informations."]
    - ["Engagement à respecter les exigences", "Nous nous engageons à respecter les exigences légales, réglementaires et contractuelles applicables à la sécurité de l'information."]
    - ["Engagement d'amélioration", "Nous nous engageons à améliorer le SMSI en continu."]
    - ["Communiquée et disponible", "La présente politique est communiquée à tout le personnel et remise sur demande aux parties intéressées."]
  fix: "Publiez une courte politique émanant de la direction, avec les objectifs et les deux engagements, et envoyez-la à tout le personnel."
  evidence: ["Politique approuvée par la direction", "Preuve de sa réception par le personnel"]
"5.3":
  elements:
    - ["Responsabilité du SMSI attribuée", "[Rôle] est responsable du SMSI et dispose de l'autorité nécessaire pour le maintenir conforme à ISO 27001."]
    - ["Compte rendu à la direction", "[Rôle] rend compte des performances du SMSI à la direction [fréquence]."]
  fix: "Désignez la personne qui répond du SMSI et celle qui en rend compte à la direction, et annoncez ces deux désignations."
  evidence: ["Lettre de nomination ou fiche de poste", "Rapports sur le SMSI transmis à la direction"]
"6.1.1":
  elements:
    - ["Risques et opportunités traités", "Nous identifions les risques et opportunités du SMSI, planifions des actions en réponse et évaluons leur efficacité."]
  fix: "Ajoutez au registre des risques les risques et opportunités du système de management, chacun avec une action et un critère de réussite."
  evidence: ["Liste des risques et opportunités du SMSI avec leurs actions", "Évaluation des actions achevées"]
"6.1.2":
  elements:
    - ["Critères de risque définis", "Notre méthode de gestion des risques définit les échelles de cotation et les critères d'acceptation : les risques supérieurs à [seuil] doivent être traités."]
    - ["Risques identifiés", "Nous identifions les menaces, vulnérabilités et risques pesant sur la confidentialité, l'intégrité et la disponibilité des informations."]
    - ["Risques analysés et classés", "Chaque risque est coté en vraisemblance et en impact, puis priorisé selon son niveau."]
    - ["Propriétaires des risques désignés", "Chaque risque est attribué à un propriétaire nommément désigné."]
  fix: "Rédigez une méthode avec des échelles de vraisemblance et d'impact et un seuil d'acceptation, puis cotez chaque risque et désignez son propriétaire."
  evidence: ["Méthode de gestion des risques avec échelles et critères d'acceptation", "Registre des risques avec propriétaires et cotations"]
"6.1.3":
  elements:
    - ["Options de traitement et mesures choisies", "Pour chaque risque, nous décidons de le réduire, de l'éviter, de le transférer ou de l'accepter, et retenons les mesures nécessaires."]
    - ["Déclaration d'applicabilité", "Notre déclaration d'applicabilité recense chaque mesure de l'annexe A, son état et la justification de son inclusion ou de son exclusion."]
    - ["Plan de traitement", "Un plan de traitement des risques consigne les actions, les responsables et les échéances."]
    - ["Risque résiduel accepté", "Les propriétaires des risques approuvent le plan de traitement et acceptent formellement les risques résiduels."]
  fix: "Passez en revue les 93 mesures en notant applicabilité, motif et état, et faites signer le plan de traitement par les propriétaires des risques."
  evidence: ["Déclaration d'applicabilité à jour", "Plan de traitement avec validation du risque résiduel par les propriétaires des risques"]
"6.2":
  elements:
    - ["Objectifs mesurables fixés", "Nous fixons des objectifs mesurables de sécurité de l'information, tels que [objectif et cible], et en suivons l'avancement."]
    - ["Plans pour les atteindre", "Chaque objectif est assorti d'un responsable, d'actions, de ressources, d'une échéance et d'un mode d'évaluation du résultat."]
  fix: "Fixez quelques objectifs liés à vos principaux risques, chacun avec une cible chiffrée, un responsable et une date."
  evidence: ["Objectifs avec cibles, responsables et dates", "Rapports d'avancement"]
"6.3":
  elements:
    - ["Modifications du SMSI planifiées", "Les modifications du SMSI sont planifiées ; leur but, leurs conséquences, les ressources et les responsabilités sont convenus au préalable."]
  fix: "Consignez le motif, l'impact, le responsable et le calendrier de chaque modification du SMSI avant de l'effectuer."
  evidence: ["Plan ou compte rendu d'une modification récente du SMSI", "Journal des modifications du SMSI"]
"7.1":
  elements:
    - ["Ressources fournies", "La direction fournit le budget, le personnel et les outils nécessaires pour faire fonctionner et améliorer le SMSI."]
  fix: "Estimez le temps de travail et les dépenses que le SMSI demande pour l'année et faites-les approuver."
  evidence: ["Budget de sécurité", "Décisions sur les ressources dans les comptes rendus de revue de direction"]
"7.2":
  elements:
    - ["Compétences requises définies", "Nous définissons les compétences, les qualifications et l'expérience requises pour chaque rôle ayant un effet sur la sécurité."]
    - ["Écarts comblés et consignés", "Les écarts de compétences sont comblés par des formations dont l'efficacité est évaluée, et les justificatifs de compétence sont conservés."]
  fix: "Établissez une matrice des compétences pour les rôles de sécurité, classez les justificatifs de chacun et planifiez des formations pour combler les écarts."
  evidence: ["Matrice des compétences", "CV, certificats et attestations de formation"]
"7.3":
  elements:
    - ["Politique et rôle de chacun connus du personnel", "Tous les salariés et prestataires sont sensibilisés à la politique de sécurité et au rôle qu'ils y jouent."]
    - ["Conséquences connues", "Le personnel est informé des conséquences d'un manquement aux exigences de sécurité."]
  fix: "Abordez la politique, la contribution de chacun et les conséquences de son non-respect lors de l'intégration et des rappels."
  evidence: ["Supports d'intégration", "Attestations de prise de connaissance de la politique et résultats des questionnaires"]
"7.4":
  elements:
    - ["Communications déterminées", "Notre plan de communication précise ce que nous communiquons sur la sécurité, quand, à qui et par quel canal."]
  fix: "Dressez un tableau des messages de sécurité avec destinataires, moment, canal et émetteur."
  evidence: ["Matrice de communication", "Exemples de messages envoyés"]
"7.5.1":
  elements:
    - ["Documentation du SMSI définie", "La documentation du SMSI comprend les politiques, procédures et enregistrements recensés dans [registre documentaire]."]
  fix: "Listez chaque document et enregistrement requis avec son responsable et son emplacement, et rédigez ceux qui manquent."
  evidence: ["Registre documentaire mis en correspondance avec les articles", "Les documents obligatoires eux-mêmes"]
"7.5.2":
  elements:
    - ["Documents identifiés", "Chaque document porte son titre, son responsable, sa date et son numéro de version ou de référence."]
    - ["Revus et approuvés", "Les documents sont revus et approuvés par [rôle] avant leur diffusion."]
  fix: "Dotez chaque document d'un en-tête indiquant titre, responsable, version, date et approbateur."
  evidence: ["Documents mentionnant responsable, date et approbateur", "Historique des approbations"]
"7.5.3":
  elements:
    - ["Disponibles et protégés", "Les documents en vigueur sont stockés dans [référentiel], accessibles à ceux qui en ont besoin et protégés contre toute modification non autorisée."]
    - ["Versions maîtrisées", "Les modifications font l'objet d'une gestion des versions et les documents périmés sont retirés."]
    - ["Conservation et élimination", "Les enregistrements du SMSI sont conservés pendant [durée], puis éliminés de façon sécurisée."]
  fix: "Tenez un référentiel unique et maîtrisé, avec historique des versions, droits de modification restreints et durées de conservation."
  evidence: ["Historique des versions et droits d'accès du référentiel", "Règles de conservation des enregistrements du SMSI"]
"8.1":
  elements:
    - ["Processus exécutés selon des critères", "Les processus de sécurité sont planifiés et exécutés selon des critères définis, et des enregistrements attestent qu'ils se sont déroulés comme prévu."]
    - ["Changements et prestataires externes maîtrisés", "Nous maîtrisons les changements planifiés, examinons les changements imprévus et supervisons les processus confiés à l'extérieur."]
  fix: "Donnez à chaque processus de sécurité récurrent une fréquence, un critère de réussite et un lieu de conservation de sa trace."
  evidence: ["Calendrier des contrôles récurrents avec tickets clôturés", "Liste des processus externalisés et de leur supervision"]
"8.2":
  elements:
    - ["Renouvelée à intervalles planifiés", "Les risques sont appréciés au moins [fréquence] et les résultats sont consignés dans le registre des risques."]
    - ["Renouvelée en cas de changement important", "Les risques sont réappréciés lorsqu'un changement important est envisagé ou survient."]
  fix: "Fixez un intervalle de réappréciation, listez les changements qui en déclenchent une supplémentaire et conservez chaque résultat daté."
  evidence: ["Rapports d'appréciation des risques datés", "Appréciation réalisée pour un changement majeur récent"]
"8.3":
  elements:
    - ["Traitement mis en œuvre et suivi", "Les actions de traitement des risques sont mises en œuvre et suivies jusqu'à leur terme, et leurs résultats sont consignés."]
  fix: "Revoyez régulièrement les actions de traitement ouvertes, joignez une preuve à la clôture et cotez à nouveau le risque."
  evidence: ["Plan de traitement avec état d'avancement à jour", "Preuves des actions achevées et des nouvelles cotations des risques"]
"9.1":
  elements:
    - ["Indicateurs définis", "Nous mesurons les performances de sécurité au moyen de [indicateurs], chacun ayant une méthode, une fréquence et un responsable."]
    - ["Résultats évalués", "Les résultats sont consignés et analysés pour évaluer l'efficacité du SMSI et de ses mesures."]
  fix: "Choisissez quelques indicateurs, comme le délai d'application des correctifs et le taux de formations suivies, et notez pour chacun la cible, la source, le responsable et l'analyse."
  evidence: ["Définitions des indicateurs", "Tableaux de bord commentant les tendances"]
"9.2.1":
  elements:
    - ["Audits à intervalles planifiés", "Des audits internes du SMSI sont menés au moins [fréquence]."]
    - ["Conformité et efficacité vérifiées", "Les audits vérifient que le SMSI est conforme à ISO 27001 et à nos propres politiques et qu'il est appliqué efficacement."]
  fix: "Réalisez un audit interne des articles 4 à 10 et des mesures applicables, et fixez la date du suivant."
  evidence: ["Rapports d'audit interne", "Dossiers de travail montrant les échantillons testés"]
"9.2.2":
  elements:
    - ["Programme planifié", "Un programme d'audit fixe le calendrier, le périmètre, les critères et les méthodes, en fonction des risques et des résultats antérieurs."]
    - ["Auditeurs impartiaux", "Les auditeurs sont objectifs et indépendants et n'auditent pas leur propre travail."]
    - ["Résultats communiqués et conservés", "Les constats d'audit sont communiqués à la direction et les dossiers d'audit sont conservés."]
  fix: "Publiez un calendrier d'audit fondé sur les risques et confiez chaque domaine à un auditeur qui n'en a pas la charge."
  evidence: ["Calendrier et plans d'audit", "Rapports transmis à la direction", "Preuve de l'indépendance des auditeurs"]
"9.3.1":
  elements:
    - ["Revue périodique par la direction", "La direction revoit le SMSI au moins [fréquence] pour en juger la pertinence, l'adéquation et l'efficacité."]
  fix: "Programmez une revue récurrente du SMSI avec la direction et consignez les présences."
  evidence: ["Calendrier des revues", "Comptes rendus attestant la présence de la direction"]
"9.3.2":
  elements:
    - ["Actions antérieures et évolutions", "La revue porte sur les actions issues des revues précédentes et sur l'évolution des enjeux internes et externes et des besoins des parties prenantes."]
    - ["Performances", "La revue examine les résultats d'audit, les indicateurs, les non-conformités, les objectifs et les retours d'information."]
    - ["Risques et améliorations", "La revue examine les résultats de l'appréciation des risques, l'avancement du plan de traitement et les pistes d'amélioration."]
  fix: "Utilisez un ordre du jour type comportant un point par élément d'entrée requis."
  evidence: ["Ordre du jour couvrant chaque élément d'entrée", "Dossier de revue"]
"9.3.3":
  elements:
    - ["Décisions consignées", "Les décisions d'amélioration et de modification du SMSI sont consignées dans un compte rendu, avec responsables et échéances."]
  fix: "Consignez chaque décision avec un responsable et une date, et ouvrez la revue suivante par leur suivi."
  evidence: ["Comptes rendus avec décisions", "Journal des actions"]
"10.1":
  elements:
    - ["SMSI amélioré en continu", "Nous améliorons le SMSI en continu à partir des résultats d'audit, des indicateurs, des incidents et des suggestions."]
  fix: "Tenez un journal des idées d'amélioration avec leur origine, la décision prise et le résultat."
  evidence: ["Journal des améliorations", "Exemples d'améliorations réalisées"]
"10.2":
  elements:
    - ["Non-conformités consignées et corrigées", "Les non-conformités sont enregistrées, circonscrites et corrigées rapidement."]
    - ["Cause éliminée", "Nous analysons la cause racine et menons une action corrective pour éviter toute récurrence."]
    - ["Efficacité vérifiée", "L'efficacité de chaque action corrective est vérifiée et consignée avant la clôture."]
  fix: "Enregistrez chaque non-conformité avec sa correction, sa cause racine, l'action, le responsable et une vérification ultérieure de l'efficacité."
  evidence: ["Journal des actions correctives", "Analyses des causes racines et vérifications d'efficacité"]
"A.5.1":
  elements:
    - ["Approuvées par la direction", "La présente politique et les politiques thématiques qui la complètent sont approuvées par [fonction de direction]."]
    - ["Communiquées, avec prise de connaissance attestée", "Les politiques de sécurité sont diffusées à tout le personnel, qui atteste les avoir lues."]
    - ["Revues périodiquement", "Les politiques sont revues au moins [fréquence] et après tout changement important."]
  fix: "Attribuez à chaque politique un approbateur et une date de revue, et recueillez les attestations de prise de connaissance de ses destinataires."
  evidence: ["Politiques avec dates d'approbation et de revue", "Attestations de prise de connaissance du personnel"]
"A.5.2":
  elements:
    - ["Rôles définis et attribués", "Les responsabilités de sécurité sont définies et attribuées à [responsable sécurité, propriétaires de systèmes, managers et ensemble du personnel]."]
  fix: "Rédigez une matrice des responsabilités associant un rôle désigné à chaque processus de sécurité."
  evidence: ["Matrice des responsabilités", "Fiches de poste mentionnant les missions de sécurité"]
"A.5.3":
  elements:
    - ["Tâches incompatibles séparées", "Les tâches incompatibles sont séparées afin que nul ne puisse à la fois demander, approuver et exécuter une même action sensible."]
  fix: "Listez les tâches à ne pas cumuler, vérifiez qui les exerce et ajoutez une revue indépendante là où elles ne peuvent être séparées."
  evidence: ["Matrice des rôles incompatibles", "Approbations montrant un demandeur et un approbateur distincts"]
"A.5.4":
  elements:
    - ["Sécurité appliquée par les managers", "Les managers veillent à ce que leurs salariés et prestataires comprennent et suivent les politiques et procédures de sécurité."]
  fix: "Ajoutez aux missions de chaque manager celle de faire respecter les règles de sécurité et envoyez-lui les chiffres de conformité de son équipe."
  evidence: ["Séances d'information des managers", "Relances par équipe des formations en retard"]
"A.5.5":
  elements:
    - ["Contacts avec les autorités tenus à jour", "Nous tenons à jour les coordonnées des régulateurs et des forces de l'ordre, et [rôle] les contacte lorsque c'est requis."]
  fix: "Ajoutez au plan de gestion des incidents la liste des autorités, en précisant quand contacter chacune et qui s'en charge."
  evidence: ["Liste à jour des autorités et de leurs coordonnées", "Traces des déclarations effectuées"]
"A.5.6":
  elements:
    - ["Groupes suivis", "L'équipe sécurité participe à [forums de sécurité et associations professionnelles] pour tenir ses connaissances à jour."]
  fix: "Notez les groupes que vous suivez, qui suit chacun et comment l'information est relayée."
  evidence: ["Liste des adhésions et abonnements", "Exemple de conseil suivi d'effet"]
"A.5.7":
  elements:
    - ["Informations sur les menaces collectées", "Nous collectons du renseignement sur les menaces auprès de [bulletins des autorités, éditeurs et flux]."]
    - ["Analysées et exploitées", "Les informations sur les menaces sont analysées pour en juger la pertinence et servent à actualiser notre appréciation des risques et nos mesures."]
  fix: "Choisissez quelques sources pertinentes, consultez-les selon un calendrier et notez ce que vous avez changé en conséquence."
  evidence: ["Liste des sources", "Synthèses des menaces et actions qui en ont découlé"]
"A.5.8":
  elements:
    - ["Sécurité intégrée aux projets", "Chaque projet évalue les risques et exigences de sécurité à son lancement et les revoit avant la mise en production."]
  fix: "Ajoutez une évaluation de sécurité au lancement des projets et une validation de sécurité à leur clôture."
  evidence: ["Modèle de projet avec jalons de sécurité", "Appréciation des risques d'un projet récent"]
"A.5.9":
  elements:
    - ["Inventaire tenu à jour", "Nous tenons à jour un inventaire des actifs informationnels, matériels, logiciels et cloud."]
    - ["Propriétaires désignés", "Chaque actif a un propriétaire désigné qui répond de sa protection."]
  fix: "Listez données, appareils, logiciels et services, chacun avec un propriétaire, et rapprochez périodiquement la liste de la réalité."
  evidence: ["Registre des actifs avec propriétaires", "Dernier rapprochement avec les appareils et services réels"]
"A.5.10":
  elements:
    - ["Usages permis et interdits", "Les systèmes de l'entreprise sont réservés à un usage professionnel autorisé, et les utilisateurs ne doivent pas s'en servir pour [activités interdites]."]
    - ["Règles de manipulation", "Les utilisateurs manipulent, stockent et partagent les informations selon leur classification."]
  fix: "Publiez des règles sur la messagerie, Internet, les appareils, les outils d'IA et la manipulation des données, et faites-les accepter par chaque utilisateur."
  evidence: ["Charte d'utilisation", "Attestations de prise de connaissance des utilisateurs"]
"A.5.11":
  elements:
    - ["Actifs restitués", "À la fin de leur contrat, les membres du personnel restituent l'ensemble des équipements, badges et informations de l'entreprise au plus tard [échéance]."]
  fix: "Reliez la liste de contrôle de départ au registre des actifs et enregistrez chaque élément à sa restitution."
  evidence: ["Listes de contrôle de départ", "Entrées du registre des actifs attestant les restitutions"]
"A.5.12":
  elements:
    - ["Plan de classification défini", "Les informations sont classées au niveau [Public, Interne, Confidentiel ou Restreint] selon leur sensibilité."]
    - ["Classification et revue par les propriétaires", "Les propriétaires des informations attribuent la classification et la revoient lorsque la valeur ou la sensibilité change."]
  fix: "Définissez trois ou quatre niveaux avec des exemples et demandez aux propriétaires de classifier leurs informations."
  evidence: ["Plan de classification avec exemples", "Inventaire indiquant le niveau de chaque actif informationnel"]
"A.5.13":
  elements:
    - ["Procédure de marquage", "Les documents, e-mails et supports portent leur classification dans [en-tête, pied de page ou métadonnées]."]
  fix: "Intégrez les mentions de classification aux modèles et aux outils de messagerie et précisez le niveau par défaut des éléments non marqués."
  evidence: ["Procédure de marquage", "Exemples de documents et d'e-mails marqués"]
"A.5.14":
  elements:
    - ["Règles de transfert sécurisé", "Les informations confidentielles ne sont envoyées que par des canaux approuvés et chiffrés, tels que [méthodes]."]
    - ["Accords avec les destinataires", "Les informations ne sont partagées avec des tiers que sur autorisation et dans le cadre d'un accord."]
  fix: "Indiquez le canal approuvé pour chaque niveau d'information et exigez un accord pour les échanges externes réguliers."
  evidence: ["Règles de transfert par niveau de classification", "Accords de partage de données"]
"A.5.15":
  elements:
    - ["Règles fondées sur le besoin métier", "L'accès aux systèmes et aux informations est accordé par rôle, selon les exigences métier et de sécurité."]
    - ["Moindre privilège", "Les utilisateurs reçoivent les seuls accès nécessaires à leur travail, selon le besoin d'en connaître."]
  fix: "Inscrivez dans une politique le refus par défaut et le moindre privilège, et définissez les accès de chaque rôle."
  evidence: ["Politique de contrôle d'accès", "Matrice des rôles et des habilitations"]
"A.5.16":
  elements:
    - ["Identités uniques", "Chaque utilisateur a un identifiant unique, et les comptes partagés sont interdits sauf approbation de [rôle]."]
    - ["Cycle de vie géré", "Les comptes sont créés selon un processus d'enregistrement et désactivés dès qu'ils ne sont plus nécessaires."]
  fix: "Liez la création et la suppression des comptes aux données RH, et attribuez un propriétaire à chaque compte partagé ou de service."
  evidence: ["Export de l'annuaire rapproché de la liste du personnel", "Registre des comptes partagés et de service"]
"A.5.17":
  elements:
    - ["Règles de robustesse des mots de passe", "Les mots de passe doivent compter au moins [nombre] caractères et n'être ni faciles à deviner ni réutilisés."]
    - ["Secrets gardés confidentiels", "Les utilisateurs ne doivent ni partager ni noter leurs mots de passe, qui ne sont stockés que hachés ou dans un gestionnaire de mots de passe approuvé."]
    - ["Attribution et réinitialisation maîtrisées", "Les mots de passe par défaut et temporaires sont changés à la première utilisation, et l'identité est vérifiée avant toute réinitialisation."]
  fix: "Fixez des règles de mots de passe, imposez-les dans votre fournisseur d'identité, fournissez un gestionnaire de mots de passe et vérifiez l'identité avant les réinitialisations."
  evidence: ["Paramètres de mots de passe des systèmes clés", "Procédure de réinitialisation et exemples de tickets"]
"A.5.18":
  elements:
    - ["Approuvés avant attribution", "Un accès n'est accordé qu'après approbation d'une demande documentée par [manager ou propriétaire du système]."]
    - ["Revus régulièrement", "Les propriétaires de systèmes revoient les droits d'accès des utilisateurs au moins [fréquence]."]
    - ["Retirés ou modifiés rapidement", "Les accès sont révoqués sous [délai] après la fin du contrat et ajustés en cas de changement de poste."]
  fix: "Exigez une approbation pour chaque attribution, fixez un délai de retrait des accès après un départ et planifiez des revues des accès tracées."
  evidence: ["Demandes d'accès approuvées", "Revues des accès réalisées", "Dates de départ comparées aux dates de fermeture des comptes"]
"A.5.19":
  elements:
    - ["Fournisseurs évalués au préalable", "Les fournisseurs font l'objet d'une appréciation des risques de sécurité avant d'être retenus ou d'accéder à nos informations."]
    - ["Fournisseurs recensés et classés", "Nous tenons un registre des fournisseurs, classés selon leur criticité et les données qu'ils traitent."]
  fix: "Listez les fournisseurs, classez-les selon leur accès aux données et leur criticité, et évaluez ceux des niveaux élevés avant de signer."
  evidence: ["Registre des fournisseurs avec niveaux de risque", "Vérifications préalables réalisées"]
"A.5.20":
  elements:
    - ["Clauses de sécurité dans les contrats", "Les contrats fournisseurs comportent des exigences de sécurité et de confidentialité adaptées au service."]
    - ["Clauses d'incident, d'audit et de sortie", "Les contrats obligent les fournisseurs à signaler les incidents, à accepter les audits et à restituer ou supprimer nos données à leur terme."]
  fix: "Créez une annexe de sécurité type et confrontez-y les contrats des fournisseurs critiques."
  evidence: ["Contrats signés avec clauses de sécurité", "Annexe de sécurité type"]
"A.5.21":
  elements:
    - ["Exigences répercutées", "Les fournisseurs TIC doivent déclarer leurs sous-traitants et leur imposer nos exigences de sécurité."]
    - ["Composants vérifiés", "Nous vérifions l'origine et l'intégrité des composants matériels et logiciels critiques."]
  fix: "Demandez aux fournisseurs technologiques critiques la liste de leurs sous-traitants et composants, et ajoutez aux contrats une clause de répercussion des exigences."
  evidence: ["Listes des sous-traitants des principaux prestataires", "Listes de composants ou contrôles d'intégrité"]
"A.5.22":
  elements:
    - ["Fournisseurs revus", "La sécurité et les performances des fournisseurs sont revues au moins [fréquence], à partir des rapports d'audit et des niveaux de service."]
    - ["Changements des fournisseurs gérés", "Tout changement dans les services, l'actionnariat ou les sous-traitants d'un fournisseur fait l'objet d'une appréciation des risques."]
  fix: "Planifiez les revues selon le niveau du fournisseur et consignez vos conclusions sur chaque rapport ou avis de changement."
  evidence: ["Comptes rendus de revue des fournisseurs", "Rapports d'assurance à jour avec notes sur les exceptions"]
"A.5.23":
  elements:
    - ["Services cloud approuvés", "Les services cloud sont évalués au regard de nos exigences de sécurité et approuvés avant utilisation."]
    - ["Responsabilités réparties", "Pour chaque service cloud, nous documentons les responsabilités de sécurité qui nous reviennent et celles du fournisseur."]
    - ["Sortie planifiée", "Chaque service cloud critique dispose d'un plan de réversibilité couvrant la récupération et la suppression de nos données."]
  fix: "Listez vos services cloud et consignez pour chacun l'approbation, la répartition des responsabilités et les modalités de sortie."
  evidence: ["Registre des services cloud", "Matrice des responsabilités et plans de réversibilité"]
  onlyIf: "l'organisation utilise des services cloud"
"A.5.24":
  elements:
    - ["Processus défini", "Nous tenons à jour un plan de réponse aux incidents couvrant la détection, la qualification, le confinement, le rétablissement et la communication."]
    - ["Rôles attribués", "L'équipe de réponse aux incidents est dirigée par [rôle], et les responsabilités et coordonnées de ses membres sont répertoriées."]
    - ["Équipe préparée", "Les intervenants sont formés et le plan fait l'objet d'un exercice au moins [fréquence]."]
  fix: "Rédigez un plan de gestion des incidents avec des rôles désignés et des circuits d'escalade, et entraînez-vous à l'appliquer."
  evidence: ["Plan de réponse aux incidents avec liste de contacts", "Rapport d'exercice"]
"A.5.25":
  elements:
    - ["Événements qualifiés", "[Rôle] évalue chaque événement signalé et décide s'il constitue un incident de sécurité."]
    - ["Échelle de gravité", "Les incidents sont classés par gravité en [niveaux], selon leur impact."]
  fix: "Définissez ce qui constitue un incident, avec des niveaux de gravité, et consignez la décision prise pour chaque événement."
  evidence: ["Matrice de gravité", "Journal des événements avec décisions de qualification"]
"A.5.26":
  elements:
    - ["Confiner, éradiquer, rétablir", "L'équipe de réponse confine l'incident, en éradique la cause et rétablit les systèmes touchés."]
    - ["Remonter et notifier", "Les incidents sont remontés à [rôle], et les parties touchées sont informées lorsque c'est requis."]
    - ["Actions consignées", "Toutes les actions de réponse sont consignées dans le journal des incidents jusqu'à la clôture formelle."]
  fix: "Rédigez les étapes de réponse à vos incidents les plus probables et tenez une chronologie de chaque incident réel."
  evidence: ["Tickets d'incident avec chronologie", "Notifications envoyées"]
"A.5.27":
  elements:
    - ["Enseignements tirés et appliqués", "Après chaque incident important, nous faisons le bilan de la cause racine et des enseignements, et améliorons nos mesures."]
  fix: "Organisez un retour d'expérience après chaque incident important et suivez ses actions jusqu'à leur terme."
  evidence: ["Retours d'expérience après incident", "Modifications de mesures rattachées à des incidents"]
"A.5.28":
  elements:
    - ["Preuves préservées", "Les journaux, images disque et autres preuves sont recueillis et préservés avec une chaîne de traçabilité documentée."]
  fix: "Ajoutez au plan de gestion des incidents un volet sur les preuves : quoi recueillir avant de reconstruire, où le stocker et qui signe la prise en charge."
  evidence: ["Procédure de gestion des preuves", "Fiches de traçabilité des preuves"]
"A.5.29":
  elements:
    - ["Sécurité maintenue en cas de perturbation", "Les mesures de sécurité restent en vigueur pendant une perturbation ; à défaut, des mesures compensatoires approuvées s'appliquent jusqu'à leur rétablissement."]
  fix: "Précisez dans le plan de continuité comment le contrôle d'accès, la journalisation et la sécurité physique sont maintenus dans chaque scénario."
  evidence: ["Volet sécurité du plan de continuité", "Résultats d'exercices couvrant les mesures de sécurité"]
"A.5.30":
  elements:
    - ["Objectifs de reprise fixés", "Un bilan d'impact sur l'activité fixe les objectifs de délai de reprise et de point de reprise des systèmes critiques."]
    - ["Plans de reprise en place", "Les plans de reprise d'activité décrivent comment chaque système critique est rétabli et par qui."]
    - ["Plans testés", "Les plans de reprise sont testés au moins [fréquence] et mis à jour d'après les résultats."]
  fix: "Convenez d'un RTO et d'un RPO pour chaque système critique, rédigez les étapes de reprise et testez-les au regard de ces objectifs."
  evidence: ["Bilan d'impact sur l'activité", "Rapport de test de reprise comparé aux objectifs"]
"A.5.31":
  elements:
    - ["Exigences identifiées", "Nous tenons un registre des exigences de sécurité légales, réglementaires et contractuelles qui s'appliquent à nous et de la façon dont nous y répondons."]
    - ["Tenues à jour", "[Rôle] revoit ces exigences au moins [fréquence] et lorsque les lois ou les contrats changent."]
  fix: "Constituez un registre des lois et clauses contractuelles, chacune avec un responsable et la mesure qui y répond."
  evidence: ["Registre des exigences légales avec responsables et date de revue", "Clauses de sécurité tirées des contrats clients"]
"A.5.32":
  elements:
    - ["Licences et droit d'auteur respectés", "Seuls des logiciels et contenus sous licence valide peuvent être utilisés, et toute atteinte au droit d'auteur est interdite."]
  fix: "Conservez les preuves de licence, comparez-les à l'usage réel et interdisez les copies sans licence."
  evidence: ["Registre des licences comparé aux installations", "Analyse des licences open source"]
"A.5.33":
  elements:
    - ["Conservation définie", "Les enregistrements sont conservés pendant les durées fixées dans notre référentiel de conservation."]
    - ["Enregistrements protégés", "Les enregistrements sont stockés de façon sécurisée et protégés contre la perte, l'altération et l'accès non autorisé."]
  fix: "Listez les types d'enregistrements avec leur durée de conservation, leur emplacement et leur protection."
  evidence: ["Référentiel des durées de conservation", "Droits d'accès et paramètres d'intégrité des archives"]
"A.5.34":
  elements:
    - ["Exigences de protection de la vie privée respectées", "Les données personnelles sont traitées et protégées conformément à [lois applicables sur la protection des données], sous la supervision de [rôle]."]
  fix: "Cartographiez les données personnelles que vous détenez, identifiez les lois applicables et chargez quelqu'un d'en assurer le suivi."
  evidence: ["Politique de confidentialité et registre des traitements", "Liste des lois applicables sur la protection des données"]
"A.5.35":
  elements:
    - ["Revue indépendante réalisée", "Notre approche de la sécurité est revue par une partie indépendante au moins [fréquence] et après tout changement important."]
  fix: "Confiez une revue à une personne qui ne gère pas la sécurité et présentez-en les résultats à la direction."
  evidence: ["Rapport de revue indépendante", "Suites qui lui ont été données"]
"A.5.36":
  elements:
    - ["Conformité vérifiée", "Le respect des politiques de sécurité est vérifié régulièrement au moyen de [revues, contrôles ponctuels et rapports d'outils]."]
    - ["Écarts traités", "Les manquements sont corrigés, et les dérogations exigent l'approbation documentée de [rôle]."]
  fix: "Demandez à chaque responsable de politique un contrôle périodique tracé et enregistrez les dérogations avec une date d'expiration."
  evidence: ["Résultats des contrôles de conformité", "Registre des dérogations"]
"A.5.37":
  elements:
    - ["Procédures rédigées et disponibles", "Les procédures d'exploitation pour [sauvegarde, redémarrage, maintenance et autres tâches] sont documentées et accessibles aux exploitants."]
  fix: "Rédigez des modes opératoires pour les tâches critiques ou rares et rangez-les là où le personnel d'astreinte peut les trouver."
  evidence: ["Modes opératoires avec responsables et dates de revue", "Preuve que les exploitants y ont accès"]
"A.6.1":
  elements:
    - ["Vérifications avant l'arrivée", "L'identité, les références et les qualifications des salariés et prestataires sont vérifiées avant leur entrée en fonction."]
    - ["Proportionnées et renouvelées", "L'étendue des vérifications dépend du risque du poste et du droit local, et elles sont renouvelées pour les postes sensibles."]
  fix: "Définissez les vérifications pour chaque type de poste et subordonnez les accès à leur réalisation."
  evidence: ["Critères de vérification par poste", "Vérifications réalisées pour les recrutements récents"]
"A.6.2":
  elements:
    - ["Obligations de sécurité dans les contrats", "Les contrats de travail énoncent les responsabilités de chacun en matière de sécurité et sont signés avant l'octroi des accès."]
  fix: "Ajoutez à chaque modèle de contrat une clause sur les obligations de sécurité, le respect des politiques et les conséquences d'un manquement."
  evidence: ["Modèle de contrat avec clauses de sécurité", "Contrats signés d'un échantillon de salariés"]
"A.6.3":
  elements:
    - ["Tout le monde est formé", "Tous les salariés et prestataires suivent une sensibilisation à la sécurité à leur arrivée."]
    - ["Renouvelée régulièrement", "La formation est renouvelée au moins [fréquence] et lorsque les politiques ou les menaces évoluent."]
    - ["Adaptée au poste", "Les titulaires de postes spécialisés reçoivent une formation propre à leur métier, dont le suivi est consigné."]
  fix: "Formez chacun à son arrivée, planifiez des rappels, ajoutez des modules pour les postes à risque élevé et relancez les retardataires."
  evidence: ["Attestations de suivi", "Contenu des cours et résultats des tests ou des simulations d'hameçonnage"]
"A.6.4":
  elements:
    - ["Manquements suivis de mesures formelles", "Les manquements à la politique de sécurité font l'objet d'une enquête et peuvent entraîner des sanctions disciplinaires allant jusqu'au licenciement."]
  fix: "Mentionnez les manquements à la sécurité dans la procédure disciplinaire, avec des sanctions graduées, et informez-en le personnel."
  evidence: ["Procédure disciplinaire mentionnant la sécurité", "Dossiers anonymisés"]
"A.6.5":
  elements:
    - ["Obligations persistantes communiquées", "Il est rappelé par écrit aux personnes qui nous quittent que la confidentialité et les autres obligations de sécurité subsistent après la fin du contrat."]
  fix: "Ajoutez au processus de départ un rappel écrit des obligations qui subsistent et une passation des rôles de sécurité."
  evidence: ["Courriers ou listes de contrôle de départ", "Clauses qui survivent à la fin du contrat"]
"A.6.6":
  elements:
    - ["Accords signés", "Les salariés, prestataires et tiers signent un accord de confidentialité avant d'accéder à des informations confidentielles."]
    - ["Clauses revues", "Les accords de confidentialité sont revus au moins [fréquence] pour vérifier qu'ils répondent toujours à nos besoins."]
  fix: "Subordonnez les accès à la signature d'un accord de confidentialité et prévoyez une revue périodique du modèle."
  evidence: ["Accords signés", "Trace de la revue du modèle"]
"A.6.7":
  elements:
    - ["Connexion à distance sécurisée", "Les télétravailleurs se connectent via [VPN ou autre méthode approuvée] et évitent les réseaux Wi-Fi publics non sécurisés."]
    - ["Lieu de travail sûr", "À distance, le personnel garde ses appareils et documents en sécurité, hors de la vue des proches et du public."]
  fix: "Publiez des règles pour le domicile et les déplacements couvrant les réseaux, les appareils, la confidentialité et les documents papier."
  evidence: ["Politique de télétravail", "Configuration de l'accès à distance"]
"A.6.8":
  elements:
    - ["Obligation de signaler rapidement", "Tout le personnel doit signaler immédiatement les incidents et failles de sécurité présumés."]
    - ["Canal de signalement", "Les signalements sont adressés à [boîte e-mail sécurité, centre de services ou ligne d'urgence]."]
  fix: "Mettez en place un canal de signalement unique, faites-le connaître et accusez réception de chaque signalement."
  evidence: ["Consignes de signalement publiées", "Échantillon de signalements du personnel"]
"A.7.1":
  elements:
    - ["Périmètres définis et protégés", "Les zones abritant des informations sensibles sont délimitées par des périmètres définis, aux murs solides et aux portes verrouillées."]
  fix: "Reportez sur un plan les zones publiques, de bureaux et restreintes, et corrigez les points faibles de chaque limite."
  evidence: ["Plan des locaux indiquant les zones", "Compte rendu d'inspection du site"]
"A.7.2":
  elements:
    - ["Accès restreint", "L'accès aux bureaux et aux zones sécurisées est réservé aux personnes autorisées au moyen de [badge, clé ou code] et il est journalisé."]
    - ["Visiteurs encadrés", "Les visiteurs s'enregistrent, portent un badge et sont accompagnés en permanence."]
  fix: "Délivrez des badges individuels, revoyez la liste de leurs détenteurs, et enregistrez et accompagnez les visiteurs."
  evidence: ["Liste des détenteurs de badges et sa revue", "Registre des visiteurs"]
"A.7.3":
  elements:
    - ["Locaux sécurisés", "Les bureaux et salles de serveurs sont verrouillés lorsqu'ils sont inoccupés et aménagés pour que les activités sensibles ne puissent être ni vues ni entendues."]
  fix: "Parcourez chaque site, verrouillez les salles sensibles et supprimez la signalétique et les vis-à-vis qui les exposent."
  evidence: ["Rapport de visite", "Liste des salles sensibles et de leur protection"]
"A.7.4":
  elements:
    - ["Locaux surveillés", "Les locaux sont surveillés en permanence par [vidéosurveillance, alarmes anti-intrusion ou agents de sécurité], et les alertes sont traitées."]
  fix: "Équipez les entrées et les salles critiques d'alarmes ou de caméras et désignez qui intervient hors des heures ouvrées."
  evidence: ["Plan de couverture des caméras et alarmes", "Relevés des tests d'alarme et des interventions"]
"A.7.5":
  elements:
    - ["Protection contre les sinistres", "Les installations sont protégées contre l'incendie, l'inondation et les autres dangers par [dispositifs de détection et d'extinction]."]
  fix: "Évaluez les dangers de chaque site, puis installez et testez des dispositifs de détection et d'extinction là où se trouve le matériel."
  evidence: ["Évaluation des dangers du site", "Relevés des tests de détection d'incendie et de fuite"]
"A.7.6":
  elements:
    - ["Règles des zones sécurisées", "Le travail en zone sécurisée est supervisé, et il est interdit d'y photographier ou d'y enregistrer sans autorisation."]
  fix: "Rédigez et affichez des règles de conduite pour chaque zone sécurisée et présentez-les à tous ceux qui y ont accès."
  evidence: ["Règles affichées dans les zones sécurisées", "Traces de la supervision des techniciens externes"]
  onlyIf: "l'organisation a défini des zones sécurisées"
"A.7.7":
  elements:
    - ["Bureau dégagé", "Les documents et supports sensibles sont mis sous clé lorsque le bureau est inoccupé et retirés sans tarder des imprimantes."]
    - ["Écran verrouillé", "Les écrans sont verrouillés en l'absence de l'utilisateur et se verrouillent automatiquement après [nombre] minutes."]
  fix: "Imposez le verrouillage automatique des écrans, fournissez des rangements fermant à clé et contrôlez les bureaux de temps à autre."
  evidence: ["Paramètre imposé de verrouillage de l'écran", "Résultats des contrôles des bureaux"]
"A.7.8":
  elements:
    - ["Matériel installé en lieu sûr", "Le matériel est installé dans des baies verrouillées ou des emplacements protégés, à température et humidité contrôlées."]
  fix: "Placez les serveurs et équipements réseau dans des baies verrouillées et ventilées, et orientez les écrans sensibles hors de la vue du public."
  evidence: ["Inspection des emplacements du matériel", "Relevés de température et d'humidité"]
"A.7.9":
  elements:
    - ["Actifs hors site protégés", "Le matériel emporté hors des locaux ne doit pas être laissé sans surveillance dans un lieu public ou un véhicule et reste en sécurité pendant les déplacements."]
  fix: "Publiez des règles de transport du matériel et activez la localisation et l'effacement à distance sur les appareils portables."
  evidence: ["Règles de déplacement", "Registre du matériel remis pour un usage hors site"]
"A.7.10":
  elements:
    - ["Utilisation et transport maîtrisés", "Les supports amovibles ne peuvent être utilisés que sur approbation et doivent être chiffrés, puis stockés et transportés de façon sécurisée."]
    - ["Supports éliminés de façon sécurisée", "Les supports devenus inutiles sont broyés ou effacés de façon sécurisée, et leur élimination est consignée."]
  fix: "Bloquez par défaut les supports amovibles, chiffrez ceux qui sont approuvés et consignez leurs mouvements et leur élimination."
  evidence: ["Paramètres de contrôle des ports USB", "Journaux de transport et d'élimination des supports"]
"A.7.11":
  elements:
    - ["Pannes des services généraux couvertes", "Les équipements critiques sont protégés des pannes d'alimentation et de refroidissement par [onduleur et groupe électrogène], avec un test [fréquence]."]
  fix: "Raccordez les équipements critiques à une alimentation de secours, placez le refroidissement sous alarme et testez les deux en charge."
  evidence: ["Relevés de test des onduleurs et groupes électrogènes", "Rapports d'entretien de la climatisation"]
"A.7.12":
  elements:
    - ["Câbles protégés", "Les câbles électriques et réseau passent dans des conduits protégés, et les panneaux de brassage sont verrouillés et étiquetés."]
  fix: "Verrouillez les armoires de brassage, gainez les câbles exposés et étiquetez les deux extrémités de chaque câble."
  evidence: ["Plan de câblage", "Inspection des gaines techniques et des armoires de brassage"]
"A.7.13":
  elements:
    - ["Matériel entretenu", "Le matériel est entretenu par du personnel autorisé selon le calendrier du fabricant, et la maintenance est consignée."]
  fix: "Tenez un calendrier d'entretien et fixez une règle de protection des données pendant les réparations."
  evidence: ["Calendrier et journaux de maintenance", "Fiches de réparation montrant comment les données ont été protégées"]
"A.7.14":
  elements:
    - ["Données supprimées au préalable", "Les supports de stockage du matériel sont effacés de façon sécurisée ou physiquement détruits avant mise au rebut ou réutilisation."]
    - ["Suppression vérifiée", "Chaque mise au rebut est vérifiée et consignée, avec un certificat de destruction si un prestataire intervient."]
  fix: "Exigez un effacement ou une destruction vérifiés, consignés par numéro de série, avant qu'un appareil ne sorte ou ne soit réattribué."
  evidence: ["Certificats de destruction rapprochés des numéros de série", "Journaux d'effacement"]
"A.8.1":
  elements:
    - ["Appareils configurés de façon sécurisée", "Les ordinateurs portables et appareils mobiles sont gérés de façon centralisée, chiffrés, tenus à jour et verrouillés par un code."]
    - ["Pertes d'appareils traitées", "Les appareils perdus ou volés sont signalés aussitôt, puis verrouillés ou effacés à distance."]
    - ["Appareils personnels encadrés", "Les appareils personnels ne peuvent accéder aux données de l'entreprise que s'ils sont approuvés et conformes à nos exigences de sécurité."]
  fix: "Enrôlez chaque appareil qui accède aux données de l'entreprise, imposez le chiffrement et les mises à jour, et fixez des règles pour les appareils personnels."
  evidence: ["Rapport de conformité des appareils", "Conditions BYOD signées"]
"A.8.2":
  elements:
    - ["Privilèges restreints et approuvés", "Les accès à privilèges sont réservés à ceux qui en ont besoin et approuvés par [rôle]."]
    - ["Comptes d'administration distincts", "Les administrateurs utilisent des comptes nominatifs distincts pour les tâches à privilèges, et jamais pour le travail courant."]
    - ["Utilisation journalisée et revue", "Les activités à privilèges sont journalisées et les comptes à privilèges sont revus au moins [fréquence]."]
  fix: "Listez tous les comptes d'administration, supprimez ceux qui sont inutiles, séparez les autres des comptes courants et revoyez-les régulièrement."
  evidence: ["Liste des comptes à privilèges avec approbations", "Revue des accès à privilèges"]
"A.8.3":
  elements:
    - ["Restrictions imposées dans les systèmes", "Les systèmes restreignent l'accès aux données et aux fonctions par des habilitations, de sorte que seuls les utilisateurs autorisés puissent les consulter ou les modifier."]
  fix: "Revoyez les droits sur les lecteurs partagés, bases de données et espaces de stockage, et supprimez les accès ouverts ou anonymes."
  evidence: ["Paramètres d'habilitation des systèmes clés", "Rapport sur les liens publics et les stockages ouverts"]
"A.8.4":
  elements:
    - ["Accès aux dépôts maîtrisé", "L'accès en lecture et en écriture aux dépôts de code source est réservé aux développeurs autorisés, et les branches principales sont protégées."]
  fix: "Restreignez par équipe les droits sur les dépôts et les pipelines et protégez les branches de livraison."
  evidence: ["Listes des membres des dépôts", "Paramètres de protection des branches"]
"A.8.5":
  elements:
    - ["Authentification forte", "L'authentification multifacteur est exigée pour les accès [distants, à privilèges et cloud]."]
    - ["Connexion protégée", "Les comptes se verrouillent après [nombre] tentatives infructueuses et les sessions inactives prennent fin après [délai]."]
  fix: "Imposez la MFA sur la messagerie, les accès distants et les comptes d'administration, et fixez des seuils de verrouillage et des limites de session."
  evidence: ["Rapport de couverture de la MFA", "Paramètres de verrouillage et de session"]
"A.8.6":
  elements:
    - ["Capacité surveillée et planifiée", "Nous surveillons l'utilisation des processeurs, du stockage et du réseau au regard de seuils et prévoyons les besoins futurs en capacité."]
  fix: "Configurez des alertes d'utilisation sur les systèmes critiques et revoyez périodiquement les prévisions de croissance."
  evidence: ["Tableaux de bord et alertes d'utilisation", "Prévision de capacité"]
"A.8.7":
  elements:
    - ["Antimalware déployé", "Un logiciel antimalware fonctionne sur tous les terminaux et serveurs et ne peut pas être désactivé par les utilisateurs."]
    - ["Mises à jour et analyses", "Les signatures de logiciels malveillants se mettent à jour automatiquement, et les fichiers, e-mails et téléchargements sont analysés."]
    - ["Utilisateurs sensibilisés", "Les utilisateurs sont formés à ne pas ouvrir les pièces jointes ou liens suspects."]
  fix: "Déployez un antimalware géré de façon centralisée et protégé contre l'altération, et enquêtez sur les appareils qui ne remontent plus leur état."
  evidence: ["Rapport de couverture et de mise à jour", "Traces des détections traitées"]
"A.8.8":
  elements:
    - ["Vulnérabilités identifiées", "Nous identifions les vulnérabilités par des analyses menées [fréquence], les bulletins des éditeurs et des tests d'intrusion."]
    - ["Exposition évaluée", "Chaque vulnérabilité est cotée selon sa gravité et notre exposition."]
    - ["Corrigées dans des délais fixés", "Les vulnérabilités critiques sont corrigées sous [jours], et toute dérogation est approuvée et assortie de mesures d'atténuation."]
  fix: "Analysez périodiquement tous les systèmes, fixez des délais de correction par gravité et suivez les retards."
  evidence: ["Rapports d'analyse et de test d'intrusion", "Délais de correction constatés comparés à vos échéances", "Dérogations approuvées"]
"A.8.9":
  elements:
    - ["Configurations de référence définies et appliquées", "Les systèmes sont construits selon des référentiels de durcissement documentés, les comptes par défaut et les services inutiles étant désactivés."]
    - ["Dérives surveillées", "Les configurations sont comparées à la référence [fréquence] et les écarts sont corrigés."]
  fix: "Adoptez un référentiel de durcissement par plateforme, déployez-le automatiquement et déclenchez une alerte en cas de dérive."
  evidence: ["Documents ou code des configurations de référence", "Rapports de dérive"]
"A.8.10":
  elements:
    - ["Supprimées dès qu'elles sont inutiles", "Les informations sont supprimées à la fin de leur durée de conservation ou dès qu'elles ne sont plus nécessaires."]
    - ["Suppression sécurisée et consignée", "La suppression recourt à des méthodes sécurisées, s'étend aux sauvegardes et aux fournisseurs, et est consignée."]
  fix: "Traduisez les durées de conservation en tâches de suppression planifiées et gardez la preuve de leur exécution."
  evidence: ["Paramètres de suppression automatique", "Journaux de suppression et confirmations des fournisseurs"]
"A.8.11":
  elements:
    - ["Données sensibles masquées", "Les données sensibles sont masquées, pseudonymisées ou anonymisées partout où leurs valeurs complètes ne sont pas nécessaires."]
  fix: "Repérez où les champs sensibles sont affichés ou exportés et masquez-les pour les rôles qui n'en ont pas besoin."
  evidence: ["Règles de masquage par champ", "Écrans ou extraits montrant des valeurs masquées"]
"A.8.12":
  elements:
    - ["Fuites détectées et bloquées", "Nous surveillons la messagerie, les téléversements et les appareils et bloquons les transferts non autorisés de données sensibles."]
  fix: "Repérez les voies par lesquelles des données sensibles pourraient sortir et placez sur chacune un blocage ou une alerte."
  evidence: ["Règles de DLP ou de partage", "Alertes et leur suivi"]
"A.8.13":
  elements:
    - ["Sauvegardes planifiées", "[Données et systèmes] font l'objet d'une sauvegarde [fréquence] et les copies sont conservées pendant [durée]."]
    - ["Copies protégées", "Les sauvegardes sont chiffrées et stockées à l'écart de la production, hors site ou dans une autre région."]
    - ["Restaurations testées", "La restauration des sauvegardes est testée au moins [fréquence] et le résultat est consigné."]
  fix: "Fixez la fréquence et la durée de conservation pour chaque système, gardez une copie distincte protégée et réalisez un test de restauration tracé."
  evidence: ["Rapports des tâches de sauvegarde", "Comptes rendus des tests de restauration"]
"A.8.14":
  elements:
    - ["Redondance en place", "Les systèmes critiques reposent sur des composants redondants répartis entre [zones ou sites], avec une bascule testée."]
  fix: "Repérez les points uniques de défaillance des services critiques, puis doublez-les ou acceptez le risque."
  evidence: ["Schéma d'architecture", "Résultats des tests de bascule"]
"A.8.15":
  elements:
    - ["Événements journalisés", "Les systèmes journalisent les connexions, les actions d'administration, les modifications et les erreurs, avec l'utilisateur, l'heure et la source."]
    - ["Journaux protégés et conservés", "Les journaux sont centralisés, protégés contre l'altération et conservés pendant [durée]."]
    - ["Journaux analysés", "Les journaux sont examinés [fréquence] pour y déceler des signes d'abus ou de défaillance."]
  fix: "Définissez les événements à journaliser, envoyez-les vers un stockage central protégé avec une durée de conservation fixée, et examinez-les."
  evidence: ["Paramètres de journalisation et de conservation", "Traces de l'examen des journaux"]
"A.8.16":
  elements:
    - ["Anomalies détectées", "Les réseaux, systèmes et applications sont surveillés au moyen de [outils] pour détecter les comportements anormaux."]
    - ["Alertes traitées", "Les alertes sont examinées par [rôle] sous [délai] et remontées si elles révèlent un incident."]
  fix: "Définissez des alertes pour les attaques les plus probables, adressez-les à un intervenant désigné et consignez l'issue de chacune."
  evidence: ["Règles de détection", "Tickets d'alerte avec leur issue"]
"A.8.17":
  elements:
    - ["Horloges synchronisées", "Tous les systèmes synchronisent leur horloge avec [source de temps approuvée]."]
  fix: "Désignez une source de temps approuvée et raccordez-y chaque système, y compris les caméras et les contrôleurs de portes."
  evidence: ["Paramètres du service de temps", "Contrôle de la dérive des horloges"]
"A.8.18":
  elements:
    - ["Utilitaires restreints", "Les programmes utilitaires capables de contourner les mesures de sécurité sont réservés aux administrateurs autorisés et leur usage est journalisé."]
  fix: "Listez les outils capables de contourner les mesures, retirez-les là où ils sont inutiles et journalisez leur usage ailleurs."
  evidence: ["Liste des utilitaires et utilisateurs autorisés", "Journaux d'utilisation"]
"A.8.19":
  elements:
    - ["Installation maîtrisée", "Seuls les logiciels approuvés peuvent être installés, et uniquement par du personnel autorisé."]
  fix: "Publiez une liste des logiciels approuvés avec un circuit de demande, et retirez les droits d'installation inutiles."
  evidence: ["Liste des logiciels approuvés", "Rapport des logiciels installés"]
"A.8.20":
  elements:
    - ["Trafic maîtrisé", "Les pare-feu refusent le trafic par défaut et n'autorisent que les connexions approuvées ; leurs règles sont revues [fréquence]."]
    - ["Équipements et connexions gérés", "Les routeurs, commutateurs et réseaux sans fil sont configurés de façon sécurisée, documentés et gérés par du personnel autorisé."]
  fix: "Documentez le réseau, réglez les pare-feu sur le refus par défaut et revoyez périodiquement les règles."
  evidence: ["Schéma du réseau", "Règles de pare-feu et leur dernière revue"]
"A.8.21":
  elements:
    - ["Exigences de service fixées et suivies", "Les fonctions de sécurité et les niveaux de service des services réseau sont convenus avec chaque fournisseur et font l'objet d'un suivi."]
  fix: "Listez vos services réseau et consignez les fonctions de sécurité et niveaux de service convenus pour chacun."
  evidence: ["Contrats de services réseau", "Rapports de performance des fournisseurs"]
"A.8.22":
  elements:
    - ["Réseau segmenté", "Le réseau est segmenté en zones, telles que production, bureautique et invités, entre lesquelles le trafic est filtré."]
  fix: "Séparez les réseaux invités, bureautique, d'administration et de production et n'autorisez que les flux nécessaires."
  evidence: ["Schéma des zones", "Règles entre zones et test de ces règles"]
"A.8.23":
  elements:
    - ["Sites dangereux bloqués", "L'accès aux sites web malveillants et interdits est bloqué par [filtre web ou DNS]."]
  fix: "Activez le filtrage des sites malveillants pour tous les appareils, sur le réseau de l'entreprise comme en dehors."
  evidence: ["Catégories et paramètres de filtrage", "Dérogations approuvées"]
"A.8.24":
  elements:
    - ["Quand chiffrer", "Les données confidentielles sont chiffrées au repos et en transit."]
    - ["Algorithmes approuvés", "Seuls des algorithmes et protocoles approuvés sont utilisés, tels que [algorithmes et longueurs de clé minimales]."]
    - ["Clés gérées", "Les clés sont générées, stockées, renouvelées, révoquées et détruites de façon sécurisée, et leur accès est réservé à [rôle]."]
  fix: "Précisez ce qui doit être chiffré et avec quels algorithmes, et définissez le cycle de vie des clés."
  evidence: ["Politique de cryptographie", "Paramètres de chiffrement", "Inventaire des clés et certificats"]
"A.8.25":
  elements:
    - ["Sécurité à chaque phase", "Les logiciels sont développés selon un cycle de vie sécurisé, avec des activités de sécurité lors de la conception, de la réalisation, des tests et de la livraison."]
  fix: "Mettez par écrit l'étape de sécurité requise à chaque stade du développement et imposez-la dans le pipeline."
  evidence: ["Politique de développement sécurisé", "Version récente retracée à travers ses étapes de sécurité"]
"A.8.26":
  elements:
    - ["Exigences spécifiées et approuvées", "Les exigences de sécurité sont documentées et approuvées avant le développement ou l'acquisition d'une application."]
  fix: "Tenez un socle d'exigences de sécurité, à adapter et à approuver pour chaque nouvelle application."
  evidence: ["Exigences approuvées d'une application récente", "Critères de sécurité utilisés lors d'un achat"]
"A.8.27":
  elements:
    - ["Principes documentés et appliqués", "Les systèmes sont conçus selon des principes documentés, tels que la défense en profondeur et la sécurité par défaut, vérifiés lors des revues de conception."]
  fix: "Publiez une page de principes de conception et confrontez-y chaque conception importante."
  evidence: ["Principes d'ingénierie", "Revues de conception ou modèles de menaces"]
"A.8.28":
  elements:
    - ["Normes de codage suivies", "Les développeurs suivent des normes de codage sécurisé, comme celles de l'OWASP, dont la validation des entrées et l'absence de secrets codés en dur."]
    - ["Code et composants vérifiés", "Le code est revu par un pair et analysé, avec ses dépendances, avant d'être fusionné."]
  fix: "Adoptez une norme de codage par langage et exigez une revue et un contrôle des dépendances avant toute fusion."
  evidence: ["Norme de codage", "Demandes de fusion revues et résultats d'analyse"]
"A.8.29":
  elements:
    - ["Tests de sécurité réalisés", "Les applications sont soumises à des tests de sécurité, tels que des tests statiques, dynamiques et d'intrusion, avant leur mise en production."]
    - ["Critères d'acceptation", "Une version n'est acceptée que si elle remplit les critères de sécurité et que les anomalies graves sont corrigées."]
  fix: "Ajoutez des tests de sécurité au pipeline et définissez les anomalies qui bloquent une mise en production."
  evidence: ["Résultats des tests des versions récentes", "Procès-verbaux de recette"]
"A.8.30":
  elements:
    - ["Développeurs externes supervisés", "Les développeurs externes sont contractuellement tenus à nos règles de développement sécurisé, et leur travail est revu avant acceptation."]
  fix: "Inscrivez dans les contrats de développement des clauses sur le codage sécurisé, les tests et la propriété du code, et revoyez chaque livraison."
  evidence: ["Contrat de développement", "Traces de revue et de recette des livrables"]
  onlyIf: "une partie du développement est externalisée"
"A.8.31":
  elements:
    - ["Environnements séparés", "Les environnements de développement, de test et de production sont séparés, chacun avec ses propres droits d'accès et identifiants."]
  fix: "Placez la production dans son propre compte ou réseau, avec des identifiants distincts et un circuit de déploiement maîtrisé."
  evidence: ["Schéma des environnements", "Listes des accès à la production"]
"A.8.32":
  elements:
    - ["Évalués et approuvés", "Chaque changement est enregistré, évalué quant à ses risques et à son impact, et approuvé par [rôle] avant sa mise en œuvre."]
    - ["Testés et réversibles", "Les changements sont testés avant déploiement et assortis d'un plan de retour arrière."]
    - ["Changements urgents", "Les changements urgents suivent une approbation accélérée et sont revus a posteriori."]
  fix: "Exigez pour chaque changement en production une approbation, un résultat de test et un plan de retour arrière consignés."
  evidence: ["Échantillon de fiches de changement avec approbation et résultats de test", "Revues des changements urgents"]
"A.8.33":
  elements:
    - ["Données de test maîtrisées", "Les données de production ne servent aux tests que si elles sont approuvées à cette fin, masquées, puis supprimées."]
  fix: "Utilisez par défaut des données synthétiques et exigez approbation et masquage pour toute copie de la production."
  evidence: ["Règles sur les données de test", "Approbations et traces de masquage des copies de données réelles"]
"A.8.34":
  elements:
    - ["Tests convenus au préalable", "Le périmètre, le calendrier et les accès des audits et tests de systèmes en production sont convenus à l'avance avec la direction."]
  fix: "Convenez par écrit du périmètre, du calendrier et des accès avant tout audit ou test d'intrusion en production."
  evidence: ["Règles d'engagement signées", "Traces des comptes temporaires des testeurs"]
