# Diseases of the male organs.
# Model-written and not clinically reviewed.

子痈:
  code: A09.01.01.02
  western: 急性附睾炎 慢性附睾炎 睾丸炎
  key: 附睾炎 睾丸胀痛
  lesser: 压痛 痛引少腹
  sex: male
  commonness: common
  syndromes:
    湿热下注证:
      like: 肝经湿热证
      location: 肝 下焦
      nature: 湿 热
      main: 阴囊红肿 皮肤灼热 痛引少腹 发热
      lesser: 恶寒 按之应指 尿黄 口苦 拒按 起病急
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热下注厥阴，壅于肾子
    气滞痰凝证:
      like: 气滞痰凝证
      location: 肝
      nature: 气滞 痰
      main: 附睾硬结 隐痛
      lesser: 阴囊坠胀 痛引少腹 久病
      tongue: 舌淡 舌有瘀斑 苔薄 苔白 苔腻
      pulse: 脉弦 脉滑
      mechanism: 余邪未尽，痰气凝结
    瘟毒下注证:
      code: B02.08.09.01.06
      like: 热毒蕴结证
      location: 肝
      nature: 热 毒
      main: 痄腮 腮肿 发热
      lesser: 恶寒 阴囊红肿
      tongue: 舌红 苔黄
      pulse: 脉数
      mechanism: 痄腮余毒循经下注

囊痈:
  aliases: 肾囊痈
  code: A09.01.01.04
  western: 阴囊蜂窝织炎 阴囊脓肿
  key: 阴囊红肿
  lesser: 皮肤灼热 疼痛
  sex: male
  commonness: uncommon
  syndromes:
    湿热下注证:
      like: 肝经湿热证
      location: 肝 下焦
      nature: 湿 热 毒
      main: 皮肤灼热 阴囊坠胀 拒按 发热
      lesser: 胯腹肿块 跳痛 口干 喜冷饮 尿黄
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 肝经湿热壅于阴囊

脱囊:
  aliases: 囊脱
  code: A09.01.01.05
  western: 阴囊坏疽
  key: 阴囊溃烂
  lesser: 阴囊红肿
  sex: male
  commonness: rare
  syndromes:
    湿热火毒证:
      aliases: 肝经湿热证
      like: 湿热蕴毒证
      location: 肝 下焦
      nature: 湿 热 毒
      main: 脓臭 高热 剧痛
      lesser: 寒战 恶心 尿黄 便秘
      tongue: 舌红 苔黄 苔腻
      pulse: 脉洪 脉数
      mechanism: 湿火毒盛，囊皮腐脱
    气阴两虚证:
      like: 气阴两虚证
      location: 肌肤
      nature: 气虚 阴虚
      main: 腐肉已脱 肉芽淡白
      lesser: 神疲 口干 汗出
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 腐脱之后气阴两伤

子痰:
  aliases: 穿囊漏
  code: A09.01.01.08
  western: 附睾结核
  key: 附睾硬结 肿块成串
  lesser: 肺痨 阴囊坠胀 隐痛
  sex: male
  commonness: uncommon
  syndromes:
    浊痰凝结证:
      aliases: 寒痰凝结证
      like: 寒痰凝滞证
      location: 肝 肾
      nature: 痰 寒
      main: 隐痛 肿块成串 皮色不变
      lesser: 酸痛
      tongue: 舌淡 苔薄 苔白
      pulse: 脉滑
      mechanism: 肝肾不足，浊痰凝于肾子
    阴虚内热证:
      like: 阴虚内热证
      location: 肾
      nature: 阴虚 热 痰
      main: 皮色紫暗 按之应指 低热 盗汗
      lesser: 肿块固定 乏力 颧红
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 痰结化热，伤阴成脓
    气血两亏证:
      like: 气血两虚证
      location: 肾
      nature: 气虚 血虚
      main: 脓稀 脓夹败絮 窦道 久不收口
      lesser: 面色无华 腰膝酸软 低热
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 溃久成漏，气血亏损

阴茎痰核:
  code: A09.01.01.09
  western: 阴茎硬结症
  key: 阴茎硬结
  lesser: 阳痿
  sex: male
  commonness: rare
  syndromes:
    痰浊凝结证:
      like: 痰核留结证
      location: 肝 脾
      nature: 痰
      main: 条索硬结 皮色不变
      lesser: 疼痛
      tongue: 舌淡 齿痕舌 苔薄 苔白
      pulse: 脉滑
      mechanism: 痰浊结于宗筋

