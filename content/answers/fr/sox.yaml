what-is-it:
  questions:
    - Qu'est-ce que SOX ?
    - loi sarbanes-oxley explication
    - Mon nouvel employeur est coté à New York et tout le monde parle de conformité des contrôles financiers. De quelle loi s'agit-il ?
  answer: La loi Sarbanes-Oxley de 2002 est la loi américaine qui rend les sociétés déclarant à la SEC responsables de leurs rapports financiers et des contrôles associés. Le directeur général et le directeur financier certifient chaque rapport annuel et trimestriel, et la direction évalue chaque année le contrôle interne de l'information financière.
  steps:
    - Renseignez-vous sur le statut de déclarant de votre société et sur les contrôles dont vous avez la charge.
who-covered:
  questions:
    - Qui doit se conformer à SOX ?
    - champ d'application sox
    - Comment savoir si la loi américaine sur les contrôles financiers concerne notre société ?
  answer: SOX s'applique aux sociétés qui déposent des rapports périodiques auprès de la SEC, y compris les sociétés étrangères cotées aux États-Unis et celles dont la dette est enregistrée, ainsi qu'à leurs auditeurs. Son interdiction de détruire des documents pour entraver une affaire fédérale vaut pour tout le monde.
  steps:
    - Vérifiez si vous ou votre maison mère déposez des rapports auprès de la SEC.
private:
  questions:
    - Comment SOX s'applique-t-elle aux sociétés non cotées et aux organismes sans but lucratif ?
    - exigences sox société non cotée
    - On n'est cotés sur aucune bourse. Quelles parties de Sarbanes-Oxley nous touchent quand même ?
  answer: Les certifications et les rapports sur le contrôle interne de SOX ne s'appliquent pas aux sociétés non cotées ni aux organismes sans but lucratif qui ne déclarent pas à la SEC. Ses infractions de destruction de documents pour entraver une affaire fédérale et de représailles contre les informateurs des autorités fédérales s'y appliquent, et ses règles sur les lanceurs d'alerte atteignent les prestataires des sociétés cotées.
  steps:
    - Adoptez une procédure de gel des documents en cas de litige et une politique d'absence de représailles.
vs-soc:
  questions:
    - Quelle est la différence entre SOX et SOC ?
    - sox vs soc 1 vs soc 2
    - Deux audits au nom presque identique reviennent sans cesse, l'un pour les sociétés cotées et l'autre pour les prestataires. Lequel est lequel ?
  answer: SOX est une loi américaine sur l'information financière des sociétés cotées ; les rapports SOC sont des rapports d'auditeur volontaires sur les contrôles d'un prestataire de services. SOC 1 couvre les contrôles utiles à l'information financière des clients et appuie leur travail SOX, tandis que SOC 2 couvre la sécurité et les critères connexes.
  steps:
    - Demandez si la requête porte sur l'information financière ou sur la sécurité.
ipo:
  questions:
    - Quand une société nouvellement cotée doit-elle se conformer à SOX ?
    - calendrier sox après introduction en bourse
    - On entre en bourse l'an prochain. Quand les règles de contrôle financier commencent-elles à s'imposer ?
  answer: Les certifications SOX des dirigeants commencent avec le premier rapport périodique suivant la cotation. Selon les règles de la SEC, le premier rapport de la direction sur le contrôle interne est dû dans le deuxième rapport annuel, de même que l'attestation de l'auditeur, sauf si la société en est exemptée.
  steps:
    - Commencez à vous préparer 18 à 24 mois avant votre première évaluation.
attestation-threshold:
  questions:
    - Quelles sociétés ont besoin d'une attestation de l'auditeur au titre de SOX 404(b) ?
    - "404(b) seuil de flottant"
    - On est une petite société cotée. À partir de quelle taille notre auditeur doit-il donner une opinion sur nos contrôles ?
  answer: SOX exige l'attestation de l'auditeur pour les déclarants accélérés et grands déclarants accélérés, sauf les sociétés émergentes en croissance. Selon les règles de la SEC, ce statut commence en général à 75 millions de dollars de flottant, à l'exclusion des petites sociétés déclarantes dont le chiffre d'affaires est inférieur à 100 millions de dollars ; ces seuils ont pu changer.
  steps:
    - Confirmez avec votre conseil juridique les seuils actuels de la SEC et votre statut.
how-to-start:
  questions:
    - Comment mettre en place un programme de conformité SOX ?
    - préparation sox étapes check-list
    - On m'a dit de préparer nos contrôles financiers à la vie de société cotée. Par où commencer ?
  answer: Un programme SOX commence par délimiter les comptes, processus et systèmes significatifs, puis par documenter les risques et les contrôles clés. Vous réalisez des tests de cheminement et testez ces contrôles, corrigez les déficiences et concluez sur leur efficacité à la clôture de l'exercice.
  steps:
    - Convenez tôt du périmètre avec votre auditeur.
