# JSON, and the catalogue of clauses. It knows no game.
turnspec_layer(json
  PORTABLE
  LINKS turnspec_support turnspec::model ${json_library}
  FILES
    access.cpp builder.cpp builder.hpp catalogue.cpp catalogue.hpp codec.cpp codec.hpp diff.cpp diff.hpp edition.cpp
    edition.hpp empties.cpp glance.hpp json.hpp parse.cpp print.cpp printer.hpp shape.cpp shape.hpp sight.hpp
    tokens.cpp tokens.hpp)
