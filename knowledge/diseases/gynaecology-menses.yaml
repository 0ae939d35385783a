# Gynaecology: disorders of the cycle, the flow and the menopause (月经病).
# Model-written and not clinically reviewed.

月经先期:
  aliases: 经期超前 经行先期 经早
  code: A09.02.02.01
  western: 月经频发 黄体功能不足
  key: 月经先期
  sex: female
  ages: 10-55
  commonness: very-common
  syndromes:
    脾气虚证:
      aliases: 气虚证
      like: 脾气虚证
      location: 脾 胞宫
      nature: 气虚 不固
      main: 经色淡 经质稀 神疲 乏力 气短
      lesser: 经量多 懒言 小腹坠胀 纳差 便溏 心悸
      tongue: 舌淡 苔薄 苔白 舌淡红
      pulse: 脉细 脉弱
      mechanism: 中气虚弱，统血无权，冲任不固
    肾气虚证:
      aliases: 气虚证 肾气不固证 肾虚证
      like: 肾气虚证
      location: 肾 胞宫
      nature: 气虚 不固
      main: 经色淡暗 经质稀 腰膝酸软 耳鸣
      lesser: 头晕 面色晦暗 色斑 小便清长 经量不定
      tongue: 舌淡暗 苔白 苔润
      pulse: 脉沉 脉细
      mechanism: 肾气不足，封藏失司，冲任不固
    阳盛血热证:
      aliases: 血热证 实热证
      like: 血热证
      location: 胞宫
      nature: 血热 热
      main: 经量多 经色红 经质稠 面红
      lesser: 心烦 口干 喜冷饮 尿黄 大便干结 经血有块 口渴 经色暗 尿少
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 阳热内盛，扰动冲任，迫血早行
    阴虚血热证:
      aliases: 血热证 虚热证
      like: 阴虚血热证
      location: 胞宫 肾
      nature: 阴虚 血热
      main: 经色红 经质稠 颧红 五心烦热
      lesser: 经量少 咽干 口干 潮热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚生热，热扰血海
    肝郁血热证:
      aliases: 血热证 肝郁化热证
      like: 肝郁血热证
      location: 肝 胞宫
      nature: 气滞 血热
      main: 经色红 经质稠 乳房胀痛 易怒 口苦
      lesser: 经量不定 经行不畅 经血有块 少腹痛 胁胀 胸闷 心烦 咽干 经色暗 胀痛 小腹胀
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化热，下扰血海

月经后期:
  aliases: 经行后期 经迟 经期错后
  code: A09.02.02.02
  western: 月经稀发
  key: 月经后期
  lesser: 经量少
  sex: female
  ages: 10-55
  commonness: very-common
  syndromes:
    肾虚证:
      aliases: 肾气虚证
      like: 肾虚证
      location: 肾 胞宫
      nature: 气虚 精亏
      main: 经色淡暗 经质稀 腰膝酸软 耳鸣
      lesser: 头晕 面色晦暗 色斑 带下清稀
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 肾虚精血亏少，血海不能按时满溢
    血虚证:
      like: 血虚证
      location: 胞宫 肝
      nature: 血虚
      main: 经色淡 经质稀 头晕 心悸
      lesser: 小腹痛 隐痛 失眠 面色苍白 面色萎黄 多梦 视物模糊
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 营血亏虚，冲任不充
    虚寒证:
      aliases: 血寒证 阳虚证
      like: 胞宫虚寒证
      location: 胞宫 肾
      nature: 阳虚 寒
      main: 经色淡 经质稀 隐痛 喜温 喜按
      lesser: 小腹痛 腰酸 乏力 小便清长 便溏 畏寒 肢冷
      tongue: 舌淡 苔白
      pulse: 脉沉 脉迟 脉细 脉弱
      mechanism: 阳虚胞宫失温，血生化不足
    实寒证:
      aliases: 血寒证 寒凝证
      like: 寒凝胞宫证
      location: 胞宫
      nature: 寒 血瘀
      main: 经色暗 经血有块 冷痛 拒按 喜温
      lesser: 小腹痛 畏寒 肢冷 面色青 受凉
      tongue: 舌淡暗 苔白
      pulse: 脉沉 脉紧
      mechanism: 寒凝血滞，冲任不畅
    气滞证:
      like: 肝郁气滞证
      location: 肝 胞宫
      nature: 气滞
      main: 小腹胀 胀痛 乳房胀痛 抑郁
      lesser: 经色暗 经血有块 胁胀 胸闷 善太息 小腹痛 经行乳房胀痛
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦 脉数
      mechanism: 肝气郁结，血行迟滞
    痰湿证:
      like: 痰阻胞宫证
      location: 脾 胞宫
      nature: 痰 湿
      main: 经夹黏液 肥胖 带下量多
      lesser: 经色淡 脘痞 恶心 腹胀 便溏
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿下注，壅滞冲任

