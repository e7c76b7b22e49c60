what-is:
  questions:
    - 什么是 ePrivacy 指令？
    - 欧盟 cookie 法 解读
    - 网站上那些弹窗是哪部欧洲法律要求的，它管些什么？
  answer: ePrivacy 指令（《电子隐私指令》，2002/58/EC）是欧盟关于 Cookie、电子营销和通信隐私的法律。它通过各成员国的本国法律实施，与 GDPR 并行适用。
  steps:
    - 从网站的追踪器和营销名单入手。
versus-gdpr:
  questions:
    - ePrivacy 指令与 GDPR 是什么关系？
    - eprivacy gdpr 区别
    - 数据保护的工作我们已经做了。为什么 Cookie 和群发邮件还有另一部法律？
  answer: ePrivacy 指令决定 Cookie 和电子营销何时需要同意，其特别规则优先适用。GDPR 界定何为有效同意，并规范您随后使用的个人数据，因此通常两者都适用。
  steps:
    - 先查 ePrivacy 规则，再查您的 GDPR 合法性基础。
pecr:
  questions:
    - 什么是 PECR？
    - 英国 pecr 是什么
    - 在英国，Cookie、营销邮件和推销电话归哪些规定管？
  answer: PECR 即《2003 年隐私与电子通信条例》，是英国关于 Cookie 以及邮件、短信和电话营销的法律。它最初是 ePrivacy 指令的英国版本，脱欧后继续有效，由 ICO 与英国 GDPR 一并执行。
  steps:
    - 对照 ICO 的 PECR 指南检查面向英国的推广活动和 Cookie。
banner-always:
  questions:
    - 根据 ePrivacy 指令，每个网站都需要 Cookie 横幅吗？
    - 只有必要 cookie 也需要横幅吗
    - 我们的网站只用一个登录 Cookie，不追踪任何人。必须弹窗吗？
  answer: 对用户所请求的服务严格必要的 Cookie，ePrivacy 指令不要求取得同意，因此只使用这类 Cookie 的网站不需要横幅。监管机构仍建议对其加以说明。
  steps:
    - 扫描网站，确认插件没有设置其他 Cookie。
cookie-rule:
  questions:
    - 根据 ePrivacy 指令，哪些 Cookie 需要同意？
    - 什么时候需要 cookie 同意
    - 怎么判断我们网站上哪些东西需要访客许可？
  answer: 根据 ePrivacy 指令，每个 Cookie 或类似技术都需要事先同意，除非它仅用于传输通信，或对用户明确请求的服务严格必要。
  steps:
    - 列出每个 Cookie 及其目的，再按该标准判断。
strictly-necessary:
  questions:
    - 根据 ePrivacy 指令，什么算严格必要的 Cookie？
    - 必要 cookie 举例
    - 市场部说我们所有的 Cookie 对业务都必不可少。哪些才真的是？
  answer: 如果没有某个 Cookie，用户所请求的服务就无法运行，它才是严格必要的；对您的业务有用还不够。监管机构认可用于登录、购物车、安全、负载均衡和记录同意选择的 Cookie。
  steps:
    - 写明缺少每个获豁免的 Cookie 会导致什么功能失效。
before-consent:
  questions:
    - 根据 ePrivacy 指令，广告 Cookie 可以在同意之前加载吗？
    - 点击横幅之前 可以触发广告代码吗
    - 页面一打开、弹窗还在时，我们的追踪器就启动了。这样行吗？
  answer: ePrivacy 指令要求在设置或读取任何非豁免 Cookie 之前取得同意。访客忽略或关闭横幅，不等于已经同意。
  steps:
    - 用干净的浏览器打开网站，检查点击之前加载了什么。
