from scripts.scene_types import TARGET, declarations


def test_the_front_end_has_the_present_types():
    assert TARGET.read_text(encoding="utf-8") == declarations(), "Run `make bundle`."


def test_only_required_fields_lack_a_question_mark():
    assert "interface ShownTrick {\n  cards: Array<ShownCard>;\n  winner?: string;\n}" in (
        declarations()
    )
