what-is:
  questions:
    - Qu'est-ce que HIPAA ?
    - hipaa définition
    - Dans la santé américaine, tout le monde parle de cette loi sur la confidentialité. De quoi s'agit-il ?
  answer: HIPAA, le Health Insurance Portability and Accountability Act de 1996, est la loi fédérale américaine sur la confidentialité et la sécurité des informations de santé. Elle lie les régimes de santé, les chambres de compensation, les prestataires de soins qui effectuent des transactions normalisées par voie électronique, et leurs partenaires commerciaux.
  steps:
    - Déterminez si vous êtes une entité couverte ou un partenaire commercial.
who-must-comply:
  questions:
    - Qui doit se conformer à HIPAA ?
    - entité couverte covered entity définition
    - Comment savoir si les règles américaines de confidentialité en santé s'appliquent à mon organisation ?
  answer: "HIPAA s'applique aux entités couvertes : régimes de santé, chambres de compensation de santé et prestataires de soins qui envoient par voie électronique des transactions normalisées, comme des demandes de remboursement. Elle lie aussi les partenaires commerciaux qui traitent pour eux des informations de santé protégées."
  steps:
    - Vérifiez si vous facturez des assureurs par voie électronique ou servez quelqu'un qui le fait.
main-rules:
  questions:
    - Quelles sont les principales règles de HIPAA ?
    - les trois règles hipaa
    - Dans les grandes lignes, à quoi nous oblige la loi américaine sur la confidentialité en santé ?
  answer: La Privacy Rule de HIPAA limite les usages et divulgations des informations de santé et donne des droits aux patients. La Security Rule impose des protections pour les dossiers électroniques, et la Breach Notification Rule impose d'avertir les personnes touchées.
  steps:
    - Attribuez un responsable à chaque règle.
phi:
  questions:
    - Que sont les informations de santé protégées selon HIPAA ?
    - PHI définition
    - Parmi les informations qu'on a sur les patients, lesquelles sont protégées ?
  answer: Selon HIPAA, les informations de santé protégées (PHI) sont des informations identifiant une personne, sous toute forme, sur sa santé, ses soins ou leur paiement, détenues par une entité couverte ou un partenaire commercial. Les dossiers d'emploi et les dossiers scolaires relevant de la FERPA sont exclus.
  steps:
    - Recensez où vous les créez, recevez, conservez et envoyez.
all-health-data:
  questions:
    - HIPAA couvre-t-elle toutes les informations de santé ?
    - hipaa s'applique à quiconque a des données de santé ?
    - Toute entreprise qui apprend quelque chose de médical sur quelqu'un relève-t-elle de HIPAA ?
  answer: Détenir des données de santé ne suffit pas pour que HIPAA s'applique. Un employeur, un assureur vie ou une application grand public y échappe, sauf s'il est une entité couverte ou travaille pour l'une d'elles comme partenaire commercial.
  steps:
    - Si HIPAA ne s'applique pas, vérifiez les lois des États sur la vie privée et les règles de la FTC.
health-app:
  questions:
    - HIPAA s'applique-t-elle à notre application de santé ?
    - appli fitness bien-être hipaa
    - On développe une appli où les gens suivent leurs symptômes. Comment savoir si la loi sur la confidentialité en santé nous concerne ?
  answer: HIPAA ne s'applique à une application que si vous êtes une entité couverte ou traitez les données pour l'une d'elles comme partenaire commercial. Une application que les consommateurs choisissent eux-mêmes y échappe en général, mais les règles de la FTC et les lois des États sur la confidentialité en santé peuvent s'appliquer.
  steps:
    - Demandez-vous pour le compte de qui vous collectez les données.
small-practice:
  questions:
    - Les petits cabinets sont-ils exemptés de HIPAA ?
    - exemption hipaa selon la taille praticien seul ?
    - J'exerce seul et je facture les assureurs en ligne. Suis-je trop petit pour que les règles s'appliquent ?
  answer: "HIPAA ne prévoit aucune exemption de taille pour les prestataires de soins : celui qui envoie des transactions normalisées par voie électronique est couvert. La taille influe en revanche sur les mesures de sécurité jugées raisonnables et appropriées."
  steps:
    - Adaptez vos politiques et votre analyse des risques à la taille de votre cabinet.
employer-records:
  questions:
    - HIPAA couvre-t-elle les informations de santé des dossiers d'emploi ?
    - dossiers rh arrêts maladie soumis à hipaa ?
    - Les RH gardent les certificats médicaux remis par le personnel. Relèvent-ils de HIPAA ?
  answer: HIPAA ne couvre pas les dossiers d'emploi, même ceux qu'une entité couverte détient comme employeur. L'Americans with Disabilities Act et les lois des États ont leurs propres règles de confidentialité.
  steps:
    - Conservez les informations médicales à part des dossiers généraux du personnel.
certification:
  questions:
    - Existe-t-il une certification HIPAA officielle ?
    - existe-t-il un certificat hipaa de l'État ?
    - Un client veut voir notre certificat HIPAA. Y en a-t-il un reconnu, délivré par le régulateur, qu'on devrait obtenir ?
  answer: HIPAA ne prévoit aucune certification officielle des organisations ou des produits. Le HHS ne reconnaît pas les certificats privés, et en détenir un n'empêche pas le constat d'une infraction.
  steps:
    - Proposez plutôt la synthèse de votre analyse des risques ou une évaluation indépendante.
prove-compliance:
  questions:
    - Comment prouver notre conformité HIPAA aux clients ?
    - attestation hipaa pour fournisseurs
    - L'acheteur d'un hôpital veut la preuve qu'on prend bien soin des données des patients. Que lui envoyer ?
  answer: Les fournisseurs démontrent en général leur conformité HIPAA par un contrat de partenaire commercial signé, une synthèse de leur analyse des risques, leurs politiques et leurs preuves de formation. Les grands clients veulent souvent aussi une assurance indépendante, comme un rapport SOC 2 couvrant HIPAA ou une certification HITRUST.
  steps:
    - Demandez au client quelles preuves il accepte.
