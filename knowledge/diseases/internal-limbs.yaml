# Internal medicine: diseases of the limbs and channels (肢体经络病证).
# Model-written and not clinically reviewed.

痹证:
  aliases: 痹病
  code: A07.06
  western: 类风湿关节炎 骨关节炎 风湿性关节炎 强直性脊柱炎 痛风性关节炎
  key: 关节痛 痹证
  lesser: 屈伸不利 肢体疼痛 关节肿胀 肢体麻木
  commonness: very-common
  syndromes:
    行痹证:
      aliases: 风痹证
      like: 风湿痹阻证
      location: 经络 筋骨
      nature: 风 湿
      main: 窜痛 恶风
      lesser: 酸痛 发热 肌肉酸痛 恶寒 活动受限
      tongue: 苔薄 苔白
      pulse: 脉浮 脉缓
      mechanism: 风邪偏盛，留滞经络
    痛痹证:
      aliases: 寒痹证
      like: 风寒痹阻证
      location: 经络 筋骨
      nature: 寒
      main: 剧痛 遇寒加重 喜温 痛处固定
      lesser: 冷痛 关节冷 畏寒 肢冷
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弦 脉紧
      mechanism: 寒邪偏盛，气血凝滞
    着痹证:
      aliases: 湿痹证
      like: 寒湿痹阻证
      location: 经络 筋骨
      nature: 湿
      main: 重痛 身重 肢体麻木
      lesser: 酸痛 关节肿胀 阴雨加重 受湿 肌肉酸痛 漫肿 活动受限
      tongue: 舌淡 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 湿邪偏盛，黏滞关节
    风寒湿痹证:
      like: 风寒湿痹证
      location: 经络 筋骨
      nature: 风 寒 湿
      main: 冷痛 阴雨加重 遇寒加重
      lesser: 重痛 窜痛 喜温
      tongue: 舌淡 苔白
      pulse: 脉弦 脉紧
      mechanism: 风寒湿合而为痹
    风湿热痹证:
      aliases: 热痹证 湿热痹阻证
      like: 风湿热痹证
      location: 经络 筋骨
      nature: 风 湿 热
      main: 关节红肿 关节发热 喜凉 发热
      lesser: 灼痛 拒按 红斑 汗出 口渴 心烦 窜痛 肿块
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 风湿热邪壅滞经脉
    痰瘀痹阻证:
      aliases: 痰瘀互结证
      like: 痰瘀痹阻证
      location: 经络 筋骨
      nature: 痰 血瘀
      main: 刺痛 关节畸形 痛处固定
      lesser: 皮色紫暗 肿块 肢体麻木 面色晦暗 久病 皮肤结节 晨僵 胸闷 夜间加重 肌肉酸痛 肿块坚硬 身重 紫斑 面色黧黑 面睑浮肿 痰多
      tongue: 舌紫 舌暗 舌有瘀斑 苔白 苔腻
      pulse: 脉弦 脉涩
      mechanism: 痰瘀互结，留滞关节
    肝肾亏虚证:
      aliases: 肝肾两虚证 肝肾虚痹证 肝肾不足证
      like: 肝肾亏虚证
      location: 肝 肾 筋骨
      nature: 精亏 阴虚
      main: 腰膝酸软 久病 肌肉萎缩
      lesser: 畏寒 肢冷 阳痿 骨蒸 心烦 口干 劳累加重 关节畸形 遗精
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉沉 脉细 脉弱
      mechanism: 肝肾不足，筋骨失养
    寒热错杂证:
      like: 寒热错杂证
      location: 经络 筋骨
      nature: 寒 热
      main: 关节发热 遇寒加重 畏寒
      lesser: 口苦 关节红肿
      tongue: 舌红 苔白 苔黄
      pulse: 脉弦 脉紧 脉数
      mechanism: 寒郁化热，经络痹阻
    气血虚痹证:
      aliases: 气血两虚证
      like: 气血两虚证
      location: 经络
      nature: 气虚 血虚
      main: 酸痛 乏力 面色无华
      lesser: 劳累加重 心悸 汗出 肢体麻木
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血亏虚，邪留经络

