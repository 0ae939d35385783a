# Model-written from common knowledge of the field, and not clinically reviewed. The format is in docs/findings.md.
# The words that say whether, when and of whom a finding is stated.
cues:
  # Denial. The first two hold to the end of the clause, unless the second meets a verb; the third holds for one word.
  verb_denial: 没 没有 木有 没得 冇
  list_denial: 否认 否定 (无|没有)(以下|下列|下述|如下)
  denial: 无 毫无 全无 从无 暂无 (已|可|可以|基本)(排除|除外) 未(述|查见|触到|查及|现|曾有|曾出现) 不伴(有|) 不存在 未(见|提示|诉|及|有|伴|再|出现|发现|发生|闻及|触及|扪及|诉有|见有|再出现|再有|感|觉) 从未 并无 亦无 无(出现|伴|伴有|再发) 没(有|)(出现|发现|觉得|感觉) 不(觉|觉得|感) 排除 除外 阴性(症状|体征) 不见有 未曾(感到|觉得) 未曾 不曾 从(不|没) (谈|算|说)不上 并未 尚未 不带 未(查见|查出|测及|闻|伴有|主诉)
  near_denial: 不 未 非 不(太|甚|怎么|咋|会|很|大|是很|是太|算|再)
  not_it: 不(像|至于|算是) 不是 并(不是|非)
  suspected: (不能|不可|难以|无法|尚不能|未能|不好|不予|未|不|难)(完全|)(排除|除外) 是不是 (初步|)考虑(为|是|) (高度|)(怀疑|疑似|疑为|疑有|疑诊|可疑) (可能|也许|估计|或许|应该)(是|为|有)
  scope_end: 但 但是 仍 仍(有|然) 伴 伴(有|随|见) 出现 唯 惟 仅 只是 却 然而 反而 (时|偶|稍|略|现|尚|还|并|自)有 自觉 继(而|则|之) 遂 导致 引起 诊断 确诊 (就|只|可|而|倒)是 不过 只(有|剩|觉|见) 主要是 随后 其次 此外 另外 接着 然后 后来
  patient: 患(者|儿) 病人 本人 我 自己 孩子 宝宝 (吓|急|害|吵|累|愁)得 (致|使|令)其 (婴|小)儿 小孩 宝贝
  denial_end: 有 而 且 (小时|分钟|天|周|个月|年)前 (天|周|个月)来 近(1|2|3|4|5|6|7|8|9|一|两|三|半|数)
  afterwards: 后 之后 以后 时 的时候 (便|也)会

  # Cues that follow their findings
  resolved: >-
    不(再|)(烧|拉|泻)了 (止住|退下去|退下来|治好|康复|恢复)了 没事了 (止|退|消)住了 恢复正常 已(经|)(不再|没再)(犯|发) 没(再|有再)(犯|发作|复发|出现) 不犯了
    已(止|退|除|消|平|无|停|解|缓解|消退|消失|消除|停止) 已(收|敛) 消(失|退|除) (完全|基本|全部|彻底|已基本|已完全)(缓解|消失|消退|消除|停止|吸收) 未再(发|发作|作|复发) 未(作|发|发作) 退(了|后) 停止 好了 止住 不再发作 (热|烧)(退|已退|退了) 退烧了 体温(恢复|降至)正常
    (已|得|渐已|均已|悉|尽|全|顿|即|遂|乃)(止|除|消|平|退|解|瘥|罢|失) 已(经|)(好|没有|没|停|不|退|消)了 已经(消失|停止|缓解) 消散 (告|若)失 未(再|见)(复发|反复) 控制住
  # The same, where nothing else follows: 痛止，but not 止痛.
  ended: 止 除 平 消 退 瘥 罢 蠲 愈 (没|没有|不见|停)了 已不再
  infix: 过
  all_denied: (都|均|全都)(没有|没|无|未见|未出现|否认)
  normal_again: (降|退|恢复|回升|回落)(至|到|为)(正常|36.|36度|36℃)
  history_of: 史 病史 发作史
  absent: 不(显|明显|著|太明显|甚明显) 阴性 未见异常
  excepted: (以|之)外
  doubted: 可能 待(排|排除|除外)
  queried: '? 吗 了吗'
  improved: (渐|稍|略|见|大|半)(止|平|退|消|除|减) 减轻 缓解 好转 改善 减退
  unrelenting: 止不住 按不住 压不住 停不下来 (一直|始终)(不|没|没有)缓解 (疼|痛)得(直不起腰|不敢动|满地打滚|打滚)
  cured: (痊|治|已|病|而|告|自|渐|即)愈 诸症(消失|悉除|皆除|悉平)
  not_a_finding: 药 (药|冲)(物|剂|水) 片 颗粒 胶囊 糖浆 口服液 膏 栓 贴 丸 科 (内|外|专)科 医院 门诊 中心 标志物 指标 疫苗 筛查 风险 评分 因子 培养 常规 试验

  # Time
  now: 刻(下|诊|症|见) 刻下(症|见|症见) 入(院|科)(时|症见|证见|症状|症|见|情况) 现(症|证|在|见|症见|诊|有症状) 目前 (就|来)诊时 诊(见|查) 查体 四诊 如今 补充
  now_at_start: 现 今
  lately: (昨|前)(日|天|晚|夜) 近(日|几天|几日) 这(两天|几天|几日|周) 新出现
  recent: 近(来|期) 最近 这(次|段时间|阵子|个月) (症|证)见 此次 本次 病程中 现病史 主诉 (复|二|三)诊 (之|此|先)前 前(几天|两天|些天|阵子|一阵|段时间|一段时间) 上(周|星期|个星期|礼拜) 起初 (本|这个)月
  today: 今(日|天|晨|早|晚|夜|上午|下午|中午|凌晨) 凌晨
  sudden: 突(然|发|感|觉|现|起) (猝|卒|忽|骤|陡|猛)然 骤(发|起) 刚(才|刚) 一下子 再(次|发)
  onset: 发生 无(明显|明确|任何|特殊|)(诱因|原因) 没有(明显|)(诱因|原因) 不明(原因|诱因) (此后|从此|自此|以后|之后|后来|从那以后)(一直|就|经常|常|总)
  since: 至今 迄今 开始 以来
  distant: 多年(前|来) 自(幼|小) (从|打)小 岁(时|起) 上(个|上个|)月 年初
  left_over: 遗留 留下 遗下 后遗(症|)
  discharged: (好转|稳定|平稳|缓解|改善|治愈|减轻|康复)(后|)出院
  convalescent: (求|进一步|继续)(中西医结合|中医|系统|)康复 来做康复 康复(治疗|训练|锻炼) 病情(暂|尚|渐|趋于|)(平稳|稳定)
  once: 曾 曾经 (得|患|有|犯|出现|发生)过
  past: >-
    既往 以(前|往) 过去 从前 (幼|童|昔|往|早|去|前|当|那)年 前(些|几|两)年 早(些|几)年 早先 原(来|先) 当初 (很久|好久|许久|很早)(以|之|)前 上(次|回|一次) (中|小|大)学(时代|期间|阶段) 学生时代 岁(那年|的时候|那会)
    小(时候|的时候) (幼|儿|幼年|童年|年轻|年少|年幼|孩提|少年|青年|上学|读研|读书|念书|上班前|小学|中学|初中|高中|大学|当兵|服役|下乡|插队|刚工作|结婚|生孩子|生小孩|生老大|生老二|生头胎|生二胎|怀老大|怀头胎)(时|时候|的时候|期间|那会|那阵|那年|那几年)
  past_section: 既往(史|病史) 过去史

  # Not the patient's own findings
  other_person: 伯伯 师(傅|父) 学生们 同(餐|行|住|食|宿舍|寝室|办公室)(者|的人) (表|堂|其|养|继)(嫂|叔|伯|姨|舅|姑|婶|哥|父|母) (大|二|三|小)(叔|伯|姨|舅|姑|婶|哥|姐) 太太 宠物 (我家|家里)(的|)(猫|狗) (邻居|朋友|同事|亲戚)(家|家的|的)(孩子|小孩|宝宝) (我|我的|我家|我们家|家里|)(嫂子|大嫂|小姨|阿姨|姨妈|姨父|大姨|婶婶|婶子|伯父|伯母|大伯|二叔|小叔|舅妈|姑父|姐夫|妹夫|弟媳|侄子|侄女|侄儿|外甥|外甥女|外孙|外孙女|媳妇|对象|先生的|同桌|老板|领导|闺蜜|战友|房东|客户|亲戚|老爸|老妈) 我(的|家|)(哥|姐|弟|妹|哥哥|姐姐|弟弟|妹妹|爷爷|奶奶|姥姥|姥爷|外公|外婆|老伴|爱人|先生|太太|孙子|孙女|同学|室友|男朋友|女朋友) (别的|其他|很多|好多|几个|别人家)(的|)(小朋友|孩子|小孩) 同(事|学|伴|屋) 室友 朋友 邻居 家(人|属|里人|中) (父|母)亲 父母 其(父|母|子|女|夫|妻|兄|姐) 爸爸 妈妈 哥哥 姐姐 弟弟 妹妹 爷爷 奶奶 丈夫 妻子 爱人 老(公|婆|伴) 儿子 女儿 别人 他人 外(公|婆) (外|)祖(父|母) 姥(姥|爷) 兄(长|弟) 姐妹 胞(兄|弟|姐|妹) 其(弟|妹) 家(父|母) 配偶 舅舅 叔叔 姑(姑|妈) 孙(子|女) 儿媳 女婿 (男|女)(朋|)友 保姆 路人 老师 (工|病|舍)友 (我|)(闺女|表哥|表姐|表弟|表妹|堂哥|堂姐|堂弟|堂妹|公公|婆婆|岳父|岳母) (同病房|同室|邻床|隔壁床)(的|)(患者|病人) (孩子|宝宝|娃)(他|她|的)(爸|妈|爸爸|妈妈) (患者|患儿|病人)(的|之|)(父|母|父亲|母亲|父母) 我(的|)(爸|妈|爸爸|妈妈|父亲|母亲|同事|朋友|儿子|女儿|老公|老婆|丈夫|妻子)
  treatment: 予 给予 予以 (口|自|内)服 服用 静(滴|点|脉滴注) 肌注 外(用|敷) 应用 使用
  exposure: 抱(着|) 接触(过|了|) 照(顾|看) (探|看)望 护理 陪护 被
  sleeper: 尿床 遗尿 闹钟 赖床
  conditional: (如|若|如果|一旦|假如|倘|如若|万一)(|再|再次)(出现|发生|有|见|感|觉|发现) 若 如果 一旦 假如 万一 如(再|再次|再发|仍) 宣教
  hypothetical: (需|须|应|以|进一步)(排除|除外) 谨防 慎防 严防 注意(观察|有无) 观察有无 (可能|会)(导致|引起|并发) 可能(出现|发生) 会不会 害怕会 以(防|免) 防止 预防 避免 警惕 担心 排查 建议 告知 忌 是否 有无 有没有 (风险|并发症|不良反应|副作用)(主要|可能|)包括 (该药|本药|此药|本品|常见|可能)(的|)(风险|并发症|不良反应|副作用) 怕(以后|将来|会|得|是|患) (怕|害怕|担心)(自己|孩子|宝宝)(得|是|患|会) 随时(有|可能) (网上|书上|听人|有人)说
  skip_clause: (接触|旅居|旅行)史 疫区 (中|高|中高)风险(地区|区) 聚集性(发病|疫情) 时(请|应|须|需|务必)(立即|及时|马上|尽快|随时) 请(立即|及时|马上|尽快|随时)(就医|就诊|来院|复诊)
  report: ct mr mri (b|彩|阴)超 超声 (胃|肠|喉|支气管)镜 病理 x(线|光) 胸片 造影 磁共振 核磁

  # Words that may stand between a subject and what is said of it
  filler: >-
    部 处 区 的 地 得 色 质 量 色泽 颜色 呈 为 见 可见 感 觉 感觉 觉得 稍 略 微 偏 较 甚 很 颇 极 尚 均 俱 皆 都 也 又 亦 兼 带 及 与 和 或 则 即 就
    可 能 易 常 渐 已 稍(显|微) 略(显|微) 比较 非常 特别 十分 明显 轻(度|微) 中度 重度 有(点|些) 一(直|点) 总是 经常 偶(尔|) 时(常|时) 持续(性|) 间断(性|) 间歇性 阵发性 阵阵 逐渐
    相(兼|间) 尤 尤其 独 寸 关 严重 夹杂 带有 少(量|许) 气味 味 一阵(一阵|阵|) 老是 有时(候|) 上 中等 咳吐 咯吐 较前 症状 左 右 双 两 (左|右|双|两)侧 中 内 里 边 根 样 状 性 夹 夹有 排出 解出 按之 : " “ ” -

  # Words that only look like findings or cues
  ignore: >-
    (产后|生完孩子|生了孩子|分娩后)(已|都|)(2|3|4|5|6|7|8|9|10|两|二|三|四|五|六|七|八|九|十|好几|数|多)年
    (没有|没|无)(一|哪|哪一)(天|晚|夜|次|回|刻|年|顿|个月|个晚上)(是|)不 (没有|没|无)一(日|处)不 没有不 哪(天|晚|次)不 老太太 (不能|不可能|不会|未尝|未曾|从来没有)不 (少|免)不了 没少 (没|没有|不到|没过)(几天|两天|多长时间) 不(是|)(经常|一直|总|常|光|但|单|只|单是|光是|只是|仅是) (要|岂|莫)不是 不是(因为|由于) 动不动 时不时 算不算
    头颅大小 是不是(跟|和|与|因为|由于) 考虑到 以前(额|臂|胸|侧|方|壁|庭|屈) 原来(是|的) (门|路|村|胡同|楼梯|洞|窗|户|街|巷|港|袖|领|瓶|一|两|几)口 (其|途|高|初|集|程|空|雨)中(的|) (回|里|石|木|拳|年|骨|趾|指)头 (小|关|放|开|耐|信)心 (沙|批|理|研|开|挥)发 (木|银)耳 (空|暖|运|客)气 (热|温|开|盐|泉|清|沸)水 (具|个|抗|整|总|字|团|液|气|固)体 (病|厨|楼|书|卧|药|机)房 (通|经|超)过 个月 (蛋|地|麻|姜)黄 明白 顶多 (就|急)诊 查体发现 补充(电解质|营养|维生素|能量|血容量|水分|液体|钙|铁)
    无(法|效|奈|论|意中|规律|痛性|菌|创|名指|痛|殊|特殊|关|须|需|故) 没(办法|想到|多久|过)
    (并非|不是|并不是)(没有|没|无|不) (很难说|难说|不能说|不敢说|未必)(没有|没|无) (不见得|未必|不一定)不 (可|能|可以|即可)(自行|)(消失|消退) 触电(样|感|般|一样) 休克指数 无(一日|日|时|时无刻|一夜|处)不 中毒性(弥漫性|结节性|耳聋) 除(了|此|非) 平卧位 (没|没有)(吃|喝|睡|服|用|做|去|治|管|盖|穿|戴|注意|在意|休息|及时|按时) 麻醉 膨胀不全 牵引 若干 新冠(肺炎|)疫(苗|情)
    不(慎|详|祥|久|断|停|时|同|等|少|仅|规则|规律|自主|自觉|能|止|已|愈|退) 未(予|行|经|曾治疗|婚|能|愈) 非常规
    (止|镇|定)(咳|痛|疼|呕|吐|泻|痒|血|汗|晕|喘|渴) (化|祛|排|吸|豁|涤|消)痰 (平|定)喘 退(热|烧|黄) (清|解)热 消肿 通便 利尿 抗(过敏|肿瘤|癌|癫痫|焦虑|抑郁|眩晕|炎|感染|心衰|骨质疏松|风湿|休克|贫血|心律失常)
    痰(湿|热|浊|瘀|火|饮) (动|静|冠|门|经|血|筋|络|通|复|生|任|督|带)脉 脉(络|冲|管|压) (股骨|肱骨|桡骨|乳|胰|龟|骨|探|针|枕|床|念|开|镜)头 头(孢|皮) (伤|切|创|刀|瘘|接|吻合|造|出|入|户|人|外|内|窗|宫颈)口
    影响 尿(路|便) 风湿(性心|免疫) 放射(性|线|科) (肝|脾|肝脏|脾脏)大小 回声 水泡音 肺大(疱|泡) 产生 (泛|散|新|好)发 手术 (方|即|随|以|顺)便 (表|方|前|后|上|下|里|外|全|截|断|创|层|界)面 (项|数|题)目 目的 (充|不|满)足 足(够|量|月) 身(高|份) (回|还|采|容|接)纳 纳入 尺(骨|侧|神经) 胸(腔|椎|膜|腺) 腹(腔|膜|股沟) 胃(管|肠) 尿(管|酸|素|蛋白|糖|检|常规) 导尿
    (发|表|呈|体|实|显|重)现 现(场|象|代|任) 今(年|后) 过去了 (既往|以前|以往)(体健|健康|身体健康|身体很好) 从前(左|右|额|胸|臂) 闭目 (脑|肺|黏膜|间质|组织|骨髓)水肿 肠鸣音 痛(苦|快|觉) 心疼 (光|红|乳|月)晕 晕(车|船|针) 血(常规|象) 数(日|天|月|年|次|小时|分钟|秒) 大(约|小|量|致|概) 小时 多(次|年|发|处|个|家|方) 少(数|见) 长(期|时间)
    干(预|部|扰|净|活) 结(果|合|束|核) 实(验|际|施) 平(素|时|日|稳|卧) 代(谢|诉|偿) 促(进|使) 缓慢 黄(体|芪|连) 白(天|细胞|蛋白) 红细胞 清(楚|晰) 一般情况 可以 老人家
    血尿(酸|素) (心梗|心衰|贫血|风湿|乙肝)(两项|二项|三项|四项|五项|两对半) 出血时间 无乳链球菌 (指|趾)腹部
    家中(摔|跌|休|自|突) 在家中 于家中 (渴|盼)望 反复(询问|追问) 癌胚抗原 良性肿瘤 我(院|科|区|病区) 过敏(史|原) 妊娠(试验|史) 门诊(以|拟)
  # The first character of these belongs to the word before: 查出血糖高, 早上吊水.
  ordinary: >-
    (出|便|尿|咳|吐|失)血(糖|脂|小板|红蛋白|沉|钾|钠|钙|肌酐|尿酸|型|氧|黏度|常规|象|管) (出|便|尿|咳|吐|失)血压(高|低|偏|升|正常|有|不稳|异常|很|波动) 中风(味|险|寒|湿|热|扇|景|格|纪|沙|雨|吹|油精|俗|光|速|大受|太大|很大|力) 上吊(着|车|灯|顶|桥|瓶|水|针|盐水|点滴|带|扇|了点滴|了水|了针)
    (得|患|有|犯|出现|发生)过(敏|度|量|多|劳|食|期|性) 见红(色|斑|肿|疹|点|细胞|血丝) 中毒(素|性物) 口干(活时|活儿|活的|活后|活累|农活|家务|什么|吗呢) 破水(杯|壶|管|泡|疱) 触电(脑|视|话|器) 小便(秘|溏) 头晕(车|船|机) 发热(敷|量) 休克(制|服) 自杀(菌|虫|毒) 落水(管|口) 心跳(舞|绳) 自残(留|余) 气急(剧|转|变) 水肿瘤 (拇|食|示|中|名|小|手)指腹

