what-is:
  questions:
    - Qu'est-ce que PCI DSS ?
    - conformité pci définition
    - Notre banque dit qu'on doit être « conformes PCI » pour accepter les cartes. Qu'est-ce que c'est ?
  answer: PCI DSS, la norme de sécurité des données du secteur des cartes de paiement, est l'ensemble des exigences de sécurité de ce secteur pour quiconque stocke, traite ou transmet des données de cartes de paiement, ou peut influer sur leur sécurité. Elle s'impose par contrat et est en principe validée chaque année.
  steps:
    - Demandez à votre acquéreur ou prestataire de paiement comment il veut que vous validiez votre conformité.
who-must-comply:
  questions:
    - Qui doit se conformer à PCI DSS ?
    - pci s'applique à qui
    - Comment savoir si les règles de sécurité des cartes concernent mon entreprise ?
  answer: PCI DSS s'applique dans le monde entier aux commerçants qui acceptent les cartes de paiement des grands réseaux, et aux prestataires qui stockent, traitent ou transmettent des données de cartes ou peuvent influer sur leur sécurité. Les associations et les organismes publics qui acceptent les cartes sont inclus.
  steps:
    - Listez toutes les façons dont vous acceptez ou manipulez des paiements par carte.
is-it-law:
  questions:
    - PCI DSS est-elle une loi ?
    - pci dss réglementation de l'État ?
    - Est-ce un gouvernement qui a écrit les règles de sécurité des cartes ?
  answer: "PCI DSS est une norme sectorielle qui s'impose par vos contrats avec les acquéreurs et les réseaux de cartes : elle est donc obligatoire si vous acceptez les cartes. Quelques lois, comme celle du Nevada, y renvoient, et le droit de la protection des données s'applique séparément."
  steps:
    - Lisez la clause de sécurité de votre contrat commerçant.
small-business:
  questions:
    - PCI DSS s'applique-t-elle aux petites entreprises qui acceptent les cartes ?
    - pci obligatoire pour très peu de transactions par carte ?
    - Ma boutique n'encaisse qu'une poignée de paiements par carte par mois. Les règles de sécurité des cartes me concernent-elles quand même ?
  answer: PCI DSS ne fixe aucun minimum de taille ni de nombre de transactions. Le volume n'influe que sur le mode de validation, et les petits commerçants remplissent en général une courte autoévaluation si leur acquéreur la demande.
  steps:
    - Demandez à votre prestataire de paiement quel questionnaire s'applique.
stripe:
  questions:
    - PCI DSS s'applique-t-elle encore si l'on utilise Stripe, PayPal, Square ou Shopify ?
    - paiements externalisés pci toujours nécessaire ?
    - Notre société de paiement gère toutes les données de carte. A-t-on encore des obligations de sécurité sur les cartes ?
  answer: Externaliser les paiements réduit fortement le périmètre PCI DSS, mais recourir à un prestataire conforme ne suffit pas à vous rendre conforme. Vous devez toujours gérer le prestataire et protéger votre propre site ou vos terminaux ; certains prestataires se chargent des formalités de validation pour les petits commerçants.
  steps:
    - Vérifiez dans le tableau de bord ou les conditions de votre prestataire ce que vous devez fournir.
no-storage:
  questions:
    - PCI DSS s'applique-t-elle si l'on accepte les cartes sans stocker leurs données ?
    - pci nécessaire sans stockage des cartes ?
    - Les numéros de carte passent par notre système mais on ne les enregistre jamais. Est-on quand même soumis aux règles ?
  answer: PCI DSS couvre le traitement et la transmission des données de cartes autant que leur stockage. Ne rien stocker écarte beaucoup d'exigences, mais pas la norme elle-même.
  steps:
    - Retracez par où passent les données de cartes, même brièvement.
twelve-requirements:
  questions:
    - Quelles sont les 12 exigences de PCI DSS ?
    - liste exigences pci
    - Dans les grandes lignes, à quoi nous obligent les règles de sécurité des cartes ?
  answer: Les 12 exigences de PCI DSS couvrent les contrôles de sécurité réseau, la configuration sécurisée, les données de compte stockées, le chiffrement en transit, les logiciels malveillants, les systèmes et logiciels sécurisés, l'accès selon le besoin d'en connaître, l'authentification, l'accès physique, la journalisation, les tests de sécurité, et les politiques et programmes.
  steps:
    - Trouvez votre type de SAQ pour savoir lesquelles s'appliquent.
current-version:
  questions:
    - Quelle est la version en vigueur de PCI DSS ?
    - dernière version pci 4.0.1
    - Nos documents mentionnent la 3.2.1. Sur quelle édition des règles des cartes devrait-on être ?
  answer: La version en vigueur de PCI DSS est la 4.0.1, publiée en juin 2024. La version 3.2.1 a été retirée le 31 mars 2024 et la version 4.0 le 31 décembre 2024.
  steps:
    - Téléchargez les formulaires en vigueur auprès du PCI Security Standards Council.
v4-changes:
  questions:
    - Qu'est-ce qui a changé dans la version 4 de PCI DSS ?
    - pci 4.0 vs 3.2.1
    - On n'a pas regardé les règles des cartes depuis des années. Quelles sont les grandes nouveautés ?
  answer: La version 4 de PCI DSS a apporté les mots de passe de 12 caractères, l'authentification multifacteur pour l'accès à l'environnement des cartes en général et des contrôles sur les scripts des pages de paiement. Elle a aussi ajouté les scans internes authentifiés, la revue automatisée des journaux, les analyses de risques ciblées et l'approche personnalisée.
  steps:
    - Menez une analyse des écarts par rapport à la version 4.0.1.
