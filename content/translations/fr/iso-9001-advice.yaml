"4.1":
  elements:
    - ["Enjeux internes et externes identifiés et revus", "Nous identifions les enjeux internes et externes qui influent sur notre stratégie et notre système de management de la qualité et les revoyons [fréquence]."]
    - ["Changement climatique pris en compte", "Nous avons examiné si le changement climatique concerne le SMQ et avons conclu que [conclusion]."]
  fix: "Listez les facteurs commerciaux, juridiques et internes qui influent sur la qualité, ajoutez une conclusion sur le changement climatique et fixez une date de revue."
  evidence: ["Plan d'affaires ou analyse du contexte", "Comptes rendus de revue sur l'évolution des enjeux"]
"4.2":
  elements:
    - ["Parties intéressées identifiées", "Les parties intéressées de notre SMQ sont [clients, régulateurs, fournisseurs, salariés et propriétaires]."]
    - ["Leurs exigences déterminées et revues", "Nous consignons les besoins et attentes de chaque partie intéressée et les revoyons [fréquence]."]
  fix: "Recensez dans un tableau qui peut influer sur la qualité de vos produits ou services, ce que chacun exige et comment vous en assurez le suivi."
  evidence: ["Tableau des parties et de leurs exigences", "Preuve de sa dernière revue"]
"4.3":
  elements:
    - ["Domaine d'application énoncé, avec produits et services", "Notre système de management de la qualité couvre [produits et services] sur [sites]."]
    - ["Applicabilité des exigences justifiée", "Toutes les exigences de la norme s'appliquent, sauf [article], non applicable parce que [motif]."]
  fix: "Indiquez les sites, produits et services couverts, avec un motif pour chaque article non applicable."
  evidence: ["Énoncé du domaine d'application approuvé", "Justification de chaque exigence non applicable"]
"4.4":
  elements:
    - ["Processus et interactions définis", "Nous avons défini nos processus, avec leurs éléments d'entrée et de sortie, leur enchaînement et leurs interactions, dans [cartographie des processus]."]
    - ["Pilotes et indicateurs de processus", "Chaque processus a un pilote et des indicateurs de performance qui montrent s'il est efficace."]
  fix: "Schématisez le flux de travail, de la demande à la livraison, et donnez à chaque processus un pilote et un indicateur."
  evidence: ["Cartographie des processus", "Indicateurs de chaque processus"]
"5.1.1":
  elements:
    - ["Direction responsable", "La direction répond de l'efficacité du SMQ et l'intègre à nos processus métier."]
    - ["Ressources et soutien apportés", "La direction fournit les ressources dont le SMQ a besoin et encourage le personnel à y contribuer."]
  fix: "Demandez au directeur général de présider les revues, d'approuver les objectifs qualité et de consigner les décisions sur les ressources."
  evidence: ["Comptes rendus de réunions de direction sur la qualité", "Budget qualité approuvé"]
"5.1.2":
  elements:
    - ["Priorité aux exigences et à la satisfaction des clients", "La direction veille à ce que les exigences des clients et les exigences légales et réglementaires soient comprises et respectées, afin d'accroître la satisfaction des clients."]
  fix: "Inscrivez la performance de livraison, les réclamations et les risques clients à l'ordre du jour de la direction."
  evidence: ["Indicateurs clients revus par la direction", "Décisions prises sur les questions clients"]
"5.2.1":
  elements:
    - ["Engagement à respecter les exigences", "Notre politique qualité nous engage à satisfaire aux exigences des clients, aux exigences légales et aux autres exigences applicables."]
    - ["Engagement d'amélioration continue", "Nous nous engageons à améliorer en continu notre système de management de la qualité."]
    - ["Cadre pour les objectifs", "La présente politique sert de cadre pour fixer et revoir nos objectifs qualité."]
  fix: "Rédigez une politique d'une page liée à votre stratégie, avec les deux engagements et un lien vers les objectifs."
  evidence: ["Politique qualité approuvée", "Objectifs qui s'y rattachent"]
