# The liver and gallbladder (肝与胆).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

肝血虚证:
  aliases: 肝血亏虚证
  code: B04.02.01.03.02
  broader: 肝虚证
  location: 肝
  nature: 血虚
  main: 头晕 视物模糊 爪甲枯脆 肢体麻木
  lesser: 目干 夜盲 经量少 经色淡 面色无华 多梦 肢体拘急 震颤 肌肉瞤动 闭经 唇淡 失眠
  tongue: 舌淡 苔白
  pulse: 脉细 脉弦
  against: 舌红 苔黄
  diseases: 贫血 干眼症
  commonness: uncommon

肝阴不足证:
  code: B04.02.01.03.03.01
  broader: 肝虚证
  location: 肝
  nature: 阴虚
  main: 胁痛 隐痛 目干 咽干
  lesser: 头晕 视物模糊 口干 五心烦热 心烦 盗汗 劳累加重 灼痛 潮热 颧红 烘热 震颤
  tongue: 舌红 少苔
  pulse: 脉弦 脉细 脉数
  against: 苔腻 畏寒
  diseases: 肝炎 肝硬化 胆囊炎 胆石症 干眼症
  commonness: uncommon

肝阴虚证:
  same_as: 肝阴不足证
  aliases: 肝阴亏虚证
  code: B04.02.01.03.03
  commonness: rare

肝郁气滞证:
  aliases: 肝郁不舒证 肝气郁滞证
  code: B04.02.01.04.01.01.02
  broader: 肝郁证
  location: 肝
  nature: 气滞
  main: 胁胀 抑郁 善太息 情志加重
  lesser: 胁痛 胀痛 胸闷 易怒 嗳气 乳房胀痛 乳房肿块 咽部异物感 月经不调 少腹痛 腹胀 失眠 焦虑 情志不畅 窜痛 痛经 颈前肿大 胁下痞块
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉弦
  against: 舌绛 脉微
  diseases: 郁证 乳癖 胆囊炎 胆石症 肝炎 瘿病 乳腺癌 胃炎 乳痈 青光眼
  commonness: very-common

肝郁化火证:
  aliases: 肝气化火证 气火郁结证
  code: B04.02.01.04.01.02.02
  broader: 肝郁证
  location: 肝
  nature: 气滞 热
  main: 易怒 口苦 心烦 胁胀
  lesser: 失眠 头痛 目赤 多梦 口干 便秘 胸闷 耳鸣 情志不畅 月经先期
  tongue: 舌红 舌边红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡 畏寒
  diseases: 郁证 甲亢 高血压
  commonness: common

肝郁血瘀证:
  aliases: 肝血瘀滞证
  code: B04.02.01.04.01.02.09
  broader: 肝郁证
  location: 肝
  nature: 气滞 血瘀
  main: 胁痛 刺痛 胁胀 抑郁
  lesser: 胁下痞块 易怒 善太息 面色晦暗 蜘蛛痣 乳房胀痛 经血有块 痛经 色斑
  tongue: 舌暗 舌紫 舌有瘀斑
  pulse: 脉弦 脉涩
  against: 脉微
  diseases: 肝硬化 肝癌 肝炎 积聚 乳癖 癥瘕
  commonness: uncommon

肝郁血虚证:
  aliases: 血虚肝郁证
  code: B04.02.01.04.01.02.10
  broader: 肝郁证
  location: 肝
  nature: 气滞 血虚
  main: 胁胀 抑郁 头晕 面色无华
  lesser: 失眠 多梦 经量少 乳房胀痛 目干 乏力
  tongue: 舌淡 苔薄
  pulse: 脉弦 脉细
  against: 舌绛
  diseases: 郁证
  commonness: rare

肝郁痰凝证:
  code: B04.02.01.04.01.02.04
  broader: 肝郁证
  location: 肝
  nature: 气滞 痰
  main: 乳房肿块 乳房胀痛 情志加重
  lesser: 胸闷 胁胀 易怒 抑郁 失眠 颈前肿大 皮色不变
  tongue: 舌淡红 苔薄 苔白 苔腻
  pulse: 脉弦 脉滑
  against: 局部红肿
  diseases: 乳癖 乳腺癌 瘿病
  commonness: common

肝火炽盛证:
  aliases: 肝火亢盛证 肝火旺盛证
  code: B04.02.01.02.02.01
  broader: 肝热证
  location: 肝
  nature: 热
  main: 易怒 头痛 目赤 口苦
  lesser: 头胀 头晕 面红 耳鸣如潮 突发耳聋 胁痛 失眠 便秘 尿黄 口干 目痛 鼻衄 眼突 灼痛 多梦 呕血 耳痛
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡 畏寒
  diseases: 高血压 甲亢 青光眼 角膜炎
  commonness: common

肝火上炎证:
  same_as: 肝火炽盛证
  aliases: 肝火上扰证 肝热上扰证 肝火上扰清窍证
  code: B04.02.01.02.02.02
  commonness: uncommon

