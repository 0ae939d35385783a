# The kidney and bladder (肾与膀胱).
# Model-written and not clinically reviewed. docs/knowledge.md explains the keys.

肾虚证:
  code: B04.05.01.03
  location: 肾
  nature: 精亏 气虚
  main: 腰酸 腰膝酸软 耳鸣
  lesser: 腰痛 头晕 夜尿多 乏力 胎动不安 阴道流血 小腹坠胀 妊娠 滑胎 不孕 月经不调 性欲减退 房劳 足跟痛
  tongue: 舌淡 苔白 苔薄
  pulse: 脉沉 脉细 尺脉弱
  against: 高热 脉实
  diseases: 先兆流产 多囊卵巢综合征 腰椎间盘突出 骨质疏松 绝经前后诸证
  commonness: common

肾气虚证:
  aliases: 肾气亏虚证
  code: B04.05.01.03.01
  broader: 肾虚证
  location: 肾
  nature: 气虚
  main: 腰膝酸软 乏力 夜尿多 耳鸣
  lesser: 腰酸 神疲 头晕 尿频 余沥不尽 排尿无力 气短 泡沫尿 月经不调 不孕 性欲减退
  tongue: 舌淡 苔白
  pulse: 脉沉 脉弱 脉细 尺脉弱
  against: 舌绛 脉实
  diseases: 前列腺增生 肾炎 肾衰 虚劳 先兆流产 癃闭
  commonness: common

肾气不固证:
  aliases: 肾虚不固证 肾气不摄证
  code: B04.05.01.03.01.05
  broader: 肾气虚证
  location: 肾
  nature: 气虚 不固
  main: 尿失禁 遗尿 滑精 腰膝酸软
  lesser: 夜尿多 余沥不尽 小便清长 早泄 带下清稀 滑胎 神疲 尿频 耳鸣 乏力 胎动不安 经期延长 遗精
  tongue: 舌淡 苔白
  pulse: 脉沉 脉弱
  against: 尿痛 舌红
  diseases: 前列腺增生 先兆流产
  commonness: uncommon

肾阳虚证:
  aliases: 肾阳亏虚证 肾阳虚损证 肾虚寒证
  code: B04.05.01.03.03
  broader: 肾虚证
  location: 肾
  nature: 阳虚
  main: 腰膝酸软 畏寒 肢冷 腰冷
  lesser: 夜尿多 小便清长 神疲 阳痿 性欲减退 面色㿠白 腰痛 水肿 五更泻 不孕 排尿无力 面色黧黑 头晕 早泄 滑精 完谷不化 久泻 带下清稀
  tongue: 舌淡 舌胖 苔白
  pulse: 脉沉 脉弱 脉细 脉迟 尺脉弱
  against: 舌红 苔黄 五心烦热
  diseases: 虚劳 前列腺增生 骨质疏松 甲减 肾炎 腰椎间盘突出 癃闭
  commonness: common

肾阴虚证:
  aliases: 阴虚肾亏证 肾阴亏虚证 肾阴虚热证 肾阴虚损证
  code: B04.05.01.03.02
  broader: 肾虚证
  location: 肾
  nature: 阴虚
  main: 腰膝酸软 耳鸣 五心烦热 盗汗
  lesser: 头晕 咽干 口干 潮热 失眠 遗精 经量少 烘热 消瘦 多尿 腰痛 耳鸣如蝉 绝经 健忘 早泄 性欲亢进 闭经 崩漏 颧红 骨蒸 牙齿松动 脱发 尿黄
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 畏寒 苔滑 舌淡
  diseases: 消渴 糖尿病 绝经前后诸证 虚劳 骨质疏松 肾炎
  commonness: very-common

肾精不足证:
  aliases: 肾精亏虚证 肾精亏损证 肾虚精亏证 肾精亏耗证
  code: B04.05.01.03.05
  broader: 肾虚证
  location: 肾
  nature: 精亏
  main: 腰膝酸软 健忘 耳鸣
  lesser: 发育迟缓 头晕 耳聋 脱发 牙齿松动 须发早白 精少 不育 闭经 囟门迟闭 年老 反应迟钝 性欲减退 不孕 肢体无力 神志恍惚
  tongue: 舌淡
  pulse: 脉弱 脉沉 脉细
  against: 高热 脉实
  diseases: 骨质疏松 痴呆 虚劳 脑供血不足
  commonness: uncommon

髓海不足证:
  aliases: 脑髓失养证
  code: B03.05.03.01
  broader: 髓亏证
  location: 脑 肾
  nature: 精亏
  main: 健忘 反应迟钝 头晕 脑鸣
  lesser: 耳鸣 腰膝酸软 空痛 神疲 行走不稳 表情淡漠 震颤 年老 嗜睡
  tongue: 舌淡 舌瘦 苔薄 苔白
  pulse: 脉沉 脉细 脉弱
  against: 高热 脉实
  diseases: 痴呆 帕金森病 脑供血不足
  commonness: uncommon

