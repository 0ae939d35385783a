# Internal medicine: the cancers (癌病).
# Model-written and not clinically reviewed.

癌病:
  western: 恶性肿瘤
  key: 恶性肿瘤 肿块坚硬
  lesser: 消瘦 乏力 化疗 术后
  commonness: common
  syndromes:
    气郁痰瘀证:
      like: 痰瘀互结证
      location: 肝 脾
      nature: 气滞 痰 血瘀
      main: 胸闷 善太息 脘痞
      lesser: 纳差 痰稠 胀痛 神疲 吞咽困难 隐痛
      tongue: 舌暗 苔薄 苔腻
      pulse: 脉弦 脉涩
      mechanism: 气郁痰瘀交阻
    热毒炽盛证:
      aliases: 毒热壅盛证
      like: 热毒炽盛证
      location: 肺 肝
      nature: 热 毒
      main: 发热 灼痛 口干
      lesser: 心烦 失眠 便秘 尿黄 高热 咽干 痰中带血
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 热毒壅盛
    湿热郁毒证:
      like: 湿热蕴毒证
      location: 脾 大肠
      nature: 湿 热 毒
      main: 口苦 恶心 黄疸
      lesser: 发热 脓血便 里急后重 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴结成毒
    瘀毒内阻证:
      like: 瘀血内阻证
      location: 肝
      nature: 血瘀 毒
      main: 刺痛 痛处固定 面色晦暗
      lesser: 肌肤甲错 唇紫 肿块 夜间加重 爪甲青紫
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀毒蓄结
    气阴两虚证:
      aliases: 阴伤气耗证
      like: 气阴两虚证
      location: 肺 脾
      nature: 气虚 阴虚
      main: 神疲 口干 盗汗
      lesser: 咽干 五心烦热 气短 纳差 头晕 耳鸣 腰膝酸软
      tongue: 舌淡红 少苔
      pulse: 脉细 脉数
      mechanism: 癌毒耗气伤阴
    气血双亏证:
      aliases: 气血两虚证
      like: 气血两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 面色无华 唇淡 心悸
      lesser: 气短 头晕 自汗 纳差
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 久病气血两亏

肺癌:
  aliases: 癌病 肺积
  code: A16.03.20
  western: 支气管肺癌
  key: 肺癌
  lesser: 咳嗽 痰中带血 胸痛 消瘦
  commonness: common
  syndromes:
    瘀阻肺络证:
      aliases: 气血瘀滞证 气滞血瘀证
      like: 气血瘀滞证
      location: 肺
      nature: 血瘀 气滞
      main: 刺痛 痛处固定 唇紫
      lesser: 胸闷 咯血
      tongue: 舌暗 舌有瘀斑 苔薄
      pulse: 脉细 脉弦 脉涩
      mechanism: 气滞血瘀，痹阻于肺
    痰湿蕴肺证:
      like: 痰湿蕴肺证
      location: 肺 脾
      nature: 痰 湿
      main: 痰多 痰稠 胸闷
      lesser: 痰白 纳差 便溏 乏力
      tongue: 舌淡 苔白 苔腻
      pulse: 脉滑
      mechanism: 脾湿生痰，聚结于肺
    阴虚毒热证:
      like: 肺阴虚证
      location: 肺
      nature: 阴虚 热 毒
      main: 干咳 低热 盗汗 心烦
      lesser: 痰少 失眠 口渴 大便干结
      tongue: 舌红 苔黄 少苔
      pulse: 脉细 脉数
      mechanism: 肺阴亏虚，热毒炽盛
    气阴两虚证:
      like: 肺气阴两虚证
      location: 肺
      nature: 气虚 阴虚
      main: 咳声低弱 气短 神疲 口干
      lesser: 痰少 自汗 盗汗 恶风 面色㿠白
      tongue: 舌红
      pulse: 脉细 脉弱
      mechanism: 肺之气阴两伤

胃癌:
  aliases: 癌病
  code: A16.03.21
  western: 胃恶性肿瘤
  key: 胃癌
  lesser: 胃痛 纳差 消瘦 黑便
  commonness: uncommon
  syndromes:
    痰气交阻证:
      aliases: 肝胃不和证
      like: 痰气交阻证
      location: 胃 肝
      nature: 痰 气滞
      main: 脘痞 吞咽困难 呕吐痰涎
      lesser: 胁胀 嗳气
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰气阻于胃脘
    痰湿凝滞证:
      aliases: 痰湿阻胃证
      like: 痰湿中阻证
      location: 胃
      nature: 痰 湿
      main: 脘痞 恶心 身重
      lesser: 便溏 腹部包块 呕吐痰涎
      tongue: 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿凝结于胃
    瘀血内结证:
      aliases: 瘀毒内阻证
      like: 瘀阻胃络证
      location: 胃
      nature: 血瘀
      main: 刺痛 腹部包块 拒按
      lesser: 呕血 肌肤甲错
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀毒结于胃络
    胃热伤阴证:
      code: B04.03.02.02.03.02
      like: 胃阴虚证
      location: 胃
      nature: 阴虚 热
      main: 烧心 口干 五心烦热
      lesser: 嘈杂 大便干结 食后加重
      tongue: 舌红 舌绛 少苔
      pulse: 脉细 脉数
      mechanism: 胃热灼伤阴液
    脾胃虚寒证:
      like: 脾胃虚寒证
      location: 脾 胃
      nature: 阳虚
      main: 喜温 喜按 朝食暮吐
      lesser: 肢冷 便溏 隐痛
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉沉 脉细
      mechanism: 中阳虚衰
    气血两亏证:
      aliases: 气血两虚证
      like: 气血两虚证
      location: 脾 胃
      nature: 气虚 血虚
      main: 面色无华 心悸 乏力
      lesser: 头晕 气短 自汗
      tongue: 舌淡
      pulse: 脉沉 脉细 脉无力
      mechanism: 气血生化无源

