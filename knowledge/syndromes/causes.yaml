# Outside causes, toxin and injury (病因辨证).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

风寒外袭证:
  aliases: 风寒乘袭证 外感风寒证
  code: B02.02.04.01
  broader: 风寒证
  location: 表
  nature: 风 寒
  main: 恶寒 头痛 无汗 受凉
  lesser: 发热 身痛 鼻塞 清涕 喷嚏 咳嗽 咽痒 项强 口眼歪斜 遇寒加重 风团 受风
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 苔黄 舌红 喜冷饮
  diseases: 感冒 面瘫 鼻炎 荨麻疹 咽炎
  commonness: common

风寒袭表证:
  code: B02.02.04.01.01.01
  broader: 风寒外袭证
  location: 表
  nature: 风 寒
  main: 恶寒 喷嚏 身痛 清涕
  lesser: 恶寒重发热轻 无汗 发热 头痛 鼻塞 咳嗽 痰白 受凉 恶风 咽痒
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉浮 脉紧 脉弦
  against: 苔黄 舌红 喜冷饮
  diseases: 感冒 荨麻疹
  commonness: uncommon

风寒束表证:
  same_as: 风寒袭表证
  code: B02.02.04.01.01.02
  main: 恶寒重发热轻 无汗 身痛 头痛
  lesser: 发热 项强 鼻塞 清涕 嗅觉减退 声音嘶哑 咳嗽 痰白 受凉
  commonness: rare

风热外袭证:
  aliases: 风热外侵证 风热外犯证 风热侵袭证
  code: B02.02.05.01
  broader: 风热证
  location: 表
  nature: 风 热
  main: 发热 咽痛 恶风 咽红
  lesser: 头痛 口干 咳嗽 鼻塞 浊涕 扁桃体肿大 目赤 耳痛 突发耳聋 耳鸣 口眼歪斜 外感 起病急 眵多 眼异物感
  tongue: 舌红 舌尖红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 畏寒 舌淡 苔滑
  diseases: 感冒 扁桃体炎 咽炎 面瘫 结膜炎 角膜炎 中耳炎 鼻渊
  commonness: common

风热袭表证:
  aliases: 风热犯表证
  code: B02.02.05.01.04.01
  broader: 风热外袭证
  location: 表
  nature: 风 热
  main: 发热 发热重恶寒轻 咽痛 恶风
  lesser: 汗出 头痛 口渴 咳嗽 浊涕 鼻塞 咽红 风团
  tongue: 舌尖红 舌红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 畏寒 舌淡 清涕
  diseases: 感冒 荨麻疹 麻疹 水痘 手足口病
  commonness: uncommon

风湿袭表证:
  aliases: 风湿表证 风湿犯表证 风湿滞表证 卫分风湿证 卫表风湿证
  code: B02.02.06.01.01
  broader: 风湿证
  location: 表
  nature: 风 湿
  main: 恶风 身重 头重 身痛
  lesser: 发热 汗出 肌肉酸痛 胸闷 关节痛 受湿
  tongue: 苔白 苔腻
  pulse: 脉浮 脉濡
  against: 舌绛 少苔
  diseases: 感冒 痹证
  commonness: rare

暑湿袭表证:
  code: B02.04.04.01
  broader: 暑湿证
  location: 表
  nature: 暑 湿
  main: 发热 身重 头重 受暑
  lesser: 恶风 汗黏 胸闷 脘痞 恶心 心烦 口黏 尿黄 腹泻
  tongue: 苔黄 苔腻 苔薄
  pulse: 脉濡 脉数
  against: 少苔
  diseases: 感冒 中暑
  commonness: uncommon

外燥袭表证:
  code: B02.06.03.01
  broader: 燥邪证
  location: 表 肺
  nature: 燥
  main: 鼻干 咽干 唇干 恶风
  lesser: 发热 干咳 头痛 皮肤干燥 口渴
  tongue: 苔薄 苔燥
  pulse: 脉浮
  against: 苔滑 痰多
  diseases: 感冒
  commonness: rare

