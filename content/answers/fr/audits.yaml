what-is-internal-audit:
  questions:
    - Qu'est-ce qu'un audit interne selon une norme ISO ?
    - audit interne définition
    - On m'a dit qu'on doit s'auditer nous-mêmes. En quoi ça consiste ?
  answer: Un audit interne est le contrôle impartial par lequel une organisation vérifie elle-même que son système de management respecte la norme et ses propres règles, et fonctionne en pratique. L'auditeur interroge des personnes, échantillonne des enregistrements et présente ses constats à la direction.
  steps:
    - Choisissez un auditeur impartial et convenez du périmètre.
internal-vs-external:
  questions:
    - Quelle est la différence entre un audit interne et un audit externe ?
    - audit interne vs externe
    - On se contrôle nous-mêmes, puis un cabinet extérieur nous contrôle aussi. En quoi est-ce différent ?
  answer: Un audit interne est mené par vous ou pour votre compte, et rend compte à votre direction. Un audit externe est mené par un organisme de certification, un cabinet d'audit, un client ou un régulateur pour donner une assurance à des tiers, et peut aboutir à un certificat ou à une opinion.
  steps:
    - Programmez l'audit interne bien avant l'audit externe.
internal-mandatory:
  questions:
    - Un audit interne est-il obligatoire pour une certification ISO ?
    - audit interne exigé avant la certification ?
    - Nous ne sommes que six et le certificateur vérifie tout de toute façon. Doit-on quand même s'auditer nous-mêmes ?
  answer: Les normes ISO de système de management, comme ISO 27001 et ISO 9001, exigent des audits internes quelle que soit votre taille, et l'audit de l'organisme de certification n'en tient pas lieu. Les organismes de certification attendent un audit interne achevé avant de certifier.
  steps:
    - Terminez l'audit interne et une revue de direction avant l'étape 2.
internal-frequency:
  questions:
    - À quelle fréquence faut-il réaliser les audits internes ISO ?
    - fréquence audit interne
    - Notre dernier autocontrôle date de dix mois. À quand le prochain ?
  answer: Les normes ISO de système de management exigent des audits internes à des intervalles planifiés que vous choisissez, selon l'importance de chaque processus et les résultats antérieurs. La plupart des organisations auditent au moins une fois par an, et les organismes de certification s'y attendent en général.
  steps:
    - Inscrivez les intervalles dans votre programme d'audit et respectez-les.
who-can-audit:
  questions:
    - Qui peut réaliser un audit interne ISO ?
    - qui peut être auditeur interne
    - Le patron m'a demandé de choisir quelqu'un pour contrôler nos processus. Qui prendre ?
  answer: "Toute personne compétente et impartiale peut réaliser un audit interne ISO : un collègue d'un autre service, quelqu'un d'une société sœur ou un consultant. Elle devrait connaître la norme et les méthodes d'audit, et ne pas être responsable du travail examiné."
  steps:
    - Consignez pourquoi l'auditeur est compétent et impartial.
own-work:
  questions:
    - Un auditeur interne ISO devrait-il auditer son propre travail ?
    - auditer son propre travail ok ?
    - J'ai écrit toutes nos politiques et je gère le système. Est-ce que ça va si c'est moi qui le contrôle ?
  answer: "Les audits internes ISO doivent être objectifs et impartiaux : personne ne devrait donc auditer un travail qu'il a conçu ou qu'il pilote. Les petites organisations échangent en général les domaines entre collègues ou font appel à quelqu'un d'extérieur."
  steps:
    - Confiez vos propres domaines à un autre auditeur.
auditor-certificate:
  questions:
    - Les auditeurs internes ISO ont-ils besoin d'un certificat de lead auditor ?
    - qualification auditeur interne obligatoire ?
    - Ma collègue n'a jamais passé d'examen d'audit. Doit-elle en réussir un avant de contrôler nos processus ?
  answer: Les auditeurs internes ISO ont besoin de compétence, pas d'un certificat. La connaissance de la norme et des méthodes d'audit peut venir d'une formation, de l'expérience ou d'audits supervisés.
  steps:
    - Gardez la trace de la formation et de l'expérience de chaque auditeur.
outsource-internal:
  questions:
    - Peut-on externaliser notre audit interne ISO ?
    - consultant externe comme auditeur interne autorisé ?
    - Personne chez nous n'a assez de recul sur le travail pour le contrôler. Peut-on payer un indépendant pour faire notre propre audit ?
  answer: Un audit interne ISO peut être réalisé pour votre compte par une personne extérieure compétente et impartiale. Vous restez responsable du programme d'audit et devez donner suite aux constats.
  steps:
    - Choisissez quelqu'un qui n'a pas bâti le système.
    - Convenez par écrit du périmètre et du format du rapport.
