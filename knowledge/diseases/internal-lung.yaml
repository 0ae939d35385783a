# Internal medicine: diseases of the lung system (肺系病证).
# Model-written and not clinically reviewed.

感冒:
  aliases: 伤风 时行感冒
  code: A01.01.01
  western: 上呼吸道感染 流行性感冒
  key: 感冒 鼻塞 流涕 恶寒 发热
  lesser: 喷嚏 头痛 咳嗽 身痛 外感
  commonness: very-common
  syndromes:
    风寒束表证:
      aliases: 风寒证 风寒感冒证 风寒袭表证 风寒表实证
      like: 风寒束表证
      location: 表 肺
      nature: 风 寒
      main: 恶寒重发热轻 无汗 清涕 身痛
      lesser: 头痛 咽痒 痰白 痰稀 喜热饮 受凉 关节痛 咳声重浊 肌肉酸痛 酸痛 鼻痒
      tongue: 苔薄 苔白 苔润
      pulse: 脉浮 脉紧
      mechanism: 风寒束表，卫阳被遏
    风热犯表证:
      aliases: 风热证 风热感冒证 风热袭表证 风热犯卫证
      like: 风热袭表证
      location: 表 肺
      nature: 风 热
      main: 发热重恶寒轻 咽痛 浊涕 口渴
      lesser: 恶风 汗出不畅 头胀 面红 痰黄 痰稠 咽干 咽红 目赤 胀痛 口干
      tongue: 舌尖红 舌边红 苔薄 苔黄 苔白
      pulse: 脉浮 脉数
      mechanism: 风热犯表，肺失清肃
    暑湿伤表证:
      aliases: 暑湿证 暑湿感冒证 暑湿袭表证
      like: 暑湿袭表证
      location: 表
      nature: 暑 湿
      main: 受暑 身重 头重 脘痞 口黏
      lesser: 身热不扬 恶风 汗出不畅 心烦 渴不欲饮 胸闷 恶心 便溏 尿黄 浊涕 头胀 腹胀 肌肉酸痛 肢体疼痛 头晕 胀痛 痰稠 尿少
      tongue: 苔薄 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 暑湿遏表，表卫不和
    气虚感冒证:
      aliases: 气虚证 气虚外感证
      like: 气虚外感证
      location: 表 肺
      nature: 气虚 风 寒
      main: 易感冒 乏力 气短 咯痰无力
      lesser: 神疲 懒言 自汗 恶风 痰白 体弱 反复发作 无汗
      tongue: 舌淡 苔白
      pulse: 脉浮 脉无力
      mechanism: 卫气不固，无力达邪
    阴虚感冒证:
      aliases: 阴虚证 阴虚外感证
      like: 阴虚外感证
      location: 表 肺
      nature: 阴虚 风 热
      main: 干咳 口干 心烦 五心烦热
      lesser: 发热重恶寒轻 无汗 头晕 咽干 痰少 盗汗 恶风
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴津素亏，复感风热
    阳虚感冒证:
      aliases: 阳虚证 阳虚外感证
      like: 阳虚外感证
      location: 表
      nature: 阳虚 风 寒
      main: 畏寒 肢冷 恶寒重发热轻 面色㿠白
      lesser: 声低 无汗 身痛 神疲
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 阳气不足，风寒乘袭

