# Gynaecology, men's health, paediatrics, surgery and skin (妇科、男科、儿科、外科、皮肤科).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

瘀滞胞宫证:
  aliases: 胞宫瘀阻证 瘀阻胞宫证
  code: B04.10.06
  broader: 血瘀证
  location: 胞宫
  nature: 血瘀
  main: 阴道流血 小腹痛 经血有块 经色暗
  lesser: 刺痛 拒按 痛经 恶露不尽 经期延长 崩漏 腹部包块 流产 产后 闭经
  tongue: 舌暗 舌紫 舌有瘀斑
  pulse: 脉涩 脉弦 脉沉
  diseases: 癥瘕 子宫肌瘤 子宫内膜异位症 异位妊娠
  sex: female
  commonness: uncommon

冲任失调证:
  aliases: 冲任不调证
  code: B05.01.04.07.02
  broader: 经脉证
  location: 胞宫 肝 肾
  nature: 精亏 气滞
  main: 月经不调 乳房肿块 腰酸
  lesser: 乳房胀痛 经量少 经期不定 闭经 神疲 烘热
  tongue: 舌淡 苔白
  pulse: 脉沉 脉细 脉弦
  against: 高热
  diseases: 乳癖 乳腺癌 痤疮 绝经前后诸证
  sex: female
  commonness: uncommon

冲任不固证:
  code: B05.01.04.07.02.03
  broader: 冲任失调证
  location: 胞宫 肾
  nature: 气虚 不固
  main: 崩漏 经量多 胎动不安
  lesser: 阴道流血 滑胎 经期延长 腰酸 小腹坠胀 乏力
  tongue: 舌淡 苔白
  pulse: 脉沉 脉弱
  against: 脉实
  diseases: 先兆流产
  sex: female
  commonness: rare

胞宫虚寒证:
  aliases: 胞宫阳虚证
  code: B04.10.02
  broader: 阳虚证
  location: 胞宫
  nature: 阳虚
  main: 腹冷 痛经 喜温 月经后期
  lesser: 不孕 经色淡 经量少 喜按 带下清稀 畏寒 腰冷
  tongue: 舌淡 苔白
  pulse: 脉沉 脉迟 脉弱
  against: 舌红 苔黄
  sex: female
  commonness: uncommon

寒凝胞宫证:
  aliases: 胞宫寒凝证 寒凝胞中证
  code: B04.10.01
  broader: 寒凝血瘀证
  location: 胞宫
  nature: 寒 血瘀
  main: 痛经 冷痛 喜温 经色暗
  lesser: 小腹痛 经血有块 月经后期 经量少 肢冷 拒按
  tongue: 舌暗 苔白
  pulse: 脉沉 脉紧
  against: 舌红 苔黄
  diseases: 子宫内膜异位症
  sex: female
  commonness: uncommon

痰阻胞宫证:
  aliases: 胞宫痰湿阻滞证 痰凝胞宫证
  code: B04.10.03
  broader: 痰湿证
  location: 胞宫
  nature: 痰 湿
  main: 月经后期 肥胖 带下量多
  lesser: 闭经 不孕 经量少 胸闷 痰多
  tongue: 舌胖 苔白 苔腻
  pulse: 脉滑
  against: 少苔
  diseases: 多囊卵巢综合征
  sex: female
  commonness: rare

胞宫湿热证:
  code: B04.10.04
  broader: 湿热证
  location: 胞宫
  nature: 湿 热
  main: 带下色黄 带下臭秽 小腹痛
  lesser: 带下量多 阴痒 经质稠 经期延长 低热 赤带 带下黏稠
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 带下清稀
  diseases: 盆腔炎 阴道炎
  sex: female
  commonness: rare

肝郁血热证:
  code: B04.02.01.04.01.02.08
  broader: 肝郁证
  location: 肝 胞宫
  nature: 气滞 血热
  main: 月经先期 经色红 易怒
  lesser: 乳房胀痛 经量多 经质稠 口苦 胁胀
  tongue: 舌红 苔薄 苔黄
  pulse: 脉弦 脉数
  against: 舌淡
  sex: female
  commonness: rare

