# Eczema, urticaria, psoriasis and other inflammations of the skin.
# Model-written and not clinically reviewed.

湿疮:
  aliases: 浸淫疮 湿疹 肾囊风
  code: A08.01.07
  western: 湿疹 急性湿疹 慢性湿疹
  key: 湿疹 多形皮疹 对称分布 瘙痒 渗液
  lesser: 丘疹 红斑 糜烂 反复发作
  commonness: very-common
  syndromes:
    湿热蕴肤证:
      like: 湿热蕴肤证
      location: 肌肤
      nature: 湿 热
      main: 起病急 皮疹鲜红 皮肤灼热 渗液 剧烈瘙痒
      lesser: 水疱 心烦 口渴 身热不扬 大便干结 尿黄 抓痕 尿少
      tongue: 舌红 苔薄 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 风湿热邪蕴于肌肤
    脾虚湿蕴证:
      like: 脾虚湿蕴证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 糜烂 纳差 腹胀 便溏
      lesser: 丘疹 鳞屑 皮疹色淡 神疲 乏力 皮疹鲜红
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 脾虚生湿，浸淫肌肤
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皮肤肥厚 皮疹色暗 色素沉着 久病
      lesser: 苔藓样变 剧烈瘙痒 皮肤干燥 血痂 遇热加重 口干 纳差 渴不欲饮 腹胀
      tongue: 舌淡 苔白
      pulse: 脉弦 脉细
      mechanism: 久病耗血，生风化燥
    湿热浸淫证:
      like: 湿热浸淫证
      location: 肌肤
      nature: 湿 热
      main: 糜烂 渗液 皮疹泛发 水疱
      lesser: 皮疹鲜红 剧烈瘙痒 胸闷 纳差 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热俱盛，浸淫成片

婴儿湿疮:
  aliases: 奶癣 胎敛疮 湿疮
  western: 婴儿湿疹
  key: 湿疹 面部皮疹 瘙痒
  lesser: 夜啼 结痂
  ages: 0-3
  commonness: common
  syndromes:
    胎火湿热证:
      like: 湿热蕴肤证
      location: 肌肤
      nature: 湿 热
      main: 红斑 水疱 渗液 糜烂
      lesser: 大便干结 尿黄 心烦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 胎中湿热外发
    脾虚湿蕴证:
      like: 脾虚湿蕴证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 皮疹色淡 便溏 纳差
      lesser: 鳞屑 完谷不化 呕吐
      tongue: 舌淡 苔白 苔腻
      pulse: 脉缓
      mechanism: 脾虚湿蕴肌肤

四弯风:
  code: A08.01.07.05
  western: 特应性皮炎 异位性皮炎
  key: 特应性皮炎 剧烈瘙痒 皮肤干燥
  lesser: 过敏 哮喘 反复发作
  commonness: common
  syndromes:
    心脾积热证:
      like: 心脾积热证
      location: 心 脾 肌肤
      nature: 热 湿
      main: 红斑 渗液 心烦 大便干结
      lesser: 夜啼 尿黄
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 心脾之热外发
    心火脾虚证:
      like: 脾虚湿热证
      location: 心 脾 肌肤
      nature: 热 气虚 湿
      main: 红斑 心烦 失眠 纳差
      lesser: 水疱 渗液
      tongue: 舌尖红 苔薄
      pulse: 脉数
      mechanism: 心火偏亢，脾运不足
    脾虚蕴湿证:
      aliases: 脾虚湿蕴证
      like: 脾虚湿蕴证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 丘疹 水疱 便溏
      lesser: 乏力 纳差
      tongue: 舌淡 苔白 苔腻
      pulse: 脉缓
      mechanism: 脾虚湿留肌肤
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 苔藓样变 抓痕 血痂
      lesser: 面色无华 失眠 大便干结
      tongue: 舌淡 苔白
      pulse: 脉弦 脉细
      mechanism: 血虚肌肤失润

