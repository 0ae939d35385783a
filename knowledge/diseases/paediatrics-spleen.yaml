# Paediatrics: diseases of the spleen system and worms (脾系病, 虫证).
# Model-written and not clinically reviewed.

鹅口疮:
  aliases: 雪口
  code: A10.01.08
  western: 口腔念珠菌病
  key: 口腔白屑
  lesser: 口腔白腐 不欲吮乳
  ages: 0-14
  commonness: common
  syndromes:
    心脾积热证:
      like: 心脾积热证
      location: 心 脾 口齿
      nature: 热
      main: 面红 唇红 哭闹
      lesser: 发热 心烦 口干 流涎 大便干结 尿黄 指纹紫 指纹滞 口渴
      tongue: 舌红 苔黄 苔厚
      pulse: 脉滑 脉数
      mechanism: 心脾积热上熏口舌
    虚火上浮证:
      aliases: 虚火上炎证
      like: 阴虚火旺证
      location: 肾 口齿
      nature: 阴虚 热
      main: 白屑散在 颧红 五心烦热
      lesser: 消瘦 口干 盗汗 指纹紫
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚水不制火

小儿口疮:
  aliases: 口疮 口糜 燕口疮
  code: A10.04.28
  western: 疱疹性口炎 口腔溃疡
  key: 口疮
  lesser: 流涎 厌食
  ages: 0-14
  commonness: common
  syndromes:
    风热乘脾证:
      code: B02.02.05.07
      like: 风热上扰证
      location: 脾 口齿
      nature: 风 热
      main: 口疮红晕 发热 口臭
      lesser: 心烦 咽痛 尿黄 便秘 指纹浮 指纹紫 灼痛 哭闹 溃疡 尿少
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热内乘脾胃，上熏于口
    心火上炎证:
      like: 心火上炎证
      location: 心 口齿
      nature: 热
      main: 舌上溃疡 心烦 尿黄
      lesser: 舌痛 口干 哭闹 指纹紫
      tongue: 舌尖红 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 心火循经上炎
    脾胃积热证:
      like: 脾胃积热证
      location: 脾 胃 口齿
      nature: 热
      main: 口臭 便秘 口疮红晕 牙龈肿痛
      lesser: 面红 口渴 指纹紫 指纹滞
      tongue: 舌红 苔黄 苔厚
      pulse: 脉滑 脉数
      mechanism: 脾胃积热上攻
    虚火上浮证:
      aliases: 虚火上炎证
      like: 阴虚火旺证
      location: 肾 口齿
      nature: 阴虚 热
      main: 口疮色淡 反复发作 颧红
      lesser: 神疲 口干 五心烦热 指纹淡 指纹紫
      tongue: 舌红 少苔 剥苔
      pulse: 脉细 脉数
      mechanism: 阴虚火浮，上灼口舌

滞颐:
  code: A10.04.12
  western: 流涎症
  key: 流涎
  ages: 0-7
  commonness: uncommon
  syndromes:
    脾胃积热证:
      aliases: 脾胃湿热证
      like: 脾胃积热证
      location: 脾 胃
      nature: 热
      main: 口臭 口黏
      lesser: 便秘 尿黄 唇红 指纹紫
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 积热上迫廉泉
    脾胃虚寒证:
      aliases: 脾气虚寒证
      like: 脾胃虚寒证
      location: 脾
      nature: 阳虚
      main: 面色淡白 便溏
      lesser: 肢冷 小便清长 指纹淡
      tongue: 舌淡 苔白
      pulse: 脉弱
      mechanism: 脾虚不能摄涎

