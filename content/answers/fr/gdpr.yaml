what-is-gdpr:
  questions:
    - Qu'est-ce que le RGPD ?
    - RGPD expliqué simplement
    - Tout le monde parle de cette loi européenne sur la vie privée ; de quoi s'agit-il ?
  answer: Le RGPD, ou règlement général sur la protection des données, est le texte de l'Union européenne sur les données personnelles. Il encadre la façon dont les organisations collectent, utilisent, partagent et protègent les informations sur les personnes, et donne à celles-ci des droits sur ces informations.
  steps:
    - Vérifiez s'il s'applique à vous, puis recensez les données personnelles que vous détenez.
stands-for:
  questions:
    - Que signifie le sigle RGPD ?
    - RGPD nom complet et numéro du règlement
    - Je dois citer la loi européenne sur la vie privée dans un contrat ; quel est son nom officiel ?
  answer: RGPD signifie règlement général sur la protection des données, officiellement le règlement (UE) 2016/679. On l'appelle GDPR en anglais, DSGVO en allemand, RGPD en français et en espagnol, et AVG en néerlandais.
  steps:
    - Citez-le comme le règlement (UE) 2016/679.
who-it-applies-to:
  questions:
    - À qui s'applique le RGPD ?
    - qui doit respecter le RGPD
    - Comment savoir si mon entreprise est concernée par les règles européennes sur la vie privée ?
  answer: Le RGPD s'applique aux organisations qui traitent des données personnelles en lien avec un établissement dans l'UE, et à celles qui, situées ailleurs, proposent des biens ou services à des personnes dans l'UE ou y suivent leur comportement. La taille et le secteur n'y changent rien.
  steps:
    - Recensez les lieux où vous avez des bureaux, du personnel, des clients et des utilisateurs suivis.
main-requirements:
  questions:
    - Quelles sont les principales exigences du RGPD ?
    - résumé obligations essentielles RGPD
    - On vient d'apprendre que la loi européenne sur la vie privée nous concerne ; à quoi nous oblige-t-elle ?
  answer: Le RGPD exige une base légale pour chaque usage de données personnelles, une information claire des personnes concernées, le respect de leurs droits, une sécurité adaptée, des contrats avec les sous-traitants, la notification des violations à risque et des garanties pour les transferts à l'étranger. Vous devez aussi pouvoir prouver votre conformité.
  steps:
    - Cartographiez vos données personnelles et confrontez chaque usage à ces obligations.
start-date:
  questions:
    - Quand le RGPD est-il entré en application ?
    - date d'entrée en vigueur RGPD
    - Depuis quand les entreprises doivent-elles suivre les règles européennes sur la vie privée ?
  answer: Le RGPD s'applique depuis le 25 mai 2018. Il est entré en vigueur le 24 mai 2016, ce qui a laissé deux ans aux organisations pour se préparer.
  steps:
    - Traitez tout écart comme une obligation actuelle, la transition étant terminée.
mandatory:
  questions:
    - Le RGPD est-il obligatoire pour les organisations qui relèvent de son champ ?
    - RGPD juridiquement contraignant ?
    - On tient une boutique en Espagne et on garde les coordonnées des clients ; doit-on vraiment suivre les règles de l'UE sur la vie privée ?
  answer: Le RGPD est un texte contraignant, directement applicable dans chaque État membre de l'UE. Une organisation qui en relève ne peut pas s'y soustraire, et les autorités peuvent le faire respecter par des injonctions et des amendes.
  steps:
    - Désignez un responsable de la conformité et commencez par cartographier les données.
small-business:
  questions:
    - Le RGPD s'applique-t-il aux petites entreprises ?
    - RGPD concerne aussi TPE, PME et start-up ?
    - Nous ne sommes que quatre dans notre société à Dublin ; notre fichier clients est-il quand même soumis aux règles sur la vie privée ?
  answer: "Le RGPD ne prévoit ni exemption générale pour les petites entreprises, ni seuil d'effectif ou de chiffre d'affaires. Les mesures attendues sont proportionnées au risque : une petite structure aux données ordinaires a besoin de bien moins de documentation qu'une grande."
  steps:
    - Commencez par un bref inventaire des données, une politique de confidentialité et une sécurité de base.
sole-trader:
  questions:
    - Le RGPD s'applique-t-il aux entrepreneurs individuels et aux freelances ?
    - auto-entrepreneur concerné par le RGPD ?
    - Je suis photographe à mon compte en Italie et j'ai les coordonnées de mes clients sur mon portable ; les règles sur la vie privée me concernent-elles ?
  answer: Le RGPD vise les entrepreneurs individuels et les freelances qui traitent des données personnelles pour leur travail. Seule une activité purement personnelle ou domestique est exemptée, et une activité professionnelle n'est ni l'une ni l'autre.
  steps:
    - Rédigez une courte politique de confidentialité et sécurisez vos appareils de travail.
charities:
  questions:
    - Le RGPD s'applique-t-il aux associations caritatives et aux clubs ?
    - associations à but non lucratif soumises au RGPD ?
    - Je suis bénévole dans un club de sport en Belgique qui a une liste d'adhérents ; les règles sur la vie privée nous concernent-elles ?
  answer: Le RGPD s'applique aux organismes caritatifs, clubs et associations comme aux entreprises. Les fichiers d'adhérents, de donateurs, de bénévoles et de bénéficiaires sont tous des données personnelles, qu'il y ait ou non rémunération ou bénéfice.
  steps:
    - Recensez vos fichiers et limitez les bénévoles qui peuvent les consulter.
us-company:
  questions:
    - Le RGPD s'applique-t-il aux entreprises américaines ?
    - application du RGPD aux entreprises hors UE
    - Nous sommes au Texas, sans bureau en Europe ; leur loi sur la vie privée peut-elle nous atteindre ?
  answer: Le RGPD s'applique à une entreprise américaine ou d'un autre pays hors UE si elle propose des biens ou services à des personnes dans l'UE, y suit leur comportement ou traite des données en lien avec un établissement dans l'UE. Sans aucun de ces liens, il ne s'applique pas directement.
  steps:
    - Vérifiez si vos ventes, votre marketing et votre suivi visent un public de l'UE.
    - S'il s'applique, vérifiez s'il vous faut un représentant dans l'UE.
website-accessible:
  questions:
    - Le RGPD s'applique-t-il du seul fait que notre site est accessible depuis l'Europe ?
    - simples visiteurs de l'UE déclenchent le RGPD ?
    - Le site de notre boulangerie dans l'Ohio ne piste personne, mais quelqu'un en France pourrait l'ouvrir ; cela nous soumet-il à leur loi ?
  answer: Un site hors UE ne relève pas du RGPD du seul fait qu'il est accessible dans l'UE. Il faut qu'il propose des biens ou services aux personnes qui s'y trouvent ou suive leur comportement, par exemple par traçage et profilage.
  steps:
    - Recherchez sur le site tout ciblage de l'UE et tout outil de traçage.
targeting-signs:
  questions:
    - Qu'entend le RGPD par offre de biens ou de services à des personnes dans l'UE ?
    - indices du critère de ciblage RGPD
    - Comment une autorité déciderait-elle que notre boutique en ligne canadienne vise les Européens ?
  answer: Au sens du RGPD, proposer des biens ou services, c'est manifester l'intention de servir des personnes dans l'UE. Les lignes directrices des autorités retiennent des indices comme des prix en euros, des langues de l'UE, la livraison dans des pays de l'UE, de la publicité qui les cible, des noms de domaine de l'UE et des références à des clients de l'UE.
  steps:
    - Recherchez ces indices sur votre site et dans vos campagnes, et consignez votre conclusion.
citizens-abroad:
  questions:
    - Le RGPD suit-il les citoyens de l'UE où qu'ils vivent ?
    - RGPD fondé sur la nationalité européenne ?
    - Une Allemande qui vit à Chicago fréquente notre salle de sport, présente aux seuls États-Unis ; son passeport nous soumet-il au droit européen de la vie privée ?
  answer: "Le RGPD ne dépend pas de la nationalité. Pour une organisation sans établissement dans l'UE, le critère est de savoir si elle cible ou suit des personnes qui se trouvent dans l'UE : servir un citoyen de l'UE qui vit ailleurs ne le déclenche donc pas."
  steps:
    - Appréciez le champ d'application selon le lieu de votre activité et celui où sont les personnes.
eu-company-foreign-customers:
  questions:
    - Le RGPD s'applique-t-il aux données qu'une entreprise de l'UE détient sur des personnes hors UE ?
    - entreprise de l'UE avec uniquement des clients hors UE soumise au RGPD ?
    - Nous sommes en Estonie mais tous nos utilisateurs sont au Brésil ; devons-nous quand même suivre les règles européennes ?
  answer: Le RGPD couvre tout traitement lié aux activités d'un établissement dans l'UE, où que vivent les personnes concernées. Les clients étrangers d'une entreprise de l'UE ont donc eux aussi les droits du RGPD.
  steps:
    - Appliquez vos mesures RGPD à tous les clients et vérifiez aussi leur droit local.
countries:
  questions:
    - Dans quels pays le RGPD s'applique-t-il ?
    - liste pays RGPD
    - Où en Europe cette loi sur la vie privée s'applique-t-elle, et la Norvège et l'Islande en font-elles partie ?
  answer: Le RGPD s'applique dans les 27 États membres de l'UE et, par l'accord EEE, en Islande, au Liechtenstein et en Norvège. La Suisse et le Royaume-Uni ont leurs propres lois.
  steps:
    - Comparez cette liste à vos implantations et à vos marchés.
b2b:
  questions:
    - Le RGPD s'applique-t-il aux entreprises B2B ?
    - coordonnées professionnelles soumises au RGPD ?
    - Notre société néerlandaise ne vend qu'à d'autres entreprises ; les règles sur la vie privée couvrent-elles nos contacts ?
  answer: Le RGPD ne prévoit aucune exemption pour les relations entre entreprises. Les noms, adresses e-mail professionnelles et lignes directes de vos interlocuteurs chez vos clients et fournisseurs sont des données personnelles, tout comme les dossiers de votre personnel.
  steps:
    - Incluez les contacts professionnels dans votre politique de confidentialité et votre registre des traitements.
paper:
  questions:
    - Le RGPD s'applique-t-il aux dossiers papier classés ?
    - fichiers papier soumis au RGPD ?
    - On range nos fiches clients par ordre alphabétique dans une armoire ; les règles sur la vie privée s'y appliquent-elles ?
  answer: Le RGPD couvre les documents papier qui font partie d'un fichier ou y sont destinés, c'est-à-dire qu'on peut retrouver selon des critères définis comme le nom ou la date. Les dossiers du personnel et les fiches clients en sont des exemples types.
  steps:
    - Ajoutez les dossiers papier à votre inventaire et mettez-les sous clé.
household:
  questions:
    - Le RGPD s'applique-t-il à un usage purement personnel ou domestique ?
    - carnet d'adresses privé soumis au RGPD ?
    - J'ai les numéros de mes amis et des photos de famille sur mon téléphone ; dois-je suivre les règles de protection des données ?
  answer: "Le RGPD ne s'applique pas à l'activité purement personnelle ou domestique d'un particulier, comme un carnet d'adresses privé ou un album de famille. La jurisprudence interprète cette exemption strictement : l'usage professionnel et la publication ouverte à tous en sont exclus."
  steps:
    - Séparez vos contacts privés et professionnels.
few-eu-customers:
  questions:
    - Faut-il un nombre minimal de clients dans l'UE pour que le RGPD s'applique ?
    - existe-t-il un seuil RGPD de chiffre d'affaires ou d'utilisateurs ?
    - On prospecte en Europe mais on n'y a que dix acheteurs ; est-ce assez peu pour être dispensés ?
  answer: Le RGPD ne fixe aucun seuil de clients, d'enregistrements ou de chiffre d'affaires. Si vous proposez des biens ou services à des personnes dans l'UE, il s'applique à leurs données dès le premier client.
  steps:
    - Décidez si vous servez le marché de l'UE et, si c'est le cas, mettez-vous en conformité.
non-eu-processor:
  questions:
    - Quel effet le RGPD a-t-il sur un prestataire hors UE qui traite des données pour des clients de l'UE ?
    - obligations RGPD prestataire offshore
    - Nous sommes une société indienne d'externalisation qui gère le fichier clients d'une entreprise allemande ; à quoi devons-nous nous engager ?
  answer: Un prestataire hors UE qui traite des données personnelles pour un client de l'UE doit accepter par contrat les clauses de sous-traitance du RGPD, ainsi qu'une garantie de transfert, sauf s'il est couvert par une décision d'adéquation. Il est aussi directement tenu lorsque son traitement est lié à l'offre de biens ou services à des personnes dans l'UE ou à leur suivi.
  steps:
    - Préparez un contrat de sous-traitance, des clauses contractuelles types et une synthèse de votre sécurité.
national-differences:
  questions:
    - Avec le RGPD, les règles de protection des données sont-elles identiques dans tous les pays de l'UE ?
    - RGPD exactement pareil dans tous les États membres ?
    - Nous sommes en règle en Irlande ; peut-on supposer que rien ne change en ouvrant en Allemagne ?
  answer: Le RGPD s'applique directement partout dans l'UE, mais laisse certains sujets au droit national. Les pays diffèrent sur les données des salariés, l'âge du consentement des enfants, les données de santé et pénales, et les cas où un délégué à la protection des données est obligatoire.
  steps:
    - Consultez la loi nationale de protection des données de chaque pays où vous opérez.
vs-ccpa:
  questions:
    - Quelle est la différence entre le RGPD et le CCPA ?
    - RGPD vs CCPA
    - On respecte déjà la loi californienne sur la vie privée ; en quoi l'européenne est-elle différente ?
  answer: Le RGPD vise les organisations de toute taille et exige une base légale avant tout usage de données personnelles. Le CCPA californien vise les entreprises à but lucratif dépassant certains seuils et repose surtout sur l'information et le droit de refuser la vente et le partage.
  steps:
    - Utilisez une seule cartographie des données et évaluez séparément les obligations de chaque loi.
vs-hipaa:
  questions:
    - Quelle est la différence entre le RGPD et HIPAA ?
    - RGPD vs HIPAA
    - Notre appli de santé respecte les règles américaines de confidentialité médicale ; en quoi celles de l'Europe diffèrent-elles ?
  answer: "Le RGPD couvre toutes les données personnelles dans tous les secteurs, tandis que HIPAA couvre les informations de santé détenues par les entités couvertes américaines et leurs partenaires commerciaux. Le RGPD ajoute des bases légales, des droits à l'effacement, des règles de transfert et la notification des violations sous 72 heures : être conforme à HIPAA ne suffit donc pas à le respecter."
  steps:
    - Menez une analyse des écarts RGPD avant de servir des patients dans l'UE.
vs-ai-act:
  questions:
    - Le règlement européen sur l'IA remplace-t-il le RGPD pour les systèmes d'IA ?
    - AI Act prime sur le RGPD ?
    - Si notre modèle respecte les règles européennes sur l'IA, peut-on se passer de celles sur la vie privée ?
  answer: Le règlement européen sur l'IA s'applique aux côtés du RGPD sans l'écarter. Dès qu'un système d'IA est entraîné ou exploité sur des données personnelles, les règles du RGPD sur la base légale, la transparence, les droits et les analyses d'impact restent applicables.
  steps:
    - Évaluez chaque système d'IA au regard des deux textes.
personal-data:
  questions:
    - Qu'est-ce qu'une donnée personnelle au sens du RGPD ?
    - données à caractère personnel définition et exemples
    - Quelles informations sur nos clients sont couvertes par les règles européennes sur la vie privée ?
  answer: Au sens du RGPD, une donnée personnelle est toute information sur une personne vivante identifiée ou identifiable, directement ou indirectement. Cela comprend les noms, coordonnées, numéros d'identification, données de localisation, identifiants en ligne, photos et avis portés sur quelqu'un.
  steps:
    - Recensez tous les systèmes contenant des informations rattachables à une personne.
pii-vs-personal-data:
  questions:
    - En quoi les données personnelles du RGPD diffèrent-elles des PII ?
    - PII vs données personnelles
    - Nos ingénieurs américains disent qu'on n'a rien d'identifiant puisqu'il n'y a pas de noms ; comment l'Europe voit-elle les choses ?
  answer: "Les données personnelles du RGPD couvrent toute information relative à une personne identifiable, y compris les identifiants d'appareil et les enregistrements pseudonymisés. PII est un terme surtout américain, souvent employé dans un sens plus étroit : un système sans PII peut donc contenir des données personnelles."
  steps:
    - Réexaminez les systèmes déclarés sans PII au regard de la définition du RGPD.
ip-address:
  questions:
    - Une adresse IP est-elle une donnée personnelle au sens du RGPD ?
    - adresse IP donnée personnelle
    - Les journaux de notre serveur enregistrent les adresses réseau des visiteurs ; les règles sur la vie privée s'y appliquent-elles ?
  answer: Une adresse IP est une donnée personnelle au sens du RGPD dès qu'elle peut être reliée à une personne, ce qui est généralement le cas. L'arrêt Breyer de la Cour de justice inclut les adresses dynamiques lorsque l'exploitant dispose de moyens légaux d'identifier l'utilisateur par l'intermédiaire de tiers.
  steps:
    - Traitez les adresses IP journalisées comme des données personnelles et fixez une durée de conservation.
work-email:
  questions:
    - Une adresse e-mail professionnelle nominative est-elle une donnée personnelle au sens du RGPD ?
    - mail pro prénom.nom donnée personnelle ?
    - On n'a que le nom des gens et leur e-mail de bureau ; est-ce que ça compte comme des informations personnelles ?
  answer: Une adresse e-mail professionnelle qui identifie quelqu'un, par exemple parce qu'elle contient son nom, est une donnée personnelle au sens du RGPD. Une adresse générique comme info@ n'en est généralement pas une, sauf si elle peut être rattachée à une seule personne.
  steps:
    - Incluez les coordonnées professionnelles dans votre inventaire des données.
public-data:
  questions:
    - Le RGPD s'applique-t-il aux données personnelles accessibles au public ?
    - données de profil public toujours soumises au RGPD ?
    - On a copié des noms et des fonctions sur des sites ouverts à tous ; les règles sur la vie privée s'appliquent-elles quand même ?
  answer: Les données personnelles restent soumises au RGPD même lorsqu'elles sont publiques. Leur collecte exige une base légale, et vous devez en principe informer les personnes concernées dans un délai d'un mois, en indiquant notamment leur provenance.
  steps:
    - Consignez votre base légale et prévoyez comment informer les personnes.
anonymous:
  questions:
    - Le RGPD s'applique-t-il aux données réellement anonymes ?
    - données totalement anonymisées soumises au RGPD ?
    - On ne garde que des totaux impossibles à relier à quelqu'un ; les règles sur la vie privée s'y appliquent-elles ?
  answer: "Les informations réellement anonymes échappent au RGPD. Le critère est strict : personne ne doit être identifiable par un moyen dont l'emploi est raisonnablement probable, y compris le croisement avec d'autres données."
  steps:
    - Testez et consignez le risque de réidentification avant de qualifier des données d'anonymes.
pseudonymised:
  questions:
    - Les données pseudonymisées restent-elles des données personnelles au sens du RGPD pour l'organisation qui détient la clé ?
    - données codées toujours personnelles si on garde la table de correspondance ?
    - On a remplacé les noms par des numéros et on garde la liste qui les relie ; les règles sur la vie privée s'appliquent-elles encore ?
  answer: Les données pseudonymisées restent des données personnelles au sens du RGPD pour quiconque détient, ou peut raisonnablement obtenir, les informations permettant de réidentifier les personnes. La pseudonymisation réduit le risque mais laisse subsister les obligations.
  steps:
    - Conservez la clé à l'écart des données et restreignez-en l'accès.
anon-vs-pseudo:
  questions:
    - Quelle est la différence entre anonymisation et pseudonymisation selon le RGPD ?
    - anonymisé vs pseudonymisé
    - Quelle différence entre cacher les noms derrière des codes et rendre les données impossibles à relier à quelqu'un ?
  answer: Selon le RGPD, des données pseudonymisées ne peuvent être reliées à une personne qu'avec des informations supplémentaires conservées à part et en sécurité, et restent personnelles pour quiconque peut raisonnablement obtenir ces informations. L'anonymisation supprime tout moyen raisonnable d'identifier les personnes, ce qui fait sortir les données du champ du texte.
  steps:
    - Qualifiez chaque jeu de données avec exactitude et consignez la technique employée.
device-ids:
  questions:
    - Les identifiants d'utilisateur, les identifiants d'appareil et les données de localisation sont-ils des données personnelles au sens du RGPD ?
    - identifiants en ligne données personnelles
    - Notre appli enregistre un numéro aléatoire par téléphone et ses déplacements, mais aucun nom ; est-ce concerné ?
  answer: Les identifiants d'utilisateur, les identifiants d'appareil et les données de localisation sont des données personnelles au sens du RGPD dès qu'ils peuvent être reliés à une personne ou servir à l'individualiser. Il n'est pas nécessaire de connaître son nom.
  steps:
    - Incluez les données de télémétrie et de mesure d'audience dans votre cartographie.
photos-personal:
  questions:
    - Les photos et vidéos de personnes reconnaissables sont-elles des données personnelles au sens du RGPD ?
    - photo identifiable donnée personnelle ?
    - On a des images où l'on reconnaît nos clients ; les règles sur la vie privée s'y appliquent-elles ?
  answer: Une photo ou une vidéo permettant d'identifier quelqu'un est une donnée personnelle au sens du RGPD. Une organisation a besoin d'une base légale pour la prendre, la conserver ou la publier, et doit dire aux personnes comment elle sera utilisée.
  steps:
    - Choisissez votre base légale avant les prises de vue.
processing:
  questions:
    - Que signifie « traitement » dans le RGPD ?
    - traitement de données définition
    - On ne fait que stocker les dossiers sans jamais les regarder ; qu'est-ce qui compte comme une utilisation de données dans les règles sur la vie privée ?
  answer: "Au sens du RGPD, un traitement est tout ce que l'on fait avec des données personnelles, à la main ou par machine. Cela comprend leur collecte, leur stockage, leur consultation, leur modification, leur partage et leur suppression : le simple fait d'en détenir compte donc."
  steps:
    - Incluez les archives et les sauvegardes quand vous recensez vos traitements.
special-categories:
  questions:
    - Quelles sont les catégories particulières de données personnelles selon le RGPD ?
    - liste données sensibles
    - Quels types d'informations sur les gens sont mieux protégés en Europe ?
  answer: Les catégories particulières du RGPD sont l'origine raciale ou ethnique, les opinions politiques, les convictions religieuses ou philosophiques, l'appartenance syndicale, les données génétiques, les données biométriques servant à identifier quelqu'un, les données de santé et celles sur la vie sexuelle ou l'orientation sexuelle.
  steps:
    - Signalez ces catégories dans votre inventaire des données.
special-conditions:
  questions:
    - Quand peut-on traiter des données sensibles selon le RGPD ?
    - conditions article 9
    - On doit garder des informations sur la santé et la religion de certaines personnes ; à quelles conditions est-ce permis ?
  answer: "Les données sensibles exigent à la fois une base légale du RGPD et l'une de dix exceptions : consentement explicite, droit du travail ou de la sécurité sociale, intérêts vitaux, adhésion à un organisme sans but lucratif, données manifestement rendues publiques par la personne, actions en justice, intérêt public important, prise en charge sanitaire ou sociale, santé publique, ou archivage, recherche et statistiques."
  steps:
    - Consignez la base et l'exception, et vérifiez les conditions nationales.
financial-data:
  questions:
    - Les données financières sont-elles une catégorie particulière selon le RGPD ?
    - coordonnées bancaires ou salaire données sensibles ?
    - On détient des numéros de carte et des montants de paie ; sont-ils sur la liste européenne des informations spécialement protégées ?
  answer: "Les coordonnées bancaires, numéros de carte et salaires ne sont pas des données sensibles au sens du RGPD. Leur détournement peut néanmoins causer un grave préjudice : ils exigent donc une sécurité forte, et une fuite devra souvent être notifiée."
  steps:
    - Restreignez et chiffrez les données financières en fonction de leur risque.
health-data:
  questions:
    - Qu'est-ce qu'une donnée de santé au sens du RGPD ?
    - données concernant la santé définition
    - On note les allergies des clients et les jours de maladie du personnel ; qu'est-ce qui relève de l'information médicale ?
  answer: Au sens du RGPD, une donnée de santé est toute donnée personnelle qui révèle quelque chose de la santé physique ou mentale, y compris les soins reçus. Diagnostics, arrêts maladie, allergies, handicaps et grossesse en font tous partie, de même que les mesures de forme physique lorsqu'elles révèlent un état de santé.
  steps:
    - Identifiez une exception de l'article 9 pour chaque usage de données de santé.
criminal-data:
  questions:
    - Quand peut-on traiter des données de condamnations pénales selon le RGPD ?
    - vérification casier judiciaire RGPD article 10
    - On aimerait demander un extrait de casier aux candidats ; quand est-ce permis ?
  answer: Selon le RGPD, les données sur les condamnations pénales et les infractions ne peuvent être traitées que sous le contrôle d'une autorité publique ou si un texte européen ou national assorti de garanties le permet. Il faut aussi une base légale, et le seul consentement de la personne ne suffit pas.
  steps:
    - Trouvez le texte national qui autorise la vérification pour le poste en question.
seven-principles:
  questions:
    - Quels sont les sept principes du RGPD ?
    - principes protection des données article 5
    - Quelles sont les règles de base pour manipuler les informations des gens en Europe ?
  answer: "Les sept principes du RGPD sont : licéité, loyauté et transparence ; limitation des finalités ; minimisation des données ; exactitude ; limitation de la conservation ; intégrité et confidentialité ; responsabilité."
  steps:
    - Confrontez chacune de vos activités de traitement aux sept principes.
minimisation:
  questions:
    - Qu'est-ce que la minimisation des données dans le RGPD ?
    - minimisation des données définition
    - Quelle quantité d'informations a-t-on le droit de demander dans nos formulaires ?
  answer: Dans le RGPD, la minimisation consiste à ne détenir que des données personnelles adéquates, pertinentes et limitées aux besoins de la finalité. Si vous pouvez atteindre la finalité sans une information, vous ne devriez pas la collecter.
  steps:
    - Notez pourquoi chaque champ de formulaire est nécessaire et retirez les autres.
just-in-case:
  questions:
    - Le RGPD permet-il de collecter des données personnelles au cas où elles serviraient plus tard ?
    - collecte de données sans finalité définie autorisée ?
    - Notre équipe produit veut tout enregistrer sur les utilisateurs et trouver un usage ensuite ; est-ce acceptable ?
  answer: Le RGPD exige une finalité déterminée, explicite et légitime au moment de la collecte des données personnelles, et limite celle-ci aux besoins de cette finalité. Une éventuelle utilité future n'est pas une finalité.
  steps:
    - Définissez d'abord la finalité, puis choisissez les données.
new-purpose:
  questions:
    - Le RGPD permet-il de réutiliser des données personnelles pour une nouvelle finalité ?
    - traitement ultérieur test de compatibilité
    - On a recueilli des coordonnées pour livrer des commandes et on voudrait s'en servir pour autre chose ; peut-on le faire ?
  answer: Selon le RGPD, réutiliser des données personnelles exige un consentement, un texte qui l'autorise ou une nouvelle finalité compatible avec celle d'origine. La compatibilité dépend du lien entre les finalités, du contexte, de la nature des données, des conséquences et des garanties, et les personnes doivent être informées au préalable.
  steps:
    - Consignez le test de compatibilité et mettez à jour vos mentions d'information avant de commencer.
accountability:
  questions:
    - Qu'est-ce que le principe de responsabilité dans le RGPD ?
    - principe d'accountability définition
    - On pense bien gérer les données ; pourquoi faut-il en plus le prouver ?
  answer: Dans le RGPD, le principe de responsabilité signifie que le responsable du traitement répond du respect des principes et doit pouvoir le démontrer. Il faut pour cela des preuves, comme des registres, politiques, analyses et contrats, proportionnées au risque.
  steps:
    - Conservez au même endroit des preuves datées de vos décisions.
profiling:
  questions:
    - Qu'est-ce que le profilage au sens du RGPD ?
    - profilage définition
    - Notre logiciel note les clients selon leur comportement probable ; comment le droit de la vie privée appelle-t-il cela ?
  answer: Au sens du RGPD, le profilage est l'utilisation automatisée de données personnelles pour évaluer ou prédire des aspects d'une personne, comme ses performances au travail, ses finances, sa santé, ses centres d'intérêt, son comportement ou ses déplacements. Il exige une base légale et doit être expliqué aux personnes concernées.
  steps:
    - Recensez les cas où vous notez ou segmentez des personnes, et ce qui en découle.
six-bases:
  questions:
    - Quelles sont les six bases légales du RGPD ?
    - liste bases juridiques du traitement
    - Quels motifs le droit européen accepte-t-il pour utiliser les informations de quelqu'un ?
  answer: Les six bases légales du RGPD sont le consentement, un contrat avec la personne, une obligation légale, les intérêts vitaux, une mission d'intérêt public et les intérêts légitimes. Chaque usage de données personnelles en exige au moins une.
  steps:
    - Attribuez une base à chaque finalité dans votre registre des traitements.
consent-always:
  questions:
    - Le RGPD exige-t-il toujours un consentement pour traiter des données personnelles ?
    - consentement obligatoire pour tout traitement ?
    - Faut-il demander la permission aux gens chaque fois qu'on utilise leurs informations ?
  answer: Le consentement n'est qu'une des six bases légales du RGPD. Beaucoup de traitements courants reposent plutôt sur un contrat, une obligation légale ou des intérêts légitimes, et se passent de consentement.
  steps:
    - Ne recourez au consentement que si les personnes ont un vrai choix.
choose-basis:
  questions:
    - Comment choisir une base légale selon le RGPD ?
    - quelle base juridique utiliser
    - Comment trouver la bonne justification pour chaque chose qu'on fait avec les informations des gens ?
  answer: "Choisissez une base légale du RGPD pour chaque finalité avant de commencer : le contrat pour ce qu'exige l'accord conclu avec la personne, l'obligation légale pour ce que la loi impose, les intérêts légitimes pour les usages proportionnés auxquels elle s'attendrait, et le consentement pour les extras facultatifs. Aucune ne prime sur les autres."
  steps:
    - Consignez ce choix et indiquez-le dans votre politique de confidentialité.
legitimate-interests:
  questions:
    - Qu'est-ce que l'intérêt légitime dans le RGPD ?
    - intérêt légitime définition et exemples
    - Quand peut-on utiliser les informations des gens pour une bonne raison commerciale sans leur demander ?
  answer: L'intérêt légitime est la base du RGPD pour un traitement nécessaire à un intérêt réel, le vôtre ou celui d'un tiers, à moins que les intérêts ou les droits de la personne ne l'emportent. La prévention de la fraude, la sécurité du réseau et la gestion des contacts professionnels en sont des exemples courants.
  steps:
    - Consignez une mise en balance et nommez l'intérêt dans votre politique de confidentialité.
lia-how:
  questions:
    - Comment mener une analyse de l'intérêt légitime selon le RGPD ?
    - LIA test en trois étapes intérêt légitime
    - Comment montrer que notre raison commerciale pèse plus que la vie privée des gens ?
  answer: "Une analyse de l'intérêt légitime selon le RGPD pose trois questions : existe-t-il un intérêt licite et réel ; le traitement lui est-il nécessaire ; les intérêts ou droits de la personne l'emportent-ils ? Pesez ses attentes raisonnables, l'impact sur elle et vos garanties."
  steps:
    - Écrivez les réponses, datez-les et revoyez-les quand l'usage change.
consent-vs-li:
  questions:
    - Quelle est la différence entre consentement et intérêt légitime dans le RGPD ?
    - consentement vs intérêt légitime
    - Vaut-il mieux demander d'abord aux gens ou s'appuyer sur une bonne raison commerciale ?
  answer: Avec le consentement du RGPD, la personne donne son accord au préalable et peut arrêter le traitement à tout moment en le retirant. Avec l'intérêt légitime, aucun accord préalable n'est requis, mais vous devez réussir une mise en balance et, en cas d'opposition, cesser sauf motifs impérieux.
  steps:
    - Préférez le consentement pour les usages intrusifs ou inattendus.
contract-basis:
  questions:
    - Quand peut-on retenir le contrat comme base légale selon le RGPD ?
    - nécessité contractuelle article 6(1)(b)
    - Quels usages des informations d'un client sont couverts du simple fait qu'il s'est inscrit chez nous ?
  answer: "La base contractuelle du RGPD couvre les traitements nécessaires pour exécuter un contrat avec la personne ou accomplir des démarches préalables qu'elle demande, comme un devis. Les lignes directrices des autorités entendent la nécessité strictement : inscrire la publicité ou la mesure d'audience dans vos conditions ne les rend pas nécessaires."
  steps:
    - Trouvez une base distincte pour tout ce dont le service pourrait se passer.
order-consent:
  questions:
    - Faut-il un consentement RGPD pour utiliser l'adresse d'un client afin d'exécuter sa commande ?
    - case de consentement obligatoire pour traiter une commande ?
    - Les acheteurs doivent-ils cocher une case d'autorisation avant qu'on encaisse et qu'on envoie leur colis ?
  answer: "L'encaissement et la livraison d'une commande reposent sur la base contractuelle du RGPD : aucun consentement n'est requis, même pour transmettre l'adresse à un transporteur. Le client doit néanmoins recevoir vos mentions d'information."
  steps:
    - Remplacez la case de consentement de la page de commande par un lien vers votre politique de confidentialité.
