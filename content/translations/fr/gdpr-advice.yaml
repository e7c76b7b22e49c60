"Art. 5":
  elements:
    - ["Usage licite et loyal, à des fins annoncées", "Nous traitons les données personnelles avec licéité, loyauté et transparence, et seulement à des fins déterminées, explicites et légitimes."]
    - ["Données minimales et exactes", "Nous ne collectons que les données personnelles nécessaires et veillons à ce qu'elles restent exactes et à jour."]
    - ["Conservation limitée", "Les données personnelles ne sont conservées que le temps nécessaire, comme le prévoit [référentiel des durées de conservation], puis sont supprimées ou anonymisées."]
  fix: "Pour chaque finalité, consignez les données nécessaires et leur durée de conservation, retirez les champs superflus et planifiez la suppression."
  evidence: ["Référentiel des durées de conservation et journaux de suppression", "Revue des champs collectés au regard de leurs finalités", "Contrôles de la qualité des données"]
"Art. 6":
  elements:
    - ["Une base légale par finalité", "Avant de traiter des données personnelles, nous déterminons et consignons une base légale pour chaque finalité."]
    - ["Bases invoquées", "Nous nous fondons sur [consentement, contrat, obligation légale, intérêts vitaux, mission d'intérêt public ou intérêts légitimes] et mettons tout intérêt légitime en balance avec les droits de la personne."]
  fix: "Attribuez et consignez une base par finalité, avec une mise en balance écrite chaque fois que vous invoquez des intérêts légitimes."
  evidence: ["Base légale de chaque activité dans le registre des traitements", "Analyses de l'intérêt légitime", "Tests de compatibilité des nouvelles finalités"]
"Art. 7":
  elements:
    - ["Demande claire et choix libre", "Nous demandons le consentement séparément des autres conditions, en langage simple, par un acte positif libre, spécifique et éclairé."]
    - ["Preuve du consentement", "Nous consignons qui a consenti, quand, comment et à quoi."]
    - ["Retrait facile", "Les personnes peuvent retirer leur consentement à tout moment par [moyen], aussi facilement qu'elles l'ont donné."]
  fix: "Remplacez les consentements groupés ou précochés par des accords distincts, enregistrez chacun d'eux et proposez un retrait en une étape."
  evidence: ["Journal des consentements avec horodatage et texte affiché", "Copies des formulaires et bandeaux de consentement", "Trace des retraits pris en compte"]
  onlyIf: "le consentement est invoqué comme base légale"
"Art. 8":
  elements:
    - ["Consentement parental en dessous de l'âge limite", "Pour les services en ligne, nous recueillons le consentement d'un parent ou tuteur pour les enfants de moins de [âge, de 13 à 16 ans]."]
    - ["Vérification", "Nous faisons des efforts raisonnables pour vérifier l'âge et l'autorité parentale par [méthode]."]
  fix: "Ajoutez un contrôle de l'âge réglé sur le seuil de chaque pays et, en dessous, une étape d'accord parental vérifié."
  evidence: ["Âge limite appliqué dans chaque pays", "Traces du consentement parental et de sa vérification"]
  onlyIf: "un service en ligne est proposé directement à des enfants sur la base du consentement"
"Art. 9":
  elements:
    - ["Catégories particulières repérées", "Nous repérons les catégories particulières de données, telles que les données de santé, biométriques, ethniques, religieuses ou syndicales, et leur appliquons une protection renforcée."]
    - ["Une condition pour les traiter", "Nous ne traitons des catégories particulières de données qu'avec un consentement explicite ou au titre d'une autre condition de l'Art. 9, dûment consignée."]
  fix: "Repérez où se trouvent les données sensibles, consignez l'exception qui couvre chaque usage et cessez tout usage qui n'en a pas."
  evidence: ["Exception consignée pour chaque usage de données sensibles", "Preuves de consentement explicite", "Restrictions d'accès aux données"]
  onlyIf: "des catégories particulières de données sont traitées"
