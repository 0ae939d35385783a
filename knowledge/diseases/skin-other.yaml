# Diseases of the sebaceous glands, hair, pigment and connective tissue.
# Model-written and not clinically reviewed.

粉刺:
  aliases: 肺风粉刺 痤疮
  code: A08.01.20
  western: 痤疮 寻常痤疮
  key: 痤疮 粉刺 面部皮疹
  lesser: 丘疹 皮肤油腻
  commonness: very-common
  syndromes:
    肺经风热证:
      like: 肺经风热证
      location: 肺 肌肤
      nature: 风 热
      main: 丘疹 皮疹鲜红 瘙痒
      lesser: 脓疱 口渴 多饮 便秘 尿黄 疼痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉滑
      mechanism: 肺经风热熏蒸于面
    肠胃湿热证:
      aliases: 胃肠湿热证 湿热蕴结证
      like: 脾胃湿热证
      location: 胃 大肠 肌肤
      nature: 湿 热
      main: 皮肤油腻 脓疱 口臭 便秘
      lesser: 局部红肿 疼痛 尿黄 嗜食辛辣
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 肠胃湿热上蒸
    痰湿瘀滞证:
      aliases: 痰瘀互结证 痰湿凝结证
      code: B02.09.03.03.02
      like: 痰瘀互结证
      location: 肌肤 脾
      nature: 痰 湿 血瘀
      main: 囊肿结节 皮疹色暗 瘢痕
      lesser: 久病 窦道 纳差 腹胀 肿块 化脓
      tongue: 舌暗红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰湿与瘀血凝结
    冲任失调证:
      aliases: 冲任不调证
      like: 冲任失调证
      location: 肝 肾 肌肤
      nature: 气滞 热
      main: 月经不调 乳房胀痛
      lesser: 痛经 心烦 易怒
      tongue: 舌红 苔薄
      pulse: 脉弦 脉细
      mechanism: 冲任不调，郁热上犯

白屑风:
  aliases: 面游风
  code: A08.01.18
  western: 脂溢性皮炎
  key: 脂溢性皮炎 油腻鳞屑 头屑多
  lesser: 红斑 瘙痒 面部皮疹
  commonness: common
  syndromes:
    风热血燥证:
      code: B02.02.05.08.01
      like: 血热风燥证
      location: 肌肤
      nature: 风 热 燥
      main: 皮肤干燥 鳞屑 皮疹色淡
      lesser: 毛发干枯 脱发 口干 大便干结
      tongue: 舌红 苔薄 苔白
      pulse: 脉细 脉数
      mechanism: 风热耗血化燥
    肠胃湿热证:
      like: 脾胃湿热证
      location: 胃 大肠 肌肤
      nature: 湿 热
      main: 皮肤油腻 糜烂 渗液
      lesser: 口苦 口黏 脘痞 尿黄 大便臭秽
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 肠胃湿热泛于肌肤

酒齄鼻:
  aliases: 酒渣鼻 酒糟鼻 赤鼻
  code: A08.01.21
  western: 酒渣鼻 玫瑰痤疮
  key: 酒渣鼻 鼻部红斑
  lesser: 毛细血管扩张
  commonness: common
  syndromes:
    肺胃热盛证:
      like: 肺胃热盛证
      location: 肺 胃
      nature: 热
      main: 红斑 口干 便秘
      lesser: 饮酒 嗜食辛辣 遇热加重
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉滑
      mechanism: 肺胃积热上蒸于鼻
    热毒蕴肤证:
      like: 热毒蕴肤证
      location: 肌肤
      nature: 热 毒
      main: 丘疹 脓疱 毛细血管扩张
      lesser: 皮肤灼热 口干 便秘
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 积热化毒
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肌肤
      nature: 气滞 血瘀
      main: 鼻赘 皮疹色暗
      lesser: 皮肤肥厚 久病
      tongue: 舌暗红
      pulse: 脉沉 脉缓
      mechanism: 血瘀凝滞而成鼻赘

