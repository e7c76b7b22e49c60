what-is-it:
  questions:
    - Qu'est-ce que le règlement européen sur l'IA ?
    - AI Act explication
    - J'entends sans cesse dire que l'Europe a une loi sur l'intelligence artificielle. Que fait-elle ?
  answer: Le règlement européen sur l'IA, ou règlement (UE) 2024/1689, encadre l'IA selon le risque. Il interdit certaines pratiques, fixe des obligations strictes pour les systèmes à haut risque, impose la transparence sur les chatbots et les contenus générés, et prévoit des règles distinctes pour les modèles à usage général.
  steps:
    - Listez les IA que vous développez ou utilisez, avec votre rôle et leur niveau de risque.
who-is-covered:
  questions:
    - À qui s'applique le règlement européen sur l'IA ?
    - champ d'application AI Act
    - Comment savoir si la loi européenne sur l'IA concerne notre entreprise ?
  answer: Le règlement européen sur l'IA s'applique aux fournisseurs qui mettent des systèmes d'IA ou des modèles à usage général sur le marché de l'UE, aux déployeurs qui utilisent l'IA à titre professionnel dans l'UE, et aux importateurs et distributeurs. Il atteint aussi les fournisseurs et déployeurs étrangers dont le système produit des résultats utilisés dans l'UE.
  steps:
    - Consignez votre rôle pour chaque système d'IA.
timeline:
  questions:
    - Quand le règlement européen sur l'IA s'applique-t-il ?
    - calendrier AI Act dates clés
    - Quelles parties de la loi européenne sur l'IA s'appliquent déjà, et lesquelles sont à venir ?
  answer: Les premières interdictions et l'obligation de maîtrise de l'IA du règlement européen sur l'IA s'appliquent depuis le 2 février 2025, les règles sur les modèles à usage général depuis le 2 août 2025 et la plupart des autres règles depuis le 2 août 2026. Les obligations pour le haut risque commencent le 2 décembre 2027 pour les usages de l'annexe III et le 2 août 2028 pour les produits de l'annexe I.
  steps:
    - Notez la date applicable en face de chaque système de votre inventaire.
high-risk-date:
  questions:
    - Quand les règles du règlement européen sur l'IA pour le haut risque commencent-elles ?
    - échéance IA à haut risque reportée
    - Je croyais que notre outil de recrutement devait respecter la loi sur l'IA d'ici août 2026. Quelle est la date maintenant ?
  answer: Les règles du règlement européen sur l'IA pour le haut risque s'appliquent à partir du 2 décembre 2027 pour les systèmes de l'annexe III et du 2 août 2028 pour les produits de l'annexe I. Le règlement 2026/1744 les a reportées ; elles étaient prévues pour le 2 août 2026 et le 2 août 2027.
  steps:
    - Planifiez les travaux de conformité à rebours de votre date.
omnibus:
  questions:
    - Qu'est-ce que l'Omnibus numérique a changé dans le règlement européen sur l'IA ?
    - AI Act modification 2026 règlement 2026/1744
    - J'ai entendu dire que l'Europe a réécrit une partie de sa loi sur l'IA en 2026. Qu'est-ce qui est différent ?
  answer: Le règlement 2026/1744, l'Omnibus numérique sur l'IA, a reporté les règles du haut risque à décembre 2027 et août 2028, assoupli l'obligation de maîtrise de l'IA et ajouté des interdictions visant les images intimes non consenties et les contenus pédocriminels. Il a aussi étendu certains allègements des PME aux petites entreprises à moyenne capitalisation.
  steps:
    - Mettez à jour les plans rédigés avant juillet 2026.
risk-levels:
  questions:
    - Quelles sont les catégories de risque du règlement européen sur l'IA ?
    - AI Act quatre niveaux de risque pyramide
    - Comment l'Europe classe-t-elle les outils d'IA, de l'inoffensif à l'interdit ?
  answer: "Le règlement européen sur l'IA se décrit d'ordinaire en quatre niveaux : pratiques interdites, systèmes à haut risque soumis à des obligations strictes, systèmes à risque limité soumis à des obligations de transparence et systèmes à risque minimal. Un même système peut cumuler les obligations du haut risque et de transparence, et les modèles à usage général ont leurs propres règles."
  steps:
    - Confrontez chaque usage aux interdictions, puis aux listes du haut risque, puis à l'article 50.
where-to-start:
  questions:
    - Comment démarrer la mise en conformité au règlement européen sur l'IA ?
    - check-list AI Act premières étapes
    - On m'a demandé de nous préparer à la loi européenne sur l'IA. Que faire en premier ?
  answer: Commencez le travail sur le règlement européen sur l'IA par un inventaire des IA que vous développez ou utilisez, en notant votre rôle et le niveau de risque de chaque système. Cessez tout usage interdit, donnez des consignes au personnel, ajoutez les mentions requises, puis planifiez les éventuelles obligations du haut risque.
  steps:
    - Demandez à chaque équipe et fournisseur clé quelles fonctions d'IA sont utilisées.
ai-definition:
  questions:
    - Qu'est-ce qu'un système d'IA au sens du règlement européen sur l'IA ?
    - système d'IA définition
    - Comment savoir si notre logiciel est de l'IA aux yeux du droit européen ?
  answer: Au sens du règlement européen sur l'IA, un système d'IA est un système automatisé qui fonctionne avec une certaine autonomie, peut s'adapter une fois déployé et déduit de ses entrées comment produire des prédictions, des contenus, des recommandations ou des décisions. La capacité d'inférence est le critère clé.
  steps:
    - Comparez les outils limites aux lignes directrices de la Commission sur la définition.
