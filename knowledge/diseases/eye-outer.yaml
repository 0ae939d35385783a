# Diseases of the lids, canthi, conjunctiva and cornea, with their presentations.
# Model-written and not clinically reviewed.

针眼:
  aliases: 土疳 偷针
  code: A11.01.01.01
  western: 睑腺炎 麦粒肿
  key: 睑生疖肿 眼睑红肿
  lesser: 目痛 压痛
  commonness: common
  syndromes:
    风热客睑证:
      aliases: 风热外袭证
      code: B04.07.01.03.01
      like: 风热外袭证
      location: 表 目
      nature: 风 热
      main: 起病急 目痒 眼睑红肿
      lesser: 压痛 头痛 发热 恶风
      tongue: 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热客于胞睑，气血不畅
    热毒壅盛证:
      aliases: 热毒炽盛证
      code: B02.08.07.02
      like: 热毒炽盛证
      location: 胃 目
      nature: 热 毒
      main: 灼痛 化脓 口渴 便秘
      lesser: 白睛浮肿 剧痛 尿黄 淋巴结肿大
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 热毒上攻，壅于胞睑
    脾虚夹邪证:
      aliases: 脾虚夹实证 脾胃虚弱证
      like: 脾气虚证
      location: 脾 目
      nature: 气虚 热
      main: 反复发作 神疲 纳差
      lesser: 面色无华 乏力 便秘
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉数
      mechanism: 脾虚余邪未清，时时上扰

胞生痰核:
  code: A11.01.01.03
  western: 睑板腺囊肿 霰粒肿
  key: 睑内硬核
  lesser: 皮色不变
  commonness: uncommon
  syndromes:
    痰湿阻结证:
      aliases: 痰湿结聚证
      like: 痰湿证
      location: 脾 目
      nature: 痰 湿
      main: 皮色不变 肿块
      lesser: 纳差
      tongue: 舌淡 苔薄 苔白
      pulse: 脉缓
      mechanism: 痰湿阻于胞睑脉络
    痰热蕴结证:
      aliases: 痰热阻结证
      like: 痰火郁结证
      location: 脾 目
      nature: 痰 热
      main: 眼睑红肿 肿块
      lesser: 口干
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 痰郁化热，结于胞睑

风赤疮痍:
  code: A11.01.01.07
  western: 眼睑皮炎 病毒性睑皮炎 眼睑带状疱疹
  key: 睑肤疱疹
  lesser: 水疱 眼睑红肿
  commonness: uncommon
  syndromes:
    脾经风热证:
      code: B04.03.01.05.01
      like: 风热蕴肤证
      location: 脾 目 肌肤
      nature: 风 热
      main: 目痒 灼痛 红斑
      lesser: 水疱 渗液 发热 恶寒
      tongue: 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 脾经风热上攻胞睑
    风火上攻证:
      like: 风热毒蕴证
      location: 目 肌肤
      nature: 风 热 毒
      main: 灼痛 剧痛 糜烂
      lesser: 发热 寒战 口渴
      tongue: 舌红 苔黄 苔燥
      pulse: 脉数 脉有力
      mechanism: 风火热毒灼伤睑肤
    风湿热毒证:
      aliases: 湿热壅盛证
      code: B02.02.06.03.02.02
      like: 湿热蕴毒证
      location: 脾 目 肌肤
      nature: 风 湿 热 毒
      main: 脓疱 糜烂 渗液 瘙痒
      lesser: 胸闷 纳差 口黏 结痂
      tongue: 舌红 苔腻
      pulse: 脉滑 脉数
      mechanism: 风湿热毒壅滞睑肤
    肝脾毒热证:
      like: 肝胆湿热证
      location: 肝 脾 目 肌肤
      nature: 热 毒
      main: 黑睛星翳 畏光 流泪
      lesser: 脓疱 头痛 发热 口苦
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝脾毒热由睑犯及黑睛

