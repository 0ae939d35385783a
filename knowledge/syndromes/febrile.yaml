# Febrile disease: six channels, four levels and three burners (六经、卫气营血、三焦辨证).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

太阳中风证:
  code: B06.01.01.01
  location: 表
  nature: 风
  main: 发热 恶风 汗出
  lesser: 头痛 项强 鼻塞 干呕 受风 恶寒
  tongue: 苔薄 苔白
  pulse: 脉浮 脉缓
  against: 无汗 脉紧
  diseases: 感冒
  commonness: rare

太阳伤寒证:
  code: B06.01.01.02
  location: 表
  nature: 寒
  main: 恶寒 无汗 身痛 发热
  lesser: 头痛 项强 腰痛 关节痛 气喘
  tongue: 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 汗出 苔黄
  diseases: 感冒
  commonness: rare

太阳蓄水证:
  code: B06.01.02.01
  broader: 太阳腑证
  location: 膀胱 表
  nature: 水停
  main: 小便不利 口渴 小腹胀
  lesser: 发热 恶寒 呕吐清水 心烦 脘痞 食入即吐 多饮 脐下悸
  tongue: 苔白 苔滑
  pulse: 脉浮 脉数
  against: 小便清长
  diseases: 癃闭
  commonness: rare

太阳蓄血证:
  code: B06.01.02.02
  broader: 太阳腑证
  location: 下焦
  nature: 血瘀 热
  main: 少腹急结 狂躁 小便自利 小腹痛
  lesser: 拒按 小腹胀 黑便 健忘 发热 夜热
  tongue: 舌紫 舌有瘀斑
  pulse: 脉沉 脉涩 脉结
  against: 小便不利
  diseases: 癫狂
  commonness: rare

阳明经证:
  aliases: 阳明热盛证
  code: B06.02.01
  location: 胃
  nature: 热
  main: 高热 大汗 口渴 喜冷饮
  lesser: 面红 心烦 气粗 怕热 多饮 但热不寒 汗出
  tongue: 舌红 苔黄 苔燥
  pulse: 脉洪 脉大
  against: 恶寒 无汗
  diseases: 肺炎 中暑
  commonness: rare

阳明腑实证:
  aliases: 阳明燥结证 阳明腑证 阳明热结证
  code: B06.02.02
  location: 大肠 胃
  nature: 热
  main: 日晡潮热 便秘 腹痛 拒按
  lesser: 腹胀 手足汗 谵语 大便干结 矢气停止 腹部硬满 热结旁流 脐周痛 失眠 狂躁
  tongue: 舌红 苔黄 苔燥 苔厚 芒刺舌
  pulse: 脉沉 脉实 脉滑 脉数
  against: 恶寒 喜按
  diseases: 肠梗阻 胰腺炎
  commonness: uncommon

少阳病证:
  location: 半表半里 胆
  nature: 热 气滞
  main: 寒热往来 胸胁苦满 口苦
  lesser: 咽干 头晕 心烦 恶心 纳差 呕吐 表情淡漠 胁痛 耳聋
  tongue: 苔薄 苔白
  pulse: 脉弦
  against: 脉微
  diseases: 感冒 胆囊炎 疟疾
  commonness: uncommon

太阴病证:
  location: 脾
  nature: 阳虚 湿
  main: 腹胀 腹泻 呕吐
  lesser: 腹痛 纳差 喜温 喜按 口淡 腹满时减 便溏 肢冷 阵发痛
  tongue: 舌淡 苔白
  pulse: 脉沉 脉缓 脉弱
  against: 口渴 苔黄
  diseases: 肠炎
  commonness: rare

少阴寒化证:
  code: B06.05.01
  location: 心 肾
  nature: 阳虚
  main: 畏寒 肢冷 但欲寐 完谷不化
  lesser: 嗜睡 神疲 小便清长 腹泻 呕吐 冷汗 面红如妆 身热欲衣
  tongue: 舌淡 苔白
  pulse: 脉微 脉细 脉沉
  against: 苔黄 脉实
  diseases: 心衰 休克
  commonness: rare

