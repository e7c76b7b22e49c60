what-is:
  questions:
    - Qu'est-ce que le RGPD britannique ?
    - uk gdpr rgpd royaume-uni explication
    - On vient de me confier la protection des données dans une société britannique. De quoi parle la loi principale ?
  answer: Le RGPD britannique (UK GDPR) est le principal texte du Royaume-Uni sur les données personnelles, repris du RGPD de l'UE le 1er janvier 2021. Les organisations ont besoin d'une base légale pour utiliser des données personnelles, et doivent informer les personnes, respecter leurs droits, sécuriser les données et notifier à l'ICO les violations à risque.
  steps:
    - Listez les données personnelles que vous détenez, et pourquoi.
after-brexit:
  questions:
    - Le RGPD s'applique-t-il encore au Royaume-Uni après le Brexit ?
    - rgpd toujours en vigueur au royaume-uni ?
    - On ne travaille qu'en Angleterre. Doit-on encore suivre les règles sur les données maintenant que la Grande-Bretagne a quitté l'UE ?
  answer: Le Royaume-Uni a conservé le RGPD dans son propre droit sous la forme du RGPD britannique, qui lie tout responsable du traitement et tout sous-traitant établi au Royaume-Uni.
  steps:
    - Mettez à jour vos politiques et contrats pour citer le RGPD britannique et l'ICO.
versus-eu:
  questions:
    - En quoi le RGPD britannique diffère-t-il du RGPD de l'UE ?
    - uk gdpr vs rgpd européen
    - On suit déjà les règles européennes sur la vie privée. Qu'est-ce qui change en Grande-Bretagne ?
  answer: Le RGPD britannique garde les obligations essentielles de l'UE, mais ajoute les intérêts légitimes reconnus, permet de suspendre le délai des demandes d'accès et autorise davantage de décisions automatisées. Il a aussi ses propres règles de transfert, un âge de consentement en ligne de 13 ans et une autorité unique, l'ICO.
  steps:
    - Si les deux s'appliquent, bâtissez un seul programme et notez leurs différences.
versus-dpa-2018:
  questions:
    - Comment le RGPD britannique et le Data Protection Act 2018 s'articulent-ils ?
    - dpa 2018 vs uk gdpr
    - Notre contrat cite deux lois britanniques sur les données, dont une de 2018. Laquelle suivre ?
  answer: Le RGPD britannique et le Data Protection Act 2018 s'appliquent ensemble. Le RGPD britannique fixe les principes, les droits et les obligations ; la loi ajoute des exemptions, des conditions pour les données sensibles, les pouvoirs de sanction de l'ICO, des infractions et des régimes distincts pour les services répressifs et de renseignement.
  steps:
    - Citez les deux dans vos politiques et contrats.
duaa-changes:
  questions:
    - Qu'a changé le Data (Use and Access) Act 2025 dans le RGPD britannique ?
    - DUAA principaux changements
    - Il paraît que la Grande-Bretagne a réformé sa loi sur les données. Quoi de neuf pour nous ?
  answer: Le Data (Use and Access) Act 2025 a ajouté les intérêts légitimes reconnus, limité à ce qui est raisonnable les recherches liées aux demandes d'accès et assoupli les règles sur les décisions automatisées, la recherche et les transferts. Hors du RGPD britannique, il a créé une obligation de traiter les réclamations et relevé les amendes pour les cookies et la prospection.
  steps:
    - Revoyez votre procédure de demandes, votre traitement des réclamations et votre politique de confidentialité.
foreign-company:
  questions:
    - Le RGPD britannique s'applique-t-il à une entreprise étrangère qui cible des clients britanniques ?
    - uk gdpr s'applique à une société américaine qui vend au Royaume-Uni ?
    - On est au Texas, on fait de la pub auprès d'acheteurs britanniques et on leur livre. Leurs règles sur la vie privée nous concernent-elles ?
  answer: Le RGPD britannique s'applique aux organisations étrangères qui proposent des biens ou services, payants ou gratuits, à des personnes au Royaume-Uni, ou y suivent leur comportement.
  steps:
    - Vérifiez s'il vous faut un représentant au Royaume-Uni.
