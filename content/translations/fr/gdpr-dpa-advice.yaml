"Art. 28(3)":
  elements:
    - ["Objet et durée", "Le Traitement a pour objet [les services] et se poursuit pendant toute la durée du Contrat."]
    - ["Nature et finalité", "Le Traitement consiste en [opérations] et a pour finalité la fourniture des Services au Responsable du traitement."]
    - ["Types de données personnelles", "Les Données personnelles traitées comprennent [types de données, y compris les éventuelles catégories particulières]."]
    - ["Catégories de personnes concernées", "Les Personnes concernées sont [les clients et salariés du Responsable du traitement et autres catégories]."]
    - ["Obligations et droits du responsable du traitement", "Le Responsable du traitement répond de la licéité du Traitement et a le droit de donner des instructions à son sujet."]
  fix: "Ajoutez une annexe indiquant l'objet, la durée, la nature, la finalité, les types de données et les personnes concernées, ainsi qu'une clause sur les obligations et droits du responsable du traitement."
  evidence: ["Contrat signé", "Annexe complétée décrivant le traitement"]
"Art. 28(3)(a)":
  elements:
    - ["Uniquement sur instruction", "Le Sous-traitant s'engage à traiter les Données personnelles selon les seules instructions documentées du Responsable du traitement."]
    - ["Transferts soumis à instruction", "Le Sous-traitant s'interdit de transférer des Données personnelles vers un pays tiers ou une organisation internationale sans instruction ou autorisation du Responsable du traitement."]
    - ["Avis en cas de traitement imposé par la loi", "Si la loi impose un autre Traitement, le Sous-traitant en avertit au préalable le Responsable du traitement, à moins qu'elle ne le lui interdise."]
  fix: "Limitez le traitement et les transferts aux instructions documentées, et exigez un avis préalable pour tout traitement imposé par la loi."
  evidence: ["Clause sur les instructions dans le contrat signé", "Trace des instructions données"]
"Art. 28(3)(b)":
  elements:
    - ["Personnel tenu à la confidentialité", "Le Sous-traitant garantit que les membres de son personnel habilités à traiter les Données personnelles sont tenus à la confidentialité par contrat ou par la loi."]
  fix: "Exigez un engagement de confidentialité de chaque salarié et prestataire du sous-traitant ayant accès aux données."
  evidence: ["Clause de confidentialité du personnel", "Exemples d'engagements signés par le personnel du sous-traitant"]
"Art. 28(3)(c)":
  elements:
    - ["Sécurité adaptée au risque", "Le Sous-traitant met en place et maintient des mesures techniques et organisationnelles appropriées pour sécuriser les Données personnelles, comme l'exige l'article 32 et comme le décrit [Annexe]."]
  fix: "Engagez le sous-traitant à respecter l'Art. 32 et joignez en annexe ses mesures effectives."
  evidence: ["Clause de sécurité et annexe des mesures", "Dernier rapport de sécurité du sous-traitant"]
"Art. 28(3)(d)":
  elements:
    - ["Autorisation préalable", "Le Sous-traitant s'interdit de recourir à un Sous-traitant ultérieur sans que le Responsable du traitement l'y ait préalablement autorisé par écrit, à titre spécifique ou général."]
    - ["Avis de changement et opposition", "Le Sous-traitant avertit le Responsable du traitement [délai] avant d'ajouter ou de remplacer un Sous-traitant ultérieur, et le Responsable du traitement peut s'y opposer."]
    - ["Mêmes obligations répercutées", "Le Sous-traitant impose par contrat écrit les mêmes obligations de protection des données à chaque Sous-traitant ultérieur."]
    - ["Responsabilité du fait des sous-traitants ultérieurs", "Le Sous-traitant répond entièrement des prestations de ses Sous-traitants ultérieurs envers le Responsable du traitement."]
  fix: "Exigez une autorisation, un préavis avec droit d'opposition, des clauses identiques en aval et une entière responsabilité du fait des sous-traitants ultérieurs."
  evidence: ["Clause sur les sous-traitants ultérieurs et liste à jour", "Avis de changement", "Exemple de contrat de sous-traitance ultérieure"]
"Art. 28(3)(e)":
  elements:
    - ["Assistance pour les demandes d'exercice des droits", "Le Sous-traitant aide le Responsable du traitement, par des mesures appropriées, à répondre aux Personnes concernées qui demandent à exercer leurs droits."]
  fix: "Obligez le sous-traitant à transmettre rapidement les demandes et à retrouver, exporter, rectifier ou supprimer les données à temps pour tenir votre délai d'un mois."
  evidence: ["Clause d'assistance", "Registre des demandes transmises et satisfaites"]
"Art. 28(3)(f)":
  elements:
    - ["Assistance pour la sécurité et les violations", "Le Sous-traitant signale toute Violation de données personnelles au Responsable du traitement dans les meilleurs délais et l'aide à remplir ses obligations de sécurité et de notification des violations."]
    - ["Assistance pour les analyses et la consultation", "Le Sous-traitant assiste le Responsable du traitement pour les analyses d'impact relatives à la protection des données et la consultation préalable de l'autorité de contrôle."]
  fix: "Ajoutez une obligation d'assistance pour les Art. 32 à 36, avec un délai de signalement des violations assez court pour tenir vos propres 72 heures."
  evidence: ["Clauses sur les violations et l'assistance", "Signalements de violations et contributions aux analyses reçus du sous-traitant"]
"Art. 28(3)(g)":
  elements:
    - ["Supprimer ou restituer", "À la fin des Services, le Sous-traitant supprime ou restitue toutes les Données personnelles, au choix du Responsable du traitement."]
    - ["Copies supprimées", "Le Sous-traitant supprime toutes les copies existantes, sauf si le droit applicable impose de les conserver."]
  fix: "Laissez au responsable du traitement le choix entre restitution et suppression, fixez un délai et exigez la confirmation écrite qu'il ne reste aucune copie."
  evidence: ["Clause de sortie", "Certificat de suppression ou accusé de restitution pour les contrats terminés"]
"Art. 28(3)(h)":
  elements:
    - ["Preuve de conformité", "Le Sous-traitant fournit au Responsable du traitement toute information nécessaire pour prouver qu'il respecte ses obligations."]
    - ["Audits et inspections", "Le Sous-traitant accepte les audits, inspections comprises, menés par le Responsable du traitement ou par un auditeur désigné par celui-ci, et y prête son concours."]
    - ["Alerte en cas d'instruction illicite", "Le Sous-traitant alerte immédiatement le Responsable du traitement s'il estime qu'une instruction enfreint le droit de la protection des données."]
  fix: "Ajoutez un droit d'information et d'audit, y compris sur place, et l'obligation de signaler immédiatement les instructions illicites."
  evidence: ["Clause d'audit", "Rapports d'audit ou questionnaires reçus", "Alertes émises sur des instructions"]
