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
abandoned-cart:
  questions:
    - ePrivacy 规则允许发送购物车未结账提醒邮件吗？
  answer: 购物车未结账提醒邮件属于营销，因此需要同意或适用软性选择加入。如已提供退订机会，英国的软性选择加入可涵盖未完成的购买；在德国等要求交易已完成的欧盟国家，则须取得新顾客的同意。
  steps:
    - 在邮箱填写栏旁显示营销选项。
appointment-reminders:
  questions:
    - 根据 ePrivacy 规则，预约提醒何时属于营销？
  answer: 对已有预约的中性提醒属于服务消息，无需 ePrivacy 营销同意，只需具备 GDPR 合法性基础并作出告知。引导预约新服务的消息或附带优惠的提醒属于营销，需要同意或适用软性选择加入。
  steps:
    - 提醒中不要包含促销内容和敏感信息。
b2b-germany:
  questions:
    - 在德国发送 B2B 陌生开发邮件需要同意吗？
  answer: 德国《反不正当竞争法》（UWG）第 7 条规定，无论向企业还是消费者发送营销邮件，均须事先取得明示同意，仅对现有客户有范围很窄的例外。一封邮件就可能招致要求停止侵权的警告函。
  steps:
    - 对德国潜在客户，采用邮寄、活动或由其主动注册的方式。
call-recording:
  questions:
    - 根据 ePrivacy 指令，企业何时可以对通话录音？
  answer: ePrivacy 指令允许在用户同意时录音，或在国内法准许录音作为商业通信证据时录音。各国规则不同，GDPR 还要求具备合法性基础并告知来电者。
  steps:
    - 告知录音及其目的，并查明当地法律是否要求同意。
consent-duration:
  questions:
    - 根据 ePrivacy 规则，Cookie 同意的有效期有多长？
  answer: ePrivacy 指令未规定 Cookie 同意的期限。法国和爱尔兰的指南建议约六个月，西班牙的指南为最长 24 个月；目的或合作方一有变化，就应重新征求同意。
  steps:
    - 拒绝记录的保存时间应与接受记录相同。
consent-or-pay:
  questions:
    - 根据 ePrivacy 规则，“同意或付费”模式合法吗？
  answer: "“同意或付费”须逐案判断：若价格公道且服务对等，一些监管机构予以接受。欧洲数据保护委员会在 2024 年表示，仅提供这两种选择的大型平台通常无法取得有效同意。"
  steps:
    - 查阅当地指南，并记录为何该选择是自由作出的。
cookie-wall:
  questions:
    - ePrivacy 规则允许使用 Cookie 墙吗？
  answer: 欧洲数据保护委员会认为，以接受 Cookie 为访问条件时，同意并非自由作出。法国等一些国家的监管机构在存在公平替代方案时对 Cookie 墙逐案评估。
  steps:
    - 提供不受追踪的访问方式。
email-pixels:
  questions:
    - 根据 ePrivacy 指令，邮件追踪像素需要同意吗？
  answer: 监管机构将邮件追踪像素视为 ePrivacy 指令所指的对设备的访问，因此为营销而追踪个人的邮件打开情况一般需要同意。发送邮件的许可本身并不涵盖追踪。
  steps:
    - 在注册时就追踪征求同意，或将其关闭。
embeds:
  questions:
    - 如何按照 ePrivacy 规则嵌入 YouTube 视频或地图？
  answer: 嵌入的视频和地图往往在页面加载时就存储标识符，这需要 ePrivacy 同意。应使用点击后才加载的占位框并说明这一点；YouTube 的隐私增强模式仍可能向设备写入数据。
  steps:
    - 测试每项嵌入内容在点击前后各存储了什么。
review-requests:
  questions:
    - 根据 ePrivacy 规则，邀请评价算营销吗？
  answer: 应将通过邮件或短信发出的评价邀请视为营销，需要同意或适用针对现有客户的软性选择加入。德国法院甚至将满意度调查也视为广告；一些监管机构接受中性调研，但附加优惠券或促销即构成营销。
  steps:
    - 在结账时和每次邀请中提供退订选项。
