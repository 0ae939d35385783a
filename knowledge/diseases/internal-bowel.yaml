# Internal medicine: diseases of the bowel (脾胃病证).
# Model-written and not clinically reviewed.

腹痛:
  code: A17.36
  western: 肠痉挛 肠易激综合征 不完全性肠梗阻
  key: 腹痛
  lesser: 腹胀 脐周痛
  commonness: very-common
  syndromes:
    寒邪内阻证:
      aliases: 寒凝证 寒凝气滞证
      like: 里寒证
      location: 胃 小肠
      nature: 寒 气滞
      main: 起病急 遇寒加重 喜温 冷痛
      lesser: 绞痛 肢冷 口淡 小便清长 畏寒 受凉 剧痛 饮食生冷 便溏 便秘
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉紧
      mechanism: 寒邪凝滞，中阳被遏
    湿热壅滞证:
      aliases: 湿热积滞证
      like: 肠热腑实证
      location: 大肠
      nature: 湿 热
      main: 拒按 便秘 口渴 排便不畅
      lesser: 潮热 汗出 尿黄 心烦 腹部硬满 腹胀 胀痛 大便黏滞 喜冷饮 多饮 便溏 尿少
      tongue: 舌红 苔黄 苔腻 苔燥
      pulse: 脉滑 脉数
      mechanism: 湿热内结，腑气不通
    饮食积滞证:
      aliases: 饮食停滞证 食积证
      like: 饮食积滞证
      location: 胃 小肠
      nature: 食积
      main: 嗳腐 厌食 泻后痛减 拒按
      lesser: 胀痛 反酸 大便臭秽 饮食不节 恶心 呕吐 便秘 脘痞
      tongue: 苔厚 苔腻
      pulse: 脉滑 脉实
      mechanism: 食滞胃肠，运化失司
    肝郁气滞证:
      aliases: 气机郁滞证 肝气郁结证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 胀痛 窜痛 情志加重 嗳气矢气后减轻
      lesser: 少腹痛 胁痛 善太息 胁胀 嗳气 易怒
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝气郁结，气机不畅
    瘀血内停证:
      aliases: 瘀血阻滞证
      code: B02.10.01.02
      like: 瘀血阻滞证
      location: 小肠
      nature: 血瘀
      main: 刺痛 痛处固定
      lesser: 拒按 夜间加重 久病 术后 剧痛
      tongue: 舌紫 舌暗
      pulse: 脉细 脉涩
      mechanism: 瘀血内停，脉络不通
    中虚脏寒证:
      aliases: 脾胃虚寒证 中脏虚寒证
      code: B04.03.01.01.01
      like: 脾阳虚证
      location: 脾 胃
      nature: 阳虚 寒
      main: 隐痛 喜温 喜按 便溏
      lesser: 畏寒 肢冷 神疲 气短 纳差 面色无华 腹满时减 得食痛减 劳累加重 懒言 乏力
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 中阳不振，失于温养

