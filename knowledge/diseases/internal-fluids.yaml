# Internal medicine: disorders of qi and fluids (气血津液病证).
# Model-written and not clinically reviewed.

郁证:
  aliases: 郁病 梅核气 脏躁
  code: A05.01
  western: 抑郁症 焦虑症 神经症
  key: 抑郁 郁证 焦虑
  lesser: 情志不畅 胸闷 失眠 悲伤欲哭
  commonness: very-common
  syndromes:
    肝气郁结证:
      aliases: 肝郁气滞证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 胁痛 胁胀 窜痛 善太息
      lesser: 胀痛 嗳气 脘痞 纳差 月经不调 情志加重 溏结不调
      tongue: 苔薄 苔腻
      pulse: 脉弦
      mechanism: 肝郁气滞，脾胃失和
    气郁化火证:
      aliases: 肝郁化火证
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 易怒 口苦 目赤 便秘
      lesser: 胁胀 口干 头痛 耳鸣 嘈杂 反酸 胸胁苦满
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁日久化火
    痰气郁结证:
      aliases: 气滞痰郁证 梅核气证 痰气互结证
      like: 痰气交阻证
      location: 肝 咽喉
      nature: 气滞 痰
      main: 咽部异物感 胸闷
      lesser: 胁胀 情志加重 痰多
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 气滞痰凝，阻于胸咽
    心神失养证:
      aliases: 心神惑乱证 忧郁伤神证 脏躁证
      like: 心神失养证
      location: 心神
      nature: 血虚
      main: 神志恍惚 悲伤欲哭 喜怒无常
      lesser: 多疑 易惊 呵欠 心烦 语无伦次 狂躁
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 营阴暗耗，心神失养
    心脾两虚证:
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 思虑过度 心悸 健忘 纳差
      lesser: 多疑 头晕 神疲 易惊 面色无华 失眠 乏力 多梦
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细
      mechanism: 脾虚血亏，心失所养
    心肾阴虚证:
      aliases: 阴虚火旺证 心阴亏虚证
      like: 阴虚火旺证
      location: 心 肾
      nature: 阴虚
      main: 五心烦热 盗汗 心悸
      lesser: 健忘 多梦 口干 咽干 腰酸
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 阴精亏虚，阴不涵阳
    血行郁滞证:
      like: 肝郁血瘀证
      location: 肝
      nature: 气滞 血瘀
      main: 刺痛 胁痛 头痛
      lesser: 易怒 健忘
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 气郁日久，血行不畅

痰饮:
  aliases: 饮证
  code: A06.06.01
  western: 胃肠功能紊乱 幽门梗阻
  key: 振水音 肠鸣 呕吐清水
  lesser: 脘痞
  commonness: uncommon
  syndromes:
    脾阳虚弱证:
      aliases: 脾阳虚证
      like: 脾阳虚证
      location: 脾 胃
      nature: 阳虚 饮
      main: 喜温 背冷 头晕 心悸
      lesser: 渴不欲饮 气短 纳差 便溏 消瘦 胸胁苦满 呕吐痰涎 胃脘冷
      tongue: 苔白 苔滑
      pulse: 脉弦 脉细 脉滑
      mechanism: 脾阳不振，饮停于胃
    饮留胃肠证:
      like: 饮留胃肠证
      location: 胃 大肠
      nature: 饮
      main: 肠鸣 腹胀 便秘
      lesser: 胃痛 腹泻 口干 心下硬满
      tongue: 苔腻
      pulse: 脉沉 脉弦 脉伏
      mechanism: 水饮壅结胃肠

