basics-first:
  questions:
    - Quelles sont les mesures de cybersécurité les plus importantes pour une petite entreprise ?
    - check-list bases de l'hygiène informatique
    - On n'a personne pour la sécurité et peu d'argent. Que faire en premier pour ne pas se faire pirater ?
  answer: Commencez par l'authentification multifacteur, un gestionnaire de mots de passe, les mises à jour automatiques, des sauvegardes testées hors de portée des attaquants et des appareils chiffrés protégés contre les logiciels malveillants. Limitez ensuite les droits d'administration, retirez vite les accès des partants et apprenez au personnel à signaler les arnaques.
  steps:
    - Activez dès aujourd'hui l'authentification multifacteur pour la messagerie et les comptes d'administration.
mfa-what:
  questions:
    - Qu'est-ce que l'authentification multifacteur ?
    - MFA vs 2FA définition
    - On nous répète d'ajouter une deuxième étape à nos connexions. Qu'est-ce que ça veut dire ?
  answer: "L'authentification multifacteur (MFA) exige à la connexion au moins deux types de preuve différents : ce que vous savez, ce que vous possédez ou ce que vous êtes. La double authentification est une MFA qui en compte exactement deux, de sorte qu'un mot de passe volé ne suffit pas à faire entrer un attaquant."
  steps:
    - Imposez-la dans votre fournisseur d'identité au lieu de la laisser facultative.
mfa-required:
  questions:
    - Quels référentiels de conformité exigent la MFA ?
    - MFA obligatoire ou pas
    - Quelles règles nous forcent vraiment à utiliser une deuxième étape de connexion ?
  answer: PCI DSS exige la MFA pour l'accès à l'environnement des données de cartes et pour l'accès à distance, et NIS2 l'exige, ou bien l'authentification continue, lorsque c'est approprié. ISO 27001 ne la rend pas nommément obligatoire, mais auditeurs et assureurs l'attendent pour les accès à distance, cloud et d'administration.
  steps:
    - Listez les comptes sans MFA et comblez les lacunes selon le risque.
mfa-where:
  questions:
    - Quels comptes doivent avoir la MFA ?
    - priorités déploiement MFA
    - On ne peut pas activer la connexion en deux étapes partout d'un coup. Par où commencer ?
  answer: Mettez d'abord la MFA sur la messagerie, le fournisseur d'identité, les comptes d'administration et l'accès à distance, puis sur les consoles cloud, les dépôts de code, la banque, les sauvegardes et le bureau d'enregistrement des domaines. Le but est de couvrir tout compte accessible depuis Internet.
  steps:
    - Désactivez les anciens protocoles de connexion qui contournent la MFA.
mfa-sms:
  questions:
    - Le SMS suffit-il comme second facteur ?
    - double authentification par sms sûre ?
    - Nos codes de connexion arrivent par texto. À quel point est-ce sûr ?
  answer: Les codes par SMS valent bien mieux qu'un mot de passe seul et sont en général acceptés comme MFA, mais ils peuvent être hameçonnés ou volés par détournement de carte SIM. Les applications d'authentification sont plus robustes, et les clés d'accès ou les clés de sécurité sont le choix courant le plus robuste.
  steps:
    - Faites d'abord abandonner le SMS aux administrateurs et au service financier.
password-length:
  questions:
    - Quelle longueur doivent avoir les mots de passe ?
    - longueur minimale mot de passe bonne pratique
    - Je fixe les règles de connexion. Combien de caractères faut-il exiger ?
  answer: Le NIST recommande au moins 15 caractères quand le mot de passe est le seul facteur, et au moins 8 avec la MFA. PCI DSS en exige 12, avec lettres et chiffres ; ISO 27001 vous laisse fixer la longueur.
  steps:
    - Retenez le minimum le plus strict qui s'applique à vous et autorisez les longues phrases de passe.
