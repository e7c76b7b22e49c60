what-is-esg:
  questions:
    - Qu'est-ce que le reporting ESG ?
    - ESG définition
    - Les investisseurs nous demandent sans cesse nos informations de durabilité. De quel genre de rapport parlent-ils ?
  answer: Le reporting ESG explique comment une entreprise agit sur les questions environnementales, sociales et de gouvernance, comme les émissions, les conditions de travail et la corruption, et comment elle en subit les effets. La CSRD de l'UE l'impose aux plus grandes entreprises ; les autres utilisent des normes volontaires comme la GRI ou la VSME.
  steps:
    - Cherchez qui veut ces informations et dans quel format.
what-is-csrd:
  questions:
    - Qu'est-ce que la CSRD ?
    - directive reporting de durabilité des entreprises explication
    - Il paraît que l'UE oblige les grandes entreprises à publier des informations de durabilité. Quelle est cette loi ?
  answer: La directive sur la publication d'informations de durabilité par les entreprises est le texte de l'UE qui oblige les plus grandes entreprises à publier un état de durabilité dans leur rapport de gestion. Cet état suit les ESRS, repose sur une analyse de double matérialité et fait l'objet d'une assurance limitée.
  steps:
    - Comparez votre effectif et votre chiffre d'affaires aux seuils.
who-reports:
  questions:
    - Qui doit publier un rapport au titre de la CSRD ?
    - seuils CSRD salariés chiffre d'affaires
    - À partir de quelle taille le reporting de durabilité européen devient-il obligatoire pour une entreprise ?
  answer: À partir de l'exercice 2027, la CSRD couvre les entreprises et groupes ayant à la fois plus de 1 000 salariés en moyenne et un chiffre d'affaires net supérieur à 450 millions d'euros. D'ici là, elle couvre les grandes entités d'intérêt public de plus de 500 salariés, sauf si le droit national exempte celles qui sont sous les nouveaux seuils ; les groupes hors UE relèvent d'un critère distinct.
  steps:
    - Testez à la fois la société et le groupe consolidé.
sme:
  questions:
    - Les petites et moyennes entreprises doivent-elles publier un rapport au titre de la CSRD ?
    - CSRD obligatoire pour les PME ?
    - On est une société indépendante de 80 salariés. Le droit européen nous oblige-t-il à publier un état de durabilité ?
  answer: Les petites et moyennes entreprises sont hors du champ de la CSRD, qui suppose plus de 1 000 salariés et plus de 450 millions d'euros de chiffre d'affaires. Clients et banques peuvent tout de même demander des données, que la norme volontaire fondée sur la VSME est conçue pour fournir.
  steps:
    - Envisagez un court rapport volontaire si les demandes sont fréquentes.
omnibus:
  questions:
    - Qu'est-ce que l'Omnibus a changé dans la CSRD ?
    - directive omnibus 2026/470 résumé
    - J'ai entendu dire que l'UE a allégé le reporting de durabilité. Qu'est-ce qui est différent maintenant ?
  answer: La directive 2026/470, dite Omnibus, a limité la CSRD aux entreprises de plus de 1 000 salariés et de plus de 450 millions d'euros de chiffre d'affaires, et en a retiré les PME cotées. Elle a aussi abandonné le passage à l'assurance raisonnable et plafonné ce que les déclarants peuvent exiger des plus petits partenaires de leur chaîne de valeur.
  steps:
    - Refaites toute analyse d'assujettissement antérieure à 2026.
when:
  questions:
    - Quand le reporting CSRD commence-t-il ?
    - calendrier CSRD année du premier rapport
    - On est une grande entreprise de l'UE qui n'a pas encore eu à publier d'informations de durabilité. Pour quand est notre premier rapport ?
  answer: Les entreprises dépassant 1 000 salariés et 450 millions d'euros de chiffre d'affaires publient au titre de la CSRD pour les exercices ouverts à compter du 1er janvier 2027, avec de premiers rapports en 2028. Les grandes entités d'intérêt public de plus de 500 salariés publient depuis l'exercice 2024.
  steps:
    - Ayez une collecte de données opérationnelle dès le premier jour de l'exercice 2027.