悬饮:
  aliases: 痰饮 饮证
  code: A06.06.04
  western: 渗出性胸膜炎 胸腔积液
  key: 悬饮 胸水 咳引胸痛
  lesser: 胁痛 咳嗽
  commonness: uncommon
  syndromes:
    邪犯胸肺证:
      code: B02.01.02.11.02
      like: 少阳病证
      location: 胸膈 肺 半表半里
      nature: 热
      main: 寒热往来 口苦 咽干
      lesser: 刺痛 痰少 干呕 脘痞 发热 心下硬满
      tongue: 苔薄
      pulse: 脉弦 脉数
      mechanism: 邪犯胸肺，枢机不利
    饮停胸胁证:
      like: 饮停胸胁证
      location: 胸膈
      nature: 饮
      main: 胸水 不能平卧 呼吸困难
      lesser: 胁胀 气喘
      tongue: 苔白
      pulse: 脉沉 脉弦 脉滑
      mechanism: 饮停胸胁，肺气郁滞
    络气不和证:
      code: B05.02.02.01
      like: 气滞证
      location: 胸膈 经络
      nature: 气滞
      main: 灼痛 刺痛 阴雨加重 久病
      lesser: 胸闷 胸痛
      tongue: 舌暗 苔薄
      pulse: 脉弦
      mechanism: 饮邪久郁，络脉痹阻
    阴虚内热证:
      like: 阴虚内热证
      location: 肺
      nature: 阴虚 热
      main: 呛咳 潮热 盗汗 颧红
      lesser: 痰少 口干 咽干 五心烦热 消瘦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 饮郁化热伤阴

溢饮:
  aliases: 痰饮 饮证
  code: A06.06.03
  western: 急性肾炎
  key: 水肿 身重 身痛
  lesser: 无汗
  commonness: rare
  syndromes:
    表寒里饮证:
      aliases: 外寒内饮证
      like: 外寒内饮证
      location: 表 肺
      nature: 寒 饮
      main: 恶寒 无汗 泡沫痰
      lesser: 咳嗽 气喘 胸闷 干呕
      tongue: 苔白
      pulse: 脉弦 脉紧
      mechanism: 寒水内留，泛溢肢体

支饮:
  aliases: 痰饮 饮证
  code: A06.06.02
  western: 慢性支气管炎 肺心病
  key: 不能平卧 痰多 泡沫痰
  lesser: 咳嗽 气喘 水肿
  commonness: uncommon
  syndromes:
    寒饮伏肺证:
      aliases: 寒饮停肺证
      code: B02.03.04.02.01.01
      like: 寒饮停肺证
      location: 肺
      nature: 寒 饮
      main: 遇寒加重 痰白 恶寒
      lesser: 发热 背痛 面睑浮肿 久病 受凉 下肢水肿 腰痛 肌肉瞤动
      tongue: 苔白 苔滑
      pulse: 脉弦 脉紧
      mechanism: 寒饮伏肺，遇感引动
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 饮
      main: 动则气喘 畏寒 肢冷
      lesser: 心悸 气短 纳差 下肢水肿 小便不利 头晕 脐下悸
      tongue: 舌胖 舌淡 苔白 苔润
      pulse: 脉沉 脉细 脉滑
      mechanism: 阳虚饮凌心肺

消渴:
  aliases: 上消 中消 下消 消渴病
  code: A06.09
  western: 糖尿病 2型糖尿病
  key: 多饮 多尿 多食易饥 消渴
  lesser: 消瘦 口干 血糖高 乏力
  commonness: very-common
  syndromes:
    肺热津伤证:
      aliases: 上消证 津伤燥热证
      like: 肺热津伤证
      location: 肺
      nature: 热 津亏
      main: 多饮 口干 心烦
      lesser: 汗出 尿频 口渴
      tongue: 舌尖红 舌边红 苔薄 苔黄
      pulse: 脉洪 脉数
      mechanism: 肺脏燥热，津液失布
    胃热炽盛证:
      aliases: 中消证
      like: 胃热炽盛证
      location: 胃
      nature: 热
      main: 多食易饥 消瘦 大便干结
      lesser: 口渴 便秘
      tongue: 苔黄
      pulse: 脉滑 脉实 脉有力
      mechanism: 胃火内炽，消谷耗津
    气阴亏虚证:
      aliases: 气阴两虚证
      like: 气阴亏虚证
      location: 脾 胃
      nature: 气虚 阴虚
      main: 乏力 神疲 便溏
      lesser: 口渴 纳差 消瘦 气短 口干 自汗 肢体无力
      tongue: 舌淡红 苔白 苔燥
      pulse: 脉弱 脉细
      mechanism: 气阴不足，脾失健运
    肾阴亏虚证:
      aliases: 肾阴虚证 下消证 肝肾阴虚证
      like: 肾阴虚证
      location: 肾
      nature: 阴虚
      main: 尿频 尿浊 腰膝酸软 唇干
      lesser: 头晕 耳鸣 皮肤干燥 瘙痒 五心烦热 尿有浮油
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴亏虚，肾失固摄
    阴阳两虚证:
      like: 阴阳两虚证
      location: 肾
      nature: 阴虚 阳虚
      main: 耳轮干枯 畏寒 肢冷 面色黧黑
      lesser: 尿浊 尿频 腰膝酸软 阳痿 月经不调 夜尿多
      tongue: 舌淡 苔白 苔燥
      pulse: 脉沉 脉细 脉无力
      mechanism: 阴损及阳，肾阳衰微