how-to-audit:
  questions:
    - Comment mener un audit interne ?
    - étapes audit interne
    - Je contrôle un autre service pour la première fois la semaine prochaine. Comment m'y prendre ?
  answer: Pour mener un audit interne, convenez du périmètre et des critères, lisez les procédures et les constats passés, puis interrogez les personnes, observez le travail et échantillonnez les enregistrements. Comparez les preuves aux exigences, présentez les constats et suivez les actions.
  steps:
    - Envoyez à l'avance un plan succinct.
    - Notez précisément quels enregistrements vous examinez.
report-contents:
  questions:
    - Que doit contenir un rapport d'audit interne ?
    - contenu rapport d'audit
    - J'ai fini de contrôler l'équipe et j'ai des pages de notes. Que mettre dans le compte rendu ?
  answer: Un rapport d'audit interne devrait indiquer les objectifs, le périmètre, les critères, les dates, l'auditeur et les participants, les preuves échantillonnées, chaque constat avec son exigence, et une conclusion générale. Signalez tout ce qui était prévu mais n'a pas été couvert.
  steps:
    - Envoyez le rapport aux responsables concernés et enregistrez chaque constat.
stage-one-vs-two:
  questions:
    - Quelle est la différence entre un audit d'étape 1 et un audit d'étape 2 ?
    - étape 1 vs étape 2
    - Le certificateur a chiffré deux visites distinctes. Que se passe-t-il à chacune ?
  answer: L'étape 1 examine votre périmètre, vos documents et votre préparation, et planifie l'audit principal. L'étape 2 vérifie, par des entretiens, des observations et des enregistrements, que le système de management est mis en œuvre et efficace, et conduit à la décision de certification.
  steps:
    - Réglez les points relevés à l'étape 1 avant l'étape 2.
audit-cost:
  questions:
    - Combien coûte un audit de certification ISO ?
    - prix audit de certification
    - Il me faut un chiffre pour la facture du certificateur d'une petite entreprise. À quoi m'attendre ?
  answer: Un audit de certification ISO coûte les jours d'audit multipliés par un tarif journalier, plus les frais et les déplacements. Une petite organisation paie typiquement, au départ, de quelques milliers à environ quinze mille livres, euros ou dollars, ISO 27001 étant plus chère qu'ISO 9001 ; le pays et le périmètre comptent.
  steps:
    - Demandez trois devis couvrant tout le cycle de trois ans.
surveillance-what:
  questions:
    - Qu'est-ce qu'un audit de surveillance ?
    - audit de surveillance définition
    - On a réussi l'an dernier et le certificateur revient pour une visite plus courte. Que va-t-il regarder ?
  answer: Un audit de surveillance est le contrôle mené par l'organisme de certification entre deux certifications, d'une durée en général égale à environ un tiers de l'audit initial. Il couvre les audits internes, la revue de direction, les constats antérieurs, les réclamations, les changements et l'usage de la marque, et échantillonne le reste.
  steps:
    - Préparez la preuve que les constats de l'an dernier sont levés.
surveillance-when:
  questions:
    - À quelle fréquence les audits de surveillance ont-ils lieu ?
    - délai premier audit de surveillance
    - On vient d'obtenir notre certificat. Quand l'auditeur revient-il ?
  answer: Les audits de surveillance ont lieu au moins une fois par année civile, sauf les années de renouvellement. Le premier doit se tenir dans les 12 mois suivant la décision de certification initiale.
  steps:
    - Réservez la date plusieurs mois à l'avance.
choose-body:
  questions:
    - Comment choisir un organisme de certification ?
    - choisir un certificateur ISO
    - Trois organismes proposent de nous certifier à des prix très différents. Comment décider ?
  answer: Choisissez un organisme de certification accrédité pour votre norme par un organisme d'accréditation reconnu à l'international. Comparez ensuite l'expérience du secteur, les disponibilités, l'acceptation par vos clients et le prix complet sur trois ans.
  steps:
    - Vérifiez chacun dans l'annuaire de son organisme d'accréditation.
