# Reports, for people and for other tools.
turnspec_layer(report
  LINKS turnspec_check
  FILES
    hints.cpp json.cpp junit.cpp merge.cpp merge.hpp narrate.cpp narrate.hpp report.hpp reproductions.cpp rerun.cpp rerun.hpp
    shard_codec.cpp shard_codec.hpp terminal.cpp verdict.cpp
    progress.cpp progress.hpp progress_output.cpp retelling.cpp retelling.hpp)
