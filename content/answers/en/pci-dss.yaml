what-is:
  demand: 1
  questions:
    - What is PCI DSS?
    - pci compliance meaning
    - Our bank says we must be "PCI compliant" to take cards. What is that?
  nearMisses:
    - What is PSD2?
  answer: PCI DSS, the Payment Card Industry Data Security Standard, is the card industry's set of security requirements for everyone who stores, processes or transmits payment card data, or can affect its security. It binds through contracts and is normally validated each year.
  steps:
    - Ask your acquirer or payment provider how it wants you to validate.
  practice: true
who-must-comply:
  demand: 1
  questions:
    - Who must comply with PCI DSS?
    - pci applies to whom
    - How do I know whether the card security rules cover my business?
  nearMisses:
    - Who enforces PCI DSS?
  answer: PCI DSS applies worldwide to merchants that accept the major brands' payment cards, and to service providers that store, process or transmit card data or can affect its security. Charities and public bodies that take cards are included.
  steps:
    - List every way in which you take or touch card payments.
  practice: true
is-it-law:
  demand: 1
  leads: 'no'
  questions:
    - Is PCI DSS a law?
    - pci dss government regulation?
    - Did a government write the card security rules?
  opposites:
    - Is PCI DSS a contractual standard rather than a statute?
  nearMisses:
    - Is PSD2 a law?
  answer: PCI DSS is an industry standard that binds through your contracts with acquirers and card brands, so it is compulsory if you accept cards. A few laws, such as Nevada's, refer to it, and data protection law applies separately.
  steps:
    - Read the security clause in your merchant agreement.
  practice: true
small-business:
  demand: 1
  leads: 'yes'
  questions:
    - Does PCI DSS apply to small businesses that take cards?
    - pci required for very few card transactions?
    - My shop takes only a handful of card payments a month. Do the card security rules still cover me?
  opposites:
    - Are small merchants exempt from PCI DSS?
  nearMisses:
    - How much does PCI DSS cost a small business?
  answer: PCI DSS has no minimum size or transaction count. Volume affects only how you validate, and small merchants usually complete a short self-assessment if their acquirer asks for one.
  steps:
    - Ask your payment provider which questionnaire applies.
  practice: true
stripe:
  demand: 1
  leads: 'yes'
  questions:
    - Does PCI DSS still apply if we use Stripe, PayPal, Square or Shopify?
    - outsourced payments still need pci?
    - Our payment company handles all the card details. Do we still have any card security duties?
  opposites:
    - Does using a compliant processor make us compliant automatically?
  nearMisses:
    - Which SAQ applies to a hosted checkout?
  answer: Outsourcing payments greatly reduces PCI DSS scope, but using a compliant provider does not by itself make you compliant. You must still manage the provider and protect your own website or terminals; some providers handle the validation paperwork for small merchants.
  steps:
    - Check your provider's dashboard or terms for what you must submit.
  clauses: ["pci-dss:12.8"]
  practice: true
no-storage:
  demand: 1
  leads: 'yes'
  questions:
    - Does PCI DSS apply if we take cards but do not store card data?
    - pci needed without storing cards?
    - Card numbers pass through our system but we never save them. Are we still covered by the rules?
  opposites:
    - Are we exempt from PCI DSS if we store no card data?
  nearMisses:
    - Does PCI DSS apply if we take only bank transfers?
  answer: PCI DSS covers processing and transmitting card data as well as storing it. Storing nothing removes many requirements, but not the standard itself.
  steps:
    - Trace where card data travels, even briefly.
  practice: true
bank-transfers:
  demand: 3
  leads: 'no'
  questions:
    - Does PCI DSS cover bank account numbers or ACH payments?
    - direct debit iban in pci scope?
    - We are paid only by bank transfer and never touch cards. Do the card security rules apply?
  opposites:
    - Are bank transfers outside PCI DSS?
  nearMisses:
    - Does PCI DSS cover debit cards?
  answer: PCI DSS covers payment card data, so ordinary bank account details, ACH and direct debits are outside it. Bank scheme rules and privacy law still apply to them.
  steps:
    - Confirm that no team takes cards on the side.
  practice: true
debit-cards:
  demand: 3
  leads: 'yes'
  questions:
    - Does PCI DSS apply to debit and prepaid cards from the major brands?
    - visa debit in pci scope?
    - We take Visa and Mastercard debit cards but no credit cards. Do the rules still cover us?
  opposites:
    - Is PCI DSS only for credit cards?
  nearMisses:
    - Does PCI DSS cover direct debits?
  answer: PCI DSS covers credit, debit and prepaid cards that carry a participating brand, such as Visa or Mastercard. A shop's own unbranded gift cards are outside it.
  steps:
    - Protect all branded card numbers in the same way.
  practice: true
twelve-requirements:
  demand: 1
  questions:
    - What are the 12 PCI DSS requirements?
    - pci requirements list
    - In outline, what do the card security rules make us do?
  nearMisses:
    - What are the four merchant levels?
  answer: The 12 PCI DSS requirements cover network security controls, secure configuration, stored account data, encryption in transit, malware, secure systems and software, need-to-know access, authentication, physical access, logging, security testing, and policies and programmes.
  steps:
    - Find your SAQ type to see which ones apply.
  practice: true
current-version:
  demand: 1
  questions:
    - What is the current version of PCI DSS?
    - latest pci version 4.0.1
    - Our paperwork mentions 3.2.1. Which edition of the card rules should we be on?
  nearMisses:
    - What changed in version 4?
  answer: The current PCI DSS is version 4.0.1, published in June 2024. Version 3.2.1 was retired on 31 March 2024 and version 4.0 on 31 December 2024.
  steps:
    - Download the current forms from the PCI Security Standards Council.
  practice: true
  unconfirmed: true
v4-changes:
  demand: 1
  questions:
    - What changed in PCI DSS version 4?
    - pci 4.0 vs 3.2.1
    - We last looked at the card rules years ago. What are the big new things?
  nearMisses:
    - What changed between 4.0 and 4.0.1?
  answer: PCI DSS version 4 brought 12-character passwords, multi-factor authentication for access into the card environment generally, and controls on payment page scripts. It also added authenticated internal scans, automated log review, targeted risk analyses and the customised approach.
  steps:
    - Run a gap check against version 4.0.1.
  clauses: ["pci-dss:8.3", "pci-dss:8.4", "pci-dss:6.4"]
future-dated:
  demand: 2
  questions:
    - When did the future-dated PCI DSS 4 requirements become mandatory?
    - pci march 2025 deadline
    - Some of the new card rules were marked as best practice for a while. From when do they count?
  nearMisses:
    - When was version 3.2.1 retired?
  answer: The future-dated requirements of PCI DSS version 4 have been compulsory since 31 March 2025. Every assessment must now include those that apply.
  steps:
    - Revisit anything that you marked as not yet applicable.
  practice: true
v401-changes:
  demand: 3
  questions:
    - What is the difference between PCI DSS 4.0 and 4.0.1?
    - pci 4.0.1 changes
    - We prepared for 4.0. How much extra work is the point release?
  nearMisses:
    - What changed from 3.2.1 to version 4?
  answer: PCI DSS 4.0.1 is a limited revision that corrects and clarifies version 4.0, without adding or deleting requirements. One notable change limits the one-month patching deadline to critical vulnerabilities.
  steps:
    - Read the Council's summary of changes.
  practice: true
who-enforces:
  demand: 2
  questions:
    - Who enforces PCI DSS?
    - pci ssc vs card brands role
    - Who writes the card security rules, and who actually checks on us?
  nearMisses:
    - Who can carry out a PCI audit?
  answer: The PCI Security Standards Council writes PCI DSS and qualifies assessors, but does not enforce it. The card brands set validation rules and penalties, and your acquirer, the bank or firm that processes your card takings, applies them to you.
  steps:
    - Put validation questions to your acquirer.
  practice: true
merchant-levels:
  demand: 1
  questions:
    - What are the PCI DSS merchant levels?
    - pci level 1 2 3 4 thresholds
    - How does the number of card payments we take decide which tier we are in?
  nearMisses:
    - What are the service provider levels?
  answer: Each card brand sets its own PCI DSS levels by yearly transactions. Typically Level 1 is over 6 million, Level 2 is 1 to 6 million, and Levels 3 and 4 are smaller, traditionally split at 20,000 e-commerce transactions; brands differ on the lowest levels.
  steps:
    - Ask your acquirer to confirm your level in writing.
  practice: true
  unconfirmed: true
provider-levels:
  demand: 2
  questions:
    - What are the PCI DSS service provider levels?
    - level 1 service provider threshold
    - We handle card payments for other businesses. At what volume do we need a full audit?
  nearMisses:
    - What are the merchant levels?
  answer: For Visa and Mastercard, a service provider with over 300,000 transactions a year is Level 1 and needs a yearly PCI DSS Report on Compliance by a QSA. Smaller ones can usually use SAQ D, but some provider types are Level 1 at any volume.
  steps:
    - Check each brand's rules and your customers' contracts.
  practice: true
  unconfirmed: true
merchant-vs-provider:
  demand: 2
  questions:
    - What is the difference between a merchant and a service provider in PCI DSS?
    - pci service provider definition
    - Our platform helps other shops take payments and also bills its own customers. Which are we?
  nearMisses:
    - What is an acquirer?
  answer: In PCI DSS a merchant accepts cards for its own goods or services. A service provider handles card data for others or can affect its security, as gateways, hosts and managed IT firms do; one business can be both.
  steps:
    - Validate each role separately.
  practice: true
get-started:
  demand: 1
  questions:
    - How do we become PCI DSS compliant?
    - pci compliance steps
    - I have been told to sort out our card security. Where do I start?
  nearMisses:
    - How long does PCI compliance take?
  answer: For PCI DSS, map where card data goes, reduce that scope, and confirm your level and form with your acquirer. Then fix the gaps, run any required scans and tests, complete the SAQ or Report on Compliance and submit the attestation.
  steps:
    - Start by listing every payment channel.
  practice: true
certificate:
  demand: 1
  leads: 'no'
  questions:
    - Is there an official PCI DSS certificate?
    - pci certificate valid proof?
    - A supplier sent us a nice-looking card security certificate. Is that the recognised evidence?
  opposites:
    - Is the Attestation of Compliance the official proof rather than a certificate?
  nearMisses:
    - What is an Attestation of Compliance?
  answer: "The PCI Security Standards Council recognises only its own forms as evidence of PCI DSS validation: the Attestation of Compliance, Self-Assessment Questionnaire, Report on Compliance and scan attestation. Certificates issued by vendors or assessors have no official standing."
  steps:
    - Ask for the current Attestation of Compliance.
  practice: true
saq-what:
  demand: 1
  questions:
    - What is a PCI DSS Self-Assessment Questionnaire?
    - SAQ meaning
    - Our card processor wants us to fill in a yearly security form. What is it?
  nearMisses:
    - Which SAQ do we need?
  answer: A Self-Assessment Questionnaire (SAQ) is the form on which eligible merchants and service providers assess their own PCI DSS compliance. There are several types, each listing the requirements for one way of taking payments.
  steps:
    - Check the eligibility criteria at the front of the form.
  practice: true
which-saq:
  demand: 1
  questions:
    - Which PCI DSS SAQ do we need?
    - saq types explained
    - There are about ten versions of the card security form. How do we pick?
  nearMisses:
    - Do we need an SAQ or a Report on Compliance?
  answer: "Your PCI DSS SAQ follows how you take cards: A for fully outsourced remote payments, A-EP where your site controls the payment form, B or B-IP for standalone terminals, C-VT for virtual terminals, C for connected payment systems, P2PE or SPoC for listed solutions, and D otherwise."
  steps:
    - Confirm the choice with your acquirer.
  practice: true
saq-a:
  demand: 1
  questions:
    - Who is eligible for PCI DSS SAQ A?
    - saq a eligibility iframe redirect
    - Shoppers type their card into our payment company's page or embedded box. What do we need to use the shortest form?
  nearMisses:
    - Who is eligible for SAQ A-EP?
  answer: PCI DSS SAQ A is for card-not-present merchants that outsource all card handling to compliant providers and have no card data on their own systems. Online, the whole payment form must come from the provider, by redirect or iframe; with an iframe you must also confirm that your site resists script attacks.
  steps:
    - Check each eligibility criterion at the front of the current form.
  practice: true
  unconfirmed: true