prepare-for-audit:
  questions:
    - Comment se préparer à un audit externe ?
    - check-list préparation audit
    - L'auditeur arrive dans trois semaines et je panique. Que faire en premier ?
  answer: Pour préparer un audit externe, obtenez le plan et la liste des pièces demandées, levez les constats antérieurs et vérifiez que les tâches récurrentes ont leurs enregistrements. Confirmez que les documents correspondent à la pratique, réservez les pilotes de processus et informez le personnel.
  steps:
    - Tirez vous-même quelques échantillons pour trouver les écarts.
    - Enregistrez tout écart avec un plan de correction.
major-vs-minor:
  questions:
    - Quelle est la différence entre une non-conformité majeure et une mineure ?
    - NC majeure vs mineure
    - L'auditeur a qualifié un problème de majeur et deux de mineurs. Comment décide-t-il ?
  answer: Une non-conformité majeure affecte la capacité du système de management à atteindre les résultats visés, comme un processus requis absent ou défaillant. Une mineure est un écart qui ne l'affecte pas, même si plusieurs sur un même point peuvent constituer une majeure.
  steps:
    - Demandez l'exigence et la preuve qui fondent chaque classement.
what-is-nonconformity:
  questions:
    - Qu'est-ce qu'une non-conformité dans un audit ?
    - fiche de non-conformité NCR définition
    - Le rapport dit qu'on a une non-conformité. Qu'est-ce que ça veut dire ?
  answer: Une non-conformité est le non-respect d'une exigence, qu'elle vienne de la norme, de la loi, d'un contrat ou de vos propres procédures. L'auditeur doit l'étayer par des preuves et citer l'exigence.
  steps:
    - Enregistrez-la, corrigez-la et cherchez-en la cause.
certified-with-minors:
  questions:
    - Peut-on être certifié avec des non-conformités mineures ?
    - réussir un audit ISO avec des mineures ?
    - L'auditeur a trouvé trois petits problèmes et accepté notre plan pour les régler. Peut-on quand même avoir le certificat ?
  answer: Les non-conformités mineures n'empêchent pas la certification dès lors que l'organisme de certification a accepté votre plan de correction et d'action corrective. Il en vérifie en général le résultat à l'audit suivant.
  steps:
    - Envoyez le plan pour la date indiquée dans le rapport.
major-consequence:
  questions:
    - Que se passe-t-il en cas de non-conformité majeure ?
    - audit de certification raté et ensuite
    - L'audit s'est mal passé et ils ne veulent pas encore nous recommander. Que se passe-t-il maintenant ?
  answer: Une non-conformité majeure bloque la délivrance ou le renouvellement d'un certificat jusqu'à ce que l'organisme de certification ait vérifié votre correction et votre action corrective, parfois lors d'une visite de suivi. Un certificat existant peut être suspendu si vous dépassez le délai ; il faut rarement tout recommencer.
  steps:
    - Confirmez le délai et les preuves attendues.
    - Lancez aussitôt l'analyse des causes racines.
closing-deadline:
  questions:
    - De combien de temps dispose-t-on pour lever une non-conformité ?
    - délai action corrective après audit
    - On nous a relevé des écarts hier. Combien de temps a-t-on pour les corriger ?
  answer: "L'organisme de certification fixe le délai d'une non-conformité : couramment environ 30 jours pour un plan, jusqu'à 90 jours pour lever une majeure, et l'audit suivant pour une mineure. Les normes ISO elles-mêmes ne fixent aucun nombre de jours."
  steps:
    - Suivez les dates de votre rapport d'audit.
correction-vs-action:
  questions:
    - Quelle est la différence entre correction et action corrective ?
    - correction vs action corrective
    - On a rectifié l'enregistrement signalé par l'auditeur, mais il dit que ce n'est que la moitié du travail. Quelle est l'autre moitié ?
  answer: Une correction règle le cas constaté, par exemple en fermant le compte d'un partant. Une action corrective élimine la cause pour qu'il ne se reproduise pas, par exemple en faisant déclencher la fermeture par l'avis de départ des RH.
  steps:
    - Consignez les deux séparément.
respond-to-finding:
  questions:
    - Comment rédiger un plan d'action corrective pour un constat d'audit ?
    - répondre à une non-conformité d'audit
    - L'auditeur veut notre réponse écrite à ce qu'il a trouvé. Que doit-elle dire ?
  answer: La réponse à un constat d'audit devrait indiquer la correction immédiate, la cause racine, l'existence éventuelle de cas similaires, l'action qui évitera la récurrence et la façon dont vous vérifierez son efficacité. Les auditeurs attendent aussi un responsable et une date pour chaque action.
  steps:
    - Utilisez le formulaire de l'auditeur et joignez des preuves.
