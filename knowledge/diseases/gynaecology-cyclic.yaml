# Gynaecology: complaints that return with each period (月经前后诸证), and discharge (带下病).
# Model-written and not clinically reviewed.

经行乳房胀痛:
  code: A09.02.02.11.05
  western: 经前期综合征
  key: 经行乳房胀痛 随经发作
  lesser: 乳房胀痛
  sex: female
  ages: 10-55
  commonness: common
  syndromes:
    肝气郁结证:
      aliases: 肝郁气滞证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 胁胀 抑郁 善太息 经行不畅
      lesser: 经色暗 小腹痛 胀痛 胸闷
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝郁气壅，乳络不畅
    肝肾亏虚证:
      aliases: 肝肾阴虚证
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 乳房柔软 目干 五心烦热
      lesser: 经量少 经色淡 咽干 口干 腰膝酸软 耳鸣
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 精血不足，乳络失养
    胃虚痰滞证:
      like: 痰湿中阻证
      location: 胃
      nature: 痰 气虚
      main: 痰多 纳差 带下量多
      lesser: 胸闷 带下黏稠 经色淡
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉缓 脉滑
      mechanism: 痰湿随冲气壅阻乳络

经行头痛:
  code: A09.02.02.11.04
  western: 经前期综合征 月经性偏头痛
  key: 经行头痛 随经发作
  lesser: 头痛
  sex: female
  ages: 10-55
  commonness: common
  syndromes:
    肝火证:
      aliases: 肝火旺证 阴虚阳亢证
      code: B04.02.01.02.02
      like: 肝火上炎证
      location: 肝
      nature: 热 阳亢
      main: 巅顶痛 掣痛 易怒 口苦
      lesser: 头晕 经量多 经色红 心烦 咽干 胀痛 目赤
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉细 脉数
      mechanism: 肝火随冲气上扰清窍
    血瘀证:
      aliases: 瘀血阻滞证
      like: 瘀阻脑络证
      location: 脑 胞宫
      nature: 血瘀
      main: 刺痛 剧痛 经色暗 经血有块
      lesser: 小腹痛 拒按 胸闷
      tongue: 舌暗 舌有瘀斑
      pulse: 脉细 脉弦 脉涩
      mechanism: 瘀血阻于脑络
    血虚证:
      aliases: 气血虚弱证
      like: 血虚证
      location: 脑
      nature: 血虚
      main: 隐痛 头晕 经色淡 经量少
      lesser: 经质稀 心悸 失眠 神疲 乏力
      tongue: 舌淡 苔薄
      pulse: 脉虚 脉细
      mechanism: 经行血虚，脑失所养
    痰湿中阻证:
      like: 痰湿中阻证
      location: 脾 脑
      nature: 痰 湿
      main: 头重 肥胖 胸闷 恶心
      lesser: 头晕 带下量多 经色淡 面色㿠白
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿上扰，清窍被阻

经行眩晕:
  code: A09.02.02.11.03
  western: 经前期综合征
  key: 经行眩晕 随经发作
  lesser: 头晕
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    气血虚弱证:
      aliases: 血虚证
      like: 气血两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 经色淡 经量少 神疲 心悸
      lesser: 经质稀 乏力 失眠 隐痛
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不足，脑髓失养
    阴虚阳亢证:
      like: 阴虚阳亢证
      location: 肝 肾
      nature: 阴虚 阳亢
      main: 耳鸣 易怒 经色红 颧红
      lesser: 经量少 腰膝酸软 咽干 心烦
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 经行阴虚，肝阳上扰
    痰浊上扰证:
      aliases: 脾虚夹痰证
      code: B02.09.04.02.02
      like: 痰浊上蒙证
      location: 脾 脑
      nature: 痰 湿
      main: 头重 胸闷 恶心 带下量多
      lesser: 纳差 便溏 带下色白
      tongue: 舌淡 舌胖 苔白 苔厚 苔腻
      pulse: 脉濡 脉滑
      mechanism: 痰浊上蒙，清阳不升

