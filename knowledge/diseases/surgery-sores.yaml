# Sores (疮疡): boils, abscesses, carbuncles, erysipelas and their complications.
# Model-written and not clinically reviewed.

疖:
  aliases: 疖病 暑疖 石疖 有头疖 无头疖
  code: A08.02.01
  western: 疖肿 毛囊炎 疖病
  key: 疖病 疮根浅 局部红肿
  lesser: 疼痛 皮肤灼热 化脓 疮疡
  commonness: common
  syndromes:
    热毒蕴结证:
      like: 热毒蕴结证
      location: 肌肤
      nature: 热 毒
      main: 局部红肿 皮肤灼热 发热 口渴
      lesser: 疖肿多发 项背疮肿 尿黄 便秘 脓稠
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 内有郁火，外感邪毒，结于肌肤
    暑热浸淫证:
      aliases: 暑湿蕴结证 暑热蕴结证
      code: B02.04.03.02
      like: 暑热证
      location: 肌肤
      nature: 暑 热 湿 毒
      main: 受暑 痱疹 局部红肿 皮肤灼热
      lesser: 颜面疮肿 发热 口干 便秘 尿黄 心烦
      tongue: 舌红 苔薄 苔腻
      pulse: 脉滑 脉数
      mechanism: 暑湿热毒郁于肌肤
    体虚毒恋，阴虚内热证:
      aliases: 阴虚内热证 体虚毒恋证 阴虚毒恋证
      like: 阴虚内热证
      location: 肌肤
      nature: 阴虚 热 毒
      main: 疖肿多发 反复发作 口干 唇干
      lesser: 糖尿病 五心烦热 多饮 消瘦 盗汗
      tongue: 舌红 苔薄 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚内热，余毒留恋
    体虚毒恋，脾胃虚弱证:
      aliases: 脾胃虚弱证 脾虚毒恋证
      like: 脾胃虚弱证
      location: 肌肤 脾 胃
      nature: 气虚 毒
      main: 疖肿多发 化脓迟缓 脓稀 久不收口
      lesser: 面色萎黄 神疲 乏力 纳差 便溏
      tongue: 舌淡 齿痕舌 苔薄
      pulse: 脉濡
      mechanism: 脾胃气弱，无力托毒

蝼蛄疖:
  aliases: 蟮拱头 疖
  code: A08.02.01.04
  western: 头皮穿凿性脓肿 脓肿性穿掘性毛囊周围炎
  key: 头皮窜空 疖肿多发
  lesser: 化脓 脱发
  commonness: rare
  syndromes:
    暑湿蕴结证:
      code: B02.04.04.01.04
      like: 湿热蕴毒证
      location: 肌肤
      nature: 暑 湿 毒
      main: 局部红肿 脓水淋漓 受暑
      lesser: 口渴 心烦 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 暑毒蕴于头皮，窜蚀成空
    正虚毒结证:
      like: 正虚毒结证
      location: 肌肤
      nature: 气虚 毒
      main: 久不收口 脓稀 反复发作
      lesser: 神疲 面色无华 纳差
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 正气不足，余毒难清

颜面部疔疮:
  aliases: 颜面疔疮 颜面疔 疔 疔疮 唇疔 鼻疔 眉心疔
  code: A08.02.02.01
  western: 颜面部疖 颜面部痈
  key: 疮根深硬 颜面疮肿 粟粒脓头 疔疮
  lesser: 局部红肿 疼痛 瘙痒
  commonness: common
  syndromes:
    热毒蕴结证:
      like: 热毒蕴结证
      location: 肌肤
      nature: 热 毒
      main: 局部红肿 疮形高肿 疮根浅
      lesser: 发热 头痛 皮肤灼热
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 火热之毒结聚于头面
    火毒炽盛证:
      aliases: 热毒炽盛证
      code: B02.08.07.02.03
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒
      main: 肿势扩散 疮形平塌 疮色紫滞 高热 灼痛
      lesser: 头痛 口渴 心烦 恶心 呕吐 便秘 尿黄 皮肤灼热
      tongue: 舌红 苔黄 苔腻
      pulse: 脉洪 脉数
      mechanism: 火毒鸱张，有走散之势