油风:
  aliases: 鬼剃头 鬼舐头
  code: A08.01.16
  western: 斑秃
  key: 斑片脱发
  lesser: 脱发
  commonness: common
  syndromes:
    血热风燥证:
      aliases: 血热生风证
      like: 血热风燥证
      location: 肌肤
      nature: 血热 风 燥
      main: 起病急 瘙痒 烘热
      lesser: 心烦 易怒
      tongue: 舌红 苔薄
      pulse: 脉弦
      mechanism: 血热生风，发根失固
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肌肤 肝
      nature: 气滞 血瘀
      main: 头痛 胁痛 多梦
      lesser: 失眠 久病 心烦
      tongue: 舌暗红 舌有瘀斑 苔薄
      pulse: 脉沉 脉细
      mechanism: 瘀阻毛窍，新血不荣
    气血两虚证:
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚
      main: 产后 毛发干枯 唇淡 乏力
      lesser: 心悸 气短 懒言 面色无华
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血不能上荣于发
    肝肾不足证:
      like: 肝肾亏虚证
      location: 肝 肾
      nature: 精亏 阴虚
      main: 腰膝酸软 头晕 耳鸣 须发早白
      lesser: 久病 毛发干枯 视物模糊 头顶发稀
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 精血不足，发失所养

发蛀脱发:
  aliases: 蛀发癣
  code: A08.01.17
  western: 脂溢性脱发 雄激素性脱发
  key: 头顶发稀 脱发
  lesser: 头屑多 瘙痒
  commonness: common
  syndromes:
    湿热熏蒸证:
      aliases: 脾胃湿热证
      like: 脾胃湿热证
      location: 脾 胃
      nature: 湿 热
      main: 皮肤油腻 油腻鳞屑
      lesser: 嗜食肥甘 口苦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热上蒸，侵蚀发根
    血热风燥证:
      like: 血热风燥证
      location: 肌肤
      nature: 血热 风 燥
      main: 毛发干枯 头屑多
      lesser: 烘热 心烦
      tongue: 舌红 苔薄 苔黄
      pulse: 脉细 脉数
      mechanism: 血热化燥，毛发失润
    肝肾不足证:
      like: 肝肾亏虚证
      location: 肝 肾
      nature: 精亏
      main: 腰膝酸软 耳鸣
      lesser: 头晕 失眠
      tongue: 舌淡红 少苔
      pulse: 脉沉 脉细
      mechanism: 精血亏而发落

白驳风:
  aliases: 白癜风 白癜
  code: A08.01.40
  western: 白癜风
  key: 白癜风 白斑
  commonness: common
  syndromes:
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 肌肤
      nature: 气滞
      main: 易怒 胁胀 情志不畅
      lesser: 心烦 失眠 月经不调
      tongue: 舌淡红 苔薄
      pulse: 脉弦
      mechanism: 肝郁气血失和
    肝肾不足证:
      like: 肝肾亏虚证
      location: 肝 肾 肌肤
      nature: 精亏 阴虚
      main: 腰膝酸软 头晕 耳鸣
      lesser: 久病 失眠 健忘 须发早白
      tongue: 舌红 少苔
      pulse: 脉细 脉弱
      mechanism: 精血不能荣肤
    气血瘀滞证:
      aliases: 气滞血瘀证
      like: 气血瘀滞证
      location: 肌肤 经络
      nature: 血瘀 气滞
      main: 外伤 刺痛
      lesser: 久病
      tongue: 舌紫 舌暗 舌有瘀斑 苔薄 苔白
      pulse: 脉涩
      mechanism: 络脉瘀阻，肌肤失养
    气血不和证:
      like: 气血失调证
      location: 肌肤
      nature: 风 气滞
      main: 起病急 瘙痒
      lesser: 新疹不断
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉细 脉滑
      mechanism: 风邪搏于肌肤，气血失和

