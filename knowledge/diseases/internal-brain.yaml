# Internal medicine: diseases of the brain system (脑系病证).
# Model-written and not clinically reviewed.

头痛:
  aliases: 头风
  code: A17.06
  western: 偏头痛 紧张性头痛 血管性头痛
  key: 头痛
  lesser: 偏头痛
  commonness: very-common
  syndromes:
    风寒头痛证:
      aliases: 风寒证 风寒外袭证
      like: 风寒外袭证
      location: 表 经络
      nature: 风 寒
      main: 后头痛 恶寒 恶风 遇寒加重
      lesser: 项强 掣痛 受凉 受风 起病急 喜温 背痛 畏寒
      tongue: 苔薄 苔白
      pulse: 脉浮 脉紧
      mechanism: 风寒上犯，经脉凝滞
    风热头痛证:
      aliases: 风热证 风热上扰证
      like: 风热上扰证
      location: 表
      nature: 风 热
      main: 头胀 胀痛 发热 面红
      lesser: 剧痛 恶风 目赤 口渴 便秘 尿黄 喜冷饮 多饮 排便不畅
      tongue: 舌尖红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热上扰清空
    风湿头痛证:
      aliases: 风湿证
      code: B02.02.06.02.01
      like: 风湿袭表证
      location: 表
      nature: 风 湿
      main: 头重 身重 阴雨加重
      lesser: 胸闷 纳差 便溏 小便不利 受湿
      tongue: 苔白 苔腻
      pulse: 脉濡
      mechanism: 风湿蒙蔽清阳
    肝阳头痛证:
      aliases: 肝阳上亢证
      like: 肝阳上亢证
      location: 肝
      nature: 阳亢
      main: 胀痛 头晕 易怒 偏头痛
      lesser: 心烦 失眠 口苦 面红 胁痛 耳鸣 头胀 情志加重 目赤
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝阳偏亢，上扰头目
    血虚头痛证:
      aliases: 血虚证 气血亏虚证 气血两虚证
      like: 血虚证
      location: 脑 心
      nature: 血虚
      main: 隐痛 面色无华 心悸
      lesser: 头晕 失眠 神疲 乏力 劳累加重 多梦 面色萎黄
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 营血不足，脑失所养
    气虚头痛证:
      aliases: 气虚证
      like: 气虚证
      location: 脑 脾
      nature: 气虚
      main: 隐痛 劳累加重 气短 乏力
      lesser: 纳差 懒言 神疲 自汗 反复发作 头晕
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 中气不足，清阳不升
    痰浊头痛证:
      aliases: 痰浊证 痰浊上扰证
      like: 痰浊上蒙证
      location: 脑 脾
      nature: 痰 湿
      main: 头重 脘痞 恶心 呕吐痰涎
      lesser: 胸闷 纳差 乏力 头晕
      tongue: 苔白 苔腻
      pulse: 脉滑 脉弦
      mechanism: 痰浊中阻，上蒙清窍
    肾虚头痛证:
      aliases: 肾虚证 肾精不足证 肝肾阴虚证
      like: 肾精不足证
      location: 肾 脑
      nature: 精亏
      main: 空痛 腰膝酸软 耳鸣
      lesser: 头晕 神疲 乏力 遗精 带下量多 健忘 失眠 滑精
      tongue: 舌红 少苔
      pulse: 脉细 脉无力
      mechanism: 肾精亏虚，髓海不充
    瘀血头痛证:
      aliases: 瘀血证 瘀阻脑络证 瘀血阻络证
      like: 瘀阻脑络证
      location: 脑
      nature: 血瘀
      main: 刺痛 痛处固定 外伤
      lesser: 久病 夜间加重 头部外伤
      tongue: 舌紫 舌暗 舌有瘀斑 苔薄 苔白
      pulse: 脉细 脉涩
      mechanism: 瘀血阻窍，脑络不通