接触性皮炎:
  aliases: 漆疮 膏药风 马桶癣
  western: 接触性皮炎
  key: 接触性皮炎 接触致敏物 接触部位皮疹
  lesser: 红斑 瘙痒 局部肿胀
  commonness: common
  syndromes:
    风热蕴肤证:
      like: 风热蕴肤证
      location: 肌肤
      nature: 风 热
      main: 面部皮疹 红斑 丘疹 皮肤灼热
      lesser: 起病急 心烦 口干 尿黄
      tongue: 舌红 苔薄 苔白 苔黄
      pulse: 脉浮 脉数
      mechanism: 禀赋不耐，风热毒邪犯肤
    湿热毒蕴证:
      like: 湿热蕴毒证
      location: 肌肤
      nature: 湿 热 毒
      main: 皮疹鲜红 水疱 大疱 糜烂 渗液
      lesser: 皮肤灼热 发热 口渴 大便干结 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉滑 脉数
      mechanism: 毒邪挟湿热蕴肤
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皮肤肥厚 皮肤干燥 鳞屑 反复发作
      lesser: 苔藓样变 抓痕 结痂 剧烈瘙痒
      tongue: 舌淡红 苔薄
      pulse: 脉弦 脉细
      mechanism: 反复受邪，耗血化燥

药毒:
  aliases: 中药毒 药疹
  code: A08.01.52
  western: 药物性皮炎 药疹
  key: 药物性皮炎 用药后起疹
  lesser: 皮疹泛发 红斑 瘙痒 对称分布 起病急
  commonness: common
  syndromes:
    湿毒蕴肤证:
      code: B02.08.04.02
      like: 湿毒蕴结证
      location: 肌肤
      nature: 湿 毒 热
      main: 水疱 糜烂 渗液 剧烈瘙痒
      lesser: 丘疹 风团 心烦 口干 大便干结 尿黄 发热 局部肿胀
      tongue: 舌红 苔薄 苔黄
      pulse: 脉滑 脉数
      mechanism: 药毒挟湿蕴于肌肤
    热毒入营证:
      code: B02.08.07.03.04.01
      like: 营分证
      location: 肌肤 心神
      nature: 热 毒 血热
      main: 皮疹鲜红 紫斑 血疱 高热
      lesser: 皮疹色暗 神昏 唇干 渴不欲饮 大便干结 尿黄
      tongue: 舌绛 少苔
      pulse: 脉洪 脉数
      mechanism: 药毒化火，燔灼营血
    气阴两虚证:
      like: 气阴两虚证
      location: 肌肤
      nature: 气虚 阴虚
      main: 鳞屑 低热 乏力 口干
      lesser: 神疲 气短 红皮
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 毒退而气阴耗伤

瘾疹:
  aliases: 风疹块 风瘙瘾疹
  code: A08.01.09
  western: 荨麻疹
  key: 荨麻疹 风团 皮疹时隐时现
  lesser: 瘙痒 过敏
  commonness: very-common
  syndromes:
    风热犯表证:
      aliases: 风热证
      like: 风热蕴肤证
      location: 表 肌肤
      nature: 风 热
      main: 风团色红 皮肤灼热 遇热加重 剧烈瘙痒
      lesser: 喜凉 发热 恶寒 咽痛 咽红
      tongue: 舌红 苔薄 苔白 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热郁于肌腠
    风寒束表证:
      aliases: 风寒证
      like: 风寒束表证
      location: 表 肌肤
      nature: 风 寒
      main: 风团色白 遇寒加重 喜温
      lesser: 恶寒 皮疹色淡 受风
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒束表，营卫不和
    胃肠湿热证:
      aliases: 肠胃湿热证
      like: 脾胃湿热证
      location: 胃 大肠 肌肤
      nature: 湿 热 风
      main: 风团色红 腹痛 恶心 呕吐
      lesser: 胃痛 神疲 纳差 便秘 腹泻 剧烈瘙痒
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 胃肠湿热，外郁皮毛
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 反复发作 久病 夜间加重 午后加重
      lesser: 心烦 易怒 口干 五心烦热 夜间痒甚
      tongue: 舌红 舌干 少苔
      pulse: 脉沉 脉细
      mechanism: 阴血不足，虚风内生
    气血两虚证:
      aliases: 卫外不固证
      like: 气血两虚证
      location: 表 肌肤
      nature: 气虚 血虚 风
      main: 皮疹色淡 劳累加重 反复发作 乏力
      lesser: 自汗 恶风 面色无华 神疲
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不足，卫表不固
    冲任不调证:
      aliases: 冲任失调证
      like: 冲任失调证
      location: 肝 肾 肌肤
      nature: 血虚 风
      main: 月经不调 痛经 反复发作
      lesser: 乳房胀痛 皮疹色淡
      tongue: 舌暗 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 冲任失调，经前风动

