# Diseases of the pupil, lens, fundus and orbit, and of sight, with their presentations.
# Model-written and not clinically reviewed.

瞳神紧小:
  aliases: 瞳神干缺
  code: A11.02.01.01
  western: 虹膜睫状体炎 前葡萄膜炎
  key: 瞳神缩小 神水混浊 抱轮红赤
  lesser: 瞳神不圆 目痛 畏光 流泪 视力下降
  commonness: common
  syndromes:
    肝经风热证:
      like: 风热上扰证
      location: 肝 目
      nature: 风 热
      main: 起病急 头痛 流泪
      lesser: 发热 口干
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热循肝经犯黄仁
    肝胆火炽证:
      code: B04.06.02.01.03.02.03
      like: 肝胆火盛证
      location: 肝 胆 目
      nature: 热
      main: 白睛混赤 黄液上冲 拒按 口苦
      lesser: 前额痛 咽干 易怒 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝胆实火燔灼黄仁
    风湿夹热证:
      like: 风湿热证
      location: 经络 目
      nature: 风 湿 热
      main: 关节痛 关节肿胀 头重
      lesser: 反复发作 前额痛 胸闷 目胀
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 风湿与热相搏上犯
    虚火上炎证:
      aliases: 阴虚火旺证
      like: 阴虚火旺证
      location: 肝 肾 目
      nature: 阴虚 热
      main: 目干 久病 五心烦热
      lesser: 瞳神不圆 失眠 口干 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 久病伤阴，虚火灼目

绿风内障:
  code: A11.02.01.03.03
  western: 急性闭角型青光眼
  key: 眼压高 瞳神散大 目胀 青光眼
  lesser: 视力骤降 虹视 头痛 黑睛雾浊 白睛混赤 恶心 呕吐
  commonness: common
  syndromes:
    风火攻目证:
      aliases: 肝胆火炽证
      code: B02.02.11.01.01.01
      like: 肝胆火盛证
      location: 肝 胆 目
      nature: 风 热
      main: 起病急 剧痛 目痛
      lesser: 尿黄 便秘 口苦
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝胆风火攻目，玄府闭塞
    气火上逆证:
      aliases: 肝郁化火证
      like: 肝郁化火证
      location: 肝 目
      nature: 气滞 气逆 热
      main: 情志不畅 胸闷 嗳气 口苦
      lesser: 胁胀 易怒 纳差
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化火，神水郁滞
    痰火郁结证:
      like: 痰火郁结证
      location: 肝 目
      nature: 痰 热
      main: 头晕 呕吐痰涎 面红
      lesser: 发热 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰火上壅，神水不通
    饮邪上犯证:
      aliases: 肝胃虚寒证
      code: B02.09.02.02.02
      like: 寒滞肝脉证
      location: 肝 胃 目
      nature: 寒 饮
      main: 巅顶痛 干呕 口吐涎沫 肢冷
      lesser: 纳差 神疲
      tongue: 舌淡 苔白
      pulse: 脉弦
      mechanism: 肝胃虚寒，饮邪上逆

青风内障:
  code: A11.02.01.03.01
  western: 原发性开角型青光眼
  key: 眼压高 视野缩小 视杯扩大 青光眼
  lesser: 目胀 视力渐降
  commonness: uncommon
  syndromes:
    肝郁气滞证:
      aliases: 气郁化火证
      like: 肝郁气滞证
      location: 肝 目
      nature: 气滞
      main: 情志不畅 心烦 胁胀
      lesser: 口苦 头胀
      tongue: 舌红 苔黄
      pulse: 脉弦 脉细
      mechanism: 肝郁而目中玄府不畅
    痰湿泛目证:
      aliases: 痰湿犯目证
      like: 痰湿内阻证
      location: 脾 目
      nature: 痰 湿
      main: 头晕 恶心
      lesser: 痰多 胸闷
      tongue: 舌淡 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿上泛，神水滞留
    肝肾亏虚证:
      like: 肝肾亏虚证
      location: 肝 肾 目
      nature: 精亏
      main: 视盘苍白 腰膝酸软 头晕
      lesser: 失眠 耳鸣 久病 肢冷
      tongue: 舌淡 苔薄
      pulse: 脉细 脉沉 脉无力
      mechanism: 精血亏虚，目系失养

