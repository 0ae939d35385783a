# Internal medicine: digestive and kidney diseases under their Western names.
# Model-written and not clinically reviewed.

慢性胃炎:
  tcm: 胃痞
  western: 慢性萎缩性胃炎 慢性浅表性胃炎 慢性非萎缩性胃炎
  key: 胃炎
  lesser: 胃痛 脘痞 嗳气 纳差
  commonness: common
  syndromes:
    肝胃不和证:
      aliases: 肝胃气滞证
      like: 肝胃不和证
      location: 肝 胃
      nature: 气滞
      main: 胀痛 胁胀 情志加重
      lesser: 嗳气矢气后减轻 反酸 嘈杂
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝气犯胃
    脾胃虚弱证:
      aliases: 脾胃虚寒证
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚
      main: 隐痛 喜按 便溏
      lesser: 喜温 食后加重 神疲 乏力
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 中虚运化无力
    脾胃湿热证:
      like: 脾胃湿热证
      location: 脾 胃
      nature: 湿 热
      main: 灼痛 口苦 渴不欲饮
      lesser: 嘈杂 身重 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑
      mechanism: 湿热中阻
    胃阴不足证:
      aliases: 胃阴虚证
      like: 胃阴虚证
      location: 胃
      nature: 阴虚
      main: 隐痛 口干 五心烦热
      lesser: 嘈杂 咽干 大便干结
      tongue: 舌红 舌干 少苔
      pulse: 脉细
      mechanism: 胃阴亏虚
    胃络瘀阻证:
      aliases: 胃络瘀血证 瘀阻胃络证
      like: 瘀阻胃络证
      location: 胃
      nature: 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 夜间加重 黑便
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 久病入络
    肝胃郁热证:
      like: 肝胃郁热证
      location: 肝 胃
      nature: 热 气滞
      main: 灼痛 易怒 反酸
      lesser: 口苦 口干 胁胀 嘈杂
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化热，横逆犯胃

消化性溃疡:
  tcm: 胃痛
  aliases: 胃疡
  code: A04.03.18
  western: 胃溃疡 十二指肠溃疡
  key: 消化性溃疡
  lesser: 胃痛 反酸 得食痛减 反复发作
  commonness: common
  syndromes:
    肝胃不和证:
      like: 肝胃不和证
      location: 肝 胃
      nature: 气滞
      main: 胀痛 胁痛 情志加重
      lesser: 嗳气 口苦
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝胃气滞
    脾胃虚寒证:
      like: 脾胃虚寒证
      location: 脾 胃
      nature: 阳虚
      main: 隐痛 喜温 喜按
      lesser: 畏寒 肢冷 呕吐清水 便溏
      tongue: 舌淡 舌胖 齿痕舌 苔白
      pulse: 脉迟 脉缓
      mechanism: 中阳不足
    胃阴不足证:
      aliases: 胃阴虚证
      like: 胃阴虚证
      location: 胃
      nature: 阴虚
      main: 隐痛 饥不欲食 口干
      lesser: 干呕 五心烦热 大便干结
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 胃失濡养
    肝胃郁热证:
      like: 肝胃郁热证
      location: 肝 胃
      nature: 热 气滞
      main: 灼痛 口苦 易怒
      lesser: 胁胀 心烦 便秘
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 郁热犯胃
    瘀血停胃证:
      aliases: 胃络瘀阻证 瘀阻胃络证
      like: 瘀阻胃络证
      location: 胃
      nature: 血瘀
      main: 刺痛 痛处固定
      lesser: 呕血 黑便
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血阻于胃络