小儿呕吐:
  aliases: 呕吐
  code: A10.04.17
  key: 呕吐
  lesser: 恶心
  ages: 0-14
  commonness: common
  syndromes:
    乳食积滞证:
      aliases: 伤食证
      like: 乳食内积证
      location: 胃
      nature: 食积 气逆
      main: 呕吐酸腐 吐后舒 腹胀
      lesser: 口臭 纳差 大便酸臭 饮食不节 吐乳 指纹紫 指纹滞
      tongue: 舌红 苔厚 苔腻
      pulse: 脉滑 脉数
      mechanism: 乳食停胃，胃气上逆
    胃热气逆证:
      like: 胃热炽盛证
      location: 胃
      nature: 热 气逆
      main: 食入即吐 口渴 唇干
      lesser: 呕吐酸腐 面红 发热 心烦 便秘 尿黄 指纹紫 指纹滞
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 胃中积热，火性上炎
    脾胃虚寒证:
      like: 脾胃虚寒证
      location: 脾 胃
      nature: 阳虚 气逆
      main: 朝食暮吐 呕吐清水 肢冷
      lesser: 面色苍白 神疲 腹痛 便溏 指纹淡
      tongue: 舌淡 苔白
      pulse: 脉迟 脉缓 脉无力
      mechanism: 中阳不足，胃失和降
    肝气犯胃证:
      like: 肝气犯胃证
      location: 肝 胃
      nature: 气滞 气逆
      main: 反酸 嗳气 情志加重
      lesser: 胁痛 抑郁 易怒
      tongue: 舌边红 苔薄 苔腻
      pulse: 脉弦
      mechanism: 肝气横逆犯胃
    寒邪犯胃证:
      aliases: 外邪犯胃证
      like: 寒邪犯胃证
      location: 胃 表
      nature: 寒 气逆
      main: 起病急 恶寒 受凉
      lesser: 发热 流涕 胃脘冷 指纹红
      tongue: 舌淡红 苔白
      pulse: 脉浮 脉紧
      mechanism: 外邪扰胃，气机上逆
    惊恐气逆证:
      aliases: 惊恐呕吐证
      code: B02.11.06.01
      like: 惊恐伤神证
      location: 心神 胃
      nature: 气逆
      main: 受惊 呕吐清水 易惊
      lesser: 哭闹 面色青 指纹青
      tongue: 舌淡
      pulse: 脉弦
      mechanism: 暴受惊恐，气乱胃逆

小儿腹痛:
  aliases: 腹痛
  code: A10.04.19
  western: 功能性腹痛 肠系膜淋巴结炎
  key: 腹痛
  lesser: 脐周痛
  ages: 0-14
  commonness: common
  syndromes:
    腹部中寒证:
      code: B02.03.01.02.04
      like: 里寒证
      location: 胃 大肠
      nature: 寒 气滞
      main: 喜温 遇寒加重 受凉
      lesser: 绞痛 面色苍白 冷汗 唇紫 肢冷 小便清长 指纹红
      tongue: 舌淡红 苔白 苔滑
      pulse: 脉沉 脉弦 脉紧
      mechanism: 寒凝肠胃，气机不通
    乳食积滞证:
      like: 乳食内积证
      location: 胃 大肠
      nature: 食积
      main: 腹胀 拒按 嗳腐 泻后痛减
      lesser: 纳差 大便酸臭 呕吐酸腐 失眠 饮食不节 指纹紫 指纹滞 口臭 矢气臭 哭闹
      tongue: 苔厚 苔腻
      pulse: 脉沉 脉滑
      mechanism: 食滞肠胃，气机壅塞
    胃肠结热证:
      aliases: 胃肠积热证
      like: 胃肠积热证
      location: 胃 大肠
      nature: 热
      main: 拒按 便秘 口渴
      lesser: 腹胀 心烦 潮热 唇红 五心烦热 指纹紫 指纹滞
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 热结肠腑，腑气不通
    脾胃虚寒证:
      like: 脾胃虚寒证
      location: 脾 胃
      nature: 阳虚
      main: 隐痛 喜按 喜温
      lesser: 面色㿠白 神疲 肢冷 纳差 便溏 指纹淡
      tongue: 舌淡 苔白
      pulse: 脉沉 脉缓
      mechanism: 中阳不足，脏腑失温
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 刺痛 痛处固定 拒按
      lesser: 腹部包块 腹壁青筋 术后 指纹紫 指纹滞
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 气血瘀滞肠络

