# Deep and chronic sores, and the thyroid (瘿).
# Model-written and not clinically reviewed.

附骨疽:
  aliases: 无头疽 疽 多骨疽
  code: A08.02.05.02.01
  western: 化脓性骨髓炎
  key: 附骨肿痛 骨髓炎 死骨
  lesser: 肢体疼痛 活动受限 发热 外伤
  commonness: uncommon
  syndromes:
    湿热瘀阻证:
      like: 湿热瘀阻证
      location: 筋骨
      nature: 湿 热 血瘀
      main: 起病急 骨痛 漫肿 皮色不变 压痛
      lesser: 寒战 高热 皮肤灼热 剧痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热余毒深窜筋骨
    热毒炽盛证:
      like: 热毒炽盛证
      location: 筋骨
      nature: 热 毒 脓
      main: 高热 剧痛 局部红肿 皮肤灼热
      lesser: 按之应指 口渴 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉洪 脉数
      mechanism: 热毒腐骨酿脓
    脓毒蚀骨证:
      code: B02.08.08.02
      like: 正虚毒恋证
      location: 筋骨
      nature: 脓 毒 气虚 血虚
      main: 窦道 死骨 脓水淋漓 久不收口
      lesser: 乏力 神疲 头晕 心悸 低热
      tongue: 苔薄
      pulse: 脉濡 脉细
      mechanism: 脓毒蚀骨，气血耗伤

环跳疽:
  aliases: 无头疽 疽
  code: A08.02.05.02.02
  western: 化脓性髋关节炎
  key: 髋痛 髋屈难伸 发热
  lesser: 漫肿 活动受限
  commonness: rare
  syndromes:
    湿热蕴阻证:
      like: 湿热痹阻证
      location: 筋骨
      nature: 湿 热
      main: 恶寒 高热 漫肿 皮色不变
      lesser: 隐痛
      tongue: 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热流注髋枢
    热毒炽盛证:
      like: 热毒炽盛证
      location: 筋骨
      nature: 热 毒 脓
      main: 剧痛 按之应指 高热
      lesser: 局部微红 皮肤灼热 口渴
      tongue: 舌红 苔黄
      pulse: 脉洪 脉数
      mechanism: 热毒壅于关节而成脓
    气虚血滞证:
      like: 气虚血瘀证
      location: 筋骨
      nature: 气虚 血瘀
      main: 脓稀 久不收口 关节畸形
      lesser: 乏力 屈伸不利
      tongue: 舌淡暗 苔薄
      pulse: 脉细 脉涩
      mechanism: 溃后气虚，筋骨失养

流痰:
  aliases: 骨痨 龟背痰 鹤膝痰
  code: A01.03.20.09
  western: 骨与关节结核
  key: 骨结核 寒性脓肿 脓夹败絮
  lesser: 关节痛 活动受限 漫肿 肺痨 肌肉萎缩
  commonness: uncommon
  syndromes:
    阳虚痰凝证:
      aliases: 寒痰凝聚证
      like: 阳虚痰凝证
      location: 筋骨 肾
      nature: 阳虚 寒 痰
      main: 隐痛 皮色不变 活动加重
      lesser: 酸痛 休息后减轻 畏寒 神疲
      tongue: 舌淡 苔薄 苔白
      pulse: 脉濡 脉细
      mechanism: 肾亏骨空，寒痰凝聚
    阴虚内热证:
      like: 阴虚内热证
      location: 筋骨 肾
      nature: 阴虚 热 痰
      main: 局部微红 按之应指 潮热 盗汗
      lesser: 颧红 咽干 口干 纳差 咳嗽 痰中带血
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 寒痰化热，耗阴酿脓
    肝肾亏虚证:
      like: 肝肾亏虚证
      location: 筋骨 肝 肾
      nature: 阴虚 精亏
      main: 窦道 脓稀 肌肉萎缩 关节畸形
      lesser: 腰膝酸软 盗汗 消瘦 肢体无力 脓夹败絮
      tongue: 舌红 苔薄
      pulse: 脉细 脉数
      mechanism: 溃久肝肾亏损
    气血两虚证:
      like: 气血两虚证
      location: 筋骨
      nature: 气虚 血虚
      main: 脓稀 久不收口 面色无华
      lesser: 畏寒 心悸 失眠 自汗 消瘦
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉濡 脉细
      mechanism: 脓水久流，气血两伤

