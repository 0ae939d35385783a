# Broad syndromes, which leave the place or the kind of the illness open.
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

表证:
  code: B01.03
  location: 表
  nature: 风
  main: 恶寒 发热 起病急
  lesser: 恶风 头痛 身痛 鼻塞 流涕 喷嚏 咽痒 咽痛 咳嗽 外感
  tongue: 舌淡红 苔薄
  pulse: 脉浮
  against: 脉沉
  commonness: rare

里证:
  code: B01.04
  main: 腹痛 但热不寒 畏寒
  lesser: 口渴 心烦 呕吐 便秘 腹泻 久病
  tongue: 苔厚
  pulse: 脉沉
  against: 脉浮
  commonness: rare

寒证:
  code: B01.05
  nature: 寒
  main: 畏寒 肢冷 喜温 口淡
  lesser: 恶寒 冷痛 痰稀 清涕 小便清长 便溏 面色淡白 喜热饮
  tongue: 舌淡 苔白 苔润
  pulse: 脉迟 脉紧
  against: 苔黄 脉数
  commonness: rare

热证:
  code: B01.06
  nature: 热
  main: 发热 怕热 口渴 面红
  lesser: 喜冷饮 心烦 痰黄 浊涕 尿黄 尿少 大便干结
  tongue: 舌红 苔黄 苔燥
  pulse: 脉数
  against: 舌淡 脉迟
  commonness: rare

虚证:
  code: B01.07
  nature: 气虚
  main: 乏力 神疲 久病 体弱
  lesser: 气短 声低 喜按 隐痛 自汗 盗汗 面色无华 消瘦
  tongue: 舌嫩 少苔
  pulse: 脉虚 脉无力
  against: 脉有力
  commonness: rare

实证:
  code: B01.08
  nature: 气滞
  main: 拒按 起病急 气粗 形体壮实
  lesser: 剧痛 腹胀 便秘 痰多 心烦 小便不利
  tongue: 舌老 苔厚
  pulse: 脉实 脉有力
  against: 脉无力
  commonness: rare

阴证:
  code: B01.01
  nature: 寒 阳虚
  main: 畏寒 肢冷 神疲 面色晦暗
  lesser: 身重 声低 口淡 小便清长 便溏 漫肿 皮色不变
  tongue: 舌淡 舌胖 舌嫩
  pulse: 脉沉 脉迟 脉弱
  against: 脉洪 苔黄
  commonness: rare

阳证:
  code: B01.02
  nature: 热
  main: 发热 面红 心烦 气粗
  lesser: 口渴 便秘 尿黄 局部红肿 皮肤灼热 拒按
  tongue: 舌红 舌绛 苔黄 芒刺舌
  pulse: 脉数 脉洪 脉滑
  against: 舌淡 脉迟
  commonness: rare

虚寒证:
  aliases: 里虚寒证 脏腑虚寒证 脏腑虚冷证
  code: B01.07.01
  broader: 虚证
  nature: 阳虚 寒
  main: 畏寒 肢冷 喜温 喜按
  lesser: 隐痛 冷痛 神疲 口淡 小便清长 便溏 面色淡白 腰酸 月经后期 经量少 经色淡 经质稀 小腹痛
  tongue: 舌淡 苔白
  pulse: 脉沉 脉迟 脉细 脉弱
  against: 苔黄 脉数
  commonness: uncommon

虚热证:
  code: B01.07.02
  broader: 虚证
  nature: 阴虚 热
  main: 五心烦热 颧红 咽干 潮热
  lesser: 低热 盗汗 心烦 失眠 口干 大便干结 月经先期 经量少 经色红 经质稠 经期延长
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 舌淡 脉迟
  commonness: uncommon

实热证:
  same_as: 里热证
  code: B01.06.02
  commonness: uncommon

实寒证:
  nature: 寒
  main: 冷痛 拒按 喜温 肢冷
  lesser: 恶寒 遇寒加重 腹痛 面色青 小便清长 月经后期 经量少 经色暗 经血有块 受凉
  tongue: 舌暗 苔白 苔润
  pulse: 脉沉 脉紧 脉迟
  against: 苔黄 脉数
  commonness: uncommon

脱证:
  code: B09.03
  location: 心神
  nature: 气脱 亡阳
  main: 手撒口开 大汗 肢冷 呼吸微弱
  lesser: 神昏 尿失禁 大便失禁 面色苍白 肢体无力 血压低
  tongue: 舌痿 舌淡
  pulse: 脉微 脉细
  against: 脉有力
  commonness: rare

