# The spleen and stomach (脾与胃).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

脾气虚证:
  aliases: 脾气亏虚证
  code: B04.03.01.03.01
  broader: 脾虚证
  location: 脾
  nature: 气虚
  main: 纳差 腹胀 便溏 乏力
  lesser: 神疲 食后加重 懒言 面色萎黄 消瘦 气短 水肿 经量多 崩漏 经色淡 经质稀 脘痞 肥胖
  tongue: 舌淡 齿痕舌 苔白
  pulse: 脉缓 脉弱 脉细
  against: 舌绛 脉实
  diseases: 胃炎 肠炎 虚劳 贫血 恶性肿瘤 疳积
  commonness: common

脾阳虚证:
  aliases: 脾阳亏虚证 脾虚寒证
  code: B04.03.01.03.03
  broader: 脾虚证
  location: 脾
  nature: 阳虚
  main: 腹痛 喜温 便溏 畏寒
  lesser: 喜按 纳差 腹胀 肢冷 完谷不化 口淡 水肿 带下清稀 隐痛 冷痛 尿少 面色无华
  tongue: 舌淡 舌胖 齿痕舌 苔白 苔滑
  pulse: 脉沉 脉迟 脉弱
  against: 舌红 苔黄
  diseases: 肠炎 肠易激综合征 肾炎
  commonness: uncommon

脾阴虚证:
  aliases: 脾阴亏虚证
  code: B04.03.01.03.02
  broader: 脾虚证
  location: 脾
  nature: 阴虚
  main: 纳差 唇干 消瘦 腹胀
  lesser: 口干 大便干结 五心烦热 乏力 食后加重
  tongue: 舌红 少苔 舌干
  pulse: 脉细 脉数
  against: 苔滑
  diseases: 疳积 胃炎
  commonness: rare

中气下陷证:
  code: B03.01.03.04.04
  broader: 气虚证
  location: 脾
  nature: 气虚 气陷
  main: 肛门坠胀 脱肛 小腹坠胀 乏力
  lesser: 肛门肿物脱出 子宫脱垂 气短 神疲 懒言 久泻 头晕 纳差 劳累加重 眼睑下垂 尿浊 脘腹坠胀 食后加重 便溏 面色无华
  tongue: 舌淡 苔白
  pulse: 脉弱 脉细 脉缓
  against: 舌红 脉实
  diseases: 痔 胃下垂 疝气 痿证
  commonness: uncommon

脾虚气陷证:
  same_as: 中气下陷证
  aliases: 脾气下陷证
  code: B03.01.01.04.01
  commonness: rare

中气不足证:
  code: B03.01.03.04.01
  broader: 气虚证
  location: 脾 胃
  nature: 气虚
  main: 乏力 气短 纳差 神疲
  lesser: 懒言 头晕 便溏 腹胀 面色无华 劳累加重 排便无力 排尿无力 眼睑下垂 劳累
  tongue: 舌淡 苔薄 苔白
  pulse: 脉弱 脉细
  against: 舌红 脉实
  diseases: 虚劳 痿证 癃闭 胃下垂 疝气 脑供血不足
  commonness: uncommon

脾不统血证:
  aliases: 脾不摄血证
  code: B04.03.01.03.01.05
  broader: 脾气虚证
  location: 脾
  nature: 气虚 动血
  main: 出血 黑便 面色萎黄 乏力
  lesser: 便血 紫斑 崩漏 经量多 纳差 便溏 神疲 气短 头晕 便血色暗 尿血 呕血 鼻衄 懒言
  tongue: 舌淡 苔白
  pulse: 脉细 脉弱
  against: 舌红 脉实
  diseases: 消化道出血 紫癜 血小板减少
  commonness: uncommon

寒湿困脾证:
  aliases: 寒湿蕴脾证
  code: B02.03.02.02.03
  broader: 寒湿证
  location: 脾
  nature: 寒 湿
  main: 脘痞 便溏 身重 口淡
  lesser: 腹胀 腹痛 纳差 恶心 头重 水样便 黄色晦暗 口黏 饮食生冷 水肿 尿少 带下量多 肥胖 面色晦暗
  tongue: 舌淡 舌胖 苔白 苔腻
  pulse: 脉濡 脉缓 脉沉
  against: 苔黄 舌红
  diseases: 肠炎 胃炎 肝炎 鼓胀
  commonness: uncommon