手足部疔疮:
  aliases: 手足疔疮 疔 疔疮 蛇头疔 蛇眼疔 蛇肚疔 托盘疔 足底疔
  code: A08.02.02.02
  western: 甲沟炎 脓性指头炎 化脓性腱鞘炎 掌中间隙感染
  key: 指趾肿痛 疔疮
  lesser: 皮肤破损 局部红肿 疼痛 屈伸不利
  commonness: common
  syndromes:
    火毒凝结证:
      aliases: 火毒蕴结证
      code: B02.08.07.02.06
      like: 热毒蕴结证
      location: 肌肤
      nature: 热 毒
      main: 局部红肿 皮肤灼热 瘙痒 肢体麻木
      lesser: 恶寒 发热
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 破伤染毒，火毒凝于指趾
    热胜肉腐证:
      aliases: 热盛肉腐证
      like: 热盛肉腐证
      location: 肌肤
      nature: 热 毒 脓
      main: 跳痛 按之应指 剧痛 化脓
      lesser: 局部红肿 发热 脓稠 口渴 失眠
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 热毒不散，腐肉成脓
    湿热下注证:
      like: 湿热下注证
      location: 肌肤 下焦
      nature: 湿 热 毒
      main: 下肢疼痛 局部红肿 跳痛
      lesser: 恶寒 发热 头痛 纳差 红丝走窜
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热火毒注于足底

红丝疔:
  aliases: 疔 疔疮
  code: A08.02.02.03
  western: 急性淋巴管炎
  key: 红丝走窜
  lesser: 皮肤破损 淋巴结肿大 指趾肿痛 疼痛
  commonness: uncommon
  syndromes:
    火毒入络证:
      code: B02.08.07.01.04
      like: 热毒蕴结证
      location: 经络 肌肤
      nature: 热 毒
      main: 红丝走窜 局部红肿 压痛
      lesser: 低热 恶寒
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 火毒循经络走窜
    火毒入营证:
      code: B02.08.07.03.04.01
      like: 营分证
      location: 经络 肌肤
      nature: 血热 热 毒
      main: 高热 寒战 心烦 肿势扩散
      lesser: 头痛 口渴 淋巴结肿大
      tongue: 舌红 舌绛 苔黄 苔腻
      pulse: 脉洪 脉数
      mechanism: 火毒由络入营

烂疔:
  aliases: 水疔 疔 疔疮
  code: A08.02.02.04
  western: 气性坏疽
  key: 捻发音 腐肉难脱 大疱
  lesser: 皮肤破损 剧痛 肿势扩散 皮色紫暗
  commonness: rare
  syndromes:
    湿火炽盛证:
      code: B02.05.04.03.08.04
      like: 湿热蕴毒证
      location: 肌肤
      nature: 湿 热 毒
      main: 肢体肿胀 胀痛 局部红肿 按之凹陷 高热
      lesser: 水疱 寒战 头痛 恶心
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 湿毒染伤，化火蚀肉
    毒入营血证:
      code: B02.08.01.02.05
      like: 热入营血证
      location: 肌肤 心神
      nature: 血热 毒
      main: 高热 神昏 谵语 脓臭 疮色紫滞
      lesser: 心烦 气粗 呃逆 血疱 疮流血水
      tongue: 舌绛 苔黄 苔燥
      pulse: 脉洪 脉滑 脉数
      mechanism: 湿火之毒内攻营血

疫疔:
  aliases: 鱼脐疔 疔 疔疮
  code: A08.02.02.06
  western: 皮肤炭疽
  key: 中心黑痂
  lesser: 水疱 局部肿胀 瘙痒
  commonness: rare
  syndromes:
    疫毒蕴结证:
      like: 热毒蕴结证
      location: 肌肤
      nature: 毒 热
      main: 丘疹 水疱 漫肿 发热
      lesser: 头痛 身痛 淋巴结肿大
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 疫畜之毒阻于肌肤

