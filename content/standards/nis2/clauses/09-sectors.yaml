- id: Annex I
  title: Sectors of high criticality
  theme: sectors
  requirement: The 11 sectors of high criticality are energy, transport, banking, financial market infrastructure, health,
    drinking water, waste water, digital infrastructure, business-to-business ICT service management, public administration
    and space.
  points:
    - ref: Annex I, point 1
      text: Energy covers electricity, including charging point operators, district heating and cooling, oil, gas and
        hydrogen.
    - ref: Annex I, point 2
      text: Transport covers air, rail and water transport, road traffic authorities and intelligent transport systems.
    - ref: Annex I, point 5
      text: Health covers care providers, EU reference laboratories, medicines research and manufacture, and makers of
        devices critical in a public health emergency.
    - ref: Annex I, point 8
      text: Digital infrastructure covers internet exchanges, DNS, top-level domain registries, cloud, data centres, content
        delivery networks, trust services and public telecoms.
    - ref: Annex I, point 9
      text: ICT service management covers managed service providers and managed security service providers.
  criticality: high
  questions:
    - Which sectors are covered as highly critical?
    - Are hospitals in scope?
    - Is a cloud or SaaS provider covered?
    - Are managed service providers included?
    - Which energy and transport operators are listed?
  keywords: [industries, MSP, pharmaceutical, utilities]

- id: Annex II
  title: Other critical sectors
  theme: sectors
  requirement: The seven other critical sectors are postal and courier services, waste management, chemicals, food, manufacturing,
    digital providers and research. Medium-sized and large entities in them are normally important entities.
  points:
    - ref: Annex II, point 4
      text: Food covers wholesale distribution and industrial production and processing.
    - ref: Annex II, point 5
      text: Manufacturing covers medical devices, computers, electronics and optics, electrical equipment, machinery,
        motor vehicles and other transport equipment.
    - ref: Annex II, point 6
      text: Digital providers are online marketplaces, search engines and social networks.
    - ref: Art. 6(41)
      text: Research organisations are those doing mainly applied research for commercial use, not educational institutions.
  criticality: high
  questions:
    - Which other sectors are in scope?
    - Are manufacturers covered?
    - Does it apply to food producers?
    - Is an online marketplace included?
    - What about couriers and waste companies?
  keywords: [industries, automotive, factory]