小儿胃脘痛:
  aliases: 胃脘痛
  western: 小儿胃炎
  key: 胃痛
  lesser: 脘痞
  ages: 0-14
  commonness: uncommon
  syndromes:
    饮食积滞证:
      like: 饮食积滞证
      location: 胃
      nature: 食积
      main: 嗳腐 呕吐酸腐 拒按
      lesser: 纳差 吐后舒
      tongue: 苔厚 苔腻
      pulse: 脉滑
      mechanism: 食滞胃脘
    寒凝气滞证:
      like: 寒邪犯胃证
      location: 胃
      nature: 寒 气滞
      main: 喜温 遇寒加重
      lesser: 起病急 喜热饮
      tongue: 苔白
      pulse: 脉弦 脉紧
      mechanism: 寒凝胃络
    湿热中阻证:
      like: 脾胃湿热证
      location: 胃 脾
      nature: 湿 热
      main: 灼痛 口苦
      lesser: 口臭 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热阻滞胃气
    肝胃不和证:
      like: 肝胃不和证
      location: 肝 胃
      nature: 气滞
      main: 胀痛 嗳气 情志加重
      lesser: 胁胀
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝气犯胃
    脾胃虚寒证:
      like: 脾胃虚寒证
      location: 脾 胃
      nature: 阳虚
      main: 隐痛 喜按 喜温
      lesser: 便溏 肢冷
      tongue: 舌淡 苔白
      pulse: 脉沉 脉缓
      mechanism: 中阳不足，胃失温养
    胃阴不足证:
      like: 胃阴虚证
      location: 胃
      nature: 阴虚
      main: 灼痛 饥不欲食
      lesser: 口干 大便干结
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 胃失濡养

小儿泄泻:
  aliases: 泄泻
  code: A10.04.18
  western: 小儿腹泻 小儿腹泻病 轮状病毒肠炎
  key: 腹泻 便溏
  lesser: 水样便
  ages: 0-14
  commonness: very-common
  syndromes:
    湿热泻证:
      aliases: 湿热证
      like: 大肠湿热证
      location: 大肠 脾
      nature: 湿 热
      main: 蛋花样便 泻下急迫 大便臭秽 尿黄 水样便
      lesser: 黏液便 腹痛 纳差 发热 口渴 肛门灼热 呕吐 指纹紫 心烦 恶心 神疲 乏力 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      against: 脓血便
      mechanism: 湿热下注大肠
    风寒泻证:
      aliases: 风寒证
      like: 寒湿困脾证
      location: 大肠 脾
      nature: 风 寒 湿
      main: 泡沫便 肠鸣 腹痛 大便不臭
      lesser: 恶寒 发热 清涕 咳嗽 受凉 指纹淡 指纹红
      tongue: 舌淡 苔薄 苔白
      pulse: 脉浮 脉紧
      against: 脓血便
      mechanism: 风寒客于肠胃，运化失常
    伤食泻证:
      aliases: 伤食证
      like: 乳食内积证
      location: 胃 大肠
      nature: 食积
      main: 大便酸臭 完谷不化 泻后痛减 腹胀
      lesser: 大便臭秽 嗳腐 呕吐 纳差 失眠 拒按 饮食不节 指纹滞 腹痛 口臭 呕吐酸腐 脘痞
      tongue: 苔厚 苔腻
      pulse: 脉滑 脉实
      against: 脓血便
      mechanism: 乳食停积，清浊不分
    脾虚泻证:
      aliases: 脾虚证
      like: 脾气虚证
      location: 脾
      nature: 气虚 湿
      main: 食后作泻 大便不臭 面色萎黄
      lesser: 消瘦 神疲 纳差 反复发作 指纹淡 乏力 久泻
      tongue: 舌淡 苔白
      pulse: 脉缓 脉弱
      against: 脓血便
      mechanism: 脾虚清阳不升，水谷下趋
    脾肾阳虚泻证:
      aliases: 脾肾阳虚证
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 久泻 完谷不化 肢冷 睡时露睛
      lesser: 脱肛 畏寒 面色㿠白 神疲 指纹淡
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      against: 脓血便
      mechanism: 命火不足，脾失温煦
    气阴两伤证:
      code: B03.01.05.02
      like: 气阴两虚证
      location: 脾
      nature: 气虚 津亏 阴虚
      main: 眼窝凹陷 囟门凹陷 涕泪俱无 尿少
      lesser: 皮肤干燥 口渴 唇干 神疲 心烦 唇红 乏力
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      against: 脓血便
      mechanism: 暴泻耗气伤津
    阴竭阳脱证:
      like: 亡阳证
      location: 脾 肾
      nature: 亡阳 亡阴
      main: 肢冷 冷汗 表情淡漠 哭声低弱
      lesser: 面色苍白 面色青 涕泪俱无 尿少
      tongue: 舌淡 舌干
      pulse: 脉沉 脉细 脉微
      against: 脓血便
      mechanism: 阴液耗竭，阳随阴脱

