# Injuries and diseases of bones and sinews, with their presentations.
# Model-written and not clinically reviewed.

骨折:
  aliases: 骨折病
  code: A03.06.01
  western: 桡骨远端骨折 股骨颈骨折 椎体压缩性骨折 肱骨骨折 胫腓骨骨折 肋骨骨折
  key: 骨折 骨擦音 外伤
  lesser: 伤肢畸形 活动受限 压痛 疼痛
  commonness: very-common
  syndromes:
    气滞血瘀证:
      aliases: 血瘀气滞证 骨断筋伤证
      like: 气滞血瘀证
      location: 经络 筋骨
      nature: 气滞 血瘀
      main: 新伤 局部肿胀 紫斑 剧痛
      lesser: 刺痛 拒按 痛处固定 皮色紫暗
      tongue: 舌暗 舌有瘀斑 苔薄
      pulse: 脉弦 脉涩
      mechanism: 骨断筋伤，瘀血阻滞气机
    瘀血凝滞证:
      aliases: 营血不调证 瘀血未尽证
      code: B02.10.01.02
      like: 瘀血阻络证
      location: 筋骨
      nature: 血瘀
      main: 伤后数周 肿痛渐消 骨痂生长
      lesser: 隐痛
      tongue: 舌暗红 苔薄
      pulse: 脉弦 脉缓
      mechanism: 瘀血未尽，筋骨未续
    肝肾不足证:
      aliases: 肝肾亏虚证
      like: 肝肾亏虚证
      location: 肝 肾 筋骨
      nature: 精亏
      main: 陈伤 骨折迟愈 腰膝酸软
      lesser: 肢体无力 肌肉萎缩 头晕 耳鸣
      tongue: 舌淡 少苔
      pulse: 脉沉 脉细
      mechanism: 久伤及肝肾，筋骨未坚
    气血亏虚证:
      aliases: 气血不足证
      like: 气血亏虚证
      location: 脾 筋骨
      nature: 气虚 血虚
      main: 陈伤 乏力 面色无华
      lesser: 头晕 气短 肌肉萎缩 骨折迟愈
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 伤久气血耗损
    瘀血蓄积证:
      aliases: 瘀阻腑实证
      like: 瘀热互结证
      location: 大肠 筋骨
      nature: 血瘀 气滞 热
      main: 腹胀 便秘 腰痛 新伤
      lesser: 腹痛 拒按 发热
      tongue: 舌红 苔黄 苔厚
      pulse: 脉弦 脉数
      mechanism: 瘀血内蓄，腑气不通

脱位:
  aliases: 脱臼 脱骱
  code: A03.06.02
  western: 肩关节脱位 肘关节脱位 髋关节脱位
  key: 脱位 弹性固定
  lesser: 外伤 关节畸形 关节痛 活动受限
  commonness: common
  syndromes:
    气滞血瘀证:
      aliases: 血瘀气滞证
      like: 气滞血瘀证
      location: 经络 筋骨
      nature: 气滞 血瘀
      main: 新伤 关节肿胀 紫斑
      lesser: 剧痛 压痛
      tongue: 舌暗 苔薄
      pulse: 脉弦 脉涩
      mechanism: 骨错筋伤，气血瘀滞
    营血不调证:
      aliases: 瘀血凝滞证
      like: 瘀血阻络证
      location: 筋骨
      nature: 血瘀
      main: 伤后数周 肿痛渐消
      lesser: 屈伸不利
      tongue: 舌暗红 苔薄
      pulse: 脉弦
      mechanism: 瘀滞未尽，筋络未和
    肝肾不足证:
      like: 肝肾亏虚证
      location: 肝 肾 筋骨
      nature: 精亏
      main: 反复发作 陈伤 肢体无力
      lesser: 腰膝酸软
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 筋弛不能束骨

