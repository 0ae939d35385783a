# Paediatrics: the newborn and diseases of the lung system (新生儿病, 肺系病).
# Model-written and not clinically reviewed.

胎黄:
  aliases: 胎疸
  code: A10.01.11
  western: 新生儿黄疸
  key: 新生儿 黄疸
  lesser: 身黄 目黄
  ages: 0-1
  commonness: common
  syndromes:
    湿热郁蒸证:
      aliases: 湿热熏蒸证
      like: 肝胆湿热证
      location: 肝 胆 脾
      nature: 湿 热
      main: 黄色鲜明 尿黄
      lesser: 不欲吮乳 哭声响亮 口渴 唇干 发热 便秘 指纹紫 腹胀 呕吐
      tongue: 舌红 苔黄 苔腻
      mechanism: 胎禀湿热，胆汁外溢
    寒湿阻滞证:
      code: B02.03.02.01.03
      like: 寒湿困脾证
      location: 脾 胆
      nature: 寒 湿
      main: 黄色晦暗 肢冷 便溏
      lesser: 神疲 不欲吮乳 大便灰白 尿少 指纹淡
      tongue: 舌淡 苔白 苔腻
      mechanism: 寒湿困脾，胆汁不循常道
    气滞血瘀证:
      aliases: 瘀积发黄证 气滞瘀积证
      like: 气滞血瘀证
      location: 肝 胆
      nature: 气滞 血瘀
      main: 黄色晦暗 胁下痞块 腹壁青筋
      lesser: 腹胀 大便灰白 紫斑 唇紫 指纹紫 指纹滞
      tongue: 舌暗 舌有瘀斑 苔黄
      mechanism: 肝络瘀阻，胆道不通
    胎黄动风证:
      like: 热盛动风证
      location: 肝 心神
      nature: 湿 热 动风
      main: 抽搐 神昏 嗜睡
      lesser: 角弓反张 指纹紫
      tongue: 舌红 苔黄 苔腻
      mechanism: 湿热化火，内陷厥阴
    胎黄虚脱证:
      like: 亡阳证
      location: 心 肾
      nature: 亡阳
      main: 肢冷 气喘 神昏
      lesser: 水肿 腹冷 指纹淡
      tongue: 舌淡 苔白
      pulse: 脉微
      mechanism: 正不胜邪，阳气欲脱

胎怯:
  aliases: 胎弱
  code: A10.01.09
  western: 低出生体重儿 早产儿
  key: 新生儿 出生低体重
  lesser: 消瘦 哭声低弱 不欲吮乳
  ages: 0-1
  commonness: uncommon
  syndromes:
    肾精薄弱证:
      like: 肾精不足证
      location: 肾
      nature: 精亏
      main: 囟门迟闭 耳壳软
      lesser: 毛发干枯 脱发 指纹淡
      tongue: 舌淡 苔薄
      mechanism: 胎元不充，肾精薄弱
    脾肾两虚证:
      like: 脾肾两虚证
      location: 脾 肾
      nature: 阳虚 气虚
      main: 肢冷 吐乳 便溏
      lesser: 肌肉松软 腹胀 嗜睡 指纹淡
      tongue: 舌淡 苔薄
      mechanism: 先天不足，脾失健运
    五脏亏虚证:
      like: 气血两虚证
      location: 心 肺 脾
      nature: 气虚 血虚
      main: 气短 唇淡 肌肉松软
      lesser: 神疲 爪甲枯脆 指纹淡
      tongue: 舌淡 苔薄
      mechanism: 禀赋怯弱，五脏不充

