germany-bdsg:
  questions:
    - Qu'ajoute le BDSG allemand au RGPD ?
    - BDSG vs RGPD Allemagne
    - On suit les règles européennes sur la vie privée et on s'implante en Allemagne. Quelles règles nationales s'y ajoutent ?
  answer: La loi fédérale allemande sur la protection des données (BDSG) complète le RGPD par des règles sur les délégués à la protection des données, les données des salariés, certaines limites aux droits des personnes et des infractions pénales. Chaque Land a aussi sa propre loi pour ses organismes publics.
  steps:
    - Vérifiez d'abord les règles allemandes sur les DPO et les conseils d'entreprise.
germany-dpo-threshold:
  questions:
    - Quand une entreprise en Allemagne doit-elle désigner un délégué à la protection des données ?
    - Allemagne seuil DPO 20 salariés
    - Notre bureau en Allemagne grandit. À partir de quel effectif nous faut-il un responsable vie privée ?
  answer: En Allemagne, l'article 38 du BDSG fixe depuis 2019 le seuil à 20 personnes ou plus occupées en permanence au traitement automatisé de données personnelles. Un DPO est aussi requis, quelle que soit la taille, pour les traitements exigeant une AIPD ou les traitements commerciaux à des fins de transmission ou d'étude de marché.
  steps:
    - Comptez tous ceux qui travaillent habituellement avec des données personnelles, temps partiels compris.
    - Vérifiez le texte actuel de l'article 38, car son abrogation a été proposée.
germany-works-council:
  questions:
    - En Allemagne, un conseil d'entreprise en place a-t-il un droit de codécision sur les logiciels capables de surveiller les salariés ?
    - Allemagne codécision du Betriebsrat s'applique au déploiement de Microsoft 365 ?
    - On introduit en Allemagne un outil qui enregistre l'activité du personnel. Notre conseil d'entreprise a-t-il son mot à dire ?
  answer: En Allemagne, l'article 87 de la loi sur l'organisation des entreprises donne au conseil d'entreprise un droit de codécision sur les systèmes techniques capables de surveiller le comportement ou les performances, même si vous n'avez pas l'intention de surveiller. Cela vise la plupart des logiciels professionnels, et une commission de conciliation tranche en cas de désaccord.
  steps:
    - Négociez un accord d'entreprise avant le déploiement.
germany-regulator:
  questions:
    - Quelle autorité de protection des données supervise une entreprise en Allemagne ?
    - Allemagne autorité de protection des données BfDI ou Land
    - Notre société est basée en Allemagne. De quel gendarme de la vie privée dépend-on ?
  answer: En Allemagne, les entreprises privées relèvent en général de l'autorité de protection des données du Land où elles sont établies, comme le BayLDA en Bavière. Le commissaire fédéral, le BfDI, supervise les organismes fédéraux et les opérateurs de télécommunications et de services postaux.
  steps:
    - Inscrivez dans votre plan d'incident la page de notification des violations de l'autorité de votre Land.
france-regulator:
  questions:
    - Qui fait appliquer le RGPD en France, et en vertu de quelle loi nationale ?
    - France autorité de protection des données CNIL
    - À quel gendarme de la vie privée aurait-on affaire en France ?
  answer: L'autorité française de protection des données est la CNIL, la Commission nationale de l'informatique et des libertés. Elle fait appliquer le RGPD, la loi Informatique et Libertés de 1978 modifiée et les règles françaises sur les cookies.
  steps:
    - Utilisez les téléservices de la CNIL pour déclarer un DPO ou une violation.
france-cookies:
  questions:
    - Qu'exige la CNIL des bandeaux cookies en France ?
    - France règles bandeau cookies bouton refuser
    - Notre site a des visiteurs en France. Comment le pop-up sur les traceurs doit-il y fonctionner ?
  answer: En France, la CNIL exige un consentement préalable aux cookies non essentiels, le refus devant être aussi simple que l'acceptation ; poursuivre sa navigation n'est pas consentir. Elle suggère de mémoriser le choix environ six mois et n'exempte que la mesure d'audience strictement limitée et les cookies strictement nécessaires.
  steps:
    - Placez un bouton de refus au premier niveau du bandeau.
spain-regulator:
  questions:
    - Qui fait appliquer le RGPD en Espagne, et en vertu de quelle loi nationale ?
    - Espagne autorité de protection des données AEPD LOPDGDD
    - Quel gendarme de la vie privée et quelle loi locale s'appliquent à notre société en Espagne ?
  answer: L'autorité espagnole de protection des données est l'AEPD, l'Agencia Española de Protección de Datos, et la loi nationale est la loi organique 3/2018, la LOPDGDD. La Catalogne, le Pays basque et l'Andalousie ont des autorités régionales, surtout pour leur secteur public.
  steps:
    - Vérifiez les règles de la LOPDGDD sur les DPO, le blocage des données et les droits numériques des travailleurs.
ireland-regulator:
  questions:
    - Qui fait appliquer le RGPD en Irlande, et en vertu de quelle loi nationale ?
    - Irlande autorité de protection des données DPC
    - Notre siège européen est en Irlande. À quel gendarme de la vie privée doit-on rendre des comptes ?
  answer: L'autorité irlandaise de protection des données est la Data Protection Commission (DPC), et le Data Protection Act 2018 y complète le RGPD. La DPC est l'autorité chef de file pour les traitements transfrontaliers des organisations dont l'établissement principal dans l'UE est en Irlande.
  steps:
    - Consignez le lieu où vos décisions de traitement sont réellement prises.
