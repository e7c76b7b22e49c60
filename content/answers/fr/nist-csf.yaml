what-is-nist:
  questions:
    - Qu'est-ce que le NIST ?
    - NIST signification du sigle
    - Les clients américains n'arrêtent pas de dire NIST. C'est qui, ou c'est quoi ?
  answer: Le NIST est le National Institute of Standards and Technology, une agence sans pouvoir réglementaire du ministère américain du Commerce. En sécurité, on désigne en général ainsi ses publications, principalement le Cybersecurity Framework, SP 800-53 et SP 800-171.
  steps:
    - Demandez de quelle publication du NIST et de quelle version il s'agit.
what-is-csf:
  questions:
    - Qu'est-ce que le NIST Cybersecurity Framework ?
    - NIST CSF 2.0 explication
    - Notre conseil veut qu'on suive le cadre cyber américain. Qu'est-ce que c'est ?
  answer: Le NIST Cybersecurity Framework est un guide gratuit et volontaire pour gérer le risque cyber. La version 2.0, de février 2024, décrit des résultats attendus répartis en six fonctions et laisse chaque organisation choisir comment les atteindre.
  steps:
    - Comparez vos pratiques actuelles à ses résultats attendus.
nist-compliant:
  questions:
    - Que signifie être conforme au NIST ?
    - conformité NIST quel référentiel
    - Le formulaire d'un client demande si on suit le NIST. Comment répondre ?
  answer: "« Conforme au NIST » n'a pas un sens unique : cela peut viser le Cybersecurity Framework, volontaire, SP 800-171 pour les informations gouvernementales contrôlées ou SP 800-53 pour les systèmes fédéraux. Nommez la publication, la version et le périmètre, et dites qui vous a évalué."
  steps:
    - Demandez lequel le client attend avant d'affirmer quoi que ce soit.
mandatory:
  questions:
    - Le NIST CSF est-il obligatoire ?
    - cadre de cybersécurité NIST imposé par la loi
    - Qui est vraiment tenu de suivre le cadre cyber américain ?
  answer: Le NIST CSF est volontaire pour les organisations privées et ne prévoit pas d'amendes propres, même si un contrat ou un régulateur peut le demander. Les agences fédérales américaines ont pour instruction de l'utiliser depuis 2017.
  steps:
    - Vérifiez vos contrats et les règles de votre secteur.
certification:
  questions:
    - Existe-t-il une certification NIST CSF officielle ?
    - le NIST délivre des certificats CSF ?
    - Un client veut notre certificat pour le cadre du NIST. Le NIST en délivre-t-il un ?
  answer: Le NIST ne propose aucune certification selon le Cybersecurity Framework et n'accrédite aucun auditeur CSF. Vous pouvez vous autoévaluer ou commander une évaluation indépendante.
  steps:
    - Proposez une synthèse d'évaluation, ou ISO 27001 s'il faut un certificat.
functions:
  questions:
    - Quelles sont les six fonctions du NIST CSF ?
    - NIST CSF fonctions cinq ou six
    - Quelles sont les grandes parties de la roue du cadre cyber américain ?
  answer: "Le NIST CSF 2.0 compte six fonctions : Gouverner, Identifier, Protéger, Détecter, Répondre et Rétablir. Gouverner s'est ajoutée aux cinq d'origine, et toutes s'exercent en même temps plutôt que l'une après l'autre."
  steps:
    - Donnez un responsable à chaque fonction.
changes:
  questions:
    - Qu'est-ce qui a changé dans le NIST CSF 2.0 ?
    - CSF 1.1 vs 2.0
    - On utilisait l'ancien cadre cyber du NIST. Quoi de neuf dans le dernier ?
  answer: Le NIST CSF 2.0 a remplacé la version 1.1 en février 2024. Il a ajouté la fonction Gouverner, renforcé la gestion des risques de la chaîne d'approvisionnement, élargi le public à toutes les organisations et ajouté des exemples de mise en œuvre et des guides de démarrage rapide.
  steps:
    - Transposez votre profil avec la table de correspondance du NIST, en commençant par Gouverner.
