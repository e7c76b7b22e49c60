what-is:
  demand: 1
  questions:
    - What is HIPAA?
    - hipaa meaning
    - Everyone in American health care keeps mentioning this privacy law. What is it about?
  nearMisses:
    - What is HITRUST?
  answer: HIPAA, the Health Insurance Portability and Accountability Act of 1996, is the United States federal law on the privacy and security of health information. It binds health plans, clearinghouses, providers that conduct standard transactions electronically, and their business associates.
  steps:
    - Work out whether you are a covered entity or a business associate.
  clauses: ["hipaa:160.102"]
  practice: true
who-must-comply:
  demand: 1
  questions:
    - Who must comply with HIPAA?
    - covered entity definition
    - How do I tell whether the American health privacy rules apply to my organisation?
  nearMisses:
    - Who enforces HIPAA?
  answer: "HIPAA applies to covered entities: health plans, health care clearinghouses, and providers that send standard transactions such as claims electronically. It also binds the business associates that handle protected health information for them."
  steps:
    - Check whether you bill insurers electronically or serve someone who does.
  clauses: ["hipaa:160.102", "hipaa:160.103"]
mandatory:
  demand: 2
  leads: 'yes'
  questions:
    - Is HIPAA mandatory for covered entities and business associates?
    - hipaa a legal requirement for clinics billing electronically?
    - Our US clinic sends insurance claims online. Are we legally obliged to follow the health privacy rules?
  opposites:
    - Is HIPAA voluntary for a covered entity?
  nearMisses:
    - Is HIPAA certification mandatory?
  answer: HIPAA is federal law, and covered entities and their business associates must comply or face civil penalties.
  steps:
    - Name your privacy and security officials and start a risk analysis.
  clauses: ["hipaa:160.102", "hipaa:160.402"]
main-rules:
  demand: 1
  questions:
    - What are the main HIPAA rules?
    - three rules of hipaa
    - In broad terms, what does the American health privacy law make us do?
  nearMisses:
    - What are the three types of safeguard?
  answer: HIPAA's Privacy Rule limits uses and disclosures of health information and gives patients rights. The Security Rule requires safeguards for electronic records, and the Breach Notification Rule requires notice to those affected.
  steps:
    - Assign an owner for each rule.
  clauses: ["hipaa:164.502(a)", "hipaa:164.306", "hipaa:164.404(a)"]
privacy-vs-security:
  demand: 2
  questions:
    - What is the difference between the HIPAA Privacy Rule and Security Rule?
    - privacy rule vs security rule
    - There seem to be two sets of rules for patient information. Which covers what?
  nearMisses:
    - What is the difference between a privacy officer and a security officer?
  answer: The HIPAA Privacy Rule governs who may use or disclose protected health information in any form, including paper and speech. The Security Rule covers only electronic information and sets the safeguards that must protect it.
  steps:
    - Check that your policies address both.
  clauses: ["hipaa:164.500", "hipaa:164.306"]
phi:
  demand: 1
  questions:
    - What is protected health information under HIPAA?
    - PHI definition
    - Which of the details we hold about patients count as protected?
  nearMisses:
    - What are the 18 identifiers?
  answer: Protected health information (PHI) under HIPAA is individually identifiable information, in any form, about a person's health, care or payment for care, held by a covered entity or business associate. Employment records and FERPA education records are excluded.
  steps:
    - List where you create, receive, keep and send it.
  clauses: ["hipaa:160.103"]
ephi:
  demand: 2
  questions:
    - What is ePHI under HIPAA?
    - ePHI vs PHI
    - Which patient information counts as electronic for the security rules?
  nearMisses:
    - What is an electronic health record?
  answer: Under HIPAA, ePHI is protected health information kept in or sent by electronic media, such as records systems, email, phones and backups. A paper fax or voice call is not electronic if the information was not in electronic form just before.
  steps:
    - List every system and device that holds it.
  clauses: ["hipaa:160.103"]
phi-vs-pii:
  demand: 2
  questions:
    - What is the difference between PHI and PII?
    - phi vs pii
    - How is protected patient information different from ordinary personal details?
  nearMisses:
    - What is the difference between PHI and ePHI?
  answer: PII is a general term for any information that identifies a person. PHI is HIPAA's narrower term for identifiable information about health, care or payment that a covered entity or business associate holds.
  steps:
    - Classify data by who holds it and why, not just by its fields.
  clauses: ["hipaa:160.103"]
  practice: true
names-only:
  demand: 2
  leads: 'yes'
  questions:
    - Is a covered provider's list of patient names PHI without any diagnosis?
    - patient name and email alone phi at a hipaa clinic?
    - Our HIPAA-covered practice has a sheet with only patients' names and phone numbers. Is that protected?
  opposites:
    - Is a patient list outside HIPAA if it has no medical details?
  nearMisses:
    - Is a staff contact list PHI?
  answer: Names and contact details held by a covered provider about its patients are PHI under HIPAA, because they identify people as having received care. No diagnosis is needed.
  steps:
    - Protect contact lists and schedules like the rest of the record.
  clauses: ["hipaa:160.103"]
all-health-data:
  demand: 1
  leads: 'no'
  questions:
    - Does HIPAA cover all health information?
    - hipaa applies to anyone with health data?
    - Does any business that learns something medical about a person fall under HIPAA?
  opposites:
    - Can a business hold health data and be outside HIPAA?
  nearMisses:
    - Do state laws cover consumer health data?
  answer: Holding health data is not enough for HIPAA to apply. An employer, life insurer or consumer app is outside it unless it is a covered entity or works for one as a business associate.
  steps:
    - Check state privacy law and FTC rules if HIPAA does not apply.
  clauses: ["hipaa:160.102"]
health-app:
  demand: 1
  questions:
    - Does HIPAA apply to our health app?
    - fitness wellness app hipaa
    - We are building an app where people track their symptoms. How do we know if the health privacy law covers us?
  nearMisses:
    - Does the FTC breach rule apply to our app?
  answer: HIPAA applies to an app only if you are a covered entity or handle the data for one as a business associate. An app that consumers choose for themselves is usually outside it, but FTC rules and state health privacy laws can apply.
  steps:
    - Ask on whose behalf you collect the data.
  clauses: ["hipaa:160.102"]
  practice: true
small-practice:
  demand: 1
  leads: 'no'
  questions:
    - Are small practices exempt from HIPAA?
    - hipaa size exemption solo provider?
    - I am a one-person practice that bills insurers online. Am I too small for the rules to apply?
  opposites:
    - Does HIPAA apply to a solo provider who bills electronically?
  nearMisses:
    - Does HIPAA apply to a cash-only practice?
  answer: "HIPAA has no size exemption for providers: one that sends standard transactions electronically is covered. Size does affect which security measures are reasonable and appropriate."
  steps:
    - Scale your policies and risk analysis to your practice.
  clauses: ["hipaa:160.102", "hipaa:164.306"]
cash-only:
  demand: 2
  questions:
    - Does HIPAA apply to a cash-only practice?
    - private pay therapist covered entity
    - My clients pay me directly and I never deal with insurers. Where do I stand?
  nearMisses:
    - Can a patient who pays cash keep a visit from their insurer?
  answer: A provider that never conducts a standard transaction electronically, such as a claim or eligibility check, itself or through a billing service, is not a HIPAA covered entity. State confidentiality law and professional rules still apply.
  steps:
    - Confirm that nobody sends such transactions for you.
  clauses: ["hipaa:160.102"]
  practice: true
employer-records:
  demand: 1
  leads: 'no'
  questions:
    - Does HIPAA cover health information in employment records?
    - hr files sick notes under hipaa?
    - HR keeps doctors' notes that staff hand in. Do those fall under HIPAA?
  opposites:
    - Are employment records outside HIPAA?
  nearMisses:
    - Does HIPAA cover our company health plan?
  answer: HIPAA does not cover employment records, even those that a covered entity holds as an employer. The Americans with Disabilities Act and state laws have their own confidentiality rules.
  steps:
    - Keep medical information apart from general personnel files.
  clauses: ["hipaa:160.103"]
  practice: true
asking-vaccination:
  demand: 2
  leads: 'no'
  questions:
    - Does HIPAA stop an employer asking for a doctor's note or vaccination status?
    - asking about vaccine a hipaa violation?
    - My manager asked me why I was off sick. Did asking break HIPAA?
  opposites:
    - Can an employer ask health questions without breaking HIPAA?
  nearMisses:
    - Can my doctor tell my employer about my illness?
  answer: HIPAA limits what covered entities and business associates use and disclose; it does not stop an employer or business from asking you a question. Disability and employment laws may limit what can be asked.
  steps:
    - Check the employment law of your state.
  clauses: ["hipaa:160.102"]
  practice: true
self-insured:
  demand: 2
  questions:
    - Does HIPAA apply to our company health plan?
    - self-insured employer plan hipaa
    - We pay our employees' medical claims ourselves. What does that mean for health privacy rules?
  nearMisses:
    - Does HIPAA cover HR's sick notes?
  answer: An employer's group health plan is a HIPAA covered entity unless it has fewer than 50 participants and the employer administers it itself. The employer may receive its PHI for plan administration only after amending the plan documents, and never for employment decisions.
  steps:
    - Check the plan documents and name the staff who have access.
  clauses: ["hipaa:160.103", "hipaa:164.504(f)"]
fully-insured:
  demand: 3
  questions:
    - What HIPAA duties does a fully insured group health plan have?
    - fully insured plan hipaa relief
    - We just buy staff health cover from an insurer and never see claims. What must we do?
  nearMisses:
    - What duties does a self-insured plan have?
  answer: A fully insured group health plan that handles only summary and enrolment information is excused from the HIPAA Privacy Rule's privacy official, training, policy and notice duties. It must still avoid retaliation and waivers of rights, and keep any amended plan documents.
  steps:
    - Confirm that no claims details reach your staff.
  clauses: ["hipaa:164.530(k)", "hipaa:164.520(a)"]
schools:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA cover student health records that fall under FERPA?
    - ferpa school nurse records also hipaa?
    - Our public school's nurse keeps files on pupils. Are those governed by HIPAA?
  opposites:
    - Are FERPA education records excluded from HIPAA?
  nearMisses:
    - Can a doctor send immunisation records to a school?
  answer: HIPAA excludes education records covered by FERPA, which include the health records that a public school keeps on its pupils.
  steps:
    - Apply FERPA and state law to those records.
  clauses: ["hipaa:160.103"]
vets:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA apply to veterinary records?
    - hipaa for pets?
    - We run an animal clinic. Are the animals' charts covered by the federal health privacy law?
  opposites:
    - Are animal health records outside HIPAA?
  nearMisses:
    - Does HIPAA apply to dentists?
  answer: HIPAA protects health information about people only, so animal records are outside it. Many states have their own rules on veterinary confidentiality.
  steps:
    - Check your state veterinary board's rules.
  clauses: ["hipaa:160.103"]
  practice: true
private-individual:
  demand: 2
  leads: 'no'
  questions:
    - Can a friend or relative violate HIPAA just by repeating what I told them?
    - neighbour gossip about my illness hipaa violation?
    - I told my sister about my diagnosis and she posted it online. Did she break HIPAA?
  opposites:
    - Is a private person repeating my health news outside HIPAA?
  nearMisses:
    - Can a nurse post about a patient online?
  answer: HIPAA's privacy rules bind covered entities and business associates, not private people who pass on what they were told. Patients are also free to share their own information.
  steps:
    - Look to state privacy law if you were harmed.
  clauses: ["hipaa:160.102"]
outside-us:
  demand: 2
  questions:
    - Does HIPAA apply to companies outside the United States?
    - foreign vendor hipaa
    - We are a UK software firm and an American hospital wants to use us. Where do we stand?
  nearMisses:
    - Can PHI be stored outside the United States?
  answer: A foreign company that handles PHI for a United States covered entity is a business associate under HIPAA and must sign and follow a business associate agreement. Merely treating an American abroad does not make a clinic a covered entity.
  steps:
    - Check the contract for limits on offshore access.
  clauses: ["hipaa:160.103", "hipaa:164.502(e)", "hipaa:160.102"]
certification:
  demand: 1
  leads: 'no'
  questions:
    - Is there an official HIPAA certification?
    - government hipaa certificate exists?
    - A client wants to see our HIPAA certificate. Is there a recognised one from the regulator that we should get?
  opposites:
    - Are all HIPAA certificates private and unofficial?
  nearMisses:
    - Is there a HITRUST certification?
  answer: HIPAA provides for no official certification of organisations or products. HHS does not recognise private certificates, and holding one does not prevent a finding of violation.
  steps:
    - Offer your risk analysis summary or an independent assessment instead.
  practice: true
prove-compliance:
  demand: 1
  questions:
    - How do we prove HIPAA compliance to customers?
    - hipaa attestation for vendors
    - A hospital buyer wants evidence that we look after patient data properly. What do we send?
  nearMisses:
    - What does OCR ask for in an investigation?
  answer: Vendors usually show HIPAA compliance with a signed business associate agreement, a summary of their risk analysis, policies and training records. Larger customers often want independent assurance too, such as a SOC 2 report covering HIPAA or HITRUST certification.
  steps:
    - Ask the customer which evidence it accepts.
  practice: true
get-started:
  demand: 1
  questions:
    - How do we become HIPAA compliant?
    - hipaa compliance checklist
    - We are about to handle patient data for the first time. Where do we start?
  nearMisses:
    - How do we get HIPAA certified?
  answer: "Start HIPAA compliance with a risk analysis of all electronic health information, and treat the risks that it finds. Then complete the basics: named officials, written policies, training, business associate agreements, and procedures for breaches and patients' rights."
  steps:
    - Map where patient data is held and who receives it.
  clauses: ["hipaa:164.308(a)(1)(ii)(A)", "hipaa:164.308(a)(1)(ii)(B)"]
  practice: true
cost:
  demand: 1
  questions:
    - How much does HIPAA compliance cost?
    - hipaa compliance price small business
    - What should we budget for meeting the health privacy rules?
  nearMisses:
    - How much are HIPAA fines?
  answer: HIPAA has no registration or certificate fee; the cost lies in risk analysis, training, tools and advice. A small practice often spends a few thousand US dollars a year, and a software vendor with outside assessments tens of thousands, with wide variation.
  steps:
    - Do the risk analysis before buying tools.
  practice: true
  unconfirmed: true
how-long:
  demand: 2
  questions:
    - How long does it take to become HIPAA compliant?
    - hipaa implementation timeline
    - We want to sign our first clinic. How many months of preparation should we expect?
  nearMisses:
    - How long must HIPAA records be kept?
  answer: A small organisation typically needs one to six months to put a HIPAA programme in place, depending on its existing security. There is no start-up grace period, so be ready before you receive PHI.
  steps:
    - Use synthetic data until your safeguards and agreements are in place.
  practice: true
register:
  demand: 3
  leads: 'no'
  questions:
    - Do we have to register with HHS for HIPAA?
    - annual hipaa compliance filing required?
    - Is there a form we send the government each year to say that we follow the health privacy rules?
  opposites:
    - Can we comply with HIPAA without any registration?
  nearMisses:
    - Do we have to register for a National Provider Identifier?
  answer: HIPAA has no registration or routine compliance filing. You must report breaches of unsecured PHI and supply records when HHS asks for them.
  steps:
    - Keep your documentation ready to hand over.
  clauses: ["hipaa:164.408", "hipaa:160.310"]
  practice: true
external-audit:
  demand: 2
  leads: 'no'
  questions:
    - Does HIPAA require an external audit?
    - annual third-party hipaa audit mandatory?
    - Does the health privacy law make us pay an outside firm to inspect us?
  opposites:
    - Can we do the HIPAA evaluation in-house?
  nearMisses:
    - Can OCR audit us?
  answer: The HIPAA Security Rule requires a periodic technical and non-technical evaluation, repeated after changes that affect security. It may be done in-house, with no outside auditor or fixed interval.
  steps:
    - Record each evaluation and what you changed.
  clauses: ["hipaa:164.308(a)(8)"]