胃食管反流病:
  tcm: 吐酸
  aliases: 食管瘅
  code: A04.03.29
  western: 反流性食管炎
  key: 胃食管反流 烧心 反酸
  lesser: 嗳气 胸痛
  commonness: common
  syndromes:
    肝胃郁热证:
      like: 肝胃郁热证
      location: 肝 胃
      nature: 热 气逆 气滞
      main: 灼痛 易怒 嘈杂
      lesser: 心烦 胁胀
      tongue: 舌红 苔黄
      pulse: 脉弦
      mechanism: 郁热挟胃气上逆
    胆热犯胃证:
      like: 肝胆火盛证
      location: 胆 胃
      nature: 热 气逆
      main: 口苦 咽干 胁痛
      lesser: 呕吐苦水 失眠
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 胆热上逆犯胃
    气郁痰阻证:
      like: 气郁痰阻证
      location: 肝 胃
      nature: 气滞 痰
      main: 咽部异物感 吞咽困难
      lesser: 声音嘶哑 呛咳
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰气交阻
    中虚气逆证:
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚 气逆
      main: 呕吐清水 神疲 便溏
      lesser: 隐痛 纳差 脘痞
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 中虚胃失和降
    瘀血阻络证:
      like: 瘀血阻络证
      location: 胃
      nature: 血瘀
      main: 刺痛 背痛
      lesser: 黑便
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀阻食管

溃疡性结肠炎:
  tcm: 久痢
  aliases: 久痢
  key: 溃疡性结肠炎 脓血便
  lesser: 腹泻 腹痛 黏液便 反复发作
  commonness: common
  syndromes:
    湿热内蕴证:
      aliases: 大肠湿热证
      like: 湿热内蕴证
      location: 大肠
      nature: 湿 热
      main: 里急后重 肛门灼热
      lesser: 发热 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴肠
    脾胃虚弱证:
      aliases: 脾虚湿蕴证
      like: 脾胃虚弱证
      location: 脾
      nature: 气虚 湿
      main: 便溏 纳差 乏力
      lesser: 完谷不化 腹胀 神疲
      tongue: 舌淡 舌胖 齿痕舌 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 脾虚湿留
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 五更泻 畏寒 腰膝酸软
      lesser: 喜温 喜按 肢冷 久泻
      tongue: 舌淡 苔白 苔润
      pulse: 脉沉 脉细
      mechanism: 脾肾失于温固
    肝郁脾虚证:
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞 气虚
      main: 情志加重 泻后痛减
      lesser: 胁胀 嗳气 纳差
      tongue: 舌淡 苔白
      pulse: 脉弦 脉细
      mechanism: 肝木乘脾
    阴血亏虚证:
      like: 阴血亏虚证
      location: 大肠
      nature: 阴虚 血虚
      main: 大便干结 低热 盗汗
      lesser: 心烦 头晕 隐痛
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 久痢耗伤阴血
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 拒按 便血色暗 面色晦暗
      lesser: 腹部包块 肌肤甲错
      tongue: 舌紫 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 气血瘀阻肠络
    寒热错杂证:
      like: 寒热错杂证
      location: 脾 大肠
      nature: 寒 热
      main: 肛门灼热 畏寒 腹冷
      lesser: 隐痛 口渴 久泻
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉细
      mechanism: 久痢脾寒，肠热未清
    热毒炽盛证:
      like: 热毒炽盛证
      location: 大肠
      nature: 热 毒
      main: 高热 脓血鲜紫 里急后重
      lesser: 口渴 心烦 腹胀
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 热毒壅肠，血败肉腐

