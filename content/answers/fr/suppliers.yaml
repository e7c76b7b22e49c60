what-is-tprm:
  questions:
    - Qu'est-ce que la gestion des risques liés aux tiers ?
    - TPRM définition
    - Un client a demandé comment on gère les risques venant des sociétés à qui on achète. Où veut-il en venir ?
  answer: La gestion des risques liés aux tiers consiste à savoir de quels fournisseurs vous dépendez, à les évaluer avant d'acheter, à fixer des exigences par contrat, à les suivre et à mettre fin à la relation en sécurité. L'effort devrait correspondre au préjudice que chacun pourrait causer.
  steps:
    - Listez vos fournisseurs et repérez ceux qui sont critiques.
due-diligence-how:
  questions:
    - Comment mener la due diligence d'un fournisseur ?
    - étapes évaluation des risques fournisseur
    - On est sur le point de signer avec un nouveau prestataire. Que dois-je vérifier d'abord ?
  answer: Pour la due diligence d'un fournisseur, établissez quelles données, quels accès et quelle dépendance sont en jeu, puis vérifiez de façon proportionnée l'identité, les finances, la sécurité, la vie privée, la continuité et l'éthique. Obtenez des preuves des affirmations importantes, et consignez les risques et la décision avant de signer.
  steps:
    - Demandez au demandeur ce que le fournisseur détiendra ou pourra atteindre.
    - Réclamez d'abord les certificats et rapports existants.
assess-all:
  questions:
    - Chaque fournisseur doit-il subir la même évaluation complète ?
    - due diligence complète obligatoire pour tous les fournisseurs ?
    - Dois-je vraiment envoyer le long formulaire de sécurité à ceux qui livrent nos fournitures de bureau ?
  answer: Les vérifications sur les fournisseurs devraient être proportionnées au risque. Celui qui n'a accès ni à vos données, ni à vos systèmes, ni à vos locaux, et a peu d'effet sur votre service, ne demande qu'une cotation faible consignée et des vérifications commerciales de base.
  steps:
    - Utilisez quelques questions de tri pour décider de la profondeur.
tiering:
  questions:
    - Comment classer les fournisseurs selon le risque ?
    - critères de criticité des fournisseurs
    - On achète à 200 sociétés. Comment repérer celles qui demandent le plus d'attention ?
  answer: Classez les fournisseurs selon la sensibilité des données qu'ils détiennent, leur accès à vos systèmes, l'effet de leur défaillance et la difficulté à les remplacer. Trois niveaux suffisent en général, chacun avec ses vérifications et son intervalle de revue ; le seul montant des achats est un mauvais guide.
  steps:
    - Écrivez les critères et consignez le niveau de chaque fournisseur.
register:
  questions:
    - Que doit contenir un registre des fournisseurs ?
    - champs inventaire des fournisseurs
    - Je fais un tableau de tous ceux à qui on achète. De quelles colonnes ai-je besoin ?
  answer: Un registre des fournisseurs devrait indiquer, pour chacun, la raison sociale, le service, le responsable interne, les données et les accès, les lieux, le niveau de risque, le contrat et sa date de renouvellement, les assurances obtenues, et la dernière et la prochaine revue.
  steps:
    - Constituez-le à partir des paiements et rapprochez-le chaque année.
must-be-certified:
  questions:
    - ISO 27001 ou ISO 9001 exige-t-elle que nos fournisseurs soient certifiés ?
    - les fournisseurs doivent aussi avoir un certificat ISO ?
    - On vise l'ISO. La norme nous oblige-t-elle à lâcher les prestataires qui ne l'ont pas eux-mêmes ?
  answer: Ni ISO 27001 ni ISO 9001 n'exige que vos fournisseurs soient certifiés. Vous devez les évaluer et les maîtriser selon le risque, et un certificat n'est qu'un type de preuve parmi d'autres.
  steps:
    - Vérifiez si un contrat client ou un dispositif sectoriel est plus strict.
big-providers:
  questions:
    - Comment évaluer de grands fournisseurs comme AWS, Microsoft ou Google ?
    - due diligence hyperscaler ne remplit pas le questionnaire
    - Notre géant du cloud ne répondra jamais à mon formulaire. Que faire à la place ?
  answer: "Évaluez un grand fournisseur d'après ce qu'il publie : certificats, rapports d'audit, clauses de traitement des données et modèle de responsabilité partagée. Confirmez qu'ils couvrent les services et les régions que vous utilisez, et consignez votre conclusion ; les auditeurs n'attendent pas de questionnaire sur mesure."
  steps:
    - Téléchargez chaque année les rapports depuis son portail de confiance.
