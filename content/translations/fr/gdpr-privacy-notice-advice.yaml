"Art. 13(1)(a)":
  elements:
    - ["Qui est le responsable du traitement", "[Dénomination sociale], société dont le siège est situé [adresse], est responsable du traitement de vos données personnelles."]
    - ["Comment le contacter", "Pour toute question sur cette politique ou sur vos données personnelles, contactez-nous à [e-mail], au [téléphone] ou à [adresse postale]."]
  fix: "Ouvrez la politique par votre dénomination sociale complète, votre adresse postale et une adresse e-mail relevée, et ajoutez votre représentant dans l'UE si vous en avez un."
  evidence: ["Politique publiée indiquant la dénomination sociale et un contact opérationnel", "Mandat du représentant dans l'UE, le cas échéant"]
"Art. 13(1)(b)":
  elements:
    - ["Comment joindre le délégué", "Vous pouvez contacter notre délégué à la protection des données à [e-mail ou adresse postale]."]
  fix: "Si vous avez un délégué à la protection des données, ajoutez une adresse permettant de le joindre directement."
  evidence: ["Politique publiée avec les coordonnées du délégué", "Acte de désignation, ou motifs pour lesquels aucun délégué n'est requis"]
  onlyIf: "l'organisation a un délégué à la protection des données ou doit en désigner un"
"Art. 13(1)(c)":
  elements:
    - ["Finalités", "Nous utilisons vos données personnelles pour [fournir nos services, traiter vos commandes, communiquer avec vous et améliorer nos produits]."]
    - ["Base légale", "Pour chaque finalité, notre base légale est [votre consentement, l'exécution de notre contrat avec vous, une obligation légale ou nos intérêts légitimes]."]
  fix: "Ajoutez un tableau comportant une ligne par finalité, avec la base légale en regard."
  evidence: ["Politique associant chaque finalité à une base", "Entrées correspondantes du registre des traitements"]
"Art. 13(1)(d)":
  elements:
    - ["Intérêts nommés", "Nous nous fondons sur notre intérêt légitime à [prévenir la fraude, sécuriser et améliorer nos services et prospecter nos clients]."]
  fix: "Partout où la politique invoque des intérêts légitimes, nommez l'intérêt en cause, par exemple la prévention de la fraude."
  evidence: ["Politique nommant chaque intérêt", "Analyse de l'intérêt légitime qui la sous-tend"]
  onlyIf: "les intérêts légitimes sont invoqués comme base légale"
"Art. 13(1)(e)":
  elements:
    - ["Qui reçoit les données", "Nous communiquons vos données personnelles à [prestataires de services, sociétés du groupe, partenaires commerciaux et autorités publiques]."]
  fix: "Listez les destinataires des données par leur nom ou par catégorie précise, sous-traitants et sociétés du groupe compris."
  evidence: ["Politique listant les destinataires ou leurs catégories", "Liste des fournisseurs concordante"]
"Art. 13(1)(f)":
  elements:
    - ["Existence du transfert", "Vos données personnelles peuvent être transférées et stockées hors de l'Espace économique européen, dans les pays suivants : [pays]."]
    - ["Adéquation ou garanties", "Ces transferts sont encadrés par [une décision d'adéquation ou des clauses contractuelles types], et vous pouvez obtenir une copie des garanties auprès de [contact]."]
  fix: "Indiquez où vont les données, le mécanisme retenu pour chaque destination et comment le lecteur peut en obtenir copie."
  evidence: ["Politique citant les destinations et les mécanismes", "Copie des garanties proposée sur demande"]
  onlyIf: "des données personnelles sont transférées hors de l'EEE ou à une organisation internationale"
"Art. 13(2)(a)":
  elements:
    - ["Durée ou critères", "Nous conservons vos données personnelles pendant [durée], ou tant que [critères, par exemple votre compte reste ouvert], puis nous les supprimons."]
  fix: "Donnez pour chaque type de données une durée, ou une règle concrète pour la calculer."
  evidence: ["Politique indiquant des durées ou des critères par type de données", "Référentiel des durées de conservation concordant"]
