title: 常见问题
description: 工作原理、费用以及可信赖的程度。
sections:
  - id: technical
    title: 技术
    items:
      - title: 可以上传哪些文件进行审查？
        text: 不超过 {{fileMegabytes}} MB 的 PDF、DOCX 和 TXT 文件，免费版最多 {{freePages}} 页，专业版最多 {{proPages}} 页。扫描页通过 OCR 识别。
      - title: 可以使用哪些语言？
        text: 英语、西班牙语、法语、葡萄牙语、德语、中文和阿拉伯语，文字或语音均可。仅有英文版的内容会予以注明。
      - title: 如何进行语音对话？
        text: 打开对话设置，开启高级模式，再开启语音输入或语音输出。听写需要浏览器支持。
      - title: 可以在我们自己的服务器上运行吗？
        text: 可以。单台机器即可运行，无需 API 密钥，也可使用 PostgreSQL 和您自有的语言模型。
  - id: legal
    title: 法律
    items:
      - title: 这是法律意见吗？
        text: 不是。它说明标准和法律的规定，并注明条款。凡要据以行动的内容，请由具备资质的人员核实。
      - title: 我的对话和文档会保留多久？
        text: 自最后一条消息起，免费版对话保留 {{freeHours}} 小时，专业版保留 {{proDays}} 天，企业版由组织设定。受审查的文档从不存储，其报告随对话保留。组织文档库中的文档及其评估所附的记录会加密保存，直至被删除。
      - title: 我的个人数据会发送给 AI 提供商吗？
        text: 仅在运营方配置了提供商时才会发送文本，且检测到的标识信息会先被替换。检测可能有遗漏。每个回答下方的“安全 ✓”会显示实际发送的内容。
  - id: ai-accuracy
    title: AI 准确性
    items:
      - title: 回答有多准确？
        text: 回答基于模型撰写的条款摘要，并注明条款以便您核对。由语言模型撰写时，来源中没有的条款或数字都会被删除。仍有可能出错。
      - title: 涵盖哪些标准？
        text: 涵盖 {{standards}}。
      - title: 回答存在风险时会怎样？
        text: 企业版中，高风险回答须经人工审核员批准后才会向您显示。免费版和专业版没有审核员，回答会附带警告送达。
      - title: 审查得分高就代表我们合规吗？
        text: 不代表。得分反映的是文档所述内容，每项结论均附引文。它不能证明控制措施实际运行，也不是认证。
  - id: pricing
    title: 价格
    items:
      - title: 费用是多少？
        text: 免费版不收费。专业版每月 {{proMonth}}，按年支付 {{proYear}}。企业版每月 {{enterprisePrice}} 起。
      - title: 免费版包含什么？
        text: 每月 {{freeQuestions}} 次提问和 {{freeReviews}} 次文档审查，每个回答最多五句。无需注册。
      - title: 专业版包含什么？
        text: 单个用户每月 {{proQuestions}} 次提问和 {{proReviews}} 次审查，含完整回答、来源、后续问题和网络搜索，每年 {{proYear}}。
      - title: 提问或审查次数用完了怎么办？
        text: 额度每月重置，不结转。专业版可以 {{extraQuestionsPrice}} 加购 {{extraQuestions}} 次提问，或以 {{extraReviewsPrice}} 加购 {{extraReviews}} 次审查，用完前一直有效。
      - title: 如何取消或更改订阅？
        text: 登录后打开账单页面，即可取消订阅、更换银行卡和下载发票。
  - id: enterprise
    title: 企业版
    items:
      - title: 企业版包含什么？
        text: 不限次数的提问、12 位 AI 经理、高风险回答的人工审核、单点登录和经签名的审计日志，每月 {{enterprisePrice}} 起。
      - title: 批量定价如何计算？
        text: 价格取决于实例数，一个实例即一个已配置的嵌入组件或部门。一个实例每月 {{enterprisePrice}}，十二个及以上为 {{enterpriseTopPrice}}。
      - title: 实施需要多长时间？
        text: 软件几分钟即可运行。定制实施需 5 至 12 周，试点需 30 至 60 天。
