binding:
  demand: 2
  questions:
    - What makes a contract legally binding?
    - elements of a valid contract
    - We've agreed a deal with a client. What turns that into something enforceable?
  nearMisses:
    - What makes an electronic signature valid?
  answer: A contract generally binds when parties with capacity agree sufficiently clear, lawful terms and intend to be bound. Common law countries also require each side to give something of value, and some contracts need a particular form under national law.
  steps:
    - Put the deal in writing with the correct legal names.
  practice: true
verbal:
  demand: 2
  leads: 'yes'
  questions:
    - Can an email or verbal agreement be a binding contract?
    - contract without signature possible?
    - We said "agreed" on a call and never signed anything. Could we be held to it?
  opposites:
    - Must every contract be signed to be binding?
  nearMisses:
    - Can a data processing agreement be verbal?
  answer: In most countries, ordinary business contracts can be made by email, by word of mouth or by conduct. Some kinds, such as land sales and guarantees, often need writing, and unwritten terms are hard to prove.
  steps:
    - Mark negotiations as not binding until signed, and confirm calls in writing.
  practice: true
e-signature:
  demand: 1
  questions:
    - Are electronic signatures legally valid?
    - DocuSign legally binding
    - Can we sign contracts online instead of printing them, and when not?
  nearMisses:
    - Is an electronic training record valid?
  answer: Electronic signatures are valid for most business contracts in the EU, the UK, the US and many other places. Some documents, such as wills, property transfers and certain employment papers, need a qualified signature, a witness or paper under national law.
  steps:
    - Keep the signing certificate with the contract.
  practice: true
who-signs:
  demand: 2
  questions:
    - Who can sign a contract on behalf of a company?
    - signing authority delegation
    - A manager signed a deal without asking anyone. Who is actually allowed to commit us?
  nearMisses:
    - Who should approve company policies?
  answer: A company's legal representatives, such as its directors, can sign contracts, as can anyone given authority. Under many legal systems the company is also bound by someone whom it allowed to appear authorised, even against its internal rules.
  steps:
    - Publish a table of who may sign what, up to which value.
  practice: true
review-checklist:
  demand: 1
  questions:
    - What should we check before signing a contract?
    - contract review checklist red flags
    - A client sent forty pages of terms. Which parts matter most?
  nearMisses:
    - What should we check before signing an NDA?
  answer: Before signing, check the parties, deliverables, price, term, renewal and exit, then the liability cap, indemnities, intellectual property, data and security duties, exclusivity and governing law. Read every document that the contract incorporates by link.
  steps:
    - Have the people who must deliver confirm each promise.
  practice: true
need-lawyer:
  demand: 2
  questions:
    - When do we need a lawyer instead of a template?
    - contract template or AI vs lawyer
    - We usually adapt agreements from the internet. When is that not good enough?
  nearMisses:
    - When do we need a compliance consultant?
  answer: Templates suit routine, low-value agreements under your own country's law. Use a lawyer for uncapped liability, transfers of intellectual property, shares, foreign law, dismissals, disputes, regulators' enquiries and any deal that you could not afford to get wrong.
  steps:
    - Have a lawyer prepare your standard terms and fallback positions once.
  practice: true
msa-sow:
  demand: 1
  questions:
    - What is the difference between an MSA and a statement of work?
    - MSA vs SOW vs order form
    - The client wants one master agreement and then a paper for each project. How do they fit?
  nearMisses:
    - What is the difference between an NDA and a DPA?
  answer: A master services agreement sets the legal terms for the whole relationship; a statement of work or order form sets the deliverables, dates and price of one purchase. A precedence clause says which wins if they conflict.
  steps:
    - Check that no order overrides your liability cap by accident.
  practice: true
sla:
  demand: 2
  questions:
    - What should a service level agreement contain?
    - SLA uptime service credits
    - A customer wants a written promise on availability. What goes in it?
  nearMisses:
    - What should a data processing agreement contain?
  answer: A service level agreement should define the targets, how they are measured, exclusions such as planned maintenance, and the remedy, usually service credits and a right to leave after repeated failure. Uptime of 99.9% allows about 43 minutes of downtime a month.
  steps:
    - Promise no more than your own suppliers and track record support.
  practice: true
mou:
  demand: 3
  questions:
    - Is a memorandum of understanding legally binding?
    - MOU letter of intent binding or not
    - We signed a short paper outlining a future deal. How far does it commit us?
  nearMisses:
    - Is a verbal agreement binding?
  answer: Whether a memorandum of understanding or letter of intent binds depends on its wording and the parties' conduct, not its title. Confidentiality and exclusivity terms are often meant to bind, and many civil law countries impose a duty to negotiate in good faith.
  steps:
    - State expressly which clauses are binding.
  practice: true
governing-law:
  demand: 2
  questions:
    - What is the difference between governing law and jurisdiction?
    - choice of law vs jurisdiction clause
    - The contract names one country's law and a city's courts. What does each do?
  nearMisses:
    - What is the difference between arbitration and litigation?
  answer: Governing law decides which legal system interprets the contract; jurisdiction decides whose courts hear a dispute. Neither choice switches off mandatory rules such as data protection, consumer or employment law.
  steps:
    - Choose a matching law and court whose judgment you could enforce.
  practice: true
arbitration:
  demand: 3
  questions:
    - What is the difference between arbitration, mediation and litigation?
    - arbitration vs court clause
    - The contract says disputes go to a private tribunal. How is that different from court?
  nearMisses:
    - What is the difference between governing law and jurisdiction?
  answer: Litigation is decided by a court, usually in public. Arbitration is a private, binding decision with little right of appeal, widely enforceable abroad under the New York Convention. In mediation, a neutral person helps you to settle but decides nothing.
  steps:
    - Weigh arbitration's fees against the size of likely disputes.
  practice: true
termination:
  demand: 2
  questions:
    - What is the difference between termination for cause and for convenience?
    - end contract early termination rights
    - We want out of a supplier deal before it ends. What are the usual ways?
  nearMisses:
    - What is an automatic renewal clause?
  answer: Termination for cause ends a contract for a serious breach, usually after a period to put it right; termination for convenience needs only notice, but in a fixed-term deal usually must be written in. Terminating without a valid right can itself be a breach.
  steps:
    - Follow the notice clause exactly and check for exit fees.
  practice: true
auto-renewal:
  demand: 3
  questions:
    - How do automatic renewal clauses work?
    - auto-renew missed notice window
    - Our software deal rolled over for another year without anyone noticing. Where do we stand?
  nearMisses:
    - How do we terminate for breach?
  answer: An automatic renewal clause extends a contract unless you give notice by a deadline, commonly 30 to 90 days before the end. Such clauses are generally enforceable between businesses, though some places restrict them, and consumer rules are stricter.
  steps:
    - Put every notice deadline in a contract register with reminders.
  practice: true
force-majeure:
  demand: 2
  questions:
    - What is force majeure?
    - force majeure clause cyberattack
    - Our supplier blames events beyond its control for not delivering. When does that excuse work?
  nearMisses:
    - What is a limitation of liability?
  answer: Force majeure excuses a party prevented from performing by events beyond its reasonable control. In common law countries it depends on the clause's wording, while many civil codes provide it by law. Higher costs or a preventable cyber attack often do not qualify.
  steps:
    - Check the listed events and the notice requirement.
  practice: true
right-to-audit:
  demand: 2
  questions:
    - What is a right-to-audit clause?
    - negotiate customer audit rights
    - A client wants to be able to inspect us whenever it likes. What is reasonable?
  nearMisses:
    - What powers of inspection does a regulator have?
  answer: A right-to-audit clause lets a customer check that a supplier keeps its promises. Usual limits are once a year, on notice, in confidence and after existing reports have been considered; a GDPR processing contract must allow audits.
  steps:
    - Agree who pays, and allow extra audits after an incident.
  clauses: ["gdpr:Art. 28"]
  practice: true
