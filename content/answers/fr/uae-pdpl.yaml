what-is-it:
  questions:
    - Qu'est-ce que la PDPL des Émirats arabes unis ?
    - loi fédérale des EAU sur la protection des données explication
    - On s'installe aux Émirats. Quelle y est la loi nationale sur la vie privée ?
  answer: La PDPL des EAU, le décret-loi fédéral n° 45 de 2021, est la loi fédérale des Émirats sur les données personnelles, en vigueur depuis le 2 janvier 2022. Elle fait du consentement la base par défaut, donne aux personnes des droits sur leurs données et fixe des obligations en matière de sécurité, de violations et de transferts à l'étranger.
  steps:
    - Vérifiez si vous relevez de la loi fédérale ou de celle d'une zone franche.
who-is-covered:
  questions:
    - À qui s'applique la PDPL des EAU ?
    - loi émirienne de protection des données champ d'application et exclusions
    - Comment savoir si la loi fédérale des Émirats sur la vie privée concerne notre société ?
  answer: La PDPL des EAU couvre les responsables du traitement et sous-traitants établis aux EAU, et ceux qui, depuis l'étranger, traitent des données de personnes qui s'y trouvent. Elle exclut les données et organismes publics, l'usage personnel, les données de santé, bancaires et de crédit régies par leur propre législation, et les sociétés des zones franches dotées de leur propre loi de protection des données.
  steps:
    - Vérifiez le lieu de licence de chaque entité et les types de données qu'elle détient.
foreign-companies:
  questions:
    - La PDPL des EAU peut-elle s'appliquer à des entreprises hors des Émirats ?
    - PDPL Émirats extraterritoriale ?
    - On est en Inde, avec des utilisateurs de notre appli à Dubaï. La loi des Émirats sur la vie privée pourrait-elle nous atteindre ?
  answer: La PDPL des EAU s'applique aux responsables du traitement et sous-traitants étrangers qui traitent les données personnelles de personnes se trouvant aux EAU, même sans y avoir de bureau.
  steps:
    - Identifiez les données que vous détenez sur des personnes aux EAU.
difc-adgm:
  questions:
    - La PDPL des EAU s'applique-t-elle aux sociétés du DIFC ou de l'ADGM ?
    - la PDPL fédérale régit les sociétés du DIFC ?
    - Notre seule société est dans le centre financier de Dubaï. Est-ce la loi fédérale sur la vie privée qu'on doit suivre ?
  answer: La PDPL des EAU exclut les sociétés des zones franches dotées de leur propre loi de protection des données. Le DIFC a sa Data Protection Law de 2020 et l'ADGM ses Data Protection Regulations de 2021, chacun avec sa propre autorité ; une société affiliée hors zone franche reste soumise à la loi fédérale.
  steps:
    - Listez le régime dont relève chaque société du groupe.
deadline:
  questions:
    - Quelle est la date limite pour se conformer à la PDPL des EAU ?
    - PDPL Émirats entrée en vigueur délai de grâce
    - Pour quand notre société de Dubaï doit-elle être prête à la loi fédérale sur la vie privée ?
  answer: La PDPL des EAU est entrée en vigueur le 2 janvier 2022 et laisse aux organisations six mois à compter de la publication de son règlement d'application pour s'y conformer. Le Conseil des ministres peut prolonger ce délai de six mois.
  steps:
    - Cherchez le règlement d'application et sa date sur le portail législatif officiel.
executive-regulations:
  questions:
    - Qu'est-ce que le règlement d'application de la PDPL des EAU ?
    - PDPL Émirats textes d'application où en est-on
    - On dit que les détails de la loi des Émirats sur la vie privée viennent dans des règles à part. Que fixent-elles ?
  answer: "La PDPL des EAU renvoie de nombreux détails, comme les délais de notification des violations, à un règlement d'application dont la publication ouvre un délai de mise en conformité de six mois. Attendu en mars 2022, il a été retardé : confirmez donc son statut actuel auprès d'une source officielle."
  steps:
    - Consultez le portail législatif officiel des EAU avant de vous fier à un délai cité.
vs-gdpr:
  questions:
    - En quoi la PDPL des EAU diffère-t-elle du RGPD ?
    - PDPL Émirats vs RGPD
    - On suit déjà les règles européennes sur la vie privée. Qu'est-ce qui change aux Émirats ?
  answer: À la différence du RGPD, la PDPL des EAU fait du consentement la règle par défaut et ne connaît pas de base générale d'intérêt légitime. Elle exclut les organismes publics et certains secteurs et zones franches, et renvoie les délais de notification des violations et le montant des amendes à des textes ultérieurs du Conseil des ministres ; ses principes et ses droits sont globalement similaires.
  steps:
    - Revoyez tout ce que vous fondez sur l'intérêt légitime.