valid-consent:
  questions:
    - Qu'est-ce qui rend un consentement valable selon le RGPD ?
    - conditions du consentement RGPD
    - Que faut-il pour que l'accord de quelqu'un compte vraiment ?
  answer: Selon le RGPD, un consentement valable est libre, spécifique, éclairé et univoque, et s'exprime par une déclaration ou un acte positif clair. La demande doit être en langage simple et distincte des autres conditions, et vous devez pouvoir prouver le consentement et permettre de le retirer facilement.
  steps:
    - Vérifiez chaque formulaire de consentement au regard de ces conditions.
pre-ticked:
  questions:
    - Les cases précochées valent-elles consentement selon le RGPD ?
    - case pré-cochée vaut consentement ?
    - Dans notre formulaire, la case d'accord est déjà cochée et on peut la décocher ; est-ce suffisant ?
  answer: Une case précochée n'est pas un consentement au sens du RGPD. La personne doit accomplir un acte positif clair, comme cocher une case vide ou activer un réglage.
  steps:
    - Laissez les cases de consentement vides et ne vous appuyez pas sur les consentements recueillis à l'ancienne.
implied-consent:
  questions:
    - Le silence ou l'absence de refus valent-ils consentement selon le RGPD ?
    - consentement par opt-out valable ?
    - On a dit aux gens que sans réponse de leur part on les considérait d'accord ; est-ce que ça vaut permission ?
  answer: Le silence et l'inaction ne sont pas un consentement au sens du RGPD. Annoncer aux personnes que vous présumerez leur accord sauf opposition ne vous donne aucun consentement, car il faut une déclaration ou un acte positif clair.
  steps:
    - Demandez un accord actif ou vérifiez si une autre base convient.
consent-in-terms:
  questions:
    - Peut-on obtenir un consentement RGPD par l'acceptation de nos conditions générales ?
    - consentement inclus dans les CGU valable ?
    - Nos petites lignes disent qu'en s'inscrivant on accepte tous nos usages de ses informations ; est-ce que ça marche ?
  answer: "Selon le RGPD, le consentement ne peut pas être noyé dans des conditions générales. La demande doit se distinguer nettement des autres sujets et être en langage simple : accepter des conditions générales n'est donc pas consentir au traitement."
  steps:
    - Donnez à chaque consentement sa propre case non cochée.
conditional-consent:
  questions:
    - Le RGPD permet-il de faire du consentement une condition d'accès à notre service ?
    - consentement forcé lié au service
    - Peut-on refuser les gens qui n'acceptent pas des usages supplémentaires de leurs informations ?
  answer: Un consentement RGPD a peu de chances d'être valable si le service dépend de l'acceptation d'un traitement dont il n'a pas besoin, car il n'est pas libre. Le traitement dont le service a réellement besoin devrait plutôt reposer sur la base contractuelle.
  steps:
    - Permettez de refuser les usages facultatifs tout en obtenant le service.
granular:
  questions:
    - Une seule case de consentement RGPD peut-elle couvrir plusieurs finalités sans rapport ?
    - consentement global unique pour tout valable ?
    - Peut-on avoir une seule case pour la recherche, le partage avec des partenaires et la publication de photos ?
  answer: "Le consentement RGPD doit être spécifique et libre : une case unique « tout ou rien » pour des finalités sans rapport n'est donc pas valable. Les lignes directrices des autorités attendent un choix distinct par finalité."
  steps:
    - Scindez le formulaire en un choix par finalité.
withdraw:
  questions:
    - Peut-on retirer son consentement à tout moment selon le RGPD ?
    - consentement révocable à tout moment ?
    - Une cliente nous a donné son accord l'an dernier et a changé d'avis ; en a-t-elle le droit ?
  answer: Les personnes peuvent retirer leur consentement RGPD à tout moment et doivent en être informées avant de le donner. Vous devez alors cesser le traitement qui en dépendait et effacer les données, sauf si une autre base légale justifie leur conservation.
  steps:
    - Consignez le retrait et répercutez-le dans tous les systèmes.
consent-proof:
  questions:
    - Comment prouver le consentement selon le RGPD ?
    - preuve du consentement que conserver
    - Un auditeur nous a demandé comment on sait que les gens ont accepté ; que doit-on pouvoir montrer ?
  answer: Le RGPD exige que vous puissiez démontrer le consentement mais n'impose aucun format. Les autorités attendent en général une trace indiquant qui a accepté, quand, comment, pour quelles finalités et au vu de quel texte, ainsi que tout retrait.
  steps:
    - Enregistrez chaque consentement avec un horodatage et la version du formulaire.
consent-expiry:
  questions:
    - Combien de temps un consentement est-il valable selon le RGPD ?
    - durée de validité et renouvellement du consentement
    - Les gens nous ont donné leur accord il y a trois ans ; quand faut-il le redemander ?
  answer: Le RGPD ne fixe aucune date d'expiration au consentement. Selon les lignes directrices des autorités, sa durée dépend du contexte et des attentes des personnes ; elles recommandent de le renouveler à intervalles appropriés et exigent un nouveau consentement si le traitement change notablement.
  steps:
    - Fixez et consignez une périodicité de renouvellement adaptée à la relation.
verbal-consent:
  questions:
    - Le consentement RGPD doit-il être écrit ?
    - signature obligatoire pour le consentement ?
    - Un client a dit oui au téléphone ; faut-il aussi l'avoir sur papier ?
  answer: Le consentement RGPD n'a pas à être écrit ni signé ; une déclaration orale ou un autre acte positif clair est valable. Vous devez néanmoins pouvoir prouver qu'il a été donné.
  steps:
    - Notez la date, les mots employés et la personne qui a recueilli le consentement.
explicit-consent:
  questions:
    - Qu'est-ce que le consentement explicite dans le RGPD ?
    - consentement explicite vs consentement simple
    - On nous dit qu'il faut un accord renforcé pour les informations médicales ; à quoi ça ressemble ?
  answer: Le consentement explicite est l'une des voies du RGPD pour les données sensibles, les décisions automatisées importantes et les transferts exceptionnels à l'étranger. Selon les lignes directrices des autorités, il faut une déclaration expresse, comme une signature ou une déclaration cochée nommant les données et la finalité, et non un accord déduit d'un comportement.
  steps:
    - Utilisez une déclaration distincte qui nomme les données et la finalité.
employee-consent:
  questions:
    - Un employeur peut-il s'appuyer sur le consentement des salariés selon le RGPD ?
    - consentement du salarié valable au travail
    - Peut-on simplement faire signer à tout le personnel un formulaire acceptant l'usage de ses informations ?
  answer: Le consentement des salariés est rarement valable selon le RGPD, car le déséquilibre des forces fait qu'il est rarement libre. Il ne convient qu'à ce qui est vraiment facultatif et que le personnel peut refuser sans désavantage ; sinon, retenez le contrat, l'obligation légale ou l'intérêt légitime.
  steps:
    - Remplacez les clauses de consentement des contrats de travail par une note d'information au personnel.
child-age:
  questions:
    - Quel est l'âge du consentement des enfants selon le RGPD ?
    - majorité numérique RGPD âge
    - Quel âge doit avoir un ado pour accepter, sans ses parents, que notre appli utilise ses informations ?
  answer: Le RGPD fixe à 16 ans l'âge pour consentir à un service en ligne, et les États membres peuvent l'abaisser sans descendre sous 13 ans. En dessous de l'âge national, un parent ou tuteur doit donner ou autoriser le consentement.
  steps:
    - Vérifiez l'âge retenu dans chaque pays que vous servez.
parental-verify:
  questions:
    - Comment vérifier le consentement parental selon le RGPD ?
    - méthodes de vérification du consentement parental
    - Comment savoir si c'est vraiment un parent qui a dit oui pour un enfant ?
  answer: "Le RGPD exige des efforts raisonnables, selon la technologie disponible, pour vérifier que le consentement vient du titulaire de la responsabilité parentale. Les lignes directrices des autorités les modulent selon le risque : une confirmation par e-mail peut suffire pour un usage peu risqué, tandis que les usages plus risqués demandent une preuve plus solide."
  steps:
    - Consignez pourquoi votre méthode est adaptée au risque et conservez peu de données de vérification.
children-protection:
  questions:
    - Quelle protection supplémentaire le RGPD accorde-t-il aux enfants ?
    - données des mineurs exigences RGPD
    - On crée une appli pour enfants ; que doit-on faire différemment avec leurs informations ?
  answer: Le RGPD exige une information compréhensible par les enfants, donne plus de poids à leurs intérêts face à l'intérêt légitime et impose une autorisation parentale pour le consentement des plus jeunes aux services en ligne. Les données collectées grâce au consentement d'un enfant à un tel service peuvent être effacées sur demande.
  steps:
    - Rédigez une information adaptée aux enfants, réglez les paramètres sur privé par défaut et vérifiez s'il faut une AIPD.
notice-required:
  questions:
    - Le RGPD impose-t-il au responsable du traitement d'avoir une politique de confidentialité ?
    - politique de confidentialité obligatoire RGPD ?
    - Notre petit site autrichien recueille des noms et des e-mails ; doit-on expliquer ce qu'on en fait ?
  answer: Le RGPD impose à tout responsable du traitement qui collecte des données personnelles de dire aux personnes qui il est, ce qu'il fait des données et quels sont leurs droits. Une politique de confidentialité est le moyen habituel de le faire, quelle que soit votre taille.
  steps:
    - Publiez une politique et renvoyez-y partout où vous collectez des données.
notice-contents:
  questions:
    - Que doit contenir une politique de confidentialité RGPD ?
    - mentions obligatoires politique de confidentialité liste
    - Je rédige la page qui explique comment on utilise les informations des gens ; que doit-il y figurer ?
  answer: Une politique de confidentialité RGPD indique votre identité et vos coordonnées, le contact de l'éventuel délégué à la protection des données, les finalités, bases légales, intérêts légitimes, destinataires, transferts à l'étranger et durées de conservation. Elle couvre aussi les droits des personnes, le retrait du consentement, la réclamation auprès d'une autorité, le caractère obligatoire ou non des données et les décisions automatisées importantes.
  steps:
    - Vérifiez votre politique point par point au regard de l'article 13.
notice-when:
  questions:
    - Quand faut-il fournir les mentions d'information RGPD si l'on collecte les données directement auprès des personnes ?
    - mentions d'information à quel moment de la collecte
    - À quelle étape de l'inscription doit-on expliquer comment les informations seront utilisées ?
  answer: Lorsque vous collectez des données personnelles auprès de la personne, le RGPD exige de l'informer au moment de la collecte. Envoyer l'information après coup, c'est trop tard.
  steps:
    - Placez une brève explication et un lien à côté de chaque formulaire.
notice-indirect:
  questions:
    - Quand le RGPD impose-t-il d'informer les personnes dont les données viennent d'une autre source ?
    - délai d'information article 14
    - On a eu les coordonnées de gens par un partenaire, pas par eux ; sous quel délai faut-il les prévenir ?
  answer: Le RGPD vous laisse un délai raisonnable, d'un mois au plus, pour informer les personnes dont les données viennent d'une autre source. Si vous les contactez ou communiquez les données plus tôt, l'information est due au plus tard lors de ce premier contact ou de cette première communication.
  steps:
    - Incluez les mentions d'information dans votre premier message.
notice-accept:
  questions:
    - Les utilisateurs doivent-ils accepter notre politique de confidentialité selon le RGPD ?
    - case j'accepte la politique de confidentialité obligatoire ?
    - Les gens doivent-ils cocher une case disant qu'ils acceptent notre page sur la vie privée ?
  answer: Une politique de confidentialité RGPD est une information que vous donnez, non un document à accepter ou à signer. Cocher une case pour l'accepter ne crée pas un consentement valable aux traitements qu'elle décrit.
  steps:
    - Renvoyez à la politique et demandez séparément tout consentement nécessaire.
notice-template:
  questions:
    - Peut-on utiliser un modèle ou un générateur pour notre politique de confidentialité RGPD ?
    - copier la politique de confidentialité d'une autre entreprise
    - Puis-je reprendre la page vie privée d'une entreprise semblable en changeant le nom ?
  answer: Un modèle est un point de départ acceptable, mais une politique de confidentialité RGPD doit décrire vos propres finalités, bases légales, destinataires, transferts et durées de conservation. Une politique copiée qui ne correspond pas à vos pratiques manque à l'obligation de transparence.
  steps:
    - Cartographiez d'abord vos données, puis remplissez le modèle à partir de cette cartographie.
notice-language:
  questions:
    - Dans quelles langues une politique de confidentialité RGPD doit-elle être rédigée ?
    - traduire politique de confidentialité pour les pays de l'UE
    - On vend en français et en allemand, mais notre page vie privée n'est qu'en anglais ; qu'attend-on de nous ?
  answer: Le RGPD ne désigne aucune langue mais exige que l'information soit compréhensible pour ses lecteurs. Les lignes directrices des autorités attendent une traduction dans chaque langue dans laquelle vous ciblez des personnes.
  steps:
    - Proposez la politique dans toutes les langues dans lesquelles vous proposez le service.
notice-where:
  questions:
    - Où afficher notre politique de confidentialité RGPD ?
    - emplacement lien politique de confidentialité site et appli
    - Où faut-il mettre, sur notre site et notre appli, la page sur les informations des gens ?
  answer: Le RGPD exige que l'information soit facilement accessible lors de la collecte des données. Les lignes directrices des autorités attendent un lien visible sur chaque page web et près de chaque formulaire et, pour les applications, sur la fiche du magasin d'applications et dans l'application elle-même.
  steps:
    - Vérifiez que chaque point de collecte comporte un lien qui fonctionne.
notice-changes:
  questions:
    - Faut-il prévenir les personnes quand notre politique de confidentialité RGPD change ?
    - informer les utilisateurs mise à jour politique de confidentialité
    - On réécrit notre page vie privée ; peut-on simplement la remplacer sans rien dire ?
  answer: Le RGPD impose d'informer les personnes avant d'utiliser leurs données pour une nouvelle finalité. Les lignes directrices des autorités attendent aussi une information directe sur les autres changements substantiels, comme un nouveau responsable du traitement, mais pas sur les retouches mineures ; inviter à revenir consulter la page ne suffit pas.
  steps:
    - Annoncez à l'avance les changements importants et conservez les versions antérieures.
notice-retention:
  questions:
    - Suffit-il qu'une politique de confidentialité RGPD dise que les données sont conservées aussi longtemps que nécessaire ?
    - durée de conservation vague dans la politique de confidentialité acceptable ?
    - Notre page vie privée peut-elle juste dire qu'on garde les informations tant qu'on en a besoin ?
  answer: Une politique de confidentialité RGPD doit indiquer la durée de conservation des données ou, si c'est impossible, les critères pour la fixer. Selon les lignes directrices des autorités, se borner à dire que les données sont conservées aussi longtemps que nécessaire ne suffit pas.
  steps:
    - Indiquez une durée ou un événement déclencheur concret pour chaque type de données.
notice-employees:
  questions:
    - Faut-il une note d'information RGPD pour les salariés ?
    - politique de confidentialité salariés obligatoire ?
    - On explique aux clients l'usage de leurs données ; doit-on faire pareil pour notre personnel ?
  answer: Les salariés et les candidats ont droit à l'information prévue par le RGPD comme tout le monde. Elle doit couvrir vos finalités RH, bases légales, destinataires, durées de conservation et toute surveillance, ce que fait rarement une politique destinée aux clients.
  steps:
    - Remettez une note aux candidats quand ils postulent et une autre aux salariés à leur arrivée.
notice-only:
  questions:
    - Avoir une politique de confidentialité suffit-il pour être conforme au RGPD ?
    - politique de confidentialité seule suffit pour être conforme ?
    - On a mis une page vie privée sur notre site ; en a-t-on fini ?
  answer: Une politique de confidentialité ne remplit que l'obligation d'information du RGPD. Il vous faut aussi des bases légales, de la sécurité, des limites de conservation, des contrats de sous-traitance, des registres et des procédures opérationnelles pour les demandes et les violations.
  steps:
    - Menez une analyse des écarts sur les autres obligations.
contact-form:
  questions:
    - Qu'exige le RGPD pour le formulaire de contact d'un site ?
    - formulaire de contact case de consentement nécessaire
    - On a un encart « contactez-nous » sur notre site ; que faut-il prévoir autour ?
  answer: "Selon le RGPD, un formulaire de contact exige une information au point de collecte, les seuls champs nécessaires et une transmission sécurisée. La réponse peut en principe reposer sur des mesures précontractuelles ou l'intérêt légitime : une case de consentement est donc généralement inutile."
  steps:
    - Placez un lien vers la politique près du formulaire et fixez un délai de suppression des demandes.
retention-how-long:
  questions:
    - Combien de temps peut-on conserver des données personnelles selon le RGPD ?
    - durée de conservation des données RGPD
    - Quand doit-on se débarrasser des informations qu'on a sur les gens ?
  answer: "Le RGPD ne fixe aucune durée de conservation : les données personnelles ne peuvent être gardées sous une forme identifiante que le temps nécessaire à leur finalité. Vous fixez et justifiez vous-même les durées, en tenant compte des lois qui imposent de conserver certains documents."
  steps:
    - Fixez une durée pour chaque type de document et supprimez à l'échéance.
retention-forever:
  questions:
    - Le RGPD permet-il de conserver indéfiniment des données clients à des fins commerciales ?
    - garder des données personnelles pour toujours au cas où ?
    - Le stockage ne coûte rien, alors peut-on ne jamais supprimer les informations des anciens clients ?
  answer: Le principe de limitation de la conservation du RGPD impose de supprimer ou d'anonymiser les données personnelles une fois leur finalité éteinte. Une conservation plus longue n'est permise que pour l'archivage dans l'intérêt public, la recherche ou les statistiques, avec des garanties.
  steps:
    - Repérez vos données les plus anciennes et déterminez lesquelles ont encore une finalité.
retention-schedule:
  questions:
    - Comment établir un référentiel de durées de conservation RGPD ?
    - contenu politique de conservation des données
    - Je dois écrire combien de temps on garde chaque type de document ; comment m'y prendre ?
  answer: Un référentiel de conservation RGPD liste en général chaque type de document avec sa finalité, sa durée, son point de départ, sa justification, son responsable et son mode d'élimination. Partez des minimums légaux et des délais de prescription, puis n'ajoutez que ce qu'un vrai besoin métier justifie.
  steps:
    - Commencez par les documents RH, clients et comptables.
    - Automatisez la suppression quand c'est possible.
retention-policy-required:
  questions:
    - Une politique de conservation des données est-elle obligatoire selon le RGPD ?
    - politique de conservation obligatoire
    - Faut-il un document écrit qui dit quand on supprime les choses ?
  answer: Le RGPD ne mentionne aucune politique de conservation, mais impose de limiter la conservation, d'indiquer aux personnes les durées ou les critères et de consigner, si possible, les délais d'effacement. Un référentiel écrit est le moyen habituel de prouver que vous le faites.
  steps:
    - Rédigez un bref référentiel et gardez la preuve des suppressions.
retention-cv:
  questions:
    - Combien de temps peut-on conserver les CV des candidats non retenus selon le RGPD ?
    - durée de conservation données candidats
    - On ne l'a pas embauchée ; quand doit-on jeter sa candidature ?
  answer: Le RGPD ne permet de garder les données des candidats non retenus que le temps nécessaire, en général jusqu'à l'expiration du délai de contestation de la décision. Les pratiques nationales vont d'environ quatre semaines à plusieurs mois, et garder un CV pour de futurs postes repose d'ordinaire sur le consentement.
  steps:
    - Consultez les recommandations de votre autorité et programmez une suppression automatique.
retention-employees:
  questions:
    - Combien de temps peut-on conserver les dossiers des anciens salariés selon le RGPD ?
    - conservation dossier RH après départ
    - Quelqu'un nous a quittés il y a deux ans ; combien de temps garde-t-on son dossier du personnel ?
  answer: Le RGPD ne fixe aucune durée pour les dossiers des anciens salariés ; ce sont les règles nationales en matière fiscale, de retraite, de travail et de prescription qui décident, et elles varient selon le document. Gardez ce que ces règles ou d'éventuels litiges exigent, et supprimez le reste, comme les contacts d'urgence, peu après le départ.
  steps:
    - Découpez le dossier du personnel par type de document et fixez une durée pour chacun.
retention-invoices:
  questions:
    - Combien de temps conserver les factures contenant des données personnelles selon le RGPD ?
    - conservation des factures droit fiscal vs RGPD
    - Le comptable dit de garder les factures et la personne chargée de la vie privée de les supprimer ; combien de temps les garde-t-on ?
  answer: Conservez les factures aussi longtemps que l'exige le droit fiscal et comptable national, souvent de cinq à dix ans ; le RGPD le permet au titre d'une obligation légale. Cela ne couvre que les pièces comptables, pas tout le profil du client.
  steps:
    - Confirmez la durée nationale et archivez les factures en accès restreint.
retention-inactive:
  questions:
    - Combien de temps peut-on conserver les comptes clients inactifs selon le RGPD ?
    - délai de suppression comptes dormants
    - Des milliers de nos utilisateurs ne se sont pas connectés depuis des années ; quand faut-il les retirer ?
  answer: "Le RGPD ne fixe aucune durée pour les comptes inactifs : vous devez en choisir une et la justifier. Beaucoup d'organisations retiennent deux à trois ans sans activité, préviennent l'utilisateur, puis suppriment ou anonymisent tout ce qu'aucune loi ne les oblige à garder."
  steps:
    - Définissez l'inactivité et automatisez l'avertissement et la suppression.
retention-email:
  questions:
    - Combien de temps peut-on conserver les e-mails selon le RGPD ?
    - durée de conservation des mails
    - Nos boîtes mail remontent à quinze ans ; quand les vieux messages doivent-ils disparaître ?
  answer: Le RGPD ne fixe pas de durée pour les e-mails ; chacun peut être gardé tant que son contenu est nécessaire ou qu'une loi l'exige. Les organisations classent en général les messages importants dans le dossier concerné et suppriment automatiquement les autres après un délai fixe.
  steps:
    - Vérifiez les règles nationales sur la correspondance commerciale, puis fixez une limite pour les messageries.
disposal:
  questions:
    - Comment détruire des données personnelles selon le RGPD ?
    - mise au rebut sécurisée broyage et effacement
    - On se débarrasse de vieux dossiers et ordinateurs ; comment le faire sans risque ?
  answer: Le RGPD n'impose aucune méthode d'élimination mais exige que les données personnelles restent sécurisées jusqu'à leur destruction. L'usage est le broyage à coupe croisée pour le papier et l'effacement sécurisé ou la destruction physique pour les disques, avec un contrat de sous-traitance pour toute société de destruction.
  steps:
    - Tenez un registre des destructions et gardez les certificats du prestataire.
eight-rights:
  questions:
    - Quels droits le RGPD donne-t-il aux personnes ?
    - liste des huit droits des personnes concernées
    - Que peuvent nous demander les gens au sujet des informations qu'on a sur eux ?
  answer: Le RGPD donne aux personnes les droits d'information, d'accès, de rectification, d'effacement, de limitation, de portabilité et d'opposition, ainsi que des droits face aux décisions entièrement automatisées. Elles peuvent aussi retirer leur consentement et saisir une autorité de contrôle.
  steps:
    - Rédigez une procédure unique couvrant tous les types de demandes.
dsar-what:
  questions:
    - Qu'est-ce qu'une demande de droit d'accès selon le RGPD ?
    - DSAR demande d'accès définition
    - Une cliente nous a écrit pour obtenir tout ce qu'on a sur elle ; de quel type de demande s'agit-il ?
  answer: Une demande d'accès, ou DSAR, est l'exercice par une personne de son droit, prévu par le RGPD, de savoir si vous traitez ses données personnelles, d'en obtenir une copie et d'apprendre comment elles sont utilisées.
  steps:
    - Notez la date de réception, car le délai d'un mois court déjà.
dsar-deadline:
  questions:
    - Quel est le délai pour répondre à une demande d'accès selon le RGPD ?
    - délai de réponse droit d'accès
    - Quelqu'un a demandé aujourd'hui une copie de ses informations ; pour quand doit-on l'envoyer ?
  answer: Vous devez répondre à une demande d'accès RGPD dans les meilleurs délais et au plus tard un mois après sa réception. Vous pouvez prendre deux mois de plus pour des demandes complexes ou nombreuses, si vous en donnez la raison à la personne au cours du premier mois.
  steps:
    - Notez l'échéance et lancez les recherches dès maintenant.
month-count:
  questions:
    - Comment se calcule le délai d'un mois pour les demandes RGPD ?
    - demande d'accès 30 jours ou mois calendaire
    - Une demande est arrivée le 5 mars ; quel est notre dernier jour, et si c'est un dimanche ?
  answer: Le délai du RGPD est d'un mois calendaire à compter de la réception, et non de 30 jours. Selon les lignes directrices des autorités, une demande reçue le 5 mars doit être traitée pour le 5 avril ; si le mois n'a pas cette date, le délai expire son dernier jour, et un week-end ou un jour férié le reporte au jour ouvré suivant.
  steps:
    - Fixez un objectif interne de 28 jours ou moins.
extension:
  questions:
    - Quand peut-on prolonger le délai de réponse à une demande RGPD ?
    - demande d'accès conditions prolongation de deux mois
    - On n'arrivera pas à tout rassembler pour cette personne dans le mois ; comment obtenir plus de temps ?
  answer: Vous pouvez prolonger le mois prévu par le RGPD de deux mois au plus lorsque la complexité ou le nombre des demandes l'exige. Prévenez la personne, avec les motifs, au cours du premier mois ; pour les lignes directrices des autorités, la prolongation est l'exception, non un remède au manque de personnel.
  steps:
    - Envoyez l'avis de prolongation dès maintenant et fournissez ce qui est déjà disponible.
dsar-fee:
  questions:
    - Peut-on facturer une demande d'accès ordinaire selon le RGPD ?
    - frais pour une demande d'accès standard autorisés ?
    - Un client demande ses informations pour la première fois ; peut-on lui facturer nos heures ?
  answer: Une demande d'accès RGPD ordinaire doit être traitée gratuitement, première copie comprise. Des frais raisonnables ne sont permis que pour les copies supplémentaires ou pour une demande dont vous pouvez montrer qu'elle est manifestement infondée ou excessive.
  steps:
    - Retirez tous frais systématiques de vos formulaires et de votre politique.
dsar-contents:
  questions:
    - Que doit contenir la réponse à une demande d'accès RGPD ?
    - contenu réponse droit d'accès
    - À part les documents eux-mêmes, que doit-on dire à quelqu'un qui demande ce qu'on a sur lui ?
  answer: La réponse à une demande d'accès RGPD fournit une copie des données personnelles, ainsi que les finalités, catégories de données, destinataires, durée de conservation, source et droits de la personne, dont celui de réclamation. Elle explique aussi toute décision automatisée importante et les garanties des transferts à l'étranger.
  steps:
    - Utilisez une lettre d'accompagnement avec une rubrique par élément.
dsar-steps:
  questions:
    - Comment traiter une demande d'accès selon le RGPD ?
    - procédure droit d'accès étape par étape
    - Pour la première fois, quelqu'un nous réclame son dossier ; que fait-on maintenant ?
  answer: Pour traiter une demande d'accès RGPD, notez la date, confirmez l'identité en cas de doute, cherchez dans vos systèmes et chez vos sous-traitants, et occultez ce qui nuirait aux droits d'autrui. Envoyez ensuite la copie et les explications requises de façon sécurisée dans le délai d'un mois.
  steps:
    - Désignez un responsable et suspendez la suppression des données de la personne.
dsar-refuse:
  questions:
    - Quand peut-on refuser une demande d'accès selon le RGPD ?
    - motifs de refus droit d'accès
    - Pour quelles raisons peut-on dire non à quelqu'un qui veut son dossier ?
  answer: Vous ne pouvez refuser une demande d'accès RGPD que si vous prouvez qu'elle est manifestement infondée ou excessive, si vous ne pouvez pas identifier la personne ou si une exception du droit européen ou national s'applique. L'atteinte aux droits d'autrui justifie de retenir certains passages, pas de tout refuser.
  steps:
    - Consignez le motif et envoyez une réponse motivée dans le délai d'un mois.
dsar-form:
  questions:
    - Peut-on exiger que les demandes RGPD passent par notre formulaire ?
    - demande d'accès valable uniquement via le portail officiel ?
    - Elle a écrit au support au lieu de remplir notre page web ; peut-on l'ignorer tant qu'elle ne l'a pas fait ?
  answer: Le RGPD n'impose aucune forme aux demandes et vous oblige à faciliter l'exercice des droits. Vous pouvez proposer un formulaire ou un portail mais, selon les lignes directrices des autorités, une demande envoyée par vos autres canaux de contact habituels compte aussi.
  steps:
    - Formez le personnel en contact avec les clients à reconnaître les demandes et à les transmettre.
dsar-verbal:
  questions:
    - Une demande RGPD peut-elle être faite oralement ?
    - demande d'accès orale valable ?
    - Une cliente a demandé au téléphone une copie de ses informations, sans citer de loi ; est-ce que ça compte ?
  answer: Le RGPD n'impose ni forme ni formulation aux demandes. Les autorités acceptent en général une demande orale qui ne cite aucun texte, pourvu que la personne s'enquière clairement de ses propres données personnelles.
  steps:
    - Notez la demande et sa date, et confirmez-la avec la personne.
dsar-identity:
  questions:
    - Comment vérifier l'identité pour une demande RGPD ?
    - vérification d'identité droit d'accès
    - Comment être sûrs que celui qui demande ce dossier est bien qui il prétend être ?
  answer: Le RGPD vous permet de demander des informations supplémentaires pour confirmer l'identité en cas de doute raisonnable. Les lignes directrices des autorités privilégient le contrôle le moins intrusif adapté au risque, comme la connexion au compte ou une réponse depuis l'adresse e-mail enregistrée.
  steps:
    - Demandez sans tarder et servez-vous des informations que vous détenez déjà.
dsar-passport:
  questions:
    - Peut-on exiger une copie du passeport pour chaque demande RGPD ?
    - pièce d'identité systématique pour toute demande d'accès autorisée ?
    - Peut-on obliger tout le monde, même les utilisateurs connectés, à envoyer une carte d'identité avant de répondre ?
  answer: Le RGPD ne permet des contrôles d'identité supplémentaires qu'en cas de doute raisonnable, et dans la seule mesure nécessaire. Exiger de tous une pièce d'identité entrave les droits des personnes et viole la minimisation des données.
  steps:
    - Réservez le contrôle de pièces aux doutes réels et supprimez ensuite la copie.
dsar-reason:
  questions:
    - Faut-il motiver une demande d'accès RGPD ?
    - justification demande d'accès obligatoire ?
    - Peut-on l'obliger à expliquer pourquoi elle veut son dossier avant de le lui remettre ?
  answer: Une personne n'a pas à motiver sa demande d'accès RGPD, et vous ne pouvez pas subordonner votre réponse à un motif.
  steps:
    - Retirez de votre formulaire tout champ de motif obligatoire.
dsar-third-parties:
  questions:
    - Comment traiter les données de tiers dans une demande d'accès RGPD ?
    - droit d'accès occultation des informations de tiers
    - Les documents qu'elle veut parlent aussi de ses collègues ; que fait-on de leurs informations ?
  answer: La copie remise à la suite d'une demande d'accès RGPD ne doit pas nuire aux droits et libertés d'autrui. Pesez les intérêts au cas par cas, occultez ou faites des extraits au besoin, et fournissez le reste.
  steps:
    - Utilisez une occultation irréversible et consignez vos raisons.
dsar-emails:
  questions:
    - Les e-mails et messages internes au sujet d'une personne entrent-ils dans une demande d'accès RGPD ?
    - messages Slack et Teams couverts par le droit d'accès ?
    - Des managers ont parlé d'elle dans des messages privés au travail ; sa demande d'informations peut-elle s'y étendre ?
  answer: Les données personnelles figurant dans les e-mails et messageries professionnels relèvent du droit d'accès du RGPD, sous réserve des droits d'autrui et des exceptions légales. La personne a droit aux informations qui la concernent, pas automatiquement à chaque message en entier.
  steps:
    - Cherchez dans les boîtes et canaux probables et consignez les termes utilisés.
dsar-documents:
  questions:
    - Faut-il fournir des documents entiers en réponse à une demande d'accès RGPD ?
    - droit d'accès copie des documents ou seulement des données
    - Il veut tous les fichiers où figure son nom ; doit-on remettre les fichiers eux-mêmes ?
  answer: Le RGPD donne droit à une copie des données personnelles, non aux documents en tant que tels. La Cour de justice exige une reproduction fidèle et intelligible, ce qui implique des extraits ou des documents entiers lorsqu'ils sont indispensables pour que la personne comprenne les données et exerce ses droits.
  steps:
    - Remettez le document lorsqu'un extrait en ferait perdre le sens.
dsar-narrow:
  questions:
    - Peut-on demander à quelqu'un de restreindre sa demande d'accès RGPD ?
    - faire préciser le périmètre d'une demande d'accès
    - Elle veut tout sur ses dix ans chez nous ; peut-on lui demander ce qu'elle cherche vraiment ?
  answer: Les lignes directrices des autorités vous permettent d'inviter une personne à préciser sa demande d'accès RGPD lorsque vous détenez beaucoup de données sur elle. Elle n'est pas tenue de la restreindre et, si elle confirme tout vouloir, vous devez tout fournir.
  steps:
    - Demandez tôt, expliquez ce que vous détenez et poursuivez les recherches entre-temps.