non-eu:
  questions:
    - Le règlement européen sur l'IA peut-il s'appliquer aux entreprises hors UE ?
    - AI Act extraterritorial pour les entreprises américaines et britanniques ?
    - On est en Californie et on vend notre produit d'IA à des clients européens. Leur loi sur l'IA nous atteint-elle ?
  answer: Le règlement européen sur l'IA s'applique aux fournisseurs, où qu'ils soient, qui mettent des systèmes d'IA ou des modèles à usage général sur le marché de l'UE. Il couvre aussi les fournisseurs et déployeurs étrangers lorsque les résultats du système sont utilisés dans l'UE.
  steps:
    - Identifiez vos clients dans l'UE et les lieux où les résultats sont utilisés.
small-business:
  questions:
    - Les petites entreprises sont-elles exemptées du règlement européen sur l'IA ?
    - existe-t-il une exemption AI Act pour les start-up ?
    - Nous ne sommes que cinq. Est-ce que ça nous fait échapper à la loi européenne sur l'IA ?
  answer: Le règlement européen sur l'IA ne prévoit aucune exemption liée à la taille ; les obligations dépendent de votre rôle et du risque du système. Les PME et start-up bénéficient de plafonds d'amende plus bas, d'une documentation simplifiée et d'un accompagnement.
  steps:
    - Classez vos systèmes, car la plupart entraînent peu d'obligations.
provider-vs-deployer:
  questions:
    - Quelle est la différence entre fournisseur et déployeur dans le règlement européen sur l'IA ?
    - fournisseur vs déployeur
    - Comment savoir si la loi sur l'IA nous considère comme le fabricant d'un outil ou son simple utilisateur ?
  answer: Selon le règlement européen sur l'IA, un fournisseur développe ou fait développer un système d'IA et le met à disposition sous son propre nom. Un déployeur utilise un système d'IA sous sa propre autorité à des fins professionnelles. Les fournisseurs portent la plupart des obligations, et vous pouvez être les deux.
  steps:
    - Déterminez le rôle système par système.
api-wrapper:
  questions:
    - Sommes-nous fournisseur au sens du règlement européen sur l'IA si nous vendons notre propre produit bâti sur le modèle d'une autre société ?
    - appli à notre marque sur l'API OpenAI fait de nous un fournisseur de système d'IA ?
    - On met notre nom sur un assistant qui tourne sur Claude et on le vend en Europe. Est-on considérés comme son fabricant ?
  answer: Intégrer le modèle d'un tiers à un système d'IA que vous mettez à disposition sous votre nom fait de vous le fournisseur de ce système au sens du règlement européen sur l'IA. Le développeur du modèle conserve les obligations propres aux modèles à usage général.
  steps:
    - Classez votre système selon sa destination et vérifiez les obligations de transparence.
versus-gdpr:
  questions:
    - Quel est le lien entre le règlement européen sur l'IA et le RGPD ?
    - AI Act vs RGPD
    - On respecte déjà la loi européenne sur la vie privée. Comment celle sur l'IA s'articule-t-elle avec elle ?
  answer: Le règlement européen sur l'IA s'applique aux côtés du RGPD sans le remplacer. Il encadre les systèmes d'IA selon leur risque, qu'ils utilisent ou pas des données personnelles, tandis que le RGPD régit toute donnée personnelle servant à les entraîner ou à les faire fonctionner.
  steps:
    - Menez ensemble la classification de l'IA et l'analyse de protection des données.
certification:
  questions:
    - Existe-t-il un certificat général du règlement européen sur l'IA que les entreprises doivent obtenir ?
    - certification AI Act obligatoire pour toute IA ?
    - Un client veut la preuve que notre société est certifiée AI Act. Toute entreprise d'IA en a-t-elle besoin ?
  answer: Le règlement européen sur l'IA ne prévoit pas de certificat général d'entreprise. Seuls les systèmes à haut risque exigent une évaluation de la conformité, et les fournisseurs réalisent eux-mêmes la plupart de celles de l'annexe III.
  steps:
    - Indiquez aux clients votre rôle, votre classification de risque et les obligations que vous remplissez.
literacy:
  questions:
    - Qu'est-ce que l'obligation de maîtrise de l'IA dans le règlement européen sur l'IA ?
    - article 4 maîtrise de l'IA obligation de formation
    - Nos salariés utilisent l'IA au travail. Que dit le droit européen sur leur formation ?
  answer: Les fournisseurs et déployeurs de tout système d'IA doivent prendre des mesures pour aider leur personnel, et les autres personnes qui exploitent l'IA pour eux, à acquérir une maîtrise de l'IA adaptée à leurs connaissances et au contexte. Cette obligation du règlement européen sur l'IA s'applique depuis le 2 février 2025.
  steps:
    - Donnez des consignes ou une formation adaptées aux fonctions et gardez-en la trace.
chatgpt-at-work:
  questions:
    - Qu'exige le règlement européen sur l'IA si le personnel utilise ChatGPT ou Copilot ?
    - ChatGPT au travail obligations AI Act
    - Notre équipe rédige des mails et des résumés avec un chatbot. Que nous demande la loi européenne sur l'IA ?
  answer: Utiliser au travail des outils comme ChatGPT fait de vous un déployeur au sens du règlement européen sur l'IA. Pour les tâches courantes, vous devez favoriser la maîtrise de l'IA, éviter les usages interdits et signaler les hypertrucages et certains textes publiés ; des usages comme le classement de candidats peuvent être à haut risque.
  steps:
    - Publiez des règles sur les outils et usages approuvés.