security-clauses:
  demand: 2
  questions:
    - Which security clauses should a supplier contract contain?
    - information security addendum terms
    - A vendor will hold our data. What should the agreement make them do to protect it?
  nearMisses:
    - What should we ask in a vendor questionnaire?
  answer: A supplier contract should cover confidentiality, the required controls, incident notification, subcontracting, audit rights, and the return or deletion of data at the end. Scale the terms to what the supplier can reach or disrupt.
  steps:
    - Keep a standard security schedule to attach to contracts.
  clauses: ["iso-27001:A.5.20"]
breach-notice-clause:
  demand: 2
  questions:
    - What breach notification deadline should we agree in a contract?
    - "24 48 72 hour incident notice clause"
    - A customer wants to hear about any security problem within a day. What is normal?
  nearMisses:
    - When must we notify a regulator of a breach?
  answer: Contracts commonly require notice of a security breach within 24 to 72 hours of the supplier becoming aware of it. Under the GDPR, a processor must in any case tell the controller without undue delay.
  steps:
    - Exclude failed attempts from the definition, and list agreed deadlines in your incident plan.
  clauses: ["gdpr:Art. 33"]
  practice: true
flow-down:
  demand: 3
  questions:
    - What are flow-down clauses?
    - flow down obligations to subcontractors
    - We promised a client things that our subcontractor actually does. How do we cover ourselves?
  nearMisses:
    - What is an assignment clause?
  answer: Flow-down clauses pass the duties that you owe a customer on to your subcontractors, since you normally remain liable for their work. The GDPR requires a processor to bind sub-processors to the same data protection duties.
  steps:
    - Compare customer promises with your suppliers' terms, especially deadlines.
  clauses: ["gdpr:Art. 28"]
  practice: true
ip-contractor:
  demand: 2
  questions:
    - Who owns the work that a contractor creates for us?
    - freelancer IP ownership assignment
    - We paid a freelancer to write our app. Whose code is it?
  nearMisses:
    - Who owns the data that customers put in our product?
  answer: In most countries, an independent contractor keeps the copyright in their work unless a written contract transfers it, even if you paid. Software written by employees in their job usually belongs to the employer. National rules differ.
  steps:
    - Get a signed assignment or exclusive licence from every contractor.
  practice: true
open-source:
  demand: 3
  questions:
    - What legal duties come with open-source software?
    - GPL vs MIT commercial use
    - Our product includes free code from the internet. What do we owe in return?
  nearMisses:
    - What security risks come with open-source software?
  answer: Permissive licences such as MIT and Apache mainly require you to keep their notices. Copyleft licences such as the GPL require you to offer source code for derived works that you distribute, and the AGPL extends that to modified versions offered over a network.
  steps:
    - List your components and their licences before each release.
  practice: true
amendment:
  demand: 3
  questions:
    - How do we change a contract after it is signed?
    - contract amendment addendum
    - We and the client want to alter one term. How do we do it properly?
  nearMisses:
    - How do we end a contract early?
  answer: Change a contract through a written amendment that identifies the original, states the new wording and its start date, and is signed by both parties. One side can change terms alone only if the contract and the law allow it.
  steps:
    - Follow the contract's own variation clause and file the two together.
  practice: true
backdating:
  demand: 3
  leads: 'no'
  questions:
    - Can we put an earlier signing date on a contract to satisfy an auditor?
    - backdate NDA or DPA signature ok?
    - We forgot to get the agreement signed last year. Can we sign now and write last year's date?
  opposites:
    - Must a contract show the date on which it was really signed?
  nearMisses:
    - Can we sign a contract electronically?
  answer: Giving a false signing date to mislead an auditor or anyone else can be fraud or forgery. Sign with today's date; the parties can openly agree that the terms cover an earlier period, though that does not erase a past compliance gap.
  steps:
    - Tell the auditor about the gap and how you closed it.
  practice: true
breach-of-contract:
  demand: 2
  questions:
    - What can we do if the other party breaches a contract?
    - breach of contract remedies
    - Our supplier hasn't done what it promised. What are our options?
  nearMisses:
    - What do we do after a supplier's data breach?
  answer: The usual remedies for breach of contract are damages, an order to perform and, for a serious breach, termination, subject to the contract's limits and the governing law. You are generally expected to take reasonable steps to limit your loss.
  steps:
    - Keep the evidence and send written notice.
    - Take advice before withholding payment or terminating.
  practice: true
nda-what:
  demand: 1
  questions:
    - What is an NDA?
    - non-disclosure agreement meaning when needed
    - Someone wants us to sign a secrecy paper before we talk. What does it do?
  nearMisses:
    - What is a non-compete agreement?
  answer: A non-disclosure agreement (NDA) is a contract to keep certain information confidential and use it only for a stated purpose. It is normally signed before sharing business plans, source code, audit reports or other non-public material.
  steps:
    - Sign it before sharing, and still share only what is needed.
  practice: true
nda-contents:
  demand: 1
  questions:
    - What should an NDA contain?
    - NDA key clauses checklist
    - I'm looking over a confidentiality agreement. What should be in it?
  nearMisses:
    - What should a service agreement contain?
  answer: An NDA should define the confidential information, the permitted purpose, who may see it, the exclusions, how long the duty lasts, return or destruction, and the governing law. Watch for extras such as non-compete terms, indemnities or transfers of intellectual property.
  steps:
    - Check that it covers spoken information and anything already shared.
  practice: true
nda-mutual:
  demand: 2
  questions:
    - What is the difference between a mutual and a one-way NDA?
    - mutual vs unilateral NDA
    - Their secrecy agreement protects only them. Which kind should we ask for?
  nearMisses:
    - What is the difference between an NDA and a confidentiality clause?
  answer: A one-way NDA protects only one party's information; a mutual NDA binds both. Ask for a mutual one whenever you will also reveal anything sensitive, as in most sales and partnership talks.
  steps:
    - Keep a short mutual NDA ready to offer.
  practice: true
nda-duration:
  demand: 1
  questions:
    - How long should an NDA last?
    - NDA term years
    - How many years should the other side have to keep our secrets?
  nearMisses:
    - How long should we keep signed contracts?
  answer: Two to five years is usual for the confidentiality duty in a commercial NDA. Trade secrets should stay protected for as long as they remain secret, because a fixed end date can undermine that protection.
  steps:
    - Distinguish the period for sharing from the period of confidentiality.
  practice: true
nda-exclusions:
  demand: 3
  questions:
    - What information is not covered by an NDA?
    - standard NDA exclusions
    - They say that what we told them was already public. What falls outside a secrecy agreement?
  nearMisses:
    - What information counts as a trade secret?
  answer: An NDA normally excludes information that is public through no fault of the recipient, already known to it, lawfully received from someone else or independently developed. It also usually permits disclosure that a law or court requires.
  steps:
    - Keep a dated record of what you shared.
  practice: true
nda-vs-dpa:
  demand: 1
  leads: 'no'
  questions:
    - Can an NDA replace a data processing agreement under the GDPR?
    - NDA enough instead of DPA?
    - The vendor handling our European customer list signed a secrecy agreement. Is that all the paperwork we need?
  opposites:
    - Do we need a data processing agreement even though we have an NDA?
  nearMisses:
    - Can a data processing agreement be part of the main contract?
  answer: An NDA covers only confidentiality. The GDPR requires a processor's contract also to cover instructions, security, sub-processors, assistance, deletion or return, and audits.
  steps:
    - Sign a data processing agreement before sharing personal data.
  clauses: ["gdpr:Art. 28"]
