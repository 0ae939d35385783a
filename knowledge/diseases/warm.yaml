# The warm diseases, with their stages as presentations.
# Model-written and not clinically reviewed.

风温:
  aliases: 风温肺热病
  code: A01.03.03
  western: 肺炎 流行性感冒 急性支气管炎
  key: 发热 咳嗽
  lesser: 春季发病 起病急 口渴
  commonness: common
  syndromes:
    邪袭肺卫证:
      aliases: 风热犯卫证
      like: 卫分证
      location: 肺 表
      nature: 风 热
      main: 发热重恶寒轻 恶风 咳嗽
      lesser: 头痛 无汗 咽痛 口渴
      tongue: 舌尖红 舌边红 苔薄 苔白
      pulse: 脉浮 脉数
      mechanism: 风热初犯肺卫
    邪热壅肺证:
      aliases: 肺热炽盛证
      code: B02.07.03.03.03
      like: 肺热炽盛证
      location: 肺
      nature: 热
      main: 高热 气喘 汗出 口渴
      lesser: 痰黄 胸痛 痰中带血 心烦
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 邪热壅肺，宣降失司
    痰热结胸证:
      like: 痰热壅肺证
      location: 胸膈 胃
      nature: 痰 热
      main: 脘痞 压痛 面红 喜冷饮
      lesser: 呕吐 便秘 胸闷
      tongue: 舌红 苔黄 苔滑
      pulse: 脉洪 脉滑
      mechanism: 痰热结于胸脘
    肺热腑实证:
      aliases: 痰热阻肺腑有热结证
      like: 痰热腑实证
      location: 肺 大肠
      nature: 痰 热
      main: 潮热 便秘 痰多 气喘
      lesser: 腹胀
      tongue: 舌红 苔黄 苔腻
      pulse: 脉实
      mechanism: 肺热与腑实互结
    肺热移肠证:
      aliases: 肠热下利证
      like: 大肠湿热证
      location: 肺 大肠
      nature: 热
      main: 腹泻 大便臭秽 肛门灼热
      lesser: 口渴 腹痛
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 肺热下迫大肠
    肺热发疹证:
      code: B04.04.01.02.02
      like: 风热犯肺证
      location: 肺 肌肤
      nature: 热 血热
      main: 皮疹鲜红 胸闷
      lesser: 皮疹
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 肺热窜入血络
    热炽阳明证:
      aliases: 阳明热盛证
      like: 阳明经证
      location: 胃
      nature: 热
      main: 高热 大汗 喜冷饮
      lesser: 面红 心烦 怕热
      tongue: 舌红 苔黄 苔燥
      pulse: 脉洪 脉大
      mechanism: 阳明无形热盛
    热结肠腑证:
      aliases: 阳明热结证
      like: 阳明腑实证
      location: 大肠
      nature: 热
      main: 日晡潮热 便秘 腹胀 拒按
      lesser: 谵语 热结旁流
      tongue: 舌红 苔黄 苔燥
      pulse: 脉沉 脉有力
      mechanism: 热与燥屎结于肠
    热陷心包证:
      aliases: 逆传心包证
      like: 热入心包证
      location: 心神
      nature: 热 闭
      main: 神昏 谵语 高热 肢冷
      lesser: 言语不利
      tongue: 舌绛 舌强
      pulse: 脉细 脉数
      mechanism: 邪热内陷，闭阻心包
    正气外脱证:
      aliases: 内闭外脱证
      like: 内闭外脱证
      location: 心 肺
      nature: 气脱 亡阳
      main: 大汗 肢冷 面色苍白
      lesser: 呼吸微弱 神昏
      tongue: 舌淡
      pulse: 脉微
      mechanism: 邪盛正溃，阳气外脱
    肺胃阴伤证:
      aliases: 余邪未净证
      code: B04.06.04.04.02
      like: 肺胃阴虚证
      location: 肺 胃
      nature: 阴虚
      main: 低热 干咳 口干
      lesser: 痰少 口渴
      tongue: 舌红 舌干 少苔
      pulse: 脉细
      mechanism: 热退而肺胃津伤
    胃热阴伤证:
      like: 热盛伤津证
      location: 胃
      nature: 热 津亏
      main: 汗出 口渴 神疲
      lesser: 心烦 气短 恶心
      tongue: 舌红 苔黄 苔燥
      pulse: 脉细 脉数
      mechanism: 阳明余热未清，津液已伤
    热入心包阳明腑实证:
      aliases: 热入心包兼阳明腑实证
      like: 热入心包证
      location: 心神 大肠
      nature: 热 闭
      main: 神昏 便秘 腹部硬满
      lesser: 肢冷 言语不利 口渴
      tongue: 舌绛 苔黄 苔燥
      pulse: 脉数 脉沉
      mechanism: 心包热闭，兼肠腑燥结