肝阳上亢证:
  aliases: 肝阳上扰证 肝阳亢盛证
  code: B04.02.01.04.02.01
  broader: 肝实证
  location: 肝
  nature: 阳亢
  main: 头晕 头胀 头痛 易怒
  lesser: 耳鸣 面红 头重脚轻 失眠 多梦 口苦 心烦 腰膝酸软 目胀 情志加重 血压高 视物旋转 偏头痛 掣痛
  tongue: 舌红 苔黄 苔薄
  pulse: 脉弦 脉有力 脉数
  against: 舌淡 畏寒
  diseases: 高血压 脑供血不足 中风 脑出血 脑梗死 颈椎病
  commonness: very-common

肝阳化风证:
  code: B04.02.01.04.03.01
  broader: 肝风内动证
  location: 肝
  nature: 阳亢 动风
  main: 头晕 震颤 肢体麻木 行走不稳
  lesser: 头痛 头胀 半身不遂 言语不利 口眼歪斜 面红 项强 耳鸣 易怒 晕厥 头重脚轻
  tongue: 舌红 舌颤 舌强 苔腻
  pulse: 脉弦 脉有力 脉细
  against: 舌淡 畏寒
  diseases: 中风 脑出血 脑梗死 帕金森病 高血压
  commonness: uncommon

寒滞肝脉证:
  aliases: 寒滞肝经证
  code: B02.03.01.02.06
  broader: 寒邪证
  location: 肝
  nature: 寒
  main: 少腹痛 冷痛 睾丸胀痛 遇寒加重
  lesser: 巅顶痛 喜温 肢冷 干呕 呕吐清水 恶寒 掣痛
  tongue: 舌淡 苔白
  pulse: 脉沉 脉弦 脉紧
  against: 舌红 苔黄
  diseases: 疝气
  commonness: rare

肝胆湿热证:
  code: B04.06.02.01.03.01
  broader: 肝胆实热证
  location: 肝 胆
  nature: 湿 热
  main: 胁痛 口苦 黄疸 尿黄
  lesser: 厌油腻 恶心 纳差 腹胀 腹痛 发热 黄色鲜明 胁胀 呕吐 寒热往来 耳流脓 目黄 身黄 大便灰白 呕吐苦水 饮酒 阴痒 阴囊潮湿 带下色黄 溏结不调
  tongue: 舌红 苔黄 苔腻
  pulse: 脉弦 脉滑 脉数
  against: 舌淡 畏寒
  diseases: 胆囊炎 胆石症 肝炎 胰腺炎 肝硬化 肝癌 胰腺癌 脂肪肝 中耳炎
  commonness: common

肝经湿热证:
  code: B04.02.01.05.06
  broader: 湿热证
  location: 肝
  nature: 湿 热
  main: 口苦 阴痒 阴囊潮湿 带下色黄
  lesser: 水疱 灼痛 红斑 皮疹 睾丸胀痛 胁痛 易怒 心烦 尿黄 目赤 刺痛 带下臭秽 带下量多 耳流脓
  tongue: 舌红 苔黄 苔腻
  pulse: 脉弦 脉滑 脉数
  against: 舌淡 畏寒
  diseases: 带状疱疹 阴道炎 湿疹 前列腺炎 角膜炎
  commonness: common

肝胆气滞证:
  aliases: 肝胆郁结证
  code: B04.06.02.01.01
  broader: 气滞证
  location: 肝 胆
  nature: 气滞
  main: 胁痛 胀痛 放射痛
  lesser: 嗳气 厌油腻 口苦 腹胀 恶心 情志加重
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉弦
  against: 高热
  diseases: 胆囊炎 胆石症
  commonness: uncommon

肝胆火盛证:
  aliases: 肝胆火热证 肝胆火旺证
  code: B04.06.02.01.03.02
  broader: 肝胆实热证
  location: 肝 胆 耳 目
  nature: 热
  main: 口苦 目赤 耳鸣如潮 易怒
  lesser: 头痛 胁痛 耳痛 目痛 畏光 突发耳聋 便秘 尿黄
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡 畏寒
  diseases: 中耳炎 角膜炎 青光眼
  commonness: uncommon

胆郁痰扰证:
  code: B04.02.02.03.02
  broader: 胆实证
  location: 胆 心神
  nature: 痰 气滞
  main: 易惊 失眠 口苦 恶心
  lesser: 心悸 心烦 多梦 胸闷 胁胀 头晕 善太息 优柔寡断 焦虑 呕吐 耳鸣
  tongue: 苔腻 苔黄 苔白
  pulse: 脉弦 脉滑 脉数
  against: 少苔
  diseases: 郁证 梅尼埃病
  commonness: uncommon

肝气郁结证:
  same_as: 肝郁气滞证
  code: B04.02.01.04.01.01
  commonness: common

肝气虚证:
  aliases: 肝气亏虚证
  code: B04.02.01.03.01
  broader: 肝虚证
  location: 肝
  nature: 气虚
  main: 乏力 胁胀 抑郁 易惊
  lesser: 懒言 头晕 视物模糊 肢体麻木 善太息 劳累加重
  tongue: 舌淡
  pulse: 脉弦 脉弱
  against: 脉有力
  commonness: rare

