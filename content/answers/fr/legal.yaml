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
erasure-vs-retention:
  questions:
    - Que se passe-t-il lorsqu'une demande de suppression se heurte à une obligation de conservation ?
  answer: Selon le RGPD, vous pouvez garder les données personnelles que le droit de l'UE ou le droit national vous oblige à conserver, ou dont vous avez besoin pour des droits en justice. Effacez le reste, n'utilisez ce qui subsiste qu'à cette fin et expliquez pourquoi à la personne.
  steps:
    - Consignez ce que vous avez conservé et quand ce sera supprimé.
force-majeure:
  questions:
    - Qu'est-ce que la force majeure ?
  answer: La force majeure exonère une partie empêchée d'exécuter par des événements échappant à son contrôle raisonnable. Dans les pays de common law, elle dépend du libellé de la clause, tandis que de nombreux codes civils la prévoient de plein droit. Une hausse des coûts ou une cyberattaque évitable n'en relèvent souvent pas.
  steps:
    - Vérifiez les événements énumérés et l'obligation de notification.
mou:
  questions:
    - Un protocole d'accord est-il juridiquement contraignant ?
  answer: La force obligatoire d'un protocole d'accord ou d'une lettre d'intention dépend de son libellé et du comportement des parties, et non de son titre. Les clauses de confidentialité et d'exclusivité sont souvent destinées à obliger, et de nombreux pays de droit civil imposent de négocier de bonne foi.
  steps:
    - Indiquez expressément quelles clauses sont contraignantes.
vendor-breach-liability:
  questions:
    - Qui est responsable lorsque notre fournisseur cause une violation de données ?
  answer: Selon le RGPD, les personnes peuvent agir contre vous en tant que responsable du traitement, sauf si vous prouvez que le fait ne vous est nullement imputable, et contre un sous-traitant qui a manqué à ses propres obligations. Ce que vous pouvez récupérer auprès du fournisseur dépend largement du contrat et de son plafond.
  steps:
    - Remplissez vos propres obligations de notification et réservez vos droits par écrit.
applicant-records:
  questions:
    - Combien de temps conserver les candidatures non retenues ?
  answer: "La durée de conservation des candidatures non retenues dépend du pays : environ six mois sont d'usage au Royaume-Uni et en Allemagne, et quatre semaines aux Pays-Bas, tandis que les règles fédérales américaines exigent en général au moins un an. En Europe, les garder plus longtemps pour de futurs postes exige une information et souvent un consentement."
  steps:
    - Paramétrez la suppression automatique dans votre outil de recrutement.
cannot-exclude:
  questions:
    - Quelles responsabilités ne peuvent pas être exclues par contrat ?
  answer: La responsabilité pour dol ne peut pas être exclue dans la plupart des systèmes juridiques, et beaucoup disent de même du dommage intentionnel, de la faute lourde et du décès ou du dommage corporel. Les droits des consommateurs sont aussi protégés, et une clause trop large peut tomber entièrement.
  steps:
    - Faites vérifier la clause au regard du droit applicable au contrat.
customer-data-exit:
  questions:
    - Que devons-nous faire des données d'un client à la fin du contrat ?
  answer: Suivez le contrat, qui accorde couramment environ 30 jours pour l'export puis impose la suppression, les sauvegardes expirant plus tard. Selon le RGPD, un sous-traitant doit supprimer ou restituer les données personnelles au choix du responsable du traitement, sauf si la loi en impose la conservation.
  steps:
    - Confirmez la suppression par écrit, y compris chez vos sous-traitants.
indemnity-vs-cap:
  questions:
    - En quoi une clause d'indemnisation diffère-t-elle d'une limitation de responsabilité dans un contrat ?
  answer: Une clause d'indemnisation est la promesse de couvrir des pertes déterminées, souvent liées à des réclamations de tiers. Une limitation de responsabilité plafonne ou exclut ce qu'une partie doit payer. Que le plafond limite aussi l'indemnisation dépend du libellé et du droit applicable.
  steps:
    - Indiquez expressément si chaque indemnisation entre dans le plafond.
keep-forever:
  questions:
    - Pouvons-nous conserver des données personnelles indéfiniment au cas où selon le RGPD ?
  answer: Le RGPD ne permet de conserver des données personnelles sous une forme identifiante que le temps qu'exige leur finalité. Les données superflues rendent aussi plus coûteux les violations, les demandes d'accès et les procès.
  steps:
    - Fixez une durée par finalité, puis supprimez ou anonymisez.
liquidated:
  questions:
    - Que sont les dommages-intérêts forfaitaires ?
  answer: Les dommages-intérêts forfaitaires sont une somme convenue d'avance pour un manquement donné, comme un retard. Les tribunaux de common law refusent d'appliquer les sommes qui équivalent à une pénalité, tandis que les systèmes de droit civil admettent en général les pénalités mais peuvent réduire celles qui sont excessives.
  steps:
    - Plafonnez le total et précisez s'il s'agit du seul recours.
police-request:
  questions:
    - Que faire lorsque la police demande des données de clients ?
  answer: Vérifiez une demande de la police par les voies officielles et établissez si elle vous contraint légalement. Ne communiquez que ce que couvre une injonction valable ou ce que permet le droit de la protection des données, consignez-le, et informez le client si votre contrat l'exige et que la loi le permet.
  steps:
    - Adressez toutes ces demandes à une seule personne formée, et prenez conseil sur les injonctions étrangères.
termination:
  questions:
    - Quelle est la différence entre résiliation pour faute et résiliation pour convenance ?
  answer: La résiliation pour faute met fin à un contrat pour manquement grave, généralement après un délai pour y remédier ; la résiliation pour convenance n'exige qu'un préavis, mais doit généralement être stipulée dans un contrat à durée déterminée. Résilier sans droit valable peut constituer en soi un manquement.
  steps:
    - Respectez à la lettre la clause de préavis et vérifiez les frais de sortie.
verbal:
  questions:
    - Un e-mail ou un accord verbal peut-il constituer un contrat contraignant ?
  answer: Dans la plupart des pays, les contrats commerciaux ordinaires peuvent se former par e-mail, oralement ou par le comportement. Certains, comme les ventes immobilières et les cautionnements, exigent souvent un écrit, et les conditions non écrites sont difficiles à prouver.
  steps:
    - Précisez que les négociations n'engagent pas avant signature, et confirmez les appels par écrit.
hr-records:
  questions:
    - Combien de temps conserver les dossiers des anciens salariés ?
  answer: Conservez le dossier principal d'un ancien salarié pendant le délai local d'action en justice, souvent trois à six ans, et les documents de paie comme l'exige le droit fiscal. Les documents de retraite et d'exposition dangereuse peuvent exiger des décennies, tandis que des éléments comme les contacts d'urgence devraient être supprimés rapidement.
  steps:
    - Scindez le dossier par type de document et vérifiez le droit du travail national.