"5.2.2":
  elements:
    - ["Politique communiquée en interne", "La politique qualité est communiquée à tous les salariés, qui la comprennent et l'appliquent."]
    - ["Politique disponible en externe", "Les parties intéressées peuvent obtenir la politique sur [notre site web ou demande]."]
  fix: "Expliquez la politique lors de l'intégration et indiquez comment les tiers peuvent en obtenir une copie."
  evidence: ["Supports d'intégration", "Exemplaire publié de la politique"]
"5.3":
  elements:
    - ["Responsabilités et autorités attribuées", "Les responsabilités et autorités en matière de qualité sont attribuées et communiquées au moyen de [fiches de poste et organigramme]."]
    - ["Compte rendu sur le SMQ attribué", "[Rôle] veille à la conformité du SMQ à la norme et rend compte de ses performances à la direction."]
  fix: "Désignez un responsable pour chacune des cinq missions du SMQ et faites-les connaître au personnel."
  evidence: ["Matrice des responsabilités", "Fiches de poste"]
"6.1":
  elements:
    - ["Risques et opportunités identifiés", "Nous identifions les risques et opportunités qui influent sur la conformité des produits et la satisfaction des clients."]
    - ["Actions planifiées et évaluées", "Chaque risque important fait l'objet d'une action proportionnée confiée à un responsable, et nous en évaluons l'efficacité."]
  fix: "Listez les principaux risques et opportunités de chaque processus, avec une action, un responsable et une vérification ultérieure."
  evidence: ["Risques et opportunités par processus", "Revue de l'efficacité des actions"]
"6.2":
  elements:
    - ["Objectifs mesurables fixés", "Nous fixons des objectifs qualité mesurables, tels que [cible de livraison à l'heure], et les suivons [fréquence]."]
    - ["Plans avec responsables et dates", "Chaque objectif a un plan d'action précisant les ressources, un responsable, une échéance et une méthode d'évaluation."]
  fix: "Donnez à chaque objectif un chiffre, une date, un responsable et les actions qui permettront de l'atteindre."
  evidence: ["Objectifs avec cibles et responsables", "Rapports d'avancement"]
"6.3":
  elements:
    - ["Modifications du système planifiées", "Les modifications du SMQ sont planifiées en tenant compte de leur but, de leurs conséquences, des ressources et des responsabilités."]
  fix: "Utilisez un court plan de changement pour les réorganisations, les déménagements et les nouveaux systèmes de gestion."
  evidence: ["Plan d'une réorganisation ou d'une migration récente", "Approbation de ce plan"]
"7.1.1":
  elements:
    - ["Ressources déterminées et fournies", "Nous déterminons et fournissons les ressources dont le SMQ a besoin, compte tenu de nos capacités internes et de ce que nous obtenons à l'extérieur."]
  fix: "Revoyez les besoins en ressources lors de l'élaboration du budget et notez ce qui sera acheté à l'extérieur."
  evidence: ["Budget", "Décisions de capacité ou arbitrages entre faire et acheter"]
"7.1.2":
  elements:
    - ["Effectifs suffisants", "Nous déterminons et affectons le personnel nécessaire pour faire fonctionner et maîtriser nos processus."]
  fix: "Comparez les effectifs à la charge de travail de chaque processus et prévoyez des suppléances pour les postes clés."
  evidence: ["Plan des effectifs", "Suppléances pour les équipes postées et les congés"]
"7.1.3":
  elements:
    - ["Infrastructure fournie et entretenue", "Nous fournissons les bâtiments, équipements et moyens informatiques nécessaires à nos processus et les entretenons selon [calendrier de maintenance]."]
  fix: "Listez les équipements et systèmes qui influent sur la qualité et planifiez leur entretien."
  evidence: ["Liste des équipements", "Relevés de maintenance et de pannes"]
