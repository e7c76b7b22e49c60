what-is:
  questions:
    - Qu'est-ce que le règlement sur la cyberrésilience (Cyber Resilience Act) ?
    - CRA explication
    - Un client n'arrête pas de parler d'une nouvelle loi européenne sur la sécurité des logiciels et des objets. De quoi s'agit-il ?
  answer: Le règlement sur la cyberrésilience, ou règlement (UE) 2024/2847, fixe des règles de sécurité obligatoires pour le matériel et les logiciels connectables fournis à titre commercial dans l'UE. Les fabricants doivent concevoir de façon sûre, corriger les vulnérabilités pendant une période d'assistance, signaler les failles exploitées et apposer le marquage CE.
  steps:
    - Listez les produits que vous fournissez dans l'UE et votre rôle pour chacun.
dates:
  questions:
    - Quand le règlement sur la cyberrésilience s'applique-t-il ?
    - CRA échéances calendrier
    - Combien de temps a-t-on avant que nos appareils doivent respecter les nouvelles règles de sécurité de l'UE ?
  answer: Le règlement sur la cyberrésilience s'applique intégralement à partir du 11 décembre 2027. Son obligation de signaler les vulnérabilités activement exploitées et les incidents graves s'applique depuis le 11 septembre 2026, et il est entré en vigueur le 10 décembre 2024.
  steps:
    - Mettez en place le signalement dès maintenant et planifiez les travaux de conformité à rebours de décembre 2027.
manufacturer-duties:
  questions:
    - Que doivent faire les fabricants selon le Cyber Resilience Act ?
    - obligations du fabricant CRA
    - On fabrique un thermostat connecté pour l'Europe. Qu'attend de nous la nouvelle loi sur la sécurité ?
  answer: À partir du 11 décembre 2027, le règlement sur la cyberrésilience impose au fabricant d'évaluer les risques de chaque produit, de le concevoir selon l'annexe I, de contrôler les composants, d'établir la documentation technique, d'évaluer la conformité et d'apposer le marquage CE. Il doit ensuite traiter les vulnérabilités pendant la période d'assistance ; le signalement de celles qui sont exploitées et des incidents graves s'applique déjà.
  steps:
    - Menez une analyse des écarts d'un produit par rapport à l'annexe I.
versus-nis2:
  questions:
    - Quelle est la différence entre le Cyber Resilience Act et NIS2 ?
    - CRA vs NIS2
    - On suit déjà la directive européenne sur la sécurité des réseaux. En quoi la loi sur les produits est-elle différente ?
  answer: Le règlement sur la cyberrésilience encadre la sécurité des produits matériels et logiciels, tandis que NIS2 encadre la façon dont les organisations des secteurs listés sécurisent leurs propres systèmes et services. Une même entreprise peut relever des deux, et respecter l'un ne suffit pas pour l'autre.
  steps:
    - Vérifiez séparément l'assujettissement de vos produits et celui de votre organisation.
products-covered:
  questions:
    - Quels produits le règlement sur la cyberrésilience couvre-t-il ?
    - produits comportant des éléments numériques définition
    - Comment savoir si ce qu'on vend relève de la loi européenne sur la sécurité des produits ?
  answer: Le règlement sur la cyberrésilience couvre le matériel et les logiciels fournis à titre commercial dans l'UE dont on peut prévoir qu'ils se connectent, directement ou indirectement, à un appareil ou à un réseau. Cela comprend les applications, les micrologiciels, les composants vendus séparément et les traitements à distance du fabricant dont dépend un produit.
  steps:
    - Consignez une décision d'assujettissement pour chaque produit.
saas:
  questions:
    - Le Cyber Resilience Act s'applique-t-il au SaaS ?
    - CRA services cloud concernés ?
    - Les clients n'utilisent notre service que dans un navigateur. La loi européenne sur la sécurité des produits nous vise-t-elle ?
  answer: "Un service cloud ne relève du règlement sur la cyberrésilience qu'en tant que traitement de données à distance d'un produit : conçu par ou pour le fabricant et nécessaire à une fonction du produit. Le SaaS utilisé uniquement dans un navigateur est en général considéré comme hors champ, même si NIS2 peut s'appliquer et que les applications ou agents installés sont des produits."
  steps:
    - Listez tout ce que les clients installent, et les services d'arrière-plan nécessaires.
