"""How a night resolves when powers collide, step by step."""

import pytest

from narrator.game.actions import Leave
from narrator.game.events import Dawned, HunterCalled, NotesGiven, Out, Verdict
from tests.game.table import A, B, C, D, E, Game, refused


def test_a_player_who_dies_tonight_still_acts():
    assert Game("mafia mafia vigilante").night(A="kill C", C="shoot A").out == "AC"


class TestBlocks:
    def test_every_action_fails_and_nothing_is_spent(self):
        game = Game("roleblocker witch").night(A="block B, kill C", B="heal C, poison D")
        assert (game.out, game.view("B").card.spent) == ("C", ())

    def test_a_blocked_blocker_still_blocks(self):
        game = Game("roleblocker roleblocker:2 vigilante", gangs=2)
        assert game.night(A="block B", B="block C, kill E", C="shoot D").out == ""

    def test_a_blocked_check_fails_and_frightens_nobody(self):
        game = Game("roleblocker detective old_lady").night(A="block B", B="check C")
        assert (game.checks("B"), game.out) == ([("C", None)], "")

    @pytest.mark.parametrize("choice", ["most", "unanimous"])
    def test_a_blocked_members_pick_is_not_counted(self, choice):
        game = Game("mafia mafia roleblocker:2", gangs=2, gang_choice=choice)
        assert game.night(A="kill D", B="kill E", C="block A").out == "E"

    def test_a_blocked_protection_counts_as_no_pick(self):
        game = Game("roleblocker doctor").night(A="block B", B="protect C")
        assert game.night(A="kill C", B="protect C").out == ""

    def test_a_blocked_yakuza_stays(self):
        game = Game("yakuza roleblocker:2", gangs=2).night().night(A="recruit C", B="block A")
        assert (game.out, game.role("C")) == ("", "villager")

    def test_a_blocked_link_defence_or_swap_fails(self):
        game = Game("roleblocker roleblocker roleblocker cupid lawyer drag_queen", 10)
        game.night(A="block D", B="block E", C="block F", D="link G H", E="defend G", F="swap A H")
        assert (game.vote_out("G").out, game.role("H")) == ("G", "villager")


class TestChecks:
    def test_read_the_roles_at_nightfall_and_reach_a_swapped_detective(self):
        game = Game("mafia detective drag_queen").night(B="check A", C="swap A B")
        assert (game.checks("B"), game.role("B")) == ([("A", True)], "mafia")

    def test_reach_a_recruited_detective(self):
        assert Game("yakuza detective").night().night(A="recruit B", B="check A").checks("B") == [("A", True)]

    @pytest.mark.parametrize("moves", [{"A": "kill B"}, {"A": "kill D", "C": "link B D"}])
    def test_never_reach_a_detective_who_is_out_by_dawn(self, moves):
        assert Game("mafia detective cupid").night(B="check A", **moves).checks("B") == []

    def test_reach_a_detective_whom_a_hunter_then_shoots(self):
        game = Game("mafia detective hunter").night(A="kill C", B="check A").fire(C="B")
        assert game.checks("B") == [("A", True)]

    def test_fright_is_outright_and_no_protection_helps(self):
        assert Game("mafia detective old_lady doctor", lives=3).night(B="check C", D="protect C").out == "C"

    @pytest.mark.parametrize(("role", "out"), [("mafia", "AD"), ("godfather", "D"), ("miller", "D")])
    def test_an_arrest_takes_a_gang_member_who_reads_guilty_and_the_kill_goes_ahead(self, role, out):
        game = Game(f"{role} mafia detective", detective_arrests=True)
        killer = "B" if role == "miller" else "A"
        assert game.night(C="check A", **{killer: "kill D"}).out == out

    def test_an_arrest_is_outright(self):
        assert Game("mafia mafia detective", detective_arrests=True, lives=2).night(C="check A").out == "A"


