import pytest

from tcmsd.cli.output import print_json, print_json_array


@pytest.mark.parametrize("items", [[], [{"证": ["a\nb", 0.5], "空": []}, None]])
def test_a_streamed_array_is_printed_as_a_list_is(items, capsys):
    print_json(items)
    whole = capsys.readouterr().out
    print_json_array(iter(items))
    assert capsys.readouterr().out == whole


def test_the_first_rows_are_printed_before_the_last_is_made(capsys):
    printed = []

    def rows():
        yield from ([f"row-{number}"] for number in range(600))
        printed.append(capsys.readouterr().out)

    print_json_array(rows())
    assert "row-0" in printed[0]
    assert (printed[0] + capsys.readouterr().out).count("row-") == 600
