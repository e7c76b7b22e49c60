footprint-what:
  demand: 1
  questions:
    - What is a company's carbon footprint?
    - carbon accounting GHG inventory meaning
    - A client wants to know our "footprint". What exactly are they asking for?
  nearMisses:
    - What is a product carbon footprint?
  answer: A company's carbon footprint, or greenhouse gas inventory, is the total of the emissions caused by its operations and value chain in a year. It is stated in tonnes of CO2 equivalent and split into Scopes 1, 2 and 3.
  steps:
    - Ask which year and which scopes the reader needs.
  practice: true
ghg-protocol:
  demand: 1
  questions:
    - What is the GHG Protocol?
    - Greenhouse Gas Protocol explained
    - Everyone says to count our emissions "by the Protocol". What is that?
  nearMisses:
    - What is the Kyoto Protocol?
  answer: The GHG Protocol is the most widely used set of standards for measuring greenhouse gas emissions, created by the World Resources Institute and the World Business Council for Sustainable Development. It is free and voluntary, but many reporting laws and target schemes build on it.
  steps:
    - Start with the Corporate Standard, and check for revisions, as its standards are being updated.
  practice: true
  unconfirmed: true
three-scopes:
  demand: 1
  questions:
    - What are Scope 1, 2 and 3 emissions?
    - scope 1 vs 2 vs 3
    - The form splits our emissions into three numbered groups. What is the difference?
  nearMisses:
    - What is the scope of an environmental management system?
  answer: Scope 1 is direct emissions from sources that you own or control, Scope 2 comes from the energy that you buy, and Scope 3 covers the rest of your value chain, from suppliers to the use of your products.
  steps:
    - List your emission sources and assign each to a scope.
  clauses: ["esg:E1-6"]
scope-1:
  demand: 1
  questions:
    - What counts as Scope 1 under the GHG Protocol?
    - scope 1 examples
    - Which things go under our "direct" emissions?
  nearMisses:
    - What counts as Scope 2?
  answer: "Scope 1 covers four kinds of direct emission from sources that you own or control: fuel burned on site, fuel burned in your vehicles, industrial processes, and leaks of gases such as refrigerants."
  steps:
    - Collect gas bills, fuel card data and refrigerant service records.
  practice: true
scope-2:
  demand: 1
  questions:
    - What counts as Scope 2 under the GHG Protocol?
    - scope 2 examples
    - Where do the emissions behind our power and district heating bills belong?
  nearMisses:
    - Which scope are losses in the electricity grid?
  answer: Scope 2 covers the emissions from generating the electricity, steam, heat and cooling that you buy and use. Fuel that you burn yourself, such as gas in your boiler, is Scope 1.
  steps:
    - Gather each site's yearly consumption in kWh.
  practice: true
scope-3:
  demand: 1
  questions:
    - What are the 15 Scope 3 categories of the GHG Protocol?
    - scope 3 categories list upstream downstream
    - What kinds of things fall under our supply chain and other indirect emissions?
  nearMisses:
    - Which Scope 3 categories can we leave out?
  answer: "Scope 3 has eight upstream categories: purchases, capital goods, fuel and energy activities, transport, waste, business travel, commuting and leased assets. The seven downstream ones are transport, processing, use and end-of-life of sold products, leased assets, franchises and investments."
  steps:
    - Make a rough estimate of all 15 to find the large ones.
  practice: true
how-calculate:
  demand: 1
  questions:
    - How do we calculate our carbon footprint?
    - calculate company emissions steps
    - I've been told to work out our emissions and have never done it. Where do I start?
  nearMisses:
    - How do we reduce our carbon footprint?
  answer: Choose a year and a boundary, list your emission sources, and collect activity data such as kWh, litres, kilometres and spend. Multiply each by a matching emission factor, add up the results by scope and record your assumptions.
  steps:
    - Begin with energy bills, fuel, travel and the purchase ledger.
  practice: true
co2e:
  demand: 1
  questions:
    - What does CO2e mean?
    - tCO2e vs CO2
    - Why is there a little "e" after the carbon figures?
  nearMisses:
    - What is an emission factor?
  answer: CO2e, or carbon dioxide equivalent, puts all greenhouse gases into one unit by multiplying each by its global warming potential, normally over 100 years. One tCO2e is a metric tonne, or 1,000 kg; a plain CO2 figure omits the other gases.
  steps:
    - Check whether each factor is in kilograms or tonnes, and CO2 or CO2e.
  practice: true
gases:
  demand: 3
  questions:
    - Which gases does the GHG Protocol cover?
    - seven greenhouse gases list
    - Do we count only carbon dioxide, or which other gases as well?
  nearMisses:
    - Which air pollutants must we report?
  answer: "The GHG Protocol covers seven gases or groups: carbon dioxide, methane, nitrous oxide, hydrofluorocarbons, perfluorocarbons, sulphur hexafluoride and nitrogen trifluoride."
  steps:
    - Check cooling equipment, switchgear and processes for gases other than CO2.
  practice: true
gwp:
  demand: 3
  questions:
    - What is global warming potential?
    - GWP100 values which to use
    - How do I turn a kilo of methane into a carbon figure?
  nearMisses:
    - What is a grid emission factor?
  answer: Global warming potential compares a gas's warming effect with that of CO2, normally over 100 years. The IPCC's recent values are about 27 to 30 for methane and 265 to 273 for nitrous oxide; many refrigerants run into the thousands.
  steps:
    - Use one IPCC assessment report's values consistently and name it.
  practice: true
mandatory:
  demand: 1
  questions:
    - Is carbon reporting mandatory for our company?
    - who must report emissions by law
    - Does the law make a business like ours publish its emissions?
  nearMisses:
    - Is a net zero target mandatory?
  answer: Carbon reporting duties depend on country, size, listing and sector. From financial year 2027, the EU's CSRD covers companies with more than 1,000 employees and over EUR 450 million in turnover; the UK, California, Australia and others have their own rules. Small firms mostly report because customers ask.
  steps:
    - Check the thresholds in each country where you operate.
  clauses: ["esg:CSRD-1"]
  practice: true
  unconfirmed: true
customer-request:
  demand: 1
  questions:
    - How should a small supplier answer a customer's request for emissions data?
    - customer asking for our carbon data
    - Our biggest client wants our carbon numbers and we have none. What do we send?
  nearMisses:
    - How do we get emissions data from our own suppliers?
  answer: Send a customer your Scope 1 and 2 totals for the latest year, any Scope 3 estimate, and a note of the method and gaps. If they want their share, allocate it by units supplied or revenue, and say which.
  steps:
    - Ask what they need and by when, then start from your energy bills.
  practice: true
value-chain-cap:
  demand: 3
  questions:
    - How much carbon data can a CSRD reporter demand from a small supplier?
    - value chain cap emissions requests
    - A big European customer sent a huge climate form for its annual report. How much can we refuse?
  nearMisses:
    - Does the CSRD apply to small companies?
  answer: For its CSRD report, a company may not require partners with 1,000 employees or fewer to supply more than the EU's voluntary standard covers. It must flag any extra items, and the partner may decline them.
  steps:
    - Ask the customer which questions go beyond the voluntary standard.
    - "Check national law: Member States have until 19 March 2027 to bring in this limit."
  clauses: ["esg:CSRD-5"]
scope-3-required:
  demand: 1
  questions:
    - Do we have to report Scope 3 emissions?
    - scope 3 mandatory or optional
    - Can we stick to our own fuel and power, or must we count suppliers too?
  nearMisses:
    - Do we have to set a Scope 3 target?
  answer: Whether Scope 3 is required depends on the regime. The ESRS require each significant category where climate is material, and IFRS S2 and science-based targets for larger companies also call for it; some national schemes stop at little more than Scopes 1 and 2.
  steps:
    - Check the rule or request that you are answering, and state what you left out.
  clauses: ["esg:E1-6"]
  practice: true
  unconfirmed: true
time-needed:
  demand: 2
  questions:
    - How long does a first carbon footprint take?
    - carbon inventory timeline
    - We need emissions figures for a bid. How much time should I allow?
  nearMisses:
    - How long does it take to reach net zero?
  answer: A small office business can usually produce a first carbon footprint in a few weeks; a multi-site company with full Scope 3 often needs three to six months. Collecting the data takes most of the time.
  steps:
    - Request landlord, travel and finance data first.
  practice: true