睑弦赤烂:
  aliases: 烂弦风
  code: A11.01.01.06
  western: 睑缘炎
  key: 睑缘赤烂
  lesser: 目痒 灼痛
  commonness: uncommon
  syndromes:
    风热偏盛证:
      aliases: 风热偏重证
      code: B02.02.05.01.03
      like: 风热外袭证
      location: 脾 目
      nature: 风 热
      main: 鳞屑 目痒
      lesser: 灼痛 目干
      tongue: 舌红 苔薄
      pulse: 脉浮 脉数
      mechanism: 风热客于睑弦，伤津化燥
    湿热偏盛证:
      aliases: 湿热偏重证
      like: 湿热蕴结证
      location: 脾 目
      nature: 湿 热
      main: 糜烂 化脓 结痂 倒睫
      lesser: 眵黄稠 目痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热夹风浸淫睑弦
    心火上炎证:
      like: 心火上炎证
      location: 心 目
      nature: 热
      main: 目赤 灼痛 心烦
      lesser: 皲裂 糜烂 尿黄
      tongue: 舌尖红 苔薄
      pulse: 脉数
      mechanism: 心火上灼眦部

上胞下垂:
  aliases: 睑废
  code: A11.01.01.10
  western: 上睑下垂 重症肌无力
  key: 眼睑下垂
  lesser: 复视
  commonness: uncommon
  syndromes:
    脾虚气弱证:
      aliases: 脾虚气陷证 中气不足证
      code: B04.03.01.03.01.02
      like: 中气下陷证
      location: 脾 目
      nature: 气虚 气陷
      main: 午后加重 劳累加重 神疲 乏力
      lesser: 休息后减轻 纳差 吞咽困难
      tongue: 舌淡 苔薄
      pulse: 脉弱
      mechanism: 清阳不升，睑肌无力
    风痰阻络证:
      like: 风痰阻络证
      location: 经络 目
      nature: 风 痰
      main: 起病急 目偏斜 复视
      lesser: 头晕 恶心 呕吐痰涎
      tongue: 苔厚 苔腻
      pulse: 脉弦 脉滑
      mechanism: 风痰阻络，睑筋弛缓
    先天不足证:
      aliases: 命门火衰证
      code: B09.01
      like: 脾肾阳虚证
      location: 肾 脾 目
      nature: 阳虚
      main: 发育迟缓 体弱
      lesser: 畏寒 乏力
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱
      mechanism: 禀赋不足，睑失温养

胞轮振跳:
  code: A11.01.01.11
  western: 眼睑痉挛
  key: 眼睑跳动
  commonness: uncommon
  syndromes:
    血虚生风证:
      like: 血虚生风证
      location: 肝 目
      nature: 血虚 动风
      main: 肌肉瞤动 头晕 面色无华
      lesser: 目干
      tongue: 舌淡红 苔薄
      pulse: 脉细 脉弦
      mechanism: 血虚风动，牵拽胞睑
    心脾两虚证:
      aliases: 心脾血虚证
      like: 心脾两虚证
      location: 心 脾 目
      nature: 气虚 血虚
      main: 劳累加重 失眠 心悸
      lesser: 健忘 心烦 纳差 乏力
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 心脾血亏，筋肉失养

椒疮:
  code: A11.01.01.04
  western: 沙眼
  key: 睑内颗粒
  lesser: 眼异物感 目痒 倒睫
  commonness: uncommon
  syndromes:
    风热客睑证:
      code: B04.07.01.03.01
      like: 风热外袭证
      location: 目
      nature: 风 热
      main: 目痒 目干
      lesser: 眵多 迎风流泪
      tongue: 舌尖红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热初客睑内
    血热瘀滞证:
      aliases: 血热壅滞证
      like: 瘀热互结证
      location: 脾 目
      nature: 血热 血瘀
      main: 眼睑红肿 眼睑难睁 目翳
      lesser: 刺痛 畏光 流泪 眵多
      tongue: 舌暗红 苔黄
      pulse: 脉数
      mechanism: 热入血分，壅滞睑络