肠易激综合征:
  tcm: 泄泻
  aliases: 肠郁
  code: A04.03.34
  key: 肠易激综合征 泻后痛减
  lesser: 腹痛 腹胀 溏结不调
  commonness: uncommon
  syndromes:
    肝郁脾虚证:
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞 气虚
      main: 情志加重 腹泻 易怒
      lesser: 胁胀 纳差
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 肝脾不调
    脾虚湿盛证:
      like: 脾虚湿盛证
      location: 脾
      nature: 气虚 湿
      main: 便溏 神疲 劳累加重
      lesser: 隐痛 纳差
      tongue: 舌淡 齿痕舌 苔白 苔腻
      pulse: 脉虚 脉弱
      mechanism: 脾虚湿阻
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 五更泻 冷痛 肢冷
      lesser: 腰膝酸软 喜温
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉沉 脉细
      mechanism: 脾肾阳虚
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 大肠
      nature: 气滞
      main: 便秘 排便不畅 嗳气
      lesser: 胁胀 情志加重
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 气滞传导失常
    寒热错杂证:
      aliases: 寒热夹杂证
      like: 寒热错杂证
      location: 脾 大肠
      nature: 寒 热
      main: 黏液便 口苦 喜温
      lesser: 肠鸣 排便不畅 畏寒
      tongue: 舌暗红 苔白 苔腻
      pulse: 脉弦 脉细
      mechanism: 寒热互结，肠腑传导失常
    大肠燥热证:
      aliases: 肠道燥热证
      like: 肠燥津伤证
      location: 大肠
      nature: 热 燥
      main: 大便干结 口干
      lesser: 便秘 口臭 尿黄
      tongue: 舌红 苔黄 苔燥
      pulse: 脉数
      mechanism: 燥热伤津，肠道失润

肝硬化:
  tcm: 积证
  aliases: 肝积
  key: 肝硬化
  lesser: 腹胀 腹水 胁下痞块 蜘蛛痣 乏力
  commonness: uncommon
  syndromes:
    气滞湿阻证:
      like: 气滞湿阻证
      location: 肝 脾
      nature: 气滞 湿
      main: 腹胀不坚 胁胀
      lesser: 嗳气 食后加重
      tongue: 苔薄 苔白 苔腻
      pulse: 脉弦
      mechanism: 气滞湿停
    寒湿困脾证:
      like: 寒湿困脾证
      location: 脾
      nature: 寒 湿
      main: 如囊裹水 畏寒 便溏
      lesser: 下肢水肿 喜温
      tongue: 苔白 苔腻
      pulse: 脉缓
      mechanism: 寒湿困遏脾阳
    湿热蕴脾证:
      like: 湿热蕴脾证
      location: 脾
      nature: 湿 热
      main: 腹大坚满 口苦 黄疸
      lesser: 心烦 尿黄 渴不欲饮
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热蕴结
    肝脾血瘀证:
      like: 肝脾血瘀证
      location: 肝 脾
      nature: 血瘀
      main: 腹壁青筋 刺痛 面色黧黑
      lesser: 黑便 唇紫
      tongue: 舌紫 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 瘀阻肝脾
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 水停
      main: 畏寒 肢冷 水肿
      lesser: 午后加重 神疲 尿少
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉沉 脉迟 脉无力
      mechanism: 阳虚水停
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 水停
      main: 口干 心烦 齿衄
      lesser: 面色晦暗 失眠 尿少
      tongue: 舌红 舌绛 舌干 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 阴虚水停

慢性病毒性肝炎:
  tcm: 肝着
  aliases: 肝着
  western: 慢性乙型肝炎
  key: 肝炎
  lesser: 胁痛 乏力 纳差
  commonness: uncommon
  syndromes:
    湿热中阻证:
      aliases: 肝胆湿热证
      like: 肝胆湿热证
      location: 肝 胆 脾 胃
      nature: 湿 热
      main: 黄疸 口苦 厌油腻
      lesser: 恶心 尿黄 大便黏滞
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热疫毒蕴结
    肝郁脾虚证:
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞 气虚
      main: 胁胀 抑郁 便溏
      lesser: 善太息 腹胀 面色萎黄
      tongue: 舌淡 齿痕舌 苔白
      pulse: 脉沉 脉弦
      mechanism: 肝郁脾运不健
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 目干 腰膝酸软 五心烦热
      lesser: 头晕 耳鸣 失眠
      tongue: 舌红 舌瘦 少苔
      pulse: 脉细 脉数
      mechanism: 久病伤阴
    瘀血阻络证:
      like: 瘀血阻络证
      location: 肝
      nature: 血瘀
      main: 刺痛 蜘蛛痣 胁下痞块
      lesser: 面色晦暗
      tongue: 舌暗 舌有瘀斑
      pulse: 脉沉 脉细 脉涩
      mechanism: 瘀阻肝络
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 便溏
      lesser: 下肢水肿 腰冷
      tongue: 舌淡 舌胖
      pulse: 脉沉 脉细 脉无力
      mechanism: 久病伤阳