月经先后无定期:
  aliases: 经水先后无定期 月经愆期 经乱
  code: A09.02.02.03
  western: 月经不规则
  key: 经期不定
  sex: female
  ages: 10-55
  commonness: common
  syndromes:
    肝郁证:
      like: 肝郁气滞证
      location: 肝 胞宫
      nature: 气滞
      main: 乳房胀痛 胁胀 少腹痛 善太息 经行不畅
      lesser: 经量不定 经色暗 经血有块 胀痛 嗳气 纳差 脘痞 抑郁
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 疏泄失常，血海蓄溢无度
    肾虚证:
      like: 肾虚证
      location: 肾 胞宫
      nature: 气虚
      main: 经量少 经色淡暗 经质稀 腰酸
      lesser: 头晕 耳鸣 腰痛 尿频 腰膝酸软
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 肾气虚弱，藏泄失司
    脾虚证:
      like: 脾气虚证
      location: 脾 胞宫
      nature: 气虚
      main: 经色淡 经质稀 神疲 纳差
      lesser: 经量多 乏力 腹胀 便溏
      tongue: 舌淡 苔薄
      pulse: 脉缓
      mechanism: 脾虚生化与统摄失常
    肝郁肾虚证:
      like: 肝郁肾虚证
      location: 肝 肾 胞宫
      nature: 气滞 气虚
      main: 乳房胀痛 腰膝酸软
      lesser: 经量不定 经色暗 神疲 易怒
      tongue: 舌淡 苔白
      pulse: 脉弦 脉细
      mechanism: 肝失疏泄，肾失封藏

月经过多:
  aliases: 经水过多
  code: A09.02.02.04
  western: 排卵性异常子宫出血 子宫肌瘤
  key: 经量多
  sex: female
  ages: 10-55
  commonness: common
  syndromes:
    气虚证:
      like: 气虚不摄证
      location: 脾 胞宫
      nature: 气虚 不固
      main: 经色淡 经质稀 神疲 气短 懒言
      lesser: 乏力 小腹坠胀 面色㿠白
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 气虚冲任不固，经血失约
    血热证:
      like: 血热证
      location: 胞宫
      nature: 血热 动血
      main: 经色红 经质稠 口渴 心烦
      lesser: 经血有块 尿黄 便秘 面红 喜冷饮
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 热扰血海，迫血下行
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 经色暗 经血有块 痛经
      lesser: 小腹痛 胀痛 拒按 块下痛减 经期延长 刺痛
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀阻冲任，血不归经

月经过少:
  aliases: 经水涩少 经量过少
  code: A09.02.02.05
  western: 子宫发育不良 卵巢储备功能减退 宫腔粘连
  key: 经量少
  sex: female
  ages: 10-55
  commonness: very-common
  syndromes:
    肾虚证:
      like: 肾虚证
      location: 肾 胞宫
      nature: 精亏 气虚
      main: 经色淡暗 经质稀 腰膝酸软 耳鸣
      lesser: 头晕 足跟痛 腹冷 夜尿多 初潮迟
      tongue: 舌淡
      pulse: 脉沉 脉弱
      mechanism: 肾精不足，血海不盈
    血虚证:
      like: 血虚证
      location: 胞宫 肝
      nature: 血虚
      main: 经色淡 经质稀 头晕 心悸
      lesser: 小腹痛 隐痛 面色萎黄 空痛 唇淡 爪甲淡白
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 营血衰少，血海不满
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 经色暗 经血有块 块下痛减
      lesser: 小腹痛 胀痛 经行不畅
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉沉 脉弦 脉涩
      mechanism: 瘀血内停，冲任阻滞
    痰湿证:
      like: 痰阻胞宫证
      location: 脾 胞宫
      nature: 痰 湿
      main: 经夹黏液 肥胖 带下量多
      lesser: 经色淡 经质稠 胸闷 恶心 带下黏稠
      tongue: 舌淡 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿阻络，经血不畅