saq-a-vs-aep:
  demand: 2
  questions:
    - What is the difference between SAQ A and SAQ A-EP?
    - saq a vs a-ep direct post
    - Our own page draws the card fields but sends them straight to the processor. How does that change our form?
  nearMisses:
    - What is the difference between SAQ A and SAQ D?
  answer: PCI DSS SAQ A applies when the provider serves the whole payment form, by redirect or iframe. The much longer SAQ A-EP applies when your site creates the form or controls how data is sent, without itself receiving card data.
  steps:
    - Consider switching to a hosted page or hosted fields.
  practice: true
saq-d:
  demand: 2
  questions:
    - Who must use PCI DSS SAQ D?
    - saq d when required
    - Card numbers reach our own servers. Which self-assessment does that put us on?
  nearMisses:
    - Who needs a Report on Compliance?
  answer: PCI DSS SAQ D is for self-assessing merchants that fit no other SAQ, including those that store card data electronically or receive it on their own web servers. Its service provider version is the only SAQ that service providers may use.
  steps:
    - See whether tokens or a hosted form would qualify you for a shorter SAQ.
  practice: true
saq-terminals:
  demand: 2
  questions:
    - Which PCI DSS SAQ applies to a shop with card terminals?
    - saq b vs b-ip vs p2pe
    - We only take cards on a countertop machine. Which form is ours?
  nearMisses:
    - Which SAQ applies to a website?
  answer: For PCI DSS, dial-out terminals use SAQ B, approved standalone internet-connected terminals SAQ B-IP, and terminals in a listed point-to-point encryption solution SAQ P2PE. An internet-connected till system usually means SAQ C or D.
  steps:
    - Ask the terminal supplier whether its solution is PCI-listed.
  practice: true
virtual-terminal:
  demand: 3
  questions:
    - Which PCI DSS SAQ applies to a virtual terminal?
    - saq c-vt eligibility
    - Staff type customers' cards into our processor's web page. Which form covers that?
  nearMisses:
    - Which SAQ applies when customers type their own cards?
  answer: PCI DSS SAQ C-VT covers merchants that key in one payment at a time to a compliant provider's web terminal, from an isolated computer, with no electronic storage of card data. Staff keying cards on your own computers rules out SAQ A.
  steps:
    - Use a dedicated computer or send payment links instead.
  practice: true
multiple-channels:
  demand: 3
  questions:
    - How do we validate PCI DSS with several payment channels?
    - multiple saqs online and in store
    - We take cards in the shop, by phone and online. How many forms is that?
  nearMisses:
    - Which SAQ applies to terminals?
  answer: PCI DSS validation must cover every payment channel. Your acquirer decides whether you complete one SAQ for each separate channel or a single SAQ D covering them all.
  steps:
    - Send the acquirer a list of channels and merchant accounts.
  practice: true
roc:
  demand: 2
  questions:
    - What is a PCI DSS Report on Compliance and who needs one?
    - ROC vs SAQ
    - We have been told that a self-assessment is no longer enough. What is the full audit report?
  nearMisses:
    - What is an Attestation of Compliance?
  answer: A Report on Compliance (ROC) is an assessor's detailed record of testing each PCI DSS requirement. Level 1 merchants and service providers need one yearly, and an acquirer or brand can require one of others, for example after a breach.
  steps:
    - Book an assessor several months before the due date.
  practice: true
aoc:
  demand: 1
  questions:
    - What is a PCI DSS Attestation of Compliance?
    - AOC meaning pci
    - A customer wants proof that we follow the card security rules. Which document do we send?
  nearMisses:
    - What is a Report on Compliance?
  answer: An Attestation of Compliance (AOC) is the official form that summarises the scope and result of a PCI DSS self-assessment or Report on Compliance. An executive signs it, with the assessor if there was one, and it is the document normally shared.
  steps:
    - Check that it names the services your customer uses.
  practice: true
qsa-needed:
  demand: 1
  questions:
    - Do we need a QSA for PCI DSS?
    - qualified security assessor when required
    - When do we have to bring in an outside card security auditor rather than check ourselves?
  nearMisses:
    - Do we need an Approved Scanning Vendor?
  answer: A Qualified Security Assessor (QSA), approved by the PCI Council, is normally needed for Level 1 PCI DSS assessments, though some brands accept a trained internal assessor for merchants. Most smaller merchants self-assess; Mastercard requires an assessor for some Level 2 questionnaires.
  steps:
    - Confirm with your acquirer, and pick from the Council's QSA list.
  practice: true
  unconfirmed: true
isa:
  demand: 3
  questions:
    - What is a PCI Internal Security Assessor?
    - ISA vs QSA
    - What is the qualification that lets one of our own staff do the card security assessment?
  nearMisses:
    - What is an Approved Scanning Vendor?
  answer: An Internal Security Assessor (ISA) is an employee trained and qualified by the PCI Council to assess their own employer against PCI DSS. A QSA works for an approved outside firm; the brands and acquirer decide when an ISA is enough.
  steps:
    - Ask your acquirer whether it accepts an ISA's assessment.
  practice: true
how-often:
  demand: 1
  questions:
    - How often must PCI DSS compliance be validated?
    - pci attestation valid how long
    - We sent in our card security form last spring. When is it due again?
  nearMisses:
    - How often are vulnerability scans required?
  answer: PCI DSS compliance is normally validated every twelve months, with external scans every three months where they apply. The requirements themselves must be met all year.
  steps:
    - Put the renewal and scan dates in your calendar.
  practice: true
cost:
  demand: 1
  questions:
    - How much does PCI DSS compliance cost?
    - pci audit price
    - What should we budget for the card security rules?
  nearMisses:
    - How much are PCI fines?
  answer: A small merchant that self-assesses for PCI DSS often pays from nothing to a few hundred US dollars a year. A QSA's Report on Compliance commonly costs tens of thousands and can exceed $100,000, before testing and fixes; scope drives the price.
  steps:
    - Reduce your scope before asking for quotes.
  practice: true
  unconfirmed: true
how-long:
  demand: 2
  questions:
    - How long does it take to become PCI DSS compliant?
    - pci timeline first assessment
    - A partner wants our card security attestation. How soon could we have it?
  nearMisses:
    - How long is an attestation valid?
  answer: A small merchant with outsourced payments can often finish PCI DSS validation in days or weeks. A first SAQ D or Report on Compliance usually takes three to twelve months, mostly spent fixing gaps.
  steps:
    - Do a gap assessment before promising a date.
  practice: true
fines:
  demand: 1
  questions:
    - What are the penalties for PCI DSS non-compliance?
    - pci fines per month
    - What happens if we just ignore the card security rules?
  nearMisses:
    - What does a card data breach cost?
  answer: Card brands fine the acquirer for PCI DSS non-compliance, and it passes the cost on under your contract; it can also raise fees or stop your card acceptance. The often-quoted $5,000 to $100,000 a month is not an official tariff, and small merchants usually see a modest monthly fee.
  steps:
    - Read the penalty and indemnity terms in your merchant agreement.
  practice: true
  unconfirmed: true
non-compliance-fee:
  demand: 2
  questions:
    - Why are we charged a PCI non-compliance fee?
    - remove pci fee from merchant statement
    - There is a monthly card security charge on our processing bill. How do we get rid of it?
  nearMisses:
    - What fines do card brands impose?
  answer: A PCI non-compliance fee is your processor's own charge, usually because it has no current questionnaire or passing scan from you. Submitting them normally stops it; paying it does not make you compliant.
  steps:
    - Log in to the processor's compliance portal and see what is missing.
  practice: true
partial-pass:
  demand: 2
  leads: 'no'
  questions:
    - Can we be PCI DSS compliant while failing one applicable requirement?
    - pci pass mark below 100%?
    - We meet nearly all the card rules. Is 95% enough to count as compliant?
  opposites:
    - Must every applicable PCI DSS requirement be met?
  nearMisses:
    - Can a requirement be marked not applicable?
  answer: "PCI DSS has no pass mark: every applicable requirement must be in place, directly or through a compensating control or the customised approach. You can normally fix gaps and be retested before the report is finalised."
  steps:
    - Agree a dated remediation plan with your acquirer if you will be late.
  practice: true
compensating:
  demand: 2
  questions:
    - What is a compensating control in PCI DSS?
    - compensating control worksheet
    - An old system cannot meet one of the card rules. What is our way out?
  nearMisses:
    - What is the customised approach?
  answer: A PCI DSS compensating control is an alternative used when a legitimate, documented technical or business constraint prevents you from meeting a requirement as written. It must address the same risk, go beyond what is already required and be recorded on a worksheet at each assessment.
  steps:
    - Discuss it with your assessor before relying on it.
  practice: true
customised-approach:
  demand: 3
  questions:
    - What is the customised approach in PCI DSS?
    - customized vs defined approach
    - We think that our own method beats what the card rule prescribes. How can we use it?
  nearMisses:
    - What is a compensating control?
  answer: The PCI DSS customised approach lets you meet a requirement's stated objective with a control of your own design, backed by a risk analysis that senior management approves and you repeat yearly. It needs a Report on Compliance and is not available in an SAQ.
  steps:
    - Ask your assessor about the extra documentation and testing.
  clauses: ["pci-dss:12.3"]
  practice: true
vs-iso-soc:
  demand: 2
  leads: 'no'
  questions:
    - Does ISO 27001 or SOC 2 satisfy PCI DSS?
    - iso 27001 instead of pci?
    - We already passed a general security audit. Does that count for the card rules too?
  opposites:
    - Do we need PCI DSS validation as well as ISO 27001?
  nearMisses:
    - Does SOC 2 satisfy ISO 27001?
  answer: Neither ISO 27001 nor SOC 2 replaces PCI DSS. They let you choose controls by risk, whereas PCI DSS prescribes specific ones for card data and has its own validation; much evidence can be shared.
  steps:
    - Map your existing controls to PCI DSS and close the gaps.
  practice: true
cardholder-data:
  demand: 1
  questions:
    - What is cardholder data under PCI DSS?
    - cardholder data vs sensitive authentication data
    - Which bits of information on a card do the rules protect?
  nearMisses:
    - What is the cardholder data environment?
  answer: In PCI DSS, cardholder data is the card number (PAN), plus the name, expiry date and service code when held with it. Sensitive authentication data is full track data, card verification codes and PINs; together they are called account data.
  steps:
    - List which of these you receive and where they go.
  practice: true
cde:
  demand: 1
  questions:
    - What is the cardholder data environment in PCI DSS?
    - CDE meaning
    - The assessor keeps talking about our "CDE". What is that?
  nearMisses:
    - What is cardholder data?
  answer: The PCI DSS cardholder data environment (CDE) is the systems, people and processes that store, process or transmit card data, plus any systems with unrestricted connectivity to them.
  steps:
    - Draw its boundary on your network diagram.
  practice: true
in-scope:
  demand: 1
  questions:
    - Which systems are in scope for PCI DSS?
    - pci scope connected systems
    - Our login server never sees a card number. How do we tell whether it is part of the assessment?
  nearMisses:
    - How do we reduce PCI scope?
  answer: PCI DSS scope is the cardholder data environment plus everything that connects to it or can affect its security, such as directory, logging, deployment and administration systems. A system is out only if it is isolated and could not affect card data.
  steps:
    - Trace both data flows and administrative access paths.
  practice: true
reduce-scope:
  demand: 1
  questions:
    - How can we reduce our PCI DSS scope?
    - pci descoping options
    - The card rules look overwhelming. How do we make less of our business subject to them?
  nearMisses:
    - Which systems are in scope?
  answer: "Reduce PCI DSS scope by keeping card data away from your systems: use a hosted payment page, provider tokens and listed point-to-point encryption terminals. Delete stored card data and segment whatever remains from the rest of the network."
  steps:
    - Start with the channel that brings in the most systems.
  practice: true
