# The eight principles (八纲辨证).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

表寒证:
  code: B01.05.01
  broader: 寒证
  location: 表
  nature: 寒
  main: 恶寒重发热轻 无汗 身痛
  lesser: 头痛 鼻塞 清涕 项强 起病急
  tongue: 苔薄 苔白
  pulse: 脉浮 脉紧
  against: 苔黄 口渴
  diseases: 感冒
  commonness: rare

表热证:
  code: B01.06.01
  broader: 热证
  location: 表
  nature: 热
  main: 发热重恶寒轻 咽痛 口渴
  lesser: 头痛 汗出 恶风 咳嗽 起病急
  tongue: 舌尖红 苔薄 苔黄
  pulse: 脉浮 脉数
  against: 清涕 舌淡
  diseases: 感冒
  commonness: rare

表虚证:
  code: B01.03.01
  broader: 表证
  location: 表
  nature: 风 不固
  main: 恶风 汗出 发热
  lesser: 自汗 头痛 易感冒 鼻塞 项强 乏力
  tongue: 苔薄 苔白
  pulse: 脉浮 脉缓
  against: 无汗 脉紧
  diseases: 感冒
  commonness: rare

表实证:
  code: B01.03.02
  broader: 表证
  location: 表
  nature: 寒
  main: 恶寒 无汗 发热
  lesser: 头痛 身痛 气喘 鼻塞 关节痛
  tongue: 苔薄 苔白
  pulse: 脉浮 脉紧 脉有力
  against: 汗出
  diseases: 感冒
  commonness: rare

里寒证:
  code: B01.05.02
  broader: 寒证
  nature: 寒
  main: 冷痛 肢冷 喜温 畏寒
  lesser: 腹痛 口淡 小便清长 便溏 面色苍白
  tongue: 舌淡 苔白 苔润
  pulse: 脉沉 脉迟 脉紧
  against: 苔黄 喜冷饮
  diseases: 肠炎 胃炎
  commonness: rare

里热证:
  aliases: 里热炽盛证
  code: B01.06.02
  broader: 热证
  nature: 热
  main: 发热 口渴 喜冷饮 面红
  lesser: 怕热 心烦 尿黄 便秘 气粗
  tongue: 舌红 苔黄 苔燥
  pulse: 脉洪 脉数
  against: 恶寒 舌淡
  diseases: 肺炎 脓毒症
  commonness: rare

表寒里热证:
  aliases: 表寒内热证
  code: B01.10.01
  broader: 寒热错杂证
  location: 表 肺
  nature: 寒 热
  main: 恶寒 发热 无汗 心烦
  lesser: 身痛 口渴 咳嗽 气喘 痰黄 咽痛 便秘
  tongue: 舌红 苔白 苔黄
  pulse: 脉浮 脉数
  against: 舌淡
  diseases: 感冒 肺炎 哮喘
  commonness: rare

上热下寒证:
  aliases: 下寒上热证
  code: B01.10.05
  broader: 寒热错杂证
  nature: 热 寒
  main: 口疮 咽痛 腹冷 便溏
  lesser: 心烦 口干 烧心 肢冷 腰冷 小便清长
  tongue: 舌尖红 苔白
  pulse: 脉沉 脉弦
  against: 高热
  diseases: 胃炎 肠炎
  commonness: rare

寒热错杂证:
  aliases: 寒热夹杂证
  code: B01.10
  location: 脾 胃
  nature: 寒 热
  main: 脘痞 烧心 便溏 口苦
  lesser: 胃痛 胃脘冷 肠鸣 恶心 反酸 嘈杂 口干 遇寒加重 纳差 嗳气
  tongue: 舌淡 苔黄 苔腻
  pulse: 脉弦 脉滑
  against: 高热
  diseases: 胃炎 胃食管反流 消化性溃疡 溃疡性结肠炎 肠易激综合征
  commonness: common

真寒假热证:
  aliases: 阴盛格阳证
  code: B01.05.04
  broader: 阳虚证
  nature: 阳虚 阳浮
  main: 肢冷 身热欲衣 面红如妆 完谷不化
  lesser: 颧红 喜热饮 躁动 神疲 小便清长 咽痛 渴不欲饮 发热 口渴 便溏
  tongue: 舌淡 苔白
  pulse: 脉微 脉大 脉无力
  against: 苔燥 脉实
  diseases: 休克 心衰
  commonness: rare

