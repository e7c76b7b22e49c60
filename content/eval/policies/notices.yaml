# Privacy notices of made-up organisations, model-written and model-labelled against GDPR Art. 13. `present` lists the
# items that a notice gives at least in part; each other item of Art. 13(1) and (2) is absent.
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
