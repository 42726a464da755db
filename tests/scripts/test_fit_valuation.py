import json

import pytest

from scripts import fit_valuation
from vint.players.bidding import valuation


def test_the_fit_recovers_known_weights():
    rows = [(aces, kings) for aces in range(5) for kings in range(5)]
    found = fit_valuation.fit(rows, [2 * aces + kings + 3 for aces, kings in rows])
    assert found.weights == pytest.approx([2, 1, 3])
    assert found.spread == pytest.approx(0, abs=1e-9)


def test_solved_deals_are_kept_and_read_back(tmp_path, monkeypatch):
    cache = tmp_path / "solved.jsonl"
    cases = list(fit_valuation.cases(2, cache))
    kept = [json.loads(line)[1] for line in cache.read_text().splitlines()]
    assert [case.tricks for case in cases] == kept[0] + kept[1]
    monkeypatch.delattr(fit_valuation, "most_tricks")
    assert list(fit_valuation.cases(2, cache)) == cases
    suits = [case for case in cases if case.strain.suit]
    assert "With trumps: 8 cases" in fit_valuation.report(
        "With trumps", suits, valuation.WITH_TRUMPS
    )


def test_the_model_fitted_to_its_own_figures_is_the_model_in_use():
    def modelled(case):
        one, other = map(valuation.Profile.of, case.hands)
        return case._replace(tricks=valuation.expected_tricks(one, other, case.strain))

    played = list(fit_valuation.hidden_cases(5, lambda view: view.legal[0]))
    assert len(played) == 25
    found = fit_valuation.fit_model([modelled(case) for case in played if not case.strain.suit])
    assert found.weights == valuation.NO_TRUMP_MODEL.weights
