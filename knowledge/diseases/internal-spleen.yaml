# Internal medicine: diseases of the oesophagus and stomach (脾胃病证).
# Model-written and not clinically reviewed.

胃痛:
  aliases: 胃脘痛 胃脘痛病
  code: A17.30
  western: 胃炎 消化性溃疡 慢性胃炎 急性胃炎 胃溃疡 十二指肠溃疡
  key: 胃痛
  lesser: 纳差 恶心 脘痞 嗳气
  commonness: very-common
  syndromes:
    肝气犯胃证:
      aliases: 肝胃不和证 肝胃气滞证
      like: 肝气犯胃证
      location: 胃 肝
      nature: 气滞
      main: 胀痛 胁痛 情志加重 嗳气
      lesser: 嗳气矢气后减轻 胸闷 善太息 排便不畅 胁胀 反酸 易怒
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝气横逆，胃气阻滞
    寒邪客胃证:
      aliases: 寒邪犯胃证
      like: 寒邪犯胃证
      location: 胃
      nature: 寒
      main: 起病急 喜温 遇寒加重 冷痛
      lesser: 剧痛 恶寒 口淡 喜热饮 受凉 饮食生冷
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弦 脉紧
      mechanism: 寒凝胃脘，阳气被遏
    饮食伤胃证:
      aliases: 饮食停滞证 宿食积滞证 食滞胃脘证
      like: 饮食积滞证
      location: 胃
      nature: 食积
      main: 嗳腐 呕吐酸腐 饮食不节 拒按
      lesser: 胀痛 反酸 吐后减轻 厌食 排便不畅 嗳气矢气后减轻 泻后痛减 腹胀 矢气臭
      tongue: 苔厚 苔腻
      pulse: 脉滑
      mechanism: 食积中焦，胃气壅塞
    湿热中阻证:
      aliases: 脾胃湿热证
      like: 脾胃湿热证
      location: 胃 脾
      nature: 湿 热
      main: 灼痛 脘痞 口苦 渴不欲饮
      lesser: 烧心 口干 恶心 尿黄 排便不畅 身重 纳差 剧痛 口渴
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴结，胃气痞阻
    肝胃郁热证:
      like: 肝胃郁热证
      location: 胃 肝
      nature: 热 气滞
      main: 灼痛 易怒 反酸 嘈杂
      lesser: 心烦 口干 口苦 胁胀 烧心 喜冷饮
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化热，邪热犯胃
    瘀血停胃证:
      aliases: 瘀血停滞证 瘀阻胃络证 胃络瘀阻证
      like: 瘀阻胃络证
      location: 胃
      nature: 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 食后加重 夜间加重 呕血 黑便 剧痛
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀停胃络，不通则痛
    胃阴亏耗证:
      aliases: 胃阴不足证 胃阴亏虚证 胃阴虚证
      like: 胃阴虚证
      location: 胃
      nature: 阴虚
      main: 隐痛 灼痛 饥不欲食 口干
      lesser: 咽干 五心烦热 消瘦 口渴 大便干结 乏力 嘈杂
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 胃阴不足，失于濡养
    脾胃虚寒证:
      like: 脾胃虚寒证
      location: 胃 脾
      nature: 阳虚
      main: 隐痛 喜温 喜按 得食痛减
      lesser: 呕吐清水 神疲 乏力 肢冷 便溏 劳累加重 遇寒加重 纳差 畏寒 胃脘冷 受凉
      tongue: 舌淡 苔白
      pulse: 脉虚 脉弱 脉迟 脉缓
      mechanism: 中阳不足，胃失温养

