# Model-written privacy notices, with the items of Art. 13 that each gives, model-labelled.
- name: shop
  present: [(1)(a), (1)(b), (1)(c), (1)(d), (1)(e), (1)(f), (2)(a), (2)(b), (2)(c), (2)(d), (2)(e), (2)(f)]
  text: |
    Privacy Policy

    Example Outdoor Ltd, 1 Sample Street, Leeds, decides how your personal data is used and is its controller. Our Data Protection Officer is at dpo@example.com.

    Why we use your data

    We use your name and address to deliver orders, because this is necessary for our contract with you. We analyse purchases to spot fraud, which is in our legitimate interests. Without your address we cannot accept an order.

    Who sees it

    Couriers, payment processors and our hosting company receive the details they need. Our helpdesk is hosted in the United States under the EU standard contractual clauses.

    How long

    Order records are kept for six years.

    Your choices

    You can ask for a copy of your data, have it corrected or erased, restrict or object to its use, or take it to another retailer. If you agreed to our newsletter, you can withdraw that consent whenever you like. We make no decisions about you by purely automated means. If you are unhappy, you may complain to the Information Commissioner's Office.
- name: game
  present: [(1)(a), (1)(c), (1)(e)]
  text: |
    Privacy Policy

    Example Games built this app as a free service. This page tells visitors about our policies on the collection and use of personal information.

    If you choose to use the app, you agree to the collection and use of information under this policy. The information that we collect is used for providing and improving the game.

    Log data

    When the app crashes we collect your device's IP address, its name and its operating system version.

    Service providers

    We may employ outside companies to run analytics for us. These third parties have access to your personal information only to perform those tasks.

    Security

    No method of transmission over the internet is completely secure, and we cannot guarantee absolute security.

    Children

    We do not knowingly collect information from children under 13. If we discover that we have, we delete it from our servers.

    Changes

    We may update this policy from time to time, and will notify you by posting the new version here.

    Contact

    If you have any questions about this policy, write to us at hello@example.com.
- name: saas
  present: [(1)(a), (1)(c), (1)(e), (1)(f), (2)(a), (2)(b)]
  text: |
    Privacy Statement

    Example Cloud, Inc. ("we") operates this website. By using it you consent to the practices described here.

    Information we collect

    You provide your name, email address and billing details when you register. We automatically collect usage data through cookies. You can edit your profile at any time.

    How we use information

    We use it to:
    - operate and secure the service
    - send you invoices
    - develop new features

    Sharing

    We disclose information to vendors who work on our behalf, and to authorities where the law demands it. We never sell it.

    Our servers are located in Canada and the United States, so your information may be processed in a country whose laws differ from yours.

    We hold on to your information while your account is active and for ninety days afterwards.

    You may access, correct or delete your personal information by emailing privacy@example.com.

    Questions can be sent to Example Cloud, Inc., 2 Sample Avenue, Toronto.
- name: clinic
  present: [(1)(a), (1)(b), (1)(c), (2)(a), (2)(b), (2)(d)]
  text: |
    Patient privacy notice

    Example Dental Practice is the data controller for your records. You can reach us on 01632 960000.

    We process your health information in order to give you safe dental care. The lawful basis is Article 6(1)(e), with Article 9(2)(h) for health data.

    Your records are stored on encrypted computers, and all staff are trained in confidentiality. Dental records are retained for eleven years after your last visit.

    You are entitled to see your records and to have mistakes put right.

    The practice has appointed a data protection officer, who can be contacted through reception. You also have the right to raise a concern with the ICO.
- name: recruiter
  present: [(1)(a), (1)(c), (1)(d), (1)(e), (2)(c), (2)(e), (2)(f)]
  text: |
    Candidate privacy notice

    This notice is issued by Example Talent BV, registered in Utrecht, which is responsible for the personal data in your application.

    Purpose | Legal ground
    Assessing your suitability for a role | Our legitimate interest in hiring the right people
    Keeping you in our talent pool | Your consent, which you can revoke by email

    Your CV is passed to the hiring client and to the firm that checks references.

    Fields marked with an asterisk are mandatory; if you leave them blank we will be unable to consider your application.

    Software ranks applications by matching your skills to the vacancy, and those below a threshold are rejected automatically. You can ask for a person to look at that decision.