目劄:
  code: A11.01.01.12
  western: 儿童频繁瞬目
  key: 频繁眨眼
  lesser: 目干
  commonness: uncommon
  syndromes:
    脾虚肝旺证:
      like: 脾虚肝旺证
      location: 脾 肝 目
      nature: 气虚 动风
      main: 厌食 消瘦 易怒
      lesser: 畏光 心烦
      tongue: 舌淡 苔薄
      pulse: 脉细 脉数
      mechanism: 脾虚肝旺，目失所养
    燥邪犯肺证:
      aliases: 肺阴虚证
      like: 肺阴虚证
      location: 肺 目
      nature: 燥 阴虚
      main: 目干 咽干 鼻干
      lesser: 目赤 便秘
      tongue: 舌红 舌干
      pulse: 脉细 脉数
      mechanism: 燥伤肺津，目失濡润

流泪症:
  aliases: 冷泪
  code: A11.01.02.01
  western: 泪道狭窄 溢泪
  key: 流泪 迎风流泪
  commonness: uncommon
  syndromes:
    血虚夹风证:
      aliases: 肝血不足证
      like: 肝血虚证
      location: 肝 目
      nature: 血虚 风
      main: 迎风流泪 目干 头晕
      lesser: 面色无华
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 肝血不足，泪窍招风
    气血不足证:
      like: 气血不足证
      location: 脾 目
      nature: 气虚 血虚
      main: 不耐久视 神疲 面色无华
      lesser: 心悸 健忘 乏力
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 气血不足，不能摄泪
    肝肾两虚证:
      like: 肝肾两虚证
      location: 肝 肾 目
      nature: 精亏
      main: 腰膝酸软 耳鸣 头晕
      lesser: 年老
      pulse: 脉细 脉弱
      mechanism: 肝肾亏虚，泪液失约

漏睛:
  code: A11.01.02.03
  western: 慢性泪囊炎
  key: 眦部溢脓
  lesser: 流泪
  commonness: uncommon
  syndromes:
    心脾积热证:
      aliases: 心脾湿热证
      like: 心脾积热证
      location: 心 脾 目
      nature: 热 湿
      main: 脓稠 尿黄
      lesser: 目赤 反复发作
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 心脾伏热蕴于泪窍
    风热停留证:
      like: 风热外袭证
      location: 目
      nature: 风 热
      main: 流泪 眼异物感
      lesser: 目痒
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热伏于泪窍

漏睛疮:
  code: A11.01.02.04
  western: 急性泪囊炎
  key: 泪囊红肿
  lesser: 目痛 压痛
  commonness: rare
  syndromes:
    风热上攻证:
      like: 风热外袭证
      location: 表 目
      nature: 风 热
      main: 恶寒 发热 头痛
      lesser: 流泪
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热搏结于内眦
    热毒炽盛证:
      like: 热毒炽盛证
      location: 心 脾 目
      nature: 热 毒
      main: 拒按 剧痛 口渴 便秘
      lesser: 发热 心烦 淋巴结肿大
      tongue: 舌红 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 心脾热毒上攻内眦
    正虚邪留证:
      like: 正虚邪恋证
      location: 目
      nature: 气虚 毒
      main: 久不收口 脓稀
      lesser: 神疲 纳差 面色淡白
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 气血不足，余毒留恋

风热赤眼:
  aliases: 暴风客热 暴风客热症
  code: A11.01.03.01
  western: 急性卡他性结膜炎 急性细菌性结膜炎
  key: 目赤 眵多 结膜炎
  lesser: 起病急 眼睑红肿 白睛浮肿 眼异物感
  commonness: common
  syndromes:
    风重于热证:
      code: B02.02.05.01.01
      like: 风热外袭证
      location: 肺 表 目
      nature: 风 热
      main: 目痒 鼻塞 恶风
      lesser: 头痛 畏光 流泪 刺痛
      tongue: 舌红 苔薄 苔白
      pulse: 脉浮 脉数
      mechanism: 风热犯白睛而风邪偏盛
    热重于风证:
      code: B02.02.05.01.02
      like: 肺热炽盛证
      location: 肺 目
      nature: 热 风
      main: 眵黄稠 热泪 目痛 口渴
      lesser: 尿黄 便秘 畏光
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 风热犯白睛而热邪偏盛
    风热并重证:
      aliases: 风热俱盛证
      like: 风热犯目证
      location: 肺 表 目
      nature: 风 热
      main: 目痒 目痛 恶寒 发热 便秘
      lesser: 热泪 头痛 鼻塞 口渴 尿黄
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 内热复感风热，表里俱实

