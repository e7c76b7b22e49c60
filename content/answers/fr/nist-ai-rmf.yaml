what-is-it:
  questions:
    - Qu'est-ce que le NIST AI RMF ?
    - NIST AI Risk Management Framework explication
    - Un client américain nous parle du cadre américain sur les risques de l'IA. Qu'est-ce que c'est ?
  answer: Le NIST AI Risk Management Framework est un guide américain, gratuit et volontaire, pour identifier et gérer les risques de l'IA pour les personnes, les organisations et la société. La version 1.0 a été publiée en janvier 2023.
  steps:
    - Listez vos systèmes d'IA et essayez le cadre sur l'un d'eux.
mandatory:
  questions:
    - Le NIST AI RMF est-il obligatoire ?
    - NIST AI RMF obligation légale avec amendes ?
    - Le cadre du NIST sur l'IA est-il une loi à laquelle notre société doit obéir ?
  answer: Le NIST AI RMF est volontaire et ne prévoit aucune amende. Un contrat peut l'exiger, et certaines lois d'États américains le citent comme un cadre reconnu.
  steps:
    - Vérifiez vos contrats et le droit en vigueur dans les États où vous opérez.
certification:
  questions:
    - Existe-t-il une certification NIST AI RMF officielle ?
    - le NIST certifie la conformité à l'AI RMF ?
    - Notre société peut-elle obtenir du NIST un certificat pour avoir suivi son cadre sur l'IA ?
  answer: Le NIST ne propose aucune certification selon l'AI RMF. Vous pouvez vous autoévaluer ou commander un examen indépendant, et ISO 42001 est la voie habituelle vers un certificat.
  steps:
    - Ne vous dites aligné sur ce cadre que là où vous avez des preuves.
functions:
  questions:
    - Quelles sont les quatre fonctions du NIST AI RMF ?
    - govern map measure manage signification
    - Quelles sont les grandes parties du cadre du NIST pour l'IA ?
  answer: Les quatre fonctions du NIST AI RMF sont GOVERN, qui fixe la politique et la culture ; MAP, qui établit le contexte et les risques ; MEASURE, qui les teste et les suit ; et MANAGE, qui agit sur eux. Elles regroupent 19 catégories et 72 sous-catégories.
  steps:
    - Mettez GOVERN en place une fois et répétez les trois autres pour chaque système.
trustworthy:
  questions:
    - Quelles sont les caractéristiques d'une IA digne de confiance dans le NIST AI RMF ?
    - sept caractéristiques IA de confiance
    - Quelles qualités un bon système d'IA doit-il avoir selon le NIST ?
  answer: "Le NIST AI RMF cite sept caractéristiques : valide et fiable ; sûre ; sécurisée et résiliente ; responsable et transparente ; explicable et interprétable ; respectueuse de la vie privée ; et équitable, avec des biais nuisibles maîtrisés. Elles peuvent entrer en conflit et doivent être équilibrées selon le contexte."
  steps:
    - Consignez les arbitrages pour chaque système.
start:
  questions:
    - Comment mettre en œuvre le NIST AI RMF ?
    - AI RMF premières étapes
    - Je dois nous aligner sur le cadre du NIST pour l'IA. Par où commencer ?
  answer: Pour mettre en œuvre le NIST AI RMF, désignez un dirigeant responsable, adoptez une politique et listez vos systèmes d'IA. Faites ensuite passer le système le plus risqué par MAP, MEASURE et MANAGE avant d'étendre le processus aux autres.
  steps:
    - Choisissez des actions adaptées dans le Playbook du NIST.
versus-iso:
  questions:
    - Quelle est la différence entre le NIST AI RMF et ISO 42001 ?
    - NIST AI RMF vs ISO 42001
    - Faut-il suivre le cadre américain sur l'IA ou obtenir le certificat ISO pour l'IA ?
  answer: Le NIST AI RMF est un guide gratuit et souple, sans certification, tandis qu'ISO 42001 fixe des exigences auditables de système de management et mène à un certificat. Ils se complètent bien ; choisissez ISO 42001 quand les clients veulent une preuve indépendante.
  steps:
    - Rapprochez des deux un seul jeu de mesures sur l'IA.
versus-ai-act:
  questions:
    - Suivre le NIST AI RMF nous rend-il conformes au règlement européen sur l'IA ?
    - NIST AI RMF suffit pour l'AI Act ?
    - On utilise le cadre américain sur l'IA. Est-ce que ça règle la loi européenne sur l'IA ?
  answer: Le NIST AI RMF est un guide volontaire et ne donne aucune présomption de conformité au règlement européen sur l'IA. Son travail sur les risques est réutilisable, mais le règlement ajoute des interdictions, des classifications, des obligations d'information et une évaluation de la conformité contraignantes.
  steps:
    - Classez séparément chaque système selon le règlement.
genai-profile:
  questions:
    - Qu'est-ce que le profil du NIST pour l'IA générative ?
    - NIST AI 600-1 risques LLM
    - Que propose le NIST pour les chatbots et les autres IA qui créent du contenu ?
  answer: Le NIST AI 600-1, de juillet 2024, applique l'AI RMF à l'IA générative. Il décrit 12 risques, dont la confabulation, la protection des données, la sécurité de l'information et la propriété intellectuelle, et suggère des actions volontaires pour y répondre.
  steps:
    - Confrontez chaque usage génératif à ces risques.
playbook:
  questions:
    - Qu'est-ce que le Playbook du NIST AI RMF ?
  answer: Le Playbook du NIST AI RMF est un guide d'accompagnement gratuit en ligne qui suggère des actions, des questions de documentation et des références pour chaque sous-catégorie. Il est volontaire et n'est pas une liste de contrôle.
  steps:
    - Sélectionnez les actions adaptées à vos systèmes.