get-started:
  questions:
    - Comment se mettre en conformité avec HIPAA ?
    - check-list conformité hipaa
    - On va traiter des données de patients pour la première fois. Par où commencer ?
  answer: "Commencez la conformité HIPAA par une analyse des risques portant sur toutes les informations de santé électroniques, et traitez les risques qu'elle révèle. Complétez ensuite les bases : responsables désignés, politiques écrites, formation, contrats de partenaire commercial et procédures pour les violations et les droits des patients."
  steps:
    - Cartographiez où se trouvent les données des patients et qui les reçoit.
cost:
  questions:
    - Combien coûte la conformité HIPAA ?
    - prix conformité hipaa petite entreprise
    - Quel budget prévoir pour respecter les règles de confidentialité en santé ?
  answer: HIPAA ne prévoit aucuns frais d'enregistrement ou de certificat ; le coût tient à l'analyse des risques, à la formation, aux outils et au conseil. Un petit cabinet dépense souvent quelques milliers de dollars américains par an, et un éditeur de logiciels avec des évaluations externes des dizaines de milliers, avec de fortes variations.
  steps:
    - Faites l'analyse des risques avant d'acheter des outils.
vs-gdpr:
  questions:
    - Quelle est la différence entre HIPAA et le RGPD ?
    - hipaa vs rgpd
    - On respecte déjà la loi européenne sur la vie privée. En quoi la loi américaine sur la santé est-elle différente ?
  answer: HIPAA ne couvre que les informations de santé détenues par les entités couvertes américaines et leurs partenaires commerciaux, tandis que le RGPD couvre les données personnelles de tous les secteurs. HIPAA ne prévoit pas de droit à l'effacement et laisse jusqu'à 60 jours pour notifier les violations, et respecter l'un des textes ne suffit pas pour l'autre.
  steps:
    - Évaluez chaque texte séparément et réutilisez les mesures de sécurité.
security-rule-proposal:
  questions:
    - Quelles sont les modifications proposées de la Security Rule de HIPAA ?
    - nouvelle security rule hipaa 2026 où en est-on
    - J'ai entendu dire que les règles de sécurité des données de santé vont se durcir. Où en est-on ?
  answer: En janvier 2025, le HHS a proposé de rendre obligatoires, dans la Security Rule de HIPAA, le chiffrement, l'authentification multifacteur, les inventaires d'actifs et des tests réguliers. Ces modifications ne figuraient pas dans le texte réglementaire au 23 avril 2026, et leur statut ultérieur est à vérifier.
  steps:
    - Cherchez dans le Federal Register une règle définitive et sa date d'application.
business-associate:
  questions:
    - Qu'est-ce qu'un partenaire commercial (business associate) selon HIPAA ?
    - business associate vs entité couverte
    - On fournit à des cliniques un logiciel qui contient les informations de leurs patients. Quel statut cela nous donne-t-il ?
  answer: Selon HIPAA, un partenaire commercial est un tiers qui crée, reçoit, conserve ou envoie des informations de santé protégées pour une entité couverte, comme un service de facturation ou un hébergeur de logiciel. Ses sous-traitants qui traitent ces informations sont eux aussi des partenaires commerciaux.
  steps:
    - Signez un contrat de partenaire commercial avant tout mouvement de données.
baa-what:
  questions:
    - Qu'est-ce qu'un contrat de partenaire commercial HIPAA, et quand en faut-il un ?
    - BAA définition
    - Une clinique nous a envoyé un « BAA » à signer avant de commencer. À quoi sert-il ?
  answer: Le contrat de partenaire commercial (BAA) est le contrat écrit par lequel un fournisseur s'engage à protéger les informations de santé protégées. HIPAA en exige un avant qu'une entité couverte ou un partenaire commercial laisse un fournisseur traiter ces informations pour son compte.
  steps:
    - Listez les fournisseurs qui touchent aux PHI et vérifiez que chacun a signé.
baa-contents:
  questions:
    - Que doit contenir un contrat de partenaire commercial HIPAA ?
    - clauses obligatoires baa
    - Je rédige le contrat de confidentialité d'un fournisseur qui verra des données de patients. Que doit-il contenir ?
  answer: Un contrat de partenaire commercial HIPAA doit fixer les usages permis et obliger le fournisseur à protéger les informations, suivre la Security Rule, signaler les incidents et violations, lier ses sous-traitants, faciliter les droits des patients, ouvrir ses livres au HHS et, à la fin, restituer ou détruire les données. Il doit permettre la résiliation en cas de manquement grave.
  steps:
    - Comparez votre projet aux clauses modèles du HHS.
subcontractor-baa:
  questions:
    - Un partenaire commercial a-t-il besoin d'un BAA avec les sous-traitants qui traitent des PHI ?
    - baa en cascade obligatoire ?
    - On détient les données de patients de cliniques et on les confie à notre propre hébergeur. Faut-il un contrat de confidentialité santé avec lui ?
  answer: HIPAA impose au partenaire commercial d'avoir un contrat écrit, avec les mêmes clauses obligatoires, avec chaque sous-traitant qui traite des PHI pour lui. L'entité couverte n'a pas à contracter elle-même avec ces sous-traitants.
  steps:
    - Vérifiez vos outils d'hébergement, de messagerie, de journalisation et de support.