天行赤眼:
  aliases: 红眼病
  code: A11.01.03.02
  western: 流行性出血性结膜炎
  key: 目赤 红眼接触 白睛溢血
  lesser: 结膜炎 起病急 眵稀 淋巴结肿大
  commonness: common
  syndromes:
    疠气犯目证:
      aliases: 初感疠气证
      like: 风热外袭证
      location: 肺 目
      nature: 风 热 毒
      main: 眵稀 眼异物感 畏光 流泪
      lesser: 头痛 发热 鼻塞 清涕
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 疫疠初犯白睛
    热毒炽盛证:
      aliases: 肺胃积热证
      like: 热毒炽盛证
      location: 肺 胃 目
      nature: 热 毒
      main: 热泪 眼睑红肿 白睛浮肿 口渴
      lesser: 黑睛星翳 心烦 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 肺胃积热与疠气相合

天行赤眼暴翳:
  code: A11.01.03.03
  western: 流行性角结膜炎
  key: 目赤 黑睛星翳 红眼接触
  lesser: 畏光 流泪 视物模糊
  commonness: uncommon
  syndromes:
    疠气犯目证:
      aliases: 初感疠气证
      like: 风热外袭证
      location: 肺 目
      nature: 风 热 毒
      main: 眵稀 淋巴结肿大 发热
      lesser: 头痛 鼻塞 流涕 目痒
      tongue: 舌红 苔薄 苔白
      pulse: 脉浮 脉数
      mechanism: 疠气犯肺，侵及黑睛
    肺肝火炽证:
      aliases: 肝火偏盛证
      like: 肝火炽盛证
      location: 肺 肝 目
      nature: 热
      main: 白睛混赤 口苦 便秘
      lesser: 咽干 尿黄 目痛
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肺肝火盛，上灼于目
    阴虚邪留证:
      aliases: 余邪未清证
      code: B03.03.03.05.06.01
      like: 阴虚证
      location: 肺 目
      nature: 阴虚 热
      main: 目干 视物模糊
      lesser: 口干
      tongue: 舌红 舌干
      pulse: 脉细 脉数
      mechanism: 热退津伤，余邪未尽

时复目痒:
  aliases: 时复症 目痒
  code: A11.01.03.09
  western: 春季结膜炎 过敏性结膜炎
  key: 目奇痒 目痒
  lesser: 反复发作 过敏 睑内颗粒 眵黏丝 目赤
  commonness: common
  syndromes:
    外感风热证:
      aliases: 风热犯目证
      like: 风热外袭证
      location: 肺 目
      nature: 风 热
      main: 眵黏丝 睑内颗粒
      lesser: 眼异物感 春季发病
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉数
      mechanism: 风热郁于睑眦
    湿热夹风证:
      like: 风湿热证
      location: 脾 目
      nature: 湿 热 风
      main: 白睛污红 眵黄稠
      lesser: 流泪 遇热加重
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 湿热内蕴，复感风邪
    血虚生风证:
      like: 血虚风燥证
      location: 肝 目
      nature: 血虚 风
      main: 面色无华 面色萎黄
      lesser: 目干 反复发作
      tongue: 舌淡
      pulse: 脉细
      mechanism: 肝血亏少，虚风上扰

金疳:
  code: A11.01.03.04
  western: 泡性结膜炎
  key: 白睛小泡
  lesser: 目赤 眼异物感
  commonness: rare
  syndromes:
    肺经燥热证:
      code: B04.04.01.06.06
      like: 燥热伤肺证
      location: 肺 目
      nature: 燥 热
      main: 热泪 口渴 鼻干
      lesser: 便秘 尿黄 目痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 燥热郁滞白睛
    肺阴不足证:
      code: B04.04.01.03.02.01
      like: 肺阴虚证
      location: 肺 目
      nature: 阴虚
      main: 目干 干咳 咽干
      lesser: 反复发作
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肺阴不足，虚火上炎
    肺脾亏虚证:
      aliases: 肺脾两虚证
      like: 肺脾气虚证
      location: 肺 脾 目
      nature: 气虚
      main: 乏力 纳差 反复发作
      lesser: 腹胀 便溏
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉无力
      mechanism: 肺脾气虚，邪留不去