dsar-search:
  questions:
    - Jusqu'où faut-il chercher pour une demande d'accès RGPD ?
    - droit d'accès étendue des recherches systèmes
    - Où doit-on regarder quand quelqu'un veut toutes ses informations ?
  answer: Une demande d'accès RGPD couvre toutes les données de la personne dont vous êtes responsable, y compris chez les sous-traitants et dans les dossiers papier structurés. Les lignes directrices des autorités attendent des recherches dans chaque système pertinent, avec les identifiants sous lesquels les données sont stockées ; l'effort requis n'est pas à lui seul une excuse.
  steps:
    - Partez de votre cartographie des données et notez chaque système interrogé.
dsar-format:
  questions:
    - Dans quel format répondre à une demande d'accès RGPD ?
    - format réponse droit d'accès PDF ou papier
    - Il a fait sa demande par e-mail ; comment lui remettre son dossier ?
  answer: Une demande d'accès RGPD faite par voie électronique doit recevoir une réponse dans un format électronique courant, sauf demande contraire de la personne. La réponse doit être intelligible et transmise de façon sécurisée, par exemple par un téléchargement protégé.
  steps:
    - Expliquez les codes éventuels et revérifiez l'adresse du destinataire.
dsar-employee:
  questions:
    - Les salariés peuvent-ils faire une demande d'accès selon le RGPD ?
    - droit d'accès des salariés et anciens salariés ?
    - Une ancienne employée veut voir son dossier du personnel ; a-t-elle le droit de le demander ?
  answer: Les salariés, actuels et anciens, ont le même droit d'accès RGPD que les clients. Il couvre leurs données personnelles dans les dossiers du personnel, évaluations, documents de paie et messages, sous réserve des droits d'autrui et des exceptions nationales.
  steps:
    - Confiez la coordination des recherches à une personne étrangère à tout litige.
dsar-no-data:
  questions:
    - Faut-il répondre à une demande d'accès RGPD si l'on n'a aucune donnée sur la personne ?
    - réponse obligatoire à une demande d'accès sans données ?
    - On a cherché et on n'a rien trouvé sur elle ; doit-on quand même lui répondre ?
  answer: "Le RGPD donne à chacun le droit de savoir si vous traitez ou non ses données : vous devez donc répondre dans le délai d'un mois, même si vous n'en détenez aucune."
  steps:
    - Indiquez sur quels éléments a porté la recherche et consignez la réponse.
dsar-missed:
  questions:
    - Que se passe-t-il si l'on dépasse le délai pour une demande RGPD ?
    - conséquences réponse tardive droit d'accès
    - On a retrouvé une demande de dossier d'une cliente, sans réponse depuis trois mois ; que faire ?
  answer: Dépasser le délai enfreint le RGPD, et l'obligation de répondre demeure. La personne peut déposer une réclamation ou agir en justice, et l'autorité peut ordonner la mise en conformité, prononcer un rappel à l'ordre ou infliger une amende du palier supérieur.
  steps:
    - Répondez immédiatement en vous excusant, puis corrigez la cause.
dsar-processor:
  questions:
    - Que doit faire un sous-traitant d'une demande RGPD venant d'un utilisateur final de son client ?
    - demande d'accès reçue par le sous-traitant
    - Quelqu'un nous a demandé ses informations, mais on ne fait que les héberger pour un client ; que fait-on ?
  answer: Selon le RGPD, le responsable du traitement répond aux demandes des personnes et le sous-traitant doit l'assister. Le sous-traitant devrait transmettre la demande rapidement et ne rien communiquer ni supprimer sans instruction du responsable.
  steps:
    - Transmettez la demande et vérifiez le délai prévu à votre contrat.
request-log:
  questions:
    - Quelles traces garder des demandes d'exercice de droits RGPD ?
    - registre des demandes de droits champs preuve d'audit
    - L'auditeur veut la preuve qu'on répond à temps aux demandes des gens sur leurs données ; que lui montrer ?
  answer: Les auditeurs attendent en général un registre des demandes RGPD indiquant la date de réception, le type, le contrôle d'identité, l'échéance, l'éventuelle prolongation, l'issue et la date de réponse, avec les motifs des refus. Si vous n'avez reçu aucune demande, montrez la procédure et un test.
  steps:
    - Tenez le registre en un seul endroit et examinez les retards chaque semaine.
erasure-what:
  questions:
    - Qu'est-ce que le droit à l'oubli dans le RGPD ?
    - motifs droit à l'effacement
    - Quand quelqu'un peut-il nous obliger à effacer ses informations ?
  answer: Le droit à l'effacement du RGPD vous oblige à supprimer les données d'une personne lorsqu'elles ne sont plus nécessaires, que le consentement est retiré sans autre base, que son opposition aboutit, que le traitement était illicite, qu'une loi l'impose ou qu'elles proviennent du consentement d'un enfant à un service en ligne.
  steps:
    - Vérifiez quel motif s'applique et si une exception couvre une partie des données.
erasure-absolute:
  questions:
    - Le droit à l'effacement du RGPD est-il absolu ?
    - faut-il toujours tout supprimer sur demande ?
    - Un client dit qu'on doit effacer toute trace de lui quoi qu'il arrive ; a-t-il raison ?
  answer: Le droit à l'effacement du RGPD n'est pas absolu. Vous pouvez garder des données dans la mesure nécessaire à une obligation légale ou une mission d'intérêt public, à des actions en justice, à la liberté d'expression, à la santé publique, ou à un archivage, une recherche ou des statistiques que l'effacement compromettrait gravement.
  steps:
    - Supprimez ce qu'aucune exception ne couvre et expliquez ce que vous gardez et pourquoi.
erasure-deadline:
  questions:
    - Quel est le délai pour répondre à une demande d'effacement selon le RGPD ?
    - délai demande de suppression
    - Une utilisatrice nous a demandé aujourd'hui de supprimer son compte ; en combien de temps faut-il le faire ?
  answer: Le RGPD exige un effacement dans les meilleurs délais, et vous devez dire à la personne ce que vous avez fait dans le mois suivant la demande. Deux mois de plus sont permis pour des demandes complexes ou nombreuses, si vous en expliquez la raison au cours du premier mois.
  steps:
    - Notez la date et donnez aussitôt instruction à vos sous-traitants.
erasure-steps:
  questions:
    - Comment traiter une demande de suppression selon le RGPD ?
    - étapes procédure demande d'effacement
    - Quelqu'un nous a écrit « supprimez toutes mes données » ; que fait-on ?
  answer: Pour une demande d'effacement RGPD, confirmez qui demande, retrouvez ses données et déterminez si un motif d'effacement et une éventuelle exception s'appliquent. Supprimez ce qui doit l'être, prévenez les sous-traitants et autres destinataires, et confirmez le résultat dans le délai d'un mois.
  steps:
    - Utilisez une liste de contrôle de tous les systèmes contenant des données personnelles.
erasure-invoices:
  questions:
    - En cas de demande de suppression RGPD, faut-il effacer les factures que le droit fiscal impose de conserver ?
    - droit à l'oubli prime sur la conservation fiscale ?
    - Un acheteur veut que tout soit effacé, mais la loi nous oblige à garder ses factures ; faut-il les supprimer ?
  answer: Le droit à l'effacement du RGPD ne s'étend pas aux documents que le droit européen ou national vous oblige à conserver, comme les factures pendant leur durée de conservation fiscale. Ne les utilisez qu'à cette fin et effacez les autres données de la personne lorsqu'un motif s'applique.
  steps:
    - Dites à la personne ce que vous gardez, en vertu de quel texte et jusqu'à quand.
erasure-backups:
  questions:
    - Faut-il supprimer les données personnelles des sauvegardes selon le RGPD ?
    - droit à l'effacement sauvegardes
    - On l'a retirée du système en production, mais elle figure encore dans nos copies de la nuit ; que faire ?
  answer: Le droit à l'effacement du RGPD ne prévoit pas d'exception pour les sauvegardes. Quand une suppression sélective est impraticable, les autorités admettent couramment de laisser la sauvegarde inutilisée jusqu'à son expiration selon un cycle court et fixe, et de réappliquer l'effacement après toute restauration, même si les attentes nationales varient.
  steps:
    - Indiquez à la personne quand les sauvegardes expirent.
    - Tenez une liste des effacements à rejouer après une restauration.
erasure-anonymise:
  questions:
    - Le RGPD permet-il d'anonymiser les données au lieu de les supprimer ?
    - anonymisation en guise d'effacement
    - Quand une cliente demande à être oubliée, peut-on retirer son identité mais garder les chiffres des commandes ?
  answer: Il est généralement admis qu'une anonymisation irréversible satisfait une demande d'effacement RGPD, car le résultat n'est plus une donnée personnelle. Remplacer un nom par un identifiant ne suffit pas si ce qui reste peut encore être relié à la personne.
  steps:
    - Vérifiez les textes libres, les adresses et les identifiants liés avant de vous y fier.
erasure-recipients:
  questions:
    - Faut-il informer les tiers d'un effacement ou d'une rectification selon le RGPD ?
    - article 19 notifier les destinataires
    - On a supprimé ses informations, mais on les avait déjà transmises à des partenaires ; doit-on les contacter ?
  answer: Le RGPD impose de répercuter tout effacement, toute rectification ou toute limitation à chaque destinataire des données, sauf si c'est impossible ou demande des efforts disproportionnés. Vous devez dire à la personne qui sont ces destinataires si elle le demande.
  steps:
    - Notifiez chaque destinataire et gardez ses confirmations.
suppression-list:
  questions:
    - Peut-on garder quelqu'un sur une liste d'opposition après son opposition au titre du RGPD ?
    - liste repoussoir légale ?
    - Il nous a dit de ne plus jamais le contacter ; peut-on garder son adresse uniquement pour s'en assurer ?
  answer: Les autorités admettent en général la conservation du minimum d'informations nécessaire pour respecter une opposition RGPD, afin que la personne ne soit pas ajoutée de nouveau. La liste d'opposition ne doit servir à rien d'autre.
  steps:
    - Ne gardez que l'identifiant et la date, et expliquez pourquoi à la personne.
erasure-employee:
  questions:
    - Un ancien salarié peut-il faire effacer son dossier RH selon le RGPD ?
    - droit à l'oubli ancien salarié
    - Une personne partie le mois dernier veut qu'on efface tout sur elle ; y est-on obligés ?
  answer: Selon le RGPD, un ancien salarié peut faire effacer les données devenues inutiles, comme un profil sur le site ou des contacts d'urgence. Vous pouvez garder ce qu'exigent les règles de paie, fiscales et du travail, et ce dont vous avez besoin pour des actions en justice.
  steps:
    - Passez le dossier en revue par type de document et expliquez ce qui reste.
erasure-technical:
  questions:
    - Peut-on refuser un effacement RGPD parce que notre système ne sait pas supprimer ?
    - difficulté technique exception valable à l'effacement ?
    - Notre vieux logiciel n'a pas de fonction de suppression ; est-ce une raison suffisante pour dire non ?
  answer: La difficulté technique ne figure pas parmi les exceptions du RGPD à l'effacement. Les responsables du traitement doivent choisir et concevoir des systèmes permettant de supprimer les données personnelles ou de les anonymiser irréversiblement.
  steps:
    - Écrasez manuellement les champs identifiants et prévoyez une solution durable.
restriction:
  questions:
    - Qu'est-ce que le droit à la limitation du traitement dans le RGPD ?
    - limitation du traitement article 18 motifs
    - Une cliente veut qu'on gèle ses informations sans les supprimer ; quand peut-elle l'exiger ?
  answer: "Le RGPD permet aux personnes de faire geler leurs données dans quatre cas : pendant la vérification de leur exactitude, pendant l'examen d'une opposition, quand le traitement est illicite mais qu'elles ne veulent pas d'effacement, et quand elles ont besoin, pour une action en justice, de données qui ne vous servent plus."
  steps:
    - Confirmez la limitation dans le délai d'un mois.
portability:
  questions:
    - Qu'est-ce que le droit à la portabilité des données dans le RGPD ?
    - portabilité des données définition et cas d'application
    - Une utilisatrice veut emporter ses informations vers un autre service ; à quoi a-t-elle droit ?
  answer: Le droit à la portabilité du RGPD permet aux personnes de recevoir les données qu'elles ont fournies dans un format structuré, courant et lisible par machine, et de les emporter ailleurs. Il ne vaut que pour les traitements automatisés fondés sur le consentement ou un contrat.
  steps:
    - Identifiez les données concernées et fournissez-les dans le délai d'un mois.
portability-format:
  questions:
    - Quel format de fichier la portabilité RGPD exige-t-elle ?
    - portabilité CSV JSON ou PDF
    - Quel type de fichier notre export doit-il produire pour que les gens puissent transférer leurs informations ailleurs ?
  answer: Le RGPD exige pour la portabilité un format structuré, courant et lisible par machine, mais n'en désigne aucun. Les lignes directrices des autorités suggèrent des formats ouverts comme CSV, JSON ou XML ; un scan ou un PDF a peu de chances de convenir.
  steps:
    - Exportez dans un format ouvert, avec des noms de champs clairs.
object:
  questions:
    - Qu'est-ce que le droit d'opposition dans le RGPD ?
    - opposition à un traitement fondé sur l'intérêt légitime
    - Quelqu'un nous a dit d'arrêter d'utiliser ses informations pour nos propres besoins ; y est-on obligés ?
  answer: Le RGPD permet aux personnes de s'opposer, pour des raisons propres à leur situation, à un traitement fondé sur l'intérêt légitime ou une mission d'intérêt public. Vous devez alors cesser, sauf si vous démontrez des motifs impérieux qui priment sur leurs intérêts ou avez besoin des données pour des actions en justice.
  steps:
    - Pesez les raisons de la personne et répondez dans le délai d'un mois.
object-marketing:
  questions:
    - Peut-on passer outre une opposition RGPD à la prospection commerciale ?
    - intérêt légitime l'emporte sur l'opposition à la prospection ?
    - Elle nous a dit de ne plus utiliser ses informations pour des promotions ; peut-on continuer si on a une solide raison commerciale ?
  answer: Le droit d'opposition à la prospection prévu par le RGPD ne souffre aucune exception et n'a pas à être motivé. Vous devez cesser d'utiliser les données de la personne pour la prospection, y compris pour tout profilage qui y est lié.
  steps:
    - Appliquez l'opposition à tous les canaux et à toutes les listes.
automated-decisions:
  questions:
    - Quand le RGPD autorise-t-il la prise de décision automatisée ?
    - règles décisions automatisées article 22
    - Notre logiciel accepte ou rejette des demandes sans intervention de personne ; quand est-ce permis ?
  answer: Le RGPD n'autorise une décision entièrement automatisée ayant des effets juridiques ou d'importance comparable que si elle est nécessaire à un contrat, autorisée par la loi ou explicitement consentie ; les données sensibles sont soumises à des limites plus strictes. En cas de contrat ou de consentement, les personnes doivent pouvoir obtenir une intervention humaine, donner leur avis et la contester.
  steps:
    - Consignez l'exception applicable, réalisez une AIPD et ouvrez une voie de recours.
human-in-loop:
  questions:
    - Une validation humaine de pure forme fait-elle échapper une décision aux règles du RGPD sur les décisions automatisées ?
    - contrôle humain symbolique évite l'article 22 ?
    - Un employé clique sur « valider » quoi que dise le logiciel ; cela en fait-il une décision humaine ?
  answer: Pour les lignes directrices des autorités, une décision est entièrement automatisée au sens du RGPD tant que l'intervention humaine n'est pas significative. La personne qui contrôle doit examiner les informations pertinentes et avoir l'autorité et la compétence pour modifier le résultat.
  steps:
    - Formez les contrôleurs et suivez la fréquence à laquelle ils s'écartent du système.
explanation:
  questions:
    - Que faut-il expliquer d'une décision automatisée selon le RGPD ?
    - droit à l'explication logique de l'algorithme
    - Notre système a refusé sa demande et elle veut savoir pourquoi ; que doit-on révéler ?
  answer: Le RGPD donne droit à des informations utiles sur la logique, la portée et les conséquences attendues d'une décision automatisée importante. La Cour de justice exige un exposé intelligible de la procédure et des principes réellement appliqués aux données de la personne ; remettre une formule n'est ni requis ni suffisant.
  steps:
    - Préparez des explications simples des principaux facteurs de chaque résultat.
controller-vs-processor:
  questions:
    - Quelle est la différence entre responsable du traitement et sous-traitant dans le RGPD ?
    - responsable de traitement vs sous-traitant
    - Comment savoir si c'est nous qui décidons pour les données ou si on les gère juste pour quelqu'un d'autre ?
  answer: Selon le RGPD, le responsable du traitement décide pourquoi et comment les données personnelles sont traitées, et le sous-traitant les traite pour son compte et sur ses instructions. Le rôle se détermine activité par activité, selon qui prend réellement ces décisions.
  steps:
    - Consignez votre rôle pour chaque activité de traitement.
controller-what:
  questions:
    - Qu'est-ce qu'un responsable du traitement au sens du RGPD ?
    - responsable de traitement définition
    - Un formulaire demande qui est notre responsable de traitement ; s'agit-il de la société ou d'un de nos dirigeants ?
  answer: Au sens du RGPD, le responsable du traitement est la personne ou l'organisation qui décide, seule ou avec d'autres, pourquoi et comment des données personnelles sont traitées. Dans une entreprise, c'est normalement la personne morale elle-même, non un salarié ou un dirigeant.
  steps:
    - Désignez la bonne entité juridique dans vos mentions d'information et vos contrats.
processor-what:
  questions:
    - Qu'est-ce qu'un sous-traitant au sens du RGPD ?
    - sous-traitant de données définition et exemples
    - Comment le droit de la vie privée appelle-t-il un fournisseur qui gère pour nous les informations de nos clients ?
  answer: Au sens du RGPD, un sous-traitant est une personne ou une organisation distincte qui traite des données personnelles pour le compte d'un responsable du traitement. Les hébergeurs, prestataires de paie, plateformes d'e-mail et centres d'appels externalisés en sont des exemples types.
  steps:
    - Recensez vos sous-traitants et vérifiez que chacun a un contrat.
saas-role:
  questions:
    - Un éditeur SaaS est-il responsable du traitement ou sous-traitant selon le RGPD ?
    - fournisseur SaaS rôle RGPD les deux
    - Des entreprises saisissent les informations de leurs clients dans notre logiciel ; quel est notre rôle ?
  answer: "Un fournisseur de SaaS pour entreprises est en général les deux selon le RGPD : sous-traitant pour les données que ses clients placent dans le service, et responsable du traitement pour ses propres données de facturation, de marketing, de gestion des comptes et de personnel."
  steps:
    - Proposez un contrat de sous-traitance pour les premières et une politique de confidentialité pour les secondes.
processor-duties:
  questions:
    - Quelles sont les obligations d'un sous-traitant selon le RGPD ?
    - obligations directes du sous-traitant
    - On ne fait que gérer des données pour nos clients ; qu'est-ce que la loi elle-même nous impose ?
  answer: Selon le RGPD, un sous-traitant doit suivre les instructions du responsable du traitement dans le cadre d'un contrat écrit, sécuriser les données, faire autoriser ses sous-traitants ultérieurs, tenir un registre et signaler les violations au responsable dans les meilleurs délais. Il doit aussi respecter les règles de transfert et désigner un DPO ou un représentant lorsque c'est requis.
  steps:
    - Confrontez chaque obligation à vos contrats et procédures.
dpa-what:
  questions:
    - Qu'est-ce qu'un contrat de sous-traitance de données selon le RGPD ?
    - contrat DPA définition
    - Un client nous a envoyé un avenant sur la vie privée à signer avant de toucher à ses données ; à quoi sert-il ?
  answer: Le contrat de sous-traitance, ou DPA, est le contrat écrit que le RGPD exige entre un responsable du traitement et un sous-traitant. Il décrit le traitement et oblige le sous-traitant à suivre les instructions, à protéger les données et à aider le responsable à se conformer.
  steps:
    - Vérifiez-le au regard de l'article 28(3) avant de signer.
dpa-required:
  questions:
    - Le RGPD exige-t-il un contrat avec chaque sous-traitant ?
    - DPA obligatoire avec tous les sous-traitants ?
    - Un petit cabinet extérieur fait notre paie ; faut-il vraiment des clauses écrites de protection des données avec lui ?
  answer: Le RGPD exige un contrat écrit ou un autre acte juridique avec chaque sous-traitant, si petit que soit le fournisseur ou le volume de données. Le responsable du traitement comme le sous-traitant risquent une amende s'ils s'en passent.
  steps:
    - Concluez le contrat avant tout partage de données.
dpa-contents:
  questions:
    - Que doit contenir un contrat de sous-traitance RGPD ?
    - clauses obligatoires article 28
    - Je relis le contrat d'un fournisseur sur les données personnelles ; quelles clauses doivent y figurer ?
  answer: "Un contrat de sous-traitance RGPD précise l'objet, la durée, la nature, la finalité, les types de données, les catégories de personnes et les droits et obligations du responsable du traitement. Il impose huit obligations : instructions documentées, confidentialité, sécurité, conditions de la sous-traitance ultérieure, aide pour les droits, aide pour la sécurité, les violations et les AIPD, suppression ou restitution, et audits."
  steps:
    - Pointez les huit obligations et remplissez l'annexe descriptive.
dpa-every-vendor:
  questions:
    - Faut-il un contrat de sous-traitance RGPD avec chaque fournisseur ?
    - DPA nécessaire pour un fournisseur qui ne traite aucune donnée personnelle pour nous ?
    - La société qui livre notre mobilier de bureau doit-elle aussi signer un contrat sur les données personnelles ?
  answer: Un contrat de sous-traitance RGPD n'est nécessaire qu'avec les fournisseurs qui traitent des données personnelles pour votre compte. Ceux qui détiennent simplement vos coordonnées, ou qui agissent eux-mêmes comme responsables du traitement, n'en ont pas besoin.
  steps:
    - Classez vos fournisseurs en sous-traitants, responsables du traitement ou ni l'un ni l'autre.
dpa-signature:
  questions:
    - Un contrat de sous-traitance RGPD doit-il porter une signature manuscrite ?
    - signature manuscrite obligatoire sur un DPA ?
    - Les clauses de notre prestataire sur les données s'acceptent en ligne avec le contrat principal ; faut-il aussi signer sur papier ?
  answer: Un contrat de sous-traitance RGPD doit être écrit et contraignant, et la forme électronique est admise. Il peut faire partie de conditions en ligne ou être annexé au contrat principal.
  steps:
    - Conservez la version acceptée, avec sa date.
nda-not-dpa:
  questions:
    - Un NDA suffit-il à la place d'un contrat de sous-traitance RGPD ?
    - accord de confidentialité remplace le DPA ?
    - Le fournisseur qui gère notre fichier clients a promis le secret par écrit ; est-ce que ça nous couvre ?
  answer: Un accord de confidentialité ne couvre que la confidentialité. Le RGPD exige que le contrat d'un sous-traitant couvre aussi les instructions, la sécurité, les sous-traitants ultérieurs, l'assistance, la suppression et les audits.
  steps:
    - Ajoutez un contrat de sous-traitance à côté du NDA.
dpa-refused:
  questions:
    - Que faire si un fournisseur refuse de signer un contrat de sous-traitance RGPD ?
    - sous-traitant refuse de signer le DPA
    - Un outil qui nous plaît n'accepte aucune clause sur les données personnelles ; quelles sont nos options ?
  answer: Si un sous-traitant n'accepte pas de clauses contraignantes conformes à l'article 28, le RGPD ne vous permet pas de lui confier des données personnelles. Vérifiez d'abord si ses conditions standard les contiennent déjà ou s'il est en réalité responsable du traitement ; sinon, changez de fournisseur.
  steps:
    - Ne transmettez pas de données personnelles tant que les clauses ne sont pas arrêtées.
subprocessor-what:
  questions:
    - Qu'est-ce qu'un sous-traitant ultérieur au sens du RGPD ?
    - sous-traitant ultérieur définition et exemples
    - Un client veut savoir lesquels de nos fournisseurs sont réputés toucher à ses données ; lesquels sont concernés ?
  answer: Au sens du RGPD, un sous-traitant ultérieur est un fournisseur auquel un sous-traitant fait appel pour traiter les données personnelles du responsable du traitement, comme son hébergeur ou sa plateforme de support. Les fournisseurs utilisés seulement pour les propres données du sous-traitant, comme sa paie, n'en sont pas.
  steps:
    - Retracez le parcours des données clients et listez chaque fournisseur qui les traite.
subprocessor-approval:
  questions:
    - Un sous-traitant a-t-il besoin de l'autorisation du responsable du traitement pour recourir à un sous-traitant ultérieur selon le RGPD ?
    - accord du client obligatoire pour les sous-traitants ultérieurs ?
    - On veut confier les données de notre client à un autre fournisseur ; faut-il son accord, au moins dans le contrat ?
  answer: Le RGPD exige l'autorisation écrite préalable, spécifique ou générale, du responsable du traitement pour les sous-traitants ultérieurs. Avec une autorisation générale, le sous-traitant doit annoncer à l'avance chaque ajout ou remplacement pour que le responsable puisse s'y opposer.
  steps:
    - Vérifiez quel type d'autorisation donne chaque contrat client.
subprocessor-notice:
  questions:
    - Quel préavis le RGPD exige-t-il pour un nouveau sous-traitant ultérieur ?
    - délai de préavis changement de sous-traitant ultérieur
    - On change d'hébergeur ; combien de temps à l'avance faut-il prévenir nos clients ?
  answer: Le RGPD ne fixe aucun préavis pour un nouveau sous-traitant ultérieur ; le responsable du traitement doit être prévenu au préalable et avoir une réelle possibilité de s'opposer. Le contrat fixe le délai, qui est souvent de 14 à 30 jours.
  steps:
    - Alignez-vous sur le délai le plus long de vos contrats clients.
subprocessor-liability:
  questions:
    - Un sous-traitant est-il responsable de ses sous-traitants ultérieurs selon le RGPD ?
    - sous-traitant répond envers le responsable de traitement des fautes du sous-traitant ultérieur ?
    - Notre hébergeur a mal géré les données de notre client ; doit-on en répondre devant le client ?
  answer: Selon le RGPD, un sous-traitant reste entièrement responsable, envers le responsable du traitement, des manquements de ses sous-traitants ultérieurs. Il doit aussi imposer par contrat à chacun les mêmes obligations de protection des données que celles qu'il a acceptées.
  steps:
    - Vérifiez que vos contrats fournisseurs correspondent à vos promesses aux clients.
outsource-liability:
  questions:
    - Recourir à un sous-traitant lui transfère-t-il notre responsabilité RGPD ?
    - prestataire conforme dégage le responsable de traitement ?
    - Notre éditeur de logiciel dit respecter toutes les règles sur la vie privée ; est-on tranquilles pour autant ?
  answer: Selon le RGPD, le responsable du traitement continue de répondre des traitements effectués pour son compte. Vous devez choisir un sous-traitant fiable, conclure un contrat en règle et toujours gérer vous-même la base légale, l'information, la conservation et les droits.
  steps:
    - Examinez vos propres paramètres et votre usage du service autant que le fournisseur.
vendor-diligence:
  questions:
    - Comment évaluer un sous-traitant selon le RGPD ?
    - évaluation fournisseur garanties suffisantes
    - Que vérifier avant de confier les informations de nos clients à un nouveau fournisseur ?
  answer: Le RGPD n'admet que les sous-traitants offrant des garanties suffisantes de conformité. Les vérifications habituelles, proportionnées au risque, portent sur les mesures de sécurité, les rapports d'audit indépendants, les sous-traitants ultérieurs, la localisation des données, les violations passées et le contrat de sous-traitance.
  steps:
    - Consignez l'évaluation et renouvelez-la périodiquement pour les fournisseurs à risque.
audit-right:
  questions:
    - Quels droits d'audit un sous-traitant doit-il accorder selon le RGPD ?
    - clause d'audit DPA rapport SOC 2 à la place
    - Un client veut nous inspecter ; peut-on se contenter d'envoyer notre rapport de sécurité ?
  answer: Selon le RGPD, un sous-traitant doit fournir la preuve de sa conformité et permettre les audits et inspections du responsable du traitement ou de son auditeur. Les contrats commencent souvent par un rapport indépendant et fixent préavis, fréquence et coût, mais ils ne peuvent pas supprimer le droit d'audit.
  steps:
    - Proposez d'abord vos rapports et convenez des modalités de toute visite.
end-of-contract:
  questions:
    - Que doit faire un sous-traitant des données personnelles en fin de contrat selon le RGPD ?
    - délai restitution ou suppression des données à la résiliation
    - Un client nous quitte ; que deviennent les dossiers qu'on garde pour lui, et dans quel délai ?
  answer: À la fin du service, le sous-traitant doit, selon le RGPD, supprimer ou restituer les données, au choix du responsable du traitement, et supprimer ses copies sauf si le droit européen ou national en impose la conservation. Le RGPD ne fixe aucun nombre de jours ; c'est le contrat qui le fait.
  steps:
    - Obtenez par écrit le choix du responsable du traitement et confirmez la suppression.
processor-own-use:
  questions:
    - Un sous-traitant peut-il utiliser les données clients à ses propres fins sans l'accord du responsable du traitement selon le RGPD ?
    - sous-traitant libre de réutiliser les données clients pour développer son produit ?
    - Peut-on entraîner nos modèles sur ce que les clients déposent sans leur demander ?
  answer: Selon le RGPD, un sous-traitant ne peut utiliser les données que sur instruction du responsable du traitement. S'il s'en sert à ses propres fins, par exemple pour entraîner ses modèles, il viole cette obligation et est considéré comme responsable du traitement, avec toutes les obligations et la responsabilité qui en découlent.
  steps:
    - Convenez par écrit de toute réutilisation et identifiez votre propre base légale.
joint-controllers:
  questions:
    - Que sont les responsables conjoints du traitement dans le RGPD ?
    - responsabilité conjointe de traitement définition
    - On mène un projet commun avec un partenaire et on décide ensemble de l'usage des inscriptions ; quel statut cela nous donne-t-il ?
  answer: Au sens du RGPD, les responsables conjoints sont des organisations qui décident ensemble pourquoi et comment des données personnelles sont traitées. La jurisprudence ajoute que leurs rôles n'ont pas à être égaux et que l'un d'eux peut ne jamais voir les données.
  steps:
    - Identifiez les étapes du traitement dont vous décidez ensemble.
joint-arrangement:
  questions:
    - Que doit couvrir un accord de responsabilité conjointe selon le RGPD ?
    - contenu accord article 26
    - On partage la responsabilité d'une base de données avec un partenaire ; sur quoi faut-il s'entendre ?
  answer: Selon le RGPD, les responsables conjoints doivent convenir de qui remplit quelle obligation, notamment la gestion des droits et l'information, et mettre l'essentiel de l'accord à la disposition des personnes. Celles-ci peuvent toujours exercer leurs droits auprès de l'un ou de l'autre.
  steps:
    - Mettez l'accord par écrit et résumez-le dans les deux politiques de confidentialité.
controller-sharing:
  questions:
    - Qu'exige le RGPD quand on partage des données avec un autre responsable du traitement indépendant ?
    - accord de partage de données entre responsables de traitement
    - On veut transmettre des informations clients à un partenaire qui s'en servira pour son compte ; que nous faut-il ?
  answer: Le partage avec un responsable du traitement indépendant exige une base légale du RGPD, une finalité compatible ou un consentement, et l'information des personnes concernées. Aucun contrat n'est imposé, mais un accord de partage de données est une preuve habituelle du respect du principe de responsabilité.
  steps:
    - Consignez la base et convenez par écrit des finalités, de la sécurité et des partages ultérieurs.
group-sharing:
  questions:
    - Les sociétés d'un groupe peuvent-elles partager librement des données personnelles selon le RGPD ?
    - existe-t-il une exemption intragroupe ?
    - Peut-on transmettre sans formalités les fichiers du personnel et des clients à notre société sœur puisqu'on a le même propriétaire ?
  answer: Le RGPD traite chaque société d'un groupe comme une organisation distincte. Le partage exige une base légale, souvent l'intérêt légitime pour la gestion interne, ou un contrat de sous-traitance, ainsi qu'un outil de transfert pour les sociétés hors EEE.
  steps:
    - Mettez en place un accord intragroupe sur les données.
professionals-role:
  questions:
    - Les experts-comptables et les avocats sont-ils responsables du traitement ou sous-traitants selon le RGPD ?
    - DPA avec commissaire aux comptes ou cabinet d'avocats
    - Faut-il un contrat fournisseur sur les données personnelles avec les cabinets qui font notre audit et notre juridique ?
  answer: Les lignes directrices des autorités voient en général dans les avocats et les commissaires aux comptes des responsables du traitement indépendants au sens du RGPD, car ils agissent selon leur propre jugement et leurs devoirs professionnels. Un comptable qui ne fait que la paie ou la tenue des comptes sur vos instructions est d'ordinaire sous-traitant.
  steps:
    - Déterminez le rôle pour chaque prestation et inscrivez-le dans la lettre de mission.
host-no-access:
  questions:
    - Un hébergeur cloud est-il sous-traitant au sens du RGPD même s'il ne consulte jamais nos données ?
    - prestataire de simple stockage considéré comme sous-traitant ?
    - La société qui nous loue de l'espace serveur dit qu'elle ne fait que stocker nos fichiers clients ; faut-il quand même des clauses sur les données avec elle ?
  answer: "Le stockage est un traitement au sens du RGPD : un prestataire qui héberge des données personnelles pour vous est donc sous-traitant, qu'il les lise ou pas. Un contrat de sous-traitance est obligatoire."
  steps:
    - Trouvez et acceptez les clauses de sous-traitance du prestataire.
