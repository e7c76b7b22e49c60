title: Présentation aux investisseurs
description: Confidentiel. Merci de ne pas diffuser.
notice: Tous les chiffres de cette page sont illustratifs. Ils montrent la mise en page, ne décrivent aucune entreprise réelle et ne constituent pas une offre.
sections:
  - id: ranges
    title: Fourchette de valorisation
    items:
      - title: Basse
        value: $2M
      - title: Médiane
        value: $3M
      - title: Haute
        value: $4M
  - id: metrics
    title: Indicateurs clés
    items:
      - title: Revenu annuel récurrent
        value: $300K
      - title: Marge brute
        value: 80%
      - title: Montant de la levée
        value: $500K
  - id: highlights
    title: Points forts
    items:
      - title: Des réponses qui remontent aux clauses
        text: Une réponse cite ses clauses ou précise qu’elle n’en a aucune.
      - title: Aucun coût par question
        text: Il fonctionne sans modèle externe.
      - title: Sept langues
        text: À l'écrit et à l'oral.
  - id: methods
    title: Méthodes de valorisation
    items:
      - title: Multiple de revenus
        value: $3M
        text: Dix fois le revenu récurrent.
      - title: Levées comparables
        value: $3.5M
        text: La médiane d'entreprises similaires.
      - title: Flux de trésorerie actualisés
        value: $2.5M
        text: Cinq ans de flux à un taux d'actualisation élevé.
      - title: Grille de notation
        value: $4M
        text: Équipe, produit et marché face à une référence.
      - title: Coût de reconstitution
        value: $2M
        text: Ce que coûterait de refaire le logiciel et les catalogues.
  - id: funds
    title: Emploi des fonds
    items:
      - title: Produit
        share: 45
      - title: Ventes et marketing
        share: 35
      - title: Exploitation
        share: 20
  - id: roadmap
    title: Feuille de route
    items:
      - tag: "1"
        title: Première année
        text: Pilotes avec des entreprises réglementées.
      - tag: "2"
        title: Deuxième année
        text: Partenaires et nouvelles lois nationales.
      - tag: "3"
        title: Troisième année
        text: Nouvelles régions.
