germany-bdsg:
  jurisdiction: DE
  demand: 1
  questions:
    - What does Germany's BDSG add to the GDPR?
    - BDSG vs GDPR Germany
    - We follow the EU privacy rules and are opening in Germany. What extra national rules are there?
  nearMisses:
    - What does Austria's DSG add to the GDPR?
  answer: Germany's Federal Data Protection Act (BDSG) supplements the GDPR with rules on data protection officers, employee data, some limits on individual rights and criminal offences. Each German state also has its own act for its public bodies.
  steps:
    - Check the German rules on DPOs and works councils first.
  practice: true
germany-dpo-threshold:
  jurisdiction: DE
  demand: 1
  questions:
    - When must a company in Germany appoint a data protection officer?
    - Germany DPO threshold 20 employees
    - Our office in Germany is growing. At what headcount do we need a privacy officer?
  nearMisses:
    - When does Spain require a data protection officer?
  answer: In Germany, section 38 of the BDSG has since 2019 set the threshold at 20 or more people constantly engaged in automated processing of personal data. A DPO is also needed at any size for processing that requires a DPIA, or commercial processing for transfer or market research.
  steps:
    - Count everyone who routinely works with personal data, including part-timers.
    - Check the current text of section 38, as its repeal has been proposed.
  practice: true
  unconfirmed: true
germany-dpo-dismissal:
  jurisdiction: DE
  demand: 3
  leads: 'yes'
  questions:
    - Does a mandatory in-house DPO have special dismissal protection in Germany?
    - Germany compulsory internal DPO protected from termination?
    - We had to name an employee as privacy officer in Germany. Is she now harder to let go than other staff?
  opposites:
    - Can a mandatory in-house DPO in Germany be dismissed with ordinary notice?
  nearMisses:
    - When is a DPO mandatory in Germany?
  answer: In Germany, an employee who is a mandatory data protection officer can be dismissed only for serious cause justifying termination without notice. The BDSG continues that protection for one year after the role ends.
  steps:
    - Take German employment advice before ending the role or the job.
  practice: true
  unconfirmed: true
germany-works-council:
  jurisdiction: DE
  demand: 1
  leads: 'yes'
  questions:
    - Does an existing works council in Germany have co-determination rights over software that can monitor employees?
    - Germany works council co-determination applies to Microsoft 365 rollout?
    - We're introducing a tool that logs staff activity in Germany. Does our works council get a say?
  opposites:
    - Can we roll out monitoring-capable software in Germany without involving our works council?
  nearMisses:
    - Must a company in Germany set up a works council?
  answer: In Germany, section 87 of the Works Constitution Act gives a works council co-determination over technical systems capable of monitoring behaviour or performance, even if you do not intend to monitor. That catches most business software, and a conciliation board decides if you cannot agree.
  steps:
    - Negotiate a works agreement before the rollout.
  practice: true
germany-works-agreement:
  jurisdiction: DE
  demand: 3
  leads: 'no'
  questions:
    - Can a works agreement in Germany lower the GDPR's level of protection?
    - Germany Betriebsvereinbarung overrides GDPR?
    - Our works council in Germany signed off on a use of staff data. Does that excuse us from the EU privacy rules?
  opposites:
    - Must a works agreement in Germany comply with the GDPR?
  nearMisses:
    - Does a German works council have a say over new software?
  answer: The GDPR lets collective agreements, such as works agreements in Germany, set more specific rules on employee data. The EU Court of Justice held in December 2024 that they must still meet the GDPR's principles and lawfulness conditions, and are open to full judicial review.
  steps:
    - Test each works agreement for necessity and a lawful basis.
  clauses: ["gdpr:Art. 88"]
  practice: true
germany-council-controller:
  jurisdiction: DE
  demand: 3
  leads: 'no'
  questions:
    - Is a works council in Germany a separate controller under the GDPR?
    - Germany Betriebsrat its own data controller?
    - Our works council in Germany keeps files on staff. Is it legally responsible for them instead of the company?
  opposites:
    - Is the employer in Germany the controller for its works council's processing?
  nearMisses:
    - Must a German works council approve monitoring software?
  answer: In Germany, section 79a of the Works Constitution Act makes the employer the controller for processing that the works council carries out in its duties. The council must itself follow data protection rules, and the two must support each other.
  steps:
    - Agree with the council how requests and breaches will be handled.
  practice: true