security-required:
  questions:
    - Quelles mesures de sécurité le RGPD exige-t-il ?
    - exigences de sécurité article 32
    - À quel point le droit européen nous oblige-t-il à protéger les informations de nos clients ?
  answer: Le RGPD exige une sécurité adaptée au risque, sans liste imposée. Il cite, selon les besoins, le chiffrement et la pseudonymisation, une confidentialité, une intégrité, une disponibilité et une résilience durables, le rétablissement en temps utile après incident et des tests réguliers.
  steps:
    - Évaluez les risques pour les personnes et consignez les mesures choisies.
toms:
  questions:
    - Que sont les mesures techniques et organisationnelles du RGPD ?
    - mesures techniques et organisationnelles TOM exemples annexe
    - Un client veut un document décrivant comment on protège ses données ; que met-on dedans ?
  answer: Les mesures techniques et organisationnelles, ou TOM, sont les dispositifs par lesquels vous respectez le RGPD et sécurisez les données. Une annexe TOM décrit en général le contrôle d'accès, le chiffrement, la journalisation, les sauvegardes, les correctifs, la sécurité physique, la formation, la gestion des fournisseurs et la réponse aux incidents.
  steps:
    - Décrivez précisément ce que vous faites aujourd'hui, pas ce que vous prévoyez.
encryption:
  questions:
    - Le RGPD exige-t-il le chiffrement dans tous les cas ?
    - chiffrement toujours obligatoire RGPD ?
    - La loi européenne sur la vie privée dit-elle que toutes nos données doivent être cryptées, quel que soit le risque ?
  answer: "Le RGPD cite le chiffrement comme une mesure à employer quand le risque le justifie, non comme une règle universelle. Les autorités l'attendent en général pour les ordinateurs portables, les supports amovibles, les données envoyées par Internet et les données sensibles : s'en passer demande donc une bonne raison."
  steps:
    - Chiffrez par défaut et consignez toute exception.
mfa:
  questions:
    - Le RGPD exige-t-il l'authentification multifacteur ?
    - MFA double authentification exigence RGPD
    - Nos équipes ont-elles besoin d'une deuxième étape de connexion pour respecter la loi européenne sur la vie privée ?
  answer: Le RGPD ne cite pas l'authentification multifacteur, mais exige une sécurité adaptée au risque et à l'état de l'art. Les autorités l'attendent couramment pour l'accès à distance, les administrateurs et les données sensibles, et relèvent son absence après une violation.
  steps:
    - Activez-la d'abord pour la messagerie, l'accès à distance et les comptes d'administration.
pentest:
  questions:
    - Le RGPD exige-t-il des tests d'intrusion ?
    - fréquence tests de sécurité RGPD
    - Doit-on payer quelqu'un pour essayer de pénétrer dans nos systèmes, et à quelle fréquence ?
  answer: Le RGPD demande de tester et d'évaluer régulièrement les mesures de sécurité, en fonction du risque, mais ne fixe ni méthode ni fréquence. Un test d'intrusion annuel, avec des scans de vulnérabilités réguliers, est courant pour les systèmes exposés à Internet.
  steps:
    - Fixez un calendrier de tests fondé sur le risque et gardez la preuve des corrections.
access-control:
  questions:
    - Qui, dans notre entreprise, peut accéder aux données personnelles selon le RGPD ?
    - RGPD besoin d'en connaître contrôle d'accès et journalisation
    - Tout le bureau peut ouvrir la base clients ; comment faut-il limiter cela ?
  answer: Selon le RGPD, le personnel ne devrait accéder qu'aux données personnelles nécessaires à son travail et ne les utiliser que selon les instructions. Les auditeurs cherchent en général des comptes individuels, des droits par rôle, des revues périodiques, le retrait rapide des partants et des journaux d'accès aux dossiers sensibles.
  steps:
    - Passez en revue les accès et retirez ceux qui sont inutiles.
email-personal-data:
  questions:
    - Le RGPD permet-il d'envoyer des données personnelles par e-mail ?
    - envoi de données personnelles par mail chiffrement nécessaire
    - Peut-on joindre des fiches de paie ou des listes de clients à des messages ordinaires ?
  answer: Le RGPD n'interdit pas l'envoi de données personnelles par e-mail, mais la protection doit être adaptée au risque. Le chiffrement du transport suffit en général pour les informations courantes, tandis que des données sensibles ou en masse appellent une pièce jointe chiffrée ou un lien sécurisé.
  steps:
    - Utilisez des liens à durée limitée pour les fichiers sensibles et vérifiez les destinataires avant l'envoi.
breach-what:
  questions:
    - Qu'est-ce qu'une violation de données personnelles au sens du RGPD ?
    - violation de données définition et exemples
    - Personne ne nous a piratés, mais il y a eu un problème avec des dossiers clients ; qu'est-ce qui compte comme une violation ?
  answer: Au sens du RGPD, une violation de données personnelles est une défaillance de sécurité par laquelle des données personnelles sont détruites, perdues, altérées, divulguées ou consultées de façon accidentelle ou illicite. Cela comprend les e-mails mal adressés, les appareils perdus et les suppressions accidentelles autant que les attaques.
  steps:
    - Donnez au personnel un moyen unique et simple de signaler tout fait suspect.
breach-deadline:
  questions:
    - Quel est le délai pour notifier une violation de données selon le RGPD ?
    - délai notification violation RGPD
    - Des informations clients ont fuité ; sous quel délai faut-il prévenir l'autorité européenne ?
  answer: Le responsable du traitement doit notifier une violation à son autorité de contrôle dans les meilleurs délais et, si possible, dans les 72 heures après en avoir eu connaissance. Le RGPD n'en dispense que s'il est peu probable que la violation crée un risque pour les personnes.
  steps:
    - Notez quand vous en avez eu connaissance et commencez dès maintenant l'évaluation du risque.
breach-clock:
  questions:
    - Quand les 72 heures du RGPD commencent-elles ?
    - prise de connaissance violation point de départ du délai
    - L'intrusion date du mois dernier mais on ne l'a découverte qu'aujourd'hui ; quand notre délai commence-t-il ?
  answer: Les 72 heures du RGPD courent à partir du moment où le responsable du traitement a connaissance de la violation, et non de sa survenue. Les lignes directrices des autorités situent ce moment à l'obtention d'une certitude raisonnable que des données personnelles ont été compromises, en n'admettant qu'une première enquête brève et rapide.
  steps:
    - Notez l'heure de la première alerte et celle de la confirmation.
breach-weekend:
  questions:
    - Les 72 heures du RGPD incluent-elles les week-ends et jours fériés ?
    - délai de notification de violation court le week-end ?
    - On a découvert une fuite vendredi soir ; le samedi et le dimanche comptent-ils dans notre délai ?
  answer: Les 72 heures du RGPD ne s'interrompent ni le week-end ni les jours fériés. Si vous en avez connaissance le vendredi soir, notifiez au plus tard le lundi soir.
  steps:
    - Organisez une astreinte pour les décisions en cas de violation.
breach-all:
  questions:
    - Toute violation de données doit-elle être notifiée à l'autorité selon le RGPD ?
    - toutes les violations à notifier même sans gravité ?
    - Doit-on signaler à la CNIL la moindre petite erreur avec les informations de quelqu'un ?
  answer: Le RGPD n'exige pas de notification à l'autorité lorsqu'il est peu probable que la violation crée un risque pour les droits et libertés des personnes. Toute autre violation doit être notifiée, et vous devez pouvoir justifier une décision de ne pas le faire.
  steps:
    - Inscrivez la violation et vos raisons au registre des violations.
breach-first-steps:
  questions:
    - Que faire après une violation de données selon le RGPD ?
    - étapes de réponse à une violation de données
    - On vient de découvrir que des informations clients sont sorties ; que fait-on en premier ?
  answer: Contenez la violation, établissez quelles données et quelles personnes sont touchées, et évaluez le risque. Le RGPD exige ensuite une notification à l'autorité sous 72 heures sauf si le risque est peu probable, une information rapide des personnes si le risque est élevé, et une trace interne dans tous les cas.
  steps:
    - Ouvrez une chronologie et préservez les preuves.
    - Si vous êtes sous-traitant, prévenez aussitôt le responsable du traitement.
breach-risk:
  questions:
    - Comment évaluer le risque d'une violation de données selon le RGPD ?
    - évaluation gravité violation risque ou risque élevé
    - Comment décider si cette fuite est assez grave pour prévenir quelqu'un ?
  answer: Les lignes directrices des autorités jugent une violation RGPD d'après la probabilité et la gravité du préjudice pour les personnes. Pesez la sensibilité et le volume des données, la facilité d'identifier les personnes, qui détient désormais les données, la vulnérabilité des personnes et des conséquences comme la fraude ou la discrimination.
  steps:
    - Mettez l'évaluation par écrit et notifiez en cas de doute.
breach-individuals:
  questions:
    - Quand faut-il informer les personnes d'une violation de données selon le RGPD ?
    - informer les clients touchés seuil et délai
    - Nos clients doivent-ils être mis au courant de cette fuite, et à quelle vitesse ?
  answer: Le RGPD impose d'informer les personnes dans les meilleurs délais lorsqu'une violation est susceptible de les exposer à un risque élevé. Le délai de 72 heures vaut pour la notification à l'autorité, pas pour ce message.
  steps:
    - Prévenez les personnes dès qu'elles peuvent agir pour se protéger.
breach-letter:
  questions:
    - Que doit dire l'information RGPD des personnes en cas de violation ?
    - contenu courrier aux clients violation de données
    - Je rédige l'e-mail annonçant aux gens que leurs informations ont fuité ; que faut-il y mettre ?
  answer: Selon le RGPD, l'information des personnes doit décrire la violation en langage simple et indiquer un point de contact, les conséquences probables et les mesures prises ou prévues. Les lignes directrices des autorités attendent un message dédié, avec des conseils pratiques pour se protéger.
  steps:
    - Envoyez-le directement, à part des newsletters et des promotions.
breach-report-contents:
  questions:
    - Que doit contenir la notification RGPD d'une violation à l'autorité ?
    - contenu notification article 33
    - Que voudra savoir l'autorité quand on déclarera notre fuite ?
  answer: Une notification de violation RGPD décrit la violation avec, si possible, les catégories et le nombre approximatif de personnes et d'enregistrements. Elle indique aussi un point de contact, les conséquences probables et les mesures prises ou prévues.
  steps:
    - Utilisez le formulaire en ligne de votre autorité et gardez-en une copie.
breach-phased:
  questions:
    - Peut-on notifier une violation RGPD avant de connaître tous les faits ?
    - notification de violation initiale ou échelonnée autorisée ?
    - Notre enquête prendra des semaines ; peut-on dire à l'autorité ce qu'on sait déjà et compléter plus tard ?
  answer: Le RGPD vous permet de fournir les informations sur la violation par étapes, sans nouveau retard injustifié. Une enquête inachevée n'est pas une raison de dépasser les 72 heures.
  steps:
    - Déposez une notification initiale et indiquez quand vous la compléterez.
breach-which-authority:
  questions:
    - À quelle autorité notifier une violation RGPD ?
    - où notifier une violation transfrontalière
    - Notre fuite touche des gens dans plusieurs pays européens ; qui doit-on prévenir ?
  answer: Notifiez une violation RGPD à votre autorité de contrôle nationale ou, pour un traitement transfrontalier, à l'autorité chef de file de votre établissement principal dans l'UE. Selon les lignes directrices des autorités, une organisation sans établissement dans l'UE doit notifier l'autorité de chaque pays où vivent des personnes touchées.
  steps:
    - Inscrivez le lien de notification de la bonne autorité dans votre plan de gestion des incidents.
breach-processor:
  questions:
    - Sous quel délai un sous-traitant doit-il signaler une violation selon le RGPD ?
    - sous-traitant notification de violation au responsable 24 ou 72 heures
    - On détient des données pour des clients et on a été piratés ; qui prévenir, et à quelle vitesse ?
  answer: Selon le RGPD, un sous-traitant doit signaler toute violation de données personnelles au responsable du traitement dans les meilleurs délais, quel que soit le risque ; le responsable décide ensuite de la notification à l'autorité. Le texte ne fixe aucun nombre d'heures aux sous-traitants, mais les contrats prévoient souvent 24 ou 48 heures.
  steps:
    - Vérifiez le délai prévu par chaque contrat client.
breach-vendor:
  questions:
    - Que doit-on faire selon le RGPD quand notre sous-traitant subit une violation ?
    - violation chez un prestataire qui notifie l'autorité
    - Notre éditeur de logiciel dit qu'on lui a volé les informations de nos clients ; est-ce à lui ou à nous de le déclarer ?
  answer: En tant que responsable du traitement, c'est toujours à vous, selon le RGPD, d'évaluer la violation subie par un sous-traitant et d'avertir l'autorité et les personnes. Les lignes directrices des autorités font partir vos 72 heures du moment où le sous-traitant vous prévient.
  steps:
    - Demandez au fournisseur lesquelles de vos données exactement sont touchées.
breach-log:
  questions:
    - Faut-il consigner les violations que l'on ne notifie pas selon le RGPD ?
    - registre interne des violations obligatoire pour les incidents mineurs ?
    - On a jugé sans conséquence une erreur avec les informations de quelqu'un ; faut-il quand même la noter ?
  answer: Le RGPD impose au responsable du traitement de documenter chaque violation de données personnelles, notifiée ou pas, avec ses faits, ses effets et le remède apporté. L'autorité peut demander à voir ce registre.
  steps:
    - Tenez un registre des violations incluant vos raisons de ne pas notifier.
wrong-recipient:
  questions:
    - Envoyer des données personnelles à la mauvaise personne est-il une violation au sens du RGPD ?
    - mail mal adressé avec données personnelles violation ?
    - J'ai envoyé par erreur les informations d'un client à un autre ; est-ce une violation de données ?
  answer: Envoyer des données personnelles à la mauvaise personne est une violation au sens du RGPD, même par accident. Elle doit être consignée, et notifiée sauf si le risque est peu probable, ce qui dépend des données et de qui les a reçues.
  steps:
    - Demandez au destinataire de les supprimer et de le confirmer par écrit.
    - Évaluez le risque sous 72 heures.
cc-not-bcc:
  questions:
    - Faut-il notifier un envoi en Cc au lieu de Cci selon le RGPD ?
    - Cc au lieu de Cci violation de données
    - J'ai envoyé un mail groupé avec toutes les adresses visibles ; c'est grave à quel point ?
  answer: Dévoiler des adresses à des destinataires qui ne devraient pas les voir est une violation au sens du RGPD, à consigner. Elle doit être notifiée sauf si le risque est peu probable ; une longue liste, ou une liste révélant un fait sensible comme la qualité de patient, plaide pour la notification.
  steps:
    - Demandez aux destinataires de supprimer le message et utilisez à l'avenir un outil d'envoi.
lost-laptop:
  questions:
    - Faut-il notifier la perte ou le vol d'un ordinateur portable selon le RGPD ?
    - appareil chiffré perdu notification de violation
    - Un salarié a oublié son ordinateur de travail dans le train ; doit-on prévenir l'autorité ?
  answer: La perte d'un appareil contenant des données personnelles doit être notifiée selon le RGPD, sauf si le risque est peu probable. Les lignes directrices des autorités admettent l'absence de notification s'il était solidement chiffré, que la clé est en sécurité et que les données sont sauvegardées ; un appareil non chiffré en exige généralement une.
  steps:
    - Confirmez l'état du chiffrement, effacez l'appareil à distance et consignez l'incident.
phishing-mailbox:
  questions:
    - Un hameçonnage est-il une violation à notifier selon le RGPD ?
    - boîte mail compromise notification de violation
    - Une collègue a donné son mot de passe à un faux site et quelqu'un est entré dans sa messagerie ; faut-il le déclarer ?
  answer: Une tentative d'hameçonnage ratée n'est pas une violation au sens du RGPD, mais l'accès d'un intrus à une messagerie contenant des données personnelles en est une. Elle doit être notifiée sauf si le risque est peu probable, ce qui est difficile à montrer sans journaux de ce qui a été ouvert.
  steps:
    - Réinitialisez le compte, supprimez les règles de transfert et examinez ce que contenait la messagerie.
snooping:
  questions:
    - La consultation de dossiers sans autorisation par un salarié est-elle une violation au sens du RGPD ?
    - salarié qui fouille dans les dossiers violation de données ?
    - Une réceptionniste a regardé le dossier de sa voisine par curiosité ; est-ce une violation de données ?
  answer: "Le personnel ne peut utiliser les données personnelles que selon les instructions : consulter ou emporter des dossiers pour des motifs privés est donc un accès non autorisé et une violation au sens du RGPD. Évaluez-la et consignez-la comme toute autre, et notifiez-la sauf si le risque est peu probable."
  steps:
    - Préservez les journaux d'accès et suspendez l'accès pendant l'enquête.
breach-threshold:
  questions:
    - Faut-il un nombre minimal de personnes pour qu'une violation RGPD doive être notifiée ?
    - notification de violation RGPD soumise à un seuil d'enregistrements ?
    - Le dossier médical d'une seule personne s'est égaré ; est-ce d'office trop peu pour le déclarer ?
  answer: "Le RGPD ne fixe aucun nombre minimal de personnes ou d'enregistrements pour notifier une violation. Le critère est le risque : une violation touchant une seule personne doit être notifiée, sauf s'il est peu probable qu'elle l'expose à un risque."
  steps:
    - Évaluez le préjudice pour chaque personne touchée, pas seulement leur nombre.
breach-auto-fine:
  questions:
    - Une violation de données entraîne-t-elle automatiquement une amende RGPD ?
    - notifier une violation mène toujours à une amende ?
    - Si on avoue avoir été piratés, est-on sûrs d'être sanctionnés ?
  answer: Une violation de données ne prouve pas à elle seule un manquement au RGPD, car le texte exige une sécurité appropriée, non une sécurité parfaite. Les autorités regardent les mesures en place et votre réaction, et la plupart des violations notifiées ne donnent lieu à aucune amende.
  steps:
    - Rassemblez les preuves de vos protections et de votre réaction.
dpo-for-everyone:
  questions:
    - Toute entreprise doit-elle avoir un délégué à la protection des données selon le RGPD ?
    - DPO obligatoire pour tous ?
    - Nous sommes un studio de design de 12 personnes et un client dit que toute entreprise doit nommer un responsable vie privée ; est-ce vrai ?
  answer: Le RGPD n'impose un délégué à la protection des données qu'aux autorités publiques et aux organisations dont les activités de base sont un suivi régulier à grande échelle ou un traitement à grande échelle de données sensibles ou pénales. Le droit national peut ajouter des cas.
  steps:
    - Consignez pourquoi il vous en faut un ou pas.
    - Vérifiez s'il existe une règle plus stricte dans chaque pays où vous êtes établi.
dpo-when:
  questions:
    - Quand faut-il désigner un délégué à la protection des données selon le RGPD ?
    - critères de désignation DPO
    - Comment savoir si notre société doit avoir un responsable vie privée officiel ?
  answer: "Le RGPD rend le délégué à la protection des données obligatoire dans trois cas : vous êtes un organisme public, vos activités de base exigent un suivi régulier et systématique des personnes à grande échelle, ou elles consistent à traiter à grande échelle des données sensibles ou pénales. Le droit national peut en ajouter d'autres."
  steps:
    - Confrontez vos activités principales aux trois cas et conservez le résultat.
dpo-tasks:
  questions:
    - Que fait un délégué à la protection des données selon le RGPD ?
    - rôle et missions du DPO
    - On vient de me nommer responsable vie privée ; en quoi consiste le poste ?
  answer: Selon le RGPD, le délégué à la protection des données conseille l'organisation et son personnel, contrôle la conformité, donne son avis sur les analyses d'impact, coopère avec l'autorité de contrôle et lui sert de point de contact. Les personnes peuvent aussi le contacter au sujet de leurs données.
  steps:
    - Inscrivez ces missions dans une fiche de poste et un plan annuel.
dpo-headcount:
  questions:
    - Le RGPD fixe-t-il un seuil d'effectif pour désigner un DPO ?
    - RGPD impose un DPO à 250 salariés ?
    - On va dépasser 250 salariés ; la loi européenne en fait-elle le déclencheur pour un responsable vie privée ?
  answer: Le RGPD ne fixe aucun seuil d'effectif ou de chiffre d'affaires pour le délégué à la protection des données ; le critère est ce que vous faites des données. Le chiffre de 250 salariés relève de la règle sur le registre des traitements, même si le droit national peut fixer son propre seuil pour le DPO.
  steps:
    - Évaluez vos activités de base et vérifiez le droit national.
large-scale:
  questions:
    - Que signifie « grande échelle » dans le RGPD ?
    - seuil traitement à grande échelle
    - À partir de combien de personnes considère-t-on qu'on gère beaucoup de dossiers ?
  answer: "Le RGPD ne chiffre pas la grande échelle. Les lignes directrices des autorités pèsent le nombre de personnes, le volume et la variété des données, la durée et l'étendue géographique : un hôpital, une banque ou un assureur en relève, mais pas un médecin ou un avocat exerçant seul."
  steps:
    - Consignez vos chiffres et votre raisonnement selon ces quatre facteurs.
dpo-external:
  questions:
    - Le RGPD permet-il d'externaliser la fonction de délégué à la protection des données ?
    - DPO externe autorisé ?
    - Personne chez nous ne connaît le droit de la vie privée ; peut-on prendre un cabinet extérieur comme responsable officiel ?
  answer: Le RGPD permet que le délégué à la protection des données soit un salarié ou un prestataire extérieur sous contrat de service. Les mêmes règles d'expertise, d'indépendance et d'accès s'appliquent, et la responsabilité de la conformité reste la vôtre.
  steps:
    - Désignez un interlocuteur principal et fixez la disponibilité dans le contrat.
dpo-ceo:
  questions:
    - Le PDG peut-il être notre délégué à la protection des données selon le RGPD ?
    - fondateur ou gérant comme DPO autorisé ?
    - Je dirige la société ; puis-je simplement me nommer responsable vie privée officiel ?
  answer: Le RGPD interdit au délégué à la protection des données d'autres fonctions créant un conflit d'intérêts. Les lignes directrices des autorités excluent le dirigeant, qui décide pourquoi et comment les données sont utilisées et contrôlerait ses propres décisions.
  steps:
    - Choisissez quelqu'un qui n'a pas ce pouvoir, ou un DPO externe.
dpo-conflict:
  questions:
    - Le responsable informatique, sécurité ou RH peut-il être DPO selon le RGPD ?
    - RSSI ou CTO comme DPO conflit d'intérêts
    - Lequel de nos cadres pourrait être en même temps responsable vie privée ?
  answer: Selon le RGPD, le délégué à la protection des données ne peut exercer une autre fonction que si elle ne crée pas de conflit d'intérêts. Les lignes directrices des autorités excluent ceux qui décident des finalités ou des moyens du traitement, typiquement les directeurs informatique, RH, marketing, financier ou des opérations ; les responsables sécurité et conformité s'examinent au cas par cas.
  steps:
    - Consignez une analyse des conflits avant la désignation.
dpo-qualifications:
  questions:
    - Un délégué à la protection des données doit-il avoir une certification ou un diplôme de droit selon le RGPD ?
    - CIPP/E ou autre certification obligatoire pour le DPO ?
    - Notre responsable vie privée doit-il passer un examen officiel ou être juriste ?
  answer: Le RGPD n'impose ni certification ni diplôme au délégué à la protection des données. Il exige une expertise du droit et des pratiques de la protection des données et la capacité à remplir les missions, à un niveau adapté à vos traitements.
  steps:
    - Gardez la preuve de l'expérience et de la formation continue du délégué.
dpo-liable:
  questions:
    - Le RGPD rend-il le DPO personnellement responsable de la non-conformité de l'entreprise ?
    - DPO sanctionné personnellement pour les manquements RGPD de l'employeur ?
    - Je suis responsable vie privée ; la loi européenne fait-elle peser la sanction sur moi si mon employeur enfreint les règles ?
  answer: Le RGPD fait peser la responsabilité et les amendes sur le responsable du traitement ou le sous-traitant, non sur son délégué à la protection des données, qui conseille et contrôle. Le délégué peut néanmoins répondre de ses propres fautes selon le droit national du travail ou des contrats.
  steps:
    - Donnez vos conseils par écrit et consignez les décisions de la direction.
dpo-reporting:
  questions:
    - À qui le DPO doit-il rendre compte selon le RGPD ?
    - rattachement hiérarchique et indépendance du DPO
    - Où se place la responsable vie privée dans notre organigramme, et qui peut lui donner des ordres ?
  answer: Selon le RGPD, le délégué à la protection des données doit rendre compte directement au plus haut niveau de la direction et ne recevoir aucune instruction sur la manière d'exercer ses missions.
  steps:
    - Planifiez des comptes rendus réguliers au conseil et portez-les au procès-verbal.
dpo-voluntary:
  questions:
    - Peut-on désigner un DPO volontairement selon le RGPD ?
    - désignation facultative d'un DPO possible ?
    - On n'est pas obligés d'avoir un responsable vie privée officiel, mais peut-on en nommer un pour rassurer les clients ?
  answer: "Le RGPD permet à toute organisation de désigner volontairement un délégué à la protection des données. Les lignes directrices des autorités appliquent alors toutes les règles d'indépendance, de missions et de déclaration : si vous n'en voulez pas, choisissez un autre titre, comme référent vie privée."
  steps:
    - Choisissez le titre en connaissance de cause et tenez-vous-y.
representative-needed:
  questions:
    - Quand faut-il un représentant dans l'UE selon le RGPD ?
    - obligation de représentant article 27
    - On vend à des Européens depuis l'étranger sans bureau sur place ; quand doit-on avoir un contact local ?
  answer: Un responsable du traitement ou un sous-traitant sans établissement dans l'UE doit désigner par écrit un représentant RGPD s'il propose des biens ou services à des personnes dans l'UE ou les y suit. Seuls sont exemptés les organismes publics et les traitements occasionnels, peu risqués et sans données sensibles ou pénales à grande échelle.
  steps:
    - Désignez un représentant et nommez-le dans votre politique de confidentialité.
representative-role:
  questions:
    - Que fait un représentant dans l'UE selon le RGPD ?
    - représentant UE vs DPO
    - En quoi le contact local en Europe diffère-t-il d'un responsable vie privée ?
  answer: Le représentant RGPD est le contact local d'une organisation hors UE pour les autorités et les personnes ; il agit selon son mandat et tient son registre des traitements. Le délégué à la protection des données, lui, conseille et contrôle la conformité en toute indépendance.
  steps:
    - Évaluez séparément le besoin de chaque fonction.
ropa-what:
  questions:
    - Qu'est-ce que le registre des activités de traitement du RGPD ?
    - registre des traitements ROPA définition
    - Un client a demandé notre registre de ce qu'on fait des informations personnelles ; qu'est-ce que c'est ?
  answer: Le registre des activités de traitement, ou ROPA, est l'inventaire écrit de vos usages de données personnelles qu'exige l'article 30 du RGPD. Responsables du traitement et sous-traitants tiennent chacun le leur et le présentent à l'autorité de contrôle sur demande.
  steps:
    - Commencez par une ligne par finalité, comme la paie ou le support client.
ropa-contents:
  questions:
    - Que doit contenir le registre des traitements d'un responsable du traitement selon le RGPD ?
    - champs obligatoires registre article 30
    - Je construis le tableau de nos usages de données ; de quelles colonnes ai-je besoin ?
  answer: Le registre RGPD d'un responsable du traitement indique ses coordonnées et celles des éventuels responsable conjoint, représentant et DPO, les finalités, les catégories de personnes, de données et de destinataires, et les transferts à l'étranger. Si possible, il ajoute les délais d'effacement et un aperçu des mesures de sécurité.
  steps:
    - Ajoutez des colonnes pour la base légale et le référent, utiles quoique facultatives.
ropa-small:
  questions:
    - Les entreprises de moins de 250 salariés doivent-elles tenir un registre RGPD de leurs traitements courants ?
    - registre obligatoire pour une petite entreprise avec traitements réguliers ?
    - On a 15 salariés, une paie et un fichier clients ; nous faut-il un registre de nos usages de données ?
  answer: Le RGPD n'exempte les organisations de moins de 250 salariés que pour les traitements occasionnels, peu susceptibles de créer un risque et sans données sensibles ni pénales. Les activités courantes comme la paie ou la gestion des clients doivent figurer au registre.
  steps:
    - Tenez un bref registre de vos activités régulières.
    - Vérifiez si l'exemption élargie proposée par la Commission en 2025 a été adoptée.
ropa-format:
  questions:
    - Peut-on tenir notre registre des traitements RGPD dans un tableur ?
    - registre des traitements sur Excel accepté ?
    - Un simple tableau suffit-il pour notre registre des usages de données ?
  answer: Le RGPD exige que le registre des traitements soit écrit, ce qui inclut la forme électronique, et n'impose ni modèle ni outil. Un tableur comportant les champs requis suffit.
  steps:
    - Partez du modèle gratuit de votre autorité.
ropa-file:
  questions:
    - Faut-il publier ou déposer régulièrement notre registre des traitements RGPD ?
    - envoyer le registre à l'autorité chaque année ?
    - Doit-on envoyer notre registre des usages de données à la CNIL sans qu'elle le demande ?
  answer: Le registre des traitements RGPD n'a pas à être déposé ni publié. Vous devez le produire lorsque l'autorité de contrôle le demande.
  steps:
    - Tenez-le prêt à être exporté rapidement.
ropa-update:
  questions:
    - À quelle fréquence faut-il mettre à jour le registre des traitements RGPD ?
    - fréquence de revue registre des traitements
    - On a fait notre registre des usages de données il y a trois ans ; quand faut-il l'actualiser ?
  answer: Le RGPD ne fixe aucune périodicité de revue, mais le registre des traitements doit refléter vos pratiques actuelles. La plupart des organisations le mettent à jour à chaque changement de finalité, de système ou de fournisseur et le revoient en entier une fois par an.
  steps:
    - Donnez à chaque fiche un référent et une date de dernière revue.
data-mapping:
  questions:
    - Comment cartographier les données pour le RGPD ?
    - inventaire des données personnelles comment faire
    - On ne sait pas vraiment quelles informations on a ni où elles vont ; comment le découvrir ?
  answer: Pour une cartographie RGPD, demandez à chaque équipe quelles données personnelles elle collecte, pourquoi, où elles sont stockées, qui les reçoit et quand elles sont supprimées. Recoupez les réponses avec vos listes de logiciels et de fournisseurs, puis servez-vous du résultat pour votre registre des traitements.
  steps:
    - Commencez par les RH, les ventes, le support et votre produit.
registration:
  questions:
    - Le RGPD oblige-t-il les entreprises à se déclarer auprès d'une autorité de protection des données ?
    - déclaration ou redevance annuelle RGPD obligatoire ?
    - On crée une entreprise dans l'UE ; la loi européenne sur la vie privée nous oblige-t-elle à nous inscrire d'abord auprès d'une autorité ?
  answer: Le RGPD ne prévoit ni déclaration générale ni redevance annuelle ; vous tenez à la place votre propre registre des traitements. Vous devez communiquer à l'autorité les coordonnées de votre éventuel DPO, et le droit national peut soumettre certains traitements à autorisation.
  steps:
    - Vérifiez directement auprès de votre autorité toute demande de frais d'enregistrement.
dpia-what:
  questions:
    - Qu'est-ce qu'une AIPD dans le RGPD ?
    - analyse d'impact protection des données définition
    - On m'a demandé une étude des risques pour la vie privée avant le lancement ; qu'est-ce que c'est ?
  answer: L'analyse d'impact relative à la protection des données, ou AIPD, est l'étude écrite, prévue par le RGPD, des préjudices qu'un traitement envisagé pourrait causer aux personnes et de la façon dont vous réduirez ce risque. Elle est obligatoire avant tout traitement susceptible de présenter un risque élevé.
  steps:
    - Examinez chaque nouveau projet pour savoir s'il en faut une.
dpia-when:
  questions:
    - Quand une AIPD est-elle obligatoire selon le RGPD ?
    - critères de déclenchement AIPD
    - Quels projets demandent une étude formelle des risques pour la vie privée ?
  answer: Le RGPD exige une AIPD pour les traitements susceptibles d'exposer les personnes à un risque élevé. Cela inclut toujours l'évaluation automatisée systématique et approfondie fondant des décisions importantes, les données sensibles ou pénales à grande échelle et la surveillance systématique à grande échelle de lieux publics, ainsi que tout ce qui figure sur la liste de votre autorité.
  steps:
    - Consultez la liste AIPD publiée par votre autorité nationale.
dpia-every:
  questions:
    - Tout projet utilisant des données personnelles nécessite-t-il une AIPD selon le RGPD ?
    - AIPD obligatoire pour tous les traitements ?
    - Faut-il une étude complète des risques pour la vie privée à chaque nouvel outil, même une simple appli de réservation de salles ?
  answer: Le RGPD n'exige une AIPD que si le traitement est susceptible d'exposer les personnes à un risque élevé. Pour les autres projets, l'usage est une brève note expliquant pourquoi elle n'était pas nécessaire.
  steps:
    - Ajoutez quelques questions de tri à la validation des projets.
dpia-contents:
  questions:
    - Que doit contenir une AIPD selon le RGPD ?
    - comment faire une AIPD étapes et modèle
    - Je dois rédiger les risques de notre projet pour la vie privée ; quelles rubriques me faut-il ?
  answer: "Une AIPD selon le RGPD comporte au moins quatre parties : une description du traitement et de ses finalités, un examen de la nécessité et de la proportionnalité, une évaluation des risques pour les personnes et les mesures contre ces risques. Le règlement n'impose aucun modèle."
  steps:
    - Utilisez le modèle de votre autorité et consignez le risque résiduel.
