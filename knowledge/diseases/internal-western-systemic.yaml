# Internal medicine: blood, endocrine, rheumatic and nervous diseases under their Western names.
# Model-written and not clinically reviewed.

缺铁性贫血:
  tcm: 血劳
  aliases: 血劳
  code: A06.01.02
  key: 贫血 面色无华
  lesser: 乏力 头晕 心悸
  commonness: common
  syndromes:
    脾胃虚弱证:
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚 血虚
      main: 面色萎黄 纳差 便溏
      lesser: 唇淡 神疲 恶心
      tongue: 舌淡 苔薄 苔腻
      pulse: 脉细 脉弱
      mechanism: 脾虚生血乏源
    心脾两虚证:
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 心悸 失眠 面色苍白
      lesser: 懒言 纳差 毛发干枯 爪甲枯脆
      tongue: 舌淡 舌胖 苔薄
      pulse: 脉濡 脉细
      mechanism: 心脾气血不足
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 腰膝酸软
      lesser: 水肿 便溏 阳痿
      tongue: 舌淡 齿痕舌
      pulse: 脉沉 脉细
      mechanism: 阳虚不能化血
    虫积证:
      code: B02.14.01.01
      like: 虫积肠道证
      location: 小肠
      nature: 虫积
      main: 嗜食异物 腹胀 虫证
      lesser: 多食易饥 恶心
      tongue: 舌淡 苔白
      pulse: 脉虚 脉弱
      mechanism: 虫积耗伤气血

再生障碍性贫血:
  tcm: 髓劳
  aliases: 髓劳 再障
  code: A06.01.03
  key: 再生障碍性贫血
  lesser: 面色苍白 紫斑 乏力 发热 心悸
  commonness: uncommon
  syndromes:
    肾阴虚证:
      like: 肾阴虚证
      location: 肾
      nature: 阴虚
      main: 五心烦热 盗汗 颧红
      lesser: 腰膝酸软 齿衄
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴亏虚，髓不生血
    肾阳虚证:
      aliases: 肾阳亏虚证
      like: 肾阳虚证
      location: 肾
      nature: 阳虚
      main: 畏寒 肢冷 便溏
      lesser: 腰膝酸软 气短
      tongue: 舌淡 舌胖 舌嫩 苔薄 苔白
      pulse: 脉细 脉无力
      mechanism: 肾阳不能化髓
    肾阴阳两虚证:
      like: 肾阴阳两虚证
      location: 肾
      nature: 阴虚 阳虚
      main: 畏寒 五心烦热
      lesser: 腰膝酸软 盗汗
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 肾之阴阳俱虚
    肾虚血瘀证:
      like: 肾虚血瘀证
      location: 肾
      nature: 精亏 血瘀
      main: 面色晦暗 肌肤甲错
      lesser: 腰膝酸软 耳鸣
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 肾虚髓络瘀阻
    气血两虚证:
      like: 气血两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 唇淡 气短 头晕
      lesser: 活动加重
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血俱亏
    热毒壅盛证:
      aliases: 热毒炽盛证
      code: B02.08.07.02
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒 动血
      main: 高热 口渴 咽痛
      lesser: 鼻衄 齿衄 便秘
      tongue: 舌红 舌干 苔黄
      pulse: 脉洪 脉数
      mechanism: 热毒伤髓动血

白血病:
  tcm: 血癌
  western: 急性白血病 慢性髓细胞白血病
  key: 白血病
  lesser: 发热 紫斑 骨痛 贫血
  commonness: uncommon
  syndromes:
    热毒炽盛证:
      like: 热毒炽盛证
      location: 心 肝
      nature: 热 毒 动血
      main: 高热 口渴 心烦
      lesser: 鼻衄 齿衄 口疮 便秘
      tongue: 舌红 舌绛 苔黄
      pulse: 脉大 脉数
      mechanism: 热毒入血伤髓
    痰热瘀阻证:
      like: 痰瘀互结证
      location: 肝 脾
      nature: 痰 热 血瘀
      main: 淋巴结肿大 胁下痞块
      lesser: 痰多 胸闷 刺痛
      tongue: 舌紫 舌暗 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热瘀血互结
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热
      main: 五心烦热 盗汗 齿衄
      lesser: 口干 低热
      tongue: 舌红 苔黄 少苔
      pulse: 脉细 脉数
      mechanism: 阴伤虚火动血
    气阴两虚证:
      like: 气阴两虚证
      location: 脾 肾
      nature: 气虚 阴虚
      main: 自汗 盗汗 气短
      lesser: 低热 乏力 腰膝酸软
      tongue: 舌淡 齿痕舌
      pulse: 脉沉 脉细
      mechanism: 邪毒耗气伤阴
    湿热内蕴证:
      like: 湿热内蕴证
      location: 脾
      nature: 湿 热
      main: 身热不扬 身重 腹胀
      lesser: 纳差 便溏 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热毒邪内蕴

