germany-bdsg:
  questions:
    - 德国的 BDSG 在 GDPR 之外增加了什么？
    - 德国 BDSG GDPR 区别
    - 我们遵守欧盟的隐私规定，现在要在德国开业。当地还有哪些额外的规定？
  answer: 德国《联邦数据保护法》（BDSG）对 GDPR 作了补充，涉及数据保护官、员工数据、对个人权利的某些限制以及刑事犯罪。德国各州还有适用于本州公共机构的法律。
  steps:
    - 先查看德国关于 DPO 和职工委员会的规定。
germany-dpo-threshold:
  questions:
    - 德国的公司在什么情况下必须任命数据保护官？
    - 德国 DPO 门槛 20 名员工
    - 我们的德国办事处在扩大。到多少人就需要隐私官？
  answer: 在德国，BDSG 第 38 条自 2019 年起将门槛定为有 20 人或以上经常从事个人数据的自动化处理。进行须做 DPIA 的处理，或为传输或市场调研而进行商业性处理的，无论规模大小也需要 DPO。
  steps:
    - 把日常接触个人数据的所有人都计算在内，包括兼职人员。
    - 查看第 38 条的现行文本，因为已有废止该条的提议。
germany-works-council:
  questions:
    - 在德国，已设立的职工委员会对能够监控员工的软件有共同决定权吗？
    - 德国 部署 Microsoft 365 适用职工委员会共同决定权吗
    - 我们要在德国引入一款会记录员工活动的工具。职工委员会有发言权吗？
  answer: 在德国，《企业组织法》第 87 条赋予职工委员会对能够监控行为或绩效的技术系统的共同决定权，即使您无意监控。多数商业软件都在此列；双方无法达成一致的，由调解委员会裁定。
  steps:
    - 在部署之前协商订立企业协议。
germany-regulator:
  questions:
    - 德国的公司由哪个数据保护机构监管？
    - 德国 数据保护监管机构 BfDI 还是州
    - 我们公司在德国。该向哪个隐私监管部门报告？
  answer: 在德国，私营公司一般由其设立所在州的数据保护机构监管，例如巴伐利亚州的 BayLDA。联邦专员（BfDI）监管联邦机构以及电信和邮政服务提供商。
  steps:
    - 把所在州监管机构的泄露报告页面存入事件预案。
france-regulator:
  questions:
    - 在法国由谁执行 GDPR，依据哪部本国法律？
    - 法国 数据保护机构 CNIL
    - 在法国，我们要和哪个隐私监管部门打交道？
  answer: 法国的数据保护机构是 CNIL，即国家信息与自由委员会（Commission nationale de l'informatique et des libertés）。它执行 GDPR、经修订的 1978 年本国《信息与自由法》（Loi Informatique et Libertés）以及法国的 Cookie 规则。
  steps:
    - 使用 CNIL 的在线服务通报 DPO 或泄露。
france-cookies:
  questions:
    - CNIL 对法国的 Cookie 横幅有什么要求？
    - 法国 cookie 横幅 拒绝按钮 规定
    - 我们的网站有法国访客。在那里，追踪弹窗必须怎么设置？
  answer: 在法国，CNIL 要求非必要的 Cookie 须经事先同意，且拒绝须与接受同样容易；继续浏览不构成同意。它建议将用户的选择保存约六个月，并且只豁免严格受限的受众统计和严格必要的 Cookie。
  steps:
    - 在横幅的第一层放置拒绝按钮。
spain-regulator:
  questions:
    - 在西班牙由谁执行 GDPR，依据哪部本国法律？
    - 西班牙 数据保护机构 AEPD LOPDGDD
    - 我们在西班牙的公司归哪个隐私监管部门管，适用哪部当地法律？
  answer: 西班牙的数据保护机构是 AEPD，即西班牙数据保护局（Agencia Española de Protección de Datos），其本国法律是第 3/2018 号组织法，即 LOPDGDD。加泰罗尼亚、巴斯克地区和安达卢西亚设有地区监管机构，主要负责当地的公共部门。
  steps:
    - 查看 LOPDGDD 关于 DPO、数据封存和劳动者数字权利的规定。
ireland-regulator:
  questions:
    - 在爱尔兰由谁执行 GDPR，依据哪部本国法律？
    - 爱尔兰 数据保护机构 DPC
    - 我们的欧洲总部在爱尔兰。归哪个隐私监管部门管？
  answer: 爱尔兰的数据保护机构是数据保护委员会（DPC），当地由《2018 年数据保护法》对 GDPR 作出补充。对于在欧盟的主要机构位于爱尔兰的组织，DPC 是其跨境处理的牵头监管机构。
  steps:
    - 记录有关处理的决定实际在哪里作出。
