import pytest

from tcmsd.cli.output import print_json, print_json_array


@pytest.mark.parametrize("items", [[], [{"证": ["a\nb", 0.5], "空": []}, None]])
def test_a_streamed_array_is_printed_as_a_list_is(items, capsys):
    print_json(items)
    whole = capsys.readouterr().out
    print_json_array(iter(items))
    assert capsys.readouterr().out == whole


def test_an_array_too_large_for_memory_is_printed_whole(capsys, monkeypatch):
    monkeypatch.setattr("tcmsd.cli.output._SPOOLED_BYTES", 100)
    print_json_array([f"行{number}"] for number in range(600))
    assert capsys.readouterr().out.count("行") == 600
