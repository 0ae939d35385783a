# Diseases of the throat and mouth, with their presentations.
# Model-written and not clinically reviewed.

喉痹:
  aliases: 急喉痹 慢喉痹
  code: A14.03
  western: 急性咽炎 慢性咽炎
  key: 咽痛 咽红 咽炎 喉底颗粒
  lesser: 咽部异物感 咽干 咽痒
  commonness: very-common
  syndromes:
    风热外袭证:
      aliases: 外邪侵袭证 风热证
      like: 风热袭表证
      location: 肺 表 咽喉
      nature: 风 热
      main: 吞咽痛 发热 恶风 起病急
      lesser: 咽部灼热 头痛 咳嗽 痰黄
      tongue: 舌尖红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热壅结咽部
    风寒外袭证:
      aliases: 风寒证 外邪侵袭证
      like: 风寒袭表证
      location: 肺 表 咽喉
      nature: 风 寒
      main: 恶寒 无汗 咽黏膜淡
      lesser: 头痛 身痛 咳嗽 痰稀
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒束表，咽部不利
    肺胃热盛证:
      like: 肺胃热盛证
      location: 肺 胃 咽喉
      nature: 热
      main: 剧痛 吞咽困难 口渴 便秘
      lesser: 发热 口臭 尿黄 淋巴结肿大
      tongue: 舌红 苔黄
      pulse: 脉洪 脉数
      mechanism: 肺胃热邪蒸灼咽部
    肺肾阴虚证:
      aliases: 阴虚火旺证
      like: 肺肾阴虚证
      location: 肺 肾 咽喉
      nature: 阴虚 热
      main: 咽干 咽部灼热 午后加重 咽黏膜干萎
      lesser: 干咳 五心烦热 咽黏膜暗红 盗汗 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火上灼咽部
    脾气虚弱证:
      aliases: 脾胃虚弱证
      like: 脾胃虚弱证
      location: 脾 咽喉
      nature: 气虚
      main: 咽部异物感 劳累加重 乏力 咽黏膜淡
      lesser: 恶心 懒言 纳差 腹胀 便溏
      tongue: 舌淡 齿痕舌 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 脾虚津不上承
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾 咽喉
      nature: 阳虚
      main: 咽部异物感 畏寒 肢冷 咽黏膜淡
      lesser: 痰稀 腰冷 面色苍白 完谷不化
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细 脉弱
      mechanism: 阳虚咽失温养
    痰凝血瘀证:
      like: 痰瘀互结证
      location: 咽喉
      nature: 痰 血瘀
      main: 咽部异物感 咽黏膜暗红 痰难咯
      lesser: 清嗓 恶心 胸闷 渴不欲饮
      tongue: 舌暗红 舌有瘀斑 苔白
      pulse: 脉弦 脉滑
      mechanism: 痰瘀结于咽部

乳蛾:
  aliases: 急乳蛾 慢乳蛾
  code: A14.01
  western: 急性扁桃体炎 慢性扁桃体炎
  key: 扁桃体肿大 咽痛 扁桃体炎
  lesser: 吞咽痛
  commonness: very-common
  syndromes:
    风热外袭证:
      aliases: 风热外侵证 风热犯肺证
      like: 风热袭表证
      location: 肺 表 咽喉
      nature: 风 热
      main: 发热 恶风 咽部灼热
      lesser: 头痛 咳嗽 咽红 起病急
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热搏结喉核
    肺胃热盛证:
      like: 肺胃热盛证
      location: 肺 胃 咽喉
      nature: 热 毒
      main: 咽喉化脓 咽痛连耳 高热 吞咽困难
      lesser: 口渴 口臭 便秘 尿黄 痰黄 淋巴结肿大 腹胀 咳嗽
      tongue: 舌红 苔黄 苔厚
      pulse: 脉洪 脉数
      mechanism: 肺胃火毒灼腐喉核
    肺肾阴虚证:
      like: 肺肾阴虚证
      location: 肺 肾 咽喉
      nature: 阴虚 热
      main: 咽干 午后加重 喉核腐物 五心烦热
      lesser: 颧红 干咳 失眠 耳鸣 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火久灼喉核
    脾胃虚弱证:
      like: 脾胃虚弱证
      location: 脾 胃 咽喉
      nature: 气虚
      main: 咽部异物感 神疲 纳差
      lesser: 咽痒 痰白 恶心 口淡 便溏 喉核腐物
      tongue: 舌淡 苔白 苔腻
      pulse: 脉缓 脉弱
      mechanism: 脾虚喉核失养
    痰瘀互结证:
      like: 痰瘀互结证
      location: 咽喉
      nature: 痰 血瘀
      main: 喉核暗红 刺痛 反复发作
      lesser: 咽干 痰难咯
      tongue: 舌暗 舌有瘀斑 苔白 苔腻
      pulse: 脉细 脉涩
      mechanism: 痰瘀结于喉核