software:
  demand: 2
  leads: 'no'
  questions:
    - Do we need software or a consultant to calculate our emissions?
    - carbon accounting tool required?
    - We're a small firm. Must we pay someone to work out our footprint?
  opposites:
    - Can we calculate our footprint ourselves in a spreadsheet?
  nearMisses:
    - Do we need an outside verifier?
  answer: A spreadsheet with published emission factors is enough for a simple carbon footprint, provided that sources and assumptions are recorded. Software or advisers help with many sites, complex supply chains or figures that will be assured.
  steps:
    - Try a free government or SME calculator before buying anything.
  practice: true
iso-14064:
  demand: 2
  questions:
    - What is the difference between the GHG Protocol and ISO 14064?
    - ISO 14064-1 vs GHG Protocol
    - There seem to be two rulebooks for counting company emissions. How do they compare?
  nearMisses:
    - What is the difference between ISO 14001 and ISO 50001?
  answer: The GHG Protocol and ISO 14064-1 are largely compatible ways to build an organisation's inventory. The Protocol is free and uses three scopes; ISO 14064-1:2018 is a paid standard that uses six categories and is often chosen for formal verification.
  steps:
    - Use the one that your customer or regulator names.
  practice: true
  unconfirmed: true
iso-14001-footprint:
  demand: 3
  leads: 'no'
  questions:
    - Does ISO 14001 certification require a carbon footprint?
    - carbon inventory mandatory for ISO 14001?
    - Must we total up our greenhouse gases to get the environmental management certificate?
  opposites:
    - Can we be certified to ISO 14001 without a full carbon footprint?
  nearMisses:
    - Does ISO 14001 require us to consider climate change?
  answer: ISO 14001 does not prescribe a greenhouse gas inventory. It has you identify significant environmental aspects and meet your compliance obligations, so emissions need tracking where they are significant or a law or commitment requires it.
  steps:
    - Check how energy and emissions are rated in your aspects register.
  clauses: ["iso-14001:6.1.2", "iso-14001:6.1.3"]
  practice: true
product-footprint:
  demand: 2
  questions:
    - How does a product carbon footprint differ from a corporate one?
    - PCF vs corporate footprint vs LCA
    - A buyer wants the emissions of one item we make, not of the company. How is that different?
  nearMisses:
    - What is a company's carbon intensity?
  answer: A product carbon footprint totals one product's emissions, either to the factory gate or over its whole life, commonly under ISO 14067. A corporate footprint covers an organisation for a year, while a full life cycle assessment adds other environmental impacts.
  steps:
    - Agree the unit and the life cycle stages with the buyer.
  practice: true
cdp:
  demand: 2
  questions:
    - What is CDP?
    - CDP questionnaire explained
    - A customer has invited us to disclose through something called CDP. What is it?
  nearMisses:
    - What is the SBTi?
  answer: CDP is a non-profit that runs a yearly environmental questionnaire on behalf of investors and customers, covering emissions, targets, risks and governance. Responding is voluntary unless a contract requires it, and scored responses are graded from A to D-.
  steps:
    - Check this year's deadline and prepare your emissions figures first.
  practice: true
  unconfirmed: true
location-market:
  demand: 1
  questions:
    - What is the difference between location-based and market-based Scope 2?
    - location vs market based
    - Why are we asked for two different numbers for the same electricity?
  nearMisses:
    - What is the difference between spend-based and activity-based data?
  answer: Location-based Scope 2 uses the average emissions of the grid where you consume power; market-based Scope 2 reflects your contracts and energy certificates. The ESRS require both figures, as does the GHG Protocol's 2015 guidance wherever such contracts are available.
  steps:
    - Calculate both and say which one your target uses.
  clauses: ["esg:E1-6"]
  practice: true
  unconfirmed: true
green-tariff:
  demand: 1
  questions:
    - Does a renewable electricity tariff make our Scope 2 zero?
    - green tariff zero emissions
    - We pay for 100% green power. What do we put down for electricity?
  nearMisses:
    - Do carbon credits make our Scope 1 zero?
  answer: A renewable tariff can bring market-based Scope 2 to zero if it is backed by certificates cancelled for you in the same market and period. Your location-based figure stays the same, and upstream energy emissions remain in Scope 3.
  steps:
    - Get the supplier's written proof of the certificates.
  practice: true
  unconfirmed: true
recs:
  demand: 2
  questions:
    - What is the difference between renewable energy certificates and carbon offsets?
    - REC guarantee of origin vs carbon credit
    - A broker offers green power certificates and carbon credits. How do they differ?
  nearMisses:
    - What is the difference between avoidance and removal credits?
  answer: A renewable energy certificate or guarantee of origin represents one MWh of renewable electricity and affects only market-based electricity figures. A carbon credit represents one tonne of CO2e reduced or removed elsewhere and is reported apart from your inventory.
  steps:
    - Track certificates and credits in separate registers.
  practice: true
solar:
  demand: 3
  questions:
    - How do we account for our own solar panels?
    - on-site solar scope 2 export
    - We make some power on our roof and sell the surplus. How does it show in the footprint?
  nearMisses:
    - How do we account for a green tariff?
  answer: Solar power that you generate and use yourself has no Scope 1 or 2 emissions and lowers the electricity you buy, unless you sell its certificates. Exported power cannot be subtracted from your emissions.
  steps:
    - Meter generation, import and export separately.
  practice: true
company-cars:
  demand: 2
  questions:
    - Which scope are company vehicles in?
    - fleet fuel scope
    - Where does the diesel for our own vans go in the footprint?
  nearMisses:
    - Which scope is mileage in employees' own cars?
  answer: Fuel burned in vehicles that you own or operate is Scope 1, which normally includes long-term leases under the operational control approach. Litres bought give a better figure than distance driven.
  steps:
    - Export the year's litres by fuel type from your fuel cards.
  practice: true
electric-cars:
  demand: 3
  questions:
    - Which scope is charging electric company cars?
    - EV fleet emissions scope
    - Our vans are now battery powered. Where do their emissions go?
  nearMisses:
    - Which scope is a diesel van?
  answer: Electricity for electric vehicles that you own or operate is Scope 2, and they have no exhaust emissions in Scope 1. Add home and public charging, but do not count again what your site meters already include.
  steps:
    - Collect kWh from charge cards and expense claims.
  practice: true
own-cars:
  demand: 3
  questions:
    - Which scope is business mileage in employees' own cars?
    - grey fleet scope
    - Staff drive their own cars to clients and claim it back. Where does that go?
  nearMisses:
    - Which scope is the daily drive to the office?
  answer: Business trips in employees' own cars are Scope 3, category 6, business travel, because the company does not own or operate the vehicles. Multiply the distance claimed by a factor for the car's size and fuel.
  steps:
    - Add distance and fuel type to the expense form.
  practice: true
flights:
  demand: 1
  questions:
    - How do we calculate emissions from business flights?
    - business travel air emissions scope
    - The team flies a lot for work. How does that go into our footprint?
  nearMisses:
    - How do we calculate emissions from air freight?
  answer: "Business flights are Scope 3, category 6: multiply passenger-kilometres by a factor for the length of flight and cabin class. State whether you include the extra warming from aviation's non-CO2 effects, known as radiative forcing."
  steps:
    - Ask your travel agent for routes and classes flown.
  practice: true
commuting:
  demand: 2
  questions:
    - How do we calculate employee commuting emissions?
    - commuting scope 3 category 7
    - How do I count staff getting to and from work?
  nearMisses:
    - How do we count trips to visit clients?
  answer: Commuting is Scope 3, category 7. Survey staff on distance, means of transport and days on site, multiply by a factor for each means of transport and scale up to the whole workforce.
  steps:
    - Run a short yearly survey and note the response rate.
  practice: true
home-working:
  demand: 2
  questions:
    - How are home working emissions counted?
    - remote work emissions scope
    - We have no office and everyone works from home. Where does their heating and power go?
  nearMisses:
    - How are a rented office's emissions counted?
  answer: Home working energy is an optional part of Scope 3, category 7, alongside commuting. It is usually estimated from hours worked at home and a published factor for equipment and heating, and is worth including for any largely remote company.
  steps:
    - Estimate home working days by country.
  practice: true