"Art. 10":
  elements:
    - ["Fondement légal pour les données pénales", "Nous ne traitons des données sur les condamnations pénales et les infractions que si [texte de loi] l'autorise, avec les garanties qu'il impose."]
  fix: "Citez le texte qui permet chaque vérification du casier judiciaire, et cessez celles qu'aucun texte n'autorise."
  evidence: ["Disposition légale invoquée pour chaque vérification", "Règles d'accès aux résultats et de suppression"]
  onlyIf: "des données sur des condamnations pénales ou des infractions sont traitées"
"Art. 12":
  elements:
    - ["Réponse sous un mois", "Nous répondons aux demandes d'exercice des droits sous un mois, et motivons dans ce même délai toute prolongation, de deux mois supplémentaires au plus, ou tout refus."]
    - ["Gratuité", "Les demandes sont traitées gratuitement, sauf si elles sont manifestement infondées ou excessives."]
    - ["Vérification de l'identité", "En cas de doute sur l'auteur d'une demande, nous lui demandons les informations nécessaires pour vérifier son identité."]
    - ["Langage simple", "Nos communications aux personnes sont concises, transparentes, accessibles et rédigées dans un langage clair et simple."]
  fix: "Enregistrez chaque demande dès réception avec une échéance à un mois, et préparez des modèles pour les vérifications d'identité, les prolongations et les refus."
  evidence: ["Registre des demandes avec dates de réception et de réponse", "Courriers de prolongation et de refus"]
"Art. 13":
  elements:
    - ["Information lors de la collecte", "Lorsque nous collectons des données personnelles auprès des personnes, nous leur remettons une politique de confidentialité indiquant qui nous sommes, pourquoi nous utilisons ces données et sur quelle base."]
    - ["Destinataires, conservation et droits expliqués", "La politique indique aux personnes qui reçoit leurs données, combien de temps elles sont conservées, quels sont leurs droits et comment déposer une réclamation."]
  fix: "Confrontez la politique à chaque point de l'Art. 13 et ajoutez un lien vers elle dans chaque formulaire de collecte."
  evidence: ["Versions datées de la politique de confidentialité", "Captures d'écran ou formulaires montrant l'information à chaque point de collecte"]
"Art. 14":
  elements:
    - ["Source et catégories indiquées", "Lorsque nous obtenons des données personnelles d'autres sources, nous indiquons à la personne les catégories que nous détenons et leur origine."]
    - ["Information sous un mois", "Nous donnons ces informations dans le mois qui suit l'obtention des données, ou dès le premier contact ou la première communication s'ils interviennent plus tôt."]
  fix: "Listez les données que vous recevez de tiers et déclenchez, dans le mois suivant chaque réception, une information citant la source."
  evidence: ["Liste des sources indirectes de données", "Informations envoyées et datées", "Motifs de toute exemption invoquée"]
  onlyIf: "des données personnelles sont obtenues d'une autre source que la personne"
"Art. 15":
  elements:
    - ["Accès et copie sur demande", "Les personnes peuvent demander si nous traitons leurs données personnelles et en recevoir une copie, avec des informations sur les finalités, les destinataires, la conservation et la source."]
  fix: "Mettez par écrit les systèmes à interroger pour une demande d'accès, qui occulte les données de tiers et ce que la réponse doit contenir."
  evidence: ["Registre des demandes d'accès", "Exemple de réponse avec notes de recherche et d'occultation"]
"Art. 16":
  elements:
    - ["Rectification sur demande", "À la demande d'une personne, nous rectifions les données personnelles inexactes et complétons les données incomplètes dans les meilleurs délais."]
  fix: "Proposez un moyen de demander une rectification et appliquez chacune dans tous les systèmes qui contiennent la fiche."
  evidence: ["Registre des demandes de rectification", "Historique des modifications des fiches rectifiées"]