govern:
  questions:
    - Qu'est-ce que la fonction Gouverner (Govern) du NIST CSF ?
    - CSF 2.0 catégories Govern
    - Le cadre cyber du NIST a une nouvelle partie sur la direction. Que couvre-t-elle ?
  answer: Dans le NIST CSF 2.0, Gouverner fixe et suit la stratégie, les attentes et la politique en matière de risque cyber. Ses six catégories sont le contexte de l'organisation, la stratégie de gestion des risques, les rôles et responsabilités, la politique, la supervision et la gestion des risques de la chaîne d'approvisionnement.
  steps:
    - Convenez de qui porte le risque cyber et du niveau acceptable.
tiers:
  questions:
    - Que sont les niveaux (Tiers) du NIST CSF ?
    - CSF niveaux de mise en œuvre 1 à 4
    - On nous a demandé auquel des quatre niveaux du NIST on se situe. Quels sont-ils ?
  answer: Les quatre niveaux du NIST CSF sont Partiel, Éclairé par le risque, Reproductible et Adaptatif. Ils décrivent la rigueur de votre gouvernance et de votre gestion du risque cyber, de l'improvisation à l'amélioration continue.
  steps:
    - Choisissez un niveau actuel et un niveau cible, en les motivant.
profiles:
  questions:
    - Que sont les profils du NIST CSF ?
    - profil actuel vs profil cible
    - Comment le cadre du NIST nous fait-il décrire où on en est et où on veut aller ?
  answer: Dans le NIST CSF, le profil actuel consigne les résultats que vous atteignez aujourd'hui, et le profil cible ceux que vous visez ; l'écart devient votre plan d'action. Un profil communautaire est un socle commun à un secteur ou à un cas d'usage.
  steps:
    - Partez du modèle de profil gratuit du NIST.
start:
  questions:
    - Comment mettre en œuvre le NIST CSF ?
    - étapes analyse des écarts NIST CSF
    - On m'a demandé de nous aligner sur le cadre cyber du NIST. Par où commencer ?
  answer: Pour mettre en œuvre le NIST CSF, fixez le périmètre, réunissez des informations sur vos risques et vos exigences, et rédigez un profil actuel et un profil cible. Analysez ensuite les écarts, exécutez un plan d'action hiérarchisé et mettez à jour le profil.
  steps:
    - Consignez des preuves et un responsable pour chaque résultat.
versus-iso:
  questions:
    - Quelle est la différence entre le NIST CSF et ISO 27001 ?
    - NIST CSF vs ISO 27001
    - Faut-il suivre le cadre cyber américain ou viser le certificat de sécurité ISO ?
  answer: Le NIST CSF est un guide gratuit axé sur des résultats, sans certification, tandis qu'ISO 27001 fixe des exigences auditables de système de management et mène à un certificat. Ils se recoupent largement ; choisissez ISO 27001 quand les clients veulent une preuve certifiée.
  steps:
    - Rapprochez des deux un seul jeu de mesures.
password-length:
  questions:
    - Quelles sont les recommandations du NIST sur les mots de passe ?
    - NIST 800-63B longueur complexité mot de passe
    - Quelle longueur et quelle complexité nos mots de passe doivent-ils avoir selon le NIST ?
  answer: Le NIST SP 800-63B-4 exige au moins 15 caractères pour un mot de passe utilisé seul, ou huit dans une authentification multifacteur. Il exclut les mélanges de caractères imposés et demande de filtrer les mots de passe courants ou compromis ; le CSF lui-même ne fixe aucune longueur.
  steps:
    - Autorisez les longues phrases de passe et les gestionnaires de mots de passe.