cloud:
  demand: 2
  questions:
    - Which scope are cloud computing and software subscriptions in?
    - AWS Azure SaaS emissions scope
    - Our product runs on rented servers and AI services. Where do those emissions belong?
  nearMisses:
    - Which scope is our own server room?
  answer: Cloud hosting, software subscriptions and AI services are Scope 3, category 1, purchased goods and services. The large cloud providers offer customer emissions reports; for the rest, estimate from spend.
  steps:
    - Check whether the provider's figure is market-based or location-based.
  practice: true
rented-office:
  demand: 2
  questions:
    - Which scope is energy in a leased office?
    - rented office coworking scope 2 or 3
    - We rent a floor and the landlord pays the bills. Whose emissions are they?
  nearMisses:
    - How does a landlord report buildings let to tenants?
  answer: Under the operational control approach, energy in leased space that you operate is normally your Scope 1 and 2, even if the landlord pays the bill. Space that you do not control, such as coworking desks, usually goes in Scope 3, category 8.
  steps:
    - Ask for meter data, or take your share of the building by floor area.
  practice: true
refrigerants:
  demand: 2
  questions:
    - How do we account for refrigerant leaks?
    - air conditioning F-gas emissions scope
    - The engineer topped up the gas in our air con. Does that go in the footprint, and how?
  nearMisses:
    - Which scope is the electricity used by air conditioning?
  answer: Refrigerant lost from equipment that you own or control is Scope 1. Take the kilograms topped up during the year as the amount leaked and multiply by that gas's global warming potential.
  steps:
    - Get the gas type and quantities from the service records.
  practice: true
gas-heating:
  demand: 2
  questions:
    - Which scope is natural gas for heating?
    - gas boiler scope 1 or 2
    - We buy gas from a utility just like electricity. Where does it go?
  nearMisses:
    - Which scope is district heating?
  answer: Natural gas burned in a boiler that you own or control is Scope 1, because the emissions arise on your site. Multiply the kWh or volume on the bill by a factor in the same unit and on the same calorific basis.
  steps:
    - Check whether the bill uses gross or net calorific value.
  practice: true
freight:
  demand: 2
  questions:
    - Which Scope 3 category covers shipping and deliveries?
    - freight category 4 vs 9
    - We pay couriers to take orders to customers. Where do those emissions go?
  nearMisses:
    - Which scope are our own delivery vans?
  answer: Transport that you pay for, inbound or outbound, is Scope 3, category 4, as are deliveries from your direct suppliers. Onward transport of sold products that you do not pay for is category 9.
  steps:
    - Ask carriers for emissions reports or tonne-kilometres.
  practice: true
waste-water:
  demand: 3
  questions:
    - How do waste and water go into a carbon footprint?
    - waste emissions category 5
    - Where do our bins and water bills fit in the emissions count?
  nearMisses:
    - Where does disposal of the products we sell go?
  answer: Waste and wastewater treated by others are Scope 3, category 5, calculated from quantity, type and treatment method. Water supply is a purchase in category 1. Savings from recycling are not deducted from the inventory.
  steps:
    - Ask your waste contractor for weights by disposal route.
  practice: true
purchases:
  demand: 2
  questions:
    - How do we calculate emissions from purchased goods and services?
    - scope 3 category 1 calculation
    - We buy thousands of different things. How can I put a carbon figure on them all?
  nearMisses:
    - How do we count the use of products that we sell?
  answer: Group the year's purchases by type and multiply the spend by industry-average factors, then replace the largest items with weights or suppliers' own figures. Remove payroll, tax and anything counted elsewhere, such as energy and travel.
  steps:
    - Export the purchase ledger and start with the top suppliers.
  practice: true
capital-goods:
  demand: 3
  leads: 'no'
  questions:
    - Are emissions from capital goods spread over their useful life under the GHG Protocol?
    - depreciate capital goods emissions?
    - We bought machines that will last ten years. Can we count a tenth of their manufacturing carbon each year?
  opposites:
    - Are capital goods counted in full in the year of purchase?
  nearMisses:
    - Which scope is the power that our machines use?
  answer: The GHG Protocol counts all the emissions from making capital goods in the year you acquire them, in Scope 3, category 2. They are not depreciated as in financial accounts.
  steps:
    - Explain any spike from large purchases in the report.
  practice: true
sold-products:
  demand: 3
  questions:
    - How do we calculate emissions from the use of sold products?
    - scope 3 category 11
    - Our appliances use power in customers' homes for years. How is that counted?
  nearMisses:
    - How do we count the materials that go into our products?
  answer: Scope 3, category 11 counts the expected lifetime use of everything sold in the reporting year. Multiply units sold by lifetime energy or fuel use and the emission factor for the markets where they are used.
  steps:
    - Document your assumptions on product life and usage.
  practice: true
wtt:
  demand: 3
  questions:
    - What are well-to-tank and transmission loss emissions?
    - WTT T&D scope 3 category 3
    - The factor tables have extra lines for fuel production and grid losses. What are those for?
  nearMisses:
    - What is location-based Scope 2?
  answer: Well-to-tank emissions come from extracting, refining and delivering fuel; transmission and distribution emissions come from power lost in the grid. An energy user reports both in Scope 3, category 3, using the same consumption data as for Scopes 1 and 2.
  steps:
    - Apply the upstream factors to your existing fuel and power totals.
  practice: true
financed:
  demand: 3
  questions:
    - What are financed emissions?
    - scope 3 category 15 PCAF
    - We lend to and invest in other firms. How do their emissions count for us?
  nearMisses:
    - How do we count a subsidiary's emissions?
  answer: Financed emissions are a lender's or investor's share of the emissions of the companies and assets it funds, reported in Scope 3, category 15. The PCAF standard is the usual method, attributing emissions in proportion to the finance provided.
  steps:
    - Start with your largest asset classes and record the data quality.
  practice: true
biogenic:
  demand: 3
  questions:
    - How are biomass and biofuel emissions reported?
    - biogenic CO2 outside of scopes
    - We heat with wood pellets. How does that show in our figures?
  nearMisses:
    - How are emissions from natural gas reported?
  answer: CO2 from burning biomass or biofuel is reported separately from the three scopes. The methane and nitrous oxide from burning it go in Scope 1, and emissions from producing the fuel go in Scope 3.
  steps:
    - Show biogenic CO2 on a line of its own.
  practice: true
avoided:
  demand: 2
  leads: 'no'
  questions:
    - Can avoided emissions be subtracted from our footprint?
    - deduct scope 4 from total?
    - Our product saves customers energy. Can we take that saving off our own emissions?
  opposites:
    - Must avoided emissions be reported separately from the inventory?
  nearMisses:
    - Can we count savings from our own energy efficiency?
  answer: Avoided emissions, sometimes called Scope 4, compare your product with a hypothetical alternative and must stay outside the inventory. The ESRS also bar counting them towards reduction targets.
  steps:
    - Report them separately, with the baseline and assumptions.
  clauses: ["esg:E1-4"]
  practice: true
double-counting:
  demand: 3
  questions:
    - Why is double counting accepted in Scope 3?
    - scope 3 double counting supplier
    - Our supplier already reports those emissions. Why should we count them again?
  nearMisses:
    - What is double counting of carbon credits?
  answer: "Scope 3 overlaps between companies by design: your supplier's Scope 1 is part of your Scope 3, because both can influence it. What you must avoid is counting the same emissions twice within your own inventory."
  steps:
    - Check that energy, travel and freight are not also in your spend estimate.
  practice: true
relevant-categories:
  demand: 2
  questions:
    - How do we decide which Scope 3 categories to include?
    - scope 3 screening relevance exclusions
    - Fifteen kinds of indirect emissions is a lot. How do we pick the ones that matter?
  nearMisses:
    - What are the 15 Scope 3 categories?
  answer: Estimate all 15 Scope 3 categories roughly, then judge them by size, your influence, risk and stakeholder interest. Disclose and justify each exclusion; being hard to measure is a poor reason to omit a large category.
  steps:
    - Keep a table of the categories with an estimate and decision for each.
  practice: true
scope-3-share:
  demand: 3
  questions:
    - How much of a typical footprint is Scope 3?
    - scope 3 percentage of total
    - Nine-tenths of our emissions turn out to be suppliers and customers. How normal is that?
  nearMisses:
    - How much of Scope 3 must a target cover?
  answer: Scope 3 commonly makes up 70 to 90% or more of a company's footprint, and nearly all of it in software, retail and finance. Direct emissions weigh more in sectors such as power, cement and transport.
  steps:
    - Put your effort into the two or three largest categories.
  practice: true
