# Phlegm, retained fluid and water (痰饮水湿).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

痰湿证:
  aliases: 湿痰证
  code: B02.09.03
  nature: 痰 湿
  main: 身重 痰多 肥胖 胸闷
  lesser: 头重 头晕 脘痞 纳差 恶心 口黏 嗜睡 带下量多 月经后期
  tongue: 舌胖 苔白 苔腻
  pulse: 脉滑 脉濡
  against: 少苔 舌干
  diseases: 高脂血症 脂肪肝 多囊卵巢综合征 高血压
  commonness: uncommon

痰湿内阻证:
  aliases: 痰湿阻结证
  code: B02.09.03.02
  broader: 痰湿证
  location: 脾
  nature: 痰 湿
  main: 身重 头重 胸闷 脘痞
  lesser: 头晕 痰多 肥胖 纳差 恶心 口黏 嗜睡 乏力 便溏 月经后期 闭经 不孕
  tongue: 舌胖 齿痕舌 苔白 苔腻
  pulse: 脉滑 脉濡 脉弦
  against: 少苔 舌干
  diseases: 高血压 高脂血症 脂肪肝 糖尿病 多囊卵巢综合征 恶性肿瘤 胃肠息肉 脑供血不足
  commonness: common

痰湿阻滞证:
  same_as: 痰湿内阻证
  aliases: 痰湿蕴结证
  code: B02.09.03.02.01
  commonness: uncommon

痰浊内蕴证:
  aliases: 痰浊内盛证
  code: B02.09.04.01
  broader: 痰浊证
  nature: 痰
  main: 胸闷 痰多 身重 肥胖
  lesser: 头晕 头重 脘痞 恶心 纳差 口黏 胸痛 嗜食肥甘
  tongue: 舌胖 苔白 苔腻 苔厚
  pulse: 脉滑 脉弦
  against: 少苔 舌干
  diseases: 高脂血症 冠心病 胸痹 高血压 脂肪肝
  commonness: uncommon

痰湿中阻证:
  code: B02.09.03.02.03
  broader: 痰湿内阻证
  location: 脾 胃
  nature: 痰 湿
  main: 头晕 脘痞 恶心 头重
  lesser: 视物旋转 呕吐 呕吐痰涎 胸闷 纳差 身重 嗜睡 腹胀 口黏 耳鸣
  tongue: 苔白 苔腻 舌胖
  pulse: 脉滑 脉濡 脉弦
  against: 少苔 舌干
  diseases: 高血压 梅尼埃病 脑供血不足 胃炎 颈椎病
  commonness: common

痰浊中阻证:
  same_as: 痰湿中阻证
  code: B02.09.04.02.03
  commonness: common

痰浊上蒙证:
  aliases: 痰浊犯头证
  code: B02.09.04.02.02.01
  broader: 痰浊证
  location: 脑
  nature: 痰
  main: 头晕 头重 视物旋转 恶心
  lesser: 头痛 胸闷 呕吐痰涎 纳差 嗜睡 耳鸣 耳闷 身重
  tongue: 苔白 苔腻 舌胖
  pulse: 脉滑 脉弦 脉濡
  against: 少苔 舌干
  diseases: 脑供血不足 梅尼埃病 高血压 颈椎病
  commonness: uncommon

痰浊蒙窍证:
  code: B02.09.04.02.01.02.02
  broader: 痰浊证
  location: 脑 心神
  nature: 痰
  main: 反应迟钝 健忘 表情淡漠 头重
  lesser: 头晕 嗜睡 流涎 语无伦次 痰多 纳差 脘痞 言语不利
  tongue: 舌淡 苔白 苔腻
  pulse: 脉滑 脉细
  against: 少苔 舌干
  diseases: 痴呆 脑梗死 中风 脑供血不足
  commonness: uncommon

痰蒙清窍证:
  aliases: 痰浊蒙蔽清窍证
  code: B02.09.04.02.02.01.01
  broader: 痰浊证
  location: 脑 心神
  nature: 痰 闭
  main: 头重 嗜睡 头晕 反应迟钝
  lesser: 神昏 喉中痰鸣 半身不遂 言语不利 口眼歪斜 痰多 呕吐 头胀 头痛 乏力
  tongue: 舌暗 苔白 苔腻 苔厚
  pulse: 脉滑 脉沉
  against: 少苔 舌干
  diseases: 中风 脑出血 脑梗死 痴呆
  commonness: uncommon

