# Frameworks that answer the same questions differently, the usual one first. The asker's scope chooses within a family.
families:
  privacy: [gdpr, uk-gdpr, ccpa, hipaa, lgpd, pipl, uae-pdpl]
  systems: [iso-27001, soc-2, pci-dss, nist-csf, nis2, dora, iso-9001, iso-14001, iso-45001, iso-22301, iso-20000-1]
  ai: [eu-ai-act, iso-42001, nist-ai-rmf]
# Laws for one kind of business, which being in a country does not bring into scope.
sectoral: [hipaa, sox, nis2, dora, cra]
# People name the first when they mean the others too.
companions:
  gdpr: [eprivacy]
  gdpr-dpa: [gdpr]
  gdpr-privacy-notice: [gdpr]
# A question about these may name a country that is not the one whose law it asks about.
crossBorder:
  gdpr: [Art. 3, Art. 27, Art. 44, Art. 45, Art. 46, Art. 47, Art. 48, Art. 49]
  uk-gdpr: [Art. 3, Art. 27, Art. 44A, Art. 45A, Art. 46]
  lgpd: [Art. 3, Art. 33]
  pipl: [Art. 3, Art. 38, Art. 39, Art. 40, Art. 53]
  uae-pdpl: [Art. 2, Art. 22, Art. 23]
  nis2: [Art. 26]
  eu-ai-act: [Art. 2, Art. 22]
