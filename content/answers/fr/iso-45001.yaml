what-is-it:
  questions:
    - Qu'est-ce qu'ISO 45001 ?
    - "45001 SST définition"
    - Un client demande si on a un système de santé et sécurité certifié. Qu'est-ce que c'est ?
  answer: ISO 45001:2018 est la norme internationale du système de management de la santé et de la sécurité au travail, destinée à prévenir les blessures et atteintes à la santé liées au travail. Elle vous fait identifier les dangers, réduire les risques, associer les travailleurs, respecter les obligations légales et tirer les leçons des événements indésirables.
  steps:
    - Comparez vos dispositions de sécurité aux articles 4 à 10.
mandatory:
  questions:
    - ISO 45001 est-elle une obligation légale pour les employeurs en général ?
    - "45001 imposée par la loi ?"
    - Tout employeur doit-il obtenir le certificat international de sécurité au travail ?
  answer: ISO 45001 est volontaire, même si les clients et les appels d'offres l'exigent souvent dans la construction, l'énergie et l'industrie. Le droit de la sécurité au travail s'applique, que vous soyez certifié ou pas.
  steps:
    - Vérifiez ce que demandent les dispositifs de préqualification de vos clients.
vs-law:
  questions:
    - La certification ISO 45001 remplace-t-elle le respect de l'OSHA ou d'autres lois sur la sécurité ?
    - "45001 égale conformité réglementaire ?"
    - Si on obtient le certificat de sécurité au travail, est-on à l'abri des inspecteurs et des poursuites ?
  answer: ISO 45001 ne remplace pas le droit de la sécurité et ne protège ni des inspections ni des poursuites. Elle exige que vous identifiiez vos obligations légales et vérifiiez que vous les respectez.
  steps:
    - Évaluez votre conformité à chaque obligation légale.
how-to-certify:
  questions:
    - Comment obtenir la certification ISO 45001 ?
    - étapes mise en œuvre 45001
    - On m'a demandé de nous obtenir le certificat santé et sécurité. Par où commencer ?
  answer: Pour ISO 45001, associez les travailleurs à l'identification des dangers et des obligations légales, mettez en place des mesures de prévention et des objectifs, et faites-les vivre. Après une évaluation de la conformité, un audit interne et une revue de direction, un organisme de certification accrédité réalise un audit en deux étapes.
  steps:
    - Commencez par une analyse des écarts et vos évaluations des risques existantes.
cost:
  questions:
    - Combien coûte la certification ISO 45001 ?
    - prix 45001
    - Quel budget une petite entreprise de travaux doit-elle prévoir pour le certificat de sécurité au travail ?
  answer: Une petite organisation paie typiquement plusieurs milliers de livres, d'euros ou de dollars pour l'audit initial ISO 45001, plus la surveillance annuelle. Les tarifs augmentent avec l'effectif, les sites et le niveau de danger ; le conseil, la formation et les aménagements matériels sont en sus.
  steps:
    - Demandez trois devis d'organismes accrédités pour le cycle de trois ans.
time:
  questions:
    - Combien de temps faut-il pour obtenir ISO 45001 ?
    - délai certification 45001
    - Un appel d'offres demande le certificat de sécurité au travail. En combien de temps pourrait-on l'avoir ?
  answer: ISO 45001 prend typiquement quatre à douze mois, selon la taille, les dangers et votre respect actuel du droit de la sécurité. Il vous faut des enregistrements de fonctionnement, un audit interne et une revue de direction avant l'audit final.
  steps:
    - Réservez l'organisme de certification une fois votre analyse des écarts terminée.
auditor-wants:
  questions:
    - Que regarde un auditeur ISO 45001 ?
    - check-list audit 45001
    - L'auditeur de la certification sécurité au travail vient bientôt. Que doit-on préparer ?
  answer: Les auditeurs ISO 45001 examinent en général les évaluations des risques, la conformité légale, la consultation des travailleurs, la formation, la maîtrise des entreprises extérieures, les exercices, les enquêtes sur les événements indésirables, les audits internes et la revue de direction. Ils observent le travail réel et interrogent la direction, les travailleurs et leurs représentants en matière de sécurité.
  steps:
    - Vérifiez que le travail sur le terrain correspond à vos évaluations des risques.
