# Comparison, chance, excuses and blame, for `check` and `verify` alike.
turnspec_layer(judge
  PORTABLE
  LINKS turnspec_reference
  FILES
    blame.cpp blame.hpp charges.cpp charges.hpp echoes.cpp echoes.hpp evidence.cpp evidence.hpp
    card_blame.cpp card_blame.hpp card_evidence.cpp card_evidence.hpp card_inquiry.cpp card_inquiry.hpp card_twins.cpp
    card_twins.hpp
    deals.cpp deals.hpp fairness.cpp fairness.hpp new_game.cpp new_game.hpp odds.cpp odds.hpp possible_outcomes.cpp
    possible_outcomes.hpp trials.cpp trials.hpp
    cases.cpp cases.hpp chance.cpp chance.hpp comparer.cpp comparer.hpp consequences.cpp consequences.hpp excuses.cpp
    excuses.hpp failure.cpp failure.hpp faults.cpp faults.hpp habits.cpp habits.hpp id_map.cpp id_map.hpp judge.cpp
    judge.hpp draw_tape.hpp listed_draws.hpp move_log.cpp move_log.hpp opaque_cards.cpp opaque_cards.hpp outcome.cpp outcome.hpp play_case.cpp
    play_case.hpp port.hpp route.cpp route.hpp run_report.cpp run_report.hpp shrink.cpp shrink.hpp step_plan.cpp
    step_plan.hpp suspects.cpp suspects.hpp tally.cpp tally.hpp trace_follower.cpp trace_follower.hpp verify.cpp
    verify.hpp)
