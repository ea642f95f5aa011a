# The two WebAssembly modules. `npm run build` and `npm run build:editor` call this.
#
#   build/camrig.wasm  the library, for the package
#   build/editor.wasm  the same with sim/ and readers/, for the editor

CLANG ?= clang
# Debian's wasi-libc is found without one. With the WASI SDK, name its wasi-sysroot.
SYSROOT ?=

TARGET = --target=wasm32-wasi $(if $(SYSROOT),--sysroot=$(SYSROOT)) -flto -msimd128 -mnontrapping-fptoint -msign-ext
CODE = $(TARGET) -std=c11 -ffp-contract=off -fno-math-errno -fno-unroll-loops -fno-vectorize -fno-slp-vectorize
SOURCE = -DNDEBUG -I../include -I../src -I../json -I.. -MMD -MP -MT $@ -MF $(@:.o=.d)
# The stack lies first, so that an overflow traps and overwrites nothing.
LINK = $(TARGET) -mexec-model=reactor -Wl,--strip-debug,--stack-first,-z,stack-size=524288

LIBRARY := $(sort $(shell find ../src -name '*.c')) $(sort $(wildcard ../web/native/*.c))
PACKAGE := $(LIBRARY:../%.c=build/package/%.o)

# A module exports the functions that its TypeScript declares by hand, and those of the library that it calls.
exports = $$(sed -nE 's/^  ((camrig|sim|web|editor)_[a-z_0-9]*)\(.*/-Wl,--export=\1/p' $(filter %/exports.ts,$^)) \
	$$(grep -ohE '\.camrig_[a-z_0-9]+' $(filter %.ts %.tsx,$^) | sort -u | sed 's/^\./-Wl,--export=/')
CALLERS := $(shell grep -rlF .camrig_ src scripts/types) src/native/exports.ts

# Players download the module, so only what nearly every frame runs is built for speed.
OPTIMISE = -Oz
HOT = director/step director/present director/guard director/view_calls world/tick world/pipeline world/reaim \
	world/targets world/inertia world/motion world/aiming math/damping math/axes math/rotation math/elementary math/bearing stages/body/follow \
	stages/aim/look_at geometry/mesh_query geometry/triangle geometry/queries
$(HOT:%=build/package/src/%.o) build/package/web/native/frame.o: OPTIMISE = -O2

.PHONY: all
.DELETE_ON_ERROR:
SHELL = bash
.SHELLFLAGS = -o pipefail -c
all: build/camrig.wasm build/editor.wasm

build/camrig.wasm: $(PACKAGE) $(CALLERS)
	@echo "Linking $@"
	@$(CLANG) $(LINK) $(exports) $(PACKAGE) -o build/linked.wasm
	@wasm-opt -O2 --low-memory-unused --strip-debug --strip-producers build/linked.wasm -o $@

build/package/%.o: ../%.c Makefile
	@mkdir -p $(@D)
	@$(CLANG) $(CODE) $(SOURCE) $(OPTIMISE) -c $< -o $@

-include $(PACKAGE:.o=.d)

include editor/native/module.mk