merchant-levels:
  questions:
    - Quels sont les niveaux de commerçants PCI DSS ?
    - seuils pci niveau 1 2 3 4
    - Comment le nombre de paiements par carte qu'on encaisse détermine-t-il notre catégorie ?
  answer: Chaque réseau de cartes fixe ses propres niveaux PCI DSS d'après les transactions annuelles. Typiquement, le niveau 1 est au-delà de 6 millions, le niveau 2 de 1 à 6 millions, et les niveaux 3 et 4 en dessous, traditionnellement séparés à 20 000 transactions de commerce en ligne ; les réseaux diffèrent sur les niveaux les plus bas.
  steps:
    - Demandez à votre acquéreur de confirmer votre niveau par écrit.
get-started:
  questions:
    - Comment se mettre en conformité avec PCI DSS ?
    - étapes conformité pci
    - On m'a dit de m'occuper de la sécurité de nos paiements par carte. Par où commencer ?
  answer: Pour PCI DSS, cartographiez le parcours des données de cartes, réduisez ce périmètre et confirmez votre niveau et votre formulaire auprès de votre acquéreur. Corrigez ensuite les écarts, réalisez les scans et tests requis, remplissez le SAQ ou le rapport de conformité et transmettez l'attestation.
  steps:
    - Commencez par lister tous les canaux de paiement.
certificate:
  questions:
    - Existe-t-il un certificat PCI DSS officiel ?
    - certificat pci preuve valable ?
    - Un fournisseur nous a envoyé un joli certificat de sécurité des cartes. Est-ce la preuve reconnue ?
  answer: "Le PCI Security Standards Council ne reconnaît que ses propres formulaires comme preuve de validation PCI DSS : l'attestation de conformité, le questionnaire d'auto-évaluation, le rapport de conformité et l'attestation de scan. Les certificats délivrés par des fournisseurs ou des évaluateurs n'ont aucune valeur officielle."
  steps:
    - Demandez l'attestation de conformité en vigueur.
saq-what:
  questions:
    - Qu'est-ce qu'un questionnaire d'auto-évaluation PCI DSS ?
    - SAQ définition
    - Notre prestataire de cartes veut qu'on remplisse un formulaire de sécurité annuel. Qu'est-ce que c'est ?
  answer: Le questionnaire d'auto-évaluation (SAQ) est le formulaire sur lequel les commerçants et prestataires éligibles évaluent eux-mêmes leur conformité PCI DSS. Il en existe plusieurs types, chacun listant les exigences d'un mode d'encaissement.
  steps:
    - Vérifiez les critères d'éligibilité au début du formulaire.
which-saq:
  questions:
    - Quel SAQ PCI DSS nous faut-il ?
    - types de saq explication
    - Il y a une dizaine de versions du formulaire de sécurité des cartes. Comment choisir ?
  answer: "Votre SAQ PCI DSS dépend de votre mode d'encaissement : A pour les paiements à distance entièrement externalisés, A-EP si votre site contrôle le formulaire de paiement, B ou B-IP pour les terminaux autonomes, C-VT pour les terminaux virtuels, C pour les systèmes de paiement connectés, P2PE ou SPoC pour les solutions répertoriées, et D dans les autres cas."
  steps:
    - Confirmez ce choix auprès de votre acquéreur.
saq-a:
  questions:
    - Qui est éligible au SAQ A de PCI DSS ?
    - éligibilité saq a iframe redirection
    - Les acheteurs saisissent leur carte sur la page ou dans l'encart intégré de notre société de paiement. Que faut-il pour utiliser le formulaire le plus court ?
  answer: Le SAQ A de PCI DSS s'adresse aux commerçants en vente à distance qui confient toute la gestion des cartes à des prestataires conformes et n'ont aucune donnée de carte sur leurs propres systèmes. En ligne, tout le formulaire de paiement doit venir du prestataire, par redirection ou iframe ; avec une iframe, vous devez aussi confirmer que votre site résiste aux attaques par script.
  steps:
    - Vérifiez chaque critère d'éligibilité au début du formulaire en vigueur.
aoc:
  questions:
    - Qu'est-ce qu'une attestation de conformité PCI DSS ?
    - AOC définition pci
    - Un client veut la preuve qu'on suit les règles de sécurité des cartes. Quel document envoyer ?
  answer: L'attestation de conformité (AOC) est le formulaire officiel qui résume le périmètre et le résultat d'une auto-évaluation ou d'un rapport de conformité PCI DSS. Un dirigeant la signe, avec l'évaluateur s'il y en a eu un, et c'est le document que l'on communique normalement.
  steps:
    - Vérifiez qu'elle cite les services qu'utilise votre client.
qsa-needed:
  questions:
    - Faut-il un QSA pour PCI DSS ?
    - évaluateur de sécurité qualifié quand obligatoire
    - Quand doit-on faire venir un auditeur extérieur pour la sécurité des cartes plutôt que se contrôler soi-même ?
  answer: Un évaluateur de sécurité qualifié (QSA), agréé par le Conseil PCI, est normalement nécessaire pour les évaluations PCI DSS de niveau 1, même si certains réseaux acceptent, pour les commerçants, un évaluateur interne formé. La plupart des plus petits commerçants s'auto-évaluent ; Mastercard exige un évaluateur pour certains questionnaires de niveau 2.
  steps:
    - Confirmez auprès de votre acquéreur et choisissez dans la liste des QSA du Conseil.
