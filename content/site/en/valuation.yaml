title: Investor overview
description: Confidential. Please do not pass it on.
notice: Every figure on this page is illustrative. They show the layout, describe no real company, and are not an offer.
sections:
  - id: ranges
    title: Valuation range
    items:
      - { title: Low, value: $2M }
      - { title: Middle, value: $3M }
      - { title: High, value: $4M }
  - id: metrics
    title: Key metrics
    items:
      - { title: Annual recurring revenue, value: $300K }
      - { title: Gross margin, value: 80% }
      - { title: Round size, value: $500K }
  - id: highlights
    title: Highlights
    items:
      - { title: Answers trace to clauses, text: "An answer names its clauses, or says that it has none." }
      - { title: No cost per question, text: It runs without an outside model. }
      - { title: Seven languages, text: By text and by voice. }
  - id: methods
    title: Valuation methods
    items:
      - { title: Revenue multiple, value: $3M, text: Ten times recurring revenue. }
      - { title: Comparable rounds, value: $3.5M, text: The median of similar companies. }
      - { title: Discounted cash flow, value: $2.5M, text: Five years of cash flow at a high discount rate. }
      - { title: Scorecard, value: $4M, text: "Team, product and market against a benchmark." }
      - { title: Cost to rebuild, value: $2M, text: What the software and catalogues would cost to make again. }
  - id: funds
    title: Use of funds
    items:
      - { title: Product, share: 45 }
      - { title: Sales and marketing, share: 35 }
      - { title: Operations, share: 20 }
  - id: roadmap
    title: Roadmap
    items:
      - { tag: "1", title: First year, text: Pilots with regulated companies. }
      - { tag: "2", title: Second year, text: Partners and more national laws. }
      - { tag: "3", title: Third year, text: New regions. }