non-eu:
  questions:
    - Le règlement sur la cyberrésilience s'applique-t-il aux fabricants hors UE qui vendent dans l'UE ?
    - CRA s'applique aux fournisseurs américains ou britanniques vendant en Europe ?
    - On est au Texas et on expédie des capteurs connectés en Allemagne. La loi européenne sur la sécurité des produits nous atteint-elle ?
  answer: Le règlement sur la cyberrésilience s'applique aux produits fournis à titre commercial sur le marché de l'UE, où que soit basé le fabricant. Un fabricant hors UE a les mêmes obligations de conception, d'assistance et de signalement qu'un fabricant de l'UE.
  steps:
    - Identifiez vos importateurs dans l'UE et le CSIRT auquel vous feriez vos signalements.
small-firms:
  questions:
    - Les petites entreprises sont-elles exemptées du Cyber Resilience Act ?
    - exemption CRA pour les start-up ?
    - On est trois à vendre un logiciel de bureau en Europe. Est-on trop petits pour la loi sur la sécurité des produits ?
  answer: "Le règlement sur la cyberrésilience n'a pas de seuil de taille. Les microentreprises et petites entreprises n'ont que des allègements : un formulaire simplifié de documentation technique, des frais d'évaluation réduits et pas d'amende pour le dépassement du délai de 24 heures de l'alerte précoce."
  steps:
    - Vérifiez si votre produit peut faire l'objet d'une autoévaluation.
existing-products:
  questions:
    - Comment le règlement sur la cyberrésilience traite-t-il les produits déjà sur le marché ?
    - CRA produits existants clause d'antériorité
    - Qu'advient-il des appareils qu'on a vendus avant fin 2027 ?
  answer: "Les produits mis sur le marché avant le 11 décembre 2027 ne doivent respecter le règlement sur la cyberrésilience que s'ils sont substantiellement modifiés à partir de cette date, même si son obligation de signalement les couvre dans tous les cas. Les orientations de la Commission comptent séparément chaque exemplaire matériel : les exemplaires ultérieurs d'un ancien modèle doivent donc être conformes."
  steps:
    - Décidez quels modèles vous livrerez encore après cette date.
open-source:
  questions:
    - Le Cyber Resilience Act s'applique-t-il aux logiciels open source ?
    - CRA exemption logiciel libre
    - Je publie une bibliothèque gratuite sur mon temps libre. Quelle est ma situation face à la loi européenne sur la sécurité des produits ?
  answer: Un logiciel open source fourni hors de toute activité commerciale n'entraîne aucune obligation de fabricant au titre du règlement sur la cyberrésilience. Celui qui le fournit à titre commercial sous son propre nom est un fabricant, et les organisations qui soutiennent dans la durée des projets destinés à un usage commercial ont des obligations allégées en tant qu'intendants.
  steps:
    - Consignez si et comment vous gagnez de l'argent avec chaque projet.
components:
  questions:
    - Les fabricants sont-ils responsables des composants open source selon le règlement sur la cyberrésilience ?
    - CRA éditeur responsable des bibliothèques tierces ?
    - Le bug est dans une bibliothèque libre intégrée au produit qu'on vend. Avec les nouvelles règles de l'UE, sera-ce à nous de le traiter ?
  answer: Le règlement sur la cyberrésilience rend le fabricant responsable du produit entier. À partir du 11 décembre 2027, il doit faire preuve de diligence raisonnable sur les composants tiers, open source compris, et en traiter les vulnérabilités pendant toute la période d'assistance.
  steps:
    - Analysez les dépendances en continu et remplacez celles qui ne sont plus maintenues.
reporting-deadlines:
  questions:
    - Quels sont les délais de signalement du règlement sur la cyberrésilience ?
    - CRA 24 heures 72 heures 14 jours
    - Des attaquants exploitent une faille de notre produit. Sous quel délai faut-il prévenir les autorités européennes ?
  answer: Le règlement sur la cyberrésilience exige une alerte précoce dans les 24 heures après la prise de connaissance et une notification dans les 72 heures, toutes deux sans retard injustifié. Le rapport final est dû 14 jours après la mise à disposition d'un correctif ou d'une mesure d'atténuation pour une vulnérabilité exploitée, ou un mois après la notification pour un incident grave.
  steps:
    - Notez quand vous en avez eu connaissance et envoyez d'abord l'alerte précoce.