vs-gdpr:
  demand: 1
  questions:
    - What is the difference between HIPAA and the GDPR?
    - hipaa vs gdpr
    - We follow European privacy law already. How is the American health one different?
  nearMisses:
    - How does the GDPR differ from the CCPA?
  answer: HIPAA covers only health information held by United States covered entities and their business associates, while the GDPR covers personal data in every sector. HIPAA has no right to erasure and allows up to 60 days for breach notices, and meeting one law does not satisfy the other.
  steps:
    - Assess each law separately and reuse the security controls.
  clauses: ["hipaa:160.102", "hipaa:164.404(b)", "gdpr:Art. 2"]
hitrust:
  demand: 2
  leads: 'no'
  questions:
    - Does HIPAA require HITRUST, SOC 2 or ISO 27001?
    - hitrust mandatory under hipaa?
    - Does the health privacy law itself make us get one of those security certificates?
  opposites:
    - Can we comply with HIPAA without HITRUST?
  nearMisses:
    - How much does HITRUST certification cost?
  answer: HIPAA requires no certification or outside report. HITRUST, SOC 2 and ISO 27001 are private assurance schemes that customers may demand by contract, and none of them replaces the legal duties.
  steps:
    - Check what your customer contracts require.
  practice: true
hitech:
  demand: 2
  questions:
    - What is the HITECH Act and how does it relate to HIPAA?
    - hipaa vs hitech omnibus rule
    - Contracts keep mentioning HITECH next to HIPAA. What did it add?
  nearMisses:
    - What is HITRUST?
  answer: The HITECH Act of 2009 strengthened HIPAA with breach notification, higher tiered penalties and direct liability for business associates. The 2013 Omnibus Rule wrote most of these changes into the HIPAA rules in their present form.
  steps:
    - Replace any policies or agreements that predate 2013.
  practice: true
state-law:
  demand: 2
  questions:
    - Does HIPAA override state privacy law?
    - hipaa preemption
    - Our state's medical privacy rule is tougher than the federal one. Which do we follow?
  nearMisses:
    - Does the CCPA apply to PHI?
  answer: HIPAA overrides a contrary state law unless that law is a more stringent health privacy law or another listed exception applies. It is a floor, so you must also follow state rules that give more privacy or greater access.
  steps:
    - Check the law of each state in which you have patients.
  clauses: ["hipaa:160.203"]
part-2:
  demand: 3
  questions:
    - How does 42 CFR Part 2 differ from HIPAA?
    - part 2 vs hipaa substance use records
    - We treat addiction. What extra privacy rules apply to those records?
  nearMisses:
    - How does HIPAA treat psychotherapy notes?
  answer: "42 CFR Part 2 is a separate, stricter federal rule for records of federally assisted substance use disorder programmes. Unlike HIPAA, it generally needs the patient's written consent for treatment and payment disclosures, and it tightly limits use in proceedings against the patient."
  steps:
    - Check whether you run such a programme or receive its records.
  practice: true
security-rule-proposal:
  demand: 1
  questions:
    - What are the proposed changes to the HIPAA Security Rule?
    - new hipaa security rule 2026 status
    - I heard that the health data security rules are getting tougher. Where does that stand?
  nearMisses:
    - What changed for privacy notices in 2026?
  answer: In January 2025 HHS proposed making encryption, multi-factor authentication, asset inventories and regular testing compulsory under the HIPAA Security Rule. Those changes were not in the regulation's text at 23 April 2026, and their later status needs checking.
  steps:
    - Check the Federal Register for a final rule and compliance date.
  practice: true
  unconfirmed: true
reproductive-rule:
  demand: 3
  questions:
    - What happened to the HIPAA reproductive health privacy rule?
    - reproductive health attestation status
    - We added a special form for requests about abortion care. Where does that requirement stand?
  nearMisses:
    - Can we give records to the police?
  answer: A federal court vacated HIPAA's 2024 reproductive health provisions, including the attestation, in June 2025, although the published text still prints them. The ordinary Privacy Rule limits and any stricter state law still apply.
  steps:
    - Confirm the current status with counsel before answering such a request.
  practice: true
  unconfirmed: true
hybrid:
  demand: 3
  questions:
    - What is a hybrid entity under HIPAA?
    - hybrid entity designation
    - Only the clinic in our university handles patients. How do we keep the rules to that part?
  nearMisses:
    - What is an organised health care arrangement?
  answer: A HIPAA hybrid entity is one legal entity with both covered and non-covered activities that designates its health care components, so that most rules apply only to them. Those components must treat the rest of the organisation as an outsider.
  steps:
    - Document the designation and keep it for six years.
  clauses: ["hipaa:164.105"]
clearinghouse:
  demand: 3
  questions:
    - What is a health care clearinghouse under HIPAA?
    - clearinghouse definition
    - We reformat doctors' claims so that insurers can read them. What does that make us?
  nearMisses:
    - What is a business associate?
  answer: A HIPAA clearinghouse converts health information between non-standard and standard formats for other entities. It is a covered entity, and usually also a business associate of those it serves.
  steps:
    - Check which role you hold for each customer.
  clauses: ["hipaa:160.103", "hipaa:164.500"]
paper-oral:
  demand: 2
  leads: 'yes'
  questions:
    - Does HIPAA cover paper records and spoken information?
    - hipaa applies to verbal and paper phi?
    - At our covered clinic, do the privacy rules reach printed charts and conversations too?
  opposites:
    - Is HIPAA only about electronic records?
  nearMisses:
    - How must paper records be destroyed?
  answer: The HIPAA Privacy Rule covers protected health information in any form, whether spoken, on paper or electronic, and requires reasonable safeguards for it. Only the Security Rule is limited to electronic information.
  steps:
    - Check where charts are left and where conversations can be overheard.
  clauses: ["hipaa:164.500", "hipaa:164.530(c)"]
deceased:
  demand: 2
  questions:
    - How long does HIPAA protect information after death?
    - hipaa deceased patients 50 years
    - A patient died last year. For how long do the privacy rules cover her file?
  nearMisses:
    - Who can get a dead patient's records?
  answer: HIPAA protects a person's health information for 50 years after death. That is a period of protection, not a duty to keep the records so long.
  steps:
    - Check the requester's authority before releasing anything.
  clauses: ["hipaa:164.502(f)"]
compliant-software:
  demand: 2
  leads: 'no'
  questions:
    - Does using HIPAA-compliant software make us HIPAA compliant?
    - compliant ehr or hosting enough for hipaa?
    - Our records vendor says it handles HIPAA. Does that mean we have nothing more to do?
  opposites:
    - Do we have our own HIPAA duties even with a compliant vendor?
  nearMisses:
    - Do we need a BAA with our records vendor?
  answer: No product makes an organisation HIPAA compliant. You remain responsible for your own risk analysis, policies, training and the way the product is configured and used.
  steps:
    - Ask the vendor which safeguards are left to you.
  clauses: ["hipaa:164.306", "hipaa:164.308(a)(1)(ii)(A)"]
business-associate:
  demand: 1
  questions:
    - What is a business associate under HIPAA?
    - business associate vs covered entity
    - We provide software to clinics and it holds their patients' details. What does that make us?
  nearMisses:
    - What is a business associate agreement?
  answer: A HIPAA business associate is an outside party that creates, receives, keeps or sends protected health information for a covered entity, such as a billing service or software host. Its subcontractors that handle the information are business associates too.
  steps:
    - Sign a business associate agreement before any data moves.
  clauses: ["hipaa:160.103"]
baa-what:
  demand: 1
  questions:
    - What is a HIPAA business associate agreement and when is one needed?
    - BAA meaning
    - A clinic sent us a "BAA" to sign before we start. What is it for?
  nearMisses:
    - What must a BAA contain?
  answer: A business associate agreement (BAA) is the written contract in which a vendor undertakes to safeguard protected health information. HIPAA requires one before a covered entity or business associate lets a vendor handle that information on its behalf.
  steps:
    - List the vendors that touch PHI and check that each has signed.
  clauses: ["hipaa:164.502(e)", "hipaa:164.308(b)(3)"]
baa-contents:
  demand: 1
  questions:
    - What must a HIPAA business associate agreement contain?
    - baa required clauses
    - I am drafting the privacy contract for a supplier that will see patient data. What has to be in it?
  nearMisses:
    - Who needs to sign a BAA?
  answer: A HIPAA business associate agreement must set the permitted uses and bind the vendor to safeguard the information, follow the Security Rule, report incidents and breaches, bind subcontractors, support patients' rights, open its books to HHS and finally return or destroy the data. It must allow termination for material violation.
  steps:
    - Compare your draft with HHS's sample provisions.
  clauses: ["hipaa:164.504(e)", "hipaa:164.314(a)(2)(i)"]
nda-instead:
  demand: 2
  leads: 'no'
  questions:
    - Can an ordinary NDA replace a HIPAA business associate agreement?
    - standard nda or gdpr dpa instead of baa?
    - The supplier that will hold our patient files signed a general confidentiality form. Is that enough?
  opposites:
    - Do we need a BAA even if the vendor has signed an NDA?
  nearMisses:
    - Do employees need to sign an NDA?
  answer: An ordinary confidentiality or data processing agreement lacks the terms that HIPAA requires of a business associate contract. Those terms may sit in a separate document or within the main contract.
  steps:
    - Add the required terms before sharing PHI.
  clauses: ["hipaa:164.504(e)"]
no-baa-signed:
  demand: 2
  leads: 'yes'
  questions:
    - Are we a business associate even if we never signed a BAA but hold PHI for a covered entity?
    - business associate status applies without contract?
    - We store a hospital's patient files and have no privacy contract with it. Does HIPAA still bind us?
  opposites:
    - Can we avoid HIPAA by not signing a BAA?
  nearMisses:
    - What if our vendor refuses to sign a BAA?
  answer: Business associate status under HIPAA follows from handling PHI for a covered entity, whether or not an agreement was signed. The missing agreement is itself a compliance failure.
  steps:
    - Sign an agreement now under its true date and assess the earlier period.
  clauses: ["hipaa:160.103", "hipaa:164.502(e)"]
vendor-refuses:
  demand: 2
  questions:
    - What should we do if a vendor refuses to sign a BAA?
    - supplier won't sign business associate agreement
    - The tool we want for patient data says it doesn't do health privacy contracts. What are our options?
  nearMisses:
    - What if a patient refuses to sign the privacy notice?
  answer: If a vendor would be a business associate and will not sign an agreement, HIPAA bars you from letting it handle PHI. Use a plan or vendor that offers one, or keep PHI out of the service.
  steps:
    - Assess any PHI already sent as a possible breach.
  clauses: ["hipaa:164.502(e)"]
ba-liability:
  demand: 2
  leads: 'yes'
  questions:
    - Can a business associate be fined directly under HIPAA?
    - vendors directly liable hipaa?
    - We only process patient data for clinics. Can the regulator come after us ourselves?
  opposites:
    - Is only the covered entity liable under HIPAA?
  nearMisses:
    - Is a covered entity liable for its vendor?
  answer: HIPAA binds business associates directly to the Security Rule, breach reporting and the limits on using and disclosing PHI, and HHS can penalise them.
  steps:
    - Carry out your own risk analysis.
  clauses: ["hipaa:160.402", "hipaa:164.306", "hipaa:164.410"]
liable-for-vendor:
  demand: 3
  questions:
    - When is a covered entity liable for its business associate under HIPAA?
    - liability for vendor's hipaa violation
    - Our billing company mishandled patient data. When does that become our fault?
  nearMisses:
    - Can a business associate be fined directly?
  answer: Under HIPAA a covered entity is liable for a business associate that acts as its agent. It is also at fault if it had no agreement, or knew of a pattern of material breach and neither sought a cure nor ended the contract where feasible.
  steps:
    - Record what you knew and what you did about it.
  clauses: ["hipaa:160.402", "hipaa:164.504(e)", "hipaa:164.502(e)"]
subcontractor-baa:
  demand: 1
  leads: 'yes'
  questions:
    - Does a business associate need a BAA with subcontractors that handle PHI?
    - downstream baa required?
    - We hold clinics' patient data and pass it to our own hosting supplier. Do we need a health privacy contract with that supplier?
  opposites:
    - Is the BAA with our customer enough to cover our subcontractors?
  nearMisses:
    - Must our customer approve our subcontractors?
  answer: HIPAA requires a business associate to have a written agreement, with the same required terms, with every subcontractor that handles PHI for it. The covered entity need not contract with those subcontractors itself.
  steps:
    - Check your hosting, email, logging and support tools.
  clauses: ["hipaa:164.502(e)", "hipaa:164.314(a)(2)(iii)"]
provider-baa:
  demand: 2
  leads: 'no'
  questions:
    - Do we need a BAA to share PHI with another provider for treatment?
    - baa with lab or specialist for referral?
    - We send patients to a specialist and a pharmacy. Must each sign a privacy contract with us first?
  opposites:
    - Can we refer patients without a BAA?
  nearMisses:
    - Do we need a BAA with our billing company?
  answer: A provider that receives information in order to treat the patient is not a business associate, so HIPAA requires no agreement.
  steps:
    - Send the information by a secure route.
  clauses: ["hipaa:160.103", "hipaa:164.502(e)"]
employee-baa:
  demand: 2
  leads: 'no'
  questions:
    - Do employees or volunteers need to sign a BAA?
    - baa for own staff and interns?
    - We have a new receptionist. Does she sign the same privacy contract as our outside suppliers?
  opposites:
    - Are workforce members covered without a BAA?
  nearMisses:
    - Does an outside IT company need a BAA?
  answer: Employees, volunteers, trainees and others under your direct control are workforce under HIPAA, not business associates. They need training and are subject to your policies and sanctions.
  steps:
    - Decide whether each contractor works under your direct control.
  clauses: ["hipaa:160.103", "hipaa:164.530(b)"]
cleaners:
  demand: 3
  leads: 'no'
  questions:
    - Do office cleaners need a HIPAA business associate agreement?
    - baa for janitor or plumber?
    - The people who mop our clinic might glimpse a chart. Must they sign a privacy contract?
  opposites:
    - Can we hire cleaners without a BAA?
  nearMisses:
    - Does a shredding company need a BAA?
  answer: HHS guidance says that cleaners and tradespeople are not business associates under HIPAA, because their work does not involve PHI and any sight of it is incidental. You must still keep records reasonably safeguarded.
  steps:
    - Lock records away after hours.
  practice: true
service-firms:
  demand: 2
  leads: 'yes'
  questions:
    - Do outside IT, billing, shredding or legal firms that handle our PHI need a BAA?
    - baa required for msp or accountant handling phi?
    - Our covered clinic's outside computer support firm manages the server with patient files. Must it sign a health privacy contract?
  opposites:
    - Can an outside firm handle our PHI without a BAA?
  nearMisses:
    - Do cleaners need a BAA?
  answer: An outside firm whose work for you involves receiving, keeping or sending PHI is a HIPAA business associate and needs an agreement. That includes IT support, billing, shredding and answering services, lawyers and accountants.
  steps:
    - Go through your supplier list and mark who handles PHI.
  clauses: ["hipaa:160.103", "hipaa:164.502(e)"]
conduit:
  demand: 3
  questions:
    - What is the HIPAA conduit exception?
    - conduit exception isp courier
    - Why don't the post office and our internet provider have to sign a privacy contract?
  nearMisses:
    - Can we send patient records by ordinary post?
  answer: HHS guidance treats services that only carry PHI, such as the post, couriers and internet providers, as conduits that need no HIPAA business associate agreement. A service that stores the information more than transiently is not a conduit.
  steps:
    - Check whether the service keeps copies of messages or files.
  practice: true
encrypted-cloud:
  demand: 2
  leads: 'yes'
  questions:
    - Does a cloud provider need a BAA if it stores only encrypted PHI?
    - zero knowledge storage still business associate?
    - Our backup supplier cannot read our patient files because we hold the key. Do we still need the privacy contract?
  opposites:
    - Does encryption remove the need for a BAA?
  nearMisses:
    - Does encryption remove the need to notify a breach?
  answer: A provider that keeps PHI for you is a HIPAA business associate. HHS guidance confirms that this holds even when the data is encrypted and the provider has no key.
  steps:
    - Sign the provider's agreement before uploading.
  clauses: ["hipaa:160.103"]
  practice: true
