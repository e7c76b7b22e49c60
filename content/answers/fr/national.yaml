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
france-hds:
  questions:
    - Quand la certification HDS est-elle exigée en France ?
  answer: Le code de la santé publique impose la certification HDS à quiconque héberge, pour le compte d'autrui, des données de santé à caractère personnel recueillies à l'occasion d'activités de prévention, de diagnostic, de soins ou de suivi médico-social. Le dispositif repose sur ISO 27001 et s'ajoute au RGPD.
  steps:
    - Vérifiez quelles activités d'hébergement couvre le certificat de votre prestataire, et lesquelles vous exercez vous-même.
spain-dpo:
  questions:
    - Quelles organisations doivent désigner un DPO en Espagne ?
  answer: Au-delà des cas du RGPD, la LOPDGDD espagnole exige un DPO dans des secteurs énumérés, dont les écoles et universités, les banques, les assureurs, les fournisseurs d'énergie, les centres de santé, les entreprises de sécurité privée et les opérateurs de jeux en ligne. Les désignations doivent être notifiées à l'AEPD dans les dix jours.
  steps:
    - Comparez votre activité à la liste complète de l'article 34.
austria-age:
  questions:
    - Quel est l'âge du consentement numérique en Autriche ?
  answer: La loi autrichienne sur la protection des données fixe l'âge du consentement numérique à 14 ans. En dessous, un parent ou un tuteur doit donner ou autoriser le consentement à un service en ligne proposé directement à l'enfant.
  steps:
    - Réglez le contrôle d'âge sur 14 ans pour l'Autriche.
france-age:
  questions:
    - Quel est l'âge du consentement numérique en France ?
  answer: L'âge du consentement numérique en France est de 15 ans. En dessous, la loi française exige que le consentement au traitement de données d'un service en ligne soit donné conjointement par l'enfant et un titulaire de l'autorité parentale.
  steps:
    - Réglez le contrôle d'âge sur 15 ans pour la France, et vérifiez s'il existe des règles plus récentes sur les réseaux sociaux.
france-monitoring:
  questions:
    - Que doit faire un employeur en France avant de surveiller les salariés ?
  answer: En France, le code du travail exige que la surveillance soit justifiée et proportionnée, et que les salariés en soient informés au préalable. Les entreprises de 50 salariés ou plus doivent aussi informer et consulter le comité social et économique (CSE) avant de décider de la mettre en place.
  steps:
    - Consultez le comité et vérifiez si une AIPD est nécessaire.
germany-double-opt-in:
  questions:
    - Le double opt-in est-il obligatoire pour la prospection par e-mail en Allemagne ?
  answer: Le double opt-in n'est pas imposé par la loi allemande, mais c'est le moyen admis de prouver le consentement exprès préalable que la loi contre la concurrence déloyale exige pour les e-mails de prospection. Cette règle de consentement couvre aussi les destinataires professionnels, avec une exception étroite pour les clients existants.
  steps:
    - Journalisez l'inscription, la confirmation et le texte affiché.
portugal-age:
  questions:
    - Quel est l'âge du consentement numérique au Portugal ?
  answer: "La loi portugaise 58/2019 a fixé l'âge du consentement numérique à 13 ans, le plus bas que permette le RGPD ; en dessous, les représentants légaux de l'enfant doivent consentir. Des propositions visant à relever l'âge pour les réseaux sociaux ont été faites : confirmez donc la règle en vigueur pour ces services."
  steps:
    - Consultez les recommandations actuelles de la CNPD avant de régler votre contrôle d'âge.
spain-age:
  questions:
    - Quel est l'âge du consentement numérique en Espagne ?
  answer: "La LOPDGDD espagnole de 2018 a fixé à 14 ans l'âge auquel un enfant peut consentir au traitement de données ; en dessous, un parent ou un tuteur doit consentir. Un projet de loi visant à le porter à 16 ans a été déposé en 2025 : confirmez donc le chiffre en vigueur."
  steps:
    - Consultez les recommandations actuelles de l'AEPD avant de régler votre contrôle d'âge.
france-registration:
  questions:
    - Devons-nous encore faire des déclarations courantes à la CNIL en France ?
  answer: La France a supprimé les déclarations courantes à la CNIL à l'entrée en application du RGPD en mai 2018 ; vous tenez à la place votre propre registre des traitements. Des formalités subsistent pour certains traitements, notamment la recherche en santé.
  steps:
    - Retirez de vos mentions les anciens numéros de déclaration CNIL.
germany-dpo-dismissal:
  questions:
    - Un DPO interne obligatoire bénéficie-t-il d'une protection spéciale contre le licenciement en Allemagne ?
  answer: En Allemagne, un salarié qui est délégué à la protection des données obligatoire ne peut être licencié que pour un motif grave justifiant une rupture sans préavis. La BDSG prolonge cette protection d'un an après la fin de la fonction.
  steps:
    - Prenez conseil en droit du travail allemand avant de mettre fin à la fonction ou à l'emploi.
spain-blocking:
  questions:
    - Qu'est-ce que l'obligation de blocage des données en Espagne ?
  answer: "La LOPDGDD espagnole exige que les données rectifiées ou effacées soient d'abord bloquées : mises à part, inutilisables et accessibles aux seuls tribunaux, ministère public et autorités compétentes tant que des actions en responsabilité restent possibles. Elles doivent être détruites à l'expiration de ces délais de prescription."
  steps:
    - Ajoutez un état bloqué à votre processus de suppression pour l'Espagne.
germany-employee-consent:
  questions:
    - Quand le consentement d'un salarié est-il valable en Allemagne ?
  answer: En Allemagne, la BDSG apprécie le caractère libre du consentement d'un salarié au regard de sa dépendance ; il peut l'être lorsque le salarié en tire un avantage ou que les deux parties partagent un intérêt. Il devrait normalement être écrit ou électronique, la finalité et le droit de retrait étant expliqués sous forme textuelle.
  steps:
    - Veillez à ce qu'un refus n'entraîne aucun désavantage.
italy-monitoring:
  questions:
    - Que doit faire un employeur en Italie avant d'installer des caméras ou des outils de surveillance ?
  answer: En Italie, l'article 4 du Statut des travailleurs exige un accord syndical ou une autorisation de l'inspection du travail avant d'installer des équipements pouvant surveiller les travailleurs à distance ; le consentement des salariés ne s'y substitue pas. Les outils nécessaires au travail et les pointeuses en sont exemptés, mais le personnel doit tout de même être informé.
  steps:
    - Obtenez l'accord ou l'autorisation avant l'installation.
