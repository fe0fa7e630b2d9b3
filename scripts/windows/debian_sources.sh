#!/usr/bin/env bash
# Functions that build Debian 12's source packages with MinGW. The script that reads this sets `cache` to a folder, and
# `package` to the name of what it builds.
: "${cache:?}"
toolchain=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/MinGW.cmake
prefix=$cache/prefix
mkdir -p "$cache"/{apt/lists/partial,source,build,done} "$prefix"/{bin,include,lib,licences}

# apt gets lists of its own, so it needs no root and changes nothing in the system.
own_lists=(-qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=-
  -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt")

# fetch PACKAGE [--tar-only] unpacks the source into $source. With --tar-only, Debian's patches are left out.
fetch() {
  source=$cache/source/$1
  [ ! -d "$source" ] || return 0
  # shellcheck disable=SC2016 # apt fills it in
  local mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
  echo "deb-src ${mirror:?run apt-get update, or set DEBIAN_MIRROR} bookworm main" >"$cache/apt/sources.list"
  apt-get "${own_lists[@]}" update
  rm -rf "$source.part"
  mkdir "$source.part"
  (cd "$source.part" && apt-get "${own_lists[@]}" source "$@" && { [ $# -eq 1 ] || tar xf ./*.orig.tar.*; })
  mv "$source.part"/*/ "$source"
  rm -rf "$source.part"
}

# build OPTION... configures $source once, then builds and installs it.
build() {
  local folder=$cache/build/${package:?}
  if [ ! -f "$folder/build.ninja" ]; then
    rm -rf "$folder"
    cmake -S "$source" -B "$folder" -G Ninja --toolchain "$toolchain" -Wno-dev -Wno-deprecated \
      -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_FIND_ROOT_PATH="$prefix" \
      -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
  fi
  cmake --build "$folder" --parallel "$(nproc)" --target install
}

build_yaml-cpp() {
  fetch yaml-cpp
  build -DYAML_CPP_BUILD_{TESTS,TOOLS}=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG"
}