what-is-evidence:
  questions:
    - Qu'est-ce qui constitue une preuve d'audit ?
    - exemples de preuves objectives
    - L'auditeur n'arrête pas de dire « montrez-moi ». Quel genre de justificatif cherche-t-il ?
  answer: "Une preuve d'audit est une information vérifiable montrant qu'une exigence a été satisfaite : enregistrements, journaux, tickets, paramètres, comptes rendus, travail observé et entretiens. Une bonne preuve montre ce qui a été fait, par qui et quand, et a été produite sur le moment."
  steps:
    - Désignez l'enregistrement qui prouve chaque mesure.
policy-not-enough:
  questions:
    - Une politique écrite suffit-elle à prouver qu'une mesure fonctionne ?
    - les politiques seules suffisent pour l'audit ?
    - On a rédigé tous les documents, mais on n'a aucune trace de leur application. Est-ce que ça suffira pour être certifiés ?
  answer: Une politique ne montre que vos intentions. Les auditeurs qui testent le fonctionnement veulent des traces de son application, comme des approbations, des revues réalisées et des journaux.
  steps:
    - Réunissez un exemple récent pour chaque promesse de vos politiques.
screenshots:
  questions:
    - Qu'est-ce qui rend une capture d'écran acceptable comme preuve d'audit ?
    - capture d'écran audit exigences horodatage
    - L'auditeur a refusé mes copies d'écran. Que doivent-elles montrer ?
  answer: "Une capture d'écran d'audit devrait montrer le système, le compte ou l'environnement, le paramètre ou la requête en entier, ainsi que la date et l'heure. Elle ne prouve que cet instant : le fonctionnement sur une période exige donc aussi des journaux ou des enregistrements."
  steps:
    - Capturez toute la fenêtre, avec l'horloge visible.
backdating:
  questions:
    - Peut-on antidater des enregistrements pour un audit ?
    - antidater des preuves ok ?
    - On a oublié la revue de mars. Puis-je la rédiger maintenant et la dater de mars ?
  answer: Antidater ou inventer des preuves d'audit est une falsification, qui peut vous coûter le certificat ou le rapport et constituer une fraude. Une tâche oubliée et consignée honnêtement donne en général un constat bien moindre.
  steps:
    - Faites la tâche maintenant, à la date du jour.
    - Enregistrez l'oubli et sa cause.
sample-size:
  questions:
    - Combien d'échantillons un auditeur prélève-t-il ?
    - taille d'échantillon audit
    - On a fait des centaines de changements cette année. Combien voudront-ils en voir ?
  answer: La taille de l'échantillon relève du jugement de l'auditeur. Les testeurs SOC et SOX prélèvent couramment un élément pour un contrôle annuel, deux pour un trimestriel, deux à cinq pour un mensuel, cinq à quinze pour un hebdomadaire et 25 à 60 pour un contrôle quotidien ou plus fréquent ; les auditeurs ISO en prennent souvent une poignée.
  steps:
    - Gardez la preuve de chaque occurrence, car n'importe laquelle peut être tirée.
records-how-far-back:
  questions:
    - Combien de mois d'enregistrements faut-il avant un audit de certification ?
    - quel historique de preuves pour l'étape 2
    - On ne travaille ainsi que depuis octobre. Combien de temps cela doit-il tourner avant la venue de l'auditeur ?
  answer: Les normes ISO de système de management ne fixent aucun historique minimal, mais les organismes de certification attendent couramment environ trois mois d'enregistrements, dont un audit interne et une revue de direction. Les audits suivants remontent à la visite précédente.
  steps:
    - Demandez à votre organisme de certification ce qu'il attend.
certificate-validity:
  questions:
    - Combien de temps un certificat ISO est-il valable ?
    - durée de validité certificat ISO
    - On vient de réussir. Combien de temps ça dure ?
  answer: Un certificat ISO de système de management est normalement valable trois ans, à condition de réussir les audits de surveillance annuels. Un audit de renouvellement ouvre le cycle suivant.
  steps:
    - Notez dans l'agenda les dates de surveillance et d'expiration.
accreditation-vs-certification:
  questions:
    - Quelle est la différence entre accréditation et certification ?
    - accrédité vs certifié
    - Notre site doit-il dire qu'on est accrédités ISO ou certifiés ISO, et pourquoi ?
  answer: La certification est la confirmation, par un organisme de certification, que votre système de management respecte une norme. L'accréditation est la confirmation, par un organisme comme UKAS ou ANAB, que le certificateur est compétent et impartial ; votre entreprise est donc certifiée, et votre certificateur accrédité.
  steps:
    - Employez « certifié » dans votre communication.