湿热蕴脾证:
  aliases: 湿热困脾证
  code: B02.05.04.02.04.01
  broader: 湿热证
  location: 脾
  nature: 湿 热
  main: 腹胀 纳差 身重 大便黏滞
  lesser: 脘痞 恶心 口黏 口甜 渴不欲饮 身热不扬 黄色鲜明 尿黄 便溏 口苦 瘙痒
  tongue: 舌红 苔黄 苔腻
  pulse: 脉濡 脉数 脉滑
  against: 舌淡 畏寒
  diseases: 肝炎 糖尿病 肠炎
  commonness: uncommon

脾胃湿热证:
  code: B04.06.03.01.02.05
  broader: 脾胃实热证
  location: 脾 胃
  nature: 湿 热
  main: 脘痞 胃痛 口苦 口黏
  lesser: 恶心 纳差 腹胀 烧心 反酸 灼痛 口臭 口干 大便黏滞 身重 尿黄 嘈杂 嗳气 饮酒
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉濡
  against: 舌淡 畏寒
  diseases: 胃炎 消化性溃疡 胃食管反流 胃肠息肉 肠炎 痤疮
  commonness: common

脾虚湿盛证:
  aliases: 脾虚湿困证 脾虚湿滞证
  code: B04.03.01.03.04.05.02
  broader: 脾虚证
  location: 脾
  nature: 气虚 湿
  main: 便溏 乏力 纳差 身重
  lesser: 腹泻 腹胀 脘痞 神疲 水肿 头重 带下量多 带下色白 面色萎黄 肥胖 肠鸣 视物变形
  tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
  pulse: 脉濡 脉缓 脉细
  against: 少苔 舌干
  diseases: 肠炎 肠易激综合征 胃肠息肉 肾炎 肾病综合征 脂肪肝 阴道炎 恶性肿瘤 视网膜病变
  commonness: common

脾虚湿蕴证:
  aliases: 脾虚湿蕴肌肤证
  code: B04.03.01.03.04.05.01
  broader: 脾虚证
  location: 脾 肌肤
  nature: 气虚 湿
  main: 瘙痒 皮疹 纳差 便溏
  lesser: 丘疹 水疱 渗液 糜烂 皮疹色淡 鳞屑 腹胀 乏力 腹泻 黏液便
  tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
  pulse: 脉濡 脉缓 脉滑
  against: 少苔 舌绛
  diseases: 湿疹 带状疱疹 皮炎 溃疡性结肠炎
  commonness: common

脾虚痰湿证:
  code: B04.03.01.03.04.06
  broader: 脾虚证
  location: 脾
  nature: 气虚 痰 湿
  main: 痰多 乏力 纳差 身重
  lesser: 肥胖 脘痞 便溏 头晕 咳嗽 胸闷 嗜睡 月经后期
  tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
  pulse: 脉滑 脉濡
  against: 少苔 舌干
  diseases: 肺癌 多囊卵巢综合征 高脂血症 糖尿病 胃癌
  commonness: common

脾虚湿热证:
  code: B04.03.01.03.04.04
  broader: 脾虚证
  location: 脾
  nature: 气虚 湿 热
  main: 乏力 纳差 大便黏滞 口苦
  lesser: 腹胀 便溏 身重 口黏 脘痞 尿黄
  tongue: 舌胖 齿痕舌 苔黄 苔腻
  pulse: 脉濡 脉数
  against: 无苔
  diseases: 溃疡性结肠炎 胃炎 肾炎
  commonness: uncommon

脾虚食积证:
  aliases: 脾虚夹食证
  code: B04.03.01.03.04.02
  broader: 脾虚证
  location: 脾 胃
  nature: 气虚 食积
  main: 纳差 腹胀 面色萎黄 大便臭秽
  lesser: 消瘦 嗳腐 完谷不化 乏力 食后加重
  tongue: 舌淡 苔白 苔腻
  pulse: 脉细 脉滑
  against: 多饮
  diseases: 疳积 胃炎
  commonness: uncommon

脾胃虚弱证:
  aliases: 脾胃亏虚证
  code: B04.06.03.01.03
  location: 脾 胃
  nature: 气虚
  main: 纳差 乏力 脘痞 便溏
  lesser: 胃痛 隐痛 腹胀 腹泻 神疲 食后加重 喜按 恶心 呕吐 面色萎黄 消瘦 嗳气 肢体无力 早饱
  tongue: 舌淡 齿痕舌 苔薄 苔白
  pulse: 脉细 脉弱 脉缓
  against: 舌绛 脉实
  diseases: 胃炎 肠炎 消化性溃疡 肠易激综合征 胃肠息肉 胃癌 痿证 恶阻 贫血
  commonness: common

