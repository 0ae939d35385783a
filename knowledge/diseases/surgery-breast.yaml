# Diseases of the breast, and tumours (瘤, 岩).
# Model-written and not clinically reviewed.

乳痈:
  aliases: 外吹乳痈 内吹乳痈 吹乳
  code: A07.03.01
  western: 急性乳腺炎 哺乳期乳腺炎
  key: 乳痈 乳房红肿 乳房胀痛 哺乳期
  lesser: 产后 乳房肿块 乳汁淤积 乳头皲裂
  sex: female
  ages: 14-70
  commonness: very-common
  syndromes:
    气滞热壅证:
      aliases: 肝胃郁热证
      code: B03.01.01.02.02.02
      like: 肝胃郁热证
      location: 肝 胃
      nature: 气滞 热
      main: 乳汁淤积 乳房肿块 恶寒 发热
      lesser: 皮色不变 局部微红 身痛 头痛 口渴 便秘 胸闷 压痛 纳差
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁胃热，乳汁壅积
    热毒炽盛证:
      aliases: 热毒壅盛证
      like: 热毒炽盛证
      location: 肝 胃
      nature: 热 毒 脓
      main: 按之应指 跳痛 高热 皮肤灼热
      lesser: 乳房红肿 剧痛 脓出不畅 口渴 便秘 尿黄 化脓
      tongue: 舌红 苔黄 苔腻
      pulse: 脉洪 脉数
      mechanism: 积乳化热，肉腐成脓
    正虚毒恋证:
      aliases: 正虚邪滞证 正虚邪恋证
      like: 正虚毒恋证
      location: 胃 肌肤
      nature: 气虚 血虚 毒
      main: 溃后 脓稀 久不收口 乳房溃口
      lesser: 脓水淋漓 乏力 面色无华 低热 纳差
      tongue: 舌淡 苔薄
      pulse: 脉弱 脉无力
      mechanism: 溃后气血不足，余毒未尽
    气血凝滞证:
      code: B03.01.02.02.01.03
      like: 气血瘀滞证
      location: 肝
      nature: 气滞 血瘀
      main: 肿块坚硬 皮色不变 化脓迟缓
      lesser: 隐痛 乳房肿块
      tongue: 舌暗 舌有瘀斑 苔薄 苔白
      pulse: 脉弦 脉涩
      mechanism: 寒凉太过，气血凝成僵块

粉刺性乳痈:
  code: A07.03.01.03
  western: 浆细胞性乳腺炎 肉芽肿性乳腺炎
  key: 浆细胞性乳腺炎 乳头粉渣样物 乳头内陷 乳晕肿块
  lesser: 乳头溢液 反复发作
  commonness: uncommon
  syndromes:
    肝经郁热证:
      aliases: 肝经蕴热证
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 乳房红肿 乳房胀痛 发热
      lesser: 头痛 便秘 尿黄 按之应指
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 乳络不畅，肝郁化热
    余毒未清证:
      aliases: 正虚邪滞证
      like: 正虚邪恋证
      location: 肝 肌肤
      nature: 毒 气虚
      main: 窦道 久不收口 脓水淋漓
      lesser: 乳房溃口 肿块坚硬
      tongue: 舌淡红 苔薄 苔黄
      pulse: 脉弦
      mechanism: 余毒留于乳络而成漏

乳发:
  aliases: 发乳
  code: A07.03.01.02
  western: 乳房蜂窝织炎 乳房坏疽
  key: 乳房红肿 腐肉难脱 肿势扩散
  lesser: 剧痛
  sex: female
  commonness: rare
  syndromes:
    热毒蕴结证:
      aliases: 肝胃湿热证
      like: 湿热蕴毒证
      location: 肝 胃
      nature: 湿 热 毒
      main: 漫肿 皮肤灼热 恶寒 发热
      lesser: 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝胃湿火结于乳房
    火毒炽盛证:
      code: B02.08.07.02.03
      like: 热毒炽盛证
      location: 肝 胃
      nature: 热 毒
      main: 糜烂 疮色紫滞 高热
      lesser: 口渴 便秘 神昏
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 火毒炽盛，皮肉腐坏
    正虚邪恋证:
      like: 正虚邪恋证
      location: 肌肤
      nature: 气虚 血虚
      main: 腐肉已脱 肉芽淡白
      lesser: 神疲 面色无华
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 腐脱之后气血不复