经期延长:
  aliases: 月水不断 经事延长
  code: A09.02.02.06
  western: 黄体萎缩不全 子宫内膜炎
  key: 经期延长
  sex: female
  ages: 10-55
  commonness: common
  syndromes:
    气虚证:
      like: 气虚不摄证
      location: 脾 胞宫
      nature: 气虚 不固
      main: 经色淡 经质稀 乏力 气短
      lesser: 经量多 懒言 小腹坠胀 面色㿠白 神疲
      tongue: 舌淡 苔薄
      pulse: 脉缓 脉弱
      mechanism: 气虚不能约制经血
    阴虚血热证:
      aliases: 虚热证
      like: 阴虚血热证
      location: 胞宫 肾
      nature: 阴虚 血热
      main: 经量少 经色红 经质稠 五心烦热
      lesser: 咽干 口干 潮热 颧红
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚热内扰，血海不宁
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 经色暗 经血有块 痛经 拒按
      lesser: 经量不定 小腹痛 经行不畅
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 瘀血不去，新血难安
    湿热蕴结证:
      aliases: 湿热证
      like: 胞宫湿热证
      location: 胞宫
      nature: 湿 热
      main: 经质稠 带下量多 带下色黄
      lesser: 经色暗 赤带 小腹痛 灼痛 经血臭秽
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴结冲任，扰动血海

经间期出血:
  code: A09.02.02.10
  western: 排卵期出血
  key: 经间期出血
  lesser: 阴道流血
  sex: female
  ages: 10-55
  commonness: common
  syndromes:
    肾阴虚证:
      like: 肾阴虚证
      location: 肾 胞宫
      nature: 阴虚 热
      main: 经色红 腰酸 五心烦热
      lesser: 经量少 经质稠 头晕 失眠 便秘 尿黄 耳鸣 腰膝酸软
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 氤氲之时阳气内动，阴虚络伤
    湿热证:
      like: 胞宫湿热证
      location: 胞宫
      nature: 湿 热
      main: 经质稠 带下量多 带下色黄
      lesser: 经色红 小腹痛 神疲 胸闷 口苦 纳差 尿黄 赤带 身重 咽干
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 阳气引动湿热，损伤胞络
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 经色暗 经血有块 少腹痛 刺痛
      lesser: 胀痛 抑郁 胸闷 心烦
      tongue: 舌紫 舌有瘀斑
      pulse: 脉细 脉弦
      mechanism: 瘀阻胞络，血不循经
    脾气虚证:
      aliases: 气虚证
      like: 脾气虚证
      location: 脾 胞宫
      nature: 气虚 不固
      main: 经色淡 经质稀 神疲 乏力
      lesser: 气短 懒言 纳差 腹胀
      tongue: 舌淡 苔薄
      pulse: 脉缓 脉弱
      mechanism: 脾虚阳气不足，统摄无权