nda-employees:
  demand: 2
  leads: 'no'
  questions:
    - Do employees need a separate NDA if their contract has a confidentiality clause?
    - standalone staff NDA required for audit?
    - Our job contracts already say to keep things secret. Must everyone sign another paper for the auditor?
  opposites:
    - Is a confidentiality clause in the employment contract enough?
  nearMisses:
    - Do contractors need to sign an NDA?
  answer: A confidentiality clause in the employment contract can serve, and ISO 27001 requires no separate NDA. The clause should cover customers' information and continue after the job ends.
  steps:
    - Check that contractors and interns have signed equivalent terms.
  clauses: ["iso-27001:A.6.6", "iso-27001:A.6.5"]
  practice: true
nda-whistleblowing:
  demand: 2
  leads: 'no'
  questions:
    - Can an NDA stop someone from reporting a crime to the authorities?
    - NDA overrides whistleblowing?
    - A former employee signed a secrecy agreement. Can we use it to stop her telling the regulator about fraud?
  opposites:
    - Can someone report wrongdoing to a regulator despite an NDA?
  nearMisses:
    - Can an NDA stop someone from telling a competitor?
  answer: In the EU, the UK, the US and many other places, an NDA cannot prevent a protected report to a regulator or the police. The US SEC has fined companies merely for wording that discourages such reports.
  steps:
    - Add an express exception for protected disclosures to your templates.
  practice: true
nda-breach:
  demand: 2
  questions:
    - What happens if someone breaks an NDA?
    - NDA breach remedies
    - A former partner has leaked our confidential plans. What can we do?
  nearMisses:
    - What happens if someone breaks a non-compete?
  answer: For breach of an NDA you can seek a court order to stop further use, and damages or any agreed penalty that local law allows. You must prove what was confidential and that it was misused, and delay can cost you an urgent order.
  steps:
    - Preserve the evidence, cut off access and call a lawyer promptly.
  practice: true
nda-auditor:
  demand: 3
  questions:
    - Can we show an auditor information that is under an NDA?
    - share confidential customer contract with auditor
    - The auditor wants to see a client's agreement, but it's marked confidential. What do we do?
  nearMisses:
    - Should an auditor sign an NDA?
  answer: You may show an auditor material under an NDA if its permitted recipients include auditors or professional advisers bound by confidentiality. If they do not, get the other party's consent or offer a redacted version that reveals nothing protected.
  steps:
    - Add auditors to the permitted recipients in your template.
  practice: true
nda-ai:
  demand: 3
  questions:
    - Does putting confidential information into an AI tool breach an NDA?
    - ChatGPT client data NDA
    - I'd like a chatbot to summarise a client's confidential file. Where do I stand?
  nearMisses:
    - Can we use AI to draft an NDA?
  answer: Entering information into an AI tool discloses it to the provider, which can breach an NDA unless the NDA allows service providers bound by confidentiality. Consumer accounts that use your input for training carry the greatest risk.
  steps:
    - Check the NDA and the tool's terms, or get the client's written consent.
  practice: true
non-compete:
  demand: 3
  questions:
    - What is the difference between an NDA and a non-compete?
    - NDA vs non-compete enforceability
    - Does a secrecy agreement stop a leaver from joining a rival, or is that something else?
  nearMisses:
    - What is the difference between a mutual and a one-way NDA?
  answer: "An NDA restricts the use of information; a non-compete restricts where someone may work. Non-competes are far harder to enforce: California generally voids them for employees, Germany requires compensation, and most places demand narrow limits."
  steps:
    - Take local employment advice before using one.
  practice: true
trade-secret:
  demand: 3
  questions:
    - What counts as a trade secret?
    - trade secret protection requirements
    - Our recipe and pricing model aren't patented. How does the law protect them?
  nearMisses:
    - What counts as personal data?
  answer: A trade secret is information that is not generally known, has commercial value because of that, and is protected by reasonable steps. It needs no registration, but protection can be lost without measures such as NDAs and restricted access.
  steps:
    - List your key secrets and how each is guarded.
  practice: true
liability-cap:
  demand: 1
  questions:
    - What is a typical limitation of liability in a business contract?
    - liability cap 12 months fees
    - How do we limit what a customer could claim from us, and what figure is normal?
  nearMisses:
    - What is an indemnity?
  answer: A limitation of liability clause caps what one party can recover from the other; in software and service contracts, twelve months' fees is the most common cap. Its enforceability depends on the governing law and how the term was agreed.
  steps:
    - Read the exceptions to the cap as carefully as the figure.
  practice: true
super-cap:
  demand: 2
  questions:
    - What liability cap is usual for data breaches?
    - super cap data protection liability
    - A client wants a higher limit if we leak their data. What do people usually agree?
  nearMisses:
    - What is the maximum GDPR fine?
  answer: Data breach liability is often given a separate, higher cap, commonly two to five times annual fees or a fixed sum linked to insurance. The figure is a matter of bargaining and should reflect the amount and sensitivity of the data.
  steps:
    - State which costs count, such as notification and investigation.
  practice: true
unlimited:
  demand: 2
  questions:
    - Should we accept unlimited liability in a contract?
    - customer demands uncapped liability
    - A big client refuses any ceiling on what we'd owe. How should we respond?
  nearMisses:
    - Which liabilities can never be limited?
  answer: Unlimited liability puts the whole business at stake and exceeds any insurance, so suppliers usually accept it only for fraud, deliberate wrongdoing, personal injury and sometimes intellectual property claims. For other risks, offer a higher separate cap.
  steps:
    - Require director approval for any uncapped term.
  practice: true
cannot-exclude:
  demand: 3
  questions:
    - Which liabilities cannot be excluded by contract?
    - non-excludable liability fraud gross negligence
    - Our terms say that we're not responsible for anything at all. Where will that fail?
  nearMisses:
    - What is a typical liability cap?
  answer: Liability for fraud cannot be excluded in most legal systems, and many say the same of deliberate harm, gross negligence, and death or personal injury. Consumer rights are also protected, and an overbroad clause may fail entirely.
  steps:
    - Have the clause checked under the contract's governing law.
  practice: true
indemnity:
  demand: 1
  questions:
    - What is an indemnity?
    - indemnify and hold harmless meaning
    - The contract says that we must "indemnify" the client. What are we promising?
  nearMisses:
    - What is a warranty?
  answer: An indemnity is a promise to cover another party's specified losses, typically claims by third parties, such as for infringing intellectual property. It can reach further than ordinary damages and is often placed outside the liability cap.
  steps:
    - Limit it to things that you control, and check whether the cap applies.
  practice: true
warranty:
  demand: 3
  questions:
    - What is a warranty in a business contract?
    - representations and warranties meaning
    - We're asked to "represent and warrant" that we follow every law. What does that do?
  nearMisses:
    - What is an indemnity?
  answer: A warranty is a contractual promise that something is true or will meet a standard, and breaking it gives a claim for damages. In common law systems, a false representation that induced the deal may also let the other side undo it.
  steps:
    - Warrant only what you have verified, and never that a system is perfectly secure.
  practice: true
consequential:
  demand: 2
  questions:
    - What is the difference between direct and consequential loss?
    - indirect damages exclusion meaning
    - The supplier's terms rule out "indirect" losses. What would we be unable to claim?
  nearMisses:
    - What are liquidated damages?
  answer: Direct loss flows naturally from a breach; consequential or indirect loss arises from the injured party's particular circumstances. Courts draw the line differently, and lost profit can be either, so a contract should list what is recoverable.
  steps:
    - Name data restoration and breach response costs expressly.
  practice: true
