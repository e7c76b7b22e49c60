title: نظرة عامة للمستثمرين
description: سري. يُرجى عدم تداوله.
notice: كل الأرقام في هذه الصفحة توضيحية. فهي تبين شكل العرض ولا تصف شركة حقيقية وليست عرضًا استثماريًا.
sections:
  - id: ranges
    title: نطاق التقييم
    items:
      - title: الأدنى
        value: $2M
      - title: الأوسط
        value: $3M
      - title: الأعلى
        value: $4M
  - id: metrics
    title: المؤشرات الرئيسية
    items:
      - title: الإيرادات السنوية المتكررة
        value: $300K
      - title: هامش الربح الإجمالي
        value: 80%
      - title: حجم الجولة
        value: $500K
  - id: highlights
    title: أبرز المزايا
    items:
      - title: إجابات تستند إلى البنود
        text: تذكر الإجابة بنودها، أو تبيّن أنها لا تستند إلى بند.
      - title: لا تكلفة لكل سؤال
        text: يعمل دون نموذج خارجي.
      - title: سبع لغات
        text: كتابةً وصوتًا.
  - id: methods
    title: طرق التقييم
    items:
      - title: مضاعف الإيرادات
        value: $3M
        text: عشرة أمثال الإيرادات المتكررة.
      - title: الجولات المماثلة
        value: $3.5M
        text: وسيط الشركات المشابهة.
      - title: التدفقات النقدية المخصومة
        value: $2.5M
        text: تدفقات خمس سنوات بمعدل خصم مرتفع.
      - title: بطاقة التقييم
        value: $4M
        text: الفريق والمنتج والسوق قياسًا إلى مرجع.
      - title: تكلفة إعادة البناء
        value: $2M
        text: ما تكلفه إعادة إنشاء البرنامج والفهارس.
  - id: funds
    title: استخدام التمويل
    items:
      - title: المنتج
        share: 45
      - title: المبيعات والتسويق
        share: 35
      - title: العمليات
        share: 20
  - id: roadmap
    title: خارطة الطريق
    items:
      - tag: '1'
        title: السنة الأولى
        text: مشاريع تجريبية مع شركات خاضعة للتنظيم.
      - tag: '2'
        title: السنة الثانية
        text: شركاء ومزيد من القوانين الوطنية.
      - tag: '3'
        title: السنة الثالثة
        text: مناطق جديدة.