section-302:
  questions:
    - Qu'exige la section 302 de SOX ?
    - contenu certification 302
    - De quoi notre directeur général et notre directeur financier se portent-ils garants quand ils signent chaque trimestre ?
  answer: La section 302 de SOX impose au directeur général et au directeur financier de certifier chaque rapport annuel et trimestriel. Ils confirment qu'ils l'ont examiné, qu'à leur connaissance il n'est pas significativement trompeur et présente fidèlement la situation financière, et qu'ils sont responsables des contrôles et les ont évalués.
  steps:
    - Recueillez les confirmations des responsables de processus avant chaque signature.
section-404:
  questions:
    - Qu'exige la section 404 de SOX ?
    - sox 404 explication
    - Que doit-on dire de nos contrôles financiers dans le rapport annuel ?
  answer: La section 404 de SOX exige que, dans chaque rapport annuel, la direction reconnaisse sa responsabilité à l'égard du contrôle interne de l'information financière et évalue son efficacité à la clôture de l'exercice. L'auditeur externe doit en attester, sauf si la société est exemptée.
  steps:
    - Terminez les tests assez tôt pour corriger les défaillances avant la clôture.
"302-vs-404":
  questions:
    - Quelle est la différence entre les sections 302 et 404 de SOX ?
    - "302 vs 404"
    - On signe quelque chose sur les contrôles chaque trimestre et on fait une grande évaluation chaque année. En quoi est-ce différent ?
  answer: La section 302 de SOX est la certification personnelle, par le directeur général et le directeur financier, de chaque rapport annuel et trimestriel et des contrôles de publication de l'information qui le sous-tendent. La section 404 est l'évaluation annuelle du contrôle interne de l'information financière, avec une attestation de l'auditeur pour les plus grandes sociétés.
  steps:
    - Réunissez les deux cycles dans un seul calendrier.
"404a-vs-404b":
  questions:
    - Quelle est la différence entre SOX 404(a) et 404(b) ?
    - "404a vs 404b"
    - Qu'est-ce qui change quand les auditeurs se mettent eux aussi à se prononcer sur nos contrôles ?
  answer: SOX 404(a) est l'évaluation annuelle, par la direction elle-même, du contrôle interne de l'information financière. La section 404(b) est l'attestation de l'auditeur externe à ce sujet, dont sont exemptés les sociétés émergentes en croissance et les déclarants non accélérés.
  steps:
    - Faites un exercice à blanc l'année précédant l'application de 404(b).
penalties:
  questions:
    - Quelles sont les sanctions en cas de fausse certification SOX ?
    - sox amendes prison directeur général directeur financier
    - Que risque notre directeur financier s'il signe des comptes qu'il sait faux ?
  answer: Selon la section 906 de SOX, un dirigeant qui certifie sciemment un rapport non conforme encourt jusqu'à 1 million de dollars d'amende, jusqu'à 10 ans de prison, ou les deux. S'il le fait délibérément, ces peines passent à 5 millions de dollars et 20 ans.
  steps:
    - Soumettez tout doute à votre conseil juridique avant de signer.
material-weakness:
  questions:
    - Qu'est-ce qu'une faiblesse majeure au sens de SOX ?
    - material weakness définition
    - Les auditeurs disent qu'une lacune de contrôle pourrait être de la catégorie la plus grave. Qu'est-ce que ça veut dire ?
  answer: Selon les règles de la SEC qui appliquent SOX, une faiblesse majeure est une déficience, ou une combinaison de déficiences, qui laisse une possibilité raisonnable qu'une anomalie significative ne soit pas évitée ou détectée à temps. Elle peut exister même si aucune anomalie ne s'est produite.
  steps:
    - Évaluez l'ampleur de l'erreur qui aurait pu passer, et sa probabilité.
deficiency-levels:
  questions:
    - Quelle est la différence entre déficience, déficience significative et faiblesse majeure selon SOX ?
    - déficience significative vs faiblesse majeure
    - Nos défaillances de contrôle sont classées en trois niveaux. Quels sont-ils, et qui est informé de chacun ?
  answer: Selon SOX, une déficience est un défaut dans la conception ou le fonctionnement d'un contrôle ; une déficience significative est assez sérieuse pour mériter l'attention du comité d'audit. Une faiblesse majeure laisse une possibilité raisonnable d'anomalie significative, et c'est le seul niveau qui doit être rendu public.
  steps:
    - Évaluez les déficiences à la fois isolément et ensemble.
