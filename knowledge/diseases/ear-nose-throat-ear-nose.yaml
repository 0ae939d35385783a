# Diseases of the ear and nose, with their presentations.
# Model-written and not clinically reviewed.

耳疖:
  code: A12.01
  western: 外耳道疖
  key: 耳道疖肿 耳痛 耳廓牵拉痛
  lesser: 耳道刺激
  commonness: uncommon
  syndromes:
    风热邪毒证:
      aliases: 风热邪毒外侵证
      like: 风热外袭证
      location: 表 耳
      nature: 风 热 毒
      main: 发热 恶寒 头痛
      lesser: 张口受限
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 耳道受损，风热邪毒乘袭
    肝胆湿热证:
      aliases: 肝胆湿热上蒸证
      like: 肝胆湿热证
      location: 肝 胆 耳
      nature: 湿 热
      main: 剧痛 化脓 口苦
      lesser: 咽干 便秘 发热 淋巴结肿大
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 肝胆湿热壅于耳道

耳疮:
  code: A12.02
  western: 弥漫性外耳道炎
  key: 耳道红肿 耳痛
  lesser: 耳廓牵拉痛 耳道刺激
  commonness: uncommon
  syndromes:
    风热湿邪证:
      aliases: 外邪侵袭证
      like: 风湿热证
      location: 表 耳
      nature: 风 热 湿
      main: 耳痒 发热 恶寒
      lesser: 头痛 渗液
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热湿邪犯耳
    肝胆湿热证:
      like: 肝胆湿热证
      location: 肝 胆 耳
      nature: 湿 热
      main: 口苦 糜烂 渗液
      lesser: 咽干 发热 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿热熏蒸耳道
    血虚化燥证:
      like: 血虚风燥证
      location: 耳
      nature: 血虚 燥
      main: 耳痒 反复发作 皮肤肥厚
      lesser: 结痂 皲裂
      tongue: 舌淡 苔白
      pulse: 脉细
      mechanism: 久病血虚，耳肤失养

旋耳疮:
  aliases: 月蚀疮
  code: A08.01.07.02
  western: 外耳湿疹
  key: 耳周湿烂 耳痒
  commonness: uncommon
  syndromes:
    风热湿邪证:
      aliases: 风热湿邪犯耳证
      like: 风湿热证
      location: 耳 肌肤
      nature: 风 热 湿
      main: 水疱 糜烂 渗液
      lesser: 皮肤灼热 红斑
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 风热湿邪浸淫耳肤
    血虚生风证:
      aliases: 血虚生风化燥证
      like: 血虚风燥证
      location: 耳 肌肤
      nature: 血虚 风 燥
      main: 皮肤肥厚 皲裂 鳞屑
      lesser: 面色萎黄 纳差 乏力 反复发作
      tongue: 舌淡 苔白
      pulse: 脉细 脉缓
      mechanism: 血虚化燥，耳肤失润

耳带疮:
  western: 耳带状疱疹
  key: 耳部疱疹 耳痛
  lesser: 带状疱疹
  commonness: rare
  syndromes:
    邪毒外袭证:
      like: 风热外袭证
      location: 表 耳
      nature: 风 热 毒
      main: 发热 恶寒
      lesser: 灼痛 刺痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热邪毒上犯耳窍
    肝胆湿热证:
      like: 肝胆湿热证
      location: 肝 胆 耳
      nature: 湿 热
      main: 口苦 剧痛 口眼歪斜
      lesser: 糜烂 耳鸣 耳聋 头晕
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿热循经搏结于耳