白细胞减少症:
  tcm: 虚劳
  western: 粒细胞缺乏症
  key: 白细胞减少
  lesser: 乏力 头晕 易感冒
  commonness: rare
  syndromes:
    气血两虚证:
      like: 气血两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 面色萎黄 心悸 气短
      lesser: 纳差
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不足
    脾肾亏虚证:
      aliases: 脾肾两虚证
      code: B04.06.03.05.01.01
      like: 脾肾两虚证
      location: 脾 肾
      nature: 阳虚 气虚
      main: 腰膝酸软 畏寒 便溏
      lesser: 纳差
      tongue: 舌淡 舌胖 齿痕舌 苔白
      pulse: 脉沉 脉细
      mechanism: 脾肾生化不足
    气阴两虚证:
      like: 气阴两虚证
      location: 脾 肾
      nature: 气虚 阴虚
      main: 五心烦热 盗汗 自汗
      lesser: 咽干
      tongue: 舌红 剥苔
      pulse: 脉细 脉弱
      mechanism: 气阴两伤
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 腰膝酸软 耳鸣
      lesser: 失眠 口干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 精血亏耗

原发免疫性血小板减少症:
  tcm: 紫斑
  aliases: 特发性血小板减少性紫癜 紫癜病
  key: 血小板减少 紫斑
  lesser: 鼻衄 齿衄 经量多
  commonness: uncommon
  syndromes:
    血热妄行证:
      like: 血热妄行证
      location: 肌肤
      nature: 血热 动血
      main: 起病急 发热 口渴
      lesser: 便秘 尿黄 出血鲜红
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉滑 脉数
      mechanism: 热迫血行
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热 动血
      main: 五心烦热 盗汗
      lesser: 低热 颧红 耳鸣
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火伤络
    气不摄血证:
      like: 气不摄血证
      location: 脾
      nature: 气虚 动血
      main: 神疲 劳累加重 面色萎黄
      lesser: 皮疹色淡 气短 纳差
      tongue: 舌淡 苔白
      pulse: 脉弱
      mechanism: 气虚失摄
    瘀血内阻证:
      like: 瘀血内阻证
      location: 肌肤
      nature: 血瘀
      main: 皮疹色暗 面色晦暗
      lesser: 经血有块 毛发干枯
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 瘀阻血不归经

甲状腺功能亢进症:
  tcm: 瘿病
  aliases: 甲亢 瘿气
  code: A07.02.03
  western: Graves病
  key: 甲亢
  lesser: 颈前肿大 心悸 怕热 消瘦 眼突
  commonness: uncommon
  syndromes:
    气滞痰凝证:
      like: 气滞痰凝证
      location: 肝
      nature: 气滞 痰
      main: 胸闷 胁胀 善太息
      lesser: 易怒 便溏
      tongue: 舌淡红 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 气滞痰结颈前
    肝火旺盛证:
      aliases: 肝火炽盛证
      like: 肝火炽盛证
      location: 肝
      nature: 热
      main: 易怒 多食易饥 面红
      lesser: 震颤 口苦 汗出
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火亢盛
    阴虚火旺证:
      like: 阴虚火旺证
      location: 心 肝
      nature: 阴虚 热
      main: 五心烦热 失眠 口干
      lesser: 震颤 耳鸣 多食易饥
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 火盛伤阴
    气阴两虚证:
      like: 气阴两虚证
      location: 心 脾
      nature: 气虚 阴虚
      main: 乏力 气短 汗出
      lesser: 咽干 便溏 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉虚 脉数
      mechanism: 久病气阴两耗