乳痨:
  aliases: 乳痰
  code: A01.03.20.03
  western: 乳房结核
  key: 乳房肿块 寒性脓肿 脓夹败絮
  lesser: 肺痨 瘰疬
  commonness: rare
  syndromes:
    气滞痰凝证:
      like: 气滞痰凝证
      location: 肝
      nature: 气滞 痰
      main: 肿块质韧 皮色不变 肿块活动
      lesser: 情志不畅 胸闷 胁胀
      tongue: 苔薄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 气郁痰凝于乳络
    正虚邪恋证:
      like: 正虚邪恋证
      location: 肌肤
      nature: 气虚 血虚 痰
      main: 脓稀 窦道 久不收口
      lesser: 面色㿠白 神疲 乏力 纳差
      tongue: 舌淡 苔薄 苔白
      pulse: 脉虚 脉无力
      mechanism: 溃久正虚，痰毒不化
    阴虚痰热证:
      like: 阴虚火旺证
      location: 肺 肾
      nature: 阴虚 痰 热
      main: 潮热 盗汗 颧红
      lesser: 干咳 痰中带血 消瘦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肺肾阴虚，痰火内灼

乳癖:
  code: A07.03.04
  western: 乳腺增生 乳腺小叶增生 乳腺囊性增生
  key: 乳癖 乳房肿块 乳房胀痛
  lesser: 肿块质韧 肿块活动 乳痛随经变化
  sex: female
  ages: 14-70
  commonness: very-common
  syndromes:
    肝郁痰凝证:
      aliases: 肝郁气滞证
      like: 肝郁痰凝证
      location: 肝
      nature: 气滞 痰
      main: 肿块随情志消长 胁胀 易怒 抑郁
      lesser: 胸闷 失眠 多梦 心烦 口苦 情志不畅
      tongue: 苔薄 苔黄
      pulse: 脉弦 脉滑
      mechanism: 肝郁痰凝，阻于乳络
    冲任失调证:
      like: 冲任失调证
      location: 肝 肾 胞宫
      nature: 精亏 气滞 痰
      main: 乳痛随经变化 月经不调 腰酸
      lesser: 乏力 神疲 经量少 经色淡 闭经 腰膝酸软
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 冲任失养，痰瘀结于乳房
    痰瘀互结证:
      aliases: 痰瘀凝结证
      like: 痰瘀互结证
      location: 肝
      nature: 痰 血瘀
      main: 刺痛 肿块坚硬 痛处固定
      lesser: 经血有块 痛经 经色暗
      tongue: 舌暗 舌有瘀斑 苔腻
      pulse: 脉弦 脉涩
      mechanism: 痰瘀日久，乳络不通

乳疬:
  code: A07.03.06
  western: 男性乳房发育 儿童乳房发育
  key: 乳房异常发育 乳晕肿块
  lesser: 压痛 胀痛
  commonness: uncommon
  syndromes:
    肝气郁结证:
      like: 肝郁气滞证
      location: 肝
      nature: 气滞 痰
      main: 易怒 胁胀 胀痛
      lesser: 胸闷 情志不畅
      tongue: 舌红 苔白
      pulse: 脉弦
      mechanism: 肝郁痰结于乳晕
    肾气亏虚证:
      aliases: 肾阳虚证
      like: 肾气虚证
      location: 肾
      nature: 气虚 精亏
      main: 腰膝酸软 乏力 性欲减退
      lesser: 头晕 耳鸣 年老 阳痿
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱
      mechanism: 肾气不足，肝失所养
    肾阴虚证:
      like: 肾阴虚证
      location: 肾
      nature: 阴虚
      main: 五心烦热 腰酸 盗汗
      lesser: 头晕 多梦 遗精
      tongue: 舌红 少苔
      pulse: 脉弦 脉细
      mechanism: 肾阴不足，虚火炼痰