汗证:
  aliases: 自汗 盗汗 自汗盗汗
  code: A06.08
  western: 自主神经功能紊乱 多汗症
  key: 自汗 盗汗 汗出
  commonness: common
  syndromes:
    肺卫不固证:
      aliases: 肺气不足证
      like: 肺卫不固证
      location: 肺 表
      nature: 气虚 不固
      main: 自汗 恶风 易感冒
      lesser: 活动加重 乏力 面色㿠白
      tongue: 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 表虚失固，汗液外泄
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热
      main: 盗汗 五心烦热 潮热
      lesser: 颧红 口渴 心烦 失眠
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火逼津外泄
    心血不足证:
      aliases: 心血虚证
      code: B04.01.01.03.02.01
      like: 心血虚证
      location: 心
      nature: 血虚
      main: 心悸 失眠 面色无华 盗汗
      lesser: 神疲 气短 多梦
      tongue: 舌淡
      pulse: 脉细
      mechanism: 血虚心液不藏
    邪热郁蒸证:
      aliases: 湿热郁蒸证
      code: B02.07.03.01.05
      like: 湿热内蕴证
      location: 肝 脾
      nature: 湿 热
      main: 汗黏 烘热 口苦 汗黄
      lesser: 面红 心烦 尿黄
      tongue: 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 湿热郁蒸，逼津外泄
    营卫不和证:
      like: 营卫不和证
      location: 表
      nature: 风
      main: 恶风 身痛 半身汗出
      lesser: 寒热往来
      tongue: 苔薄 苔白
      pulse: 脉缓
      mechanism: 营卫失和，腠理不固

内伤发热:
  code: A06.01.04
  western: 功能性低热 不明原因发热
  key: 低热 发热 潮热
  lesser: 久病 反复发作
  commonness: common
  syndromes:
    阴虚发热证:
      aliases: 阴虚内热证
      like: 阴虚内热证
      location: 肾
      nature: 阴虚 热
      main: 潮热 夜热 五心烦热 盗汗
      lesser: 心烦 失眠 多梦 口干 咽干 颧红 骨蒸 午后加重 怕热
      tongue: 舌红 裂纹舌 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚阳盛，虚火内炽
    血虚发热证:
      aliases: 血虚证
      code: B03.02.03.06.06
      like: 血虚证
      location: 心 肝
      nature: 血虚 热
      main: 头晕 心悸 面色淡白 唇淡
      lesser: 乏力 爪甲淡白 失血 面色无华
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 血虚阴不配阳
    气虚发热证:
      aliases: 中气不足证
      like: 气虚发热证
      location: 脾
      nature: 气虚 热
      main: 劳累加重 乏力 气短 自汗
      lesser: 懒言 易感冒 纳差 便溏 神疲 头晕
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 中气不足，阴火内生
    阳虚发热证:
      aliases: 阳虚证
      like: 阳虚证
      location: 肾
      nature: 阳虚 阳浮
      main: 畏寒 肢冷 嗜睡 身热欲衣
      lesser: 懒言 腰膝酸软 便溏 面色㿠白 头晕 纳差
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔润
      pulse: 脉沉 脉细 脉无力
      mechanism: 肾阳亏虚，火不归原
    气郁发热证:
      aliases: 肝郁发热证
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 情志加重 抑郁 胁胀 易怒
      lesser: 心烦 口苦 口干 纳差
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 气郁日久化火
    痰湿郁热证:
      aliases: 湿郁发热证 痰湿发热证
      like: 湿热内蕴证
      location: 脾
      nature: 痰 湿 热
      main: 午后加重 脘痞 渴不欲饮
      lesser: 心烦 纳差 恶心 便溏 大便黏滞 身重 身热不扬 胸闷 心中烦热
      tongue: 苔腻 苔黄
      pulse: 脉濡 脉数
      mechanism: 痰湿内蕴，郁而化热
    血瘀发热证:
      aliases: 瘀血发热证
      like: 瘀血内阻证
      location: 肝
      nature: 血瘀 热
      main: 夜热 渴不欲饮 痛处固定
      lesser: 咽干 肿块 面色晦暗 午后加重 口干 刺痛 面色萎黄
      tongue: 舌紫 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 瘀血阻滞，壅遏发热

