title: Dual Trust
description: Deux garde-fous. La technique vérifie chaque réponse et, avec Enterprise, une personne tranche celles qui sont à risque.
sections:
  - id: components
    title: Sept composants
    items:
      - tag: NE-01 NERSE
        title: Repère les données personnelles
        text: Noms, adresses, coordonnées et numéros d'identité, en sept langues.
      - tag: NT-02 NTSA
        title: Les remplace par des substituts
        text: Les vraies valeurs restent sur ce serveur et sont rétablies dans la réponse.
      - tag: NG-03 NGRH
        title: Garde l'unique sortie
        text: Seul un texte masqué peut atteindre un fournisseur. Si le masquage échoue, rien n'est envoyé.
      - tag: NF-04 NAIFE
        title: Vérifie la réponse
        text: Les clauses et chiffres non étayés sont retirés, et le risque est évalué.
      - tag: NH-05 NSCM
        title: La retient pour un examen humain
        text: Une réponse à risque attend votre validateur puis, au besoin, un expert.
      - tag: NS-06 EBOSC
        title: Chiffre par organisation
        text: AES-256-GCM, avec une clé détruite à l'effacement de l'organisation.
      - tag: NA-07 EACL
        title: Chaîne le journal d'audit
        text: Chaque entrée est liée à la précédente par hachage, et la chaîne est signée.
  - id: risks
    title: Les risques réduits
    items:
      - title: Données personnelles transmises à un fournisseur
        text: Les identifiants détectés sont d'abord remplacés, et vous voyez ce qui a été envoyé. Certains peuvent échapper à la détection.
      - title: Citations inventées
        text: Une clause absente des sources ne vous parvient jamais.
      - title: Agir sur une réponse à risque
        text: Incidents, litiges et décisions sur des personnes attendent un validateur avec Enterprise, et portent un avertissement dans les autres offres. La détection peut en manquer.
  - id: industries
    title: Secteurs
    items:
      - title: Santé
        text: Questions HIPAA et RGPD, sans envoyer à un fournisseur les données de patients détectées.
      - title: Services financiers
        text: DORA, SOX et PCI DSS, avec la trace de qui a approuvé quoi.
      - title: Industrie et technologie
        text: Systèmes de management ISO, SOC 2, NIS2 et règlement européen sur l'IA.
  - id: standards
    title: Conçu dans l'esprit des normes ISO
    text: Ces fonctions soutiennent votre propre système de management. Ce ne sont pas des certificats.
    items:
      - tag: ISO 27001
        title: Sécurité de l'information
        text: Accès par rôle, chiffrement et journal protégé.
      - tag: ISO 42001
        title: Management de l'IA
        text: Contrôle humain, sources traçables et relevés de décision.
      - tag: ISO 9001
        title: Management de la qualité
        text: Validation avant remise et délais de validation mesurés.