verify-certificate:
  questions:
    - Comment vérifier qu'un certificat ISO est authentique ?
    - vérifier validité certificat ISO en ligne
    - Quelqu'un m'a envoyé son certificat en PDF. Comment savoir s'il est vrai ?
  answer: Vérifiez un certificat ISO dans le registre de l'organisme émetteur ou sur IAF CertSearch, ou en interrogeant l'émetteur, et confirmez que celui-ci est accrédité pour cette norme. Contrôlez la raison sociale, le périmètre, les sites, l'édition et la date d'expiration.
  steps:
    - Conservez une copie datée du résultat.
group-coverage:
  questions:
    - Le certificat ISO d'une société mère couvre-t-il automatiquement ses filiales ?
  answer: Un certificat ISO ne couvre que les organisations, sites et activités compris dans son périmètre déclaré. Les autres sociétés du groupe doivent être ajoutées et auditées, ou certifiées séparément.
  steps:
    - Lisez l'énoncé du périmètre et la liste des sites.
internal-finding-disputed:
  questions:
    - Que doit faire un auditeur interne lorsqu'un responsable conteste un constat ?
  answer: Un constat d'audit interne ne devrait changer qu'en cas de nouvelle preuve ou d'erreur de fait, jamais sous la pression, et les normes ISO n'exigent pas la signature de l'audité. Si le désaccord persiste, maintenez le constat, consignez les deux points de vue et signalez-le à la direction.
  steps:
    - Reprenez ensemble l'exigence et les preuves, puis faites remonter le sujet.
missed-internal:
  questions:
    - Que se passe-t-il si nous manquons un audit interne planifié ?
  answer: Le report d'un seul audit interne, avec motif et nouvelle date consignés, est rarement grave. N'en avoir réalisé aucun sur la période est couramment classé en non-conformité majeure, car une partie exigée du système ne fonctionne pas.
  steps:
    - Enregistrez une non-conformité et réalisez l'audit maintenant, à sa date réelle.
refuse-customer-audit:
  questions:
    - Quand pouvons-nous refuser ou facturer l'audit d'un client ?
  answer: Votre contrat détermine si vous pouvez refuser ou facturer l'audit d'un client ; être certifié n'annule pas un droit d'audit. Un sous-traitant au sens du RGPD doit permettre les audits, et les frais ne devraient pas être élevés au point d'en dissuader.
  steps:
    - Proposez d'abord les rapports existants et convenez par écrit des coûts éventuels.
understate-headcount:
  questions:
    - Quels sont les risques de raccourcis comme sous-déclarer l'effectif ou acheter un certificat ISO garanti ?
  answer: Un certificat ISO obtenu avec un faux effectif ou sans véritable audit peut être suspendu ou retiré, et l'utiliser auprès de clients ou dans des appels d'offres peut constituer une fausse déclaration. La durée d'audit dépend de l'effectif réel, et les organismes accrédités ne peuvent pas garantir la réussite.
  steps:
    - Déclarez des chiffres exacts et vérifiez vous-même l'accréditation de l'organisme.
write-finding:
  questions:
    - Comment un auditeur doit-il rédiger une non-conformité ?
  answer: "L'énoncé d'une non-conformité comporte trois parties : l'exigence, la preuve observée et un exposé clair de l'écart entre les deux. Identifiez les enregistrements, évitez de blâmer des personnes et laissez la solution au pilote du processus."
  steps:
    - Confirmez les faits avec le pilote avant de rédiger le rapport.
internal-duration:
  questions:
    - Combien de temps dure un audit interne ISO ?
  answer: Un audit interne complet d'une petite organisation selon une norme ISO prend typiquement deux à cinq jours, préparation et rapport compris. Des sites et processus supplémentaires allongent la durée, et le travail peut être réparti en courtes séances.
  steps:
    - Réservez tôt les personnes à interroger et prévoyez une journée pour le rapport.
mock-not-internal:
  questions:
    - Un audit blanc remplace-t-il l'audit interne ISO ?
  answer: "Un audit blanc est une répétition facultative de la certification et ne remplace pas en soi l'audit interne ISO. Il ne compte que s'il est mené comme tel : dans votre programme d'audit, de façon impartiale, avec un périmètre et des critères définis et des résultats rapportés. Le pré-audit de votre organisme de certification ne compte jamais."
  steps:
    - Confrontez l'exercice à votre programme d'audit interne.