温燥证:
  code: B02.06.05
  broader: 燥邪证
  location: 肺 表
  nature: 燥 热
  main: 干咳 咽干 发热 鼻干
  lesser: 口渴 头痛 痰少 痰稠 心烦 恶风
  tongue: 舌尖红 苔薄 苔黄 苔燥
  pulse: 脉浮 脉数
  against: 苔滑 痰多
  diseases: 感冒 支气管炎
  commonness: rare

凉燥证:
  aliases: 寒燥证
  code: B02.06.04
  broader: 燥邪证
  location: 肺 表
  nature: 燥 寒
  main: 干咳 恶寒 鼻干 无汗
  lesser: 咽干 唇干 头痛 鼻塞 痰少
  tongue: 苔薄 苔白 苔燥
  pulse: 脉浮 脉紧
  against: 苔黄 痰多
  diseases: 感冒 支气管炎
  commonness: rare

气虚外感证:
  aliases: 气虚感冒证
  code: B03.01.03.06.01.01
  broader: 气虚证
  location: 表 肺
  nature: 气虚 风
  main: 恶寒 易感冒 乏力 鼻塞
  lesser: 发热 自汗 头痛 咳嗽 痰白 气短 懒言
  tongue: 舌淡 苔白
  pulse: 脉浮 脉无力
  against: 舌绛 脉实
  diseases: 感冒
  commonness: uncommon

阴虚外感证:
  aliases: 阴虚感冒证
  code: B03.03.03.05.01
  broader: 阴虚证
  location: 表 肺
  nature: 阴虚 风
  main: 发热 恶风 咽干 干咳
  lesser: 五心烦热 头痛 心烦 口干 盗汗
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 苔腻 苔滑
  diseases: 感冒
  commonness: rare

阳虚外感证:
  aliases: 阳虚感冒证 阳虚感寒证
  code: B03.04.02.04.01
  broader: 阳虚证
  location: 表
  nature: 阳虚 寒
  main: 恶寒重发热轻 肢冷 畏寒
  lesser: 头痛 身痛 无汗 面色㿠白 声低 神疲
  tongue: 舌淡 舌胖 苔白
  pulse: 脉沉 脉弱
  against: 舌红 苔黄
  diseases: 感冒
  commonness: rare

暑热证:
  code: B02.04.03
  nature: 暑 热
  main: 高热 大汗 口渴 受暑
  lesser: 心烦 面红 头晕 头痛 尿黄 气粗 晕厥 神昏 抽搐 气短 神疲
  tongue: 舌红 苔黄 苔燥
  pulse: 脉洪 脉数
  against: 畏寒 舌淡
  diseases: 中暑
  commonness: rare

暑伤津气证:
  aliases: 暑耗肺胃津气证
  code: B02.04.03.03.03
  broader: 暑热证
  nature: 暑 气虚 津亏
  main: 发热 汗出 口渴 乏力 受暑
  lesser: 神疲 气短 心烦 尿黄 尿少
  tongue: 舌红 舌干 苔黄
  pulse: 脉虚 脉数
  against: 畏寒 苔滑
  diseases: 中暑
  commonness: rare

风寒湿痹证:
  aliases: 风寒湿痹阻证
  code: B02.02.04.06.01
  broader: 风寒证
  location: 经络 筋骨
  nature: 风 寒 湿
  main: 关节痛 遇寒加重 阴雨加重 冷痛
  lesser: 颈痛 肩痛 腰痛 膝痛 肢体麻木 屈伸不利 活动受限 重痛 喜温 晨僵 项强 受凉 关节冷 上肢疼痛
  tongue: 舌淡 苔薄 苔白 苔腻
  pulse: 脉弦 脉紧
  against: 关节红肿 苔黄 脉数
  diseases: 痹证 骨关节炎 类风湿关节炎 颈椎病 肩周炎 腰椎间盘突出 强直性脊柱炎
  commonness: common