硬肿症:
  aliases: 五硬
  code: A10.01.10
  western: 新生儿硬肿症 新生儿寒冷损伤综合征
  key: 新生儿 皮肤硬肿
  lesser: 肢冷
  ages: 0-1
  commonness: uncommon
  syndromes:
    寒凝血涩证:
      aliases: 寒凝血瘀证
      like: 寒凝血瘀证
      location: 肌肤
      nature: 寒 血瘀
      main: 皮色紫暗 受凉
      lesser: 哭声低弱 指纹红 指纹滞
      mechanism: 寒凝肌肤，血行涩滞
    阳气虚衰证:
      aliases: 阳气虚弱证
      like: 阳虚证
      location: 脾 肾 肌肤
      nature: 阳虚
      main: 呼吸微弱 哭声低弱 不欲吮乳
      lesser: 嗜睡 面色苍白 尿少 指纹淡
      tongue: 舌淡
      mechanism: 元阳不振，肌肤失温

脐部疾患:
  aliases: 脐湿 脐疮 脐血 脐突
  western: 新生儿脐炎 脐疝
  key: 脐部异常
  lesser: 新生儿 脐部红肿 脐流脓水
  ages: 0-2
  commonness: uncommon
  syndromes:
    脐湿证:
      like: 湿热蕴肤证
      location: 肌肤
      nature: 湿
      main: 脐流脓水
      lesser: 渗液
      mechanism: 水湿浸渍脐部
    脐疮证:
      like: 热毒蕴肤证
      location: 肌肤
      nature: 热 毒 脓
      main: 脐部红肿 化脓
      lesser: 发热 哭闹 糜烂 指纹紫
      tongue: 舌红 苔黄 苔腻
      mechanism: 邪毒壅脐，化热成脓
    胎热内盛证:
      aliases: 脐血证
      like: 血热妄行证
      location: 肌肤
      nature: 血热
      main: 脐部出血 面红
      lesser: 发热 唇干 指纹紫
      tongue: 舌红
      mechanism: 胎热迫血外溢
    气不摄血证:
      aliases: 脐血证
      like: 气不摄血证
      location: 脾
      nature: 气虚 动血
      main: 脐部出血 面色苍白
      lesser: 神疲 肢冷 指纹淡
      tongue: 舌淡
      mechanism: 气虚不能摄血
    脐突证:
      like: 气滞证
      location: 肌肤
      nature: 气滞
      main: 脐部突起
      lesser: 哭闹
      mechanism: 脐环未闭，啼哭努挣而突

小儿感冒:
  aliases: 感冒 伤风
  code: A10.02.01
  western: 急性上呼吸道感染
  key: 发热 鼻塞 流涕 喷嚏
  lesser: 恶寒 咳嗽 感冒
  ages: 0-14
  commonness: very-common
  syndromes:
    风热感冒证:
      aliases: 风热证 风热犯表证
      code: B02.02.05.01.04
      like: 风热袭表证
      location: 表 肺
      nature: 风 热
      main: 发热重恶寒轻 浊涕 咽红 咽痛
      lesser: 恶风 汗出 头痛 痰黄 口渴 指纹浮 指纹紫 咽干 痰稠 扁桃体肿大
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热犯表，肺卫失宣
    风寒感冒证:
      aliases: 风寒证 风寒束表证
      code: B02.02.04.01.01
      like: 风寒束表证
      location: 表 肺
      nature: 风 寒
      main: 恶寒 无汗 清涕 恶寒重发热轻
      lesser: 头痛 咽痒 痰稀 身痛 指纹浮 指纹红 受凉 痰白
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒束表，卫阳被遏
    暑邪感冒证:
      aliases: 暑湿感冒证
      like: 暑湿袭表证
      location: 表 脾
      nature: 暑 湿
      main: 受暑 身重 胸闷 恶心
      lesser: 高热 无汗 头晕 口渴 心烦 纳差 腹泻 尿黄 指纹紫 指纹滞 汗出热不解 头痛 呕吐 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 暑湿束表困脾
    时邪感冒证:
      aliases: 时疫感冒证 时行感冒证
      like: 卫气同病证
      location: 表 肺
      nature: 热 毒
      main: 起病急 高热 肌肉酸痛 目赤
      lesser: 恶寒 头痛 心烦 咽红 腹痛 呕吐 指纹紫 恶心 无汗 汗出热不解 咽痛
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 时邪疫毒犯于肺胃
    感冒夹痰证:
      aliases: 夹痰证
      like: 风邪犯肺证
      location: 肺 表
      nature: 风 痰
      main: 痰多 喉中痰鸣
      lesser: 咳嗽 咳声重浊
      tongue: 苔厚 苔腻
      pulse: 脉浮 脉滑
      mechanism: 肺失宣肃，津聚为痰
    感冒夹滞证:
      aliases: 夹滞证
      like: 乳食内积证
      location: 表 脾 胃
      nature: 风 食积
      main: 腹胀 呕吐酸腐 大便酸臭
      lesser: 纳差 口臭 腹痛 便秘 指纹紫 指纹滞 厌食 腹泻 饮食不节
      tongue: 苔厚 苔腻
      pulse: 脉滑
      mechanism: 感邪脾运失健，乳食停滞
    感冒夹惊证:
      aliases: 夹惊证
      like: 惊恐伤神证
      location: 表 肝 心神
      nature: 热 动风
      main: 易惊 哭闹 抽搐
      lesser: 失眠 磨牙 指纹青 惊叫 夜啼
      tongue: 舌红
      pulse: 脉浮 脉弦
      mechanism: 热扰心肝，神气不宁