dpia-timing:
  questions:
    - Une AIPD exigée par le RGPD peut-elle attendre après le lancement ?
    - faire une AIPD obligatoire après la mise en production autorisé ?
    - Notre projet est à risque élevé mais on est pressés ; peut-on le lancer et faire l'étude vie privée ensuite ?
  answer: Le RGPD exige une AIPD avant le début du traitement à risque élevé, y compris tout pilote sur données réelles. S'en dispenser est un manquement, même si personne ne subit de préjudice.
  steps:
    - Lancez-la dès la conception ; si vous êtes déjà en production, faites-la maintenant.
dpia-who:
  questions:
    - Qui est chargé de réaliser une AIPD selon le RGPD ?
    - qui rédige et valide l'AIPD
    - L'étude des risques pour la vie privée revient-elle au chef de projet, au responsable vie privée ou à notre fournisseur ?
  answer: Selon le RGPD, l'AIPD incombe au responsable du traitement ; il doit demander l'avis de son délégué à la protection des données, s'il en a un, et les sous-traitants doivent l'assister. En pratique, le porteur du projet la rédige et un dirigeant la valide.
  steps:
    - Consignez dans l'AIPD l'avis du délégué et la décision finale.
prior-consultation:
  questions:
    - Que faire selon le RGPD si une AIPD révèle un risque élevé qu'on ne peut pas réduire ?
    - consultation préalable article 36 délais
    - Malgré toutes nos corrections, notre étude vie privée montre encore un grave danger pour les gens ; que faire ensuite ?
  answer: Le RGPD impose de consulter l'autorité de contrôle avant le traitement si une AIPD révèle un risque élevé que vous n'avez pas atténué. L'autorité a huit semaines, prolongeables de six, pour rendre un avis écrit, et elle peut interdire le traitement.
  steps:
    - Suspendez le lancement et envoyez l'AIPD à l'autorité.
by-design:
  questions:
    - Qu'est-ce que le privacy by design dans le RGPD ?
    - protection des données dès la conception article 25
    - Que doivent faire nos développeurs pour intégrer la vie privée dès le départ ?
  answer: "La protection des données dès la conception est l'obligation, prévue par le RGPD, d'intégrer les principes au traitement dès que vous choisissez son fonctionnement, et de les y maintenir. Par exemple : collecter moins de champs, pseudonymiser les données et automatiser la suppression."
  steps:
    - Ajoutez un point vie privée aux revues de conception et conservez les décisions.
where-to-start:
  questions:
    - Comment se mettre en conformité avec le RGPD ?
    - check-list conformité RGPD premières étapes
    - On n'a encore rien fait pour les règles européennes sur la vie privée ; par où commencer ?
  answer: Commencez le chantier RGPD en désignant un pilote et en cartographiant vos données personnelles. Attribuez ensuite bases légales et durées de conservation, publiez les mentions d'information, signez les contrats de sous-traitance, vérifiez les transferts et la sécurité, mettez en place des procédures pour les demandes et les violations, et formez le personnel.
  steps:
    - Recensez vos systèmes et fournisseurs cette semaine, et traitez d'abord les données les plus risquées.
documents:
  questions:
    - Quels documents le RGPD exige-t-il ?
    - liste documentation obligatoire RGPD
    - Quels papiers doit-on avoir dans nos dossiers pour la loi européenne sur la vie privée ?
  answer: Les documents de base du RGPD sont les mentions d'information, un registre des traitements, les contrats de sous-traitance et un registre des violations. Selon vos traitements, ajoutez les preuves de consentement, les AIPD, les analyses d'intérêt légitime, les garanties de transfert et des politiques proportionnées, dont une sur la conservation.
  steps:
    - Vérifiez lesquels vous avez et donnez un responsable à chacun.
policy-required:
  questions:
    - Le RGPD exige-t-il une politique interne de protection des données ?
    - politique de protection des données obligatoire
    - Nous faut-il un règlement écrit disant au personnel comment gérer les informations des gens ?
  answer: Le RGPD exige des politiques de protection des données dès lors qu'elles sont proportionnées à vos traitements. Pour la plupart des employeurs, cela signifie au moins une courte politique sur les responsabilités, les règles de manipulation, les demandes et les violations.
  steps:
    - Faites-la approuver par la direction et demandez au personnel d'en accuser réception.
who-responsible:
  questions:
    - Qui est responsable de la conformité RGPD dans une entreprise ?
    - qui pilote le RGPD sans DPO
    - La vie privée, c'est l'affaire de l'informatique, du juridique ou du patron ?
  answer: Le RGPD rend responsable l'organisation elle-même, c'est-à-dire en pratique sa direction. Le travail quotidien est en général confié à un référent vie privée désigné, chaque service répondant de ses propres données.
  steps:
    - Consignez qui pilote la protection des données et à qui il rend compte.
training:
  questions:
    - La formation du personnel est-elle obligatoire selon le RGPD ?
    - obligation de formation RGPD
    - Doit-on apprendre à nos salariés à gérer les informations des gens ?
  answer: Le RGPD n'impose aucun cours, mais exige des mesures pour que le personnel ne traite les données que selon les instructions, et range la formation parmi ce que contrôle le DPO. Les autorités voient dans la formation une mesure attendue pour tous ceux qui manipulent des données personnelles.
  steps:
    - Formez le personnel selon ses fonctions et gardez les feuilles de présence.
training-frequency:
  questions:
    - À quelle fréquence faut-il renouveler la formation RGPD ?
    - recyclage formation RGPD annuel
    - Nos équipes ont suivi un cours sur la vie privée il y a trois ans ; à quand le prochain ?
  answer: Le RGPD ne fixe aucune périodicité de formation. L'usage est une formation à l'arrivée et un rappel chaque année, avec des séances supplémentaires après un incident ou un changement de poste.
  steps:
    - Fixez une périodicité dans votre politique et relancez les retardataires.
certification-mandatory:
  questions:
    - La certification RGPD est-elle obligatoire ?
    - certificat RGPD exigé ?
    - Un client dit que la loi nous oblige à avoir un certificat européen officiel sur la vie privée ; est-ce le cas ?
  answer: La certification RGPD est volontaire, et la plupart des organisations n'en ont pas. Vous devez être conforme et pouvoir le prouver, mais aucun certificat ni agrément n'est nécessaire.
  steps:
    - Proposez plutôt au client votre contrat de sous-traitance et vos preuves de sécurité.
certification-how:
  questions:
    - Comment obtenir une certification RGPD ?
    - certifications RGPD officielles Europrivacy
    - Qui peut nous délivrer un label européen reconnu sur la vie privée ?
  answer: Une certification RGPD officielle est délivrée par un organisme accrédité ou une autorité de contrôle, selon des critères approuvés par une autorité ou par le Comité européen de la protection des données. Europrivacy est l'un des dispositifs approuvés ; il certifie des opérations de traitement précises, non une entreprise entière.
  steps:
    - Vérifiez le dispositif dans le registre du Comité avant de payer pour un label.
iso27001-enough:
  questions:
    - La certification ISO 27001 nous rend-elle conformes au RGPD ?
    - ISO 27001 suffit pour le RGPD ?
    - On a obtenu notre certification de sécurité de l'information ; est-ce que ça règle la loi européenne sur la vie privée ?
  answer: ISO 27001 est une preuve utile pour l'obligation de sécurité du RGPD, mais n'est pas une certification RGPD. Elle n'établit ni vos bases légales, ni vos mentions d'information, ni la gestion des droits des personnes, ni vos garanties de transfert.
  steps:
    - Réutilisez vos preuves de sécurité et évaluez à part les obligations de protection des données.
soc2-enough:
  questions:
    - Un rapport SOC 2 prouve-t-il la conformité au RGPD ?
    - SOC 2 suffit pour le RGPD ?
    - On a le rapport d'audit américain sur nos contrôles ; est-ce que ça règle aussi la loi européenne sur la vie privée ?
  answer: Un rapport SOC 2 donne une assurance sur des contrôles au regard des critères américains des services de confiance, non sur la conformité au RGPD. Même avec sa catégorie vie privée, il ne règle ni les bases légales, ni les contrats de sous-traitance, ni les transferts internationaux.
  steps:
    - Utilisez le rapport comme preuve de sécurité et menez une analyse des écarts RGPD.
prove-to-customers:
  questions:
    - Comment prouver notre conformité RGPD aux clients ?
    - dossier de preuves RGPD questionnaire fournisseur
    - Un gros client veut, avant de signer, la preuve qu'on suit les règles européennes sur la vie privée ; que lui envoyer ?
  answer: "Les clients acceptent en général un dossier de preuves RGPD : votre contrat de sous-traitance, la liste des sous-traitants ultérieurs, les mesures de sécurité, la localisation des données et les garanties de transfert, la politique de confidentialité et le contact vie privée. Ajoutez tout rapport d'audit indépendant et un résumé de vos procédures de violation et de suppression."
  steps:
    - Constituez le dossier une fois et tenez-le à jour.
audit-required:
  questions:
    - Le RGPD exige-t-il un audit externe annuel ?
    - audit RGPD annuel obligatoire ?
    - La loi sur la vie privée nous oblige-t-elle à faire venir un contrôleur extérieur chaque année ?
  answer: Le RGPD n'exige aucun audit annuel ni externe. Vous devez revoir et actualiser vos mesures au besoin et évaluer régulièrement la sécurité, et les autorités ou vos responsables du traitement peuvent vous auditer.
  steps:
    - Menez une revue interne chaque année et consignez les actions.
auditor-wants:
  questions:
    - Que regarde un auditeur lors d'un audit RGPD ?
    - liste des preuves audit RGPD
    - Quelqu'un vient vérifier comment on gère les informations personnelles ; que dois-je préparer ?
  answer: Un auditeur RGPD part en général du registre des traitements, puis examine par sondage les mentions d'information, bases légales, consentements, contrats de sous-traitance, transferts, AIPD, registres des demandes et des violations, et preuves de formation et de suppression. Il vérifie surtout que la pratique correspond aux documents.
  steps:
    - En guise de répétition, suivez une activité de la collecte à la suppression.
common-gaps:
  questions:
    - Quelles sont les erreurs de conformité RGPD les plus fréquentes ?
    - constats typiques audit RGPD
    - Où les entreprises comme la nôtre se trompent-elles d'habitude avec les informations des gens ?
  answer: Les manquements RGPD courants sont les données jamais supprimées, les contrats de sous-traitance absents, les mentions d'information éloignées de la réalité, le consentement utilisé à mauvais escient, les réponses tardives aux demandes, les droits d'accès excessifs et les violations non consignées.
  steps:
    - Testez un élément dans chaque domaine et corrigez d'abord le pire.
cost:
  questions:
    - Combien coûte la conformité au RGPD ?
    - budget RGPD petite entreprise
    - Combien faut-il prévoir pour respecter les règles européennes sur la vie privée ?
  answer: Le RGPD ne prévoit aucun tarif, et le coût dépend de vos données et de vos systèmes. Une petite entreprise à faible risque peut avoir surtout besoin de temps interne et de quelques milliers d'euros de conseil, tandis que des traitements complexes ou sensibles peuvent coûter des dizaines de milliers d'euros, voire bien plus.
  steps:
    - Cartographiez d'abord vos données, puis demandez des devis au forfait pour les écarts.
how-long:
  questions:
    - Combien de temps faut-il pour se mettre en conformité avec le RGPD ?
    - durée mise en conformité RGPD
    - Un client veut qu'on respecte vite les règles européennes sur la vie privée ; combien de mois dois-je prévoir ?
  answer: Une petite organisation aux traitements simples peut en général mettre en place les bases du RGPD en un à trois mois ; les plus grandes ou les plus riches en données en mettent souvent six à douze, ou plus. Les obligations s'appliquent dès le départ et demandent un entretien continu.
  steps:
    - Traitez d'abord les mentions d'information, les contrats de sous-traitance et la gestion des violations.
data-residency:
  questions:
    - Le RGPD impose-t-il de stocker les données personnelles dans l'UE ?
    - hébergement des données dans l'UE obligatoire RGPD ?
    - Un client dit que la loi interdit de garder les informations des Européens sur des serveurs hors d'Europe ; est-ce vrai ?
  answer: Le RGPD n'impose pas que les données restent dans l'UE. Il permet les transferts hors EEE au titre d'une décision d'adéquation, de garanties appropriées ou d'une dérogation particulière, même si des contrats et des règles sectorielles peuvent être plus stricts.
  steps:
    - Consignez l'outil de transfert pour chaque lieu hors EEE.
transfer-how:
  questions:
    - Comment transférer des données personnelles hors de l'UE selon le RGPD ?
    - outils de transfert international de données
    - On doit envoyer des informations clients à une société sur un autre continent ; quelles sont nos options ?
  answer: "Le RGPD offre trois voies pour les transferts hors EEE : une décision d'adéquation pour la destination ; des garanties appropriées, comme les clauses contractuelles types ou les règles d'entreprise contraignantes ; ou, exceptionnellement, une dérogation comme le consentement explicite."
  steps:
    - Cherchez d'abord une décision d'adéquation, puis recourez aux clauses types.
transfer-what:
  questions:
    - Qu'est-ce qu'un transfert international au sens du RGPD ?
    - transfert de données hors UE définition
    - Quand exactement considère-t-on qu'on envoie des données à l'étranger ?
  answer: Pour les lignes directrices des autorités, il y a transfert RGPD lorsqu'un responsable du traitement ou un sous-traitant soumis au RGPD envoie des données personnelles, ou les rend accessibles, à un autre responsable ou sous-traitant situé dans un pays hors EEE ou à une organisation internationale.
  steps:
    - Listez tous les fournisseurs et sociétés du groupe hors EEE qui peuvent accéder à vos données.
transfer-within-eu:
  questions:
    - Faut-il un outil de transfert RGPD pour envoyer des données dans un autre pays de l'UE ?
    - CCT nécessaires au sein de l'UE ?
    - Nous sommes en France et notre fournisseur est en Pologne ; les règles sur l'envoi de données à l'étranger s'appliquent-elles ?
  answer: Les règles de transfert du RGPD ne visent que les destinations hors UE et EEE. Un partage dans cet espace exige tout de même une base légale et, avec un sous-traitant, un contrat de sous-traitance.
  steps:
    - Vérifiez si le fournisseur a des sous-traitants ultérieurs hors EEE.
remote-access:
  questions:
    - L'accès à distance par une société hors EEE est-il un transfert au sens du RGPD ?
    - prestataire offshore qui consulte des données hébergées dans l'UE transfert ?
    - Nos données restent à Francfort mais une société de support en Inde se connecte pour les voir ; les envoie-t-on à l'étranger ?
  answer: Les lignes directrices des autorités voient un transfert RGPD dans l'accès à distance par une organisation distincte hors EEE, même si les données restent sur des serveurs de l'UE et ne sont que consultées à l'écran. Les sociétés étrangères du groupe comptent comme des organisations distinctes.
  steps:
    - Couvrez les accès de support et d'administration par un outil de transfert.
adequacy-what:
  questions:
    - Qu'est-ce qu'une décision d'adéquation dans le RGPD ?
    - décision d'adéquation définition
    - Qu'est-ce que ça veut dire quand Bruxelles a approuvé un pays pour recevoir des informations personnelles ?
  answer: Une décision d'adéquation RGPD est le constat, par la Commission européenne, qu'un pays, un territoire, un secteur ou une organisation internationale protège les données personnelles de façon adéquate. Les transferts qu'elle couvre n'exigent aucune autre garantie ni autorisation, et elle est réexaminée au moins tous les quatre ans.
  steps:
    - Vérifiez que la décision couvre votre destinataire et votre type de données.
adequacy-list:
  questions:
    - Quels pays bénéficient d'une décision d'adéquation RGPD ?
    - liste des pays adéquats
    - Vers quels pays hors d'Europe peut-on envoyer des informations personnelles sans contrat supplémentaire ?
  answer: La Commission européenne publie la liste à jour des adéquations RGPD. Y ont figuré Andorre, l'Argentine, le Brésil, le Canada (organisations commerciales), les îles Féroé, Guernesey, l'île de Man, Israël, le Japon, Jersey, la Nouvelle-Zélande, la Corée du Sud, la Suisse, le Royaume-Uni, l'Uruguay et les entreprises américaines certifiées.
  steps:
    - Consultez le site de la Commission, car des décisions s'ajoutent et peuvent être retirées.
us-transfer:
  questions:
    - Le RGPD permet-il de transférer des données personnelles vers les États-Unis ?
    - règles transfert de données UE vers États-Unis
    - La plupart de nos éditeurs de logiciels sont américains ; comment les utiliser légalement ?
  answer: Un transfert RGPD vers les États-Unis exige soit un destinataire certifié au titre du Data Privacy Framework UE–États-Unis, tant que cette décision d'adéquation reste en vigueur, soit des garanties comme les clauses contractuelles types, assorties d'une analyse du transfert.
  steps:
    - Confirmez le statut actuel de ce cadre et l'inscription du destinataire.
dpf-what:
  questions:
    - Qu'est-ce que le Data Privacy Framework UE–États-Unis au regard du RGPD ?
    - DPF définition
    - Notre fournisseur américain dit avoir adhéré à un dispositif transatlantique sur la vie privée ; qu'est-ce que c'est ?
  answer: Le Data Privacy Framework UE–États-Unis est un dispositif que la Commission a jugé adéquat au titre du RGPD en juillet 2023. Il ne couvre que les organisations américaines autocertifiées auprès du ministère du Commerce, et il a été contesté devant les juridictions de l'UE.
  steps:
    - Confirmez que la décision est toujours en vigueur et gardez des clauses types en solution de repli.
schrems:
  questions:
    - Qu'a changé l'arrêt Schrems II pour le RGPD ?
    - Schrems II résumé
    - C'était quoi, le grand procès de 2020 sur l'envoi de données en Amérique ?
  answer: Dans l'arrêt Schrems II, en juillet 2020, la Cour de justice a invalidé le Privacy Shield en raison du droit américain de la surveillance. Elle a validé les clauses contractuelles types, mais les exportateurs soumis au RGPD doivent vérifier qu'elles sont efficaces dans le pays de destination et, à défaut, ajouter des mesures ou cesser le transfert.
  steps:
    - Conservez une analyse d'impact des transferts pour ceux qui reposent sur des clauses types.
scc-what:
  questions:
    - Que sont les clauses contractuelles types du RGPD ?
    - CCT SCC définition
    - Un client européen veut nous faire signer le contrat modèle de l'UE pour envoyer des données à l'étranger ; qu'est-ce que c'est ?
  answer: Les clauses contractuelles types, ou CCT, sont des clauses modèles adoptées par la Commission européenne qui constituent une garantie RGPD pour les transferts vers des pays sans décision d'adéquation. Celles adoptées en juin 2021 figurent dans la décision (UE) 2021/914.
  steps:
    - Choisissez le bon module et remplissez les annexes.
scc-modules:
  questions:
    - Quel module des CCT faut-il pour un transfert RGPD ?
    - CCT modules 1 2 3 4
    - Le contrat modèle de transfert de l'UE existe en quatre versions ; comment choisir la nôtre ?
  answer: "Les clauses contractuelles types de 2021 pour les transferts RGPD comptent quatre modules : le un de responsable du traitement à responsable, le deux de responsable à sous-traitant, le trois de sous-traitant à sous-traitant ultérieur et le quatre de sous-traitant à responsable. Choisissez selon les rôles de l'exportateur et de l'importateur."
  steps:
    - Fixez d'abord le rôle de chaque partie ; un même contrat peut utiliser plusieurs modules.
scc-change:
  questions:
    - Peut-on réécrire les clauses contractuelles types du RGPD et continuer à s'en prévaloir comme préapprouvées ?
    - modifier le texte des CCT permis sans autorisation ?
    - Notre fournisseur veut adoucir certaines clauses modèles de transfert de l'UE ; peut-on simplement accepter ?
  answer: Des clauses types modifiées deviennent des clauses ad hoc, qui exigent selon le RGPD l'autorisation d'une autorité de contrôle. Vous pouvez choisir les modules et les options, remplir les annexes et ajouter des conditions commerciales qui ne contredisent pas les clauses.
  steps:
    - Mettez les points commerciaux dans le contrat principal et faites prévaloir les clauses.
scc-vs-dpa:
  questions:
    - Quelle est la différence entre un DPA et les CCT dans le RGPD ?
    - DPA vs CCT faut-il les deux
    - Notre fournisseur étranger a envoyé un contrat sur les données et les clauses modèles de transfert de l'UE ; pourquoi deux documents ?
  answer: Un contrat de sous-traitance RGPD encadre tout sous-traitant, tandis que les CCT de transfert protègent les données envoyées hors EEE. Les modules deux et trois des CCT de 2021 contiennent aussi les clauses de l'article 28, et les fournisseurs les annexent souvent à leur contrat de sous-traitance.
  steps:
    - Vérifiez que le traitement et le transfert sont tous deux couverts.
tia-what:
  questions:
    - Qu'est-ce qu'une analyse d'impact des transferts de données au regard du RGPD ?
    - AITD TIA définition et étapes
    - On a signé le contrat modèle avec un fournisseur étranger et on apprend qu'il faut évaluer son pays ; en quoi ça consiste ?
  answer: Une analyse d'impact des transferts vérifie si le droit et les pratiques d'une destination compromettraient des garanties RGPD comme les clauses contractuelles types. Exigée par l'arrêt Schrems II, elle décrit le transfert, évalue l'accès des pouvoirs publics et les recours, et consigne les éventuelles mesures supplémentaires et votre conclusion.
  steps:
    - Demandez à l'importateur des informations sur le droit local et les demandes d'accès.
bcr:
  questions:
    - Que sont les règles d'entreprise contraignantes du RGPD ?
    - BCR vs CCT
    - Notre multinationale fait circuler les données du personnel entre ses sociétés dans le monde ; quelle solution existe à l'échelle du groupe ?
  answer: Les règles d'entreprise contraignantes sont les règles de protection des données propres à un groupe, juridiquement obligatoires et approuvées par une autorité de contrôle, qui permettent les transferts RGPD entre ses membres. L'approbation prend souvent des années, si bien que la plupart des groupes préfèrent les clauses contractuelles types.
  steps:
    - Commencez par un accord intragroupe contenant les clauses types.
transfer-consent:
  questions:
    - Peut-on fonder des transferts internationaux sur le consentement selon le RGPD ?
    - consentement à la place des CCT
    - Peut-on simplement faire accepter aux utilisateurs que leurs informations partent à l'étranger ?
  answer: "Un transfert RGPD ne peut reposer sur le consentement que s'il est explicite et donné après un avertissement sur les risques liés à l'absence de décision d'adéquation et de garanties. Il peut être retiré à tout moment : c'est donc un mauvais fondement pour un hébergement ou une externalisation courants."
  steps:
    - Recourez à l'adéquation ou aux clauses types pour les transferts réguliers.
eu-region:
  questions:
    - Choisir une région UE chez un fournisseur cloud américain évite-t-il les transferts RGPD ?
    - CLOUD Act et datacenter dans l'UE
    - Notre fournisseur américain garde nos données en Irlande ; reste-t-il de quoi s'inquiéter ?
  answer: Une région UE n'évite les transferts RGPD que si aucune donnée n'est envoyée hors EEE ni consultée depuis l'extérieur de l'EEE, y compris pour le support et la télémétrie. Les lignes directrices des autorités ne voient pas de transfert dans le seul actionnariat américain, mais attendent que vous évaluiez le risque de demandes d'accès étrangères.
  steps:
    - Cherchez les exceptions dans les conditions de localisation du fournisseur.
aws:
  questions:
    - Le RGPD permet-il d'utiliser AWS, Azure ou Google Cloud ?
    - AWS conforme RGPD ou pas
    - On veut mettre notre base clients chez un des géants du cloud ; que faut-il faire ?
  answer: "Le RGPD permet de recourir à des fournisseurs cloud comme AWS, Azure et Google Cloud si vous avez un contrat de sous-traitance et un outil valable pour tout transfert. Aucun fournisseur ne vous rend conforme : la configuration, les accès, la conservation et la base légale restent votre affaire."
  steps:
    - Conservez les clauses de sous-traitance du fournisseur et choisissez vos régions avec soin.
google-analytics:
  questions:
    - Le RGPD permet-il d'utiliser Google Analytics ?
    - Google Analytics conforme RGPD ou pas
    - On mesure les visites de notre site avec l'outil gratuit de Google ; est-ce permis en Europe ?
  answer: "Google Analytics traite des données personnelles : le RGPD exige donc une base légale, des clauses de sous-traitance, une information et un outil valable de transfert vers les États-Unis. Les décisions rendues contre lui par les autorités en 2022 portaient sur des transferts antérieurs au Data Privacy Framework ; les règles distinctes sur les cookies exigent en général un consentement."
  steps:
    - Acceptez les clauses de sous-traitance, raccourcissez la conservation et confirmez l'outil de transfert en vigueur.
crm-tools:
  questions:
    - Le RGPD permet-il d'utiliser HubSpot, Salesforce ou Mailchimp ?
    - CRM américain conforme RGPD
    - On aimerait charger nos contacts dans un outil commercial américain ; que faut-il vérifier ?
  answer: "Un outil de gestion de clients ou d'envoi d'e-mails agit normalement comme votre sous-traitant RGPD : il vous faut donc son contrat de sous-traitance et un outil de transfert valable. Vous restez responsable de la base légale, de l'information et de la conservation pour chaque contact chargé."
  steps:
    - Vérifiez si les fonctions d'enrichissement ou d'IA permettent à l'éditeur de réutiliser vos contacts.
whatsapp:
  questions:
    - Le RGPD permet-il d'utiliser WhatsApp pour le travail ?
    - WhatsApp discussions professionnelles RGPD
    - Nos salariés écrivent aux clients depuis une messagerie sur leur propre téléphone ; quel est le problème pour la vie privée ?
  answer: Le RGPD n'interdit pas WhatsApp, mais les discussions professionnelles relèvent de votre responsabilité et doivent être sécurisées, consultables en cas de demande et supprimées à temps. Les autorités ont reproché aux messageries grand public de téléverser les carnets d'adresses et de laisser des données sur des téléphones personnels.
  steps:
    - Utilisez un service professionnel administré, avec des clauses de sous-traitance, et proposez un autre canal.
max-fine:
  questions:
    - Quelle est l'amende maximale prévue par le RGPD ?
    - montant amendes RGPD
    - Combien peut-on avoir à payer au maximum si on enfreint les règles européennes sur la vie privée ?
  answer: L'amende RGPD maximale est de 20 millions d'euros ou, si c'est davantage, de 4 % du chiffre d'affaires mondial du dernier exercice. Un palier inférieur de 10 millions d'euros ou 2 % s'applique à la plupart des obligations d'organisation.
  steps:
    - Donnez la priorité à la base légale, aux droits des personnes et aux transferts.
higher-tier:
  questions:
    - Quels manquements relèvent du palier supérieur des amendes RGPD ?
    - liste des manquements palier 4 %
    - Quelles fautes en matière de vie privée entraînent les sanctions les plus lourdes ?
  answer: Le palier supérieur du RGPD, jusqu'à 20 millions d'euros ou 4 % du chiffre d'affaires mondial, le montant le plus élevé étant retenu, couvre les principes, la base légale, le consentement, les données sensibles, les droits des personnes, les transferts internationaux et le non-respect d'une injonction de l'autorité.
  steps:
    - Auditez ces domaines en premier.
fine-calculation:
  questions:
    - Comment les amendes RGPD sont-elles calculées ?
    - critères de fixation d'une amende RGPD
    - Qu'est-ce qui fait qu'une entreprise reçoit une petite sanction ou une énorme en matière de vie privée ?
  answer: Une amende RGPD dépend de la gravité et de la durée du manquement, des personnes touchées et de leur préjudice, de l'intention ou de la négligence, du type de données, des protections, de l'atténuation, des manquements antérieurs, de la coopération et du signalement spontané. Les lignes directrices des autorités ajustent aussi le montant au chiffre d'affaires.
  steps:
    - Gardez la preuve de vos précautions et de la rapidité de votre réaction.
turnover-not-profit:
  questions:
    - Les 4 % du RGPD portent-ils sur le chiffre d'affaires ou sur le bénéfice ?
    - "4 % CA mondial ou CA européen ou bénéfice"
    - On est déficitaires et on gagne peu en Europe ; sur quel chiffre une sanction vie privée serait-elle calculée ?
  answer: Le plafond de 4 % du RGPD porte sur le chiffre d'affaires annuel mondial total de l'exercice précédent, non sur le bénéfice ni sur les recettes dans l'UE. Il ne fixe le maximum que s'il dépasse 20 millions d'euros, soit un chiffre d'affaires supérieur à 500 millions d'euros.
  steps:
    - Estimez le plafond d'après le chiffre d'affaires mondial de l'an dernier.
minimum-fine:
  questions:
    - Existe-t-il une amende minimale dans le RGPD ?
    - amendes RGPD à partir d'un montant fixe ?
    - Est-il vrai que le moindre faux pas sur la vie privée coûte au moins dix millions d'euros ?
  answer: Le RGPD fixe des plafonds mais aucune amende minimale. Chaque amende doit être effective, proportionnée et dissuasive, et l'autorité peut prononcer à la place un rappel à l'ordre ou une injonction.
  steps:
    - Appuyez-vous sur les décisions publiées de votre autorité pour estimer des montants réalistes.
small-fined:
  questions:
    - Les petites entreprises peuvent-elles recevoir une amende RGPD ?
    - amendes RGPD pour les petites entreprises ça arrive ?
    - On est une toute petite boutique ; une autorité de la vie privée pourrait-elle vraiment nous sanctionner ?
  answer: Les amendes RGPD peuvent frapper une organisation de toute taille. Les petites entreprises ont typiquement dû payer des centaines ou des milliers d'euros, souvent après une plainte liée à des caméras, à des demandes ignorées ou à une sécurité insuffisante.
  steps:
    - Répondez à temps à chaque demande et à chaque courrier d'une autorité.
largest-fines:
  questions:
    - Quelles sont quelques-unes des plus grosses amendes RGPD ?
    - exemples amendes record RGPD
    - Quelles entreprises ont été le plus durement frappées par la loi européenne sur la vie privée ?
  answer: Parmi les plus grosses amendes RGPD annoncées figurent celles de l'Irlande, de 1,2 milliard d'euros contre Meta en 2023 et de 530 millions d'euros contre TikTok en 2025, et celle des Pays-Bas, de 290 millions d'euros contre Uber en 2024. Toutes trois portaient sur des transferts internationaux et ont été contestées.
  steps:
    - Vérifiez l'issue des éventuels recours avant de citer un chiffre.
non-compliance:
  questions:
    - Que se passe-t-il si l'on ne respecte pas le RGPD ?
    - conséquences non-conformité RGPD
    - Que risque-t-on vraiment à ignorer les règles européennes sur la vie privée ?
  answer: Enfreindre le RGPD peut entraîner des rappels à l'ordre, des injonctions de modifier ou de cesser un traitement et des amendes allant jusqu'à 20 millions d'euros ou 4 % du chiffre d'affaires mondial, le montant le plus élevé étant retenu. Les personnes peuvent aussi demander réparation, et les clients professionnels résilier leurs contrats.
  steps:
    - Listez vos écarts et corrigez d'abord ceux qui risquent le plus de nuire aux personnes.
fine-without-breach:
  questions:
    - Peut-on recevoir une amende RGPD sans avoir subi de violation de données ?
    - amende RGPD possible sans fuite ni préjudice ?
    - Rien n'a fuité et personne n'a été lésé ; peut-on quand même être sanctionnés pour notre usage des données ?
  answer: Une amende RGPD suppose un manquement, non une fuite ni un préjudice prouvé. L'absence de base légale, une information défaillante, une conservation trop longue ou des demandes ignorées peuvent chacune être sanctionnées d'une amende.
  steps:
    - Examinez la licéité et la transparence autant que la sécurité.
processor-fined:
  questions:
    - Un sous-traitant peut-il recevoir directement une amende RGPD ?
    - sous-traitants exposés aux sanctions RGPD ?
    - On ne gère des données que sur ordre de nos clients ; l'autorité pourrait-elle s'en prendre à nous ?
  answer: Les autorités peuvent infliger directement une amende à un sous-traitant qui manque à ses propres obligations RGPD, comme la sécurité, les règles de sous-traitance ultérieure, le registre, les transferts et le signalement des violations au responsable du traitement.
  steps:
    - Gardez vos propres preuves du respect des obligations du sous-traitant.
individual-fined:
  questions:
    - Un salarié ou un dirigeant peut-il recevoir personnellement une amende RGPD ?
    - responsabilité personnelle salariés et dirigeants RGPD
    - Si ma société gère mal des données, la sanction peut-elle retomber sur moi ?
  answer: Les amendes RGPD frappent le responsable du traitement ou le sous-traitant, normalement l'organisation. Une personne physique peut en recevoir une lorsqu'elle agit comme responsable du traitement, par exemple en utilisant des données professionnelles à des fins privées, et le droit national peut ajouter une responsabilité personnelle des dirigeants.
  steps:
    - N'utilisez les données professionnelles que selon les instructions et signalez vos inquiétudes par écrit.
enforce-abroad:
  questions:
    - Les autorités de l'UE peuvent-elles infliger une amende RGPD à une entreprise hors UE ?
    - amendes RGPD contre des entreprises hors UE possibles ?
    - On cible les Européens depuis l'Amérique sans bureau sur place ; leurs autorités pourraient-elles nous sanctionner ?
  answer: Les autorités peuvent prononcer des amendes et des injonctions contre toute organisation relevant du RGPD, où qu'elle soit basée. Recouvrer une amende à l'étranger peut être difficile, mais les actifs, les clients et les projets d'expansion dans l'UE restent exposés.
  steps:
    - Désignez un représentant et répondez aux courriers des autorités.