虚劳:
  aliases: 虚损
  code: A06.01
  western: 慢性疲劳综合征 贫血
  key: 虚劳 乏力 神疲 久病
  lesser: 体弱 消瘦 面色无华
  commonness: common
  syndromes:
    肺气虚证:
      like: 肺气虚证
      location: 肺
      nature: 气虚
      main: 气短 自汗 声低 易感冒
      lesser: 咳声低弱 痰稀 面色淡白
      tongue: 舌淡
      pulse: 脉弱
      mechanism: 肺气不足，表虚不固
    心气虚证:
      like: 心气虚证
      location: 心
      nature: 气虚
      main: 心悸 气短 劳累加重
      lesser: 自汗
      tongue: 舌淡
      pulse: 脉弱
      mechanism: 心气不足，心失所养
    脾气虚证:
      like: 脾气虚证
      location: 脾
      nature: 气虚
      main: 纳差 便溏 面色萎黄 食后加重
      lesser: 胃脘不适
      tongue: 舌淡 苔薄
      pulse: 脉弱
      mechanism: 脾虚生化乏源
    肾气虚证:
      like: 肾气虚证
      location: 肾
      nature: 气虚
      main: 腰膝酸软 尿频 小便清长
      lesser: 带下清稀
      tongue: 舌淡
      pulse: 脉弱
      mechanism: 肾气不充，固摄无权
    心血虚证:
      like: 心血虚证
      location: 心
      nature: 血虚
      main: 心悸 健忘 失眠 多梦
      lesser: 面色无华
      tongue: 舌淡
      pulse: 脉细 脉结 脉代
      mechanism: 心血亏虚，心神失养
    肝血虚证:
      like: 肝血虚证
      location: 肝
      nature: 血虚
      main: 头晕 肢体麻木 肢体拘急
      lesser: 胁痛 肌肉瞤动 经量少 闭经
      tongue: 舌淡
      pulse: 脉弦 脉细
      mechanism: 肝血亏虚，筋脉失养
    肺阴虚证:
      like: 肺阴虚证
      location: 肺
      nature: 阴虚
      main: 干咳 咽干 潮热 盗汗
      lesser: 声音嘶哑 咯血 颧红
      tongue: 舌红 舌干
      pulse: 脉细 脉数
      mechanism: 肺阴亏虚，失于清润
    心阴虚证:
      like: 心阴虚证
      location: 心
      nature: 阴虚
      main: 心悸 失眠 心烦 口疮
      lesser: 潮热 盗汗 颧红
      tongue: 舌红 舌干
      pulse: 脉细 脉数
      mechanism: 心阴亏耗，心失濡养
    脾胃阴虚证:
      aliases: 胃阴虚证
      like: 脾胃阴虚证
      location: 脾 胃
      nature: 阴虚
      main: 口干 唇干 纳差 大便干结
      lesser: 干呕 呃逆 面红
      tongue: 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 脾胃阴伤，失于濡养
    肝阴虚证:
      like: 肝阴虚证
      location: 肝
      nature: 阴虚
      main: 目干 头晕 视物模糊 易怒
      lesser: 头痛 耳鸣 畏光 肢体麻木 肌肉瞤动
      tongue: 舌红 舌干
      pulse: 脉弦 脉细 脉数
      mechanism: 阴虚阳亢，上扰清空
    肾阴虚证:
      like: 肾阴虚证
      location: 肾
      nature: 阴虚
      main: 腰酸 遗精 耳鸣
      lesser: 膝软 头晕 耳聋 口干 咽痛 颧红
      tongue: 舌红 舌干
      pulse: 脉沉 脉细
      mechanism: 肾精不足，失于濡养
    心阳虚证:
      like: 心阳虚证
      location: 心
      nature: 阳虚
      main: 心悸 胸闷 畏寒 肢冷
      lesser: 自汗 嗜睡 胸痛 面色苍白
      tongue: 舌淡暗
      pulse: 脉细 脉弱 脉沉 脉迟
      mechanism: 心阳不振，运血无力
    脾阳虚证:
      like: 脾阳虚证
      location: 脾
      nature: 阳虚
      main: 纳差 畏寒 便溏 肠鸣
      lesser: 腹痛 面色萎黄 遇寒加重
      tongue: 舌淡 苔白
      pulse: 脉弱
      mechanism: 中阳亏虚，温运失常
    肾阳虚证:
      like: 肾阳虚证
      location: 肾
      nature: 阳虚
      main: 腰痛 畏寒 肢冷 阳痿
      lesser: 遗精 多尿 尿失禁 五更泻 完谷不化 面色苍白
      tongue: 舌淡 舌胖 齿痕舌 苔白
      pulse: 脉沉 脉迟
      mechanism: 肾阳亏虚，失于温煦
    气阴两虚证:
      like: 气阴两虚证
      location: 肺 脾
      nature: 气虚 阴虚
      main: 气短 口干 盗汗
      lesser: 自汗 咽干 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉弱
      mechanism: 气阴俱耗
    阴阳两虚证:
      like: 阴阳两虚证
      location: 肾
      nature: 阴虚 阳虚
      main: 畏寒 五心烦热 腰膝酸软
      lesser: 肢冷 盗汗 耳鸣
      tongue: 舌淡 少苔
      pulse: 脉沉 脉细
      mechanism: 阴阳互损
    气血两虚证:
      aliases: 心脾两虚证
      like: 气血两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 气短 心悸 面色萎黄
      lesser: 头晕 纳差 失眠 唇淡
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 气血生化不足，脏腑失养
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 便溏 腰膝酸软
      lesser: 肢冷 五更泻 纳差 水肿
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉弱
      mechanism: 脾肾阳衰，失于温运
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 目干 腰膝酸软 五心烦热
      lesser: 头晕 耳鸣 盗汗 咽干
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 精血久耗，肝肾失濡