how-often:
  questions:
    - À quelle fréquence faut-il valider la conformité PCI DSS ?
    - attestation pci valable combien de temps
    - On a envoyé notre formulaire de sécurité des cartes au printemps dernier. Pour quand est le prochain ?
  answer: La conformité PCI DSS est en principe validée tous les douze mois, avec des scans externes tous les trois mois lorsqu'ils s'appliquent. Les exigences elles-mêmes doivent être respectées toute l'année.
  steps:
    - Notez dans votre agenda les dates de renouvellement et de scan.
cost:
  questions:
    - Combien coûte la conformité PCI DSS ?
    - prix audit pci
    - Quel budget prévoir pour les règles de sécurité des cartes ?
  answer: Un petit commerçant qui s'auto-évalue pour PCI DSS paie souvent de zéro à quelques centaines de dollars américains par an. Le rapport de conformité d'un QSA coûte couramment des dizaines de milliers de dollars et peut dépasser 100 000 $, hors tests et corrections ; le périmètre fait le prix.
  steps:
    - Réduisez votre périmètre avant de demander des devis.
fines:
  questions:
    - Quelles sont les sanctions en cas de non-conformité à PCI DSS ?
    - amendes pci par mois
    - Que se passe-t-il si on ignore tout simplement les règles de sécurité des cartes ?
  answer: En cas de non-conformité à PCI DSS, les réseaux de cartes infligent une amende à l'acquéreur, qui vous la répercute en vertu de votre contrat ; il peut aussi augmenter ses frais ou mettre fin à votre acceptation des cartes. Les 5 000 $ à 100 000 $ par mois souvent cités ne sont pas un barème officiel, et les petits commerçants se voient en général appliquer de modestes frais mensuels.
  steps:
    - Lisez les clauses de pénalité et d'indemnisation de votre contrat commerçant.
cardholder-data:
  questions:
    - Que sont les données de titulaires de cartes selon PCI DSS ?
    - données de titulaire de carte vs données d'authentification sensibles
    - Quelles informations d'une carte les règles protègent-elles ?
  answer: Dans PCI DSS, les données de titulaires de cartes sont le numéro de carte (PAN), ainsi que le nom, la date d'expiration et le code de service lorsqu'ils sont détenus avec lui. Les données d'authentification sensibles sont les données de piste complètes, les cryptogrammes et les codes PIN ; l'ensemble s'appelle données de compte.
  steps:
    - Listez celles que vous recevez et où elles vont.
cde:
  questions:
    - Qu'est-ce que l'environnement des données de titulaires de cartes dans PCI DSS ?
    - CDE définition
    - L'évaluateur n'arrête pas de parler de notre « CDE ». Qu'est-ce que c'est ?
  answer: Dans PCI DSS, l'environnement des données de titulaires de cartes (CDE) regroupe les systèmes, personnes et processus qui stockent, traitent ou transmettent des données de cartes, ainsi que tout système qui leur est connecté sans restriction.
  steps:
    - Tracez sa frontière sur votre schéma réseau.
in-scope:
  questions:
    - Quels systèmes sont dans le périmètre PCI DSS ?
    - périmètre pci systèmes connectés
    - Notre serveur d'authentification ne voit jamais de numéro de carte. Comment savoir s'il fait partie de l'évaluation ?
  answer: Le périmètre PCI DSS comprend l'environnement des données de titulaires de cartes et tout ce qui s'y connecte ou peut influer sur sa sécurité, comme les systèmes d'annuaire, de journalisation, de déploiement et d'administration. Un système n'en est exclu que s'il est isolé et ne pourrait pas affecter les données de cartes.
  steps:
    - Retracez à la fois les flux de données et les chemins d'accès d'administration.
reduce-scope:
  questions:
    - Comment réduire notre périmètre PCI DSS ?
    - options de réduction du périmètre pci
    - Les règles des cartes paraissent écrasantes. Comment y soumettre une moindre part de notre activité ?
  answer: "Réduisez le périmètre PCI DSS en tenant les données de cartes à l'écart de vos systèmes : utilisez une page de paiement hébergée, les jetons du prestataire et des terminaux répertoriés à chiffrement de point à point. Supprimez les données de cartes stockées et segmentez ce qui subsiste du reste du réseau."
  steps:
    - Commencez par le canal qui fait entrer le plus de systèmes.
segmentation:
  questions:
    - PCI DSS exige-t-elle la segmentation du réseau ?
    - segmentation obligatoire pci ?
    - Les règles des cartes nous forcent-elles à mettre les systèmes de paiement sur un réseau séparé de nos autres systèmes filaires ?
  answer: PCI DSS ne rend pas la segmentation obligatoire mais, sans elle, tout le réseau est dans le périmètre. Certains questionnaires plus courts sont réservés aux commerçants dont les systèmes de paiement sont isolés.
  steps:
    - Comparez le coût de la segmentation à celui de tout sécuriser.