筋伤:
  aliases: 伤筋
  code: A03.06.04
  western: 软组织损伤 韧带损伤 半月板损伤 肩袖损伤
  key: 筋伤 外伤
  lesser: 扭伤 疼痛 压痛 活动受限
  commonness: very-common
  syndromes:
    气滞血瘀证:
      aliases: 血瘀气滞证
      like: 气滞血瘀证
      location: 经络 筋骨
      nature: 气滞 血瘀
      main: 新伤 局部肿胀 紫斑 刺痛
      lesser: 痛处固定 拒按
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 筋络受损，血瘀气滞
    筋脉失养证:
      aliases: 血不濡筋证
      like: 肝血虚证
      location: 肝 筋骨
      nature: 血虚
      main: 陈伤 隐痛 肢体无力
      lesser: 劳累加重 肌肉萎缩 肢体拘急
      tongue: 舌淡 苔薄
      pulse: 脉弦 脉细
      mechanism: 伤久血不濡筋
    风寒湿阻证:
      like: 风寒湿阻证
      location: 经络 筋骨
      nature: 风 寒 湿
      main: 阴雨加重 酸痛 喜温
      lesser: 陈伤 肢体麻木 屈伸不利
      tongue: 舌淡 苔白
      pulse: 脉弦 脉紧
      mechanism: 伤处复受风寒湿

项痹:
  aliases: 颈椎病 项痹病
  code: A03.06.04.05
  western: 颈椎病 颈椎间盘突出症
  key: 颈痛 颈椎病 上肢麻木
  lesser: 项强 颈活动受限 臂丛牵拉阳性 劳损 肩痛
  commonness: very-common
  syndromes:
    风寒湿阻证:
      aliases: 风寒痹阻证 风寒湿证
      like: 风寒湿痹证
      location: 筋骨 经络
      nature: 风 寒 湿
      main: 恶寒 遇寒加重 项强
      lesser: 头重 上肢疼痛 窜痛 喜温 恶风 畏寒
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦 脉紧
      mechanism: 风寒湿邪痹阻颈项
    气滞血瘀证:
      aliases: 血瘀气滞证
      like: 气滞血瘀证
      location: 筋骨 经络
      nature: 气滞 血瘀
      main: 刺痛 痛处固定
      lesser: 上肢疼痛 夜间加重 拒按
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 颈部经络瘀滞
    痰湿阻络证:
      like: 痰湿阻滞证
      location: 脾 筋骨 经络
      nature: 痰 湿
      main: 头晕 头重 纳差
      lesser: 肢体麻木 恶心 身重
      tongue: 舌暗红 苔厚 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰湿阻遏颈项清阳
    肝肾不足证:
      aliases: 肝肾亏虚证
      like: 肝肾阴虚证
      location: 肝 肾 筋骨 经络
      nature: 阴虚 精亏
      main: 头晕 耳鸣 腰膝酸软
      lesser: 头痛 失眠 多梦 面红 行走不稳 目赤
      tongue: 舌红 舌干 少苔
      pulse: 脉弦 脉细
      mechanism: 肝肾亏虚，筋骨失养
    气血亏虚证:
      like: 气血亏虚证
      location: 筋骨 经络
      nature: 气虚 血虚
      main: 头晕 面色苍白 乏力
      lesser: 心悸 气短 肢体麻木
      tongue: 舌淡 少苔
      pulse: 脉细 脉弱
      mechanism: 气血不荣颈项

落枕:
  aliases: 失枕
  code: A03.06.04.05.01
  western: 急性颈肌痉挛
  key: 睡姿不当 颈痛 颈活动受限
  lesser: 项强 筋结条索 起病急
  commonness: common
  syndromes:
    气滞血瘀证:
      aliases: 瘀滞证
      like: 气滞血瘀证
      location: 筋骨 经络
      nature: 气滞 血瘀
      main: 刺痛 压痛 痛处固定
      lesser: 扭伤 活动加重
      tongue: 舌紫 舌有瘀斑 苔薄 苔白
      pulse: 脉弦 脉紧
      mechanism: 颈筋受挫，气血不畅
    风寒外袭证:
      aliases: 风寒证 风寒袭络证
      like: 风寒阻络证
      location: 表 筋骨 经络
      nature: 风 寒
      main: 受凉 恶风 重痛
      lesser: 头痛 发热 背痛
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弦 脉紧
      mechanism: 风寒客于颈筋

