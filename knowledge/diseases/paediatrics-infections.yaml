# Paediatrics: infectious and eruptive diseases (传染病).
# Model-written and not clinically reviewed.

麻疹:
  code: A01.03.23
  western: 麻疹
  key: 麻疹 麻疹黏膜斑 发热 皮疹
  lesser: 流泪 目赤 咳嗽 疹自耳后出
  commonness: common
  syndromes:
    邪犯肺卫证:
      aliases: 初热期证 疹前期证
      like: 风热袭表证
      location: 肺 表
      nature: 风 热
      main: 麻疹黏膜斑 流泪 目赤 流涕
      lesser: 畏光 恶风 喷嚏 咽痛 指纹浮 指纹紫 鼻塞 眼睑红肿
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 麻毒初犯肺卫
    邪入肺胃证:
      aliases: 邪炽肺脾证 见形期证 出疹期证
      code: B02.01.02.11.04
      like: 肺胃热盛证
      location: 肺 胃 肌肤
      nature: 热 毒
      main: 高热 疹自耳后出 疹点稠密
      lesser: 皮疹鲜红 皮疹色暗 心烦 口渴 眵多 便秘 尿黄 指纹紫 嗜睡 目赤 汗出 丘疹 大便干结 尿少
      tongue: 舌红 苔黄 苔腻
      pulse: 脉洪 脉数
      mechanism: 麻毒炽盛，外透肌肤
    阴津耗伤证:
      aliases: 肺胃阴伤证 收没期证
      like: 肺胃阴虚证
      location: 肺 胃
      nature: 阴虚 津亏
      main: 疹退 鳞屑 色素沉着
      lesser: 低热 干咳 声音嘶哑 神疲
      tongue: 舌红 舌干 少苔
      pulse: 脉细 脉数
      mechanism: 毒随疹泄，阴津已伤
    邪毒闭肺证:
      aliases: 麻毒闭肺证
      like: 肺热炽盛证
      location: 肺
      nature: 热 毒
      main: 气喘 鼻翼煽动 高热
      lesser: 喉中痰鸣 唇紫 皮疹色暗 心烦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉数
      mechanism: 麻毒内陷闭肺
    邪毒攻喉证:
      aliases: 麻毒攻喉证
      like: 热毒壅结证
      location: 咽喉
      nature: 热 毒 痰
      main: 犬吠样咳 声音嘶哑 咽痛
      lesser: 呼吸困难 喉中痰鸣 唇紫
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 麻毒挟痰上攻咽喉
    邪陷心肝证:
      like: 热入心包证
      location: 心神 肝
      nature: 热 闭 动风
      main: 神昏 抽搐 谵语
      lesser: 高热 皮疹色暗 疹点稠密
      tongue: 舌绛 芒刺舌 苔黄 苔燥
      pulse: 脉数
      mechanism: 麻毒内陷心肝

奶麻:
  aliases: 假麻
  code: A10.03.01
  western: 幼儿急疹
  key: 热退疹出
  lesser: 高热 皮疹
  ages: 0-3
  commonness: common
  syndromes:
    邪郁肌表证:
      like: 风热袭表证
      location: 表 肺
      nature: 风 热
      main: 高热 起病急 精神如常
      lesser: 咽红 纳差 指纹浮 指纹紫
      tongue: 舌红 苔薄 苔黄
      mechanism: 时邪郁于肌表
    毒透肌肤证:
      like: 风热蕴肤证
      location: 肌肤
      nature: 热 毒
      main: 热退疹出 丘疹
      lesser: 皮疹鲜红 口干 纳差 指纹紫
      tongue: 舌红 苔薄 苔黄
      mechanism: 邪毒外透肌肤

