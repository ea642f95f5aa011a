# The editor's module: the library, sim/, and the command's own readers with the libraries that they use.

# Debian has no WebAssembly builds of these, so their sources are fetched, unless SOURCES has a folder for each.
SOURCES ?= build/sources
PACKAGES = jansson libcsv meshoptimizer draco
CONFIG = build/editor/config
INCLUDES = $(addprefix -isystem ,$(CONFIG) $(SOURCES)/libcsv $(addprefix $(SOURCES)/,jansson/src meshoptimizer/src draco/src))
HEADERS = $(CONFIG)/jansson_config.h $(CONFIG)/draco/draco_features.h
CXX_CODE = $(filter-out -std=%,$(CODE)) -std=c++17 -fno-exceptions
# They seldom change, so they are kept out of link-time optimisation, which every edit repeats.
FOREIGN = -fno-lto -DNDEBUG -w $(INCLUDES)

OWN := $(LIBRARY) $(addprefix ../json/,format.c number.c parse.c) \
	$(sort $(shell find ../sim ../readers ../web/editor/native -name '*.c' -o -name '*.cpp'))
EDITOR := $(patsubst ../%,build/editor/%.o,$(basename $(OWN)))
JANSSON := $(patsubst %,build/editor/jansson/%.o,error hashtable hashtable_seed load memory strbuffer strconv utf value)
LIBRARIES := $(addprefix build/editor/,draco.o meshoptimizer.o libcsv.o) $(JANSSON)

build/editor.wasm: $(LIBRARIES) $(EDITOR) src/native/exports.ts editor/engine/exports.ts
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

$(CONFIG)/jansson_config.h: | $(SOURCES)/draco
	@mkdir -p $(@D)
	@sed 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have_[a-z_]*@/0/' \
		$(SOURCES)/jansson/src/jansson_config.h.in >$@
	@echo '#define HAVE_STDINT_H 1' >$(@D)/jansson_private_config.h

$(CONFIG)/draco/draco_features.h:
	@mkdir -p $(@D)
	@printf '#define DRACO_%s_SUPPORTED\n' MESH_COMPRESSION NORMAL_ENCODING STANDARD_EDGEBREAKER >$@

build/editor/jansson/%.o: | $(HEADERS)
	@mkdir -p $(@D)
	@$(CLANG) $(CODE) $(FOREIGN) -DHAVE_CONFIG_H -Os -c $(SOURCES)/jansson/src/$*.c -o $@

build/editor/libcsv.o: | $(HEADERS)
	@$(CLANG) $(CODE) $(FOREIGN) -O2 -c $(SOURCES)/libcsv/libcsv.c -o $@

# Each of these two is compiled as one file, which reads the C++ headers once.
as_one_file = sed 's/.*/\#include "&"/' | $(CLANG) $(CXX_CODE) $(FOREIGN) -x c++ -c - -o $@

build/editor/meshoptimizer.o: | $(HEADERS)
	@ls $(SOURCES)/meshoptimizer/src/{indexcodec,vertexcodec,vertexfilter}.cpp | $(as_one_file) -Os -DMESHOPTIMIZER_NO_SIMD

DRACO_UNUSED = _test|encod|mesh_(are_|cleanup|features|indices|splitter|strip|utils)|_builder|\
	dedup|kd_tree|points_|point_cloud_sequential|property_|structural_
build/editor/draco.o: | $(HEADERS)
	@echo "Compiling Draco's decoder"
	@find $(addprefix $(SOURCES)/draco/src/draco/,attributes compression core mesh metadata point_cloud) -name '*.cc' | sort | \
		grep -vE '/[^/]*($(subst | ,|,$(DRACO_UNUSED)))[^/]*$$' | $(as_one_file) -Oz

-include $(EDITOR:.o=.d)