segmentation:
  demand: 1
  leads: 'no'
  questions:
    - Does PCI DSS require network segmentation?
    - segmentation mandatory pci?
    - Do the card rules force us to put payment systems on a separate network from our other wired systems?
  opposites:
    - Can a flat network be PCI DSS compliant?
  nearMisses:
    - How often must segmentation be tested?
  answer: PCI DSS does not make segmentation compulsory, but without it the whole network is in scope. Some shorter questionnaires are open only to merchants whose payment systems are isolated.
  steps:
    - Compare the cost of segmenting with that of securing everything.
  practice: true
vlan:
  demand: 3
  leads: 'no'
  questions:
    - Is a VLAN alone enough for PCI DSS segmentation?
    - separate vlan without filtering reduces scope?
    - We put the tills on their own subnet but traffic still flows freely. Does that take the office out of the assessment?
  opposites:
    - Must segmentation actually block traffic to reduce scope?
  nearMisses:
    - Is segmentation required?
  answer: A VLAN or subnet reduces PCI DSS scope only if controls actually isolate the card environment from other networks. That isolation must be confirmed by penetration testing.
  steps:
    - Add deny-by-default rules between the networks and test them.
  clauses: ["pci-dss:11.4"]
  practice: true
scope-confirmation:
  demand: 2
  questions:
    - How often must PCI DSS scope be confirmed?
    - "12.5.2 scope review frequency"
    - How regularly do we need to re-check where card data lives and what touches it?
  nearMisses:
    - How often must segmentation be tested?
  answer: PCI DSS scope must be documented and confirmed at least every 12 months and after significant change, and every six months by service providers. The review covers data flows, storage locations, connected systems, segmentation and third-party connections.
  steps:
    - Keep a dated record and update the component inventory.
  clauses: ["pci-dss:12.5"]
not-applicable:
  demand: 3
  questions:
    - When can a PCI DSS requirement be marked not applicable?
    - n/a vs not tested pci
    - Some questions on the card form are about things we don't have. How do we answer them?
  nearMisses:
    - What is a compensating control?
  answer: "Mark a PCI DSS requirement not applicable only after verifying that it does not apply to your environment, and give the reason. \"Not tested\" is different: it means that the requirement was left out, which makes the assessment partial."
  steps:
    - Keep the evidence behind each not-applicable answer.
  practice: true
tokenisation:
  demand: 1
  questions:
    - How does tokenisation affect PCI DSS scope?
    - are tokens in pci scope
    - We keep only a reference from our payment company instead of the card number. How does that help?
  nearMisses:
    - Is encrypted card data in scope?
  answer: Systems that hold only tokens, cannot turn them back into card numbers and are separated from the card environment can be outside PCI DSS scope. The point where the card is first captured, and any token vault that you run, stay in scope.
  steps:
    - Let the provider capture the card directly.
  practice: true
encrypted-in-scope:
  demand: 2
  leads: 'yes'
  questions:
    - Is encrypted card data still in PCI DSS scope if we hold the keys?
    - encrypted pan with own keys in scope?
    - We scramble the card numbers in our database and can unscramble them. Do the rules still cover that database?
  opposites:
    - Does encrypting card data ourselves take it out of scope?
  nearMisses:
    - Are tokens in scope?
  answer: Encrypted card data stays in PCI DSS scope for anyone who holds or can reach the keys, as do the systems that encrypt, decrypt or manage keys. Encryption meets a requirement rather than removing the others.
  steps:
    - Consider having a provider store the cards instead.
  practice: true
p2pe:
  demand: 2
  questions:
    - What is P2PE and how does it help with PCI DSS?
    - p2pe vs end-to-end encryption
    - Our terminal supplier says that its encryption takes our shop network out of the audit. When is that true?
  nearMisses:
    - What is tokenisation?
  answer: A PCI-listed point-to-point encryption (P2PE) solution encrypts card data inside the terminal so that you can never decrypt it, which removes most PCI DSS requirements for that channel. Unlisted "end-to-end" products reduce scope only if your acquirer agrees.
  steps:
    - Find the solution on the Council's list and follow its instruction manual.
  practice: true
chip-wallets:
  demand: 3
  leads: 'no'
  questions:
    - Do chip cards or Apple Pay exempt a merchant from PCI DSS?
    - emv contactless removes pci?
    - All our customers tap or use chip and PIN. Does that mean that the card security rules no longer apply?
  opposites:
    - Does PCI DSS still apply to chip and contactless payments?
  nearMisses:
    - Does P2PE reduce scope?
  answer: PCI DSS still applies to merchants that take chip, contactless or wallet payments, since terminals still read real card numbers from cards. Some brands excuse qualifying chip merchants from yearly validation, but not from compliance.
  steps:
    - Ask your acquirer about validation exemption programmes.
  practice: true
cloud:
  demand: 1
  leads: 'no'
  questions:
    - Does hosting on AWS or Azure make us PCI DSS compliant?
    - inherit pci compliance from cloud?
    - Our cloud provider has passed its card security audit. Does that cover our app too?
  opposites:
    - Do we need our own PCI DSS assessment on a compliant cloud?
  nearMisses:
    - Can card data be hosted in the cloud?
  answer: Using a compliant cloud provider does not by itself make you PCI DSS compliant. You can rely on it for the requirements that it manages, such as physical security, but your configuration, software and access remain yours.
  steps:
    - Get the provider's attestation and responsibility matrix.
  clauses: ["pci-dss:12.8"]
manage-providers:
  demand: 2
  questions:
    - What does PCI DSS require for third-party service providers?
    - "12.8 tpsp management"
    - What do we have to do about the outside firms involved in our card payments?
  nearMisses:
    - What must a service provider give its customers?
  answer: PCI DSS requires you to list providers that receive card data or can affect its security, vet them first and hold written agreements acknowledging their responsibility. You must also check their compliance status at least every 12 months.
  steps:
    - Collect each provider's current Attestation of Compliance.
  clauses: ["pci-dss:12.8"]
provider-no-aoc:
  demand: 3
  questions:
    - What if our service provider has no PCI DSS attestation?
    - vendor without aoc
    - The firm that manages our firewalls has never had a card security audit. Where does that leave us?
  nearMisses:
    - What must our agreement with a provider say?
  answer: PCI DSS requires you to monitor a provider's status rather than to use only validated ones. If it meets requirements on your behalf and has no attestation, those services must be examined in your own assessment; brands and some SAQs do require validated providers.
  steps:
    - Ask the provider to take part in your assessment.
  clauses: ["pci-dss:12.8"]
  practice: true
responsibility-matrix:
  demand: 3
  questions:
    - What is a PCI DSS responsibility matrix?
    - shared responsibility 12.8.5
    - The assessor wants to know which card rules are ours and which are our host's. How do we show that?
  nearMisses:
    - What is an Attestation of Compliance?
  answer: A PCI DSS responsibility matrix records which requirements a provider manages, which you manage and which are shared. You must keep that information, and the provider must supply it on request.
  steps:
    - Ask each provider for its matrix and assign your share.
  clauses: ["pci-dss:12.8", "pci-dss:12.9"]
provider-extras:
  demand: 3
  questions:
    - What extra PCI DSS requirements apply to service providers?
    - service provider only requirements
    - We process cards for other firms. What must we do that an ordinary shop need not?
  nearMisses:
    - What are the service provider levels?
  answer: PCI DSS service providers must, among other things, have an executive charter, review security tasks every three months, and confirm scope and test segmentation every six months. They must also acknowledge their responsibility to customers in writing.
  steps:
    - Add the quarterly and six-monthly tasks to your calendar.
  clauses: ["pci-dss:12.4", "pci-dss:12.5", "pci-dss:11.4"]
store-pan:
  demand: 1
  leads: 'yes'
  questions:
    - Does PCI DSS allow us to store card numbers?
    - storing pan permitted if protected?
    - We need customers' card numbers for repeat billing. Can we keep them if we protect them properly?
  opposites:
    - Does PCI DSS ban all storage of card numbers?
  nearMisses:
    - Can we store the security code?
  answer: PCI DSS allows card numbers to be stored for as long as a legal or business need justifies, provided they are made unreadable wherever they are kept. Storing them yourself greatly widens your assessment.
  steps:
    - Use your provider's tokens instead if you can.
  clauses: ["pci-dss:3.2", "pci-dss:3.5"]
  practice: true
store-cvv:
  demand: 1
  leads: 'no'
  questions:
    - Can a merchant store the CVV after authorisation under PCI DSS?
    - keep cvv encrypted after payment allowed?
    - The customer says that we may save the three digits on the back for next time. Can we?
  opposites:
    - Must merchants delete the security code after authorisation?
  nearMisses:
    - Can we store the card number?
  answer: PCI DSS forbids keeping the card verification code after authorisation, even encrypted or with the customer's permission. The same goes for full track data and PINs; only issuers and those supporting issuing have an exception.
  steps:
    - Search databases, logs, forms and recordings for stored codes.
  clauses: ["pci-dss:3.3"]
recurring:
  demand: 2
  questions:
    - How do we take recurring payments without storing the CVV?
    - card on file subscriptions pci
    - We bill monthly but may not keep the three-digit code. How do later charges work?
  nearMisses:
    - Do recurring payments need strong customer authentication?
  answer: PCI DSS bars keeping the verification code for recurring payments, and later charges do not need it. The usual way is to have your provider store the card and charge its token as a recurring payment, with the customer's consent.
  steps:
    - Switch on your provider's card-on-file feature.
  clauses: ["pci-dss:3.3"]
  practice: true
cvv-before-auth:
  demand: 3
  questions:
    - Can the CVV be held before authorisation under PCI DSS?
    - pre-authorisation storage of sensitive authentication data
    - Our orders queue for a while before the card is charged. What applies to the security code meanwhile?
  nearMisses:
    - Must we ask for the CVV with every payment?
  answer: PCI DSS requires a verification code held electronically before authorisation to be strongly encrypted, and made unrecoverable once authorisation completes. Card brands may limit such storage further.
  steps:
    - Ask your acquirer before holding codes at all.
  clauses: ["pci-dss:3.3"]
  practice: true
last-four:
  demand: 1
  leads: 'yes'
  questions:
    - Can we store just the last four digits of a card under PCI DSS?
    - keep last 4 and expiry date ok?
    - We want to show "card ending 1234" in accounts and keep nothing more of the number. Is that allowed?
  opposites:
    - Do the last four digits on their own have to be encrypted?
  nearMisses:
    - How many digits can we display?
  answer: Keeping only the last four digits is truncation, which PCI DSS accepts as making a card number unreadable. A name and expiry date held without the full number need no encryption under the standard, though privacy law still applies.
  steps:
    - Check that the full number is not kept anywhere else.
  clauses: ["pci-dss:3.5"]
  practice: true
masking:
  demand: 1
  questions:
    - How many card digits can be displayed under PCI DSS?
    - pan masking first six last four
    - How much of a card number may staff see on screen?
  nearMisses:
    - How must stored card numbers be protected?
  answer: PCI DSS allows at most the BIN, which is the first six or eight digits, and the last four to be displayed, except to people with a legitimate business need to see more. Laws and brand rules for receipts can be stricter.
  steps:
    - List the roles that need the full number and why.
  clauses: ["pci-dss:3.4"]
  practice: true
masking-vs-truncation:
  demand: 3
  questions:
    - What is the difference between masking and truncation in PCI DSS?
    - masking vs truncation pan
    - Our screens show asterisks but the database has the whole number. What is the distinction that the assessor is making?
  nearMisses:
    - What is tokenisation?
  answer: In PCI DSS, masking hides digits on display while the full number may still be stored, and truncation permanently removes digits from what is stored. Masking alone does not protect stored card numbers.
  steps:
    - Check what the database really holds.
  clauses: ["pci-dss:3.4", "pci-dss:3.5"]
stored-protection:
  demand: 1
  questions:
    - How must stored card numbers be protected under PCI DSS?
    - pci encryption at rest
    - We have to keep card numbers in our database. What must we do to them?
  nearMisses:
    - How must card numbers be protected in transit?
  answer: PCI DSS requires stored card numbers to be unreadable, by strong encryption, truncation, index tokens or a keyed hash of the whole number. That applies everywhere they are kept, including backups and logs.
  steps:
    - Find every storage location before choosing a method.
  clauses: ["pci-dss:3.5"]
