# Qi, blood, yin, yang and fluids (气血阴阳津液辨证).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

气虚证:
  code: B03.01.03
  nature: 气虚
  main: 乏力 神疲 气短 懒言
  lesser: 自汗 头晕 声低 劳累加重 面色淡白 纳差 易感冒 心悸 排便无力
  tongue: 舌淡 舌嫩 齿痕舌 苔白
  pulse: 脉虚 脉弱 脉细
  against: 高热 面红 舌绛 脉实
  diseases: 虚劳 恶性肿瘤 贫血 感冒
  commonness: common

气陷证:
  aliases: 气虚下陷证
  code: B03.01.01.04
  broader: 气机失调证
  nature: 气虚 气陷
  main: 小腹坠胀 脱肛 气短 乏力
  lesser: 头晕 神疲 子宫脱垂 久泻 肛门坠胀 消瘦 脘腹坠胀
  tongue: 舌淡 苔白
  pulse: 脉弱
  against: 舌红 脉实
  diseases: 胃下垂 虚劳
  commonness: rare

气虚不摄证:
  code: B03.01.03.02
  broader: 气虚证
  nature: 气虚 不固
  main: 乏力 气短 自汗 出血
  lesser: 神疲 面色淡白 经量多 崩漏 经色淡 紫斑 尿失禁 遗尿 滑精 大便失禁
  tongue: 舌淡 苔白
  pulse: 脉弱 脉细
  against: 舌红 脉实
  diseases: 紫癜 血小板减少 消化道出血
  commonness: uncommon

气脱证:
  aliases: 元气虚脱证
  code: B03.01.01.06
  broader: 气机失调证
  nature: 气脱
  main: 呼吸微弱 大汗 神昏 面色苍白
  lesser: 手撒口开 尿失禁 大便失禁 肢冷 神疲 血压低
  tongue: 舌淡
  pulse: 脉微
  against: 面红 气粗 脉有力
  diseases: 休克 中风 心衰
  commonness: rare

气滞证:
  aliases: 气机郁结证
  code: B03.01.01.02
  broader: 气机失调证
  nature: 气滞
  main: 胀痛 窜痛 腹胀 情志加重
  lesser: 胸闷 胁胀 脘痞 嗳气 善太息 嗳气矢气后减轻 腹痛 排便不畅 小腹胀
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉弦
  against: 刺痛 舌绛 脉微
  diseases: 胃炎 肠梗阻 肠易激综合征 郁证 疝气
  commonness: uncommon

气逆证:
  aliases: 气机上逆证
  code: B03.01.01.05
  broader: 气机失调证
  location: 肺 胃 肝
  nature: 气逆
  main: 气上冲 呃逆 嗳气 气喘
  lesser: 咳嗽 恶心 呕吐 头胀 头晕
  tongue: 苔薄 苔白
  pulse: 脉弦
  against: 脱肛
  diseases: 喘证 胃食管反流
  commonness: rare

气闭证:
  code: B03.01.01.03
  broader: 气机失调证
  location: 心神
  nature: 气闭
  main: 晕厥 牙关紧闭 绞痛
  lesser: 气粗 尿闭 便秘 肢冷 情志不畅 起病急
  tongue: 苔白
  pulse: 脉沉 脉弦 脉伏
  against: 手撒口开 脉微
  diseases: 中风 胆石症 泌尿系结石
  commonness: rare

气虚发热证:
  code: B03.01.03.06.01.04
  broader: 气虚证
  location: 脾
  nature: 气虚
  main: 低热 劳累加重 乏力
  lesser: 气短 懒言 自汗 易感冒 纳差 便溏 头晕
  tongue: 舌淡 苔薄 苔白
  pulse: 脉细 脉弱
  against: 高热 舌绛
  diseases: 虚劳
  commonness: rare

血虚证:
  code: B03.02.03
  nature: 血虚
  main: 面色无华 头晕 唇淡 爪甲淡白
  lesser: 心悸 失眠 多梦 视物模糊 肢体麻木 眼睑淡白 面色萎黄 经量少 经色淡 乏力 便秘
  tongue: 舌淡 苔薄 苔白
  pulse: 脉细 脉弱
  against: 面红 舌红 脉实
  diseases: 贫血 虚劳
  commonness: uncommon

血脱证:
  aliases: 亡血证
  code: B03.02.03.05
  broader: 血虚证
  nature: 血脱
  main: 面色苍白 失血 头晕 心悸
  lesser: 肢冷 晕厥 唇淡 气短 冷汗
  tongue: 舌淡
  pulse: 脉芤 脉微
  against: 面红 脉实
  diseases: 休克 消化道出血 异位妊娠
  commonness: rare