both-regimes:
  questions:
    - Une entreprise britannique doit-elle suivre le RGPD de l'UE en plus du RGPD britannique ?
    - entreprise britannique clients ue quel rgpd
    - On est à Leeds et on a quelques acheteurs en France. Quelles règles sur la vie privée s'appliquent ?
  answer: Une entreprise britannique suit le RGPD britannique, et aussi le RGPD de l'UE pour les traitements liés à un établissement dans l'UE, à l'offre de biens ou services à des personnes dans l'UE ou à leur suivi sur ce territoire.
  steps:
    - Repérez les activités qui ciblent des personnes dans l'UE.
small-business:
  questions:
    - Le RGPD britannique s'applique-t-il aux entrepreneurs individuels et aux petites entreprises ?
    - uk gdpr s'applique à une petite association ?
    - Je suis plombier à mon compte dans le Kent, avec les coordonnées de mes clients sur mon téléphone. Les règles sur les données me concernent-elles ?
  answer: "Le RGPD britannique n'a pas de seuil de taille : les entrepreneurs individuels, clubs et organismes caritatifs qui traitent des données personnelles sont couverts. L'usage purement personnel ou domestique est exempté."
  steps:
    - Commencez par une courte politique de confidentialité, une liste de vos données et une sécurité de base.
principles:
  questions:
    - Quels sont les sept principes du RGPD britannique ?
    - liste principes protection des données royaume-uni
    - Quelles règles de base une société britannique doit-elle suivre quand elle manipule les informations des gens ?
  answer: "Les sept principes du RGPD britannique sont : licéité, loyauté et transparence ; limitation des finalités ; minimisation des données ; exactitude ; limitation de la conservation ; intégrité et confidentialité ; responsabilité."
  steps:
    - Confrontez chaque usage principal de données personnelles aux sept principes.
fee-who:
  questions:
    - Faut-il s'enregistrer auprès de l'ICO et payer la redevance de protection des données ?
    - enregistrement ico obligatoire ?
    - On vient de créer une société au Royaume-Uni. Doit-on s'inscrire auprès de l'autorité de la vie privée ?
  answer: Les responsables du traitement britanniques doivent verser à l'ICO une redevance annuelle de protection des données, sauf si tous leurs traitements sont exemptés. L'obligation vient des Data Protection (Charges and Information) Regulations 2018, non du RGPD britannique.
  steps:
    - Faites l'autoévaluation en ligne de l'ICO sur la redevance.
fee-amount:
  questions:
    - Quel est le montant de la redevance de protection des données de l'ICO ?
    - tranches redevance ico
    - Combien nous coûtera chaque année l'inscription auprès de l'autorité britannique de la vie privée ?
  answer: La redevance annuelle de l'ICO, telle que fixée en février 2025, est de 52 £ jusqu'à 10 salariés ou 632 000 £ de chiffre d'affaires, de 78 £ jusqu'à 250 salariés ou 36 millions de livres, et de 3 763 £ au-delà. Les organismes caritatifs paient la tranche la plus basse, et le prélèvement automatique fait économiser 5 £.
  steps:
    - Confirmez votre tranche et le montant actuel sur le site de l'ICO.
uk-representative:
  questions:
    - Quand faut-il un représentant au Royaume-Uni selon le RGPD britannique ?
    - représentant royaume-uni article 27
    - On vend en Grande-Bretagne depuis l'étranger, sans bureau sur place. Doit-on désigner un contact local pour la vie privée ?
  answer: Le RGPD britannique exige un représentant au Royaume-Uni si vous y ciblez ou suivez des personnes sans y être établi. Les organismes publics sont exemptés, de même que les traitements occasionnels, peu risqués et sans données sensibles ou pénales à grande échelle.
  steps:
    - Désignez le représentant par écrit et nommez-le dans votre politique de confidentialité.
dpo-everyone:
  questions:
    - Toute organisation doit-elle avoir un délégué à la protection des données selon le RGPD britannique ?
    - dpo obligatoire pour toutes les entreprises britanniques ?
    - On est un studio de design de dix personnes à Glasgow. Doit-on nommer un responsable vie privée officiel ?
  answer: Le RGPD britannique n'impose un délégué à la protection des données qu'aux autorités publiques et lorsque les activités de base impliquent un suivi régulier et systématique à grande échelle ou des données sensibles ou pénales à grande échelle.
  steps:
    - Consignez pourquoi il vous en faut un ou pas.
lawful-bases:
  questions:
    - Quelles sont les bases légales du RGPD britannique ?
    - combien de bases légales royaume-uni
    - Quels motifs juridiques une entreprise britannique peut-elle invoquer pour utiliser les informations de quelqu'un ?
  answer: "Le RGPD britannique compte sept bases légales : consentement, contrat, obligation légale, intérêts vitaux, mission d'intérêt public, intérêts légitimes reconnus et intérêts légitimes ordinaires. Chaque finalité en exige au moins une."
  steps:
    - Consignez une base pour chaque finalité et indiquez-la dans votre politique.
