# Model-written from common knowledge of the field, and not clinically reviewed. The format is in docs/findings.md.
# A rule needs one finding under `any`, or one under `sudden` that came suddenly, or one under `severe` that is
# called severe. It then needs one under `with` and one under `and`, where it has them, and none under `unless`. A narrower finding counts
# for its broader ones. A finding marked `emergency: yes` warns by itself.
emergencies:
  大出血: {any: 大量失血, severe: 黑便 阴道流血 鼻衄 尿血 失血}
  大量便血: {severe: 便血, unless: 痔 肛裂 肛门肿物脱出}
  便血伴头晕心悸: {severe: 便血, with: 头晕 心悸 肢冷}
  出血伴休克:
    any: 黑便 便血 阴道流血 鼻衄 失血 尿血 外伤
    with: 血压低 冷汗 大汗 面色苍白 皮肤花斑 脉微 心率过快 眼前发黑
  消化道出血伴头晕心悸: {any: 黑便 消化道出血 失血, with: 头晕 心悸 肢冷}
  黑便伴胃痛或虚弱: {any: 黑便, with: 胃痛 乏力 神疲 面色无华}
  突然出血: {sudden: 失血 黑便 消化道出血}
  妊娠出血: {any: 阴道流血 失血 胎膜早破, severe: 腹痛 出血, sudden: 腹痛, with: 妊娠}
  停经后腹痛出血: {any: 阴道流血 剧痛 肛门坠胀, with: 停经, and: 腹痛}
  产后出血: {any: 失血 崩漏 恶露量多 高热, severe: 出血, with: 产后}
  产科急症: {any: 胎动消失 胎膜早破 子痫 异位妊娠}
  子痫前期: {any: 头痛 视物模糊, with: 妊娠, and: 血压高}
  妊娠伴头痛眼花: {any: 视物模糊, with: 妊娠, and: 头痛}
  上腹剧痛: {severe: 胃痛, with: 放射痛 冷汗 大汗 拒按}
  急腹症: {any: 板状腹 脏器破裂 转移性右下腹痛, severe: 腹痛}
  突发腹痛: {sudden: 腹痛 胃痛, with: 绞痛 掣痛 拒按 停经 冷汗 面色苍白}
  腹痛伴腹膜刺激: {any: 腹痛 胃痛 胁痛, with: 腹肌紧张 反跳痛}
  腹膜刺激: {any: 反跳痛}
  腹痛伴休克: {any: 腹痛 胃痛, with: 剧痛 绞痛 拒按, and: 冷汗 大汗 面色苍白 血压低 高热}
  肠梗阻: {any: 矢气停止, with: 腹痛 腹胀, and: 呕吐}
  嵌顿疝: {any: 脱出嵌顿, with: 腹痛 呕吐 胯腹肿块 疝气}
  肠套叠: {any: 果酱样便, with: 哭闹 呕吐 腹痛}
  胆道感染: {any: 黄疸, with: 寒战 高热, and: 腹痛 胁痛 胃痛}
  中毒与意外: {any: 中毒 意外伤害 蛇牙痕}
  乌头中毒: {any: 口舌麻木 心悸 呕吐, with: 服乌头类药}
  毒蕈中毒: {any: 呕吐 腹泻 腹痛 吐泻交作, with: 食野生菌}
  农药中毒: {any: 流涎 瞳神缩小 肌肉瞤动 呕吐 大汗, with: 接触农药}
  昏倒伴出血: {any: 黑便 便血 阴道流血 失血, with: 反应差 神志恍惚 眼前发黑}
  自伤: {any: 轻生}
  气道梗阻: {any: 窒息 吸气困难}
  严重过敏: {any: 呼吸困难 喉头发紧 血压低, with: 风团 荨麻疹 过敏 虫兽咬伤 用药后起疹}
  风团伴喉肿胸闷: {any: 声音嘶哑 胸闷 冷汗, with: 风团, and: 起病急}
  唇舌肿胀伴憋气: {any: 胸闷 气喘 声音嘶哑 喉头发紧, with: 唇舌骤肿}
  蜇伤后过敏: {any: 风团 胸闷 头晕, with: 虫兽咬伤}
  异物呛入: {sudden: 呛咳, severe: 呛咳, with: 面色青 唇紫}
  喘不成句: {any: 不能成句, with: 哮喘 气喘 气短 慢阻肺}
  咽喉肿闭: {any: 呼吸困难, with: 咽红 喉头发紧 犬吠样咳 咽部高肿}
  会厌炎: {any: 呼吸困难 呼多吸少, with: 咽痛, and: 流涎 吞咽困难 声音嘶哑}
  心肺衰竭:
    any: 心跳呼吸停止 呼吸不规则 呼吸衰竭 急性心衰 急性心肌梗死 大血管急症 粉红色泡沫痰 撕裂样胸背痛
    sudden: 胸痛 呼吸困难 不能平卧
    severe: 呼吸困难 胸痛
  喘脱: {any: 呼吸困难 不能平卧, with: 大汗 冷汗 躁动}
  缺氧: {any: 呼吸困难 鼻翼煽动 不能平卧, with: 唇紫 面色青 爪甲青紫}
  胸闷伴放射: {sudden: 胸闷, with: 放射痛 冷汗 大汗}
  胸痛伴汗出: {any: 胸痛, with: 大汗 冷汗 面色苍白 血压低}
  中风: {sudden: 言语不利 偏身麻木 视力下降 复视 行走不稳, any: 视力骤降}
  骤然无力或剧痛: {sudden: 肢体无力 剧痛, with: 起病急}
  颅内高压: {any: 喷射性呕吐 瞳孔异常 脑疝 囟门高突}
  剧烈头痛: {severe: 头痛, with: 起病急 呕吐 项强 嗜睡 视物模糊}
  霹雳样头痛: {any: 霹雳样头痛}
  马尾受压: {any: 鞍区麻木, with: 大便失禁 尿失禁 小便不利 肢体无力}
  急性青光眼: {any: 虹视 眼压高, with: 目痛 头痛, and: 呕吐 恶心 剧痛}
  视盘水肿: {any: 视盘水肿, with: 头痛 呕吐}
  伤后瘫痪: {any: 肢体不能动 鞍区麻木, with: 外伤}
  头部外伤后: {any: 呕吐 嗜睡 躁动 神志恍惚, with: 头部外伤}
  脑膜刺激征: {any: 脑膜刺激征, with: 发热 头痛 呕吐 嗜睡}
  热入心包: {any: 谵语 神志恍惚 紫斑 身热肢厥, with: 高热}
  肝病昏蒙: {any: 神志恍惚 黑便, with: 肝硬化}
  化疗后高热: {any: 高热 寒战, with: 化疗}
  血压低伴休克征: {any: 血压低, with: 面色苍白 冷汗 神志恍惚, and: 气喘 冷汗 神志恍惚 肢冷}
  低血糖: {any: 语无伦次 神志恍惚, with: 大汗 冷汗 头汗}
  脱证: {any: 休克 脉微欲绝 脓毒症 皮肤花斑}
  亡阳: {any: 大汗 冷汗, with: 肢冷, and: 大汗 脉微 面色苍白 血压低 脉散 神志恍惚}
  闭证: {any: 牙关紧闭, with: 喉中痰鸣 痰多 两目上视 高热 肢体拘急 苦笑面容}
  脱水: {any: 腹泻 呕吐, with: 眼窝凹陷 囟门凹陷 皮肤皱瘪 涕泪俱无, and: 尿少 尿闭 嗜睡 神疲 肢冷}
  小儿脱水: {any: 涕泪俱无, with: 腹泻 呕吐, and: 眼窝凹陷 囟门凹陷 皮肤皱瘪}
  生命体征: {any: 血压过低 血压极高 心率过慢 呼吸极快或极慢 血氧低 超高热 体温过低 血糖危急 血钾危急}
  心率或呼吸过快: {any: 心率过快 呼吸过快, unless_ages: 0-5}
  高血压急症: {any: 血压过高, with: 头痛 胸痛 呕吐 视物模糊 呼吸困难}
  新生儿病重: {any: 发热 不欲吮乳 哭声低弱 反应差 嗜睡 气喘 唇紫 面色青, with: 新生儿}
  小婴儿发热或气促: {any: 发热 气喘, ages: 0-0.25}
  婴幼儿病重: {any: 反应差 嗜睡 哭声低弱 鼻翼煽动 呼吸困难 唇紫 面色青 囟门凹陷 尿闭 便血 指纹达命关, ages: 0-3}
  患儿拒乳: {any: 不欲吮乳, with: 发热 反应差 嗜睡 哭声低弱 神疲 气喘}
  患儿反应差: {any: 反应差, with: 发热 腹泻 呕吐}
