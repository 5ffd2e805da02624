package app

/*
#include <malloc.h>

static void keepFreedMemory(void) {
#ifdef __GLIBC__
	mallopt(M_MMAP_THRESHOLD, 32 << 20);
	mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}
*/
import "C"

// Fyne makes a new texture for each refresh of a board. Software OpenGL takes it
// from malloc, which would hand the last one back to the kernel and fault the
// pages in again, in every frame.
func init() { C.keepFreedMemory() }