小儿乳蛾:
  aliases: 乳蛾
  code: A10.04.29
  western: 扁桃体炎
  key: 扁桃体肿大 咽痛
  lesser: 咽红 吞咽困难
  ages: 0-14
  commonness: common
  syndromes:
    风热搏结证:
      aliases: 风热犯咽证
      like: 风热袭表证
      location: 咽喉 肺
      nature: 风 热
      main: 发热重恶寒轻 咽痒
      lesser: 鼻塞 流涕 头痛 指纹紫
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热搏结喉核
    热毒炽盛证:
      aliases: 肺胃热盛证
      like: 肺胃热盛证
      location: 咽喉 肺 胃
      nature: 热 毒
      main: 咽喉化脓 高热 口臭
      lesser: 口渴 大便干结 尿黄 指纹紫 心烦 吞咽痛
      tongue: 舌红 苔黄 苔厚
      pulse: 脉数
      mechanism: 肺胃热毒上灼喉核
    肺胃阴虚证:
      aliases: 肺肾阴虚证
      like: 肺胃阴虚证
      location: 咽喉 肺 胃
      nature: 阴虚
      main: 咽干 反复发作 干咳
      lesser: 咽痒 低热 大便干结 喉核暗红
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴伤虚火上炎

小儿咳嗽:
  aliases: 咳嗽
  code: A10.04.01
  western: 支气管炎
  key: 咳嗽
  lesser: 咳痰
  ages: 0-14
  commonness: very-common
  syndromes:
    风热咳嗽证:
      aliases: 风热犯肺证
      like: 风热犯肺证
      location: 肺
      nature: 风 热
      main: 痰黄 痰稠 咽痛 浊涕
      lesser: 痰难咯 口渴 发热 恶风 头痛 咽红 指纹浮 指纹紫 汗出 鼻塞
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      against: 鼻翼煽动 哮鸣
      mechanism: 风热犯肺，肺失清肃
    风寒咳嗽证:
      aliases: 风寒袭肺证
      like: 风寒袭肺证
      location: 肺
      nature: 风 寒
      main: 咳声重浊 痰白 痰稀 清涕
      lesser: 咽痒 鼻塞 恶寒 无汗 头痛 指纹浮 指纹红
      tongue: 苔薄 苔白
      pulse: 脉浮 脉紧
      against: 鼻翼煽动 哮鸣
      mechanism: 风寒束肺，肺气不宣
    风燥咳嗽证:
      aliases: 燥邪伤肺证
      like: 燥邪犯肺证
      location: 肺
      nature: 燥 风
      main: 干咳 鼻干 咽干
      lesser: 痰少 痰难咯 唇干
      tongue: 舌红 舌干 苔薄
      pulse: 脉浮 脉数
      against: 鼻翼煽动 哮鸣
      mechanism: 燥伤肺津，肺失清润
    痰热咳嗽证:
      aliases: 痰热壅肺证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰多 痰黄 痰稠 喉中痰鸣
      lesser: 痰难咯 发热 口渴 心烦 尿黄 大便干结 指纹紫
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      against: 鼻翼煽动 哮鸣
      mechanism: 痰热壅肺，肺气上逆
    痰湿咳嗽证:
      aliases: 痰湿蕴肺证
      like: 痰湿蕴肺证
      location: 肺 脾
      nature: 痰 湿
      main: 痰多 痰白 痰稀 咳声重浊
      lesser: 喉中痰鸣 胸闷 纳差 神疲 乏力 指纹沉 指纹滞
      tongue: 舌淡红 苔白 苔腻
      pulse: 脉滑
      against: 鼻翼煽动 哮鸣
      mechanism: 脾湿生痰，上贮于肺
    气虚咳嗽证:
      aliases: 肺脾气虚证
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚
      main: 咳声低弱 气短 自汗
      lesser: 痰白 痰稀 面色苍白 懒言 声低 畏寒 纳差 指纹淡
      tongue: 舌淡 舌嫩 齿痕舌
      pulse: 脉细 脉无力
      against: 鼻翼煽动 哮鸣
      mechanism: 肺脾气虚，气失所主
    阴虚咳嗽证:
      aliases: 阴虚肺热证
      like: 肺阴虚证
      location: 肺
      nature: 阴虚
      main: 干咳 痰少 五心烦热
      lesser: 咽干 声音嘶哑 潮热 盗汗 痰中带血 口渴 咽痒 痰难咯 低热
      tongue: 舌红 少苔 剥苔
      pulse: 脉细 脉数
      against: 鼻翼煽动 哮鸣
      mechanism: 肺阴亏虚，虚热灼肺