non-eu:
  questions:
    - Quand la CSRD s'applique-t-elle à une entreprise hors UE ?
    - CSRD maison mère américaine britannique seuil pays tiers
    - On est un groupe américain avec des ventes et des bureaux en Europe. Qu'est-ce qui nous ferait entrer dans le reporting de durabilité européen ?
  answer: La CSRD couvre un groupe hors UE dont le chiffre d'affaires net dans l'UE a dépassé 450 millions d'euros sur chacun des deux derniers exercices et qui a dans l'UE une filiale ou une succursale au chiffre d'affaires supérieur à 200 millions d'euros. Les filiales de l'UE et les émetteurs sur les marchés réglementés de l'UE qui dépassent les seuils ordinaires sont couverts à titre propre.
  steps:
    - Calculez le chiffre d'affaires dans l'UE du groupe et de chaque entité de l'UE.
penalties:
  questions:
    - Quelles sont les sanctions en cas de non-respect de la CSRD ?
    - amendes CSRD
    - Que se passe-t-il si on ne publie pas le rapport de durabilité européen qu'on doit ?
  answer: La CSRD ne fixe aucune amende à l'échelle de l'UE ; chaque État membre fixe ses sanctions, en général aux côtés de celles de l'information financière. Elles peuvent inclure des amendes et la responsabilité des dirigeants.
  steps:
    - Consultez le droit du pays où la société déclarante est immatriculée.
how-to-start:
  questions:
    - Comment se préparer à la CSRD ?
    - étapes mise en œuvre CSRD
    - On m'a confié notre premier rapport de durabilité européen. Par où commencer ?
  answer: Pour préparer la CSRD, confirmez votre périmètre et votre première année, réalisez l'analyse de double matérialité et comparez les informations à publier qui en résultent aux données dont vous disposez. Désignez ensuite des responsables des données, mettez en place des contrôles et faites un exercice à blanc avec votre vérificateur.
  steps:
    - Lancez d'abord l'analyse de matérialité.
what-is-esrs:
  questions:
    - Que sont les ESRS, et quel est leur lien avec la CSRD ?
    - CSRD vs ESRS
    - On parle d'une directive européenne et d'une série de normes de durabilité comme si c'était la même chose. Comment s'articulent-elles ?
  answer: La CSRD est le texte qui dit qui doit publier et quand ; les normes européennes d'information de durabilité disent quoi publier. Les ESRS sont rédigées par l'EFRAG et adoptées par la Commission européenne sous forme de règlement délégué.
  steps:
    - Lisez d'abord ESRS 1 et ESRS 2.
esrs-list:
  questions:
    - Quels thèmes les ESRS couvrent-elles ?
    - liste des 12 normes ESRS
    - De quels sujets un rapport de durabilité européen peut-il avoir à traiter ?
  answer: Les ESRS comptent deux normes générales et dix normes thématiques. Celles-ci couvrent le climat (E1), la pollution (E2), l'eau (E3), la biodiversité (E4), l'économie circulaire (E5), le personnel de l'entreprise (S1), les travailleurs de la chaîne de valeur (S2), les communautés (S3), les consommateurs (S4) et la conduite des affaires (G1).
  steps:
    - Prenez les dix thèmes comme liste de départ pour la matérialité.
esrs-revised:
  questions:
    - Quand les ESRS simplifiées s'appliquent-elles ?
    - ESRS révisées 2026 acte délégué
    - Il paraît que les normes de durabilité de l'UE ont été allégées. Quelle version utiliser ?
  answer: Le règlement délégué 2026/1563 réviserait les ESRS pour les exercices à partir de 2027. Clauseway ne l'a pas confirmé sur un texte officiel, et les numéros et détails des informations à publier qu'il donne sont ceux des ESRS de 2023.
  steps:
    - Consultez le texte révisé avant de concevoir la collecte de données pour 2027.