痰湿蒙窍证:
  same_as: 痰蒙清窍证
  aliases: 痰湿蒙闭心窍证
  code: B02.09.03.02.02.03.01
  main: 神昏 喉中痰鸣 牙关紧闭 半身不遂
  lesser: 嗜睡 肢冷 面色晦暗 呕吐痰涎 言语不利 口眼歪斜 痰多 起病急
  commonness: rare

痰热内扰证:
  code: B02.09.05.01.01.01
  broader: 痰热证
  location: 心神 胆
  nature: 痰 热
  main: 失眠 心烦 口苦 胸闷
  lesser: 多梦 头重 头晕 痰多 痰黄 脘痞 恶心 嗳气 心悸 易惊
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉弦
  against: 舌淡 畏寒
  diseases: 郁证 心律失常 高血压
  commonness: common

痰热腑实证:
  code: B02.09.05.01.01.05
  broader: 痰热证
  location: 大肠 经络
  nature: 痰 热
  main: 半身不遂 便秘 痰多 腹胀
  lesser: 言语不利 口眼歪斜 偏身麻木 头晕 大便干结 口臭 痰黄 神昏 起病急
  tongue: 舌红 舌暗红 苔黄 苔腻 苔厚
  pulse: 脉弦 脉滑 脉数
  against: 便溏 舌淡
  diseases: 中风 脑梗死 脑出血
  commonness: common

痰火郁结证:
  code: B02.09.06.02.01
  broader: 痰火证
  location: 耳
  nature: 痰 热
  main: 耳鸣 耳闷 头重 痰黄
  lesser: 耳聋 口苦 胸闷 心烦 颈前肿大 淋巴结肿大
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉弦
  against: 舌淡 畏寒
  diseases: 瘿病 瘰疬 甲亢
  commonness: rare

痰气交阻证:
  code: B02.09.01
  broader: 气滞证
  location: 胃 肝
  nature: 痰 气滞
  main: 吞咽困难 咽部异物感 胸闷 情志加重
  lesser: 嗳气 呃逆 呕吐痰涎 脘痞 胸痛 反酸 咽干 消瘦
  tongue: 苔薄 苔腻 苔白
  pulse: 脉弦 脉滑
  against: 舌绛 无苔
  diseases: 噎膈 食管癌 胃癌 胃食管反流 郁证 咽炎
  commonness: uncommon

气郁痰阻证:
  aliases: 气滞痰阻证
  code: B03.01.01.02.02.04.01
  broader: 气滞痰凝证
  location: 肝 咽喉
  nature: 气滞 痰
  main: 咽部异物感 胸闷 痰多 呃逆
  lesser: 颈前肿大 善太息 肿块柔软 胁胀 情志加重 抑郁 易怒 情志不畅 痰稠 头晕
  tongue: 舌淡红 苔薄 苔白 苔腻
  pulse: 脉弦 脉滑
  against: 舌绛 局部红肿
  diseases: 瘿病 甲亢 郁证 咽炎
  commonness: uncommon

气滞痰凝证:
  aliases: 气郁痰凝证
  code: B03.01.01.02.02.04
  broader: 气滞证
  location: 肝
  nature: 气滞 痰
  main: 肿块 皮色不变 胀痛 情志加重
  lesser: 乳房肿块 乳房胀痛 颈前肿大 淋巴结肿大 胸闷 胁胀 善太息
  tongue: 舌淡红 苔薄 苔白 苔腻
  pulse: 脉弦 脉滑
  against: 局部红肿 高热
  diseases: 乳癖 瘿病 瘰疬 乳腺癌 淋巴瘤
  commonness: uncommon

气虚痰结证:
  aliases: 气虚痰阻证 气虚痰滞证
  code: B03.01.03.06.01.06
  broader: 气虚证
  location: 肺 脾
  nature: 气虚 痰
  main: 乏力 气短 痰多 肿块
  lesser: 咳嗽 神疲 纳差 胸闷 消瘦 淋巴结肿大 便溏 懒言
  tongue: 舌淡 舌胖 苔白 苔腻
  pulse: 脉细 脉滑 脉弱
  against: 舌绛 高热
  diseases: 肺癌 恶性肿瘤 肺结节 淋巴瘤 瘿病
  commonness: uncommon