tokenisation:
  questions:
    - Quel effet la tokenisation a-t-elle sur le périmètre PCI DSS ?
    - jetons dans le périmètre pci ou pas
    - On ne garde qu'une référence de notre société de paiement au lieu du numéro de carte. En quoi ça aide ?
  answer: Les systèmes qui ne détiennent que des jetons, ne peuvent pas les reconvertir en numéros de carte et sont séparés de l'environnement des cartes peuvent être hors du périmètre PCI DSS. Le point où la carte est saisie pour la première fois, et tout coffre de jetons que vous exploitez, restent dans le périmètre.
  steps:
    - Laissez le prestataire recueillir directement la carte.
cloud:
  questions:
    - Être hébergé sur AWS ou Azure nous rend-il conformes à PCI DSS ?
    - hériter de la conformité pci du cloud ?
    - Notre fournisseur cloud a réussi son audit de sécurité des cartes. Est-ce que ça couvre aussi notre appli ?
  answer: Recourir à un fournisseur cloud conforme ne suffit pas à vous rendre conforme à PCI DSS. Vous pouvez vous appuyer sur lui pour les exigences qu'il gère, comme la sécurité physique, mais votre configuration, vos logiciels et vos accès restent à votre charge.
  steps:
    - Obtenez l'attestation et la matrice des responsabilités du fournisseur.
store-pan:
  questions:
    - PCI DSS nous permet-elle de stocker des numéros de carte ?
    - stockage du pan permis s'il est protégé ?
    - On a besoin des numéros de carte des clients pour la facturation récurrente. Peut-on les garder si on les protège bien ?
  answer: PCI DSS permet de stocker les numéros de carte tant qu'un besoin légal ou métier le justifie, à condition qu'ils soient rendus illisibles partout où ils sont conservés. Les stocker vous-même élargit fortement votre évaluation.
  steps:
    - Utilisez plutôt les jetons de votre prestataire si possible.
store-cvv:
  questions:
    - Un commerçant peut-il conserver le CVV après l'autorisation selon PCI DSS ?
    - garder le cryptogramme chiffré après le paiement autorisé ?
    - Le client dit qu'on peut garder les trois chiffres au dos pour la prochaine fois. Le peut-on ?
  answer: PCI DSS interdit de conserver le cryptogramme de la carte après l'autorisation, même chiffré ou avec l'accord du client. Il en va de même des données de piste complètes et des codes PIN ; seuls les émetteurs et ceux qui les assistent dans l'émission bénéficient d'une exception.
  steps:
    - Recherchez les cryptogrammes stockés dans les bases de données, journaux, formulaires et enregistrements.
last-four:
  questions:
    - PCI DSS permet-elle de ne stocker que les quatre derniers chiffres d'une carte ?
    - garder les 4 derniers chiffres et la date d'expiration ok ?
    - On veut afficher « carte se terminant par 1234 » dans les comptes sans rien garder d'autre du numéro. Est-ce permis ?
  answer: Ne garder que les quatre derniers chiffres est une troncature, que PCI DSS accepte comme rendant un numéro de carte illisible. Un nom et une date d'expiration détenus sans le numéro complet n'ont pas à être chiffrés selon la norme, même si le droit de la vie privée s'applique toujours.
  steps:
    - Vérifiez que le numéro complet n'est conservé nulle part ailleurs.
masking:
  questions:
    - Combien de chiffres d'une carte peut-on afficher selon PCI DSS ?
    - masquage du pan six premiers quatre derniers
    - Quelle part d'un numéro de carte le personnel peut-il voir à l'écran ?
  answer: PCI DSS permet d'afficher au plus le BIN, soit les six ou huit premiers chiffres, et les quatre derniers, sauf aux personnes ayant un besoin métier légitime d'en voir plus. Les lois et les règles des réseaux sur les reçus peuvent être plus strictes.
  steps:
    - Listez les fonctions qui ont besoin du numéro complet, et pourquoi.
stored-protection:
  questions:
    - Comment protéger les numéros de carte stockés selon PCI DSS ?
    - pci chiffrement au repos
    - On doit garder des numéros de carte dans notre base. Que faut-il leur faire ?
  answer: PCI DSS exige que les numéros de carte stockés soient illisibles, par un chiffrement fort, une troncature, des jetons d'index ou un hachage à clé du numéro entier. Cela vaut partout où ils sont conservés, y compris dans les sauvegardes et les journaux.
  steps:
    - Repérez tous les lieux de stockage avant de choisir une méthode.
tls:
  questions:
    - Quelle version de TLS PCI DSS exige-t-elle ?
    - pci tls 1.2 minimum requis
    - Comment protéger les numéros de carte quand ils circulent sur Internet ?
  answer: "PCI DSS exige une cryptographie forte et des certificats valides pour les numéros de carte envoyés sur des réseaux ouverts et publics. SSL et les premières versions de TLS ne conviennent pas : en pratique, utilisez donc TLS 1.2 ou ultérieur."
  steps:
    - Désactivez les anciens protocoles et les suites de chiffrement faibles.
email:
  questions:
    - PCI DSS permet-elle d'envoyer des numéros de carte par e-mail ou messagerie non chiffrés ?
    - données de carte par mail en clair sms slack ok ?
    - Peut-on demander aux clients de nous envoyer leur numéro de carte dans un mail ordinaire ?
  answer: PCI DSS exige que les numéros de carte envoyés par e-mail, SMS ou messagerie soient fortement chiffrés. Utiliser ces canaux pour des données de cartes les fait aussi entrer dans le périmètre.
  steps:
    - Envoyez plutôt un lien de paiement aux clients.
