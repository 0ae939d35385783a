# Internal medicine: diseases of the liver and gallbladder (肝胆病证).
# Model-written and not clinically reviewed.

胁痛:
  code: A17.33
  western: 慢性肝炎 胆囊炎 胆石症 肋间神经痛
  key: 胁痛
  lesser: 胁胀
  commonness: very-common
  syndromes:
    肝郁气滞证:
      aliases: 肝气郁结证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 胀痛 窜痛 情志加重
      lesser: 胸闷 嗳气 纳差 善太息 腹胀 嗳气矢气后减轻 口苦 放射痛
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝失条达，络脉失和
    肝胆湿热证:
      like: 肝胆湿热证
      location: 肝 胆
      nature: 湿 热
      main: 口苦 口黏 恶心 灼痛
      lesser: 纳差 胸闷 尿黄 黄疸 发热 厌油腻 胀痛 拒按 排便不畅 呕吐 痛处固定 压痛 恶寒 目黄 身黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热蕴结，肝胆失疏
    瘀血阻络证:
      aliases: 瘀血停着证
      like: 瘀血阻络证
      location: 肝 经络
      nature: 血瘀
      main: 刺痛 痛处固定 夜间加重
      lesser: 拒按 胁下痞块 外伤
      tongue: 舌紫 舌暗
      pulse: 脉沉 脉涩
      mechanism: 瘀血停滞，肝络痹阻
    肝络失养证:
      aliases: 肝阴不足证
      like: 肝阴不足证
      location: 肝
      nature: 阴虚
      main: 隐痛 劳累加重 口干 头晕
      lesser: 咽干 心烦 目干 心中烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉弦 脉数
      mechanism: 阴血亏虚，肝络失养

黄疸:
  aliases: 阳黄 阴黄 急黄
  code: A04.02.03
  western: 病毒性肝炎 胆石症 肝硬化 溶血性黄疸 胆汁淤积
  key: 黄疸 目黄 身黄
  lesser: 尿黄 纳差 恶心
  commonness: very-common
  syndromes:
    热重于湿证:
      aliases: 阳黄证 湿热蕴结证 肝胆湿热证
      like: 肝胆湿热证
      location: 肝 胆
      nature: 热 湿
      main: 黄色鲜明 发热 口渴 便秘
      lesser: 心烦 口苦 腹胀 胁痛 呕吐 心中懊憹 口干 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿热熏蒸，胆汁外溢
    湿重于热证:
      aliases: 阳黄证
      like: 湿热蕴脾证
      location: 脾 胃 肝 胆
      nature: 湿 热
      main: 头重 身重 脘痞 便溏
      lesser: 黄色不鲜 腹胀 身热不扬 口黏 胸闷 呕吐
      tongue: 苔厚 苔腻 苔黄
      pulse: 脉濡 脉数 脉缓
      mechanism: 湿遏热伏，胆汁外溢
    胆腑郁热证:
      like: 肝胆湿热证
      location: 胆
      nature: 热 湿
      main: 黄色鲜明 胁痛 寒热往来 放射痛
      lesser: 口苦 咽干 呕吐苦水 大便灰白 便秘 高热 痛引右肩 腹胀 胀痛 胃痛 脘痞 胁胀 呃逆
      tongue: 舌红 苔黄
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热砂石阻滞胆道
    疫毒炽盛证:
      aliases: 急黄证 热毒炽盛证
      like: 热毒炽盛证
      location: 肝 心神
      nature: 热 毒
      main: 起病急 黄疸骤深 高热 神昏
      lesser: 谵语 躁动 抽搐 鼻衄 便血 紫斑 瘙痒 口渴 胁痛 腹胀 心烦
      tongue: 舌红 舌绛 苔黄 苔燥
      pulse: 脉弦 脉滑 脉数
      mechanism: 疫毒深入营血
    寒湿阻遏证:
      aliases: 阴黄证 寒湿困脾证
      like: 寒湿困脾证
      location: 脾 胆
      nature: 寒 湿
      main: 黄色晦暗 畏寒 脘痞
      lesser: 腹胀 便溏 神疲 口淡 乏力
      tongue: 舌淡 苔白 苔腻
      pulse: 脉濡 脉缓 脉沉 脉迟
      mechanism: 寒湿困中，胆液外泄
    脾虚湿滞证:
      aliases: 脾虚血亏证
      like: 脾虚湿蕴证
      location: 脾
      nature: 气虚 湿 血虚
      main: 黄色不鲜 乏力 便溏 心悸
      lesser: 气短 面色萎黄
      tongue: 舌淡 苔薄
      pulse: 脉濡 脉细
      mechanism: 脾虚血亏，湿滞残留
    湿热留恋证:
      like: 脾胃湿热证
      location: 脾 肝
      nature: 湿 热
      main: 黄疸消退 口苦 脘痞
      lesser: 腹胀 胁痛 隐痛 口干
      tongue: 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热余邪未清
    肝脾不调证:
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞 气虚
      main: 黄疸消退 乏力 胁痛
      lesser: 脘痞 隐痛 溏结不调
      tongue: 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 肝脾失调，疏运失职
    气滞血瘀证:
      aliases: 瘀血阻滞证
      like: 气滞血瘀证
      location: 肝
      nature: 气滞 血瘀
      main: 胁下痞块 刺痛 蜘蛛痣
      lesser: 黄疸消退 胁痛 面色晦暗
      tongue: 舌紫 舌有瘀斑
      pulse: 脉涩
      mechanism: 气滞血瘀，积块留着

