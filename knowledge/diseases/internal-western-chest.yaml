# Internal medicine: diseases of the lungs, heart and vessels under their Western names.
# Model-written and not clinically reviewed.

慢性支气管炎:
  tcm: 咳嗽
  aliases: 慢支
  key: 支气管炎 咳痰
  lesser: 咳嗽 气喘 反复发作 吸烟
  commonness: uncommon
  syndromes:
    风寒犯肺证:
      aliases: 风寒袭肺证
      code: B02.02.04.04
      like: 风寒袭肺证
      location: 肺
      nature: 风 寒
      main: 痰白 痰稀 恶寒 无汗
      lesser: 胸闷 发热
      tongue: 苔薄 苔白 苔滑
      pulse: 脉浮 脉紧
      mechanism: 风寒束肺
    风热犯肺证:
      like: 风热犯肺证
      location: 肺
      nature: 风 热
      main: 痰黄 咽痛 发热
      lesser: 痰稠 浊涕 恶风 口渴
      tongue: 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热袭肺
    痰浊阻肺证:
      aliases: 痰湿蕴肺证
      like: 痰浊阻肺证
      location: 肺
      nature: 痰 湿
      main: 痰多 痰白 咳声重浊
      lesser: 胸闷 纳差 口黏
      tongue: 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰浊壅肺
    痰热郁肺证:
      aliases: 痰热壅肺证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 痰稠 气粗
      lesser: 心烦 口渴 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热郁阻肺气
    寒饮伏肺证:
      aliases: 寒饮停肺证
      code: B02.03.04.02.01.01
      like: 寒饮停肺证
      location: 肺
      nature: 寒 饮
      main: 泡沫痰 遇寒加重 不能平卧
      lesser: 痰稀 水肿 恶寒
      tongue: 苔白 苔滑
      pulse: 脉弦 脉紧
      mechanism: 寒饮内伏
    肺气虚证:
      like: 肺气虚证
      location: 肺
      nature: 气虚
      main: 气短 自汗 恶风
      lesser: 乏力 痰稀 懒言
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 肺气亏虚
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚
      main: 气短 纳差 便溏
      lesser: 乏力 腹胀 痰多
      tongue: 舌胖 齿痕舌 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 肺脾两虚，痰湿内生
    肺肾气阴两虚证:
      aliases: 肺肾阴虚证
      like: 肺肾阴虚证
      location: 肺 肾
      nature: 气虚 阴虚
      main: 动则气喘 盗汗 腰酸
      lesser: 痰少 痰难咯 五心烦热 耳鸣
      tongue: 舌红 苔薄 苔黄 少苔
      pulse: 脉细 脉数
      mechanism: 肺肾气阴俱伤

肺炎:
  tcm: 风温肺热
  aliases: 风温肺热病
  western: 社区获得性肺炎
  key: 肺炎 发热 咳嗽
  lesser: 咳痰 胸痛 气喘
  commonness: uncommon
  syndromes:
    邪犯肺卫证:
      aliases: 风热犯肺证
      like: 风热犯肺证
      location: 肺 表
      nature: 风 热
      main: 发热重恶寒轻 头痛 鼻塞
      lesser: 痰稠 口渴 咽痛
      tongue: 舌尖红 舌边红 苔薄
      pulse: 脉浮 脉数
      mechanism: 温邪初犯肺卫
    痰热壅肺证:
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 高热 痰黄 铁锈色痰 气喘
      lesser: 胸痛 口渴 心烦 尿黄 便秘
      tongue: 舌红 苔黄
      pulse: 脉洪 脉滑 脉数
      mechanism: 痰热壅阻肺气
    热闭心神证:
      aliases: 热陷心包证 热入心包证
      code: B02.07.03.04.01.03
      like: 热入心包证
      location: 心神 肺
      nature: 热 闭
      main: 神昏 谵语 高热
      lesser: 喉中痰鸣 躁动 肢冷
      tongue: 舌红 舌绛 苔黄 苔燥
      pulse: 脉细 脉滑 脉数
      mechanism: 邪热内闭心包
    阴竭阳脱证:
      like: 亡阳证
      location: 心 肺
      nature: 亡阴 亡阳
      main: 大汗 肢冷 面色苍白
      lesser: 神志恍惚 唇紫
      tongue: 舌淡 舌紫
      pulse: 脉微
      mechanism: 正不胜邪，阴阳欲脱
    正虚邪恋证:
      aliases: 气阴两虚证
      like: 正虚邪恋证
      location: 肺
      nature: 气虚 阴虚
      main: 干咳 气短 五心烦热
      lesser: 低热 自汗 盗汗 神疲 口渴
      tongue: 舌红 苔薄 苔黄
      pulse: 脉细 脉数
      mechanism: 余热未清，气阴已伤