真热假寒证:
  aliases: 假寒真热证 阳盛格阴证
  code: B01.06.04
  broader: 热证
  nature: 热
  main: 身热肢厥 胸腹灼热 喜冷饮 尿黄
  lesser: 肢冷 高热 神昏 口臭 气粗 便秘 心烦 口渴 咽干 面色晦暗 恶寒
  tongue: 舌红 苔黄 苔燥
  pulse: 脉沉 脉数 脉有力
  against: 小便清长 舌淡
  diseases: 脓毒症
  commonness: rare

亡阴证:
  aliases: 真阴衰竭证 阴脱证
  code: B03.03.03.04.02
  broader: 阴虚证
  nature: 亡阴
  main: 大汗 汗黏 躁动 口渴
  lesser: 发热 面红 唇干 眼窝凹陷 尿少 皮肤干燥 皮肤皱瘪 怕热 气喘 心烦
  tongue: 舌红 舌干
  pulse: 脉细 脉疾 脉数
  against: 苔滑
  diseases: 休克 中暑
  commonness: rare

亡阳证:
  aliases: 阳脱证 阳气暴脱证 元阳虚脱证 元阳外脱证
  code: B03.04.02.03.03
  broader: 阳虚证
  nature: 亡阳
  main: 冷汗 肢冷 面色苍白 呼吸微弱
  lesser: 大汗 表情淡漠 神昏 手撒口开 畏寒 口淡 血压低
  tongue: 舌淡 苔润
  pulse: 脉微
  against: 面红 脉有力
  diseases: 休克 心衰 心肌梗死
  commonness: rare

内闭外脱证:
  code: B09.03.02
  broader: 脱证
  location: 心神
  nature: 闭 气脱
  main: 神昏 肢冷 大汗 呼吸微弱
  lesser: 高热 面色苍白 喉中痰鸣 躁动 尿失禁
  tongue: 舌绛 舌紫
  pulse: 脉微 脉疾
  against: 脉实
  diseases: 脓毒症 休克 中风
  commonness: rare

里实证:
  code: B01.04.02
  broader: 里证
  location: 胃 大肠
  nature: 热 气滞
  main: 腹痛 拒按 便秘
  lesser: 腹部硬满 潮热 谵语 气粗 心烦
  tongue: 苔厚 苔黄
  pulse: 脉沉 脉实
  against: 脉无力
  commonness: rare

里虚证:
  code: B01.04.01
  broader: 里证
  nature: 气虚
  main: 神疲 乏力 懒言
  lesser: 气短 头晕 耳鸣 纳差 喜按 活动加重
  tongue: 舌淡 舌嫩
  pulse: 脉沉 脉弱
  against: 脉有力
  commonness: rare

虚实夹杂证:
  aliases: 虚实错杂证
  code: B01.09
  nature: 气虚 痰 血瘀
  main: 乏力 久病 腹胀
  lesser: 神疲 痰多 刺痛 纳差 消瘦 肿块 水肿
  tongue: 舌淡暗 苔腻
  pulse: 脉弦 脉细
  commonness: rare

真虚假实证:
  code: B01.07.04
  broader: 虚证
  location: 脾
  nature: 气虚
  main: 腹满时减 喜按 神疲
  lesser: 腹胀 腹痛 按之濡软 便秘 气喘 气短 尿闭 面色萎黄 久病
  tongue: 舌淡 舌胖 舌嫩
  pulse: 脉虚 脉无力
  against: 拒按
  commonness: rare

真实假虚证:
  code: B01.08.02
  broader: 实证
  nature: 热 痰 血瘀
  main: 表情淡漠 气粗 拒按
  lesser: 懒言 乏力 活动后减轻 消瘦 腹部硬满 便秘
  tongue: 舌老 苔厚 苔黄
  pulse: 脉沉 脉有力
  against: 喜按
  commonness: rare

