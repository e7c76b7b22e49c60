# As notices.yaml, but written after the first set was passed, to show how well that carries over.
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
