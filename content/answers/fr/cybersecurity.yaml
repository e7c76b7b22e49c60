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
disposal:
  questions:
    - Comment mettre au rebut de façon sûre les anciens ordinateurs et disques ?
  answer: Avant la mise au rebut, effacez les disques par réécriture vérifiée ou effacement cryptographique, ou faites-les détruire ; supprimer les fichiers ou faire un formatage rapide ne suffit pas. Tenez un registre par numéro de série, et pensez aux téléphones et aux imprimantes.
  steps:
    - Obtenez un certificat de destruction de tout prestataire d'élimination.
dmarc:
  questions:
    - Que sont SPF, DKIM et DMARC ?
  answer: SPF liste les serveurs autorisés à envoyer vos e-mails, DKIM signe chaque message, et DMARC indique aux destinataires que faire des messages qui ne satisfont à aucun des deux pour votre domaine. Une politique DMARC de rejet freine l'usurpation de votre domaine exact, mais pas les domaines ressemblants.
  steps:
    - Lancez DMARC en mode surveillance, corrigez vos expéditeurs légitimes, puis rendez-le contraignant.
dr-vs-bcp:
  questions:
    - Quelle est la différence entre reprise après sinistre et continuité d'activité ?
  answer: La continuité d'activité maintient le travail essentiel de l'organisation pendant une perturbation et couvre les personnes, les locaux et les fournisseurs. La reprise après sinistre en est la partie qui rétablit les systèmes informatiques et les données. Une petite entreprise peut couvrir les deux dans un seul document.
  steps:
    - Identifiez d'abord vos activités critiques, puis les systèmes qui les soutiennent.
event-incident-breach:
  questions:
    - Quelle est la différence entre un événement de sécurité, un incident et une violation ?
  answer: Un événement de sécurité est le signe que quelque chose ne va peut-être pas, et un incident est un ou plusieurs événements pouvant nuire aux actifs ou aux activités. Une violation de données est un incident au cours duquel des données protégées sont exposées, perdues ou altérées, selon la définition de la loi applicable.
  steps:
    - Mettez par écrit vos critères et qui tranche.
hashing-vs-encryption:
  questions:
    - Quelle est la différence entre chiffrement, hachage et tokenisation ?
  answer: Le chiffrement est réversible avec une clé. Le hachage produit une empreinte à sens unique, même si les entrées prévisibles peuvent être devinées. La tokenisation remplace la valeur par un substitut et conserve l'original dans un coffre séparé. L'encodage, comme Base64, n'offre aucune protection.
  steps:
    - Hachez les mots de passe, et chiffrez ou tokenisez les données que vous devez relire.
local-admin:
  questions:
    - Les salariés devraient-ils avoir des droits d'administrateur sur leur ordinateur portable ?
  answer: La plupart des salariés devraient travailler sans droits d'administrateur local, car les logiciels malveillants en héritent. ISO 27001 ne les interdit pas, mais vous devez montrer comment l'installation de logiciels est maîtrisée ; l'élévation temporaire est un compromis courant pour les développeurs.
  steps:
    - Consignez qui détient ces droits et pourquoi.
sync-not-backup:
  questions:
    - La synchronisation ou la réplication de fichiers est-elle une sauvegarde ?
  answer: "La synchronisation et la réplication copient les suppressions, les corruptions et les dégâts des rançongiciels avec tout le reste : seules, elles ne sont donc pas une sauvegarde. Il vous faut des copies distinctes, prises à un instant donné, permettant de restaurer un état antérieur."
  steps:
    - Vérifiez jusqu'où remonte l'historique des versions et qui peut l'effacer.
admin-accounts:
  questions:
    - Comment protéger les comptes d'administrateur ?
  answer: Accordez les droits d'administrateur à quelques personnes nommées, sur des comptes distincts de la messagerie et de la navigation quotidiennes, avec une MFA robuste et une journalisation. Accordez-les si possible pour une durée limitée ; ISO 27001 n'exige pas d'outil dédié aux accès privilégiés.
  steps:
    - Recensez tous les administrateurs et confirmez que chacun est encore nécessaire.
asset-inventory:
  questions:
    - Que doit contenir un inventaire des actifs informatiques ?
  answer: Un inventaire des actifs devrait recenser vos données, matériels, logiciels et services cloud, chacun avec un propriétaire. Un tableur est acceptable pour ISO 27001 ; l'emplacement, la sensibilité et la date de fin de support sont des colonnes supplémentaires utiles.
  steps:
    - Rapprochez-le de la gestion des appareils et des données de facturation.
backup-types:
  questions:
    - En quoi les sauvegardes complètes, incrémentielles et différentielles diffèrent-elles ?
  answer: "Une sauvegarde incrémentielle copie les changements depuis la dernière sauvegarde, de quelque type que ce soit : elle est petite, mais une restauration exige toute la chaîne. Une différentielle copie tous les changements depuis la dernière sauvegarde complète : elle grossit, mais se restaure avec seulement deux jeux."
  steps:
    - Choisissez selon votre délai de reprise, puis testez une restauration.
