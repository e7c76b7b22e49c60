e-signature:
  questions:
    - Les signatures électroniques sont-elles juridiquement valables ?
    - DocuSign valeur juridique
    - Peut-on signer des contrats en ligne au lieu de les imprimer, et quand ne le peut-on pas ?
  answer: Les signatures électroniques sont valables pour la plupart des contrats commerciaux dans l'UE, au Royaume-Uni, aux États-Unis et dans bien d'autres pays. Certains documents, comme les testaments, les transferts immobiliers et certains documents de travail, exigent selon le droit national une signature qualifiée, un témoin ou le papier.
  steps:
    - Conservez le certificat de signature avec le contrat.
review-checklist:
  questions:
    - Que faut-il vérifier avant de signer un contrat ?
    - check-list relecture contrat points d'alerte
    - Un client a envoyé quarante pages de conditions. Quelles parties comptent le plus ?
  answer: Avant de signer, vérifiez les parties, les livrables, le prix, la durée, le renouvellement et la sortie, puis le plafond de responsabilité, les garanties d'indemnisation, la propriété intellectuelle, les obligations sur les données et la sécurité, l'exclusivité et le droit applicable. Lisez chaque document que le contrat incorpore par un lien.
  steps:
    - Faites confirmer chaque promesse par ceux qui devront la tenir.
msa-sow:
  questions:
    - Quelle est la différence entre un contrat-cadre (MSA) et un énoncé des travaux ?
    - MSA vs SOW vs bon de commande
    - Le client veut un contrat-cadre, puis un document par projet. Comment s'articulent-ils ?
  answer: Un contrat-cadre de services fixe les conditions juridiques de toute la relation ; un énoncé des travaux ou un bon de commande fixe les livrables, les dates et le prix d'un achat. Une clause de hiérarchie dit lequel l'emporte en cas de conflit.
  steps:
    - Vérifiez qu'aucune commande n'écarte par accident votre plafond de responsabilité.
nda-what:
  questions:
    - Qu'est-ce qu'un NDA ?
    - accord de confidentialité définition quand nécessaire
    - Quelqu'un veut nous faire signer un papier sur le secret avant de discuter. À quoi sert-il ?
  answer: Un accord de confidentialité (NDA) est un contrat par lequel on s'engage à garder certaines informations confidentielles et à ne les utiliser que dans un but indiqué. Il se signe normalement avant de partager des plans d'affaires, du code source, des rapports d'audit ou d'autres éléments non publics.
  steps:
    - Signez-le avant de partager, et ne partagez tout de même que le nécessaire.
nda-contents:
  questions:
    - Que doit contenir un NDA ?
    - check-list clauses clés NDA
    - Je relis un accord de confidentialité. Que doit-on y trouver ?
  answer: Un NDA devrait définir les informations confidentielles, le but autorisé, qui peut les voir, les exclusions, la durée de l'obligation, la restitution ou la destruction, et le droit applicable. Guettez les ajouts comme des clauses de non-concurrence, des garanties d'indemnisation ou des cessions de propriété intellectuelle.
  steps:
    - Vérifiez qu'il couvre les informations orales et ce qui a déjà été partagé.
nda-duration:
  questions:
    - Combien de temps un NDA doit-il durer ?
    - durée NDA années
    - Pendant combien d'années l'autre partie doit-elle garder nos secrets ?
  answer: Deux à cinq ans est la durée habituelle de l'obligation de confidentialité d'un NDA commercial. Les secrets d'affaires devraient rester protégés tant qu'ils demeurent secrets, car une date de fin fixe peut compromettre cette protection.
  steps:
    - Distinguez la période d'échange de la période de confidentialité.
nda-vs-dpa:
  questions:
    - Un NDA peut-il remplacer un contrat de sous-traitance de données selon le RGPD ?
    - NDA suffit à la place du DPA ?
    - Le fournisseur qui gère notre fichier de clients européens a signé un accord de secret. Est-ce tout ce qu'il nous faut comme papiers ?
  answer: Un NDA ne couvre que la confidentialité. Le RGPD exige que le contrat d'un sous-traitant couvre aussi les instructions, la sécurité, les sous-traitants ultérieurs, l'assistance, la suppression ou la restitution, et les audits.
  steps:
    - Signez un contrat de sous-traitance avant de partager des données personnelles.