瘰疬:
  aliases: 老鼠疮 疬子颈
  code: A08.02.11
  western: 颈部淋巴结结核
  key: 瘰疬 颈侧肿块 肿块成串
  lesser: 淋巴结肿大 皮色不变 肺痨
  commonness: common
  syndromes:
    气滞痰凝证:
      aliases: 肝郁痰凝证
      like: 气滞痰凝证
      location: 肝 经络
      nature: 气滞 痰
      main: 肿块质韧 肿块活动 肿块无痛 皮色不变
      lesser: 情志不畅 胁胀
      tongue: 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 肝郁脾湿，痰结颈项
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肺 肾 经络
      nature: 阴虚 热 痰
      main: 肿块固定 皮色紫暗 潮热 盗汗
      lesser: 局部微红 按之应指 咳嗽 消瘦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肺肾阴亏，痰火凝结
    气血两虚证:
      like: 气血两虚证
      location: 经络 肌肤
      nature: 气虚 血虚
      main: 脓稀 脓夹败絮 久不收口 窦道
      lesser: 消瘦 神疲 面色无华 肉芽淡白 疮口潜行
      tongue: 舌淡 舌嫩 苔薄
      pulse: 脉细
      mechanism: 溃久气血耗伤

褥疮:
  aliases: 席疮
  code: A08.02.19
  western: 压疮 压力性损伤
  key: 受压处溃烂 长期卧床
  lesser: 溃疡 年老
  commonness: common
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肌肤
      nature: 气滞 血瘀
      main: 皮色紫暗 红斑
      lesser: 局部红肿 紫斑
      tongue: 舌有瘀斑 苔薄
      pulse: 脉弦
      mechanism: 久压肌肤，气血不通
    蕴毒腐溃证:
      code: B02.08.01.01.04
      like: 湿热蕴毒证
      location: 肌肤
      nature: 毒 热 湿 脓
      main: 腐肉难脱 脓臭 脓水淋漓
      lesser: 发热 口苦 口干 神疲 纳差
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肌肤坏死，染毒腐溃
    气血两虚证:
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚
      main: 肉芽淡白 久不收口
      lesser: 腐肉已脱 面色无华 神疲 乏力 纳差
      tongue: 舌淡 少苔
      pulse: 脉沉 脉细 脉无力
      mechanism: 气血亏虚，肌肉不生

窦道:
  aliases: 漏 漏管
  code: A08.02.18.02
  western: 术后窦道 慢性窦道
  key: 窦道 脓水淋漓
  lesser: 术后 久不收口
  commonness: uncommon
  syndromes:
    余毒未清证:
      like: 余毒未清证
      location: 肌肤
      nature: 毒 热 脓
      main: 局部红肿 疼痛 脓稠
      lesser: 瘙痒 低热
      tongue: 苔薄 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 余毒与异物留于深处
    气血两虚证:
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚
      main: 脓稀 肉芽淡白
      lesser: 面色萎黄 神疲 纳差 失眠
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 气血不足，管道难合

气瘿:
  aliases: 瘿 大脖子病
  code: A07.02.02
  western: 单纯性甲状腺肿 地方性甲状腺肿
  key: 颈前弥漫肿大 随吞咽移动 肿块柔软
  lesser: 皮色不变 瘿病 肿块无痛
  commonness: common
  syndromes:
    肝郁气滞证:
      aliases: 肝郁痰凝证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞 痰
      main: 肿块随情志消长 易怒 善太息
      lesser: 颈部压迫感 胸闷 胁胀 情志不畅
      tongue: 舌淡红 苔薄
      pulse: 脉沉 脉弦
      mechanism: 肝气郁滞，痰气结于颈前
    肝郁脾虚证:
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞 气虚 痰
      main: 乏力 纳差 善太息
      lesser: 气短 便溏 面色淡白
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弦 脉弱
      mechanism: 肝郁脾弱，痰湿内生
    肝郁肾虚证:
      like: 肝郁肾虚证
      location: 肝 肾
      nature: 气滞 阳虚
      main: 神疲 畏寒 肢冷 腰酸
      lesser: 抑郁 月经不调 妊娠 产后
      tongue: 舌淡
      pulse: 脉沉 脉细
      mechanism: 肾气亏损，肝失疏泄

