package say

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/tools/go/packages"
)

var update = flag.Bool("update", false, "add new messages to en.json, and drop unused ones from every catalogue")

// use is how the program uses a message.
type use struct {
	place   string
	counted bool
	values  int // how many it is given; -1 if no call says
}

// usedMessages finds every constant of the type Message in the program.
func usedMessages(t *testing.T) map[string]use {
	t.Helper()
	mode := packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo | packages.NeedName
	program, err := packages.Load(&packages.Config{Mode: mode, Dir: "../../.."}, "./app", "./games/...", "./internal/...", "./storage/...", "./ui/...")
	if err != nil || packages.PrintErrors(program) > 0 {
		t.Fatalf("the program cannot be read: %v", err)
	}
	used := map[string]use{}
	for _, p := range program {
		if isForTests(p.PkgPath) {
			continue
		}
		for _, file := range p.Syntax {
			ast.Inspect(file, func(node ast.Node) bool {
				message, how := useAt(p.TypesInfo, node)
				for _, name := range paragraphsOf(message) {
					if before, seen := used[name]; name != "" && (!seen || before.values < 0) {
						how.place = p.Fset.Position(node.Pos()).String()
						used[name] = how
					}
				}
				return true
			})
		}
	}
	return used
}

func isForTests(path string) bool {
	return strings.HasSuffix(path, "test") || strings.HasSuffix(path, "/tally") || strings.HasSuffix(path, "/tug")
}

func useAt(info *types.Info, node ast.Node) (name string, how use) {
	switch node := node.(type) {
	case *ast.CallExpr:
		if signature, ok := info.TypeOf(node.Fun).(*types.Signature); ok && signature.Variadic() && len(node.Args) > 0 {
			if last := signature.Params().At(signature.Params().Len() - 1); last.Name() == "values" && messageOf(info, node.Args[0]) != "" {
				return messageOf(info, node.Args[0]), use{counted: signature.Params().Len() == 3, values: len(node.Args) - 1}
			}
		}
		return messageOf(info, node), use{values: -1}
	case *ast.BasicLit, *ast.Ident, *ast.SelectorExpr:
		return messageOf(info, node.(ast.Expr)), use{values: -1}
	}
	return "", use{}
}

func messageOf(info *types.Info, expr ast.Expr) string {
	if found := info.Types[expr]; found.Value != nil && strings.HasPrefix(types.Unalias(found.Type).String(), "gridcade/internal/phrase.") {
		return constant.StringVal(found.Value)
	}
	return ""
}

// entry is a message's text, or its forms by plural category.
type entry map[string]string

func (e *entry) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*e = entry{"": text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(e))
}

func readCatalogue(t *testing.T, l Language) (entries map[string]entry) {
	t.Helper()
	data, err := os.ReadFile(l.path())
	if err == nil {
		err = json.Unmarshal(data, &entries)
	}
	if err != nil {
		t.Fatalf("%s: %v", l, err)
	}
	return entries
}

func writeCatalogue(t *testing.T, l Language, entries map[string]entry) {
	t.Helper()
	plain := map[string]any{}
	for name, forms := range entries {
		if plain[name] = forms; forms[""] != "" {
			plain[name] = forms[""]
		}
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(plain); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(l.path(), data.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}

var valueIndex = regexp.MustCompile(`\[(\d)\]`)

// placeholders lists a text's verbs by the value that each takes, however they are ordered.
func placeholders(text string) (list []string) {
	next := 1
	for _, found := range verb.FindAllString(text, -1) {
		if index := valueIndex.FindStringSubmatch(found); index != nil {
			next, _ = strconv.Atoi(index[1])
		}
		if found != "%%" {
			list = append(list, fmt.Sprint(next, valueIndex.ReplaceAllString(found, "")))
			next++
		}
	}
	slices.Sort(list)
	return slices.Compact(list)
}

func TestTheCataloguesHoldWhatTheProgramSays(t *testing.T) {
	used := usedMessages(t)
	if *update {
		updateCatalogues(t, used)
	}
	source := readCatalogue(t, English)
	for name, how := range used {
		if forms := source[name]; how.values >= 0 && forms != nil && len(placeholders(forms[""]+forms["other"])) != how.values {
			t.Errorf("%s: %q is given %d values", how.place, name, how.values)
		}
	}
	for _, l := range Languages() {
		entries := readCatalogue(t, l)
		for name, how := range used {
			if entries[name] == nil {
				t.Errorf("%s lacks %q, of %s", l, name, how.place)
			} else if how.counted == (entries[name][""] != "") && len(entries[name]) != 0 {
				t.Errorf("%s: %q must have plural forms if it is counted, and else one text", l, name)
			}
		}
		for name, forms := range entries {
			if _, ok := used[name]; !ok {
				t.Errorf("%s holds %q, which nothing uses", l, name)
			}
			want := placeholders(source[name][""] + source[name]["other"])
			for _, text := range forms {
				if got := placeholders(text); !slices.Equal(got, want) || text == "" {
					t.Errorf("%s: %q has the placeholders %v, and English has %v", l, text, got, want)
				}
			}
		}
	}
}

func updateCatalogues(t *testing.T, used map[string]use) {
	t.Helper()
	for _, l := range Languages() {
		entries := readCatalogue(t, l)
		maps.DeleteFunc(entries, func(name string, _ entry) bool { _, ok := used[name]; return !ok })
		for name, how := range used {
			switch {
			case l != English || entries[name] != nil:
			case how.counted:
				entries[name] = entry{"one": name, "other": name}
			default:
				entries[name] = entry{"": name}
			}
		}
		writeCatalogue(t, l, entries)
	}
}

func TestEveryCountHasAFormInEveryLanguage(t *testing.T) {
	for _, l := range Languages() {
		bundle := i18n.NewBundle(l.tag()) // with no English to fall back on
		file, err := bundle.LoadMessageFileFS(catalogues, l.path())
		if entries := readCatalogue(t, l); err != nil || len(file.Messages) != len(entries) {
			t.Fatalf("%s cannot be loaded whole: %v", l, err)
		}
		for name, forms := range readCatalogue(t, l) {
			for _, n := range []int{0, 1, 2, 5, 11, 21, 1_000_000} {
				if _, err := i18n.NewLocalizer(bundle).Localize(&i18n.LocalizeConfig{MessageID: name, PluralCount: n}); err != nil && forms[""] == "" {
					t.Errorf("%s: %v", l, err)
				}
			}
		}
	}
}