脾虚证:
  code: B04.03.01.03
  location: 脾
  nature: 气虚
  main: 纳差 便溏 乏力 神疲
  lesser: 腹胀 面色萎黄 气短 懒言 水肿 带下量多 带下色白 带下清稀 崩漏 经色淡 经质稀
  tongue: 舌淡 舌胖 齿痕舌 苔白
  pulse: 脉缓 脉弱 脉细
  against: 脉有力
  commonness: uncommon

肺虚证:
  aliases: 肺脏亏虚证
  code: B04.04.01.03
  location: 肺
  nature: 气虚
  main: 气短 咳声低弱 自汗 易感冒
  lesser: 气喘 咳嗽 恶风 声低 痰稀 咽干
  tongue: 舌淡 苔薄
  pulse: 脉弱 脉细
  against: 脉有力
  commonness: rare

心虚证:
  code: B04.01.01.03
  location: 心
  nature: 气虚 血虚
  main: 心悸 失眠 健忘
  lesser: 气短 多梦 神疲 自汗 面色无华
  tongue: 舌淡
  pulse: 脉细 脉弱
  against: 脉有力
  commonness: rare

肝郁证:
  code: B04.02.01.04.01
  broader: 肝实证
  location: 肝
  nature: 气滞
  main: 抑郁 胁胀 善太息 乳房胀痛
  lesser: 易怒 胸闷 少腹痛 嗳气 经期不定 经血有块 不孕 情志不畅 情志加重
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉弦
  commonness: uncommon

肝热证:
  code: B04.02.01.02
  location: 肝
  nature: 热
  main: 易怒 口苦 目赤
  lesser: 胁痛 头痛 头晕 心烦 尿黄 咽干
  tongue: 舌红 舌边红 苔黄
  pulse: 脉弦 脉数
  against: 舌淡
  commonness: rare

肺热证:
  code: B04.04.01.02
  location: 肺
  nature: 热
  main: 咳嗽 痰黄 口渴
  lesser: 发热 咽痛 鼻干 鼻衄 气粗 气喘
  tongue: 舌红 苔黄
  pulse: 脉数
  against: 痰稀
  commonness: uncommon

胃热证:
  code: B04.03.02.02
  location: 胃
  nature: 热
  main: 口臭 口渴 喜冷饮 烧心
  lesser: 胃痛 灼痛 多食易饥 牙龈肿痛 齿衄 便秘 嘈杂 呕吐
  tongue: 舌红 苔黄
  pulse: 脉滑 脉数
  against: 喜热饮
  commonness: uncommon

胃寒证:
  code: B04.03.02.01
  location: 胃
  nature: 寒
  main: 胃痛 胃脘冷 喜温
  lesser: 冷痛 呕吐清水 遇寒加重 口淡 喜热饮 呃逆
  tongue: 舌淡 苔白 苔滑
  pulse: 脉迟 脉紧
  against: 苔黄
  commonness: uncommon

肝风内动证:
  aliases: 肝风证
  code: B04.02.01.04.03
  broader: 肝实证
  location: 肝
  nature: 动风
  main: 头晕 震颤 抽搐
  lesser: 肢体麻木 肌肉瞤动 项强 肢体拘急 口眼歪斜 半身不遂 头痛 两目上视
  tongue: 舌红 舌颤
  pulse: 脉弦
  commonness: uncommon

风邪证:
  aliases: 风邪偏盛证
  code: B02.02.03
  location: 表
  nature: 风
  main: 恶风 汗出 瘙痒
  lesser: 发热 头痛 鼻塞 喷嚏 咽痒 风团 窜痛 面麻 口眼歪斜 面睑浮肿 起病急 受风
  tongue: 苔薄 苔白
  pulse: 脉浮 脉缓
  commonness: rare

风寒证:
  code: B02.02.04
  location: 表
  nature: 风 寒
  main: 恶寒 无汗 遇寒加重
  lesser: 发热 头痛 身痛 鼻塞 清涕 咳嗽 痰白 关节痛 受凉
  tongue: 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 苔黄
  commonness: uncommon

风热证:
  code: B02.02.05
  location: 表
  nature: 风 热
  main: 发热 恶风 咽痛
  lesser: 头痛 口渴 浊涕 咳嗽 痰黄 目赤 瘙痒 皮疹鲜红
  tongue: 舌红 舌尖红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 舌淡
  commonness: uncommon

风湿证:
  code: B02.02.06
  location: 经络
  nature: 风 湿
  main: 身重 关节痛 恶风
  lesser: 窜痛 头重 阴雨加重 肌肉酸痛 瘙痒 受湿
  tongue: 苔白 苔腻
  pulse: 脉浮 脉濡
  commonness: rare

