# Diseases of the season, the face and the spine, and others that the main chapters leave out.
# Model-written and not clinically reviewed.

口僻:
  aliases: 面瘫 吊线风 面瘫病
  code: A07.01.01.04
  western: 面神经炎 周围性面瘫 贝尔面瘫
  key: 口眼歪斜 面瘫
  lesser: 面麻 流涎 流泪 起病急
  commonness: common
  syndromes:
    风寒袭络证:
      aliases: 风寒证 风寒阻络证
      code: B02.02.04.03.01
      like: 风寒阻络证
      location: 经络
      nature: 风 寒
      main: 受凉 受风 恶寒
      lesser: 无汗 头痛 遇寒加重
      tongue: 舌淡 苔薄 苔白
      pulse: 脉浮 脉紧
      against: 半身不遂
      mechanism: 风寒乘虚入中面部经络
    风热袭络证:
      aliases: 风热证
      code: B02.02.05.03.01
      like: 风热外袭证
      location: 经络
      nature: 风 热
      main: 耳痛 咽痛 发热
      lesser: 外感 口干 口苦
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      against: 半身不遂
      mechanism: 风热侵袭面络，经筋弛缓
    风痰阻络证:
      like: 风痰阻络证
      location: 经络
      nature: 风 痰
      main: 头重 痰多 肌肉瞤动
      lesser: 胸闷 呕吐痰涎
      tongue: 舌胖 苔白 苔腻
      pulse: 脉弦 脉滑
      against: 半身不遂
      mechanism: 风邪夹痰，阻滞面络
    气虚血瘀证:
      aliases: 气血不足证
      like: 气虚血瘀证
      location: 经络
      nature: 气虚 血瘀
      main: 久病 乏力 面色无华
      lesser: 肌肉萎缩 肌肉瞤动 头晕
      tongue: 舌淡暗 苔薄
      pulse: 脉细 脉涩
      against: 半身不遂
      mechanism: 病久气虚，面络瘀滞

面风痛:
  aliases: 面痛
  code: A07.01.03
  western: 三叉神经痛
  key: 面痛
  lesser: 阵发痛 剧痛 掣痛
  commonness: uncommon
  syndromes:
    风寒袭络证:
      aliases: 风寒证
      code: B02.02.04.03.01
      like: 风寒阻络证
      location: 经络
      nature: 风 寒
      main: 遇寒加重 喜温
      lesser: 恶寒 清涕 受凉
      tongue: 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒凝滞面络
    风热伤络证:
      aliases: 风热证
      like: 风热上扰证
      location: 经络
      nature: 风 热
      main: 灼痛 遇热加重
      lesser: 发热 恶风 口干
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热上灼面络
    胃火上攻证:
      like: 胃火炽盛证
      location: 胃
      nature: 热
      main: 灼痛 口臭 便秘
      lesser: 牙龈肿痛 口渴 喜冷饮
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 胃火循阳明经上攻
    肝火上炎证:
      aliases: 肝胆火盛证
      like: 肝火上炎证
      location: 肝 胆
      nature: 热
      main: 易怒 口苦 目赤
      lesser: 灼痛 情志加重 胁胀
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝胆之火上扰面络
    瘀血阻络证:
      aliases: 气滞血瘀证
      like: 瘀血阻络证
      location: 经络
      nature: 血瘀
      main: 刺痛 痛处固定 久病
      lesser: 面色晦暗 夜间加重
      tongue: 舌紫 舌有瘀斑
      pulse: 脉涩
      mechanism: 久痛入络，血行瘀滞