no-written-procedure:
  questions:
    - Peut-on auditer un processus sans procédure écrite ?
  answer: Un processus sans procédure écrite peut être audité par des entretiens, l'observation et les enregistrements, au regard de la norme et des résultats attendus. Le document manquant n'est une non-conformité que s'il est exigé ou si son absence laisse le processus non maîtrisé.
  steps:
    - Demandez à plusieurs personnes comment le travail se fait et comparez leurs réponses aux enregistrements.
opening-closing:
  questions:
    - Que se passe-t-il aux réunions d'ouverture et de clôture d'un audit ?
  answer: La réunion d'ouverture confirme le périmètre, le calendrier, les méthodes et la confidentialité. La réunion de clôture présente les constats, la conclusion ou la recommandation, les délais de réponse et les modalités d'appel.
  steps:
    - Invitez aux deux la direction et les pilotes de processus.
root-cause:
  questions:
    - Comment trouver la cause racine d'une non-conformité ?
  answer: Trouvez la cause racine d'une non-conformité en demandant pourquoi le processus l'a permise, jusqu'à atteindre un élément modifiable, comme un déclencheur, un responsable ou un contrôle manquant. Les cinq pourquoi ou un diagramme d'Ishikawa suffisent ; les auditeurs rejettent généralement la seule « erreur humaine ».
  steps:
    - Menez l'analyse avec les personnes qui effectuent la tâche.
surveillance-vs-recertification:
  questions:
    - En quoi un audit de surveillance ISO diffère-t-il d'un audit de renouvellement ?
  answer: Un audit de surveillance ISO est un contrôle annuel plus court d'une partie du système, qui maintient le certificat valide. Un audit de renouvellement, avant l'expiration du certificat de trois ans, examine tout le système et sa performance sur le cycle et aboutit à un nouveau certificat.
  steps:
    - Programmez le renouvellement environ trois mois avant l'expiration.
system-process-product:
  questions:
    - En quoi les audits de système, de processus et de produit diffèrent-ils ?
  answer: Un audit de système vérifie tout le système de management par rapport à une norme. Un audit de processus vérifie qu'un processus se déroule comme prévu et est efficace, et un audit de produit vérifie des articles finis par rapport à leur spécification.
  steps:
    - Indiquez le type dans chaque plan d'audit.
tool-replaces-auditor:
  questions:
    - Une plateforme de conformité comme Vanta ou Drata remplace-t-elle l'auditeur ?
  answer: Un logiciel de conformité collecte des preuves et suit les tâches, mais seul un organisme de certification peut délivrer un certificat ISO, et seul un cabinet de CPA un rapport SOC 2. Les auditeurs continuent d'interroger les personnes et de choisir leurs propres échantillons.
  steps:
    - Vérifiez que votre auditeur accepte les exports de l'outil.
who-closes-finding:
  questions:
    - Qui clôt une non-conformité d'audit ?
  answer: Le secteur audité corrige la non-conformité et en élimine la cause ; l'auditeur, ou une autre personne désignée dans votre procédure, vérifie normalement le résultat et la clôt. Les constats d'un organisme de certification ne peuvent être clos que par cet organisme.
  steps:
    - Désignez le vérificateur dans votre procédure d'action corrective.
auditor-photos:
  questions:
    - Un auditeur peut-il prendre des photos dans nos locaux ?
  answer: Les lignes directrices d'audit attendent d'un auditeur qu'il demande l'autorisation avant de photographier et respecte votre sécurité, votre confidentialité et la vie privée des personnes. Sauf contrat, règle du dispositif ou pouvoir légal contraire, vous pouvez restreindre les photos, mais devez laisser l'auditeur voir les preuves.
  steps:
    - Convenez des règles sur les photos lors de la réunion d'ouverture.
design-vs-operating:
  questions:
    - Quelle est la différence entre efficacité de la conception et efficacité opérationnelle ?
  answer: L'efficacité de la conception examine si un contrôle atteindrait son objectif s'il était exécuté comme décrit. L'efficacité opérationnelle examine s'il a réellement été exécuté, de façon constante et par les bonnes personnes, sur toute la période.
  steps:
    - Reconcevez pour le premier type de défaillance ; corrigez l'exécution pour le second.
every-clause-yearly:
  questions:
    - L'audit interne ISO doit-il couvrir chaque année tous les articles et toutes les mesures ?
  answer: Un programme d'audit interne ISO peut étaler la couverture dans le temps, en visitant plus souvent les domaines importants ou en difficulté ; tout couvrir sur le cycle de trois ans est courant. Les organismes de certification attendent généralement un tour complet avant la première certification.
  steps:
    - Associez une date d'audit à chaque article, mesure et site.