supplier-data:
  demand: 2
  questions:
    - How do we get emissions data from suppliers?
    - supplier engagement carbon data
    - Most of the firms we buy from ignore our carbon survey. What should we do?
  nearMisses:
    - How do we answer a customer's carbon survey?
  answer: Ask only the suppliers behind most of your estimated emissions, with a short standard request for product footprints or company totals and the method used. Use industry averages for the rest, and add data duties at contract renewal.
  steps:
    - Check suppliers' published reports before sending a survey.
  practice: true
factor-what:
  demand: 1
  questions:
    - What is an emission factor?
    - carbon conversion factor meaning
    - How do kilowatt-hours and litres get turned into tonnes of carbon?
  nearMisses:
    - Where can we find emission factors?
  answer: An emission factor is the amount of greenhouse gas released per unit of activity, such as kg CO2e per kWh. For example, 10,000 kWh at a factor of 0.2 gives 2,000 kg, or 2 tonnes of CO2e.
  steps:
    - Match each factor's unit, country and year to your data.
  practice: true
factor-sources:
  demand: 1
  questions:
    - Where can we find reliable emission factors?
    - emission factor database DEFRA EPA IEA
    - I have our usage figures. Where do I get the numbers to multiply them by?
  nearMisses:
    - What is an emission factor?
  answer: Free emission factors come from governments, including the UK's conversion factors (often called DEFRA factors), the US EPA and France's ADEME. The IEA licenses electricity factors by country, and ecoinvent licenses factors for materials.
  steps:
    - Prefer your own country's official set and record the source and year.
  practice: true
factor-year:
  demand: 3
  questions:
    - Which year's emission factors should we use?
    - update emission factors annually
    - New conversion tables have come out. Which set goes with last year's bills?
  nearMisses:
    - Which year should be our base year?
  answer: Use the emission factors that match the period in which the activity happened, or the latest available if those are not yet published. A routine yearly update, such as a cleaner grid, is no reason to restate earlier years.
  steps:
    - Keep each year's factor set with that year's calculation.
  practice: true
factor-country:
  demand: 3
  leads: 'no'
  questions:
    - Can we use one country's electricity factor for sites in other countries?
    - UK grid factor for overseas offices?
    - Is it fine to apply our home power figure to the offices in Poland and India?
  opposites:
    - Does each country need its own grid factor?
  nearMisses:
    - Can we use the same diesel factor in several countries?
  answer: Electricity factors vary more than tenfold between grids, so each site needs the factor for its own country or region. Factors for burning standard fuels vary far less.
  steps:
    - List sites by country and assign a grid factor to each.
  practice: true
spend-vs-activity:
  demand: 1
  questions:
    - What is the difference between spend-based and activity-based carbon accounting?
    - spend-based vs activity-based
    - One tool uses our invoices and another wants kilos and kilometres. Which is better?
  nearMisses:
    - What is the difference between location-based and market-based emissions?
  answer: Spend-based accounting multiplies money spent by an industry average; activity-based accounting uses physical quantities such as kWh or tonnes. Spend is quick for finding hotspots, but it moves with prices and cannot show the benefit of choosing a cleaner supplier.
  steps:
    - Screen with spend, then switch the largest sources to activity data.
  practice: true
estimates:
  demand: 2
  leads: 'yes'
  questions:
    - Can we use estimates where emissions data is missing?
    - estimated data allowed in carbon footprint?
    - Two months of power bills are lost. Can I fill the gap with a sensible guess?
  opposites:
    - Must every figure in a carbon footprint be measured?
  nearMisses:
    - Can we use last year's emission factors?
  answer: Estimates are normal in carbon accounting and better than leaving a source out. Use a reasoned method, such as adjacent months, last year's figure or floor area, and disclose it.
  steps:
    - Flag estimated figures and replace the largest with real data next year.
  practice: true
residual-mix:
  demand: 3
  questions:
    - What is the residual mix in Scope 2 accounting?
    - residual mix factor
    - We have no green contract, yet our market-based figure is higher than the grid one. Why?
  nearMisses:
    - What is a grid average factor?
  answer: The residual mix is the electricity left once renewable power claimed through certificates is taken out, so its factor is often above the grid average. It applies in market-based Scope 2 when you have no certificates or qualifying supplier rate.
  steps:
    - For European sites, use the residual mixes published by the Association of Issuing Bodies.
  practice: true
data-needed:
  demand: 2
  questions:
    - What data do we need to collect for a carbon footprint?
    - carbon data collection checklist
    - What should I ask finance and facilities to send me for the emissions count?
  nearMisses:
    - What evidence does a carbon verifier want?
  answer: For a carbon footprint, collect a year of electricity, heat and fuel use, refrigerant top-ups, travel, freight, waste and purchases, plus headcount and commuting patterns. Makers of goods also need material weights and units sold.
  steps:
    - Give each data set an owner and a deadline.
  practice: true
tools-differ:
  demand: 3
  questions:
    - Why do two carbon calculators give different results?
    - carbon footprint results differ between tools
    - We changed provider and our emissions doubled with no change in the business. Why?
  nearMisses:
    - Why did our emissions rise as we grew?
  answer: Carbon results differ because tools use different boundaries, Scope 3 categories, emission factors and spend or activity methods. The same differences make comparisons between companies unreliable unless the methods match.
  steps:
    - Reconcile the results by category and restate the base year if the method changed significantly.
  practice: true
intensity:
  demand: 2
  questions:
    - What is carbon intensity?
    - emissions intensity ratio calculation
    - The form asks for emissions per unit of turnover. How do I work that out?
  nearMisses:
    - What is an emission factor?
  answer: Carbon intensity is emissions divided by a measure of activity, such as tonnes of CO2e per million of revenue, per employee or per product. The 2023 ESRS ask for total emissions per unit of net revenue.
  steps:
    - Use the same boundary and period for both numbers.
  clauses: ["esg:E1-6"]
  practice: true
org-boundary:
  demand: 1
  questions:
    - How do we set the organisational boundary for a GHG inventory?
    - operational control vs financial control vs equity share
    - We're a group of several companies and sites. Which ones go into our footprint?
  nearMisses:
    - How do we choose which Scope 3 categories to include?
  answer: "The GHG Protocol's 2004 Corporate Standard offers three boundaries: operational control counts everything you operate, financial control everything you control financially, and equity share your percentage of each operation. Operational control is the most common, but a reporting law may dictate the choice."
  steps:
    - List all entities and sites and apply one approach throughout.
  practice: true
  unconfirmed: true
joint-ventures:
  demand: 3
  questions:
    - How are joint ventures treated in a carbon footprint?
    - joint venture minority stake emissions
    - We own 40% of a plant that our partner runs. How much of its emissions are ours?
  nearMisses:
    - How are wholly owned subsidiaries treated?
  answer: Under operational control, you count all of a joint venture's emissions if you operate it; otherwise your share goes in Scope 3, category 15. Under the equity share approach, your percentage goes into Scopes 1 and 2.
  steps:
    - Agree with your partners who reports what.
  practice: true
exclusions:
  demand: 3
  questions:
    - When can small emission sources be left out of an inventory?
    - de minimis 5% emissions exclusion
    - We have a two-person office abroad. How small must something be before we can ignore it?
  nearMisses:
    - How large a change triggers a base year recalculation?
  answer: Any source left out of a greenhouse gas inventory must be disclosed and justified. Some programmes tolerate exclusions totalling up to 5%, but that is not a universal allowance, and a rough estimate is usually better.
  steps:
    - Estimate the source once and check your programme's limit.
  practice: true
  unconfirmed: true
outsourcing:
  demand: 3
  leads: 'no'
  questions:
    - Does outsourcing an activity remove its emissions from our full footprint?
    - outsourcing counts as emissions cut?
    - We sold our lorries and hired a haulier. Can we call that a carbon saving?
  opposites:
    - Do outsourced activities stay in our footprint as Scope 3?
  nearMisses:
    - Does selling a business unit change our base year?
  answer: Outsourcing moves emissions from Scope 1 or 2 to Scope 3; it does not in itself reduce them. If you do not report that Scope 3 category, recalculate the base year for a significant shift so that it does not appear as a cut.
  steps:
    - Explain the move between scopes in your report.
  practice: true
base-year:
  demand: 2
  questions:
    - How do we choose a base year for emissions?
    - carbon baseline year selection
    - Which year should we measure our progress against?
  nearMisses:
    - When must the base year be recalculated?
  answer: Choose as base year a recent, typical year for which you have complete and verifiable emissions data. Avoid years distorted by shutdowns or one-off peaks, and record why you chose it.
  steps:
    - Check any limit that your target scheme puts on the base year.
  practice: true
