# The lung and large intestine (肺与大肠).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

肺气虚证:
  aliases: 肺气亏虚证
  code: B04.04.01.03.01
  broader: 肺虚证
  location: 肺
  nature: 气虚
  main: 咳嗽 气短 咳声低弱 自汗
  lesser: 气喘 痰稀 乏力 声低 恶风 易感冒 活动加重 神疲 懒言 面色淡白
  tongue: 舌淡 苔白
  pulse: 脉弱
  against: 痰黄 舌红
  diseases: 慢阻肺 支气管炎 哮喘 鼻炎
  commonness: uncommon

肺卫不固证:
  aliases: 肺卫气虚证 肺虚表疏证
  code: B04.04.01.03.01.01
  broader: 肺气虚证
  location: 肺 表
  nature: 气虚 不固
  main: 自汗 恶风 易感冒
  lesser: 汗出 活动加重 乏力 喷嚏 清涕 气短 面色无华 风团
  tongue: 舌淡 苔薄 苔白
  pulse: 脉弱 脉细 脉浮
  against: 无汗 舌绛
  diseases: 鼻炎 感冒 荨麻疹
  commonness: uncommon

肺阳虚证:
  aliases: 肺阳亏虚证 肺虚寒证
  code: B04.04.01.03.03
  broader: 肺虚证
  location: 肺
  nature: 阳虚
  main: 咳嗽 痰稀 背冷 畏寒
  lesser: 气喘 泡沫痰 气短 肢冷 自汗
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉迟 脉弱
  against: 痰黄 舌红
  diseases: 慢阻肺 哮喘 肺纤维化
  commonness: rare

肺阴虚证:
  aliases: 肺阴亏虚证 肺虚热证
  code: B04.04.01.03.02
  broader: 肺虚证
  location: 肺
  nature: 阴虚
  main: 干咳 痰少 咽干
  lesser: 咳嗽 痰中带血 痰稠 声音嘶哑 潮热 盗汗 五心烦热 口干 消瘦 目干 颧红 痰难咯
  tongue: 舌红 少苔 舌干
  pulse: 脉细 脉数
  against: 痰稀 苔腻
  diseases: 肺痨 肺癌 支气管炎 支气管扩张 咽炎 肺纤维化 干眼症
  commonness: uncommon

肺气阴两虚证:
  code: B04.04.01.03.04
  broader: 肺虚证
  location: 肺
  nature: 气虚 阴虚
  main: 咳嗽 气短 痰少 乏力
  lesser: 干咳 咳声低弱 自汗 盗汗 咽干 口干 气喘
  tongue: 舌红 舌嫩 少苔
  pulse: 脉细 脉弱 脉数
  against: 苔厚
  diseases: 肺癌 肺痨 肺纤维化 肺炎 慢阻肺
  commonness: uncommon

风寒袭肺证:
  code: B02.02.04.04.01
  broader: 风寒证
  location: 肺
  nature: 风 寒
  main: 咳嗽 痰白 痰稀 恶寒
  lesser: 咽痒 鼻塞 清涕 气喘 头痛 无汗 身痛 咳声重浊 受凉 遇寒加重 胸闷 发热
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 痰黄 苔黄 舌红
  diseases: 支气管炎 感冒 肺炎 哮喘 喘证 慢阻肺
  commonness: common

风热犯肺证:
  code: B02.02.05.05
  broader: 风热证
  location: 肺
  nature: 风 热
  main: 咳嗽 痰黄 咽痛 发热
  lesser: 痰稠 痰难咯 恶风 口干 浊涕 鼻塞 头痛 咽红 声音嘶哑 咽痒 外感 发热重恶寒轻 口渴
  tongue: 舌红 舌尖红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 痰稀 舌淡 畏寒
  diseases: 支气管炎 肺炎 感冒 咽炎 扁桃体炎
  commonness: common

风邪犯肺证:
  code: B02.02.03.04
  broader: 风邪证
  location: 肺
  nature: 风
  main: 咳嗽 咽痒 呛咳
  lesser: 干咳 痰少 遇寒加重 夜间加重 喷嚏 鼻痒 过敏
  tongue: 舌淡红 苔薄 苔白
  pulse: 脉浮 脉弦
  against: 高热 脓痰
  diseases: 支气管炎 哮喘
  commonness: uncommon