who-enforces:
  questions:
    - Qui fait appliquer le RGPD ?
    - autorité de contrôle RGPD définition
    - Quel gendarme surveille le respect des règles européennes sur la vie privée ?
  answer: Des autorités de contrôle nationales indépendantes font appliquer le RGPD, au moins une par État membre. Ce sont par exemple la CNIL en France, la Data Protection Commission en Irlande et l'AEPD en Espagne ; l'Allemagne a des autorités au niveau fédéral et dans les Länder.
  steps:
    - Trouvez la vôtre dans la liste des membres du Comité européen de la protection des données.
edpb:
  questions:
    - Quel est le rôle du Comité européen de la protection des données dans le RGPD ?
    - CEPD EDPB définition
    - Que fait le comité qui réunit les autorités de la vie privée au niveau de l'UE ?
  answer: Le Comité européen de la protection des données, ou CEPD (EDPB), réunit les autorités nationales et le Contrôleur européen de la protection des données pour assurer la cohérence du RGPD. Il publie des lignes directrices et des avis et tranche les différends entre autorités, mais n'inflige pas lui-même d'amendes aux organisations.
  steps:
    - Lisez ses lignes directrices sur les sujets qui vous concernent.
one-stop-shop:
  questions:
    - Qu'est-ce que le guichet unique du RGPD ?
    - autorité de contrôle chef de file comment l'identifier
    - On a des bureaux dans plusieurs pays de l'UE ; de quelle autorité de la vie privée dépend-on ?
  answer: Avec le guichet unique du RGPD, l'autorité de votre établissement principal dans l'UE est chef de file pour les traitements transfrontaliers. Cet établissement est votre administration centrale dans l'UE, sauf si un autre établissement de l'UE prend les décisions sur le traitement et peut les faire appliquer.
  steps:
    - Documentez le lieu où vos décisions de traitement sont réellement prises.
regulator-powers:
  questions:
    - Quels sont les pouvoirs des autorités selon le RGPD ?
    - pouvoirs de l'autorité de contrôle hors amendes
    - À part des amendes, que peut nous faire la CNIL ?
  answer: Les autorités de contrôle du RGPD peuvent exiger des informations, auditer et accéder aux données et aux locaux. Outre les amendes, elles peuvent avertir, rappeler à l'ordre, ordonner la mise en conformité ou l'effacement, suspendre des transferts, et limiter ou interdire un traitement à titre temporaire ou définitif.
  steps:
    - Mesurez ce que l'interdiction de votre principal traitement ferait à l'activité.
regulator-letter:
  questions:
    - Comment répondre au courrier d'une autorité de contrôle RGPD ?
    - répondre à une demande de l'autorité de protection des données
    - La CNIL nous a écrit pour poser des questions sur une plainte ; que fait-on ?
  answer: Le RGPD vous oblige à coopérer avec l'autorité de contrôle, et le défaut de coopération peut lui-même valoir une amende. Répondez avec exactitude dans le délai, préservez les documents pertinents et expliquez ce que vous avez déjà corrigé.
  steps:
    - Associez votre référent vie privée ou votre avocat, et demandez tôt un délai s'il vous en faut un.
complain-how:
  questions:
    - Comment déposer une plainte RGPD ?
    - signaler un manquement RGPD à l'autorité
    - Une entreprise fait un mauvais usage de mes informations ; où puis-je le signaler ?
  answer: Quiconque estime que le traitement de ses données enfreint le RGPD peut saisir gratuitement une autorité de contrôle, notamment celle du lieu où il vit, où il travaille ou où le manquement s'est produit. La plupart des autorités ont un formulaire en ligne.
  steps:
    - Joignez vos échanges avec l'organisation et les dates utiles.
sue:
  questions:
    - Des particuliers peuvent-ils nous poursuivre en justice au titre du RGPD ?
    - action en justice individuelle RGPD possible ?
    - Une cliente pourrait-elle elle-même nous attaquer au tribunal pour l'usage de ses informations ?
  answer: Le RGPD permet aux personnes de poursuivre un responsable du traitement ou un sous-traitant, qu'elles saisissent aussi une autorité ou pas. Elles peuvent demander réparation de leur dommage et, en général, agir là où elles vivent ou là où l'organisation est établie.
  steps:
    - Transmettez sans tarder toute action en justice à votre avocat et à votre assureur.
compensation-amount:
  questions:
    - Quelle indemnisation peut-on obtenir au titre du RGPD ?
    - montant dommages-intérêts RGPD par personne
    - Les informations de nos clients ont fuité ; combien chacun pourrait-il obtenir ?
  answer: Le RGPD ne fixe ni montant ni plafond ; la réparation doit couvrir le dommage matériel ou moral réellement subi. Les tribunaux nationaux décident, et les sommes accordées pour un préjudice mineur ont souvent été de quelques centaines d'euros, ce qui s'additionne quand les demandeurs sont nombreux.
  steps:
    - Estimez votre exposition d'après le nombre de personnes et la sensibilité des données.
compensation-automatic:
  questions:
    - Tout manquement au RGPD ouvre-t-il droit à réparation ?
    - dommages-intérêts automatiques sans préjudice ?
    - On a enfreint une règle sur la vie privée mais il n'a rien subi du tout ; lui doit-on automatiquement de l'argent ?
  answer: La réparation au titre du RGPD suppose un manquement, un dommage et un lien de causalité entre les deux. La Cour de justice a jugé qu'un manquement seul ne suffit pas, même si le dommage n'a à atteindre aucun seuil de gravité.
  steps:
    - Demandez au réclamant de décrire son dommage et prenez conseil avant de payer.
hr-basis:
  questions:
    - Quelle base légale du RGPD s'applique aux données des salariés ?
    - données RH base légale paie
    - Qu'est-ce qui justifie de garder le salaire, l'adresse et les évaluations de nos employés ?
  answer: Selon le RGPD, la paie et les avantages reposent en général sur le contrat de travail, les déclarations fiscales et sociales sur l'obligation légale, et la gestion et la sécurité informatique sur l'intérêt légitime. Le droit national et les conventions collectives peuvent ajouter des règles plus précises.
  steps:
    - Indiquez chaque finalité RH et sa base dans la note d'information au personnel.
monitoring-staff:
  questions:
    - Le RGPD permet-il de surveiller les salariés ?
    - règles surveillance au travail
    - On aimerait suivre ce que font nos salariés sur leur ordinateur de travail ; jusqu'où peut-on aller ?
  answer: Selon le RGPD, la surveillance des salariés doit être nécessaire et proportionnée à une finalité précise, et le personnel doit en être informé au préalable. Une surveillance systématique exige en général une AIPD, et le droit national peut imposer l'accord des représentants du personnel ou l'interdire.
  steps:
    - Essayez d'abord des options moins intrusives et vérifiez le droit du travail local.
leaver-mailbox:
  questions:
    - Que faire de la messagerie d'un ancien salarié selon le RGPD ?
    - compte mail salarié parti transfert et suppression
    - Quelqu'un est parti l'an dernier et son adresse renvoie toujours vers son chef ; est-ce acceptable ?
  answer: Au titre du RGPD, les autorités attendent que la messagerie nominative d'un partant soit fermée rapidement, avec une réponse automatique pendant une courte période, souvent d'un à trois mois. Plusieurs ont infligé des amendes à des employeurs qui gardaient ces comptes actifs ou les redirigeaient indéfiniment.
  steps:
    - Déplacez les documents professionnels vers un espace partagé avant le départ.
fingerprint:
  questions:
    - Le RGPD permet-il d'utiliser les empreintes digitales ou la reconnaissance faciale pour le pointage du personnel ?
    - pointeuse biométrique RGPD
    - On veut que les employés pointent avec leur doigt ; est-ce permis ?
  answer: "L'identification biométrique est un traitement de données sensibles au sens du RGPD : elle exige un consentement explicite ou une autorisation légale spécifique. Les autorités la rejettent en général pour le pointage, car le consentement du personnel est rarement libre et un badge ferait l'affaire."
  steps:
    - Utilisez des cartes ou des codes, ou prenez conseil localement et faites d'abord une AIPD.
sick-notes:
  questions:
    - Le RGPD permet-il de conserver les données d'arrêts maladie des salariés ?
    - données arrêt maladie employeur diagnostic
    - Que peut-on noter quand quelqu'un est absent pour maladie ?
  answer: Le RGPD permet à l'employeur de traiter les données de santé nécessaires à ses obligations en droit du travail ou de la sécurité sociale, comme l'indemnisation des arrêts. Le droit national en fixe l'étendue, et beaucoup de pays autorisent le fait et la durée de l'absence, mais pas le diagnostic.
  steps:
    - Rangez les pièces médicales à part du dossier du personnel, en accès restreint.
home-working:
  questions:
    - Qu'exige le RGPD pour le télétravail et les appareils personnels ?
    - BYOD télétravail RGPD
    - Nos équipes ouvrent des fichiers clients chez elles sur leur propre ordinateur ; que doit-on faire ?
  answer: Le RGPD permet le télétravail et les appareils personnels, mais vous restez responsable de la sécurité des données. Les mesures habituelles sont le chiffrement, la connexion multifacteur, les mises à jour, la séparation des données professionnelles et privées, un moyen d'effacer les données professionnelles et des règles pour le papier.
  steps:
    - Gardez les données dans des systèmes administrés et fixez les règles dans une courte charte.
cctv:
  questions:
    - Le RGPD permet-il la vidéosurveillance ?
    - règles vidéosurveillance entreprise
    - On veut des caméras de sécurité dans notre magasin ; que faut-il faire ?
  answer: Selon le RGPD, la vidéosurveillance repose en général sur l'intérêt légitime et exige une vraie finalité de sécurité, un champ limité à cette finalité, des panneaux clairs, un accès restreint et une conservation courte. La surveillance à grande échelle de lieux publics exige une AIPD, et le droit national peut ajouter des règles.
  steps:
    - Consignez pourquoi chaque caméra est nécessaire et ce qu'elle peut voir.
cctv-retention:
  questions:
    - Combien de temps peut-on conserver les images de vidéosurveillance selon le RGPD ?
    - durée de conservation vidéosurveillance jours
    - Au bout de combien de temps nos caméras doivent-elles écraser leurs enregistrements ?
  answer: Le RGPD ne fixe aucune durée pour les images de vidéosurveillance. Les lignes directrices des autorités européennes attendent le plus souvent une suppression après quelques jours, avec davantage de justification au-delà de 72 heures ; certains pays autorisent jusqu'à un mois, et les extraits d'un incident peuvent être gardés plus longtemps.
  steps:
    - Vérifiez votre limite nationale et programmez l'écrasement automatique.
cctv-signs:
  questions:
    - Que doit indiquer un panneau de vidéosurveillance selon le RGPD ?
    - affichage obligatoire vidéosurveillance
    - Un dessin de caméra sur la porte suffit-il, ou que faut-il y ajouter ?
  answer: Les lignes directrices RGPD des autorités attendent un panneau de vidéosurveillance, visible avant d'entrer dans la zone, qui indique l'identité et les coordonnées du responsable du traitement, les finalités, les droits des personnes et tout élément inattendu, comme une longue conservation. Il devrait dire où trouver l'information complète.
  steps:
    - Posez un panneau à chaque entrée et tenez l'information complète à l'accueil.
call-recording:
  questions:
    - Le RGPD permet-il d'enregistrer les appels téléphoniques ?
    - enregistrement des appels consentement ou information
    - On aimerait enregistrer les appels des clients pour la formation ; que faut-il faire ?
  answer: Selon le RGPD, enregistrer des appels exige une finalité précise, une base légale, une information en début d'appel et une durée de conservation limitée. Certains pays imposent le consentement de tous en vertu d'autres lois, et une simple annonce n'est pas un consentement.
  steps:
    - Vérifiez la règle nationale et proposez si possible une option sans enregistrement.
event-photos:
  questions:
    - Le RGPD permet-il de prendre et de publier des photos lors d'événements ?
    - photos d'événement consentement
    - On veut publier des photos des invités de notre conférence ; tout le monde doit-il signer quelque chose ?
  answer: Selon le RGPD, les vues d'ensemble d'un événement peuvent souvent reposer sur l'intérêt légitime, avec une information préalable et un moyen simple de s'opposer. Le consentement est en général attendu pour les portraits, la publicité et les enfants, et le droit à l'image national s'applique aussi.
  steps:
    - Mentionnez les prises de vue dans l'invitation et sur des affiches à l'entrée.
business-cards:
  questions:
    - Le RGPD permet-il de conserver les coordonnées d'une carte de visite qu'on nous a remise ?
    - garder les contacts de cartes de visite sans formulaire de consentement autorisé ?
    - Quelqu'un m'a donné sa carte sur un salon ; puis-je enregistrer ses coordonnées pour donner suite à notre échange ?
  answer: Selon le RGPD, garder les coordonnées d'un contact professionnel pour le suivi auquel il s'attend peut reposer sur l'intérêt légitime. Donnez-lui vos mentions d'information ; une carte n'est pas un consentement à une liste de diffusion.
  steps:
    - Notez où vous vous êtes rencontrés et mettez un lien vers votre politique dans votre signature d'e-mail.
scraping:
  questions:
    - Le web scraping de données personnelles est-il autorisé par le RGPD ?
    - scraping profils LinkedIn RGPD
    - On veut qu'un robot récupère les profils des gens sur des sites publics ; peut-on le faire ?
  answer: Le moissonnage de données personnelles exige une base légale du RGPD, en général un intérêt légitime qui l'emporte sur les droits des personnes, et celles-ci doivent en principe être informées dans un délai d'un mois. Les autorités ont sanctionné par des amendes le moissonnage indiscriminé et la collecte de coordonnées dont les personnes avaient restreint la visibilité.
  steps:
    - Restreignez la collecte, excluez les données sensibles et réalisez une AIPD.
sell-data:
  questions:
    - Le RGPD permet-il de vendre des données personnelles ?
    - vente de fichier clients légale
    - Une autre société propose de payer pour les coordonnées de nos clients ; peut-on accepter ?
  answer: "Vendre des données personnelles exige une base légale du RGPD et l'information préalable des personnes concernées. Les clients s'attendent rarement à la vente de leurs informations : en pratique, il faut donc le plus souvent un consentement spécifique identifiant l'acheteur."
  steps:
    - Vérifiez ce qui a été dit aux personnes lors de la collecte avant d'accepter quoi que ce soit.
police-request:
  questions:
    - Le RGPD permet-il de remettre des données personnelles à la police ?
    - demande des forces de l'ordre données clients ou vidéosurveillance
    - Un policier demande le dossier d'un client ; faut-il le lui remettre ?
  answer: Le RGPD permet la communication à la police lorsque le droit européen ou national vous y oblige, ou qu'une autre base s'applique, comme l'intérêt légitime à signaler une infraction. Ne communiquez que ce qui est nécessaire à l'affaire en cause.
  steps:
    - Vérifiez l'identité de l'agent, obtenez par écrit la demande et son fondement juridique, et consignez-la.
id-copies:
  questions:
    - Le RGPD permet-il de conserver des copies de passeports ou de cartes d'identité ?
    - photocopie pièce d'identité client RGPD
    - Notre réception scanne la pièce d'identité de chaque client ; est-ce permis ?
  answer: Le RGPD ne permet la copie d'une pièce d'identité que si une loi l'exige ou si elle est réellement nécessaire. Voir le document et noter le contrôle suffit souvent, et plusieurs pays restreignent la copie.
  steps:
    - Identifiez le texte qui exige une copie, ou cessez d'en prendre.
chatgpt:
  questions:
    - Le RGPD permet-il de saisir des données personnelles dans ChatGPT ou des outils d'IA similaires ?
    - ChatGPT Copilot conforme RGPD
    - Nos salariés collent des e-mails de clients dans un assistant d'IA ; est-ce permis ?
  answer: "Saisir des données personnelles dans un outil d'IA exige une base légale du RGPD, un contrat de sous-traitance, des transferts encadrés et l'information des personnes concernées. Les comptes grand public n'ont en général pas de clauses de sous-traitance et peuvent utiliser les saisies pour l'entraînement : ils ne conviennent donc pas."
  steps:
    - Approuvez une offre professionnelle avec l'entraînement désactivé et dites au personnel ce qu'il peut saisir.
ai-training:
  questions:
    - Le RGPD permet-il d'entraîner un modèle d'IA sur des données personnelles ?
    - entraînement IA base légale intérêt légitime
    - On aimerait se servir des données de nos propres utilisateurs pour entraîner un modèle ; que demande le droit de la vie privée ?
  answer: Entraîner une IA sur des données personnelles exige une base légale du RGPD, une finalité compatible ou un consentement, et une information préalable. L'avis 28/2024 du Comité européen de la protection des données admet que l'intérêt légitime puisse s'appliquer, sous réserve de la nécessité et d'une mise en balance.
  steps:
    - Vérifiez s'il faut une AIPD, minimisez les données et offrez la possibilité de refuser.
acquisition:
  questions:
    - Comment le RGPD s'applique-t-il lors de la cession d'une entreprise ?
  answer: La communication de données lors d'une cession d'entreprise exige une base légale du RGPD, généralement l'intérêt légitime, et devrait porter sur des données agrégées ou expurgées tant que l'opération n'en demande pas davantage. Si le responsable du traitement change, les personnes doivent être informées, et l'acquéreur est lié par les finalités initiales.
  steps:
    - Utilisez une data room à accès restreint et consultez les recommandations nationales sur les cessions d'actifs.
age-gender:
  questions:
    - La date de naissance, le genre et l'adresse du domicile sont-ils des catégories particulières de données selon le RGPD ?
  answer: La date de naissance, le genre et l'adresse sont des données personnelles ordinaires selon le RGPD, et non des catégories particulières. Ils exigent une base légale et ne peuvent être collectés que si nécessaire, et ils deviennent sensibles s'ils révèlent par exemple la santé ou l'orientation sexuelle.
  steps:
    - Supprimez les champs de formulaire dont vous n'avez pas l'usage.
biometric-customer-entry:
  questions:
    - Pouvons-nous utiliser les empreintes digitales ou la reconnaissance faciale pour l'accès des clients selon le RGPD ?
  answer: L'accès biométrique des clients exige normalement un consentement explicite selon le RGPD, qui n'est libre que si une alternative aussi simple, comme une carte, est proposée sans surcoût. Il doit aussi être proportionné et nécessite généralement une AIPD ; certaines autorités le rejettent même avec consentement.
  steps:
    - Utilisez des cartes ou des codes, sauf si une AIPD justifie la biométrie.
breach-exposed-no-access:
  questions:
    - Y a-t-il violation de données au sens du RGPD si des données ont été exposées mais que personne ne semble les avoir consultées ?
  answer: Une violation au sens du RGPD suppose une perte, une altération, une destruction, une divulgation ou un accès effectifs ; une faille dont il est démontré que personne ne l'a exploitée est plutôt un défaut de sécurité. Si vous ne pouvez pas exclure un accès, traitez le cas comme une violation, consignez-la et notifiez l'autorité, sauf si un risque est improbable.
  steps:
    - Corrigez la faille et consignez les preuves de qui a pu voir et a vu les données.
breach-late:
  questions:
    - Que se passe-t-il si nous dépassons le délai de 72 heures du RGPD pour notifier une violation ?
  answer: "Notifiez immédiatement : le RGPD exige qu'une notification faite après 72 heures indique les motifs du retard. Un retard injustifié ou une absence de notification est un manquement distinct, passible d'amendes allant jusqu'à 10 millions EUR ou 2 % du chiffre d'affaires mondial, le montant le plus élevé étant retenu."
  steps:
    - Envoyez la notification aujourd'hui avec une chronologie honnête.
breach-pasted-into-ai:
  questions:
    - Coller des données clients dans un outil d'IA non approuvé est-il une violation au sens du RGPD ?
  answer: Saisir des données personnelles dans un outil d'IA non approuvé est un incident de sécurité et normalement une violation au sens du RGPD, car elles parviennent sans autorisation à un prestataire externe. Consignez-la et notifiez l'autorité sauf si un risque est improbable, compte tenu des données et du fait que le prestataire les conserve ou s'en sert pour l'entraînement ou non.
  steps:
    - Établissez ce qui a été saisi et sous quel compte, puis demandez la suppression.
breach-personal-account:
  questions:
    - Comment le RGPD traite-t-il la conservation de fichiers clients par des salariés dans leurs comptes cloud ou de messagerie personnels ?
  answer: "Les fichiers clients placés dans le compte cloud ou de messagerie personnel d'un salarié échappent à vos mesures et à vos contrats de sous-traitance, ce qui ne satisfait normalement pas à l'obligation de sécurité du RGPD, même sans fuite. Traitez le cas comme une violation possible : évaluez-la, consignez-la et notifiez l'autorité, sauf si un risque est improbable."
  steps:
    - Récupérez les fichiers, faites confirmer leur suppression et fournissez un outil approuvé.
breach-sensitive-high-risk:
  questions:
    - Devons-nous informer les personnes lorsqu'une violation au sens du RGPD touche des données de santé ou d'autres données sensibles ?
  answer: Selon le RGPD, perdre ou exposer des données de santé lisibles, ou des données révélant une précarité ou une vulnérabilité, présente généralement un risque élevé, même pour peu de personnes. Un risque élevé impose d'informer les personnes touchées dans les meilleurs délais, en plus de notifier l'autorité, si possible dans les 72 heures.
  steps:
    - Consignez votre évaluation du risque et préparez les deux communications aujourd'hui.
call-recording-retention:
  questions:
    - Combien de temps peut-on conserver les enregistrements d'appels selon le RGPD ?
  answer: "Le RGPD ne fixe aucune durée pour les enregistrements d'appels : ne les conservez que le temps nécessaire à leur finalité. Ceux destinés à la formation et à la qualité sont généralement gardés des semaines ou quelques mois, tandis que ceux qui prouvent un contrat ou qu'impose la réglementation financière peuvent l'être plus longtemps."
  steps:
    - Fixez une durée par finalité et automatisez la suppression.
cctv-audio:
  questions:
    - La vidéosurveillance peut-elle enregistrer le son selon le RGPD ?
  answer: Enregistrer le son par vidéosurveillance est rarement licite selon le RGPD, car les autorités jugent la captation des conversations disproportionnée pour des besoins de sécurité ordinaires, et un panneau n'y remédie pas. Il faut une justification exceptionnelle et documentée, et le droit national peut l'interdire ou en faire une infraction.
  steps:
    - Coupez les microphones, sauf si un conseil local confirme un besoin précis.
cctv-discipline:
  questions:
    - Les images de vidéosurveillance peuvent-elles servir à sanctionner un salarié selon le RGPD ?
  answer: Selon le RGPD, les images de sécurité ne peuvent servir qu'à des finalités compatibles avec celles annoncées au personnel. Enquêter sur un vol l'est généralement, contrairement au contrôle des horaires ou de la performance ; le droit du travail national détermine si les images, surtout de caméras non annoncées, peuvent fonder un licenciement.
  steps:
    - Préservez la séquence et prenez conseil localement avant de vous en prévaloir.
cctv-staff:
  questions:
    - Pouvons-nous orienter des caméras vers les salariés selon le RGPD ?
  answer: Les autorités jugent en général disproportionné au regard du RGPD de filmer en permanence les postes de travail ou les zones de repos, et inacceptables les caméras dans les toilettes ou les vestiaires. Les caméras sur les entrées, les caisses ou les stocks peuvent se justifier, sous réserve du droit du travail national.
  steps:
    - Orientez les caméras vers le bien protégé et consultez les représentants du personnel.
cctv-street:
  questions:
    - La vidéosurveillance d'une entreprise peut-elle couvrir la rue ou une propriété voisine selon le RGPD ?
  answer: Selon les lignes directrices des autorités sur le RGPD, les caméras d'une entreprise devraient en général s'arrêter à ses limites et ne capter que le minimum d'espace public nécessaire à la protection des locaux. Masquez ou évitez les portes et fenêtres des voisins ; les règles nationales sur le fait de filmer la rue peuvent être plus strictes.
  steps:
    - Réorientez la caméra ou définissez des masques de confidentialité, et gardez une capture d'écran.
child-photos-publish:
  questions:
    - De qui faut-il l'autorisation pour partager des photos d'enfants selon le RGPD ?
  answer: "Partager ou publier des photos d'enfants repose normalement sur le consentement au sens du RGPD, donné par un parent ou un tuteur lorsque l'enfant est trop jeune selon le droit national. Il devrait nommer chaque canal, être facultatif et pouvoir être prouvé : recueillez-le donc par écrit."
  steps:
    - Utilisez un formulaire avec un choix distinct pour chaque usage.
consent-records-retention:
  questions:
    - Combien de temps faut-il conserver la preuve du consentement selon le RGPD ?
  answer: Le RGPD exige que vous puissiez prouver le consentement, y compris pour les cookies et les newsletters, mais ne fixe aucune durée. Conservez la preuve tant que vous vous fondez dessus, puis seulement le temps qu'exigent les obligations légales ou les actions en justice, généralement par référence aux délais de prescription nationaux.
  steps:
    - Inscrivez une durée justifiée dans votre référentiel de conservation.
courier-bank-role:
  questions:
    - Les transporteurs et les banques sont-ils responsables du traitement ou sous-traitants selon le RGPD ?
  answer: Les services postaux, transporteurs et banques sont généralement des responsables du traitement indépendants au sens du RGPD pour les données nécessaires aux livraisons ou aux paiements ; aucun contrat de sous-traitance n'est donc requis pour cela. Des services supplémentaires exécutés sur vos instructions, comme la logistique d'entrepôt ou la paie, peuvent en faire des sous-traitants.
  steps:
    - Mentionnez-les comme destinataires dans votre politique de confidentialité et vérifiez les services supplémentaires.
customer-health-forms:
  questions:
    - Qu'exige le RGPD lorsqu'une salle de sport ou un salon interroge ses clients sur leur santé ?
  answer: Les blessures, traitements, grossesses et certificats médicaux des clients sont des données de santé au sens du RGPD ; une entreprise qui n'est pas un prestataire de soins a donc normalement besoin d'un consentement explicite. Ne demandez que ce qu'exige la sécurité et ne le conservez pas plus que nécessaire ; l'utiliser pour la prospection exige un consentement explicite distinct.
  steps:
    - Ajoutez au formulaire une mention de consentement spécifique et une date de suppression.
deceased:
  questions:
    - Le RGPD s'applique-t-il aux données des personnes décédées ?
  answer: Le RGPD ne couvre pas les données des personnes décédées, même si le droit national peut le faire. Le dossier d'un défunt peut néanmoins contenir des données personnelles de proches vivants.
  steps:
    - Vérifiez le droit national et les obligations de confidentialité avant de communiquer le dossier.
disclose-to-relative:
  questions:
    - Pouvons-nous communiquer les informations d'un adulte à son parent ou à son partenaire selon le RGPD ?
  answer: Être un proche ou payer la facture ne donne, selon le RGPD, aucun droit sur les données d'un autre adulte. La communication exige une base légale, en pratique généralement l'accord de cette personne, un pouvoir légal d'agir pour elle ou une véritable urgence.
  steps:
    - Interrogez la personne concernée avant de confirmer quoi que ce soit.
distress:
  questions:
    - Peut-on demander réparation au titre du RGPD pour un préjudice moral sans perte financière ?
  answer: Le RGPD prévoit la réparation du dommage moral comme du dommage matériel. La Cour de justice admet que la crainte fondée d'un usage abusif ou la perte de contrôle sur les données peut suffire, si la personne démontre l'avoir subie.
  steps:
    - Accompagnez tôt les personnes touchées pour limiter le préjudice.
dpia-marketing-profiles:
  questions:
    - Le profilage des clients à des fins de marketing exige-t-il une AIPD selon le RGPD ?
  answer: "Le profilage marketing exige une AIPD selon le RGPD lorsqu'il est susceptible d'engendrer un risque élevé. Les lignes directrices des autorités comptent parmi les signaux d'alerte la notation, le croisement de données, le suivi systématique et la grande échelle, et en réunir deux en appelle généralement une : c'est donc couramment le cas des profils clients fusionnés."
  steps:
    - Confrontez le projet aux critères et à la liste de votre autorité.
dpo-medical-practice:
  questions:
    - Quand un cabinet médical ou dentaire doit-il avoir un DPO selon le RGPD ?
  answer: Un cabinet privé doit avoir un délégué à la protection des données selon le RGPD s'il traite des données de santé à grande échelle. Ce n'est pas le cas d'un praticien seul, mais c'est celui d'un hôpital ; les petits cabinets de groupe restent généralement en deçà, mais le droit national et les seuils des autorités varient.
  steps:
    - Comparez les recommandations nationales à votre nombre de patients et consignez la décision.
dsar-call-recording:
  questions:
    - Un client peut-il obtenir une copie de l'enregistrement de son appel selon le RGPD ?
  answer: L'enregistrement d'un appel est une donnée personnelle de l'appelant ; le RGPD lui donne donc droit à une copie tant que vous le détenez, normalement dans un délai d'un mois. Une transcription omet la voix, de sorte que fournir l'audio est plus sûr ; la voix de votre conseiller justifie rarement un refus.
  steps:
    - Préservez l'enregistrement de la suppression et vérifiez l'identité de l'appelant.
dsar-dispute:
  questions:
    - Pouvons-nous refuser une demande d'accès RGPD au seul motif que la personne est en litige avec nous ?
  answer: "Un litige ne rend pas à lui seul une demande d'accès RGPD infondée ou excessive : la Cour de justice admet les demandes faites à d'autres fins, comme préparer une action. Vous pouvez toutefois refuser celle dont vous pouvez prouver le caractère abusif, et des exceptions nationales, dont le secret professionnel de l'avocat, peuvent protéger certains documents."
  steps:
    - Traitez la demande dans les délais et faites vérifier par votre avocat ce qui n'est pas communiqué.
dsar-on-behalf:
  questions:
    - Une personne mandatée peut-elle faire une demande RGPD au nom d'une autre ?
  answer: Les lignes directrices des autorités admettent les demandes RGPD faites par l'intermédiaire d'un avocat, d'un proche ou d'un service mandaté par la personne. Vérifiez le mandat et l'identité de la personne avant toute communication ; le droit national régit la forme du mandat.
  steps:
    - Demandez la preuve du mandat, ou envoyez la réponse directement à la personne.
dsar-parent:
  questions:
    - Un parent peut-il faire une demande d'accès RGPD pour son enfant ?
  answer: Le droit d'accès du RGPD appartient à l'enfant. Selon les lignes directrices des autorités, un parent peut l'exercer en son nom lorsque cela sert l'intérêt supérieur de l'enfant, compte tenu de sa maturité et du droit national.
  steps:
    - Vérifiez l'autorité parentale et recueillez l'avis d'un enfant plus âgé.
gps:
  questions:
    - Pouvons-nous géolocaliser les véhicules de l'entreprise selon le RGPD ?
  answer: La géolocalisation des véhicules exige une base légale du RGPD, généralement un intérêt légitime comme la répartition des interventions ou la prévention du vol, et les conducteurs doivent être informés. Les recommandations des autorités attendent qu'elle soit limitée au temps de travail et désactivable pendant l'usage privé.
  steps:
    - Réalisez une AIPD et vérifiez les règles nationales du droit du travail.
joint-liability:
  questions:
    - Qui paie la réparation prévue par le RGPD lorsque le responsable du traitement et le sous-traitant sont tous deux en faute ?
  answer: Lorsque plusieurs parties sont responsables du même dommage, le RGPD rend chacune responsable de sa totalité, et celle qui paie peut réclamer aux autres leur part. Un sous-traitant n'est responsable que s'il a manqué aux obligations des sous-traitants ou à des instructions licites.
  steps:
    - Convenez dans le contrat de la gestion et du partage des réclamations.
li-special:
  questions:
    - L'intérêt légitime suffit-il à lui seul pour les catégories particulières de données selon le RGPD ?
  answer: L'intérêt légitime ne figure pas parmi les exceptions du RGPD pour les catégories particulières de données. Il peut servir de base légale, mais il vous faut aussi une exception de l'article 9, comme le consentement explicite ou les droits en justice.
  steps:
    - Identifiez l'exception avant de collecter les données.
marketing-objection-beats-contract:
  questions:
    - Qu'est-ce qui prévaut selon le RGPD, une opposition à la prospection ou un accord antérieur ?
  answer: Selon le RGPD, une opposition à la prospection l'emporte sur tout consentement ou toute clause contractuelle antérieurs. Suivez le dernier choix clair de la personne et, si vos enregistrements se contredisent et que vous ne pouvez pas prouver un accord ultérieur, considérez qu'elle s'est opposée.
  steps:
    - Tenez un seul registre daté des préférences, qui alimente tous les systèmes.
meeting-recording:
  questions:
    - Pouvons-nous enregistrer des réunions ou utiliser un outil de prise de notes par IA selon le RGPD ?
  answer: Enregistrer ou transcrire une réunion exige une base légale du RGPD, une information préalable des participants, une durée de conservation limitée et un contrat de sous-traitance avec le fournisseur de l'outil. Le droit national peut aussi exiger le consentement de tous à l'enregistrement des paroles.
  steps:
    - Indiquez-le dans l'invitation, permettez de refuser et désactivez l'entraînement par le fournisseur.
newsletter-in-exchange:
  questions:
    - Peut-on exiger l'inscription à une newsletter pour un tirage au sort, un téléchargement ou une remise selon le RGPD ?
  answer: Les autorités divergent sur l'échange d'un avantage contre un consentement à la prospection selon le RGPD. Une remise modeste ou un échange clairement annoncé est souvent admis si refuser ne coûte rien d'autre et que le retrait est facile, mais lier le consentement à un concours ou à un téléchargement risque de le priver de son caractère libre.
  steps:
    - Préférez une case facultative distincte, et consultez les recommandations nationales.