肩凝症:
  aliases: 肩凝 漏肩风 肩痹 冻结肩 肩周炎 五十肩
  code: A03.06.04.03
  western: 肩周炎 肩关节周围炎
  key: 肩痛 肩活动受限 肩周炎
  lesser: 夜间加重 压痛
  commonness: very-common
  syndromes:
    风寒湿阻证:
      aliases: 风寒湿证 风寒湿痹证
      like: 风寒湿痹证
      location: 筋骨 经络
      nature: 风 寒 湿
      main: 遇寒加重 喜温 窜痛
      lesser: 恶风 重痛 受凉
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弦 脉紧
      mechanism: 风寒湿邪凝滞肩部
    气滞血瘀证:
      aliases: 瘀滞证
      like: 气滞血瘀证
      location: 筋骨 经络
      nature: 气滞 血瘀
      main: 刺痛 拒按 夜间加重
      lesser: 局部肿胀 外伤
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 肩部筋络瘀阻
    气血亏虚证:
      aliases: 气血虚证
      like: 气血亏虚证
      location: 筋骨 经络
      nature: 气虚 血虚
      main: 酸痛 劳累加重 乏力
      lesser: 头晕 懒言 心悸 失眠 肌肉萎缩
      tongue: 舌淡 少苔
      pulse: 脉细 脉弱
      mechanism: 气血不荣肩筋

肘劳:
  western: 肱骨外上髁炎 网球肘
  key: 肘痛
  lesser: 劳损 压痛 活动加重
  commonness: common
  syndromes:
    风寒阻络证:
      like: 风寒阻络证
      location: 经络 筋骨
      nature: 风 寒
      main: 遇寒加重 喜温 酸痛
      lesser: 屈伸不利 肢体麻木
      tongue: 苔薄 苔白
      pulse: 脉弦 脉紧
      mechanism: 风寒阻滞肘筋
    湿热内蕴证:
      like: 湿热阻络证
      location: 经络 筋骨
      nature: 湿 热
      main: 灼痛 关节发热
      lesser: 渴不欲饮
      tongue: 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热蕴于肘部
    气血亏虚证:
      like: 气血亏虚证
      location: 筋骨
      nature: 气虚 血虚
      main: 喜按 肢体无力 反复发作
      lesser: 懒言 面色苍白
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 肘筋失于濡养
    瘀血阻络证:
      like: 瘀血阻络证
      location: 经络 筋骨
      nature: 血瘀
      main: 刺痛 拒按
      lesser: 夜间加重
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 劳伤肘筋，瘀血留滞

筋结:
  western: 狭窄性腱鞘炎 桡骨茎突腱鞘炎
  key: 腕指痛 关节弹响
  lesser: 筋伤 劳损 屈伸不利
  commonness: uncommon
  syndromes:
    气滞血瘀证:
      aliases: 瘀滞证
      like: 气滞血瘀证
      location: 筋骨
      nature: 气滞 血瘀
      main: 局部肿胀 压痛
      lesser: 筋结条索 刺痛
      tongue: 舌红 苔薄
      pulse: 脉弦
      mechanism: 劳伤筋络，气血瘀滞
    虚寒证:
      like: 血虚寒凝证
      location: 筋骨
      nature: 血虚 寒
      main: 酸痛 喜温 劳累加重
      lesser: 畏寒 肢体无力
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 血虚寒凝，筋失温养