燥邪犯肺证:
  aliases: 燥邪伤肺证
  code: B02.06.03.03
  broader: 燥邪证
  location: 肺
  nature: 燥
  main: 干咳 痰少 咽干 鼻干
  lesser: 痰难咯 痰中带血 唇干 咽痒 口干 恶风 发热 痰稠 鼻衄 胸痛 皮肤干燥 大便干结 无汗 秋燥
  tongue: 舌干 苔薄 苔燥
  pulse: 脉浮 脉数 脉紧
  against: 痰多 苔滑
  diseases: 支气管炎 感冒 咽炎
  commonness: uncommon

肺热炽盛证:
  aliases: 肺实热证 肺热亢盛证 肺热壅盛证
  code: B04.04.01.02.05
  broader: 肺热证
  location: 肺
  nature: 热
  main: 发热 咳嗽 气粗 口渴
  lesser: 高热 气喘 鼻翼煽动 胸痛 咽痛 尿黄 便秘 寒战 咽红 尿少
  tongue: 舌红 苔黄
  pulse: 脉洪 脉数
  against: 畏寒 舌淡
  diseases: 肺炎 支气管炎
  commonness: uncommon

肺热津伤证:
  aliases: 热伤肺津证
  code: B02.07.03.05.01.01
  broader: 火热证
  location: 肺
  nature: 热 津亏
  main: 口渴 多饮 发热 咳嗽
  lesser: 口干 多尿 尿频 心烦 汗出 干咳 肢体无力 血糖高 痰黄 痰少 尿黄 大便干结
  tongue: 舌边红 舌尖红 苔薄 苔黄 舌干 舌红 苔燥
  pulse: 脉洪 脉数
  against: 畏寒 苔滑
  diseases: 消渴 糖尿病 痿证
  commonness: uncommon

痰热壅肺证:
  code: B02.09.05.01.03.01
  broader: 痰热证
  location: 肺
  nature: 痰 热
  main: 咳嗽 痰黄 痰稠 气喘
  lesser: 咳痰 痰多 发热 胸闷 痰难咯 气粗 喉中痰鸣 胸痛 口干 便秘 尿黄 脓痰 咯血 哮鸣 痰腥臭 鼻翼煽动 口渴 心烦
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 痰稀 舌淡
  diseases: 肺炎 支气管炎 慢阻肺 肺胀 喘证 哮喘 支气管扩张 肺痈 肺心病 肺癌
  commonness: very-common

痰湿蕴肺证:
  aliases: 痰湿壅肺证
  code: B02.09.03.02.02.02.02
  broader: 痰湿证
  location: 肺
  nature: 痰 湿
  main: 咳嗽 痰多 痰白 胸闷
  lesser: 咳痰 咳声重浊 痰易咯 痰稠 气喘 气短 脘痞 纳差 乏力 便溏 晨起加重 吸烟
  tongue: 舌淡 舌胖 苔白 苔腻
  pulse: 脉滑 脉濡
  against: 干咳 少苔 苔黄
  diseases: 支气管炎 慢阻肺 肺炎 肺胀 喘证 肺癌 肺结节 支气管扩张
  commonness: common

痰浊阻肺证:
  code: B02.09.04.02.02.02
  broader: 痰浊证
  location: 肺
  nature: 痰
  main: 气喘 胸闷 痰多 咳嗽
  lesser: 痰白 痰稠 喉中痰鸣 痰难咯 气短 恶心 纳差 口黏 活动加重
  tongue: 苔白 苔腻 苔厚
  pulse: 脉滑
  against: 干咳 少苔
  diseases: 喘证 慢阻肺 肺胀 哮喘 肺心病
  commonness: common

寒痰阻肺证:
  aliases: 寒痰停肺证
  code: B02.03.03.01
  broader: 寒痰证
  location: 肺
  nature: 寒 痰
  main: 咳嗽 痰白 气喘 畏寒
  lesser: 痰多 痰稀 哮鸣 喉中痰鸣 胸闷 肢冷 遇寒加重 受凉
  tongue: 舌淡 苔白 苔腻 苔滑
  pulse: 脉弦 脉紧 脉滑
  against: 痰黄 舌红
  diseases: 哮喘 慢阻肺 支气管炎 喘证
  commonness: uncommon