中暑:
  aliases: 中暍
  code: A01.01.02.03
  western: 热射病 热衰竭
  key: 中暑 受暑
  lesser: 头晕 发热 乏力 恶心
  commonness: uncommon
  syndromes:
    阳暑证:
      aliases: 暑热内郁证
      code: B02.04.01
      like: 暑热证
      location: 胃
      nature: 暑 热
      main: 高热 大汗 口渴
      lesser: 心烦 面红 尿黄 头痛
      tongue: 舌红 舌干 苔黄
      pulse: 脉洪 脉数
      mechanism: 暑热炽于气分，迫津外泄
    阴暑证:
      like: 阴暑证
      location: 表 脾
      nature: 暑 寒 湿
      main: 恶寒 无汗 身重
      lesser: 脘痞 呕吐 腹泻 饮食生冷
      tongue: 苔白 苔腻
      pulse: 脉濡
      mechanism: 暑月贪凉，寒湿遏阳
    暑热闭神证:
      aliases: 暑厥证
      code: B02.04.03.04.02.02
      like: 暑入心营证
      location: 心神
      nature: 暑 闭
      main: 神昏 高热
      lesser: 谵语 气粗 躁动
      tongue: 舌绛
      pulse: 脉洪 脉数
      mechanism: 暑热内闭心窍
    暑热动风证:
      aliases: 暑风证
      like: 暑热动风证
      location: 肝
      nature: 暑 动风
      main: 抽搐 高热
      lesser: 项强 牙关紧闭
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 暑热引动肝风
    气阴两脱证:
      aliases: 气阴两虚证
      like: 气随液脱证
      location: 心
      nature: 气脱 亡阴
      main: 冷汗 面色苍白 肢冷
      lesser: 气短 血压低 神志恍惚
      tongue: 舌红 少苔
      pulse: 脉微 脉细
      mechanism: 汗出过多，气随津脱

湿阻:
  aliases: 伤湿
  code: A01.01.03
  western: 胃肠功能紊乱
  key: 身重 脘痞 纳差
  lesser: 受湿 口黏 腹胀
  commonness: uncommon
  syndromes:
    湿困脾胃证:
      like: 湿困脾胃证
      location: 脾 胃
      nature: 湿
      main: 头重 口淡 口黏
      lesser: 恶心 便溏
      tongue: 苔白 苔腻
      pulse: 脉濡
      mechanism: 湿邪困阻，脾胃升降失常
    湿热中阻证:
      like: 湿热中阻证
      location: 脾 胃
      nature: 湿 热
      main: 口苦 渴不欲饮 尿黄
      lesser: 低热 胸闷
      tongue: 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿郁化热，阻于中焦
    脾虚湿滞证:
      like: 脾虚湿盛证
      location: 脾
      nature: 气虚 湿
      main: 神疲 面色萎黄 便溏
      lesser: 乏力 厌油腻 喜按
      tongue: 舌淡 舌胖 苔腻
      pulse: 脉濡 脉缓
      mechanism: 脾虚不运，湿自内生

胃缓:
  code: A04.03.17
  western: 胃下垂
  key: 胃下垂 脘腹坠胀
  lesser: 食后加重 消瘦 脘痞
  commonness: uncommon
  syndromes:
    脾虚气陷证:
      aliases: 中气下陷证
      like: 脾虚气陷证
      location: 脾 胃
      nature: 气虚 气陷
      main: 乏力 气短 面色萎黄
      lesser: 纳差 懒言 劳累加重
      tongue: 舌淡 苔薄 苔白
      pulse: 脉缓 脉弱
      mechanism: 中气不足，升举无力
    脾虚饮停证:
      like: 寒饮停胃证
      location: 脾 胃
      nature: 阳虚 饮
      main: 振水音 呕吐清水
      lesser: 肠鸣 头晕 心悸
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉弦 脉滑
      mechanism: 中阳不运，饮停于胃
    胃阴不足证:
      like: 胃阴虚证
      location: 胃
      nature: 阴虚
      main: 口干 饥不欲食
      lesser: 嘈杂 大便干结 唇红
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 胃阴不足，筋脉失濡

大偻:
  aliases: 脊痹
  code: A07.06.18
  western: 强直性脊柱炎
  key: 强直性脊柱炎
  lesser: 腰痛 背痛 晨僵 活动受限 驼背 活动后减轻 髋痛
  commonness: uncommon
  syndromes:
    肾虚督寒证:
      like: 肾虚寒凝证
      location: 肾 筋骨
      nature: 阳虚 寒
      main: 畏寒 喜温 腰膝酸软
      lesser: 冷痛 肢冷 遇寒加重 足跟痛
      tongue: 舌暗 苔薄 苔白
      pulse: 脉沉 脉弦 脉细
      mechanism: 肾督阳虚，寒邪深侵脊骨
    肾虚湿热证:
      aliases: 湿热痹阻证
      like: 肾虚湿热证
      location: 肾 筋骨
      nature: 湿 热 精亏
      main: 关节红肿 喜凉 口干
      lesser: 关节发热 低热 尿黄 腰酸
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 肾虚邪郁化热，湿热痹阻
    瘀血痹阻证:
      code: B02.10.01.01
      like: 瘀血阻络证
      location: 筋骨 经络
      nature: 血瘀
      main: 刺痛 夜间加重
      lesser: 痛处固定 肌肤甲错
      tongue: 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 久痹入络，督脉瘀阻