cloud:
  questions:
    - HIPAA permet-elle de stocker des PHI dans AWS, Azure ou Google Cloud ?
    - aws conforme hipaa ou pas
    - On veut héberger des dossiers de patients chez un géant du cloud. Que faut-il ?
  answer: HIPAA permet l'hébergement cloud si le fournisseur signe un contrat de partenaire commercial et que vous couvrez le service dans votre analyse des risques. AWS, Azure et Google Cloud proposent des contrats pour une liste de services ; c'est à vous de les configurer de façon sûre.
  steps:
    - Acceptez le contrat et limitez les PHI aux services listés.
gmail:
  questions:
    - Gmail ou Microsoft 365 sont-ils conformes à HIPAA ?
    - google workspace outlook hipaa
    - Notre cabinet fonctionne avec une messagerie de bureau et des dossiers partagés ordinaires. Que faut-il avant d'y mettre des informations de patients ?
  answer: Les éditions professionnelles de Google Workspace et de Microsoft 365 peuvent servir pour des PHI dès lors que le contrat de partenaire commercial HIPAA de l'éditeur s'applique et que les services sont configurés de façon sûre. Les comptes personnels gratuits ne s'accompagnent d'aucun contrat de ce type.
  steps:
    - Confirmez que le contrat est en place et quels services il couvre.
telehealth:
  questions:
    - HIPAA permet-elle d'utiliser Zoom ou Teams pour la téléconsultation ?
    - appels vidéo conformes hipaa
    - Je veux voir mes patients en visio. Quel type d'appli ai-je le droit d'utiliser ?
  answer: Pour la télésanté sous HIPAA, utilisez un service vidéo et une offre pour lesquels l'éditeur signe un contrat de partenaire commercial, comme le font Zoom et Microsoft pour les offres payantes éligibles. La tolérance accordée pendant la pandémie aux applications grand public a pris fin en août 2023.
  steps:
    - Confirmez le contrat et vérifiez les paramètres d'enregistrement.
chatgpt:
  questions:
    - Le personnel peut-il saisir des PHI dans ChatGPT ou un autre outil d'IA sans BAA ?
    - données de patients dans un chatbot ia sans baa ok ?
    - Les infirmières de notre clinique peuvent-elles coller des notes nominatives de patients dans un assistant d'IA gratuit en ligne ?
  answer: "Un service d'IA qui traite des PHI pour vous est un partenaire commercial : HIPAA exige donc d'abord un contrat. Les comptes grand public ordinaires n'en comportent pas, contrairement à certaines offres entreprise et API."
  steps:
    - Donnez au personnel un outil approuvé et une règle claire.
    - Évaluez comme une violation possible toute PHI déjà saisie.
texting:
  questions:
    - HIPAA permet-elle d'envoyer des SMS aux patients ?
    - sms whatsapp hipaa
    - Les patients aiment recevoir des messages sur leur téléphone. Qu'a-t-on le droit d'envoyer ainsi ?
  answer: HIPAA n'interdit pas les SMS mais exige des protections raisonnables, et le SMS ordinaire n'est pas chiffré. L'usage est de réduire les messages au minimum, d'avertir les patients et de consigner leur préférence, et d'utiliser pour les détails cliniques un service sécurisé avec un contrat de partenaire commercial.
  steps:
    - Consignez la préférence de contact de chaque patient et son accord pour les SMS.
email-patient:
  questions:
    - Peut-on envoyer un e-mail non chiffré à un patient qui le demande après avoir été averti ?
    - patient accepte le risque d'un mail ordinaire autorisé ?
    - Une patiente comprend le risque et veut quand même ses résultats par mail normal. Peut-on les lui envoyer ?
  answer: Les recommandations du HHS sur HIPAA permettent d'envoyer un e-mail non chiffré à un patient qui a été averti du risque et le préfère malgré tout. Ce choix ne s'étend pas à vos e-mails avec d'autres organisations.
  steps:
    - Consignez l'avertissement et le choix, et vérifiez l'adresse.
de-identify:
  questions:
    - Comment désidentifier des données selon HIPAA ?
    - safe harbor vs avis d'expert
    - On veut rendre des dossiers de patients assez anonymes pour les partager. Quelles sont les méthodes admises ?
  answer: "HIPAA admet deux méthodes de désidentification : un expert qualifié documente que le risque d'identification est très faible, ou vous retirez 18 types d'identifiants (safe harbor) et n'avez pas effectivement connaissance que le reste pourrait identifier quelqu'un."
  steps:
    - Vérifiez les textes libres et les images autant que les champs structurés.
eighteen-identifiers:
  questions:
    - Quels sont les 18 identifiants HIPAA ?
    - liste des identifiants phi
    - Quelles informations faut-il retirer d'un dossier de patient pour le rendre anonyme ?
  answer: Les 18 identifiants de HIPAA sont les noms ; les lieux plus petits qu'un État ; les dates autres que l'année, et les âges supérieurs à 89 ans ; les numéros de téléphone ; les numéros de fax ; les adresses e-mail ; les numéros de sécurité sociale, de dossier médical, de régime de santé, de compte et de permis ; les identifiants de véhicule ; les identifiants d'appareil ; les URL ; les adresses IP ; les données biométriques ; les images du visage entier ; et tout autre numéro, caractéristique ou code unique.
  steps:
    - Retirez aussi ceux des proches, des employeurs et des membres du foyer.
safeguards:
  questions:
    - Quelles protections la Security Rule de HIPAA exige-t-elle ?
    - protections administratives physiques techniques
    - Quels types de protection doit-on avoir autour des dossiers électroniques des patients ?
  answer: La Security Rule de HIPAA exige des protections administratives, physiques et techniques qui gardent les PHI électroniques confidentielles, intègres et disponibles. Elles comprennent 18 normes et 36 spécifications de mise en œuvre, dont 14 obligatoires et 22 adaptables.
  steps:
    - Consignez comment vous satisfaites chaque norme.