寒饮停肺证:
  code: B02.03.04.02.01
  broader: 寒饮证
  location: 肺
  nature: 寒 饮
  main: 咳嗽 痰稀 泡沫痰 气喘
  lesser: 背冷 不能平卧 哮鸣 痰多 胸闷 遇寒加重
  tongue: 舌淡 苔白 苔滑
  pulse: 脉弦 脉紧
  against: 痰黄 舌红
  diseases: 哮喘 慢阻肺 肺胀
  commonness: uncommon

外寒内饮证:
  broader: 寒饮停肺证
  location: 表 肺
  nature: 寒 饮
  main: 恶寒 气喘 痰稀 咳嗽
  lesser: 泡沫痰 无汗 身痛 不能平卧 胸闷 发热 受凉
  tongue: 舌暗 苔白 苔滑
  pulse: 脉浮 脉紧
  against: 痰黄 少苔
  diseases: 肺胀 慢阻肺 哮喘
  commonness: uncommon

痰瘀阻肺证:
  aliases: 瘀痰阻肺证
  code: B02.09.09.01.06
  broader: 痰瘀证
  location: 肺
  nature: 痰 血瘀
  main: 咳嗽 气喘 痰多 唇紫
  lesser: 胸闷 胸痛 面色晦暗 桶状胸 痰中带血 爪甲青紫 动则气喘
  tongue: 舌暗 舌紫 舌有瘀斑 舌下络脉曲张 苔腻
  pulse: 脉弦 脉滑 脉涩
  against: 无苔
  diseases: 肺胀 慢阻肺 肺心病 肺癌 肺纤维化
  commonness: uncommon

大肠湿热证:
  aliases: 肠道湿热证
  code: B04.04.02.02.04.03
  broader: 大肠实证
  location: 大肠
  nature: 湿 热
  main: 腹泻 腹痛 里急后重 脓血便
  lesser: 黏液便 肛门灼热 大便臭秽 大便黏滞 便血 尿黄 发热 口渴 饮食不洁 排便不畅 泻下急迫 大便黄褐 腹胀
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 舌淡 畏寒
  diseases: 溃疡性结肠炎 肠炎 痢疾 肠癌 胃肠息肉 肠易激综合征
  commonness: common

肠热腑实证:
  broader: 里热证
  location: 大肠
  nature: 热
  main: 便秘 腹痛 腹胀 拒按
  lesser: 大便干结 日晡潮热 矢气停止 发热 呕吐 口渴 谵语 腹肌紧张 腹部硬满 热结旁流 高热 汗出 尿黄 脐周痛
  tongue: 舌红 苔黄 苔厚 苔燥
  pulse: 脉沉 脉数 脉实
  against: 便溏 喜按 舌淡
  diseases: 肠梗阻 胰腺炎 肠痈
  commonness: uncommon

肠燥津伤证:
  aliases: 肠燥津亏证 大肠津亏证 肠道津伤证 肠道津亏证 津伤肠燥证
  code: B04.04.02.01.02
  broader: 大肠虚证
  location: 大肠
  nature: 津亏 燥
  main: 大便干结 便秘 口干
  lesser: 排便不畅 腹胀 口臭 肛门疼痛 便血鲜红 头晕 年老 腹部包块
  tongue: 舌红 舌干 苔燥 苔黄
  pulse: 脉细 脉涩
  against: 便溏 苔滑
  diseases: 肛裂 痔
  commonness: uncommon

大肠虚寒证:
  aliases: 大肠虚冷证
  code: B04.04.02.01.01
  broader: 大肠虚证
  location: 大肠
  nature: 阳虚 不固
  main: 久泻 大便失禁 隐痛
  lesser: 腹痛 喜温 喜按 脱肛 畏寒 神疲
  tongue: 舌淡 苔白 苔滑
  pulse: 脉沉 脉弱
  against: 肛门灼热 苔黄
  diseases: 肠炎 痢疾 溃疡性结肠炎
  commonness: rare

风伤肠络证:
  aliases: 肠风伤络证
  code: B04.04.02.02.04.04
  broader: 大肠实证
  location: 大肠
  nature: 风 热 动血
  main: 便血鲜红 便血
  lesser: 肛门瘙痒 肛门肿物脱出 大便干结 口干 肛门肿物
  tongue: 舌红 苔薄 苔黄 苔白
  pulse: 脉浮 脉数
  against: 黑便 畏寒
  diseases: 痔 胃肠息肉
  commonness: uncommon

