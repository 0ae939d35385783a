# Two organs together (脏腑兼病).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

心肾不交证:
  aliases: 心肾阴虚阳亢证 心肾阴虚火旺证
  code: B04.06.01.05.02
  location: 心 肾
  nature: 阴虚 热
  main: 失眠 心烦 腰膝酸软 心悸
  lesser: 多梦 入睡困难 耳鸣 头晕 健忘 五心烦热 盗汗 咽干 遗精 烘热 潮热 便秘 尿黄 易惊
  tongue: 舌红 舌尖红 少苔
  pulse: 脉细 脉数
  against: 畏寒 苔滑
  diseases: 绝经前后诸证 郁证 心律失常
  commonness: common

心肾阳虚证:
  aliases: 心肾虚寒证
  code: B04.06.01.05.03.03
  broader: 心肾两虚证
  location: 心 肾
  nature: 阳虚 水停
  main: 心悸 畏寒 下肢水肿 肢冷
  lesser: 胸闷 气短 尿少 腰冷 神疲 唇紫 气喘 腰膝酸软 爪甲青紫 乏力
  tongue: 舌淡 舌紫 舌胖 苔白 苔滑
  pulse: 脉沉 脉细 脉微
  against: 舌红 苔黄
  diseases: 心衰 冠心病 胸痹 心律失常
  commonness: uncommon

心肺气虚证:
  code: B04.06.01.02.02.01
  broader: 心肺两虚证
  location: 心 肺
  nature: 气虚
  main: 心悸 气短 咳嗽 胸闷
  lesser: 气喘 活动加重 乏力 神疲 自汗 痰稀 声低 唇紫 面色淡白 懒言
  tongue: 舌淡 苔白
  pulse: 脉弱 脉结 脉代
  against: 高热 脉实
  diseases: 心衰 肺心病 慢阻肺 冠心病
  commonness: uncommon

心脾两虚证:
  aliases: 心脾亏虚证
  code: B04.06.01.03.02
  location: 心 脾
  nature: 气虚 血虚
  main: 失眠 心悸 乏力 纳差
  lesser: 多梦 易醒 健忘 神疲 头晕 面色萎黄 便溏 腹胀 经量多 思虑过度 紫斑 经量少 经色淡 崩漏
  tongue: 舌淡 舌嫩 苔薄 苔白
  pulse: 脉细 脉弱
  against: 舌红 苔黄
  diseases: 郁证 贫血 心律失常 虚劳 紫癜
  commonness: common

心肝血虚证:
  code: B04.06.01.04.03.02
  broader: 心肝两虚证
  location: 心 肝
  nature: 血虚
  main: 心悸 失眠 视物模糊 头晕
  lesser: 多梦 健忘 肢体麻木 爪甲淡白 经量少 面色无华 震颤 闭经 经色淡
  tongue: 舌淡 苔白
  pulse: 脉细
  against: 舌红 苔黄
  diseases: 贫血 虚劳
  commonness: rare

心肝火旺证:
  code: B04.06.01.04.01
  location: 心 肝
  nature: 热
  main: 易怒 心烦 失眠 口苦
  lesser: 心悸 面红 目赤 口疮 多动 怕热 尿黄
  tongue: 舌红 舌尖红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡 畏寒
  diseases: 甲亢 高血压
  commonness: uncommon

心脾积热证:
  aliases: 心脾实热证
  code: B04.06.01.03.01
  location: 心 脾 口齿
  nature: 热
  main: 口疮 心烦 唇红
  lesser: 口臭 流涎 舌痛 便秘 尿黄 夜啼
  tongue: 舌红 舌尖红 苔黄
  pulse: 脉滑 脉数
  against: 舌淡 畏寒
  diseases: 手足口病
  commonness: rare