"Art. 17":
  elements:
    - ["Effacement sur demande", "Les personnes peuvent nous demander d'effacer leurs données personnelles, ce que nous faisons dans les meilleurs délais lorsqu'un motif légal s'applique."]
    - ["Motifs et exceptions", "Nous effaçons les données devenues inutiles ou dépourvues de base légale, sauf si nous devons les conserver au titre d'une obligation légale, d'une action en justice ou d'une autre exception."]
  fix: "Rédigez une liste de contrôle de l'effacement qui vérifie motifs et exceptions et couvre chaque système, sauvegarde et sous-traitant."
  evidence: ["Registre des effacements avec la décision et son motif", "Confirmations de suppression des systèmes et des sous-traitants"]
"Art. 18":
  elements:
    - ["Limitation sur demande", "Les personnes peuvent nous demander de limiter le traitement ; nous nous bornons alors à conserver les données et les prévenons avant de lever la limitation."]
  fix: "Ajoutez un marqueur qui empêche d'utiliser une fiche tout en la conservant, et prévenez la personne avant de le retirer."
  evidence: ["Registre des limitations et des avis précédant leur levée", "Marqueur système bloquant l'utilisation d'une fiche"]
"Art. 19":
  elements:
    - ["Modifications transmises aux destinataires", "Nous signalons à chaque destinataire toute rectification, tout effacement ou toute limitation, et indiquons ces destinataires à la personne qui le demande."]
  fix: "Suivez qui reçoit chaque jeu de données et ajoutez une étape pour prévenir ces destinataires lorsqu'une fiche est rectifiée, effacée ou soumise à limitation."
  evidence: ["Registre indiquant qui a reçu quelles données", "Avis envoyés aux destinataires"]
"Art. 20":
  elements:
    - ["Copie portable sur demande", "Sur demande, nous remettons aux personnes les données qu'elles ont fournies dans un format structuré et lisible par machine, ou les transmettons à un autre responsable du traitement si c'est faisable."]
  fix: "Créez un export des données fournies par l'utilisateur dans un format ouvert comme CSV ou JSON, avec un moyen sûr de le transmettre."
  evidence: ["Exemple de fichier d'export", "Registre des demandes de portabilité"]
"Art. 21":
  elements:
    - ["Oppositions respectées", "Les personnes peuvent s'opposer à un traitement fondé sur des intérêts légitimes ou une mission d'intérêt public, et nous y mettons fin sauf motifs impérieux qui prévalent."]
    - ["Arrêt de la prospection en cas d'opposition", "Lorsqu'une personne s'oppose à la prospection, nous cessons d'utiliser ses données à cette fin, y compris pour le profilage associé."]
  fix: "Insérez un moyen de désinscription dans chaque message de prospection, tenez une liste d'opposition et consignez la façon dont les autres oppositions sont appréciées."
  evidence: ["Liste d'opposition à la prospection", "Registre des oppositions avec les motifs de chaque décision"]
"Art. 22":
  elements:
    - ["Limites aux décisions automatisées", "Nous ne prenons de décisions entièrement automatisées aux effets importants que si un contrat l'exige, si la loi l'autorise ou si la personne y consent explicitement."]
    - ["Réexamen humain", "Les personnes peuvent obtenir une intervention humaine, faire valoir leur point de vue et contester une décision automatisée."]
  fix: "Listez les décisions prises sans intervention humaine et donnez à chacune un fondement légal et un examinateur habilité à l'infirmer."
  evidence: ["Inventaire des décisions automatisées avec l'exception invoquée", "Traces des réexamens humains"]
  onlyIf: "des décisions entièrement automatisées ayant des effets juridiques ou d'une importance comparable sont prises"