耳胀:
  aliases: 耳闭 耳胀耳闭
  code: A12.05
  western: 分泌性中耳炎
  key: 耳闷 鼓膜内陷 鼓室积液
  lesser: 耳聋 耳鸣 自听增强
  commonness: common
  syndromes:
    风邪外袭证:
      aliases: 风邪袭耳证
      like: 风寒外袭证
      location: 肺 表 耳
      nature: 风
      main: 鼻塞 流涕 外感
      lesser: 恶寒 发热 头痛 鼓膜充血
      tongue: 舌淡红 苔白
      pulse: 脉浮
      mechanism: 风邪闭阻耳窍经气
    肝胆湿热证:
      like: 肝胆湿热证
      location: 肝 胆 耳
      nature: 湿 热
      main: 易怒 口苦 耳痛
      lesser: 胁胀 口干 鼓膜充血
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 肝胆湿热上蒸耳窍
    脾虚湿困证:
      like: 脾虚湿盛证
      location: 脾 耳
      nature: 气虚 湿
      main: 纳差 腹胀 便溏
      lesser: 乏力 面色无华 胸闷
      tongue: 舌淡 舌胖 齿痕舌
      pulse: 脉细 脉滑 脉缓
      mechanism: 脾虚湿浊停耳
    气血瘀阻证:
      code: B03.01.02.02.02
      like: 气滞血瘀证
      location: 耳
      nature: 血瘀 气滞
      main: 久病 鼓膜浑厚
      lesser: 耳聋
      tongue: 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 邪滞日久，耳络瘀阻

脓耳:
  aliases: 聤耳
  code: A12.07
  western: 化脓性中耳炎
  key: 耳流脓 鼓膜穿孔 中耳炎
  lesser: 耳聋
  commonness: common
  syndromes:
    风热外侵证:
      like: 风热外袭证
      location: 肺 表 耳
      nature: 风 热
      main: 耳痛 发热 恶风 鼓膜充血
      lesser: 起病急 头痛 鼻塞 流涕
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热壅滞耳窍
    肝胆湿热证:
      aliases: 肝胆火盛证
      like: 肝胆湿热证
      location: 肝 胆 耳
      nature: 湿 热
      main: 耳痛 耳脓黄稠 口苦
      lesser: 剧痛 发热 咽干 尿黄 便秘 鼓膜充血 易怒
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 肝胆湿热蒸腐成脓
    脾虚湿困证:
      like: 脾虚湿盛证
      location: 脾 耳
      nature: 气虚 湿
      main: 耳脓清稀 纳差 便溏
      lesser: 头重 乏力 面色无华 反复发作
      tongue: 舌淡 苔白 苔腻
      pulse: 脉缓 脉弱
      mechanism: 脾虚湿浊困耳
    肾元亏损证:
      like: 肾虚证
      location: 肾 耳
      nature: 精亏 湿
      main: 耳脓臭秽 腰膝酸软 久病
      lesser: 头晕 神疲
      tongue: 舌淡红 苔薄 少苔
      pulse: 脉细 脉弱
      mechanism: 肾虚邪留，腐蚀耳骨

耳鸣:
  code: A17.15
  western: 神经性耳鸣
  key: 耳鸣
  lesser: 失眠 耳聋
  commonness: very-common
  syndromes:
    风邪侵袭证:
      aliases: 风热侵袭证 外邪侵袭证
      like: 风热外袭证
      location: 肺 表 耳
      nature: 风
      main: 起病急 耳闷 鼻塞
      lesser: 流涕 头痛 咳嗽 外感
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮
      mechanism: 风邪蒙闭耳窍
    痰湿困结证:
      like: 痰湿中阻证
      location: 脾 耳
      nature: 痰 湿
      main: 头重 耳闷 胸闷 口淡
      lesser: 脘痞 痰多 排便不畅
      tongue: 舌淡红 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰湿上蒙耳窍
    肝气郁结证:
      like: 肝郁气滞证
      location: 肝 耳
      nature: 气滞
      main: 情志加重 抑郁 胁胀
      lesser: 失眠 头痛 头晕 口苦
      tongue: 舌红 苔白
      pulse: 脉弦
      mechanism: 肝郁而耳窍气机不畅
    脾胃虚弱证:
      like: 脾胃虚弱证
      location: 脾 胃 耳
      nature: 气虚
      main: 劳累加重 乏力 纳差
      lesser: 懒言 面色无华 腹胀 便溏
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弱
      mechanism: 清阳不能上奉于耳
    心血不足证:
      code: B04.01.01.03.02.01
      like: 心血虚证
      location: 心 耳
      nature: 血虚
      main: 失眠 心悸 思虑过度
      lesser: 心烦 面色无华 健忘
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 心血暗耗，耳窍失养
    肾元亏损证:
      aliases: 肾精亏损证
      like: 肾精不足证
      location: 肾 耳
      nature: 精亏
      main: 耳鸣如蝉 腰膝酸软 久病
      lesser: 头晕 脱发 夜尿多 性欲减退 健忘
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉弱
      mechanism: 肾虚耳窍失充
    肝火上扰证:
      like: 肝火上炎证
      location: 肝 耳
      nature: 热
      main: 耳鸣如潮 易怒 口苦
      lesser: 面红 目赤 头痛 便秘 情志加重
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火循经扰耳
    痰火郁结证:
      like: 痰火郁结证
      location: 脾 耳
      nature: 痰 热
      main: 头重 胸闷 痰多 口苦
      lesser: 耳闷 脘痞
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰火壅闭耳窍