password-expiry:
  questions:
    - Faut-il changer les mots de passe tous les 90 jours ?
    - rotation des mots de passe toujours obligatoire ?
    - Le personnel déteste choisir un nouveau mot de passe tous les trois mois. Peut-on arrêter de l'imposer ?
  answer: Les recommandations actuelles du NIST et du NCSC britannique sont de ne changer les mots de passe que s'ils ont pu être compromis, et ISO 27001 ne fixe aucune expiration. PCI DSS exige un changement tous les 90 jours quand le mot de passe est le seul facteur, sauf si la sécurité du compte est analysée dynamiquement.
  steps:
    - Imposez la MFA, vérifiez vos contrats, puis mettez à jour la politique.
password-manager:
  questions:
    - Une entreprise devrait-elle utiliser un gestionnaire de mots de passe ?
    - gestionnaires de mots de passe recommandés en entreprise ?
    - Est-ce une bonne idée de garder tous nos identifiants dans un outil comme 1Password ou Bitwarden ?
  answer: Les agences nationales de cybersécurité recommandent un gestionnaire de mots de passe réputé, car il rend praticables des mots de passe longs et uniques. Une version professionnelle ajoute le partage contrôlé et le retrait des partants ; protégez-le par la MFA et une phrase de passe maîtresse robuste.
  steps:
    - Sortez les mots de passe des tableurs et des messageries, et changez ceux qui y ont été exposés.
least-privilege:
  questions:
    - Qu'est-ce que le principe du moindre privilège ?
    - moindre privilège besoin d'en connaître définition
    - L'auditrice dit que les gens ont plus d'accès que nécessaire. Quelle idée applique-t-elle ?
  answer: Le moindre privilège consiste à ne donner à chaque personne ou système que l'accès nécessaire à sa tâche, et seulement le temps nécessaire. Il limite les dégâts des erreurs et des comptes volés, et s'applique en général en attribuant les droits à des rôles.
  steps:
    - Commencez par réduire le nombre d'administrateurs.
access-reviews:
  questions:
    - À quelle fréquence faut-il revoir les accès des utilisateurs ?
    - fréquence revue des habilitations
    - Tous les combien doit-on vérifier qui a accès à quoi ?
  answer: L'usage est une revue trimestrielle pour les accès privilégiés et une ou deux par an pour le reste. PCI DSS exige une revue des comptes d'utilisateur au moins tous les six mois, tandis qu'ISO 27001 ne fixe aucune fréquence.
  steps:
    - Conservez la liste des utilisateurs, les décisions du réviseur et la preuve des retraits.
leavers:
  questions:
    - Sous quel délai faut-il retirer les accès d'un partant ?
    - délai retrait des accès offboarding
    - Le dernier jour de quelqu'un est vendredi. Quand ses identifiants doivent-ils cesser de fonctionner ?
  answer: Retirez les accès d'un partant au plus tard à la fin de son dernier jour, ou au moment même d'un licenciement ; beaucoup de politiques disent sous 24 heures. PCI DSS exige une révocation immédiate, tandis qu'ISO 27001 ne fixe aucun délai.
  steps:
    - Incluez les applications hors authentification unique, les jetons et les mots de passe partagés.
rest-transit:
  questions:
    - Quelle est la différence entre chiffrement au repos et chiffrement en transit ?
    - au repos vs en transit
    - Un formulaire demande si les données sont cryptées quand elles sont stockées et quand elles sont envoyées. Que signifient les deux ?
  answer: Le chiffrement au repos protège les données stockées sur les disques, dans les bases et dans les sauvegardes, couramment avec AES-256. Le chiffrement en transit protège les données qui traversent un réseau, en général avec TLS. Les données sensibles ont normalement besoin des deux.
  steps:
    - Listez vos espaces de stockage et vos connexions et confirmez le paramètre de chacun.