bec:
  questions:
    - Que faire après avoir payé une facture frauduleuse ?
  answer: Appelez immédiatement votre banque et demandez le rappel des fonds, car les chances de récupération diminuent d'heure en heure. Signalez ensuite les faits à la police et à votre assureur, téléphonez au vrai fournisseur et vérifiez si la messagerie de l'une des parties a été piratée.
  steps:
    - Confirmez tout futur changement de coordonnées bancaires en appelant un numéro connu.
classification:
  questions:
    - Comment classifier nos données ?
  answer: Trois ou quatre niveaux de classification sont habituels, comme public, interne, confidentiel et restreint, chacun avec des règles simples de stockage et de partage. ISO 27001 ne prescrit ni nombre ni noms.
  steps:
    - Donnez des exemples pour chaque niveau et fixez un niveau par défaut pour les données non marquées.
password-by-email:
  questions:
    - Est-il sûr d'envoyer un mot de passe par e-mail ?
  answer: L'e-mail ordinaire est un mauvais moyen d'envoyer des mots de passe, car il reste dans les boîtes et les sauvegardes et se transfère facilement. Utilisez la fonction de partage d'un gestionnaire de mots de passe ou un lien à expiration permettant à la personne de choisir le sien.
  steps:
    - Changez tout mot de passe durable qui a été envoyé par e-mail.
phishing-resistant:
  questions:
    - Qu'est-ce que la MFA résistante à l'hameçonnage ?
  answer: La MFA résistante à l'hameçonnage lie cryptographiquement la connexion au vrai service, si bien qu'un faux site n'obtient rien de réutilisable. Les clés de sécurité FIDO2, les clés d'accès et les cartes à puce en relèvent ; les codes par SMS, les codes d'application et les validations push, non.
  steps:
    - Donnez deux clés de sécurité à chaque administrateur et supprimez les solutions de repli plus faibles.
phishing-what:
  questions:
    - Que sont l'hameçonnage et l'ingénierie sociale ?
  answer: L'ingénierie sociale consiste à manipuler des personnes pour obtenir un accès, des informations ou de l'argent, et l'hameçonnage le fait par des messages trompeurs. Le harponnage vise une personne précise, le smishing utilise les SMS et le vishing les appels téléphoniques.
  steps:
    - Faites vérifier les demandes inhabituelles par un second canal.
pwned-not-hacked:
  questions:
    - Figurer sur Have I Been Pwned signifie-t-il que notre entreprise a été piratée ?
  answer: Une adresse professionnelle dans une base de fuites signifie généralement qu'un autre service qui la détenait a laissé fuir des données, et non que vos systèmes ont été pénétrés. Le danger est un mot de passe réutilisé ou, si la source est un journal d'infostealer, un appareil infecté.
  steps:
    - Vérifiez la source, changez les mots de passe réutilisés et examinez les connexions.
segmentation:
  questions:
    - Qu'est-ce que la segmentation réseau ?
  answer: La segmentation divise un réseau en zones et contrôle le trafic entre elles, afin qu'un appareil compromis ne puisse pas tout atteindre. La séparation peut être physique ou logique, et le Wi-Fi invité devrait être tenu à l'écart des systèmes internes.
  steps:
    - Séparez invités, postes de bureau, production et sauvegardes, puis testez les règles.
shadow-it:
  questions:
    - Qu'est-ce que le shadow IT ?
  answer: Le shadow IT désigne les logiciels, services cloud ou appareils utilisés pour le travail sans approbation, ce qui soustrait des données à vos contrôles. Repérez-le grâce aux notes de frais et aux journaux de connexion, et réduisez-le par un circuit d'approbation rapide et de bons outils approuvés.
  steps:
    - Demandez aux équipes de lister leurs outils, sans aucun reproche.
symmetric-vs-asymmetric:
  questions:
    - En quoi les chiffrements symétrique et asymétrique diffèrent-ils ?
  answer: Le chiffrement symétrique, comme AES, utilise une seule clé secrète partagée et est assez rapide pour de gros volumes. La cryptographie asymétrique, comme RSA, utilise une clé publique et une clé privée, surtout pour l'échange de clés et les signatures. TLS combine les deux.
  steps:
    - Consignez les clés que vous détenez et la protection de chacune.
vpn:
  questions:
    - Les télétravailleurs ont-ils besoin d'un VPN ?
  answer: Les télétravailleurs ont besoin d'un VPN ou d'une passerelle similaire pour atteindre des systèmes internes privés. Pour les services cloud en HTTPS, la MFA et un appareil sûr comptent davantage, et ISO 27001 ne cite pas le VPN comme exigence.
  steps:
    - Si vous exploitez un VPN, corrigez-le rapidement et protégez-le par MFA.
authn-authz:
  questions:
    - Quelle est la différence entre authentification et autorisation ?
  answer: L'authentification prouve qui vous êtes, par exemple avec un mot de passe ou une clé d'accès. L'autorisation détermine ce que vous pouvez ensuite voir ou faire, généralement par des rôles et des permissions.
  steps:
    - Testez les deux à chaque revue d'une application.
