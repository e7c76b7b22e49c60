what-is:
  demand: 1
  questions:
    - What is the Cyber Resilience Act?
    - CRA explained
    - A customer keeps mentioning a new EU security law for software and gadgets. What is it about?
  nearMisses:
    - What is the EU Cybersecurity Act?
  answer: The Cyber Resilience Act, Regulation (EU) 2024/2847, sets compulsory security rules for connectable hardware and software supplied commercially in the EU. Manufacturers must design securely, fix vulnerabilities through a support period, report exploited flaws and apply the CE marking.
  steps:
    - List the products you supply in the EU and your role for each.
  clauses: ["cra:Art. 2", "cra:Art. 13", "cra:Art. 14"]
dates:
  demand: 1
  questions:
    - When does the Cyber Resilience Act apply?
    - CRA deadlines timeline
    - How long have we got before our devices must meet the new EU security rules?
  nearMisses:
    - When did NIS2 start to apply?
  answer: The Cyber Resilience Act applies in full from 11 December 2027. Its duty to report actively exploited vulnerabilities and severe incidents has applied since 11 September 2026, and it entered into force on 10 December 2024.
  steps:
    - Put reporting in place now and plan conformity work back from December 2027.
  clauses: ["cra:Art. 71"]
manufacturer-duties:
  demand: 1
  questions:
    - What must manufacturers do under the Cyber Resilience Act?
    - CRA manufacturer obligations
    - We make a connected thermostat for Europe. What does the new security law expect of us?
  nearMisses:
    - What must distributors do under the CRA?
  answer: From 11 December 2027 the Cyber Resilience Act requires a manufacturer to assess each product's risks, build it to Annex I, vet components, prepare technical documentation, assess conformity and apply the CE marking. It must then handle vulnerabilities for the support period; reporting of exploited ones and severe incidents already applies.
  steps:
    - Run a gap check of one product against Annex I.
  clauses: ["cra:Art. 13", "cra:Art. 14", "cra:Art. 71"]
where-to-start:
  demand: 2
  questions:
    - How should we start preparing for the Cyber Resilience Act?
    - CRA readiness first steps
    - I have been handed the EU product security project and nothing exists yet. What comes first?
  nearMisses:
    - How do we prepare for NIS2?
  answer: Start Cyber Resilience Act work with the 24-hour reporting process, because that duty already applies. Then list and classify your products, generate SBOMs, assess risks, close gaps against Annex I and book a notified body if you need one.
  steps:
    - Name an owner for product security and an out-of-hours reporter.
  practice: true
versus-nis2:
  demand: 1
  questions:
    - What is the difference between the Cyber Resilience Act and NIS2?
    - CRA vs NIS2
    - We already follow the EU's network security directive. How is the product law different?
  nearMisses:
    - What is the difference between NIS2 and DORA?
  answer: The Cyber Resilience Act regulates the security of hardware and software products, while NIS2 regulates how organisations in listed sectors secure their own systems and services. One company can fall under both, and meeting one does not satisfy the other.
  steps:
    - Check scope separately for your products and your organisation.
  clauses: ["cra:Art. 2", "nis2:Art. 2", "nis2:Art. 21"]
iso-27001-enough:
  demand: 2
  leads: 'no'
  questions:
    - Is ISO 27001 certification enough for the Cyber Resilience Act?
    - ISO 27001 equals CRA compliance?
    - Our company has an information security certificate. Does that cover our products for the new EU law?
  opposites:
    - Do we still need CRA product assessments if we hold ISO 27001?
  nearMisses:
    - Is ISO 27001 enough for NIS2?
  answer: The Cyber Resilience Act needs a conformity assessment of each product, and presumes conformity only from cited harmonised standards, common specifications or European certification schemes. ISO 27001 certifies a management system, though its development controls give useful evidence.
  steps:
    - Map your existing controls to Annex I and list the product gaps.
  clauses: ["cra:Art. 27", "cra:Art. 32"]
  practice: true
versus-red:
  demand: 3
  questions:
    - How does the Cyber Resilience Act relate to the Radio Equipment Directive?
    - CRA vs RED EN 18031
    - We already tested our Wi-Fi gadget against the EU radio security rules. What does the newer law add?
  nearMisses:
    - Which radio frequencies may our device use?
  answer: The Radio Equipment Directive's cybersecurity rules have covered certain wireless products since 1 August 2025. The Cyber Resilience Act also reaches wired products and software, and adds a support period, an SBOM and reporting, so EN 18031 work helps but leaves gaps.
  steps:
    - Map your EN 18031 evidence to both parts of Annex I.
  practice: true
  unconfirmed: true
ai-act:
  demand: 3
  questions:
    - How does the Cyber Resilience Act fit with the AI Act?
    - CRA and high-risk AI overlap
    - Our product counts as high-risk AI. How do we avoid proving its security twice?
  nearMisses:
    - Is our AI system high risk?
  answer: A high-risk AI system that meets both parts of the Cyber Resilience Act's Annex I is treated as meeting the AI Act's cybersecurity requirement, if its declaration of conformity shows that protection. Accuracy and robustness still have to be shown under the AI Act.
  steps:
    - Include AI-specific attacks in the product risk assessment.
  clauses: ["cra:Art. 12"]
products-covered:
  demand: 1
  questions:
    - Which products does the Cyber Resilience Act cover?
    - products with digital elements meaning
    - How do I tell whether what we sell falls under the EU's product security law?
  nearMisses:
    - Which sectors does NIS2 cover?
  answer: The Cyber Resilience Act covers hardware and software supplied commercially in the EU that can be expected to connect, directly or indirectly, to a device or network. That includes apps, firmware, components sold separately and the manufacturer's remote processing that a product depends on.
  steps:
    - Record a scope decision for each product.
  clauses: ["cra:Art. 2", "cra:Art. 3"]