风寒湿阻证:
  same_as: 风寒湿痹证
  code: B02.02.04.06.01
  commonness: uncommon

风寒痹阻证:
  code: B02.02.04.01.02
  broader: 风寒外袭证
  location: 经络
  nature: 风 寒
  main: 关节痛 冷痛 遇寒加重 恶风
  lesser: 颈痛 项强 肩痛 窜痛 肢体麻木 肢体拘急 活动受限 喜温 受凉 后头痛 上肢疼痛
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉浮 脉紧 脉弦
  against: 关节红肿 苔黄
  diseases: 痹证 颈椎病 肩周炎 类风湿关节炎
  commonness: uncommon

风寒阻络证:
  aliases: 风寒凝络证
  code: B02.02.04.03.02
  broader: 风寒证
  location: 经络
  nature: 风 寒
  main: 口眼歪斜 受风 遇寒加重 受凉
  lesser: 面麻 面痛 流泪 头痛 颈痛 项强 肢体麻木 恶风 起病急 掣痛 偏头痛 肢体拘急 冷痛
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 苔黄 舌红 半身不遂
  diseases: 面瘫 颈椎病 肩周炎
  commonness: uncommon

风湿痹阻证:
  code: B02.02.06.01.04
  broader: 风湿证
  location: 经络 筋骨
  nature: 风 湿
  main: 关节痛 关节肿胀 肢体麻木 重痛
  lesser: 窜痛 阴雨加重 晨僵 屈伸不利 恶风 肌肉酸痛 皮肤肥厚 刺痛 遇寒加重 皮色紫暗
  tongue: 舌淡红 苔白 苔腻 舌暗
  pulse: 脉濡 脉浮 脉缓 脉细
  against: 关节红肿
  diseases: 痹证 类风湿关节炎 骨关节炎
  commonness: uncommon

寒湿阻络证:
  code: B02.03.02.01.06
  broader: 寒湿证
  location: 经络 筋骨
  nature: 寒 湿
  main: 冷痛 重痛 阴雨加重 遇寒加重
  lesser: 腰痛 腰冷 腰重 关节痛 下肢疼痛 肢体麻木 活动受限 喜温 肢冷 关节肿胀 间歇性跛行 皮温低 关节冷
  tongue: 舌淡 舌胖 苔白 苔腻
  pulse: 脉沉 脉紧 脉迟
  against: 关节红肿 苔黄 脉数
  diseases: 腰椎间盘突出 痹证 类风湿关节炎 骨关节炎 强直性脊柱炎 脱疽
  commonness: common

寒湿痹阻证:
  same_as: 寒湿阻络证
  code: B02.03.02.01.05
  commonness: common

风湿热痹证:
  code: B02.02.06.03.01.02
  broader: 风湿热证
  location: 经络 筋骨
  nature: 风 湿 热
  main: 关节红肿 关节痛 灼痛 关节发热
  lesser: 窜痛 发热 恶风 口渴 喜凉 红斑 活动受限
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 冷痛 舌淡
  diseases: 痹证 类风湿关节炎 痛风
  commonness: uncommon

湿热阻络证:
  aliases: 湿热阻滞经络证
  code: B02.05.04.01.05.02
  broader: 湿热证
  location: 经络 筋骨
  nature: 湿 热
  main: 关节痛 关节肿胀 关节发热 关节红肿
  lesser: 灼痛 晨僵 腰痛 身重 肢体肿胀 肢体麻木 活动受限 口苦 尿黄 遇热加重
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉濡
  against: 冷痛 舌淡
  diseases: 痹证 痛风 类风湿关节炎 强直性脊柱炎 骨关节炎 腰椎间盘突出 痿证 静脉血栓
  commonness: common

