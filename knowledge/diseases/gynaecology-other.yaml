# Gynaecology: masses, infertility, pelvic and vulval diseases (妇科杂病).
# Model-written and not clinically reviewed.

癥瘕:
  aliases: 石瘕 肠覃 妇科癥瘕
  code: A16.01
  western: 子宫肌瘤 卵巢囊肿 盆腔炎性包块
  key: 癥瘕 腹部包块
  lesser: 子宫肌瘤 卵巢囊肿 附件包块 经量多
  sex: female
  ages: 12-120
  commonness: very-common
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 胞宫 肝
      nature: 气滞 血瘀
      main: 小腹胀 抑郁 经色暗 经血有块
      lesser: 乳房胀痛 胸闷 经期不定 面色晦暗 肌肤甲错 胀痛 刺痛 经期延长 拒按
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉沉 脉弦 脉涩
      mechanism: 气血瘀结，积而成块
    寒凝血瘀证:
      like: 寒凝血瘀证
      location: 胞宫
      nature: 寒 血瘀
      main: 冷痛 喜温 肢冷
      lesser: 月经后期 经量少 痛经 经色暗 经血有块
      tongue: 舌淡暗 舌有瘀斑 苔白
      pulse: 脉弦 脉紧
      mechanism: 寒凝血滞，日久成癥
    痰湿瘀结证:
      code: B02.09.03.03.03
      like: 痰瘀互结证
      location: 胞宫
      nature: 痰 湿 血瘀
      main: 肿块柔软 带下量多 肥胖
      lesser: 脘痞 胸闷 月经后期 经质稠 腰痛 痰多 带下黏稠 肿块固定 经期延长 腹痛
      tongue: 舌胖 舌紫 舌暗 舌有瘀斑 苔白 苔厚 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰湿与瘀血相结
    气虚血瘀证:
      like: 气虚血瘀证
      location: 胞宫 脾
      nature: 气虚 血瘀
      main: 小腹坠胀 气短 经色淡
      lesser: 经血有块 经期延长 面色无华 乏力 纳差 便溏
      tongue: 舌淡暗 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 气虚运血无力，瘀积成块
    肾虚血瘀证:
      like: 肾虚血瘀证
      location: 胞宫 肾
      nature: 气虚 血瘀
      main: 腰膝酸软 耳鸣 经色暗
      lesser: 痛经 经血有块 不孕 头晕 夜尿多
      tongue: 舌暗
      pulse: 脉弦 脉细 脉沉 脉涩
      mechanism: 肾虚冲任不畅，瘀血内结
    湿热瘀阻证:
      like: 湿热瘀阻证
      location: 胞宫
      nature: 湿 热 血瘀
      main: 灼痛 带下色黄 带下量多
      lesser: 小腹痛 腰痛 发热 口渴 便秘 尿黄 经期延长
      tongue: 舌暗红 舌有瘀斑 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热与瘀血搏结

不孕症:
  aliases: 不孕 全不产 断绪
  code: A09.02.07.01
  western: 排卵障碍性不孕 输卵管性不孕
  key: 不孕
  lesser: 月经不调
  sex: female
  ages: 18-52
  commonness: very-common
  syndromes:
    肾气虚证:
      aliases: 肾虚证
      like: 肾气虚证
      location: 肾 胞宫
      nature: 气虚
      main: 腰膝酸软 头晕 耳鸣 神疲
      lesser: 经色淡暗 小便清长 闭经 经量不定
      tongue: 舌淡 苔薄
      pulse: 脉沉 脉细 尺脉弱
      mechanism: 肾气不足，不能摄精
    肾阳虚证:
      aliases: 肾虚证
      like: 肾阳虚证
      location: 肾 胞宫
      nature: 阳虚
      main: 腹冷 性欲减退 腰膝酸软 带下清稀
      lesser: 月经后期 经色淡暗 夜尿多 眼眶暗 色斑 畏寒 闭经 头晕 耳鸣
      tongue: 舌淡暗 苔白
      pulse: 脉沉 脉细 尺脉弱
      mechanism: 命门火衰，宫寒不孕
    肾阴虚证:
      aliases: 肾虚证
      like: 肾阴虚证
      location: 肾 胞宫
      nature: 阴虚
      main: 五心烦热 经色红 经量少 腰膝酸软
      lesser: 月经先期 消瘦 头晕 耳鸣 失眠 阴部干涩
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚血海不充，热扰冲任
    肝气郁结证:
      aliases: 肝郁证 肝郁气滞证
      like: 肝郁气滞证
      location: 肝 胞宫
      nature: 气滞
      main: 经期不定 乳房胀痛 抑郁 易怒
      lesser: 经量不定 痛经 胁胀 善太息 经量多 经量少 胀痛 胁痛
      tongue: 舌暗红 苔薄
      pulse: 脉弦
      mechanism: 肝郁冲任不能相资
    痰湿内阻证:
      aliases: 痰湿证
      like: 痰阻胞宫证
      location: 脾 胞宫
      nature: 痰 湿
      main: 肥胖 带下量多 月经后期
      lesser: 闭经 带下黏稠 胸闷 恶心 头晕 心悸
      tongue: 舌淡 舌胖 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿壅塞胞宫
    瘀滞胞宫证:
      aliases: 血瘀证
      like: 瘀滞胞宫证
      location: 胞宫
      nature: 血瘀
      main: 痛经 经色暗 经血有块 块下痛减
      lesser: 月经后期 拒按 肛门坠胀 性交痛 经行不畅 少腹痛
      tongue: 舌紫 舌暗 舌有瘀斑 苔薄 苔白
      pulse: 脉弦 脉涩
      mechanism: 瘀阻胞脉，两精不合

