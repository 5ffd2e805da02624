//go:build !linux

package host_test

import "testing"

func TestJoiningByIDAcrossNamespaces(t *testing.T) {
	t.Skip("only Linux has network namespaces")
}