baa-expiry:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA require BAAs to be renewed every year?
    - annual baa re-signing mandatory?
    - Our supplier's privacy contract is three years old. Does the law make us sign a fresh one each year?
  opposites:
    - Can a BAA last for the whole relationship?
  nearMisses:
    - How long must we keep an old BAA?
  answer: HIPAA sets no expiry or renewal period for a business associate agreement, so it runs on its own terms. Update it when the services or the rules change.
  steps:
    - Check the agreement's term when the main contract renews.
  clauses: ["hipaa:164.504(e)"]
  practice: true
end-of-contract:
  demand: 3
  questions:
    - What must a business associate do with PHI when the contract ends?
    - return or destroy phi termination
    - A clinic has cancelled our service. What happens to its patient data?
  nearMisses:
    - How must old computers be disposed of?
  answer: A HIPAA business associate must return or destroy the PHI when the contract ends. If that is not feasible, the contract's protections continue and further use is limited to the reasons that prevent it.
  steps:
    - Confirm the return or destruction in writing, including backups.
  clauses: ["hipaa:164.504(e)"]
ba-own-use:
  demand: 2
  questions:
    - Can a business associate use PHI to train AI or improve its product?
    - vendor secondary use of phi
    - We hold clinics' patient records and want to build a model from them. What are we allowed to do?
  nearMisses:
    - Can staff paste PHI into ChatGPT?
  answer: A HIPAA business associate may use PHI only as its contract allows or the law requires, and has no general right to use it for its own products. The usual route is contractual permission to de-identify the data first.
  steps:
    - Read each agreement's permitted uses before starting.
  clauses: ["hipaa:164.502(a)", "hipaa:164.504(e)", "hipaa:164.502(d)"]
audit-vendors:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA require us to audit our business associates?
    - vendor audits mandatory under hipaa?
    - Does the law make us inspect every supplier that holds our patient data?
  opposites:
    - Can we rely on a BAA without auditing the vendor?
  nearMisses:
    - Do we need a BAA with each vendor?
  answer: HIPAA requires satisfactory written assurances from a business associate, not audits of it. You must act if you learn of a pattern of material breach.
  steps:
    - Review higher-risk vendors as part of your risk analysis.
  clauses: ["hipaa:164.502(e)", "hipaa:164.504(e)"]
cloud:
  demand: 1
  questions:
    - Can we store PHI in AWS, Azure or Google Cloud under HIPAA?
    - is aws hipaa compliant
    - We want to host patient records with a big cloud provider. What does it take?
  nearMisses:
    - Can PHI be stored abroad?
  answer: HIPAA allows cloud hosting if the provider signs a business associate agreement and you cover the service in your risk analysis. AWS, Azure and Google Cloud offer agreements for listed services; configuring them securely is your job.
  steps:
    - Accept the agreement and keep PHI to the listed services.
  clauses: ["hipaa:164.308(b)(1)", "hipaa:164.308(a)(1)(ii)(A)"]
  practice: true
  unconfirmed: true
offshore:
  demand: 2
  leads: 'no'
  questions:
    - Does HIPAA require PHI to stay in the United States?
    - hipaa data residency rule?
    - Does the federal health privacy law forbid servers or support staff abroad?
  opposites:
    - Does HIPAA allow PHI to be stored overseas?
  nearMisses:
    - Does HIPAA apply to foreign companies?
  answer: HIPAA has no data location rule, though you need a business associate agreement and should weigh the location in your risk analysis. Some state laws, government programme terms, federal national security rules and customer contracts do restrict offshoring.
  steps:
    - Check your contracts and state law before moving data.
  practice: true
  unconfirmed: true
gmail:
  demand: 1
  questions:
    - Is Gmail or Microsoft 365 HIPAA compliant?
    - google workspace outlook hipaa
    - Our practice runs on ordinary office email and shared drives. What do we need before using them for patient details?
  nearMisses:
    - Can we email patients without encryption?
  answer: Business editions of Google Workspace and Microsoft 365 can be used for PHI once the vendor's HIPAA business associate agreement applies and the services are securely configured. Free personal accounts come with no such agreement.
  steps:
    - Confirm that the agreement is in place and which services it covers.
  practice: true
  unconfirmed: true
telehealth:
  demand: 1
  questions:
    - Can we use Zoom or Teams for telehealth under HIPAA?
    - hipaa compliant video calls
    - I want to see patients over video. What kind of app may I use?
  nearMisses:
    - Can we text patients?
  answer: For telehealth under HIPAA, use a video service and plan for which the vendor signs a business associate agreement, as Zoom and Microsoft do for eligible paid plans. The pandemic leniency for consumer apps ended in August 2023.
  steps:
    - Confirm the agreement and check the recording settings.
  practice: true
  unconfirmed: true
chatgpt:
  demand: 1
  leads: 'no'
  questions:
    - Can staff put PHI into ChatGPT or another AI tool without a BAA?
    - patient data in ai chatbot with no baa ok?
    - Is it all right for our clinic's nurses to paste named patient notes into a free online AI assistant?
  opposites:
    - Do we need a BAA before putting PHI into an AI service?
  nearMisses:
    - Can we put de-identified data into an AI tool?
  answer: An AI service that processes PHI for you is a business associate, so HIPAA requires an agreement first. Ordinary consumer accounts do not come with one, though some enterprise and API offerings do.
  steps:
    - Give staff an approved tool and a clear rule.
    - Assess any PHI already entered as a possible breach.
  clauses: ["hipaa:164.502(e)"]
  practice: true
  unconfirmed: true
workplace-tools:
  demand: 2
  questions:
    - Can we use Slack, Dropbox or a CRM for PHI under HIPAA?
    - is slack dropbox hipaa compliant
    - Our team wants to discuss patients and swap files in our usual work apps. What do we check first?
  nearMisses:
    - Can we text patients?
  answer: A hosted chat, file or CRM service may hold PHI only if its vendor signs a HIPAA business associate agreement and you apply the Security Rule's safeguards. Vendors often offer the agreement only on certain plans and features.
  steps:
    - Check your plan, its exclusions and any connected add-ons.
  clauses: ["hipaa:164.308(b)(1)"]
  practice: true
texting:
  demand: 1
  questions:
    - Is texting patients allowed under HIPAA?
    - sms whatsapp hipaa
    - Patients like getting messages on their phones. What are we allowed to send that way?
  nearMisses:
    - Can we use video calls for appointments?
  answer: HIPAA does not ban texting but requires reasonable safeguards, and ordinary SMS is not encrypted. Usual practice is to keep texts minimal, warn patients and record their preference, and use a secure service with a business associate agreement for clinical detail.
  steps:
    - Record each patient's contact preference and consent to texts.
  clauses: ["hipaa:164.312(e)(1)", "hipaa:164.530(c)"]
  practice: true
email-patient:
  demand: 1
  leads: 'yes'
  questions:
    - Can we send unencrypted email to a patient who asks for it after being warned?
    - patient accepts risk of regular email allowed?
    - A patient understands the risk and still wants her results in a normal email. May we send them?
  opposites:
    - Does HIPAA forbid unencrypted email even at the patient's informed request?
  nearMisses:
    - Can we send marketing emails to patients?
  answer: HHS guidance on HIPAA allows unencrypted email to a patient who has been warned of the risk and still prefers it. That choice does not extend to your emails with other organisations.
  steps:
    - Record the warning and the choice, and check the address.
  practice: true
fax:
  demand: 2
  leads: 'yes'
  questions:
    - Does HIPAA allow faxing patient information?
    - fax phi permitted?
    - May we fax a chart to another doctor who is treating the patient?
  opposites:
    - Does HIPAA ban fax machines?
  nearMisses:
    - Is a misdirected fax a breach?
  answer: HIPAA allows a permitted disclosure to be made by fax, with reasonable safeguards such as checking the number. An online fax service that stores the pages needs a business associate agreement.
  steps:
    - Confirm new numbers and use a cover sheet.
  clauses: ["hipaa:164.530(c)", "hipaa:164.502(e)"]
  practice: true
tracking-pixels:
  demand: 2
  questions:
    - Can we use Google Analytics or the Meta pixel under HIPAA?
    - tracking pixels hipaa
    - Marketing has put visitor tracking on our patient portal and booking pages. What is the problem?
  nearMisses:
    - Can we send marketing emails to patients?
  answer: Under HIPAA a tracker may receive PHI, as it can on portals and booking pages, only under a business associate agreement for a permitted purpose or with the patient's authorisation. A cookie banner is not an authorisation, and Google Analytics and Meta offer no such agreement.
  steps:
    - Remove trackers from logged-in and booking pages until reviewed.
  clauses: ["hipaa:164.502(e)", "hipaa:164.508(a)"]
  practice: true
  unconfirmed: true
payment-processor:
  demand: 3
  questions:
    - Do we need a BAA with our bank or card processor?
    - stripe square baa payments
    - Patients pay us by card. When does the payment company need a health privacy contract?
  nearMisses:
    - Does PCI DSS apply to a clinic?
  answer: HHS guidance says that a bank or processor that only handles a patient's payment is not a HIPAA business associate. It becomes one if it handles PHI for added services, such as invoicing or managing receivables.
  steps:
    - Keep clinical details out of payment descriptions.
  practice: true
de-identify:
  demand: 1
  questions:
    - How do we de-identify data under HIPAA?
    - safe harbor vs expert determination
    - We want to make patient records anonymous enough to share. What are the accepted ways?
  nearMisses:
    - What is a limited data set?
  answer: "HIPAA allows two methods of de-identification: a qualified expert documents that the risk of identification is very small, or you remove 18 kinds of identifier (safe harbour) and have no actual knowledge that the rest could identify anyone."
  steps:
    - Check free text and images as well as structured fields.
  clauses: ["hipaa:164.514(b)"]
eighteen-identifiers:
  demand: 1
  questions:
    - What are the 18 HIPAA identifiers?
    - list of phi identifiers
    - Which details must be stripped from a patient file to make it anonymous?
  nearMisses:
    - What is protected health information?
  answer: HIPAA's 18 identifiers are names; places smaller than a state; dates other than the year, and ages over 89; phone numbers; fax numbers; email addresses; Social Security, medical record, health plan, account and licence numbers; vehicle identifiers; device identifiers; URLs; IP addresses; biometrics; full-face images; and any other unique number, characteristic or code.
  steps:
    - Remove those of relatives, employers and household members too.
  clauses: ["hipaa:164.514(b)"]
removing-names:
  demand: 2
  leads: 'no'
  questions:
    - Is removing names enough to de-identify data under HIPAA?
    - initials or hashed ids alone count as de-identified?
    - We swapped patients' names for initials but kept birth dates. Does that alone make the file anonymous?
  opposites:
    - Can data still be PHI once the names are gone?
  nearMisses:
    - Can we keep a re-identification code?
  answer: Removing names alone does not de-identify data under HIPAA. Safe harbour requires all 18 kinds of identifier to go, and a retained code must not be derived from the person's details; otherwise you need an expert's determination.
  steps:
    - Treat the file as PHI until one method is fully met.
  clauses: ["hipaa:164.514(b)", "hipaa:164.514(c)"]
zip-dates:
  demand: 3
  questions:
    - Which ZIP codes, dates and ages can stay under the HIPAA safe harbour?
    - three digit zip age over 89
    - Our analysts need location and age in the anonymous file. How much can we leave in?
  nearMisses:
    - What can stay in a limited data set?
  answer: HIPAA's safe harbour lets you keep the year of a date, ages up to 89, and the first three ZIP digits if that area holds more than 20,000 people. Older ages must be grouped as 90 or over.
  steps:
    - Use a limited data set or an expert if you need more detail.
  clauses: ["hipaa:164.514(b)"]
deidentified-free:
  demand: 2
  leads: 'no'
  questions:
    - Does HIPAA still apply to properly de-identified data?
    - de-identified data still phi?
    - Our data has been made anonymous by one of the two approved methods. Do the HIPAA limits on sharing still bind it?
  opposites:
    - Is properly de-identified data outside HIPAA?
  nearMisses:
    - Is a limited data set still PHI?
  answer: Information de-identified by safe harbour or expert determination is outside the HIPAA Privacy Rule, unless it is re-identified. Contracts and state law may still limit its use.
  steps:
    - Keep a record of the method used.
  clauses: ["hipaa:164.502(d)"]
  practice: true
limited-data-set:
  demand: 3
  questions:
    - What is a limited data set under HIPAA?
    - limited data set data use agreement
    - Researchers want records without names but with dates and towns. How can we share that?
  nearMisses:
    - What is de-identified data?
  answer: A HIPAA limited data set has 16 kinds of direct identifier removed but may keep dates, town, state and ZIP code. It is still PHI, and may be used only for research, public health or health care operations under a data use agreement.
  steps:
    - Sign the data use agreement before sending it.
  clauses: ["hipaa:164.514(e)"]
research:
  demand: 3
  questions:
    - When can PHI be used for research without authorisation under HIPAA?
    - irb waiver hipaa research
    - We want to study old charts and cannot contact every patient. What are our options?
  nearMisses:
    - Can PHI be used for quality improvement?
  answer: HIPAA allows research without authorisation under a waiver from an institutional review board or privacy board, for reviews that prepare a study, or solely on people who have died. A limited data set under a data use agreement is another route.
  steps:
    - Ask your review board before opening the records.
  clauses: ["hipaa:164.512(i)", "hipaa:164.514(e)"]
marketing:
  demand: 2
  questions:
    - When does HIPAA require authorisation for marketing?
    - hipaa marketing emails to patients
    - We would like to send our patients a newsletter with offers. What is allowed?
  nearMisses:
    - Can we use patient details for fundraising?
  answer: HIPAA requires written authorisation to use PHI for marketing, except face to face or for gifts of nominal value. Messages about treatment or your own health services are not marketing unless a third party pays for them.
  steps:
    - Check who pays for the message and that your mailing vendor has signed a BAA.
  clauses: ["hipaa:164.508(a)", "hipaa:164.501"]
selling:
  demand: 3
  leads: 'no'
  questions:
    - Can we sell PHI to a data broker without patient authorisation?
    - sell patient list to advertisers without consent hipaa?
    - An advertiser offered our covered clinic money for our patient list. Can we accept without asking the patients?
  opposites:
    - Does selling PHI to a data broker need authorisation?
  nearMisses:
    - Can records transfer when a practice is sold?
  answer: HIPAA requires each person's authorisation for a sale of PHI, and it must state that you will be paid. The exceptions, such as treatment, mergers and cost-based research fees, do not cover advertisers or brokers.
  steps:
    - Decline unless you hold valid authorisations.
  clauses: ["hipaa:164.502(a)", "hipaa:164.508(a)"]
fundraising:
  demand: 3
  questions:
    - What patient information can be used for fundraising under HIPAA?
    - hospital fundraising opt out
    - Our hospital charity wants to write to former patients for donations. What may it use?
  nearMisses:
    - When does marketing need authorisation?
  answer: HIPAA lets a covered entity raise funds for itself using demographic and contact details, dates of care, department, physician, outcome and insurance status, but not diagnosis. The privacy notice must say so, and every appeal must offer an easy opt-out.
  steps:
    - Screen each mailing against the opt-out list.
  clauses: ["hipaa:164.514(f)"]
safeguards:
  demand: 1
  questions:
    - What safeguards does the HIPAA Security Rule require?
    - administrative physical technical safeguards
    - What kinds of protection must we have around electronic patient records?
  nearMisses:
    - What are the three main HIPAA rules?
  answer: The HIPAA Security Rule requires administrative, physical and technical safeguards that keep electronic PHI confidential, intact and available. They comprise 18 standards with 36 implementation specifications, of which 14 are required and 22 addressable.
  steps:
    - Record how you meet each standard.
  clauses: ["hipaa:164.306"]
