# The eight principles (八纲辨证).
# Model-written and not clinically reviewed. README.md in this folder explains the keys.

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
  lesser: 自汗 头痛 易感冒 鼻塞 项强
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
  main: 肢冷 颧红 完谷不化 喜热饮
  lesser: 躁动 神疲 小便清长 咽痛 渴不欲饮
  tongue: 舌淡 苔白
  pulse: 脉微 脉大
  against: 苔燥 脉实
  diseases: 休克 心衰
  commonness: rare

真热假寒证:
  aliases: 假寒真热证 阳盛格阴证
  code: B01.06.04
  broader: 热证
  nature: 热
  main: 肢冷 高热 喜冷饮 尿黄
  lesser: 神昏 口臭 气粗 便秘 心烦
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
  lesser: 发热 面红 唇干 眼窝凹陷 尿少 皮肤干燥
  tongue: 舌红 舌干
  pulse: 脉细 脉疾
  against: 苔滑
  diseases: 休克 中暑
  commonness: rare

亡阳证:
  aliases: 阳脱证 阳气暴脱证 元阳虚脱证 元阳外脱证
  code: B03.04.02.03.03
  broader: 阳虚证
  nature: 亡阳
  main: 冷汗 肢冷 面色苍白 呼吸微弱
  lesser: 大汗 表情淡漠 神昏 手撒口开 畏寒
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
