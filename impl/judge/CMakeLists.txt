# Comparison, chance, excuses and blame, for `check` and `verify` alike.
turnspec_layer(judge
  PORTABLE
  LINKS turnspec_reference
  FILES
    cases.cpp cases.hpp failure.hpp faults.cpp faults.hpp judge.cpp judge.hpp move_log.cpp move_log.hpp
    play_case.cpp play_case.hpp port.hpp shrink.cpp shrink.hpp step_plan.cpp step_plan.hpp verify.cpp
    verify.hpp)
