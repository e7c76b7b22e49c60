title: Enterprise
description: Douze managers IA pour toute votre organisation, avec une personne dans la boucle dès que le risque est élevé.
sections:
  - id: deployment
    title: Déployez-le à votre façon
    text: L'hébergement et la mise en œuvre sont des services de l'exploitant, et les délais sont des estimations. L'authentification unique dessert une organisation par installation.
    items:
      - title: Hébergé
        text: L'exploitant le gère pour vous. Votre organisation a sa propre clé de chiffrement, et la base de données isole elle-même ses lignes de celles des autres.
      - title: Sur site
        text: "Exécutez-le sur vos serveurs sans clé d'API, ou avec votre propre modèle de langage : aucun texte ne quitte votre réseau."
      - title: Mise en œuvre sur mesure
        text: Vos référentiels, l'authentification unique et vos règles de validation, en 5 à 12 semaines. L'objectif est de gagner 40 à 60 % du temps consacré aux recherches et aux premières analyses ; un pilote montre votre gain réel.
  - id: managers
    title: Douze managers IA
    text: Chacun a son domaine, ses instructions et ses sources privilégiées.
  - id: prices
    title: Tarifs dégressifs
    text: Une instance est une intégration ou un service configuré. Chaque tarif comprend des questions illimitées et les douze managers. L'assistance 24 h/24, 7 j/7 est un service à convenir avec l'exploitant, et ne fait pas partie du logiciel.
  - id: trust
    title: Dual Trust
    text: La technologie masque les données personnelles et vérifie chaque réponse ; des personnes statuent sur les réponses à risque. Les deux laissent une trace vérifiable par un auditeur.
