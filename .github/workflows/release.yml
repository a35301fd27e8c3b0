# A tag such as v1.1.0 makes the archives, tests them, and publishes them with their checksums.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  package:
    runs-on: ubuntu-latest
    # The oldest system that is supported, since the .deb and the C library need a glibc at least as new as its own.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v6
      - name: The tag names the program's version
        run: grep -F "project(turnspec VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: ./dev platforms linux-x86_64 linux-arm64 windows-x86_64
      - run: ./dev package
      - uses: actions/upload-artifact@v7
        with:
          name: archives
          if-no-files-found: error
          path: |
            build-package/SHA256SUMS
            build-package/turnspec*.deb
            build-package/turnspec*.tar.gz
            build-package/turnspec*.zip
  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: {name: archives}
      - run: sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