saas:
  demand: 1
  questions:
    - Does the Cyber Resilience Act apply to SaaS?
    - CRA cloud services in scope?
    - Customers only use our service in a browser. Does the EU product security law catch us?
  nearMisses:
    - Does NIS2 apply to SaaS providers?
  answer: "A cloud service falls under the Cyber Resilience Act only as a product's remote data processing: built by or for the manufacturer and needed for a product function. Browser-only SaaS is generally regarded as outside it, though NIS2 may apply and installed apps or agents are products."
  steps:
    - List anything that customers install, and the back ends that it needs.
  clauses: ["cra:Art. 3"]
  practice: true
mobile-apps:
  demand: 2
  leads: 'yes'
  questions:
    - Does the Cyber Resilience Act cover commercial mobile apps?
    - paid or ad-funded apps in CRA scope?
    - Our business offers a free phone app to EU customers and earns money through it. Is it covered?
  opposites:
    - Are commercial apps exempt from the CRA if they are free to download?
  nearMisses:
    - Does the CRA cover an ordinary website?
  answer: An app supplied in the EU as part of a commercial activity is a product under the Cyber Resilience Act, whether paid or free. Your own back end counts as part of it where an app function depends on it.
  steps:
    - Include the app and its API in one risk assessment.
  clauses: ["cra:Art. 3", "cra:Art. 2"]
non-eu:
  demand: 1
  leads: 'yes'
  questions:
    - Does the Cyber Resilience Act apply to non-EU manufacturers selling in the EU?
    - CRA applies to US or UK vendors selling into Europe?
    - We are in Texas and ship smart sensors to Germany. Does the EU's product security law reach us?
  opposites:
    - Are manufacturers outside the EU exempt from the CRA when they sell there?
  nearMisses:
    - Does the CRA cover products sold only in the UK?
  answer: The Cyber Resilience Act applies to products supplied commercially on the EU market, wherever the manufacturer is based. A non-EU manufacturer has the same design, support and reporting duties as an EU one.
  steps:
    - Identify your EU importers and the CSIRT that you would report to.
  clauses: ["cra:Art. 2", "cra:Art. 3", "cra:Art. 13"]
small-firms:
  demand: 1
  leads: 'no'
  questions:
    - Are small businesses exempt from the Cyber Resilience Act?
    - CRA exemption for start-ups?
    - Three of us sell a desktop program in Europe. Are we too small for the product security law?
  opposites:
    - Does the CRA apply even to very small companies?
  nearMisses:
    - Are small businesses exempt from NIS2?
  answer: "The Cyber Resilience Act has no size threshold. Micro and small firms get only relief: a simplified technical documentation form, reduced assessment fees and no fine for missing the 24-hour early warning deadline."
  steps:
    - Check whether your product can be self-assessed.
  clauses: ["cra:Art. 31", "cra:Art. 32", "cra:Art. 64"]
  unconfirmed: true
exclusions:
  demand: 2
  questions:
    - Which products are excluded from the Cyber Resilience Act?
    - CRA exemptions list
    - What kinds of equipment does the EU product security law leave out?
  nearMisses:
    - Which products count as critical under the CRA?
  answer: The Cyber Resilience Act excludes medical devices, in vitro diagnostics, products under the vehicle type-approval Regulation 2019/2144, certified aviation products, marine equipment, identical spare parts, and products made solely for defence, national security or classified information. The Commission can exclude more by delegated act.
  steps:
    - Record the law or paragraph on which any exclusion rests.
  clauses: ["cra:Art. 2"]
medical:
  demand: 3
  leads: 'no'
  questions:
    - Does the Cyber Resilience Act apply to medical devices regulated under the MDR?
    - MDR devices also under CRA?
    - Our infusion pump is regulated as a medical device in Europe. Does the new product security law cover it too?
  opposites:
    - Are MDR medical devices excluded from the CRA?
  nearMisses:
    - Does NIS2 apply to medical device manufacturers?
  answer: Products under the EU medical device or in vitro diagnostic regulations are excluded from the Cyber Resilience Act. Health-monitoring wearables outside those regulations are covered, as class I important products.
  steps:
    - Check companion apps and accessories separately.
  clauses: ["cra:Art. 2", "cra:Art. 7"]
offline:
  demand: 2
  questions:
    - Does the Cyber Resilience Act cover products with no internet connection?
    - CRA offline USB or Bluetooth device
    - Our instrument only plugs into a laptop and never goes online. Is it caught?
  nearMisses:
    - Must an offline product update itself automatically?
  answer: A product is within the Cyber Resilience Act if its intended or foreseeable use includes any data connection to a device or network. USB, Bluetooth or a software interface is enough; it need not reach the internet.
  steps:
    - List each product's interfaces, including service ports.
  clauses: ["cra:Art. 2"]
in-house:
  demand: 2
  leads: 'no'
  questions:
    - Does the Cyber Resilience Act apply to software built only for our own use?
    - internal tools in CRA scope?
    - We wrote a stock system for our own staff and supply it to nobody. Is it covered?
  opposites:
    - Is purely in-house software outside the CRA?
  nearMisses:
    - Does NIS2 cover the systems that we run for our own use?
  answer: The Cyber Resilience Act covers only products supplied on the EU market in a commercial activity, so software that you build and use purely in-house is outside it. Supplying it commercially to another organisation changes that, even without a charge.
  steps:
    - Review the decision before sharing the tool outside your company.
  clauses: ["cra:Art. 2", "cra:Art. 3"]
bespoke:
  demand: 3
  leads: 'no'
  questions:
    - Are B2B or custom-built products exempt from the Cyber Resilience Act?
    - CRA only for consumer products?
    - We sell networked controllers only to factories, some made to order. Does that keep us out of the law?
  opposites:
    - Does the CRA cover industrial and bespoke products too?
  nearMisses:
    - Are spare parts exempt from the CRA?
  answer: The Cyber Resilience Act covers business and tailor-made products as well as consumer ones. For a tailor-made product, a business user may agree to waive only the secure default configuration and free security updates.
  steps:
    - Write any such waiver into the contract.
  clauses: ["cra:Art. 2", "cra:Annex I", "cra:Annex I Part II"]