liquidated:
  demand: 3
  questions:
    - What are liquidated damages?
    - liquidated damages vs penalty clause
    - The contract charges a fixed sum for each day that we're late. How does that work?
  nearMisses:
    - What are consequential damages?
  answer: Liquidated damages are a sum agreed in advance for a particular breach, such as delay. Common law courts refuse to enforce sums that amount to a penalty, while civil law systems generally allow penalties but may reduce excessive ones.
  steps:
    - Cap the total and say whether it is the only remedy.
  practice: true
director-liability:
  demand: 1
  leads: 'yes'
  questions:
    - Can directors be personally liable for compliance failures?
    - personal liability of directors possible?
    - If the company breaks the rules, could I as a director be pursued myself?
  opposites:
    - Does a limited company always shield its directors?
  nearMisses:
    - Are shareholders liable for a company's debts?
  answer: Directors can be personally liable for their own wrongdoing, for neglecting their duty of oversight and under particular laws on matters such as safety, bribery and tax. NIS2 also provides for management liability. The tests and penalties depend on national law.
  steps:
    - Minute your oversight and check your directors' and officers' insurance.
  clauses: ["nis2:Art. 20"]
  practice: true
vendor-breach-liability:
  demand: 2
  questions:
    - Who is liable when our supplier causes a data breach?
    - vendor breach who pays
    - Our payroll provider was hacked and our staff's details leaked. Who is on the hook?
  nearMisses:
    - Who is liable when an employee causes a breach?
  answer: Under the GDPR, individuals can claim against you as controller unless you prove that you bear no responsibility, and against a processor that broke its own duties. What you can recover from the supplier depends largely on the contract and its cap.
  steps:
    - Meet your own notification duties and reserve your rights in writing.
  clauses: ["gdpr:Art. 82"]
  practice: true
cap-not-regulator:
  demand: 3
  leads: 'no'
  questions:
    - Does a contractual liability cap limit regulatory fines?
    - liability cap binds regulator?
    - Our contract limits what we owe to a year's fees. Does that also limit what the authorities can fine us?
  opposites:
    - Can a regulator fine us more than our contractual cap?
  nearMisses:
    - What is a typical liability cap?
  answer: A liability cap binds only the parties to the contract, so it limits neither a regulator's fine nor claims by outsiders. Whether a fine can be recovered from the other party or insured depends on national law and is often doubtful.
  steps:
    - Assess regulatory exposure separately from contract risk.
  practice: true
insurance-types:
  demand: 2
  questions:
    - What is the difference between cyber, professional indemnity and D&O insurance?
    - cyber vs E&O vs D&O cover
    - A contract lists several kinds of insurance that we must hold. What does each cover?
  nearMisses:
    - Which security controls do cyber insurers require?
  answer: Cyber insurance covers the response costs, lost income and claims that follow a security incident. Professional indemnity, or errors and omissions, covers claims over faulty work. Directors' and officers' insurance covers claims against managers personally. Exclusions vary by policy.
  steps:
    - Have a broker compare your cover with your contracts.
  practice: true
limitation-period:
  demand: 3
  questions:
    - How long after a breach of contract can a claim be brought?
    - statute of limitations contract claims
    - A client is complaining about work from five years ago. When is it too late to sue?
  nearMisses:
    - How long should we keep contracts?
  answer: "The time limit for contract claims depends on the governing law: generally six years in England, five in France, three in Germany, and three to ten in most US states. The starting point differs too, and contracts sometimes shorten it."
  steps:
    - Ask a lawyer to confirm the deadline as soon as a dispute appears.
  practice: true
retention-how-long:
  demand: 1
  questions:
    - How long must we keep business records?
    - document retention periods
    - Our archive is overflowing. How do I know what we have to keep, and for how long?
  nearMisses:
    - How long should we keep security logs?
  answer: Retention periods depend on the record and the country. Keep each kind for the longest period that tax, company, employment or sector law requires, or while a claim is realistically possible, then delete it, especially if it holds personal data.
  steps:
    - Draw up a retention schedule for each country.
  practice: true
retention-schedule:
  demand: 1
  questions:
    - How do we create a retention schedule?
    - data retention policy contents
    - The auditor wants a table of when we delete things. How do I make one?
  nearMisses:
    - How do we create a legal hold?
  answer: A retention schedule lists each kind of record with its owner, location, retention period, the event that starts the period, the reason and the method of disposal. It should also say that a legal hold suspends deletion.
  steps:
    - Begin with finance, HR and customer data, and automate deletion where you can.
  clauses: ["iso-27001:A.5.33"]
  practice: true
tax-records:
  demand: 1
  questions:
    - How long must accounting and tax records be kept?
    - invoice retention years
    - When can we shred old invoices and receipts?
  nearMisses:
    - How long must auditors keep their working papers?
  answer: Accounting and tax records must be kept for five to ten years in most countries. UK companies generally keep them for six years, and the US IRS's periods mostly run from three to seven; check when the period starts locally.
  steps:
    - Confirm the period with your accountant in each country.
  practice: true
hr-records:
  demand: 2
  questions:
    - How long should we keep records of former employees?
    - personnel file retention after leaving
    - Someone left years ago. When do we delete their HR file?
  nearMisses:
    - How long should we keep unsuccessful applicants' CVs?
  answer: Keep a former employee's core file for the local period for legal claims, often three to six years, and payroll records as tax law requires. Pension and hazardous exposure records can need decades, while items such as emergency contacts should go promptly.
  steps:
    - Split the file by record type and check national employment law.
  practice: true
applicant-records:
  demand: 2
  questions:
    - How long should we keep unsuccessful job applications?
    - CV retention rejected candidates
    - We have a folder of CVs from people we didn't hire. When should they go?
  nearMisses:
    - How long should we keep former employees' files?
  answer: "The period for keeping unsuccessful applications depends on the country: about six months is usual in the UK and Germany, and four weeks in the Netherlands, while US federal rules generally require at least one year. In Europe, keeping them longer for future vacancies needs notice and often consent."
  steps:
    - Set automatic deletion in your recruitment system.
  practice: true
contract-retention:
  demand: 2
  questions:
    - How long should we keep contracts after they end?
    - expired contract retention
    - A deal finished years ago. When can the paperwork go?
  nearMisses:
    - How long should an NDA last?
  answer: Keep a contract for its whole term plus the period in which claims can be brought, commonly six to ten years after it ends. Keep it longer if it transfers property or intellectual property, or if duties survive.
  steps:
    - Store amendments and notices with the signed copy.
  practice: true
email-retention:
  demand: 2
  questions:
    - How long should we keep emails?
    - email retention policy period
    - Our mailboxes go back fifteen years. What should the rule be?
  nearMisses:
    - How long should we keep backups?
  answer: An email's retention period follows its content, not its format. Many organisations delete routine mail after one to three years and file real records elsewhere; financial regulators and some countries' commercial law require business correspondence to be kept longer.
  steps:
    - Check sector rules and legal holds before turning on automatic deletion.
  practice: true
keep-forever:
  demand: 2
  leads: 'no'
  questions:
    - Can we keep personal data indefinitely just in case under the GDPR?
    - keep all customer data forever ok?
    - Storage is cheap. Can we simply never delete anything about our European customers?
  opposites:
    - Must personal data be deleted once it is no longer needed?
  nearMisses:
    - Can we keep anonymised data indefinitely?
  answer: The GDPR allows personal data to be kept in identifiable form only as long as its purpose requires. Surplus data also makes breaches, access requests and lawsuits more costly.
  steps:
    - Set a period for each purpose, then delete or anonymise.
  clauses: ["gdpr:Art. 5"]
  practice: true
erasure-vs-retention:
  demand: 2
  questions:
    - What happens when a deletion request conflicts with a duty to keep records?
    - right to erasure vs legal retention
    - A customer wants everything erased, but the tax office says to keep invoices. Which wins?
  nearMisses:
    - What happens when a deletion request covers backups?
  answer: Under the GDPR, you may keep personal data that EU or national law obliges you to retain, or that you need for legal claims. Erase the rest, use what remains only for that purpose and tell the person why.
  steps:
    - Record what you kept and when it will be deleted.
  clauses: ["gdpr:Art. 17"]
  practice: true