腰椎间盘突出症:
  tcm: 腰痛
  aliases: 腰痹 腰椎间盘突出 腰腿痛
  code: A03.06.04.06.01
  western: 腰椎间盘突出症 坐骨神经痛
  key: 腰痛 腰腿放射痛 腰椎间盘突出 直腿抬高阳性
  lesser: 肢体麻木 活动受限 压痛
  commonness: very-common
  syndromes:
    气滞血瘀证:
      aliases: 血瘀证 血瘀气滞证
      like: 气滞血瘀证
      location: 筋骨 经络
      nature: 气滞 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 扭伤 夜间加重
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 腰部经络瘀阻
    寒湿痹阻证:
      aliases: 寒湿证
      like: 寒湿痹阻证
      location: 筋骨 经络
      nature: 寒 湿
      main: 冷痛 重痛 阴雨加重
      lesser: 遇寒加重 肢冷 喜温
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉紧
      mechanism: 寒湿痹阻腰腿
    湿热痹阻证:
      aliases: 湿热证
      like: 湿热痹阻证
      location: 筋骨 经络
      nature: 湿 热
      main: 灼痛 遇热加重 尿黄
      lesser: 肢体无力 口渴 活动后减轻
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热壅滞腰腿
    肝肾亏虚证:
      like: 肝肾亏虚证
      location: 肝 肾 筋骨 经络
      nature: 精亏
      main: 酸痛 腰膝酸软 劳累加重
      lesser: 休息后减轻 耳鸣 久病
      tongue: 舌淡
      pulse: 脉沉 脉细
      mechanism: 肝肾亏虚，腰府失养
    肾阳虚证:
      like: 肾阳虚证
      location: 肾 筋骨 经络
      nature: 阳虚
      main: 腰冷 肢冷 腰膝酸软
      lesser: 面色㿠白 懒言 阳痿
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 肾阳不温腰府
    肾阴虚证:
      like: 肾阴虚证
      location: 肾 筋骨 经络
      nature: 阴虚
      main: 腰膝酸软 咽干 五心烦热
      lesser: 颧红 失眠 多梦
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 肾阴不濡腰府

腰椎管狭窄症:
  tcm: 腰痛
  aliases: 腰椎椎管狭窄症
  code: A03.06.04.06.03
  western: 腰椎管狭窄症
  key: 间歇性跛行 腰痛 腰腿放射痛
  lesser: 肢体麻木 休息后减轻
  commonness: uncommon
  syndromes:
    风寒痹阻证:
      like: 风寒痹阻证
      location: 筋骨 经络
      nature: 风 寒
      main: 遇寒加重 喜温 重痛
      lesser: 肢体拘急
      tongue: 舌淡 苔白 苔滑
      pulse: 脉沉 脉紧
      mechanism: 风寒痹阻督脉
    肾气亏虚证:
      like: 肾气虚证
      location: 肾 筋骨 经络
      nature: 气虚
      main: 腰膝酸软 劳累加重
      lesser: 肢体无力 肌肉萎缩
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 肾虚腰腿失养
    气虚血瘀证:
      like: 气虚血瘀证
      location: 筋骨 经络
      nature: 气虚 血瘀
      main: 神疲 刺痛 面色无华
      lesser: 乏力
      tongue: 舌紫 舌有瘀斑 苔薄
      pulse: 脉弦 脉涩
      mechanism: 气虚血滞于腰腿

急性腰扭伤:
  aliases: 闪腰
  code: A03.06.04.08
  western: 急性腰肌扭伤
  key: 腰痛 扭伤
  lesser: 起病急 活动受限 筋结条索 新伤
  commonness: common
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 筋骨 经络
      nature: 气滞 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 剧痛 局部肿胀
      tongue: 舌暗红 舌有瘀斑 苔薄
      pulse: 脉弦 脉紧
      mechanism: 闪挫伤筋，气血瘀滞
    气滞络阻证:
      like: 气滞证
      location: 筋骨 经络
      nature: 气滞
      main: 胀痛 窜痛
      lesser: 活动加重
      tongue: 苔薄
      pulse: 脉弦
      mechanism: 闪腰岔气，经气不通
    湿热内蕴证:
      like: 湿热阻络证
      location: 筋骨 经络
      nature: 湿 热
      main: 灼痛 尿黄
      lesser: 腹胀 便秘
      tongue: 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 伤后湿热壅滞腰部