痰瘀互结证:
  aliases: 痰瘀内阻证 瘀痰内阻证 瘀痰互阻证
  code: B02.09.09.01.02
  broader: 痰瘀证
  nature: 痰 血瘀
  main: 胸闷 刺痛 肿块 痰多
  lesser: 胸痛 头晕 头重 心悸 痛处固定 肢体麻木 身重 肥胖 唇紫 脘痞 气短 面色晦暗 咳嗽
  tongue: 舌暗 舌紫 舌暗红 舌有瘀斑 苔腻 苔白
  pulse: 脉滑 脉弦 脉涩
  against: 无苔
  diseases: 胸痹 冠心病 心肌梗死 高血压 高脂血症 脑梗死 脑供血不足 糖尿病 恶性肿瘤 肺癌 肺结节 瘿病 乳癖 癥瘕 脂肪肝 胃肠息肉 视网膜病变
  commonness: very-common

血瘀痰凝证:
  aliases: 血瘀痰滞证
  code: B03.02.05.02.02
  broader: 血瘀证
  nature: 血瘀 痰
  main: 肿块 肿块坚硬 皮色不变
  lesser: 刺痛 痛处固定 颈前肿大 乳房肿块 淋巴结肿大 胸闷 面色晦暗
  tongue: 舌暗 舌紫 舌有瘀斑 苔白 苔腻
  pulse: 脉弦 脉涩 脉滑
  against: 高热
  diseases: 瘿病 乳癖 瘰疬 恶性肿瘤 痤疮
  commonness: uncommon

痰瘀痹阻证:
  code: B02.09.09.01.04
  broader: 痰瘀证
  location: 经络 筋骨
  nature: 痰 血瘀
  main: 关节痛 关节肿胀 刺痛 屈伸不利
  lesser: 关节畸形 晨僵 肢体麻木 痛处固定 活动受限 夜间加重 胸闷 胸痛 面色晦暗 久病
  tongue: 舌暗 舌紫 舌有瘀斑 苔白 苔腻
  pulse: 脉弦 脉涩 脉滑
  against: 无苔
  diseases: 痹证 类风湿关节炎 痛风 骨关节炎 强直性脊柱炎 胸痹 冠心病 股骨头坏死
  commonness: common

痰瘀滞络证:
  aliases: 痰瘀阻络证
  code: B02.09.09.01.05
  broader: 痰瘀证
  location: 经络
  nature: 痰 血瘀
  main: 肢体麻木 胸闷 头晕 痰多
  lesser: 半身不遂 言语不利 肢体无力 口眼歪斜 头重 头痛 刺痛 行走不稳 颈痛 胸痛 心悸 唇紫 面色晦暗 恶心
  tongue: 舌暗 舌紫 舌有瘀斑 苔腻 苔白
  pulse: 脉弦 脉滑 脉涩 脉结
  against: 无苔
  diseases: 中风 脑梗死 脑供血不足 颈椎病 糖尿病 面瘫
  commonness: common

风痰上扰证:
  aliases: 风痰上攻证
  code: B02.02.09.02
  broader: 风痰证
  location: 脑 肝
  nature: 痰 动风
  main: 头晕 视物旋转 恶心 头重
  lesser: 呕吐 头痛 胸闷 行走不稳 耳鸣 痰多 肢体麻木 纳差
  tongue: 苔白 苔腻
  pulse: 脉弦 脉滑
  against: 少苔 舌干
  diseases: 脑供血不足 梅尼埃病 高血压 中风 颈椎病
  commonness: common

风痰入络证:
  code: B02.02.09.03
  broader: 风痰证
  location: 经络
  nature: 风 痰
  main: 口眼歪斜 肢体麻木 言语不利 半身不遂
  lesser: 偏身麻木 肢体无力 头晕 流涎 面麻 肢体拘急 起病急
  tongue: 苔白 苔薄 苔腻
  pulse: 脉弦 脉滑
  against: 无苔 神昏
  diseases: 中风 脑梗死 面瘫
  commonness: common

风痰阻络证:
  aliases: 风动痰阻证
  code: B02.02.09.03.01
  broader: 风痰入络证
  location: 经络
  nature: 动风 痰
  main: 半身不遂 言语不利 口眼歪斜 偏身麻木
  lesser: 头晕 肢体无力 痰多 痰稠 流涎 饮水呛咳 行走不稳
  tongue: 苔白 苔腻 舌暗 舌歪
  pulse: 脉弦 脉滑
  against: 无苔 神昏
  diseases: 中风 脑梗死 脑出血 面瘫
  commonness: common