圆翳内障:
  code: A11.02.02
  western: 年龄相关性白内障 老年性白内障
  key: 晶珠混浊 白内障 视力渐降
  lesser: 年老 视物模糊
  commonness: common
  syndromes:
    肝肾不足证:
      aliases: 肝肾两亏证
      like: 肝肾亏虚证
      location: 肝 肾 目
      nature: 精亏 阴虚
      main: 头晕 耳鸣 腰酸
      lesser: 失眠 健忘 口干 目干
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 精血不足，晶珠失养
    脾气虚弱证:
      aliases: 脾虚气弱证
      like: 脾气虚证
      location: 脾 目
      nature: 气虚
      main: 乏力 懒言 面色萎黄
      lesser: 纳差 便溏 神疲
      tongue: 舌淡 齿痕舌 苔白
      pulse: 脉缓 脉弱
      mechanism: 脾虚精微不能上荣
    肝热上扰证:
      like: 肝火上炎证
      location: 肝 目
      nature: 热
      main: 目胀 头痛 口苦
      lesser: 咽干 便秘 流泪
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝热上灼晶珠
    阴虚夹湿热证:
      like: 阴虚湿热证
      location: 脾 目
      nature: 阴虚 湿 热
      main: 目干 口臭 排便不畅
      lesser: 心烦 口干
      tongue: 舌红 苔黄 苔腻
      pulse: 脉细 脉数
      mechanism: 阴虚夹湿热，晶珠失养

云雾移睛:
  code: A11.02.04
  western: 玻璃体混浊 飞蚊症
  key: 眼前黑影 神膏混浊
  lesser: 视物模糊
  commonness: uncommon
  syndromes:
    肝肾亏损证:
      like: 肝肾亏损证
      location: 肝 肾 目
      nature: 精亏 阴虚
      main: 头晕 耳鸣 腰酸
      lesser: 目干 闪光感 遗精
      tongue: 舌红 苔薄
      pulse: 脉细
      mechanism: 精血亏损，神膏失养
    气血亏虚证:
      like: 气血亏虚证
      location: 目
      nature: 气虚 血虚
      main: 面色无华 心悸 懒言
      lesser: 头晕 不耐久视
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不能濡养神膏
    湿热蕴蒸证:
      code: B02.05.04.02.04.04
      like: 湿热内蕴证
      location: 脾 目
      nature: 湿 热
      main: 头重 胸闷 口苦
      lesser: 纳差 心烦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热浊气上泛神膏
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝 目
      nature: 气滞 血瘀
      main: 眼底出血 胁胀 情志不畅
      lesser: 胁痛
      tongue: 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 瘀血滞于神膏

络阻暴盲:
  aliases: 暴盲
  western: 视网膜动脉阻塞 视网膜中央动脉阻塞
  key: 视力骤降 眼底动脉变细
  lesser: 眼底水肿 视网膜病变
  commonness: uncommon
  syndromes:
    气血瘀阻证:
      code: B03.01.02.02.02
      like: 气滞血瘀证
      location: 肝 目
      nature: 气滞 血瘀
      main: 易怒 胁胀 头痛
      lesser: 情志不畅 目胀
      tongue: 舌有瘀斑 舌紫
      pulse: 脉弦 脉涩
      mechanism: 气血瘀闭目中脉络
    痰热上壅证:
      code: B02.09.05.01.02
      like: 痰热内扰证
      location: 目
      nature: 痰 热
      main: 肥胖 头重 头晕 胸闷
      lesser: 恶心 痰稠 口苦 心烦
      tongue: 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰热上壅，目络闭阻
    肝阳上亢证:
      like: 肝阳上亢证
      location: 肝 目
      nature: 阳亢
      main: 头痛 头晕 面红 易怒
      lesser: 血压高 失眠 健忘 口苦
      tongue: 舌红
      pulse: 脉弦 脉细
      mechanism: 阳亢气血上逆，目络不通
    气虚血瘀证:
      like: 气虚血瘀证
      location: 目
      nature: 气虚 血瘀
      main: 气短 乏力 面色萎黄
      lesser: 懒言 视盘苍白 久病
      tongue: 舌淡 舌有瘀斑
      pulse: 脉涩
      mechanism: 气虚无力行血