脾胃气虚证:
  same_as: 脾胃虚弱证
  aliases: 脾胃气弱证
  code: B04.06.03.01.03.01
  commonness: common

脾胃虚寒证:
  aliases: 中焦虚寒证
  code: B04.06.03.01.03.04
  broader: 脾胃虚弱证
  location: 脾 胃
  nature: 阳虚
  main: 胃痛 隐痛 喜温 喜按
  lesser: 遇寒加重 得食痛减 胃脘冷 呕吐清水 纳差 便溏 肢冷 畏寒 乏力 脘痞 腹痛 黑便
  tongue: 舌淡 舌胖 齿痕舌 苔白
  pulse: 脉沉 脉细 脉弱 脉迟
  against: 舌红 苔黄 喜冷饮
  diseases: 胃炎 消化性溃疡 消化道出血 肠炎 胃癌
  commonness: common

脾胃阳虚证:
  same_as: 脾胃虚寒证
  code: B04.06.03.01.03.04
  commonness: uncommon

脾胃不和证:
  aliases: 脾胃气滞证 中焦不和证
  code: B04.06.03.01.01.01
  broader: 脾胃失调证
  location: 脾 胃
  nature: 气滞
  main: 脘痞 纳差 腹胀 嗳气
  lesser: 胃痛 胃脘不适 恶心 呕吐 食后加重 溏结不调 反酸 化疗 早饱 腹部不适
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉弦 脉细
  against: 高热
  diseases: 胃炎 胃食管反流 恶性肿瘤 恶阻
  commonness: uncommon

脾胃积热证:
  code: B04.06.03.01.02.04
  broader: 脾胃实热证
  location: 脾 胃 口齿
  nature: 热
  main: 口疮 口臭 便秘 口渴
  lesser: 牙龈肿痛 灼痛 胃痛 烧心 唇红 腹胀 尿黄 眼睑红肿 嗜食辛辣
  tongue: 舌红 苔黄 苔厚
  pulse: 脉滑 脉数
  against: 舌淡 便溏 畏寒
  diseases: 胃炎 痤疮 手足口病
  commonness: uncommon

脾胃阴虚证:
  aliases: 脾胃虚热证
  code: B04.06.03.01.03.03
  broader: 脾胃虚弱证
  location: 脾 胃
  nature: 阴虚
  main: 饥不欲食 口干 消瘦
  lesser: 唇干 隐痛 干呕 大便干结 脘痞 乏力
  tongue: 舌红 少苔 舌干
  pulse: 脉细 脉数
  against: 苔腻 苔滑
  diseases: 胃炎 疳积
  commonness: rare

胃气虚证:
  aliases: 胃气亏证 胃气亏虚证
  code: B04.03.02.03.01
  broader: 胃虚证
  location: 胃
  nature: 气虚
  main: 胃痛 隐痛 纳差 喜按
  lesser: 脘痞 嗳气 乏力 面色萎黄 得食痛减 口淡 神疲 气短 懒言
  tongue: 舌淡 苔薄 苔白
  pulse: 脉弱
  against: 拒按 舌红
  diseases: 胃炎
  commonness: rare

胃阳虚证:
  aliases: 胃阳亏虚证 胃虚寒证
  code: B04.03.02.03.03
  broader: 胃虚证
  location: 胃
  nature: 阳虚
  main: 胃脘冷 胃痛 喜温 呕吐清水
  lesser: 喜按 纳差 口淡 畏寒 肢冷 朝食暮吐 冷痛 得食痛减 脘痞 乏力 隐痛
  tongue: 舌淡 舌胖 苔白 舌嫩
  pulse: 脉沉 脉迟 脉弱
  against: 苔黄 喜冷饮
  diseases: 胃炎 消化性溃疡
  commonness: rare

胃阴虚证:
  aliases: 胃阴不足证 胃阴亏虚证
  code: B04.03.02.03.02
  broader: 胃虚证
  location: 胃
  nature: 阴虚
  main: 胃痛 饥不欲食 口干 嘈杂
  lesser: 隐痛 灼痛 干呕 呃逆 大便干结 咽干 消瘦 脘痞 尿少
  tongue: 舌红 少苔 舌干 剥苔
  pulse: 脉细 脉数
  against: 苔腻 苔滑
  diseases: 胃炎 消化性溃疡 胃癌
  commonness: common

