# Model-written from common knowledge of the field, and not clinically reviewed. The format is in docs/findings.md.
# What the practitioner sees and feels. The tongue and the pulse are mostly read through subjects.yaml.
sign:
  肥胖: {say: (偏|体|形|较|虚)胖 体丰 体重超标 (形|体)(肥|丰|盛) (肥|矮|丰)(硕|胖|腴) 发(胖|福) 超重, ask: 形体是否肥胖？}
  声低: {say: (声音|语声|声息|语音|言语|气息)(低微|低弱|低怯|低|无力) 语(低|怯) 声(怯|微) (语|声|音|言)(音|声|)(低|细|微)(微|弱|怯|细|沉) 声(低|细|弱|低气怯|低息微) 说话(没|无)(劲|力), ask: 语声是否低微？}
  气粗: {say: 息粗 声高 呼吸粗(大|重) (声|语声)(高|洪|壮|宏)(气粗|亮|有力) 息(粗|鼾), ask: 是否声高气粗？}
  呼吸微弱: {say: (气息|呼吸)(微弱|浅弱|欲绝) 息微 气息奄奄 (微弱|仅存)(的|)气息 奄奄一息 气(微|若游丝|息低微|息将绝), ask: 呼吸是否微弱？, excludes: 气粗, emergency: yes}
  鼻翼煽动: {say: 鼻(翼|)(煽|扇)(动|), ask: 是否鼻翼煽动？, implies: 气喘}
  手撒口开: {say: 手撒 目合口(张|开) 口(开|张)目(合|闭) 撒手, ask: 是否目合口开、两手撒开？, implies: 神昏}
  囟门迟闭: {say: 囟门(未闭|不合|晚闭) 解颅 囟(张|开|门开张) 头大囟张, ask: 囟门是否迟闭？, ages: 1-4}
  指纹紫: {say: 指纹(色|)(紫|青紫|紫滞|紫红|浮紫) 纹(色|)紫, ask: 小儿指纹是否色紫？, ages: 0-3}
  指纹淡: {say: 指纹(色|)(淡|淡红|淡白) 纹(色|)淡, ask: 小儿指纹是否色淡？, ages: 0-3}
  指纹红: {say: 指纹(色红|鲜红|浮红), ask: 小儿指纹是否鲜红？, ages: 0-3}
  # The face, lips and nails
  面色无华: {say: 气色(差|不好) 贫血貌 (不|少|无|欠)华 (形容|面容|容颜)(憔悴|枯槁) 憔悴 (无|没有|毫无)血色, ask: 面色是否少华？, excludes: 面红}
  面色淡白: {ask: 面色是否淡白？, implies: 面色无华}
  面色㿠白: {say: 㿠白, ask: 面色是否㿠白虚浮？, implies: 面色淡白}
  面色苍白: {say: 苍白(不|无|少)华, ask: 面色是否苍白？, implies: 面色淡白}
  面色萎黄: {say: 萎黄, ask: 面色是否萎黄？, implies: 面色无华}
  面红: {say: 满面通红, ask: 是否满面发红？}
  颧红: {say: (颧|两颧|颧部|双颧)(红|赤|潮红|发红|泛红) (两|双|)(颧|颊)(部|骨|)(红|赤|绯红|嫩红|潮红|泛红|红赤|微红|时红), ask: 两颧是否潮红？}
  面红如妆: {say: (泛红|浮红|面赤|颧红|嫩红)如妆 戴阳 面色浮红, ask: 面色是否苍白而时时泛红如妆？}
  面色晦暗: {ask: 面色是否晦暗？}
  面色黧黑: {ask: 面色是否黧黑？, implies: 面色晦暗}
  面色青: {ask: 面色是否发青？}
  面垢: {ask: 面部是否油垢？}
  色斑: {say: 面(部|)(生|长)斑 黄褐斑 褐斑 面(部|有|颊)(有|)暗斑, ask: 面部是否有色斑？, ages: 14-120}
  黄疸: {say: 黄染 (身目|面目|目身)(俱|发|悉|皆|)黄 (黄疸指数|胆红素)(升高|增高) (一身|遍身|周身)(尽|悉|俱)黄, ask: 是否有黄疸？}
  目黄: {say: (身目|面目|目身)(俱|发|悉|皆|)黄, ask: 白睛是否发黄？, implies: 黄疸}
  身黄: {say: (身目|目身)(俱|发|悉|皆|)黄 (一身|遍身|周身)(尽|悉|俱)黄, ask: 皮肤是否发黄？, implies: 黄疸}
  黄色鲜明: {say: 如橘(子|皮|)色 阳黄 色(泽|)鲜明, ask: 黄色是否鲜明如橘？, implies: 黄疸, excludes: 黄色晦暗}
  黄色晦暗: {say: 如烟熏 阴黄, ask: 黄色是否晦暗如烟熏？, implies: 黄疸}
  唇淡: {ask: 唇色是否淡白？, excludes: 唇红}
  唇紫: {say: 发绀 紫绀, ask: 口唇是否紫暗？}
  唇干: {say: 唇(焦|干)(口|舌)燥 唇(燥|干)咽(干|燥) 咽(干|燥)唇(燥|干), ask: 口唇是否干燥？}
  唇红: {ask: 唇色是否深红？}
  爪甲淡白: {ask: 爪甲是否淡白？, excludes: 爪甲青紫}
  爪甲青紫: {ask: 爪甲是否青紫？}
  爪甲枯脆: {ask: 爪甲是否枯脆不荣？}
  毛发干枯: {say: (毛发|头发|发色|发)(干枯|枯黄|不泽|不荣|焦枯|枯槁), ask: 毛发是否干枯？}
  眼窝凹陷: {say: (目窠|目窼|眼眶|眼窝|目眶|囟门)(下陷|凹陷|深陷), ask: 眼窝是否凹陷？}
  皮肤皱瘪: {say: (皮肤|肌肤)(干瘪|枯瘪|弹性差|弹性下降|弹性减退|皱缩) (螺|罗)(纹|)瘪 脱水貌, ask: 皮肤是否干瘪、弹性差？}
  目光无神: {say: (目光|两目|双目|两眼|双眼|眼神|目)(无神|少神|乏神|呆滞|迟滞|暗淡|晦暗|呆板), ask: 目光是否无神？}
  目眶暗黑: {say: (眼眶|眼圈|目眶|眼周|眼胞|两目|目胞)(黑|发黑|暗黑|暗|青黑|发青|发暗|晦暗|黧黑) 黑眼圈 眼眶暗 (眼眶|目眶|眼圈)(发|)(暗|黑|暗黑), ask: 眼眶是否暗黑？}
  # The eyes, throat and ears
  目赤: {say: (结膜|睫状|混合)(性|)充血 抱轮红(赤|), ask: 白睛是否红赤？}
  眼睑红肿: {ask: 眼睑是否红肿？}
  眼睑下垂: {ask: 眼睑是否下垂？}
  眼睑淡白: {ask: 睑结膜是否淡白？}
  目翳: {say: (星|云|生)翳 (晶状体|晶体|晶珠|角膜|黑睛)(混浊|浑浊), ask: 黑睛或晶珠是否混浊？}
  眼突: {say: 突眼 (眼球|目)(突|突出|外突) 眼裂增(大|宽), ask: 眼球是否突出？}
  眼底出血: {say: (视网膜|玻璃体)(出血|积血), ask: 眼底是否出血？}
  咽红: {ask: 咽部是否红肿？}
  扁桃体肿大: {say: (扁桃体|喉核)(红肿|肿大|肥大|充血|肿痛|发炎), ask: 扁桃体是否肿大？}
  咽喉化脓: {say: (扁桃体|喉核)(化脓|有脓点) 隐窝(有|见|可见)(脓点|脓栓|脓苔|脓性分泌物) 黄白色脓点, ask: 咽喉是否有脓点？, implies: 咽红}
  腮肿: {say: (腮部|耳下)肿 (腮部|腮腺|耳下)(肿大|肿胀|肿痛|漫肿), ask: 腮部是否肿胀？}
  耳轮干枯: {say: 耳轮(焦黑|焦干|萎缩), ask: 耳轮是否干枯？}
  # The neck, chest and abdomen
  颈前肿大: {say: 瘿瘤 甲状腺(肿|肿大) 颈前(肿块|肿物|结块) 脖子(粗|变粗) 甲状腺(轻度|中度|重度|弥漫性|明显|稍|略|呈弥漫性|Ⅱ度|Ⅰ度)(肿大|增大) 甲状腺增大 肿大(之|的)甲状腺 (脖子|颈部|颈项)(较前|)增粗 颈前(隆起|突起|漫肿), ask: 颈前是否肿大？}
  颈脉怒张: {say: 颈静脉(怒张|充盈), ask: 颈脉是否怒张？}
  淋巴结肿大: {say: 肿大(的|)淋巴结 痰核 (核肿|臖核|瘰核) 生瘰 淋巴结(增大|肿痛|可触及), ask: 是否触及肿大的淋巴结？}
  桶状胸: {say: 胸(部|廓)(膨满|呈桶状), ask: 是否有桶状胸？, ages: 18-120}
  胸水: {say: 胸腔积液 肋间饱满, ask: 是否有胸水？}
  腹水: {say: (腹腔|腹盆腔)积液 移动性浊音 如囊裹水, ask: 是否有腹水？}
  腹部膨隆: {say: 肚腹硕大 腹大(如鼓|) 腹围(增大|增加) 单腹胀 腹(部|)(如|似)(蛙|鼓|瓮) 蛙(状|)腹 脐心突起, ask: 腹部是否膨隆？}
  腹壁青筋: {say: 腹壁(静脉曲张|青筋暴露) 脉络(暴露|怒张), ask: 腹壁是否青筋显露？}
  腹部包块: {say: 痞块 癥瘕痞块 (癥|积)块 (盆腔|附件|附件区)(包块|肿块|肿物) (腹|腹中|腹内|少腹|小腹)(有|)(积块|癥块|痞块|结块|癥积|硬块), ask: 腹部是否触及包块？, implies: 肿块}
  胁下痞块: {say: (肝|脾|肝脾|肝脏|脾脏)(肿大|大) (肝|脾)(于|在|)(右|左|)(肋|胁|肋缘|剑突)下(能|可|)(触及|扪及) 疟母 (肝|脾|肝脏|脾脏)(迅速|进行性|逐渐)(增大|肿大), ask: 胁下是否触及痞块？, implies: 腹部包块}
  腹肌紧张: {say: 板状腹 反跳痛 肌紧张, ask: 腹肌是否紧张？}
  肿块: {say: 包块 肿物 结块 硬结 结节 占位 触痛性结节, ask: 是否有肿块？}
  肿块坚硬: {say: 硬块 坚硬如石 推之不(移|动) 质地(坚硬|硬) 质地(坚|较硬|偏硬) 质坚硬 按之较硬 按之坚硬 触之坚硬 按压坚硬, ask: 肿块是否坚硬不移？, implies: 肿块, excludes: 肿块柔软}
  肿块柔软: {ask: 肿块是否柔软可移？, implies: 肿块}
  乳房肿块: {ask: 乳房是否有肿块？, implies: 肿块, ages: 10-120}
  乳房红肿: {ask: 乳房是否红肿？, sex: female, ages: 14-70}
  # The skin, sores and limbs
  皮疹: {say: 疹 (斑|红)疹 疹(子|点) 皮损 (服药|用药|输液|磺胺|青霉素|止痛药|去痛片|头孢|阿莫西林)(类药|类药物|药|)后(全身|皮肤|)(出现|起|发)(皮疹|疹|红斑|风团|红疹) 浸淫成片, ask: 是否有皮疹？}
  红斑: {say: 红色斑(片|块) 斑丘疹 皮肤(色红|色赤|红赤|鲜红), ask: 是否有红斑？, implies: 皮疹}
  丘疹: {say: 斑丘疹 丘疱疹 粉刺 小疙瘩 (摸|触|抚)之碍手, ask: 是否有丘疹？, implies: 皮疹}
  风团: {say: 风疹块, ask: 是否有风团？, implies: 皮疹}
  水疱: {say: 水泡 疱疹 丘疱疹 大疱, ask: 是否有水疱？, implies: 皮疹}
  脓疱: {say: 脓(泡|头), ask: 是否有脓疱？, implies: 皮疹}
  鳞屑: {say: 起(屑|皮) 掉皮 脱(屑|皮) (皮|银|白)屑, ask: 是否有鳞屑？}
  糜烂: {say: 浸渍, ask: 皮肤是否糜烂？}
  渗液: {say: 渗(出|水) 流(滋|黄水) 滋水, ask: 患处是否渗液？}
  结痂: {say: (血|黄)痂 痂皮 抓痕, ask: 是否有抓痕或结痂？}
  皮肤干燥: {ask: 皮肤是否干燥？}
  皮肤肥厚: {say: 苔藓(样变|化|样), ask: 皮肤是否粗糙肥厚？}
  皲裂: {ask: 皮肤是否皲裂？}
  肌肤甲错: {say: 甲错, ask: 是否肌肤甲错？, implies: 皮肤干燥}
  皮肤油腻: {say: 出油 皮脂溢出, ask: 皮肤是否油腻？}
  色素沉着: {ask: 皮肤是否有色素沉着？}
  白斑: {say: 色素脱失 面部有白斑 面部白斑 面有白斑, ask: 皮肤是否有白斑？}
  皮疹色淡: {ask: 皮疹颜色是否偏淡？, implies: 皮疹, excludes: 皮疹鲜红}
  皮疹鲜红: {say: (周围|根盘|绕以|绕有)红晕, ask: 皮疹是否鲜红？, implies: 皮疹}
  皮疹色暗: {ask: 皮疹颜色是否紫暗？, implies: 皮疹}
  紫斑: {say: 瘀(斑|点|青|紫) 淤(斑|青) 青紫 皮下(出血|瘀血|淤血|血肿) 出血点 肌衄 发斑 (紫|青紫|紫红|紫黑|瘀血)(色|)(斑|点|斑点|斑块) 乌青(块|) 压之不(褪|退)色, ask: 皮肤是否有瘀点紫斑？}
  斑疹显露: {say: 斑疹(密布|透露|紫黑|显现) (发|外发|肌肤发)斑疹 斑色紫黑 斑疹密布 斑疹(显露|透露|紫黑) 斑色(紫黑|深紫|紫赤), ask: 斑疹是否密集显露？, implies: 皮疹}
  蜘蛛痣: {say: 肝掌 (赤|朱砂)掌 (红丝|丝状)(赤缕|红缕) 蟹爪纹, ask: 是否有蜘蛛痣或肝掌？}
  青筋显露: {say: 青筋(暴露|迂曲|怒张|) 静脉迂曲, ask: 是否青筋显露？}
  局部红肿: {say: 红肿 焮(红|肿) 灼热红肿, ask: 患处是否红肿？, implies: 局部肿胀, excludes: 皮色不变}
  局部肿胀: {say: 肿(胀|痛) 肿起 (皮下|局部)血肿 灼热(肿胀|肿痛), ask: 患处是否肿胀？}
  漫肿: {say: 平塌 色白(漫肿|濡肿) (颈前|腮部|手背)漫肿, ask: 患处是否漫肿无头？, implies: 局部肿胀}
  皮色不变: {say: 不红不热 皮色如常 (肤色|皮色)(不红|未变|不变) 色白(漫肿|濡肿) (既|)不红(热|肿), ask: 患处皮色是否如常？, implies: 局部肿胀}
  皮色紫暗: {say: 皮色(赤暗|暗褐) 皮肤色(暗|紫|黑|紫暗|暗红), ask: 患处皮色是否紫暗？}
  皮温低: {say: 皮温(降低|偏低|下降|较低|减低|凉), ask: 患处皮温是否偏低？, excludes: 皮肤灼热}
  化脓: {say: (流|溢|成|排|出|酿)脓 脓(液|肿|水|性分泌物|血外溢) 波动感 溃脓, ask: 患处是否化脓？}
  脓稠: {ask: 脓液是否黄稠？, implies: 化脓, excludes: 脓稀}
  脓稀: {ask: 脓液是否清稀？, implies: 化脓}
  溃疡: {say: 破溃 溃(烂|破) 疮(面|口) (压|褥)疮, ask: 皮肤是否破溃？}
  久不收口: {say: 久不(愈合|敛口) (不|难|难以)(收口|愈合) 久溃 收口(缓慢|迟缓|较慢) (疮口|疮面|创面|伤口|溃疡)愈合(缓慢|迟缓|较慢), ask: 疮口是否久不愈合？, implies: 溃疡}
  坏疽: {say: (足趾|趾端|趾|指端)(发黑|变黑|坏死), ask: 肢端是否发黑坏死？}
  肌肉萎缩: {say: 肌萎缩 肌肉(瘦削|消瘦), ask: 肌肉是否萎缩？}
  关节畸形: {ask: 关节是否变形？}
  压痛: {say: (触|叩|叩击|按压)痛 按痛 按压(即痛|疼痛) 触痛性结节, ask: 患处是否有压痛？}