急性盆腔炎:
  tcm: 盆腔炎
  aliases: 盆腔炎性疾病 盆腔炎
  western: 子宫内膜炎 输卵管炎
  key: 盆腔炎 小腹痛 发热
  lesser: 带下量多 宫颈举痛 起病急
  sex: female
  ages: 12-70
  commonness: common
  syndromes:
    热毒炽盛证:
      like: 热毒炽盛证
      location: 胞宫
      nature: 热 毒
      main: 高热 寒战 拒按 脓性带下
      lesser: 带下臭秽 赤带 咽干 口苦 便秘 尿黄 经量多
      tongue: 舌红 苔黄 苔厚
      pulse: 脉滑 脉数
      mechanism: 热毒直中胞宫
    湿热瘀结证:
      aliases: 湿热蕴结证
      like: 湿热瘀阻证
      location: 胞宫
      nature: 湿 热 血瘀
      main: 寒热往来 带下色黄 带下臭秽
      lesser: 拒按 小腹胀 带下黏稠 经期延长 尿黄 便溏
      tongue: 舌红 舌有瘀斑 苔黄 苔厚 苔腻
      pulse: 脉弦 脉滑
      mechanism: 湿热与血搏结胞脉
    湿毒壅盛证:
      like: 湿毒蕴结证
      location: 胞宫
      nature: 湿 毒
      main: 脓性带下 腰痛 拒按
      lesser: 带下臭秽 经量多 便溏 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿毒壅滞冲任