肺炎喘嗽:
  code: A10.04.02
  western: 小儿肺炎 支气管肺炎 肺炎
  key: 发热 咳嗽 气喘 鼻翼煽动 肺部湿啰音
  lesser: 肺炎 喉中痰鸣
  ages: 0-17
  commonness: very-common
  syndromes:
    风热闭肺证:
      aliases: 风热郁肺证
      like: 风热犯肺证
      location: 肺 表
      nature: 风 热
      main: 恶风 痰黄 咽红
      lesser: 痰稠 口渴 汗出 浊涕 指纹浮 指纹紫 痰多 心烦 高热
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热犯肺，肺气郁闭
    风寒闭肺证:
      aliases: 风寒郁肺证
      like: 风寒袭肺证
      location: 肺 表
      nature: 风 寒
      main: 恶寒 无汗 痰白 痰稀
      lesser: 呛咳 清涕 指纹浮 指纹红
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒外束，肺气郁闭
    痰热闭肺证:
      aliases: 痰热壅肺证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 喉中痰鸣 痰黄 痰稠 唇紫
      lesser: 高热 心烦 面红 口渴 胸闷 痰多 指纹紫 指纹滞 呕吐痰涎 呼吸困难
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热胶结，闭阻于肺
    毒热闭肺证:
      like: 肺热炽盛证
      location: 肺
      nature: 热 毒
      main: 高热 鼻干 涕泪俱无 呼吸困难
      lesser: 面红 唇红 心烦 口渴 尿黄 便秘 指纹紫 指纹滞 尿少
      tongue: 舌红 舌干 苔黄 苔燥 苔腻
      pulse: 脉洪 脉数 脉滑
      mechanism: 毒热炽盛，闭肺灼津
    阴虚肺热证:
      code: B04.04.01.02.06.02
      like: 肺阴虚证
      location: 肺
      nature: 阴虚 热
      main: 干咳 低热 盗汗
      lesser: 久病 痰少 颧红 面红 五心烦热
      tongue: 舌红 舌干 剥苔 少苔
      pulse: 脉细 脉数
      mechanism: 余热留恋，肺阴耗伤
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚
      main: 咳声低弱 自汗 面色无华
      lesser: 低热 纳差 便溏 神疲 久病 指纹淡 乏力 痰多 易感冒
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉无力
      mechanism: 病久肺脾气虚，余邪未尽
    心阳虚衰证:
      like: 心阳虚脱证
      location: 心 肺
      nature: 阳虚 血瘀
      main: 面色苍白 唇紫 肢冷 胁下痞块
      lesser: 呼吸困难 冷汗 心烦 神疲 指纹青 起病急 气短 头汗 表情淡漠
      tongue: 舌紫 苔薄 苔白
      pulse: 脉细 脉弱 脉数
      mechanism: 肺闭血瘀，心阳不支
    邪陷厥阴证:
      code: B02.01.02.11.10
      like: 热盛动风证
      location: 肝 心神
      nature: 热 动风 闭
      main: 高热 神昏 抽搐
      lesser: 谵语 项强 牙关紧闭 两目上视 指纹达命关 指纹青
      tongue: 舌红 舌绛
      pulse: 脉弦 脉数
      mechanism: 邪热内陷心肝

