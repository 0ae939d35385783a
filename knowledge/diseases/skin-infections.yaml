# Infections and infestations of the skin, and sexually transmitted diseases.
# Model-written and not clinically reviewed.

热疮:
  aliases: 热气疮
  code: A08.01.01
  western: 单纯疱疹
  key: 单纯疱疹 口周水疱 簇集水疱
  lesser: 瘙痒 皮肤灼热 反复发作
  commonness: common
  syndromes:
    肺胃热盛证:
      like: 肺胃热盛证
      location: 肺 胃 肌肤
      nature: 风 热
      main: 口周水疱 皮肤灼热 瘙痒
      lesser: 心烦 大便干结 尿黄 发热 口渴
      tongue: 舌红 苔黄
      pulse: 脉弦 脉数
      mechanism: 肺胃风热上蒸
    湿热下注证:
      like: 肝经湿热证
      location: 肝 肌肤
      nature: 湿 热
      main: 外阴水疱 糜烂 灼痛
      lesser: 发热 尿黄 尿频 尿痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 肝经湿热注于阴部
    阴虚内热证:
      like: 阴虚内热证
      location: 肌肤
      nature: 阴虚 热
      main: 反复发作 口干 唇干
      lesser: 潮热 低热
      tongue: 舌红 苔薄
      pulse: 脉细 脉数
      mechanism: 热邪伤津，虚热内扰

蛇串疮:
  aliases: 缠腰火丹 火带疮 蛇丹 蜘蛛疮
  code: A08.01.02
  western: 带状疱疹 带状疱疹后神经痛
  key: 带状疱疹 簇集水疱 带状分布
  lesser: 疼痛 刺痛 红斑 胁痛
  commonness: very-common
  syndromes:
    肝经郁热证:
      aliases: 肝胆湿热证 肝经湿热证
      like: 肝经郁热证
      location: 肝 肌肤
      nature: 热 毒 湿
      main: 皮疹鲜红 疱壁紧张 灼痛 口苦
      lesser: 刺痛 皮肤灼热 咽干 心烦 易怒 大便干结 尿黄
      tongue: 舌红 苔薄 苔黄
      pulse: 脉弦 脉滑 脉数
      mechanism: 肝经火毒外溢肌肤
    脾虚湿蕴证:
      like: 脾虚湿蕴证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 皮疹色淡 疱壁松弛 腹胀 便溏
      lesser: 纳差 糜烂 渗液
      tongue: 舌淡 苔白 苔腻
      pulse: 脉沉 脉缓 脉滑
      mechanism: 脾虚湿蕴，外泛肌肤
    气滞血瘀证:
      like: 气滞血瘀证
      location: 经络 肌肤
      nature: 气滞 血瘀
      main: 疹退后疼痛 刺痛 放射痛
      lesser: 剧痛 夜间加重 失眠 年老 色素沉着 皮疹色暗 坐卧不宁
      tongue: 舌暗 舌有瘀斑 苔白
      pulse: 脉弦 脉细
      mechanism: 余毒阻络，气血不通

疣目:
  aliases: 疣 千日疮 枯筋箭
  code: A08.01.04.01
  western: 寻常疣 跖疣
  key: 寻常疣 疣状赘生物
  lesser: 皮肤肥厚
  commonness: common
  syndromes:
    风热血燥证:
      code: B02.02.05.08.01
      like: 血热风燥证
      location: 肌肤
      nature: 风 热 燥
      main: 皮肤结节 皮肤肥厚
      lesser: 皮疹鲜红
      tongue: 舌红 苔薄
      pulse: 脉弦 脉数
      mechanism: 风热搏于肌肤，血燥筋枯
    湿热血瘀证:
      like: 湿热瘀阻证
      location: 肌肤
      nature: 湿 热 血瘀
      main: 皮疹色暗 皮肤结节
      lesser: 色素沉着
      tongue: 舌暗红 苔薄
      pulse: 脉细
      mechanism: 湿热毒聚，血瘀成疣