# What each role of cue does. A cue takes the first of its role's rules that fits it.
#   cues        the roles that the rule is for; by default, its own name. A pattern of its name is a cue too.
#   like        an earlier rule, whose keys it shares
#   makes       a state: denied, suspected, past, earlier (past, unless it is lasting), hidden (no finding of the patient);
#               a time: now, today, lately, recent, distant, past, dated, sudden, onset;
#               or, of findings told before: severe, old, ongoing, renewed, lasting
#   looks       ahead (the default), back or around
#   reach       in the clause: word, run (findings side by side) or clause (the default);
#               beyond it: previous (clause), sentence, episode (since the last time named), section or field
#   goes_on     past a comma: over a list that closes with 等 or 史, over any bare items, over lines of them, over the sentence, or to the previous clause
#   ends_at     rules, roles, words and kinds of finding that end its scope; ends_later_at, only once it has passed other
#               words; ends_unused_at, only before its first finding
#   bears_on, spares            kinds and sets of findings
#   if_denied   what it makes of denied findings when it is denied itself: 未见腰痛减轻
#   preceded_by, followed_by    what must stand next to the cue; across, what may stand between a cue and its findings.
#               Each is a regular expression, or the name of one under `patterns`.
rules:
  all_denied: {preceded_by: '^(?:这些|以上|上述)?(?:症状)?$', followed_by: '[过的]?$', makes: denied, looks: back, reach: previous}
  final_denial: {cues: denial verb_denial list_denial all_denied, followed_by: '(?:出现|发生|有)?[过了的啊呀呢哦]{0,2}(?:$|就是|只是|但)', makes: denied, looks: back, reach: run, across: bridge}
  heading_denial:
    cues: denial verb_denial list_denial all_denied
    followed_by: heading
    makes: denied
    goes_on: lines
    ends_at: >-
      scope_end patient now now_at_start normal tongue pulse denial verb_denial list_denial not_it answered_no other_person witness treatment
      conditional hypothetical suspected resolved ended absent improved excepted cured 而 且
    ends_later_at: denial_end today lately recent sudden 有点 有些 又 偶尔 偶 经常 总是 老是
  denial: {cues: denial unticked all_denied, like: heading_denial, followed_by: '', goes_on: list}
  list_denial: {like: denial, goes_on: items}
  verb_denial: {like: denial, ends_unused_at: afterwards 就 则 即 也}
  final_no: {cues: near_denial, preceded_by: '[倒是也都]$', followed_by: '(?<=会)$', like: final_denial}
  either: {cues: not_it, followed_by: '.{1,12}[便就]是(?!有点|有些|正常)|.*[吗嘛]'}
  not_it: {like: denial, goes_on: '', ends_later_at: denial_end afterwards 有点 有些}
  near_denial:
    makes: denied
    reach: word
    across: '[做流留打起长出发拉吐闹犯冒掉淌咳喊带][点些]?'
    ends_at: scope_end denial_end afterwards patient now ignore ordinary resolved ended improved cured 就 则 即 也
  absent: {makes: denied, looks: back, reach: run, across: bridge}
  answered_no: {makes: denied, looks: back}
  doubted: {makes: suspected, looks: back, reach: run, followed_by: '性?大?[?、]|性?大?$'}
  final_doubt: {cues: suspected, followed_by: '$', like: doubted}
  suspected: {makes: suspected, ends_at: scope_end patient now denial verb_denial treatment afterwards 所致 引起}
  queried: {makes: suspected, looks: back, reach: word, bears_on: disease, across: '了'}

  relapsed: {cues: resolved ended cured, followed_by: '一?[些点]|很多|不少|许多|一?大?半|.{0,5}(?:又|复[发起作]|再发|再犯)', looks: back, reach: run, if_denied: present}
  resolved: {makes: past, looks: back, reach: run, across: bridge, if_denied: present, goes_on: previous}
  gone: {cues: ended, followed_by: '(?<=了)$', like: resolved}
  normal_again: {makes: past, looks: back, reach: previous, bears_on: vital_signs}
  experienced: {cues: infix, preceded_by: '(?<![天晚早周])(?:时候?|那[会阵][儿子]?|(?<![小分天周])前|期间?|年级).{1,4}$', makes: old, looks: back, reach: previous, bears_on: episodes}
  ended: {makes: past, looks: back, reach: run, if_denied: present}
  improved: {looks: back, reach: run, if_denied: present}
  excepted: {like: improved}
  history_of: {followed_by: '(?!\d)', makes: past, looks: back, reach: run, bears_on: symptom sign episodes, spares: lasting}
  cured: {makes: past, looks: back, reach: episode, spares: lasting}
  once: {makes: earlier, ends_at: now now_at_start}

  not_a_finding: {makes: hidden, looks: back, reach: word}
  described_person: {cues: other_person, preceded_by: '的$', makes: hidden, looks: back, reach: run, across: '[了着]?的那?[个位些]?'}
  contact: {cues: patient, preceded_by: '[核炎感冒病痘疹]$', followed_by: '.{0,3}(?:接触|同住|传染)', makes: hidden, looks: back, reach: run}
  exposure: {followed_by: '.{2,8}(?:患[者儿]|病人|的(?:人|孩子|宝宝|小孩|小朋友))', makes: hidden, ends_at: patient afterwards}
  companion: {cues: other_person, preceded_by: companion}
  witness: {cues: other_person, followed_by: witness, makes: hidden, bears_on: disease, ends_at: patient now afterwards 但 但是 仍 遂}
  other_person: {makes: hidden, goes_on: sentence, ends_at: patient now now_at_start afterwards witness 但 但是 仍 仍有 仍然 却 遂 导致 引起 而}
  treatment: {makes: hidden, spares: history, ends_at: scope_end patient now now_at_start afterwards}
  hypothetical: {makes: hidden, ends_at: patient now 但 但是 仍 仍有 仍然 却 遂}
  conditional: {makes: hidden, goes_on: items, ends_at: now 但 但是 仍 仍有 仍然 却 遂 就 则 即 也}
  skip_clause: {makes: hidden, looks: around}
  report: {makes: hidden, reach: sentence, bears_on: in_reports}
  sleeper: {followed_by: '(?<=[钟床])(?!了)|[\d一二两三四五半数多]|(?<=[儿子间常]遗尿)', makes: hidden, reach: sentence, bears_on: unconscious}
  patient: {reach: sentence}

  now: {makes: now, reach: sentence}
  now_at_start: {like: now, preceded_by: '^$'}
  today: {makes: today, reach: sentence}
  lately: {makes: lately, reach: sentence}
  recent: {makes: recent, reach: sentence}
  sudden: {makes: sudden, reach: sentence}
  onset: {makes: onset, reach: sentence}
  distant: {makes: distant, reach: sentence}
  left_over: {like: distant}
  began: {cues: past, followed_by: '(?![^起]{0,12}[过曾史]).{0,12}(?:出现|开始|发现|就有|以来)|起', like: distant}
  past: {makes: past, reach: sentence}
  date: {makes: dated, reach: sentence}
  month: {like: date}
  year: {like: date}
  past_section: {makes: past, reach: section}
  since: {makes: ongoing, looks: back, reach: sentence}
  worsened: {makes: renewed, looks: back, reach: sentence}
  lasted: {makes: lasting, looks: back, reach: previous}
  unrelenting: {makes: severe, looks: back, reach: previous}
  longstanding: {makes: old, looks: back, reach: previous}
  discharged: {makes: old, looks: back, reach: episode}
  convalescent: {makes: old, looks: back, reach: field, bears_on: sequelae}