leadership:
  questions:
    - Que doit faire la direction selon ISO 45001 ?
    - "45001 responsabilités de la direction"
    - Nos dirigeants pensent que la sécurité est l'affaire du préventeur. Que met la norme à leur charge ?
  answer: ISO 45001 rend la direction globalement responsable de la prévention des blessures et atteintes à la santé liées au travail. Elle doit fournir les ressources, porter une culture de sécurité, soutenir la participation des travailleurs et protéger des représailles ceux qui signalent des dangers ou des événements indésirables.
  steps:
    - Gardez la preuve des visites de terrain et des décisions de sécurité des dirigeants.
policy:
  questions:
    - Que doit contenir une politique ISO 45001 ?
    - engagements politique SST
    - Je rédige notre déclaration santé et sécurité pour la certification. Que doit-il y avoir dedans ?
  answer: Une politique ISO 45001 doit s'engager à offrir des conditions sûres et saines, à respecter les exigences légales et autres, à éliminer les dangers et réduire les risques, à s'améliorer en continu, et à consulter et faire participer les travailleurs. Elle doit être écrite, encadrer vos objectifs et être diffusée.
  steps:
    - Consultez les travailleurs sur le projet.
consultation-vs-participation:
  questions:
    - Quelle est la différence entre consultation et participation dans ISO 45001 ?
    - "45001 article 5.4 consultation vs participation"
    - Quand suffit-il de demander l'avis du personnel sur la sécurité, et quand doit-il prendre part à la décision ?
  answer: Dans ISO 45001, consulter, c'est recueillir des avis avant de décider, et participer, c'est être associé à la décision. Les travailleurs non encadrants sont consultés sur des sujets comme la politique, les objectifs et les audits, et participent à l'identification des dangers, au choix des mesures de prévention et aux enquêtes sur les événements indésirables.
  steps:
    - Décidez comment les travailleurs seront associés à chaque sujet.
hazard-vs-risk:
  questions:
    - Quelle est la différence entre un danger et un risque dans ISO 45001 ?
    - danger vs risque
    - Sur notre fiche de sécurité, dois-je coter le sol mouillé ou la possibilité de tomber, et comment s'appelle chacun ?
  answer: Dans ISO 45001, un danger est une source susceptible de causer une blessure ou une atteinte à la santé, comme un sol mouillé. Le risque combine la probabilité de l'événement ou de l'exposition nuisible et la gravité du dommage possible.
  steps:
    - Listez d'abord les dangers, puis évaluez le risque lié à chacun.
hazard-identification:
  questions:
    - Comment identifier les dangers selon ISO 45001 ?
    - HIRA exigences identification des dangers
    - Comment être sûr qu'on a repéré tout ce qui, au travail, pourrait blesser quelqu'un ?
  answer: ISO 45001 exige une identification des dangers continue et proactive, couvrant l'organisation du travail, les facteurs sociaux, les tâches habituelles et inhabituelles, les facteurs humains, les événements passés, les urgences et les changements. Tenez compte de toutes les personnes concernées, y compris les intervenants extérieurs, les visiteurs et les voisins, et associez les travailleurs.
  steps:
    - Observez le travail, nettoyage et maintenance compris, avec ceux qui le font.
psychosocial:
  questions:
    - ISO 45001 couvre-t-elle la santé mentale et le stress ?
    - risques psychosociaux inclus dans la 45001
    - Le surmenage et les brimades ont-ils leur place dans nos évaluations des risques professionnels ?
  answer: ISO 45001 exige que l'identification des dangers couvre les facteurs psychosociaux, dont la charge de travail, les horaires, l'intimidation et le harcèlement. ISO 45003 donne des recommandations facultatives pour les gérer.
  steps:
    - Interrogez les travailleurs sur les sources de stress et évaluez-les.
hierarchy:
  questions:
    - Qu'est-ce que la hiérarchie des mesures de prévention dans ISO 45001 ?
    - ordre hiérarchie des mesures de prévention
    - On a repéré un danger au travail. Dans quel ordre envisager les façons d'y remédier ?
  answer: "La hiérarchie des mesures de prévention d'ISO 45001 est la suivante : éliminer le danger, le remplacer par moins dangereux, employer des mesures techniques et réorganiser le travail, employer des mesures administratives, dont la formation, et en dernier lieu des équipements de protection individuelle."
  steps:
    - Consignez pourquoi les options de rang supérieur n'étaient pas réalisables.
contractors:
  questions:
    - Qu'exige ISO 45001 pour les entreprises extérieures ?
    - gestion sécurité des intervenants extérieurs 45001
    - Une entreprise vient réparer notre toit. Que doit-on faire côté sécurité ?
  answer: ISO 45001 exige de choisir les entreprises extérieures selon des critères de sécurité, de travailler avec elles pour identifier et maîtriser les risques que chaque partie fait courir à l'autre et aux tiers, et de veiller à ce qu'elles respectent les exigences de votre système.
  steps:
    - Examinez leur mode opératoire, faites-leur un accueil sécurité et contrôlez le travail.