黧黑斑:
  aliases: 肝斑 面尘
  code: A08.01.23
  western: 黄褐斑
  key: 色斑
  lesser: 对称分布 日晒加重 色素沉着
  commonness: common
  syndromes:
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 肌肤
      nature: 气滞
      main: 心烦 胁胀 乳房胀痛
      lesser: 易怒 月经不调 口苦 咽干
      tongue: 舌红 苔薄
      pulse: 脉弦 脉细
      mechanism: 肝郁化热，气血不荣于面
    肝肾不足证:
      like: 肝肾阴虚证
      location: 肝 肾 肌肤
      nature: 阴虚
      main: 面色晦暗 腰膝酸软 耳鸣
      lesser: 头晕 失眠 健忘 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细
      mechanism: 肝肾阴亏，虚火上炎
    脾虚湿蕴证:
      like: 脾虚湿蕴证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 乏力 纳差 身重
      lesser: 经色淡 带下量多 神疲 便溏 腹胀
      tongue: 舌淡 舌胖 齿痕舌
      pulse: 脉濡 脉细
      mechanism: 脾虚湿浊上泛
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝 肌肤
      nature: 气滞 血瘀
      main: 经色暗 经血有块 痛经
      lesser: 胁痛 肝炎
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血滞于面部

红蝴蝶疮:
  aliases: 红斑狼疮
  code: A08.01.37
  western: 系统性红斑狼疮 盘状红斑狼疮
  key: 红斑狼疮 蝶形红斑
  lesser: 日晒加重 关节痛 脱发 口疮
  commonness: uncommon
  syndromes:
    热毒炽盛证:
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒 血热
      main: 高热 皮疹鲜红 紫斑
      lesser: 心烦 口渴 神昏 抽搐 肌肉酸痛 大便干结 尿黄 谵语
      tongue: 舌绛 苔黄 苔腻
      pulse: 脉洪 脉细 脉数
      mechanism: 热毒燔灼营血
    阴虚火旺证:
      aliases: 阴虚内热证
      like: 阴虚火旺证
      location: 肾 肌肤
      nature: 阴虚 热
      main: 低热 五心烦热 盗汗 皮疹色暗
      lesser: 足跟痛 失眠 乏力 经量少
      tongue: 舌红 苔薄 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚火旺，灼伤肌肤
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 水停
      main: 水肿 肢冷 腰膝酸软
      lesser: 面色无华 尿少 胸胁苦满 面睑浮肿
      tongue: 舌淡 舌胖
      pulse: 脉沉 脉细
      mechanism: 阴损及阳，水湿泛溢
    脾虚肝旺证:
      like: 脾虚肝旺证
      location: 肝 脾
      nature: 气虚 气滞
      main: 胁胀 腹胀 纳差
      lesser: 紫斑 头晕 头痛 耳鸣 失眠 月经不调
      tongue: 舌紫 舌暗
      pulse: 脉细 脉弦
      mechanism: 肝郁乘脾
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肌肤
      nature: 气滞 血瘀
      main: 皮疹色暗 皮肤萎缩 鳞屑
      lesser: 乏力
      tongue: 舌暗红 苔白
      pulse: 脉沉 脉细 脉涩
      mechanism: 气血瘀滞肌肤

皮痹:
  aliases: 硬皮病
  code: A07.06.05
  western: 硬皮病 系统性硬化症
  key: 硬皮病 皮肤硬化
  lesser: 肢端变色 皮肤萎缩
  commonness: uncommon
  syndromes:
    寒湿阻滞证:
      aliases: 寒湿痹阻证
      code: B02.03.02.01.03
      like: 寒湿痹阻证
      location: 肌肤 经络
      nature: 寒 湿
      main: 局部肿胀 肢冷 遇寒加重
      lesser: 畏寒 皮温低
      tongue: 舌淡 苔白
      pulse: 脉沉 脉紧
      mechanism: 寒湿凝于腠理
    气滞血瘀证:
      aliases: 血瘀经脉证
      like: 气滞血瘀证
      location: 肌肤 经络
      nature: 血瘀 气滞
      main: 皮色紫暗 色素沉着 肌肤甲错
      lesser: 肢体麻木
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 瘀阻皮络
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾 肌肤
      nature: 阳虚
      main: 皮肤萎缩 畏寒 腰膝酸软
      lesser: 便溏 纳差 吞咽困难
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细
      mechanism: 阳虚肌肤失于温养