络瘀暴盲:
  aliases: 暴盲 络损暴盲
  western: 视网膜静脉阻塞 视网膜静脉周围炎
  key: 视力骤降 眼底出血 眼底静脉迂曲
  lesser: 眼底水肿 眼底渗出 眼前黑影 视网膜病变
  commonness: common
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝 目
      nature: 气滞 血瘀
      main: 目胀 胁胀 抑郁
      lesser: 头痛 易怒 嗳气
      tongue: 舌有瘀斑 苔薄 苔白
      pulse: 脉弦 脉涩
      mechanism: 气滞络瘀，血溢脉外
    阴虚阳亢证:
      like: 阴虚阳亢证
      location: 肝 肾 目
      nature: 阴虚 阳亢
      main: 头晕 耳鸣 面红 头重脚轻
      lesser: 失眠 易怒 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉弦 脉细
      mechanism: 阴虚阳亢，血不循经
    痰瘀互结证:
      like: 痰瘀互结证
      location: 目
      nature: 痰 血瘀
      main: 肥胖 头重 胸闷
      lesser: 头晕 眼底渗出 久病
      tongue: 舌有瘀斑 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰瘀阻滞目络
    血热伤络证:
      like: 血热妄行证
      location: 心 肝 目
      nature: 血热 动血
      main: 心烦 口疮 尿黄
      lesser: 失眠 口渴
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 血热灼伤目络

目系暴盲:
  aliases: 暴盲
  western: 视神经炎 缺血性视神经病变
  key: 视力骤降 转眼痛 视盘水肿
  lesser: 中心暗影
  commonness: uncommon
  syndromes:
    肝经实热证:
      like: 肝火炽盛证
      location: 肝 目
      nature: 热
      main: 头胀 胁痛 口苦
      lesser: 耳鸣 目胀
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火上灼目系
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 目
      nature: 气滞
      main: 抑郁 善太息 胁胀
      lesser: 头晕 月经不调
      tongue: 舌暗红 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 肝郁而目系郁闭
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肝 肾 目
      nature: 阴虚 热
      main: 五心烦热 颧红 头晕
      lesser: 口干 耳鸣
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼伤目系
    气血两虚证:
      like: 气血两虚证
      location: 目
      nature: 气虚 血虚
      main: 面色无华 神疲 产后
      lesser: 失血 懒言 唇淡
      tongue: 舌淡 舌嫩
      pulse: 脉细 脉弱
      mechanism: 气血不荣目系

消渴内障:
  aliases: 消渴目病
  code: A11.02.09
  western: 糖尿病视网膜病变
  key: 眼底微血管瘤 糖尿病 视力下降
  lesser: 眼底出血 眼底渗出 消渴 视网膜病变
  commonness: common
  syndromes:
    气阴两虚证:
      like: 气阴两虚证
      location: 脾 肾 目
      nature: 气虚 阴虚
      main: 神疲 乏力 咽干
      lesser: 气短 自汗 五心烦热 眼底水肿
      tongue: 舌淡
      pulse: 脉虚 脉无力
      mechanism: 气阴两亏，目络失养
    脾肾两虚证:
      like: 脾肾阳虚证
      location: 脾 肾 目
      nature: 阳虚 水停
      main: 肢冷 水肿 夜尿多
      lesser: 头晕 耳鸣 面色萎黄 尿浊
      tongue: 舌淡 舌胖
      pulse: 脉沉 脉弱
      mechanism: 脾肾阳衰，水湿上泛
    阴虚夹瘀证:
      like: 阴虚血瘀证
      location: 肾 目
      nature: 阴虚 血瘀
      main: 口渴 多饮 肢体麻木
      lesser: 心烦 失眠 头晕
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉细 脉弦 脉涩
      mechanism: 阴虚血滞，目络受损
    痰瘀阻滞证:
      like: 痰瘀互结证
      location: 目
      nature: 痰 血瘀
      main: 肥胖 头重 身重
      lesser: 刺痛 唇紫 神膏混浊
      tongue: 舌紫 舌有瘀斑 苔厚 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰瘀结于视衣
    阴虚燥热证:
      like: 阴虚内热证
      location: 肺 胃 目
      nature: 阴虚 燥 热
      main: 多饮 多食易饥 口干
      lesser: 尿黄 便秘
      tongue: 舌红 苔黄
      pulse: 脉细 脉数
      mechanism: 燥热灼伤目络

