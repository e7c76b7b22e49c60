what-is-it:
  questions:
    - Qu'est-ce qu'ISO 14001 ?
    - "14001 SME définition"
    - Un client demande si on a un système de management environnemental certifié. Qu'est-ce que c'est ?
  answer: ISO 14001 est la norme internationale du système de management environnemental. Elle vous fait repérer comment vos activités, produits et services affectent l'environnement, maîtriser les effets significatifs, respecter vos obligations de conformité et vous améliorer sans cesse.
  steps:
    - Commencez par lister les effets de votre activité sur l'environnement.
mandatory:
  questions:
    - ISO 14001 est-elle une obligation légale pour les entreprises en général ?
    - iso 14001 imposée par la loi ?
    - Toutes les usines doivent-elles détenir le certificat environnemental ?
  answer: ISO 14001 est volontaire, même si les clients et les appels d'offres la demandent souvent et que certaines autorisations exigent un système de management. Le droit de l'environnement s'applique, que vous soyez certifié ou pas.
  steps:
    - Vérifiez vos contrats et les conditions de vos autorisations.
how-to-certify:
  questions:
    - Comment obtenir la certification ISO 14001 ?
    - étapes mise en œuvre 14001
    - On m'a chargé d'obtenir le certificat environnemental. Par où commencer ?
  answer: Pour ISO 14001, identifiez vos aspects environnementaux et vos obligations légales, fixez une politique, des objectifs et des moyens de maîtrise, et faites-les vivre. Après une évaluation de la conformité, un audit interne et une revue de direction, un organisme de certification accrédité réalise un audit en deux étapes.
  steps:
    - Commencez par un tour du site et une analyse des écarts.
cost:
  questions:
    - Combien coûte la certification ISO 14001 ?
    - prix 14001
    - Quel budget une entreprise de 30 personnes doit-elle prévoir pour le certificat environnemental ?
  answer: Un petit site à faible impact paie typiquement quelques milliers de livres, d'euros ou de dollars pour l'audit initial ISO 14001, plus la surveillance annuelle. Les tarifs augmentent avec l'effectif, les sites et la complexité environnementale ; le conseil et la correction des écarts réglementaires sont en sus.
  steps:
    - Demandez trois devis d'organismes accrédités pour le cycle complet.
time:
  questions:
    - Combien de temps faut-il pour obtenir ISO 14001 ?
    - délai certification 14001
    - Un client veut qu'on ait le certificat environnemental. En combien de temps peut-on y arriver ?
  answer: ISO 14001 prend typiquement trois à six mois pour une petite organisation à faible impact, et jusqu'à un an ou plus pour des sites complexes. Un système ISO 9001 existant raccourcit ce délai ; des autorisations manquantes l'allongent.
  steps:
    - Vérifiez d'abord la conformité réglementaire, la plus longue à corriger.
edition:
  questions:
    - Quelle est la dernière édition d'ISO 14001, et quand faut-il y passer ?
    - iso 14001:2026 date limite de transition
    - Notre certificat environnemental indique 2015 et il paraît qu'il y a une nouvelle version. Combien de temps a-t-on ?
  answer: Une nouvelle édition d'ISO 14001 aurait été publiée le 15 avril 2026, avec une transition d'environ trois ans. Clauseway ne l'a pas vérifié sur un texte officiel, et ses réponses décrivent l'édition 2015.
  steps:
    - Demandez à votre organisme de certification sa date limite de transition.
vs-9001:
  questions:
    - Quelle est la différence entre ISO 14001 et ISO 9001 ?
    - "14001 vs 9001"
    - On a déjà le certificat qualité. Que demande en plus celui sur l'environnement ?
  answer: ISO 9001 gère la qualité pour les clients ; ISO 14001 gère les effets sur l'environnement. Elles ont en commun la maîtrise des documents, les audits et les revues, mais ISO 14001 ajoute les aspects environnementaux, les obligations de conformité et leur évaluation, une perspective de cycle de vie et la préparation aux situations d'urgence.
  steps:
    - Étendez votre système existant plutôt que d'en bâtir un second.