血瘀证:
  code: B03.02.05
  nature: 血瘀
  main: 刺痛 痛处固定 夜间加重 唇紫
  lesser: 拒按 肿块 面色晦暗 肌肤甲错 紫斑 青筋显露 经色暗 经血有块 痛经 腰痛 外伤 阴道流血 面色黧黑 爪甲青紫 腹壁青筋 蜘蛛痣 黑便 闭经
  tongue: 舌紫 舌暗 舌有瘀斑 舌下络脉曲张
  pulse: 脉涩 脉弦 脉细 脉结
  against: 窜痛
  diseases: 癥瘕 积聚 子宫肌瘤 异位妊娠 腰椎间盘突出 筋伤 冠心病
  commonness: common

血热证:
  code: B03.02.02
  nature: 血热
  main: 出血 心烦 口渴 面红
  lesser: 皮疹鲜红 红斑 紫斑 瘙痒 鳞屑 皮肤灼热 鼻衄 便血鲜红 经量多 经色红 月经先期 尿黄 便秘 夜热 经质稠 崩漏 躁动 斑疹显露
  tongue: 舌红 舌绛 苔黄
  pulse: 脉数 脉滑 脉弦
  against: 畏寒 舌淡 脉迟
  diseases: 银屑病 紫癜 皮炎 血小板减少 先兆流产
  commonness: common

血寒证:
  code: B03.02.01
  nature: 血寒
  main: 冷痛 肢冷 遇寒加重 皮色紫暗
  lesser: 喜温 肢体拘急 少腹痛 月经后期 经色暗 经血有块 皮温低 畏寒 痛经 唇紫
  tongue: 舌紫 舌淡 苔白
  pulse: 脉沉 脉迟 脉涩 脉弦
  against: 舌红 苔黄 脉数
  diseases: 脱疽
  commonness: rare

血热妄行证:
  code: B03.02.02.01.04
  broader: 血热证
  nature: 血热 动血
  main: 紫斑 鼻衄 齿衄 出血
  lesser: 尿血 便血鲜红 咯血 发热 心烦 口渴 便秘 面红 起病急
  tongue: 舌红 舌绛 苔黄
  pulse: 脉数 脉弦
  against: 舌淡 畏寒
  diseases: 紫癜 血小板减少 白血病
  commonness: uncommon

血虚风燥证:
  aliases: 血虚肤燥生风证
  code: B03.02.03.06.03.02
  broader: 血虚证
  location: 肌肤
  nature: 血虚 燥 风
  main: 瘙痒 皮肤干燥 鳞屑 皮肤肥厚
  lesser: 皮疹 皮疹色淡 皲裂 色素沉着 结痂 夜间加重 面色无华 头晕 失眠 口干 反复发作
  tongue: 舌淡 苔薄 苔白 少苔
  pulse: 脉细 脉弦
  against: 渗液 苔腻 高热
  diseases: 湿疹 银屑病 皮炎 荨麻疹
  commonness: common

血虚生风证:
  aliases: 血虚动风证 血虚风动证
  code: B03.02.03.06.03.03
  broader: 血虚证
  location: 肝
  nature: 血虚 动风
  main: 肢体麻木 震颤 肌肉瞤动 头晕
  lesser: 肢体拘急 瘙痒 爪甲淡白 面色无华 视物模糊 耳鸣
  tongue: 舌淡 苔白
  pulse: 脉细 脉弦
  against: 高热 舌绛
  diseases: 帕金森病 贫血
  commonness: rare

血虚寒凝证:
  code: B03.02.01.02
  broader: 血寒证
  location: 经络
  nature: 血虚 寒
  main: 肢冷 冷痛 肢体麻木 面色淡白
  lesser: 遇寒加重 喜温 痛经 月经后期 经量少 头晕 关节痛
  tongue: 舌淡 苔白
  pulse: 脉沉 脉细
  against: 舌红 脉数
  diseases: 痹证 脱疽
  commonness: rare

血虚血瘀证:
  aliases: 血虚挟瘀证 血虚瘀阻证
  code: B03.02.03.06.08
  broader: 血虚证
  nature: 血虚 血瘀
  main: 面色萎黄 刺痛 头晕
  lesser: 心悸 失眠 痛处固定 经量少 经色暗 经血有块 肌肤甲错 产后
  tongue: 舌淡暗 舌有瘀斑
  pulse: 脉细 脉涩
  against: 脉洪
  diseases: 贫血 虚劳
  commonness: rare

气血两虚证:
  code: B03.01.04
  location: 心 脾
  nature: 气虚 血虚
  main: 乏力 神疲 面色无华 头晕 气短
  lesser: 心悸 失眠 懒言 自汗 纳差 面色萎黄 唇淡 消瘦 劳累加重 肢体麻木 经量少 经色淡 久不收口 化疗 术后 缺乳 毛发干枯 体弱
  tongue: 舌淡 苔薄 苔白 舌嫩
  pulse: 脉细 脉弱 脉沉
  against: 舌红 苔黄 面红 脉实
  diseases: 贫血 虚劳 恶性肿瘤 脑供血不足 颈椎病 血小板减少 白血病 胃癌 肠癌 乳腺癌 妇科肿瘤 疮疡
  commonness: very-common