春温:
  code: A01.03.04
  western: 流行性脑脊髓膜炎 重型流感 败血症
  key: 高热 心烦 口渴
  lesser: 春季发病 起病急 尿黄
  commonness: uncommon
  syndromes:
    热郁胆腑证:
      aliases: 热郁少阳证
      code: B02.07.03.03.05
      like: 肝胆火盛证
      location: 胆
      nature: 热
      main: 口苦 干呕 胁胀
      lesser: 尿黄 胸闷
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 伏热郁于胆腑
    卫气同病证:
      like: 卫气同病证
      location: 表 胃
      nature: 热
      main: 恶寒 无汗 头痛 项强
      lesser: 身痛 腹胀 便秘
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 里热内郁，复感时邪
    热郁胸膈证:
      code: B02.07.03.03.02.01
      like: 热扰胸膈证
      location: 胸膈
      nature: 热
      main: 心中懊憹 失眠
      lesser: 发热 躁动
      tongue: 苔薄 苔黄
      pulse: 脉数
      mechanism: 热郁胸膈，气机不宣
    热灼胸膈证:
      like: 热扰胸膈证
      location: 胸膈
      nature: 热
      main: 胸腹灼热 唇干 便秘
      lesser: 躁动 咽干
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 胸膈热炽，腑气不降
    阳明热盛证:
      aliases: 热盛津伤证
      like: 阳明经证
      location: 胃
      nature: 热 津亏
      main: 大汗 喜冷饮 面红
      lesser: 多饮
      tongue: 舌红 苔黄 苔燥
      pulse: 脉洪 脉大
      mechanism: 阳明热盛伤津
    阳明热结证:
      aliases: 热结阴伤证
      like: 津亏热结证
      location: 大肠 胃
      nature: 热 津亏
      main: 便秘 腹胀 唇干
      lesser: 口干 乏力
      tongue: 舌红 苔燥 苔灰黑
      pulse: 脉沉 脉细
      mechanism: 腑实而阴液已亏
    热灼营阴证:
      code: B02.07.03.05.02.01
      like: 营分证
      location: 心神
      nature: 热 阴虚
      main: 夜热 斑疹隐隐 谵语
      lesser: 渴不欲饮 躁动 咽干
      tongue: 舌绛 无苔
      pulse: 脉细 脉数
      mechanism: 热入营分，灼阴扰神
    气营两燔证:
      aliases: 气血两燔证
      like: 气营两燔证
      location: 胃 心神
      nature: 热 血热
      main: 头痛 躁动 斑疹密布
      lesser: 鼻衄 谵语 剧痛
      tongue: 舌绛 苔黄
      pulse: 脉数
      mechanism: 气热未解，营血已炽
    热盛迫血证:
      aliases: 热盛动血证
      like: 血分证
      location: 心 肝
      nature: 血热 动血
      main: 斑疹密布 出血 躁动
      lesser: 呕血 便血 鼻衄 尿血 谵语
      tongue: 舌绛
      pulse: 脉数
      mechanism: 血分热毒迫血妄行
    热与血结证:
      code: B02.07.03.04.03.03.01
      like: 太阳蓄血证
      location: 下焦
      nature: 热 血瘀
      main: 小腹胀 黑便 狂躁
      lesser: 小腹痛 渴不欲饮
      tongue: 舌紫 舌绛 舌有瘀斑
      pulse: 脉沉 脉涩
      mechanism: 热瘀蓄于下焦
    热盛动风证:
      like: 热盛动风证
      location: 肝
      nature: 热 动风
      main: 抽搐 项强 角弓反张
      lesser: 头胀 神昏 牙关紧闭
      tongue: 舌绛 舌干
      pulse: 脉弦 脉数
      mechanism: 热极引动肝风
    阴虚火炽证:
      code: B03.03.03.05.09.02
      like: 少阴热化证
      location: 心 肾
      nature: 阴虚 热
      main: 失眠 心烦
      lesser: 发热 口干
      tongue: 舌红 苔黄
      pulse: 脉细 脉数
      mechanism: 肾阴亏而心火亢
    真阴亏损证:
      aliases: 肾阴耗损证
      like: 肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 低热 五心烦热 齿燥
      lesser: 耳聋 神疲 咽干 心悸
      tongue: 舌绛 舌干 少苔
      pulse: 脉虚
      mechanism: 热久耗竭真阴
    虚风内动证:
      aliases: 阴虚风动证
      like: 阴虚风动证
      location: 肝 肾
      nature: 阴虚 动风
      main: 手足蠕动 心悸
      lesser: 消瘦 神疲 齿燥
      tongue: 舌绛 舌干 少苔
      pulse: 脉虚 脉细
      mechanism: 水不涵木，虚风内动
    邪留阴分证:
      like: 阴虚内热证
      location: 肝 肾
      nature: 阴虚 热
      main: 夜热早凉 消瘦
      lesser: 无汗
      tongue: 舌红 少苔
      pulse: 脉沉 脉细 脉数
      mechanism: 余邪伏于阴分
    热闭心包证:
      like: 热入心包证
      location: 心神
      nature: 热 闭
      main: 神昏 谵语 肢冷
      lesser: 言语不利 喉中痰鸣
      tongue: 舌绛
      pulse: 脉细 脉数
      mechanism: 热毒内陷，机窍闭阻
    卫营同病证:
      like: 卫营同病证
      location: 表 心神
      nature: 热
      main: 恶寒 斑疹隐隐 躁动
      lesser: 咽痛 头痛
      tongue: 舌绛
      pulse: 脉浮 脉弦 脉数
      mechanism: 伏热发于营分，兼感时邪