喉痈:
  aliases: 喉关痈
  code: A14.04
  western: 扁桃体周围脓肿 急性会厌炎
  key: 咽部高肿 咽痛 吞咽困难
  lesser: 张口受限 流涎 发热
  commonness: uncommon
  syndromes:
    外邪侵袭证:
      aliases: 酿脓期证 热毒搏结证
      like: 风热外袭证
      location: 肺 咽喉
      nature: 风 热 毒
      main: 恶寒 发热 吞咽痛
      lesser: 头痛 口干 咳嗽
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热邪毒初结咽喉
    热毒困结证:
      aliases: 成脓期证 热盛肉腐证
      like: 热盛肉腐证
      location: 胃 咽喉
      nature: 热 毒 脓
      main: 跳痛 高热 咽痛连耳 化脓
      lesser: 口臭 便秘 尿黄 张口受限
      tongue: 舌红 苔黄 苔厚
      pulse: 脉洪 脉数
      mechanism: 热毒壅盛，腐肉成脓
    气阴耗损证:
      aliases: 溃脓期证
      like: 气阴两虚证
      location: 咽喉
      nature: 气虚 阴虚
      main: 乏力 咽干 口渴
      lesser: 懒言
      tongue: 舌红 苔薄 苔黄 苔燥
      pulse: 脉细 脉数
      mechanism: 脓出正伤，余邪未清

喉喑:
  aliases: 喉瘖 急喉喑 慢喉喑 失音
  code: A14.05
  western: 急性喉炎 慢性喉炎 声带小结 声带息肉
  key: 声音嘶哑
  lesser: 用嗓过度 清嗓 声门闭合不全
  commonness: common
  syndromes:
    风寒袭肺证:
      like: 风寒袭肺证
      location: 肺 咽喉
      nature: 风 寒
      main: 起病急 恶寒 咽痒
      lesser: 咳嗽 鼻塞 清涕 无汗 声带肿胀
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒壅肺，声门不利
    风热犯肺证:
      like: 风热犯肺证
      location: 肺 咽喉
      nature: 风 热
      main: 咽痛 发热 声带充血
      lesser: 咳嗽 恶寒 头痛 起病急
      tongue: 舌边红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热壅于声门
    肺热壅盛证:
      aliases: 痰热壅肺证
      like: 痰热壅肺证
      location: 肺 咽喉
      nature: 热 痰
      main: 咽痛 痰黄 口渴 声带充血
      lesser: 便秘 声带肿胀 咳嗽
      tongue: 舌红 苔黄 苔厚
      pulse: 脉滑 脉数
      mechanism: 痰热壅结声门
    肺肾阴虚证:
      like: 肺肾阴虚证
      location: 肺 肾 咽喉
      nature: 阴虚
      main: 咽干 干咳 午后加重
      lesser: 清嗓 颧红 耳鸣 腰膝酸软 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚声门失濡
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾 咽喉
      nature: 气虚
      main: 不耐多言 劳累加重 声门闭合不全
      lesser: 懒言 乏力 纳差 便溏 声低
      tongue: 舌淡 舌胖 齿痕舌 苔白
      pulse: 脉细 脉弱
      mechanism: 气虚无力鼓动声门
    血瘀痰凝证:
      like: 血瘀痰凝证
      location: 咽喉
      nature: 血瘀 痰
      main: 声带肥厚 咽部异物感 清嗓
      lesser: 不耐多言 胸闷 久病
      tongue: 舌暗红 舌有瘀斑 苔腻
      pulse: 脉细 脉涩
      mechanism: 痰瘀结于声带

