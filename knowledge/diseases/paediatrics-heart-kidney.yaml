# Paediatrics: diseases of the heart, liver and kidney systems (心肝病, 肾系病).
# Model-written and not clinically reviewed.

夜啼:
  code: A10.04.09
  key: 夜啼
  lesser: 哭闹
  ages: 0-5
  commonness: common
  syndromes:
    脾寒气滞证:
      aliases: 脾虚中寒证 脾寒证
      like: 脾胃虚寒证
      location: 脾
      nature: 寒 气滞
      main: 哭声低弱 畏寒 肢冷 喜按
      lesser: 不欲吮乳 便溏 面色青 唇淡 小便清长 指纹淡 指纹红 喜温 腹冷
      tongue: 舌淡 苔薄 苔白
      mechanism: 脾寒气滞，入夜腹痛而啼
    心经积热证:
      aliases: 心热内扰证 心热证
      code: B04.01.01.06.02
      like: 心火亢盛证
      location: 心
      nature: 热
      main: 哭声响亮 见灯啼甚 面红
      lesser: 唇红 心烦 便秘 尿黄 指纹紫 腹部灼热
      tongue: 舌尖红 苔薄 苔黄
      mechanism: 心热扰神
    惊恐伤神证:
      aliases: 暴受惊恐证
      like: 惊恐伤神证
      location: 心神
      nature: 气逆
      main: 易惊 受惊 紧偎母怀
      lesser: 面色青 指纹青 惊叫
      pulse: 脉数
      mechanism: 暴受惊恐，神志不安

小儿汗证:
  aliases: 汗证
  code: A10.04.26
  western: 多汗
  key: 汗出 自汗 盗汗
  ages: 0-14
  commonness: common
  syndromes:
    肺卫不固证:
      aliases: 表虚不固证
      like: 肺卫不固证
      location: 肺 表
      nature: 气虚 不固
      main: 自汗 头汗 活动加重 易感冒
      lesser: 神疲 乏力 面色无华 唇淡
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 卫表不固，津液外泄
    营卫失调证:
      aliases: 营卫不和证
      like: 营卫不和证
      location: 表
      nature: 不固
      main: 汗出不温 恶风
      lesser: 自汗 畏寒 低热 神疲 纳差
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉缓
      mechanism: 卫不外固，营不内守
    气阴亏虚证:
      aliases: 气阴两虚证
      like: 气阴两虚证
      location: 心 肺
      nature: 气虚 阴虚
      main: 盗汗 消瘦 五心烦热
      lesser: 神疲 心烦 失眠 低热 口干 哭声低弱 自汗 潮热
      tongue: 舌淡 少苔 剥苔
      pulse: 脉细 脉弱 脉数
      mechanism: 气不敛阴，虚火迫津
    湿热迫蒸证:
      aliases: 脾胃积热证
      like: 脾胃湿热证
      location: 脾 胃
      nature: 湿 热
      main: 汗黏 汗黄 口臭
      lesser: 头汗 渴不欲饮 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴蒸，迫津外泄

小儿病毒性心肌炎:
  tcm: 心瘅
  aliases: 病毒性心肌炎
  western: 病毒性心肌炎
  key: 心肌炎 心悸 胸闷
  lesser: 乏力 气短 外感
  ages: 0-17
  commonness: common
  syndromes:
    风热犯心证:
      code: B02.02.05.06
      like: 风热袭表证
      location: 心 肺
      nature: 风 热
      main: 发热 咽红 流涕
      lesser: 咽痛 咳嗽 肌肉酸痛 胸痛
      tongue: 舌红 苔薄
      pulse: 脉数 脉结 脉代
      mechanism: 风热邪毒内舍于心
    湿热侵心证:
      like: 湿热内蕴证
      location: 心 脾
      nature: 湿 热
      main: 腹泻 恶心 寒热往来
      lesser: 腹痛 呕吐 肌肉酸痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数 脉结 脉代
      mechanism: 湿热由肠胃上犯于心
    气阴亏虚证:
      aliases: 气阴两虚证
      like: 气阴两虚证
      location: 心
      nature: 气虚 阴虚
      main: 活动加重 懒言 口渴 五心烦热
      lesser: 神疲 头晕 失眠
      tongue: 舌红 少苔
      pulse: 脉细 脉数 脉结 脉代
      mechanism: 热毒耗伤心之气阴
    心阳虚弱证:
      aliases: 心阳虚衰证
      like: 心阳虚证
      location: 心
      nature: 阳虚
      main: 畏寒 肢冷 面色苍白
      lesser: 自汗 水肿 唇紫 头晕
      tongue: 舌淡 舌胖
      pulse: 脉缓 脉无力 脉结 脉代
      mechanism: 心阳受损，鼓动无力
    痰瘀阻络证:
      like: 痰瘀互结证
      location: 心
      nature: 痰 血瘀
      main: 胸痛 刺痛 恶心
      lesser: 脘痞 面色晦暗 唇紫
      tongue: 舌胖 舌紫 舌暗 舌有瘀斑 苔腻
      pulse: 脉滑 脉结 脉代
      mechanism: 痰瘀阻滞心络

