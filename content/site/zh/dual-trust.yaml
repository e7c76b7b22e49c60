title: Dual Trust
description: 两重保障：每个回答都经技术检查；在企业版中，高风险回答由人来决定。
sections:
  - id: components
    title: 七个组件
    items:
      - tag: NE-01 NERSE
        title: 识别个人数据
        text: 以七种语言识别姓名、地址、联系方式和身份号码。
      - tag: NT-02 NTSA
        title: 替换为占位符
        text: 真实值留在本服务器上，并在回答中还原。
      - tag: NG-03 NGRH
        title: 把守唯一出口
        text: 只有脱敏后的文本才能到达提供商。脱敏失败则不发送任何内容。
      - tag: NF-04 NAIFE
        title: 核查回答
        text: 删除缺乏依据的条款和数字，并评定风险。
      - tag: NH-05 NSCM
        title: 交由人工审核
        text: 高风险回答先由您的审核员处理，必要时再交给专家。
      - tag: NS-06 EBOSC
        title: 按组织加密
        text: 采用 AES-256-GCM，删除组织时密钥随之销毁。
      - tag: NA-07 EACL
        title: 链式审计日志
        text: 每条记录以哈希与前一条相连，整条链均经签名。
  - id: risks
    title: 可降低的风险
    items:
      - title: 个人数据流向提供商
        text: 检测到的标识信息会先被替换，您可以查看发送了什么。检测可能有遗漏。
      - title: 虚构的引用
        text: 来源中没有的条款绝不会呈现给您。
      - title: 依据高风险回答行事
        text: 涉及事件、争议和针对个人的决定时，企业版须经审核员审核，其他版本则附带警告。检测可能有遗漏。
  - id: industries
    title: 行业
    items:
      - title: 医疗健康
        text: 解答 HIPAA 和 GDPR 问题，不向提供商发送检测到的患者信息。
      - title: 金融服务
        text: DORA、SOX 和 PCI DSS，并记录何人批准了何事。
      - title: 制造与科技
        text: ISO 管理体系、SOC 2、NIS2 和 EU AI Act。
  - id: standards
    title: 参照 ISO 标准设计
    text: 这些功能为您自己的管理体系提供支持，并非认证证书。
    items:
      - tag: ISO 27001
        title: 信息安全
        text: 基于角色的访问、加密和受保护的日志。
      - tag: ISO 42001
        title: 人工智能管理
        text: 人工监督、可追溯的来源和决定记录。
      - tag: ISO 9001
        title: 质量管理
        text: 先审核后发布，并统计审核用时。