咳嗽:
  code: A04.04.01
  western: 急性支气管炎 慢性支气管炎 慢性咳嗽
  key: 咳嗽 咳痰
  lesser: 咽痒 支气管炎
  commonness: very-common
  syndromes:
    风寒袭肺证:
      aliases: 风寒犯肺证
      like: 风寒袭肺证
      location: 肺 表
      nature: 风 寒
      main: 咳声重浊 痰白 痰稀 咽痒 清涕
      lesser: 恶寒 发热 无汗 鼻塞 头痛 身痛 受凉 肌肉酸痛 气喘 肢体疼痛
      tongue: 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒袭肺，肺气失宣
    风热犯肺证:
      like: 风热犯肺证
      location: 肺 表
      nature: 风 热
      main: 痰黄 咽痛 浊涕 痰难咯
      lesser: 痰稠 气粗 声音嘶哑 口渴 恶风 发热 汗出 头痛 咽干 身痛
      tongue: 舌尖红 苔薄 苔黄
      pulse: 脉浮 脉数 脉滑
      mechanism: 风热犯肺，肺失清肃
    风燥伤肺证:
      aliases: 燥邪伤肺证 燥邪犯肺证 温燥证
      like: 燥邪犯肺证
      location: 肺
      nature: 燥 风
      main: 干咳 鼻干 咽干 痰少 痰难咯
      lesser: 呛咳 咽痒 咽痛 唇干 痰稠 痰中带血 口干 恶寒 发热 头痛 秋燥 鼻塞
      tongue: 舌红 舌干 苔薄 苔燥 苔黄
      pulse: 脉浮 脉数
      mechanism: 风燥伤肺，肺失清润
    痰湿蕴肺证:
      aliases: 痰湿阻肺证
      like: 痰湿蕴肺证
      location: 肺 脾
      nature: 痰 湿
      main: 痰多 痰白 咳声重浊 脘痞
      lesser: 痰稠 晨起加重 胸闷 恶心 纳差 乏力 便溏 反复发作 油腻加重 痰易咯 食后加重
      tongue: 苔白 苔腻
      pulse: 脉濡 脉滑
      mechanism: 脾湿生痰，上渍于肺
    痰热郁肺证:
      aliases: 痰热壅肺证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 痰多 痰稠 气粗
      lesser: 痰难咯 喉中痰鸣 痰腥臭 咳引胸痛 面红 发热 口干 口黏 咯血 胸闷 胸胁苦满 口渴
      tongue: 舌红 苔黄 苔腻 苔薄
      pulse: 脉滑 脉数
      mechanism: 痰热壅肺，肃降无权
    肝火犯肺证:
      like: 肝火犯肺证
      location: 肺 肝
      nature: 热 气逆
      main: 呛咳 情志加重 胁痛 口苦 面红
      lesser: 咽干 痰少 痰稠 痰难咯 胁胀 易怒 咳引胸痛 咽部异物感 胀痛
      tongue: 舌红 舌边红 苔薄 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 肝郁化火，上逆侮肺
    肺阴亏耗证:
      aliases: 肺阴亏虚证 肺阴虚证
      code: B04.04.01.03.02.02
      like: 肺阴虚证
      location: 肺
      nature: 阴虚
      main: 干咳 痰少 潮热 盗汗 颧红
      lesser: 痰中带血 声音嘶哑 口干 咽干 消瘦 神疲 五心烦热 痰稠 痰白
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肺阴亏虚，失于润降
    凉燥伤肺证:
      aliases: 凉燥证
      like: 凉燥证
      location: 肺 表
      nature: 燥 寒
      main: 干咳 鼻干 恶寒 无汗
      lesser: 咽干 痰少 头痛 发热
      tongue: 苔薄 苔白 苔燥
      pulse: 脉浮 脉紧
      mechanism: 燥与风寒并犯肺卫
    肺气亏虚证:
      aliases: 肺气虚证
      like: 肺气虚证
      location: 肺
      nature: 气虚
      main: 咳声低弱 气短 痰稀
      lesser: 自汗 恶风 易感冒 神疲 痰白
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弱
      mechanism: 肺气不足，肃降无权
    风盛挛急证:
      aliases: 风邪犯肺证
      code: B02.02.03.04.01
      like: 风邪犯肺证
      location: 肺
      nature: 风
      main: 咽痒 呛咳 干咳 遇寒加重
      lesser: 痰少 过敏 夜间加重 反复发作
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 风邪恋肺，气道挛急