encryption-required:
  questions:
    - Le chiffrement est-il une obligation légale ?
    - chiffrement obligatoire quelles réglementations
    - Quelles règles disent qu'on doit crypter les données qu'on détient ?
  answer: Le RGPD cite le chiffrement comme une mesure à employer quand le risque le justifie. PCI DSS exige que les numéros de carte stockés soient illisibles. En pratique, les autorités attendent le chiffrement sur les ordinateurs portables et pour les données sensibles envoyées par Internet.
  steps:
    - Chiffrez par défaut et consignez le motif de toute exception.
laptop-encryption:
  questions:
    - Les portables de l'entreprise devraient-ils avoir un chiffrement intégral du disque ?
    - BitLocker FileVault nécessaire sur les portables pro ?
    - Nos portables demandent déjà un mot de passe. Faut-il aussi chiffrer les disques ?
  answer: Sans chiffrement intégral, un voleur peut lire le disque d'un portable quel que soit le mot de passe de session. Les outils intégrés comme BitLocker, FileVault et LUKS suffisent, et les auditeurs demandent en général la preuve qu'ils sont activés.
  steps:
    - Centralisez les clés de récupération et gardez un rapport sur l'état de chaque appareil.
patch-deadline:
  questions:
    - Sous quel délai faut-il appliquer les correctifs de sécurité ?
    - SLA correctifs critique élevé moyen
    - Un correctif logiciel sérieux est sorti. Combien de temps a-t-on pour l'installer ?
  answer: Les cibles courantes sont de 7 à 14 jours pour les correctifs critiques, 30 pour la gravité élevée et 90 pour la moyenne, et d'un jour ou deux pour les failles exposées activement attaquées. PCI DSS laisse un mois pour les correctifs critiques ; ISO 27001 vous fait fixer vos propres délais.
  steps:
    - Écrivez des délais que vous pouvez tenir et suivez les retards.
scan-frequency:
  questions:
    - À quelle fréquence faut-il lancer des scans de vulnérabilités ?
    - fréquence scan de vulnérabilités
    - Tous les combien faut-il lancer la recherche automatique de failles ?
  answer: L'usage est un scan de vulnérabilités mensuel, et hebdomadaire ou continu pour les systèmes exposés à Internet. PCI DSS exige des scans internes et externes au moins tous les trois mois et après un changement important, les scans externes trimestriels étant faits par un prestataire de scan agréé (ASV).
  steps:
    - Planifiez les scans et conservez les rapports avec la preuve des corrections.
pentest-what:
  questions:
    - Qu'est-ce qu'un test d'intrusion ?
    - pentest VAPT définition
    - Un client veut qu'on engage quelqu'un pour essayer de nous pirater. En quoi ça consiste ?
  answer: Un test d'intrusion est une tentative autorisée et limitée dans le temps, par des testeurs qualifiés, de trouver et d'exploiter des faiblesses dans des systèmes convenus. Il s'achève par un rapport qui cote chaque constat et explique comment le corriger.
  steps:
    - Convenez d'abord par écrit du périmètre, des dates et des règles.
pentest-vs-scan:
  questions:
    - Un scan de vulnérabilités est-il la même chose qu'un test d'intrusion ?
    - un scan automatisé vaut pentest ?
    - Un client veut la preuve que quelqu'un a essayé de nous pirater. Le rapport de notre outil de scan fera-t-il l'affaire ?
  answer: Un scan de vulnérabilités est une recherche automatisée de faiblesses connues ; dans un test d'intrusion, une personne exploite et combine des faiblesses, y compris des failles de logique qui échappent aux scanners. PCI DSS exige les deux, séparément.
  steps:
    - Demandez à tout prestataire combien de jours de tests manuels le prix comprend.