password-expiry:
  questions:
    - Le NIST recommande-t-il de changer les mots de passe tous les 90 jours ?
    - NIST expiration périodique des mots de passe exigée ?
    - Le NIST veut-il qu'on oblige tout le monde à choisir un nouveau mot de passe tous les deux ou trois mois ?
  answer: Le NIST SP 800-63B dit de ne pas imposer de changements périodiques de mot de passe, et d'en exiger un en cas d'indices de compromission.
  steps:
    - Vérifiez les contrats et les autres normes avant de supprimer l'expiration.
sp-800-53:
  questions:
    - Qu'est-ce que le NIST SP 800-53 ?
    - "800-53 Rev 5 explication"
    - Un client public nous a envoyé un énorme catalogue de mesures du NIST. Qu'est-ce que c'est ?
  answer: Le NIST SP 800-53 est le catalogue des mesures de sécurité et de protection de la vie privée du gouvernement américain. La révision 5 compte plus de 1 000 mesures et renforcements en 20 familles, parmi lesquels chaque système choisit selon son niveau d'impact.
  steps:
    - Demandez quel socle s'applique.
csf-vs-800-53:
  questions:
    - Quelle est la différence entre le NIST CSF et SP 800-53 ?
    - CSF vs 800-53
    - Le NIST a un cadre court et une très longue liste de mesures. Lequel utiliser ?
  answer: Le NIST CSF décrit 106 résultats généraux pour toute organisation, tandis que SP 800-53 est un catalogue détaillé de mesures, obligatoire pour les systèmes fédéraux américains. Utilisez le CSF pour fixer les priorités et SP 800-53 pour les moyens de les atteindre.
  steps:
    - Commencez par le CSF, sauf si un contrat cite SP 800-53.
sp-800-171:
  questions:
    - Qu'est-ce que le NIST SP 800-171 ?
    - "800-171 explication"
    - Un client de la défense dit qu'on doit respecter NIST 171. Qu'est-ce que c'est ?
  answer: Le NIST SP 800-171 fixe des exigences de sécurité pour protéger la confidentialité des informations contrôlées non classifiées (CUI) américaines dans les systèmes non fédéraux. La révision 2 compte 110 exigences en 14 familles, et la révision 3 en compte 97 en 17 familles.
  steps:
    - Vérifiez quelle révision cite votre contrat.
who-800-171:
  questions:
    - Qui doit se conformer au NIST SP 800-171 ?
    - "800-171 obligatoire sous-traitants DFARS 7012"
    - On est un petit atelier qui fabrique des pièces pour un industriel de la défense américaine. Quand les règles du NIST s'imposent-elles à nous ?
  answer: Le NIST SP 800-171 lie les organisations dont le contrat l'exige parce qu'elles traitent des informations contrôlées non classifiées, notamment en vertu de DFARS 252.204-7012. L'obligation se répercute sur les sous-traitants qui traitent ces informations, quels que soient leur taille et leur pays.
  steps:
    - Lisez les clauses de votre contrat et demandez quelles CUI vous recevrez.
cmmc:
  questions:
    - Quel est le lien entre le CMMC et le NIST SP 800-171 ?
    - CMMC vs 800-171
    - Les clients de la défense parlent à la fois du CMMC et du NIST. Comment s'articulent-ils ?
  answer: Le NIST SP 800-171 fixe les exigences, et le CMMC est le programme de la défense américaine qui les vérifie. Le niveau 2 du CMMC a été bâti sur les 110 exigences de la révision 2, vérifiées par autoévaluation ou par un tiers autorisé, selon ce que précise le contrat.
  steps:
    - Vérifiez le niveau et le type d'évaluation dans la consultation en cours.
outside-us:
  questions:
    - Le NIST CSF peut-il être utilisé hors des États-Unis ?
  answer: Le NIST CSF n'est lié au droit d'aucun pays et est utilisé et traduit dans le monde entier. Le suivre ne suffit pas en soi à respecter des textes locaux comme NIS2.
  steps:
    - Ajoutez vos obligations légales au profil cible.