scan-originals:
  demand: 3
  questions:
    - Can we scan paper records and destroy the originals?
    - scanned copies legally acceptable
    - We want to go paperless. Which papers can be shredded once they're scanned?
  nearMisses:
    - Are electronic signatures valid?
  answer: Most countries accept accurate, tamper-protected scans of ordinary business records, though some set technical rules for tax documents. Keep the originals of deeds, notarised papers, guarantees and anything under a legal hold.
  steps:
    - Check local rules and the scan quality before shredding.
  practice: true
destruction-proof:
  demand: 3
  questions:
    - How should we document the destruction of records?
    - certificate of destruction disposal log
    - We're shredding old files. What proof should we keep?
  nearMisses:
    - How do we wipe an old laptop?
  answer: Keep a disposal log showing the kind of records, their date range, the retention rule applied, who approved it, and the date and method. Confirm first that no legal hold applies, and get a certificate from any contractor.
  steps:
    - Destroy records on a routine schedule instead of ad hoc.
  practice: true
customer-data-exit:
  demand: 2
  questions:
    - What must we do with customer data when a contract ends?
    - data return and deletion on termination
    - A client has cancelled. How long do we hold on to what they stored with us?
  nearMisses:
    - How long do we keep the contract itself?
  answer: Follow the contract, which commonly gives about 30 days for export and then requires deletion, with backups expiring later. Under the GDPR, a processor must delete or return personal data as the controller chooses, unless the law requires it to be kept.
  steps:
    - Confirm the deletion in writing, including at your subcontractors.
  clauses: ["gdpr:Art. 28"]
  practice: true
hold-what:
  demand: 1
  questions:
    - What is a legal hold?
    - litigation hold meaning
    - Our lawyer told us to stop deleting anything about a certain client. What is that instruction?
  nearMisses:
    - What is a retention schedule?
  answer: A legal hold is an instruction to preserve all documents and data that may be relevant to a dispute or investigation. It overrides the retention schedule and automatic deletion until it is formally lifted.
  steps:
    - Pause automatic deletion for the people and systems concerned.
  practice: true
hold-when:
  demand: 1
  questions:
    - When must we issue a legal hold?
    - duty to preserve trigger
    - A customer is threatening to sue but has filed nothing. When do we have to start keeping everything?
  nearMisses:
    - When can we lift a legal hold?
  answer: In the US, England and similar systems, the duty to preserve evidence starts when litigation or an investigation is reasonably expected, which can be well before a claim is filed. Civil law countries have narrower duties, but destroying evidence can still count against you.
  steps:
    - Ask a lawyer as soon as a credible threat arrives, and record the date.
  practice: true
hold-how:
  demand: 2
  questions:
    - How do we put a legal hold in place?
    - legal hold notice steps
    - We've been sued and must preserve our files. What do we actually do?
  nearMisses:
    - When is a legal hold needed?
  answer: Identify the people, systems and dates involved, have IT suspend deletion and send a written notice saying what to keep. Collect acknowledgements, secure leavers' devices and accounts, send reminders and record every step.
  steps:
    - Use the hold features in your email and chat systems instead of relying on individuals.
  practice: true
hold-chat:
  demand: 2
  leads: 'yes'
  questions:
    - Can a legal hold cover chat messages and personal phones?
    - WhatsApp Slack subject to litigation hold?
    - Staff discussed the disputed deal by text on their own mobiles. Might we have to keep those?
  opposites:
    - Is a legal hold limited to company email and files?
  nearMisses:
    - May we search an employee's personal phone?
  answer: A legal hold covers relevant information in any form, including chat, texts and work messages on personal devices. How you may collect from a personal phone depends on local privacy and employment law.
  steps:
    - Tell those involved to turn off disappearing messages and keep their devices.
  practice: true
spoliation:
  demand: 2
  questions:
    - What happens if we delete documents that are under a legal hold?
    - spoliation of evidence sanctions
    - Someone wiped emails that we were meant to keep for a court case. How bad is it?
  nearMisses:
    - What happens if we keep documents too long?
  answer: Destroying evidence can bring fines, an assumption that it was damaging or loss of the case, depending on intent and the court. In the US, knowingly destroying records to obstruct a federal matter carries up to 20 years in prison.
  steps:
    - Tell your lawyer at once and preserve any backups.
  clauses: ["sox:Section 802"]
  practice: true
hold-release:
  demand: 3
  questions:
    - When can a legal hold be lifted?
    - release litigation hold
    - The dispute has settled. When can we go back to deleting as normal?
  nearMisses:
    - When must a legal hold begin?
  answer: Lift a legal hold when your lawyer confirms that the matter and any appeal period have ended and that no other hold covers the same data. Release it in writing, after which the normal retention schedule applies again.
  steps:
    - Review open holds twice a year.
  practice: true
ediscovery:
  demand: 3
  questions:
    - What is e-discovery?
    - ediscovery disclosure meaning
    - The other side's lawyers want our emails and files. What is that process?
  nearMisses:
    - What is a subject access request?
  answer: E-discovery is finding, preserving, reviewing and handing over electronic information for a legal case, including material that harms your side. It is broadest in the US and much narrower in civil law countries.
  steps:
    - Let your lawyer direct the collection so that metadata is preserved.
  practice: true
privilege:
  demand: 2
  questions:
    - What is legal privilege?
    - attorney-client privilege meaning in-house counsel
    - Which of our conversations with lawyers can be kept from a court or regulator?
  nearMisses:
    - What is privileged access?
  answer: "Legal privilege protects confidential communications with a lawyer for legal advice, and often material prepared for litigation, from forced disclosure. Its reach varies by country: in-house lawyers are not covered in some, nor in European Commission competition investigations."
  steps:
    - Keep legal advice to a small group and do not forward it.
  practice: true
privilege-label:
  demand: 3
  leads: 'no'
  questions:
    - Does copying in a lawyer make an email privileged?
    - marking document privileged enough?
    - If I write "privileged and confidential" on our audit notes, does that keep them out of court?
  opposites:
    - Can an email marked privileged still have to be disclosed?
  nearMisses:
    - Is advice from our outside lawyer privileged?
  answer: Privilege depends on a communication's real purpose, so neither a label nor a lawyer on copy creates it. Routine audits and business discussions are generally disclosable, and US courts have ordered the disclosure of forensic breach reports.
  steps:
    - Ask a lawyer how to structure a sensitive investigation before it begins.
  practice: true
chain-of-custody:
  demand: 3
  questions:
    - What is a chain of custody?
    - chain of custody digital evidence
    - We've taken a suspect employee's laptop. How do we keep it usable as proof?
  nearMisses:
    - What is an audit trail?
  answer: A chain of custody is the record of who collected a piece of evidence, when, and who has held it since, showing that it was not altered. For devices, lock the original away and have a specialist work on a verified copy.
  steps:
    - Do not browse the device yourself.
  practice: true
regulator-letter:
  demand: 1
  questions:
    - How should we respond to a letter from a regulator?
    - regulator information request response
    - An authority has written asking questions about us. What do we do?
  nearMisses:
    - How should we respond to a customer's audit request?
  answer: Verify that a regulator's letter is genuine, note the deadline and whether a reply is compulsory, preserve the records and get legal advice. Answer accurately through one contact, and ask early if you need more time.
  steps:
    - Keep a copy of everything sent and check whether your insurer must be told.
  practice: true