existing-products:
  demand: 1
  questions:
    - How does the Cyber Resilience Act treat products already on the market?
    - CRA legacy products grandfathering
    - What happens to the devices that we sold before the end of 2027?
  nearMisses:
    - What is the CRA support period for new products?
  answer: Products placed on the market before 11 December 2027 must meet the Cyber Resilience Act only if substantially modified from that date, though its reporting duty covers them regardless. Commission guidance counts each hardware unit separately, so later units of an old model must comply.
  steps:
    - Decide which models you will still be shipping after that date.
  clauses: ["cra:Art. 69"]
  practice: true
  unconfirmed: true
substantial-modification:
  demand: 2
  questions:
    - What is a substantial modification under the Cyber Resilience Act?
    - CRA which updates trigger reassessment
    - We release every fortnight. Which changes mean checking the product all over again?
  nearMisses:
    - What is a substantial modification under the AI Act?
  answer: A change is substantial under the Cyber Resilience Act if it affects compliance with the essential product requirements or alters the purpose that was assessed. Guidance treats ordinary security patches as not substantial, while features that add new risk can be.
  steps:
    - Add a recorded substantial-modification check to each release.
  clauses: ["cra:Art. 3"]
  practice: true
open-source:
  demand: 1
  questions:
    - Does the Cyber Resilience Act apply to open-source software?
    - CRA open source exemption
    - I publish a free library in my spare time. Where do I stand under the EU's product security law?
  nearMisses:
    - Which open-source licences may we use commercially?
  answer: Open-source software supplied outside any commercial activity carries no manufacturer duties under the Cyber Resilience Act. Whoever supplies it commercially under their own name is a manufacturer, and organisations that sustain projects meant for commercial use have lighter duties as stewards.
  steps:
    - Record whether and how you earn money from each project.
  clauses: ["cra:Art. 24", "cra:Art. 3"]
steward:
  demand: 3
  questions:
    - What must an open-source steward do under the Cyber Resilience Act?
    - open-source software steward obligations
    - Our foundation hosts projects that companies build on. What is expected of us?
  nearMisses:
    - What must a company selling open-source software do?
  answer: Under the Cyber Resilience Act an open-source steward must keep a verifiable cybersecurity policy and cooperate with authorities. It reports exploited vulnerabilities so far as it takes part in development, and severe incidents that affect the development systems it provides. Stewards are exempt from administrative fines.
  steps:
    - Write a policy on documenting, fixing and sharing vulnerabilities.
  clauses: ["cra:Art. 24", "cra:Art. 64"]
  unconfirmed: true
components:
  demand: 1
  leads: 'yes'
  questions:
    - Are manufacturers responsible for open-source components under the Cyber Resilience Act?
    - CRA vendor responsible for third-party libraries?
    - The bug is in a free library inside the product we sell. Will the new EU rules make it our job to deal with it?
  opposites:
    - Can a manufacturer leave library vulnerabilities to the upstream project under the CRA?
  nearMisses:
    - Is a volunteer maintainer responsible under the CRA?
  answer: The Cyber Resilience Act makes the manufacturer answerable for the whole product. From 11 December 2027 it must exercise due diligence on third-party components, open source included, and handle their vulnerabilities throughout the support period.
  steps:
    - Scan dependencies continuously and replace unmaintained ones.
  clauses: ["cra:Art. 13", "cra:Art. 13(8)", "cra:Art. 71"]
upstream:
  demand: 3
  leads: 'yes'
  questions:
    - Does the Cyber Resilience Act require manufacturers to report component flaws upstream?
    - CRA must share fixes with maintainer?
    - We patched a security hole in a library that our product ships. Will we have to tell its authors?
  opposites:
    - May a manufacturer keep a component's security fix to itself under the CRA?
  nearMisses:
    - Must we report a library flaw to ENISA?
  answer: From 11 December 2027 the Cyber Resilience Act requires a manufacturer that finds a vulnerability in a component to tell whoever makes or maintains it. If it writes a fix, it must share the code or documentation too.
  steps:
    - Add an upstream notice to your vulnerability procedure.
  clauses: ["cra:Art. 13", "cra:Art. 71"]
reporting-deadlines:
  demand: 1
  questions:
    - What are the Cyber Resilience Act's reporting deadlines?
    - CRA 24 hours 72 hours 14 days
    - Attackers are using a hole in our product. How quickly must we tell the EU authorities?
  nearMisses:
    - What are the NIS2 reporting deadlines?
  answer: The Cyber Resilience Act requires an early warning within 24 hours of awareness and a notification within 72, both without undue delay. The final report is due 14 days after a fix or mitigation is available for an exploited vulnerability, or one month after the notification for a severe incident.
  steps:
    - Record when you became aware and send the early warning first.
  clauses: ["cra:Art. 14"]
report-to-whom:
  demand: 1
  questions:
    - Who receives reports under the Cyber Resilience Act?
    - CRA single reporting platform which CSIRT
    - Our product is sold in twelve EU countries and is under attack. Where do we file?
  nearMisses:
    - Who receives a GDPR breach report?
  answer: Cyber Resilience Act reports go once, through ENISA's single reporting platform, to ENISA and the coordinating CSIRT of the Member State where you mainly take product security decisions. That CSIRT passes them to the other countries concerned.
  steps:
    - Identify your CSIRT and check how to access the platform.
  clauses: ["cra:Art. 14", "cra:Art. 16"]
  unconfirmed: true