白涩症:
  aliases: 神水将枯
  code: A11.01.03.08
  western: 干眼症 干眼 慢性结膜炎
  key: 目干 干眼症
  lesser: 眼异物感 不耐久视 频繁眨眼 用眼过度
  commonness: common
  syndromes:
    肺阴不足证:
      code: B04.04.01.03.02.01
      like: 肺阴虚证
      location: 肺 目
      nature: 阴虚
      main: 干咳 咽干 不耐久视
      lesser: 黑睛星翳 便秘 鼻干
      tongue: 舌红 舌干 苔薄 少苔
      pulse: 脉细
      mechanism: 肺阴不足，目失濡润
    肝经郁热证:
      like: 肝郁化火证
      location: 肝 目
      nature: 气滞 热
      main: 灼痛 口苦 易怒
      lesser: 目赤 咽干 失眠 大便干结 尿黄
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化火，灼伤泪液
    气阴两虚证:
      like: 气阴两虚证
      location: 肝 肾 目
      nature: 气虚 阴虚
      main: 神疲 乏力 口干
      lesser: 畏光 视物模糊 头晕 腰膝酸软
      tongue: 舌淡红 苔薄
      pulse: 脉细
      mechanism: 气阴两亏，目失荣养
    邪热留恋证:
      code: B02.07.03.06
      like: 余热未清证
      location: 肺 目
      nature: 热
      main: 目赤 眵多 结膜炎
      lesser: 畏光 流泪
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 外障之后余热伏于肺络
    肝肾阴虚证:
      aliases: 肝肾亏损证
      like: 肝肾阴虚证
      location: 肝 肾 目
      nature: 阴虚
      main: 腰膝酸软 头晕 耳鸣
      lesser: 视物模糊 口干 多梦
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 肝肾阴亏，泪液乏源
    脾胃湿热证:
      like: 脾胃湿热证
      location: 脾 胃 目
      nature: 湿 热
      main: 眵黏丝 口黏 口臭
      lesser: 睑内颗粒 便秘 尿黄
      tongue: 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热阻遏，清气不升

胬肉攀睛:
  code: A11.01.02.06
  western: 翼状胬肉
  key: 胬肉
  lesser: 眼异物感 目赤
  commonness: uncommon
  syndromes:
    心肺风热证:
      like: 风热外袭证
      location: 心 肺 目
      nature: 风 热
      main: 目痒 眵多 流泪
      lesser: 畏光
      tongue: 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热壅于眦部脉络
    阴虚火旺证:
      like: 阴虚火旺证
      location: 心 肾 目
      nature: 阴虚 热
      main: 心烦 口干 目干
      lesser: 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 虚火上炎眦部
    脾胃实热证:
      code: B04.06.03.01.02
      like: 脾胃积热证
      location: 脾 胃 目
      nature: 热
      main: 眵黄稠 便秘 口渴
      lesser: 尿黄
      tongue: 舌红 苔黄
      pulse: 脉洪 脉数
      mechanism: 脾胃积热上壅

白睛溢血:
  code: A11.01.03.07
  western: 结膜下出血
  key: 白睛溢血
  commonness: uncommon
  syndromes:
    热客肺经证:
      like: 风热犯肺证
      location: 肺 目
      nature: 热 动血
      main: 咳嗽 痰黄 咽痛
      lesser: 口渴 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 肺热迫血溢于白睛
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肝 肾 目
      nature: 阴虚 热 动血
      main: 反复发作 头晕 耳鸣
      lesser: 颧红 口干 心烦 失眠
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼伤目络