慢性肺源性心脏病:
  tcm: 肺胀
  aliases: 肺心病
  code: A04.04.12
  key: 肺心病
  lesser: 气喘 心悸 水肿 咳嗽 唇紫
  commonness: uncommon
  syndromes:
    痰浊壅肺证:
      aliases: 痰浊阻肺证
      code: B02.09.04.02.02.02.01
      like: 痰浊阻肺证
      location: 肺
      nature: 痰
      main: 痰多 痰白 脘痞
      lesser: 泡沫痰 纳差 乏力
      tongue: 舌淡 苔腻
      pulse: 脉滑
      mechanism: 痰浊壅塞肺气
    痰热郁肺证:
      aliases: 痰热壅肺证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 气粗 心烦
      lesser: 发热 痰难咯 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热郁肺
    痰蒙神窍证:
      like: 痰蒙神窍证
      location: 心神
      nature: 痰 闭
      main: 神志恍惚 谵语 嗜睡
      lesser: 神昏 抽搐
      tongue: 舌暗红 苔腻
      pulse: 脉细 脉滑 脉数
      mechanism: 痰浊蒙闭神窍
    阳虚水泛证:
      like: 阳虚水泛证
      location: 心 肾
      nature: 阳虚 水停
      main: 水肿 尿少 畏寒
      lesser: 腹胀 痰稀
      tongue: 舌胖 舌暗 苔白 苔滑
      pulse: 脉沉 脉细
      mechanism: 阳虚水饮泛溢
    肺肾气虚证:
      like: 肺肾气虚证
      location: 肺 肾
      nature: 气虚
      main: 气短 声低 呼多吸少
      lesser: 畏寒 汗出
      tongue: 舌淡暗
      pulse: 脉沉 脉细 脉无力
      mechanism: 肺肾摄纳无权
    气虚血瘀证:
      like: 气虚血瘀证
      location: 肺 心
      nature: 气虚 血瘀
      main: 咳声低弱 面色晦暗 乏力
      lesser: 唇紫 气短
      tongue: 舌淡暗
      pulse: 脉细 脉涩 脉无力
      mechanism: 气虚血行瘀滞