auditor-wants:
  questions:
    - Que regarde un auditeur ISO 14001 ?
    - check-list préparation audit 14001
    - L'auditeur environnement vient le mois prochain. Que dois-je préparer ?
  answer: Les auditeurs ISO 14001 examinent en général votre analyse des aspects, vos obligations légales et l'évaluation de la conformité, les objectifs, les autorisations, les registres de déchets, les exercices d'urgence, les audits internes et la revue de direction. Ils parcourent aussi le site, en regardant les zones de déchets, les stockages de produits chimiques et les évacuations d'eau.
  steps:
    - Faites vous-même le tour du site et vérifiez que les autorisations et les documents sur les déchets sont à jour.
carbon-footprint:
  questions:
    - ISO 14001 exige-t-elle elle-même un bilan carbone ou un objectif de zéro émission nette ?
    - net zéro obligatoire pour la 14001
    - Doit-on devenir neutres en carbone pour obtenir le certificat environnemental ?
  answer: ISO 14001 n'exige ni bilan carbone, ni engagement de zéro émission nette, ni compensation. Si les émissions de gaz à effet de serre sont un aspect significatif ou font l'objet d'une obligation de conformité, vous devez les gérer et les surveiller.
  steps:
    - Évaluez l'énergie et les déplacements parmi vos aspects.
policy:
  questions:
    - Que doit contenir une politique environnementale ISO 14001 ?
    - engagements politique environnementale
    - Je rédige notre déclaration sur l'environnement. Que doit-il y avoir dedans ?
  answer: Une politique ISO 14001 doit s'engager à protéger l'environnement, y compris en prévenant la pollution, à respecter les obligations de conformité et à améliorer le système en continu. La direction la fixe par écrit ; elle est adaptée à vos impacts et sert de cadre à vos objectifs.
  steps:
    - Ajoutez des engagements propres à vos principaux impacts.
objectives:
  questions:
    - Comment fixer des objectifs environnementaux pour ISO 14001 ?
    - exemples objectifs et cibles environnementaux
    - Quel genre de buts écologiques l'auditeur attend-il de nous ?
  answer: Les objectifs ISO 14001 doivent être écrits, cohérents avec la politique, tenir compte des aspects significatifs et des obligations, et être mesurables si possible, comme réduire de 10 % les déchets par unité. Chacun exige des actions, des ressources, un responsable, une date et des indicateurs.
  steps:
    - Mesurez une valeur de référence avant de fixer la cible.
aspect-impact:
  questions:
    - Quelle est la différence entre un aspect et un impact environnemental dans ISO 14001 ?
    - aspect vs impact exemples
    - Notre tableau environnemental a une colonne pour les causes et une pour les effets, et je les confonds. Laquelle est laquelle ?
  answer: Dans ISO 14001, un aspect est la part d'une activité, d'un produit ou d'un service qui interagit avec l'environnement, comme brûler du carburant. Un impact est le changement qui en résulte, bon ou mauvais, comme la pollution de l'air.
  steps:
    - Rédigez chaque ligne sous la forme activité, aspect, impact.
identify-aspects:
  questions:
    - Comment identifier les aspects environnementaux pour ISO 14001 ?
    - analyse environnementale registre aspects et impacts
    - Comment lister toutes les façons dont notre activité affecte l'environnement ?
  answer: Pour ISO 14001, passez en revue chaque activité, produit et service et notez les émissions, rejets, déchets, pollutions des sols et consommations de ressources, dans une perspective de cycle de vie. Incluez les changements, les conditions anormales et les urgences prévisibles, et documentez les aspects et leurs impacts.
  steps:
    - Faites le tour du site et examinez les factures d'énergie et d'eau et les registres de déchets.
significance:
  questions:
    - Comment déterminer les aspects significatifs selon ISO 14001 ?
    - critères de cotation aspects environnementaux significatifs
    - On a listé cinquante façons dont on affecte l'environnement. Comment choisir celles qui comptent ?
  answer: ISO 14001 exige de fixer, documenter et appliquer vos propres critères de significativité, et n'impose aucune méthode de cotation. Les critères courants sont la gravité, l'ampleur, la probabilité, les exigences légales et les préoccupations des parties intéressées.
  steps:
    - Définissez le seuil avant de coter.
life-cycle:
  questions:
    - Que signifie la perspective de cycle de vie dans ISO 14001 ?
    - "14001 exemples perspective de cycle de vie"
    - L'auditeur a demandé ce qui arrive à notre produit avant et après son passage chez nous. Que doit-on prendre en compte ?
  answer: Dans ISO 14001, la perspective de cycle de vie consiste à considérer les étapes que vous pouvez maîtriser ou influencer, des matières premières et de la conception au transport, à l'utilisation et à l'élimination. Appliquez-la pour identifier les aspects, concevoir, acheter et informer les clients.
  steps:
    - Ajoutez les étapes amont et aval à votre analyse des aspects.
