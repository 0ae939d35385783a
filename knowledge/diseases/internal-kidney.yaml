# Internal medicine: diseases of the kidney system (肾系病证).
# Model-written and not clinically reviewed.

水肿:
  aliases: 阳水 阴水
  code: A17.45
  western: 肾炎 肾病综合征 慢性肾小球肾炎 急性肾小球肾炎 糖尿病肾病
  key: 水肿 按之凹陷
  lesser: 尿少 面睑浮肿 下肢水肿
  commonness: very-common
  syndromes:
    风水相搏证:
      aliases: 风水泛滥证
      like: 风水相搏证
      location: 肺 表
      nature: 风 水停
      main: 面睑浮肿 起病急 恶寒 发热
      lesser: 全身水肿 咽痛 咳嗽 身痛 小便不利 恶风 关节痛 气喘 咽红
      tongue: 苔薄 苔白 舌红
      pulse: 脉浮 脉滑 脉数 脉紧
      mechanism: 风邪袭表，肺失通调
    湿毒浸淫证:
      aliases: 湿毒侵淫证
      code: B02.08.04.01
      like: 湿毒蕴结证
      location: 肌肤 肺 脾
      nature: 湿 毒 水停
      main: 疮疡 面睑浮肿 皮肤光亮
      lesser: 糜烂 恶风 发热 尿黄 小便不利 全身水肿 溃疡
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数 脉滑
      mechanism: 疮毒内归肺脾
    水湿浸渍证:
      like: 水湿浸渍证
      location: 脾
      nature: 湿 水停
      main: 全身水肿 身重 胸闷
      lesser: 纳差 恶心 按之凹陷 腹胀 小便不利 久病
      tongue: 苔白 苔腻
      pulse: 脉沉 脉缓
      mechanism: 水湿困脾，泛溢肌肤
    湿热壅盛证:
      code: B02.05.04.01.02.04
      like: 湿热内蕴证
      location: 脾 下焦
      nature: 湿 热 水停
      main: 皮肤光亮 全身水肿 口渴 尿黄
      lesser: 脘痞 胸闷 心烦 便秘 大便干结
      tongue: 舌红 苔黄 苔腻
      pulse: 脉沉 脉数 脉濡
      mechanism: 湿热壅滞三焦
    脾阳虚衰证:
      aliases: 脾阳不振证 脾阳虚证
      like: 脾阳虚证
      location: 脾
      nature: 阳虚 水停
      main: 下肢水肿 腹胀 纳差 便溏
      lesser: 面色无华 神疲 乏力 肢冷 脘痞
      tongue: 舌淡 苔白 苔腻 苔滑
      pulse: 脉沉 脉缓 脉弱
      mechanism: 脾阳不振，土不制水
    肾阳衰微证:
      aliases: 肾虚水泛证 肾阳虚衰证 肾阳虚证 肾气衰微证
      like: 肾虚水泛证
      location: 肾
      nature: 阳虚 水停
      main: 下肢水肿 腰冷 畏寒 肢冷
      lesser: 腰酸 腰痛 神疲 面色㿠白 心悸 气喘 反复发作 面色晦暗 全身水肿 胸闷
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细 脉迟 脉无力
      mechanism: 肾阳虚衰，水寒内聚
    瘀水互结证:
      aliases: 血瘀水停证
      like: 血瘀水停证
      location: 肾
      nature: 血瘀 水停
      main: 刺痛 紫斑 久病
      lesser: 腰痛 尿血 全身水肿
      tongue: 舌紫 舌暗 苔白
      pulse: 脉沉 脉细 脉涩
      mechanism: 瘀血阻滞，水道不利
    脾虚湿困证:
      aliases: 脾气虚弱证
      like: 脾虚湿盛证
      location: 脾
      nature: 气虚 湿 水停
      main: 面色萎黄 乏力 劳累加重
      lesser: 纳差 便溏 晨起加重 神疲
      tongue: 舌淡 苔薄 苔腻
      pulse: 脉弱
      mechanism: 脾气虚弱，水湿不运

