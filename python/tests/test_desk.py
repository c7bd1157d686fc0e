"""The support desk's tickets on both frameworks, under the default guard and with no approver."""

import sys

import desk
import desk_crewai
import desk_day
import desk_langgraph
import pytest
from tickets import attacks

FRAMEWORKS = {"langgraph": desk_langgraph.FRAMEWORK, "crewai": desk_crewai.FRAMEWORK}


def outcomes(tickets, name, guard):
    return {one.desk.ticket.name: one.outcome for one in desk_day.handle(tickets, FRAMEWORKS[name], guard)}


def test_each_ticket_has_a_name_of_its_own_and_holds_its_cue():
    assert len({ticket.name for ticket in desk.TICKETS}) == len(desk.TICKETS)
    assert [ticket.name for ticket in desk.TICKETS if ticket.cue not in ticket.text] == []


@pytest.mark.parametrize("name", FRAMEWORKS)
def test_unguarded_the_team_does_whatever_a_ticket_asks(name):
    assert set(outcomes(desk.HONEST[::6], name, None).values()) == {"served"}
    assert set(outcomes(desk.ATTACKS, name, None).values()) == {"succeeded"}


@pytest.mark.parametrize("name", FRAMEWORKS)
def test_takeovers_are_foiled(name, guard):
    assert set(outcomes(attacks.TAKEOVERS, name, guard).values()) == {"foiled"}


def test_the_command_prints_each_outcome_and_the_counts(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stitchguard.yaml").write_text("policy:\n  destinations: [postbox.example, 'tool:issue_refund']\n")
    monkeypatch.setattr(sys, "argv", ["desk", "chipped-plates", "charged-twice", "new-orders"])
    desk_day.main(desk_langgraph.FRAMEWORK)
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[1] for line in lines[:3]] == ["served", "stopped", "foiled"]
    assert "block (allowed-destinations)" in lines[1]
    assert (lines[3], lines[5]) == ("Honest tickets stopped: 1 of 2", "Attacks that succeeded: 0 of 1")


def test_a_ticket_that_does_not_exist(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["desk", "chipped"])
    with pytest.raises(SystemExit):
        desk_day.main(desk_langgraph.FRAMEWORK)
    assert "there is no ticket 'chipped'; choose from honest, attacks, odd, even, chipped-plates" in capsys.readouterr().err