气血亏虚证:
  same_as: 气血两虚证
  aliases: 气血虚弱证 气血两亏证 气虚血亏证
  code: B03.01.04.01
  commonness: common

气血不足证:
  same_as: 气血两虚证
  code: B03.01.04.01
  commonness: uncommon

气虚血瘀证:
  aliases: 气虚血滞证 气虚血涩证 气虚血凝证 气虚瘀滞证
  code: B03.01.03.06.02
  broader: 气虚证
  location: 心 经络
  nature: 气虚 血瘀
  main: 乏力 气短 胸闷 刺痛
  lesser: 神疲 胸痛 心悸 活动加重 劳累加重 自汗 唇紫 面色晦暗 半身不遂 肢体无力 肢体麻木 言语不利 口眼歪斜 头晕 气喘 下肢水肿 久病 休息后减轻
  tongue: 舌淡暗 舌暗 舌紫 舌有瘀斑 苔白 苔薄
  pulse: 脉细 脉涩 脉沉 脉弱
  against: 高热 脉洪 芒刺舌
  diseases: 胸痹 冠心病 心衰 心肌梗死 心律失常 中风 脑梗死 脑出血 脑供血不足 高血压 糖尿病 恶性肿瘤 肺心病 肾衰 颈椎病 脱疽 臁疮 视网膜病变 癥瘕
  commonness: very-common

气滞血瘀证:
  code: B03.01.02.02.01
  broader: 气血失调证
  nature: 气滞 血瘀
  main: 刺痛 胀痛 痛处固定 疼痛
  lesser: 拒按 夜间加重 压痛 活动受限 局部肿胀 外伤 腰痛 下肢疼痛 肢体麻木 胸痛 胸闷 胁痛 腹痛 小腹痛 肿块 经血有块 痛经 易怒 肛门肿物 髋痛 皮疹色暗
  tongue: 舌暗 舌紫 舌暗红 舌有瘀斑 苔薄 苔白
  pulse: 脉弦 脉涩
  against: 喜按 脉微
  diseases: 骨折 筋伤 脱位 腰椎间盘突出 颈椎病 肩周炎 骨关节炎 股骨头坏死 胸痹 冠心病 癥瘕 子宫肌瘤 卵巢囊肿 子宫内膜异位症 盆腔炎 积聚 恶性肿瘤 带状疱疹 痔 静脉曲张 肠梗阻 肠痈 胃肠息肉 视网膜病变
  commonness: very-common

气血瘀滞证:
  same_as: 气滞血瘀证
  code: B03.01.02.02
  commonness: common

气不摄血证:
  aliases: 气不统血证
  code: B03.01.03.02.02
  broader: 气虚不摄证
  location: 脾
  nature: 气虚 动血
  main: 出血 乏力 神疲 面色无华
  lesser: 紫斑 便血 黑便 齿衄 鼻衄 崩漏 经量多 气短 头晕 心悸 纳差 反复发作
  tongue: 舌淡 苔白
  pulse: 脉细 脉弱
  against: 舌红 脉实
  diseases: 紫癜 血小板减少 消化道出血 贫血
  commonness: uncommon

气虚血溢证:
  same_as: 气不摄血证
  code: B03.01.03.02.02
  commonness: rare

气随血脱证:
  code: B03.01.01.06.01
  broader: 气脱证
  nature: 气脱 血脱
  main: 失血 面色苍白 大汗 肢冷
  lesser: 呼吸微弱 晕厥 神昏 呕血 崩漏 心悸
  tongue: 舌淡
  pulse: 脉微 脉芤 脉散
  against: 面红 脉实
  diseases: 休克 消化道出血 异位妊娠
  commonness: rare

气血失调证:
  code: B03.01.02
  nature: 气滞 血虚
  main: 月经不调 乏力 胀痛
  lesser: 经期不定 小腹痛 阴道流血 头晕 失眠 肢体麻木 面色无华 情志不畅 色斑 白斑
  tongue: 舌淡红 舌暗 苔薄 苔白
  pulse: 脉弦 脉细
  against: 高热
  diseases: 多囊卵巢综合征 白癜风 绝经前后诸证
  commonness: uncommon

气阴两虚证:
  aliases: 气阴俱虚证 气阴两亏证
  code: B03.01.05
  nature: 气虚 阴虚
  main: 乏力 口干 神疲 气短
  lesser: 多饮 口渴 多尿 消瘦 自汗 盗汗 五心烦热 心悸 胸闷 干咳 痰少 头晕 咽干 视物模糊 肢体麻木 血糖高 放疗 化疗
  tongue: 舌红 少苔 舌干 裂纹舌 苔薄
  pulse: 脉细 脉弱 脉数 脉沉
  against: 苔滑 苔厚 脉实
  diseases: 消渴 糖尿病 冠心病 胸痹 心衰 心律失常 心肌炎 肺癌 恶性肿瘤 鼻咽癌 虚劳 肾炎 肾衰 甲亢 干燥综合征 肺痨 肺纤维化 视网膜病变 白血病
  commonness: very-common

