# Gynaecology: diseases after childbirth (产后病).
# Model-written and not clinically reviewed.

产后血晕:
  code: A09.02.05.04
  western: 产后出血 失血性休克
  key: 新产 晕厥 头晕
  lesser: 产后 神昏
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    血虚气脱证:
      like: 气随血脱证
      location: 心神 胞宫
      nature: 血脱 气脱
      main: 失血 面色苍白 冷汗 肢冷
      lesser: 恶露量多 心悸 手撒口开
      tongue: 舌淡 无苔
      pulse: 脉微
      mechanism: 失血过多，气随血脱
    瘀阻气闭证:
      aliases: 血瘀气逆证
      code: B02.10.01.05.02
      like: 气闭证
      location: 心神 胞宫
      nature: 血瘀 气闭
      main: 恶露量少 拒按 牙关紧闭
      lesser: 小腹痛 气粗 气喘 唇紫 面色青
      tongue: 舌紫
      pulse: 脉涩
      mechanism: 瘀血上攻，扰乱心神

产后痉证:
  aliases: 产后痉病 产后发痉
  code: A09.02.05.11
  western: 产后破伤风 产后抽搐
  key: 产后 抽搐 项强
  lesser: 牙关紧闭 角弓反张
  sex: female
  ages: 14-52
  commonness: rare
  syndromes:
    阴血亏虚证:
      like: 血虚生风证
      location: 肝
      nature: 血虚 动风 阴虚
      main: 失血 面色苍白
      lesser: 面色萎黄
      tongue: 舌淡红 少苔
      pulse: 脉虚 脉细
      mechanism: 亡血伤津，筋脉失养
    感染邪毒证:
      like: 热盛动风证
      location: 经络
      nature: 毒 动风
      main: 发热 恶寒 苦笑面容
      lesser: 头痛
      tongue: 舌暗红 苔薄
      pulse: 脉弦
      mechanism: 邪毒由产创入侵经脉

产后发热:
  code: A09.02.05.03
  western: 产褥感染
  key: 产后 发热
  lesser: 新产
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    感染邪毒证:
      like: 热毒炽盛证
      location: 胞宫
      nature: 热 毒 血瘀
      main: 高热 寒战 恶露臭秽 拒按
      lesser: 小腹痛 恶露色暗 心烦 口渴 尿黄 便秘 恶露量少 尿少 大便干结
      tongue: 舌红 苔黄
      pulse: 脉数 脉有力
      mechanism: 邪毒直中胞宫，正邪交争
    外感风寒证:
      aliases: 外感证
      like: 风寒束表证
      location: 表
      nature: 风 寒
      main: 恶寒 无汗 清涕 身痛
      lesser: 头痛 鼻塞 咳嗽
      tongue: 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 产后卫虚，风寒袭表
    外感风热证:
      aliases: 外感证
      like: 风热袭表证
      location: 表
      nature: 风 热
      main: 恶风 咽痛 痰黄
      lesser: 头痛 汗出 咳嗽 口渴
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 产后卫虚，风热袭表
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 乍寒乍热 恶露量少 恶露色暗 恶露有块
      lesser: 小腹痛 拒按 渴不欲饮
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 瘀血内停，营卫不通
    血虚证:
      like: 血虚证
      location: 胞宫
      nature: 血虚
      main: 低热 失血 自汗 恶露色淡
      lesser: 恶露质稀 恶露量少 隐痛 喜按 头晕 心悸
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉数
      mechanism: 阴血骤虚，阳浮于外
    热入营血证:
      like: 热入营血证
      location: 心神
      nature: 血热 毒
      main: 高热 紫斑
      lesser: 心烦 汗出
      tongue: 舌绛 苔黄 苔燥
      pulse: 脉弦 脉细 脉数
      mechanism: 邪毒内传营血
    热陷心包证:
      aliases: 热入心包证
      like: 热入心包证
      location: 心神
      nature: 热 闭
      main: 高热 神昏 谵语
      lesser: 肢冷 面色苍白
      tongue: 舌绛
      pulse: 脉微 脉数
      mechanism: 热毒内陷心包
    外感暑热证:
      aliases: 暑热证
      like: 暑伤津气证
      location: 肺 胃
      nature: 暑 热 津亏
      main: 受暑 汗出 口渴
      lesser: 心烦 乏力 气短
      tongue: 舌红 舌干
      pulse: 脉虚 脉数
      mechanism: 产后体虚，暑热伤津耗气

