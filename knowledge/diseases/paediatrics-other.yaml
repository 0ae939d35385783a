# Paediatrics: purpura, rickets, summer fever and other diseases (其他病证).
# Model-written and not clinically reviewed.

小儿紫癜:
  aliases: 紫癜 过敏性紫癜 葡萄疫
  code: A10.04.27
  western: 过敏性紫癜 免疫性血小板减少症
  key: 紫斑 紫癜
  lesser: 下肢紫癜
  ages: 0-14
  commonness: very-common
  syndromes:
    风热伤络证:
      like: 风热伤络证
      location: 肌肤
      nature: 风 热 动血
      main: 皮疹鲜红 下肢紫癜 瘙痒 发热
      lesser: 起病急 咽红 腹痛 关节痛 尿血 对称分布
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热灼伤血络
    血热妄行证:
      like: 血热妄行证
      location: 肌肤
      nature: 血热 动血
      main: 皮疹鲜红 鼻衄 齿衄
      lesser: 起病急 便血 尿血 心烦 口渴 便秘 发热 腹痛
      tongue: 舌红 舌绛 苔黄 苔燥
      pulse: 脉数 脉有力
      mechanism: 热毒迫血妄行
    湿热痹阻证:
      like: 湿热痹阻证
      location: 肌肤 经络
      nature: 湿 热
      main: 关节痛 关节肿胀 关节发热
      lesser: 活动受限 腹痛 下肢紫癜
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热阻络，血溢脉外
    气不摄血证:
      like: 气不摄血证
      location: 脾
      nature: 气虚 动血
      main: 皮疹色淡 反复发作 神疲
      lesser: 面色萎黄 鼻衄 纳差 头晕 心悸 乏力
      tongue: 舌淡 苔薄
      pulse: 脉细 脉无力
      mechanism: 气虚统摄无权
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热 动血
      main: 低热 盗汗 五心烦热
      lesser: 反复发作 鼻衄 齿衄 尿血 心烦 失眠
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼伤血络
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肌肤
      nature: 气滞 血瘀
      main: 皮疹色暗 腹痛
      lesser: 关节痛 反复发作
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血阻络，血不归经
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 皮疹色淡
      lesser: 面色㿠白 便溏 血小板减少
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 阳虚血失统摄

皮肤黏膜淋巴结综合征:
  aliases: 川崎病
  western: 川崎病
  key: 川崎病 发热 手足硬肿 草莓舌
  lesser: 目赤 皮疹 淋巴结肿大 唇红
  ages: 0-14
  commonness: uncommon
  syndromes:
    卫气同病证:
      like: 卫气同病证
      location: 表 肺 胃
      nature: 热
      main: 高热 恶风 咽红
      lesser: 咳嗽 口渴 纳差
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 温毒由卫入气
    气营两燔证:
      like: 气营两燔证
      location: 肺 胃 肌肤
      nature: 热 血热
      main: 高热 夜热 皮疹鲜红 唇干
      lesser: 心烦 嗜睡 关节痛 指纹紫 唇红
      tongue: 舌绛 芒刺舌 苔黄
      pulse: 脉数
      mechanism: 热毒燔灼气营
    气阴两伤证:
      aliases: 气阴两虚证
      code: B03.01.05.02
      like: 气阴两虚证
      location: 心 肺
      nature: 气虚 阴虚
      main: 指端脱皮 乏力 自汗
      lesser: 咽干 口渴 心悸 纳差
      tongue: 舌红 少苔
      pulse: 脉细 脉弱
      mechanism: 热退气阴耗伤

维生素D缺乏性佝偻病:
  tcm: 佝偻病
  aliases: 佝偻病
  code: A10.04.33
  western: 佝偻病
  key: 佝偻病 枕秃 方颅
  lesser: 汗出 囟门迟闭 夜啼 鸡胸
  ages: 0-14
  commonness: common
  syndromes:
    脾肺气虚证:
      aliases: 肺脾气虚证 脾气虚弱证
      code: B04.06.03.02.02
      like: 肺脾气虚证
      location: 脾 肺
      nature: 气虚
      main: 肌肉松软 易感冒 自汗
      lesser: 纳差 便溏 面色无华 失眠 指纹淡
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉无力
      mechanism: 脾肺不足，骨失充养
    脾虚肝旺证:
      like: 脾虚肝旺证
      location: 脾 肝
      nature: 气虚 动风
      main: 易惊 夜啼 抽搐
      lesser: 头汗 齿迟 立行迟 纳差
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弦
      mechanism: 脾虚肝失所养
    肾精亏损证:
      aliases: 脾肾亏损证
      like: 肾精不足证
      location: 肾 筋骨
      nature: 精亏
      main: 鸡胸 肋骨串珠 下肢弯曲
      lesser: 方颅 齿迟 立行迟 表情淡漠
      tongue: 舌淡 少苔
      pulse: 脉细 脉无力
      mechanism: 肾精亏损，骨骼不坚