prohibited:
  questions:
    - Quelles pratiques le règlement européen sur l'IA interdit-il ?
    - liste IA interdites risque inacceptable
    - Qu'est-ce qu'on n'a tout simplement pas le droit de faire avec l'IA en Europe ?
  answer: "Le règlement européen sur l'IA interdit dix pratiques : la manipulation préjudiciable, l'exploitation des personnes vulnérables, les images intimes non consenties, les contenus pédocriminels, la notation sociale, la prédiction d'infractions par le seul profilage, le moissonnage non ciblé de visages, la reconnaissance des émotions au travail ou dans l'enseignement, le tri biométrique selon des traits sensibles et l'essentiel de l'identification biométrique policière en temps réel dans l'espace public."
  steps:
    - Confrontez chaque usage de l'IA à l'article 5 et cessez ceux qui y correspondent.
emotion-at-work:
  questions:
    - Le règlement européen sur l'IA autorise-t-il la reconnaissance des émotions pour évaluer des salariés ou des élèves ?
    - suivi de l'humeur du personnel par IA et webcam légal dans l'UE ?
    - Peut-on utiliser une IA sur la voix des salariés de notre centre d'appels dans l'UE pour noter leur bonne humeur ?
  answer: Le règlement européen sur l'IA interdit d'utiliser l'IA pour déduire les émotions des personnes à partir de données biométriques sur le lieu de travail et dans les établissements d'enseignement, sauf pour des raisons médicales ou de sécurité. L'interdiction s'applique depuis le 2 février 2025.
  steps:
    - Désactivez ces fonctions, y compris dans les outils d'entretien.
facial-recognition:
  questions:
    - Le règlement européen sur l'IA interdit-il la reconnaissance faciale ?
    - reconnaissance faciale légale AI Act
    - On veut des caméras qui reconnaissent les visages. Que dit la loi européenne sur l'IA ?
  answer: Le règlement européen sur l'IA interdit le moissonnage non ciblé pour constituer des bases de visages et l'essentiel de l'identification policière en temps réel dans l'espace public, mais pas toute reconnaissance faciale. Les autres identifications à distance sont à haut risque, la simple vérification d'une identité déclarée ne l'est pas, et le RGPD restreint les deux.
  steps:
    - Établissez si vous identifiez ou vérifiez seulement, et trouvez une base RGPD.
what-is-high-risk:
  questions:
    - Qu'est-ce qui rend un système d'IA à haut risque selon le règlement européen sur l'IA ?
    - critères de classification IA à haut risque
    - Comment savoir si notre outil d'IA tombe dans le groupe strictement réglementé ?
  answer: Selon le règlement européen sur l'IA, un système d'IA est à haut risque si son usage figure à l'annexe III, ou s'il est un produit ou un composant de sécurité soumis à une évaluation par un tiers en vertu d'une législation sur les produits de l'annexe I. Des exceptions étroites existent pour les systèmes de l'annexe III.
  steps:
    - Mettez par écrit la destination du système et comparez-la aux deux annexes.
annex-iii:
  questions:
    - Quels usages figurent à l'annexe III du règlement européen sur l'IA ?
    - IA à haut risque exemples domaines
    - Dans quels domaines l'Europe considère-t-elle l'IA comme particulièrement risquée ?
  answer: "L'annexe III du règlement européen sur l'IA énumère des usages précis à haut risque dans huit domaines : biométrie, infrastructures critiques, éducation, emploi, services essentiels comme le crédit et les prestations sociales, répression, migration et frontières, et justice et processus démocratiques."
  steps:
    - Lisez les usages énumérés, car toute IA de ces domaines n'est pas à haut risque.
recruitment:
  questions:
    - Une IA qui trie ou classe des candidats est-elle à haut risque selon le règlement européen sur l'IA ?
    - IA de classement de CV à haut risque ?
    - Notre logiciel note les candidats pour qu'on sache qui recevoir. Est-il dans le groupe strictement réglementé ?
  answer: L'IA servant à trier des candidatures, à évaluer des candidats ou à cibler des offres d'emploi est à haut risque selon l'annexe III du règlement européen sur l'IA. Les obligations du haut risque s'appliquent à partir du 2 décembre 2027, au fournisseur comme à l'employeur ; les systèmes mis sur le marché auparavant ne sont en général visés qu'après une modification importante de leur conception.
  steps:
    - Demandez à l'éditeur son plan de conformité et préparez le contrôle humain.
chatbot-high-risk:
  questions:
    - Un chatbot ordinaire de service client est-il à haut risque selon le règlement européen sur l'IA ?
    - chatbot FAQ à haut risque ?
    - Le robot de notre site répond aux questions sur les livraisons. Est-il dans le groupe strictement réglementé ?
  answer: Un chatbot d'assistance ordinaire n'est pas à haut risque selon le règlement européen sur l'IA, même s'il faut dire aux personnes qu'il s'agit d'une IA, sauf si c'est évident. Il le devient s'il est destiné à un usage listé, comme l'évaluation de candidats ou de la solvabilité.
  steps:
    - Ajoutez la mention et limitez le robot à sa destination.