questionnaire-content:
  questions:
    - Que doit demander un questionnaire de sécurité fournisseur ?
    - questions sécurité fournisseur
    - Je dois envoyer à un nouveau prestataire des questions sur la protection de nos données. Lesquelles comptent ?
  answer: Un questionnaire de sécurité fournisseur devrait porter sur la localisation des données, le contrôle d'accès et l'authentification multifacteur, le chiffrement, les correctifs, les tests, les sauvegardes, les incidents passés et leur notification, la vérification du personnel, les sous-traitants, la suppression et les audits indépendants.
  steps:
    - Supprimez les questions qui ne changeraient pas votre décision.
    - Demandez des preuves pour les réponses les plus importantes.
answer-questionnaires:
  questions:
    - Comment répondre aux questionnaires de sécurité des clients ?
    - répondre plus vite aux évaluations fournisseur
    - Un prospect nous a envoyé 300 questions et on ne peut pas dire oui à toutes. Comment gérer ça ?
  answer: Répondez sincèrement aux questionnaires des clients à partir d'un jeu relu de réponses types, en joignant certificats et rapports. Quand un contrôle vous manque, dites-le et indiquez la solution de rechange ou une date réaliste, car les réponses peuvent devenir des promesses contractuelles.
  steps:
    - Gardez les réponses validées au même endroit, avec un responsable.
ai-vendor:
  questions:
    - Que faut-il vérifier avant de recourir à un fournisseur d'IA ?
    - questions due diligence fournisseur IA
    - L'équipe veut mettre des données de l'entreprise dans un outil d'IA. Que dois-je demander à l'éditeur ?
  answer: Demandez à un fournisseur d'IA si vos saisies entraînent ses modèles, combien de temps et où elles sont conservées, qui peut les lire et quels fournisseurs de modèles se trouvent derrière lui. Vérifiez aussi la propriété des résultats, les tests d'exactitude, l'annonce des changements de modèle et les assurances de sécurité.
  steps:
    - Faites inscrire les réponses au contrat de l'offre que vous achetez.
outsource-responsibility:
  questions:
    - L'externalisation transfère-t-elle au fournisseur notre responsabilité de conformité ?
    - externaliser la responsabilité au prestataire ?
    - Une société extérieure gère tout ça pour nous. Est-on hors de cause si ça tourne mal ?
  answer: "L'externalisation déplace le travail, pas la responsabilité : ISO 9001, ISO 27001 et DORA, entre autres, vous imposent de garder la maîtrise de ce que les fournisseurs font pour vous. Un contrat ne peut que partager le coût d'une défaillance."
  steps:
    - Écrivez qui fait quoi et vérifiez-le régulièrement.
read-soc-report:
  questions:
    - Comment examiner le rapport SOC 2 d'un fournisseur ?
    - que regarder dans le SOC 2 d'un prestataire
    - Un prestataire a envoyé un rapport d'audit de 90 pages. Quelles parties dois-je lire ?
  answer: Dans le rapport SOC 2 d'un fournisseur, vérifiez l'opinion, le type et la période, la présence de votre service dans le périmètre, les exceptions, les sous-prestataires exclus et les contrôles que les clients doivent exécuter eux-mêmes.
  steps:
    - Rédigez une courte note datée de vos conclusions.
auditor-wants:
  questions:
    - Quelles preuves de gestion des fournisseurs les auditeurs demandent-ils ?
    - gestion des fournisseurs preuves d'audit
    - L'auditeur va regarder comment on gère nos prestataires. Que dois-je préparer ?
  answer: Les auditeurs demandent en général votre politique fournisseurs et votre registre avec les cotations de risque, puis vérifient sur un échantillon de fournisseurs l'évaluation initiale, les clauses signées, la dernière revue et le suivi des problèmes. Ils peuvent aussi en examiner un dont la relation a pris fin.
  steps:
    - Vérifiez que les dossiers de vos fournisseurs critiques sont complets.
security-clauses:
  questions:
    - Quelles clauses de sécurité un contrat fournisseur doit-il contenir ?
    - clauses de sécurité contrat prestataire
    - On rédige un contrat avec une société qui va traiter nos données. Quelles protections y mettre ?
  answer: Un contrat fournisseur devrait couvrir la confidentialité, les mesures de sécurité exigées, la notification des incidents, la sous-traitance, les droits d'audit ou d'assurance, et la restitution ou la suppression des données. Proportionnez les clauses à ce que le fournisseur peut atteindre ou perturber.
  steps:
    - Gardez une annexe de sécurité type pour les fournisseurs plus risqués.