phone:
  questions:
    - PCI DSS permet-elle d'encaisser des paiements par carte au téléphone ?
    - paiements moto par téléphone permis pci ?
    - Les clients appellent et dictent leur carte. Peut-on l'accepter si on s'y prend correctement ?
  answer: PCI DSS permet les paiements par téléphone, mais le personnel, les ordinateurs et toute téléphonie sur Internet par où passent les données de carte entrent dans le périmètre. Les services de saisie au clavier du téléphone et les liens de paiement peuvent en tenir la plupart à l'écart.
  steps:
    - Saisissez la carte directement et ne notez jamais le cryptogramme.
password-length:
  questions:
    - Quelle longueur de mot de passe PCI DSS exige-t-elle ?
    - exigences mot de passe pci
    - Quelle longueur et quelle complexité doivent avoir les mots de passe du personnel sur nos systèmes de paiement ?
  answer: PCI DSS exige des mots de passe d'au moins 12 caractères mêlant lettres et chiffres, ou huit si le système ne peut pas en gérer 12. Les caractères spéciaux ne sont pas exigés.
  steps:
    - Vérifiez le paramètre sur chaque système du périmètre.
password-expiry:
  questions:
    - À quelle fréquence faut-il changer les mots de passe selon PCI DSS ?
    - pci rotation mot de passe 90 jours avec mfa
    - Le personnel déteste choisir un nouveau mot de passe chaque trimestre. Quand les règles des cartes l'imposent-elles ?
  answer: PCI DSS n'exige un changement au moins tous les 90 jours que si le mot de passe est le seul facteur et que l'état de sécurité du compte n'est pas analysé dynamiquement. Les comptes d'utilisateur protégés par authentification multifacteur n'ont pas besoin de changement périodique.
  steps:
    - Listez les systèmes qui n'utilisent encore qu'un mot de passe.
mfa-where:
  questions:
    - Où PCI DSS exige-t-elle l'authentification multifacteur ?
    - pci exigences mfa 8.4
    - Qui a besoin d'une deuxième étape de connexion pour nos systèmes de paiement ?
  answer: PCI DSS exige l'authentification multifacteur pour tout accès hors console à l'environnement des données de titulaires de cartes, et tout accès distant depuis l'extérieur qui pourrait l'atteindre ou l'affecter. Pour les seuls accès internes hors administration, font exception les comptes système automatisés, les comptes de caisse qui ne voient qu'une carte à la fois et les comptes n'utilisant qu'une authentification résistante à l'hameçonnage.
  steps:
    - Listez toutes les voies d'accès à l'environnement et testez chacune.
access-reviews:
  questions:
    - À quelle fréquence PCI DSS exige-t-elle des revues des accès utilisateurs ?
    - fréquence revue des accès pci
    - Tous les combien doit-on vérifier qui peut entrer dans nos systèmes de paiement ?
  answer: PCI DSS exige de revoir tous les comptes d'utilisateur et leurs privilèges, y compris ceux des tiers, au moins tous les six mois. Les comptes applicatifs et système sont revus à la fréquence fixée par une analyse de risques ciblée.
  steps:
    - Conservez la liste examinée, la validation et les retraits.
scan-frequency:
  questions:
    - À quelle fréquence PCI DSS exige-t-elle des scans de vulnérabilités ?
    - scans trimestriels pci
    - Tous les combien faut-il chercher les failles connues sur nos systèmes de paiement ?
  answer: PCI DSS exige des scans de vulnérabilités internes et externes au moins tous les trois mois et après tout changement important. Le scan externe trimestriel doit être réalisé par un prestataire de scan agréé (ASV) et être réussi.
  steps:
    - Scannez chaque mois pour avoir le temps de corriger et de rescanner.
asv:
  questions:
    - Qu'est-ce qu'un scan ASV dans PCI DSS ?
    - approved scanning vendor définition
    - Notre prestataire de paiement dit qu'une société agréée doit scanner notre site. De quoi s'agit-il ?
  answer: Un scan ASV est le scan de vulnérabilités externe que PCI DSS exige au moins tous les trois mois de la part d'un prestataire de scan agréé. Il couvre vos systèmes du périmètre exposés à Internet, et un scan avec vos propres outils ne peut pas le remplacer.
  steps:
    - Choisissez un prestataire dans la liste du Conseil PCI.
pen-test-frequency:
  questions:
    - À quelle fréquence PCI DSS exige-t-elle des tests d'intrusion ?
    - fréquence pentest pci
    - Tous les combien doit-on demander à quelqu'un d'essayer de pénétrer dans nos systèmes de paiement ?
  answer: PCI DSS exige des tests d'intrusion internes et externes au moins tous les 12 mois et après tout changement important d'infrastructure ou d'application. Les failles exploitables doivent être corrigées selon le risque et retestées.
  steps:
    - Vérifiez si votre SAQ comprend cette exigence.
patching:
  questions:
    - Sous quel délai faut-il installer les correctifs selon PCI DSS ?
    - pci délai correctifs 30 jours
    - Une mise à jour de sécurité sérieuse est sortie pour notre serveur de paiement. Combien de temps a-t-on ?
  answer: PCI DSS exige d'installer les correctifs des vulnérabilités critiques dans le mois suivant leur publication. Les autres sont dus dans un délai que vous fixez selon le risque.
  steps:
    - Mettez par écrit votre délai pour chaque niveau de risque.