心虚胆怯证:
  aliases: 心胆虚怯证
  code: B04.06.01.04.03.04.01
  broader: 心虚证
  location: 心 胆
  nature: 气虚
  main: 心悸 易惊 失眠
  lesser: 多梦 易醒 焦虑 气短 自汗 乏力 受惊 胸闷
  tongue: 舌淡 苔薄 苔白
  pulse: 脉弦 脉细
  against: 舌绛 高热
  diseases: 心律失常 郁证
  commonness: uncommon

心胆气虚证:
  same_as: 心虚胆怯证
  code: B04.06.01.04.03.04
  commonness: rare

肺脾气虚证:
  code: B04.06.04.03.03.01
  broader: 肺脾两虚证
  location: 肺 脾
  nature: 气虚
  main: 咳嗽 气短 纳差 乏力
  lesser: 痰白 痰稀 气喘 便溏 腹胀 自汗 易感冒 神疲 声低 水肿 面色无华 懒言
  tongue: 舌淡 齿痕舌 苔白 苔滑
  pulse: 脉弱 脉细
  against: 舌红 痰黄
  diseases: 慢阻肺 肺癌 哮喘 肺胀 鼻炎 肺炎
  commonness: common

肺肾气虚证:
  code: B04.06.04.05.01.01
  broader: 肺肾两虚证
  location: 肺 肾
  nature: 气虚
  main: 气喘 动则气喘 气短 咳嗽
  lesser: 胸闷 呼多吸少 腰膝酸软 乏力 自汗 痰白 声低 不能平卧 易感冒 夜尿多 久病 耳鸣 尿失禁 痰稀
  tongue: 舌淡 舌暗 苔白
  pulse: 脉沉 脉细 脉弱
  against: 高热 脉实
  diseases: 肺胀 慢阻肺 喘证 哮喘 肺心病 肺纤维化
  commonness: common

肺肾阴虚证:
  code: B04.06.04.05.01.03
  broader: 肺肾两虚证
  location: 肺 肾
  nature: 阴虚
  main: 干咳 腰膝酸软 盗汗 咽干
  lesser: 痰少 痰中带血 声音嘶哑 潮热 骨蒸 消瘦 遗精 颧红 经量少
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 畏寒 苔腻
  diseases: 肺痨 咽炎 肺癌 肺纤维化
  commonness: uncommon

肺胃热盛证:
  code: B04.06.04.04.01.03
  broader: 肺胃蕴热证
  location: 肺 胃 咽喉
  nature: 热
  main: 发热 口渴 咳嗽 咽痛
  lesser: 扁桃体肿大 咽喉化脓 口臭 便秘 痰黄 脓疱 丘疹 尿黄 皮疹鲜红 潮热 心烦 腹胀 胸痛
  tongue: 舌红 苔黄
  pulse: 脉洪 脉数 脉滑
  against: 舌淡 畏寒
  diseases: 扁桃体炎 咽炎 痤疮
  commonness: uncommon

肺胃阴虚证:
  code: B04.06.04.04.02.02
  broader: 肺胃阴伤证
  location: 肺 胃
  nature: 阴虚
  main: 干咳 口干 咽干
  lesser: 口渴 饥不欲食 痰少 大便干结 干呕 低热
  tongue: 舌红 少苔 舌干
  pulse: 脉细 脉数
  against: 苔腻
  diseases: 干燥综合征 鼻咽癌 咽炎
  commonness: rare

肝火犯肺证:
  aliases: 木火刑金证
  code: B04.06.02.02.02
  location: 肝 肺
  nature: 热
  main: 呛咳 胁痛 易怒 咳嗽
  lesser: 咯血 痰黄 痰少 口苦 面红 情志加重 咽干 灼痛 头胀 头晕 目赤 痰稠
  tongue: 舌红 苔薄 苔黄
  pulse: 脉弦 脉数
  against: 舌淡 痰稀
  diseases: 支气管扩张 支气管炎
  commonness: uncommon