乳核:
  code: A07.03.05
  western: 乳腺纤维腺瘤
  key: 乳腺纤维腺瘤 乳房肿块 肿块光滑 肿块活动
  lesser: 乳房单个圆块 肿块无痛 肿块质韧
  sex: female
  commonness: common
  syndromes:
    肝气郁结证:
      like: 肝郁气滞证
      location: 肝
      nature: 气滞 痰
      main: 肿块无痛 善太息 胸闷
      lesser: 皮色不变 情志不畅
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝气郁结，痰聚成核
    血瘀痰凝证:
      like: 血瘀痰凝证
      location: 肝
      nature: 血瘀 痰
      main: 肿块坚硬 胁痛 痛经
      lesser: 心烦 易怒 月经不调 乳房胀痛
      tongue: 舌暗红 苔薄 苔腻
      pulse: 脉弦 脉滑 脉细
      mechanism: 痰瘀互结，积久增大

乳衄:
  code: A07.03.09
  western: 乳腺导管内乳头状瘤
  key: 乳头溢血
  lesser: 乳晕肿块
  sex: female
  commonness: uncommon
  syndromes:
    肝火偏旺证:
      aliases: 肝郁火旺证
      like: 肝郁化火证
      location: 肝
      nature: 热 气滞 动血
      main: 易怒 胁痛 口苦
      lesser: 心烦 咽干 乳房胀痛 失眠
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火灼伤乳络
    脾虚失统证:
      aliases: 脾不统血证 脾虚血亏证
      like: 脾不统血证
      location: 脾
      nature: 气虚 动血
      main: 面色无华 神疲 纳差
      lesser: 乏力 心悸 失眠 思虑过度
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细
      mechanism: 脾虚不能统血

乳漏:
  aliases: 乳瘘
  code: A07.03.03
  western: 乳房窦道 乳腺导管瘘
  key: 乳房溃口 窦道
  lesser: 久不收口
  commonness: rare
  syndromes:
    余毒未清证:
      like: 余毒未清证
      location: 肌肤
      nature: 毒 热
      main: 局部红肿 疼痛 反复发作
      lesser: 脓水淋漓
      tongue: 舌红 苔薄 苔黄
      pulse: 脉滑 脉数
      mechanism: 余毒留于乳络
    正虚毒恋证:
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚 毒
      main: 脓稀 肉芽淡白
      lesser: 面色无华 神疲 纳差
      tongue: 舌淡红 苔薄
      pulse: 脉细
      mechanism: 气血不足，漏口难敛
    阴虚痰热证:
      like: 阴虚内热证
      location: 肺 肾
      nature: 阴虚 痰 热
      main: 脓夹败絮 潮热 盗汗
      lesser: 颧红 干咳 消瘦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚痰热久蚀乳络

乳岩:
  aliases: 乳石痈
  code: A16.03.19
  western: 乳腺癌
  key: 乳腺癌 乳房肿块 肿块坚硬 肿块固定
  lesser: 肿块不平 乳头内陷 乳房橘皮样变 肿块无痛 腋下肿块 乳头溢血
  commonness: common
  syndromes:
    肝郁痰凝证:
      like: 肝郁痰凝证
      location: 肝
      nature: 气滞 痰
      main: 抑郁 胁胀 皮色不变
      lesser: 易怒 胸闷 乳房胀痛
      tongue: 苔薄
      pulse: 脉弦
      mechanism: 肝郁脾伤，痰浊结乳
    冲任失调证:
      like: 冲任失调证
      location: 肝 肾 胞宫
      nature: 气滞 血瘀 精亏
      main: 月经不调 腰膝酸软
      lesser: 乳房胀痛 流产 不孕
      tongue: 舌淡 苔薄
      pulse: 脉弦 脉细
      mechanism: 冲任失调，气血凝滞
    正虚毒盛证:
      aliases: 正虚毒炽证
      like: 正虚毒结证
      location: 肝 肌肤
      nature: 毒 热 气虚
      main: 翻花溃疡 疮流血水 肿块速增
      lesser: 剧痛 神疲 消瘦 纳差 失眠
      tongue: 舌紫 舌有瘀斑 苔黄
      pulse: 脉弱 脉无力
      mechanism: 正气已虚，癌毒炽盛
    气血两亏证:
      aliases: 气血两虚证
      like: 气血两虚证
      location: 脾 心
      nature: 气虚 血虚
      main: 消瘦 面色萎黄 头晕 乏力
      lesser: 术后 气短 肉芽淡白 久不收口
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 久病或术后气血大亏
    脾虚胃弱证:
      aliases: 脾胃虚弱证
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚
      main: 化疗 纳差 恶心 呕吐
      lesser: 神疲 乏力 肢体肿胀 术后
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 攻伐之后脾胃受损
    气阴两虚证:
      like: 气阴两虚证
      location: 肺 胃
      nature: 气虚 阴虚
      main: 放疗 口干 乏力 盗汗
      lesser: 气短 自汗 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 放化疗耗气伤阴