甲状腺功能减退症:
  tcm: 瘿劳
  aliases: 甲减
  key: 甲减
  lesser: 畏寒 乏力 水肿 嗜睡
  commonness: uncommon
  syndromes:
    脾肾气虚证:
      like: 脾肾气虚证
      location: 脾 肾
      nature: 气虚
      main: 神疲 懒言 纳差
      lesser: 反应迟钝 腰膝酸软
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉弱
      mechanism: 脾肾气虚
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 肢冷 腰膝酸软 性欲减退
      lesser: 健忘 皮肤干燥 便秘
      tongue: 舌淡 舌胖 齿痕舌 苔白
      pulse: 脉沉 脉迟
      mechanism: 脾肾阳衰
    心肾阳虚证:
      like: 心肾阳虚证
      location: 心 肾
      nature: 阳虚 水停
      main: 心悸 胸闷 肢冷
      lesser: 气短 面睑浮肿
      tongue: 舌淡暗 舌胖 苔白
      pulse: 脉沉 脉迟
      mechanism: 心肾阳虚水停

糖尿病:
  tcm: 消渴
  western: 2型糖尿病
  key: 糖尿病 血糖高
  lesser: 多饮 多尿 消瘦
  commonness: uncommon
  syndromes:
    气阴两虚证:
      like: 气阴两虚证
      location: 脾 肾
      nature: 气虚 阴虚
      main: 乏力 口干 气短
      lesser: 自汗 盗汗 神疲
      tongue: 舌淡红 少苔
      pulse: 脉细 脉弱
      mechanism: 气阴两伤
    阴虚燥热证:
      aliases: 阴虚热盛证
      like: 阴虚内热证
      location: 肺 胃
      nature: 阴虚 热 燥
      main: 多饮 多食易饥 心烦
      lesser: 喜冷饮 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉细 脉滑 脉数
      mechanism: 阴亏燥热内盛
    阴阳两虚证:
      like: 阴阳两虚证
      location: 肾
      nature: 阴虚 阳虚
      main: 畏寒 耳轮干枯 尿浊
      lesser: 腰膝酸软 阳痿 面色黧黑
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 阴损及阳
    痰瘀互结证:
      like: 痰瘀互结证
      location: 脾
      nature: 痰 血瘀
      main: 肥胖 身重 胸闷
      lesser: 刺痛 腹胀
      tongue: 舌暗 舌有瘀斑 苔厚 苔腻
      pulse: 脉滑
      mechanism: 痰瘀阻滞
    脉络瘀阻证:
      aliases: 瘀血阻络证
      like: 瘀血阻络证
      location: 经络
      nature: 血瘀
      main: 肢体麻木 刺痛 夜间加重
      lesser: 面色晦暗 唇紫 胸痛
      tongue: 舌暗 舌有瘀斑 舌下络脉曲张
      pulse: 脉弦 脉涩
      mechanism: 久病入络

痛风:
  code: A07.06.23
  western: 高尿酸血症 痛风性关节炎
  key: 痛风 跖趾关节痛
  lesser: 关节痛 关节红肿 夜间加重 饮酒
  commonness: common
  syndromes:
    风湿热郁证:
      aliases: 湿热蕴结证
      code: B02.02.06.03.01.02
      like: 风湿热痹证
      location: 筋骨 经络
      nature: 湿 热 风
      main: 关节红肿 关节发热 喜凉
      lesser: 发热 口渴 起病急 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热浊毒痹阻
    风寒湿阻证:
      like: 风寒湿阻证
      location: 筋骨 经络
      nature: 风 寒 湿
      main: 阴雨加重 重痛 屈伸不利
      lesser: 肢体麻木 遇寒加重
      tongue: 苔薄 苔白
      pulse: 脉弦 脉紧
      mechanism: 风寒湿浊留滞
    痰瘀痹阻证:
      like: 痰瘀痹阻证
      location: 筋骨 经络
      nature: 痰 血瘀
      main: 关节畸形 痛风石
      lesser: 刺痛 皮色紫暗 反复发作
      tongue: 舌暗 舌胖 苔白 苔腻
      pulse: 脉弦 脉涩
      mechanism: 痰瘀结于关节
    肝肾亏虚证:
      like: 肝肾亏虚证
      location: 肝 肾
      nature: 精亏
      main: 腰膝酸软 久病
      lesser: 头晕 耳鸣 神疲
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 久痹肝肾不足