气阴亏虚证:
  same_as: 气阴两虚证
  aliases: 气阴不足证
  code: B03.01.05.01
  commonness: uncommon

阴血亏虚证:
  aliases: 阴血亏损证 阴虚血弱证 阴虚血亏证
  code: B03.02.03.03.03
  broader: 血虚证
  nature: 阴虚 血虚
  main: 头晕 面色无华 五心烦热 口干
  lesser: 心悸 失眠 盗汗 目干 肢体麻木 消瘦 大便干结 经量少
  tongue: 舌红 舌瘦 少苔
  pulse: 脉细 脉数
  against: 苔腻 苔滑
  diseases: 虚劳 贫血 干燥综合征
  commonness: rare

精血亏虚证:
  aliases: 精血不足证 精亏血弱证 精虚血少证
  code: B03.05.02.02
  broader: 精亏证
  location: 肝 肾
  nature: 精亏 血虚
  main: 头晕 耳鸣 须发早白 腰膝酸软
  lesser: 脱发 健忘 视物模糊 面色无华 经量少 精少 不孕
  tongue: 舌淡 少苔
  pulse: 脉细 脉弱
  against: 苔腻 脉实
  diseases: 虚劳 贫血
  commonness: rare

阴虚证:
  code: B03.03.03
  nature: 阴虚
  main: 五心烦热 盗汗 咽干 口干
  lesser: 潮热 颧红 消瘦 大便干结 尿黄 失眠 心烦
  tongue: 舌红 少苔 舌干 裂纹舌
  pulse: 脉细 脉数
  against: 畏寒 苔滑 苔腻
  diseases: 虚劳 消渴 恶性肿瘤
  commonness: uncommon

阳虚证:
  code: B03.04.02
  nature: 阳虚
  main: 畏寒 肢冷 面色㿠白 神疲
  lesser: 乏力 自汗 口淡 喜热饮 小便清长 便溏 水肿 喜温 尿少 气短 无汗
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉沉 脉迟 脉弱
  against: 舌红 苔黄 五心烦热
  diseases: 虚劳 甲减
  commonness: uncommon

阴阳两虚证:
  aliases: 阴阳两亏证 阴损阳亏证
  code: B03.03.04.01
  broader: 阴阳失调证
  location: 肾
  nature: 阴虚 阳虚
  main: 畏寒 五心烦热 腰膝酸软 神疲
  lesser: 肢冷 口干 头晕 耳鸣 多尿 夜尿多 自汗 盗汗 水肿 耳轮干枯 阳痿 久病
  tongue: 舌淡 舌干 少苔
  pulse: 脉沉 脉细 脉弱
  against: 脉实
  diseases: 消渴 糖尿病 高血压 虚劳 肾衰 心衰
  commonness: uncommon

阴虚火旺证:
  aliases: 阴虚火动证 阴虚火浮证
  code: B03.03.03.05.09
  broader: 阴虚证
  nature: 阴虚 热
  main: 五心烦热 潮热 盗汗 咽干
  lesser: 心烦 失眠 口干 颧红 口疮 心悸 耳鸣 遗精 齿衄 紫斑 大便干结 尿黄 眼底出血 性欲亢进 熬夜
  tongue: 舌红 少苔 舌干
  pulse: 脉细 脉数
  against: 畏寒 舌淡 苔滑
  diseases: 消渴 糖尿病 甲亢 瘿病 肺痨 紫癜 血小板减少 绝经前后诸证 咽炎 视网膜病变
  commonness: common

阴虚内热证:
  aliases: 阴虚热盛证
  code: B03.03.03.05.02
  broader: 阴虚证
  nature: 阴虚 热
  main: 低热 潮热 五心烦热 盗汗
  lesser: 骨蒸 夜热 口干 咽干 颧红 消瘦 心烦 失眠 脱发
  tongue: 舌红 少苔 裂纹舌
  pulse: 脉细 脉数
  against: 畏寒 舌淡 苔滑
  diseases: 红斑狼疮 肺癌 肺痨 干燥综合征 虚劳
  commonness: uncommon

阴虚血热证:
  code: B03.03.03.05.02.02
  broader: 阴虚内热证
  nature: 阴虚 血热
  main: 出血 五心烦热 咽干 经色红
  lesser: 月经先期 经期延长 阴道流血 崩漏 紫斑 齿衄 红斑 潮热 盗汗 心烦 口干
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 畏寒 舌淡
  diseases: 紫癜 血小板减少 先兆流产 红斑狼疮
  commonness: uncommon