dawn-raid:
  demand: 3
  questions:
    - What should we do in a dawn raid?
    - unannounced regulator inspection steps
    - Officials are at reception with a warrant. What now?
  nearMisses:
    - What should we do before a scheduled audit?
  answer: In a dawn raid, call your lawyer at once, check the officials' identity and copy their authorisation. Cooperate, accompany them, record what they take and flag privileged material; never delete anything, break a seal or warn outsiders.
  steps:
    - Give reception a one-page guide with phone numbers.
  practice: true
self-report:
  demand: 2
  questions:
    - Should we report our own violation to a regulator?
    - voluntary self-disclosure pros and cons
    - We found that we broke the law and nobody knows. What should guide whether we own up?
  nearMisses:
    - When must we report a personal data breach?
  answer: First check whether reporting is compulsory, as it is for many data breaches, safety incidents and regulated firms. Where it is voluntary, early disclosure and cooperation often reduce the penalty but rarely guarantee immunity.
  steps:
    - Get legal advice quickly, as credit falls once the regulator finds out by other means.
  practice: true
fine-factors:
  demand: 2
  questions:
    - How do regulators decide the size of a fine?
    - penalty aggravating mitigating factors
    - If we're caught breaking a rule, what makes the punishment bigger or smaller?
  nearMisses:
    - What is the maximum fine under the GDPR?
  answer: Regulators usually weigh the seriousness and duration of a breach, the harm, intent, any gain, past record and the organisation's size. Prompt correction, cooperation and a working compliance programme tend to reduce a fine, and maximum fines are rare.
  steps:
    - Keep dated evidence of what you did to prevent and fix the problem.
  practice: true
appeal:
  demand: 3
  questions:
    - How can we challenge a regulator's decision?
    - appeal regulatory fine
    - We think the authority's penalty is wrong. What can we do?
  nearMisses:
    - How can we challenge an auditor's finding?
  answer: You can usually comment on a regulator's proposed decision and then appeal to a court or tribunal, often within only a few weeks. The GDPR, for example, gives a right to challenge a supervisory authority's binding decision in court.
  steps:
    - Check the deadline and whether an appeal suspends payment.
  clauses: ["gdpr:Art. 78"]
  practice: true
police-request:
  demand: 2
  questions:
    - What should we do when the police ask for customer data?
    - law enforcement request subpoena handling
    - An officer emailed asking for a user's records. How do we handle it?
  nearMisses:
    - What should we do when a customer asks for their own data?
  answer: Verify a police request through official channels and establish whether it legally compels you. Disclose only what a valid order covers or privacy law permits, record it, and tell the customer if your contract requires that and the law allows it.
  steps:
    - Send all such requests to one trained person, and take advice on foreign orders.
  practice: true
regulator-vs-auditor:
  demand: 3
  questions:
    - What is the difference between a regulator and an auditor?
    - regulator vs certification body powers
    - "Who can actually fine us: the people who audit us, or someone else?"
  nearMisses:
    - What is the difference between an internal and an external auditor?
  answer: A regulator is a public authority with legal powers to investigate, order changes and impose penalties. An auditor or certification body works under a contract and can report findings or withhold a certificate, but cannot fine you.
  steps:
    - List the regulators for your sector, data and countries.
  practice: true
whistleblowing-channel:
  demand: 1
  questions:
    - Does our company need a whistleblowing channel?
    - whistleblower hotline mandatory 50 employees
    - At what size must we give staff a confidential way to report wrongdoing?
  nearMisses:
    - Does our company need a channel for security incidents?
  answer: In the EU, private employers with 50 or more workers need an internal whistleblowing channel, as do many financial firms of any size. US-listed companies need a complaints procedure for accounting matters; elsewhere it depends on national and sector law.
  steps:
    - Check each country's rules, including those on anonymous reports.
  practice: true
whistleblowing-handle:
  demand: 2
  questions:
    - How should we handle a whistleblower's report?
    - whistleblowing investigation deadlines
    - An employee has reported that a manager is fiddling the books. What are the steps?
  nearMisses:
    - How should we handle a customer complaint?
  answer: Protect the reporter's identity, preserve evidence and give the case to someone impartial. The EU Whistleblower Directive requires an acknowledgement within seven days and feedback within three months; other countries' rules differ.
  steps:
    - Keep anyone named in the report out of the investigation.
  practice: true
retaliation:
  demand: 2
  leads: 'no'
  questions:
    - Can we dismiss an employee for making a protected whistleblowing report?
    - fire whistleblower for reporting legal?
    - A worker honestly told the regulator about suspected fraud here. Can we demote him for it?
  opposites:
    - Are whistleblowers protected from retaliation?
  nearMisses:
    - Can we discipline someone for a knowingly false report?
  answer: Retaliating against a protected whistleblower is unlawful in the EU, the UK and many other places, and under SOX for US public companies. Protection generally applies if the person reasonably believed the report, even if it proves mistaken.
  steps:
    - Have any action affecting the reporter reviewed independently first.
  clauses: ["sox:Section 806"]
  practice: true
bribe-what:
  demand: 1
  questions:
    - What counts as a bribe?
    - bribery definition kickback
    - Where is the line between looking after a client and corruption?
  nearMisses:
    - What counts as a conflict of interest?
  answer: A bribe is anything of value offered, given, requested or accepted to make someone act improperly in their role. It can be money, a gift, travel, a job for a relative or a donation, and an offer is enough even if refused.
  steps:
    - Ask whether you would be content for the recipient's employer to know.
  practice: true
fcpa-vs-ukba:
  demand: 1
  questions:
    - What is the difference between the FCPA and the UK Bribery Act?
    - FCPA vs UKBA
    - We trade in both America and Britain. How do their corruption laws differ?
  nearMisses:
    - What is the difference between bribery and fraud?
  answer: The US FCPA bans bribing foreign officials and requires US-listed companies to keep accurate books. The UK Bribery Act also covers private-sector bribery and taking bribes, allows no facilitation payments and makes companies liable for failing to prevent bribery unless they had adequate procedures.
  steps:
    - Write one policy to the stricter standard.
  practice: true
abroad:
  demand: 2
  leads: 'yes'
  questions:
    - Can we be prosecuted at home for a bribe paid abroad?
    - anti-bribery laws extraterritorial?
    - Payments to officials are normal where we're bidding. Could our own country's law still catch us?
  opposites:
    - Does local custom protect us from bribery laws at home?
  nearMisses:
    - Can we be sued abroad under a contract?
  answer: The US, the UK and the other parties to the OECD Anti-Bribery Convention make it a crime to bribe foreign officials, including abroad. Local custom is no defence.
  steps:
    - Assess bribery risk before entering a new market.
  practice: true
adequate-procedures:
  demand: 2
  questions:
    - What are adequate procedures under the UK Bribery Act?
    - six principles failure to prevent bribery
    - What must a company have in place to defend itself if someone bribes on its behalf in Britain?
  nearMisses:
    - What is ISO 37001?
  answer: "Adequate procedures are a company's defence to the UK offence of failing to prevent bribery. Government guidance gives six principles: proportionate procedures, top-level commitment, risk assessment, due diligence, communication and training, and monitoring and review."
  steps:
    - Start with a written bribery risk assessment.
  practice: true
abac-policy:
  demand: 2
  questions:
    - What should an anti-bribery policy contain?
    - anti-corruption policy contents
    - A customer wants to see our rules against backhanders. What should they say?
  nearMisses:
    - What should a code of conduct contain?
  answer: An anti-bribery policy should ban giving and taking bribes, directly or through others, and set rules on gifts, hospitality, officials, facilitation payments, donations and agents. It should require accurate records and say how to raise concerns and what follows a breach.
  steps:
    - Have top management issue it, and send it to your agents.
  practice: true