风痧:
  aliases: 风疹 风瘾
  code: A01.03.09
  western: 风疹
  key: 皮疹 耳后枕部臖核 风疹
  lesser: 发热 淋巴结肿大 瘙痒
  commonness: common
  syndromes:
    邪犯肺卫证:
      aliases: 邪郁肺卫证
      like: 风热袭表证
      location: 肺 表
      nature: 风 热
      main: 皮疹色淡 疹点稀疏 流涕
      lesser: 恶风 喷嚏 咳嗽 低热
      tongue: 舌红 苔薄
      pulse: 脉浮 脉数
      mechanism: 风热时邪外泄肌肤
    邪入气营证:
      aliases: 邪炽气营证 气营两燔证
      code: B02.01.02.06
      like: 气营两燔证
      location: 肌肤 肺 胃
      nature: 热 血热
      main: 高热 疹点稠密 皮疹鲜红
      lesser: 口渴 心烦 皮疹色暗 尿黄 便秘
      tongue: 舌红 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 邪热内传，燔灼气营

丹痧:
  aliases: 烂喉痧 烂喉丹痧
  code: A01.03.24
  western: 猩红热
  key: 猩红皮疹 咽痛 发热 草莓舌
  lesser: 皮疹 环口苍白 咽红
  commonness: common
  syndromes:
    邪侵肺卫证:
      like: 风热袭表证
      location: 肺 表 咽喉
      nature: 风 热
      main: 恶寒 头痛 疹点稀疏
      lesser: 无汗 扁桃体肿大 红斑
      tongue: 舌红 苔薄
      pulse: 脉浮 脉数 脉有力
      mechanism: 痧毒初犯肺卫
    毒炽气营证:
      aliases: 毒在气营证
      like: 气营两燔证
      location: 咽喉 肌肤
      nature: 热 毒 血热
      main: 高热 咽喉化脓 疹点稠密 草莓舌
      lesser: 口渴 心烦 面红 皮疹鲜红 咽喉腐烂 糜烂 紫斑
      tongue: 舌绛 芒刺舌 苔黄 苔燥 剥苔
      pulse: 脉数 脉有力
      mechanism: 痧毒燔灼气营
    疹后阴伤证:
      aliases: 肺胃阴伤证
      code: B03.03.03.01.03.02
      like: 肺胃阴虚证
      location: 肺 胃
      nature: 阴虚
      main: 疹退 鳞屑 唇干
      lesser: 低热 口干 干咳 纳差 便秘
      tongue: 舌红 舌干 剥苔
      pulse: 脉细 脉数
      mechanism: 毒去阴伤

水痘:
  aliases: 水花
  code: A01.03.10
  western: 水痘
  key: 水痘 水疱 向心分布
  lesser: 发热 结痂 丘疹 瘙痒
  commonness: common
  syndromes:
    邪伤肺卫证:
      aliases: 风热轻证 邪犯肺卫证 邪郁肺卫证
      like: 风热袭表证
      location: 肺 表 肌肤
      nature: 风 热 湿
      main: 疱液清亮 疹点稀疏 低热
      lesser: 鼻塞 流涕 喷嚏 咳嗽 指纹浮 指纹紫 皮疹鲜红
      tongue: 苔薄 苔白
      pulse: 脉浮 脉数
      mechanism: 时邪挟湿透于肌表
    邪炽气营证:
      aliases: 毒炽气营证 毒热重证
      like: 气营两燔证
      location: 肌肤 肺 脾
      nature: 热 毒 湿
      main: 高热 疱液混浊 疹点稠密 皮疹色暗
      lesser: 心烦 口渴 面红 口疮 大便干结 尿黄 指纹紫 指纹滞
      tongue: 舌红 舌绛 苔黄 苔燥
      pulse: 脉数 脉有力
      mechanism: 湿热毒邪内犯气营
    邪陷心肝证:
      like: 邪陷心肝证
      location: 心神 肝
      nature: 热 毒 动风
      main: 神昏 抽搐
      lesser: 高热 呕吐 头痛
      tongue: 舌绛 苔黄
      pulse: 脉弦 脉数
      mechanism: 毒热内陷心肝
    邪毒闭肺证:
      like: 肺热炽盛证
      location: 肺
      nature: 热 毒
      main: 气喘 鼻翼煽动
      lesser: 高热 咳嗽 唇紫
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 毒热闭阻肺气