getting-started:
  questions:
    - Comment se conformer à la PDPL des EAU ?
    - check-list conformité PDPL Émirats
    - On m'a confié la vie privée pour notre société de Dubaï hors zone franche. Par où commencer ?
  answer: Pour la PDPL des EAU, établissez un registre des traitements, trouvez un consentement ou une exception pour chaque finalité et informez les personnes. Sécurisez ensuite les données, signez les contrats de sous-traitance, vérifiez les transferts à l'étranger, préparez-vous aux demandes et aux violations, et déterminez s'il vous faut un DPO ou des analyses d'impact.
  steps:
    - Commencez par le registre des traitements.
consent-always:
  questions:
    - Le consentement est-il toujours requis selon la PDPL des EAU ?
    - PDPL Émirats consentement seule base légale ?
    - Aux Émirats, faut-il la permission d'une cliente pour absolument tout, même pour livrer sa commande ?
  answer: Le consentement est la règle par défaut de la PDPL des EAU, mais elle énumère des exceptions, dont un contrat, une obligation légale, le droit du travail, les actions en justice, l'intérêt public, la protection des intérêts de la personne et les données que celle-ci a rendues publiques.
  steps:
    - Consignez un consentement ou une exception précise pour chaque finalité.
legitimate-interests:
  questions:
    - Peut-on invoquer l'intérêt légitime selon la PDPL des EAU ?
    - base de l'intérêt légitime dans la loi fédérale des EAU sur les données ?
    - La loi fédérale des Émirats sur la vie privée nous laisse-t-elle utiliser des données simplement parce qu'on a une bonne raison commerciale, comme le peut celle de l'Europe ?
  answer: La PDPL des EAU ne connaît pas de base générale d'intérêt légitime. Il vous faut un consentement ou l'une des exceptions énumérées, comme un contrat ou une obligation légale ; le règlement d'application peut en ajouter d'autres.
  steps:
    - Trouvez une autre base pour chaque finalité reprise d'un programme RGPD.
dpo:
  questions:
    - Quand la PDPL des EAU exige-t-elle un délégué à la protection des données ?
    - DPO Émirats obligatoire quand
    - Comment savoir si notre société de Dubaï hors zone franche doit nommer un responsable vie privée ?
  answer: La PDPL des EAU impose aux responsables du traitement et aux sous-traitants de désigner un délégué à la protection des données si une nouvelle technologie ou le volume de données crée un risque élevé, s'ils évaluent de façon systématique et complète des données sensibles, y compris par profilage, ou s'ils traitent de grandes quantités de données sensibles.
  steps:
    - Consignez votre décision et communiquez les coordonnées de l'éventuel délégué au Bureau des données des EAU.
rights:
  questions:
    - Quels droits la PDPL des EAU donne-t-elle aux personnes ?
    - liste droits des personnes concernées Émirats
    - Que peuvent nous demander les gens aux Émirats au sujet de leurs informations ?
  answer: La PDPL des EAU donne aux personnes des droits à l'information sur leurs données, à la portabilité, à la correction et à l'effacement. Elles peuvent aussi limiter le traitement, le faire cesser pour la prospection directe et s'opposer aux décisions automatisées.
  steps:
    - Publiez un point de contact clair pour les demandes.
transfers:
  questions:
    - Comment transférer des données personnelles à l'étranger selon la PDPL des EAU ?
    - Émirats règles de transfert transfrontalier de données
    - Notre bureau de Dubaï veut envoyer des dossiers clients au siège à l'étranger. Quelles sont les voies légales ?
  answer: La PDPL des EAU permet les transferts vers les pays que le Bureau des données des EAU reconnaît comme adéquats. Ailleurs, il vous faut un contrat soumettant le destinataire aux exigences de la loi, le consentement exprès de la personne, ou une nécessité liée à un contrat, à des actions en justice, à la coopération judiciaire ou à l'intérêt public.
  steps:
    - Consignez la voie retenue pour chaque destination.
localisation:
  questions:
    - La PDPL des EAU impose-t-elle de stocker toutes les données personnelles aux Émirats ?
    - PDPL Émirats obligation générale de localisation des données ?
    - La loi fédérale des Émirats sur la vie privée interdit-elle purement et simplement d'héberger les données clients de notre boutique dans un cloud européen ?
  answer: La PDPL des EAU ne comporte pas de règle générale de localisation ; les données peuvent être hébergées à l'étranger si ses conditions de transfert sont remplies. Des règles distinctes sur les données de santé, bancaires, de paiement et publiques peuvent imposer un stockage aux EAU.
  steps:
    - Vérifiez les règles sectorielles et les contrats clients avant de choisir une région.
breach:
  questions:
    - Sous quel délai faut-il notifier une violation selon la PDPL des EAU ?
    - Émirats notification violation de données 72 heures ?
    - Des informations clients ont fuité de notre société de Dubaï hors zone franche. Qui prévenir, et quand ?
  answer: Lorsqu'il apprend une violation qui porterait atteinte à la vie privée, à la confidentialité ou à la sécurité de données personnelles, le responsable du traitement doit la notifier au Bureau des données des EAU et avertir les personnes touchées. La PDPL des EAU ne fixe elle-même aucune limite de 72 heures et renvoie le délai à son règlement d'application.
  steps:
    - Notifiez rapidement, en indiquant la nature, les causes, l'ampleur, les effets probables et les mesures correctives.