产后腹痛:
  aliases: 儿枕痛
  code: A09.02.05.12
  western: 产后宫缩痛
  key: 产后 小腹痛
  lesser: 新产
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    气血两虚证:
      aliases: 血虚证
      like: 气血两虚证
      location: 胞宫
      nature: 血虚 气虚
      main: 隐痛 喜按 恶露色淡 恶露质稀
      lesser: 恶露量少 面色苍白 头晕 心悸 大便干结 经色淡
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 产后血少，胞脉失养
    瘀滞子宫证:
      aliases: 血瘀证 瘀滞胞宫证
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 拒按 恶露色暗 恶露有块 块下痛减
      lesser: 恶露量少 喜温 刺痛 面色青 肢冷 胁痛 恶露不尽
      tongue: 舌紫 舌暗
      pulse: 脉沉 脉紧 脉弦 脉涩
      mechanism: 瘀血留滞胞宫
    寒凝血瘀证:
      aliases: 血寒证
      like: 寒凝血瘀证
      location: 胞宫
      nature: 寒 血瘀
      main: 冷痛 喜温 肢冷
      lesser: 恶露量少 恶露色暗 恶露有块 面色青 受凉
      tongue: 舌淡暗 苔白
      pulse: 脉沉 脉紧
      mechanism: 产后寒邪乘虚入胞，血为寒凝

产后恶露不绝:
  aliases: 恶露不尽 恶露不绝
  code: A09.02.05.07
  western: 子宫复旧不全 晚期产后出血
  key: 恶露不尽 产后
  lesser: 阴道流血
  sex: female
  ages: 14-52
  commonness: very-common
  syndromes:
    气虚证:
      like: 气虚不摄证
      location: 脾 胞宫
      nature: 气虚 不固
      main: 恶露色淡 恶露质稀 神疲 小腹坠胀
      lesser: 恶露量多 面色㿠白 懒言 气短 乏力 经色淡
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气虚冲任不固
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 恶露色暗 恶露有块 小腹痛 拒按
      lesser: 恶露量少 块下痛减 经色暗 经血有块
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉沉 脉涩
      mechanism: 瘀血阻宫，新血不归
    血热证:
      like: 血热证
      location: 胞宫
      nature: 血热
      main: 恶露色红 恶露质稠 恶露臭秽
      lesser: 恶露量多 面红 口干 咽干 经色红
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 热扰冲任，迫血下行

产后身痛:
  aliases: 产后关节痛 产后痹证 产后风
  code: A09.02.05.25
  western: 产褥期关节痛
  key: 产后 关节痛 身痛
  lesser: 肢体疼痛
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    血虚证:
      like: 血虚证
      location: 经络
      nature: 血虚
      main: 酸痛 肢体麻木 面色萎黄
      lesser: 头晕 心悸 失血
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 血虚筋脉失养
    风寒证:
      aliases: 外感证 风寒湿证
      like: 风寒湿痹证
      location: 经络
      nature: 风 寒 湿
      main: 冷痛 喜温 屈伸不利 恶风
      lesser: 窜痛 关节肿胀 肢体麻木 恶寒 受凉 遇寒加重 重痛 受风
      tongue: 舌淡 苔薄 苔白
      pulse: 脉濡 脉细
      mechanism: 风寒湿乘虚痹阻经络
    血瘀证:
      like: 瘀血阻络证
      location: 经络
      nature: 血瘀
      main: 刺痛 恶露量少 恶露色暗
      lesser: 下肢疼痛 肢体肿胀 屈伸不利 小腹痛 拒按 经色暗
      tongue: 舌暗 苔白
      pulse: 脉弦 脉涩
      mechanism: 余血留滞经脉
    肾虚证:
      like: 肾虚证
      location: 肾 筋骨
      nature: 精亏
      main: 腰痛 膝痛 足跟痛
      lesser: 头晕 耳鸣 夜尿多 腰膝酸软
      tongue: 舌淡暗
      pulse: 脉沉 脉细
      mechanism: 产伤肾气，骨失所养

