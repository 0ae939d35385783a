# Diseases of the vessels of the limbs, and frostbite, burns, bites and tetanus.
# Model-written and not clinically reviewed.

股肿:
  code: A08.02.15
  western: 下肢深静脉血栓形成 深静脉血栓
  key: 单侧下肢肿胀 静脉血栓 腓肠肌压痛
  lesser: 下肢疼痛 长期卧床 术后 青筋显露
  commonness: common
  syndromes:
    湿热下注证:
      like: 湿热下注证
      location: 经络
      nature: 湿 热 血瘀
      main: 起病急 局部红肿 皮肤灼热
      lesser: 胀痛 发热 活动受限
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 湿热与瘀血阻于脉道
    血脉瘀阻证:
      code: B02.10.01.04.02
      like: 瘀血阻络证
      location: 经络
      nature: 血瘀
      main: 皮色紫暗 痛处固定 青筋显露
      lesser: 压痛 刺痛
      tongue: 舌暗 舌有瘀斑 苔白
      pulse: 脉弦
      mechanism: 瘀血阻脉，水津外溢
    气虚湿阻证:
      like: 气虚湿阻证
      location: 脾 经络
      nature: 气虚 湿 血瘀
      main: 久立加重 按之凹陷 乏力
      lesser: 活动加重 久病 身重 青筋显露 皮色紫暗 午后加重 休息后减轻
      tongue: 舌淡 齿痕舌 苔薄 苔白
      pulse: 脉沉
      mechanism: 久病气虚，湿瘀留滞

青蛇毒:
  aliases: 血栓性浅静脉炎 恶脉 赤脉
  code: A08.02.16
  western: 血栓性浅静脉炎
  key: 条索硬结 压痛
  lesser: 静脉曲张 肢体疼痛
  commonness: uncommon
  syndromes:
    湿热瘀阻证:
      aliases: 湿热证 湿热蕴结证
      like: 湿热瘀阻证
      location: 经络
      nature: 湿 热 血瘀
      main: 局部红肿 皮肤灼热
      lesser: 肢体肿胀 发热 喜凉
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热阻于浅表脉络
    血瘀湿阻证:
      aliases: 血瘀证 瘀阻脉络证
      like: 瘀血阻络证
      location: 经络
      nature: 血瘀 湿
      main: 皮色紫暗 刺痛 色素沉着
      lesser: 掣痛 肢体肿胀
      tongue: 舌有瘀斑 舌暗
      pulse: 脉沉 脉细 脉涩
      mechanism: 热退瘀留，脉络闭塞
    肝郁蕴结证:
      aliases: 肝郁证
      like: 肝郁血瘀证
      location: 肝 经络
      nature: 气滞 血瘀
      main: 胁痛 胸闷 掣痛
      lesser: 嗳气 刺痛 胀痛
      tongue: 舌淡红 舌有瘀斑 苔薄
      pulse: 脉弦 脉涩
      mechanism: 肝郁血滞于胸腹之络

筋瘤:
  aliases: 炸筋腿
  code: A16.02.05
  western: 下肢静脉曲张
  key: 静脉曲张 青筋盘曲
  lesser: 长期站立 久立加重
  commonness: common
  syndromes:
    劳倦伤气证:
      like: 气虚血瘀证
      location: 经络 脾
      nature: 气虚 气陷 血瘀
      main: 久立加重 劳累加重 乏力
      lesser: 气短 脘痞 腰酸 身重
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉缓 脉无力
      mechanism: 久立耗气，血壅于下
    寒湿凝筋证:
      like: 寒湿阻络证
      location: 经络
      nature: 寒 湿 血瘀
      main: 皮色紫暗 喜温 肢冷 下肢水肿
      lesser: 畏寒 口淡 小便清长
      tongue: 舌淡暗 苔白 苔腻
      pulse: 脉弦 脉细
      mechanism: 寒湿凝滞筋脉
    外伤瘀滞证:
      code: B02.15.01.01
      like: 瘀血阻络证
      location: 经络
      nature: 血瘀
      main: 外伤 皮色紫暗 肢体疼痛
      lesser: 肢体肿胀 紫斑
      tongue: 舌有瘀斑
      pulse: 脉细 脉涩
      mechanism: 筋脉受伤，瘀血不散