technical-safeguards:
  demand: 2
  questions:
    - What are the HIPAA technical safeguards?
    - "164.312 requirements for software"
    - We are building an app for clinics. Which security features must it have?
  nearMisses:
    - What are the physical safeguards?
  answer: HIPAA's five technical standards are access control, audit controls, integrity, authentication and transmission security. In software that usually means unique logins, role-based access, emergency access, session timeouts, activity logs and encryption.
  steps:
    - Map each standard to a feature and test it.
  clauses: ["hipaa:164.312(a)(1)", "hipaa:164.312(b)", "hipaa:164.312(e)(1)"]
physical-safeguards:
  demand: 3
  questions:
    - What are the HIPAA physical safeguards?
    - hipaa locks cameras server room
    - What do we have to do about the building and the computers in it?
  nearMisses:
    - What are the technical safeguards?
  answer: HIPAA's four physical standards are facility access controls, workstation use, workstation security, and device and media controls. They prescribe no particular locks or cameras, so choose measures that fit your risks.
  steps:
    - Walk the site and note who can reach each device.
  clauses: ["hipaa:164.310(a)(1)", "hipaa:164.310(c)", "hipaa:164.310(d)(1)"]
addressable:
  demand: 1
  leads: 'no'
  questions:
    - Does "addressable" mean optional under HIPAA?
    - addressable vs required can we just ignore addressable?
    - Some of the security items are not marked as required. Can we simply skip those?
  opposites:
    - Do we have to deal with addressable specifications?
  nearMisses:
    - Which specifications are required?
  answer: Under HIPAA you must implement an addressable specification if it is reasonable and appropriate, or else document why not and adopt an equivalent alternative where that is reasonable and appropriate. A required specification must always be implemented.
  steps:
    - Write down your decision on each addressable item.
  clauses: ["hipaa:164.306"]
risk-analysis-required:
  demand: 1
  leads: 'yes'
  questions:
    - Does HIPAA require a security risk analysis?
    - hipaa risk assessment mandatory?
    - We are a tiny clinic under HIPAA. Do we really have to write up what could go wrong with our patient data?
  opposites:
    - Can a small covered practice skip the risk analysis?
  nearMisses:
    - Is a breach risk assessment the same thing?
  answer: Every HIPAA covered entity and business associate must accurately and thoroughly assess the risks to all the electronic PHI it holds. A missing or partial analysis is among the most frequent findings in enforcement cases.
  steps:
    - Include email, laptops and cloud services as well as the records system.
  clauses: ["hipaa:164.308(a)(1)(ii)(A)"]
  practice: true
risk-analysis-frequency:
  demand: 1
  questions:
    - How often must a HIPAA risk analysis be done?
    - hipaa risk assessment annual
    - Our last look at the risks to patient data was three years ago. When is the next one due?
  nearMisses:
    - How often is HIPAA training required?
  answer: HIPAA sets no fixed interval for the risk analysis, but it must stay accurate. Repeating it yearly and after major changes is common practice.
  steps:
    - Update it whenever you add a system or have an incident.
  clauses: ["hipaa:164.308(a)(1)(ii)(A)"]
  practice: true
risk-analysis-how:
  demand: 2
  questions:
    - How do we carry out a HIPAA risk analysis?
    - hipaa sra tool method
    - I have to assess the risks to our patient data myself. What are the steps?
  nearMisses:
    - How do we assess whether an incident is a breach?
  answer: HIPAA prescribes no method, but the analysis must reach all electronic PHI. HHS guidance is to locate the data, identify threats, vulnerabilities and current safeguards, rate likelihood and impact, and document it; HHS offers a free tool for smaller practices.
  steps:
    - Start with an inventory of systems, devices and vendors.
  clauses: ["hipaa:164.308(a)(1)(ii)(A)"]
  practice: true
gap-vs-risk:
  demand: 3
  leads: 'no'
  questions:
    - Is a compliance checklist enough as a HIPAA risk analysis?
    - gap assessment or scan counts as risk analysis?
    - We ticked through a list of the rules. Does that alone count as assessing our risks?
  opposites:
    - Do we need a risk analysis in addition to a gap checklist?
  nearMisses:
    - Can we do the risk analysis ourselves?
  answer: A HIPAA risk analysis must assess the risks and vulnerabilities affecting all your electronic PHI. HHS guidance says that a gap checklist, which only compares your controls with the rule, does not do that.
  steps:
    - Add threats, likelihood and impact for each system.
  clauses: ["hipaa:164.308(a)(1)(ii)(A)"]
  practice: true
risk-management:
  demand: 3
  questions:
    - What must we do after a HIPAA risk analysis?
    - hipaa risk management plan
    - Our review turned up thirty weaknesses. How far must we go in fixing them?
  nearMisses:
    - How do we carry out the risk analysis?
  answer: HIPAA requires security measures that bring the identified risks down to a reasonable and appropriate level. It does not ask for zero risk, but leaving a known risk untreated is a failure.
  steps:
    - Give each risk an owner, an action and a date.
  clauses: ["hipaa:164.308(a)(1)(ii)(B)"]
encryption-at-rest:
  demand: 1
  questions:
    - Does HIPAA require encryption of stored data?
    - hipaa encryption at rest
    - What do the rules say about scrambling the patient data on our laptops and servers?
  nearMisses:
    - Does HIPAA require encrypted email?
  answer: "Encrypting stored electronic PHI is addressable under HIPAA: you must do it if reasonable and appropriate, or record why not and adopt an equivalent measure where reasonable. In practice it is very hard to justify leaving laptops, phones or cloud storage unencrypted."
  steps:
    - Turn on encryption and keep proof for each device.
  clauses: ["hipaa:164.312(a)(2)(iv)"]
  practice: true
encryption-in-transit:
  demand: 1
  questions:
    - Does HIPAA require email and other transmissions to be encrypted?
    - hipaa encryption in transit tls
    - We send patient details to other clinics over the internet. What protection must they have?
  nearMisses:
    - Can a patient ask for unencrypted email?
  answer: "HIPAA requires electronic PHI to be guarded in transmission, and encryption is addressable: use it where reasonable and appropriate, or document why not and what you do instead. Over the internet, TLS, a VPN or encrypted email is the usual choice."
  steps:
    - Enforce encryption for messages leaving your organisation.
  clauses: ["hipaa:164.312(e)(1)", "hipaa:164.312(e)(2)(ii)"]
  practice: true
aes-256:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA require AES-256?
    - specific encryption algorithm mandated by hipaa?
    - Does the health privacy law name the exact strength of encryption that we must use?
  opposites:
    - Can we choose our own encryption algorithm under HIPAA?
  nearMisses:
    - Does HIPAA require encryption at all?
  answer: HIPAA names no algorithm or key length. Encryption removes the duty to notify a breach only if it follows HHS guidance, which points to NIST standards.
  steps:
    - Use encryption that follows current NIST guidance.
  clauses: ["hipaa:164.312(a)(2)(iv)", "hipaa:164.402"]
  practice: true
mfa:
  demand: 1
  questions:
    - Does HIPAA require multi-factor authentication?
    - hipaa mfa 2fa requirement
    - What do the rules say about a second login step for our patient system?
  nearMisses:
    - Does PCI DSS require MFA?
  answer: The HIPAA Security Rule, as it stood in April 2026, requires you to verify users' identity but does not expressly require multi-factor authentication. The risk analysis often calls for it, and HHS proposed making it compulsory in January 2025.
  steps:
    - Turn it on for email, remote and administrator access.
  clauses: ["hipaa:164.312(d)"]
  practice: true
  unconfirmed: true
passwords:
  demand: 1
  questions:
    - What are the HIPAA password requirements?
    - hipaa password length 90 day change
    - How long must staff passwords be at a clinic, and how often must they change?
  nearMisses:
    - What are the PCI DSS password requirements?
  answer: HIPAA sets no password length, complexity or expiry period, so a 90-day change is not a requirement. It calls for procedures to create, change and safeguard passwords, as an addressable specification.
  steps:
    - Base your policy on current NIST guidance.
  clauses: ["hipaa:164.308(a)(5)(ii)(D)"]
shared-logins:
  demand: 2
  leads: 'no'
  questions:
    - Can staff share a login to systems holding PHI?
    - shared ehr account allowed hipaa?
    - Our front desk all use one username for the patient system. Is that OK?
  opposites:
    - Does HIPAA require a unique ID for each user?
  nearMisses:
    - Can staff share a computer?
  answer: HIPAA requires each user to have a unique name or number so that their activity can be tracked. This specification is required, not addressable.
  steps:
    - Create individual accounts and disable the shared one.
  clauses: ["hipaa:164.312(a)(2)(i)"]
auto-logoff:
  demand: 2
  questions:
    - What session timeout does HIPAA require?
    - hipaa automatic logoff minutes
    - How soon must an unattended screen with patient records lock?
  nearMisses:
    - What idle timeout does PCI DSS require?
  answer: "HIPAA gives no number of minutes: automatic logoff is addressable, and you choose the timeout from your risk analysis. Fifteen minutes or less is common, and shorter in public areas."
  steps:
    - Record the timeout for each kind of device.
  clauses: ["hipaa:164.312(a)(2)(iii)"]
  practice: true
lockout:
  demand: 3
  questions:
    - After how many failed logins does HIPAA require a lockout?
    - hipaa account lockout attempts
    - How many wrong passwords can we allow on the patient system?
  nearMisses:
    - How many failed logins does PCI DSS allow?
  answer: HIPAA sets no number of failed attempts. It calls for procedures to watch log-in attempts and report discrepancies, as an addressable specification.
  steps:
    - Set a threshold and alert on repeated failures.
  clauses: ["hipaa:164.308(a)(5)(ii)(C)"]
audit-logs:
  demand: 2
  questions:
    - What audit logs does HIPAA require?
    - hipaa audit trail what to log
    - What activity do we have to record in the system that holds patient files?
  nearMisses:
    - How long must audit logs be kept?
  answer: HIPAA requires mechanisms that record and examine activity in systems holding electronic PHI, without listing the events. Logins, record views, changes, exports and administrator actions are the usual ones.
  steps:
    - Check that you can tell who opened a given record.
  clauses: ["hipaa:164.312(b)"]
  practice: true
log-retention:
  demand: 2
  questions:
    - How long must audit logs be kept under HIPAA?
    - hipaa log retention six years
    - Storing every access record is expensive. For how long do we need them?
  nearMisses:
    - How long must medical records be kept?
  answer: HIPAA sets no retention period for raw logs. Many organisations apply the six years that it sets for required security documentation.
  steps:
    - Set a period by log type and record your reasons.
  clauses: ["hipaa:164.312(b)", "hipaa:164.316(b)(2)(i)"]
  practice: true
log-review:
  demand: 3
  questions:
    - How often must we review audit logs under HIPAA?
    - information system activity review frequency
    - Our system records who opens each chart, but nobody looks. How regularly should we?
  nearMisses:
    - How often does PCI DSS require log review?
  answer: HIPAA requires regular review of audit logs, access reports and incident reports, and fixes no frequency. You set one that fits your risks.
  steps:
    - Schedule the review and record each one.
  clauses: ["hipaa:164.308(a)(1)(ii)(D)"]
pen-test:
  demand: 2
  questions:
    - Does HIPAA require penetration tests or vulnerability scans?
    - hipaa pen test requirement
    - What do the health data rules say about hiring someone to probe our systems?
  nearMisses:
    - Does PCI DSS require penetration tests?
  answer: The HIPAA Security Rule, as it stood in April 2026, requires periodic technical evaluation but no penetration test or scan by name. They are common evidence, and in January 2025 HHS proposed yearly tests and six-monthly scans.
  steps:
    - Decide the frequency in your risk analysis and check customer contracts.
  clauses: ["hipaa:164.308(a)(8)"]
  practice: true
  unconfirmed: true
backups:
  demand: 2
  leads: 'yes'
  questions:
    - Does HIPAA require backups?
    - data backup mandatory hipaa?
    - Must our covered clinic keep spare copies of its electronic patient records?
  opposites:
    - Are backups optional under HIPAA?
  nearMisses:
    - How long must medical records be kept?
  answer: HIPAA requires procedures to make and keep exact, retrievable copies of electronic PHI. Frequency and off-site storage follow from your risk analysis.
  steps:
    - Keep a copy that ransomware cannot reach, and test a restore.
  clauses: ["hipaa:164.308(a)(7)(ii)(A)"]
contingency:
  demand: 2
  questions:
    - What must a HIPAA contingency plan include?
    - hipaa disaster recovery requirements
    - What do we need ready in case a fire or outage takes down our patient system?
  nearMisses:
    - What must an incident response plan include?
  answer: A HIPAA contingency plan must cover data backup, disaster recovery and emergency mode operation. Periodic testing and ranking systems by criticality are addressable.
  steps:
    - Set recovery targets and rehearse the plan.
  clauses: ["hipaa:164.308(a)(7)"]
break-glass:
  demand: 3
  questions:
    - What is the HIPAA emergency access procedure?
    - break glass access ephi
    - How should a doctor get into a record in a crisis when normal access fails?
  nearMisses:
    - Can we share PHI with family in an emergency?
  answer: HIPAA requires procedures for reaching the electronic PHI that is needed during an emergency. A common approach is "break-glass" access that is logged and reviewed afterwards.
  steps:
    - Define who may use it and test it.
  clauses: ["hipaa:164.312(a)(2)(ii)"]
  practice: true
malware-unsupported:
  demand: 3
  questions:
    - What does HIPAA require for antivirus and outdated operating systems?
    - unsupported windows antivirus hipaa
    - Our clinic's computers no longer get security updates. Where does that leave us?
  nearMisses:
    - What does PCI DSS require for antivirus?
  answer: HIPAA names no product or operating system, but calls for protection from malicious software and requires known risks to be reduced to a reasonable level. An unsupported system with access to PHI is such a risk, so replace it or isolate and protect it.
  steps:
    - List unsupported systems and set replacement dates.
  clauses: ["hipaa:164.308(a)(5)(ii)(B)", "hipaa:164.308(a)(1)(ii)(B)"]
personal-devices:
  demand: 2
  questions:
    - Can staff use personal phones or laptops for PHI under HIPAA?
    - byod hipaa
    - Our nurses read work messages on their own mobiles. What do we need in place?
  nearMisses:
    - Can staff work from home?
  answer: HIPAA does not ban personal devices, but they must be covered by your risk analysis and safeguards. Usual measures are encryption, a screen lock, remote wipe and keeping PHI out of personal apps and photo backups.
  steps:
    - Adopt a personal device policy and enrol each device.
  clauses: ["hipaa:164.308(a)(1)(ii)(A)", "hipaa:164.310(b)"]
  practice: true
remote-work:
  demand: 2
  leads: 'yes'
  questions:
    - Does HIPAA allow staff to work from home?
    - remote work with phi permitted?
    - Can our billing clerk handle patient accounts from her house if we secure things properly?
  opposites:
    - Does HIPAA require PHI to be handled only on site?
  nearMisses:
    - Can PHI be accessed from abroad?
  answer: HIPAA allows remote work, and the same safeguards apply as in the office. Devices must be secured against other people in the home, connections protected and paper kept safe.
  steps:
    - Add home working to your risk analysis and policies.
  clauses: ["hipaa:164.310(c)", "hipaa:164.312(e)(1)", "hipaa:164.530(c)"]
device-disposal:
  demand: 2
  questions:
    - How must we dispose of computers and drives under HIPAA?
    - hipaa hard drive copier disposal
    - We are getting rid of old PCs and a leased copier that held patient data. What must we do first?
  nearMisses:
    - How must paper records be destroyed?
  answer: HIPAA requires procedures for disposing of electronic PHI and its hardware, and for removing it before media are reused. It names no method; wiping, degaussing and shredding are the usual ones.
  steps:
    - Keep a destruction record for each device.
  clauses: ["hipaa:164.310(d)(2)(i)", "hipaa:164.310(d)(2)(ii)"]
  practice: true