recognised-interests:
  questions:
    - Qu'est-ce qu'un intérêt légitime reconnu dans le RGPD britannique ?
    - liste intérêts légitimes reconnus
    - Quand le droit britannique nous laisse-t-il utiliser des données sans peser nos besoins face à ceux de la personne ?
  answer: "L'intérêt légitime reconnu est une base légale du RGPD britannique qui exige la nécessité, mais pas de mise en balance. L'annexe 1 énumère les cas : communications demandées pour une mission d'intérêt public, sécurité nationale et publique et défense, urgences, criminalité et protection des personnes vulnérables."
  steps:
    - Lisez la condition de l'annexe 1 et consignez pourquoi l'usage est nécessaire.
    - Si vous êtes une autorité publique, utilisez une autre base pour vos propres missions.
child-age:
  questions:
    - À quel âge un enfant peut-il consentir selon le RGPD britannique ?
    - majorité numérique royaume-uni
    - Quel âge doivent avoir les enfants britanniques pour accepter, sans leurs parents, que notre appli utilise leurs données ?
  answer: Selon le RGPD britannique, un enfant peut consentir dès 13 ans à l'usage de ses données par un service en ligne. En dessous, un parent doit consentir et vous devez faire des efforts raisonnables pour le vérifier.
  steps:
    - Ajoutez un contrôle de l'âge et une étape d'accord parental.
retention:
  questions:
    - Combien de temps peut-on conserver des données personnelles selon le RGPD britannique ?
    - durée de conservation uk gdpr
    - Quand une entreprise britannique doit-elle jeter ses vieux dossiers clients ?
  answer: "Le RGPD britannique ne fixe aucune durée : ne gardez des données identifiantes que tant que leur finalité l'exige. Beaucoup d'entreprises conservent les contrats et pièces comptables environ six ans, en raison des règles fiscales et des délais de prescription."
  steps:
    - Rédigez un référentiel de conservation, avec un motif pour chaque durée.
notice:
  questions:
    - Que doit contenir une politique de confidentialité selon le RGPD britannique ?
    - contenu politique de confidentialité royaume-uni
    - Je rédige la page vie privée de notre site britannique. Que faut-il y mettre ?
  answer: Selon le RGPD britannique, une politique de confidentialité indique votre identité et vos coordonnées, les finalités, bases légales, destinataires, transferts à l'étranger, durées de conservation et droits des personnes, y compris la façon de déposer une réclamation. S'il y a lieu, ajoutez le DPO, les intérêts légitimes, le retrait du consentement, le caractère obligatoire ou non des données et les décisions automatisées.
  steps:
    - Renvoyez à la politique partout où vous collectez des données.
sar-deadline:
  questions:
    - Quel est le délai pour répondre à une demande d'accès selon le RGPD britannique ?
    - délai demande d'accès SAR royaume-uni
    - Une cliente de Londres a demandé tout ce qu'on a sur elle. Pour quand faut-il répondre ?
  answer: Le RGPD britannique exige une réponse dans les meilleurs délais et sous un mois, à compter de la plus tardive des réceptions de la demande, de l'éventuelle preuve d'identité demandée et des éventuels frais permis. Des demandes complexes ou nombreuses ouvrent deux mois de plus si vous en expliquez la raison au cours du premier.
  steps:
    - Notez dès aujourd'hui la date de départ et l'échéance.
stop-clock:
  questions:
    - Quand peut-on suspendre le délai d'une demande d'accès selon le RGPD britannique ?
    - SAR suspension du délai demande de précisions
    - La demande d'un ancien salarié britannique est très vague. Que devient le délai pendant qu'on lui demande ce qu'il veut dire ?
  answer: Le RGPD britannique suspend le délai d'une demande d'accès du jour où vous demandez des précisions jusqu'au jour où elles arrivent, si vous en avez raisonnablement besoin pour identifier les informations. Détenir beaucoup de données sur la personne est l'un de ces cas.
  steps:
    - Demandez sans tarder et consignez les deux dates.