慢性盆腔炎:
  tcm: 盆腔炎
  aliases: 盆腔炎性疾病后遗症 盆腔炎 妇人腹痛
  code: A09.02.07.03
  western: 慢性盆腔痛 附件炎
  key: 盆腔炎 小腹痛
  lesser: 腰痛 带下量多 劳累加重 反复发作 不孕
  sex: female
  ages: 14-70
  commonness: very-common
  syndromes:
    湿热瘀结证:
      aliases: 湿热蕴结证
      like: 湿热瘀阻证
      location: 胞宫
      nature: 湿 热 血瘀
      main: 带下色黄 带下黏稠 低热
      lesser: 隐痛 拒按 胸闷 纳差 渴不欲饮 尿黄 胀痛 大便黏滞 少腹痛 口干 便溏
      tongue: 舌红 舌胖 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热余邪与瘀血互结
    气滞血瘀证:
      like: 气滞血瘀证
      location: 胞宫 肝
      nature: 气滞 血瘀
      main: 胀痛 刺痛 乳房胀痛 经血有块
      lesser: 少腹痛 块下痛减 抑郁 痛经
      tongue: 舌紫 舌暗 舌有瘀斑 苔薄
      pulse: 脉弦 脉涩
      mechanism: 气血瘀阻冲任
    寒湿瘀滞证:
      aliases: 寒湿凝滞证
      code: B02.03.02.02.02
      like: 寒凝胞宫证
      location: 胞宫
      nature: 寒 湿 血瘀
      main: 冷痛 喜温 腰冷
      lesser: 小腹坠胀 月经后期 经量少 经色暗 带下色白 神疲
      tongue: 舌淡暗 苔白 苔腻
      pulse: 脉沉 脉迟
      mechanism: 寒湿凝滞胞脉
    气虚血瘀证:
      like: 气虚血瘀证
      location: 胞宫 脾
      nature: 气虚 血瘀
      main: 神疲 乏力 经血有块
      lesser: 小腹坠胀 经量多 纳差 腹部包块
      tongue: 舌淡暗 舌有瘀斑 苔白
      pulse: 脉弦 脉涩 脉无力
      mechanism: 久病气虚，瘀血留滞
    肾虚血瘀证:
      like: 肾虚血瘀证
      location: 胞宫 肾
      nature: 气虚 血瘀
      main: 腰膝酸软 头晕 耳鸣
      lesser: 隐痛 带下清稀 经色暗 夜尿多
      tongue: 舌淡暗 舌有瘀斑 苔白
      pulse: 脉沉 脉涩
      mechanism: 肾虚血滞，胞脉不畅
    血虚失荣证:
      like: 血虚证
      location: 胞宫 肝
      nature: 血虚
      main: 隐痛 头晕 心悸
      lesser: 喜按 失眠 面色萎黄
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 血虚胞脉失养
    肾阳虚衰证:
      like: 肾阳虚衰证
      location: 肾 胞宫
      nature: 阳虚
      main: 冷痛 腰膝酸软 畏寒
      lesser: 喜温 喜按 夜尿多 带下清稀
      tongue: 舌淡 苔白 苔滑
      pulse: 脉沉 脉弱
      mechanism: 肾阳不足，胞脉失煦

阴痒:
  aliases: 阴门瘙痒
  code: A09.02.01.04
  western: 外阴瘙痒症 外阴炎 阴道炎 外阴色素减退性疾病
  key: 阴痒
  sex: female
  commonness: common
  syndromes:
    肝经湿热证:
      aliases: 湿热下注证
      like: 肝经湿热证
      location: 肝 下焦
      nature: 湿 热
      main: 带下量多 带下色黄 口苦 易怒
      lesser: 带下臭秽 阴部灼热 心烦 胁痛 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 肝经湿热浸渍阴部
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚 燥
      main: 阴部干涩 外阴色白 五心烦热
      lesser: 阴部灼热 夜间加重 头晕 耳鸣 烘热 腰酸 皮肤肥厚 皲裂 夜间痒甚
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 精血亏虚，化燥生风
    湿虫滋生证:
      like: 湿热下注证
      location: 下焦
      nature: 湿 热 虫积
      main: 泡沫带 豆渣样带下 痒如虫行
      lesser: 带下量多 带下臭秽 阴部灼热 心烦 失眠 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热生虫，虫蚀阴中

阴疮:
  aliases: 阴蚀 阴茧
  code: A09.02.01.07
  western: 前庭大腺脓肿 外阴溃疡
  key: 阴部生疮
  lesser: 阴部肿痛
  sex: female
  commonness: uncommon
  syndromes:
    热毒证:
      aliases: 湿热证
      like: 热毒蕴结证
      location: 下焦
      nature: 热 毒 脓
      main: 局部红肿 脓稠 发热
      lesser: 阴部灼热 心烦 口干 便秘 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 热毒壅滞，肉腐成脓
    寒湿证:
      like: 寒痰凝滞证
      location: 下焦
      nature: 寒 湿
      main: 皮色不变 久不收口 脓稀
      lesser: 肿块坚硬 神疲 纳差
      tongue: 舌淡 苔白 苔腻
      pulse: 脉细 脉弱
      mechanism: 寒湿凝滞，正虚不托

