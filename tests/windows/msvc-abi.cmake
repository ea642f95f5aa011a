# Clang with Microsoft's ABI. Wine's headers and import libraries stand in for those of the Windows SDK. They lack
# start-up code, so this links libraries and no programs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET x86_64-pc-windows-msvc)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_AR x86_64-w64-mingw32-ar CACHE FILEPATH "")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(wine_libraries /usr/lib/x86_64-linux-gnu/wine/x86_64-windows)
set(CMAKE_C_FLAGS_INIT "-isystem /usr/include/wine/wine/msvcrt -isystem /usr/include/wine/wine/windows -D_UCRT")
set(CMAKE_C_STANDARD_LIBRARIES "${wine_libraries}/libucrtbase.a ${wine_libraries}/libntdll.a" CACHE STRING "")
# _fltused is a mark that code with floating point asks for. Nothing reads it.
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-Xlinker /nodefaultlib -Xlinker /noentry -Xlinker /alternatename:_fltused=__ImageBase")