扁瘊:
  aliases: 疣
  code: A08.01.04.02
  western: 扁平疣
  key: 扁平疣 扁平丘疹
  lesser: 面部皮疹
  commonness: common
  syndromes:
    风热蕴结证:
      aliases: 风热毒蕴证
      like: 风热蕴肤证
      location: 肌肤
      nature: 风 热 毒
      main: 皮疹色淡 瘙痒 新疹不断
      lesser: 口干 渴不欲饮
      tongue: 舌红 苔薄 苔白 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热毒邪客于肌表
    热瘀互结证:
      aliases: 热蕴络瘀证
      like: 瘀热互结证
      location: 肌肤
      nature: 热 血瘀
      main: 皮疹色暗 久病
      lesser: 色斑
      tongue: 舌暗红 苔薄 苔白
      pulse: 脉沉 脉弦
      mechanism: 热毒久留，络脉瘀阻

鼠乳:
  aliases: 疣 水瘊子
  code: A08.01.04.03
  western: 传染性软疣
  key: 传染性软疣 脐凹丘疹
  commonness: uncommon
  syndromes:
    风热毒蕴证:
      like: 风热毒蕴证
      location: 肌肤
      nature: 风 热 毒
      main: 丘疹 瘙痒
      lesser: 新疹不断
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 风热毒邪搏于肌肤

黄水疮:
  aliases: 滴脓疮 天疱疮
  code: A08.01.03
  western: 脓疱疮
  key: 脓疱疮 脓疱 蜜黄色痂
  lesser: 糜烂 渗液 瘙痒
  commonness: common
  syndromes:
    暑湿热蕴证:
      code: B02.04.04.04
      like: 湿热蕴肤证
      location: 肌肤
      nature: 暑 湿 热
      main: 皮疹鲜红 受暑 发热
      lesser: 口干 大便干结 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉滑 脉数
      mechanism: 暑湿热毒熏蒸皮肤
    脾虚湿滞证:
      aliases: 脾虚湿蕴证
      like: 脾虚湿蕴证
      location: 脾 肌肤
      nature: 气虚 湿
      main: 皮疹色淡 纳差 便溏
      lesser: 面色无华
      tongue: 舌淡 苔薄 苔腻
      pulse: 脉濡 脉细
      mechanism: 脾虚湿邪留滞

白秃疮:
  aliases: 头癣 癣 肥疮
  code: A08.01.05.01
  western: 头癣 白癣 黄癣
  key: 断发 癣
  lesser: 鳞屑 脱发 瘙痒
  commonness: uncommon
  syndromes:
    风湿毒聚证:
      like: 风湿毒聚证
      location: 肌肤
      nature: 风 湿 毒 虫积
      main: 结痂 瘙痒 脓疱
      lesser: 糜烂 斑片脱发
      tongue: 舌红 苔薄 苔腻
      pulse: 脉濡
      mechanism: 风湿虫毒聚于头皮

脚湿气:
  aliases: 癣 足癣 臭田螺
  code: A08.01.05.04
  western: 足癣
  key: 趾间浸渍 癣
  lesser: 瘙痒 掌跖皮损 水疱
  commonness: common
  syndromes:
    湿热下注证:
      like: 湿热下注证
      location: 肌肤 下焦
      nature: 湿 热 虫积
      main: 糜烂 渗液 水疱
      lesser: 化脓 足背红肿 红丝走窜 胯腹肿块 发热
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注，虫毒浸淫
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皮肤干燥 皲裂 鳞屑
      lesser: 皮肤肥厚
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 病久化燥，肌肤失养
    风湿毒聚证:
      like: 风湿毒聚证
      location: 肌肤
      nature: 风 湿 毒 虫积
      main: 水疱 鳞屑 瘙痒
      lesser: 皮肤肥厚
      tongue: 苔薄 苔腻
      pulse: 脉濡
      mechanism: 风湿虫毒蕴于足部