patterns:
  # The first group that matches is the age. It is looked for only where its hint is found.
  age_hint: '[岁男女我]|年[龄纪近过逾约已方甫届将\d二三四五六七八九](?!\d?月)'
  age: |
    (?x) (?<!初潮|绝经|结婚|[史潮经]:)(?<!潮年龄)(?<![史潮于在自从大小差\d一二三四五六七八九十百零])
      (<数>[余多来几]?周?岁(?:半|[零又]?<数>个?[多半]?月(?![前经]))?|半岁)
      (?![时那开起后前就]|的时|[之以][前后]|月经|初潮|绝经|结婚|来潮|停经|生育|,?\d{1,2}[-~/]\d)
    | (?:年[近过逾约已方甫届将]|年[龄纪][:,]?|[今行现]年|年(?=.[十旬])|(?<![\d一两育])[男女]性?[,:/(]?|^我)   # 年四十许, 男35
      (\d\d|[二三四五六七八九][十旬][一二三四五六七八九]?)[许余多]?
      (?![\d.~/:+a-z年个月天日周小分次度℃公斤床号岁余多来几一二三四五六七八九-])
  infant_age_hint: '[儿宝孩娃婴龄]|出生|生后|[男女月天]了?,|[天周月]大'
  infant_age: |
    (?x) (?:[患婴小]儿|宝[宝贝]|孩子|小孩|娃|新生儿|[男女][性孩婴童宝]?|[年月日]龄|出生|生后|^(?=.{2,4}月|..天|.十.?天))[,:]?
      (?:现在|今天|目前|第|过(?=满)|差几天|才|刚|已经?|快|还|[不没未]到?(?=满)|不到|有|满(?!月))*
      (?: ((?:<数>|半)(?:个[多半]{0,2}月|月(?=[零又]?<数>天))(?:[零又]?<数>天)?)(?![前来后内没未不以之]|的?时|[^,]{1,4}[\d一两三四五几][次回])
        | (<数>[多几来余+]?(?:月|周|个?星期|天|d))(?=[余多]?了?,|[龄大]) | (满月)
        | ((?:\d\d|[二三四五六七八九]?十.?)天)(?![前来后内没未不都余以之]|的?时) )
    | (<数>个?[多半]?(?:月|周|星期|天|日))(?=龄|大(?!便)|多?的?[男女小]?(?:婴|宝|患儿|新生儿)|多?的小?孩) | (满月)的
  mother: '产妇|产后发|自己|家里?有|本人|哺乳期[发感乳]|乳房|恶露|乳汁|我(?:也|自己|本人|最近|现在|这两天|今天|昨天)?(?:发|感冒|咳|头|有点|浑身)'
  female: '女(?:(?<![子儿男妇其孙侄1-9一二两三]女)[性士孩童婴宝,。 \d]|$(?<![^,: ]女))|孕妇|产妇|生完孩子|(?<![^,。: \n])(?:妇人|女子|老妇)|lmp|月经'
  male: '男(?<![1-9一二两三产娩出个名活]男)(?:[性士孩童婴宝子,。 \d]|$)'
  # A relative who opens a text is its patient (我妈突然晕倒了), unless one of the next three shows otherwise.
  bystander: '患[者儿]|本人|病人|宝宝|孩子|岁|[男女][,性]|[多个名位的因与和跟被由陪里上]$|接触|目睹|看[到见]|听说|照[顾料看]|护理|传染'
  family_history: '们|[也均都]|(?:有(?![点些])|患|曾|因|死|生前)|.{0,20}(?:去世|病故|病?史)'
  oneself: '我(?![院科们该要应想很好怎发叫给带送赶吓急担害特是就家的爸妈现问得能需可不]|都?[快急吓])|我(?:发[烧热]|好像|现在(?!该|要|怎|很|应)|就是|的(?![妈爸父母])|得了|不舒服)|患[者儿]|本人|病人|自己(?:也|有|最近)|婴儿|(?:宝宝|孩子|娃)(?:也|[他她的][爸妈])'
  me_too: '我(?:也|被|自己也|跟着)(?![不没很]?(?:知|懂|给|带|是|想|着急|担心|敢|睡|心|急|说|问|去|就|看|试|清楚|觉得|没))|传染?给?了?我'
  # What follows a relative who only saw or helped, and what precedes one who was only there
  witness: '的[^有患得因]{0,4}药|[^有患得因]{0,4}?(?:发现|[发自感]觉|觉得|认为|看[到见]|见|诉|述|陪|送|搀|扶|背[来入至]|带|抱|叫|喊|呼[叫之唤救]|唤|说|称|反映|告|拨|要求|遂|将|急|为[求其进]|争吵|吵架|生气|搬)'
  companion: '(?:[由被与和跟同给向替帮经让]|照[顾料看]|护理|陪[同护]?)[其我]?$'
  # A clause that gives a further value of the vital sign before it: 血压130/80，随后降到70/40
  vital_sign: '血压|心率|血氧|血糖|体温'
  further_value: '(?:现在?|目前|后来?|随[后即]|之后|今[天日晨早]|刚[才刚]|复?[测查量]|[\d半一两]+个?(?:分钟|小时)后|突然|逐渐|迅速|一下子?|最低|[又已经只才就是为有剩得了]|[下上回骤]?[升降掉跌增减涨飙][高低加慢]?[至到为])+(?=[\d一二两三四五六七八九十])'
  # A clause of a past history, where `other` makes it no part of the present illness; what goes on with it; and what does not
  earlier_illness: '(?P<other>(?<![较同为如比])既往(?!月[经事]|.{0,3}控制)|否认.*史|(?:接触|过敏|吸烟|饮酒|旅居|手术)史)|(?<=.)(?<![现问据合说者]病)史(?!:)|素[有患]'
  upkeep: '^(?:长期|一直|平[时素]|不?规律|间断|未|自?[口服]服?(?![大过了]))|控制|不详|最高|病史|术后?$'
  news: '突[然发]|今[天日晨早晚]|[刚昨]'
  # A complaint that is no finding: 发现血糖升高2年, 肝癌介入术后8月
  reason_for_coming: '^(?:体检|检查)?发现.*[年月周天]|术后[\d一二两三四五六七八九十半]'
  # What may stand between findings and a cue that looks back: 胸闷诸症已消, 腹痛于昨日自行消失
  bridge: '(?:[等诸各]症状?|之?症状?|现在?|目前|[于在]?(?:[昨前今][日天晚夜]|.{1,2}[天日周]前)|[\d.]+(?:度|℃)|自行|倒是?|暂时|从来|一直|基本|应该|一概|这[两几]天|暂|那|好像|似乎|这[些个种]|那[些个种]|什么的|之类|的?(?:情况|现象|毛病|感觉)|(?:服|吃|用)了?药后?|治疗后|后来|彻底|完全|终于|早|最近|这[次周]|今[天日]|症状|[均皆都也亦已经是的并还就全嘛呢可则])+'
  # What follows a denial that heads a list: 否认以下症状：
  heading: '(?:[的以下列述如任何有过]|[这那]些|症状|情况|表现|不适|病史|疾病|出现|各项|包括){0,5}:'
  # What follows a cough that only provokes another complaint: 咳嗽时疼痛加重
  provoked: |
    (?x) (?:[、或及和与]?(?:深?[呼吸]{1,2}气?|打?喷嚏|咳嗽|用力|排便|解?大便|弯腰|低头|翻身|转身|大笑|说话|跑跳?|提重物|负重|震动)
        | [、或及和与](?:活动|运动|行走|久坐|[^痰]{2}(?=时))){0,6}
      等?(?:时|的时候|后|则|就|即|[均都也]?[可会能]).{0,10}(?:加[重剧]|[明尤更][显甚]|(?<=时)出现$|更[痛疼厉]|痛[甚剧]|增大|诱发|放射|[突脱]出|牵[扯引]|漏尿|尿失禁|遗尿|尿液)
    | (?:(?<=[随因一]咳嗽)|(?<=一打喷嚏)|(?<=[腰力吸身][、或及和]咳嗽)).{0,6}(?:加[重剧]|[疼痛]|漏尿)
    | (?<=不敢咳嗽)
  # An old complaint that is new again; a deficit that has stayed; and how much or how often it came
  worsened: '[加再复又](?<![无未不].)(?<!明显.)(?<!未见.)(?:(?<=加)[重剧]|(?<!加)(?<!反复)[发犯])'
  convalescent: '仍有?[左右]侧'
  amount: '\d ?(?:ml|毫升)|[\d一两二三四五数多几][次口碗]|不止'
  # How a list closes that one denial opened: 无发热，咯血等不适
  list_end: '等(?:[^加伴仍,]{0,6}(?:不适|症状?|表现|体?征|情况|异常|[疾性]病|史))?$|病史$|史$'
  # Next to a finding
  mild: '轻[度微]|稍[微有感]?|略[微有感]?|少[量许]|有[点些]|较轻|不[甚重]'
  moderate: '中度|中等量?'
  severe: '剧烈|严重|重度|极度|大量|大口|不止|难忍|厉害|频繁|持续不[缓解退]|如[注涌崩]|量[大多]|很多|好多|较剧|甚剧|受不了|进行性|哗哗|刀割'

sets:
  # Once had, still relevant: 既往高血压 is present.
  lasting: >-
    高血压 糖尿病 消渴 冠心病 高脂血症 慢阻肺 哮喘 肺心病 肝硬化 肾衰 类风湿关节炎 痛风 癫痫 帕金森病 中风 脑梗死 脑出血 血压高 血糖高
    恶性肿瘤 肺癌 胃癌 肠癌 肝癌 食管癌 乳腺癌 胰腺癌 妇科肿瘤 鼻咽癌 淋巴瘤 白血病 化疗 放疗 吸烟 饮酒 绝经 流产 滑胎 久病 体弱 年老 反复发作
  # These can hold in one place and not in another, so a denial does not cancel them.
  local: 恶性肿瘤 骨折 溃疡 疼痛 出血 肿块 压痛 局部肿胀 水肿 肢体疼痛 关节痛 放射痛 活动受限 胀痛 刺痛 隐痛 酸痛 灼痛 绞痛 剧痛 肢体无力
  # In the report of a scan or an endoscopy these words do not mean what they mean at the bedside.
  in_reports: 糜烂 溃疡 水肿 出血 渗液 红斑 白斑 局部肿胀 紫斑 化脓 肿块坚硬 肿块柔软 肿块光滑 肿块活动 皮损浸润 窦道 瘢痕 点状出血
  provoking: 咳嗽 喷嚏
  vital_signs: 发热 高热 超高热 血压过低 血压过高 血压极高 心率过快 心率过慢 血氧低 血糖危急
  unconscious: 神昏
  # These say only how an illness has run, so a duration beside them belongs to the clause before: 腹泻，反复3年.
  courses: 久病 反复发作
  # Many patients have these besides the illness that they come for.
  comorbid: 高血压 糖尿病 高脂血症 冠心病 脑梗死
  # What a past history holds besides diseases
  antecedents: 术后 过敏 血压高 血糖高 化疗 放疗 吸烟 饮酒 绝经 流产 滑胎 久病 反复发作
  default_tongue: 舌淡红 苔白 苔薄
  # These come and go, so one that is dated months or years back is past.
  episodes: 呕血 咯血 黑便 晕厥 神昏 抽搐 高热 发热 寒战 谵语 休克 失血 大量失血 中毒 意外伤害 异位妊娠 脏器破裂 急性心衰 子痫 急性心肌梗死 大血管急症 脑疝
  # These are no emergency once they have lasted a month. Deficits are those that a stroke leaves.
  sequelae: 半身不遂 口眼歪斜 神昏 言语不利 偏身麻木 急性心肌梗死 大血管急症 脏器破裂
  deficits: 半身不遂 口眼歪斜 言语不利 偏身麻木
  # One of these that has lasted a month explains a deficit; an aftermath does unless it is new.
  strokes: 中风 脑梗死 脑出血 面瘫 中风后遗
  aftermaths: 中风后遗

# A finding that has lasted this many days is also another.
prolonged:
  腹泻: {is: 久泻, days: 60}
  溃疡: {is: 久不收口, days: 60}

measures:
  体温: {needs: 温热烧t, pattern: '(?:体温|发[热烧]|烧到|(?<![a-z])t(?:max)?(?=[: 34]))[^\d]{0,6}(?<!<)(?<![低小]于)([34]\d(?:\.\d)?)(?![\d天日年个次余])', 发热: 37.3-43, 高热: 39-43}
  温度: {needs: ℃°度, pattern: '(?<![\d.温气<])(?<![低小]于)((?:3[7-9]|4[0-2])(?:\.\d)?) ?(?:℃|°c|度)(?!的|高温|角)', 发热: 37.3-43, 高热: 39-43}
  大便间隔: {needs: 天日, pattern: '(?:(?:[大排]便|^(?!.{0,6}(?:经|\d\d))(?=.{2,7}[行解]$))[^\d小一二两三四五六七八九十]{0,4}(?:\d[-~至])?)(<数>)[天日](?:[1一/][次行解]|/[次行]|未[解行排]|不[解行]|才|没)', 便秘: 3-30}
  未排便: {needs: 便, pattern: '(<数>)[天日](?:未|没有?|不)[解排]?大?便', 便秘: 3-30}
  大便次数: {needs: 次行, pattern: '(?:[大排]便[^\d小]{0,5}(?:每[天日]|[1一][天日]|日)|日行|日解)(?:\d[-~至])?(<数>)余?[次行]', 腹泻: 4-40}
  每日大便: {needs: 便, pattern: '[大排]便[^\d小]{0,5}(?:\d[-~至])?(<数>)余?次/[天日d]', 腹泻: 4-40}
  夜尿: {needs: 夜, pattern: '(?:夜尿|起夜)[^\d一二两三四五六七八九十]{0,3}(<数>)(?:[-~至]\d)?余?次', 夜尿多: 2-20}
  睡眠时间: {needs: 晚夜眠, pattern: '(?:每[晚夜]|睡眠)[^\d一二两三四五六七八九十]{0,4}(<数>)(?:[-~至]\d)?个?小时', 失眠: 0-4}
  收缩压: {needs: 压b, pattern: '(?:血压|bp)[^\d]{0,6}(\d{3})/\d{2,3}', 血压高: 140-300}
  脉率: {needs: 脉, pattern: '(?:脉搏|脉率)[^\d]{0,3}(<数>)次', 脉数: 91-220, 脉迟: 20-59}
  孕周: {needs: 孕, pattern: '(?<![不避未])孕(<数>)(?:\+\d?)?[余个]?[周月w]', 妊娠: 1-42}
  年龄: {needs: 岁, pattern: '(?<![于在自从\d])(<数>)岁(?!时)', 年老: 65-120}
  病程: {needs: 年, pattern: '(?<![\d于])(<数>)[余多]?年(?:[余多]?[前来]|[余多]?$)(?<!绝经.年)', 久病: 2-80}

# The clauses that a hospital's examination form fills in by itself.
template:
  general: 神志(清晰|清楚) 精神尚可 形体(形体|)适中 (语言|言语)清晰 呼吸如常 无特殊异味 (患者|)(口|)唇红润
  skin: 皮肤(正常|同前) 无斑疹 爪甲色泽(:|:色泽|)红润
  head: 头颅(大小|)形态正常 无目(窼|窠)下陷 白睛无黄染 无白睛(黄染|) 耳轮正常 无耳瘘(及|级)生疮
  trunk: 颈部对称 无青筋暴露 无瘿瘤瘰疬 胸部对称 虚里搏动正常 腹部平坦 无癥瘕痞块 双下肢(无浮肿|对称)