expired-certificate:
  questions:
    - Que se passe-t-il si notre certificat ISO expire avant le renouvellement ?
  answer: Dès qu'un certificat ISO expire, vous n'êtes plus certifié. L'organisme de certification peut le rétablir dans les six mois si les travaux de renouvellement en suspens sont achevés ; au-delà, il faut au moins un audit d'étape 2.
  steps:
    - Appelez l'organisme de certification et suspendez vos mentions de certification.
finding-vs-conclusion:
  questions:
    - En quoi les constats d'audit diffèrent-ils des conclusions d'audit dans ISO 19011 ?
  answer: Un constat d'audit résulte de la comparaison de preuves précises aux critères d'audit, et indique une conformité ou une non-conformité. La conclusion d'audit est le résultat global, obtenu en pesant tous les constats au regard des objectifs de l'audit.
  steps:
    - Vérifiez que chaque conclusion s'appuie sur des constats enregistrés.
first-second-third-party:
  questions:
    - Que sont les audits de première, de seconde et de tierce partie ?
  answer: Un audit de première partie est votre propre audit interne. Un audit de seconde partie est mené par quelqu'un ayant un intérêt à votre égard, généralement un client, et un audit de tierce partie par un organisme indépendant, comme un organisme de certification.
  steps:
    - Vérifiez quel type votre contrat exige.
observation-vs-nonconformity:
  questions:
    - En quoi une observation d'audit diffère-t-elle d'une non-conformité ?
  answer: Une non-conformité est le non-respect prouvé d'une exigence, et appelle une correction et un examen de sa cause. Une observation relève une faiblesse ou une amélioration possible sans qu'une exigence soit démontrée enfreinte, de sorte qu'agir est facultatif ; les appellations des organismes de certification varient.
  steps:
    - Consignez une décision sur chaque observation avant le prochain audit.
ofi-meaning:
  questions:
    - Qu'est-ce qu'une opportunité d'amélioration dans un audit ISO ?
  answer: "Dans un audit ISO, OFI signifie opportunité d'amélioration : la remarque de l'auditeur selon laquelle un élément satisfait à l'exigence mais pourrait mieux fonctionner. Ce n'est pas une non-conformité et aucune action corrective n'est requise."
  steps:
    - Consignez si vous donnerez suite à chacune, et pourquoi.
opinions:
  questions:
    - Que signifient les opinions d'audit avec et sans réserve ?
  answer: Une opinion sans réserve est favorable. Une opinion avec réserve l'est à l'exception d'un point significatif indiqué, une opinion défavorable signifie que les problèmes sont significatifs et diffus, et l'impossibilité d'exprimer une opinion signifie que l'auditeur a manqué de preuves pour conclure.
  steps:
    - Lisez le paragraphe exposant le fondement de l'opinion.
programme-vs-plan:
  questions:
    - Quelle est la différence entre un programme d'audit et un plan d'audit ?
  answer: "Un programme d'audit couvre tous les audits d'une période : quels domaines, à quelle fréquence, selon quelle méthode et par qui. Un plan d'audit couvre un seul audit : ses objectifs, son périmètre, ses critères, son calendrier et les personnes interrogées."
  steps:
    - Tenez un programme et un court plan pour chaque audit.
stage-gap:
  questions:
    - Quel est le délai entre l'étape 1 et l'étape 2 ?
  answer: L'étape 2 suit couramment l'étape 1 de deux à huit semaines, selon ce qu'il faut corriger. Beaucoup d'organismes de certification refont l'étape 1 si plus de six mois environ s'écoulent.
  steps:
    - Confirmez la limite de votre organisme de certification avant de réserver.
stage-one-documents:
  questions:
    - Quels documents faut-il pour un audit d'étape 1 ?
  answer: Pour l'étape 1, préparez le périmètre, la politique, les objectifs, l'appréciation des risques, les procédures clés, les exigences légales et les enregistrements d'audit interne et de revue de direction. ISO 27001 ajoute la déclaration d'applicabilité et le plan de traitement des risques.
  steps:
    - Demandez à l'organisme de certification sa liste de documents.
