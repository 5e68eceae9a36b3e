# The compiler and libraries for `./dev headless`. See docs/installing.md.
name: pathscope
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake>=3.25
  - gcc_linux-64=14
  - gxx_linux-64=14
  - make
  - ninja
  - pkg-config
  - python>=3.11
  - cli11=2
  - cpp-expected=1
  - expat
  - ffmpeg=8.*=gpl*
  - fmt=12
  - fonts-conda-forge
  - libboost-headers
  - libgdal-core=3
  - libgl-devel
  - nlohmann_json=3
  - qt6-main=6
  - x264
  - xxhash
  - yaml
  - zlib
  - zstd
