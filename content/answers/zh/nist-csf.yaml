what-is-nist:
  questions:
    - 什么是 NIST？
    - NIST 全称
    - 美国客户老说 NIST。那是什么人或什么东西？
  answer: NIST 即美国国家标准与技术研究院，是美国商务部下属的非监管机构。在安全领域，人们通常指的是它的出版物，主要是网络安全框架、SP 800-53 和 SP 800-171。
  steps:
    - 问清对方指的是 NIST 的哪份出版物、哪个版本。
what-is-csf:
  questions:
    - 什么是 NIST 网络安全框架？
    - NIST CSF 2.0 解读
    - 董事会希望我们遵循美国的网络安全框架。那是什么？
  answer: NIST 网络安全框架是用于管理网络安全风险的免费、自愿性指南。2024 年 2 月发布的 2.0 版按六项功能描述了应达到的成果，如何实现则由各组织自行选择。
  steps:
    - 将您目前的做法与这些成果对照。
nist-compliant:
  questions:
    - "“符合 NIST”是什么意思？"
    - NIST 合规 指哪个框架
    - 客户的表格问我们是否遵循 NIST。该怎么回答？
  answer: "“符合 NIST”没有唯一的含义：它可能指自愿性的网络安全框架、针对受控政府信息的 SP 800-171，或针对联邦系统的 SP 800-53。应写明出版物、版本和范围，并说明由谁评估。"
  steps:
    - 作出声明之前，先问清客户需要哪一个。
mandatory:
  questions:
    - NIST CSF 是强制的吗？
    - NIST 网络安全框架 是否法律要求
    - 到底谁必须遵循美国的网络安全框架？
  answer: NIST CSF 对私营组织是自愿的，本身不设罚款，不过合同或监管机构可以要求采用。美国联邦机构自 2017 年起被要求使用该框架。
  steps:
    - 查看您的合同和行业规定。
certification:
  questions:
    - 有官方的 NIST CSF 认证吗？
    - NIST 颁发 CSF 证书吗
    - 客户要我们的 NIST 框架证书。NIST 发这种证书吗？
  answer: NIST 不提供针对网络安全框架的认证，也不认可任何 CSF 审核机构。您可以自行评估或委托独立评估。
  steps:
    - 提供评估摘要；如果需要证书，则提供 ISO 27001。
functions:
  questions:
    - NIST CSF 的六项功能是什么？
    - NIST CSF 核心功能 五个还是六个
    - 美国网络安全框架那个圆环图主要有哪几个部分？
  answer: NIST CSF 2.0 有六项功能：治理、识别、保护、检测、响应和恢复。治理是在原有五项之上新增的，各项功能同时运行，而非依次进行。
  steps:
    - 为每项功能指定负责人。
changes:
  questions:
    - NIST CSF 2.0 有哪些变化？
    - CSF 1.1 2.0 区别
    - 我们用的是旧版 NIST 网络安全框架。最新版有什么新内容？
  answer: NIST CSF 2.0 于 2024 年 2 月取代了 1.1 版。它新增了治理功能，加强了供应链风险管理，将适用对象扩大到所有组织，并增加了实施示例和快速入门指南。
  steps:
    - 用 NIST 的对照表重新映射您的概况，从治理做起。
govern:
  questions:
    - NIST CSF 的治理功能是什么？
    - CSF 2.0 治理 Govern 类别
    - NIST 网络安全框架多了一个关于领导层的部分。它涵盖什么？
  answer: NIST CSF 2.0 的治理功能负责制定和监督网络安全风险战略、期望和政策。它的六个类别是：组织环境、风险管理战略、角色和职责、政策、监督，以及供应链风险管理。
  steps:
    - 商定由谁负责网络安全风险，以及可接受多大的风险。
tiers:
  questions:
    - NIST CSF 的层级（Tiers）是什么？
    - CSF 实施层级 1 到 4
    - 有人问我们处在 NIST 四个级别中的哪一级。这四级是什么？
  answer: NIST CSF 的四个层级是：部分实施、风险知情、可重复和自适应。它们描述您的网络安全风险治理和管理的严谨程度，从临时应对到持续改进。
  steps:
    - 选定当前层级和目标层级，并说明理由。