少阴热化证:
  code: B06.05.02
  location: 心 肾
  nature: 阴虚 热
  main: 心烦 失眠 咽干
  lesser: 口干 咽痛 尿黄 五心烦热 心悸
  tongue: 舌尖红 舌绛 少苔
  pulse: 脉细 脉数
  against: 畏寒 苔滑
  commonness: rare

厥阴病证:
  location: 肝 胃
  nature: 寒 热
  main: 气上冲 饥不欲食 肢冷 口渴
  lesser: 烧心 呕吐 久泻 腹痛 心烦 心中烦热 多饮 胃痛
  tongue: 舌红 苔白
  pulse: 脉弦 脉沉
  against: 脉洪
  diseases: 虫证 肠炎
  commonness: rare

营卫不和证:
  code: B03.01.01.01
  broader: 气机失调证
  location: 表
  nature: 风 不固
  main: 汗出 恶风
  lesser: 自汗 半身汗出 低热 身痛 风团 易感冒
  tongue: 苔薄 苔白
  pulse: 脉缓 脉浮
  against: 无汗
  diseases: 感冒 荨麻疹
  commonness: uncommon

卫分证:
  code: B08.01.01
  location: 表 肺
  nature: 热
  main: 发热 发热重恶寒轻 咽痛
  lesser: 头痛 咳嗽 口干 恶风 起病急 口渴 汗出不畅
  tongue: 舌尖红 舌边红 苔薄
  pulse: 脉浮 脉数
  against: 舌绛 神昏
  diseases: 感冒
  commonness: rare

气分证:
  code: B08.02.01
  location: 肺 胃
  nature: 热
  main: 高热 口渴 汗出 怕热
  lesser: 心烦 尿黄 气粗 面红 便秘 但热不寒 咳嗽 痰黄 日晡潮热 腹痛 口苦 心中烦热
  tongue: 舌红 苔黄
  pulse: 脉数 脉洪
  against: 恶寒 舌淡
  diseases: 肺炎 脓毒症
  commonness: rare

营分证:
  code: B08.03.01
  location: 心神
  nature: 热 阴虚
  main: 夜热 心烦 舌绛
  lesser: 失眠 谵语 红斑 渴不欲饮 发热 斑疹隐隐 神昏
  tongue: 少苔 舌干
  pulse: 脉细 脉数
  against: 恶寒 舌淡
  diseases: 脓毒症
  commonness: rare

血分证:
  code: B08.04.01
  location: 心 肝
  nature: 血热 动血
  main: 夜热 紫斑 出血 舌绛
  lesser: 躁动 谵语 神昏 抽搐 鼻衄 尿血 便血 斑疹显露 呕血 项强 角弓反张 狂躁
  tongue: 舌紫
  pulse: 脉数 脉细
  against: 恶寒 舌淡
  diseases: 脓毒症 紫癜 白血病
  commonness: rare

卫气同病证:
  aliases: 邪在卫气证
  code: B08.01.02
  location: 表 肺
  nature: 热
  main: 高热 恶寒 口渴
  lesser: 头痛 咽痛 心烦 咳嗽 汗出 尿黄
  tongue: 舌红 苔薄 苔黄
  pulse: 脉浮 脉数 脉洪
  against: 舌淡
  diseases: 感冒 肺炎
  commonness: rare

气营两燔证:
  code: B08.02.03
  location: 胃 心神
  nature: 热 血热
  main: 高热 口渴 躁动 舌绛
  lesser: 头痛 谵语 红斑 心烦 夜热 斑疹隐隐
  tongue: 苔黄 苔燥
  pulse: 脉数 脉洪
  against: 恶寒 舌淡
  diseases: 脓毒症 红斑狼疮 麻疹
  commonness: rare

气血两燔证:
  code: B08.02.04
  nature: 热 动血
  main: 高热 紫斑 口渴 出血
  lesser: 躁动 谵语 鼻衄 头痛 便血 斑疹显露
  tongue: 舌绛 苔黄 苔燥
  pulse: 脉数 脉洪
  against: 恶寒 舌淡
  diseases: 脓毒症 白血病
  commonness: rare