阴挺:
  aliases: 阴脱 阴菌
  code: A09.02.01.01
  western: 子宫脱垂 阴道壁膨出
  key: 子宫脱垂
  lesser: 小腹坠胀
  sex: female
  ages: 18-120
  commonness: common
  syndromes:
    气虚证:
      aliases: 中气下陷证 脾虚气陷证
      like: 中气下陷证
      location: 脾 胞宫
      nature: 气虚 气陷
      main: 劳累加重 乏力 懒言
      lesser: 气短 面色无华 尿频 带下量多 带下清稀 带下色白
      tongue: 舌淡 苔薄
      pulse: 脉虚 脉细
      mechanism: 中气下陷，系胞无力
    肾虚证:
      like: 肾气不固证
      location: 肾 胞宫
      nature: 气虚 不固
      main: 腰膝酸软 尿频 夜尿多
      lesser: 头晕 耳鸣
      tongue: 舌淡 苔薄
      pulse: 脉沉 脉弱
      mechanism: 肾虚带脉失约
    湿热证:
      like: 湿热下注证
      location: 下焦
      nature: 湿 热
      main: 糜烂 渗液 带下色黄
      lesser: 阴部肿痛 带下臭秽 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 脱出摩损，湿热浸淫

阴吹:
  code: A09.02.01.03
  key: 阴吹
  sex: female
  ages: 16-120
  commonness: rare
  syndromes:
    气虚证:
      like: 中气下陷证
      location: 脾
      nature: 气虚 气陷
      main: 神疲 气短
      lesser: 小腹坠胀 头晕
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 中气下陷，气走前阴
    胃燥证:
      like: 肠燥津伤证
      location: 胃 大肠
      nature: 燥
      main: 大便干结 口渴
      lesser: 腹胀
      tongue: 舌红 苔黄 苔燥
      pulse: 脉滑 脉数
      mechanism: 腑气不通，逼走前阴
    气郁证:
      code: B03.01.01.02
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 抑郁 胁胀
      lesser: 易怒 善太息
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 气机逆乱，旁走前阴
    痰湿证:
      like: 痰湿中阻证
      location: 脾
      nature: 痰 湿
      main: 带下量多 脘痞
      lesser: 呕吐痰涎 口黏
      tongue: 舌淡 苔白 苔腻
      pulse: 脉滑
      mechanism: 痰湿阻中，谷气下泄

子宫内膜异位症:
  tcm: 痛经
  aliases: 子宫腺肌病
  western: 子宫内膜异位症 子宫腺肌症 巧克力囊肿
  key: 子宫内膜异位症 痛经 痛经渐重
  lesser: 性交痛 不孕 肛门坠胀 触痛结节
  sex: female
  ages: 14-55
  commonness: common
  syndromes:
    气滞血瘀证:
      like: 气滞血瘀证
      location: 胞宫 肝
      nature: 气滞 血瘀
      main: 胀痛 乳房胀痛 经血有块
      lesser: 拒按 经色暗 胸闷 块下痛减
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 气滞血瘀，阻于胞络
    寒凝血瘀证:
      like: 寒凝血瘀证
      location: 胞宫
      nature: 寒 血瘀
      main: 冷痛 喜温 肢冷
      lesser: 绞痛 经量少 经色暗 畏寒 月经后期
      tongue: 舌紫 舌暗 苔白
      pulse: 脉沉 脉迟 脉涩
      mechanism: 寒凝血结，胞络不通
    湿热瘀阻证:
      aliases: 热灼血瘀证
      like: 湿热瘀阻证
      location: 胞宫
      nature: 湿 热 血瘀
      main: 灼痛 带下色黄 经质稠
      lesser: 发热 经量多 经色红 口渴 尿黄
      tongue: 舌红 舌有瘀斑 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热与瘀血胶结
    气虚血瘀证:
      like: 气虚血瘀证
      location: 胞宫 脾
      nature: 气虚 血瘀
      main: 神疲 乏力 经色淡
      lesser: 隐痛 气短 纳差 便溏
      tongue: 舌淡暗 舌胖 舌有瘀斑 苔薄 苔白
      pulse: 脉细 脉涩
      mechanism: 气虚血运迟滞
    肾虚血瘀证:
      like: 肾虚血瘀证
      location: 胞宫 肾
      nature: 气虚 血瘀
      main: 腰膝酸软 头晕 耳鸣
      lesser: 经期不定 经色暗 性欲减退
      tongue: 舌暗 舌有瘀斑
      pulse: 脉沉 脉细 脉涩
      mechanism: 肾虚冲任瘀阻
    痰瘀互结证:
      like: 痰瘀互结证
      location: 胞宫
      nature: 痰 血瘀
      main: 肥胖 腹部包块 带下量多
      lesser: 头晕 胸闷 纳差
      tongue: 舌紫 舌暗 舌有瘀斑 苔腻
      pulse: 脉滑 脉涩
      mechanism: 痰瘀凝聚成结