肝癌:
  aliases: 癌病
  code: A16.03.22
  western: 原发性肝癌
  key: 肝癌
  lesser: 胁痛 胁下痞块 消瘦 纳差
  commonness: uncommon
  syndromes:
    肝气郁结证:
      aliases: 肝郁脾虚证
      like: 肝郁脾虚证
      location: 肝
      nature: 气滞
      main: 胀痛 善太息 胸闷
      lesser: 腹泻 情志加重
      tongue: 苔薄 苔腻
      pulse: 脉弦
      mechanism: 肝郁脾虚，气滞成积
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝
      nature: 气滞 血瘀
      main: 刺痛 夜间加重 拒按
      lesser: 面色晦暗 腹胀 剧痛
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 气滞血瘀，结为癥块
    湿热聚毒证:
      like: 肝胆湿热证
      location: 肝 胆
      nature: 湿 热 毒
      main: 黄疸 口苦 尿黄
      lesser: 心烦 易怒 腹胀 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热聚毒，结于肝胆
    肝阴亏虚证:
      aliases: 肝肾阴虚证
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 五心烦热 盗汗 头晕
      lesser: 腹水 腹壁青筋 潮热 呕血
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴血暗耗，肝失所养

大肠癌:
  aliases: 肠癌 癌病
  code: A16.03.28
  western: 结肠癌 直肠癌
  key: 肠癌
  lesser: 便血 大便变细 腹痛 消瘦
  commonness: uncommon
  syndromes:
    湿热郁毒证:
      aliases: 湿热下注证
      like: 大肠湿热证
      location: 大肠
      nature: 湿 热 毒
      main: 脓血便 里急后重 肛门灼热
      lesser: 发热 口干 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴毒，灼伤肠络
    瘀毒内阻证:
      like: 瘀血内阻证
      location: 大肠
      nature: 血瘀 毒
      main: 腹部包块 拒按 便血色暗
      lesser: 刺痛 面色晦暗 肌肤甲错
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀毒结于肠道
    脾肾双亏证:
      aliases: 脾肾阳虚证
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 喜温 五更泻 畏寒 腰膝酸软
      lesser: 喜按 肢冷 面色苍白
      tongue: 舌淡 舌胖 齿痕舌 苔薄 苔白
      pulse: 脉沉 脉细 脉弱
      mechanism: 脾肾亏虚，温运无力
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 五心烦热 耳鸣 便秘
      lesser: 盗汗 腰膝酸软 头晕
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 肝肾阴伤，肠失濡润
    气血两虚证:
      like: 气血两虚证
      location: 脾
      nature: 气虚 血虚
      main: 面色苍白 气短 乏力
      lesser: 脱肛 便溏 唇淡
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 久病气血俱耗

脑瘤:
  aliases: 癌病
  code: A16.02.09
  western: 颅内肿瘤 胶质瘤
  key: 脑瘤 头痛
  lesser: 呕吐 视物模糊 抽搐
  commonness: rare
  syndromes:
    痰瘀阻窍证:
      code: B02.09.09.01.01
      like: 痰瘀互结证
      location: 脑
      nature: 痰 血瘀
      main: 头晕 肢体麻木 面色晦暗
      lesser: 言语不利 健忘
      tongue: 舌紫 舌暗 舌有瘀斑 苔腻
      pulse: 脉涩
      mechanism: 痰瘀蔽阻清窍
    风毒上扰证:
      like: 肝阳化风证
      location: 肝 脑
      nature: 动风 毒 热
      main: 面红 目赤 抽搐
      lesser: 震颤 头晕 项强
      tongue: 舌红 苔黄
      pulse: 脉弦
      mechanism: 阳亢化风，挟毒上扰
    阴虚风动证:
      like: 阴虚风动证
      location: 肝 肾 脑
      nature: 阴虚 动风
      main: 震颤 心烦 咽干
      lesser: 耳鸣 肢体麻木 便秘
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肝肾阴亏，虚风内动