obligations:
  questions:
    - Que sont les obligations de conformité dans ISO 14001 ?
    - "14001 exigences légales et autres définition"
    - De quelles règles est-on censés assurer le suivi pour le certificat environnemental ?
  answer: Dans ISO 14001, les obligations de conformité sont les lois et autorisations liées à vos aspects environnementaux, ainsi que les engagements que vous adoptez, comme des contrats et des codes professionnels. Vous devez les identifier, y avoir accès et déterminer comment elles s'appliquent.
  steps:
    - Partez de vos aspects et de vos autorisations.
evaluate-compliance:
  questions:
    - Comment et à quelle fréquence évaluer la conformité selon ISO 14001 ?
    - "14001 évaluation de la conformité 9.1.2"
    - On a une liste des lois environnementales, mais l'auditeur dit que ça ne suffit pas. Que faut-il de plus ?
  answer: ISO 14001 exige de vérifier, à une fréquence que vous fixez, que chaque obligation de conformité est réellement respectée, d'agir sur les manques et de conserver les résultats. Une liste de lois ne suffit pas ; il faut des preuves, comme des résultats de surveillance et des registres de déchets.
  steps:
    - Consignez une preuve et un statut pour chaque obligation.
documents:
  questions:
    - Quels documents ISO 14001 exige-t-elle ?
    - liste documents obligatoires 14001
    - Que doit-on mettre par écrit pour le certificat environnemental ?
  answer: ISO 14001:2015 exige de documenter le périmètre, la politique, les risques et opportunités, les aspects et critères de significativité, les obligations de conformité, les objectifs, et les processus opérationnels et d'urgence. Les enregistrements doivent couvrir les compétences, les communications, la surveillance, l'évaluation de la conformité, les audits, les revues de direction et les actions correctives.
  steps:
    - Comparez vos dossiers existants à cette liste.
limits:
  questions:
    - ISO 14001 fixe-t-elle des limites d'émission ou des objectifs de réduction ?
  answer: ISO 14001 ne fixe ni limites d'émission ni pourcentages de réduction. Les limites viennent de la loi et des autorisations, et vous choisissez vos propres objectifs et votre rythme d'amélioration.
  steps:
    - Fixez des cibles pour vos aspects significatifs.
office:
  questions:
    - Une petite entreprise de bureau peut-elle obtenir ISO 14001 ?
  answer: ISO 14001 convient à toute organisation. Les aspects d'un bureau sont généralement l'énergie, les déplacements, les achats, le matériel informatique et les déchets, y compris ceux qu'il peut seulement influencer, comme le chauffage du bailleur.
  steps:
    - Demandez à votre bailleur des informations sur l'énergie et les déchets.
permit-missing:
  questions:
    - Pouvons-nous être certifiés ISO 14001 si une autorisation environnementale manque ou est en cours de renouvellement ?
  answer: Exploiter sans une autorisation environnementale requise bloque normalement la certification ISO 14001, même si certains organismes acceptent un plan convenu avec l'autorité. Un renouvellement en cours est généralement acceptable si le droit local maintient entre-temps l'ancienne autorisation et que vous pouvez le prouver.
  steps:
    - Obtenez la confirmation écrite de l'autorité et prévenez l'organisme de certification avant l'audit.
public-report:
  questions:
    - ISO 14001 exige-t-elle elle-même un rapport environnemental public ?
  answer: ISO 14001 n'exige pas elle-même de rapport public. Vous communiquez en externe comme l'exigent votre propre processus et vos obligations de conformité, et ce que vous dites doit être fiable.
  steps:
    - Recherchez les obligations de déclaration dans les autorisations et les contrats.
vs-emas:
  questions:
    - En quoi l'EMAS diffère-t-il d'ISO 14001 ?
  answer: L'EMAS est le dispositif volontaire de l'UE qui reprend les exigences d'ISO 14001 et ajoute une analyse environnementale initiale, une conformité légale vérifiée, la participation du personnel et une déclaration environnementale publique validée. Les participants sont inscrits dans un registre officiel.
  steps:
    - Demandez si le client accepte ISO 14001 comme équivalent.
