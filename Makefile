# Each target installs the tools that it lacks, and says so.

SETUP := host-tools/toolchain/setup/install.sh
FERRIC := target/release/ferric
AMIGA := --manifest-path amiga/Cargo.toml
# The Amiga crates that also build for the host, and are tested there.
PORTABLE := $(AMIGA) -p ferric-rules -p ferric-trials -p ferric-cassette -p ferric-synth -p amiga-call-check -p amiga-tracker -p amiga-assets
ROUTINES := --manifest-path host-tools/toolchain/tests/routines/Cargo.toml
SAMPLES := --manifest-path host-tools/toolchain/tests/samples/Cargo.toml
WINDOWS := x86_64-pc-windows-gnu
FUZZ_SEED ?= 0
FUZZ_COUNT ?= 5000
FUZZ_IR_COUNT ?= 100000
MUTANTS_SAMPLE ?= 0/18
MACHINES ?= NTSC=1 MODEL=A600 MODEL=A1200 MODEL=A4000 VERSION=34 VERSION=37 VERSION=39
export PATH := $(PATH):$(or $(CARGO_HOME),$(HOME)/.cargo)/bin:$(or $(XDG_CACHE_HOME),$(HOME)/.cache)/ferric/amitools/bin

# In every recipe, `cargo` is that of a tested Rust, whichever is the default: see docs/rust-versions.md.
WITH_RUST := host-tools/toolchain/setup/rust.sh
$(shell FERRIC_RUST='$(FERRIC_RUST)' $(WITH_RUST) explain)
SHELL := $(WITH_RUST) run /bin/sh

define DISK_AND_TAPE
$(FERRIC) disk -o dist/ferric.adf
$(FERRIC) tape encode assets/mines-plus.bas --name MINES -o dist/mines.wav
$(FERRIC) tape encode assets/mines-plus.bas --name MINES -o dist/mines.c10
endef

.PHONY: all play test lint test-tools bench fuzz fuzz-ir conformance mutants soak machines dist platforms clean
.NOTPARALLEL:

all:
	@$(SETUP) build
	cargo build --locked --release
	$(DISK_AND_TAPE)

play: all
	@$(SETUP) play
	$(FERRIC) play

test: lint
	cargo test --locked $(PORTABLE)
	cargo test --locked --workspace --no-fail-fast

lint: test-tools
	cargo fmt --check --all
	cargo fmt --check --all $(AMIGA)
	cargo fmt --check $(ROUTINES)
	cargo fmt --check $(SAMPLES)
	cargo fmt --check --manifest-path host-tools/conformance/library/Cargo.toml
	cargo fmt --check --manifest-path host-tools/conformance/crates/Cargo.toml
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo clippy --locked $(PORTABLE) --all-targets -- -D warnings
	$(FERRIC) cargo $(AMIGA) clippy --workspace --exclude amiga-call-check --exclude amiga-assets --lib --bins --examples -- -D warnings
	$(FERRIC) cargo $(ROUTINES) clippy --all-targets -- -D warnings
	$(FERRIC) cargo $(SAMPLES) clippy --examples -- -D warnings

# The ferric that is built for the tests makes the same files as a release, and saves a second build.
lint test-tools: FERRIC := target/debug/ferric

test-tools:
	@$(SETUP) build
	@$(SETUP) play headless test $(if $(MC10_ROM),mame) & setup=$$!; \
	    cargo test --locked --workspace --no-run; built=$$?; wait $$setup && exit $$built
	$(DISK_AND_TAPE)
	$(FERRIC) disk -o dist/ferric.lha

# Prints the figures of docs/figures.md.
bench: test-tools
	cargo test --locked $(AMIGA) -p ferric-rules bench_ -- --ignored --nocapture
	cargo test --locked --workspace bench_ -- --ignored --nocapture --test-threads 1 --skip bench_beside
	cargo test --locked --release --test cli bench_beside -- --ignored --nocapture

# Random Rust programs, on the host and on a 68000.
fuzz:
	@$(SETUP) build
	cargo run --locked --release -p ferric-fuzzer -- $(FUZZ_SEED) $(FUZZ_COUNT) --keep-going $(FUZZ_OPTIONS)

# Random LLVM IR, on a PowerPC and on a 68000.
fuzz-ir:
	@$(SETUP) build test
	cargo run --locked --release -p ferric-fuzzer -- ir $(FUZZ_SEED) $(FUZZ_IR_COUNT) --keep-going $(FUZZ_OPTIONS)

# Rust's own library tests, and public crates, on a 68000. ONLY=coretests::iter runs a part.
conformance:
	@$(SETUP) build
	cargo run --locked --release -p ferric-conformance -- $(ONLY)

# Tests the toolchain's tests: see docs/pass-tests.md. Status 2 and 3 only say that some mutants survived or hung.
mutants:
	@$(SETUP) build
	@cargo mutants --version >/dev/null 2>&1 || { echo "setup: installing cargo-mutants"; cargo install --locked cargo-mutants; }
	cargo mutants -p ferric-toolchain --in-place --sharding round-robin --shard $(MUTANTS_SAMPLE) --timeout 60; \
	    status=$$?; [ $$status -eq 0 ] || [ $$status -eq 2 ] || [ $$status -eq 3 ]

# The tests that take too long for `make test`.
soak: test-tools
	cargo test --locked --workspace --no-fail-fast soak -- --ignored

# The emulator tests again, on each other machine and on each Kickstart's path.
machines: test-tools
	failed=; for machine in $(MACHINES); do \
	    echo "FERRIC_$$machine"; \
	    env "FERRIC_$$machine" cargo test --locked --workspace --test on_amiga || failed="$$failed $$machine"; \
	done; [ -z "$$failed" ] || { echo "failed on:$$failed"; exit 1; }

dist: all
	@$(SETUP) windows
	cargo build --locked --release --target $(WINDOWS)
	host-tools/dist.sh $(FERRIC) dist target/$(WINDOWS)/release/ferric.exe

# Tests ferric.exe under Wine, and type-checks the host's crates for macOS.
platforms: dist
	@$(SETUP) wine macos
	cargo test --locked --test cli windows:: -- --ignored --test-threads 1
	cargo clippy --locked --workspace --no-default-features --target aarch64-apple-darwin -- -D warnings

clean:
	rm -rf dist target amiga/target host-tools/toolchain/tests/*/target