gifts:
  demand: 1
  questions:
    - What gifts and hospitality are acceptable in business?
    - gift limit value corporate hospitality
    - A supplier has offered me match tickets. How do I know whether I can accept?
  nearMisses:
    - What gifts may we give to a public official?
  answer: Business gifts and hospitality are generally acceptable if modest, occasional, open and not meant to sway a decision. The main anti-bribery laws set no safe amount; company limits of about 50 to 150 dollars, euros or pounds are common. Refuse cash, and anything during a tender.
  steps:
    - Check both organisations' policies and record the offer.
  practice: true
gift-register:
  demand: 3
  questions:
    - What should a gifts and hospitality register record?
    - gift register fields
    - We want a log of presents and dinners. What do we write down?
  nearMisses:
    - What should a conflicts of interest register record?
  answer: A gifts register should record the date, giver, recipient, description, value, business reason and approver for items given, received or declined above your threshold. Review it for repeated gifts involving the same party.
  steps:
    - Compare the register with expense claims periodically.
  practice: true
officials:
  demand: 2
  questions:
    - Who counts as a public official under anti-bribery laws?
    - foreign official state-owned enterprise gifts
    - We'd like to take a state hospital's doctor to dinner. Why does it matter who employs her?
  nearMisses:
    - What is a politically exposed person?
  answer: Public officials include anyone working for a government, public agency or international organisation, and often staff of state-owned companies, hospitals and universities. Gifts to them face much stricter rules, and many may accept nothing.
  steps:
    - Require prior approval for anything of value offered to an official.
  practice: true
facilitation:
  demand: 2
  questions:
    - Are facilitation payments legal?
    - grease payments allowed
    - A customs officer wants a little cash to speed up our shipment. Where do we stand?
  nearMisses:
    - Are official fast-track fees legal?
  answer: Facilitation payments are bribes under the UK Bribery Act and nearly always illegal where they are paid. The US FCPA has a narrow exception for routine government action, but most companies ban them except when someone's safety is threatened.
  steps:
    - Refuse, ask for an official receipt and report the demand.
  practice: true
agents:
  demand: 2
  leads: 'yes'
  questions:
    - Can we be liable for a bribe paid by an agent or distributor?
    - liable for third-party bribery?
    - Our local sales rep may have paid someone off without telling us. Could we be blamed?
  opposites:
    - Does using an intermediary shield us from bribery liability?
  nearMisses:
    - Can we be liable for a supplier's data breach?
  answer: A company can be liable for bribes paid on its behalf. The UK Bribery Act applies even without its knowledge, unless it had adequate procedures, and the US FCPA covers deliberately ignoring warning signs.
  steps:
    - Vet intermediaries and give yourself audit and termination rights.
  practice: true
red-flags:
  demand: 2
  questions:
    - What are the red flags of bribery in third-party due diligence?
    - corruption warning signs agents
    - We're hiring a local consultant to help win a contract. What should worry us?
  nearMisses:
    - What are the red flags of invoice fraud?
  answer: Bribery red flags include unusually high commission, vague services, ties to officials, a partner recommended by the customer, hidden owners, requests for cash or offshore payment, and refusal to sign anti-bribery terms.
  steps:
    - Resolve and record each red flag before signing or paying.
  practice: true
bribery-penalties:
  demand: 3
  questions:
    - What are the penalties for bribery?
    - bribery fines prison debarment
    - What could happen to us and our managers if someone paid a backhander?
  nearMisses:
    - What are the penalties for money laundering?
  answer: Bribery can bring prison for individuals, large fines, confiscation of profits and exclusion from public contracts. Under the UK Bribery Act, the maximum is ten years in prison and an unlimited fine; other countries set their own.
  steps:
    - If you suspect a bribe, stop the payments, preserve records and call a lawyer.
  practice: true
donations:
  demand: 3
  questions:
    - When can a donation or sponsorship be a bribe?
    - charitable political donations corruption risk
    - The official deciding our permit suggests that we support his favourite charity. What's the risk?
  nearMisses:
    - When can a gift be a bribe?
  answer: A donation or sponsorship can be a bribe when it is made to influence a decision, even if the charity is genuine. Refuse any that is linked to pending business; political donations by companies are also restricted or banned in many countries.
  steps:
    - Require independent approval and check who is behind the recipient.
  practice: true
iso-37001:
  demand: 3
  questions:
    - What is ISO 37001?
    - anti-bribery management system certification
    - A tender mentions an international certificate against corruption. What is it?
  nearMisses:
    - What is ISO 37301?
  answer: ISO 37001 is the voluntary, certifiable standard for an anti-bribery management system, covering risk assessment, due diligence, controls and reporting. A certificate is evidence of a programme but gives no immunity from prosecution.
  steps:
    - Seek certification if your buyers or markets value it.
  practice: true
sanctions:
  demand: 2
  questions:
    - Do we need to screen customers against sanctions lists?
    - sanctions screening OFAC who must comply
    - We're not a bank. What do the rules on blacklisted people and countries mean for us?
  nearMisses:
    - Do we need to run anti-money-laundering checks?
  answer: Sanctions bind every business within their jurisdiction, not only banks, and US and UK civil penalties can apply without intent. Screening in proportion to your risk is the usual way to comply, and should include owners, since companies owned by listed people can be caught too.
  steps:
    - Screen at onboarding and when lists change, and stop any dealing on a true match.
  practice: true
aml:
  demand: 2
  questions:
    - Which businesses must carry out anti-money-laundering checks?
    - AML KYC who must comply
    - When does a company have to verify who its customers really are?
  nearMisses:
    - Which businesses must comply with sanctions?
  answer: Anti-money-laundering checks are required of regulated businesses, typically banks, payment and crypto firms and casinos, and in many countries lawyers, accountants and estate agents. They must identify customers and their beneficial owners, monitor activity and report suspicions.
  steps:
    - Check your national list of regulated activities.
  practice: true
change-of-control:
  demand: 3
  questions:
    - What are assignment and change of control clauses?
    - contract assignment change of control meaning
    - We're selling the company. What in our customer agreements could get in the way?
  nearMisses:
    - What is a change management procedure?
  answer: An assignment clause says whether a contract may be transferred to someone else. A change of control clause gives the other party a right to be told, to consent or to terminate when your company's ownership changes.
  steps:
    - Check your largest contracts for both before agreeing a sale.
  practice: true
best-efforts:
  demand: 3
  questions:
    - What is the difference between best efforts and reasonable efforts?
    - best endeavours vs reasonable endeavours
    - The contract says that we must try our "best" to deliver. How much does that word matter?
  nearMisses:
    - What is the difference between a warranty and an indemnity?
  answer: Efforts clauses promise to try, without guaranteeing the result. In English law, best endeavours demands more than reasonable endeavours and can require significant expense; US courts differ on whether such phrases set different standards.
  steps:
    - Spell out the steps required and any limit on cost.
  practice: true
contract-register:
  demand: 3
  questions:
    - What should a contract register contain?
    - contract obligations tracker fields
    - Nobody here knows what we've promised to which client. How do we keep track?
  nearMisses:
    - What should a risk register contain?
  answer: A contract register should list each agreement's parties, owner, value, term, notice deadline and liability cap, with a link to the signed copy. Add any non-standard promises, such as breach notice times, audit rights and data location.
  steps:
    - Start with your twenty largest customers and suppliers.
  practice: true
licence-vs-assignment:
  demand: 2
  questions:
    - How does assigning intellectual property differ from licensing it?
    - IP assignment vs licence
    - Will we own the software or only be allowed to use it?
  nearMisses:
    - Who owns a contractor's work?
  answer: An assignment transfers ownership of intellectual property and usually must be in signed writing. A licence only permits use on agreed terms while the owner keeps the right. Some countries, such as Germany, allow copyright to be licensed but not assigned.
  steps:
    - Check which the contract grants, and for what territory and period.
  practice: true
