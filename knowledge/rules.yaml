# What `tcmsd normalize` does beyond the syndromes' own names and aliases. These rules win over those.
# Model-written and not clinically reviewed.
#
# `result` is the name to merge into, `keep` or `prune`. `reason` and `suggestions` are shown in labels.csv.

# The examples of the TCM-SD paper, section 4.1.
风热证:
  result: 风热外袭证
  reason: The TCM-SD paper's convention, not a synonym. In GB/T 16751.2, 风热证 is the broader term.
脾肾阳衰证:
  result: 脾肾阳虚证
  reason: The TCM-SD paper's convention, not a synonym. In GB/T 16751.2, 脾肾阳衰证 is a term of its own.

肝气郁结证:
  result: 肝郁气滞证
  reason: Textbooks use the two names for one syndrome, though GB/T 16751.2 has a term for each.

# One name each, although they look like two.
脾虚湿困，上犯耳窍证: {result: keep}
正虚邪恋，肺脾气虚证: {result: keep}
风痰瘀血，痹阻脉络证: {result: keep}
痰湿兼夹证: {result: keep}

# Too broad to guide treatment: they leave open where the illness is, or what kind it is.
# Broad names that are among TCM-SD's 148 labels, such as 肾虚证, are kept.
表证: {result: prune, suggestions: 表寒证 表热证 表虚证 表实证}
里证: {result: prune, suggestions: 里寒证 里热证}
寒证: {result: prune, suggestions: 表寒证 里寒证 脾胃虚寒证}
热证: {result: prune, suggestions: 表热证 里热证 阴虚内热证}
虚证: {result: prune, suggestions: 气虚证 血虚证 阴虚证 阳虚证}
实证: {result: prune, suggestions: 气滞证 血瘀证 痰湿证}
阴证: {result: prune, suggestions: 里寒证 阳虚证}
阳证: {result: prune, suggestions: 里热证 热毒炽盛证}
虚寒证: {result: prune, suggestions: 脾胃虚寒证 肾阳虚证 阳虚寒凝证}
虚热证: {result: prune, suggestions: 阴虚内热证 阴虚火旺证 气虚发热证}
脱证: {result: prune, suggestions: 气脱证 血脱证 亡阴证 亡阳证}

风证: {result: prune, suggestions: 风寒外袭证 风热外袭证 肝阳化风证}
风邪证: {result: prune, suggestions: 风邪犯肺证 风伤肠络证}
风寒证: {result: prune, suggestions: 风寒袭肺证 风寒袭表证 风寒外袭证 风寒阻络证}
风湿证: {result: prune, suggestions: 风湿袭表证 风湿痹阻证 风湿蕴肤证}
风火证: {result: prune, suggestions: 风火上扰证}
风痰证: {result: prune, suggestions: 风痰上扰证 风痰入络证 风痰阻络证}
寒湿证: {result: prune, suggestions: 寒湿困脾证 寒湿阻络证 寒湿痹阻证}
湿热证: {result: prune, suggestions: 湿热下注证 脾胃湿热证 肝胆湿热证 膀胱湿热证 大肠湿热证}
湿毒证: {result: prune, suggestions: 湿毒蕴结证 湿热蕴毒证}
水湿证: {result: prune, suggestions: 水湿浸渍证 水湿内停证}
燥邪证: {result: prune, suggestions: 温燥证 凉燥证 燥邪犯肺证}
热毒证: {result: prune, suggestions: 热毒炽盛证 热毒蕴结证 热毒蕴肤证}
痰浊证: {result: prune, suggestions: 痰浊中阻证 痰浊阻肺证 痰浊上蒙证}
痰热证: {result: prune, suggestions: 痰热壅肺证 痰热内扰证 痰热腑实证}
痰饮证: {result: prune, suggestions: 饮停胸胁证 寒饮停肺证 饮留胃肠证}

心虚证: {result: prune, suggestions: 心气虚证 心血虚证 心阴虚证 心阳虚证}
肝虚证: {result: prune, suggestions: 肝血虚证 肝阴不足证}
脾虚证: {result: prune, suggestions: 脾气虚证 脾阳虚证 脾阴虚证 脾虚湿盛证}
肺虚证: {result: prune, suggestions: 肺气虚证 肺阴虚证 肺气阴两虚证}
胃虚证: {result: prune, suggestions: 胃气虚证 胃阴虚证 胃阳虚证}
胃实证: {result: prune, suggestions: 胃热炽盛证 寒邪犯胃证 饮食积滞证}
胆实证: {result: prune, suggestions: 胆郁痰扰证 肝胆湿热证}
大肠虚证: {result: prune, suggestions: 大肠虚寒证 肠燥津伤证}
膀胱虚证: {result: prune, suggestions: 膀胱虚寒证}
膀胱实证: {result: prune, suggestions: 膀胱湿热证}
肝经证: {result: prune, suggestions: 肝经湿热证 寒滞肝脉证}
肺经证: {result: prune, suggestions: 肺经风热证}
太阳经证: {result: prune, suggestions: 太阳中风证 太阳伤寒证}
太阳腑证: {result: prune, suggestions: 太阳蓄水证 太阳蓄血证}