吐酸:
  aliases: 泛酸
  code: A17.35
  western: 胃食管反流病
  key: 反酸 胃食管反流
  lesser: 烧心 嗳气
  commonness: common
  syndromes:
    热证:
      aliases: 肝胃郁热证
      like: 肝胃郁热证
      location: 肝 胃
      nature: 热 气逆
      main: 口苦 心烦 易怒 胁胀
      lesser: 嗳腐 口干 咽干 脘痞
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化热，胃失和降
    寒证:
      aliases: 脾胃虚寒证
      like: 脾胃虚寒证
      location: 脾 胃
      nature: 阳虚
      main: 喜热饮 流涎 肢冷 便溏
      lesser: 脘痞 喜温
      tongue: 舌淡 苔白
      pulse: 脉沉 脉迟
      mechanism: 脾胃虚寒，浊阴上泛

嘈杂:
  code: A17.32
  western: 功能性消化不良
  key: 嘈杂
  lesser: 胃脘不适
  commonness: uncommon
  syndromes:
    胃热证:
      like: 胃热炽盛证
      location: 胃
      nature: 热
      main: 口臭 喜冷饮 反酸 心烦
      lesser: 恶心 口渴 多食易饥
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 胃热内扰
    胃虚证:
      code: B04.03.02.03
      like: 胃气虚证
      location: 胃 脾
      nature: 气虚
      main: 口淡 食后加重 乏力
      lesser: 脘痞 纳差
      tongue: 舌淡
      pulse: 脉虚
      mechanism: 胃虚失和
    血虚证:
      like: 血虚证
      location: 心 脾
      nature: 血虚
      main: 面色淡白 唇淡 心悸
      lesser: 头晕 失眠 多梦
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 血虚胃失濡养

胃痞:
  aliases: 痞满 胃痞病
  code: A04.03.15
  western: 功能性消化不良 慢性胃炎
  key: 脘痞
  lesser: 腹胀 纳差 嗳气 早饱 按之濡软
  commonness: very-common
  syndromes:
    饮食内停证:
      aliases: 饮食停滞证 饮食积滞证
      like: 饮食积滞证
      location: 胃
      nature: 食积
      main: 嗳腐 厌食 食后加重 拒按
      lesser: 反酸 呕吐 矢气多 大便臭秽 饮食不节 矢气臭 溏结不调
      tongue: 苔厚 苔腻
      pulse: 脉滑
      mechanism: 食停胃腑，气机壅塞
    痰湿中阻证:
      aliases: 痰湿内阻证
      like: 痰湿中阻证
      location: 脾 胃
      nature: 痰 湿
      main: 身重 头晕 恶心 胸闷
      lesser: 口淡 小便不利 呕吐痰涎 头重 胃脘不适
      tongue: 苔白 苔厚 苔腻
      pulse: 脉沉 脉滑
      mechanism: 痰湿阻滞，升降失和
    湿热阻胃证:
      aliases: 脾胃湿热证
      like: 脾胃湿热证
      location: 胃 脾
      nature: 湿 热
      main: 口苦 渴不欲饮 嘈杂
      lesser: 恶心 呕吐 口干
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热困阻脾胃
    肝胃不和证:
      aliases: 肝郁气滞证 肝胃气滞证
      like: 肝胃不和证
      location: 肝 胃
      nature: 气滞
      main: 胁胀 善太息 易怒 情志加重
      lesser: 心烦 嗳气 呕吐苦水 排便不畅 胸闷 胸胁苦满 恶心
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝气犯胃，气机郁滞
    脾胃虚弱证:
      aliases: 脾胃气虚证
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚
      main: 喜按 喜温 乏力 便溏
      lesser: 神疲 懒言 声低 反复发作 腹满时减 气短
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 脾虚失运，升降失司
    胃阴不足证:
      aliases: 胃阴虚证
      like: 胃阴虚证
      location: 胃
      nature: 阴虚
      main: 饥不欲食 嘈杂 口干
      lesser: 咽干 恶心 便秘
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 胃阴亏虚，失于和降
    寒热错杂证:
      like: 寒热错杂证
      location: 脾 胃
      nature: 寒 热
      main: 肠鸣 口苦 便溏 胃脘冷
      lesser: 恶心 烧心
      tongue: 舌淡 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 寒热互结于中