鹅掌风:
  aliases: 癣 手癣
  code: A08.01.05.03
  western: 手癣
  key: 掌跖皮损 癣
  lesser: 瘙痒 鳞屑 趾甲增厚
  commonness: common
  syndromes:
    风湿毒聚证:
      aliases: 风湿蕴肤证
      like: 风湿毒聚证
      location: 肌肤
      nature: 风 湿 毒 虫积
      main: 水疱 瘙痒
      lesser: 皮肤肥厚 糜烂
      tongue: 苔薄 苔腻
      pulse: 脉濡
      mechanism: 风湿虫毒侵于手掌
    血虚风燥证:
      like: 血虚风燥证
      location: 肌肤
      nature: 血虚 风 燥
      main: 皲裂 皮肤干燥 皮肤肥厚
      lesser: 冬重夏轻
      tongue: 舌淡 苔薄
      pulse: 脉细
      mechanism: 血燥不能荣肤

圆癣:
  aliases: 癣 体癣 阴癣 金钱癣
  code: A08.01.05.09
  western: 体癣 股癣
  key: 环形红斑 癣
  lesser: 鳞屑 瘙痒
  commonness: common
  syndromes:
    湿热蕴肤证:
      like: 湿热蕴肤证
      location: 肌肤
      nature: 湿 热 虫积
      main: 丘疹 水疱 瘙痒
      lesser: 遇热加重
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑
      mechanism: 湿热虫邪蕴于皮肤
    风湿毒聚证:
      aliases: 风湿蕴肤证
      like: 风湿毒聚证
      location: 肌肤
      nature: 风 湿 毒 虫积
      main: 皮疹泛发 鳞屑 瘙痒
      lesser: 丘疹
      tongue: 苔薄 苔腻
      pulse: 脉濡
      mechanism: 风湿虫毒蕴积肌肤

紫白癜风:
  aliases: 癣 汗斑
  code: A08.01.05.11
  western: 花斑癣 花斑糠疹
  key: 花斑脱屑
  lesser: 白斑 色斑 汗出
  commonness: uncommon
  syndromes:
    风湿蕴肤证:
      like: 风湿蕴肤证
      location: 肌肤
      nature: 风 湿
      main: 鳞屑 瘙痒
      lesser: 遇热加重
      tongue: 苔薄 苔腻
      pulse: 脉濡
      mechanism: 汗湿与风邪郁于皮腠

虫咬皮炎:
  aliases: 恶虫叮咬
  code: A03.05
  western: 虫咬皮炎 丘疹性荨麻疹
  key: 虫兽咬伤 丘疹
  lesser: 风团 瘙痒
  commonness: common
  syndromes:
    热毒蕴结证:
      like: 热毒蕴肤证
      location: 肌肤
      nature: 热 毒
      main: 局部红肿 水疱 紫斑
      lesser: 恶寒 发热 头痛 恶心 胸闷
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 虫毒侵肤化热

疥疮:
  aliases: 虫疥
  code: A08.01.55
  western: 疥疮
  key: 疥疮 疥隧道 指缝皮疹
  lesser: 夜间痒甚 剧烈瘙痒 抓痕 皮肤结节
  commonness: common
  syndromes:
    湿热蕴结证:
      like: 湿热蕴肤证
      location: 肌肤
      nature: 湿 热 虫积
      main: 水疱 渗液 糜烂
      lesser: 脓疱 淋巴结肿大
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 疥虫挟湿热郁于皮肤

