"CSRD-4":
  elements:
    - ["Assurance indépendante", "[Cabinet] a émis un avis d'assurance limitée sur le présent état."]
  fix: "Désignez un prestataire d'assurance avant la clôture et publiez son avis."
  evidence: ["Rapport d'assurance", "Lettre de mission"]
"BP-1":
  elements:
    - ["Périmètre de reporting", "Le présent état est consolidé sur la même base que nos états financiers et couvre [maillons de la chaîne de valeur]."]
  fix: "Ouvrez le rapport par son périmètre et rapprochez celui-ci des comptes."
  evidence: ["Liste des entités consolidées", "Note sur le périmètre"]
"BP-2":
  elements:
    - ["Estimations et retraitements", "Nous signalons les chiffres estimés et expliquons les changements de méthode et les données retraitées de l'exercice précédent."]
  fix: "Ajoutez une note sur les estimations, les changements de méthode et les retraitements."
  evidence: ["Notes d'estimation", "Registre des retraitements"]
"GOV-1":
  elements:
    - ["Composition du conseil", "Notre conseil compte [nombre] membres, dont [part] de femmes et [part] d'indépendants."]
    - ["Surveillance et expertise", "[Comité] supervise la durabilité et dispose d'une expertise en [thèmes]."]
  fix: "Publiez la composition du conseil et indiquez qui supervise la durabilité."
  evidence: ["Règlement intérieur du comité", "Matrice des compétences du conseil"]
"GOV-2":
  elements:
    - ["Information du conseil", "[Rôle] informe le conseil tous les [période] ; cette année, celui-ci a traité de [sujets]."]
  fix: "Listez les questions de durabilité dont le conseil a débattu, et à quelles dates."
  evidence: ["Ordres du jour du conseil", "Notes d'information"]
"GOV-3":
  elements:
    - ["Lien avec la rémunération", "[Part] de la rémunération variable des dirigeants dépend de [cibles de durabilité]."]
  fix: "Indiquez la part de la rémunération variable liée à la durabilité, ou qu'il n'y en a pas."
  evidence: ["Politique de rémunération", "Grilles d'attribution des primes"]
"GOV-4":
  elements:
    - ["Table de correspondance de la diligence raisonnable", "Ce tableau indique où est décrite chaque étape de notre diligence raisonnable."]
  fix: "Ajoutez un tableau reliant chaque étape de la diligence raisonnable à sa section."
  evidence: ["Tableau de correspondance de la diligence raisonnable"]
"GOV-5":
  elements:
    - ["Contrôles du reporting", "Les données de durabilité sont soumises à [contrôles], et les constats sont transmis au comité d'audit."]
  fix: "Attribuez à chaque indicateur un responsable et un réviseur et décrivez les contrôles."
  evidence: ["Matrice des contrôles des données publiées", "Visas de revue"]
"SBM-1":
  elements:
    - ["Activité et chaîne de valeur", "Nous fournissons [produits] à [marchés], et notre chaîne de valeur s'étend de [fournisseurs] à [clients]."]
  fix: "Décrivez le modèle d'affaires et schématisez la chaîne de valeur."
  evidence: ["Cartographie de la chaîne de valeur", "Note stratégique"]
"SBM-2":
  elements:
    - ["Dialogue avec les parties prenantes", "Nous dialoguons avec [groupes de parties prenantes] par [canaux] et donnons suite à leurs avis par [moyens]."]
  fix: "Présentez dans un tableau les parties prenantes, les canaux, les préoccupations et votre réponse."
  evidence: ["Cartographie des parties prenantes", "Comptes rendus des échanges"]
"SBM-3":
  elements:
    - ["Thèmes importants", "Nos incidences, risques et opportunités importants sont [liste], et ils influent sur notre stratégie par [effets]."]
  fix: "Listez chaque enjeu important avec sa localisation, son horizon temporel et son effet stratégique."
  evidence: ["Registre des incidences, risques et opportunités"]
"IRO-1":
  elements:
    - ["Méthode d'analyse", "Nous avons mené une analyse de double matérialité, en cotant la gravité, la probabilité et l'effet financier au regard de [seuils]."]
  fix: "Documentez les étapes, les cotations et les seuils de l'analyse."
  evidence: ["Classeur de cotation", "Comptes rendus des consultations"]