手足口病:
  code: A10.03.06
  western: 手足口病
  key: 手足口病 手足疱疹 口腔疱疹
  lesser: 发热 水疱 口疮 流涎 厌食
  commonness: common
  syndromes:
    邪犯肺脾证:
      aliases: 风热外侵证
      code: B02.01.02.11.05
      like: 风热袭表证
      location: 肺 脾
      nature: 风 热 湿
      main: 疱液清亮 疹点稀疏 低热
      lesser: 流涕 咳嗽 纳差 恶心 腹泻 呕吐 红斑 丘疹 皮疹鲜红
      tongue: 舌红 苔薄 苔黄 苔腻
      pulse: 脉浮 脉数
      mechanism: 时邪侵犯肺脾
    湿热蒸盛证:
      aliases: 湿热毒盛证
      like: 湿热蕴毒证
      location: 肺 脾 肌肤
      nature: 湿 热 毒
      main: 高热 疱液混浊 疹点稠密
      lesser: 皮疹色暗 心烦 口渴 尿黄 便秘 口臭
      tongue: 舌红 舌绛 苔黄 苔厚 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热毒邪蒸腾内外
    心脾积热证:
      like: 心脾积热证
      location: 心 脾
      nature: 热
      main: 口疮 心烦 口干
      lesser: 尿黄 大便干结
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 积热上熏口舌
    气阴两伤证:
      code: B03.01.05.02
      like: 气阴两虚证
      location: 肺 脾
      nature: 气虚 阴虚
      main: 疹退 神疲 口干
      lesser: 纳差 乏力
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 邪退气阴未复
    邪陷心肝证:
      like: 热盛动风证
      location: 心神 肝
      nature: 热 毒 动风
      main: 抽搐 嗜睡 易惊
      lesser: 高热 神昏 呕吐 项强
      tongue: 舌绛 苔黄
      pulse: 脉弦 脉数
      mechanism: 邪毒内陷厥阴
    邪伤心肺证:
      like: 心阳虚脱证
      location: 心 肺
      nature: 毒 阳虚
      main: 气喘 唇紫 心悸
      lesser: 泡沫痰 面色苍白 肢冷
      tongue: 舌紫 舌暗 苔白 苔腻
      pulse: 脉微
      mechanism: 邪毒损伤心肺

痄腮:
  aliases: 蛤蟆瘟
  code: A01.03.27
  western: 流行性腮腺炎
  key: 痄腮 腮肿
  lesser: 发热 张口困难
  commonness: common
  syndromes:
    邪犯少阳证:
      aliases: 温毒外袭证 温毒在表证
      code: B06.03.03
      like: 风热外袭证
      location: 胆 表
      nature: 风 热
      main: 低热 恶寒 漫肿
      lesser: 头痛 咽红 纳差 咽痛 发热
      tongue: 舌红 苔薄
      pulse: 脉浮 脉数
      mechanism: 温毒壅阻少阳经脉
    热毒蕴结证:
      aliases: 热毒壅盛证
      like: 热毒蕴结证
      location: 胆 胃
      nature: 热 毒
      main: 高热 肿块坚硬 拒按
      lesser: 心烦 口渴 头痛 咽痛 便秘 尿黄 纳差 胀痛 咽红 颈侧肿块 尿少
      tongue: 舌红 苔黄
      pulse: 脉滑 脉数
      mechanism: 热毒壅盛，结于腮部
    邪陷心肝证:
      like: 热盛动风证
      location: 心神 肝
      nature: 热 毒 动风
      main: 神昏 抽搐 项强
      lesser: 高热 嗜睡 头痛 呕吐
      tongue: 舌绛 苔黄
      pulse: 脉弦 脉数
      mechanism: 热毒内陷心肝
    毒窜睾腹证:
      code: B02.08.09.01.01
      like: 肝经湿热证
      location: 肝
      nature: 热 毒
      main: 睾丸胀痛 少腹痛
      lesser: 拒按 呕吐
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 邪毒由少阳传入厥阴