急性胰腺炎:
  tcm: 胰瘅
  aliases: 胰瘅
  code: A04.03.32
  key: 胰腺炎 腹痛
  lesser: 呕吐 剧痛 发热 饮酒
  commonness: uncommon
  syndromes:
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 胁痛 胀痛 窜痛
      lesser: 恶心 排便不畅
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝胆气机郁滞
    肝胆湿热证:
      like: 肝胆湿热证
      location: 肝 胆
      nature: 湿 热
      main: 黄疸 口苦 身重
      lesser: 发热 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热蕴结肝胆
    肠胃热结证:
      aliases: 腑实热结证
      like: 肠热腑实证
      location: 胃 大肠
      nature: 热
      main: 拒按 便秘 腹胀
      lesser: 高热 口渴
      tongue: 舌红 苔黄 苔厚 苔燥
      pulse: 脉洪 脉数
      mechanism: 热结腑气不通

慢性肾小球肾炎:
  tcm: 肾风
  aliases: 慢性肾炎 肾风
  key: 肾炎 泡沫尿
  lesser: 水肿 尿血 血压高 腰酸
  commonness: common
  syndromes:
    脾肾气虚证:
      like: 脾肾气虚证
      location: 脾 肾
      nature: 气虚
      main: 腰痛 乏力 纳差 便溏
      lesser: 神疲 夜尿多 脘痞
      tongue: 舌淡 齿痕舌 苔薄 苔白
      pulse: 脉细
      mechanism: 脾肾气虚，精微下泄
    肺肾气虚证:
      like: 肺肾气虚证
      location: 肺 肾
      nature: 气虚
      main: 易感冒 自汗 面睑浮肿
      lesser: 懒言 乏力 面色萎黄
      tongue: 舌淡 苔白 苔润
      pulse: 脉细 脉弱
      mechanism: 肺肾气虚，卫外不固
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 水停
      main: 全身水肿 畏寒 肢冷
      lesser: 腰冷 便溏 面色苍白 阳痿
      tongue: 舌淡 舌胖 舌嫩 齿痕舌
      pulse: 脉沉 脉细 脉迟
      mechanism: 阳虚水湿不化
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 目干 头晕 耳鸣 五心烦热
      lesser: 视物模糊 咽干
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 肝肾阴亏
    气阴两虚证:
      like: 气阴两虚证
      location: 脾 肾
      nature: 气虚 阴虚
      main: 乏力 五心烦热 咽干
      lesser: 易感冒 低热 面色无华
      tongue: 舌红 少苔
      pulse: 脉细 脉弱
      mechanism: 气阴两伤
    湿热证:
      like: 湿热内蕴证
      location: 下焦
      nature: 湿 热
      main: 尿黄 口苦 身热不扬
      lesser: 脘痞 渴不欲饮
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热留恋
    血瘀证:
      like: 血瘀证
      location: 肾
      nature: 血瘀
      main: 面色黧黑 刺痛 痛处固定
      lesser: 肌肤甲错 肢体麻木
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 瘀阻肾络
    水湿证:
      code: B02.05.03
      like: 水湿内停证
      location: 脾 肾
      nature: 湿 水停
      main: 面睑浮肿 下肢水肿
      lesser: 身重 尿少
      tongue: 苔白 苔腻
      pulse: 脉缓 脉沉
      mechanism: 脾肾气化不利，水湿外溢
    湿浊证:
      like: 湿浊证
      location: 脾 胃
      nature: 湿
      main: 恶心 纳差 口黏
      lesser: 呕吐 腹胀 身重
      tongue: 苔腻
      pulse: 脉沉 脉缓
      mechanism: 湿浊内停，胃失和降

