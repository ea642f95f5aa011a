# The editor's module: the library, sim/, and the command's own readers with the libraries that they use.

# Debian has no WebAssembly builds of these, so their sources are fetched, unless SOURCES has a folder for each.
SOURCES ?= build/sources
PACKAGES = jansson libcsv meshoptimizer draco
CONFIG = build/editor/config
INCLUDES = $(addprefix -isystem ,$(CONFIG) $(SOURCES)/libcsv $(addprefix $(SOURCES)/,jansson/src meshoptimizer/src draco/src))
include ../scripts/library-sources.mk
CXX_CODE = $(filter-out -std=%,$(CODE)) -std=c++17 -fno-exceptions
# They seldom change, so they are kept out of link-time optimisation, which every edit repeats.
FOREIGN = -fno-lto -DNDEBUG -w $(INCLUDES)

OWN := $(LIBRARY) $(addprefix ../json/,format.c number.c parse.c) \
	$(sort $(shell find ../sim ../readers ../web/editor/native -name '*.c' -o -name '*.cpp'))
EDITOR := $(patsubst ../%,build/editor/%.o,$(basename $(OWN)))
JANSSON := $(patsubst %,build/editor/jansson/%.o,error hashtable hashtable_seed load memory strbuffer strconv utf value)
LIBRARIES := $(addprefix build/editor/,draco.o meshoptimizer.o libcsv.o) $(JANSSON)

build/editor.wasm: $(LIBRARIES) $(EDITOR) $(CALLERS) $(shell grep -rlF .camrig_ editor) editor/engine/exports.ts
	@echo "Linking $@"
	@$(CLANG) $(LINK) $(exports) $(filter %.o,$^) -lc++ -lc++abi -o $@

build/editor/%.o: ../%.c Makefile | $(HEADERS)
	@mkdir -p $(@D)
	@$(CLANG) $(CODE) $(SOURCE) $(INCLUDES) -Os -c $< -o $@

build/editor/%.o: ../%.cpp Makefile | $(HEADERS)
	@mkdir -p $(@D)
	@$(CLANG) $(CXX_CODE) $(SOURCE) $(INCLUDES) -Os -c $< -o $@

$(SOURCES)/draco:
	@../scripts/fetch-sources $(SOURCES) $(PACKAGES)

build/editor/jansson/%.o: | $(HEADERS)
	@mkdir -p $(@D)
	@$(CLANG) $(CODE) $(FOREIGN) -DHAVE_CONFIG_H -Os -c $(SOURCES)/jansson/src/$*.c -o $@

build/editor/libcsv.o: | $(HEADERS)
	@$(CLANG) $(CODE) $(FOREIGN) -O2 -c $(SOURCES)/libcsv/libcsv.c -o $@

build/editor/meshoptimizer.o: | $(HEADERS)
	@$(meshoptimizer_decoder) | $(CLANG) $(CXX_CODE) $(FOREIGN) -x c++ -c - -o $@ -Os -DMESHOPTIMIZER_NO_SIMD

build/editor/draco.o: | $(HEADERS)
	@echo "Compiling Draco's decoder"
	@$(draco_decoder) | $(CLANG) $(CXX_CODE) $(FOREIGN) -x c++ -c - -o $@ -Oz

-include $(EDITOR:.o=.d)
