# Internal medicine: the bleeding disorders (血证).
# Model-written and not clinically reviewed.

鼻衄:
  aliases: 血证 衄血
  code: A17.17
  western: 鼻出血
  key: 鼻衄
  commonness: common
  syndromes:
    热邪犯肺证:
      aliases: 风热犯肺证 肺经风热证
      like: 风热犯肺证
      location: 肺 鼻
      nature: 热 动血
      main: 鼻干 咽干 发热 咳嗽
      lesser: 口干 恶风 头痛 痰少 出血鲜红
      tongue: 舌红 苔薄
      pulse: 脉数
      mechanism: 燥热伤肺，血溢鼻窍
    胃热炽盛证:
      aliases: 胃火炽盛证
      like: 胃热炽盛证
      location: 胃 鼻
      nature: 热 动血
      main: 出血鲜红 口臭 口渴 便秘
      lesser: 齿衄 鼻干 心烦 多饮
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 胃火上炎，迫血妄行
    肝火上炎证:
      aliases: 肝火上逆证
      like: 肝火上炎证
      location: 肝 鼻
      nature: 热 动血
      main: 易怒 目赤 口苦 头痛
      lesser: 头晕 耳鸣 心烦 出血鲜红 胁痛 情志不畅
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火上炎，血随火动
    气血亏虚证:
      aliases: 气血两虚证 脾不统血证
      like: 气不摄血证
      location: 脾 鼻
      nature: 气虚 血虚 动血
      main: 出血色淡 神疲 面色淡白 心悸
      lesser: 乏力 齿衄 紫斑 头晕 耳鸣 失眠
      tongue: 舌淡
      pulse: 脉细 脉无力
      mechanism: 气虚不摄，血溢清窍
    虚火上炎证:
      aliases: 阴虚火旺证 肝肾阴虚证
      like: 阴虚火旺证
      location: 肝 肾 鼻
      nature: 阴虚 热 动血
      main: 五心烦热 颧红 腰膝酸软
      lesser: 口干 头晕 耳鸣 盗汗 反复发作
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肝肾阴亏，虚火灼伤鼻络
    心火亢盛证:
      like: 心火亢盛证
      location: 心 鼻
      nature: 热 动血
      main: 心烦 失眠 口疮
      lesser: 出血鲜红 面红 口渴 尿黄
      tongue: 舌尖红 苔黄
      pulse: 脉数
      mechanism: 心火上炎，迫血出于鼻窍

齿衄:
  aliases: 血证 牙衄
  code: A17.19
  western: 牙龈出血 牙周炎
  key: 齿衄
  commonness: uncommon
  syndromes:
    胃火炽盛证:
      aliases: 胃热炽盛证
      like: 胃热炽盛证
      location: 胃 口齿
      nature: 热 动血
      main: 牙龈肿痛 口臭 出血鲜红
      lesser: 头痛 便秘 口渴
      tongue: 舌红 苔黄
      pulse: 脉洪 脉数
      mechanism: 胃火循经灼络
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾 口齿
      nature: 阴虚 热
      main: 牙齿松动 出血色淡
      lesser: 劳累加重 头晕 腰酸 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴不足，虚火上炎

咳血:
  aliases: 血证 咯血
  code: A17.24
  western: 支气管扩张 肺结核
  key: 咯血 痰中带血
  lesser: 咳嗽
  commonness: common
  syndromes:
    燥热伤肺证:
      aliases: 燥邪犯肺证
      like: 燥热伤肺证
      location: 肺
      nature: 燥 热 动血
      main: 咽痒 鼻干 口干
      lesser: 发热 干咳 痰难咯
      tongue: 舌红 舌干 苔薄 苔黄
      pulse: 脉数
      mechanism: 燥热损伤肺络
    肝火犯肺证:
      like: 肝火犯肺证
      location: 肝 肺
      nature: 热 动血
      main: 胁痛 易怒 口苦 出血鲜红
      lesser: 呛咳 胁胀 心烦 情志加重 目赤
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 木火刑金，肺络受损
    阴虚肺热证:
      code: B04.04.01.02.06.02
      like: 肺阴虚证
      location: 肺
      nature: 阴虚 热 动血
      main: 潮热 盗汗 颧红 痰少
      lesser: 出血鲜红 口干 咽干 反复发作
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼伤肺络