every-vulnerability:
  demand: 1
  leads: 'no'
  questions:
    - Must every vulnerability be reported to ENISA under the Cyber Resilience Act?
    - CRA report all CVEs?
    - A friendly researcher found a bug that no attacker has used. Must we tell the authorities?
  opposites:
    - Can unexploited vulnerabilities go unreported to the authorities under the CRA?
  nearMisses:
    - Must we publish advisories for fixed vulnerabilities?
  answer: The Cyber Resilience Act makes reporting compulsory only for actively exploited vulnerabilities and severe incidents affecting a product's security. Flaws found in testing or by good-faith researchers, with no malicious use, may be reported voluntarily.
  steps:
    - Record in triage whether there is evidence of exploitation.
  clauses: ["cra:Art. 14", "cra:Art. 3"]
actively-exploited:
  demand: 2
  questions:
    - What is an actively exploited vulnerability under the Cyber Resilience Act?
    - actively exploited definition CRA
    - Someone posted demo attack code for our product. At what point does the flaw count as being exploited?
  nearMisses:
    - What is a severe incident under the CRA?
  answer: A vulnerability is actively exploited under the Cyber Resilience Act when reliable evidence shows that a malicious actor has used it in a system without the owner's permission. A high severity score or a proof of concept alone does not meet that test.
  steps:
    - Define which evidence starts your 24-hour clock.
  clauses: ["cra:Art. 3"]
severe-incident:
  demand: 2
  questions:
    - What is a severe incident under the Cyber Resilience Act?
    - CRA severe incident threshold
    - Someone broke into our build server. How do we judge whether it is serious enough to report as a product incident?
  nearMisses:
    - What is a significant incident under NIS2?
  answer: An incident is severe under the Cyber Resilience Act if it does or could weaken a product's protection of sensitive or important data or functions, or let malicious code into the product or a user's systems.
  steps:
    - Add both tests to incident triage, covering build and update systems.
  clauses: ["cra:Art. 14"]
report-old-products:
  demand: 2
  leads: 'yes'
  questions:
    - Does Cyber Resilience Act reporting cover products sold before December 2027?
    - CRA Article 14 applies to legacy products?
    - Hackers are exploiting a router that we sold across Europe in 2023. Must we report it?
  opposites:
    - Are older products exempt from CRA reporting?
  nearMisses:
    - Do older products need a new CE marking?
  answer: The Cyber Resilience Act's reporting duty, which has applied since 11 September 2026, covers all in-scope products, including those placed on the market before 11 December 2027.
  steps:
    - Include older products in your reporting procedure.
  clauses: ["cra:Art. 69", "cra:Art. 71"]
tell-users:
  demand: 2
  leads: 'yes'
  questions:
    - Must users be told of an exploited vulnerability under the Cyber Resilience Act?
    - CRA customer notification required for exploited flaws?
    - We told the authorities that our product is being attacked. Must affected customers hear from us too?
  opposites:
    - Is it enough under the CRA to tell only the authorities?
  nearMisses:
    - Must individuals be told of a personal data breach?
  answer: The Cyber Resilience Act requires the manufacturer to tell affected users, and all users where appropriate, of an actively exploited vulnerability or severe incident, with any steps they can take. If it is slow, the CSIRT may tell them instead.
  steps:
    - Prepare an advisory template and a way to reach users.
  clauses: ["cra:Art. 14"]
wait-for-patch:
  demand: 3
  leads: 'no'
  questions:
    - Can we delay a Cyber Resilience Act report until a patch is ready?
    - CRA wait for fix before notifying?
    - Our product is being exploited and the fix will take a fortnight. Can we tell the authorities then?
  opposites:
    - Must an exploited vulnerability be reported under the CRA even without a fix?
  nearMisses:
    - Can we delay the public advisory until users have patched?
  answer: The Cyber Resilience Act's 24-hour and 72-hour deadlines run from awareness, whether or not a fix exists. You can flag the report as sensitive and, exceptionally, ask the CSIRT to delay sharing it onwards on security grounds.
  steps:
    - Report what you know and state how sensitive it is.
  clauses: ["cra:Art. 14", "cra:Art. 16"]
weekends:
  demand: 3
  leads: 'yes'
  questions:
    - Does the Cyber Resilience Act's 24-hour clock run over weekends?
    - CRA 24 hours includes holidays?
    - We confirmed on Friday night that our product is being exploited. Is the warning due before Monday?
  opposites:
    - Can a CRA early warning wait until the next working day?
  nearMisses:
    - Does the GDPR's 72-hour clock include weekends?
  answer: The Cyber Resilience Act counts its 24-hour early warning from the moment the manufacturer becomes aware, and provides no pause for weekends or holidays.
  steps:
    - Name an on-call reporter and a deputy.
  clauses: ["cra:Art. 14"]
non-eu-csirt:
  demand: 3
  questions:
    - Which CSIRT does a non-EU manufacturer report to under the Cyber Resilience Act?
    - CRA reporting country without EU establishment
    - We have no European office. Which country do we tell when our product is exploited?
  nearMisses:
    - Does a non-EU manufacturer need an authorised representative?
  answer: Under the Cyber Resilience Act a manufacturer with no main EU establishment reports in the country of the authorised representative handling most of its products. Failing that, it uses the country of its largest importer, then its largest distributor, then the most users.
  steps:
    - Work out the country now and record it in your procedure.
  clauses: ["cra:Art. 14"]
report-content:
  demand: 3
  questions:
    - What goes into a Cyber Resilience Act early warning?
    - CRA 24-hour report contents
    - We know almost nothing yet about the attack on our product. What must the first message say?
  nearMisses:
    - What goes into the CRA final report?
  answer: "A Cyber Resilience Act early warning is brief: it flags the exploited vulnerability or severe incident and the Member States where the product is supplied and, for an incident, whether foul play is suspected. Details and mitigations follow within 72 hours."
  steps:
    - Keep a list of the countries where each product is supplied.
  clauses: ["cra:Art. 14"]
  practice: true
