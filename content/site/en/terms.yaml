title: Terms of Service
description: The terms on which this service is offered.
notice: This is a template that ships with the software. The operator should have it reviewed and replace it before relying on it.
updated: "2025-10-21"
sections:
  - title: Introduction
    text: These terms are an agreement between you and the operator of this service. By using it you accept them. You must be at least 18 years old.
  - title: Nature of the service
    text: The service gives automated guidance on standards and laws from model-written summaries. It can be wrong or out of date. It is not legal advice, an audit or a certification.
  - title: Plans and billing
    text: Free includes {{freeQuestions}} questions and {{freeReviews}} document reviews a month. Pro costs {{proYear}} a year, billed in advance, and includes {{proQuestions}} questions and {{proReviews}} reviews a month. Enterprise starts at {{enterprisePrice}} a month. Monthly allowances do not roll over. Prices change only with 30 days' notice.
  - title: Liability
    text: As far as the law allows, the operator's liability is limited to the fees that you paid in the last 12 months, or to $100 if you paid none. Decisions that you take on the service's output remain yours.
  - title: Data privacy
    text: Chats are kept for {{freeHours}} hours after the last message on Free, for {{proDays}} days on Pro, and on Enterprise for as long as the organisation sets. A document uploaded for review is never stored; its report is kept with the chat. Documents in an organisation's library, and records attached to its assessments, are stored encrypted until they are deleted. The Privacy Policy has the details.
  - title: Acceptable use
    text: Do not use the service to break the law, to upload what you have no right to use, to reach other people's data or to get around its limits.
  - title: Intellectual property
    text: What you upload stays yours, and you may use the answers and reports that you receive. Standards remain the property of their publishers, and the service grants no licence to them.
  - title: Termination
    text: You may stop at any time. The operator may suspend an account that breaks these terms. You may ask for an export within 30 days of termination, of whatever the retention periods have not already removed.
  - title: Changes
    text: The operator may change these terms, and will announce a material change before it takes effect.
  - title: Governing law
    text: The law of the operator's place of business applies. Before going to court, both sides will negotiate in good faith for 30 days.
  - title: Contact
    text: Send questions about these terms to the operator of this service.