痉证:
  aliases: 痉病
  code: A04.02.02
  western: 脑膜炎 脑炎
  key: 项强 抽搐 角弓反张
  lesser: 牙关紧闭 肢体拘急
  commonness: uncommon
  syndromes:
    邪壅经络证:
      code: B02.01.02.10.03
      like: 风寒湿阻证
      location: 经络 表
      nature: 风 寒 湿
      main: 恶寒 发热 头痛
      lesser: 身重 无汗
      tongue: 苔薄 苔白 苔腻
      pulse: 脉浮 脉紧
      mechanism: 风寒湿邪壅滞经络
    肝经热盛证:
      like: 热盛动风证
      location: 肝
      nature: 热 动风
      main: 高热 头痛 躁动
      lesser: 磨牙
      tongue: 舌红 舌绛 苔薄 苔黄 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 热盛动风，筋脉失和
    阳明热盛证:
      aliases: 热甚发痉证
      like: 阳明腑实证
      location: 胃 大肠
      nature: 热 动风
      main: 高热 便秘 腹胀 喜冷饮
      lesser: 汗出 口渴 腹部硬满
      tongue: 舌红 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 阳明热结，灼津伤筋
    心营热盛证:
      code: B08.03.01.01
      like: 营分证
      location: 心神
      nature: 热 动风
      main: 高热 神昏 谵语
      lesser: 心烦 躁动
      tongue: 舌红 舌绛 苔黄 苔燥
      pulse: 脉细 脉数
      mechanism: 热入心营，引动肝风
    痰浊阻滞证:
      code: B02.09.04.02.01
      like: 风痰阻络证
      location: 经络
      nature: 痰
      main: 头重 呕吐痰涎 脘痞
      lesser: 头痛 反应迟钝
      tongue: 苔白 苔腻
      pulse: 脉滑 脉弦
      mechanism: 痰浊阻络，筋脉失养
    阴血亏虚证:
      like: 阴血亏虚证
      location: 肝
      nature: 阴虚 血虚 动风
      main: 肢体麻木 肌肉瞤动 头晕
      lesser: 自汗 神疲 气短 低热 失血 手足蠕动
      tongue: 舌淡 少苔
      pulse: 脉细 脉数
      mechanism: 阴血耗伤，筋脉失濡
    瘀血内阻证:
      like: 瘀血内阻证
      location: 经络
      nature: 血瘀
      main: 刺痛 头痛
      lesser: 消瘦 神疲 外伤
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 瘀阻脉络，筋脉拘急

痿证:
  aliases: 痿病 痿躄
  code: A07.07
  western: 重症肌无力 运动神经元病 吉兰-巴雷综合征
  key: 肢体无力 肌肉萎缩 痿证
  lesser: 行走不稳 眼睑下垂
  commonness: common
  syndromes:
    肺热津伤证:
      like: 肺热津伤证
      location: 肺
      nature: 热 津亏
      main: 发热 皮肤干燥 口渴 呛咳
      lesser: 起病急 心烦 咽干 尿黄 便秘 热病后 痰少 干咳 尿痛 尿道灼热 大便干结
      tongue: 舌红 苔黄
      pulse: 脉细 脉数
      mechanism: 肺热叶焦，五体失养
    湿热浸淫证:
      like: 湿热阻络证
      location: 经络 脾
      nature: 湿 热
      main: 身重 肢体麻木 喜凉 尿黄
      lesser: 肢体肿胀 皮肤灼热 发热 脘痞 尿道灼热 胸闷
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数 脉滑
      mechanism: 湿热浸渍，筋脉弛缓
    脾胃虚弱证:
      aliases: 脾胃亏虚证
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚
      main: 纳差 便溏 神疲
      lesser: 气短 懒言 面色萎黄 面睑浮肿
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 生化乏源，筋肉失养
    肝肾亏损证:
      aliases: 肝肾亏虚证
      like: 肝肾亏损证
      location: 肝 肾
      nature: 精亏 阴虚
      main: 腰膝酸软 头晕 耳鸣
      lesser: 咽干 遗精 遗尿 月经不调 脱发 消瘦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 精血不足，筋骨失濡
    脉络瘀阻证:
      like: 气虚血瘀证
      location: 经络
      nature: 血瘀 气虚
      main: 青筋显露 肢体麻木 肌肤甲错
      lesser: 久病 隐痛 消瘦 外伤
      tongue: 舌痿 舌淡暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 气虚血瘀，筋脉失养