风痰证:
  aliases: 风痰偏盛证
  code: B02.02.09
  location: 经络
  nature: 动风 痰
  main: 头晕 痰多 肢体麻木
  lesser: 喉中痰鸣 口眼歪斜 抽搐 口吐涎沫 胸闷 恶心 言语不利
  tongue: 苔白 苔腻
  pulse: 脉弦 脉滑
  commonness: rare

湿邪证:
  code: B02.05.01
  nature: 湿
  main: 身重 头重 口黏
  lesser: 胸闷 脘痞 纳差 便溏 嗜睡 关节痛 渗液 带下量多 尿浊 面垢 受湿
  tongue: 苔腻 苔滑
  pulse: 脉濡 脉缓
  against: 少苔
  commonness: rare

寒湿证:
  aliases: 寒湿偏盛证
  code: B02.03.02
  nature: 寒 湿
  main: 身重 冷痛 畏寒
  lesser: 脘痞 便溏 口淡 关节痛 腰痛 阴雨加重 水肿 带下清稀
  tongue: 舌淡 苔白 苔腻
  pulse: 脉濡 脉沉 脉迟
  against: 苔黄
  commonness: uncommon

湿热证:
  code: B02.05.04
  nature: 湿 热
  main: 口苦 口黏 尿黄 身重
  lesser: 身热不扬 渴不欲饮 胸闷 纳差 大便黏滞 带下色黄 带下臭秽 小腹痛 阴痒 黄疸
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉濡
  against: 少苔
  commonness: uncommon

湿浊证:
  code: B02.05.05
  location: 脾
  nature: 湿
  main: 恶心 口黏 身重
  lesser: 头重 脘痞 纳差 口臭 尿浊 嗜睡
  tongue: 苔腻 苔厚
  pulse: 脉濡 脉滑
  against: 少苔
  commonness: rare

湿毒证:
  code: B02.08.04
  location: 肌肤
  nature: 湿 毒
  main: 糜烂 渗液 瘙痒
  lesser: 溃疡 局部肿胀 带下臭秽 带下色黄 水肿 尿黄
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  commonness: rare

暑湿证:
  code: B02.04.04
  nature: 暑 湿
  main: 发热 身重 脘痞 受暑
  lesser: 身热不扬 汗出不畅 头重 心烦 口渴 胸闷 恶心 腹泻 尿黄
  tongue: 舌红 苔黄 苔腻
  pulse: 脉濡 脉数
  commonness: uncommon

外燥证:
  aliases: 燥邪外感证
  code: B02.06.01
  location: 肺 表
  nature: 燥
  main: 鼻干 咽干 唇干 皮肤干燥
  lesser: 干咳 痰少 口渴 大便干结 恶风 发热 秋燥
  tongue: 苔燥 舌干
  pulse: 脉浮
  against: 苔滑
  commonness: rare

内燥证:
  code: B02.06.02
  nature: 燥 津亏
  main: 皮肤干燥 咽干 口渴 大便干结
  lesser: 唇干 目干 瘙痒 鳞屑 消瘦 尿少 肌肤甲错
  tongue: 舌红 舌干 舌瘦
  pulse: 脉细 脉数
  against: 苔滑
  commonness: rare

燥热证:
  same_as: 温燥证
  code: B02.06.05
  commonness: rare

火热证:
  aliases: 温热证
  code: B02.07.03
  nature: 热
  main: 发热 怕热 口渴 面红
  lesser: 心烦 喜冷饮 汗出 便秘 尿黄 出血 局部红肿 谵语
  tongue: 舌红 舌绛 苔黄 苔燥
  pulse: 脉洪 脉数
  against: 舌淡
  commonness: rare

实火证:
  code: B02.07.01
  nature: 热
  main: 面红 目赤 口苦 便秘
  lesser: 心烦 口疮 咽痛 牙龈肿痛 喜冷饮 尿黄
  tongue: 舌红 苔黄
  pulse: 脉数 脉有力
  against: 脉无力
  commonness: rare

虚火证:
  code: B02.07.02
  nature: 阴虚 热
  main: 咽干 颧红 五心烦热
  lesser: 口疮 咽痛 牙齿松动 耳鸣 失眠 盗汗
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 苔厚
  commonness: rare

热毒证:
  aliases: 温毒证
  code: B02.08.07
  nature: 热 毒
  main: 局部红肿 灼痛 发热
  lesser: 高热 化脓 口渴 心烦 咽痛 便秘 尿黄 紫斑
  tongue: 舌红 苔黄
  pulse: 脉数 脉洪
  against: 舌淡
  commonness: uncommon

火毒证:
  same_as: 热毒证
  code: B02.08.07
  commonness: rare