热入心包证:
  aliases: 热陷心包证 热闭心包证
  code: B02.07.03.01.09.01
  broader: 火热证
  location: 心神
  nature: 热 闭
  main: 高热 神昏 谵语
  lesser: 肢冷 言语不利 躁动 气粗 抽搐 身热肢厥
  tongue: 舌绛 舌短缩 舌强
  pulse: 脉数 脉细 脉滑
  against: 舌淡
  diseases: 脓毒症 肺炎 中暑
  commonness: rare

热扰胸膈证:
  code: B02.07.03.03.02
  broader: 火热证
  location: 胸膈
  nature: 热
  main: 心烦 失眠 发热
  lesser: 胸闷 躁动 口渴 嘈杂 干呕 心中烦热
  tongue: 舌红 苔薄 苔黄
  pulse: 脉数
  against: 畏寒
  commonness: rare

邪伏膜原证:
  aliases: 邪阻膜原证
  code: B02.01.02.02
  broader: 外邪侵入证
  location: 半表半里
  nature: 湿
  main: 寒热往来 积粉苔 身重
  lesser: 头痛 胸闷 恶心 脘痞 身痛
  tongue: 苔厚 苔腻 苔白
  pulse: 脉缓 脉弦
  against: 少苔
  diseases: 疟疾
  commonness: rare

上焦湿热证:
  code: B07.05.02
  broader: 湿热证
  location: 肺 表
  nature: 湿 热
  main: 身热不扬 头重 胸闷 恶寒
  lesser: 身重 午后加重 口黏 纳差 咳嗽
  tongue: 苔白 苔腻
  pulse: 脉濡 脉缓
  against: 少苔
  diseases: 感冒
  commonness: rare

中焦湿热证:
  code: B07.06.03
  broader: 湿热证
  location: 脾 胃
  nature: 湿 热
  main: 身热不扬 脘痞 恶心 便溏
  lesser: 腹胀 渴不欲饮 汗黏 身重 尿黄
  tongue: 舌红 苔黄 苔腻
  pulse: 脉濡 脉数
  against: 少苔
  diseases: 肠炎 胃炎
  commonness: rare

下焦湿热证:
  aliases: 湿热蕴结下焦证
  code: B07.07.03
  broader: 湿热证
  location: 下焦
  nature: 湿 热
  main: 小便不利 小腹胀 尿黄
  lesser: 尿频 尿痛 大便黏滞 带下色黄 腰痛 渴不欲饮
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉濡
  against: 少苔 小便清长
  diseases: 淋证 尿路感染 泌尿系结石
  commonness: uncommon

余热未清证:
  aliases: 余热未尽证
  code: B02.01.01.03.01.01
  broader: 正邪相搏证
  location: 肺 胃
  nature: 热 津亏
  main: 低热 口干 乏力
  lesser: 心烦 汗出 干呕 纳差 干咳 失眠
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 高热 畏寒
  diseases: 肺炎 感冒
  commonness: rare

太阳少阴两感证:
  aliases: 太少两感证
  code: B06.07.01
  location: 表 肾
  nature: 寒 阳虚
  main: 恶寒 发热 但欲寐 肢冷
  lesser: 无汗 头痛 身痛 神疲 咽痛
  tongue: 舌淡 苔白
  pulse: 脉沉 脉细
  against: 苔黄
  commonness: uncommon

太阳少阳合病证:
  location: 表 半表半里
  nature: 风 热
  main: 发热 恶寒 胸胁苦满 恶心
  lesser: 关节痛 头痛 口苦 汗出 脘痞 腹泻
  tongue: 苔薄 苔白
  pulse: 脉浮 脉弦
  commonness: uncommon

少阳阳明合病证:
  location: 半表半里 大肠
  nature: 热
  main: 寒热往来 胸胁苦满 便秘 呕吐
  lesser: 心下硬满 心烦 口苦 腹痛 拒按 潮热
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数 脉有力
  against: 舌淡
  commonness: uncommon