always-mandatory:
  questions:
    - Quelles informations ESRS sont obligatoires pour tous les déclarants ?
    - ESRS 2 toujours obligatoire
    - Quelles parties des normes de durabilité de l'UE ne peut-on pas omettre, quelle que soit notre activité ?
  answer: Les informations générales d'ESRS 2 s'appliquent toujours ; elles couvrent la base d'établissement, la gouvernance, la stratégie et le processus de matérialité. Dans les ESRS de 2023, il en va de même des exigences thématiques sur la description de ce processus (IRO-1) ; les autres informations thématiques ne s'appliquent que si le thème est important.
  steps:
    - Commencez à rédiger ESRS 2 pendant l'analyse des thèmes.
double-materiality:
  questions:
    - Qu'est-ce que la double matérialité dans la CSRD ?
    - double matérialité définition
    - On nous dit de regarder la durabilité de l'intérieur vers l'extérieur et de l'extérieur vers l'intérieur. Qu'est-ce que ça veut dire ?
  answer: "Dans la CSRD, la double matérialité consiste à publier sur une question de durabilité si elle est importante sous l'un ou l'autre de deux angles : l'impact de l'entreprise sur les personnes et l'environnement, ou l'effet financier de la question sur l'entreprise."
  steps:
    - Évaluez chaque thème sous les deux angles.
dma-how:
  questions:
    - Comment mener une analyse de double matérialité ?
    - étapes analyse double matérialité DMA ESRS
    - Comment déterminer quels sujets de durabilité ont leur place dans notre rapport européen ?
  answer: Pour une analyse de double matérialité ESRS, cartographiez votre activité, votre chaîne de valeur et vos parties prenantes, listez les impacts, risques et opportunités, et évaluez-les selon des seuils que vous fixez. Vous devez publier le processus, y compris ses méthodes, ses données et les consultations.
  steps:
    - Consignez les motifs de chaque décision.
    - Discutez tôt de la méthode avec votre vérificateur.
assurance:
  questions:
    - Un rapport CSRD doit-il faire l'objet d'une assurance externe ?
    - audit CSRD obligatoire ?
    - Quelqu'un d'indépendant doit-il vérifier notre état de durabilité européen obligatoire ?
  answer: Un état de durabilité CSRD exige un avis d'assurance limitée. Celui-ci porte sur la conformité aux ESRS, le processus de choix des informations à publier et les informations de la taxonomie européenne.
  steps:
    - Désignez le vérificateur avant la fin de l'exercice concerné.
where-published:
  questions:
    - Où l'état de durabilité CSRD doit-il être publié ?
    - CSRD rapport séparé ou rapport de gestion
    - D'habitude, on sort une belle brochure RSE. Où l'UE veut-elle plutôt voir ces informations ?
  answer: "L'état de durabilité CSRD doit former une section dédiée du rapport de gestion annuel : un rapport séparé ne suffit donc pas. Il compte quatre parties : informations générales, environnementales, sociales et de gouvernance."
  steps:
    - Alignez son calendrier sur celui du rapport annuel.
cap:
  questions:
    - Qu'est-ce que le plafond de la chaîne de valeur dans la CSRD ?
    - value chain cap définition
    - Combien de données de durabilité un grand client peut-il exiger d'un plus petit fournisseur pour son rapport ?
  answer: Avec le plafond de la chaîne de valeur de la CSRD, un déclarant ne peut pas exiger de partenaires de 1 000 salariés ou moins qu'ils fournissent, pour son rapport de durabilité, plus que ce que couvre la norme volontaire. Cette norme s'appuie sur la VSME, et le plafond prend effet par le droit national, attendu pour le 19 mars 2027 au plus tard.
  steps:
    - Comparez chaque demande à la norme volontaire.