"Art. 24":
  elements:
    - ["Responsabilité de la conformité et de sa preuve", "[Organisation], en tant que responsable du traitement, répond du respect du droit de la protection des données et maintient des politiques et des mesures qui le démontrent."]
    - ["Revue des mesures", "La présente politique et nos mesures de protection des données sont revues tous les [période] et mises à jour lorsque le traitement ou le droit évolue."]
  fix: "Adoptez une politique de protection des données qui désigne un dirigeant responsable, énumère les mesures et fixe une date de revue."
  evidence: ["Politique de protection des données approuvée, avec l'historique de ses revues", "Rapports d'audit de conformité et actions de suivi"]
"Art. 25":
  elements:
    - ["Protection dès la conception", "La protection des données dès la conception s'applique à chaque nouveau système, produit et processus : des garanties telles que la minimisation et la pseudonymisation y sont intégrées d'emblée."]
    - ["Réglages par défaut protecteurs", "Par défaut, nos systèmes ne collectent, ne conservent et n'exposent que les données personnelles nécessaires à chaque finalité."]
  fix: "Ajoutez un contrôle de la protection des données à l'approbation des projets et réglez chaque produit par défaut sur le minimum de collecte, de conservation et de visibilité."
  evidence: ["Exigences de protection des données et validation dans les dossiers de projet", "Relevé des réglages par défaut de chaque produit"]
"Art. 26":
  elements:
    - ["Répartition convenue des obligations", "Lorsque nous décidons des finalités et des moyens avec une autre organisation, un accord de responsabilité conjointe précise qui informe les personnes et qui répond à leurs demandes."]
    - ["Grandes lignes accessibles aux personnes", "Les personnes peuvent consulter l'essentiel de chaque accord de responsabilité conjointe sur [emplacement]."]
  fix: "Listez les traitements que vous décidez avec des partenaires, signez pour chacun une répartition des obligations et résumez-la dans la politique de confidentialité."
  evidence: ["Accord signé avec sa répartition des obligations", "Résumé publié de l'accord"]
  onlyIf: "les finalités et les moyens sont décidés conjointement avec un autre responsable du traitement"
"Art. 27":
  elements:
    - ["Représentant désigné par écrit", "Nous avons désigné par écrit [nom, adresse, État membre] comme notre représentant dans l'UE, que les autorités et les personnes peuvent contacter."]
  fix: "Si vous ciblez l'UE depuis l'extérieur, signez un mandat avec un représentant établi dans un pays où se trouvent vos utilisateurs et publiez son adresse."
  evidence: ["Mandat signé du représentant", "Politique de confidentialité nommant le représentant"]
  onlyIf: "l'organisation n'a pas d'établissement dans l'UE mais cible ou suit des personnes dans l'UE"
"Art. 28":
  elements:
    - ["Contrat écrit avec chaque sous-traitant", "Tout fournisseur qui traite des données personnelles pour notre compte signe un contrat de sous-traitance qui le soumet à nos instructions documentées."]
    - ["Garanties suffisantes", "Nous ne recourons qu'à des sous-traitants offrant des garanties suffisantes de sécurité et de conformité, et les vérifions avant de les retenir."]
    - ["Maîtrise des sous-traitants ultérieurs", "Un sous-traitant ne peut recourir à un sous-traitant ultérieur que sur autorisation écrite préalable et aux mêmes conditions de protection des données."]
  fix: "Listez chaque fournisseur qui traite des données personnelles pour vous, vérifiez ses garanties et signez un contrat reprenant toutes les clauses de l'Art. 28(3)."
  evidence: ["Contrats de sous-traitance signés", "Dossiers de vérification préalable des sous-traitants", "Liste des sous-traitants ultérieurs autorisés"]
"Art. 29":
  elements:
    - ["Personnel et sous-traitants agissant sur instruction", "Les salariés, prestataires et sous-traitants ne peuvent consulter et utiliser les données personnelles que sur instruction et pour leurs missions autorisées."]
  fix: "Remettez à toute personne ayant accès aux données personnelles des instructions écrites sur ce qu'elle peut en faire, et consignez sa prise de connaissance."
  evidence: ["Instructions écrites de traitement destinées au personnel", "Attestations de prise de connaissance signées par le personnel"]