indemnity-vs-cap:
  demand: 2
  questions:
    - How does an indemnity differ from a limitation of liability in a contract?
    - indemnity vs liability cap
    - One clause says that we cover their losses and another limits what we pay; how do they fit?
  nearMisses:
    - How does a warranty differ from an indemnity?
  answer: An indemnity is a promise to cover specified losses, often from third-party claims. A limitation of liability caps or excludes what a party must pay. Whether the cap also limits the indemnity depends on the wording and the governing law.
  steps:
    - State expressly whether each indemnity falls within the cap.
  practice: true
survival-clause:
  demand: 3
  questions:
    - What is a survival clause?
    - survival clause meaning
    - Which parts of a contract carry on after it ends?
    - Obligations that outlast termination
  nearMisses:
    - How long should an NDA last?
  answer: A survival clause lists the terms that continue after a contract ends, typically confidentiality, liability limits, indemnities, unpaid fees, return of data and dispute resolution.
  steps:
    - Check that your confidentiality and data duties are listed.
  practice: true
severability:
  demand: 3
  questions:
    - What does a severability clause do, and is one needed?
    - severability clause necessary?
    - If one term turns out to be invalid, does the whole contract fall?
    - Partial invalidity wording
  nearMisses:
    - What is a survival clause?
  answer: A severability clause says that the rest of a contract stands if one term is invalid. It is optional but usual; courts can often sever without one, and it will not rescue a deal whose essential term fails.
  steps:
    - Include one and check its effect under the governing law.
  practice: true
entire-agreement:
  demand: 2
  questions:
    - What does an entire agreement clause do to earlier promises?
    - entire agreement sales promise not in contract
    - The salesperson promised something that the signed contract leaves out; can we hold them to it?
    - Effect of a merger or integration clause
  nearMisses:
    - How do we amend a contract?
  answer: An entire agreement clause usually stops earlier promises from being terms of the contract. A claim for misrepresentation may survive, depending on the wording and governing law, and liability for fraud generally cannot be excluded.
  steps:
    - Keep the messages, take advice and ask for the promise in a signed amendment.
  practice: true
time-of-essence:
  demand: 3
  questions:
    - What does time is of the essence mean?
    - time of the essence clause
    - Can the other side cancel if we deliver a day late?
    - Deadline as a strict condition of a contract
  nearMisses:
    - What are liquidated damages?
  answer: In common law contracts, making time of the essence turns a deadline into an essential term, so even a short delay can let the other party terminate and claim damages. Its effect depends on the wording and governing law.
  steps:
    - Limit the phrase to dates that are truly critical.
  practice: true
terminate-vs-rescind:
  demand: 3
  questions:
    - How does terminating a contract differ from rescinding it?
    - termination vs rescission
    - Do we end the deal from now on or undo it altogether?
    - Setting a contract aside compared with ending it
  nearMisses:
    - How do we terminate a contract?
  answer: In common law usage, termination ends future obligations and leaves accrued rights in place. Rescission undoes the contract from the start, for example for misrepresentation, and each side returns what it received; similar words mean different things in civil law countries.
  steps:
    - Take advice on the right remedy before sending notice.
  practice: true
change-by-email:
  demand: 2
  questions:
    - Can an exchange of emails change a contract?
    - contract variation by email binding
    - We replied that we agreed to their new terms; are we bound?
    - Is an informal amendment effective?
  nearMisses:
    - Is a verbal contract binding?
  answer: An email exchange can change a contract if it shows clear agreement between people with authority. It may fail where the contract or the law requires a signed amendment or other formality, though some courts treat a typed name as a signature.
  steps:
    - Read the variation clause and confirm the change in the form it requires.
  practice: true
most-favoured-customer:
  demand: 3
  questions:
    - What is a most favoured customer clause?
    - MFN pricing clause meaning
    - A buyer wants a promise that nobody gets a better price; what is that?
    - Price parity commitment in a contract
  nearMisses:
    - What is a change of control clause?
  answer: A most favoured customer clause commits a supplier to give one customer prices or terms at least as good as those of comparable customers. It is hard to monitor and can raise competition law concerns.
  steps:
    - Narrow it to the same products, volumes and period before agreeing.
  practice: true
nda-dpa-one-document:
  demand: 3
  leads: 'yes'
  questions:
    - Can an NDA and a GDPR data processing agreement be combined in one contract?
    - NDA and DPA in a single document?
    - We want the supplier to sign just once; can secrecy and data processing terms share a contract?
    - May processor clauses be an annex to a confidentiality agreement?
  opposites:
    - Must a data processing agreement be a separate document from the NDA?
  nearMisses:
    - Can an NDA replace a data processing agreement?
  answer: An NDA and a data processing agreement do different jobs but can share one document. The GDPR requires the processor terms to be binding, written and complete, and does not require a separate contract.
  steps:
    - Put the Article 28 terms in an annex that prevails on personal data.
  clauses: ["gdpr:Art. 28"]
  practice: true
data-room-confidential:
  demand: 3
  questions:
    - How can confidential contracts be shared in investor due diligence?
    - customer contracts in data room confidentiality clause
    - A buyer wants to read agreements that we promised to keep secret; what do we do?
    - Does an investor's NDA let us disclose third-party contracts?
  nearMisses:
    - Can we show an auditor information that is under an NDA?
  answer: A confidential contract may go into a data room only if its clause permits disclosure to investors or buyers, or the other party consents. The investor's own NDA does not override your promise; otherwise offer summaries that reveal nothing the clause protects.
  steps:
    - Check each contract's permitted disclosures before uploading it.
  practice: true
retention-schedule-review:
  demand: 2
  questions:
    - How often should a retention schedule be reviewed?
    - retention schedule review frequency
    - Our list of how long we keep things is three years old; when should we revisit it?
    - When do record retention periods need updating?
  nearMisses:
    - How do we create a retention schedule?
  answer: A retention schedule is usually reviewed once a year, and whenever the law, your systems or the kinds of record you hold change. The GDPR sets no interval.
  steps:
    - Give the schedule an owner and a next review date.
  practice: true
indemnity-vs-warranty:
  demand: 2
  questions:
    - How does an indemnity differ from a warranty in a contract?
    - warranty vs indemnity
    - One clause promises something is true and another to cover losses; what is the difference?
    - Which gives stronger protection, being indemnified or a warranty claim?
  nearMisses:
    - What is a liability cap?
  answer: A warranty is a promise that something is true; if it is broken, you must prove your loss and take reasonable steps to limit it. An indemnity is a promise to reimburse specified losses, usually easier to claim on. Wording and governing law decide the effect.
  steps:
    - Check whether the liability cap covers each.
  practice: true
broad-indemnity:
  demand: 3
  questions:
    - How should we negotiate an overly broad indemnity?
    - any and all losses indemnity pushback
    - The client wants us to cover every loss it suffers; where do we start?
    - How can a hold harmless clause be narrowed?
  nearMisses:
    - What is an indemnity?
  answer: Narrow a broad indemnity first to third-party claims caused by specified faults of yours. Then bring it under a cap, exclude losses that the other side caused, and require prompt notice and control of the defence.
  steps:
    - Compare the result with your insurance cover.
  practice: true
battle-of-forms:
  demand: 3
  questions:
    - Whose standard terms apply when both sides send their own?
    - battle of the forms
    - Their order came with different small print from our quote; which wins?
    - Do purchase order conditions override a seller's terms?
  nearMisses:
    - Is a verbal contract binding?
  answer: Governing law decides a clash of standard terms. English law usually favours the last set sent before performance, while Germany, France and many US states tend to cancel the conflicting terms and apply default law.
  steps:
    - Object in writing and agree the terms before delivering.
  practice: true
  unconfirmed: true
