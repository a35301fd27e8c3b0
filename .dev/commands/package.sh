# shellcheck shell=bash disable=SC2154,SC2034
# Leaves the chosen archives in build-package, and no earlier ones, with their checksums.
choices=(deb "${all_platforms[@]}")
choose package "$@"
need "${program_packages[@]}" dpkg-dev file
shopt -s extglob nullglob
archive='turnspec*.@(deb|tar.gz|zip)'
# shellcheck disable=SC2086
rm -f build-package/SHA256SUMS build-package/$archive

for kind in "${chosen[@]}"; do
  if [[ $kind == deb ]]; then
    build package
    cpack --config build-package/CPackConfig.cmake -G DEB -B build-package
  else
    need_compiler "$kind"
    need_md4c_source
    build "$kind"
    cpack --config "build-$kind/CPackConfig.cmake" -B build-package
  fi
done

# shellcheck disable=SC2086
(cd build-package && sha256sum $archive | tee SHA256SUMS)