provider-duties:
  questions:
    - Que doit faire le fournisseur d'un système à haut risque selon le règlement européen sur l'IA ?
    - obligations fournisseur IA à haut risque
    - On fabrique un produit d'IA classé à haut risque. Qu'a-t-on à faire ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs de systèmes à haut risque de couvrir la gestion des risques, la gouvernance des données, la documentation, la journalisation, la notice d'utilisation, le contrôle humain, l'exactitude et la sécurité. Ils doivent tenir un système de gestion de la qualité, réussir l'évaluation de la conformité, déclarer la conformité, apposer le marquage CE, procéder à l'enregistrement et corriger les défauts.
  steps:
    - Évaluez les écarts par rapport aux articles 9 à 17.
deployer-duties:
  questions:
    - Que doit faire le déployeur d'un système à haut risque selon le règlement européen sur l'IA ?
    - obligations déployeur IA à haut risque
    - On a acheté un outil de recrutement par IA à quelqu'un d'autre. Que devra-t-on faire en tant qu'utilisateur ?
  answer: Le règlement européen sur l'IA impose aux déployeurs de systèmes à haut risque de suivre la notice, de confier le contrôle humain à des personnes compétentes, de vérifier les données d'entrée qu'ils maîtrisent, de surveiller le système, de conserver les journaux au moins six mois et d'informer les travailleurs et les personnes concernés. Pour l'annexe III, cela commence le 2 décembre 2027, en général pour les systèmes nouveaux ou dont la conception a été modifiée de façon importante.
  steps:
    - Obtenez la notice et désignez les personnes chargées du contrôle.
technical-documentation:
  questions:
    - Quelle documentation technique le règlement européen sur l'IA exige-t-il ?
    - contenu dossier technique annexe IV
    - Que doit-on écrire sur notre IA à haut risque avant de la vendre ?
  answer: Le dossier technique du haut risque prévu par le règlement européen sur l'IA couvre une description générale ; la conception, les données et les tests ; les capacités et les limites ; les indicateurs ; la gestion des risques ; les modifications ; les normes appliquées ; la déclaration de conformité ; et le plan de surveillance. Il doit exister avant la mise sur le marché et rester à jour.
  steps:
    - Prenez l'annexe IV comme table des matières.
human-oversight:
  questions:
    - Quel contrôle humain le règlement européen sur l'IA exige-t-il ?
    - article 14 humain dans la boucle
    - Quel degré de maîtrise une personne doit-elle avoir sur notre IA à haut risque ?
  answer: Le règlement européen sur l'IA exige que les systèmes à haut risque soient contrôlés par des personnes compétentes, capables d'en comprendre les limites, d'en interpréter et d'en écarter les résultats, et de les arrêter en sécurité. Le contrôle doit être adapté au risque ; il n'existe pas d'obligation générale d'approuver chaque résultat.
  steps:
    - Donnez à ces personnes de la formation, du temps et de l'autorité.
conformity-assessment:
  questions:
    - Qu'est-ce qu'une évaluation de la conformité selon le règlement européen sur l'IA ?
    - procédure d'évaluation de la conformité IA
    - Quel contrôle notre IA à haut risque doit-elle passer avant qu'on puisse la lancer ?
  answer: L'évaluation de la conformité est la vérification, avant la mise sur le marché, qu'un système à haut risque respecte le règlement européen sur l'IA. Elle examine le système de gestion de la qualité et la documentation technique, et est réalisée par le fournisseur lui-même ou, dans certains cas, par un organisme notifié.
  steps:
    - Identifiez tôt la procédure qui vous concerne.
fria-who:
  questions:
    - Qui doit réaliser une analyse d'impact sur les droits fondamentaux selon le règlement européen sur l'IA ?
    - FRIA obligatoire pour qui
    - On est une société privée qui utilise une IA à haut risque. Quand devrait-on évaluer son effet sur les droits des gens ?
  answer: Le règlement européen sur l'IA exige une analyse d'impact sur les droits fondamentaux des organismes publics et des prestataires privés de services publics qui déploient des systèmes de l'annexe III, ainsi que des déployeurs de notation de crédit ou de tarification d'assurance vie et santé. Elle précède la première utilisation ; les systèmes d'infrastructures critiques font exception.
  steps:
    - Vérifiez avant décembre 2027 si vous appartenez à l'un de ces groupes.
transparency-overview:
  questions:
    - Quelles sont les obligations de transparence du règlement européen sur l'IA ?
    - article 50 obligations IA à risque limité
    - Quand le droit européen nous oblige-t-il à dire aux gens qu'une IA intervient ?
  answer: Selon le règlement européen sur l'IA, les fournisseurs doivent signaler l'interaction avec une IA et marquer les contenus générés sous une forme lisible par machine. Les déployeurs doivent signaler les hypertrucages, la reconnaissance des émotions, la catégorisation biométrique et les textes d'IA non relus sur des questions d'intérêt public. Ces obligations s'appliquent depuis le 2 août 2026.
  steps:
    - Confrontez à l'article 50 chaque fonction d'IA destinée aux clients.
chatbot-disclosure:
  questions:
    - Le règlement européen sur l'IA exige-t-il qu'un chatbot indique clairement qu'il est une IA ?
    - mention chatbot IA obligatoire dans l'UE ?
    - Notre robot d'assistance a tout d'une vraie personne. Faut-il dire aux clients européens que c'est une machine ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs de veiller à ce que les personnes soient informées lorsqu'elles interagissent directement avec un système d'IA, y compris par la voix, sauf si c'est évident. L'obligation s'applique depuis le 2 août 2026.
  steps:
    - Affichez ou énoncez une mention au début de la conversation.