夏季热:
  aliases: 暑热症 小儿夏季热
  code: A10.02.03
  western: 暑热症
  key: 发热 受暑 多饮 多尿 无汗
  lesser: 口渴
  ages: 0-6
  commonness: uncommon
  syndromes:
    暑伤肺胃证:
      code: B02.04.03.03.03
      like: 暑伤津气证
      location: 肺 胃
      nature: 暑 津亏
      main: 皮肤灼热 唇干 心烦
      lesser: 午后加重
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 暑气熏灼肺胃
    上盛下虚证:
      like: 上热下寒证
      location: 心 脾 肾
      nature: 暑 阳虚
      main: 肢冷 小便清长 神疲
      lesser: 面色苍白 便溏 心烦
      tongue: 舌淡 苔薄 苔黄
      pulse: 脉细 脉数 脉无力
      mechanism: 心火在上，肾阳虚于下

疰夏:
  code: A01.01.02.01
  key: 受暑 乏力 纳差
  lesser: 低热 消瘦
  commonness: rare
  syndromes:
    湿困脾胃证:
      like: 湿困脾胃证
      location: 脾 胃
      nature: 湿 暑
      main: 身重 胸闷 恶心
      lesser: 嗜睡 便溏
      tongue: 苔白 苔腻
      pulse: 脉濡
      mechanism: 暑湿困脾
    脾胃气虚证:
      like: 脾胃气虚证
      location: 脾 胃
      nature: 气虚
      main: 神疲 面色萎黄
      lesser: 便溏 懒言
      tongue: 舌淡 苔薄
      pulse: 脉弱
      mechanism: 暑耗中气

奶癣:
  aliases: 婴儿湿疹 胎敛疮
  code: A10.04.32
  western: 婴儿湿疹 特应性皮炎
  key: 湿疹 瘙痒 皮疹
  lesser: 丘疹 哭闹
  ages: 0-3
  commonness: common
  syndromes:
    湿热俱盛证:
      aliases: 湿热浸淫证 胎火湿热证
      like: 湿热蕴肤证
      location: 肌肤
      nature: 湿 热
      main: 红斑 渗液 糜烂
      lesser: 水疱 尿黄 便秘 指纹紫 结痂 皮肤油腻
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑
      mechanism: 胎火湿热蕴肤
    脾虚湿盛证:
      aliases: 脾虚湿蕴证
      like: 脾虚湿蕴证
      location: 肌肤 脾
      nature: 气虚 湿
      main: 皮疹色暗 便溏 纳差
      lesser: 渗液 水疱 吐乳 指纹淡
      tongue: 舌淡 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 脾虚湿泛肌肤
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 燥 风
      main: 皮肤干燥 鳞屑
      lesser: 皮肤肥厚 色素沉着 指纹淡
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 血虚肌肤失养

小儿肥胖:
  aliases: 肥胖
  code: A10.04.40
  western: 单纯性肥胖症
  key: 肥胖
  ages: 0-14
  commonness: uncommon
  syndromes:
    脾虚痰湿证:
      aliases: 脾虚湿阻证
      like: 脾虚痰湿证
      location: 脾
      nature: 气虚 痰 湿
      main: 身重 乏力
      lesser: 腹胀 纳差
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉沉 脉缓
      mechanism: 脾虚痰湿化为膏脂
    胃热湿阻证:
      like: 脾胃湿热证
      location: 胃 脾
      nature: 热 湿
      main: 多食易饥 口渴
      lesser: 口臭 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 胃强多食，湿热壅积
    脾肾两虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 气虚
      main: 畏寒 腰膝酸软
      lesser: 乏力 肢冷
      tongue: 舌淡 苔白
      pulse: 脉沉 脉缓 脉无力
      mechanism: 阳虚痰湿不化

免疫性血小板减少症:
  tcm: 小儿紫癜
  aliases: 紫癜 小儿免疫性血小板减少症
  western: 特发性血小板减少性紫癜
  key: 血小板减少 紫斑
  lesser: 鼻衄 齿衄
  ages: 0-17
  commonness: uncommon
  syndromes:
    风热伤络证:
      like: 风热伤络证
      location: 肌肤
      nature: 风 热 动血
      main: 发热 咽红 皮疹鲜红
      lesser: 恶风 咳嗽 外感
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热伤络，血溢肌肤
    血热妄行证:
      like: 血热妄行证
      location: 肌肤
      nature: 血热 动血
      main: 起病急 出血鲜红 口渴
      lesser: 面红 心烦 便秘 尿血
      tongue: 舌红 苔黄
      pulse: 脉数 脉有力
      mechanism: 热毒入血，迫血妄行
    气不摄血证:
      like: 气不摄血证
      location: 脾
      nature: 气虚 动血
      main: 皮疹色淡 神疲 面色萎黄
      lesser: 反复发作 纳差 头晕
      tongue: 舌淡 苔薄
      pulse: 脉细 脉无力
      mechanism: 脾虚统摄无权
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热 动血
      main: 盗汗 五心烦热 低热
      lesser: 颧红 口干 反复发作
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼络
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 肢冷 面色㿠白
      lesser: 便溏 纳差 皮疹色暗
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 脾肾阳虚，血失温摄
