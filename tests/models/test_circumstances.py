import pytest

from tcmsd.models.methods import load


@pytest.mark.parametrize(
    ("text", "disease", "listed"),
    [
        ("胃痛", "小儿胃脘痛", False),
        ("患儿胃痛", "小儿胃脘痛", True),
        ("男，6岁，胃痛", "小儿胃脘痛", True),
        ("口腔白屑", "鹅口疮", True),
        ("女，27岁，尿频尿痛", "产后小便淋痛", False),
        ("女，27岁，产后尿频尿痛", "产后小便淋痛", True),
        ("女，38岁，情绪低落", "产后情志异常", False),
        ("女，25岁，风团，瘙痒", "妊娠身痒", False),
        ("女，25岁，恶心呕吐", "妊娠恶阻", False),
        ("女，25岁，停经50天，恶心呕吐", "妊娠恶阻", True),
    ],
)
def test_a_disease_is_listed_only_in_its_circumstances(text, disease, listed):
    assert (disease in [one.disease for one in load().predict(text)[0].diseases]) == listed
