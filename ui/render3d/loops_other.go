//go:build !amd64 || purego

package render3d

func fastestLoops() loops { return newGoLoops() }