sar-search:
  questions:
    - Le RGPD britannique exige-t-il une recherche exhaustive pour une demande d'accès ?
    - demande d'accès royaume-uni faut-il tout fouiller ?
    - Une cliente britannique veut toutes ses données. Doit-on passer chaque système au peigne fin, quel que soit le travail ?
  answer: Le RGPD britannique ne donne droit qu'à ce que trouve une recherche raisonnable et proportionnée.
  steps:
    - Consignez les systèmes interrogés et les termes utilisés, et pourquoi vous en avez écarté.
erasure:
  questions:
    - Le droit à l'effacement est-il absolu selon le RGPD britannique ?
    - demande de suppression royaume-uni faut-il tout effacer ?
    - Un client britannique veut être oublié. Doit-on effacer même les factures que le HMRC nous oblige à garder ?
  answer: Le droit à l'effacement du RGPD britannique ne s'applique que pour des motifs déterminés, et pas aux données nécessaires à une obligation légale, à des actions en justice, à une mission d'intérêt public, à la liberté d'expression, à la santé publique ou à une recherche assortie de garanties.
  steps:
    - Supprimez le reste et dites à la personne ce que vous gardez et pourquoi.
automated-decisions:
  questions:
    - Quand le RGPD britannique autorise-t-il les décisions entièrement automatisées ?
    - royaume-uni article 22 remplacé 22A-22D
    - On veut qu'un logiciel refuse des demandeurs britanniques sans intervention humaine. À quelles conditions ?
  answer: Le RGPD britannique autorise les décisions automatisées importantes sur toute base légale autre qu'un intérêt légitime reconnu, si les personnes sont informées et peuvent présenter des observations, obtenir une intervention humaine et contester le résultat. Des limites plus strictes s'appliquent en cas d'usage de données sensibles.
  steps:
    - Mettez en place la voie de réexamen humain avant le lancement.
breach-deadline:
  questions:
    - Sous quel délai faut-il notifier une violation à l'ICO selon le RGPD britannique ?
    - délai notification violation ico
    - Notre base clients britannique a été piratée cette nuit. Combien de temps a-t-on pour prévenir l'autorité ?
  answer: Notifiez une violation de données personnelles à l'ICO dans les meilleurs délais et, si possible, dans les 72 heures après en avoir eu connaissance, sauf si un risque pour les personnes est peu probable. Les détails peuvent suivre par étapes.
  steps:
    - Notez quand vous en avez eu connaissance et notifiez par le site de l'ICO.
breach-every:
  questions:
    - Toute violation doit-elle être notifiée à l'ICO selon le RGPD britannique ?
    - notifier toutes les violations à l'ico ?
    - L'autorité britannique doit-elle être informée de chaque mail mal adressé, même anodin ?
  answer: Le RGPD britannique n'exige pas de notification lorsqu'il est peu probable que la violation crée un risque pour les droits et libertés des personnes. Chaque violation doit tout de même être consignée, avec ses faits, ses effets et le remède apporté.
  steps:
    - Consignez pourquoi vous avez décidé de ne pas notifier.
dpia:
  questions:
    - Quand une AIPD est-elle obligatoire selon le RGPD britannique ?
    - critères aipd dpia ico
    - On lance en Grande-Bretagne quelque chose qui suit les gens. Comment savoir s'il faut une étude vie privée formelle ?
  answer: Le RGPD britannique exige une AIPD avant tout traitement susceptible de présenter un risque élevé. Cela inclut toujours le profilage systématique et approfondi fondant des décisions importantes, les données sensibles ou pénales à grande échelle et la surveillance systématique à grande échelle de lieux publics ; la liste de l'ICO ajoute d'autres cas, certains seulement en combinaison avec un autre facteur de risque.
  steps:
    - Confrontez le projet à la liste de l'ICO.
transfer-routes:
  questions:
    - Comment transférer des données personnelles à l'étranger selon le RGPD britannique ?
    - options transfert restreint royaume-uni
    - Société britannique, on engage une équipe de support en Inde. Comment lui donner légalement les informations des clients ?
  answer: "Le RGPD britannique prévoit trois voies de transfert : un règlement approuvant la destination, des garanties appropriées comme les clauses types de l'ICO assorties d'une évaluation, ou une exception pour une situation particulière."
  steps:
    - Consultez d'abord la liste des destinations approuvées, puis mettez en place une garantie.