泄泻:
  aliases: 腹泻
  code: A04.03.07
  western: 急性肠炎 慢性肠炎 肠易激综合征 急性胃肠炎 功能性腹泻
  key: 腹泻 便溏
  lesser: 腹痛 肠鸣 腹胀
  commonness: very-common
  syndromes:
    寒湿内盛证:
      aliases: 寒湿证 寒湿困脾证
      code: B02.03.02.02
      like: 寒湿困脾证
      location: 脾 大肠
      nature: 寒 湿
      main: 水样便 肠鸣 脘痞
      lesser: 纳差 恶寒 头痛 身痛 受凉 饮食生冷 发热 大便不臭 酸痛 肢体疼痛
      tongue: 苔白 苔腻
      pulse: 脉濡 脉缓
      against: 脓血便 里急后重
      mechanism: 寒湿困脾，清浊不分
    湿热伤中证:
      aliases: 湿热证 湿热中阻证 肠道湿热证 大肠湿热证
      like: 大肠湿热证
      location: 大肠
      nature: 湿 热
      main: 泻下急迫 肛门灼热 大便臭秽
      lesser: 排便不畅 口渴 尿黄 发热 心烦 饮食不洁 大便黄褐 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数 脉濡
      against: 脓血便 里急后重
      mechanism: 湿热下迫，传化失常
    食滞肠胃证:
      aliases: 伤食证 食滞胃肠证
      like: 饮食积滞证
      location: 胃 大肠
      nature: 食积
      main: 大便臭秽 泻后痛减 嗳腐
      lesser: 腹胀 纳差 完谷不化 饮食不节 矢气臭 脘痞
      tongue: 苔厚 苔腻
      pulse: 脉滑
      against: 脓血便 里急后重
      mechanism: 宿食内停，传化失司
    肝气乘脾证:
      aliases: 肝郁脾虚证 肝脾不和证 肝旺脾虚证
      code: B04.06.02.03.01.03
      like: 肝郁脾虚证
      location: 肝 脾
      nature: 气滞 气虚
      main: 情志加重 泻后痛减 胁胀
      lesser: 嗳气 纳差 矢气多 窜痛 抑郁 肠鸣 胸闷 易怒 情志不畅
      tongue: 舌淡红
      pulse: 脉弦
      against: 脓血便 里急后重
      mechanism: 肝旺乘脾，脾失健运
    脾胃虚弱证:
      aliases: 脾虚证 脾气虚证 脾虚湿盛证
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚 湿
      main: 久泻 纳差 面色萎黄 油腻加重
      lesser: 脘痞 神疲 乏力 完谷不化 反复发作 食后加重 溏结不调 久病
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      against: 脓血便 里急后重
      mechanism: 脾虚失运，清浊不分
    肾阳虚衰证:
      aliases: 脾肾阳虚证 肾虚证
      like: 脾肾阳虚证
      location: 肾 脾
      nature: 阳虚
      main: 五更泻 完谷不化 腰膝酸软 畏寒
      lesser: 肢冷 腹冷 喜温 泻后痛减 久泻 脐周痛 喜按 腰酸
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      against: 脓血便 里急后重
      mechanism: 命门火衰，脾失温煦

痢疾:
  aliases: 滞下
  code: A01.03.19
  western: 细菌性痢疾 阿米巴痢疾 溃疡性结肠炎
  key: 里急后重 脓血便 痢疾
  lesser: 腹痛 腹泻 黏液便 饮食不洁
  commonness: common
  syndromes:
    湿热痢证:
      aliases: 湿热证 大肠湿热证 湿热蕴结证
      like: 大肠湿热证
      location: 大肠
      nature: 湿 热
      main: 肛门灼热 脓血便 尿黄
      lesser: 大便臭秽 发热 尿少 大便黏滞 口渴
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴肠，气血壅滞
    疫毒痢证:
      aliases: 疫毒炽盛证
      like: 热毒炽盛证
      location: 大肠
      nature: 热 毒
      main: 起病急 高热 剧痛 脓血鲜紫
      lesser: 口渴 头痛 心烦 恶心 神昏 抽搐 呕吐
      tongue: 舌红 舌绛 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 疫毒壅盛，燔灼气血
    寒湿痢证:
      aliases: 寒湿证
      like: 寒湿困脾证
      location: 大肠
      nature: 寒 湿
      main: 白多赤少 身重 脘痞
      lesser: 口淡 纳差 黏液便 绞痛 头重 腹胀
      tongue: 舌淡 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 寒湿客肠，气血凝滞
    阴虚痢证:
      like: 阴虚湿热证
      location: 大肠
      nature: 阴虚 湿 热
      main: 虚坐努责 灼痛 心烦 口干
      lesser: 久泻 便血鲜红 纳差 潮热 久病 小腹痛 夜间加重
      tongue: 舌红 舌绛 舌干 少苔 剥苔
      pulse: 脉细 脉数
      mechanism: 湿热久恋，阴液亏虚
    虚寒痢证:
      like: 大肠虚寒证
      location: 脾 肾 大肠
      nature: 阳虚
      main: 白多赤少 大便失禁 畏寒 喜温
      lesser: 隐痛 喜按 肢冷 肛门坠胀 腰膝酸软 神疲 久泻 便溏 纳差
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉弱
      mechanism: 脾肾阳虚，关门不固
    休息痢证:
      aliases: 正虚邪恋证
      like: 正虚邪恋证
      location: 大肠 脾
      nature: 气虚 湿
      main: 反复发作 久病 劳累加重
      lesser: 纳差 乏力 嗜睡 腹胀 黏液便 畏寒 饮食不节 受凉
      tongue: 舌淡 苔腻
      pulse: 脉濡 脉虚 脉数
      mechanism: 正虚邪恋，肠滞未清
    噤口痢证:
      like: 胃气上逆证
      location: 胃 大肠
      nature: 毒 气逆
      main: 食入即吐 厌食
      lesser: 恶心 呃逆 消瘦 口臭
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 邪毒攻胃，不能受纳