waf:
  questions:
    - PCI DSS exige-t-elle un pare-feu applicatif web ?
    - waf obligatoire 6.4.2
    - Que doit-on placer devant notre site de paiement public pour arrêter les attaques ?
  answer: PCI DSS exige que les applications web publiques du périmètre disposent d'une solution automatisée, comme un pare-feu applicatif web, qui détecte et empêche les attaques en continu. La revue annuelle de l'application a cessé d'être une solution de rechange après le 31 mars 2025.
  steps:
    - Réglez-la en mode blocage, ou examinez immédiatement ses alertes.
payment-scripts:
  questions:
    - Qu'exige PCI DSS pour les scripts des pages de paiement ?
    - exigence 6.4.3 explication
    - Notre page de paiement charge des modules de statistiques et de chat. Que doit-on en faire ?
  answer: PCI DSS exige que chaque script d'une page de paiement, y compris ceux de tiers, soit autorisé, contrôlé quant à son intégrité et inventorié avec une justification écrite. Une politique de sécurité du contenu et l'intégrité des sous-ressources sont des outils courants pour cela.
  steps:
    - Retirez tous les scripts dont la page n'a pas besoin.
firewall:
  questions:
    - Quels contrôles de pare-feu PCI DSS exige-t-elle ?
    - pci contrôles de sécurité réseau exigence 1
    - À quel point faut-il verrouiller le trafic entrant et sortant de nos systèmes de paiement ?
  answer: PCI DSS exige des contrôles de sécurité réseau qui ne laissent entrer et sortir de l'environnement des données de titulaires de cartes que le trafic nécessaire, et refusent le reste. Chaque service, protocole et port autorisé exige une approbation et une raison métier ; les groupes de sécurité du cloud peuvent tenir lieu de contrôles.
  steps:
    - Vérifiez les règles sortantes autant que les entrantes.
antivirus:
  questions:
    - PCI DSS exige-t-elle un antivirus sur chaque système ?
    - pci antimalware linux conteneurs
    - Lesquelles de nos machines de paiement ont besoin d'une protection contre les virus ?
  answer: PCI DSS exige un antimalware sur chaque composant du périmètre, sauf ceux dont une évaluation périodique montre qu'ils ne sont pas exposés. Aucun système d'exploitation n'est exempté d'office, et les composants exemptés doivent être listés et réévalués.
  steps:
    - Documentez le raisonnement de chaque exemption.
log-retention:
  questions:
    - Combien de temps faut-il conserver les journaux selon PCI DSS ?
    - pci rétention des logs
    - Quand peut-on supprimer l'historique d'activité de nos systèmes de paiement ?
  answer: PCI DSS exige de conserver les journaux d'audit au moins 12 mois, dont au moins les trois derniers mois immédiatement disponibles pour analyse.
  steps:
    - Vérifiez le paramètre de conservation de chaque source de journaux.
log-review:
  questions:
    - À quelle fréquence faut-il examiner les journaux selon PCI DSS ?
    - pci revue quotidienne des logs
    - Tous les combien quelqu'un doit-il regarder l'historique d'activité de nos systèmes de paiement ?
  answer: PCI DSS exige d'examiner au moins chaque jour, par des mécanismes automatisés, les événements de sécurité et les journaux des systèmes traitant des données de cartes, des systèmes critiques et des systèmes de sécurité. Les autres journaux suivent une analyse de risques ciblée, et les anomalies doivent faire l'objet d'un suivi.
  steps:
    - Gardez la preuve des alertes traitées, y compris le week-end.
terminal-inspection:
  questions:
    - À quelle fréquence faut-il inspecter les terminaux de paiement selon PCI DSS ?
    - fréquence contrôle tpe skimmer altération
    - Tous les combien le personnel du magasin doit-il examiner les lecteurs de carte ?
  answer: PCI DSS exige d'inspecter périodiquement les terminaux de paiement pour déceler une altération ou une substitution, sans intervalle fixe. Une analyse de risques ciblée en détermine la fréquence et la méthode.
  steps:
    - Vérifiez les numéros de série, les scellés et les éléments ajoutés, et consignez chaque inspection.
policies:
  questions:
    - Quelles politiques PCI DSS exige-t-elle ?
    - liste politiques pci et fréquence de revue
    - Que doit-on avoir par écrit pour l'évaluation de la sécurité des cartes ?
  answer: PCI DSS exige une politique générale de sécurité de l'information, revue au moins tous les 12 mois, et des procédures écrites avec des rôles attribués pour chaque domaine d'exigences. Elle exige aussi des politiques d'utilisation acceptable et un plan de réponse aux incidents.
  steps:
    - Couvrez les exigences de votre SAQ et consignez chaque revue.
training:
  questions:
    - À quelle fréquence PCI DSS exige-t-elle une sensibilisation à la sécurité ?
    - formation pci fréquence et contenu
    - Quand le personnel qui manipule des cartes doit-il suivre son cours de sécurité, et que contient-il ?
  answer: PCI DSS exige une sensibilisation à la sécurité à l'embauche et au moins tous les 12 mois, couvrant l'hameçonnage, l'ingénierie sociale et l'utilisation acceptable. Le personnel doit aussi attester avoir pris connaissance de la politique de sécurité au moins tous les 12 mois.
  steps:
    - Conservez les preuves de suivi et les attestations.