吐血:
  aliases: 血证 呕血
  code: A17.29
  western: 上消化道出血
  key: 呕血
  lesser: 黑便 消化道出血
  commonness: common
  syndromes:
    胃热壅盛证:
      aliases: 胃热炽盛证
      like: 胃热炽盛证
      location: 胃
      nature: 热 动血
      main: 口臭 便秘 脘痞
      lesser: 胃痛 嘈杂 出血鲜红 饮酒 灼痛 腹胀 喜冷饮
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 胃热灼伤胃络
    肝火犯胃证:
      like: 肝火犯胃证
      location: 肝 胃
      nature: 热 动血
      main: 口苦 胁痛 易怒
      lesser: 心烦 失眠 多梦
      tongue: 舌红 舌绛
      pulse: 脉弦 脉数
      mechanism: 肝火横逆，胃络受损
    气虚血溢证:
      aliases: 脾不统血证 气不摄血证
      like: 气虚血溢证
      location: 脾
      nature: 气虚 动血
      main: 出血色淡 神疲 面色苍白
      lesser: 乏力 心悸 气短 久病 反复发作 纳差
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 中气亏虚，统血无权

便血:
  aliases: 血证 肠风 脏毒 近血 远血
  code: A17.41
  western: 消化道出血
  key: 便血 黑便
  lesser: 消化道出血
  commonness: common
  syndromes:
    肠道湿热证:
      aliases: 大肠湿热证
      like: 大肠湿热证
      location: 大肠
      nature: 湿 热 动血
      main: 便血鲜红 排便不畅 口苦
      lesser: 便溏 腹痛 大便黏滞 肛门灼热
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热损伤肠络
    热灼胃络证:
      aliases: 胃热壅盛证
      like: 胃热炽盛证
      location: 胃
      nature: 热 动血
      main: 黑便 灼痛 口干
      lesser: 胃痛 喜冷饮 口臭
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 胃热灼络，血下肠道
    气虚不摄证:
      like: 气虚不摄证
      location: 脾
      nature: 气虚 动血
      main: 乏力 纳差 面色萎黄
      lesser: 心悸 失眠 便血色暗
      tongue: 舌淡
      pulse: 脉细
      mechanism: 气不摄血，血溢胃肠
    脾胃虚寒证:
      like: 脾胃虚寒证
      location: 脾 胃
      nature: 阳虚 动血
      main: 便血色暗 隐痛 喜热饮 便溏 黑便
      lesser: 腹痛 面色无华 神疲 懒言 畏寒 喜温
      tongue: 舌淡
      pulse: 脉细
      mechanism: 中焦虚寒，统血无力

尿血:
  aliases: 血证 溺血
  code: A17.43
  western: 血尿 IgA肾病
  key: 尿血
  commonness: common
  syndromes:
    下焦湿热证:
      aliases: 下焦热盛证
      like: 下焦湿热证
      location: 下焦 膀胱
      nature: 湿 热 动血
      main: 尿道灼热 尿黄 心烦 出血鲜红
      lesser: 口渴 面红 口疮 失眠
      tongue: 舌红 苔黄
      pulse: 脉数
      against: 尿痛
      mechanism: 热伤膀胱血络
    肾虚火旺证:
      aliases: 阴虚火旺证
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热 动血
      main: 潮热 颧红 腰膝酸软
      lesser: 头晕 耳鸣 神疲 尿黄
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      against: 尿痛
      mechanism: 虚火灼伤脉络
    脾不统血证:
      like: 脾不统血证
      location: 脾
      nature: 气虚 动血
      main: 纳差 乏力 气短 面色无华
      lesser: 声低 齿衄 紫斑 久病
      tongue: 舌淡
      pulse: 脉细 脉弱
      against: 尿痛
      mechanism: 脾虚统血无力
    肾气不固证:
      like: 肾气不固证
      location: 肾
      nature: 气虚 不固 动血
      main: 出血色淡 腰痛 耳鸣 久病
      lesser: 头晕 神疲 腰酸
      tongue: 舌淡
      pulse: 脉沉 脉弱
      against: 尿痛
      mechanism: 肾虚血失藏摄

紫斑:
  aliases: 血证 肌衄 葡萄疫 紫癜 紫癜病
  code: A17.49
  western: 过敏性紫癜 血小板减少性紫癜 免疫性血小板减少症
  key: 紫斑 紫癜
  lesser: 鼻衄 齿衄
  commonness: common
  syndromes:
    血热妄行证:
      like: 血热妄行证
      location: 肌肤
      nature: 血热 动血
      main: 发热 口渴 便秘
      lesser: 便血 尿血 皮疹鲜红 起病急 鼻衄 齿衄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 热迫血溢肌腠
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肌肤 肾
      nature: 阴虚 热 动血
      main: 五心烦热 颧红 盗汗
      lesser: 心烦 口渴 潮热 经量多 反复发作
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼络，血溢肌腠
    气不摄血证:
      like: 气不摄血证
      location: 肌肤 脾
      nature: 气虚 动血
      main: 神疲 乏力 纳差 久病
      lesser: 头晕 面色苍白 面色萎黄 反复发作
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 中气亏虚，统摄无力