水疝:
  code: A07.05.02
  western: 睾丸鞘膜积液 精索鞘膜积液
  key: 阴囊积液
  lesser: 囊性肿块 阴囊坠胀
  sex: male
  commonness: uncommon
  syndromes:
    肾气亏虚证:
      like: 肾气虚证
      location: 肾
      nature: 气虚 水停
      main: 久立加重 肿块无痛
      lesser: 发育迟缓 体弱
      tongue: 舌淡 苔薄 苔白
      pulse: 脉细 脉滑
      mechanism: 肾气未充，水液下聚
    湿热下注证:
      like: 湿热下注证
      location: 肝 下焦
      nature: 湿 热
      main: 阴囊潮湿 阴囊红肿 睾丸胀痛
      lesser: 尿黄 发热
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热留于阴囊
    肾虚寒湿证:
      aliases: 寒湿凝聚证
      like: 肾虚寒凝证
      location: 肾
      nature: 阳虚 寒 湿
      main: 阴囊发冷 皮肤肥厚
      lesser: 腰酸 久病
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 肾阳不足，寒湿凝聚
    瘀血阻络证:
      like: 瘀血阻络证
      location: 肝
      nature: 血瘀 水停
      main: 外伤 刺痛
      lesser: 肿块坚硬
      tongue: 舌紫 舌暗
      pulse: 脉沉 脉涩
      mechanism: 瘀血阻络，水液不行

精浊:
  aliases: 白浊
  code: A09.01.03.04
  western: 慢性前列腺炎 前列腺炎
  key: 前列腺炎 尿道滴白 会阴胀痛
  lesser: 尿频 余沥不尽 前列腺压痛 小腹胀
  sex: male
  ages: 14-120
  commonness: very-common
  syndromes:
    湿热蕴结证:
      aliases: 湿热下注证
      like: 精室湿热证
      location: 精室 膀胱
      nature: 湿 热
      main: 尿频 尿急 尿痛 尿道灼热
      lesser: 尿黄 阴囊潮湿 睾丸胀痛 口苦 小腹坠胀 胀痛 腰痛 少腹痛
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴于精室
    气滞血瘀证:
      like: 气滞血瘀证
      location: 精室
      nature: 气滞 血瘀
      main: 会阴胀痛 小腹坠胀 睾丸胀痛 刺痛
      lesser: 腰痛 久病 前列腺硬结 尿血
      tongue: 舌暗 舌有瘀斑 苔白
      pulse: 脉沉 脉涩
      mechanism: 精室气血瘀滞
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾 精室
      nature: 阴虚 热
      main: 腰膝酸软 遗精 五心烦热 性欲亢进
      lesser: 血精 失眠 多梦 头晕 耳鸣
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 肾阴不足，相火扰精
    肾阳虚损证:
      aliases: 肾阳不足证 肾阳虚证
      like: 肾阳虚证
      location: 肾 精室
      nature: 阳虚
      main: 畏寒 肢冷 阳痿 腰膝酸软
      lesser: 早泄 劳累加重 头晕 神疲
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细
      mechanism: 肾阳虚衰，精关不固
    肝气郁结证:
      like: 肝郁气滞证
      location: 肝 精室
      nature: 气滞
      main: 抑郁 焦虑 情志加重
      lesser: 胸闷 善太息 多疑
      tongue: 舌淡红 苔薄 苔白
      pulse: 脉弦
      mechanism: 肝郁疏泄失常

精癃:
  aliases: 癃闭
  code: A04.05.02
  western: 良性前列腺增生 前列腺增生
  key: 前列腺增生 尿线变细 夜尿多 小便不利
  lesser: 尿频 余沥不尽 年老
  sex: male
  ages: 40-120
  commonness: very-common
  syndromes:
    湿热下注证:
      like: 膀胱湿热证
      location: 膀胱
      nature: 湿 热
      main: 尿黄 尿道灼热 尿痛
      lesser: 尿闭 小腹胀 大便干结 口苦 口黏
      tongue: 舌暗红 苔黄 苔腻
      pulse: 脉滑 脉弦 脉数
      mechanism: 湿热壅阻膀胱
    脾肾气虚证:
      like: 脾肾气虚证
      location: 脾 肾 膀胱
      nature: 气虚
      main: 排尿无力 神疲 乏力 纳差
      lesser: 遗尿 尿失禁 面色无华 便溏 脱肛 尿闭
      tongue: 舌淡 苔白
      pulse: 脉细 脉无力
      mechanism: 脾肾气虚，推动无力
    气滞血瘀证:
      like: 气滞血瘀证
      location: 膀胱 精室
      nature: 气滞 血瘀
      main: 尿闭 小腹胀 小腹痛
      lesser: 会阴胀痛 尿血
      tongue: 舌暗 舌有瘀斑 苔白
      pulse: 脉弦 脉涩
      mechanism: 瘀结阻塞尿路
    肾阴亏虚证:
      aliases: 肾阴不足证
      like: 肾阴虚证
      location: 肾 膀胱
      nature: 阴虚 热
      main: 尿少 腰膝酸软 五心烦热
      lesser: 尿黄 头晕 耳鸣 便秘 咽干 尿道灼热
      tongue: 舌红 少苔 舌干
      pulse: 脉细 脉数
      mechanism: 肾阴亏虚，气化不利
    肾阳不足证:
      code: B04.05.01.03.03.01
      like: 肾阳虚证
      location: 肾 膀胱
      nature: 阳虚
      main: 排尿无力 畏寒 肢冷
      lesser: 尿失禁 神疲 面色㿠白 腰膝酸软
      tongue: 舌淡 苔薄 苔白 苔润
      pulse: 脉沉 脉细
      mechanism: 命门火衰，气化无权