肥胖:
  aliases: 肥胖病
  code: A07.11
  western: 单纯性肥胖
  key: 肥胖
  commonness: common
  syndromes:
    痰湿内盛证:
      aliases: 痰湿证
      code: B02.09.03.01
      like: 痰湿证
      location: 脾
      nature: 痰 湿
      main: 身重 脘痞 痰多 嗜食肥甘
      lesser: 头晕 嗜睡 渴不欲饮
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿内盛，困遏脾运
    胃热滞脾证:
      aliases: 胃热火郁证
      code: B04.06.03.01.02.02
      like: 胃热炽盛证
      location: 胃 脾
      nature: 热
      main: 多食易饥 面红 口苦
      lesser: 腹胀 口干 心烦 嘈杂 便秘 形体壮实
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 胃热脾湿，膏脂瘀积
    气郁血瘀证:
      aliases: 气滞血瘀证
      like: 气滞血瘀证
      location: 肝
      nature: 气滞 血瘀
      main: 善太息 胁胀 面色晦暗
      lesser: 胸闷 失眠 月经不调
      tongue: 舌暗 舌有瘀斑 苔薄
      pulse: 脉涩
      mechanism: 气郁血行不畅
    脾虚不运证:
      code: B04.03.01.03.01.03
      like: 脾虚湿盛证
      location: 脾
      nature: 气虚 湿
      main: 乏力 神疲 身重 水肿
      lesser: 脘痞 午后加重 便溏 小便不利
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
      pulse: 脉濡 脉细
      mechanism: 脾虚水湿内停
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 下肢水肿
      lesser: 面睑浮肿 嗜睡 便溏 动则气喘 夜尿多
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 阳虚气化不行
