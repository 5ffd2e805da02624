package app

import (
	"strings"
	"testing"
)

func TestJoinRefusesWrongUsageBeforeItOpensAWindow(t *testing.T) {
	for args, cause := range map[string]string{
		"":                            "one ID",
		"7KQ 2MX":                     "one ID",
		"7KQ2M":                       `six Latin letters and digits, such as 7KQ2MX, not "7KQ2M"`,
		"7KQ2MU":                      "session ID",
		"7kq-2mx --at 127.0.0.1:0":    "--at",
		"7KQ2MX --at 127.0.0.1:65536": "--at",
		"7KQ2MX --at=":                "--at",
		"7KQ2MX --watch=perhaps":      "--watch",
	} {
		gridcade(t, strings.Fields("join "+args)...).expectError(t, 2, cause)
	}
}