血精:
  aliases: 精血
  code: A09.01.03.03
  western: 精囊炎
  key: 血精
  lesser: 射精疼痛 会阴胀痛
  sex: male
  ages: 14-120
  commonness: uncommon
  syndromes:
    湿热下注证:
      like: 精室湿热证
      location: 精室
      nature: 湿 热 动血
      main: 射精疼痛 尿黄 尿痛
      lesser: 尿频 阴囊潮湿 口苦
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热灼伤精室血络
    阴虚火旺证:
      like: 阴虚火旺证
      location: 肾 精室
      nature: 阴虚 热 动血
      main: 腰膝酸软 潮热 盗汗
      lesser: 耳鸣 口干 心烦
      tongue: 舌红 少苔
      pulse: 脉细 脉数
      mechanism: 虚火灼络
    瘀血阻络证:
      aliases: 瘀血阻滞证
      like: 瘀血阻络证
      location: 精室
      nature: 血瘀
      main: 刺痛 外伤
      lesser: 会阴胀痛 久病
      tongue: 舌紫 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀阻精室，血不归经
    脾肾两虚证:
      aliases: 脾肾气虚证
      like: 脾肾气虚证
      location: 脾 肾
      nature: 气虚 不固
      main: 神疲 乏力 劳累加重
      lesser: 腰酸 纳差 便溏 性欲减退
      tongue: 舌淡 舌胖 苔白
      pulse: 脉沉 脉细
      mechanism: 气虚不能摄血

男性不育:
  aliases: 不育 不育症 男性不育症 无子
  code: A09.01.02
  western: 男性不育症 少精子症 弱精子症
  key: 不育 精少
  sex: male
  ages: 18-70
  commonness: common
  syndromes:
    肾阳虚衰证:
      aliases: 肾阳不足证
      like: 肾阳虚证
      location: 肾
      nature: 阳虚
      main: 性欲减退 阳痿 畏寒 腰膝酸软
      lesser: 乏力 小便清长 早泄
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细
      mechanism: 命门火衰，精冷不育
    肾阴不足证:
      code: B04.05.01.03.02.01
      like: 肾阴虚证
      location: 肾
      nature: 阴虚 精亏
      main: 遗精 精液黏稠 五心烦热
      lesser: 头晕 耳鸣 腰酸 滑精
      tongue: 舌红 少苔
      pulse: 脉沉 脉细
      mechanism: 肾阴亏虚，精少不化
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 抑郁 胁胀 阳痿
      lesser: 性欲减退 胸闷 嗳气 反酸
      tongue: 舌暗 苔薄
      pulse: 脉弦 脉细
      mechanism: 肝郁疏泄失职
    湿热下注证:
      like: 精室湿热证
      location: 精室
      nature: 湿 热
      main: 精液黏稠 尿黄 阴囊潮湿
      lesser: 小腹胀 阳痿 口苦
      tongue: 舌红 苔薄 苔黄 苔腻
      pulse: 脉弦 脉滑
      mechanism: 湿热扰于精室
    气血两虚证:
      like: 气血两虚证
      location: 脾 肾
      nature: 气虚 血虚
      main: 神疲 乏力 面色无华
      lesser: 性欲减退 阳痿 心悸
      tongue: 舌淡 苔薄 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 气血不足，无以化精
    瘀血阻滞证:
      aliases: 气滞血瘀证
      like: 瘀血阻滞证
      location: 精室
      nature: 血瘀
      main: 睾丸胀痛 阴囊青筋 刺痛
      lesser: 会阴胀痛 射精疼痛
      tongue: 舌紫 舌暗 舌有瘀斑
      pulse: 脉涩
      mechanism: 瘀血阻塞精道