"Art. 30":
  elements:
    - ["Registre tenu", "[Rôle] tient un registre écrit des activités de traitement, le maintient à jour et le remet à l'autorité de contrôle sur demande."]
    - ["Contenu du registre", "Pour chaque activité, le registre indique les finalités, les catégories de personnes, de données et de destinataires, les transferts, les durées de conservation et les mesures de sécurité."]
  fix: "Constituez un registre avec une ligne par activité et tous les champs de l'Art. 30, et attribuez un responsable à chaque ligne."
  evidence: ["Registre des activités de traitement à jour", "Revues datées par le responsable de chaque activité"]
"Art. 31":
  elements:
    - ["Coopération sur demande", "Nous coopérons avec l'autorité de contrôle lorsqu'elle le demande, et [rôle] répond à ses questions."]
  fix: "Désignez qui répond à l'autorité, et enregistrez chaque demande avec son échéance et la réponse."
  evidence: ["Registre des demandes de l'autorité et des réponses", "Interlocuteur désigné pour l'autorité"]
"Art. 32":
  elements:
    - ["Mesures proportionnées au risque", "Nous protégeons les données personnelles contre la perte et l'accès non autorisé par des mesures techniques et organisationnelles adaptées au risque."]
    - ["Chiffrement ou pseudonymisation", "Les données personnelles sont chiffrées en transit et au repos, et pseudonymisées lorsque la finalité le permet."]
    - ["Rétablissement après incident", "Les données personnelles sont sauvegardées afin que l'accès puisse être rétabli sous [délai] après un incident."]
    - ["Tests réguliers", "Nous testons et évaluons l'efficacité de nos mesures de sécurité tous les [période]."]
  fix: "Évaluez pour chaque système le risque pour les personnes, consignez les mesures retenues et planifiez des tests de restauration et de sécurité."
  evidence: ["Appréciation des risques justifiant les mesures retenues", "Paramètres de chiffrement et d'accès", "Rapports des tests de restauration et de sécurité"]
"Art. 33":
  elements:
    - ["Notification à l'autorité sous 72 heures", "[Rôle] notifie les violations de données personnelles à l'autorité de contrôle dans les 72 heures suivant leur découverte, sauf si un risque pour les personnes est improbable."]
    - ["Contenu de la notification", "La notification indique la nature de la violation, les personnes et enregistrements touchés, un point de contact, les conséquences probables et les mesures prises."]
    - ["Registre de toutes les violations", "Nous consignons chaque violation de données personnelles, ses effets et les mesures correctives dans un registre des violations, qu'elle soit notifiée ou non."]
  fix: "Désignez qui décide si une violation doit être notifiée, lancez le décompte des 72 heures dès sa découverte et tenez prêt un modèle de notification."
  evidence: ["Registre des violations avec l'heure de la découverte et celle de la notification", "Copies des notifications envoyées à l'autorité", "Motifs de chaque décision de ne pas notifier"]
"Art. 34":
  elements:
    - ["Information des personnes en cas de risque élevé", "Lorsqu'une violation est de nature à exposer les personnes à un risque élevé, nous les en informons dans les meilleurs délais."]
    - ["Contenu du message", "Le message explique en langage simple ce qui s'est passé, les conséquences probables, ce que nous faisons et qui contacter."]
  fix: "Définissez ce qui constitue un risque élevé, et tenez prêts un courrier en langage simple et un moyen de l'envoyer."
  evidence: ["Cotation du risque de chaque violation", "Copies datées des messages envoyés"]