肝胃不和证:
  aliases: 肝胃不调证
  code: B04.06.02.04.01
  location: 肝 胃
  nature: 气滞
  main: 胃痛 脘痞 嗳气 胁胀
  lesser: 反酸 胀痛 情志加重 烧心 纳差 恶心 呃逆 腹胀 善太息 易怒 胁痛 胃脘不适 呕吐 情志不畅
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉弦
  against: 舌绛 脉微
  diseases: 胃炎 胃食管反流 消化性溃疡 胃肠息肉 胃癌 恶阻 胆囊炎
  commonness: very-common

肝气犯胃证:
  same_as: 肝胃不和证
  aliases: 肝木犯胃证
  code: B04.06.02.04.01.01.01
  commonness: common

肝胃气滞证:
  same_as: 肝胃不和证
  code: B04.06.02.04.01.01
  commonness: uncommon

肝胃郁热证:
  code: B04.06.02.04.01.03
  broader: 肝胃不和证
  location: 肝 胃
  nature: 气滞 热
  main: 烧心 反酸 胃痛 口苦
  lesser: 灼痛 嘈杂 易怒 心烦 口干 胁胀 嗳气 脘痞 便秘
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡 喜温
  diseases: 胃食管反流 胃炎 消化性溃疡 糖尿病
  commonness: common

肝郁脾虚证:
  code: B04.06.02.03.01.02
  broader: 肝脾不调证
  location: 肝 脾
  nature: 气滞 气虚
  main: 胁胀 便溏 纳差 情志加重
  lesser: 腹胀 腹痛 泻后痛减 溏结不调 乏力 胁痛 抑郁 易怒 善太息 肠鸣 腹泻 失眠 脘痞 窜痛 排便不畅 矢气多
  tongue: 舌淡 齿痕舌 苔白 苔薄
  pulse: 脉弦 脉细 脉缓
  against: 舌绛 高热
  diseases: 肠易激综合征 肝炎 肝硬化 肝癌 脂肪肝 郁证 胃炎 胆囊炎 乳腺癌 积聚
  commonness: very-common

肝脾血瘀证:
  aliases: 肝脾瘀滞证
  code: B04.06.02.03.01.07
  broader: 肝脾不调证
  location: 肝 脾
  nature: 血瘀 水停
  main: 腹部膨隆 腹壁青筋 胁下痞块 刺痛
  lesser: 腹水 胁痛 蜘蛛痣 面色黧黑 黑便 渴不欲饮
  tongue: 舌紫 舌暗 舌有瘀斑
  pulse: 脉细 脉涩
  against: 窜痛
  diseases: 鼓胀 肝硬化 肝癌
  commonness: uncommon

肝郁肾虚证:
  code: B04.06.02.05.02
  location: 肝 肾
  nature: 气滞 精亏
  main: 经期不定 腰酸 乳房胀痛
  lesser: 抑郁 易怒 经量少 头晕 耳鸣 不孕 阳痿 腰膝酸软 胁胀 神疲 闭经
  tongue: 舌暗 苔薄 苔白
  pulse: 脉弦 脉细 尺脉弱
  against: 高热
  diseases: 多囊卵巢综合征 绝经前后诸证
  commonness: uncommon

肝肾阴虚证:
  aliases: 肝肾阴亏证
  code: B04.06.02.05.03.03
  broader: 肝肾亏虚证
  location: 肝 肾
  nature: 阴虚
  main: 腰膝酸软 头晕 耳鸣 目干
  lesser: 五心烦热 盗汗 口干 咽干 视物模糊 失眠 多梦 胁痛 健忘 烘热 经量少 肢体麻木 耳鸣如蝉 眼前黑影 阴部干涩 颧红 遗精 低热
  tongue: 舌红 少苔 舌干
  pulse: 脉细 脉数 脉弦
  against: 畏寒 苔滑 舌胖
  diseases: 高血压 糖尿病 消渴 中风 肝硬化 绝经前后诸证 肾炎 干眼症 白内障 视网膜病变 帕金森病 骨质疏松 干燥综合征 恶性肿瘤
  commonness: very-common