虫积肠道证:
  aliases: 肠道虫积证 虫积小肠证 虫扰于肠证
  code: B02.14.01.06
  broader: 虫结证
  location: 大肠 小肠
  nature: 虫积
  main: 脐周痛 消瘦 面色萎黄
  lesser: 磨牙 肛门瘙痒 多食易饥 腹部包块 饮食不洁 嗜食异物 阵发痛 嘈杂 鼻痒
  tongue: 舌淡 苔白
  pulse: 脉弦
  against: 高热
  diseases: 虫证 疳积
  commonness: rare

肠道寒湿证:
  aliases: 寒湿泄泻证
  code: B04.04.02.02.03
  broader: 大肠实证
  location: 大肠
  nature: 寒 湿
  main: 水样便 腹痛 肠鸣
  lesser: 冷痛 喜温 腹胀 黏液便 肢冷 纳差 饮食生冷
  tongue: 苔白 苔腻 苔滑
  pulse: 脉濡 脉缓
  against: 苔黄
  commonness: uncommon

肠道气滞证:
  code: B04.04.02.02.01
  broader: 大肠实证
  location: 大肠
  nature: 气滞
  main: 腹胀 排便不畅 嗳气矢气后减轻
  lesser: 便秘 腹痛 窜痛 肠鸣 嗳气 情志加重
  tongue: 苔薄
  pulse: 脉弦
  commonness: uncommon

大肠热结证:
  same_as: 肠热腑实证
  aliases: 肠道热结证
  code: B04.04.02.02.04.02
  commonness: uncommon

大肠寒结证:
  code: B04.04.02.02.02
  broader: 大肠实证
  location: 大肠
  nature: 寒
  main: 便秘 腹痛 冷痛
  lesser: 腹胀 喜温 肢冷 口淡 小便清长 年老
  tongue: 舌淡 苔白 苔滑
  pulse: 脉沉 脉弦 脉迟
  against: 苔黄
  commonness: rare

血虚肠燥证:
  aliases: 血虚肠结证
  code: B03.02.03.02.10
  broader: 血虚证
  location: 大肠
  nature: 血虚 燥
  main: 大便干结 面色无华 头晕
  lesser: 便秘 心悸 唇淡 爪甲淡白 产后 便血
  tongue: 舌淡
  pulse: 脉细 脉涩
  commonness: uncommon

阴虚肠燥证:
  code: B03.03.03.02.01
  broader: 阴虚证
  location: 大肠
  nature: 阴虚 燥
  main: 大便干结 咽干 五心烦热
  lesser: 便秘 口干 消瘦 颧红 盗汗 皮肤干燥
  tongue: 舌红 舌干 少苔
  pulse: 脉细 脉数
  commonness: uncommon

肠道瘀滞证:
  code: B04.04.02.02.05
  broader: 大肠实证
  location: 大肠
  nature: 血瘀
  main: 腹痛 刺痛 痛处固定
  lesser: 腹部包块 黑便 便血色暗 排便不畅 消瘦
  tongue: 舌紫 舌有瘀斑
  pulse: 脉涩 脉弦
  commonness: rare

肺气上逆证:
  code: B04.04.01.04.01.01
  location: 肺
  nature: 气逆
  main: 咳嗽 气喘 胸闷
  lesser: 呛咳 哮鸣 不能平卧 呼吸困难
  tongue: 苔薄
  pulse: 脉弦
  commonness: rare

肺气郁痹证:
  code: B04.04.01.04.01.02
  location: 肺 肝
  nature: 气滞 气逆
  main: 气喘 情志加重 胸闷 咽部异物感
  lesser: 起病急 气粗 胸痛 抑郁 失眠 心悸
  tongue: 苔薄
  pulse: 脉弦
  against: 痰多
  commonness: uncommon

肺燥津伤证:
  aliases: 肺燥津亏证
  code: B04.04.01.05.01.01
  location: 肺
  nature: 燥 津亏
  main: 干咳 咽干 鼻干
  lesser: 痰少 咽痒 口渴 声音嘶哑 皮肤干燥
  tongue: 舌红 舌干
  pulse: 脉细 脉数
  against: 痰多
  commonness: uncommon