"7.1.4":
  elements:
    - ["Conditions de travail adaptées", "Nous maintenons un environnement de travail adapté, en maîtrisant [température, propreté et éclairage] là où la qualité en dépend."]
  fix: "Fixez des limites pour les conditions qui influent sur votre production et contrôlez-les."
  evidence: ["Relevés de température ou de propreté", "Inspections des lieux de travail"]
"7.1.5":
  elements:
    - ["Équipements étalonnés ou vérifiés", "Les équipements de mesure sont étalonnés ou vérifiés tous les [intervalle] à l'aide d'étalons raccordés aux étalons nationaux ou internationaux."]
    - ["État indiqué et enregistrements conservés", "Chaque instrument porte une étiquette indiquant son état d'étalonnage, et les enregistrements d'étalonnage sont conservés."]
    - ["Résultats antérieurs réévalués", "Si un équipement se révèle hors tolérance, nous évaluons la validité des résultats antérieurs et agissons sur les produits concernés."]
  fix: "Enregistrez chaque instrument servant à l'acceptation, avec sa périodicité et son état, et définissez la conduite à tenir en cas de défaillance."
  evidence: ["Registre et certificats d'étalonnage", "Évaluations des cas hors tolérance"]
  onlyIf: "vous utilisez des ressources de surveillance ou de mesure pour vérifier des produits ou services"
"7.1.6":
  elements:
    - ["Connaissances capitalisées et partagées", "Nous capitalisons les connaissances organisationnelles nécessaires à nos processus, retours d'expérience compris, et les mettons à disposition par [méthode]."]
  fix: "Repérez les savoir-faire détenus par une seule personne et capitalisez-les par des instructions ou du tutorat."
  evidence: ["Journal des retours d'expérience", "Plans de passation ou de succession"]
"7.2":
  elements:
    - ["Compétences définies", "Nous définissons la formation initiale, la formation professionnelle et l'expérience requises pour chaque poste ayant un effet sur la qualité."]
    - ["Écarts comblés et efficacité vérifiée", "Nous dispensons des formations pour combler les écarts et en évaluons l'efficacité."]
    - ["Enregistrements conservés", "Les justificatifs de formation et de compétence sont conservés pour chaque personne."]
  fix: "Fixez les compétences de chaque poste, évaluez les personnes au regard de celles-ci et consignez le résultat de chaque formation."
  evidence: ["Matrice des compétences", "Dossiers de formation avec vérification de l'efficacité"]
"7.3":
  elements:
    - ["Personnel sensibilisé", "Tout le personnel est sensibilisé à la politique qualité, aux objectifs qui le concernent, à sa contribution et aux conséquences d'un non-respect des exigences."]
  fix: "Présentez à chaque équipe ses objectifs et ce que ses erreurs coûtent aux clients."
  evidence: ["Contenu du parcours d'intégration", "Notes des réunions d'équipe"]
"7.4":
  elements:
    - ["Communication organisée", "Nous définissons quelles informations sur la qualité sont communiquées en interne et en externe, quand, à qui, comment et par qui."]
  fix: "Recensez dans un tableau vos messages qualité réguliers avec destinataires, moment, canal et émetteur."
  evidence: ["Matrice de communication", "Notes de réunion ou bulletins"]
"7.5.1":
  elements:
    - ["Documentation définie", "La documentation de notre SMQ comprend [politique, procédures, instructions de travail et enregistrements], que la norme exige ou que nous jugeons nécessaires."]
  fix: "Listez les documents et enregistrements obligatoires, et n'ajoutez que ceux dont vos processus ont besoin."
  evidence: ["Liste de référence des documents", "Liste des enregistrements requis"]
"7.5.2":
  elements:
    - ["Documents identifiés", "Chaque document porte un titre, un numéro de référence, une date et un indice de révision."]
    - ["Revus et approuvés", "Les documents sont revus et approuvés par [rôle] avant diffusion."]
  fix: "Utilisez un modèle unique et désignez qui approuve chaque type de document."
  evidence: ["Historique d'approbation d'un échantillon de procédures", "Modèle de document"]