血瘤:
  aliases: 瘤
  code: A16.02.02
  western: 血管瘤
  key: 血管瘤 血管性肿块
  lesser: 肿块柔软
  commonness: uncommon
  syndromes:
    心肾火毒证:
      aliases: 心火妄动证
      like: 心火亢盛证
      location: 心 肾 肌肤
      nature: 热 毒 血瘀
      main: 皮疹鲜红 皮肤灼热 口疮
      lesser: 面红 口渴 尿黄 便秘
      tongue: 舌红 苔薄 苔黄
      pulse: 脉细 脉数
      mechanism: 心肾伏火迫血结聚
    肝经火旺证:
      code: B04.02.01.05.05.01
      like: 肝火炽盛证
      location: 肝 肌肤
      nature: 热 血瘀
      main: 易怒 口苦 出血
      lesser: 心烦 咽干 胁痛
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火扰动血脉
    脾统失司证:
      aliases: 脾不统血证
      like: 脾不统血证
      location: 脾 肌肤
      nature: 气虚 血瘀
      main: 乏力 纳差 便溏
      lesser: 面色萎黄 紫斑 出血
      tongue: 舌淡 苔白 苔腻
      pulse: 脉细
      mechanism: 脾虚血失统摄

肉瘤:
  aliases: 瘤
  code: A16.02.04
  western: 脂肪瘤
  key: 脂肪瘤 肿块分叶 肿块柔软
  lesser: 肿块活动 肿块无痛 皮色不变
  commonness: uncommon
  syndromes:
    气郁痰凝证:
      like: 气滞痰凝证
      location: 脾 肌肤
      nature: 气滞 痰
      main: 肿块柔软 胸闷
      lesser: 胁胀 情志不畅 肥胖
      tongue: 舌淡 苔白 苔腻
      pulse: 脉滑
      mechanism: 脾失健运，痰气结于皮下

脂瘤:
  aliases: 粉瘤 瘤
  code: A16.02.07
  western: 皮脂腺囊肿
  key: 皮脂腺囊肿 肿块中央黑头
  lesser: 囊性肿块 肿块光滑
  commonness: uncommon
  syndromes:
    痰气凝结证:
      code: B02.09.01.05
      like: 气滞痰凝证
      location: 肌肤
      nature: 痰 气滞
      main: 肿块无痛 肿块活动
      lesser: 咽部异物感 胸闷 易怒
      tongue: 舌淡 苔腻
      pulse: 脉滑
      mechanism: 痰气凝于皮肤之间
    痰湿化热证:
      code: B02.09.03.03.01
      like: 湿热蕴结证
      location: 肌肤
      nature: 痰 湿 热
      main: 局部红肿 皮肤灼热 跳痛
      lesser: 化脓 发热 恶寒 脓臭
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 痰湿染毒化热