support-period:
  demand: 1
  questions:
    - How long is the support period under the Cyber Resilience Act?
    - CRA minimum years of security updates
    - For how long will we have to keep patching a gadget that we sell in Europe?
  nearMisses:
    - How long must CRA documentation be kept?
  answer: The Cyber Resilience Act's support period is at least five years, unless the product is expected to be in use for less. It must reflect expected use, so a long-lived product needs more than five years.
  steps:
    - Set a period for each product and record your reasons.
  clauses: ["cra:Art. 13(8)"]
free-updates:
  demand: 2
  questions:
    - Can we charge for security updates under the Cyber Resilience Act?
    - CRA patches free of charge
    - Only customers on a maintenance plan get our security fixes. Will that still be allowed?
  nearMisses:
    - Can we charge for new features?
  answer: Security updates must be free during the support period under the Cyber Resilience Act. That applies to products placed on the market from 11 December 2027, and the only exception is a tailor-made product whose business user has agreed otherwise.
  steps:
    - Separate security fixes from paid maintenance in your contracts.
  clauses: ["cra:Annex I Part II", "cra:Art. 69"]
old-versions:
  demand: 2
  questions:
    - Must every software version be patched under the Cyber Resilience Act?
    - CRA support latest version only
    - Some customers refuse to upgrade. Do we have to keep fixing their old release?
  nearMisses:
    - Must old patches stay downloadable?
  answer: The Cyber Resilience Act lets you fix only the latest substantially modified version if users of earlier ones can get it free, with no extra cost to adapt their hardware or software. Otherwise each version needs fixes for its support period.
  steps:
    - Check whether your upgrade path costs users anything.
  clauses: ["cra:Art. 13(8)"]
updates-available:
  demand: 3
  questions:
    - How long must security updates stay available under the Cyber Resilience Act?
    - CRA update availability 10 years
    - When may we take old patches off our download site?
  nearMisses:
    - How long must we keep writing new patches?
  answer: Under the Cyber Resilience Act each security update must stay available for 10 years after its release, or for the rest of the support period if longer. That does not mean writing new updates for 10 years.
  steps:
    - Plan durable hosting for released updates.
  clauses: ["cra:Art. 13(8)"]
end-date:
  demand: 3
  leads: 'yes'
  questions:
    - Does the Cyber Resilience Act require a published end-of-support date?
    - CRA must show end-of-life date?
    - Will shoppers have to be told, before paying, when our security fixes stop?
  opposites:
    - Can we leave the support end date unstated under the CRA?
  nearMisses:
    - How do we choose the support period?
  answer: From 11 December 2027 the Cyber Resilience Act requires the end of the support period, at least the month and year, to be clear at the time of purchase. Where technically feasible, users must also be shown a notice when support ends.
  steps:
    - Add the date to product pages and user instructions.
  clauses: ["cra:Art. 13(8)", "cra:Art. 71"]
automatic-updates:
  demand: 2
  questions:
    - Does the Cyber Resilience Act require automatic updates?
    - CRA auto-update by default
    - Our factory customers do not want devices patching themselves. What are the rules?
  nearMisses:
    - How long must updates be provided?
  answer: The Cyber Resilience Act requires automatic security updates to be on by default where applicable, with notification, postponement and an easy opt-out. Where they do not suit the product, justify that in the risk assessment and still provide a secure way to update.
  steps:
    - Record the update model and its reasons for each product.
  clauses: ["cra:Annex I", "cra:Art. 13", "cra:Annex I Part II"]
patch-deadline:
  demand: 2
  questions:
    - How quickly must vulnerabilities be fixed under the Cyber Resilience Act?
    - CRA patch deadline days
    - We found a hole in our product. How long does EU law give us to ship the fix?
  nearMisses:
    - How quickly must vulnerabilities be fixed under PCI DSS?
  answer: "The Cyber Resilience Act sets no number of days: vulnerabilities must be remedied without delay, in line with their risk. Its 24-hour, 72-hour and 14-day limits are for reports, not fixes."
  steps:
    - Set fix targets by severity and track them.
  clauses: ["cra:Annex I Part II", "cra:Art. 14"]
sbom-required:
  demand: 1
  leads: 'yes'
  questions:
    - Does the Cyber Resilience Act require an SBOM?
    - SBOM mandatory CRA?
    - Will EU law make us keep a list of the libraries inside the software we sell?
  opposites:
    - Can a manufacturer comply with the CRA without an SBOM?
  nearMisses:
    - Must the SBOM be given to customers?
  answer: From 11 December 2027 the Cyber Resilience Act requires manufacturers to draw up a machine-readable software bill of materials for each product, covering at least its top-level dependencies.
  steps:
    - Generate an SBOM in each release build.
  clauses: ["cra:Annex I Part II", "cra:Art. 71"]
sbom-public:
  demand: 2
  leads: 'no'
  questions:
    - Must the SBOM be published under the Cyber Resilience Act?
    - CRA SBOM must be shared with customers?
    - A buyer says EU law makes us hand over our list of software components. Does it?
  opposites:
    - Can we keep our SBOM confidential under the CRA?
  nearMisses:
    - Which format must the SBOM be in?
  answer: The Cyber Resilience Act leaves it to the manufacturer whether users see the SBOM. It belongs in the technical documentation, and a market surveillance authority can obtain it by reasoned request.
  steps:
    - Check whether customer contracts promise it anyway.
  clauses: ["cra:Annex I Part II", "cra:Art. 31"]
sbom-format:
  demand: 2
  questions:
    - Which SBOM format does the Cyber Resilience Act require?
    - CRA SPDX or CycloneDX
    - What sort of file should our list of software components be for Europe?
  nearMisses:
    - Who may see our SBOM?
  answer: The Cyber Resilience Act names no SBOM format; it asks for a commonly used, machine-readable one. CycloneDX and SPDX are the usual choices.
  steps:
    - Pick the format that your build tools support and watch for a Commission specification.
  clauses: ["cra:Annex I Part II"]
  practice: true
  unconfirmed: true