tag-manager:
  questions:
    - 根据 ePrivacy 规则，Google Tag Manager 需要同意吗？
  answer: Google Tag Manager 触发的任何非必要标签都需要 ePrivacy 同意。容器本身能否先行加载存在争议，因为它会连接 Google；取得同意后再加载是审慎的做法，在德国尤其如此。
  steps:
    - 将每个标签关联到一个同意类别，并测试拒绝的情形。
unsubscribe-speed:
  questions:
    - 根据 ePrivacy 规则，退订必须多快执行？
  answer: ePrivacy 指令未给予宽限期，GDPR 则规定个人一旦反对即须终止营销，因此应尽快停止。常被引用的十个工作日出自美国法律。
  steps:
    - 在所有发送工具之间自动同步退订信息。
email-consent-expiry:
  questions:
    - 根据 ePrivacy 指令，邮件营销同意的有效期有多长？
  answer: ePrivacy 指令未规定营销同意的有效期，但监管机构认为，同意会随时间推移和长期无互动而减弱。法国监管机构建议，潜在客户的数据自其最后一次联系起保存三年。
  steps:
    - 设定不活跃期限，并移除超过该期限的联系人。
matomo:
  questions:
    - 根据 ePrivacy 规则，Matomo 可以不经同意运行吗？
  answer: 只有在本国规则豁免受众统计（如法国），且配置符合其条件时，Matomo 才可不经同意运行。仅凭自行托管不能获得 ePrivacy 指令的豁免。
  steps:
    - 采用供应商提供的豁免配置，并逐一核查您服务的国家。
post:
  questions:
    - ePrivacy 指令涵盖邮寄营销吗？
  answer: ePrivacy 指令与英国的 PECR 一样，涵盖电子营销而不涵盖邮寄。寄给具名个人的邮件适用 GDPR，GDPR 要求具备合法性基础，并赋予绝对的反对权。
  steps:
    - 对照您的退订名单和本国的拒收名单（如有）筛查邮寄对象。
repermission:
  questions:
    - 根据 ePrivacy 规则，可以给已退订的人发邮件征求营销同意吗？
  answer: 监管机构将征求营销同意的邮件本身视为营销，因此不能发给已退订的人。英国 ICO 在 2017 年因此类活动对 Flybe 和 Honda 处以罚款。
  steps:
    - 在您的网站或客户账户中邀请订阅。
agency:
  questions:
    - 根据 ePrivacy 规则，我们要对代理机构代发的营销信息负责吗？
  answer: 监管机构认为，委托电子营销的企业与发送方都要对其负责。英国的 PECR 明确涵盖任何促使消息发送的人。
  steps:
    - 活动开始前核查代理机构的同意记录。
b2b-france:
  questions:
    - 法国对 B2B 营销邮件有哪些规则？
  answer: 法国监管机构允许不经同意向职业人士发送营销邮件，前提是内容与其工作相关、已告知其邮箱将作此用途，且其可以方便地提出反对。
  steps:
    - 按岗位定向发送，并在每封邮件中提供退订选项。
button-colours:
  questions:
    - ePrivacy 监管机构将 Cookie 横幅中的哪些做法视为暗黑模式？
  answer: 监管机构认为，隐藏或难以辨认的拒绝链接、误导性措辞以及拒绝需要额外点击，都会损害 Cookie 同意的效力。颜色没有规定，但两个选项应同样易见、易用。
  steps:
    - 让“接受”和“拒绝”的大小和醒目程度相同。
continue-without-accepting:
  questions:
    - "“不接受并继续”可以作为 Cookie 横幅的拒绝选项吗？"
  answer: 如果位于首屏、清晰可见且与接受同样容易，“不接受并继续”控件可以构成有效的 Cookie 拒绝，法国 CNIL 也予以认可。颜色很淡或隐藏的链接则不够。
  steps:
    - 测试它能否阻止所有非必要 Cookie。