急喉风:
  aliases: 喉风
  code: A14.06
  western: 急性喉阻塞
  key: 吸气困难
  lesser: 喉中痰鸣 声音嘶哑 吞咽困难 起病急
  commonness: rare
  syndromes:
    风痰凝聚证:
      aliases: 风寒痰浊证
      like: 风痰阻络证
      location: 肺 咽喉
      nature: 风 寒 痰
      main: 恶寒 声带肿胀
      lesser: 发热 头痛
      tongue: 苔白
      pulse: 脉浮
      mechanism: 风寒痰浊壅闭喉窍
    痰火壅结证:
      code: B02.09.06.02
      like: 痰热壅肺证
      location: 肺 咽喉
      nature: 痰 热 毒
      main: 咽痛 高热 喉中痰鸣
      lesser: 口渴 便秘 躁动 大汗
      tongue: 舌红 舌绛 苔黄 苔腻
      pulse: 脉数
      mechanism: 痰火壅闭喉窍

梅核气:
  code: A14.09
  western: 咽异感症 癔球症
  key: 咽部异物感
  lesser: 情志加重 情志不畅
  commonness: common
  syndromes:
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 咽喉
      nature: 气滞
      main: 抑郁 胁胀 善太息
      lesser: 多疑 心烦 易怒 嗳气
      tongue: 苔薄 苔白
      pulse: 脉弦
      against: 吞咽困难
      mechanism: 肝气郁结于咽
    痰气互结证:
      code: B02.09.01.01
      like: 痰气交阻证
      location: 肝 脾 咽喉
      nature: 痰 气滞
      main: 痰多 痰白 脘痞
      lesser: 纳差 乏力 嗳气
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉弦 脉滑
      against: 吞咽困难
      mechanism: 痰气搏结于咽

喉咳:
  code: A14.08
  western: 喉源性咳嗽
  key: 咽痒 干咳
  lesser: 清嗓 咽部异物感
  commonness: uncommon
  syndromes:
    风邪犯肺证:
      like: 风邪犯肺证
      location: 肺 咽喉
      nature: 风
      main: 外感 受风 恶风
      lesser: 鼻塞 流涕
      tongue: 舌淡红 苔薄
      pulse: 脉浮
      mechanism: 风邪留恋咽喉
    脾虚痰浊证:
      code: B04.03.01.03.04.06.01
      like: 脾虚痰湿证
      location: 脾 咽喉
      nature: 气虚 痰
      main: 痰稠 纳差 神疲
      lesser: 胸闷 便溏 喉底颗粒
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
      pulse: 脉细 脉弱
      mechanism: 脾虚痰浊结喉
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肺 肾 咽喉
      nature: 阴虚 热
      main: 咽干 夜间加重 咽部灼热
      lesser: 五心烦热 咽黏膜干萎
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼喉
    卫表不固证:
      code: B03.01.03.03.02
      like: 肺卫不固证
      location: 肺 咽喉
      nature: 气虚
      main: 过敏 遇寒加重 易感冒
      lesser: 自汗 气短
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弱
      mechanism: 卫虚不耐异气

鼾眠:
  aliases: 鼾症
  western: 阻塞性睡眠呼吸暂停低通气综合征
  key: 打鼾
  lesser: 嗜睡 肥胖
  commonness: uncommon
  syndromes:
    痰瘀互结证:
      like: 痰瘀互结证
      location: 咽喉
      nature: 痰 血瘀
      main: 肥胖 痰多 胸闷
      lesser: 头重 恶心
      tongue: 舌暗 舌胖 舌有瘀斑 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰瘀壅阻气道
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾 咽喉
      nature: 气虚
      main: 乏力 神疲 嗜睡
      lesser: 健忘 纳差 便溏
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 气虚咽肌弛缓