fines:
  questions:
    - Quelles sont les amendes prévues par la PDPL des EAU ?
    - loi émirienne de protection des données montant des sanctions
    - Combien pourrait-on avoir à payer si on enfreint la loi fédérale des Émirats sur la vie privée ?
  answer: "La PDPL des EAU n'indique aucun montant d'amende : elle renvoie les infractions et les sanctions administratives à une décision du Conseil des ministres. Détourner ou divulguer des données personnelles peut aussi constituer une infraction au regard des lois distinctes des EAU sur la cybercriminalité et du droit pénal."
  steps:
    - Vérifiez tout chiffre cité dans une décision officielle du Conseil des ministres.
sensitive-definition:
  questions:
    - Que sont les données personnelles sensibles selon la PDPL des EAU ?
  answer: Selon la PDPL des EAU, les données sensibles révèlent la famille, l'origine ethnique, les opinions politiques ou philosophiques, les convictions religieuses, le casier judiciaire, la biométrie ou la santé d'une personne, y compris les informations génétiques et sexuelles. Un numéro d'identité est une donnée personnelle mais ne figure pas dans cette liste.
  steps:
    - Signalez ces catégories dans votre registre des traitements.
dpo-abroad:
  questions:
    - Le DPO peut-il être basé hors du pays selon la PDPL des EAU ?
  answer: Selon la PDPL des EAU, le délégué à la protection des données peut être un salarié ou une personne externe, aux EAU ou ailleurs. Ses coordonnées doivent être notifiées au Bureau des données des EAU.
  steps:
    - Désignez le délégué par écrit.
notice:
  questions:
    - Que devons-nous dire aux personnes avant le traitement selon la PDPL des EAU ?
  answer: Avant le début du traitement, la PDPL des EAU vous impose d'indiquer les finalités, les destinataires aux EAU et ailleurs et les garanties pour les transferts à l'étranger. Vous devez aussi offrir des moyens clairs de vous contacter et d'exercer les droits qu'elle confère.
  steps:
    - Affichez la notice partout où vous collectez des données.
small-business:
  questions:
    - Les petites entreprises sont-elles automatiquement exemptées de la PDPL des EAU ?
  answer: La PDPL des EAU ne prévoit aucun seuil de taille ou de chiffre d'affaires. Le Bureau des données des EAU peut exempter les entreprises qui traitent peu de données personnelles, mais ce n'est pas automatique.
  steps:
    - Partez du principe que la loi s'applique, sauf si vous détenez une exemption.
eu-adequacy:
  questions:
    - Les EAU bénéficient-ils d'une décision d'adéquation de l'UE ?
  answer: La Commission européenne n'a pas reconnu les EAU comme adéquats, et la PDPL des EAU n'y change rien. Les transferts depuis l'UE exigent normalement des clauses contractuelles types et une évaluation du transfert.
  steps:
    - Signez les clauses de l'UE avec le destinataire aux EAU.
erasure:
  questions:
    - Quand les personnes peuvent-elles faire effacer leurs données selon la PDPL des EAU ?
  answer: La PDPL des EAU permet l'effacement lorsque les données ne sont plus nécessaires, que le consentement est retiré, que la personne s'oppose ou que le traitement est illicite. Il est exclu pour les données de santé publique détenues par des établissements privés, ou s'il nuisait à des enquêtes ou à des actions en justice ou contredisait une autre loi.
  steps:
    - Vérifiez les obligations légales de conservation avant de supprimer.
health-banking:
  questions:
    - Comment la PDPL des EAU traite-t-elle les données de santé et bancaires ?
  answer: La PDPL des EAU exclut les données de santé, bancaires et de crédit qui ont leur propre législation ; les règles sectorielles les régissent donc. L'exclusion porte sur les données, de sorte que les autres dossiers d'une clinique privée ou d'une banque, comme ceux du personnel, peuvent relever de la PDPL.
  steps:
    - Consultez les règles de votre régulateur sectoriel, notamment sur le stockage des données aux EAU.
records:
  questions:
    - La PDPL des EAU exige-t-elle un registre des traitements ?
  answer: La PDPL des EAU impose aux responsables du traitement et aux sous-traitants de tenir un registre des traitements consultable sur demande par le Bureau des données des EAU. Il couvre le responsable et son délégué, les catégories de données, les personnes ayant accès, les durées, les méthodes d'effacement, les finalités, les transferts transfrontaliers et les mesures de sécurité.
  steps:
    - Ajoutez les droits d'accès et les méthodes d'effacement à tout registre de type RGPD.