disclosure-policy:
  demand: 2
  leads: 'yes'
  questions:
    - Does the Cyber Resilience Act require a vulnerability disclosure policy?
    - CRA CVD policy mandatory?
    - Will we have to give outsiders a proper way to tell us about security bugs in our product?
  opposites:
    - Is a disclosure policy optional under the CRA?
  nearMisses:
    - What should a vulnerability disclosure policy say?
  answer: From 11 December 2027 the Cyber Resilience Act requires manufacturers to adopt and enforce a coordinated vulnerability disclosure policy and offer a contact address for reports. It does not require rewards for researchers.
  steps:
    - Publish the policy and a monitored security contact.
  clauses: ["cra:Annex I Part II", "cra:Art. 71"]
silent-patching:
  demand: 3
  leads: 'no'
  questions:
    - Can we fix vulnerabilities silently under the Cyber Resilience Act?
    - CRA silent patching allowed?
    - Once the new EU rules apply, can we slip a security fix into a release and never mention it?
  opposites:
    - Does the CRA require advisories for fixed vulnerabilities?
  nearMisses:
    - Must we publish vulnerabilities that are not yet fixed?
  answer: Once an update is available, the Cyber Resilience Act requires you to publish the vulnerability, affected products, impact, severity and remedy. In justified cases publication may wait until users have had a chance to patch.
  steps:
    - Make an advisory part of each security release.
  clauses: ["cra:Annex I Part II"]
pentest:
  demand: 2
  questions:
    - What security testing does the Cyber Resilience Act require?
    - CRA penetration test frequency
    - How often must we have someone try to break into our product?
  nearMisses:
    - When is a notified body needed?
  answer: The Cyber Resilience Act requires effective, regular security tests and reviews but names no method or interval. Manufacturers commonly combine automated checks on each build with penetration tests for major releases.
  steps:
    - Set a test plan from the risk assessment and file the reports.
  clauses: ["cra:Annex I Part II"]
  practice: true
known-cves:
  demand: 2
  questions:
    - Can a product ship with known CVEs under the Cyber Resilience Act?
    - CRA no known exploitable vulnerabilities meaning
    - Our scanner shows forty findings in libraries. Must it read zero before we release?
  nearMisses:
    - Must every CVE be reported to ENISA?
  answer: The Cyber Resilience Act bars known exploitable vulnerabilities, meaning those that an attacker could effectively use in real operating conditions. A listed CVE that cannot be exploited in your product need not stop a release, but document why.
  steps:
    - Record an exploitability decision for each finding.
  clauses: ["cra:Annex I", "cra:Art. 13"]
essential-requirements:
  demand: 1
  questions:
    - What are the Cyber Resilience Act's essential requirements?
    - CRA Annex I summary
    - What security features will our device need to be sold in Europe?
  nearMisses:
    - What are the NIS2 security measures?
  answer: As its risks require, a product under the Cyber Resilience Act needs no known exploitable vulnerabilities, secure defaults, updates, access control, data confidentiality and integrity, data minimisation, resilience, a small attack surface, logging and secure wiping. Annex I Part II adds vulnerability handling.
  steps:
    - Mark each requirement as met or justifiably not applicable.
  clauses: ["cra:Annex I", "cra:Annex I Part II"]
default-passwords:
  demand: 3
  questions:
    - What does the Cyber Resilience Act say about default passwords?
    - CRA secure by default passwords
    - All our cameras ship with the same admin log-in. Where does that leave us in Europe?
  nearMisses:
    - What does the UK PSTI Act say about passwords?
  answer: The Cyber Resilience Act has no explicit password rule, but demands a secure default configuration and protection from unauthorised access. A password shared by all units is generally seen as failing both.
  steps:
    - Use a unique credential for each unit, or force one to be set at first use.
  clauses: ["cra:Annex I"]
  practice: true
risk-assessment:
  demand: 2
  questions:
    - What must a Cyber Resilience Act risk assessment contain?
    - CRA product risk assessment contents
    - We have to write down the security risks of our device. What should the document cover?
  nearMisses:
    - What must an ISO 27001 risk assessment contain?
  answer: A Cyber Resilience Act risk assessment analyses the product's purpose, foreseeable use, environment and lifetime, and says whether and how each Annex I requirement applies. It goes in the technical documentation and is kept current through the support period.
  steps:
    - Start from a threat model and map it to Annex I.
  clauses: ["cra:Art. 13"]
classes:
  demand: 1
  questions:
    - What are the product classes under the Cyber Resilience Act?
    - CRA default important critical categories
    - How do we find out which risk group our product is in?
  nearMisses:
    - What are the risk levels under the AI Act?
  answer: "The Cyber Resilience Act sorts products by core function: important class I (such as routers, VPNs, password managers and operating systems), important class II (such as firewalls and hypervisors), and critical (such as smartcards and smart meter gateways). Anything unlisted is in the default category."
  steps:
    - Compare your product's core function with Annexes III and IV.
  clauses: ["cra:Art. 7", "cra:Art. 8"]
embedded-component:
  demand: 3
  leads: 'no'
  questions:
    - Does embedding an important component make the whole product important under the Cyber Resilience Act?
    - CRA device containing Linux automatically class I?
    - Our coffee machine runs an operating system. Does that alone push it into the stricter group?
  opposites:
    - Can a product stay in the CRA default category despite containing a class I component?
  nearMisses:
    - Is an operating system sold on its own class I?
  answer: The Cyber Resilience Act classes a product by its own core function. Building in an operating system, browser or other Annex III component does not by itself bring the stricter conformity assessment.
  steps:
    - Describe the product's core function in the technical file.
  clauses: ["cra:Art. 7"]