tongue:
  舌淡红: {ask: 舌色是否淡红？, group: tongue-colour, normal: yes, excludes: 舌淡 舌红 舌暗}
  舌淡: {ask: 舌色是否淡白？, group: tongue-colour, excludes: 舌红 舌暗红}
  舌红: {ask: 舌色是否红？, group: tongue-colour}
  舌绛: {ask: 舌色是否红绛？, group: tongue-colour, implies: 舌红}
  舌暗: {ask: 舌色是否偏暗？, group: tongue-colour}
  舌紫: {ask: 舌色是否青紫？, group: tongue-colour, implies: 舌暗}
  舌暗红: {ask: 舌色是否暗红？, group: tongue-colour, implies: 舌暗}
  舌淡暗: {ask: 舌色是否淡暗或淡紫？, group: tongue-colour, implies: 舌暗 舌淡}
  舌尖红: {ask: 舌尖是否红？, group: tongue-marks}
  舌边红: {ask: 舌边是否红？, group: tongue-marks}
  舌胖: {say: 胖大舌, ask: 舌体是否胖大？, group: tongue-shape, excludes: 舌瘦}
  舌瘦: {ask: 舌体是否瘦薄？, group: tongue-shape}
  舌嫩: {ask: 舌质是否娇嫩？, group: tongue-shape, excludes: 舌老}
  舌老: {ask: 舌质是否苍老？, group: tongue-shape}
  齿痕舌: {say: 齿(痕|印), ask: 舌边是否有齿痕？, group: tongue-shape}
  裂纹舌: {say: 裂纹, ask: 舌面是否有裂纹？, group: tongue-shape}
  芒刺舌: {say: (芒|点)刺 (草莓|杨梅)舌, ask: 舌面是否有点刺？, group: tongue-marks}
  舌有瘀斑: {ask: 舌上是否有瘀点瘀斑？, group: tongue-marks}
  舌下络脉曲张: {ask: 舌下络脉是否迂曲青紫？, group: tongue-marks}
  舌干: {say: 舌(燥|干)咽(干|燥) 咽(干|燥)舌(燥|干) 舌燥口干, ask: 舌面是否干而少津？, group: tongue-marks}
  舌强: {say: 舌(强|謇)(语謇|不语|言謇|难言), ask: 舌体是否强硬？, group: tongue-movement}
  舌歪: {say: 口舌(歪|㖞|喎)(斜|), ask: 伸舌是否歪斜？, group: tongue-movement}
  舌颤: {ask: 舌体是否颤动？, group: tongue-movement}
  舌痿: {ask: 舌体是否痿软？, group: tongue-movement}
  舌短缩: {ask: 舌体是否短缩？, group: tongue-movement}
  吐弄舌: {say: (吐|弄)舌, ask: 是否吐舌、弄舌？, group: tongue-movement}
  苔白: {ask: 舌苔是否白？, group: coating-colour, normal: yes, excludes: 苔黄 苔灰黑 无苔}
  苔黄: {ask: 舌苔是否黄？, group: coating-colour, excludes: 无苔}
  苔灰黑: {ask: 舌苔是否灰黑？, group: coating-colour, excludes: 无苔}
  苔薄: {ask: 舌苔是否薄？, group: coating-texture, normal: yes, excludes: 苔厚 无苔}
  苔厚: {ask: 舌苔是否厚？, group: coating-texture, excludes: 少苔}
  苔腻: {ask: 舌苔是否腻？, group: coating-texture, excludes: 无苔}
  苔腐: {ask: 舌苔是否如腐渣？, group: coating-texture, excludes: 少苔}
  苔滑: {ask: 舌苔是否水滑？, group: coating-texture, excludes: 苔燥 舌干}
  苔润: {ask: 舌苔是否润泽？, group: coating-texture, normal: yes, excludes: 苔燥 舌干}
  苔燥: {ask: 舌苔是否干燥？, group: coating-texture}
  少苔: {ask: 舌苔是否很少？, group: coating-texture}
  无苔: {say: 镜面舌 (没有|无)舌苔, ask: 舌面是否光而无苔？, group: coating-texture, implies: 少苔}
  剥苔: {say: 地图舌 花剥, ask: 舌苔是否剥落？, group: coating-texture}
  积粉苔: {say: 积粉, ask: 舌苔是否白如积粉？, group: coating-texture, implies: 苔厚}

