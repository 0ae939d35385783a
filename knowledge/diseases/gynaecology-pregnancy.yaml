# Gynaecology: diseases of pregnancy and labour (妊娠病).
# Model-written and not clinically reviewed.

妊娠恶阻:
  aliases: 恶阻 子病 阻病
  code: A09.02.03.03
  western: 妊娠剧吐
  key: 妊娠 恶阻 呕吐 恶心
  lesser: 停经 食入即吐 厌食
  sex: female
  ages: 14-52
  commonness: very-common
  syndromes:
    脾胃虚弱证:
      aliases: 胃虚证
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚 气逆
      main: 呕吐清水 口淡 神疲
      lesser: 脘痞 腹胀 头晕 乏力 嗜睡 纳差
      tongue: 舌淡 苔白
      pulse: 脉缓 脉滑 脉无力
      mechanism: 胃虚冲气上逆，失于和降
    肝胃不和证:
      aliases: 肝热证
      like: 肝胃不和证
      location: 肝 胃
      nature: 气滞 气逆 热
      main: 呕吐苦水 反酸 胁痛 口苦
      lesser: 胸闷 嗳气 善太息 头胀 头晕 口渴 厌油腻 呕吐酸腐 胁胀 咽干
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉滑
      mechanism: 肝火挟冲气犯胃
    痰滞证:
      aliases: 痰湿阻滞证
      like: 痰湿中阻证
      location: 脾 胃
      nature: 痰 气逆
      main: 呕吐痰涎 胸闷 口黏
      lesser: 口淡 纳差 头晕 心悸
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰饮随冲气上逆
    气阴两虚证:
      aliases: 气阴两亏证
      like: 气阴两虚证
      location: 胃
      nature: 气虚 阴虚
      main: 呕血 消瘦 眼窝凹陷 尿少
      lesser: 神疲 乏力 发热 口渴 唇干 便秘
      tongue: 舌红 舌干 苔黄 苔燥 剥苔
      pulse: 脉细 脉滑 脉数 脉无力
      mechanism: 久吐耗气伤阴

妊娠腹痛:
  aliases: 胞阻
  code: A09.02.03.04
  key: 妊娠 小腹痛
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    血虚证:
      like: 血虚证
      location: 胞宫
      nature: 血虚
      main: 隐痛 喜按 面色萎黄
      lesser: 头晕 心悸 失眠
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉滑 脉弱
      mechanism: 血虚胞脉失养
    气滞证:
      aliases: 气郁证
      like: 肝郁气滞证
      location: 肝 胞宫
      nature: 气滞
      main: 胀痛 胁痛 易怒
      lesser: 抑郁 嗳气
      tongue: 苔薄 苔黄
      pulse: 脉弦 脉滑
      mechanism: 肝郁气滞，胞脉不畅
    虚寒证:
      like: 胞宫虚寒证
      location: 胞宫
      nature: 阳虚 寒
      main: 冷痛 喜温 喜按 畏寒
      lesser: 肢冷 面色㿠白 纳差 便溏
      tongue: 舌淡 苔白 苔滑
      pulse: 脉沉 脉细 脉弱
      mechanism: 阳虚胞脉失温
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 刺痛 痛处固定
      lesser: 癥瘕 拒按
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉滑
      mechanism: 宿瘀阻滞胞脉

异位妊娠:
  aliases: 宫外孕
  code: A09.02.03.01
  western: 输卵管妊娠
  key: 异位妊娠 停经 少腹痛 阴道流血
  lesser: 妊娠 附件包块
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    胎元阻络证:
      aliases: 未破损期证
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 附件包块 隐痛
      lesser: 压痛 恶心
      tongue: 苔薄
      pulse: 脉弦 脉滑
      mechanism: 胎元停于胞络，阻滞气血
    胎瘀阻滞证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 附件包块 小腹坠胀 胎停
      lesser: 隐痛
      tongue: 舌暗
      pulse: 脉弦 脉细 脉涩
      mechanism: 胎元自殒，与血互结
    气血亏脱证:
      aliases: 休克型证
      like: 气随血脱证
      location: 胞宫
      nature: 血脱 气脱
      main: 剧痛 面色苍白 肢冷 冷汗
      lesser: 晕厥 血压低 心烦 拒按
      tongue: 舌淡 苔白
      pulse: 脉芤 脉微 脉细
      mechanism: 络破血崩，气随血脱
    正虚血瘀证:
      aliases: 气虚血瘀证 不稳定型证
      like: 气虚血瘀证
      location: 胞宫
      nature: 气虚 血瘀
      main: 拒按 头晕 神疲
      lesser: 附件包块 乏力
      tongue: 舌暗
      pulse: 脉细 脉弦
      mechanism: 络伤血溢成瘀，正气已虚
    瘀结成癥证:
      aliases: 包块型证
      like: 瘀血内阻证
      location: 胞宫
      nature: 血瘀
      main: 腹部包块 小腹坠胀
      lesser: 附件包块 肛门坠胀
      tongue: 舌暗
      pulse: 脉弦 脉细 脉涩
      mechanism: 离经之血积久成癥