阴虚血瘀证:
  aliases: 阴虚瘀热证
  code: B03.03.03.05.08
  broader: 阴虚证
  nature: 阴虚 血瘀
  main: 口干 五心烦热 刺痛 咽干
  lesser: 盗汗 痛处固定 胸痛 胸闷 心悸 头晕 肢体麻木 肌肤甲错 消瘦 大便干结
  tongue: 舌暗红 舌有瘀斑 少苔 裂纹舌
  pulse: 脉细 脉涩 脉数
  against: 苔滑 畏寒
  diseases: 糖尿病 消渴 冠心病 胸痹 脑梗死 干燥综合征 肝硬化
  commonness: uncommon

阴虚阳亢证:
  code: B03.03.04.02
  broader: 阴阳失调证
  location: 肝 肾
  nature: 阴虚 阳亢
  main: 头晕 耳鸣 五心烦热 头胀
  lesser: 头痛 头重脚轻 腰膝酸软 失眠 心烦 易怒 口干 目干 烘热 心悸 血压高
  tongue: 舌红 少苔
  pulse: 脉弦 脉细 脉数
  against: 畏寒 舌淡 苔滑
  diseases: 高血压 脑供血不足 中风 甲亢 青光眼
  commonness: common

阴虚风动证:
  aliases: 阴虚动风证 阴虚肝风内动证 虚风内动证
  code: B03.03.03.05.10
  broader: 阴虚证
  location: 肝 肾
  nature: 阴虚 动风
  main: 震颤 头晕 半身不遂 五心烦热
  lesser: 耳鸣 肢体麻木 言语不利 口眼歪斜 肌肉瞤动 肢体拘急 咽干 腰膝酸软 盗汗 潮热 颧红 消瘦
  tongue: 舌红 少苔 舌绛 舌颤
  pulse: 脉弦 脉细 脉数
  against: 畏寒 苔滑
  diseases: 中风 脑梗死 脑出血 帕金森病
  commonness: uncommon

阴虚津亏证:
  aliases: 阴津亏虚证 阴津不足证
  code: B03.03.03.01.01
  broader: 阴虚证
  nature: 阴虚 津亏
  main: 口干 咽干 口渴 目干
  lesser: 多饮 皮肤干燥 唇干 大便干结 消瘦 五心烦热 干咳 尿少
  tongue: 舌红 舌干 少苔 裂纹舌
  pulse: 脉细 脉数
  against: 苔滑 苔腻 水肿
  diseases: 干燥综合征 消渴 糖尿病 干眼症
  commonness: uncommon

阴虚湿热证:
  code: B03.03.03.05.03.02
  broader: 阴虚证
  nature: 阴虚 湿 热
  main: 五心烦热 口黏 口干 低热
  lesser: 盗汗 口苦 身重 尿黄 尿频 尿痛 大便黏滞 腰酸 口疮
  tongue: 舌红 苔黄 苔腻 剥苔
  pulse: 脉细 脉数 脉滑
  against: 畏寒 舌淡
  diseases: 尿路感染 淋证 肾炎 糖尿病 肝硬化 肛漏
  commonness: uncommon

阳虚寒凝证:
  code: B03.04.02.04.03.01
  broader: 阳虚证
  nature: 阳虚 寒
  main: 畏寒 肢冷 冷痛 遇寒加重
  lesser: 喜温 关节痛 腰冷 胸痛 痛经 面色㿠白 神疲 小便清长 屈伸不利
  tongue: 舌淡 舌胖 苔白
  pulse: 脉沉 脉迟 脉细
  against: 舌红 苔黄 脉数
  diseases: 痹证 骨关节炎 胸痹 脱疽 类风湿关节炎
  commonness: uncommon

阳虚水泛证:
  aliases: 阳虚水停证
  code: B03.04.02.04.06
  broader: 阳虚证
  location: 心 肾
  nature: 阳虚 水停
  main: 水肿 下肢水肿 畏寒 气喘 心悸
  lesser: 肢冷 尿少 不能平卧 胸闷 气短 按之凹陷 乏力 腹胀 唇紫 泡沫痰 动则气喘
  tongue: 舌淡 舌胖 舌暗 苔白 苔滑
  pulse: 脉沉 脉细 脉弱
  against: 舌红 苔燥 五心烦热
  diseases: 心衰 肺心病 肺胀 肾衰 肾病综合征 喘证
  commonness: common

阳虚血瘀证:
  code: B03.04.02.04.07
  broader: 阳虚证
  nature: 阳虚 血瘀
  main: 畏寒 肢冷 刺痛 唇紫
  lesser: 胸闷 胸痛 心悸 气短 乏力 下肢水肿 面色晦暗 肢体麻木 遇寒加重
  tongue: 舌淡暗 舌紫 舌胖 舌有瘀斑 苔白
  pulse: 脉沉 脉涩 脉迟
  against: 舌红 苔黄
  diseases: 心衰 冠心病 胸痹 心律失常 脱疽 肾衰
  commonness: uncommon