臁疮:
  aliases: 裙边疮 裤口毒 老烂腿
  code: A08.02.12
  western: 下肢慢性溃疡 静脉性溃疡
  key: 臁疮 小腿溃疡
  lesser: 静脉曲张 久不收口 色素沉着 疮缘如缸口 长期站立
  commonness: common
  syndromes:
    湿热下注证:
      like: 湿热下注证
      location: 肌肤 经络
      nature: 湿 热 血瘀
      main: 局部红肿 渗液 脓水淋漓 瘙痒
      lesser: 腐肉难脱 脓臭 皮肤灼热 疼痛 口渴 便秘 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注，瘀阻肉腐
    气虚血瘀证:
      like: 气虚血瘀证
      location: 肌肤 经络
      nature: 气虚 血瘀
      main: 肉芽淡白 皮色紫暗 久不收口
      lesser: 疮缘如缸口 身重 乏力 久病
      tongue: 舌淡 舌紫 舌有瘀斑 苔白
      pulse: 脉细 脉涩 脉无力
      mechanism: 气虚血瘀，肌肤失养
    脾虚湿盛证:
      like: 脾虚湿盛证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 下肢水肿 渗液 疮色灰暗
      lesser: 纳差 腹胀 便溏 面色萎黄
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉无力
      mechanism: 脾虚湿浊下流

脱疽:
  aliases: 脱骨疽
  code: A08.02.14
  western: 血栓闭塞性脉管炎 动脉硬化性闭塞症 糖尿病足
  key: 脱疽 间歇性跛行 足背脉弱 坏疽
  lesser: 下肢疼痛 肢冷 肢体麻木 吸烟 糖尿病
  commonness: common
  syndromes:
    寒湿阻络证:
      like: 寒湿阻络证
      location: 经络
      nature: 寒 湿 血瘀
      main: 肢冷 喜温 患肢苍白 皮温低
      lesser: 肢体麻木 酸痛 遇寒加重 间歇性跛行 休息后减轻 胀痛
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉细
      mechanism: 寒湿凝滞，阳气不达四末
    血脉瘀阻证:
      code: B02.10.01.04.02
      like: 瘀血阻络证
      location: 经络
      nature: 血瘀
      main: 静息痛 皮色紫暗 夜间加重
      lesser: 胀痛 失眠 皮肤干燥 肌肉萎缩 汗毛脱落 趾甲增厚
      tongue: 舌暗红 舌有瘀斑 苔薄 苔白
      pulse: 脉弦 脉涩
      mechanism: 瘀血闭阻脉道
    湿热毒盛证:
      code: B02.05.04.03.08.05
      like: 湿热蕴毒证
      location: 经络 肌肤
      nature: 湿 热 毒
      main: 剧痛 局部肿胀 溃疡 腐肉难脱
      lesser: 夜间加重 皮色紫暗 脓臭 发热 口干 便秘 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 瘀久化热，湿毒腐肉
    热毒伤阴证:
      code: B02.08.07.06.01
      like: 阴虚内热证
      location: 经络 肌肤
      nature: 热 毒 阴虚
      main: 皮肤干燥 汗毛脱落 趾甲增厚 坏疽
      lesser: 肌肉萎缩 口干 多饮 便秘 尿黄
      tongue: 舌红 苔黄
      pulse: 脉弦 脉细 脉数
      mechanism: 热毒灼阴，肢端干枯
    气阴两虚证:
      like: 气阴两虚证
      location: 经络 肌肤
      nature: 气虚 阴虚
      main: 久不收口 肉芽紫暗 肉芽淡白 乏力
      lesser: 渴不欲饮 面色无华 消瘦 五心烦热
      tongue: 舌淡 舌尖红 少苔
      pulse: 脉细 脉无力
      mechanism: 病久气阴耗伤
    气血两虚证:
      like: 气血两虚证
      location: 经络 肌肤
      nature: 气虚 血虚
      main: 肉芽淡白 久不收口 面色萎黄
      lesser: 神疲 乏力 消瘦 心悸 脓稀
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉无力
      mechanism: 久病气血两伤，疮面失养