refuse:
  questions:
    - Un fournisseur comptant jusqu'à 1 000 salariés peut-il refuser les demandes de données CSRD qui dépassent la norme volontaire ?
    - droit du petit fournisseur de refuser les questions CSRD excessives
    - On a 60 salariés et un client veut, pour son rapport de durabilité, bien plus que la norme européenne des petites entreprises. Peut-on refuser le surplus ?
  answer: Selon la CSRD modifiée, les partenaires de la chaîne de valeur de 1 000 salariés ou moins peuvent refuser de fournir, pour le rapport de durabilité d'un client, plus que ce que couvre la norme volontaire. Cette protection prend effet par le droit national, attendu pour le 19 mars 2027 au plus tard.
  steps:
    - Demandez au client de signaler les points qui dépassent la norme.
questionnaire:
  questions:
    - Comment un petit fournisseur doit-il répondre aux questionnaires ESG de ses clients ?
    - questionnaire ESG RSE d'un client que faire
    - Trois gros clients nous ont envoyé des formulaires de durabilité différents et on n'a rien de prêt. Que faire ?
  answer: "Préparez un seul jeu de données ESG réutilisable, idéalement selon la VSME : énergie, émissions, déchets, personnel, sécurité et politiques clés. Répondez honnêtement à partir de celui-ci, en signalant les lacunes et les estimations, et demandez aux clients de l'accepter à la place de leurs formulaires."
  steps:
    - Commencez par les factures d'énergie et d'eau et les données de paie.
vsme-what:
  questions:
    - Qu'est-ce que la VSME ?
    - norme volontaire de durabilité pour les PME explication
    - Quel est le format européen simple pour le rapport de durabilité d'une petite entreprise ?
  answer: La VSME est la norme volontaire de reporting de durabilité de l'EFRAG pour les petites et moyennes entreprises, recommandée par la Commission européenne en juillet 2025. Elle offre un format unique et simple pour répondre aux banques et aux clients, et sert de base à la norme volontaire de la CSRD.
  steps:
    - Téléchargez gratuitement la version en vigueur auprès de l'EFRAG.
vsme-mandatory:
  questions:
    - La VSME est-elle obligatoire ?
    - VSME imposée par la loi ?
    - L'UE force-t-elle les petites entreprises à utiliser son rapport de durabilité simplifié ?
  answer: La VSME est volontaire, et la CSRD n'impose aucune obligation de publication aux petits fournisseurs. Un client ou une banque peut tout de même faire de ces informations une condition de la relation d'affaires.
  steps:
    - Demandez à vos principaux clients et à votre banque s'ils l'acceptent.
vsme-modules:
  questions:
    - Quelle est la différence entre le module de base et le module complet de la VSME ?
    - VSME module de base vs complet
    - La norme de durabilité des petites entreprises a deux niveaux. Lequel choisir ?
  answer: Dans la VSME telle que recommandée en 2025, le module de base compte 11 informations à publier et sert de point de départ à tous. Le module complet en ajoute neuf que les banques, investisseurs et grands clients demandent souvent, comme la stratégie, les objectifs et risques climatiques et les droits humains.
  steps:
    - Remplissez d'abord le module de base.
gri-what:
  questions:
    - Qu'est-ce que la GRI ?
    - normes global reporting initiative explication
    - Beaucoup de rapports de durabilité citent la même norme mondiale en trois lettres qui commence par G. Qu'est-ce que c'est ?
  answer: La Global Reporting Initiative publie des normes volontaires très répandues pour rendre compte des impacts d'une organisation sur l'économie, l'environnement et les personnes. Elles se téléchargent gratuitement et conviennent à toute taille, tout secteur et tout pays.
  steps:
    - Lisez d'abord GRI 1.