pentest-frequency:
  questions:
    - À quelle fréquence faut-il faire un test d'intrusion ?
    - fréquence pentest
    - Des hackers éthiques sont venus il y a dix-huit mois. Quand doivent-ils revenir ?
  answer: Une fois par an et après les changements importants est la fréquence habituelle des tests d'intrusion, et celle qu'attendent la plupart des clients. PCI DSS en fait une exigence pour les tests internes comme externes.
  steps:
    - Réservez le test assez tôt pour corriger les constats avant votre audit.
pentest-required:
  questions:
    - Quels référentiels exigent un test d'intrusion ?
    - pentest obligatoire pour la conformité ou pas
    - Quelles règles nous obligent vraiment à payer quelqu'un pour attaquer nos systèmes ?
  answer: PCI DSS exige des tests d'intrusion annuels, et DORA impose à certaines entités financières des tests fondés sur la menace au moins tous les trois ans. ISO 27001 n'en exige pas expressément, pas plus que SOC 2, mais auditeurs et clients en attendent couramment.
  steps:
    - Cherchez un engagement dans vos contrats clients et votre propre politique.
pentest-cost:
  questions:
    - Combien coûte un test d'intrusion ?
    - prix et durée pentest
    - Quel budget prévoir pour faire attaquer notre appli web par des professionnels ?
  answer: Le test d'intrusion d'une petite application ou d'un petit réseau coûte typiquement de 5 000 à 20 000 dollars américains environ et prend une à deux semaines. Le prix suit le nombre de jours de test et varie donc beaucoup selon le périmètre et le pays.
  steps:
    - Demandez trois devis sur le même périmètre, contre-test compris.
ransomware-first:
  questions:
    - Que faire en premier lors d'une attaque par rançongiciel ?
    - ransomware premiers réflexes
    - Nos fichiers sont bloqués et un message réclame de l'argent. Que fait-on tout de suite ?
  answer: Déconnectez du réseau les systèmes touchés sans les effacer, protégez vos sauvegardes et passez à des moyens de communication que l'attaquant ne peut pas lire. Appelez votre équipe de réponse aux incidents, votre assureur et votre avocat, signalez les faits à la police et vérifiez les délais de notification, qui peuvent aller de quelques heures à trois jours.
  steps:
    - Ouvrez une main courante horodatée et conservez la demande de rançon.
    - Ne restaurez qu'une fois la voie d'entrée refermée.
ransom-pay:
  questions:
    - Faut-il payer la rançon d'un rançongiciel ?
    - payer une rançon légal ou pas
    - Les pirates veulent de l'argent pour nous rendre nos données. Que faut-il peser avant de décider ?
  answer: "La police et les agences de cybersécurité déconseillent de payer une rançon : cela ne garantit ni la récupération ni la suppression des données volées, et ne lève aucune obligation de déclaration. Payer un groupe sous sanctions peut être illégal, et certains pays restreignent les paiements ou imposent de les déclarer."
  steps:
    - Prenez un avis juridique et parlez à votre assureur avant de contacter l'attaquant.
ransomware-prevent:
  questions:
    - Comment se protéger des rançongiciels ?
    - mesures de prévention ransomware
    - Un concurrent a été mis à l'arrêt par des criminels qui bloquent les fichiers. Comment éviter le même sort ?
  answer: Les principales défenses contre les rançongiciels sont la MFA sur tout accès à distance, la correction rapide des systèmes exposés à Internet, une détection supervisée sur les terminaux, des droits d'administration limités et la segmentation du réseau. Des sauvegardes hors ligne ou immuables, avec des restaurations testées, permettent de se rétablir si elles échouent.
  steps:
    - Fermez tout service de bureau à distance ouvert sur Internet.
ir-plan:
  questions:
    - Que doit contenir un plan de réponse aux incidents ?
    - contenu plan incident cyber
    - Il nous faut un plan écrit pour le jour où on se fera pirater. Que met-on dedans ?
  answer: Un plan de réponse aux incidents devrait désigner les rôles, les suppléants et les contacts, définir des niveaux de gravité et décrire les étapes pour détecter, contenir, éradiquer et rétablir. Il devrait aussi couvrir les preuves, qui doit être averti et dans quel délai, et un retour d'expérience.
  steps:
    - Gardez-en une copie hors ligne et répétez-le chaque année.