bastion-host:
  questions:
    - À quoi sert un bastion ?
  answer: Un bastion, ou serveur de rebond, est une passerelle durcie par laquelle les administrateurs atteignent les systèmes internes. Il offre un point unique pour imposer la MFA, limiter qui accède à quoi et enregistrer les sessions, si bien que les serveurs n'ont pas à être exposés directement.
  steps:
    - Bloquez les accès d'administration directs qui le contournent.
executive-mfa-exception:
  questions:
    - Quel risque y a-t-il à dispenser un dirigeant de la MFA ?
  answer: Dispenser un dirigeant de la MFA est un risque élevé, car ses comptes sont des cibles de choix pour la fraude au paiement et le vol de données. Cela peut aussi enfreindre des conditions d'assurance et entraîner des constats d'audit.
  steps:
    - Proposez plutôt une clé d'accès ou une clé de sécurité.
hardening:
  questions:
    - Qu'est-ce que le durcissement d'un système ?
  answer: Le durcissement réduit l'exposition d'un système en changeant les mots de passe par défaut, en supprimant les services inutiles et en appliquant des paramètres sûrs. Les paramètres retenus forment une configuration de référence, souvent tirée des CIS Benchmarks ou des guides des éditeurs, dont vous surveillez les dérives.
  steps:
    - Intégrez la configuration de référence à vos images ou à votre code de déploiement.
pentest-boxes:
  questions:
    - Que sont les tests en boîte noire, en boîte grise et en boîte blanche ?
  answer: En boîte noire, les testeurs n'ont aucune connaissance interne ; en boîte grise, ils reçoivent des comptes et un peu de documentation ; en boîte blanche, ils voient aussi le code et la conception. La boîte grise ou blanche trouve généralement davantage à budget égal.
  steps:
    - Fournissez des comptes de test pour chaque rôle d'utilisateur.
scan-permission:
  questions:
    - Pouvons-nous lancer des scans de vulnérabilités chez un fournisseur sans son autorisation ?
  answer: Scanner ou tester les systèmes d'autrui à la recherche de vulnérabilités exige son autorisation ; être client ne la confère pas. Sans elle, vous pouvez enfreindre le contrat et le droit sur la fraude informatique, qui varie selon les pays.
  steps:
    - Obtenez une autorisation écrite avec un périmètre, ou demandez son rapport de test.
sim-swap:
  questions:
    - Qu'est-ce que le SIM swapping ?
  answer: Lors d'un SIM swap, un criminel obtient d'un opérateur mobile le transfert de votre numéro vers une SIM qu'il contrôle. Il reçoit alors vos appels et vos codes par SMS et peut s'en servir pour prendre le contrôle de comptes.
  steps:
    - Définissez un code PIN de compte chez l'opérateur et remplacez les codes par SMS par des clés d'accès ou une application d'authentification.
supply-chain-attack:
  questions:
    - Qu'est-ce qu'une attaque par la chaîne d'approvisionnement ?
  answer: Une attaque par la chaîne d'approvisionnement vous atteint par un élément de confiance, comme une mise à jour logicielle, un paquet open source ou l'accès d'un prestataire informatique. Réduisez ce risque en évaluant les fournisseurs, en limitant leurs accès et en suivant vos dépendances logicielles et en figeant leurs versions.
  steps:
    - Recensez les fournisseurs ayant un accès administrateur à vos systèmes.
test-data:
  questions:
    - Pouvons-nous utiliser des données de production dans les environnements de test ?
  answer: Utilisez autant que possible des données synthétiques ou masquées pour les tests. ISO 27001 n'autorise les données réelles que si elles sont protégées comme l'original, et PCI DSS interdit les vrais numéros de carte sauf si l'environnement de test est entièrement protégé au sein de l'environnement des données de carte.
  steps:
    - Approuvez, journalisez et supprimez chaque copie, et vérifiez le droit de la protection des données et les contrats.
threat-vuln-risk:
  questions:
    - Quelle est la différence entre une menace, une vulnérabilité et un risque ?
  answer: Une menace est ce qui pourrait causer un dommage, comme un gang de rançongiciel ; une vulnérabilité est une faiblesse qu'elle pourrait exploiter, comme un serveur non corrigé. Le risque combine la probabilité que cela arrive et la gravité du résultat.
  steps:
    - Nommez les trois lorsque vous décrivez un risque de sécurité.
unknown-usb-plugged:
  questions:
    - Que faire après que quelqu'un a branché une clé USB inconnue ?
  answer: Déconnectez l'ordinateur du réseau en le laissant allumé, et remettez-le avec la clé à la personne chargée de la sécurité. Celle-ci devrait examiner les journaux du poste, réinitialiser les identifiants de l'utilisateur depuis un appareil sain et réinstaller la machine si une compromission ne peut être exclue.
  steps:
    - Consignez l'incident et n'essayez pas la clé sur un autre ordinateur.