多囊卵巢综合征:
  tcm: 月经后期
  western: 多囊卵巢综合征
  key: 多囊卵巢综合征 多毛
  lesser: 月经后期 闭经 不孕 痤疮 肥胖
  sex: female
  ages: 12-50
  commonness: common
  syndromes:
    肾阴虚证:
      aliases: 肾虚证
      like: 肾阴虚证
      location: 肾 胞宫
      nature: 阴虚
      main: 五心烦热 腰膝酸软
      lesser: 初潮迟 经量少 消瘦 头晕 耳鸣 便秘
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴不足，天癸迟至
    肾阳虚证:
      aliases: 肾虚证
      like: 肾阳虚证
      location: 肾 胞宫
      nature: 阳虚
      main: 畏寒 腰痛 经色淡
      lesser: 初潮迟 头晕 耳鸣 小便清长 便溏 性欲减退
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱
      mechanism: 肾阳不足，冲任失温
    脾虚痰湿证:
      aliases: 痰湿阻滞证
      like: 脾虚痰湿证
      location: 脾 胞宫
      nature: 痰 湿 气虚
      main: 肥胖 痰多 带下量多
      lesser: 胸闷 头晕 神疲 身重
      tongue: 舌淡 舌胖 苔厚 苔腻
      pulse: 脉沉 脉滑
      mechanism: 痰湿脂膜壅塞胞宫
    气滞血瘀证:
      like: 气滞血瘀证
      location: 肝 胞宫
      nature: 气滞 血瘀
      main: 经血有块 抑郁 乳房胀痛
      lesser: 经量少 胁胀 小腹痛 拒按
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉沉 脉弦 脉涩
      mechanism: 气血瘀阻冲任
    肝郁化火证:
      aliases: 肝经郁火证 肝经湿热证
      like: 肝郁化火证
      location: 肝
      nature: 气滞 热
      main: 痤疮 易怒 乳房胀痛
      lesser: 胁痛 便秘 尿黄 带下量多 阴痒
      tongue: 舌红 苔黄 苔厚
      pulse: 脉弦 脉数
      mechanism: 郁火内扰，冲任失调

脏躁:
  code: A05.02
  western: 癔症
  key: 悲伤欲哭 喜怒无常
  lesser: 呵欠 神志恍惚
  commonness: rare
  syndromes:
    心血不足证:
      aliases: 心神失养证
      like: 心神失养证
      location: 心神
      nature: 血虚
      main: 神疲 失眠 心悸
      lesser: 健忘 心烦
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 忧思伤心，心神失养
    心肾不交证:
      aliases: 肝肾阴虚证
      like: 心肾不交证
      location: 心 肾
      nature: 阴虚 热
      main: 五心烦热 腰膝酸软 耳鸣
      lesser: 头晕 失眠 口干
      tongue: 舌红 少苔
      pulse: 脉弦 脉细 脉数
      mechanism: 阴虚火动，上扰心神

妇科癌病:
  aliases: 癌病
  western: 宫颈癌 卵巢癌 子宫内膜癌
  key: 妇科肿瘤
  lesser: 阴道流血 五色带 消瘦 小腹痛
  sex: female
  commonness: rare
  syndromes:
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 胞宫
      nature: 气滞
      main: 抑郁 胁胀
      lesser: 小腹胀 心烦 口苦
      tongue: 舌暗 苔薄
      pulse: 脉弦
      mechanism: 肝郁气结，冲任瘀滞
    湿热瘀毒证:
      like: 湿热蕴毒证
      location: 胞宫
      nature: 湿 热 毒 血瘀
      main: 带下臭秽 带下色黄
      lesser: 腹部包块 尿黄 便秘
      tongue: 舌暗红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热瘀毒结于胞门
    肝肾阴虚证:
      like: 肝肾阴虚证
      location: 肝 肾
      nature: 阴虚
      main: 五心烦热 腰膝酸软
      lesser: 头晕 耳鸣 口干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 癌毒久耗肝肾之阴
    脾肾阳虚证:
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚
      main: 畏寒 便溏 带下清稀
      lesser: 神疲 腰冷 水肿
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉弱
      mechanism: 病久脾肾阳衰
