# The heart (心与小肠).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

心气虚证:
  aliases: 心气亏虚证 心气虚弱证
  code: B04.01.01.03.01
  broader: 心虚证
  location: 心
  nature: 气虚
  main: 心悸 气短 胸闷 活动加重
  lesser: 乏力 神疲 自汗 面色淡白 懒言 头晕
  tongue: 舌淡 苔白
  pulse: 脉虚 脉弱 脉结 脉代
  against: 舌绛 脉实
  diseases: 心律失常 冠心病 心衰 心肌炎
  commonness: uncommon

心阳虚证:
  aliases: 心阳气虚证 心阳亏虚证
  code: B04.01.01.03.04
  broader: 心虚证
  location: 心
  nature: 阳虚
  main: 心悸 胸闷 畏寒 肢冷
  lesser: 气短 自汗 胸痛 面色㿠白 唇紫 神疲 乏力 面色青 闷痛
  tongue: 舌淡 舌胖 舌紫 苔白 苔滑 舌淡暗
  pulse: 脉弱 脉迟 脉结 脉代
  against: 舌红 苔黄
  diseases: 心律失常 心衰 冠心病 胸痹
  commonness: uncommon

心阳不振证:
  aliases: 心阳不足证
  code: B04.01.01.03.04.01
  broader: 心阳虚证
  location: 心
  nature: 阳虚
  main: 心悸 胸闷 气短 畏寒
  lesser: 肢冷 活动加重 面色苍白 乏力 自汗 头晕 胸痛 晕厥
  tongue: 舌淡 苔白
  pulse: 脉沉 脉细 脉弱 脉迟
  against: 舌红 苔黄
  diseases: 心律失常 心衰 胸痹 冠心病
  commonness: uncommon

心阳虚脱证:
  code: B04.01.01.03.04.03
  broader: 心阳虚证
  location: 心
  nature: 亡阳
  main: 冷汗 肢冷 胸痛 面色苍白
  lesser: 心悸 呼吸微弱 唇紫 神昏 剧痛 血压低 大汗
  tongue: 舌紫 舌淡
  pulse: 脉微
  against: 面红 脉有力
  diseases: 心肌梗死 休克 心衰
  commonness: rare

心血虚证:
  aliases: 心血亏虚证 心虚血少证
  code: B04.01.01.03.02
  broader: 心虚证
  location: 心
  nature: 血虚
  main: 心悸 失眠 多梦 面色无华
  lesser: 头晕 健忘 唇淡 乏力 易惊 面色萎黄
  tongue: 舌淡 苔白
  pulse: 脉细 脉弱
  against: 舌红 苔黄
  diseases: 心律失常 贫血
  commonness: uncommon

心阴虚证:
  aliases: 心阴亏虚证
  code: B04.01.01.03.03
  broader: 心虚证
  location: 心
  nature: 阴虚
  main: 心悸 心烦 失眠 五心烦热
  lesser: 多梦 盗汗 口干 咽干 潮热 颧红 消瘦
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 畏寒 苔腻
  diseases: 心律失常 冠心病 心肌炎 甲亢
  commonness: uncommon

心火亢盛证:
  aliases: 心火炽盛证 心经火盛证
  code: B04.01.01.02.02
  broader: 心热证
  location: 心
  nature: 热
  main: 心烦 失眠 口疮 口渴
  lesser: 面红 尿黄 便秘 舌痛 心悸 狂躁 发热 谵语 鼻衄 呕血 尿痛
  tongue: 舌尖红 舌红 苔黄
  pulse: 脉数 脉有力
  against: 畏寒 舌淡
  diseases: 癫狂
  commonness: uncommon

心火上炎证:
  code: B04.01.01.02.02.01
  broader: 心火亢盛证
  location: 心 口齿
  nature: 热
  main: 口疮 舌痛 心烦
  lesser: 灼痛 口渴 失眠 面红 尿黄
  tongue: 舌尖红 苔黄
  pulse: 脉数
  against: 畏寒 舌淡
  commonness: rare

小肠实热证:
  code: B04.01.02.03
  broader: 里热证
  location: 小肠 心
  nature: 热
  main: 尿痛 尿道灼热 心烦 口疮
  lesser: 尿黄 尿血 口渴 尿频 失眠
  tongue: 舌尖红 舌红 苔黄
  pulse: 脉数
  against: 小便清长 舌淡
  diseases: 淋证 尿路感染
  commonness: rare