"Art. 13(2)(b)":
  elements:
    - ["Accès", "Vous avez le droit d'accéder aux données personnelles que nous détenons sur vous et d'en recevoir une copie."]
    - ["Rectification", "Vous pouvez nous demander de rectifier ou de mettre à jour les données personnelles inexactes ou incomplètes."]
    - ["Effacement", "Vous pouvez nous demander d'effacer vos données personnelles."]
    - ["Limitation", "Vous pouvez nous demander de limiter le traitement de vos données personnelles."]
    - ["Opposition", "Vous avez le droit de vous opposer au traitement de vos données personnelles par nos soins, notamment à des fins de prospection."]
    - ["Portabilité", "Vous pouvez recevoir vos données dans un format portable et lisible par machine et les faire transmettre à un autre prestataire."]
  fix: "Énumérez les six droits en termes simples et expliquez comment les exercer."
  evidence: ["Politique énumérant les six droits", "Canal de demande opérationnel"]
"Art. 13(2)(c)":
  elements:
    - ["Retrait à tout moment", "Lorsque nous nous fondons sur votre consentement, vous pouvez le retirer à tout moment par [moyen], sans que cela remette en cause la licéité du traitement antérieur."]
  fix: "Indiquez que le consentement peut être retiré à tout moment, comment procéder, et que l'usage antérieur reste licite."
  evidence: ["Politique énonçant le droit et le moyen de l'exercer", "Lien ou réglage de retrait opérationnel"]
  onlyIf: "le consentement est invoqué comme base légale"
"Art. 13(2)(d)":
  elements:
    - ["Réclamation auprès d'une autorité", "Vous avez le droit d'adresser une réclamation à une autorité de contrôle de la protection des données, telle que [autorité et coordonnées]."]
  fix: "Ajoutez le droit de réclamation auprès d'une autorité de contrôle, avec un lien vers la vôtre."
  evidence: ["Politique énonçant le droit de réclamation", "Lien à jour vers l'autorité"]
"Art. 13(2)(e)":
  elements:
    - ["Obligation et conséquences", "La fourniture de [données] est exigée par [la loi ou notre contrat avec vous] ; à défaut, nous pourrions ne pas être en mesure de [fournir le service]."]
  fix: "Indiquez quelles données sont obligatoires et pourquoi, et ce que le lecteur perd à ne pas les fournir."
  evidence: ["Politique expliquant les données obligatoires et les conséquences", "Formulaires distinguant les champs obligatoires et facultatifs"]
"Art. 13(2)(f)":
  elements:
    - ["Décisions automatisées signalées et expliquées", "Nous [prenons / ne prenons pas] de décisions automatisées à votre égard, y compris par profilage ; le cas échéant, elles reposent sur [logique] et peuvent entraîner [conséquences]."]
  fix: "Décrivez chaque décision automatisée importante, ses principaux facteurs et ses effets, ou indiquez que vous n'en prenez aucune."
  evidence: ["Politique expliquant chaque décision automatisée, ou indiquant qu'il n'y en a pas", "Inventaire des décisions automatisées"]
  onlyIf: "des décisions entièrement automatisées ayant des effets juridiques ou d'une importance comparable sont prises"
"Art. 13(3)":
  elements:
    - ["Nouvelles finalités annoncées au préalable", "Si nous comptons utiliser vos données personnelles pour une nouvelle finalité, nous vous en informerons au préalable."]
  fix: "Engagez-vous à informer les personnes avant tout nouvel usage, et faites-en une étape de son approbation."
  evidence: ["Messages envoyés avant chaque nouvel usage", "Historique des versions de la politique"]
  onlyIf: "les données doivent être utilisées pour une nouvelle finalité"
"Art. 14(1)(d)":
  elements:
    - ["Types de données énumérés", "Les données personnelles que nous collectons à votre sujet comprennent [nom, coordonnées, données de paiement, données d'appareil et d'utilisation]."]
  fix: "Listez chaque type de données que vous détenez, y compris celles que vous recevez de tiers ou que vous déduisez."
  evidence: ["Politique énumérant les catégories", "Inventaire des données concordant"]
  onlyIf: "des données personnelles sont obtenues d'une autre source que la personne"
"Art. 14(2)(f)":
  elements:
    - ["Sources nommées", "Nous recevons aussi des données personnelles vous concernant de [partenaires, réseaux sociaux, organismes d'évaluation du crédit ou sources accessibles au public]."]
  fix: "Nommez chaque source externe de données personnelles et précisez lesquelles sont publiques."
  evidence: ["Politique nommant les sources", "Trace de l'origine de chaque jeu de données"]
  onlyIf: "des données personnelles sont obtenues d'une autre source que la personne"