萎黄:
  code: A04.03.39
  western: 贫血
  key: 面色萎黄
  lesser: 乏力
  commonness: rare
  syndromes:
    脾虚血亏证:
      aliases: 气血两虚证
      code: B04.03.01.03.01.06
      like: 气血两虚证
      location: 脾
      nature: 气虚 血虚
      main: 乏力 头晕 心悸
      lesser: 便溏 耳鸣 失眠
      tongue: 舌淡 苔薄
      pulse: 脉濡 脉细
      against: 目黄
      mechanism: 气血不足，肌肤失荣

聚证:
  aliases: 积聚
  code: A16.01.02
  western: 肠痉挛 不完全性肠梗阻
  key: 腹中气聚 积聚
  lesser: 腹胀 腹痛
  commonness: uncommon
  syndromes:
    肝气郁结证:
      aliases: 肝郁气滞证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 窜痛 情志加重 胀痛
      lesser: 胁胀 肿块柔软
      tongue: 苔薄
      pulse: 脉弦
      against: 肿块坚硬
      mechanism: 肝失疏泄，气聚腹中
    食滞痰阻证:
      code: B02.12.04.02
      like: 饮食积滞证
      location: 大肠 脾
      nature: 食积 痰
      main: 条索聚起 便秘 纳差
      lesser: 拒按
      tongue: 苔腻
      pulse: 脉弦 脉滑
      against: 肿块坚硬
      mechanism: 痰食交阻，气聚不散

积证:
  aliases: 积聚 癥积
  code: A16.01.01
  western: 肝脾肿大 腹腔肿瘤 肝硬化
  key: 腹部包块 积聚
  lesser: 胁下痞块 腹痛 痛处固定
  commonness: common
  syndromes:
    气滞血阻证:
      aliases: 气滞血瘀证
      code: B03.01.02.02.02
      like: 气滞血瘀证
      location: 肝 脾
      nature: 气滞 血瘀
      main: 肿块柔软 胀痛
      lesser: 胁痛 脘痞
      tongue: 舌暗 苔薄
      pulse: 脉弦
      mechanism: 气滞血阻，积而成块
    瘀血内结证:
      like: 肝脾血瘀证
      location: 肝 脾
      nature: 血瘀
      main: 肿块坚硬 刺痛 面色晦暗
      lesser: 消瘦 纳差 乏力 蜘蛛痣 闭经 隐痛 面色黧黑
      tongue: 舌紫 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 瘀结不消，正气渐损
    正虚瘀结证:
      aliases: 正虚瘀阻证
      like: 正虚瘀结证
      location: 肝 脾
      nature: 气虚 血虚 血瘀
      main: 肿块坚硬 消瘦 神疲 纳差
      lesser: 剧痛 面色萎黄 面色黧黑 水肿 久病
      tongue: 舌淡 舌紫 无苔
      pulse: 脉细 脉数 脉弦
      mechanism: 癥积日久，气血衰少

