# Diseases of the anus and rectum, and of the acute abdomen.
# Model-written and not clinically reviewed.

内痔:
  aliases: 痔 痔疮
  code: A08.03.01.01
  western: 内痔 痔疮
  key: 痔 便时滴血 痔核 便血
  lesser: 肛门肿物脱出 便秘
  commonness: very-common
  syndromes:
    风伤肠络证:
      aliases: 风热肠燥证
      like: 风伤肠络证
      location: 大肠
      nature: 风 热 动血
      main: 便血鲜红 便时滴血 肛门瘙痒
      lesser: 便秘 大便干结 口干 口渴
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热下迫，灼伤肠络
    湿热下注证:
      like: 湿热下注证
      location: 大肠
      nature: 湿 热
      main: 便血鲜红 脱出自行回纳 肛门灼热
      lesser: 肛门坠胀 肛门潮湿 大便黏滞 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热下注肛门，血脉壅滞
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 脱出嵌顿 肛门紧缩 肛门疼痛 肛门坠胀
      lesser: 肛缘紫色肿物 肛周肿痛 压痛 剧痛 坏疽 胀痛
      tongue: 舌暗红 苔白
      pulse: 脉弦 脉细 脉涩
      mechanism: 痔核嵌顿，气血瘀阻
    脾虚气陷证:
      like: 脾虚气陷证
      location: 脾 大肠
      nature: 气虚 气陷
      main: 脱出需手托回 肛门松弛 便血色淡 肛门坠胀
      lesser: 面色无华 神疲 乏力 懒言 纳差 便溏 头晕 气短
      tongue: 舌淡 舌胖 齿痕舌 苔薄 苔白
      pulse: 脉弱
      mechanism: 中气下陷，摄纳无权

外痔:
  aliases: 痔 痔疮 炎性外痔 静脉曲张性外痔 结缔组织性外痔
  code: A08.03.01.02
  western: 外痔
  key: 痔 肛门肿物 肛门异物感
  lesser: 肛门坠胀
  commonness: common
  syndromes:
    湿热下注证:
      aliases: 湿热蕴结证
      like: 湿热下注证
      location: 大肠
      nature: 湿 热
      main: 肛周肿痛 肛门灼热 肛门潮湿
      lesser: 胀痛 渗液 便秘 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热壅于肛缘
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 肛门坠胀 皮色紫暗 青筋显露
      lesser: 肛门疼痛 压痛
      tongue: 舌紫 舌暗 苔薄
      pulse: 脉弦 脉涩
      mechanism: 肛缘筋脉瘀滞

血栓性外痔:
  aliases: 外痔 痔 葡萄痔
  code: A08.03.01.02.03
  western: 血栓性外痔
  key: 肛缘紫色肿物 肛门疼痛
  lesser: 痔 起病急
  commonness: common
  syndromes:
    血热瘀阻证:
      aliases: 血热瘀结证
      like: 瘀热互结证
      location: 大肠
      nature: 血热 血瘀
      main: 剧痛 肛周肿痛 肿块坚硬 压痛
      lesser: 便秘 口渴 心烦
      tongue: 舌紫 舌红 苔黄
      pulse: 脉弦 脉涩
      mechanism: 血热络破，瘀结肛缘

混合痔:
  aliases: 痔 痔疮
  code: A08.03.01.03
  western: 混合痔
  key: 痔 肛门肿物脱出 便血
  lesser: 肛门异物感 肛门坠胀 痔核
  commonness: very-common
  syndromes:
    湿热下注证:
      like: 湿热下注证
      location: 大肠
      nature: 湿 热
      main: 便血鲜红 肛门灼热 肛门潮湿
      lesser: 脱出自行回纳 肛周肿痛 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注，筋脉横解
    风伤肠络证:
      like: 风伤肠络证
      location: 大肠
      nature: 风 热 动血
      main: 便时滴血 便血鲜红 肛门瘙痒
      lesser: 大便干结
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热伤络，血溢于下
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 脱出嵌顿 肛门疼痛 肛缘紫色肿物
      lesser: 肛门紧缩 肛周肿痛
      tongue: 舌暗红 苔白
      pulse: 脉弦 脉涩
      mechanism: 气血瘀阻于肛门
    脾虚气陷证:
      like: 脾虚气陷证
      location: 脾 大肠
      nature: 气虚 气陷
      main: 脱出需手托回 肛门松弛 便血色淡
      lesser: 神疲 乏力 纳差 便溏 面色无华
      tongue: 舌淡 苔薄 苔白
      pulse: 脉弱
      mechanism: 脾虚升举无力

