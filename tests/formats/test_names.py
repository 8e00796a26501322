"""These tests cover players' names in files that do not state their encoding."""

import pytest

from minesweeper.formats.replays.player_names import player_name

WESTERN = [
    *("Jörg Müller", "JÖRG MÜLLER", "Zoë", "André", "Éric", "Åsa Öberg", "Søren", "Weiß", "Müßig"),
    *("João Conceição", "CONCEIÇÃO", "Jääskeläinen", "François", "Núñez", "Þórður", "McGrégor"),
    *("Sean O’Brien", "Jean-Noël", "jörg_88", "DéjàVu", "Šimon"),
]
CHINESE = [
    *("王小明", "喆", "玩家", "陶喆", "张砷镓", "郑伟", "王珺", "玥", "堃", "黃飛鴻", "陳大文"),
    *("Tom李", "小明abc", "李abc", "AK王", "王 (Wang)", "扫雷123", "Guo Jin Yang(郭锦洋)", "𠮷田"),
]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", WESTERN),
        ("cp1250", ["Paweł", "Michał Nowak", "Dąbrowski"]),
        ("gb18030", CHINESE),
        ("utf-8", [*WESTERN, *CHINESE, "Иван", "Νίκος", "é", "Tom©"]),
    ],
)
def test_a_name_comes_out_as_it_was_written(encoding, names):
    assert [player_name(name.encode(encoding)) for name in names] == names
