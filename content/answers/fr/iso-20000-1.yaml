what-is-it:
  questions:
    - Qu'est-ce qu'ISO 20000-1 ?
    - iso 20000 définition
    - Un appel d'offres demande un système de management des services informatiques certifié. Qu'est-ce que c'est ?
  answer: ISO/IEC 20000-1:2018 est la norme internationale du système de management des services, le plus souvent utilisée pour les services informatiques. Elle couvre la planification, la conception, la modification, la fourniture et l'amélioration des services, y compris les niveaux de service, les fournisseurs, les incidents, les problèmes, la disponibilité et la sécurité.
  steps:
    - Listez vos services et comparez vos processus à l'article 8.
vs-itil:
  questions:
    - Quelle est la différence entre ISO 20000-1 et ITIL ?
    - iso 20000 vs itil
    - L'équipe de notre centre de services a réussi ses examens de gestion des services informatiques. En quoi le certificat d'entreprise est-il différent ?
  answer: ISO 20000-1 est un ensemble d'exigences auditables selon lesquelles une organisation peut être certifiée. ITIL est un corpus de recommandations sur lequel des personnes obtiennent des qualifications ; il peut vous aider à respecter la norme mais n'est pas exigé.
  steps:
    - Faites correspondre vos pratiques ITIL aux articles de la norme.
vs-27001:
  questions:
    - En quoi ISO 20000-1 diffère-t-elle d'ISO 27001 ?
    - iso 20000 vs 27001
    - On a le certificat de sécurité. Qu'ajoute celui sur les services informatiques ?
  answer: ISO 20000-1 porte sur la fourniture de services aux niveaux convenus, et ISO 27001 sur la gestion des risques de sécurité de l'information. Elles ont la même structure et se recoupent sur les changements, les incidents, les fournisseurs et la continuité, mais aucune n'exige ni ne remplace l'autre.
  steps:
    - Faites-en un seul système intégré.
how-to-certify:
  questions:
    - Comment obtenir la certification ISO 20000-1, et combien de temps faut-il ?
    - certification iso 20000 étapes délai
    - Il nous faut le certificat des services informatiques pour un appel d'offres. Qu'est-ce que ça implique ?
  answer: "ISO 20000-1 prend typiquement six à douze mois : fixez le périmètre, rédigez le plan de management des services, faites fonctionner tous les processus requis, puis réalisez un audit interne et une revue de direction. Un organisme de certification accrédité mène ensuite un audit en deux étapes."
  steps:
    - Commencez par une analyse des écarts sur l'article 8.
documents:
  questions:
    - Quels documents ISO 20000-1 exige-t-elle ?
    - documents obligatoires iso 20000
    - Que doit-on mettre par écrit pour le certificat des services informatiques ?
  answer: ISO 20000-1 exige le périmètre, la politique, les objectifs, le plan de management des services, les politiques de changement et de sécurité de l'information, les plans de continuité, les processus, les exigences de service, les catalogues, les SLA et les contrats et accords fournisseurs. Il vous faut aussi les procédures qu'elle impose et des enregistrements prouvant la conformité.
  steps:
    - Recensez ce que vous avez déjà au regard de cette liste.
catalogue:
  questions:
    - Que doit contenir un catalogue de services selon ISO 20000-1 ?
    - exigences catalogue de services
    - Il nous faut une liste des services informatiques qu'on propose. Que doit-elle dire ?
  answer: Un catalogue de services ISO 20000-1 décrit les services, leurs résultats attendus et leurs dépendances mutuelles. Les clients et les utilisateurs doivent avoir accès aux parties qui les concernent.
  steps:
    - Décrivez chaque service avec les mots du client.
sla:
  questions:
    - Que doit contenir un SLA selon ISO 20000-1 ?
    - iso 20000 exigences accord de niveau de service
    - De quoi doit-on convenir par écrit avec les clients sur la performance de nos services informatiques ?
  answer: ISO 20000-1 exige que chaque service soit couvert par un ou plusieurs SLA convenus avec le client, indiquant les objectifs, les limites de charge et les exceptions. Vous rendez compte des performances et de la charge par rapport à ceux-ci à intervalles planifiés ; aucune pénalité n'est exigée.
  steps:
    - Vérifiez que chaque service du périmètre est couvert.