便秘:
  aliases: 脾约
  code: A04.03.06
  western: 功能性便秘 习惯性便秘
  key: 便秘 大便干结
  lesser: 腹胀 排便不畅
  commonness: very-common
  syndromes:
    热秘证:
      aliases: 肠胃积热证 胃肠积热证 肠道实热证
      like: 胃肠积热证
      location: 大肠
      nature: 热 津亏
      main: 大便干结 口臭 口干 尿黄
      lesser: 腹痛 面红 心烦 发热 腹胀
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 肠胃积热，津伤便结
    气秘证:
      aliases: 气机郁滞证 肠道气滞证 肝脾气滞证
      like: 胃肠气滞证
      location: 大肠 肝
      nature: 气滞
      main: 排便不畅 嗳气 胁胀
      lesser: 肠鸣 矢气多 胀痛 纳差 情志不畅 腹痛 胸闷 胸胁苦满
      tongue: 苔薄 苔腻
      pulse: 脉弦
      mechanism: 气机郁滞，传导失常
    冷秘证:
      aliases: 阴寒积滞证
      like: 里寒证
      location: 大肠
      nature: 寒
      main: 腹痛 拒按 肢冷 冷痛
      lesser: 绞痛 呃逆 呕吐 胁痛 腹胀 排便不畅 胁胀
      tongue: 苔白 苔腻
      pulse: 脉弦 脉紧
      mechanism: 阴寒凝滞胃肠
    气虚秘证:
      aliases: 气虚证 肺脾气虚证
      like: 气虚证
      location: 大肠 脾 肺
      nature: 气虚
      main: 排便无力 气短 汗出 乏力
      lesser: 面色淡白 神疲 懒言
      tongue: 舌淡 苔白
      pulse: 脉弱
      mechanism: 脾肺气虚，传送无力
    血虚秘证:
      aliases: 血虚证 血虚肠燥证
      like: 血虚证
      location: 大肠
      nature: 血虚
      main: 面色无华 头晕 心悸 唇淡
      lesser: 健忘 气短 失眠 大便干结 多梦
      tongue: 舌淡 苔白
      pulse: 脉细
      mechanism: 血虚肠道失荣
    阴虚秘证:
      aliases: 阴虚证 阴虚肠燥证
      like: 阴虚证
      location: 大肠
      nature: 阴虚
      main: 大便干结 颧红 盗汗 消瘦
      lesser: 头晕 耳鸣 心烦 潮热 腰膝酸软 失眠 口干 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴津不足，肠失濡润
    阳虚秘证:
      aliases: 阳虚证 脾肾阳虚证
      like: 阳虚证
      location: 大肠 肾
      nature: 阳虚
      main: 小便清长 肢冷 腰冷 面色㿠白
      lesser: 冷痛 喜温 腹冷 腰酸 畏寒 排便无力 腰膝酸软 腹痛
      tongue: 舌淡 苔白
      pulse: 脉沉 脉迟
      mechanism: 阳虚阴寒凝结

霍乱:
  aliases: 类霍乱
  code: A04.03.08
  western: 急性胃肠炎 食物中毒
  key: 呕吐 水样便 起病急 吐泻交作
  lesser: 腹痛 饮食不洁 眼窝凹陷
  commonness: rare
  syndromes:
    寒霍乱证:
      like: 寒湿困脾证
      location: 脾 胃
      nature: 寒 湿
      main: 肢冷 水样便 脘痞
      lesser: 冷汗 肢体拘急
      tongue: 舌淡 苔白 苔腻
      pulse: 脉濡 脉弱
      mechanism: 寒湿秽浊扰乱中焦
    热霍乱证:
      like: 脾胃湿热证
      location: 脾 胃
      nature: 湿 热
      main: 大便臭秽 发热 口渴
      lesser: 心烦 绞痛 尿黄 肢体拘急
      tongue: 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 暑湿秽浊郁遏中焦
    干霍乱证:
      like: 气闭证
      location: 胃
      nature: 气闭 湿
      main: 绞痛 干呕 躁动
      lesser: 面色青 肢冷 头汗
      pulse: 脉沉 脉伏
      mechanism: 秽浊壅闭，上下不通