痈:
  aliases: 外痈 体表痈
  code: A08.02.03
  western: 皮肤浅表脓肿 急性化脓性淋巴结炎
  key: 光软无头 局部红肿 肿块
  lesser: 皮肤灼热 疼痛 疮疡
  commonness: common
  syndromes:
    火毒凝结证:
      aliases: 火毒蕴结证
      code: B02.08.07.02.06
      like: 热毒蕴结证
      location: 肌肤
      nature: 热 毒
      main: 起病急 局部红肿 皮肤灼热 疮形高肿
      lesser: 肿块坚硬 恶寒 发热 头痛 恶心 口渴
      tongue: 苔黄 苔腻
      pulse: 脉弦 脉滑 脉洪 脉数
      mechanism: 火毒壅滞，营卫不通
    热胜肉腐证:
      aliases: 热盛肉腐证
      like: 热盛肉腐证
      location: 肌肤
      nature: 热 毒 脓
      main: 跳痛 按之应指 剧痛 疮形高肿
      lesser: 发热 脓稠 口渴 便秘
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 热毒炽盛，腐肉酿脓
    气血两虚证:
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚
      main: 脓稀 肉芽淡白 久不收口 溃后
      lesser: 面色无华 神疲 乏力 纳差
      tongue: 舌淡 舌胖 少苔
      pulse: 脉沉 脉细 脉无力
      mechanism: 溃后气血耗伤，新肉难生

颈痈:
  aliases: 痈 痰毒 时毒
  code: A08.02.03.24
  western: 颈部急性化脓性淋巴结炎
  key: 颈侧肿块 光软无头 疼痛
  lesser: 淋巴结肿大 皮肤灼热 局部红肿 外感
  commonness: common
  syndromes:
    风热痰毒证:
      code: B02.02.05.08.06.03
      like: 风热毒蕴证
      location: 肌肤 经络
      nature: 风 热 痰 毒
      main: 局部肿胀 皮肤灼热 恶寒 发热
      lesser: 头痛 项强 咽痛 口干 尿黄 便秘 皮色不变
      tongue: 舌红 苔薄 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 风温挟痰，结于少阳阳明之络
    热胜肉腐证:
      aliases: 热盛肉腐证 热盛酿脓证
      like: 热盛肉腐证
      location: 肌肤
      nature: 热 毒 脓
      main: 按之应指 跳痛 局部红肿 高热
      lesser: 口渴 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 痰热不散，腐肉成脓
    气血两虚证:
      aliases: 气虚邪恋证
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚
      main: 脓稀 久不收口 溃后
      lesser: 神疲 乏力 面色无华
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 脓泄正伤，疮口难敛

腋痈:
  aliases: 痈 米疽 夹肢痈
  code: A08.02.03.25
  western: 腋下急性化脓性淋巴结炎
  key: 腋下肿块 疼痛
  lesser: 局部红肿 皮肤灼热 活动受限
  commonness: uncommon
  syndromes:
    肝郁痰火证:
      code: B04.02.01.04.01.02.06
      like: 痰火郁结证
      location: 肝 肌肤
      nature: 气滞 痰 热 毒
      main: 局部肿胀 皮肤灼热 胁痛 发热
      lesser: 头痛 口苦 咽干 心烦
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化火，挟痰结于腋下
    热胜肉腐证:
      aliases: 热盛肉腐证
      like: 热盛肉腐证
      location: 肌肤
      nature: 热 毒 脓
      main: 按之应指 跳痛 高热
      lesser: 局部红肿 口渴 便秘
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 火毒不散，腐肉成脓

脐痈:
  aliases: 痈
  code: A08.02.03.11
  western: 脐炎 脐尿管异常继发感染
  key: 脐部红肿 脐流脓水
  lesser: 疼痛 化脓
  commonness: uncommon
  syndromes:
    湿热火毒证:
      like: 湿热蕴毒证
      location: 肌肤 脾
      nature: 湿 热 毒
      main: 局部红肿 疮形高肿 皮肤灼热
      lesser: 恶寒 发热 纳差 口苦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 心脾湿热火毒聚于脐
    脾气虚弱证:
      like: 脾气虚证
      location: 脾 肌肤
      nature: 气虚
      main: 久不收口 脓臭 窦道
      lesser: 面色萎黄 乏力 纳差 便溏
      tongue: 舌淡 苔薄
      pulse: 脉濡
      mechanism: 脾虚失养，溃久成漏