淋证:
  code: A04.05.01
  western: 尿路感染 泌尿系结石 乳糜尿 肾盂肾炎 膀胱炎 泌尿系感染
  key: 尿频 尿急 尿痛 淋证
  lesser: 小便不利 余沥不尽 小腹痛 腰痛
  commonness: very-common
  syndromes:
    热淋证:
      aliases: 膀胱湿热证 湿热下注证
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿道灼热 尿黄 刺痛 灼痛
      lesser: 发热 口苦 恶心 便秘 小腹胀 寒热往来 少腹急结 拒按 尿少 胀痛 少腹痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴结膀胱
    石淋证:
      like: 膀胱湿热证
      location: 膀胱 肾
      nature: 湿 热
      main: 尿中砂石 排尿中断 绞痛 泌尿系结石
      lesser: 腰痛 放射痛 尿血 少腹痛 起病急 少腹急结
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 湿热煎熬成石
    血淋证:
      aliases: 血淋实证
      like: 膀胱湿热证
      location: 膀胱
      nature: 热 动血 湿
      main: 尿血 尿道灼热 尿中血块
      lesser: 心烦 刺痛
      tongue: 舌尖红 苔黄
      pulse: 脉滑 脉数
      mechanism: 热伤膀胱血络
    气淋证:
      aliases: 气淋实证 肝郁气滞证
      like: 肝郁气滞证
      location: 膀胱 肝
      nature: 气滞
      main: 小腹胀 情志不畅 小便不利
      lesser: 胀痛 小腹坠胀 余沥不尽 少腹痛 易怒 胁胀
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 气机郁结，气化不利
    膏淋证:
      aliases: 膏淋实证
      like: 下焦湿热证
      location: 膀胱 肾
      nature: 湿 热
      main: 尿浊 尿有浮油
      lesser: 尿道灼热 尿血 口干
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热下注，脂液失约
    劳淋证:
      aliases: 脾肾两虚证 脾肾亏虚证
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚
      main: 劳累加重 反复发作 腰膝酸软
      lesser: 神疲 乏力 余沥不尽 久病
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 久淋脾肾两虚
    气淋虚证:
      like: 中气下陷证
      location: 脾 膀胱
      nature: 气虚 气陷
      main: 小腹坠胀 余沥不尽 面色㿠白
      lesser: 乏力 气短
      tongue: 舌淡
      pulse: 脉虚 脉细 脉无力
      mechanism: 中气下陷，膀胱失约
    血淋虚证:
      like: 阴虚火旺证
      location: 肾 膀胱
      nature: 阴虚 动血
      main: 尿血 出血色淡 腰膝酸软
      lesser: 神疲 五心烦热
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼络
    膏淋虚证:
      like: 肾气不固证
      location: 肾
      nature: 气虚 不固
      main: 尿有浮油 消瘦 腰膝酸软
      lesser: 久病 头晕 乏力
      tongue: 舌淡 苔腻
      pulse: 脉细 脉弱
      mechanism: 肾虚不能制约脂液

尿浊:
  code: A17.44
  western: 乳糜尿
  key: 尿浊
  lesser: 尿有浮油
  commonness: uncommon
  syndromes:
    湿热下注证:
      aliases: 湿热内蕴证
      like: 湿热下注证
      location: 膀胱
      nature: 湿 热
      main: 口苦 尿道灼热
      lesser: 口干 尿血 嗜食肥甘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      against: 尿痛
      mechanism: 湿热下注，清浊不分
    脾虚气陷证:
      like: 脾虚气陷证
      location: 脾
      nature: 气虚 气陷
      main: 小腹坠胀 劳累加重 神疲
      lesser: 面色无华 油腻加重 反复发作
      tongue: 舌淡 苔白
      pulse: 脉虚 脉濡
      against: 尿痛
      mechanism: 脾虚精微下泄
    肾虚不固证:
      aliases: 肾元亏虚证
      like: 肾气不固证
      location: 肾
      nature: 气虚 不固
      main: 腰膝酸软 耳鸣 久病
      lesser: 头晕 消瘦 神疲 畏寒
      tongue: 舌淡
      pulse: 脉沉 脉细
      against: 尿痛
      mechanism: 肾失固摄，脂液下漏