崩漏:
  aliases: 崩中 漏下 崩漏病
  code: A09.02.02.09
  western: 无排卵性异常子宫出血 功能失调性子宫出血 功血
  key: 崩漏 阴道流血
  lesser: 经量多 经期延长 经期不定
  sex: female
  ages: 10-58
  commonness: very-common
  syndromes:
    脾虚证:
      aliases: 脾气虚证
      like: 脾不统血证
      location: 脾 胞宫
      nature: 气虚 不固
      main: 经色淡 经质稀 神疲 气短 纳差
      lesser: 面色㿠白 面睑浮肿 小腹坠胀 肢冷 便溏 乏力 下肢水肿
      tongue: 舌淡 舌胖 齿痕舌 苔白
      pulse: 脉沉 脉弱
      mechanism: 脾虚气陷，冲任不固
    肾气虚证:
      aliases: 肾虚证
      like: 肾气不固证
      location: 肾 胞宫
      nature: 气虚 不固
      main: 经色淡暗 经质稀 腰膝酸软
      lesser: 面色晦暗 眼眶暗 小腹坠胀
      tongue: 舌淡暗 苔白 苔润
      pulse: 脉沉 脉弱
      mechanism: 肾气虚衰，封藏失司
    肾阳虚证:
      aliases: 肾虚证
      like: 肾阳虚证
      location: 肾 胞宫
      nature: 阳虚 不固
      main: 经色淡 经质稀 畏寒 肢冷 腰膝酸软
      lesser: 面色晦暗 小便清长 夜尿多 眼眶暗
      tongue: 舌淡暗 苔白 苔润
      pulse: 脉沉 脉细 脉无力
      mechanism: 命门火衰，阳不摄阴
    肾阴虚证:
      aliases: 肾虚证
      like: 肾阴虚证
      location: 肾 胞宫
      nature: 阴虚 动血
      main: 经色红 头晕 耳鸣 腰膝酸软
      lesser: 经质稠 五心烦热 失眠 心烦 闭经 起病急
      tongue: 舌红 裂纹舌 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴亏虚，冲任失守
    虚热证:
      aliases: 血热证 阴虚血热证
      like: 阴虚血热证
      location: 胞宫
      nature: 阴虚 血热 动血
      main: 经色红 潮热 颧红 咽干
      lesser: 经质稠 心烦 失眠 口干 便秘 尿黄 五心烦热 大便干结
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚内热，扰动血海
    实热证:
      aliases: 血热证 阳盛血热证
      like: 血热妄行证
      location: 胞宫
      nature: 血热 动血
      main: 经色红 经质稠 口渴 心烦
      lesser: 面红 便秘 尿黄 喜冷饮 起病急
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 实热内蕴，迫血妄行
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 经色暗 经血有块 小腹痛
      lesser: 经量不定 拒按 胀痛 块下痛减 刺痛 闭经
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 瘀阻胞宫，新血不得归经

闭经:
  aliases: 经闭 女子不月
  code: A09.02.02.07
  western: 继发性闭经 原发性闭经 高泌乳素血症
  key: 闭经
  lesser: 停经 月经后期 经量少
  sex: female
  ages: 13-55
  commonness: common
  syndromes:
    肾气虚证:
      aliases: 肾气亏损证 肾虚证
      like: 肾气虚证
      location: 肾 胞宫
      nature: 气虚 精亏
      main: 初潮迟 腰膝酸软 头晕 耳鸣
      lesser: 乏力 夜尿多 性欲减退 尿频 经色淡暗
      tongue: 舌淡暗 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 肾气未盛，天癸不充
    肾阴虚证:
      aliases: 肾虚证 肝肾不足证
      like: 肾阴虚证
      location: 肾 胞宫
      nature: 阴虚
      main: 腰膝酸软 耳鸣 五心烦热
      lesser: 头晕 足跟痛 盗汗 失眠 颧红
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴不足，血海不满
    肾阳虚证:
      aliases: 肾虚证
      like: 肾阳虚证
      location: 肾 胞宫
      nature: 阳虚
      main: 腰痛 畏寒 肢冷 小便清长
      lesser: 头晕 耳鸣 夜尿多 便溏 面色晦暗 眼眶暗
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱
      mechanism: 肾阳虚衰，精血化生不足
    气血虚弱证:
      aliases: 血虚证 气血两虚证
      like: 气血两虚证
      location: 胞宫 脾
      nature: 气虚 血虚
      main: 经色淡 神疲 头晕 心悸 面色萎黄
      lesser: 经质稀 气短 乏力 失眠
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 气血不足，无血可下
    脾虚证:
      like: 脾气虚证
      location: 脾 胞宫
      nature: 气虚
      main: 神疲 纳差 腹胀 便溏
      lesser: 乏力 面色萎黄
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
      pulse: 脉缓 脉弱
      mechanism: 脾虚化源不足
    阴虚血燥证:
      aliases: 精血亏虚证
      like: 阴虚血燥证
      location: 胞宫 肾
      nature: 阴虚 燥 血虚
      main: 五心烦热 颧红 盗汗 骨蒸
      lesser: 经色红 经质稠 唇干 干咳 咯血 阴部干涩 消瘦 口干 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚火灼，血海干涸
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝 胞宫
      nature: 气滞 血瘀
      main: 乳房胀痛 胀痛 拒按 抑郁
      lesser: 少腹痛 胁胀 易怒 心烦 善太息 胁痛 小腹胀
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉沉 脉弦 脉涩
      mechanism: 气郁血滞，胞脉不通
    寒凝血瘀证:
      like: 寒凝血瘀证
      location: 胞宫
      nature: 寒 血瘀
      main: 冷痛 拒按 喜温 肢冷
      lesser: 小腹痛 畏寒 面色青 受凉
      tongue: 舌紫 舌暗 苔白
      pulse: 脉沉 脉紧
      mechanism: 血为寒凝，冲任闭阻
    痰湿阻滞证:
      aliases: 痰湿证
      like: 痰阻胞宫证
      location: 脾 胞宫
      nature: 痰 湿
      main: 肥胖 带下量多 胸闷
      lesser: 带下色白 恶心 痰多 神疲 纳差 头晕 经色淡 经质稠 乏力
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿壅塞冲任

