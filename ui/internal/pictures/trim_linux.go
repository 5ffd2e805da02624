package pictures

/*
#include <malloc.h>

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// trimCHeap gives back what software OpenGL has freed, such as the last screen's textures.
func trimCHeap() { C.trim() }