喉癣:
  code: A14.10
  western: 咽喉结核
  key: 咽喉腐烂 肺痨
  lesser: 咽痛 声音嘶哑 吞咽痛
  commonness: rare
  syndromes:
    气阴两虚证:
      aliases: 瘵虫蚀喉证
      like: 气阴两虚证
      location: 肺 咽喉
      nature: 气虚 阴虚
      main: 乏力 咳嗽 咽干
      lesser: 潮热 痰中带血
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 瘵虫蚀喉，气阴耗伤
    阴虚火旺证:
      aliases: 肺肾阴虚证
      like: 阴虚火旺证
      location: 肺 肾 咽喉
      nature: 阴虚 热
      main: 潮热 盗汗 颧红
      lesser: 咯血 消瘦 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼腐咽喉

鼻咽癌:
  aliases: 颃颡岩
  code: A16.03.10
  western: 鼻咽癌
  key: 鼻咽癌 涕中带血
  lesser: 淋巴结肿大 耳闷 头痛 鼻塞
  commonness: uncommon
  syndromes:
    气血凝结证:
      code: B03.01.02.02.01.04
      like: 气滞血瘀证
      location: 肝 鼻 咽喉
      nature: 气滞 血瘀
      main: 肿块坚硬 胁胀 耳闷
      lesser: 头痛
      tongue: 舌暗红 舌有瘀斑 苔白
      pulse: 脉弦 脉涩
      mechanism: 气血凝结颃颡
    痰浊结聚证:
      code: B02.09.04.02.01.03.01
      like: 痰浊内蕴证
      location: 脾 鼻 咽喉
      nature: 痰 湿
      main: 头重 痰多 胸闷
      lesser: 恶心 纳差 便溏
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰浊结聚成块
    火毒困结证:
      code: B02.08.07.02.10
      like: 热毒蕴结证
      location: 肝 鼻 咽喉
      nature: 热 毒
      main: 鼻臭 剧痛 口苦
      lesser: 心烦 口臭 便秘 复视
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 火毒腐蚀颃颡
    正虚毒滞证:
      like: 正虚毒结证
      location: 肾 鼻 咽喉
      nature: 气虚 阴虚 毒
      main: 消瘦 乏力 盗汗
      lesser: 腰膝酸软 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 正虚邪毒久留
    肺胃阴虚证:
      like: 肺胃阴虚证
      location: 肺 胃 鼻 咽喉
      nature: 阴虚
      main: 放疗 口干 咽干
      lesser: 干咳 口疮 大便干结
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 放疗灼伤肺胃之阴

口疮:
  aliases: 口疳
  code: A15.09
  western: 复发性口腔溃疡 复发性阿弗他溃疡
  key: 口疮
  lesser: 反复发作 灼痛
  commonness: very-common
  syndromes:
    心脾积热证:
      aliases: 脾胃积热证 心火上炎证
      like: 心脾积热证
      location: 心 脾 口齿
      nature: 热
      main: 口疮红晕 灼痛 口渴
      lesser: 心烦 失眠 口臭 便秘 尿黄 舌上溃疡
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 心脾积热上蒸于口
    阴虚火旺证:
      like: 阴虚火旺证
      location: 心 肾 口齿
      nature: 阴虚 热
      main: 口疮色淡 五心烦热 口干
      lesser: 失眠 多梦 腰膝酸软 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火上灼口舌
    脾肾阳虚证:
      aliases: 脾肾两虚证
      like: 脾肾阳虚证
      location: 脾 肾 口齿
      nature: 阳虚
      main: 口疮色淡 肢冷 便溏
      lesser: 乏力 面色苍白 腰冷 小便清长
      tongue: 舌淡 苔白
      pulse: 脉沉 脉迟
      mechanism: 阳虚寒湿困于口
    气血亏虚证:
      like: 气血两虚证
      location: 心 脾 口齿
      nature: 气虚 血虚
      main: 口疮色淡 劳累加重 神疲
      lesser: 纳差 面色无华 心悸
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不足，口舌失养

口糜:
  code: A15.10
  western: 口腔念珠菌病
  key: 口腔白腐
  lesser: 口疮 灼痛
  commonness: uncommon
  syndromes:
    膀胱湿热证:
      aliases: 湿热上蒸证
      like: 湿热内蕴证
      location: 膀胱 脾 口齿
      nature: 湿 热
      main: 口臭 尿黄 小便不利
      lesser: 发热 淋巴结肿大
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热上蒸口腔
    心脾积热证:
      like: 心脾积热证
      location: 心 脾 口齿
      nature: 热
      main: 心烦 口渴 便秘
      lesser: 发热 口疮红晕
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 心脾积热灼腐口膜
    阴虚火旺证:
      like: 胃阴虚证
      location: 胃 口齿
      nature: 阴虚 热
      main: 口干 饥不欲食
      lesser: 大便干结
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 胃阴不足，虚火灼口

