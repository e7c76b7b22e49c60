title: Überblick für Investoren
description: Vertraulich. Bitte nicht weitergeben.
notice: Alle Zahlen auf dieser Seite sind Beispiele. Sie zeigen den Aufbau, beschreiben kein echtes Unternehmen und sind kein Angebot.
sections:
  - id: ranges
    title: Bewertungsspanne
    items:
      - title: Niedrig
        value: $2M
      - title: Mittel
        value: $3M
      - title: Hoch
        value: $4M
  - id: metrics
    title: Kennzahlen
    items:
      - title: Jährlich wiederkehrender Umsatz
        value: $300K
      - title: Bruttomarge
        value: 80%
      - title: Rundengröße
        value: $500K
  - id: highlights
    title: Das Wichtigste
    items:
      - title: Antworten mit Klauselbeleg
        text: Eine Antwort nennt ihre Klauseln oder weist auf deren Fehlen hin.
      - title: Keine Kosten pro Frage
        text: Es läuft ohne externes Modell.
      - title: Sieben Sprachen
        text: Per Text und Stimme.
  - id: methods
    title: Bewertungsmethoden
    items:
      - title: Umsatzmultiplikator
        value: $3M
        text: Das Zehnfache des wiederkehrenden Umsatzes.
      - title: Vergleichbare Runden
        value: $3.5M
        text: Der Median ähnlicher Unternehmen.
      - title: Abgezinster Cashflow
        value: $2.5M
        text: Fünf Jahre Cashflow bei hohem Abzinsungssatz.
      - title: Scorecard
        value: $4M
        text: Team, Produkt und Markt im Vergleich zu einem Richtwert.
      - title: Wiederherstellungskosten
        value: $2M
        text: Was es kosten würde, Software und Kataloge neu zu erstellen.
  - id: funds
    title: Mittelverwendung
    items:
      - title: Produkt
        share: 45
      - title: Vertrieb und Marketing
        share: 35
      - title: Betrieb
        share: 20
  - id: roadmap
    title: Fahrplan
    items:
      - tag: '1'
        title: Erstes Jahr
        text: Pilotprojekte mit regulierten Unternehmen.
      - tag: '2'
        title: Zweites Jahr
        text: Partner und weitere nationale Gesetze.
      - tag: '3'
        title: Drittes Jahr
        text: Neue Regionen.