类风湿关节炎:
  tcm: 尪痹
  aliases: 尪痹
  code: A07.06.03
  key: 类风湿关节炎 晨僵
  lesser: 关节痛 关节肿胀 关节畸形
  commonness: common
  syndromes:
    湿热痹阻证:
      like: 湿热痹阻证
      location: 筋骨 经络
      nature: 湿 热
      main: 关节发热 关节红肿 发热
      lesser: 口苦 纳差 身重
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热痹阻关节
    寒湿痹阻证:
      like: 寒湿痹阻证
      location: 筋骨 经络
      nature: 寒 湿
      main: 冷痛 遇寒加重
      lesser: 关节冷 畏寒 阴雨加重
      tongue: 舌淡 苔白 苔腻
      pulse: 脉弦 脉紧
      mechanism: 寒湿凝滞关节
    阴虚内热证:
      like: 阴虚内热证
      location: 筋骨 肾
      nature: 阴虚 热
      main: 潮热 盗汗 咽干
      lesser: 口干 大便干结
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚热留关节
    寒热错杂证:
      like: 寒热错杂证
      location: 筋骨
      nature: 寒 热
      main: 关节发热 畏寒
      lesser: 低热 肢冷 阴雨加重
      tongue: 舌红 苔白
      pulse: 脉弦 脉细 脉数
      mechanism: 寒热并存于经络
    痰瘀互结证:
      aliases: 痰瘀痹阻证
      like: 痰瘀互结证
      location: 筋骨
      nature: 痰 血瘀
      main: 关节畸形 刺痛 肿块
      lesser: 屈伸不利 肢体麻木
      tongue: 舌暗 苔腻
      pulse: 脉细 脉涩
      mechanism: 痰瘀胶结
    肝肾亏损证:
      like: 肝肾亏损证
      location: 肝 肾 筋骨
      nature: 精亏
      main: 腰膝酸软 肌肉萎缩 消瘦
      lesser: 头晕 心悸 气短
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 肝肾亏损，邪痹筋骨

系统性红斑狼疮:
  tcm: 阴阳毒
  aliases: 阴阳毒 蝶疮流注
  code: A08.01.38
  key: 红斑狼疮
  lesser: 红斑 关节痛 发热 脱发 蝶形红斑
  commonness: uncommon
  syndromes:
    阴虚内热证:
      like: 阴虚内热证
      location: 肾
      nature: 阴虚 热
      main: 低热 五心烦热 盗汗
      lesser: 咽干 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚火毒内伏
    气营热盛证:
      like: 气营两燔证
      location: 肌肤
      nature: 热 毒
      main: 高热 面红 皮疹鲜红
      lesser: 口渴 口疮 尿黄
      tongue: 舌红 舌绛 苔黄
      pulse: 脉滑 脉数
      mechanism: 热毒燔灼气营
    瘀热痹阻证:
      like: 瘀热互结证
      location: 经络
      nature: 血瘀 热
      main: 紫斑 皮疹色暗
      lesser: 口疮 尿血 心烦
      tongue: 舌红 舌有瘀斑 苔薄
      pulse: 脉细 脉弦 脉涩
      mechanism: 瘀热阻络
    热郁积饮证:
      like: 饮停胸胁证
      location: 胸膈
      nature: 热 饮
      main: 胸闷 胸痛 胸水
      lesser: 心悸 心烦
      tongue: 舌红 苔厚 苔腻
      pulse: 脉滑 脉数
      mechanism: 热郁饮停
    脾肾两虚证:
      like: 脾肾两虚证
      location: 脾 肾
      nature: 阳虚 气虚
      main: 水肿 畏寒 腰膝酸软
      lesser: 神疲 尿少
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 脾肾俱损
    气血两亏证:
      aliases: 气血两虚证
      like: 气血两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 心悸 面色无华 健忘
      lesser: 失眠 肢体麻木
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉缓
      mechanism: 气血耗伤
    脑虚瘀热证:
      like: 瘀热互结证
      location: 脑 心神
      nature: 热 血瘀
      main: 神昏 谵语 高热
      lesser: 肢冷 喉中痰鸣
      tongue: 舌绛
      pulse: 脉细 脉数
      mechanism: 瘀热上犯，神明被扰
    瘀热伤肝证:
      like: 肝郁血瘀证
      location: 肝
      nature: 热 血瘀
      main: 胁痛 黄疸 低热
      lesser: 口苦 纳差 紫斑 易怒
      tongue: 舌紫 舌有瘀斑
      pulse: 脉弦
      mechanism: 瘀热蕴肝，疏泄失常