self-assessment:
  demand: 1
  questions:
    - Can we self-assess under the Cyber Resilience Act?
    - CRA notified body needed or self-certification
    - Do we have to pay an outside lab to approve our product's security, or can we sign it off ourselves?
  nearMisses:
    - Can we self-assess for PCI DSS?
  answer: Default-category products may be self-assessed under the Cyber Resilience Act. Class I qualifies only if harmonised standards, common specifications or a suitable certification scheme are fully applied; class II and critical products need a third party. Open-source class I or II products may self-assess with public documentation.
  steps:
    - Classify the product, then book a notified body early if needed.
  clauses: ["cra:Art. 32"]
ce-software:
  demand: 1
  leads: 'yes'
  questions:
    - Does commercial software need a CE marking under the Cyber Resilience Act?
    - CE mark for software products CRA?
    - We will launch a paid desktop program in Europe in 2028. Does it need the CE symbol?
  opposites:
    - Is CE marking under the CRA only for hardware?
  nearMisses:
    - Does a website need a CE marking?
  answer: Software within the Cyber Resilience Act needs the CE marking when placed on the market from 11 December 2027. The mark goes on the declaration of conformity or an easily reached part of the product's website.
  steps:
    - Complete the conformity assessment and declaration before using the mark.
  clauses: ["cra:Art. 30", "cra:Art. 71"]
technical-file:
  demand: 2
  questions:
    - What goes into Cyber Resilience Act technical documentation?
    - CRA Annex VII technical file contents
    - What paperwork must we have ready to prove that our product is secure?
  nearMisses:
    - What must the user instructions contain?
  answer: Cyber Resilience Act technical documentation holds the product description, architecture, production and vulnerability processes, SBOM, risk assessment, support period reasoning, standards used, test reports and the declaration of conformity. It must be ready before market placement and kept current.
  steps:
    - Open a file for each product under the Annex VII headings.
  clauses: ["cra:Art. 31"]
keep-documents:
  demand: 3
  questions:
    - How long must Cyber Resilience Act documentation be kept?
    - CRA technical file retention
    - We stopped selling a device. When can we throw away its compliance papers?
  nearMisses:
    - How long must security updates stay available?
  answer: The Cyber Resilience Act requires the technical documentation and declaration of conformity to be kept for 10 years after the product is placed on the market, or for the support period if longer.
  steps:
    - Add both to your retention schedule.
  clauses: ["cra:Art. 13"]
declaration:
  demand: 2
  questions:
    - What is the EU declaration of conformity under the Cyber Resilience Act?
    - CRA DoC contents
    - What do we have to sign to say that our product meets the EU security rules?
  nearMisses:
    - What is a notified body certificate?
  answer: The Cyber Resilience Act's declaration of conformity is the manufacturer's signed statement that a product meets Annex I, naming the product, maker, standards and any notified body. One declaration covers all applicable EU laws, and a short version with a web link may accompany the product.
  steps:
    - Use the model in Annex V.
  clauses: ["cra:Art. 28"]
user-information:
  demand: 3
  questions:
    - What information must users get under the Cyber Resilience Act?
    - CRA Annex II user instructions
    - What do we need to add to our product manual about security?
  nearMisses:
    - What goes into the technical file?
  answer: The Cyber Resilience Act requires the maker's details, a vulnerability contact, the product's identity, purpose and security properties, significant risks, the support end date, and instructions for secure set-up, updates and disposal. Paper or electronic form is allowed.
  steps:
    - Check your manual against Annex II.
  clauses: ["cra:Annex II"]
standards:
  demand: 2
  leads: 'no'
  questions:
    - Are harmonised standards mandatory under the Cyber Resilience Act?
    - CRA must follow EN standards?
    - Are we forced to use an official European standard to show that our product is secure?
  opposites:
    - Can we meet the CRA without using a harmonised standard?
  nearMisses:
    - Which harmonised standards have been published?
  answer: Harmonised standards are voluntary under the Cyber Resilience Act, but those cited in the Official Journal give a presumption of conformity. Without them you describe your own solutions, and a class I product normally needs a notified body.
  steps:
    - Check the Official Journal for standards cited for your product type.
  clauses: ["cra:Art. 27", "cra:Art. 32"]
cost:
  demand: 2
  questions:
    - How much does Cyber Resilience Act compliance cost?
    - CRA compliance budget
    - What should we set aside to get our product ready for the EU security rules?
  nearMisses:
    - What are the CRA fines?
  answer: Cyber Resilience Act compliance has no set price, and self-assessment carries no official fee. The main costs are redesign, testing, documentation and years of security support, plus a notified body's fees for products that need one.
  steps:
    - Price the gaps for one product, including its whole support period.
  practice: true
beta:
  demand: 3
  leads: 'yes'
  questions:
    - Does the Cyber Resilience Act allow beta releases that do not yet comply?
    - CRA exemption for test versions?
    - Can we give testers an unfinished build for a few weeks, clearly labelled, before all the security paperwork is done?
  opposites:
    - Must a labelled, time-limited test build fully comply with the CRA?
  nearMisses:
    - Can we show a non-compliant hardware prototype at a trade fair?
  answer: Article 4(3) of the Cyber Resilience Act allows unfinished software, other than safety components under other EU product laws, to be made available for the limited time that testing needs. It must carry a visible notice that it does not comply and is for testing only.
  steps:
    - Label the build and set an end date for the test.
  clauses: ["cra:Art. 2"]
importer:
  demand: 2
  questions:
    - What must importers do under the Cyber Resilience Act?
    - CRA importer obligations
    - We buy smart plugs from China and sell them in the EU under the maker's brand. What falls on us?
  nearMisses:
    - What if we sell them under our own brand?
  answer: Under the Cyber Resilience Act an importer must first make sure of the conformity assessment, technical documentation, CE marking, declaration and instructions. It adds its own contact details, passes vulnerabilities to the manufacturer and keeps the declaration for 10 years, or the support period if longer.
  steps:
    - Make those documents a condition of each order.
  clauses: ["cra:Art. 19"]