视瞻有色:
  western: 中心性浆液性脉络膜视网膜病变
  key: 中心暗影 视物变形 眼底水肿
  lesser: 视物模糊
  commonness: uncommon
  syndromes:
    湿浊上泛证:
      aliases: 水湿上泛证
      like: 脾虚湿盛证
      location: 脾 目
      nature: 湿
      main: 胸闷 纳差 便溏
      lesser: 恶心
      tongue: 苔滑 苔腻
      pulse: 脉濡 脉滑
      mechanism: 脾失健运，水湿上泛
    肝经郁热证:
      like: 肝郁化火证
      location: 肝 目
      nature: 气滞 热
      main: 胁胀 善太息 口苦
      lesser: 嗳气 尿黄 眼底渗出
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化热，上扰目窍
    肝肾不足证:
      like: 肝肾亏虚证
      location: 肝 肾 目
      nature: 精亏
      main: 头晕 耳鸣 腰膝酸软
      lesser: 多梦 反复发作
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 精血不足，目失所养

视瞻昏渺:
  code: A11.02.05
  western: 年龄相关性黄斑变性
  key: 视力渐降 视物变形 视网膜病变
  lesser: 年老 中心暗影 眼底渗出
  commonness: common
  syndromes:
    脾虚湿困证:
      like: 脾虚湿盛证
      location: 脾 目
      nature: 气虚 湿
      main: 头重 纳差 眼底水肿
      lesser: 胸闷 乏力 便溏
      tongue: 舌淡 齿痕舌 苔白 苔腻
      pulse: 脉沉 脉细
      mechanism: 脾虚湿浊上泛
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肝 肾 目
      nature: 阴虚 热
      main: 眼底出血 口干 潮热
      lesser: 五心烦热 盗汗 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼伤黄斑脉络
    痰瘀互结证:
      like: 痰瘀互结证
      location: 目
      nature: 痰 血瘀
      main: 久病 眼底渗出
      lesser: 乏力 纳差
      tongue: 舌暗 舌有瘀斑 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰瘀结于黄斑
    肝肾两虚证:
      like: 肝肾两虚证
      location: 肝 肾 目
      nature: 精亏
      main: 头晕 腰膝酸软 失眠
      lesser: 耳鸣 神疲
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 精血亏虚，神光衰微

高风内障:
  aliases: 高风雀目
  code: A11.02.06
  western: 视网膜色素变性
  key: 夜盲 视野缩小 眼底色素沉着
  commonness: uncommon
  syndromes:
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾 目
      nature: 阴虚
      main: 头晕 耳鸣 目干
      lesser: 失眠 多梦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 精血不能上养视衣
    脾气虚弱证:
      like: 脾气虚证
      location: 脾 目
      nature: 气虚
      main: 神疲 乏力 纳差
      lesser: 面色无华
      tongue: 舌淡 苔白
      pulse: 脉弱
      mechanism: 脾虚清阳不升
    肾阳不足证:
      code: B04.05.01.03.03.01
      like: 肾阳虚证
      location: 肾 目
      nature: 阳虚
      main: 畏寒 肢冷 腰膝酸软
      lesser: 夜尿多 小便清长
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉弱
      mechanism: 命门火衰，神光不发

青盲:
  code: A11.02.10
  western: 视神经萎缩
  key: 视盘苍白 视力渐降
  lesser: 视野缩小
  commonness: uncommon
  syndromes:
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 目
      nature: 气滞
      main: 抑郁 胁胀
      lesser: 胁痛 口苦
      tongue: 舌红 苔薄
      pulse: 脉弦
      mechanism: 肝郁而玄府闭塞
    肝肾不足证:
      like: 肝肾亏虚证
      location: 肝 肾 目
      nature: 精亏
      main: 头晕 耳鸣 腰膝酸软
      lesser: 目干
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细
      mechanism: 精血亏耗，目系失养
    气血两虚证:
      aliases: 气血不足证
      like: 气血两虚证
      location: 目
      nature: 气虚 血虚
      main: 心悸 面色无华 神疲
      lesser: 头晕 失眠 健忘
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 气血不荣目系
    气血瘀滞证:
      like: 气血瘀滞证
      location: 目
      nature: 气滞 血瘀
      main: 头部外伤 头痛
      lesser: 眼外伤 健忘 失眠
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉涩
      mechanism: 伤后目络瘀阻