肛隐窝炎:
  aliases: 肛窦炎
  western: 肛窦炎 肛乳头炎
  key: 肛门坠胀 肛门疼痛 排便不尽
  lesser: 黏液便
  commonness: uncommon
  syndromes:
    湿热下注证:
      like: 湿热下注证
      location: 大肠
      nature: 湿 热
      main: 肛门灼热 肛门潮湿 便时肛痛
      lesser: 肛门瘙痒 口干 便秘 肛门异物感
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴于肛窦
    热毒蕴结证:
      like: 热毒蕴结证
      location: 大肠
      nature: 热 毒
      main: 剧痛 肛周肿痛
      lesser: 便秘 尿黄 口渴
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 热毒壅于肛窦
    阴虚内热证:
      like: 阴虚内热证
      location: 大肠
      nature: 阴虚 热
      main: 隐痛 五心烦热 盗汗
      lesser: 口干 大便干结
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚肠燥，余热留滞

肛门湿疡:
  aliases: 肛周湿疹 肛门湿疹
  code: A08.03.09
  western: 肛周湿疹
  key: 肛门瘙痒 肛门潮湿
  lesser: 湿疹 糜烂
  commonness: uncommon
  syndromes:
    湿热下注证:
      like: 湿热下注证
      location: 肌肤 大肠
      nature: 湿 热
      main: 渗液 糜烂 肛门灼热
      lesser: 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热浸淫肛周
    脾虚湿盛证:
      like: 脾虚湿盛证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 渗液 便溏 乏力
      lesser: 纳差 腹胀
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉濡 脉缓
      mechanism: 脾虚湿浊下流
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皮肤肥厚 皲裂 夜间痒甚
      lesser: 皮肤干燥 久病
      tongue: 舌淡 苔白
      pulse: 脉弦 脉细
      mechanism: 血虚生风，肛周失养

肛痈:
  aliases: 脏毒 悬痈 坐马痈
  code: A08.03.04
  western: 肛周脓肿 肛门直肠周围脓肿
  key: 肛痈 肛周肿痛
  lesser: 肛门肿物 局部红肿 压痛
  commonness: common
  syndromes:
    热毒蕴结证:
      aliases: 火毒蕴结证
      like: 热毒蕴结证
      location: 大肠 肌肤
      nature: 热 毒
      main: 起病急 局部红肿 肿块坚硬 皮肤灼热
      lesser: 恶寒 发热 便秘 尿黄 肛门疼痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 湿热火毒结于肛旁
    火毒炽盛证:
      aliases: 热毒炽盛证
      code: B02.08.07.02.03
      like: 热毒炽盛证
      location: 大肠 肌肤
      nature: 热 毒 脓
      main: 跳痛 按之应指 剧痛
      lesser: 失眠 恶寒 发热 口干 便秘 小便不利 脓稠 化脓 夜间加重 入睡困难
      tongue: 舌红 苔黄
      pulse: 脉弦 脉滑
      mechanism: 火毒炽盛，肉腐成脓
    阴虚毒恋证:
      code: B03.03.03.05.06.01
      like: 阴虚内热证
      location: 大肠 肌肤
      nature: 阴虚 毒
      main: 皮色紫暗 化脓迟缓 脓稀 潮热
      lesser: 久不收口 心烦 口干 盗汗
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚湿热留恋

肛漏:
  aliases: 痔漏
  code: A08.03.06
  western: 肛瘘
  key: 肛漏 肛周流脓 肛旁外口
  lesser: 窦道 条索硬结 反复发作 肛门瘙痒 肛痈
  commonness: common
  syndromes:
    湿热下注证:
      like: 湿热下注证
      location: 大肠
      nature: 湿 热 脓
      main: 脓稠 肛门灼热 肛门疼痛
      lesser: 胀痛 脓水淋漓 局部红肿
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 湿热余毒留于肛周
    正虚邪恋证:
      like: 正虚邪恋证
      location: 大肠
      nature: 气虚 血虚 毒
      main: 脓稀 隐痛 神疲 乏力
      lesser: 疮色灰暗 久不收口 反复发作 条索硬结
      tongue: 舌淡 苔薄
      pulse: 脉濡
      mechanism: 正虚无力托毒
    阴液亏损证:
      aliases: 阴液亏虚证
      like: 阴虚内热证
      location: 大肠
      nature: 阴虚
      main: 疮口潜行 脓稀 潮热 盗汗
      lesser: 心烦 口干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴液亏耗，虚热蚀肉