眩晕:
  code: A17.07
  western: 后循环缺血 梅尼埃病 高血压 脑供血不足 高血压病 椎基底动脉供血不足 良性阵发性位置性眩晕
  key: 头晕 视物旋转
  lesser: 恶心 耳鸣
  commonness: very-common
  syndromes:
    肝阳上亢证:
      aliases: 风阳上扰证
      like: 肝阳上亢证
      location: 肝
      nature: 阳亢
      main: 头胀 易怒 面红 耳鸣
      lesser: 头痛 胀痛 口苦 失眠 多梦 情志加重 肢体麻木 震颤 劳累加重 血压高 心烦 目痛 目胀 情志不畅
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝阳化风，上扰清窍
    痰湿中阻证:
      aliases: 痰浊中阻证 痰浊上蒙证 风痰上扰证 痰浊上扰证
      like: 痰湿中阻证
      location: 脾 脑 胃
      nature: 痰 湿
      main: 头重 胸闷 恶心 呕吐痰涎
      lesser: 视物旋转 纳差 嗜睡 脘痞 身重
      tongue: 苔白 苔腻
      pulse: 脉濡 脉滑
      mechanism: 痰浊中阻，清阳不升
    气血亏虚证:
      aliases: 气血两虚证
      like: 气血亏虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 劳累加重 活动加重 面色淡白 乏力
      lesser: 神疲 懒言 唇淡 爪甲淡白 心悸 失眠 纳差 毛发干枯 腹胀
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不足，脑失所养
    肾精不足证:
      aliases: 肝肾阴虚证 肾精亏虚证 髓海不足证
      like: 肾精不足证
      location: 肾 脑
      nature: 精亏
      main: 腰膝酸软 耳鸣 健忘
      lesser: 神疲 失眠 多梦 目干 视力下降 遗精 牙齿松动 五心烦热 久病 颧红 咽干 心烦
      tongue: 舌红 少苔
      pulse: 脉细 尺脉弱 脉数
      mechanism: 精亏髓海空虚
    瘀血阻窍证:
      aliases: 瘀阻脑络证
      like: 瘀阻脑络证
      location: 脑
      nature: 血瘀
      main: 头痛 刺痛 唇紫 外伤
      lesser: 健忘 失眠 心悸 耳聋 面色晦暗 头部外伤 痛处固定 耳鸣
      tongue: 舌暗 舌有瘀斑
      pulse: 脉涩 脉细
      mechanism: 瘀血阻络，脑失所养
    肝火上炎证:
      like: 肝火上炎证
      location: 肝
      nature: 热
      main: 目赤 口苦 易怒 胁痛
      lesser: 头痛 心烦 多梦 便秘
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝火循经上冲
    肾阳不足证:
      aliases: 肾阳虚证
      code: B04.05.01.03.03.01
      like: 肾阳虚证
      location: 肾 脑
      nature: 阳虚
      main: 畏寒 肢冷 腰膝酸软
      lesser: 面色㿠白 耳鸣 神疲
      tongue: 舌淡 舌嫩 苔白
      pulse: 脉沉 脉弱 尺脉弱
      mechanism: 肾阳不足，髓海失温