鼓胀:
  aliases: 臌胀
  code: A04.02.15
  western: 肝硬化腹水
  key: 腹部膨隆 腹水 腹壁青筋 鼓胀
  lesser: 腹胀 尿少 肝硬化
  commonness: common
  syndromes:
    气滞湿阻证:
      like: 气滞湿阻证
      location: 肝 脾
      nature: 气滞 湿
      main: 腹胀不坚 胁胀 嗳气矢气后减轻
      lesser: 胁痛 纳差 食后加重
      tongue: 苔薄 苔白 苔腻
      pulse: 脉弦
      mechanism: 肝郁脾滞，湿浊中阻
    水湿困脾证:
      aliases: 寒湿困脾证
      like: 寒湿困脾证
      location: 脾
      nature: 寒 湿 水停
      main: 如囊裹水 喜温 畏寒 便溏
      lesser: 下肢水肿 面睑浮肿 神疲 身重 脘痞 乏力
      tongue: 苔白 苔腻
      pulse: 脉缓
      mechanism: 脾阳不振，寒水内停
    水热蕴结证:
      aliases: 湿热蕴结证
      like: 湿热蕴结证
      location: 肝 脾
      nature: 湿 热 水停
      main: 腹大坚满 口苦 心烦 渴不欲饮
      lesser: 黄疸 尿黄 便秘
      tongue: 舌尖红 舌边红 苔黄 苔腻 苔灰黑
      pulse: 脉弦 脉数
      mechanism: 湿热壅盛，浊水内停
    瘀结水留证:
      aliases: 肝脾血瘀证
      like: 肝脾血瘀证
      location: 肝 脾
      nature: 血瘀 水停
      main: 刺痛 蜘蛛痣 面色黧黑 胁下痞块
      lesser: 腹大坚满 黑便 渴不欲饮 唇紫 腹部硬满 胁痛 口干
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 肝脾瘀结，水气停留
    阳虚水盛证:
      aliases: 脾肾阳虚证
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 水停
      main: 午后加重 畏寒 肢冷 水肿
      lesser: 面色萎黄 面色㿠白 纳差 神疲 脘痞 小便不利 便溏 如囊裹水
      tongue: 舌胖 舌紫 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 脾肾阳虚，水湿内聚
    阴虚水停证:
      aliases: 肝肾阴虚证
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 水停
      main: 口干 心烦 齿衄 鼻衄
      lesser: 面色晦暗 唇紫 失眠 咽干 消瘦
      tongue: 舌红 舌绛 舌干 少苔 剥苔
      pulse: 脉弦 脉细 脉数
      mechanism: 肝肾阴虚，津液失布

瘿病:
  aliases: 瘿气
  code: A07.02
  western: 甲状腺肿 甲状腺功能亢进症 甲状腺结节
  key: 颈前肿大 瘿病
  lesser: 随吞咽移动
  commonness: common
  syndromes:
    气郁痰阻证:
      like: 气郁痰阻证
      location: 肝
      nature: 气滞 痰
      main: 肿块柔软 善太息 情志加重
      lesser: 胸闷 胁痛 窜痛 颈部压迫感
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 气郁痰凝，结于颈前
    痰结血瘀证:
      code: B02.09.09.01.03
      like: 痰瘀互结证
      location: 肝
      nature: 痰 血瘀
      main: 肿块坚硬 久病 颈前结节
      lesser: 胸闷 纳差 肿块
      tongue: 舌暗 舌紫 苔白 苔腻
      pulse: 脉弦 脉涩
      mechanism: 痰瘀搏结成瘿
    肝火旺盛证:
      aliases: 肝火炽盛证
      like: 肝火炽盛证
      location: 肝
      nature: 热
      main: 眼突 易怒 震颤 怕热
      lesser: 汗出 烘热 口苦 心烦 多食易饥 面红 心悸 消瘦
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 气郁化火，壅结颈前
    心肝阴虚证:
      like: 肝阴虚证
      location: 心 肝
      nature: 阴虚
      main: 心悸 失眠 目干 震颤
      lesser: 心烦 汗出 头晕 乏力 肿块柔软 自汗
      tongue: 舌红 舌颤 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 气火久郁，耗伤阴液