顿咳:
  aliases: 顿嗽 鹭鸶咳 百日咳
  code: A01.03.26
  western: 百日咳
  key: 痉咳回声 呛咳
  lesser: 咳嗽 夜间加重
  commonness: uncommon
  syndromes:
    邪犯肺卫证:
      aliases: 初咳期证
      like: 风邪犯肺证
      location: 肺 表
      nature: 风
      main: 流涕 喷嚏
      lesser: 发热 鼻塞 痰稀
      tongue: 苔薄
      pulse: 脉浮
      mechanism: 时邪初犯，肺气失宣
    痰火阻肺证:
      aliases: 痉咳期证
      like: 痰热壅肺证
      location: 肺
      nature: 痰 热 气逆
      main: 痉咳回声 呕吐痰涎 痰稠
      lesser: 目赤 鼻衄 面红 胁痛
      tongue: 舌红 苔薄 苔黄
      pulse: 脉数
      mechanism: 痰火胶结气道
    气阴耗伤证:
      aliases: 恢复期证
      like: 肺气阴两虚证
      location: 肺 脾
      nature: 气虚 阴虚
      main: 干咳 咳声低弱
      lesser: 低热 盗汗 神疲 纳差 声音嘶哑
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 久咳耗气伤阴

传染性单核细胞增多症:
  western: EB病毒感染
  key: 传染性单核细胞增多症 发热 淋巴结肿大 咽痛
  lesser: 肝脾肿大 皮疹
  commonness: uncommon
  syndromes:
    邪犯肺胃证:
      aliases: 邪郁肺卫证
      code: B02.01.02.11.04
      like: 风热袭表证
      location: 肺 胃
      nature: 风 热
      main: 恶风 鼻塞 咽红
      lesser: 咳嗽 恶心 纳差
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 温邪初犯肺胃
    气营两燔证:
      like: 气营两燔证
      location: 肺 胃
      nature: 热 毒
      main: 高热 咽喉化脓 口臭
      lesser: 口渴 面红 便秘 尿黄
      tongue: 舌红 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 热毒燔灼气营
    痰热流注证:
      like: 痰火郁结证
      location: 经络
      nature: 痰 热
      main: 淋巴结肿大 肝脾肿大
      lesser: 压痛 胁痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 痰热流注经络
    湿热蕴滞证:
      like: 湿热内蕴证
      location: 脾 肝
      nature: 湿 热
      main: 身热不扬 身重 恶心
      lesser: 黄疸 脘痞 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉濡 脉数
      mechanism: 湿热郁遏气机
    正虚邪恋证:
      like: 正虚邪恋证
      location: 肺 脾
      nature: 气虚 阴虚
      main: 低热 神疲
      lesser: 口干 久病
      tongue: 舌红 剥苔
      pulse: 脉细 脉弱
      mechanism: 气阴已伤，余邪未清