牛皮癣:
  aliases: 摄领疮 顽癣
  code: A08.01.06
  western: 神经性皮炎 慢性单纯性苔藓
  key: 神经性皮炎 苔藓样变 阵发瘙痒
  lesser: 扁平丘疹 剧烈瘙痒 皮肤肥厚
  commonness: common
  syndromes:
    肝郁化火证:
      like: 肝郁化火证
      location: 肝 肌肤
      nature: 气滞 热
      main: 皮疹鲜红 心烦 易怒 情志加重
      lesser: 失眠 多梦 头晕 心悸 口苦 咽干
      tongue: 舌边红 舌尖红
      pulse: 脉弦 脉数
      mechanism: 肝火郁于肌肤
    风湿蕴肤证:
      like: 风湿蕴肤证
      location: 肌肤
      nature: 风 湿
      main: 皮疹色淡 皮肤肥厚 夜间痒甚
      lesser: 剧烈瘙痒
      tongue: 舌淡红 苔薄 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 风湿久留肌肤
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皮疹色淡 皮肤干燥 心悸
      lesser: 失眠 健忘 月经不调 鳞屑 久病
      tongue: 舌淡 苔薄
      pulse: 脉沉 脉细
      mechanism: 血虚生风，皮肤失养

风瘙痒:
  aliases: 痒风
  code: A08.01.10
  western: 皮肤瘙痒症 老年性瘙痒症
  key: 阵发瘙痒 抓痕 瘙痒
  lesser: 血痂 夜间痒甚
  commonness: common
  syndromes:
    风热血热证:
      like: 风热血热证
      location: 肌肤
      nature: 风 血热
      main: 遇热加重 剧烈瘙痒 血痂
      lesser: 心烦 口渴 尿黄 大便干结
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      against: 风团
      mechanism: 血热生风
    湿热内蕴证:
      aliases: 湿热蕴结证
      like: 湿热内蕴证
      location: 肌肤 肝
      nature: 湿 热
      main: 渗液 口苦 胁胀
      lesser: 口干 纳差 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉弦 脉数
      against: 风团
      mechanism: 湿热郁于皮肤
    血虚肝旺证:
      aliases: 血虚风燥证
      like: 血虚风燥证
      location: 肝 肌肤
      nature: 血虚 风 燥
      main: 皮肤干燥 年老 鳞屑
      lesser: 情志加重 头晕 视物模糊 失眠 多梦
      tongue: 舌红 苔薄
      pulse: 脉细 脉弦 脉数
      against: 风团
      mechanism: 血虚肝旺，生风化燥

顽湿聚结:
  aliases: 马疥
  code: A08.01.11
  western: 结节性痒疹
  key: 皮肤结节 剧烈瘙痒
  lesser: 抓痕 血痂
  commonness: uncommon
  syndromes:
    湿热风毒证:
      like: 风湿毒聚证
      location: 肌肤
      nature: 湿 热 风 毒
      main: 皮疹鲜红 虫兽咬伤
      lesser: 心烦 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑
      mechanism: 风湿热毒聚结
    血瘀风燥证:
      code: B03.02.05.02.01
      like: 血瘀证
      location: 肌肤
      nature: 血瘀 风 燥
      main: 皮疹色暗 皮肤肥厚
      lesser: 久病 色素沉着
      tongue: 舌紫 舌暗
      pulse: 脉涩
      mechanism: 湿毒久聚，血瘀成结