风痰瘀阻证:
  broader: 风痰证
  location: 经络 脑
  nature: 动风 痰 血瘀
  main: 半身不遂 言语不利 口眼歪斜 肢体无力
  lesser: 肢体麻木 偏身麻木 头晕 饮水呛咳 行走不稳 流涎 痰多 吞咽困难 反应迟钝 头痛
  tongue: 舌暗 舌紫 舌有瘀斑 苔腻 苔白 舌歪
  pulse: 脉弦 脉滑 脉涩
  against: 无苔
  diseases: 中风 脑梗死 脑出血 脑供血不足
  commonness: very-common

风痰闭阻证:
  aliases: 风痰闭神证
  code: B02.02.09.02.02
  broader: 风痰证
  location: 脑 心神
  nature: 动风 痰 闭
  main: 晕厥 神昏 喉中痰鸣 抽搐 口吐涎沫
  lesser: 两目上视 牙关紧闭 头晕 胸闷 痰多 尿失禁 反复发作 呕吐痰涎 起病急
  tongue: 苔白 苔腻
  pulse: 脉弦 脉滑
  against: 无苔
  diseases: 癫痫 中风 惊风
  commonness: uncommon

风痰闭窍证:
  same_as: 风痰闭阻证
  code: B02.02.09.02.02
  commonness: rare

寒痰凝滞证:
  broader: 寒痰证
  nature: 寒 痰
  main: 肿块 皮色不变 畏寒
  lesser: 肿块坚硬 淋巴结肿大 肢冷 痰白 面色无华
  tongue: 舌淡 苔白 苔腻
  pulse: 脉沉 脉滑 脉迟
  against: 局部红肿 舌红
  diseases: 淋巴瘤 瘰疬
  commonness: rare

痰核留结证:
  aliases: 痰浊积聚证
  code: B02.09.04.02.01.03
  broader: 痰浊证
  location: 肌肤
  nature: 痰
  main: 肿块 肿块柔软 皮色不变
  lesser: 淋巴结肿大 肥胖 胸闷 痰多 身重
  tongue: 苔白 苔腻
  pulse: 脉滑
  against: 局部红肿 高热
  diseases: 瘰疬 瘿病
  commonness: rare

饮停胸胁证:
  code: B02.09.02.02.06
  broader: 痰饮证
  location: 胸膈
  nature: 饮
  main: 胸水 咳引胸痛 胸闷 气喘
  lesser: 胁胀 胁痛 咳嗽 不能平卧 呼吸困难 气短 头晕
  tongue: 苔白 苔滑
  pulse: 脉沉 脉弦
  against: 舌干
  diseases: 悬饮 肺癌
  commonness: uncommon

饮停心包证:
  code: B02.09.02.02.05
  broader: 痰饮证
  location: 心
  nature: 饮
  main: 心悸 胸闷 不能平卧
  lesser: 气喘 颈脉怒张 唇紫 尿少 水肿
  tongue: 舌淡 舌紫 苔白 苔滑
  pulse: 脉沉 脉弱
  against: 舌干
  diseases: 心衰
  commonness: rare

饮留胃肠证:
  aliases: 水饮留肠证
  code: B02.09.02.02.07
  broader: 痰饮证
  location: 胃 大肠
  nature: 饮
  main: 振水音 肠鸣 呕吐清水 脘痞
  lesser: 腹胀 头晕 渴不欲饮 纳差 背冷
  tongue: 苔白 苔滑
  pulse: 脉沉 脉弦
  against: 舌干 少苔
  diseases: 胃炎 胃下垂
  commonness: rare

风水相搏证:
  aliases: 风水犯肺证
  code: B02.02.07.01
  broader: 风水证
  location: 肺 表
  nature: 风 水停
  main: 面睑浮肿 水肿 起病急 恶风
  lesser: 发热 尿少 咽痛 咳嗽 全身水肿 泡沫尿 外感 恶寒 小便不利
  tongue: 苔薄 苔白
  pulse: 脉浮 脉数 脉紧
  against: 久病
  diseases: 肾炎 肾病综合征
  commonness: uncommon

水湿浸渍证:
  code: B02.05.03.01
  broader: 水湿证
  location: 脾
  nature: 水停 湿
  main: 水肿 按之凹陷 身重 尿少
  lesser: 下肢水肿 全身水肿 胸闷 纳差 恶心 腹胀
  tongue: 舌胖 苔白 苔腻
  pulse: 脉沉 脉缓
  against: 舌干 少苔
  diseases: 肾炎 肾病综合征
  commonness: uncommon