哮病:
  aliases: 哮证 哮喘
  code: A04.04.04.01
  western: 支气管哮喘 喘息性支气管炎
  key: 哮鸣 哮喘
  lesser: 气喘 呼吸困难 胸闷 不能平卧 反复发作 过敏 咳嗽
  commonness: very-common
  syndromes:
    冷哮证:
      aliases: 寒哮证
      like: 寒痰阻肺证
      location: 肺
      nature: 寒 痰
      main: 痰白 泡沫痰 遇寒加重 畏寒
      lesser: 痰稀 痰少 面色青 面色晦暗 喜热饮 背冷 受凉 恶寒 痰难咯
      tongue: 苔白 苔滑
      pulse: 脉弦 脉紧 脉浮
      mechanism: 寒痰伏肺，遇感引触
    热哮证:
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 痰稠 气粗 面红 口渴
      lesser: 喉中痰鸣 呛咳 痰难咯 口苦 汗出 发热 心烦 胁胀
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数 脉弦
      mechanism: 痰热壅阻气道
    寒包热哮证:
      like: 表寒里热证
      location: 肺 表
      nature: 寒 痰 热
      main: 恶寒 无汗 痰黄 心烦
      lesser: 发热 身痛 痰稠 痰难咯 口干 便秘
      tongue: 舌尖红 舌边红 苔白 苔黄 苔腻
      pulse: 脉弦 脉紧
      mechanism: 痰热内壅，风寒外束
    风痰哮证:
      aliases: 风哮证
      like: 痰浊阻肺证
      location: 肺
      nature: 风 痰
      main: 喉中痰鸣 鼻痒 喷嚏 起病急 痰多
      lesser: 咽痒 目痒 鼻塞 流涕 泡沫痰 痰白 面色青 痰稠 痰难咯 耳痒
      tongue: 苔厚 苔腻
      pulse: 脉滑 脉实
      mechanism: 风邪引动伏痰
    虚哮证:
      like: 肺肾气虚证
      location: 肺 肾
      nature: 气虚 痰
      main: 声低 气短 动则气喘 咯痰无力
      lesser: 唇紫 爪甲青紫 痰稀 颧红 畏寒 咽干 久病 泡沫痰 口渴 反复发作
      tongue: 舌淡 舌紫 舌红
      pulse: 脉沉 脉细 脉数
      mechanism: 久哮肺肾两虚，痰气瘀阻
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚 痰
      main: 气短 自汗 易感冒 纳差 便溏
      lesser: 声低 痰多 痰稀 痰白 恶风 乏力
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱 脉濡
      mechanism: 肺不主气，脾虚生痰
    肺肾两虚证:
      like: 肺肾气虚证
      location: 肺 肾
      nature: 气虚 阴虚
      main: 动则气喘 呼多吸少 腰膝酸软 耳鸣 气短 泡沫痰
      lesser: 心悸 五心烦热 颧红 畏寒 肢冷 活动加重 痰稠 乏力 心烦 口干 面色苍白
      tongue: 舌淡 舌胖 少苔 舌红
      pulse: 脉沉 脉细 脉数
      mechanism: 肺肾亏虚，摄纳失常
    喘脱危证:
      aliases: 喘脱证 阳气暴脱证
      like: 亡阳证
      location: 肺 心 肾
      nature: 亡阳 气脱
      main: 大汗 肢冷 鼻翼煽动 神昏
      lesser: 面色青 躁动 冷汗 唇紫
      tongue: 舌紫 舌暗 苔腻 苔滑
      pulse: 脉微 脉大
      mechanism: 痰壅于上，阳脱于下
    肺虚证:
      aliases: 肺气虚证
      like: 肺气虚证
      location: 肺
      nature: 气虚
      main: 自汗 恶风 易感冒 喷嚏
      lesser: 气短 声低 清涕 痰稀 面色㿠白
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 肺虚卫外不固
    脾虚证:
      aliases: 脾气虚证
      like: 脾气虚证
      location: 脾
      nature: 气虚 痰
      main: 纳差 便溏 脘痞 痰多
      lesser: 乏力 气短 面色萎黄
      tongue: 舌淡 苔白 苔腻
      pulse: 脉细 脉濡
      mechanism: 脾虚失运，痰浊内生
    肾虚证:
      like: 肾不纳气证
      location: 肾
      nature: 气虚
      main: 呼多吸少 腰膝酸软 动则气喘
      lesser: 耳鸣 心悸 畏寒 肢冷 劳累加重
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细
      mechanism: 肾虚不能纳气

