what-is:
  questions:
    - Qu'est-ce que la LGPD ?
    - LGPD explication
    - Un client de São Paulo demande si on respecte la loi brésilienne sur la vie privée. Qu'est-ce que c'est ?
  answer: La LGPD, ou loi 13.709/2018, est la loi générale brésilienne sur la protection des données. Elle exige une base légale pour traiter des données personnelles, donne aux personnes des droits sur leurs données et impose des obligations de sécurité et de notification des incidents, que l'ANPD fait appliquer.
  steps:
    - Cartographiez les données personnelles que vous collectez ou traitez au Brésil.
foreign:
  questions:
    - La LGPD s'applique-t-elle aux entreprises étrangères qui servent des personnes au Brésil ?
    - LGPD extraterritoriale ?
    - On n'a pas de bureau au Brésil, mais on y vend des abonnements. Sa loi sur la vie privée nous atteint-elle ?
  answer: La LGPD s'applique, où que soit basée l'entreprise, si celle-ci traite des données au Brésil, utilise des données qui y ont été collectées ou propose des biens ou services à des personnes qui s'y trouvent. Ce qui compte est le lieu où se trouve la personne, pas sa nationalité.
  steps:
    - Identifiez lesquels de vos utilisateurs sont au Brésil.
small-business:
  questions:
    - Les petites entreprises sont-elles exemptées de la LGPD ?
    - LGPD exemption seuil de taille ?
    - On tient une boutique de cinq personnes à Recife. Est-on trop petits pour la loi sur les données ?
  answer: La LGPD n'a aucun seuil de taille ni de chiffre d'affaires. Les règles de l'ANPD accordent aux petites entreprises et start-up éligibles un registre simplifié, des délais plus longs et la dispense de désigner un délégué, sauf si leurs traitements sont à haut risque.
  steps:
    - Vérifiez votre éligibilité dans la résolution 2/2022 de l'ANPD.
versus-gdpr:
  questions:
    - En quoi la LGPD diffère-t-elle du RGPD ?
    - LGPD vs RGPD
    - On connaît les règles européennes sur la vie privée. Qu'est-ce qui change au Brésil ?
  answer: La LGPD compte dix bases légales contre six pour le RGPD, laisse 15 jours pour les demandes d'accès au lieu d'un mois et attend en général des responsables du traitement qu'ils désignent un délégué. Ses amendes sont plafonnées à 2 % du chiffre d'affaires brésilien et à 50 millions de réaux par infraction.
  steps:
    - Comparez vos délais, votre délégué et vos clauses de transfert à ceux du Brésil.
where-to-start:
  questions:
    - Comment se conformer à la LGPD ?
    - check-list conformité LGPD
    - On se lance au Brésil le trimestre prochain. Que faire en premier côté vie privée ?
  answer: Commencez le chantier LGPD en cartographiant vos données et en donnant une base légale à chaque finalité. Désignez ensuite un encarregado, publiez une politique en portugais, ouvrez un canal d'exercice des droits, mettez à jour les contrats de fournisseurs et de transfert, et préparez des mesures de sécurité et un plan d'incident.
  steps:
    - Établissez d'abord le registre des traitements, car le reste en dépend.
bases:
  questions:
    - Quelles sont les bases légales de la LGPD ?
    - LGPD dix bases légales
    - Pour quels motifs a-t-on le droit d'utiliser les informations des gens au Brésil ?
  answer: "La LGPD compte dix bases légales : le consentement, une obligation légale ou réglementaire, les politiques publiques, les études d'un organisme de recherche, un contrat, l'exercice de droits dans une procédure, la protection de la vie, les soins de santé, l'intérêt légitime et la protection du crédit."
  steps:
    - Consignez une base pour chaque finalité.
always-consent:
  questions:
    - La LGPD exige-t-elle toujours un consentement ?
    - consentement obligatoire pour tout traitement Brésil ?
    - Les clients brésiliens doivent-ils cocher une case avant qu'on utilise leur adresse pour livrer une commande ?
  answer: Le consentement n'est qu'une des dix bases légales de la LGPD et ne prime pas sur les autres. Exécuter un contrat, remplir une obligation légale ou poursuivre un intérêt légitime ne demande pas de consentement.
  steps:
    - Réservez le consentement aux usages que les personnes peuvent vraiment refuser.
