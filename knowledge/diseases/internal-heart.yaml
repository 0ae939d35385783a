# Internal medicine: diseases of the heart system (心系病证).
# Model-written and not clinically reviewed.

心悸:
  aliases: 惊悸 怔忡
  code: A17.26
  western: 心律失常 心脏神经症 心房颤动 期前收缩 早搏 房颤
  key: 心悸 心律失常
  lesser: 胸闷 气短 失眠
  commonness: very-common
  syndromes:
    心虚胆怯证:
      aliases: 心胆气虚证
      like: 心虚胆怯证
      location: 心神 胆
      nature: 气虚
      main: 易惊 焦虑 多梦 易醒
      lesser: 受惊 失眠 纳差 气短 自汗 坐卧不宁
      tongue: 苔薄 苔白
      pulse: 脉细 脉弦 脉数
      mechanism: 心虚胆怯，神失所守
    心血不足证:
      aliases: 心脾两虚证 心血虚证
      code: B04.01.01.03.02.01
      like: 心脾两虚证
      location: 心 脾
      nature: 血虚 气虚
      main: 头晕 面色无华 健忘 乏力
      lesser: 失眠 气短 纳差 多梦 唇淡 神疲 劳累加重
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 心血亏耗，心失所养
    阴虚火旺证:
      aliases: 肝肾阴虚证 心肾不交证
      like: 阴虚火旺证
      location: 心 肾
      nature: 阴虚 热
      main: 五心烦热 心烦 盗汗 口干
      lesser: 失眠 易惊 耳鸣 腰酸 头晕 易怒 思虑过度
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 水不济火，心神被扰
    心阳不振证:
      aliases: 心阳虚证
      like: 心阳不振证
      location: 心
      nature: 阳虚
      main: 畏寒 肢冷 面色苍白 活动加重
      lesser: 胸闷 气短
      tongue: 舌淡 苔白
      pulse: 脉虚 脉弱 脉沉 脉细 脉无力
      mechanism: 心阳虚衰，失于温养
    水饮凌心证:
      aliases: 水气凌心证
      like: 水气凌心证
      location: 心 肾
      nature: 饮 阳虚
      main: 下肢水肿 尿少 头晕 渴不欲饮
      lesser: 脘痞 畏寒 肢冷 恶心 流涎 胸闷 水肿 小便不利 呕吐 气喘
      tongue: 舌淡 舌胖 苔白 苔滑
      pulse: 脉弦 脉滑 脉沉 脉细
      mechanism: 阳虚饮停，上凌于心
    瘀阻心脉证:
      aliases: 心血瘀阻证 心脉瘀阻证
      like: 瘀阻心脉证
      location: 心
      nature: 血瘀
      main: 胸痛 刺痛 唇紫
      lesser: 爪甲青紫 胸闷 阵发痛
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩 脉结 脉代
      mechanism: 心脉瘀阻，心失所养
    痰火扰心证:
      aliases: 痰热扰心证
      like: 痰火扰心证
      location: 心神
      nature: 痰 热
      main: 心烦 口苦 胸闷 痰多
      lesser: 易惊 失眠 多梦 口干 便秘 尿黄 受惊 躁动
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰郁化火，扰动心神
    邪毒犯心证:
      like: 热毒蕴结证
      location: 心
      nature: 热 毒
      main: 发热 咽痛 外感 胸闷
      lesser: 恶寒 胸痛 乏力 口干
      tongue: 舌红 苔薄 苔黄
      pulse: 脉细 脉数 脉结 脉代
      mechanism: 邪毒犯心，耗气伤阴
    气阴两虚证:
      like: 气阴两虚证
      location: 心
      nature: 气虚 阴虚
      main: 气短 乏力 口干
      lesser: 自汗 盗汗 心烦
      tongue: 舌红 少苔
      pulse: 脉细 脉数 脉结 脉代
      mechanism: 气阴不足，心失所养