addressable:
  questions:
    - "« Adaptable » (addressable) veut-il dire facultatif dans HIPAA ?"
    - addressable vs required peut-on ignorer les spécifications adaptables ?
    - Certains points de sécurité ne sont pas marqués obligatoires. Peut-on simplement les sauter ?
  answer: Selon HIPAA, vous devez mettre en œuvre une spécification adaptable si elle est raisonnable et appropriée ou, sinon, documenter pourquoi elle ne l'est pas et adopter une solution équivalente lorsque c'est raisonnable et approprié. Une spécification obligatoire doit toujours être mise en œuvre.
  steps:
    - Mettez par écrit votre décision sur chaque point adaptable.
risk-analysis-required:
  questions:
    - HIPAA exige-t-elle une analyse des risques de sécurité ?
    - analyse de risques hipaa obligatoire ?
    - On est une toute petite clinique soumise à HIPAA. Doit-on vraiment écrire ce qui pourrait mal tourner avec les données de nos patients ?
  answer: Toute entité couverte et tout partenaire commercial au sens de HIPAA doit évaluer de façon exacte et approfondie les risques pesant sur toutes les PHI électroniques qu'il détient. Une analyse absente ou partielle est l'un des constats les plus fréquents des procédures de sanction.
  steps:
    - Incluez la messagerie, les portables et les services cloud autant que le logiciel de dossiers.
risk-analysis-frequency:
  questions:
    - À quelle fréquence faut-il faire une analyse des risques HIPAA ?
    - analyse de risques hipaa annuelle
    - Notre dernier examen des risques pour les données des patients date de trois ans. À quand le prochain ?
  answer: HIPAA ne fixe aucune périodicité pour l'analyse des risques, mais celle-ci doit rester exacte. L'usage est de la refaire chaque année et après les changements majeurs.
  steps:
    - Mettez-la à jour à chaque nouveau système ou incident.
encryption-at-rest:
  questions:
    - HIPAA exige-t-elle le chiffrement des données stockées ?
    - hipaa chiffrement au repos
    - Que disent les règles sur le cryptage des données de patients sur nos portables et nos serveurs ?
  answer: "Le chiffrement des PHI électroniques stockées est une spécification adaptable de HIPAA : vous devez l'appliquer s'il est raisonnable et approprié, ou consigner pourquoi il ne l'est pas et adopter une mesure équivalente lorsque c'est raisonnable. En pratique, il est très difficile de justifier des portables, des téléphones ou un stockage cloud non chiffrés."
  steps:
    - Activez le chiffrement et gardez-en la preuve pour chaque appareil.
encryption-in-transit:
  questions:
    - HIPAA exige-t-elle de chiffrer les e-mails et les autres transmissions ?
    - hipaa chiffrement en transit tls
    - On envoie des informations de patients à d'autres cliniques par Internet. Quelle protection doivent-elles avoir ?
  answer: "HIPAA exige de protéger les PHI électroniques pendant leur transmission, et le chiffrement est adaptable : utilisez-le lorsqu'il est raisonnable et approprié, ou documentez pourquoi il ne l'est pas et ce que vous faites à la place. Sur Internet, le choix habituel est TLS, un VPN ou l'e-mail chiffré."
  steps:
    - Imposez le chiffrement des messages qui sortent de votre organisation.
mfa:
  questions:
    - HIPAA exige-t-elle l'authentification multifacteur ?
    - hipaa exigence mfa double authentification
    - Que disent les règles sur une deuxième étape de connexion à notre logiciel patients ?
  answer: La Security Rule de HIPAA, dans son état d'avril 2026, impose de vérifier l'identité des utilisateurs mais n'exige pas expressément l'authentification multifacteur. L'analyse des risques l'appelle souvent, et le HHS a proposé en janvier 2025 de la rendre obligatoire.
  steps:
    - Activez-la pour la messagerie et les accès à distance et d'administration.
passwords:
  questions:
    - Quelles sont les exigences de HIPAA sur les mots de passe ?
    - hipaa longueur mot de passe changement 90 jours
    - Quelle longueur doivent avoir les mots de passe du personnel d'une clinique, et tous les combien faut-il les changer ?
  answer: "HIPAA ne fixe ni longueur, ni complexité, ni durée de validité des mots de passe : un changement tous les 90 jours n'est donc pas exigé. Elle demande, comme spécification adaptable, des procédures pour créer, changer et protéger les mots de passe."
  steps:
    - Fondez votre politique sur les recommandations actuelles du NIST.
training-frequency:
  questions:
    - À quelle fréquence la formation HIPAA est-elle exigée ?
    - formation hipaa annuelle
    - Le personnel a suivi son cours sur la confidentialité il y a deux ans. Quand doit-il le refaire ?
  answer: HIPAA exige une formation à la confidentialité dans un délai raisonnable après l'arrivée et après tout changement important de politique, ainsi qu'un programme continu de sensibilisation à la sécurité. Elle ne fixe pas de cycle annuel, mais l'usage est de former à l'embauche puis chaque année.
  steps:
    - Conservez six ans des preuves de formation datées.
officers:
  questions:
    - Qui doit désigner un responsable de la confidentialité et un responsable de la sécurité HIPAA ?
    - responsable conformité hipaa obligatoire
    - Qui doit-on charger officiellement de la confidentialité et de la sécurité des patients ?
  answer: Selon HIPAA, une entité couverte doit désigner un responsable de la confidentialité, un contact pour les plaintes et un responsable de la sécurité. Un partenaire commercial doit désigner un responsable de la sécurité, et nomme souvent aussi un référent confidentialité.
  steps:
    - Consignez les désignations par écrit.
document-retention:
  questions:
    - Combien de temps faut-il conserver les documents de conformité HIPAA ?
    - hipaa conservation six ans
    - Quand peut-on jeter les anciennes politiques de confidentialité, preuves de formation et formulaires signés ?
  answer: La documentation HIPAA doit être conservée six ans à compter de sa création ou de la dernière date à laquelle elle était en vigueur, la plus tardive étant retenue. Cela couvre les politiques, analyses des risques, preuves de formation, autorisations et contrats de partenaire commercial.
  steps:
    - Archivez les versions remplacées avec leur date de fin.