肝阳虚证:
  aliases: 肝虚寒证 肝阳亏虚证
  code: B04.02.01.03.04
  broader: 肝虚证
  location: 肝
  nature: 阳虚
  main: 胁胀 畏寒 肢冷 抑郁
  lesser: 头晕 巅顶痛 神疲 肢体拘急 阳痿 面色青
  tongue: 舌淡 苔白 苔润
  pulse: 脉沉 脉迟 脉弦
  against: 苔黄
  commonness: rare

肝经风热证:
  code: B04.02.01.05.04
  location: 肝 目
  nature: 风 热
  main: 目赤 目痛 畏光 流泪
  lesser: 头痛 目翳 发热 恶风 口苦 眵多
  tongue: 舌红 苔薄 苔黄
  pulse: 脉浮 脉弦 脉数
  commonness: uncommon

肝经郁热证:
  aliases: 肝经积热证
  code: B04.02.01.05.05
  location: 肝
  nature: 气滞 热
  main: 胁胀 口苦 易怒 咽干
  lesser: 偏头痛 心烦 乳房胀痛 月经先期 少腹痛 耳鸣 尿黄 低热
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡
  commonness: uncommon

肝郁阴虚证:
  aliases: 阴虚肝郁证
  code: B04.02.01.04.01.02.11
  broader: 肝郁证
  location: 肝
  nature: 气滞 阴虚
  main: 胁痛 抑郁 咽干 五心烦热
  lesser: 隐痛 胁胀 头晕 目干 口苦 失眠 盗汗 反酸
  tongue: 舌红 少苔
  pulse: 脉弦 脉细
  against: 苔腻
  commonness: uncommon

肝郁湿热证:
  aliases: 肝滞湿热证
  code: B04.02.01.04.01.02.07
  broader: 肝郁证
  location: 肝
  nature: 气滞 湿 热
  main: 胁痛 胁胀 口苦 尿黄
  lesser: 黄疸 纳差 抑郁 易怒 身热不扬 胁下痞块 恶心
  tongue: 舌红 苔黄 苔腻
  pulse: 脉弦 脉滑 脉数
  commonness: uncommon

肝血瘀阻证:
  aliases: 肝瘀证 肝经血瘀证 瘀滞肝络证
  code: B04.02.01.04.04.01
  broader: 肝实证
  location: 肝
  nature: 血瘀
  main: 胁痛 刺痛 痛处固定
  lesser: 胁下痞块 拒按 夜间加重 蜘蛛痣 面色晦暗
  tongue: 舌紫 舌有瘀斑
  pulse: 脉弦 脉涩
  commonness: uncommon

肝阳暴亢证:
  code: B04.02.01.04.02.02
  broader: 肝实证
  location: 肝
  nature: 阳亢 动风
  main: 头晕 头痛 面红 起病急
  lesser: 剧痛 头胀 目赤 易怒 口苦 半身不遂 肢体麻木 震颤 血压高 便秘
  tongue: 舌红 舌绛 苔黄
  pulse: 脉弦 脉有力 脉数
  against: 舌淡
  commonness: uncommon

风阳上扰证:
  aliases: 风阳上越证
  code: B02.02.10.03
  location: 肝 脑
  nature: 阳亢 动风
  main: 头晕 头痛 口眼歪斜 半身不遂
  lesser: 耳鸣 言语不利 面红 易怒 失眠 肢体麻木 情志加重 血压高
  tongue: 舌强 舌红 苔黄
  pulse: 脉弦 脉有力
  against: 舌淡
  commonness: common

肝风痰浊证:
  aliases: 肝阳风痰证
  code: B04.02.01.04.03.03
  broader: 肝风内动证
  location: 肝
  nature: 动风 痰
  main: 头晕 抽搐 喉中痰鸣
  lesser: 震颤 肢体麻木 口眼歪斜 晕厥 流涎 胸闷 言语不利
  tongue: 舌红 苔白 苔腻
  pulse: 脉弦 脉滑
  commonness: uncommon

胆气虚证:
  aliases: 胆气亏虚证 胆虚气怯证
  code: B04.02.02.02.02
  location: 胆
  nature: 气虚
  main: 易惊 优柔寡断 失眠
  lesser: 多疑 多梦 善太息 心悸 焦虑
  tongue: 舌淡
  pulse: 脉弦 脉细 脉弱
  commonness: rare

胆腑郁热证:
  code: B04.02.02.01.02
  location: 胆
  nature: 热 气滞
  main: 胁痛 灼痛 口苦 放射痛
  lesser: 绞痛 恶心 呕吐苦水 咽干 黄疸 寒热往来 便秘 尿黄
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡
  commonness: uncommon

虫扰胆膈证:
  aliases: 蛔虫上扰证
  code: B02.14.01.05
  broader: 虫结证
  location: 胆
  nature: 虫积
  main: 胃痛 绞痛 阵发痛 肢冷
  lesser: 剧痛 呕吐苦水 呕吐 面色苍白 冷汗 胁痛
  pulse: 脉弦 脉紧 脉伏
  commonness: rare