germany-employee-consent:
  jurisdiction: DE
  demand: 2
  questions:
    - When is employee consent valid in Germany?
    - Germany section 26 BDSG employee consent form
    - We want our staff in Germany to agree to an optional use of their details. How do we make that count?
  nearMisses:
    - Does a works council in Germany have to approve new software?
  answer: In Germany, the BDSG judges whether employee consent is voluntary in light of the worker's dependence; it can be where the worker gains a benefit or both sides share an interest. It should normally be written or electronic, with the purpose and right to withdraw explained in text form.
  steps:
    - Make sure that refusing carries no disadvantage.
  practice: true
germany-regulator:
  jurisdiction: DE
  demand: 1
  questions:
    - Which data protection authority supervises a company in Germany?
    - Germany data protection regulator BfDI or state
    - Our company is based in Germany. Which privacy watchdog do we report to?
  nearMisses:
    - Which data protection authority supervises Austria?
  answer: In Germany, private companies are generally supervised by the data protection authority of the state where they are established, such as the BayLDA in Bavaria. The federal commissioner, the BfDI, supervises federal bodies and telecoms and postal providers.
  steps:
    - Save your state authority's breach reporting page in your incident plan.
  practice: true
  unconfirmed: true
germany-age:
  jurisdiction: DE
  demand: 2
  questions:
    - What is the age of digital consent in Germany?
    - Germany GDPR parental consent age
    - How old must a teenager in Germany be to agree to our app's data use without a parent?
  nearMisses:
    - What is the age of digital consent in Austria?
  answer: The age of digital consent in Germany is 16, the GDPR's default, which Germany has not lowered. Below that, a parent or guardian must give or authorise consent to an online service offered directly to the child.
  steps:
    - Set the age check for Germany to 16.
  clauses: ["gdpr:Art. 8"]
  practice: true
germany-cookies:
  jurisdiction: DE
  demand: 2
  questions:
    - Which law governs cookies in Germany?
    - Germany TDDDG TTDSG section 25
    - What national rule decides whether our website in Germany must ask before tracking visitors?
  nearMisses:
    - Which rules govern cookies in France?
  answer: In Germany, section 25 of the TDDDG, formerly the TTDSG, requires consent to store or read information on a user's device. The exceptions are transmitting a communication and what is strictly necessary for a service that the user expressly asked for.
  steps:
    - Block non-essential tags until the visitor consents.
  practice: true
germany-double-opt-in:
  jurisdiction: DE
  demand: 2
  questions:
    - Is double opt-in required for email marketing in Germany?
    - Germany newsletter double opt-in law
    - Why does everyone say our subscribers in Germany must click a confirmation email?
  nearMisses:
    - Is consent needed for cookies in Germany?
  answer: Double opt-in is not prescribed by German statute, but it is the accepted way to prove the prior express consent that the Unfair Competition Act requires for marketing email. That consent rule covers business recipients too, with a narrow exception for existing customers.
  steps:
    - Log the sign-up, the confirmation and the wording shown.
  practice: true
germany-retention:
  jurisdiction: DE
  demand: 2
  questions:
    - How long must business records be kept in Germany despite a GDPR erasure request?
    - Germany statutory retention periods invoices HGB AO
    - A customer in Germany wants everything deleted. How long do we have to keep the invoices and letters?
  nearMisses:
    - How long may applicant data be kept in Germany?
  answer: Germany's commercial and tax laws generally require ten years for books and annual accounts, eight for invoices and other accounting vouchers, and six for business letters, counted from the year's end. Those duties override erasure for the records concerned.
  steps:
    - Restrict the retained records and delete the rest.
    - "Check sector rules: banks and insurers may have to keep vouchers for longer."
  practice: true
  unconfirmed: true