reject-button:
  questions:
    - 根据 ePrivacy 规则，Cookie 横幅需要拒绝按钮吗？
    - 第一层 全部拒绝 按钮
    - 我们的弹窗只有“接受”和“设置”。监管机构会怎么看？
  answer: 多数欧盟监管机构以及英国的 ICO 期望拒绝 Cookie 与接受同样容易，拒绝选项应与接受按钮位于同一层。ePrivacy 指令本身未规定布局。
  steps:
    - 在首屏把“全部拒绝”放在“全部接受”旁边。
pre-ticked:
  questions:
    - 根据 ePrivacy 指令，预先勾选的 Cookie 选框有效吗？
    - cookie 开关默认开启 可以吗
    - 我们弹窗里的广告开关可以一开始就是打开的吗？
  answer: ePrivacy 指令下的 Cookie 同意需要肯定行为。欧盟法院在 Planet49 案（2019 年）中认定，预先勾选的选框不构成同意。
  steps:
    - 将每个可选类别设为关闭。
implied-consent:
  questions:
    - 根据 ePrivacy 指令，继续浏览算 Cookie 同意吗？
    - 滚动页面 算同意 cookie 吗
    - 我们的提示写着使用本网站即表示接受 Cookie。这样够吗？
  answer: Cookie 同意必须达到 GDPR 关于明确肯定行为的标准。监管机构不认可滚动页面、继续浏览或仅作告知的横幅。
  steps:
    - 把提示换成接受和拒绝选项。
legitimate-interest:
  questions:
    - 根据 ePrivacy 指令，正当利益可以代替 Cookie 同意吗？
    - 追踪 cookie 可以用正当利益吗
    - 我们有充分的业务理由，可以不问就设置广告 Cookie 吗？
  answer: 对于在设备上存储或读取信息，ePrivacy 指令只提供同意或其两项范围很窄的豁免。GDPR 的正当利益基础不能作为替代。
  steps:
    - 移除会设置 Cookie 的正当利益开关。
withdraw:
  questions:
    - 根据 ePrivacy 指令，用户必须能够撤回 Cookie 同意吗？
    - cookie 同意 必须可撤回吗
    - 用户一点接受，我们的弹窗就再也不出现了。需要给他们改主意的途径吗？
  answer: 用户必须能够随时撤回 Cookie 同意，且与给予同意同样容易。通常的做法是提供常驻的 Cookie 设置链接或图标。
  steps:
    - 在每个页面加上设置链接，并测试追踪代码是否会停止。
cookie-notice:
  questions:
    - 根据 ePrivacy 指令，Cookie 声明必须写明什么？
    - cookie 政策 内容
    - 我在写介绍我们 Cookie 的页面。上面该写什么？
  answer: ePrivacy 指令要求在取得 Cookie 同意之前提供清晰、完整的信息，包括目的。法院和监管机构还期望说明由谁设置 Cookie、存续多久、第三方能否访问以及如何撤回。
  steps:
    - 发布一张 Cookie 列表，并在横幅中提供链接。
google-analytics:
  questions:
    - 根据 ePrivacy 指令，标准配置的 Google Analytics 需要同意吗？
    - GA4 cookie 在欧盟需要同意吗
    - 我们的欧洲网站用的是谷歌常规的访客统计。必须先征求许可吗？
  answer: Google Analytics 会设置和读取并非严格必要的 Cookie，因此在标准配置下，根据 ePrivacy 指令需要事先同意。隐去 IP 地址并不改变这一点。
  steps:
    - 仅在访客接受分析类 Cookie 之后才加载代码。
analytics-exemption:
  questions:
    - 分析类 Cookie 在什么情况下可免于 ePrivacy 同意？
    - 受众统计 豁免 cnil
    - 怎样才能不逐一询问就统计欧洲访客？
  answer: ePrivacy 指令没有针对分析的豁免，但法国、西班牙和荷兰等一些国家允许不经同意进行有限的受众统计。通常它必须只为该网站生成统计数据，不得跨站追踪，供应商也不得再利用。
  steps:
    - 查看各国的条件，并记录您的配置。