慢性心力衰竭:
  tcm: 心衰
  aliases: 心衰 慢性心衰
  western: 慢性心功能不全
  key: 心衰
  lesser: 动则气喘 心悸 下肢水肿 乏力
  commonness: uncommon
  syndromes:
    气虚血瘀证:
      like: 气虚血瘀证
      location: 心
      nature: 气虚 血瘀
      main: 气短 唇紫 胁下痞块
      lesser: 胸痛 颈脉怒张 自汗
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩 脉结 脉代
      mechanism: 心气虚而血瘀
    心肺气虚证:
      like: 心肺气虚证
      location: 心 肺
      nature: 气虚
      main: 气短 神疲 咳嗽
      lesser: 活动加重 面色苍白
      tongue: 舌淡 齿痕舌
      pulse: 脉沉 脉细 脉虚
      mechanism: 心肺之气不足
    气阴两虚证:
      aliases: 气阴亏虚证
      like: 气阴两虚证
      location: 心
      nature: 气虚 阴虚
      main: 口干 盗汗 颧红
      lesser: 气短 心烦 失眠
      tongue: 舌红 少苔
      pulse: 脉细 脉数 脉无力
      mechanism: 心之气阴两亏
    心肾阳虚证:
      like: 心肾阳虚证
      location: 心 肾
      nature: 阳虚
      main: 畏寒 肢冷 尿少 面色青
      lesser: 腹胀 便溏
      tongue: 舌淡 舌胖 齿痕舌
      pulse: 脉沉 脉细 脉迟
      mechanism: 心肾阳气虚衰
    阳虚水泛证:
      aliases: 阳虚饮停证
      like: 阳虚水泛证
      location: 心 肾
      nature: 阳虚 水停
      main: 水肿 不能平卧 泡沫痰
      lesser: 畏寒 肢冷 尿少 腹水
      tongue: 舌淡暗 苔白 苔滑
      pulse: 脉细 脉促 脉结 脉代
      mechanism: 阳虚水饮上泛
    痰饮阻肺证:
      code: B02.09.02.01.04
      like: 痰浊阻肺证
      location: 肺 心
      nature: 痰 饮
      main: 痰多 不能平卧 咳嗽
      lesser: 胸闷 脘痞 头晕
      tongue: 苔厚 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰饮壅阻心肺

高血压:
  tcm: 眩晕
  aliases: 原发性高血压 风眩
  code: A04.02.01
  western: 高血压病
  key: 高血压 血压高
  lesser: 头晕 头痛
  commonness: common
  syndromes:
    肝阳上亢证:
      like: 肝阳上亢证
      location: 肝
      nature: 阳亢
      main: 易怒 面红 口苦
      lesser: 目赤 口干 便秘 尿黄
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉有力
      mechanism: 肝阳亢逆于上
    痰湿内盛证:
      aliases: 痰湿壅盛证
      code: B02.09.03.01
      like: 痰湿中阻证
      location: 脾
      nature: 痰 湿
      main: 头重 胸闷 呕吐痰涎
      lesser: 乏力 腹胀 纳差 身重
      tongue: 舌胖 苔腻
      pulse: 脉濡 脉滑
      mechanism: 痰湿中阻，清阳不升
    瘀血内停证:
      aliases: 瘀血阻窍证
      code: B02.10.01.02
      like: 瘀阻脑络证
      location: 脑
      nature: 血瘀
      main: 痛处固定 唇紫 偏身麻木
      lesser: 胸痛 刺痛
      tongue: 舌紫
      pulse: 脉弦 脉细 脉涩
      mechanism: 瘀血阻滞脉络
    肝肾阴虚证:
      aliases: 阴虚阳亢证
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 耳鸣 目干 五心烦热 腰膝酸软
      lesser: 咽干 盗汗 失眠
      tongue: 舌红 少苔
      pulse: 脉细 脉数 脉弦
      mechanism: 肝肾阴亏，水不涵木
    肾阳虚衰证:
      aliases: 肾阳虚证
      like: 肾阳虚证
      location: 肾
      nature: 阳虚
      main: 畏寒 肢冷 夜尿多
      lesser: 腰膝酸软 耳鸣 便溏
      tongue: 舌淡 舌胖
      pulse: 脉沉 脉弱
      mechanism: 肾阳虚衰，清窍失温
    阴阳两虚证:
      like: 阴阳两虚证
      location: 肝 肾
      nature: 阴虚 阳虚
      main: 畏寒 五心烦热 腰膝酸软
      lesser: 耳鸣 夜尿多 心悸
      tongue: 舌淡 少苔
      pulse: 脉沉 脉细
      mechanism: 阴损及阳，清窍失养