breach-steps:
  questions:
    - Que faut-il faire après une violation de données de cartes selon PCI DSS ?
    - fuite de cartes qui prévenir délai
    - On pense que des numéros de carte de clients ont été volés sur notre site. Que faire ?
  answer: "Si vous soupçonnez une violation de données de cartes, suivez votre plan d'incident PCI DSS : contenez-la et prévenez votre acquéreur et les réseaux de cartes, dont les propres règles fixent les délais. Ceux-ci sont très courts : appelez donc aussitôt et préservez les preuves ; les lois sur la notification des violations s'appliquent séparément."
  steps:
    - Isolez les systèmes touchés sans les effacer ni les reconstruire.
    - Appelez votre acquéreur aujourd'hui.
asv-fail:
  questions:
    - Que se passe-t-il si nous échouons à un scan ASV PCI ?
  answer: Après un échec à un scan externe PCI DSS, vous devez corriger les constats et relancer le scan jusqu'à sa réussite. Dans le programme ASV, un score CVSS de 4.0 ou plus entraîne en général un échec, et vous pouvez contester les faux positifs, preuves à l'appui.
  steps:
    - Conservez les rapports d'échec comme ceux de réussite.
dtmf-pause:
  questions:
    - Quel est l'effet du masquage DTMF et de la pause-reprise sur le périmètre PCI DSS d'un centre d'appels ?
  answer: La pause n'écarte les données de carte que des enregistrements ; les conseillers, ordinateurs et systèmes téléphoniques restent donc dans le périmètre PCI DSS. Le masquage DTMF, où l'appelant saisit des chiffres que les conseillers n'entendent ni ne voient jamais, peut aussi les en sortir si les tonalités n'atteignent jamais vos systèmes ; vous continuez de superviser le prestataire.
  steps:
    - Retracez le parcours de l'appel et confirmez le périmètre avec votre acquéreur.
encrypted-in-scope:
  questions:
    - Les données de carte chiffrées restent-elles dans le périmètre PCI DSS si nous détenons les clés ?
  answer: Les données de carte chiffrées restent dans le périmètre PCI DSS pour quiconque détient les clés ou peut y accéder, tout comme les systèmes qui chiffrent, déchiffrent ou gèrent les clés. Le chiffrement satisfait à une exigence sans supprimer les autres.
  steps:
    - Envisagez plutôt de confier le stockage des cartes à un prestataire.
merchant-vs-provider:
  questions:
    - Quelle est la différence entre un commerçant et un prestataire de services dans PCI DSS ?
  answer: Dans PCI DSS, un commerçant accepte les cartes pour ses propres biens ou services. Un prestataire de services traite des données de carte pour d'autres ou peut influer sur leur sécurité, comme les passerelles, hébergeurs et sociétés d'infogérance ; une même entreprise peut être les deux.
  steps:
    - Validez chaque rôle séparément.
paper:
  questions:
    - Pouvons-nous noter des numéros de carte sur papier selon PCI DSS ?
  answer: PCI DSS autorise les numéros de carte sur papier si celui-ci est physiquement sécurisé, conservé seulement le temps nécessaire puis détruit de façon irréversible. Le cryptogramme ne doit pas être conservé après l'autorisation, ni sur papier ni autrement.
  steps:
    - Mettez les formulaires sous clé et supprimez la case du cryptogramme.
provider-levels:
  questions:
    - Quels sont les niveaux de prestataires de services PCI DSS ?
  answer: Pour Visa et Mastercard, un prestataire de services traitant plus de 300 000 transactions par an est de niveau 1 et a besoin chaque année d'un rapport de conformité PCI DSS établi par un QSA. Les plus petits peuvent généralement utiliser le SAQ D, mais certains types de prestataires sont de niveau 1 quel que soit le volume.
  steps:
    - Vérifiez les règles de chaque réseau et les contrats de vos clients.
recurring:
  questions:
    - Comment encaisser des paiements récurrents sans stocker le CVV ?
  answer: PCI DSS interdit de conserver le cryptogramme pour les paiements récurrents, et les débits ultérieurs n'en ont pas besoin. L'usage est de faire stocker la carte par votre prestataire et de débiter son jeton en paiement récurrent, avec le consentement du client.
  steps:
    - Activez la fonction de carte enregistrée de votre prestataire.
saq-submit:
  questions:
    - Qui demande et reçoit un SAQ PCI DSS ?
  answer: Un commerçant envoie son questionnaire d'autoévaluation PCI DSS et son attestation à son acquéreur ou prestataire de paiement, et non au PCI Council. L'acquéreur peut en exiger un même si les paiements sont entièrement externalisés, généralement le court SAQ A.
  steps:
    - Demandez à votre acquéreur quel formulaire il veut et pour quand.
unexpected-pan:
  questions:
    - Qu'exige PCI DSS lorsque des numéros de carte apparaissent là où ils ne devraient pas être ?
  answer: Lorsque des numéros de carte apparaissent au mauvais endroit, PCI DSS exige de les supprimer ou de les déplacer de façon sécurisée, de rechercher les cryptogrammes stockés avec eux, de remonter à la source et de colmater la fuite.
  steps:
    - Retirez le numéro des réponses, archives et sauvegardes lorsque vous le pouvez.
    - Proposez à l'expéditeur un moyen de paiement sûr.
who-enforces:
  questions:
    - Qui fait respecter PCI DSS ?
  answer: Le PCI Security Standards Council rédige PCI DSS et qualifie les évaluateurs, mais ne le fait pas respecter. Les réseaux de cartes fixent les règles de validation et les pénalités, et votre acquéreur, la banque ou la société qui traite vos encaissements par carte, vous les applique.
  steps:
    - Posez vos questions de validation à votre acquéreur.