注意力缺陷多动障碍:
  tcm: 小儿多动症
  aliases: 儿童多动症 多动症 小儿多动症
  code: A10.04.07
  western: 注意缺陷多动障碍 轻微脑功能障碍
  key: 多动 注意力不集中
  lesser: 冲动任性 学习困难
  ages: 2-18
  commonness: common
  syndromes:
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 阳亢
      main: 易怒 五心烦热 盗汗
      lesser: 健忘 遗尿 腰酸 便秘
      tongue: 舌红 少苔
      pulse: 脉细 脉弦
      mechanism: 阴虚阳亢，动静失制
    心脾两虚证:
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 神疲 健忘 面色无华
      lesser: 失眠 自汗 纳差 消瘦 乏力 盗汗
      tongue: 舌淡 苔薄 苔白
      pulse: 脉虚 脉弱
      mechanism: 心脾不足，神思涣散
    痰火内扰证:
      code: B02.09.06.02.04
      like: 痰火扰心证
      location: 心神
      nature: 痰 热
      main: 心烦 痰多 口苦
      lesser: 失眠 纳差 便秘 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰火扰心，神不守舍
    心肝火旺证:
      like: 心肝火旺证
      location: 心 肝
      nature: 热
      main: 易怒 面红 冲动任性
      lesser: 心烦 便秘 尿黄
      tongue: 舌红 舌尖红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 心肝火旺，阳动有余
    脾虚肝旺证:
      like: 脾虚肝旺证
      location: 脾 肝
      nature: 气虚 阳亢
      main: 易怒 纳差 便溏
      lesser: 失眠 面色无华
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 土虚木旺

抽动障碍:
  tcm: 小儿抽动症
  aliases: 多发性抽动症 抽动症 小儿抽动症
  code: A10.04.06
  western: 抽动秽语综合征
  key: 抽动
  lesser: 频繁眨眼 清嗓 肌肉瞤动 喉中异声
  ages: 2-18
  commonness: common
  syndromes:
    肝亢风动证:
      aliases: 气郁化火证
      like: 肝郁化火证
      location: 肝
      nature: 热 动风 阳亢
      main: 易怒 面红 抽动有力
      lesser: 头晕 头痛 目赤 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化火生风
    外风引动证:
      like: 风热上扰证
      location: 肺 肝
      nature: 风 动风
      main: 鼻塞 咽红 外感
      lesser: 流涕 咽痛 发热
      tongue: 苔薄
      pulse: 脉浮 脉数
      mechanism: 外风引动肝风
    痰火扰神证:
      like: 痰火扰心证
      location: 心神 肝
      nature: 痰 热 动风
      main: 喉中痰鸣 心烦 秽语
      lesser: 口渴 失眠 多梦 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰火扰神动风
    脾虚肝旺证:
      aliases: 脾虚痰聚证
      like: 脾虚肝旺证
      location: 脾 肝
      nature: 气虚 痰 动风
      main: 面色萎黄 纳差 神疲
      lesser: 消瘦 胸闷 易怒 失眠 便溏 喉中痰鸣 抽搐无力
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉滑
      mechanism: 脾虚痰聚，肝风内扰
    阴虚风动证:
      like: 阴虚风动证
      location: 肝 肾
      nature: 阴虚 动风
      main: 五心烦热 颧红 消瘦
      lesser: 震颤 易怒 失眠 大便干结
      tongue: 舌红 舌绛 剥苔 少苔
      pulse: 脉细 脉数
      mechanism: 水不涵木，虚风内动