paper-disposal:
  demand: 2
  leads: 'no'
  questions:
    - Can we throw readable patient papers in the ordinary rubbish under HIPAA?
    - phi in regular trash ok?
    - Is it fine to put old charts and prescription labels straight in the dumpster outside?
  opposites:
    - Must paper PHI be made unreadable before it goes into public waste?
  nearMisses:
    - How must hard drives be disposed of?
  answer: HIPAA requires reasonable safeguards for paper PHI, including at disposal. HHS guidance says that it must not be left readable in bins that the public can reach, and suggests shredding, burning or pulping.
  steps:
    - Use locked bins and a shredding vendor that has signed a BAA.
  clauses: ["hipaa:164.530(c)"]
  practice: true
leavers:
  demand: 2
  questions:
    - How quickly must a leaver's access be removed under HIPAA?
    - hipaa termination procedures deadline
    - A nurse quit yesterday and can still open patient files. How long do we have?
  nearMisses:
    - How quickly must access be removed under PCI DSS?
  answer: HIPAA calls for procedures that end access to electronic PHI when someone leaves, but sets no number of hours. Removal by the end of the last working day is common practice.
  steps:
    - Disable the accounts now and check for use since the departure.
  clauses: ["hipaa:164.308(a)(3)(ii)(C)"]
  practice: true
background-checks:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA require criminal background checks?
    - employee background check mandatory hipaa?
    - Does the health privacy law make us run police checks on new hires?
  opposites:
    - Can we clear staff under HIPAA without criminal checks?
  nearMisses:
    - Must we screen staff against the federal exclusion list?
  answer: HIPAA calls for a procedure to decide that each person's access is appropriate, but does not itself demand criminal checks. State law and customer contracts may.
  steps:
    - Define the clearance needed for each role.
  clauses: ["hipaa:164.308(a)(3)(ii)(B)"]
  practice: true
training-frequency:
  demand: 1
  questions:
    - How often is HIPAA training required?
    - hipaa training annual
    - Staff did their privacy course two years ago. When must they repeat it?
  nearMisses:
    - Who must be trained?
  answer: HIPAA requires privacy training within a reasonable time of joining and after a material policy change, plus an ongoing security awareness programme. It sets no annual cycle, but training at hire and yearly is common practice.
  steps:
    - Keep dated training records for six years.
  clauses: ["hipaa:164.530(b)", "hipaa:164.308(a)(5)"]
  practice: true
training-who:
  demand: 2
  questions:
    - Who needs HIPAA training?
    - hipaa training volunteers managers
    - Which of our people have to take the privacy and security course?
  nearMisses:
    - How often is training required?
  answer: HIPAA training covers the whole workforce, including management, volunteers and trainees. Security awareness applies to everyone at covered entities and business associates, and covered entities must add privacy training as each job requires.
  steps:
    - Compare your training records with the full staff list.
  clauses: ["hipaa:164.308(a)(5)", "hipaa:164.530(b)", "hipaa:160.103"]
training-approved:
  demand: 3
  leads: 'no'
  questions:
    - Must HIPAA training come from an accredited provider?
    - official hipaa course or exam required?
    - Do we have to buy an approved course with certificates for our staff?
  opposites:
    - Can we run HIPAA training ourselves?
  nearMisses:
    - Is there an official HIPAA certification for companies?
  answer: HIPAA prescribes no course, provider, length or exam. Training must cover your own policies as people's jobs require, and you must document it.
  steps:
    - Add your own procedures to any bought course.
  clauses: ["hipaa:164.530(b)"]
officers:
  demand: 1
  questions:
    - Who must appoint a HIPAA privacy officer and security officer?
    - hipaa compliance officer required
    - Which people do we have to put formally in charge of patient privacy and security?
  nearMisses:
    - Does the GDPR require a data protection officer?
  answer: Under HIPAA a covered entity must designate a privacy official, a contact for complaints and a security official. A business associate must name a security official, and often names a privacy lead too.
  steps:
    - Record the appointments in writing.
  clauses: ["hipaa:164.530(a)", "hipaa:164.308(a)(2)"]
same-officer:
  demand: 2
  leads: 'yes'
  questions:
    - Can one person be both HIPAA privacy officer and security officer?
    - combine privacy and security officer roles?
    - Can our office manager take charge of both privacy and security without any special qualification?
  opposites:
    - Must the two HIPAA officer roles be held by different people?
  nearMisses:
    - Do business associates need a privacy officer?
  answer: HIPAA lets one person be both privacy official and security official, and sets no qualification for either role.
  steps:
    - Give that person the time and authority to do both.
  clauses: ["hipaa:164.308(a)(2)", "hipaa:164.530(a)"]
policies:
  demand: 2
  questions:
    - What policies does HIPAA require?
    - hipaa policies and procedures list
    - What do we need to have written down about handling patient information?
  nearMisses:
    - What must the notice of privacy practices say?
  answer: HIPAA requires written policies covering each Security Rule standard and, for covered entities, the Privacy and Breach Rules, scaled to your size and activities. Typical subjects are access, devices, incidents, contingency, sanctions, disclosures and patients' rights.
  steps:
    - Adapt any template to what you really do.
  clauses: ["hipaa:164.316(a)", "hipaa:164.530(i)"]
  practice: true
policy-review:
  demand: 3
  questions:
    - How often must HIPAA policies be reviewed?
    - hipaa policy update frequency
    - Our privacy binder has not been touched in years. When should it be updated?
  nearMisses:
    - How long must old policies be kept?
  answer: HIPAA requires security documentation to be reviewed periodically and updated after changes that affect security, and privacy policies to be updated promptly when the law changes. It sets no interval; yearly is common.
  steps:
    - Date each review and keep the old versions.
  clauses: ["hipaa:164.316(b)(2)(iii)", "hipaa:164.530(i)"]
  practice: true
document-retention:
  demand: 1
  questions:
    - How long must HIPAA compliance documents be kept?
    - hipaa six year retention
    - When can we throw out old privacy policies, training records and signed forms?
  nearMisses:
    - How long must medical records be kept?
  answer: HIPAA documentation must be kept for six years from its creation or the date it was last in effect, whichever is later. That covers policies, risk analyses, training records, authorisations and business associate agreements.
  steps:
    - Archive superseded versions with their end dates.
  clauses: ["hipaa:164.316(b)(2)(i)", "hipaa:164.530(j)"]
medical-record-retention:
  demand: 1
  questions:
    - How long does HIPAA require medical records to be kept?
    - medical record retention hipaa 7 years
    - When can we destroy the charts of patients we no longer see?
  nearMisses:
    - How long must audit logs be kept?
  answer: HIPAA sets no retention period for medical records; state and other law does. Its six-year rule applies only to compliance documents.
  steps:
    - Check your state's periods, including the longer ones for minors.
  clauses: ["hipaa:164.530(j)", "hipaa:164.316(b)(2)(i)"]
  practice: true
breach-definition:
  demand: 1
  questions:
    - What counts as a breach under HIPAA?
    - hipaa breach definition
    - Something went wrong with patient information. When does it become a reportable leak?
  nearMisses:
    - What is a security incident?
  answer: Under HIPAA, any acquisition, access, use or disclosure of PHI that the Privacy Rule does not permit is presumed a breach, unless an exception applies or a risk assessment shows a low probability of compromise. Notice is due only for unsecured information.
  steps:
    - Record the facts and the date of discovery.
  clauses: ["hipaa:164.402"]
breach-first-steps:
  demand: 1
  questions:
    - What should we do after a HIPAA breach?
    - hipaa breach response steps
    - We just found out that patient records have leaked. What do we do now?
  nearMisses:
    - What must a breach notice say?
  answer: After a suspected HIPAA breach, contain it, limit the harm, document it and assess whether PHI was compromised. If it was, a covered entity notifies individuals, HHS and sometimes the media, while a business associate notifies the covered entity.
  steps:
    - Note the discovery date, since the 60-day limit runs from it.
    - Check state law and contracts for shorter deadlines.
  clauses: ["hipaa:164.308(a)(6)(ii)", "hipaa:164.404(a)", "hipaa:164.410"]
four-factors:
  demand: 2
  questions:
    - What is the HIPAA four-factor breach risk assessment?
    - low probability of compromise factors
    - How do we decide whether a slip with patient data is minor enough not to report?
  nearMisses:
    - How do we carry out a security risk analysis?
  answer: "HIPAA's breach assessment weighs at least four factors: the nature and extent of the information, who used or received it, whether it was actually acquired or viewed, and how far the risk has been mitigated. You must notify unless they show a low probability of compromise."
  steps:
    - Write down your reasoning on each factor.
  clauses: ["hipaa:164.402"]
breach-exceptions:
  demand: 3
  questions:
    - What are the exceptions to the HIPAA definition of breach?
    - three breach exceptions
    - A nurse opened the wrong chart by accident and closed it at once. How is that treated?
  nearMisses:
    - What if an employee snoops on purpose?
  answer: "HIPAA excludes three cases from breach: unintentional good-faith access within a worker's authority, and inadvertent disclosure between authorised colleagues, if nothing improper follows either; and disclosure to someone who could not reasonably have retained the information."
  steps:
    - Record which exception applies and why.
  clauses: ["hipaa:164.402"]
breach-deadline:
  demand: 1
  questions:
    - How long do we have to notify patients of a HIPAA breach?
    - hipaa breach notification deadline
    - Patient files were stolen. By when must we tell the people affected?
  nearMisses:
    - When must we tell HHS?
  answer: HIPAA requires individuals to be notified without unreasonable delay and no later than 60 calendar days after the breach is discovered. That is an outer limit, and there is no 72-hour deadline in this rule.
  steps:
    - Check state law and contracts for shorter deadlines.
  clauses: ["hipaa:164.404(b)"]
discovery:
  demand: 2
  questions:
    - When does the HIPAA breach clock start?
    - date of discovery breach
    - A receptionist knew about the leak weeks before management did. Which day do we count from?
  nearMisses:
    - How many days do we have to notify?
  answer: The HIPAA clock starts on the first day that any workforce member or agent, other than the wrongdoer, knew of the breach or would have known with reasonable diligence. It does not wait for the investigation to end.
  steps:
    - Establish who first knew and when.
  clauses: ["hipaa:164.404(a)", "hipaa:164.404(b)"]
notify-hhs:
  demand: 1
  questions:
    - When must a HIPAA breach be reported to HHS?
    - ocr breach report deadline 500
    - By when do we have to tell the government about leaked patient records?
  nearMisses:
    - When must we tell the patients?
  answer: A HIPAA breach affecting 500 or more people must be reported to HHS at the same time as individuals are notified, within 60 days of discovery. Smaller ones are due within 60 days after the end of the calendar year of discovery.
  steps:
    - File through the breach portal on the HHS website.
  clauses: ["hipaa:164.408"]
one-person:
  demand: 1
  leads: 'yes'
  questions:
    - Must a HIPAA breach of unsecured PHI be reported if it affects only one person?
    - single patient breach reportable?
    - We have confirmed a breach of just one patient's unencrypted record. Do we still have to tell anyone?
  opposites:
    - Are breaches under 500 people exempt from reporting?
  nearMisses:
    - Must we tell the media about a small breach?
  answer: HIPAA has no minimum size for a reportable breach. The covered entity must notify the person without unreasonable delay and within 60 days of discovery, and HHS within 60 days after the end of that calendar year.
  steps:
    - Send the notice and add the case to your breach log.
  clauses: ["hipaa:164.404(a)", "hipaa:164.404(b)", "hipaa:164.408"]
media:
  demand: 2
  questions:
    - When must the media be notified of a HIPAA breach?
    - hipaa media notice threshold
    - How big does a patient data leak have to be before we must tell the press?
  nearMisses:
    - When must HHS be notified?
  answer: HIPAA requires notice to prominent media when a breach involves more than 500 residents of one state or jurisdiction, without unreasonable delay and within 60 days of discovery. The threshold is counted separately for each state.
  steps:
    - Count the affected people by state.
  clauses: ["hipaa:164.406"]
notice-content:
  demand: 2
  questions:
    - What must a HIPAA breach notification letter say?
    - breach letter contents
    - I am writing to patients whose data leaked. What has to be in the letter?
  nearMisses:
    - How must the letter be delivered?
  answer: A HIPAA breach notice must say in plain language what happened, the dates of the breach and its discovery, the types of information involved, how people can protect themselves, what you are doing about it and how to contact you.
  steps:
    - Add anything that state law requires.
  clauses: ["hipaa:164.404(c)"]
notice-method:
  demand: 2
  questions:
    - How must HIPAA breach notices be delivered?
    - breach notice by email or mail
    - "What is the right way to send patients the news of a leak: post, email or phone?"
  nearMisses:
    - What if we have no address for some patients?
  answer: HIPAA breach notices go by first-class mail, or by email if the person has agreed to that. You may also phone where misuse may be imminent, but the written notice is still due.
  steps:
    - Keep proof of the sending date.
  clauses: ["hipaa:164.404(d)"]
substitute-notice:
  demand: 3
  questions:
    - What is substitute notice under HIPAA?
    - breach letters returned undeliverable
    - We have no current address for dozens of the patients affected by a leak. How do we reach them?
  nearMisses:
    - When must the media be notified?
  answer: If contact details fail for 10 or more people, HIPAA requires a notice on your home page for 90 days or in major media, with a toll-free number active for 90 days. For fewer, a phone call or other means will do.
  steps:
    - Track returned letters and count them.
  clauses: ["hipaa:164.404(d)"]
credit-monitoring:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA require credit monitoring after a breach?
    - identity theft protection mandatory hipaa?
    - Does the federal health privacy law make us pay for credit checks for affected patients?
  opposites:
    - Is credit monitoring optional under HIPAA?
  nearMisses:
    - Can we report a patient's debt to a credit bureau?
  answer: HIPAA does not require an offer of credit monitoring, though you must lessen known harm as far as practicable. Some states require it when Social Security numbers are exposed.
  steps:
    - Check the law of each affected person's state.
  clauses: ["hipaa:164.404(c)", "hipaa:164.530(f)"]
  practice: true
ba-breach-deadline:
  demand: 1
  questions:
    - How quickly must a business associate report a HIPAA breach?
    - vendor breach notice to covered entity deadline
    - We host data for clinics and were hacked. By when must we tell them?
  nearMisses:
    - Who tells the patients when a vendor is breached?
  answer: A HIPAA business associate must tell the covered entity without unreasonable delay and within 60 calendar days of discovering a breach, identifying those affected as far as possible. Agreements often set a much shorter deadline.
  steps:
    - Check the deadline in each customer's agreement.
  clauses: ["hipaa:164.410"]
  practice: true
vendor-breach-who:
  demand: 2
  questions:
    - Who notifies patients when a business associate has a HIPAA breach?
    - vendor breach who sends letters
    - Our billing company lost our patients' data. Whose job is it to tell them?
  nearMisses:
    - How quickly must the vendor tell us?
  answer: Under HIPAA the duty to notify individuals stays with the covered entity when its business associate is breached. HHS guidance lets it delegate the task to the vendor, but not the responsibility.
  steps:
    - Agree in writing who sends the notices and who pays.
  clauses: ["hipaa:164.410", "hipaa:164.404(a)"]
  practice: true
lost-encrypted:
  demand: 2
  leads: 'no'
  questions:
    - Must we notify under HIPAA if a properly encrypted laptop is lost and the key is safe?
    - stolen encrypted device key not compromised reportable hipaa?
    - A switched-off work laptop was stolen; it was encrypted to the official standard and nobody has the password. Does HIPAA make us tell patients?
  opposites:
    - Does proper encryption spare us HIPAA breach notices for a lost device?
  nearMisses:
    - Must we notify if an unencrypted laptop is lost?
  answer: HIPAA requires breach notice only for unsecured PHI. Data encrypted in line with HHS guidance is secured, provided the key was not also compromised; a login password alone is not encryption.
  steps:
    - Record the incident with proof that the device was encrypted.
  clauses: ["hipaa:164.402", "hipaa:164.312(a)(2)(iv)"]
  practice: true