profiles:
  questions:
    - NIST CSF 的概况（Profiles）是什么？
    - 当前概况 目标概况 区别
    - NIST 框架让我们怎样描述现在的状况和想达到的状况？
  answer: NIST CSF 的当前概况记录您目前已达到的成果，目标概况记录您希望达到的成果；两者的差距即成为您的行动计划。社区概况是某个行业或使用场景共用的基线。
  steps:
    - 从 NIST 免费的概况模板入手。
start:
  questions:
    - 如何实施 NIST CSF？
    - NIST CSF 差距评估 步骤
    - 公司让我对标 NIST 网络安全框架。该从哪里开始？
  answer: 实施 NIST CSF 时，应确定范围，收集有关风险和要求的信息，并编写当前概况和目标概况。然后分析差距，执行按优先级排序的行动计划，并更新概况。
  steps:
    - 为每项成果记录证据和负责人。
versus-iso:
  questions:
    - NIST CSF 和 ISO 27001 有什么区别？
    - NIST CSF ISO 27001 对比
    - 我们该遵循美国的网络安全框架，还是去拿 ISO 安全证书？
  answer: NIST CSF 是着眼于成果的免费指南，没有认证；ISO 27001 则规定可审核的管理体系要求，并可获得证书。两者高度重合；客户要经认证的证明时，选择 ISO 27001。
  steps:
    - 将同一套控制映射到两者。
password-length:
  questions:
    - NIST 的密码指南有哪些内容？
    - NIST 800-63B 密码长度 复杂度
    - 按 NIST 的说法，我们的密码应该多长、多复杂？
  answer: NIST SP 800-63B-4 要求单独使用的密码至少 15 个字符，用于多因素认证的至少八个字符。它不允许强制混用字符类型，并要求对照常见或已泄露的密码进行筛查；CSF 本身未规定长度。
  steps:
    - 允许使用较长的密码短语和密码管理器。
password-expiry:
  questions:
    - NIST 建议每 90 天更换一次密码吗？
    - NIST 要求密码定期过期吗
    - NIST 希望我们让所有人每隔几个月换一次密码吗？
  answer: NIST SP 800-63B 指出不应强制定期更换密码，而应在有证据表明密码已泄露时要求更换。
  steps:
    - 取消密码过期之前，先查看合同和其他标准。
sp-800-53:
  questions:
    - 什么是 NIST SP 800-53？
    - "800-53 第 5 版 解读"
    - 政府客户发来一份庞大的 NIST 控制目录。那是什么？
  answer: NIST SP 800-53 是美国政府的安全和隐私控制目录。第 5 版包含 20 个控制族的 1,000 多项控制和增强项，每个系统根据其影响级别从中选用。
  steps:
    - 问清适用哪条基线。
csf-vs-800-53:
  questions:
    - NIST CSF 和 SP 800-53 有什么区别？
    - CSF 800-53 对比
    - NIST 有一个简短的框架，还有一份很长的控制清单。我们用哪个？
  answer: NIST CSF 描述了适用于任何组织的 106 项概括性成果，而 SP 800-53 是详细的控制目录，对美国联邦系统是强制的。可用 CSF 确定优先事项，用 SP 800-53 寻找实现的方法。
  steps:
    - 除非合同指定 SP 800-53，否则从 CSF 入手。
sp-800-171:
  questions:
    - 什么是 NIST SP 800-171？
    - "800-171 解读"
    - 一家国防客户说我们得符合 NIST 171。那是什么？
  answer: NIST SP 800-171 规定了在非联邦系统中保护美国受控非密信息（CUI）保密性的安全要求。第 2 版有 14 个族共 110 项要求，第 3 版有 17 个族共 97 项。
  steps:
    - 查看合同指定的是哪一版。