胯腹痈:
  aliases: 痈 跨马痈
  code: A08.02.03.26
  western: 腹股沟急性化脓性淋巴结炎
  key: 胯腹肿块 疼痛
  lesser: 局部红肿 皮肤破损
  commonness: uncommon
  syndromes:
    湿热蕴结证:
      aliases: 湿热壅结证
      like: 湿热蕴结证
      location: 肌肤 下焦
      nature: 湿 热 毒
      main: 局部红肿 皮肤灼热 发热
      lesser: 恶寒 活动受限 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热毒邪循经聚于胯腹

委中毒:
  aliases: 痈 曲鳅
  code: A08.02.03.22
  western: 腘窝急性化脓性淋巴结炎
  key: 腘窝肿痛
  lesser: 屈伸不利 皮肤破损
  commonness: uncommon
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 经络 肌肤
      nature: 气滞 血瘀
      main: 肿块坚硬 皮色不变 局部微红 活动受限
      lesser: 恶寒 发热
      tongue: 苔白 苔薄
      pulse: 脉滑 脉数
      mechanism: 气血瘀滞于膀胱经
    湿热蕴阻证:
      aliases: 湿热蕴结证
      like: 湿热蕴结证
      location: 经络 肌肤
      nature: 湿 热
      main: 局部红肿 跳痛 皮肤灼热
      lesser: 发热 恶寒 口苦 渴不欲饮 纳差
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注，壅于腘中
    气血两亏证:
      aliases: 气血两虚证
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚
      main: 脓稀 久不收口 化脓迟缓
      lesser: 乏力 面色无华
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 气血亏耗，筋肉失养

锁喉痈:
  aliases: 发 猛疽 结喉痈
  code: A08.02.04.01
  western: 口底蜂窝织炎
  key: 结喉肿痛
  lesser: 吞咽困难 张口困难 肿势扩散 疼痛
  commonness: uncommon
  syndromes:
    痰热蕴结证:
      like: 痰火郁结证
      location: 咽喉 肌肤
      nature: 痰 热 毒
      main: 肿块坚硬 局部红肿 高热 口渴
      lesser: 头痛 项强 便秘 尿黄 喉中痰鸣
      tongue: 舌绛 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 肺胃痰热上壅结喉
    热胜肉腐证:
      aliases: 热盛肉腐证
      like: 热盛肉腐证
      location: 咽喉 肌肤
      nature: 热 脓 毒
      main: 按之应指 脓稠 疮根浅
      lesser: 跳痛 发热
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 热毒聚而成脓
    热伤胃阴证:
      like: 胃阴虚证
      location: 胃 肌肤
      nature: 阴虚 热
      main: 脓稀 久不收口 纳差 口干
      lesser: 溃后 低热 疮口潜行
      tongue: 舌红 无苔 少苔
      pulse: 脉细
      mechanism: 溃后余热耗伤胃阴

臀痈:
  aliases: 发 痈
  code: A08.02.04.02
  western: 臀部蜂窝织炎
  key: 臀部肿痛
  lesser: 肌肉注射 疼痛 肿块
  commonness: common
  syndromes:
    湿火蕴结证:
      like: 湿热蕴毒证
      location: 肌肤
      nature: 湿 热 毒
      main: 局部红肿 皮肤灼热 糜烂
      lesser: 恶寒 发热 头痛 纳差 化脓
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 湿热火毒聚于臀部
    湿痰凝滞证:
      like: 痰湿阻滞证
      location: 肌肤
      nature: 湿 痰 血瘀
      main: 漫肿 皮色不变 肿块坚硬
      lesser: 化脓迟缓
      tongue: 苔薄 苔白 苔腻
      pulse: 脉缓
      mechanism: 湿痰凝滞，气血不行
    气血两虚证:
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚
      main: 溃后 疮口潜行 久不收口
      lesser: 腐肉已脱 面色萎黄 神疲 乏力 纳差
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细
      mechanism: 腐脱腔深，气血不继