"Art. 35":
  elements:
    - ["Analyse avant tout traitement à risque élevé", "Nous réalisons une analyse d'impact relative à la protection des données avant tout traitement de nature à exposer les personnes à un risque élevé."]
    - ["Description, nécessité et proportionnalité", "L'analyse décrit le traitement et ses finalités et évalue s'il est nécessaire et proportionné."]
    - ["Risques et mesures", "L'analyse cote les risques pour les personnes et consigne les mesures qui les réduisent."]
    - ["Avis et réexamen", "Le délégué à la protection des données donne son avis sur chaque analyse, qui est réexaminée lorsque le risque évolue."]
  fix: "Vérifiez si chaque nouveau projet présente un risque élevé et bloquez son lancement tant que l'AIPD n'est pas validée."
  evidence: ["Décisions de préqualification des nouveaux projets", "AIPD réalisées, avec l'avis du délégué et leur validation"]
"Art. 36":
  elements:
    - ["Consultation en cas de risque élevé non atténué", "Si une analyse d'impact révèle un risque élevé que nous ne pouvons pas réduire, nous consultons l'autorité de contrôle avant de commencer le traitement."]
  fix: "Ajoutez à l'AIPD une étape qui suspend le projet et le soumet à l'autorité lorsque le risque résiduel est élevé."
  evidence: ["Décision sur le risque résiduel dans chaque AIPD", "Demande de consultation et avis de l'autorité"]
  onlyIf: "une analyse d'impact laisse subsister un risque élevé non atténué"
"Art. 37":
  elements:
    - ["Délégué désigné", "Nous avons désigné [nom ou rôle] comme délégué à la protection des données en raison de son expertise, ou consigné pourquoi aucun délégué n'est requis."]
    - ["Coordonnées publiées", "Le délégué à la protection des données est joignable à [contact] ; ces coordonnées sont publiées et communiquées à l'autorité de contrôle."]
  fix: "Confrontez vos activités aux trois cas de désignation obligatoire, consignez le résultat et, si l'un d'eux s'applique, désignez un DPO et informez-en l'autorité."
  evidence: ["Lettre de désignation, ou analyse expliquant pourquoi aucun DPO n'est requis", "Communication des coordonnées du DPO à l'autorité"]
  onlyIf: "l'organisation est un organisme public, son activité de base consiste en un suivi à grande échelle ou en un usage à grande échelle de données sensibles ou pénales, ou un autre texte impose un délégué"
"Art. 38":
  elements:
    - ["Indépendance et rattachement", "Le délégué à la protection des données agit en toute indépendance, n'exerce aucune fonction incompatible et rend compte directement au plus haut niveau de la direction."]
    - ["Association et ressources", "Le délégué à la protection des données est associé en amont à toute question touchant aux données personnelles et dispose des ressources, des accès et de la formation nécessaires."]
  fix: "Donnez au DPO une lettre de mission prévoyant un accès direct au conseil d'administration et un budget, et excluant tout rôle qui décide de l'usage des données."
  evidence: ["Organigramme montrant le rattachement du DPO", "Vérification de l'absence de conflit d'intérêts", "Budget et relevé de formation du DPO"]
  onlyIf: "l'organisation a un délégué à la protection des données ou doit en désigner un"
"Art. 39":
  elements:
    - ["Conseil et contrôle", "Le délégué à la protection des données conseille le personnel, contrôle la conformité, formation et audits compris, et donne son avis sur les analyses d'impact."]
    - ["Point de contact de l'autorité", "Le délégué à la protection des données coopère avec l'autorité de contrôle, dont il est le point de contact."]
  fix: "Inscrivez les cinq missions dans la fiche de poste du DPO et convenez d'un plan de contrôle annuel hiérarchisé selon les risques."
  evidence: ["Fiche de poste du DPO", "Plan de contrôle du DPO et rapports à la direction"]
  onlyIf: "l'organisation a un délégué à la protection des données ou doit en désigner un"
"Art. 44":
  elements:
    - ["Transferts soumis à un mécanisme valide", "Nous ne transférons des données personnelles hors de l'EEE, transferts ultérieurs compris, que sur la base d'une décision d'adéquation, de garanties appropriées ou d'une dérogation."]
  fix: "Cartographiez chaque flux sortant de l'EEE, accès à distance et sous-traitants ultérieurs compris, et consignez le mécanisme de chacun."
  evidence: ["Cartographie des transferts avec le pays et le mécanisme de chacun", "Clauses contractuelles sur les transferts ultérieurs"]
  onlyIf: "des données personnelles sont transférées hors de l'EEE ou à une organisation internationale"