湿热痹阻证:
  same_as: 湿热阻络证
  aliases: 湿热阻痹证
  code: B02.05.04.01.05
  commonness: common

风湿热证:
  aliases: 风湿挟热证
  code: B02.02.06.03.01
  broader: 风湿证
  location: 肌肤 经络
  nature: 风 湿 热
  main: 瘙痒 红斑 关节痛 皮疹
  lesser: 丘疹 渗液 关节红肿 发热 恶风 口渴 身重 尿黄 目痒 眼睑红肿
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉浮
  against: 畏寒 舌淡
  diseases: 湿疹 皮炎 痹证 紫癜
  commonness: uncommon

风热伤络证:
  code: B02.02.05.03.03
  broader: 风热证
  location: 肌肤 经络
  nature: 风 热 动血
  main: 紫斑 皮疹鲜红 起病急
  lesser: 瘙痒 发热 咽痛 咽红 关节痛 腹痛 尿血 鼻衄 外感 口眼歪斜
  tongue: 舌红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 舌淡 畏寒
  diseases: 紫癜 血小板减少 面瘫
  commonness: uncommon

风热上扰证:
  aliases: 风热上犯证 风热上攻证
  code: B02.02.05.02
  broader: 风热证
  location: 脑 目
  nature: 风 热
  main: 头痛 头胀 目赤 恶风
  lesser: 发热 面红 口渴 目痛 畏光 流泪 耳鸣 牙痛 眵多 目翳 前额痛
  tongue: 舌尖红 舌红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 舌淡 畏寒
  diseases: 结膜炎 角膜炎 鼻渊
  commonness: uncommon

风火上扰证:
  aliases: 风火上犯证 风火上炎证 风火上攻证 风火上扰清窍证
  code: B02.02.11.01
  broader: 风火证
  location: 脑 肝
  nature: 动风 热
  main: 头痛 头晕 面红 目赤 起病急
  lesser: 半身不遂 易怒 口苦 言语不利 口眼歪斜 便秘 尿黄 血压高 耳痛 牙痛 咽痛 发热 咽干
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数 脉有力 脉浮
  against: 舌淡 畏寒
  diseases: 中风 脑出血 脑梗死 青光眼
  commonness: uncommon

湿热蕴结证:
  aliases: 湿热壅结证
  code: B02.05.04.02.02
  broader: 湿热证
  nature: 湿 热
  main: 口苦 口黏 尿黄 身重
  lesser: 腹痛 腹胀 胁痛 脘痞 纳差 恶心 发热 大便黏滞 黄疸 渴不欲饮 关节红肿 关节痛 小腹痛 尿频 尿痛 右下腹痛 大便变细
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉弦 脉濡
  against: 舌淡 畏寒 无苔
  diseases: 痛风 胆囊炎 胆石症 肝炎 鼓胀 肠炎 肠癌 肠痈 胰腺炎 泌尿系结石 淋证 盆腔炎 胃肠息肉 糖尿病 湿疹
  commonness: very-common

湿热内蕴证:
  code: B02.05.04.02.01
  broader: 湿热证
  nature: 湿 热
  main: 口苦 口黏 身重 尿黄
  lesser: 脘痞 腹胀 纳差 恶心 口干 大便黏滞 腹泻 身热不扬 黄疸 水肿 泡沫尿 瘙痒 面垢
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉濡
  against: 舌淡 畏寒 无苔
  diseases: 肝炎 脂肪肝 肾炎 肾病综合征 肾衰 糖尿病 肠炎 溃疡性结肠炎 胃炎 湿疹 银屑病
  commonness: common