火疳:
  code: A11.01.03.05
  western: 巩膜炎 表层巩膜炎
  key: 白睛紫红结节
  lesser: 目痛 畏光 流泪 压痛
  commonness: rare
  syndromes:
    火毒蕴结证:
      like: 热毒蕴结证
      location: 肺 目
      nature: 热 毒
      main: 剧痛 拒按 口苦 便秘
      lesser: 咽干 尿黄
      tongue: 舌红 苔黄
      pulse: 脉数 脉有力
      mechanism: 火毒结于白睛里层
    风湿热攻证:
      aliases: 风湿热邪攻目证
      like: 风湿热证
      location: 经络 目
      nature: 风 湿 热
      main: 关节痛 关节肿胀 身重
      lesser: 目胀 胸闷 纳差
      tongue: 苔白 苔腻
      pulse: 脉滑 脉濡
      mechanism: 风湿热邪阻滞白睛
    肺阴不足证:
      code: B04.04.01.03.02.01
      like: 肺阴虚证
      location: 肺 目
      nature: 阴虚
      main: 反复发作 目干 咽干
      lesser: 潮热 颧红 便秘
      tongue: 舌红 舌干
      pulse: 脉细 脉数
      mechanism: 久病伤阴，虚火上炎

聚星障:
  code: A11.01.04.01
  western: 单纯疱疹病毒性角膜炎
  key: 黑睛星翳 角膜炎
  lesser: 抱轮红赤 畏光 流泪 目痛 视物模糊
  commonness: common
  syndromes:
    风热客目证:
      aliases: 风热上犯证
      like: 风热外袭证
      location: 表 目
      nature: 风 热
      main: 恶风 发热 咽痛
      lesser: 鼻塞 头痛 眼异物感
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热上犯黑睛
    肝胆火炽证:
      aliases: 肝火炽盛证
      code: B04.06.02.01.03.02.03
      like: 肝胆火盛证
      location: 肝 胆 目
      nature: 热
      main: 白睛混赤 热泪 口苦 胁痛
      lesser: 头痛 咽干 易怒 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝胆火热灼伤黑睛
    湿热犯目证:
      aliases: 湿热蕴蒸证
      like: 湿热内蕴证
      location: 脾 目
      nature: 湿 热
      main: 头重 胸闷 口黏 反复发作
      lesser: 纳差 便溏 黑睛雾浊
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热蕴蒸黑睛
    阴虚夹风证:
      aliases: 阴虚邪留证
      like: 阴虚证
      location: 肝 目
      nature: 阴虚 风
      main: 目干 久病 反复发作
      lesser: 口干 咽干
      tongue: 舌红 舌干
      pulse: 脉细 脉数
      mechanism: 阴虚无力驱邪

凝脂翳:
  code: A11.01.04.05
  western: 细菌性角膜炎 角膜溃疡
  key: 黑睛溃陷 黄液上冲
  lesser: 眼外伤 目痛 畏光 角膜炎 视力下降
  commonness: uncommon
  syndromes:
    风热壅盛证:
      code: B02.02.05.01.03
      like: 风热外袭证
      location: 肝 目
      nature: 风 热
      main: 起病急 抱轮红赤 头痛
      lesser: 流泪 目翳
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 黑睛受损，风热乘袭
    里热炽盛证:
      aliases: 肝胆火炽证 热盛腑实证
      like: 肝胆火盛证
      location: 肝 胆 目
      nature: 热 毒
      main: 黄液上冲 白睛混赤 眵黄稠 便秘
      lesser: 剧痛 热泪 发热 口渴 尿黄
      tongue: 舌红 苔黄 苔厚
      pulse: 脉弦 脉数
      mechanism: 脏腑热毒灼腐黑睛
    气阴两虚证:
      aliases: 正虚邪留证
      like: 气阴两虚证
      location: 目
      nature: 气虚 阴虚
      main: 久不收口 目干 乏力
      lesser: 口干 咽干 便溏
      tongue: 舌红
      pulse: 脉细 脉弱
      mechanism: 正气已伤，溃陷难敛

湿翳:
  western: 真菌性角膜炎
  key: 翳如腐渣
  lesser: 眼外伤 目痛 畏光 流泪
  commonness: rare
  syndromes:
    湿重于热证:
      like: 湿热内蕴证
      location: 脾 目
      nature: 湿 热
      main: 纳差 口淡 便溏
      lesser: 抱轮红赤 腹胀
      tongue: 舌淡 苔白 苔腻
      pulse: 脉缓
      mechanism: 湿邪郁遏黑睛
    热重于湿证:
      like: 湿热蕴结证
      location: 肝 目
      nature: 热 湿
      main: 黄液上冲 白睛混赤 便秘
      lesser: 眵黄稠 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿郁化热，腐蚀黑睛