disk-encryption:
  demand: 2
  leads: 'no'
  questions:
    - Is disk encryption alone enough for card numbers on a server under PCI DSS?
    - bitlocker or volume encryption sufficient for pan on servers?
    - Our database server's whole drive is encrypted. Is that all we need for the card numbers on it?
  opposites:
    - Do we need more than disk encryption on non-removable media?
  nearMisses:
    - Must staff laptops that hold no card data be encrypted?
  answer: PCI DSS accepts disk or partition encryption on its own only for removable media. Elsewhere the card number must also be made unreadable another way, such as field-level encryption or tokens.
  steps:
    - Add column or application-level protection.
  clauses: ["pci-dss:3.5"]
hashing:
  demand: 3
  leads: 'no'
  questions:
    - Is a plain SHA-256 hash of a card number enough under PCI DSS?
    - unkeyed pan hash acceptable?
    - We run card numbers through an ordinary hash with no secret key. Does that count as protecting them?
  opposites:
    - Must hashes of card numbers be keyed?
  nearMisses:
    - How must passwords be stored?
  answer: PCI DSS requires hashes used to make card numbers unreadable to be keyed cryptographic hashes of the whole number, such as HMAC, with properly managed keys.
  steps:
    - Move to a keyed hash and delete the old values.
  clauses: ["pci-dss:3.5"]
strong-cryptography:
  demand: 3
  questions:
    - What counts as strong cryptography in PCI DSS?
    - pci approved algorithms key length
    - Which kind of encryption is good enough for card data?
  nearMisses:
    - Which TLS version is required?
  answer: PCI DSS defines strong cryptography as industry-tested algorithms with at least 112 bits of effective key strength and proper key management. AES with 128-bit or longer keys and RSA with 2048-bit or longer keys are common choices.
  steps:
    - Prefer at least 128-bit strength for new systems.
  practice: true
key-rotation:
  demand: 2
  questions:
    - How often must encryption keys be rotated under PCI DSS?
    - pci key rotation annual
    - How regularly do we need to change the keys that lock our card data?
  nearMisses:
    - How often must passwords be changed?
  answer: "PCI DSS sets no fixed rotation interval: keys change at the end of a cryptoperiod that you or the vendor define from industry guidance. They must also be replaced when weakened or possibly compromised."
  steps:
    - Document a cryptoperiod for each key.
  clauses: ["pci-dss:3.7"]
key-storage:
  demand: 3
  questions:
    - How must encryption keys be stored under PCI DSS?
    - hsm required pci
    - Where are we supposed to keep the keys that unlock our card database?
  nearMisses:
    - How often must keys be rotated?
  answer: PCI DSS requires secret keys to be held under a separately stored key-encrypting key, inside a secure device such as an HSM, or as at least two components or shares. An HSM is therefore one option, and access goes to the fewest custodians.
  steps:
    - Remove keys from code and configuration files.
  clauses: ["pci-dss:3.6"]
retention:
  demand: 2
  questions:
    - How long can we keep card data under PCI DSS?
    - cardholder data retention period
    - We have card numbers from years ago. When must they go?
  nearMisses:
    - How long must logs be kept?
  answer: "PCI DSS sets no fixed period: keep card data only as long as a documented legal, regulatory or business need justifies. At least every three months you must verify that expired data has been securely deleted."
  steps:
    - Write a retention period for each storage location.
  clauses: ["pci-dss:3.2"]
tls:
  demand: 1
  questions:
    - Which TLS version does PCI DSS require?
    - pci tls 1.2 minimum
    - How must card numbers be protected when they travel over the internet?
  nearMisses:
    - How must stored card numbers be protected?
  answer: PCI DSS requires strong cryptography and valid certificates for card numbers sent over open, public networks. SSL and early TLS do not qualify, so in practice use TLS 1.2 or later.
  steps:
    - Disable older protocols and weak cipher suites.
  clauses: ["pci-dss:4.2"]
https-enough:
  demand: 3
  leads: 'no'
  questions:
    - Is an SSL certificate enough for PCI DSS compliance?
    - https alone makes site pci compliant?
    - Our checkout shows the padlock. Does that mean we meet the card rules?
  opposites:
    - Does PCI DSS require more than HTTPS?
  nearMisses:
    - Which TLS version is required?
  answer: HTTPS addresses only the PCI DSS requirement to protect card numbers in transit. The rest, such as patching, access control, scanning and managing providers, still applies according to your set-up.
  steps:
    - Work out which SAQ applies to your checkout.
  clauses: ["pci-dss:4.2"]
  practice: true
email:
  demand: 1
  leads: 'no'
  questions:
    - Can card numbers be sent by unencrypted email or chat under PCI DSS?
    - card details over plain email sms slack ok?
    - Can we ask customers to send us their card number in an ordinary email?
  opposites:
    - Must card numbers sent by email or chat be encrypted?
  nearMisses:
    - What do we do if a customer emails a card number unprompted?
  answer: PCI DSS requires card numbers sent by email, SMS or chat to be strongly encrypted. Using those channels for card data also brings them into scope.
  steps:
    - Send customers a payment link instead.
  clauses: ["pci-dss:4.2"]
  practice: true
unexpected-pan:
  demand: 2
  questions:
    - What does PCI DSS require when card numbers turn up where they should not be?
    - pan found in logs or inbox
    - A customer emailed us her card number without being asked. What should we do?
  nearMisses:
    - Can we ask customers to email card numbers?
  answer: When card numbers turn up in the wrong place, PCI DSS requires you to securely delete or relocate them, look for security codes stored with them, trace the source and close the leak.
  steps:
    - Remove the number from replies, archives and backups where you can.
    - Offer the sender a safe way to pay.
  clauses: ["pci-dss:12.10"]
phone:
  demand: 1
  leads: 'yes'
  questions:
    - Does PCI DSS allow taking card payments by phone?
    - moto telephone payments permitted pci?
    - Customers ring up and read out their card. Can we accept that if we handle it properly?
  opposites:
    - Does PCI DSS ban phone payments?
  nearMisses:
    - Can we record calls that include the CVV?
  answer: PCI DSS allows phone payments, but the staff, computers and any internet phone system that carry the card details come into scope. Keypad entry services and payment links can keep most of them out.
  steps:
    - Enter the card directly and never write down the security code.
  practice: true
call-recordings:
  demand: 2
  leads: 'no'
  questions:
    - Can call recordings keep the CVV after authorisation under PCI DSS?
    - store recorded calls containing card security code?
    - We record all calls, including customers reading out the three digits. Can we keep those recordings as they are?
  opposites:
    - Must security codes be kept out of stored call recordings?
  nearMisses:
    - Can we take payments by phone?
  answer: PCI DSS forbids keeping the verification code in call recordings after authorisation, even encrypted. Any card number in a recording must be made unreadable.
  steps:
    - Pause recording automatically or use keypad entry.
    - Clean up existing recordings.
  clauses: ["pci-dss:3.3", "pci-dss:3.5"]
paper:
  demand: 2
  questions:
    - Can we write card numbers on paper under PCI DSS?
    - paper card authorisation forms pci
    - Customers fill in their card details on a printed form. How must we look after those?
  nearMisses:
    - How must paper be destroyed?
  answer: PCI DSS allows card numbers on paper if it is physically secured, kept only as long as needed and then destroyed beyond recovery. The verification code must not be kept after authorisation, on paper or otherwise.
  steps:
    - Lock the forms away and remove the security code box.
  clauses: ["pci-dss:9.4", "pci-dss:3.3", "pci-dss:3.2"]
spreadsheet:
  demand: 2
  leads: 'no'
  questions:
    - Can we keep readable card numbers in a spreadsheet or CRM under PCI DSS?
    - plain text card numbers in excel ok?
    - We type regulars' full card numbers into the notes field of our customer system. Is that allowed?
  opposites:
    - Must card numbers in files and notes be made unreadable?
  nearMisses:
    - Can we keep the last four digits?
  answer: PCI DSS requires card numbers to be unreadable wherever they are stored, and a login or shared-folder permission does not achieve that. The file or system also comes into scope.
  steps:
    - Move the cards to your provider's vault and securely delete the copies.
  clauses: ["pci-dss:3.5"]
  practice: true
test-data:
  demand: 2
  leads: 'no'
  questions:
    - Can we use live card numbers in an ordinary test environment under PCI DSS?
    - real pan in unprotected staging allowed?
    - Can developers copy real customers' cards into their everyday sandbox?
  opposites:
    - Must we keep live card numbers out of unprotected test systems?
  nearMisses:
    - Must test and production be separated?
  answer: PCI DSS bars live card numbers from test and development, unless that environment is part of the cardholder data environment and fully protected.
  steps:
    - Use your provider's test card numbers.
  clauses: ["pci-dss:6.5"]
password-length:
  demand: 1
  questions:
    - What password length does PCI DSS require?
    - pci password requirements
    - How long and complex must staff passwords be on our payment systems?
  nearMisses:
    - How often must passwords be changed?
  answer: PCI DSS requires passwords of at least 12 characters with both letters and numbers, or eight if the system cannot support 12. Special characters are not required.
  steps:
    - Check the setting on every in-scope system.
  clauses: ["pci-dss:8.3"]
password-expiry:
  demand: 1
  questions:
    - How often must passwords be changed under PCI DSS?
    - pci 90 day password rotation with mfa
    - Staff hate picking new passwords every quarter. When do the card rules insist on it?
  nearMisses:
    - How often must service account passwords be changed?
  answer: PCI DSS requires a change at least every 90 days only where a password is the sole factor and the account's security posture is not analysed dynamically. User accounts protected by multi-factor authentication need no routine change.
  steps:
    - List the systems that still use a password alone.
  clauses: ["pci-dss:8.3"]
password-history:
  demand: 3
  questions:
    - How many old passwords must be blocked under PCI DSS?
    - pci password history
    - How soon can someone go back to a password that they used before?
  nearMisses:
    - How long must passwords be?
  answer: Under PCI DSS a new password may not match any of the user's last four.
  steps:
    - Set password history to at least four.
  clauses: ["pci-dss:8.3"]
password-reset:
  demand: 3
  questions:
    - What does PCI DSS require for password resets?
    - first-time temporary password pci
    - Someone rings the help desk for a new password. What steps must we follow?
  nearMisses:
    - How many failed logins are allowed?
  answer: PCI DSS requires the user's identity to be verified before any authentication factor is reset. First-time and reset passwords must be unique to the user and changed straight after first use.
  steps:
    - Give the help desk a verification script.
  clauses: ["pci-dss:8.3"]
lockout:
  demand: 2
  questions:
    - After how many failed logins must an account lock under PCI DSS?
    - pci lockout attempts duration
    - How many wrong passwords can we allow, and for how long must the person be shut out?
  nearMisses:
    - How long can a session sit idle?
  answer: PCI DSS requires an account to lock after no more than 10 failed attempts, for at least 30 minutes or until the user's identity is confirmed.
  steps:
    - Check both settings on each system.
  clauses: ["pci-dss:8.3"]
idle-timeout:
  demand: 2
  questions:
    - What session timeout does PCI DSS require?
    - pci idle timeout minutes
    - How long can a payment system sit untouched before it asks for the password again?
  nearMisses:
    - When must inactive accounts be disabled?
  answer: PCI DSS requires users to authenticate again after a session has been idle for more than 15 minutes.
  steps:
    - Enforce a screen lock or session timeout centrally.
  clauses: ["pci-dss:8.2"]
inactive-accounts:
  demand: 2
  questions:
    - When must inactive accounts be disabled under PCI DSS?
    - dormant accounts 90 days pci
    - Some logins have not been used for months. How long can we leave them?
  nearMisses:
    - When must a leaver's access be removed?
  answer: PCI DSS requires inactive user accounts to be removed or disabled within 90 days of inactivity.
  steps:
    - Automate the check on last login dates.
  clauses: ["pci-dss:8.2"]
leavers:
  demand: 2
  questions:
    - How quickly must a leaver's access be revoked under PCI DSS?
    - terminated user access pci
    - Someone with access to our payment systems left today. How long do we have to shut them out?
  nearMisses:
    - When must inactive accounts be disabled?
  answer: PCI DSS requires a leaver's access to be revoked immediately, including physical access to sensitive areas.
  steps:
    - Disable accounts and collect keys and badges on departure.
  clauses: ["pci-dss:8.2", "pci-dss:9.3"]