label-everything:
  questions:
    - Le règlement européen sur l'IA exige-t-il une mention visible sur tous les contenus générés par IA ?
    - faut-il étiqueter tout ce qui est fait avec l'IA ?
    - Doit-on mettre une mention sur chaque mail et chaque fiche produit qu'un chatbot a aidé à écrire ?
  answer: Le règlement européen sur l'IA n'oblige les déployeurs à signaler que les hypertrucages et les textes d'IA non relus publiés pour informer le public sur des questions d'intérêt public. Le marquage lisible par machine des autres contenus générés incombe au fournisseur de l'outil.
  steps:
    - Indiquez aux équipes de contenu les deux cas qui exigent une mention.
deepfake-label:
  questions:
    - Les deepfakes doivent-ils être signalés selon le règlement européen sur l'IA ?
    - étiquetage des deepfakes obligatoire dans l'UE ?
    - Notre pub européenne utilise une vidéo IA très réaliste d'une vraie personne. Doit-on dire qu'elle est artificielle ?
  answer: Le règlement européen sur l'IA impose aux déployeurs de signaler les images, sons ou vidéos d'IA qui ressemblent à des personnes, objets, lieux ou événements réels et passeraient à tort pour authentiques. Dans une œuvre manifestement artistique, satirique ou de fiction, la mention n'a pas à gâcher l'œuvre.
  steps:
    - Ajoutez une mention claire et obtenez séparément les éventuelles autorisations des personnes.
gpai-definition:
  questions:
    - Qu'est-ce qu'un modèle d'IA à usage général selon le règlement européen sur l'IA ?
    - GPAI modèle de fondation définition
    - Comment le droit européen appelle-t-il les grands modèles comme GPT, et lesquels sont concernés ?
  answer: Selon le règlement européen sur l'IA, un modèle d'IA à usage général est un modèle assez général pour accomplir avec compétence de nombreuses tâches différentes et être intégré à de nombreux systèmes en aval, comme un grand modèle de langage. Les modèles de recherche et prototypes antérieurs à la mise sur le marché sont exclus.
  steps:
    - Établissez si vous fournissez le modèle ou seulement un système bâti dessus.
gpai-duties:
  questions:
    - Que doivent faire les fournisseurs de modèles à usage général selon le règlement européen sur l'IA ?
    - obligations GPAI article 53
    - On entraîne et on publie notre propre grand modèle de langage. Qu'exige l'Europe ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs de modèles à usage général de tenir une documentation technique, d'informer les fournisseurs en aval, d'avoir une politique de respect du droit d'auteur de l'UE et de publier un résumé du contenu d'entraînement. Les modèles à risque systémique entraînent des obligations supplémentaires.
  steps:
    - Utilisez les annexes XI et XII et le modèle de résumé du Bureau de l'IA.
fines:
  questions:
    - Quelles sont les amendes prévues par le règlement européen sur l'IA ?
    - sanction maximale AI Act
    - Combien pourrait nous coûter une infraction à la loi européenne sur l'IA ?
  answer: Les amendes du règlement européen sur l'IA atteignent 35 millions d'euros ou 7 % du chiffre d'affaires annuel mondial pour les pratiques interdites, 15 millions d'euros ou 3 % pour un manquement aux obligations du haut risque ou de transparence, et 7,5 millions d'euros ou 1 % pour avoir induit les autorités en erreur. Le plafond est le montant le plus élevé, sauf pour les plus petites entreprises.
  steps:
    - Écartez d'abord les pratiques interdites.
who-enforces:
  questions:
    - Qui fait appliquer le règlement européen sur l'IA ?
    - AI Act régulateur autorité compétente
    - Quel gendarme s'en prendrait à nous pour notre IA en Europe ?
  answer: Les autorités nationales de surveillance du marché font appliquer l'essentiel du règlement européen sur l'IA, les superviseurs financiers couvrant les établissements financiers. Le Bureau de l'IA de la Commission supervise les modèles à usage général et certains systèmes, dont beaucoup de ceux bâtis sur le propre modèle du fournisseur.
  steps:
    - Trouvez le point de contact unique de chaque pays que vous servez.
become-provider:
  questions:
    - Quand un déployeur devient-il fournisseur selon le règlement européen sur l'IA ?
  answer: Selon le règlement européen sur l'IA, vous devenez fournisseur d'un système à haut risque si vous y apposez votre nom, le modifiez substantiellement ou changez la destination de tout système d'IA de sorte qu'il devienne à haut risque. Pour le seul changement de marque, un contrat peut répartir les obligations autrement.
  steps:
    - Examinez les changements de marque et les nouveaux usages avant le lancement.
ce-marking:
  questions:
    - Quelle IA doit porter le marquage CE selon le règlement européen sur l'IA ?
  answer: Selon le règlement européen sur l'IA, seuls les systèmes à haut risque portent le marquage CE, après évaluation de la conformité. Les systèmes fournis numériquement utilisent un marquage numérique facilement accessible depuis l'interface ou par un code lisible par machine.
  steps:
    - Signez la déclaration de conformité avant de l'apposer.
credit:
  questions:
    - La notation de crédit des personnes physiques par IA est-elle à haut risque selon le règlement européen sur l'IA ?
  answer: L'IA qui évalue la solvabilité des personnes physiques ou établit leur note de crédit est à haut risque selon le règlement européen sur l'IA. Ses déployeurs doivent aussi réaliser une analyse d'impact sur les droits fondamentaux dès l'application des règles sur le haut risque, le 2 décembre 2027 ; les systèmes lancés plus tôt ne sont en général visés qu'après une modification importante de leur conception.
  steps:
    - Rapprochez les exigences de vos contrôles du risque de modèle.