小儿便秘:
  aliases: 便秘
  western: 功能性便秘
  key: 便秘
  lesser: 大便干结
  ages: 0-14
  commonness: common
  syndromes:
    食积便秘证:
      aliases: 乳食积滞证
      like: 乳食内积证
      location: 大肠 胃
      nature: 食积
      main: 腹胀 纳差 饮食不节
      lesser: 恶心 五心烦热 尿黄 口臭 指纹紫 指纹滞 呕吐
      tongue: 舌红 苔黄 苔厚
      pulse: 脉沉 脉有力
      mechanism: 食积化热，传导失职
    燥热便秘证:
      aliases: 燥热内结证
      like: 胃肠积热证
      location: 大肠
      nature: 热 燥
      main: 面红 口臭 口疮
      lesser: 发热 口干 尿黄 腹胀 指纹紫 指纹滞
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉实
      mechanism: 燥热伤津，肠道失润
    气滞便秘证:
      aliases: 气机郁滞证
      like: 胃肠气滞证
      location: 大肠 肝
      nature: 气滞
      main: 嗳气 胁胀 排便不畅
      lesser: 腹胀 情志不畅 久坐 指纹滞
      tongue: 舌红 苔薄 苔白
      pulse: 脉弦
      mechanism: 气机郁滞，通降失常
    气虚便秘证:
      aliases: 气虚不运证
      like: 脾气虚证
      location: 大肠 脾
      nature: 气虚
      main: 排便无力 气短 神疲
      lesser: 汗出 面色无华 指纹淡
      tongue: 舌淡 苔薄
      pulse: 脉虚 脉弱
      mechanism: 气虚传送无力
    血虚便秘证:
      aliases: 血虚肠燥证
      like: 血虚证
      location: 大肠
      nature: 血虚
      main: 面色无华 唇淡
      lesser: 头晕 心悸 爪甲淡白 指纹淡
      tongue: 舌淡 舌嫩 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 血虚肠道失濡

厌食:
  aliases: 小儿厌食 恶食
  code: A10.04.15
  western: 厌食症
  key: 厌食 纳差
  ages: 0-17
  commonness: very-common
  syndromes:
    脾失健运证:
      aliases: 脾胃不和证 脾运失健证
      like: 脾胃不和证
      location: 脾 胃
      nature: 气滞 气虚
      main: 精神如常 脘痞 嗳气
      lesser: 恶心 腹胀 溏结不调 口淡 胸闷 食后加重
      tongue: 舌淡红 苔薄 苔白 苔腻
      pulse: 脉有力
      mechanism: 脾胃不和，纳运失健
    脾胃气虚证:
      like: 脾胃气虚证
      location: 脾 胃
      nature: 气虚
      main: 完谷不化 便溏 面色无华
      lesser: 消瘦 乏力 神疲 指纹淡 面色萎黄
      tongue: 舌淡 苔薄 苔白
      pulse: 脉缓 脉无力
      mechanism: 脾胃气虚，运化无力
    脾胃阴虚证:
      aliases: 胃阴不足证
      like: 脾胃阴虚证
      location: 脾 胃
      nature: 阴虚
      main: 多饮 皮肤干燥 大便干结
      lesser: 口干 尿黄 心烦 失眠 五心烦热 尿少
      tongue: 舌红 舌干 少苔 剥苔
      pulse: 脉细 脉数
      mechanism: 胃阴不足，失于濡润
    肝脾不和证:
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞
      main: 嗳气 胁胀 易怒
      lesser: 面色无华 神疲 溏结不调
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 肝气乘脾，纳运失常