"7.5.3":
  elements:
    - ["Versions et accès maîtrisés", "Seules les versions en vigueur sont disponibles sur le lieu d'utilisation, et les documents périmés sont retirés."]
    - ["Enregistrements stockés et conservés", "Les enregistrements sont stockés en sécurité, maintenus lisibles pendant [durée], puis éliminés."]
    - ["Documents externes maîtrisés", "Les documents d'origine externe, tels que les normes et les plans des clients, sont identifiés et maîtrisés."]
  fix: "Gardez un seul exemplaire de référence de chaque document, retirez les anciennes versions et fixez une durée de conservation pour chaque enregistrement."
  evidence: ["Historique des révisions", "Référentiel des durées de conservation"]
"8.1":
  elements:
    - ["Activités planifiées selon des critères", "Nous planifions chaque produit ou service, avec ses exigences, critères d'acceptation, ressources et enregistrements, dans [plan qualité]."]
  fix: "Définissez les étapes, contrôles, critères d'acceptation et enregistrements de chaque famille de produits ou services."
  evidence: ["Plans qualité ou plans de surveillance", "Dossiers de fabrication ou d'intervention"]
"8.2.1":
  elements:
    - ["Demandes et commandes traitées", "Nous informons les clients sur nos produits et traitons les demandes, commandes et avenants par [canaux]."]
    - ["Retours et réclamations recueillis", "Les retours et réclamations des clients sont enregistrés et reçoivent une réponse de [rôle]."]
  fix: "Désignez le canal et le responsable pour les demandes, les modifications de commande et les réclamations."
  evidence: ["Correspondance sur les demandes et commandes", "Registre des réclamations"]
"8.2.2":
  elements:
    - ["Exigences définies, y compris légales", "Nous définissons les exigences de chaque produit et service, y compris légales et réglementaires, et vérifions que nous pouvons tenir ce que nous annonçons."]
  fix: "Rédigez une spécification pour chaque offre, avec ses exigences légales, et confrontez-y les allégations commerciales."
  evidence: ["Spécifications des produits ou services", "Liste des réglementations applicables aux produits"]
"8.2.3":
  elements:
    - ["Commandes revues avant acceptation", "Avant d'accepter une commande, nous en revoyons les exigences, résolvons les écarts et confirmons que nous pouvons y répondre."]
    - ["Revue consignée", "Le résultat de la revue est consigné dans [confirmation de commande]."]
  fix: "Ajoutez une vérification tracée de la spécification, de la capacité et du délai avant l'acceptation de chaque commande."
  evidence: ["Devis et commandes revus", "Confirmations des commandes verbales"]
"8.2.4":
  elements:
    - ["Exigences modifiées transmises", "Lorsqu'une commande change, nous modifions les documents correspondants et informons le personnel concerné."]
  fix: "Faites passer toute modification de commande par une seule personne, qui met à jour le dossier et prévient l'équipe."
  evidence: ["Commandes modifiées", "Avis aux équipes de production ou de livraison"]
"8.3.1":
  elements:
    - ["Processus de conception établi", "Nous suivons un processus défini de conception et de développement pour les produits et services nouveaux ou modifiés."]
  fix: "Décrivez comment une idée devient une spécification prête à être réalisée."
  evidence: ["Procédure de conception", "Dossier d'un projet achevé"]
  onlyIf: "vous concevez ou développez des produits ou services"
"8.3.2":
  elements:
    - ["Étapes et responsabilités planifiées", "Chaque projet de conception a un plan précisant ses étapes, revues, responsabilités et ressources."]
  fix: "Ouvrez chaque projet par un plan des étapes, des contrôles et des responsables."
  evidence: ["Plans de conception", "Rôles attribués dans le projet"]
  onlyIf: "vous concevez ou développez des produits ou services"