shared-accounts:
  demand: 2
  questions:
    - Are shared accounts allowed under PCI DSS?
    - generic or group login pci
    - Our administrators all use one root login. What do the card rules say?
  nearMisses:
    - What are the rules for service accounts?
  answer: PCI DSS requires a unique ID for every user. Shared or generic accounts are allowed only as a justified, approved and time-limited exception, with every action traceable to one person.
  steps:
    - Put shared credentials in a vault that logs each use.
  clauses: ["pci-dss:8.2"]
customer-accounts:
  demand: 2
  leads: 'no'
  questions:
    - Do the PCI DSS password and MFA rules apply to shoppers' accounts?
    - consumer logins need 12 characters and mfa pci?
    - Do the card rules make the people who buy from our site use long passwords and a second step?
  opposites:
    - Are consumer accounts outside the PCI DSS authentication rules?
  nearMisses:
    - How long must staff passwords be?
  answer: The PCI DSS account and authentication rules cover staff, administrators and third parties, but not the accounts of consumers (cardholders).
  steps:
    - Set customer login rules from your own fraud risk.
  practice: true
mfa-where:
  demand: 1
  questions:
    - Where does PCI DSS require multi-factor authentication?
    - pci mfa requirements 8.4
    - Who needs a second login step for our payment systems?
  nearMisses:
    - What counts as valid MFA?
  answer: PCI DSS requires multi-factor authentication for all non-console access into the cardholder data environment, and all outside remote access that could reach or affect it. For internal, non-administrative access only, automated system accounts, till accounts that see one card at a time and accounts using only phishing-resistant authentication are excepted.
  steps:
    - List every route into the environment and test each one.
  clauses: ["pci-dss:8.4"]
mfa-valid:
  demand: 2
  questions:
    - What counts as valid MFA under PCI DSS?
    - pci mfa factors two passwords sms
    - We ask for a password and then a secret question. What would make that a proper second step?
  nearMisses:
    - Where is MFA required?
  answer: PCI DSS requires at least two different types of factor, from something you know, have or are; two passwords do not count. All must succeed, the system must resist replay, and bypass needs a documented, time-limited management exception.
  steps:
    - Prefer an authenticator app or security key.
  clauses: ["pci-dss:8.5"]
mfa-twice:
  demand: 3
  leads: 'no'
  questions:
    - Does MFA on the corporate VPN replace MFA into the cardholder data environment?
    - vpn mfa plus only a password enough for separate cde access?
    - Staff use a code to join the office network from home. Does that let them enter the separate card systems with just a password?
  opposites:
    - Is MFA needed again when moving from the VPN into the card environment?
  nearMisses:
    - Do passkeys satisfy the MFA requirement?
  answer: Under PCI DSS, multi-factor authentication for remote access to your network does not replace that needed to enter the cardholder data environment. Someone who does one and then the other authenticates at both points.
  steps:
    - Add MFA at the jump host or application.
  clauses: ["pci-dss:8.4"]
passkeys:
  demand: 3
  questions:
    - How does PCI DSS treat passkeys and phishing-resistant authentication?
    - fido2 instead of mfa pci
    - We are moving to security keys without passwords. Where does that satisfy the card rules?
  nearMisses:
    - What counts as valid MFA?
  answer: PCI DSS excuses accounts that use only phishing-resistant authentication from the general rule on MFA into the card environment (8.4.2). That exception does not extend to administrative access or remote access from outside, which still need MFA.
  steps:
    - Agree with your assessor how your set-up is classed.
  clauses: ["pci-dss:8.4"]
service-accounts:
  demand: 2
  questions:
    - What does PCI DSS require for service accounts?
    - application system accounts 8.6 hard-coded passwords
    - Our scripts log in with their own passwords. What rules apply to those?
  nearMisses:
    - Are shared user accounts allowed?
  answer: PCI DSS requires least privilege for application and system accounts, interactive login only by approved exception, and no hard-coded passwords for accounts that allow it. Their passwords change on suspected compromise and as often as a targeted risk analysis decides.
  steps:
    - Move credentials to a secrets manager.
  clauses: ["pci-dss:8.6", "pci-dss:7.2"]
access-reviews:
  demand: 1
  questions:
    - How often does PCI DSS require user access reviews?
    - pci access review frequency
    - How regularly must we check who can get into our payment systems?
  nearMisses:
    - How often must firewall rules be reviewed?
  answer: PCI DSS requires all user accounts and their privileges, including third parties', to be reviewed at least every six months. Application and system accounts are reviewed as often as a targeted risk analysis decides.
  steps:
    - Keep the list reviewed, the sign-off and the removals.
  clauses: ["pci-dss:7.2"]
need-to-know:
  demand: 3
  questions:
    - Who may have access to cardholder data under PCI DSS?
    - need to know least privilege pci
    - Our analysts want to query the card database directly. Who is allowed to?
  nearMisses:
    - Who may see the full card number on screen?
  answer: PCI DSS limits access to what each job needs, approved by authorised people and denied by default. Only the responsible administrators may query stored cardholder data directly; others must go through applications that enforce their role.
  steps:
    - Define the access for each role and remove the rest.
  clauses: ["pci-dss:7.2", "pci-dss:7.3"]
vendor-remote-access:
  demand: 3
  leads: 'no'
  questions:
    - Can a vendor's remote access stay switched on when not needed under PCI DSS?
    - always-on idle third party remote access allowed?
    - Our till supplier wants its remote login left open permanently, just in case. Is that OK?
  opposites:
    - Must vendor remote access be enabled only when needed?
  nearMisses:
    - Must we have a written agreement with the vendor?
  answer: PCI DSS requires third parties' remote access accounts to be enabled only while needed and monitored for unexpected activity. They also need multi-factor authentication.
  steps:
    - Enable access on request and log each session.
  clauses: ["pci-dss:8.2", "pci-dss:8.4"]
default-passwords:
  demand: 2
  leads: 'yes'
  questions:
    - Must vendor default passwords be changed under PCI DSS?
    - change factory passwords required pci?
    - The router on our payment network still uses the login it came with. Do we have to change it?
  opposites:
    - Can we keep using default passwords on in-scope devices?
  nearMisses:
    - How long must passwords be?
  answer: PCI DSS requires vendor default accounts to have their password changed if they are used, and to be removed or disabled if they are not.
  steps:
    - Check routers, tills, databases and web applications.
  clauses: ["pci-dss:2.2"]
scan-frequency:
  demand: 1
  questions:
    - How often does PCI DSS require vulnerability scans?
    - pci quarterly scans
    - How regularly must our payment systems be checked for known weaknesses?
  nearMisses:
    - How often are penetration tests required?
  answer: PCI DSS requires internal and external vulnerability scans at least every three months and after any significant change. The three-monthly external scan must be done by an Approved Scanning Vendor and pass.
  steps:
    - Scan monthly so that there is time to fix and rescan.
  clauses: ["pci-dss:11.3"]
asv:
  demand: 1
  questions:
    - What is an ASV scan in PCI DSS?
    - approved scanning vendor meaning
    - Our processor says that an approved company has to scan our website. What is that about?
  nearMisses:
    - What is a penetration test?
  answer: An ASV scan is the external vulnerability scan that PCI DSS requires at least every three months from an Approved Scanning Vendor. It covers your in-scope internet-facing systems, and a scan with your own tools cannot replace it.
  steps:
    - Choose a vendor from the PCI Council's list.
  clauses: ["pci-dss:11.3"]
asv-saq-a:
  demand: 2
  leads: 'yes'
  questions:
    - Do SAQ A e-commerce merchants need ASV scans?
    - saq a website quarterly scan required?
    - We run our own shop site, which hands buyers to a hosted payment page. Does the shortest card form still call for outside scans?
  opposites:
    - Are SAQ A websites exempt from external scans?
  nearMisses:
    - Do SAQ A merchants need a penetration test?
  answer: Since PCI DSS version 4, SAQ A includes external scans by an Approved Scanning Vendor at least every three months. They apply to the merchant's web server that redirects to or embeds the provider's payment form.
  steps:
    - If your site is hosted for you, ask whether the host's scans cover it.
  practice: true
  unconfirmed: true
asv-fail:
  demand: 2
  questions:
    - What happens if we fail a PCI ASV scan?
    - asv passing score cvss 4.0 false positive
    - The outside scan of our website came back as failed. What do we do?
  nearMisses:
    - What if we missed a quarterly scan?
  answer: After a failed PCI DSS external scan you must fix the findings and rescan until it passes. Under the ASV programme, a CVSS score of 4.0 or higher generally fails, and you can dispute false positives with evidence.
  steps:
    - Keep both the failed and the passing reports.
  clauses: ["pci-dss:11.3"]
  practice: true
missed-scan:
  demand: 3
  questions:
    - What if we missed a quarterly PCI DSS scan?
    - missed asv quarter
    - We have just noticed that no scan ran last spring. How do we deal with that?
  nearMisses:
    - What if we fail a scan?
  answer: A missed PCI DSS scan cannot be made up or backdated, and may leave the requirement not in place. Scan now, record the cause and the fix, and let your assessor or acquirer judge the lapse.
  steps:
    - Schedule scans automatically with a failure alert.
  practice: true
first-year-scans:
  demand: 3
  leads: 'no'
  questions:
    - Do we need four passing quarterly scans for our first PCI DSS assessment?
    - initial pci assessment full year of scans required?
    - We are new to the card rules. Must we wait a year to build up scan results?
  opposites:
    - Can a first assessment pass with only a recent passing scan?
  nearMisses:
    - What score makes a quarterly scan fail?
  answer: A first PCI DSS assessment needs the latest scan to pass, a documented policy of scanning every three months, and findings corrected as shown by a rescan. In later years you need passing scans for every three-month period.
  steps:
    - Start the three-monthly cycle now.
  practice: true
internal-scans:
  demand: 2
  questions:
    - What does PCI DSS require for internal vulnerability scans?
    - authenticated internal scan 11.3.1
    - What must the scans inside our own network look like, and who can run them?
  nearMisses:
    - What is an ASV scan?
  answer: PCI DSS internal scans must be authenticated and run at least every three months, with critical and high-risk findings fixed and confirmed by rescan. Qualified staff who are independent of the systems scanned may run them; no ASV is needed.
  steps:
    - Document any system that cannot accept scan credentials.
  clauses: ["pci-dss:11.3"]
pen-test-frequency:
  demand: 1
  questions:
    - How often does PCI DSS require penetration testing?
    - pci pen test frequency
    - How regularly must we have someone try to break into our payment systems?
  nearMisses:
    - How often are vulnerability scans required?
  answer: PCI DSS requires internal and external penetration tests at least every 12 months and after any significant infrastructure or application change. Exploitable findings must be corrected according to risk and retested.
  steps:
    - Check whether your SAQ includes this requirement.
  clauses: ["pci-dss:11.4"]
pen-test-who-needs:
  demand: 2
  questions:
    - Which PCI DSS SAQs require a penetration test?
    - saq a pen test needed
    - We are a small merchant filling in our own form. How do we know whether we must pay for a hacking test?
  nearMisses:
    - Who may perform the penetration test?
  answer: Full PCI DSS penetration testing applies under SAQ D and a Report on Compliance, and external testing under SAQ A-EP. SAQ A, B and P2PE include none; some other SAQs require a segmentation test if you rely on segmentation.
  steps:
    - Look for requirement 11.4 in your SAQ.
  practice: true
  unconfirmed: true
pen-tester:
  demand: 2
  leads: 'yes'
  questions:
    - Can our own staff perform the PCI DSS penetration test?
    - internal pen tester allowed pci?
    - We have a skilled security tester who doesn't run the payment systems. Can she do the yearly hacking test?
  opposites:
    - Must the penetration tester be an outside firm or QSA?
  nearMisses:
    - Can our own staff run the ASV scan?
  answer: A PCI DSS penetration tester may be an employee, provided they are qualified and organisationally independent of the systems tested. They need not be a QSA or ASV.
  steps:
    - Keep the tester's credentials and the documented method.
  clauses: ["pci-dss:11.4"]