视衣脱离:
  western: 视网膜脱离
  key: 视网膜脱离
  lesser: 闪光感 眼前黑影 视野缩小 视力下降
  commonness: rare
  syndromes:
    脾虚湿泛证:
      code: B04.03.01.03.04.05
      like: 脾虚湿盛证
      location: 脾 目
      nature: 气虚 湿
      main: 乏力 纳差 便溏
      lesser: 面色无华
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔滑
      pulse: 脉细 脉濡
      mechanism: 水湿积于视衣之下
    脉络瘀滞证:
      like: 瘀血阻络证
      location: 目
      nature: 血瘀
      main: 眼外伤 术后
      lesser: 目痛 头痛
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 目络受损，瘀血停留
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾 目
      nature: 阴虚
      main: 头晕 耳鸣 腰膝酸软
      lesser: 失眠 健忘
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 肝肾阴亏，视衣失养

风牵偏视:
  aliases: 目偏视
  code: A11.04.04
  western: 麻痹性斜视
  key: 目偏斜 复视
  lesser: 起病急 头晕
  commonness: uncommon
  syndromes:
    风邪中络证:
      like: 风寒阻络证
      location: 目 经络
      nature: 风
      main: 恶寒 头痛 受风
      lesser: 行走不稳
      tongue: 舌淡 苔薄 苔白
      pulse: 脉浮
      mechanism: 风邪入中眼带
    风痰阻络证:
      like: 风痰阻络证
      location: 脾 目 经络
      nature: 风 痰
      main: 胸闷 恶心 呕吐痰涎
      lesser: 纳差
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 风痰阻滞眼带
    脉络瘀阻证:
      like: 瘀血阻络证
      location: 目 经络
      nature: 血瘀
      main: 头部外伤 眼外伤
      lesser: 中风 目痛
      tongue: 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血阻络，眼带不用

近视:
  aliases: 能近怯远
  code: A11.04.15
  western: 近视眼
  key: 视远不清
  lesser: 用眼过度 不耐久视
  commonness: common
  syndromes:
    气血不足证:
      like: 气血不足证
      location: 心 脾 目
      nature: 气虚 血虚
      main: 面色无华 神疲
      lesser: 乏力 不耐久视
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 久视耗血，神光不远
    肝肾两虚证:
      like: 肝肾两虚证
      location: 肝 肾 目
      nature: 精亏
      main: 眼前黑影 头晕 耳鸣
      lesser: 腰膝酸软 多梦 神膏混浊
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 精血不足，神光衰弱
    心阳不足证:
      like: 心阳虚证
      location: 心 目
      nature: 阳虚
      main: 心悸 畏寒
      lesser: 面色㿠白 神疲 健忘
      tongue: 舌淡
      pulse: 脉弱
      mechanism: 心阳不足，神光不能远达

目倦:
  aliases: 肝劳
  code: A11.04.11
  western: 视疲劳
  key: 不耐久视
  lesser: 用眼过度 目胀 目干 视物模糊
  commonness: common
  syndromes:
    气血亏虚证:
      like: 气血亏虚证
      location: 心 脾 目
      nature: 气虚 血虚
      main: 心悸 健忘 神疲
      lesser: 头晕 乏力
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 久视耗伤气血
    肝肾不足证:
      like: 肝肾亏虚证
      location: 肝 肾 目
      nature: 精亏
      main: 头晕 耳鸣 腰膝酸软
      lesser: 视近不清
      tongue: 舌淡 少苔
      pulse: 脉细
      mechanism: 精血不足，不耐劳瞻
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肝 肾 目
      nature: 阴虚 热
      main: 五心烦热 颧红 口干
      lesser: 头晕 目痛
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴亏虚火扰目