germany-applicants:
  jurisdiction: DE
  demand: 2
  questions:
    - How long may rejected applicants' data be kept in Germany?
    - Germany applicant data retention six months
    - We turned down some job candidates in Germany. When should their CVs go?
  nearMisses:
    - How long may applicants' data be kept in the Netherlands?
  answer: Regulators in Germany generally accept keeping rejected applicants' data for up to about six months, to defend discrimination claims under the General Equal Treatment Act. Keeping it longer for a talent pool needs the applicant's consent.
  steps:
    - Set automatic deletion in your recruitment system.
  practice: true
france-regulator:
  jurisdiction: FR
  demand: 1
  questions:
    - Who enforces the GDPR in France, and under which national law?
    - France data protection authority CNIL
    - Which privacy watchdog would we deal with in France?
  nearMisses:
    - Who enforces the GDPR in Belgium?
  answer: France's data protection authority is the CNIL, the Commission nationale de l'informatique et des libertés. It enforces the GDPR, the national Loi Informatique et Libertés of 1978 as amended, and France's cookie rules.
  steps:
    - Use the CNIL's online services to notify a DPO or a breach.
  practice: true
france-age:
  jurisdiction: FR
  demand: 2
  questions:
    - What is the age of digital consent in France?
    - France GDPR parental consent age
    - From what age can a child in France agree alone to our online service using their data?
  nearMisses:
    - What is the age of digital consent in Belgium?
  answer: The age of digital consent in France is 15. Below that, French law requires consent to an online service's data processing to be given jointly by the child and a holder of parental authority.
  steps:
    - Set the age check for France to 15, and check for newer rules on social media.
  practice: true
  unconfirmed: true
france-cookies:
  jurisdiction: FR
  demand: 1
  questions:
    - What does the CNIL require of cookie banners in France?
    - France cookie banner reject button rules
    - Our site has visitors in France. How must the tracking pop-up work there?
  nearMisses:
    - Which law governs cookies in Germany?
  answer: In France, the CNIL requires prior consent to non-essential cookies, with refusing as easy as accepting; continuing to browse is not consent. It suggests remembering the choice for about six months, and exempts only tightly limited audience measurement and strictly necessary cookies.
  steps:
    - Put a reject button on the banner's first layer.
  practice: true
france-hds:
  jurisdiction: FR
  demand: 2
  questions:
    - When is HDS certification required in France?
    - France health data hosting HDS
    - We'll store patient records for hospitals in France. What special approval does the hosting need?
  nearMisses:
    - Is ISO 27001 certification mandatory in France?
  answer: France's Public Health Code requires HDS certification of anyone who hosts, on another's behalf, personal health data collected in prevention, diagnosis, care or medico-social follow-up. The scheme builds on ISO 27001 and applies on top of the GDPR.
  steps:
    - Check which hosting activities your provider's certificate covers, and which you perform yourself.
  practice: true
france-monitoring:
  jurisdiction: FR
  demand: 2
  questions:
    - What must an employer in France do before monitoring employees?
    - France employee monitoring CSE consultation
    - We want to put trackers in our staff's vans in France. Who has to be told first?
  nearMisses:
    - What must an employer in Italy do before monitoring employees?
  answer: In France, the Labour Code requires monitoring to be justified and proportionate, and employees to be told beforehand. Companies with 50 or more employees must also inform and consult the social and economic committee (CSE) before deciding to introduce it.
  steps:
    - Consult the committee and check whether a DPIA is needed.
  practice: true
france-deceased:
  jurisdiction: FR
  demand: 3
  leads: 'yes'
  questions:
    - Can people in France leave instructions about their data after death?
    - France post-mortem data directives exist?
    - A user in France wants to tell us what to do with her account when she dies. Does the law provide for that?
  opposites:
    - Is the law in France silent on personal data after death?
  nearMisses:
    - Does the GDPR itself cover dead people?
  answer: France's Loi Informatique et Libertés lets people give instructions on keeping, erasing and disclosing their personal data after death, and they must be told of this right. Without instructions, heirs have limited rights, such as closing accounts.
  steps:
    - Mention the right in your French privacy notice.
  practice: true