recalculation:
  demand: 2
  questions:
    - When must we recalculate base year emissions?
    - rebaseline after acquisition threshold
    - We bought another company and our numbers jumped. What happens to our starting figure?
  nearMisses:
    - How do we choose a base year?
  answer: Recalculate the base year after significant acquisitions, disposals, changes of method or discovered errors. A threshold of 5% of emissions is the common test of significance.
  steps:
    - Write a recalculation policy and apply it to rises and falls alike.
  practice: true
organic-growth:
  demand: 3
  leads: 'no'
  questions:
    - Can we recalculate the base year because the company has grown organically?
    - rebaseline for organic growth?
    - We doubled sales and opened a new site. Can we raise our starting emissions to match?
  opposites:
    - Must the base year stay unchanged after organic growth?
  nearMisses:
    - Do we recalculate after buying a company?
  answer: The GHG Protocol allows no base year recalculation for organic growth or decline, because those are real changes in emissions. Show an intensity figure beside the total to explain the effect of growth.
  steps:
    - Build expected growth into your reduction plan.
  practice: true
period:
  demand: 3
  questions:
    - What reporting period should a carbon footprint cover?
    - carbon footprint how often calendar or financial year
    - How often do we redo the emissions count, and for which months?
  nearMisses:
    - Which year's emission factors should we use?
  answer: A company's carbon footprint covers twelve months and is updated every year. Matching the financial year is usually best, because the data lines up with the accounts and several reporting regimes require it.
  steps:
    - Keep the same period each year.
  practice: true
report-contents:
  demand: 2
  questions:
    - What should a greenhouse gas report contain?
    - carbon report contents
    - I've got the emissions totals. What else goes in the write-up?
  nearMisses:
    - What should a carbon reduction plan contain?
  answer: A greenhouse gas report should state the period, boundary and standard, gross emissions by scope, the Scope 3 categories covered and the comparison with the base year. Add methods, factor sources, estimates, exclusions and any assurance, with credits shown separately.
  steps:
    - Keep a method note that lets someone else repeat the calculation.
  practice: true
errors:
  demand: 3
  questions:
    - What should we do about an error in published emissions figures?
    - restate carbon figures mistake
    - I found a unit mix-up in last year's carbon report. What now?
  nearMisses:
    - What should we do when we miss a carbon target?
  answer: "Correct a significant emissions error openly: restate the figure, explain the cause and size, and update the base year if affected. The ESRS require material errors from earlier periods to be explained and, where practicable, corrected."
  steps:
    - Tell anyone who relied on the figure and add a check for units.
  clauses: ["esg:BP-2"]
  practice: true
principles:
  demand: 3
  questions:
    - What are the five principles of the GHG Protocol?
    - GHG accounting principles
    - What ground rules should guide us when the emissions guidance has no clear answer?
  nearMisses:
    - What are the three scopes?
  answer: The five principles of the GHG Protocol's Corporate Standard are relevance, completeness, consistency, transparency and accuracy. In practice, count everything that matters, use the same method each year and disclose your assumptions.
  steps:
    - Record each judgement and the reason for it.
  practice: true
secr:
  demand: 3
  questions:
    - Who must report under the UK's SECR rules?
    - SECR thresholds
    - We're a growing British company. When do energy and carbon go into our annual report?
  nearMisses:
    - Who must report under the CSRD?
  answer: The UK's Streamlined Energy and Carbon Reporting covers quoted companies and large unquoted companies and LLPs. They report energy use, related emissions, an intensity ratio and efficiency measures each year; those using 40,000 kWh or less can claim an exemption.
  steps:
    - Check the current size tests with your accountant.
  practice: true
  unconfirmed: true
uk-crp:
  demand: 3
  questions:
    - What is a Carbon Reduction Plan for UK government contracts?
    - PPN 06/21 PPN 006 carbon reduction plan
    - A British public tender asks for our published carbon plan. What must it show?
  nearMisses:
    - What is a climate transition plan under the ESRS?
  answer: A UK Carbon Reduction Plan commits a bidder to net zero by 2050 and reports Scopes 1 and 2 and five Scope 3 categories. It is signed off by a director, published and updated yearly, and is generally required for central government contracts above GBP 5 million a year.
  steps:
    - Use the official template named in the tender.
  practice: true
  unconfirmed: true
cbam:
  demand: 3
  questions:
    - What is the EU's Carbon Border Adjustment Mechanism?
    - CBAM explained
    - A European buyer wants the emissions embedded in our steel for a border charge. What is that?
  nearMisses:
    - What is the EU Emissions Trading System?
  answer: CBAM puts a carbon price on EU imports of iron and steel, aluminium, cement, fertilisers, hydrogen and electricity, with its definitive phase running from 1 January 2026. The importer carries the duty and uses official default values or emissions calculated by CBAM's method, not a corporate footprint.
  steps:
    - Check your customs codes and the current exemption for small importers.
  practice: true
  unconfirmed: true
ets-vs-voluntary:
  demand: 3
  questions:
    - How do emissions trading allowances differ from voluntary carbon credits?
    - compliance vs voluntary carbon market
    - Are the permits that factories must buy the same thing as offsets, or what is the difference?
  nearMisses:
    - How do carbon credits differ from renewable certificates?
  answer: An allowance is a government-issued permit to emit one tonne under a capped scheme such as the EU Emissions Trading System. A voluntary credit comes from a project that claims to reduce or remove a tonne, and cannot be surrendered in the EU scheme.
  steps:
    - Check whether any of your sites falls under a trading scheme.
  practice: true
internal-price:
  demand: 3
  questions:
    - What is an internal carbon price?
    - shadow carbon price meaning
    - Finance wants to put a cost on each tonne when judging projects. How does that work?
  nearMisses:
    - How much does a carbon credit cost?
  answer: An internal carbon price is a cost per tonne that a company sets for itself, either as a shadow price in investment decisions or as a real fee on business units. The ESRS ask whether you use one but do not require it.
  steps:
    - Try a shadow price on your next large investment.
  clauses: ["esg:E1-8"]
  practice: true
who-owns:
  demand: 3
  questions:
    - Who in a company should own carbon accounting?
    - carbon reporting owner finance or sustainability
    - We have no green team. Whose job should the emissions figures be?
  nearMisses:
    - Who can verify our emissions?
  answer: Carbon accounting needs one named owner, usually in sustainability, finance or operations, with an executive sponsor. Facilities, procurement and HR supply data, and finance is well placed to check it.
  steps:
    - Have a second person review the calculation before it is published.
  practice: true
net-zero:
  demand: 1
  questions:
    - What does net zero mean for a company?
    - corporate net zero definition
    - The boss wants to announce that we're going net zero. What would that commit us to?
  nearMisses:
    - What does carbon neutral mean?
  answer: Corporate net zero means cutting emissions across the value chain by about 90% or more, then neutralising the remainder with permanent carbon removals. The ESRS require a company with such a target to explain how it will neutralise those residual emissions.
  steps:
    - Measure all three scopes and set an interim target before announcing anything.
  clauses: ["esg:E1-7"]
  practice: true
neutral-vs-net-zero:
  demand: 1
  questions:
    - What is the difference between carbon neutral and net zero?
    - carbon neutral vs net zero
    - Some firms say they're neutral and others say net zero. How are those different?
  nearMisses:
    - What is the difference between gross and net emissions?
  answer: Carbon neutral usually means that a year's emissions were matched with carbon credits, however little they were cut. Net zero means cutting value chain emissions by about 90% first and using removals only for what remains.
  steps:
    - Say exactly what you have cut and what you have funded.
  practice: true
sbti:
  demand: 1
  questions:
    - What is a science-based target?
    - SBTi explained
    - A customer wants us to have climate goals "approved by science". What do they mean?
  nearMisses:
    - What is CDP?
  answer: A science-based target cuts a company's emissions at a pace consistent with limiting warming to 1.5°C. The Science Based Targets initiative (SBTi) publishes criteria and validates targets for a fee; taking part is voluntary.
  steps:
    - Complete your inventory, then read the SBTi criteria currently in force.
  practice: true