淋巴水肿:
  tcm: 大脚风
  aliases: 大脚风 象皮腿
  code: A08.01.57
  western: 淋巴水肿
  key: 象皮肿 肢体肿胀
  lesser: 丹毒 术后
  commonness: uncommon
  syndromes:
    脾虚湿阻证:
      code: B04.03.01.03.04.05
      like: 脾虚湿盛证
      location: 脾 经络
      nature: 气虚 湿
      main: 按之凹陷 身重
      lesser: 胀痛 纳差
      tongue: 舌淡 舌胖 齿痕舌 苔白 苔腻
      pulse: 脉濡
      mechanism: 脾虚水湿留于肢体
    湿热下注证:
      like: 湿热下注证
      location: 经络
      nature: 湿 热
      main: 局部红肿 皮肤灼热
      lesser: 发热 疼痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿郁化热，阻于经络
    痰瘀阻滞证:
      like: 痰瘀互结证
      location: 经络
      nature: 痰 血瘀
      main: 皮肤肥厚 皮肤硬化
      lesser: 久病
      tongue: 舌淡暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 痰瘀久积，皮肉粗厚

雷诺病:
  aliases: 手足厥冷
  western: 雷诺综合征 雷诺现象
  key: 肢端变色 肢冷
  lesser: 肢体麻木 遇寒加重
  commonness: uncommon
  syndromes:
    血虚寒凝证:
      like: 血虚寒凝证
      location: 经络
      nature: 血虚 寒
      main: 患肢苍白 喜温
      lesser: 面色无华 冷痛
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细
      mechanism: 血虚受寒，四末失温
    阳虚寒凝证:
      like: 阳虚寒凝证
      location: 脾 肾 经络
      nature: 阳虚 寒
      main: 畏寒 冷痛 腰膝酸软
      lesser: 冬重夏轻 便溏
      tongue: 舌淡 苔白
      pulse: 脉沉 脉迟
      mechanism: 阳虚不达四末
    气滞血瘀证:
      like: 气滞血瘀证
      location: 经络
      nature: 气滞 血瘀
      main: 皮色紫暗 刺痛 情志加重
      lesser: 胁胀
      tongue: 舌紫 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 气血瘀阻肢端

冻疮:
  aliases: 冻伤 冻风
  code: A03.07.01
  western: 冻疮 冻伤
  key: 冻疮 受冻
  lesser: 局部肿胀 瘙痒 冬重夏轻
  commonness: common
  syndromes:
    寒凝血瘀证:
      like: 寒凝血瘀证
      location: 肌肤 经络
      nature: 寒 血瘀
      main: 冷痛 皮色紫暗 肢体麻木 肢冷
      lesser: 肿块 水疱 瘙痒
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 寒凝肌肤，血脉不畅
    寒盛阳衰证:
      like: 亡阳证
      location: 心 肾
      nature: 寒 阳虚
      main: 寒战 肢冷 嗜睡 呼吸微弱
      lesser: 反应迟钝 神昏 肢体麻木
      tongue: 舌淡 舌紫 苔白
      pulse: 脉微
      mechanism: 严寒直中，阳气衰微
    寒凝化热证:
      aliases: 瘀滞化热证
      like: 热毒蕴结证
      location: 肌肤
      nature: 热 毒 血瘀
      main: 溃疡 化脓 局部红肿
      lesser: 发热 口干 疼痛
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 寒瘀郁久化热
    气虚血瘀证:
      aliases: 气血两虚证
      like: 气虚血瘀证
      location: 肌肤
      nature: 气虚 血瘀
      main: 久不收口 神疲 乏力
      lesser: 气短 懒言 面色无华 皮色紫暗 肢体麻木
      tongue: 舌淡 苔白
      pulse: 脉细 脉弱
      mechanism: 气虚血滞，疮口不敛