medical-record-retention:
  questions:
    - Combien de temps HIPAA impose-t-elle de conserver les dossiers médicaux ?
    - conservation dossier médical hipaa 7 ans
    - Quand peut-on détruire les dossiers des patients qu'on ne voit plus ?
  answer: HIPAA ne fixe aucune durée de conservation des dossiers médicaux ; ce sont le droit des États et d'autres textes qui le font. Sa règle des six ans ne vise que les documents de conformité.
  steps:
    - Vérifiez les durées de votre État, y compris celles, plus longues, pour les mineurs.
breach-definition:
  questions:
    - Qu'est-ce qu'une violation au sens de HIPAA ?
    - définition violation hipaa
    - Il y a eu un problème avec des informations de patients. Quand cela devient-il une fuite à déclarer ?
  answer: Selon HIPAA, toute obtention, consultation, utilisation ou divulgation de PHI que la Privacy Rule ne permet pas est présumée être une violation, sauf si une exception s'applique ou qu'une évaluation des risques montre une faible probabilité de compromission. La notification n'est due que pour les informations non sécurisées.
  steps:
    - Consignez les faits et la date de découverte.
breach-first-steps:
  questions:
    - Que faire après une violation HIPAA ?
    - étapes de réponse violation hipaa
    - On vient d'apprendre que des dossiers de patients ont fuité. Que fait-on maintenant ?
  answer: Si vous soupçonnez une violation HIPAA, contenez-la, limitez le préjudice, documentez-la et évaluez si des PHI ont été compromises. Si c'est le cas, une entité couverte avertit les personnes, le HHS et parfois les médias, tandis qu'un partenaire commercial avertit l'entité couverte.
  steps:
    - Notez la date de découverte, car elle fait courir le délai de 60 jours.
    - Vérifiez si le droit de l'État ou les contrats fixent des délais plus courts.
breach-deadline:
  questions:
    - Quel est le délai pour avertir les patients d'une violation HIPAA ?
    - délai notification violation hipaa
    - Des dossiers de patients ont été volés. Pour quand doit-on prévenir les personnes touchées ?
  answer: HIPAA impose d'avertir les personnes sans retard déraisonnable et au plus tard 60 jours calendaires après la découverte de la violation. C'est une limite maximale, et cette règle ne comporte pas de délai de 72 heures.
  steps:
    - Vérifiez si le droit de l'État ou les contrats fixent des délais plus courts.
notify-hhs:
  questions:
    - Quand une violation HIPAA doit-elle être déclarée au HHS ?
    - délai déclaration violation ocr 500
    - Pour quand doit-on signaler à l'administration une fuite de dossiers de patients ?
  answer: Une violation HIPAA touchant 500 personnes ou plus doit être déclarée au HHS en même temps que les personnes sont averties, dans les 60 jours suivant la découverte. Les plus petites sont à déclarer dans les 60 jours suivant la fin de l'année civile de la découverte.
  steps:
    - Déclarez par le portail des violations sur le site du HHS.
one-person:
  questions:
    - Une violation HIPAA de PHI non sécurisées doit-elle être déclarée si elle ne touche qu'une personne ?
    - violation concernant un seul patient à déclarer ?
    - On a confirmé la violation du dossier non chiffré d'un seul patient. Doit-on quand même prévenir quelqu'un ?
  answer: HIPAA ne fixe aucune taille minimale pour qu'une violation soit à déclarer. L'entité couverte doit avertir la personne sans retard déraisonnable et dans les 60 jours suivant la découverte, et le HHS dans les 60 jours suivant la fin de cette année civile.
  steps:
    - Envoyez la notification et inscrivez le cas à votre registre des violations.
ba-breach-deadline:
  questions:
    - Sous quel délai un partenaire commercial doit-il signaler une violation HIPAA ?
    - délai notification de violation du fournisseur à l'entité couverte
    - On héberge des données pour des cliniques et on a été piratés. Pour quand doit-on les prévenir ?
  answer: Un partenaire commercial HIPAA doit prévenir l'entité couverte sans retard déraisonnable et dans les 60 jours calendaires suivant la découverte d'une violation, en identifiant autant que possible les personnes touchées. Les contrats fixent souvent un délai bien plus court.
  steps:
    - Vérifiez le délai dans le contrat de chaque client.
wrong-recipient:
  questions:
    - Envoyer des PHI à la mauvaise personne est-il une violation HIPAA ?
    - mail ou fax mal adressé phi
    - J'ai envoyé par erreur les résultats d'un patient à quelqu'un d'autre. Que se passe-t-il maintenant ?
  answer: Envoyer des PHI non sécurisées au mauvais destinataire extérieur est présumé être une violation HIPAA, sauf si votre évaluation montre une faible probabilité de compromission. C'est plus facile à montrer quand le destinataire est lui-même soumis à HIPAA et confirme la suppression.
  steps:
    - Prévenez aussitôt votre responsable de la confidentialité.
    - Demandez au destinataire de confirmer la suppression par écrit.
snooping:
  questions:
    - HIPAA permet-elle au personnel de consulter le dossier d'un patient par curiosité ?
    - regarder le dossier d'un collègue ou d'un proche sans motif professionnel ok ?
    - Mon ex a été soigné à l'hôpital où je travaille. Puis-je jeter un œil au dossier si je n'en parle à personne ?
  answer: HIPAA ne permet au personnel d'utiliser un dossier que pour une finalité professionnelle autorisée. Fouiller par curiosité est un usage interdit, présumé être une violation même si rien n'est partagé, et appelle des sanctions.
  steps:
    - Consultez le journal des accès et évaluez chaque cas comme une violation.