education:
  questions:
    - Quelle IA dans l'éducation est à haut risque selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA classe à haut risque l'IA servant aux admissions, à l'évaluation des acquis (y compris pour orienter l'apprentissage), à la détermination du niveau d'un apprenant et à la détection de la triche aux examens. Les aides à l'étude qui ne font rien de cela ne sont pas listées.
  steps:
    - Classez chaque fonctionnalité et vérifiez qu'aucune n'infère d'émotions.
fine-tuning:
  questions:
    - L'affinage fait-il de nous un fournisseur de modèle selon le règlement européen sur l'IA ?
  answer: Un affinage léger ne fait normalement pas de vous un fournisseur de modèle à usage général selon le règlement européen sur l'IA. Les lignes directrices de la Commission retiennent un seuil indicatif de plus d'un tiers du calcul d'entraînement initial ; vous pouvez néanmoins être le fournisseur du système d'IA qui en résulte.
  steps:
    - Consignez la quantité de calcul utilisée et classez le système que vous construisez.
log-retention:
  questions:
    - Combien de temps faut-il conserver les journaux selon le règlement européen sur l'IA ?
  answer: Selon le règlement européen sur l'IA, fournisseurs et déployeurs doivent conserver les journaux du système à haut risque qui sont sous leur contrôle pendant au moins six mois, ou plus si la destination l'exige, sauf disposition contraire d'un autre texte, par exemple sur la protection des données.
  steps:
    - Convenez avec l'autre partie de qui conserve quels journaux.
open-source:
  questions:
    - L'IA open source est-elle exemptée du règlement européen sur l'IA ?
  answer: Les systèmes d'IA sous licence libre et ouverte échappent au règlement européen sur l'IA, sauf s'ils sont à haut risque, interdits ou soumis aux obligations de transparence de l'article 50. Les modèles ouverts à usage général bénéficient d'une exemption distincte et partielle.
  steps:
    - Vérifiez la destination du système avant d'invoquer sa licence.
registration:
  questions:
    - Quels systèmes d'IA doivent être enregistrés selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs d'enregistrer dans la base de données de l'UE, avant leur lancement, les systèmes à haut risque de l'annexe III et ceux qui invoquent l'exception de l'article 6, paragraphe 3 ; les systèmes d'infrastructures critiques sont enregistrés au niveau national. Parmi les déployeurs, seules les autorités publiques et les personnes agissant pour elles s'enregistrent.
  steps:
    - Préparez les informations de l'annexe VIII si vous êtes concerné.
representative:
  questions:
    - Qui a besoin d'un mandataire selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs hors UE de systèmes à haut risque ou de modèles à usage général de désigner par écrit un mandataire dans l'UE avant de les fournir. Les modèles open source sans risque systémique en sont exemptés, et les autres systèmes d'IA n'en ont pas besoin.
  steps:
    - Signez le mandat avant le lancement dans l'UE.
research:
  questions:
    - Le règlement européen sur l'IA s'applique-t-il à la recherche et au développement ?
  answer: Le règlement européen sur l'IA exclut l'IA conçue et utilisée uniquement pour la recherche scientifique, ainsi que la recherche, les essais et le développement avant le lancement. Les essais en conditions réelles ne sont pas exclus.
  steps:
    - Réexaminez la situation avant tout pilote avec de vrais utilisateurs.
sme-fines:
  questions:
    - Comment les amendes du règlement européen sur l'IA sont-elles plafonnées pour les PME ?
  answer: Pour les PME et les jeunes pousses, chaque amende du règlement européen sur l'IA est plafonnée au plus faible du montant fixe et du pourcentage du chiffre d'affaires, soit au plus 7 % du chiffre d'affaires pour une pratique interdite. Les petites entreprises à moyenne capitalisation bénéficient du plafond le plus bas, sauf pour les pratiques interdites.
  steps:
    - Confirmez votre taille en comptant les entreprises liées.
systemic-threshold:
  questions:
    - Quand un modèle présente-t-il un risque systémique selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA présume un risque systémique lorsque l'entraînement d'un modèle à usage général a nécessité plus de 10^25 opérations en virgule flottante, et la Commission peut en désigner d'autres. Le fournisseur doit informer la Commission dans les deux semaines après avoir atteint le seuil ou su qu'il l'atteindra.
  steps:
    - Estimez la quantité totale de calcul avant le début de l'entraînement.
tell-workers:
  questions:
    - Le règlement européen sur l'IA oblige-t-il les employeurs à informer les travailleurs avant d'utiliser une IA à haut risque ?
  answer: Le règlement européen sur l'IA oblige les employeurs à informer les travailleurs concernés et leurs représentants avant d'utiliser un système à haut risque au travail. Pour l'annexe III, cela vaut à partir du 2 décembre 2027, en général pour les systèmes nouveaux ou dont la conception a fortement changé ; le droit national peut déjà imposer une consultation.
  steps:
    - Inscrivez cette information dans votre plan de déploiement.
watermarking:
  questions:
    - Qui doit apposer un filigrane sur les contenus produits par l'IA selon le règlement européen sur l'IA ?
  answer: Selon le règlement européen sur l'IA, les fournisseurs de systèmes générant de l'audio, des images, de la vidéo ou du texte doivent marquer les sorties dans un format lisible par machine afin qu'elles soient détectables comme artificielles. Aucune technique particulière n'est imposée.
  steps:
    - Vérifiez que tout marquage de votre fournisseur de modèle subsiste dans votre produit.