痛经:
  aliases: 经行腹痛
  code: A09.02.02.08
  western: 原发性痛经 继发性痛经
  key: 痛经
  lesser: 小腹痛
  sex: female
  ages: 10-55
  commonness: very-common
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝 胞宫
      nature: 气滞 血瘀
      main: 胀痛 拒按 经血有块 块下痛减 乳房胀痛
      lesser: 经色暗 经量少 经行不畅 胸闷 胁胀
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 气血瘀滞胞宫，不通则痛
    寒凝血瘀证:
      aliases: 寒湿凝滞证
      like: 寒凝胞宫证
      location: 胞宫
      nature: 寒 血瘀
      main: 冷痛 喜温 拒按 经色暗 经血有块
      lesser: 经量少 月经后期 畏寒 肢冷 面色青 饮食生冷 块下痛减 遇寒加重 受凉
      tongue: 舌暗 苔白
      pulse: 脉沉 脉紧
      mechanism: 寒客胞宫，血凝不畅
    湿热蕴结证:
      aliases: 湿热瘀阻证 湿热下注证
      like: 胞宫湿热证
      location: 胞宫
      nature: 湿 热 血瘀
      main: 灼痛 经质稠 带下色黄 带下臭秽
      lesser: 拒按 腰痛 经量多 经期延长 经色暗 带下量多 低热 尿黄 经血有块 经夹黏液 胀痛 带下黏稠
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热与血胶结，阻滞胞脉
    气血虚弱证:
      aliases: 气血两虚证
      like: 气血两虚证
      location: 胞宫 脾
      nature: 气虚 血虚
      main: 经后腹痛 隐痛 喜按 经色淡 经质稀
      lesser: 小腹坠胀 经量少 面色无华 头晕 心悸 神疲 乏力
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 气血不足，胞脉失养
    肝肾亏损证:
      aliases: 肾气亏损证 肝肾亏虚证 肾虚证
      like: 肝肾亏损证
      location: 肝 肾 胞宫
      nature: 精亏
      main: 经后腹痛 隐痛 腰酸 耳鸣 经色淡暗
      lesser: 喜按 经量少 经质稀 头晕 面色晦暗 健忘 失眠 腰膝酸软 潮热
      tongue: 舌淡红 苔薄
      pulse: 脉沉 脉细
      mechanism: 精亏血少，胞宫失濡
    阳虚内寒证:
      code: B03.04.02.01.03
      like: 胞宫虚寒证
      location: 肾 胞宫
      nature: 阳虚 寒
      main: 冷痛 喜按 喜温 腰膝酸软
      lesser: 经量少 经色淡暗 小便清长 畏寒 经后腹痛 肢冷
      tongue: 舌淡 舌胖 苔白 苔润
      pulse: 脉沉
      mechanism: 肾阳不足，胞宫失煦