"IRO-2":
  elements:
    - ["Index du contenu", "L'index recense chaque information publiée et sa page."]
  fix: "Ajoutez un index des informations publiées et justifiez toute omission du climat."
  evidence: ["Index du contenu"]
"E1-1":
  elements:
    - ["Plan de transition", "Notre plan de transition, approuvé par le conseil, s'aligne sur une trajectoire de 1,5 °C grâce à [leviers] et à [investissements]."]
  fix: "Publiez le plan avec ses leviers et son financement, ou indiquez quand vous en aurez un."
  evidence: ["Plan de transition approuvé", "Plan d'investissement"]
"E1-2":
  elements:
    - ["Politique climatique", "Notre politique climatique couvre l'atténuation, l'adaptation, l'efficacité énergétique et les énergies renouvelables."]
  fix: "Résumez la politique climatique en indiquant son périmètre et son responsable."
  evidence: ["Politique climatique approuvée"]
"E1-3":
  elements:
    - ["Actions pour le climat", "Nous avons investi [montant] dans [actions], ce qui a réduit les émissions de [tonnes]."]
  fix: "Indiquez pour chaque action climatique les réductions obtenues et le coût."
  evidence: ["Liste des projets avec réductions et dépenses"]
"E1-4":
  elements:
    - ["Cibles de réduction", "Nous réduirons nos émissions des scopes [1, 2, 3] de [part] d'ici à 2030 par rapport à [année de référence]."]
  fix: "Présentez une cible brute pour 2030 avec son année de référence et ses scopes."
  evidence: ["Calcul de la cible", "Inventaire de l'année de référence"]
"E1-5":
  elements:
    - ["Données énergétiques", "Nous avons consommé [nombre] MWh d'énergie, dont [part] d'origine renouvelable."]
  fix: "Publiez la consommation d'énergie en MWh par source."
  evidence: ["Factures d'énergie", "Registre des consommations d'énergie"]
"E1-6":
  elements:
    - ["Scopes 1 et 2", "Nos émissions se sont élevées à [nombre] tCO2e pour le scope 1 et, pour le scope 2, à [nombre] selon la méthode fondée sur la localisation et à [nombre] selon celle fondée sur le marché."]
    - ["Scope 3", "Les émissions du scope 3 se sont élevées à [nombre] tCO2e pour [catégories]."]
    - ["Intensité", "Les émissions se sont élevées à [nombre] tCO2e par million de chiffre d'affaires net."]
  fix: "Établissez un inventaire des trois scopes, avec les deux méthodes pour le scope 2."
  evidence: ["Inventaire des gaz à effet de serre", "Facteurs d'émission utilisés"]
"E1-7":
  elements:
    - ["Crédits et absorptions", "Nous avons annulé [nombre] tonnes de crédits certifiés selon [norme]."]
  fix: "Présentez les crédits et les absorptions séparément des émissions brutes."
  evidence: ["Certificats d'annulation des crédits"]
  onlyIf: "l'entreprise a des projets d'absorption, achète des crédits carbone ou revendique le zéro émission nette ou la neutralité"
"E1-8":
  elements:
    - ["Prix du carbone", "Nous appliquons un prix interne de [montant] par tonne à [décisions]."]
  fix: "Indiquez le prix, son fondement et ses cas d'utilisation."
  evidence: ["Méthode de tarification"]
  onlyIf: "l'entreprise utilise un prix interne du carbone"
"E1-9":
  elements:
    - ["Exposition au risque climatique", "Des actifs d'une valeur de [montant] et [part] du chiffre d'affaires sont exposés à un risque physique ou de transition."]
  fix: "Estimez les actifs et le chiffre d'affaires exposés dans chaque scénario."
  evidence: ["Modèle de risque climatique", "Rapprochement avec les comptes"]
"E2-1":
  elements:
    - ["Politique contre la pollution", "Notre politique consiste à prévenir la pollution de l'air, de l'eau et des sols et à éliminer progressivement les substances nocives."]
  fix: "Nommez les polluants et substances que couvre la politique."
  evidence: ["Politique contre la pollution"]
  onlyIf: "la pollution est un thème important"
"E2-2":
  elements:
    - ["Actions contre la pollution", "Nous avons consacré [montant] à [mesures] pour réduire la pollution."]
  fix: "Listez les mesures contre la pollution avec leur coût."
  evidence: ["Dossiers des projets de réduction de la pollution"]
  onlyIf: "la pollution est un thème important"