小儿暑温:
  aliases: 暑温
  western: 流行性乙型脑炎 病毒性脑炎
  key: 高热 抽搐 项强 脑炎
  lesser: 头痛 呕吐 神昏 受暑
  ages: 0-14
  commonness: rare
  syndromes:
    邪犯卫气证:
      like: 卫气同病证
      location: 表 胃
      nature: 暑 热
      main: 恶风 嗜睡 口渴
      lesser: 无汗 恶心
      tongue: 舌红 苔薄 苔黄
      pulse: 脉浮 脉数
      mechanism: 暑邪卫气同病
    邪炽气营证:
      like: 气营两燔证
      location: 心神 肝
      nature: 暑 热 动风
      main: 神昏 谵语 喉中痰鸣
      lesser: 便秘 尿黄
      tongue: 舌红 舌绛 苔黄 苔燥
      pulse: 脉洪 脉数
      mechanism: 暑热化火，生痰动风
    邪入营血证:
      code: B02.01.02.08
      like: 血分证
      location: 心神 肝
      nature: 血热 动风
      main: 夜热 紫斑
      lesser: 两目上视 牙关紧闭 鼻衄
      tongue: 舌绛 舌紫 舌干 剥苔
      pulse: 脉细 脉数
      mechanism: 暑毒深入营血
    阴虚内热证:
      aliases: 余热未尽证
      like: 阴虚内热证
      location: 肝 肾
      nature: 阴虚
      main: 低热 颧红
      lesser: 盗汗 心烦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 暑热久羁伤阴
    痰蒙清窍证:
      like: 痰蒙神窍证
      location: 心神
      nature: 痰 闭
      main: 反应迟钝 言语不利
      lesser: 吞咽困难 喉中痰鸣
      tongue: 苔厚 苔腻
      pulse: 脉滑
      mechanism: 余痰蒙窍
    内风扰动证:
      like: 阴虚风动证
      location: 肝 经络
      nature: 动风
      main: 震颤 肢体拘急
      lesser: 半身不遂
      tongue: 舌绛 剥苔
      pulse: 脉弦 脉细
      mechanism: 余风留络

小儿疫毒痢:
  aliases: 疫毒痢
  code: A10.03.03
  western: 中毒型细菌性痢疾
  key: 高热 脓血便 抽搐
  lesser: 起病急 饮食不洁
  ages: 0-14
  commonness: rare
  syndromes:
    毒邪内闭证:
      code: B02.08.01.02.01.02
      like: 热入心包证
      location: 大肠 心神
      nature: 热 毒 闭
      main: 神昏 谵语
      lesser: 呕吐 腹痛
      tongue: 舌红 苔黄 苔厚
      pulse: 脉滑 脉数
      mechanism: 疫毒内闭心包
    内闭外脱证:
      like: 内闭外脱证
      location: 心神
      nature: 闭 亡阳
      main: 面色苍白 肢冷 冷汗
      lesser: 呼吸微弱
      tongue: 舌淡 苔腻
      pulse: 脉微
      mechanism: 正不胜邪，阳气外脱

小儿麻痹症:
  aliases: 软脚瘟
  code: A01.03.13
  western: 脊髓灰质炎
  key: 弛缓性瘫痪 肢体无力
  lesser: 发热
  ages: 0-14
  commonness: rare
  syndromes:
    邪郁肺胃证:
      code: B02.01.02.11.04
      like: 风热袭表证
      location: 肺 胃
      nature: 风 热 湿
      main: 咳嗽 咽红
      lesser: 呕吐 腹泻
      tongue: 舌红 苔薄 苔腻
      pulse: 脉濡 脉数
      mechanism: 时邪侵犯肺胃
    邪注经络证:
      code: B02.01.02.10.02
      like: 湿热阻络证
      location: 经络
      nature: 湿 热
      main: 肢体疼痛 拒按
      lesser: 汗出 心烦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热流注经络
    气虚血滞证:
      like: 气虚血瘀证
      location: 经络
      nature: 气虚 血瘀
      main: 面色萎黄 自汗
      lesser: 乏力
      tongue: 舌淡
      pulse: 脉细 脉涩
      mechanism: 气虚血滞，筋脉失养
    肝肾亏损证:
      like: 肝肾亏损证
      location: 肝 肾 筋骨
      nature: 精亏
      main: 肌肉萎缩 关节畸形
      lesser: 肢冷
      tongue: 舌淡
      pulse: 脉沉 脉细
      mechanism: 肝肾亏损，筋骨枯萎