sbti-process:
  demand: 2
  questions:
    - How do we get a target validated by the SBTi?
    - SBTi validation steps
    - We want the official stamp on our climate goal. What is the process?
  nearMisses:
    - How do we get our emissions figures verified?
  answer: For SBTi validation, register, build a GHG Protocol inventory, set targets under the current criteria and submit them with the fee. Once they are approved, publish them and report progress every year.
  steps:
    - Check which version of the SBTi standard applies on your submission date.
  practice: true
  unconfirmed: true
sbti-sme:
  demand: 3
  leads: 'yes'
  questions:
    - Can a small business set a science-based target?
    - SBTi route for SMEs available?
    - We have thirty staff. Is there a way for a firm our size to get its climate goal validated?
  opposites:
    - Are science-based targets only for large companies?
  nearMisses:
    - Must a small business report its emissions?
  answer: The SBTi offers smaller companies a simpler and cheaper route to a validated target, centred on Scope 1 and 2 reductions. Eligibility depends on criteria such as size, emissions and sector.
  steps:
    - Check the SBTi's current eligibility rules.
  practice: true
  unconfirmed: true
how-much-cut:
  demand: 1
  questions:
    - How ambitious should our emissions reduction target be?
    - "1.5 degree aligned annual reduction rate"
    - We need to pick a number for our carbon goal. What would be credible?
  nearMisses:
    - How large may an exclusion from the inventory be?
  answer: A widely used 1.5°C benchmark is to cut Scope 1 and 2 emissions by at least 4.2% of the base year each year, or 42% over ten years, and all scopes by about 90% by 2050. Validation schemes apply their own current pathways.
  steps:
    - Cost the measures that would deliver the cut before committing.
  practice: true
  unconfirmed: true
absolute-vs-intensity:
  demand: 2
  questions:
    - What is the difference between absolute and intensity targets?
    - absolute vs intensity carbon target
    - We're growing fast. Should our goal be total tonnes or tonnes per sale?
  nearMisses:
    - How is carbon intensity calculated?
  answer: An absolute target cuts total tonnes; an intensity target cuts tonnes per unit of output or revenue, so total emissions can still rise. Under the 2023 ESRS, a reduction target must also be given as an absolute value.
  steps:
    - Publish total emissions beside any intensity target.
  clauses: ["esg:E1-4"]
  practice: true
target-wording:
  demand: 2
  questions:
    - What must a well-formed carbon target state?
    - how to write emissions target
    - Our goal just says "cut carbon by half". What is missing?
  nearMisses:
    - How ambitious should the target be?
  answer: A carbon target should state the size of the cut, the base year, the target year, the scopes and entities covered, and whether it is absolute or per unit. Say which Scope 2 method it uses, and keep credits out of it.
  steps:
    - Pair any long-term goal with one that falls due in five to ten years.
  clauses: ["esg:E1-4"]
  practice: true
target-required:
  demand: 2
  leads: 'no'
  questions:
    - Do the ESRS force a company to set a net zero target?
    - net zero target mandatory under CSRD?
    - Do the EU sustainability reporting rules make us promise to reach zero emissions?
  opposites:
    - Can we report under the ESRS without a net zero target?
  nearMisses:
    - Do the ESRS require us to report our emissions?
  answer: "The ESRS are disclosure rules: you report the climate targets that you have, and need not adopt a net zero target. Where climate is material, the 2023 ESRS require a company without a transition plan to say whether and when it will adopt one."
  steps:
    - Check tenders, loans and national law for separate commitments.
  clauses: ["esg:E1-4", "esg:E1-1"]
transition-plan:
  demand: 2
  questions:
    - What should a climate transition plan contain?
    - decarbonisation plan contents
    - We have a carbon goal but no route to it. What should the plan set out?
  nearMisses:
    - What should a greenhouse gas report contain?
  answer: A climate transition plan sets out targets and how they fit 1.5°C, the measures that will deliver them, their funding, emissions locked in by existing assets, board approval and progress. Those are the points that the 2023 ESRS ask you to disclose.
  steps:
    - Give each measure an owner, date, cost and expected saving.
  clauses: ["esg:E1-1"]
reduce:
  demand: 1
  questions:
    - How can a company reduce its carbon emissions?
    - best ways to cut business footprint
    - We've got our number. What should we actually do to bring it down?
  nearMisses:
    - How can a company offset its emissions?
  answer: Start with the largest sources in your footprint. The usual measures are using less energy, electrifying heat and vehicles, buying renewable power, flying less, and changing materials, product design and suppliers.
  steps:
    - Rank the options by tonnes saved and cost per tonne.
  practice: true
missed-target:
  demand: 3
  questions:
    - What happens if we miss our carbon target?
    - missed emissions target consequences
    - We won't hit the climate goal we announced. What is the fallout?
  nearMisses:
    - What happens if our emissions figure was wrong?
  answer: Missing a voluntary carbon target brings no fine in itself, but can breach customer contracts or raise the cost of sustainability-linked loans. Continuing to advertise a target that you no longer expect to meet can be misleading.
  steps:
    - Disclose the gap, its causes and the revised plan.
  practice: true
credit-what:
  demand: 1
  questions:
    - What is a carbon credit or offset?
    - carbon offsetting explained
    - A website says we can pay to cancel out our emissions. What would we be buying?
  nearMisses:
    - What is a renewable energy certificate?
  answer: A carbon credit is a tradable unit representing one tonne of CO2e that a project claims to have reduced or removed. Offsetting means retiring credits to compensate for your own emissions, which remain unchanged.
  steps:
    - Cut your own emissions first and check the quality of any credits.
  practice: true
offsets-subtract:
  demand: 1
  leads: 'no'
  questions:
    - Can carbon credits be subtracted from our reported Scope 1, 2 or 3 emissions?
    - net offsets against footprint?
    - We emitted 500 tonnes and bought 500 tonnes of offsets. Can we report zero?
  opposites:
    - Must emissions be reported gross, with credits shown separately?
  nearMisses:
    - Can renewable certificates lower market-based Scope 2?
  answer: Emissions are reported gross, with carbon credits shown separately. Both the GHG Protocol and the ESRS keep credits out of the Scope 1, 2 and 3 totals.
  steps:
    - Add a separate table of credits retired.
  clauses: ["esg:E1-6", "esg:E1-7"]
  practice: true
offsets-target:
  demand: 2
  leads: 'no'
  questions:
    - Do carbon credits count towards emission reduction targets under the ESRS?
    - offsets count toward reduction target?
    - We're short of our promised emissions cut. Can we buy offsets and say we made the cut?
  opposites:
    - Must reduction targets be met without carbon credits?
  nearMisses:
    - Can removals neutralise residual emissions at net zero?
  answer: "Under the ESRS, reduction targets are gross: carbon credits, removals and avoided emissions do not count towards them. Science-based targets likewise treat credits as additional to cuts in your own value chain."
  steps:
    - Report the shortfall and describe any credits separately.
  clauses: ["esg:E1-4"]
  practice: true
credit-quality:
  demand: 1
  questions:
    - How do we judge the quality of a carbon credit?
    - high-quality offsets criteria
    - I keep reading that offsets are junk. How do we find ones that aren't?
  nearMisses:
    - How much does a carbon credit cost?
  answer: A good carbon credit is additional, conservatively measured, durable, independently verified and counted only once, and does not shift emissions elsewhere or harm communities. The ICVCM's Core Carbon Principles label and independent project ratings help to screen them.
  steps:
    - Read the project documents and spread purchases across projects.
  practice: true
additionality:
  demand: 3
  questions:
    - What does additionality mean for carbon credits?
    - additionality definition
    - Why does it matter whether the wind farm would have been built anyway?
  nearMisses:
    - What does permanence mean for carbon credits?
  answer: A carbon project is additional only if its reductions would not have happened without income from credits. If it was already profitable, required by law or common practice, buying its credits changes nothing.
  steps:
    - Ask for the project's additionality assessment.
  practice: true
removal-vs-avoidance:
  demand: 2
  questions:
    - What is the difference between avoidance and removal credits?
    - carbon removal vs avoidance offsets
    - Some offsets protect forests and others suck carbon from the air. How do they differ?
  nearMisses:
    - What are a product's avoided emissions?
  answer: Avoidance credits fund projects that prevent emissions, such as capturing landfill gas; removal credits fund taking CO2 out of the air and storing it, such as reforestation or direct air capture. Only removals can neutralise residual emissions for net zero.
  steps:
    - For removals, check how long the carbon stays stored and who covers a reversal.
  practice: true