阳虚痰凝证:
  aliases: 阳虚痰阻证
  code: B03.04.02.04.05
  broader: 阳虚证
  nature: 阳虚 痰
  main: 畏寒 肿块 漫肿 皮色不变
  lesser: 肢冷 神疲 痰稀 淋巴结肿大 酸痛 面色㿠白 脓稀
  tongue: 舌淡 舌胖 苔白 苔腻
  pulse: 脉沉 脉滑 脉迟
  against: 局部红肿 舌红
  diseases: 瘰疬 淋巴瘤 甲减 恶性肿瘤 骨关节炎
  commonness: rare

津液亏虚证:
  aliases: 津液亏损证
  code: B03.06.01
  nature: 津亏
  main: 口渴 咽干 唇干 皮肤干燥
  lesser: 鼻干 眼窝凹陷 尿少 大便干结 目干 皮肤皱瘪 口干 尿黄
  tongue: 舌红 舌干 苔燥
  pulse: 脉细 脉数
  against: 苔滑 水肿
  diseases: 干燥综合征
  commonness: rare

津亏热结证:
  aliases: 液干热结证
  code: B03.06.03.02
  broader: 津液亏虚证
  location: 胃
  nature: 津亏 热
  main: 口干 口渴 大便干结 心烦
  lesser: 吞咽困难 咽干 食入即吐 五心烦热 消瘦 灼痛 皮肤干燥 尿黄 发热 唇干 小便不利
  tongue: 舌红 舌干 裂纹舌 少苔 苔黄
  pulse: 脉细 脉数 脉弦
  against: 苔滑 便溏
  diseases: 噎膈 食管癌
  commonness: uncommon

寒凝血瘀证:
  aliases: 寒凝血涩证 寒凝瘀结证
  code: B02.03.01.03.04
  broader: 寒邪证
  nature: 寒 血瘀
  main: 冷痛 遇寒加重 喜温 刺痛
  lesser: 肢冷 畏寒 痛经 小腹痛 经色暗 经血有块 月经后期 关节痛 腰痛 皮色紫暗 受凉
  tongue: 舌暗 舌紫 舌有瘀斑 苔白
  pulse: 脉沉 脉紧 脉涩
  against: 舌红 苔黄 脉数
  diseases: 子宫内膜异位症 盆腔炎 癥瘕 痹证 腰椎间盘突出 脱疽 胸痹
  commonness: common

瘀血内阻证:
  aliases: 瘀血内结证
  code: B03.02.05.01
  broader: 血瘀证
  nature: 血瘀
  main: 刺痛 痛处固定 夜间加重 拒按
  lesser: 腹痛 胁痛 头痛 胸痛 腹部包块 面色晦暗 唇紫 肌肤甲错 黑便 消瘦 吞咽困难
  tongue: 舌紫 舌暗 舌有瘀斑 舌下络脉曲张
  pulse: 脉涩 脉弦 脉细
  against: 窜痛
  diseases: 积聚 恶性肿瘤 肝硬化 噎膈 胃癌 冠心病 癥瘕
  commonness: common

瘀血阻滞证:
  same_as: 瘀血内阻证
  code: B02.10.01
  commonness: uncommon

瘀血阻络证:
  aliases: 瘀血伤络证
  code: B02.10.01.04.03
  broader: 血瘀证
  location: 经络
  nature: 血瘀
  main: 刺痛 痛处固定 肢体麻木 夜间加重
  lesser: 头痛 腰痛 胁痛 关节痛 肢体疼痛 活动受限 半身不遂 青筋显露 皮色紫暗 外伤 唇紫 皮疹色暗
  tongue: 舌暗 舌紫 舌有瘀斑 舌下络脉曲张
  pulse: 脉涩 脉弦 脉细
  against: 窜痛
  diseases: 痹证 腰椎间盘突出 颈椎病 中风 脑梗死 带状疱疹 肝硬化 静脉曲张 脱疽 糖尿病 筋伤
  commonness: common

瘀热互结证:
  aliases: 瘀热交阻证
  code: B02.10.02.01.04
  broader: 瘀热证
  nature: 血瘀 热
  main: 小腹痛 拒按 发热 刺痛
  lesser: 灼痛 夜热 口干 心烦 紫斑 便秘 尿黄 经色暗 右下腹痛 产后 恶露不尽 口渴 高热 恶寒
  tongue: 舌暗红 舌绛 舌有瘀斑 苔黄
  pulse: 脉涩 脉数 脉弦
  against: 畏寒 舌淡
  diseases: 盆腔炎 肠痈 胰腺炎 红斑狼疮 紫癜
  commonness: uncommon

血瘀水停证:
  code: B03.02.05.02.03
  broader: 血瘀证
  nature: 血瘀 水停
  main: 水肿 刺痛 唇紫 尿少
  lesser: 腹水 腹壁青筋 下肢水肿 面色黧黑 胁下痞块 气喘 颈脉怒张
  tongue: 舌紫 舌有瘀斑 苔滑
  pulse: 脉涩 脉沉
  against: 皮肤干燥
  diseases: 鼓胀 肝硬化 心衰 肾病综合征
  commonness: uncommon