湿热下注证:
  code: B02.05.04.02.06
  broader: 湿热证
  location: 下焦
  nature: 湿 热
  main: 尿黄 尿痛 带下色黄 肛门疼痛
  lesser: 肛门肿物 便血 肛周肿痛 肛周流脓 肛门肿物脱出 便血鲜红 肛门坠胀 肛门灼热 肛门潮湿 肛门瘙痒 尿频 尿急 阴痒 阴囊潮湿 肢体肿胀 局部红肿 大便黏滞 嗜食辛辣 带下黏稠 久坐 小腹痛 带下臭秽 渗液 糜烂
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉弦
  against: 舌淡 畏寒 无苔
  diseases: 痔 肛漏 肛痈 肛裂 淋证 尿路感染 泌尿系结石 前列腺炎 前列腺增生 阴道炎 盆腔炎 丹毒 臁疮 静脉血栓 静脉曲张 痛风 肠癌 胃肠息肉
  commonness: very-common

湿热瘀阻证:
  aliases: 湿热瘀结证 湿热血瘀证
  code: B02.05.04.03.06.01
  broader: 湿热证
  nature: 湿 热 血瘀
  main: 小腹痛 刺痛 灼痛 尿黄
  lesser: 带下色黄 带下量多 腰酸 腹痛 拒按 经血有块 肢体肿胀 局部红肿 关节痛 口苦 口黏 低热
  tongue: 舌暗红 舌红 舌有瘀斑 苔黄 苔腻
  pulse: 脉弦 脉滑 脉数 脉涩
  against: 舌淡 畏寒
  diseases: 盆腔炎 癥瘕 子宫内膜异位症 前列腺炎 前列腺增生 静脉曲张 静脉血栓 臁疮 痛风 肝硬化 肠痈
  commonness: common

湿热瘀滞证:
  same_as: 湿热瘀阻证
  code: B02.05.04.03.06
  commonness: uncommon

湿热蕴毒证:
  aliases: 湿热毒蕴证
  code: B02.05.04.03.08.01
  broader: 湿热证
  nature: 湿 热 毒
  main: 发热 咽痛 尿黄 局部红肿
  lesser: 灼痛 糜烂 渗液 溃疡 化脓 水疱 脓血便 黄疸 肢体肿胀 口苦 坏疽 身热不扬 腹胀 渴不欲饮 里急后重 尿痛 身重
  tongue: 舌红 苔黄 苔腻 苔厚 舌绛
  pulse: 脉滑 脉数 脉濡
  against: 舌淡 畏寒
  diseases: 丹毒 疮疡 脱疽 臁疮 肠癌 肝癌 带状疱疹 肛痈
  commonness: uncommon

湿毒蕴结证:
  code: B02.08.04.03
  broader: 湿毒证
  nature: 湿 毒
  main: 带下臭秽 带下色黄 带下量多 糜烂
  lesser: 渗液 溃疡 身重 瘙痒 久不收口 肿块 水肿 恶心 纳差 口黏 阴痒 小腹痛 腰痛 带下黏稠 口苦
  tongue: 舌暗 苔腻 苔厚 苔黄
  pulse: 脉滑 脉濡 脉数
  against: 舌干 无苔
  diseases: 湿疹 臁疮 妇科肿瘤 肠癌 肾衰
  commonness: uncommon

热毒炽盛证:
  code: B02.08.07.02.02
  broader: 火毒证
  nature: 热 毒
  main: 高热 局部红肿 灼痛 口渴
  lesser: 发热 肛周肿痛 跳痛 化脓 红斑 紫斑 咽痛 心烦 面红 便秘 尿黄 谵语 寒战
  tongue: 舌红 舌绛 苔黄 苔燥
  pulse: 脉数 脉洪 脉滑
  against: 舌淡 畏寒 脉迟
  diseases: 肛痈 疮疡 丹毒 乳痈 红斑狼疮 白血病 脓毒症 盆腔炎 肠痈 银屑病
  commonness: common