肝肾亏虚证:
  aliases: 肝肾两亏证
  code: B04.06.02.05.03.02
  location: 肝 肾 筋骨
  nature: 精亏 血虚
  main: 腰膝酸软 腰痛 头晕 视物模糊
  lesser: 耳鸣 膝痛 关节痛 下肢疼痛 肢体麻木 活动受限 劳累加重 肢体无力 视力下降 目干 乏力 颈痛 健忘 年老 久病 眼前黑影 足跟痛 肌肉萎缩
  tongue: 舌淡 舌红 苔薄 少苔
  pulse: 脉沉 脉细 脉弦 脉弱
  against: 高热 脉洪
  diseases: 骨关节炎 腰椎间盘突出 骨质疏松 颈椎病 痹证 类风湿关节炎 股骨头坏死 白内障 视网膜病变 中风 脑梗死 高血压 痿证 帕金森病
  commonness: very-common

肝肾亏损证:
  same_as: 肝肾亏虚证
  code: B04.06.02.05.03.02
  commonness: uncommon

肝肾两虚证:
  same_as: 肝肾亏虚证
  code: B04.06.02.05.03
  commonness: uncommon

脾肾阳虚证:
  aliases: 脾肾虚寒证
  code: B04.06.03.05.01.05
  broader: 脾肾两虚证
  location: 脾 肾
  nature: 阳虚
  main: 畏寒 便溏 腰膝酸软 水肿
  lesser: 肢冷 五更泻 久泻 完谷不化 腰冷 腹冷 乏力 纳差 面色㿠白 夜尿多 尿少 腹胀 下肢水肿
  tongue: 舌淡 舌胖 齿痕舌 苔白 苔滑
  pulse: 脉沉 脉细 脉弱 脉迟
  against: 舌红 苔黄 五心烦热
  diseases: 肾衰 肾病综合征 肾炎 溃疡性结肠炎 肠炎 鼓胀 甲减 虚劳 贫血
  commonness: common

脾肾气虚证:
  code: B04.06.03.05.01.03
  broader: 脾肾两虚证
  location: 脾 肾
  nature: 气虚
  main: 乏力 腰膝酸软 纳差 泡沫尿
  lesser: 神疲 气短 水肿 下肢水肿 夜尿多 腰酸 腹胀 便溏 面色萎黄 恶心
  tongue: 舌淡 齿痕舌 苔白
  pulse: 脉沉 脉细 脉弱
  against: 高热 舌绛
  diseases: 肾衰 肾炎 肾病综合征 糖尿病 虚劳
  commonness: common

脾肾两虚证:
  aliases: 脾肾不足证 脾肾两亏证
  code: B04.06.03.05.01
  location: 脾 肾
  nature: 气虚 精亏
  main: 乏力 腰膝酸软 纳差 便溏
  lesser: 神疲 腰酸 头晕 耳鸣 水肿 夜尿多 腹胀 畏寒 面色无华 泡沫尿 胎动不安 阴道流血
  tongue: 舌淡 舌胖 齿痕舌 苔白
  pulse: 脉沉 脉细 脉弱
  against: 高热 舌绛
  diseases: 肾衰 肾炎 虚劳 恶性肿瘤 糖尿病 先兆流产 贫血 痴呆 骨质疏松 痿证
  commonness: common

肝脾不调证:
  aliases: 肝脾不和证
  code: B04.06.02.03.01
  location: 肝 脾
  nature: 气滞 气虚
  main: 胁胀 腹胀 便溏 情志加重
  lesser: 纳差 泻后痛减 肠鸣 善太息 抑郁 易怒 溏结不调
  tongue: 苔白
  pulse: 脉弦 脉缓
  commonness: uncommon

肝火犯胃证:
  code: B04.06.02.04.01.03.02
  broader: 肝胃郁热证
  location: 肝 胃
  nature: 热 气逆
  main: 胃痛 灼痛 口苦 易怒
  lesser: 胁痛 反酸 呕吐苦水 呕血 嘈杂 便秘 尿黄
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡
  commonness: uncommon