"E2-3":
  elements:
    - ["Cibles de réduction de la pollution", "Nous réduirons [polluant] de [part] d'ici à [année]."]
  fix: "Donnez à chaque cible de réduction de la pollution une valeur de référence et une date."
  evidence: ["Tableau de suivi des cibles"]
  onlyIf: "la pollution est un thème important"
"E2-4":
  elements:
    - ["Quantités de polluants", "Nous avons rejeté [tonnes] de [polluant] dans l'air, l'eau et les sols."]
  fix: "Présentez dans un tableau les rejets par polluant et par milieu."
  evidence: ["Résultats de la surveillance", "Déclarations au registre"]
  onlyIf: "la pollution est un thème important"
"E2-5":
  elements:
    - ["Quantités de substances", "Nous avons utilisé [tonnes] de substances préoccupantes, dont [tonnes] de substances extrêmement préoccupantes."]
  fix: "Totalisez vos produits chimiques par classe de danger et signalez les SVHC."
  evidence: ["Inventaire des produits chimiques"]
  onlyIf: "la pollution est un thème important"
"E2-6":
  elements:
    - ["Coûts de la pollution", "Nous avons constitué des provisions de [montant] pour la dépollution et dépensé [montant] à la suite d'incidents."]
  fix: "Chiffrez les provisions pour dépollution et le coût des incidents."
  evidence: ["Calculs des provisions"]
  onlyIf: "la pollution est un thème important"
"E3-1":
  elements:
    - ["Politique de l'eau", "Notre politique de l'eau couvre l'approvisionnement, le traitement et l'utilisation dans les zones de stress hydrique."]
  fix: "Étendez la politique à chaque site soumis à un stress hydrique."
  evidence: ["Politique de l'eau"]
  onlyIf: "l'eau ou les ressources marines sont un thème important"
"E3-2":
  elements:
    - ["Actions pour l'eau", "Nous avons investi [montant] pour économiser et réutiliser l'eau sur [sites]."]
  fix: "Listez les projets liés à l'eau par site et par niveau de risque."
  evidence: ["Dossiers des projets liés à l'eau"]
  onlyIf: "l'eau ou les ressources marines sont un thème important"
"E3-3":
  elements:
    - ["Cibles relatives à l'eau", "Nous réduirons notre consommation d'eau de [part] d'ici à [année]."]
  fix: "Fixez une cible datée relative à l'eau pour les sites à risque élevé."
  evidence: ["Tableau de suivi des cibles relatives à l'eau"]
  onlyIf: "l'eau ou les ressources marines sont un thème important"
"E3-4":
  elements:
    - ["Données sur l'eau", "Nous avons consommé [nombre] m3 d'eau, dont [nombre] en zone de stress hydrique, et en avons réutilisé [nombre]."]
  fix: "Publiez les volumes d'eau et signalez les sites en stress hydrique."
  evidence: ["Relevés de compteurs", "Analyse du stress hydrique"]
  onlyIf: "l'eau ou les ressources marines sont un thème important"
"E3-5":
  elements:
    - ["Exposition liée à l'eau", "La raréfaction de l'eau pourrait nous coûter [montant] d'ici à [année]."]
  fix: "Estimez ce que pourraient coûter des pénuries d'eau."
  evidence: ["Chiffrage du risque lié à l'eau"]
  onlyIf: "l'eau ou les ressources marines sont un thème important"
"E4-1":
  elements:
    - ["Résilience aux risques liés à la nature", "Nous avons évalué la résilience de notre modèle d'affaires face à la perte de biodiversité sur [horizon]."]
  fix: "Évaluez en quoi l'activité dépend de la nature et publiez le résultat."
  evidence: ["Analyse de résilience liée à la nature"]
  onlyIf: "la biodiversité est un thème important"
"E4-2":
  elements:
    - ["Politique de biodiversité", "Notre politique de biodiversité couvre les sites sensibles, l'approvisionnement et la déforestation."]
  fix: "Traitez des sites sensibles et de l'approvisionnement dans la politique."
  evidence: ["Politique de biodiversité"]
  onlyIf: "la biodiversité est un thème important"