free-account:
  questions:
    - 就 ePrivacy 软性选择加入而言，免费账户可以算作销售吗？
  answer: 欧盟法院在 Inteligo Media 案（2025 年）中裁定，为推广付费订阅而提供的免费账户，就软性选择加入而言可以算作销售。其他条件仍然适用，且并非每次免费注册都符合条件。
  steps:
    - 在注册时提供退订选项，并查阅国内法。
preference-cookies:
  questions:
    - 根据 ePrivacy 指令，语言偏好 Cookie 需要同意吗？
  answer: 监管机构一般认为，仅记住用户所选设置（如语言）的 Cookie 可免于 ePrivacy 同意。其存续时间不应超出用户的预期，也不应用于其他目的。
  steps:
    - 仅在用户作出选择时才设置。
refer-a-friend:
  questions:
    - ePrivacy 规则如何看待“推荐好友”邮件？
  answer: 由您发送或促使发送的推荐邮件属于您的营销，客户不能代朋友作出 ePrivacy 同意。由客户自行决定如何分享的推荐码或链接风险较小。
  steps:
    - 不要收集好友的邮箱地址。
soft-group:
  questions:
    - 根据 ePrivacy 指令，兄弟公司可以依据我们的软性选择加入吗？
  answer: 软性选择加入只属于收集联系方式的法律实体，且仅限于其自己的产品。集团其他公司和合作伙伴需要取得同意。
  steps:
    - 将各公司的客户名单分开保存。
apps:
  questions:
    - ePrivacy 的 Cookie 规则适用于移动应用吗？
  answer: ePrivacy 指令涵盖用户的任何设备，因此存储或读取标识符的应用 SDK 需要同意，严格必要的除外。监管机构不认为仅凭操作系统的权限提示就已足够。
  steps:
    - 取得同意后才启动非必要的 SDK。
charity:
  questions:
    - 根据 PECR，慈善组织何时可以使用软性选择加入？
  answer: 自 2026 年 2 月 5 日起，英国 PECR 允许慈善组织仅为推进其慈善宗旨，向在支持该组织或表示兴趣时提供了联系方式的人发送消息。该组织必须在收集时和每条消息中提供退订选项。
  steps:
    - 更新表单，并仅将其适用于自该日起在提供了退订选项的情况下收集的联系方式。
consent-mode:
  questions:
    - 根据 ePrivacy 规则，Google Consent Mode 能代替 Cookie 横幅吗？
  answer: Google Consent Mode 只是将访客的选择传递给 Google 的标签，并不收集同意。其高级模式即使在访客拒绝后也会发送无 Cookie 的信号，这本身就可能受 ePrivacy 设备访问规则的约束。
  steps:
    - 如希望在同意前不发送任何内容，请使用基本模式。
consent-per-channel:
  questions:
    - 根据 ePrivacy 规则，邮件营销同意也涵盖短信吗？
  answer: 营销同意必须具体，因此对邮件的同意不延及短信或电话。短信需要单独的同意，或适用针对现有客户的软性选择加入，且在收集号码时已提供退订选项。
  steps:
    - 按渠道记录偏好。
cookie-lifetime:
  questions:
    - ePrivacy 规则规定了 Cookie 的最长有效期吗？
  answer: ePrivacy 指令未规定 Cookie 的最长有效期；有效期必须与目的相称并予以披露。常被引用的 13 个月，是法国 CNIL 针对免于同意的受众统计 Cookie 的指南。
  steps:
    - 缩短任何无法说明理由的有效期。
lead-magnet:
  questions:
    - 根据 ePrivacy 指令，下载白皮书算作营销同意吗？
  answer: 根据 ePrivacy 指令，为获取下载而提供邮箱地址本身不构成对营销的同意。同意必须是具体、知情且主动的选择。
  steps:
    - 在表单中增加一个单独的、未预先勾选的选框。
live-calls:
  questions:
    - ePrivacy 指令允许陌生电话推销吗？
  answer: 对于人工营销电话，ePrivacy 指令允许各成员国自行选择采用选择加入制或选择退出制。例如，德国要求事先取得消费者同意，另一些国家则依靠谢绝来电登记名单。
  steps:
    - 拨打前查明各国的现行规则和登记名单。