fail:
  questions:
    - Que se passe-t-il si l'on échoue à un audit SOX ?
    - conséquences d'une faiblesse majeure
    - On dirait que nos contrôles financiers ne passeront pas cette année. Que s'ensuit-il ?
  answer: En cas de faiblesse majeure SOX à la clôture, la direction doit la rendre publique et déclarer que le contrôle interne n'est pas efficace, et l'éventuelle attestation de l'auditeur est défavorable. Il n'y a pas d'amende automatique, mais attendez-vous à des honoraires d'audit plus élevés, à l'inquiétude des investisseurs et à l'attention de la SEC si elle persiste.
  steps:
    - Informez le comité d'audit et préparez un plan de remédiation.
coso-what:
  questions:
    - Qu'est-ce que le référentiel COSO utilisé pour SOX ?
    - COSO cinq composantes 17 principes
    - Les auditeurs rattachent sans cesse nos contrôles financiers à un modèle en cinq parties. Qu'est-ce que c'est ?
  answer: "Le référentiel COSO de 2013 est le modèle que la plupart des sociétés utilisent pour évaluer les contrôles SOX. Ses 17 principes se répartissent en cinq composantes : environnement de contrôle, évaluation des risques, activités de contrôle, information et communication, et pilotage ; tous doivent être en place, fonctionner et agir ensemble."
  steps:
    - Rattachez vos contrôles aux 17 principes.
control-list:
  questions:
    - Quels contrôles SOX exige-t-elle, et combien ?
    - liste des contrôles sox
    - Où est la liste officielle des contrôles financiers qu'on doit avoir ?
  answer: SOX n'énumère aucun contrôle et n'en fixe pas le nombre ; vous choisissez ceux qui répondent à vos risques d'anomalie significative. Les contrôles typiques sont les approbations, les rapprochements, les revues par l'encadrement, la séparation des tâches et les contrôles généraux informatiques.
  steps:
    - Partez de vos risques plutôt que d'une liste générique.
samples:
  questions:
    - Quelles tailles d'échantillon les tests SOX exigent-ils ?
    - taille échantillon sox quotidien mensuel trimestriel
    - Combien d'exemples de chaque contrôle financier le testeur va-t-il tirer ?
  answer: SOX ne fixe aucune taille d'échantillon ; elle dépend de la fréquence et du risque du contrôle. L'usage est d'un élément pour les contrôles annuels, deux pour les trimestriels, deux à cinq pour les mensuels, cinq à 15 pour les hebdomadaires et 20 à 60 pour les contrôles quotidiens ou plus fréquents.
  steps:
    - Convenez des tailles d'échantillon avec votre auditeur.
evidence:
  questions:
    - Quelles preuves les auditeurs SOX attendent-ils pour un contrôle ?
    - preuve de contrôle sox visa mail capture d'écran
    - Je revois un état chaque mois. Que dois-je garder pour le prouver aux auditeurs ?
  answer: "Les auditeurs SOX attendent une preuve datée indiquant qui a exécuté le contrôle, ce qui a été examiné et comment les exceptions ont été résolues. Des e-mails et des journaux système peuvent servir mais, pour une revue, une simple signature suffit rarement : montrez les seuils utilisés et les questions suivies."
  steps:
    - Enregistrez la preuve au moment où vous exécutez le contrôle.
sod:
  questions:
    - Qu'est-ce que la séparation des tâches selon SOX ?
    - exemples de conflits SoD
    - Pourquoi la même personne ne peut-elle pas créer un fournisseur et le payer ?
  answer: La séparation des tâches signifie que personne ne peut à la fois commettre et dissimuler une erreur ou une fraude. Pour SOX, séparez l'autorisation, l'enregistrement, la garde des actifs et le rapprochement, par exemple la création des fournisseurs et leur paiement, et faites-la respecter par les rôles des systèmes.
  steps:
    - Listez les tâches incompatibles et vérifiez qui les cumule.
itgc:
  questions:
    - Que sont les contrôles généraux informatiques selon SOX ?
    - ITGC définition domaines
    - Je travaille à l'informatique. Que veulent les auditeurs financiers de mon équipe ?
  answer: "Les contrôles généraux informatiques de SOX protègent les systèmes qui sous-tendent l'information financière, en général dans quatre domaines : accès aux programmes et aux données, modifications des programmes, développement des programmes et exploitation informatique. Les contrôles automatisés et les états produits par les systèmes en dépendent."
  steps:
    - Listez les systèmes financiers et désignez un responsable par domaine.
access-review:
  questions:
    - À quelle fréquence SOX exige-t-elle des revues des accès utilisateurs ?
    - sox fréquence revue des habilitations trimestrielle
    - Tous les combien doit-on vérifier qui peut entrer dans les systèmes financiers ?
  answer: SOX ne fixe aucun intervalle pour les revues des accès ; vous êtes testé sur le vôtre, et un rythme trimestriel est courant. Les auditeurs attendent que les responsables revoient tous les accès et que les droits inutiles soient retirés.
  steps:
    - Conservez la liste complète des utilisateurs, les décisions et la preuve des retraits.