胎漏:
  aliases: 胞漏 漏胎
  code: A09.02.03.07
  western: 先兆流产
  key: 妊娠 阴道流血
  lesser: 停经
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    肾虚证:
      like: 肾气不固证
      location: 肾 胞宫
      nature: 气虚 不固
      main: 经色淡暗 头晕 耳鸣
      lesser: 滑胎 夜尿多 尿频 腰膝酸软 经质稀
      tongue: 舌淡 苔白
      pulse: 脉沉 脉滑 尺脉弱
      against: 小腹痛 小腹坠胀
      mechanism: 肾虚冲任不固，血不养胎
    气血虚弱证:
      aliases: 气虚证
      like: 气血两虚证
      location: 脾 胞宫
      nature: 气虚 血虚
      main: 经色淡 经质稀 神疲 气短
      lesser: 面色㿠白 心悸 乏力
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱 脉滑
      against: 小腹痛 小腹坠胀
      mechanism: 气虚不摄，胎失所养
    血热证:
      like: 血热证
      location: 胞宫
      nature: 血热
      main: 经色红 经质稠 心烦
      lesser: 口干 五心烦热 尿黄 便秘
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      against: 小腹痛 小腹坠胀
      mechanism: 热扰冲任，迫血下行
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 经色暗 癥瘕
      lesser: 外伤
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦 脉滑
      against: 小腹痛 小腹坠胀
      mechanism: 瘀阻冲任，血不归经

胎动不安:
  code: A09.02.03.06
  western: 先兆流产
  key: 妊娠 胎动不安 腰酸 小腹坠胀
  lesser: 阴道流血 小腹痛 停经
  sex: female
  ages: 14-52
  commonness: very-common
  syndromes:
    肾虚证:
      like: 肾气不固证
      location: 肾 胞宫
      nature: 气虚 不固
      main: 经色淡暗 头晕 耳鸣 腰膝酸软
      lesser: 滑胎 夜尿多 眼眶暗 色斑 尿频 经色淡
      tongue: 舌淡暗 苔白
      pulse: 脉沉 脉细 脉滑 尺脉弱
      mechanism: 肾虚胎失所系
    气血虚弱证:
      aliases: 气虚证 血虚证
      like: 气血两虚证
      location: 脾 胞宫
      nature: 气虚 血虚
      main: 经色淡 经质稀 神疲 面色㿠白
      lesser: 心悸 气短 乏力 头晕
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱 脉滑
      mechanism: 气不载胎，血不养胎
    实热证:
      aliases: 血热证
      like: 血热证
      location: 胞宫
      nature: 血热
      main: 经色红 经质稠 口渴 心烦
      lesser: 灼痛 喜冷饮 口苦 尿黄 便秘
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 热伏冲任，内扰胎元
    虚热证:
      aliases: 血热证 阴虚血热证
      like: 阴虚血热证
      location: 胞宫 肾
      nature: 阴虚 血热
      main: 经色红 五心烦热 咽干
      lesser: 失眠 潮热 便秘
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚内热，胎元不宁
    血瘀证:
      aliases: 癥瘕伤胎证
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 癥瘕 经色暗 刺痛
      lesser: 渴不欲饮 拒按
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦 脉滑
      mechanism: 宿癥碍胎，胎元不固
    跌仆伤胎证:
      aliases: 外伤证
      code: B02.15.07
      like: 外伤损络证
      location: 胞宫
      nature: 血瘀 气虚
      main: 外伤
      lesser: 扭伤 神疲
      pulse: 脉滑 脉无力
      mechanism: 跌仆伤及冲任，扰动胎气
    湿热证:
      like: 胞宫湿热证
      location: 胞宫
      nature: 湿 热
      main: 带下色黄 低热
      lesser: 肛门坠胀 尿黄 大便黏滞
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴结，损伤胎元