肾癌膀胱癌:
  aliases: 肾癌 膀胱癌 癌病
  western: 肾细胞癌 尿路上皮癌
  key: 泌尿系肿瘤 尿血
  lesser: 腰痛 消瘦
  commonness: rare
  syndromes:
    湿热蕴毒证:
      like: 湿热蕴毒证
      location: 肾 膀胱
      nature: 湿 热 毒
      main: 尿痛 尿频 尿道灼热
      lesser: 尿急 发热
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热蕴毒于下焦
    瘀血内阻证:
      like: 瘀血内阻证
      location: 肾 膀胱
      nature: 血瘀
      main: 腹部包块 面色晦暗 尿中血块
      lesser: 刺痛
      tongue: 舌紫 舌暗 舌有瘀斑 苔薄 苔白
      pulse: 脉涩
      mechanism: 瘀血蓄结成块
    脾肾两虚证:
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚 阳虚
      main: 纳差 便溏 畏寒
      lesser: 腹胀 乏力 气短
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 脾肾虚衰，统摄无权
    阴虚内热证:
      like: 阴虚内热证
      location: 肾
      nature: 阴虚 热
      main: 五心烦热 口干
      lesser: 便秘 盗汗
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴亏虚火内生

食管癌:
  aliases: 癌病
  code: A16.03.17
  western: 食管恶性肿瘤
  key: 食管癌 吞咽困难
  lesser: 消瘦 胸痛
  commonness: uncommon
  syndromes:
    痰气交阻证:
      like: 痰气交阻证
      location: 胃 胸膈
      nature: 痰 气滞
      main: 胸闷 情志加重 呕吐痰涎
      lesser: 嗳气 咽干
      tongue: 苔薄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰气结于食管
    津亏热结证:
      like: 津亏热结证
      location: 胃
      nature: 津亏 热
      main: 口干 五心烦热 大便干结
      lesser: 咽干 灼痛
      tongue: 舌红 舌干 裂纹舌
      pulse: 脉弦 脉细 脉数
      mechanism: 热毒伤津
    痰瘀互结证:
      aliases: 瘀血内结证
      like: 痰瘀互结证
      location: 胃 胸膈
      nature: 痰 血瘀
      main: 刺痛 食入即吐 肌肤甲错
      lesser: 面色晦暗 呕吐痰涎
      tongue: 舌紫 舌暗 舌有瘀斑 苔腻
      pulse: 脉细 脉涩
      mechanism: 痰瘀阻塞食管
    气虚阳微证:
      code: B03.01.03.05.02
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 气虚 阳虚
      main: 畏寒 呕吐清水 面色㿠白
      lesser: 水肿 气短
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 正气衰微

胰腺癌:
  aliases: 胰癌 癌病
  code: A16.03.24
  western: 胰腺恶性肿瘤
  key: 胰腺癌
  lesser: 腹痛 消瘦 黄疸 纳差
  commonness: rare
  syndromes:
    湿热蕴结证:
      like: 湿热蕴结证
      location: 肝 胆 脾
      nature: 湿 热 毒
      main: 黄疸 口苦 尿黄
      lesser: 恶心 大便灰白 腹胀
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿热毒邪蕴结，胆汁外溢
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝 脾
      nature: 气滞 血瘀
      main: 刺痛 腹部包块 夜间加重
      lesser: 背痛 面色晦暗
      tongue: 舌紫 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 气血瘀结成积
    脾虚湿阻证:
      like: 脾虚湿盛证
      location: 脾
      nature: 气虚 湿
      main: 乏力 便溏 腹胀
      lesser: 隐痛 面色萎黄
      tongue: 舌淡 苔腻
      pulse: 脉濡 脉细
      mechanism: 脾虚失运，湿浊内聚
    气阴两虚证:
      like: 气阴两虚证
      location: 脾 胃
      nature: 气虚 阴虚
      main: 神疲 口干 低热
      lesser: 盗汗 大便干结
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 癌毒久耗气阴

恶核:
  aliases: 癌病
  code: A16.03.04
  western: 淋巴瘤 恶性淋巴瘤
  key: 淋巴瘤 淋巴结肿大
  lesser: 肿块无痛 消瘦
  commonness: rare
  syndromes:
    寒痰凝滞证:
      like: 寒痰凝滞证
      location: 经络
      nature: 寒 痰
      main: 肿块坚硬 畏寒 皮色不变
      lesser: 面色无华 肢冷
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉细
      mechanism: 寒痰凝聚成核
    气郁痰结证:
      like: 气滞痰凝证
      location: 肝 经络
      nature: 气滞 痰
      main: 胁胀 易怒
      lesser: 胸闷 善太息
      tongue: 苔薄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 气郁津停，痰结成核
    痰瘀互结证:
      like: 痰瘀互结证
      location: 经络
      nature: 痰 血瘀
      main: 肿块固定 刺痛
      lesser: 胁下痞块 面色晦暗
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 痰瘀胶结经络
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 潮热 盗汗 腰膝酸软
      lesser: 五心烦热 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 痰毒久耗真阴
    气血两虚证:
      like: 气血两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 乏力 面色无华 心悸
      lesser: 气短 纳差
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 病久气血俱耗