喘证:
  aliases: 喘病
  code: A04.04.04.02
  western: 慢性阻塞性肺疾病 肺炎 心力衰竭
  key: 气喘 呼吸困难 喘证
  lesser: 不能平卧 鼻翼煽动 咳嗽 胸闷
  commonness: very-common
  syndromes:
    风寒壅肺证:
      aliases: 风寒袭肺证 风寒犯肺证 风寒闭肺证
      like: 风寒袭肺证
      location: 肺 表
      nature: 风 寒
      main: 痰白 痰稀 恶寒 无汗
      lesser: 痰多 泡沫痰 头痛 发热 受凉 痰稠
      tongue: 苔薄 苔白 苔滑
      pulse: 脉浮 脉紧
      against: 哮鸣
      mechanism: 风寒壅肺，肺气不宣
    表寒肺热证:
      aliases: 表寒里热证
      like: 表寒里热证
      location: 肺 表
      nature: 寒 热
      main: 恶寒 发热 气粗 痰稠 心烦
      lesser: 胸痛 鼻翼煽动 痰难咯 身痛 口渴 痰黄 无汗 胀痛
      tongue: 舌边红 苔薄 苔白 苔黄
      pulse: 脉浮 脉数 脉滑
      against: 哮鸣
      mechanism: 寒束于表，热郁于肺
    痰热郁肺证:
      aliases: 痰热壅肺证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 痰稠 痰多 发热 喜冷饮
      lesser: 胸痛 心烦 汗出 面红 咽干 尿黄 便秘 痰中带血 胀痛 口渴 小便不利
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      against: 哮鸣
      mechanism: 痰热壅滞，肺失清肃
    痰浊阻肺证:
      like: 痰浊阻肺证
      location: 肺 脾
      nature: 痰 湿
      main: 痰多 痰白 痰稠 胸闷
      lesser: 痰难咯 恶心 纳差 口黏
      tongue: 苔白 苔腻 苔厚
      pulse: 脉滑 脉濡
      against: 哮鸣
      mechanism: 积湿生痰，壅阻肺气
    肺气郁痹证:
      aliases: 肺气郁闭证 肝气乘肺证
      like: 肝郁气滞证
      location: 肺 肝
      nature: 气滞 气逆
      main: 情志加重 起病急 咽部异物感 情志不畅
      lesser: 胸痛 抑郁 失眠 心悸 气粗 气短 思虑过度
      tongue: 苔薄
      pulse: 脉弦
      against: 哮鸣
      mechanism: 肝气上冲，肺气不降
    肺气虚耗证:
      aliases: 肺虚证 肺气虚证
      like: 肺气虚证
      location: 肺
      nature: 气虚
      main: 气短 声低 咳声低弱 自汗 恶风
      lesser: 痰稀 易感冒 咽干 颧红 乏力 喉中痰鸣 口干 痰少 痰稠 口渴
      tongue: 舌淡红 剥苔
      pulse: 脉弱 脉濡 脉细 脉数
      against: 哮鸣
      mechanism: 肺虚气失所主
    肾虚不纳证:
      aliases: 肾虚证 肾不纳气证
      like: 肾不纳气证
      location: 肾 肺
      nature: 气虚 阳虚
      main: 动则气喘 呼多吸少 久病 肢冷
      lesser: 消瘦 神疲 下肢水肿 汗出 面色青 唇紫 腰膝酸软 面红如妆 咽干 心烦 汗黏 尿失禁
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱 脉微 脉细
      against: 哮鸣
      mechanism: 肺病及肾，气失摄纳
    正虚喘脱证:
      aliases: 喘脱证
      like: 亡阳证
      location: 肺 心 肾
      nature: 亡阳 气脱
      main: 大汗 肢冷 唇紫 不能平卧
      lesser: 心悸 躁动 面色青 鼻翼煽动 喉中痰鸣
      tongue: 舌紫
      pulse: 脉浮 脉大 脉无力 脉结
      against: 哮鸣
      mechanism: 肺气欲绝，心肾阳衰
    水凌心肺证:
      code: B02.05.02.02.03
      like: 水气射肺证
      location: 心 肺 肾
      nature: 阳虚 水停
      main: 不能平卧 心悸 水肿 尿少
      lesser: 痰稀 畏寒 肢冷 唇紫
      tongue: 舌淡 舌胖 舌暗 苔白 苔滑
      pulse: 脉沉 脉细
      against: 哮鸣
      mechanism: 阳虚水泛，上凌心肺

