- id: Art. 45
  title: Access, copies and other rights
  theme: rights
  requirement: People may see and copy their personal information, and the handler must provide it promptly; the law sets
    no number of days.
  points:
    - text: They may have it sent to another handler where the official conditions are met.
    - text: Access and copies may be refused where the law requires secrecy or waives notice, or where telling the person would
        hinder a state body's legal duties.
    - ref: Art. 44
      text: People may restrict or refuse the handling of their information, unless the law says otherwise.
    - ref: Art. 46
      text: Inaccurate or incomplete information must be checked and promptly corrected.
    - ref: Art. 48
      text: People may ask for the handling rules to be explained.
    - ref: Art. 49
      text: Close relatives may use a dead person's rights in their own lawful interest, unless that person arranged
        otherwise.
    - ref: Art. 50
      text: The handler needs a convenient request channel and must give reasons for a refusal, which can be challenged in
        court.
  elements:
    - label: Rights and request channel
      wording: You may access, copy, correct or transfer your information through [channel]; we explain any refusal.
      cues: [right to access, copy information, correct information, submit request]
  criticality: high
  documents: [individual-rights-procedure, privacy-notice]
  evidence:
    - Request log
    - Refusal letters
  fix: Open a request channel and record the reason for each refusal.
  questions:
    - Which rights do individuals have over their data?
    - How quickly must we answer an access request?
    - Is there a right to portability or correction?
    - Can relatives access a dead person's account?
  related: [gdpr:Art. 15, gdpr:Art. 16, gdpr:Art. 20]

- id: Art. 47
  title: Deletion
  theme: rights
  requirement: A handler must delete information unprompted when its purpose is met or unattainable, the service or
    retention period ends, consent is withdrawn or the handling was unlawful or in breach of an agreement. If it does
    not, the person may demand deletion.
  points:
    - text: Where the law requires retention or deletion is technically hard, the handler must do nothing beyond storing and
        securing the information.
  elements:
    - label: Deletion triggers
      wording: We delete information when the purpose ends, retention expires or consent is withdrawn.
      cues: [delete information, deletion, erase, account cancellation]
  criticality: high
  documents: [retention-policy, individual-rights-procedure]
  evidence:
    - Deletion logs
  fix: Automate deletion for each trigger.
  questions:
    - When must we erase personal information?
    - Do we delete even without a request?
    - What if removing data from backups is technically hard?
    - What happens when a user closes an account?
  related: [gdpr:Art. 17]