手发背:
  aliases: 发 手背毒
  code: A08.02.04.03
  western: 手背蜂窝织炎
  key: 手背漫肿
  lesser: 疼痛 皮肤破损
  commonness: uncommon
  syndromes:
    湿热壅阻证:
      aliases: 湿热蕴结证 风热证
      code: B02.05.04.01.03.02
      like: 湿热蕴结证
      location: 肌肤
      nature: 湿 热 毒
      main: 局部红肿 皮肤灼热 化脓
      lesser: 恶寒 高热 头痛 糜烂
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 风火湿热壅于手背
    气血不足证:
      like: 气血不足证
      location: 肌肤
      nature: 气虚 血虚
      main: 脓稀 久不收口
      lesser: 神疲 乏力
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 气血不足，溃久难敛

足发背:
  aliases: 发
  code: A08.02.04.07
  western: 足背蜂窝织炎
  key: 足背红肿
  lesser: 疼痛 皮肤破损
  commonness: uncommon
  syndromes:
    湿热下注证:
      like: 湿热下注证
      location: 肌肤 下焦
      nature: 湿 热 毒
      main: 局部红肿 皮肤灼热 肿势扩散
      lesser: 化脓 寒战 高热 纳差 恶心
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注，壅于足背

有头疽:
  aliases: 疽 脑疽 发背 对口疽 搭手
  code: A08.02.05.01
  western: 痈 颈痈 背痈
  key: 多个脓头 粟粒脓头 项背疮肿
  lesser: 肿块 疼痛 局部红肿 糖尿病
  commonness: common
  syndromes:
    火毒凝结证:
      aliases: 火毒蕴滞证
      code: B02.08.07.02.06
      like: 热毒蕴结证
      location: 肌肤
      nature: 热 毒
      main: 疮形高肿 局部红肿 皮肤灼热 脓稠 疮根浅
      lesser: 发热 口渴 尿黄 灼痛
      tongue: 舌红 苔黄
      pulse: 脉数 脉有力
      mechanism: 火毒凝聚，正盛邪实
    湿热壅滞证:
      code: B02.05.04.01.03.02
      like: 湿热蕴毒证
      location: 肌肤 脾
      nature: 湿 热 毒
      main: 局部红肿 高热 胸闷 恶心
      lesser: 午后加重 呕吐 脓稠 疮形高肿
      tongue: 苔白 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热火毒壅滞肌肉
    阴虚火炽证:
      aliases: 阴虚火毒炽盛证
      like: 阴虚火旺证
      location: 肌肤
      nature: 阴虚 热 毒
      main: 疮形平塌 疮色紫滞 肿势扩散 脓少 唇干
      lesser: 腐肉难脱 疮流血水 剧痛 发热 心烦 口干 纳差 便秘 尿黄 糖尿病
      tongue: 舌红 苔黄 苔燥
      pulse: 脉细 脉弦 脉数
      mechanism: 阴液亏虚，火毒炽而难化
    气虚毒滞证:
      aliases: 气血两虚证
      like: 气虚毒滞证
      location: 肌肤
      nature: 气虚 血虚 毒
      main: 疮形平塌 疮色灰暗 化脓迟缓 脓稀
      lesser: 腐肉难脱 肿势扩散 胀痛 发热 尿频 喜热饮 神疲 面色无华 年老
      tongue: 舌淡红 苔白
      pulse: 脉数 脉无力
      mechanism: 气血虚弱，不能托毒外出