中风:
  aliases: 卒中 中经络 中脏腑 中风后遗症
  code: A07.01.01
  western: 脑梗死 脑出血 脑卒中 脑血栓形成 脑栓塞 脑梗死后遗症
  key: 半身不遂 口眼歪斜 言语不利 中风
  lesser: 偏身麻木 起病急 头晕 高血压
  commonness: very-common
  syndromes:
    风痰入络证:
      aliases: 风痰阻络证 风痰瘀血痹阻脉络证
      like: 风痰入络证
      location: 经络
      nature: 风 痰
      main: 肢体麻木 流涎 起病急
      lesser: 肢体拘急 关节痛 头晕 痰多 肌肉酸痛 头痛 酸痛
      tongue: 舌强 苔薄 苔白 苔腻
      pulse: 脉浮 脉弦 脉滑 脉数
      mechanism: 风痰乘虚入中经络
    风阳上扰证:
      aliases: 肝阳暴亢证 风火上扰证 肝阳化风证
      like: 风阳上扰证
      location: 肝 经络
      nature: 阳亢 动风
      main: 头晕 头痛 面红 易怒
      lesser: 耳鸣 口苦 目赤 心烦 尿黄 便秘 震颤 咽干 身重
      tongue: 舌红 苔黄 舌强
      pulse: 脉弦 脉有力
      mechanism: 肝阳化风，横窜络脉
    阴虚风动证:
      like: 阴虚风动证
      location: 肝 肾 经络
      nature: 阴虚 动风
      main: 耳鸣 腰酸 肌肉瞤动 头晕
      lesser: 五心烦热 失眠 咽干 腰膝酸软 震颤 肢体麻木
      tongue: 舌红 少苔 苔腻
      pulse: 脉弦 脉细 脉数
      mechanism: 肝肾阴虚，风阳内动
    痰热腑实证:
      like: 痰热腑实证
      location: 大肠 脑
      nature: 痰 热
      main: 便秘 腹胀 痰多 痰稠
      lesser: 神昏 头痛 心烦 易怒 肢体拘急 头晕 口黏 牙关紧闭 神志恍惚
      tongue: 舌暗红 苔黄 苔腻 舌歪 舌强 舌有瘀斑
      pulse: 脉弦 脉滑 脉涩
      mechanism: 痰热内结，腑气不通
    痰火瘀闭证:
      aliases: 阳闭证 痰热内闭证 痰火闭窍证
      code: B02.09.06.03.04
      like: 痰火扰心证
      location: 脑 心神
      nature: 痰 热 闭 血瘀
      main: 神昏 牙关紧闭 面红 气粗 躁动
      lesser: 发热 口臭 肢体拘急 便秘 尿闭 喉中痰鸣
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 痰火壅盛，神窍闭阻
    痰浊瘀闭证:
      aliases: 阴闭证 痰湿蒙窍证 痰蒙清窍证 痰湿蒙神证
      code: B02.09.04.03.02.01
      like: 痰湿蒙窍证
      location: 脑 心神
      nature: 痰 闭 湿 血瘀
      main: 神昏 牙关紧闭 肢冷 痰多
      lesser: 面色淡白 唇紫 喉中痰鸣 肢体拘急
      tongue: 苔白 苔腻
      pulse: 脉沉 脉滑 脉缓
      mechanism: 痰浊上壅，内闭心神
    脱证:
      aliases: 元气败脱证 阴竭阳亡证
      like: 亡阳证
      location: 心神
      nature: 亡阳 亡阴
      main: 神昏 手撒口开 呼吸微弱 大汗
      lesser: 肢冷 尿失禁 大便失禁 肢体无力 血压低 冷汗 面色苍白 打鼾
      tongue: 舌痿
      pulse: 脉微 脉细 脉弱
      mechanism: 元气衰微，阴阳欲绝
    风痰瘀阻证:
      like: 风痰瘀阻证
      location: 经络
      nature: 风 痰 血瘀
      main: 言语不利 肢体麻木 中风后遗
      lesser: 痰多 流涎
      tongue: 舌紫 舌暗 舌强 苔滑 苔腻
      pulse: 脉弦 脉滑
      mechanism: 风痰阻络，气血不利
    气虚络瘀证:
      aliases: 气虚血瘀证
      code: B03.01.03.06.02.01
      like: 气虚血瘀证
      location: 经络
      nature: 气虚 血瘀
      main: 肢体无力 面色萎黄 乏力 气短
      lesser: 中风后遗 自汗 流涎 肢体肿胀 面色无华 便溏 心悸
      tongue: 舌淡暗 舌有瘀斑 苔薄 苔白
      pulse: 脉细 脉涩 脉弱
      mechanism: 气虚血滞，脉络痹阻
    肝肾亏虚证:
      aliases: 肝肾阴虚证
      like: 肝肾亏虚证
      location: 肝 肾 经络
      nature: 阴虚 精亏
      main: 肢体拘急 肌肉萎缩 腰膝酸软
      lesser: 中风后遗 肢体无力 耳鸣 头晕 关节畸形
      tongue: 舌红
      pulse: 脉沉 脉细
      mechanism: 阴血不足，筋脉失养

