PREFIX   ?= /usr/local
FUZZTIME ?= 5m
# Fyne's blinking text cursor repaints the whole window, and its emoji font takes 22 MB; the system's serves.
GOFLAGS  := $(shell go env GOFLAGS 2>/dev/null) -tags=no_animations,no_emoji
export PREFIX DESTDIR GOFLAGS

packaging := resources/packaging
scripts    = $(filter-out %.txt,$(wildcard .ci/*)) $(wildcard $(packaging)/*.sh $(packaging)/*/*.sh)
simulations := -run EveryWindowSees ./internal/tetris/versus ./internal/arena
soaks := soak-endurance soak-monkey soak-visits soak-serve
soak_test := go test -v -count 1 -timeout 90m

.PHONY: build run test lint bench soak $(soaks) simulate bots fuzz install uninstall package check-packages messages notices icons clean help

build: ## Build bin/gridcade
	@.ci/need build
	go build -o bin/ .

run: build ## Build the arcade and open it
	bin/gridcade

test: ## Run every test, and the concurrent packages again under the race detector
	@.ci/need build test
	go test -timeout 30m ./...
	go test -timeout 30m -race ./games/conquer/... ./internal/conquer/... ./internal/netplay/... ./storage/...
	go test -timeout 30m -race $(simulations)

lint: ## Check formatting, style, imports, scripts and that the notices are current
	@.ci/need build lint
	.ci/tool gofumpt -d .
	.ci/tool golangci-lint run --allow-parallel-runners
	go vet ./...
	.ci/vet-for windows
	.ci/vet-for darwin
	shellcheck -x $(scripts)
	.ci/tool actionlint
	$(packaging)/notices.sh | cmp -s - resources/notices.txt || { echo 'Run "make notices".'; exit 1; }

bench: ## Run the benchmarks, one package at a time
	@.ci/need build test bench
	go test -p 1 -timeout 60m -run '^$$' -bench . ./...

soak: ## Look for crashes and leaks for half an hour, in four parts side by side
	@.ci/need build test
	$(MAKE) -k -j 4 $(soaks)

soak-endurance:
	$(soak_test) -run '^TestEndurance$$' ./app/e2e -endurance 30m

soak-monkey:
	$(soak_test) -run '^TestMonkey$$' ./app/e2e -monkey 10m -seed 0

soak-visits:
	$(soak_test) -run '^TestVisitsGiveMemoryBack$$' ./app/e2e -every-screen

soak-serve:
	$(soak_test) -run '^TestServeLevelsOff' ./app -rounds 500

simulate: ## Play 1,000 matches of each game over a simulated bad network, under the race detector
	@.ci/need build
	go test -count 1 -timeout 3h -race $(simulations) -matches 1000

bots: ## Measure each bot against the one below it, over 100 rounds
	@.ci/need build
	go test -v -count 1 -timeout 1h -run 'Strength|EachBotBeats|SoonMeet' ./internal/tetris/versus ./internal/arena/bot -rounds 100

fuzz: ## Run each fuzz target for FUZZTIME
	@.ci/need build
	.ci/fuzz $(FUZZTIME)

# sudo often hides Go. Then what "make build" left is installed.
install: $(if $(shell command -v go),build) ## Install under DESTDIR and PREFIX, with a menu entry
	$(packaging)/install.sh add bin/gridcade

uninstall: ## Remove what install put there; scores stay
	$(packaging)/install.sh remove

package: ## Write the packages for Linux and Windows (on a Mac, for macOS) to dist/
	@.ci/need build package
	$(packaging)/package.sh

check-packages: package ## Install, play and remove each package (slow; needs Debian and root)
	@.ci/need test check
	$(packaging)/check/all.sh

messages: ## Add the program's new messages to en.json, and drop unused ones from every language
	@.ci/need build
	go test ./ui/internal/say -run TestTheCataloguesHold -update

notices: ## Renew the licences that the program shows
	cp LICENSE resources/license.txt
	$(packaging)/notices.sh > resources/notices.txt

icons: ## Redraw the PNG icons from resources/icon.svg
	@.ci/need icons
	rsvg-convert -w 512 -o resources/icon.png resources/icon.svg
	rsvg-convert -w 128 -o resources/icon-128.png resources/icon.svg

clean: ## Remove what was built
	rm -rf bin dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-16s%s\n", $$1, $$2 }' Makefile