流注:
  aliases: 暑湿流注 余毒流注 瘀血流注
  code: A08.02.06
  western: 脓血症 多发性肌肉深部脓肿
  key: 多处深部脓肿 漫肿 皮色不变
  lesser: 疼痛 发热 化脓
  commonness: uncommon
  syndromes:
    余毒攻窜证:
      code: B02.08.01.03.04.02
      like: 毒邪流窜证
      location: 肌肤 经络
      nature: 热 毒
      main: 疮疡 高热 口渴 挤压疮肿
      lesser: 神昏 谵语 寒战
      tongue: 舌红 苔黄
      pulse: 脉洪 脉数
      mechanism: 疔疖余毒入血，流于肌肉
    暑湿交阻证:
      code: B02.04.04.01.02
      like: 暑湿袭表证
      location: 肌肤 经络
      nature: 暑 湿 毒
      main: 受暑 恶寒 发热 胸闷 恶心
      lesser: 头胀 呕吐 身痛 关节痛
      tongue: 苔白 苔腻
      pulse: 脉滑 脉数
      mechanism: 暑湿客于营卫，阻于肌肉
    瘀血凝滞证:
      code: B02.10.01.02
      like: 瘀血阻滞证
      location: 肌肤 经络
      nature: 血瘀 毒
      main: 外伤 产后 皮色紫暗 局部微红
      lesser: 局部肿胀 紫斑 恶露不尽 发热
      tongue: 苔薄 苔白 舌有瘀斑
      pulse: 脉涩 脉数
      mechanism: 败瘀流注经络，郁而成脓

髂窝流注:
  aliases: 缩脚流注 流注
  code: A08.02.06.04
  western: 髂窝脓肿
  key: 髋屈难伸 肿块 发热
  lesser: 少腹痛 疼痛 漫肿
  commonness: rare
  syndromes:
    湿热瘀滞证:
      like: 湿热瘀滞证
      location: 经络 肌肤
      nature: 湿 热 血瘀
      main: 高热 压痛 活动受限
      lesser: 恶寒 纳差 按之应指
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热与瘀血结于髂窝

发颐:
  aliases: 颐发 汗毒
  code: A08.02.07
  western: 急性化脓性腮腺炎
  key: 腮肿 张口困难
  lesser: 术后 化脓 疼痛
  commonness: uncommon
  syndromes:
    热毒蕴结证:
      like: 热毒蕴结证
      location: 肌肤 胃
      nature: 热 毒
      main: 局部肿胀 局部微红 压痛
      lesser: 恶寒 发热 口渴 尿黄 便秘
      tongue: 苔薄 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 热病余毒结于颐颌
    毒盛酿脓证:
      code: B02.08.01.01.03
      like: 热盛肉腐证
      location: 肌肤 胃
      nature: 热 毒 脓
      main: 跳痛 按之应指 局部红肿 高热
      lesser: 口渴 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 热毒壅盛，化腐成脓
    热毒内陷证:
      like: 热入心包证
      location: 心神 肌肤
      nature: 热 毒 闭
      main: 神昏 谵语 高热 肿势扩散
      lesser: 吞咽困难 喉中痰鸣 口渴
      tongue: 舌绛 少苔 舌干
      pulse: 脉弦 脉数
      mechanism: 热毒内陷心营
    余毒未清证:
      like: 余毒未清证
      location: 肌肤
      nature: 毒 热
      main: 反复发作 条索硬结 脓水淋漓
      lesser: 口臭 久病
      tongue: 苔薄 苔黄 苔腻
      pulse: 脉滑
      mechanism: 余毒留滞，时伏时起