呕吐:
  code: A17.28
  western: 急性胃炎 神经性呕吐 幽门梗阻
  key: 呕吐
  lesser: 恶心
  commonness: very-common
  syndromes:
    外邪犯胃证:
      aliases: 寒邪犯胃证
      location: 胃 表
      nature: 寒 湿 气逆
      main: 起病急 恶寒 发热 身痛
      lesser: 头痛 脘痞 胸闷 受凉 纳差
      tongue: 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 外邪犯胃，浊气上逆
    食滞内停证:
      aliases: 饮食停滞证 饮食内停证 饮食积滞证
      like: 饮食积滞证
      location: 胃
      nature: 食积 气逆
      main: 呕吐酸腐 厌食 吐后减轻
      lesser: 腹胀 嗳气 大便臭秽 饮食不节 嗳腐 脘痞 食后加重 溏结不调
      tongue: 苔厚 苔腻
      pulse: 脉滑 脉实
      mechanism: 食积内停，胃气上逆
    痰饮内阻证:
      aliases: 痰饮中阻证
      code: B02.09.02.01.02
      like: 饮留胃肠证
      location: 胃
      nature: 饮 痰 气逆
      main: 呕吐清水 呕吐痰涎 头晕 心悸
      lesser: 脘痞 纳差 振水音 肠鸣
      tongue: 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰饮内停，胃失和降
    肝气犯胃证:
      like: 肝气犯胃证
      location: 肝 胃
      nature: 气滞 气逆
      main: 反酸 嗳气 胁痛 情志加重
      lesser: 胁胀 心烦 胀痛
      tongue: 舌边红 苔薄 舌红 苔腻
      pulse: 脉弦
      mechanism: 肝气横逆犯胃
    脾胃气虚证:
      aliases: 脾胃虚弱证
      like: 脾胃气虚证
      location: 脾 胃
      nature: 气虚 气逆
      main: 纳差 脘痞 乏力
      lesser: 排便不畅 神疲 面色无华 反复发作
      tongue: 舌淡 苔白 苔滑
      pulse: 脉虚 脉弦
      mechanism: 脾胃气虚，纳运无力
    脾胃阳虚证:
      aliases: 脾胃虚寒证
      like: 脾胃阳虚证
      location: 脾 胃
      nature: 阳虚 气逆
      main: 肢冷 喜温 面色㿠白 便溏
      lesser: 乏力 畏寒 反复发作 渴不欲饮 口干
      tongue: 舌淡 苔薄 苔白
      pulse: 脉濡 脉弱
      mechanism: 中阳不足，腐熟无权
    胃阴不足证:
      aliases: 胃阴亏虚证 胃阴虚证
      like: 胃阴虚证
      location: 胃
      nature: 阴虚 气逆
      main: 干呕 饥不欲食 口干
      lesser: 咽干 反复发作 嘈杂
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 胃阴不足，失于润降

噎膈:
  code: A04.03.03
  western: 食管癌 贲门癌 贲门失弛缓症
  key: 吞咽困难 噎膈
  lesser: 食入即吐 消瘦 食管癌
  commonness: common
  syndromes:
    痰气交阻证:
      aliases: 痰气阻膈证
      like: 痰气交阻证
      location: 胃 胸膈
      nature: 痰 气滞
      main: 情志加重 胸闷 呕吐痰涎
      lesser: 嗳气 呃逆 口干 咽干 便秘 脘痞 胸痛
      tongue: 舌红 苔薄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰气交阻，食道不利
    津亏热结证:
      like: 津亏热结证
      location: 胃
      nature: 津亏 热
      main: 口干 五心烦热 大便干结
      lesser: 心烦 烧心 皮肤干燥 尿黄 灼痛 尿少
      tongue: 舌红 舌干 裂纹舌 少苔
      pulse: 脉细 脉数
      mechanism: 热结津亏，食道失润
    瘀血内结证:
      aliases: 瘀血阻膈证
      like: 瘀阻胃络证
      location: 胃 胸膈
      nature: 血瘀
      main: 胸痛 痛处固定 肌肤甲错
      lesser: 呕血 刺痛 面色晦暗 大便干结 食入即吐 黑便
      tongue: 舌紫 舌暗
      pulse: 脉细 脉涩
      mechanism: 瘀血阻塞食道
    气虚阳微证:
      code: B03.01.03.05.02
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 气虚
      main: 呕吐清水 面色㿠白 畏寒 水肿
      lesser: 气短 神疲 腹胀 便溏 恶心 面睑浮肿 下肢水肿
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 阴损及阳，浊气上逆

