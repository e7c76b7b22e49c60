what-is-it:
  questions:
    - Qu'est-ce qu'ISO 22301 ?
    - "22301 SMCA définition"
    - Un client demande si on a un système de continuité d'activité certifié. Qu'est-ce que c'est ?
  answer: ISO 22301:2019 est la norme internationale du système de management de la continuité d'activité, qui maintient la fourniture des produits et services à un niveau acceptable pendant une perturbation. Vous analysez l'impact sur l'activité, appréciez les risques, choisissez des stratégies, rédigez des plans et les mettez à l'épreuve par des exercices.
  steps:
    - Listez les produits et services que vous pouvez le moins vous permettre d'arrêter.
mandatory:
  questions:
    - ISO 22301 est-elle une obligation légale pour les entreprises en général ?
    - "22301 imposée par la loi ?"
    - Toutes les entreprises doivent-elles obtenir le certificat de continuité d'activité ?
  answer: ISO 22301 est volontaire. Les clients peuvent l'exiger par contrat, et les secteurs réglementés comme la finance et les infrastructures critiques ont souvent leurs propres obligations de continuité, qu'elle aide à organiser.
  steps:
    - Vérifiez vos contrats et les règles de votre secteur.
how-to-certify:
  questions:
    - Comment obtenir la certification ISO 22301 ?
    - étapes mise en œuvre 22301
    - On m'a demandé de nous obtenir le certificat de continuité. Dans quel ordre faire les choses ?
  answer: Pour ISO 22301, fixez le périmètre et la politique, réalisez le bilan d'impact sur l'activité et l'appréciation des risques, choisissez des stratégies, rédigez des plans et faites des exercices. Après un audit interne et une revue de direction, un organisme de certification accrédité réalise un audit en deux étapes.
  steps:
    - Convenez d'abord du périmètre avec la direction.
bc-vs-dr:
  questions:
    - Quelle est la différence entre la continuité d'activité selon ISO 22301 et la reprise après sinistre ?
    - PCA vs PRA
    - Un client demande notre plan pour continuer à travailler et notre plan pour rétablir l'informatique. En quoi diffèrent-ils ?
  answer: La continuité d'activité maintient les produits et services prioritaires, et couvre les personnes, les locaux et les fournisseurs autant que la technologie. La reprise après sinistre rétablit les systèmes informatiques et les données ; elle n'est qu'une partie de la continuité et ne satisfait pas à elle seule ISO 22301.
  steps:
    - Fixez les objectifs de reprise informatique d'après les besoins de l'activité.
vs-27001:
  questions:
    - En quoi ISO 22301 diffère-t-elle d'ISO 27001 ?
    - "22301 vs 27001"
    - On a déjà le certificat de sécurité de l'information. Qu'ajoute celui sur la continuité ?
  answer: ISO 27001 protège l'information, et ses mesures de continuité couvrent la sécurité pendant une perturbation et la préparation des TIC. ISO 22301 couvre la continuité de produits et services entiers, avec un bilan d'impact complet, des stratégies, des plans et des exercices ; aucun des deux certificats n'exige ni ne remplace l'autre.
  steps:
    - Mutualisez les audits, les revues et la maîtrise des documents entre les deux.
auditor-wants:
  questions:
    - Que regarde un auditeur ISO 22301 ?
    - check-list audit 22301
    - L'auditeur continuité arrive. Que dois-je avoir sous la main ?
  answer: Les auditeurs ISO 22301 suivent en général le fil qui va du bilan d'impact et de l'appréciation des risques aux stratégies, plans et rapports d'exercice, en vérifiant que les délais de reprise concordent partout. Ils interrogent aussi les membres de l'équipe de réponse et examinent les audits internes et les revues de direction.
  steps:
    - Suivez une activité prioritaire à travers tous ces documents.
documents:
  questions:
    - Quels documents ISO 22301 exige-t-elle ?
    - liste documents obligatoires 22301
    - Quels papiers nous faut-il pour le certificat de continuité ?
  answer: Les documents de base d'ISO 22301 sont le périmètre, les exigences légales, la politique, les objectifs, et les plans et procédures de continuité ; aucun manuel n'est exigé. Gardez des enregistrements des compétences, exercices, surveillances, audits, revues et actions correctives ; les auditeurs attendent aussi un bilan d'impact et une appréciation des risques écrits.
  steps:
    - Comparez vos dossiers à cette liste.
bia-what:
  questions:
    - Qu'est-ce qu'un bilan d'impact sur l'activité dans ISO 22301 ?
    - BIA définition
    - On nous a dit de déterminer ce qu'il nous coûterait le plus de perdre. Quel est cet exercice ?
  answer: Selon ISO 22301, le bilan d'impact sur l'activité évalue comment le préjudice causé par l'interruption de chaque activité croît avec le temps. Il identifie vos activités prioritaires, le délai et la capacité auxquels elles doivent reprendre, ainsi que leurs ressources et dépendances.
  steps:
    - Faites-le avant de choisir des solutions de reprise.