堕胎:
  aliases: 小产 半产
  code: A09.02.03.11
  western: 难免流产 不全流产
  key: 妊娠 胎块排出 阴道流血
  lesser: 小腹痛 小腹坠胀 流产
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    胎堕难留证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 宫口已开 小腹坠胀
      lesser: 经血有块 经量多
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉滑 脉涩
      mechanism: 胎元已殒，欲堕未下
    胎堕不全证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀 动血
      main: 组织残留 经量多
      lesser: 面色苍白 心悸 气短 头晕
      tongue: 舌淡暗
      pulse: 脉沉 脉细 脉无力
      mechanism: 胎物残留，血不归经

胎死不下:
  aliases: 子死腹中
  code: A09.02.03.17
  western: 死胎 稽留流产
  key: 胎停 妊娠
  lesser: 阴道流血
  sex: female
  ages: 14-52
  commonness: rare
  syndromes:
    气血虚弱证:
      like: 气血两虚证
      location: 胞宫
      nature: 气虚 血虚
      main: 神疲 气短 面色苍白
      lesser: 隐痛 经色淡 纳差 口臭
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 气血虚弱，无力送胎
    瘀血阻滞证:
      aliases: 血瘀证 气滞血瘀证
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 刺痛 经色暗 唇紫
      lesser: 小腹痛 口臭 面色青
      tongue: 舌紫 舌暗
      pulse: 脉沉 脉涩
      mechanism: 瘀血碍胎排出

滑胎:
  aliases: 数堕胎
  code: A09.02.03.14
  western: 复发性流产 习惯性流产
  key: 滑胎
  lesser: 流产
  sex: female
  ages: 16-52
  commonness: common
  syndromes:
    肾气不足证:
      aliases: 肾虚证 肾气虚证
      code: B04.05.01.03.01.02
      like: 肾气不固证
      location: 肾 胞宫
      nature: 气虚 不固
      main: 腰膝酸软 头晕 耳鸣 夜尿多
      lesser: 面色晦暗 眼眶暗 初潮迟
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉滑 尺脉弱
      mechanism: 肾气不足，系胎无力
    肾阳亏虚证:
      aliases: 肾虚证
      like: 肾阳虚证
      location: 肾 胞宫
      nature: 阳虚
      main: 畏寒 肢冷 腰膝酸软
      lesser: 小便清长 夜尿多 便溏 头晕
      tongue: 舌淡 苔薄 苔润
      pulse: 脉沉 脉迟
      mechanism: 胞宫虚寒，胎失温养
    肾精亏虚证:
      aliases: 肾虚证
      like: 肾精不足证
      location: 肾 胞宫
      nature: 精亏
      main: 腰膝酸软 足跟痛 五心烦热
      lesser: 头晕 耳鸣 颧红 便秘
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 精血不足，胎失所荫
    气血虚弱证:
      aliases: 气血两虚证
      like: 气血两虚证
      location: 脾 胞宫
      nature: 气虚 血虚
      main: 神疲 乏力 心悸 面色㿠白
      lesser: 头晕 气短
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不足，胎失载养
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 癥瘕 刺痛
      lesser: 肌肤甲错 小腹痛
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 癥瘀阻宫，损伤胎元
    脾肾虚弱证:
      aliases: 脾肾两虚证
      code: B04.06.03.05.01.01
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚
      main: 腰膝酸软 纳差 便溏
      lesser: 小腹坠胀 头晕 夜尿多 眼眶暗
      tongue: 舌淡 舌胖
      pulse: 脉沉 脉细 脉滑 尺脉弱
      mechanism: 先后天不足，胎元不固
    血热证:
      like: 血热证
      location: 胞宫
      nature: 血热
      main: 经色红 面红 口干
      lesser: 唇红 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉滑 脉数
      mechanism: 热扰冲任，屡伤胎元