疟疾:
  code: A01.03.18
  western: 疟疾
  key: 疟疾 寒热定时 寒战
  lesser: 寒热往来 高热 汗出 头痛
  commonness: uncommon
  syndromes:
    正疟证:
      like: 少阳病证
      location: 半表半里
      nature: 寒 热
      main: 寒战 高热 汗出热退
      lesser: 头痛 面红 口渴 乏力 呵欠
      tongue: 舌红 苔薄 苔白
      pulse: 脉弦
      mechanism: 疟邪伏于半表半里
    温疟证:
      like: 气分证
      location: 半表半里
      nature: 热
      main: 发热重恶寒轻 口渴 关节痛
      lesser: 汗出不畅 多饮 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 阳热素盛，疟邪内伏
    寒疟证:
      like: 少阳病证
      location: 半表半里
      nature: 寒 湿
      main: 恶寒重发热轻 脘痞
      lesser: 神疲 胸闷
      tongue: 苔白 苔腻
      pulse: 脉弦
      mechanism: 寒湿内盛，疟邪内伏
    热瘴证:
      like: 热入心包证
      location: 心神
      nature: 热 毒
      main: 高热 神昏 谵语
      lesser: 面红 目赤 喜冷饮 呕吐 便秘
      tongue: 舌红 舌绛 苔黄 苔腻 苔灰黑
      pulse: 脉洪 脉数
      mechanism: 瘴毒化热，内陷心包
    冷瘴证:
      like: 痰蒙神窍证
      location: 心神
      nature: 寒 湿 毒
      main: 恶寒重发热轻 嗜睡 神昏
      lesser: 呕吐 腹泻
      tongue: 苔白 苔厚 苔腻
      pulse: 脉弦
      mechanism: 瘴毒湿浊蒙蔽心窍
    劳疟证:
      like: 气血两虚证
      location: 脾
      nature: 气虚 血虚
      main: 劳累加重 久病 乏力
      lesser: 气短 纳差 面色萎黄 消瘦
      tongue: 舌淡
      pulse: 脉细 脉无力
      mechanism: 久疟耗伤气血
    疟母证:
      like: 痰瘀互结证
      location: 肝 脾
      nature: 痰 血瘀
      main: 胁下痞块 久病
      lesser: 胁痛 消瘦
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 痰瘀结于胁下

胆胀:
  code: A04.02.11
  western: 慢性胆囊炎
  key: 胆囊炎 胁痛
  lesser: 胁胀 口苦 厌油腻 油腻加重 放射痛
  commonness: uncommon
  syndromes:
    肝胆气郁证:
      aliases: 肝胆气滞证
      like: 肝胆气滞证
      location: 肝 胆
      nature: 气滞
      main: 胀痛 情志加重 善太息
      lesser: 嗳气 胸闷
      tongue: 苔白
      pulse: 脉弦
      mechanism: 肝胆气郁，通降失常
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝 胆
      nature: 气滞 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 面色晦暗
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉细 脉涩
      mechanism: 胆络瘀滞
    胆腑郁热证:
      like: 肝胆火盛证
      location: 胆
      nature: 热
      main: 灼痛 面红 便秘
      lesser: 咽干 心烦 尿黄
      tongue: 舌红 苔黄 苔厚 苔燥
      pulse: 脉弦 脉数
      mechanism: 郁热蕴于胆腑
    肝胆湿热证:
      like: 肝胆湿热证
      location: 肝 胆
      nature: 湿 热
      main: 黄疸 恶心 大便黏滞
      lesser: 胸闷 纳差 心烦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 湿热蕴结胆腑
    阴虚郁滞证:
      like: 肝阴虚证
      location: 肝 胆
      nature: 阴虚 气滞
      main: 隐痛 咽干 头晕
      lesser: 心烦 低热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚胆络失养
    阳虚郁滞证:
      like: 脾阳虚证
      location: 脾 胆
      nature: 阳虚 气滞
      main: 隐痛 畏寒 呕吐清水
      lesser: 肢冷 乏力
      tongue: 舌淡 苔白 苔腻
      pulse: 脉弦 脉弱
      mechanism: 阳虚胆气不疏