scan-vs-pen-test:
  demand: 2
  leads: 'no'
  questions:
    - Does a vulnerability scan count as a PCI DSS penetration test?
    - asv scan same as pen test?
    - We already run automated checks every quarter. Can those stand in for the yearly hacking test?
  opposites:
    - Are scans and penetration tests separate PCI DSS requirements?
  nearMisses:
    - How often is a penetration test required?
  answer: PCI DSS requires scans and penetration tests separately. A scan lists known weaknesses automatically, while a penetration test has a qualified person try to exploit them at the network and application layers.
  steps:
    - Check that your test quote includes manual work.
  clauses: ["pci-dss:11.3", "pci-dss:11.4"]
segmentation-test:
  demand: 2
  questions:
    - How often must segmentation be tested under PCI DSS?
    - segmentation pen test frequency
    - How regularly must we prove that the card network really is cut off from the rest?
  nearMisses:
    - Is segmentation required?
  answer: If you rely on segmentation, PCI DSS requires it to be tested at least every 12 months and after it changes. Service providers must test it at least every six months.
  steps:
    - Include every segmentation method in the test.
  clauses: ["pci-dss:11.4"]
significant-change:
  demand: 2
  questions:
    - What is a significant change under PCI DSS?
    - significant change definition pci
    - We are moving our payment system to new servers. How do we know if that triggers extra checks?
  nearMisses:
    - What must a change record contain?
  answer: PCI DSS treats as potentially significant any new or majorly upgraded equipment or software in the card environment, and changes to data flows, scope, supporting infrastructure or providers. After one, confirm that the requirements still hold, update documents and repeat the relevant scans and tests.
  steps:
    - Add a significance question to your change form.
  practice: true
patching:
  demand: 1
  questions:
    - How quickly must patches be installed under PCI DSS?
    - pci patch deadline 30 days
    - A serious security update has come out for our payment server. How long do we have?
  nearMisses:
    - How quickly must scan findings be fixed?
  answer: PCI DSS requires patches for critical vulnerabilities to be installed within one month of release. Others are due within a time that you set according to risk.
  steps:
    - Write down your deadline for each risk ranking.
  clauses: ["pci-dss:6.3"]
end-of-life:
  demand: 2
  questions:
    - Can we use end-of-life software under PCI DSS?
    - unsupported operating system pci
    - Our tills run a version of Windows that gets no more updates. What does that mean for us?
  nearMisses:
    - How quickly must patches be installed?
  answer: PCI DSS requires a yearly review of vendor support and an approved plan for end-of-life technology, and its patching rules still apply. In practice unsupported software needs extended support or compensating controls, and fails an external scan if exposed.
  steps:
    - Set a replacement date and speak to your assessor.
  clauses: ["pci-dss:12.3", "pci-dss:6.3"]
  practice: true
waf:
  demand: 1
  questions:
    - Does PCI DSS require a web application firewall?
    - waf mandatory 6.4.2
    - What must we put in front of our public payment site to stop attacks?
  nearMisses:
    - Does PCI DSS require a network firewall?
  answer: PCI DSS requires in-scope public-facing web applications to have an automated solution, such as a web application firewall, that continually detects and prevents attacks. A yearly application review stopped being an alternative after 31 March 2025.
  steps:
    - Set it to block, or investigate its alerts immediately.
  clauses: ["pci-dss:6.4"]
payment-scripts:
  demand: 1
  questions:
    - What does PCI DSS require for payment page scripts?
    - requirement 6.4.3 explained
    - Our checkout loads analytics and chat widgets. What must we do about them?
  nearMisses:
    - How often must payment pages be checked for tampering?
  answer: PCI DSS requires every script on a payment page, including third parties', to be authorised, checked for integrity and listed with a written justification. A content security policy and subresource integrity are common tools for this.
  steps:
    - Remove every script that the page does not need.
  clauses: ["pci-dss:6.4"]
  practice: true
tamper-detection:
  demand: 2
  questions:
    - How often must payment pages be checked for tampering under PCI DSS?
    - requirement 11.6.1 explained
    - What monitoring do we need to catch card-skimming code on our checkout?
  nearMisses:
    - How often must card terminals be inspected?
  answer: PCI DSS requires a mechanism that alerts on unauthorised changes to a payment page's scripts and security-relevant HTTP headers, as the browser receives them. It must run at least weekly, or as often as a targeted risk analysis decides.
  steps:
    - Route its alerts into your incident response plan.
  clauses: ["pci-dss:11.6"]
saq-a-scripts:
  demand: 2
  questions:
    - Do requirements 6.4.3 and 11.6.1 apply to SAQ A merchants?
    - saq a 2025 script eligibility change
    - We embed our provider's card box and use the shortest form. What do we have to do about scripts on our page?
  nearMisses:
    - What does 6.4.3 require?
  answer: The January 2025 revision of PCI DSS SAQ A removed requirements 6.4.3 and 11.6.1. Merchants that embed a provider's form must instead confirm that their site is not susceptible to script attacks, by using such techniques or getting the provider's confirmation; redirects are not affected.
  steps:
    - Ask your provider for written confirmation and follow its instructions.
  practice: true
  unconfirmed: true
secure-development:
  demand: 2
  questions:
    - What does PCI DSS require for code review and secure development?
    - pci code review developer training
    - We write our own payment software. What must our developers do?
  nearMisses:
    - What must a change record contain?
  answer: PCI DSS requires custom software to follow secure development standards and be reviewed before release; a manual review needs someone other than the author and management approval. Developers need software security training at least every 12 months.
  steps:
    - Keep review records and training dates.
  clauses: ["pci-dss:6.2"]
change-control:
  demand: 3
  questions:
    - What change control does PCI DSS require?
    - "6.5.1 change record contents"
    - What do we have to write down before altering a live payment system?
  nearMisses:
    - What is a significant change?
  answer: PCI DSS requires each production change to have a recorded reason, a security impact assessment, approval, testing and a way back to a secure state. Pre-production must be separated from production by access controls.
  steps:
    - Add these fields to your change template.
  clauses: ["pci-dss:6.5"]
firewall:
  demand: 1
  questions:
    - What firewall controls does PCI DSS require?
    - pci network security controls requirement 1
    - How tightly must traffic to and from our payment systems be locked down?
  nearMisses:
    - Does PCI DSS require a web application firewall?
  answer: PCI DSS requires network security controls that allow only necessary traffic into and out of the cardholder data environment and deny the rest. Each permitted service, protocol and port needs approval and a business reason; cloud security groups can serve as the controls.
  steps:
    - Check outbound rules as well as inbound.
  clauses: ["pci-dss:1.3", "pci-dss:1.2"]
  practice: true
firewall-review:
  demand: 2
  questions:
    - How often must firewall rules be reviewed under PCI DSS?
    - pci firewall ruleset review frequency
    - How regularly do we need to go through what our network lets in and out?
  nearMisses:
    - How often must user access be reviewed?
  answer: PCI DSS requires the configurations of firewalls and other network security controls to be reviewed at least every six months.
  steps:
    - Record the reviewer, the date and the rules removed.
  clauses: ["pci-dss:1.2"]
diagrams:
  demand: 2
  questions:
    - Which diagrams does PCI DSS require?
    - network and data flow diagram pci
    - The assessor wants drawings of our set-up. What must they show?
  nearMisses:
    - What inventory does PCI DSS require?
  answer: PCI DSS requires a network diagram showing every connection between the cardholder data environment and other networks, including wireless, and a data-flow diagram tracing card data through all systems. Both must be kept accurate.
  steps:
    - Date them and update them with each change.
  clauses: ["pci-dss:1.2"]
database-internet:
  demand: 3
  leads: 'no'
  questions:
    - Can a database holding card data be directly reachable from the internet under PCI DSS?
    - public-facing cardholder database allowed?
    - Our card database accepts connections from anywhere but has a strong password. Is that acceptable?
  opposites:
    - Must stored card data be shielded from untrusted networks?
  nearMisses:
    - Can our web server be reachable from the internet?
  answer: PCI DSS forbids systems that store cardholder data from being directly reachable from the internet or any other untrusted network.
  steps:
    - Move it to a private network behind your application.
  clauses: ["pci-dss:1.4"]
wifi:
  demand: 2
  questions:
    - Can we use Wi-Fi for card payments under PCI DSS?
    - guest wifi and pos same network
    - Our card machines are wireless and customers use our Wi-Fi too. What do we need to do?
  nearMisses:
    - How often must we look for rogue access points?
  answer: PCI DSS allows wireless networks to carry card data if vendor defaults are changed and strong authentication and encryption are used. Network controls must separate every wireless network, including guest Wi-Fi, from the cardholder data environment.
  steps:
    - Put guests on a separate network.
    - Change the wireless key when someone who knows it leaves.
  clauses: ["pci-dss:2.3", "pci-dss:4.2", "pci-dss:1.3"]
rogue-wireless:
  demand: 3
  questions:
    - How often must we test for rogue wireless access points under PCI DSS?
    - wireless scan required with no wifi
    - We don't use Wi-Fi for payments. What checks for unknown hotspots are we still expected to do?
  nearMisses:
    - Can we use Wi-Fi for payments?
  answer: PCI DSS requires testing for authorised and unauthorised wireless access points at least every three months, even where policy bans wireless.
  steps:
    - Keep an inventory of authorised access points to compare against.
  clauses: ["pci-dss:11.2"]
home-working:
  demand: 2
  questions:
    - Can staff handle card data from home under PCI DSS?
    - remote workers byod pci
    - Our agents take payments from their own houses. What do we need in place?
  nearMisses:
    - Can vendors have remote access?
  answer: PCI DSS allows home working, with multi-factor authentication for remote access and security controls that users cannot alter on any company or personal device used. Technical controls must stop card numbers being copied over remote access without authorisation.
  steps:
    - Issue managed devices and ban writing cards down.
  clauses: ["pci-dss:8.4", "pci-dss:1.5", "pci-dss:3.4"]
hardening:
  demand: 2
  questions:
    - What system hardening does PCI DSS require?
    - pci configuration standards cis benchmarks
    - How must we set up a new server before it handles cards?
  nearMisses:
    - How quickly must patches be installed?
  answer: PCI DSS requires every component to be built to a configuration standard based on industry or vendor guidance, such as the CIS Benchmarks. Defaults must be changed, unneeded services removed and non-console administrative access encrypted.
  steps:
    - Write a standard for each type of system.
  clauses: ["pci-dss:2.2"]
one-function:
  demand: 3
  leads: 'no'
  questions:
    - Does PCI DSS version 4 strictly require one function per server?
    - one primary function per server still mandatory?
    - Do the card rules always forbid running two main jobs on the same machine?
  opposites:
    - Can one server host several functions under PCI DSS?
  nearMisses:
    - Must test and production be separated?
  answer: "PCI DSS gives three options for primary functions with different security needs: separate components, isolation on the same component, or securing them all to the highest level needed."
  steps:
    - Record which option each shared system uses.
  clauses: ["pci-dss:2.2"]
antivirus:
  demand: 1
  questions:
    - Does PCI DSS require antivirus on every system?
    - pci anti-malware linux containers
    - Which of our payment machines need virus protection?
  nearMisses:
    - How often must malware scans run?
  answer: PCI DSS requires anti-malware on every in-scope component except those that periodic evaluation shows not to be at risk. No operating system is automatically exempt, and exempt components must be listed and re-evaluated.
  steps:
    - Document the reasoning for each exemption.
  clauses: ["pci-dss:5.2"]
edr:
  demand: 3
  leads: 'yes'
  questions:
    - Can behaviour-based EDR replace scheduled antivirus scans under PCI DSS?
    - edr instead of periodic malware scans?
    - Our security agent watches behaviour constantly but never runs a full scan. Can that meet the card rules?
  opposites:
    - Does PCI DSS always require scheduled malware scans?
  nearMisses:
    - Which systems need anti-malware?
  answer: PCI DSS accepts continuous behavioural analysis as an alternative to periodic plus real-time scans. The tool must update automatically, keep logs and be protected from users disabling it.
  steps:
    - Keep evidence of its coverage and settings.
  clauses: ["pci-dss:5.3"]