胎萎不长:
  code: A09.02.03.16
  western: 胎儿生长受限
  key: 妊娠 胎儿偏小
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    气血虚弱证:
      like: 气血两虚证
      location: 脾 胞宫
      nature: 气虚 血虚
      main: 面色萎黄 头晕 心悸
      lesser: 消瘦 气短 懒言
      tongue: 舌淡 舌嫩 少苔
      pulse: 脉细 脉弱
      mechanism: 气血不足以养胎
    脾肾不足证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 腰膝酸软 纳差 便溏
      lesser: 畏寒 肢冷
      tongue: 舌淡 苔白
      pulse: 脉沉 脉迟
      mechanism: 精血乏源，胎失温养
    血寒宫冷证:
      like: 胞宫虚寒证
      location: 胞宫
      nature: 血寒
      main: 畏寒 冷痛
      lesser: 肢冷 腰冷
      tongue: 舌淡 苔白
      pulse: 脉沉 脉迟 脉滑
      mechanism: 宫寒血滞，胎不得长
    血热证:
      like: 血热证
      location: 胞宫
      nature: 血热
      main: 口干 喜冷饮 心烦
      lesser: 面红 尿黄 便秘
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 热灼阴血，胎失濡养
    血瘀证:
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 小腹痛 肌肤甲错
      lesser: 隐痛
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦 脉滑
      mechanism: 瘀阻胞脉，胎失所养

鬼胎:
  code: A09.02.03.02
  western: 葡萄胎
  key: 葡萄胎
  lesser: 停经 阴道流血 腹大异常
  sex: female
  ages: 14-55
  commonness: rare
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 胞宫
      nature: 气滞 血瘀
      main: 胀痛 拒按 经色暗
      lesser: 胁胀 易怒
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血结聚胞中
    气血虚弱证:
      like: 气血两虚证
      location: 胞宫
      nature: 气虚 血虚
      main: 神疲 经色淡
      lesser: 头晕 心悸 面色苍白
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 气血不足，胎不成形
    寒湿郁结证:
      aliases: 寒湿瘀滞证
      like: 寒凝胞宫证
      location: 胞宫
      nature: 寒 湿
      main: 冷痛 肢冷
      lesser: 经色暗 畏寒
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉紧
      mechanism: 寒湿与血结于胞中
    痰浊凝滞证:
      like: 痰阻胞宫证
      location: 胞宫
      nature: 痰
      main: 肥胖 呕吐痰涎
      lesser: 胸闷
      tongue: 舌淡 苔腻
      pulse: 脉滑
      mechanism: 痰浊与血凝于胞中

子满:
  aliases: 胎水肿满 胎水过多
  code: A09.02.03.19
  western: 羊水过多
  key: 妊娠 腹大异常
  lesser: 胸闷 气喘 不能平卧
  sex: female
  ages: 14-52
  commonness: rare
  syndromes:
    脾气虚弱证:
      aliases: 脾虚证
      like: 脾虚水泛证
      location: 脾 胞宫
      nature: 气虚 水停
      main: 下肢水肿 纳差 神疲
      lesser: 腹胀 面色萎黄
      tongue: 舌淡 苔白
      pulse: 脉沉 脉滑 脉无力
      mechanism: 脾虚水停胞中
    气滞湿阻证:
      aliases: 气滞湿郁证
      like: 气滞湿阻证
      location: 胞宫
      nature: 气滞 湿
      main: 肢体肿胀 按之随起
      lesser: 皮色不变 胁胀
      tongue: 苔薄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 气机不畅，湿蓄胞中

子肿:
  aliases: 妊娠肿胀 子气
  code: A09.02.03.20
  western: 妊娠水肿 妊娠期高血压疾病
  key: 妊娠 水肿
  lesser: 下肢水肿 面睑浮肿
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    脾虚证:
      like: 脾虚水泛证
      location: 脾
      nature: 气虚 水停
      main: 皮薄光亮 按之凹陷 纳差 便溏
      lesser: 神疲 气短 懒言 口淡 腹胀 尿少 面色㿠白 口黏 脘痞
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔润
      pulse: 脉缓 脉滑
      against: 抽搐
      mechanism: 脾虚不运，水溢肌肤
    肾阳虚证:
      aliases: 肾虚证
      like: 肾虚水泛证
      location: 肾
      nature: 阳虚 水停
      main: 按之凹陷 腰酸 肢冷
      lesser: 小便不利 乏力 耳鸣 心悸 面色晦暗 畏寒 头晕 腰膝酸软
      tongue: 舌淡 苔白 苔润
      pulse: 脉沉 脉迟
      against: 抽搐
      mechanism: 肾阳不布，水湿泛溢
    气滞证:
      like: 气滞湿阻证
      location: 肝
      nature: 气滞 湿
      main: 按之随起 皮色不变 胁胀
      lesser: 胸闷 头晕 头胀
      tongue: 苔薄 苔腻
      pulse: 脉弦 脉滑
      against: 抽搐
      mechanism: 胎碍气机，浊阴下滞