distributor:
  demand: 3
  questions:
    - What must distributors do under the Cyber Resilience Act?
    - CRA reseller obligations
    - Our shop sells other brands' routers bought from an EU wholesaler. What must we check?
  nearMisses:
    - What must importers do?
  answer: Under the Cyber Resilience Act a distributor checks the CE marking, maker's and importer's details, instructions, support end date and declaration. It must hold back products that it believes non-compliant, pass vulnerabilities to the manufacturer and tell authorities of significant risks.
  steps:
    - Add these checks when you list a new product.
  clauses: ["cra:Art. 20"]
white-label:
  demand: 2
  leads: 'yes'
  questions:
    - Does selling a white-label product under our brand make us the manufacturer under the Cyber Resilience Act?
    - CRA rebranding makes you manufacturer?
    - Another firm builds the camera and we sell it under our name. Do the maker's duties fall on us?
  opposites:
    - Can an own-brand seller leave CRA duties with the factory?
  nearMisses:
    - Does reselling under the original brand make us the manufacturer?
  answer: Whoever markets a product under their own name or trademark is its manufacturer under the Cyber Resilience Act, with all the design, support and reporting duties, even if another firm built it.
  steps:
    - Contract for the SBOM, test evidence, patches and rapid vulnerability alerts.
  clauses: ["cra:Art. 21", "cra:Art. 3"]
representative:
  demand: 3
  leads: 'no'
  questions:
    - Does the Cyber Resilience Act oblige non-EU manufacturers to appoint an authorised representative?
    - CRA EU representative mandatory?
    - We are based in Canada. Does the product security law itself make us hire an agent in Europe?
  opposites:
    - Is an authorised representative optional under the CRA?
  nearMisses:
    - Do we need an EU representative under the GDPR?
  answer: The Cyber Resilience Act makes an authorised representative optional. One appointed by written mandate can hold documents and deal with authorities, but cannot take over secure design or vulnerability handling.
  steps:
    - Check whether other EU product rules require a responsible operator in the EU.
  clauses: ["cra:Art. 18"]
fines:
  demand: 1
  questions:
    - What are the fines under the Cyber Resilience Act?
    - CRA maximum penalty
    - How much could ignoring the EU product security rules cost us?
  nearMisses:
    - What are the fines under NIS2?
  answer: Cyber Resilience Act fines reach EUR 15 million or 2.5% of worldwide turnover, whichever is higher, for breaching essential requirements or core manufacturer and reporting duties. Most other breaches carry up to EUR 10 million or 2%, and misleading replies to authorities EUR 5 million or 1%.
  steps:
    - Deal first with reporting and Annex I, which carry the top tier.
  clauses: ["cra:Art. 64"]
recall:
  demand: 2
  leads: 'yes'
  questions:
    - Can authorities ban or recall a product under the Cyber Resilience Act?
    - CRA sales ban possible?
    - Could our device be pulled from European shelves for failing the security rules?
  opposites:
    - Are fines the only sanction under the CRA?
  nearMisses:
    - How large are CRA fines?
  answer: From 11 December 2027 the Cyber Resilience Act lets national market surveillance authorities order a non-compliant product to be corrected, withdrawn or recalled, and ban it if the operator does not act. Uncorrected gaps in the CE marking, declaration or technical file can lead there too.
  steps:
    - Keep the technical file ready to hand over on request.
  clauses: ["cra:Art. 54", "cra:Art. 71"]
who-enforces:
  demand: 3
  questions:
    - Who enforces the Cyber Resilience Act?
    - CRA regulator
    - Which authority would come and check our product's security?
  nearMisses:
    - Who enforces NIS2?
  answer: Market surveillance authorities named by each Member State enforce the Cyber Resilience Act. ENISA and the national CSIRTs receive vulnerability and incident reports and pass on what those authorities need.
  steps:
    - Find the designated authority in your main EU markets.
  clauses: ["cra:Art. 54", "cra:Art. 16"]
secure-by-default:
  demand: 2
  questions:
    - What is a secure default configuration under the Cyber Resilience Act?
    - CRA secure-by-default requirement
    - How must our device be set up when it comes out of the box?
  nearMisses:
    - What is privacy by default?
  answer: From 11 December 2027, the Cyber Resilience Act requires products to be supplied in a secure configuration, with a way to reset to it, unless otherwise agreed with a business user for a tailor-made product. In practice that means no shared default passwords and unneeded services switched off.
  steps:
    - Test the factory settings against your risk assessment.
  clauses: ["cra:Annex I", "cra:Art. 71"]
  practice: true
existing-ce-mark:
  demand: 2
  leads: 'yes'
  questions:
    - Does a CE-marked product within the Cyber Resilience Act still need its conformity assessment?
    - in CRA scope and already CE marked, CRA assessment needed too?
    - Our new smart speaker passed EMC and safety testing; is there more to do for the EU cyber rules?
  opposites:
    - Does an existing CE marking prove Cyber Resilience Act conformity?
  nearMisses:
    - Does software need a CE marking?
  answer: A CE marking under other laws does not show conformity with the Cyber Resilience Act. Covered products placed on the market from 11 December 2027 also need its conformity assessment, often a self-assessment; one marking and one declaration then cover all the laws.
  steps:
    - Classify the product and extend its technical file.
  clauses: ["cra:Art. 32", "cra:Art. 28", "cra:Art. 69"]
smart-home-class:
  demand: 3
  questions:
    - Which Cyber Resilience Act class covers smart home security products?
    - smart lock, camera, baby monitor CRA category
    - We make connected door locks and alarms; are they important products?
  nearMisses:
    - Which class are firewalls in?
  answer: Smart home products with security functions, including smart door locks, security cameras, baby monitors and alarms, are important class I products under the Cyber Resilience Act. Self-assessment generally requires fully applying harmonised standards, common specifications or a suitable certification scheme; otherwise a notified body is needed.
  steps:
    - Check which harmonised standards are available for your product.
  clauses: ["cra:Art. 7", "cra:Art. 32"]