who-800-171:
  questions:
    - 谁必须遵守 NIST SP 800-171？
    - "800-171 分包商 强制 DFARS 7012"
    - 我们是给美国国防承包商做零件的小厂。什么情况下 NIST 的规定对我们有约束力？
  answer: NIST SP 800-171 约束因处理受控非密信息而被合同要求遵守它的组织，尤其是依据 DFARS 252.204-7012。该义务向下传递给处理此类信息的分包商，不论其规模或所在国家。
  steps:
    - 阅读合同条款，并问清您将收到哪些 CUI。
cmmc:
  questions:
    - CMMC 与 NIST SP 800-171 是什么关系？
    - CMMC 800-171 区别
    - 国防客户既提 CMMC 又提 NIST。两者是怎么衔接的？
  answer: NIST SP 800-171 规定要求，CMMC 则是美国国防部门用于验证这些要求的计划。CMMC 2 级以第 2 版的 110 项要求为基础，按合同规定通过自我评估或由获授权的第三方核查。
  steps:
    - 查看当前招标文件中的级别和评估类型。
outside-us:
  questions:
    - NIST CSF 可以在美国以外使用吗？
  answer: NIST CSF 不与任何国家的法律挂钩，在世界各地被使用和翻译。遵循它本身并不等于满足 NIS2 等当地法律。
  steps:
    - 将您的法定义务加入目标概况（Target Profile）。
small-business:
  questions:
    - NIST CSF 适合小企业吗？
  answer: NIST CSF 2.0 面向任何规模或行业的组织，NIST 还发布了免费的《小企业快速入门指南》。
  steps:
    - 从资产清单、多因素认证、更新和备份做起。
appetite:
  questions:
    - NIST CSF 中的风险偏好和风险容忍度是什么？
  answer: 在 NIST CSF 中，风险偏好是您愿意承担多少网络风险，容忍度是由此得出的可衡量的限度。应将两者形成书面文件、予以传达并保持更新。
  steps:
    - 设定关键服务最长停机时间等限度。
core:
  questions:
    - 什么是 NIST CSF 核心？
  answer: NIST CSF 核心是其网络安全成果的集合，分为三个层级。六项功能分为 22 个类别，每个类别汇集相关成果，再细分为 106 个子类别，每个子类别是一项可评估的具体成果。
  steps:
    - 从类别层级开始评估。
cost-time:
  questions:
    - 采用 NIST CSF 要花多少钱、多长时间？
  answer: NIST CSF 可免费下载和使用。首次评估通常需要几周，而弥补差距可能需要数月或数年，大部分成本也在于此。
  steps:
    - 先评估，再按优先级编制预算。
counts:
  questions:
    - NIST CSF 2.0 有多少个类别和子类别？
  answer: NIST CSF 2.0 在六项功能下设 22 个类别、106 个子类别。它们描述的是成果，而非规定的控制措施。
  steps:
    - 从 NIST 下载电子表格形式的核心。
respond-recover:
  questions:
    - NIST CSF 中的“响应”与“恢复”有什么区别？
  answer: 在 NIST CSF 中，“响应”涵盖对事件的管理、分析、报告、遏制和根除。“恢复”涵盖系统的恢复和验证以及进展通报，在满足您设定的标准时启动。
  steps:
    - 在事件预案中写明交接标准。
scoring:
  questions:
    - NIST CSF 成熟度如何评分？
  answer: NIST CSF 没有官方评分方法或及格线。评估方通常按各自的成熟度量表为每项成果评分，因此不同机构的分数不可比，也不等同于 NIST 的层级（Tiers）。
  steps:
    - 确定量表，并每年保持一致。
mappings:
  questions:
    - 什么是 NIST CSF 的参考性引用和实施示例？
  answer: NIST CSF 的参考性引用将每项成果对应到 SP 800-53 等其他来源，实施示例则建议具体行动。两者均可在线免费获取，且可自愿采用。
  steps:
    - 从 NIST 的 CSF 2.0 Reference Tool 导出。
versus-cis:
  questions:
    - NIST CSF 与 CIS Controls 有什么区别？
  answer: NIST CSF 说明要达成哪些成果，18 项 CIS Controls 则给出按优先级排列的具体保障措施。许多组织用 CIS 决定做什么，用 CSF 进行治理和报告。
  steps:
    - 资源紧张时，从 CIS 实施组 1 做起。