反胃:
  aliases: 胃反
  code: A04.03.02
  western: 幽门梗阻
  key: 朝食暮吐
  lesser: 呕吐 脘痞 吐后减轻
  commonness: uncommon
  syndromes:
    脾胃虚寒证:
      like: 脾胃虚寒证
      location: 脾 胃
      nature: 阳虚 气逆
      main: 神疲 肢冷 面色无华
      lesser: 乏力 便溏 呕吐酸腐
      tongue: 舌淡 苔白 苔滑
      pulse: 脉细 脉缓 脉无力
      mechanism: 中焦虚寒，宿食不化
    胃中积热证:
      like: 胃热炽盛证
      location: 胃
      nature: 热
      main: 呕吐酸腐 口渴 心烦
      lesser: 便秘 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 积热阻胃
    痰浊阻胃证:
      code: B02.09.04.02.01.01
      like: 痰浊中阻证
      location: 胃
      nature: 痰
      main: 呕吐痰涎 头晕
      lesser: 心悸 腹胀
      tongue: 苔白 苔滑
      pulse: 脉弦 脉滑
      mechanism: 痰浊阻塞胃脘
    血瘀积结证:
      code: B03.02.05.01.05
      like: 瘀阻胃络证
      location: 胃
      nature: 血瘀
      main: 腹部包块 刺痛
      lesser: 呕血 黑便 拒按
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 瘀结胃脘，通降受阻

呃逆:
  aliases: 哕
  code: A04.03.01
  western: 膈肌痉挛
  key: 呃逆
  lesser: 胃脘不适
  commonness: common
  syndromes:
    胃中寒冷证:
      aliases: 胃寒气逆证 胃寒证
      code: B02.03.01.02.01
      like: 寒邪犯胃证
      location: 胃
      nature: 寒 气逆
      main: 呃声沉缓 喜温 遇寒加重
      lesser: 喜热饮 口淡 纳差 饮食生冷 胸闷
      tongue: 苔白 苔润
      pulse: 脉迟 脉缓
      mechanism: 寒蓄中焦，胃气上逆
    胃火上逆证:
      code: B04.03.02.02.02.01
      like: 胃热炽盛证
      location: 胃
      nature: 热 气逆
      main: 呃声洪亮 口臭 喜冷饮
      lesser: 口渴 心烦 便秘 尿黄
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 胃火上冲动膈
    气机郁滞证:
      aliases: 气滞痰阻证 肝气犯胃证
      code: B03.01.01.02.01.01
      like: 肝气犯胃证
      location: 肝 胃
      nature: 气滞 气逆
      main: 情志加重 胁胀 嗳气
      lesser: 腹胀 纳差 肠鸣 矢气多 胸闷
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝气犯胃，上逆动膈
    脾胃阳虚证:
      like: 脾胃阳虚证
      location: 脾 胃
      nature: 阳虚 气逆
      main: 呃声低弱 呕吐清水 肢冷 喜温
      lesser: 喜按 面色㿠白 纳差 乏力 便溏 气短
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 中阳不足，虚气上逆
    胃阴不足证:
      aliases: 胃阴虚证
      like: 胃阴虚证
      location: 胃
      nature: 阴虚 气逆
      main: 呃声短促 口干 咽干
      lesser: 心烦 纳差 大便干结
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 胃阴不足，气失和降