unaccredited:
  questions:
    - Quel est le risque d'un certificat ISO non accrédité ?
  answer: Un certificat ISO non accrédité ne repose sur aucune surveillance indépendante, et beaucoup de clients et d'appels d'offres le refusent. Il est en général licite, mais passer à un organisme accrédité implique un audit initial complet.
  steps:
    - Demandez à vos clients ce qu'ils acceptent avant d'acheter.
build-programme:
  questions:
    - Que doit contenir un programme d'audit interne ISO ?
  answer: Un programme d'audit interne ISO fixe la fréquence, les méthodes, les responsabilités, la planification et le compte rendu des audits. Il doit refléter l'importance de chaque processus et les résultats des audits précédents, et chaque audit a besoin d'un périmètre et de critères.
  steps:
    - Listez les processus, hiérarchisez-les et donnez à chacun une date et un auditeur.
effectiveness-check:
  questions:
    - Comment vérifier qu'une action corrective a été efficace ?
  answer: Vérifiez une action corrective en laissant fonctionner le processus modifié, puis en échantillonnant de nouveaux cas pour voir si le problème est réapparu. Achever l'action ne prouve pas qu'elle a fonctionné.
  steps:
    - Fixez le test et sa date au moment de convenir de l'action.
how-many-minors:
  questions:
    - Combien de non-conformités mineures sont admises dans un audit ISO ?
  answer: La certification ISO n'a ni seuil de réussite ni limite fixe de non-conformités mineures. Plusieurs sur la même exigence peuvent révéler une défaillance systémique et être requalifiées en majeure.
  steps:
    - Cherchez une cause commune à vos constats.
integrated-audit:
  questions:
    - Plusieurs normes ISO peuvent-elles être couvertes par un seul audit ?
  answer: Un organisme de certification accrédité pour chaque norme peut en auditer plusieurs lors d'un audit combiné ou intégré. Les processus communs, comme l'audit interne et la revue de direction, sont examinés une seule fois, ce qui peut réduire le nombre de jours.
  steps:
    - Demandez un devis intégré et des dates d'expiration alignées.
interview-conduct:
  questions:
    - Comment répondre aux questions d'un auditeur ?
  answer: Répondez à l'auditeur avec sincérité, tenez-vous-en à la question et montrez un exemple réel. Si vous ne savez pas, dites-le et indiquez le document ou la personne qui a la réponse ; ne devinez jamais et ne cachez jamais un problème.
  steps:
    - Notez tout complément que vous promettez et envoyez-le rapidement.
logo-use:
  questions:
    - Comment pouvons-nous utiliser la marque de certification ?
  answer: Vous pouvez utiliser la marque de votre organisme de certification sur vos sites web et votre papeterie selon ses règles, et seulement pour le périmètre certifié. Une marque de système de management ne peut pas figurer sur les produits ou leur emballage, et le logo de l'ISO elle-même ne peut pas être utilisé.
  steps:
    - Obtenez les visuels et les règles auprès de votre organisme de certification.
missing-evidence:
  questions:
    - Que faire si nous ne trouvons pas de preuve pour un contrôle ?
  answer: S'il manque une preuve, dites-le à l'auditeur et cherchez d'autres traces créées à l'époque, comme des e-mails, des entrées d'agenda, des tickets ou des journaux système. En leur absence, le contrôle est généralement considéré comme non réalisé.
  steps:
    - Modifiez la tâche pour qu'elle laisse un enregistrement.
own-policy-finding:
  questions:
    - Un auditeur peut-il relever un écart par rapport à notre propre politique ?
  answer: Les audits ISO vérifient la conformité à vos propres exigences de système de management autant qu'à la norme. Une règle plus stricte que vous fixez et ne suivez pas est une non-conformité.
  steps:
    - Suivez la règle, ou remplacez-la formellement par une règle réaliste.
recertification:
  questions:
    - Que se passe-t-il lors d'un audit de renouvellement ?
  answer: Un audit de renouvellement examine tout le système de management et sa performance sur le cycle, généralement en environ deux tiers de la durée de l'audit initial. L'audit et la correction de toute non-conformité majeure doivent être achevés avant l'expiration du certificat pour éviter une interruption.
  steps:
    - Programmez-le environ trois mois avant l'expiration.
sample-fails:
  questions:
    - Que se passe-t-il si un échantillon d'audit est en défaut ?
  answer: Lorsqu'un échantillon est en défaut, l'auditeur demande pourquoi, peut en tester davantage et juge si le manquement est isolé ou systémique. Un cas isolé devient généralement un constat mineur ou une exception rapportée, et non un échec de l'audit.
  steps:
    - Vérifiez vous-même les autres cas et expliquez la cause.