ransomware:
  demand: 2
  questions:
    - Is a ransomware attack a HIPAA breach?
    - ransomware reportable hipaa
    - Criminals locked our patient files but we restored them from backup. Where does that leave us on reporting?
  nearMisses:
    - Is a failed login attempt a breach?
  answer: HHS guidance treats ransomware that encrypts unsecured PHI as a presumed HIPAA breach, even with no proof of theft. You must notify unless a documented assessment shows a low probability that the information was compromised.
  steps:
    - Preserve logs and get a forensic view on what was accessed.
  practice: true
wrong-recipient:
  demand: 1
  questions:
    - Is sending PHI to the wrong person a HIPAA breach?
    - misdirected email or fax phi
    - I emailed a patient's results to someone else by mistake. What happens now?
  nearMisses:
    - Is opening the wrong chart by accident a breach?
  answer: Sending unsecured PHI to the wrong outside person is presumed a HIPAA breach unless your assessment shows a low probability of compromise. That is easier to show when the recipient is itself bound by HIPAA and confirms deletion.
  steps:
    - Tell your privacy official at once.
    - Ask the recipient to confirm deletion in writing.
  clauses: ["hipaa:164.402"]
  practice: true
snooping:
  demand: 1
  leads: 'no'
  questions:
    - Can staff look at a patient's record out of curiosity under HIPAA?
    - view coworker or family chart without work reason ok?
    - My ex was treated at the hospital where I work. Can I peek at the file if I tell nobody?
  opposites:
    - Is snooping in records a HIPAA violation?
  nearMisses:
    - Is opening the wrong chart by accident a breach?
  answer: HIPAA allows staff to use a record only for a permitted work purpose. Snooping is an impermissible use, is presumed a breach even if nothing is shared, and calls for sanctions.
  steps:
    - Check the access log and assess each case as a breach.
  clauses: ["hipaa:164.502(a)", "hipaa:164.402", "hipaa:164.530(e)"]
incident-vs-breach:
  demand: 2
  leads: 'no'
  questions:
    - Is every security incident a reportable HIPAA breach?
    - all incidents must be reported to hhs?
    - Our firewall blocks attacks daily. Do we have to tell the government about each one?
  opposites:
    - Can a security incident fall short of a HIPAA breach?
  nearMisses:
    - Must a business associate report incidents to its customer?
  answer: A HIPAA security incident includes unsuccessful attempts, and you must respond to and document incidents. One is a reportable breach only if unsecured PHI was compromised.
  steps:
    - Keep an incident log with the outcome of each case.
  clauses: ["hipaa:164.308(a)(6)", "hipaa:164.308(a)(6)(ii)", "hipaa:164.402"]
burden-of-proof:
  demand: 3
  leads: 'yes'
  questions:
    - Must we document a decision that an improper disclosure was not a HIPAA breach?
    - keep record of non-reportable phi disclosure?
    - We decided that a slip with patient data needs no letters. Do we need proof of why?
  opposites:
    - Can we close an improper disclosure without any record?
  nearMisses:
    - Must we report a non-breach to HHS?
  answer: HIPAA puts the burden on you to prove either that every required notice was given or that the event was not a breach. A covered entity keeps that proof for six years.
  steps:
    - File the assessment with the incident record.
  clauses: ["hipaa:164.414"]
police-delay:
  demand: 3
  questions:
    - When can HIPAA breach notices be delayed for law enforcement?
    - law enforcement delay breach notification
    - The FBI asked us not to tell patients about the hack yet. How long can we wait?
  nearMisses:
    - Can we give patient records to the police?
  answer: HIPAA notices must be delayed if a law enforcement official says that they would impede a criminal investigation or damage national security. A written request holds for the period it states, and an oral one for at most 30 days.
  steps:
    - Record the official's name and ask for the request in writing.
  clauses: ["hipaa:164.412"]
wall-of-shame:
  demand: 3
  questions:
    - What is the HIPAA wall of shame?
    - hhs public breach list
    - When does the government publish the name of an organisation that leaked patient data?
  nearMisses:
    - When must we notify the media?
  answer: The "wall of shame" is the public HHS list of reported HIPAA breaches affecting 500 or more people. It shows the organisation, the number affected and the type of breach; smaller breaches are not listed.
  steps:
    - Prepare for press questions before you file.
  practice: true
fines:
  demand: 1
  questions:
    - What are the fines for violating HIPAA?
    - hipaa penalty amounts tiers
    - How much could it cost us if we mishandle patient information?
  nearMisses:
    - Can someone go to prison under HIPAA?
  answer: HIPAA civil penalties fall in four tiers by culpability, with base minimums from $100 to $50,000 per violation and a base cap of $1.5 million a year for identical violations. These figures are adjusted yearly for inflation, so those in force are higher.
  steps:
    - Look up the current figures in 45 CFR 102.3.
  clauses: ["hipaa:160.404"]
wilful-neglect:
  demand: 3
  questions:
    - What is wilful neglect under HIPAA?
    - willful neglect penalty tier
    - We knew about a gap for years and did nothing. How does the regulator treat that?
  nearMisses:
    - What if we did not know about the violation?
  answer: Wilful neglect under HIPAA is a conscious, intentional failure to comply, or reckless indifference. The base minimum penalty is $10,000 per violation if corrected within 30 days and $50,000 if not, before inflation adjustments.
  steps:
    - Correct known failures now and record the date.
  clauses: ["hipaa:160.404"]
cure-period:
  demand: 3
  questions:
    - How can correcting a HIPAA violation avoid a penalty?
    - hipaa 30 day cure defence
    - We found an honest mistake and fixed it within a week. How does that affect a fine?
  nearMisses:
    - How long do we have to notify a breach?
  answer: HHS may not impose a HIPAA penalty for a violation that was not wilful neglect and was corrected within 30 days of when you knew or should have known of it. Any breach notices are still due.
  steps:
    - Keep dated evidence of the discovery and the fix.
  clauses: ["hipaa:160.410", "hipaa:164.404(a)"]
penalty-factors:
  demand: 3
  questions:
    - How does HHS decide the size of a HIPAA penalty?
    - hipaa fine factors
    - We are a small practice with a clean history. What will count when a fine is set?
  nearMisses:
    - What is the maximum HIPAA fine?
  answer: In setting a HIPAA penalty, HHS weighs the nature and extent of the violation and harm, the number affected and the duration, your compliance history, and your size and finances.
  steps:
    - Gather evidence of your safeguards and corrective steps.
  clauses: ["hipaa:160.408"]
criminal:
  demand: 2
  leads: 'yes'
  questions:
    - Can someone go to prison for a HIPAA violation?
    - hipaa jail time possible?
    - Could an employee who deliberately steals patient records be prosecuted personally?
  opposites:
    - Are HIPAA penalties only civil?
  nearMisses:
    - Will an employee be fired for a HIPAA violation?
  answer: Knowingly obtaining or disclosing health information in violation of HIPAA is a federal crime, with up to one year in prison, five under false pretences and ten for gain or malicious harm. The Department of Justice prosecutes under 42 U.S.C. 1320d-6.
  steps:
    - Take legal advice if misuse looks deliberate.
  practice: true
sue:
  demand: 1
  leads: 'no'
  questions:
    - Can a patient sue under HIPAA?
    - hipaa private right of action?
    - My clinic leaked my records. Does HIPAA itself let me take it to court for money?
  opposites:
    - Must a patient rely on other law to claim damages for a HIPAA violation?
  nearMisses:
    - Can a state attorney general sue under HIPAA?
  answer: HIPAA gives individuals no right to sue for damages, only to complain to HHS. Patients can often bring claims under state law, such as negligence or breach of confidence.
  steps:
    - Ask a lawyer about state law claims.
  clauses: ["hipaa:160.306"]
  practice: true
who-enforces:
  demand: 2
  questions:
    - Who enforces HIPAA?
    - ocr hipaa regulator
    - Which authority comes after organisations that mishandle patient data?
  nearMisses:
    - How do I file a HIPAA complaint?
  answer: The Office for Civil Rights (OCR) in the Department of Health and Human Services enforces HIPAA's privacy, security and breach rules. State attorneys general can also sue, and the Department of Justice prosecutes crimes.
  steps:
    - Send any regulator's letter to counsel on the day it arrives.
  practice: true
complain:
  demand: 1
  questions:
    - How do I report a HIPAA violation?
    - file hipaa complaint deadline
    - I think my doctor's office shared my information improperly. Where do I go, and by when?
  nearMisses:
    - How does an organisation report its own breach?
  answer: Anyone may make a HIPAA complaint to HHS in writing within 180 days of when they knew or should have known of the act, naming the organisation and what it did. HHS may waive the limit for good cause.
  steps:
    - Use the Office for Civil Rights' online complaint portal.
  clauses: ["hipaa:160.306"]
retaliation:
  demand: 3
  leads: 'no'
  questions:
    - Can an employer punish someone for making a HIPAA complaint to HHS?
    - retaliation for hipaa complaint allowed?
    - I reported my clinic to the health privacy regulator. May it fire me for that?
  opposites:
    - Does HIPAA protect people who complain?
  nearMisses:
    - Can staff be fired for a HIPAA violation?
  answer: HIPAA forbids covered entities and business associates to threaten, harass or retaliate against anyone for complaining to HHS or helping an investigation. It does not protect giving patient information to the press.
  steps:
    - Record any retaliation and report it to HHS.
  clauses: ["hipaa:160.316", "hipaa:164.502(j)"]
ocr-investigation:
  demand: 2
  questions:
    - What happens in a HIPAA investigation or audit by OCR?
    - ocr data request what to expect
    - We got a letter from the federal health privacy regulator. What comes next?
  nearMisses:
    - Do we need an external HIPAA audit?
  answer: HHS can review HIPAA compliance with or without a complaint, and you must cooperate and supply records. It usually asks for your risk analysis, policies, training records and vendor agreements, and most cases end in technical assistance or corrective action rather than a penalty.
  steps:
    - Note the reply date, preserve records and involve counsel.
  clauses: ["hipaa:160.308", "hipaa:160.310"]
  practice: true
firing:
  demand: 2
  leads: 'no'
  questions:
    - Does HIPAA require firing an employee who violates it?
    - hipaa violation automatic termination?
    - A receptionist made a privacy mistake. Does the law force us to sack her?
  opposites:
    - Can we give a warning instead of dismissal for a HIPAA violation?
  nearMisses:
    - Can an employee be prosecuted?
  answer: HIPAA requires appropriate sanctions against workforce members who break your policies, and a record of them, but leaves the scale to you. It does not demand dismissal for any particular violation.
  steps:
    - Apply a graded sanction policy consistently.
  clauses: ["hipaa:164.308(a)(1)(ii)(C)", "hipaa:164.530(e)"]
common-violations:
  demand: 2
  questions:
    - What are the most common HIPAA violations?
    - hipaa violation examples
    - What do clinics usually get into trouble for with patient data?
  nearMisses:
    - What are the fines for violations?
  answer: Frequent HIPAA violations are improper disclosures, no thorough risk analysis, late responses to patients' record requests, staff snooping, missing business associate agreements, lost unencrypted devices and careless disposal.
  steps:
    - Check your organisation against each one.
  practice: true
patient-rights:
  demand: 1
  questions:
    - What rights do patients have under HIPAA?
    - hipaa individual rights list
    - What can people ask us to do with their health records?
  nearMisses:
    - What rights do people have under the GDPR?
  answer: HIPAA gives people rights to see and copy their records, request amendments, get an accounting of disclosures, request restrictions and confidential communications, and receive a privacy notice. They may also complain.
  steps:
    - Set up a procedure and log for each right.
  clauses: ["hipaa:164.520(b)", "hipaa:164.524(a)"]
access-deadline:
  demand: 1
  questions:
    - How long do we have to answer a HIPAA records request?
    - right of access deadline days
    - A patient asked for a copy of her chart. By when must we hand it over?
  nearMisses:
    - How long do we have to answer an amendment request?
  answer: HIPAA requires action on a request for records within 30 days of receipt. You may extend once by up to 30 days if you give the reason and a completion date in writing within the first period.
  steps:
    - Check whether your state sets a shorter deadline.
  clauses: ["hipaa:164.524(b)"]
access-fees:
  demand: 1
  questions:
    - How much can we charge for copies of records under HIPAA?
    - medical records fee $6.50
    - A patient wants his own file. What may we bill him for it?
  nearMisses:
    - What can we charge a lawyer who requests records?
  answer: HIPAA allows only a reasonable, cost-based fee for a patient's own copy, covering copying labour, supplies and postage but not search or retrieval. HHS guidance offers a flat fee of up to $6.50 for electronic copies as an option, not a cap.
  steps:
    - Tell the patient the fee in advance.
  clauses: ["hipaa:164.524(c)"]
  practice: true
  unconfirmed: true
unpaid-bill:
  demand: 2
  leads: 'no'
  questions:
    - Can we withhold records under HIPAA because of an unpaid bill?
    - deny medical records for outstanding balance?
    - A patient owes us for treatment and wants her file. Can we make her settle up first?
  opposites:
    - Must we release records to a patient who owes us money?
  nearMisses:
    - Can we charge a copying fee?
  answer: An unpaid bill for care is not a ground for denying access under HIPAA.
  steps:
    - Provide the records and pursue the debt separately.
  clauses: ["hipaa:164.524(a)"]
access-scope:
  demand: 2
  questions:
    - Which records can a patient get under HIPAA?
    - designated record set meaning
    - A patient asked for everything we have on him. What does that include?
  nearMisses:
    - When can we refuse access?
  answer: "HIPAA's right of access covers the designated record set: medical and billing records and any others used to make decisions about the person, including those from other providers. Psychotherapy notes and material compiled for legal proceedings are excluded."
  steps:
    - Document which systems make up your record set.
  clauses: ["hipaa:164.524(a)", "hipaa:164.501"]
access-format:
  demand: 2
  leads: 'yes'
  questions:
    - Must we give patients an electronic copy of electronic records under HIPAA?
    - right to digital copy of ehr records?
    - Our charts are on computer and a patient wants hers as a file rather than on paper. Do we have to provide one?
  opposites:
    - Can we insist on paper copies of electronic records?
  nearMisses:
    - Can we email records unencrypted?
  answer: HIPAA requires an electronic copy of electronic records on request, in the format asked for if it is readily producible, and otherwise in an agreed readable electronic format.
  steps:
    - Confirm the format and delivery method with the patient.
  clauses: ["hipaa:164.524(c)"]
deny-access:
  demand: 3
  questions:
    - When can we deny a patient access to records under HIPAA?
    - grounds for refusing records request
    - The doctor thinks that reading the file could harm the patient. When may we say no?
  nearMisses:
    - When can we refuse an amendment?
  answer: HIPAA allows denial only on narrow grounds, such as a licensed professional's finding that access is reasonably likely to endanger life or physical safety. The denial must be written, explain how to complain and any right to review, and the rest of the record must be released.
  steps:
    - Record the professional's reasons.
  clauses: ["hipaa:164.524(a)", "hipaa:164.524(d)"]
verify-identity:
  demand: 2
  questions:
    - How must we verify identity before disclosing PHI under HIPAA?
    - hipaa caller verification
    - Someone rings up asking about test results. How do we check who it is?
  nearMisses:
    - How must users be authenticated to our systems?
  answer: HIPAA requires you to verify the identity and authority of a requester you do not know, but prescribes no method or form of ID. Asking for several identifiers or calling back the number on file is common.
  steps:
    - Give staff a short script that does not obstruct patients.
  clauses: ["hipaa:164.514(h)"]
  practice: true
amendment:
  demand: 2
  questions:
    - How must we handle a request to amend records under HIPAA?
    - hipaa amendment deadline
    - A patient says that her chart is wrong and wants it corrected. What do we do?
  nearMisses:
    - Can a patient have records deleted?
  answer: HIPAA gives you 60 days to act on an amendment request, with one 30-day extension. You may refuse in writing if, for example, the record is accurate and complete, and the patient may then add a statement of disagreement.
  steps:
    - Append or link corrections rather than overwriting the record.
  clauses: ["hipaa:164.526(b)", "hipaa:164.526(a)", "hipaa:164.526(d)"]