newsletter-no-checkbox:
  questions:
    - 根据 GDPR，仅用于订阅电子简报的表单需要同意勾选框吗？
  answer: 表单唯一且明确说明的目的就是订阅时，输入地址并按下按钮即构成 GDPR 下明确的肯定行为，因此无需勾选框。表单同时用于其他目的时，则需要单独的选项。
  steps:
    - 说明将发送什么，链接隐私声明，并记录订阅。
other-technologies:
  questions:
    - ePrivacy 的 Cookie 规则涵盖本地存储和设备指纹吗？
  answer: ePrivacy 指令涵盖在设备上存储或读取信息的任何行为，无论采用何种技术。监管机构将其适用于本地存储、设备指纹、像素和追踪链接。
  steps:
    - 将它们纳入追踪器清单和横幅。
push-marketing:
  questions:
    - 根据 ePrivacy 规则，营销推送通知应当取得同意吗？
  answer: 根据 ePrivacy 规则，促销推送通知一般被视为电子营销或对设备的使用，因此应事先取得同意。除非您已说明其中包含优惠信息，手机的一般通知权限可能不够具体。
  steps:
    - 为营销通知提供单独的开关。
separate-cookie-policy:
  questions:
    - ePrivacy 规则要求单独的 Cookie 政策吗？
  answer: ePrivacy 规则要求在同意前提供关于 Cookie 的清晰、完整的信息，但不要求单独的文件。只要横幅直接链接过去，隐私声明中的一个独立章节即可。
  steps:
    - 将横幅直接链接到 Cookie 信息。
server-side:
  questions:
    - 服务器端追踪可以免去 ePrivacy 同意吗？
  answer: 服务器端标签如为广告目的依赖存储于设备或从设备读取的标识符，仍需要 ePrivacy 同意。将数据转交他方还需要 GDPR 合法性基础。
  steps:
    - 让服务器遵从访客的选择。
soft-no-optout:
  questions:
    - 收集时未提供退订选项，还能使用 ePrivacy 软性选择加入吗？
  answer: 软性选择加入要求在收集联系方式时以及每条消息中都给予明确的拒绝机会。事后添加退订链接不能弥补这一遗漏。
  steps:
    - 修正结账流程，仅对见过该选项的购买者使用这一例外。
soft-prospects:
  questions:
    - ePrivacy 软性选择加入涵盖仅询过价的人吗？
  answer: 英国 PECR 将软性选择加入扩展到询价等销售磋商。ePrivacy 指令的措辞是客户和销售，许多欧盟国家要求交易已经完成。
  steps:
    - 在表单上向欧盟的询价者征求同意。
sole-traders:
  questions:
    - 就邮件营销而言，PECR 将个体经营者视为个人吗？
  answer: 英国 PECR 将个体经营者和部分合伙企业视为个人用户，因此向其发送营销邮件需要同意或适用软性选择加入。
  steps:
    - 核实其法律形式，不明确的按个人对待。
suppression:
  questions:
    - 根据 ePrivacy 规则，可以保留禁发名单吗？
  answer: 监管机构接受并且一般期望您保留禁发名单，其中仅含执行营销退订所需的最少信息。该名单不得用于任何其他目的。
  steps:
    - 每次营销活动和数据导入都对照该名单筛查。
tps:
  questions:
    - PECR 对在英国拨打人工营销电话有什么要求？
  answer: 英国 PECR 禁止向已表示反对或已登记在 Telephone Preference Service 或其企业版中的任何人拨打人工营销电话，除非其同意接听您的电话。应表明身份并显示号码；养老金和索赔管理类电话适用更严格的规则。
  steps:
    - 对照 TPS、CTPS 和您自己的谢绝来电名单筛查。
unsubscribe-login:
  questions:
    - 在欧洲，可以要求登录后才能退订营销邮件吗？
  answer: 根据 ePrivacy 规则，退订营销必须简便且免费，GDPR 也要求撤回同意与作出同意一样容易。监管机构将强制登录视为障碍。
  steps:
    - 使用无需密码即可退订的链接。