太阳阳明合病证:
  location: 表 大肠
  nature: 寒 热
  main: 恶寒 发热 项强 腹泻
  lesser: 无汗 前额痛 呕吐 鼻干 目痛 气喘
  tongue: 苔薄
  pulse: 脉浮 脉长
  commonness: rare

三阳合病证:
  location: 表 半表半里 胃
  nature: 热
  main: 高热 汗出 身重 口渴
  lesser: 腹胀 面垢 谵语 嗜睡 口苦 头痛
  tongue: 舌红 苔黄
  pulse: 脉浮 脉大 脉弦
  commonness: rare

热实结胸证:
  code: B02.07.03.03.02.03
  broader: 热扰胸膈证
  location: 胸膈
  nature: 热 饮
  main: 心下硬满 拒按 便秘
  lesser: 胃痛 胸痛 日晡潮热 心烦 气短 口渴 头汗
  tongue: 舌红 苔黄
  pulse: 脉沉 脉紧 脉有力
  against: 喜按
  commonness: rare

寒实结胸证:
  aliases: 寒结胸膈证
  code: B02.03.01.03.01
  broader: 寒邪证
  location: 胸膈
  nature: 寒 痰
  main: 心下硬满 拒按 畏寒
  lesser: 胸闷 胸痛 便秘 痰稀 气喘
  tongue: 苔白 苔滑
  pulse: 脉沉 脉紧
  against: 发热
  commonness: rare

痰热结胸证:
  code: B02.09.05.01.01.03
  broader: 痰热蕴结证
  location: 胸膈
  nature: 痰 热
  main: 脘痞 拒按 痰黄
  lesser: 胃痛 胸闷 心下硬满 发热 面红 恶心 便秘
  tongue: 舌红 苔黄 苔腻
  pulse: 脉浮 脉滑
  commonness: uncommon

水热互结证:
  aliases: 热结水停证
  code: B02.05.02.01
  broader: 水气证
  location: 膀胱
  nature: 热 水停 阴虚
  main: 小便不利 口渴 发热
  lesser: 心烦 失眠 尿痛 尿血 水肿 腹泻 咳嗽
  tongue: 舌红 苔黄
  pulse: 脉浮 脉细 脉数
  commonness: uncommon

湿热发黄证:
  code: B02.05.04.02.05
  broader: 湿热证
  location: 肝 胆 脾
  nature: 湿 热
  main: 黄色鲜明 身黄 目黄 尿黄
  lesser: 发热 口渴 头汗 腹胀 恶心 心烦 便秘 小便不利
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 黄色晦暗
  commonness: uncommon

阳明发黄证:
  same_as: 湿热发黄证
  code: B06.02.04
  commonness: rare

太阴发黄证:
  code: B06.04.04
  location: 脾
  nature: 寒 湿
  main: 黄色晦暗 身黄 便溏
  lesser: 纳差 脘痞 畏寒 乏力 口淡 恶心
  tongue: 舌淡 苔白 苔腻
  pulse: 脉沉 脉迟 脉濡
  against: 黄色鲜明
  commonness: rare

热入血室证:
  location: 胞宫 半表半里
  nature: 血热
  main: 寒热往来 谵语 月经不调
  lesser: 胸胁苦满 夜间加重 小腹痛 发热 产后 心烦
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  commonness: uncommon
  sex: female

蛔厥证:
  same_as: 虫扰胆膈证
  commonness: rare

厥阴寒证:
  code: B06.06.02
  location: 肝
  nature: 寒 阳虚
  main: 肢冷 爪甲青紫 呕吐
  lesser: 寒战 腹痛 绞痛 腹泻 肢体拘急 巅顶痛
  tongue: 舌淡 舌紫 苔白
  pulse: 脉微 脉细 脉迟
  against: 苔黄
  commonness: rare

厥阴热证:
  code: B06.06.03
  location: 肝
  nature: 热
  main: 身热肢厥 口渴 心烦
  lesser: 胸腹灼热 里急后重 脓血便 躁动 尿黄
  tongue: 舌红 苔黄
  pulse: 脉滑 脉数
  against: 舌淡
  commonness: rare