credit-price:
  demand: 2
  questions:
    - How much does a carbon credit cost?
    - offset price per tonne
    - What would we pay to offset a hundred tonnes?
  nearMisses:
    - What is the price of an EU emissions allowance?
  answer: Voluntary carbon credits range from a few US dollars a tonne for many avoidance projects, through tens of dollars for nature-based removals, to hundreds or more for engineered removals. Prices move, and price alone does not prove quality.
  steps:
    - Get current quotes and ask how much reaches the project.
  practice: true
  unconfirmed: true
retirement:
  demand: 3
  questions:
    - What does it mean to retire a carbon credit?
    - offset retirement proof registry
    - We paid for offsets. What proof should we get that they're really ours?
  nearMisses:
    - What is a carbon credit's vintage?
  answer: Retiring a carbon credit cancels it permanently in a registry, such as Verra's or Gold Standard's, so that nobody else can use it. Your proof is the registry entry showing the project, serial numbers, quantity and your name; an invoice is not enough.
  steps:
    - Check the entry in the public registry before making any claim.
  practice: true
trees:
  demand: 3
  leads: 'no'
  questions:
    - Does paying for tree planting by itself make a company carbon neutral?
    - plant trees equals carbon neutral?
    - We plant a tree for every order. Can we say that cancels our emissions?
  opposites:
    - Is tree planting alone too little to support a carbon neutral claim?
  nearMisses:
    - Are reforestation credits a kind of removal?
  answer: Newly planted trees take decades to absorb carbon and may die or burn, so planting them does not cancel today's emissions. Describe it as a contribution to nature, with no claim of neutrality.
  steps:
    - State how many trees were planted, where and by whom.
  practice: true
eu-neutral-product:
  demand: 1
  leads: 'no'
  questions:
    - Can we advertise a product to EU consumers as carbon neutral on the basis of offsets?
    - climate neutral label via offsetting allowed in EU?
    - We buy offsets for our coffee. Can the packs in European shops say "climate neutral"?
  opposites:
    - Does the EU ban offset-based carbon neutral claims on consumer products?
  nearMisses:
    - Can we tell EU consumers that we fund climate projects?
  answer: Since 27 September 2026, Directive (EU) 2024/825 bans telling consumers that a product or service has a neutral, reduced or positive climate impact on the basis of offsetting. It is enforced through national consumer law.
  steps:
    - Remove such claims from packaging, websites and adverts.
  practice: true
  unconfirmed: true
company-neutral-claim:
  demand: 1
  questions:
    - What do we need before calling our company carbon neutral?
    - carbon neutral company claim requirements
    - Marketing wants "we're carbon neutral" on the website. What has to be behind it?
  nearMisses:
    - How much does it cost to offset a company's footprint?
  answer: A company's carbon neutral claim needs a full footprint, real reductions, good credits retired for the rest and a prominent explanation of scope and offsetting. It remains legally risky, and offset-based neutrality claims about products are banned in EU consumer marketing.
  steps:
    - Prefer a specific statement of measured cuts, and get local legal review.
  practice: true
  unconfirmed: true
greenwashing:
  demand: 1
  questions:
    - What is greenwashing?
    - greenwashing meaning examples
    - Someone accused our advert of making us look greener than we are. What counts as that?
  nearMisses:
    - What is greenhushing?
  answer: Greenwashing is giving a false or unsupported impression of environmental benefit. Typical forms are vague words, highlighting a small gain while hiding a large harm, invented labels, and presenting offsets as reductions.
  steps:
    - List your public green claims and match each to evidence.
  practice: true
substantiate:
  demand: 2
  questions:
    - How do we substantiate a claim that we cut emissions?
    - evidence for carbon reduction claim
    - We want to advertise "30% less carbon". What do we need to have ready?
  nearMisses:
    - What do we need for a carbon neutral claim?
  answer: Before claiming an emissions cut, hold a like-for-like calculation and say what fell, against which year or product, and which scopes or life cycle stages are covered. The cut must come from real change, not from credits or a new method.
  steps:
    - Put the qualification next to the claim and keep an evidence file.
  practice: true
generic-claims:
  demand: 2
  questions:
    - When can we use words like eco-friendly or climate friendly?
    - generic green claims rules
    - Our designer put "green" and "planet friendly" on the box. What are the rules?
  nearMisses:
    - When can we use the words carbon neutral?
  answer: Broad terms such as eco-friendly are treated as misleading in many countries unless fully proven. Since 27 September 2026, EU consumer law bans them unless you show recognised excellent environmental performance, such as the EU Ecolabel, or specify the claim clearly on the same medium.
  steps:
    - Replace each broad word with a specific, provable fact.
  practice: true
  unconfirmed: true
future-claims:
  demand: 3
  questions:
    - What must back up a public promise to be net zero by a certain year?
    - future environmental claims rules EU
    - Our adverts say "net zero by 2040". What do we need behind that?
  nearMisses:
    - What does net zero mean?
  answer: A public net zero promise needs a credible, funded plan. For consumer marketing in the EU, Directive (EU) 2024/825 calls for public, verifiable commitments in a detailed and realistic plan, with measurable dated targets and regular checks by an independent expert.
  steps:
    - Publish the plan and progress, or withdraw the promise.
  practice: true
  unconfirmed: true
greenwashing-penalties:
  demand: 3
  questions:
    - What are the penalties for greenwashing?
    - misleading green claims fines
    - What could happen to us if a regulator finds that our climate advert was untrue?
  nearMisses:
    - What are the penalties for not filing a sustainability report?
  answer: Greenwashing penalties depend on the country and include banned adverts, fines and lawsuits from consumers, competitors or investors. In the UK, the Competition and Markets Authority can fine up to 10% of worldwide turnover for breaches of consumer law.
  steps:
    - Withdraw any claim that you cannot prove today.
  practice: true
  unconfirmed: true
contribution-claim:
  demand: 3
  questions:
    - How can we talk about buying carbon credits without greenwashing?
    - climate contribution claim wording
    - We fund a peatland project. How do we say so safely?
  nearMisses:
    - Can we call our product carbon neutral?
  answer: "Describe carbon credits as a contribution: name the project, the tonnes or money and the year, and say that it is in addition to cutting your own emissions. Avoid suggesting that it cancels the impact of your company or products."
  steps:
    - Link the statement to the registry record and your gross emissions.
  practice: true
iso-14068:
  demand: 3
  questions:
    - Which standard covers carbon neutrality claims?
    - PAS 2060 replaced by ISO 14068
    - Our old carbon neutral badge was under a British specification. What is used now?
  nearMisses:
    - Which standard covers product carbon footprints?
  answer: ISO 14068-1, published in 2023, is the international standard for carbon neutrality and has succeeded PAS 2060. It puts reductions before offsetting and requires a management plan, but conforming to it does not override consumer law on claims.
  steps:
    - Check that the claim is lawful in your markets before paying for verification.
  practice: true
  unconfirmed: true
verification-required:
  demand: 1
  questions:
    - Does our carbon footprint have to be independently verified?
    - emissions assurance mandatory or not
    - Must an outsider check our carbon numbers before we share them?
  nearMisses:
    - Must carbon credits be verified?
  answer: A voluntary carbon footprint needs no outside verification unless a customer or scheme asks for it. Reports under the CSRD need limited assurance, and the EU Emissions Trading System requires accredited verification.
  steps:
    - Say clearly whether your figures have been verified.
  clauses: ["esg:CSRD-4"]
  practice: true
limited-reasonable:
  demand: 2
  questions:
    - What is the difference between limited and reasonable assurance of emissions?
    - limited vs reasonable assurance GHG
    - The checker offers two levels of review for our carbon figures. How do they differ?
  nearMisses:
    - What is the difference between validation of a target and verification of emissions?
  answer: Limited assurance relies mainly on enquiry and analysis and concludes that nothing suggests a material misstatement. Reasonable assurance tests much more evidence and gives a positive opinion, at higher cost. The CSRD requires only limited assurance.
  steps:
    - Start with limited assurance unless a rule demands more.
  clauses: ["esg:CSRD-4"]
  practice: true
verifier-evidence:
  demand: 2
  questions:
    - What evidence does a verifier want for a GHG inventory?
    - carbon audit preparation documents
    - Someone is coming to check our emissions figures. What should I have ready?
  nearMisses:
    - What data do we need for a first footprint?
  answer: A greenhouse gas verifier wants your boundary and site list, method note, calculation files, factor sources and the bills or meter readings behind a sample of figures. Expect questions on estimates, energy certificates, changes from last year and who reviewed the work.
  steps:
    - Trace a few totals back to invoices yourself first.
  practice: true