热毒蕴结证:
  aliases: 热毒壅滞证
  code: B02.08.07.02.01
  broader: 火毒证
  nature: 热 毒
  main: 局部红肿 灼痛 发热 拒按
  lesser: 肿块 肛周肿痛 跳痛 化脓 肛门疼痛 皮肤灼热 乳房红肿 口干 便秘 尿黄 起病急
  tongue: 舌红 苔黄
  pulse: 脉数 脉滑 脉弦
  against: 舌淡 畏寒 皮色不变
  diseases: 肛痈 疮疡 丹毒 乳痈 扁桃体炎 痄腮 恶性肿瘤
  commonness: common

热毒壅结证:
  same_as: 热毒蕴结证
  code: B02.08.07.02.01
  commonness: uncommon

热盛动风证:
  aliases: 热极动风证 热极生风证 热盛生风证
  code: B02.07.03.01.08
  broader: 火热证
  location: 肝
  nature: 热 动风
  main: 高热 抽搐 神昏 项强
  lesser: 角弓反张 牙关紧闭 两目上视 躁动 谵语 口渴
  tongue: 舌红 舌绛 苔黄 苔燥
  pulse: 脉弦 脉数
  against: 舌淡 畏寒
  diseases: 惊风 脓毒症
  commonness: rare

毒邪流窜证:
  code: B02.08.01.01.02
  broader: 毒邪证
  nature: 毒
  main: 肿块 局部肿胀 疼痛 化脓
  lesser: 骨痛 消瘦 淋巴结肿大 发热 乏力 神疲 纳差 漫肿 头痛 胸水 溃疡 反复发作
  tongue: 舌暗 舌红 苔黄 苔腻
  pulse: 脉数 脉细 脉弦
  diseases: 恶性肿瘤 疮疡 脓毒症
  commonness: uncommon

正虚毒结证:
  code: B02.08.01.03.02
  broader: 毒邪证
  nature: 气虚 毒
  main: 乏力 肿块 消瘦 神疲 漫肿
  lesser: 纳差 化疗 术后 放疗 疼痛 气短 面色无华 淋巴结肿大 咳嗽 腹胀 脓稀 低热 久不收口
  tongue: 舌淡 舌暗 苔白
  pulse: 脉细 脉沉 脉弱 脉数
  against: 脉洪
  diseases: 恶性肿瘤 肺癌 肠癌 胃癌 乳腺癌 食管癌 肝癌 妇科肿瘤 淋巴瘤 鼻咽癌
  commonness: common

正虚毒瘀证:
  broader: 正虚邪实证
  nature: 气虚 毒 血瘀
  main: 乏力 肿块 刺痛 消瘦
  lesser: 神疲 纳差 化疗 术后 放疗 面色晦暗 痛处固定 低热 紫斑
  tongue: 舌淡暗 舌暗 舌紫 舌有瘀斑
  pulse: 脉细 脉涩 脉沉
  against: 脉洪
  diseases: 恶性肿瘤 肺癌 肠癌 胃癌 肝癌 乳腺癌 胰腺癌 白血病
  commonness: uncommon

正虚瘀结证:
  code: B02.01.01.02.01
  broader: 正邪相搏证
  nature: 气虚 血虚 血瘀
  main: 腹部包块 消瘦 乏力 肿块坚硬
  lesser: 腹痛 胁痛 纳差 神疲 面色萎黄 面色黧黑 腹胀 胁下痞块 术后 化疗
  tongue: 舌淡暗 舌紫 少苔
  pulse: 脉细 脉弦 脉涩
  against: 脉洪
  diseases: 积聚 恶性肿瘤 肝癌 肝硬化 胃癌 肠癌 胰腺癌 妇科肿瘤
  commonness: common

正虚邪恋证:
  aliases: 正虚邪留证
  code: B02.01.01.03.02
  broader: 正邪相搏证
  nature: 气虚
  main: 乏力 久病 反复发作 低热
  lesser: 神疲 自汗 咳嗽 纳差 久不收口 脓稀 肛周流脓 隐痛
  tongue: 舌淡 苔薄
  pulse: 脉细 脉弱
  against: 高热 脉实
  diseases: 肛漏 肺炎 肺痈 疮疡
  commonness: uncommon