产后汗证:
  aliases: 产后自汗 产后盗汗
  code: A09.02.05.20
  key: 产后 汗出
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    气虚证:
      aliases: 气虚自汗证
      like: 肺卫不固证
      location: 肺 表
      nature: 气虚 不固
      main: 自汗 活动加重 恶风
      lesser: 气短 懒言 面色㿠白 乏力
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 卫阳不固，腠理疏松
    阴虚证:
      aliases: 阴虚盗汗证
      like: 阴虚内热证
      location: 肾
      nature: 阴虚
      main: 盗汗 五心烦热 颧红
      lesser: 头晕 耳鸣 咽干 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚内热，迫汗外泄

产后大便难:
  code: A09.02.05.13
  western: 产后便秘
  key: 产后 便秘
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    血虚津亏证:
      aliases: 血虚津燥证
      code: B03.02.03.03.01
      like: 血虚肠燥证
      location: 大肠
      nature: 血虚 津亏
      main: 大便干结 面色萎黄
      lesser: 心悸 失眠 皮肤干燥
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 血虚津少，肠道失润
    脾肺气虚证:
      aliases: 气虚失运证
      code: B04.06.03.02.02
      like: 肺脾气虚证
      location: 脾 肺 大肠
      nature: 气虚
      main: 排便无力 气短 汗出
      lesser: 神疲 乏力
      tongue: 舌淡 苔薄 苔白
      pulse: 脉缓 脉弱
      mechanism: 气虚传送无力
    阳明腑实证:
      like: 阳明腑实证
      location: 大肠
      nature: 热
      main: 腹胀 腹痛 发热
      lesser: 大便干结 口臭 矢气多
      tongue: 舌红 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 食热内结，腑气不通
    阴虚火旺证:
      like: 阴虚火旺证
      location: 大肠
      nature: 阴虚 热
      main: 大便干结 五心烦热 颧红
      lesser: 咽干 尿黄
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼津，肠燥失润

产后小便不通:
  aliases: 产后癃闭
  code: A09.02.05.14
  western: 产后尿潴留
  key: 产后 尿闭
  lesser: 小腹胀 小便不利 新产
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    气虚证:
      like: 肺脾气虚证
      location: 肺 脾 膀胱
      nature: 气虚
      main: 乏力 懒言 声低
      lesser: 气短 面色无华
      tongue: 舌淡 苔薄 苔白
      pulse: 脉缓 脉弱
      mechanism: 肺脾气虚，水道不通
    肾虚证:
      like: 肾阳虚证
      location: 肾 膀胱
      nature: 阳虚
      main: 腰膝酸软 面色晦暗
      lesser: 头晕 耳鸣
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 肾虚膀胱气化不利
    血瘀证:
      like: 血瘀证
      location: 膀胱
      nature: 血瘀
      main: 产程延长 刺痛
      lesser: 尿血 尿浊
      tongue: 舌暗
      pulse: 脉沉 脉涩
      mechanism: 滞产伤脬，瘀阻气化
    气滞证:
      like: 肝郁气滞证
      location: 肝 膀胱
      nature: 气滞
      main: 抑郁 胁痛
      lesser: 胀痛 心烦
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 气机郁滞，膀胱不利

产后小便淋痛:
  aliases: 产后淋
  code: A09.02.05.17
  western: 产褥期尿路感染
  key: 产后 尿痛 尿频
  lesser: 尿急
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    湿热蕴结证:
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿道灼热 尿黄
      lesser: 尿浊 渴不欲饮 心烦 小腹痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热乘虚入脬
    肾阴亏虚证:
      like: 肾阴虚证
      location: 肾 膀胱
      nature: 阴虚 热
      main: 腰膝酸软 五心烦热
      lesser: 头晕 耳鸣 尿黄
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚火灼膀胱
    肝经郁热证:
      like: 肝郁化火证
      location: 肝 膀胱
      nature: 气滞 热
      main: 易怒 胁痛 口苦
      lesser: 余沥不尽 抑郁 小腹胀 大便干结
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 郁火下移膀胱

