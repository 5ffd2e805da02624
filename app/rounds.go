package app

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gridcade/games"
	"gridcade/internal/jsonobject"
	"gridcade/ui"
)

// roundFlags are those that serve and match share.
type roundFlags struct {
	game    string
	options string
	seed    seedFlag
	replays string
}

func (f *roundFlags) addTo(cmd *cobra.Command, catalog ui.Catalog) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.game, "game", f.game, "the game: `"+strings.Join(idsOf(catalog), "|")+"`")
	flags.StringVar(&f.options, "options", "", "the match's options, as a `JSON` object")
	flags.Var(&f.seed, "seed", "the first round's seed; each later one adds 1")
	flags.StringVar(&f.replays, "replays", "", "keep each round as a file in this `folder`")
}

// choose returns the matches of the game that --game names.
func (f *roundFlags) choose(catalog ui.Catalog) (*ui.Matches, error) {
	game, found := catalog.Find(games.ID(f.game))
	if !found {
		return nil, fmt.Errorf("--game must be one of %s, not %.40q", strings.Join(idsOf(catalog), ", "), f.game)
	}
	return game.Matches, nil
}

// readOptions ignores an unknown option, as a replay does, but names it: it may be a slip.
func (f *roundFlags) readOptions(cmd *cobra.Command, matches *ui.Matches) (json.RawMessage, error) {
	options, err := matches.Hosted.TidyOptions(json.RawMessage(f.options))
	if err != nil {
		return nil, fmt.Errorf("--options: %w", err)
	}
	given, _ := jsonobject.Read([]byte(f.options), map[string]json.RawMessage{}, jsonobject.Option) // both have just been read
	known, _ := jsonobject.Read(options, map[string]json.RawMessage{}, jsonobject.Option)
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if known[strings.ToLower(name)] == nil {
			cmd.PrintErrf("gridcade: --options: ignoring %.40q, which means nothing in %s\n", name, f.game)
		}
	}
	return options, nil
}

// gamesWhose returns the games that have matches of some kind.
func (a *arcade) gamesWhose(suits func(*ui.Matches) bool) ui.Catalog {
	return slices.DeleteFunc(slices.Clone(a.games), func(g ui.Game) bool { return g.Matches == nil || !suits(g.Matches) })
}

func idsOf(catalog ui.Catalog) (ids []string) {
	for _, game := range catalog {
		ids = append(ids, string(game.ID))
	}
	return ids
}

// seedFlag takes a seed as a replay does: signed or not.
type seedFlag struct{ games.Seed }

func (s *seedFlag) Set(text string) error { return s.UnmarshalJSON([]byte(text)) }
func (s *seedFlag) String() string        { return strconv.FormatUint(uint64(s.Seed), 10) }
func (*seedFlag) Type() string            { return "int" }