worker-management:
  questions:
    - L'IA qui évalue la performance des salariés est-elle à haut risque selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA classe à haut risque l'IA utilisée pour la promotion, le licenciement ou les conditions de travail, pour attribuer des tâches selon le comportement ou les traits personnels, et pour suivre ou évaluer la performance et le comportement des travailleurs.
  steps:
    - Vérifiez les règles nationales de consultation des travailleurs avant le déploiement.
fraud:
  questions:
    - L'IA d'une banque servant à détecter la fraude financière est-elle à haut risque selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA exclut expressément de sa catégorie à haut risque de notation de crédit l'IA servant à détecter la fraude financière. Utiliser le même système pour juger la solvabilité de personnes physiques serait à haut risque.
  steps:
    - Documentez la destination et tenez-la à l'écart des décisions de crédit.
minimal-risk:
  questions:
    - Qu'exige le règlement européen sur l'IA pour l'IA à risque minimal ?
  answer: Pour l'IA qui n'est ni interdite, ni à haut risque, ni soumise à des obligations de transparence, le règlement européen sur l'IA n'exige que des mesures de soutien à la maîtrise de l'IA. Les codes de conduite pour ces systèmes sont volontaires.
  steps:
    - Consignez la classification et revoyez-la si l'usage change.
open-models:
  questions:
    - Quelles obligations du règlement européen sur l'IA s'appliquent aux modèles à usage général open source ?
  answer: Selon le règlement européen sur l'IA, les modèles open source dont les poids, l'architecture et les informations d'utilisation sont publics sont dispensés des deux obligations de documentation, mais doivent toujours avoir une politique de droit d'auteur et un résumé de l'entraînement. Les modèles à risque systémique n'ont aucune exemption.
  steps:
    - Vérifiez que votre licence est réellement libre et ouverte.
gpai-system:
  questions:
    - Qu'est-ce qu'un système d'IA à usage général selon le règlement européen sur l'IA ?
  answer: Selon le règlement européen sur l'IA, un système d'IA à usage général repose sur un modèle d'IA à usage général et peut servir à de nombreuses fins, directement ou au sein d'autres systèmes. Le modèle est le composant sous-jacent ; le système est le produit utilisable, comme un assistant conversationnel.
  steps:
    - Consignez si vous fournissez le modèle, le système ou aucun des deux.
published-text:
  questions:
    - Quand faut-il signaler les articles rédigés par IA selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA exige de signaler le texte généré par IA publié pour informer le public sur des questions d'intérêt public, sauf s'il a fait l'objet d'un examen humain ou d'un contrôle éditorial et que quelqu'un en assume la responsabilité éditoriale.
  steps:
    - Consignez qui relit chaque article et en répond.
ai-officer:
  questions:
    - Le règlement européen sur l'IA exige-t-il un responsable IA ?
  answer: Le règlement européen sur l'IA n'exige ni responsable IA ni comité d'éthique. Les fournisseurs de systèmes à haut risque doivent répartir les responsabilités dans leur système qualité, et les déployeurs de tels systèmes doivent confier le contrôle à des personnes compétentes.
  steps:
    - Désignez tout de même un responsable de la conformité IA.
code-of-practice:
  questions:
    - Le code de bonnes pratiques pour l'IA à usage général est-il obligatoire selon le règlement européen sur l'IA ?
  answer: Le code de bonnes pratiques est un moyen volontaire de démontrer le respect des obligations du règlement européen sur l'IA pour les modèles à usage général. Les fournisseurs qui ne le suivent pas doivent démontrer d'autres moyens adéquats.
  steps:
    - Décidez si vous le signez, ou documentez votre solution de remplacement.
copyright:
  questions:
    - Que dit le règlement européen sur l'IA du droit d'auteur ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs de modèles à usage général une politique de respect du droit d'auteur de l'UE, comprenant la détection et le respect des oppositions à la fouille de textes et de données. Il n'accorde aucune licence d'entraînement et ne dit pas à qui appartiennent les contenus produits par l'IA.
  steps:
    - Faites respecter les oppositions par vos robots et consignez vos sources.
data-governance:
  questions:
    - Qu'exige le règlement européen sur l'IA des données d'entraînement ?
  answer: Selon le règlement européen sur l'IA, les données d'entraînement, de validation et de test des systèmes à haut risque doivent être pertinentes, suffisamment représentatives et, dans toute la mesure du possible, complètes et exemptes d'erreurs. Les fournisseurs doivent en gouverner l'origine et la préparation, et examiner et atténuer les biais.
  steps:
    - Consignez la source, les contrôles et les lacunes de chaque jeu de données.
emotion-customers:
  questions:
    - Comment le règlement européen sur l'IA traite-t-il la reconnaissance des émotions des clients ?
  answer: La reconnaissance des émotions des clients n'est pas interdite en tant que telle par le règlement européen sur l'IA, mais elle est à haut risque au titre de l'annexe III et les personnes exposées doivent être informées. Elle ne doit pas inférer aussi les émotions de vos salariés.
  steps:
    - Informez dès maintenant, vérifiez le RGPD et préparez-vous aux obligations du haut risque.
exception:
  questions:
    - Quand un système de l'annexe III n'est-il pas à haut risque selon le règlement européen sur l'IA ?
  answer: Un système de l'annexe III échappe à la catégorie à haut risque du règlement européen sur l'IA s'il ne présente pas de risque important parce qu'il ne fait qu'accomplir une tâche procédurale étroite, améliorer un travail humain achevé, repérer des schémas de décision sans remplacer l'examen humain, ou effectuer un travail préparatoire. Un système qui profile des personnes n'en bénéficie jamais.
  steps:
    - Documentez l'évaluation avant le lancement et enregistrez le système.