缺乳:
  aliases: 产后缺乳 乳汁不足 乳汁不行
  code: A09.02.05.22
  western: 产后泌乳不足
  key: 缺乳
  lesser: 产后
  sex: female
  ages: 14-52
  commonness: very-common
  syndromes:
    气血虚弱证:
      aliases: 气血两虚证 气血亏虚证
      like: 气血两虚证
      location: 脾 胃
      nature: 气虚 血虚
      main: 乳汁清稀 乳房柔软 神疲
      lesser: 面色无华 乏力 纳差
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不足，乳汁乏源
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 乳汁稠 乳房胀痛 乳房胀硬 抑郁
      lesser: 胁胀 胸闷 纳差 情志不畅 胸胁苦满
      tongue: 苔薄 苔黄
      pulse: 脉弦
      mechanism: 肝郁乳络不通
    痰浊阻滞证:
      like: 痰湿阻滞证
      location: 脾
      nature: 痰 湿
      main: 肥胖 痰多 胸闷
      lesser: 乳房柔软 纳差 便溏 乳汁清稀
      tongue: 舌淡 舌胖 苔腻
      pulse: 脉沉 脉细
      mechanism: 痰浊壅阻乳络

产后乳汁自出:
  aliases: 漏乳 乳汁自涌
  code: A09.02.05.23
  key: 乳汁自出
  lesser: 产后
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    气虚失摄证:
      aliases: 气虚证
      like: 气虚不摄证
      location: 脾 胃
      nature: 气虚 不固
      main: 乳汁清稀 乳房柔软 神疲
      lesser: 乏力 面色无华
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 胃气不固，乳失摄纳
    肝经郁热证:
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 乳汁稠 乳房胀痛 易怒
      lesser: 抑郁 口苦 咽干 便秘 尿黄
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 郁热迫乳外溢

产后情志异常:
  aliases: 产后抑郁 产后郁证
  code: A09.02.05.18
  western: 产褥期抑郁症
  key: 产后 抑郁
  lesser: 失眠 焦虑
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    心血不足证:
      aliases: 心脾两虚证
      code: B04.01.01.03.02.01
      like: 心脾两虚证
      location: 心神 脾
      nature: 血虚 气虚
      main: 悲伤欲哭 心悸 健忘 神疲
      lesser: 多梦 恶露色淡 面色萎黄 纳差
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 血虚心神失养
    肝气郁结证:
      aliases: 肝郁气结证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 易怒 善太息 胁痛
      lesser: 胸闷 多梦 易惊 纳差
      tongue: 苔薄
      pulse: 脉弦
      mechanism: 肝郁魂不守舍
    血瘀证:
      aliases: 瘀血内阻证
      like: 瘀血内阻证
      location: 心神
      nature: 血瘀
      main: 恶露色暗 恶露有块 神志恍惚
      lesser: 面色晦暗 小腹痛 狂躁 经色暗 经血有块
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 败血上扰心神

产后血劳:
  aliases: 血风劳
  code: A09.02.07.02
  western: 席汉综合征
  key: 产后 失血 闭经 脱发
  lesser: 性欲减退 缺乳
  sex: female
  ages: 16-60
  commonness: rare
  syndromes:
    精血亏损证:
      like: 精血亏虚证
      location: 肝 肾
      nature: 精亏 血虚
      main: 腰膝酸软 阴部干涩
      lesser: 头晕 毛发干枯
      tongue: 舌淡 少苔
      pulse: 脉沉 脉细
      mechanism: 产时脱血，精血枯竭
    脾肾虚损证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 纳差
      lesser: 便溏 易感冒
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 血脱气耗，脾肾俱损

产后血崩:
  code: A09.02.05.05
  western: 产后出血
  key: 新产 阴道流血
  lesser: 产后 恶露量多 失血
  sex: female
  ages: 14-52
  commonness: rare
  syndromes:
    气虚证:
      like: 气虚证
      location: 脾 胞宫
      nature: 气虚 不固
      main: 面色苍白 气短 懒言
      lesser: 头晕 心悸 冷汗 肢冷
      tongue: 舌淡
      pulse: 脉虚 脉数
      mechanism: 产伤元气，冲任不固
    血瘀证:
      like: 血瘀证
      location: 胞宫
      nature: 血瘀
      main: 恶露有块 小腹痛 拒按
      lesser: 恶露色暗 块下痛减
      tongue: 舌紫 舌有瘀斑
      pulse: 脉沉 脉涩
      mechanism: 瘀阻胞宫，血不归经
    产伤证:
      like: 外伤损络证
      location: 胞宫
      nature: 动血
      main: 出血鲜红 产程延长
      lesser: 面色苍白
      tongue: 舌淡
      pulse: 脉细 脉数
      mechanism: 产道损伤，脉络破损