暑温:
  code: A01.03.05
  western: 流行性乙型脑炎 钩端螺旋体病
  key: 高热 受暑
  lesser: 起病急 口渴 汗出 心烦
  commonness: uncommon
  syndromes:
    暑入阳明证:
      code: B02.04.03.03
      like: 阳明经证
      location: 胃
      nature: 暑 热
      main: 大汗 面红 气粗 口渴
      lesser: 头痛 头晕 齿燥 背冷
      tongue: 舌红 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 暑热径入阳明
    暑伤津气证:
      like: 暑伤津气证
      location: 肺 胃
      nature: 暑 气虚 津亏
      main: 自汗 神疲 气短
      lesser: 尿黄 乏力
      tongue: 舌红 苔黄 苔燥
      pulse: 脉虚 脉无力
      mechanism: 暑热耗伤津气
    津气欲脱证:
      code: B03.06.02.02
      like: 气脱证
      location: 心 肺
      nature: 气脱 津亏
      main: 大汗 气喘
      lesser: 神疲 气短
      tongue: 舌干
      pulse: 脉散 脉大
      mechanism: 暑退而津气外脱
    暑湿困阻中焦证:
      like: 中焦湿热证
      location: 脾 胃
      nature: 暑 湿 热
      main: 脘痞 身重
      lesser: 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉洪 脉大
      mechanism: 阳明热盛兼太阴湿
    暑湿弥漫三焦证:
      code: B02.04.04.05
      like: 三焦湿热证
      location: 肺 脾 下焦
      nature: 暑 湿
      main: 耳聋 胸闷 脘痞 水样便
      lesser: 面红 尿黄 痰中带血
      tongue: 舌红 苔黄 苔滑
      pulse: 脉滑 脉数
      mechanism: 暑湿蒸郁三焦
    暑伤肺络证:
      aliases: 暑瘵证
      code: B02.04.03.04.03.01
      like: 热伤肺络证
      location: 肺
      nature: 暑 动血
      main: 咯血 咳嗽 气粗
      lesser: 鼻衄
      tongue: 舌红 苔黄
      pulse: 脉细 脉数
      mechanism: 暑热灼伤肺络
    暑入心营证:
      aliases: 暑厥证
      like: 暑入心营证
      location: 心神
      nature: 暑 闭
      main: 神昏 谵语 躁动
      lesser: 失眠 肢冷 晕厥
      tongue: 舌绛
      pulse: 脉细 脉数
      mechanism: 暑热内陷心营
    暑热动风证:
      aliases: 暑风证
      like: 暑热动风证
      location: 肝
      nature: 暑 动风
      main: 抽搐 角弓反张 牙关紧闭
      lesser: 神昏 喉中痰鸣
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 暑热引动肝风
    暑入血分证:
      code: B02.04.03.04.03
      like: 血分证
      location: 心神
      nature: 暑 血热 动血
      main: 斑疹密布 神昏 出血
      lesser: 抽搐 谵语
      tongue: 舌绛 苔燥
      pulse: 脉数
      mechanism: 暑毒燔灼血分
    暑伤心肾证:
      like: 心肾不交证
      location: 心 肾
      nature: 阴虚 热 暑
      main: 心烦 多饮 肢体麻木
      lesser: 躁动
      tongue: 舌绛 苔灰黑 苔燥
      pulse: 脉细 脉数
      mechanism: 余暑亢心火、耗肾水
    痰瘀滞络证:
      aliases: 余邪未净证
      like: 痰瘀滞络证
      location: 经络
      nature: 痰 血瘀
      main: 低热 反应迟钝 肢体拘急
      lesser: 震颤 言语不利
      tongue: 舌暗 苔腻
      pulse: 脉细 脉涩
      mechanism: 暑后痰瘀留滞机窍