"E4-3":
  elements:
    - ["Actions pour la biodiversité", "Nous avons restauré [superficie] d'habitats pour un coût de [montant]."]
  fix: "Listez les projets en faveur de la nature et signalez les éventuelles compensations."
  evidence: ["Dossiers des projets de restauration"]
  onlyIf: "la biodiversité est un thème important"
"E4-4":
  elements:
    - ["Cibles de biodiversité", "Nous visons [résultat pour la nature] sur [sites] d'ici à [année]."]
  fix: "Donnez à chaque cible liée à la nature un lieu, une valeur de référence et une date."
  evidence: ["Tableau de suivi des cibles de biodiversité"]
  onlyIf: "la biodiversité est un thème important"
"E4-5":
  elements:
    - ["Sites et utilisation des terres", "[Nombre] sites couvrant [hectares] se trouvent dans des aires protégées ou à proximité."]
  fix: "Confrontez tous les sites aux cartes des aires protégées."
  evidence: ["Analyse des sites au regard des aires protégées"]
  onlyIf: "la biodiversité est un thème important"
"E4-6":
  elements:
    - ["Exposition liée à la nature", "La perte de [service écosystémique] pourrait nous coûter [montant]."]
  fix: "Estimez le coût de la perte des services écosystémiques essentiels."
  evidence: ["Chiffrage du risque lié à la nature"]
  onlyIf: "la biodiversité est un thème important"
"E5-1":
  elements:
    - ["Politique des ressources", "Notre politique privilégie les matières recyclées et renouvelables et prévient la production de déchets."]
  fix: "Indiquez comment vous réduirez l'usage de matières vierges."
  evidence: ["Politique d'utilisation des ressources"]
  onlyIf: "l'utilisation des ressources ou l'économie circulaire est un thème important"
"E5-2":
  elements:
    - ["Actions d'économie circulaire", "Nous menons [programmes] pour réemployer les produits et prévenir les déchets."]
  fix: "Listez les initiatives d'économie circulaire avec leurs résultats et leur coût."
  evidence: ["Dossiers des projets d'économie circulaire"]
  onlyIf: "l'utilisation des ressources ou l'économie circulaire est un thème important"
"E5-3":
  elements:
    - ["Cibles relatives aux ressources", "Nous recyclerons [part] de nos déchets d'ici à [année]."]
  fix: "Fixez des cibles datées pour les matières et les déchets."
  evidence: ["Tableau de suivi des cibles relatives aux déchets"]
  onlyIf: "l'utilisation des ressources ou l'économie circulaire est un thème important"
"E5-4":
  elements:
    - ["Matières utilisées", "Nous avons utilisé [tonnes] de matières, dont [part] de matières recyclées."]
  fix: "Convertissez les achats de matières en tonnes et indiquez la part recyclée."
  evidence: ["Données d'achat en poids"]
  onlyIf: "l'utilisation des ressources ou l'économie circulaire est un thème important"
"E5-5":
  elements:
    - ["Données sur les déchets", "Nous avons produit [tonnes] de déchets, dont [tonnes] de déchets dangereux, [part] de déchets recyclés et [part] de déchets mis en décharge."]
  fix: "Présentez les déchets dans un tableau par dangerosité et par filière de traitement."
  evidence: ["Bordereaux de suivi des déchets", "Données sur la recyclabilité des produits"]
  onlyIf: "l'utilisation des ressources ou l'économie circulaire est un thème important"
"E5-6":
  elements:
    - ["Exposition liée aux ressources", "La raréfaction de [matière] pourrait nous coûter [montant]."]
  fix: "Estimez le coût des pénuries de matières et de la réglementation sur les déchets."
  evidence: ["Chiffrage du risque lié aux ressources"]
  onlyIf: "l'utilisation des ressources ou l'économie circulaire est un thème important"