dpa-which:
  questions:
    - Quels fournisseurs ont besoin d'un contrat de sous-traitance de données selon le RGPD ?
    - DPA avec tous les fournisseurs ou seulement certains
    - Parmi les sociétés auxquelles on fait appel, lesquelles doivent signer quelque chose sur les données personnelles ?
  answer: Le RGPD exige un contrat de sous-traitance avec chaque fournisseur qui traite des données personnelles pour votre compte, comme un service d'hébergement, de paie ou d'envoi d'e-mails. Ceux qui n'en traitent pas, ou qui agissent en responsables du traitement indépendants, comme le font en général les banques, n'en ont pas besoin.
  steps:
    - Classez chaque fournisseur comme sous-traitant, responsable du traitement ou ni l'un ni l'autre.
audit-right-always:
  questions:
    - Faut-il une clause de droit d'audit dans chaque contrat fournisseur ?
    - clause d'audit obligatoire
    - Lesquels de nos prestataires doivent accepter qu'on les inspecte ?
  answer: ISO 27001 n'exige pas de droit d'audit dans chaque contrat fournisseur. Le RGPD en exige un avec les sous-traitants, et DORA avec les prestataires TIC qui soutiennent des fonctions critiques ou importantes ; ailleurs, cela dépend du risque.
  steps:
    - Demandez des droits d'audit aux fournisseurs critiques et des rapports aux autres.
breach-notice-time:
  questions:
    - Sous quel délai un fournisseur devrait-il nous notifier une violation ?
    - clause de notification de violation fournisseur heures
    - Quel délai mettre dans le contrat pour qu'un prestataire nous dise qu'il a été piraté ?
  answer: Selon le RGPD, un sous-traitant doit vous signaler une violation de données personnelles dans les meilleurs délais ; aucun nombre d'heures n'est fixé. Les contrats ajoutent couramment une limite maximale de 24 à 72 heures après la prise de connaissance, choisie en fonction de vos propres obligations de notification.
  steps:
    - Indiquez dans le contrat une adresse de contact relevée en permanence.
review-frequency:
  questions:
    - À quelle fréquence faut-il réévaluer les fournisseurs ?
    - fréquence revue fournisseurs
    - On a vérifié nos prestataires à la signature. Quand doit-on regarder de nouveau ?
  answer: Les fournisseurs critiques sont couramment réévalués chaque année, et les autres tous les deux ou trois ans ou au renouvellement. ISO 27001 ne fixe aucun intervalle, tandis que PCI DSS exige de vérifier l'état de conformité des prestataires au moins tous les 12 mois.
  steps:
    - Fixez un intervalle pour chaque niveau et respectez-le.
supplier-breached:
  questions:
    - Que faire quand un fournisseur subit une violation de données ?
    - réagir à une violation chez un fournisseur
    - Un prestataire vient de nous écrire qu'il a été piraté. Que fait-on maintenant ?
  answer: Quand un fournisseur subit une violation, ouvrez votre propre incident, déterminez lesquels de vos données et systèmes sont touchés, et changez les identifiants partagés ou coupez les connexions. Vérifiez aussitôt si vous devez avertir des autorités, des clients ou votre assureur.
  steps:
    - Notez quand vous avez été prévenu.
    - Demandez des points écrits et la cause racine.
code-of-conduct:
  questions:
    - Que doit couvrir un code de conduite des fournisseurs ?
    - contenu code de conduite fournisseurs
    - On veut définir comment doivent se comporter les sociétés à qui on achète. Que faut-il y mettre ?
  answer: Un code de conduite des fournisseurs devrait couvrir le travail forcé et celui des enfants, les salaires et les horaires, la sécurité, la discrimination, la liberté d'association, l'environnement, la corruption, la protection des données et un moyen de donner l'alerte. Dites comment vous en vérifiez le respect et ce qui suit un manquement.
  steps:
    - Fondez-le sur les normes fondamentales de l'OIT et citez-le dans les contrats.
slavery-statement-who:
  questions:
    - Qui doit publier une déclaration au titre du Modern Slavery Act britannique ?
    - seuil déclaration esclavage moderne
    - Un client britannique a demandé notre déclaration sur l'esclavage. À partir de quelle taille une entreprise en a-t-elle besoin ?
  answer: Le Modern Slavery Act 2015 britannique exige une déclaration annuelle des organisations commerciales qui fournissent des biens ou services, exercent une activité au Royaume-Uni et ont un chiffre d'affaires de 36 millions de livres ou plus, filiales comprises. Les plus petites peuvent en publier une volontairement.
  steps:
    - Vérifiez le chiffre d'affaires de votre groupe et les orientations en vigueur du Home Office.
bank-change:
  questions:
    - Comment vérifier un changement de coordonnées bancaires d'un fournisseur ?
    - fraude au faux RIB vérifier nouveau compte
    - J'ai reçu un mail d'un prestataire nous demandant de payer sur un autre compte. Que dois-je faire ?
  answer: Vérifiez les nouvelles coordonnées bancaires d'un fournisseur en appelant un contact connu à un numéro figurant déjà dans vos dossiers, jamais à celui de la demande. Faites approuver le changement par une seconde personne avant tout paiement.
  steps:
    - Si l'argent est parti, appelez immédiatement votre banque.