notice-vs-policy:
  questions:
    - Quelle est la différence entre une notice d'information et une politique de protection des données selon le RGPD ?
  answer: Une notice d'information, souvent appelée politique de confidentialité sur les sites web, explique aux personnes comment leurs données sont utilisées, comme l'exige le RGPD. Une politique de protection des données est un document interne qui indique au personnel comment traiter les données personnelles.
  steps:
    - Gardez deux documents distincts et cohérents entre eux.
overseas-processor-paperwork:
  questions:
    - Quels contrats le RGPD exige-t-il pour un sous-traitant dans un pays sans décision d'adéquation ?
  answer: Pour un fournisseur ou un freelance indépendant qui traite vos données dans un pays hors EEE sans décision d'adéquation, il faut à la fois les clauses de sous-traitance du RGPD et une garantie de transfert, même pour un accès à distance. La voie habituelle est celle des clauses contractuelles types de responsable à sous-traitant, qui couvrent les deux, plus une analyse d'impact du transfert.
  steps:
    - Signez les clauses avant de donner l'accès.
photos-biometric:
  questions:
    - Une photographie ordinaire est-elle une donnée biométrique selon le RGPD ?
  answer: Une photographie ne devient une donnée biométrique selon le RGPD que par un traitement technique spécifique permettant d'identifier une personne de manière unique, comme la création d'un gabarit de reconnaissance faciale. Une image ordinaire est une donnée personnelle ordinaire.
  steps:
    - Vérifiez si l'un de vos outils effectue une comparaison faciale sur les images stockées.
prospect-retention:
  questions:
    - Combien de temps peut-on conserver les données de prospects et d'anciens clients pour la prospection selon le RGPD ?
  answer: Le RGPD ne fixe aucune durée pour les prospects ou anciens clients ; ne conservez leurs données pour la prospection que tant qu'un regain d'intérêt est réaliste et qu'ils ne s'y sont pas opposés. En France, la CNIL suggère trois ans à compter du dernier contact émanant du prospect ou de la fin de la relation, un repère qui ne lie pas les autres pays.
  steps:
    - Fixez une limite d'inactivité, indiquez-la dans votre politique de confidentialité et automatisez la suppression.
publish-grades:
  questions:
    - Une école peut-elle publier les notes des élèves avec leur nom selon le RGPD ?
  answer: Mettre des notes nominatives sur un site web ouvert est normalement excessif au regard du RGPD, surtout avec des numéros d'identité. Communiquez les résultats individuellement ou par un portail restreint ; si les règles nationales imposent l'affichage d'une liste, montrez le minimum, à un public limité et pour peu de temps.
  steps:
    - Placez les résultats derrière une authentification.
read-email:
  questions:
    - Un employeur peut-il lire les e-mails d'un salarié selon le RGPD ?
  answer: Selon le RGPD, un employeur ne peut ouvrir une messagerie professionnelle que pour un besoin précis et légitime, de façon proportionnée et selon des règles portées à la connaissance du personnel. Les messages privés ne devraient pas être lus, et le droit national est plus strict dans plusieurs pays.
  steps:
    - Obtenez une approbation, limitez la recherche et consignez l'accès.
rectification:
  questions:
    - Qu'est-ce que le droit de rectification selon le RGPD ?
  answer: Le droit de rectification du RGPD permet aux personnes de faire corriger les données inexactes et compléter les données incomplètes dans les meilleurs délais. Vous devez leur indiquer ce que vous avez fait dans un délai d'un mois, prolongeable de deux mois pour des demandes complexes ou nombreuses.
  steps:
    - Corrigez les données dans chaque système et informez leurs destinataires.
required-form-fields:
  questions:
    - Quels champs de formulaire peuvent être obligatoires selon le RGPD ?
  answer: Le RGPD ne vous permet d'exiger, ou de collecter par défaut, que les informations nécessaires à la finalité. Les compléments, comme la civilité pour les salutations ou la date d'anniversaire pour des offres, devraient être facultatifs et expliqués, et les informations sans finalité, comme la situation matrimoniale d'un candidat, supprimées.
  steps:
    - Notez pourquoi chaque champ obligatoire est nécessaire.
retention-logs:
  questions:
    - Combien de temps pouvons-nous conserver les journaux de serveur et de sécurité selon le RGPD ?
  answer: Le RGPD ne fixe aucune durée pour les journaux ; ne les conservez que le temps nécessaire à la sécurité ou au dépannage. Six à douze mois sont courants pour les journaux de sécurité, et bien moins pour ceux de débogage, sauf si une autre règle impose davantage.
  steps:
    - Fixez une durée par type de journal et écartez les données personnelles inutiles.
staff-contact-details-public:
  questions:
    - Pouvons-nous publier les noms et coordonnées professionnelles des salariés selon le RGPD ?
  answer: Selon le RGPD, l'intérêt légitime peut couvrir les noms et coordonnées professionnelles dans un annuaire interne, et publiquement pour les fonctions en contact avec l'extérieur. Informez d'abord le personnel et examinez toute opposition ; pour une publicité facultative, comme des distinctions ou des photos, demandez son accord.
  steps:
    - Ne publiez que ce que chaque fonction exige et offrez un moyen de s'opposer.
staff-photos:
  questions:
    - Pouvons-nous mettre des photos de salariés sur notre site web selon le RGPD ?
  answer: La publication de photos du personnel repose généralement sur le consentement au sens du RGPD, valable seulement si les personnes peuvent refuser sans aucun désavantage. Retirez une photo lorsque le consentement est retiré ou que la personne part.
  steps:
    - Demandez séparément pour le site web, les réseaux sociaux et les supports imprimés.
test-data:
  questions:
    - Pouvons-nous utiliser des données personnelles réelles pour tester des logiciels selon le RGPD ?
  answer: Selon le RGPD, des données réelles ne peuvent servir aux tests que si cela est nécessaire, compatible avec leur finalité initiale et correctement sécurisé. Utilisez des données synthétiques ou anonymisées chaque fois qu'elles suffisent, et supprimez toute copie réelle à la fin du test.
  steps:
    - Masquez les données avant qu'elles ne quittent la production et consignez toute exception.
transfer-no-adequacy:
  questions:
    - Comment envoyer des données personnelles en Chine, au Mexique ou dans un autre pays sans décision d'adéquation au titre du RGPD ?
  answer: Le RGPD n'interdit d'emblée aucune destination, mais les pays sans décision d'adéquation, comme la Chine et le Mexique, exigent une garantie, généralement des clauses contractuelles types avec une analyse d'impact du transfert. Si l'accès des autorités locales les compromet et que des mesures supplémentaires ne peuvent y remédier, le transfert ne doit pas avoir lieu.
  steps:
    - Évaluez le droit du pays de destination avant de signer les clauses.
transfer-same-entity:
  questions:
    - Déplacer des données à l'étranger au sein de la même entité juridique est-il un transfert au sens du RGPD ?
  answer: Selon les lignes directrices des autorités, il n'y a transfert au sens du RGPD que si un responsable du traitement ou sous-traitant distinct hors EEE reçoit les données ; votre propre salarié ou serveur à l'étranger n'en est donc pas un, avec ou sans VPN. Une filiale, un prestataire ou un hébergeur étranger est distinct ; vous devez néanmoins traiter les risques de ce pays.
  steps:
    - Vérifiez quelles entités juridiques peuvent accéder aux données, hébergeur compris.
unsubscribe-vs-erase:
  questions:
    - En quoi la désinscription diffère-t-elle de l'effacement selon le RGPD ?
  answer: Selon le RGPD, la désinscription met fin à l'usage des données d'une personne pour la prospection ; les données nécessaires à son compte, à ses commandes ou aux obligations légales restent, avec une trace de l'opposition. Une demande d'effacement est plus large et couvre toutes les données que vous n'avez plus de motif de conserver.
  steps:
    - Placez l'adresse en liste d'opposition et supprimez les données détenues uniquement pour la prospection.
whatsapp-groups:
  questions:
    - Pouvons-nous ajouter des clients ou des salariés à un groupe WhatsApp selon le RGPD ?
  answer: Ajouter quelqu'un à un groupe de discussion peut montrer son numéro et son profil à tous les membres, ce qui exige une base légale du RGPD. Pour les clients, cela signifie normalement un consentement préalable ; pour les numéros privés des salariés, rendez l'adhésion volontaire et proposez un autre canal.
  steps:
    - Envoyez un lien d'invitation au lieu d'ajouter les personnes.
withdraw-easy:
  questions:
    - Pouvons-nous rendre le retrait du consentement plus difficile que son octroi selon le RGPD ?
  answer: Le RGPD exige qu'il soit aussi simple de retirer son consentement que de le donner. Si les personnes ont accepté d'un clic en ligne, elles doivent pouvoir le retirer d'une manière aussi simple.
  steps:
    - Ajoutez une commande de retrait partout où le consentement est recueilli.
access-vs-portability:
  questions:
    - Quelle est la différence entre accès et portabilité selon le RGPD ?
  answer: L'accès prévu par le RGPD couvre toutes les données d'une personne, quelle que soit la base légale, avec une explication de leur usage. La portabilité ne couvre que les données qu'elle a fournies et qui sont traitées de façon automatisée sur la base du consentement ou d'un contrat, et elles doivent être remises dans un format lisible par machine.
  steps:
    - Si la demande n'est pas claire, demandez à la personne ce qu'elle souhaite.
agency-role:
  questions:
    - Une agence de marketing est-elle responsable du traitement ou sous-traitant selon le RGPD ?
  answer: Une agence de marketing est sous-traitant au sens du RGPD lorsqu'elle mène des campagnes avec vos données sur vos instructions. Elle est responsable du traitement pour ses propres listes ou finalités, et responsable conjoint lorsque vous décidez ensemble des finalités et des moyens essentiels.
  steps:
    - Déterminez le rôle pour chaque activité et contractez en conséquence.
applicant-basis:
  questions:
    - Quelle est la base légale du RGPD pour les données des candidats ?
  answer: Selon le RGPD, le traitement d'une candidature repose généralement sur des mesures précontractuelles à la demande du candidat ou sur l'intérêt légitime, et les vérifications légales sur une obligation légale. Le consentement sert surtout à conserver un CV pour de futurs postes.
  steps:
    - Indiquez les bases dans une notice d'information des candidats.
attendee-list:
  questions:
    - Pouvons-nous communiquer une liste de participants à des sponsors selon le RGPD ?
  answer: Transmettre les coordonnées des participants à des sponsors est une finalité distincte au sens du RGPD, qui exige sa propre base légale et une information préalable. Si les sponsors s'en servent pour la prospection, la voie habituelle est un consentement facultatif nommant chaque sponsor.
  steps:
    - Ajoutez une case non cochée à l'inscription et ne transmettez que les données de ceux qui la cochent.
birthdays:
  questions:
    - Pouvons-nous diffuser les anniversaires du personnel selon le RGPD ?
  answer: Une liste des anniversaires du personnel utilise des données personnelles à une fin que le travail n'exige pas ; selon le RGPD, mieux vaut donc la fonder sur une inscription volontaire. Omettez l'année et ne copiez pas les dates des dossiers RH sans demander.
  steps:
    - Laissez chacun ajouter et retirer sa propre date.
by-default:
  questions:
    - Qu'est-ce que la protection de la vie privée par défaut selon le RGPD ?
  answer: La protection des données par défaut du RGPD signifie que, sauf choix contraire de la personne, vous ne traitez que ce qu'exige chaque finalité. Elle limite la quantité de données, leur usage, leur durée de conservation et qui peut les voir ; les profils devraient donc être privés au départ.
  steps:
    - Vérifiez ce qu'un compte tout neuf collecte et expose.
debt-collection:
  questions:
    - Faut-il un consentement RGPD pour confier un impayé à une société de recouvrement ?
  answer: Le recouvrement d'une créance réelle peut reposer sur l'intérêt légitime ou le contrat selon le RGPD ; le consentement n'est donc pas nécessaire. Ne transmettez que ce qu'exige le recouvrement, assurez-vous de l'exactitude des données et informez les clients que cela peut arriver.
  steps:
    - Déterminez si la société est votre sous-traitant ou un responsable du traitement distinct.
dpa-vs-sharing-agreement:
  questions:
    - En quoi un accord de partage de données diffère-t-il d'un contrat de sous-traitance RGPD ?
  answer: "Un contrat de sous-traitance est obligatoire selon le RGPD lorsqu'un fournisseur traite des données sur vos instructions. Un accord de partage de données lie des responsables du traitement : bonne pratique mais non imposé entre responsables indépendants, tandis que les responsables conjoints doivent avoir un accord. Les transferts à l'étranger peuvent exiger d'autres garanties."
  steps:
    - Déterminez le rôle de chaque partie avant de choisir le contrat.
dpia-cctv:
  questions:
    - Quand des caméras exigent-elles une AIPD selon le RGPD ?
  answer: Le RGPD exige une AIPD avant la surveillance systématique à grande échelle d'une zone accessible au public, et pour tout autre usage de caméras susceptible d'engendrer un risque élevé. La lecture de plaques et les caméras-piétons en relèvent souvent, quelques caméras ordinaires de magasin souvent non ; les listes des autorités nationales apportent des précisions.
  steps:
    - Consultez les listes d'AIPD de votre autorité avant toute installation.
dpia-publish:
  questions:
    - Toute AIPD doit-elle être publiée ou envoyée à l'autorité selon le RGPD ?
  answer: Le RGPD n'exige pas qu'une AIPD soit publiée ni transmise systématiquement. Vous la remettez à l'autorité de contrôle sur demande, ou lorsqu'un risque élevé non atténué impose une consultation préalable.
  steps:
    - Classez-la avec votre documentation de conformité.
dpia-send-regulator:
  questions:
    - Toute AIPD doit-elle être envoyée à l'autorité de contrôle selon le RGPD ?
  answer: Le RGPD n'exige pas le dépôt systématique des AIPD. Vous en transmettez une lorsqu'un risque élevé demeure non atténué et que vous devez consulter l'autorité, lorsque le droit national impose une consultation, ou lorsque l'autorité la demande.
  steps:
    - Consignez le risque résiduel et tenez l'AIPD prête à être présentée.
dpo-no-appointment-record:
  questions:
    - Devons-nous documenter pourquoi nous n'avons pas de DPO selon le RGPD ?
  answer: Le RGPD n'exige pas expressément de motiver par écrit l'absence de délégué à la protection des données, mais vous devez pouvoir démontrer votre conformité. Les lignes directrices des autorités recommandent de consigner l'analyse, sauf s'il est évident qu'aucun n'est requis.
  steps:
    - Rédigez une note datée au regard des trois cas obligatoires et du droit national.
dpo-register:
  questions:
    - Devons-nous indiquer à l'autorité qui contacter en tant que DPO selon le RGPD ?
  answer: Le RGPD vous impose de communiquer les coordonnées de votre délégué à la protection des données à l'autorité de contrôle et de les publier.
  steps:
    - Utilisez le formulaire en ligne de l'autorité et mettez-le à jour lorsque le délégué change.
dpo-vs-privacy-manager:
  questions:
    - En quoi un délégué à la protection des données au sens du RGPD diffère-t-il d'un responsable vie privée ?
  answer: Le délégué à la protection des données du RGPD est une fonction légale et indépendante qui conseille et contrôle ; un responsable vie privée mène le travail sur instruction de la direction. Un DPO peut assumer des tâches comme la coordination des demandes s'il n'en résulte aucun conflit d'intérêts ; les décisions comme les refus devraient donc revenir à l'entreprise.
  steps:
    - Mettez par écrit qui décide, qui exécute et qui contrôle.
dsar-cctv:
  questions:
    - Le droit d'accès du RGPD couvre-t-il les images de vidéosurveillance ?
  answer: Les images sur lesquelles une personne est identifiable sont ses données personnelles, et le RGPD lui donne droit à une copie si vous les détenez encore. Protégez les autres personnes à l'image, généralement en les floutant.
  steps:
    - Demandez la date et l'heure, et sauvegardez la séquence avant qu'elle ne soit écrasée.
dsar-recipients:
  questions:
    - Devons-nous nommer les destinataires réels en réponse à une demande d'accès RGPD ?
  answer: Le droit d'accès du RGPD couvre les destinataires des données d'une personne. La Cour de justice exige de les nommer sur demande, sauf s'il est impossible de les identifier ou si la demande est manifestement infondée ou excessive.
  steps:
    - Tenez un registre de qui reçoit quelles données.
erasure-debt:
  questions:
    - Devons-nous effacer les informations nécessaires au recouvrement d'une dette lorsque le débiteur fait une demande RGPD ?
  answer: Le RGPD vous permet de conserver les données encore nécessaires à l'exécution d'un contrat ou à la constatation, à l'exercice ou à la défense d'un droit en justice, y compris un impayé. Les données inutiles pour la créance peuvent néanmoins devoir être effacées.
  steps:
    - Expliquez le refus dans un délai d'un mois et réexaminez-le une fois la dette réglée.
erasure-medical-records:
  questions:
    - Une clinique doit-elle effacer un dossier médical sur demande selon le RGPD ?
  answer: Le droit à l'effacement du RGPD ne s'applique pas aux dossiers que le droit national oblige une clinique à conserver, ni à ceux nécessaires à des droits en justice. Conservez-les pendant la durée requise, effacez le reste, comme les données de prospection, et expliquez votre décision dans un délai d'un mois.
  steps:
    - Vérifiez la durée de conservation nationale et indiquez-la dans votre réponse.
fraud-blocklist:
  questions:
    - Le RGPD peut-il autoriser une liste interne d'exclusion des clients fraudeurs ?
  answer: Une liste interne d'exclusion peut reposer sur l'intérêt légitime du RGPD, et la prévention d'une fraude ou d'un abus avéré peut l'emporter sur une demande d'effacement. Ne conservez que les identifiants nécessaires, pour une durée fixée, informez les personnes et permettez-leur de contester une inscription ; les données d'infractions exigent une autorisation légale.
  steps:
    - Consignez la mise en balance, les critères d'inscription et la date de réexamen.
free-online-tools:
  questions:
    - Le personnel peut-il saisir des données clients dans des outils en ligne gratuits sans contrat RGPD ?
  answer: "Le RGPD exige un contrat de sous-traitance avant qu'un outil en ligne ne traite des données personnelles pour vous. Les traducteurs et convertisseurs gratuits n'en proposent généralement pas et peuvent réutiliser ce qui est téléversé : n'y mettez donc pas de données personnelles."
  steps:
    - Fournissez une version professionnelle avec contrat, et évaluez les téléversements passés comme des violations possibles.
freely-given:
  questions:
    - Qu'est-ce qui rend un consentement libre selon le RGPD, et quand est-il une base fragile ?
  answer: "Le consentement RGPD n'est libre que si l'on peut le refuser ou le retirer sans préjudice ; un déséquilibre des pouvoirs ou son couplage à un service qui n'en a pas besoin l'invalide généralement. Vous devez aussi le prouver et cesser en cas de retrait : c'est donc une mauvaise base pour un traitement indispensable."
  steps:
    - N'utilisez le consentement que là où vous pouvez accepter un refus.
healthcare-no-consent:
  questions:
    - Un cabinet médical a-t-il besoin d'un consentement RGPD pour tenir des dossiers de patients ?
  answer: Le RGPD permet aux professionnels tenus au secret de traiter sans consentement les données de santé nécessaires aux soins. Les usages au-delà des soins exigent leur propre base, et les règles nationales du secret médical peuvent imposer un consentement pour les communications, par exemple à un organisme de facturation externe.
  steps:
    - Remettez aux patients une notice d'information et vérifiez les règles nationales avant tout partage.
india-transfer:
  questions:
    - Comment envoyer des données vers un pays sans décision d'adéquation RGPD, comme l'Inde ?
  answer: Pour un pays sans décision d'adéquation, le RGPD exige des garanties appropriées, généralement des clauses contractuelles types, et la jurisprudence une analyse d'impact du transfert. Il vous faut aussi des clauses de sous-traitance, et vous devez mentionner le transfert dans votre politique de confidentialité.
  steps:
    - Signez les clauses et limitez les accès de l'équipe avant le début des travaux.
inferred-sensitive:
  questions:
    - Des données révélant indirectement une caractéristique sensible peuvent-elles relever des catégories particulières selon le RGPD ?
  answer: La Cour de justice a jugé que les données révélant indirectement une catégorie particulière, comme la santé ou l'orientation sexuelle, relèvent des règles plus strictes du RGPD. Les inférences et segments d'audience portant sur ces caractéristiques exigent donc une exception de l'article 9.
  steps:
    - Recherchez les inférences sensibles dans vos segments et modèles.
it-support-processor:
  questions:
    - Un prestataire de maintenance informatique ayant un accès habituel à des données personnelles est-il sous-traitant au sens du RGPD ?
  answer: Un prestataire d'assistance ou de maintenance informatique dont le travail implique un accès systématique à des données personnelles est sous-traitant au sens du RGPD, selon les lignes directrices des autorités européennes, et il lui faut un contrat de sous-traitance. Une réparation ponctuelle avec un accès purement accessoire peut ne pas lui donner cette qualité.
  steps:
    - Signez un contrat de sous-traitance, et limitez et journalisez ses accès.
notice-update-not-basis:
  questions:
    - Mettre à jour la politique de confidentialité suffit-il pour réutiliser des données à des fins publicitaires selon le RGPD ?
  answer: Selon le RGPD, mettre à jour une politique de confidentialité ne rend pas à lui seul un nouvel usage licite. L'usage doit être compatible avec la finalité initiale ou reposer sur le consentement ou une loi, et la prospection électronique doit aussi respecter les règles ePrivacy.
  steps:
    - Évaluez la compatibilité, ou demandez le consentement, avant la campagne.
opinions-notes:
  questions:
    - Les avis et notes internes sur une personne sont-ils des données personnelles selon le RGPD ?
  answer: Selon le RGPD, est une donnée personnelle toute information se rapportant à une personne identifiable, y compris les avis, appréciations et commentaires internes la concernant. La personne peut demander à voir ces notes par une demande d'accès.
  steps:
    - Formez le personnel à rédiger des notes qu'il accepterait de montrer à la personne.
social-screening:
  questions:
    - Pouvons-nous consulter les réseaux sociaux des candidats selon le RGPD ?
  answer: Se renseigner en ligne sur les candidats exige une base légale du RGPD, même si leurs profils sont publics. Les lignes directrices des autorités ne le permettent que dans la mesure où c'est nécessaire et pertinent pour le poste et où les candidats sont informés au préalable, ce qui favorise les profils professionnels plutôt que privés.
  steps:
    - Indiquez dans la notice des candidats les vérifications que vous faites.
accidental-deletion:
  questions:
    - Détruire accidentellement des données personnelles est-il une violation selon le RGPD ?
  answer: La destruction ou la perte accidentelle de données personnelles est une violation au sens du RGPD, même si personne d'autre ne les a vues. Elle doit être consignée, et notifiée sauf s'il est improbable que la perte expose les personnes à un risque.
  steps:
    - Évaluez ce que la perte signifie pour les personnes concernées.
ai-recruitment:
  questions:
    - Pouvons-nous utiliser l'IA pour trier les candidats selon le RGPD ?
  answer: Écarter des candidats par des moyens exclusivement automatisés est normalement une décision significative au sens du RGPD, permise seulement si elle est nécessaire à un contrat, autorisée par la loi ou explicitement consentie. Les candidats doivent être informés et pouvoir obtenir un réexamen humain, et une AIPD est normalement requise.
  steps:
    - Faites réellement réexaminer les refus par une personne, et vérifiez aussi le règlement sur l'IA.
archive-not-delete:
  questions:
    - L'archivage ou la suppression logique de données vaut-il suppression selon le RGPD ?
  answer: Des données archivées, masquées ou marquées comme supprimées restent conservées, et la conservation est un traitement selon le RGPD. L'effacement signifie que les données sont détruites ou anonymisées de façon irréversible.
  steps:
    - Faites suivre chaque suppression logique d'une purge définitive planifiée.
audit-frequency:
  questions:
    - À quelle fréquence devons-nous auditer nos sous-traitants selon le RGPD ?
  answer: Le RGPD ne fixe aucune fréquence d'audit des sous-traitants et n'exige pas de visites sur site. La plupart des organisations revoient chaque année les sous-traitants à risque élevé, généralement par des rapports ou des questionnaires, et les autres moins souvent ou après un incident.
  steps:
    - Classez vos sous-traitants par risque et fixez un cycle de revue pour chaque niveau.
breach-police:
  questions:
    - Signaler une cyberattaque à la police satisfait-il à l'obligation de notification des violations du RGPD ?
  answer: Le RGPD exige qu'une violation à notifier soit adressée à l'autorité de contrôle de la protection des données. Prévenir la police, un assureur ou une agence de cybersécurité ne remplace pas cette notification.
  steps:
    - Recensez chaque organisme à notifier, avec son délai.
cannot-contract-out:
  questions:
    - Un contrat peut-il écarter le RGPD ?
  answer: "L'application du RGPD dépend de faits : un établissement dans l'UE, ou l'offre de biens ou de services à des personnes dans l'UE ou leur suivi sur ce territoire. Une clause contractuelle ou le choix d'un droit étranger n'y change rien."
  steps:
    - Confrontez vos activités à l'article 3 et supprimez l'exclusion.
cannot-identify:
  questions:
    - Devons-nous collecter des données supplémentaires dans le seul but d'identifier les personnes pour les demandes RGPD ?
  answer: Le RGPD ne vous oblige pas à conserver ou à obtenir des données identifiantes à seule fin de le respecter. Si vous pouvez démontrer que vous ne pouvez pas identifier une personne, dites-le-lui ; les droits allant de l'accès à la portabilité ne s'appliquent alors que si elle fournit des éléments qui l'identifient.
  steps:
    - Indiquez aux demandeurs quel identifiant vous permettrait de retrouver leurs données.
cctv-damage-request:
  questions:
    - Pouvons-nous remettre à un client des images de vidéosurveillance d'une autre personne selon le RGPD ?
  answer: Le droit d'accès du RGPD couvre les images de la personne elle-même, pas celles des autres. Les images d'un tiers peuvent être communiquées sur la base de l'intérêt légitime si elles sont nécessaires à une action en justice, en se limitant à l'incident ; les remettre à la police, à l'assureur ou au tribunal est généralement plus sûr.
  steps:
    - Sauvegardez la séquence avant qu'elle ne soit écrasée et exigez une demande écrite.
cctv-publish-suspect:
  questions:
    - Pouvons-nous publier en ligne des images de vidéosurveillance d'un voleur présumé selon le RGPD ?
  answer: "Il est très improbable qu'une entreprise puisse licitement publier des images de vidéosurveillance d'un suspect selon le RGPD : il faut une base légale propre, et les données sur des infractions présumées sont strictement encadrées. Elle s'expose aussi à des actions en diffamation et pour atteinte au droit à l'image."
  steps:
    - Remettez les images à la police et laissez-lui tout appel à témoins.
dashcams:
  questions:
    - Les véhicules de l'entreprise peuvent-ils utiliser des caméras embarquées selon le RGPD ?
  answer: Les caméras embarquées professionnelles exigent une base légale du RGPD et l'information des conducteurs et des personnes filmées. Les lignes directrices des autorités rejettent l'enregistrement permanent de la circulation, même si de courtes boucles sauvegardées seulement en cas d'incident se justifient plus facilement ; certains pays les restreignent davantage.
  steps:
    - Vérifiez les règles nationales, réglez une courte boucle d'écrasement et coupez le son.
dpf-no-sccs:
  questions:
    - Le RGPD exige-t-il des CCT avec un fournisseur certifié au titre du Data Privacy Framework ?
  answer: Tant que la décision d'adéquation subsiste, le RGPD n'exige pas de clauses contractuelles types pour un destinataire américain dont la certification active au Data Privacy Framework couvre les données. Un sous-traitant a toujours besoin d'un contrat de sous-traitance, et beaucoup de contrats ajoutent les clauses comme solution de repli.
  steps:
    - Vérifiez l'entité, le statut et les types de données figurant sur la liste.
dpia-review:
  questions:
    - À quelle fréquence faut-il réexaminer une AIPD selon le RGPD ?
  answer: Le RGPD ne fixe aucun intervalle pour réexaminer une AIPD. Vous devez la réexaminer si nécessaire, et au moins lorsque le risque change, par exemple avec de nouvelles données, finalités ou technologies.
  steps:
    - Fixez une date de réexamen et reliez l'AIPD à la gestion des changements.
dpia-whistleblowing:
  questions:
    - Un dispositif d'alerte professionnelle exige-t-il une AIPD selon le RGPD ?
  answer: Un dispositif d'alerte exige généralement une AIPD selon le RGPD, car il traite de graves allégations visant des salariés. Certaines autorités, dont la CNIL en France, le classent parmi les traitements qui en exigent toujours une.
  steps:
    - Achevez l'AIPD avant l'ouverture du dispositif.
dpo-advice:
  questions:
    - L'avis du DPO est-il contraignant selon le RGPD ?
  answer: Un délégué à la protection des données au sens du RGPD conseille et contrôle mais n'a pas de veto ; la direction décide et porte la responsabilité. Les lignes directrices des autorités recommandent de consigner les motifs chaque fois que son avis n'est pas suivi.
  steps:
    - Consignez l'avis, la décision et son auteur.
dpo-location:
  questions:
    - Le RGPD exige-t-il que le DPO soit basé dans l'UE ?
  answer: Le RGPD ne fixe aucun lieu pour le délégué à la protection des données. Les lignes directrices des autorités recommandent l'UE pour qu'il soit joignable, tout en admettant qu'un délégué situé ailleurs peut mieux convenir à une organisation sans établissement dans l'UE.
  steps:
    - Vérifiez que les personnes et les autorités peuvent joindre le délégué aux heures européennes.
dpo-name:
  questions:
    - Devons-nous publier le nom de notre DPO selon le RGPD ?
  answer: Le RGPD exige de publier les coordonnées du délégué à la protection des données, et non son nom. Une adresse électronique ou postale dédiée qui lui parvient directement suffit.
  steps:
    - Créez une boîte que seule l'équipe du délégué consulte.
dsar-delete-first:
  questions:
    - Pouvons-nous supprimer des données pour éviter de les communiquer lors d'une demande d'accès RGPD ?
  answer: Supprimer ou modifier des données pour éviter de les communiquer viole le droit d'accès du RGPD. Selon les lignes directrices des autorités, la réponse doit refléter les données détenues à l'arrivée de la demande, même inexactes ou détenues illicitement.
  steps:
    - Demandez au personnel concerné de préserver les documents.
dsar-interview:
  questions:
    - Un candidat peut-il obtenir les notes de son entretien selon le RGPD ?
  answer: Les notes et évaluations d'entretien conservées sous forme électronique ou dans un fichier sont des données personnelles du candidat et relèvent du droit d'accès du RGPD. Les informations sur les autres candidats devraient être retirées.
  steps:
    - Demandez aux recruteurs de prendre des notes factuelles et liées au poste.
google-fonts:
  questions:
    - Google Fonts et les autres contenus intégrés posent-ils problème selon le RGPD ?
  answer: Charger des polices ou d'autres contenus depuis un tiers lui communique l'adresse IP des visiteurs, ce qui exige une base légale du RGPD. Un tribunal de Munich a accordé en 2022 des dommages-intérêts pour des Google Fonts chargées à distance ; héberger vous-même les fichiers évite le problème.
  steps:
    - Hébergez vous-même les polices et ne chargez les autres contenus intégrés qu'à la demande du visiteur.
group-turnover:
  questions:
    - Le chiffre d'affaires du groupe peut-il compter pour l'amende RGPD d'une filiale ?
  answer: Les plafonds du RGPD fondés sur le chiffre d'affaires s'appliquent à l'entreprise, que la Cour de justice entend comme toute l'unité économique, comme en droit de la concurrence. L'amende maximale d'une filiale peut donc reposer sur le chiffre d'affaires mondial de son groupe.
  steps:
    - Incluez les petites filiales dans le programme de protection des données du groupe.
legal-obligation:
  questions:
    - Qu'est-ce que la base de l'obligation légale selon le RGPD ?
  answer: La base de l'obligation légale du RGPD couvre les traitements nécessaires pour respecter le droit de l'UE ou d'un État membre, comme les règles fiscales, de paie ou de lutte contre le blanchiment. Un engagement contractuel ou une loi hors UE ne compte pas.
  steps:
    - Notez le texte précis en regard de chaque finalité qui s'y fonde.
national-id:
  questions:
    - Comment le RGPD traite-t-il les numéros d'identification nationaux ?
  answer: Les numéros d'identification nationaux sont des données personnelles, mais pas une catégorie particulière selon le RGPD. Chaque État membre peut fixer ses propres conditions d'utilisation, et certains ne la permettent que si une loi le prévoit.
  steps:
    - Vérifiez la règle nationale et utilisez si possible votre propre identifiant.
notice-vs-dpa:
  questions:
    - En quoi une politique de confidentialité diffère-t-elle d'un contrat de sous-traitance selon le RGPD ?
  answer: Selon le RGPD, une politique de confidentialité explique aux personnes comment un responsable du traitement utilise leurs données. Un contrat de sous-traitance est un contrat contraignant qui régit la façon dont un sous-traitant traite des données pour un responsable. Aucun ne remplace l'autre.
  steps:
    - Publiez la politique et signez un contrat avec chaque sous-traitant.