心脉痹阻证:
  aliases: 心血瘀阻证 心血瘀痹证 心脉瘀阻证
  code: B04.01.01.05.01
  broader: 心血瘀滞证
  location: 心
  nature: 血瘀 痰
  main: 胸痛 胸闷 心悸
  lesser: 刺痛 胸痛彻背 放射痛 压榨性胸痛 气短 活动加重 夜间加重 唇紫 汗出 反复发作 闷痛 阵发痛
  tongue: 舌暗 舌紫 舌有瘀斑
  pulse: 脉涩 脉弦 脉结 脉代
  against: 高热
  diseases: 胸痹 冠心病 心肌梗死 心律失常
  commonness: common

瘀阻心脉证:
  code: B02.10.01.04.06
  broader: 心脉痹阻证
  location: 心
  nature: 血瘀
  main: 胸痛 刺痛 心悸 胸闷
  lesser: 痛处固定 夜间加重 胸痛彻背 放射痛 唇紫 爪甲青紫
  tongue: 舌紫 舌暗 舌有瘀斑 舌下络脉曲张
  pulse: 脉涩 脉弦 脉结 脉代
  against: 窜痛
  diseases: 胸痹 冠心病 心律失常 心肌梗死
  commonness: uncommon

痰阻心脉证:
  code: B02.09.04.02.01.02.01
  broader: 心脉痹阻证
  location: 心
  nature: 痰
  main: 胸闷 胸痛 痰多 身重
  lesser: 肥胖 气短 心悸 阴雨加重 纳差 乏力 闷痛
  tongue: 舌胖 苔白 苔腻
  pulse: 脉滑 脉沉
  against: 少苔
  diseases: 胸痹 冠心病
  commonness: uncommon

寒凝心脉证:
  aliases: 寒滞心脉证
  code: B04.01.01.01.02
  broader: 心脉痹阻证
  location: 心
  nature: 寒
  main: 胸痛 遇寒加重 胸痛彻背 肢冷
  lesser: 绞痛 胸闷 心悸 冷汗 喜温 面色苍白 起病急
  tongue: 舌淡 苔白
  pulse: 脉沉 脉紧 脉迟
  against: 舌红 苔黄
  diseases: 胸痹 冠心病 心肌梗死
  commonness: uncommon

气滞心胸证:
  broader: 气滞证
  location: 心
  nature: 气滞
  main: 胸闷 胸痛 善太息 情志加重
  lesser: 胀痛 胁胀 嗳气 脘痞 心悸
  tongue: 舌淡红 苔薄
  pulse: 脉弦
  against: 舌绛
  diseases: 胸痹 冠心病
  commonness: rare

痰蒙神窍证:
  aliases: 痰蒙心窍证 痰蒙心神证 痰壅神窍证
  code: B02.09.08.01
  broader: 痰闭证
  location: 心神
  nature: 痰 闭
  main: 神志恍惚 神昏 喉中痰鸣 表情淡漠
  lesser: 嗜睡 谵语 语无伦次 抑郁 痰多 气喘 胸闷 抽搐 发热 反应迟钝 晕厥 口吐涎沫 面色晦暗 恶心
  tongue: 舌暗 苔白 苔腻
  pulse: 脉滑
  against: 无苔
  diseases: 肺胀 肺心病 癫狂 癫痫 痴呆 中风
  commonness: uncommon

痰火扰心证:
  aliases: 痰火扰神证
  code: B02.09.06.02.04.01
  broader: 痰火证
  location: 心神
  nature: 痰 热
  main: 心烦 失眠 心悸 痰黄
  lesser: 狂躁 胸闷 口苦 多梦 易惊 面红 便秘 语无伦次 易怒 发热 气粗 神昏 谵语 喉中痰鸣 口渴
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数 脉弦
  against: 舌淡 畏寒
  diseases: 心律失常 癫狂 癫痫 郁证
  commonness: uncommon

瘀阻脑络证:
  code: B02.10.01.04.04
  broader: 瘀血阻络证
  location: 脑
  nature: 血瘀
  main: 头痛 刺痛 头晕 痛处固定
  lesser: 健忘 失眠 外伤 面色晦暗 夜间加重 反应迟钝 肢体麻木 心悸 晕厥
  tongue: 舌紫 舌暗 舌有瘀斑
  pulse: 脉细 脉涩
  against: 窜痛
  diseases: 脑梗死 脑出血 脑供血不足 痴呆 癫痫
  commonness: uncommon

水气凌心证:
  code: B02.05.02.02.01
  broader: 水气证
  location: 心 肾
  nature: 阳虚 饮
  main: 心悸 不能平卧 下肢水肿 气喘
  lesser: 胸闷 尿少 头晕 畏寒 肢冷 泡沫痰 渴不欲饮
  tongue: 舌淡 舌胖 苔滑
  pulse: 脉沉 脉弦 脉细
  against: 舌干 少苔
  diseases: 心衰 肺心病 心律失常
  commonness: uncommon