pulse:
  脉平: {ask: 脉象是否平和？, group: pulse-shape, normal: yes, excludes: 脉浮 脉沉 脉迟 脉数 脉无力 脉细 脉洪 脉滑 脉涩 脉弦 脉紧 脉濡 脉结 脉代 脉促}
  脉浮: {ask: 脉是否浮？, group: pulse-depth, excludes: 脉沉}
  脉沉: {ask: 脉是否沉？, group: pulse-depth}
  脉伏: {ask: 脉是否伏？, group: pulse-depth, implies: 脉沉}
  脉迟: {ask: 脉是否迟？, group: pulse-rate, excludes: 脉数}
  脉缓: {ask: 脉是否缓？, group: pulse-rate, excludes: 脉数}
  脉数: {ask: 脉是否数？, group: pulse-rate}
  脉疾: {ask: 脉是否疾？, group: pulse-rate, implies: 脉数}
  脉无力: {ask: 脉是否无力？, group: pulse-strength, excludes: 脉有力}
  脉虚: {ask: 脉是否虚？, group: pulse-strength, implies: 脉无力}
  脉弱: {ask: 脉是否弱？, group: pulse-strength, implies: 脉无力}
  脉微: {ask: 脉是否微细欲绝？, group: pulse-strength, implies: 脉无力}
  尺脉弱: {ask: 尺脉是否独弱？, group: pulse-strength}
  脉有力: {say: 脉搏指, ask: 脉是否有力？, group: pulse-strength}
  脉实: {ask: 脉是否实？, group: pulse-strength, implies: 脉有力}
  脉细: {ask: 脉是否细？, group: pulse-shape, excludes: 脉洪 脉大}
  脉洪: {ask: 脉是否洪？, group: pulse-shape}
  脉大: {ask: 脉是否大？, group: pulse-shape}
  脉长: {ask: 脉是否长？, group: pulse-shape, excludes: 脉短}
  脉短: {ask: 脉是否短？, group: pulse-shape}
  脉滑: {ask: 脉是否滑？, group: pulse-shape, excludes: 脉涩}
  脉涩: {ask: 脉是否涩？, group: pulse-shape}
  脉弦: {ask: 脉是否弦？, group: pulse-shape}
  脉紧: {ask: 脉是否紧？, group: pulse-shape}
  脉濡: {ask: 脉是否濡？, group: pulse-shape}
  脉芤: {ask: 脉是否芤？, group: pulse-shape}
  脉革: {ask: 脉是否革？, group: pulse-shape}
  脉牢: {ask: 脉是否牢？, group: pulse-shape}
  脉动: {say: 厥厥动摇, ask: 脉是否短滑如豆？, group: pulse-shape}
  脉散: {ask: 脉是否散？, group: pulse-rhythm}
  脉结: {ask: 脉是否缓而时止、止无定数？, group: pulse-rhythm}
  脉代: {ask: 脉是否时止、止有定数？, group: pulse-rhythm}
  脉促: {ask: 脉是否数而时止？, group: pulse-rhythm}
