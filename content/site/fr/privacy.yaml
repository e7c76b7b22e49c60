title: Politique de confidentialité
description: Ce que ce service conserve, ce qu'il transmet, et pour combien de temps.
notice: Ceci est un modèle fourni avec le logiciel. L'exploitant devrait le faire vérifier et le remplacer avant de s'en prévaloir.
updated: "2025-10-23"
sections:
  - title: Qui est responsable
    text: L'exploitant de ce service est le responsable du traitement. Pour une organisation Enterprise, celle-ci est responsable du traitement et l'exploitant est son sous-traitant.
  - title: Ce que nous collectons
    text: Vos questions, réponses et rapports d'analyse ; vos nom et adresse e-mail si vous avez un compte ; des décomptes d'utilisation ; et une empreinte à clé de votre adresse réseau, pour appliquer les limites. Une organisation peut aussi saisir des noms et d’autres données dans ses registres, ses questionnaires et ses listes de personnes ayant lu une politique.
  - title: Pourquoi nous l'utilisons
    text: Pour fournir le service prévu par notre contrat avec vous et, dans notre intérêt légitime, le sécuriser et l'améliorer. Nous ne vendons pas vos données et n'entraînons aucun modèle avec elles.
  - title: Fournisseurs externes
    text: Si l'exploitant a configuré un modèle de langage, une recherche web ou un service vocal, le texte ne lui parvient qu'après remplacement des identifiants détectés. Certains peuvent échapper à la détection. Chaque réponse montre ce qui a quitté le serveur.
  - title: Voix
    text: La dictée s'effectue sur votre appareil si le navigateur le permet, sinon par le service de transcription de l'exploitant. L'éditeur du navigateur ne reçoit l'audio qu'avec votre accord. L'audio ne peut pas être masqué. Une voix qui n'est pas sur votre appareil reçoit un texte masqué.
  - title: Documents
    text: Un document soumis à l'analyse est lu en mémoire et jamais stocké. Son rapport, avec les passages cités, est conservé avec la conversation. Les documents de la bibliothèque d’une organisation et les enregistrements joints à ses évaluations sont conservés chiffrés jusqu’à leur suppression.
  - title: Durée de conservation
    text: Les conversations sont conservées {{freeHours}} heures après le dernier message avec l'offre Gratuit, {{proDays}} jours avec Pro, et pendant la durée fixée par l'organisation avec Enterprise. Les relevés de validation humaine subsistent après la conversation. Ce serveur ne contient ni factures ni données de carte ; l'exploitant conserve ses pièces de facturation ailleurs, pendant 7 ans. Les données supprimées restent dans des sauvegardes chiffrées jusqu’à leur remplacement, par défaut au bout de sept jours.
  - title: Sécurité
    text: Votre texte est chiffré en AES-256-GCM avec une clé propre à votre compte ou à votre organisation. Chaque modification est inscrite dans un journal d'audit sans texte, où toute altération est détectable.
  - title: Validation humaine
    text: Dans une organisation Enterprise, un validateur peut lire une question retenue et sa réponse, identifiants détectés masqués. Un expert externe ne la voit que si elle lui est transmise et que l'organisation l'autorise.
  - title: Cookies et mesure d'audience
    text: Des cookies maintiennent votre connexion et rattachent vos conversations à votre navigateur. Quelques événements d'utilisation sont stockés sur ce serveur, sans le texte des messages. Il n'y a ni script ni traceur tiers.
  - title: Vos droits
    text: Vous pouvez demander l'accès à vos données, leur rectification, leur effacement, leur limitation ou une copie, vous opposer à leur utilisation et saisir votre autorité de protection des données.
  - title: Mineurs et transferts
    text: Le service n'est pas destiné aux moins de 18 ans. Les données restent là où l'exploitant héberge ce serveur, hormis ce qui est envoyé aux fournisseurs ci-dessus et aux prestataires de paiement, de messagerie et d'authentification, et ce que vous ou votre organisation récupérez par l'API ou un assistant IA.
  - title: Modifications et contact
    text: Les modifications paraissent sur cette page avec une nouvelle date. Adressez vos questions et demandes à l'exploitant de ce service.