湿温:
  code: A01.03.06
  western: 伤寒 副伤寒 沙门菌感染
  key: 身热不扬 脘痞 身重
  lesser: 发热 胸闷 纳差 午后加重 白㾦
  commonness: uncommon
  syndromes:
    邪遏卫气证:
      aliases: 湿遏卫气证
      like: 上焦湿热证
      location: 表 脾
      nature: 湿 热
      main: 恶寒 头重 身热不扬
      lesser: 无汗 面色萎黄 潮热
      tongue: 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 湿邪郁遏卫气
    邪阻膜原证:
      like: 邪伏膜原证
      location: 半表半里
      nature: 湿 热
      main: 寒热往来 身痛 呕吐
      lesser: 腹胀 汗出
      tongue: 苔白 苔厚 苔腻 积粉苔
      pulse: 脉缓
      mechanism: 湿浊伏于膜原
    湿困中焦证:
      aliases: 湿重于热证
      code: B02.05.01.01.08
      like: 寒湿困脾证
      location: 脾 胃
      nature: 湿
      main: 腹胀 恶心 便溏
      lesser: 渴不欲饮 尿浊
      tongue: 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 湿浊困阻脾胃
    湿热中阻证:
      aliases: 湿热困阻中焦证 湿热并重证
      like: 中焦湿热证
      location: 脾 胃
      nature: 湿 热
      main: 汗出热不解 恶心 渴不欲饮
      lesser: 心烦 便溏 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热交蒸中焦
    湿热蕴毒证:
      like: 湿热蕴毒证
      location: 脾 咽喉
      nature: 湿 热 毒
      main: 咽痛 黄疸 口渴
      lesser: 腹胀 尿黄 乏力
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴毒，充斥气分
    湿热酿痰蒙蔽心包证:
      aliases: 湿热酿痰证
      like: 湿热蒙心证
      location: 心神
      nature: 湿 热 痰 闭
      main: 神志恍惚 谵语
      lesser: 夜热 表情淡漠
      tongue: 苔黄 苔腻
      pulse: 脉濡 脉滑 脉数
      mechanism: 湿热酿痰蒙蔽心包
    湿浊上蒙泌别失职证:
      like: 下焦湿热证
      location: 膀胱 心神
      nature: 湿 闭
      main: 尿闭 头胀 神志恍惚
      lesser: 呕吐 渴不欲饮
      tongue: 苔白 苔腻
      pulse: 脉濡
      mechanism: 湿浊蒙上阻下
    湿阻肠道证:
      aliases: 湿阻肠道传导失司证
      like: 下焦湿热证
      location: 大肠
      nature: 湿 气滞
      main: 小腹胀 便秘
      lesser: 神志恍惚
      tongue: 苔腻 苔厚
      pulse: 脉濡
      mechanism: 湿浊闭阻肠道
    热重于湿证:
      aliases: 热炽阳明湿困太阴证
      like: 阳明经证
      location: 胃 脾
      nature: 热 湿
      main: 高热 大汗 口渴
      lesser: 面红 气粗
      tongue: 舌红 苔黄 苔腻
      pulse: 脉洪 脉大
      mechanism: 湿渐化热，阳明热炽
    伤络便血证:
      aliases: 化燥入血证
      like: 血热妄行证
      location: 大肠
      nature: 血热 动血
      main: 便血鲜红 躁动
      lesser: 高热
      tongue: 舌绛
      pulse: 脉数
      mechanism: 湿热化燥，灼伤肠络
    气随血脱证:
      like: 气随血脱证
      location: 大肠
      nature: 气脱 血脱
      main: 便血 面色苍白 冷汗
      lesser: 肢冷
      tongue: 舌淡
      pulse: 脉微 脉细
      mechanism: 下血过多，气随血脱
    湿胜阳微证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 湿
      main: 畏寒 肢冷 神疲
      lesser: 心悸 水肿 尿少
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 湿邪久留伤阳
    余邪未净证:
      aliases: 余湿未尽证
      like: 脾胃不和证
      location: 脾 胃
      nature: 湿
      main: 饥不欲食 脘痞
      lesser: 低热
      tongue: 苔薄 苔腻
      pulse: 脉缓
      mechanism: 余湿未尽，胃气未醒