积滞:
  aliases: 食积 小儿积滞
  code: A10.04.14
  western: 功能性消化不良
  key: 纳差 腹胀 大便酸臭
  lesser: 嗳腐 饮食不节
  ages: 0-17
  commonness: very-common
  syndromes:
    乳食内积证:
      like: 乳食内积证
      location: 脾 胃
      nature: 食积
      main: 呕吐酸腐 嗳腐 腹痛
      lesser: 哭闹 失眠 拒按 便秘 口臭 指纹紫 指纹滞 不欲吮乳 夜啼 低热 吐乳 胀痛 脘痞 心烦 五心烦热
      tongue: 舌红 苔白 苔厚 苔腻
      pulse: 脉弦 脉滑
      mechanism: 乳食停聚，气滞不行
    食积化热证:
      like: 脾胃积热证
      location: 脾 胃
      nature: 食积 热
      main: 腹部灼热 五心烦热 口干
      lesser: 心烦 失眠 大便臭秽 便秘 尿黄 指纹紫
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 积久化热
    脾虚夹积证:
      like: 脾虚食积证
      location: 脾 胃
      nature: 气虚 食积
      main: 面色萎黄 食后加重 喜按 完谷不化
      lesser: 消瘦 神疲 乏力 便溏 指纹淡 指纹滞 早饱 脘痞
      tongue: 舌淡 苔白 苔腻
      pulse: 脉细 脉滑
      mechanism: 脾虚不运，食停中焦

疳证:
  aliases: 疳病 疳积
  code: A10.04.13
  western: 蛋白质能量营养不良 营养不良
  key: 消瘦 毛发干枯 疳积
  lesser: 面色无华 纳差 体重不增 脱发
  ages: 0-17
  commonness: very-common
  syndromes:
    疳气证:
      like: 脾失健运证
      location: 脾 胃
      nature: 气虚
      main: 略瘦 纳差 易怒
      lesser: 面色无华 神疲 溏结不调 指纹淡 毛发干枯 心烦
      tongue: 舌淡 苔薄 苔腻
      pulse: 脉细 脉有力
      mechanism: 脾胃失和，纳化失健
    疳积证:
      like: 脾虚食积证
      location: 脾 胃
      nature: 气虚 食积
      main: 腹部膨隆 腹壁青筋 发结如穗 揉眉挖鼻
      lesser: 面色萎黄 心烦 失眠 磨牙 多食易饥 嗜异 腹胀 指纹紫 指纹滞
      tongue: 舌淡 苔腻
      pulse: 脉沉 脉细 脉滑
      mechanism: 脾胃虚损，积滞内停
    干疳证:
      like: 气血两虚证
      location: 脾 胃
      nature: 气虚 血虚 津亏
      main: 极度消瘦 腹凹如舟 哭声低弱
      lesser: 皮肤干燥 面色㿠白 神疲 表情淡漠 厌食 指纹淡 唇干 低热 皮肤皱瘪 便溏 便秘
      tongue: 舌淡 舌嫩 少苔
      pulse: 脉细 脉弱
      mechanism: 脾胃衰败，气血津液干涸
    眼疳证:
      like: 肝血虚证
      location: 肝 目
      nature: 血虚 阴虚
      main: 目干 畏光 目翳
      lesser: 夜盲 目赤
      pulse: 脉细
      mechanism: 脾病及肝，目失所养
    口疳证:
      like: 心火上炎证
      location: 心 口齿
      nature: 热
      main: 口疮 口臭
      lesser: 面红 心烦 尿黄
      tongue: 舌红 苔薄 苔黄
      pulse: 脉细 脉数
      mechanism: 脾病及心，心火上炎
    疳肿胀证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 水停
      main: 下肢水肿 按之凹陷
      lesser: 面睑浮肿 肢冷 尿少 神疲
      tongue: 舌淡 舌嫩 苔薄 苔白
      pulse: 脉沉 脉迟 脉无力
      mechanism: 脾病及肾，水湿泛溢

小儿贫血:
  aliases: 营养性缺铁性贫血 缺铁性贫血
  western: 缺铁性贫血
  key: 贫血 唇淡
  lesser: 面色苍白 爪甲淡白 乏力
  ages: 0-14
  commonness: common
  syndromes:
    脾胃虚弱证:
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚 血虚
      main: 纳差 面色萎黄 神疲
      lesser: 消瘦 便溏 指纹淡
      tongue: 舌淡 苔白
      pulse: 脉细 脉无力
      mechanism: 脾胃虚弱，生血乏源
    心脾两虚证:
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 心悸 头晕 失眠
      lesser: 毛发干枯 气短 懒言 纳差 注意力不集中 指纹淡
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 气血不足，心失所养
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 血虚
      main: 目干 盗汗 爪甲枯脆
      lesser: 颧红 潮热 耳鸣 发育迟缓 震颤
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 精血亏虚，虚热内生
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 血虚
      main: 畏寒 肢冷 便溏
      lesser: 面色㿠白 神疲 发育迟缓 完谷不化 指纹淡
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 脾肾阳虚，精血不生