腰肌劳损:
  tcm: 腰痛
  code: A03.06.04.09
  western: 慢性腰肌劳损 腰背肌筋膜炎
  key: 腰痛 劳损
  lesser: 劳累加重 休息后减轻 反复发作 筋伤
  commonness: common
  syndromes:
    寒湿证:
      aliases: 寒湿痹阻证
      like: 寒湿痹阻证
      location: 经络 筋骨
      nature: 寒 湿
      main: 冷痛 腰重 阴雨加重
      lesser: 活动受限
      tongue: 苔白 苔腻
      pulse: 脉沉
      mechanism: 寒湿留着腰肌
    湿热证:
      aliases: 湿热痹阻证
      like: 湿热痹阻证
      location: 经络 筋骨
      nature: 湿 热
      main: 灼痛 遇热加重 尿黄
      lesser: 活动后减轻
      tongue: 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热阻于腰肌
    肾虚证:
      like: 肾虚证
      location: 肾 筋骨
      nature: 精亏
      main: 酸痛 喜按 腰膝酸软
      lesser: 乏力
      tongue: 舌淡
      pulse: 脉沉 脉细
      mechanism: 肾虚腰肌失养
    瘀血证:
      aliases: 气滞血瘀证
      like: 瘀血阻络证
      location: 经络 筋骨
      nature: 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 夜间加重
      tongue: 舌紫 舌暗
      pulse: 脉涩
      mechanism: 积劳成瘀

膝痹:
  aliases: 膝痹病 骨痹
  code: A07.06.19
  western: 膝骨关节炎 膝关节骨性关节炎
  key: 膝痛 骨关节炎
  lesser: 屈伸不利 关节弹响 活动加重 年老 关节畸形
  commonness: very-common
  syndromes:
    肝肾亏虚证:
      aliases: 肾虚髓亏证 肝肾不足证
      like: 肝肾亏虚证
      location: 肝 肾 筋骨
      nature: 精亏
      main: 隐痛 腰膝酸软 劳累加重
      lesser: 头晕 耳鸣
      tongue: 舌红 少苔
      pulse: 脉沉 脉细 脉无力
      mechanism: 肝肾亏虚，膝骨失养
    风寒湿痹证:
      aliases: 寒湿痹阻证
      like: 风寒湿痹证
      location: 经络 筋骨
      nature: 风 寒 湿
      main: 冷痛 遇寒加重 阴雨加重
      lesser: 喜温 重痛 关节冷
      tongue: 舌淡 苔白 苔腻
      pulse: 脉紧 脉濡
      mechanism: 风寒湿邪痹阻膝部
    风湿热痹证:
      aliases: 湿热痹阻证
      like: 风湿热痹证
      location: 经络 筋骨
      nature: 风 湿 热
      main: 关节红肿 关节发热 灼痛
      lesser: 喜凉 发热 口渴
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 湿热壅于膝部
    瘀血闭阻证:
      aliases: 气滞血瘀证 瘀血阻滞证
      like: 瘀血阻络证
      location: 经络 筋骨
      nature: 血瘀
      main: 刺痛 痛处固定
      lesser: 面色晦暗 夜间加重
      tongue: 舌紫 舌暗
      pulse: 脉沉 脉涩
      mechanism: 瘀血闭阻膝络
    阳虚寒凝证:
      like: 阳虚寒凝证
      location: 肾 筋骨
      nature: 阳虚 寒
      main: 畏寒 肢冷 重痛
      lesser: 遇寒加重 神疲
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉缓
      mechanism: 阳虚寒凝于膝