phishing:
  demand: 3
  questions:
    - Does PCI DSS require DMARC or other anti-phishing tools?
    - dmarc mandatory pci 5.4.1
    - We train staff about scam emails. What else do the card rules want?
  nearMisses:
    - What must security awareness training cover?
  answer: PCI DSS requires processes and automated mechanisms that detect phishing and protect personnel; training alone is not enough. DMARC, SPF, DKIM and link scanning are suggested ways, and none is compulsory by name.
  steps:
    - Record which email protections are switched on.
  clauses: ["pci-dss:5.4"]
log-retention:
  demand: 1
  questions:
    - How long must logs be kept under PCI DSS?
    - pci log retention
    - When can we delete the activity records from our payment systems?
  nearMisses:
    - How long can card data be kept?
  answer: PCI DSS requires audit logs to be kept for at least 12 months, with at least the latest three months immediately available for analysis.
  steps:
    - Check the retention setting on each log source.
  clauses: ["pci-dss:10.5"]
log-content:
  demand: 2
  questions:
    - What must be logged under PCI DSS?
    - pci audit log events requirement 10
    - Which activity do our payment systems have to record?
  nearMisses:
    - How long must logs be kept?
  answer: PCI DSS logs must capture access to cardholder data, administrator actions, access to logs, failed access attempts, credential changes, logs starting or stopping, and system-level objects being created or deleted. Each entry records who, what, when, the outcome, the origin and the resource.
  steps:
    - Generate each event and check that it appears.
  clauses: ["pci-dss:10.2"]
log-review:
  demand: 1
  questions:
    - How often must logs be reviewed under PCI DSS?
    - pci daily log review
    - How regularly does somebody need to look at our payment systems' activity records?
  nearMisses:
    - How long must logs be kept?
  answer: PCI DSS requires security events and the logs of card data, critical and security systems to be reviewed at least daily, using automated mechanisms. Other logs follow a targeted risk analysis, and anomalies must be followed up.
  steps:
    - Keep evidence of alerts handled, including at weekends.
  clauses: ["pci-dss:10.4"]
siem:
  demand: 2
  questions:
    - Does PCI DSS require a SIEM?
    - siem central logging pci
    - What tooling do we need for collecting and checking our logs?
  nearMisses:
    - How often must logs be reviewed?
  answer: PCI DSS names no product, but requires automated log review and logs that are protected from change and promptly copied to a secure central server or similar media. A SIEM or managed logging service is the usual way to do both.
  steps:
    - Check that every in-scope system sends its logs there.
  clauses: ["pci-dss:10.4", "pci-dss:10.3"]
  practice: true
time-sync:
  demand: 3
  leads: 'yes'
  questions:
    - Does PCI DSS require clocks to be synchronised?
    - ntp time sync required pci?
    - Do all our payment servers have to keep the same time?
  opposites:
    - Can in-scope systems each keep their own unsynchronised time?
  nearMisses:
    - What must each log entry record?
  answer: PCI DSS requires system clocks to be synchronised through designated time servers that take their time from accepted external sources. Access to time settings must be restricted, and changes on critical systems logged and reviewed.
  steps:
    - Check each system's time source.
  clauses: ["pci-dss:10.6"]
fim:
  demand: 2
  questions:
    - What file integrity monitoring does PCI DSS require?
    - pci fim frequency 11.5.2
    - How are we meant to notice if someone alters important files on a payment server?
  nearMisses:
    - How often must payment pages be checked for tampering?
  answer: PCI DSS requires change detection, such as file integrity monitoring, that compares critical files at least weekly and alerts on unauthorised changes. It must also alert when existing log data is changed.
  steps:
    - Define the critical files for each system type.
  clauses: ["pci-dss:11.5", "pci-dss:10.3"]
ids:
  demand: 2
  questions:
    - Does PCI DSS require intrusion detection?
    - ids ips pci 11.5.1
    - What do we need in order to spot attackers in our payment network's traffic?
  nearMisses:
    - Does PCI DSS require a web application firewall?
  answer: PCI DSS requires up-to-date intrusion detection or prevention that watches traffic at the perimeter and critical points of the cardholder data environment. Service providers must also detect covert malware communication channels.
  steps:
    - Mark the monitoring points on your network diagram.
  clauses: ["pci-dss:11.5"]
control-failure:
  demand: 3
  questions:
    - What does PCI DSS require when a security control fails?
    - critical security control failure 10.7
    - Our logging stopped for a week and nobody noticed. What must we do?
  nearMisses:
    - What must we do after a card data breach?
  answer: PCI DSS requires failures of critical security controls to be detected, alerted and dealt with promptly. You must restore the control, record the duration and cause, address any security issue that arose and prevent a repeat.
  steps:
    - Add an alert for when a log source goes quiet.
  clauses: ["pci-dss:10.7"]
cameras:
  demand: 2
  questions:
    - Does PCI DSS require CCTV, and how long must footage be kept?
    - pci camera retention 90 days
    - What do we need on the door of the room that holds our payment servers?
  nearMisses:
    - How long must visitor logs be kept?
  answer: PCI DSS requires entry to sensitive areas, such as server rooms, to be monitored by cameras, access control mechanisms or both. The data must be kept for at least three months unless the law restricts it.
  steps:
    - Identify your sensitive areas and check the retention setting.
  clauses: ["pci-dss:9.2"]
visitors:
  demand: 3
  questions:
    - What does PCI DSS require for visitors?
    - pci visitor log retention
    - An engineer is coming into the area where we handle cards. What is the procedure?
  nearMisses:
    - How long must camera footage be kept?
  answer: PCI DSS requires visitors to the card environment to be authorised, escorted at all times and given a distinct badge that expires. A log of name, organisation, date, time and authoriser must be kept for at least three months unless the law restricts it.
  steps:
    - Check that your sign-in sheet has every field.
  clauses: ["pci-dss:9.3"]
terminal-inspection:
  demand: 1
  questions:
    - How often must card terminals be inspected under PCI DSS?
    - pos skimmer tamper check frequency
    - How regularly should shop staff look over the card machines?
  nearMisses:
    - How often must payment pages be checked for tampering?
  answer: PCI DSS requires card terminals to be inspected periodically for tampering or substitution, with no fixed interval. A targeted risk analysis sets how often and how.
  steps:
    - Check serial numbers, seals and attachments, and log each inspection.
  clauses: ["pci-dss:9.5"]
terminal-list:
  demand: 3
  questions:
    - What records of card terminals does PCI DSS require?
    - poi device inventory
    - We have card machines in several shops. What list must we keep of them?
  nearMisses:
    - How often must terminals be inspected?
  answer: PCI DSS requires an up-to-date list of card-reading terminals giving the make, model, location and serial number or another unique identifier.
  steps:
    - Update it whenever a device is added, moved or returned.
  clauses: ["pci-dss:9.5"]
terminal-engineer:
  demand: 3
  leads: 'yes'
  questions:
    - Must staff verify someone who comes to service a card terminal under PCI DSS?
    - check identity of pos repair technician required?
    - A man has turned up to swap our card machine. Do we have to check who he is first?
  opposites:
    - Can staff hand over a terminal to anyone who says that they are an engineer?
  nearMisses:
    - Must visitors be escorted?
  answer: PCI DSS requires staff to verify the identity of anyone who claims to be there to repair or replace a terminal, and to be trained to spot and report tampering.
  steps:
    - Ring the supplier on a number that you already hold.
  clauses: ["pci-dss:9.5"]
destruction:
  demand: 2
  questions:
    - How must card data be destroyed under PCI DSS?
    - pci shredding and drive disposal
    - We are clearing out old order forms and hard drives with card numbers on them. How do we get rid of them?
  nearMisses:
    - How long can card data be kept?
  answer: PCI DSS requires paper to be cross-cut shredded, incinerated or pulped, and kept in secure containers until then. Electronic media must be destroyed or their card data made unrecoverable.
  steps:
    - Keep a record or certificate of destruction.
  clauses: ["pci-dss:9.4"]
clean-room:
  demand: 3
  leads: 'no'
  questions:
    - Does PCI DSS expressly ban mobile phones or pens at call centre desks?
    - clean room policy mandatory pci?
    - Is there a card rule that says agents may not have their phones on the floor?
  opposites:
    - Is a phone ban our own choice rather than a PCI DSS rule?
  nearMisses:
    - Can agents write card numbers on paper?
  answer: No PCI DSS requirement expressly bans phones or pens. The Council's guidance on telephone payments suggests such limits as one way to stop card data being copied, and clients may require them.
  steps:
    - Decide from your risks and put the rule in your policy.
  practice: true
policies:
  demand: 1
  questions:
    - Which policies does PCI DSS require?
    - pci policy list and review frequency
    - What do we need to have written down for the card security assessment?
  nearMisses:
    - What evidence does a QSA ask for?
  answer: PCI DSS requires an overall information security policy, reviewed at least every 12 months, and written procedures with assigned roles for each requirement area. It also requires acceptable use policies and an incident response plan.
  steps:
    - Cover the requirements in your SAQ and record each review.
  clauses: ["pci-dss:12.1", "pci-dss:12.2", "pci-dss:12.10"]
responsible-person:
  demand: 3
  questions:
    - Who must be responsible for security under PCI DSS?
    - ciso required pci
    - We have no head of security. Whose name goes down as being in charge?
  nearMisses:
    - Who can carry out the assessment?
  answer: PCI DSS requires responsibility for information security to be formally assigned to a CISO or another knowledgeable executive. The title is not compulsory.
  steps:
    - Record the assignment in your security policy.
  clauses: ["pci-dss:12.1"]
training:
  demand: 1
  questions:
    - How often does PCI DSS require security awareness training?
    - pci training frequency and content
    - When do staff who handle cards need their security course, and what goes in it?
  nearMisses:
    - What training do developers need?
  answer: PCI DSS requires security awareness training on hire and at least every 12 months, covering phishing, social engineering and acceptable use. Personnel must also acknowledge the security policy at least every 12 months.
  steps:
    - Keep completion and acknowledgement records.
  clauses: ["pci-dss:12.6"]
background-checks:
  demand: 2
  questions:
    - Does PCI DSS require background checks?
    - pci employee screening cashiers
    - Which new hires do we have to vet before they work with card systems?
  nearMisses:
    - Does SOC 2 require background checks?
  answer: PCI DSS requires people who will have access to the cardholder data environment to be screened before hire, as far as local law allows. For roles such as cashiers, who see one card at a time, it is only recommended.
  steps:
    - Define the checks for each role and country.
  clauses: ["pci-dss:12.7"]
targeted-risk-analysis:
  demand: 2
  questions:
    - What is a targeted risk analysis in PCI DSS?
    - TRA 12.3.1
    - Several card rules let us choose how often to do something. How do we justify our choice?
  nearMisses:
    - What is the customised approach?
  answer: A PCI DSS targeted risk analysis records the assets, threats, likelihood and impact that justify the frequency you choose where a requirement leaves it open. It must be reviewed at least every 12 months, and cannot lengthen a fixed interval.
  steps:
    - Write one for each requirement that calls for it.
  clauses: ["pci-dss:12.3"]
inventories:
  demand: 3
  questions:
    - Which inventories does PCI DSS require?
    - pci asset inventory sbom
    - What lists of our systems and software will the assessor ask for?
  nearMisses:
    - Which diagrams are required?
  answer: PCI DSS requires current inventories of in-scope system components, of custom software and its third-party components, and of the cipher suites and protocols in use. Certificates, terminals, wireless access points and payment page scripts need lists too.
  steps:
    - Give each list an owner.
  clauses: ["pci-dss:12.5", "pci-dss:6.3", "pci-dss:12.3"]
quarterly-meaning:
  demand: 3
  questions:
    - What does "every three months" mean in PCI DSS?
    - pci quarterly 90 days definition
    - We scanned in January and again in June, so once in each quarter. How is the gap really counted?
  nearMisses:
    - How often are scans required?
  answer: In PCI DSS, "every three months" means at least once every 90 to 92 days, or on the same day of every third month. Once at any point in each calendar quarter is not enough.
  steps:
    - Schedule tasks a little early.
  practice: true