血虚寒厥证:
  same_as: 血虚寒凝证
  code: B03.02.03.06.04
  commonness: rare

阳郁厥逆证:
  location: 肝 脾
  nature: 气滞
  main: 肢冷 胁胀 抑郁
  lesser: 腹痛 里急后重 心悸 胸闷 小便不利 情志加重
  tongue: 苔薄
  pulse: 脉弦
  against: 畏寒
  commonness: uncommon

邪在肺卫证:
  same_as: 卫分证
  aliases: 邪入肺卫证 邪袭肺卫证 邪侵肺卫证 邪郁肺卫证 邪伤肺卫证
  code: B02.01.02.04
  commonness: uncommon

邪袭卫表证:
  aliases: 邪郁卫表证 邪在卫分证 邪遏卫气证
  code: B02.01.02.01
  broader: 外邪侵入证
  location: 表
  nature: 风
  main: 发热 恶风 头痛
  lesser: 无汗 咳嗽 鼻塞 咽痛 起病急
  tongue: 苔薄 苔白
  pulse: 脉浮
  against: 脉沉
  commonness: rare

湿郁卫表证:
  aliases: 湿郁卫分证 湿郁卫气证
  code: B02.05.01.01.01
  broader: 湿邪证
  location: 表 脾
  nature: 湿
  main: 身热不扬 恶寒 头重 身重
  lesser: 午后加重 胸闷 脘痞 口黏 汗出不畅 纳差
  tongue: 苔白 苔腻
  pulse: 脉濡 脉缓
  against: 少苔
  commonness: uncommon

湿遏卫气证:
  same_as: 湿郁卫表证
  commonness: rare

湿重于热证:
  code: B02.05.04.01.02.01
  broader: 湿热并重证
  location: 脾
  nature: 湿 热
  main: 身热不扬 身重 头重 脘痞
  lesser: 便溏 口淡 口黏 恶心 纳差 黄疸 小便不利
  tongue: 苔白 苔腻 苔厚
  pulse: 脉濡 脉缓
  against: 少苔
  commonness: uncommon

热重于湿证:
  code: B02.05.04.01.02.02
  broader: 湿热并重证
  location: 胃
  nature: 热 湿
  main: 发热 口渴 尿黄 心烦
  lesser: 高热 汗出 面红 身重 脘痞 黄色鲜明 便秘 口苦
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 舌淡
  commonness: uncommon

湿热并重证:
  code: B02.05.04.01.02
  broader: 湿热证
  location: 脾 胃
  nature: 湿 热
  main: 发热 脘痞 恶心 渴不欲饮
  lesser: 汗出 心烦 腹胀 大便黄褐 便溏 尿黄 白㾦
  tongue: 舌红 苔黄 苔腻
  pulse: 脉濡 脉数
  commonness: uncommon

湿遏热伏证:
  code: B02.05.04.01.02.03
  broader: 湿热并重证
  location: 脾
  nature: 湿 热
  main: 身热不扬 午后加重 胸闷
  lesser: 低热 脘痞 渴不欲饮 身重 纳差 汗黏
  tongue: 舌绛 舌红 苔白 苔腻
  pulse: 脉濡 脉数
  commonness: uncommon

气分湿热证:
  code: B08.02.02
  location: 脾 胃
  nature: 湿 热
  main: 身热不扬 胸闷 腹胀 尿黄
  lesser: 身重 恶心 黄疸 汗黏 口渴
  tongue: 舌红 苔黄 苔腻
  pulse: 脉濡 脉数
  commonness: uncommon

三焦湿热证:
  aliases: 湿热弥漫三焦证
  code: B07.02
  location: 肺 脾 下焦
  nature: 湿 热
  main: 发热 胸闷 脘痞 小便不利
  lesser: 身热不扬 面垢 头重 耳聋 咳嗽 渴不欲饮 恶心 腹泻 尿黄
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  commonness: uncommon