肾不纳气证:
  aliases: 肾气失纳证
  code: B04.05.01.03.01.05.01
  broader: 肾气不固证
  location: 肾 肺
  nature: 气虚
  main: 动则气喘 呼多吸少 腰膝酸软
  lesser: 气喘 气短 咳嗽 自汗 神疲 声低 尿失禁 肢冷 久病
  tongue: 舌淡 苔白
  pulse: 脉沉 脉弱
  against: 高热 脉实
  diseases: 喘证 慢阻肺 肺胀 哮喘
  commonness: uncommon

肾虚水泛证:
  aliases: 肾虚水停证
  code: B04.05.01.03.06.03
  broader: 肾虚证
  location: 肾
  nature: 阳虚 水停
  main: 下肢水肿 按之凹陷 尿少 腰膝酸软
  lesser: 水肿 畏寒 肢冷 腰冷 心悸 气喘 腹胀 泡沫尿 耳鸣 咳嗽 喉中痰鸣 全身水肿
  tongue: 舌淡 舌胖 苔白 苔滑
  pulse: 脉沉 脉迟 脉细
  against: 舌干 舌红
  diseases: 肾病综合征 肾衰 肾炎 心衰
  commonness: uncommon

肾虚寒凝证:
  code: B04.05.01.03.06.02
  broader: 肾虚证
  location: 肾 筋骨
  nature: 阳虚 寒
  main: 腰痛 冷痛 畏寒 腹冷
  lesser: 腰膝酸软 关节痛 遇寒加重 喜温 晨僵 背痛 屈伸不利 肢冷 关节畸形 痛经 小腹痛 小便清长 夜尿多 腰冷
  tongue: 舌淡 苔白
  pulse: 脉沉 脉细 脉弦 脉迟
  against: 舌红 关节红肿
  diseases: 强直性脊柱炎 类风湿关节炎 骨关节炎 腰椎间盘突出 痹证
  commonness: uncommon

肾虚肝亢证:
  aliases: 肝肾阴虚阳亢证 肝肾虚阳偏亢证 水不涵木证 肾虚肝旺证
  code: B04.06.02.05.03.03.01
  broader: 肝肾阴虚证
  location: 肾 肝
  nature: 阴虚 阳亢
  main: 头晕 腰膝酸软 耳鸣 易怒
  lesser: 头痛 头胀 失眠 健忘 五心烦热 多动 肌肉瞤动 血压高
  tongue: 舌红 少苔
  pulse: 脉弦 脉细
  against: 畏寒 苔滑
  diseases: 高血压 脑供血不足 绝经前后诸证
  commonness: uncommon

肾阴阳两虚证:
  code: B04.05.01.03.04
  broader: 肾虚证
  location: 肾
  nature: 阴虚 阳虚
  main: 腰膝酸软 畏寒 烘热
  lesser: 五心烦热 耳鸣 头晕 盗汗 夜尿多 性欲减退 健忘
  tongue: 舌淡 少苔
  pulse: 脉沉 脉细 脉弱
  against: 脉实
  diseases: 绝经前后诸证 肾衰 糖尿病
  commonness: uncommon

肾虚血瘀证:
  code: B04.05.01.03.06.06
  broader: 肾虚证
  location: 肾
  nature: 精亏 血瘀
  main: 腰膝酸软 腰痛 刺痛
  lesser: 痛处固定 耳鸣 头晕 夜尿多 活动受限 膝痛 经色暗 经血有块 不孕 月经后期
  tongue: 舌暗 舌淡暗 舌有瘀斑
  pulse: 脉沉 脉细 脉涩
  against: 高热
  diseases: 骨质疏松 腰椎间盘突出 骨关节炎 股骨头坏死 多囊卵巢综合征 子宫内膜异位症 前列腺增生 先兆流产
  commonness: common

肾虚湿热证:
  code: B04.05.01.03.06.04
  broader: 肾虚证
  location: 肾 膀胱
  nature: 气虚 湿 热
  main: 腰酸 尿频 尿黄
  lesser: 尿痛 余沥不尽 乏力 泡沫尿 反复发作 口黏 腰痛
  tongue: 舌红 苔黄 苔腻
  pulse: 脉沉 脉细 脉数
  against: 小便清长
  diseases: 尿路感染 淋证 肾炎 前列腺炎
  commonness: uncommon

膀胱湿热证:
  code: B04.05.02.02.03
  broader: 膀胱实证
  location: 膀胱
  nature: 湿 热
  main: 尿频 尿急 尿痛 尿道灼热
  lesser: 尿黄 尿血 小腹胀 腰痛 尿中砂石 小便不利 发热 尿浊 排尿中断 口渴 尿少
  tongue: 舌红 苔黄 苔腻
  pulse: 脉滑 脉数
  against: 小便清长 舌淡
  diseases: 淋证 尿路感染 泌尿系结石 癃闭 前列腺增生 前列腺炎
  commonness: common