- name: blog
  present: [(1)(c)]
  text: |
    Privacy

    Your privacy matters to us. When you leave a comment we collect what you type in the form, and your IP address, to help detect spam.

    This site sets cookies so that you do not have to fill in your details again. You can tell your browser to refuse cookies.

    Articles may link to other websites. We are not responsible for their privacy practices and have no control over their content.

    We take reasonable measures to protect your information from unauthorised access, alteration or destruction.

    This policy is governed by the laws of Ireland.
- name: verein
  present: [(1)(a), (1)(b), (1)(c), (2)(a), (2)(b), (2)(c), (2)(d)]
  text: |
    Datenschutzerklärung

    Verantwortlicher ist der Beispielverein e. V., Musterweg 3, Bonn. Unseren Datenschutzbeauftragten erreichen Sie unter datenschutz@example.org.

    Wir verarbeiten Ihre Daten zur Verwaltung Ihrer Mitgliedschaft. Rechtsgrundlage ist Art. 6 Abs. 1 lit. b DSGVO.

    Ihre Daten werden zwei Jahre nach Ihrem Austritt gelöscht.

    Sie haben das Recht auf Auskunft, Berichtigung, Löschung und Einschränkung der Verarbeitung. Eine erteilte Einwilligung können Sie jederzeit widerrufen. Außerdem können Sie sich bei einer Aufsichtsbehörde beschweren.
- name: hotel
  present: [(1)(a), (1)(c), (1)(e), (1)(f), (2)(b), (2)(d)]
  text: |
    Política de privacidad

    El responsable del tratamiento es Hotel Ejemplo, S.L., con domicilio en Calle Muestra 4, Sevilla.

    Tratamos sus datos con la finalidad de gestionar su reserva. La base jurídica es la ejecución del contrato.

    Sus datos se comunicarán a nuestros proveedores de pago y a la policía. Algunos proveedores están fuera del Espacio Económico Europeo, y la transferencia se ampara en cláusulas contractuales tipo.

    Usted puede ejercer sus derechos de acceso, rectificación, supresión y oposición. También puede presentar una reclamación ante la autoridad de protección de datos.
- name: banque
  present: [(1)(a), (1)(c), (1)(d), (2)(a), (2)(b), (2)(e), (2)(f)]
  text: |
    Politique de confidentialité

    Crédit Exemple SA, 5 rue du Modèle, Lyon, est responsable du traitement de vos données.

    Nous utilisons vos données pour étudier votre demande de prêt. La lutte contre la fraude repose sur notre intérêt légitime. Si vous ne fournissez pas ces informations, nous ne pourrons pas traiter votre demande.

    Votre demande fait l'objet d'une décision automatisée fondée sur vos revenus et vos charges.

    Vos données sont conservées cinq ans après la fin du contrat. Vous disposez d'un droit d'accès, de rectification et d'effacement.
- name: app
  present: [(1)(a), (1)(c), (1)(e), (2)(a), (2)(b), (2)(c)]
  text: |
    隐私政策

    本应用由示例科技有限公司运营。如有疑问，您可以通过 privacy@example.com 联系我们。

    我们使用您的个人信息来提供服务和处理订单。我们会与物流公司和支付服务商共享必要的信息。

    我们仅在实现上述目的所必需的期限内保存您的个人信息。

    您有权查阅、更正和删除您的个人信息。您可以随时撤回同意。
