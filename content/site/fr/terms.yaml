title: Conditions d'utilisation
description: Les conditions auxquelles ce service est proposé.
notice: Ceci est un modèle fourni avec le logiciel. L'exploitant devrait le faire vérifier et le remplacer avant de s'en prévaloir.
updated: "2025-10-21"
sections:
  - title: Introduction
    text: Ces conditions forment un contrat entre vous et l'exploitant de ce service. En l'utilisant, vous les acceptez. Vous devez avoir au moins 18 ans.
  - title: Nature du service
    text: Le service fournit des orientations automatisées sur des normes et des lois, à partir de résumés rédigés par un modèle. Elles peuvent être erronées ou dépassées. Ce n'est ni un conseil juridique, ni un audit, ni une certification.
  - title: Offres et facturation
    text: L'offre Gratuit comprend {{freeQuestions}} questions et {{freeReviews}} analyses de documents par mois. Pro coûte {{proYear}} par an, facturés d'avance, et comprend {{proQuestions}} questions et {{proReviews}} analyses par mois. Enterprise débute à {{enterprisePrice}} par mois. Les quotas mensuels ne sont pas reportés. Les prix ne changent qu'avec un préavis de 30 jours.
  - title: Responsabilité
    text: Dans la mesure permise par la loi, la responsabilité de l'exploitant est limitée aux sommes que vous avez versées ces 12 derniers mois, ou à 100 $ si vous n'avez rien versé. Les décisions prises d'après les résultats du service restent les vôtres.
  - title: Protection des données
    text: Les conversations sont conservées {{freeHours}} heures après le dernier message avec l'offre Gratuit, {{proDays}} jours avec Pro, et pendant la durée fixée par l'organisation avec Enterprise. Un document soumis à l'analyse n'est jamais stocké ; son rapport est conservé avec la conversation. Les documents de la bibliothèque d’une organisation et les enregistrements joints à ses évaluations sont conservés chiffrés jusqu’à leur suppression. La politique de confidentialité donne les détails.
  - title: Usage acceptable
    text: N'utilisez pas le service pour enfreindre la loi, importer des contenus que vous n'avez pas le droit d'utiliser, accéder aux données d'autrui ou contourner ses limites.
  - title: Propriété intellectuelle
    text: Ce que vous importez reste à vous, et vous pouvez utiliser les réponses et rapports reçus. Les normes restent la propriété de leurs éditeurs ; le service n'accorde aucune licence sur elles.
  - title: Résiliation
    text: Vous pouvez arrêter à tout moment. L'exploitant peut suspendre un compte qui enfreint ces conditions. Dans les 30 jours suivant la résiliation, vous pouvez demander un export de ce que les durées de conservation n'ont pas déjà fait supprimer.
  - title: Modifications
    text: L'exploitant peut modifier ces conditions et annoncera toute modification importante avant sa prise d'effet.
  - title: Droit applicable
    text: Le droit du lieu d'établissement de l'exploitant s'applique. Avant toute action en justice, les parties négocieront de bonne foi pendant 30 jours.
  - title: Contact
    text: Adressez vos questions sur ces conditions à l'exploitant de ce service.