急惊风:
  aliases: 惊风
  code: A10.04.04.01
  western: 热性惊厥 小儿惊厥
  key: 抽搐 高热 神昏
  lesser: 起病急 两目上视 牙关紧闭 惊风
  ages: 0-14
  commonness: common
  syndromes:
    风热动风证:
      aliases: 外感风热证
      code: B02.02.05.08.03
      like: 风热袭表证
      location: 肝 表
      nature: 风 热 动风
      main: 流涕 咽红 咳嗽
      lesser: 头痛 鼻塞 心烦 指纹青 发热
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热化火，引动肝风
    气营两燔证:
      aliases: 温热疫毒证
      like: 气营两燔证
      location: 心神 肝
      nature: 热 毒 动风
      main: 口渴 项强 头痛
      lesser: 受暑 呕吐 嗜睡 便秘 紫斑
      tongue: 舌红 舌绛 苔黄
      pulse: 脉弦 脉数
      mechanism: 疫毒燔灼气营
    邪陷心肝证:
      like: 热入心包证
      location: 心神 肝
      nature: 热 闭 动风
      main: 谵语 两目上视
      lesser: 心烦 口渴
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 邪热内陷，闭窍动风
    湿热疫毒证:
      like: 湿热蕴毒证
      location: 大肠 心神 肝
      nature: 湿 热 毒 动风
      main: 脓血便 腹痛 呕吐
      lesser: 黏液便 谵语 饮食不洁 里急后重 大便臭秽
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热疫毒内迫心肝
    惊恐惊风证:
      aliases: 暴受惊恐证
      code: B02.11.06.04
      like: 惊恐伤神证
      location: 心神 肝
      nature: 动风
      main: 受惊 易惊 面色青
      lesser: 紧偎母怀 夜啼 大便色青 指纹青
      tongue: 苔薄 苔白
      pulse: 脉数
      mechanism: 惊则气乱，神摇风动

慢惊风:
  aliases: 惊风 慢脾风
  code: A10.04.04.02
  key: 抽搐 抽搐无力
  lesser: 嗜睡 久病 神疲 惊风
  ages: 0-14
  commonness: uncommon
  syndromes:
    脾虚肝亢证:
      aliases: 土虚木亢证 脾虚肝旺证
      like: 脾虚肝旺证
      location: 脾 肝
      nature: 气虚 动风
      main: 睡时露睛 面色萎黄 便溏
      lesser: 大便色青 肠鸣 纳差 肢冷
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱
      mechanism: 土虚木乘，虚风内动
    脾肾阳衰证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 动风
      main: 肢冷 冷汗 震颤
      lesser: 面色㿠白 神昏 水样便 囟门凹陷
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉微
      mechanism: 阳气衰微，虚极生风
    阴虚风动证:
      like: 阴虚风动证
      location: 肝 肾
      nature: 阴虚 动风
      main: 低热 五心烦热 肢体拘急
      lesser: 消瘦 心烦 颧红 大便干结
      tongue: 舌绛 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 阴亏筋脉失养

小儿癫痫:
  tcm: 痫证
  aliases: 癫痫 痫证 痫病 小儿痫病
  code: A10.04.05
  western: 癫痫
  key: 癫痫 抽搐 口吐涎沫
  lesser: 神昏 两目上视 反复发作 晕厥
  ages: 0-14
  commonness: common
  syndromes:
    惊痫证:
      like: 惊恐伤神证
      location: 心神
      nature: 动风 痰
      main: 受惊 惊叫 易惊
      lesser: 神志恍惚 面色青 指纹青 紧偎母怀
      tongue: 舌淡红 苔白
      pulse: 脉弦 脉滑
      mechanism: 惊恐气乱，痰随气逆
    痰痫证:
      like: 痰蒙神窍证
      location: 心神
      nature: 痰 闭
      main: 喉中痰鸣 瞪目直视
      lesser: 神志恍惚 反应迟钝 头痛
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰浊蒙蔽心窍
    风痫证:
      like: 风痰闭阻证
      location: 肝
      nature: 动风 痰
      main: 项强 牙关紧闭 两目上视
      lesser: 肢体拘急 唇紫
      tongue: 苔白
      pulse: 脉弦 脉滑
      mechanism: 肝风挟痰上扰
    瘀血痫证:
      aliases: 瘀痫证
      like: 瘀阻脑络证
      location: 脑
      nature: 血瘀 动风
      main: 外伤 头痛
      lesser: 头晕 大便干结 指纹沉 指纹滞
      tongue: 舌紫 舌有瘀斑 少苔
      pulse: 脉涩
      mechanism: 瘀阻脑窍
    脾虚痰盛证:
      aliases: 虚痫证
      code: B04.03.01.03.04.06.01
      like: 脾虚痰湿证
      location: 脾
      nature: 气虚 痰
      main: 神疲 纳差 便溏
      lesser: 面色无华 头晕
      tongue: 舌淡 苔薄 苔腻
      pulse: 脉濡 脉细
      mechanism: 脾虚生痰，痫发不止
    脾肾两虚证:
      aliases: 虚痫证
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚 精亏
      main: 智力低下 腰膝酸软
      lesser: 头晕 神疲 肢冷 便溏
      tongue: 舌淡红 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 久痫脾肾俱损