湿热蒙心证:
  aliases: 湿热冲心证
  code: B02.05.04.02.03
  broader: 湿热证
  location: 心神
  nature: 湿 热 闭
  main: 身热不扬 神志恍惚 谵语
  lesser: 神昏 嗜睡 胸闷 心悸 头重 午后加重 尿黄
  tongue: 舌红 苔黄 苔腻
  pulse: 脉濡 脉滑 脉数
  commonness: rare

湿热伤阴证:
  code: B02.05.04.03.07
  broader: 湿热证
  nature: 湿 热 阴虚
  main: 口干 心烦 尿黄 低热
  lesser: 盗汗 咽干 大便干结 脘痞 口黏 尿少
  tongue: 舌红 裂纹舌 苔黄 剥苔
  pulse: 脉细 脉数
  commonness: uncommon

卫营同病证:
  code: B08.01.03
  location: 表 心神
  nature: 热 血热
  main: 发热 恶风 斑疹隐隐
  lesser: 咽痛 咳嗽 头痛 心烦 夜热
  tongue: 舌绛 苔薄
  pulse: 脉浮 脉数
  commonness: rare

热入营血证:
  aliases: 热灼营血证
  code: B02.07.03.04.02
  broader: 火热证
  location: 心神
  nature: 血热 动血
  main: 夜热 斑疹显露 心烦 舌绛
  lesser: 高热 谵语 神昏 紫斑 鼻衄 出血 失眠 躁动 渴不欲饮
  tongue: 少苔
  pulse: 脉细 脉数
  against: 舌淡
  commonness: common

热入营分证:
  same_as: 营分证
  code: B02.07.03.04.01
  commonness: uncommon

热入血分证:
  same_as: 血分证
  aliases: 热炽血分证 热在血分证
  code: B02.07.03.04.03
  commonness: uncommon

热盛动血证:
  aliases: 热盛迫血证
  code: B02.07.03.04.03.02
  broader: 热入血分证
  nature: 热 动血
  main: 发热 出血 斑疹显露
  lesser: 呕血 便血 尿血 鼻衄 紫斑 躁动 面红 口渴
  tongue: 舌绛 苔黄
  pulse: 脉洪 脉数
  against: 舌淡
  commonness: uncommon

热盛伤津证:
  aliases: 热伤津液证 火热伤津证 热盛津枯证 热盛耗液证
  code: B02.07.03.05.01
  broader: 热盛伤阴证
  location: 胃
  nature: 热 津亏
  main: 发热 口渴 多饮 唇干
  lesser: 高热 汗出 咽干 心烦 大便干结 尿少 尿黄 皮肤皱瘪 齿燥
  tongue: 舌红 舌干 苔黄 苔燥
  pulse: 脉数 脉细
  against: 苔滑
  commonness: common

热盛伤阴证:
  aliases: 火热伤阴证
  code: B02.07.03.05
  broader: 火热证
  nature: 热 阴虚
  main: 发热 口干 五心烦热
  lesser: 夜热 心烦 咽干 消瘦 盗汗 大便干结 热病后
  tongue: 舌红 舌绛 少苔 舌干
  pulse: 脉细 脉数
  against: 苔滑
  commonness: uncommon

热灼真阴证:
  code: B02.07.03.05.02.05
  broader: 热盛伤阴证
  location: 肝 肾
  nature: 阴虚 热
  main: 低热 五心烦热 齿燥 神疲
  lesser: 耳聋 颧红 咽干 消瘦 心悸 震颤 热病后
  tongue: 舌绛 舌干 舌痿 少苔
  pulse: 脉虚 脉细 脉数
  against: 苔腻
  commonness: uncommon

邪留阴分证:
  aliases: 邪伏阴分证
  code: B02.01.01.03.02.01
  broader: 正虚邪恋证
  nature: 阴虚 热
  main: 夜热 无汗 消瘦
  lesser: 低热 热病后 口干
  tongue: 舌红 少苔
  pulse: 脉沉 脉细 脉数
  commonness: rare