耳聋:
  aliases: 暴聋 久聋 耳鸣耳聋
  code: A17.16
  western: 突发性聋 感音神经性聋
  key: 耳聋
  lesser: 耳鸣 突发耳聋
  commonness: very-common
  syndromes:
    外邪侵袭证:
      aliases: 风热侵袭证 风邪外犯证
      like: 风热外袭证
      location: 肺 表 耳
      nature: 风 热
      main: 突发耳聋 鼻塞 耳闷
      lesser: 流涕 咳嗽 头痛 发热 恶寒
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮
      mechanism: 外邪蒙蔽清窍
    肝火上扰证:
      like: 肝火上炎证
      location: 肝 耳
      nature: 热
      main: 耳鸣如潮 情志加重 口苦 易怒
      lesser: 面红 目赤 咽干 尿黄 便秘 胁痛 头痛
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火上扰耳窍
    痰火郁结证:
      like: 痰火郁结证
      location: 脾 耳
      nature: 痰 热
      main: 耳闷 头重 胸闷 痰多
      lesser: 头晕 脘痞 口苦 咳嗽
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰火壅闭耳窍
    气滞血瘀证:
      like: 气滞血瘀证
      location: 耳
      nature: 气滞 血瘀
      main: 突发耳聋 外伤
      lesser: 耳闷 头痛
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 耳窍脉络瘀阻
    肾精亏损证:
      like: 肾精不足证
      location: 肾 耳
      nature: 精亏
      main: 耳鸣如蝉 腰膝酸软 头晕
      lesser: 失眠 脱发 牙齿松动 夜尿多 年老 久病
      tongue: 舌红 少苔
      pulse: 脉细 脉弱
      mechanism: 肾精不能上充于耳
    气血亏虚证:
      like: 气血亏虚证
      location: 脾 心 耳
      nature: 气虚 血虚
      main: 劳累加重 乏力 面色无华
      lesser: 声低 纳差 便溏 心悸 失眠
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不荣耳窍

耳眩晕:
  code: A12.09
  western: 梅尼埃病 良性阵发性位置性眩晕
  key: 视物旋转 梅尼埃病 眼球震颤
  lesser: 耳鸣 耳聋 恶心 呕吐 耳闷
  commonness: common
  syndromes:
    痰浊中阻证:
      like: 痰浊中阻证
      location: 脾 耳
      nature: 痰 湿
      main: 头重 胸闷 呕吐痰涎
      lesser: 痰多 纳差 乏力
      tongue: 苔白 苔腻
      pulse: 脉濡 脉滑
      mechanism: 痰浊阻遏清阳
    风邪外袭证:
      like: 风热外袭证
      location: 表 耳
      nature: 风
      main: 鼻塞 发热 恶风
      lesser: 流涕 咳嗽 咽痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风邪上扰耳窍
    肝阳上扰证:
      aliases: 肝风内动证
      like: 肝阳上亢证
      location: 肝 耳
      nature: 阳亢
      main: 情志加重 易怒 面红
      lesser: 口苦 咽干 目赤 胸胁苦满 多梦
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 风阳上扰耳窍
    寒水上泛证:
      aliases: 阳虚水泛证
      code: B02.03.04.01
      like: 肾虚水泛证
      location: 肾 耳
      nature: 阳虚 水停
      main: 心悸 畏寒 肢冷
      lesser: 痰稀 腰痛 夜尿多 神疲
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉沉 脉细 脉弱
      mechanism: 肾阳不化，寒水上泛
    髓海不足证:
      aliases: 肾精亏损证
      like: 髓海不足证
      location: 肾 脑 耳
      nature: 精亏
      main: 腰膝酸软 健忘 反复发作
      lesser: 神疲 失眠 多梦 遗精 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 髓海空虚，耳窍失养
    上气不足证:
      aliases: 脾气虚弱证
      code: B03.01.03.04.03
      like: 气血亏虚证
      location: 脾 耳
      nature: 气虚 血虚
      main: 劳累加重 面色苍白 懒言
      lesser: 唇淡 纳差 便溏 心悸
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 脾虚清阳不升