蛔虫病:
  aliases: 虫证
  code: A02.01
  western: 蛔虫病 胆道蛔虫症 蛔虫性肠梗阻
  key: 排出蛔虫 脐周痛
  lesser: 虫证 虫斑 嗜异
  commonness: uncommon
  syndromes:
    肠虫证:
      like: 虫积肠道证
      location: 小肠
      nature: 虫积
      main: 虫斑 磨牙 嗜异
      lesser: 纳差 消瘦 面色萎黄 鼻痒 腹痛 失眠
      tongue: 芒刺舌 剥苔 苔腻
      pulse: 脉弦 脉滑
      mechanism: 虫踞肠中，扰乱气机
    蛔厥证:
      like: 蛔厥证
      location: 胆 小肠
      nature: 虫积 气逆
      main: 绞痛 肢冷 呕吐苦水
      lesser: 胁痛 胃痛 冷汗 起病急
      tongue: 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 蛔窜胆腑，气机逆乱
    虫瘕证:
      like: 虫积肠道证
      location: 小肠
      nature: 虫积 气滞
      main: 腹部包块 便秘 呕吐
      lesser: 剧痛 腹胀 矢气停止
      tongue: 苔黄 苔腻
      pulse: 脉滑 脉数 脉弦
      mechanism: 虫聚成团，阻塞肠道

蛲虫病:
  code: A02.05
  western: 蛲虫病
  key: 肛门瘙痒 见蛲虫
  lesser: 夜间加重
  commonness: uncommon
  syndromes:
    虫扰魄门证:
      code: B02.14.01.09
      like: 虫积肠道证
      location: 大肠
      nature: 虫积
      main: 夜间加重 失眠
      lesser: 心烦 尿频 遗尿 阴痒
      tongue: 苔薄 苔白
      pulse: 脉有力
      mechanism: 蛲虫夜出，扰于肛门
    脾虚虫扰证:
      like: 脾气虚证
      location: 脾 大肠
      nature: 虫积 气虚
      main: 纳差 消瘦
      lesser: 面色萎黄
      tongue: 舌淡 苔白
      pulse: 脉无力
      mechanism: 虫居日久，脾胃受损

绦虫病:
  aliases: 寸白虫病
  code: A02.02
  western: 绦虫病 囊虫病
  key: 排出节片
  lesser: 腹痛
  commonness: rare
  syndromes:
    绦虫踞肠证:
      like: 虫积肠道证
      location: 小肠
      nature: 虫积
      main: 腹胀 肛门瘙痒
      lesser: 消瘦 腹泻 面色萎黄
      tongue: 舌淡
      pulse: 脉细
      mechanism: 虫踞肠中，劫夺精微
    囊虫移行证:
      like: 痰核留结证
      location: 肌肤 脑
      nature: 虫积 痰
      main: 肿块 抽搐
      lesser: 头痛 呕吐
      tongue: 苔腻
      pulse: 脉弦 脉滑
      mechanism: 幼虫挟痰流窜

小儿脱肛:
  aliases: 脱肛
  code: A10.04.21
  western: 直肠脱垂
  key: 脱肛
  lesser: 肛门肿物脱出
  ages: 0-14
  commonness: rare
  syndromes:
    气虚下陷证:
      aliases: 脾虚气陷证
      like: 脾虚气陷证
      location: 脾 大肠
      nature: 气虚 气陷
      main: 神疲 面色萎黄 久泻
      lesser: 纳差 自汗 指纹淡
      tongue: 舌淡 苔薄
      pulse: 脉弱
      mechanism: 中气不足，升举无力
    湿热下注证:
      like: 湿热下注证
      location: 大肠
      nature: 湿 热
      main: 肛门灼热 肛周肿痛
      lesser: 便秘 尿黄 指纹紫
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下迫大肠
