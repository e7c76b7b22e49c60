title: Questions fréquentes
description: Son fonctionnement, son coût et la confiance à lui accorder.
sections:
  - id: technical
    title: Technique
    items:
      - title: Quels fichiers puis-je faire analyser ?
        text: Des fichiers PDF, DOCX et TXT jusqu'à {{fileMegabytes}} Mo, de {{freePages}} pages au plus avec l'offre Gratuit et {{proPages}} avec Pro. Les pages numérisées sont lues par OCR.
      - title: Quelles langues puis-je utiliser ?
        text: L'anglais, l'espagnol, le français, le portugais, l'allemand, le chinois et l'arabe, à l'écrit ou à l'oral. Ce qui n'existe qu'en anglais est signalé.
      - title: Comment utiliser la voix ?
        text: Ouvrez les paramètres de la conversation, activez le mode avancé, puis la saisie ou la sortie vocale. La dictée exige un navigateur compatible.
      - title: Pouvons-nous l'héberger sur notre propre serveur ?
        text: Oui. Il fonctionne sur une seule machine sans clé d'API, et peut utiliser PostgreSQL et votre propre modèle de langage.
      - title: J'ai oublié mon mot de passe. Que faire ?
        text: Sur la page de connexion, choisissez « Mot de passe oublié ? » pour recevoir un lien par e-mail. Si ce serveur n'envoie pas d'e-mails, demandez un lien à votre administrateur. La réinitialisation ferme toutes vos sessions et conserve la double authentification.
      - title: Pourquoi ne puis-je pas me connecter ?
        text: Avec la double authentification, saisissez les six chiffres de votre application d'authentification ou l'un de vos dix codes de récupération ; chaque code ne sert qu'une fois. Si vous avez perdu les deux, l'exploitant du serveur peut retirer l'authentificateur. Après dix échecs, attendez un quart d'heure.
      - title: Comment exporter ou supprimer mon compte ?
        text: Connectez-vous, ouvrez les Paramètres et choisissez « Exporter ou effacer » sous « Vos données ». L'effacement est définitif. Si vous êtes le seul administrateur d'une organisation, confiez d'abord ce rôle à quelqu'un d'autre, ou effacez l'organisation.
  - id: legal
    title: Juridique
    items:
      - title: S'agit-il d'un conseil juridique ?
        text: Non. Il explique ce que disent les normes et les lois, et cite la clause. Faites vérifier par une personne qualifiée tout ce qui fondera une action.
      - title: Combien de temps mes conversations et documents sont-ils conservés ?
        text: Les conversations sont conservées {{freeHours}} heures après le dernier message avec l'offre Gratuit, {{proDays}} jours avec Pro, et pendant la durée fixée par l'organisation avec Enterprise. Un document analysé n'est jamais stocké ; son rapport est conservé avec la conversation. Les documents de la bibliothèque d’une organisation et les enregistrements joints à ses évaluations sont conservés chiffrés jusqu’à leur suppression.
      - title: Mes données personnelles sont-elles envoyées à un fournisseur d'IA ?
        text: Seulement si l'exploitant en a configuré un, et les identifiants détectés sont alors remplacés au préalable. Certains peuvent échapper à la détection. « Sécurisé ✓ », sous chaque réponse, montre exactement ce qui a été envoyé.
  - id: ai-accuracy
    title: Fiabilité de l'IA
    items:
      - title: Les réponses sont-elles exactes ?
        text: Elles sont rédigées à l’avance par un modèle, et citent leurs clauses pour que vous puissiez les vérifier, ou précisent qu’il s’agit d’une pratique courante. Quand un modèle de langage rédige, toute clause ou tout chiffre absent de ses sources est retiré. Des erreurs restent possibles.
      - title: Quelles normes sont couvertes ?
        text: Il couvre {{standards}}.
      - title: Que se passe-t-il quand une réponse est à risque ?
        text: "Avec Enterprise, une réponse à risque élevé doit être approuvée par un validateur humain avant de vous parvenir. Les offres Gratuit et Pro n'ont pas de validateur : la réponse est remise avec un avertissement."
      - title: Un score élevé signifie-t-il que nous sommes conformes ?
        text: Non. Le score décrit ce que dit un document, avec une citation par verdict. Il ne prouve pas qu'une mesure fonctionne et ne vaut pas certification.
  - id: pricing
    title: Tarifs
    items:
      - title: Combien cela coûte-t-il ?
        text: L'offre Gratuit ne coûte rien. Pro coûte {{proMonth}} par mois, soit {{proYear}} payés à l'année. Enterprise débute à {{enterprisePrice}} par mois.
      - title: Que comprend l'offre Gratuit ?
        text: "{{freeQuestions}} questions et {{freeReviews}} analyses de documents par mois, avec des réponses de cinq phrases au plus. Aucune inscription n'est requise."
      - title: Que comprend Pro ?
        text: "{{proQuestions}} questions et {{proReviews}} analyses par mois pour un utilisateur, avec réponses complètes, sources, questions de suivi et recherche web, pour {{proYear}} par an. La recherche web ne fonctionne que si l'exploitant l'a configurée."
      - title: Que faire si je n'ai plus de questions ou d'analyses ?
        text: Les quotas se renouvellent chaque mois, sans report. Avec Pro, vous pouvez ajouter {{extraQuestions}} questions pour {{extraQuestionsPrice}} ou {{extraReviews}} analyses pour {{extraReviewsPrice}}, valables jusqu'à épuisement.
      - title: Comment résilier ou modifier mon abonnement ?
        text: Connectez-vous et ouvrez Facturation pour résilier, changer de carte et télécharger vos factures.
  - id: enterprise
    title: Enterprise
    items:
      - title: Que comprend Enterprise ?
        text: Des questions illimitées, 12 managers IA, la validation humaine des réponses à risque, l'authentification unique et un journal d'audit signé, à partir de {{enterprisePrice}} par mois.
      - title: Comment fonctionnent les tarifs dégressifs ?
        text: Le prix dépend des instances, chacune étant une intégration ou un service configuré. Il va de {{enterprisePrice}} par mois pour une instance à {{enterpriseTopPrice}} pour douze ou plus.
      - title: Combien de temps prend la mise en œuvre ?
        text: Le logiciel fonctionne en quelques minutes. Une mise en œuvre sur mesure prend 5 à 12 semaines, et un pilote 30 à 60 jours. Ce sont des services de l'exploitant, et les délais sont des estimations.