伏暑:
  code: A01.03.07
  western: 流行性出血热 散发性脑炎
  key: 发热 秋季发病 脘痞
  lesser: 心烦 口渴 起病急
  commonness: rare
  syndromes:
    卫气同病证:
      like: 卫气同病证
      location: 表 脾
      nature: 暑 湿
      main: 恶寒 无汗 头痛 尿黄
      lesser: 身痛
      tongue: 苔腻
      pulse: 脉濡 脉数
      mechanism: 暑湿内伏，时邪束表
    卫营同病证:
      like: 营分证
      location: 表 心神
      nature: 热
      main: 恶寒 心烦 口干
      lesser: 头痛 失眠 斑疹隐隐
      tongue: 舌绛 少苔
      pulse: 脉浮 脉细 脉数
      mechanism: 伏热在营，风热袭表
    邪郁少阳证:
      aliases: 郁阻少阳证 暑湿郁阻少阳证
      like: 少阳病证
      location: 胆 半表半里
      nature: 暑 湿
      main: 寒热往来 午后加重 胸腹灼热
      lesser: 夜热 口苦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 暑湿郁阻少阳
    暑湿夹滞证:
      aliases: 邪结肠腑证
      like: 大肠湿热证
      location: 大肠
      nature: 暑 湿 食积
      main: 胸腹灼热 排便不畅 便溏
      lesser: 恶心 大便臭秽
      tongue: 苔黄 苔腻 苔厚
      pulse: 脉濡 脉数
      mechanism: 暑湿与积滞胶结于肠
    热在心营下移小肠证:
      aliases: 心营热盛证
      like: 小肠实热证
      location: 心 小肠
      nature: 热
      main: 夜热 尿痛 尿黄
      lesser: 失眠 渴不欲饮
      tongue: 舌绛
      pulse: 脉细 脉数
      mechanism: 心营之热下移小肠
    热闭心包血络瘀滞证:
      aliases: 热闭血瘀证
      like: 热入心包证
      location: 心神
      nature: 热 闭 血瘀
      main: 神昏 谵语 夜热
      lesser: 紫斑 渴不欲饮
      tongue: 舌绛 舌紫
      pulse: 脉数 脉涩
      mechanism: 热瘀闭阻心包
    肾气亏损证:
      aliases: 肾气不固证
      like: 肾气不固证
      location: 肾
      nature: 气虚 不固
      main: 多尿 尿频 腰酸
      lesser: 口渴 耳鸣
      tongue: 舌淡
      pulse: 脉沉 脉弱
      mechanism: 邪退肾虚，固摄失职