small-business:
  questions:
    - Le NIST CSF convient-il aux petites entreprises ?
  answer: Le NIST CSF 2.0 est conçu pour les organisations de toute taille et de tout secteur, et le NIST publie un guide de démarrage rapide gratuit pour les petites entreprises.
  steps:
    - Commencez par une liste des actifs, l'authentification multifacteur, les mises à jour et les sauvegardes.
appetite:
  questions:
    - Que sont l'appétence au risque et la tolérance au risque dans le NIST CSF ?
  answer: Dans le NIST CSF, l'appétence au risque est le niveau de cyberrisque que vous êtes prêt à prendre, et la tolérance désigne les limites mesurables qui en découlent. Mettez les deux par écrit, diffusez-les et tenez-les à jour.
  steps:
    - Fixez des limites comme la durée maximale d'interruption des services clés.
core:
  questions:
    - Qu'est-ce que le noyau (Core) du NIST CSF ?
  answer: Le noyau du NIST CSF est son ensemble de résultats de cybersécurité, sur trois niveaux. Six fonctions se divisent en 22 catégories, qui regroupent des résultats liés, et celles-ci en 106 sous-catégories, chacune étant un résultat précis que vous pouvez évaluer.
  steps:
    - Commencez votre évaluation au niveau des catégories.
cost-time:
  questions:
    - Combien coûte l'adoption du NIST CSF, et combien de temps prend-elle ?
  answer: Le NIST CSF se télécharge et s'utilise gratuitement. Une première évaluation prend couramment quelques semaines, tandis que combler les écarts peut prendre des mois ou des années et représente l'essentiel du coût.
  steps:
    - Évaluez d'abord, puis budgétez par priorité.
counts:
  questions:
    - Combien de catégories et de sous-catégories compte le NIST CSF 2.0 ?
  answer: Le NIST CSF 2.0 compte 106 sous-catégories dans 22 catégories réparties en six fonctions. Elles décrivent des résultats plutôt que des mesures prescrites.
  steps:
    - Téléchargez le noyau sous forme de tableur auprès du NIST.
respond-recover:
  questions:
    - Quelle est la différence entre Répondre et Rétablir dans le NIST CSF ?
  answer: Dans le NIST CSF, Répondre couvre la gestion, l'analyse, le signalement, le confinement et l'éradication d'un incident. Rétablir couvre la restauration et la vérification des systèmes et la communication sur l'avancement, et commence lorsque vos critères définis sont remplis.
  steps:
    - Inscrivez les critères de passage dans votre plan de réponse aux incidents.
scoring:
  questions:
    - Comment la maturité NIST CSF est-elle notée ?
  answer: Le NIST CSF n'a ni méthode de notation officielle ni seuil de réussite. Les évaluateurs notent couramment chaque résultat sur leur propre échelle de maturité ; les scores de cabinets différents ne sont donc pas comparables et ne correspondent pas aux niveaux (Tiers) du NIST.
  steps:
    - Définissez l'échelle et gardez la même chaque année.
mappings:
  questions:
    - Que sont les références informatives et les exemples de mise en œuvre du NIST CSF ?
  answer: Les références informatives du NIST CSF relient chaque résultat à d'autres sources, comme SP 800-53, et les exemples de mise en œuvre suggèrent des actions concrètes. Les deux sont gratuits en ligne et facultatifs.
  steps:
    - Exportez-les depuis le CSF 2.0 Reference Tool du NIST.
versus-cis:
  questions:
    - Quelle est la différence entre le NIST CSF et les CIS Controls ?
  answer: Le NIST CSF dit quels résultats atteindre, tandis que les 18 CIS Controls donnent des mesures de protection précises et hiérarchisées. Beaucoup d'organisations utilisent CIS pour décider quoi faire et le CSF pour le piloter et en rendre compte.
  steps:
    - Si les ressources sont limitées, commencez par le groupe de mise en œuvre 1 du CIS.
