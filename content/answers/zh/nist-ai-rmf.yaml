what-is-it:
  questions:
    - 什么是 NIST AI RMF？
    - NIST 人工智能风险管理框架 解读
    - 美国客户问起美国那个 AI 风险框架。那是什么？
  answer: NIST《人工智能风险管理框架》是美国免费、自愿性的指南，用于识别和管理 AI 给个人、组织和社会带来的风险。1.0 版于 2023 年 1 月发布。
  steps:
    - 列出您的 AI 系统，并选一个试用该框架。
mandatory:
  questions:
    - NIST AI RMF 是强制的吗？
    - NIST AI RMF 是带罚款的法律要求吗
    - NIST 的 AI 框架是我们公司必须遵守的法律吗？
  answer: NIST AI RMF 是自愿的，不设罚款。合同可以要求采用它，美国一些州的法律也将其列为公认的框架。
  steps:
    - 查看您的合同以及经营所在各州的现行法律。
certification:
  questions:
    - 有官方的 NIST AI RMF 认证吗？
    - NIST 会认证 AI RMF 合规吗
    - 我们公司遵循 NIST 的 AI 框架，能从 NIST 拿到证书吗？
  answer: NIST 不提供针对 AI RMF 的认证。您可以自行评估或委托独立评审；要获得证书，通常的途径是 ISO 42001。
  steps:
    - 只在有证据的方面宣称与该框架一致。
functions:
  questions:
    - NIST AI RMF 的四项功能是什么？
    - 治理 映射 测量 管理
    - NIST 的 AI 框架主要有哪几个部分？
  answer: NIST AI RMF 的四项功能是：治理（GOVERN），确立政策和文化；映射（MAP），明确情境和风险；测量（MEASURE），测试和跟踪风险；管理（MANAGE），针对风险采取行动。它们共包含 19 个类别和 72 个子类别。
  steps:
    - 治理只需建立一次，其余三项对每个系统重复进行。
trustworthy:
  questions:
    - NIST AI RMF 中可信 AI 的特征有哪些？
    - 可信 AI 七项特征
    - NIST 认为好的 AI 系统应该具备哪些品质？
  answer: NIST AI RMF 列出七项特征：有效且可靠；安全无害；能抵御攻击且有韧性；可问责且透明；可说明且可解释；隐私增强；以及公平且有害偏见得到管理。这些特征可能相互冲突，须结合具体情境加以平衡。
  steps:
    - 记录每个系统的权衡取舍。
start:
  questions:
    - 如何实施 NIST AI RMF？
    - AI RMF 第一步
    - 我得让公司对标 NIST 的 AI 框架。该从哪里开始？
  answer: 实施 NIST AI RMF 时，应指定一名负责的高管、制定政策并列出您的 AI 系统。然后对风险最高的系统依次进行映射（MAP）、测量（MEASURE）和管理（MANAGE），再将该过程推广到其余系统。
  steps:
    - 从 NIST 的行动手册（Playbook）中选取合适的行动。
versus-iso:
  questions:
    - NIST AI RMF 和 ISO 42001 有什么区别？
    - NIST AI RMF ISO 42001 对比
    - 我们该遵循美国的 AI 框架，还是去拿 ISO 的 AI 证书？
  answer: NIST AI RMF 是免费、灵活的指南，没有认证；ISO 42001 则规定可审核的管理体系要求，并可获得证书。两者可以很好地配合；客户要独立的证明时，选择 ISO 42001。
  steps:
    - 将同一套 AI 控制映射到两者。
versus-ai-act:
  questions:
    - 遵循 NIST AI RMF 就符合欧盟《人工智能法》了吗？
    - NIST AI RMF 足以满足人工智能法案吗
    - 我们用的是美国的 AI 框架。欧洲的 AI 法律也就搞定了吗？
  answer: NIST AI RMF 是自愿性指南，不产生符合欧盟《人工智能法》的推定。其风险工作可以复用，但该法还规定了有约束力的禁令、分类、披露和合格评定。
  steps:
    - 依该法另行对每个系统分类。
genai-profile:
  questions:
    - 什么是 NIST 生成式 AI 专项指南（Generative AI Profile）？
    - NIST AI 600-1 大语言模型 风险
    - 对聊天机器人和其他生成内容的 AI，NIST 提供了什么？
  answer: "2024 年 7 月发布的 NIST AI 600-1 将 AI RMF 应用于生成式 AI。它描述了虚构内容、数据隐私、信息安全和知识产权等 12 项风险，并针对这些风险提出了自愿性的行动建议。"
  steps:
    - 对照这些风险筛查每种生成式用途。
playbook:
  questions:
    - 什么是 NIST AI RMF Playbook？
  answer: NIST AI RMF Playbook 是免费的在线配套资料，针对每个子类别给出建议行动、文档记录问题和参考资料。它是自愿性的，不是检查清单。
  steps:
    - 选择适合您系统的行动。