气虚湿阻证:
  code: B03.01.03.06.01.05
  broader: 气虚证
  location: 脾
  nature: 气虚 湿
  main: 乏力 肢体肿胀 身重 午后加重
  lesser: 纳差 神疲 气短 腹胀 便溏 头重 水肿 自汗 青筋显露 活动加重 休息后减轻 肢体麻木
  tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
  pulse: 脉濡 脉缓 脉弱 脉沉 脉细
  against: 少苔 舌绛
  diseases: 肾炎 糖尿病 恶性肿瘤
  commonness: uncommon

气滞湿阻证:
  aliases: 气滞湿困证
  code: B03.01.01.02.02.01
  broader: 气滞证
  location: 肝 脾
  nature: 气滞 湿
  main: 腹胀 胁胀 身重 胸闷
  lesser: 腹部膨隆 纳差 食后加重 嗳气 尿少 嗳气矢气后减轻 头重 恶心 嗜睡 水肿 窜痛 按之濡软
  tongue: 苔白 苔腻
  pulse: 脉弦 脉濡
  against: 少苔 舌绛
  diseases: 鼓胀 肝硬化
  commonness: rare

气不固证:
  same_as: 气虚不摄证
  commonness: rare

气郁化火证:
  same_as: 肝郁化火证
  aliases: 气滞化火证
  code: B03.01.01.02.02.03
  commonness: common

气滞水停证:
  code: B03.01.01.02.02.05
  broader: 气滞证
  nature: 气滞 水停
  main: 水肿 腹胀 小便不利
  lesser: 胁胀 胸闷 身重 情志加重
  tongue: 苔白 苔滑
  pulse: 脉弦
  commonness: rare

气虚水停证:
  code: B03.01.03.06.01.07.01
  broader: 气虚证
  location: 脾 肺
  nature: 气虚 水停
  main: 水肿 乏力 气短
  lesser: 按之凹陷 小便不利 身重 自汗 恶风 神疲
  tongue: 舌淡 舌胖 齿痕舌 苔白
  pulse: 脉濡 脉弱
  commonness: uncommon

气虚湿困证:
  code: B03.01.03.06.01.05.01
  broader: 气虚湿阻证
  location: 脾
  nature: 气虚 湿
  main: 乏力 身重 纳差 神疲
  lesser: 气短 头重 胸闷 腹胀 便溏
  tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
  pulse: 脉濡 脉弱
  commonness: uncommon

气虚气滞证:
  aliases: 气虚气壅证
  code: B03.01.03.06.01.03
  broader: 气虚证
  nature: 气虚 气滞
  main: 乏力 腹胀 气短
  lesser: 胸闷 胁胀 窜痛 神疲 嗳气
  tongue: 舌淡
  pulse: 脉弦 脉缓
  commonness: uncommon

气虚津亏证:
  code: B03.01.05.01.01
  broader: 气阴亏虚证
  location: 肺 胃
  nature: 气虚 津亏
  main: 口渴 乏力 气短
  lesser: 唇干 多饮 皮肤干燥 大便干结 尿少 汗出
  tongue: 舌淡 舌干 少苔
  pulse: 脉虚
  commonness: uncommon

气随液脱证:
  aliases: 气随津脱证
  code: B03.01.01.06.02
  broader: 气脱证
  nature: 气脱 津亏
  main: 大汗 面色苍白 呼吸微弱
  lesser: 呕吐 腹泻 肢冷 晕厥 唇干 眼窝凹陷
  tongue: 舌干
  pulse: 脉微
  commonness: rare

气血上逆证:
  code: B03.01.02.01
  broader: 气血失调证
  location: 肝 脑
  nature: 气逆 阳亢
  main: 晕厥 面红 易怒
  lesser: 头晕 头胀 气粗 目赤 鼻衄 情志不畅
  tongue: 舌红 苔黄
  pulse: 脉弦 脉有力
  commonness: rare

气血痹阻证:
  code: B03.01.02.02.01.01
  broader: 气滞血瘀证
  location: 经络
  nature: 气滞 血瘀
  main: 肢体疼痛 肢体麻木 刺痛
  lesser: 关节痛 关节肿胀 紫斑 胸痛 活动受限
  tongue: 舌暗
  pulse: 脉细 脉涩 脉弦
  commonness: uncommon

血热瘀滞证:
  aliases: 血热瘀结证
  code: B03.02.02.02.01.04
  broader: 血热证
  location: 肌肤
  nature: 血热 血瘀
  main: 皮疹色暗 夜热 心烦
  lesser: 紫斑 渴不欲饮 刺痛 出血 经血有块
  tongue: 舌绛 舌紫 舌有瘀斑
  pulse: 脉细 脉数
  commonness: uncommon

血虚肝旺证:
  code: B03.02.03.06.01
  broader: 血虚证
  location: 肝 肌肤
  nature: 血虚 阳亢
  main: 头晕 易怒 皮肤干燥 瘙痒
  lesser: 失眠 多梦 头痛 鳞屑 视物模糊 情志加重 面色无华
  tongue: 舌红 苔薄
  pulse: 脉弦 脉细
  commonness: uncommon