痴呆:
  aliases: 呆病
  code: A04.01.21
  western: 阿尔茨海默病 血管性痴呆
  key: 痴呆 反应迟钝 健忘
  lesser: 表情淡漠 年老 语无伦次
  commonness: common
  syndromes:
    髓海不足证:
      aliases: 髓海空虚证 肾精不足证
      like: 髓海不足证
      location: 脑 肾
      nature: 精亏
      main: 腰膝酸软 耳鸣 毛发干枯
      lesser: 头晕 嗜睡 牙齿松动 行走不稳 齿燥 神疲
      tongue: 舌瘦 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉弱
      mechanism: 髓海失养，神机失用
    脾肾两虚证:
      aliases: 脾肾亏虚证
      like: 脾肾两虚证
      location: 脾 肾 脑
      nature: 气虚 阳虚
      main: 纳差 腰膝酸软 流涎 肢冷
      lesser: 气短 懒言 肌肉萎缩 五更泻 夜尿多 表情淡漠 腹痛 喜按 言语不利
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细 脉弱 尺脉弱
      mechanism: 脾肾俱亏，髓海失充
    痰浊蒙窍证:
      aliases: 痰浊阻窍证
      like: 痰浊蒙窍证
      location: 脑 心神
      nature: 痰
      main: 流涎 头重 表情淡漠 脘痞
      lesser: 纳差 腹胀 语无伦次 痰多 喜怒无常
      tongue: 舌淡 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰浊上蒙，清窍被阻
    瘀血内阻证:
      aliases: 瘀阻脑络证
      like: 瘀血内阻证
      location: 脑
      nature: 血瘀
      main: 肌肤甲错 面色晦暗 头痛
      lesser: 言语不利 易惊 渴不欲饮 刺痛
      tongue: 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 瘀血阻滞脑脉
    气血不足证:
      aliases: 气血亏虚证
      like: 气血不足证
      location: 心 脾
      nature: 气虚 血虚
      main: 面色无华 心悸 多梦
      lesser: 神疲 懒言 纳差 唇淡
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 气血亏虚，神明失养
    心肝火旺证:
      like: 心肝火旺证
      location: 心神 肝
      nature: 热
      main: 易怒 心烦 面红 口苦
      lesser: 头痛 失眠 目赤 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 心肝火盛，扰乱神明
    热毒内盛证:
      aliases: 毒损脑络证
      like: 热毒炽盛证
      location: 脑
      nature: 热 毒
      main: 神昏 躁动 尿失禁
      lesser: 谵语 震颤 肢体拘急
      tongue: 舌绛 苔黄 苔腻
      pulse: 脉数
      mechanism: 浊毒损伤脑络

