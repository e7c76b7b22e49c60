- id: S1-1
  title: Workforce policies
  theme: workforce
  requirement: Describe the policies for the company's own workforce on human and labour rights, accident prevention,
    discrimination and equal opportunity.
  points:
    - text: State whether they explicitly cover trafficking, forced labour and child labour, and follow the UN Guiding
        Principles.
    - text: Companies with up to 750 employees may omit all of S1 in their first year.
    - text: The closest GRI counterparts of S1-1 are GRI 2-23 (commitments), GRI 3-3 (managing material topics) and GRI 403-1
        (safety management system).
  elements:
    - label: Workforce policies
      wording: Our policies protect employees' human rights and safety and ban discrimination and forced and child labour.
      cues: [human rights policy, equal opportunity, non-discrimination, forced labour, ILO]
  onlyIf: the company's own workforce is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Human rights and equality policies
  fix: Summarise the policies and the international standards they follow.
  questions:
    - Which employee policies must we describe?
    - Do we need a human rights commitment for staff?
    - Must we mention child and forced labour?

- id: S1-2
  title: Engaging the workforce
  theme: workforce
  requirement: Explain how and how often the company consults its workers and their representatives about impacts on them,
    which senior role is responsible and how effective this is.
  points:
    - text: The closest GRI counterparts of S1-2 are GRI 2-29 (stakeholder engagement) and GRI 403-4 (worker participation).
  elements:
    - label: Worker engagement
      wording: We consult employees through [surveys and councils] every [period].
      cues: [employee survey, employee engagement, works council, town hall]
  onlyIf: the company's own workforce is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Survey results
    - Works council minutes
  fix: Describe each consultation channel and what it changed.
  questions:
    - How do we report on listening to employees?
    - Does a staff survey count as engagement?
    - What if we have no consultation process?

- id: S1-3
  title: Workforce grievances and remedy
  theme: workforce
  requirement: Describe the channels through which workers can raise concerns, how harm is remedied and complaints are
    tracked, and whether workers trust the channels and are protected from retaliation.
  points:
    - text: The closest GRI counterparts of S1-3 are GRI 2-25 (remediating impacts) and GRI 2-26 (advice and raising
        concerns).
  elements:
    - label: Grievance channel
      wording: Employees can raise concerns through [channel] without retaliation, and we track each to remedy.
      cues: [grievance, raise concerns, speak up, employee complaints]
  onlyIf: the company's own workforce is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Grievance procedure
    - Case log
  fix: Describe the channel and how you know that staff trust it.
  questions:
    - What must we say about employee grievance mechanisms?
    - How can staff raise a complaint?
    - Do we report how harm to workers is remedied?

- id: S1-4
  title: Action on workforce impacts
  theme: workforce
  requirement: Report what the company does to prevent or remedy harm to its workforce, create benefits and manage related
    risks, with the resources used and how results are tracked.
  points:
    - text: The closest GRI counterparts of S1-4 are GRI 3-3 (managing material topics), GRI 403-6 (health promotion) and GRI
        404-2 (skills programmes).
  elements:
    - label: Workforce actions
      wording: We run [programmes] to improve working conditions and measure their effect.
      cues: [wellbeing programme, working conditions, employee assistance, flexible working]
  onlyIf: the company's own workforce is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Workforce action plan
  fix: Link each workforce action to an impact and a result.
  questions:
    - How do we report steps to improve working conditions?
    - Where do wellbeing programmes go?
    - Must we show that our people initiatives work?

- id: S1-5
  title: Workforce targets
  theme: workforce
  requirement: Disclose any dated, outcome-based workforce targets, and whether workers or their representatives helped to
    set and track them.
  points:
    - text: The closest GRI counterpart of S1-5 is GRI 3-3 (managing material topics).
  elements:
    - label: Workforce targets
      wording: We aim for [workforce outcome] by [year].
      cues: [diversity target, safety target, engagement target, people goals]
  onlyIf: the company's own workforce is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - People target tracker
  fix: Give each workforce target a baseline and date.
  questions:
    - Do we need targets for our people?
    - Must employees help to set them?
    - How do we present a goal for women in leadership?

- id: S1-6
  title: Employee numbers and turnover
  theme: workforce
  requirement: Report employee headcount by gender and country, the numbers on permanent, temporary and non-guaranteed
    hours contracts, and leavers and the turnover rate.
  points:
    - text: A country is shown separately if it has 50 or more employees who make up at least 10% of the total.
    - text: The closest GRI counterparts of S1-6 are GRI 2-7 (employees) and GRI 401-1 (hires and turnover).
  elements:
    - label: Headcount
      wording: We employ [number] people, broken down by gender, country and contract type.
      cues: [headcount, number of employees, permanent temporary, FTE]
    - label: Turnover
      wording: "[Number] employees left, a turnover rate of [share]."
      cues: [employee turnover, attrition, leavers]
  onlyIf: the company's own workforce is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - HR system extract
  fix: Publish headcount tables and the turnover rate.
  questions:
    - Which headcount data must we publish?
    - Do we report staff turnover?
    - When is a breakdown by country needed?