肛裂:
  aliases: 钩肠痔 裂痔
  code: A08.03.03
  western: 肛裂
  key: 肛裂 便时肛痛 肛管裂口
  lesser: 便血鲜红 便秘 便时滴血
  commonness: common
  syndromes:
    血热肠燥证:
      code: B04.04.02.02.04.05
      like: 肠燥津伤证
      location: 大肠
      nature: 血热 燥
      main: 大便干结 便时滴血 尿黄
      lesser: 腹胀 肛门灼热
      tongue: 舌红 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 热结肠燥，燥屎伤肛
    阴虚津亏证:
      like: 阴虚津亏证
      location: 大肠
      nature: 阴虚 津亏
      main: 大便干结 口干 咽干 五心烦热
      lesser: 便秘
      tongue: 舌红 少苔 无苔
      pulse: 脉细 脉数
      mechanism: 阴亏肠道失润
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 刺痛 肛门紧缩 疮色紫滞
      lesser: 皮色紫暗
      tongue: 舌紫 舌暗
      pulse: 脉弦 脉涩
      mechanism: 气血瘀阻，裂口失养

脱肛:
  aliases: 截肠
  code: A08.03.07
  western: 直肠脱垂
  key: 脱肛 肛门肿物脱出
  lesser: 肛门坠胀 肛门松弛
  commonness: common
  syndromes:
    脾虚气陷证:
      aliases: 中气下陷证
      like: 脾虚气陷证
      location: 脾 大肠
      nature: 气虚 气陷
      main: 肛门坠胀 神疲 乏力 劳累加重
      lesser: 纳差 头晕 耳鸣 腰膝酸软 久泻 便血 脱出需手托回
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 中气下陷，直肠不收
    湿热下注证:
      like: 湿热下注证
      location: 大肠
      nature: 湿 热
      main: 肛门灼热 糜烂 肛门疼痛
      lesser: 皮色紫暗 溃疡 肛门潮湿
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿热下迫大肠

息肉痔:
  aliases: 悬胆痔
  code: A08.03.02
  western: 直肠息肉
  key: 带蒂肿物 便血
  lesser: 胃肠息肉 肛门肿物脱出 直肠肿物
  commonness: uncommon
  syndromes:
    风伤肠络证:
      like: 风伤肠络证
      location: 大肠
      nature: 风 热 动血
      main: 便血鲜红 便时滴血
      lesser: 肛门瘙痒
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热灼伤肠络
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 脱出嵌顿 肛门疼痛
      lesser: 皮色紫暗
      tongue: 舌紫
      pulse: 脉涩
      mechanism: 瘀浊凝聚肠间
    脾气亏虚证:
      like: 脾气虚证
      location: 脾 大肠
      nature: 气虚
      main: 肛门松弛 乏力 纳差
      lesser: 面色萎黄 便溏
      tongue: 舌淡 苔薄
      pulse: 脉弱
      mechanism: 脾虚失于固摄

锁肛痔:
  code: A16.03.29
  western: 肛管直肠癌 直肠癌
  key: 直肠肿物 排便习惯改变 大便变细
  lesser: 肠癌 便血 肿块坚硬 里急后重
  commonness: uncommon
  syndromes:
    湿热蕴结证:
      like: 大肠湿热证
      location: 大肠
      nature: 湿 热 毒
      main: 黏液便 便血色暗 里急后重 肛门坠胀
      lesser: 腹泻 脓血便
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴毒结于肛肠
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 肿块坚硬 肛门疼痛 排便不畅
      lesser: 便血色暗 刺痛
      tongue: 舌紫 舌暗
      pulse: 脉涩
      mechanism: 瘀毒结块，阻塞谷道
    气阴两虚证:
      like: 气阴两虚证
      location: 大肠 脾
      nature: 气虚 阴虚
      main: 消瘦 乏力 面色无华 盗汗
      lesser: 心烦 口干 便溏 肛门坠胀
      tongue: 舌红 舌绛 少苔
      pulse: 脉细 脉弱 脉数
      mechanism: 癌毒久耗气阴

肠痈:
  aliases: 大肠痈 缩脚肠痈
  code: A04.03.37
  western: 急性阑尾炎 阑尾炎 阑尾周围脓肿
  key: 肠痈 转移性右下腹痛 麦氏点压痛 右下腹痛
  lesser: 拒按 恶心 反跳痛
  commonness: common
  syndromes:
    瘀滞证:
      aliases: 气滞血瘀证
      like: 气滞血瘀证
      location: 大肠
      nature: 气滞 血瘀
      main: 转移性右下腹痛 压痛 低热
      lesser: 恶心 纳差 腹胀 阵发痛
      tongue: 苔白 苔腻
      pulse: 脉弦 脉滑 脉紧
      mechanism: 肠道传化失司，气血瘀滞
    湿热证:
      aliases: 湿热蕴结证
      like: 大肠湿热证
      location: 大肠
      nature: 湿 热 脓
      main: 反跳痛 腹肌紧张 腹部包块 发热
      lesser: 高热 恶心 呕吐 纳差 便秘 腹泻
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 瘀滞化热，湿热酿脓
    热毒证:
      aliases: 热毒炽盛证
      like: 热毒炽盛证
      location: 大肠
      nature: 热 毒 脓
      main: 剧痛 腹肌紧张 反跳痛 高热
      lesser: 腹胀 恶寒 汗出 口渴 呕吐 便秘 心烦
      tongue: 舌绛 舌干 苔黄 苔厚 苔燥
      pulse: 脉洪 脉数
      mechanism: 热毒炽盛，肠腐脓溃