混睛障:
  code: A11.01.04.11
  western: 角膜基质炎
  key: 黑睛雾浊
  lesser: 抱轮红赤 目痛 畏光 视物模糊
  commonness: rare
  syndromes:
    肝经风热证:
      like: 风热上扰证
      location: 肝 目
      nature: 风 热
      main: 头痛 鼻塞
      lesser: 流泪
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 肝经风热上扰黑睛
    肝胆热毒证:
      like: 肝胆火盛证
      location: 肝 胆 目
      nature: 热 毒
      main: 白睛混赤 口苦 便秘
      lesser: 咽干 尿黄 刺痛
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝胆热毒瘀滞黑睛
    湿热内蕴证:
      like: 湿热内蕴证
      location: 脾 目
      nature: 湿 热
      main: 头重 胸闷 纳差
      lesser: 便溏 目胀
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热熏蒸黑睛
    阴虚火炎证:
      code: B03.03.03.05.09.01
      like: 阴虚火旺证
      location: 肝 肾 目
      nature: 阴虚 热
      main: 目干 反复发作
      lesser: 口干 咽干
      tongue: 舌红 舌干
      pulse: 脉细 脉数
      mechanism: 阴伤而虚火上炎

宿翳:
  code: A11.01.05
  western: 角膜瘢痕
  key: 黑睛瘢痕
  lesser: 视物模糊
  commonness: rare
  syndromes:
    阴虚津伤证:
      like: 阴虚津亏证
      location: 目
      nature: 阴虚 津亏
      main: 目干 角膜炎
      lesser: 口干
      tongue: 舌红 苔薄
      pulse: 脉细
      mechanism: 热后津伤，翳痕留滞

眼丹:
  code: A11.01.01.02
  western: 眼睑蜂窝织炎
  key: 眼睑红肿 漫肿 眼睑难睁
  lesser: 目痛 发热
  commonness: rare
  syndromes:
    风毒束睑证:
      like: 风热毒蕴证
      location: 表 目
      nature: 风 热 毒
      main: 目痒 恶风
      lesser: 头痛 局部微红
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉数
      mechanism: 风毒客于胞睑
    热毒壅盛证:
      like: 热毒炽盛证
      location: 胃 目
      nature: 热 毒
      main: 红如涂丹 灼痛 口渴
      lesser: 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉洪 脉数
      mechanism: 热毒壅滞胞睑
    邪入营血证:
      like: 热入营血证
      location: 心神 目
      nature: 血热 毒
      main: 高热 皮色紫暗 躁动
      lesser: 面红 气粗 剧痛
      tongue: 舌绛 苔黄
      pulse: 脉洪 脉数
      mechanism: 热毒深入营血
    正虚邪留证:
      like: 正虚邪恋证
      location: 目
      nature: 气虚 毒
      main: 脓稀 久不收口
      lesser: 乏力 面色无华
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 正虚无力托毒

花翳白陷:
  code: A11.01.04.04
  western: 蚕蚀性角膜溃疡 边缘性角膜溃疡
  key: 黑睛溃陷 目翳
  lesser: 目痛 畏光 流泪 抱轮红赤
  commonness: rare
  syndromes:
    肺肝风热证:
      code: B04.06.04.02.01
      like: 肝经风热证
      location: 肺 肝 目
      nature: 风 热
      main: 起病急 眼异物感
      lesser: 头痛 口苦
      tongue: 舌边红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 肺肝风热上攻黑睛
    热炽腑实证:
      code: B02.07.03.03.06
      like: 肠热腑实证
      location: 大肠 目
      nature: 热
      main: 白睛混赤 便秘 发热
      lesser: 黄液上冲 口渴 尿黄
      tongue: 舌红 苔黄
      pulse: 脉数 脉有力
      mechanism: 腑实热炽，上灼黑睛
    阳虚寒凝证:
      like: 阳虚寒凝证
      location: 肝 目
      nature: 阳虚 寒
      main: 肢冷 久病
      lesser: 头痛
      tongue: 舌淡 苔白 苔滑
      pulse: 脉沉 脉细
      mechanism: 阳虚寒犯厥阴