牙痛:
  code: A17.18
  western: 龋齿 牙髓炎 根尖周炎
  key: 牙痛
  commonness: common
  syndromes:
    风热牙痛证:
      aliases: 风热侵袭证 风火证
      like: 风热外袭证
      location: 表 口齿
      nature: 风 热
      main: 遇热加重 喜凉 牙龈肿痛
      lesser: 发热 恶寒 口渴
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风火郁于齿龈
    胃火牙痛证:
      aliases: 胃火上炎证 胃火炽盛证
      like: 胃热炽盛证
      location: 胃 口齿
      nature: 热
      main: 剧痛 牙龈肿痛 口臭
      lesser: 口渴 便秘 牙龈溢脓 头痛
      tongue: 舌红 苔黄 苔厚
      pulse: 脉洪 脉数
      mechanism: 胃火循经上蒸
    虚火牙痛证:
      aliases: 虚火上炎证 肾阴虚证
      like: 肾阴虚证
      location: 肾 口齿
      nature: 阴虚 热
      main: 隐痛 牙齿松动 午后加重
      lesser: 腰酸 头晕 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴不足，虚火灼齿
    风寒牙痛证:
      like: 风寒外袭证
      location: 表 口齿
      nature: 风 寒
      main: 遇寒加重 喜温
      lesser: 恶寒
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒凝滞齿络

牙宣:
  code: A15.04
  western: 牙周炎
  key: 牙龈萎缩 牙齿松动
  lesser: 齿衄 牙龈溢脓
  commonness: common
  syndromes:
    胃火上蒸证:
      aliases: 胃火炽盛证
      like: 胃热炽盛证
      location: 胃 口齿
      nature: 热
      main: 牙龈肿痛 口臭 牙龈溢脓
      lesser: 喜冷饮 多食易饥 便秘
      tongue: 舌红 苔黄 苔厚
      pulse: 脉洪 脉数
      mechanism: 胃火蒸灼龈肉
    肾阴亏虚证:
      like: 肾阴虚证
      location: 肾 口齿
      nature: 阴虚
      main: 腰酸 头晕 耳鸣
      lesser: 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾虚齿失所养
    气血不足证:
      like: 气血不足证
      location: 口齿
      nature: 气虚 血虚
      main: 面色淡白 乏力
      lesser: 头晕 心悸 失眠
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 气血不荣龈肉

唇风:
  code: A15.12
  western: 慢性唇炎
  key: 唇肿脱屑
  lesser: 唇干 皲裂
  commonness: uncommon
  syndromes:
    胃经风热证:
      aliases: 胃经风火证
      like: 脾胃积热证
      location: 胃 口齿
      nature: 风 热
      main: 灼痛 糜烂 渗液
      lesser: 口渴 口臭 便秘
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 胃热夹风上灼口唇
    脾虚血燥证:
      aliases: 阴虚血燥证
      code: B04.03.01.03.04.09
      like: 血虚风燥证
      location: 脾 口齿
      nature: 血虚 燥 气虚
      main: 唇干 皲裂 鳞屑
      lesser: 结痂 口干 瘙痒
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 血燥唇失濡润

牙痈:
  code: A15.02
  western: 根尖周脓肿 牙周脓肿
  key: 牙龈肿痛 牙龈溢脓
  lesser: 牙痛
  commonness: rare
  syndromes:
    风热外袭证:
      like: 风热外袭证
      location: 表 口齿
      nature: 风 热
      main: 发热 恶寒
      lesser: 头痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热引动胃火，壅于牙龈
    脾胃火盛证:
      like: 胃火炽盛证
      location: 胃 口齿 脾
      nature: 热 毒 脓
      main: 跳痛 口臭 便秘
      lesser: 腮肿 口渴
      tongue: 舌红 苔黄 苔厚
      pulse: 脉洪 脉数
      mechanism: 胃火上攻，腐龈成脓