快速性心律失常:
  tcm: 心悸
  western: 期前收缩 心房颤动 室上性心动过速
  key: 心律失常 心悸
  lesser: 胸闷
  commonness: uncommon
  syndromes:
    心神不宁证:
      aliases: 心虚胆怯证
      code: B04.01.01.04
      like: 心虚胆怯证
      location: 心神
      nature: 气虚
      main: 易惊 焦虑
      lesser: 失眠 多梦
      tongue: 苔薄 苔白
      pulse: 脉虚 脉数 脉结 脉代
      mechanism: 心虚神不安舍
    气血不足证:
      like: 气血不足证
      location: 心 脾
      nature: 气虚 血虚
      main: 气短 头晕 面色无华
      lesser: 乏力 活动加重
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不能养心
    阴虚火旺证:
      like: 阴虚火旺证
      location: 心 肾
      nature: 阴虚 热
      main: 心烦 五心烦热 耳鸣
      lesser: 失眠 腰酸
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火扰心
    气阴两虚证:
      like: 气阴两虚证
      location: 心
      nature: 气虚 阴虚
      main: 气短 乏力 盗汗
      lesser: 自汗 五心烦热 口渴
      tongue: 舌红 少苔
      pulse: 脉虚 脉数
      mechanism: 气阴不能养心
    痰火扰心证:
      like: 痰火扰心证
      location: 心神
      nature: 痰 热
      main: 心烦 口苦 胸闷
      lesser: 失眠 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰火扰动心神
    心脉瘀阻证:
      aliases: 瘀阻心脉证
      like: 瘀阻心脉证
      location: 心
      nature: 血瘀
      main: 胸痛 唇紫
      lesser: 爪甲青紫
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩 脉结 脉代
      mechanism: 瘀血阻滞心脉
    心阳不振证:
      like: 心阳不振证
      location: 心
      nature: 阳虚
      main: 畏寒 肢冷 面色苍白
      lesser: 气短
      tongue: 舌淡
      pulse: 脉虚 脉弱
      mechanism: 心阳失于温养

缓慢性心律失常:
  tcm: 心悸
  western: 病态窦房结综合征 房室传导阻滞
  key: 心动过缓 心悸
  lesser: 头晕 乏力 晕厥
  commonness: uncommon
  syndromes:
    心阳不足证:
      aliases: 心阳虚证
      like: 心阳虚证
      location: 心
      nature: 阳虚
      main: 气短 汗出 肢冷
      lesser: 面色苍白 畏寒
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉迟
      mechanism: 心阳鼓动无力
    心肾阳虚证:
      like: 心肾阳虚证
      location: 心 肾
      nature: 阳虚
      main: 腰膝酸软 畏寒 下肢水肿
      lesser: 肢冷 小便清长
      tongue: 舌淡 舌胖
      pulse: 脉沉 脉迟
      mechanism: 心肾阳衰
    气阴两虚证:
      like: 气阴两虚证
      location: 心
      nature: 气虚 阴虚
      main: 自汗 盗汗 口干
      lesser: 失眠 五心烦热
      tongue: 舌红 舌干
      pulse: 脉虚 脉细 脉结 脉代
      mechanism: 气阴两亏
    痰浊阻滞证:
      like: 痰阻心脉证
      location: 心
      nature: 痰
      main: 胸闷 痰多
      lesser: 纳差 腹胀 恶心
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰浊阻遏心阳
    心脉痹阻证:
      like: 心脉痹阻证
      location: 心
      nature: 血瘀
      main: 胸痛 唇紫
      lesser: 胸闷
      tongue: 舌暗 舌有瘀斑
      pulse: 脉涩 脉结 脉代
      mechanism: 瘀血痹阻心脉