丹毒:
  aliases: 流火 抱头火丹 内发丹毒 赤游丹
  code: A08.01.56
  western: 急性网状淋巴管炎
  key: 红如涂丹 丹毒 皮肤灼热
  lesser: 局部红肿 恶寒 发热 起病急 疼痛 皮疹鲜红
  commonness: common
  syndromes:
    湿热毒蕴证:
      like: 湿热蕴毒证
      location: 肌肤 下焦
      nature: 湿 热 毒
      main: 小腿红肿 肢体肿胀 灼痛
      lesser: 水疱 紫斑 纳差 癣 反复发作 象皮肿 胯腹肿块 化脓 腐肉难脱
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注，化火成毒
    风热毒蕴证:
      like: 风热毒蕴证
      location: 肌肤
      nature: 风 热 毒
      main: 头面红肿 恶寒 头痛
      lesser: 眼睑红肿 水疱 面睑浮肿
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热挟毒上犯头面
    肝脾湿火证:
      code: B04.06.02.03.01.06
      like: 肝经湿热证
      location: 肝 脾 肌肤
      nature: 湿 热 毒
      main: 胁痛 口苦 口干 肿势扩散
      lesser: 腰痛 灼痛 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 肝脾湿火发于胸腹腰胯
    胎火蕴毒证:
      like: 火毒证
      location: 肌肤
      nature: 热 毒 血热
      main: 新生儿 肿势扩散 高热
      lesser: 臀部肿痛 心烦 神昏 呕吐
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 胎火胎毒蕴于血分，外发肌肤

赤游丹毒:
  aliases: 赤游丹 丹毒
  code: A10.04.31
  western: 新生儿丹毒
  key: 红如涂丹 皮肤灼热
  lesser: 丹毒
  ages: 0-1
  commonness: rare
  syndromes:
    胎火蕴毒证:
      code: B02.08.12.02
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒 血热
      main: 局部红肿 肿势扩散 高热 心烦
      lesser: 臀部肿痛 神昏 呕吐 指纹紫
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 胎中火毒发于肌肤

走黄:
  aliases: 疔疮走黄 癀走
  code: A08.02.02.05
  western: 脓毒症 败血症
  key: 疮顶陷黑 肿势扩散 高热
  lesser: 疔疮 挤压疮肿 脓毒症
  commonness: uncommon
  syndromes:
    毒盛入血证:
      aliases: 毒入营血证
      like: 火毒内陷证
      location: 心神 肌肤
      nature: 血热 热 毒
      main: 寒战 高热 心烦 神昏 疮色紫滞
      lesser: 头痛 胸闷 谵语 紫斑 恶心 呕吐 口渴 便秘 脓少
      tongue: 舌绛 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 疔毒走散入血，内攻脏腑

内陷:
  aliases: 疽毒内陷 三陷变局 火陷 干陷 虚陷
  code: A08.02.05.01.16
  western: 脓毒症 败血症
  key: 疮形平塌 肿势扩散 神昏
  lesser: 多个脓头 项背疮肿 脓毒症 年老
  commonness: uncommon
  syndromes:
    邪盛热极证:
      aliases: 火陷证
      like: 火毒内陷证
      location: 心神 肌肤
      nature: 热 毒 血热 阴虚
      main: 疮色紫滞 脓少 高热 谵语
      lesser: 剧痛 皮肤灼热 口渴 便秘 尿黄 心烦 胁痛
      tongue: 舌绛 苔黄 苔腻 苔燥
      pulse: 脉洪 脉滑 脉数
      mechanism: 阴虚火炽，毒陷营血
    正虚邪盛证:
      aliases: 干陷证
      like: 气虚毒滞证
      location: 心神 肌肤
      nature: 气虚 血虚 毒
      main: 疮色灰暗 脓少 脓稀 腐肉难脱
      lesser: 发热 恶寒 神疲 纳差 自汗 谵语 气喘 胁痛
      tongue: 舌淡红 苔黄 苔腻
      pulse: 脉虚 脉数
      mechanism: 气血两亏，不能化脓托毒
    脾肾阳衰证:
      aliases: 虚陷证
      like: 脾肾阳虚证
      location: 脾 肾 肌肤
      nature: 阳虚
      main: 腐肉已脱 肉芽淡白 脓稀 肢冷
      lesser: 神疲 纳差 腹痛 腹泻 自汗 低热 气短
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 脾肾阳衰，生机不续
    阴伤胃败证:
      code: B03.03.03.01.03.03
      like: 胃阴虚证
      location: 胃 肌肤
      nature: 阴虚
      main: 口疮 纳差 口干 肉芽淡白
      lesser: 腐肉已脱 脓稀
      tongue: 舌绛 无苔
      pulse: 脉细 脉数
      mechanism: 阴液耗竭，胃气衰败