report-to-whom:
  questions:
    - Qui reçoit les signalements prévus par le Cyber Resilience Act ?
    - CRA plateforme unique de signalement quel CSIRT
    - Notre produit est vendu dans douze pays de l'UE et subit une attaque. Où faut-il déclarer ?
  answer: Les signalements du règlement sur la cyberrésilience sont adressés une seule fois, par la plateforme unique de signalement de l'ENISA, à l'ENISA et au CSIRT coordinateur de l'État membre où vous prenez principalement les décisions sur la sécurité des produits. Ce CSIRT les transmet aux autres pays concernés.
  steps:
    - Identifiez votre CSIRT et vérifiez comment accéder à la plateforme.
every-vulnerability:
  questions:
    - Toute vulnérabilité doit-elle être signalée à l'ENISA selon le règlement sur la cyberrésilience ?
    - CRA signaler toutes les CVE ?
    - Un chercheur bienveillant a trouvé un bug qu'aucun attaquant n'a utilisé. Doit-on prévenir les autorités ?
  answer: Le règlement sur la cyberrésilience ne rend le signalement obligatoire que pour les vulnérabilités activement exploitées et les incidents graves touchant la sécurité d'un produit. Les failles trouvées lors de tests ou par des chercheurs de bonne foi, sans usage malveillant, peuvent être signalées volontairement.
  steps:
    - Consignez lors du tri s'il existe des indices d'exploitation.
support-period:
  questions:
    - Quelle est la durée de la période d'assistance selon le règlement sur la cyberrésilience ?
    - CRA nombre minimal d'années de mises à jour de sécurité
    - Pendant combien de temps devra-t-on continuer à corriger un appareil qu'on vend en Europe ?
  answer: "La période d'assistance du règlement sur la cyberrésilience est d'au moins cinq ans, sauf si le produit est censé être utilisé moins longtemps. Elle doit refléter la durée d'utilisation prévue : un produit à longue durée de vie exige donc plus de cinq ans."
  steps:
    - Fixez une période pour chaque produit et consignez vos raisons.
sbom-required:
  questions:
    - Le Cyber Resilience Act exige-t-il un SBOM ?
    - SBOM obligatoire CRA ?
    - Le droit européen nous obligera-t-il à tenir la liste des bibliothèques contenues dans le logiciel qu'on vend ?
  answer: À partir du 11 décembre 2027, le règlement sur la cyberrésilience impose aux fabricants d'établir pour chaque produit une nomenclature des logiciels lisible par machine, couvrant au moins ses dépendances de premier niveau.
  steps:
    - Générez un SBOM à chaque build de version.
essential-requirements:
  questions:
    - Quelles sont les exigences essentielles du règlement sur la cyberrésilience ?
    - CRA résumé annexe I
    - De quelles fonctions de sécurité notre appareil aura-t-il besoin pour être vendu en Europe ?
  answer: Selon ce qu'exigent ses risques, un produit relevant du règlement sur la cyberrésilience doit être exempt de vulnérabilités exploitables connues et offrir une configuration par défaut sûre, des mises à jour, un contrôle d'accès, la confidentialité et l'intégrité des données, leur minimisation, la résilience, une surface d'attaque réduite, la journalisation et un effacement sécurisé. La partie II de l'annexe I ajoute le traitement des vulnérabilités.
  steps:
    - Indiquez pour chaque exigence si elle est satisfaite ou, de façon justifiée, non applicable.
classes:
  questions:
    - Quelles sont les classes de produits du règlement sur la cyberrésilience ?
    - CRA catégories par défaut important critique
    - Comment savoir dans quel groupe de risque se trouve notre produit ?
  answer: "Le règlement sur la cyberrésilience classe les produits selon leur fonction principale : importants de classe I (comme les routeurs, VPN, gestionnaires de mots de passe et systèmes d'exploitation), importants de classe II (comme les pare-feu et hyperviseurs) et critiques (comme les cartes à puce et passerelles de compteurs intelligents). Tout ce qui n'est pas listé relève de la catégorie par défaut."
  steps:
    - Comparez la fonction principale de votre produit aux annexes III et IV.
self-assessment:
  questions:
    - Le Cyber Resilience Act permet-il l'autoévaluation ?
    - CRA organisme notifié nécessaire ou autocertification
    - Doit-on payer un laboratoire extérieur pour valider la sécurité de notre produit, ou peut-on la valider nous-mêmes ?
  answer: Les produits de la catégorie par défaut peuvent être autoévalués selon le règlement sur la cyberrésilience. La classe I n'y a droit que si des normes harmonisées, des spécifications communes ou un schéma de certification adapté sont appliqués intégralement ; la classe II et les produits critiques exigent un tiers. Les produits open source de classe I ou II peuvent être autoévalués avec une documentation publique.
  steps:
    - Classez le produit, puis réservez tôt un organisme notifié si nécessaire.