经行感冒:
  aliases: 触经感冒 经期感冒
  key: 经行感冒 随经发作
  lesser: 鼻塞 流涕 发热
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    风寒证:
      like: 风寒束表证
      location: 表 肺
      nature: 风 寒
      main: 恶寒 无汗 清涕 身痛
      lesser: 咽痒 咳嗽 痰稀 头痛
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 经期卫虚，风寒束表
    风热证:
      like: 风热袭表证
      location: 表 肺
      nature: 风 热
      main: 发热 恶风 口渴 痰稠
      lesser: 头痛 汗出 咳嗽 咽痛
      tongue: 舌红 苔黄
      pulse: 脉浮 脉数
      mechanism: 经期卫虚，风热犯表
    邪入少阳证:
      code: B06.03.01
      like: 少阳病证
      location: 半表半里
      nature: 热
      main: 寒热往来 胸胁苦满 口苦
      lesser: 咽干 心烦 恶心 头晕 纳差
      tongue: 舌红 苔薄
      pulse: 脉弦 脉数
      mechanism: 外邪乘虚入于少阳

经行发热:
  aliases: 经病发热
  code: A09.02.02.11.02
  western: 经前期综合征
  key: 经行发热 随经发作
  lesser: 发热
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    肝肾阴虚证:
      aliases: 阴虚证
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 热
      main: 潮热 五心烦热 颧红
      lesser: 经量少 经色红 失眠
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 经行阴血益虚，虚热内生
    血气虚弱证:
      aliases: 气血虚弱证
      like: 气虚发热证
      location: 脾
      nature: 气虚 血虚
      main: 低热 自汗 神疲 懒言
      lesser: 经量多 经色淡 经质稀 乏力
      tongue: 舌淡 苔白 苔润
      pulse: 脉虚 脉缓
      mechanism: 气血虚弱，营卫失和
    瘀热壅阻证:
      aliases: 血瘀证
      code: B02.10.02.01.02
      like: 瘀热互结证
      location: 胞宫
      nature: 血瘀 热
      main: 腹痛 经色暗 经血有块
      lesser: 拒按 乍寒乍热
      tongue: 舌暗 舌有瘀斑
      pulse: 脉沉 脉弦 脉数
      mechanism: 瘀积化热，营卫失调
    肝郁证:
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 乳房胀痛 易怒 口苦
      lesser: 经色红 胁胀 咽干
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化火，随经而发

经行身痛:
  code: A09.02.02.11.06
  western: 经前期综合征
  key: 经行身痛 随经发作
  lesser: 身痛 关节痛
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    血虚证:
      like: 血虚证
      location: 经络
      nature: 血虚
      main: 肢体麻木 乏力 经色淡
      lesser: 经量少 经质稀 面色无华
      tongue: 舌淡红 苔白
      pulse: 脉细 脉弱
      mechanism: 血虚筋脉失养
    血瘀证:
      aliases: 寒凝血瘀证
      like: 寒凝血瘀证
      location: 经络
      nature: 血瘀 寒
      main: 喜温 遇寒加重 经色暗 经血有块
      lesser: 腰痛 月经后期 经量少
      tongue: 舌紫 舌暗 舌有瘀斑 苔薄 苔白
      pulse: 脉沉 脉紧
      mechanism: 寒凝血瘀，经络痹阻

经行口糜:
  code: A09.02.02.11.08
  western: 复发性口腔溃疡
  key: 经行口糜 随经发作
  lesser: 口疮
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    阴虚火旺证:
      like: 阴虚火旺证
      location: 心 肾
      nature: 阴虚 热
      main: 五心烦热 咽干 经量少
      lesser: 口干 经色红 尿黄
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 经行阴虚，虚火上炎
    胃热熏蒸证:
      code: B04.03.02.02.01.03
      like: 胃热炽盛证
      location: 胃
      nature: 热
      main: 口臭 喜冷饮 便秘
      lesser: 经量多 经色红 口干 尿黄
      tongue: 舌红 苔黄 苔厚
      pulse: 脉滑 脉数
      mechanism: 胃热随冲气上蒸