"Art. 45":
  elements:
    - ["Adéquation vérifiée", "Avant un transfert, nous vérifions si une décision d'adéquation en vigueur couvre la destination et le destinataire."]
  fix: "Vérifiez chaque destination sur la liste de la Commission, notez les éventuelles limites de portée et tenez prêt un mécanisme de repli."
  evidence: ["Décision d'adéquation citée pour chaque destination", "Vérification datée qu'elle s'applique toujours au destinataire"]
  onlyIf: "des transferts reposent sur une décision d'adéquation"
"Art. 46":
  elements:
    - ["Garanties en place", "En l'absence de décision d'adéquation, les transferts sont encadrés par des clauses contractuelles types ou une autre garantie appropriée."]
  fix: "Signez les clauses types de la Commission avec chaque destinataire d'un pays non adéquat et évaluez si le droit local en compromet l'effet."
  evidence: ["Clauses contractuelles types signées, avec annexes complétées", "Analyses d'impact des transferts"]
  onlyIf: "des données personnelles sont transférées vers une destination sans décision d'adéquation"
"Art. 47":
  elements:
    - ["Règles approuvées pour les transferts intragroupe", "Les transferts au sein de notre groupe suivent des règles d'entreprise contraignantes, approuvées par [autorité], qui lient chaque entité et confèrent aux personnes des droits opposables."]
  fix: "Si vous vous appuyez sur des règles de groupe, confrontez-les à chaque point de l'Art. 47(2) et obtenez leur approbation avant tout transfert."
  evidence: ["Décision d'approbation et liste des entités liées", "Dossiers d'audit et de formation prévus par les règles"]
  onlyIf: "des transferts intragroupe reposent sur des règles d'entreprise contraignantes"
"Art. 48":
  elements:
    - ["Demandes étrangères vérifiées", "Les demandes de données personnelles émanant de juridictions ou d'autorités étrangères sont transmises à [rôle] et ne sont satisfaites qu'en vertu d'un accord international ou d'un autre fondement de transfert valide."]
  fix: "Transmettez toute injonction étrangère au service juridique, et ne communiquez rien tant qu'un traité ou un autre fondement de transfert n'est pas confirmé."
  evidence: ["Registre des demandes étrangères avec leur analyse juridique", "Procédure pour les demandes des autorités publiques"]
  onlyIf: "une juridiction ou une autorité hors de l'EEE peut exiger des données personnelles de l'organisation"
"Art. 49":
  elements:
    - ["Dérogations exceptionnelles et consignées", "Sans adéquation ni garanties, nous ne transférons des données qu'au titre d'une dérogation consignée, telle que le consentement explicite et éclairé, la nécessité contractuelle ou une action en justice."]
  fix: "Consignez la dérogation de chaque transfert exceptionnel, et faites passer les flux réguliers sous clauses types."
  evidence: ["Dérogation consignée pour chaque transfert", "Texte de consentement expliquant les risques"]
  onlyIf: "un transfert n'est couvert ni par une décision d'adéquation ni par des garanties appropriées"
"Art. 89":
  elements:
    - ["Garanties pour la recherche", "Les données personnelles utilisées pour la recherche, les statistiques ou l'archivage sont réduites au minimum, et anonymisées ou pseudonymisées dès que la finalité le permet."]
  fix: "Exigez que chaque étude ou fonds d'archives justifie le recours à des données identifiantes et conserve à part les clés de réidentification."
  evidence: ["Plan de gestion des données de chaque étude", "Note expliquant pourquoi des données anonymes ne suffiraient pas"]
  onlyIf: "des données personnelles sont utilisées pour l'archivage dans l'intérêt public, la recherche ou les statistiques"