bia-how:
  questions:
    - Comment réaliser un bilan d'impact sur l'activité pour ISO 22301 ?
    - BIA étapes et questions
    - Je dois interroger les chefs de service sur les interruptions. Que dois-je obtenir d'eux ?
  answer: Pour un bilan d'impact ISO 22301, définissez les types d'impact et les critères, listez les activités qui soutiennent vos produits et services, et cotez dans le temps l'impact de la perte de chacune. Trouvez quand il devient inacceptable, fixez un objectif de reprise antérieur à ce moment et consignez les ressources et les dépendances.
  steps:
    - Utilisez les mêmes tranches de temps pour tous les services.
    - Faites confirmer les priorités par la direction.
bia-vs-risk:
  questions:
    - Quelle est la différence entre un BIA et une appréciation des risques dans ISO 22301 ?
    - BIA vs analyse de risques
    - On liste déjà ce qui pourrait mal tourner. Pourquoi faut-il aussi étudier l'effet des interruptions ?
  answer: Dans ISO 22301, le bilan d'impact sur l'activité cherche combien un arrêt nuit au fil du temps, quelle qu'en soit la cause, et fixe les priorités de reprise. L'appréciation des risques cherche ce qui pourrait perturber ces activités prioritaires et quels risques traiter ; les deux sont exigés.
  steps:
    - Reliez chaque risque aux activités qu'il menace.
rto-rpo:
  questions:
    - Quelle est la différence entre RTO et RPO dans ISO 22301 ?
    - RTO vs RPO
    - Le formulaire d'un client demande en combien de temps on redémarre et combien de données on pourrait perdre. Que sont ces deux chiffres ?
  answer: L'objectif de délai de reprise (RTO) est le délai visé pour reprendre une activité après une perturbation ; l'objectif de point de reprise (RPO) est la quantité de données, mesurée en temps, que vous pouvez vous permettre de perdre. Le RTO détermine les dispositifs de reprise, et le RPO la fréquence des sauvegardes.
  steps:
    - Fixez les deux pour chaque service prioritaire et testez-les.
mtpd:
  questions:
    - Qu'est-ce que la DMTP (MTPD) dans ISO 22301, et quel est son lien avec le RTO ?
    - MTPD DMIA vs RTO
    - Comment appelle-t-on la plus longue interruption à laquelle on survivrait, et quel rapport avec notre objectif de reprise ?
  answer: Dans ISO 22301, la durée maximale tolérable de perturbation (DMTP, ou MTPD) est le délai au-delà duquel l'impact de la non-reprise d'une activité devient inacceptable. L'objectif de délai de reprise doit se situer en deçà.
  steps:
    - Laissez entre les deux une marge pour les retards.
required-rto:
  questions:
    - Quel délai de reprise ISO 22301 exige-t-elle ?
    - RTO standard 4 heures ou 24 heures 22301
    - Selon la norme de continuité, en combien de temps doit-on être repartis ?
  answer: ISO 22301 ne fixe aucun délai de reprise. Vous déduisez chacun de votre bilan d'impact sur l'activité, en deçà du point où le préjudice devient inacceptable, en tenant compte des contrats et de la réglementation.
  steps:
    - Comparez vos objectifs à ce que vous avez promis aux clients.
plan-content:
  questions:
    - Que doit contenir un plan de continuité d'activité selon ISO 22301 ?
    - contenu PCA modèle
    - Je dois écrire ce qu'on ferait en cas de catastrophe. Quelles rubriques me faut-il ?
  answer: Chaque plan ISO 22301 indique son objet, son périmètre, ses objectifs, les rôles, les actions, les critères de déclenchement, les dépendances, les ressources, les comptes rendus et les modalités de levée. Pris ensemble, les plans doivent aussi traiter du bien-être des personnes, de la prévention de nouvelles pertes et des effets sur l'environnement.
  steps:
    - Mettez les premières actions et les contacts en première page.
exercise-frequency:
  questions:
    - À quelle fréquence ISO 22301 exige-t-elle des exercices ?
    - fréquence test PCA
    - Tous les combien doit-on répéter notre plan catastrophe ?
  answer: ISO 22301 exige des exercices à intervalles planifiés et après un changement important, mais ne fixe aucune fréquence. Auditeurs et clients en attendent en général au moins un par an.
  steps:
    - Établissez un programme qui couvre chaque plan au fil du temps.
tabletop:
  questions:
    - Un exercice sur table compte-t-il comme un exercice selon ISO 22301 ?
    - revue sur table acceptable comme test de PCA
    - Peut-on répéter une catastrophe en la déroulant oralement dans une salle de réunion ?
  answer: Un exercice sur table avec un scénario planifié, des buts et un rapport est un exercice ISO 22301 valable. Au fil du temps, votre programme doit valider toutes les stratégies et solutions, ce que la seule discussion permet rarement pour la reprise technique.
  steps:
    - Associez aux exercices sur table des tests de restauration réels.
crisis-vs-continuity:
  questions:
    - En quoi gestion de crise, réponse aux incidents et continuité d'activité diffèrent-elles dans la pratique d'ISO 22301 ?
  answer: La réponse aux incidents contient l'événement immédiat, la continuité d'activité maintient les activités prioritaires, et la gestion de crise est la prise en charge par la direction des décisions stratégiques et de la réputation. ISO 22301 permet de les couvrir avec une ou plusieurs équipes.
  steps:
    - Définissez quand chaque équipe prend la main.