膀胱虚寒证:
  aliases: 膀胱虚冷证
  code: B04.05.02.01.01
  broader: 膀胱虚证
  location: 膀胱
  nature: 阳虚 不固
  main: 尿频 小便清长 遗尿
  lesser: 尿失禁 腹冷 余沥不尽 畏寒 夜尿多
  tongue: 舌淡 苔白 苔润
  pulse: 脉沉 脉迟 脉弱
  against: 尿痛 尿黄
  diseases: 前列腺增生
  commonness: rare

命门火衰证:
  code: B04.05.01.03.03.03
  broader: 肾阳虚证
  location: 肾
  nature: 阳虚
  main: 畏寒 腰冷 阳痿 神疲
  lesser: 肢冷 五更泻 夜尿多 小便清长 精少 滑精 不孕 性欲减退 腰膝酸软 头晕 面色㿠白
  tongue: 舌淡 舌胖 苔白
  pulse: 脉沉 脉迟 尺脉弱
  against: 苔黄
  commonness: uncommon

肾阳虚衰证:
  aliases: 肾阳衰惫证 肾阳衰微证
  code: B04.05.01.03.03.02
  broader: 肾阳虚证
  location: 肾
  nature: 阳虚 水停
  main: 神疲 肢冷 腰膝酸软 下肢水肿
  lesser: 畏寒 面色㿠白 动则气喘 五更泻 尿闭 排尿无力 夜尿多 腰冷
  tongue: 舌淡 舌胖 苔白
  pulse: 脉沉 脉迟 脉弱
  against: 苔黄
  commonness: uncommon

肾阴虚火旺证:
  aliases: 肾阴虚内热证 肾虚内热证 肾虚火旺证 相火偏旺证
  code: B04.05.01.03.02.04
  broader: 肾阴虚证
  location: 肾
  nature: 阴虚 热
  main: 潮热 盗汗 腰膝酸软 五心烦热
  lesser: 骨蒸 颧红 咽干 耳鸣 遗精 性欲亢进 尿黄 尿血
  tongue: 舌红 少苔
  pulse: 脉细 脉数
  against: 舌淡
  commonness: uncommon

相火妄动证:
  code: B04.06.05.03.02
  location: 肾 肝
  nature: 阴虚 热
  main: 遗精 性欲亢进 心烦
  lesser: 早泄 烘热 头晕 耳鸣 易怒 多梦 口苦
  tongue: 舌红
  pulse: 脉弦 脉细 脉数
  against: 舌淡
  commonness: rare

肾虚髓亏证:
  aliases: 肾虚髓减证
  code: B04.05.01.03.05.01
  broader: 肾虚证
  location: 肾 脑 筋骨
  nature: 精亏
  main: 腰膝酸软 健忘 头晕
  lesser: 耳鸣 反应迟钝 发育迟缓 骨痛 牙齿松动
  tongue: 舌淡 苔白
  pulse: 脉虚 尺脉弱
  commonness: uncommon

肾虚寒湿证:
  aliases: 肾经寒湿证
  code: B04.05.01.03.06.02.01
  broader: 肾虚寒凝证
  location: 肾 筋骨
  nature: 阳虚 寒 湿
  main: 腰痛 腰冷 腰重 腰膝酸软
  lesser: 关节痛 阴雨加重 活动受限 畏寒 肢冷
  tongue: 苔白 苔滑
  pulse: 脉沉 脉濡 脉迟
  against: 苔黄
  commonness: uncommon

下元虚冷证:
  aliases: 下焦虚冷证 下焦虚寒证 下元虚寒证
  code: B07.07.04
  location: 肾 下焦
  nature: 阳虚 不固
  main: 腰冷 小便清长 畏寒
  lesser: 遗尿 夜尿多 腹冷 久泻 膝软 带下清稀 阳痿 神疲
  tongue: 舌淡 苔白
  pulse: 脉沉 脉迟 脉弱
  against: 苔黄
  commonness: uncommon

膀胱失约证:
  code: B04.05.02.01.02
  broader: 膀胱虚证
  location: 膀胱
  nature: 气虚 不固
  main: 尿失禁 遗尿 尿频
  lesser: 余沥不尽 神疲 气短 腰膝酸软
  tongue: 舌淡 苔白
  pulse: 脉细 脉弱
  against: 尿痛
  commonness: rare

膀胱气闭证:
  code: B04.05.02.02.01.01
  broader: 膀胱实证
  location: 膀胱
  nature: 气闭
  main: 尿闭 小腹胀
  lesser: 小便不利 小腹痛 术后 情志不畅
  pulse: 脉沉 脉弦
  commonness: rare

惊恐伤肾证:
  aliases: 恐惧伤肾证 恐伤肾气证
  code: B02.11.06.03
  broader: 惊恐证
  location: 肾 心神
  nature: 气虚 不固
  main: 受惊 易惊 阳痿
  lesser: 多疑 心悸 多梦 滑精 尿失禁
  tongue: 舌淡红 苔薄
  pulse: 脉弦 脉细
  commonness: rare