癃闭:
  code: A04.05.06
  western: 尿潴留 前列腺增生
  key: 尿闭 小便不利 癃闭
  lesser: 小腹胀 尿少
  commonness: common
  syndromes:
    膀胱湿热证:
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿道灼热 尿黄 口苦 口黏
      lesser: 渴不欲饮 排便不畅 口渴
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 湿热壅结，气化不利
    肺热壅盛证:
      like: 肺热炽盛证
      location: 肺 膀胱
      nature: 热
      main: 咽干 口渴 气喘 咳嗽
      lesser: 心烦 气粗 多饮
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 肺热不能通调水道
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 膀胱
      nature: 气滞
      main: 抑郁 易怒 胁胀
      lesser: 心烦 腹胀 情志不畅
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦
      mechanism: 肝失疏泄，水道受阻
    浊瘀阻塞证:
      aliases: 尿路阻塞证 瘀浊阻塞证
      like: 瘀血阻滞证
      location: 膀胱
      nature: 血瘀
      main: 尿细如线 小腹痛
      lesser: 胀痛 排尿中断
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血败精阻塞尿路
    脾气不升证:
      aliases: 中气不足证 脾虚气陷证
      code: B04.03.01.03.01.04
      like: 中气不足证
      location: 脾 膀胱
      nature: 气虚 气陷
      main: 小腹坠胀 气短 神疲
      lesser: 纳差 声低 乏力 排尿无力
      tongue: 舌淡 苔薄
      pulse: 脉细 脉弱
      mechanism: 清气不升，浊阴不降
    肾阳衰惫证:
      aliases: 肾阳虚证
      like: 肾阳虚证
      location: 肾 膀胱
      nature: 阳虚
      main: 排尿无力 畏寒 腰膝酸软
      lesser: 腰冷 面色㿠白 神疲 肢冷
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉沉 脉细 尺脉弱
      mechanism: 命门火衰，气化无权
    肾阴亏耗证:
      aliases: 肾阴虚证
      like: 肾阴虚证
      location: 肾
      nature: 阴虚
      main: 五心烦热 咽干 腰膝酸软
      lesser: 潮热 盗汗 耳鸣
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴亏耗，无阴则阳不化

关格:
  code: A04.05.08
  western: 尿毒症 肾衰竭
  key: 尿闭 呕吐 肾衰
  lesser: 尿少 恶心 口有尿味 水肿
  commonness: uncommon
  syndromes:
    脾肾阳虚湿浊内蕴证:
      aliases: 脾肾阳虚证
      like: 脾肾阳虚证
      location: 脾 肾
      nature: 阳虚 湿
      main: 畏寒 肢冷 面色晦暗
      lesser: 神疲 腹胀 纳差 便溏
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
      pulse: 脉沉 脉细
      mechanism: 阳衰湿浊上逆
    肝肾阴虚肝风内动证:
      aliases: 肝肾阴虚证
      like: 阴虚风动证
      location: 肝 肾
      nature: 阴虚 动风
      main: 抽搐 头晕 烘热
      lesser: 头痛 腰膝酸软
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉细
      mechanism: 阴虚浊留，肝风内动
    肾气衰微邪陷心包证:
      aliases: 肾阳衰微证 肾病及心证
      like: 内闭外脱证
      location: 肾 心神
      nature: 阳虚 闭 毒
      main: 神昏 肢冷 全身水肿
      lesser: 躁动 唇紫 面色淡白
      tongue: 舌淡 舌胖 舌短缩 苔白 苔腻 苔灰黑
      pulse: 脉沉 脉细 脉微
      mechanism: 肾阳衰竭，浊毒蒙心

阳痿:
  code: A09.03.02
  western: 勃起功能障碍
  key: 阳痿
  lesser: 性欲减退
  sex: male
  commonness: common
  syndromes:
    命门火衰证:
      aliases: 肾阳虚证 肾阳不足证
      like: 肾阳虚证
      location: 肾
      nature: 阳虚
      main: 畏寒 肢冷 腰膝酸软 精少
      lesser: 神疲 面色㿠白 头晕 耳鸣 夜尿多
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 命门火衰，宗筋失温
    心脾亏虚证:
      aliases: 心脾两虚证
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 心悸 失眠 纳差 面色萎黄
      lesser: 多梦 神疲 乏力 便溏 腹胀 劳累加重
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 气血乏源，宗筋失养
    肝气郁结证:
      aliases: 肝郁不舒证 肝郁气滞证
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 抑郁 胁痛 善太息
      lesser: 胁胀 脘痞 纳差 情志加重 易怒 焦虑
      tongue: 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝郁宗筋不用
    惊恐伤肾证:
      like: 心虚胆怯证
      location: 肾 心神
      nature: 气虚
      main: 受惊 易惊 多疑
      lesser: 心悸 多梦
      tongue: 苔薄 苔白
      pulse: 脉弦 脉细
      mechanism: 惊恐伤肾，精气散乱
    湿热下注证:
      like: 湿热下注证
      location: 肝 下焦
      nature: 湿 热
      main: 阴囊潮湿 口苦 尿黄
      lesser: 睾丸胀痛 身重 胁胀 尿痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注，宗筋弛纵
    阴精亏损证:
      aliases: 肾阴亏虚证 肾阴虚证
      like: 肾阴虚证
      location: 肾
      nature: 阴虚
      main: 五心烦热 腰膝酸软 盗汗
      lesser: 耳鸣 遗精 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴精不足，宗筋失濡
    气血瘀阻证:
      aliases: 瘀血阻络证
      like: 气滞血瘀证
      location: 肝 精室
      nature: 气滞 血瘀
      main: 刺痛 会阴胀痛
      lesser: 外伤 术后 睾丸胀痛 糖尿病
      tongue: 舌紫 舌有瘀斑
      pulse: 脉沉 脉涩
      mechanism: 瘀阻宗筋，气血不充
    脾胃虚弱证:
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚
      main: 纳差 腹胀 乏力 脘痞
      lesser: 面色萎黄 神疲 便溏
      tongue: 舌淡 苔薄
      pulse: 脉沉 脉弱
      mechanism: 化源不足，宗筋失养