小儿哮喘:
  aliases: 哮喘
  code: A10.04.03
  western: 支气管哮喘 喘息性支气管炎
  key: 哮鸣 气喘 哮喘
  lesser: 咳嗽 反复发作 喉中痰鸣
  ages: 0-14
  commonness: very-common
  syndromes:
    寒性哮喘证:
      aliases: 风寒束肺证 寒哮证
      like: 寒痰阻肺证
      location: 肺
      nature: 寒 痰
      main: 痰白 痰稀 肢冷 清涕
      lesser: 泡沫痰 恶寒 无汗 鼻塞 面色淡白 指纹红 畏寒 痰多
      tongue: 舌淡红 苔白 苔滑
      pulse: 脉浮 脉滑 脉紧
      mechanism: 风寒引动伏痰，阻塞气道
    热性哮喘证:
      aliases: 痰热阻肺证 热哮证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热
      main: 痰黄 痰稠 发热 面红
      lesser: 胸闷 口干 咽红 尿黄 便秘 指纹紫 痰难咯 口渴
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热交阻，肺气上逆
    外寒内热证:
      code: B01.10.03
      like: 表寒里热证
      location: 肺 表
      nature: 寒 热 痰
      main: 恶寒 清涕 痰黄 痰稠
      lesser: 喷嚏 鼻塞 发热 口渴 大便干结 咽红 尿黄
      tongue: 舌红 苔薄 苔白
      pulse: 脉滑 脉数 脉浮 脉紧
      mechanism: 表寒未解，痰热内蕴
    肺实肾虚证:
      aliases: 虚实夹杂证 风痰恋肺肾气亏虚证 肾虚痰恋证
      like: 肾不纳气证
      location: 肺 肾
      nature: 痰 阳虚
      main: 动则气喘 痰多 畏寒 久病
      lesser: 胸闷 面色无华 肢冷 神疲 小便清长
      tongue: 舌淡 苔薄 苔腻
      pulse: 脉细 脉弱
      mechanism: 痰壅于上，肾虚于下
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚
      main: 易感冒 自汗 气短 纳差
      lesser: 咳声低弱 神疲 懒言 面色无华 便溏 指纹淡
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉濡
      mechanism: 肺卫不固，脾运失健
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 动则气喘 畏寒 肢冷 便溏
      lesser: 气短 心悸 面色苍白 腹胀 纳差 夜尿多 发育迟缓
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 脾肾阳虚，摄纳无权
    肺肾阴虚证:
      like: 肺肾阴虚证
      location: 肺 肾
      nature: 阴虚
      main: 干咳 盗汗 五心烦热
      lesser: 颧红 消瘦 气短 夜尿多 便秘 潮热 面红
      tongue: 舌红 剥苔
      pulse: 脉细 脉数
      mechanism: 久病肺肾阴伤
    风痰恋肺肺脾气虚证:
      aliases: 风痰恋肺证 气虚痰恋证
      like: 肺脾气虚证
      location: 肺 脾
      nature: 风 痰 气虚
      main: 喷嚏 痰多 自汗
      lesser: 动则气喘 神疲 纳差 便溏
      tongue: 舌淡 苔白 苔腻
      pulse: 脉弱
      mechanism: 风痰未尽，肺脾已虚