绝经前后诸证:
  aliases: 经断前后诸证 绝经前后诸症
  code: A09.02.02.12
  western: 绝经综合征 更年期综合征 围绝经期综合征
  key: 绝经前后诸证 烘热
  lesser: 汗出 月经不调 绝经 失眠 心烦
  sex: female
  ages: 38-65
  commonness: very-common
  syndromes:
    肾阴虚证:
      aliases: 肝肾阴虚证
      like: 肾阴虚证
      location: 肾
      nature: 阴虚
      main: 五心烦热 头晕 耳鸣 腰膝酸软
      lesser: 经色红 月经先期 足跟痛 皮肤干燥 瘙痒 口干 便秘 盗汗 经量不定 潮热 阴部干涩 经量少 经量多 酸痛 腰痛 膝痛 尿少 尿黄
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 天癸渐竭，阴虚阳失潜藏
    肾阳虚证:
      aliases: 脾肾阳虚证
      like: 肾阳虚证
      location: 肾
      nature: 阳虚
      main: 腰冷 畏寒 肢冷 小便清长
      lesser: 经量多 经色淡暗 神疲 面色晦暗 腰痛 夜尿多 水肿 带下量多 便溏 尿频 腰膝酸软
      tongue: 舌淡 舌胖 舌嫩 齿痕舌 苔薄 苔白
      pulse: 脉沉 脉细 脉弱
      mechanism: 肾阳虚衰，失于温煦
    肾阴阳俱虚证:
      aliases: 肾阴阳两虚证
      like: 肾阴阳两虚证
      location: 肾
      nature: 阴虚 阳虚
      main: 乍寒乍热 腰冷 耳鸣
      lesser: 恶风 头晕 健忘 腰痛 经量不定
      tongue: 舌淡 苔薄
      pulse: 脉沉 脉弱
      mechanism: 肾中阴阳俱损，营卫不和
    心肾不交证:
      like: 心肾不交证
      location: 心 肾
      nature: 阴虚 热
      main: 心悸 失眠 心烦 多梦
      lesser: 易惊 健忘 头晕 腰酸 乏力
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾水不足，心火独亢
    肾虚肝郁证:
      aliases: 肝郁肾虚证
      like: 肝郁肾虚证
      location: 肝 肾
      nature: 阴虚 气滞
      main: 易怒 抑郁 腰膝酸软
      lesser: 胁胀 乳房胀痛 善太息 头晕
      tongue: 舌红 苔薄
      pulse: 脉弦 脉细
      mechanism: 肾虚水不涵木，肝失疏泄

经断复来:
  aliases: 年老经水复行 倒开花
  code: A09.02.02.13
  western: 绝经后出血
  key: 经断复来 绝经 阴道流血
  sex: female
  ages: 42-120
  commonness: uncommon
  syndromes:
    脾虚肝郁证:
      like: 肝郁脾虚证
      location: 脾 肝
      nature: 气虚 气滞
      main: 经色淡 经质稀 神疲 胁胀
      lesser: 气短 懒言 纳差 腹胀
      tongue: 苔薄 苔白
      pulse: 脉弦 脉无力
      mechanism: 脾失统摄，肝失藏血
    肾阴虚证:
      like: 肾阴虚证
      location: 肾
      nature: 阴虚 热
      main: 经色红 腰膝酸软 潮热 盗汗
      lesser: 经质稠 头晕 耳鸣 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 相火妄动，下扰血室
    湿热下注证:
      like: 湿热下注证
      location: 胞宫
      nature: 湿 热
      main: 带下色黄 带下臭秽 阴痒
      lesser: 经色红 口苦 咽干 纳差 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉细 脉数
      mechanism: 湿热下注，损伤胞络
    湿毒瘀结证:
      like: 湿毒蕴结证
      location: 胞宫
      nature: 湿 毒 血瘀
      main: 五色带 带下臭秽 小腹痛
      lesser: 低热 神疲 消瘦
      tongue: 舌暗 舌有瘀斑 苔白 苔腻
      pulse: 脉细 脉弱
      mechanism: 湿毒与瘀血结于胞宫
    血热证:
      like: 血热证
      location: 胞宫
      nature: 血热
      main: 经色红 经质稠 易怒
      lesser: 口苦 口干 心烦 尿黄 便秘
      tongue: 舌红 苔黄
      pulse: 脉弦 脉滑
      mechanism: 热伤冲任，迫血妄行