胆石症:
  aliases: 胆石 胆石病
  code: A04.02.13
  western: 胆囊结石 胆管结石 胆结石
  key: 胆石症 胁痛 胆囊区压痛
  lesser: 痛引右肩 厌油腻 恶心
  commonness: common
  syndromes:
    肝郁气滞证:
      aliases: 肝胆气郁证
      like: 肝胆气滞证
      location: 肝 胆
      nature: 气滞
      main: 胁胀 绞痛 隐痛 情志加重
      lesser: 痛引右肩 低热 纳差 口苦 嗳气
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝胆失疏，胆汁郁积成石
    肝胆湿热证:
      like: 肝胆湿热证
      location: 肝 胆
      nature: 湿 热
      main: 胀痛 发热 黄疸 口苦
      lesser: 恶寒 腹肌紧张 拒按 呕吐 纳差 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热蕴胆，砂石阻滞
    肝胆脓毒证:
      aliases: 热毒炽盛证 肝胆脓毒蕴结证
      like: 热毒炽盛证
      location: 肝 胆
      nature: 热 毒 脓
      main: 高热 黄疸 腹肌紧张 神昏
      lesser: 寒战 拒按 谵语 剧痛 便秘 尿黄 表情淡漠
      tongue: 舌绛 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 湿热化火，酿成脓毒
    肝阴不足证:
      like: 肝阴不足证
      location: 肝 胆
      nature: 阴虚
      main: 隐痛 咽干 口干 头晕
      lesser: 口苦 目干 劳累加重 耳鸣 心烦
      tongue: 舌红 少苔
      pulse: 脉弦 脉细
      mechanism: 久病肝阴亏耗，胆络失养

肠结:
  aliases: 肠梗阻
  code: A04.03.36
  western: 肠梗阻 粘连性肠梗阻
  key: 肠梗阻 腹痛 矢气停止 呕吐
  lesser: 腹胀 便秘 术后
  commonness: uncommon
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 大肠 小肠
      nature: 气滞 血瘀
      main: 胀痛 拒按 肠鸣
      lesser: 腹部包块 恶心
      tongue: 舌暗 苔薄 苔白
      pulse: 脉弦 脉涩
      mechanism: 肠腑气血不通
    肠腑热结证:
      like: 肠热腑实证
      location: 大肠
      nature: 热 气滞
      main: 发热 口渴 拒按 尿黄
      lesser: 腹部膨隆 谵语
      tongue: 舌红 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 燥热结于肠腑
    肠腑寒凝证:
      like: 里寒证
      location: 大肠
      nature: 寒 气滞
      main: 剧痛 遇寒加重 喜温
      lesser: 腹冷 面色青 肢冷
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉弦
      mechanism: 寒凝肠腑，传导不行
    水结湿阻证:
      like: 饮留胃肠证
      location: 大肠 小肠
      nature: 水停 湿
      main: 肠鸣 振水音 渴不欲饮
      lesser: 尿少 拒按
      tongue: 舌淡红 苔白 苔腻
      pulse: 脉弦 脉缓
      mechanism: 水饮停结肠间
    虫积阻滞证:
      like: 虫积肠道证
      location: 小肠
      nature: 虫积
      main: 脐周痛 虫证 腹部包块
      lesser: 消瘦
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 虫团堵塞肠道

胆瘅:
  aliases: 急性胆囊炎
  code: A04.02.10
  western: 急性胆囊炎
  key: 胆囊炎 胆囊区压痛 发热
  lesser: 胁痛 痛引右肩 恶心 起病急
  commonness: uncommon
  syndromes:
    肝胆湿热证:
      aliases: 湿热证
      like: 肝胆湿热证
      location: 肝 胆
      nature: 湿 热
      main: 黄疸 口苦 拒按
      lesser: 寒战 呕吐 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热蕴胆，通降失常
    胆腑郁热证:
      aliases: 肝胆蕴热证
      like: 胆腑郁热证
      location: 胆
      nature: 热 气滞
      main: 灼痛 口苦 咽干
      lesser: 纳差 心烦 大便干结
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦
      mechanism: 气郁化热，胆腑不利
    热毒炽盛证:
      aliases: 肝胆脓毒证
      like: 热毒炽盛证
      location: 肝 胆
      nature: 热 毒 脓
      main: 高热 剧痛 腹肌紧张
      lesser: 黄疸 神昏 谵语
      tongue: 舌绛 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 热毒壅胆，血肉腐败
