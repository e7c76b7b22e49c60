title: Privacy Policy
description: What this service stores, what it sends out, and for how long.
notice: This is a template that ships with the software. The operator should have it reviewed and replace it before relying on it.
updated: "2025-10-23"
sections:
  - title: Who is responsible
    text: The operator of this service is the controller. For an Enterprise organisation, the organisation is the controller and the operator its processor.
  - title: What we collect
    text: Your questions, answers and review reports; your name and e-mail address if you have an account; usage counts; and a keyed hash of your network address, to enforce limits. An organisation may also enter names and other details in its registers, questionnaires and lists of who has read a policy.
  - title: Why we use it
    text: To provide the service under our agreement with you, and in our legitimate interest to keep it secure and improve it. We do not sell your data or train models on it.
  - title: Outside providers
    text: If the operator has set up a language model, web search or a speech service, text goes to it only after detected identifiers are replaced. Detection can miss some. Each answer shows what left the server.
  - title: Voice
    text: Dictation runs on your device where the browser can, and otherwise on the operator's transcription service. Your browser's vendor gets the audio only if you agree. Audio cannot be masked. A voice that is not on your device is given masked text.
  - title: Documents
    text: A document uploaded for review is read in memory and never stored. Its report, with the quoted passages, is kept with the chat. Documents in an organisation's library, and records attached to its assessments, are stored encrypted until they are deleted.
  - title: How long we keep it
    text: Chats are kept for {{freeHours}} hours after the last message on Free, for {{proDays}} days on Pro, and on Enterprise for as long as the organisation sets. Records of human review outlast the chat. This server holds no invoices or card details; the operator keeps its billing records elsewhere, for 7 years. Deleted data stays in encrypted backups until they are replaced, by default after seven days.
  - title: Security
    text: Your text is encrypted with AES-256-GCM under a key that belongs to your account or organisation. Every change is written to a tamper-evident audit log that holds no text.
  - title: Human review
    text: In an Enterprise organisation, a reviewer may read a held question and its answer, with detected identifiers masked. An outside expert sees it only if it is escalated and the organisation allows that.
  - title: Cookies and analytics
    text: Cookies keep you signed in and tie your chats to your browser. A few usage events are stored on this server, without message text. There are no third-party scripts or trackers.
  - title: Your rights
    text: You may ask for access, correction, erasure, restriction or a copy of your data, object to its use, and complain to your data protection authority.
  - title: Children and transfers
    text: The service is not meant for anyone under 18. Data stays where the operator runs this server, apart from what is sent to the providers above and to the payment, mail and sign-on providers, and what you or your organisation fetch through the API or an AI assistant.
  - title: Changes and contact
    text: Changes appear on this page with a new date. Send questions and requests to the operator of this service.