耳面瘫:
  aliases: 口僻
  western: 周围性面瘫 贝尔面瘫
  key: 口眼歪斜 面瘫 耳痛
  commonness: rare
  syndromes:
    风邪阻络证:
      code: B02.02.03.03.01.02
      like: 风寒阻络证
      location: 耳 经络
      nature: 风
      main: 起病急 受风 面麻
      lesser: 头痛
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮
      mechanism: 风邪痹阻耳面脉络
    气虚血瘀证:
      like: 气虚血瘀证
      location: 耳 经络
      nature: 气虚 血瘀
      main: 久病 乏力
      lesser: 目干 肌肉萎缩
      tongue: 舌淡 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 气虚血滞，面肌失养

鼻疔:
  code: A08.02.02.01.02
  western: 鼻疖
  key: 鼻部疖肿 鼻痛
  lesser: 局部红肿
  commonness: uncommon
  syndromes:
    外感风热证:
      aliases: 邪毒外袭证
      like: 风热外袭证
      location: 肺 鼻
      nature: 风 热 毒
      main: 发热 头痛
      lesser: 化脓 跳痛
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 风热火毒聚于鼻
    火毒内陷证:
      aliases: 火毒炽盛证
      like: 热毒炽盛证
      location: 心神 鼻
      nature: 热 毒
      main: 高热 神昏 剧痛
      lesser: 眼睑红肿 谵语 躁动 便秘
      tongue: 舌绛 苔黄 苔厚 苔燥
      pulse: 脉洪 脉数
      mechanism: 疔毒走散，内陷营血

鼻疳:
  aliases: 鼻疮
  code: A13.04
  western: 鼻前庭炎 鼻前庭湿疹
  key: 鼻孔糜烂
  lesser: 鼻痒 鼻痛
  commonness: uncommon
  syndromes:
    肺经蕴热证:
      code: B04.04.01.06.03
      like: 肺经风热证
      location: 肺 鼻
      nature: 风 热
      main: 鼻干 灼痛 结痂
      lesser: 发热 便秘
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 肺热熏灼鼻孔
    脾胃湿热证:
      aliases: 湿热郁蒸证
      like: 脾胃湿热证
      location: 脾 胃 鼻
      nature: 湿 热
      main: 糜烂 渗液
      lesser: 腹胀 便溏 纳差
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热循经蒸鼻
    阴虚血燥证:
      like: 阴虚血燥证
      location: 鼻
      nature: 阴虚 燥
      main: 皲裂 皮肤肥厚 鼻干
      lesser: 口干 咽干 大便干结
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴血亏耗，鼻肤失润

伤风鼻塞:
  code: A13.01.01
  western: 急性鼻炎
  key: 鼻塞 流涕 鼻甲肿大
  lesser: 喷嚏 起病急 受凉
  commonness: common
  syndromes:
    风寒犯鼻证:
      aliases: 风寒外袭证 外感风寒证
      like: 风寒袭表证
      location: 肺 鼻
      nature: 风 寒
      main: 清涕 恶寒 鼻黏膜淡
      lesser: 头痛 发热
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒束肺，鼻窍不利
    风热犯鼻证:
      aliases: 风热外袭证 外感风热证
      like: 风热袭表证
      location: 肺 鼻
      nature: 风 热
      main: 浊涕 鼻黏膜红 发热
      lesser: 咽痛 恶风 口渴 痰黄 鼻痒
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热犯肺，壅塞鼻窍