- name: travel
  present: [(1)(a), (1)(c), (1)(d), (1)(e), (1)(f), (2)(a), (2)(b), (2)(d)]
  text: |
    Privacy Policy

    Last updated in March.

    1. Introduction

    Example Travel Limited respects your privacy. For the purposes of data protection law, Example Travel Limited is the controller of the information described below. Please read this policy carefully. Our site is not intended for children.

    2. What we gather

    We gather your name, passport number, date of birth and payment card details when you book. We also record your browser type, the pages you visit and how long you stay on them.

    3. What we do with it

    Your details allow us to make your bookings, take payment and tell you about delays. We rely on the performance of our contract with you, and on our legitimate interest in improving our holidays.

    4. Disclosure

    We give your details to the airlines and hotels that you book, and to border agencies. If our business is sold, your details will pass to the buyer. Where your destination is outside the UK or the EEA, your data will be sent there.

    5. Cookies

    Cookies are small files placed on your device. You can block them in your browser settings, although parts of the site may then stop working.

    6. Security

    We use encryption and restrict access to employees who need the information. You are responsible for keeping your password confidential.

    7. Retention

    We keep booking data for seven years to meet tax rules.

    8. Your rights

    You have the right to:
    - request access to your data
    - request correction
    - request erasure
    - object to processing

    You have the right to make a complaint at any time to the data protection regulator in your country.

    9. Contact

    Email privacy@example.com with any question about this policy.
- name: fitness
  present: [(1)(a), (1)(b), (1)(c), (1)(e), (2)(b), (2)(c), (2)(e), (2)(f)]
  text: |
    How Example Fit looks after your data

    We're Example Fit GmbH and we run the app. Got a question? Our DPO reads everything sent to dpo@example.com.

    We use your workouts and heart rate to build your training plan, and only with your explicit consent. You can take that consent back in Settings at any time. You don't have to give us your heart rate, but some features won't work if you don't.

    Our algorithms use profiling to adjust your plan automatically. This has no legal effect on you.

    We work with a few trusted service providers for hosting and crash reports, and share only what they need. We will never sell your data.

    You can download or delete your data from your account page.
- name: agency
  present: [(1)(a), (1)(c), (1)(e)]
  text: |
    Privacy Policy

    This policy describes how Example Media LLC collects and uses information on its websites.

    Personal information. We collect the information you enter in our forms, such as your name and email address. We use this information to respond to enquiries, to send newsletters and to personalise advertising.

    Non-personal information. Like most website operators, we log the browser, language and time of each request. We may publish statistics about these in the aggregate.

    Advertising. Our advertising partners set cookies, and we may share your information with them and with our affiliates. We may also disclose it in response to a subpoena or to protect our legal rights.

    Email. You may unsubscribe from our newsletter by following the link in any message.

    Security. We follow generally accepted industry standards to protect your information during transmission and once we receive it.

    Changes. We may change this policy at our sole discretion. Your continued use of the site constitutes acceptance of the change.

    Contact us at legal@example.com or 3 Sample Road, Austin.
- name: universidade
  present: [(1)(a), (1)(b), (1)(c), (2)(a), (2)(b), (2)(c), (2)(d)]
  text: |
    Aviso de privacidade

    A Universidade Exemplo é a responsável pelo tratamento dos seus dados pessoais. O encarregado da proteção de dados pode ser contactado em epd@example.org.

    Os seus dados são tratados para gerir a sua matrícula, com fundamento no cumprimento de uma obrigação legal. São conservados durante dez anos após o fim do curso.

    Tem o direito de aceder aos seus dados e de pedir a sua retificação ou apagamento. Pode retirar o seu consentimento a qualquer momento e apresentar reclamação à autoridade de controlo.
- name: matjar
  present: [(1)(a), (1)(c), (1)(e), (1)(f), (2)(a), (2)(b)]
  text: |
    سياسة الخصوصية

    شركة المثال للتجارة هي المتحكم في بياناتك الشخصية. يمكنك التواصل معنا عبر privacy@example.com.

    نستخدم بياناتك لغرض معالجة طلباتك وتقديم خدماتنا. نشارك بياناتك مع شركات الشحن ومزودي خدمات الدفع. قد يتم نقل بياناتك إلى دول خارج المنطقة الاقتصادية الأوروبية.

    نحتفظ ببياناتك لمدة خمس سنوات. يحق لك الوصول إلى بياناتك وتصحيحها وحذفها.