精室湿热证:
  aliases: 湿热阻滞精室证
  code: B04.09.01
  broader: 湿热证
  location: 精室
  nature: 湿 热
  main: 会阴胀痛 阴囊潮湿 尿浊
  lesser: 遗精 尿频 尿痛 睾丸胀痛 余沥不尽
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 小便清长
  diseases: 前列腺炎
  sex: male
  commonness: rare

脾虚肝旺证:
  aliases: 肝旺脾虚证
  code: B04.06.02.03.01.03
  broader: 肝脾不调证
  location: 脾 肝
  nature: 气虚 动风
  main: 易怒 纳差 胁胀 泻后痛减
  lesser: 多动 消瘦 肌肉瞤动 抽搐 夜啼 磨牙 便溏 面色萎黄 腹胀 腹泻 胁痛
  tongue: 舌淡 苔白
  pulse: 脉弦 脉细 脉缓
  against: 高热
  diseases: 疳积 惊风
  commonness: rare

惊恐伤神证:
  aliases: 暴受惊恐证
  code: B02.11.06.02
  broader: 惊恐证
  location: 心神
  nature: 气逆
  main: 受惊 易惊 夜啼
  lesser: 面色青 易醒 心悸 抽搐 多梦
  tongue: 舌淡红 苔薄
  pulse: 脉数 脉弦
  against: 高热
  diseases: 惊风
  commonness: rare

乳食内积证:
  aliases: 乳食积滞证 乳食壅积证
  code: B02.12.02.01
  broader: 伤乳证
  location: 脾 胃
  nature: 食积
  main: 厌食 呕吐酸腐 腹胀
  lesser: 夜啼 大便臭秽 指纹紫 低热 腹痛
  tongue: 苔厚 苔腻
  pulse: 脉滑
  against: 少苔
  diseases: 疳积
  commonness: rare

风湿蕴肤证:
  aliases: 肌肤风湿证
  code: B02.02.06.01.02
  broader: 风湿证
  location: 肌肤
  nature: 风 湿
  main: 瘙痒 丘疹 皮疹
  lesser: 红斑 水疱 渗液 皮肤肥厚 鳞屑 风团 反复发作
  tongue: 舌淡红 苔白 苔腻
  pulse: 脉濡 脉滑 脉缓
  against: 高热
  diseases: 湿疹 皮炎 荨麻疹 癣
  commonness: uncommon

湿热蕴肤证:
  aliases: 湿热蕴结肌肤证 肌肤湿热证
  code: B02.05.04.01.03
  broader: 湿热证
  location: 肌肤
  nature: 湿 热
  main: 红斑 瘙痒 渗液 丘疹
  lesser: 水疱 糜烂 皮肤灼热 结痂 心烦 口渴 尿黄 皮疹鲜红
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 舌淡 畏寒
  diseases: 湿疹 皮炎 银屑病 癣
  commonness: common

湿热浸淫证:
  code: B02.05.04.01.03.01
  broader: 湿热蕴肤证
  location: 肌肤 经络
  nature: 湿 热
  main: 渗液 糜烂 瘙痒 身重
  lesser: 红斑 水疱 肢体无力 肢体麻木 肢体肿胀 尿黄 脘痞
  tongue: 舌红 苔黄 苔腻
  pulse: 脉濡 脉数 脉滑
  against: 舌淡 畏寒
  diseases: 湿疹 痿证
  commonness: uncommon

风热蕴肤证:
  aliases: 风热蕴肌证 风热郁滞肌肤证 肌肤风热证
  code: B02.02.05.01.05
  broader: 风热外袭证
  location: 肌肤
  nature: 风 热
  main: 瘙痒 皮疹鲜红 风团
  lesser: 红斑 丘疹 遇热加重 鳞屑 咽痛 起病急
  tongue: 舌红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 舌淡 畏寒
  diseases: 荨麻疹 皮炎
  commonness: uncommon

热毒蕴肤证:
  aliases: 火毒蕴肤证 肌肤热毒证 热毒蕴结肌肤证 火毒蕴结肌肤证
  code: B02.08.07.01.02
  broader: 火毒证
  location: 肌肤
  nature: 热 毒
  main: 红斑 皮肤灼热 局部红肿 皮疹鲜红
  lesser: 脓疱 水疱 瘙痒 灼痛 发热 糜烂 口渴 便秘 尿黄 烧烫伤 虫兽咬伤
  tongue: 舌红 舌绛 苔黄
  pulse: 脉数 脉滑
  against: 舌淡 畏寒
  diseases: 丹毒 皮炎 银屑病 疮疡 带状疱疹
  commonness: uncommon

