# shellcheck shell=bash
need clang-format-16 git
files '*.cpp' '*.hpp' '*.c' '*.h' | xargs clang-format-16 -i
