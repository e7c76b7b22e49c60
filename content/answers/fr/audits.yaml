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
