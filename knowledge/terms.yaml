# The words that a syndrome's `location`, `nature` and `broader` may use.
# Model-written and not clinically reviewed.

# Syndrome elements (证素): where the disease is (病位).
location:
  肺 胃 肝 心神 脾 肌肤 经络 心 肾 脑
  胆 大肠 筋骨 胸膈 表 下焦 小肠 膀胱 半表半里 胞宫
  精室 目 耳 鼻 咽喉 口齿

# Syndrome elements: what kind it is (病性).
nature:
  气虚 气陷 不固 气脱 气滞 气逆 气闭 血虚 血脱 血瘀
  血热 血寒 动血 燥 风 动风 寒 阴虚 精亏 阳虚
  热 阳亢 津亏 湿 水停 痰 闭 饮 暑 毒
  食积 阳浮 亡阴 亡阳 虫积 脓

# Broad terms of GB/T 16751.2 that have narrower entries but no entry of their own.
broader:
  伤乳证 外伤筋骨证 外伤血瘀证 外邪侵入证 大肠实证 大肠虚证 太阳腑证 寒邪证 寒饮证 心热证
  心肝两虚证 心肺两虚证 心血瘀滞证 惊恐证 正虚邪实证 正邪相搏证 毒邪证 气机失调证 水气证 水湿证
  燥邪证 痰闭证 经脉证 肝实证 肝胆实热证 肝虚证 肺胃阴伤证 胃实证 胃虚证 胆实证
  脾胃失调证 脾胃实热证 膀胱实证 膀胱虚证 虫结证 阴阳失调证 风水证 风火证 髓亏证