gri-vs-esrs:
  questions:
    - Quelle est la différence entre la GRI et les ESRS ?
    - GRI vs CSRD
    - Comment la norme mondiale volontaire de durabilité se compare-t-elle à celle de l'UE ?
  answer: La GRI est volontaire et mondiale et ne regarde que les impacts d'une entreprise. Les ESRS sont obligatoires au titre de la CSRD, ajoutent la matérialité financière et exigent une assurance ; beaucoup d'informations sont très proches sans être identiques.
  steps:
    - Servez-vous de l'index d'interopérabilité GRI-ESRS pour réutiliser les données.
gri-accordance:
  questions:
    - Quelle est la différence entre un reporting en conformité avec la GRI et en référence à la GRI ?
    - GRI en conformité vs en référence
    - On ne couvre que certains points de la Global Reporting Initiative. Que peut-on revendiquer ?
  answer: Publier en conformité avec la GRI suppose de remplir les neuf exigences de GRI 1, y compris les informations générales et tous les thèmes pertinents. Publier en référence permet de choisir certaines informations et n'exige qu'un index du contenu, une déclaration d'utilisation et une notification à la GRI.
  steps:
    - Reprenez exactement la déclaration d'utilisation donnée dans GRI 1.
transition-plan:
  questions:
    - Les ESRS obligent-elles à adopter un plan de transition climatique ?
    - plan de transition obligatoire CSRD ?
    - On n'a pas de feuille de route pour réduire notre carbone. Le reporting de durabilité européen nous force-t-il à en créer une ?
  answer: Les ESRS de 2023 exigent de publier un plan de transition climatique si vous en avez un, pas d'en adopter un. Lorsque le climat est un thème important, une entreprise sans plan doit dire si elle en adoptera un, et quand.
  steps:
    - Faites arrêter sa position par le conseil avant de publier.
emissions:
  questions:
    - Quelles émissions faut-il déclarer au titre de la CSRD ?
    - ESRS E1-6 exigence scope 1 2 3
    - Quels chiffres carbone figurent dans un état de durabilité européen ?
  answer: Lorsque le climat est un thème important, les ESRS de 2023 exigent les émissions brutes de scope 1, de scope 2, de scope 3 et totales, ainsi que les émissions par unité de chiffre d'affaires net. Le scope 2 est donné à la fois selon la localisation et selon le marché, et le scope 3 pour chaque catégorie significative.
  steps:
    - Passez en revue les 15 catégories du scope 3 pour repérer celles qui sont significatives.
workforce:
  questions:
    - Quelles données sur le personnel ESRS S1 exige-t-elle ?
    - liste indicateurs RH CSRD
    - Je travaille aux RH. De quoi l'équipe durabilité aura-t-elle besoin de ma part pour le rapport européen ?
  answer: Lorsque le thème est important, ESRS S1 de 2023 couvre l'effectif par sexe, pays et type de contrat, la rotation, la négociation collective, la diversité, les salaires décents, la protection sociale, le handicap, la formation, la sécurité, les congés familiaux, les écarts de rémunération et les cas de discrimination. Elle porte aussi sur les politiques, le dialogue, les canaux de réclamation, les actions et les cibles.
  steps:
    - Convenez de définitions communes à tous vos systèmes RH.
which-framework:
  questions:
    - Quel référentiel de reporting ESG utiliser ?
    - GRI vs VSME vs ISSB lequel choisir
    - Il y a tellement de normes de durabilité. Comment en choisir une ?
  answer: "Utilisez les ESRS si la CSRD vous couvre, ainsi que toute norme imposée par votre pays. Sinon, choisissez selon le public : la VSME pour les clients et banques de l'UE, la GRI pour un large public et les normes de l'ISSB pour les investisseurs."
  steps:
    - Demandez à vos trois lecteurs les plus importants ce dont ils ont besoin.
esg-certificate:
  questions:
    - Existe-t-il un certificat ESG ou CSRD officiel ?
  answer: Il n'existe pas de certificat ESG ou CSRD officiel et général. Les entreprises s'appuient sur des rapports vérifiés, des dispositifs privés comme EcoVadis ou B Corp et des certificats de système de management comme ISO 14001.
  steps:
    - Demandez au client quelles preuves il accepte.