胃热炽盛证:
  aliases: 胃热壅盛证 胃中积热证
  code: B04.03.02.02.01
  broader: 胃热证
  location: 胃
  nature: 热
  main: 多食易饥 口臭 灼痛 喜冷饮
  lesser: 胃痛 口渴 牙龈肿痛 齿衄 便秘 烧心 消瘦 呕血 拒按 尿黄 反酸
  tongue: 舌红 苔黄
  pulse: 脉滑 脉数
  against: 舌淡 喜温
  diseases: 消渴 糖尿病 胃炎 消化道出血
  commonness: uncommon

寒邪犯胃证:
  aliases: 寒邪客胃证
  code: B02.03.01.02.01
  broader: 寒邪证
  location: 胃
  nature: 寒
  main: 胃痛 冷痛 喜温 遇寒加重
  lesser: 起病急 呕吐清水 恶心 饮食生冷 受凉 喜热饮 剧痛
  tongue: 苔白 苔薄
  pulse: 脉弦 脉紧
  against: 苔黄 喜冷饮
  diseases: 胃炎 消化性溃疡
  commonness: uncommon

胃气上逆证:
  code: B04.03.02.04.03
  broader: 胃实证
  location: 胃
  nature: 气逆
  main: 呃逆 嗳气 呕吐
  lesser: 恶心 反酸 脘痞 纳差 食入即吐
  tongue: 苔薄 苔白
  pulse: 脉弦
  diseases: 胃食管反流 恶阻
  commonness: rare

瘀阻胃络证:
  code: B02.10.01.04.08
  broader: 瘀血阻络证
  location: 胃
  nature: 血瘀
  main: 胃痛 刺痛 痛处固定 拒按
  lesser: 夜间加重 食后加重 黑便 呕血 面色晦暗 久病
  tongue: 舌紫 舌暗 舌有瘀斑
  pulse: 脉涩 脉弦
  against: 窜痛
  diseases: 胃炎 消化性溃疡 胃癌
  commonness: uncommon

胃肠气滞证:
  aliases: 气滞胃肠证
  code: B04.06.03.03.01
  broader: 气滞证
  location: 胃 大肠
  nature: 气滞
  main: 腹胀 腹痛 胀痛 嗳气矢气后减轻
  lesser: 窜痛 嗳气 肠鸣 脘痞 排便不畅 便秘 矢气多
  tongue: 苔厚 苔白
  pulse: 脉弦
  against: 舌绛
  diseases: 肠梗阻 肠易激综合征
  commonness: uncommon

胃肠积热证:
  code: B04.06.03.03.08
  broader: 里热证
  location: 胃 大肠
  nature: 热
  main: 便秘 大便干结 口臭 腹胀
  lesser: 腹痛 口干 面红 心烦 尿黄 嗜食辛辣 便血 拒按 口渴 潮热
  tongue: 舌红 苔黄 苔燥
  pulse: 脉滑 脉数
  against: 便溏 舌淡
  diseases: 肛裂 痔
  commonness: uncommon

脾虚气滞证:
  code: B04.03.01.03.04.01
  broader: 脾虚证
  location: 脾
  nature: 气虚 气滞
  main: 腹胀 纳差 乏力 嗳气
  lesser: 脘痞 胀痛 食后加重 便溏 排便不畅 肠鸣 神疲 嗳气矢气后减轻
  tongue: 舌淡 苔薄 苔白
  pulse: 脉弦 脉细
  commonness: common

脾虚水泛证:
  aliases: 脾虚水停证 脾虚水困证
  code: B04.03.01.03.04.07
  broader: 脾虚证
  location: 脾
  nature: 气虚 水停
  main: 水肿 纳差 腹胀 乏力
  lesser: 面睑浮肿 下肢水肿 腹水 便溏 尿少 面色萎黄 身重
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉濡 脉弱
  commonness: uncommon

脾阳虚衰证:
  code: B04.03.01.03.03.03
  broader: 脾阳虚证
  location: 脾
  nature: 阳虚 水停
  main: 下肢水肿 便溏 肢冷 腹胀
  lesser: 按之凹陷 久泻 完谷不化 纳差 神疲 尿少 畏寒 面色萎黄
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉沉 脉缓 脉弱
  against: 苔黄
  commonness: uncommon

