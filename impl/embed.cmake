# Run with -P. Writes OUTPUT, a source file that holds each text file named in LIST, relative to ROOT.
# It defines FUNCTION, which HEADER declares.
file(STRINGS "${LIST}" paths)
set(text "#include \"${HEADER}\"\n\nnamespace turnspec {\n\n")
string(APPEND text "std::span<const EmbeddedFile> ${FUNCTION}() {\n    using namespace std::string_view_literals;\n")
string(APPEND text "    static constexpr EmbeddedFile files[] = {\n")
file(WRITE "${OUTPUT}" "${text}")
foreach(path IN LISTS paths)
  file(READ "${ROOT}/${path}" content)
  file(APPEND "${OUTPUT}" "{\"${path}\"sv, R\"turnspec_embed(${content})turnspec_embed\"sv},\n")
endforeach()
file(APPEND "${OUTPUT}" "    };\n    return files;\n}\n\n}  // namespace turnspec\n")