"S1-1":
  elements:
    - ["Politiques du personnel", "Nos politiques protègent les droits humains et la sécurité des salariés et interdisent la discrimination, le travail forcé et le travail des enfants."]
  fix: "Résumez les politiques et les normes internationales qu'elles suivent."
  evidence: ["Politiques de droits humains et d'égalité"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-2":
  elements:
    - ["Dialogue avec le personnel", "Nous consultons les salariés par [enquêtes et instances représentatives] tous les [période]."]
  fix: "Décrivez chaque canal de consultation et ce qu'il a fait changer."
  evidence: ["Résultats des enquêtes", "Procès-verbaux du comité d'entreprise"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-3":
  elements:
    - ["Canal de réclamation", "Les salariés peuvent faire part de leurs préoccupations par [canal] sans représailles, et nous suivons chacune jusqu'à réparation."]
  fix: "Décrivez le canal et comment vous savez que le personnel lui fait confiance."
  evidence: ["Procédure de réclamation", "Registre des cas"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-4":
  elements:
    - ["Actions pour le personnel", "Nous menons [programmes] pour améliorer les conditions de travail et en mesurons l'effet."]
  fix: "Rattachez chaque action pour le personnel à une incidence et à un résultat."
  evidence: ["Plan d'action pour le personnel"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-5":
  elements:
    - ["Cibles pour le personnel", "Nous visons [résultat pour le personnel] d'ici à [année]."]
  fix: "Donnez à chaque cible pour le personnel une valeur de référence et une date."
  evidence: ["Tableau de suivi des cibles sociales"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-6":
  elements:
    - ["Effectifs", "Nous employons [nombre] personnes, ventilées par sexe, pays et type de contrat."]
    - ["Rotation", "[Nombre] salariés ont quitté l'entreprise, soit un taux de rotation de [part]."]
  fix: "Publiez les tableaux d'effectifs et le taux de rotation."
  evidence: ["Extraction du SIRH"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-7":
  elements:
    - ["Non-salariés", "Notre personnel comprend [nombre] intérimaires et travailleurs indépendants."]
  fix: "Comptez les intérimaires et les indépendants."
  evidence: ["Registres des intervenants externes"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-8":
  elements:
    - ["Couverture conventionnelle", "[Part] des salariés sont couverts par des conventions collectives."]
  fix: "Calculez le taux de couverture pour chaque pays significatif."
  evidence: ["Couverture par pays"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-9":
  elements:
    - ["Sexe et âge", "Les femmes occupent [part] des postes de direction, et notre répartition par âge est la suivante : [répartition]."]
  fix: "Définissez les postes de direction et publiez les répartitions par sexe et par âge."
  evidence: ["Données sur la diversité"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-10":
  elements:
    - ["Salaires décents", "Tous les salariés perçoivent au moins le salaire décent de référence de leur pays."]
  fix: "Comparez le salaire le plus bas de chaque pays à sa valeur de référence."
  evidence: ["Comparaison aux salaires de référence"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-11":
  elements:
    - ["Protection des revenus", "Tous les salariés bénéficient d'une couverture publique ou d'entreprise pour la maladie, le chômage, les accidents, le congé parental et la retraite."]
  fix: "Vérifiez les cinq événements de la vie dans chaque pays."
  evidence: ["Prestations par pays"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-12":
  elements:
    - ["Part de salariés en situation de handicap", "[Part] de nos salariés sont en situation de handicap."]
  fix: "Recueillez ce chiffre là où la loi le permet."
  evidence: ["Données déclarées par les salariés"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-13":
  elements:
    - ["Formation et évaluations", "Les salariés ont suivi en moyenne [nombre] heures de formation et [part] ont eu un entretien d'évaluation."]
  fix: "Publiez les heures et les entretiens par sexe."
  evidence: ["Dossiers de formation", "Données des entretiens d'évaluation"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-14":
  elements:
    - ["Données sur les accidents", "Nous avons enregistré [nombre] décès et [nombre] accidents comptabilisables, soit un taux de [taux] par million d'heures."]
  fix: "Publiez les décès, les accidents, les taux et les jours perdus."
  evidence: ["Registre des accidents", "Heures travaillées"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-15":
  elements:
    - ["Congés familiaux", "[Part] des salariés ont droit à un congé familial et [part] en ont pris un."]
  fix: "Publiez par sexe la part des bénéficiaires et le taux de recours."
  evidence: ["Relevés des congés"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-16":
  elements:
    - ["Écart de rémunération entre femmes et hommes", "Notre écart de rémunération entre les femmes et les hommes est de [part]."]
    - ["Ratio de rémunération", "La personne la mieux payée gagne [nombre] fois la rémunération médiane."]
  fix: "Calculez les deux chiffres à partir des données de paie complètes."
  evidence: ["Analyse de la paie"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S1-17":
  elements:
    - ["Nombre d'incidents", "Nous avons enregistré [nombre] cas de discrimination et [nombre] incidents graves en matière de droits humains, avec des amendes de [montant]."]
  fix: "Publiez le nombre de cas et les amendes, même s'ils sont nuls."
  evidence: ["Registre des cas"]
  onlyIf: "le personnel de l'entreprise est un thème important"
"S2-1":
  elements:
    - ["Normes de travail des fournisseurs", "Notre code fournisseurs interdit le travail forcé, le travail des enfants et la traite des êtres humains."]
  fix: "Inscrivez les droits des travailleurs dans le code fournisseurs et décrivez-le."
  evidence: ["Code de conduite des fournisseurs"]
  onlyIf: "les travailleurs de la chaîne de valeur sont un thème important"
"S2-2":
  elements:
    - ["Dialogue avec les travailleurs des fournisseurs", "Nous recueillons l'avis des travailleurs de nos fournisseurs par [entretiens ou syndicats]."]
  fix: "Décrivez comment les travailleurs des fournisseurs sont entendus, ou indiquez qu'ils ne le sont pas."
  evidence: ["Comptes rendus d'entretien"]
  onlyIf: "les travailleurs de la chaîne de valeur sont un thème important"
"S2-3":
  elements:
    - ["Canal de réclamation de la chaîne d'approvisionnement", "Les travailleurs des fournisseurs peuvent signaler leurs préoccupations par [canal] et obtenir réparation."]
  fix: "Ouvrez un canal aux travailleurs des fournisseurs et faites-le connaître."
  evidence: ["Registre des réclamations chez les fournisseurs"]
  onlyIf: "les travailleurs de la chaîne de valeur sont un thème important"
"S2-4":
  elements:
    - ["Actions dans la chaîne d'approvisionnement", "Nous avons audité [nombre] fournisseurs sur les conditions de travail et sommes convenus d'actions correctives."]
  fix: "Publiez les audits, les constats et les corrections."
  evidence: ["Rapports d'audit des fournisseurs"]
  onlyIf: "les travailleurs de la chaîne de valeur sont un thème important"
"S2-5":
  elements:
    - ["Cibles pour la chaîne d'approvisionnement", "D'ici à [année], [part] des fournisseurs respecteront [norme de travail]."]
  fix: "Fixez un résultat daté pour les travailleurs des fournisseurs."
  evidence: ["Tableau de suivi des cibles fournisseurs"]
  onlyIf: "les travailleurs de la chaîne de valeur sont un thème important"
"S3-1":
  elements:
    - ["Politique envers les communautés", "Notre politique respecte les droits des communautés locales et des peuples autochtones."]
  fix: "Ajoutez à votre politique les droits des communautés et des peuples autochtones."
  evidence: ["Politique envers les communautés"]
  onlyIf: "les communautés touchées sont un thème important"
"S3-2":
  elements:
    - ["Consultation des communautés", "Nous consultons les communautés proches de [sites] avant et pendant les projets."]
  fix: "Décrivez quand et comment les riverains sont consultés."
  evidence: ["Comptes rendus des consultations"]
  onlyIf: "les communautés touchées sont un thème important"
"S3-3":
  elements:
    - ["Canal pour les communautés", "Les riverains peuvent déposer une réclamation par [canal], et nous suivons chaque cas jusqu'à réparation."]
  fix: "Dotez chaque site d'un canal de réclamation public."
  evidence: ["Registre des réclamations des communautés"]
  onlyIf: "les communautés touchées sont un thème important"
"S3-4":
  elements:
    - ["Actions pour les communautés", "Nous traitons [incidences] sur les communautés au moyen de [programmes] et en mesurons les résultats."]
  fix: "Rattachez chaque programme à une incidence et à un résultat."
  evidence: ["Résultats des programmes pour les communautés"]
  onlyIf: "les communautés touchées sont un thème important"
"S3-5":
  elements:
    - ["Cibles pour les communautés", "Nous visons [résultat pour les communautés] d'ici à [année]."]
  fix: "Convenez d'un résultat daté avec les communautés concernées."
  evidence: ["Tableau de suivi des cibles pour les communautés"]
  onlyIf: "les communautés touchées sont un thème important"
"S4-1":
  elements:
    - ["Politiques envers les consommateurs", "Nos politiques couvrent la sécurité des produits, la vie privée des clients et le marketing responsable."]
  fix: "Résumez les politiques et indiquez qui elles protègent."
  evidence: ["Politiques envers les consommateurs"]
  onlyIf: "les consommateurs et utilisateurs finaux sont un thème important"
"S4-2":
  elements:
    - ["Dialogue avec les consommateurs", "Nous recueillons l'avis des consommateurs par [enquêtes et panels]."]
  fix: "Décrivez comment l'avis des consommateurs éclaire les décisions."
  evidence: ["Études auprès des consommateurs"]
  onlyIf: "les consommateurs et utilisateurs finaux sont un thème important"
"S4-3":
  elements:
    - ["Canal pour les consommateurs", "Les clients peuvent déposer une réclamation par [canal], et nous suivons chaque cas jusqu'à sa résolution."]
  fix: "Décrivez les canaux de réclamation et les suites données."
  evidence: ["Statistiques des réclamations"]
  onlyIf: "les consommateurs et utilisateurs finaux sont un thème important"
"S4-4":
  elements:
    - ["Actions pour les consommateurs", "Nous protégeons les clients par [essais, étiquetage et rappels] et en suivons les résultats."]
  fix: "Publiez les actions et les résultats pour chaque incidence sur les consommateurs."
  evidence: ["Dossiers de rappels et d'essais"]
  onlyIf: "les consommateurs et utilisateurs finaux sont un thème important"
"S4-5":
  elements:
    - ["Cibles pour les consommateurs", "Nous visons [résultat pour les consommateurs] d'ici à [année]."]
  fix: "Fixez un résultat daté pour chaque incidence sur les consommateurs."
  evidence: ["Tableau de suivi des cibles pour les consommateurs"]
  onlyIf: "les consommateurs et utilisateurs finaux sont un thème important"
"G1-1":
  elements:
    - ["Code et culture", "Notre code de conduite fixe nos règles éthiques et tout le personnel y est formé."]
    - ["Protection des lanceurs d'alerte", "Les préoccupations peuvent être signalées par [canal] sans représailles et font l'objet d'une enquête indépendante."]
  fix: "Décrivez le code, le canal de signalement et la protection accordée."
  evidence: ["Code de conduite", "Procédure d'alerte"]
  onlyIf: "la conduite des affaires est un thème important"
"G1-2":
  elements:
    - ["Gestion des fournisseurs", "Nous sélectionnons nos fournisseurs selon des critères sociaux et environnementaux et les traitons équitablement."]
  fix: "Indiquez les critères de durabilité utilisés pour choisir les fournisseurs."
  evidence: ["Politique d'achat", "Dossiers de présélection"]
  onlyIf: "la conduite des affaires est un thème important"
"G1-3":
  elements:
    - ["Dispositif anticorruption", "Nous prévenons la corruption, enquêtons sur les cas de façon indépendante et avons formé [part] du personnel exposé."]
  fix: "Décrivez les contrôles et indiquez le taux de formation des postes exposés."
  evidence: ["Procédure anticorruption", "Taux de couverture de la formation"]
  onlyIf: "la conduite des affaires est un thème important"
"G1-4":
  elements:
    - ["Condamnations et amendes", "Nous avons fait l'objet de [nombre] condamnations et payé [montant] d'amendes pour corruption ou versement de pots-de-vin."]
  fix: "Indiquez les condamnations et les amendes, même s'il n'y en a aucune."
  evidence: ["Registre des contentieux"]
  onlyIf: "la conduite des affaires est un thème important"
"G1-5":
  elements:
    - ["Contributions et lobbying", "Nous avons versé [montant] de contributions politiques et mené des actions de lobbying sur [thèmes]."]
  fix: "Publiez les contributions et les positions défendues."
  evidence: ["Registre des dons", "Inscription au registre"]
  onlyIf: "la conduite des affaires est un thème important"
"G1-6":
  elements:
    - ["Délais de paiement", "Nous réglons les factures en [nombre] jours en moyenne, et [part] d'entre elles dans les délais convenus."]
  fix: "Calculez le délai moyen de paiement et la part des paiements à l'échéance."
  evidence: ["Analyse des comptes fournisseurs"]
  onlyIf: "la conduite des affaires est un thème important"