秋燥:
  code: A01.01.04
  western: 上呼吸道感染 急性支气管炎
  key: 干咳 鼻干 咽干 秋季发病
  lesser: 唇干 口干 发热
  commonness: uncommon
  syndromes:
    邪在肺卫证:
      aliases: 燥袭肺卫证 温燥证
      like: 温燥证
      location: 肺 表
      nature: 燥 热
      main: 发热 恶风 痰少
      lesser: 头痛 口渴 声音嘶哑
      tongue: 舌尖红 舌边红 苔薄 苔白 苔燥
      pulse: 脉浮 脉数
      mechanism: 温燥初犯肺卫
    凉燥证:
      aliases: 凉燥犯肺证
      like: 凉燥证
      location: 肺 表
      nature: 燥 寒
      main: 恶寒 无汗 痰稀
      lesser: 鼻塞 头痛
      tongue: 苔薄 苔白
      pulse: 脉浮
      mechanism: 凉燥束表犯肺
    燥干清窍证:
      code: B02.06.03.02
      like: 上焦燥热证
      location: 目 耳
      nature: 燥 热
      main: 耳鸣 目赤 牙龈肿痛 咽痛
      lesser: 口渴
      tongue: 舌红 苔薄 苔黄 苔燥
      pulse: 脉数
      mechanism: 燥火上干清窍
    燥热伤肺证:
      like: 燥热伤肺证
      location: 肺
      nature: 燥 热
      main: 气喘 心烦 口渴
      lesser: 胸闷 胁痛 痰中带血
      tongue: 舌红 苔薄 苔燥
      pulse: 脉数
      mechanism: 燥热灼伤肺津
    肺燥肠热证:
      aliases: 肺燥肠热络伤咳血证
      like: 燥邪犯肺证
      location: 肺 大肠
      nature: 燥 热 动血
      main: 痰中带血 腹泻 肛门灼热
      lesser: 咽痒 胁痛
      tongue: 舌红 苔薄 苔黄 苔燥
      pulse: 脉数
      mechanism: 肺燥伤络，移热于肠
    肺燥肠闭证:
      code: B04.06.04.01.03
      like: 肠燥津伤证
      location: 肺 大肠
      nature: 燥 津亏
      main: 痰多 腹胀 便秘
      lesser: 痰难咯 胸闷
      tongue: 舌红 舌干
      mechanism: 肺不布津，肠失濡润
    腑实阴伤证:
      code: B03.03.03.01.03.01
      like: 津亏热结证
      location: 大肠
      nature: 热 津亏
      main: 便秘 腹胀 谵语
      lesser: 发热
      tongue: 舌红 苔灰黑 苔燥
      pulse: 脉沉 脉细
      mechanism: 燥热结腑伤阴
    肺胃阴伤证:
      code: B04.06.04.04.02
      like: 肺胃阴虚证
      location: 肺 胃
      nature: 阴虚
      main: 低热 口渴
      lesser: 痰少
      tongue: 舌红 舌干 少苔
      pulse: 脉细
      mechanism: 燥退而肺胃津伤