烧伤:
  aliases: 水火烫伤 烫伤 汤火伤
  code: A03.08
  western: 烧伤 烫伤
  key: 烧烫伤
  lesser: 水疱 焦痂 灼痛
  commonness: common
  syndromes:
    火毒伤津证:
      aliases: 火热伤津证
      code: B02.08.07.06
      like: 津亏热结证
      location: 肌肤
      nature: 热 毒 津亏
      main: 高热 口干 多饮 心烦
      lesser: 唇干 便秘 尿黄 尿少
      tongue: 舌红 舌绛 舌干 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 火毒灼伤津液
    阴伤阳脱证:
      like: 亡阳证
      location: 心 肾
      nature: 亡阴 亡阳
      main: 神疲 面色苍白 肢冷 冷汗 呼吸微弱
      lesser: 表情淡漠 嗜睡 渗液 神志恍惚
      tongue: 舌淡暗 苔灰黑 无苔
      pulse: 脉微
      mechanism: 津液大泄，阳随阴脱
    火毒内陷证:
      like: 气营两燔证
      location: 心神 肌肤
      nature: 热 毒 血热
      main: 高热 躁动 神昏 谵语
      lesser: 口干 唇干 便秘 尿黄 抽搐 气粗 黄疸 尿血
      tongue: 舌绛 舌干 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 火毒内攻脏腑
    气血两虚证:
      like: 气血两虚证
      location: 肌肤
      nature: 气虚 血虚
      main: 肉芽淡白 久不收口 神疲
      lesser: 低热 气短 消瘦 面色无华 纳差 自汗
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉弱
      mechanism: 毒退而气血耗伤
    脾虚阴伤证:
      aliases: 脾胃虚弱证
      like: 脾胃阴虚证
      location: 脾 胃
      nature: 气虚 阴虚
      main: 纳差 腹胀 口疮 口干
      lesser: 便溏 嗳气 呃逆 消瘦 面色萎黄
      tongue: 舌暗红 舌干 剥苔 无苔
      pulse: 脉细 脉数
      mechanism: 火毒已退，脾胃气阴受损

毒蛇咬伤:
  aliases: 蛇伤
  code: A03.06.06.01
  western: 毒蛇咬伤
  key: 蛇牙痕
  lesser: 虫兽咬伤
  commonness: uncommon
  syndromes:
    风毒证:
      code: B02.08.02
      like: 风邪中络证
      location: 经络
      nature: 风 毒
      main: 肢体麻木 眼睑下垂 头晕 视物模糊
      lesser: 嗜睡 呼吸困难 复视 吞咽困难 肢体无力 张口困难
      tongue: 舌红 苔薄 苔白
      pulse: 脉弦 脉数
      mechanism: 风毒走窜经络
    火毒证:
      like: 热毒炽盛证
      location: 肌肤
      nature: 热 毒 血热 动血
      main: 剧痛 局部肿胀 血疱 紫斑
      lesser: 水疱 溃疡 发热 恶寒 心烦 口渴 尿血 出血
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 火毒入血，腐肉动血
    风火毒证:
      like: 风热毒蕴证
      location: 肌肤 经络
      nature: 风 热 毒
      main: 局部红肿 剧痛 头晕 视物模糊
      lesser: 血疱 紫斑 寒战 发热 胸闷 心悸 恶心 呕吐 眼睑下垂
      tongue: 舌红 苔黄 苔白
      pulse: 脉弦 脉数
      mechanism: 风火二毒相煽
    蛇毒内陷证:
      code: B02.08.14.02.01
      like: 热入心包证
      location: 心神
      nature: 毒 热 闭
      main: 高热 神昏 谵语 躁动
      lesser: 抽搐 呼吸困难 疮色紫滞
      tongue: 舌绛
      pulse: 脉细 脉数
      mechanism: 蛇毒内攻心包

破伤风:
  aliases: 金疮痉 伤痉
  code: A03.06.07
  western: 破伤风
  key: 破伤风 苦笑面容 牙关紧闭 肌肉强直痉挛
  lesser: 皮肤破损 外伤 项强
  commonness: uncommon
  syndromes:
    风毒在表证:
      code: B02.08.02.01.02
      like: 风邪中络证
      location: 经络 表
      nature: 风 毒
      main: 张口困难 吞咽困难 肢体拘急
      lesser: 头痛 乏力
      tongue: 苔薄 苔白
      pulse: 脉弦 脉数
      mechanism: 风毒由创口侵入经脉
    风毒入里证:
      code: B02.08.02.03
      like: 热盛动风证
      location: 肝 经络
      nature: 风 毒 动风
      main: 角弓反张 抽搐 高热
      lesser: 大汗 面色青 呼吸困难 喉中痰鸣 便秘 尿闭 腹肌紧张
      tongue: 舌红 舌绛 苔黄 苔燥
      pulse: 脉弦 脉数
      mechanism: 风毒入里，引动肝风
    阴虚邪留证:
      code: B03.03.03.05.06.01
      like: 阴虚风动证
      location: 肝 胃
      nature: 阴虚 风
      main: 乏力 口渴 肢体拘急
      lesser: 头晕 心悸 汗出 面色无华 屈伸不利
      tongue: 舌淡红
      pulse: 脉细 脉弱
      mechanism: 痉后阴伤，余邪未尽