小儿水肿:
  aliases: 急性肾小球肾炎 水肿
  code: A10.04.24
  western: 急性肾炎 急性肾小球肾炎
  key: 水肿 尿少 尿血
  lesser: 面睑浮肿 血压高 肾炎
  ages: 0-14
  commonness: common
  syndromes:
    风水相搏证:
      like: 风水相搏证
      location: 肺 表
      nature: 风 水停
      main: 面睑浮肿 皮薄光亮 恶风 发热
      lesser: 按之随起 咽痛 咽红 咳嗽 鼻塞 身痛 起病急 尿黄 恶寒 发热重恶寒轻 酸痛 关节痛
      tongue: 舌淡 苔薄 苔白
      pulse: 脉浮
      mechanism: 风遏水阻，溢于肌肤
    湿热内侵证:
      code: B02.05.04.02
      like: 湿热内蕴证
      location: 膀胱 肌肤
      nature: 湿 热
      main: 疮疡 尿黄
      lesser: 口渴 心烦 身重 脓疱 发热
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 疮毒湿热内归肺脾
    邪陷心肝证:
      like: 肝火上炎证
      location: 肝 心神
      nature: 热 动风
      main: 头痛 头晕 抽搐
      lesser: 视物模糊 心烦 呕吐 神昏 口苦
      tongue: 舌红 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 湿热邪毒内陷厥阴
    水凌心肺证:
      aliases: 水气上凌心肺证
      code: B02.05.02.02.03
      like: 水气凌心证
      location: 心 肺
      nature: 水停
      main: 气喘 心悸 不能平卧
      lesser: 咳嗽 胸闷 唇紫 全身水肿
      tongue: 舌暗红 苔白 苔腻
      pulse: 脉沉 脉细 脉无力
      mechanism: 水邪上凌心肺
    水毒内闭证:
      code: B02.08.05.04
      like: 水湿内停证
      location: 肾 脾
      nature: 水停 毒 闭
      main: 尿闭 恶心 呕吐
      lesser: 全身水肿 头晕 嗜睡 神昏
      tongue: 舌淡 舌胖 苔腻
      pulse: 脉滑 脉数
      mechanism: 浊毒壅塞三焦
    阴虚邪恋证:
      code: B03.03.03.05.06.01
      like: 阴虚湿热证
      location: 肾
      nature: 阴虚 湿 热
      main: 五心烦热 盗汗 腰酸
      lesser: 头晕 乏力 咽红
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴伤而湿热未尽
    气虚邪恋证:
      code: B03.01.03.06.01.08
      like: 脾气虚证
      location: 脾 肺
      nature: 气虚 湿
      main: 乏力 纳差 自汗
      lesser: 面色萎黄 便溏 易感冒
      tongue: 舌淡红 苔白
      pulse: 脉缓 脉弱
      mechanism: 气虚而余湿留恋