肺痈:
  code: A04.04.08
  western: 肺脓肿 化脓性肺炎
  key: 肺痈 痰腥臭 脓痰 胸痛
  lesser: 咳嗽 发热
  commonness: uncommon
  syndromes:
    初期证:
      aliases: 风热袭肺证
      code: B10.01.01
      like: 风热犯肺证
      location: 肺 表
      nature: 风 热
      main: 恶寒 发热 咳引胸痛 痰稠
      lesser: 痰白 口干 鼻干 呼吸困难 痰多
      tongue: 苔薄 苔黄
      pulse: 脉浮 脉数 脉滑
      mechanism: 风热袭肺，卫表失和
    成痈期证:
      aliases: 热壅血瘀证
      code: B10.01.15
      like: 肺热炽盛证
      location: 肺
      nature: 热 毒 血瘀
      main: 高热 寒战 痰黄 痰腥臭
      lesser: 汗出 心烦 气喘 胸闷 口干 咽干 活动受限
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 热毒壅肺，血瘀成痈
    溃脓期证:
      aliases: 血败肉腐证
      code: B10.01.18
      like: 热盛肉腐证
      location: 肺
      nature: 热 毒 脓
      main: 脓痰 痰多 痰腥臭 痰中带血
      lesser: 咯血 不能平卧 面红 口渴 心烦 气喘 喜冷饮 多饮
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数 脉实
      mechanism: 血败肉腐，痈脓内溃
    恢复期证:
      aliases: 正虚邪恋证 阴伤气耗证
      code: B10.01.07
      like: 正虚邪恋证
      location: 肺
      nature: 阴虚 气虚
      main: 低热 气短 自汗 盗汗 痰少
      lesser: 隐痛 乏力 潮热 心烦 咽干 消瘦 面色无华 痰稀 胁痛 不能平卧 口干 神疲
      tongue: 舌红 苔薄
      pulse: 脉细 脉数 脉无力
      mechanism: 邪毒渐去，气阴耗伤

肺痨:
  aliases: 痨瘵
  code: A01.03.20.01
  western: 肺结核
  key: 肺痨 咯血 潮热 盗汗
  lesser: 咳嗽 消瘦 痰中带血
  commonness: common
  syndromes:
    肺阴亏损证:
      aliases: 肺阴亏虚证 肺阴虚证
      like: 肺阴虚证
      location: 肺
      nature: 阴虚
      main: 干咳 痰中带血 五心烦热
      lesser: 痰少 隐痛 胸痛 口干 咽干 皮肤干燥 乏力 盗汗 咳嗽 纳差
      tongue: 舌尖红 舌边红 苔薄 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚肺燥，肺络受损
    虚火灼肺证:
      aliases: 阴虚火旺证
      like: 阴虚火旺证
      location: 肺 肾
      nature: 阴虚 热
      main: 呛咳 咯血 骨蒸 颧红 盗汗
      lesser: 五心烦热 易怒 失眠 口渴 遗精 月经不调 痰黄 胁痛 心烦 痰少 痰稠 出血鲜红
      tongue: 舌红 舌绛 舌干 苔薄 苔黄 剥苔
      pulse: 脉细 脉数
      mechanism: 水亏火旺，灼伤肺络
    气阴耗伤证:
      aliases: 气阴两虚证
      like: 气阴两虚证
      location: 肺 脾
      nature: 气虚 阴虚
      main: 咳声低弱 气短 自汗 纳差 便溏
      lesser: 声低 痰稀 恶风 畏寒 神疲 面色㿠白 颧红 咯痰无力 出血色淡 痰白 痰多
      tongue: 舌淡 齿痕舌 苔薄
      pulse: 脉细 脉弱 脉数
      mechanism: 阴伤及气，肺脾同病
    阴阳两虚证:
      aliases: 阴阳虚损证
      like: 阴阳两虚证
      location: 肺 脾 肾
      nature: 阴虚 阳虚
      main: 气喘 水肿 肢冷 五更泻 消瘦
      lesser: 声音嘶哑 自汗 心悸 唇紫 口疮 滑精 闭经 畏寒 气短 痰白 面睑浮肿 下肢水肿 阳痿
      tongue: 舌淡 舌胖 舌紫 舌干 剥苔
      pulse: 脉微 脉细 脉数
      mechanism: 阴损及阳，三脏并亏

