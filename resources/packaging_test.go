package resources

import (
	"os"
	"strings"
	"testing"
)

func TestEveryPackageSpeaksEveryLanguage(t *testing.T) {
	count := func(file, text string) int {
		content, err := os.ReadFile("packaging/" + file)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Count(string(content), text)
	}
	onMac := strings.NewReplacer("pt_BR", "pt-BR", "zh_CN", "zh-Hans")
	for _, language := range []string{"es", "fr", "de", "pt_BR", "ru", "ja", "zh_CN"} {
		for _, key := range []string{"GenericName", "Comment", "Keywords"} {
			if count("linux/entry.desktop", "\n"+key+"["+language+"]=") != 1 {
				t.Errorf("the menu entry lacks %s in %s", key, language)
			}
		}
		for _, tag := range []string{"summary", "p", "li"} {
			got, want := count("linux/metainfo.xml", "<"+tag+` xml:lang="`+language+`">`), count("linux/metainfo.xml", "<"+tag+">")
			if got != want {
				t.Errorf("the AppStream metadata has %d of %d <%s> in %s", got, want, tag, language)
			}
		}
		if count("macos/Info.plist", "<string>"+onMac.Replace(language)+"</string>") != 1 {
			t.Errorf("the macOS bundle does not declare %s", language)
		}
	}
}