痫证:
  aliases: 痫病
  code: A04.01.17
  western: 癫痫
  key: 癫痫 抽搐 口吐涎沫 两目上视
  lesser: 晕厥 神昏 反复发作 发作怪叫 醒后如常
  commonness: common
  syndromes:
    风痰闭阻证:
      like: 风痰闭阻证
      location: 肝 脑
      nature: 动风 痰
      main: 头晕 胸闷 痰多
      lesser: 乏力 神志恍惚 尿失禁 发作怪叫 醒后如常 情志不畅 起病急 流涎 惊叫 大便失禁 反应迟钝
      tongue: 苔白 苔腻 舌红
      pulse: 脉弦 脉滑 脉有力
      against: 半身不遂
      mechanism: 肝风挟痰，闭阻清窍
    痰火扰神证:
      aliases: 肝火痰热证 痰火内盛证
      like: 痰火扰心证
      location: 肝 心神
      nature: 痰 热
      main: 易怒 心烦 口苦 便秘
      lesser: 失眠 痰难咯 咽干 目赤 尿黄 发作怪叫 痰稠
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      against: 半身不遂
      mechanism: 痰火内盛，上扰脑神
    瘀阻脑络证:
      like: 瘀阻脑络证
      location: 脑
      nature: 血瘀
      main: 头痛 痛处固定 外伤
      lesser: 唇紫 头晕 中风 头部外伤
      tongue: 舌暗红 舌有瘀斑 苔薄 苔白
      pulse: 脉涩 脉弦
      against: 半身不遂
      mechanism: 瘀血阻窍，脑神失养
    心脾两虚证:
      aliases: 脾虚痰盛证
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 神疲 心悸 纳差 便溏
      lesser: 乏力 气短 失眠 面色苍白 消瘦
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉细 脉弱
      against: 半身不遂
      mechanism: 久痫耗伤气血
    心肾亏虚证:
      aliases: 肝肾阴虚证
      like: 肝肾阴虚证
      location: 心 肾 肝
      nature: 阴虚 精亏
      main: 腰膝酸软 健忘 神志恍惚 目干
      lesser: 心悸 头晕 耳轮干枯 失眠 大便干结
      tongue: 舌红 少苔
      pulse: 脉沉 脉细 脉数
      against: 半身不遂
      mechanism: 精血亏虚，髓海不足
    阳痫证:
      like: 风痰闭窍证
      location: 肝 心神
      nature: 动风 痰 热
      main: 面红 牙关紧闭 喉中痰鸣
      lesser: 唇紫 发作怪叫 尿失禁
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数 脉滑
      against: 半身不遂
      mechanism: 肝风挟痰热蒙窍
    阴痫证:
      like: 痰蒙神窍证
      location: 心神 脾
      nature: 痰 寒
      main: 面色晦暗 肢冷
      lesser: 面色青 嗜睡 神志恍惚
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉细 脉迟
      against: 半身不遂
      mechanism: 寒痰上蒙神窍

癫证:
  aliases: 癫病 癫狂
  code: A04.01.20.01
  western: 精神分裂症
  key: 癫狂 语无伦次 表情淡漠
  lesser: 抑郁 多疑
  commonness: uncommon
  syndromes:
    痰气郁结证:
      like: 痰气郁结证
      location: 肝 心神
      nature: 痰 气滞
      main: 抑郁 善太息 反应迟钝
      lesser: 多疑 纳差 情志不畅 喜怒无常
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 气郁痰结，蒙蔽神窍
    气虚痰结证:
      like: 气虚痰结证
      location: 脾 心神
      nature: 气虚 痰
      main: 反应迟钝 面色萎黄 便溏
      lesser: 乏力 小便清长
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉滑 脉弱
      mechanism: 正虚痰结，神机不运
    心脾两虚证:
      like: 心脾两虚证
      location: 心神 脾
      nature: 气虚 血虚
      main: 神志恍惚 心悸 悲伤欲哭 易惊
      lesser: 乏力 纳差 多梦
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 气血俱衰，心神失养