uk-analytics:
  questions:
    - 根据 PECR，分析类 Cookie 在什么情况下可免于同意？
    - 英国 分析 cookie 豁免 DUAA
    - 我们的网站只面向英国。想不经用户主动同意就统计访客，必须做些什么？
  answer: 自 2026 年 2 月 5 日起，英国 PECR 豁免仅用于统计以改进服务的 Cookie，前提是您作出清晰说明，并提供简单、免费的反对方式。数据只能为协助这些改进而共享；广告仍需同意。
  steps:
    - 确认供应商不会将数据用于其自身目的。
cookieless:
  questions:
    - 根据 ePrivacy 指令，无 Cookie 的分析工具需要同意吗？
    - plausible fathom 是否需要同意
    - 我们的统计工具号称不用 Cookie。可以去掉弹窗吗？
  answer: Plausible 或 Fathom 等无 Cookie 工具风险较低，但并不当然处于 ePrivacy 指令范围之外。欧洲数据保护委员会的指南将促使设备发送信息的脚本视为访问，因此答案取决于具体配置和各国的豁免规定。
  steps:
    - 记录脚本读取了什么，并查看您的监管机构的立场。
ad-pixels:
  questions:
    - 根据 ePrivacy 指令，Meta Pixel 需要同意吗？
    - linkedin tiktok google ads 像素代码 需要同意吗
    - 我们想向逛过我们网店的欧洲人投放广告。给他们打标记之前必须先问吗？
  answer: 广告、再营销和转化像素会在设备上存储或读取信息，且并非严格必要，因此 ePrivacy 指令要求事先同意。
  steps:
    - 在访客接受广告之前将其拦截。
email-consent:
  questions:
    - 根据 ePrivacy 指令，营销邮件什么情况下需要同意？
    - 欧盟 邮件营销 同意规则
    - 我们想在欧洲办一份电子简讯。可以发给哪些人？
  answer: 根据 ePrivacy 指令，向个人发送营销邮件需要事先同意。例外是“软性选择加入”，即向曾获得退订机会的客户推广您自己的类似产品。
  steps:
    - 将名单分为订阅者、客户和其他人。
email-legitimate-interest:
  questions:
    - 根据 ePrivacy 指令，向消费者发营销邮件时，正当利益可以代替同意吗？
    - 凭正当利益 就能给陌生消费者发推销邮件吗
    - 既然营销是正当的商业目的，我们可以给从没打过交道的普通人发优惠邮件吗？
  answer: 在 ePrivacy 指令要求营销邮件须经同意的情形下，GDPR 的正当利益基础不能代替同意。只有针对现有客户的软性选择加入可以免于同意。
  steps:
    - 发送之前先取得对方的主动同意。
double-opt-in:
  questions:
    - ePrivacy 指令要求双重确认订阅吗？
    - 欧盟法律 强制 double opt-in 吗
    - 欧盟的规定本身写了订阅者必须点击确认链接吗？
  answer: ePrivacy 指令要求有您能够证明的同意，但未规定确认邮件。双重确认是通常的证明方式，德国法院在实践中也期望采用。
  steps:
    - 面向德国时采用双重确认，且确认邮件中不得含有广告。
bought-lists:
  questions:
    - 根据 ePrivacy 指令，可以向买来的名单发邮件吗？
    - 购买邮件名单 合法吗
    - 有中介兜售 50,000 个已同意接收的消费者邮箱。满足什么条件才能用？
  answer: 只有在每个人都有效同意接收您的营销时，才可以向买来的个人名单发邮件；监管机构认为这意味着征求同意时写明了您的名称。软性选择加入从不适用于买来的名单。
  steps:
    - 购买之前，要求查看同意的措辞和记录。