鼻窒:
  code: A13.01.02
  western: 慢性鼻炎
  key: 鼻塞 交替鼻塞 鼻甲肿大
  lesser: 鼻炎 久病 嗅觉减退
  commonness: common
  syndromes:
    肺经蕴热证:
      aliases: 肺经郁热证
      code: B04.04.01.06.03
      like: 肺热炽盛证
      location: 肺 鼻
      nature: 热
      main: 浊涕 鼻黏膜红 口干
      lesser: 咳嗽 痰黄
      tongue: 舌尖红 苔薄 苔黄
      pulse: 脉数
      mechanism: 肺经伏热壅鼻
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾 鼻
      nature: 气虚
      main: 涕白黏 遇寒加重 鼻黏膜淡
      lesser: 乏力 懒言 恶风 自汗 易感冒 纳差 便溏
      tongue: 舌淡 苔白
      pulse: 脉缓 脉弱
      mechanism: 肺脾气虚，邪滞鼻窍
    气滞血瘀证:
      aliases: 邪毒久留证
      like: 气滞血瘀证
      location: 肺 鼻
      nature: 气滞 血瘀
      main: 持续鼻塞 鼻甲硬实 鼻黏膜暗
      lesser: 头胀 头痛 耳闷 嗅觉减退
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 邪留日久，鼻窍血瘀

鼻槁:
  code: A13.05
  western: 萎缩性鼻炎 干燥性鼻炎
  key: 鼻干 鼻甲萎缩 鼻痂
  lesser: 嗅觉减退 鼻臭 鼻塞
  commonness: uncommon
  syndromes:
    燥邪犯肺证:
      like: 燥邪犯肺证
      location: 肺 鼻
      nature: 燥
      main: 灼痛 涕中带血 干咳
      lesser: 咽痒 鼻黏膜红
      tongue: 舌尖红 苔薄 苔黄 苔燥
      pulse: 脉细 脉数
      mechanism: 燥邪灼伤鼻窍津液
    肺肾阴虚证:
      like: 肺肾阴虚证
      location: 肺 肾 鼻
      nature: 阴虚
      main: 咽干 腰膝酸软 五心烦热
      lesser: 鼻衄 干咳
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚鼻窍失濡
    脾气虚弱证:
      like: 脾气虚证
      location: 脾 鼻
      nature: 气虚 湿
      main: 鼻臭 纳差 乏力
      lesser: 腹胀 面色萎黄 头晕 鼻黏膜淡
      tongue: 舌淡 苔白
      pulse: 脉缓 脉弱
      mechanism: 脾虚鼻窍失养，湿浊留滞

鼻鼽:
  aliases: 鼽嚏
  code: A13.02
  western: 变应性鼻炎 过敏性鼻炎
  key: 喷嚏频作 鼻痒 清涕
  lesser: 鼻塞 过敏 反复发作 鼻炎 鼻甲肿大
  commonness: very-common
  syndromes:
    肺气虚寒证:
      aliases: 肺虚感寒证 肺气虚证
      code: B04.04.01.03.01.03
      like: 肺气虚证
      location: 肺 鼻
      nature: 气虚 寒
      main: 恶风 自汗 遇寒加重 鼻黏膜淡
      lesser: 气短 懒言 声低 面色苍白 易感冒 痰稀
      tongue: 舌淡 苔薄 苔白
      pulse: 脉虚 脉弱
      mechanism: 肺虚卫疏，风寒犯鼻
    脾气虚弱证:
      like: 脾气虚证
      location: 脾 鼻
      nature: 气虚
      main: 纳差 便溏 乏力 鼻黏膜淡
      lesser: 面色萎黄 消瘦 腹胀 懒言
      tongue: 舌淡 舌胖 齿痕舌 苔薄 苔白
      pulse: 脉弱
      mechanism: 脾虚清阳不升，鼻窍失养
    肾阳不足证:
      aliases: 肾阳亏虚证
      code: B04.05.01.03.03.01
      like: 肾阳虚证
      location: 肾 鼻
      nature: 阳虚
      main: 畏寒 肢冷 腰膝酸软 鼻黏膜淡
      lesser: 小便清长 面色苍白 神疲 夜尿多 遗精
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 肾阳不温，清涕失摄
    肺经伏热证:
      like: 肺经风热证
      location: 肺 鼻
      nature: 热
      main: 遇热加重 鼻黏膜红 口干
      lesser: 咳嗽 咽痒 心烦
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 肺有伏热，上犯鼻窍