france-registration:
  jurisdiction: FR
  demand: 3
  leads: 'no'
  questions:
    - Do we still have to file routine declarations with the CNIL in France?
    - France CNIL registration required for ordinary processing?
    - Must we register our ordinary customer database with the privacy watchdog in France?
  opposites:
    - Has France abolished routine CNIL declarations?
  nearMisses:
    - Must we notify our DPO to the CNIL?
  answer: France abolished routine declarations to the CNIL when the GDPR took effect in May 2018; you keep your own record of processing instead. Formalities remain for some processing, notably health research.
  steps:
    - Remove old CNIL declaration numbers from your notices.
  practice: true
spain-regulator:
  jurisdiction: ES
  demand: 1
  questions:
    - Who enforces the GDPR in Spain, and under which national law?
    - Spain data protection authority AEPD LOPDGDD
    - Which privacy watchdog and local law apply to our company in Spain?
  nearMisses:
    - Who enforces the GDPR in Portugal?
  answer: Spain's data protection authority is the AEPD, the Agencia Española de Protección de Datos, and its national law is Organic Law 3/2018, the LOPDGDD. Catalonia, the Basque Country and Andalusia have regional authorities, mainly for their public sectors.
  steps:
    - Check the LOPDGDD's rules on DPOs, data blocking and workers' digital rights.
  practice: true
spain-age:
  jurisdiction: ES
  demand: 2
  questions:
    - What is the age of digital consent in Spain?
    - Spain LOPDGDD minors consent age
    - How old must a child in Spain be to agree to data use without a parent?
  nearMisses:
    - What is the age of digital consent in Portugal?
  answer: Spain's LOPDGDD of 2018 set the age at which a child can consent to data processing at 14; below that, a parent or guardian must consent. A bill to raise it to 16 was introduced in 2025, so confirm the current figure.
  steps:
    - Check the AEPD's current guidance before setting your age check.
  practice: true
  unconfirmed: true
spain-dpo:
  jurisdiction: ES
  demand: 2
  questions:
    - Which organisations must appoint a DPO in Spain?
    - Spain LOPDGDD article 34 DPO sectors
    - We run a private school in Spain. Which kinds of business need a privacy officer there whatever their size?
  nearMisses:
    - Which organisations must appoint a DPO in Germany?
  answer: Beyond the GDPR's cases, Spain's LOPDGDD requires a DPO in listed sectors, including schools and universities, banks, insurers, energy suppliers, health centres, private security firms and online gambling operators. Appointments must be notified to the AEPD within ten days.
  steps:
    - Check your activity against the full list in article 34.
  practice: true
spain-blocking:
  jurisdiction: ES
  demand: 3
  questions:
    - What is the duty to block data in Spain?
    - Spain bloqueo de datos LOPDGDD
    - Our adviser in Spain says we must lock erased records away rather than destroy them at once. Why?
  nearMisses:
    - What is the GDPR right to restriction?
  answer: "Spain's LOPDGDD requires data that is rectified or erased to be blocked first: set aside, unusable and available only to courts, prosecutors and competent authorities while liability claims remain possible. It must be destroyed when those limitation periods end."
  steps:
    - Add a blocked state to your deletion process for Spain.
  practice: true
spain-disconnect:
  jurisdiction: ES
  demand: 3
  leads: 'yes'
  questions:
    - Must employers in Spain have a digital disconnection policy?
    - Spain right to disconnect policy mandatory?
    - Do we need written rules about contacting our staff in Spain after hours?
  opposites:
    - Is a right-to-disconnect policy optional in Spain?
  nearMisses:
    - Must employers in Spain record working hours?
  answer: Spain's LOPDGDD gives workers a right to digital disconnection outside working time. Employers must draw up an internal policy on it after hearing the workers' representatives, including training and awareness measures.
  steps:
    - Draft the policy and cover remote workers and managers.
  practice: true
spain-cctv:
  jurisdiction: ES
  demand: 3
  questions:
    - How long may CCTV footage be kept in Spain?
    - Spain video surveillance retention limit
    - Our shop in Spain has security cameras. When must the recordings be wiped?
  nearMisses:
    - How long may CCTV footage be kept in Portugal?
  answer: In Spain, the LOPDGDD requires CCTV footage to be erased within one month. Footage needed to prove an act against people, property or premises may be kept, and must be made available to the competent authority within 72 hours of your learning of the recording.
  steps:
    - Set the recorder to overwrite within a month.
  practice: true