白疕:
  aliases: 松皮癣 干癣
  code: A08.01.15
  western: 银屑病
  key: 银屑病 银白鳞屑 点状出血
  lesser: 红斑 瘙痒 冬重夏轻 反复发作
  commonness: very-common
  syndromes:
    血热内蕴证:
      aliases: 血热证 风热血燥证
      like: 血热风燥证
      location: 肌肤
      nature: 血热 风
      main: 皮疹鲜红 新疹不断 点状出血
      lesser: 剧烈瘙痒 口干 咽痛 心烦 易怒 大便干结 尿黄 咽干
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉滑 脉数
      mechanism: 血分蕴热，外发肌肤
    血虚风燥证:
      aliases: 血燥证
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皮疹色淡 皮肤干燥 皲裂
      lesser: 久病 口干 咽干 皮肤肥厚 鳞屑
      tongue: 舌淡红 少苔
      pulse: 脉沉 脉细
      mechanism: 久病血耗，化燥生风
    气血瘀滞证:
      aliases: 血瘀证 瘀滞肌肤证
      like: 气血瘀滞证
      location: 肌肤
      nature: 血瘀 气滞
      main: 皮疹色暗 皮损浸润 久病
      lesser: 皮肤肥厚 色素沉着
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩 脉细 脉缓
      mechanism: 气血瘀滞，肌肤失养
    湿毒蕴阻证:
      aliases: 湿毒蕴积证
      like: 湿热蕴毒证
      location: 肌肤
      nature: 湿 热 毒
      main: 糜烂 脓疱 渗液
      lesser: 掌跖皮损 关节痛 身重 结痂
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑
      mechanism: 湿热毒邪阻于肌肤
    火毒炽盛证:
      aliases: 热毒炽盛证
      code: B02.08.07.02.03
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒 血热
      main: 红皮 高热 皮肤灼热
      lesser: 脓疱 局部肿胀 口渴 头痛 恶寒 大便干结 尿黄
      tongue: 舌绛 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 火毒燔灼气血
    风寒湿痹证:
      like: 风寒湿痹证
      location: 肌肤 筋骨
      nature: 风 寒 湿
      main: 关节痛 关节肿胀 关节畸形
      lesser: 活动受限 皮疹色淡 畏寒
      tongue: 舌淡 苔白 苔腻
      pulse: 脉濡 脉滑
      mechanism: 风寒湿邪痹阻关节

风热疮:
  aliases: 风癣
  code: A08.01.14
  western: 玫瑰糠疹
  key: 玫瑰糠疹 母斑
  lesser: 花斑脱屑 瘙痒
  commonness: uncommon
  syndromes:
    风热蕴肤证:
      like: 风热蕴肤证
      location: 肌肤
      nature: 风 热
      main: 起病急 皮疹色淡 鳞屑
      lesser: 心烦 口渴 大便干结 尿黄
      tongue: 舌红 苔薄 苔白 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热闭塞腠理
    风热血燥证:
      code: B02.02.05.08.01
      like: 血热风燥证
      location: 肌肤
      nature: 风 血热 燥
      main: 皮疹鲜红 皮疹色暗 剧烈瘙痒
      lesser: 皮疹泛发 抓痕 血痂 久病 鳞屑
      tongue: 舌红 少苔
      pulse: 脉弦 脉数
      mechanism: 血热化燥生风

紫癜风:
  code: A08.01.30
  western: 扁平苔藓
  key: 扁平苔藓 紫色扁平丘疹
  lesser: 瘙痒 口疮
  commonness: uncommon
  syndromes:
    风湿热证:
      aliases: 风热阻络证
      like: 风湿热证
      location: 肌肤
      nature: 风 湿 热
      main: 起病急 皮疹泛发 剧烈瘙痒
      lesser: 水疱 发热
      tongue: 舌红 苔薄 苔腻
      pulse: 脉濡 脉数
      mechanism: 风湿热阻于肌肤
    肝郁血瘀证:
      like: 肝郁血瘀证
      location: 肝 肌肤
      nature: 气滞 血瘀
      main: 皮肤肥厚 易怒 胁胀
      lesser: 久病
      tongue: 舌紫 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 肝郁血滞肌肤
    阴虚内热证:
      aliases: 肝肾阴虚证
      like: 阴虚内热证
      location: 肝 肾
      nature: 阴虚 热
      main: 口疮 糜烂 咽干
      lesser: 五心烦热 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火上炎口腔

猫眼疮:
  aliases: 雁疮 寒疮
  code: A08.01.35
  western: 多形红斑
  key: 多形红斑 靶形红斑
  lesser: 多形皮疹 对称分布
  commonness: uncommon
  syndromes:
    风寒阻络证:
      aliases: 寒湿阻络证
      like: 风寒阻络证
      location: 肌肤 经络
      nature: 风 寒
      main: 皮疹色暗 遇寒加重 肢冷
      lesser: 冬重夏轻 恶风 局部肿胀 畏寒
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉紧
      mechanism: 风寒阻络，营卫不和
    风热蕴肤证:
      like: 风热蕴肤证
      location: 肌肤
      nature: 风 热
      main: 皮疹鲜红 瘙痒 咽痛
      lesser: 发热 咽干 关节痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热郁于肌肤
    湿热蕴结证:
      like: 湿热蕴结证
      location: 肌肤
      nature: 湿 热
      main: 水疱 糜烂 皮疹鲜红
      lesser: 口疮 发热 身重 纳差 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 湿热蕴阻肌肤
    火毒炽盛证:
      code: B02.08.07.02.03
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒
      main: 高热 大疱 紫斑
      lesser: 起病急 恶寒 头痛 口疮 外阴溃疡 便秘
      tongue: 舌红 舌绛 苔黄
      pulse: 脉滑 脉数
      mechanism: 火毒燔灼肌肤

