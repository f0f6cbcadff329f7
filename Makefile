# A thin front to cargo. It needs Rust, make and a C and C++ compiler.

PREFIX ?= /usr/local
CARGO ?= cargo
# With "no", only the library is built and installed.
CHESS_PGN ?= yes
CARGO_TARGET_DIR ?= $(CURDIR)/target
export CARGO_TARGET_DIR
OUT := $(abspath $(CARGO_TARGET_DIR))/release
BIN := $(OUT)/c
COMMAND := $(if $(filter no,$(CHESS_PGN)),,$(OUT)/chess-pgn)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)

ifeq ($(shell uname),Darwin)
BUILT_FILE := libchess.dylib
SONAME := libchess.1.dylib
SHARED_FILE := libchess.$(VERSION).dylib
SYSTEM_LIBS := -liconv
else
BUILT_FILE := libchess.so
SONAME := libchess.so.1
SHARED_FILE := libchess.so.$(VERSION)
SYSTEM_LIBS := -lpthread -ldl -lm
endif

STRICT := -O1 -g -Wall -Wextra -pedantic -Werror -Iinclude
SHARED := -L$(OUT) -lchess -Wl,-rpath,$(OUT) -lpthread
STATIC := $(OUT)/libchess.a $(SYSTEM_LIBS)
HEADERS := $(wildcard include/*.* include/chess/*)
EXAMPLES := $(patsubst c_examples/%,$(BIN)/%,$(basename $(wildcard c_examples/*.c c_examples/*.cpp)))
HOSTS := $(BIN)/host $(BIN)/host-static $(BIN)/host-cpp $(BIN)/stress $(BIN)/pipes

.PHONY: library bindings run play web serve test test-rust test-c install install-built dist bench clean

# The header is committed, so this saves the time to build cbindgen.
library:
	$(CARGO) build --release --no-default-features \
		$(if $(COMMAND),--features cli,--features decompression --lib)
	@mkdir -p $(BIN)
	@ln -sf $(BUILT_FILE) $(OUT)/$(SONAME)

# After a change in src/ffi: rewrites the header, and all that is generated from it.
bindings:
	$(CARGO) check
	python3 bindings/generate.py
	python3 tests/python/test_baseline.py

run: $(EXAMPLES)
	$(BIN)/demo

# `make play ARGS=--help` lists the options.
play: $(BIN)/play
	@$(BIN)/play $(ARGS)

web:
	sh bindings/web/scripts/serve.sh

# `make serve ARGS=--help` lists the options.
serve:
	sh bindings/web/scripts/serve.sh online $(ARGS)

test: test-rust test-c

test-rust:
	$(CARGO) test --features cli

# `make test-c RUN="valgrind ..."` runs the hosts under another program, but for the one whose
# children exit with handles live.
test-c: $(EXAMPLES) $(HOSTS) $(BIN)/fork $(BIN)/play
	$(CC) -std=c99 $(STRICT) -fsyntax-only -x c include/chess.h
	$(CXX) -std=c++11 $(STRICT) -fsyntax-only -x c++ include/chess.h
	for host in $(HOSTS); do LC_ALL=C $(RUN) $$host || exit 1; done
	$(BIN)/fork
	RUN="$(RUN)" sh tests/examples.sh $(BIN)
	RUN="$(RUN)" sh tests/play.sh $(BIN)/play

# root seldom has cargo, so `sudo make install` takes what `make` has built.
install: $(if $(shell command -v $(CARGO)),library)
	$(MAKE) install-built

PROGRAMS = $(DESTDIR)$(PREFIX)/bin
LIB = $(DESTDIR)$(PREFIX)/lib
INCLUDE = $(DESTDIR)$(PREFIX)/include
FILL = sed $(foreach name,VERSION SHARED_FILE SONAME SYSTEM_LIBS,-e 's|@$(name)@|$($(name))|')
install-built:
	install -d "$(INCLUDE)/chess" "$(LIB)/pkgconfig" "$(LIB)/cmake/chess"
	$(if $(COMMAND),install -d "$(PROGRAMS)" && install -m 755 $(COMMAND) "$(PROGRAMS)")
	install -m 644 include/chess.h include/chess.hpp "$(INCLUDE)"
	install -m 644 include/chess/* "$(INCLUDE)/chess"
	install -m 644 $(OUT)/libchess.a "$(LIB)"
	install -m 755 $(OUT)/$(BUILT_FILE) "$(LIB)/$(SHARED_FILE)"
	$(if $(filter %.dylib,$(SONAME)),install_name_tool -id "$(PREFIX)/lib/$(SONAME)" "$(LIB)/$(SHARED_FILE)")
	ln -sf $(SHARED_FILE) "$(LIB)/$(SONAME)"
	ln -sf $(SONAME) "$(LIB)/$(BUILT_FILE)"
	{ bash bindings/c/pc-prefix.sh "$(DESTDIR)" "$(PREFIX)" && $(FILL) bindings/c/chess.pc.in; } \
		> "$(LIB)/pkgconfig/chess.pc"
	for file in chess-config.cmake chess-config-version.cmake; do \
		$(FILL) bindings/c/$$file.in > "$(LIB)/cmake/chess/$$file" || exit 1; \
	done
	chmod 644 "$(LIB)/pkgconfig/chess.pc" "$(LIB)/cmake/chess"/chess-config*.cmake

dist:
	bash .ci/dist

# docs/speed.md explains GAMES, PGN and ONLY.
bench: library
	bash benches/run.sh $(OUT)/$(BUILT_FILE)

clean:
	$(CARGO) clean

$(BIN)/%: c_examples/%.c $(HEADERS) | library
	$(CC) -std=c99 $(STRICT) $< $(SHARED) -o $@

$(BIN)/%: c_examples/%.cpp $(HEADERS) | library
	$(CXX) -std=c++17 $(STRICT) $< $(SHARED) -o $@

$(BIN)/play: $(wildcard c_examples/play/*) $(HEADERS) | library
	$(CC) -std=c99 $(STRICT) $(filter %.c,$^) $(SHARED) -o $@

$(BIN)/%: tests/c/%.c tests/c/check.h $(HEADERS) | library
	$(CC) -std=c99 $(STRICT) $< $(SHARED) -o $@

$(BIN)/host-static: tests/c/host.c tests/c/check.h library
	$(CC) -std=c99 $(STRICT) $< $(STATIC) -o $@

$(BIN)/host-cpp: $(wildcard tests/cpp/*) $(HEADERS) | library
	$(CXX) -std=c++17 $(STRICT) $(filter %.cpp,$^) $(SHARED) -o $@