子晕:
  aliases: 妊娠眩晕 子眩
  code: A09.02.03.21
  western: 妊娠期高血压 子痫前期
  key: 妊娠 头晕
  lesser: 血压高 视物模糊
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    阴虚肝旺证:
      code: B04.02.01.03.03.02
      like: 阴虚阳亢证
      location: 肝 肾
      nature: 阴虚 阳亢
      main: 耳鸣 颧红 五心烦热
      lesser: 心烦 失眠 多梦 咽干
      tongue: 舌红 舌绛 少苔
      pulse: 脉弦 脉细 脉数
      against: 抽搐
      mechanism: 阴血养胎，肝阳上扰
    脾虚肝旺证:
      like: 脾虚肝旺证
      location: 脾 肝
      nature: 气虚 阳亢 湿
      main: 头重 水肿 胸闷
      lesser: 恶心 纳差 便溏 胁胀
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      against: 抽搐
      mechanism: 脾虚湿聚，肝阳挟痰上扰
    气血虚弱证:
      like: 气血两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 心悸 神疲 眼前发黑
      lesser: 健忘 失眠 气短 面色苍白
      tongue: 舌淡
      pulse: 脉细 脉弱
      against: 抽搐
      mechanism: 气血不足，脑失所养

子痫:
  aliases: 妊娠痫证 子冒
  code: A09.02.03.22
  western: 子痫
  key: 妊娠 抽搐 神昏
  lesser: 血压高 两目上视 牙关紧闭 头痛
  sex: female
  ages: 14-52
  commonness: rare
  syndromes:
    肝风内动证:
      like: 肝阳化风证
      location: 肝
      nature: 动风 阳亢 阴虚
      main: 颧红 五心烦热 角弓反张
      lesser: 头晕 口干
      tongue: 舌红 舌绛 无苔
      pulse: 脉弦 脉细 脉数
      mechanism: 阴虚阳亢，风火相煽
    痰火上扰证:
      like: 痰火扰心证
      location: 心神 肝
      nature: 痰 热 动风
      main: 喉中痰鸣 气粗 口吐涎沫
      lesser: 头重 胸闷 水肿
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 痰火上蒙清窍

子嗽:
  aliases: 妊娠咳嗽
  code: A09.02.03.26
  western: 妊娠合并上呼吸道感染
  key: 妊娠 咳嗽
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    阴虚肺燥证:
      aliases: 阴虚证
      code: B04.04.01.05.01.03
      like: 肺阴虚证
      location: 肺
      nature: 阴虚 燥
      main: 干咳 咽干 五心烦热
      lesser: 痰少 痰中带血 失眠 盗汗
      tongue: 舌红 少苔
      pulse: 脉细 脉滑 脉数
      mechanism: 阴虚火灼，肺失清润
    脾虚痰饮证:
      aliases: 痰饮证
      like: 脾虚痰湿证
      location: 脾 肺
      nature: 痰 气虚 饮
      main: 痰多 胸闷 气喘
      lesser: 痰白 神疲 纳差
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉濡 脉滑
      mechanism: 脾虚生痰，上渍于肺
    痰火犯肺证:
      aliases: 痰火证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 痰稠 痰难咯
      lesser: 面红 口干 胸闷 心烦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰火壅肺，肺气上逆
    外感证:
      like: 风寒袭肺证
      location: 肺 表
      nature: 风 寒
      main: 恶寒 鼻塞 流涕
      lesser: 痰稀 头痛 发热
      tongue: 苔薄 苔白
      pulse: 脉浮 脉滑
      mechanism: 风邪犯肺，肺气不宣

子淋:
  aliases: 妊娠小便淋痛
  code: A09.02.03.27
  western: 妊娠合并尿路感染
  key: 妊娠 尿痛 尿频 尿急
  sex: female
  ages: 14-52
  commonness: common
  syndromes:
    阴虚津亏证:
      aliases: 阴虚证
      like: 阴虚津亏证
      location: 肾 膀胱
      nature: 阴虚 热 津亏
      main: 潮热 五心烦热 颧红
      lesser: 尿少 尿黄 尿道灼热 大便干结
      tongue: 舌红 少苔
      pulse: 脉细 脉滑 脉数
      mechanism: 阴虚火旺，下灼膀胱
    心火偏亢证:
      aliases: 心火偏旺证 实热证
      like: 小肠实热证
      location: 心 小肠
      nature: 热
      main: 口疮 心烦 面红
      lesser: 尿黄 尿少 喜冷饮
      tongue: 舌红 舌尖红 少苔
      pulse: 脉细 脉数
      mechanism: 心火下移小肠
    湿热下注证:
      aliases: 膀胱湿热证 实热证
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿黄 小腹坠胀 带下色黄
      lesser: 尿道灼热 胸闷 纳差 渴不欲饮
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热蕴结膀胱