assurer:
  questions:
    - Qui peut fournir l'assurance prévue par la CSRD ?
  answer: L'assurance CSRD est fournie par un contrôleur légal des comptes ou un cabinet d'audit ou, si le droit national le permet, par un prestataire de services d'assurance indépendant. Le cabinet qui audite vos états financiers peut s'en charger s'il est agréé pour l'assurance en matière de durabilité.
  steps:
    - Vérifiez quels prestataires votre pays autorise.
gri-vs-issb:
  questions:
    - En quoi les normes GRI et ISSB diffèrent-elles ?
  answer: Les normes GRI rendent compte des impacts d'une organisation sur l'économie, l'environnement et les personnes, pour toutes les parties prenantes. IFRS S1 et S2 de l'ISSB rendent compte des risques et opportunités de durabilité qui influent sur les perspectives financières de l'entreprise, pour les investisseurs et les prêteurs. Elles peuvent s'utiliser ensemble.
  steps:
    - Vérifiez lesquelles attendent votre régulateur et vos lecteurs.
stakeholder-survey:
  questions:
    - Les ESRS exigent-elles une enquête auprès des parties prenantes ?
  answer: Les ESRS ne prescrivent ni enquête ni autre méthode de dialogue. Vous devez indiquer qui sont vos principales parties prenantes, comment vous dialoguez avec elles et comment la consultation a éclairé l'analyse de matérialité.
  steps:
    - Utilisez les canaux existants, comme les comités d'entreprise et les retours des clients.
bank:
  questions:
    - Pourquoi notre banque demande-t-elle des données ESG si la CSRD ne nous concerne pas ?
  answer: Les banques de l'UE doivent gérer les risques de durabilité de leurs prêts et beaucoup publient des informations sur leurs portefeuilles ; elles demandent donc des données aux emprunteurs. Cela ne vous soumet pas à la CSRD, et un rapport VSME répond généralement à une bonne partie.
  steps:
    - Demandez si la banque accepte un rapport VSME.
both-thresholds:
  questions:
    - Selon la CSRD modifiée, dépasser un seul seuil suffit-il pour être concerné ?
  answer: La CSRD modifiée exige à la fois plus de 1 000 salariés et un chiffre d'affaires net supérieur à 450 millions EUR. L'ancien test de deux critères de taille sur trois ne détermine plus qui publie à partir de l'exercice 2027.
  steps:
    - Revérifiez chaque année au niveau du groupe.
ratings:
  questions:
    - En quoi EcoVadis et le CDP diffèrent-ils du reporting CSRD ?
  answer: EcoVadis et le CDP sont des dispositifs privés volontaires qui notent les entreprises sur questionnaire, généralement à la demande d'un client ou d'un investisseur. La CSRD est une obligation légale de publier un état vérifié ; les données sont réutilisables, mais une note ne le remplace pas.
  steps:
    - Tenez une seule bibliothèque de preuves pour l'ensemble.
vs-csr:
  questions:
    - Quelle est la différence entre ESG, RSE et durabilité ?
  answer: La durabilité est l'objectif général, et la responsabilité sociétale des entreprises désigne généralement les initiatives volontaires d'une entreprise en ce sens. L'ESG désigne les questions environnementales, sociales et de gouvernance mesurées et publiées pour qu'investisseurs, clients et régulateurs puissent comparer les entreprises.
  steps:
    - Ajoutez des données mesurables à vos initiatives existantes.
vs-nfrd:
  questions:
    - En quoi la CSRD diffère-t-elle de la NFRD ?
  answer: La CSRD a remplacé les règles de la directive sur la publication d'informations non financières. Elle ajoute des normes obligatoires (les ESRS), une assurance limitée et une place fixe dans le rapport de gestion, là où le texte antérieur laissait les entreprises choisir leur référentiel.
  steps:
    - Comparez votre ancienne déclaration aux informations prévues par les ESRS.