胸痹:
  aliases: 胸痹心痛 心痛 胸痹心痛病
  code: A04.01.01
  western: 冠心病 心绞痛 冠状动脉粥样硬化性心脏病 不稳定型心绞痛 稳定型心绞痛
  key: 胸痛 胸闷 胸痹
  lesser: 心悸 气短 胸痛彻背 反复发作 闷痛 阵发痛
  commonness: very-common
  syndromes:
    心血瘀阻证:
      aliases: 心脉瘀阻证 瘀阻心脉证
      like: 瘀阻心脉证
      location: 心
      nature: 血瘀
      main: 刺痛 痛处固定 夜间加重
      lesser: 绞痛 胸痛彻背 放射痛 唇紫 情志加重 劳累加重 久病 易怒 情志不畅
      tongue: 舌紫 舌暗 舌有瘀斑 苔薄
      pulse: 脉弦 脉涩
      mechanism: 血行瘀滞，心脉不畅
    气滞心胸证:
      like: 气滞心胸证
      location: 心 肝
      nature: 气滞
      main: 善太息 情志加重 隐痛
      lesser: 胀痛 窜痛 腹胀 嗳气矢气后减轻 胁胀 脘痞 嗳气
      tongue: 苔薄
      pulse: 脉细 脉弦
      mechanism: 肝失疏泄，心脉不和
    痰浊闭阻证:
      aliases: 痰浊壅塞证 痰阻心脉证
      code: B02.09.04.02.01.02
      like: 痰阻心脉证
      location: 心
      nature: 痰
      main: 胸闷 痰多 肥胖 身重
      lesser: 阴雨加重 乏力 纳差 便溏 气短 呕吐痰涎 咳痰 口黏
      tongue: 舌胖 齿痕舌 苔腻 苔白 苔滑
      pulse: 脉滑
      mechanism: 痰浊盘踞，胸阳失展
    寒凝心脉证:
      aliases: 阴寒凝滞证
      like: 寒凝心脉证
      location: 心
      nature: 寒
      main: 绞痛 遇寒加重 胸痛彻背 肢冷
      lesser: 畏寒 冷汗 面色苍白 不能平卧 受凉 起病急
      tongue: 苔薄 苔白
      pulse: 脉沉 脉紧 脉细
      mechanism: 阴寒凝滞，心阳痹阻
    气阴两虚证:
      like: 气阴两虚证
      location: 心
      nature: 气虚 阴虚
      main: 隐痛 气短 乏力 活动加重
      lesser: 声低 自汗 面色㿠白 口干 心悸 神疲 懒言 头晕 盗汗
      tongue: 舌淡红 舌胖 齿痕舌 苔薄 少苔
      pulse: 脉虚 脉细 脉结 脉代
      mechanism: 气阴不足，血行不畅
    心肾阴虚证:
      like: 心肾不交证
      location: 心 肾
      nature: 阴虚
      main: 盗汗 心烦 腰膝酸软 耳鸣
      lesser: 失眠 头晕 口干 便秘 五心烦热 灼痛
      tongue: 舌红 舌干 少苔 剥苔
      pulse: 脉细 脉数 脉促
      mechanism: 水不济火，心脉失养
    心肾阳虚证:
      aliases: 阳气虚衰证
      like: 心肾阳虚证
      location: 心 肾
      nature: 阳虚
      main: 畏寒 肢冷 面色㿠白 活动加重
      lesser: 自汗 神疲 水肿 腰酸 乏力 唇淡
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
      pulse: 脉沉 脉细 脉迟
      mechanism: 阳气虚衰，胸阳不运
    气虚血瘀证:
      like: 气虚血瘀证
      location: 心
      nature: 气虚 血瘀
      main: 刺痛 乏力 劳累加重
      lesser: 神疲 自汗 活动加重 唇紫
      tongue: 舌淡暗 舌有瘀斑 苔薄
      pulse: 脉弱 脉涩
      mechanism: 心气不足，运血无力，心脉瘀滞
    痰瘀互结证:
      aliases: 痰瘀痹阻证
      like: 痰瘀互结证
      location: 心
      nature: 痰 血瘀
      main: 刺痛 痰多 身重
      lesser: 肥胖 唇紫 痛处固定 脘痞
      tongue: 舌暗 舌有瘀斑 苔腻
      pulse: 脉滑 脉涩
      mechanism: 痰浊与瘀血相结，痹阻心脉