"8.3.3":
  elements:
    - ["Éléments d'entrée consignés", "Les éléments d'entrée de la conception, dont les exigences fonctionnelles, de performance et légales, sont consignés et vérifiés pour repérer lacunes et contradictions."]
  fix: "Convenez, avant de commencer la conception, d'un cahier des charges écrit couvrant performances, réglementation, normes et conséquences d'une défaillance."
  evidence: ["Cahier des charges de conception", "Trace des contradictions résolues"]
  onlyIf: "vous concevez ou développez des produits ou services"
"8.3.4":
  elements:
    - ["Conception revue", "Des revues de conception ont lieu aux étapes prévues, et les actions qui en découlent sont consignées."]
    - ["Conception vérifiée et validée", "Nous vérifions que les éléments de sortie répondent aux éléments d'entrée et validons que le produit convient à l'usage prévu."]
  fix: "Consignez une revue, une vérification au regard des éléments d'entrée et un essai en conditions réelles avant de libérer chaque conception."
  evidence: ["Comptes rendus des revues de conception", "Rapports de tests et d'essais"]
  onlyIf: "vous concevez ou développez des produits ou services"
"8.3.5":
  elements:
    - ["Éléments de sortie documentés", "Les éléments de sortie de la conception, tels que plans et spécifications, répondent aux éléments d'entrée et précisent les critères d'acceptation et les caractéristiques essentielles."]
  fix: "Définissez le dossier que la conception remet à la production, tolérances et caractéristiques de sécurité comprises."
  evidence: ["Plans ou spécifications de service diffusés", "Critères d'acceptation"]
  onlyIf: "vous concevez ou développez des produits ou services"
"8.3.6":
  elements:
    - ["Modifications de conception revues et autorisées", "Les modifications de conception sont consignées, revues quant à leur impact et autorisées avant diffusion."]
  fix: "Exigez une fiche de modification signée, avec analyse d'impact, pour chaque révision d'une conception diffusée."
  evidence: ["Fiches de modification technique", "Revues d'impact"]
  onlyIf: "vous concevez ou développez des produits ou services"
"8.4.1":
  elements:
    - ["Fournisseurs sélectionnés sur critères", "Les fournisseurs sont évalués et sélectionnés selon [critères] avant tout recours, et le résultat est consigné."]
    - ["Performances suivies", "Nous suivons les performances des fournisseurs et les réévaluons [fréquence]."]
  fix: "Fixez des critères d'agrément selon l'importance du fournisseur et revoyez périodiquement ses performances."
  evidence: ["Évaluations des fournisseurs", "Chiffres de livraison et de défauts par fournisseur"]
"8.4.2":
  elements:
    - ["Fournitures vérifiées selon le risque", "Nous vérifions les produits achetés et les travaux externalisés par [contrôle à réception, certificats ou audits], selon leur impact."]
  fix: "Fixez le contrôle de chaque catégorie d'achat selon ce que coûterait un défaut."
  evidence: ["Enregistrements de réception", "Contrôles convenus pour les processus externalisés"]
"8.4.3":
  elements:
    - ["Exigences transmises aux fournisseurs", "Les bons de commande précisent la spécification et les exigences d'approbation et de compétence, et sont vérifiés avant émission."]
  fix: "Faites figurer sur chaque commande la spécification, l'indice de révision et les conditions d'acceptation, et vérifiez-la avant envoi."
  evidence: ["Échantillon de bons de commande", "Accords qualité avec les fournisseurs"]
"8.5.1":
  elements:
    - ["Travail réalisé dans des conditions maîtrisées", "La production et la prestation de service suivent [instructions de travail], qui définissent les activités et les résultats à atteindre."]
    - ["Contrôles en cours de réalisation et validation", "Nous contrôlons le travail à des étapes définies et validons les processus dont le résultat ne peut être vérifié a posteriori."]
  fix: "Donnez à chaque travail sa spécification et ses points de contrôle, et validez tout processus que vous ne pouvez pas contrôler après coup."
  evidence: ["Fiches suiveuses avec contrôles en cours de réalisation", "Dossiers de validation des procédés spéciaux"]