小儿肾病综合征:
  tcm: 小儿水肿
  aliases: 肾病综合征 水肿
  western: 肾病综合征
  key: 肾病综合征 水肿 泡沫尿
  lesser: 全身水肿 按之凹陷 尿少
  ages: 0-14
  commonness: common
  syndromes:
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚 水停
      main: 面睑浮肿 自汗 易感冒
      lesser: 气短 乏力 纳差 便溏 面色㿠白
      tongue: 舌淡 舌胖
      pulse: 脉虚 脉弱
      mechanism: 肺脾气虚，水失输布
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 水停
      main: 下肢水肿 畏寒 肢冷
      lesser: 面色㿠白 神疲 腹水 胸水 便溏
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔滑
      pulse: 脉沉 脉细 脉无力
      mechanism: 阳虚不能制水
    脾虚湿困证:
      like: 脾虚湿盛证
      location: 脾
      nature: 气虚 湿
      main: 身重 腹胀 纳差
      lesser: 面色萎黄 乏力 便溏
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉沉 脉缓
      mechanism: 脾虚水湿内停
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 五心烦热 头晕 面红
      lesser: 头痛 咽干 目干 痤疮 失眠 盗汗
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 精微久泄，肝肾阴伤
    气阴两虚证:
      like: 气阴两虚证
      location: 脾 肾
      nature: 气虚 阴虚
      main: 神疲 咽干 五心烦热
      lesser: 易感冒 汗出 头晕 耳鸣 咽痛
      tongue: 舌红 少苔
      pulse: 脉细 脉弱
      mechanism: 久病气阴俱耗

小儿尿频:
  aliases: 尿频
  code: A10.04.22
  western: 泌尿道感染 白天尿频综合征
  key: 尿频
  lesser: 尿急
  ages: 0-14
  commonness: common
  syndromes:
    湿热下注证:
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿痛 尿道灼热 尿黄
      lesser: 尿浊 小腹坠胀 发热 心烦 口渴 哭闹
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数 脉有力
      mechanism: 湿热蕴结膀胱
    脾肾气虚证:
      aliases: 脾肾两虚证
      like: 脾肾气虚证
      location: 脾 肾 膀胱
      nature: 气虚 不固
      main: 余沥不尽 神疲 面色萎黄
      lesser: 纳差 畏寒 肢冷 便溏 面睑浮肿 久病 面色无华
      tongue: 舌淡 齿痕舌 苔薄 苔腻
      pulse: 脉细 脉弱
      mechanism: 脾肾气虚，膀胱失约
    阴虚内热证:
      like: 阴虚内热证
      location: 肾 膀胱
      nature: 阴虚 热
      main: 低热 盗汗 五心烦热
      lesser: 颧红 咽干 尿黄
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚火扰膀胱

小儿遗尿:
  aliases: 遗尿 尿床
  code: A10.04.23
  western: 遗尿症
  key: 遗尿
  lesser: 睡深难醒
  ages: 3-17
  commonness: very-common
  syndromes:
    肾气不足证:
      aliases: 下元虚寒证 肾气不固证 下元虚冷证
      code: B04.05.01.03.01.02
      like: 肾气不固证
      location: 肾 膀胱
      nature: 气虚 阳虚 不固
      main: 小便清长 畏寒 肢冷
      lesser: 面色淡白 神疲 乏力 智力低下 腰膝酸软
      tongue: 舌淡 苔白 苔滑
      pulse: 脉沉 脉无力
      mechanism: 下元虚寒，膀胱失约
    肺脾气虚证:
      aliases: 脾肺气虚证
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚 不固
      main: 尿频 易感冒 自汗 纳差
      lesser: 面色无华 神疲 懒言 便溏
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弱
      mechanism: 上虚不能制下
    心肾失交证:
      aliases: 心肾不交证
      like: 心肾不交证
      location: 心 肾
      nature: 阴虚 热
      main: 多梦 心烦 五心烦热
      lesser: 多动 失眠 消瘦 哭闹 易惊
      tongue: 舌红 少苔
      pulse: 脉沉 脉细 脉数
      mechanism: 水火不济，梦中失约
    肝经湿热证:
      aliases: 肝经郁热证
      like: 肝经湿热证
      location: 肝 膀胱
      nature: 湿 热
      main: 尿黄 易怒 尿臊臭
      lesser: 尿少 多梦 磨牙 目赤
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下迫膀胱