脾虚寒湿证:
  code: B04.03.01.03.04.03
  broader: 脾虚证
  location: 脾
  nature: 阳虚 寒 湿
  main: 便溏 腹胀 身重 畏寒
  lesser: 纳差 口淡 恶心 肢冷 乏力 黄色晦暗 带下清稀
  tongue: 舌淡 舌胖 苔白 苔腻
  pulse: 脉濡 脉缓
  against: 苔黄
  commonness: uncommon

脾失健运证:
  aliases: 脾运不健证
  code: B04.03.01.04.01
  location: 脾
  nature: 气虚
  main: 纳差 腹胀 食后加重
  lesser: 厌食 口淡 嗳气 恶心 便溏 肠鸣 消瘦 面色无华
  tongue: 舌淡红 苔薄 苔白 苔腻
  pulse: 脉缓
  commonness: uncommon

湿困脾胃证:
  aliases: 湿阻脾胃证
  code: B02.05.01.02.03
  broader: 湿邪证
  location: 脾 胃
  nature: 湿
  main: 脘痞 纳差 身重 口黏
  lesser: 腹胀 口淡 恶心 便溏 头重 嗜睡
  tongue: 舌胖 苔白 苔腻
  pulse: 脉濡 脉缓
  against: 少苔
  commonness: common

湿热中阻证:
  same_as: 脾胃湿热证
  aliases: 湿热蕴阻证
  code: B02.05.04.02.04
  commonness: common

寒湿中阻证:
  code: B02.03.02.01.07
  broader: 寒湿证
  location: 脾 胃
  nature: 寒 湿
  main: 呕吐 水样便 脘痞 冷痛
  lesser: 腹痛 呕吐清水 喜温 肢冷 纳差 身重 肢体拘急
  tongue: 苔白 苔腻
  pulse: 脉濡 脉缓
  against: 苔黄
  commonness: uncommon

湿浊中阻证:
  code: B02.05.05.08
  broader: 湿浊证
  location: 脾 胃
  nature: 湿
  main: 脘痞 恶心 口黏 纳差
  lesser: 食后加重 头重 身重 嗳气 大便黏滞 渴不欲饮 尿少
  tongue: 苔腻 苔厚 苔白
  pulse: 脉缓 脉濡
  against: 少苔
  commonness: uncommon

清阳不升证:
  aliases: 清气不升证
  code: B03.04.02.02.01
  broader: 阳虚证
  location: 脾 脑
  nature: 气虚 气陷
  main: 头晕 乏力 头重 劳累加重
  lesser: 嗜睡 耳鸣 纳差 便溏 气短 面色淡白 眼睑下垂 视物模糊
  tongue: 舌淡 苔白
  pulse: 脉缓 脉弱
  commonness: uncommon

脾胃气阴两虚证:
  aliases: 脾胃气阴两亏证
  code: B04.06.03.01.03.02
  location: 脾 胃
  nature: 气虚 阴虚
  main: 饥不欲食 乏力 口干 脘痞
  lesser: 隐痛 神疲 消瘦 溏结不调 干呕
  tongue: 舌淡红 剥苔 少苔
  pulse: 脉细 脉弱
  commonness: uncommon

胃热阴虚证:
  code: B04.03.02.02.03.03
  broader: 胃热证
  location: 胃
  nature: 热 阴虚
  main: 口渴 灼痛 大便干结
  lesser: 胃痛 牙痛 齿衄 嘈杂 多食易饥 发热 面红 口臭
  tongue: 舌红 舌干 苔黄 少苔
  pulse: 脉细 脉数
  against: 舌淡
  commonness: uncommon

胃气阴两虚证:
  aliases: 胃气阴两亏证
  code: B04.03.02.03.01.01
  broader: 胃气虚证
  location: 胃
  nature: 气虚 阴虚
  main: 胃痛 隐痛 口干 乏力
  lesser: 嘈杂 饥不欲食 脘痞 干呕 呃逆 神疲 喜按
  tongue: 舌淡红 少苔
  pulse: 脉细
  commonness: uncommon

胃火炽盛证:
  same_as: 胃热炽盛证
  aliases: 胃火证
  code: B04.03.02.02.02
  commonness: common