消渴痹证:
  aliases: 消渴病痹症 消渴病痹证
  western: 糖尿病周围神经病变
  key: 糖尿病 肢体麻木
  lesser: 消渴 肢体疼痛 血糖高 对称分布
  commonness: uncommon
  syndromes:
    气虚血瘀证:
      like: 气虚血瘀证
      location: 经络
      nature: 气虚 血瘀
      main: 乏力 气短 刺痛
      lesser: 夜间加重 自汗 神疲
      tongue: 舌淡暗 舌有瘀斑 苔薄
      pulse: 脉细 脉涩
      mechanism: 久消气虚，络脉瘀阻
    阴虚血瘀证:
      like: 阴虚血瘀证
      location: 肝 肾 经络
      nature: 阴虚 血瘀
      main: 灼痛 五心烦热 口干
      lesser: 肢体拘急 腰膝酸软 失眠
      tongue: 舌暗红 少苔
      pulse: 脉细 脉数 脉涩
      mechanism: 阴亏血滞，络脉失濡
    痰瘀阻络证:
      like: 痰瘀互结证
      location: 经络
      nature: 痰 血瘀
      main: 身重 肥胖 痛处固定
      lesser: 头重 胸闷 口黏
      tongue: 舌紫 舌胖 苔腻
      pulse: 脉沉 脉滑
      mechanism: 痰瘀互结，阻滞络脉
    阳虚寒凝证:
      like: 阳虚寒凝证
      location: 肾 经络
      nature: 阳虚 寒
      main: 冷痛 肢冷 畏寒
      lesser: 喜温 遇寒加重 夜间加重
      tongue: 舌淡暗 苔白
      pulse: 脉沉 脉紧
      mechanism: 阳虚失温，寒凝络脉
    肝肾亏虚证:
      like: 肝肾亏虚证
      location: 肝 肾
      nature: 精亏
      main: 肢体无力 肌肉萎缩 腰膝酸软
      lesser: 头晕 耳鸣
      tongue: 舌淡 少苔
      pulse: 脉沉 脉细
      mechanism: 精血亏耗，筋肉失养

麻木:
  western: 周围神经病
  key: 肢体麻木
  lesser: 上肢麻木 偏身麻木 肢体无力
  commonness: uncommon
  syndromes:
    气虚血瘀证:
      main: 乏力 气短 劳累加重
      lesser: 自汗 面色无华 刺痛
      tongue: 舌淡暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 气虚运血无力，肌肤失养
    风痰阻络证:
      like: 风痰入络证
      main: 头晕 身重 痰多
      lesser: 胸闷 肥胖
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 风痰流窜经络，营卫不行
    血虚不荣证:
      like: 血虚证
      main: 面色无华 爪甲淡白 头晕
      lesser: 心悸 肢体拘急 失眠
      tongue: 舌淡
      pulse: 脉细
      mechanism: 营血不足，筋脉失濡
    寒湿阻络证:
      main: 肢冷 遇寒加重 阴雨加重
      lesser: 身重 冷痛
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉紧
      mechanism: 寒湿留滞，络脉不通

消渴肾病:
  western: 糖尿病肾病
  key: 糖尿病 泡沫尿
  lesser: 水肿 夜尿多 腰酸 尿浊
  commonness: uncommon
  syndromes:
    气阴两虚证:
      main: 乏力 口干 五心烦热
      lesser: 气短 自汗 盗汗
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 消渴日久，气阴耗伤，肾失封藏
    脾肾气虚证:
      main: 乏力 腰膝酸软 纳差
      lesser: 便溏 下肢水肿
      tongue: 舌淡 齿痕舌
      pulse: 脉沉 脉细
      mechanism: 脾不升清，肾不固精，精微下泄
    阳虚水泛证:
      main: 下肢水肿 畏寒 尿少
      lesser: 肢冷 气喘 面色㿠白
      tongue: 舌淡 舌胖 苔滑
      pulse: 脉沉 脉无力
      mechanism: 阴损及阳，气化无权，水湿泛溢