debit-cards:
  questions:
    - PCI DSS s'applique-t-il aux cartes de débit et prépayées des grands réseaux ?
  answer: PCI DSS couvre les cartes de crédit, de débit et prépayées portant la marque d'un réseau participant, comme Visa ou Mastercard. Les cartes cadeaux propres à un magasin, sans marque de réseau, n'en relèvent pas.
  steps:
    - Protégez de la même façon tous les numéros de cartes de réseau.
never-asked:
  questions:
    - Quelle est notre situation au regard de PCI DSS si personne ne nous demande de SAQ ?
  answer: PCI DSS s'applique par votre contrat commerçant, qu'on vous demande ou non une preuve. Votre acquéreur ou prestataire de paiement décide si vous devez remettre un questionnaire, et certains prestataires en dispensent les petits vendeurs qui n'utilisent que leurs lecteurs.
  steps:
    - Obtenez par écrit l'exigence de validation de votre prestataire.
p2pe:
  questions:
    - Qu'est-ce que le P2PE et en quoi aide-t-il pour PCI DSS ?
  answer: Une solution de chiffrement point à point (P2PE) référencée par le PCI chiffre les données de carte dans le terminal de sorte que vous ne puissiez jamais les déchiffrer, ce qui supprime la plupart des exigences PCI DSS pour ce canal. Les produits « de bout en bout » non référencés ne réduisent le périmètre que si votre acquéreur l'accepte.
  steps:
    - Trouvez la solution dans la liste du Council et suivez son manuel d'instructions.
test-data:
  questions:
    - Pouvons-nous utiliser de vrais numéros de carte dans un environnement de test ordinaire selon PCI DSS ?
  answer: PCI DSS interdit les vrais numéros de carte en test et en développement, sauf si cet environnement fait partie de l'environnement des données de titulaires de carte et est entièrement protégé.
  steps:
    - Utilisez les numéros de carte de test de votre prestataire.
3ds:
  questions:
    - "3-D Secure exempte-t-il un commerçant de PCI DSS ?"
  answer: "3-D Secure authentifie le titulaire de la carte mais ne protège pas les données de carte dans vos systèmes ; PCI DSS reste donc applicable. Votre périmètre dépend de la façon dont les données de carte sont saisies."
  steps:
    - Utilisez une page de paiement hébergée pour réduire le périmètre.
asv-saq-a:
  questions:
    - Les e-commerçants relevant du SAQ A ont-ils besoin de scans ASV ?
  answer: Depuis la version 4 de PCI DSS, le SAQ A comprend des scans externes par un prestataire de scan agréé (ASV) au moins tous les trois mois. Ils visent le serveur web du commerçant qui redirige vers le formulaire de paiement du prestataire ou l'intègre.
  steps:
    - Si votre site est hébergé pour vous, demandez si les scans de l'hébergeur le couvrent.
chip-wallets:
  questions:
    - Les cartes à puce ou Apple Pay exemptent-ils un commerçant de PCI DSS ?
  answer: PCI DSS s'applique toujours aux commerçants qui acceptent les paiements par puce, sans contact ou par portefeuille, car les terminaux lisent encore de vrais numéros sur les cartes. Certains réseaux dispensent les commerçants à puce éligibles de la validation annuelle, mais pas de la conformité.
  steps:
    - Interrogez votre acquéreur sur les programmes de dispense de validation.
customised-approach:
  questions:
    - Qu'est-ce que l'approche personnalisée de PCI DSS ?
  answer: L'approche personnalisée de PCI DSS vous permet d'atteindre l'objectif énoncé d'une exigence par une mesure de votre conception, étayée par une analyse de risque que la direction approuve et que vous renouvelez chaque année. Elle exige un rapport de conformité et n'est pas disponible dans un SAQ.
  steps:
    - Interrogez votre évaluateur sur la documentation et les tests supplémentaires.
isa:
  questions:
    - Qu'est-ce qu'un évaluateur de sécurité interne PCI ?
  answer: Un évaluateur de sécurité interne (ISA) est un salarié formé et qualifié par le PCI Council pour évaluer son propre employeur au regard de PCI DSS. Un QSA travaille pour un cabinet externe agréé ; les réseaux et l'acquéreur décident quand un ISA suffit.
  steps:
    - Demandez à votre acquéreur s'il accepte l'évaluation d'un ISA.
saq-a-vs-aep:
  questions:
    - Quelle est la différence entre le SAQ A et le SAQ A-EP ?
  answer: Le SAQ A de PCI DSS s'applique lorsque le prestataire sert tout le formulaire de paiement, par redirection ou iframe. Le SAQ A-EP, bien plus long, s'applique lorsque votre site crée le formulaire ou contrôle l'envoi des données, sans recevoir lui-même de données de carte.
  steps:
    - Envisagez de passer à une page hébergée ou à des champs hébergés.
saq-d:
  questions:
    - Qui doit utiliser le SAQ D de PCI DSS ?
  answer: Le SAQ D de PCI DSS s'adresse aux commerçants en autoévaluation qui ne relèvent d'aucun autre SAQ, y compris ceux qui stockent électroniquement des données de carte ou les reçoivent sur leurs propres serveurs web. Sa version pour prestataires de services est le seul SAQ que ceux-ci peuvent utiliser.
  steps:
    - Voyez si des jetons ou un formulaire hébergé vous ouvriraient un SAQ plus court.
