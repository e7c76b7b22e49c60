title: Frequently Asked Questions
description: How it works, what it costs and how far you can rely on it.
sections:
  - id: technical
    title: Technical
    items:
      - title: Which files can I upload for review?
        text: PDF, DOCX and TXT files of up to {{fileMegabytes}} MB, with up to {{freePages}} pages on Free and {{proPages}} on Pro. Scanned pages are read by OCR.
        asks: [What is the maximum file size?, Can I upload a Word document?, Why was my upload refused?]
      - title: Which languages can I use?
        text: English, Spanish, French, Portuguese, German, Chinese and Arabic, by text or by voice. Whatever exists in English only is marked as such.
        asks: [Do you speak Spanish?, How do I change the language?]
      - title: How do I talk to it by voice?
        text: Open the chat's settings and switch on Advanced Mode, then voice input or voice output. Dictation needs a browser that supports it.
        asks: [The microphone does not work, Can it read answers aloud?]
      - title: Can we run it on our own server?
        text: Yes. It runs on one machine with no API key, and can use PostgreSQL and a language model of your own.
        asks: [Is there an on-premises version?, Can I self-host it?, Do I need an API key?]
      - title: I forgot my password. What do I do?
        text: On the sign-in page, choose "Forgot password?" and a reset link is mailed to you. If this server sends no mail, ask your administrator for a link. A reset signs you out everywhere, and leaves two-factor sign-in in place.
        asks: [I forgot my password, How do I reset my password?, The reset email never arrived]
      - title: Why can't I sign in?
        text: With two-factor sign-in, enter the six digits from your authenticator app or one of your ten recovery codes; each code works once. If you have lost both, whoever runs the server can remove the authenticator. After ten failed attempts, wait a quarter of an hour.
        asks: [I cannot log in, My two-factor code is not accepted, I lost the phone with my authenticator, I am locked out of my account]
      - title: How do I export or delete my account?
        text: Sign in, open Settings, and choose "Export or erase" under "Your data". Erasing cannot be undone. If you are the only administrator of an organisation, give that role to someone else first, or erase the organisation.
        asks: [Delete my account, How do I close my account?, Can I download everything you store about me?]
  - id: legal
    title: Legal
    items:
      - title: Is this legal advice?
        text: No. It explains what standards and laws say, and names the clause. Have a qualified person check anything that you will act on.
        asks: [Can it replace a lawyer?, Are you liable for mistakes?]
      - title: How long are my chats and documents kept?
        text: Chats are kept for {{freeHours}} hours after the last message on Free, for {{proDays}} days on Pro, and on Enterprise for as long as the organisation sets. A reviewed document is never stored; its report is kept with the chat. Documents in an organisation's library, and records attached to its assessments, are stored encrypted until they are deleted.
        asks: [Do you store my uploads?, Are uploaded files kept afterwards?, Do you keep files that I upload?, Where did my chat history go?, How do I delete my conversations?]
      - title: Is my personal data sent to an AI provider?
        text: Only if the operator has set one up, and then detected identifiers are replaced first. Detection can miss some. "Secure ✓" under each answer shows exactly what was sent.
        asks: [Is my data safe with you?, Do you train on my data?, Are my chats encrypted?]
  - id: ai-accuracy
    title: AI accuracy
    items:
      - title: How accurate are the answers?
        text: Answers are model-written ahead of time, and name their clauses so that you can check them, or say that they are common practice. When a language model writes, any clause or figure that its sources do not hold is removed. Mistakes remain possible.
        asks: [Does it hallucinate?, Can I trust the assistant?, Where do the answers come from?]
      - title: Which standards does it cover?
        text: "It covers {{standards}}."
        asks: [What frameworks do you support?, Which regulations are included in the product?]
      - title: What happens when an answer is risky?
        text: On Enterprise, a high-risk answer must be approved by a human reviewer before you see it. Free and Pro have no reviewer, so the answer is delivered with a warning.
        asks: [Why is my answer held?, What is human-in-the-loop review?, What is Dual Trust?]
      - title: Does a high review score mean that we are compliant?
        text: No. The score describes what a document says, with a quote for each verdict. It does not show that a control operates, and it is no certification.
        asks: [How is the review score calculated?, How does document review work?]
  - id: pricing
    title: Pricing
    items:
      - title: What does it cost?
        text: Free costs nothing. Pro is {{proMonth}} a month, paid annually as {{proYear}}. Enterprise starts at {{enterprisePrice}} a month.
        asks: [How much is Pro?, What are your prices?, Which plans are there?]
      - title: What does the Free plan include?
        text: "{{freeQuestions}} questions and {{freeReviews}} document reviews a month, with answers of up to five sentences. No sign-up is needed."
        asks: [Is there a free trial?, How many free questions do I get?]
      - title: What does Pro include?
        text: "{{proQuestions}} questions and {{proReviews}} reviews a month for one user, with full answers, sources, follow-up questions and web search, for {{proYear}} a year. Web search works only if the operator has set it up."
        asks: [What do I get if I upgrade?, How many questions are in the paid plan?]
      - title: What if I run out of questions or reviews?
        text: Allowances reset each month and do not roll over. On Pro you can add {{extraQuestions}} questions for {{extraQuestionsPrice}} or {{extraReviews}} reviews for {{extraReviewsPrice}}, which last until used.
        asks: [Can I buy more credits?, Where do I buy additional questions?, When does my limit reset?, What do add-ons cost?]
      - title: How do I cancel or change my subscription?
        text: Sign in and open Billing, where you can cancel, change your card and download invoices.
        asks: [I need an invoice, Can I get a refund?, How do I update my payment method?]
  - id: enterprise
    title: Enterprise
    items:
      - title: What does Enterprise include?
        text: Unlimited questions, 12 AI managers, human review of risky answers, single sign-on and a signed audit log, from {{enterprisePrice}} a month.
        asks: [Do you have a plan for teams?, Do you support SSO?, What are the AI managers?]
      - title: How does volume pricing work?
        text: The price depends on instances, each of which is one configured embed or department. It runs from {{enterprisePrice}} a month for one to {{enterpriseTopPrice}} for twelve or more.
        asks: [How much is Enterprise?, Is there a discount for several departments?]
      - title: How long does implementation take?
        text: The software runs within minutes. A custom implementation takes 5 to 12 weeks, and a pilot 30 to 60 days. Both are the operator's services, and the times are estimates.
        asks: [Can we run a pilot?, How do I contact sales?]