肾病综合征:
  tcm: 水肿
  key: 肾病综合征 水肿 泡沫尿
  lesser: 尿少 按之凹陷
  commonness: uncommon
  syndromes:
    风水相搏证:
      like: 风水相搏证
      location: 肺
      nature: 风 水停
      main: 面睑浮肿 发热 咽痛
      lesser: 恶风 身痛
      tongue: 苔薄 苔白
      pulse: 脉浮
      mechanism: 风遏水阻
    湿毒浸淫证:
      code: B02.08.04.01
      like: 湿毒蕴结证
      location: 肌肤
      nature: 湿 毒
      main: 疮疡 发热
      lesser: 恶风
      tongue: 舌红 苔薄 苔黄
      pulse: 脉滑 脉数
      mechanism: 湿毒内侵
    水湿浸渍证:
      like: 水湿浸渍证
      location: 脾
      nature: 湿 水停
      main: 全身水肿 身重
      lesser: 胸闷 纳差 恶心
      tongue: 苔白 苔腻
      pulse: 脉沉 脉缓
      mechanism: 水湿困脾
    湿热内蕴证:
      like: 湿热内蕴证
      location: 下焦
      nature: 湿 热
      main: 皮肤光亮 口苦 尿黄
      lesser: 心烦 排便不畅
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热壅滞
    脾虚湿困证:
      like: 脾虚湿盛证
      location: 脾
      nature: 气虚 湿
      main: 腹胀 纳差 面色萎黄
      lesser: 便溏 神疲
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉缓
      mechanism: 脾虚不能制水
    肾阳衰微证:
      aliases: 肾虚水泛证
      like: 肾虚水泛证
      location: 肾
      nature: 阳虚 水停
      main: 腰冷 畏寒 肢冷
      lesser: 心悸 气喘 面色晦暗
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细
      mechanism: 肾虚水泛

尿路感染:
  tcm: 淋证
  western: 膀胱炎 肾盂肾炎
  key: 尿路感染 尿频 尿急 尿痛
  lesser: 腰痛
  commonness: uncommon
  syndromes:
    膀胱湿热证:
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿道灼热 尿黄
      lesser: 小腹痛 发热 口苦 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注膀胱
    肝胆郁热证:
      code: B04.06.02.01.03.02.01
      like: 肝经郁热证
      location: 肝 胆 膀胱
      nature: 热 气滞
      main: 寒热往来 口苦 易怒
      lesser: 小腹胀 胁痛
      tongue: 舌暗红 苔黄
      pulse: 脉弦
      mechanism: 肝胆郁热下移
    脾肾亏虚湿热屡犯证:
      aliases: 脾肾亏虚证
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚 湿 热
      main: 劳累加重 反复发作 乏力
      lesser: 腰膝酸软 余沥不尽 面色无华
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 正虚湿热屡犯
    肾阴不足湿热留恋证:
      aliases: 肾阴不足证
      like: 阴虚湿热证
      location: 肾
      nature: 阴虚 湿 热
      main: 五心烦热 腰膝酸软 耳鸣
      lesser: 头晕 口干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚湿热未尽