- id: S1-7
  title: Non-employee workers
  theme: workforce
  requirement: Report how many self-employed people and agency workers are in the company's own workforce, and how they
    were counted or estimated.
  points:
    - text: It may be omitted in the first year.
    - text: The closest GRI counterpart of S1-7 is GRI 2-8 (non-employee workers).
  elements:
    - label: Non-employees
      wording: Our workforce includes [number] agency and self-employed workers.
      cues: [agency workers, self-employed, non-employees, contingent workers]
  onlyIf: the company's own workforce is a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Contractor records
  fix: Count agency staff and freelancers.
  questions:
    - Do freelancers count in our workforce?
    - How do we report agency temps?
    - Can contractor numbers be estimated?

- id: S1-8
  title: Collective bargaining and social dialogue
  theme: workforce
  requirement: Report the percentage of employees covered by collective agreements and, in the European Economic Area, by
    workers' representatives.
  points:
    - text: EEA figures are given for each country with at least 50 employees making up at least 10% of the total; elsewhere
        bargaining coverage is by region.
    - text: The closest GRI counterpart of S1-8 is GRI 2-30 (collective bargaining).
  elements:
    - label: Bargaining coverage
      wording: "[Share] of employees are covered by collective agreements."
      cues: [collective bargaining, collective agreement, trade union]
  onlyIf: the company's own workforce is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Coverage by country
  fix: Calculate coverage for each significant country.
  questions:
    - Must we report union agreement coverage?
    - Do we disclose a European Works Council?
    - How is worker representation measured?

- id: S1-9
  title: Diversity metrics
  theme: workforce
  requirement: "Report the gender split of top management in numbers and percentages, and employees by age group: under
    30, 30 to 50 and over 50."
  points:
    - text: The closest GRI counterpart of S1-9 is GRI 405-1 (diversity).
  elements:
    - label: Gender and age
      wording: Women hold [share] of top management posts, and our age profile is [breakdown].
      cues: [women management, gender diversity, age group, female leaders]
  onlyIf: the company's own workforce is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Diversity data
  fix: Define top management and publish gender and age splits.
  questions:
    - Which diversity figures are required?
    - Do we report women in senior management?
    - Which age bands should we use?

- id: S1-10
  title: Adequate wages
  theme: workforce
  requirement: State whether all employees earn an adequate wage against the applicable benchmarks; if not, name the
    countries and the percentage paid less.
  points:
    - text: Reference values include 60% of the gross median wage and 50% of the gross average wage.
    - text: The closest GRI counterpart of S1-10 is GRI 202-1 (entry wage ratios).
  elements:
    - label: Wage adequacy
      wording: All employees earn at least the adequate wage benchmark for their country.
      cues: [adequate wage, living wage, minimum wage, fair pay]
  onlyIf: the company's own workforce is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Wage benchmark comparison
  fix: Compare the lowest pay in each country with its benchmark.
  questions:
    - Must we say whether we pay a living wage?
    - Which benchmark defines adequate pay?
    - What if some staff earn less?

- id: S1-11
  title: Social protection
  theme: workforce
  requirement: State whether employees are protected against loss of income from sickness, unemployment, work injury and
    disability, parental leave and retirement, and name the countries and groups that are not.
  points:
    - text: It may be omitted in the first year.
    - text: The closest GRI counterpart of S1-11 is GRI 401-2 (full-time benefits).
  elements:
    - label: Income protection
      wording: All employees have public or company cover for sickness, unemployment, injury, parental leave and retirement.
      cues: [social protection, social security, sick pay, pension]
  onlyIf: the company's own workforce is a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Benefits by country
  fix: Check the five life events in each country.
  questions:
    - Do we report sick pay and pension coverage?
    - Which life events must income protection cover?
    - Does state social security count?

- id: S1-12
  title: Employees with disabilities
  theme: workforce
  requirement: Report the percentage of employees with disabilities, subject to legal limits on collecting that data.
  points:
    - text: It may be omitted in the first year.
    - text: The closest GRI counterpart of S1-12 is GRI 405-1 (diversity).
  elements:
    - label: Disability share
      wording: "[Share] of our employees have a disability."
      cues: [disabilities, disabled employees]
  onlyIf: the company's own workforce is a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Self-declaration data
  fix: Collect the figure where the law allows.
  questions:
    - Must we report how many staff are disabled?
    - What if the law bars collecting disability data?
    - Is disability given as a percentage?