痰证:
  nature: 痰
  main: 痰多 胸闷 头晕
  lesser: 恶心 呕吐痰涎 脘痞 肥胖 肿块柔软 喉中痰鸣 咽部异物感 神志恍惚
  tongue: 苔腻
  pulse: 脉滑
  against: 少苔
  commonness: rare

痰浊证:
  aliases: 痰浊内阻证
  code: B02.09.04
  nature: 痰
  main: 痰多 胸闷 头重
  lesser: 头晕 恶心 脘痞 纳差 肥胖 嗜睡 身重
  tongue: 舌胖 苔白 苔腻
  pulse: 脉滑
  against: 少苔
  commonness: uncommon

痰热证:
  aliases: 痰热壅盛证
  code: B02.09.05
  nature: 痰 热
  main: 痰黄 痰稠 胸闷 心烦
  lesser: 咳嗽 口苦 失眠 发热 便秘 尿黄 头晕
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 舌淡
  commonness: uncommon

痰火证:
  aliases: 痰火壅盛证
  code: B02.09.06
  location: 心神
  nature: 痰 热
  main: 心烦 痰黄 口苦 失眠
  lesser: 易怒 头晕 耳鸣 心悸 狂躁 面红 便秘
  tongue: 舌红 苔黄 苔腻
  pulse: 脉弦 脉滑 脉数
  against: 舌淡
  commonness: rare

寒痰证:
  code: B02.03.03
  location: 肺
  nature: 寒 痰
  main: 痰白 痰稀 畏寒
  lesser: 咳嗽 气喘 胸闷 肢冷 背冷
  tongue: 舌淡 苔白 苔滑
  pulse: 脉沉 脉滑
  against: 痰黄
  commonness: rare

燥痰证:
  location: 肺
  nature: 燥 痰
  main: 痰少 痰稠 痰难咯
  lesser: 咳嗽 咽干 鼻干 痰中带血 胸痛
  tongue: 舌干 苔燥
  pulse: 脉细 脉涩
  against: 痰稀
  commonness: rare

痰饮证:
  code: B02.09.02
  location: 胃
  nature: 饮
  main: 呕吐清水 振水音 头晕
  lesser: 脘痞 肠鸣 心悸 背冷 痰稀 气短 胸胁苦满 渴不欲饮
  tongue: 苔白 苔滑
  pulse: 脉弦 脉滑
  against: 苔燥
  commonness: uncommon

饮证:
  nature: 饮
  main: 痰稀 振水音 胸闷
  lesser: 呕吐清水 咳引胸痛 胁胀 心悸 不能平卧 头晕 身重 哮鸣
  tongue: 苔白 苔滑
  pulse: 脉弦
  against: 苔燥
  commonness: rare

水停证:
  nature: 水停
  main: 水肿 尿少 按之凹陷
  lesser: 小便不利 腹水 腹部膨隆 身重
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉濡 脉缓
  commonness: rare

痰瘀证:
  code: B02.09.09
  nature: 痰 血瘀
  main: 刺痛 痰多 肿块
  lesser: 胸闷 肢体麻木 头重 面色晦暗
  tongue: 舌暗 舌有瘀斑 苔腻
  pulse: 脉滑 脉涩
  commonness: rare

瘀热证:
  aliases: 瘀热搏结证
  code: B02.10.02.01
  nature: 血瘀 热
  main: 刺痛 夜热 灼痛
  lesser: 紫斑 心烦 渴不欲饮 小腹痛 经色暗 经血有块
  tongue: 舌暗红 舌绛 舌有瘀斑 苔黄
  pulse: 脉涩 脉数
  commonness: rare

伤食证:
  aliases: 食滞证
  code: B02.12.01
  location: 胃
  nature: 食积
  main: 嗳腐 厌食 腹胀 饮食不节
  lesser: 呕吐酸腐 腹痛 泻后痛减 大便臭秽 矢气臭 脘痞
  tongue: 苔厚 苔腻
  pulse: 脉滑
  commonness: uncommon

食积证:
  same_as: 伤食证
  commonness: rare

血燥证:
  code: B03.02.04
  location: 肌肤
  nature: 血虚 燥
  main: 皮肤干燥 鳞屑 瘙痒
  lesser: 皲裂 毛发干枯 口干 大便干结 皮疹色淡
  tongue: 舌淡 少苔
  pulse: 脉细
  against: 渗液
  commonness: rare

精亏证:
  code: B03.05.02
  location: 肾
  nature: 精亏
  main: 腰膝酸软 健忘 耳鸣
  lesser: 精少 不育 闭经 发育迟缓 脱发 牙齿松动
  tongue: 舌淡
  pulse: 脉细 脉弱
  commonness: rare