erasure:
  demand: 2
  leads: 'no'
  questions:
    - Does HIPAA give patients a right to have records deleted?
    - right to be forgotten hipaa?
    - A former patient demands that we wipe his chart. Does HIPAA make us do it?
  opposites:
    - Can we refuse to delete a patient's records under HIPAA?
  nearMisses:
    - How long do we have to answer an amendment request?
  answer: HIPAA gives no right to have records erased, only to request an amendment. State law usually requires medical records to be kept for a set period.
  steps:
    - Explain the retention duty and offer the amendment process.
  clauses: ["hipaa:164.526(a)"]
  practice: true
accounting:
  demand: 3
  questions:
    - What is an accounting of disclosures under HIPAA?
    - accounting of disclosures six years
    - A patient wants to know everyone who has seen her information. What do we owe her?
  nearMisses:
    - What audit logs must we keep?
  answer: A HIPAA accounting lists disclosures made in the past six years, leaving out those for treatment, payment, operations or under an authorisation, among others. It is due within 60 days, extendable once by 30, and need not list staff who viewed the record.
  steps:
    - Log accountable disclosures as you make them.
  clauses: ["hipaa:164.528(a)", "hipaa:164.528(c)"]
self-pay:
  demand: 3
  questions:
    - When must we agree to a patient's restriction request under HIPAA?
    - self-pay restriction insurer
    - A patient paid in full herself and doesn't want her insurer told. Where do we stand?
  nearMisses:
    - Can a patient ask to be contacted at another address?
  answer: HIPAA requires you to agree when a patient asks you not to tell a health plan, for payment or operations, about an item paid for in full out of pocket, unless the law requires the disclosure. You may refuse other restrictions, but are bound by any that you accept, except for emergency treatment.
  steps:
    - Flag the item so that it is not billed or sent to the plan.
  clauses: ["hipaa:164.522(a)"]
confidential-communications:
  demand: 3
  leads: 'yes'
  questions:
    - Must a provider honour a reasonable request to be contacted another way under HIPAA?
    - provider must accommodate reasonable alternative address request?
    - A patient asks us to ring only her mobile and never her home, which we can easily do. Do we have to?
  opposites:
    - Can a provider refuse a reasonable contact request unless the patient explains why?
  nearMisses:
    - Must we agree to withhold information from an insurer?
  answer: HIPAA requires a provider to accommodate reasonable requests to be contacted by another means or at another place, without asking why. You may require the request in writing.
  steps:
    - Update every system that sends reminders or bills.
  clauses: ["hipaa:164.522(b)"]
npp-content:
  demand: 2
  questions:
    - What must a HIPAA notice of privacy practices contain?
    - NPP requirements
    - What goes in the privacy leaflet that we hand to new patients?
  nearMisses:
    - When must the notice be given?
  answer: A HIPAA notice of privacy practices must carry the prescribed header and explain in plain language your uses and disclosures, the person's rights, your duties, how to complain, a contact and the effective date. A website privacy policy is not a substitute.
  steps:
    - Check that yours has the substance use disorder statements due by 16 February 2026.
  clauses: ["hipaa:164.520(b)"]
npp-delivery:
  demand: 2
  questions:
    - When must we give out the HIPAA notice of privacy practices?
    - npp every year or first visit
    - How often do patients need to be handed our privacy leaflet, and where must it be displayed?
  nearMisses:
    - What must the notice say?
  answer: Under HIPAA a provider that treats patients directly gives its notice by the first service, posts it on site and on its website, and supplies it on request. There is no yearly re-issue; health plans remind members every three years.
  steps:
    - Check that the posted and online versions are current.
  clauses: ["hipaa:164.520(c)"]
npp-refusal:
  demand: 2
  leads: 'yes'
  questions:
    - Can we treat a patient who refuses to sign the HIPAA acknowledgement?
    - patient won't sign privacy notice still treat?
    - A new patient declined to sign for our privacy leaflet. Can the appointment go ahead?
  opposites:
    - Must a patient sign the HIPAA form before treatment?
  nearMisses:
    - Can we release records without a signed authorisation?
  answer: HIPAA requires only a good-faith effort to get a written acknowledgement of the privacy notice. If the patient refuses, record your effort and the reason, and carry on.
  steps:
    - Keep that record for six years.
  clauses: ["hipaa:164.520(c)"]
tpo:
  demand: 1
  leads: 'no'
  questions:
    - Does HIPAA require patient consent for treatment, payment or operations?
    - hipaa release needed to send records to treating doctor?
    - A specialist treating our patient wants her lab results. Does HIPAA make us get her signature first?
  opposites:
    - Does HIPAA let us share records for treatment without consent?
  nearMisses:
    - Do we need a BAA with a specialist we refer to?
  answer: HIPAA lets a covered entity use and disclose PHI for treatment, payment and health care operations without consent or authorisation. Psychotherapy notes are an exception, and state law or substance use disorder rules can be stricter.
  steps:
    - Check whether the record falls in a specially protected category.
  clauses: ["hipaa:164.506(a)", "hipaa:164.506(c)"]
  practice: true
operations:
  demand: 3
  questions:
    - What are health care operations under HIPAA?
    - TPO operations meaning
    - Which of our back-office activities can use patient information without asking?
  nearMisses:
    - What counts as marketing?
  answer: HIPAA's health care operations are the listed activities of running a covered entity, such as quality improvement, credentialing, training, audits, legal services and business management. They need no authorisation, but the minimum necessary rule applies.
  steps:
    - Match each use to a listed activity.
  clauses: ["hipaa:164.501", "hipaa:164.506(c)", "hipaa:164.502(b)"]
authorisation-when:
  demand: 1
  questions:
    - When does HIPAA require a written authorisation?
    - hipaa release form when needed
    - In which situations do we need the patient's signature before sharing information?
  nearMisses:
    - What must an authorisation contain?
  answer: HIPAA requires written authorisation for any use or disclosure that its rules do not otherwise permit, such as sending records to a life insurer. It is specifically required for marketing, sales of PHI and most uses of psychotherapy notes.
  steps:
    - Identify the permission for each disclosure before making it.
  clauses: ["hipaa:164.508(a)"]
authorisation-content:
  demand: 2
  questions:
    - What must a HIPAA authorisation contain?
    - valid release form elements
    - A signed form asking for a patient's records has arrived. How do I check that it is good?
  nearMisses:
    - When is an authorisation needed?
  answer: A HIPAA authorisation must state the information, who may disclose and receive it, the purpose and an expiry, and be signed and dated. It must also explain revocation, whether care depends on signing and the risk of redisclosure; no notary or witness is needed.
  steps:
    - Return incomplete forms rather than acting on them.
  clauses: ["hipaa:164.508(c)"]
authorisation-duration:
  demand: 2
  questions:
    - How long is a HIPAA authorisation valid?
    - release form expiry and revocation
    - A patient signed a release two years ago. Until when can we rely on it?
  nearMisses:
    - How long must we keep a signed authorisation?
  answer: A HIPAA authorisation lasts until the date or event that it states, or until the person revokes it in writing. HIPAA sets no maximum, though some states do.
  steps:
    - Check the expiry and any revocation before each release.
  clauses: ["hipaa:164.508(c)", "hipaa:164.508(b)"]
  practice: true
e-signature:
  demand: 3
  leads: 'yes'
  questions:
    - Can a HIPAA authorisation be signed electronically?
    - e-signature valid on hipaa release?
    - Can patients sign our records release on a tablet instead of on paper?
  opposites:
    - Does HIPAA require a wet signature?
  nearMisses:
    - Can a patient authorise a release by phone?
  answer: HHS guidance accepts electronic signatures on HIPAA authorisations if they are valid under applicable law, and accepts copies and faxes of signed forms.
  steps:
    - Sign a BAA with any signing service that holds the forms.
  practice: true
minimum-necessary:
  demand: 1
  questions:
    - What is the HIPAA minimum necessary rule?
    - minimum necessary standard exceptions
    - How much of a patient's file are we allowed to look at or send?
  nearMisses:
    - What is data minimisation under the GDPR?
  answer: HIPAA requires reasonable efforts to limit the PHI that you use, disclose or request to the minimum needed for the purpose. This does not apply to disclosures to providers for treatment, to the patient, under an authorisation or as required by law.
  steps:
    - Define which information each role needs.
  clauses: ["hipaa:164.502(b)", "hipaa:164.514(d)"]
family:
  demand: 1
  questions:
    - Can we talk to a patient's family under HIPAA?
    - share information with spouse hipaa
    - A patient's daughter phoned to ask how he is doing. What may we tell her?
  nearMisses:
    - Can a parent see a child's records?
  answer: HIPAA lets you share what is directly relevant with family or friends involved in a patient's care or payment, if the patient agrees or does not object. If the patient is absent or incapacitated, use professional judgement on their best interest; no form is needed.
  steps:
    - Ask patients whom you may speak to, and note it.
  clauses: ["hipaa:164.510(b)"]
prescriptions:
  demand: 3
  leads: 'yes'
  questions:
    - Does HIPAA allow someone else to pick up a patient's prescription?
    - friend collect medication allowed hipaa?
    - A man has come for his wife's tablets at her request. Do the privacy rules let us hand them over?
  opposites:
    - Does HIPAA require patients to collect prescriptions in person?
  nearMisses:
    - Can a spouse get a copy of the whole record?
  answer: HIPAA lets staff use professional judgement to allow another person to collect prescriptions, supplies or X-rays when that is in the patient's best interest. No written permission is needed.
  steps:
    - Follow any separate ID rules for controlled drugs.
  clauses: ["hipaa:164.510(b)"]
parents:
  demand: 1
  questions:
    - Can parents see their child's medical records under HIPAA?
    - minor records parent access
    - A father wants his 16-year-old's chart. How do we decide?
  nearMisses:
    - Can parents see an adult child's records?
  answer: Under HIPAA a parent is normally a minor's personal representative and may see the records. Exceptions include care that the minor lawfully consented to alone and suspected abuse or danger, and state law on parental access prevails.
  steps:
    - Check your state's minor consent law and any custody order.
  clauses: ["hipaa:164.502(g)"]
adult-child:
  demand: 3
  leads: 'no'
  questions:
    - Do parents or spouses automatically have HIPAA access to an adult's records?
    - paying insurance gives parent right to adult child's chart?
    - My son is 19 and on my health plan. Does that alone entitle me to his medical file?
  opposites:
    - Does a relative need permission or legal authority to get an adult's records?
  nearMisses:
    - Can we update family who are involved in care?
  answer: Under HIPAA only the patient, or someone with legal authority to make their health care decisions, has a right to an adult's records. Being a relative or paying for the cover is not enough.
  steps:
    - Ask the patient to sign an authorisation.
  clauses: ["hipaa:164.502(g)", "hipaa:164.524(a)"]
power-of-attorney:
  demand: 3
  questions:
    - Who is a personal representative under HIPAA?
    - health care power of attorney records access
    - A woman says that she makes her mother's medical decisions and wants the file. How do we treat her?
  nearMisses:
    - Who can get a dead patient's records?
  answer: A HIPAA personal representative is someone with legal authority to make health care decisions for the patient, such as a guardian or health care agent. You treat them as the patient for relevant information, unless you reasonably suspect abuse or danger and refusing serves the patient.
  steps:
    - Check the document and whether it is in effect.
  clauses: ["hipaa:164.502(g)"]
deceased-access:
  demand: 3
  questions:
    - Who can get a deceased patient's records under HIPAA?
    - next of kin records after death
    - Our patient has died and his brother wants the file. Who is entitled to it?
  nearMisses:
    - How long is information protected after death?
  answer: Under HIPAA the executor, administrator or other person with legal authority over the estate has the right of access. Relatives who were involved in care or payment may be given relevant information, unless the patient was known to object.
  steps:
    - Ask for proof of authority under state law.
  clauses: ["hipaa:164.502(g)", "hipaa:164.510(b)"]
psychotherapy-notes:
  demand: 2
  questions:
    - How does HIPAA treat psychotherapy notes?
    - psychotherapy notes vs progress notes
    - I am a counsellor and keep private notes on sessions. How are they protected?
  nearMisses:
    - How are substance use records protected?
  answer: HIPAA's psychotherapy notes are a mental health professional's notes on counselling conversations, kept apart from the medical record. Most disclosures need a separate authorisation and patients have no right of access; diagnosis, medication and progress summaries do not qualify.
  steps:
    - Store them separately from the chart.
  clauses: ["hipaa:164.501", "hipaa:164.508(a)", "hipaa:164.524(a)"]
police:
  demand: 1
  questions:
    - When can we give PHI to the police under HIPAA?
    - law enforcement request patient information
    - An officer is at the front desk asking about a patient. What may we tell him?
  nearMisses:
    - How do we respond to a lawyer's subpoena?
  answer: HIPAA permits disclosure to police under a warrant, court order or other qualifying legal process or reporting law, and in limited cases involving victims, suspicious deaths, crimes on site or emergencies. To locate a suspect or missing person, only basic identifying details may be given.
  steps:
    - Verify the officer's identity and refer the request to your privacy official.
  clauses: ["hipaa:164.512(f)"]
subpoena:
  demand: 2
  questions:
    - How should we respond to a subpoena for records under HIPAA?
    - subpoena vs court order medical records
    - A lawyer has sent a legal demand for a patient's file. What do we check before sending it?
  nearMisses:
    - Can we give records to the police?
  answer: Under HIPAA you may disclose what a court order expressly authorises. For a subpoena without an order, you first need satisfactory assurance that the patient was notified or a qualified protective order was sought, or else the patient's authorisation.
  steps:
    - Check who signed it and whether state privilege law applies.
  clauses: ["hipaa:164.512(e)", "hipaa:164.508(a)"]
threat:
  demand: 2
  leads: 'yes'
  questions:
    - Does HIPAA allow us to warn someone of a serious and imminent threat?
    - duty to warn permitted under hipaa?
    - A patient has credibly said that he will kill someone tonight. Do the privacy rules let us call the police?
  opposites:
    - Does HIPAA forbid reporting a patient who poses an imminent danger?
  nearMisses:
    - Does state law require us to warn?
  answer: HIPAA permits a disclosure that you believe in good faith is necessary to prevent or lessen a serious and imminent threat, to someone able to reduce it, including police or the target. It must be consistent with law and professional ethics.
  steps:
    - Act first, then record what you disclosed and why.
  clauses: ["hipaa:164.512(j)"]
public-health:
  demand: 3
  leads: 'yes'
  questions:
    - Does HIPAA allow reporting diseases or child abuse to the authorities without consent?
    - mandatory public health reporting allowed under hipaa?
    - Can we tell the health department about a measles case without asking the patient?
  opposites:
    - Do we need authorisation for public health reports?
  nearMisses:
    - Can we report abuse of an adult?
  answer: HIPAA permits disclosure without authorisation to public health authorities legally entitled to collect the information, and to authorities that receive child abuse reports.
  steps:
    - Log the report for the accounting of disclosures.
  clauses: ["hipaa:164.512(b)"]
tell-employer:
  demand: 2
  questions:
    - Can a provider give PHI to a patient's employer under HIPAA?
    - employer calls doctor about employee
    - A patient's boss rang to ask why she is off work. What can we say?
  nearMisses:
    - Can an employer ask staff for a doctor's note?
  answer: HIPAA generally requires the patient's written authorisation before a provider tells an employer anything. The main exceptions are disclosures required by law, workers' compensation and certain workplace injury or surveillance findings made at the employer's request.
  steps:
    - Ask the employer to obtain a signed authorisation.
  clauses: ["hipaa:164.508(a)", "hipaa:164.512(l)", "hipaa:164.512(b)"]
waiting-room:
  demand: 2
  leads: 'yes'
  questions:
    - Does HIPAA allow sign-in sheets and calling out patients' names?
    - call patient name in waiting room ok?
    - Can our nurse say a patient's name aloud when it is their turn?
  opposites:
    - Is calling a name in the waiting room a HIPAA violation?
  nearMisses:
    - Can we put cameras in the waiting room?
  answer: HIPAA allows incidental disclosures, such as a name heard in a waiting room or seen on a sign-in sheet, if you apply reasonable safeguards and the minimum necessary rule. Leave out the reason for the visit.
  steps:
    - Limit sign-in sheets to name and time.
  clauses: ["hipaa:164.502(a)"]