膝关节滑膜炎:
  tcm: 膝痹
  aliases: 膝关节创伤性滑膜炎
  western: 膝关节滑膜炎
  key: 关节积液 膝痛
  lesser: 关节肿胀 屈伸不利
  commonness: uncommon
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 筋骨
      nature: 气滞 血瘀
      main: 外伤 紫斑 胀痛
      lesser: 压痛
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦
      mechanism: 伤后瘀血积于膝
    风寒湿阻证:
      like: 风寒湿阻证
      location: 筋骨
      nature: 风 寒 湿
      main: 阴雨加重 重痛
      lesser: 遇寒加重
      tongue: 舌淡 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 寒湿留于膝
    痰湿结滞证:
      code: B02.09.03.02.01.02
      like: 痰湿阻滞证
      location: 脾 筋骨
      nature: 痰 湿
      main: 久病 漫肿
      lesser: 身重
      tongue: 舌淡 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿结于关节
    脾肾不足证:
      like: 脾肾两虚证
      location: 脾 肾 筋骨
      nature: 气虚 湿
      main: 肌肉萎缩 膝软
      lesser: 便溏 面色无华
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉细 脉无力
      mechanism: 脾肾不化水湿

踝关节扭伤:
  aliases: 踝部伤筋
  code: A03.06.04.12
  western: 踝关节韧带损伤
  key: 踝痛 扭伤
  lesser: 跛行 关节肿胀
  commonness: common
  syndromes:
    气滞血瘀证:
      aliases: 血瘀气滞证
      like: 气滞血瘀证
      location: 筋骨
      nature: 气滞 血瘀
      main: 新伤 紫斑 局部肿胀
      lesser: 压痛 活动加重
      tongue: 舌有瘀斑
      pulse: 脉弦
      mechanism: 踝筋扭损，瘀血留滞
    筋脉失养证:
      like: 肝血虚证
      location: 肝 筋骨
      nature: 血虚
      main: 陈伤 隐痛 肢体无力
      lesser: 筋结条索
      tongue: 舌淡 苔薄
      pulse: 脉弦 脉细
      mechanism: 伤久踝筋失养

跟痛症:
  aliases: 足跟痛 足跟痹
  code: A07.06.21
  western: 跖筋膜炎 跟骨骨刺
  key: 足跟痛
  lesser: 活动加重 压痛
  commonness: common
  syndromes:
    肝肾亏虚证:
      aliases: 肾虚证
      like: 肝肾亏虚证
      location: 肝 肾 筋骨
      nature: 精亏
      main: 隐痛 腰膝酸软
      lesser: 劳累加重 耳鸣
      tongue: 舌淡
      pulse: 脉沉 脉细
      mechanism: 肾虚跟骨失养
    气滞血瘀证:
      like: 气滞血瘀证
      location: 筋骨
      nature: 气滞 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 劳损
      tongue: 舌暗
      pulse: 脉弦 脉涩
      mechanism: 足跟筋络瘀滞
    寒湿痹阻证:
      like: 寒湿痹阻证
      location: 筋骨 经络
      nature: 寒 湿
      main: 冷痛 遇寒加重
      lesser: 喜温
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉紧
      mechanism: 寒湿凝于足跟