肺胀:
  code: A04.04.09
  western: 慢性阻塞性肺疾病 慢阻肺 肺心病 肺气肿 慢性肺源性心脏病
  key: 肺胀 桶状胸 气喘
  lesser: 胸闷 咳嗽 痰多 心悸 唇紫 久病 水肿
  commonness: very-common
  syndromes:
    痰浊壅肺证:
      aliases: 痰浊阻肺证
      code: B02.09.04.02.02.02.01
      like: 痰浊阻肺证
      location: 肺 脾
      nature: 痰 气虚
      main: 痰多 痰白 痰稠 脘痞
      lesser: 泡沫痰 气短 恶风 自汗 纳差 乏力 动则气喘
      tongue: 舌淡暗 苔腻
      pulse: 脉滑 脉细
      mechanism: 肺虚脾弱，痰浊内蕴
    痰热郁肺证:
      aliases: 痰热壅肺证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 痰难咯 气粗 心烦
      lesser: 痰稠 发热 目胀 口渴 尿黄 便秘 恶寒 发热重恶寒轻 汗出 大便干结
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰浊化热，壅遏肺气
    外寒内饮证:
      like: 外寒内饮证
      location: 肺 表
      nature: 寒 饮
      main: 泡沫痰 痰稀 恶寒 无汗 不能平卧
      lesser: 痰白 头痛 身痛 渴不欲饮 面色青
      tongue: 舌胖 舌淡暗 苔白 苔滑
      pulse: 脉浮 脉紧
      mechanism: 风寒引动内饮
    痰蒙神窍证:
      like: 痰蒙神窍证
      location: 心神 肺
      nature: 痰 闭
      main: 神志恍惚 表情淡漠 嗜睡 谵语 神昏
      lesser: 躁动 肌肉瞤动 抽搐 痰难咯
      tongue: 舌暗红 舌紫 苔腻
      pulse: 脉细 脉滑 脉数
      mechanism: 痰蒙神窍，引动肝风
    阳虚水泛证:
      like: 阳虚水泛证
      location: 心 肾 脾
      nature: 阳虚 水停
      main: 水肿 心悸 尿少 畏寒
      lesser: 痰稀 腹胀 纳差 唇紫 不能平卧 下肢水肿 面睑浮肿 全身水肿 脘痞 面色青
      tongue: 舌胖 舌暗 苔白 苔滑
      pulse: 脉沉 脉细
      mechanism: 心肾阳虚，水饮泛溢
    肺肾气虚证:
      like: 肺肾气虚证
      location: 肺 肾
      nature: 气虚
      main: 气短 声低 呼多吸少 腰膝酸软
      lesser: 不能平卧 泡沫痰 畏寒 汗出 小便清长 余沥不尽 面色晦暗 动则气喘 痰白
      tongue: 舌淡暗 苔白
      pulse: 脉沉 脉细 脉无力 脉结
      mechanism: 肺肾两虚，气失摄纳
    痰瘀阻肺证:
      like: 痰瘀阻肺证
      location: 肺
      nature: 痰 血瘀
      main: 痰多 唇紫 面色晦暗
      lesser: 喉中痰鸣 不能平卧 泡沫痰
      tongue: 舌暗 舌紫 舌下络脉曲张 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰瘀互结，肺气壅塞
    肺脾两虚证:
      aliases: 肺脾气虚证
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚
      main: 纳差 乏力 便溏 自汗
      lesser: 恶风 腹胀 泡沫痰 面色萎黄
      tongue: 舌胖 齿痕舌 苔白
      pulse: 脉细 脉弱
      mechanism: 肺脾气虚，痰湿不化

肺痿:
  code: A04.04.06
  western: 肺纤维化 肺不张
  key: 咳吐涎沫 肺纤维化
  lesser: 气短 动则气喘 咳嗽 消瘦
  commonness: uncommon
  syndromes:
    虚热证:
      like: 肺阴虚证
      location: 肺
      nature: 阴虚 热
      main: 痰稠 咽干 口渴 潮热
      lesser: 痰中带血 声音嘶哑 毛发干枯 皮肤干燥
      tongue: 舌红 舌干
      pulse: 脉虚 脉数
      mechanism: 虚火灼津，肺叶失濡
    虚寒证:
      like: 肺阳虚证
      location: 肺
      nature: 阳虚 寒
      main: 痰稀 痰多 畏寒 尿频
      lesser: 头晕 神疲 乏力 纳差 遗尿
      tongue: 舌淡
      pulse: 脉虚 脉弱
      mechanism: 肺中虚冷，津反为涎
    上热下寒证:
      like: 上热下寒证
      location: 肺 脾
      nature: 热 阳虚
      main: 咽干 腹泻 肢冷
      lesser: 脓痰 畏寒
      tongue: 舌淡红 苔薄
      pulse: 脉细 脉弱
      mechanism: 肺有燥热，中下虚寒
    肾虚血瘀证:
      like: 肾虚血瘀证
      location: 肺 肾
      nature: 气虚 血瘀
      main: 呼多吸少 唇紫 面色晦暗
      lesser: 心悸 腰膝酸软 下肢水肿
      tongue: 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 肾不纳气，肺络瘀阻