外伤损络证:
  aliases: 外伤络损证
  code: B02.15.01.02
  broader: 外伤血瘀证
  location: 经络
  nature: 血瘀
  main: 外伤 局部肿胀 疼痛 紫斑
  lesser: 压痛 活动受限 出血 刺痛 头痛 扭伤 视力下降 起病急
  tongue: 舌淡红 舌暗 苔薄 苔白
  pulse: 脉弦 脉涩
  diseases: 筋伤 骨折 脱位
  commonness: uncommon

筋伤骨断证:
  code: B02.15.03.02
  broader: 外伤筋骨证
  location: 筋骨
  nature: 血瘀 气滞
  main: 外伤 剧痛 活动受限 局部肿胀
  lesser: 压痛 关节畸形 紫斑 拒按 起病急
  tongue: 舌暗 苔薄
  pulse: 脉弦 脉紧
  diseases: 骨折 脱位 筋伤
  commonness: uncommon

饮食积滞证:
  aliases: 饮食停滞证 食滞胃肠证 食积胃肠证
  code: B02.12.01.01
  broader: 伤食证
  location: 胃
  nature: 食积
  main: 嗳腐 脘痞 厌食 腹胀
  lesser: 胃痛 腹痛 呕吐酸腐 大便臭秽 泻后痛减 食后加重 拒按 恶心 反酸 饮食不节 矢气臭 肠鸣 排便不畅
  tongue: 苔厚 苔腻 苔腐
  pulse: 脉滑 脉实
  against: 少苔 多食易饥
  diseases: 胃炎 肠炎 胰腺炎 疳积
  commonness: common

风邪外袭证:
  aliases: 风邪外侵证 风邪乘袭证 风邪侵袭证 外感风邪证
  code: B02.02.03.01
  broader: 风邪证
  location: 表
  nature: 风
  main: 恶风 汗出 起病急
  lesser: 发热 头痛 鼻塞 咳嗽 面睑浮肿 风团 瘙痒 口眼歪斜 受风
  tongue: 苔薄 苔白
  pulse: 脉浮
  against: 脉沉
  commonness: uncommon

风邪中络证:
  code: B02.02.03.03.01
  broader: 风邪证
  location: 经络
  nature: 风
  main: 口眼歪斜 面麻 起病急
  lesser: 肢体麻木 偏头痛 言语不利 流涎 恶风 受风
  tongue: 苔薄 苔白
  pulse: 脉浮 脉弦
  against: 神昏
  commonness: uncommon

风寒化热证:
  aliases: 风寒郁热证
  code: B02.02.04.06.03
  broader: 风寒证
  location: 表 肺
  nature: 风 寒 热
  main: 发热 恶寒 咽痛 口渴
  lesser: 身痛 头痛 咳嗽 痰黄 尿黄 受凉
  tongue: 舌尖红 苔白 苔黄
  pulse: 脉浮 脉数
  commonness: uncommon

风寒犯头证:
  code: B02.02.04.02.01
  broader: 风寒证
  location: 脑 表
  nature: 风 寒
  main: 头痛 后头痛 遇寒加重
  lesser: 项强 恶寒 恶风 掣痛 受风
  tongue: 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 口渴
  commonness: uncommon

寒凝证:
  aliases: 寒邪凝滞证 寒实证 寒邪内阻证 寒邪阻遏证
  code: B02.03.01.03
  broader: 寒邪证
  nature: 寒
  main: 冷痛 拒按 遇寒加重
  lesser: 腹痛 肢冷 关节痛 便秘 痛经 月经后期 面色青
  tongue: 舌淡暗 苔白
  pulse: 脉沉 脉紧 脉迟
  against: 苔黄
  commonness: uncommon