肌痹:
  aliases: 皮肌炎
  code: A07.06.06
  western: 皮肌炎 多发性肌炎
  key: 皮肌炎 眼睑紫红斑 肢体无力
  lesser: 肌肉酸痛
  commonness: rare
  syndromes:
    热毒炽盛证:
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒
      main: 高热 皮疹鲜红
      lesser: 口渴 吞咽困难 便秘
      tongue: 舌绛 苔黄
      pulse: 脉数
      mechanism: 热毒灼伤肌肉
    寒瘀痹阻证:
      like: 寒凝血瘀证
      location: 肌肤 经络
      nature: 寒 血瘀
      main: 皮疹色暗 肢冷
      lesser: 遇寒加重 乏力
      tongue: 舌淡暗 苔白
      pulse: 脉沉 脉细
      mechanism: 寒瘀痹阻肌肉
    脾肾阳虚证:
      aliases: 阳气虚衰证
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 肌肉萎缩 畏寒
      lesser: 纳差 便溏 心悸
      tongue: 舌淡 舌胖 苔白
      pulse: 脉细 脉无力
      mechanism: 阳气虚衰，肌肉失养

天疱疮:
  aliases: 火赤疮
  code: A08.01.31
  western: 天疱疮 大疱性类天疱疮
  key: 天疱疮 大疱
  lesser: 糜烂 疱壁松弛 口疮
  commonness: rare
  syndromes:
    热毒炽盛证:
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒
      main: 起病急 皮疹鲜红 发热
      lesser: 口渴 心烦 便秘
      tongue: 舌绛 苔黄
      pulse: 脉弦 脉数
      mechanism: 热毒燔灼肌肤
    心火脾湿证:
      like: 湿热蕴肤证
      location: 心 脾 肌肤
      nature: 热 湿
      main: 口疮 渗液 心烦
      lesser: 纳差 尿黄
      tongue: 舌尖红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 心火与脾湿交蒸
    脾虚湿蕴证:
      like: 脾虚湿蕴证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 结痂 便溏 乏力
      lesser: 腹胀 纳差
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉沉 脉缓
      mechanism: 脾虚水湿外泛
    气阴两伤证:
      code: B03.01.05.02
      like: 气阴两虚证
      location: 肌肤
      nature: 气虚 阴虚
      main: 久病 乏力 口干
      lesser: 气短 五心烦热
      tongue: 舌淡红 少苔
      pulse: 脉沉 脉细 脉数
      mechanism: 渗泄日久，气阴两伤

手足皲裂:
  aliases: 皲裂疮
  code: A08.01.49
  western: 手足皲裂症
  key: 皲裂 掌跖皮损
  lesser: 冬重夏轻
  commonness: uncommon
  syndromes:
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皮肤干燥 皮肤肥厚
      lesser: 疼痛 出血
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 寒燥伤肤，血不濡养

蛇皮癣:
  aliases: 蛇身
  code: A08.01.13
  western: 鱼鳞病
  key: 鱼鳞状皮肤
  lesser: 冬重夏轻
  commonness: rare
  syndromes:
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皮肤干燥 面色无华
      lesser: 瘙痒 头晕
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 禀赋血虚，肌肤失润
    瘀血阻滞证:
      like: 瘀血阻滞证
      location: 肌肤
      nature: 血瘀
      main: 肌肤甲错 皲裂
      lesser: 面色晦暗
      tongue: 舌紫 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血不去，肌肤失养

狐惑:
  aliases: 狐惑病
  code: A08.01.45
  western: 白塞病 白塞综合征
  key: 白塞病 外阴溃疡 口疮
  lesser: 目赤 小腿红色结节 反复发作
  commonness: rare
  syndromes:
    湿热毒结证:
      aliases: 肝脾湿热证
      code: B02.05.04.03.08.03
      like: 湿热蕴毒证
      location: 肝 脾
      nature: 湿 热 毒
      main: 灼痛 口苦 尿黄
      lesser: 发热 关节痛 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热蕴毒，上熏下注
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 热
      main: 五心烦热 腰膝酸软 低热
      lesser: 头晕 目干 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚火扰，孔窍失养
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 便溏 口疮色淡
      lesser: 肢冷 乏力 久不收口
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 阳虚湿滞，溃疡难敛