葡萄疫:
  code: A06.05.03
  western: 过敏性紫癜
  key: 下肢紫癜 紫癜
  lesser: 紫斑 对称分布
  commonness: common
  syndromes:
    热毒发斑证:
      like: 血热妄行证
      location: 肌肤
      nature: 血热 毒 动血
      main: 起病急 皮疹鲜红
      lesser: 发热 咽痛 口干 鼻衄 便秘 瘙痒
      tongue: 舌红 舌绛 苔黄
      pulse: 脉洪 脉数
      mechanism: 热毒迫血外溢
    湿热伤络证:
      like: 湿热阻络证
      location: 肌肤 经络
      nature: 湿 热 动血
      main: 关节痛 腹痛 血疱
      lesser: 关节肿胀 黑便 纳差
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热损伤血络
    脾气亏虚证:
      like: 脾不统血证
      location: 脾
      nature: 气虚 动血
      main: 反复发作 皮疹色淡 乏力
      lesser: 纳差 面色萎黄 气短
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 脾虚血失统摄
    脾肾两虚证:
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚 阳虚
      main: 久病 腰膝酸软 便溏
      lesser: 肢冷 尿血 水肿 遇寒加重
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 脾肾不足，血不归经
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾 肌肤
      nature: 阴虚 热 动血
      main: 反复发作 五心烦热 盗汗
      lesser: 低热 颧红 口干 尿血
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火内炽，灼伤血络

瓜藤缠:
  aliases: 湿毒流注
  code: A08.01.36
  western: 结节性红斑
  key: 小腿红色结节
  lesser: 压痛 对称分布 下肢疼痛
  commonness: uncommon
  syndromes:
    湿热瘀阻证:
      like: 湿热瘀阻证
      location: 肌肤 经络
      nature: 湿 热 血瘀
      main: 皮疹鲜红 灼痛 起病急
      lesser: 发热 咽痛 关节痛 头痛 口渴 尿黄
      tongue: 舌红 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注，瘀阻经络
    寒湿入络证:
      aliases: 寒湿阻络证
      code: B02.03.02.01.04
      like: 寒湿阻络证
      location: 肌肤 经络
      nature: 寒 湿 血瘀
      main: 皮疹色暗 反复发作 遇寒加重
      lesser: 关节痛 肢冷 便溏
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉缓 脉迟
      mechanism: 寒湿凝滞脉络

日晒疮:
  code: A08.01.25
  western: 日光性皮炎 多形性日光疹
  key: 日晒加重 红斑
  lesser: 灼痛 瘙痒
  commonness: uncommon
  syndromes:
    热毒侵袭证:
      aliases: 热毒炽盛证
      like: 热毒蕴肤证
      location: 肌肤
      nature: 热 毒
      main: 皮疹鲜红 皮肤灼热 局部肿胀
      lesser: 口渴 发热
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 阳热之毒灼肤
    暑湿热毒证:
      aliases: 湿热蕴肤证
      like: 湿热蕴肤证
      location: 肌肤
      nature: 暑 湿 热 毒
      main: 水疱 糜烂 渗液
      lesser: 胸闷 纳差
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 暑湿与光毒相搏

痱子:
  aliases: 痱 痤痱
  code: A08.01.29
  western: 痱 粟粒疹
  key: 痱疹
  lesser: 受暑 瘙痒
  commonness: uncommon
  syndromes:
    暑湿蕴结证:
      code: B02.04.04.01.04
      like: 湿热蕴肤证
      location: 肌肤
      nature: 暑 湿 热
      main: 丘疹 水疱 汗出
      lesser: 口渴 心烦 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 暑湿闭阻汗孔
