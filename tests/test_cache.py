from tcmsd import cache


def test_a_result_is_worked_out_once_for_each_source_and_again_if_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("TCMSD_CACHE", str(tmp_path))
    numbers = iter(range(100))
    assert [cache.cached("kind", source, lambda: next(numbers)) for source in "aab"] == [0, 0, 1]
    for path in tmp_path.glob("kind/*"):
        path.write_bytes(path.read_bytes()[:1])
    assert cache.cached("kind", "a", lambda: next(numbers)) == 2


def test_only_the_latest_results_are_kept(tmp_path, monkeypatch):
    monkeypatch.setenv("TCMSD_CACHE", str(tmp_path))
    for source in "abcdefg":
        cache.cached("kind", source, list)
    assert len(list(tmp_path.glob("kind/*"))) == cache.KEPT


def test_damage_to_any_byte_is_mended(tmp_path, monkeypatch):
    monkeypatch.setenv("TCMSD_CACHE", str(tmp_path))
    result = {"头晕": [1.5, ("a", None)]}
    cache.cached("kind", "a", lambda: result)
    (path,) = tmp_path.glob("kind/*")
    sound = path.read_bytes()
    for place in range(len(sound)):
        path.write_bytes(sound[:place] + bytes([sound[place] ^ 1]) + sound[place + 1 :])
        assert cache.cached("kind", "a", lambda: result) == result
        assert path.read_bytes() == sound