clicked-link:
  questions:
    - Que faire après avoir cliqué sur un lien d'hameçonnage ?
    - mot de passe saisi sur un site de phishing que faire
    - Je crois que je viens de taper mon mot de passe pro sur une fausse page. Et maintenant ?
  answer: Signalez aussitôt à l'informatique tout clic sur un hameçonnage. Si un mot de passe a été saisi, changez-le depuis un appareil sain et faites fermer toutes les sessions ; si un fichier a été exécuté, déconnectez l'appareil. L'informatique devrait vérifier les connexions, les appareils MFA et les règles de transfert de la messagerie.
  steps:
    - Conservez le message pour retrouver les autres personnes qui l'ont reçu.
backup-321:
  questions:
    - Qu'est-ce que la règle de sauvegarde 3-2-1 ?
    - sauvegarde 3-2-1 explication
    - Combien de copies de nos données faut-il garder, et où ?
  answer: La règle 3-2-1 consiste à garder trois copies de vos données, sur deux types de supports, dont une hors site. C'est une bonne pratique et non une exigence d'ISO 27001 ; contre les rançongiciels, une copie devrait aussi être hors ligne ou immuable.
  steps:
    - Vérifiez qu'aucun compte ne peut, à lui seul, supprimer toutes les copies.
backup-frequency:
  questions:
    - À quelle fréquence faut-il sauvegarder nos données ?
    - fréquence des sauvegardes
    - On copie nos fichiers une fois par semaine. Comment savoir si c'est assez ?
  answer: Sauvegardez aussi souvent qu'il le faut pour que toute perte reste supportable pour l'entreprise. Une fois par jour est le minimum habituel pour les données de travail, avec une sauvegarde horaire ou continue pour les bases très actives ; ISO 27001 ne fixe aucune fréquence.
  steps:
    - Demandez à chaque responsable de système combien d'heures de travail il peut se permettre de perdre.
restore-tests:
  questions:
    - À quelle fréquence faut-il tester la restauration des sauvegardes ?
    - test de restauration sauvegarde fréquence preuves
    - La sauvegarde affiche « réussi » chaque nuit. Tous les combien faut-il vraiment essayer de récupérer des données ?
  answer: Testez les restaurations au moins une fois par an, et chaque trimestre pour les systèmes critiques, car une sauvegarde réussie ne prouve pas que les données sont récupérables. Consignez ce qui a été restauré, le temps que cela a pris et si c'était complet.
  steps:
    - Restaurez un système entier dans un environnement séparé et chronométrez.
rto-rpo:
  questions:
    - Quelle est la différence entre RTO et RPO ?
    - RTO vs RPO
    - Un client demande notre délai de reprise et notre point de reprise. Qu'est-ce que c'est ?
  answer: L'objectif de délai de reprise (RTO) indique en combien de temps un service doit refonctionner après une panne. L'objectif de point de reprise (RPO) est la quantité de données, mesurée en temps, que vous pouvez vous permettre de perdre, et fixe donc la fréquence des sauvegardes.
  steps:
    - Ne promettez que des chiffres que vous avez tenus lors d'un test.
what-to-log:
  questions:
    - Que faut-il journaliser pour la sécurité ?
    - journal d'audit événements à enregistrer
    - On nous dit de garder une trace de ce qui se passe dans nos systèmes. De quoi exactement ?
  answer: Journalisez les connexions et leurs échecs, les actions d'administration, les changements de droits et de paramètres, l'accès aux données sensibles et les alertes de sécurité. Chaque entrée devrait montrer qui a fait quoi, quand, d'où et avec quel résultat.
  steps:
    - Commencez par votre fournisseur d'identité, la messagerie et la console cloud.