肝胃虚寒证:
  code: B04.06.02.04.02.02
  location: 肝 胃
  nature: 阳虚 气逆
  main: 巅顶痛 干呕 呕吐清水
  lesser: 胃痛 冷痛 喜温 胁胀 肢冷 口淡 流涎
  tongue: 舌淡 苔白 苔滑
  pulse: 脉沉 脉弦 脉迟
  against: 苔黄
  commonness: uncommon

肝胃阴虚证:
  code: B04.06.02.04.02.03
  location: 肝 胃
  nature: 阴虚
  main: 胁痛 胃痛 隐痛 咽干
  lesser: 灼痛 口苦 嘈杂 反酸 大便干结 目干
  tongue: 舌红 舌干 少苔
  pulse: 脉弦 脉细
  against: 苔腻
  commonness: uncommon

肝脾两虚证:
  aliases: 肝脾不足证 肝脾亏虚证 肝脾两亏证
  code: B04.06.02.03.02
  location: 肝 脾
  nature: 气虚 血虚
  main: 胁痛 纳差 便溏 头晕
  lesser: 隐痛 腹胀 视物模糊 面色萎黄 消瘦 乏力 夜盲
  tongue: 舌淡 苔薄 苔白
  pulse: 脉弦 脉细
  commonness: uncommon

肝脾湿热证:
  code: B04.06.02.03.01.05
  broader: 肝脾不调证
  location: 肝 脾
  nature: 湿 热
  main: 胁胀 脘痞 口苦 厌油腻
  lesser: 黄疸 恶心 腹胀 大便黏滞 尿黄 胁痛
  tongue: 舌红 苔黄 苔腻
  pulse: 脉弦 脉滑
  commonness: uncommon

肝肾不足证:
  same_as: 肝肾亏虚证
  code: B04.06.02.05.03.01
  commonness: common

胆热犯胃证:
  location: 胆 胃
  nature: 热 气逆
  main: 口苦 呕吐苦水 烧心
  lesser: 胃痛 胁痛 反酸 嗳气 心烦 咽干 失眠
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡
  commonness: uncommon

心肾两虚证:
  aliases: 心肾亏虚证
  code: B04.06.01.05.03
  location: 心 肾
  nature: 气虚 精亏
  main: 心悸 健忘 腰膝酸软
  lesser: 失眠 头晕 耳鸣 夜尿多 神疲 气短 神志恍惚
  tongue: 舌淡 苔薄
  pulse: 脉沉 脉细 脉弱
  commonness: uncommon

心肾阴虚证:
  aliases: 心肾虚热证
  code: B04.06.01.05.03.02
  broader: 心肾两虚证
  location: 心 肾
  nature: 阴虚
  main: 心悸 腰膝酸软 五心烦热 失眠
  lesser: 盗汗 耳鸣 头晕 咽干 心烦 胸痛 多梦 便秘 健忘 口干 潮热 遗精
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 舌淡
  commonness: uncommon

心肾气虚证:
  code: B04.06.01.05.03.01
  broader: 心肾两虚证
  location: 心 肾
  nature: 气虚
  main: 心悸 气短 腰膝酸软
  lesser: 活动加重 夜尿多 余沥不尽 乏力 神疲
  tongue: 舌淡 齿痕舌
  pulse: 脉沉 脉弱
  commonness: rare

心肺阴虚证:
  code: B04.06.01.02.02.03
  broader: 心肺两虚证
  location: 心 肺
  nature: 阴虚
  main: 心悸 干咳 五心烦热
  lesser: 盗汗 颧红 失眠 神志恍惚 口苦 尿黄 咯血
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  commonness: rare