existing-systems:
  questions:
    - Le règlement européen sur l'IA s'applique-t-il aux systèmes à haut risque déjà sur le marché ?
  answer: Les systèmes à haut risque lancés avant l'application des règles sur le haut risque du règlement européen sur l'IA ne sont visés que si leur conception change ensuite de façon importante. Ceux destinés aux autorités publiques doivent de toute façon être conformes au plus tard le 2 août 2030, et les interdictions s'appliquent à tous les systèmes.
  steps:
    - Consignez la date de lancement et évaluez chaque modification ultérieure de la conception.
incident-deadline:
  questions:
    - Dans quel délai faut-il signaler les incidents graves selon le règlement européen sur l'IA ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs de systèmes à haut risque de signaler un incident grave dès qu'un lien est raisonnablement probable, et dans les 15 jours après en avoir eu connaissance. Le délai est de 10 jours en cas de décès, et de deux pour les infractions de grande ampleur ou une perturbation grave et irréversible d'infrastructures critiques.
  steps:
    - Signalez-le à l'autorité de surveillance du marché du lieu où il s'est produit, ou au Bureau de l'IA si celui-ci supervise votre système ; un premier signalement incomplet est admis.
internal-tool:
  questions:
    - Le règlement européen sur l'IA s'applique-t-il à l'IA que nous développons pour notre seul usage interne ?
  answer: Mettre en service un système d'IA pour votre propre usage dans l'UE fait de vous son fournisseur selon le règlement européen sur l'IA, et normalement aussi son déployeur. Les obligations dépendent de son niveau de risque.
  steps:
    - Classez les outils internes comme vous le feriez pour des produits.
medical:
  questions:
    - Quand l'IA médicale est-elle à haut risque selon le règlement européen sur l'IA ?
  answer: L'IA médicale est à haut risque selon le règlement européen sur l'IA si elle est un dispositif, ou le composant de sécurité d'un dispositif, soumis à l'évaluation d'un organisme notifié. Ces obligations s'appliquent à partir du 2 août 2028 dans le cadre de la procédure existante des dispositifs ; le tri des urgences figure séparément à l'annexe III.
  steps:
    - Confirmez la classe du dispositif et parlez-en à votre organisme notifié.
qms:
  questions:
    - Quel système de gestion de la qualité le règlement européen sur l'IA exige-t-il ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs de systèmes à haut risque un système de gestion de la qualité écrit, proportionné à leur taille. Il couvre la stratégie de conformité, la conception, le développement, les tests, les normes, les données, les risques, la surveillance après commercialisation, les incidents, la communication, les enregistrements, les ressources et les responsabilités.
  steps:
    - Étendez tout système qualité existant pour couvrir ces éléments.
right-to-explanation:
  questions:
    - Qu'est-ce que le droit à l'explication selon le règlement européen sur l'IA ?
  answer: Selon le règlement européen sur l'IA, une personne lésée par une décision juridique ou d'importance similaire fondée sur un système à haut risque de l'annexe III peut exiger du déployeur une explication claire. Elle porte sur le rôle de l'IA et les principaux éléments de la décision ; les systèmes d'infrastructures critiques en sont exclus.
  steps:
    - Vérifiez la date d'application du haut risque, et les droits du RGPD déjà applicables.
risk-management:
  questions:
    - Quelle gestion des risques le règlement européen sur l'IA exige-t-il ?
  answer: Le règlement européen sur l'IA impose aux fournisseurs de systèmes à haut risque un processus documenté et continu sur toute la vie du système. Il doit identifier les risques pour la santé, la sécurité et les droits fondamentaux, y compris la mauvaise utilisation prévisible, et les réduire par la conception, des contrôles et l'information jusqu'à ce que le risque résiduel soit acceptable.
  steps:
    - Fixez les indicateurs et seuils de test avant de tester.
sandbox:
  questions:
    - Qu'est-ce qu'un bac à sable réglementaire selon le règlement européen sur l'IA ?
  answer: Un bac à sable du règlement européen sur l'IA permet aux fournisseurs de développer et de tester une IA sous la supervision d'une autorité pendant une durée limitée. Chaque État membre doit en avoir un au plus tard le 2 août 2027, et l'accès est gratuit pour les PME et les jeunes pousses, hors coûts exceptionnels.
  steps:
    - Demandez à votre autorité nationale si les candidatures sont ouvertes.
social-scoring:
  questions:
    - Qu'est-ce que la notation sociale selon le règlement européen sur l'IA ?
  answer: La notation sociale interdite par le règlement européen sur l'IA consiste à noter des personnes dans la durée selon leur comportement ou leurs traits personnels, lorsque la note entraîne un traitement défavorable dans un contexte sans rapport, ou un traitement injustifié ou disproportionné. Elle vise les organismes privés comme publics.
  steps:
    - Vérifiez que chaque donnée d'entrée est pertinente et chaque conséquence proportionnée.
vendor-covers-us:
  questions:
    - La conformité de notre fournisseur au règlement européen sur l'IA couvre-t-elle nos propres obligations ?
  answer: Le règlement européen sur l'IA donne aux déployeurs leurs propres obligations, quoi qu'ait fait le fournisseur. Elles comprennent la maîtrise de l'IA, certaines informations à donner et, pour les systèmes à haut risque, l'usage conforme, le contrôle, la surveillance et les journaux.
  steps:
    - Recensez vos obligations de déployeur pour chaque système acheté.
