//go:build !linux || !cgo

package pictures

func trimCHeap() {}