portugal-regulator:
  jurisdiction: PT
  demand: 2
  questions:
    - Who enforces the GDPR in Portugal, and under which national law?
    - Portugal data protection authority CNPD
    - Which privacy watchdog and local law apply to our office in Portugal?
  nearMisses:
    - Who enforces data protection law in Brazil?
  answer: Portugal's data protection authority is the CNPD, the Comissão Nacional de Proteção de Dados. Law 58/2019 supplements the GDPR there, with rules on matters such as employee data, video surveillance and children's consent.
  steps:
    - Use the CNPD's online forms to notify a DPO or a breach.
  practice: true
portugal-age:
  jurisdiction: PT
  demand: 2
  questions:
    - What is the age of digital consent in Portugal?
    - Portugal GDPR parental consent age
    - From what age can a child in Portugal agree alone to our app using their data?
  nearMisses:
    - What is the age of digital consent in Spain?
  answer: Portugal's Law 58/2019 set the age of digital consent at 13, the lowest that the GDPR allows; below that, the child's legal representatives must consent. Proposals to raise the age for social media have been made, so confirm the current rule for such services.
  steps:
    - Check the CNPD's current guidance before setting your age check.
  practice: true
  unconfirmed: true
portugal-cctv:
  jurisdiction: PT
  demand: 3
  questions:
    - What are the limits on workplace CCTV in Portugal?
    - Portugal cameras employee monitoring rules
    - We'd like cameras in our warehouse in Portugal. What may we use them for?
  nearMisses:
    - What are the limits on workplace CCTV in Italy?
  answer: Portugal's Labour Code allows workplace cameras to protect people and property, but not to monitor employees' performance. Law 58/2019 also bars filming inside areas reserved for workers, such as canteens, changing rooms and toilets.
  steps:
    - Check camera angles, put up signs and inform staff.
  practice: true
portugal-biometrics:
  jurisdiction: PT
  demand: 3
  questions:
    - When may employers in Portugal use employees' biometric data?
    - Portugal fingerprint time clock rules
    - We want staff in Portugal to clock in with a fingerprint. What are the conditions?
  nearMisses:
    - May employers in the Netherlands use fingerprint clocks?
  answer: Portugal's Law 58/2019 allows employees' biometric data to be used only for attendance and for controlling access to the employer's premises. Only templates that cannot be reversed into the original biometric may be used.
  steps:
    - Complete a DPIA and get the vendor's confirmation about its templates.
  practice: true
italy-regulator:
  jurisdiction: IT
  demand: 2
  questions:
    - Who enforces the GDPR in Italy, and under which national law?
    - Italy data protection authority Garante
    - Which privacy watchdog and local law apply to our branch in Italy?
  nearMisses:
    - Who enforces the GDPR in Spain?
  answer: Italy's data protection authority is the Garante per la protezione dei dati personali. The national Privacy Code, Legislative Decree 196/2003, was amended in 2018 to supplement the GDPR and includes criminal offences.
  steps:
    - Check the Garante's general measures for your sector.
  practice: true
italy-age:
  jurisdiction: IT
  demand: 2
  questions:
    - What is the age of digital consent in Italy?
    - Italy GDPR parental consent age
    - How old must a child in Italy be to agree to our online service's data use alone?
  nearMisses:
    - What is the age of digital consent in France?
  answer: Italy's Privacy Code sets the age of digital consent at 14. Below that, whoever holds parental responsibility must consent to processing for an online service offered directly to the child.
  steps:
    - Set the age check for Italy to 14, and check for newer rules on social media.
  practice: true
  unconfirmed: true
italy-monitoring:
  jurisdiction: IT
  demand: 2
  questions:
    - What must an employer in Italy do before installing cameras or monitoring tools?
    - Italy Workers' Statute article 4 remote monitoring
    - We want CCTV in our factory in Italy. Whose approval do we need?
  nearMisses:
    - What must an employer in France do before monitoring staff?
  answer: In Italy, article 4 of the Workers' Statute requires a union agreement or Labour Inspectorate authorisation before installing equipment that can monitor workers remotely; employees' consent is no substitute. Tools needed for the job and attendance recorders are exempt, but staff must still be informed.
  steps:
    - Obtain the agreement or authorisation before installation.
  practice: true