胃火上炎证:
  code: B04.03.02.02.02.02
  broader: 胃火炽盛证
  location: 胃 口齿
  nature: 热
  main: 牙痛 牙龈肿痛 口臭
  lesser: 齿衄 头痛 喜冷饮 咽痛 口疮 便秘 尿黄
  tongue: 舌红 苔黄 苔厚
  pulse: 脉洪 脉数
  against: 舌淡
  commonness: uncommon

胃热气逆证:
  aliases: 胃火气逆证
  code: B04.03.02.02.01.02
  broader: 胃热炽盛证
  location: 胃
  nature: 热 气逆
  main: 呃逆 呕吐 口臭 口渴
  lesser: 食入即吐 喜冷饮 烧心 便秘 尿黄 心烦
  tongue: 舌红 苔黄 苔燥
  pulse: 脉滑 脉数
  against: 喜热饮
  commonness: uncommon

胃寒气逆证:
  code: B04.03.02.01.02
  broader: 胃寒证
  location: 胃
  nature: 寒 气逆
  main: 呃逆 遇寒加重 喜温
  lesser: 嗳气 呕吐清水 胃脘冷 喜热饮 口淡 纳差
  tongue: 苔白 苔润
  pulse: 脉迟 脉缓
  against: 苔黄
  commonness: uncommon

胃虚气逆证:
  location: 胃
  nature: 气虚 气逆
  main: 嗳气 呕吐 心下硬满 乏力
  lesser: 呃逆 恶心 纳差 神疲 呕吐痰涎
  tongue: 舌淡 苔白
  pulse: 脉弱 脉弦
  commonness: uncommon

寒饮停胃证:
  aliases: 胃寒饮停证
  code: B02.03.04.02.02
  broader: 寒饮证
  location: 胃
  nature: 寒 饮
  main: 脘痞 振水音 呕吐清水
  lesser: 胃脘冷 口淡 头晕 纳差 喜温 渴不欲饮
  tongue: 苔白 苔滑
  pulse: 脉沉 脉弦
  against: 苔黄
  commonness: uncommon

寒滞胃肠证:
  aliases: 寒滞肠胃证
  code: B02.03.01.02.03
  broader: 寒邪证
  location: 胃 大肠
  nature: 寒
  main: 腹痛 冷痛 遇寒加重 喜温
  lesser: 胃痛 剧痛 起病急 呕吐 恶心 腹泻 水样便 口淡 肢冷 面色青 饮食生冷
  tongue: 苔白 苔润
  pulse: 脉弦 脉紧 脉沉
  against: 苔黄
  commonness: uncommon

外邪犯胃证:
  code: B02.01.02.11.03
  broader: 外邪侵入证
  location: 胃 表
  nature: 寒 气逆
  main: 呕吐 起病急 恶寒
  lesser: 发热 头痛 身痛 胸闷 脘痞 恶心 受凉
  tongue: 苔白 苔腻
  pulse: 脉濡 脉浮
  commonness: uncommon

食滞胃热证:
  code: B02.12.01.05
  broader: 伤食证
  location: 胃
  nature: 食积 热
  main: 嗳腐 灼痛 口臭
  lesser: 胃痛 反酸 腹胀 大便臭秽 五心烦热
  tongue: 舌红 苔黄 苔厚 苔腻
  pulse: 脉滑 脉数
  commonness: rare

胃热脾虚证:
  code: B04.06.03.01.02.02.01
  broader: 脾胃实热证
  location: 胃 脾
  nature: 热 气虚
  main: 嘈杂 烧心 便溏 乏力
  lesser: 脘痞 多食易饥 反酸 口渴 食后加重 消瘦
  tongue: 舌红 苔薄 苔黄
  pulse: 脉弦 脉细
  commonness: uncommon

胃热肠寒证:
  code: B04.06.03.03.05
  location: 胃 大肠
  nature: 热 寒
  main: 多食易饥 便溏 肠鸣
  lesser: 嘈杂 呕吐 腹胀 完谷不化 腹冷 口臭
  tongue: 苔黄 苔白
  pulse: 脉弦
  commonness: rare

肠胃湿热证:
  aliases: 胃肠湿热证
  code: B04.06.03.03.09
  location: 胃 大肠
  nature: 湿 热
  main: 脘痞 腹泻 腹痛 恶心
  lesser: 排便不畅 里急后重 脓血便 泻下急迫 发热 口渴 纳差 口臭
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  commonness: uncommon