near-miss:
  questions:
    - ISO 45001 exige-t-elle de signaler et d'analyser les presqu'accidents ?
    - déclaration des presqu'accidents obligatoire 45001
    - Un chariot élévateur a failli heurter quelqu'un, mais personne n'a été blessé. Doit-on enquêter ?
  answer: "ISO 45001 range les presqu'accidents parmi les événements indésirables : votre processus doit donc couvrir leur signalement, leur analyse et les actions qui s'ensuivent. La profondeur devrait correspondre au dommage qui aurait pu en résulter."
  steps:
    - Rendez le signalement rapide et dites aux gens ce qui a changé.
investigation:
  questions:
    - Comment faut-il enquêter sur les événements indésirables selon ISO 45001 ?
    - étapes enquête accident 45001
    - Un de nos salariés a été blessé aujourd'hui. Que nous demande maintenant notre système de sécurité ?
  answer: ISO 45001 exige de maîtriser rapidement la situation, d'enquêter avec la participation des travailleurs et d'éliminer les causes racines selon la hiérarchie des mesures de prévention. Revoyez les évaluations des risques, vérifiez que les actions ont fonctionné, et consignez les résultats et partagez-les avec les travailleurs.
  steps:
    - Prenez soin de la personne, préservez les preuves et vérifiez les délais légaux de déclaration.
documents:
  questions:
    - Quels documents ISO 45001 exige-t-elle ?
    - documents et enregistrements obligatoires 45001
    - Quels papiers nous faut-il pour le certificat de sécurité au travail ?
  answer: ISO 45001 exige de documenter le périmètre, la politique, les rôles, les risques et les méthodes d'évaluation, les exigences légales, les objectifs et les plans d'urgence, mais n'exige pas de manuel. Les enregistrements doivent couvrir les compétences, les communications, la surveillance, l'évaluation de la conformité, les audits, les revues de direction, les événements indésirables et l'amélioration.
  steps:
    - Rapprochez vos dossiers de sécurité existants de cette liste.
legal-assessment-enough:
  questions:
    - L'évaluation réglementaire des risques professionnels suffit-elle à elle seule pour ISO 45001 ?
  answer: L'évaluation réglementaire des risques est une bonne base pour ISO 45001, mais suffit rarement seule. La norme couvre aussi les risques et opportunités du système de management, les facteurs sociaux, les intervenants extérieurs, le changement et la participation des travailleurs, ainsi que les objectifs, l'audit interne et la revue de direction.
  steps:
    - Comparez votre évaluation au paragraphe 6.1.2 et comblez les écarts.
committee:
  questions:
    - ISO 45001 exige-t-elle elle-même un comité de sécurité ?
  answer: ISO 45001 exige une consultation et une participation efficaces, et le soutien de la direction aux comités de sécurité, mais une petite organisation peut associer directement les travailleurs. Le droit national impose souvent un comité au-delà d'un certain effectif.
  steps:
    - Vérifiez le seuil dans votre pays.
home-working:
  questions:
    - ISO 45001 couvre-t-elle les travailleurs à distance et à domicile ?
  answer: ISO 45001 exige que l'identification des dangers inclue les travailleurs situés dans des lieux hors de votre contrôle direct, comme les domiciles, les véhicules et les sites de clients. Les autoévaluations sont une méthode courante et proportionnée pour le travail à domicile.
  steps:
    - Couvrez les postes de travail, l'isolement, les horaires et la conduite.
worker-definition:
  questions:
    - Qui est un travailleur au sens d'ISO 45001 ?
  answer: Un travailleur au sens d'ISO 45001 est toute personne qui travaille sous votre contrôle, rémunérée ou non. Cela comprend les salariés, l'encadrement, la direction, les intérimaires, les intervenants extérieurs et les bénévoles.
  steps:
    - Incluez-les tous dans l'accueil et la consultation.
agency-worker-accident:
  questions:
    - Qui enquête sur l'accident d'un intérimaire selon ISO 45001 ?
  answer: Selon ISO 45001, les intérimaires travaillant sous votre contrôle sont vos travailleurs ; vous enquêtez donc sur l'incident et agissez sur ses causes, idéalement avec l'agence. Le droit national détermine qui le déclare aux autorités ou à l'assureur.
  steps:
    - Prévenez aussitôt l'agence et enquêtez ensemble.