筋疝:
  code: A07.05.04
  western: 精索静脉曲张
  key: 阴囊青筋 阴囊坠胀
  lesser: 久立加重 不育
  sex: male
  commonness: uncommon
  syndromes:
    血瘀络阻证:
      code: B03.02.05.01.03
      like: 瘀血阻络证
      location: 肝
      nature: 血瘀
      main: 青筋盘曲 刺痛
      lesser: 睾丸胀痛
      tongue: 舌暗 舌有瘀斑
      pulse: 脉弦 脉涩
      mechanism: 肝脉瘀阻
    气虚血瘀证:
      like: 气虚血瘀证
      location: 肝 脾
      nature: 气虚 血瘀
      main: 劳累加重 乏力
      lesser: 气短 纳差
      tongue: 舌淡 舌胖 苔薄 苔白
      pulse: 脉细
      mechanism: 气虚行血无力
    寒滞肝脉证:
      like: 寒滞肝脉证
      location: 肝
      nature: 寒 血瘀
      main: 阴囊发冷 痛引少腹
      lesser: 畏寒 遇寒加重
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弦
      mechanism: 寒凝厥阴之脉

前列腺癌:
  western: 前列腺癌
  key: 前列腺癌 前列腺硬结
  lesser: 小便不利 骨痛 年老
  sex: male
  ages: 40-120
  commonness: uncommon
  syndromes:
    湿热蕴结证:
      like: 膀胱湿热证
      location: 膀胱 精室
      nature: 湿 热
      main: 尿频 尿急 尿痛
      lesser: 尿血 阴囊潮湿
      tongue: 舌红 苔黄 苔腻
      pulse: 脉滑 脉数
      mechanism: 湿热蕴毒于下焦
    脾肾亏虚证:
      code: B04.06.03.05.01.01
      like: 脾肾两虚证
      location: 脾 肾
      nature: 气虚
      main: 排尿无力 腰膝酸软 乏力
      lesser: 纳差 夜尿多
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细
      mechanism: 脾肾两亏，气化不行
    痰瘀闭阻证:
      like: 痰瘀互结证
      location: 精室
      nature: 痰 血瘀
      main: 尿闭 刺痛 尿线变细
      lesser: 小腹痛
      tongue: 舌紫 舌暗
      pulse: 脉涩
      mechanism: 痰瘀结块，闭阻水道
    气血两虚证:
      like: 气血两虚证
      location: 脾 肾
      nature: 气虚 血虚
      main: 消瘦 神疲 面色无华
      lesser: 心悸 气短
      tongue: 舌淡 苔白
      pulse: 脉沉 脉细 脉无力
      mechanism: 癌毒久耗气血

尿石症:
  tcm: 石淋
  aliases: 泌尿系结石 砂淋
  western: 肾结石 输尿管结石 膀胱结石
  key: 泌尿系结石 尿中砂石
  lesser: 腰痛 绞痛 尿血 排尿中断 放射痛
  commonness: common
  syndromes:
    湿热蕴结证:
      aliases: 下焦湿热证
      like: 湿热蕴结证
      location: 肾 膀胱
      nature: 湿 热
      main: 尿频 尿急 尿痛 尿黄
      lesser: 小腹痛 口干 尿道灼热
      tongue: 舌红 苔黄 苔腻
      pulse: 脉弦 脉数
      mechanism: 湿热煎熬尿液成石
    气血瘀滞证:
      aliases: 气滞血瘀证
      like: 气血瘀滞证
      location: 肾 膀胱
      nature: 气滞 血瘀
      main: 起病急 绞痛 痛引少腹
      lesser: 胀痛 刺痛 尿黄
      tongue: 舌暗红 舌有瘀斑
      pulse: 脉弦 脉数
      mechanism: 结石阻塞，气血不通
    肾气不足证:
      like: 肾气虚证
      location: 肾
      nature: 气虚
      main: 腰酸 乏力 劳累加重
      lesser: 久病 尿少 尿频 面睑浮肿
      tongue: 舌淡 苔薄
      pulse: 脉细 脉无力
      mechanism: 石留日久，肾气受损

狐疝:
  aliases: 疝气
  code: A07.05.01
  western: 腹股沟疝
  key: 疝气
  lesser: 阴囊坠胀 胯腹肿块 久立加重
  commonness: uncommon
  syndromes:
    肝郁气滞证:
      like: 肝郁气滞证
      location: 肝
      nature: 气滞
      main: 胀痛 情志加重
      lesser: 痛引少腹 胁胀
      tongue: 苔薄
      pulse: 脉弦
      mechanism: 肝气郁滞，下注少腹
    中气下陷证:
      aliases: 气虚下陷证
      like: 中气下陷证
      location: 脾
      nature: 气虚 气陷
      main: 劳累加重 乏力 气短
      lesser: 纳差 面色萎黄
      tongue: 舌淡 苔薄
      pulse: 脉弱
      mechanism: 中气不足，升提无力
    寒滞肝脉证:
      aliases: 寒湿凝滞证
      like: 寒滞肝脉证
      location: 肝
      nature: 寒
      main: 冷痛 阴囊发冷 喜温
      lesser: 遇寒加重 痛引少腹
      tongue: 舌淡 苔白
      pulse: 脉沉 脉弦
      mechanism: 寒凝厥阴，筋脉拘急