心神失养证:
  broader: 心虚证
  location: 心神
  nature: 血虚
  main: 神志恍惚 悲伤欲哭 易惊
  lesser: 多疑 失眠 心烦 焦虑 情志加重
  tongue: 舌淡 苔薄
  pulse: 脉弦 脉细
  against: 高热
  diseases: 郁证 绝经前后诸证
  commonness: rare

心气阴两虚证:
  code: B04.01.01.03.01.04
  broader: 心气虚证
  location: 心
  nature: 气虚 阴虚
  main: 心悸 气短 口干 乏力
  lesser: 胸闷 失眠 多梦 自汗 盗汗 五心烦热 神疲 头晕 活动加重
  tongue: 舌红 少苔
  pulse: 脉细 脉数 脉弱 脉结 脉代
  commonness: common

心阴阳两虚证:
  code: B04.01.01.03.03.05
  broader: 心阴虚证
  location: 心
  nature: 阴虚 阳虚
  main: 心悸 胸闷 畏寒 五心烦热
  lesser: 气短 自汗 盗汗 肢冷 头晕 失眠 口干
  tongue: 舌暗红 少苔
  pulse: 脉结 脉代 脉细
  commonness: uncommon

心气血两虚证:
  code: B04.01.01.03.01.03
  broader: 心气虚证
  location: 心
  nature: 气虚 血虚
  main: 心悸 气短 面色无华 失眠
  lesser: 头晕 健忘 多梦 乏力 神疲 神志恍惚
  tongue: 舌淡
  pulse: 脉细 脉弱 脉结
  commonness: uncommon

心阳暴脱证:
  same_as: 心阳虚脱证
  aliases: 心阳欲脱证
  code: B04.01.01.03.04.04
  commonness: rare

心阳虚衰证:
  code: B04.01.01.03.04.02
  broader: 心阳虚证
  location: 心
  nature: 阳虚
  main: 心悸 胸闷 肢冷 唇紫
  lesser: 畏寒 面色苍白 气喘 下肢水肿 冷汗 爪甲青紫 尿少
  tongue: 舌淡暗 苔白
  pulse: 脉微 脉结 脉代
  against: 苔黄
  commonness: uncommon

胸阳不振证:
  location: 心 胸膈
  nature: 阳虚 痰
  main: 胸闷 胸痛 气短
  lesser: 胸痛彻背 遇寒加重 心悸 背冷 肢冷 痰白
  tongue: 舌淡 苔白 苔腻
  pulse: 脉沉 脉弦 脉迟
  against: 苔黄
  commonness: uncommon

心脉气滞证:
  same_as: 气滞心胸证
  aliases: 气滞心脉证
  code: B04.01.01.06.01
  commonness: rare

热扰心神证:
  code: B04.01.01.04.08
  location: 心神
  nature: 热
  main: 心烦 失眠 发热
  lesser: 口渴 面红 心悸 躁动 谵语 尿黄
  tongue: 舌红 苔黄
  pulse: 脉数
  against: 舌淡
  commonness: uncommon

心移热小肠证:
  same_as: 小肠实热证
  aliases: 心移热于小肠证 心火下移小肠证
  code: B04.06.01.01.01
  commonness: rare

心火下移证:
  same_as: 小肠实热证
  commonness: rare

痰迷心窍证:
  code: B02.09.08.02
  broader: 痰闭证
  location: 心神
  nature: 痰 闭
  main: 表情淡漠 反应迟钝 语无伦次
  lesser: 抑郁 神志恍惚 晕厥 喉中痰鸣 胸闷 痰多 面色晦暗
  tongue: 苔白 苔腻
  pulse: 脉滑 脉弦
  commonness: uncommon

痰火闭窍证:
  code: B02.09.06.02.04.02
  broader: 痰火证
  location: 心神
  nature: 痰 热 闭
  main: 神昏 喉中痰鸣 气粗 面红
  lesser: 半身不遂 躁动 发热 牙关紧闭 肢体拘急 便秘 起病急
  tongue: 舌红 舌绛 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 舌淡
  commonness: uncommon

小肠虚寒证:
  code: B04.01.02.02
  location: 小肠
  nature: 阳虚
  main: 小腹痛 喜温 肠鸣 腹泻
  lesser: 隐痛 喜按 神疲 面色萎黄 尿频
  tongue: 舌淡 苔白
  pulse: 脉缓 脉弱
  against: 苔黄
  commonness: rare

小肠气滞证:
  aliases: 小肠气痛证
  code: B04.01.02.01
  location: 小肠
  nature: 气滞
  main: 小腹痛 胀痛 睾丸胀痛
  lesser: 窜痛 肠鸣 腹胀 嗳气矢气后减轻
  tongue: 苔白
  pulse: 脉沉 脉弦
  commonness: rare