燥热伤肺证:
  code: B02.06.05.03
  broader: 温燥证
  location: 肺
  nature: 燥 热
  main: 干咳 痰中带血 口渴 咽干
  lesser: 呛咳 咳引胸痛 鼻干 痰难咯 发热 心烦 便秘
  tongue: 舌红 苔黄 苔燥
  pulse: 脉数 脉细
  against: 痰稀
  commonness: uncommon

凉燥袭肺证:
  same_as: 凉燥证
  aliases: 寒燥袭肺证
  code: B02.06.04.02
  commonness: rare

温燥袭肺证:
  same_as: 温燥证
  aliases: 温燥伤肺证
  code: B02.06.05.02
  commonness: uncommon

风燥伤肺证:
  aliases: 风燥犯肺证
  code: B02.02.08.03
  location: 肺
  nature: 风 燥
  main: 干咳 咽痒 咽干 痰少
  lesser: 呛咳 鼻干 唇干 痰难咯 痰中带血 咽痛 鼻塞 头痛 恶风 秋燥
  tongue: 舌红 舌干 苔薄
  pulse: 脉浮 脉数
  against: 痰多
  commonness: common

表寒肺热证:
  aliases: 外寒肺热证 肺热表寒证
  code: B01.10.01.01
  broader: 表寒里热证
  location: 表 肺
  nature: 寒 热
  main: 气喘 恶寒 痰稠 心烦
  lesser: 咳嗽 气粗 鼻翼煽动 发热 身痛 无汗 口渴 痰黄 胸闷
  tongue: 舌边红 苔薄 苔黄 苔白
  pulse: 脉浮 脉数 脉滑
  commonness: common

痰热闭肺证:
  aliases: 痰热郁肺证
  code: B02.09.05.01.03.02
  broader: 痰热证
  location: 肺
  nature: 痰 热
  main: 高热 气喘 鼻翼煽动 喉中痰鸣
  lesser: 咳嗽 痰黄 唇紫 心烦 胸闷 口渴 指纹紫
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 舌淡
  commonness: uncommon

风热闭肺证:
  aliases: 风热郁肺证
  code: B02.02.05.05.01
  broader: 风热犯肺证
  location: 肺
  nature: 风 热
  main: 发热 咳嗽 气喘 恶风
  lesser: 痰黄 鼻翼煽动 咽红 口渴 汗出 指纹紫
  tongue: 舌红 苔薄 苔黄
  pulse: 脉浮 脉数
  commonness: uncommon

风寒闭肺证:
  aliases: 风寒郁肺证
  code: B02.02.04.04.02
  broader: 风寒证
  location: 肺
  nature: 风 寒
  main: 恶寒 咳嗽 气喘 无汗
  lesser: 发热 痰白 痰稀 呛咳 鼻塞 胸闷
  tongue: 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 苔黄
  commonness: uncommon

瘀阻肺络证:
  aliases: 瘀血乘肺证
  code: B02.10.01.04.05
  broader: 瘀血阻滞证
  location: 肺
  nature: 血瘀
  main: 胸痛 刺痛 咳嗽
  lesser: 咯血 胸闷 唇紫 面色晦暗 气喘
  tongue: 舌紫 舌有瘀斑
  pulse: 脉涩 脉弦
  commonness: uncommon

热伤肺络证:
  code: B02.07.03.04.03.02.02
  broader: 热盛动血证
  location: 肺
  nature: 热 动血
  main: 咯血 咳嗽 发热
  lesser: 痰中带血 鼻衄 口渴 胸痛 面红
  tongue: 舌红 苔黄
  pulse: 脉数 脉滑
  against: 舌淡
  commonness: uncommon

肺虚感寒证:
  code: B04.04.01.01.02
  location: 肺 鼻
  nature: 气虚 寒
  main: 喷嚏 清涕 鼻痒 遇寒加重
  lesser: 鼻塞 恶风 自汗 气短 咳嗽 面色淡白
  tongue: 舌淡 苔薄 苔白
  pulse: 脉弱 脉浮
  against: 苔黄
  commonness: uncommon

水气射肺证:
  aliases: 水气犯肺证
  code: B02.05.02.02.02
  broader: 水气证
  location: 肺 肾
  nature: 水停 阳虚
  main: 气喘 不能平卧 痰稀 水肿
  lesser: 咳嗽 泡沫痰 尿少 心悸 肢冷 唇紫
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉沉 脉细
  commonness: uncommon
