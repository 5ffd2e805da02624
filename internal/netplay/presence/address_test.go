package presence

import "testing"

func TestParseAddress(t *testing.T) {
	for typed, want := range map[string]string{
		"192.168.1.20":        "192.168.1.20:65432",
		" 192.168.1.20:99\n":  "192.168.1.20:99",
		"laptop.local":        "laptop.local:65432",
		"my-laptop : 4000":    "my-laptop:4000",
		"::1":                 "[::1]:65432",
		"2001:db8::7:80":      "[2001:db8::7:80]:65432",
		"[2001:db8::7]":       "[2001:db8::7]:65432",
		" [2001:db8::7]:80 ":  "[2001:db8::7]:80",
		"fe80::1%eth0":        "[fe80::1%eth0]:65432",
		"":                    "",
		":80":                 "",
		"host:":               "",
		"host:0":              "",
		"host:65536":          "",
		"host:http":           "",
		"two words":           "",
		"http://example.test": "",
		"[::1":                "",
	} {
		if got, err := ParseAddress(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q reads as %q, %v", typed, got, err)
		}
	}
}

func FuzzParseAddress(f *testing.F) {
	f.Add("[fe80::1%eth0]:80")
	f.Add("laptop")
	f.Fuzz(func(t *testing.T, typed string) {
		if address, err := ParseAddress(typed); err == nil {
			if again, err := ParseAddress(address); again != address {
				t.Errorf("%q reads as %q, and that as %q, %v", typed, address, again, err)
			}
		}
	})
}