干燥综合征:
  tcm: 燥痹
  aliases: 燥痹
  code: A07.06.24
  key: 干燥综合征 口干 目干
  lesser: 关节痛
  commonness: uncommon
  syndromes:
    阴虚津亏证:
      like: 阴虚津亏证
      location: 肝 肾
      nature: 阴虚 津亏
      main: 咽干 皮肤干燥 五心烦热
      lesser: 干咳 大便干结
      tongue: 舌红 裂纹舌 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 阴津亏耗
    气阴两虚证:
      like: 气阴两虚证
      location: 脾
      nature: 气虚 阴虚
      main: 神疲 气短
      lesser: 纳差 便溏
      tongue: 舌淡 少苔
      pulse: 脉细 脉弱
      mechanism: 气虚津不上承
    阴虚血瘀证:
      like: 阴虚血瘀证
      location: 经络
      nature: 阴虚 血瘀
      main: 肌肤甲错 紫斑
      lesser: 腮肿 刺痛
      tongue: 舌暗 舌有瘀斑 少苔
      pulse: 脉细 脉涩
      mechanism: 津枯血滞

脑梗死:
  tcm: 中风
  aliases: 缺血性中风
  code: A07.01.01.01
  western: 脑血栓形成
  key: 脑梗死
  lesser: 半身不遂 言语不利 口眼歪斜
  commonness: uncommon
  syndromes:
    风痰瘀血痹阻脉络证:
      aliases: 风痰瘀阻证 风痰阻络证
      like: 风痰瘀阻证
      location: 经络
      nature: 风 痰 血瘀
      main: 肢体麻木 流涎 头晕
      lesser: 痰多
      tongue: 舌淡暗 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 风痰瘀血阻络
    肝阳暴亢风火上扰证:
      aliases: 肝阳暴亢证 风火上扰证
      like: 风火上扰证
      location: 肝
      nature: 阳亢 动风
      main: 头痛 面红 易怒
      lesser: 头晕 耳鸣 口苦
      tongue: 舌红 苔黄
      pulse: 脉弦
      mechanism: 肝阳化风上扰
    痰热腑实风痰上扰证:
      aliases: 痰热腑实证
      like: 痰热腑实证
      location: 大肠 经络
      nature: 痰 热 动风
      main: 便秘 腹胀 痰多
      lesser: 口黏 头晕
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰热腑实
    气虚血瘀证:
      like: 气虚血瘀证
      location: 经络
      nature: 气虚 血瘀
      main: 乏力 气短 肢体无力
      lesser: 自汗 面色无华
      tongue: 舌淡暗 舌有瘀斑 苔薄 苔白
      pulse: 脉细 脉涩
      mechanism: 气虚脉络瘀阻
    阴虚风动证:
      like: 阴虚风动证
      location: 肝 肾
      nature: 阴虚 动风
      main: 耳鸣 腰膝酸软 五心烦热
      lesser: 咽干 失眠
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 阴虚风阳内动

脑出血:
  tcm: 中风
  aliases: 出血性中风
  code: A07.01.01.02
  western: 高血压性脑出血
  key: 脑出血
  lesser: 半身不遂 头痛 呕吐 起病急 高血压
  commonness: uncommon
  syndromes:
    肝阳暴亢风火上扰证:
      aliases: 肝阳暴亢证 风火上扰证
      like: 风火上扰证
      location: 肝 脑
      nature: 阳亢 动风
      main: 面红 易怒 头晕
      lesser: 目赤 口苦
      tongue: 舌红 苔黄
      pulse: 脉弦 脉有力
      mechanism: 风火挟血上冲
    痰热腑实风痰上扰证:
      aliases: 痰热腑实证
      like: 痰热腑实证
      location: 大肠 脑
      nature: 痰 热 动风
      main: 便秘 腹胀 痰多
      lesser: 头晕
      tongue: 舌暗红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰热腑实，浊气上犯
    痰热内闭清窍证:
      aliases: 痰热内闭证
      like: 痰火扰心证
      location: 脑 心神
      nature: 痰 热 闭
      main: 神昏 气粗 躁动
      lesser: 发热 牙关紧闭
      tongue: 舌红 舌绛 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 痰热闭阻清窍
    痰湿壅闭心神证:
      aliases: 痰湿蒙窍证
      like: 痰湿蒙窍证
      location: 心神
      nature: 痰 湿 闭
      main: 神昏 肢冷 喉中痰鸣
      lesser: 面色淡白 唇紫
      tongue: 舌淡暗 苔白 苔腻
      pulse: 脉沉 脉滑
      mechanism: 痰湿蒙闭心神
    元气败脱心神涣散证:
      aliases: 元气败脱证
      like: 亡阳证
      location: 心神
      nature: 气脱 亡阳
      main: 手撒口开 大汗 尿失禁
      lesser: 肢冷 神昏
      tongue: 舌痿 舌紫
      pulse: 脉微
      mechanism: 元气败脱