"8.5.2":
  elements:
    - ["Éléments de sortie et état identifiés", "Les matières et produits sont identifiés, avec leur état de contrôle, par [étiquettes ou numéros de lot] permettant la traçabilité lorsqu'elle est requise."]
  fix: "Étiquetez les travaux avec leur identité et leur état, et testez la traçabilité en remontant d'une expédition aux matières."
  evidence: ["En-cours étiquetés", "Exercice de traçabilité de la livraison jusqu'aux matières"]
"8.5.3":
  elements:
    - ["Biens préservés et pertes signalées", "Nous identifions et protégeons les biens des clients et des fournisseurs, et signalons et consignons toute perte ou tout dommage."]
  fix: "Enregistrez et marquez ce qui appartient à des tiers, et désignez qui signale les dommages."
  evidence: ["Registre des biens de tiers", "Signalements de dommages envoyés aux propriétaires"]
  onlyIf: "vous détenez ou utilisez des biens de clients ou de fournisseurs"
"8.5.4":
  elements:
    - ["Éléments de sortie préservés", "Les produits sont manutentionnés, emballés, stockés et transportés de façon à éviter tout dommage ou toute détérioration."]
  fix: "Fixez des règles de stockage, de durée de conservation et d'emballage pour les articles périssables ou fragiles."
  evidence: ["Contrôles d'entrepôt", "Instructions d'emballage"]
"8.5.5":
  elements:
    - ["Obligations après-vente remplies", "Nous assurons un suivi après livraison, dont [garantie et entretien], comme l'exigent la loi et les contrats."]
  fix: "Listez ce que vous devez aux clients après la livraison et qui s'en charge."
  evidence: ["Conditions de garantie et demandes en garantie", "Rapports d'intervention"]
"8.5.6":
  elements:
    - ["Modifications de processus revues et autorisées", "Les modifications de la production ou de la prestation de service sont revues, autorisées par [rôle] et consignées."]
  fix: "Exigez une approbation tracée avant tout changement de machine, de matière ou de méthode."
  evidence: ["Demandes de modification de processus", "Contrôles de première pièce après modification"]
"8.6":
  elements:
    - ["Contrôles achevés avant libération", "Les produits et services sont vérifiés au regard des critères d'acceptation avant leur libération au client."]
    - ["Libération autorisée et consignée", "Les enregistrements de libération indiquent les résultats et la personne qui l'a autorisée."]
  fix: "Subordonnez l'expédition à un contrôle final consigné et signé par une personne désignée."
  evidence: ["Enregistrements du contrôle final", "Approbations de libération anticipée"]
"8.7":
  elements:
    - ["Éléments défectueux identifiés et isolés", "Les produits non conformes sont identifiés et isolés pour éviter leur utilisation ou leur livraison par erreur."]
    - ["Traitement décidé et consigné", "[Rôle] décide de la reprise, du rebut ou de la dérogation, les articles repris sont contrôlés à nouveau et la décision est consignée."]
  fix: "Étiquetez et isolez les travaux défectueux, et notez qui a décidé de leur sort."
  evidence: ["Fiches de non-conformité", "Dérogations et enregistrements des nouveaux contrôles"]
"9.1.1":
  elements:
    - ["Indicateurs définis et consignés", "Nous suivons [indicateurs qualité] selon des méthodes définies, [fréquence], et conservons les résultats."]
  fix: "Choisissez quelques indicateurs, comme les défauts et les retards de livraison, et fixez comment et quand chacun est mesuré."
  evidence: ["Liste des indicateurs avec méthode et fréquence", "Résultats récents"]
