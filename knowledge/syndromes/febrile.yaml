# Febrile disease: six channels, four levels and three burners (六经、卫气营血、三焦辨证).
# Model-written and not clinically reviewed. README.md in this folder explains the keys.

太阳中风证:
  code: B06.01.01.01
  location: 表
  nature: 风
  main: 发热 恶风 汗出
  lesser: 头痛 项强 鼻塞 干呕 受风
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
  lesser: 发热 恶寒 呕吐清水 心烦 脘痞
  tongue: 苔白 苔滑
  pulse: 脉浮
  against: 小便清长
  diseases: 癃闭
  commonness: rare

太阳蓄血证:
  code: B06.01.02.02
  broader: 太阳腑证
  location: 下焦
  nature: 血瘀 热
  main: 小腹痛 狂躁 拒按
  lesser: 小腹胀 黑便 健忘 发热 夜热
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
  lesser: 面红 心烦 气粗 怕热 多饮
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
  lesser: 腹胀 手足汗 谵语 大便干结 矢气停止
  tongue: 舌红 苔黄 苔燥 苔厚 芒刺舌
  pulse: 脉沉 脉实
  against: 恶寒 喜按
  diseases: 肠梗阻 胰腺炎
  commonness: uncommon

少阳病证:
  location: 半表半里 胆
  nature: 热 气滞
  main: 寒热往来 胸胁苦满 口苦
  lesser: 咽干 头晕 心烦 恶心 纳差
  tongue: 苔薄 苔白
  pulse: 脉弦
  against: 脉微
  diseases: 感冒 胆囊炎 疟疾
  commonness: uncommon

太阴病证:
  location: 脾
  nature: 阳虚 湿
  main: 腹胀 腹泻 呕吐
  lesser: 腹痛 纳差 喜温 喜按 口淡
  tongue: 舌淡 苔白
  pulse: 脉沉 脉缓 脉弱
  against: 口渴 苔黄
  diseases: 肠炎
  commonness: rare

少阴寒化证:
  code: B06.05.01
  location: 心 肾
  nature: 阳虚
  main: 畏寒 肢冷 嗜睡 完谷不化
  lesser: 神疲 小便清长 腹泻 呕吐 冷汗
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
  lesser: 烧心 呕吐 久泻 腹痛 心烦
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
  lesser: 头痛 咳嗽 口干 恶风 起病急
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
  lesser: 心烦 尿黄 气粗 面红 便秘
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
  lesser: 失眠 谵语 红斑 渴不欲饮 发热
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
  lesser: 躁动 谵语 神昏 抽搐 鼻衄 尿血 便血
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
  lesser: 头痛 谵语 红斑 心烦 夜热
  tongue: 苔黄 苔燥
  pulse: 脉数 脉洪
  against: 恶寒 舌淡
  diseases: 脓毒症 红斑狼疮 麻疹
  commonness: rare

气血两燔证:
  code: B08.02.04
  nature: 热 动血
  main: 高热 紫斑 口渴 出血
  lesser: 躁动 谵语 鼻衄 头痛 便血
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
  lesser: 肢冷 言语不利 躁动 气粗 抽搐
  tongue: 舌绛 舌短缩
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
  lesser: 胸闷 躁动 口渴 嘈杂 干呕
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