change:
  questions:
    - Qu'exige SOX pour la gestion des changements informatiques ?
    - sox preuves maîtrise des changements
    - Que doit-on montrer aux auditeurs pour chaque mise à jour de notre système de facturation ?
  answer: Les auditeurs SOX attendent que les changements des applications financières, de leur configuration et de leurs données soient demandés, testés et approuvés avant la mise en production. Les changements urgents devraient être revus peu après.
  steps:
    - Assurez-vous de pouvoir extraire du système la liste complète des changements.
providers:
  questions:
    - Comment traiter les prestataires cloud et d'externalisation selon SOX ?
    - revue du rapport SOC 1 pour sox
    - Une autre société fait notre paie. Qu'attendent de nous les auditeurs financiers à ce sujet ?
  answer: L'externalisation ne transfère pas la responsabilité SOX. Les auditeurs attendent que vous examiniez un rapport d'assurance, en général SOC 1 Type 2, pour chaque prestataire influant sur l'information financière, et que vous exécutiez les contrôles complémentaires qu'il suppose chez ses clients.
  steps:
    - Vérifiez la période, l'opinion et les exceptions de chaque rapport.
retention:
  questions:
    - Combien de temps faut-il conserver les documents selon SOX ?
    - sox conservation sept ans e-mails
    - J'ai entendu dire que les sociétés cotées doivent garder chaque mail sept ans. Quelle est la vraie règle ?
  answer: SOX oblige les auditeurs à conserver cinq ans leurs dossiers de travail d'audit et d'examen limité, durée qu'une règle de la SEC porte à sept. Elle s'impose à l'auditeur ; la section 802 n'oblige pas une société à garder chaque e-mail sept ans.
  steps:
    - Fixez votre propre calendrier de conservation et suspendez les suppressions dès qu'une enquête est prévisible.
whistleblower:
  questions:
    - Comment SOX protège-t-elle les lanceurs d'alerte ?
    - section 806 représailles
    - J'ai dit à mon chef, dans une société cotée, que notre chiffre d'affaires semble truqué. Qu'est-ce qui me protège d'un licenciement ?
  answer: La section 806 de SOX interdit aux sociétés cotées et à leurs prestataires de pénaliser un salarié pour avoir signalé ce qu'il croit raisonnablement être une fraude postale, électronique, bancaire, boursière ou envers les actionnaires, ou une violation des règles de la SEC. Les signalements à un supérieur, à une agence fédérale ou au Congrès sont protégés.
  steps:
    - Gardez une trace datée de ce que vous avez signalé et consultez un avocat.
subsidiary:
  questions:
    - Comment SOX touche-t-elle la filiale d'une société cotée aux États-Unis ?
  answer: L'évaluation SOX d'une société mère cotée couvre son information financière consolidée ; des filiales peuvent donc être dans le périmètre où qu'elles soient. L'étendue des tests dépend de la taille de chacune et de son risque d'anomalies significatives.
  steps:
    - Demandez à la direction financière du groupe lesquels de vos processus et systèmes sont dans le périmètre.
bridge-letter:
  questions:
    - Qu'est-ce qu'une lettre relais (bridge letter) dans SOX ?
  answer: Une lettre relais est la déclaration d'un prestataire lui-même indiquant si ses contrôles ont changé depuis la fin de la période de son rapport SOC. Elle n'est pas auditée, et les auditeurs SOX ne l'acceptent généralement que pour un intervalle d'environ trois mois.
  steps:
    - Demandez-la juste après votre clôture annuelle.
admin:
  questions:
    - Qu'attend SOX pour les accès d'administrateur ?
  answer: Les auditeurs SOX attendent que les droits d'administrateur sur les applications, bases de données et serveurs financiers soient limités à quelques personnes autorisées et surveillés. Des droits d'administrateur détenus par quelqu'un qui traite ou approuve aussi des transactions constituent un conflit de tâches.
  steps:
    - Retirez les droits d'administrateur de la direction financière ou faites revoir leur usage de façon indépendante.
test-timing:
  questions:
    - À quelle fréquence faut-il tester les contrôles SOX ?
  answer: SOX exige une évaluation chaque année, à la date de clôture de l'exercice ; les contrôles clés ont donc besoin de preuves chaque année. Les entreprises font généralement les tests de cheminement tôt, testent à une date intermédiaire et actualisent les résultats jusqu'à la clôture.
  steps:
    - Gardez du temps après les tests intermédiaires pour corriger les défaillances.