淋病:
  aliases: 花柳毒淋
  code: A01.04.05
  western: 淋病 淋菌性尿道炎
  key: 淋病 尿道流脓 不洁性接触
  lesser: 尿痛 尿道口红肿
  commonness: common
  syndromes:
    湿热毒蕴证:
      like: 湿热蕴毒证
      location: 膀胱 下焦
      nature: 湿 热 毒
      main: 尿道口红肿 尿急 尿频 尿痛
      lesser: 尿浊 发热 带下色黄 胯腹肿块
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 秽毒湿热阻于下焦
    阴虚毒恋证:
      aliases: 正虚毒恋证
      code: B03.03.03.05.06.01
      like: 阴虚湿热证
      location: 肾 膀胱
      nature: 阴虚 毒 湿
      main: 余沥不尽 腰膝酸软 五心烦热
      lesser: 小便不利 劳累加重 纳差 带下量多 久病
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴已伤，余毒留恋

非淋菌性尿道炎:
  aliases: 溺浊
  western: 非淋菌性尿道炎 生殖道衣原体感染
  key: 非淋菌性尿道炎 尿道刺痒 不洁性接触
  lesser: 尿痛
  commonness: uncommon
  syndromes:
    湿热阻滞证:
      aliases: 湿热下注证
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿道口红肿 尿黄 尿频
      lesser: 尿道灼热
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 秽浊湿热下注
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝 膀胱
      nature: 气滞
      main: 小便不利 小腹胀 抑郁
      lesser: 会阴胀痛 心烦
      tongue: 苔薄
      pulse: 脉弦
      mechanism: 肝郁气化不利
    阴虚湿热证:
      like: 阴虚湿热证
      location: 肾 膀胱
      nature: 阴虚 湿 热
      main: 余沥不尽 腰膝酸软 咽干
      lesser: 反复发作
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴伤而湿热未清

梅毒:
  aliases: 霉疮 杨梅疮
  code: A01.04.02
  western: 梅毒
  key: 梅毒 硬下疳 杨梅疹 不洁性接触
  lesser: 胯腹肿块
  commonness: common
  syndromes:
    肝经湿热证:
      like: 肝经湿热证
      location: 肝
      nature: 湿 热 毒
      main: 硬下疳 胯腹肿块 口苦
      lesser: 口干 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 淫毒挟湿热结于阴器
    血热蕴毒证:
      like: 血热证
      location: 肌肤
      nature: 血热 毒
      main: 杨梅疹 皮疹泛发
      lesser: 丘疹 脓疱 口干 咽干 口疮 便秘
      tongue: 舌绛 苔薄 苔黄
      pulse: 脉细 脉滑 脉数
      mechanism: 霉毒入血，外发肌肤
    毒结筋骨证:
      like: 毒邪流窜证
      location: 筋骨
      nature: 毒 血瘀
      main: 树胶肿 骨痛 关节痛
      lesser: 夜间加重 消瘦 久病
      tongue: 舌暗 苔薄 苔白
      pulse: 脉沉 脉细 脉涩
      mechanism: 霉毒深结筋骨
    肝肾亏损证:
      like: 肝肾亏损证
      location: 肝 肾
      nature: 精亏 阴虚
      main: 肢体无力 肢体麻木 行走不稳
      lesser: 腰膝酸软 小便不利 久病
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉弱
      mechanism: 久毒损及肝肾
    心肾亏虚证:
      like: 心肾阳虚证
      location: 心 肾
      nature: 阳虚 血瘀
      main: 心悸 气短 下肢水肿 唇紫
      lesser: 神疲 乏力 腰膝酸软 动则气喘
      tongue: 舌淡 齿痕舌 苔薄 苔白 苔润
      pulse: 脉沉 脉弱 脉结 脉代
      mechanism: 久毒损及心肾