大头瘟:
  aliases: 大头天行
  code: A01.03.12
  western: 颜面丹毒
  key: 头面焮肿 发热
  lesser: 咽痛 起病急
  commonness: rare
  syndromes:
    邪犯肺卫证:
      aliases: 邪袭肺卫证
      like: 卫分证
      location: 肺 表
      nature: 风 热 毒
      main: 恶寒 头痛
      lesser: 身痛 目赤 口渴
      tongue: 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热时毒初犯肺卫
    毒壅肺胃证:
      aliases: 毒盛肺胃证
      like: 肺胃热盛证
      location: 肺 胃
      nature: 热 毒
      main: 高热 口渴 躁动
      lesser: 咽痛
      tongue: 舌红 苔黄
      pulse: 脉数 脉实
      mechanism: 肺胃热毒上攻头面
    毒壅肺胃热结肠腑证:
      aliases: 热结肠腑证
      like: 肠热腑实证
      location: 肺 胃 大肠
      nature: 热 毒
      main: 便秘 高热 尿黄
      lesser: 气粗 目赤
      tongue: 舌红 苔黄
      pulse: 脉沉 脉数
      mechanism: 热毒上壅而肠腑结实
    胃阴耗伤证:
      like: 胃阴虚证
      location: 胃
      nature: 阴虚
      main: 口渴 纳差 咽干
      lesser: 目干 唇干
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 毒解而胃阴已伤

烂喉痧:
  aliases: 烂喉丹痧 疫喉痧
  western: 猩红热
  key: 丹痧 咽喉腐烂 发热
  lesser: 咽痛 芒刺舌
  commonness: rare
  syndromes:
    毒侵肺卫证:
      code: B02.08.01.02.02
      like: 卫分证
      location: 肺 表 咽喉 肌肤
      nature: 热 毒
      main: 恶寒 咽红 斑疹隐隐
      lesser: 口渴 头痛
      tongue: 舌红 苔白
      pulse: 脉浮 脉数
      mechanism: 时毒初侵肺卫
    毒壅气分证:
      aliases: 毒壅上焦证
      code: B02.08.01.02.03
      like: 气分证
      location: 肺 胃 咽喉 肌肤
      nature: 热 毒
      main: 高热 口渴 皮疹鲜红
      lesser: 心烦
      tongue: 舌红 芒刺舌 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 热毒壅于气分
    毒燔气营证:
      aliases: 毒燔气血证
      code: B02.08.01.02.04
      like: 气营两燔证
      location: 胃 心神 咽喉 肌肤
      nature: 热 毒 血热
      main: 斑疹密布 高热 躁动
      lesser: 声音嘶哑 汗出 口渴
      tongue: 舌绛 舌干 芒刺舌
      pulse: 脉细 脉数
      mechanism: 热毒燔灼气营
    余毒伤阴证:
      code: B02.08.01.03.04.03
      like: 肺胃阴虚证
      location: 肺 胃 咽喉 肌肤
      nature: 阴虚 毒
      main: 低热 鳞屑 口干
      lesser: 潮热 唇干
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 余毒未尽，阴液已伤