反复呼吸道感染:
  aliases: 复感儿 虚人感冒
  western: 反复呼吸道感染
  key: 易感冒
  lesser: 反复发作 咳嗽
  ages: 0-14
  commonness: common
  syndromes:
    肺脾气虚证:
      aliases: 肺脾两虚证
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚
      main: 自汗 气短 纳差 面色无华
      lesser: 懒言 消瘦 便溏 肌肉松软 唇淡 指纹淡
      tongue: 舌淡 苔薄 苔白
      pulse: 脉无力
      mechanism: 肺脾气虚，卫外不固
    营卫失调证:
      aliases: 营卫不和证
      like: 营卫不和证
      location: 表
      nature: 气虚 不固
      main: 恶风 汗出 汗出不温
      lesser: 畏寒 肢冷 面色无华 低热 指纹淡
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉无力
      mechanism: 卫弱营泄，腠理不密
    脾肾两虚证:
      aliases: 肾虚骨弱证
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚 精亏
      main: 发育迟缓 鸡胸 便溏
      lesser: 面色萎黄 肌肉松软 纳差 夜尿多 肢冷
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 先后天不足，正不御邪
    气阴两虚证:
      aliases: 肺脾阴虚证
      like: 肺气阴两虚证
      location: 肺 脾
      nature: 气虚 阴虚
      main: 盗汗 五心烦热 口干
      lesser: 颧红 神疲 纳差 大便干结
      tongue: 舌红 少苔 剥苔
      pulse: 脉细 脉数
      mechanism: 屡感邪热，气阴耗伤
    肺胃实热证:
      aliases: 肺胃积热证
      like: 肺胃热盛证
      location: 肺 胃
      nature: 热
      main: 咽红 口臭 大便干结
      lesser: 口疮 汗黏 失眠
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 肺胃积热，易招外邪

小儿鼻鼽:
  aliases: 鼻鼽
  western: 变应性鼻炎 过敏性鼻炎
  key: 鼻痒 喷嚏 清涕
  lesser: 鼻塞 反复发作
  ages: 0-14
  commonness: common
  syndromes:
    肺气虚寒证:
      code: B04.04.01.03.01.03
      like: 肺气虚证
      location: 鼻 肺
      nature: 气虚 寒
      main: 恶风 自汗
      lesser: 气短 面色苍白 遇寒加重
      tongue: 舌淡 苔薄 苔白
      pulse: 脉虚 脉弱
      mechanism: 肺虚风寒犯鼻
    脾气虚弱证:
      like: 脾气虚证
      location: 鼻 脾
      nature: 气虚
      main: 纳差 便溏
      lesser: 面色萎黄 消瘦 乏力
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉弱
      mechanism: 脾虚清阳不升
    肾阳不足证:
      code: B04.05.01.03.03.01
      like: 肾阳虚证
      location: 鼻 肾
      nature: 阳虚
      main: 肢冷 小便清长
      lesser: 畏寒 腰膝酸软 遗尿
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 肾阳虚，鼻窍失温
    肺经伏热证:
      like: 肺经风热证
      location: 鼻 肺
      nature: 热
      main: 咽干 遇热加重
      lesser: 咳嗽 咽痒 心烦
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 伏热上犯鼻窍