log-retention:
  questions:
    - Combien de temps faut-il conserver les journaux de sécurité ?
    - durée de rétention des logs
    - Stocker l'historique des systèmes commence à coûter cher. Combien de mois nous faut-il ?
  answer: Douze mois est le choix courant pour les journaux de sécurité. PCI DSS exige au moins 12 mois, dont les trois derniers immédiatement disponibles, tandis qu'ISO 27001 ne fixe aucune durée ; les lois nationales et les contrats peuvent fixer la leur.
  steps:
    - Vérifiez la conservation par défaut de vos services cloud, souvent bien plus courte.
shared-responsibility:
  questions:
    - Qu'est-ce que le modèle de responsabilité partagée en sécurité du cloud ?
    - responsabilité partagée cloud explication
    - On fait tout tourner sur les serveurs d'Amazon. Quelles parts de la sécurité sont à eux, et lesquelles à nous ?
  answer: Le fournisseur cloud sécurise les centres de données et la plateforme sous-jacente ; vous restez responsable de vos données, comptes, droits et paramètres. Avec des serveurs virtuels, vous appliquez aussi les correctifs du système d'exploitation et des applications, alors qu'en SaaS c'est le fournisseur qui le fait.
  steps:
    - Mettez par écrit ce partage pour chaque service important.
cloud-inherit:
  questions:
    - Être hébergé chez un fournisseur cloud certifié nous rend-il conformes ?
    - AWS est certifié ISO 27001 donc nous aussi ?
    - Notre hébergeur a tous les labels de sécurité. Peut-on dire aux clients qu'on les a aussi ?
  answer: Le certificat d'un fournisseur cloud couvre ses propres services et ne s'étend ni à votre configuration, ni à vos comptes, ni à vos données, ni à votre personnel. Vous pouvez vous y appuyer pour des sujets comme la sécurité des centres de données, mais il vous faut votre propre audit pour vous dire certifié.
  steps:
    - Présentez les certificats du fournisseur comme étant les siens.
ai-tools:
  questions:
    - Comment le personnel peut-il utiliser en sécurité des outils d'IA comme ChatGPT ?
    - IA générative mesures contre les fuites de données
    - Les gens collent des documents de travail dans des chatbots. Comment sécuriser ça ?
  answer: Fournissez des comptes d'IA professionnels approuvés dont les conditions excluent l'entraînement sur vos données, et dites quelles informations peuvent être saisies. Tenez les secrets et les données clients hors des comptes personnels, limitez ce à quoi les assistants connectés ont accès et faites vérifier les résultats.
  steps:
    - Ajoutez les outils d'IA à votre politique d'utilisation acceptable et à vos revues de fournisseurs.
edr:
  questions:
    - Quelle est la différence entre un antivirus et un EDR ?
    - EDR vs antivirus vs XDR
    - Notre assureur veut plus qu'une protection ordinaire contre les virus sur les ordinateurs. Que veut-il dire ?
  answer: Un antivirus bloque les fichiers malveillants. La détection et réponse sur les terminaux (EDR) enregistre en plus les comportements sur l'appareil, repère les attaques en cours et permet d'isoler la machine ; le XDR étend cela à la messagerie, à l'identité et au cloud.
  steps:
    - Décidez avant d'acheter qui traitera les alertes.
byod:
  questions:
    - Comment le personnel peut-il utiliser en sécurité ses appareils personnels pour le travail ?
    - règles BYOD
    - Les gens lisent leurs mails pro sur leur propre téléphone. Que faut-il exiger ?
  answer: "N'autorisez les appareils personnels que selon des règles écrites : un système pris en charge et à jour, le verrouillage d'écran, le chiffrement, et des données professionnelles conservées dans un profil ou une application à part que vous pouvez effacer. ISO 27001 les admet à de telles conditions."
  steps:
    - Dites exactement au personnel ce que vous pouvez voir et effacer.