liability-cap:
  questions:
    - Quelle est la limitation de responsabilité typique d'un contrat commercial ?
    - plafond de responsabilité 12 mois de redevances
    - Comment limiter ce qu'un client pourrait nous réclamer, et quel montant est normal ?
  answer: Une clause limitative de responsabilité plafonne ce qu'une partie peut obtenir de l'autre ; dans les contrats de logiciels et de services, douze mois de redevances est le plafond le plus courant. Son opposabilité dépend du droit applicable et de la façon dont la clause a été convenue.
  steps:
    - Lisez les exceptions au plafond aussi attentivement que son montant.
indemnity:
  questions:
    - Qu'est-ce qu'une clause d'indemnisation ?
    - indemniser et garantir hold harmless signification
    - Le contrat dit qu'on doit « indemniser » le client. Que promet-on ?
  answer: Une clause d'indemnisation est la promesse de couvrir des pertes déterminées d'une autre partie, typiquement des réclamations de tiers, par exemple pour atteinte à la propriété intellectuelle. Elle peut aller plus loin que des dommages-intérêts ordinaires et est souvent placée hors du plafond de responsabilité.
  steps:
    - Limitez-la à ce que vous maîtrisez et vérifiez si le plafond s'applique.
director-liability:
  questions:
    - Les dirigeants peuvent-ils être personnellement responsables de manquements à la conformité ?
    - responsabilité personnelle des dirigeants possible ?
    - Si la société enfreint les règles, pourrais-je être poursuivi moi-même en tant que dirigeant ?
  answer: Les dirigeants peuvent être personnellement responsables de leurs propres fautes, d'un manquement à leur devoir de surveillance et en vertu de lois particulières, par exemple sur la sécurité, la corruption et l'impôt. NIS2 prévoit aussi la responsabilité de la direction. Les critères et les sanctions dépendent du droit national.
  steps:
    - Consignez votre surveillance dans les procès-verbaux et vérifiez votre assurance responsabilité des dirigeants.
retention-how-long:
  questions:
    - Combien de temps faut-il conserver les documents d'entreprise ?
    - durées de conservation des documents
    - Nos archives débordent. Comment savoir ce qu'on doit garder, et combien de temps ?
  answer: Les durées de conservation dépendent du document et du pays. Gardez chaque type pendant la plus longue durée exigée par le droit fiscal, des sociétés, du travail ou du secteur, ou tant qu'une action en justice reste réaliste, puis supprimez-le, surtout s'il contient des données personnelles.
  steps:
    - Établissez un référentiel de conservation pour chaque pays.
retention-schedule:
  questions:
    - Comment créer un référentiel de durées de conservation ?
    - contenu politique de conservation des données
    - L'auditeur veut un tableau disant quand on supprime les choses. Comment en faire un ?
  answer: Un référentiel de conservation liste chaque type de document avec son responsable, son emplacement, sa durée de conservation, l'événement qui la fait courir, le motif et le mode d'élimination. Il devrait aussi préciser qu'un gel pour litige suspend la suppression.
  steps:
    - Commencez par les données financières, RH et clients, et automatisez la suppression quand c'est possible.
tax-records:
  questions:
    - Combien de temps faut-il conserver les documents comptables et fiscaux ?
    - conservation des factures années
    - Quand peut-on broyer les vieilles factures et les vieux reçus ?
  answer: Les documents comptables et fiscaux doivent être conservés de cinq à dix ans dans la plupart des pays. Les sociétés britanniques les gardent en général six ans, et les durées de l'IRS américain vont le plus souvent de trois à sept ans ; vérifiez localement le point de départ du délai.
  steps:
    - Confirmez la durée avec votre comptable dans chaque pays.
hold-what:
  questions:
    - Qu'est-ce qu'un gel des documents pour litige (legal hold) ?
    - litigation hold définition
    - Notre avocat nous a dit de ne plus rien supprimer au sujet d'un certain client. Quelle est cette consigne ?
  answer: Un gel pour litige est l'instruction de préserver tous les documents et données pouvant intéresser un différend ou une enquête. Il prime sur le référentiel de conservation et la suppression automatique jusqu'à sa levée formelle.
  steps:
    - Suspendez la suppression automatique pour les personnes et les systèmes concernés.
