# The spleen and stomach (脾与胃).
# Model-written and not clinically reviewed. README.md in this folder explains the keys.

脾气虚证:
  aliases: 脾气亏虚证
  code: B04.03.01.03.01
  broader: 脾虚证
  location: 脾
  nature: 气虚
  main: 纳差 腹胀 便溏 乏力
  lesser: 神疲 食后加重 懒言 面色萎黄 消瘦 气短 水肿 经量多 崩漏 经色淡 经质稀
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
  lesser: 喜按 纳差 腹胀 肢冷 完谷不化 口淡 水肿 带下清稀 隐痛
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
  lesser: 肛门肿物脱出 子宫脱垂 气短 神疲 懒言 久泻 头晕 纳差 劳累加重 眼睑下垂 尿浊
  tongue: 舌淡 苔白
  pulse: 脉弱 脉细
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
  lesser: 便血 紫斑 崩漏 经量多 纳差 便溏 神疲 气短 头晕 便血色暗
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
  lesser: 腹胀 腹痛 纳差 恶心 头重 水样便 黄色晦暗 口黏 饮食生冷 水肿
  tongue: 舌淡 舌胖 苔白 苔腻
  pulse: 脉濡 脉缓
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
  lesser: 脘痞 恶心 口黏 口甜 渴不欲饮 身热不扬 黄色鲜明 尿黄
  tongue: 舌红 苔黄 苔腻
  pulse: 脉濡 脉数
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
  location: 脾 胃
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
  lesser: 脘痞 嗳气 乏力 面色萎黄 得食痛减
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
  lesser: 喜按 纳差 口淡 畏寒 肢冷 朝食暮吐
  tongue: 舌淡 舌胖 苔白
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
  lesser: 隐痛 灼痛 干呕 呃逆 大便干结 咽干 消瘦 脘痞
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
  lesser: 胃痛 口渴 牙龈肿痛 齿衄 便秘 烧心 消瘦 呕血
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
  lesser: 腹痛 口干 面红 心烦 尿黄 嗜食辛辣
  tongue: 舌红 苔黄 苔燥
  pulse: 脉滑 脉数
  against: 便溏 舌淡
  diseases: 肛裂 痔
  commonness: uncommon