鹘眼凝睛:
  code: A11.04.07
  western: 甲状腺相关性眼病
  key: 眼突
  lesser: 甲亢 瘿病 复视 目赤
  commonness: rare
  syndromes:
    气郁化火证:
      like: 肝郁化火证
      location: 肝 目
      nature: 气滞 热
      main: 易怒 口苦 怕热
      lesser: 心悸 汗出 失眠
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火上炎，目眶壅滞
    阴虚阳亢证:
      like: 阴虚阳亢证
      location: 肝 肾 目
      nature: 阴虚 阳亢
      main: 头晕 耳鸣 消瘦
      lesser: 心烦 失眠 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴亏阳亢，上犯目窠
    痰瘀互结证:
      like: 痰瘀互结证
      location: 肝 目
      nature: 痰 血瘀
      main: 久病 目偏斜
      lesser: 胁胀 胸闷 畏光
      tongue: 舌暗红 苔黄
      pulse: 脉弦
      mechanism: 痰瘀结于眶内

撞击伤目:
  code: A11.03.02
  western: 眼钝挫伤
  key: 眼外伤
  lesser: 目痛 视力下降
  commonness: uncommon
  syndromes:
    撞击络伤证:
      like: 外伤损络证
      location: 目
      nature: 动血 血瘀
      main: 紫斑 白睛溢血 眼底出血
      lesser: 眼睑难睁 新伤
      mechanism: 钝力伤络，血溢脉外
    血瘀气滞证:
      code: B03.02.05.01.01
      like: 气滞血瘀证
      location: 目
      nature: 血瘀 气滞
      main: 目胀 刺痛 眼压高
      lesser: 瞳神散大 眼底水肿 恶心
      tongue: 舌紫 舌有瘀斑
      pulse: 脉涩
      mechanism: 伤后气血瘀滞于目

眉棱骨痛:
  code: A11.04.01
  western: 眶上神经痛
  key: 前额痛 目胀
  lesser: 压痛 不耐久视
  commonness: rare
  syndromes:
    风热上扰证:
      like: 风热上扰证
      location: 表 目
      nature: 风 热
      main: 起病急 发热 恶风
      lesser: 鼻塞 流涕
      tongue: 舌红 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热上犯眉棱
    风痰上犯证:
      like: 风痰上扰证
      location: 脾 目
      nature: 风 痰
      main: 头晕 恶心 眼睑难睁
      lesser: 胸闷
      tongue: 苔白
      pulse: 脉弦 脉滑
      mechanism: 风痰阻滞目窍脉道
    肝血不足证:
      code: B04.02.01.03.02.02
      like: 肝血虚证
      location: 肝 目
      nature: 血虚
      main: 隐痛 用眼过度
      lesser: 畏光 乏力 健忘
      tongue: 舌淡 苔白
      pulse: 脉细
      mechanism: 血虚目络失养
    肝郁化火证:
      like: 肝郁化火证
      location: 肝 目
      nature: 气滞 热
      main: 易怒 口苦
      lesser: 胁胀 咽干
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火上炎目窍

远视:
  aliases: 能远怯近
  code: A11.04.16
  western: 远视眼
  key: 视近不清
  lesser: 不耐久视 目胀
  commonness: rare
  syndromes:
    肝肾不足证:
      like: 肝肾不足证
      location: 肝 肾 目
      nature: 精亏
      main: 头晕 耳鸣 腰膝酸软
      lesser: 咽干
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 肝肾精亏，目光不能收敛

疳积上目:
  aliases: 疳眼
  code: A11.04.03
  western: 角膜软化症
  key: 夜盲 目干 疳积
  lesser: 频繁眨眼 目翳 消瘦
  ages: 0-14
  commonness: rare
  syndromes:
    肝脾亏虚证:
      like: 肝脾两虚证
      location: 肝 脾 目
      nature: 气虚 血虚
      main: 纳差 面色萎黄
      lesser: 腹胀
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉细
      mechanism: 脾虚血少，目失濡养
    脾虚肝热证:
      code: B04.06.02.03.01.04
      like: 脾虚肝旺证
      location: 脾 肝 目
      nature: 气虚 热
      main: 黑睛溃陷 心烦
      lesser: 畏光 腹胀 便溏 潮热
      tongue: 舌红 苔薄
      pulse: 脉弦
      mechanism: 脾病及肝，肝热上攻
    中焦虚寒证:
      like: 脾胃虚寒证
      location: 脾 胃 目
      nature: 阳虚
      main: 肢冷 完谷不化
      lesser: 腹泻 面色淡白
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 中阳衰弱，目失温养