骨痿:
  aliases: 骨枯
  code: A07.07.07
  western: 骨质疏松症
  key: 骨质疏松
  lesser: 腰痛 背痛 骨痛 驼背 年老 绝经
  commonness: common
  syndromes:
    肾阳虚证:
      like: 肾阳虚证
      location: 肾 筋骨
      nature: 阳虚
      main: 冷痛 畏寒 腰膝酸软
      lesser: 喜温 遇寒加重 尿频
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱
      mechanism: 肾阳不足，骨失温养
    肝肾阴虚证:
      aliases: 肾阴虚证
      like: 肝肾阴虚证
      location: 肝 肾 筋骨
      nature: 阴虚
      main: 腰膝酸软 五心烦热
      lesser: 肢体拘急 头晕 耳鸣 目干 盗汗
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴精亏少，骨髓不充
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾 筋骨
      nature: 阳虚
      main: 腰冷 纳差 便溏
      lesser: 畏寒 腹胀 膝软
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉沉 脉迟 脉无力
      mechanism: 脾肾阳衰，骨失所养
    肾虚血瘀证:
      like: 肾虚血瘀证
      location: 肾 筋骨
      nature: 精亏 血瘀
      main: 刺痛 腰膝酸软
      lesser: 耳鸣 活动受限
      tongue: 舌紫
      pulse: 脉细 脉涩
      mechanism: 肾虚而骨络瘀阻
    脾胃虚弱证:
      like: 脾胃虚弱证
      location: 脾 胃 筋骨
      nature: 气虚
      main: 消瘦 纳差 神疲
      lesser: 便溏 面色萎黄 肢体无力
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 化源不足，骨肉失养
    血瘀气滞证:
      code: B03.02.05.01.01
      like: 气滞血瘀证
      location: 筋骨
      nature: 血瘀 气滞
      main: 刺痛 痛处固定 拒按
      lesser: 骨折
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩 脉弦
      mechanism: 骨络瘀滞不通

骨蚀:
  code: A07.07.08
  western: 股骨头坏死 股骨头缺血性坏死
  key: 髋痛 股骨头坏死
  lesser: 跛行 活动受限 久用激素 饮酒
  commonness: common
  syndromes:
    气滞血瘀证:
      aliases: 血瘀气滞证
      like: 气滞血瘀证
      location: 筋骨
      nature: 气滞 血瘀
      main: 刺痛 夜间加重 外伤
      lesser: 痛处固定
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 髋部血瘀，骨失所养
    肾虚血瘀证:
      like: 肾虚血瘀证
      location: 肾 筋骨
      nature: 精亏 血瘀
      main: 隐痛 腰膝酸软 刺痛
      lesser: 头晕
      tongue: 舌暗
      pulse: 脉细 脉涩
      mechanism: 肾虚骨弱，瘀阻不去
    痰瘀阻络证:
      aliases: 痰湿证
      like: 痰瘀痹阻证
      location: 经络 筋骨
      nature: 痰 血瘀
      main: 重痛 肥胖 漫肿
      lesser: 肢体麻木 饮酒
      tongue: 舌暗 苔腻
      pulse: 脉滑
      mechanism: 痰瘀阻于髋络
    肝肾亏虚证:
      aliases: 肝肾不足证
      like: 肝肾亏虚证
      location: 肝 肾 筋骨
      nature: 精亏
      main: 隐痛 肌肉萎缩 腰膝酸软
      lesser: 失眠 心烦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肝肾亏虚，骨枯髓减
    风寒湿痹证:
      like: 风寒湿痹证
      location: 经络 筋骨
      nature: 风 寒 湿
      main: 阴雨加重 喜温
      lesser: 肢体麻木
      tongue: 苔薄 苔白
      pulse: 脉弦 脉滑
      mechanism: 风寒湿痹阻髋部
    气血虚弱证:
      like: 气血两虚证
      location: 筋骨
      nature: 气虚 血虚
      main: 乏力 面色无华 喜按
      lesser: 心悸 气短 肌肉萎缩
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 气血不荣于骨