italy-system-administrators:
  jurisdiction: IT
  demand: 3
  questions:
    - What are Italy's rules on system administrators?
    - Italy amministratore di sistema log retention
    - Our auditor in Italy is asking about IT staff with admin rights. What do we need to show?
  nearMisses:
    - How long may employee email metadata be kept in Italy?
  answer: In Italy, a 2008 measure of the Garante requires system administrators to be individually designated and listed, and their work to be checked at least yearly. Their access logs must be complete, tamper-proof and kept for at least six months.
  steps:
    - Keep the designations, the logs and the yearly review together.
  practice: true
netherlands-regulator:
  jurisdiction: NL
  demand: 2
  questions:
    - Who enforces the GDPR in the Netherlands, and under which national law?
    - Netherlands data protection authority AP UAVG
    - Which privacy watchdog and local law apply to our company in the Netherlands?
  nearMisses:
    - Who enforces the GDPR in Belgium?
  answer: The data protection authority of the Netherlands is the Autoriteit Persoonsgegevens (AP). The GDPR is known there as the AVG, and is supplemented by the implementing act, the UAVG.
  steps:
    - Use the AP's online forms to notify a DPO or a breach.
  practice: true
netherlands-bsn:
  jurisdiction: NL
  demand: 3
  questions:
    - When may we use the citizen service number (BSN) in the Netherlands?
    - Netherlands BSN processing rules
    - We'd like to identify customers in the Netherlands by their national number. When is that allowed?
  nearMisses:
    - When may we use the PPS number in Ireland?
  answer: The GDPR lets countries set conditions for national identification numbers. In the Netherlands the BSN may be used only where a law provides for it, such as for payroll tax or healthcare; the person's consent is not enough.
  steps:
    - Remove the BSN from any form for which you cannot name the law.
  clauses: ["gdpr:Art. 87"]
  practice: true
netherlands-works-council:
  jurisdiction: NL
  demand: 3
  leads: 'yes'
  questions:
    - Must an existing works council in the Netherlands be asked to consent to staff monitoring systems?
    - Netherlands ondernemingsraad consent needed for employee data rules?
    - We plan to track staff activity in the Netherlands. Do we have to ask our works council first?
  opposites:
    - Can we introduce staff monitoring in the Netherlands without asking our works council?
  nearMisses:
    - Must a works council in Germany agree to monitoring software?
  answer: In the Netherlands, article 27 of the Works Councils Act requires the council's consent to arrangements on processing staff data, and on systems capable of monitoring attendance, behaviour or performance. If it refuses, the employer can ask the court for permission.
  steps:
    - Send the council a written request with your reasons.
  practice: true
netherlands-age:
  jurisdiction: NL
  demand: 2
  questions:
    - What is the age of digital consent in the Netherlands?
    - Netherlands GDPR parental consent age
    - How old must a teenager in the Netherlands be to agree to data use without a parent?
  nearMisses:
    - What is the age of digital consent in Belgium?
  answer: The age of digital consent in the Netherlands is 16. The Dutch implementing act, the UAVG, also requires a legal representative's consent for under-16s outside online services.
  steps:
    - Set the age check for the Netherlands to 16.
  practice: true
  unconfirmed: true
ireland-regulator:
  jurisdiction: IE
  demand: 1
  questions:
    - Who enforces the GDPR in Ireland, and under which national law?
    - Ireland data protection authority DPC
    - Our European head office is in Ireland. Which privacy watchdog do we answer to?
  nearMisses:
    - Who enforces data protection law in Northern Ireland?
  answer: Ireland's data protection authority is the Data Protection Commission (DPC), and the Data Protection Act 2018 supplements the GDPR there. The DPC is lead authority for the cross-border processing of organisations whose main EU establishment is in Ireland.
  steps:
    - Record where your decisions about processing are really taken.
  clauses: ["gdpr:Art. 56"]
  practice: true