class TestInstantChecks:
    def game(self, **options):
        return Game("roleblocker detective", detective_result="instant", **options)

    def test_are_final_and_answered_even_if_the_detective_dies(self):
        game = self.game().until("call").do(A="kill B").advance().do(B="check A")
        assert game.checks("B") == [("A", True)]
        with refused("not open"):
            game.do(B="check C")
        assert (game.night().out, game.checks("B")) == ("B", [("A", True)])

    def test_are_stopped_by_a_block_already_made(self):
        assert self.game().until("call").do(A="block B").advance().do(B="check A").checks("B") == [
            ("A", None)
        ]

    def test_are_not_stopped_by_a_later_block(self):
        game = self.game().until("call", role="detective").do(B="check A")
        assert game.night(A="block B").checks("B") == [("A", True)]

    def test_wait_for_dawn_in_a_together_night(self):
        assert self.game(night="together").night(A="kill B", B="check A").checks("B") == []


class TestAttacks:
    def test_the_gang_takes_its_most_picked_target(self):
        assert Game("mafia mafia mafia").night(A="kill D", B="kill E", C="kill E").out == "E"

    def test_among_equals_the_earliest_seats_pick_stands(self):
        assert Game("mafia mafia").night(B="kill D", A="kill E").out == "E"

    @pytest.mark.parametrize(("second", "out"), [("kill D", "D"), ("kill E", ""), ("kill", "")])
    def test_a_unanimous_gang_needs_every_member(self, second, out):
        assert Game("mafia mafia", gang_choice="unanimous").night(A="kill D", B=second).out == out

    def test_a_unanimous_gang_does_not_need_a_member_who_went_home(self):
        game = Game("mafia mafia", gang_choice="unanimous").until("look")
        game.apply(Leave(B))
        assert game.night(A="kill D").out == "BD"

    def test_two_gangs_attack_at_once(self):
        assert Game("mafia mafia:2", gangs=2).night(A="kill B", B="kill A").out == "AB"

    @pytest.mark.parametrize(("role", "verb"), [("doctor", "protect"), ("witch", "heal")])
    def test_one_shield_stops_every_attack_but_no_poison(self, role, verb):
        game = Game(f"mafia vigilante witch {role}", lives=5)
        assert game.night(A="kill E", B="shoot E", C="poison E", D=f"{verb} E").lives("E") == 4

    def test_each_hit_takes_a_life_and_is_told_to_nobody(self):
        game, quiet = (Game("mafia vigilante witch", lives=4) for _ in range(2))
        assert game.night(A="kill E", B="shoot E", C="poison E").lives("E") == 1
        assert game.view("E") == quiet.night().view("E")

    @pytest.mark.parametrize("move", [{"A": "kill D"}, {"B": "shoot D"}, {"C": "poison D"}])
    def test_the_first_night_can_have_no_kill_shot_or_poison(self, move):
        game = Game("mafia vigilante witch", first_night_kill=False)
        with refused("first night"):
            game.night(**move)
        assert game.night().night(**move).out == "D"

    def test_fright_still_happens_on_a_first_night_with_no_kill(self):
        assert Game("mafia detective old_lady", first_night_kill=False).night(B="check C").out == "C"


class TestRecruiting:
    @pytest.mark.parametrize("role", ["traitor", "jester", "mafia:2"])
    def test_fails_outside_the_town_and_she_leaves_outright(self, role):
        game = Game(f"yakuza mafia {role} mafia:2", 10, gangs=2, lives=2).night().night(A="recruit C")
        assert (game.out, game.view("B").teammates) == ("A", (A,))

    def test_fails_on_a_player_who_was_just_killed(self):
        game = Game("yakuza mafia").night().night(A="kill C, recruit C")
        assert (game.out, game.role("C")) == ("AC", "villager")

    def test_works_for_a_dying_yakuza(self):
        assert Game("yakuza vigilante").night().night(A="recruit C", B="shoot A").role("C") == "mafia"

    def test_the_earlier_of_two_yakuzas_gets_the_recruit(self):
        game = Game("yakuza:2 yakuza", gangs=2).night().night(B="recruit C", A="recruit C")
        assert (game.out, game.view("C").card.gang) == ("AB", 2)

    def test_a_recruit_falls_with_a_vital_godfather(self):
        game = Game("yakuza godfather vigilante", godfather_is_vital=True)
        assert game.night().night(A="recruit D", C="shoot B").out == "ABD"