ce-software:
  questions:
    - Un logiciel commercial doit-il porter le marquage CE selon le règlement sur la cyberrésilience ?
    - marquage CE pour les logiciels CRA ?
    - On lancera un logiciel de bureau payant en Europe en 2028. Lui faut-il le symbole CE ?
  answer: Un logiciel relevant du règlement sur la cyberrésilience doit porter le marquage CE s'il est mis sur le marché à partir du 11 décembre 2027. Le marquage figure sur la déclaration de conformité ou dans une partie facilement accessible du site du produit.
  steps:
    - Achevez l'évaluation et la déclaration de conformité avant d'utiliser le marquage.
fines:
  questions:
    - Quelles sont les amendes prévues par le règlement sur la cyberrésilience ?
    - sanction maximale CRA
    - Combien pourrait-il nous en coûter d'ignorer les règles européennes sur la sécurité des produits ?
  answer: Les amendes du règlement sur la cyberrésilience atteignent 15 millions d'euros ou 2,5 % du chiffre d'affaires mondial, le montant le plus élevé étant retenu, pour un manquement aux exigences essentielles ou aux principales obligations du fabricant et de signalement. La plupart des autres manquements exposent à 10 millions d'euros ou 2 % au plus, et les réponses trompeuses aux autorités à 5 millions d'euros ou 1 %.
  steps:
    - Traitez d'abord le signalement et l'annexe I, qui relèvent du palier supérieur.
white-label:
  questions:
    - Vendre un produit en marque blanche sous notre marque fait-il de nous le fabricant au sens du règlement sur la cyberrésilience ?
  answer: Quiconque commercialise un produit sous son propre nom ou sa propre marque en est le fabricant au sens du règlement sur la cyberrésilience, avec toutes les obligations de conception, d'assistance et de signalement, même si une autre entreprise l'a fabriqué.
  steps:
    - Exigez par contrat la SBOM, les preuves de tests, les correctifs et des alertes rapides sur les vulnérabilités.
existing-ce-mark:
  questions:
    - Un produit marqué CE relevant du règlement sur la cyberrésilience doit-il quand même passer son évaluation de la conformité ?
  answer: Un marquage CE au titre d'autres textes ne démontre pas la conformité au règlement sur la cyberrésilience. Les produits couverts mis sur le marché à partir du 11 décembre 2027 doivent aussi passer son évaluation de la conformité, souvent une autoévaluation ; un seul marquage et une seule déclaration couvrent alors tous les textes.
  steps:
    - Classez le produit et complétez sa documentation technique.
known-cves:
  questions:
    - Un produit peut-il être livré avec des CVE connues selon le règlement sur la cyberrésilience ?
  answer: Le règlement sur la cyberrésilience interdit les vulnérabilités exploitables connues, c'est-à-dire celles qu'un attaquant pourrait effectivement utiliser en conditions réelles de fonctionnement. Une CVE répertoriée non exploitable dans votre produit n'a pas à bloquer une version, mais documentez pourquoi.
  steps:
    - Consignez une décision d'exploitabilité pour chaque constat.
sbom-format:
  questions:
    - Quel format de SBOM le règlement sur la cyberrésilience exige-t-il ?
  answer: Le règlement sur la cyberrésilience ne nomme aucun format de SBOM ; il demande un format couramment utilisé et lisible par machine. CycloneDX et SPDX sont les choix habituels.
  steps:
    - Choisissez le format pris en charge par vos outils de build et guettez une spécification de la Commission.
smart-home-class:
  questions:
    - Quelle classe du règlement sur la cyberrésilience couvre les produits de sécurité domotiques ?
  answer: Les produits domotiques dotés de fonctions de sécurité, dont les serrures connectées, caméras de sécurité, babyphones et alarmes, sont des produits importants de classe I au sens du règlement sur la cyberrésilience. L'autoévaluation suppose en général l'application intégrale de normes harmonisées, de spécifications communes ou d'un schéma de certification approprié ; à défaut, un organisme notifié est nécessaire.
  steps:
    - Vérifiez quelles normes harmonisées sont disponibles pour votre produit.