targets:
  questions:
    - Quelle disponibilité et quels délais de résolution ISO 20000-1 exige-t-elle ?
    - iso 20000 99,9 % délai de réponse P1
    - Selon la norme des services informatiques, à quelle vitesse doit-on réparer, et combien d'indisponibilité est permise ?
  answer: ISO 20000-1 n'impose ni taux de disponibilité ni délai de résolution. Vous convenez d'objectifs avec les clients dans des SLA, puis vous les suivez et en rendez compte.
  steps:
    - Fixez des objectifs dont vos données montrent que vous pouvez les tenir.
incident-vs-problem:
  questions:
    - Quelle est la différence entre un incident et un problème dans ISO 20000-1 ?
    - gestion des incidents vs des problèmes
    - La même panne revient sans cesse et on n'arrête pas de clore des tickets. Quelle différence entre réparer maintenant et réparer pour de bon ?
  answer: Dans ISO 20000-1, un incident est une interruption ou une dégradation imprévue du service, que l'on traite en le rétablissant ; un problème est la cause d'un ou plusieurs incidents. La gestion des problèmes analyse les tendances, trouve les causes racines et agit pour éviter la récurrence.
  steps:
    - Ouvrez une fiche de problème pour les incidents répétés ou majeurs.
change:
  questions:
    - Qu'exige ISO 20000-1 pour la gestion des changements ?
    - iso 20000 processus de changement
    - Quelles étapes doit-on suivre avant de modifier un service informatique en production ?
  answer: ISO 20000-1 exige une politique de changement définissant ce qui est maîtrisé, les catégories de changement et ce qui constitue un impact majeur. Les changements sont enregistrés, classés, évalués, approuvés, testés et planifiés, avec un plan pour annuler ou corriger un échec, et leurs résultats sont revus.
  steps:
    - Vérifiez les preuves d'approbation et de test sur un échantillon de changements récents.
cmdb:
  questions:
    - ISO 20000-1 exige-t-elle un produit de CMDB ?
    - outil CMDB obligatoire iso 20000
    - Doit-on acheter une base de données spéciale de nos composants informatiques pour être certifiés ?
  answer: ISO 20000-1 exige des enregistrements de configuration, mais aucun produit de CMDB. Pour chaque élément de configuration, services compris, consignez son identifiant unique, son type, sa description, ses relations et son état, et vérifiez-en l'exactitude à intervalles planifiés.
  steps:
    - Commencez par les composants dont dépend chaque service.
emergency-change:
  questions:
    - Comment les changements urgents sont-ils traités selon ISO 20000-1 ?
  answer: ISO 20000-1 exige que votre politique de changement définisse les changements urgents et leur gestion. L'approche habituelle est une approbation rapide par une personne désignée, l'enregistrement étant complété et revu peu après.
  steps:
    - Désignez des approbateurs hors heures ouvrées.
incident-vs-request:
  questions:
    - Quelle est la différence entre un incident et une demande de service dans ISO 20000-1 ?
  answer: Dans ISO 20000-1, un incident est quelque chose en panne ou dégradé, tandis qu'une demande de service porte sur quelque chose de courant, comme un accès, une information ou un changement préapprouvé. Les deux doivent être enregistrés, classés, priorisés et clos.
  steps:
    - Donnez-leur des types de tickets et des objectifs distincts.
who-can:
  questions:
    - Un service informatique interne peut-il être certifié ISO 20000-1 ?
  answer: ISO 20000-1 convient aux fournisseurs de services internes et commerciaux de toute taille. Une équipe interne traite les entités qu'elle sert comme ses clients et convient avec elles de niveaux de service.
  steps:
    - Identifiez vos clients internes et vos services.