def test_heartbreak_and_a_gangs_fall_feed_each_other_whatever_lives_remain():
    game = Game("godfather mafia:2 mafia cupid detective old_lady", gangs=2, godfather_is_vital=True, lives=3)
    assert game.night(D="link A F", E="check F").out == "ACF"


class TestSwaps:
    def test_go_in_the_swappers_seat_order(self):
        game = Game("mafia drag_queen drag_queen doctor mayor miller").night(C="swap E F", B="swap D E")
        assert [game.role(name) for name in "DEF"] == ["mayor", "miller", "doctor"]

    def test_a_swapper_who_was_just_swapped_still_swaps(self):
        game = Game("mafia drag_queen drag_queen doctor").night(B="swap C E", C="swap D F")
        assert [game.role(name) for name in "EF"] == ["drag_queen", "doctor"]

    def test_fail_if_either_player_is_out(self):
        assert Game("mafia drag_queen doctor").night(A="kill C", B="swap C D").role("D") == "villager"

    def test_spent_powers_and_the_last_pick_go_with_the_card(self):
        game = Game("mafia drag_queen drag_queen vigilante doctor")
        game.night(B="swap D F", C="swap E G", D="shoot H", E="protect H")
        with refused("has been used"):
            game.night(F="shoot A")
        with refused("two nights in a row"):
            game.night(G="protect H")

    def test_the_gang_goes_with_the_card_but_lives_and_love_stay(self):
        game = Game("mafia mafia drag_queen cupid", lives=2).night(A="kill E", C="swap A E", D="link E F")
        assert (game.view("B").teammates, game.view("A").teammates) == ((E,), ())
        assert (game.lives("E"), game.lives("A"), game.view("E").lover) == (1, 2, 5)

    def test_a_reveal_ends_unannounced_and_the_new_holder_may_reveal(self):
        game = Game("mafia drag_queen mayor").until("discussion").do(C="reveal").night(B="swap C D")
        assert game.view("E").public.shown[C] == "mayor"
        game.until("discussion").do(D="reveal").vote(C="E", D="B")
        assert game.last(Verdict).totals == ((B, 2), (E, 1))

    def test_a_defence_stays_with_the_player(self):
        assert Game("mafia drag_queen lawyer").night(B="swap A D", C="defend D").vote_out("D").out == ""


class TestDawn:
    @pytest.mark.parametrize(
        ("reveal", "outs"),
        [(True, (Out(B, "witch", "town"), Out(D, "villager", "town"))), (False, (Out(B), Out(D)))],
    )
    def test_deaths_are_told_in_seat_order_with_no_cause(self, reveal, outs):
        game = Game("mafia witch", reveal_roles=reveal).night(A="kill B", B="poison D")
        assert game.last(Dawned) == Dawned(1, outs, False)

    def test_with_two_gangs_a_revealed_card_names_its_gang(self):
        assert Game("mafia mafia:2", gangs=2).night(A="kill B").last(Dawned).outs == (
            Out(B, "mafia", "gang", 2),
        )

    @pytest.mark.parametrize("announce", [True, False])
    def test_a_save_is_announced_without_a_name_or_not_at_all(self, announce):
        game = Game("mafia doctor", announce_saves=announce).night(A="kill C", B="protect C")
        assert game.last(Dawned) == Dawned(1, (), announce)

    def test_the_earliest_waiting_hunter_fires_next_with_heartbreak_after_each_shot(self):
        game = Game("hunter hunter hunter mafia witch cupid", 10).night(
            D="kill C", E="poison B", F="link A G"
        )
        assert game.fire(B="G", A="H", C="I").out == "ABCGHI"
        assert [each.seat for each in game.told(HunterCalled)] == [B, A, C]

    def test_victory_waits_for_the_hunter(self):
        game = Game("mafia mafia hunter", 5).night(A="kill C")
        assert game.fire(C="A").result == (None, "")

    def test_five_quiet_seconds_follow(self):
        game = Game("mafia").night()
        assert (game.state.log[-1], game.step.seconds) == (NotesGiven(), 5)