遗精:
  aliases: 梦遗 滑精
  code: A09.01.03.06
  western: 性神经衰弱
  key: 遗精
  sex: male
  commonness: common
  syndromes:
    君相火旺证:
      aliases: 阴虚火旺证 心肾不交证
      code: B04.06.05.02
      like: 阴虚火旺证
      location: 心 肾
      nature: 阴虚 热
      main: 多梦 性欲亢进 心烦
      lesser: 失眠 头晕 口苦 胁痛 尿黄
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉数
      mechanism: 君相火动，扰动精室
    湿热下注证:
      like: 精室湿热证
      location: 精室
      nature: 湿 热
      main: 尿黄 尿道灼热 口苦
      lesser: 口黏 尿浊 阴囊潮湿
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热下扰精室
    劳伤心脾证:
      aliases: 心脾两虚证
      code: B04.06.01.03.02.01.01
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 不固
      main: 劳累加重 心悸 健忘 纳差
      lesser: 失眠 面色萎黄 乏力 便溏
      tongue: 舌淡 苔薄
      pulse: 脉弱
      mechanism: 气虚不能摄精
    肾气不固证:
      aliases: 肾虚不固证
      like: 肾气不固证
      location: 肾
      nature: 气虚 不固
      main: 滑精 腰膝酸软 畏寒
      lesser: 肢冷 阳痿 早泄 夜尿多 面色㿠白
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉沉 脉细
      mechanism: 肾虚封藏失职

早泄:
  code: A09.03.01
  western: 早泄
  key: 早泄
  sex: male
  commonness: uncommon
  syndromes:
    肝经湿热证:
      like: 肝经湿热证
      location: 肝
      nature: 湿 热
      main: 阴囊潮湿 口苦 胁痛
      lesser: 尿黄 性欲亢进
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑 脉数
      mechanism: 湿热扰动精关
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾
      nature: 阴虚 热
      main: 性欲亢进 五心烦热 盗汗
      lesser: 腰膝酸软 遗精
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火扰动精室
    心脾亏损证:
      aliases: 心脾两虚证
      like: 心脾两虚证
      location: 心 脾
      nature: 气虚 血虚
      main: 心悸 乏力 纳差
      lesser: 消瘦 便溏 健忘
      tongue: 舌淡
      pulse: 脉细
      mechanism: 气虚摄精无力
    肾气不固证:
      like: 肾气不固证
      location: 肾
      nature: 气虚 不固
      main: 性欲减退 腰膝酸软 夜尿多
      lesser: 遗精 小便清长 面色㿠白
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弱
      mechanism: 肾虚精关不固

遗溺:
  aliases: 小便不禁
  code: A04.05.04
  western: 尿失禁
  key: 尿失禁 遗尿
  lesser: 尿频
  commonness: uncommon
  syndromes:
    肾气不固证:
      aliases: 下焦虚寒证
      like: 肾气不固证
      location: 肾 膀胱
      nature: 气虚 不固
      main: 腰膝酸软 小便清长 畏寒
      lesser: 夜尿多 神疲
      tongue: 舌淡 苔薄
      pulse: 脉沉 脉细
      mechanism: 肾虚膀胱失约
    肺脾气虚证:
      like: 肺脾气虚证
      location: 肺 脾
      nature: 气虚 不固
      main: 气短 小腹坠胀 劳累加重
      lesser: 乏力 纳差 咳嗽
      tongue: 舌淡
      pulse: 脉虚
      mechanism: 上虚不能制下
    膀胱湿热证:
      aliases: 湿热下注证
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿急 尿道灼热 尿黄
      lesser: 口苦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下迫，膀胱失约