鼻渊:
  aliases: 脑漏
  code: A13.03
  western: 鼻窦炎
  key: 浊涕 涕多 鼻道积脓 鼻渊
  lesser: 鼻塞 嗅觉减退 头痛 前额痛 鼻甲肿大
  commonness: very-common
  syndromes:
    肺经风热证:
      like: 风热犯肺证
      location: 肺 鼻
      nature: 风 热
      main: 发热 恶风 咳嗽 鼻黏膜红
      lesser: 汗出 痰多 面痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热犯肺，壅遏鼻窍
    胆腑郁热证:
      like: 肝胆火盛证
      location: 胆 鼻
      nature: 热
      main: 鼻臭 口苦 易怒 剧痛
      lesser: 咽干 耳鸣 头晕 多梦 尿黄 鼻黏膜红 目赤 失眠
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 胆热上蒸鼻窍
    脾胃湿热证:
      like: 脾胃湿热证
      location: 脾 胃 鼻
      nature: 湿 热
      main: 持续鼻塞 头重 脘痞
      lesser: 乏力 胸闷 纳差 尿黄 鼻黏膜红
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热循经蒸灼鼻窍
    肺气虚寒证:
      code: B04.04.01.03.01.03
      like: 肺气虚证
      location: 肺 鼻
      nature: 气虚 寒
      main: 涕白黏 遇寒加重 自汗 恶风
      lesser: 喷嚏 气短 声低 鼻黏膜淡 头晕
      tongue: 舌淡 苔薄 苔白
      pulse: 脉缓 脉弱
      mechanism: 肺虚寒湿滞鼻
    脾虚湿困证:
      aliases: 脾气虚弱证
      like: 脾虚湿盛证
      location: 脾 鼻
      nature: 气虚 湿
      main: 涕白黏 纳差 便溏
      lesser: 腹胀 乏力 面色萎黄 头重 鼻黏膜淡
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 脾虚湿浊上泛鼻窍

鼻息肉:
  aliases: 鼻痔
  code: A16.02.11
  western: 鼻息肉
  key: 鼻息肉 持续鼻塞
  lesser: 嗅觉减退 涕多 头痛
  commonness: uncommon
  syndromes:
    寒湿凝聚证:
      like: 寒痰凝滞证
      location: 肺 鼻
      nature: 寒 湿
      main: 清涕 涕白黏 鼻黏膜淡
      lesser: 畏寒 易感冒 喷嚏
      tongue: 舌淡 苔白 苔腻
      pulse: 脉缓 脉弱
      mechanism: 寒湿凝结鼻窍
    湿热蕴积证:
      like: 湿热蕴结证
      location: 肺 鼻
      nature: 湿 热
      main: 浊涕 鼻黏膜红
      lesser: 头胀 口干 纳差
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热壅结鼻窍

断耳疮:
  code: A12.03
  western: 化脓性耳廓软骨膜炎
  key: 耳痛 局部红肿 耳廓牵拉痛
  lesser: 外伤
  commonness: rare
  syndromes:
    耳廓染毒证:
      aliases: 邪毒犯耳证
      like: 热毒蕴结证
      location: 耳
      nature: 热 毒
      main: 灼痛 发热
      lesser: 头痛 口干
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 耳廓破损，邪毒乘袭
    热毒炽盛证:
      like: 热毒炽盛证
      location: 肝 胆 耳
      nature: 热 毒 脓
      main: 剧痛 按之应指 高热
      lesser: 化脓 头痛
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 热毒燔灼，软骨腐败