refuses:
  questions:
    - Que faire si un fournisseur refuse de remplir notre évaluation ?
  answer: Si un fournisseur ne veut pas remplir une évaluation, demandez les rapports existants ou un entretien, et faites remonter le sujet par le responsable du contrat. Si les assurances manquent toujours, réduisez ses accès, acceptez formellement le risque ou remplacez-le.
  steps:
    - Gardez une trace de vos demandes et de la décision.
reversibility:
  questions:
    - Qu'est-ce qu'une clause de réversibilité ou d'assistance à la sortie, et que doit garantir une sortie ?
  answer: Une clause de réversibilité oblige un fournisseur à restituer vos données dans un format exploitable et à aider au transfert du service, dans un délai et à un coût convenus. Lors de toute sortie, obtenez d'abord un export complet et testé, puis migrez, puis obtenez la confirmation de la suppression.
  steps:
    - Lancez un export maintenant et vérifiez qu'il peut être restauré ailleurs.
subprocessor-approval:
  questions:
    - Un fournisseur a-t-il besoin de notre autorisation pour recourir à un sous-traitant ultérieur selon le RGPD ?
  answer: Selon le RGPD, un sous-traitant a besoin de votre autorisation écrite préalable, spécifique ou générale, pour recourir à un sous-traitant ultérieur. Avec une autorisation générale, il doit annoncer les ajouts et remplacements afin que vous puissiez vous y opposer.
  steps:
    - Abonnez-vous aux avis de modification de chaque sous-traitant.
cleaners:
  questions:
    - Quelles mesures s'appliquent au personnel de nettoyage et aux autres prestataires sur site ?
  answer: Pour le personnel de nettoyage et les autres prestataires sur site, prévoyez au contrat la confidentialité et la vérification du personnel, remettez des clés ou badges traçables et tenez-les hors des locaux sensibles sauf accompagnement. Des bureaux rangés et des armoires verrouillées font le reste.
  steps:
    - Tenez à jour la liste des détenteurs de clés.
code-ownership:
  questions:
    - À qui appartient un logiciel qu'un fournisseur développe pour nous ?
  answer: Dans de nombreux pays, un fournisseur conserve les droits d'auteur sur le logiciel qu'il écrit, sauf si un contrat écrit les transfère ; payer ne suffit pas. Le droit national varie, de sorte que le contrat devrait expressément céder le code ou le concéder sous licence.
  steps:
    - Couvrez aussi les sous-traitants et les composants préexistants.
    - Conservez le code dans votre propre dépôt.
cuecs:
  questions:
    - Que faire des contrôles complémentaires de l'entité utilisatrice figurant dans le rapport d'un fournisseur ?
  answer: Les contrôles complémentaires de l'entité utilisatrice sont ceux que le rapport SOC d'un fournisseur suppose que vous appliquez, comme la gestion de vos propres utilisateurs. Rapprochez chaque contrôle pertinent de l'un des vôtres et comblez les écarts, faute de quoi l'assurance du rapport ne vaut pas pour vous.
  steps:
    - Conservez cette correspondance avec votre examen du rapport.
nis2-supply:
  questions:
    - Qu'exige NIS2 pour la sécurité des fournisseurs ?
  answer: NIS2 impose aux entités essentielles et importantes de gérer la sécurité de leurs relations avec leurs fournisseurs directs, en tenant compte des vulnérabilités, de la qualité des produits, des pratiques de sécurité et du développement sécurisé de chacun. Les fournisseurs hors de son champ ne sont généralement touchés que par des clauses contractuelles.
  steps:
    - Consultez votre loi nationale pour les précisions supplémentaires.
overseas-supplier:
  questions:
    - Qu'exige le RGPD lorsqu'un fournisseur est hors de l'EEE ?
  answer: Confier des données personnelles à un fournisseur hors EEE exige normalement une décision d'adéquation ou une garantie comme les clauses contractuelles types, en plus de tout contrat de sous-traitance. Les autorités assimilent l'accès à distance à un transfert et attendent une analyse d'impact du transfert lorsque vous vous fondez sur les clauses.
  steps:
    - Demandez où les données sont stockées et d'où l'on y accède.
certificate-lapsed:
  questions:
    - Que faire si le certificat d'un fournisseur expire ou est retiré ?
  answer: Si le certificat d'un fournisseur devient caduc, demandez pourquoi et quand il sera rétabli, vérifiez si le contrat l'exige et réévaluez le risque. Obtenez d'autres preuves dans l'intervalle.
  steps:
    - Suivez les dates d'expiration dans le registre des fournisseurs.