真心痛:
  code: A04.01.02
  western: 急性心肌梗死
  key: 压榨性胸痛 心肌梗死
  lesser: 胸痛彻背 冷汗 心悸
  commonness: uncommon
  syndromes:
    气虚血瘀证:
      like: 气虚血瘀证
      location: 心
      nature: 气虚 血瘀
      main: 刺痛 气短 乏力 活动加重
      lesser: 汗出 胸闷
      tongue: 舌胖 齿痕舌 舌淡暗 舌有瘀斑 苔薄 苔白
      pulse: 脉弦 脉细 脉无力
      mechanism: 气虚血滞，心脉闭阻
    寒凝心脉证:
      like: 寒凝心脉证
      location: 心
      nature: 寒
      main: 遇寒加重 肢冷 畏寒
      lesser: 胸闷 神疲 气短
      tongue: 舌淡暗 苔白 苔腻
      pulse: 脉沉 脉迟 脉结 脉代
      mechanism: 寒凝血涩，心脉闭塞
    正虚阳脱证:
      aliases: 心阳欲脱证 心阳虚脱证
      like: 心阳虚脱证
      location: 心 肾
      nature: 亡阳
      main: 大汗 肢冷 面色苍白 神志恍惚
      lesser: 气喘 躁动 神昏 血压低
      tongue: 舌淡
      pulse: 脉微 脉疾 脉无力
      mechanism: 心阳暴脱
    痰瘀互结证:
      like: 痰瘀互结证
      location: 心
      nature: 痰 血瘀
      main: 痰多 胸闷 刺痛
      lesser: 肥胖 恶心 腹胀
      tongue: 舌暗 苔腻
      pulse: 脉滑
      mechanism: 痰瘀闭塞心脉

心衰:
  aliases: 心衰病 心水
  code: A04.01.08
  western: 心力衰竭 慢性心力衰竭 心功能不全
  key: 心衰 心悸 气喘 下肢水肿
  lesser: 不能平卧 动则气喘 乏力 尿少
  commonness: common
  syndromes:
    气虚血瘀证:
      like: 气虚血瘀证
      location: 心 肺
      nature: 气虚 血瘀
      main: 气短 乏力 活动加重 唇紫
      lesser: 神疲 自汗 胸闷 面色㿠白 面色晦暗 咳嗽
      tongue: 舌淡暗 舌有瘀斑
      pulse: 脉沉 脉细 脉涩 脉结 脉代
      mechanism: 心气不足，血行瘀滞
    气阴两虚证:
      aliases: 气阴两虚血瘀证
      like: 气阴两虚证
      location: 心
      nature: 气虚 阴虚 血瘀
      main: 气短 口干 五心烦热 盗汗
      lesser: 乏力 颧红 失眠 腰膝酸软 耳鸣
      tongue: 舌暗红 少苔
      pulse: 脉细 脉数 脉无力
      mechanism: 气阴两伤，心血瘀阻
    阳虚水泛证:
      like: 阳虚水泛证
      location: 心 肾
      nature: 阳虚 水停
      main: 水肿 尿少 畏寒 肢冷
      lesser: 不能平卧 腹胀 便溏 唇紫 颈脉怒张
      tongue: 舌淡 舌胖 齿痕舌 舌暗 苔白
      pulse: 脉沉 脉细 脉结 脉代
      mechanism: 心肾阳虚，水饮内停
    喘脱危证:
      aliases: 阴竭阳脱证
      like: 心阳虚脱证
      location: 心 肾
      nature: 亡阳 亡阴
      main: 大汗 肢冷 躁动 面色晦暗
      lesser: 不能平卧 尿闭
      tongue: 舌淡 舌紫 苔白
      pulse: 脉微 脉疾
      mechanism: 心阳衰竭，阴阳欲脱
    痰饮阻肺证:
      like: 寒饮停肺证
      location: 心 肺
      nature: 痰 饮
      main: 痰多 泡沫痰 咳嗽
      lesser: 胸闷 脘痞 头晕
      tongue: 舌淡暗 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 心肺气虚，痰饮壅肺