fines:
  questions:
    - Quelles sont les amendes en cas d'infraction à HIPAA ?
    - montants paliers sanctions hipaa
    - Combien cela pourrait-il nous coûter de mal gérer des informations de patients ?
  answer: "Les amendes civiles de HIPAA se répartissent en quatre paliers selon le degré de faute, avec des minimums de base de 100 $ à 50 000 $ par infraction et un plafond de base de 1,5 million de dollars par an pour des infractions identiques. Ces montants sont indexés chaque année sur l'inflation : ceux en vigueur sont donc plus élevés."
  steps:
    - Consultez les montants actuels au 45 CFR 102.3.
sue:
  questions:
    - Un patient peut-il agir en justice au titre de HIPAA ?
    - hipaa droit d'action individuel ?
    - Ma clinique a laissé fuiter mon dossier. HIPAA elle-même me permet-elle de l'attaquer pour obtenir de l'argent ?
  answer: HIPAA ne donne aux personnes aucun droit d'agir en dommages-intérêts, seulement celui de se plaindre au HHS. Les patients peuvent souvent agir sur le fondement du droit de l'État, par exemple pour négligence ou violation de la confidentialité.
  steps:
    - Interrogez un avocat sur les actions ouvertes par le droit de l'État.
complain:
  questions:
    - Comment signaler une infraction à HIPAA ?
    - déposer plainte hipaa délai
    - Je pense que le cabinet de mon médecin a partagé mes informations à tort. À qui m'adresser, et dans quel délai ?
  answer: Toute personne peut adresser au HHS une plainte HIPAA écrite dans les 180 jours suivant le moment où elle a connu ou aurait dû connaître les faits, en nommant l'organisation et ce qu'elle a fait. Le HHS peut lever ce délai pour un motif valable.
  steps:
    - Utilisez le portail de plainte en ligne de l'Office for Civil Rights.
patient-rights:
  questions:
    - Quels droits HIPAA donne-t-elle aux patients ?
    - liste droits des personnes hipaa
    - Que peuvent nous demander les gens au sujet de leur dossier de santé ?
  answer: HIPAA donne aux personnes le droit de consulter et de copier leur dossier, d'en demander la rectification, d'obtenir un relevé des divulgations, de demander des restrictions et des communications confidentielles, et de recevoir un avis de confidentialité. Elles peuvent aussi se plaindre.
  steps:
    - Mettez en place une procédure et un registre pour chaque droit.
access-deadline:
  questions:
    - Quel est le délai pour répondre à une demande de dossier selon HIPAA ?
    - droit d'accès délai en jours
    - Une patiente a demandé une copie de son dossier. Pour quand doit-on la lui remettre ?
  answer: HIPAA impose de donner suite à une demande de dossier dans les 30 jours suivant sa réception. Vous pouvez prolonger une fois de 30 jours au plus si vous indiquez par écrit, pendant le premier délai, le motif et une date d'achèvement.
  steps:
    - Vérifiez si votre État fixe un délai plus court.
access-fees:
  questions:
    - Combien peut-on facturer les copies de dossiers selon HIPAA ?
    - frais dossier médical 6,50 $
    - Un patient veut son propre dossier. Que peut-on lui facturer ?
  answer: HIPAA n'autorise, pour la copie demandée par le patient lui-même, que des frais raisonnables fondés sur les coûts, couvrant le travail de copie, les fournitures et l'affranchissement, mais pas la recherche ni l'extraction. Les recommandations du HHS proposent un forfait allant jusqu'à 6,50 $ pour les copies électroniques, à titre d'option et non de plafond.
  steps:
    - Annoncez les frais au patient à l'avance.
tpo:
  questions:
    - HIPAA exige-t-elle le consentement du patient pour les soins, le paiement ou la gestion ?
    - autorisation hipaa nécessaire pour envoyer un dossier au médecin traitant ?
    - Un spécialiste qui soigne notre patiente veut ses analyses. HIPAA nous oblige-t-elle à obtenir d'abord sa signature ?
  answer: HIPAA permet à une entité couverte d'utiliser et de divulguer des PHI pour les soins, le paiement et la gestion des activités de santé sans consentement ni autorisation. Les notes de psychothérapie font exception, et le droit de l'État ou les règles sur les troubles liés à l'usage de substances peuvent être plus stricts.
  steps:
    - Vérifiez si le dossier relève d'une catégorie spécialement protégée.
authorisation-when:
  questions:
    - Quand HIPAA exige-t-elle une autorisation écrite ?
    - formulaire d'autorisation hipaa quand nécessaire
    - Dans quels cas faut-il la signature du patient avant de partager des informations ?
  answer: HIPAA exige une autorisation écrite pour tout usage ou divulgation que ses règles ne permettent pas par ailleurs, comme l'envoi d'un dossier à un assureur vie. Elle est expressément requise pour le marketing, la vente de PHI et la plupart des usages des notes de psychothérapie.
  steps:
    - Identifiez ce qui permet chaque divulgation avant d'y procéder.
minimum-necessary:
  questions:
    - Qu'est-ce que la règle du minimum nécessaire de HIPAA ?
    - minimum nécessaire exceptions
    - Quelle part du dossier d'un patient a-t-on le droit de regarder ou d'envoyer ?
  answer: HIPAA exige des efforts raisonnables pour limiter les PHI que vous utilisez, divulguez ou demandez au minimum nécessaire à la finalité. Cela ne vaut pas pour les divulgations faites à des prestataires pour les soins, au patient, en vertu d'une autorisation ou d'une obligation légale.
  steps:
    - Définissez les informations dont chaque fonction a besoin.