时疫霍乱:
  aliases: 霍乱 真霍乱
  code: A01.03.22
  western: 霍乱 急性胃肠炎 食物中毒
  key: 吐泻交作 米泔样便
  lesser: 起病急 饮食不洁 肢体拘急
  commonness: rare
  syndromes:
    湿热证:
      aliases: 热霍乱证
      like: 胃肠积热证
      location: 脾 胃 大肠
      nature: 湿 热
      main: 大便臭秽 发热 口渴
      lesser: 呕吐酸腐 绞痛 心烦 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热秽浊扰乱胃肠
    寒湿证:
      aliases: 寒霍乱证
      like: 寒湿困脾证
      location: 脾 胃 大肠
      nature: 寒 湿
      main: 水样便 肢冷 恶寒
      lesser: 脘痞 腹痛 喜温
      tongue: 舌淡 苔白 苔腻
      pulse: 脉濡 脉弱
      mechanism: 寒湿秽浊壅滞中焦
    干霍乱证:
      aliases: 毒秽闭阻证
      like: 气闭证
      location: 胃 大肠
      nature: 闭 毒
      main: 欲吐泻不得 绞痛 腹痛
      lesser: 躁动 面色青 肢冷 头汗
      pulse: 脉沉 脉伏
      mechanism: 秽浊闭阻，升降不通
    亡阴证:
      like: 亡阴证
      location: 肾 胃 大肠
      nature: 亡阴
      main: 眼窝凹陷 口渴 尿少
      lesser: 声音嘶哑 神疲 肢体拘急
      tongue: 舌红 舌干
      pulse: 脉细 脉数
      mechanism: 吐泻暴伤阴液
    亡阳证:
      like: 亡阳证
      location: 肾 胃 大肠
      nature: 亡阳
      main: 肢冷 冷汗 面色苍白
      lesser: 声低 眼窝凹陷
      tongue: 舌淡
      pulse: 脉微 脉细
      mechanism: 阳随液脱

暑湿:
  aliases: 暑湿病
  western: 夏季感冒 胃肠型感冒
  key: 受暑 发热 身重
  lesser: 脘痞 心烦 尿黄
  commonness: uncommon
  syndromes:
    暑湿在卫证:
      code: B02.04.04.01.01
      like: 暑湿袭表证
      location: 表
      nature: 暑 湿
      main: 恶风 头胀 汗出不畅
      lesser: 头重 身痛 胸闷
      tongue: 苔白 苔腻
      pulse: 脉浮 脉濡 脉数
      mechanism: 暑湿郁遏卫表
    邪干胃肠证:
      like: 暑湿困脾证
      location: 胃 大肠
      nature: 暑 湿
      main: 呕吐 泻下急迫 腹痛
      lesser: 大便臭秽 口渴
      tongue: 舌红 苔腻
      pulse: 脉濡 脉数
      mechanism: 暑湿直趋中道，升降失司
    暑湿困阻中焦证:
      like: 暑湿困脾证
      location: 脾 胃
      nature: 暑 湿 热
      main: 高热 汗出 口渴
      lesser: 面红 气粗
      tongue: 舌红 苔黄 苔腻
      pulse: 脉洪 脉大
      mechanism: 阳明暑热兼太阴脾湿
    暑湿弥漫三焦证:
      like: 三焦湿热证
      location: 肺 脾 下焦
      nature: 暑 湿
      main: 耳聋 胸闷 水样便
      lesser: 面红 咳痰 头晕
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 暑湿充斥三焦
    暑湿伤气证:
      like: 暑伤津气证
      location: 肺 脾
      nature: 暑 湿 气虚
      main: 自汗 神疲 便溏
      lesser: 口渴 气短
      tongue: 苔腻
      pulse: 脉大 脉无力
      mechanism: 暑湿内郁，耗伤元气
    暑湿内陷心营证:
      like: 暑入心营证
      location: 心神
      nature: 暑 湿 闭
      main: 神昏 谵语 高热
      lesser: 耳聋 目赤
      tongue: 舌绛 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 暑湿酿痰，蒙闭心窍
    余邪未净证:
      like: 余热未清证
      location: 肺
      nature: 暑 湿
      main: 低热 头胀
      lesser: 头晕 口渴
      tongue: 舌淡红 苔薄 苔腻
      mechanism: 暑湿余邪蒙扰清阳