病毒性心肌炎:
  tcm: 心瘅
  aliases: 心瘅
  code: A04.01.05
  key: 心肌炎
  lesser: 心悸 胸闷 外感 乏力
  commonness: uncommon
  syndromes:
    热毒侵心证:
      like: 热毒蕴结证
      location: 心
      nature: 热 毒
      main: 发热 咽痛
      lesser: 恶寒 鼻塞 口渴
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数 脉结 脉代
      mechanism: 热毒由表侵心
    湿毒犯心证:
      like: 湿热内蕴证
      location: 心 大肠
      nature: 湿 毒
      main: 腹泻 恶心 腹痛
      lesser: 发热 身重
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉滑 脉促
      mechanism: 湿毒由肠犯心
    心阴虚损证:
      aliases: 心阴虚证
      like: 心阴虚证
      location: 心
      nature: 阴虚
      main: 心烦 口干 五心烦热
      lesser: 失眠 低热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 热伤心阴
    气阴两虚证:
      like: 气阴两虚证
      location: 心
      nature: 气虚 阴虚
      main: 气短 自汗 盗汗
      lesser: 失眠 多梦
      tongue: 舌红 苔薄 少苔
      pulse: 脉细 脉数 脉无力
      mechanism: 气阴耗伤
    阴阳两虚证:
      like: 阴阳两虚证
      location: 心 肾
      nature: 阴虚 阳虚
      main: 肢冷 畏寒 水肿
      lesser: 气喘 唇紫 面色晦暗
      tongue: 舌淡暗 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 阴损及阳

血脂异常:
  tcm: 血浊
  aliases: 高脂血症 血浊
  key: 高脂血症
  lesser: 肥胖
  commonness: uncommon
  syndromes:
    痰浊中阻证:
      aliases: 痰浊内阻证
      like: 痰浊中阻证
      location: 脾
      nature: 痰 湿
      main: 身重 胸闷 头重
      lesser: 纳差 腹胀 便溏
      tongue: 舌胖 苔腻 苔滑
      pulse: 脉滑
      mechanism: 脾失健运，痰浊内聚
    胃热滞脾证:
      code: B04.06.03.01.02.02
      like: 胃热炽盛证
      location: 胃 脾
      nature: 热
      main: 多食易饥 面红 口苦
      lesser: 腹胀 嘈杂
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 胃热脾滞
    肝郁脾虚证:
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞 气虚
      main: 胁胀 抑郁 便溏
      lesser: 乏力 纳差
      tongue: 苔白
      pulse: 脉弦 脉细
      mechanism: 肝郁脾运失健
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 头晕 腰膝酸软 五心烦热
      lesser: 耳鸣 健忘 口干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肝肾阴亏
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 便溏
      lesser: 水肿 腰膝酸软
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细
      mechanism: 阳虚浊脂不化
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝
      nature: 气滞 血瘀
      main: 胁痛 刺痛
      lesser: 胁下痞块 易怒
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 气血瘀滞

支气管扩张:
  tcm: 肺络张
  aliases: 肺络张
  code: A04.04.10
  western: 支气管扩张症
  key: 支气管扩张 脓痰 咯血
  lesser: 咳嗽 痰多 反复发作
  commonness: uncommon
  syndromes:
    痰热壅肺证:
      aliases: 痰热蕴肺证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 痰腥臭 发热
      lesser: 口渴 胸痛 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热壅肺伤络
    肝火犯肺证:
      like: 肝火犯肺证
      location: 肝 肺
      nature: 热 动血
      main: 易怒 胁痛 口苦
      lesser: 出血鲜红 呛咳
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火灼伤肺络
    气阴两虚证:
      like: 肺气阴两虚证
      location: 肺
      nature: 气虚 阴虚
      main: 乏力 盗汗 咽干
      lesser: 痰少 气短 痰中带血
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 久咳气阴两伤
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚 痰
      main: 气短 纳差 痰白
      lesser: 易感冒 便溏 乏力
      tongue: 舌淡 苔白 苔腻
      pulse: 脉弱
      mechanism: 肺脾不足，痰湿留恋