unsubscribe:
  questions:
    - 根据 ePrivacy 指令，每封营销邮件都必须提供退订方式吗？
    - 退订选项 是强制的吗
    - 他们都是自愿订阅的。每期简讯里还需要有退出的办法吗？
  answer: ePrivacy 指令要求每封营销邮件都提供可用于要求停止发送的有效地址，并禁止隐瞒邮件是代表谁发送的。
  steps:
    - 加上无须登录即可使用的退订链接。
service-messages:
  questions:
    - 根据 ePrivacy 指令，纯事务性邮件需要营销同意吗？
    - 订单确认邮件 需要用户同意吗
    - 发密码重置或配送进度通知，需要先获得许可吗？
  answer: ePrivacy 指令的同意规则针对的是直接营销，不包括收据或安全提醒等纯事务性消息。服务消息一旦带有促销内容，监管机构即视其为营销。
  steps:
    - 不要在服务消息模板中放入优惠信息。
soft-opt-in:
  questions:
    - ePrivacy 指令中的软性选择加入是什么？
    - soft opt-in 适用条件
    - 什么情况下可以给从没打过勾的老买家发优惠邮件？
  answer: 软性选择加入允许您不经同意向客户发送邮件或短信，条件是：其联系方式是通过销售取得的，只推广您自己的类似产品，并且在收集时和每条消息中都提供了免费、简便的退订方式。
  steps:
    - 在结账页加入退订选项，并记录谁看到过。
b2b-eu:
  questions:
    - ePrivacy 指令允许发 B2B 陌生开发邮件吗？
    - b2b 开发信 在欧洲合法吗
    - 销售团队想给从没听说过我们的欧洲公司的经理写邮件。可以吗？
  answer: ePrivacy 指令将面向公司的营销留给各成员国规定。德国、奥地利和西班牙等国要求取得同意；法国和爱尔兰等国则允许发送附有退订方式的相关商务邮件。
  steps:
    - 按国家划分潜在客户，并逐一查看各国规定。
b2b-uk:
  questions:
    - PECR 要求向有限公司发营销邮件须经同意吗？
    - 给英国有限公司发邮件 需要同意吗
    - 往英国上市公司某人的工作邮箱发推销，需要先获得许可吗？
  answer: PECR 关于邮件的同意规则不涵盖公司和有限责任合伙等企业用户。您仍须表明身份并提供退订地址，而且英国 GDPR 适用于具名的联系人。
  steps:
    - 记录正当利益评估，并落实每一个退订要求。
sms:
  questions:
    - ePrivacy 的邮件营销规则也适用于短信吗？
    - 短信营销 规则和邮件一样吗
    - 我们想把优惠信息改用短信发。许可方面的规定一样适用吗？
  answer: ePrivacy 指令将短信算作电子邮件，因此短信需要同意或符合软性选择加入，并提供停止接收的方式。监管机构对 WhatsApp 和类似私信持相同看法。
  steps:
    - 征求同意时写明每种渠道。
fines:
  questions:
    - ePrivacy 指令的罚款是多少？
    - 欧盟 cookie 违规 罚款
    - 在欧洲，Cookie 弹窗不合规或乱发邮件可能让我们损失多少钱？
  answer: ePrivacy 指令将处罚留给各成员国规定，因此上限各不相同。法国曾因拒绝 Cookie 的问题对 Google 罚款 1.5 亿欧元，随后的个人数据处理还可能适用 GDPR 罚款。
  steps:
    - 查看您面向的每个国家的处罚规定。
pecr-fines:
  questions:
    - PECR 的最高罚款是多少？
    - pecr 罚款 还是 50 万英镑吗
    - 英国监管机构因垃圾信息或 Cookie 能罚我们多少？
  answer: 对 2026 年 2 月 5 日起发生的行为，违反 PECR 的 Cookie 和营销规则的最高罚款为 1750 万英镑或全球营业额的 4%，以较高者为准。此前为 50 万英镑。
  steps:
    - 更新风险登记册，并重新检查营销同意。