"9.1.2":
  elements:
    - ["Perception des clients suivie", "Nous suivons la satisfaction des clients par [enquêtes, retours ou réunions] et en revoyons les résultats [fréquence]."]
  fix: "Choisissez deux sources d'avis clients et examinez régulièrement leur tendance."
  evidence: ["Résultats et tendances des retours clients", "Actions menées en conséquence"]
"9.1.3":
  elements:
    - ["Données analysées", "Nous analysons les données sur la conformité, les clients, les processus et les fournisseurs pour dégager les tendances et les améliorations nécessaires."]
  fix: "Transformez les chiffres recueillis en tendances, chacune avec une conclusion écrite."
  evidence: ["Graphiques de tendance", "Conclusions présentées en revue de direction"]
"9.2":
  elements:
    - ["Programme d'audit", "Des audits internes ont lieu à intervalles planifiés, selon un programme qui en fixe la fréquence, le périmètre et les critères."]
    - ["Auditeurs impartiaux", "Les auditeurs sont objectifs et impartiaux et n'auditent pas leur propre travail."]
    - ["Résultats communiqués et suivis d'effet", "Les résultats d'audit sont consignés et communiqués à la direction, et les écarts sont corrigés dans les meilleurs délais."]
  fix: "Planifiez l'audit de chaque processus selon son importance, désignez des auditeurs indépendants et suivez les constats jusqu'à leur clôture."
  evidence: ["Calendrier et rapports d'audit", "Constats clôturés"]
"9.3.1":
  elements:
    - ["Revue à intervalles planifiés", "La direction revoit le SMQ [fréquence] pour en juger la pertinence, l'adéquation et l'efficacité."]
  fix: "Inscrivez les dates de revue à l'agenda de la direction."
  evidence: ["Calendrier des revues", "Présence de la direction"]
"9.3.2":
  elements:
    - ["Données de performance couvertes", "La revue examine les retours des clients, les objectifs, les performances des processus, les non-conformités, les résultats d'audit et les performances des fournisseurs."]
    - ["Actions, évolutions, ressources et risques couverts", "La revue examine les actions précédentes, l'évolution des enjeux, l'adéquation des ressources et les actions face aux risques."]
  fix: "Utilisez un ordre du jour type qui reprend chaque élément d'entrée requis."
  evidence: ["Ordre du jour", "Dossier de données de la revue"]
"9.3.3":
  elements:
    - ["Décisions consignées", "Le compte rendu de revue consigne les décisions et actions sur l'amélioration, les modifications du SMQ et les ressources."]
  fix: "Consignez chaque décision avec un responsable et une date."
  evidence: ["Comptes rendus", "Journal des actions"]
"10.1":
  elements:
    - ["Améliorations choisies et réalisées", "Nous sélectionnons et concrétisons des pistes d'amélioration de nos produits, de nos services et de la satisfaction des clients."]
  fix: "Rassemblez les idées d'amélioration dans une seule liste et notez celles que vous retenez."
  evidence: ["Journal des améliorations", "Résultats avant et après"]
"10.2":
  elements:
    - ["Non-conformités corrigées et consignées", "Les non-conformités et réclamations sont consignées, circonscrites et corrigées."]
    - ["Cause racine éliminée", "Nous déterminons la cause racine et agissons pour éviter toute récurrence."]
    - ["Efficacité revue", "Nous vérifions l'efficacité de chaque action corrective avant de la clôturer."]
  fix: "Utilisez une fiche unique qui consigne les mesures conservatoires, la cause, l'action et une vérification ultérieure de l'efficacité."
  evidence: ["Journal des actions correctives", "Analyses des causes racines avec vérification de l'efficacité"]
"10.3":
  elements:
    - ["SMQ amélioré en continu", "Nous améliorons le SMQ en continu à partir des résultats d'analyse et des revues de direction."]
  fix: "Retenez au moins une amélioration du système à chaque revue de direction et suivez son résultat."
  evidence: ["Améliorations rattachées aux revues", "Tendances sur plusieurs années"]