慢性肾衰竭:
  tcm: 肾衰
  aliases: 慢性肾衰 肾劳
  code: A04.05.13.02
  western: 慢性肾脏病 尿毒症
  key: 肾衰
  lesser: 乏力 恶心 水肿 夜尿多
  commonness: common
  syndromes:
    脾肾气虚证:
      like: 脾肾气虚证
      location: 脾 肾
      nature: 气虚
      main: 气短 纳差 腰膝酸软
      lesser: 懒言 腹胀 便溏 口淡
      tongue: 舌淡 齿痕舌 苔白
      pulse: 脉沉 脉细
      mechanism: 脾肾气虚，浊邪内留
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 下肢水肿
      lesser: 腰冷 五更泻 面色晦暗
      tongue: 舌淡 舌胖 舌嫩 齿痕舌
      pulse: 脉沉 脉弱
      mechanism: 脾肾阳衰
    气阴两虚证:
      like: 气阴两虚证
      location: 脾 肾
      nature: 气虚 阴虚
      main: 神疲 口干 五心烦热
      lesser: 腰膝酸软 大便干结
      tongue: 舌淡 齿痕舌
      pulse: 脉沉 脉细
      mechanism: 气阴俱亏
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 头晕 头痛 目干 耳鸣
      lesser: 腰膝酸软 咽干 血压高
      tongue: 舌红 少苔
      pulse: 脉弦 脉细
      mechanism: 肝肾阴竭
    阴阳两虚证:
      like: 阴阳两虚证
      location: 肾
      nature: 阴虚 阳虚
      main: 畏寒 五心烦热
      lesser: 肢冷 口干 腰膝酸软
      tongue: 舌胖 齿痕舌
      pulse: 脉沉 脉细
      mechanism: 阴阳俱损
    湿浊证:
      like: 痰湿中阻证
      location: 脾 胃
      nature: 湿
      main: 呕吐 口有尿味 纳差
      lesser: 腹胀 身重 口黏
      tongue: 苔白 苔厚 苔腻
      mechanism: 湿浊中阻
    湿热证:
      like: 湿热内蕴证
      location: 脾 胃
      nature: 湿 热
      main: 口苦 口臭 呕吐
      lesser: 口干 尿黄
      tongue: 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿浊化热
    水气证:
      code: B02.05.02
      like: 水湿内停证
      location: 肾
      nature: 水停
      main: 全身水肿 胸水 腹水
      lesser: 尿少 按之凹陷
      tongue: 苔白 苔滑
      mechanism: 水气泛溢
    血瘀证:
      like: 血瘀证
      location: 肾
      nature: 血瘀
      main: 面色晦暗 肌肤甲错
      lesser: 腰痛 肢体麻木
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 肾络瘀阻
    肝风证:
      like: 肝风内动证
      location: 肝
      nature: 动风
      main: 抽搐 肌肉瞤动
      lesser: 头痛 头晕
      tongue: 舌红
      pulse: 脉弦
      mechanism: 浊毒伤阴，肝风内动

脂肪肝:
  tcm: 肝癖
  aliases: 肝癖
  code: A04.02.06
  western: 非酒精性脂肪性肝病
  key: 脂肪肝
  lesser: 肥胖 胁胀 乏力
  commonness: uncommon
  syndromes:
    肝郁脾虚证:
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞 气虚
      main: 胁胀 情志加重 便溏
      lesser: 腹胀 纳差
      tongue: 舌淡 齿痕舌 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 肝郁脾失健运
    痰浊内阻证:
      aliases: 湿浊内停证
      like: 痰湿内阻证
      location: 肝 脾
      nature: 痰 湿
      main: 身重 脘痞 大便黏滞
      lesser: 头晕 恶心
      tongue: 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰浊留积于肝
    湿热蕴结证:
      like: 湿热蕴结证
      location: 肝 脾
      nature: 湿 热
      main: 口苦 口黏 尿黄
      lesser: 胁痛 恶心
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热蕴结肝脾
    痰瘀互结证:
      like: 痰瘀互结证
      location: 肝
      nature: 痰 血瘀
      main: 刺痛 胁下痞块
      lesser: 面色晦暗
      tongue: 舌暗 舌有瘀斑 苔腻
      pulse: 脉弦 脉涩
      mechanism: 痰瘀阻于肝络