狂证:
  aliases: 狂病 癫狂
  code: A04.01.20.02
  western: 躁狂症 精神分裂症
  key: 狂躁 癫狂
  lesser: 语无伦次 失眠 躁动
  commonness: uncommon
  syndromes:
    痰火扰神证:
      aliases: 痰火扰心证
      like: 痰火扰心证
      location: 心神 肝
      nature: 痰 热
      main: 起病急 易怒 面红 目赤
      lesser: 头痛 便秘 口渴 多饮
      tongue: 舌红 舌绛 苔黄 苔腻
      pulse: 脉弦 脉大 脉滑 脉数
      mechanism: 痰火上扰，神明昏乱
    痰热瘀结证:
      aliases: 瘀血阻窍证 气血凝滞证
      like: 瘀热互结证
      location: 心神
      nature: 痰 热 血瘀
      main: 面色晦暗 头痛 久病
      lesser: 易怒 心悸 心烦
      tongue: 舌紫 舌暗 舌有瘀斑 苔薄 苔黄 苔燥
      pulse: 脉弦 脉细 脉涩
      mechanism: 痰热瘀血，阻塞神窍
    火盛伤阴证:
      code: B02.07.03.05.02.03
      like: 阴虚火旺证
      location: 心神 肾
      nature: 阴虚 热
      main: 消瘦 心烦 久病 神疲
      lesser: 面红 易惊 口干 便秘
      tongue: 舌红 裂纹舌 舌尖红 少苔 剥苔
      pulse: 脉细 脉数
      mechanism: 久狂火盛，耗伤阴液

厥证:
  aliases: 厥病
  code: A06.03.06
  western: 晕厥 休克 癔症
  key: 晕厥 肢冷
  lesser: 神昏 起病急 醒后如常
  commonness: uncommon
  syndromes:
    气厥实证:
      aliases: 气厥证
      like: 气闭证
      location: 肝 心神
      nature: 气逆 气闭
      main: 情志不畅 牙关紧闭 气粗
      lesser: 情志加重 胸闷
      tongue: 苔薄 苔白
      pulse: 脉伏 脉沉 脉弦
      against: 半身不遂 口吐涎沫
      mechanism: 肝气上逆，壅阻清窍
    气厥虚证:
      aliases: 气厥证
      like: 气脱证
      location: 心神
      nature: 气虚 气陷
      main: 面色苍白 呼吸微弱 汗出
      lesser: 头晕 受惊 劳累 体弱
      tongue: 舌淡
      pulse: 脉沉 脉细 脉微
      against: 半身不遂 口吐涎沫
      mechanism: 气虚清阳不升
    血厥实证:
      aliases: 血厥证
      like: 肝阳上亢证
      location: 肝 脑
      nature: 气逆 阳亢
      main: 面红 唇紫 牙关紧闭 易怒
      lesser: 头痛 情志不畅 面色青 血压高
      tongue: 舌暗红
      pulse: 脉弦 脉有力
      against: 半身不遂 口吐涎沫
      mechanism: 血随气升，闭阻清窍
    血厥虚证:
      aliases: 血厥证
      like: 血脱证
      location: 心神
      nature: 血脱
      main: 失血 面色苍白 唇淡
      lesser: 震颤 自汗 呼吸微弱 眼窝凹陷 血压低
      tongue: 舌淡
      pulse: 脉芤 脉细 脉数 脉无力
      against: 半身不遂 口吐涎沫
      mechanism: 血脱脑失所养
    痰厥证:
      like: 痰蒙神窍证
      location: 肺 心神
      nature: 痰 气闭
      main: 喉中痰鸣 呕吐痰涎 痰多
      lesser: 气粗 咳嗽 胸闷
      tongue: 苔白 苔腻
      pulse: 脉沉 脉滑
      against: 半身不遂 口吐涎沫
      mechanism: 痰随气升，上闭清窍
    食厥证:
      like: 饮食积滞证
      location: 胃
      nature: 食积 气闭
      main: 饮食不节 腹胀 脘痞
      lesser: 呼吸困难 嗳腐
      tongue: 苔厚 苔腻
      pulse: 脉滑 脉实
      against: 半身不遂 口吐涎沫
      mechanism: 食填中脘，气逆窍闭
    暑厥证:
      like: 暑热证
      location: 心神
      nature: 暑 闭
      main: 受暑 发热 面红
      lesser: 头晕 头痛 谵语
      tongue: 舌红 舌干
      pulse: 脉洪 脉数
      against: 半身不遂 口吐涎沫
      mechanism: 暑热内闭心窍