水湿内停证:
  code: B02.05.03.03
  broader: 水湿证
  nature: 水停 湿
  main: 水肿 腹水 小便不利
  lesser: 腹胀 腹部膨隆 尿少 身重 下肢水肿 纳差 便溏
  tongue: 舌胖 舌淡 苔白 苔滑
  pulse: 脉濡 脉沉 脉缓
  against: 舌干 少苔
  diseases: 鼓胀 肝硬化 肾病综合征
  commonness: uncommon

痰气郁结证:
  aliases: 气滞痰郁证
  code: B02.09.01.02
  location: 肝 咽喉
  nature: 痰 气滞
  main: 咽部异物感 抑郁 胸闷
  lesser: 胁胀 善太息 情志加重 多疑 表情淡漠 语无伦次 纳差
  tongue: 苔白 苔腻
  pulse: 脉弦 脉滑
  commonness: common

痰阻经络证:
  aliases: 痰浊阻经证
  code: B02.09.04.02.01.03.02
  broader: 痰核留结证
  location: 经络
  nature: 痰
  main: 肢体麻木 肿块 皮色不变
  lesser: 屈伸不利 肢体拘急 肥胖 身重
  tongue: 舌胖 苔腻
  pulse: 脉弦 脉滑
  commonness: uncommon

痰湿阻络证:
  code: B02.09.03.02.01.01.01
  broader: 痰湿阻滞证
  location: 经络
  nature: 痰 湿
  main: 肢体麻木 关节肿胀 身重
  lesser: 屈伸不利 肢体肿胀 重痛 头重 胸闷
  tongue: 苔白 苔腻
  pulse: 脉滑 脉弦
  commonness: uncommon

痰热动风证:
  code: B02.09.05.02.01
  broader: 痰热证
  location: 肝
  nature: 痰 热 动风
  main: 震颤 头晕 痰黄
  lesser: 抽搐 肢体麻木 胸闷 口苦 口黏 喉中痰鸣 发热
  tongue: 舌红 苔黄 苔腻
  pulse: 脉弦 脉滑 脉数
  commonness: uncommon

痰火上扰证:
  aliases: 痰火升扰证
  code: B02.09.06.02.02
  broader: 痰火证
  location: 脑
  nature: 痰 热
  main: 头晕 头胀 心烦 口苦
  lesser: 头痛 耳鸣 脑鸣 失眠 痰黄 恶心 胸闷
  tongue: 舌红 苔黄 苔腻
  pulse: 脉弦 脉滑
  against: 舌淡
  commonness: uncommon

痰热蕴结证:
  aliases: 痰热内阻证 痰热内盛证
  code: B02.09.05.01.01
  broader: 痰热证
  nature: 痰 热
  main: 肿块 痰黄 发热
  lesser: 局部红肿 咳嗽 胸痛 口渴 便秘 胸闷
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 舌淡
  commonness: uncommon

痰饮内停证:
  code: B02.09.02.01
  broader: 痰饮证
  location: 脾 胃
  nature: 饮
  main: 头晕 呕吐清水 脘痞 心悸
  lesser: 振水音 呕吐痰涎 胸闷 气短 痰稀 背冷 纳差 渴不欲饮 肠鸣
  tongue: 舌胖 苔白 苔滑 苔腻
  pulse: 脉弦 脉滑
  against: 苔燥
  commonness: common

饮溢四肢证:
  code: B02.09.02.02.03
  broader: 痰饮证
  location: 肌肤 表
  nature: 饮
  main: 水肿 身重 身痛 无汗
  lesser: 恶寒 咳嗽 气喘 泡沫痰 胸闷
  tongue: 苔白 苔滑
  pulse: 脉弦 脉紧
  commonness: rare

痰食互结证:
  aliases: 痰食壅结证
  code: B02.09.10.02
  location: 胃 肺
  nature: 痰 食积
  main: 脘痞 痰多 嗳腐
  lesser: 咳嗽 腹胀 纳差 呕吐痰涎 胸闷
  tongue: 苔腻 苔腐
  pulse: 脉弦 脉滑
  commonness: rare

痰浊瘀阻证:
  same_as: 痰瘀互结证
  code: B02.09.04.03.02
  commonness: uncommon