rights:
  questions:
    - Quels droits la LGPD donne-t-elle aux personnes ?
    - liste droits des personnes concernées LGPD
    - Que peuvent exiger de nous les gens au Brésil au sujet de leurs informations ?
  answer: La LGPD donne des droits de confirmation, d'accès, de correction, de portabilité, de suppression des données fondées sur le consentement, de retrait ou de blocage des données excessives ou illicites, d'information sur le partage et sur le refus du consentement, et de retrait du consentement. Les personnes peuvent aussi s'opposer à un traitement illicite et demander le réexamen des décisions automatisées.
  steps:
    - Ouvrez un canal de demandes et désignez qui le gère.
access-deadline:
  questions:
    - Quel est le délai pour répondre à une demande d'accès selon la LGPD ?
    - LGPD délai demande d'accès
    - Quelqu'un au Brésil a demandé tout ce qu'on a sur lui. Pour quand faut-il répondre ?
  answer: La LGPD laisse 15 jours à compter de la demande pour une déclaration complète sur l'origine des données, les critères utilisés et la finalité. Une réponse simplifiée de confirmation ou d'accès est due immédiatement. Les règles de l'ANPD laissent plus de temps aux petites entreprises éligibles.
  steps:
    - Notez la date de la demande et lancez un décompte de 15 jours.
notice:
  questions:
    - Que doit contenir une politique de confidentialité selon la LGPD ?
    - exigences politique de confidentialité LGPD
    - Que doit-on dire aux utilisateurs brésiliens sur l'usage de leurs informations ?
  answer: Une politique LGPD doit indiquer clairement les finalités, les modalités et la durée du traitement, l'identité et les coordonnées du responsable du traitement, tout partage et son motif, les responsabilités de chaque agent et les droits de l'article 18. Le nom et les coordonnées du délégué doivent aussi être publics.
  steps:
    - Comparez votre politique à cette liste et proposez-la en portugais.
dpo-required:
  questions:
    - Qui doit désigner un DPO selon la LGPD ?
    - encarregado obligatoire ?
    - Doit-on nommer quelqu'un pour s'occuper de la vie privée dans notre activité brésilienne ?
  answer: La LGPD impose aux responsables du traitement de désigner un délégué à la protection des données (encarregado). Les règles de l'ANPD en dispensent les petites entreprises éligibles sans traitement à haut risque, qui doivent tout de même offrir un canal de contact, et rendent la désignation facultative pour les sous-traitants.
  steps:
    - Désignez-en un par écrit, ou consignez pourquoi vous en êtes dispensé.
transfers:
  questions:
    - Comment transférer des données personnelles hors du Brésil selon la LGPD ?
    - LGPD mécanismes de transfert international
    - On veut envoyer des dossiers de clients brésiliens à notre siège américain. Que nous faut-il ?
  answer: La LGPD permet les transferts vers les pays adéquats, ou au titre des clauses types de l'ANPD, de clauses spécifiques approuvées ou de règles d'entreprise mondiales. Les autres fondements comprennent un consentement spécifique et mis en évidence, et la nécessité liée à un contrat, à une obligation légale ou à une procédure.
  steps:
    - Listez vos transferts et consignez un mécanisme pour chacun.
breach-deadline:
  questions:
    - Sous quel délai faut-il notifier une violation selon la LGPD ?
    - délai notification violation ANPD
    - Les informations de nos clients brésiliens ont fuité. Combien de temps a-t-on pour prévenir l'autorité ?
  answer: La résolution 15/2024 de l'ANPD laisse trois jours ouvrés à partir du moment où l'on apprend que des données personnelles sont touchées, délai doublé pour les petites entreprises éligibles. La LGPD impose au responsable du traitement d'avertir à la fois l'ANPD et les personnes touchées lorsqu'il peut y avoir un risque ou un préjudice notable.
  steps:
    - Notez quand vous l'avez appris et déclarez à temps ce que vous savez.
fines:
  questions:
    - Quelles sont les amendes prévues par la LGPD ?
    - sanction maximale LGPD
    - Combien pourrait nous coûter une infraction à la loi brésilienne sur la vie privée ?
  answer: Les amendes de la LGPD atteignent 2 % du chiffre d'affaires hors taxes réalisé au Brésil par l'entreprise ou le groupe au dernier exercice, dans la limite de 50 millions de réaux par infraction. Des astreintes journalières sont possibles, sous le même plafond.
  steps:
    - Gardez la preuve de votre gouvernance et de corrections rapides, qui réduisent les sanctions.