family:
  questions:
    - HIPAA permet-elle de parler à la famille d'un patient ?
    - partager des informations avec le conjoint hipaa
    - La fille d'un patient a appelé pour savoir comment il va. Que peut-on lui dire ?
  answer: HIPAA vous permet de partager ce qui est directement pertinent avec la famille ou les amis qui participent aux soins d'un patient ou à leur paiement, si le patient accepte ou ne s'y oppose pas. S'il est absent ou hors d'état de décider, appréciez son intérêt selon votre jugement professionnel ; aucun formulaire n'est nécessaire.
  steps:
    - Demandez aux patients à qui vous pouvez parler, et notez-le.
parents:
  questions:
    - Les parents peuvent-ils voir le dossier médical de leur enfant selon HIPAA ?
    - dossier d'un mineur accès des parents
    - Un père veut le dossier de son enfant de 16 ans. Comment décider ?
  answer: Selon HIPAA, un parent est normalement le représentant du mineur et peut consulter son dossier. Les exceptions comprennent les soins auxquels le mineur a légalement consenti seul et les soupçons de maltraitance ou de danger, et le droit de l'État sur l'accès des parents prévaut.
  steps:
    - Vérifiez la loi de votre État sur le consentement des mineurs et toute décision de garde.
police:
  questions:
    - Quand HIPAA permet-elle de remettre des PHI à la police ?
    - demande des forces de l'ordre informations patient
    - Un policier est à l'accueil et pose des questions sur un patient. Que peut-on lui dire ?
  answer: HIPAA permet la divulgation à la police en vertu d'un mandat, d'une ordonnance judiciaire, d'un autre acte de procédure admissible ou d'une loi de signalement, et dans des cas limités concernant des victimes, des décès suspects, des infractions sur place ou des urgences. Pour localiser un suspect ou une personne disparue, seuls des éléments d'identification de base peuvent être donnés.
  steps:
    - Vérifiez l'identité de l'agent et transmettez la demande à votre responsable de la confidentialité.
social-media:
  questions:
    - Peut-on publier des photos ou récits de patients identifiables sans autorisation HIPAA ?
    - témoignage de patient sur instagram sans accord écrit ?
    - Une patiente a dit de vive voix que ça ne la dérangeait pas. Est-ce suffisant pour que notre clinique publie ses photos avant-après ?
  answer: HIPAA exige une autorisation écrite avant de publier des photos, récits ou témoignages de patients identifiables. Une permission orale ne suffit pas, et omettre le nom n'y change rien si la personne est reconnaissable.
  steps:
    - Obtenez une autorisation signée précisant où le contenu paraîtra.
exposed-by-mistake:
  questions:
    - Exposer accidentellement des PHI dans un courrier, une photo ou un e-mail personnel est-il une violation au sens de HIPAA ?
  answer: Exposer des PHI par la fenêtre d'une enveloppe, une photo publiée ou un compte personnel non approuvé est normalement interdit, et HIPAA présume une violation. Sauf exception applicable ou évaluation documentée à quatre facteurs montrant une faible probabilité de compromission, informez les personnes touchées sans retard déraisonnable, dans les 60 jours suivant la découverte.
  steps:
    - Mettez fin à l'exposition, conservez les preuves et lancez l'évaluation.
voicemail:
  questions:
    - HIPAA autorise-t-elle les rappels de rendez-vous et les messages vocaux ?
  answer: HIPAA autorise les rappels de rendez-vous sans autorisation, dans le cadre des soins. Faites des messages brefs, omettez les détails cliniques et respectez toute demande d'être contacté autrement.
  steps:
    - Donnez au personnel un message type.
waiting-room:
  questions:
    - HIPAA autorise-t-elle les feuilles d'émargement et l'appel des patients par leur nom ?
  answer: HIPAA autorise les divulgations accessoires, comme un nom entendu en salle d'attente ou vu sur une feuille d'émargement, si vous appliquez des garanties raisonnables et la règle du minimum nécessaire. Omettez le motif de la visite.
  steps:
    - Limitez les feuilles d'émargement au nom et à l'heure.
cash-only:
  questions:
    - HIPAA s'applique-t-elle à un cabinet réglé uniquement par les patients ?
  answer: Un prestataire qui n'effectue jamais par voie électronique de transaction standard, comme une demande de remboursement ou une vérification de droits, lui-même ou par un service de facturation, n'est pas une entité couverte par HIPAA. Le droit de l'État sur la confidentialité et les règles professionnelles restent applicables.
  steps:
    - Vérifiez que personne n'envoie de telles transactions pour vous.
directory:
  questions:
    - Un hôpital peut-il dire à un appelant qu'une personne est patiente selon HIPAA ?
  answer: HIPAA permet à un établissement d'indiquer où se trouve un patient et son état général à quiconque le demande par son nom, sauf si le patient s'y est opposé après en avoir eu l'occasion. La religion ne peut être communiquée qu'aux ministres du culte.
  steps:
    - Vérifiez l'indicateur d'opposition avant de répondre.
outside-us:
  questions:
    - HIPAA s'applique-t-elle aux entreprises hors des États-Unis ?
  answer: Une entreprise étrangère qui traite des PHI pour une entité couverte des États-Unis est un partenaire commercial (business associate) au sens de HIPAA et doit signer et respecter un accord de partenaire commercial. Le simple fait de soigner un Américain à l'étranger ne fait pas d'une clinique une entité couverte.
  steps:
    - Vérifiez si le contrat limite l'accès depuis l'étranger.
phi-vs-pii:
  questions:
    - Quelle est la différence entre PHI et PII ?
  answer: PII est un terme général pour toute information qui identifie une personne. PHI est le terme plus étroit de HIPAA pour les informations identifiables sur la santé, les soins ou le paiement détenues par une entité couverte ou un partenaire commercial.
  steps:
    - Classez les données selon qui les détient et pourquoi, et pas seulement selon leurs champs.