血不荣筋证:
  aliases: 血不濡筋证 血不养筋证
  code: B03.02.03.02.07
  broader: 血虚证
  location: 肝 筋骨
  nature: 血虚
  main: 肢体拘急 肢体麻木 爪甲枯脆
  lesser: 屈伸不利 震颤 肢体无力 面色无华 关节痛
  tongue: 舌淡
  pulse: 脉细
  commonness: uncommon

血虚感冒证:
  aliases: 血虚外感证
  code: B03.02.03.06.02
  broader: 血虚证
  location: 表
  nature: 血虚 风
  main: 发热 恶寒 面色无华 头晕
  lesser: 头痛 无汗 心悸 唇淡 鼻塞 产后
  tongue: 舌淡 苔白
  pulse: 脉浮 脉细
  commonness: rare

阴虚痰热证:
  aliases: 阴虚痰火证
  code: B03.03.03.05.04.01
  broader: 阴虚证
  location: 肺
  nature: 阴虚 痰 热
  main: 痰黄 痰稠 五心烦热 咽干
  lesser: 咳嗽 痰中带血 盗汗 低热 颧红 胸闷
  tongue: 舌红 苔黄 苔腻 剥苔
  pulse: 脉细 脉滑 脉数
  commonness: uncommon

阴虚水停证:
  code: B03.03.03.05.05
  broader: 阴虚证
  location: 肝 肾
  nature: 阴虚 水停
  main: 水肿 尿少 咽干
  lesser: 腹水 腹部膨隆 五心烦热 心烦 失眠 齿衄
  tongue: 舌红 舌绛 少苔
  pulse: 脉细 脉数
  commonness: uncommon

阴虚血燥证:
  code: B03.03.03.02.02
  broader: 阴虚证
  location: 肌肤
  nature: 阴虚 燥
  main: 皮肤干燥 咽干 五心烦热
  lesser: 瘙痒 毛发干枯 头晕 盗汗 经量少 闭经 口疮
  tongue: 舌红 舌干 少苔
  pulse: 脉细 脉数
  commonness: uncommon

虚火上炎证:
  code: B02.07.02.01
  broader: 虚火证
  location: 肾 咽喉 口齿
  nature: 阴虚 热
  main: 咽干 咽痛 口疮 五心烦热
  lesser: 颧红 牙齿松动 牙痛 耳鸣 心烦 失眠 午后加重 腰膝酸软
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 苔厚
  commonness: common

阳虚湿阻证:
  aliases: 阳虚湿困证
  code: B03.04.02.04.04
  broader: 阳虚证
  location: 脾 肾
  nature: 阳虚 湿
  main: 畏寒 身重 便溏
  lesser: 肢冷 脘痞 纳差 头重 关节痛 水肿
  tongue: 舌淡 舌胖 苔白 苔腻
  pulse: 脉濡 脉缓
  against: 苔黄
  commonness: uncommon

阳虚饮停证:
  code: B03.04.02.04.05.02
  broader: 阳虚痰凝证
  location: 脾 心
  nature: 阳虚 饮
  main: 心悸 头晕 畏寒 痰稀
  lesser: 胸闷 呕吐清水 气上冲 小便不利 背冷 肢冷 气短
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉沉 脉弦
  against: 苔黄
  commonness: uncommon

阳气虚衰证:
  code: B03.04.02.01.02
  broader: 阳虚证
  location: 心 肾
  nature: 阳虚
  main: 肢冷 畏寒 神疲 但欲寐
  lesser: 面色苍白 完谷不化 心悸 气短 冷汗 水肿 尿失禁
  tongue: 舌淡 舌胖
  pulse: 脉沉 脉迟 脉微
  against: 苔黄
  commonness: uncommon

瘀阻胸胁证:
  aliases: 瘀滞胸胁证 瘀停胸胁证
  code: B02.10.01.04.07
  broader: 瘀血阻滞证
  location: 胸膈 肝
  nature: 血瘀
  main: 胸痛 胁痛 刺痛
  lesser: 痛处固定 拒按 外伤 胸闷 唇紫
  tongue: 舌暗 舌有瘀斑
  pulse: 脉沉 脉涩
  commonness: rare

瘀阻下焦证:
  aliases: 瘀滞下焦证 下焦瘀滞证
  code: B02.10.01.07
  broader: 瘀血阻滞证
  location: 下焦
  nature: 血瘀
  main: 小腹痛 刺痛 少腹急结
  lesser: 腹部包块 小便不利 尿血 黑便 闭经
  tongue: 舌紫 舌有瘀斑
  pulse: 脉沉 脉涩
  commonness: rare

瘀阻清窍证:
  same_as: 瘀阻脑络证
  aliases: 瘀停清窍证
  code: B02.10.01.05.01
  commonness: uncommon
