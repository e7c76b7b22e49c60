- id: Art. 50
  title: Transparency for chatbots and generated content
  theme: transparency
  requirement: Providers must see that people are told when they are dealing directly with an AI system, unless that is
    obvious. Providers must mark generated audio, images, video and text in machine-readable form, and deployers must
    disclose deep fakes.
  points:
    - ref: Art. 50(2)
      text: Marking is not required for standard editing help or where the input is not substantially altered.
    - ref: Art. 50(3)
      text: Deployers of emotion recognition or biometric categorisation must inform the people exposed to it.
    - ref: Art. 50(4)
      text: In clearly artistic, satirical or fictional work, a deep fake disclosure need not spoil the enjoyment of the
        work.
    - ref: Art. 50(4)
      text: AI text published to inform the public on matters of public interest must be disclosed, unless a human reviewed
        it and someone holds editorial responsibility.
    - ref: Art. 50(5)
      text: Give the notice clearly and accessibly, no later than the first interaction or exposure.
    - text: Uses authorised by law to fight crime are largely exempt from these disclosures.
    - ref: Art. 111(4)
      text: These duties apply from 2 August 2026; generators already on the market before then had until 2 December 2026
        to mark their output.
  elements:
    - label: AI interaction disclosed
      wording: We tell people when they are interacting with an AI system.
      cues: [interacting with AI, chatbot, disclose AI, inform users]
    - label: Generated content labelled
      wording: AI-generated content and deep fakes are marked or labelled as such.
      cues: [AI-generated, watermark, labelled, deepfake, synthetic content]
  onlyIf: you provide or deploy AI that interacts with people, generates content, recognises emotions or categorises people
    biometrically
  criticality: critical
  documents: [ai-policy]
  evidence:
    - Screenshots of notices
    - Watermark test results
  fix: Add an AI notice at first contact, and mark and label generated content.
  questions:
    - Must a chatbot say it is not human?
    - Do AI-generated images need a watermark?
    - Do we have to label deepfakes?
    - Must AI-written news be disclosed?
    - What applies to limited-risk systems?
  keywords: [generative AI, virtual assistant, voice clone]
  related: ['iso-42001:A.8.2', 'nist-ai-rmf:MEASURE 2.8']