妊娠小便不通:
  aliases: 转胞
  code: A09.02.03.28
  western: 妊娠合并尿潴留
  key: 妊娠 尿闭
  lesser: 小腹胀 小便不利
  sex: female
  ages: 14-52
  commonness: rare
  syndromes:
    肾虚证:
      like: 肾阳虚证
      location: 肾 膀胱
      nature: 阳虚
      main: 腰膝酸软 畏寒
      lesser: 肢冷 尿频
      tongue: 舌淡 苔薄 苔润
      pulse: 脉沉 脉滑 脉无力
      mechanism: 肾虚系胞无力，胎压膀胱
    气虚证:
      like: 中气下陷证
      location: 脾 膀胱
      nature: 气虚 气陷
      main: 神疲 气短 面色㿠白
      lesser: 头重 头晕 懒言
      tongue: 舌淡 苔薄 苔白
      pulse: 脉虚 脉缓 脉滑
      mechanism: 气虚不能举胎

妊娠身痒:
  code: A09.02.03.29
  western: 妊娠期肝内胆汁淤积症 妊娠痒疹
  key: 妊娠 瘙痒
  sex: female
  ages: 14-52
  commonness: rare
  syndromes:
    血虚证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风
      main: 皮肤干燥 夜间加重
      lesser: 面色㿠白 心悸 失眠
      tongue: 舌淡 苔白
      pulse: 脉细 脉滑 脉弦
      mechanism: 血虚化燥生风
    风热证:
      like: 风热蕴肤证
      location: 肌肤
      nature: 风 热
      main: 风团 皮疹鲜红 遇热加重
      lesser: 咽痛 头痛
      tongue: 舌红 苔黄
      pulse: 脉浮 脉滑 脉数
      mechanism: 风热客于肌肤
    营卫不调证:
      like: 营卫不和证
      location: 肌肤 表
      nature: 风
      main: 皮肤干燥 腰酸
      lesser: 眼眶暗 恶风
      tongue: 舌淡 苔白
      pulse: 脉细 脉滑 尺脉弱
      mechanism: 营卫不和，肌肤失养

妊娠贫血:
  code: A09.02.03.35
  western: 妊娠合并贫血
  key: 妊娠 贫血
  lesser: 乏力 面色无华
  sex: female
  ages: 14-52
  commonness: uncommon
  syndromes:
    气血两虚证:
      like: 气血两虚证
      location: 脾
      nature: 气虚 血虚
      main: 面色萎黄 气短
      lesser: 口淡 纳差 便溏 水肿
      tongue: 舌淡 舌胖 苔白
      pulse: 脉缓 脉无力
      mechanism: 气血乏源，复聚以养胎
    心脾两虚证:
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 心悸 失眠 多梦
      lesser: 头晕 唇淡 爪甲淡白
      tongue: 舌淡 少苔
      pulse: 脉细 脉弱
      mechanism: 脾虚血少，心失所养
    肝肾不足证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 血虚
      main: 腰膝酸软 头晕
      lesser: 肢体麻木 胎儿偏小
      tongue: 舌暗红 少苔
      pulse: 脉细 脉弦 脉滑
      mechanism: 肝肾精血不足

难产:
  aliases: 产难
  code: A09.02.04.01
  western: 产力异常
  key: 产程延长
  lesser: 妊娠
  sex: female
  ages: 14-52
  commonness: rare
  syndromes:
    气血虚弱证:
      like: 气血两虚证
      location: 胞宫
      nature: 气虚 血虚
      main: 神疲 气短
      lesser: 面色苍白 心悸 乏力
      tongue: 舌淡 苔薄
      pulse: 脉虚 脉大
      mechanism: 气血不足，无力运胎
    气滞血瘀证:
      like: 气滞血瘀证
      location: 胞宫
      nature: 气滞 血瘀
      main: 剧痛 焦虑
      lesser: 胸闷 恶心 面色晦暗
      tongue: 舌暗红
      pulse: 脉弦 脉大
      mechanism: 气血瘀滞，碍胎外出