头部内伤:
  code: A03.06.05.01
  western: 脑震荡 脑挫裂伤 脑外伤后综合征
  key: 头部外伤 头痛
  lesser: 头晕 健忘 恶心
  commonness: uncommon
  syndromes:
    瘀阻脑络证:
      like: 瘀阻脑络证
      location: 脑
      nature: 血瘀
      main: 刺痛 痛处固定
      lesser: 呕吐 失眠
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 脑络震伤，瘀血内阻
    瘀阻清窍证:
      aliases: 气闭清窍证
      like: 气闭证
      location: 心神 脑
      nature: 气闭 血瘀
      main: 神昏 新伤
      lesser: 晕厥 呕吐 躁动
      tongue: 舌暗
      pulse: 脉弦
      mechanism: 脑受震击，清窍闭阻
    痰浊上蒙证:
      like: 痰浊上蒙证
      location: 脾 脑
      nature: 痰
      main: 头重 反应迟钝 胸闷
      lesser: 纳差
      tongue: 舌胖 苔白 苔腻
      pulse: 脉滑
      mechanism: 伤后痰浊蒙窍
    肝肾亏虚证:
      aliases: 髓海不足证
      like: 髓海不足证
      location: 肝 肾 脑
      nature: 精亏
      main: 陈伤 耳鸣 健忘
      lesser: 腰膝酸软 视物模糊
      tongue: 舌淡
      pulse: 脉沉 脉细
      mechanism: 伤久髓海空虚
    气血亏虚证:
      like: 气血亏虚证
      location: 心 脾 脑
      nature: 气虚 血虚
      main: 神疲 心悸 面色无华
      lesser: 失眠 纳差
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 伤后气血不荣于脑

胸部内伤:
  aliases: 胸胁内伤 胸部屏挫伤
  code: A03.06.05.02
  western: 胸壁挫伤
  key: 胸部外伤 胸痛
  lesser: 胁痛 咳引胸痛
  commonness: uncommon
  syndromes:
    伤气证:
      aliases: 气滞证
      like: 气滞证
      location: 胸膈
      nature: 气滞
      main: 窜痛 胀痛 胸闷
      lesser: 气短
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 屏伤而胸中气滞
    伤血证:
      aliases: 血瘀证
      like: 血瘀证
      location: 胸膈
      nature: 血瘀
      main: 刺痛 痛处固定 紫斑
      lesser: 压痛 痰中带血
      tongue: 舌暗红
      pulse: 脉弦 脉涩
      mechanism: 挫伤而胸络瘀阻
    气血两伤证:
      aliases: 气滞血瘀证
      like: 气滞血瘀证
      location: 胸膈
      nature: 气滞 血瘀
      main: 剧痛 胸闷 局部肿胀
      lesser: 窜痛 刺痛
      tongue: 舌暗
      pulse: 脉弦 脉紧
      mechanism: 胸部气血俱伤
    胸胁陈伤证:
      like: 瘀血阻络证
      location: 胸膈
      nature: 血瘀
      main: 陈伤 隐痛 劳累加重
      lesser: 阴雨加重
      tongue: 苔薄 苔白
      pulse: 脉细 脉涩
      mechanism: 宿瘀留于胸胁

腕部扭挫伤:
  aliases: 腕关节扭挫伤
  code: A03.06.04.11
  western: 腕关节扭伤
  key: 腕指痛 扭伤
  lesser: 活动受限 压痛
  commonness: uncommon
  syndromes:
    气滞血瘀证:
      aliases: 血瘀气滞证
      like: 气滞血瘀证
      location: 筋骨
      nature: 气滞 血瘀
      main: 新伤 局部肿胀 紫斑
      lesser: 刺痛 拒按
      tongue: 舌暗 苔薄
      pulse: 脉弦
      mechanism: 腕筋受损，气血瘀滞
    寒湿阻络证:
      like: 寒湿阻络证
      location: 筋骨 经络
      nature: 寒 湿
      main: 陈伤 冷痛 阴雨加重
      lesser: 屈伸不利 肢体麻木
      tongue: 苔白 苔腻
      pulse: 脉沉 脉弦
      mechanism: 伤后寒湿留滞经络
