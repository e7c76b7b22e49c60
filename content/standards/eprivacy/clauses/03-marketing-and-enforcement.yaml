- id: Art. 12
  title: Directories of subscribers
  theme: marketing
  requirement: Subscribers must be told about a public directory before they are listed, and can decide whether and
    with which details they appear.
  points:
    - ref: Art. 12(2)
      text: Staying out of a directory, or checking, correcting or removing an entry, is free.
    - ref: Art. 12(3)
      text: Member states may require extra consent for uses beyond finding contact details by name, such as reverse
        search.
  criticality: low
  questions:
    - Can a customer stay out of the phone book?
    - May we charge for an unlisted number?
    - Is reverse lookup allowed?
    - Can a listing be corrected?
  keywords: [ex-directory]

- id: Art. 13
  title: Marketing by email, text and phone
  theme: marketing
  requirement: Marketing to individuals by email, text, fax or automated call needs their prior consent. The one exception
    is the soft opt-in for messages to existing customers.
  points:
    - ref: Art. 13(3)
      text: For live marketing calls, each member state chooses between opt-in and opt-out.
    - ref: Art. 13(4)
      text: A marketing email must not hide who it is sent for, and must give a valid address for stopping further
        messages.
    - ref: Art. 13(5)
      text: Each member state decides how to protect companies, so the rules on business-to-business email differ
        across the EU.
    - text: Germany requires consent for marketing emails to businesses too, while France allows messages relevant
        to the recipient's job with an opt-out.
    - text: In the UK, PECR's consent rule for email spares corporate subscribers but protects sole traders and some
        partnerships; live calls must be screened against the Telephone Preference Service.
  elements:
    - label: Consent before marketing
      wording: We send electronic marketing to individuals only with recorded consent or under the soft opt-in.
      cues: [marketing consent, opt-in, newsletter, marketing emails, direct marketing]
    - label: Sender and way out
      wording: Each marketing message names us and offers a free way to unsubscribe.
      cues: [unsubscribe, opt out, sender identity, suppression list]
  onlyIf: The organisation markets by email, text, fax or automated call.
  criticality: critical
  documents: [consent-procedure]
  evidence:
    - Consent record for each contact
    - Suppression list and sample messages
  fix: Record the consent or exception behind each contact, and put an unsubscribe link in every message.
  questions:
    - Do we need permission to send a newsletter?
    - Is cold emailing businesses legal?
    - Can we use a bought mailing list?
    - Are sales calls allowed?
    - Must every message have an unsubscribe link?
  keywords: [spam, B2B, SMS, robocall, telemarketing, TPS, PECR, double opt-in]
  related: ["gdpr:Art. 21", "gdpr:Art. 7", "uk-gdpr:Art. 21"]

- id: Art. 13(2)
  title: Soft opt-in for customers
  theme: marketing
  requirement: A business that got a customer's email address or number through a sale may send messages about its
    own similar products or services without consent. It must offer a free, easy opt-out when collecting the details
    and in every message.
  points:
    - ref: Art. 13(2)
      text: Only the business that collected the details can use the exception, so bought lists and other companies'
        offers are excluded.
    - ref: Art. 13(2)
      text: The exception covers electronic mail, including texts, but not calls or faxes.
    - text: In the UK, PECR regulation 22 extends the soft opt-in to negotiations for a sale and, since February 2026,
        to charities' supporters.
  elements:
    - label: Own similar products only
      wording: Without consent, we message only our own customers, about our own similar products or services.
      cues: [soft opt-in, existing customers, similar products, own services]
    - label: Opt-out at collection and each time
      wording: Customers can refuse marketing when we collect their details and in every message.
      cues: [opt out, at checkout, every message, unsubscribe]
  onlyIf: The organisation sends marketing to customers without their consent.
  criticality: high
  documents: [consent-procedure]
  evidence:
    - Screenshot of the opt-out at checkout
    - List showing each contact's purchase
  fix: Add an opt-out to the checkout and keep customers apart from other contacts.
  questions:
    - Can we email past buyers without asking first?
    - What counts as a similar product?
    - Does asking for a quote make someone a customer?
    - Can a sister company use our customer list?
  keywords: [existing customer exemption, upsell, PECR]
  related: ["gdpr:Art. 21"]

- id: Art. 15a
  title: Penalties and enforcement
  theme: enforcement
  requirement: "The ePrivacy Directive sets no fine amounts: each member state lays down its own penalties, which must be effective, proportionate and dissuasive."
  points:
    - ref: Art. 15a(2)
      text: National authorities must be able to order an infringement to stop.
    - ref: Art. 13(6)
      text: People and businesses harmed by unlawful marketing, including communications providers, can take legal
        action.
    - text: The enforcer may be the data protection authority or a telecoms or consumer regulator, and the GDPR's
        one-stop shop does not apply.
    - text: In the UK, the ICO's maximum fine for breaking PECR's cookie and marketing rules rose from GBP 500,000
        to GBP 17.5 million or 4% of worldwide turnover in February 2026.
  criticality: medium
  questions:
    - What is the fine for a bad cookie banner?
    - Who enforces the spam rules?
    - Can several countries pursue us at once?
    - How high are PECR fines?
  keywords: [CNIL, ICO, sanctions]
  related: ["gdpr:Art. 83", "uk-gdpr:Art. 83"]