eu-to-uk:
  questions:
    - Le Royaume-Uni bénéficie-t-il toujours d'une décision d'adéquation de l'UE ?
    - adéquation ue royaume-uni renouvelée ?
    - Notre client allemand peut-il nous envoyer des données personnelles en Angleterre sans clauses de transfert spéciales ?
  answer: La Commission européenne a renouvelé la décision d'adéquation du Royaume-Uni en décembre 2025, jusqu'au 27 décembre 2031. Les données personnelles peuvent circuler de l'EEE vers le Royaume-Uni sans clauses contractuelles types.
  steps:
    - Consignez cette décision comme voie de transfert et surveillez ses réexamens.
idta-or-addendum:
  questions:
    - Quelle est la différence entre l'IDTA et l'addendum britannique ?
    - idta vs addendum
    - Il semble y avoir deux formulaires britanniques pour envoyer des données à l'étranger. Lequel faut-il signer ?
  answer: L'IDTA est le contrat de transfert autonome de l'ICO ; l'addendum britannique adapte les clauses contractuelles types de l'UE au RGPD britannique. L'un et l'autre sont valables, et l'addendum est en général plus simple si vous exportez aussi des données de l'UE.
  steps:
    - Utilisez la version en vigueur sur le site de l'ICO.
data-bridge:
  questions:
    - Comment fonctionne le data bridge entre le Royaume-Uni et les États-Unis ?
    - extension britannique data privacy framework
    - On est britanniques et on veut recourir à un éditeur de logiciel américain. Quand peut-on se passer du contrat de transfert ?
  answer: Le data bridge Royaume-Uni–États-Unis permet des transferts sans autre garantie vers les organisations américaines certifiées au titre du Data Privacy Framework et de son extension britannique. Les autres destinataires américains exigent une garantie comme l'IDTA ou l'addendum britannique.
  steps:
    - Vérifiez que l'inscription du fournisseur mentionne l'extension britannique, et couvre les données RH si vous en envoyez.
complaints-process:
  questions:
    - Les responsables du traitement britanniques doivent-ils avoir un moyen de traiter les réclamations sur la protection des données ?
    - procédure de réclamation DUAA obligatoire ?
    - On est une petite boutique britannique. Doit-on donner aux gens un moyen de se plaindre auprès de nous au sujet de leurs données ?
  answer: Depuis le 19 juin 2026, le Data Protection Act 2018 impose aux responsables du traitement de faciliter les réclamations, d'examiner chaque réclamation sur la protection des données et d'en communiquer l'issue à la personne.
  steps:
    - Proposez un formulaire ou une adresse de réclamation et mentionnez-le dans votre politique de confidentialité.
max-fine:
  questions:
    - Quelle est l'amende maximale prévue par le RGPD britannique ?
    - amende max ico
    - Combien l'autorité britannique pourrait-elle nous faire payer pour une mauvaise gestion des données ?
  answer: Les amendes du RGPD britannique atteignent 17,5 millions de livres ou 4 % du chiffre d'affaires annuel mondial, le montant le plus élevé étant retenu. Un plafond inférieur de 8,7 millions de livres ou 2 % couvre des obligations comme la tenue des registres, les contrats de sous-traitance et la notification des violations.
  steps:
    - Corrigez d'abord les écarts qui pourraient le plus nuire aux personnes.
sar-exemptions:
  questions:
    - Que pouvons-nous omettre dans la réponse à une demande d'accès au Royaume-Uni ?
  answer: Le RGPD britannique vous permet d'omettre ce qui porterait atteinte aux droits d'autrui. Le Data Protection Act 2018 ajoute des exceptions, dont le secret professionnel de l'avocat, les références confidentielles, et les prévisions de gestion ou négociations auxquelles la communication nuirait.
  steps:
    - Appliquez les exceptions élément par élément et consignez chaque motif.
sar-fee:
  questions:
    - Pouvons-nous facturer des frais forfaitaires pour l'accès selon le RGPD britannique ?
  answer: L'accès est gratuit selon le RGPD britannique. Des frais administratifs raisonnables ne sont permis que pour des copies supplémentaires ou une demande manifestement infondée ou excessive.
  steps:
    - Retirez tous frais forfaitaires de vos formulaires.
sar-tribunal:
  questions:
    - Pouvons-nous refuser une demande d'accès au Royaume-Uni au seul motif d'une action devant un tribunal du travail ?
  answer: Une réclamation ou une action devant le tribunal ne supprime pas à elle seule le droit d'accès prévu par le RGPD britannique. Les orientations de l'ICO attendent une réponse, même si les éléments couverts par le secret professionnel de l'avocat peuvent être omis.
  steps:
    - Traitez la demande séparément de la communication des pièces dans le litige.