小儿尿血:
  aliases: 尿血
  western: 血尿
  key: 尿血
  ages: 0-14
  commonness: uncommon
  syndromes:
    风热伤络证:
      like: 风热伤络证
      location: 膀胱 肺
      nature: 风 热 动血
      main: 恶风 咽痛
      lesser: 发热 咳嗽
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热下伤血络
    下焦湿热证:
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热 动血
      main: 尿频 尿痛
      lesser: 尿急 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热灼伤膀胱血络
    脾不摄血证:
      like: 脾不统血证
      location: 脾
      nature: 气虚 不固 动血
      main: 面色萎黄 纳差
      lesser: 乏力 气短
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 脾虚血失统摄
    脾肾两虚证:
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚
      main: 腰膝酸软 便溏
      lesser: 神疲 肢冷
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱
      mechanism: 脾肾不固，血随尿出
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热
      main: 五心烦热 盗汗
      lesser: 咽干 颧红
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼伤肾络

五迟五软:
  aliases: 五迟 五软
  western: 脑性瘫痪 脑发育不全 智力低下
  key: 发育迟缓 立行迟 肌肉松软
  lesser: 语迟 智力低下
  ages: 0-14
  commonness: uncommon
  syndromes:
    肝肾亏损证:
      aliases: 肝肾不足证
      like: 肝肾亏损证
      location: 肝 肾 筋骨
      nature: 精亏
      main: 立行迟 齿迟 头项软
      lesser: 囟门迟闭 易惊 失眠 指纹淡
      tongue: 舌淡 少苔
      pulse: 脉沉 脉细 脉无力
      mechanism: 肝肾不足，筋骨不健
    心脾两虚证:
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 语迟 流涎 毛发干枯
      lesser: 脱发 智力低下 纳差 肢体无力 指纹淡
      tongue: 舌淡 舌胖 少苔
      pulse: 脉细 脉缓
      mechanism: 气血不足，神窍肌肉失养
    痰瘀阻滞证:
      code: B02.09.09.01.08
      like: 痰瘀互结证
      location: 脑
      nature: 痰 血瘀
      main: 反应迟钝 喉中痰鸣 肢体拘急
      lesser: 耳聋 吞咽困难 癫痫 外伤 指纹滞 流涎 语迟
      tongue: 舌胖 舌有瘀斑 苔腻
      pulse: 脉沉 脉涩 脉滑
      mechanism: 痰瘀阻于脑络

解颅:
  code: A10.04.36
  western: 脑积水
  key: 头颅增大 囟门迟闭
  lesser: 落日眼
  ages: 0-7
  commonness: rare
  syndromes:
    肾气亏损证:
      like: 肾精不足证
      location: 肾 脑
      nature: 精亏
      main: 表情淡漠 消瘦
      lesser: 面色㿠白 发育迟缓 指纹淡
      tongue: 舌淡 少苔
      pulse: 脉弱
      mechanism: 肾虚髓亏，颅骨不合
    肾虚肝亢证:
      like: 肾虚肝亢证
      location: 肾 肝
      nature: 阴虚 阳亢
      main: 心烦 五心烦热
      lesser: 肌肉瞤动 抽搐 指纹紫
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 水不涵木，风水上泛
    脾虚水泛证:
      like: 脾虚水泛证
      location: 脾 脑
      nature: 气虚 水停
      main: 纳差 便溏
      lesser: 尿少 神疲 指纹淡
      tongue: 舌淡 苔白 苔腻
      pulse: 脉细 脉弱
      mechanism: 脾虚水湿上泛
    热毒壅滞证:
      like: 热毒壅结证
      location: 脑
      nature: 热 毒
      main: 发热 囟门高突
      lesser: 面红 尿黄 便秘 指纹紫
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 热毒壅阻脑络

性早熟:
  aliases: 小儿性早熟
  code: A10.04.25
  western: 性早熟
  key: 性征早现
  lesser: 乳房异常发育
  ages: 0-11
  commonness: common
  syndromes:
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热
      main: 五心烦热 盗汗 颧红
      lesser: 潮热 头晕
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 相火偏旺，天癸早至
    肝郁化火证:
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 易怒 乳房胀痛 胸闷
      lesser: 善太息 痤疮 心烦
      tongue: 舌红 苔黄
      pulse: 脉弦 脉细 脉数
      mechanism: 肝火引动相火
    痰湿壅滞证:
      like: 脾虚痰湿证
      location: 脾
      nature: 痰 湿
      main: 肥胖 带下量多
      lesser: 身重 纳差
      tongue: 舌胖 苔腻
      pulse: 脉滑
      mechanism: 痰湿壅滞，冲任失调