风热毒蕴证:
  aliases: 风热邪毒证 风热邪毒外侵证 风邪热毒证
  code: B02.02.05.08.06
  broader: 风热证
  location: 肌肤
  nature: 风 热 毒
  main: 局部红肿 皮肤灼热 发热 红斑
  lesser: 恶寒 头痛 水疱 瘙痒 眼睑红肿 咽痛 腮肿 起病急
  tongue: 舌红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 舌淡 畏寒
  diseases: 丹毒 皮炎 痄腮 疮疡
  commonness: uncommon

风热血热证:
  aliases: 血热风盛证
  code: B03.02.02.02.01.01
  broader: 血热证
  location: 肌肤
  nature: 风 血热
  main: 红斑 鳞屑 瘙痒 皮疹鲜红
  lesser: 丘疹 皮疹 风团 咽痛 心烦 口干 便秘 尿黄 遇热加重
  tongue: 舌红 苔薄 苔黄
  pulse: 脉数 脉弦 脉滑
  against: 舌淡 畏寒
  diseases: 银屑病 皮炎 荨麻疹 紫癜
  commonness: uncommon

血热风燥证:
  code: B03.02.02.02.01.02
  broader: 血热证
  location: 肌肤
  nature: 血热 燥
  main: 瘙痒 鳞屑 脱发 皮肤干燥
  lesser: 红斑 皮疹鲜红 口干 心烦 大便干结 毛发干枯 咽干 烘热
  tongue: 舌红 苔黄 苔燥
  pulse: 脉弦 脉数
  against: 渗液 舌淡
  diseases: 银屑病 皮炎
  commonness: uncommon

风湿毒聚证:
  aliases: 风湿毒蕴证
  code: B02.02.06.03.02.01
  broader: 风湿证
  location: 肌肤
  nature: 风 湿 毒
  main: 瘙痒 脓疱 糜烂
  lesser: 鳞屑 结痂 水疱 脱发 渗液 肢体肿胀 溃疡 阴痒 带下色黄
  tongue: 舌红 苔腻
  pulse: 脉滑
  against: 畏寒
  diseases: 癣 湿疹
  commonness: rare

肺经风热证:
  code: B04.04.01.06.01
  broader: 风热证
  location: 肺 肌肤 鼻
  nature: 风 热
  main: 丘疹 皮肤油腻 鼻塞
  lesser: 脓疱 瘙痒 浊涕 口渴 鼻衄 头痛 嗅觉减退
  tongue: 舌红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 舌淡 清涕
  diseases: 痤疮 鼻渊 鼻炎
  commonness: uncommon

热盛肉腐证:
  code: B02.08.07.02.09
  broader: 火毒证
  location: 肌肤
  nature: 热 脓
  main: 化脓 跳痛 局部红肿
  lesser: 脓稠 高热 拒按 口渴 便秘 溃疡
  tongue: 舌红 苔黄
  pulse: 脉洪 脉数 脉滑
  against: 舌淡 皮色不变
  diseases: 疮疡 乳痈 肛痈
  commonness: uncommon

气虚毒滞证:
  aliases: 气虚毒恋证
  code: B03.01.03.06.01.08.02
  broader: 气虚证
  location: 肌肤
  nature: 气虚 毒
  main: 漫肿 脓稀 久不收口
  lesser: 乏力 神疲 低热 面色无华 溃疡
  tongue: 舌淡 苔白
  pulse: 脉细 脉弱 脉数
  against: 脉实
  diseases: 疮疡 乳痈 臁疮
  commonness: rare

冲任虚寒证:
  code: B05.01.04.07.02.02
  broader: 冲任失调证
  location: 胞宫
  nature: 阳虚 寒
  main: 月经后期 腹冷 喜温
  lesser: 崩漏 经色淡 不孕 喜按 痛经 畏寒 胎动不安
  tongue: 舌淡 苔白
  pulse: 脉沉 脉细
  against: 苔黄
  commonness: uncommon
  sex: female

冲任瘀阻证:
  same_as: 瘀滞胞宫证
  aliases: 冲任瘀滞证 瘀阻冲任证 瘀滞冲任证
  code: B05.01.04.07.02.05
  commonness: rare