overheard:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA require soundproof or private rooms?
    - soundproofing mandatory hipaa?
    - Patients in our shared ward can sometimes hear staff. Does the law make us rebuild?
  opposites:
    - Can we use shared rooms and open counters under HIPAA?
  nearMisses:
    - Can we use sign-in sheets?
  answer: HIPAA requires reasonable safeguards that limit incidental disclosures, not the removal of every risk of being overheard. HHS guidance says that private rooms and soundproofing are not required; lowered voices and curtains can be enough.
  steps:
    - Move sensitive conversations somewhere quieter where you can.
  clauses: ["hipaa:164.530(c)"]
  practice: true
voicemail:
  demand: 2
  leads: 'yes'
  questions:
    - Does HIPAA allow appointment reminders and voicemails?
    - leave voicemail for patient allowed?
    - Can we leave a brief message on a patient's answering machine about tomorrow's visit?
  opposites:
    - Do appointment reminders need a HIPAA authorisation?
  nearMisses:
    - Can we send marketing messages?
  answer: HIPAA allows appointment reminders without authorisation, as part of treatment. Keep messages brief, leave out clinical details and follow any request to be contacted another way.
  steps:
    - Give staff a standard message.
  clauses: ["hipaa:164.506(c)", "hipaa:164.530(c)", "hipaa:164.522(b)"]
social-media:
  demand: 1
  leads: 'no'
  questions:
    - Can we post identifiable patient photos or stories without HIPAA authorisation?
    - patient testimonial on instagram without written consent?
    - A patient said out loud that she didn't mind. Is that enough for our clinic to post her before-and-after pictures?
  opposites:
    - Do we need written authorisation to post about a patient?
  nearMisses:
    - Can patients post about their own care?
  answer: HIPAA requires written authorisation before you publish identifiable patient photos, stories or testimonials. Spoken permission is not enough, and leaving out the name does not help if the person can be recognised.
  steps:
    - Get a signed authorisation that names where the material will appear.
  clauses: ["hipaa:164.508(a)", "hipaa:164.514(b)"]
online-reviews:
  demand: 2
  leads: 'no'
  questions:
    - Can we mention a patient's care when replying to an online review without authorisation?
    - respond to yelp review with treatment details ok?
    - A patient described her visit in a bad review. Does that free us to give our side of her treatment publicly?
  opposites:
    - Does HIPAA still protect a patient who posts a review?
  nearMisses:
    - Can we ask patients for reviews?
  answer: A patient's own review does not authorise you to disclose PHI under HIPAA, even to confirm that they were a patient. HHS has penalised practices for such replies.
  steps:
    - Reply in general terms and invite a private conversation.
  clauses: ["hipaa:164.502(a)"]
  practice: true
directory:
  demand: 3
  questions:
    - Can a hospital tell callers that someone is a patient under HIPAA?
    - facility directory opt out
    - Someone rang asking for a patient by name and wants the room number. What can we say?
  nearMisses:
    - What can we tell family involved in care?
  answer: HIPAA lets a facility give a patient's location and general condition to anyone who asks by name, unless the patient has objected after being given the chance. Religion may be given only to clergy.
  steps:
    - Check the opt-out flag before answering.
  clauses: ["hipaa:164.510(a)"]
collections:
  demand: 3
  leads: 'yes'
  questions:
    - Does HIPAA allow sending unpaid bills to a collection agency?
    - medical debt collections permitted hipaa?
    - A patient won't pay. Do the privacy rules let us pass the account to a debt collector?
  opposites:
    - Is using a debt collector a HIPAA violation in itself?
  nearMisses:
    - Can we withhold records until the bill is paid?
  answer: Collecting a debt is a payment activity under HIPAA and needs no authorisation. Disclose only the minimum necessary, and have a business associate agreement with an agency that acts for you.
  steps:
    - Leave clinical details out of the file that you send.
  clauses: ["hipaa:164.501", "hipaa:164.502(b)", "hipaa:164.502(e)"]
patient-recording:
  demand: 3
  leads: 'no'
  questions:
    - Does HIPAA stop patients recording their own appointments?
    - patient filming visit hipaa violation?
    - A patient taped his consultation on his phone. Did he break HIPAA?
  opposites:
    - Are patients' own recordings outside HIPAA?
  nearMisses:
    - Can we record consultations with an AI scribe?
  answer: HIPAA binds covered entities and business associates, not patients. State recording laws and your own site rules may restrict recording, and you must still safeguard other patients' information.
  steps:
    - Adopt and display a recording policy.
  clauses: ["hipaa:160.102"]
  practice: true
waiver:
  demand: 3
  leads: 'no'
  questions:
    - Can we make patients waive their HIPAA rights as a condition of treatment?
    - mandatory hipaa waiver in intake form allowed?
    - Can our sign-up form require people to give up their privacy rights before we see them?
  opposites:
    - Is a forced waiver of HIPAA rights prohibited?
  nearMisses:
    - Can a patient sign an authorisation voluntarily?
  answer: HIPAA forbids making people give up their privacy or breach notification rights, or their right to complain to HHS, as a condition of treatment, payment, enrolment or benefits.
  steps:
    - Remove any such wording from your forms.
  clauses: ["hipaa:164.530(h)"]
internal-complaints:
  demand: 3
  questions:
    - How must we handle privacy complaints under HIPAA?
    - internal hipaa complaint process
    - A patient complained to us about how we handled her information. What are we obliged to do?
  nearMisses:
    - How does a patient complain to HHS?
  answer: HIPAA requires a covered entity to have a complaints process and to document every complaint and any outcome, without retaliating. It sets no deadline for a reply.
  steps:
    - Check whether the complaint reveals a breach.
  clauses: ["hipaa:164.530(d)", "hipaa:164.530(g)"]
incidental-what:
  demand: 2
  questions:
    - What is an incidental disclosure under HIPAA?
    - incidental use or disclosure meaning
    - Visitors might glimpse a name on the charts behind our desk; is that a violation?
    - When is a by-product exposure of PHI permitted?
  nearMisses:
    - What counts as a HIPAA breach?
  answer: An incidental disclosure is a limited by-product of a permitted use, such as a name overheard or glimpsed on a chart. HIPAA allows it only if you apply reasonable safeguards and the minimum necessary rule, for example by keeping charts supervised and out of visitors' reach.
  steps:
    - Check what visitors can see, hear and reach.
  clauses: ["hipaa:164.502(a)", "hipaa:164.530(c)"]
  practice: true
revoke-authorisation:
  demand: 2
  questions:
    - What happens when a patient revokes a HIPAA authorisation?
    - revocation of authorization effect on past disclosures
    - A patient has changed her mind about a release we already acted on; what now?
    - Can permission to share records be withdrawn?
  nearMisses:
    - How long does a HIPAA authorisation last?
  answer: A patient may revoke a HIPAA authorisation in writing at any time, and you must then normally stop relying on it. Earlier disclosures made in reliance on it stay lawful, and an insurer that required it as a condition of cover keeps any legal right to contest a claim or the policy.
  steps:
    - File the revocation and stop pending releases.
  clauses: ["hipaa:164.508(b)"]
attorney-request:
  demand: 2
  questions:
    - What does HIPAA require when a patient's lawyer asks for records?
    - attorney records request authorization and fees
    - A law firm has written asking for a client's chart; can we send it and charge for it?
    - Is a letter of representation enough to release PHI?
  nearMisses:
    - How do we respond to a subpoena?
  answer: "A lawyer's letter alone is not enough under HIPAA: you need the patient's signed authorisation, their signed direction under the right of access, or valid legal process. HIPAA's cost-based fee limit covers patients' own copies; state law generally governs charges for a lawyer's request."
  steps:
    - Ask for a signed authorisation and check your state's fee schedule.
  clauses: ["hipaa:164.508(a)", "hipaa:164.524(c)", "hipaa:164.512(e)"]
  practice: true
  unconfirmed: true
request-in-person:
  demand: 2
  leads: 'no'
  questions:
    - Can we make patients come in person to request records under HIPAA?
    - in-person only records request allowed?
    - A patient who moved away wants her chart posted; can we insist she visits the office?
    - May attendance be a condition of access to PHI?
  opposites:
    - Must we accept records requests from patients who cannot visit?
  nearMisses:
    - How do we verify a patient's identity?
  answer: HIPAA lets you require written requests and verify identity, but HHS guidance forbids unreasonable barriers to access, and names requiring a visit in person as one. Offer remote ways to ask and to prove identity.
  steps:
    - Accept requests by post, email or portal.
  clauses: ["hipaa:164.524(b)", "hipaa:164.514(h)"]
  practice: true
  unconfirmed: true
outside-authorisation-form:
  demand: 3
  questions:
    - Must a HIPAA authorisation be on our own form?
    - accept another organisation's release form
    - A patient brought a release from somewhere else; is it good enough?
    - Is there a prescribed authorization template?
  nearMisses:
    - What must a HIPAA authorisation contain?
  answer: "HIPAA prescribes no form: an authorisation is valid on anyone's paperwork if it has the required elements and statements. For patients' own access requests you may require your form only if that creates no barrier or unreasonable delay."
  steps:
    - Check outside forms against a list of the required elements.
  clauses: ["hipaa:164.508(b)", "hipaa:164.508(c)"]
  practice: true
vendor-withholds-data:
  demand: 3
  leads: 'no'
  questions:
    - May a business associate withhold PHI over a payment dispute under HIPAA?
    - EHR vendor blocks data unpaid invoice allowed?
    - Our old records supplier has locked us out until we pay; can it do that?
    - Can a vendor hold patient data hostage?
  opposites:
    - Must a business associate keep our PHI available during a billing dispute?
  nearMisses:
    - Can we withhold records from a patient with an unpaid bill?
  answer: HHS guidance says that a business associate that blocks a covered entity's access to PHI to settle a payment dispute violates HIPAA. It must keep the information available and return it at the end as the agreement provides.
  steps:
    - Demand return in writing under the agreement and handle the invoice separately.
  clauses: ["hipaa:164.502(a)", "hipaa:164.306", "hipaa:164.504(e)"]
  practice: true
  unconfirmed: true
school-immunisation:
  demand: 3
  questions:
    - May we send proof of immunisation to a school under HIPAA?
    - vaccine record to school oral permission
    - A parent phoned asking us to send her child's shots record to the school; is that enough?
    - Is written authorization needed for student immunization proof?
  nearMisses:
    - Does HIPAA apply to schools?
  answer: HIPAA lets you give a school proof of immunisation on a parent's oral agreement, if the law requires the school to have it before admitting the pupil. You must document the agreement; other disclosures to a school generally need written authorisation.
  steps:
    - Note who agreed and when in the record.
  clauses: ["hipaa:164.512(b)"]
restrict-treatment-sharing:
  demand: 2
  questions:
    - Can a patient stop us sharing records for treatment or billing under HIPAA?
    - patient opt out of sharing restriction request
    - A patient wants her visit kept from other doctors or the family's insurer; must we agree?
    - Are requested limits on disclosure binding?
  nearMisses:
    - Do treatment disclosures need authorisation?
  answer: Under HIPAA patients may ask you to restrict sharing for treatment or payment; you may refuse, but are bound once you agree, except for emergency treatment. If asked, you must not tell a health plan about care paid in full out of pocket, unless the law requires disclosure.
  steps:
    - Record the request and your decision, and flag it for billing staff.
  clauses: ["hipaa:164.522(a)", "hipaa:164.506(c)"]
malpractice-insurer:
  demand: 3
  leads: 'yes'
  questions:
    - May we disclose PHI to our malpractice insurer under HIPAA?
    - liability carrier patient records without authorization?
    - A patient is threatening to sue; can we send the chart to our insurer?
    - Is reporting a claim to our professional indemnity carrier permitted?
  opposites:
    - Do we need the patient's authorisation to notify our malpractice insurer?
  nearMisses:
    - Can we give records to a patient's life insurer?
  answer: HIPAA allows disclosure to your malpractice insurer without authorisation, as health care operations, to obtain or maintain cover or handle a claim. Limit it to the minimum necessary; psychotherapy notes and substance use records have stricter rules.
  steps:
    - Send only the records relevant to the claim.
  clauses: ["hipaa:164.501", "hipaa:164.506(c)", "hipaa:164.502(b)"]
  practice: true
  unconfirmed: true
practice-sale:
  demand: 3
  questions:
    - What does HIPAA require for records when a practice is sold?
    - transfer charts to buyer retiring doctor
    - We are closing and another clinic is taking over; can it have the files?
    - Do patients have to authorize a change of ownership?
  nearMisses:
    - Can we sell PHI?
  answer: HIPAA treats transferring records in a sale or merger as health care operations, needing no authorisation, if the buyer is or will become a covered entity. State law often adds notice to patients and rules on custody and retention.
  steps:
    - Check your state medical board's closure rules and agree custody in writing.
  clauses: ["hipaa:164.501", "hipaa:164.506(c)"]
  practice: true
fine-without-harm:
  demand: 3
  leads: 'yes'
  questions:
    - Can a HIPAA penalty be imposed when nobody was harmed?
    - HIPAA fine without harm?
    - No patient suffered from our mistake; could we still be fined?
    - Is a violation punishable without proof of injury?
  opposites:
    - Must HHS prove harm before imposing a HIPAA penalty?
  nearMisses:
    - Can patients sue under HIPAA?
  answer: A HIPAA civil penalty depends on a violation, not on harm, so failings such as a missing risk analysis can be penalised on their own. The nature and extent of any harm is one factor in the amount.
  steps:
    - Correct the violation promptly and record the dates.
  clauses: ["hipaa:160.402", "hipaa:160.408"]
notify-without-assessment:
  demand: 3
  leads: 'no'
  questions:
    - Is HIPAA's four-factor assessment required if we notify anyway?
    - breach risk assessment mandatory when notifying?
    - We have already decided to tell the patients; must we still score the incident?
    - Must we analyse probability of compromise before sending notices?
  opposites:
    - Can we skip the four factors and simply notify?
  nearMisses:
    - What are the four factors?
  answer: HIPAA presumes that an impermissible use or disclosure is a breach, and the four-factor assessment is needed only to rebut that. HHS accepts notifying without it; you must still be able to show that all required notices were given.
  steps:
    - Record the decision and keep copies of the notices.
  clauses: ["hipaa:164.402", "hipaa:164.414"]
  practice: true
  unconfirmed: true
exposed-by-mistake:
  demand: 2
  questions:
    - Is accidentally exposing PHI in a mailing, photo or personal email a HIPAA breach?
    - PHI visible envelope window or social media post
    - A patient's details showed up where they should not have, briefly; what now?
    - Staff member sent patient information to a private account
  nearMisses:
    - What is an incidental disclosure?
  answer: Exposing PHI through an envelope window, a posted photo or an unapproved personal account is normally impermissible, and HIPAA presumes it a breach. Unless an exception applies or a documented four-factor assessment shows a low probability of compromise, notify those affected without unreasonable delay, within 60 days of discovery.
  steps:
    - Stop the exposure, keep the evidence and start the assessment.
  clauses: ["hipaa:164.402", "hipaa:164.404(b)"]
  practice: true
own-record-lookup:
  demand: 3
  questions:
    - May staff look up their own medical record under HIPAA?
    - employee self-access EHR
    - One of our nurses opened her own chart with her work login; is that allowed?
    - Can workforce credentials be used to view one's own PHI?
  nearMisses:
    - Is looking at a colleague's record a breach?
  answer: HIPAA gives staff the same right of access as any patient, but no right to use their work login for it. Your access policy decides, and many providers forbid it and require the patient portal or a normal request.
  steps:
    - State the rule in your policy and training.
  clauses: ["hipaa:164.524(a)", "hipaa:164.308(a)(4)"]
  practice: true