- id: S1-13
  title: Training and development
  theme: workforce
  requirement: Report average training hours per employee and the percentage who had regular performance and career
    reviews, both by gender.
  points:
    - text: It may be omitted in the first year.
    - text: The closest GRI counterparts of S1-13 are GRI 404-1 (training hours) and GRI 404-3 (performance reviews).
  elements:
    - label: Training and reviews
      wording: Employees averaged [number] training hours and [share] had a performance review.
      cues: [training hours, performance review, appraisal, career development]
  onlyIf: the company's own workforce is a material topic
  criticality: medium
  documents: [sustainability-report]
  evidence:
    - Learning records
    - Appraisal data
  fix: Report hours and reviews by gender.
  questions:
    - Which training metrics must we report?
    - Do we disclose appraisal rates?
    - Are learning hours split by gender?

- id: S1-14
  title: Health and safety metrics
  theme: workforce
  requirement: Report the share of the workforce covered by a safety management system, work-related deaths, the number
    and rate of recordable accidents, cases of ill health and days lost.
  points:
    - text: Accident rates are per 1,000,000 hours worked.
    - text: Deaths of other workers on the company's sites are included.
    - text: Ill health, days lost and non-employees may be omitted in the first year.
    - text: The closest GRI counterparts of S1-14 are GRI 403-8 (workers covered), GRI 403-9 (injuries) and GRI 403-10 (ill
        health).
  elements:
    - label: Injury figures
      wording: We had [number] fatalities and [number] recordable accidents, a rate of [rate] per million hours.
      cues: [injury rate, fatalities, lost time, LTIFR, recordable accidents]
  onlyIf: the company's own workforce is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Accident log
    - Hours worked
  fix: Publish deaths, accidents, rates and days lost.
  questions:
    - Which workplace accident figures must we publish?
    - How is the injury rate calculated?
    - Do contractor deaths on our site count?
  keywords: [TRIR]
  related: [iso-45001:9.1.1]

- id: S1-15
  title: Work-life balance
  theme: workforce
  requirement: Report the percentage of employees entitled to family-related leave and, by gender, the percentage of those
    who took it.
  points:
    - text: Family-related leave means maternity, paternity, parental and carers' leave; the disclosure may be omitted in the
        first year.
    - text: The closest GRI counterpart of S1-15 is GRI 401-3 (parental leave).
  elements:
    - label: Family leave
      wording: "[Share] of employees are entitled to family leave and [share] took it."
      cues: [parental leave, family leave, maternity, paternity]
  onlyIf: the company's own workforce is a material topic
  criticality: low
  documents: [sustainability-report]
  evidence:
    - Leave records
  fix: Report entitlement and take-up by gender.
  questions:
    - Do we report parental leave take-up?
    - What counts as family-related leave?
    - Must paternity leave be shown?

- id: S1-16
  title: Pay gap and pay ratio
  theme: workforce
  requirement: Report the gender pay gap, as a percentage of men's average pay, and the ratio of the highest-paid person's
    total annual pay to the median of all other employees.
  points:
    - text: The closest GRI counterparts of S1-16 are GRI 405-2 (gender pay ratio) and GRI 2-21 (compensation ratio).
  elements:
    - label: Gender pay gap
      wording: Our gender pay gap is [share].
      cues: [gender pay gap, equal pay, pay equity]
    - label: Pay ratio
      wording: The highest-paid person earns [number] times the median.
      cues: [pay ratio, remuneration ratio, highest paid, compensation ratio]
  onlyIf: the company's own workforce is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Payroll analysis
  fix: Calculate both figures from full payroll data.
  questions:
    - How is the gender pay gap calculated?
    - Must we disclose the CEO pay ratio?
    - Do we use mean or median pay?

- id: S1-17
  title: Discrimination and human rights incidents
  theme: workforce
  requirement: Report the number of discrimination and harassment incidents, other workforce complaints and severe human
    rights cases, with the related fines and compensation.
  points:
    - text: If there were no severe human rights incidents, say so.
    - text: The closest GRI counterparts of S1-17 are GRI 406-1 (discrimination incidents) and GRI 2-27 (legal compliance).
  elements:
    - label: Incident counts
      wording: We recorded [number] discrimination cases and [number] severe human rights incidents, with fines of [amount].
      cues: [discrimination incidents, harassment cases, human rights incidents]
  onlyIf: the company's own workforce is a material topic
  criticality: high
  documents: [sustainability-report]
  evidence:
    - Case register
  fix: Publish case counts and fines, even when zero.
  questions:
    - Must we publish the number of harassment cases?
    - Do we disclose fines for discrimination?
    - What if we had no human rights incidents?