access-scope:
  questions:
    - Quels dossiers un patient peut-il obtenir selon HIPAA ?
  answer: "Le droit d'accès de HIPAA couvre l'ensemble désigné de dossiers : les dossiers médicaux et de facturation et tous les autres servant à prendre des décisions sur la personne, y compris ceux d'autres prestataires. Les notes de psychothérapie et les éléments réunis pour une procédure judiciaire sont exclus."
  steps:
    - Documentez les systèmes qui composent votre ensemble de dossiers.
attorney-request:
  questions:
    - Qu'exige HIPAA lorsque l'avocat d'un patient demande son dossier ?
  answer: "Une lettre d'avocat ne suffit pas à elle seule selon HIPAA : il vous faut l'autorisation signée du patient, son instruction signée au titre du droit d'accès, ou un acte de procédure valable. Le plafond de frais de HIPAA, fondé sur les coûts, vaut pour les copies destinées au patient ; le droit de l'État régit en général les frais d'une demande d'avocat."
  steps:
    - Demandez une autorisation signée et consultez le barème de votre État.
ba-own-use:
  questions:
    - Un partenaire commercial peut-il utiliser des PHI pour entraîner une IA ou améliorer son produit ?
  answer: Un partenaire commercial au sens de HIPAA ne peut utiliser des PHI que comme son contrat le permet ou la loi l'exige, et n'a aucun droit général de les utiliser pour ses propres produits. La voie habituelle est une autorisation contractuelle de désidentifier d'abord les données.
  steps:
    - Lisez les usages permis par chaque accord avant de commencer.
conduit:
  questions:
    - Qu'est-ce que l'exception du simple transporteur (conduit) de HIPAA ?
  answer: Les orientations du HHS considèrent les services qui ne font que transporter des PHI, comme la poste, les coursiers et les fournisseurs d'accès à internet, comme de simples transporteurs dispensés d'accord de partenaire commercial HIPAA. Un service qui stocke les informations de façon plus que transitoire n'en est pas un.
  steps:
    - Vérifiez si le service conserve des copies des messages ou des fichiers.
incidental-what:
  questions:
    - Qu'est-ce qu'une divulgation accessoire selon HIPAA ?
  answer: Une divulgation accessoire est un effet secondaire limité d'un usage permis, comme un nom entendu ou aperçu sur un dossier. HIPAA ne l'autorise que si vous appliquez des garanties raisonnables et la règle du minimum nécessaire, par exemple en gardant les dossiers sous surveillance et hors de portée des visiteurs.
  steps:
    - Vérifiez ce que les visiteurs peuvent voir, entendre et atteindre.
names-only:
  questions:
    - La liste des noms de patients d'un prestataire couvert constitue-t-elle des PHI sans aucun diagnostic ?
  answer: Les noms et coordonnées qu'un prestataire couvert détient sur ses patients sont des PHI selon HIPAA, car ils identifient des personnes comme ayant reçu des soins. Aucun diagnostic n'est nécessaire.
  steps:
    - Protégez les listes de contacts et les plannings comme le reste du dossier.
npp-delivery:
  questions:
    - Quand devons-nous remettre l'avis sur les pratiques de confidentialité de HIPAA ?
  answer: Selon HIPAA, un prestataire qui soigne directement des patients remet son avis au plus tard à la première prestation, l'affiche sur place et sur son site web, et le fournit sur demande. Il n'y a pas de réédition annuelle ; les régimes de santé le rappellent à leurs adhérents tous les trois ans.
  steps:
    - Vérifiez que les versions affichée et en ligne sont à jour.
personal-devices:
  questions:
    - Le personnel peut-il utiliser des téléphones ou ordinateurs portables personnels pour des PHI selon HIPAA ?
  answer: HIPAA n'interdit pas les appareils personnels, mais ils doivent être couverts par votre analyse de risque et vos garanties. Les mesures habituelles sont le chiffrement, le verrouillage de l'écran, l'effacement à distance et l'exclusion des PHI des applications personnelles et des sauvegardes de photos.
  steps:
    - Adoptez une politique sur les appareils personnels et enrôlez chaque appareil.
restrict-treatment-sharing:
  questions:
    - Un patient peut-il nous empêcher de partager son dossier pour les soins ou la facturation selon HIPAA ?
  answer: Selon HIPAA, les patients peuvent vous demander de restreindre le partage pour les soins ou le paiement ; vous pouvez refuser, mais êtes lié dès que vous acceptez, sauf soins d'urgence. Sur demande, vous ne devez pas informer un régime de santé de soins intégralement payés par le patient, sauf si la loi en impose la divulgation.
  steps:
    - Consignez la demande et votre décision, et signalez-la au personnel de facturation.
service-firms:
  questions:
    - Les sociétés externes d'informatique, de facturation, de destruction de documents ou de conseil juridique qui traitent nos PHI ont-elles besoin d'un BAA ?
  answer: Une société externe dont le travail pour vous implique de recevoir, conserver ou envoyer des PHI est un partenaire commercial au sens de HIPAA et il lui faut un accord. Cela inclut l'assistance informatique, les services de facturation, de destruction de documents et de permanence téléphonique, les avocats et les comptables.
  steps:
    - Parcourez votre liste de fournisseurs et repérez qui traite des PHI.
tell-employer:
  questions:
    - Un prestataire peut-il communiquer des PHI à l'employeur d'un patient selon HIPAA ?
  answer: HIPAA exige en général l'autorisation écrite du patient avant qu'un prestataire ne dise quoi que ce soit à un employeur. Les principales exceptions sont les divulgations exigées par la loi, l'indemnisation des accidents du travail et certaines conclusions sur des lésions professionnelles ou la surveillance médicale établies à la demande de l'employeur.
  steps:
    - Demandez à l'employeur d'obtenir une autorisation signée.