old-consent:
  questions:
    - Un consentement recueilli avant le RGPD est-il encore valable ?
  answer: Un consentement recueilli avant mai 2018 ne reste valable que s'il remplissait déjà les conditions du RGPD et que vous pouvez le prouver. Celui issu de cases précochées, du silence ou de conditions groupées ne se maintient pas.
  steps:
    - Vérifiez les anciens libellés et enregistrements, et cessez de vous fonder sur ceux qui sont insuffisants.
old-data:
  questions:
    - Le RGPD s'applique-t-il aux données collectées avant mai 2018 ?
  answer: Le RGPD s'applique à toutes les données personnelles encore détenues ou utilisées, quelle que soit leur date de collecte, car les conserver est un traitement. Les anciens dossiers exigent, comme les autres, une base légale et une durée de conservation justifiée.
  steps:
    - Passez vos archives en revue et supprimez ce dont vous n'avez plus besoin.
payment-provider:
  questions:
    - Quel est le rôle d'un prestataire de paiement selon le RGPD ?
  answer: Les prestataires de paiement sont souvent des responsables du traitement indépendants au sens du RGPD pour les contrôles antifraude et la réglementation financière, et peuvent être sous-traitants pour d'autres parties du service. Leurs conditions précisent la répartition, et vous devez néanmoins informer les clients que leurs données leur sont transmises.
  steps:
    - Lisez les conditions du prestataire sur les données et mettez à jour votre politique de confidentialité.
references:
  questions:
    - Pouvons-nous donner une référence professionnelle selon le RGPD ?
  answer: Donner une référence communique des données personnelles ; le RGPD exige donc une base légale et un contenu exact et pertinent. L'usage est de vérifier que la personne le souhaite et d'omettre les détails de santé ; le droit du travail national peut ajouter des règles.
  steps:
    - Faites passer les demandes de références par les RH et répondez par écrit.
retention-compliance-records:
  questions:
    - Combien de temps conserver les documents de conformité RGPD, comme les registres des demandes et des violations ?
  answer: Le RGPD ne fixe aucune durée pour les registres des demandes, les registres des violations ou les preuves de consentement. Les organisations les gardent généralement tant que dure le traitement, puis pendant le délai national de prescription des actions ou des amendes, avec le moins de données personnelles possible.
  steps:
    - Ajoutez les documents de conformité à votre référentiel de conservation.
social-page:
  questions:
    - Sommes-nous responsables, selon le RGPD, de la page Facebook de notre entreprise ?
  answer: La Cour de justice a jugé que l'administrateur d'une page Facebook est responsable conjoint avec la plateforme pour les statistiques de fréquentation. Selon le RGPD, il vous faut donc un accord de responsabilité conjointe, une base légale et une information des visiteurs.
  steps:
    - Examinez les conditions de responsabilité conjointe de la plateforme et placez sur la page un lien vers votre politique de confidentialité.
subprocessor-chain:
  questions:
    - Jusqu'où un responsable du traitement doit-il vérifier les sous-traitants ultérieurs et leurs contrats selon le RGPD ?
  answer: Selon l'avis 22/2024 du CEPD, un responsable du traitement au sens du RGPD devrait connaître chaque sous-traitant ultérieur et vérifier ses garanties avec une profondeur adaptée au risque. Il n'a pas à recueillir tous les contrats, mais le sous-traitant devrait en fournir copie sur demande ; les clauses types de l'UE permettent d'occulter les secrets d'affaires.
  steps:
    - Tenez une liste à jour et des copies communicables des clauses de protection des données.
account-takeover-breach:
  questions:
    - Un bourrage d'identifiants réussi est-il une violation de données personnelles selon le RGPD ?
  answer: L'accès non autorisé à des données personnelles dans les comptes de vos clients est votre violation au sens du RGPD, même si les mots de passe ont fui ailleurs. Consignez-la, notifiez-la dans les 72 heures sauf si un risque est improbable, et informez les personnes touchées si le risque est élevé.
  steps:
    - Réinitialisez les comptes et établissez ce qui a été vu ou modifié.
age-verification:
  questions:
    - Comment vérifier l'âge en respectant la minimisation des données du RGPD ?
  answer: Selon le RGPD, utilisez le contrôle d'âge le moins intrusif adapté au risque. L'autodéclaration peut suffire pour un risque faible ; pour un risque plus élevé, préférez un service de confiance qui indique seulement si l'âge est atteint ou non, et conservez ce résultat plutôt que le document.
  steps:
    - Consignez pourquoi la méthode est adaptée au risque.
aggregate-statistics:
  questions:
    - Pouvons-nous transformer des données clients en statistiques agrégées selon le RGPD ?
  answer: Le RGPD considère l'usage ultérieur à des fins statistiques comme compatible avec la finalité initiale si des garanties comme la minimisation s'appliquent et que les résultats ne servent pas à des décisions sur des personnes. Les produire reste un traitement, que votre politique de confidentialité doit donc mentionner ; les résultats qui n'identifient personne ne sont pas des données personnelles.
  steps:
    - Ajoutez la finalité à votre politique et masquez les très petits groupes.
bought-data:
  questions:
    - Qu'exige le RGPD lorsque nous achetons des coordonnées à un courtier en données ?
  answer: Acheter des coordonnées fait de vous leur responsable du traitement au sens du RGPD, quoi que promette le vendeur. Il vous faut votre propre base légale et vous devez informer chaque personne, y compris de la source, dans un délai d'un mois ou au premier contact s'il est antérieur.
  steps:
    - Demandez la preuve du mode de collecte des données, et vérifiez séparément les règles de prospection électronique.
breach-order:
  questions:
    - Qui informer en premier d'une violation au sens du RGPD, l'autorité ou les personnes ?
  answer: Le RGPD ne fixe aucun ordre ; vous pouvez donc informer l'autorité et les personnes en même temps. L'autorité doit l'être dans les 72 heures, sauf si un risque est improbable ; les personnes exposées à un risque élevé, dans les meilleurs délais, ce qui peut vouloir dire en premier.
  steps:
    - Préparez les deux communications en parallèle.
breach-paper:
  questions:
    - Les règles du RGPD sur les violations s'appliquent-elles aux documents papier ?
  answer: Les règles du RGPD sur les violations couvrent les documents papier qui font, ou sont appelés à faire, partie d'un fichier. Notifiez leur perte dans les 72 heures après en avoir pris connaissance, sauf si un risque est improbable, et informez les personnes touchées si le risque est élevé.
  steps:
    - Recensez les personnes dont les informations figuraient dans ces papiers et évaluez le risque.
breach-passwords-reset:
  questions:
    - Réinitialiser les mots de passe supprime-t-il l'obligation du RGPD d'informer les utilisateurs d'une violation ?
  answer: Le RGPD ne dispense d'informer les personnes que si vos mesures ultérieures font que le risque élevé n'est plus susceptible de se matérialiser. Une réinitialisation est souvent insuffisante, car les gens réutilisent leurs mots de passe ailleurs et d'autres données ont pu être dérobées ; la notification à l'autorité s'apprécie séparément.
  steps:
    - Dites aux utilisateurs de changer ce même mot de passe sur les autres services.
breach-plan-required:
  questions:
    - Le RGPD exige-t-il un plan écrit de réponse aux violations ?
  answer: Le RGPD ne cite pas le plan de réponse aux violations comme document obligatoire, mais il exige des mesures organisationnelles appropriées, une notification en temps utile et la documentation de chaque violation. Les autorités attendent donc une procédure de détection, d'évaluation et de notification des violations.
  steps:
    - Rédigez une courte procédure indiquant qui décide et qui notifie.
breach-restored-backup:
  questions:
    - Des données supprimées restent-elles une violation au sens du RGPD si nous les restaurons depuis une sauvegarde ?
  answer: Les lignes directrices des autorités considèrent même une perte accidentelle temporaire de données personnelles comme une violation à consigner au titre du RGPD. Si une sauvegarde restaure tout rapidement, que personne d'autre ne les a vues et que l'interruption n'a nui à personne, un risque est généralement improbable et aucune notification n'est nécessaire.
  steps:
    - Consignez la durée d'indisponibilité des données et pourquoi vous avez notifié ou non.
breach-trusted-recipient:
  questions:
    - Une violation au sens du RGPD doit-elle être notifiée si un destinataire de confiance confirme la suppression ?
  answer: Les lignes directrices des autorités admettent que la suppression confirmée par un destinataire de confiance peut rendre le risque improbable, si bien qu'aucune notification RGPD n'est nécessaire. Cela reste une violation que vous devez consigner, et des données sensibles ou un doute sur le destinataire peuvent encore imposer de la notifier.
  steps:
    - Faites confirmer la suppression par écrit et classez la confirmation avec votre évaluation.
breach-unreported-fine:
  questions:
    - Quelle est l'amende RGPD pour défaut de notification d'une violation ?
  answer: Ne pas notifier une violation qui doit l'être peut entraîner une amende RGPD allant jusqu'à 10 millions EUR ou 2 % du chiffre d'affaires annuel mondial, le montant le plus élevé étant retenu. Tout défaut de sécurité à l'origine de la violation peut aussi être sanctionné.
  steps:
    - Notifiez maintenant et donnez les motifs de tout retard.
breach-update:
  questions:
    - Comment corriger une notification de violation RGPD lorsque de nouveaux faits apparaissent ?
  answer: Les faits nouveaux sur la même violation vont dans un complément à la notification RGPD initiale, sans autre retard indu. Citez la référence du dossier, corrigez les chiffres et réévaluez s'il faut informer les personnes.
  steps:
    - Utilisez le formulaire de notification complémentaire de l'autorité et mettez à jour votre registre des violations.
company-data:
  questions:
    - Le RGPD protège-t-il les informations sur les entreprises elles-mêmes ?
  answer: Le RGPD ne protège que les personnes physiques ; les informations portant uniquement sur une société ne sont donc pas des données personnelles. Celles de ses dirigeants, salariés ou propriétaires en sont, tout comme les informations sur un entrepreneur individuel.
  steps:
    - Séparez les champs d'entreprise de ceux qui identifient des personnes.
consent-not-excess:
  questions:
    - Le consentement nous permet-il de collecter des données inutiles selon le RGPD ?
  answer: Le consentement fournit une base légale au sens du RGPD mais ne lève pas le principe de minimisation des données. Vous ne pouvez collecter que ce qui est nécessaire à une finalité précise et déclarée, quoi que la personne ait accepté.
  steps:
    - Supprimez chaque champ ou autorisation sans finalité.
custom-audiences:
  questions:
    - Pouvons-nous téléverser des listes de clients sur une plateforme publicitaire selon le RGPD ?
  answer: Téléverser une liste de clients pour le ciblage publicitaire exige une base légale du RGPD, même si elle est hachée. Certaines autorités, notamment en Allemagne, exigent le consentement ; les lignes directrices européennes n'admettent l'intérêt légitime que si les clients ont été informés au préalable et ont pu s'opposer.
  steps:
    - Ne téléversez que les personnes qui ont accepté, et retirez celles qui s'opposent.
data-subject:
  questions:
    - Qu'est-ce qu'une personne concernée selon le RGPD ?
  answer: Une personne concernée au sens du RGPD est la personne vivante, identifiée ou identifiable, à laquelle se rapportent des données personnelles. Clients, salariés, candidats, visiteurs du site et contacts professionnels peuvent tous être des personnes concernées.
  steps:
    - Recensez les groupes de personnes dont vous détenez les données.
deletion-proof-vendor:
  questions:
    - Pouvons-nous exiger d'un sous-traitant qu'il prouve la suppression selon le RGPD ?
  answer: "Le RGPD impose au sous-traitant de supprimer ou de restituer les données personnelles à la fin du service, sauf si la loi en exige la conservation, et de vous fournir les informations démontrant sa conformité. Il ne fixe aucun nombre de jours : convenez donc au contrat d'un délai et d'une confirmation écrite."
  steps:
    - Demandez une confirmation datée couvrant les sauvegardes et les sous-traitants ultérieurs.
dpa-free-tools:
  questions:
    - Le RGPD exige-t-il un contrat de sous-traitance pour les outils logiciels gratuits qui traitent des données personnelles pour nous ?
  answer: Le RGPD exige un contrat de sous-traitance avec tout prestataire qui traite des données personnelles pour votre compte, que vous payiez ou non. Il fait souvent partie des conditions en ligne, mais certains prestataires ne le proposent que dans leurs offres professionnelles.
  steps:
    - Vérifiez que le contrat de chaque prestataire couvre votre offre et gardez-en une copie.
dpa-precedence:
  questions:
    - Qu'est-ce qui prévaut si un contrat de sous-traitance RGPD contredit le contrat principal ?
  answer: C'est la clause de hiérarchie du contrat qui décide, et elle place généralement le contrat de sous-traitance au-dessus du contrat principal en matière de protection des données. Les clauses contractuelles types de l'UE, lorsqu'elles sont utilisées, prévalent sur les deux, et aucune clause ne peut écarter le RGPD.
  steps:
    - Vérifiez la clause de hiérarchie, surtout son effet sur le plafond de responsabilité.
dpa-who-drafts:
  questions:
    - Qui doit fournir le contrat de sous-traitance selon le RGPD ?
  answer: Le RGPD permet à l'une ou l'autre partie de rédiger le contrat de sous-traitance, et toutes deux répondent de son existence. En pratique, les prestataires ayant de nombreux clients utilisent leurs propres conditions types, et le responsable du traitement doit néanmoins vérifier qu'elles suffisent.
  steps:
    - Comparez les conditions proposées à l'article 28, paragraphe 3.
dpf-invalidated:
  questions:
    - Que se passe-t-il selon le RGPD si le Data Privacy Framework UE-États-Unis est annulé ?
  answer: Si le Data Privacy Framework était annulé, les transferts qui s'y fondent auraient besoin d'une autre voie du RGPD, généralement des clauses contractuelles types avec une analyse d'impact du transfert, ou devraient cesser. Il n'y a eu aucun délai de grâce à la chute du Privacy Shield en 2020.
  steps:
    - Prévoyez des clauses de repli dans vos contrats avec les fournisseurs américains.
dpf-lapsed:
  questions:
    - Que se passe-t-il selon le RGPD si la certification d'un fournisseur au Data Privacy Framework expire ?
  answer: Dès que la certification d'un fournisseur au Data Privacy Framework expire, les nouveaux transferts au titre du RGPD exigent une autre garantie, comme des clauses contractuelles types avec une évaluation du transfert, ou doivent cesser. La certification se renouvelle chaque année ; une vérification annuelle est donc judicieuse, même si le RGPD ne fixe aucun intervalle.
  steps:
    - Notez la date de renouvellement et prévoyez des clauses de repli dans le contrat.
dpia-criteria:
  questions:
    - Quels sont les neuf critères d'un traitement à risque élevé selon le RGPD ?
  answer: Les lignes directrices des autorités sur le RGPD citent la notation, les décisions automatisées significatives, la surveillance systématique, les données sensibles ou hautement personnelles, la grande échelle, le croisement de données, les personnes vulnérables, la technologie innovante et l'exclusion du bénéfice d'un droit ou d'un service. En réunir deux appelle généralement une AIPD, et parfois un seul suffit.
  steps:
    - Évaluez le projet au regard des neuf et conservez le résultat.
dpia-vendor-done:
  questions:
    - L'AIPD d'un fournisseur supprime-t-elle notre propre obligation d'en réaliser une selon le RGPD ?
  answer: Le RGPD met l'AIPD à la charge du responsable du traitement dès que son traitement est susceptible d'engendrer un risque élevé. L'analyse d'un fournisseur est un apport utile mais ne couvre pas vos finalités, vos personnes concernées et votre configuration.
  steps:
    - Utilisez le document du fournisseur comme annexe du vôtre.
dpia-vs-lia:
  questions:
    - En quoi une évaluation de l'intérêt légitime diffère-t-elle d'une AIPD selon le RGPD ?
  answer: Une évaluation de l'intérêt légitime vérifie si cette base légale du RGPD est disponible, en pesant la finalité, la nécessité et les intérêts des personnes. Une AIPD est une analyse plus complète des risques et des garanties, obligatoire avant un traitement susceptible d'engendrer un risque élevé, quelle que soit la base. Un projet peut exiger les deux.
  steps:
    - Vérifiez le besoin d'une AIPD chaque fois que la mise en balance révèle un risque important.
dpo-vacancy:
  questions:
    - Combien de temps un poste obligatoire de DPO peut-il rester vacant selon le RGPD ?
  answer: Le RGPD n'accorde aucun délai de grâce pour une vacance lorsque le délégué à la protection des données est obligatoire. Désignez sans attendre un délégué intérimaire ou externe qualifié, publiez ses coordonnées et communiquez-les à l'autorité de contrôle.
  steps:
    - Nommez un intérimaire et redirigez la boîte du DPO.
dsar-deleted-data:
  questions:
    - Une demande d'accès RGPD couvre-t-elle les e-mails supprimés ?
  answer: Une demande d'accès RGPD couvre les données que vous détenez encore à son arrivée, ce qui inclut les dossiers d'éléments supprimés et les archives et peut inclure les sauvegardes. Les données définitivement effacées auparavant n'ont pas à être recréées, mais ne supprimez rien pour éviter de le communiquer.
  steps:
    - Suspendez la suppression automatique et consignez où vous avez cherché.
dsar-extra-copies:
  questions:
    - Pouvons-nous facturer des copies supplémentaires des mêmes données selon le RGPD ?
  answer: Le RGPD autorise des frais raisonnables, fondés sur les coûts administratifs, pour des copies supplémentaires des mêmes données. Les lignes directrices des autorités considèrent une demande faite après un intervalle raisonnable, ou après un changement des données, comme une nouvelle demande, qui est gratuite.
  steps:
    - Indiquez les frais à la personne avant de faire le travail.
erasure-all-tools:
  questions:
    - L'effacement prévu par le RGPD s'étend-il aux outils d'analyse et autres outils tiers ?
  answer: Une demande d'effacement valable au titre du RGPD couvre les données de la personne dans tous vos systèmes, y compris les outils d'analyse et autres outils exploités par vos sous-traitants. Les événements liés à un identifiant d'utilisateur ou d'appareil en font partie ; les totaux réellement anonymes peuvent rester.
  steps:
    - Recensez dans votre procédure chaque outil et sa méthode de suppression.
erasure-proof:
  questions:
    - Pouvons-nous garder une trace d'une demande d'effacement RGPD après avoir supprimé les données ?
  answer: Vous pouvez garder une trace minimale d'une demande d'effacement, car le RGPD exige que vous puissiez démontrer votre conformité. Limitez-la à un identifiant, aux dates et à la mesure prise, sans copie des données effacées.
  steps:
    - Restreignez l'accès au registre et fixez-lui une durée de conservation.
excessive:
  questions:
    - Qu'est-ce qui rend une demande manifestement infondée ou excessive selon le RGPD ?
  answer: "Une demande RGPD peut être excessive si elle est répétitive ou abusive, et il vous incombe de le prouver avant de facturer ou de refuser. Les lignes directrices des autorités l'interprètent strictement : une lourde charge de travail ou un ton impoli ne suffit pas."
  steps:
    - Consignez l'historique des demandes et si les données ont changé entre elles.
exposed-no-logs:
  questions:
    - Des données exposées doivent-elles être notifiées selon le RGPD si nous ne pouvons pas savoir si quelqu'un y a accédé ?
  answer: "Le RGPD ne dispense de notifier que si un risque pour les personnes est improbable, ce que l'absence de journaux ne peut pas démontrer. Considérez les données exposées publiquement comme possiblement consultées : notifiez dans les 72 heures sauf si elles sont anodines, et informez les personnes si le risque est élevé, comme pour des pièces d'identité."
  steps:
    - Mettez fin à l'exposition et consignez votre évaluation.
freelancer-role:
  questions:
    - Un freelance ou un prestataire est-il sous-traitant au sens du RGPD ?
  answer: Un freelance qui traite des données personnelles pour vous en tant qu'entreprise indépendante est généralement sous-traitant au sens du RGPD et il lui faut un contrat de sous-traitance. Celui qui travaille comme un salarié, sous votre autorité directe, peut être considéré comme faisant partie de votre organisation.
  steps:
    - Consignez le cas applicable et signez des clauses de confidentialité dans les deux cas.
keylogging:
  questions:
    - Les enregistreurs de frappe et outils de capture d'écran sont-ils autorisés par le RGPD ?
  answer: Les lignes directrices des autorités jugent très improbable que l'enregistrement continu des frappes, les captures d'écran ou la surveillance du personnel par webcam soient proportionnés au regard du RGPD. Le consentement des salariés n'y remédie pas, car il est rarement libre.
  steps:
    - Mesurez plutôt les résultats, et réalisez une AIPD avant tout outil de ce type.
li-tell-people:
  questions:
    - Devons-nous dire aux personnes que nous nous fondons sur l'intérêt légitime selon le RGPD ?
  answer: Le RGPD exige que votre politique de confidentialité désigne l'intérêt légitime comme base et précise quels sont ces intérêts. Vous devez aussi signaler le droit d'opposition, clairement et séparément.
  steps:
    - Indiquez l'intérêt précis en regard de chaque finalité.
marketing-consent-condition:
  questions:
    - Pouvons-nous subordonner une vente au consentement à la prospection selon le RGPD ?
  answer: La prospection n'est pas nécessaire à la fourniture d'un produit ou service ordinaire ; un consentement RGPD exigé comme condition de la fourniture est donc présumé non libre. Les personnes peuvent aussi s'opposer à la prospection à tout moment.
  steps:
    - Rendez le choix sur la prospection distinct et facultatif.
multiple-bases:
  questions:
    - Les mêmes données personnelles peuvent-elles avoir des bases légales RGPD différentes selon les finalités ?
  answer: Une base légale du RGPD s'attache à une finalité, et non à une donnée. La même adresse peut reposer sur le contrat pour la livraison et sur une obligation légale pour la comptabilité, et votre politique de confidentialité doit donner la base de chaque finalité.
  steps:
    - Organisez votre registre des traitements par finalité.
notice-name-vendors:
  questions:
    - Une politique de confidentialité RGPD doit-elle nommer chaque fournisseur ?
  answer: Une politique de confidentialité RGPD doit indiquer les destinataires ou catégories de destinataires, sous-traitants compris. Les lignes directrices des autorités préfèrent les noms, et attendent que les catégories soient aussi précises que possible sur l'activité, le secteur et la localisation des destinataires.
  steps:
    - Utilisez des catégories précises et tenez prête une liste nominative.
number-plate:
  questions:
    - Une plaque d'immatriculation peut-elle être une donnée personnelle selon le RGPD ?
  answer: Une plaque d'immatriculation est une donnée personnelle selon le RGPD dès qu'elle peut raisonnablement être reliée à un titulaire ou à un conducteur, ce qui est généralement le cas. Cela inclut les voitures de fonction attribuées à des personnes précises.
  steps:
    - Fixez une base légale, une information et une courte durée de conservation.
object-vs-withdraw:
  questions:
    - En quoi l'opposition diffère-t-elle du retrait du consentement selon le RGPD ?
  answer: Selon le RGPD, le retrait concerne les traitements fondés sur le consentement et y met toujours fin pour l'avenir. L'opposition concerne l'intérêt légitime ou les missions d'intérêt public et peut céder devant des motifs impérieux ou des droits en justice, sauf l'opposition à la prospection, qui l'emporte toujours.
  steps:
    - Vérifiez la base légale avant de répondre.
office-suite:
  questions:
    - Pouvons-nous utiliser Microsoft 365 ou Google Workspace selon le RGPD ?
  answer: Utiliser Microsoft 365 ou Google Workspace conformément au RGPD suppose une offre professionnelle avec clauses de sous-traitance, des transferts encadrés et de bons paramètres de partage et de conservation. Certaines autorités ont critiqué des déploiements précis, surtout dans des écoles et des organismes publics, en raison de l'usage des données par le fournisseur lui-même.
  steps:
    - Examinez les paramètres des données de diagnostic et les recommandations sectorielles de votre autorité.
passwords:
  questions:
    - Quelles sont les exigences du RGPD sur les mots de passe ?
  answer: Le RGPD ne fixe ni longueur de mot de passe ni intervalle de changement, seulement une sécurité adaptée au risque. Les autorités attendent généralement des mots de passe robustes et uniques, une limitation des tentatives échouées et un stockage avec un hachage lent et salé ; elles ont sanctionné par des amendes le stockage en clair.
  steps:
    - Fondez vos règles de mots de passe sur les recommandations nationales en vigueur.
prison:
  questions:
    - Peut-on aller en prison pour avoir enfreint le RGPD ?
  answer: Le RGPD lui-même ne crée aucune peine de prison. Les États membres fixent d'autres sanctions, et certains font de l'usage abusif grave et délibéré de données personnelles une infraction passible d'emprisonnement.
  steps:
    - Prenez un avis juridique local si un abus délibéré est soupçonné.
privacy-shield:
  questions:
    - Pouvons-nous encore nous fonder sur le Privacy Shield pour des transferts RGPD ?
  answer: La Cour de justice a invalidé le Privacy Shield UE-États-Unis le 16 juillet 2020, et son prédécesseur, le Safe Harbor, en 2015. Aucun des deux ne fonde un transfert au titre du RGPD.
  steps:
    - Remplacez la référence par un mécanisme en vigueur dans les contrats et les politiques de confidentialité.
processor-consent:
  questions:
    - Faut-il le consentement des personnes pour recourir à un sous-traitant selon le RGPD ?
  answer: Recourir à un sous-traitant n'exige pas de consentement distinct selon le RGPD, car il agit sur votre propre base légale. Il vous faut un contrat de sous-traitance et vous devez mentionner le destinataire ou sa catégorie dans votre politique de confidentialité.
  steps:
    - Mettez à jour la rubrique des destinataires de votre politique.
processor-dpia-help:
  questions:
    - Quelle aide un sous-traitant doit-il apporter à l'AIPD d'un client selon le RGPD ?
  answer: Un contrat de sous-traitance RGPD doit obliger le sous-traitant à aider aux AIPD, compte tenu du traitement et des informations à sa disposition. Le RGPD est muet sur le coût, de sorte que toute facturation dépend du contrat ; l'AIPD reste l'obligation du responsable du traitement.
  steps:
    - Préparez un dossier d'information type et vérifiez votre clause de frais.
purpose-limitation:
  questions:
    - Qu'est-ce que la limitation des finalités selon le RGPD ?
  answer: La limitation des finalités du RGPD consiste à collecter les données personnelles pour des finalités déterminées, explicites et légitimes et à ne pas les utiliser ensuite d'une manière incompatible avec celles-ci.
  steps:
    - Indiquez chaque finalité dans votre registre des traitements et votre politique de confidentialité.
received-by-mistake:
  questions:
    - Qu'exige le RGPD lorsque nous recevons des données personnelles par erreur ?
  answer: Vous n'aurez normalement aucune base légale du RGPD pour conserver ou utiliser des données personnelles reçues par erreur. Ne lisez pas plus loin et ne les transmettez pas ; prévenez l'expéditeur, puis renvoyez-les ou supprimez-les de façon sûre.
  steps:
    - Confirmez la suppression à l'expéditeur et gardez une courte note.
retention-seven-years:
  questions:
    - Le RGPD exige-t-il de conserver les documents sept ans ?
  answer: Le RGPD ne fixe aucune durée minimale de conservation, ni de sept ans ni autre. Ces chiffres viennent des lois nationales fiscales, comptables ou de prescription et ne valent que pour les documents qu'elles couvrent.
  steps:
    - Notez la source de chaque durée dans votre référentiel de conservation.
retention-start:
  questions:
    - Quand une durée de conservation commence-t-elle selon le RGPD ?
  answer: Le RGPD ne fixe aucun point de départ pour la conservation. Lorsqu'une autre loi fixe la durée, elle en fixe aussi le début, souvent la clôture de l'exercice ; sinon, choisissez un événement lié à la finalité, comme la fin du contrat, la dernière activité ou la date de départ.
  steps:
    - Ajoutez un événement déclencheur à chaque ligne de votre référentiel de conservation.
ropa-processor:
  questions:
    - Que doit contenir le registre des traitements d'un sous-traitant selon le RGPD ?
  answer: Le registre RGPD d'un sous-traitant le désigne lui-même, ainsi que chaque responsable du traitement qu'il sert et tout représentant et DPO. Il liste les catégories de traitements pour chaque responsable, les transferts à l'étranger et, si possible, une description générale des mesures de sécurité.
  steps:
    - Reliez le registre à votre liste de clients, et tenez un registre de responsable du traitement pour vos propres données.
scc-by-reference:
  questions:
    - Les clauses contractuelles types du RGPD doivent-elles être signées séparément ?
  answer: Les clauses contractuelles types du RGPD doivent lier les deux parties, et le droit national des contrats décide de la formalisation. Les incorporer par référence dans un contrat conclu est une pratique courante, pourvu que les modules et options soient précisés et les annexes remplies.
  steps:
    - Vérifiez que le contrat nomme le module et renseigne chaque annexe.
source-of-data:
  questions:
    - Devons-nous dire aux personnes d'où viennent leurs données selon le RGPD ?
  answer: Lorsque des données personnelles ne viennent pas de la personne, le RGPD vous impose de lui en indiquer la source, normalement dans un délai d'un mois ou au premier contact s'il est antérieur. Sur demande, vous devez fournir toute information disponible sur la source.
  steps:
    - Consignez la source de chaque contact que vous ajoutez.
subprocessor-list:
  questions:
    - Devons-nous publier une liste des sous-traitants ultérieurs selon le RGPD ?
  answer: Le RGPD n'exige pas de liste publique des sous-traitants ultérieurs, seulement que les responsables du traitement les autorisent et soient informés des changements. Les lignes directrices des autorités attendent une notification active ; mettre à jour une page web sans prévenir ne suffit donc pas.
  steps:
    - Tenez une liste avec le rôle et la localisation de chaque fournisseur, et envoyez les changements aux clients par e-mail.
testimonials:
  questions:
    - Pouvons-nous publier des témoignages de clients selon le RGPD ?
  answer: Publier un témoignage nominatif utilise des données personnelles pour une nouvelle finalité ; selon le RGPD, cela repose donc normalement sur le consentement de la personne. Supprimez-le si elle le retire.
  steps:
    - Convenez par écrit du texte, du nom et de la photo.
third-party-consent:
  questions:
    - Pouvons-nous nous fonder sur un consentement RGPD recueilli par une autre entreprise ?
  answer: Vous ne pouvez vous fonder sur un consentement RGPD recueilli par un tiers que s'il couvre valablement votre finalité et que vous pouvez le prouver. Les lignes directrices des autorités attendent que votre organisation ait été nommée ; une référence à des partenaires non précisés ne suffit pas.
  steps:
    - Obtenez le libellé et les preuves de consentement avant d'utiliser les données.
transfer-encryption-alone:
  questions:
    - Le chiffrement suffit-il à lui seul pour un transfert RGPD vers un pays sans décision d'adéquation ?
  answer: Le chiffrement n'est pas un mécanisme de transfert du RGPD. Un transfert de données personnelles vers un pays sans décision d'adéquation exige toujours une garantie comme les clauses contractuelles types, ou une dérogation ; un chiffrement robuste dont les clés échappent au destinataire est une mesure supplémentaire.
  steps:
    - Mettez la garantie en place et décrivez le chiffrement dans votre évaluation du transfert.
two-tiers:
  questions:
    - En quoi les deux niveaux d'amendes du RGPD diffèrent-ils ?
  answer: Le niveau inférieur du RGPD, jusqu'à 10 millions EUR ou 2 % du chiffre d'affaires annuel mondial, couvre des obligations comme la sécurité, les registres et la notification des violations. Le niveau supérieur, jusqu'à 20 millions EUR ou 4 %, couvre les principes, la base légale, les droits, les transferts et le non-respect des injonctions ; dans chacun, le montant le plus élevé est le plafond.
  steps:
    - Identifiez l'article en cause pour trouver le niveau.
undue-delay:
  questions:
    - Que signifie « dans les meilleurs délais » dans le RGPD ?
  answer: Dans le RGPD, « dans les meilleurs délais » signifie dès que vous le pouvez raisonnablement, sans retard que vous ne puissiez justifier. Lorsqu'un délai est aussi indiqué, comme 72 heures pour notifier une violation ou un mois pour les demandes, c'est une limite maximale.
  steps:
    - Consignez quand vous avez eu connaissance des faits et le motif de tout retard.
voice-recording:
  questions:
    - Quand un enregistrement vocal est-il une donnée personnelle ou biométrique selon le RGPD ?
  answer: Un enregistrement vocal est une donnée personnelle selon le RGPD si le locuteur est identifiable. Il ne devient une donnée biométrique relevant des catégories particulières que s'il est traité techniquement pour identifier quelqu'un de manière unique, comme avec une empreinte vocale, même si les propos peuvent eux-mêmes être sensibles.
  steps:
    - Vérifiez si un outil effectue une reconnaissance du locuteur.
vs-nis2:
  questions:
    - Quelle est la différence entre le RGPD et NIS2 ?
  answer: Le RGPD protège les données personnelles dans toute organisation, tandis que NIS2 impose la cybersécurité aux entités essentielles et importantes de secteurs énumérés, que des données personnelles soient en cause ou non. Les deux peuvent s'appliquer, et un même incident peut exiger une notification au titre de chacun.
  steps:
    - Inscrivez les deux voies de notification dans votre plan de réponse aux incidents.
warning-first:
  questions:
    - Une autorité doit-elle nous avertir avant de prononcer une amende RGPD ?
  answer: Le RGPD ne donne aucun droit à un avertissement ou à un délai de mise en conformité avant une amende. Les autorités recourent souvent à des rappels à l'ordre ou à des injonctions pour de premiers manquements mineurs, mais c'est leur choix.
  steps:
    - Corrigez dès maintenant les écarts connus et consignez ce travail.