尖锐湿疣:
  aliases: 臊疣 瘙瘊
  code: A08.01.04.05
  western: 尖锐湿疣
  key: 尖锐湿疣 外阴赘生物 不洁性接触
  lesser: 疣状赘生物
  commonness: common
  syndromes:
    湿毒下注证:
      code: B02.08.04.06
      like: 湿毒蕴结证
      location: 下焦 肌肤
      nature: 湿 毒
      main: 肿块柔软 渗液 皮疹色淡
      lesser: 尿黄 小便不利 出血 脓臭
      tongue: 苔黄 苔腻
      pulse: 脉滑 脉弦 脉数
      mechanism: 秽浊湿毒聚于阴部
    湿热毒蕴证:
      like: 湿热蕴毒证
      location: 下焦 肌肤
      nature: 湿 热 毒
      main: 脓臭 出血 疼痛 瘙痒
      lesser: 尿黄 尿少 口渴 大便干结
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿毒化热，蕴结不散

生殖器疱疹:
  aliases: 阴部热疮 热疮
  western: 生殖器疱疹
  key: 生殖器疱疹 外阴水疱
  lesser: 不洁性接触 簇集水疱
  commonness: uncommon
  syndromes:
    肝经湿热证:
      like: 肝经湿热证
      location: 肝
      nature: 湿 热 毒
      main: 糜烂 灼痛 瘙痒
      lesser: 口苦 尿黄 便秘 胯腹肿块
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿热秽毒下注肝经
    阴虚邪恋证:
      aliases: 正虚邪恋证
      code: B03.03.03.05.06.01
      like: 阴虚内热证
      location: 肝 肾
      nature: 阴虚 毒
      main: 反复发作 腰膝酸软 五心烦热
      lesser: 口干 失眠 神疲
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 阴虚毒伏，遇劳而发

艾滋病:
  code: A01.04.01
  western: 获得性免疫缺陷综合征 HIV感染
  key: 艾滋病
  lesser: 不洁性接触 淋巴结肿大 消瘦
  commonness: uncommon
  syndromes:
    肺卫受邪证:
      like: 风热袭表证
      location: 肺 表
      nature: 风 热 毒
      main: 发热 恶寒 咽痛
      lesser: 咳嗽 身痛 乏力
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉浮
      mechanism: 疫毒初犯肺卫
    肺肾阴虚证:
      like: 肺肾阴虚证
      location: 肺 肾
      nature: 阴虚
      main: 干咳 盗汗 低热
      lesser: 痰中带血 气短 咽干
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 疫毒耗伤肺肾之阴
    脾胃虚弱证:
      like: 脾胃虚弱证
      location: 脾 胃
      nature: 气虚 湿
      main: 久泻 纳差 水样便
      lesser: 腹痛 恶心 乏力
      tongue: 舌淡 齿痕舌 苔白 苔腻
      pulse: 脉濡 脉细
      mechanism: 脾胃受损，运化失职
    脾肾亏虚证:
      code: B04.06.03.05.01.01
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚 阳虚
      main: 消瘦 腰膝酸软 五更泻
      lesser: 肢冷 神疲 毛发干枯 低热
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 先后天俱损
    气虚血瘀证:
      like: 气虚血瘀证
      location: 经络
      nature: 气虚 血瘀
      main: 乏力 肿块 紫斑
      lesser: 气短 自汗 面色萎黄
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉沉 脉涩
      mechanism: 气虚血瘀成积
    窍闭痰蒙证:
      like: 痰蒙神窍证
      location: 心神
      nature: 痰 闭 热
      main: 神昏 谵语 抽搐
      lesser: 发热 头痛 痴呆
      tongue: 舌暗 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热蒙闭清窍

肥疮:
  aliases: 癣 头癣 癞头疮
  code: A08.01.05.02
  western: 黄癣
  key: 癣 蜜黄色痂 脱发
  lesser: 瘙痒 瘢痕
  commonness: rare
  syndromes:
    风湿毒聚证:
      like: 风湿毒聚证
      location: 肌肤
      nature: 风 湿 毒 虫积
      main: 结痂 脓疱
      lesser: 糜烂 断发
      tongue: 舌红 苔薄 苔腻
      pulse: 脉濡
      mechanism: 风湿虫毒聚于头皮