邪陷心肝证:
  aliases: 邪犯心肝证
  code: B02.01.02.11.09
  broader: 外邪侵入证
  location: 心神 肝
  nature: 热 动风 闭
  main: 高热 神昏 抽搐
  lesser: 谵语 头痛 呕吐 项强 两目上视 躁动 指纹紫
  tongue: 舌红 舌绛 苔黄 苔燥
  pulse: 脉弦 脉数
  commonness: uncommon

热灼胸膈证:
  code: B02.07.03.03.02.02
  broader: 热扰胸膈证
  location: 胸膈
  nature: 热
  main: 胸腹灼热 心烦 口渴
  lesser: 发热 心中烦热 唇干 咽干 口疮 便秘
  tongue: 舌红 苔黄 苔燥
  pulse: 脉滑 脉数
  commonness: rare

暑入心营证:
  code: B02.04.03.04.02
  broader: 暑热证
  location: 心神
  nature: 暑 闭
  main: 高热 神昏 受暑
  lesser: 谵语 心烦 失眠 肢冷 气粗
  tongue: 舌绛
  pulse: 脉细 脉数
  commonness: rare

暑热动风证:
  aliases: 暑动肝风证
  code: B02.04.03.04.04
  broader: 暑热证
  location: 肝
  nature: 暑 动风
  main: 高热 抽搐 受暑
  lesser: 角弓反张 牙关紧闭 神昏 项强 喉中痰鸣
  tongue: 舌绛 苔黄
  pulse: 脉弦 脉数
  commonness: rare

暑湿困脾证:
  aliases: 暑湿伤脾证 暑湿困阻中焦证
  code: B02.04.04.04.02
  broader: 暑湿证
  location: 脾 胃
  nature: 暑 湿
  main: 脘痞 纳差 身重 受暑
  lesser: 发热 口黏 渴不欲饮 恶心 呕吐 腹泻 尿黄 头晕
  tongue: 苔黄 苔腻
  pulse: 脉濡 脉数
  commonness: uncommon

阴暑证:
  code: B02.04.02
  location: 表 脾
  nature: 暑 寒 湿
  main: 恶寒 发热 无汗 受暑
  lesser: 头痛 身重 胸闷 腹痛 呕吐 腹泻 饮食生冷
  tongue: 苔白 苔腻
  pulse: 脉濡
  commonness: rare

暑伤心肾证:
  aliases: 暑入心肾证
  code: B02.04.03.04.05
  broader: 暑热证
  location: 心 肾
  nature: 暑 阴虚
  main: 心烦 多饮 低热
  lesser: 肢体麻木 躁动 皮肤皱瘪 受暑 热病后
  tongue: 舌绛 苔灰黑 苔燥
  pulse: 脉细 脉数
  commonness: rare

上焦病证:
  location: 肺 表
  nature: 热
  main: 发热 咳嗽 口渴
  lesser: 恶风 汗出 头痛 气喘 神昏 谵语 肢冷
  tongue: 舌尖红 舌边红 苔黄
  pulse: 脉浮 脉数
  commonness: rare

中焦病证:
  location: 脾 胃
  nature: 热 湿
  main: 发热 腹胀 便秘
  lesser: 面红 气粗 日晡潮热 口渴 唇干 身热不扬 脘痞 恶心 身重 便溏
  tongue: 苔黄 苔燥 苔腻
  pulse: 脉沉 脉实 脉濡
  commonness: rare

下焦病证:
  location: 肝 肾
  nature: 阴虚 动风
  main: 五心烦热 颧红 震颤
  lesser: 低热 口干 耳聋 神疲 心悸 抽搐 热病后
  tongue: 舌绛 少苔
  pulse: 脉虚 脉细 脉数
  commonness: rare

上焦燥热证:
  code: B07.05.03
  location: 肺
  nature: 燥 热
  main: 干咳 咽干 口渴
  lesser: 发热 头痛 目赤 耳鸣 咽痛 口疮
  tongue: 舌红 苔薄 苔黄 苔燥
  pulse: 脉数
  commonness: rare