不寐:
  aliases: 失眠
  code: A04.01.13
  western: 失眠症 神经症 睡眠障碍
  key: 失眠 入睡困难 易醒
  lesser: 多梦 头晕 健忘
  commonness: very-common
  syndromes:
    心脾两虚证:
      like: 心脾两虚证
      location: 心神 脾
      nature: 气虚 血虚
      main: 多梦 心悸 健忘 纳差 神疲
      lesser: 乏力 腹胀 便溏 面色无华 思虑过度
      tongue: 舌淡 苔薄
      pulse: 脉细 脉无力
      mechanism: 脾虚血亏，心神失养
    肝火扰心证:
      aliases: 肝郁化火证
      like: 肝郁化火证
      location: 心神 肝
      nature: 热
      main: 易怒 目赤 口苦 头胀
      lesser: 耳鸣 口干 便秘 尿黄 纳差 情志不畅 心烦 面红 胁痛
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肝郁化火，上扰心神
    痰热扰心证:
      aliases: 痰热内扰证
      like: 痰热内扰证
      location: 心神 胃
      nature: 痰 热
      main: 心烦 胸闷 脘痞 头重 口苦
      lesser: 恶心 嗳气 痰多 头晕 嗳腐 反酸
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热内蕴，扰动心神
    心肾不交证:
      aliases: 阴虚火旺证
      like: 心肾不交证
      location: 心神 肾
      nature: 阴虚 热
      main: 心烦 腰膝酸软 五心烦热 耳鸣
      lesser: 心悸 潮热 盗汗 咽干 遗精 月经不调 多梦 健忘 口干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾水亏虚，心火独亢
    心胆气虚证:
      aliases: 心虚胆怯证
      like: 心胆气虚证
      location: 心神 胆
      nature: 气虚
      main: 易惊 心悸 易醒
      lesser: 气短 自汗 乏力 心烦 优柔寡断 多梦
      tongue: 舌淡
      pulse: 脉弦 脉细
      mechanism: 心胆虚怯，神魂不安
    心火炽盛证:
      aliases: 心火亢盛证
      like: 心火亢盛证
      location: 心神
      nature: 热
      main: 心烦 口疮 尿黄
      lesser: 躁动 口干
      tongue: 舌尖红 苔薄 苔黄
      pulse: 脉数 脉有力
      mechanism: 心火内炽，神不守舍
    胃气不和证:
      code: B04.03.02.04.02
      like: 饮食积滞证
      location: 胃 心神
      nature: 食积
      main: 脘痞 嗳腐 饮食不节
      lesser: 腹胀 反酸 恶心
      tongue: 苔厚 苔腻
      pulse: 脉滑
      mechanism: 食滞中焦，卧不得安

健忘:
  aliases: 善忘
  code: A17.12
  western: 轻度认知障碍 神经衰弱
  key: 健忘
  lesser: 头晕
  commonness: uncommon
  syndromes:
    心脾不足证:
      aliases: 心脾两虚证
      like: 心脾两虚证
      location: 心神 脾
      nature: 气虚 血虚
      main: 失眠 心悸 神疲 纳差
      lesser: 气短 腹胀
      tongue: 舌淡
      pulse: 脉细 脉弱
      mechanism: 气血不足，神失所养
    肾精亏耗证:
      aliases: 肾精不足证
      like: 肾精不足证
      location: 肾 脑
      nature: 精亏
      main: 腰膝酸软 耳鸣 遗精
      lesser: 早泄 五心烦热 消瘦
      tongue: 舌红
      pulse: 脉细 脉数
      mechanism: 精亏髓减，脑失所养
    痰浊扰心证:
      aliases: 痰浊上扰证
      like: 痰浊上蒙证
      location: 心神
      nature: 痰
      main: 嗜睡 胸闷 痰多
      lesser: 恶心 头重
      tongue: 苔腻
      pulse: 脉弦 脉滑
      mechanism: 痰浊上蒙心神
    血瘀痹阻证:
      like: 瘀阻脑络证
      location: 脑
      nature: 血瘀
      main: 反应迟钝 唇紫
      lesser: 心悸 胸闷 言语不利
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉细 脉涩 脉结 脉代
      mechanism: 瘀阻脉络，神识失养

多寐:
  aliases: 嗜卧
  code: A04.01.14
  western: 发作性睡病 嗜睡症
  key: 嗜睡
  lesser: 神疲
  commonness: uncommon
  syndromes:
    湿盛困脾证:
      like: 寒湿困脾证
      location: 脾
      nature: 湿
      main: 头重 身重 脘痞
      lesser: 纳差 恶心 胸闷 水肿
      tongue: 苔腻
      pulse: 脉濡
      mechanism: 湿困清阳，不得上升
    瘀血阻滞证:
      like: 瘀血阻滞证
      location: 脑
      nature: 血瘀
      main: 头痛 外伤
      lesser: 头晕 久病
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血阻络，阳气痹阻
    脾气虚弱证:
      aliases: 脾气虚证
      like: 脾气虚证
      location: 脾
      nature: 气虚
      main: 乏力 食后加重 纳差 便溏
      lesser: 面色萎黄
      tongue: 舌淡 苔薄 苔白
      pulse: 脉虚 脉弱
      mechanism: 脾虚清阳不升
    阳气虚衰证:
      aliases: 阳虚证
      like: 阳虚证
      location: 心 肾
      nature: 阳虚
      main: 畏寒 肢冷 懒言
      lesser: 健忘 面色㿠白
      tongue: 舌淡 苔薄
      pulse: 脉沉 脉细 脉无力
      mechanism: 阳气虚衰，神失振奋
