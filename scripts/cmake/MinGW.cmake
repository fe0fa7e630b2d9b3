# A toolchain file for 64-bit Windows with Debian's MinGW. Programs are static, so they need no DLL beside them.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