hold-when:
  questions:
    - Quand faut-il ordonner un gel des documents (legal hold) ?
    - déclenchement obligation de préserver les preuves
    - Un client menace de nous poursuivre mais n'a rien déposé. Quand doit-on commencer à tout garder ?
  answer: Aux États-Unis, en Angleterre et dans les systèmes voisins, l'obligation de préserver les preuves naît dès qu'un litige ou une enquête est raisonnablement prévisible, ce qui peut être bien avant le dépôt d'une demande. Les pays de droit civil ont des obligations plus étroites, mais détruire des preuves peut tout de même se retourner contre vous.
  steps:
    - Consultez un avocat dès qu'une menace crédible arrive, et notez la date.
regulator-letter:
  questions:
    - Comment répondre au courrier d'un régulateur ?
    - répondre à une demande d'informations du régulateur
    - Une autorité nous a écrit pour poser des questions sur nous. Que fait-on ?
  answer: Vérifiez que le courrier du régulateur est authentique, notez le délai et si la réponse est obligatoire, préservez les documents et prenez un avis juridique. Répondez avec exactitude par un interlocuteur unique, et demandez tôt un délai s'il vous en faut un.
  steps:
    - Gardez une copie de tout ce qui est envoyé et vérifiez s'il faut prévenir votre assureur.
whistleblowing-channel:
  questions:
    - Notre entreprise a-t-elle besoin d'un canal d'alerte ?
    - ligne d'alerte obligatoire 50 salariés
    - À partir de quelle taille doit-on offrir au personnel un moyen confidentiel de signaler des abus ?
  answer: Dans l'UE, les employeurs privés de 50 travailleurs ou plus doivent avoir un canal d'alerte interne, tout comme beaucoup de sociétés financières de toute taille. Les sociétés cotées aux États-Unis doivent avoir une procédure de plainte en matière comptable ; ailleurs, cela dépend du droit national et sectoriel.
  steps:
    - Vérifiez les règles de chaque pays, y compris sur les signalements anonymes.
bribe-what:
  questions:
    - Qu'est-ce qui constitue un pot-de-vin ?
    - corruption définition rétrocommission
    - Où est la limite entre soigner un client et la corruption ?
  answer: Un pot-de-vin est toute chose de valeur offerte, donnée, sollicitée ou acceptée pour amener quelqu'un à agir indûment dans ses fonctions. Ce peut être de l'argent, un cadeau, un voyage, un emploi pour un proche ou un don, et une offre suffit, même refusée.
  steps:
    - Demandez-vous si vous accepteriez volontiers que l'employeur du bénéficiaire soit au courant.
fcpa-vs-ukba:
  questions:
    - Quelle est la différence entre le FCPA et le UK Bribery Act ?
    - FCPA vs UKBA
    - On fait des affaires en Amérique et en Grande-Bretagne. En quoi leurs lois anticorruption diffèrent-elles ?
  answer: Le FCPA américain interdit de corrompre des agents publics étrangers et impose aux sociétés cotées aux États-Unis de tenir une comptabilité exacte. Le UK Bribery Act couvre aussi la corruption privée et la corruption passive, n'admet aucun paiement de facilitation et rend les sociétés responsables de ne pas avoir prévenu la corruption, sauf si elles avaient des procédures adéquates.
  steps:
    - Rédigez une seule politique, alignée sur le texte le plus strict.
gifts:
  questions:
    - Quels cadeaux et invitations sont acceptables en affaires ?
    - cadeaux d'affaires valeur maximale invitations
    - Un fournisseur m'a offert des places pour un match. Comment savoir si je peux accepter ?
  answer: Les cadeaux et invitations d'affaires sont en général acceptables s'ils sont modestes, occasionnels, transparents et ne visent pas à influencer une décision. Les principales lois anticorruption ne fixent aucun montant sans risque ; des plafonds d'entreprise d'environ 50 à 150 dollars, euros ou livres sont courants. Refusez les espèces, et toute offre pendant un appel d'offres.
  steps:
    - Vérifiez les politiques des deux organisations et consignez l'offre.