ireland-age:
  jurisdiction: IE
  demand: 2
  questions:
    - What is the age of digital consent in Ireland?
    - Ireland GDPR parental consent age
    - From what age can a child in Ireland agree alone to our app using their data?
  nearMisses:
    - What is the age of digital consent in the UK?
  answer: The age of digital consent in Ireland is 16, under the Data Protection Act 2018. For other data protection purposes, Irish law treats anyone under 18 as a child.
  steps:
    - Set the age check for Ireland to 16 and read the DPC's Fundamentals on children's data.
  practice: true
ireland-enforced-access:
  jurisdiction: IE
  demand: 3
  leads: 'no'
  questions:
    - Can an employer in Ireland require a candidate to make a subject access request?
    - Ireland enforced subject access lawful?
    - Can we make job applicants in Ireland request their own police data and hand it to us?
  opposites:
    - Is it an offence in Ireland to force a job applicant to make an access request?
  nearMisses:
    - When is Garda vetting required in Ireland?
  answer: In Ireland, the Data Protection Act 2018 makes it an offence to require someone to make an access request, or to supply its results, in connection with recruitment, continued employment or a contract for services.
  steps:
    - Use statutory vetting only for the roles that qualify.
  practice: true
austria-regulator:
  jurisdiction: AT
  demand: 2
  questions:
    - Who enforces the GDPR in Austria, and under which national law?
    - Austria data protection authority DSB
    - Which privacy watchdog and local law apply to our company in Austria?
  nearMisses:
    - Who enforces the GDPR in Germany?
  answer: Austria's data protection authority is the Datenschutzbehörde (DSB) in Vienna. The national Data Protection Act, the DSG, supplements the GDPR and contains a constitutional right to data protection.
  steps:
    - Check the DSG's duty to bind employees to data secrecy.
  practice: true
austria-age:
  jurisdiction: AT
  demand: 2
  questions:
    - What is the age of digital consent in Austria?
    - Austria GDPR parental consent age
    - How old must a child in Austria be to agree to our online service's data use alone?
  nearMisses:
    - What is the age of digital consent in Germany?
  answer: Austria's Data Protection Act sets the age of digital consent at 14. Below that, a parent or guardian must give or authorise consent to an online service offered directly to the child.
  steps:
    - Set the age check for Austria to 14.
  practice: true
belgium-regulator:
  jurisdiction: BE
  demand: 3
  questions:
    - Who enforces the GDPR in Belgium?
    - Belgium data protection authority APD GBA
    - Which privacy watchdog would our company in Belgium deal with?
  nearMisses:
    - Who supervises data protection in the EU institutions in Brussels?
  answer: Belgium's regulator is the Data Protection Authority, known as the APD in French and the GBA in Dutch. The Act of 30 July 2018 supplements the GDPR there.
  steps:
    - Use the authority's online portal to notify a DPO or a breach.
  practice: true
poland-regulator:
  jurisdiction: PL
  demand: 3
  questions:
    - Who enforces the GDPR in Poland?
    - Poland data protection authority UODO RODO
    - Which privacy watchdog would our office in Poland deal with?
  nearMisses:
    - Who enforces the GDPR in the Czech Republic?
  answer: Poland's regulator is the President of the Personal Data Protection Office (UODO), and the GDPR is known there as RODO. Polish law requires a DPO's appointment to be notified to the regulator within 14 days.
  steps:
    - Notify any DPO electronically and publish their details.
  practice: true
germany-dpo-count:
  demand: 3
  leads: 'yes'
  jurisdiction: DE
  questions:
    - Do part-timers count towards Germany's 20-person DPO threshold?
    - BDSG section 38 count includes working students?
    - Half our Berlin staff work short hours on customer data; does each count as one?
  opposites:
    - Is Germany's DPO threshold counted in full-time equivalents?
  nearMisses:
    - Do part-timers count for the NIS2 size threshold?
  answer: Germany's 20-person DPO threshold in section 38 of the BDSG counts heads, not hours. Part-timers, working students and temporary staff each count if they are constantly engaged in automated processing of personal data.
  steps:
    - Count everyone who regularly handles personal data on a computer.
  practice: true
  unconfirmed: true
