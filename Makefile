# The front door. Each target installs what it lacks (scripts/setup) and then calls CMake.
#
#   make                   build/camrig, build/camrig-bench and the libraries
#   make demo              runs the bundled scene, prints its report and plots it
#   make play              the playable demo; PRESET=NAME or RIG=FILE picks its first camera
#   make test              the tests
#   make test-sanitize     the tests under AddressSanitizer and UndefinedBehaviorSanitizer
#   make test-threads      separate worlds on separate threads, under ThreadSanitizer
#   make fuzz              a short pass of each fuzz target; FUZZ_SECONDS=600 for a long one
#   make coverage          the tests' branch coverage of src/, which must be at least 90%
#   make test-portability  the checks that need other compilers and qemu
#   make test-windows      builds for Windows with mingw-w64, and runs the result under Wine
#   make test-web          the npm package and the editor: their linters, and their tests in Node and Chromium
#   make editor            builds the editor and serves it on loopback; PORT=N picks the port
#   make examples          builds the npm package and serves its examples on loopback; PORT=N picks the port
#   make npm-package       the npm package, as web/camrig-VERSION.tgz
#   make dotnet-package    the NuGet package, in build-dotnet/packages
#   make test-dotnet       installs it into fresh projects and tests it against C
#   make test-api          the description of the headers, from which the bindings are generated
#   make bench             the benchmarks; LEVEL=FILE and WALK=FILE pick the level and the way through it
#   make lint              clang-format and clang-tidy
#   make golden            accepts the bundled scenes' present motion as the golden hashes
#   make reference         writes docs/reference from the field tables and the headers
#   make pictures          makes the animation and the pictures of presets in docs/images
#   make package           an archive and a .deb in build/packages

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# Off unless asked for: a newer compiler's new warning should not stop anyone from running the tests.
WERROR ?= OFF
PACKAGES ?= TGZ$(if $(shell command -v dpkg),;DEB)

# $(call build,PRESET[,TARGETS])
build = cmake --preset $(1) --log-level=WARNING -DCAMRIG_WERROR=$(WERROR) && \
	cmake --build --preset $(1) -j $(JOBS) $(if $(2),--target $(2))

.PHONY: all demo play test test-sanitize test-threads fuzz coverage test-portability bench lint reference golden
.PHONY: test-windows test-web editor examples npm-package dotnet-package test-dotnet test-api pictures package clean
.NOTPARALLEL:

all:
	@scripts/setup bench
	$(call build,release)

demo: all
	build/camrig run scenes/demo.json --plot build/demo.png
	@echo "The plot is build/demo.png"

play:
	@scripts/setup bench play
	cmake --preset release --log-level=WARNING -DCAMRIG_PLAY=ON
	cmake --build --preset release -j $(JOBS) --target camrig_play camrig_cli
	build/camrig-play $(if $(PRESET),--preset "$(PRESET)") $(if $(RIG),--rig "$(RIG)")

test:
	@scripts/setup test
	$(call build,dev)
	ctest --preset dev -j $(JOBS)

test-sanitize:
	@scripts/setup test
	$(call build,sanitize)
	ctest --preset sanitize -j $(JOBS)

test-threads:
	@scripts/setup test
	$(call build,threads,test_threads)
	TSAN_OPTIONS=halt_on_error=1 build-threads/test_threads

fuzz:
	@scripts/setup fuzz
	$(call build,fuzz)
	fuzz/run

# The tests that are left out build their own library, limit the size of files, or would race for the counters.
coverage:
	@scripts/setup coverage
	$(call build,coverage)
	find build-coverage -name '*.gcda' -delete
	ctest --test-dir build-coverage -j $(JOBS) --output-on-failure --exclude-regex 'package|docs|cli|threads'
	gcovr --filter src/ --branches --sort-uncovered --print-summary --fail-under-branch 90 \
		--txt build-coverage/branches.txt build-coverage/CMakeFiles/camrig.dir

test-portability: package
	@scripts/setup portability
	$(call build,dev,golden_pack)
	tests/portability/check
	@scripts/setup web
	web/tests/package/from-git

test-windows:
	@scripts/setup windows
	$(call build,dev,camrig_cli golden_pack)
	$(MAKE) -j $(JOBS) -f tests/windows/libraries.mk
	$(call build,windows)
	tests/windows/check

test-web: web/node_modules
	@scripts/setup web-test
	$(call build,dev,camrig_cli)
	cd web && export JOBS=$(JOBS) && npm run build && npm run build:editor && npm run lint && npm test

editor: web/node_modules
	cd web && JOBS=$(JOBS) npm run build:editor && npm run editor

examples: web/node_modules
	cd web && JOBS=$(JOBS) npm run build && npm run examples

npm-package: web/node_modules
	cd web && JOBS=$(JOBS) npm pack

web/node_modules: web/package-lock.json | web-tools
	cd web && npm ci --ignore-scripts && touch node_modules

.PHONY: web-tools
web-tools:
	@scripts/setup web

dotnet-package:
	@scripts/setup dotnet
	dotnet/pack

test-dotnet: dotnet-package
	dotnet/tests/run

test-api:
	@scripts/setup api
	api/check

bench: all web/node_modules
	build/camrig-bench $(if $(LEVEL),--level "$(LEVEL)") $(if $(WALK),--walk "$(WALK)")
	cd web && JOBS=$(JOBS) npm run --silent build
	node web/bench/compare.mjs $(if $(LEVEL),--level "$(LEVEL)") $(if $(WALK),--walk "$(WALK)")
	$(MAKE) dotnet-package
	dotnet/bench/run

reference:
	@scripts/setup test api
	$(call build,dev,camrig_cli)
	build-dev/camrig reference docs/reference
	node api/generate.mjs reference docs/reference/functions.md

lint:
	@scripts/setup lint
	JOBS=$(JOBS) scripts/lint

golden:
	@scripts/setup test
	$(call build,dev,golden_pack golden_hash)
	tests/golden/hashes update build-dev/golden_pack build-dev/golden_hash

pictures: all
	@scripts/setup play pictures
	cmake --preset release --log-level=WARNING -DCAMRIG_PLAY=ON
	cmake --build --preset release -j $(JOBS) --target camrig_play
	scripts/pictures

package: all
	@scripts/setup package
	rm -rf build/packages
	cpack --config build/CPackConfig.cmake -B build/packages -G '$(PACKAGES)'

clean:
	rm -rf build build-dev build-sanitize build-threads build-coverage build-fuzz build-dotnet build-windows web/build web/dist