经行泄泻:
  aliases: 经行而泻
  code: A09.02.02.11.10
  western: 经前期综合征
  key: 经行泄泻 随经发作
  lesser: 腹泻 便溏
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    脾虚证:
      aliases: 脾气虚证
      like: 脾气虚证
      location: 脾
      nature: 气虚 湿
      main: 腹胀 神疲 经色淡
      lesser: 经量多 经质稀 乏力 水肿
      tongue: 舌淡红 苔白
      pulse: 脉濡 脉缓
      mechanism: 经行脾虚，湿浊下注
    肾虚证:
      aliases: 肾阳虚证
      like: 肾阳虚证
      location: 肾
      nature: 阳虚
      main: 五更泻 腰膝酸软 畏寒 肢冷
      lesser: 经色淡 经质稀 头晕 耳鸣
      tongue: 舌淡 苔白
      pulse: 脉沉 脉迟
      mechanism: 命火不足，脾失温煦

经行浮肿:
  code: A09.02.02.11.11
  western: 经前期综合征
  key: 经行浮肿 随经发作
  lesser: 水肿 面睑浮肿
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 水停
      main: 按之凹陷 腰膝酸软 便溏
      lesser: 经量多 经色淡 经质稀 腹胀 纳差
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉缓 脉濡
      mechanism: 阳虚不运，水泛肌肤
    气滞血瘀证:
      aliases: 气滞湿阻证 气滞证
      like: 气滞血瘀证
      location: 肝
      nature: 气滞 血瘀 湿
      main: 按之随起 胁胀 经色暗 经血有块
      lesser: 肢体肿胀 脘痞 善太息
      tongue: 舌紫 舌暗 苔薄 苔白
      pulse: 脉弦 脉涩
      mechanism: 气滞血阻，水湿不运

经行风疹块:
  aliases: 经行瘾疹
  code: A09.02.02.11.09
  western: 月经疹
  key: 经行风疹块 随经发作
  lesser: 风团 瘙痒
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    血虚证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风
      main: 夜间加重 经色淡 经量少
      lesser: 月经后期 面色无华 皮肤干燥
      tongue: 舌淡红 苔薄
      pulse: 脉虚 脉数
      mechanism: 血虚生风，肌肤失养
    风热证:
      like: 风热蕴肤证
      location: 肌肤
      nature: 风 热
      main: 皮疹鲜红 遇热加重 经色红
      lesser: 月经先期 经量多 口干 尿黄 便秘
      tongue: 舌红 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热搏于肌腠

经行吐衄:
  aliases: 倒经 逆经
  code: A09.02.02.11.01
  western: 代偿性月经
  key: 经行吐衄 随经发作
  lesser: 鼻衄 呕血 经量少
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    肝经郁火证:
      like: 肝郁化火证
      location: 肝
      nature: 热 气滞 动血
      main: 易怒 胁痛 口苦 月经先期
      lesser: 心烦 咽干 头晕 耳鸣 尿黄 便秘 出血鲜红 目赤
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火挟冲气上逆，灼伤血络
    肺肾阴虚证:
      like: 肺肾阴虚证
      location: 肺 肾
      nature: 阴虚 动血
      main: 五心烦热 颧红 潮热 咳嗽
      lesser: 头晕 耳鸣 咽干 口渴 月经先期
      tongue: 舌红 舌绛 剥苔 少苔
      pulse: 脉细 脉数
      mechanism: 虚火上炎，损伤肺络