心肝阴虚证:
  code: B04.06.01.04.03.03
  broader: 心肝两虚证
  location: 心 肝
  nature: 阴虚
  main: 心悸 失眠 目干 心烦
  lesser: 头晕 易惊 震颤 烘热 盗汗 消瘦 咽干
  tongue: 舌红 少苔
  pulse: 脉弦 脉细 脉数
  commonness: uncommon

心脾阳虚证:
  aliases: 心脾虚寒证
  code: B04.06.01.03.02.04
  broader: 心脾两虚证
  location: 心 脾
  nature: 阳虚
  main: 心悸 畏寒 便溏
  lesser: 肢冷 水肿 纳差 腹胀 神疲 面色㿠白
  tongue: 舌淡 苔白 苔滑
  pulse: 脉沉 脉弱
  against: 苔黄
  commonness: rare

脾肾阳衰证:
  code: B04.06.03.05.01.05.02
  broader: 脾肾阳虚证
  location: 脾 肾
  nature: 阳虚 水停
  main: 水肿 尿少 肢冷 神疲
  lesser: 按之凹陷 久泻 完谷不化 嗜睡 恶心 面色晦暗 腰冷 畏寒 尿闭
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉沉 脉微 脉迟
  against: 苔黄
  commonness: uncommon

脾肾阴虚证:
  code: B04.06.03.05.01.04
  broader: 脾肾两虚证
  location: 脾 肾
  nature: 阴虚
  main: 纳差 腰膝酸软 唇干
  lesser: 腹胀 大便干结 消瘦 低热 头晕 耳鸣 盗汗
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  commonness: rare

脾肾不固证:
  aliases: 脾肾气虚不固证 脾肾气虚下陷证
  code: B04.06.03.05.01.03.01
  broader: 脾肾气虚证
  location: 脾 肾
  nature: 气虚 不固
  main: 大便失禁 余沥不尽 腰膝酸软 乏力
  lesser: 久泻 夜尿多 滑精 崩漏 滑胎 脱肛 纳差
  tongue: 舌淡
  pulse: 脉沉 脉弱
  commonness: rare

肺肾两虚证:
  code: B04.06.04.05.01
  location: 肺 肾
  nature: 气虚 阴虚
  main: 咳嗽 动则气喘 腰膝酸软
  lesser: 气短 耳鸣 乏力 畏寒 五心烦热 颧红 口干 痰稠 久病
  tongue: 舌淡 舌红 少苔
  pulse: 脉沉 脉细
  commonness: common

肺脾两虚证:
  code: B04.06.04.03.03
  location: 肺 脾
  nature: 气虚
  main: 咳嗽 气短 纳差 便溏
  lesser: 痰稀 自汗 恶风 易感冒 腹胀 乏力 声低 久病
  tongue: 舌淡 舌胖 齿痕舌 苔白
  pulse: 脉濡 脉弱
  commonness: uncommon

肺肾阳虚证:
  aliases: 水寒射肺证
  code: B04.06.04.05.01.02
  broader: 肺肾两虚证
  location: 肺 肾
  nature: 阳虚
  main: 气喘 痰稀 畏寒 腰冷
  lesser: 咳嗽 痰多 肢冷 下肢水肿 尿少 动则气喘
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉沉 脉弱
  against: 苔黄
  commonness: uncommon

肺热移肠证:
  aliases: 肺热下移证
  code: B04.06.04.01.01
  location: 肺 大肠
  nature: 热
  main: 发热 咳嗽 便秘
  lesser: 气喘 腹胀 口渴 腹泻 肛门灼热
  tongue: 舌红 苔黄
  pulse: 脉滑 脉数
  commonness: rare

肺胃蕴热证:
  aliases: 肺胃积热证
  code: B04.06.04.04.01
  location: 肺 胃 肌肤
  nature: 热
  main: 丘疹 口渴 便秘
  lesser: 脓疱 皮肤油腻 咽痛 咽红 口臭 尿黄
  tongue: 舌红 苔黄
  pulse: 脉滑 脉数
  against: 舌淡
  commonness: uncommon