胞宫血热证:
  aliases: 胞宫郁热证 胞宫积热证
  code: B04.10.05
  location: 胞宫
  nature: 血热
  main: 月经先期 经量多 经色红
  lesser: 经质稠 崩漏 小腹痛 灼痛 心烦
  tongue: 舌红 苔黄
  pulse: 脉数
  against: 经色淡
  commonness: rare
  sex: female

风热犯目证:
  aliases: 风热攻目证 风热壅目证
  code: B02.02.05.02.02
  broader: 风热证
  location: 目
  nature: 风 热
  main: 目赤 眵多 畏光 流泪
  lesser: 目痒 目痛 眼睑红肿 头痛 恶风 发热
  tongue: 舌尖红 苔薄 苔黄
  pulse: 脉浮 脉数
  commonness: uncommon

风热犯鼻证:
  code: B02.02.05.02.04
  broader: 风热证
  location: 鼻 肺
  nature: 风 热
  main: 鼻塞 浊涕
  lesser: 发热 恶风 头痛 嗅觉减退 口渴
  tongue: 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 清涕
  commonness: uncommon

风寒袭鼻证:
  code: B02.02.04.02.03
  broader: 风寒证
  location: 鼻 肺
  nature: 风 寒
  main: 鼻塞 清涕 喷嚏
  lesser: 鼻痒 恶寒 头痛 受凉
  tongue: 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 浊涕
  commonness: uncommon

湿热蒸鼻证:
  code: B04.07.03.01
  location: 鼻 脾
  nature: 湿 热
  main: 浊涕 鼻塞 头重
  lesser: 糜烂 渗液 嗅觉减退 口黏
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  commonness: rare

风热侵咽证:
  aliases: 风热侵喉证
  code: B02.02.05.02.05
  broader: 风热证
  location: 咽喉 肺
  nature: 风 热
  main: 咽痛 咽红 发热
  lesser: 扁桃体肿大 声音嘶哑 恶风 咳嗽 口渴
  tongue: 舌尖红 苔薄 苔黄
  pulse: 脉浮 脉数
  commonness: uncommon

火毒攻喉证:
  aliases: 热毒攻喉证
  code: B02.08.07.04.06
  broader: 火毒证
  location: 咽喉
  nature: 热 毒
  main: 咽痛 咽喉化脓 高热
  lesser: 吞咽困难 口臭 扁桃体肿大 口渴 便秘
  tongue: 舌红 苔黄
  pulse: 脉数 脉有力
  commonness: rare

阴虚咽喉失濡证:
  code: B03.03.03.02.03.04
  broader: 阴虚证
  location: 咽喉
  nature: 阴虚
  main: 咽干 咽痒 咽部异物感
  lesser: 咽痛 声音嘶哑 干咳 五心烦热
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  commonness: uncommon

风热犯耳证:
  code: B02.02.05.02.03
  broader: 风热证
  location: 耳
  nature: 风 热
  main: 耳闷 耳痛 耳鸣
  lesser: 耳聋 发热 恶风 头痛 鼻塞
  tongue: 舌尖红 苔薄 苔黄
  pulse: 脉浮 脉数
  commonness: uncommon

肝火燔耳证:
  code: B04.07.02.02
  location: 耳 肝
  nature: 热
  main: 耳痛 耳鸣如潮 易怒
  lesser: 耳聋 耳流脓 口苦 头痛 面红
  tongue: 舌红 苔黄
  pulse: 脉弦 脉数
  commonness: uncommon

胃火燔龈证:
  same_as: 胃火上炎证
  aliases: 胃火燔齿证
  code: B04.07.06.02.02
  commonness: rare

虚火灼龈证:
  code: B04.07.06.07.01
  location: 口齿 肾
  nature: 阴虚 热
  main: 牙齿松动 牙痛 五心烦热
  lesser: 隐痛 齿衄 咽干 颧红 腰酸
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  commonness: rare

风火犯齿证:
  code: B04.07.06.01.01
  location: 口齿
  nature: 风 热
  main: 牙痛 牙龈肿痛 起病急
  lesser: 遇热加重 发热 恶风 口渴
  tongue: 舌红 苔黄
  pulse: 脉浮 脉数
  commonness: rare