经行情志异常:
  code: A09.02.02.11.13
  western: 经前期综合征 经前焦虑症
  key: 经行情志异常 随经发作
  lesser: 心烦 失眠
  sex: female
  ages: 10-55
  commonness: uncommon
  syndromes:
    肝气郁结证:
      aliases: 肝经郁热证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 抑郁 易怒 胁胀
      lesser: 胸闷 纳差 口苦 乳房胀痛 善太息
      tongue: 苔薄
      pulse: 脉弦 脉细
      mechanism: 肝失条达，情志不宁
    痰火上扰证:
      like: 痰火扰心证
      location: 心神 肝
      nature: 痰 热
      main: 狂躁 面红 目赤
      lesser: 头痛 胸闷 带下色黄
      tongue: 舌红 苔黄 苔厚 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 痰火随冲气上扰心神
    心血不足证:
      code: B04.01.01.03.02.01
      like: 心血虚证
      location: 心神
      nature: 血虚
      main: 神志恍惚 悲伤欲哭 心悸
      lesser: 健忘 经量少 经色淡
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细
      mechanism: 经行血虚，心神失养

带下过多:
  tcm: 带下病
  aliases: 带下病 带下
  code: A09.02.06
  western: 阴道炎 宫颈炎 盆腔炎
  key: 带下量多
  sex: female
  commonness: very-common
  syndromes:
    脾虚证:
      aliases: 脾虚湿盛证 脾阳虚证
      like: 脾虚湿盛证
      location: 脾 胞宫
      nature: 气虚 湿
      main: 带下色白 带下清稀 神疲 纳差 便溏
      lesser: 面色萎黄 面色㿠白 乏力 水肿 身重 腹胀 下肢水肿 胃脘不适 胁胀
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉细 脉缓
      mechanism: 脾虚湿注，任带失约
    肾阳虚证:
      aliases: 肾虚证
      like: 肾阳虚证
      location: 肾 胞宫
      nature: 阳虚 不固
      main: 带下清稀 腰酸 畏寒 腹冷
      lesser: 肢冷 腰冷 面色晦暗 夜尿多 小便清长 便溏 带下色白 头晕 耳鸣 腰痛
      tongue: 舌淡 苔白 苔润
      pulse: 脉沉 脉迟
      mechanism: 命门火衰，任带不固
    阴虚夹湿热证:
      aliases: 阴虚夹湿证
      like: 阴虚湿热证
      location: 肾 胞宫
      nature: 阴虚 湿 热
      main: 赤带 阴部灼热 五心烦热 腰酸
      lesser: 带下色黄 带下黏稠 阴痒 头晕 耳鸣 咽干 烘热 失眠 腰膝酸软
      tongue: 舌红 少苔 苔黄 苔腻
      pulse: 脉细 脉数
      mechanism: 肾阴不足，复感湿热
    湿热下注证:
      aliases: 湿热证
      like: 湿热下注证
      location: 胞宫 下焦
      nature: 湿 热
      main: 带下色黄 带下黏稠 带下臭秽 阴痒 口黏
      lesser: 豆渣样带下 泡沫带 小腹痛 口苦 胸闷 纳差 尿黄 脓性带下 带下色白 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴结，损伤任带
    湿毒蕴结证:
      aliases: 热毒蕴结证 热毒证 湿毒证
      like: 湿毒蕴结证
      location: 胞宫
      nature: 湿 热 毒
      main: 脓性带下 五色带 带下臭秽
      lesser: 赤带 小腹痛 腰痛 心烦 发热 口苦 咽干 尿黄 大便干结 头晕 便秘 带下色黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿毒内侵，秽浊下流

带下过少:
  aliases: 带下病
  western: 卵巢功能低下
  key: 带下量少 阴部干涩
  lesser: 性交痛 阴痒
  sex: female
  commonness: uncommon
  syndromes:
    肝肾亏损证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 精亏
      main: 腰膝酸软 头晕 耳鸣
      lesser: 烘热 汗出 失眠 尿黄 大便干结
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 精血亏少，阴窍失润
    血瘀津亏证:
      aliases: 血枯瘀阻证
      like: 血虚血瘀证
      location: 胞宫
      nature: 血瘀 血虚 津亏
      main: 肌肤甲错 经色暗 经血有块
      lesser: 面色无华 头晕 心悸 痛经 腹部包块
      tongue: 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 血枯瘀阻，阴津不布
