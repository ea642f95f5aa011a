# Usage: make -f tests/windows/libraries.mk
# Builds the command's libraries for Windows from Debian's sources, in build-windows/libraries. They are not optimised,
# which keeps the test short.

PREFIX = $(CURDIR)/build-windows/libraries
SOURCES ?= build-windows/sources
CONFIG = $(PREFIX)/include
LIB = $(PREFIX)/lib
TOOL = x86_64-w64-mingw32
FLAGS = -w -DNDEBUG -I$(CONFIG) -I$(SOURCES)/draco/src

.PHONY: all
.DELETE_ON_ERROR:
.SECONDARY:
SHELL = bash
.SHELLFLAGS = -o pipefail -c
all: $(patsubst %,$(LIB)/lib%.a,draco jansson popt csv meshoptimizer cairo) \
	$(patsubst %,$(LIB)/pkgconfig/%.pc,draco jansson popt cairo)

include scripts/library-sources.mk

$(SOURCES)/draco:
	@scripts/fetch-sources $(SOURCES) jansson libcsv meshoptimizer popt draco

$(LIB)/pkgconfig/%.pc:
	@mkdir -p $(@D)
	@printf '%s\n' 'Name: $*' 'Description: $*' 'Version: 0' 'Libs: -L$(LIB) -l$*' \
		'Cflags: -I$(CONFIG) -I$(abspath $(SOURCES))/draco/src' >$@

$(LIB)/lib%.a: $(LIB)/%.o
	@$(TOOL)-ar rcs $@ $<

$(LIB):
	@mkdir -p $@

# $(call compile_c,FILES AND FLAGS)
compile_c = $(TOOL)-gcc $(FLAGS) -r -nostdlib $(1) -o $@
compile_cpp = $(TOOL)-g++ $(FLAGS) -std=c++17 -x c++ -c - -o $@

$(LIB)/jansson.o: | $(HEADERS) $(LIB)
	@cp $(SOURCES)/jansson/src/jansson.h $(CONFIG)
	@$(call compile_c,-DHAVE_CONFIG_H $(SOURCES)/jansson/src/*.c)

$(LIB)/csv.o: | $(HEADERS) $(LIB)
	@cp $(SOURCES)/libcsv/csv.h $(CONFIG)
	@$(call compile_c,$(SOURCES)/libcsv/libcsv.c)

# popt asks the terminal for its width, and for the user's ids before it starts a program, which camrig never has it do.
POPT_FLAGS = -DHAVE_STRERROR '-DPACKAGE="popt"' $(patsubst %,'-Dget%id()=0',u eu g eg)
$(LIB)/popt.o: | $(HEADERS) $(LIB)
	@cp $(SOURCES)/popt/src/popt.h $(CONFIG)
	@sed -i '/define *POPT_USE_TIOCGWINSZ/d' $(SOURCES)/popt/src/popthelp.c
	@$(call compile_c,$(POPT_FLAGS) $(patsubst %,$(SOURCES)/popt/src/%.c,popt popthelp poptint poptparse))

$(LIB)/meshoptimizer.o: | $(HEADERS) $(LIB)
	@cp $(SOURCES)/meshoptimizer/src/meshoptimizer.h $(CONFIG)
	@$(meshoptimizer_decoder) | $(compile_cpp)

$(LIB)/draco.o: | $(HEADERS) $(LIB)
	@$(draco_decoder) | $(compile_cpp)

# Cairo is too large to build here. This imports it from its DLL at the first call, so only --plot needs that.
$(LIB)/libcairo.a: $(wildcard cli/plot/*.c) | $(HEADERS) $(LIB)
	@cp $$(pkg-config --variable=includedir cairo)/cairo/cairo{,-deprecated,-features,-svg,-version}.h $(CONFIG)
	@{ echo EXPORTS; grep -ohP '\bcairo_\w+(?=\()' $^ | sort -u; } >$(LIB)/cairo.def
	@cd $(LIB) && $(TOOL)-dlltool --dllname cairo.dll --input-def cairo.def --output-delaylib $@