肉瘿:
  aliases: 瘿
  code: A07.02.04
  western: 甲状腺腺瘤 甲状腺囊肿 结节性甲状腺肿
  key: 颈前结节 随吞咽移动 肿块质韧
  lesser: 肿块光滑 肿块无痛 皮色不变 瘿病
  commonness: common
  syndromes:
    气滞痰凝证:
      like: 气滞痰凝证
      location: 肝
      nature: 气滞 痰
      main: 肿块光滑 肿块无痛 颈部压迫感
      lesser: 情志不畅 胸闷 咽部异物感 吞咽困难
      tongue: 苔薄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 气郁痰浊凝于结喉
    气阴两虚证:
      like: 气阴两虚证
      location: 肝 心
      nature: 气虚 阴虚 痰
      main: 易怒 汗出 心悸 怕热
      lesser: 失眠 多梦 多食易饥 消瘦 震颤 月经不调 口苦
      tongue: 舌红 苔薄
      pulse: 脉弦 脉细 脉数
      mechanism: 郁火耗气伤阴

瘿痈:
  aliases: 瘿
  code: A07.02.07
  western: 急性甲状腺炎 亚急性甲状腺炎
  key: 颈前疼痛 颈前肿大 亚急性甲状腺炎
  lesser: 外感 压痛 颈前结节
  commonness: uncommon
  syndromes:
    风热痰凝证:
      code: B02.02.05.08.05
      like: 风热袭表证
      location: 经络 咽喉
      nature: 风 热 痰
      main: 恶寒 发热 咽痛 放射痛
      lesser: 头痛 口渴 咽干 局部红肿 剧痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉滑 脉数
      mechanism: 风热挟痰壅于颈前
    肝郁内热证:
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 易怒 心悸 怕热 口苦
      lesser: 汗出 失眠 震颤 心烦
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化热，灼津成痰
    气滞痰凝证:
      like: 气滞痰凝证
      location: 肝
      nature: 气滞 痰
      main: 肿块质韧 胀痛 咽部异物感
      lesser: 痰多 压痛
      tongue: 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 热退而痰气未散
    气虚阳虚证:
      aliases: 脾肾阳虚证
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 气虚 阳虚
      main: 畏寒 肢冷 乏力 水肿
      lesser: 纳差 腹胀 气短
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉
      mechanism: 病久阳气受损

慢性淋巴细胞性甲状腺炎:
  tcm: 瘿病
  aliases: 桥本甲状腺炎 瘿
  western: 桥本甲状腺炎 桥本病
  key: 桥本甲状腺炎 颈前弥漫肿大 肿块质韧
  lesser: 颈部压迫感
  commonness: common
  syndromes:
    肝气郁滞证:
      aliases: 肝郁气滞证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 抑郁 善太息 胁胀
      lesser: 咽部异物感 胸闷 乳房胀痛
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝郁气结于颈前
    血瘀痰结证:
      aliases: 痰瘀互结证
      like: 痰瘀互结证
      location: 肝
      nature: 血瘀 痰
      main: 肿块坚硬 颈前结节 肿块不平
      lesser: 胸闷 纳差 刺痛
      tongue: 舌暗 舌有瘀斑 苔白 苔腻
      pulse: 脉弦 脉涩
      mechanism: 痰瘀搏结成块
    气阴两虚证:
      like: 气阴两虚证
      location: 心 肝
      nature: 气虚 阴虚
      main: 乏力 心悸 怕热 汗出
      lesser: 失眠 口干 震颤 消瘦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 郁热耗伤气阴
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 水肿 甲减
      lesser: 神疲 乏力 腰膝酸软 便溏 面色㿠白
      tongue: 舌淡 舌胖 齿痕舌 苔白
      pulse: 脉沉 脉细
      mechanism: 久病脾肾阳衰

石瘿:
  aliases: 瘿
  code: A16.03.16
  western: 甲状腺癌
  key: 甲状腺癌 颈前结节 肿块坚硬 肿块固定
  lesser: 肿块不平
  commonness: uncommon
  syndromes:
    痰瘀内结证:
      like: 痰瘀互结证
      location: 肝 经络
      nature: 痰 血瘀
      main: 肿块速增 肿块不平
      lesser: 颈部压迫感
      tongue: 舌暗红 舌有瘀斑 苔薄 苔黄
      pulse: 脉弦
      mechanism: 痰瘀胶结，日久成岩
    瘀热伤阴证:
      code: B02.10.02.01.06
      like: 阴虚血瘀证
      location: 肝 经络
      nature: 血瘀 热 阴虚
      main: 声音嘶哑 消瘦 疮流血水
      lesser: 淋巴结肿大 神疲 口干
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉沉 脉涩
      mechanism: 瘀久化热，耗伤阴液