上实下虚证:
  aliases: 上盛下虚证
  code: B01.09.04
  broader: 虚实夹杂证
  location: 肺 肾
  nature: 痰 阳虚
  main: 气喘 痰多 腰膝酸软
  lesser: 咳嗽 胸闷 呼多吸少 动则气喘 肢冷 水肿 头晕 头胀
  tongue: 苔白 苔腻
  pulse: 脉沉 脉细 脉滑 尺脉弱
  commonness: uncommon

表热里寒证:
  code: B01.10.02
  broader: 寒热错杂证
  location: 表 脾
  nature: 热 寒
  main: 发热 咽痛 便溏 肢冷
  lesser: 恶风 头痛 腹痛 小便清长 喜温
  tongue: 舌淡 舌胖 苔薄 苔黄
  pulse: 脉浮
  commonness: rare

上寒下热证:
  aliases: 下热上寒证
  code: B01.10.06
  broader: 寒热错杂证
  location: 胃 下焦
  nature: 寒 热
  main: 胃脘冷 呕吐清水 尿黄 尿痛
  lesser: 胃痛 痰稀 咳嗽 便秘 尿频
  tongue: 苔白 苔黄
  pulse: 脉弦
  commonness: rare

表里俱实证:
  code: B01.08.01
  broader: 实证
  location: 表 大肠
  nature: 寒 热
  main: 恶寒 发热 无汗 便秘
  lesser: 头痛 身痛 腹胀 心烦 尿黄 口苦 目赤
  tongue: 苔厚 苔黄
  pulse: 脉浮 脉滑 脉数
  against: 脉无力
  commonness: rare

表里实热证:
  aliases: 表里俱热证
  code: B01.06.03
  broader: 热证
  location: 表 肺
  nature: 热
  main: 高热 口渴 咽痛 恶风
  lesser: 头痛 身痛 心烦 咳嗽 便秘 尿黄 面红
  tongue: 舌红 苔黄
  pulse: 脉浮 脉数
  against: 舌淡
  commonness: rare

表寒里饮证:
  same_as: 外寒内饮证
  code: B01.05.03.01
  commonness: rare

戴阳证:
  code: B03.04.02.03.01
  broader: 虚阳外越证
  location: 肾
  nature: 阳虚 阳浮
  main: 面红如妆 肢冷 完谷不化
  lesser: 躁动 小便清长 咽痛 渴不欲饮 气短
  tongue: 舌淡 苔白
  pulse: 脉微 脉大
  against: 苔黄
  commonness: rare

虚阳外越证:
  aliases: 虚阳上浮证 虚阳浮越证
  code: B03.04.02.03
  broader: 阳虚证
  location: 肾
  nature: 阳虚 阳浮
  main: 身热欲衣 肢冷 面红如妆
  lesser: 发热 躁动 冷汗 喜热饮 咽痛 口疮 小便清长 便溏 神疲
  tongue: 舌淡 苔白 苔润
  pulse: 脉浮 脉大 脉无力
  against: 喜冷饮
  commonness: uncommon

阴竭阳脱证:
  code: B03.03.04.04
  broader: 阴阳失调证
  location: 心 肾
  nature: 亡阴 亡阳
  main: 大汗 肢冷 呼吸微弱 神昏
  lesser: 冷汗 汗黏 眼窝凹陷 皮肤皱瘪 手撒口开 尿失禁 血压低 面色苍白
  tongue: 舌痿 舌干 少苔
  pulse: 脉微
  against: 脉有力
  commonness: uncommon

阴闭证:
  aliases: 阴闭痰湿证
  code: B09.02.01
  location: 心神
  nature: 痰 闭
  main: 神昏 牙关紧闭 喉中痰鸣 肢冷
  lesser: 半身不遂 面色淡白 唇紫 肢体拘急 起病急
  tongue: 舌暗 苔白 苔腻
  pulse: 脉沉 脉滑 脉缓
  against: 面红
  commonness: rare

阳闭证:
  code: B09.02.02
  location: 心神
  nature: 热 闭
  main: 神昏 牙关紧闭 面红 气粗
  lesser: 半身不遂 发热 口臭 躁动 便秘 肢体拘急 起病急
  tongue: 舌红 苔黄 苔腻
  pulse: 脉弦 脉滑 脉数
  against: 舌淡
  commonness: rare