ghg-certified:
  demand: 3
  leads: 'no'
  questions:
    - Does the GHG Protocol certify companies?
    - GHG Protocol certificate available?
    - Can we get a certificate for our footprint from the people who wrote the carbon counting rules?
  opposites:
    - Is the GHG Protocol a standard without its own company certification?
  nearMisses:
    - Is there a certificate for ISO 14001?
  answer: The GHG Protocol publishes standards but does not certify companies or their inventories. You can state that your inventory was prepared in accordance with it and have an independent body verify that.
  steps:
    - Ask a verifier for an assurance statement if a customer wants proof.
  practice: true
ifrs-s2:
  demand: 3
  questions:
    - What does IFRS S2 require on emissions?
    - ISSB climate standard GHG disclosure
    - Investors mention a global climate reporting standard from the accounting body. What emissions does it want?
  nearMisses:
    - What do the ESRS require on emissions?
  answer: IFRS S2 requires gross Scope 1, location-based Scope 2 and Scope 3 emissions, generally measured under the GHG Protocol, alongside climate governance, strategy, risks and targets. It binds a company only where a jurisdiction adopts it, often with transitional relief.
  steps:
    - Check whether and from when your regulator applies it.
  practice: true
  unconfirmed: true
no-scope-1:
  demand: 3
  leads: 'yes'
  questions:
    - Can a company have zero Scope 1 emissions?
    - scope 1 zero possible?
    - We have no vehicles, boilers or cooling equipment. Can our direct emissions really be nothing?
  opposites:
    - Must every company have some Scope 1 emissions?
  nearMisses:
    - Can a company have zero total emissions?
  answer: A company that owns or controls no fuel-burning equipment, vehicles, emitting processes or refrigerant systems has zero Scope 1 emissions, as many remote businesses do. It will still have Scope 3 emissions from purchases, travel and home working.
  steps:
    - Report zero with a short explanation instead of leaving a blank.
  practice: true
epd:
  demand: 2
  leads: 'no'
  questions:
    - Is an environmental product declaration the same as a product carbon footprint?
    - EPD equals PCF?
    - A builder wants an EPD; is our product's carbon figure the same thing?
  opposites:
    - Does an EPD cover more than carbon?
  nearMisses:
    - How does a product footprint differ from a corporate one?
  answer: An environmental product declaration (EPD) is an independently verified life cycle report on several environmental impacts, following ISO 14025 and product category rules. A product carbon footprint covers only climate impact, which is one of an EPD's results.
  steps:
    - Ask the customer which programme and category rules it expects.
  practice: true
  unconfirmed: true
intensity-claim:
  demand: 2
  leads: 'no'
  questions:
    - Can we claim an emissions cut when only intensity fell?
    - "emissions per unit down, total up: claim a reduction?"
    - We grew and emit more overall but less for each product; may we advertise lower emissions?
  opposites:
    - Must a claim say that only emissions intensity fell?
  nearMisses:
    - What is an intensity target?
  answer: An unqualified claim to have cut emissions is misleading when the total rose. You may say that emissions per unit fell, giving the measure, period and scopes, with the rise in the total stated alongside.
  steps:
    - Publish the absolute and intensity figures together.
  practice: true
iso-14064-vs-14067:
  demand: 3
  questions:
    - How does ISO 14067 differ from ISO 14064?
    - "14064 vs 14067"
    - Which ISO carbon standard is for the company and which for a product?
  nearMisses:
    - How does ISO 14064 differ from the GHG Protocol?
  answer: ISO 14064 covers greenhouse gas inventories of organisations (part 1), reduction projects (part 2) and verification (part 3). ISO 14067 covers the carbon footprint of a single product over its life cycle.
  steps:
    - Ask whether the requester wants a company or a product figure.
  practice: true
  unconfirmed: true
sold-certificates:
  demand: 3
  leads: 'no'
  questions:
    - Can we claim renewable electricity after selling its certificates?
    - sold RECs still count as green power?
    - We sell the guarantees of origin from our own panels; may we say we run on solar?
  opposites:
    - Do we lose the renewable claim if we sell the certificates?
  nearMisses:
    - How do we account for exported solar power?
  answer: Selling renewable energy certificates passes the renewable claim to the buyer, so you may no longer say that you use that renewable power. Under the GHG Protocol, report it in Scope 2 as though it were bought from the grid.
  steps:
    - Keep and retire the certificates for any power that you claim.
  practice: true
  unconfirmed: true
certificates-not-scope-1:
  demand: 3
  leads: 'no'
  questions:
    - Can renewable electricity certificates reduce Scope 1 emissions?
    - RECs offset natural gas?
    - We bought green power certificates; can they cancel the fuel that our boiler burns?
  opposites:
    - Do renewable electricity certificates affect only electricity emissions?
  nearMisses:
    - Does a green tariff lower Scope 2?
  answer: Under the GHG Protocol, renewable electricity certificates apply to electricity use in the market-based Scope 2 figure. They cannot be set against fuel that you burn, which stays in Scope 1.
  steps:
    - Match certificates only to the electricity consumed.
  practice: true
  unconfirmed: true
landlord:
  demand: 3
  questions:
    - How does a landlord report tenants' energy emissions?
    - downstream leased assets category 13
    - We let out buildings and the occupiers buy their own power; where does it go in our footprint?
  nearMisses:
    - Which scope is energy in an office that we rent?
  answer: Under the GHG Protocol, a landlord usually reports energy that tenants control in Scope 3, category 13, and common areas in Scopes 1 and 2. Tenant energy can fall in Scopes 1 and 2 under a financial control or equity boundary, depending on the lease.
  steps:
    - Check your boundary and ask tenants for meter data.
  practice: true
  unconfirmed: true
crp-categories:
  demand: 3
  questions:
    - Which Scope 3 categories must a UK Carbon Reduction Plan include?
    - PPN 006 five scope 3 categories
    - Which indirect emissions go in the carbon plan for a British public tender?
  nearMisses:
    - What are the 15 Scope 3 categories?
  answer: "A UK government Carbon Reduction Plan needs five Scope 3 categories besides Scopes 1 and 2: upstream transport and distribution, waste from operations, business travel, employee commuting, and downstream transport and distribution."
  steps:
    - Use the current government template and explain any category that is nil.
  practice: true
  unconfirmed: true
cbam-small-importers:
  demand: 3
  leads: 'yes'
  questions:
    - Does CBAM exempt small importers?
    - CBAM de minimis threshold exists?
    - We bring only a few tonnes of steel into the EU each year; are we spared the carbon border charge?
  opposites:
    - Does CBAM apply to every importer however small the volume?
  nearMisses:
    - Which goods does CBAM cover?
  answer: The EU's Carbon Border Adjustment Mechanism, a carbon price on certain imports, exempts importers of no more than 50 tonnes of covered goods in total per calendar year. The exemption does not cover electricity or hydrogen, and exceeding it brings in the whole year's imports.
  steps:
    - Track the cumulative net mass that you import.
  practice: true
  unconfirmed: true
ifrs-s2-first-year:
  demand: 3
  leads: 'no'
  questions:
    - Is Scope 3 required in the first year of applying IFRS S2?
    - ISSB scope 3 mandatory in year one?
    - This is our first ISSB climate report; must value chain emissions be in it?
  opposites:
    - Does IFRS S2 give first-year relief from Scope 3?
  nearMisses:
    - Does IFRS S2 require Scope 3 at all?
  answer: IFRS S2 lets a company omit Scope 3 emissions in the first annual period in which it applies the standard. Jurisdictions that adopt it may set a different relief period.
  steps:
    - Check your jurisdiction's version and disclose that you use the relief.
  practice: true
  unconfirmed: true
cradle-to-gate:
  demand: 3
  questions:
    - What does cradle-to-gate mean in a carbon footprint?
    - cradle-to-gate vs cradle-to-grave
    - A buyer wants emissions up to our factory door; what is included?
    - What is a partial product life cycle boundary?
  nearMisses:
    - What is scope 3?
  answer: A cradle-to-gate footprint covers a product's emissions from raw material extraction until it leaves the producer. Cradle-to-grave adds distribution, use and end of life.
  steps:
    - State the boundary beside the figure.
  practice: true