incident-plan:
  demand: 2
  questions:
    - What must a PCI DSS incident response plan include?
    - pci incident response plan testing frequency
    - What do we need ready in case card data is stolen, and how often do we rehearse it?
  nearMisses:
    - What must we do after a breach?
  answer: A PCI DSS incident response plan must cover roles, containment, recovery, backups, legal reporting and notifying card brands and acquirers. It must be reviewed and tested at least every 12 months, with named people available 24/7.
  steps:
    - Run a tabletop exercise and keep the notes.
  clauses: ["pci-dss:12.10"]
breach-steps:
  demand: 1
  questions:
    - What must we do after a card data breach under PCI DSS?
    - card breach who to notify deadline
    - We think that customers' card numbers were stolen from our site. What now?
  nearMisses:
    - What must an incident response plan include?
  answer: "After a suspected card breach, follow your PCI DSS incident plan: contain it and notify your acquirer and the card brands, whose own rules set the deadlines. Those are very short, so call at once and preserve the evidence; breach notification laws apply separately."
  steps:
    - Isolate affected systems without wiping or rebuilding them.
    - Ring your acquirer today.
  clauses: ["pci-dss:12.10"]
  practice: true
breach-costs:
  demand: 2
  questions:
    - What does a card data breach cost a merchant?
    - pci breach liability card reissue
    - If our customers' cards get stolen from us, what could we be made to pay?
  nearMisses:
    - What are the fines for non-compliance without a breach?
  answer: After a card breach, a merchant can face a forensic investigation, brand assessments for fraud losses and card reissue, and stricter PCI DSS validation, passed on through its acquirer. Legal claims, notification costs and regulators' fines come on top.
  steps:
    - Check whether your insurance covers card brand assessments.
  practice: true
pfi:
  demand: 3
  questions:
    - What is a PCI Forensic Investigator?
    - PFI investigation when required
    - After our hack the bank says that we must hire an approved investigator. What is that?
  nearMisses:
    - What is a QSA?
  answer: A PCI Forensic Investigator (PFI) is an independent firm approved by the PCI Council to establish how a card breach happened and what was exposed. The brands or acquirer decide when one is needed; you normally pay, and they receive the report.
  steps:
    - Choose from the Council's list and preserve logs and disk images.
  practice: true
safe-harbour:
  demand: 3
  leads: 'no'
  questions:
    - Does PCI DSS validation guarantee that we are not liable for a breach?
    - pci compliant means no breach liability?
    - We passed our card assessment this year. Does that make us immune if we are hacked?
  opposites:
    - Can we still be liable for a breach after validating?
  nearMisses:
    - What does a card breach cost?
  answer: PCI DSS validation reflects one point in time and gives no immunity. Investigators look at whether the requirements were in place when the breach happened; being compliant then can reduce brand penalties, but legal liability is separate.
  steps:
    - Keep evidence that controls run all year.
  practice: true
assessor-evidence:
  demand: 2
  questions:
    - What evidence does a QSA ask for in a PCI DSS assessment?
    - pci audit preparation documents
    - The card security assessor arrives next month. What should we have ready?
  nearMisses:
    - Which policies does PCI DSS require?
  answer: A PCI DSS assessor examines documents and settings, observes processes and interviews staff. Have ready your scope, diagrams, inventories, policies, scan and penetration test reports, access and firewall reviews, change records, logs, training records and providers' attestations.
  steps:
    - Ask for the evidence request list early.
  practice: true
backport-false-positive:
  demand: 3
  questions:
    - How do we dispute a false positive in a PCI DSS scan?
    - backported patch flagged by ASV scan
    - The scanner judges by version number but our package is already fixed; what now?
  nearMisses:
    - What if we miss a quarterly scan?
  answer: A scan finding on software with a backported fix is handled as a false positive. Send the scanning vendor the installed package version and the distributor's advisory for that vulnerability; for a PCI DSS external scan, only the Approved Scanning Vendor can accept the dispute.
  steps:
    - Keep dated evidence, since you may need to resubmit it each quarter.
  practice: true
  unconfirmed: true
roc-vs-saq:
  demand: 2
  questions:
    - What is the difference between a ROC and an SAQ in PCI DSS?
    - Report on Compliance vs self-assessment
    - Do we fill in the card security form ourselves or need a full audit?
    - Which PCI validation route applies to us?
  nearMisses:
    - What is an Attestation of Compliance?
  answer: A PCI DSS Report on Compliance is an assessor's full, tested report, normally required at Level 1. A Self-Assessment Questionnaire is completed by eligible smaller merchants and providers themselves. Both come with an Attestation of Compliance.
  steps:
    - Ask your acquirer which it requires.
  practice: true
saq-submit:
  demand: 2
  questions:
    - Who asks for and receives a PCI DSS SAQ?
    - where to submit SAQ
    - Our payments are outsourced, so why does the bank want a card security form?
    - Does the self-assessment go to the PCI Council?
  nearMisses:
    - Which SAQ applies to us?
  answer: A merchant sends its PCI DSS Self-Assessment Questionnaire and attestation to its acquirer or payment provider, not to the PCI Council. The acquirer can require one even when payments are fully outsourced, usually the short SAQ A.
  steps:
    - Ask your acquirer which form it wants and by when.
  practice: true
never-asked:
  demand: 2
  questions:
    - Where do we stand under PCI DSS if nobody asks us for an SAQ?
    - PCI compliance vs validation
    - We use a simple card reader and have never been sent any forms; what do we owe?
    - Who decides whether a small merchant must file PCI paperwork?
  nearMisses:
    - Which SAQ applies to card terminals?
  answer: PCI DSS applies through your merchant agreement whether or not anyone asks for proof. Your acquirer or payment provider decides whether you must submit a questionnaire, and some providers waive that for small sellers using only their readers.
  steps:
    - Get your provider's validation requirement in writing.
  practice: true
acquirer-vs-processor:
  demand: 3
  questions:
    - How does an acquirer differ from a payment processor in PCI DSS?
    - acquiring bank vs processor
    - Several firms handle our card takings; which one is the acquirer?
    - What is a merchant bank's role compared with a payment gateway's?
  nearMisses:
    - What is the difference between a merchant and a service provider?
  answer: An acquirer holds your merchant agreement, settles card payments and answers to the card brands for your PCI DSS compliance. A processor handles the transactions technically. One company often does both.
  steps:
    - Check who is named in your merchant agreement.
  practice: true
vs-pa-dss:
  demand: 3
  questions:
    - What is the difference between PCI DSS and PA-DSS?
    - is PA-DSS still valid
    - Our till software says it is PA-DSS validated; what does that mean for us?
    - What replaced the Payment Application Data Security Standard?
  nearMisses:
    - What is P2PE?
  answer: PCI DSS applies to organisations handling card data, while PA-DSS applied to vendors' payment software. PA-DSS was retired in October 2022 and replaced by the PCI Software Security Framework; validated software does not itself make you compliant.
  steps:
    - Check the product's current listing with the PCI Council.
  practice: true
  unconfirmed: true
hash-plus-truncated:
  demand: 3
  questions:
    - How does PCI DSS treat a hashed card number stored with a truncated one?
    - hashed PAN plus last four
    - We keep a fingerprint of each card and its final digits; is that a problem?
    - Can truncated and hashed PANs be correlated?
  nearMisses:
    - Can we store only the last four digits?
  answer: Keeping hashed and truncated versions of the same card number makes it easier to reconstruct, so PCI DSS requires extra controls to stop them being correlated. The hash must be a keyed cryptographic hash of the whole number.
  steps:
    - Treat both as in scope until your assessor agrees otherwise.
  clauses: ["pci-dss:3.5"]
  practice: true
dtmf-pause:
  demand: 2
  questions:
    - How do DTMF masking and pause-and-resume affect PCI DSS call centre scope?
    - pause recording vs keypad entry PCI
    - Is stopping the recording while callers read out their card enough?
    - What does tone suppression take out of scope?
  nearMisses:
    - Can call recordings keep the CVV?
  answer: Pausing keeps card data out of recordings only, so agents, computers and phone systems stay in PCI DSS scope. DTMF masking, where callers key in digits that agents never hear or see, can remove those too if the tones never reach your systems; you still oversee the provider.
  steps:
    - Trace the call path and confirm scope with your acquirer.
  clauses: ["pci-dss:3.3", "pci-dss:12.8"]
  practice: true
internal-encryption:
  demand: 2
  leads: 'no'
  questions:
    - Does PCI DSS require card numbers to be encrypted in transit on internal wired networks?
    - PAN encryption in transit inside wired LAN mandatory?
    - Card data moves between our own servers on a private wired network; must that traffic be encrypted?
  opposites:
    - Does PCI DSS allow card numbers to cross a private wired network unencrypted?
  nearMisses:
    - Must stored card numbers be unreadable?
  answer: PCI DSS requires card numbers in transit to be encrypted over open, public networks, over wireless and in email or chat; for other internal wired traffic it is only recommended. Those networks are in scope, and stored numbers, passwords and non-console administration still need protection.
  steps:
    - Use TLS internally wherever you can.
  clauses: ["pci-dss:4.2"]
  practice: true
3ds:
  demand: 3
  leads: 'no'
  questions:
    - Does 3-D Secure exempt a merchant from PCI DSS?
    - "3DS replaces PCI?"
    - Shoppers confirm each payment in their bank app; can we forget the card security standard?
  opposites:
    - Does PCI DSS still apply with 3-D Secure?
  nearMisses:
    - Does tokenisation reduce PCI scope?
  answer: "3-D Secure authenticates the cardholder but does not protect card data in your systems, so PCI DSS still applies. Your scope depends on how the card details are captured."
  steps:
    - Use a hosted payment page to reduce scope.
  practice: true
own-cards:
  demand: 3
  questions:
    - How does PCI DSS apply to our own corporate cards?
    - company credit cards PCI scope
    - We keep the numbers of the firm's own cards on file; do the card rules cover that?
    - Are staff purchasing cards in scope?
  nearMisses:
    - Can customers' card numbers be kept in a spreadsheet?
  answer: Whether PCI DSS applies to an organisation's own corporate cards is for the card brands to decide, and their positions vary. The numbers are a fraud risk either way, so keep them out of ordinary files.
  steps:
    - Ask your card issuer and move the numbers to a restricted vault.
  practice: true
  unconfirmed: true
franchise:
  demand: 3
  questions:
    - Who is responsible for PCI DSS in a franchise?
    - franchisee vs franchisor PCI
    - Head office picked our tills; who answers for card security?
    - Does the brand owner's compliance cover its outlets?
  nearMisses:
    - What is a PCI DSS responsibility matrix?
  answer: In a franchise, whoever holds the merchant agreement, usually the franchisee, answers for PCI DSS. A franchisor that runs the tills or network may be a service provider for those parts.
  steps:
    - Get a written split of responsibilities from head office.
  clauses: ["pci-dss:12.8"]
  practice: true
split-knowledge:
  demand: 3
  questions:
    - What are split knowledge and dual control in PCI DSS?
    - manual cleartext key operations PCI
    - Can one person load an encryption key by hand?
    - Why are two key custodians needed?
  nearMisses:
    - How must encryption keys be stored?
  answer: PCI DSS requires both for manual operations on cleartext keys. Split knowledge means that separate people hold components which alone reveal nothing of the key; dual control means that at least two people are needed to perform the operation.
  steps:
    - Name the custodians and log each key ceremony.
  clauses: ["pci-dss:3.7"]
  practice: true
provider-aoc-expired:
  demand: 3
  leads: 'no'
  questions:
    - Does a provider's expired AOC automatically make us non-compliant with PCI DSS?
    - lapsed provider attestation automatic fail?
    - Our payment firm's paperwork is out of date; have we failed because of that alone?
  opposites:
    - Can we still pass PCI DSS if a provider's AOC has lapsed?
  nearMisses:
    - How often must we validate our own compliance?
  answer: "A provider's expired attestation does not automatically fail you: PCI DSS requires you to monitor its status at least every twelve months. Requirements that it meets on your behalf still need current evidence at your assessment."
  steps:
    - Ask for the renewal date in writing and tell your acquirer or assessor.
  clauses: ["pci-dss:12.8"]
  practice: true
