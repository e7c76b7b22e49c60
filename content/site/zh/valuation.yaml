title: 投资者概览
description: 机密，请勿转发。
notice: 本页所有数字均为示例，仅用于展示版式，不代表任何真实公司，也不构成要约。
sections:
  - id: ranges
    title: 估值区间
    items:
      - title: 低
        value: $2M
      - title: 中
        value: $3M
      - title: 高
        value: $4M
  - id: metrics
    title: 关键指标
    items:
      - title: 年度经常性收入
        value: $300K
      - title: 毛利率
        value: 80%
      - title: 本轮融资额
        value: $500K
  - id: highlights
    title: 亮点
    items:
      - title: 回答可追溯至条款
        text: 回答会注明条款，或说明没有条款依据。
      - title: 提问无单次成本
        text: 无需外部模型即可运行。
      - title: 七种语言
        text: 支持文字和语音。
  - id: methods
    title: 估值方法
    items:
      - title: 收入倍数
        value: $3M
        text: 经常性收入的十倍。
      - title: 可比融资
        value: $3.5M
        text: 同类公司的中位数。
      - title: 现金流折现
        value: $2.5M
        text: 按较高折现率计算的五年现金流。
      - title: 记分卡
        value: $4M
        text: 将团队、产品和市场与基准比较。
      - title: 重置成本
        value: $2M
        text: 重新开发软件和条款目录所需的成本。
  - id: funds
    title: 资金用途
    items:
      - title: 产品
        share: 45
      - title: 销售与营销
        share: 35
      - title: 运营
        share: 20
  - id: roadmap
    title: 路线图
    items:
      - tag: '1'
        title: 第一年
        text: 与受监管企业开展试点。
      - tag: '2'
        title: 第二年
        text: 拓展合作伙伴，纳入更多国家的法律。
      - tag: '3'
        title: 第三年
        text: 进入新地区。
