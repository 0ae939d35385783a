# Model-written from common knowledge of the field, and not clinically reviewed. The format is in docs/findings.md.
# The headings of admission notes, progress notes, outpatient records and published cases, by category.
sections:
  complaint: 主诉 代诉 就诊原因 入院原因
  history: >-
    现病史 主诉及病史 病史 简要病史 病史摘要 病历摘要 病情摘要 病史特点 病例特点 病历特点 病案摘要 发病情况 发病经过 起病情况 诊治经过 病情 病情描述
    初诊 一诊 首诊 症状 主症 主要症状 兼症 次症 伴随症状 症见 证见 临床表现 自觉症状 问诊 十问
  now: 刻下 刻下症 刻下症见 刻诊 现症 现症见 现在症 现在症状 目前症状 目前情况 入院情况 入院时情况 入院症见 入院时 诊见 补充
  exam: >-
    体格检查 查体 入院查体 体检 体征 生命体征 诊查 诊察 专科情况 专科检查 专科查体 妇科检查 外科情况 局部检查 神经系统检查 望诊 闻诊 切诊 按诊 腹诊
    四诊 中医四诊 四诊摘要 四诊资料 四诊情况 四诊信息 四诊所见 望闻切诊 望闻问切 中医望闻切诊 中医望诊 望、闻、切诊 中医望、闻、切诊
  tongue_and_pulse: 舌 苔 脉 舌象 舌诊 舌质 舌体 舌苔 舌脉 舌脉象 舌象脉象 脉象 脉诊 指纹
  follow_up: 复诊 再诊 二诊 三诊 四诊时 五诊 六诊 七诊 八诊 九诊 十诊 随访 出院情况 病程记录
  past: 既往史 既往病史 过去史 过去病史 既往情况 手术史 外伤史 手术外伤史 输血史 传染病史 预防接种史 系统回顾
  personal: 个人史 生活史 过敏史 药物过敏史 婚育史 婚姻史 生育史 孕产史 出生史 喂养史 生长发育史 用药史 流行病学史
  menstrual: 月经史 经带史 经带胎产史 经孕史 经产史 月经婚育史 月经及婚育史 月经生育史
  other: 检查 辅助检查 辅检 实验室检查 理化检查 影像学检查 化验 一般情况 一般资料 基本信息 入院记录 首次病程记录 门诊病历

  # No model reads the categories below. A copy of this folder can add to them, but not take from them.
  family: 家族史 家族病史 家庭史 家族遗传史 遗传史 家族情况
  diagnosis: >-
    诊断 西医诊断 初步诊断 入院诊断 出院诊断 门诊诊断 临床诊断 修正诊断 补充诊断 确定诊断 最后诊断 最终诊断 主要诊断 目前诊断 诊断结果 诊断意见 印象 拟诊 dx diagnosis assessment impression 初步考虑
  syndrome: >-
    中医诊断 中医初步诊断 中医入院诊断 中医出院诊断 中西医诊断 中医病名 病名 中医辨病 辨病 辨证 中医辨证 辨证分型 辨证诊断 辨证结果 辨证结论 辨病辨证 诊断与辨证 诊断及辨证
    证型 中医证型 证型诊断 证候 中医证候 证候诊断 证候名称 证候类型 证名 证属 分型 中医分型 病证 病证诊断 证素 病位 病性
  reasoning: >-
    辨证依据 辨病依据 辨病辨证依据 辨证辨病依据 中医辨病辨证依据 中医辨证依据 辨证分析 辨证要点 辨证思路 辨证论治 辨证施治 辨证立法 证候分析 病机 病因病机 病机分析
    诊断依据 中医诊断依据 西医诊断依据 鉴别诊断 中医鉴别诊断 西医鉴别诊断 类证鉴别 拟诊讨论 病情分析 分析 讨论 体会 按 按语 评析 点评 四诊合参
  treatment: >-
    治法 治则 治则治法 治法治则 中医治法 立法 治疗 中医治疗 治疗原则 治疗方法 治疗方案 治疗意见 治疗计划 诊疗计划 诊疗方案 处理 处置 处理意见
    处方 中药处方 方药 方剂 主方 选方 代表方 方名 方解 方义 方析 药物组成 取穴 针灸处方 医嘱 出院医嘱 调护 中医调护 注意事项 rx

  # Words in running text. What follows them in the sentence is a verdict, and is left out.
  verdict: 中医诊断 中医诊为 中医辨证 中医辨为 中医证型 中医证候 中医属 辨证为 辨证属 辨证是 辨证系 辨证当属 辨证考虑 辨属 辨证关键 辨证当为 辨证应为 证型为 证型是 证型属 证候为 证候属 证候诊断 证属 四诊合参 脉证合参 脉症合参 舌脉合参 综观舌脉 纵观舌脉 综观脉证 综观脉症 结合舌脉 综合舌脉 参合舌脉 综合四诊 病机为 病机属 病机是 治法为 治则为
  # The same, but only as words of their own: not in 对方用木棍 or 医治以后.
  verdict_alone: 辨为 此属 此乃 此系 症属 证为 证系 证乃 病属 治以 治宜 治拟 治当 治予 治用 治从 法当 法宜 法拟 方用 方选 方拟 方以 方予 方取 拟方 药用
  # A verdict if it opens a sentence or names a syndrome. Otherwise the history is quoting an earlier doctor.
  diagnosed: 诊断为 诊为 诊断是 诊断考虑 拟诊为 拟诊
  # A verdict only if it names a syndrome: 门诊拟“心悸（心脾两虚）”收入院
  proposed: 门诊拟 门诊以 急诊拟 急诊以 考虑为 考虑是 考虑属 考虑系
  # The clause that ends with one of these is a verdict.
  verdict_end: 之象 之征 之证 之候
  # Words that only look like a verdict
  no_verdict: 保证属 验证属 查证属 经中医辨证治疗 中医辨证治疗 中医辨证论治后 中医辨证施治后 治以后 治以来 治以前 治当天 治当日 方用力 法当时