经水早断:
  western: 卵巢早衰 早发性卵巢功能不全
  key: 卵巢早衰 闭经
  lesser: 烘热 阴部干涩 不孕
  sex: female
  ages: 16-40
  commonness: uncommon
  syndromes:
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 腰膝酸软 五心烦热 目干
      lesser: 头晕 耳鸣 失眠
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 肝肾精血早亏
    肾虚肝郁证:
      like: 肝郁肾虚证
      location: 肾 肝
      nature: 精亏 气滞
      main: 腰膝酸软 抑郁 善太息
      lesser: 易怒 胸闷 头晕 耳鸣
      tongue: 舌暗 苔薄
      pulse: 脉弦 脉细 尺脉弱
      mechanism: 肾虚而肝失疏泄
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 腹冷 便溏 腰膝酸软
      lesser: 水肿 性欲减退 带下清稀
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔滑
      pulse: 脉沉 脉迟 脉弱
      mechanism: 脾肾阳衰，经血乏源
    心肾不交证:
      like: 心肾不交证
      location: 心 肾
      nature: 阴虚 热
      main: 心烦 失眠 心悸
      lesser: 健忘 耳鸣 腰膝酸软 口干
      tongue: 舌尖红 苔薄
      pulse: 脉细 脉数
      mechanism: 水火不济，胞脉失养
    肾虚血瘀证:
      like: 肾虚血瘀证
      location: 肾 胞宫
      nature: 精亏 血瘀
      main: 腰膝酸软 唇紫
      lesser: 头晕 耳鸣 胸闷 口干
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉沉 脉涩
      mechanism: 肾虚血滞，冲任不通
    气血虚弱证:
      like: 气血两虚证
      location: 脾 胞宫
      nature: 气虚 血虚
      main: 神疲 心悸 面色萎黄
      lesser: 头晕 气短
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 气血衰少，血海空虚

绝经妇女骨质疏松症:
  tcm: 骨痿
  western: 绝经后骨质疏松症
  key: 骨质疏松 绝经
  lesser: 腰痛 背痛 骨痛
  sex: female
  ages: 42-120
  commonness: uncommon
  syndromes:
    肾精亏虚证:
      like: 肾精不足证
      location: 肾 筋骨
      nature: 精亏
      main: 腰膝酸软 耳鸣 牙齿松动
      lesser: 头晕 脱发 足跟痛
      tongue: 苔薄 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 精亏髓少，骨失所养
    阴虚内热证:
      like: 阴虚内热证
      location: 肾 筋骨
      nature: 阴虚 热
      main: 五心烦热 腰膝酸软
      lesser: 易怒 失眠 盗汗 头晕
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚火旺，灼伤骨髓
    阴阳两虚证:
      like: 肾阴阳两虚证
      location: 肾 筋骨
      nature: 阴虚 阳虚
      main: 冷痛 畏寒 肢冷
      lesser: 腰膝酸软 面色无华 口干
      tongue: 舌淡 苔薄
      pulse: 脉沉 脉细
      mechanism: 肾阴阳俱虚，骨髓不充
    脾肾两虚证:
      like: 脾肾两虚证
      location: 脾 肾 筋骨
      nature: 气虚
      main: 腰膝酸软 纳差 便溏
      lesser: 乏力 面色无华
      tongue: 舌淡 齿痕舌 苔薄 苔白
      pulse: 脉细
      mechanism: 先后天俱虚，骨失充养