失荣:
  aliases: 岩
  code: A16.03.05
  western: 颈部淋巴结转移癌 颈部恶性淋巴瘤
  key: 颈侧肿块 肿块坚硬 肿块固定
  lesser: 恶性肿瘤 消瘦 肿块不平 鼻咽癌
  commonness: uncommon
  syndromes:
    气郁痰结证:
      code: B02.09.01.01
      like: 气滞痰凝证
      location: 肝 经络
      nature: 气滞 痰
      main: 皮色不变 胁痛 易怒
      lesser: 胸闷 情志不畅 肿块无痛
      tongue: 舌暗红 苔腻
      pulse: 脉弦 脉滑
      mechanism: 肝郁痰结于少阳
    阴毒结聚证:
      like: 寒痰凝滞证
      location: 经络
      nature: 寒 痰 毒
      main: 肿块无痛 畏寒 肢冷
      lesser: 纳差 便溏
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉细
      mechanism: 阳虚寒痰毒聚
    瘀毒化热证:
      code: B02.10.02.02.04
      like: 瘀热互结证
      location: 经络
      nature: 血瘀 毒 热
      main: 肿块速增 翻花溃疡 疮流血水
      lesser: 疼痛 发热 消瘦
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 瘀毒化热，腐溃肌肉
    气血两亏证:
      like: 气血两虚证
      location: 经络
      nature: 气虚 血虚
      main: 久不收口 肉芽淡白 消瘦
      lesser: 低热 乏力 面色无华
      tongue: 舌淡 少苔
      pulse: 脉沉 脉细
      mechanism: 溃久气血衰败

茧唇:
  aliases: 岩
  code: A15.14
  western: 唇癌
  key: 唇部硬结
  lesser: 翻花溃疡 恶性肿瘤
  commonness: rare
  syndromes:
    心脾火毒证:
      aliases: 心脾火炽证
      code: B04.06.01.03.01.03
      like: 心脾积热证
      location: 心 脾
      nature: 热 毒
      main: 肿块坚硬 灼痛 心烦
      lesser: 口渴 尿黄 失眠
      tongue: 舌红 苔黄
      pulse: 脉细 脉数
      mechanism: 心脾火毒结于唇
    脾胃实热证:
      code: B04.06.03.01.02
      like: 脾胃积热证
      location: 脾 胃
      nature: 热
      main: 唇干 局部红肿 便秘
      lesser: 口渴 口臭 灼痛
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 脾胃积热，灼津成痰
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热
      main: 疮色紫滞 疮流血水 五心烦热
      lesser: 颧红 潮热
      tongue: 舌红 无苔
      pulse: 脉细 脉数
      mechanism: 肾阴亏损，虚火灼唇

肾岩:
  aliases: 肾岩翻花 岩
  code: A16.03.31
  western: 阴茎癌
  key: 龟头肿物 翻花溃疡
  lesser: 恶性肿瘤 胯腹肿块
  sex: male
  commonness: rare
  syndromes:
    湿浊瘀结证:
      like: 湿毒蕴结证
      location: 肝 肾
      nature: 湿 血瘀
      main: 肿块坚硬 瘙痒
      lesser: 小便不利 畏寒 乏力
      tongue: 舌淡红 苔白 苔腻
      pulse: 脉沉 脉弦
      mechanism: 湿浊瘀阻前阴
    火毒炽盛证:
      code: B02.08.07.02.03
      like: 热毒炽盛证
      location: 肝
      nature: 热 毒
      main: 局部红肿 脓臭 剧痛
      lesser: 发热 口渴 便秘 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿浊化火成毒
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肝 肾
      nature: 阴虚 热
      main: 消瘦 五心烦热 咽干
      lesser: 腰酸 耳鸣 乏力
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肝肾阴亏，相火内灼

乳头风:
  aliases: 乳头破碎
  code: A07.03.08
  western: 乳头皲裂
  key: 乳头皲裂
  lesser: 哺乳期 疼痛
  sex: female
  commonness: rare
  syndromes:
    肝郁化火证:
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 剧痛 易怒
      lesser: 口苦 胁胀
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火循经灼伤乳头
    肝经湿热证:
      like: 肝经湿热证
      location: 肝
      nature: 湿 热
      main: 糜烂 渗液
      lesser: 瘙痒 结痂
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿热浸淫乳头