寒凝气滞证:
  aliases: 寒凝气聚证
  code: B02.03.01.03.02
  broader: 寒邪证
  nature: 寒 气滞
  main: 冷痛 胀痛 喜温
  lesser: 腹痛 腹胀 胃痛 遇寒加重 肠鸣 呕吐清水 肢体拘急
  tongue: 苔白 苔润
  pulse: 脉弦 脉紧
  against: 苔黄
  commonness: uncommon

寒滞经脉证:
  aliases: 寒滞经络证
  code: B05.01.01.03
  broader: 经脉证
  location: 经络
  nature: 寒
  main: 肢体疼痛 冷痛 肢体拘急
  lesser: 肢体麻木 肢冷 恶寒 皮色紫暗 遇寒加重
  tongue: 苔白
  pulse: 脉弦 脉紧
  against: 苔黄
  commonness: rare

阴寒凝滞证:
  code: B03.03.01.01
  location: 心 胸膈
  nature: 寒 阳虚
  main: 冷痛 遇寒加重 肢冷
  lesser: 胸痛 胸痛彻背 腹痛 面色苍白 漫肿 口淡 小便清长
  tongue: 舌淡 苔白 苔滑
  pulse: 脉沉 脉迟 脉紧
  against: 苔黄
  commonness: uncommon

寒湿下注证:
  location: 下焦
  nature: 寒 湿
  main: 带下清稀 腰冷 身重
  lesser: 下肢水肿 下肢疼痛 腹冷 阴囊潮湿 便溏
  tongue: 舌淡 苔白 苔腻
  pulse: 脉沉 脉缓
  against: 苔黄
  commonness: rare

湿浊内蕴证:
  code: B02.05.05.02
  broader: 湿浊证
  location: 脾 肾
  nature: 湿
  main: 恶心 身重 口黏 纳差
  lesser: 呕吐 口臭 头晕 脘痞 腹胀 水肿 尿少 大便黏滞 乏力
  tongue: 苔腻 苔厚
  pulse: 脉滑 脉濡
  against: 少苔
  commonness: common

湿阻气滞证:
  aliases: 湿困气滞证
  code: B02.05.01.02.01
  broader: 湿邪证
  location: 脾
  nature: 湿 气滞
  main: 身重 腹胀 胸闷
  lesser: 脘痞 胁胀 纳差 嗳气 排便不畅
  tongue: 苔白 苔腻
  pulse: 脉沉 脉弦
  against: 少苔
  commonness: uncommon

火毒内陷证:
  aliases: 热毒内陷证
  code: B02.08.07.03.05
  broader: 火毒证
  location: 心神 肌肤
  nature: 热 毒 闭
  main: 高热 神昏 皮色紫暗
  lesser: 谵语 躁动 抽搐 肢冷 漫肿 便秘
  tongue: 舌绛 苔黄 苔燥
  pulse: 脉数
  commonness: rare

热毒壅聚头面证:
  code: B02.08.07.04.01
  broader: 火毒证
  location: 肌肤
  nature: 热 毒
  main: 局部红肿 发热 腮肿
  lesser: 高热 灼痛 咽痛 眼睑红肿 口渴 便秘
  tongue: 舌红 苔黄
  pulse: 脉数 脉有力
  commonness: rare

余毒未清证:
  code: B02.01.01.03.01.03
  broader: 正邪相搏证
  nature: 毒 气虚
  main: 低热 神疲 热病后
  lesser: 气短 咳嗽 口干 结痂 头晕
  tongue: 少苔
  pulse: 脉细 脉数
  against: 高热
  commonness: rare

正虚毒恋证:
  aliases: 体虚毒恋证
  code: B02.08.01.03.04
  broader: 毒邪证
  location: 肌肤
  nature: 气虚 毒
  main: 久不收口 脓稀 乏力
  lesser: 低热 神疲 消瘦 面色无华 久病
  tongue: 舌淡 苔薄
  pulse: 脉细 脉弱
  commonness: uncommon