颤证:
  aliases: 颤病 颤振
  code: A07.01.06
  western: 帕金森病 特发性震颤
  key: 震颤 帕金森病
  lesser: 肢体拘急 行走不稳
  commonness: common
  syndromes:
    风阳内动证:
      code: B02.02.10.01
      like: 肝阳化风证
      location: 肝
      nature: 阳亢 动风
      main: 头晕 面红 易怒 情志加重
      lesser: 耳鸣 肢体麻木 口苦 流涎 尿黄 心烦 言语不利 便秘
      tongue: 舌红 苔黄
      pulse: 脉弦
      against: 神昏
      mechanism: 肝阳化风，扰动筋脉
    痰热风动证:
      aliases: 痰热动风证
      like: 痰热内扰证
      location: 肝
      nature: 痰 热 动风
      main: 脘痞 口苦 口黏 痰多
      lesser: 头晕 肢体麻木 流涎 胸闷
      tongue: 舌红 舌胖 齿痕舌 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      against: 神昏
      mechanism: 痰热内蕴，热极生风
    气血亏虚证:
      like: 气血亏虚证
      location: 肝 脾
      nature: 气虚 血虚 动风
      main: 面色淡白 乏力 心悸
      lesser: 表情淡漠 气短 健忘 头晕
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉沉 脉细 脉弱
      against: 神昏
      mechanism: 气血两虚，筋脉失养
    髓海不足证:
      like: 髓海不足证
      location: 肾 脑
      nature: 精亏 动风
      main: 腰膝酸软 耳鸣 健忘
      lesser: 失眠 心烦 头晕 反应迟钝 肢体无力
      tongue: 舌红 苔薄 少苔
      pulse: 脉细 脉数
      against: 神昏
      mechanism: 髓海不足，筋脉失主
    阳气虚衰证:
      like: 肾阳虚证
      location: 肾
      nature: 阳虚 动风
      main: 畏寒 肢冷 小便清长
      lesser: 心悸 懒言 气短 自汗 便溏
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉迟 脉无力
      against: 神昏
      mechanism: 阳虚筋脉失温

腰痛:
  aliases: 腰痛病
  code: A17.42
  western: 腰肌劳损 腰椎间盘突出
  key: 腰痛
  lesser: 活动受限
  commonness: very-common
  syndromes:
    寒湿腰痛证:
      aliases: 寒湿证 寒湿痹阻证
      like: 寒湿痹阻证
      location: 经络 肾
      nature: 寒 湿
      main: 冷痛 腰重 阴雨加重
      lesser: 腰冷 遇寒加重 重痛 活动受限 受湿
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉迟 脉缓
      mechanism: 寒湿留着，经脉不利
    湿热腰痛证:
      aliases: 湿热证 湿热痹阻证
      like: 湿热痹阻证
      location: 经络 肾
      nature: 湿 热
      main: 灼痛 腰重 尿黄
      lesser: 阴雨加重 遇热加重 活动后减轻 身重 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数 脉弦
      mechanism: 湿热壅遏，经气不畅
    瘀血腰痛证:
      aliases: 瘀血证 瘀血阻络证 气滞血瘀证
      like: 瘀血阻络证
      location: 经络
      nature: 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 夜间加重 扭伤 活动受限 外伤
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀阻经脉，不通则痛
    肾阴虚证:
      like: 肾阴虚证
      location: 肾
      nature: 阴虚
      main: 隐痛 腰膝酸软 五心烦热
      lesser: 心烦 失眠 咽干 口干 面红 盗汗 劳累加重
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 肾阴不足，腰府失濡
    肾阳虚证:
      like: 肾阳虚证
      location: 肾
      nature: 阳虚
      main: 隐痛 腰冷 喜按 畏寒
      lesser: 腰膝酸软 喜温 劳累加重 肢冷 面色㿠白 少腹急结 乏力 反复发作
      tongue: 舌淡
      pulse: 脉沉 脉细 脉无力
      mechanism: 肾阳不足，腰府失温
    肾虚腰痛证:
      aliases: 肾虚证
      like: 肾虚证
      location: 肾
      nature: 精亏
      main: 腰膝酸软 劳累加重 喜按
      lesser: 休息后减轻 反复发作
      pulse: 脉细
      mechanism: 肾精亏虚，腰府失养
